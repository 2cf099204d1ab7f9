"""The fixture, as a project that has installed semel meets it."""

import subprocess
import sys

PROJECT = """
import sys

import pytest

assert "semel" not in sys.modules, "The plugin imported semel."

import semel


@semel.workflow
async def nap() -> int:
    await semel.sleep("30d")
    return semel.now().year


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.mark.semel(serve=[nap])
class TestServed:
    @pytest.mark.asyncio
    async def test_on_asyncio(self, semel_client):
        assert await semel_client.call(nap())

    @pytest.mark.anyio
    @pytest.mark.semel(start_at=datetime(2040, 12, 31, tzinfo=UTC))
    async def test_on_anyio(self, semel_client):
        assert await semel_client.call(nap()) == 2041

    def test_without_a_loop(self, semel_client):
        assert semel_client.call(nap()) >= 2025


@pytest.mark.asyncio
async def test_unmarked(semel_client):
    pass
"""


def test_the_fixture_serves_what_the_mark_names_to_async_and_plain_tests(tmp_path):
    (tmp_path / "test_project.py").write_text(f"from datetime import UTC, datetime{PROJECT}")
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--strict-markers",
        "-p",
        "no:hypothesispytest",
    ]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "3 passed" in output and "1 error" in output
    assert "semel_client needs @pytest.mark.semel(serve=[...])." in output
