"""The SQL that both Worlds run.

Rows travel as one JSON array each way, so a batch takes a few statements however large it is.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from operator import attrgetter
from types import GenericAlias
from typing import Any

from msgspec.structs import astuple

from semel.core.protocol import Status
from semel.core.rows import TABLES, Row, RunRow, WriterRow
from semel.times import Millis
from semel.values.value import Value
from semel.values.wire import dumps, loads, reader_of
from semel.world.interface import Changes, Column, Condition, QueueHead, Room, Select

Query = tuple[str, list[Any]]
_SELECTS_PER_STATEMENT = 200
_OPERATORS = frozenset({"=", "!=", "<", "<=", ">", ">=", "in", "not in"})


class Shape:
    """A table's columns, each with its type: `text`, `bigint`, `boolean` or `json`."""

    def __init__(self, table: Any) -> None:
        self._annotations = [table.__annotations__[name] for name in table.__struct_fields__]
        self.types = dict(
            zip(table.__struct_fields__, map(_sql_type, self._annotations), strict=True)
        )
        self.updated = [*table.KEY, *(c for c in self.types if c not in table.KEY + table.FIXED)]
        self.touched = [*table.KEY, *table.HOT]
        self.key = attrgetter(*table.KEY)
        self.touch = attrgetter(*self.touched)
        self.update = attrgetter(*self.updated)

    @cached_property
    def read(self) -> Callable[[str], list[tuple[Any, ...]]]:
        """Reads rows that were packed as JSON. Any column may have been left out."""
        columns: Any = tuple(annotation | None for annotation in self._annotations)
        return reader_of(GenericAlias(list, GenericAlias(tuple, columns)))


def _sql_type(annotation: Any) -> str:
    for kind, name in ((str, "text"), (Value, "text"), (int, "bigint"), (bool, "boolean")):
        if annotation in (kind, kind | None):
            return name
    return "json"


SHAPES = {table: Shape(table) for table in TABLES}


