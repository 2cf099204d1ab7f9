import pytest

from tests.kinds.trials import try_out


@pytest.mark.parametrize("first", range(0, 100, 20))
def test_a_value_comes_back_as_it_went_in_or_is_refused_with_a_remedy(first):
    trials = try_out(range(first, first + 20))
    assert {trial.seed: trial.verdict() for trial in trials if trial.verdict()} == {}
    assert sum(len(trial.places) == 7 for trial in trials) >= 10
