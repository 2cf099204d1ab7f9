"""How to talk to Stripe from inside an effect."""

import hashlib
import os
from collections.abc import Generator
from contextlib import contextmanager

import stripe

import semel

KEY_LIFETIME = "24h"
"""Stripe may forget an idempotency key after this long, and would then charge anew."""

SETTLE = "1h"
"""Lists do not lag, but Stripe may still complete a request that it answered with a 500."""


def client() -> stripe.StripeClient:
    """Reads `$STRIPE_API_KEY`, and `$STRIPE_API_BASE` for a stand-in server."""
    if not (api_key := os.environ.get("STRIPE_API_KEY", "").strip()):
        raise semel.NotApplied("STRIPE_API_KEY is not set.")
    base = os.environ.get("STRIPE_API_BASE")
    return stripe.StripeClient(
        api_key,
        base_addresses={"api": base} if base else {},
        # The client's own retries would hide doubt: a lost response and then a 429 look like a 429.
        max_network_retries=0,
    )


def options() -> stripe.RequestOptions:
    """Stripe replays a key's first answer, even an error, so a fresh attempt needs a fresh key.

    It is hashed because a header takes only 255 plain characters.
    """
    key = semel.current_effect().idempotency_key
    return {"idempotency_key": hashlib.sha256(key.encode()).hexdigest()}


def metadata() -> dict[str, str]:
    """What a reconciler looks for: the effect's `key`, which is the same in every attempt."""
    return {"semel_key": semel.current_effect().key}


def key_of(made: stripe.PaymentIntent | stripe.Refund) -> str | None:
    return getattr(made.metadata, "semel_key", None)


@contextmanager
def refusals() -> Generator[None, None, None]:
    """Turn the errors which prove that this request moved no money into `NotApplied`.

    The rest leave it in doubt: `APIConnectionError`, `APIError` (a 5xx, or a 409 while the first
    request still runs) and `IdempotencyError` (the key was used before, perhaps with success).
    """
    try:
        yield
    except stripe.RateLimitError as error:
        raise semel.NotApplied(str(error), retry_after="1s") from error
    except (
        stripe.CardError,
        stripe.InvalidRequestError,
        stripe.AuthenticationError,
        stripe.PermissionError,
    ) as error:
        raise semel.NotApplied(str(error)) from error
