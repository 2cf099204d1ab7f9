"""The operator's commands for effects: see them, settle one in doubt, and audit them all."""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime
from types import ModuleType
from typing import IO, Any

import click

import semel
from semel.authoring.catalog import Catalog
from semel.cli import output
from semel.cli.exits import Exit, Failure
from semel.cli.inputs import encoding_option, json_argument, on_line, read_lines
from semel.cli.options import by_option, json_option, limit_option, module_option, with_client

_DISAGREEMENTS = {
    "duplicated": "happened more than once",
    "missing_in_ledger": "the ledger has no success",
    "missing_at_provider": "the provider has no record",
    "different": "the receipts differ",
}
_KEYS_SHOWN = 100


@click.command()
@click.argument("key", required=False)
@click.option(
    "--state", type=click.Choice([s.value for s in semel.EffectState], case_sensitive=False)
)
@click.option("--flagged", is_flag=True, help="Only those that may have happened twice.")
@limit_option
@click.option("--after", metavar="KEY", help="The last key of the page before.")
@json_option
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
        [(t.at, t.event, t.state, t.by, t.reason) for t in entry.history],
    )


@click.command()
@click.argument("key")
@click.option("--applied", metavar="RECEIPT", help="It happened: its run goes on with this JSON.")
@click.option("--absent", is_flag=True, help="It did not happen: it will be SENT AGAIN.")
@click.option("--abandoned", is_flag=True, help="Give it up: it fails, and is never sent again.")
@click.option("--revision", type=int, required=True, help="As `semel effects KEY` showed it.")
@click.option("--reason", required=True, help="What you saw at the provider.")
@by_option
@json_option
@with_client
async def resolve(
    client: semel.Client,
    key: str,
    applied: str | None,
    absent: bool,
    abandoned: bool,
    as_json: bool,
    **signed: Any,
) -> None:
    """Say what became of an effect that is in doubt.

    Look at the provider first. If the entry has changed since --revision, nothing is done.

    \b
    Examples:
      semel resolve charge:A1 --revision 3 --applied '{"id": "ch_9"}' \\
          --reason "It is on the statement"
      semel resolve charge:A1 --revision 3 --absent --reason "Support found none"
    """
    if (applied is not None) + absent + abandoned != 1:
        raise click.UsageError("Give exactly one of --applied, --absent and --abandoned.")
    outcome: semel.Applied[Any] | semel.Absent | semel.Abandoned
    if applied is not None:
        outcome, meaning = semel.Applied(json_argument(applied, "The receipt")), "has succeeded"
    elif absent:
        outcome, meaning = semel.Absent(), "did not happen, and may be sent again"
    else:
        outcome, meaning = semel.Abandoned(), "is abandoned"
    entry = await client.resolve(key, outcome, **signed)
    if as_json:
        output.print_json(entry)
    else:
        output.say(f"Recorded as revision {entry.revision}: {entry.key} {meaning}.")
    if applied is not None:
        output.remark("A worker hands it back if the receipt does not fit; see `semel effects`.")


def _moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise click.BadParameter(f"Write it as 2027-01-31T09:30Z, not {text!r}.") from None
    if moment.tzinfo is None:
        raise click.BadParameter(f"Give its time zone, as in {moment.isoformat()}Z.")
    return moment


@click.command()
@click.argument("effect")
@click.argument("file", type=click.File("rb"))
@module_option
@click.option("--key-field", metavar="PATH", default="key", show_default=True)
@click.option(
    "--receipt-field",
    metavar="PATH",
    default="receipt",
    show_default=True,
    help="A dot takes the whole line.",
)
@click.option("--since", metavar="TIME", type=_moment, help="FILE begins at this ISO 8601 time.")
@click.option("--until", metavar="TIME", type=_moment, help="FILE ends before this time.")
@encoding_option
@json_option
@with_client
async def audit(
    client: semel.Client,
    effect: str,
    file: IO[bytes],
    modules: tuple[ModuleType, ...],
    key_field: str,
    receipt_field: str,
    encoding: str,
    as_json: bool,
    **period: datetime | None,
) -> None:
    """Compare the ledger with the provider's own records.

    FILE holds one record of EFFECT a line, as {"key": ..., "receipt": ...}; - is standard input.
    With --module, receipts are compared as the effect's own type, and without it as plain JSON.

    Exits with 1 if they disagree.

    \b
    Examples:
      semel audit charge charges.jsonl
      semel audit charge export.jsonl -m shop --key-field metadata.key \\
          --receipt-field . --since 2027-01-01T00:00Z
    """

    def records() -> Iterator[tuple[str, Any]]:
        for line in read_lines(file, encoding):
            with on_line(line.number):
                record = line.name(key_field), line.field(receipt_field)
            yield record

    declared = Catalog(modules).effects
    if modules and effect not in declared:
        known = ", ".join(declared) or "none"
        raise semel.UsageError(f"No effect is named {effect!r}. These are known: {known}.")
    with output.progress() as progress:
        read = progress.track(records(), description="Records read")
        report = await client.audit(declared.get(effect, effect), read, **period)
    if as_json:
        output.print_json({"clean": report.clean, **asdict(report)})
    else:
        _print_audit(report)
    if not report.clean:
        raise Failure("The ledger and the provider disagree.", Exit.PROBLEM)


def _print_audit(report: semel.Audit) -> None:
    output.say(f"{output.count(report.matched, 'record')} matched.")
    for field, meaning in _DISAGREEMENTS.items():
        keys: list[str] = getattr(report, field)
        rest = [("… --json lists the rest",)] if len(keys) > _KEYS_SHOWN else []
        shown = [(key,) for key in keys[:_KEYS_SHOWN]]
        output.print_section(f"{meaning.capitalize()} ({len(keys):,})", [""], shown + rest)
