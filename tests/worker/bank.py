"""A transactional step in a process that can kill itself at a chosen point."""

import os
import signal

import semel
from semel.world.postgres import steps

POINTS = 8  # After connecting, BEGIN, two statements of set-up, and so on through to COMMIT.
_passed = 0


def _point():
    global _passed
    _passed += 1
    if str(_passed) == os.environ.get("DIE_AT"):
        os.kill(os.getpid(), signal.SIGKILL)


if os.environ.get("DIE_AT"):
    _call = steps.call

    async def _mortal_call(method, *args):
        outcome = await _call(method, *args)
        _point()
        return outcome

    steps.call = _mortal_call


@semel.step(transactional=True)
def credit(account: str) -> int:
    _point()
    sql = "INSERT INTO credits (account) VALUES (%s) RETURNING id"
    (row_id,) = semel.current_transaction().execute(sql, [account]).fetchone()
    _point()
    return row_id


@semel.workflow
async def deposit(account: str) -> int:
    return await credit(account)
