"""Real processes, each a client and a worker, ask for the same tokens at the same time."""

import json

import pytest

import semel
from tests.support.together import run_together

TOKENS, PROCESSES = 1000, 8


@pytest.mark.slow
async def test_a_thousand_tokens_raced_from_eight_processes_each_run_once(url, record):
    printed = run_together(PROCESSES, "-m", "tests.client.racer", url, str(TOKENS))

    async with semel.connect(url) as client:
        runs = await client.runs(limit=PROCESSES * TOKENS)
    assert len(runs) == TOKENS
    owners = {run.token: run.id for run in runs}
    for number, answers in enumerate(zip(*map(json.loads, printed), strict=True)):
        owner = owners.pop(f"order:{number}")
        winner, loser = [owner, False, number], [owner, True, number]
        assert sorted(answers) == [winner] + [loser] * (PROCESSES - 1)
    assert owners == {}
    assert sorted(record.entries()) == list(range(TOKENS))
