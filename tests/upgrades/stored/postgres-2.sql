-- Made by `python -m tests.upgrades`.
CREATE SCHEMA semel;
CREATE FUNCTION semel.commit_ea686da74aed(writer_id text, writer_serial bigint, written_at bigint, changes jsonb) RETURNS boolean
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
IF changes ? 'updates effects' THEN batch := changes -> 'updates effects'; UPDATE semel.effects AS t SET effect = (r ->> 1), run_id = (r ->> 2), step_id = (r ->> 3), state = (r ->> 4), revision = (r ->> 5)::bigint, attempt = (r ->> 6)::bigint, worker = (r ->> 7), ended_at = (r ->> 8)::bigint, next_at = (r ->> 9)::bigint, doubted = (r ->> 10)::boolean, claimed_attempt = (r ->> 11)::bigint, claims = (r ->> 12)::bigint, resends = (r ->> 13)::bigint, lookups = (r ->> 14)::bigint, receipt = (r ->> 15), receipt_unverified = (r ->> 16)::boolean, reason = (r ->> 17), abandoned = (r ->> 18)::boolean, undone = (r ->> 19)::boolean, flagged = (r ->> 20)::boolean, callers = nullif(r -> 21, 'null'), history = nullif(r -> 22, 'null'), ref = (r ->> 23)::bigint, rate = nullif(r -> 24, 'null'), doubted_at = (r ->> 25)::bigint, chased = (r ->> 26)::boolean, may_resend = (r ->> 27)::boolean, keyed_from = (r ->> 28)::bigint, orphaned_attempt = (r ->> 29)::bigint, reviewed_at = (r ->> 30)::bigint, version = (r ->> 31)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.key = (r ->> 0); END IF;
IF changes ? 'inserts effects' THEN batch := changes -> 'inserts effects'; INSERT INTO semel.effects (key, effect, fingerprint, payload, created_at, run_id, step_id, state, revision, attempt, worker, ended_at, next_at, doubted, claimed_attempt, claims, resends, lookups, receipt, receipt_unverified, reason, abandoned, undone, flagged, callers, history, ref, rate, doubted_at, chased, may_resend, keyed_from, orphaned_attempt, reviewed_at, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4)::bigint, (r ->> 5), (r ->> 6), (r ->> 7), (r ->> 8)::bigint, (r ->> 9)::bigint, (r ->> 10), (r ->> 11)::bigint, (r ->> 12)::bigint, (r ->> 13)::boolean, (r ->> 14)::bigint, (r ->> 15)::bigint, (r ->> 16)::bigint, (r ->> 17)::bigint, (r ->> 18), (r ->> 19)::boolean, (r ->> 20), (r ->> 21)::boolean, (r ->> 22)::boolean, (r ->> 23)::boolean, nullif(r -> 24, 'null'), nullif(r -> 25, 'null'), (r ->> 26)::bigint, nullif(r -> 27, 'null'), (r ->> 28)::bigint, (r ->> 29)::boolean, (r ->> 30)::boolean, (r ->> 31)::bigint, (r ->> 32)::bigint, (r ->> 33)::bigint, (r ->> 34)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
    chased boolean NOT NULL,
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
INSERT INTO semel.approvals VALUES ('manager', '06507ca60df00042f524c0003967c9ea', 2, '1', 1735689601930, NULL, true, NULL, 271122771267340, '{"amount":"12.50"}');
INSERT INTO semel.attributes VALUES ('case', 'completed', '06507ca60a8000ce5efee0c5c1a60eac');
INSERT INTO semel.attributes VALUES ('case', 'failed', '06507ca60c04002dbdb14950b696454b');
INSERT INTO semel.attributes VALUES ('case', 'declined', '06507ca60cb40057d14a3dc12ec881ee');
INSERT INTO semel.attributes VALUES ('case', 'sleeping', '06507ca60d6c00ac9a9fe2b539e346f4');
INSERT INTO semel.attributes VALUES ('case', 'approval', '06507ca60df00042f524c0003967c9ea');
INSERT INTO semel.attributes VALUES ('case', 'parent', '06507ca60e7800c5339ba1824e7e45ac');
INSERT INTO semel.attributes VALUES ('case', 'queued', '06507ca60ef8002c8fe085df5fee1337');
INSERT INTO semel.attributes VALUES ('case', 'waiting', '06507ca60f6800e97db226fa06285c50');
INSERT INTO semel.attributes VALUES ('case', 'paused', '06507ca60fd800dbedd0126978e6e0bb');
INSERT INTO semel.attributes VALUES ('case', 'blocked', '06507ca6105000db756c6b4ff14fb9f4');
INSERT INTO semel.attributes VALUES ('case', 'cancelled', '06507ca610c8006385a75e02f45fc5c9');
INSERT INTO semel.attributes VALUES ('case', 'unknown', '06507ca611a8003904839ccc84e1d4d6');
INSERT INTO semel.attributes VALUES ('case', 'needs_reconciliation', '06507ca612a4005e3fa29d3ddec73d36');
INSERT INTO semel.attributes VALUES ('case', 'running', '06507ca614e800fcfebe1642d4a4aab4');
INSERT INTO semel.attributes VALUES ('case', 'in_progress', '06507ca6162c00a87a1ace8bc14cdc2e');
INSERT INTO semel.attributes VALUES ('case', 'pending', '06507ca619f800d0dc7d2d43596e56dc');
INSERT INTO semel.chunks VALUES ('06507ca60a8000ce5efee0c5c1a60eac', 'progress', 0, '06507ca60a8000ce5efee0c5c1a60eac:10758aefd467518c', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60c04002dbdb14950b696454b', 'progress', 0, '06507ca60c04002dbdb14950b696454b:1ba5ed12136c45b5', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60cb40057d14a3dc12ec881ee', 'progress', 0, '06507ca60cb40057d14a3dc12ec881ee:edc2e5e50ea9e89f', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60d6c00ac9a9fe2b539e346f4', 'progress', 0, '06507ca60d6c00ac9a9fe2b539e346f4:226b9929f469fac8', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60df00042f524c0003967c9ea', 'progress', 0, '06507ca60df00042f524c0003967c9ea:04867dce3856bb43', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60e7800c5339ba1824e7e45ac', 'progress', 0, '06507ca60e7800c5339ba1824e7e45ac:5511cbc0d49db369', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60ef8002c8fe085df5fee1337', 'progress', 0, '06507ca60ef8002c8fe085df5fee1337:d602f318b5092324', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60f6800e97db226fa06285c50', 'progress', 0, '06507ca60f6800e97db226fa06285c50:bea45d6e686d0894', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60fd800dbedd0126978e6e0bb', 'progress', 0, '06507ca60fd800dbedd0126978e6e0bb:efeee689bdeccc4f', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6105000db756c6b4ff14fb9f4', 'progress', 0, '06507ca6105000db756c6b4ff14fb9f4:893eb4b5d937428f', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca610c8006385a75e02f45fc5c9', 'progress', 0, '06507ca610c8006385a75e02f45fc5c9:72a533f99ca90c58', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca611a8003904839ccc84e1d4d6', 'progress', 0, '06507ca611a8003904839ccc84e1d4d6:107a493a239d51cf', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca612a4005e3fa29d3ddec73d36', 'progress', 0, '06507ca612a4005e3fa29d3ddec73d36:8c08ed575bdab493', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca614e800fcfebe1642d4a4aab4', 'progress', 0, '06507ca614e800fcfebe1642d4a4aab4:9db52f47010c5ec3', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6162c00a87a1ace8bc14cdc2e', 'progress', 0, '06507ca6162c00a87a1ace8bc14cdc2e:90fb68c85b9e22f7', 1, '"reserved"');
INSERT INTO semel.committers VALUES ('4f6e2c4c1e138fa9ebe9a63f', 1, 1735689601728);
INSERT INTO semel.committers VALUES ('86813bd4e7ffafb93b31beba', 106, 1735689602294);
INSERT INTO semel.committers VALUES ('9fca2af7419ac6a5670f24dc', 1, 1735689602385);
INSERT INTO semel.committers VALUES ('c568d0586c3c4610771a6d5c', 12, 1735689602458);
INSERT INTO semel.committers VALUES ('9efb5ba9764166af36874fb8', 1, 1735689602604);
INSERT INTO semel.committers VALUES ('18948c9a6b917000b09b067c', 4, 1735689602652);
INSERT INTO semel.committers VALUES ('52c14870f5144a8897d3f8f0', 2, 1735689602721);
INSERT INTO semel.dedupe_keys VALUES ('hook:waiting', 'first', '06507ca60f6800e97db226fa06285c50', NULL, 185822247164098);
INSERT INTO semel.effects VALUES ('charge:completed', 'charge', '7297122f5ef4177d82f08adb3404fe35', 1735689601762, '06507ca60a8000ce5efee0c5c1a60eac', '06507ca60a8000ce5efee0c5c1a60eac:1', 'succeeded', 2, 1, NULL, 1735689601772, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601762, "claimed", "in_progress", "host:21148", "", null], [1735689601772, "applied", "succeeded", "host:21148", "", null]]', 21514581704918, 1, NULL, 1735689601762, false, true, 1, 0, 0, '"receipt completed"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:failed', 'charge', 'cc57792e57b9f53b412cda94f6eb7ae7', 1735689601810, '06507ca60c04002dbdb14950b696454b', '06507ca60c04002dbdb14950b696454b:1', 'succeeded', 2, 1, NULL, 1735689601818, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601810, "claimed", "in_progress", "host:21148", "", null], [1735689601818, "applied", "succeeded", "host:21148", "", null]]', 162740648795582, 1, NULL, 1735689601810, false, true, 1, 0, 0, '"receipt failed"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:declined', 'charge', '7ba4e303612e07186327ca1c88f5b63f', 1735689601862, '06507ca60cb40057d14a3dc12ec881ee', '06507ca60cb40057d14a3dc12ec881ee:1', 'failed', 2, 1, NULL, 1735689601865, NULL, false, 1, false, 1, 0, 0, 'The card was declined.', false, false, false, NULL, '[[1735689601862, "claimed", "in_progress", "host:21148", "", null], [1735689601865, "not_applied", "failed", "host:21148", "The card was declined.", null]]', 149488013915640, 1, NULL, 1735689601862, false, true, 1, 0, 0, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:sleeping', 'charge', '85bdbcdbbe705d0f56b023a32a1c6234', 1735689601898, '06507ca60d6c00ac9a9fe2b539e346f4', '06507ca60d6c00ac9a9fe2b539e346f4:1', 'succeeded', 2, 1, NULL, 1735689601901, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601898, "claimed", "in_progress", "host:21148", "", null], [1735689601901, "applied", "succeeded", "host:21148", "", null]]', 38604586312326, 1, NULL, 1735689601898, false, true, 1, 0, 0, '"receipt sleeping"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:approval', 'charge', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', 1735689601926, '06507ca60df00042f524c0003967c9ea', '06507ca60df00042f524c0003967c9ea:1', 'succeeded', 2, 1, NULL, 1735689601930, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601926, "claimed", "in_progress", "host:21148", "", null], [1735689601930, "applied", "succeeded", "host:21148", "", null]]', 107169509654228, 1, NULL, 1735689601926, false, true, 1, 0, 0, '"receipt approval"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:parent', 'charge', '9e64b317cd6b30e347ce8f0b43cb2fdc', 1735689601962, '06507ca60e7800c5339ba1824e7e45ac', '06507ca60e7800c5339ba1824e7e45ac:1', 'succeeded', 2, 1, NULL, 1735689601969, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601962, "claimed", "in_progress", "host:21148", "", null], [1735689601969, "applied", "succeeded", "host:21148", "", null]]', 44465675276748, 1, NULL, 1735689601962, false, true, 1, 0, 0, '"receipt parent"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:queued', 'charge', '4161dde59f266eae81cb364bd7fe4b47', 1735689601994, '06507ca60ef8002c8fe085df5fee1337', '06507ca60ef8002c8fe085df5fee1337:1', 'succeeded', 2, 1, NULL, 1735689601999, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601994, "claimed", "in_progress", "host:21148", "", null], [1735689601999, "applied", "succeeded", "host:21148", "", null]]', 154155476978437, 1, NULL, 1735689601994, false, true, 1, 0, 0, '"receipt queued"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:waiting', 'charge', '1d7ee156b591ae7d3153de0f9c6d87c7', 1735689602022, '06507ca60f6800e97db226fa06285c50', '06507ca60f6800e97db226fa06285c50:1', 'succeeded', 2, 1, NULL, 1735689602026, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689602022, "claimed", "in_progress", "host:21148", "", null], [1735689602026, "applied", "succeeded", "host:21148", "", null]]', 79244959052336, 1, NULL, 1735689602022, false, true, 1, 0, 0, '"receipt waiting"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:paused', 'charge', '278bc104413353166c9ecd037e8acbef', 1735689602050, '06507ca60fd800dbedd0126978e6e0bb', '06507ca60fd800dbedd0126978e6e0bb:1', 'succeeded', 2, 1, NULL, 1735689602055, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689602050, "claimed", "in_progress", "host:21148", "", null], [1735689602055, "applied", "succeeded", "host:21148", "", null]]', 126507754287260, 1, NULL, 1735689602050, false, true, 1, 0, 0, '"receipt paused"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:blocked', 'charge', 'e2f63be6b7e407aa582abd3d457503b0', 1735689602082, '06507ca6105000db756c6b4ff14fb9f4', '06507ca6105000db756c6b4ff14fb9f4:1', 'succeeded', 2, 1, NULL, 1735689602086, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689602082, "claimed", "in_progress", "host:21148", "", null], [1735689602086, "applied", "succeeded", "host:21148", "", null]]', 263524061372413, 1, NULL, 1735689602082, false, true, 1, 0, 0, '"receipt blocked"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:cancelled', 'charge', 'c7b6878dbb468bf1839cff22ce642049', 1735689602110, '06507ca610c8006385a75e02f45fc5c9', '06507ca610c8006385a75e02f45fc5c9:1', 'succeeded', 2, 1, NULL, 1735689602114, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689602110, "claimed", "in_progress", "host:21148", "", null], [1735689602114, "applied", "succeeded", "host:21148", "", null]]', 216476041044994, 1, NULL, 1735689602110, false, true, 1, 0, 0, '"receipt cancelled"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:needs_reconciliation', 'charge', 'a3c31cf0f7bbb5618964c61bc27fc782', 1735689602226, '06507ca612a4005e3fa29d3ddec73d36', '06507ca612a4005e3fa29d3ddec73d36:1', 'needs_reconciliation', 4, 1, NULL, 1735689602229, 1735689602262, false, 1, false, 1, 0, 2, 'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.', false, false, false, '[["06507ca612a4005e3fa29d3ddec73d36", 1]]', '[[1735689602226, "claimed", "in_progress", "host:21148", "", null], [1735689602229, "doubted", "unknown", "host:21148", "ConnectionError: The answer was lost.", null], [1735689602246, "noted", "unknown", "host:21148", "the reconciler could not tell: ConnectionError: The provider cannot tell.", null], [1735689602270, "escalated", "needs_reconciliation", "host:21148", "nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.", null]]', 160399964821405, 1, NULL, 1735689602226, false, true, 1, 0, 0, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:unknown', 'charge', 'cd31891cfcde510facce39002dd465d0', 1735689602166, '06507ca611a8003904839ccc84e1d4d6', '06507ca611a8003904839ccc84e1d4d6:1', 'unknown', 3, 1, NULL, 1735689602170, 1735693202170, false, 1, false, 1, 0, 0, 'ConnectionError: The answer was lost.', false, false, false, '[["06507ca611a8003904839ccc84e1d4d6", 1]]', '[[1735689602166, "claimed", "in_progress", "host:21148", "", null], [1735689602170, "doubted", "unknown", "host:21148", "ConnectionError: The answer was lost.", null], [1735689602183, "noted", "unknown", "host:21148", "the reconciler found no record, but it is too early to be sure", null]]', 125490717329275, 1, NULL, 1735689602166, false, true, 1, 0, 0, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:running', 'charge', '3f9308bb229f74fd7da320250d9ab9b6', 1735689602408, '06507ca614e800fcfebe1642d4a4aab4', '06507ca614e800fcfebe1642d4a4aab4:1', 'succeeded', 2, 1, NULL, 1735689602416, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689602408, "claimed", "in_progress", "host:21148", "", null], [1735689602416, "applied", "succeeded", "host:21148", "", null]]', 265601940414639, 1, NULL, 1735689602408, false, true, 1, 0, 0, '"receipt running"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:in_progress', 'charge', 'e30f6d06deb31ef6c32a27ef9b0962d0', 1735689602458, '06507ca6162c00a87a1ace8bc14cdc2e', '06507ca6162c00a87a1ace8bc14cdc2e:1', 'in_progress', 1, 1, '06507ca614d00098147c2ce34ec408f1', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689602458, "claimed", "in_progress", "host:21148", "", null]]', 244572850005479, 1, NULL, 1735689602458, false, true, 1, 0, 0, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.entities VALUES ('Till', 'shop', 3, NULL, 'tests.upgrades.workflows', 227179660096433, '["typed","e9000fade712",null,null]
{"total":"37.50"}');
INSERT INTO semel.limits VALUES ('limit:workflow pack', 1, 1, 1, 1, 107760385303623);
INSERT INTO semel.messages VALUES ('06507ca60f6800e97db226fa06285c50', 1, 1735689602126, true, NULL, 'first', NULL, 28, '["payload", 1, ["hook", "waiting"], "\"set aside, as it is no int\"", 1735689602126]');
INSERT INTO semel.messages VALUES ('06507ca60fd800dbedd0126978e6e0bb', 1, 1735689602133, false, NULL, NULL, NULL, 0, '["wake", null]');
INSERT INTO semel.messages VALUES ('06507ca6105000db756c6b4ff14fb9f4', 1, 1735689602625, true, NULL, NULL, NULL, 1, '["payload", 1, ["hook", "blocked"], "1", 1735689602625]');
INSERT INTO semel.messages VALUES ('06507ca619f800d0dc7d2d43596e56dc', 1, 1735689602721, true, NULL, NULL, NULL, 6, '["payload", 1, ["hook", "pending"], "\"held\"", 1735689602130]');
INSERT INTO semel.migrations VALUES (2);
INSERT INTO semel.runs VALUES ('06507ca60df00042f524c0003967c9ea', 'process_order', 'approval', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', '3177f9edcb0e37a93c668a1e2ed82a12', 1735689601917, 1735689601930, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "approval"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 406, true, false, false, false, false, NULL, '[["approval", "manager", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 239157966181763);
INSERT INTO semel.runs VALUES ('06507ca60ba4006e9d32cde4a17c5388', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', 'dbe902504e9215f6cb4b3c4bc4e4b468', 1735689601772, 1735689601779, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca60a8000ce5efee0c5c1a60eac', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601779, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 131, true, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 227179660096429);
INSERT INTO semel.runs VALUES ('06507ca60a8000ce5efee0c5c1a60eac', 'process_order', 'completed', '7297122f5ef4177d82f08adb3404fe35', '907d9ff08fc1760a9f6e03b6926874ee', 1735689601701, 1735689601789, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "completed"}', NULL, NULL, NULL, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601789, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 408, true, true, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 25996114966344);
INSERT INTO semel.runs VALUES ('06507ca60cb40057d14a3dc12ec881ee', 'process_order', 'declined', '7ba4e303612e07186327ca1c88f5b63f', '34ea577f2b065e9dd1b96b9d1c7f5152', 1735689601837, 1735689601878, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "declined"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601878, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 428, true, false, false, false, false, NULL, NULL, '{"args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]", "kind": "EffectFailedError", "type": "EffectFailedError", "fields": {"key": "\"charge:declined\"", "reason": "\"The card was declined.\""}, "module": "semel.errors", "message": "Effect ''charge:declined'' was not applied: The card was declined.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}', false, NULL, 'EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.', 'EffectFailedError: Effect … was not applied: The card was declined.', NULL, 7358716430324);
INSERT INTO semel.runs VALUES ('06507ca60c5400ebc47c073d37fcbe3e', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '2fb73d4472fc9fcaf6c1248fba3a3cb7', 1735689601818, 1735689601823, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca60c04002dbdb14950b696454b', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601823, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 212, true, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 255078414513840);
INSERT INTO semel.runs VALUES ('06507ca60c04002dbdb14950b696454b', 'process_order', 'failed', 'cc57792e57b9f53b412cda94f6eb7ae7', 'd7f49ee6f28f3a6d56c8c21eb4b41d82', 1735689601793, 1735689601830, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "failed"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601830, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 495, true, true, false, false, false, NULL, NULL, '{"args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"Step ship failed with FatalError: The warehouse is closed.\"]", "kind": "StepError", "type": "StepError", "cause": {"args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]", "kind": "FatalError", "type": "FatalError", "fields": {}, "module": "semel.errors", "message": "The warehouse is closed.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}, "fields": {"step": "\"ship\"", "type": "\"FatalError\"", "message": "\"The warehouse is closed.\"", "__notes__": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\"]", "traceback": "\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\\n\""}, "module": "semel.errors", "message": "Step ship failed with FatalError: The warehouse is closed.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}', false, NULL, 'StepError: Step ship failed with FatalError: The warehouse is closed.', 'StepError: Step ship failed with FatalError: The warehouse is closed.', NULL, 210682180489931);
INSERT INTO semel.runs VALUES ('06507ca60d6c00ac9a9fe2b539e346f4', 'process_order', 'sleeping', '85bdbcdbbe705d0f56b023a32a1c6234', 'c7ddfda7e976acb6c8554fe1be9422cc', 1735689601884, 1735689601901, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "sleeping"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776001901, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 407, true, false, false, false, false, NULL, '[["timer", "", 1735776001901, null]]', NULL, false, NULL, NULL, NULL, NULL, 76926730150389);
INSERT INTO semel.runs VALUES ('06507ca60e7800c5339ba1824e7e45ac', 'process_order', 'parent', '9e64b317cd6b30e347ce8f0b43cb2fdc', 'c85ed5a661b7b7965e127a5c03f28666', 1735689601950, 1735689601969, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "parent"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 405, true, true, false, false, false, NULL, '[["child", "pack", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 186155882114453);
INSERT INTO semel.runs VALUES ('06507ca60eb800aeea04a4c984b15881', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', 'bbf136cc1f76468e88f32dad5fb7c321', 1735689601969, 1735689601977, 'pack', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca60e7800c5339ba1824e7e45ac', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 77, true, false, false, false, false, NULL, '[["hook", "packer", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 107760385303624);
INSERT INTO semel.runs VALUES ('06507ca60ef8002c8fe085df5fee1337', 'process_order', 'queued', '4161dde59f266eae81cb364bd7fe4b47', '13be3f0e2a88f1b1b7e594b3b13131ec', 1735689601982, 1735689601999, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "queued"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 404, true, true, false, false, false, NULL, '[["child", "pack", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 146686687167804);
INSERT INTO semel.runs VALUES ('06507ca60f340063e482298f3bce294d', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', '9c7f82ba40cf054a071251370d1332be', 1735689601999, 1735689601999, 'pack', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca60ef8002c8fe085df5fee1337', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'pending', NULL, NULL, 1735689601999, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 36, false, false, false, false, false, NULL, '[["slot", "limit:workflow pack", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 172615926389609);
INSERT INTO semel.runs VALUES ('06507ca60f6800e97db226fa06285c50', 'process_order', 'waiting', '1d7ee156b591ae7d3153de0f9c6d87c7', '560b2f1b1d3a07d01e119341c7101b22', 1735689602010, 1735689602130, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "waiting"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 1, 0, 0, 405, true, false, false, false, false, NULL, '[["hook", "waiting", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 80457104744995);
INSERT INTO semel.runs VALUES ('06507ca60fd800dbedd0126978e6e0bb', 'process_order', 'paused', '278bc104413353166c9ecd037e8acbef', '9e3bb11d44ca63efab3d1cf8b77b8f1c', 1735689602039, 1735689602133, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "paused"}', NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 0, NULL, 0, 0, 0, 405, true, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, '[[1735689602133, "pause", "host:21148", ""]]', 207036524624274);
INSERT INTO semel.runs VALUES ('06507ca610c8006385a75e02f45fc5c9', 'process_order', 'cancelled', 'c7b6878dbb468bf1839cff22ce642049', 'cb682ac4e8f8ec17d3d731fc9f80c717', 1735689602098, 1735689602141, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "cancelled"}', NULL, NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689602141, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 407, true, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, '[[1735689602137, "cancel", "host:21148", ""]]', 28628164931276);
INSERT INTO semel.runs VALUES ('06507ca612a4005e3fa29d3ddec73d36', 'process_order', 'needs_reconciliation', 'a3c31cf0f7bbb5618964c61bc27fc782', 'b05cff2d9fb27a61a42bd7a7e4c62fc2', 1735689602217, 1735689602285, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "needs_reconciliation"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 3, 3, NULL, 0, 0, 0, 418, true, false, false, false, false, NULL, '[["operator", "charge:needs_reconciliation", null, null]]', NULL, false, NULL, NULL, NULL, NULL, 27263103364088);
INSERT INTO semel.runs VALUES ('06507ca611a8003904839ccc84e1d4d6', 'process_order', 'unknown', 'cd31891cfcde510facce39002dd465d0', '4ea5457aec2984939a7f281f9bfd0eaf', 1735689602154, 1735689602206, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "unknown"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693202170, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 405, true, false, false, false, false, NULL, '[["reconciler", "charge:unknown", 1735693202170, null]]', NULL, false, NULL, NULL, NULL, NULL, 196977929633887);
INSERT INTO semel.runs VALUES ('06507ca615b400c9e0c2e87c4743652a', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '577f589495b943ff515297538dfa56d3', 1735689602416, 1735689602423, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca614e800fcfebe1642d4a4aab4', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689602423, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 212, true, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 210402378594566);
INSERT INTO semel.runs VALUES ('06507ca614e800fcfebe1642d4a4aab4', 'process_order', 'running', '3f9308bb229f74fd7da320250d9ab9b6', '8f4ef65326253ca3550077481c30a10e', 1735689602377, 1735689602433, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "running"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca614d00098147c2ce34ec408f1', NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 0, 0, 404, true, true, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 219178579943027);
INSERT INTO semel.runs VALUES ('06507ca6162c00a87a1ace8bc14cdc2e', 'process_order', 'in_progress', 'e30f6d06deb31ef6c32a27ef9b0962d0', '928c590d7292f770742e62318e9f386f', 1735689602443, 1735689602458, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "in_progress"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca614d00098147c2ce34ec408f1', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 409, true, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 96089764618879);
INSERT INTO semel.runs VALUES ('06507ca6105000db756c6b4ff14fb9f4', 'process_order', 'blocked', 'e2f63be6b7e407aa582abd3d457503b0', 'ac4afa5bb42b5c77a996ab734b9d9b19', 1735689602068, 1735689602636, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "blocked"}', NULL, NULL, NULL, NULL, NULL, 'blocked', NULL, NULL, NULL, NULL, 1735689602636, '["06507ca6180400fbfb6f9fa364ff50c0"]', 4, 0, 1, 0, NULL, 1, 0, 0, 407, true, false, false, false, false, NULL, NULL, '{"bug": false, "args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"The journal recorded step reserve (arguments edde69bed66786bd), but the code now gives timer at tests/upgrades/__main__.py:41. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().\"]", "kind": "ReplayError", "type": "ReplayError", "fields": {"line": "\"tests/upgrades/__main__.py:41\"", "actual": "\"timer\"", "fields": "null", "expected": "\"step reserve (arguments edde69bed66786bd)\""}, "module": "semel.errors", "message": "The journal recorded step reserve (arguments edde69bed66786bd), but the code now gives timer at tests/upgrades/__main__.py:41. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().", "unlisted": true, "traceback": ""}', false, NULL, 'ReplayError: The journal recorded step reserve (arguments edde69bed66786bd), but the code now gives timer at tests/upgrades/__main__.py:41. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().', 'ReplayError: The journal recorded step reserve (arguments …), but the code now gives timer at …. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll ', NULL, 221732007035367);
INSERT INTO semel.runs VALUES ('06507ca619f800d0dc7d2d43596e56dc', 'process_order', 'pending', '62fb2eb3def4206e31818826755ef09d', '1ccf95650ae11cb2bbe86176882384fe', 1735689602721, 1735689602721, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "pending"}', NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689602721, NULL, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 153, false, false, false, false, false, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, 164118865665354);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca60eb800aeea04a4c984b15881', '06507ca60eb800aeea04a4c984b15881', NULL, NULL, 0, NULL, false, 107760385303622);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca60f340063e482298f3bce294d', '06507ca60f340063e482298f3bce294d', NULL, 'limit:workflow pack', 1759218604441601, NULL, false, 172615926389609);
INSERT INTO semel.stream_authors VALUES ('06507ca60a8000ce5efee0c5c1a60eac', 'progress', '06507ca60a8000ce5efee0c5c1a60eac:10758aefd467518c', 'f0c4792f4fe6', 106723230036272);
INSERT INTO semel.stream_authors VALUES ('06507ca60c04002dbdb14950b696454b', 'progress', '06507ca60c04002dbdb14950b696454b:1ba5ed12136c45b5', '25a1fef03171', 140053428286941);
INSERT INTO semel.stream_authors VALUES ('06507ca60cb40057d14a3dc12ec881ee', 'progress', '06507ca60cb40057d14a3dc12ec881ee:edc2e5e50ea9e89f', 'c0f0ed4bc883', 190155148621744);
INSERT INTO semel.stream_authors VALUES ('06507ca60d6c00ac9a9fe2b539e346f4', 'progress', '06507ca60d6c00ac9a9fe2b539e346f4:226b9929f469fac8', '4dbf96230279', 243180944797000);
INSERT INTO semel.stream_authors VALUES ('06507ca60df00042f524c0003967c9ea', 'progress', '06507ca60df00042f524c0003967c9ea:04867dce3856bb43', '6258d5efc16b', 197541259757437);
INSERT INTO semel.stream_authors VALUES ('06507ca60e7800c5339ba1824e7e45ac', 'progress', '06507ca60e7800c5339ba1824e7e45ac:5511cbc0d49db369', '3ede3b8a6168', 125467514229142);
INSERT INTO semel.stream_authors VALUES ('06507ca60ef8002c8fe085df5fee1337', 'progress', '06507ca60ef8002c8fe085df5fee1337:d602f318b5092324', 'd45359856ff0', 247145636789563);
INSERT INTO semel.stream_authors VALUES ('06507ca60f6800e97db226fa06285c50', 'progress', '06507ca60f6800e97db226fa06285c50:bea45d6e686d0894', '5cef68b8e034', 215783448398238);
INSERT INTO semel.stream_authors VALUES ('06507ca60fd800dbedd0126978e6e0bb', 'progress', '06507ca60fd800dbedd0126978e6e0bb:efeee689bdeccc4f', 'a5f76771b783', 118746245212706);
INSERT INTO semel.stream_authors VALUES ('06507ca6105000db756c6b4ff14fb9f4', 'progress', '06507ca6105000db756c6b4ff14fb9f4:893eb4b5d937428f', '66e2285d1d1e', 89443897017050);
INSERT INTO semel.stream_authors VALUES ('06507ca610c8006385a75e02f45fc5c9', 'progress', '06507ca610c8006385a75e02f45fc5c9:72a533f99ca90c58', 'd6323bbebae8', 210105645187728);
INSERT INTO semel.stream_authors VALUES ('06507ca611a8003904839ccc84e1d4d6', 'progress', '06507ca611a8003904839ccc84e1d4d6:107a493a239d51cf', '990cfea42fc5', 164450389530856);
INSERT INTO semel.stream_authors VALUES ('06507ca612a4005e3fa29d3ddec73d36', 'progress', '06507ca612a4005e3fa29d3ddec73d36:8c08ed575bdab493', '60f3abf27e87', 247744751639408);
INSERT INTO semel.stream_authors VALUES ('06507ca614e800fcfebe1642d4a4aab4', 'progress', '06507ca614e800fcfebe1642d4a4aab4:9db52f47010c5ec3', 'b8ad7323170f', 78778603778915);
INSERT INTO semel.stream_authors VALUES ('06507ca6162c00a87a1ace8bc14cdc2e', 'progress', '06507ca6162c00a87a1ace8bc14cdc2e:90fb68c85b9e22f7', '7a7aab5f1842', 74661743216061);
INSERT INTO semel.streams VALUES ('06507ca60a8000ce5efee0c5c1a60eac', 'progress', 1, 106723230036272);
INSERT INTO semel.streams VALUES ('06507ca60c04002dbdb14950b696454b', 'progress', 1, 140053428286941);
INSERT INTO semel.streams VALUES ('06507ca60cb40057d14a3dc12ec881ee', 'progress', 1, 190155148621744);
INSERT INTO semel.streams VALUES ('06507ca60d6c00ac9a9fe2b539e346f4', 'progress', 1, 243180944797000);
INSERT INTO semel.streams VALUES ('06507ca60df00042f524c0003967c9ea', 'progress', 1, 197541259757437);
INSERT INTO semel.streams VALUES ('06507ca60e7800c5339ba1824e7e45ac', 'progress', 1, 125467514229142);
INSERT INTO semel.streams VALUES ('06507ca60ef8002c8fe085df5fee1337', 'progress', 1, 247145636789563);
INSERT INTO semel.streams VALUES ('06507ca60f6800e97db226fa06285c50', 'progress', 1, 215783448398238);
INSERT INTO semel.streams VALUES ('06507ca60fd800dbedd0126978e6e0bb', 'progress', 1, 118746245212706);
INSERT INTO semel.streams VALUES ('06507ca6105000db756c6b4ff14fb9f4', 'progress', 1, 89443897017050);
INSERT INTO semel.streams VALUES ('06507ca610c8006385a75e02f45fc5c9', 'progress', 1, 210105645187728);
INSERT INTO semel.streams VALUES ('06507ca611a8003904839ccc84e1d4d6', 'progress', 1, 164450389530856);
INSERT INTO semel.streams VALUES ('06507ca612a4005e3fa29d3ddec73d36', 'progress', 1, 247744751639408);
INSERT INTO semel.streams VALUES ('06507ca614e800fcfebe1642d4a4aab4', 'progress', 1, 78778603778915);
INSERT INTO semel.streams VALUES ('06507ca6162c00a87a1ace8bc14cdc2e', 'progress', 1, 74661743216061);
INSERT INTO semel.tokens VALUES ('completed', '06507ca60a8000ce5efee0c5c1a60eac', NULL, 1738281601701, true, 0, 0, 0, NULL, 25996114966338);
INSERT INTO semel.tokens VALUES ('failed', '06507ca60c04002dbdb14950b696454b', NULL, 1738281601793, true, 0, 0, 0, NULL, 210682180489925);
INSERT INTO semel.tokens VALUES ('declined', '06507ca60cb40057d14a3dc12ec881ee', NULL, 1738281601837, true, 0, 0, 0, NULL, 7358716430321);
INSERT INTO semel.tokens VALUES ('sleeping', '06507ca60d6c00ac9a9fe2b539e346f4', NULL, 1738281601884, true, 0, 0, 0, NULL, 76926730150386);
INSERT INTO semel.tokens VALUES ('approval', '06507ca60df00042f524c0003967c9ea', NULL, 1738281601917, true, 0, 0, 0, NULL, 239157966181760);
INSERT INTO semel.tokens VALUES ('parent', '06507ca60e7800c5339ba1824e7e45ac', NULL, 1738281601950, true, 0, 0, 0, NULL, 186155882114450);
INSERT INTO semel.tokens VALUES ('packer', '06507ca60eb800aeea04a4c984b15881', '06507ca60eb800aeea04a4c984b15881', 0, true, 0, 0, 0, NULL, 169476756033546);
INSERT INTO semel.tokens VALUES ('queued', '06507ca60ef8002c8fe085df5fee1337', NULL, 1738281601982, true, 0, 0, 0, NULL, 146686687167801);
INSERT INTO semel.tokens VALUES ('waiting', '06507ca60f6800e97db226fa06285c50', NULL, 1738281602010, true, 0, 0, 0, NULL, 80457104744990);
INSERT INTO semel.tokens VALUES ('paused', '06507ca60fd800dbedd0126978e6e0bb', NULL, 1738281602039, true, 0, 0, 0, NULL, 207036524624270);
INSERT INTO semel.tokens VALUES ('blocked', '06507ca6105000db756c6b4ff14fb9f4', NULL, 1738281602068, true, 0, 0, 0, NULL, 221732007035362);
INSERT INTO semel.tokens VALUES ('cancelled', '06507ca610c8006385a75e02f45fc5c9', NULL, 1738281602098, true, 0, 0, 0, NULL, 28628164931271);
INSERT INTO semel.tokens VALUES ('unknown', '06507ca611a8003904839ccc84e1d4d6', NULL, 1738281602154, true, 0, 0, 0, NULL, 196977929633882);
INSERT INTO semel.tokens VALUES ('needs_reconciliation', '06507ca612a4005e3fa29d3ddec73d36', NULL, 1738281602217, true, 0, 0, 0, NULL, 27263103364080);
INSERT INTO semel.tokens VALUES ('running', '06507ca614e800fcfebe1642d4a4aab4', NULL, 1738281602377, true, 0, 0, 0, NULL, 219178579943022);
INSERT INTO semel.tokens VALUES ('in_progress', '06507ca6162c00a87a1ace8bc14cdc2e', NULL, 1738281602443, true, 0, 0, 0, NULL, 96089764618877);
INSERT INTO semel.tokens VALUES ('pending', '06507ca619f800d0dc7d2d43596e56dc', NULL, 1738281602721, true, 1, 0, 6, NULL, 162876574743444);
INSERT INTO semel.turns VALUES ('06507ca60a8000ce5efee0c5c1a60eac', 0, 1735689601701, 2, 155, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60a8000ce5efee0c5c1a60eac', 1, 1735689601722, 2, 408, NULL, NULL, '[[1735689601720,["begin",false],[["step",0,"reserve","06d7d10881a11411","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"05dd5131-31e5-4805-906a-50609a4421da 0.14290464591165453 2025-01-01 00:00:01.720000+00:00\"}",null,null,"10758aefd467518c",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a8000ce5efee0c5c1a60eac', 2, 1735689601762, 2, 397, 'host:21148', NULL, '[[1735689601762,["completed",0,"\"05dd5131-31e5-4805-906a-50609a4421da 0.14290464591165453 2025-01-01 00:00:01.720000+00:00\"",false],[["effect",1,"charge","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:completed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a8000ce5efee0c5c1a60eac', 3, 1735689601772, 2, 229, 'host:21148', NULL, '[[1735689601769,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null,"06507ca60ba4006e9d32cde4a17c5388"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60ba4006e9d32cde4a17c5388', 0, 1735689601772, 2, 52, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60ba4006e9d32cde4a17c5388', 1, 1735689601779, 2, 172, NULL, NULL, '[[1735689601777,["begin",false],[["enter",0]]],[1735689601777,["entered",0,"shop",1,"{}",null],[["finish","completed",null,null]]]]', NULL, '["typed","80f098ec6337",null,null]
"12.50"');
INSERT INTO semel.turns VALUES ('06507ca60a8000ce5efee0c5c1a60eac', 4, 1735689601786, 2, 341, NULL, NULL, '[[1735689601785,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"12.50\"",false],[["step",3,"ship","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null,false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a8000ce5efee0c5c1a60eac', 5, 1735689601789, 2, 137, 'host:21148', NULL, '[[1735689601789,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]', NULL, '"shipped completed for 12.50"');
INSERT INTO semel.turns VALUES ('06507ca60c04002dbdb14950b696454b', 0, 1735689601793, 2, 152, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60c04002dbdb14950b696454b', 1, 1735689601799, 2, 404, NULL, NULL, '[[1735689601797,["begin",false],[["step",0,"reserve","7e158e0052cc0651","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"c778a7a9-4413-4669-9675-8ebef40e3718 0.3988849806956508 2025-01-01 00:00:01.797000+00:00\"}",null,null,"1ba5ed12136c45b5",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60c04002dbdb14950b696454b', 2, 1735689601810, 2, 390, 'host:21148', NULL, '[[1735689601809,["completed",0,"\"c778a7a9-4413-4669-9675-8ebef40e3718 0.3988849806956508 2025-01-01 00:00:01.797000+00:00\"",false],[["effect",1,"charge","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:failed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60c04002dbdb14950b696454b', 3, 1735689601818, 2, 226, 'host:21148', NULL, '[[1735689601813,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null,"06507ca60c5400ebc47c073d37fcbe3e"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60c5400ebc47c073d37fcbe3e', 0, 1735689601818, 2, 52, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60c5400ebc47c073d37fcbe3e', 1, 1735689601823, 2, 253, NULL, NULL, '[[1735689601821,["begin",false],[["enter",0]]],[1735689601821,["entered",0,"shop",2,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"12.50\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]', NULL, '["typed","80f098ec6337",null,null]
"25.00"');
INSERT INTO semel.turns VALUES ('06507ca60c04002dbdb14950b696454b', 4, 1735689601826, 2, 338, NULL, NULL, '[[1735689601825,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"25.00\"",false],[["step",3,"ship","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null,false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60c04002dbdb14950b696454b', 5, 1735689601830, 2, 495, 'host:21148', NULL, '[[1735689601830,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]","unlisted":true}],[["finish","failed",3,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60cb40057d14a3dc12ec881ee', 0, 1735689601837, 2, 154, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60cb40057d14a3dc12ec881ee', 1, 1735689601846, 2, 407, NULL, NULL, '[[1735689601845,["begin",false],[["step",0,"reserve","37143d5c3a606af1","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"e77d2727-e4ea-4b8d-9eed-10bba702ddf2 0.23798241053191083 2025-01-01 00:00:01.845000+00:00\"}",null,null,"edc2e5e50ea9e89f",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60cb40057d14a3dc12ec881ee', 2, 1735689601862, 2, 395, 'host:21148', NULL, '[[1735689601861,["completed",0,"\"e77d2727-e4ea-4b8d-9eed-10bba702ddf2 0.23798241053191083 2025-01-01 00:00:01.845000+00:00\"",false],[["effect",1,"charge","7375f53244b28b04","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:declined",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca612a4005e3fa29d3ddec73d36', 0, 1735689602217, 2, 166, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60cb40057d14a3dc12ec881ee', 3, 1735689601878, 2, 428, 'host:21148', NULL, '[[1735689601877,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]"}],[["finish","failed",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60d6c00ac9a9fe2b539e346f4', 0, 1735689601884, 2, 154, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60d6c00ac9a9fe2b539e346f4', 1, 1735689601890, 2, 407, NULL, NULL, '[[1735689601889,["begin",false],[["step",0,"reserve","ab560a366b670d13","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"c63052e8-f511-48d0-bfbb-77da88d4227f 0.32247179986857355 2025-01-01 00:00:01.889000+00:00\"}",null,null,"226b9929f469fac8",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60d6c00ac9a9fe2b539e346f4', 2, 1735689601898, 2, 395, 'host:21148', NULL, '[[1735689601897,["completed",0,"\"c63052e8-f511-48d0-bfbb-77da88d4227f 0.32247179986857355 2025-01-01 00:00:01.889000+00:00\"",false],[["effect",1,"charge","51cbf7e5354ac9c6","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:sleeping",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60d6c00ac9a9fe2b539e346f4', 3, 1735689601901, 2, 95, 'host:21148', NULL, '[[1735689601901,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776001901,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60df00042f524c0003967c9ea', 0, 1735689601917, 2, 154, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60df00042f524c0003967c9ea', 1, 1735689601922, 2, 406, NULL, NULL, '[[1735689601921,["begin",false],[["step",0,"reserve","06ec71bd30e6c3dd","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"8e23dbb9-99f2-4718-995e-f0e84741ba71 0.9794114733024164 2025-01-01 00:00:01.921000+00:00\"}",null,null,"04867dce3856bb43",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60df00042f524c0003967c9ea', 2, 1735689601926, 2, 394, 'host:21148', NULL, '[[1735689601925,["completed",0,"\"8e23dbb9-99f2-4718-995e-f0e84741ba71 0.9794114733024164 2025-01-01 00:00:01.921000+00:00\"",false],[["effect",1,"charge","e2f6f734fa6633c7","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:approval",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60df00042f524c0003967c9ea', 3, 1735689601930, 2, 96, 'host:21148', NULL, '[[1735689601929,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60e7800c5339ba1824e7e45ac', 0, 1735689601950, 2, 152, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60e7800c5339ba1824e7e45ac', 1, 1735689601954, 2, 405, NULL, NULL, '[[1735689601953,["begin",false],[["step",0,"reserve","6dabd5f8299721e9","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"18dd0e2c-90b5-43b7-8b81-c7ad128635c5 0.35690288920053115 2025-01-01 00:00:01.953000+00:00\"}",null,null,"5511cbc0d49db369",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60e7800c5339ba1824e7e45ac', 2, 1735689601962, 2, 391, 'host:21148', NULL, '[[1735689601961,["completed",0,"\"18dd0e2c-90b5-43b7-8b81-c7ad128635c5 0.35690288920053115 2025-01-01 00:00:01.953000+00:00\"",false],[["effect",1,"charge","e558bda62aa5dc2d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:parent",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60e7800c5339ba1824e7e45ac', 3, 1735689601969, 2, 200, 'host:21148', NULL, '[[1735689601966,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null,"06507ca60eb800aeea04a4c984b15881"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60eb800aeea04a4c984b15881', 0, 1735689601969, 2, 36, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","c1e5537c621b",null,null]
{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60eb800aeea04a4c984b15881', 1, 1735689601973, 2, 55, NULL, NULL, '[[1735689601973,["begin",false],[["hook",0,"packer"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60eb800aeea04a4c984b15881', 2, 1735689601977, 2, 77, NULL, NULL, '[[1735689601977,["completed",0,"null",false],[["wait",[["hook","packer"]]]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60ef8002c8fe085df5fee1337', 0, 1735689601982, 2, 152, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60ef8002c8fe085df5fee1337', 1, 1735689601986, 2, 404, NULL, NULL, '[[1735689601985,["begin",false],[["step",0,"reserve","86895e6d70bc8f25","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"eb1d3da9-414e-4142-8e76-e36535bd1c71 0.0692278679483207 2025-01-01 00:00:01.985000+00:00\"}",null,null,"d602f318b5092324",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60ef8002c8fe085df5fee1337', 2, 1735689601994, 2, 390, 'host:21148', NULL, '[[1735689601993,["completed",0,"\"eb1d3da9-414e-4142-8e76-e36535bd1c71 0.0692278679483207 2025-01-01 00:00:01.985000+00:00\"",false],[["effect",1,"charge","1db967165f6b275c","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:queued",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60ef8002c8fe085df5fee1337', 3, 1735689601999, 2, 200, 'host:21148', NULL, '[[1735689601997,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null,"06507ca60f340063e482298f3bce294d"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60f340063e482298f3bce294d', 0, 1735689601999, 2, 36, NULL, '[0, null, null, false, false, null, null]', NULL, '["typed","c1e5537c621b",null,null]
{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60f6800e97db226fa06285c50', 0, 1735689602010, 2, 153, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60f6800e97db226fa06285c50', 1, 1735689602014, 2, 405, NULL, NULL, '[[1735689602013,["begin",false],[["step",0,"reserve","c05fb4b7a1142209","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"9041a0b5-a90c-41ce-96db-4322a35625bc 0.3835264958840916 2025-01-01 00:00:02.013000+00:00\"}",null,null,"bea45d6e686d0894",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60f6800e97db226fa06285c50', 2, 1735689602022, 2, 392, 'host:21148', NULL, '[[1735689602021,["completed",0,"\"9041a0b5-a90c-41ce-96db-4322a35625bc 0.3835264958840916 2025-01-01 00:00:02.013000+00:00\"",false],[["effect",1,"charge","ac7ff11a967cdab5","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:waiting",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60f6800e97db226fa06285c50', 3, 1735689602026, 2, 93, 'host:21148', NULL, '[[1735689602025,["completed",1,"\"receipt waiting\"",false],[["wait",[["hook","waiting"]]]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60fd800dbedd0126978e6e0bb', 0, 1735689602039, 2, 152, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60fd800dbedd0126978e6e0bb', 1, 1735689602042, 2, 405, NULL, NULL, '[[1735689602041,["begin",false],[["step",0,"reserve","93a5619930c085d6","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"45dd2cb9-7e18-4a56-9412-18d996941bb7 0.16491291942572972 2025-01-01 00:00:02.041000+00:00\"}",null,null,"efeee689bdeccc4f",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60fd800dbedd0126978e6e0bb', 2, 1735689602050, 2, 391, 'host:21148', NULL, '[[1735689602049,["completed",0,"\"45dd2cb9-7e18-4a56-9412-18d996941bb7 0.16491291942572972 2025-01-01 00:00:02.041000+00:00\"",false],[["effect",1,"charge","b03b7d19afb99018","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:paused",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60fd800dbedd0126978e6e0bb', 3, 1735689602055, 2, 91, 'host:21148', NULL, '[[1735689602053,["completed",1,"\"receipt paused\"",false],[["wait",[["hook","paused"]]]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6105000db756c6b4ff14fb9f4', 0, 1735689602068, 2, 153, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6105000db756c6b4ff14fb9f4', 1, 1735689602074, 2, 407, NULL, NULL, '[[1735689602073,["begin",false],[["step",0,"reserve","edde69bed66786bd","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"356a1bc7-e3f0-47a5-ab39-5d2318634188 0.040470832712925175 2025-01-01 00:00:02.073000+00:00\"}",null,null,"893eb4b5d937428f",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6105000db756c6b4ff14fb9f4', 2, 1735689602082, 2, 394, 'host:21148', NULL, '[[1735689602081,["completed",0,"\"356a1bc7-e3f0-47a5-ab39-5d2318634188 0.040470832712925175 2025-01-01 00:00:02.073000+00:00\"",false],[["effect",1,"charge","c5291d6709f5631d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:blocked",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6105000db756c6b4ff14fb9f4', 3, 1735689602086, 2, 93, 'host:21148', NULL, '[[1735689602085,["completed",1,"\"receipt blocked\"",false],[["wait",[["hook","blocked"]]]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca610c8006385a75e02f45fc5c9', 0, 1735689602098, 2, 155, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca610c8006385a75e02f45fc5c9', 1, 1735689602102, 2, 407, NULL, NULL, '[[1735689602101,["begin",false],[["step",0,"reserve","9e2931e55e29168d","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"1b94df23-38e2-45eb-9732-7fa04e83f321 0.9160644277748761 2025-01-01 00:00:02.101000+00:00\"}",null,null,"72a533f99ca90c58",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca610c8006385a75e02f45fc5c9', 2, 1735689602110, 2, 396, 'host:21148', NULL, '[[1735689602109,["completed",0,"\"1b94df23-38e2-45eb-9732-7fa04e83f321 0.9160644277748761 2025-01-01 00:00:02.101000+00:00\"",false],[["effect",1,"charge","985c014d4052ad37","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:cancelled",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca610c8006385a75e02f45fc5c9', 3, 1735689602114, 2, 97, 'host:21148', NULL, '[[1735689602113,["completed",1,"\"receipt cancelled\"",false],[["wait",[["hook","cancelled"]]]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60f6800e97db226fa06285c50', 4, 1735689602130, 2, 267, NULL, NULL, '[[1735689602129,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689602126],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca610c8006385a75e02f45fc5c9', 4, 1735689602141, 2, 102, NULL, NULL, '[[1735689602141,["cancel"],[["waited",[["hook","cancelled"]],null],["finish","cancelled",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca611a8003904839ccc84e1d4d6', 0, 1735689602154, 2, 153, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca611a8003904839ccc84e1d4d6', 1, 1735689602158, 2, 405, NULL, NULL, '[[1735689602157,["begin",false],[["step",0,"reserve","27c60ca69bccfe1f","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"be7631d6-6423-4b47-9bc3-334c0b11e4ec 0.3885443608419682 2025-01-01 00:00:02.157000+00:00\"}",null,null,"107a493a239d51cf",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca611a8003904839ccc84e1d4d6', 2, 1735689602166, 2, 392, 'host:21148', NULL, '[[1735689602165,["completed",0,"\"be7631d6-6423-4b47-9bc3-334c0b11e4ec 0.3885443608419682 2025-01-01 00:00:02.157000+00:00\"",false],[["effect",1,"charge","31c978dec274fad1","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:unknown",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca612a4005e3fa29d3ddec73d36', 1, 1735689602222, 2, 418, NULL, NULL, '[[1735689602221,["begin",false],[["step",0,"reserve","b782457c1bcf1d01","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"4762fa93-5584-464c-accd-460e8b5c5af3 0.5254188574765221 2025-01-01 00:00:02.221000+00:00\"}",null,null,"8c08ed575bdab493",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca612a4005e3fa29d3ddec73d36', 2, 1735689602226, 2, 418, 'host:21148', NULL, '[[1735689602225,["completed",0,"\"4762fa93-5584-464c-accd-460e8b5c5af3 0.5254188574765221 2025-01-01 00:00:02.221000+00:00\"",false],[["effect",1,"charge","b996766b8ae61c1a","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:needs_reconciliation",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca614e800fcfebe1642d4a4aab4', 0, 1735689602377, 2, 153, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca614e800fcfebe1642d4a4aab4', 1, 1735689602398, 2, 404, NULL, NULL, '[[1735689602397,["begin",false],[["step",0,"reserve","ac35b54cea4b85b7","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"113af6b3-c793-4240-bdc9-fdacbd7400dd 0.961959583727235 2025-01-01 00:00:02.397000+00:00\"}",null,null,"9db52f47010c5ec3",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca614e800fcfebe1642d4a4aab4', 2, 1735689602408, 2, 391, 'host:21148', NULL, '[[1735689602407,["completed",0,"\"113af6b3-c793-4240-bdc9-fdacbd7400dd 0.961959583727235 2025-01-01 00:00:02.397000+00:00\"",false],[["effect",1,"charge","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:running",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca614e800fcfebe1642d4a4aab4', 3, 1735689602416, 2, 227, 'host:21148', NULL, '[[1735689602413,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null,"06507ca615b400c9e0c2e87c4743652a"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca615b400c9e0c2e87c4743652a', 0, 1735689602416, 2, 52, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca615b400c9e0c2e87c4743652a', 1, 1735689602423, 2, 253, NULL, NULL, '[[1735689602421,["begin",false],[["enter",0]]],[1735689602421,["entered",0,"shop",3,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"25.00\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]', NULL, '["typed","80f098ec6337",null,null]
"37.50"');
INSERT INTO semel.turns VALUES ('06507ca614e800fcfebe1642d4a4aab4', 4, 1735689602433, 2, 339, NULL, NULL, '[[1735689602432,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"37.50\"",false],[["step",3,"ship","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null,false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6162c00a87a1ace8bc14cdc2e', 0, 1735689602443, 2, 157, NULL, '[0, null, null, true, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6162c00a87a1ace8bc14cdc2e', 1, 1735689602446, 2, 409, NULL, NULL, '[[1735689602445,["begin",false],[["step",0,"reserve","b18a4d6f2b41bdd2","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"31db5c96-f770-41f8-85a2-4a9d0ea18aa9 0.8363154967526214 2025-01-01 00:00:02.445000+00:00\"}",null,null,"90fb68c85b9e22f7",false]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6162c00a87a1ace8bc14cdc2e', 2, 1735689602458, 2, 400, 'host:21148', NULL, '[[1735689602457,["completed",0,"\"31db5c96-f770-41f8-85a2-4a9d0ea18aa9 0.8363154967526214 2025-01-01 00:00:02.445000+00:00\"",false],[["effect",1,"charge","5bdf7d793d819303","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:in_progress",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca619f800d0dc7d2d43596e56dc', 0, 1735689602721, 2, 153, NULL, '[0, null, null, false, false, null, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.workers VALUES ('06507ca614d00098147c2ce34ec408f1', 'host:21148', '["Till.add", "pack", "process_order"]', 1735689602356, 2000, 1735689604385, true, '[]', 197296194959689);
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
CREATE INDEX semel_effects_flagged ON semel.effects USING btree (key) WHERE (flagged = true);
CREATE INDEX semel_effects_state ON semel.effects USING btree (state, key) WHERE (state IS NOT NULL);
CREATE INDEX semel_effects_worker ON semel.effects USING btree (worker) WHERE (worker IS NOT NULL);
CREATE INDEX semel_held_expiry ON semel.held USING btree (expires_at);
CREATE INDEX semel_reservations_run ON semel.reservations USING btree (run_id);
CREATE INDEX semel_runs_blocked ON semel.runs USING btree (blocked_at, id) WHERE (blocked_at IS NOT NULL);
CREATE INDEX semel_runs_due ON semel.runs USING btree (priority, route, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX semel_runs_ended ON semel.runs USING btree (status, ended_at) WHERE (ended_at IS NOT NULL);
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
