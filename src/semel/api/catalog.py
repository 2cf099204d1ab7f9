"""What one process serves, by name."""

from collections.abc import Coroutine, Iterable, Mapping
from functools import cached_property
from types import ModuleType
from typing import Any

from semel.api.calls import Call
from semel.api.determinism import check_body
from semel.api.effects import Effect
from semel.api.entities import Entity, Operation, kind_of
from semel.api.schedules import Schedule
from semel.api.workflows import Startable, Workflow
from semel.errors import UsageError
from semel.policies import route_of

Servable = Workflow[..., Any] | Effect[..., Any] | type[Entity] | Schedule | ModuleType


class Catalog:
    def __init__(self, serve: Iterable[Servable] | Servable) -> None:
        self.programs: dict[str, Startable] = {}
        """By their routes."""
        self.schedules: dict[str, Schedule] = {}
        self.entities: dict[str, type[Entity]] = {}
        self.effects: dict[str, Effect[..., Any]] = {}
        several = isinstance(serve, Iterable) and not isinstance(serve, str)
        listed: Any = serve if several else [serve]
        for item in listed:
            members = members_of(item) if isinstance(item, ModuleType) else [item]
            if not members:
                raise UsageError(f"The module {item.__name__} has no workflow, entity or effect.")
            for member in members:
                self._add(member)

    def call_of(self, name: str, arguments: Mapping[str, Any]) -> Coroutine[Any, Any, Any]:
        """A call of a served workflow, from its name and its arguments by name as plain JSON."""
        workflow = self.workflow(name)
        call: Call = workflow.signature.apply(workflow, workflow.signature.read(arguments))
        call.any_module = True
        call.use()  # Its maker may only be checking the arguments.
        return call

    def workflow(self, name: str) -> Workflow[..., Any]:
        """Its newest version."""
        if (workflow := self.workflows.get(name)) is None:
            served = ", ".join(self.workflows) or "none"
            raise UsageError(f"No workflow is named {name!r:.80}. These are known: {served}.")
        return workflow

    @cached_property
    def workflows(self) -> dict[str, Workflow[..., Any]]:
        """The newest version of each."""
        return {
            program.name: program
            for program in sorted(self.programs.values(), key=lambda p: (p.name, p.version))
            if isinstance(program, Workflow) and not isinstance(program, Operation)
        }

    def refuse_redefined(self, program: Startable) -> None:
        """As when a notebook's cell is run again. The worker would go on with the old code."""
        served = self.programs.get(route_of(program.name, program.version), program)
        if served is not program and isinstance(served, Workflow) and isinstance(program, Workflow):
            old, new = served.function, program.function
            if old is not new and _where(old) == _where(new):
                raise UsageError(
                    f"{program.name} has been defined again since this client began to serve it. "
                    "Close the client, and connect again."
                )

    def _add(self, item: object) -> None:
        if isinstance(item, Workflow):
            _register(self.programs, route_of(item.name, item.version), item, "workflows")
            check_body(item.function, item.name)
            item.signature  # noqa: B018 - unusable annotations should fail now, not in a run.
        elif isinstance(item, Effect):
            _register(self.effects, item.name, item, "effects")
            if item.key is not None and not item.is_method:
                self.programs[item.alone.name] = item.alone
        elif isinstance(item, Schedule):
            _register(self.schedules, item.name, item, "schedules")
            self._add(item.workflow)
            item.check_workflow()
        elif _is_entity(item):
            kind = kind_of(item)
            _register(self.entities, kind.name, kind.cls, "entities")
            kind.codec  # noqa: B018
            for operation in kind.operations.values():
                self._add(operation)
        else:
            raise UsageError(
                "serve= takes workflows, entities, schedules, effects and imported modules; "
                f"got {item!r:.80}. Pass the decorated function, not a call of it. "
                "Steps need no serving."
            )


def program_of(call: Call) -> Startable:
    """What runs when a client starts this call."""
    definition = call.definition
    if isinstance(definition, Workflow):
        return definition
    if not isinstance(definition, Effect):
        raise UsageError(f"{definition.name} is a step; await it in a workflow, and start that.")
    if definition.is_method:
        raise UsageError(
            f"The effect {definition.name} is a method, so only a workflow can call it."
        )
    if definition.key is None:
        raise UsageError(f"The effect {definition.name} needs a key= to be called on its own.")
    definition.make_key(definition.key, call.arguments)
    return definition.alone


def _where(function: Any) -> tuple[str, str]:
    return function.__module__, function.__qualname__


def _register(known: dict[str, Any], name: str, item: object, plural: str) -> None:
    if known.setdefault(name, item) is not item:
        raise UsageError(f"Two {plural} are named {name!r}. Give one another name= or version=.")


def _is_entity(item: object) -> bool:
    return issubclass(type(item), type) and item is not Entity and issubclass(item, Entity)  # type: ignore[arg-type]


def members_of(module: ModuleType) -> list[object]:
    """What serving a module serves."""
    return [
        member
        for member in vars(module).values()
        if issubclass(type(member), Workflow | Effect | Schedule) or _is_entity(member)
    ]
