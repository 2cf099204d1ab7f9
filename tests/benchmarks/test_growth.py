import pytest

from benchmarks.growth import SCENARIOS


@pytest.mark.parametrize("name", SCENARIOS)
async def test_each_scenario_has_a_cost(url, name):
    assert await SCENARIOS[name][2](url, 100) > 0
