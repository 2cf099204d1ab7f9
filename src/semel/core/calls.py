"""A command that the workflow has issued, and whose answer it may await."""

import asyncio
from typing import TYPE_CHECKING, Any

from semel.core._asyncio_compat import Canceller
from semel.core.protocol import (
    AskApproval,
    CallEffect,
    CallStep,
    Completed,
    Failed,
    InputDiffers,
    Invocation,
    Numbered,
    StartChild,
)
from semel.core.tasks import Cancellation, Future, Task
from semel.times import Millis
from semel.values.codec import Codec
from semel.values.failure import Failure

if TYPE_CHECKING:
    from semel.core.execution import Execution

WITHDRAWABLE = (CallStep, CallEffect, StartChild, AskApproval)
"""Calls that can be asked to stop. The others are answered in the commit that records them."""


class Reader:
    """Turns the recorded outcome of a call into what the workflow sees."""

    __slots__ = ()

    def reading(self) -> tuple[Codec, str]:
        """The codec of its result, and what to call that in an error."""
        raise NotImplementedError

    def changes(self, recorded: Invocation) -> str:
        """See `matching.Changes`."""
        return "its arguments"

    def error(self, failure: Failure) -> BaseException:
        raise NotImplementedError

    def verdict(self, differs: InputDiffers) -> Completed | Failed:
        raise NotImplementedError


class Pending(Future):
    __await__ = asyncio.Future.__await__  # The call has noted this wait already.

    execution: "Execution"
    command: Numbered
    reader: Reader
    issued_in: int
    """The number of the input during which it was issued."""
    outlasts: bool
    """Whether a wait for it goes on after a cancellation, to learn what really became of it."""
    task: Task | None
    not_before: Millis = 0
    """When a step's next attempt is due."""
    last_failure: Failure | None = None
    withdrawn = False
    """It has been asked to stop."""
    shared = False
    """Its result is the receipt of an effect that another call made."""

    def holds(self, request: Cancellation) -> bool:
        command, loop = self.command, self.loop
        if self.done() or not self.outlasts:
            return self.outlasts
        if type(command) is CallStep and not self.withdrawn:
            may_be_under_way = self.issued_in < loop.inputs and self.not_before <= loop.now
            if not may_be_under_way:
                return False
        # A child may have caught the last cancellation and gone on.
        again = type(command) is StartChild and request.by is not Canceller.ANYIO
        if isinstance(command, WITHDRAWABLE) and (again or not self.withdrawn):
            self.execution.cancel_call(self, abandon=False)
        return True

    def cancel(self, msg: Any = None) -> bool:
        if not super().cancel(msg):
            return False
        self.execution.cancel_call(self, abandon=True)
        return True

    def give_way(self) -> None:
        """It has stopped without a result, so the cancellation that it held lands here."""
        self.outlasts = False
        if self.task is not None and self.task.awaited is self:
            self.task.land(anyio=True)
        self.cancel()
