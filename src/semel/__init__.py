"""Durable workflows: one run per request, no lost progress, and no blind retries."""

from semel.api.approvals import approval
from semel.api.attempts import current_effect, current_step, current_transaction, stream
from semel.api.effects import effect
from semel.api.entities import Entity, operation
from semel.api.hooks import Hook, create_hook, events, receive, resume_hook
from semel.api.primitives import current_run, now, patched, random, sleep, uuid
from semel.api.sagas import Saga, saga
from semel.api.schedules import Schedule
from semel.api.steps import step
from semel.api.workflows import continue_as_new, start, workflow
from semel.client.audit import Audit
from semel.client.client import Client
from semel.client.connect import connect
from semel.client.history import Event
from semel.client.records import Chunk, EffectInfo, RunInfo
from semel.client.run import Run
from semel.client.sync import SyncClient, SyncRun, connect_sync
from semel.core.answers import Decision, Delivery
from semel.core.ledger.outcomes import Abandoned, Absent, Applied, Unknown
from semel.core.protocol import Status
from semel.core.rows import EffectState
from semel.errors import (
    AlreadyDecidedError,
    ClientClosedError,
    DatabaseError,
    DatabaseUnavailableError,
    EffectAbandonedError,
    EffectConflictError,
    EffectError,
    EffectFailedError,
    EffectNotFoundError,
    EffectStateError,
    EffectUndoneError,
    EntityCycleError,
    FatalError,
    HookClosedError,
    HookConflictError,
    HookNotFoundError,
    InputMismatchError,
    InvalidValueError,
    LimitError,
    NotApplied,
    RecordedError,
    ReplayError,
    RetryableError,
    RunCancelledError,
    RunFailedError,
    RunNotFoundError,
    RunStateError,
    SemelError,
    StaleApprovalError,
    StaleRevisionError,
    StepError,
    UndoError,
    UnknownFieldError,
    UsageError,
)
from semel.policies import Limit, Rate, Retry
from semel.values.evolution import dropped, renamed

__all__ = [
    "Abandoned",
    "Absent",
    "AlreadyDecidedError",
    "Applied",
    "Audit",
    "Chunk",
    "Client",
    "ClientClosedError",
    "DatabaseError",
    "DatabaseUnavailableError",
    "Decision",
    "Delivery",
    "EffectAbandonedError",
    "EffectConflictError",
    "EffectError",
    "EffectFailedError",
    "EffectInfo",
    "EffectNotFoundError",
    "EffectState",
    "EffectStateError",
    "EffectUndoneError",
    "Entity",
    "EntityCycleError",
    "Event",
    "FatalError",
    "Hook",
    "HookClosedError",
    "HookConflictError",
    "HookNotFoundError",
    "InputMismatchError",
    "InvalidValueError",
    "Limit",
    "LimitError",
    "NotApplied",
    "Rate",
    "RecordedError",
    "ReplayError",
    "Retry",
    "RetryableError",
    "Run",
    "RunCancelledError",
    "RunFailedError",
    "RunInfo",
    "RunNotFoundError",
    "RunStateError",
    "Saga",
    "Schedule",
    "SemelError",
    "StaleApprovalError",
    "StaleRevisionError",
    "Status",
    "StepError",
    "SyncClient",
    "SyncRun",
    "UndoError",
    "Unknown",
    "UnknownFieldError",
    "UsageError",
    "approval",
    "connect",
    "connect_sync",
    "continue_as_new",
    "create_hook",
    "current_effect",
    "current_run",
    "current_step",
    "current_transaction",
    "dropped",
    "effect",
    "events",
    "now",
    "operation",
    "patched",
    "random",
    "receive",
    "renamed",
    "resume_hook",
    "saga",
    "sleep",
    "start",
    "step",
    "stream",
    "uuid",
    "workflow",
]
