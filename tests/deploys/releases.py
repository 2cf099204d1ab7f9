"""A small shop's source, and the edits that a deploy may make to it.

Each field and parameter has a *role*, which stays the same when it is renamed. Results are by role.
"""

import sys
from dataclasses import dataclass, replace
from types import ModuleType
from typing import NamedTuple


class Field(NamedTuple):
    role: str
    name: str
    type: str
    default: str | None = None

    def __str__(self):
        return f"{self.name}: {self.type}{'' if self.default is None else f' = {self.default}'}"


@dataclass(frozen=True)
class Release:
    number: int
    """It keeps the names of one trial apart from those of the others in its database."""
    record: str
    order: tuple[Field, ...]
    parameters: tuple[Field, ...]
    """The workflow's, after the order."""
    state: tuple[Field, ...]
    padding: int
    """Large arguments are not kept in a journal."""
    declared: tuple[tuple[str, str], ...] = ()
    """For each of `order`, `parameters` and `state`: a decorator to put on it."""
    step_parameter: str = "order"
    module: str = "shop"
    workflow: str = "fulfil"
    step: str = "price"
    keeps_names: bool = False
    extra_call: str = ""
    typo: bool = False


_TEMPLATE = """
import dataclasses, uuid, pydantic, semel
from pydantic import Field
{order_declared}
{record}
    padding: str
    {order}

@semel.step{step_name}
async def {step}({step_parameter}: Order) -> Order:
    return {step_parameter}

@semel.step
async def screen() -> None: ...

@semel.effect
async def charge(order: Order) -> None:
    log.append((semel.current_step().run_id, "charge"))

@semel.effect
async def refund(receipt: None) -> None:
    log.append((semel.current_step().run_id, "refund"))

{parameters_declared}
@semel.workflow{workflow_name}
async def {workflow}{number}(order: Order, {parameters}) -> list:
    {extra_call}
    priced = await {step}(order)
    async with semel.saga() as saga:
        await saga.run(charge(priced), undo=refund)
        await semel.receive("paid")
        amended = await semel.receive("amended", Order)
        await {step}({amended})
    return [{{{shown}}} for order in (order, priced, amended)] + [{{{passed}}}]

{state_declared}
class Till{number}(semel.Entity{entity_name}):
    {state}

    async def add(self) -> list:
        {additions}
        return {roles}

Till, workflow = Till{number}, {workflow}{number}
"""
_RECORDS = {
    "model": "class Order(pydantic.BaseModel):",
    "dataclass": "@dataclasses.dataclass(kw_only=True)\nclass Order:",
}


def source_of(release):
    def named(name):
        return f'name="{name}"' * release.keeps_names

    number, declared = release.number, dict(release.declared)
    counted = [field for field in release.state if field.type != "str"]
    return _TEMPLATE.format(
        **{
            **vars(release),
            **{f"{of}_declared": declared.get(of, "") for of in ("order", "parameters", "state")},
            "record": _RECORDS[release.record],
            "order": "\n    ".join(map(str, release.order)),
            "parameters": "*, " + ", ".join(map(str, release.parameters)),
            "state": "\n    ".join(map(str, release.state)),
            "step_name": f"({named('price')})",
            "workflow_name": f"({named(f'fulfil{number}')})",
            "entity_name": f", {named(f'Till{number}')}" * release.keeps_names,
            "amended": "amendd" if release.typo else "amended",
            "shown": ", ".join(
                f"{f.role!r}: order.{f.name}" for f in release.order if f.role != "ref"
            ),
            "passed": ", ".join(f"{f.role!r}: {f.name}" for f in release.parameters),
            "additions": "\n        ".join(f"self.{field.name} += 1" for field in counted),
            "roles": [field.role for field in counted],
        }
    )


def load(release, log, library=None):
    """With `library`, that stands in for semel."""
    name = f"{release.module}{release.number}"
    module = sys.modules[name] = ModuleType(name)
    source = source_of(release)
    module.log = log
    if library is not None:
        module.semel, source = library, source.replace(", semel\n", "\n", 1)
    try:
        exec(compile(source, name, "exec", dont_inherit=True), vars(module))
    finally:
        del sys.modules[name]
    return module


def first_release(number, random):
    order = (Field("cents", "cents", "int"), Field("discount", "discount", "int", "0"))
    parameters = (Field("fee", "fee", "int", "10"), Field("tip", "tip", "int", "0"))
    state = (Field("sales", "sales", "int", "0"), Field("visits", "visits", "int", "0"))
    record, padding = random.choice(list(_RECORDS)), random.choice([0, 2000])
    return Release(number, record, order, parameters, state, padding)


class Edit(NamedTuple):
    name: str
    release: Release
    harmless: bool
    """No run that the old code began may block on the new."""
    drops: str | None = None
    """The role whose loss it declares."""


def edit(old, random):
    part = random.choice(["order", "order", "parameters", "state"])
    kept, last = getattr(old, part)
    declares = random.random() < 0.5

    def changed(*fields, declared=None):
        decorators = ((part, f"@semel.{declared}"),) if declared and declares else ()
        return replace(old, **{part: (kept, *fields)}, declared=decorators)

    factory = "Field" if old.record == "model" else "dataclasses.field"
    ref = Field("ref", "ref", "uuid.UUID", f"{factory}(default_factory=uuid.uuid4)")
    renaming = f"renamed({last.name!r}, to='renamed')"
    patch = "if semel.patched('screening'): " * declares
    edits = [
        Edit("add with a default", changed(last, Field("new", "new", "int", "0")), True),
        Edit("add with a factory", replace(old, order=(*old.order, ref)), True),
        Edit(
            "add a required one",
            replace(old, order=(*old.order, Field("new", "new", "int"))),
            False,
        ),
        Edit("drop", changed(declared=f"dropped({last.name!r})"), False, last.role * declares),
        Edit("rename", changed(last._replace(name="renamed"), declared=renaming), declares),
        Edit("widen", changed(last._replace(type="float")), False),
        Edit("retype", changed(last._replace(type="str", default="'0'")), False),
        Edit("change a default", changed(last._replace(default="7")), False),
        Edit("rename a step's parameter", replace(old, step_parameter="given"), True),
        Edit("move", replace(old, module="moved", keeps_names=declares), declares),
        Edit(
            "rename the workflow", replace(old, workflow="deliver", keeps_names=declares), declares
        ),
        Edit("rename the step", replace(old, step="quote", keeps_names=declares), declares),
        Edit("add a call", replace(old, extra_call=f"{patch}await screen()"), declares),
        Edit("make a typo", replace(old, typo=True), False),
    ]
    chosen = random.choice(edits)
    return chosen._replace(name=f"{chosen.name} ({part}{', declared' * declares})")
