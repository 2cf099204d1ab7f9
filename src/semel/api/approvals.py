"""A person's decision on one version of a request."""

import asyncio

from semel.api.calls import Reply, require_workflow
from semel.api.lazy import must_await
from semel.core import protocol as p
from semel.core.answers import Decision
from semel.errors import InvalidValueError
from semel.limits import check_name
from semel.times import Until, wait_millis
from semel.values.codec import codec_for
from semel.values.payloads import encode_payload
from semel.values.wire import Unrecorded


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
    asking = Unrecorded(p.ApprovalRequest(encode_payload(request, "The request"), deadline))
    command = p.AskApproval(p.UNNUMBERED, token, version, asking)
    pending = execution.call(command, Reply(codec_for(Decision)))
    # The store, not the timer, has the last word, so that an acknowledged decision always arrives.
    async with asyncio.timeout(None) as limit:
        timer = None
        if deadline is not None:
            loop.is_for_a_moment = True  # Its row has the same deadline.
            timer = loop.start_timer(deadline, p.Address("approval", token), limit.reschedule, 0)
        try:
            decision: Decision = await execution.outcome_of(pending)
        finally:
            if timer is not None:
                timer.cancel()
    return decision
