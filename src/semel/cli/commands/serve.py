"""`semel serve`: a worker, the HTTP API and the dashboard in one process."""

import asyncio
import ipaddress
import os
import secrets
from collections.abc import Iterable
from types import ModuleType
from typing import Any

import click

from semel.authoring.catalog import members_of
from semel.cli.options import database_option, modules_argument, worker_options
from semel.cli.output import remark
from semel.cli.running import asynchronous, log_to_stderr, stop_signal
from semel.client.client import Client
from semel.client.connect import connect
from semel.model.errors import UsageError

HOST, PORT = "127.0.0.1", 8000


@click.command()
@modules_argument
@database_option
@click.option("--host", default=HOST, show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=PORT,
    show_default=True,
    help="0 takes any that is free.",
)
@click.option("--max-body", type=int, metavar="BYTES", help="The largest body.  [default: 4 MiB]")
@worker_options
@asynchronous
async def serve(
    modules: tuple[ModuleType, ...],
    database: str | None,
    host: str,
    port: int,
    max_body: int | None,
    **settings: Any,
) -> None:
    """Run a worker, the HTTP API and the dashboard.

    Requests need the key in $SEMEL_API_KEY; if that is not set, one is made and printed. The
    modules' webhooks are served at /webhooks/NAME.

    \b
    Examples:
      semel serve shop.workflows
      semel serve shop.workflows shop.webhooks --host 0.0.0.0 --port 8080
    """
    require_web()
    log_to_stderr()
    code = [module for module in modules if not _has_only_webhooks(module)]
    with stop_signal() as stop:
        async with connect(database, serve=code, **settings) as client:
            await serve_client(
                client, stop, host=host, port=port, webhooks=modules, max_body=max_body
            )


async def serve_client(
    client: Client,
    stop: asyncio.Event,
    *,
    host: str = HOST,
    port: int = PORT,
    webhooks: Iterable[ModuleType] = (),
    max_body: int | None = None,
) -> None:
    """Serve an open client's API and dashboard, and say where, until `stop` is set."""
    require_web()
    from semel.web.access import KEY_VARIABLE
    from semel.web.app import MAX_BODY, create_app
    from semel.web.server import listen, running

    given = os.environ.get(KEY_VARIABLE, "").strip()
    key = given or secrets.token_urlsafe(24)
    max_body = MAX_BODY if max_body is None else max_body
    app = create_app(client, key=key, webhooks=webhooks, max_body=max_body)
    listener = listen(host, port)
    async with running(app, listener) as address:
        # A browser never sends what follows the #, so the key reaches no log.
        remark(f"Dashboard: {address}/" if given else f"Dashboard: {address}/#key={key}")
        remark(f"API:       {address}/api/openapi.json")
        remark(f"Key:       ${KEY_VARIABLE}" if given else f"Key:       {key}")
        if not ipaddress.ip_address(listener.getsockname()[0]).is_loopback:
            remark("Other machines can reach this address. Put TLS in front, or they see the key.")
        try:
            await stop.wait()
        finally:
            app.state.service.closing.set()


def require_web() -> None:
    try:
        import semel.web.server  # noqa: F401
    except ModuleNotFoundError as error:
        raise UsageError(
            f"The API and the dashboard need {error.name}. Install semel with its extra `web`."
        ) from None


def _has_only_webhooks(module: ModuleType) -> bool:
    """A worker would refuse such a module, as it has nothing to run."""
    from semel.web.webhooks import webhook_routes

    return bool(webhook_routes([module])) and not members_of(module)
