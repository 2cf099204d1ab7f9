"""A person's decision on one version of a request."""

import asyncio

from semel.api.calls import Reply, require_workflow
from semel.api.lazy import must_await
from semel.core.calls import outlast
from semel.core.journal import Out
from semel.core.protocol import Ask, Decision, Withdraw
from semel.errors import InvalidValueError
from semel.limits import check_name
from semel.times import Until, wait_millis
from semel.values.codec import codec_for, encode_payload


def check_version(version: object) -> int | str:
    if isinstance(version, str):
        return check_name(version, "An approval's version")
    if type(version) is not int or abs(version) >= 2**63:
        raise InvalidValueError(
            f"An approval's version must be an int or a str; got {version!r:.80}."
        )
    return version


@must_await
async def approval(
    token: str, *, version: int | str = 1, request: object = None, timeout: Until | None = None
) -> Decision:
    """Wait for `client.decide(token, version=version, ...)`. `request` is shown to whoever decides.

    Asking again with a newer version makes this one stale. Raises `TimeoutError` after `timeout`.

        decision = await semel.approval(f"refund:{order.id}", request=order, timeout="3d")
        if decision.approved: ...
    """
    execution = require_workflow("approval")
    token, version = check_name(token, "The token"), check_version(version)
    loop = execution.loop
    wait = None if timeout is None else wait_millis(timeout, loop.now, "timeout")
    deadline = None if wait is None else loop.now + wait
    ref = execution.next_ref
    order = Ask(ref, token, version, encode_payload(request, "The request"), deadline)
    command = execution.issue(Out.APPROVAL, token, repr(version), order)
    pending = execution.expect(command, Reply(codec_for(Decision)))

    # The store, not the timer, has the last word, so that an acknowledged decision always arrives.
    def withdraw() -> None:
        execution.withdraw(pending, Withdraw(ref, token))

    async with asyncio.timeout(None) as limit:
        timer = None
        if deadline is not None:
            timer = loop.start_timer(deadline, f"approval:{token}", limit.reschedule, 0)
        try:
            decision: Decision = await outlast(pending, withdraw)
        finally:
            if timer is not None:
                timer.cancel()
    return decision
