"""What every trial must obey. Each rule yields the ways in which a record breaks it."""

import math
from itertools import combinations

from tests.programs import oracle, reach
from tests.programs.record import CANCELLED, SLACK
from tests.programs.tree import INTERRUPTIBLE, RUNS, STEPS, TIMERS, has, parts

_SPAWNERS = ("gather", "bounded", "group", "nursery", "wait", "queue", "task", "shield")
_WAITS = (*INTERRUPTIBLE, "effect", *RUNS, *_SPAWNERS)


def judge(record):
    """The name of each broken rule, with the first way in which it was."""
    blocked = any(unchanged_code_never_blocks(record))  # Then nothing else can be expected.
    rules = [unchanged_code_never_blocks] if blocked else RULES
    return {rule.__name__: problem for rule in rules if (problem := next(rule(record), None))}


def unchanged_code_never_blocks(record):
    yield from record.refusals
    yield from (ending.error for ending in record.endings.values() if ending.status == "blocked")


def a_plain_program_does_as_on_asyncio(record):
    first, second = [*record.cancels, None, None][:2]
    expected = oracle.consult(record.program, first) if record.punctual else None
    if expected is None:
        return
    # Rules of semel's own apply to a second cancel, and to the tasks that are left at the end.
    end, root = expected.span(record.program).ended, record.program["n"]
    until = second or math.inf
    ours, theirs = ({(n, what): at for at, n, what in r.events()} for r in (record, expected))
    for n, what in sorted(ours.keys() | theirs.keys()):
        here, there = ours.get((n, what), math.inf), theirs.get((n, what), math.inf)
        last = until if n == root else min(until, end)
        if min(here, there) < last - SLACK and abs(here - there) > SLACK:
            yield f"#{n} {what} at {here:.3f}, and on asyncio at {there:.3f}"


# Cancellation.


def no_cancellation_is_lost(record):
    for at, span, node, path in reach.targets(record):
        if reach.is_interruptible(node):
            due = max(at, span.began)
            lost = span.ended > due + SLACK
        else:
            due = span.ended
            lost = node["do"] in _WAITS and span.began > at + SLACK and span.outcome == "ok"
        if lost and not reach.swallowed(record, at, due, path):
            yield f"#{node['n']} went on, though cancelled at {at:.3f}"


def no_cancellation_comes_from_nowhere(record):
    span = record.span(record.program)
    asked = any(at <= span.ended + SLACK for at in record.cancels)
    if span.outcome == CANCELLED and not asked:
        yield f"the workflow was cancelled at {span.ended:.3f}"


def a_cancelled_async_step_stops(record):
    for span, node, _ in record.reached("step"):
        late = any(call.ended > span.ended + SLACK for call in record.calls[str(node["n"])])
        if span.outcome == CANCELLED and late:
            yield f"#{node['n']} ran on"


def a_clean_up_is_not_interrupted(record):
    # A TaskGroup that fails cancels its task anew, if that was ever cancelled.
    if any(span.failed for span, _, _ in record.reached("group")):
        return
    for span, node, path in record.reached(*INTERRUPTIBLE, "effect"):
        links = [link for link in reach.links(node, path) if link[0]["do"] != "sequence"]
        if span.outcome == CANCELLED and links and reach.is_clean_up(*links[-1]):
            body = record.span(parts(links[-1][0])[0])
            if body.outcome == CANCELLED and not _may_cancel_twice(links):
                yield f"#{node['n']} was cancelled at {span.ended:.3f}"


def _may_cancel_twice(links):
    """Whether the program's own code above a node may cancel it during its clean-up."""
    if any(
        above["do"] in (*TIMERS, "nursery", "reap") or above.get("inline") for above, _ in links
    ):
        return True
    spawners = [link[0]["do"] for link in links if not reach.shares_its_task(*link)]
    return len(spawners) > 1 and ("group" in spawners or "wait" in spawners)


# Endings.


def a_run_ends_unless_it_waits_for_ever(record):
    waiting = any(s.began < record.stuck < s.ended for s, _, _ in record.reached("forever"))
    if record.stuck < math.inf and not waiting:
        yield f"it waited for nothing at {record.stuck:.3f}"


def a_run_that_is_cancelled_again_and_again_ends(record):
    # A group's exit is a clean-up, and is endless if a task swallows its cancel and waits on.
    endless = any(
        has(node, "forever") and has(node, "except", "reap")
        for _, node, _ in record.reached("group", "nursery")
    )
    if not endless and record.endings[record.program["n"]].at == math.inf:
        yield f"it outlived {len(record.cancels)} cancels"


