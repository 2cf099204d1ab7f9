-- Made by `python -m tests.upgrades`.
CREATE SCHEMA semel;
CREATE FUNCTION semel.commit_dfc9ad3e5360(writer_id text, writer_serial bigint, written_at bigint, changes jsonb) RETURNS boolean
    LANGUAGE plpgsql
    SET lock_timeout TO '200ms'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_material TO 'off'
    AS $$
        DECLARE batch jsonb;
        BEGIN
            IF current_setting('synchronous_commit') = 'off' THEN
                PERFORM set_config('synchronous_commit', 'on', true);
            END IF;
            IF changes ? 'hurried' THEN PERFORM set_config('lock_timeout', '2ms', true); END IF;
            IF changes ? 'acknowledged' THEN
                UPDATE semel.committers SET serial = writer_serial, at = written_at WHERE id = writer_id AND serial < writer_serial AND serial >= (changes ->> 'acknowledged')::bigint;
                IF NOT FOUND THEN
                    IF EXISTS (SELECT 1 FROM semel.committers WHERE id = writer_id AND serial >= writer_serial) THEN RETURN true;
                    END IF;
                    RAISE SQLSTATE 'SM001';
                END IF;
            ELSIF writer_id <> '' THEN
                INSERT INTO semel.committers AS w (id, serial, at) VALUES (writer_id, writer_serial, written_at) ON CONFLICT (id) DO UPDATE SET serial = excluded.serial, at = excluded.at WHERE w.serial < excluded.serial;
                IF NOT FOUND THEN RETURN true; END IF;
            END IF;
            IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates,guards slots,absent slots,guards reservations,absent reservations,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards stream_authors,absent stream_authors,guards workers,absent workers,guards deaths,absent deaths,guards databases,absent databases,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits,deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates,deletes slots,clears slots,updates slots,inserts slots,deletes reservations,clears reservations,updates reservations,inserts reservations,deletes entities,clears entities,updates entities,touches entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes deaths,clears deaths,updates deaths,inserts deaths,deletes databases,clears databases,updates databases,inserts databases,deletes committers,clears committers,inserts committers}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates,guards slots,absent slots,guards reservations,absent reservations,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards stream_authors,absent stream_authors,guards workers,absent workers,guards deaths,absent deaths,guards databases,absent databases,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates,guards slots,absent slots,guards reservations,absent reservations}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens}' THEN
