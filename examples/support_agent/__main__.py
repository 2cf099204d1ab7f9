"""Say one thing to the agent: `python -m examples.support_agent ada "My kettle leaks."`.

Stop it at any moment. Run it again with the customer alone, and the conversation goes on.
"""

import asyncio
from uuid import uuid4

import click

import semel

from . import workflows


async def talk(customer: str, text: str | None) -> None:
    async with semel.connect(serve=workflows) as client:
        if text is not None:
            await workflows.say(client, customer, text, message_id=uuid4().hex)
        run = client.run((await client.get_hook(workflows.token_of(customer))).run_id)
        click.echo("The agent's replies follow. Press Ctrl-C to leave.", err=True)
        async for chunk in run.stream("replies", type=str):
            if not chunk.retry:
                click.echo("".join(c for c in chunk.value if c.isprintable() or c == "\n"))
        await run.result()


@click.command(help=__doc__)
@click.argument("customer")
@click.argument("text", required=False)
def main(customer: str, text: str | None) -> None:
    try:
        asyncio.run(talk(customer, text))
    except semel.SemelError as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
