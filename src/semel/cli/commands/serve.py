"""`semel serve`: a worker, the HTTP API and the dashboard in one process."""

import asyncio
import ipaddress
import os
import secrets
import socket
from collections.abc import Iterable
from types import ModuleType
from typing import Any

import click

import semel
from semel.api.catalog import members_of
from semel.cli.options import database_option, modules_argument, worker_options
from semel.cli.output import remark
from semel.cli.running import asynchronous, log_to_stderr, stop_signal
from semel.limits import check_size

HOST = "127.0.0.1"


@click.command()
@modules_argument
@database_option
@click.option("--host", default=HOST, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes any free one.")
@click.option("--max-body", metavar="SIZE", default="4MiB", help="The largest request to take.")
@worker_options
@asynchronous
async def serve(
    modules: tuple[ModuleType, ...],
    database: str | None,
    host: str,
    port: int,
    max_body: str,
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
    log_to_stderr()
    body_bytes = check_size(max_body, "--max-body")
    with listen_on(host, port) as listener:
        code = [module for module in modules if not _has_only_webhooks(module)]
        client = semel.connect(database, serve=code, **settings)
        with stop_signal(client, settings["grace"]) as stop:
            async with client:
                await serve_until(stop, client, listener, modules, max_body=body_bytes)


def listen_on(host: str = HOST, port: int = 0) -> socket.socket:
    """Call this first: a taken port or a missing extra should stop a command before any work."""
    try:
        from semel.web.server import listen
    except ModuleNotFoundError as error:
        raise semel.UsageError(
            f"The API and the dashboard need {error.name}. Install semel with its extra `web`."
        ) from None
    return listen(host, port)


async def serve_until(
    stop: asyncio.Event,
    client: semel.Client,
    listener: socket.socket,
    webhooks: Iterable[ModuleType] = (),
    **options: Any,
) -> None:
    """Serve an open client's API and dashboard, and say where."""
    from semel.web.access import KEY_VARIABLE
    from semel.web.app import create_app
    from semel.web.server import running

    given = os.environ.get(KEY_VARIABLE, "").strip()
    key = given or secrets.token_urlsafe(24)
    app = create_app(client, key=key, webhooks=webhooks, **options)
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
            app.state.service.close()


def _has_only_webhooks(module: ModuleType) -> bool:
    """A worker would refuse such a module, as it has nothing to run."""
    from semel.web.webhooks import webhook_routes

    return bool(webhook_routes([module])) and not members_of(module)
