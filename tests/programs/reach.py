"""Where a cancellation must get to, going by a program's shape and by what its code saw."""

from itertools import pairwise

from tests.programs.record import CANCELLED, SLACK
from tests.programs.tree import INTERRUPTIBLE, RUNS, TIMERS, parts, walk

_IN_ITS_TASK = ("sequence", "ahead", "except", "finally", "saga", "guard", *TIMERS)


def links(node, path):
    """Each node on the way down to this one, with the part that the way takes."""
    return list(pairwise((*path, node)))


def is_clean_up(above, part):
    return above["do"] in ("except", "finally") and part is not parts(above)[0]


def shares_its_task(above, part):
    if above["do"] in ("task", "reap"):
        return part is not parts(above)[0]
    return above["do"] in _IN_ITS_TASK or (above.get("inline") and part is parts(above)[-1])


def is_interruptible(node):
    return node["do"] in INTERRUPTIBLE and "undo" not in node


def targets(record):
    """Each node that a cancellation must reach, unless swallowed: the time, span, node and path."""
    for at in () if record.overtaken else record.cancels:
        yield from _awaited(record, record.program, at, passes_guards=True)
    for span, node, _ in record.reached(*TIMERS) if record.punctual else ():
        if (at := span.began + node["seconds"]) < span.ended:
            yield from _awaited(record, node, at, passes_guards=node["do"] != "scope")


def _awaited(record, top, at, *, passes_guards):
    for node, path in walk(top):
        span = record.span(node)
        if node["n"] not in record.spans or span.ended <= at + SLACK:
            continue
        if all(
            _passes_on(above, part)
            and (passes_guards or above["do"] != "guard")
            and above["n"] in record.spans
            and record.span(above).ended >= span.ended
            for above, part in links(node, path)
        ):
            yield at, span, node, path


def _passes_on(above, part):
    """Whether cancelling whoever performs `above` at once cancels whoever performs its part."""
    if shares_its_task(above, part):
        return not is_clean_up(above, part)
    if above["do"] == "task":
        return len(parts(above)) == 1
    return above["do"] in ("gather", "bounded", "group", *RUNS) and not above.get("inline")


def swallowed(record, since, until, path=()):
    """Whether the program itself may have put an end to a cancellation between two times."""
    if any(above["do"] == "group" for above in path):
        since = 0  # A TaskGroup cancels its tasks only once, and may have done so earlier.
    return any(since - SLACK <= at <= until + SLACK for at in _swallowings(record))


def _swallowings(record):
    for span, node, _ in record.reached("except", "finally"):
        body = record.span(parts(node)[0])
        if body.outcome == CANCELLED and span.outcome != CANCELLED:
            yield body.ended
    yield from (span.ended for span, _, _ in record.reached("reap"))
    yield from (span.ended for span, _, _ in record.reached("saga") if span.outcome == "UndoError")
    # A group's errors come before a cancellation. asyncio's asks again, but only of its own task.
    for span, node, path in record.reached("group", "nursery"):
        in_main = all(shares_its_task(*link) for link in links(node, path))
        if span.failed and not (node["do"] == "group" and in_main):
            yield span.ended
