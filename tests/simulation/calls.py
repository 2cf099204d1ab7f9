"""The steps and effects that scripts call: one for each policy, `async` or in a thread."""

import inspect
from contextvars import ContextVar

import semel
from tests.simulation.outside import DEDUPES, SETTLE, TIMEOUT, Listed

ATTEMPTS, BACKOFF = 3, 0.1
SLOTS = 1
STARTS, PER = 2, 0.6

OUTSIDE = ContextVar("outside")
_RETRY = semel.Retry(attempts=ATTEMPTS, delay=BACKOFF)
_LIMIT = semel.Limit(SLOTS, name="calls")


def _declare(decorator, blocking, *, threaded):
    """`blocking` gives a coroutine, which a simulated thread runs in the place of blocking."""

    async def awaiting(*args):
        return await blocking(*args)

    awaiting.__signature__ = inspect.signature(blocking)
    awaiting.__annotations__ = blocking.__annotations__
    return decorator(blocking if threaded else awaiting)


def _step(name, *, threaded=False, **policies):
    def work(label: str, failures: int, how: str, /) -> str:
        return OUTSIDE.get().step(name, label, failures, how)

    decorator = semel.step(name=name, retry=_RETRY, timeout=TIMEOUT, raises=Listed, **policies)
    return _declare(decorator, work, threaded=threaded)


async def _look_up(label: str, amount: int, /):
    return await OUTSIDE.get().look_up()


def _effect(name, *, threaded=False, dedupes=False, reconciled=False, retry=_RETRY, **policies):
    def send(label: str, amount: int, /) -> str:
        return OUTSIDE.get().effect(name, label, amount, dedupes=dedupes)

    decorator = semel.effect(
        name=name, dedupes=DEDUPES if dedupes else None, retry=retry, timeout=TIMEOUT, **policies
    )
    effect = _declare(decorator, send, threaded=threaded)
    if reconciled:
        effect.reconciler(settle=SETTLE)(_look_up)
    return effect


def _by_name(*definitions):
    return {definition.name: definition for definition in definitions}


def _label_as_key(label, amount):
    return label


STEPS = _by_name(
    _step("plain"),
    _step("threaded", threaded=True),
    _step("chatty"),
    _step("limited", concurrency=_LIMIT),
    _step("limited_thread", threaded=True, concurrency=_LIMIT),
    _step("limited_and_paced", concurrency=_LIMIT, rate=semel.Rate(1, per=PER / 2)),
    _step("paced", rate=semel.Rate(STARTS, per=PER)),
)

EFFECTS = _by_name(
    _effect("bare"),
    _effect("deduped", dedupes=True),
    _effect("deduped_thread", dedupes=True, threaded=True),
    _effect("reconciled", reconciled=True),
    _effect("reconciled_thread", reconciled=True, threaded=True),
    _effect("both", dedupes=True, reconciled=True),
    _effect("chased", reconciled=True, retry=None),
    _effect("chased_both", dedupes=True, reconciled=True, retry=None),
    _effect("limited_effect", reconciled=True, concurrency=_LIMIT),
)

KEYED_EFFECTS = _by_name(
    _effect("keyed", key=_label_as_key, reconciled=True, threaded=True),
    _effect("keyed_deduped", key=_label_as_key, dedupes=True),
)

REFUND = _effect("refund", reconciled=True)
