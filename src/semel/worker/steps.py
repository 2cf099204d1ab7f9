"""Making one attempt of a step, and deciding whether there will be another."""

import logging
from collections.abc import Callable
from typing import Any

from semel.api.steps import StepJob
from semel.core.calls import Pending
from semel.core.journal import In, Input
from semel.core.protocol import Wait
from semel.errors import (
    DatabaseUnavailableError,
    FatalError,
    InvalidValueError,
    RetryableError,
    SemelError,
    UsageError,
)
from semel.store.ops import flow
from semel.times import SECOND, to_millis
from semel.values.failure import describe, summary
from semel.values.wire import dumps
from semel.worker.attempt import Attempt, is_interruption
from semel.worker.context import RunContext
from semel.worker.telemetry import span

_IDLE_TRANSACTION = 60 * SECOND  # A frozen worker's locks last no longer than this.
_log = logging.getLogger("semel")


async def attempt_step(context: RunContext, pending: Pending, job: StepJob) -> Input | Wait:
    ref, store = pending.command.ref, context.shared.store
    attempt = Attempt(context, ref, pending.attempt)
    try:
        function, is_async = context.shared.host.function_of(job.definition)
        if not is_async:
            await attempt.reserve_thread()
        if job.gates is not None:
            attempt.gates = job.gates
            passing = (context.run_id, context.worker, job.gates, ref)
            if wait := await store.submit(flow.pass_call, *passing):
                attempt.gates = None
                return wait
        if not await context.lease_is_good():
            return Wait.again(store.now())
        run = _run_in_transaction if job.definition.transactional else _run
        outcome = await run(attempt, pending, job, function, is_async)
        if attempt.has_streams:
            await attempt.close_streams(void=isinstance(outcome, Wait) or outcome.kind == In.RETRY)
        return outcome
    finally:
        attempt.release()


async def _run(
    attempt: Attempt, pending: Pending, job: StepJob, function: Callable[..., Any], is_async: bool
) -> Input:
    step, signature, context = job.definition, job.definition.signature, attempt.context
    try:
        with span("step", step.name, context.run_id, context.trace, attempt=attempt.number):
            arguments = job.arguments()
            result = await attempt.call(
                lambda: signature.apply(function, arguments), is_async, step.timeout
            )
    except BaseException as error:
        if is_interruption(error):
            raise
        return _after_failure(context, pending, job, error)
    try:
        text = signature.encode_result(result)
    except Exception as error:  # Running the step again would only make the same value.
        return _final(attempt.ref, error)
    return Input(In.VALUE, attempt.ref, text)


async def _run_in_transaction(
    attempt: Attempt, pending: Pending, job: StepJob, function: Callable[..., Any], is_async: bool
) -> Input | Wait:
    context, store = attempt.context, attempt.context.shared.store
    key = (context.run_id, f"{attempt.ref} {pending.command.stamp}")
    idle_limit = max(job.definition.timeout or 0, _IDLE_TRANSACTION)
    try:
        async with store.world.step_transaction(key, is_async, idle_limit) as transaction:
            if transaction.recorded is not None:
                return Input(In.VALUE, attempt.ref, transaction.recorded)
            attempt.connection = transaction.connection
            outcome = await _run(attempt, pending, job, function, is_async)
            if outcome.kind == In.VALUE:
                await transaction.commit(outcome.body)
            return outcome
    except DatabaseUnavailableError as error:  # It may have committed, so it counts as no attempt.
        _log.warning("Step %s waits for the database. %s", job.definition.name, error)
        return Wait(store.now() + SECOND, "the database")
    except UsageError as error:
        return _final(attempt.ref, error)
    except Exception as error:
        return _after_failure(context, pending, job, error)


def _final(ref: int, error: Exception) -> Input:
    error = error.with_traceback(None) if isinstance(error, SemelError) else error
    return Input(In.ERROR, ref, dumps(describe(error)))


def _after_failure(
    context: RunContext, pending: Pending, job: StepJob, error: BaseException
) -> Input:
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
        context.run_id,
        wait / 1000,
        summary(failure),
    )
    return Input(In.RETRY, ref, dumps({**failure, "next_at": context.shared.store.now() + wait}))
