"""`semel effects`, `semel resolve` and `semel restored`."""

from datetime import UTC, datetime
from functools import partial
from typing import Any

import click

import semel
from semel.cli import output
from semel.cli.bulk import act_on_all, bulk_options
from semel.cli.inputs import json_argument
from semel.cli.options import (
    by_option,
    count_option,
    effect_filter_options,
    login,
    page_options,
    parsed_by,
    with_client,
)
from semel.core.ledger.outcomes import Outcome
from semel.edge.parsing import parse_moment
from semel.limits import REASON_CHARACTERS


@click.command()
@click.argument("key", required=False)
@effect_filter_options
@page_options("key")
@count_option
@with_client
async def effects(
    client: semel.Client,
    key: str | None,
    limit: int,
    after: str | None,
    count: bool,
    as_json: bool,
    **filters: Any,
) -> None:
    """List the ledger's entries, or show one with its history.

    \b
    Examples:
      semel effects --state needs_reconciliation
      semel effects charge:A1
    """
    if key is None and count:
        output.print_json(await client.find_effects(**filters).count())
    elif key is None:
        output.print_list(
            await client.find_effects(**filters).page(limit, after),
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
    elif any(filters.values()) or after or count:
        raise click.UsageError("A KEY shows one entry, and takes no filter such as --state.")
    elif as_json:
        output.print_json(await client.effect(key))
    else:
        _print_entry(await client.effect(key))


def _note(entry: semel.EffectInfo) -> str:
    notes = (
        entry.flagged and "MAY HAVE HAPPENED TWICE",
        entry.abandoned and "given up, and may have happened",
        entry.undone and "undone",
        entry.reason,
    )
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
@click.argument("key", required=False)
@click.option("--applied", metavar="RECEIPT", help="It happened: its run goes on with this JSON.")
@click.option("--absent", is_flag=True, help="It did not happen: it will be SENT AGAIN.")
@click.option("--abandoned", is_flag=True, help="Give it up: it fails, and is never sent again.")
@click.option("--unknown", is_flag=True, help="You cannot tell: semel tries again to settle it.")
@click.option("--clear-flag", is_flag=True, help="It may have happened twice, and is dealt with.")
@click.option("--revision", type=int, help="As `semel effects KEY` showed it.")
@click.option("--reason", required=True, help="What you saw at the provider.")
@by_option
@effect_filter_options
@click.option(
    "--as-of", metavar="TIME", type=parsed_by(parse_moment), help="When you looked.  [default: now]"
)
@bulk_options
@with_client
async def resolve(
    client: semel.Client,
    key: str | None,
    applied: str | None,
    absent: bool,
    abandoned: bool,
    unknown: bool,
    clear_flag: bool,
    revision: int | None,
    by: str,
    reason: str,
    as_of: datetime | None,
    yes: bool,
    after: str | None,
    as_json: bool,
    **filters: Any,
) -> None:
    """Say what became of an effect that is in doubt.

    Look at the provider first. If the entry has changed since --revision, nothing is done.
    On an effect that has succeeded, --applied amends the receipt, and with --revision 0 it records
    one under a key that a restore has lost. Without a KEY, it answers for all that are in doubt
    and match a filter.

    \b
    Examples:
      semel resolve charge:A1 --revision 3 --applied '{"id": "ch_9"}' \\
          --reason "It is on the statement"
      semel resolve charge:A1 --revision 3 --absent --reason "Support found none"
    """
    if (applied is not None) + absent + abandoned + unknown + clear_flag != 1:
        raise click.UsageError(
            "Give exactly one of --applied, --absent, --abandoned, --unknown and --clear-flag."
        )
    if (key is not None) == any(filters.values()) or (key is None) != (revision is None):
        raise click.UsageError(
            "Give either a KEY with its --revision, or a filter such as --state."
        )
    if key is not None and (as_of or after):
        raise click.UsageError("--as-of and --after go with a filter, and not with a KEY.")
    outcome: Outcome
    if applied is not None:
        outcome, meaning = semel.Applied(json_argument(applied, "The receipt")), "has succeeded"
    elif absent:
        outcome, meaning = semel.Absent(), "did not happen, and may be sent again"
    elif abandoned:
        outcome, meaning = semel.Abandoned(), "is abandoned"
    else:
        outcome, meaning = semel.Unknown(), "is handed back to the run that waits for it"
    if key is None or revision is None:
        if clear_flag or isinstance(outcome, semel.Applied):
            raise click.UsageError(
                "That needs a KEY. For many receipts, use `semel audit --settle`."
            )
        found, looked_at = client.find_effects(**filters), as_of or datetime.now(UTC)
        count = await found.count()
        matching = output.count(count, "effect")
        question = f"Of {matching}, record that each one in doubt {meaning}?"
        act = partial(found.resolve, outcome, as_of=looked_at, by=by, reason=reason, after=after)
        await act_on_all(count, question, act, yes=yes, as_json=as_json)
        return
    if clear_flag:
        entry = await client.clear_flag(key, revision=revision, by=by, reason=reason)
        meaning = "is no longer flagged"
    else:
        entry = await client.resolve(key, outcome, revision=revision, by=by, reason=reason)
    if as_json:
        output.print_json(entry)
    else:
        output.say(f"Recorded as revision {entry.revision}: {entry.key} {meaning}.")
    if applied is not None:
        output.remark("A worker takes this back if the receipt does not fit; see `semel effects`.")


@click.command()
@click.option("--done", is_flag=True, help="You have audited: effects are sent as usual again.")
@with_client
async def restored(client: semel.Client, done: bool, as_json: bool) -> None:
    """Say that the database has been restored. Do so before any worker starts.

    Until --done, each effect is looked up before it is sent, or else waits for an operator.

    \b
    Examples:
      semel restored
      semel restored --done
    """
    await client.restored(done=done, by=login())
    waiting = (await client.metrics()).needs_reconciliation
    if as_json:
        output.print_json({"restored": not done, "needs_reconciliation": waiting})
    elif done:
        output.say(f"Effects are sent as usual again. {waiting:,} still wait for an operator.")
    else:
        output.say("Each effect is now looked up first, or waits for an operator.")
