"""The provisioning example, counted on the cloud's bill."""

import asyncio
import subprocess
import sys

import pytest

import semel
from examples.provisioning import cloud
from examples.provisioning.onboarding import Onboarding, create_database
from tests.support.processes import ROOT


@pytest.fixture
async def client(url, tmp_path, monkeypatch):
    monkeypatch.setenv("CLOUD", str(tmp_path / "cloud.db"))
    async with semel.connect(url, serve=[create_database]) as client:
        yield client


async def test_repeated_requests_and_a_lost_response_make_one_database(client):
    calls = [client.call(create_database(Onboarding(42, 7, "eu-west"))) for _ in range(3)]

    [database] = set(await asyncio.gather(*calls))

    assert cloud.bill() == [("tenant-42-onboarding-7", database)]
    with pytest.raises(semel.EffectConflictError, match="region"):
        await client.call(create_database(Onboarding(42, 7, "us-east")))


async def test_a_refusal_fails_without_an_operator(client):
    with pytest.raises(semel.EffectFailedError, match="no region 'mars'"):
        await client.call(create_database(Onboarding(42, 7, "mars")))
    assert cloud.bill() == []


def test_the_command_shows_the_reconciliation():
    printed = subprocess.check_output(
        [sys.executable, "-m", "examples.provisioning"], cwd=ROOT, text=True
    )
    assert "the reconciler found it" in printed
    assert printed.endswith("bill: 1\n")
