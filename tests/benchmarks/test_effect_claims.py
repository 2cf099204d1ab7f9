"""What the manual claims of effects, by the same scenarios at a small size."""

from benchmarks import audit_size, effect_cost, effect_faults


async def test_through_faults_and_kills_no_effect_is_doubled_lost_or_invented(url, workers):
    figures = await effect_faults.storm(url, workers, effects=150, kills=2)

    assert [figures[count] for count in ("effects", "twice", "lost", "invented")] == [150, 0, 0, 0]
    assert all(figures[seen] for seen in ("found", "absent", "kills", "in_flight_at_kills"))


async def test_unprotected_doubts_wait_for_the_operator_and_each_resolution_wakes_its_run(
    url, workers
):
    figures = await effect_faults.operator(url, workers, doubtful=9)
    assert figures == {"doubtful": 9, "sent_again": 0, "woken_with_one_charge": 9}


async def test_fifty_callers_in_five_processes_make_one_request(url, record):
    figures = await effect_faults.crowd(url)
    assert figures == {"requests": 1, "equal_receipts": 50, "refused_in_flight": 1}


async def test_each_further_effect_costs_one_commit_as_a_step_does(url):
    for kind in ("step", "effect"):
        one, many = [await effect_cost.commits(url, kind, calls) for calls in (1, 21)]
        assert many - one == 20, kind


async def test_an_audit_finds_what_was_planted_among_pages_of_records(url):
    await audit_size.fill(url, 4500)
    await audit_size.audit(url, 4500)
