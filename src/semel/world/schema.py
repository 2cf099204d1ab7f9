"""The schema of both SQL Worlds, as migrations. One that has been released never changes.

`semel.core.rows` says what each column means. Times are milliseconds since the Unix epoch.
`{p}` is the prefix of semel's tables, `{key}` text that sorts by bytes, and `{json}` JSON.
`{where_set[c]}` is a condition that always holds. It keeps PostgreSQL from choosing that index,
while a table is tiny, for look-ups by key, in plans that it then keeps as the table grows.
"""

from collections.abc import Iterator

from semel.errors import DatabaseError

MIGRATIONS = (
    """
    CREATE TABLE {p}runs (
        id {key} PRIMARY KEY, workflow {key} NOT NULL, token {key}, fingerprint TEXT NOT NULL,
        seed TEXT NOT NULL, created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL,
        priority BIGINT NOT NULL, attributes {json}, parent {key}, parent_ref BIGINT,
        gates {json}, lineage {json}, status {key} NOT NULL, worker {key}, due_at BIGINT,
        queued_until BIGINT, ended_at BIGINT, blocked_at BIGINT, refused_by {json},
        turns BIGINT NOT NULL, opening BIGINT NOT NULL, inbox_count BIGINT NOT NULL,
        inbox_read BIGINT NOT NULL, carried BIGINT,
        unread BIGINT NOT NULL, cancel_message BIGINT NOT NULL,
        crashes BIGINT NOT NULL, largest BIGINT NOT NULL, claimed BOOLEAN NOT NULL,
        has_children BOOLEAN NOT NULL, has_tickets BOOLEAN NOT NULL,
        waiting_on TEXT, error {json}, version BIGINT NOT NULL
    );
    CREATE INDEX semel_runs_due ON {p}runs (priority, workflow, due_at) WHERE due_at IS NOT NULL;
    CREATE INDEX semel_runs_worker ON {p}runs (worker) WHERE worker IS NOT NULL;
    CREATE INDEX semel_runs_blocked ON {p}runs (blocked_at, id) WHERE blocked_at IS NOT NULL;
    CREATE INDEX semel_runs_parent ON {p}runs (parent, id) WHERE parent IS NOT NULL;
    CREATE INDEX semel_runs_token ON {p}runs (token) WHERE token IS NOT NULL;
    CREATE INDEX semel_runs_status ON {p}runs (status, id) {where_set[status]};
    CREATE INDEX semel_runs_workflow ON {p}runs (workflow, id) {where_set[workflow]};

    CREATE TABLE {p}turns (
        run_id {key} NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, body TEXT NOT NULL,
        input TEXT, result TEXT, PRIMARY KEY (run_id, n)
    );
    CREATE TABLE {p}step_results (
        run_id {key} NOT NULL, call {key} NOT NULL, body TEXT, PRIMARY KEY (run_id, call)
    );
    CREATE TABLE {p}messages (
        run_id {key} NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, kind TEXT NOT NULL,
        ref BIGINT NOT NULL, channel TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (run_id, n)
    );
    CREATE TABLE {p}tokens (
        token {key} PRIMARY KEY, run_id {key}, opened_by {key}, retained_until BIGINT NOT NULL,
        heard BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
    CREATE INDEX semel_tokens_opened_by ON {p}tokens (opened_by) WHERE opened_by IS NOT NULL;
    CREATE TABLE {p}held (
        token {key} NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
    );
    CREATE INDEX semel_held_expiry ON {p}held (expires_at);
    CREATE TABLE {p}dedupe_keys (
        address {key} NOT NULL, key {key} NOT NULL, run_id {key}, expires_at BIGINT,
        version BIGINT NOT NULL, PRIMARY KEY (address, key)
    );
    CREATE INDEX semel_dedupe_keys_run ON {p}dedupe_keys (run_id) WHERE run_id IS NOT NULL;
    CREATE INDEX semel_dedupe_keys_expiry ON {p}dedupe_keys (expires_at)
        WHERE expires_at IS NOT NULL;
    CREATE TABLE {p}attributes (
        name {key} NOT NULL, value {key} NOT NULL, run_id {key} NOT NULL,
        PRIMARY KEY (name, value, run_id)
    );

    CREATE TABLE {p}effects (
        key {key} PRIMARY KEY, effect {key} NOT NULL, fingerprint TEXT NOT NULL,
        created_at BIGINT NOT NULL, run_id {key} NOT NULL, step_id TEXT NOT NULL,
        state {key} NOT NULL, revision BIGINT NOT NULL, attempt BIGINT NOT NULL, worker {key},
        ended_at BIGINT NOT NULL, next_at BIGINT, doubted BOOLEAN NOT NULL,
        claimed_attempt BIGINT NOT NULL, vouched BOOLEAN NOT NULL,
        claims BIGINT NOT NULL, resends BIGINT NOT NULL, lookups BIGINT NOT NULL,
        reason TEXT NOT NULL, abandoned BOOLEAN NOT NULL, undone BOOLEAN NOT NULL,
        flagged BOOLEAN NOT NULL, callers {json}, history {json}, version BIGINT NOT NULL,
        receipt TEXT, payload TEXT NOT NULL
    );
    CREATE INDEX semel_effects_state ON {p}effects (state, key) {where_set[state]};
    CREATE INDEX semel_effects_worker ON {p}effects (worker) WHERE worker IS NOT NULL;
    CREATE INDEX semel_effects_flagged ON {p}effects (key) WHERE flagged = TRUE;
    CREATE TABLE {p}approvals (
        token {key} PRIMARY KEY, run_id {key} NOT NULL, ref BIGINT NOT NULL,
        subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
        open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
    );
    CREATE INDEX semel_approvals_run ON {p}approvals (run_id);
    CREATE INDEX semel_approvals_open ON {p}approvals (token) WHERE open = TRUE;

    CREATE TABLE {p}limits (
        name {key} PRIMARY KEY, slots BIGINT NOT NULL, taken BIGINT NOT NULL,
        queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
    );
    CREATE TABLE {p}rates (
        name {key} PRIMARY KEY, booked {json} NOT NULL, made {json} NOT NULL,
        expires_at BIGINT NOT NULL, bookings BIGINT NOT NULL, version BIGINT NOT NULL
    );
    CREATE TABLE {p}tickets (
        gate {key} NOT NULL, holder {key} NOT NULL, run_id {key} NOT NULL, ref BIGINT,
        queue {key}, rank BIGINT NOT NULL, due_at BIGINT, worker {key},
        awaited BOOLEAN NOT NULL, version BIGINT NOT NULL, PRIMARY KEY (gate, holder)
    );
    CREATE INDEX semel_tickets_queue ON {p}tickets (queue, rank) WHERE queue IS NOT NULL;
    CREATE INDEX semel_tickets_run ON {p}tickets (run_id);
    CREATE INDEX semel_tickets_worker ON {p}tickets (worker) WHERE worker IS NOT NULL;
    CREATE TABLE {p}entities (
        address {key} PRIMARY KEY, revision BIGINT NOT NULL, calls {json},
        version BIGINT NOT NULL, state TEXT NOT NULL
    );
    CREATE TABLE {p}schedules (
        name {key} PRIMARY KEY, last_tick BIGINT NOT NULL, version BIGINT NOT NULL
    );
    CREATE TABLE {p}streams (
        run_id {key} NOT NULL, name {key} NOT NULL, step_id {key} NOT NULL,
        length BIGINT NOT NULL, author TEXT, version BIGINT NOT NULL,
        PRIMARY KEY (run_id, name, step_id)
    );
    CREATE TABLE {p}chunks (
        run_id {key} NOT NULL, name {key} NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
        attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
    );

    CREATE TABLE {p}workers (
        id {key} PRIMARY KEY, label TEXT NOT NULL, workflows {json} NOT NULL,
        started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
    CREATE TABLE {p}writers (id {key} PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL)
    """,
)


def upgrade(version: int, *, p: str, key: str, json: str, keeps_plans: bool) -> Iterator[str]:
    """The statements that bring a schema at `version` up to date. Version 0 is no schema."""
    if version > len(MIGRATIONS):
        raise DatabaseError(
            f"The database has semel's schema version {version}, and this release knows only "
            f"{len(MIGRATIONS)}. Upgrade semel."
        )
    where_set = {c: f"WHERE {c} IS NOT NULL" * keeps_plans for c in ("status", "workflow", "state")}
    if version == 0:
        yield f"CREATE TABLE {p}migrations (version BIGINT PRIMARY KEY)"
    for number, migration in enumerate(MIGRATIONS[version:], version + 1):
        yield from migration.format(p=p, key=key, json=json, where_set=where_set).split(";")
        yield f"INSERT INTO {p}migrations VALUES ({number})"
