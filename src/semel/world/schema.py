"""The schema of both SQL Worlds. `semel.format1` brings an older one up to it.

`semel.core.rows` says what each column means. Times are milliseconds since the Unix epoch.
`{p}` is the prefix of semel's tables, `{key}` text that sorts by bytes, and `{json}` JSON.
`{where_set[c]}` is a condition that always holds. It keeps PostgreSQL from choosing that index,
while a table is tiny, for look-ups by key, in plans that it then keeps as the table grows.
"""

from collections.abc import Collection, Iterable, Iterator

from semel.core.rows import FORMAT
from semel.errors import DatabaseError
from semel.world.interface import OldFormatError
from semel.world.sql import Dialect

BEING_MOVED = "old_"
"""Begins the name of each table whose rows an upgrade has yet to move."""

TABLES = {
    "runs": """
        CREATE TABLE {p}runs (
            id {key} PRIMARY KEY, workflow {key} NOT NULL, token {key}, fingerprint TEXT NOT NULL,
            seed TEXT NOT NULL, created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL,
            route {key} NOT NULL, workflow_version BIGINT NOT NULL, module TEXT,
            priority BIGINT NOT NULL, attributes {json}, parent {key}, parent_ref BIGINT,
            flow {json}, lineage {json}, calling_entity {json}, status {key} NOT NULL, worker {key},
            due_at BIGINT, queued_until BIGINT, ended_at BIGINT, blocked_at BIGINT,
            refused_by {json}, turns BIGINT NOT NULL, opening BIGINT NOT NULL,
            inbox_count BIGINT NOT NULL, inbox_read BIGINT NOT NULL, carryover_cursor BIGINT,
            unread BIGINT NOT NULL, cancel_message BIGINT NOT NULL, crashes BIGINT NOT NULL,
            largest BIGINT NOT NULL, claimed BOOLEAN NOT NULL, has_children BOOLEAN NOT NULL,
            has_slots BOOLEAN NOT NULL, steps_unsettled BOOLEAN NOT NULL,
            inherits BOOLEAN NOT NULL, undelivered_at BIGINT, waits {json}, error {json},
            quarantined BOOLEAN NOT NULL, stuck_at BIGINT, message TEXT, cause TEXT,
            controls {json}, version BIGINT NOT NULL
        );
        CREATE INDEX semel_runs_due ON {p}runs (priority, route, due_at)
            WHERE due_at IS NOT NULL;
        CREATE INDEX semel_runs_worker ON {p}runs (worker) WHERE worker IS NOT NULL;
        CREATE INDEX semel_runs_blocked ON {p}runs (blocked_at, id) WHERE blocked_at IS NOT NULL;
        CREATE INDEX semel_runs_parent ON {p}runs (parent, id) WHERE parent IS NOT NULL;
        CREATE INDEX semel_runs_token ON {p}runs (token) WHERE token IS NOT NULL;
        CREATE INDEX semel_runs_status ON {p}runs (status, id, workflow) {where_set[status]};
        CREATE INDEX semel_runs_ended ON {p}runs (status, ended_at, workflow)
            WHERE ended_at IS NOT NULL;
        CREATE INDEX semel_runs_workflow ON {p}runs (workflow, id) {where_set[workflow]};
        CREATE INDEX semel_runs_stuck ON {p}runs (stuck_at) WHERE stuck_at IS NOT NULL;
        CREATE INDEX semel_runs_undelivered ON {p}runs (undelivered_at)
            WHERE undelivered_at IS NOT NULL
    """,
    "turns": """
        CREATE TABLE {p}turns (
            run_id {key} NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, format BIGINT NOT NULL,
            size BIGINT NOT NULL, worker TEXT, header {json}, entries TEXT, input TEXT, result TEXT,
            PRIMARY KEY (run_id, n)
        )
    """,
    "step_commits": """
        CREATE TABLE {p}step_commits (
            run_id {key} NOT NULL, step_id {key} NOT NULL, name {key} NOT NULL,
            digest {key} NOT NULL, result TEXT, PRIMARY KEY (run_id, step_id, name, digest)
        )
    """,
    "messages": """
        CREATE TABLE {p}messages (
            run_id {key} NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL,
            is_payload BOOLEAN NOT NULL, stamp {json}, dedupe_key TEXT, sender {json},
            size BIGINT NOT NULL, input {json} NOT NULL, PRIMARY KEY (run_id, n)
        )
    """,
    "tokens": """
        CREATE TABLE {p}tokens (
            token {key} PRIMARY KEY, run_id {key}, opened_by {key}, retained_until BIGINT NOT NULL,
            listening BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
            largest BIGINT NOT NULL, claimed_at BIGINT, version BIGINT NOT NULL
        );
        CREATE INDEX semel_tokens_claimed ON {p}tokens (claimed_at) WHERE claimed_at IS NOT NULL;
        CREATE INDEX semel_tokens_opened_by ON {p}tokens (opened_by) WHERE opened_by IS NOT NULL
    """,
    "held": """
        CREATE TABLE {p}held (
            token {key} NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
        );
        CREATE INDEX semel_held_expiry ON {p}held (expires_at)
    """,
    "dedupe_keys": """
        CREATE TABLE {p}dedupe_keys (
            address {key} NOT NULL, key {key} NOT NULL, run_id {key}, expires_at BIGINT,
            version BIGINT NOT NULL, PRIMARY KEY (address, key)
        );
        CREATE INDEX semel_dedupe_keys_run ON {p}dedupe_keys (run_id) WHERE run_id IS NOT NULL;
        CREATE INDEX semel_dedupe_keys_expiry ON {p}dedupe_keys (expires_at)
            WHERE expires_at IS NOT NULL
    """,
    "attributes": """
        CREATE TABLE {p}attributes (
            name {key} NOT NULL, value {key} NOT NULL, run_id {key} NOT NULL,
            PRIMARY KEY (name, value, run_id)
        )
    """,
    "effects": """
        CREATE TABLE {p}effects (
            key {key} PRIMARY KEY, effect {key} NOT NULL, fingerprint TEXT NOT NULL,
            created_at BIGINT NOT NULL, run_id {key} NOT NULL, step_id TEXT NOT NULL,
            state {key} NOT NULL, revision BIGINT NOT NULL, attempt BIGINT NOT NULL, worker {key},
            ended_at BIGINT NOT NULL, next_at BIGINT, doubted BOOLEAN NOT NULL,
            claimed_attempt BIGINT NOT NULL, receipt_unverified BOOLEAN NOT NULL,
            claims BIGINT NOT NULL, resends BIGINT NOT NULL, lookups BIGINT NOT NULL,
            reason TEXT NOT NULL, abandoned BOOLEAN NOT NULL, undone BOOLEAN NOT NULL,
            flagged BOOLEAN NOT NULL, callers {json}, history {json}, version BIGINT NOT NULL,
            ref BIGINT, rate {json}, doubted_at BIGINT NOT NULL, chaser TEXT NOT NULL,
            may_resend BOOLEAN NOT NULL, keyed_from BIGINT NOT NULL,
            orphaned_attempt BIGINT NOT NULL, reviewed_at BIGINT NOT NULL,
            receipt TEXT, payload TEXT NOT NULL
        );
        CREATE INDEX semel_effects_state ON {p}effects (state, key) {where_set[state]};
        CREATE INDEX semel_effects_effect ON {p}effects (effect, key);
        CREATE INDEX semel_effects_worker ON {p}effects (worker) WHERE worker IS NOT NULL;
        CREATE INDEX semel_effects_flagged ON {p}effects (key) WHERE flagged = TRUE
    """,
    "approvals": """
        CREATE TABLE {p}approvals (
            token {key} PRIMARY KEY, run_id {key} NOT NULL, ref BIGINT NOT NULL,
            subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
            open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
        );
        CREATE INDEX semel_approvals_run ON {p}approvals (run_id);
        CREATE INDEX semel_approvals_open ON {p}approvals (token) WHERE open = TRUE
    """,
    "limits": """
        CREATE TABLE {p}limits (
            name {key} PRIMARY KEY, slots BIGINT NOT NULL, taken BIGINT NOT NULL,
            queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
        )
    """,
    "rates": """
        CREATE TABLE {p}rates (
            name {key} PRIMARY KEY, booked {json} NOT NULL, made {json} NOT NULL,
            expires_at BIGINT NOT NULL, bookings BIGINT NOT NULL, version BIGINT NOT NULL
        )
    """,
    "slots": """
        CREATE TABLE {p}slots (
            limit_name {key} NOT NULL, holder {key} NOT NULL, run_id {key} NOT NULL, ref BIGINT,
            queue {key}, rank BIGINT NOT NULL, worker {key}, awaited BOOLEAN NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (limit_name, holder)
        );
        CREATE INDEX semel_slots_queue ON {p}slots (queue, rank) WHERE queue IS NOT NULL;
        CREATE INDEX semel_slots_run ON {p}slots (run_id);
        CREATE INDEX semel_slots_worker ON {p}slots (worker) WHERE worker IS NOT NULL
    """,
    "reservations": """
        CREATE TABLE {p}reservations (
            rate_name {key} NOT NULL, holder {key} NOT NULL, run_id {key} NOT NULL, ref BIGINT,
            due_at BIGINT NOT NULL, version BIGINT NOT NULL, PRIMARY KEY (rate_name, holder)
        );
        CREATE INDEX semel_reservations_run ON {p}reservations (run_id)
    """,
    "entities": """
        CREATE TABLE {p}entities (
            kind {key} NOT NULL, key {key} NOT NULL, revision BIGINT NOT NULL, calls {json},
            module TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, PRIMARY KEY (kind, key)
        )
    """,
    "schedules": """
        CREATE TABLE {p}schedules (
            name {key} PRIMARY KEY, last_tick BIGINT NOT NULL, version BIGINT NOT NULL
        )
    """,
    "streams": """
        CREATE TABLE {p}streams (
            run_id {key} NOT NULL, name {key} NOT NULL, length BIGINT NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name)
        )
    """,
    "stream_authors": """
        CREATE TABLE {p}stream_authors (
            run_id {key} NOT NULL, name {key} NOT NULL, step_id {key} NOT NULL, author TEXT,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name, step_id)
        )
    """,
    "chunks": """
        CREATE TABLE {p}chunks (
            run_id {key} NOT NULL, name {key} NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
            attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
        )
    """,
    "workers": """
        CREATE TABLE {p}workers (
            id {key} PRIMARY KEY, label TEXT NOT NULL, workflows {json} NOT NULL,
            started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            accepting BOOLEAN NOT NULL, symptoms {json}, version BIGINT NOT NULL
        )
    """,
    "deaths": """
        CREATE TABLE {p}deaths (
            id {key} PRIMARY KEY, label TEXT NOT NULL, last_seen_at BIGINT NOT NULL,
            expires_at BIGINT NOT NULL, version BIGINT NOT NULL
        )
    """,
    "databases": """
        CREATE TABLE {p}databases (
            id {key} PRIMARY KEY, identity {json}, restored_at BIGINT NOT NULL,
            done_at BIGINT NOT NULL, reason TEXT NOT NULL, version BIGINT NOT NULL
        )
    """,
    "committers": """
        CREATE TABLE {p}committers (
            id {key} PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL
        )
    """,
}


