import pytest

from tests.deploys.trials import try_out


@pytest.mark.parametrize("first", range(0, 30, 10))
def test_a_run_ends_as_under_one_release_alone_and_check_foresees_its_blocks(first):
    trials = try_out(range(first, first + 10))
    assert {trial.seed: trial.problems for trial in trials if trial.problems} == {}
    assert any(trial.blocks for trial in trials)
