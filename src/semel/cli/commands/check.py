"""`semel check`."""

import re
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Collection
from contextlib import redirect_stdout
from types import ModuleType

import click

import semel
from semel.api.catalog import Catalog
from semel.api.determinism import patches_in
from semel.api.workflows import Workflow
from semel.cli import output
from semel.cli.exits import CommandError, Exit
from semel.cli.options import modules_argument, with_client
from semel.client.check import Checked
from semel.policies import route_of

_EXAMPLES = 3
# What differs between runs that have the same trouble: digests, and positions in lists.
_PARTICULARS = re.compile(r" \(arguments [^)]*\)|(?<=[\[.])\d+(?=[\].:])")

ignore_option = click.option(
    "--ignore",
    "ignored",
    metavar="WORKFLOW",
    multiple=True,
    help="Leave out the runs of a workflow that other code serves. May be repeated.",
)


@click.command()
@modules_argument
@ignore_option
@with_client
async def check(
    client: semel.Client, modules: tuple[ModuleType, ...], ignored: tuple[str, ...], as_json: bool
) -> None:
    """Replay every live run, and read every entity, with new code before a deploy.

    It runs no step and writes nothing. Exits with 1 if anything would block or be left unserved.

    \b
    Example:
      semel check shop.workflows --database postgresql://db/shop
    """
    await report(client.check(modules), Catalog(modules), ignored, as_json=as_json)


async def report(
    checks: AsyncIterator[Checked], catalog: Catalog, ignored: Collection[str], *, as_json: bool
) -> None:
    replayed, findings, routes = 0, [], set()
    patches: set[tuple[str, str]] = set()
    # What a workflow prints must not spoil `--json`.
    with output.progress() as progress, redirect_stdout(sys.stderr):
        bar = progress.add_task("Runs checked", total=None)
        async for checked in checks:
            progress.advance(bar)
            if checked.workflow in ignored:
                continue
            replayed += checked.served and checked.run_id is not None
            routes.add(route_of(checked.workflow, checked.version))
            patches.update((checked.workflow, name) for name in checked.patches)
            if checked.problem or not checked.served:
                findings.append(checked)
    if as_json:
        output.print_json(list(map(_facts, findings)))
    else:
        _print_causes(findings)
        blocked = sum(checked.served and checked.run_id is not None for checked in findings)
        output.say(f"Replayed {output.count(replayed, 'live run')}; {blocked:,} would block.")
        if not blocked:  # A run that did not replay may need anything.
            _print_unneeded(catalog, routes, patches)
    if findings:
        problem = 'This code would leave work stuck. "Changing code" has a recipe for each cause.'
        raise CommandError(problem, Exit.PROBLEM)


def _facts(checked: Checked) -> dict[str, object]:
    problem = checked.problem
    return {
        **{fact: getattr(checked, fact) for fact in ("run_id", "workflow", "version", "key")},
        "served": checked.served,
        "problem": problem and str(problem),
        **{fact: getattr(problem, fact, None) for fact in ("expected", "actual", "line")},
    }


def _cause(checked: Checked) -> str:
    if checked.problem is None and checked.run_id is None:
        return (
            "This code has no such entity. If it has been renamed, give it "
            f'name="{checked.workflow}". If it is gone, or other code serves it, pass '
            f"--ignore {checked.workflow}."
        )
    if checked.problem is None:
        return (
            "This code does not serve them. Keep it until they have ended, terminate them, or "
            f"pass --ignore {checked.workflow} if other code serves them."
        )
    return _PARTICULARS.sub(lambda found: "" if found[0][0] == " " else "*", str(checked.problem))


def _print_causes(findings: list[Checked]) -> None:
    groups = defaultdict(list)
    for checked in findings:
        route = route_of(checked.workflow, checked.version)
        # A call's name says enough, where its token would make a group of each run.
        cause = checked.problem.line if checked.problem and checked.problem.expected else None
        groups[route, checked.run_id is None, cause or _cause(checked)].append(checked)
    for (route, are_entities, _), alike in groups.items():
        named = [checked.run_id or checked.key or "" for checked in alike[:_EXAMPLES]]
        kind = "stored state" if are_entities else "live run"
        how_many = (
            output.count(len(alike), kind) if alike[0].run_id or alike[0].served else "States"
        )
        output.say(f"{how_many} of {route}, such as {', '.join(named)}:")
        output.say(f"  {_cause(alike[0])}")
        output.say("")


def _print_unneeded(catalog: Catalog, routes: set[str], patches: set[tuple[str, str]]) -> None:
    for route, program in catalog.programs.items():
        if not isinstance(program, Workflow):
            continue
        if catalog.workflows.get(program.name, program) is not program and route not in routes:
            output.say(f"No live run needs version {program.version} of {program.name}.")
        for name in patches_in(program.function):
            if (program.name, name) not in patches:
                output.say(f"No live run of {route} needs the old branch of the patch {name!r}.")