def create(dialect: Dialect) -> Iterator[str]:
    """The statements that make the schema in an empty database."""
    yield f"CREATE TABLE {dialect.prefix}migrations (version BIGINT PRIMARY KEY)"
    yield from create_tables(dialect, TABLES)
    yield write_version(dialect)


def create_tables(dialect: Dialect, names: Iterable[str]) -> Iterator[str]:
    columns = ("status", "workflow", "state")
    where_set = {c: f"WHERE {c} IS NOT NULL" * dialect.keeps_plans for c in columns}
    types = {"key": dialect.key_type, "json": dialect.json_type}
    for name in names:
        yield from TABLES[name].format(p=dialect.prefix, where_set=where_set, **types).split(";")


def read_version(dialect: Dialect) -> str:
    return f"SELECT max(version) FROM {dialect.prefix}migrations"


def write_version(dialect: Dialect) -> str:
    return f"INSERT INTO {dialect.prefix}migrations VALUES ({FORMAT})"


def check_version(database: str, version: int, tables: Collection[str]) -> None:
    if version > FORMAT:
        raise DatabaseError(
            f"The database has semel's schema version {version}, and this release knows only "
            f"{FORMAT}. Upgrade semel."
        )
    if version < FORMAT:
        raise OldFormatError(
            f"{database} was made by an earlier release of semel. Stop that release's workers, "
            "and then run `semel upgrade` or start a worker of this one."
        )
    if any(name.startswith(BEING_MOVED) for name in tables):
        raise OldFormatError(
            f"The upgrade of {database} has not finished. "
            "If nothing is upgrading it now, run `semel upgrade` or start a worker."
        )
