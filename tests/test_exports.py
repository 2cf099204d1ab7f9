"""Whatever `__all__` lists is a promise, so it is documented and in the manual."""

import inspect
import re
from pkgutil import resolve_name

import pytest

import semel
import semel.testing
from semel import errors
from tests.support.processes import ROOT

EXPORTS = [(module, name) for module in (semel, semel.testing) for name in module.__all__]


def test_every_export_has_a_docstring_of_its_own():
    def is_documented(name, exported):
        # A class does not inherit `__doc__`, but a dataclass is given its signature as one.
        return exported.__doc__ and not exported.__doc__.startswith(f"{name}(")

    assert [name for module, name in EXPORTS if not is_documented(name, vars(module)[name])] == []


@pytest.mark.parametrize("module", [semel, semel.testing], ids=lambda module: module.__name__)
def test_all_lists_exactly_the_public_names(module):
    public = [n for n, v in vars(module).items() if n[0] != "_" and not inspect.ismodule(v)]
    assert sorted(public) == sorted(module.__all__)


def test_every_error_is_exported_and_derives_from_semel_error():
    defined = [error for error in vars(errors).values() if inspect.getmodule(error) is errors]
    assert semel.StepError in defined
    for error in defined:
        assert issubclass(error, semel.SemelError) and error.__name__ in semel.__all__


def test_the_reference_has_every_export():
    """The page draws each module that it names, with all that the module's `__all__` lists."""
    drawn = re.findall(r"^::: (\S+)$", (ROOT / "docs/reference.md").read_text("utf-8"), re.M)
    exporting = [
        ".".join(path.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__")
        for path in ROOT.glob("src/semel/integrations/**/*.py")
        if "\n__all__ = " in path.read_text("utf-8")
    ]
    assert exporting
    assert {"semel", "semel.testing", *exporting} <= set(drawn)
    assert all(map(resolve_name, drawn))


@pytest.mark.parametrize("policy", [semel.Limit, semel.Rate])
def test_a_policys_key_that_is_no_function_is_refused_where_it_is_declared(policy):
    with pytest.raises(semel.UsageError, match="must be a function of the call's arguments"):
        policy(1, key="tenant")
