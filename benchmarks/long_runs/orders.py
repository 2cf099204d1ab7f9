"""Three releases of one workflow. A worker serves the one that `$RELEASE` names."""

import os

import semel
from tests.support.record import note


@semel.step
async def do(task: str) -> None:
    note([semel.current_step().run_id, task])


def build(release: str):
    @semel.workflow
    async def order() -> None:
        await do("reserve")
        await semel.receive("paid")
        if release == "bad" or (release == "patched" and semel.patched("screening")):
            await do("screen")
        await do("pack")
        await semel.receive("labelled")
        await do("ship")
        await semel.receive("delivered")

    return order


order = build(os.environ.get("RELEASE", "old"))
