"""Making one attempt of a step, and deciding whether there will be another."""

import logging
from collections.abc import Callable
from typing import Any

from semel.api.steps import StepJob
from semel.core.journal import step_id
from semel.core.protocol import CallStep, Completed, Failed, Retrying, Withdrawn
from semel.core.rows import StepCommitRow
from semel.core.waits import Wait, WaitKind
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
from semel.worker.attempt import Activity, Attempt, is_interruption
from semel.worker.context import RunContext, unawaited
from semel.worker.telemetry import span
from semel.worker.threads import after_async_failure

Outcome = Completed | Failed | Retrying | Withdrawn
_IDLE_TRANSACTION = 60 * SECOND  # A frozen worker's locks last no longer than this.
_log = logging.getLogger("semel")


async def attempt_step(context: RunContext, activity: Activity, call: CallStep) -> Outcome | Wait:
    """A step that is withdrawn is still run if another worker may have begun this attempt.

    That one's work may be half done or whole, and only a result lets a saga undo it.
    """
    job: StepJob = call.job.content
    store, ref = context.shared.store, call.ref
    attempt = Attempt(context, call, step_id(context.run_id, call), activity.attempt)
    failures = activity.attempt - activity.spent
    try:
        function, is_async = context.shared.host.function_of(job.definition)
        if not is_async and not await attempt.reserve_thread():
            return Wait.again(store.now() + SECOND)
        # A transactional step's record tells whether it happened, so that needs no slot.
        wanted = not (activity.withdrawn and (activity.fresh or job.definition.transactional))
        if job.flow is not None and not wanted:
            unawaited(store.submit(flow.leave, context.run_id, job.flow, ref))
        elif job.flow is not None:
            attempt.flow, asking = job.flow, (context.run_id, context.worker, job.flow, ref)
            if wait := await store.submit(flow.pass_call, *asking):
                attempt.flow = None
                return wait
        if not (context.is_ready or await context.lease_is_good()):
            return Wait.again(store.now())
        if activity.withdrawn and activity.fresh:
            return Withdrawn(ref)
        activity.current, activity.fresh = attempt, False
        if job.definition.transactional:
            outcome = await _run_in_transaction(
                attempt, activity, call, function, is_async, failures
            )
        else:
            outcome = await _run(attempt, job, function, is_async, failures)
        if attempt.has_streams:
            await attempt.close_streams(void=not isinstance(outcome, Completed | Failed))
        return outcome
    finally:
        activity.current = None
        attempt.release()


async def _run(
    attempt: Attempt, job: StepJob, function: Callable[..., Any], is_async: bool, failures: int
) -> Outcome:
    step, signature, context = job.definition, job.definition.signature, attempt.context
    try:
        with span("step", step.name, context.run_id, context.trace, attempt=attempt.number):
            result = await attempt.call(job.bound(function), is_async, step.timeout, job.variables)
    except BaseException as error:
        if is_interruption(error) or isinstance(error, MemoryError):
            raise
        if is_async:
            await after_async_failure(error)
        return _after_failure(attempt, job, failures, error)
    try:
        return Completed(attempt.ref, signature.encode_result(result))
    except MemoryError:
        raise
    except Exception as error:  # Running the step again would only make the same value.
        return _final(attempt.ref, error)


async def _run_in_transaction(
    attempt: Attempt,
    activity: Activity,
    call: CallStep,
    function: Callable[..., Any],
    is_async: bool,
    failures: int,
) -> Outcome | Wait:
    job: StepJob = call.job.content
    context, store = attempt.context, attempt.context.shared.store
    row = StepCommitRow(context.run_id, attempt.id, call.name, call.digest)
    idle_limit = max(job.definition.timeout or 0, _IDLE_TRANSACTION)
    try:
        async with store.world.step_transaction(row, is_async, idle_limit) as transaction:
            if transaction.recorded is not None:
                return Completed(attempt.ref, transaction.recorded)
            if activity.withdrawn:  # No earlier attempt has committed, so there is nothing to undo.
                return Withdrawn(attempt.ref)
            attempt.connection = transaction.connection
            outcome = await _run(attempt, job, function, is_async, failures)
            if isinstance(outcome, Completed):
                await transaction.commit(outcome.value)
            return outcome
    except DatabaseUnavailableError as error:  # It may have committed, so it counts as no attempt.
        _log.warning("Step %s waits for the database. %s", job.definition.name, error)
        return Wait(WaitKind.DATABASE, until=store.now() + SECOND)
    except MemoryError:
        raise
    except UsageError as error:
        return _final(attempt.ref, error)
    except Exception as error:
        return _after_failure(attempt, job, failures, error)


def _final(ref: int, error: Exception) -> Failed:
    return Failed(
        ref, describe(error.with_traceback(None) if isinstance(error, SemelError) else error)
    )


def _after_failure(
    attempt: Attempt, job: StepJob, failures: int, error: BaseException
) -> Failed | Retrying:
    step, context = job.definition, attempt.context
    failure = describe(error, step.raises)
    if isinstance(error, (FatalError, *step.raises)) or failures >= step.retry.attempts:
        return Failed(attempt.ref, failure)
    wait = step.retry.backoff(failures)
    if isinstance(error, RetryableError) and error.after is not None:
        try:
            wait = to_millis(error.after, "RetryableError's after")
        except InvalidValueError as unreadable:
            _log.warning("%s The step's own back-off applies.", unreadable)
    _log.warning(
        "Attempt %d of step %s in run %s failed, and the next is in %g s: %r",
        attempt.number,
        step.name,
        context.run_id,
        wait / 1000,
        summary(failure),
    )
    return Retrying(attempt.ref, failure, context.shared.store.now() + wait)
