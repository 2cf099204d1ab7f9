"""Entities: state under a key, changed by one operation at a time."""

import copy
import functools
import inspect
from collections.abc import Callable
from typing import Any, ClassVar, Self, TypeVar, cast, get_origin, get_type_hints

from semel.api.calls import (
    Call,
    Definition,
    Raises,
    Reply,
    check_raises,
    module_of,
    require_workflow,
)
from semel.api.workflows import Workflow, body_of, other_module
from semel.core import protocol as p
from semel.core.rows import EntityRow
from semel.errors import InvalidValueError, UsageError
from semel.limits import check_name
from semel.policies import EntityId, FlowControl
from semel.values import refusals
from semel.values.codec import Codec, codec_for, codec_for_fields
from semel.values.evolution import changes_of
from semel.values.marks import is_typed
from semel.values.signature import Signature
from semel.values.value import Value

F = TypeVar("F", bound=Callable[..., Any])
_OWN = ("key", "revision")
_RAISES = "__semel_raises__"


class Entity:
    """Subclass this: annotated fields are the state, and public `async def` methods operations.

    Operations are workflow code. The state is saved when one returns, and not if it raises.

        class Counter(semel.Entity):
            total: int = 0

            async def add(self, amount: int) -> int:
                self.total += amount
                return self.total

        await client.call(Counter.at("page-views").add(1))
    """

    key: str
    revision: int
    """Rises with each operation, even one that fails: the fence to hand to a destination."""

    _semel_kind: ClassVar["EntityKind"]

    def __init_subclass__(cls, name: str | None = None) -> None:
        cls._semel_kind = EntityKind(cls, name)

    @classmethod
    def at(cls, key: str) -> Self:
        """The entity under `key`. Calling one of its operations gives a call."""
        return cast(Self, _Reference(cls._semel_kind, check_name(key, "An entity's key")))


class EntityKind:
    """What is known of one subclass of `Entity`."""

    def __init__(self, cls: type[Entity], name: str | None) -> None:
        self.module = module_of(cls) if name is None else None
        name = check_name(name or cls.__name__, "An entity's name")
        if "/" in name:
            raise UsageError(f"An entity's name may not hold a slash; got {name!r}.")
        self.cls, self.name = cls, name
        self.operations = {
            method: Operation(self, function, f"{name}.{method}")
            for method, function in inspect.getmembers(cls, inspect.iscoroutinefunction)
            if not method.startswith("_") and not isinstance(function, Definition)
        }
        self.what = f"The state of {name}"

    @functools.cached_property
    def fields(self) -> dict[str, Any]:
        fields = {
            field: hint
            for field, hint in get_type_hints(self.cls, include_extras=True).items()
            if field not in _OWN and get_origin(hint) is not ClassVar
        }
        if unset := [field for field in fields if not hasattr(self.cls, field)]:
            raise UsageError(f"Give {self.name}.{unset[0]} a default: it is a new entity's state.")
        return fields

    @functools.cached_property
    def codec(self) -> Codec:
        defaults = {field: getattr(self.cls, field) for field in self.fields}
        return codec_for_fields(self.fields, self.cls, defaults)

    def check_readable(self, state: Value, module: str | None) -> None:
        if problem := other_module("This state was written by", self, module):
            raise InvalidValueError(problem)
        # The first release did not note what was set, so any field of its may hold something.
        if not is_typed(state):
            known = {*self.fields, *changes_of(self.cls)}
            if fields := [name for name in state.plain() if name not in known]:
                raise refusals.unknown(self.what, fields)

    def load(self, key: str, revision: int, stored: dict[str, Any]) -> Entity:
        entity = object.__new__(self.cls)
        defaults = {f: copy.deepcopy(getattr(self.cls, f)) for f in self.fields if f not in stored}
        vars(entity).update(defaults | stored, key=key, revision=revision)
        return entity

    def read(self, row: EntityRow) -> Entity:
        self.check_readable(row.state, row.module)
        return self.load(row.key, row.revision, self.codec.decode(row.state, self.what))

    def dump(self, entity: Entity) -> Value:
        state = {field: value for field, value in vars(entity).items() if field not in _OWN}
        if undeclared := [field for field in state if field not in self.fields]:
            raise InvalidValueError(
                f"{self.name}.{undeclared[0]} would be lost. Declare it as an annotated field."
            )
        return self.codec.encode({f: state[f] for f in self.fields if f in state}, self.what)


def kind_of(cls: object) -> EntityKind:
    if not (isinstance(cls, type) and issubclass(cls, Entity)) or cls is Entity:
        raise UsageError(f"Expected a subclass of semel.Entity; got {cls!r:.80}.")
    return cls._semel_kind


class Operation(Workflow[..., Any]):
    """A run that holds its entity's one slot, and is given the state along with the slot."""

    kind = "operation"

    def __init__(self, entity: EntityKind, function: Any, name: str) -> None:
        super().__init__(function, name, raises=getattr(function, _RAISES, ()))
        self._entity, self.module, self.is_method = entity, entity.module, False

    @functools.cached_property
    def signature(self) -> Signature:
        return Signature(self.function, self.name, method=True)

    def flow(self, call: Call, *, shared: bool = True) -> FlowControl:
        return FlowControl.of_entity(EntityId(self._entity.name, call.key or ""))

    async def execute(self, input: Value) -> p.Ending:
        execution, signature = require_workflow("Entity"), self.signature
        kind = self._entity
        arguments = self.arguments_of(execution, input)
        entering = execution.call(p.EnterEntity(p.UNNUMBERED), Reply(codec_for(Any)))
        entered: p.EntityEntered = await execution.outcome_of(entering)
        assert entered.state is not None
        try:
            kind.check_readable(entered.state, entered.module)
            stored = execution.fillings.read(kind.codec, entered.state, ("call", 0), kind.what)
        except InvalidValueError as error:
            execution.refuse(str(error))
        entity = kind.load(entered.key, entered.revision, stored)
        body = signature.apply(functools.partial(self.function, entity), arguments)
        result = await body_of(execution, body)
        state = self._entity.dump(entity)
        return p.Ending(p.Status.COMPLETED, signature.encode_result(result), entity_state=state)


def operation(*, raises: Raises) -> Callable[[F], F]:
    """Give an entity's operation options. Without any, a public `async def` needs no decorator.

    Exceptions listed in `raises` reach whoever awaits the operation as themselves.

        @semel.operation(raises=NoFunds)
        async def debit(self, cents: int) -> int: ...
    """

    def declare(function: F) -> F:
        setattr(function, _RAISES, check_raises(raises, function.__name__))
        return function

    return declare


class _Reference:
    def __init__(self, kind: EntityKind, key: str) -> None:
        self._kind, self._key = kind, key

    def __getattr__(self, name: str) -> Any:
        if name not in self._kind.operations:
            raise AttributeError(
                f"{self._kind.name} has no operation {name!r}; an operation is a public "
                "`async def`. To read its state, use client.state."
            )

        @functools.wraps(self._kind.operations[name].function)
        def operation(*args: Any, **kwargs: Any) -> Call:
            call = Call(self._kind.operations[name], args, kwargs)
            call.key = self._key
            return call

        return operation
