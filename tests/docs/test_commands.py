"""The pages' shell commands, in the pages' own words, and proof that no block is left out.

A long command is shrunk by appending flags: of a repeated flag the last counts, and a wrong one
still fails. A plain `python` or `semel` command that no test claims runs as it is written.
"""

import json
import os
import re
import shutil

import httpx
import pytest

from benchmarks.plan import METRICS
from semel.cli.commands.serve import serve
from tests.cli.test_manual import FILES
from tests.docs import run_page
from tests.docs.pages import BLOCKS, blocks_of, commands_of, texts
from tests.docs.test_manual import WITH_EXAMPLES
from tests.support.ports import HOST, free_port
from tests.support.postgres import find_binaries
from tests.support.processes import ROOT
from tests.support.programs import require
from tests.support.waiting import eventually

pytestmark = pytest.mark.timeout(300)

COMMANDS = [(b.page, c) for b in BLOCKS if b.language == "sh" for c in commands_of(b.text)]
CLAIMED = {}
HTTP = "docs/http.md"


def claim(page, pattern):
    found = CLAIMED[page, pattern] = [c for p, c in COMMANDS if p == page and re.search(pattern, c)]
    return found


def runs(page, pattern):
    """Gives the test, as `command`, each of the page's commands that holds the pattern."""
    return pytest.mark.parametrize("command", claim(page, pattern))


# Installing


@runs("README.md", "semel demo")
def test_a_fresh_clone_installs_and_runs_the_demo(in_fresh_clone, command):
    assert re.search(r"Charged twice: 0 with the effect, [1-9]", in_fresh_clone(command))


@runs("docs/agents.md", "^pip install")
def test_an_extra_alone_brings_what_its_integration_imports(in_fresh_clone, command):
    module = "semel.integrations." + re.search(r"\[(.+)\]", command)[1].replace("-", "_")
    printed = in_fresh_clone(
        f"python -m venv .venv\n. .venv/bin/activate\n{command} --no-compile\n"
        f"python -c 'import {module} as module; print(module.__file__)'"
    )
    assert printed.splitlines()[-1].startswith(str(in_fresh_clone.folder / ".venv"))


@pytest.mark.parametrize(
    "command", [*claim("README.md", "bin/pytest"), *claim("CONTRIBUTING.md", "pip install")]
)
def test_ci_runs_word_for_word_what_cannot_run_inside_the_tests(command):
    assert command in commands_of((ROOT / ".ci/run").read_text())


@runs("CONTRIBUTING.md", r"^\.venv/bin/pytest")
def test_a_part_of_the_tests_can_be_chosen(in_repository, command):
    """Only collected, since the suite runs them anyway."""
    printed = in_repository(f"{command.removeprefix('.venv/bin/')} --collect-only -q")
    assert re.search(r"^[\d/]+ tests collected", printed, re.MULTILINE)


@runs("CONTRIBUTING.md", r"^\.ci/")
def test_the_script_that_runs_these_tests_is_a_program(in_repository, command):
    assert os.access(ROOT / command, os.X_OK)
    assert in_repository(f"bash -n {command}") == ""


# Serving


@pytest.fixture
def shop(shell):
    """The first example of the page on HTTP, as the module `shop.workflows`."""
    (shell.folder / "shop").mkdir()
    (shell.folder / "shop/workflows.py").write_text(texts(HTTP, "python")[0])


def browser(address, key):
    headers = {"Authorization": f"Bearer {key}"}
    return httpx.Client(base_url=address, headers=headers, timeout=60, trust_env=False)


@pytest.mark.parametrize("commands", [claim(HTTP, "^(export|semel serve|curl) ")], ids=[HTTP])
async def test_curl_starts_a_run_with_a_key_that_the_server_does_not_print(shell, shop, commands):
    """As one script, with a free port for the default."""
    require(shutil.which("curl") and shutil.which("openssl"), "curl, with openssl,")
    default, port = next(p.default for p in serve.params if p.name == "port"), free_port()
    script = "\n".join(commands).replace("semel serve", f"semel serve --port {port}")
    assert re.findall(r"curl (\S+?)/", script) == [f"{HOST}:{default}"]
    shell.env["no_proxy"] = HOST

    job = shell.start(script.replace(f":{default}", f":{port}") + "\necho $SEMEL_API_KEY > key")
    assert job.process.wait() == 0, job.output

    key = (shell.folder / "key").read_text().strip()
    started = json.loads(re.search(r'\{"runId".*?\}', job.output)[0])
    with browser(f"http://{HOST}:{port}", key) as http:
        result = http.get(f"/api/runs/{started['runId']}/result?wait=30")
        assert result.json() == {"result": "order 17 is on its way"}
        assert len(http.get("/api/runs?token=order:17").json()) == 1
    await eventually(lambda: "Key:" in job.output)
    assert key not in job.output


