"""`semel runs` and `semel show`."""

from contextlib import suppress
from dataclasses import asdict
from operator import attrgetter
from typing import Any

import click

import semel
from semel.cli import output
from semel.cli.options import (
    count_option,
    page_options,
    run_filter_options,
    with_client,
)
from semel.client.history import misfits
from semel.client.selections import Runs
from semel.edge.text import printable
from semel.limits import INBOX_PAYLOADS

EVENTS_SHOWN = 100


async def run_named(client: semel.Client, id_or_token: str) -> semel.Run[Any]:
    """The run with this id, or else the newest that was started with this token."""
    try:
        return client.run((await client.run(id_or_token).info()).id)
    except semel.RunNotFoundError:
        if started := await client.runs(token=id_or_token, limit=1):
            return client.run(started[0].id)
        raise semel.RunNotFoundError(
            f"No run has the id or the token {id_or_token!r}. `semel runs` lists them.",
            run_id=id_or_token,
        ) from None


async def find(client: semel.Client, filters: dict[str, Any]) -> Runs:
    if (parent := filters["parent"]) is not None:
        with suppress(semel.RunNotFoundError):  # Its children may outlive a purged run.
            parent = (await run_named(client, parent)).id
    return client.find(**filters | {"parent": parent})


@click.command()
@run_filter_options
@page_options("id")
@count_option
@click.option("--causes", is_flag=True, help="Group those that have an error by it.")
@with_client
async def runs(
    client: semel.Client,
    limit: int,
    after: str | None,
    count: bool,
    causes: bool,
    as_json: bool,
    **filters: Any,
) -> None:
    """List runs, newest first.

    \b
    Examples:
      semel runs --status failed
      semel runs --workflow checkout --attribute tenant=acme --json
    """
    if count + causes + bool(after) > 1:
        raise click.UsageError("Give only one of --count, --causes and --after.")
    found = await find(client, filters)
    if count:
        output.print_json(await found.count())
        return
    if causes:
        columns = {"RUNS": "count", "WORKFLOW": "workflow", "ERROR": "error"}
        shown = {title: attrgetter(name) for title, name in columns.items()}
        output.print_list(await found.causes(limit), shown, as_json=as_json)
        return
    output.print_list(
        await found.page(limit, after),
        {
            "RUN": lambda run: run.id,
            "STATUS": lambda run: "terminated" if run.terminated else run.status,
            "WORKFLOW": lambda run: run.workflow,
            "TOKEN": lambda run: run.token,
            "AGE": lambda run: output.age(run.created_at),
            "ERROR OR WAIT": lambda run: output.clip(run.error or run.waiting_on or ""),
        },
        as_json=as_json,
        limit=limit,
    )


@click.command()
@click.argument("run")
@with_client
async def show(client: semel.Client, run: str, as_json: bool) -> None:
    """Show where a run stands, and its history.

    RUN is its id, or the token that it was started with. With --json, no event is left out.

    \b
    Examples:
      semel show order:A1
      semel show order:A1 --json
    """
    handle = await run_named(client, run)
    info, history = await handle.info(), await handle.history()
    unread = await handle.unread(INBOX_PAYLOADS if as_json else EVENTS_SHOWN)
    result = await handle.result() if info.status == semel.Status.COMPLETED else None
    if as_json:
        more = {"result": result, "history": history, "unread_payloads": unread}
        output.print_json(asdict(info) | more)
        return
    output.print_fields(
        {
            "Run": info.id,
            "Workflow": info.workflow,
            "Status": info.status,
            "Waits for": info.waiting_on,
            "Error": info.error,
            "Retry": info.retry_refusal,
            "Result": output.brief(result),
            "Token": info.token,
            "Parent": info.parent,
            "Attributes": output.brief(info.attributes or None),
            "Started": info.created_at,
            "Ended": info.ended_at,
        }
    )
    last, why = history[-EVENTS_SHOWN:], misfits(history)
    output.print_section(
        "History" if last == history else f"The last {len(last)} of {len(history):,} events",
        ["AT", "REF", "EVENT", "NAME", "VALUE"],
        [(e.at, e.ref, f"{e.kind} {e.action}", e.name, output.brief(e.value)) for e in last],
    )
    output.print_section(
        "Done to it",
        ["AT", "ACTION", "BY", "REASON"],
        [(each.at, each.action, each.by, each.reason) for each in info.controls],
    )
    output.print_section(
        output.count(info.unread, "unread payload"),
        ["SENT", "TO", "PAYLOAD"],
        [(p.sent_at, f"{p.kind} {p.name}", _unread(p.payload, why.get(p.ref))) for p in unread],
    )
    if info.traceback:
        click.echo("\n" + printable(info.traceback.rstrip(), keep="\n"))


def _unread(payload: object, misfit: str | None) -> str:
    return output.brief(payload) + (f"  Set aside. {misfit}" if misfit else "")
