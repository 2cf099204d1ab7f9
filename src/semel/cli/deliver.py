"""The commands that give a waiting run its answer."""

import re
from functools import partial

import click

import semel
from semel.cli import output
from semel.cli.exits import Exit, Failure
from semel.cli.inputs import json_argument
from semel.cli.naming import run_named
from semel.cli.options import by_option, duration_option, json_option, with_client


@click.command()
@click.argument("address", metavar="TOKEN")
@click.argument("payload", default="null")
@click.option("--event", metavar="NAME", help="Send this event to the run with that token or id.")
@click.option("--dedupe-key", metavar="KEY", help="A repeat with this key is not delivered.")
@duration_option("--hold", help="Keep it this long if no run has the token yet.")
@json_option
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
        sent = await client.resume_hook(address, value, dedupe_key=dedupe_key, hold=hold)
    elif hold is None:
        run = await run_named(client, address)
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
        output.say(f"Delivered to run {sent.run_id}.")


@click.command()
@click.argument("token")
@click.option("--approve", is_flag=True)
@click.option("--reject", is_flag=True)
@click.option("--version", required=True, help="The version that `semel approvals` showed you.")
@by_option
@click.option("--comment", default="")
@json_option
@with_client
async def decide(
    client: semel.Client,
    token: str,
    approve: bool,
    reject: bool,
    version: str,
    by: str,
    comment: str,
    as_json: bool,
) -> None:
    """Approve or reject one version of a request.

    \b
    Examples:
      semel decide approval:A1 --version 2 --approve
      semel decide approval:A1 --version 2 --reject --comment "Over budget"
    """
    if approve == reject:
        raise click.UsageError("Give either --approve or --reject.")
    answer = partial(client.decide, token, approved=approve, by=by, comment=comment)
    try:
        decision = await answer(version=version)
    except semel.StaleApprovalError as asked:
        if isinstance(asked.version, str) or not re.fullmatch(r"-?\d{1,19}", version):
            raise
        decision = await answer(version=int(version))  # A shell cannot tell 2 from "2".
    except semel.HookClosedError:
        raise
    except semel.HookNotFoundError as error:
        raise Failure(f"{error} `semel approvals` lists the tokens.", Exit.NOT_FOUND) from None
    if as_json:
        output.print_json(decision)
    else:
        verdict = "approved" if decision.approved else "rejected"
        output.say(f"Version {decision.version} is {verdict}, by {decision.by}.")
