"""`semel effects` and `semel resolve`."""

from typing import Any

import click

import semel
from semel.cli import output
from semel.cli.inputs import json_argument
from semel.cli.options import by_option, page_options, with_client
from semel.core.ledger.outcomes import Outcome
from semel.limits import REASON_CHARACTERS


@click.command()
@click.argument("key", required=False)
@click.option("--state", type=click.Choice(semel.EffectState, case_sensitive=False))
@click.option("--flagged", is_flag=True, help="Only those that may have happened twice.")
@page_options("key")
@with_client
async def effects(
    client: semel.Client, key: str | None, limit: int, as_json: bool, **filters: Any
) -> None:
    """List the ledger's entries, or show one with its history.

    \b
    Examples:
      semel effects --state needs_reconciliation
      semel effects charge:A1
    """
    if key is None:
        output.print_list(
            await client.effects(limit=limit, **filters),
            {
                "KEY": lambda entry: entry.key,
                "STATE": lambda entry: entry.state,
                "EFFECT": lambda entry: entry.effect,
                "REVISION": lambda entry: entry.revision,
                "NOTE": lambda entry: output.clip(_note(entry)),
            },
            as_json=as_json,
            limit=limit,
        )
    elif any(filters.values()):
        raise click.UsageError("A KEY shows one entry, and takes no --state, --flagged or --after.")
    elif as_json:
        output.print_json(await client.effect(key))
    else:
        _print_entry(await client.effect(key))


def _note(entry: semel.EffectInfo) -> str:
    notes = (entry.flagged and "MAY HAVE HAPPENED TWICE", entry.undone and "undone", entry.reason)
    return "; ".join(note for note in notes if note)


def _print_entry(entry: semel.EffectInfo) -> None:
    output.print_fields(
        {
            "Key": entry.key,
            "Effect": entry.effect,
            "State": entry.state,
            "Note": _note(entry),
            "Revision": entry.revision,
            "Attempts": entry.attempts,
            "Run": entry.run_id,
            "Payload": output.brief(entry.payload),
            "Receipt": output.brief(entry.receipt),
        }
    )
    output.print_section(
        "History",
        ["AT", "EVENT", "STATE", "BY", "REASON"],
        [
            (t.at, t.event, t.state, t.by, output.clip(t.reason, REASON_CHARACTERS))
            for t in entry.history
        ],
    )


@click.command()
@click.argument("key")
@click.option("--applied", metavar="RECEIPT", help="It happened: its run goes on with this JSON.")
@click.option("--absent", is_flag=True, help="It did not happen: it will be SENT AGAIN.")
@click.option("--abandoned", is_flag=True, help="Give it up: it fails, and is never sent again.")
@click.option("--unknown", is_flag=True, help="You cannot tell: semel tries again to settle it.")
@click.option("--revision", type=int, required=True, help="As `semel effects KEY` showed it.")
@click.option("--reason", required=True, help="What you saw at the provider.")
@by_option
@with_client
async def resolve(
    client: semel.Client,
    key: str,
    applied: str | None,
    absent: bool,
    abandoned: bool,
    unknown: bool,
    as_json: bool,
    **signed: Any,
) -> None:
    """Say what became of an effect that is in doubt.

    Look at the provider first. If the entry has changed since --revision, nothing is done.
    On an effect that has succeeded, --applied amends the receipt; the same one clears a flag.

    \b
    Examples:
      semel resolve charge:A1 --revision 3 --applied '{"id": "ch_9"}' \\
          --reason "It is on the statement"
      semel resolve charge:A1 --revision 3 --absent --reason "Support found none"
    """
    if (applied is not None) + absent + abandoned + unknown != 1:
        raise click.UsageError(
            "Give exactly one of --applied, --absent, --abandoned and --unknown."
        )
    outcome: Outcome
    if applied is not None:
        outcome, meaning = semel.Applied(json_argument(applied, "The receipt")), "has succeeded"
    elif absent:
        outcome, meaning = semel.Absent(), "did not happen, and may be sent again"
    elif abandoned:
        outcome, meaning = semel.Abandoned(), "is abandoned"
    else:
        outcome, meaning = semel.Unknown(), "is handed back to the run that waits for it"
    entry = await client.resolve(key, outcome, **signed)
    if as_json:
        output.print_json(entry)
    else:
        output.say(f"Recorded as revision {entry.revision}: {entry.key} {meaning}.")
    if applied is not None:
        output.remark("A worker takes this back if the receipt does not fit; see `semel effects`.")
