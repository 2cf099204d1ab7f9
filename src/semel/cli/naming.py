"""People know a run by its order number sooner than by its id."""

from typing import Any

import semel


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
