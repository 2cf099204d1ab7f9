"""`semel check`."""

import sys
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import redirect_stdout
from types import ModuleType

import click

import semel
from semel.cli import output
from semel.cli.exits import CommandError, Exit
from semel.cli.options import modules_argument, with_client
from semel.client.check import Checked


@click.command()
@modules_argument
@click.option("--require-all", is_flag=True, help="Also fail on a run that no MODULE serves.")
@with_client
async def check(
    client: semel.Client, modules: tuple[ModuleType, ...], require_all: bool, as_json: bool
) -> None:
    """Replay every live run against new code, before a deploy.

    It runs no step and writes nothing. Exits with 1 if a run would block.

    \b
    Example:
      semel check shop.workflows --database postgresql://db/shop
    """
    await report(client.check(modules), as_json=as_json, require_all=require_all)


async def report(
    checks: AsyncIterator[Checked], *, as_json: bool, require_all: bool = False
) -> None:
    replayed, findings = 0, []
    # What a workflow prints must not spoil `--json`.
    with output.progress() as progress, redirect_stdout(sys.stderr):
        bar = progress.add_task("Runs checked", total=None)
        async for checked in checks:
            replayed += checked.served
            if checked.problem or not checked.served:
                findings.append(checked)
            progress.advance(bar)
    blocked = [checked for checked in findings if checked.served]
    unserved = Counter(checked.workflow for checked in findings if not checked.served)
    if as_json:
        output.print_json(list(map(_facts, findings)))
    else:
        for checked in blocked:
            _print_block(checked)
        output.say(f"Replayed {output.count(replayed, 'live run')}; {len(blocked):,} would block.")
    for workflow, number in unserved.items():
        runs = output.count(number, "live run")
        output.remark(f"Not checked: {runs} of {workflow}, which this code does not serve.")
    if blocked:
        advice = (
            "Put the change behind semel.patched, or let these runs finish first. A run that has "
            'passed it under a bad release must keep to that side: see "Changing code".'
        )
        raise CommandError(f"This code would block runs. {advice}", Exit.PROBLEM)
    if unserved and require_all:
        raise CommandError("This code would leave runs unserved.", Exit.PROBLEM)


def _facts(checked: Checked) -> dict[str, object]:
    problem = checked.problem
    return {
        "run_id": checked.run_id,
        "workflow": checked.workflow,
        "served": checked.served,
        "problem": problem and str(problem),
        **{fact: getattr(problem, fact, None) for fact in ("expected", "actual", "line")},
    }


def _print_block(checked: Checked) -> None:
    facts = _facts(checked)
    output.print_fields(
        {
            "Run": f"{checked.run_id} of {checked.workflow}",
            "Expected": facts["expected"],
            "Actual": facts["actual"],
            "Line": facts["line"],
            "Problem": None if facts["expected"] else facts["problem"],
        }
    )
    output.say("")
