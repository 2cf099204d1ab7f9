"""Our verification, against the senders' own packages and published vectors."""

import json
import time
from base64 import b64encode
from datetime import UTC, datetime
from urllib.parse import urlencode

import pytest
import standardwebhooks
import stripe
from hypothesis import given, settings
from hypothesis import strategies as st

import semel
from semel.web import GitHub, StandardWebhooks, Stripe
from semel.web.senders import SignatureError
from tests.web.signing import SECRET, signed_by_github, signed_by_standard

secrets = st.binary(min_size=24, max_size=64).map(lambda key: f"whsec_{b64encode(key).decode()}")
bodies = st.text().map(lambda text: json.dumps({"id": "evt_1", "text": text}, ensure_ascii=False))
ages = st.sampled_from([0, 0, 0, 240, -240, 360, -360, 10**6])
faults = st.sampled_from([None, None, None, "body", "secret", "signature", "time", "scheme", "id"])


def accepts(verify, refusal):
    try:
        verify()
    except refusal:
        return False
    return True


def spoil(signature):
    return ("1" if signature[0] == "0" else "0") + signature[1:]


@settings(max_examples=300)
@given(secrets, bodies, ages, faults, st.booleans())
def test_stripe_agrees_with_its_package(secret, body, age, fault, rotating):
    at = int(time.time()) - age
    header = stripe.WebhookSignature.generate_signature_header(
        body, SECRET if fault == "secret" else secret, at
    )
    signature = header.partition("v1=")[2]
    claimed = spoil(signature) if fault == "signature" else signature
    items = [
        f"t={at + (fault == 'time')}",
        *([f"v1={spoil(signature)}"] if rotating else []),
        f"v{0 if fault == 'scheme' else 1}={claimed}",
    ]
    header, sent = ",".join(items), body + " " * (fault == "body")

    theirs = accepts(
        lambda: stripe.WebhookSignature.verify_header(sent, header, secret, 300),
        stripe.SignatureVerificationError,
    )
    ours = accepts(
        lambda: Stripe(secret).verify(sent.encode(), {"stripe-signature": header}, time.time()),
        SignatureError,
    )

    assert ours == theirs == (fault in (None, "id") and age < 300)


@settings(max_examples=300)
@given(secrets, bodies, ages, faults, st.booleans())
def test_standard_webhooks_agrees_with_its_package(secret, body, age, fault, rotating):
    at = int(time.time()) - age
    signer = standardwebhooks.Webhook(SECRET if fault == "secret" else secret)
    signature = signer.sign("msg_1", datetime.fromtimestamp(at, UTC), body).removeprefix("v1,")
    claimed = spoil(signature) if fault == "signature" else signature
    entries = [
        *([f"v1,{spoil(signature)}"] if rotating else []),
        f"v{2 if fault == 'scheme' else 1},{claimed}",
    ]
    headers = {
        "webhook-id": "msg_2" if fault == "id" else "msg_1",
        "webhook-timestamp": str(at + (fault == "time")),
        "webhook-signature": " ".join(entries),
    }
    sent = (body + " " * (fault == "body")).encode()

    theirs = accepts(
        lambda: standardwebhooks.Webhook(secret).verify(sent, headers),
        standardwebhooks.WebhookVerificationError,
    )
    ours = accepts(
        lambda: StandardWebhooks(secret).verify(sent, headers, time.time()), SignatureError
    )

    assert ours == theirs == (fault is None and abs(age) < 300)


@pytest.mark.parametrize("secret", [SECRET, f"v1,{SECRET}"], ids=["Svix", "Supabase"])
def test_standard_webhooks_takes_svixs_headers_and_supabases_secret(secret):
    headers = {n.replace("webhook", "svix"): v for n, v in signed_by_standard("{}").items()}

    assert StandardWebhooks(secret).verify(b"{}", headers, time.time()).id == "msg_1"
    with pytest.raises(SignatureError, match="No signature matches"):
        StandardWebhooks(secret).verify(b"{}", headers | {"svix-id": "msg_2"}, time.time())


def test_github_agrees_with_its_published_vector():
    sender = GitHub("It's a Secret to Everybody")
    digest = "757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"
    headers = {"x-hub-signature-256": f"sha256={digest}"}

    with pytest.raises(semel.InvalidValueError, match="not valid JSON"):  # Past the signature.
        sender.verify(b"Hello, World!", headers, 0)
    with pytest.raises(SignatureError):
        sender.verify(b"Hello, World?", headers, 0)


def test_github_may_send_its_json_in_a_form():
    body = urlencode({"payload": '{"title": "1 + 1 & é"}'})

    event = GitHub(SECRET).verify(body.encode(), signed_by_github(body), 0)

    assert (event.type, event.payload) == ("push", {"title": "1 + 1 & é"})


def test_either_secret_holds_while_one_is_replaced():
    for sender in (GitHub("new", SECRET), GitHub(f"{SECRET}\n", "old")):
        assert sender.verify(b"{}", signed_by_github("{}"), 0).payload == {}


@pytest.mark.parametrize("sender", [Stripe, StandardWebhooks, GitHub])
@given(st.text(st.characters(max_codepoint=255)))
def test_any_unsigned_header_is_refused_plainly(sender, text):
    headers = {
        "stripe-signature": f"t=1,{text}",
        "webhook-id": text,
        "webhook-timestamp": "1",
        "webhook-signature": text,
        "x-hub-signature-256": text,
    }
    with pytest.raises(SignatureError):
        sender(SECRET).verify(b"{}", headers, 1)


@pytest.mark.parametrize("sender", [Stripe, StandardWebhooks, GitHub])
@pytest.mark.parametrize("secret", ["", " \n", None])
def test_an_empty_secret_is_refused(sender, secret):
    with pytest.raises(semel.UsageError, match="empty secret"):
        sender(secret)
