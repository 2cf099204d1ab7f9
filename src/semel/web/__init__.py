"""An HTTP API, signed webhooks and a dashboard, as one ASGI app. It needs the extra `web`."""

from semel.web.app import create_app
from semel.web.senders import GitHub, StandardWebhooks, Stripe, WebhookEvent
from semel.web.webhooks import Resume, Start, Webhook, webhook

__all__ = [
    "GitHub",
    "Resume",
    "StandardWebhooks",
    "Start",
    "Stripe",
    "Webhook",
    "WebhookEvent",
    "create_app",
    "webhook",
]
