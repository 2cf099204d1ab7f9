import pytest

import semel.testing
from tests.testing import shop


def test_the_blocking_kit_has_time_and_faults_too():
    shop.reset()
    with semel.testing.connect_sync(serve=shop) as client:
        client.lose_response(shop.charge)
        client.crash_after(shop.reserve)
        client.replace(shop.ship, str.upper)
        began_at, run = client.now(), client.start(shop.buy("a"))
        client.skip("1d")
        client.crash()
        assert run.info().status == "waiting"
        assert run.result() == "A"
        assert (client.now() - began_at).days == 2
    assert (shop.charges, shop.calls["reserve"]) == (["a"], 2)


def test_it_has_every_method_of_the_async_kit():
    assert {name for name in vars(semel.testing.Kit) if name[0] != "_"} <= set(
        vars(semel.testing.SyncKit)
    )


def test_a_fault_that_never_struck_fails_the_test_unless_it_has_failed_already():
    with pytest.raises(AssertionError, match="crash_before"), semel.testing.connect_sync() as kit:
        kit.crash_before("ship")
    with pytest.raises(KeyError), semel.testing.connect_sync() as kit:
        kit.crash_before("ship")
        raise KeyError