@pytest.mark.parametrize(
    ("command", "has_runs"),
    [
        *((command, True) for command in claim("docs/dashboard.md", "^semel demo")),
        *((f"{command} --port 0", False) for command in claim("docs/dashboard.md", "^semel serve")),
    ],
)
async def test_the_printed_link_opens_the_dashboard(shell, shop, command, has_runs):
    shell.env["TMPDIR"] = str(shell.folder)  # The demo is killed before it can tidy up.
    link = await shell.start(command).prints(r"(http://127\.0\.0\.1:\d+)/#key=(\S+)\n")
    with browser(*link.groups()) as http:
        assert "<html" in http.get("/").raise_for_status().text
        assert bool(http.get("/api/runs").raise_for_status().json()) == has_runs


DJANGO_SITE = """
from django.http import HttpResponse
from django.urls import path

ROOT_URLCONF, ALLOWED_HOSTS = __name__, ["127.0.0.1"]
urlpatterns = [path("hello", lambda request: HttpResponse("from Django"))]
"""


@pytest.mark.parametrize("mounting", texts(HTTP, "py"), ids=lambda _: HTTP)
async def test_starlette_serves_semel_beside_django(shell, mounting):
    (shell.folder / "asgi.py").write_text(texts(HTTP, "python")[0] + mounting)
    (shell.folder / "settings.py").write_text(DJANGO_SITE)
    key, port = "a long random secret", free_port()
    shell.env |= {"DJANGO_SETTINGS_MODULE": "settings", "SEMEL_API_KEY": key}
    await shell.start(f"uvicorn asgi:application --host {HOST} --port {port}").prints("running on")

    with browser(f"http://{HOST}:{port}", key) as http:
        order = {"order": {"id": "17", "amount": "9.50"}}
        run = http.post("/semel/api/workflows/process_order/runs", json=order)
        result = http.get(f"{run.headers['location']}/result?wait=30")
        assert result.json() == {"result": "order 17 is on its way"}
        assert http.get("/hello").text == "from Django"


# Measuring and proving, shrunk. The peers are not installed, so semel runs alone.


@runs("docs/benchmarks.md", "-m benchmarks ")
def test_the_benchmarks_give_a_figure_for_each_workload(in_repository, benchmark_packages, command):
    in_repository.prepend("PYTHONPATH", benchmark_packages)
    small = "--engine semel --store sqlite --rounds 1 --seconds 0.1 --runs 10"
    printed = in_repository(f"{command} {small}")
    assert set(re.findall(r"\| `(\w+)` \|.*\d \|\n", printed)) == set(METRICS)


@runs("docs/benchmarks.md", r"-m benchmarks\.further")
def test_the_further_benchmarks_give_figures(in_repository, benchmark_packages, command):
    in_repository.prepend("PYTHONPATH", benchmark_packages)
    small = "--engine semel --store sqlite --rounds 1 --scale 0.01 --scenario calls"
    assert re.search(r"\| three steps \| runs/s \| \d", in_repository(f"{command} {small}"))


@runs("docs/dashboard.md", r"-m benchmarks\.browsing")
@pytest.mark.parametrize("world", ["", "--world postgres"], ids=["as written", "postgres"])
def test_every_page_and_query_is_timed(in_repository, command, world):
    require(not world or find_binaries(), "PostgreSQL")
    # 1 says that something was slow, which on a busy machine is no fault.
    printed = in_repository(f"{command} {world} --runs 1000 --rounds 1", codes=(0, 1))
    assert "Traceback" not in printed
    assert {"GET /", "semel runs"} < set(re.findall(r"\d +\d+  (.+)", printed)), printed


@runs("docs/faults.md", r"faults neighbours")
def test_a_bad_neighbour_is_timed(in_repository, command):
    assert "passed" in in_repository(f"{command} --database sqlite --only deadlock --workers 1")


@runs("docs/faults.md", r"faults memory")
def test_a_load_is_weighed(in_repository, command):
    assert "passed" in in_repository(f"{command} --database sqlite --only children --share 0.01")


@runs("docs/benchmarks.md", r"-m benchmarks\.growth")
def test_growth_is_measured(in_repository, command):
    assert "times as much" in in_repository(f"{command} --only depth --share 0.1")


