"""`semel runs` and `semel show`."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

import click

import semel
from semel.cli import output
from semel.cli.options import attributes_option, page_options, with_client
from semel.client.history import misfits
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


@click.command()
@click.option("--workflow", metavar="NAME")
@click.option("--status", type=click.Choice(semel.Status, case_sensitive=False))
@click.option("--token", help="The token that it was started with.")
@attributes_option
@click.option("--parent", metavar="RUN", help="Only the children of this run.")
@page_options("id")
@with_client
async def runs(
    client: semel.Client, parent: str | None, limit: int, as_json: bool, **filters: Any
) -> None:
    """List runs, newest first.

    \b
    Examples:
      semel runs --status failed
      semel runs --workflow checkout --attribute tenant=acme --json
    """
    if parent is not None:
        with suppress(semel.RunNotFoundError):  # Its children may outlive a purged run.
            parent = (await run_named(client, parent)).id
    output.print_list(
        await client.runs(parent=parent, limit=limit, **filters),
        {
            "RUN": lambda run: run.id,
            "STATUS": lambda run: run.status,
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
        ["AT", "EVENT", "NAME", "VALUE"],
        [(e.at, f"{e.kind} {e.action}", e.name, output.brief(e.value)) for e in last],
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
