"""Faults that seeds have found, each as a plot that no change to the generator can lose."""

from semel.core.rows import EffectRow, RunRow
from tests.simulation.outside import DEDUPES
from tests.simulation.simulation import simulate


def step(n):
    return {"do": "step", "n": n, "name": "plain", "failures": 0, "how": "", "caught": False}


def effect(n, name):
    return {"do": "effect", "n": n, "name": name, "amount": 1, "caught": False}


def child(n, *script):
    return {"do": "child", "n": n, "workflow": "free", "script": list(script)}


def timeout(n, seconds, *script):
    return {"do": "timeout", "n": n, "seconds": seconds, "then": list(script)}


def play(script, when, then, *, fates=(), release=2):
    """Run a script on one worker, and call `then` at the first moment that `when` holds."""

    def plot(simulation):
        def watch():
            if when(simulation):
                then(simulation)
            elif not simulation.faults.calm:
                simulation.scheduler.after(0.0002, watch)

        simulation.latency = 0.003
        simulation.outside.fates += fates
        simulation.launch_worker(release)
        simulation.scheduler.after(0.1, simulation.people.start, child(100, *script))
        watch()

    verdict = simulate(0, plot=plot)
    assert verdict.violations == []
    return verdict.tally


def first_run(simulation):
    runs = simulation.database.commits.rows(RunRow)
    return next((run for run in runs if run.workflow == "free"), None)


def has_failed(simulation):
    return (run := first_run(simulation)) and run.status == "failed"


def command(action):
    return lambda simulation: simulation.people.command(first_run(simulation).id, action)


def sending_for(seconds):
    def when(simulation):
        sends = simulation.outside.sends
        return sends and simulation.scheduler.now > sends[0].began + seconds

    return when


def test_a_cancel_is_not_lost_to_a_timeout_that_waits_for_an_effect():
    script = [timeout(0, 0.05, effect(1, "reconciled_thread")), step(2)]
    tally = play(script, sending_for(0.1), command("cancel"), fates=["tardy"])
    assert tally["run: cancelled"] == 1


def test_a_cancel_that_an_effect_held_back_is_not_lost_to_the_next_timeout():
    script = [effect(0, "reconciled_thread"), timeout(1, 0.001, child(2, step(3))), step(4)]
    tally = play(script, sending_for(0.1), command("cancel"), fates=["tardy"])
    assert tally["saw: cleaned"] >= 1 and tally["saw: returned"] == 0


def test_a_run_that_failed_after_an_approval_timed_out_ends_when_it_is_retried():
    script = [{"do": "approval", "n": 0, "timeouts": [0.05]}, {"do": "fail", "n": 1}]
    tally = play(script, has_failed, command("retry"))
    assert tally["run: was retried"] == tally["run: failed"] == 1


def test_leave_to_send_again_lapses_with_the_providers_window():
    def has_leave(simulation):
        return any(entry.attempt == 2 for entry in simulation.database.commits.rows(EffectRow))

    def stall(simulation):
        simulation.faults.deal("stall", simulation.workers[0], lasting=DEDUPES + 1)

    tally = play([effect(0, "deduped")], has_leave, stall, fates=["lost"])
    # An operator who hands it back gets it once more.
    assert tally["fault: stall"] == tally["ledger: escalated"] - tally["ledger: handed_back"] == 1


def test_a_first_step_keeps_its_id_when_new_code_is_deployed_under_it():
    def deploy(simulation):
        simulation.faults.deal("deploy", simulation.workers[0])

    script = [{"do": "patch", "n": 0}, step(1)]
    tally = play(script, lambda simulation: simulation.outside.steps, deploy, release=1)
    assert tally["fault: deploy"] == tally["saw: step"] == 1


def test_a_retry_that_races_a_purge_is_told_that_the_run_is_gone():
    def race(simulation):
        run_id, people = first_run(simulation).id, simulation.people
        people.purge()
        for millisecond in range(100):
            simulation.scheduler.after(millisecond / 1000, people.command, run_id, "retry")

    # Its undo gets every earlier retry refused, so the run is still failed when the purge comes.
    failing = step(2) | {"failures": 1, "how": "fatal"}
    saga = {"do": "saga", "n": 0, "effects": [effect(1, "bare")], "together": False}
    tally = play([saga | {"then": [failing]}], has_failed, race)
    assert tally["run: was purged"] == 1 and tally["command: RunNotFoundError"]


def test_a_second_cancel_spares_the_clean_up_after_a_scope_cut_an_earlier_one_short():
    def node(n, do, *of, **facts):
        return {"do": do, "n": n, "of": list(of), **facts}

    def cancel_twice(simulation):
        for delay in (0, 0.1):
            simulation.scheduler.after(delay, command("cancel"), simulation)

    clean_up = node(3, "finally", node(4, "sleep", seconds=2), node(5, "step", seconds=0.1))
    tidying = node(1, "finally", node(2, "forever"), node(6, "saga", clean_up))
    script = [{"do": "program", "n": 0, "program": node(0, "scope", tidying, seconds=1)}]
    tally = play(script, lambda s: (run := first_run(s)) and run.status == "waiting", cancel_twice)
    assert tally["saw: cleaned"] >= 1