@runs("docs/faults.md", r"-m tests\.faults --orders")
def test_orders_pass_through_real_faults(in_repository, command):
    printed = in_repository(f"{command} --orders 300 --site sqlite")
    assert re.search(r"300 runs, 300 charges, .* 0 violations\n  faults: sigkill 1", printed)


@runs("docs/simulation.md", "--seeds")
def test_the_simulator_runs_seeds_and_counts_what_happened(in_repository, command):
    printed = in_repository(f"{command} --seeds 10 --first 5 --tally")
    assert "10 seeds, 0 with violations" in printed
    assert re.search(r"\d fault: ", printed)


@runs("docs/simulation.md", "simulation --story")
def test_the_simulator_tells_a_story(in_repository, command):
    assert " writes TurnRow " in in_repository(command)


@runs("docs/simulation.md", r"\.mutants")
def test_the_loss_of_a_safeguard_is_noticed(in_repository, command):
    names = ["write ids", "version guards", "commit before launch"]
    printed = in_repository(f"{command} --seeds 200 {' '.join(map(repr, names))}")
    assert re.findall(r"(.+): seed \d+", printed) == names


@runs("docs/simulation.md", "--programs")
def test_programs_are_generated_and_counted(in_repository, command):
    assert re.search(
        r"20 programs, .* 0 programs failed", in_repository(f"{command} --programs 20")
    )


@runs("docs/simulation.md", "--types")
def test_types_are_generated_and_counted(in_repository, command):
    assert "5 types, 0 wrong" in in_repository(f"{command} --types 5")


@runs("docs/simulation.md", "--deploys")
def test_deploys_are_generated_and_counted(in_repository, command):
    assert re.search("2 deploys, .* 0 wrong", in_repository(f"{command} --deploys 2"))


@runs("docs/simulation.md", "programs --story")
def test_the_story_of_a_program_is_told(in_repository, command):
    case = {
        "disturbance": "cancel",
        "cold": True,
        "program": {"do": "effect", "n": 0, "seconds": 1},
    }
    assert "CANCEL\n" in in_repository(command.replace("JSON", json.dumps(case)))


@pytest.mark.parametrize("commands", [claim("docs/simulation.md", r"\.carry ")], ids=["carry"])
def test_waiting_programs_are_carried_to_another_process(in_repository, commands, tmp_path):
    """`.ci/run` does it between two versions of Python."""
    script = re.sub(r"python[\d.]+", "python", "\n".join(commands))
    assert in_repository(script.replace("runs.db", f"{tmp_path}/runs.db")).count("0 problems") == 2


# All the rest. This comes after every claim.

UNCLAIMED = [
    (page, command)
    for page, command in COMMANDS
    if not any(page == claimant and command in found for (claimant, _), found in CLAIMED.items())
]
PLAIN = [c for _, c in UNCLAIMED if re.fullmatch(r"(python -m (?!pip)|semel )[\w .=-]+", c)]


@pytest.mark.parametrize("command", dict.fromkeys(["semel --help", *PLAIN]))
def test_a_plain_command_succeeds_and_prints_something(shell, command):
    printed = shell(command)
    assert printed.strip()
    assert "No Python documentation found" not in printed  # Not every pydoc fails for that.


def test_every_command_has_a_test_and_every_test_a_command():
    assert [(page, command) for page, command in UNCLAIMED if command not in PLAIN] == []
    assert [claimed for claimed, found in CLAIMED.items() if not found] == []


def is_tested(block):
    match block:
        case (_, "sh", _) | ("docs/http.md", "py", _) | ("docs/command-line.md", "console", _):
            return True
        case (page, "python", text):
            return ROOT / page in WITH_EXAMPLES and text in run_page.blocks(ROOT / page).values()
        case ("docs/command-line.md", "jsonl" | "csv", text):
            return text in dict(FILES).values()
    return block.language == "mermaid"  # A picture.


def test_every_block_is_of_a_kind_that_a_test_runs():
    assert [block for block in BLOCKS if not is_tested(block)] == []


@pytest.mark.parametrize(
    "markdown",
    [
        "```bash\nls\n```",
        "```\nls\n```",
        "~~~python\n1\n~~~",
        "- a\n\n  ```py\n  1\n  ```",
        "    ls",
    ],
)
def test_a_block_of_another_kind_is_noticed(markdown):
    assert [is_tested(block) for block in blocks_of("README.md", markdown)] == [False]
