"""How each sender of webhooks signs a delivery, and by what it is told from a repeat."""

import hashlib
import hmac
import re
from abc import ABC, abstractmethod
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote_to_bytes

from semel.edge.parsing import parse_json
from semel.errors import InvalidValueError, SemelError, UsageError

TOLERANCE_SECONDS = 300
Headers = Mapping[str, str]
"""By their names in lower case."""


class SignatureError(SemelError):
    """The delivery is not signed with the endpoint's secret, or was signed too long ago."""


@dataclass(frozen=True, slots=True)
class WebhookEvent:
    """A delivery whose signature holds."""

    id: str
    """The same in every repeat of it."""
    type: str
    payload: Any
    """The body, as plain JSON."""


class Sender(ABC):
    def __init__(self, secret: str, *older_secrets: str) -> None:
        """While a secret is being replaced, give both."""
        secrets = [(given or "").strip() for given in (secret, *older_secrets)]
        self._keys = [self._key_of(given) for given in secrets]
        if not all(self._keys):
            raise UsageError(
                f"{type(self).__name__} was given an empty secret, with which anyone could sign."
            )

    @abstractmethod
    def verify(self, body: bytes, headers: Headers, now: float) -> WebhookEvent:
        """The event, or `SignatureError`. `now` is in seconds since the Unix epoch."""

    def _key_of(self, secret: str) -> bytes:
        return secret.encode()

    def _check(self, message: bytes, claimed: Iterable[str], spell: Callable[[bytes], str]) -> None:
        expected = [spell(hmac.digest(key, message, "sha256")).encode() for key in self._keys]
        if not any(hmac.compare_digest(c.encode(), e) for c in claimed for e in expected):
            raise SignatureError("No signature matches the body under this endpoint's secret.")


class Stripe(Sender):
    """Give it the endpoint's signing secret, `whsec_…`. Repeats share the event's id."""

    def verify(self, body: bytes, headers: Headers, now: float) -> WebhookEvent:
        items = [item.partition("=") for item in _header(headers, "stripe-signature").split(",")]
        signed_at = _seconds(next((value for name, _, value in items if name == "t"), ""))
        signatures = [value for name, _, value in items if name == "v1"]
        self._check(b"%d.%s" % (signed_at, body), signatures, bytes.hex)
        _check_age(now - signed_at)
        payload = parse_json(body, "The body", exact=False)
        if not (id := _text(payload, "id")):
            raise InvalidValueError("A Stripe event must have an id.")
        return WebhookEvent(id, _text(payload, "type"), payload)


class StandardWebhooks(Sender):
    """Give it the endpoint's secret, `whsec_…`. Repeats share `webhook-id` or `svix-id`."""

    def verify(self, body: bytes, headers: Headers, now: float) -> WebhookEvent:
        prefix = "svix" if "svix-id" in headers and "webhook-id" not in headers else "webhook"
        id = _header(headers, f"{prefix}-id")
        signed_at = _seconds(_header(headers, f"{prefix}-timestamp"))
        self._check(
            b"%s.%d.%s" % (id.encode("latin-1"), signed_at, body),
            _header(headers, f"{prefix}-signature").split(),
            lambda digest: f"v1,{b64encode(digest).decode()}",
        )
        _check_age(abs(now - signed_at))
        payload = parse_json(body, "The body", exact=False)
        return WebhookEvent(id, _text(payload, "type"), payload)

    def _key_of(self, secret: str) -> bytes:
        text = secret.removeprefix("v1,").removeprefix("whsec_").rstrip("=")
        try:
            return b64decode(text + "=" * (-len(text) % 4), validate=True)
        except ValueError:
            raise UsageError("A Standard Webhooks secret is whsec_ and then base64.") from None


class GitHub(Sender):
    """Give it the webhook's secret. Repeats share their body.

    GitHub signs neither the time nor the delivery's id, so a captured body could otherwise be
    sent again under a new id.
    """

    def verify(self, body: bytes, headers: Headers, now: float) -> WebhookEvent:
        signature = _header(headers, "x-hub-signature-256")
        self._check(body, [signature], lambda digest: f"sha256={digest.hex()}")
        id = hashlib.sha256(body).hexdigest()
        if body.startswith(b"payload="):  # GitHub's default content type is a form.
            body = unquote_to_bytes(body.removeprefix(b"payload=").replace(b"+", b" "))
        return WebhookEvent(
            id, headers.get("x-github-event", ""), parse_json(body, "The body", exact=False)
        )


def _header(headers: Headers, name: str) -> str:
    if not headers.get(name):
        raise SignatureError(f"The header {name} is missing.")
    return headers[name]


def _seconds(text: str) -> int:
    if not re.fullmatch("[0-9]{1,12}", text):
        raise SignatureError("The signature's time is missing, or is not in whole seconds.")
    return int(text)


def _check_age(seconds: float) -> None:
    if seconds > TOLERANCE_SECONDS:
        raise SignatureError(
            f"The signature's time is {seconds:,.0f} s from this server's clock, and "
            f"{TOLERANCE_SECONDS} s are allowed."
        )


def _text(payload: Any, name: str) -> str:
    value = payload.get(name) if isinstance(payload, dict) else None
    return value if isinstance(value, str) else ""
