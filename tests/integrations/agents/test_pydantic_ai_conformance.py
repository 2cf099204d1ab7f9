"""pydantic-ai's own suite for durable engines."""

import sqlite3
from contextlib import closing

import pytest
from pydantic_ai.durable_exec.conformance import DurableEngineSuite, EngineRun

import semel
from semel.core.journal import read_entries
from semel.core.protocol import CallStep, Completed
from semel.integrations.pydantic_ai import SemelDurability
from semel.values.wire import dumps


class Engine:
    """Each run and each recovery has a worker of its own, which knows only the database."""

    name = "semel"

    def __init__(self, url):
        self._url = url

    def durability(self):
        return SemelDurability(retry=semel.Retry(attempts=2, delay=0))

    async def run(self, agent, prompt):
        @semel.workflow
        async def converse(prompt: str) -> str:
            try:
                return (await agent.run(prompt)).output
            finally:
                await semel.sleep("1ms")  # So the whole record can be kept without the run's end.

        self._workflow, self._prefix = converse, f"{agent.name}__"
        async with semel.connect(self._url, serve=converse) as client:
            return await self._outcome(await client.start(converse(prompt)))

    async def recover(self, run, *, after=None):
        with closing(sqlite3.connect(self._url)) as database, database:
            _cut_journal(database, run.id, after)
        async with semel.connect(self._url, serve=self._workflow) as client:
            return await self._outcome(client.run(run.id))

    async def _outcome(self, run):
        output = await run.result(timeout=60)
        steps = [event for event in await run.history() if event.kind == "step"]
        units, failed = (
            [event.name.removeprefix(self._prefix) for event in steps if event.action == action]
            for action in ("completed", "failed")
        )
        return EngineRun(run.id, output, units, failed=failed)


def _cut_journal(database, run_id, steps_kept):
    """Leave the run as a crash would have: after so many steps, or else just before its end."""
    turns = "SELECT entries FROM semel_turns WHERE run_id = ? AND n > 0 ORDER BY n"
    entries = [each for (text,) in database.execute(turns, [run_id]) for each in read_entries(text)]
    steps = {call.ref for entry in entries for call in entry.commands if type(call) is CallStep}
    ends = [
        position
        for position, entry in enumerate(entries, 1)
        if type(entry.input) is Completed and entry.input.ref in steps
    ]
    kept = entries[: -1 if steps_kept is None else ends[steps_kept - 1]]
    database.execute("DELETE FROM semel_turns WHERE n > 1")
    database.execute("UPDATE semel_turns SET entries = ?, result = NULL WHERE n = 1", [dumps(kept)])
    database.execute(
        "UPDATE semel_runs SET turns = 2, status = 'pending', ended_at = NULL, due_at = 0"
    )


class TestSemel(DurableEngineSuite):
    @pytest.fixture
    def anyio_backend(self):
        return "asyncio"

    @pytest.fixture
    def engine(self, sqlite_url):
        return Engine(sqlite_url)