def a_run_ends_as_its_function_did(record):
    for n, ending in record.endings.items():
        span = record.spans[n]
        if "UndoError" in (ending.error or "") and span.outcome != "UndoError":
            right = any(saga.outcome == "UndoError" for saga, _, _ in record.reached("saga"))
        elif span.outcome == "ok":
            right = ending.status == "completed"
        elif span.failed:
            right = ending.status == "failed" and span.outcome in ending.error
        elif n == record.program["n"] and record.deadline <= span.ended + SLACK:
            timed_out = ending.status == "failed" and "TimeoutError" in ending.error
            also_cancelled = any(record.deadline < at <= ending.at + SLACK for at in record.cancels)
            right = timed_out or (also_cancelled and ending.status == "cancelled")
        else:
            right = ending.status == "cancelled"
        if ending.at < math.inf and not right:
            yield f"#{n} gave {span.outcome}, and its run is {ending.status}: {ending.error}"


def left_over_tasks_are_cancelled(record):
    for span, node, path in record.reached(*INTERRUPTIBLE):
        end = record.span(_root(node, path)).ended
        left = reach.is_interruptible(node) and span.began <= end + SLACK < span.ended
        cleaning = any(reach.is_clean_up(*link) for link in reach.links(node, path))
        if left and not cleaning and not reach.swallowed(record, end, end, path):
            yield f"#{node['n']} went on after its function ended at {end:.3f}"


def nothing_of_a_run_comes_after_its_end(record):
    for node, path in record.nodes:
        ending, n = record.endings.get(_root(node, path)["n"]), node["n"]
        times = [call.began for label in (str(n), f"undo {n}") for call in record.calls[label]]
        if n in record.spans:
            times.append(record.spans[n].ended)
        if node["do"] in RUNS and (child := record.endings.get(parts(node)[0]["n"])):
            times.append(child.at)
        if ending and any(at > ending.at + SLACK for at in times):
            yield f"#{n} outlived its run, which ended at {ending.at:.3f}"


def _root(node, path):
    """The whole program of the run that performs a node."""
    roots = [part for above, part in reach.links(node, path) if above["do"] in RUNS]
    return roots[-1] if roots else (*path, node)[0]


# Effects, sagas and entities.


def nothing_happens_twice(record):
    stopped = {str(node["n"]) for _, node, _ in record.reached(*STEPS) if record.overtaken}
    for label, calls in record.calls.items():
        if len(calls) > 1 and label not in stopped:
            yield f"{label} ran twice"


def an_uninterruptible_call_gives_its_real_outcome(record):
    for span, node, _ in record.reached(*STEPS, "effect", *RUNS):
        if span.outcome and not reach.is_interruptible(node):
            cut_short = any(call.outcome == CANCELLED for call in record.calls[str(node["n"])])
            if cut_short or _took_effect(record, node) != (span.outcome == "ok"):
                yield f"#{node['n']} gave {span.outcome}"


def a_cancelled_saga_does_not_complete(record):
    for at, span, node, path in reach.targets(record):
        if node["do"] != "saga" or span.outcome != "ok":
            continue
        did = any(record.span(call).outcome == "ok" for call in _calls_of(record, node))
        if did and not reach.swallowed(record, at, span.ended, path):
            yield f"#{node['n']} completed and undid nothing, though cancelled at {at:.3f}"


def a_saga_completes_or_undoes_what_it_did(record):
    for span, saga, _ in record.reached("saga"):
        for node in _calls_of(record, saga) if span.outcome else ():
            undos = record.calls[f"undo {node['n']}"]
            undone = any(undo.outcome not in (CANCELLED, None) for undo in undos)
            if undone != (span.outcome != "ok" and _took_effect(record, node)):
                yield f"#{saga['n']} gave {span.outcome}, and #{node['n']} had {len(undos)} undos"


def _calls_of(record, saga):
    return [node for node, _ in record.nodes if node.get("saga") == saga["n"]]


def _took_effect(record, node):
    spans = [record.span(*parts(node))] if node["do"] in RUNS else record.calls[str(node["n"])]
    ending = record.endings.get(parts(node)[0]["n"]) if node["do"] in RUNS else None
    return any(span.outcome == "ok" for span in spans) and not (ending and ending.error)


def an_entity_runs_one_operations_steps_at_a_time(record):
    calls = [
        (above["n"], node["n"], call)
        for node, path in record.nodes
        for above in path
        if above.get("shared")
        for call in record.calls[str(node["n"])] + record.calls[f"undo {node['n']}"]
    ]
    for (one, n, first), (other, m, second) in combinations(calls, 2):
        if one != other and max(first.began, second.began) + SLACK < min(first.ended, second.ended):
            yield f"#{n} and #{m} ran together"


RULES = (
    a_plain_program_does_as_on_asyncio,
    no_cancellation_is_lost,
    no_cancellation_comes_from_nowhere,
    a_cancelled_async_step_stops,
    a_clean_up_is_not_interrupted,
    a_run_ends_unless_it_waits_for_ever,
    a_run_that_is_cancelled_again_and_again_ends,
    a_run_ends_as_its_function_did,
    left_over_tasks_are_cancelled,
    nothing_of_a_run_comes_after_its_end,
    nothing_happens_twice,
    an_uninterruptible_call_gives_its_real_outcome,
    a_cancelled_saga_does_not_complete,
    a_saga_completes_or_undoes_what_it_did,
    an_entity_runs_one_operations_steps_at_a_time,
)
