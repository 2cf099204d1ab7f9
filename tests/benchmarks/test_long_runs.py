"""The long-run scenarios at a small size. Each asserts its own guarantees as it goes."""

from benchmarks.long_runs import scenarios


async def test_an_entity_keeps_its_exact_total_when_one_of_three_workers_is_killed(url, workers):
    assert (await scenarios.entity(url, workers, 30))["total"] == 30


async def test_a_parent_of_many_children_cancels_and_completes(url, workers):
    assert {"cancel_s", "complete_s"} <= set(await scenarios.children(url, workers, 150))


async def test_a_limit_holds_across_workers_and_a_dead_ones_slots_come_back(url, workers):
    figures = await scenarios.limit(url, workers, 30)
    assert figures["slots_lost"] >= 1
    assert figures["peak_after"] == 5


async def test_another_key_starts_while_a_backlog_is_still_queued(url, workers):
    assert (await scenarios.backlog(url, workers, 100))["still_queued"] >= 40


async def test_runs_outlast_a_bad_deploy_a_rollback_and_a_patch_as_check_predicts(url, workers):
    figures = await scenarios.deploys(url, workers, 20)
    assert figures["predicted"] == figures["blocked"] == 10