class Dialect(ABC):
    """Writes the statements. A subclass spells what the two databases spell differently."""

    prefix: str
    mark: str
    row_lock = skip_locked = ""
    key_type: str
    """Text that sorts by bytes."""
    json_type: str
    keeps_plans: bool
    clock: str
    """The time in milliseconds."""
    like: str
    """The operator that matches a pattern whatever the case."""
    size_of: str
    """The function that gives a text's bytes, or at least its length, without decoding it."""

    @abstractmethod
    def each(self, array: str) -> str:
        """A FROM item named `r` that has a row for each element of a JSON array."""

    @abstractmethod
    def each_value(self, mapping: str) -> str:
        """A FROM item that has each `value` of a JSON object."""

    @abstractmethod
    def item(self, position: int, kind: str) -> str:
        """An item of the element `r`, as a value of this type."""

    @abstractmethod
    def lookup(self, table: str, match: str) -> str:
        """Joins each `r` to its row `t` by the primary key, whatever the statistics say."""

    @abstractmethod
    def pack(self, columns: Sequence[str]) -> str:
        """Aggregates rows into the text of one JSON array of arrays."""

    @abstractmethod
    def as_json(self, column: str) -> str: ...

    def __init__(self) -> None:
        self.pack_rows: Callable[..., str] = cache(self._pack_rows)

    def table(self, table: type[Row]) -> str:
        return self.prefix + table.TABLE

    def reads(self, selects: Sequence[Select[Any]]) -> Iterator[Query]:
        """Statements that each give one row, with a JSON text for each select."""
        for first in range(0, len(selects), _SELECTS_PER_STATEMENT):
            params: list[Any] = []
            packed = [
                f"(SELECT {self._pack_select(s)} FROM ({self._select(s, params)}) t)"
                for s in selects[first : first + _SELECTS_PER_STATEMENT]
            ]
            yield f"SELECT {', '.join(packed)}", params

    def _pack_select(self, select: Select[Any]) -> str:
        if select.group:
            return self.pack([*select.group, "n"])
        if select.count:
            return "'[[' || count(*) || ']]'"
        return self.pack_rows(select.table, *select.omit)

    def _pack_rows(self, table: type[Row], *omit: str) -> str:
        return self.pack(
            [
                "NULL" if name in omit else self.as_json(f"t.{name}") if kind == "json" else name
                for name, kind in SHAPES[table].types.items()
            ]
        )

    def _select(self, select: Select[Any], params: list[Any]) -> str:
        table = select.table
        wanted = "1" if select.count else f"t.{select.column or '*'}"
        if select.group:
            wanted = f"{', '.join(select.group)}, count(*) AS n"
        if select.omit and not select.count:
            wanted = ", ".join(f"t.{c}" for c in SHAPES[table].types if c not in select.omit)
        if select.keys is not None:
            params.append(dumps(select.keys))
            source = f"{self.each(self.mark)} {self.lookup(self.table(table), self._match(table))}"
        else:
            source = f"{self.table(table)} t"
        sql = f"SELECT {wanted} FROM {source}"
        if select.where:
            sql += " WHERE " + " AND ".join(self._condition(table, c, params) for c in select.where)
        if select.group:
            sql += f" GROUP BY {', '.join(select.group)}"
        if select.order:
            sql += f" ORDER BY {select.order}"
        return sql if select.limit is None else f"{sql} LIMIT {select.limit:d}"

    def _condition(self, table: type[Row], condition: Condition, params: list[Any]) -> str:
        column, operator, value = condition
        if operator == "any":
            return f"({' OR '.join(self._condition(table, each, params) for each in value)})"
        if operator == "contains":
            return self._contains(f"CAST(t.{column} AS TEXT)", value, params)
        if operator == "values contain":  # The look at the whole text spares most rows the rest.
            whole = self._contains(f"CAST(t.{column} AS TEXT)", dumps(value)[1:-1], params)
            values = f"SELECT 1 FROM {self.each_value(f't.{column}')}"
            return f"({whole} AND EXISTS ({values} WHERE {self._contains('value', value, params)}))"
        kind = SHAPES[table].types[column]
        if operator not in _OPERATORS:
            raise ValueError(f"{operator!r} is not an operator.")
        if value is None:
            return f"t.{column} IS {'NULL' if operator == '=' else 'NOT NULL'}"
        if isinstance(value, bool):  # Written out, so that a partial index applies.
            right = str(value).upper()
        elif isinstance(value, Column):
            right = f"t.{value.name}"
        elif isinstance(value, Select):
            right = f"({self._select(value, params)})"
        elif isinstance(value, list):
            params.append(dumps([[each] for each in value]))
            right = f"(SELECT {self.item(0, kind)} FROM {self.each(self.mark)})"
        else:
            params.append(str(value) if kind == "text" else value)
            right = self.mark
        return f"t.{column} {operator} {right}"

    def _contains(self, text: str, part: str, params: list[Any]) -> str:
        params.append("%" + re.sub("[!%_]", r"!\g<0>", part) + "%")
        return f"{text} {self.like} {self.mark} ESCAPE '!'"

    def _match(self, table: type[Row]) -> str:
        types = SHAPES[table].types
        key = enumerate(table.KEY)
        return " AND ".join(f"t.{name} = {self.item(i, types[name])}" for i, name in key)

    def count_guarded(self, table: type[Row], rows: str, *, any_version: bool = False) -> str:
        """Counts, and locks in the order of their keys, the rows that have the given versions."""
        match = self._match(table)
        if not any_version:
            match += f" AND t.version = {self.item(len(table.KEY), 'bigint')}"
        join = self.lookup(self.table(table), match)
        return f"SELECT count(*) FROM (SELECT 1 FROM {self.each(rows)} {join}{self.row_lock}) n"

    def writes(self, table: type[Row], rows: str) -> dict[str, str]:
        """For each kind of write, the statement that takes its rows from the JSON array `rows`."""
        shape, name, each = SHAPES[table], self.table(table), self.each(rows)

        def items(columns: Sequence[str]) -> list[str]:
            return [self.item(i, shape.types[column]) for i, column in enumerate(columns)]

        def delete(key: Sequence[str]) -> str:
            return self.delete(name, each, dict(zip(key, items(key), strict=True)))

        def update(columns: Sequence[str]) -> str:
            assigned = list(zip(columns, items(columns), strict=True))[len(table.KEY) :]
            settings = ", ".join(f"{column} = {value}" for column, value in assigned)
            return f"UPDATE {name} AS t SET {settings} FROM {each} WHERE {self._match(table)}"

        columns = list(shape.types)
        statements = {
            "deletes": delete(table.KEY),
            "clears": delete(table.KEY[:1]),
            "updates": update(shape.updated),
            "touches": update(shape.touched),
            "inserts": f"INSERT INTO {name} ({', '.join(columns)}) "
            f"SELECT {', '.join(items(columns))} FROM {each}",
        }
        if "version" not in shape.types:
            del statements["updates"]
        if not table.HOT:
            del statements["touches"]
        return statements

    def delete(self, table: str, each: str, key: dict[str, str]) -> str:
        listed = f"SELECT {', '.join(key.values())} FROM {each}"
        return f"DELETE FROM {table} WHERE ({', '.join(key)}) IN ({listed})"

    def advance_writer(self, writer: str, serial: str, at: str) -> str:
        """Changes no row if these changes have already landed."""
        return (
            f"INSERT INTO {self.table(WriterRow)} AS w (id, serial, at) "
            f"VALUES ({writer}, {serial}, {at}) ON CONFLICT (id) DO UPDATE "
            "SET serial = excluded.serial, at = excluded.at WHERE w.serial < excluded.serial"
        )

    def advance_known_writer(self, writer: str, serial: str, at: str, acknowledged: str) -> str:
        """Nor does this change a row that is missing, or that has gone back."""
        return (
            f"UPDATE {self.table(WriterRow)} SET serial = {serial}, at = {at} "
            f"WHERE id = {writer} AND serial < {serial} AND serial >= {acknowledged}"
        )

    def has_landed(self, writer: str, serial: str) -> str:
        return f"SELECT 1 FROM {self.table(WriterRow)} WHERE id = {writer} AND serial >= {serial}"

    def queue_heads(self, known: Sequence[QueueHead] | None) -> Query:
        """Each is a few probes of an index, however long the queues are."""
        runs, order = self.table(RunRow), "priority, route, due_at"

        def head(condition: str) -> str:
            due = f"FROM {runs} WHERE due_at IS NOT NULL AND {condition}"
            return f"(SELECT id {due} ORDER BY {order} LIMIT 1)"

        if known is not None:
            priority, route, floor = map(self.item, range(3), ("bigint", "text", "bigint"))
            first = head(f"priority = {priority} AND route = {route} AND due_at >= {floor}")
            heads = f"{self.each(self.mark)} {self.lookup(runs, f't.id = {first}')}"
            return f"SELECT {self.pack([order])} FROM {heads}", [dumps(known)]
        beside = head("priority = lane.priority AND route > lane.route")
        later = f"coalesce({beside}, {head('priority > lane.priority')})"
        sql = f"""
            WITH RECURSIVE lane AS (
                SELECT {order} FROM {runs} WHERE id = {head("TRUE")}
                UNION ALL SELECT t.priority, t.route, t.due_at
                FROM lane {self.lookup(runs, f"t.id = {later}")}
            )
            SELECT {self.pack([order])} FROM lane"""
        return sql, []

    def claim(self, worker: str, head: QueueHead, room: Room, now: Millis) -> Query:
        """An UPDATE without its RETURNING clause."""
        runs, mark = self.table(RunRow), self.mark
        due = f"""
            SELECT id, due_at, CASE WHEN largest > {mark} THEN largest ELSE 0 END AS weight
            FROM {runs} WHERE priority = {mark} AND route = {mark}
                AND due_at BETWEEN {mark} AND {mark} AND largest <= {mark}
            ORDER BY due_at LIMIT {mark}{self.skip_locked}"""
        fitting = f"""
            SELECT id FROM (
                SELECT id, weight, sum(weight) OVER (ORDER BY due_at, id) AS total FROM ({due}) due
            ) summed WHERE weight = 0 OR total - weight < {mark}"""
        sql = f"""
            UPDATE {runs} AS t SET worker = {mark}, status = '{Status.RUNNING}', due_at = NULL,
                waits = NULL, claimed = TRUE, version = version + 1,
                updated_at = CASE WHEN updated_at < {mark} THEN {mark} ELSE updated_at END
            WHERE id {self.among(fitting)}"""
        largest = 2**62 if room.bytes > 0 else room.light
        return sql, [worker, now, now, room.light, *head, now, largest, room.runs, room.bytes]

    def among(self, select: str) -> str:
        return f"IN ({select})"


