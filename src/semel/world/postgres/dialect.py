"""PostgreSQL's spelling of the shared SQL, and the function that commits in one round trip."""

from collections.abc import Sequence
from hashlib import blake2b

from semel.core.rows import TABLES, Row
from semel.values.wire import dumps
from semel.world.interface import Changes
from semel.world.sql import SHAPES, Dialect, Query, pack_changes

LOCK_TIMEOUT = "200ms"
LOST_COMMITS = "SM001"
CLOCK = "floor(extract(epoch FROM clock_timestamp()) * 1000)::bigint"


class _Postgres(Dialect):
    prefix = "semel."
    mark, like = "%s", "ILIKE"
    row_lock, skip_locked = " FOR UPDATE OF t", " FOR UPDATE SKIP LOCKED"
    key_type, json_type, keeps_plans = 'TEXT COLLATE "C"', "JSONB", True
    clock, size_of = CLOCK, "octet_length"

    def each(self, array: str) -> str:
        return f"jsonb_array_elements({array}::jsonb) r"

    def each_value(self, mapping: str) -> str:
        return f"jsonb_each_text({mapping})"

    def item(self, position: int, kind: str) -> str:
        if kind == "json":
            return f"nullif(r -> {position}, 'null')"
        return f"(r ->> {position})" if kind == "text" else f"(r ->> {position})::{kind}"

    def lookup(self, table: str, match: str) -> str:
        return f"CROSS JOIN LATERAL (SELECT * FROM {table} t WHERE {match} LIMIT 1) t"

    def pack(self, columns: Sequence[str]) -> str:
        return f"json_agg(json_build_array({', '.join(columns)}))::text"

    def as_json(self, column: str) -> str:
        return column

    def among(self, select: str) -> str:
        return f"= ANY (ARRAY({select}))"


SQL = _Postgres()


def _checks(table: type[Row]) -> list[tuple[str, str]]:
    if "version" not in SHAPES[table].types:
        return []
    guarded = SQL.count_guarded(table, "batch")
    present = SQL.count_guarded(table, "batch", any_version=True)
    refuse = "THEN RAISE unique_violation; END IF"
    return [
        (f"guards {table.TABLE}", f"IF ({guarded}) <> jsonb_array_length(batch) {refuse}"),
        (f"absent {table.TABLE}", f"IF ({present}) <> 0 {refuse}"),
    ]


def _if_present(groups: list[list[tuple[str, str]]]) -> str:
    """Runs each named statement that has rows. A tree of tests skips the many that have none."""
    groups = [group for group in groups if group]
    names = ",".join(name for group in groups for name, _ in group)
    if len(groups) > 1:
        half = len(groups) // 2
        body = _if_present(groups[:half]) + _if_present(groups[half:])
    else:
        body = "".join(
            f"IF changes ? '{name}' THEN batch := changes -> '{name}'; {sql}; END IF;\n"
            for name, sql in groups[0]
        )
    return f"IF changes ?| '{{{names}}}' THEN\n{body}END IF;\n"


def _commit_body() -> str:
    # Every lock is taken before any insert, so a transaction that waits on an insert holds no
    # lock that its rival still needs.
    checks = [_checks(table) for table in TABLES]
    writes = [
        [(f"{kind} {table.TABLE}", sql) for kind, sql in SQL.writes(table, "batch").items()]
        for table in TABLES
    ]
    statements, known = _if_present([*checks, *writes]), "(changes ->> 'acknowledged')::bigint"
    # The plans are kept for the connection's life, so they must not depend on a table being small.
    return f"""(writer_id text, writer_serial bigint, written_at bigint, changes jsonb)
        RETURNS boolean LANGUAGE plpgsql
        SET lock_timeout = '{LOCK_TIMEOUT}' SET plan_cache_mode = force_generic_plan SET jit = off
        SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
        SET enable_bitmapscan = off SET enable_material = off
        AS $$
        DECLARE batch jsonb;
        BEGIN
            IF current_setting('synchronous_commit') = 'off' THEN
                PERFORM set_config('synchronous_commit', 'on', true);
            END IF;
            IF changes ? 'hurried' THEN PERFORM set_config('lock_timeout', '2ms', true); END IF;
            IF changes ? 'acknowledged' THEN
                {SQL.advance_known_writer("writer_id", "writer_serial", "written_at", known)};
                IF NOT FOUND THEN
                    IF EXISTS ({SQL.has_landed("writer_id", "writer_serial")}) THEN RETURN true;
                    END IF;
                    RAISE SQLSTATE '{LOST_COMMITS}';
                END IF;
            ELSIF writer_id <> '' THEN
                {SQL.advance_writer("writer_id", "writer_serial", "written_at")};
                IF NOT FOUND THEN RETURN true; END IF;
            END IF;
            {statements}
            RETURN true;
        EXCEPTION
            WHEN unique_violation THEN RETURN false;
            WHEN lock_not_available OR deadlock_detected THEN RETURN NULL;
        END $$"""


_BODY = _commit_body()
# Named after its text, so that two releases can share a database during a deploy.
COMMIT_FUNCTION = f"commit_{blake2b(_BODY.encode(), digest_size=6).hexdigest()}"
CREATE_COMMIT_FUNCTION = f"CREATE OR REPLACE FUNCTION semel.{COMMIT_FUNCTION}{_BODY}"
COMMIT = f"SELECT semel.{COMMIT_FUNCTION}(%s, %s, %s, %s::jsonb), {CLOCK}"


def commit_query(changes: Changes) -> Query:
    """Gives whether the changes landed (NULL if a row was locked), and the clock."""
    packed = pack_changes(changes) | ({"hurried": True} if changes.hurried else {})
    if changes.acknowledged:
        packed["acknowledged"] = changes.acknowledged
    return COMMIT, [changes.writer, changes.serial, changes.at, dumps(packed)]
