"""Webhook routes: verify a delivery, ask the application what it means, commit that, answer."""

import asyncio
import inspect
import logging
import re
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from types import ModuleType
from typing import Any, Literal

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from semel.client.client import NOTHING, Client
from semel.errors import HookClosedError, InputMismatchError, UsageError
from semel.times import Duration
from semel.web.incoming import read_body
from semel.web.outgoing import respond
from semel.web.senders import Sender, SignatureError, WebhookEvent
from semel.web.service import service_of

_log = logging.getLogger("semel.web")


@dataclass(frozen=True, slots=True)
class Acknowledgement:
    """What the sender is told."""

    outcome: Literal["started", "delivered", "held", "closed", "ignored"]
    run_id: str | None = None
    duplicate: bool = False


@dataclass(frozen=True, slots=True)
class Start:
    """Start a run for the delivery, or with `token` one for all deliveries that give that token.

    `send` also delivers a payload to the token, once for each delivery.
    """

    call: Coroutine[Any, Any, Any]
    _: KW_ONLY
    token: str | None = None
    send: object = NOTHING
    attributes: dict[str, str] | None = None

    async def commit(self, client: Client, delivery: str) -> Acknowledgement:
        try:
            run = await client.start(
                self.call,
                token=delivery if self.token is None else self.token,
                on_conflict="attach",
                send=self.send,
                dedupe_key=None if self.send is NOTHING else delivery,
                attributes=self.attributes,
            )
        except InputMismatchError as error:
            if self.token is not None:
                raise
            # A repeat need not be the same: Stripe's counts the endpoints that are yet to answer.
            return Acknowledgement("started", error.conflicting_run_id, duplicate=True)
        return Acknowledgement("started", run.id, run.duplicate)


@dataclass(frozen=True, slots=True)
class Resume:
    """Send a payload to a hook. If no run holds the token yet, it is kept for `hold`."""

    token: str
    payload: object = None
    _: KW_ONLY
    hold: Duration = "3d"

    async def commit(self, client: Client, delivery: str) -> Acknowledgement:
        sent = await client.resume_hook(
            self.token, self.payload, dedupe_key=delivery, hold=self.hold
        )
        return Acknowledgement("delivered" if sent.run_id else "held", sent.run_id, sent.duplicate)


Handler = Callable[[WebhookEvent], Awaitable[Start | Resume | None] | Start | Resume | None]


@dataclass(frozen=True, slots=True)
class Webhook:
    """The route `POST /webhooks/{name}`. Make one with `@webhook`."""

    name: str
    sender: Sender
    handler: Handler

    async def respond(self, request: Request) -> Response:
        try:
            event = self.sender.verify(await read_body(request), request.headers, time.time())
        except SignatureError as error:
            raise HTTPException(400, str(error)) from None
        action = self.handler(event)
        if inspect.iscoroutine(action) or asyncio.isfuture(action):
            action = await action
        if action is None:
            return respond(Acknowledgement("ignored"))
        if not isinstance(action, Start | Resume):
            raise TypeError(
                f"The webhook {self.name} must return Start(call), Resume(token, payload) or "
                f"None; it returned {action!r:.80}."
            )
        delivery = f"webhook:{self.name}:{event.id}"
        try:
            return respond(await action.commit(service_of(request).client, delivery))
        except HookClosedError as error:
            # Sending it again cannot help, and senders switch off an endpoint that keeps refusing.
            _log.warning("The delivery %r came too late. %s", delivery, error)
            return respond(Acknowledgement("closed", error.run_id))


def webhook(sender: Sender, *, name: str | None = None) -> Callable[[Handler], Webhook]:
    """Receive a sender's deliveries at `/webhooks/{name}`, by default the function's name.

    The function says what a verified event means. It is called for repeats too, so it should
    do nothing else.

        @webhook(Stripe(os.environ["STRIPE_WEBHOOK_SECRET"]))
        def stripe(event: WebhookEvent) -> Resume | None:
            if event.type == "payment_intent.succeeded":
                return Resume(f"payment:{event.payload['data']['object']['id']}", event.type)
    """
    if not isinstance(sender, Sender):
        raise UsageError("Name the sender, as in @webhook(Stripe(secret)).")

    def declare(handler: Handler) -> Webhook:
        chosen = handler.__name__ if name is None else name
        if not re.fullmatch(r"[\w-]+", chosen):
            raise UsageError(f"A webhook's name= takes letters, digits, - and _; got {chosen!r}.")
        return Webhook(chosen, sender, handler)

    return declare


def webhook_routes(given: Iterable[Webhook | ModuleType]) -> list[Route]:
    named: dict[str, Webhook] = {}
    for hook in _each(given):
        if named.setdefault(hook.name, hook) is not hook:
            raise UsageError(f"Two webhooks are named {hook.name!r}. Give one another name=.")
    return [
        Route(f"/webhooks/{name}{ending}", hook.respond, methods=["POST"])
        for name, hook in named.items()
        for ending in ("", "/")  # Senders follow no redirect.
    ]


def _each(given: Iterable[Webhook | ModuleType]) -> Iterator[Webhook]:
    for item in given:
        if isinstance(item, ModuleType):
            yield from (member for member in vars(item).values() if type(member) is Webhook)
        elif isinstance(item, Webhook):
            yield item
        else:
            raise UsageError(f"webhooks= takes webhooks and modules; got {item!r:.80}.")
