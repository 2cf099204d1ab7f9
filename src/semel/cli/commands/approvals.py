"""`semel approvals` and `semel decide`."""

import re
from functools import partial

import click

import semel
from semel.cli import output
from semel.cli.exits import command_error
from semel.cli.options import by_option, page_options, with_client


@click.command()
@page_options("token")
@with_client
async def approvals(client: semel.Client, limit: int, after: str | None, as_json: bool) -> None:
    """List the approvals that wait for a decision.

    \b
    Example:
      semel approvals
    """
    output.print_list(
        await client.approvals(limit=limit, after=after),
        {
            "TOKEN": lambda asked: asked.token,
            "VERSION": lambda asked: asked.version,
            "DEADLINE": lambda asked: asked.deadline,
            "REQUEST": lambda asked: output.brief(asked.request),
        },
        as_json=as_json,
        limit=limit,
    )


@click.command()
@click.argument("token")
@click.option("--approve", is_flag=True)
@click.option("--reject", is_flag=True)
@click.option("--version", required=True, help="The version that `semel approvals` showed you.")
@by_option
@click.option("--comment", default="", show_default=False)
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
    except semel.HookNotFoundError as error:
        raise command_error(error, "`semel approvals` lists those that wait.") from None
    if as_json:
        output.print_json(decision)
    else:
        verdict = "approved" if decision.approved else "rejected"
        output.say(f"Version {decision.version} is {verdict}, by {decision.by}.")
