from pathlib import Path

import pytest

GREETER = """
import semel
print("imported")

@semel.workflow
async def greet() -> str:
    return "hello"
"""


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


@pytest.mark.parametrize("given", ["greeter", "greeter.py", "./greeter.py"])
def test_a_module_is_a_name_or_a_path_and_its_prints_do_not_spoil_json(cli, given):
    write("greeter.py", GREETER)
    assert cli.json("start", f"{given}:greet")["duplicate"] is False


@pytest.mark.parametrize("given", ["src/hall/flows.py", "src/hall/", "src/hall/__init__.py"])
def test_a_path_into_a_package_keeps_its_relative_imports(cli, given):
    write("src/hall/greeter.py", GREETER)
    write("src/hall/flows.py", "from .greeter import greet")
    write("src/hall/__init__.py", "from .greeter import greet")
    cli("start", "greet", "--module", given)
    assert [run["workflow"] for run in cli.json("runs")] == ["greet"]


@pytest.mark.parametrize("given", ["nowhere", "nowhere.flows", "nowhere.py", ".flows", ""])
def test_a_missing_module_is_named(cli, given):
    error = cli("worker", given, code=2).stderr
    assert "There is no" in error
    assert repr(given) in error


def test_a_module_that_fails_shows_its_own_line(cli):
    write("broken.py", "import semel\nimport missing_dependency\n")
    error = cli("worker", "broken", code=2).stderr
    assert 'broken.py", line 2' in error
    assert "missing_dependency" in error
    assert "importlib" not in error


def test_a_file_is_not_mistaken_for_a_library_of_the_same_name(cli):
    write("flows/json.py", GREETER)
    assert "Rename it" in cli("worker", "flows/json.py", code=2).stderr


@pytest.mark.parametrize("given", ["flows/", "flows/greeter.txt"])
def test_a_path_that_is_no_module_is_refused_as_such(cli, given):
    write("flows/greeter.py", GREETER)
    write("flows/greeter.txt", GREETER)
    assert "neither a .py file nor a package" in cli("worker", given, code=2).stderr


def test_a_worker_with_nothing_to_serve_says_so(cli):
    write("empty.py", "")
    assert "no workflow" in cli("worker", "empty", code=2).stderr
