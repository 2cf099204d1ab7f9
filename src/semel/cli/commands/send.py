"""`semel send`."""

from contextlib import suppress

import click

import semel
from semel.cli import output
from semel.cli.commands.runs import run_named
from semel.cli.inputs import json_argument
from semel.cli.options import duration_option, with_client
from semel.client.records import Wait
from semel.core.waits import WaitKind


@click.command()
@click.argument("address", metavar="TOKEN")
@click.argument("payload", default="null")
@click.option("--event", metavar="NAME", help="Send this event to the run with that token or id.")
@click.option("--dedupe-key", metavar="KEY", help="A repeat with this key is not delivered.")
@duration_option("--hold", help="Keep it this long if no run has the token yet.")
@with_client
async def send(
    client: semel.Client,
    address: str,
    payload: str,
    event: str | None,
    dedupe_key: str | None,
    hold: str | None,
    as_json: bool,
) -> None:
    """Send a payload to a hook, or an event to a run.

    PAYLOAD is JSON, or - to read it from standard input.

    \b
    Examples:
      semel send payment:42 '{"paid": true}' --dedupe-key evt_1
      semel send order:A1 '"express"' --event shipping
    """
    value = json_argument(payload, "PAYLOAD")
    if event is None:
        before = None if as_json else await _holder(client, address)
        sent = await client.resume_hook(address, value, dedupe_key=dedupe_key, hold=hold)
    elif hold is None:
        run = await run_named(client, address)
        before = None if as_json else await run.info()
        sent = await run.send(event, value, dedupe_key=dedupe_key)
    else:
        raise click.UsageError("--hold is for a hook's token, and does not go with --event.")
    if as_json:
        output.print_json(sent)
    elif sent.duplicate:
        output.say("That key was sent before. Nothing more was delivered.")
    elif sent.run_id is None:
        output.say(f"No run has the token yet. The payload is held for {hold}.")
    else:
        output.say(f"It is in the inbox of run {sent.run_id}.")
        target = Wait(WaitKind.HOOK, address) if event is None else Wait(WaitKind.EVENT, event)
        if before and before.waits and {target, Wait(WaitKind.MORE)}.isdisjoint(before.waits):
            output.remark(f"The run is not waiting for {target}, but for {before.waiting_on}.")
        output.remark(f"`semel show {sent.run_id}` says whether it was received or set aside.")


async def _holder(client: semel.Client, token: str) -> semel.RunInfo | None:
    with suppress(semel.HookNotFoundError):
        return await client.run((await client.get_hook(token)).run_id).info()
    return None
