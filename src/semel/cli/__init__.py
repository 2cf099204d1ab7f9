"""The `semel` command. Each subcommand is a thin layer over the client."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from semel.cli.exits import Exit, command_error
from semel.errors import SemelError

_MODULE_OF = {
    "demo": "demo.command",
    **dict.fromkeys(["worker", "workers", "troubles"], "workers"),
    "serve": "serve",
    "start": "start",
    **dict.fromkeys(["runs", "show"], "runs"),
    **dict.fromkeys(["cancel", "terminate", "pause", "resume", "retry"], "control"),
    **dict.fromkeys(["fork", "dismiss", "delete"], "control"),
    "send": "send",
    **dict.fromkeys(["approvals", "decide"], "approvals"),
    **dict.fromkeys(["effects", "resolve", "restored"], "effects"),
    "audit": "audit",
    "check": "check",
    "purge": "purge",
    "upgrade": "upgrade",
}


class _Commands(click.Group):
    """Imports only the command that is asked for, and turns semel's errors into exit codes."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULE_OF)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULE_OF:
            return None
        module = import_module(f"{__name__}.commands.{_MODULE_OF[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (SemelError, TimeoutError) as error:
            raise command_error(error) from None
        except KeyboardInterrupt:
            ctx.exit(Exit.INTERRUPTED)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.version_option(package_name="semel", message="semel %(version)s")
def main() -> None:
    """Run, inspect and repair durable workflows.

    \b
    Examples:
      semel demo
      semel worker shop.workflows
      semel runs --status failed
      semel effects --state needs_reconciliation

    \b
    Exit codes:
      0 done   1 a run failed, or a check found a problem   2 bad input
      3 not found   4 refused in this state   5 database error   6 timed out
    """
    if isinstance(sys.stdout, io.TextIOWrapper):  # Its encoding may lack a user's characters.
        sys.stdout.reconfigure(errors="backslashreplace")
