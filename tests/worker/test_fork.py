"""An application that forks, as gunicorn's `--preload` does."""

import subprocess
import sys
import textwrap

import semel

PRELUDE = """
import asyncio, os, sys, semel

url = sys.argv[1]

@semel.step
def pid() -> int:
    return os.getpid()

@semel.workflow
async def whose() -> int:
    return await pid()

def fork(main):
    if child := os.fork():
        return child
    try:
        asyncio.run(main())
    except semel.UsageError as error:
        print("refused:", error)
    sys.stdout.flush()
    os._exit(0)
"""


def run(script, url):
    source = PRELUDE + textwrap.dedent(script)
    command = [sys.executable, "-W", "ignore::DeprecationWarning", "-c", source, url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def test_children_forked_after_import_each_open_the_client_made_before(url):
    script = """
        async def prepare():
            async with semel.connect(url, serve=[whose]) as client:
                await client.call(whose())

        async def main():
            async with client:
                run = await client.start(whose())
                os.write(1, f"{run.id} {await run.result() == os.getpid()}\\n".encode())

        asyncio.run(prepare())
        client = semel.connect(url, serve=[whose])
        for child in [fork(main) for _ in range(3)]:
            os.waitpid(child, 0)
    """
    ids, ran_here = zip(*map(str.split, run(script, url)), strict=True)
    assert len(set(ids)) == 3
    assert set(ran_here) == {"True"}


def test_an_open_client_tells_a_forked_child_what_to_do_and_serves_on(url):
    script = """
        async def main():
            async with semel.connect(url, serve=[whose]) as client:
                os.waitpid(fork(lambda: client.start(whose())), 0)
                print(await client.call(whose()) == os.getpid(), len(await client.runs()))

        asyncio.run(main())
    """
    refusal, afterwards = run(script, url)
    assert refusal.startswith("refused:")
    assert "fork" in refusal
    assert afterwards == "True 1"


async def test_a_child_that_connects_again_loses_nothing_when_its_parent_closes(url):
    script = """
        child_is_open, parent_is_closed = os.pipe(), os.pipe()

        async def child():
            try:
                client = await semel.connect(url).__aenter__()
            finally:
                os.write(child_is_open[1], b".")
            os.read(parent_is_closed[0], 1)
            print((await client.start(whose())).id, flush=True)
            os._exit(0)

        async def parent():
            async with semel.connect(url):
                fork(child)
                os.read(child_is_open[0], 1)
            os.write(parent_is_closed[1], b".")
            os.wait()

        asyncio.run(parent())
    """
    (said,) = run(script, url)
    async with semel.connect(url) as client:
        stored = [info.id for info in await client.runs()]
    assert stored == [said] or (said.startswith("refused:") and "fork" in said)
