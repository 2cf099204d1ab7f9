"""The headers of a delivery, made by the sender's own package where there is one."""

import hmac
import time
from datetime import UTC, datetime
from uuid import uuid4

import standardwebhooks
import stripe

SECRET = "whsec_dGVzdC1zZWNyZXQtMDEyMzQ1Njc4OWFi"


def signed_by_stripe(body, secret=SECRET, age=0):
    at = int(time.time()) - age
    return {"stripe-signature": stripe.WebhookSignature.generate_signature_header(body, secret, at)}


def signed_by_standard(body, secret=SECRET, age=0):
    at = int(time.time()) - age
    signer = standardwebhooks.Webhook(secret)
    return {
        "webhook-id": "msg_1",
        "webhook-timestamp": str(at),
        "webhook-signature": signer.sign("msg_1", datetime.fromtimestamp(at, UTC), body),
    }


def signed_by_github(body, secret=SECRET):
    digest = hmac.digest(secret.encode(), body.encode(), "sha256").hex()
    return {
        "x-hub-signature-256": f"sha256={digest}",
        "x-github-event": "push",
        "x-github-delivery": str(uuid4()),
    }
