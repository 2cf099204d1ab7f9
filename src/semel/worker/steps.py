"""Making one attempt of a step, and deciding whether there will be another."""

import logging
from collections.abc import Callable
from typing import Any

from semel.authoring.steps import StepJob
from semel.model.errors import FatalError, InvalidValueError, RetryableError, SemelError
from semel.model.failures import describe, summary
from semel.model.journal import In, Input
from semel.model.orders import Wait
from semel.model.time import to_millis
from semel.model.wire import dumps
from semel.replay.waits import Pending
from semel.store import gates
from semel.worker.attempt import Attempt, is_interruption
from semel.worker.context import Tenure

_log = logging.getLogger("semel")


async def attempt_step(tenure: Tenure, pending: Pending, job: StepJob) -> Input | Wait:
    ref, store = pending.command.ref, tenure.shared.store
    attempt = Attempt(tenure, ref, pending.attempt)
    try:
        function, is_async = tenure.shared.host.function_of(job.definition)
        if not is_async:
            await attempt.reserve_thread()
        if job.gates is not None:
            attempt.gates = job.gates
            passing = (tenure.run_id, tenure.worker, job.gates, ref)
            if wait := await store.submit(gates.pass_call, *passing):
                attempt.gates = None
                return wait
        if not await tenure.lease_is_good():
            return Wait(store.now(), "")
        outcome = await _run(attempt, pending, job, function, is_async)
        if attempt.has_streams:
            await attempt.close_streams(void=outcome.kind == In.RETRY)
        return outcome
    finally:
        attempt.release()


async def _run(
    attempt: Attempt, pending: Pending, job: StepJob, function: Callable[..., Any], is_async: bool
) -> Input:
    step, signature, ref = job.definition, job.definition.signature, attempt.ref
    try:
        arguments = job.fresh_arguments()
        result = await attempt.call(
            lambda: signature.apply(function, arguments), is_async, step.timeout
        )
    except BaseException as error:
        if is_interruption(error):
            raise
        return _after_failure(attempt.tenure, pending, job, error)
    try:
        return Input(In.VALUE, ref, signature.result.encode(result, signature.result_what)[0])
    except Exception as error:  # Running the step again would only make the same value.
        error = error.with_traceback(None) if isinstance(error, SemelError) else error
        return Input(In.ERROR, ref, dumps(describe(error)))


def _after_failure(tenure: Tenure, pending: Pending, job: StepJob, error: BaseException) -> Input:
    step, ref, failures = job.definition, pending.command.ref, pending.attempt - pending.spent
    failure = describe(error, step.raises)
    if isinstance(error, (FatalError, *step.raises)) or failures >= step.retry.attempts:
        return Input(In.ERROR, ref, dumps(failure))
    wait = step.retry.backoff(failures)
    if isinstance(error, RetryableError) and error.after is not None:
        try:
            wait = to_millis(error.after, "RetryableError's after")
        except InvalidValueError as unreadable:
            _log.warning("%s The step's own back-off applies.", unreadable)
    _log.warning(
        "Attempt %d of step %s in run %s failed, and the next is in %g s: %r",
        pending.attempt,
        step.name,
        tenure.run_id,
        wait / 1000,
        summary(failure),
        extra={"run_id": tenure.run_id},
    )
    return Input(In.RETRY, ref, dumps({**failure, "next_at": tenure.shared.store.now() + wait}))
