"""Seeing an effect through: claim, send, record; and when in doubt, ask the ledger what next."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from semel.api.effects import EffectJob
from semel.core.journal import call_id, effect_key
from semel.core.ledger import reports
from semel.core.ledger.outcomes import Absent, Applied
from semel.core.ledger.reports import Report
from semel.core.ledger.rules import Move
from semel.core.protocol import CallEffect, Completed
from semel.core.waits import Wait
from semel.errors import DatabaseError, InvalidValueError, NotApplied
from semel.store.ops import effects
from semel.store.ops.effects import Advice, Caller, CheckReceipt, ComparePayloads, Outcome, Permit
from semel.times import SECOND, optional_millis
from semel.values.failure import describe, summary
from semel.values.value import Value
from semel.worker.attempt import Activity, Attempt, is_interruption
from semel.worker.context import RunContext, unawaited
from semel.worker.telemetry import span
from semel.worker.threads import after_async_failure

_log = logging.getLogger("semel")


class EffectRunner:
    """Follows the ledger's advice on one call, until that has an outcome or must wait."""

    def __init__(
        self,
        context: RunContext,
        activity: Activity,
        call: CallEffect,
        on_overdue: Callable[[], None] = lambda: None,
    ) -> None:
        self._job: EffectJob = call.job.content
        self._context, self._activity, self._store = context, activity, context.shared.store
        self._ref, self._key = call.ref, effect_key(context.run_id, call)
        self._effect = effect = self._job.definition
        self._signature, self._protection = effect.signature, effect.protection
        self._function, self._is_async = context.shared.host.function_of(effect)
        self._on_overdue = on_overdue

    async def run(self) -> Outcome | Wait:
        context, job = self._context, self._job
        caller = Caller(
            run_id=context.run_id,
            ref=self._ref,
            worker=context.worker,
            label=context.shared.lease.label,
            turns=context.turns,
            key=self._key,
            effect=self._effect.name,
            payload=job.input,
            protection=self._protection,
            flow=job.flow,
            chaser=job.chaser,
        )
        while True:
            id = call_id(context.run_id, self._ref)
            attempt = Attempt(context, self._activity.command, id, 0, self._key)
            try:
                match advice := await self._advice(caller, attempt):
                    case ComparePayloads(stored):
                        caller.differences = self._signature.differences(stored, job.input)
                    case CheckReceipt():
                        await self._record(self._check(advice))
                    case Permit(move=Move.LOOK_UP):
                        await self._record(await self._look_up(attempt, advice))
                    case Permit():
                        if outcome := await self._send(attempt, advice):
                            return outcome
                    case _:
                        return advice
            finally:
                attempt.release()

    async def chase(self) -> None:
        """Look the effect up once, for no caller."""
        by, call = self._context.shared.lease.label, self._activity.command
        attempt = Attempt(
            self._context, call, call_id(self._context.run_id, self._ref), 0, self._key
        )
        try:
            if not self._is_async and not await attempt.reserve_thread():
                return
            if permit := await self._store.submit(effects.chase, self._key, by, self._protection):
                await self._record(await self._look_up(attempt, permit))
        finally:
            attempt.release()

    async def _advice(self, caller: Caller, attempt: Attempt) -> Advice:
        advice = None
        if not self._is_async and not self._context.shared.threads.has_room(attempt.name):
            advice = await self._consult(caller, ready=False)  # A refusal needs no thread.
        # A claim is made only with a thread in hand, so it never sits in a queue.
        if advice is None and not self._is_async and not await attempt.reserve_thread():
            return Wait.again(self._store.now() + SECOND)
        advice = advice or await self._consult(caller, ready=True)
        assert advice is not None
        return advice

    async def _consult(self, caller: Caller, *, ready: bool) -> Advice | None:
        if not await self._context.lease_is_good():
            return Wait.again(self._store.now())
        asking = (caller, self._activity.withdrawn, ready)
        return await self._store.submit(effects.consult, *asking, size=caller.payload.size)

    def _check(self, asked: CheckReceipt) -> Report:
        def problem_with(receipt: Value) -> str | None:
            try:
                self._signature.decode_result(receipt)
            except InvalidValueError as error:
                return str(error)
            return None

        fitting = frozenset(receipt for receipt in asked.earlier if not problem_with(receipt))
        return reports.ReceiptChecked(asked.revision, problem_with(asked.receipt), fitting)

    async def _send(self, attempt: Attempt, permit: Permit) -> Completed | Wait | None:
        context, attempt.number, attempt.flow = self._context, permit.attempt, self._job.flow
        expired = permit.good_until is not None and self._store.now() >= permit.good_until
        unwanted = self._activity.withdrawn or context.lost
        if expired or unwanted or not context.shared.lease.holds(context.worker):
            await self._record(reports.Unsent(attempt.number))
            return None
        # From here until an outcome is recorded, a crash leaves the entry in doubt.
        sending = self._call(attempt, "effect", self._job.bound, self._function, self._is_async)
        activity, attempt.idempotency_key = self._activity, permit.idempotency_key
        activity.current, attempt.on_overdue = attempt, partial(self._overdue, attempt)
        attempt.sender = asyncio.current_task() if self._is_async else None
        try:
            report = await self._outcome(attempt, sending)
        finally:
            attempt.sender = attempt.on_overdue = None
            if not (is_left_behind := activity.current is not attempt):
                activity.current = None
        await attempt.close_streams(void=not isinstance(report, reports.Returned))
        recording = self._record(report)
        if isinstance(report, reports.Overran):
            assert attempt.thread is not None
            context.shared.spawn(self._record_late(attempt, attempt.thread))
        elif isinstance(report, reports.Returned) and attempt.number == 1:
            # No other attempt can have given a receipt, so the workflow need not wait for this one
            # to be stored, and it can share a commit with the next turn.
            unawaited(context.shared.spawn(recording))
            return Completed(self._ref, report.receipt)
        await recording
        return Wait.again(self._store.now()) if is_left_behind else None

    def _overdue(self, attempt: Attempt) -> None:
        """It has no timeout, and has taken minutes. Its call goes on as after a timeout."""
        by, report = self._context.shared.lease.label, reports.Overran(attempt.number)
        unawaited(self._store.submit(effects.record, self._key, by, report))
        self._on_overdue()

    async def _outcome(self, attempt: Attempt, sending: Awaitable[Any]) -> Report:
        number, protection = attempt.number, self._protection
        try:
            try:
                result = await sending
            except NotApplied as refusal:
                after = optional_millis(refusal.retry_after, "retry_after")
                return reports.Refused(number, str(refusal.reason), after, protection)
        except BaseException as error:
            if is_interruption(error):
                raise
            if attempt.thread is not None and not attempt.thread.done():
                return reports.Overran(number)
            if self._is_async:
                await after_async_failure(error)
            return reports.Raised(number, summary(describe(error)), protection)
        try:
            return reports.Returned(number, self._signature.encode_result(result))
        except Exception as error:
            return self._unstorable(number, error)

    async def _record_late(self, attempt: Attempt, thread: "asyncio.Future[Any]") -> None:
        report = await self._outcome(attempt, asyncio.shield(thread))
        unawaited(self._context.shared.spawn(self._record(report)))

    async def _look_up(self, attempt: Attempt, permit: Permit) -> Report:
        reconcile, protection = self._effect.reconcile, self._protection
        attempt.number, attempt.idempotency_key = permit.attempt, permit.idempotency_key
        assert reconcile is not None
        is_async = inspect.iscoroutinefunction(reconcile)
        if self._is_async and not is_async:
            await attempt.reserve_thread()
        try:
            finding = await self._call(attempt, "reconcile", self._job.look_up, reconcile, is_async)
            if isinstance(finding, Absent):
                return reports.NotFound(permit.revision, permit.at, protection)
            if not isinstance(finding, Applied):
                raise TypeError(
                    f"It must return Applied(receipt) or Absent(), not {finding!r:.80}."
                )
            return reports.Found(self._signature.encode_result(finding.receipt))
        except BaseException as error:
            if is_interruption(error):
                raise
            reason = summary(describe(error))
            _log.warning("The reconciler of effect %r failed: %r", self._key, reason)
            return reports.LookupFailed(permit.revision, reason, protection)

    async def _call(
        self,
        attempt: Attempt,
        kind: str,
        bind: Callable[[Callable[..., Any]], Callable[[], Any]],
        function: Callable[..., Any],
        is_async: bool,
    ) -> Any:
        context, effect = self._context, self._effect
        with span(kind, effect.name, context.run_id, context.trace, attempt=attempt.number):
            return await attempt.call(bind(function), is_async, effect.timeout, self._job.variables)

    async def _record(self, report: Report) -> None:
        submit, key, by = self._store.submit, self._key, self._context.shared.lease.label
        if not isinstance(report, reports.Returned):
            await submit(effects.record, key, by, report)
            return
        receipt = report.receipt
        try:
            while asked := await submit(effects.record_receipt, key, by, report, size=receipt.size):
                same = self._signature.result.same(asked.stored, receipt.as_stored())
                report = reports.Returned(report.attempt, receipt, (asked.stored, same))
        except DatabaseError as error:  # The attempt would stay open for as long as this worker.
            await self._record(self._unstorable(report.attempt, error))

    def _unstorable(self, attempt: int, error: Exception) -> Report:
        problem = f"it returned, but its receipt cannot be stored: {error}"
        return reports.Raised(attempt, problem, self._protection, needs_operator=True)
