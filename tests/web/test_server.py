import pytest

import semel
from semel.web import server


@pytest.mark.parametrize("host", ["", " "])
def test_an_empty_host_is_not_taken_for_every_address(monkeypatch, host):
    monkeypatch.setattr(server.socket, "create_server", lambda *_, **__: pytest.fail("It bound."))

    with pytest.raises(semel.UsageError, match="The host is empty"):
        server.listen(host, 0)