def pack_changes(changes: Changes) -> dict[str, Any]:
    """The rows of each statement that the changes need, under `"<kind> <table>"`."""
    packed: dict[str, Any] = {}
    for table, change in changes.tables.items():
        shape, name = SHAPES[table], table.TABLE
        # Rivals that lock and insert in the same order cannot deadlock.
        if change.guards:
            packed[f"guards {name}"] = sorted(change.guards)
        if change.absent:
            packed[f"absent {name}"] = change.absent
        if change.deletes:
            packed[f"deletes {name}"] = change.deletes
        if change.clears:
            packed[f"clears {name}"] = change.clears
        if change.updates:
            packed[f"updates {name}"] = list(map(shape.update, change.updates))
        if change.touches:
            packed[f"touches {name}"] = list(map(shape.touch, change.touches))
        if change.inserts:
            packed[f"inserts {name}"] = list(map(astuple, sorted(change.inserts, key=shape.key)))
    return packed


def unpack(table: Callable[..., Any], packed: str | None) -> list[Any]:
    shape = SHAPES.get(table)  # type: ignore[call-overload]
    return [table(*row) for row in (shape.read if shape else loads)(packed or "[]")]


def unpack_reads(selects: Sequence[Select[Any]], packed: Sequence[str]) -> list[list[Any]]:
    """The rows of each select, from the texts that `Dialect.reads` gave."""
    pairs = zip(selects, packed, strict=True)
    return [
        loads(text or "[]") if select.group else unpack(int if select.count else select.table, text)
        for select, text in pairs
    ]
