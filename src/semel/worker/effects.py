"""Seeing an effect through: claim, send, record; and when in doubt, ask the ledger what next."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from semel.api.effects import EffectJob
from semel.core.calls import Pending
from semel.core.journal import In, Input
from semel.core.ledger.entries import LedgerEntry
from semel.core.ledger.outcomes import Absent, Applied
from semel.core.ledger.rules import Move
from semel.core.protocol import Wait
from semel.errors import NotApplied
from semel.store.ops import effects
from semel.store.ops.effects import Caller, Permit
from semel.times import optional_millis
from semel.values.failure import describe, summary
from semel.worker.attempt import Attempt, is_interruption
from semel.worker.context import RunContext, unawaited
from semel.worker.telemetry import span

Report = Callable[[LedgerEntry], None]
"""Enters in the ledger what an attempt or a look-up has shown."""

_log = logging.getLogger("semel")


class EffectRunner:
    def __init__(self, context: RunContext, pending: Pending, job: EffectJob) -> None:
        self._context, self._pending, self._job = context, pending, job
        self._effect, self._signature = job.definition, job.definition.signature
        self._store, self._ref = context.shared.store, pending.command.ref
        self._protection = job.definition.protection
        self._function, self._is_async = context.shared.host.function_of(job.definition)

    async def run(self) -> Input | Wait:
        context, job, effect = self._context, self._job, self._effect
        caller = Caller(
            run_id=context.run_id,
            ref=self._ref,
            worker=context.worker,
            label=context.shared.lease.label,
            turns=context.turns,
            key=job.key,
            effect=effect.name,
            payload=job.input,
            differences=self._signature.differences,
            read_receipt=job.value,
            protection=self._protection,
            gates=job.gates,
        )
        while True:
            attempt = Attempt(context, self._ref, 0, job.key)
            try:
                verdict = None
                if not self._is_async and context.shared.threads.locked():
                    verdict = await self._consult(caller, ready=False)  # A refusal needs no thread.
                # A claim is made only with a thread in hand, so it never sits in a queue.
                if verdict is None and not self._is_async:
                    await attempt.reserve_thread()
                verdict = verdict or await self._consult(caller, ready=True)
                assert verdict is not None
                if not isinstance(verdict, Permit):
                    return verdict
                attempt.number = verdict.attempt
                if verdict.move is Move.LOOK_UP:
                    await self._record(await self._look_up(attempt, verdict))
                elif receipt := await self._send(attempt, verdict):
                    return receipt
            finally:
                attempt.release()

    async def _consult(self, caller: Caller, *, ready: bool) -> Permit | Wait | Input | None:
        if not await self._context.lease_is_good():
            return Wait.again(self._store.now())
        asking = (caller, self._pending.withdrawn, ready)
        return await self._store.submit(effects.consult, *asking, size=len(caller.payload))

    async def _send(self, attempt: Attempt, permit: Permit) -> Input | None:
        context, number = self._context, attempt.number
        attempt.gates = self._job.gates
        expired = permit.good_until is not None and self._store.now() >= permit.good_until
        unwanted = self._pending.withdrawn or context.lost
        if expired or unwanted or not context.shared.lease.holds(context.worker):
            await self._record(lambda ledger: ledger.unsent(number))
            return None
        # From here until an outcome is recorded, a crash leaves the entry in doubt.
        sending = self._call(attempt, "effect", self._function, self._is_async)
        report, receipt = await self._outcome(attempt, sending)
        await attempt.close_streams(void=receipt is None)
        if report is None:
            assert attempt.thread is not None
            overrun = self._record(lambda ledger: ledger.overran(number))
            context.shared.spawn(self._record_late(attempt, attempt.thread))
            await overrun
        elif receipt is not None and number == 1:
            # The ledger can hold no other receipt, so this one shares a commit with the next turn.
            size = len(receipt)
            context.shared.loop.call_soon(lambda: unawaited(self._record(report, size)))
            return Input(In.VALUE, self._ref, receipt)
        else:
            await self._record(report, len(receipt or ""))
        return None

    async def _outcome(
        self, attempt: Attempt, sending: Awaitable[Any]
    ) -> tuple[Report | None, str | None]:
        """What to record, and the receipt if there is one. Nothing, while a thread still runs."""
        number, protection = attempt.number, self._protection
        try:
            try:
                result = await sending
            except NotApplied as refusal:
                why, after = (
                    str(refusal.reason),
                    optional_millis(refusal.retry_after, "retry_after"),
                )
                return lambda ledger: ledger.refused(number, why, after, protection), None
        except BaseException as error:
            if is_interruption(error):
                raise
            if attempt.thread is not None and not attempt.thread.done():
                return None, None
            reason = summary(describe(error))
            return lambda ledger: ledger.raised(number, reason, protection), None
        try:
            receipt = self._signature.encode_result(result)
        except Exception as error:
            problem = f"it returned, but its receipt cannot be stored: {error}"

            def hand_over(ledger: LedgerEntry) -> None:
                ledger.raised(number, problem, protection)
                ledger.escalate(problem)

            return hand_over, None
        return lambda ledger: ledger.returned(number, receipt, self._signature.result.same), receipt

    async def _record_late(self, attempt: Attempt, thread: "asyncio.Future[Any]") -> None:
        report, _ = await self._outcome(attempt, asyncio.shield(thread))
        assert report is not None
        unawaited(self._record(report))

    async def _look_up(self, attempt: Attempt, permit: Permit) -> Report:
        reconcile, protection = self._effect.reconcile, self._protection
        assert reconcile is not None
        is_async = inspect.iscoroutinefunction(reconcile)
        if self._is_async and not is_async:
            await attempt.reserve_thread()
        try:
            finding = await self._call(attempt, "reconcile", reconcile, is_async)
            if isinstance(finding, Absent):
                return lambda ledger: ledger.not_found(permit.revision, permit.at, protection)
            if not isinstance(finding, Applied):
                raise TypeError(
                    f"It must return Applied(receipt) or Absent(), not {finding!r:.80}."
                )
            receipt = self._signature.encode_result(finding.receipt)
        except BaseException as error:
            if is_interruption(error):
                raise
            reason = summary(describe(error))
            _log.warning("The reconciler of effect %r failed: %r", self._job.key, reason)
            return lambda ledger: ledger.lookup_failed(permit.revision, reason, protection)
        return lambda ledger: ledger.found(receipt)

    async def _call(
        self, attempt: Attempt, kind: str, function: Callable[..., Any], is_async: bool
    ) -> Any:
        context, effect, arguments = self._context, self._effect, self._job.arguments()
        with span(kind, effect.name, context.run_id, context.trace, attempt=attempt.number):
            return await attempt.call(
                lambda: self._signature.apply_in_order(function, arguments),
                is_async,
                effect.timeout,
            )

    def _record(self, report: Report, size: int = 0) -> "asyncio.Future[Any]":
        recording = (self._job.key, self._context.shared.lease.label, report)
        return self._store.submit(effects.record, *recording, size=size)
