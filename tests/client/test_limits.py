"""Past a limit, `LimitError` comes at once, and nothing is written."""

import random
import string
import subprocess
import sys

import pytest

import semel
from semel import limits
from tests.support.connecting import result_of, waits_on
from tests.support.processes import ROOT


@semel.workflow
async def listen(text: str = "") -> None:
    await semel.receive("first")
    await semel.receive("second")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on memory.")
@pytest.mark.parametrize(
    ("case", "refusal"),
    [
        ("long text", "16 MiB"),
        ("one text many times", "16 MiB"),
        ("one list many times", "16 MiB"),
        ("deep", "128 levels"),
        ("circular", "128 levels"),
        ("token", "1,024 bytes"),
        ("journal", "After 1000000 calls: A journal holds at most 1,000,000 calls"),
        ("inbox", "Full.\nRun "),
    ],
    ids=lambda text: text[:20],
)
def test_each_limit_is_enforced_within_a_cap_on_memory_and_time(sqlite_url, case, refusal):
    command = [sys.executable, "-m", "tests.client.capped", sqlite_url, case]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert refusal in ran.stdout


async def test_every_name_may_have_1024_bytes_that_do_not_compress(url):
    chance = random.Random(0)
    token, key, name, value = (
        "".join(chance.choices(string.ascii_letters + string.digits, k=1024)) for _ in range(4)
    )
    longest = semel.workflow(name=name)(listen.function)
    async with semel.connect(url) as client:
        run = await client.start(longest(), token=token, attributes={name: value})
        await client.resume_hook(token, 1, dedupe_key=key)
        await run.send(name, 1, dedupe_key=key)
        (info,) = await client.runs(workflow=name, token=token, attributes={name: value})
    assert info.unread == 2


async def test_a_request_past_a_limit_writes_nothing(url):
    name, value = "x" * 1025, "x" * 2**24
    async with semel.connect(url) as client:
        run = await client.start(listen(), token="t")
        before = await client.runs()
        for request in (
            client.start(listen(value)),
            client.start(listen(), token=name),
            client.start(listen(), token="u", send=value),
            client.resume_hook("t", value),
            client.resume_hook("t", 1, dedupe_key=name),
            run.send("first", value),
            run.send(name, 1),
        ):
            with pytest.raises(semel.LimitError):
                await request
        assert await client.runs() == before


async def test_a_full_inbox_takes_a_refused_payload_once_one_has_been_received(url, monkeypatch):
    monkeypatch.setattr(limits, "INBOX_PAYLOADS", 2)
    async with semel.connect(url) as client:
        run = await client.start(listen())
        await run.send("first", dedupe_key="a")
        await run.send("never read")
        with pytest.raises(semel.LimitError, match="unread"):
            await run.send("second", dedupe_key="b")
        assert (await run.send("first", dedupe_key="a")).duplicate
        async with semel.connect(url, serve=[listen]):
            await waits_on(run, "event second")
            assert not (await run.send("second", dedupe_key="b")).duplicate
            await run.result()


async def test_continue_as_new_begins_the_count_of_calls_again(sqlite_url, monkeypatch):
    monkeypatch.setattr(limits, "JOURNAL_CALLS", 3)

    @semel.workflow
    async def tick(calls: list[int]) -> None:
        for _ in range(calls[0]):
            await semel.sleep("1ms")
        if calls[1:]:
            await semel.continue_as_new(tick(calls[1:]))

    await result_of(sqlite_url, tick([3, 3, 3]))
    with pytest.raises(semel.RunFailedError, match=r"LimitError.*continue_as_new"):
        await result_of(sqlite_url, tick([3, 4]))