IF changes ?| '{guards runs,absent runs}' THEN
IF changes ? 'guards runs' THEN batch := changes -> 'guards runs'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.runs t WHERE t.id = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent runs' THEN batch := changes -> 'absent runs'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.runs t WHERE t.id = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards tokens,absent tokens}' THEN
IF changes ? 'guards tokens' THEN batch := changes -> 'guards tokens'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.tokens t WHERE t.token = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent tokens' THEN batch := changes -> 'absent tokens'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.tokens t WHERE t.token = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
IF changes ?| '{guards dedupe_keys,absent dedupe_keys,guards effects,absent effects}' THEN
IF changes ?| '{guards dedupe_keys,absent dedupe_keys}' THEN
IF changes ? 'guards dedupe_keys' THEN batch := changes -> 'guards dedupe_keys'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.dedupe_keys t WHERE t.address = (r ->> 0) AND t.key = (r ->> 1) AND t.version = (r ->> 2)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent dedupe_keys' THEN batch := changes -> 'absent dedupe_keys'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.dedupe_keys t WHERE t.address = (r ->> 0) AND t.key = (r ->> 1) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards effects,absent effects}' THEN
IF changes ? 'guards effects' THEN batch := changes -> 'guards effects'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.effects t WHERE t.key = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent effects' THEN batch := changes -> 'absent effects'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.effects t WHERE t.key = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
END IF;
IF changes ?| '{guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates,guards slots,absent slots,guards reservations,absent reservations}' THEN
IF changes ?| '{guards approvals,absent approvals,guards limits,absent limits}' THEN
IF changes ?| '{guards approvals,absent approvals}' THEN
IF changes ? 'guards approvals' THEN batch := changes -> 'guards approvals'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.approvals t WHERE t.token = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent approvals' THEN batch := changes -> 'absent approvals'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.approvals t WHERE t.token = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards limits,absent limits}' THEN
IF changes ? 'guards limits' THEN batch := changes -> 'guards limits'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.limits t WHERE t.name = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent limits' THEN batch := changes -> 'absent limits'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.limits t WHERE t.name = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
IF changes ?| '{guards rates,absent rates,guards slots,absent slots,guards reservations,absent reservations}' THEN
IF changes ?| '{guards rates,absent rates}' THEN
IF changes ? 'guards rates' THEN batch := changes -> 'guards rates'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.rates t WHERE t.name = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent rates' THEN batch := changes -> 'absent rates'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.rates t WHERE t.name = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards slots,absent slots,guards reservations,absent reservations}' THEN
IF changes ?| '{guards slots,absent slots}' THEN
IF changes ? 'guards slots' THEN batch := changes -> 'guards slots'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.slots t WHERE t.limit_name = (r ->> 0) AND t.holder = (r ->> 1) AND t.version = (r ->> 2)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent slots' THEN batch := changes -> 'absent slots'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.slots t WHERE t.limit_name = (r ->> 0) AND t.holder = (r ->> 1) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards reservations,absent reservations}' THEN
IF changes ? 'guards reservations' THEN batch := changes -> 'guards reservations'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.reservations t WHERE t.rate_name = (r ->> 0) AND t.holder = (r ->> 1) AND t.version = (r ->> 2)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent reservations' THEN batch := changes -> 'absent reservations'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.reservations t WHERE t.rate_name = (r ->> 0) AND t.holder = (r ->> 1) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards stream_authors,absent stream_authors,guards workers,absent workers,guards deaths,absent deaths,guards databases,absent databases,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits}' THEN
IF changes ?| '{guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards stream_authors,absent stream_authors,guards workers,absent workers}' THEN
IF changes ?| '{guards entities,absent entities,guards schedules,absent schedules}' THEN
IF changes ?| '{guards entities,absent entities}' THEN
IF changes ? 'guards entities' THEN batch := changes -> 'guards entities'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.entities t WHERE t.kind = (r ->> 0) AND t.key = (r ->> 1) AND t.version = (r ->> 2)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent entities' THEN batch := changes -> 'absent entities'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.entities t WHERE t.kind = (r ->> 0) AND t.key = (r ->> 1) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards schedules,absent schedules}' THEN
IF changes ? 'guards schedules' THEN batch := changes -> 'guards schedules'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.schedules t WHERE t.name = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent schedules' THEN batch := changes -> 'absent schedules'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.schedules t WHERE t.name = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
IF changes ?| '{guards streams,absent streams,guards stream_authors,absent stream_authors,guards workers,absent workers}' THEN
IF changes ?| '{guards streams,absent streams}' THEN
IF changes ? 'guards streams' THEN batch := changes -> 'guards streams'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.streams t WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1) AND t.version = (r ->> 2)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent streams' THEN batch := changes -> 'absent streams'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.streams t WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards stream_authors,absent stream_authors,guards workers,absent workers}' THEN
IF changes ?| '{guards stream_authors,absent stream_authors}' THEN
IF changes ? 'guards stream_authors' THEN batch := changes -> 'guards stream_authors'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.stream_authors t WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1) AND t.step_id = (r ->> 2) AND t.version = (r ->> 3)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent stream_authors' THEN batch := changes -> 'absent stream_authors'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.stream_authors t WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1) AND t.step_id = (r ->> 2) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards workers,absent workers}' THEN
IF changes ? 'guards workers' THEN batch := changes -> 'guards workers'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.workers t WHERE t.id = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent workers' THEN batch := changes -> 'absent workers'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.workers t WHERE t.id = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{guards deaths,absent deaths,guards databases,absent databases,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits}' THEN
IF changes ?| '{guards deaths,absent deaths,guards databases,absent databases}' THEN
IF changes ?| '{guards deaths,absent deaths}' THEN
IF changes ? 'guards deaths' THEN batch := changes -> 'guards deaths'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.deaths t WHERE t.id = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent deaths' THEN batch := changes -> 'absent deaths'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.deaths t WHERE t.id = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards databases,absent databases}' THEN
IF changes ? 'guards databases' THEN batch := changes -> 'guards databases'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.databases t WHERE t.id = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent databases' THEN batch := changes -> 'absent databases'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.databases t WHERE t.id = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
IF changes ?| '{deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits}' THEN
IF changes ?| '{deletes runs,clears runs,updates runs,touches runs,inserts runs}' THEN
IF changes ? 'deletes runs' THEN batch := changes -> 'deletes runs'; DELETE FROM semel.runs WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears runs' THEN batch := changes -> 'clears runs'; DELETE FROM semel.runs WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates runs' THEN batch := changes -> 'updates runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, route = (r ->> 2), workflow_version = (r ->> 3)::bigint, module = (r ->> 4), parent_ref = (r ->> 5)::bigint, lineage = nullif(r -> 6, 'null'), calling_entity = nullif(r -> 7, 'null'), status = (r ->> 8), worker = (r ->> 9), due_at = (r ->> 10)::bigint, queued_until = (r ->> 11)::bigint, ended_at = (r ->> 12)::bigint, blocked_at = (r ->> 13)::bigint, refused_by = nullif(r -> 14, 'null'), turns = (r ->> 15)::bigint, opening = (r ->> 16)::bigint, inbox_count = (r ->> 17)::bigint, inbox_read = (r ->> 18)::bigint, carryover_cursor = (r ->> 19)::bigint, unread = (r ->> 20)::bigint, cancel_message = (r ->> 21)::bigint, crashes = (r ->> 22)::bigint, quarantined = (r ->> 23)::boolean, stuck_at = (r ->> 24)::bigint, largest = (r ->> 25)::bigint, claimed = (r ->> 26)::boolean, has_children = (r ->> 27)::boolean, has_slots = (r ->> 28)::boolean, steps_unsettled = (r ->> 29)::boolean, inherits = (r ->> 30)::boolean, undelivered_at = (r ->> 31)::bigint, waits = nullif(r -> 32, 'null'), error = nullif(r -> 33, 'null'), message = (r ->> 34), cause = (r ->> 35), controls = nullif(r -> 36, 'null'), version = (r ->> 37)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'touches runs' THEN batch := changes -> 'touches runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, turns = (r ->> 2)::bigint, inbox_count = (r ->> 3)::bigint, inbox_read = (r ->> 4)::bigint, unread = (r ->> 5)::bigint, largest = (r ->> 6)::bigint, version = (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts runs' THEN batch := changes -> 'inserts runs'; INSERT INTO semel.runs (id, workflow, token, fingerprint, seed, created_at, updated_at, route, workflow_version, module, priority, attributes, parent, parent_ref, flow, lineage, calling_entity, status, worker, due_at, queued_until, ended_at, blocked_at, refused_by, turns, opening, inbox_count, inbox_read, carryover_cursor, unread, cancel_message, crashes, quarantined, stuck_at, largest, claimed, has_children, has_slots, steps_unsettled, inherits, undelivered_at, waits, error, message, cause, controls, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7), (r ->> 8)::bigint, (r ->> 9), (r ->> 10)::bigint, nullif(r -> 11, 'null'), (r ->> 12), (r ->> 13)::bigint, nullif(r -> 14, 'null'), nullif(r -> 15, 'null'), nullif(r -> 16, 'null'), (r ->> 17), (r ->> 18), (r ->> 19)::bigint, (r ->> 20)::bigint, (r ->> 21)::bigint, (r ->> 22)::bigint, nullif(r -> 23, 'null'), (r ->> 24)::bigint, (r ->> 25)::bigint, (r ->> 26)::bigint, (r ->> 27)::bigint, (r ->> 28)::bigint, (r ->> 29)::bigint, (r ->> 30)::bigint, (r ->> 31)::bigint, (r ->> 32)::boolean, (r ->> 33)::bigint, (r ->> 34)::bigint, (r ->> 35)::boolean, (r ->> 36)::boolean, (r ->> 37)::boolean, (r ->> 38)::boolean, (r ->> 39)::boolean, (r ->> 40)::bigint, nullif(r -> 41, 'null'), nullif(r -> 42, 'null'), (r ->> 43), (r ->> 44), nullif(r -> 45, 'null'), (r ->> 46)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits}' THEN
IF changes ?| '{deletes turns,clears turns,inserts turns}' THEN
IF changes ? 'deletes turns' THEN batch := changes -> 'deletes turns'; DELETE FROM semel.turns WHERE (run_id, n) IN (SELECT (r ->> 0), (r ->> 1)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears turns' THEN batch := changes -> 'clears turns'; DELETE FROM semel.turns WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts turns' THEN batch := changes -> 'inserts turns'; INSERT INTO semel.turns (run_id, n, at, entries, header, input, result, format, size, worker) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3), nullif(r -> 4, 'null'), (r ->> 5), (r ->> 6), (r ->> 7)::bigint, (r ->> 8)::bigint, (r ->> 9) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes step_commits,clears step_commits,inserts step_commits}' THEN
IF changes ? 'deletes step_commits' THEN batch := changes -> 'deletes step_commits'; DELETE FROM semel.step_commits WHERE (run_id, step_id, name, digest) IN (SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears step_commits' THEN batch := changes -> 'clears step_commits'; DELETE FROM semel.step_commits WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts step_commits' THEN batch := changes -> 'inserts step_commits'; INSERT INTO semel.step_commits (run_id, step_id, name, digest, result) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates,deletes slots,clears slots,updates slots,inserts slots,deletes reservations,clears reservations,updates reservations,inserts reservations,deletes entities,clears entities,updates entities,touches entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes deaths,clears deaths,updates deaths,inserts deaths,deletes databases,clears databases,updates databases,inserts databases,deletes committers,clears committers,inserts committers}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates,deletes slots,clears slots,updates slots,inserts slots}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages}' THEN
IF changes ? 'deletes messages' THEN batch := changes -> 'deletes messages'; DELETE FROM semel.messages WHERE (run_id, n) IN (SELECT (r ->> 0), (r ->> 1)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears messages' THEN batch := changes -> 'clears messages'; DELETE FROM semel.messages WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts messages' THEN batch := changes -> 'inserts messages'; INSERT INTO semel.messages (run_id, n, at, input, is_payload, stamp, dedupe_key, sender, size) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, nullif(r -> 3, 'null'), (r ->> 4)::boolean, nullif(r -> 5, 'null'), (r ->> 6), nullif(r -> 7, 'null'), (r ->> 8)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes tokens,clears tokens,updates tokens,inserts tokens}' THEN
IF changes ? 'deletes tokens' THEN batch := changes -> 'deletes tokens'; DELETE FROM semel.tokens WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears tokens' THEN batch := changes -> 'clears tokens'; DELETE FROM semel.tokens WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates tokens' THEN batch := changes -> 'updates tokens'; UPDATE semel.tokens AS t SET run_id = (r ->> 1), opened_by = (r ->> 2), retained_until = (r ->> 3)::bigint, listening = (r ->> 4)::boolean, holds = (r ->> 5)::bigint, held = (r ->> 6)::bigint, largest = (r ->> 7)::bigint, claimed_at = (r ->> 8)::bigint, version = (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.token = (r ->> 0); END IF;
IF changes ? 'inserts tokens' THEN batch := changes -> 'inserts tokens'; INSERT INTO semel.tokens (token, run_id, opened_by, retained_until, listening, holds, held, largest, claimed_at, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4)::boolean, (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::bigint, (r ->> 8)::bigint, (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes}' THEN
IF changes ?| '{deletes held,clears held,inserts held}' THEN
IF changes ? 'deletes held' THEN batch := changes -> 'deletes held'; DELETE FROM semel.held WHERE (token, n) IN (SELECT (r ->> 0), (r ->> 1)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears held' THEN batch := changes -> 'clears held'; DELETE FROM semel.held WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts held' THEN batch := changes -> 'inserts held'; INSERT INTO semel.held (token, n, at, expires_at, body, dedupe_key) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3)::bigint, (r ->> 4), (r ->> 5) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes}' THEN
IF changes ?| '{deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys}' THEN
IF changes ? 'deletes dedupe_keys' THEN batch := changes -> 'deletes dedupe_keys'; DELETE FROM semel.dedupe_keys WHERE (address, key) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears dedupe_keys' THEN batch := changes -> 'clears dedupe_keys'; DELETE FROM semel.dedupe_keys WHERE (address) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates dedupe_keys' THEN batch := changes -> 'updates dedupe_keys'; UPDATE semel.dedupe_keys AS t SET run_id = (r ->> 2), expires_at = (r ->> 3)::bigint, version = (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.address = (r ->> 0) AND t.key = (r ->> 1); END IF;
IF changes ? 'inserts dedupe_keys' THEN batch := changes -> 'inserts dedupe_keys'; INSERT INTO semel.dedupe_keys (address, key, run_id, expires_at, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes attributes,clears attributes,inserts attributes}' THEN
IF changes ? 'deletes attributes' THEN batch := changes -> 'deletes attributes'; DELETE FROM semel.attributes WHERE (name, value, run_id) IN (SELECT (r ->> 0), (r ->> 1), (r ->> 2) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears attributes' THEN batch := changes -> 'clears attributes'; DELETE FROM semel.attributes WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts attributes' THEN batch := changes -> 'inserts attributes'; INSERT INTO semel.attributes (name, value, run_id) SELECT (r ->> 0), (r ->> 1), (r ->> 2) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates,deletes slots,clears slots,updates slots,inserts slots}' THEN
IF changes ?| '{deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals}' THEN
IF changes ?| '{deletes effects,clears effects,updates effects,inserts effects}' THEN
IF changes ? 'deletes effects' THEN batch := changes -> 'deletes effects'; DELETE FROM semel.effects WHERE (key) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears effects' THEN batch := changes -> 'clears effects'; DELETE FROM semel.effects WHERE (key) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates effects' THEN batch := changes -> 'updates effects'; UPDATE semel.effects AS t SET effect = (r ->> 1), fingerprint = (r ->> 2), run_id = (r ->> 3), step_id = (r ->> 4), state = (r ->> 5), revision = (r ->> 6)::bigint, attempt = (r ->> 7)::bigint, worker = (r ->> 8), ended_at = (r ->> 9)::bigint, next_at = (r ->> 10)::bigint, doubted = (r ->> 11)::boolean, claimed_attempt = (r ->> 12)::bigint, claims = (r ->> 13)::bigint, resends = (r ->> 14)::bigint, lookups = (r ->> 15)::bigint, receipt = (r ->> 16), receipt_unverified = (r ->> 17)::boolean, reason = (r ->> 18), abandoned = (r ->> 19)::boolean, undone = (r ->> 20)::boolean, flagged = (r ->> 21)::boolean, callers = nullif(r -> 22, 'null'), history = nullif(r -> 23, 'null'), ref = (r ->> 24)::bigint, rate = nullif(r -> 25, 'null'), doubted_at = (r ->> 26)::bigint, chaser = (r ->> 27), may_resend = (r ->> 28)::boolean, keyed_from = (r ->> 29)::bigint, orphaned_attempt = (r ->> 30)::bigint, reviewed_at = (r ->> 31)::bigint, version = (r ->> 32)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.key = (r ->> 0); END IF;
IF changes ? 'inserts effects' THEN batch := changes -> 'inserts effects'; INSERT INTO semel.effects (key, effect, fingerprint, payload, created_at, run_id, step_id, state, revision, attempt, worker, ended_at, next_at, doubted, claimed_attempt, claims, resends, lookups, receipt, receipt_unverified, reason, abandoned, undone, flagged, callers, history, ref, rate, doubted_at, chaser, may_resend, keyed_from, orphaned_attempt, reviewed_at, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4)::bigint, (r ->> 5), (r ->> 6), (r ->> 7), (r ->> 8)::bigint, (r ->> 9)::bigint, (r ->> 10), (r ->> 11)::bigint, (r ->> 12)::bigint, (r ->> 13)::boolean, (r ->> 14)::bigint, (r ->> 15)::bigint, (r ->> 16)::bigint, (r ->> 17)::bigint, (r ->> 18), (r ->> 19)::boolean, (r ->> 20), (r ->> 21)::boolean, (r ->> 22)::boolean, (r ->> 23)::boolean, nullif(r -> 24, 'null'), nullif(r -> 25, 'null'), (r ->> 26)::bigint, nullif(r -> 27, 'null'), (r ->> 28)::bigint, (r ->> 29), (r ->> 30)::boolean, (r ->> 31)::bigint, (r ->> 32)::bigint, (r ->> 33)::bigint, (r ->> 34)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes approvals,clears approvals,updates approvals,inserts approvals}' THEN
IF changes ? 'deletes approvals' THEN batch := changes -> 'deletes approvals'; DELETE FROM semel.approvals WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears approvals' THEN batch := changes -> 'clears approvals'; DELETE FROM semel.approvals WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates approvals' THEN batch := changes -> 'updates approvals'; UPDATE semel.approvals AS t SET run_id = (r ->> 1), ref = (r ->> 2)::bigint, subject_version = (r ->> 3), request = (r ->> 4), asked_at = (r ->> 5)::bigint, deadline = (r ->> 6)::bigint, open = (r ->> 7)::boolean, decision = (r ->> 8), version = (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.token = (r ->> 0); END IF;
IF changes ? 'inserts approvals' THEN batch := changes -> 'inserts approvals'; INSERT INTO semel.approvals (token, run_id, ref, subject_version, request, asked_at, deadline, open, decision, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::boolean, (r ->> 8), (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates,deletes slots,clears slots,updates slots,inserts slots}' THEN
IF changes ?| '{deletes limits,clears limits,updates limits,inserts limits}' THEN
IF changes ? 'deletes limits' THEN batch := changes -> 'deletes limits'; DELETE FROM semel.limits WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears limits' THEN batch := changes -> 'clears limits'; DELETE FROM semel.limits WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates limits' THEN batch := changes -> 'updates limits'; UPDATE semel.limits AS t SET slots = (r ->> 1)::bigint, taken = (r ->> 2)::bigint, queued = (r ->> 3)::bigint, arrivals = (r ->> 4)::bigint, version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts limits' THEN batch := changes -> 'inserts limits'; INSERT INTO semel.limits (name, slots, taken, queued, arrivals, version) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes rates,clears rates,updates rates,inserts rates,deletes slots,clears slots,updates slots,inserts slots}' THEN
IF changes ?| '{deletes rates,clears rates,updates rates,inserts rates}' THEN
IF changes ? 'deletes rates' THEN batch := changes -> 'deletes rates'; DELETE FROM semel.rates WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears rates' THEN batch := changes -> 'clears rates'; DELETE FROM semel.rates WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates rates' THEN batch := changes -> 'updates rates'; UPDATE semel.rates AS t SET booked = nullif(r -> 1, 'null'), made = nullif(r -> 2, 'null'), expires_at = (r ->> 3)::bigint, bookings = (r ->> 4)::bigint, version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts rates' THEN batch := changes -> 'inserts rates'; INSERT INTO semel.rates (name, booked, made, expires_at, bookings, version) SELECT (r ->> 0), nullif(r -> 1, 'null'), nullif(r -> 2, 'null'), (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes slots,clears slots,updates slots,inserts slots}' THEN
IF changes ? 'deletes slots' THEN batch := changes -> 'deletes slots'; DELETE FROM semel.slots WHERE (limit_name, holder) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears slots' THEN batch := changes -> 'clears slots'; DELETE FROM semel.slots WHERE (limit_name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates slots' THEN batch := changes -> 'updates slots'; UPDATE semel.slots AS t SET run_id = (r ->> 2), ref = (r ->> 3)::bigint, queue = (r ->> 4), rank = (r ->> 5)::bigint, worker = (r ->> 6), awaited = (r ->> 7)::boolean, version = (r ->> 8)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.limit_name = (r ->> 0) AND t.holder = (r ->> 1); END IF;
IF changes ? 'inserts slots' THEN batch := changes -> 'inserts slots'; INSERT INTO semel.slots (limit_name, holder, run_id, ref, queue, rank, worker, awaited, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4), (r ->> 5)::bigint, (r ->> 6), (r ->> 7)::boolean, (r ->> 8)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes reservations,clears reservations,updates reservations,inserts reservations,deletes entities,clears entities,updates entities,touches entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes deaths,clears deaths,updates deaths,inserts deaths,deletes databases,clears databases,updates databases,inserts databases,deletes committers,clears committers,inserts committers}' THEN
IF changes ?| '{deletes reservations,clears reservations,updates reservations,inserts reservations,deletes entities,clears entities,updates entities,touches entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors}' THEN
IF changes ?| '{deletes reservations,clears reservations,updates reservations,inserts reservations,deletes entities,clears entities,updates entities,touches entities,inserts entities}' THEN
IF changes ?| '{deletes reservations,clears reservations,updates reservations,inserts reservations}' THEN
IF changes ? 'deletes reservations' THEN batch := changes -> 'deletes reservations'; DELETE FROM semel.reservations WHERE (rate_name, holder) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears reservations' THEN batch := changes -> 'clears reservations'; DELETE FROM semel.reservations WHERE (rate_name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates reservations' THEN batch := changes -> 'updates reservations'; UPDATE semel.reservations AS t SET run_id = (r ->> 2), ref = (r ->> 3)::bigint, due_at = (r ->> 4)::bigint, version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.rate_name = (r ->> 0) AND t.holder = (r ->> 1); END IF;
IF changes ? 'inserts reservations' THEN batch := changes -> 'inserts reservations'; INSERT INTO semel.reservations (rate_name, holder, run_id, ref, due_at, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes entities,clears entities,updates entities,touches entities,inserts entities}' THEN
IF changes ? 'deletes entities' THEN batch := changes -> 'deletes entities'; DELETE FROM semel.entities WHERE (kind, key) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears entities' THEN batch := changes -> 'clears entities'; DELETE FROM semel.entities WHERE (kind) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates entities' THEN batch := changes -> 'updates entities'; UPDATE semel.entities AS t SET revision = (r ->> 2)::bigint, state = (r ->> 3), calls = nullif(r -> 4, 'null'), version = (r ->> 5)::bigint, module = (r ->> 6) FROM jsonb_array_elements(batch::jsonb) r WHERE t.kind = (r ->> 0) AND t.key = (r ->> 1); END IF;
IF changes ? 'touches entities' THEN batch := changes -> 'touches entities'; UPDATE semel.entities AS t SET revision = (r ->> 2)::bigint, calls = nullif(r -> 3, 'null'), version = (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.kind = (r ->> 0) AND t.key = (r ->> 1); END IF;
IF changes ? 'inserts entities' THEN batch := changes -> 'inserts entities'; INSERT INTO semel.entities (kind, key, revision, state, calls, version, module) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3), nullif(r -> 4, 'null'), (r ->> 5)::bigint, (r ->> 6) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors}' THEN
IF changes ?| '{deletes schedules,clears schedules,updates schedules,inserts schedules}' THEN
IF changes ? 'deletes schedules' THEN batch := changes -> 'deletes schedules'; DELETE FROM semel.schedules WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears schedules' THEN batch := changes -> 'clears schedules'; DELETE FROM semel.schedules WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates schedules' THEN batch := changes -> 'updates schedules'; UPDATE semel.schedules AS t SET last_tick = (r ->> 1)::bigint, version = (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts schedules' THEN batch := changes -> 'inserts schedules'; INSERT INTO semel.schedules (name, last_tick, version) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes streams,clears streams,updates streams,inserts streams,deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors}' THEN
IF changes ?| '{deletes streams,clears streams,updates streams,inserts streams}' THEN
IF changes ? 'deletes streams' THEN batch := changes -> 'deletes streams'; DELETE FROM semel.streams WHERE (run_id, name) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears streams' THEN batch := changes -> 'clears streams'; DELETE FROM semel.streams WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates streams' THEN batch := changes -> 'updates streams'; UPDATE semel.streams AS t SET length = (r ->> 2)::bigint, version = (r ->> 3)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1); END IF;
IF changes ? 'inserts streams' THEN batch := changes -> 'inserts streams'; INSERT INTO semel.streams (run_id, name, length, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors}' THEN
IF changes ? 'deletes stream_authors' THEN batch := changes -> 'deletes stream_authors'; DELETE FROM semel.stream_authors WHERE (run_id, name, step_id) IN (SELECT (r ->> 0), (r ->> 1), (r ->> 2) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears stream_authors' THEN batch := changes -> 'clears stream_authors'; DELETE FROM semel.stream_authors WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates stream_authors' THEN batch := changes -> 'updates stream_authors'; UPDATE semel.stream_authors AS t SET author = (r ->> 3), version = (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1) AND t.step_id = (r ->> 2); END IF;
IF changes ? 'inserts stream_authors' THEN batch := changes -> 'inserts stream_authors'; INSERT INTO semel.stream_authors (run_id, name, step_id, author, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes deaths,clears deaths,updates deaths,inserts deaths,deletes databases,clears databases,updates databases,inserts databases,deletes committers,clears committers,inserts committers}' THEN
IF changes ?| '{deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers}' THEN
IF changes ?| '{deletes chunks,clears chunks,inserts chunks}' THEN
IF changes ? 'deletes chunks' THEN batch := changes -> 'deletes chunks'; DELETE FROM semel.chunks WHERE (run_id, name, n) IN (SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears chunks' THEN batch := changes -> 'clears chunks'; DELETE FROM semel.chunks WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts chunks' THEN batch := changes -> 'inserts chunks'; INSERT INTO semel.chunks (run_id, name, n, step_id, attempt, body) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3), (r ->> 4)::bigint, (r ->> 5) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes workers,clears workers,updates workers,inserts workers}' THEN
IF changes ? 'deletes workers' THEN batch := changes -> 'deletes workers'; DELETE FROM semel.workers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears workers' THEN batch := changes -> 'clears workers'; DELETE FROM semel.workers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates workers' THEN batch := changes -> 'updates workers'; UPDATE semel.workers AS t SET label = (r ->> 1), workflows = nullif(r -> 2, 'null'), started_at = (r ->> 3)::bigint, lease = (r ->> 4)::bigint, expires_at = (r ->> 5)::bigint, accepting = (r ->> 6)::boolean, symptoms = nullif(r -> 7, 'null'), version = (r ->> 8)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts workers' THEN batch := changes -> 'inserts workers'; INSERT INTO semel.workers (id, label, workflows, started_at, lease, expires_at, accepting, symptoms, version) SELECT (r ->> 0), (r ->> 1), nullif(r -> 2, 'null'), (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint, (r ->> 6)::boolean, nullif(r -> 7, 'null'), (r ->> 8)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes deaths,clears deaths,updates deaths,inserts deaths,deletes databases,clears databases,updates databases,inserts databases,deletes committers,clears committers,inserts committers}' THEN
IF changes ?| '{deletes deaths,clears deaths,updates deaths,inserts deaths}' THEN
IF changes ? 'deletes deaths' THEN batch := changes -> 'deletes deaths'; DELETE FROM semel.deaths WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears deaths' THEN batch := changes -> 'clears deaths'; DELETE FROM semel.deaths WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates deaths' THEN batch := changes -> 'updates deaths'; UPDATE semel.deaths AS t SET label = (r ->> 1), last_seen_at = (r ->> 2)::bigint, expires_at = (r ->> 3)::bigint, version = (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts deaths' THEN batch := changes -> 'inserts deaths'; INSERT INTO semel.deaths (id, label, last_seen_at, expires_at, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3)::bigint, (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes databases,clears databases,updates databases,inserts databases,deletes committers,clears committers,inserts committers}' THEN
IF changes ?| '{deletes databases,clears databases,updates databases,inserts databases}' THEN
IF changes ? 'deletes databases' THEN batch := changes -> 'deletes databases'; DELETE FROM semel.databases WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears databases' THEN batch := changes -> 'clears databases'; DELETE FROM semel.databases WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates databases' THEN batch := changes -> 'updates databases'; UPDATE semel.databases AS t SET identity = nullif(r -> 1, 'null'), restored_at = (r ->> 2)::bigint, done_at = (r ->> 3)::bigint, reason = (r ->> 4), version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts databases' THEN batch := changes -> 'inserts databases'; INSERT INTO semel.databases (id, identity, restored_at, done_at, reason, version) SELECT (r ->> 0), nullif(r -> 1, 'null'), (r ->> 2)::bigint, (r ->> 3)::bigint, (r ->> 4), (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes committers,clears committers,inserts committers}' THEN
IF changes ? 'deletes committers' THEN batch := changes -> 'deletes committers'; DELETE FROM semel.committers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears committers' THEN batch := changes -> 'clears committers'; DELETE FROM semel.committers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts committers' THEN batch := changes -> 'inserts committers'; INSERT INTO semel.committers (id, serial, at) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
END IF;
END IF;
END IF;
END IF;
            RETURN true;
        EXCEPTION
            WHEN unique_violation THEN RETURN false;
            WHEN lock_not_available OR deadlock_detected THEN RETURN NULL;
        END $$;
CREATE TABLE semel.approvals (
    token text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C",
    ref bigint NOT NULL,
    subject_version text NOT NULL,
    asked_at bigint NOT NULL,
    deadline bigint,
    open boolean NOT NULL,
    decision text,
    version bigint NOT NULL,
    request text NOT NULL
);
CREATE TABLE semel.attributes (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE semel.chunks (
    run_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    n bigint NOT NULL,
    step_id text NOT NULL,
    attempt bigint NOT NULL,
    body text
);
CREATE TABLE semel.committers (
    id text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE semel.databases (
    id text NOT NULL COLLATE pg_catalog."C",
    identity jsonb,
    restored_at bigint NOT NULL,
    done_at bigint NOT NULL,
    reason text NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.deaths (
    id text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL,
    last_seen_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.dedupe_keys (
    address text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    run_id text COLLATE pg_catalog."C",
    expires_at bigint,
    version bigint NOT NULL
);
CREATE TABLE semel.effects (
    key text NOT NULL COLLATE pg_catalog."C",
    effect text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL,
    created_at bigint NOT NULL,
    run_id text NOT NULL COLLATE pg_catalog."C",
    step_id text NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    attempt bigint NOT NULL,
    worker text COLLATE pg_catalog."C",
    ended_at bigint NOT NULL,
    next_at bigint,
    doubted boolean NOT NULL,
    claimed_attempt bigint NOT NULL,
    receipt_unverified boolean NOT NULL,
    claims bigint NOT NULL,
    resends bigint NOT NULL,
    lookups bigint NOT NULL,
    reason text NOT NULL,
    abandoned boolean NOT NULL,
    undone boolean NOT NULL,
    flagged boolean NOT NULL,
    callers jsonb,
    history jsonb,
    version bigint NOT NULL,
    ref bigint,
    rate jsonb,
    doubted_at bigint NOT NULL,
    chaser text NOT NULL,
    may_resend boolean NOT NULL,
    keyed_from bigint NOT NULL,
    orphaned_attempt bigint NOT NULL,
    reviewed_at bigint NOT NULL,
    receipt text,
    payload text NOT NULL
);
CREATE TABLE semel.entities (
    kind text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    calls jsonb,
    module text,
    version bigint NOT NULL,
    state text NOT NULL
);
CREATE TABLE semel.held (
    token text NOT NULL COLLATE pg_catalog."C",
    n bigint NOT NULL,
    at bigint NOT NULL,
    expires_at bigint NOT NULL,
    dedupe_key text,
    body text NOT NULL
);
CREATE TABLE semel.limits (
    name text NOT NULL COLLATE pg_catalog."C",
    slots bigint NOT NULL,
    taken bigint NOT NULL,
    queued bigint NOT NULL,
    arrivals bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.messages (
    run_id text NOT NULL COLLATE pg_catalog."C",
    n bigint NOT NULL,
    at bigint NOT NULL,
    is_payload boolean NOT NULL,
    stamp jsonb,
    dedupe_key text,
    sender jsonb,
    size bigint NOT NULL,
    input jsonb NOT NULL
);
CREATE TABLE semel.migrations (
    version bigint NOT NULL
);
CREATE TABLE semel.rates (
    name text NOT NULL COLLATE pg_catalog."C",
    booked jsonb NOT NULL,
    made jsonb NOT NULL,
    expires_at bigint NOT NULL,
    bookings bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.reservations (
    rate_name text NOT NULL COLLATE pg_catalog."C",
    holder text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C",
    ref bigint,
    due_at bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.runs (
    id text NOT NULL COLLATE pg_catalog."C",
    workflow text NOT NULL COLLATE pg_catalog."C",
    token text COLLATE pg_catalog."C",
    fingerprint text NOT NULL,
    seed text NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    route text NOT NULL COLLATE pg_catalog."C",
    workflow_version bigint NOT NULL,
    module text,
    priority bigint NOT NULL,
    attributes jsonb,
    parent text COLLATE pg_catalog."C",
    parent_ref bigint,
    flow jsonb,
    lineage jsonb,
    calling_entity jsonb,
    status text NOT NULL COLLATE pg_catalog."C",
    worker text COLLATE pg_catalog."C",
    due_at bigint,
    queued_until bigint,
    ended_at bigint,
    blocked_at bigint,
    refused_by jsonb,
    turns bigint NOT NULL,
    opening bigint NOT NULL,
    inbox_count bigint NOT NULL,
    inbox_read bigint NOT NULL,
    carryover_cursor bigint,
    unread bigint NOT NULL,
    cancel_message bigint NOT NULL,
    crashes bigint NOT NULL,
    largest bigint NOT NULL,
    claimed boolean NOT NULL,
    has_children boolean NOT NULL,
    has_slots boolean NOT NULL,
    steps_unsettled boolean NOT NULL,
    inherits boolean NOT NULL,
    undelivered_at bigint,
    waits jsonb,
    error jsonb,
    quarantined boolean NOT NULL,
    stuck_at bigint,
    message text,
    cause text,
    controls jsonb,
    version bigint NOT NULL
);
CREATE TABLE semel.schedules (
    name text NOT NULL COLLATE pg_catalog."C",
    last_tick bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.slots (
    limit_name text NOT NULL COLLATE pg_catalog."C",
    holder text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C",
    ref bigint,
    queue text COLLATE pg_catalog."C",
    rank bigint NOT NULL,
    worker text COLLATE pg_catalog."C",
    awaited boolean NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.step_commits (
    run_id text NOT NULL COLLATE pg_catalog."C",
    step_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    result text
);
CREATE TABLE semel.stream_authors (
    run_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    step_id text NOT NULL COLLATE pg_catalog."C",
    author text,
    version bigint NOT NULL
);
CREATE TABLE semel.streams (
    run_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    length bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.tokens (
    token text NOT NULL COLLATE pg_catalog."C",
    run_id text COLLATE pg_catalog."C",
    opened_by text COLLATE pg_catalog."C",
    retained_until bigint NOT NULL,
    listening boolean NOT NULL,
    holds bigint NOT NULL,
    held bigint NOT NULL,
    largest bigint NOT NULL,
    claimed_at bigint,
    version bigint NOT NULL
);
CREATE TABLE semel.turns (
    run_id text NOT NULL COLLATE pg_catalog."C",
    n bigint NOT NULL,
    at bigint NOT NULL,
    format bigint NOT NULL,
    size bigint NOT NULL,
    worker text,
    header jsonb,
    entries text,
    input text,
    result text
);
CREATE TABLE semel.workers (
    id text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL,
    workflows jsonb NOT NULL,
    started_at bigint NOT NULL,
    lease bigint NOT NULL,
    expires_at bigint NOT NULL,
    accepting boolean NOT NULL,
    symptoms jsonb,
    version bigint NOT NULL
);
INSERT INTO semel.approvals VALUES ('manager', '06507ca64dac00df51c2c86f0a18658b', 2, '1', 1735689606037, NULL, true, NULL, 193432681883290, '{"amount":"12.50"}');
INSERT INTO semel.attributes VALUES ('case', 'completed', '06507ca646040012c553263dcfdd8055');
INSERT INTO semel.attributes VALUES ('case', 'failed', '06507ca649d80014955e7c1ab6db8677');
INSERT INTO semel.attributes VALUES ('case', 'declined', '06507ca64bf00011cfcaba09a50189cd');
INSERT INTO semel.attributes VALUES ('case', 'sleeping', '06507ca64d5000c407ad7c293352d7ef');
INSERT INTO semel.attributes VALUES ('case', 'approval', '06507ca64dac00df51c2c86f0a18658b');
INSERT INTO semel.attributes VALUES ('case', 'parent', '06507ca64ed000b28289d5cc191d1d01');
INSERT INTO semel.attributes VALUES ('case', 'queued', '06507ca65028006d887f4acea77015c2');
INSERT INTO semel.attributes VALUES ('case', 'waiting', '06507ca6515400b9c4bc74dfcd33f054');
INSERT INTO semel.attributes VALUES ('case', 'paused', '06507ca6522000046d6964876edbb5b4');
INSERT INTO semel.attributes VALUES ('case', 'blocked', '06507ca652fc00e65f5fa985d7117a7e');
INSERT INTO semel.attributes VALUES ('case', 'cancelled', '06507ca6542c000c6c190ca786d10a8a');
INSERT INTO semel.attributes VALUES ('case', 'unknown', '06507ca656cc002fa1469262a5352878');
INSERT INTO semel.attributes VALUES ('case', 'needs_reconciliation', '06507ca659ac00853d5a6f742c783a80');
INSERT INTO semel.attributes VALUES ('case', 'running', '06507ca66150002e649f2722096a15ca');
INSERT INTO semel.attributes VALUES ('case', 'in_progress', '06507ca66528008224fde15ae4180843');
INSERT INTO semel.attributes VALUES ('case', 'pending', '06507ca6744c00955f0bad1a0ee282fe');
INSERT INTO semel.chunks VALUES ('06507ca646040012c553263dcfdd8055', 'progress', 0, '06507ca646040012c553263dcfdd8055:637c61874701aff7', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca649d80014955e7c1ab6db8677', 'progress', 0, '06507ca649d80014955e7c1ab6db8677:a7e7ad50c1991766', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca64bf00011cfcaba09a50189cd', 'progress', 0, '06507ca64bf00011cfcaba09a50189cd:f2f10c78fa9009e2', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca64d5000c407ad7c293352d7ef', 'progress', 0, '06507ca64d5000c407ad7c293352d7ef:0407683d7526a5cc', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca64dac00df51c2c86f0a18658b', 'progress', 0, '06507ca64dac00df51c2c86f0a18658b:43fe3ed609fb2113', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca64ed000b28289d5cc191d1d01', 'progress', 0, '06507ca64ed000b28289d5cc191d1d01:c056b35ad692c45e', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca65028006d887f4acea77015c2', 'progress', 0, '06507ca65028006d887f4acea77015c2:2b0eda9a9f208c00', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6515400b9c4bc74dfcd33f054', 'progress', 0, '06507ca6515400b9c4bc74dfcd33f054:15f66f2c83f1a9b6', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6522000046d6964876edbb5b4', 'progress', 0, '06507ca6522000046d6964876edbb5b4:39dd2cdaf71a1ff6', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca652fc00e65f5fa985d7117a7e', 'progress', 0, '06507ca652fc00e65f5fa985d7117a7e:111f813f4914dd71', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6542c000c6c190ca786d10a8a', 'progress', 0, '06507ca6542c000c6c190ca786d10a8a:678b7584e481dc7c', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca656cc002fa1469262a5352878', 'progress', 0, '06507ca656cc002fa1469262a5352878:d1cc533fb33af128', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca659ac00853d5a6f742c783a80', 'progress', 0, '06507ca659ac00853d5a6f742c783a80:a47841f3d59b384a', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca66150002e649f2722096a15ca', 'progress', 0, '06507ca66150002e649f2722096a15ca:49e16b4317a0277b', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca66528008224fde15ae4180843', 'progress', 0, '06507ca66528008224fde15ae4180843:cf69e01a2896845f', 1, '"reserved"');
INSERT INTO semel.committers VALUES ('ace09e68c193c6a2251130db', 104, 1735689606973);
INSERT INTO semel.committers VALUES ('077509c7027f9b70ee1a10f2', 1, 1735689607357);
INSERT INTO semel.committers VALUES ('d2d3dfd369d2129b7d51ab18', 12, 1735689607535);
INSERT INTO semel.committers VALUES ('2f53b3ade8c8f3be66add721', 1, 1735689608175);
INSERT INTO semel.committers VALUES ('8c45d5046ec40e598e5128f9', 4, 1735689608342);
INSERT INTO semel.committers VALUES ('875bd2e5a8d942b08163b74f', 2, 1735689608577);
INSERT INTO semel.committers VALUES ('5863a853c30dfff156fbb805', 2, 1735689606612);
INSERT INTO semel.dedupe_keys VALUES ('hook:waiting', 'first', '06507ca6515400b9c4bc74dfcd33f054', NULL, 17478687642056);
INSERT INTO semel.effects VALUES ('charge:completed', 'charge', '7297122f5ef4177d82f08adb3404fe35', 1735689605670, '06507ca646040012c553263dcfdd8055', '06507ca646040012c553263dcfdd8055:1', 'succeeded', 2, 1, NULL, 1735689605689, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689605670, "claimed", "in_progress", "host:28238", "", null], [1735689605689, "applied", "succeeded", "host:28238", "", null]]', 5086673282153, 1, NULL, 1735689605670, '', true, 1, 0, 0, '"receipt completed"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:failed', 'charge', 'cc57792e57b9f53b412cda94f6eb7ae7', 1735689605799, '06507ca649d80014955e7c1ab6db8677', '06507ca649d80014955e7c1ab6db8677:1', 'succeeded', 2, 1, NULL, 1735689605822, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689605799, "claimed", "in_progress", "host:28238", "", null], [1735689605822, "applied", "succeeded", "host:28238", "", null]]', 108564820331447, 1, NULL, 1735689605799, '', true, 1, 0, 0, '"receipt failed"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:declined', 'charge', '7ba4e303612e07186327ca1c88f5b63f', 1735689605918, '06507ca64bf00011cfcaba09a50189cd', '06507ca64bf00011cfcaba09a50189cd:1', 'failed', 2, 1, NULL, 1735689605929, NULL, false, 1, false, 1, 0, 0, 'The card was declined.', false, false, false, NULL, '[[1735689605918, "claimed", "in_progress", "host:28238", "", null], [1735689605929, "not_applied", "failed", "host:28238", "The card was declined.", null]]', 22546768100293, 1, NULL, 1735689605918, '', true, 1, 0, 0, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:sleeping', 'charge', '85bdbcdbbe705d0f56b023a32a1c6234', 1735689605988, '06507ca64d5000c407ad7c293352d7ef', '06507ca64d5000c407ad7c293352d7ef:1', 'succeeded', 2, 1, NULL, 1735689605991, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689605988, "claimed", "in_progress", "host:28238", "", null], [1735689605991, "applied", "succeeded", "host:28238", "", null]]', 106904212910167, 1, NULL, 1735689605988, '', true, 1, 0, 0, '"receipt sleeping"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:approval', 'charge', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', 1735689606025, '06507ca64dac00df51c2c86f0a18658b', '06507ca64dac00df51c2c86f0a18658b:1', 'succeeded', 2, 1, NULL, 1735689606037, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689606025, "claimed", "in_progress", "host:28238", "", null], [1735689606037, "applied", "succeeded", "host:28238", "", null]]', 270667430974622, 1, NULL, 1735689606025, '', true, 1, 0, 0, '"receipt approval"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:parent', 'charge', '9e64b317cd6b30e347ce8f0b43cb2fdc', 1735689606110, '06507ca64ed000b28289d5cc191d1d01', '06507ca64ed000b28289d5cc191d1d01:1', 'succeeded', 2, 1, NULL, 1735689606122, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689606110, "claimed", "in_progress", "host:28238", "", null], [1735689606122, "applied", "succeeded", "host:28238", "", null]]', 192309223429188, 1, NULL, 1735689606110, '', true, 1, 0, 0, '"receipt parent"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:queued', 'charge', '4161dde59f266eae81cb364bd7fe4b47', 1735689606178, '06507ca65028006d887f4acea77015c2', '06507ca65028006d887f4acea77015c2:1', 'succeeded', 2, 1, NULL, 1735689606195, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689606178, "claimed", "in_progress", "host:28238", "", null], [1735689606195, "applied", "succeeded", "host:28238", "", null]]', 178377239731712, 1, NULL, 1735689606178, '', true, 1, 0, 0, '"receipt queued"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:waiting', 'charge', '1d7ee156b591ae7d3153de0f9c6d87c7', 1735689606263, '06507ca6515400b9c4bc74dfcd33f054', '06507ca6515400b9c4bc74dfcd33f054:1', 'succeeded', 2, 1, NULL, 1735689606266, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689606263, "claimed", "in_progress", "host:28238", "", null], [1735689606266, "applied", "succeeded", "host:28238", "", null]]', 48907380130826, 1, NULL, 1735689606263, '', true, 1, 0, 0, '"receipt waiting"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:paused', 'charge', '278bc104413353166c9ecd037e8acbef', 1735689606305, '06507ca6522000046d6964876edbb5b4', '06507ca6522000046d6964876edbb5b4:1', 'succeeded', 2, 1, NULL, 1735689606312, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689606305, "claimed", "in_progress", "host:28238", "", null], [1735689606312, "applied", "succeeded", "host:28238", "", null]]', 104340793903322, 1, NULL, 1735689606305, '', true, 1, 0, 0, '"receipt paused"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:blocked', 'charge', 'e2f63be6b7e407aa582abd3d457503b0', 1735689606357, '06507ca652fc00e65f5fa985d7117a7e', '06507ca652fc00e65f5fa985d7117a7e:1', 'succeeded', 2, 1, NULL, 1735689606363, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689606357, "claimed", "in_progress", "host:28238", "", null], [1735689606363, "applied", "succeeded", "host:28238", "", null]]', 276960285791811, 1, NULL, 1735689606357, '', true, 1, 0, 0, '"receipt blocked"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:cancelled', 'charge', 'c7b6878dbb468bf1839cff22ce642049', 1735689606469, '06507ca6542c000c6c190ca786d10a8a', '06507ca6542c000c6c190ca786d10a8a:1', 'succeeded', 2, 1, NULL, 1735689606475, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689606469, "claimed", "in_progress", "host:28238", "", null], [1735689606475, "applied", "succeeded", "host:28238", "", null]]', 64587054445711, 1, NULL, 1735689606469, '', true, 1, 0, 0, '"receipt cancelled"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:needs_reconciliation', 'charge', 'a3c31cf0f7bbb5618964c61bc27fc782', 1735689606816, '06507ca659ac00853d5a6f742c783a80', '06507ca659ac00853d5a6f742c783a80:1', 'needs_reconciliation', 4, 1, NULL, 1735689606823, 1735689606878, false, 1, false, 1, 0, 2, 'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.', false, false, false, '[["06507ca659ac00853d5a6f742c783a80", 1]]', '[[1735689606816, "claimed", "in_progress", "host:28238", "", null], [1735689606823, "doubted", "unknown", "host:28238", "ConnectionError: The answer was lost.", null], [1735689606846, "noted", "unknown", "host:28238", "the reconciler could not tell: ConnectionError: The provider cannot tell.", null], [1735689606888, "escalated", "needs_reconciliation", "host:28238", "nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.", null]]', 260155218725537, 1, NULL, 1735689606816, '', true, 1, 0, 0, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:unknown', 'charge', 'cd31891cfcde510facce39002dd465d0', 1735689606648, '06507ca656cc002fa1469262a5352878', '06507ca656cc002fa1469262a5352878:1', 'unknown', 3, 1, NULL, 1735689606665, 1735693206665, false, 1, false, 1, 0, 0, 'ConnectionError: The answer was lost.', false, false, false, '[["06507ca656cc002fa1469262a5352878", 1]]', '[[1735689606648, "claimed", "in_progress", "host:28238", "", null], [1735689606665, "doubted", "unknown", "host:28238", "ConnectionError: The answer was lost.", null], [1735689606691, "noted", "unknown", "host:28238", "the reconciler found no record, but it is too early to be sure", null]]', 192428303666652, 1, NULL, 1735689606648, '', true, 1, 0, 0, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:running', 'charge', '3f9308bb229f74fd7da320250d9ab9b6', 1735689607432, '06507ca66150002e649f2722096a15ca', '06507ca66150002e649f2722096a15ca:1', 'succeeded', 2, 1, NULL, 1735689607450, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689607432, "claimed", "in_progress", "host:28238", "", null], [1735689607450, "applied", "succeeded", "host:28238", "", null]]', 273775001924158, 1, NULL, 1735689607432, '', true, 1, 0, 0, '"receipt running"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:in_progress', 'charge', 'e30f6d06deb31ef6c32a27ef9b0962d0', 1735689607535, '06507ca66528008224fde15ae4180843', '06507ca66528008224fde15ae4180843:1', 'in_progress', 1, 1, '06507ca66100003969ea411f46869c4f', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689607535, "claimed", "in_progress", "host:28238", "", null]]', 203794768891580, 1, NULL, 1735689607535, '', true, 1, 0, 0, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.entities VALUES ('Till', 'shop', 3, NULL, 'tests.upgrades.workflows', 262581500467569, '["typed","e9000fade712",null,null]
{"total":"37.50"}');
INSERT INTO semel.limits VALUES ('limit:workflow pack', 1, 1, 1, 1, 35050017292389);
INSERT INTO semel.messages VALUES ('06507ca6515400b9c4bc74dfcd33f054', 1, 1735689606485, true, NULL, 'first', NULL, 28, '["payload", 1, ["hook", "waiting"], "\"set aside, as it is no int\"", 1735689606485]');
INSERT INTO semel.messages VALUES ('06507ca6522000046d6964876edbb5b4', 1, 1735689606539, false, NULL, NULL, NULL, 0, '["wake", null]');
INSERT INTO semel.messages VALUES ('06507ca652fc00e65f5fa985d7117a7e', 1, 1735689608215, true, NULL, NULL, NULL, 1, '["payload", 1, ["hook", "blocked"], "1", 1735689608215]');
INSERT INTO semel.messages VALUES ('06507ca6744c00955f0bad1a0ee282fe', 1, 1735689608577, true, NULL, NULL, NULL, 6, '["payload", 1, ["hook", "pending"], "\"held\"", 1735689606531]');
INSERT INTO semel.migrations VALUES (2);
INSERT INTO semel.runs VALUES ('06507ca64dac00df51c2c86f0a18658b', 'process_order', 'approval', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', '40e8996d0626497b3f5e5b13aa111d59', 1735689605995, 1735689606037, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "approval"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 408, true, false, false, false, false, NULL, '[["approval", "manager", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 69524453240221);
INSERT INTO semel.runs VALUES ('06507ca648c400d36eb92bcb2c009792', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', 'f4531b9f69a3c920bbba4cde204a9c58', 1735689605689, 1735689605718, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca646040012c553263dcfdd8055', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689605718, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 131, true, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 262581500467565);
INSERT INTO semel.runs VALUES ('06507ca646040012c553263dcfdd8055', 'process_order', 'completed', '7297122f5ef4177d82f08adb3404fe35', '17c6e0cba994d98237bfa6de679ebf69', 1735689605533, 1735689605740, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "completed"}', NULL, NULL, NULL, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689605740, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 406, true, true, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 36193190704905);
INSERT INTO semel.runs VALUES ('06507ca64bf00011cfcaba09a50189cd', 'process_order', 'declined', '7ba4e303612e07186327ca1c88f5b63f', '4e2646da2a445ae43a1e0fa9069ada59', 1735689605884, 1735689605955, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "declined"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689605955, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 428, true, false, false, false, false, NULL, NULL, '{"args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]", "kind": "EffectFailedError", "type": "EffectFailedError", "fields": {"key": "\"charge:declined\"", "reason": "\"The card was declined.\""}, "module": "semel.errors", "message": "Effect ''charge:declined'' was not applied: The card was declined.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}', false, NULL, 'EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.', 'EffectFailedError: Effect … was not applied: The card was declined.', NULL, 133242451490980);
INSERT INTO semel.runs VALUES ('06507ca64ab400f738ba553e755e9f0e', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '326f11e1eb887c45e62535d22c3886b7', 1735689605822, 1735689605839, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca649d80014955e7c1ab6db8677', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689605839, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 212, true, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 93951219302235);
INSERT INTO semel.runs VALUES ('06507ca64fa000d64b71f89a2a264d0b', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', '108478377b861d13a1c4e5c8f3de28d4', 1735689606122, 1735689606151, 'pack', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca64ed000b28289d5cc191d1d01', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 77, true, false, false, false, false, NULL, '[["hook", "packer", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 35050017292390);
INSERT INTO semel.runs VALUES ('06507ca649d80014955e7c1ab6db8677', 'process_order', 'failed', 'cc57792e57b9f53b412cda94f6eb7ae7', '57e2e035bcbe9f6f24e2b979ec16a53f', 1735689605750, 1735689605851, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "failed"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689605851, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 495, true, true, false, false, false, NULL, NULL, '{"args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"Step ship failed with FatalError: The warehouse is closed.\"]", "kind": "StepError", "type": "StepError", "cause": {"args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]", "kind": "FatalError", "type": "FatalError", "fields": {}, "module": "semel.errors", "message": "The warehouse is closed.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}, "fields": {"step": "\"ship\"", "type": "\"FatalError\"", "message": "\"The warehouse is closed.\"", "__notes__": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\"]", "traceback": "\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\\n\""}, "module": "semel.errors", "message": "Step ship failed with FatalError: The warehouse is closed.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}', false, NULL, 'StepError: Step ship failed with FatalError: The warehouse is closed.', 'StepError: Step ship failed with FatalError: The warehouse is closed.', NULL, 164182456504211);
INSERT INTO semel.runs VALUES ('06507ca64d5000c407ad7c293352d7ef', 'process_order', 'sleeping', '85bdbcdbbe705d0f56b023a32a1c6234', '775c5b0b868a4fa39c1b309358036f4c', 1735689605973, 1735689605991, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "sleeping"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776005991, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 406, true, false, false, false, false, NULL, '[["timer", "", 1735776005991, null]]', NULL, false, NULL, NULL, NULL, NULL, 243103544515185);
INSERT INTO semel.runs VALUES ('06507ca64ed000b28289d5cc191d1d01', 'process_order', 'parent', '9e64b317cd6b30e347ce8f0b43cb2fdc', '55c3e98fff160e6d57a94cfc07e80e75', 1735689606068, 1735689606122, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "parent"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 405, true, true, false, false, false, NULL, '[["child", "pack", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 2206700265116);
INSERT INTO semel.runs VALUES ('06507ca65028006d887f4acea77015c2', 'process_order', 'queued', '4161dde59f266eae81cb364bd7fe4b47', 'b3fcc7086ff6f7139c4bf250d7e22c55', 1735689606154, 1735689606195, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "queued"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 405, true, true, false, false, false, NULL, '[["child", "pack", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 98351968616158);
INSERT INTO semel.runs VALUES ('06507ca650b400faf75c8d9a81180732', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', '0e19c1da6b3cc7bfb0190fdf368ba96f', 1735689606195, 1735689606195, 'pack', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca65028006d887f4acea77015c2', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'pending', NULL, NULL, 1735689606195, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 36, false, false, false, false, false, NULL, '[["slot", "limit:workflow pack", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 188631546844377);
INSERT INTO semel.runs VALUES ('06507ca6515400b9c4bc74dfcd33f054', 'process_order', 'waiting', '1d7ee156b591ae7d3153de0f9c6d87c7', 'a75cf925d351a734a182ceeeb331df19', 1735689606229, 1735689606531, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "waiting"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 1, 0, 0, 405, true, false, false, false, false, NULL, '[["hook", "waiting", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 176687946204078);
INSERT INTO semel.runs VALUES ('06507ca6522000046d6964876edbb5b4', 'process_order', 'paused', '278bc104413353166c9ecd037e8acbef', 'f13b590bf7a181c3f5a944519fa59cad', 1735689606281, 1735689606539, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "paused"}', NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 0, NULL, 0, 0, 0, 405, true, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, '[[1735689606539, "pause", "host:28238", ""]]', 224003345190446);
INSERT INTO semel.runs VALUES ('06507ca6542c000c6c190ca786d10a8a', 'process_order', 'cancelled', 'c7b6878dbb468bf1839cff22ce642049', '101564144290c41a333ca53f71e2fe35', 1735689606411, 1735689606553, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "cancelled"}', NULL, NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689606553, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 408, true, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, '[[1735689606547, "cancel", "host:28238", ""]]', 17008002520140);
INSERT INTO semel.runs VALUES ('06507ca659ac00853d5a6f742c783a80', 'process_order', 'needs_reconciliation', 'a3c31cf0f7bbb5618964c61bc27fc782', '2aa052f0857c19afcf0202615fb909be', 1735689606764, 1735689606914, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "needs_reconciliation"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 3, 3, NULL, 0, 0, 0, 418, true, false, false, false, false, NULL, '[["operator", "charge:needs_reconciliation", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 130810975103956);
INSERT INTO semel.runs VALUES ('06507ca656cc002fa1469262a5352878', 'process_order', 'unknown', 'cd31891cfcde510facce39002dd465d0', '00a8575241380e31b2a15aaaf25751c7', 1735689606579, 1735689606741, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "unknown"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693206665, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 406, true, false, false, false, false, NULL, '[["reconciler", "charge:unknown", 1735693206665, null]]', NULL, false, NULL, NULL, NULL, NULL, 141742759685393);
INSERT INTO semel.runs VALUES ('06507ca664380053c80a4107ddc9c297', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '1ebee3cf7c94fb31b2492521000a7c81', 1735689607450, 1735689607472, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca66150002e649f2722096a15ca', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689607472, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 212, true, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 184702750564952);
INSERT INTO semel.runs VALUES ('06507ca66150002e649f2722096a15ca', 'process_order', 'running', '3f9308bb229f74fd7da320250d9ab9b6', '21a42e895bba94d8bcc8ad9f8f668ba2', 1735689607274, 1735689607482, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "running"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca66100003969ea411f46869c4f', NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 0, 0, 405, true, true, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 145477491068633);
INSERT INTO semel.runs VALUES ('06507ca66528008224fde15ae4180843', 'process_order', 'in_progress', 'e30f6d06deb31ef6c32a27ef9b0962d0', 'a2b2035baeb0127fa61aa50a321f1d64', 1735689607499, 1735689607535, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "in_progress"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca66100003969ea411f46869c4f', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 410, true, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 207754680919780);
INSERT INTO semel.runs VALUES ('06507ca652fc00e65f5fa985d7117a7e', 'process_order', 'blocked', 'e2f63be6b7e407aa582abd3d457503b0', '373f9cf2b034ad77f0ef214bfa084ba6', 1735689606335, 1735689608266, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "blocked"}', NULL, NULL, NULL, NULL, NULL, 'blocked', NULL, NULL, NULL, NULL, 1735689608266, '["06507ca66d78003f60ef56b6ade97bcc"]', 4, 0, 1, 0, NULL, 1, 0, 0, 405, true, false, false, false, false, NULL, NULL, '{"bug": false, "args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"The journal recorded step reserve (arguments f8f1c3729657524f), but the code now gives timer at tests/upgrades/__main__.py:41. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().\"]", "kind": "ReplayError", "type": "ReplayError", "fields": {"line": "\"tests/upgrades/__main__.py:41\"", "actual": "\"timer\"", "fields": "null", "expected": "\"step reserve (arguments f8f1c3729657524f)\""}, "module": "semel.errors", "message": "The journal recorded step reserve (arguments f8f1c3729657524f), but the code now gives timer at tests/upgrades/__main__.py:41. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().", "unlisted": true, "traceback": ""}', false, NULL, 'ReplayError: The journal recorded step reserve (arguments f8f1c3729657524f), but the code now gives timer at tests/upgrades/__main__.py:41. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().', 'ReplayError: The journal recorded step reserve (arguments …), but the code now gives timer at …. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll ', NULL, 78706341002979);
INSERT INTO semel.runs VALUES ('06507ca6744c00955f0bad1a0ee282fe', 'process_order', 'pending', '62fb2eb3def4206e31818826755ef09d', '2d99997a2894153838afccb02dd45145', 1735689608577, 1735689608577, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "pending"}', NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689608577, NULL, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 153, false, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 186556174296608);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca64fa000d64b71f89a2a264d0b', '06507ca64fa000d64b71f89a2a264d0b', NULL, NULL, 0, NULL, false, 35050017292388);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca650b400faf75c8d9a81180732', '06507ca650b400faf75c8d9a81180732', NULL, 'limit:workflow pack', 1759218604441601, NULL, false, 188631546844377);
INSERT INTO semel.stream_authors VALUES ('06507ca646040012c553263dcfdd8055', 'progress', '06507ca646040012c553263dcfdd8055:637c61874701aff7', 'b54957136e8b', 23101390160821);
INSERT INTO semel.stream_authors VALUES ('06507ca649d80014955e7c1ab6db8677', 'progress', '06507ca649d80014955e7c1ab6db8677:a7e7ad50c1991766', '42beabe27587', 30031677955890);
INSERT INTO semel.stream_authors VALUES ('06507ca64bf00011cfcaba09a50189cd', 'progress', '06507ca64bf00011cfcaba09a50189cd:f2f10c78fa9009e2', '982152e7dd11', 52419841929051);
INSERT INTO semel.stream_authors VALUES ('06507ca64d5000c407ad7c293352d7ef', 'progress', '06507ca64d5000c407ad7c293352d7ef:0407683d7526a5cc', 'f7c5ccd226c6', 243511759701322);
INSERT INTO semel.stream_authors VALUES ('06507ca64dac00df51c2c86f0a18658b', 'progress', '06507ca64dac00df51c2c86f0a18658b:43fe3ed609fb2113', 'e0bf8a62278a', 184399637757719);
INSERT INTO semel.stream_authors VALUES ('06507ca64ed000b28289d5cc191d1d01', 'progress', '06507ca64ed000b28289d5cc191d1d01:c056b35ad692c45e', '0b25d13706ff', 134268301729908);
INSERT INTO semel.stream_authors VALUES ('06507ca65028006d887f4acea77015c2', 'progress', '06507ca65028006d887f4acea77015c2:2b0eda9a9f208c00', '491c31fbabda', 278906512126619);
INSERT INTO semel.stream_authors VALUES ('06507ca6515400b9c4bc74dfcd33f054', 'progress', '06507ca6515400b9c4bc74dfcd33f054:15f66f2c83f1a9b6', '1787455db4cb', 95910027275616);
INSERT INTO semel.stream_authors VALUES ('06507ca6522000046d6964876edbb5b4', 'progress', '06507ca6522000046d6964876edbb5b4:39dd2cdaf71a1ff6', '2d860cdd1194', 166176114451888);
INSERT INTO semel.stream_authors VALUES ('06507ca652fc00e65f5fa985d7117a7e', 'progress', '06507ca652fc00e65f5fa985d7117a7e:111f813f4914dd71', 'fc48cc49bf80', 74864706963734);
INSERT INTO semel.stream_authors VALUES ('06507ca6542c000c6c190ca786d10a8a', 'progress', '06507ca6542c000c6c190ca786d10a8a:678b7584e481dc7c', '0cfddd24fc42', 3545241171402);
INSERT INTO semel.stream_authors VALUES ('06507ca656cc002fa1469262a5352878', 'progress', '06507ca656cc002fa1469262a5352878:d1cc533fb33af128', 'fec4d1dbdbfc', 48643763196422);
INSERT INTO semel.stream_authors VALUES ('06507ca659ac00853d5a6f742c783a80', 'progress', '06507ca659ac00853d5a6f742c783a80:a47841f3d59b384a', '07df70172612', 70128828471787);
INSERT INTO semel.stream_authors VALUES ('06507ca66150002e649f2722096a15ca', 'progress', '06507ca66150002e649f2722096a15ca:49e16b4317a0277b', 'bd3e70c5fe97', 106919131568538);
INSERT INTO semel.stream_authors VALUES ('06507ca66528008224fde15ae4180843', 'progress', '06507ca66528008224fde15ae4180843:cf69e01a2896845f', '8f14702c3f8e', 213267274230316);
INSERT INTO semel.streams VALUES ('06507ca646040012c553263dcfdd8055', 'progress', 1, 23101390160821);
INSERT INTO semel.streams VALUES ('06507ca649d80014955e7c1ab6db8677', 'progress', 1, 30031677955890);
INSERT INTO semel.streams VALUES ('06507ca64bf00011cfcaba09a50189cd', 'progress', 1, 52419841929051);
INSERT INTO semel.streams VALUES ('06507ca64d5000c407ad7c293352d7ef', 'progress', 1, 243511759701322);
INSERT INTO semel.streams VALUES ('06507ca64dac00df51c2c86f0a18658b', 'progress', 1, 184399637757719);
INSERT INTO semel.streams VALUES ('06507ca64ed000b28289d5cc191d1d01', 'progress', 1, 134268301729908);
INSERT INTO semel.streams VALUES ('06507ca65028006d887f4acea77015c2', 'progress', 1, 278906512126619);
INSERT INTO semel.streams VALUES ('06507ca6515400b9c4bc74dfcd33f054', 'progress', 1, 95910027275616);
INSERT INTO semel.streams VALUES ('06507ca6522000046d6964876edbb5b4', 'progress', 1, 166176114451888);
INSERT INTO semel.streams VALUES ('06507ca652fc00e65f5fa985d7117a7e', 'progress', 1, 74864706963734);
INSERT INTO semel.streams VALUES ('06507ca6542c000c6c190ca786d10a8a', 'progress', 1, 3545241171402);
INSERT INTO semel.streams VALUES ('06507ca656cc002fa1469262a5352878', 'progress', 1, 48643763196422);
INSERT INTO semel.streams VALUES ('06507ca659ac00853d5a6f742c783a80', 'progress', 1, 70128828471787);
INSERT INTO semel.streams VALUES ('06507ca66150002e649f2722096a15ca', 'progress', 1, 106919131568538);
INSERT INTO semel.streams VALUES ('06507ca66528008224fde15ae4180843', 'progress', 1, 213267274230316);
INSERT INTO semel.tokens VALUES ('completed', '06507ca646040012c553263dcfdd8055', NULL, 1738281605533, true, 0, 0, 0, NULL, 36193190704899);
INSERT INTO semel.tokens VALUES ('failed', '06507ca649d80014955e7c1ab6db8677', NULL, 1738281605750, true, 0, 0, 0, NULL, 164182456504205);
INSERT INTO semel.tokens VALUES ('declined', '06507ca64bf00011cfcaba09a50189cd', NULL, 1738281605884, true, 0, 0, 0, NULL, 133242451490977);
INSERT INTO semel.tokens VALUES ('sleeping', '06507ca64d5000c407ad7c293352d7ef', NULL, 1738281605973, true, 0, 0, 0, NULL, 243103544515182);
INSERT INTO semel.tokens VALUES ('approval', '06507ca64dac00df51c2c86f0a18658b', NULL, 1738281605995, true, 0, 0, 0, NULL, 69524453240218);
INSERT INTO semel.tokens VALUES ('parent', '06507ca64ed000b28289d5cc191d1d01', NULL, 1738281606068, true, 0, 0, 0, NULL, 2206700265113);
INSERT INTO semel.tokens VALUES ('packer', '06507ca64fa000d64b71f89a2a264d0b', '06507ca64fa000d64b71f89a2a264d0b', 0, true, 0, 0, 0, NULL, 174360322938731);
INSERT INTO semel.tokens VALUES ('queued', '06507ca65028006d887f4acea77015c2', NULL, 1738281606154, true, 0, 0, 0, NULL, 98351968616155);
INSERT INTO semel.tokens VALUES ('waiting', '06507ca6515400b9c4bc74dfcd33f054', NULL, 1738281606229, true, 0, 0, 0, NULL, 176687946204073);
INSERT INTO semel.tokens VALUES ('paused', '06507ca6522000046d6964876edbb5b4', NULL, 1738281606281, true, 0, 0, 0, NULL, 224003345190442);
INSERT INTO semel.tokens VALUES ('blocked', '06507ca652fc00e65f5fa985d7117a7e', NULL, 1738281606335, true, 0, 0, 0, NULL, 78706341002974);
INSERT INTO semel.tokens VALUES ('cancelled', '06507ca6542c000c6c190ca786d10a8a', NULL, 1738281606411, true, 0, 0, 0, NULL, 17008002520135);
INSERT INTO semel.tokens VALUES ('unknown', '06507ca656cc002fa1469262a5352878', NULL, 1738281606579, true, 0, 0, 0, NULL, 141742759685388);
INSERT INTO semel.tokens VALUES ('needs_reconciliation', '06507ca659ac00853d5a6f742c783a80', NULL, 1738281606764, true, 0, 0, 0, NULL, 130810975103948);
INSERT INTO semel.tokens VALUES ('running', '06507ca66150002e649f2722096a15ca', NULL, 1738281607274, true, 0, 0, 0, NULL, 145477491068628);
INSERT INTO semel.tokens VALUES ('in_progress', '06507ca66528008224fde15ae4180843', NULL, 1738281607499, true, 0, 0, 0, NULL, 207754680919778);
INSERT INTO semel.tokens VALUES ('pending', '06507ca6744c00955f0bad1a0ee282fe', NULL, 1738281608577, true, 1, 0, 6, NULL, 127345454592915);
INSERT INTO semel.turns VALUES ('06507ca646040012c553263dcfdd8055', 0, 1735689605533, 2, 155, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca646040012c553263dcfdd8055', 1, 1735689605620, 2, 406, NULL, NULL, '[[1735689605583,["begin",false],[["step",0,"reserve","89e898710c78a9b3","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"c2b02244-eaa6-44d7-b234-7f93f4f05b9d 0.313239970540094 2025-01-01 00:00:05.583000+00:00\"}",null,null,"637c61874701aff7",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca646040012c553263dcfdd8055', 2, 1735689605670, 2, 395, 'host:28238', NULL, '[[1735689605669,["completed",0,"\"c2b02244-eaa6-44d7-b234-7f93f4f05b9d 0.313239970540094 2025-01-01 00:00:05.583000+00:00\"",false],[["effect",1,"charge","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:completed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca646040012c553263dcfdd8055', 3, 1735689605689, 2, 229, 'host:28238', NULL, '[[1735689605681,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null,"06507ca648c400d36eb92bcb2c009792"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca648c400d36eb92bcb2c009792', 0, 1735689605689, 2, 52, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca648c400d36eb92bcb2c009792', 1, 1735689605718, 2, 172, NULL, NULL, '[[1735689605711,["begin",false],[["enter",0]]],[1735689605711,["entered",0,"shop",1,"{}",null],[["finish","completed",null,null]]]]', NULL, '["typed","80f098ec6337",null,null]
"12.50"');
INSERT INTO semel.turns VALUES ('06507ca646040012c553263dcfdd8055', 4, 1735689605733, 2, 341, NULL, NULL, '[[1735689605732,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"12.50\"",false],[["step",3,"ship","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null,false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca646040012c553263dcfdd8055', 5, 1735689605740, 2, 137, 'host:28238', NULL, '[[1735689605740,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]', NULL, '"shipped completed for 12.50"');
INSERT INTO semel.turns VALUES ('06507ca649d80014955e7c1ab6db8677', 0, 1735689605750, 2, 152, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca649d80014955e7c1ab6db8677', 1, 1735689605764, 2, 405, NULL, NULL, '[[1735689605760,["begin",false],[["step",0,"reserve","dc1fa09a2f0d7119","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"a093f5ad-c04f-40b1-955e-5d759d829bd5 0.38007765244287184 2025-01-01 00:00:05.760000+00:00\"}",null,null,"a7e7ad50c1991766",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca649d80014955e7c1ab6db8677', 2, 1735689605799, 2, 391, 'host:28238', NULL, '[[1735689605798,["completed",0,"\"a093f5ad-c04f-40b1-955e-5d759d829bd5 0.38007765244287184 2025-01-01 00:00:05.760000+00:00\"",false],[["effect",1,"charge","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:failed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca649d80014955e7c1ab6db8677', 3, 1735689605822, 2, 226, 'host:28238', NULL, '[[1735689605805,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null,"06507ca64ab400f738ba553e755e9f0e"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64ab400f738ba553e755e9f0e', 0, 1735689605822, 2, 52, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca64ab400f738ba553e755e9f0e', 1, 1735689605839, 2, 253, NULL, NULL, '[[1735689605829,["begin",false],[["enter",0]]],[1735689605829,["entered",0,"shop",2,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"12.50\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]', NULL, '["typed","80f098ec6337",null,null]
"25.00"');
INSERT INTO semel.turns VALUES ('06507ca649d80014955e7c1ab6db8677', 4, 1735689605847, 2, 338, NULL, NULL, '[[1735689605846,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"25.00\"",false],[["step",3,"ship","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null,false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca649d80014955e7c1ab6db8677', 5, 1735689605851, 2, 495, 'host:28238', NULL, '[[1735689605850,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]","unlisted":true}],[["finish","failed",3,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64bf00011cfcaba09a50189cd', 0, 1735689605884, 2, 154, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca64bf00011cfcaba09a50189cd', 1, 1735689605904, 2, 406, NULL, NULL, '[[1735689605903,["begin",false],[["step",0,"reserve","bb15ea5e39e72c08","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"a4de54d9-863f-424a-96ab-3384b1f45a9d 0.6514736739170415 2025-01-01 00:00:05.903000+00:00\"}",null,null,"f2f10c78fa9009e2",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64bf00011cfcaba09a50189cd', 2, 1735689605918, 2, 394, 'host:28238', NULL, '[[1735689605918,["completed",0,"\"a4de54d9-863f-424a-96ab-3384b1f45a9d 0.6514736739170415 2025-01-01 00:00:05.903000+00:00\"",false],[["effect",1,"charge","7375f53244b28b04","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:declined",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca659ac00853d5a6f742c783a80', 0, 1735689606764, 2, 166, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca64bf00011cfcaba09a50189cd', 3, 1735689605955, 2, 428, 'host:28238', NULL, '[[1735689605954,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]"}],[["finish","failed",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64d5000c407ad7c293352d7ef', 0, 1735689605973, 2, 154, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca64d5000c407ad7c293352d7ef', 1, 1735689605979, 2, 406, NULL, NULL, '[[1735689605978,["begin",false],[["step",0,"reserve","200d8afda7c518dd","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"553d4a44-b3a7-4bef-8abf-8493fa9532b7 0.5014187103530067 2025-01-01 00:00:05.978000+00:00\"}",null,null,"0407683d7526a5cc",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64d5000c407ad7c293352d7ef', 2, 1735689605988, 2, 394, 'host:28238', NULL, '[[1735689605987,["completed",0,"\"553d4a44-b3a7-4bef-8abf-8493fa9532b7 0.5014187103530067 2025-01-01 00:00:05.978000+00:00\"",false],[["effect",1,"charge","51cbf7e5354ac9c6","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:sleeping",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64d5000c407ad7c293352d7ef', 3, 1735689605991, 2, 95, 'host:28238', NULL, '[[1735689605991,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776005991,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64dac00df51c2c86f0a18658b', 0, 1735689605995, 2, 154, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca64dac00df51c2c86f0a18658b', 1, 1735689606006, 2, 408, NULL, NULL, '[[1735689605999,["begin",false],[["step",0,"reserve","c647deecb96682b6","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"072d8925-75fb-45e0-a0f6-795c8793eac2 0.003366231678329834 2025-01-01 00:00:05.999000+00:00\"}",null,null,"43fe3ed609fb2113",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64dac00df51c2c86f0a18658b', 2, 1735689606025, 2, 396, 'host:28238', NULL, '[[1735689606025,["completed",0,"\"072d8925-75fb-45e0-a0f6-795c8793eac2 0.003366231678329834 2025-01-01 00:00:05.999000+00:00\"",false],[["effect",1,"charge","e2f6f734fa6633c7","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:approval",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64dac00df51c2c86f0a18658b', 3, 1735689606037, 2, 96, 'host:28238', NULL, '[[1735689606035,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64ed000b28289d5cc191d1d01', 0, 1735689606068, 2, 152, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca64ed000b28289d5cc191d1d01', 1, 1735689606082, 2, 405, NULL, NULL, '[[1735689606077,["begin",false],[["step",0,"reserve","5c75bcabd612ddd5","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"6d5132b5-024a-45c7-b784-3c4ff4b3ac97 0.21645108044987216 2025-01-01 00:00:06.077000+00:00\"}",null,null,"c056b35ad692c45e",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64ed000b28289d5cc191d1d01', 2, 1735689606110, 2, 391, 'host:28238', NULL, '[[1735689606109,["completed",0,"\"6d5132b5-024a-45c7-b784-3c4ff4b3ac97 0.21645108044987216 2025-01-01 00:00:06.077000+00:00\"",false],[["effect",1,"charge","e558bda62aa5dc2d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:parent",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64ed000b28289d5cc191d1d01', 3, 1735689606122, 2, 200, 'host:28238', NULL, '[[1735689606120,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null,"06507ca64fa000d64b71f89a2a264d0b"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64fa000d64b71f89a2a264d0b', 0, 1735689606122, 2, 36, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","c1e5537c621b",null,null]
{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca64fa000d64b71f89a2a264d0b', 1, 1735689606132, 2, 55, NULL, NULL, '[[1735689606132,["begin",false],[["hook",0,"packer"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca64fa000d64b71f89a2a264d0b', 2, 1735689606151, 2, 77, NULL, NULL, '[[1735689606151,["completed",0,"null",false],[["wait",[["hook","packer"]]]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca65028006d887f4acea77015c2', 0, 1735689606154, 2, 152, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca65028006d887f4acea77015c2', 1, 1735689606164, 2, 405, NULL, NULL, '[[1735689606158,["begin",false],[["step",0,"reserve","1d0245b403bace88","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"9d7c4be0-750a-4ea3-8311-55cc169621dc 0.11155793455384222 2025-01-01 00:00:06.158000+00:00\"}",null,null,"2b0eda9a9f208c00",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca65028006d887f4acea77015c2', 2, 1735689606178, 2, 391, 'host:28238', NULL, '[[1735689606175,["completed",0,"\"9d7c4be0-750a-4ea3-8311-55cc169621dc 0.11155793455384222 2025-01-01 00:00:06.158000+00:00\"",false],[["effect",1,"charge","1db967165f6b275c","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:queued",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca65028006d887f4acea77015c2', 3, 1735689606195, 2, 200, 'host:28238', NULL, '[[1735689606189,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null,"06507ca650b400faf75c8d9a81180732"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca650b400faf75c8d9a81180732', 0, 1735689606195, 2, 36, NULL, '[0, null, null, false, false, null, null]', NULL, '["typed","c1e5537c621b",null,null]
{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6515400b9c4bc74dfcd33f054', 0, 1735689606229, 2, 153, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6515400b9c4bc74dfcd33f054', 1, 1735689606239, 2, 405, NULL, NULL, '[[1735689606234,["begin",false],[["step",0,"reserve","02dcfb4c2f967605","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"f585a04f-9957-452f-b5f4-8901a46505ac 0.5110698834889349 2025-01-01 00:00:06.234000+00:00\"}",null,null,"15f66f2c83f1a9b6",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6515400b9c4bc74dfcd33f054', 2, 1735689606263, 2, 392, 'host:28238', NULL, '[[1735689606262,["completed",0,"\"f585a04f-9957-452f-b5f4-8901a46505ac 0.5110698834889349 2025-01-01 00:00:06.234000+00:00\"",false],[["effect",1,"charge","ac7ff11a967cdab5","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:waiting",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6515400b9c4bc74dfcd33f054', 3, 1735689606266, 2, 93, 'host:28238', NULL, '[[1735689606266,["completed",1,"\"receipt waiting\"",false],[["wait",[["hook","waiting"]]]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6522000046d6964876edbb5b4', 0, 1735689606281, 2, 152, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6522000046d6964876edbb5b4', 1, 1735689606287, 2, 405, NULL, NULL, '[[1735689606285,["begin",false],[["step",0,"reserve","a77cdc7f4e73b5e7","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"77d2cb28-f531-4fc3-94cd-a5622bb61170 0.29995660152393633 2025-01-01 00:00:06.285000+00:00\"}",null,null,"39dd2cdaf71a1ff6",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6522000046d6964876edbb5b4', 2, 1735689606305, 2, 391, 'host:28238', NULL, '[[1735689606304,["completed",0,"\"77d2cb28-f531-4fc3-94cd-a5622bb61170 0.29995660152393633 2025-01-01 00:00:06.285000+00:00\"",false],[["effect",1,"charge","b03b7d19afb99018","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:paused",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6522000046d6964876edbb5b4', 3, 1735689606312, 2, 91, 'host:28238', NULL, '[[1735689606312,["completed",1,"\"receipt paused\"",false],[["wait",[["hook","paused"]]]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca652fc00e65f5fa985d7117a7e', 0, 1735689606335, 2, 153, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca652fc00e65f5fa985d7117a7e', 1, 1735689606341, 2, 405, NULL, NULL, '[[1735689606339,["begin",false],[["step",0,"reserve","f8f1c3729657524f","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"6e86861d-abda-4d33-bec6-6cfa46a150e1 0.9152454229047415 2025-01-01 00:00:06.339000+00:00\"}",null,null,"111f813f4914dd71",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca652fc00e65f5fa985d7117a7e', 2, 1735689606357, 2, 392, 'host:28238', NULL, '[[1735689606357,["completed",0,"\"6e86861d-abda-4d33-bec6-6cfa46a150e1 0.9152454229047415 2025-01-01 00:00:06.339000+00:00\"",false],[["effect",1,"charge","c5291d6709f5631d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:blocked",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca652fc00e65f5fa985d7117a7e', 3, 1735689606363, 2, 93, 'host:28238', NULL, '[[1735689606362,["completed",1,"\"receipt blocked\"",false],[["wait",[["hook","blocked"]]]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6542c000c6c190ca786d10a8a', 0, 1735689606411, 2, 155, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6542c000c6c190ca786d10a8a', 1, 1735689606446, 2, 408, NULL, NULL, '[[1735689606427,["begin",false],[["step",0,"reserve","037f47b3c6d06bfd","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"e3c92c9f-9827-4722-aec6-fe53553931ee 0.11084858886911897 2025-01-01 00:00:06.427000+00:00\"}",null,null,"678b7584e481dc7c",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6542c000c6c190ca786d10a8a', 2, 1735689606469, 2, 397, 'host:28238', NULL, '[[1735689606468,["completed",0,"\"e3c92c9f-9827-4722-aec6-fe53553931ee 0.11084858886911897 2025-01-01 00:00:06.427000+00:00\"",false],[["effect",1,"charge","985c014d4052ad37","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:cancelled",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6542c000c6c190ca786d10a8a', 3, 1735689606475, 2, 97, 'host:28238', NULL, '[[1735689606475,["completed",1,"\"receipt cancelled\"",false],[["wait",[["hook","cancelled"]]]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6515400b9c4bc74dfcd33f054', 4, 1735689606531, 2, 267, NULL, NULL, '[[1735689606518,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689606485],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6542c000c6c190ca786d10a8a', 4, 1735689606553, 2, 102, NULL, NULL, '[[1735689606552,["cancel"],[["waited",[["hook","cancelled"]],null],["finish","cancelled",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca656cc002fa1469262a5352878', 0, 1735689606579, 2, 153, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca656cc002fa1469262a5352878', 1, 1735689606589, 2, 406, NULL, NULL, '[[1735689606588,["begin",false],[["step",0,"reserve","ecedb64d7f9c78d1","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"12ce8326-1bca-4cb7-b2f6-a2bb15dc2faa 0.10805509923626844 2025-01-01 00:00:06.588000+00:00\"}",null,null,"d1cc533fb33af128",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca656cc002fa1469262a5352878', 2, 1735689606648, 2, 393, 'host:28238', NULL, '[[1735689606648,["completed",0,"\"12ce8326-1bca-4cb7-b2f6-a2bb15dc2faa 0.10805509923626844 2025-01-01 00:00:06.588000+00:00\"",false],[["effect",1,"charge","31c978dec274fad1","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:unknown",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca659ac00853d5a6f742c783a80', 1, 1735689606782, 2, 418, NULL, NULL, '[[1735689606778,["begin",false],[["step",0,"reserve","26405a79834f4da9","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"c4fbaf46-2758-42bf-a143-c8ebcde6b1bb 0.5468925012078644 2025-01-01 00:00:06.778000+00:00\"}",null,null,"a47841f3d59b384a",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca659ac00853d5a6f742c783a80', 2, 1735689606816, 2, 418, 'host:28238', NULL, '[[1735689606810,["completed",0,"\"c4fbaf46-2758-42bf-a143-c8ebcde6b1bb 0.5468925012078644 2025-01-01 00:00:06.778000+00:00\"",false],[["effect",1,"charge","b996766b8ae61c1a","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:needs_reconciliation",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66150002e649f2722096a15ca', 0, 1735689607274, 2, 153, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca66150002e649f2722096a15ca', 1, 1735689607373, 2, 405, NULL, NULL, '[[1735689607360,["begin",false],[["step",0,"reserve","29dc958880845d96","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"dd7d16fe-5d9c-485c-af83-5b0c8387171f 0.3479701896598738 2025-01-01 00:00:07.360000+00:00\"}",null,null,"49e16b4317a0277b",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66150002e649f2722096a15ca', 2, 1735689607432, 2, 392, 'host:28238', NULL, '[[1735689607431,["completed",0,"\"dd7d16fe-5d9c-485c-af83-5b0c8387171f 0.3479701896598738 2025-01-01 00:00:07.360000+00:00\"",false],[["effect",1,"charge","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:running",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66150002e649f2722096a15ca', 3, 1735689607450, 2, 227, 'host:28238', NULL, '[[1735689607438,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null,"06507ca664380053c80a4107ddc9c297"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca664380053c80a4107ddc9c297', 0, 1735689607450, 2, 52, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca664380053c80a4107ddc9c297', 1, 1735689607472, 2, 253, NULL, NULL, '[[1735689607467,["begin",false],[["enter",0]]],[1735689607467,["entered",0,"shop",3,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"25.00\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]', NULL, '["typed","80f098ec6337",null,null]
"37.50"');
INSERT INTO semel.turns VALUES ('06507ca66150002e649f2722096a15ca', 4, 1735689607482, 2, 339, NULL, NULL, '[[1735689607481,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"37.50\"",false],[["step",3,"ship","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null,false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66528008224fde15ae4180843', 0, 1735689607499, 2, 157, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca66528008224fde15ae4180843', 1, 1735689607511, 2, 410, NULL, NULL, '[[1735689607510,["begin",false],[["step",0,"reserve","34ac0c1d11427d31","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"8d6392c1-9e74-47ac-b592-9b9b50d44b49 0.32175603320827084 2025-01-01 00:00:07.510000+00:00\"}",null,null,"cf69e01a2896845f",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66528008224fde15ae4180843', 2, 1735689607535, 2, 401, 'host:28238', NULL, '[[1735689607535,["completed",0,"\"8d6392c1-9e74-47ac-b592-9b9b50d44b49 0.32175603320827084 2025-01-01 00:00:07.510000+00:00\"",false],[["effect",1,"charge","5bdf7d793d819303","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:in_progress",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6744c00955f0bad1a0ee282fe', 0, 1735689608577, 2, 153, NULL, '[0, null, null, false, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.workers VALUES ('06507ca66100003969ea411f46869c4f', 'host:28238', '["Till.add", "pack", "process_order"]', 1735689607232, 2000, 1735689609357, true, '[]', 154178437549376);
ALTER TABLE ONLY semel.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (token);
ALTER TABLE ONLY semel.attributes
    ADD CONSTRAINT attributes_pkey PRIMARY KEY (name, value, run_id);
ALTER TABLE ONLY semel.chunks
    ADD CONSTRAINT chunks_pkey PRIMARY KEY (run_id, name, n);
ALTER TABLE ONLY semel.committers
    ADD CONSTRAINT committers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY semel.databases
    ADD CONSTRAINT databases_pkey PRIMARY KEY (id);
ALTER TABLE ONLY semel.deaths
    ADD CONSTRAINT deaths_pkey PRIMARY KEY (id);
ALTER TABLE ONLY semel.dedupe_keys
    ADD CONSTRAINT dedupe_keys_pkey PRIMARY KEY (address, key);
ALTER TABLE ONLY semel.effects
    ADD CONSTRAINT effects_pkey PRIMARY KEY (key);
ALTER TABLE ONLY semel.entities
    ADD CONSTRAINT entities_pkey PRIMARY KEY (kind, key);
ALTER TABLE ONLY semel.held
    ADD CONSTRAINT held_pkey PRIMARY KEY (token, n);
ALTER TABLE ONLY semel.limits
    ADD CONSTRAINT limits_pkey PRIMARY KEY (name);
ALTER TABLE ONLY semel.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (run_id, n);
ALTER TABLE ONLY semel.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY semel.rates
    ADD CONSTRAINT rates_pkey PRIMARY KEY (name);
ALTER TABLE ONLY semel.reservations
    ADD CONSTRAINT reservations_pkey PRIMARY KEY (rate_name, holder);
ALTER TABLE ONLY semel.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY semel.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (name);
ALTER TABLE ONLY semel.slots
    ADD CONSTRAINT slots_pkey PRIMARY KEY (limit_name, holder);
ALTER TABLE ONLY semel.step_commits
    ADD CONSTRAINT step_commits_pkey PRIMARY KEY (run_id, step_id, name, digest);
ALTER TABLE ONLY semel.stream_authors
    ADD CONSTRAINT stream_authors_pkey PRIMARY KEY (run_id, name, step_id);
ALTER TABLE ONLY semel.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (run_id, name);
ALTER TABLE ONLY semel.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (token);
ALTER TABLE ONLY semel.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (run_id, n);
ALTER TABLE ONLY semel.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX semel_approvals_open ON semel.approvals USING btree (token) WHERE (open = true);
CREATE INDEX semel_approvals_run ON semel.approvals USING btree (run_id);
CREATE INDEX semel_dedupe_keys_expiry ON semel.dedupe_keys USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX semel_dedupe_keys_run ON semel.dedupe_keys USING btree (run_id) WHERE (run_id IS NOT NULL);
CREATE INDEX semel_effects_effect ON semel.effects USING btree (effect, key);
CREATE INDEX semel_effects_flagged ON semel.effects USING btree (key) WHERE (flagged = true);
CREATE INDEX semel_effects_state ON semel.effects USING btree (state, key) WHERE (state IS NOT NULL);
CREATE INDEX semel_effects_worker ON semel.effects USING btree (worker) WHERE (worker IS NOT NULL);
CREATE INDEX semel_held_expiry ON semel.held USING btree (expires_at);
CREATE INDEX semel_reservations_run ON semel.reservations USING btree (run_id);
CREATE INDEX semel_runs_blocked ON semel.runs USING btree (blocked_at, id) WHERE (blocked_at IS NOT NULL);
CREATE INDEX semel_runs_due ON semel.runs USING btree (priority, route, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX semel_runs_ended ON semel.runs USING btree (status, ended_at, workflow) WHERE (ended_at IS NOT NULL);
CREATE INDEX semel_runs_parent ON semel.runs USING btree (parent, id) WHERE (parent IS NOT NULL);
CREATE INDEX semel_runs_status ON semel.runs USING btree (status, id, workflow) WHERE (status IS NOT NULL);
CREATE INDEX semel_runs_stuck ON semel.runs USING btree (stuck_at) WHERE (stuck_at IS NOT NULL);
CREATE INDEX semel_runs_token ON semel.runs USING btree (token) WHERE (token IS NOT NULL);
CREATE INDEX semel_runs_undelivered ON semel.runs USING btree (undelivered_at) WHERE (undelivered_at IS NOT NULL);
CREATE INDEX semel_runs_worker ON semel.runs USING btree (worker) WHERE (worker IS NOT NULL);
CREATE INDEX semel_runs_workflow ON semel.runs USING btree (workflow, id) WHERE (workflow IS NOT NULL);
CREATE INDEX semel_slots_queue ON semel.slots USING btree (queue, rank) WHERE (queue IS NOT NULL);
CREATE INDEX semel_slots_run ON semel.slots USING btree (run_id);
CREATE INDEX semel_slots_worker ON semel.slots USING btree (worker) WHERE (worker IS NOT NULL);
CREATE INDEX semel_tokens_claimed ON semel.tokens USING btree (claimed_at) WHERE (claimed_at IS NOT NULL);
CREATE INDEX semel_tokens_opened_by ON semel.tokens USING btree (opened_by) WHERE (opened_by IS NOT NULL);
