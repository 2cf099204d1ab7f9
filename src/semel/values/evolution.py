"""Reading what another version of a type wrote. Nothing is dropped unless that is declared."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from pydantic_core import to_jsonable_python

from semel.errors import UsageError
from semel.values.compare import join_path, parts
from semel.values.marks import NO_MARKS, Marks
from semel.values.shapes import FORMER_NAMES, NO_DEFAULT, SEQUENCES, Form, Shape

T = TypeVar("T")
CHANGES = "__semel_changes__"
"""Maps each former name of a field to its name now, or to None."""


def renamed(old: str, /, *, to: str | None = None) -> Callable[[T], T]:
    """Declare that a field or a parameter was stored under another name.

    It goes on a model, a dataclass, a TypedDict, an entity, or a workflow, step or effect. Without
    `to`, it goes on a class, and gives the former name of the class itself.

        @semel.renamed("discount", to="rebate")
        class Order(BaseModel):
            rebate: int = 0
    """

    def declare(changed: T) -> T:
        if to is not None:
            return _declare(changed, {old: to})
        if not isinstance(changed, type):
            raise UsageError(f'Say what {old!r} is called now: semel.renamed({old!r}, to="...").')
        setattr(changed, FORMER_NAMES, (*vars(changed).get(FORMER_NAMES, ()), old))
        return changed

    return declare


def dropped(*names: str) -> Callable[[T], T]:
    """Declare that what is stored under these fields or parameters may be thrown away.

    It goes where `renamed` does.

        @semel.dropped("coupon")
        class Order(BaseModel): ...
    """
    if not names or not all(isinstance(name, str) for name in names):
        raise UsageError('semel.dropped takes the names of fields, as in @semel.dropped("coupon").')
    return lambda changed: _declare(changed, dict.fromkeys(names))


def _declare(changed: T, changes: dict[str, str | None]) -> T:
    holder = changed if isinstance(changed, type) else getattr(changed, "function", changed)
    setattr(holder, CHANGES, getattr(holder, CHANGES, {}) | changes)
    return changed


def changes_of(holder: object) -> dict[str, str | None]:
    """Each former name, with where it leads through any later changes."""
    changes: dict[str, str | None] = dict(getattr(holder, CHANGES, {}))
    for old in changes:
        for _ in changes:
            changes[old] = changes.get(changes[old] or "", changes[old])
    return changes


def check_changes(holder: type, fields: Any) -> None:
    for old, new in changes_of(holder).items():
        if old in fields:
            raise UsageError(f"{holder.__name__} declares that {old!r} is gone, and still has it.")
        if new is not None and new not in fields:
            raise UsageError(f"{holder.__name__} renames {old!r} to {new!r}, which it lacks.")


def changes_in(form: Form) -> dict[str, str | None]:
    return {old: new for holder in form.declared_by for old, new in changes_of(holder).items()}


def form_of(tree: Any, marks: Marks, shape: Shape) -> Form | None:
    """Which of a shape's forms a piece of JSON is most likely to be."""
    named = shape.class_named(marks.cls) if marks.cls and shape.record_classes else None
    if named and issubclass(named, shape.record_classes):
        return shape.form_for(named)
    is_list = isinstance(tree, list)
    forms = [
        form
        for form in shape.written_forms
        if (
            issubclass(form.cls, SEQUENCES)
            if is_list
            else form.fields or issubclass(form.cls, dict)
        )
    ]
    if len(forms) < 2:
        return forms[0] if forms else None

    def likeness(form: Form) -> tuple[int, int]:
        shared = [(n, field) for n, field in form.fields.items() if not is_list and n in tree]
        tags = sum(field.is_tag and is_default(tree[n], field.default) for n, field in shared)
        return tags, len(shared)

    return max(forms, key=likeness)


def is_default(tree: Any, default: Any) -> bool:
    if default is NO_DEFAULT:
        return False
    written = to_jsonable_python(default, by_alias=False, bytes_mode="base64", fallback=repr)
    return type(tree) is type(written) and bool(tree == written)


def adapt(tree: Any, marks: Marks, shape: Shape, *, omit: bool) -> None:
    """Bring JSON and its marks, in place, to today's names, without what may be passed over.

    With `omit`, also leave out unset fields, as no validator has seen those or expects to.
    """
    if not isinstance(tree, dict | list) or (form := form_of(tree, marks, shape)) is None:
        return
    if isinstance(tree, dict) and form.fields:
        for old, new in changes_in(form).items():
            if old in tree and new not in tree:
                move(tree, marks, old, new)
        # One field gone and another new may be a rename, which must not bring another default.
        gained = [field.default for name, field in form.fields.items() if name not in tree]
        for name in filter(tree.__contains__, marks.default):
            if (field := form.fields.get(name)) is None:
                passes = not gained or any(is_default(tree[name], each) for each in gained)
            else:
                may_omit = omit and not (field.is_tag or marks.subclass)
                passes = may_omit and is_default(tree[name], field.default)
            if passes:
                del tree[name]
    for key, part in tree.items() if isinstance(tree, dict) else enumerate(tree):
        if isinstance(part, dict | list):
            inner = NO_MARKS if marks.unordered else marks.parts.get(str(key), NO_MARKS)
            adapt(part, inner, form.part(str(key)), omit=omit)


def moved_in_tuple(stored: Mapping[str, tuple[str, ...]], classes: list[Any]) -> str | None:
    """A named tuple's field that is no longer at the position at which it was stored."""
    for cls in classes:
        is_sole = len(stored) == len(classes) == 1
        was = next(iter(stored.values())) if is_sole else stored.get(cls.__name__, ())
        for position, name in enumerate(was):
            if cls._fields[position : position + 1] != (changes_of(cls).get(name, name),):
                return f"{cls.__name__}.{name}"
    return None


def move(tree: dict[str, Any], marks: Marks, old: str, new: str | None) -> None:
    part = tree.pop(old)
    if new is not None:
        tree[new] = part
        if old in marks.parts:
            marks.parts[new] = marks.parts.pop(old)
        for names in (marks.default, marks.unset, marks.order or []):
            if old in names:
                names[names.index(old)] = new


def lost(stored: Any, read: Any, marks: Marks | None = None, path: str = "") -> Iterator[str]:
    """The fields of stored JSON that are missing from the JSON of what was read from it.

    With a payload's `marks`, only the fields of records count: a plain dict may hold anything.
    """
    if marks is not None and (marks.cls or marks.roots) and isinstance(stored, dict):
        marks = None
    if type(stored) is type(read) and isinstance(stored, dict | list):
        found = read if isinstance(read, dict) else dict(enumerate(read))
        for key, part in stored.items() if isinstance(stored, dict) else enumerate(stored):
            if key in found and isinstance(part, dict | list):
                inner = marks and marks.parts.get(str(key), NO_MARKS)
                yield from lost(part, found[key], inner, join_path(path, key))
            elif key not in found and marks is None and isinstance(stored, dict):
                yield join_path(path, key)


def retyped(stored: Any, read: Any, path: str = "") -> str | None:
    """Where pydantic has made a number of stored text, as it makes 7 of "007"."""
    if isinstance(stored, str):
        return path if isinstance(read, int | float) else None
    mine, theirs = parts(stored) or {}, parts(read) or {}
    found = (retyped(mine[key], theirs[key], join_path(path, key)) for key in mine if key in theirs)
    return next(filter(None, found), None)
