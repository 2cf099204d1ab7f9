"""`semel audit`."""

from dataclasses import asdict
from datetime import datetime
from types import ModuleType
from typing import IO

import click

import semel
from semel.api.catalog import Catalog
from semel.cli import output
from semel.cli.exits import CommandError, Exit
from semel.cli.options import encoding_option, login, module_option, parsed_by, with_client
from semel.edge.lines import read_statement
from semel.edge.parsing import parse_moment

_DISAGREEMENTS = {
    "duplicated": "happened more than once",
    "missing_in_ledger": "the ledger has no success",
    "missing_at_provider": "the provider has no record",
    "different": "the receipts differ",
}
_KEYS_SHOWN = 100


_moment = parsed_by(parse_moment)


@click.command()
@click.argument("effect")
@click.argument("file", type=click.File("rb"))
@module_option
@click.option("--key-field", metavar="PATH", default="key")
@click.option(
    "--receipt-field", metavar="PATH", default="receipt", help="A dot takes the whole line."
)
@click.option("--since", metavar="TIME", type=_moment, help="FILE begins at this ISO 8601 time.")
@click.option("--until", metavar="TIME", type=_moment, help="FILE ends before this time.")
@click.option("--csv", "is_csv", is_flag=True, help="FILE is CSV.  [default: if it is so named]")
@click.option("--settle", is_flag=True, help="Record each doubt that has one record as applied.")
@click.option("--by", metavar="NAME", help="Who settles them.  [default: your login]")
@encoding_option
@with_client
async def audit(
    client: semel.Client,
    effect: str,
    file: IO[bytes],
    modules: tuple[ModuleType, ...],
    key_field: str,
    receipt_field: str,
    since: datetime | None,
    until: datetime | None,
    is_csv: bool,
    settle: bool,
    by: str | None,
    encoding: str,
    as_json: bool,
) -> None:
    """Compare the ledger with the provider's own records.

    FILE holds one record of EFFECT a line, as {"key": ..., "receipt": ...} or as CSV with those
    columns; - is standard input.
    With --module, receipts are compared as the effect's own type, and without it as plain JSON.

    Exits with 1 if they disagree.

    \b
    Examples:
      semel audit charge charges.jsonl
      semel audit charge payments.csv --key-field Reference --receipt-field ID --settle
      semel audit charge export.jsonl -m shop --key-field metadata.key \\
          --receipt-field . --since 2027-01-01T00:00Z
    """
    if since and until and since >= until:
        raise click.UsageError("--since must be before --until.")
    declared = Catalog(modules).effects
    if modules and effect not in declared:
        known = ", ".join(declared) or "none"
        raise semel.UsageError(f"No effect is named {effect!r}. These are known: {known}.")
    is_csv = is_csv or str(getattr(file, "name", "")).lower().endswith((".csv", ".tsv"))
    lines = read_statement(file, encoding, key_field, receipt_field, is_csv=is_csv)
    with output.progress() as progress:
        report = await client.audit(
            declared.get(effect, effect),
            progress.track(lines, description="Records read"),
            since=since,
            until=until,
            settle=settle,
            by=by or login(),
        )
    if as_json:
        output.print_json({"clean": report.clean, **asdict(report)})
    else:
        _print_audit(report)
    if not report.clean:
        raise CommandError("The ledger and the provider disagree.", Exit.PROBLEM)


def _print_audit(report: semel.Audit) -> None:
    output.say(f"{output.count(report.matched, 'record')} matched.")
    if report.settled:
        output.say(f"That settled {output.count(len(report.settled), 'doubt')}.")
    if report.would_settle:
        output.say(f"--settle would settle {output.count(len(report.would_settle), 'doubt')}.")
    for field, meaning in _DISAGREEMENTS.items():
        keys: list[str] = getattr(report, field)
        rest = [("… --json lists the rest",)] if len(keys) > _KEYS_SHOWN else []
        shown = [(key,) for key in keys[:_KEYS_SHOWN]]
        output.print_section(f"{meaning.capitalize()} ({len(keys):,})", [""], shown + rest)
