-- Made by `python -m tests.upgrades`.
CREATE SCHEMA semel;
CREATE FUNCTION semel.commit_03effb3d6f8c(writer_id text, writer_serial bigint, written_at bigint, changes jsonb) RETURNS boolean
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
            IF writer_id <> '' THEN
                INSERT INTO semel.committers AS w (id, serial, at) VALUES (writer_id, writer_serial, written_at) ON CONFLICT (id) DO UPDATE SET serial = excluded.serial, at = excluded.at WHERE w.serial < excluded.serial;
                IF NOT FOUND THEN RETURN true; END IF;
            END IF;
            IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates,guards slots,absent slots,guards reservations,absent reservations,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards stream_authors,absent stream_authors,guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits,deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates,deletes slots,clears slots,updates slots,inserts slots,deletes reservations,clears reservations,updates reservations,inserts reservations,deletes entities,clears entities,updates entities,touches entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes committers,clears committers,inserts committers}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates,guards slots,absent slots,guards reservations,absent reservations,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards stream_authors,absent stream_authors,guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates,guards slots,absent slots}' THEN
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
IF changes ?| '{guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates,guards slots,absent slots}' THEN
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
IF changes ?| '{guards rates,absent rates,guards slots,absent slots}' THEN
IF changes ?| '{guards rates,absent rates}' THEN
IF changes ? 'guards rates' THEN batch := changes -> 'guards rates'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.rates t WHERE t.name = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent rates' THEN batch := changes -> 'absent rates'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.rates t WHERE t.name = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards slots,absent slots}' THEN
IF changes ? 'guards slots' THEN batch := changes -> 'guards slots'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.slots t WHERE t.limit_name = (r ->> 0) AND t.holder = (r ->> 1) AND t.version = (r ->> 2)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent slots' THEN batch := changes -> 'absent slots'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.slots t WHERE t.limit_name = (r ->> 0) AND t.holder = (r ->> 1) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{guards reservations,absent reservations,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards stream_authors,absent stream_authors,guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits}' THEN
IF changes ?| '{guards reservations,absent reservations,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams}' THEN
IF changes ?| '{guards reservations,absent reservations,guards entities,absent entities}' THEN
IF changes ?| '{guards reservations,absent reservations}' THEN
IF changes ? 'guards reservations' THEN batch := changes -> 'guards reservations'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.reservations t WHERE t.rate_name = (r ->> 0) AND t.holder = (r ->> 1) AND t.version = (r ->> 2)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent reservations' THEN batch := changes -> 'absent reservations'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.reservations t WHERE t.rate_name = (r ->> 0) AND t.holder = (r ->> 1) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards entities,absent entities}' THEN
IF changes ? 'guards entities' THEN batch := changes -> 'guards entities'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.entities t WHERE t.kind = (r ->> 0) AND t.key = (r ->> 1) AND t.version = (r ->> 2)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent entities' THEN batch := changes -> 'absent entities'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.entities t WHERE t.kind = (r ->> 0) AND t.key = (r ->> 1) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
IF changes ?| '{guards schedules,absent schedules,guards streams,absent streams}' THEN
IF changes ?| '{guards schedules,absent schedules}' THEN
IF changes ? 'guards schedules' THEN batch := changes -> 'guards schedules'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.schedules t WHERE t.name = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent schedules' THEN batch := changes -> 'absent schedules'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.schedules t WHERE t.name = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards streams,absent streams}' THEN
IF changes ? 'guards streams' THEN batch := changes -> 'guards streams'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.streams t WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1) AND t.version = (r ->> 2)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent streams' THEN batch := changes -> 'absent streams'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.streams t WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
END IF;
IF changes ?| '{guards stream_authors,absent stream_authors,guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits}' THEN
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
IF changes ?| '{deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits}' THEN
IF changes ?| '{deletes runs,clears runs,updates runs,touches runs,inserts runs}' THEN
IF changes ? 'deletes runs' THEN batch := changes -> 'deletes runs'; DELETE FROM semel.runs WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears runs' THEN batch := changes -> 'clears runs'; DELETE FROM semel.runs WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates runs' THEN batch := changes -> 'updates runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, route = (r ->> 2), workflow_version = (r ->> 3)::bigint, module = (r ->> 4), parent_ref = (r ->> 5)::bigint, lineage = nullif(r -> 6, 'null'), calling_entity = nullif(r -> 7, 'null'), status = (r ->> 8), worker = (r ->> 9), due_at = (r ->> 10)::bigint, queued_until = (r ->> 11)::bigint, ended_at = (r ->> 12)::bigint, blocked_at = (r ->> 13)::bigint, refused_by = nullif(r -> 14, 'null'), turns = (r ->> 15)::bigint, opening = (r ->> 16)::bigint, inbox_count = (r ->> 17)::bigint, inbox_read = (r ->> 18)::bigint, carryover_cursor = (r ->> 19)::bigint, unread = (r ->> 20)::bigint, cancel_message = (r ->> 21)::bigint, crashes = (r ->> 22)::bigint, quarantined = (r ->> 23)::boolean, stuck_at = (r ->> 24)::bigint, largest = (r ->> 25)::bigint, claimed = (r ->> 26)::boolean, has_children = (r ->> 27)::boolean, has_slots = (r ->> 28)::boolean, steps_unsettled = (r ->> 29)::boolean, inherits = (r ->> 30)::boolean, undelivered_at = (r ->> 31)::bigint, waits = nullif(r -> 32, 'null'), error = nullif(r -> 33, 'null'), version = (r ->> 34)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'touches runs' THEN batch := changes -> 'touches runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, turns = (r ->> 2)::bigint, inbox_count = (r ->> 3)::bigint, inbox_read = (r ->> 4)::bigint, unread = (r ->> 5)::bigint, largest = (r ->> 6)::bigint, version = (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts runs' THEN batch := changes -> 'inserts runs'; INSERT INTO semel.runs (id, workflow, token, fingerprint, seed, created_at, updated_at, route, workflow_version, module, priority, attributes, parent, parent_ref, flow, lineage, calling_entity, status, worker, due_at, queued_until, ended_at, blocked_at, refused_by, turns, opening, inbox_count, inbox_read, carryover_cursor, unread, cancel_message, crashes, quarantined, stuck_at, largest, claimed, has_children, has_slots, steps_unsettled, inherits, undelivered_at, waits, error, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7), (r ->> 8)::bigint, (r ->> 9), (r ->> 10)::bigint, nullif(r -> 11, 'null'), (r ->> 12), (r ->> 13)::bigint, nullif(r -> 14, 'null'), nullif(r -> 15, 'null'), nullif(r -> 16, 'null'), (r ->> 17), (r ->> 18), (r ->> 19)::bigint, (r ->> 20)::bigint, (r ->> 21)::bigint, (r ->> 22)::bigint, nullif(r -> 23, 'null'), (r ->> 24)::bigint, (r ->> 25)::bigint, (r ->> 26)::bigint, (r ->> 27)::bigint, (r ->> 28)::bigint, (r ->> 29)::bigint, (r ->> 30)::bigint, (r ->> 31)::bigint, (r ->> 32)::boolean, (r ->> 33)::bigint, (r ->> 34)::bigint, (r ->> 35)::boolean, (r ->> 36)::boolean, (r ->> 37)::boolean, (r ->> 38)::boolean, (r ->> 39)::boolean, (r ->> 40)::bigint, nullif(r -> 41, 'null'), nullif(r -> 42, 'null'), (r ->> 43)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits}' THEN
IF changes ?| '{deletes turns,clears turns,inserts turns}' THEN
IF changes ? 'deletes turns' THEN batch := changes -> 'deletes turns'; DELETE FROM semel.turns WHERE (run_id, n) IN (SELECT (r ->> 0), (r ->> 1)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears turns' THEN batch := changes -> 'clears turns'; DELETE FROM semel.turns WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts turns' THEN batch := changes -> 'inserts turns'; INSERT INTO semel.turns (run_id, n, at, entries, header, input, result, format, size) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3), nullif(r -> 4, 'null'), (r ->> 5), (r ->> 6), (r ->> 7)::bigint, (r ->> 8)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates,deletes slots,clears slots,updates slots,inserts slots,deletes reservations,clears reservations,updates reservations,inserts reservations,deletes entities,clears entities,updates entities,touches entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes committers,clears committers,inserts committers}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys}' THEN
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
IF changes ?| '{deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys}' THEN
IF changes ?| '{deletes held,clears held,inserts held}' THEN
IF changes ? 'deletes held' THEN batch := changes -> 'deletes held'; DELETE FROM semel.held WHERE (token, n) IN (SELECT (r ->> 0), (r ->> 1)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears held' THEN batch := changes -> 'clears held'; DELETE FROM semel.held WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts held' THEN batch := changes -> 'inserts held'; INSERT INTO semel.held (token, n, at, expires_at, body, dedupe_key) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3)::bigint, (r ->> 4), (r ->> 5) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys}' THEN
IF changes ? 'deletes dedupe_keys' THEN batch := changes -> 'deletes dedupe_keys'; DELETE FROM semel.dedupe_keys WHERE (address, key) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears dedupe_keys' THEN batch := changes -> 'clears dedupe_keys'; DELETE FROM semel.dedupe_keys WHERE (address) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates dedupe_keys' THEN batch := changes -> 'updates dedupe_keys'; UPDATE semel.dedupe_keys AS t SET run_id = (r ->> 2), expires_at = (r ->> 3)::bigint, version = (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.address = (r ->> 0) AND t.key = (r ->> 1); END IF;
IF changes ? 'inserts dedupe_keys' THEN batch := changes -> 'inserts dedupe_keys'; INSERT INTO semel.dedupe_keys (address, key, run_id, expires_at, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates}' THEN
IF changes ?| '{deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects}' THEN
IF changes ?| '{deletes attributes,clears attributes,inserts attributes}' THEN
IF changes ? 'deletes attributes' THEN batch := changes -> 'deletes attributes'; DELETE FROM semel.attributes WHERE (name, value, run_id) IN (SELECT (r ->> 0), (r ->> 1), (r ->> 2) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears attributes' THEN batch := changes -> 'clears attributes'; DELETE FROM semel.attributes WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts attributes' THEN batch := changes -> 'inserts attributes'; INSERT INTO semel.attributes (name, value, run_id) SELECT (r ->> 0), (r ->> 1), (r ->> 2) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes effects,clears effects,updates effects,inserts effects}' THEN
IF changes ? 'deletes effects' THEN batch := changes -> 'deletes effects'; DELETE FROM semel.effects WHERE (key) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears effects' THEN batch := changes -> 'clears effects'; DELETE FROM semel.effects WHERE (key) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates effects' THEN batch := changes -> 'updates effects'; UPDATE semel.effects AS t SET run_id = (r ->> 1), step_id = (r ->> 2), state = (r ->> 3), revision = (r ->> 4)::bigint, attempt = (r ->> 5)::bigint, worker = (r ->> 6), ended_at = (r ->> 7)::bigint, next_at = (r ->> 8)::bigint, doubted = (r ->> 9)::boolean, claimed_attempt = (r ->> 10)::bigint, claims = (r ->> 11)::bigint, resends = (r ->> 12)::bigint, lookups = (r ->> 13)::bigint, receipt = (r ->> 14), receipt_unverified = (r ->> 15)::boolean, reason = (r ->> 16), abandoned = (r ->> 17)::boolean, undone = (r ->> 18)::boolean, flagged = (r ->> 19)::boolean, callers = nullif(r -> 20, 'null'), history = nullif(r -> 21, 'null'), version = (r ->> 22)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.key = (r ->> 0); END IF;
IF changes ? 'inserts effects' THEN batch := changes -> 'inserts effects'; INSERT INTO semel.effects (key, effect, fingerprint, payload, created_at, run_id, step_id, state, revision, attempt, worker, ended_at, next_at, doubted, claimed_attempt, claims, resends, lookups, receipt, receipt_unverified, reason, abandoned, undone, flagged, callers, history, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4)::bigint, (r ->> 5), (r ->> 6), (r ->> 7), (r ->> 8)::bigint, (r ->> 9)::bigint, (r ->> 10), (r ->> 11)::bigint, (r ->> 12)::bigint, (r ->> 13)::boolean, (r ->> 14)::bigint, (r ->> 15)::bigint, (r ->> 16)::bigint, (r ->> 17)::bigint, (r ->> 18), (r ->> 19)::boolean, (r ->> 20), (r ->> 21)::boolean, (r ->> 22)::boolean, (r ->> 23)::boolean, nullif(r -> 24, 'null'), nullif(r -> 25, 'null'), (r ->> 26)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates}' THEN
IF changes ?| '{deletes approvals,clears approvals,updates approvals,inserts approvals}' THEN
IF changes ? 'deletes approvals' THEN batch := changes -> 'deletes approvals'; DELETE FROM semel.approvals WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears approvals' THEN batch := changes -> 'clears approvals'; DELETE FROM semel.approvals WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates approvals' THEN batch := changes -> 'updates approvals'; UPDATE semel.approvals AS t SET run_id = (r ->> 1), ref = (r ->> 2)::bigint, subject_version = (r ->> 3), request = (r ->> 4), asked_at = (r ->> 5)::bigint, deadline = (r ->> 6)::bigint, open = (r ->> 7)::boolean, decision = (r ->> 8), version = (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.token = (r ->> 0); END IF;
IF changes ? 'inserts approvals' THEN batch := changes -> 'inserts approvals'; INSERT INTO semel.approvals (token, run_id, ref, subject_version, request, asked_at, deadline, open, decision, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::boolean, (r ->> 8), (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates}' THEN
IF changes ?| '{deletes limits,clears limits,updates limits,inserts limits}' THEN
IF changes ? 'deletes limits' THEN batch := changes -> 'deletes limits'; DELETE FROM semel.limits WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears limits' THEN batch := changes -> 'clears limits'; DELETE FROM semel.limits WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates limits' THEN batch := changes -> 'updates limits'; UPDATE semel.limits AS t SET slots = (r ->> 1)::bigint, taken = (r ->> 2)::bigint, queued = (r ->> 3)::bigint, arrivals = (r ->> 4)::bigint, version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts limits' THEN batch := changes -> 'inserts limits'; INSERT INTO semel.limits (name, slots, taken, queued, arrivals, version) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes rates,clears rates,updates rates,inserts rates}' THEN
IF changes ? 'deletes rates' THEN batch := changes -> 'deletes rates'; DELETE FROM semel.rates WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears rates' THEN batch := changes -> 'clears rates'; DELETE FROM semel.rates WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates rates' THEN batch := changes -> 'updates rates'; UPDATE semel.rates AS t SET booked = nullif(r -> 1, 'null'), made = nullif(r -> 2, 'null'), expires_at = (r ->> 3)::bigint, bookings = (r ->> 4)::bigint, version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts rates' THEN batch := changes -> 'inserts rates'; INSERT INTO semel.rates (name, booked, made, expires_at, bookings, version) SELECT (r ->> 0), nullif(r -> 1, 'null'), nullif(r -> 2, 'null'), (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes slots,clears slots,updates slots,inserts slots,deletes reservations,clears reservations,updates reservations,inserts reservations,deletes entities,clears entities,updates entities,touches entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes committers,clears committers,inserts committers}' THEN
IF changes ?| '{deletes slots,clears slots,updates slots,inserts slots,deletes reservations,clears reservations,updates reservations,inserts reservations,deletes entities,clears entities,updates entities,touches entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules}' THEN
IF changes ?| '{deletes slots,clears slots,updates slots,inserts slots,deletes reservations,clears reservations,updates reservations,inserts reservations}' THEN
IF changes ?| '{deletes slots,clears slots,updates slots,inserts slots}' THEN
IF changes ? 'deletes slots' THEN batch := changes -> 'deletes slots'; DELETE FROM semel.slots WHERE (limit_name, holder) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears slots' THEN batch := changes -> 'clears slots'; DELETE FROM semel.slots WHERE (limit_name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates slots' THEN batch := changes -> 'updates slots'; UPDATE semel.slots AS t SET run_id = (r ->> 2), ref = (r ->> 3)::bigint, queue = (r ->> 4), rank = (r ->> 5)::bigint, worker = (r ->> 6), awaited = (r ->> 7)::boolean, version = (r ->> 8)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.limit_name = (r ->> 0) AND t.holder = (r ->> 1); END IF;
IF changes ? 'inserts slots' THEN batch := changes -> 'inserts slots'; INSERT INTO semel.slots (limit_name, holder, run_id, ref, queue, rank, worker, awaited, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4), (r ->> 5)::bigint, (r ->> 6), (r ->> 7)::boolean, (r ->> 8)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes reservations,clears reservations,updates reservations,inserts reservations}' THEN
IF changes ? 'deletes reservations' THEN batch := changes -> 'deletes reservations'; DELETE FROM semel.reservations WHERE (rate_name, holder) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears reservations' THEN batch := changes -> 'clears reservations'; DELETE FROM semel.reservations WHERE (rate_name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates reservations' THEN batch := changes -> 'updates reservations'; UPDATE semel.reservations AS t SET run_id = (r ->> 2), ref = (r ->> 3)::bigint, due_at = (r ->> 4)::bigint, version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.rate_name = (r ->> 0) AND t.holder = (r ->> 1); END IF;
IF changes ? 'inserts reservations' THEN batch := changes -> 'inserts reservations'; INSERT INTO semel.reservations (rate_name, holder, run_id, ref, due_at, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes entities,clears entities,updates entities,touches entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules}' THEN
IF changes ?| '{deletes entities,clears entities,updates entities,touches entities,inserts entities}' THEN
IF changes ? 'deletes entities' THEN batch := changes -> 'deletes entities'; DELETE FROM semel.entities WHERE (kind, key) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears entities' THEN batch := changes -> 'clears entities'; DELETE FROM semel.entities WHERE (kind) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates entities' THEN batch := changes -> 'updates entities'; UPDATE semel.entities AS t SET revision = (r ->> 2)::bigint, state = (r ->> 3), calls = nullif(r -> 4, 'null'), version = (r ->> 5)::bigint, module = (r ->> 6) FROM jsonb_array_elements(batch::jsonb) r WHERE t.kind = (r ->> 0) AND t.key = (r ->> 1); END IF;
IF changes ? 'touches entities' THEN batch := changes -> 'touches entities'; UPDATE semel.entities AS t SET revision = (r ->> 2)::bigint, calls = nullif(r -> 3, 'null'), version = (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.kind = (r ->> 0) AND t.key = (r ->> 1); END IF;
IF changes ? 'inserts entities' THEN batch := changes -> 'inserts entities'; INSERT INTO semel.entities (kind, key, revision, state, calls, version, module) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3), nullif(r -> 4, 'null'), (r ->> 5)::bigint, (r ->> 6) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes schedules,clears schedules,updates schedules,inserts schedules}' THEN
IF changes ? 'deletes schedules' THEN batch := changes -> 'deletes schedules'; DELETE FROM semel.schedules WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears schedules' THEN batch := changes -> 'clears schedules'; DELETE FROM semel.schedules WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates schedules' THEN batch := changes -> 'updates schedules'; UPDATE semel.schedules AS t SET last_tick = (r ->> 1)::bigint, version = (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts schedules' THEN batch := changes -> 'inserts schedules'; INSERT INTO semel.schedules (name, last_tick, version) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes streams,clears streams,updates streams,inserts streams,deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes committers,clears committers,inserts committers}' THEN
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
IF changes ?| '{deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes committers,clears committers,inserts committers}' THEN
IF changes ?| '{deletes chunks,clears chunks,inserts chunks}' THEN
IF changes ? 'deletes chunks' THEN batch := changes -> 'deletes chunks'; DELETE FROM semel.chunks WHERE (run_id, name, n) IN (SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears chunks' THEN batch := changes -> 'clears chunks'; DELETE FROM semel.chunks WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts chunks' THEN batch := changes -> 'inserts chunks'; INSERT INTO semel.chunks (run_id, name, n, step_id, attempt, body) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3), (r ->> 4)::bigint, (r ->> 5) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes workers,clears workers,updates workers,inserts workers,deletes committers,clears committers,inserts committers}' THEN
IF changes ?| '{deletes workers,clears workers,updates workers,inserts workers}' THEN
IF changes ? 'deletes workers' THEN batch := changes -> 'deletes workers'; DELETE FROM semel.workers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears workers' THEN batch := changes -> 'clears workers'; DELETE FROM semel.workers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates workers' THEN batch := changes -> 'updates workers'; UPDATE semel.workers AS t SET label = (r ->> 1), workflows = nullif(r -> 2, 'null'), started_at = (r ->> 3)::bigint, lease = (r ->> 4)::bigint, expires_at = (r ->> 5)::bigint, accepting = (r ->> 6)::boolean, symptoms = nullif(r -> 7, 'null'), version = (r ->> 8)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts workers' THEN batch := changes -> 'inserts workers'; INSERT INTO semel.workers (id, label, workflows, started_at, lease, expires_at, accepting, symptoms, version) SELECT (r ->> 0), (r ->> 1), nullif(r -> 2, 'null'), (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint, (r ->> 6)::boolean, nullif(r -> 7, 'null'), (r ->> 8)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
INSERT INTO semel.approvals VALUES ('manager', '06507ca60a8c00351a4469a0bcfb3b33', 2, '1', 1735689601709, NULL, true, NULL, 117059240229310, '{"amount":"12.50"}');
INSERT INTO semel.attributes VALUES ('case', 'completed', '06507ca6076c0020200b080aeb32915e');
INSERT INTO semel.attributes VALUES ('case', 'failed', '06507ca60944004d1e29c58fa623be7e');
INSERT INTO semel.attributes VALUES ('case', 'declined', '06507ca609c000cd9fe919bfe162f34d');
INSERT INTO semel.attributes VALUES ('case', 'sleeping', '06507ca60a48002b402189ed9a2f2e4a');
INSERT INTO semel.attributes VALUES ('case', 'approval', '06507ca60a8c00351a4469a0bcfb3b33');
INSERT INTO semel.attributes VALUES ('case', 'parent', '06507ca60acc00b838689200ce0fe3d6');
INSERT INTO semel.attributes VALUES ('case', 'queued', '06507ca60b0c0085003c389875fc32af');
INSERT INTO semel.attributes VALUES ('case', 'waiting', '06507ca60b7c003d471df4c807bad597');
INSERT INTO semel.attributes VALUES ('case', 'paused', '06507ca60bbc0080505c14cc5f96fa21');
INSERT INTO semel.attributes VALUES ('case', 'blocked', '06507ca60bfc0045c180b278f840f7da');
INSERT INTO semel.attributes VALUES ('case', 'cancelled', '06507ca60c3c0075da6171b63d550657');
INSERT INTO semel.attributes VALUES ('case', 'unknown', '06507ca60cf400397e31fd753b7059df');
INSERT INTO semel.attributes VALUES ('case', 'needs_reconciliation', '06507ca60d6c000b714c47cb733ef4a7');
INSERT INTO semel.attributes VALUES ('case', 'running', '06507ca60f4800d1f3254b36317ac085');
INSERT INTO semel.attributes VALUES ('case', 'in_progress', '06507ca610d40089d13dd64d5af2aa76');
INSERT INTO semel.attributes VALUES ('case', 'pending', '06507ca613b0008da34b179f8c997a69');
INSERT INTO semel.chunks VALUES ('06507ca6076c0020200b080aeb32915e', 'progress', 0, '06507ca6076c0020200b080aeb32915e:d123b3164beedca7', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60944004d1e29c58fa623be7e', 'progress', 0, '06507ca60944004d1e29c58fa623be7e:63432643a34cc408', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca609c000cd9fe919bfe162f34d', 'progress', 0, '06507ca609c000cd9fe919bfe162f34d:7561cd777975704b', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60a48002b402189ed9a2f2e4a', 'progress', 0, '06507ca60a48002b402189ed9a2f2e4a:27bf076300d73599', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60a8c00351a4469a0bcfb3b33', 'progress', 0, '06507ca60a8c00351a4469a0bcfb3b33:2008b60e86e3a60b', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60acc00b838689200ce0fe3d6', 'progress', 0, '06507ca60acc00b838689200ce0fe3d6:4d9bc47814b8ea4e', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60b0c0085003c389875fc32af', 'progress', 0, '06507ca60b0c0085003c389875fc32af:a9a307eb4bb55ea9', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60b7c003d471df4c807bad597', 'progress', 0, '06507ca60b7c003d471df4c807bad597:b5fd4934fef84d0a', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60bbc0080505c14cc5f96fa21', 'progress', 0, '06507ca60bbc0080505c14cc5f96fa21:7377f5c6e6486d42', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60bfc0045c180b278f840f7da', 'progress', 0, '06507ca60bfc0045c180b278f840f7da:92c25592a06d1a70', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60c3c0075da6171b63d550657', 'progress', 0, '06507ca60c3c0075da6171b63d550657:a5c8d4aa86dcc54f', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60cf400397e31fd753b7059df', 'progress', 0, '06507ca60cf400397e31fd753b7059df:7fa35ea3ffbaab38', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60d6c000b714c47cb733ef4a7', 'progress', 0, '06507ca60d6c000b714c47cb733ef4a7:4799a5f64ae18eba', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60f4800d1f3254b36317ac085', 'progress', 0, '06507ca60f4800d1f3254b36317ac085:882f7a88562a40d3', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca610d40089d13dd64d5af2aa76', 'progress', 0, '06507ca610d40089d13dd64d5af2aa76:f179d08b9ac85933', 1, '"reserved"');
INSERT INTO semel.committers VALUES ('31bfe8693a35a3ceb599a38c', 1, 1735689601533);
INSERT INTO semel.committers VALUES ('84533b2631feb1607ad76391', 108, 1735689601959);
INSERT INTO semel.committers VALUES ('c34a368bca36c6b9d74ea11f', 1, 1735689602036);
INSERT INTO semel.committers VALUES ('05464945dac36f50fe834511', 12, 1735689602118);
INSERT INTO semel.committers VALUES ('adaa6325e61c4bf3ba3b6223', 1, 1735689602209);
INSERT INTO semel.committers VALUES ('572d78bd6cc04fe0efc57a83', 4, 1735689602260);
INSERT INTO semel.committers VALUES ('5644da8107e8b23333731c5a', 2, 1735689602311);
INSERT INTO semel.dedupe_keys VALUES ('hook:waiting', 'first', '06507ca60b7c003d471df4c807bad597', NULL, 80711068788067);
INSERT INTO semel.effects VALUES ('charge:completed', 'charge', '7297122f5ef4177d82f08adb3404fe35', 1735689601597, '06507ca6076c0020200b080aeb32915e', '06507ca6076c0020200b080aeb32915e:1', 'succeeded', 2, 1, NULL, 1735689601603, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601597, "claimed", "in_progress", "host:12253", "", null], [1735689601603, "applied", "succeeded", "host:12253", "", null]]', 179659477179296, '"receipt completed"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:failed', 'charge', 'cc57792e57b9f53b412cda94f6eb7ae7', 1735689601623, '06507ca60944004d1e29c58fa623be7e', '06507ca60944004d1e29c58fa623be7e:1', 'succeeded', 2, 1, NULL, 1735689601626, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601623, "claimed", "in_progress", "host:12253", "", null], [1735689601626, "applied", "succeeded", "host:12253", "", null]]', 134132821077124, '"receipt failed"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:declined', 'charge', '7ba4e303612e07186327ca1c88f5b63f', 1735689601673, '06507ca609c000cd9fe919bfe162f34d', '06507ca609c000cd9fe919bfe162f34d:1', 'failed', 2, 1, NULL, 1735689601674, NULL, false, 1, false, 1, 0, 0, 'The card was declined.', false, false, false, NULL, '[[1735689601673, "claimed", "in_progress", "host:12253", "", null], [1735689601674, "not_applied", "failed", "host:12253", "The card was declined.", null]]', 18226335444984, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:sleeping', 'charge', '85bdbcdbbe705d0f56b023a32a1c6234', 1735689601690, '06507ca60a48002b402189ed9a2f2e4a', '06507ca60a48002b402189ed9a2f2e4a:1', 'succeeded', 2, 1, NULL, 1735689601692, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601690, "claimed", "in_progress", "host:12253", "", null], [1735689601692, "applied", "succeeded", "host:12253", "", null]]', 117940140815465, '"receipt sleeping"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:approval', 'charge', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', 1735689601706, '06507ca60a8c00351a4469a0bcfb3b33', '06507ca60a8c00351a4469a0bcfb3b33:1', 'succeeded', 2, 1, NULL, 1735689601709, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601706, "claimed", "in_progress", "host:12253", "", null], [1735689601709, "applied", "succeeded", "host:12253", "", null]]', 173667825307571, '"receipt approval"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:parent', 'charge', '9e64b317cd6b30e347ce8f0b43cb2fdc', 1735689601721, '06507ca60acc00b838689200ce0fe3d6', '06507ca60acc00b838689200ce0fe3d6:1', 'succeeded', 2, 1, NULL, 1735689601723, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601721, "claimed", "in_progress", "host:12253", "", null], [1735689601723, "applied", "succeeded", "host:12253", "", null]]', 216372275163840, '"receipt parent"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:queued', 'charge', '4161dde59f266eae81cb364bd7fe4b47', 1735689601737, '06507ca60b0c0085003c389875fc32af', '06507ca60b0c0085003c389875fc32af:1', 'succeeded', 2, 1, NULL, 1735689601753, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601737, "claimed", "in_progress", "host:12253", "", null], [1735689601753, "applied", "succeeded", "host:12253", "", null]]', 9624443923525, '"receipt queued"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:waiting', 'charge', '1d7ee156b591ae7d3153de0f9c6d87c7', 1735689601766, '06507ca60b7c003d471df4c807bad597', '06507ca60b7c003d471df4c807bad597:1', 'succeeded', 2, 1, NULL, 1735689601767, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601766, "claimed", "in_progress", "host:12253", "", null], [1735689601767, "applied", "succeeded", "host:12253", "", null]]', 24290048708178, '"receipt waiting"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:paused', 'charge', '278bc104413353166c9ecd037e8acbef', 1735689601782, '06507ca60bbc0080505c14cc5f96fa21', '06507ca60bbc0080505c14cc5f96fa21:1', 'succeeded', 2, 1, NULL, 1735689601783, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601782, "claimed", "in_progress", "host:12253", "", null], [1735689601783, "applied", "succeeded", "host:12253", "", null]]', 32020995160344, '"receipt paused"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:blocked', 'charge', 'e2f63be6b7e407aa582abd3d457503b0', 1735689601798, '06507ca60bfc0045c180b278f840f7da', '06507ca60bfc0045c180b278f840f7da:1', 'succeeded', 2, 1, NULL, 1735689601800, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601798, "claimed", "in_progress", "host:12253", "", null], [1735689601800, "applied", "succeeded", "host:12253", "", null]]', 268052414869905, '"receipt blocked"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:cancelled', 'charge', 'c7b6878dbb468bf1839cff22ce642049', 1735689601813, '06507ca60c3c0075da6171b63d550657', '06507ca60c3c0075da6171b63d550657:1', 'succeeded', 2, 1, NULL, 1735689601814, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601813, "claimed", "in_progress", "host:12253", "", null], [1735689601814, "applied", "succeeded", "host:12253", "", null]]', 203612481474096, '"receipt cancelled"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:unknown', 'charge', 'cd31891cfcde510facce39002dd465d0', 1735689601861, '06507ca60cf400397e31fd753b7059df', '06507ca60cf400397e31fd753b7059df:1', 'unknown', 3, 1, NULL, 1735689601862, 1735693201862, false, 1, false, 1, 0, 0, 'ConnectionError: The answer was lost.', false, false, false, '[["06507ca60cf400397e31fd753b7059df", 1]]', '[[1735689601861, "claimed", "in_progress", "host:12253", "", null], [1735689601862, "doubted", "unknown", "host:12253", "ConnectionError: The answer was lost.", null], [1735689601867, "noted", "unknown", "host:12253", "the reconciler found no record, but it is too early to be sure", null]]', 172865264102701, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:needs_reconciliation', 'charge', 'a3c31cf0f7bbb5618964c61bc27fc782', 1735689601909, '06507ca60d6c000b714c47cb733ef4a7', '06507ca60d6c000b714c47cb733ef4a7:1', 'needs_reconciliation', 5, 1, NULL, 1735689601911, 1735689601935, false, 1, false, 1, 0, 2, 'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.', false, false, false, '[["06507ca60d6c000b714c47cb733ef4a7", 1]]', '[[1735689601909, "claimed", "in_progress", "host:12253", "", null], [1735689601911, "doubted", "unknown", "host:12253", "ConnectionError: The answer was lost.", null], [1735689601916, "noted", "unknown", "host:12253", "the reconciler could not tell: ConnectionError: The provider cannot tell.", null], [1735689601935, "noted", "unknown", "host:12253", "the reconciler could not tell: ConnectionError: The provider cannot tell.", null], [1735689601937, "escalated", "needs_reconciliation", "host:12253", "nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.", null]]', 187637781947306, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:running', 'charge', '3f9308bb229f74fd7da320250d9ab9b6', 1735689602079, '06507ca60f4800d1f3254b36317ac085', '06507ca60f4800d1f3254b36317ac085:1', 'succeeded', 2, 1, NULL, 1735689602086, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689602079, "claimed", "in_progress", "host:12253", "", null], [1735689602086, "applied", "succeeded", "host:12253", "", null]]', 162467822916226, '"receipt running"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:in_progress', 'charge', 'e30f6d06deb31ef6c32a27ef9b0962d0', 1735689602118, '06507ca610d40089d13dd64d5af2aa76', '06507ca610d40089d13dd64d5af2aa76:1', 'in_progress', 1, 1, '06507ca60f1000b8d9ad8a6606094332', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689602118, "claimed", "in_progress", "host:12253", "", null]]', 225603977864302, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.entities VALUES ('Till', 'shop', 3, NULL, 'tests.upgrades.workflows', 106350728415225, '["typed","e9000fade712",null,null]
{"total":"37.50"}');
INSERT INTO semel.limits VALUES ('limit:workflow pack', 1, 1, 1, 1, 120280293244968);
INSERT INTO semel.messages VALUES ('06507ca60b7c003d471df4c807bad597', 1, 1735689601822, true, NULL, 'first', NULL, 28, '["payload", 1, ["hook", "waiting"], "\"set aside, as it is no int\"", 1735689601822]');
INSERT INTO semel.messages VALUES ('06507ca60bbc0080505c14cc5f96fa21', 1, 1735689601838, false, NULL, NULL, NULL, 0, '["wake", null]');
INSERT INTO semel.messages VALUES ('06507ca60bfc0045c180b278f840f7da', 1, 1735689602233, true, NULL, NULL, NULL, 1, '["payload", 1, ["hook", "blocked"], "1", 1735689602233]');
INSERT INTO semel.messages VALUES ('06507ca613b0008da34b179f8c997a69', 1, 1735689602311, true, NULL, NULL, NULL, 6, '["payload", 1, ["hook", "pending"], "\"held\"", 1735689601828]');
INSERT INTO semel.migrations VALUES (2);
INSERT INTO semel.runs VALUES ('06507ca6090000799babca867e75282e', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '0f843e4e1478bef2006f661af1797384', 1735689601603, 1735689601610, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca6076c0020200b080aeb32915e', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601610, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 131, true, false, false, false, false, NULL, NULL, NULL, false, NULL, 106350728415221);
INSERT INTO semel.runs VALUES ('06507ca6076c0020200b080aeb32915e', 'process_order', 'completed', '7297122f5ef4177d82f08adb3404fe35', '8b2478dfd675897427e85310be07040e', 1735689601509, 1735689601616, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "completed"}', NULL, NULL, NULL, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601616, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 403, true, true, false, false, false, NULL, NULL, NULL, false, NULL, 215163989416416);
INSERT INTO semel.runs VALUES ('06507ca609c000cd9fe919bfe162f34d', 'process_order', 'declined', '7ba4e303612e07186327ca1c88f5b63f', '53f003c6050cde962ccebd5de6fbe8db', 1735689601648, 1735689601679, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "declined"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601679, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 428, true, false, false, false, false, NULL, NULL, '{"args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]", "kind": "EffectFailedError", "type": "EffectFailedError", "fields": {"key": "\"charge:declined\"", "reason": "\"The card was declined.\""}, "module": "semel.errors", "message": "Effect ''charge:declined'' was not applied: The card was declined.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}', false, NULL, 249738727188019);
INSERT INTO semel.runs VALUES ('06507ca6096400d8f1eb378bf14b02e4', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '9f32b298fecb5c35269ee400999dd1bd', 1735689601626, 1735689601629, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca60944004d1e29c58fa623be7e', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601629, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 212, true, false, false, false, false, NULL, NULL, NULL, false, NULL, 221576192804536);
INSERT INTO semel.runs VALUES ('06507ca60944004d1e29c58fa623be7e', 'process_order', 'failed', 'cc57792e57b9f53b412cda94f6eb7ae7', 'a958c0ebc25d2b430435538ae99397eb', 1735689601617, 1735689601634, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "failed"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601634, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 495, true, true, false, false, false, NULL, NULL, '{"args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"Step ship failed with FatalError: The warehouse is closed.\"]", "kind": "StepError", "type": "StepError", "cause": {"args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]", "kind": "FatalError", "type": "FatalError", "fields": {}, "module": "semel.errors", "message": "The warehouse is closed.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}, "fields": {"step": "\"ship\"", "type": "\"FatalError\"", "message": "\"The warehouse is closed.\"", "__notes__": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\"]", "traceback": "\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\\n\""}, "module": "semel.errors", "message": "Step ship failed with FatalError: The warehouse is closed.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}', false, NULL, 273132818750660);
INSERT INTO semel.runs VALUES ('06507ca60acc00b838689200ce0fe3d6', 'process_order', 'parent', '9e64b317cd6b30e347ce8f0b43cb2fdc', '1b5a79b7a78dc8dc333e2138df90164c', 1735689601715, 1735689601723, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "parent"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 398, true, true, false, false, false, NULL, '[["child", "pack", null, null]]', NULL, false, NULL, 17978559818921);
INSERT INTO semel.runs VALUES ('06507ca60a48002b402189ed9a2f2e4a', 'process_order', 'sleeping', '85bdbcdbbe705d0f56b023a32a1c6234', '9b97f7ec2dffadda939678c7fa434527', 1735689601682, 1735689601692, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "sleeping"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776001691, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 401, true, false, false, false, false, NULL, '[["timer", "", 1735776001691, null]]', NULL, false, NULL, 259592306573726);
INSERT INTO semel.runs VALUES ('06507ca60b0c0085003c389875fc32af', 'process_order', 'queued', '4161dde59f266eae81cb364bd7fe4b47', '907eeaee546bd6f0f5d315f8ecc826cc', 1735689601732, 1735689601753, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "queued"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 399, true, true, false, false, false, NULL, '[["child", "pack", null, null]]', NULL, false, NULL, 135879362398524);
INSERT INTO semel.runs VALUES ('06507ca60a8c00351a4469a0bcfb3b33', 'process_order', 'approval', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', '0228919f3dc586c0f705006ec0e1321e', 1735689601699, 1735689601709, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "approval"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 400, true, false, false, false, false, NULL, '[["approval", "manager", null, null]]', NULL, false, NULL, 184643923852024);
INSERT INTO semel.runs VALUES ('06507ca60ae8006c92968613c98c96df', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', '7af2bbbae69901d091dd93de5994406d', 1735689601723, 1735689601729, 'pack', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca60acc00b838689200ce0fe3d6', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 55, true, false, false, false, false, NULL, '[["hook", "packer", null, null]]', NULL, false, NULL, 120280293244969);
INSERT INTO semel.runs VALUES ('06507ca60b5c001e56537b4380689018', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', '25f174e47dadc23a721327a7eafcfc66', 1735689601753, 1735689601753, 'pack', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca60b0c0085003c389875fc32af', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'pending', NULL, NULL, 1735689601753, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 36, false, false, false, false, false, NULL, '[["slot", "limit:workflow pack", null, null]]', NULL, false, NULL, 145235922350237);
INSERT INTO semel.runs VALUES ('06507ca60b7c003d471df4c807bad597', 'process_order', 'waiting', '1d7ee156b591ae7d3153de0f9c6d87c7', '1a3159e7aeb70b283a709c7824f6b589', 1735689601760, 1735689601828, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "waiting"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 1, 0, 0, 399, true, false, false, false, false, NULL, '[["hook", "waiting", null, null]]', NULL, false, NULL, 67362701659787);
INSERT INTO semel.runs VALUES ('06507ca60bbc0080505c14cc5f96fa21', 'process_order', 'paused', '278bc104413353166c9ecd037e8acbef', 'ee491232d749655963e345d455eaafda', 1735689601775, 1735689601838, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "paused"}', NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 0, NULL, 0, 0, 0, 399, true, false, false, false, false, NULL, NULL, NULL, false, NULL, 68817045214589);
INSERT INTO semel.runs VALUES ('06507ca60c3c0075da6171b63d550657', 'process_order', 'cancelled', 'c7b6878dbb468bf1839cff22ce642049', '47a73f95968bd680ff4ed0ea402f69e8', 1735689601807, 1735689601840, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "cancelled"}', NULL, NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689601840, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 400, true, false, false, false, false, NULL, NULL, NULL, false, NULL, 218154019045148);
INSERT INTO semel.runs VALUES ('06507ca60d6c000b714c47cb733ef4a7', 'process_order', 'needs_reconciliation', 'a3c31cf0f7bbb5618964c61bc27fc782', '10ea4399e4b3f43ed68402c017e7e3cc', 1735689601883, 1735689601943, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "needs_reconciliation"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 3, 3, NULL, 0, 0, 0, 418, true, false, false, false, false, NULL, '[["operator", "charge:needs_reconciliation", null, null]]', NULL, false, NULL, 38935154242023);
INSERT INTO semel.runs VALUES ('06507ca613b0008da34b179f8c997a69', 'process_order', 'pending', '62fb2eb3def4206e31818826755ef09d', '070848173a74fc05749644afd720b48c', 1735689602311, 1735689602311, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "pending"}', NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689602311, NULL, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 153, false, false, false, false, false, NULL, NULL, NULL, false, NULL, 115946848308109);
INSERT INTO semel.runs VALUES ('06507ca60cf400397e31fd753b7059df', 'process_order', 'unknown', 'cd31891cfcde510facce39002dd465d0', '35ddd4313e633676a283d58bf4e39351', 1735689601854, 1735689601875, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "unknown"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693201862, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 399, true, false, false, false, false, NULL, '[["reconciler", "charge:unknown", 1735693201862, null]]', NULL, false, NULL, 185069373236530);
INSERT INTO semel.runs VALUES ('06507ca6108c007a3f65a98a9f4b3b63', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', 'f6af031e1e87ad42a94cfa327a875629', 1735689602086, 1735689602093, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca60f4800d1f3254b36317ac085', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689602093, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 212, true, false, false, false, false, NULL, NULL, NULL, false, NULL, 203812685124927);
INSERT INTO semel.runs VALUES ('06507ca60f4800d1f3254b36317ac085', 'process_order', 'running', '3f9308bb229f74fd7da320250d9ab9b6', '5e825fd0e03be9e97a8cc21965605c5d', 1735689602012, 1735689602098, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "running"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca60f1000b8d9ad8a6606094332', NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 0, 0, 399, true, true, false, false, false, NULL, NULL, NULL, false, NULL, 172078740013994);
INSERT INTO semel.runs VALUES ('06507ca610d40089d13dd64d5af2aa76', 'process_order', 'in_progress', 'e30f6d06deb31ef6c32a27ef9b0962d0', 'c06259dac91efda0f7db9cc555dc0164', 1735689602101, 1735689602118, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "in_progress"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca60f1000b8d9ad8a6606094332', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 402, true, false, false, false, false, NULL, NULL, NULL, false, NULL, 256672647007108);
INSERT INTO semel.runs VALUES ('06507ca60bfc0045c180b278f840f7da', 'process_order', 'blocked', 'e2f63be6b7e407aa582abd3d457503b0', '8dede3b84fdfb1f24233a6cd64334e2d', 1735689601791, 1735689602240, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "blocked"}', NULL, NULL, NULL, NULL, NULL, 'blocked', NULL, NULL, NULL, NULL, 1735689602240, '["06507ca611e8009658b24f094dacf58b"]', 4, 0, 1, 0, NULL, 1, 0, 0, 399, true, false, false, false, false, NULL, NULL, '{"bug": false, "args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"The journal recorded step reserve (arguments c8b0c0902b61557f), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().\"]", "kind": "ReplayError", "type": "ReplayError", "fields": {"line": "\"tests/upgrades/__main__.py:40\"", "actual": "\"timer\"", "fields": "null", "expected": "\"step reserve (arguments c8b0c0902b61557f)\""}, "module": "semel.errors", "message": "The journal recorded step reserve (arguments c8b0c0902b61557f), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().", "unlisted": true, "traceback": ""}', false, NULL, 203696549956670);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca60ae8006c92968613c98c96df', '06507ca60ae8006c92968613c98c96df', NULL, NULL, 0, NULL, false, 120280293244967);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca60b5c001e56537b4380689018', '06507ca60b5c001e56537b4380689018', NULL, 'limit:workflow pack', 1759218604441601, NULL, false, 145235922350237);
INSERT INTO semel.stream_authors VALUES ('06507ca6076c0020200b080aeb32915e', 'progress', '06507ca6076c0020200b080aeb32915e:d123b3164beedca7', 'ea8003f1eedd', 164798663926842);
INSERT INTO semel.stream_authors VALUES ('06507ca60944004d1e29c58fa623be7e', 'progress', '06507ca60944004d1e29c58fa623be7e:63432643a34cc408', 'eceed2322da4', 172009644097484);
INSERT INTO semel.stream_authors VALUES ('06507ca609c000cd9fe919bfe162f34d', 'progress', '06507ca609c000cd9fe919bfe162f34d:7561cd777975704b', '03fab388908a', 141808025796115);
INSERT INTO semel.stream_authors VALUES ('06507ca60a48002b402189ed9a2f2e4a', 'progress', '06507ca60a48002b402189ed9a2f2e4a:27bf076300d73599', '43a89a3c697e', 39908314916005);
INSERT INTO semel.stream_authors VALUES ('06507ca60a8c00351a4469a0bcfb3b33', 'progress', '06507ca60a8c00351a4469a0bcfb3b33:2008b60e86e3a60b', '06dc8e67282d', 42509964754230);
INSERT INTO semel.stream_authors VALUES ('06507ca60acc00b838689200ce0fe3d6', 'progress', '06507ca60acc00b838689200ce0fe3d6:4d9bc47814b8ea4e', 'e09ab0e286f4', 9184190000490);
INSERT INTO semel.stream_authors VALUES ('06507ca60b0c0085003c389875fc32af', 'progress', '06507ca60b0c0085003c389875fc32af:a9a307eb4bb55ea9', 'ed443a4d7ed2', 69768583795450);
INSERT INTO semel.stream_authors VALUES ('06507ca60b7c003d471df4c807bad597', 'progress', '06507ca60b7c003d471df4c807bad597:b5fd4934fef84d0a', '70e9962d2829', 21336969596527);
INSERT INTO semel.stream_authors VALUES ('06507ca60bbc0080505c14cc5f96fa21', 'progress', '06507ca60bbc0080505c14cc5f96fa21:7377f5c6e6486d42', 'eb3e832fe2fb', 68472378999659);
INSERT INTO semel.stream_authors VALUES ('06507ca60bfc0045c180b278f840f7da', 'progress', '06507ca60bfc0045c180b278f840f7da:92c25592a06d1a70', 'ef579178adc3', 226741738399771);
INSERT INTO semel.stream_authors VALUES ('06507ca60c3c0075da6171b63d550657', 'progress', '06507ca60c3c0075da6171b63d550657:a5c8d4aa86dcc54f', '634c396e2574', 23629597868833);
INSERT INTO semel.stream_authors VALUES ('06507ca60cf400397e31fd753b7059df', 'progress', '06507ca60cf400397e31fd753b7059df:7fa35ea3ffbaab38', 'c33072adba05', 68905791324542);
INSERT INTO semel.stream_authors VALUES ('06507ca60d6c000b714c47cb733ef4a7', 'progress', '06507ca60d6c000b714c47cb733ef4a7:4799a5f64ae18eba', '6c5eaeb18c24', 123505232406834);
INSERT INTO semel.stream_authors VALUES ('06507ca60f4800d1f3254b36317ac085', 'progress', '06507ca60f4800d1f3254b36317ac085:882f7a88562a40d3', '6e68e689e0a6', 44587252575986);
INSERT INTO semel.stream_authors VALUES ('06507ca610d40089d13dd64d5af2aa76', 'progress', '06507ca610d40089d13dd64d5af2aa76:f179d08b9ac85933', 'cadc57e3d592', 271944707653247);
INSERT INTO semel.streams VALUES ('06507ca6076c0020200b080aeb32915e', 'progress', 1, 164798663926842);
INSERT INTO semel.streams VALUES ('06507ca60944004d1e29c58fa623be7e', 'progress', 1, 172009644097484);
INSERT INTO semel.streams VALUES ('06507ca609c000cd9fe919bfe162f34d', 'progress', 1, 141808025796115);
INSERT INTO semel.streams VALUES ('06507ca60a48002b402189ed9a2f2e4a', 'progress', 1, 39908314916005);
INSERT INTO semel.streams VALUES ('06507ca60a8c00351a4469a0bcfb3b33', 'progress', 1, 42509964754230);
INSERT INTO semel.streams VALUES ('06507ca60acc00b838689200ce0fe3d6', 'progress', 1, 9184190000490);
INSERT INTO semel.streams VALUES ('06507ca60b0c0085003c389875fc32af', 'progress', 1, 69768583795450);
INSERT INTO semel.streams VALUES ('06507ca60b7c003d471df4c807bad597', 'progress', 1, 21336969596527);
INSERT INTO semel.streams VALUES ('06507ca60bbc0080505c14cc5f96fa21', 'progress', 1, 68472378999659);
INSERT INTO semel.streams VALUES ('06507ca60bfc0045c180b278f840f7da', 'progress', 1, 226741738399771);
INSERT INTO semel.streams VALUES ('06507ca60c3c0075da6171b63d550657', 'progress', 1, 23629597868833);
INSERT INTO semel.streams VALUES ('06507ca60cf400397e31fd753b7059df', 'progress', 1, 68905791324542);
INSERT INTO semel.streams VALUES ('06507ca60d6c000b714c47cb733ef4a7', 'progress', 1, 123505232406834);
INSERT INTO semel.streams VALUES ('06507ca60f4800d1f3254b36317ac085', 'progress', 1, 44587252575986);
INSERT INTO semel.streams VALUES ('06507ca610d40089d13dd64d5af2aa76', 'progress', 1, 271944707653247);
INSERT INTO semel.tokens VALUES ('completed', '06507ca6076c0020200b080aeb32915e', NULL, 1738281601509, true, 0, 0, 0, NULL, 215163989416410);
INSERT INTO semel.tokens VALUES ('failed', '06507ca60944004d1e29c58fa623be7e', NULL, 1738281601617, true, 0, 0, 0, NULL, 273132818750654);
INSERT INTO semel.tokens VALUES ('declined', '06507ca609c000cd9fe919bfe162f34d', NULL, 1738281601648, true, 0, 0, 0, NULL, 249738727188016);
INSERT INTO semel.tokens VALUES ('sleeping', '06507ca60a48002b402189ed9a2f2e4a', NULL, 1738281601682, true, 0, 0, 0, NULL, 259592306573723);
INSERT INTO semel.tokens VALUES ('approval', '06507ca60a8c00351a4469a0bcfb3b33', NULL, 1738281601699, true, 0, 0, 0, NULL, 184643923852021);
INSERT INTO semel.tokens VALUES ('parent', '06507ca60acc00b838689200ce0fe3d6', NULL, 1738281601715, true, 0, 0, 0, NULL, 17978559818918);
INSERT INTO semel.tokens VALUES ('packer', '06507ca60ae8006c92968613c98c96df', '06507ca60ae8006c92968613c98c96df', 0, true, 0, 0, 0, NULL, 94523772093068);
INSERT INTO semel.tokens VALUES ('queued', '06507ca60b0c0085003c389875fc32af', NULL, 1738281601732, true, 0, 0, 0, NULL, 135879362398521);
INSERT INTO semel.tokens VALUES ('waiting', '06507ca60b7c003d471df4c807bad597', NULL, 1738281601760, true, 0, 0, 0, NULL, 67362701659782);
INSERT INTO semel.tokens VALUES ('paused', '06507ca60bbc0080505c14cc5f96fa21', NULL, 1738281601775, true, 0, 0, 0, NULL, 68817045214585);
INSERT INTO semel.tokens VALUES ('blocked', '06507ca60bfc0045c180b278f840f7da', NULL, 1738281601791, true, 0, 0, 0, NULL, 203696549956665);
INSERT INTO semel.tokens VALUES ('cancelled', '06507ca60c3c0075da6171b63d550657', NULL, 1738281601807, true, 0, 0, 0, NULL, 218154019045143);
INSERT INTO semel.tokens VALUES ('unknown', '06507ca60cf400397e31fd753b7059df', NULL, 1738281601854, true, 0, 0, 0, NULL, 185069373236525);
INSERT INTO semel.tokens VALUES ('needs_reconciliation', '06507ca60d6c000b714c47cb733ef4a7', NULL, 1738281601883, true, 0, 0, 0, NULL, 38935154242013);
INSERT INTO semel.tokens VALUES ('running', '06507ca60f4800d1f3254b36317ac085', NULL, 1738281602012, true, 0, 0, 0, NULL, 172078740013989);
INSERT INTO semel.tokens VALUES ('in_progress', '06507ca610d40089d13dd64d5af2aa76', NULL, 1738281602101, true, 0, 0, 0, NULL, 256672647007106);
INSERT INTO semel.tokens VALUES ('pending', '06507ca613b0008da34b179f8c997a69', NULL, 1738281602311, true, 1, 0, 6, NULL, 178113851108938);
INSERT INTO semel.turns VALUES ('06507ca6076c0020200b080aeb32915e', 0, 1735689601509, 2, 155, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6076c0020200b080aeb32915e', 1, 1735689601553, 2, 403, NULL, '[[1735689601547,["begin",false],[["step",0,"reserve","e4899aad48f32f68","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"000751c2-47a5-4c8f-92e0-b34ce0084978 0.027690488007247827 2025-01-01 00:00:01.547000+00:00\"}",null,null,"d123b3164beedca7"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6076c0020200b080aeb32915e', 2, 1735689601597, 2, 398, NULL, '[[1735689601596,["completed",0,"\"000751c2-47a5-4c8f-92e0-b34ce0084978 0.027690488007247827 2025-01-01 00:00:01.547000+00:00\"",false],[["effect",1,"charge","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:completed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6076c0020200b080aeb32915e', 3, 1735689601603, 2, 194, NULL, '[[1735689601600,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6090000799babca867e75282e', 0, 1735689601603, 2, 52, '[0, null, null, true, false, null]', NULL, '["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6090000799babca867e75282e', 1, 1735689601610, 2, 172, NULL, '[[1735689601609,["begin",false],[["enter",0]]],[1735689601609,["entered",0,"shop",1,"{}",null],[["finish","completed",null,null]]]]', NULL, '["typed","80f098ec6337",null,null]
"12.50"');
INSERT INTO semel.turns VALUES ('06507ca6076c0020200b080aeb32915e', 4, 1735689601615, 2, 335, NULL, '[[1735689601614,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"12.50\"",false],[["step",3,"ship","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6076c0020200b080aeb32915e', 5, 1735689601616, 2, 137, NULL, '[[1735689601616,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]', NULL, '"shipped completed for 12.50"');
INSERT INTO semel.turns VALUES ('06507ca60944004d1e29c58fa623be7e', 0, 1735689601617, 2, 152, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60944004d1e29c58fa623be7e', 1, 1735689601619, 2, 398, NULL, '[[1735689601618,["begin",false],[["step",0,"reserve","f6fbb77614e44003","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"c331955d-1c79-40df-b0b7-6e604b2f0175 0.8202205332624025 2025-01-01 00:00:01.618000+00:00\"}",null,null,"63432643a34cc408"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60944004d1e29c58fa623be7e', 2, 1735689601623, 2, 390, NULL, '[[1735689601623,["completed",0,"\"c331955d-1c79-40df-b0b7-6e604b2f0175 0.8202205332624025 2025-01-01 00:00:01.618000+00:00\"",false],[["effect",1,"charge","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:failed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60944004d1e29c58fa623be7e', 3, 1735689601626, 2, 191, NULL, '[[1735689601625,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6096400d8f1eb378bf14b02e4', 0, 1735689601626, 2, 52, '[0, null, null, true, false, null]', NULL, '["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6096400d8f1eb378bf14b02e4', 1, 1735689601629, 2, 253, NULL, '[[1735689601628,["begin",false],[["enter",0]]],[1735689601628,["entered",0,"shop",2,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"12.50\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]', NULL, '["typed","80f098ec6337",null,null]
"25.00"');
INSERT INTO semel.turns VALUES ('06507ca60944004d1e29c58fa623be7e', 4, 1735689601631, 2, 332, NULL, '[[1735689601630,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"25.00\"",false],[["step",3,"ship","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60944004d1e29c58fa623be7e', 5, 1735689601634, 2, 495, NULL, '[[1735689601633,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]","unlisted":true}],[["finish","failed",3,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca609c000cd9fe919bfe162f34d', 0, 1735689601648, 2, 154, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca609c000cd9fe919bfe162f34d', 1, 1735689601668, 2, 401, NULL, '[[1735689601666,["begin",false],[["step",0,"reserve","c8091d11e3975a7c","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"04235517-94ca-467b-8fab-08626bd65d20 0.27546851603755906 2025-01-01 00:00:01.666000+00:00\"}",null,null,"7561cd777975704b"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca609c000cd9fe919bfe162f34d', 2, 1735689601673, 2, 395, NULL, '[[1735689601672,["completed",0,"\"04235517-94ca-467b-8fab-08626bd65d20 0.27546851603755906 2025-01-01 00:00:01.666000+00:00\"",false],[["effect",1,"charge","7375f53244b28b04","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:declined",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca609c000cd9fe919bfe162f34d', 3, 1735689601679, 2, 428, NULL, '[[1735689601679,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]"}],[["finish","failed",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a48002b402189ed9a2f2e4a', 0, 1735689601682, 2, 154, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60a48002b402189ed9a2f2e4a', 1, 1735689601685, 2, 401, NULL, '[[1735689601684,["begin",false],[["step",0,"reserve","85f4e2c5e3dab308","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"651be5b6-c5c7-4629-924e-f963b89f095b 0.21622153458582394 2025-01-01 00:00:01.684000+00:00\"}",null,null,"27bf076300d73599"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a48002b402189ed9a2f2e4a', 2, 1735689601690, 2, 395, NULL, '[[1735689601689,["completed",0,"\"651be5b6-c5c7-4629-924e-f963b89f095b 0.21622153458582394 2025-01-01 00:00:01.684000+00:00\"",false],[["effect",1,"charge","51cbf7e5354ac9c6","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:sleeping",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a48002b402189ed9a2f2e4a', 3, 1735689601692, 2, 95, NULL, '[[1735689601691,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776001691,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a8c00351a4469a0bcfb3b33', 0, 1735689601699, 2, 154, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60a8c00351a4469a0bcfb3b33', 1, 1735689601702, 2, 400, NULL, '[[1735689601700,["begin",false],[["step",0,"reserve","762e95ba95f66514","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"39e40713-ece8-49c3-a8e2-af99d4d42a6d 0.5328129159594909 2025-01-01 00:00:01.700000+00:00\"}",null,null,"2008b60e86e3a60b"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a8c00351a4469a0bcfb3b33', 2, 1735689601706, 2, 394, NULL, '[[1735689601705,["completed",0,"\"39e40713-ece8-49c3-a8e2-af99d4d42a6d 0.5328129159594909 2025-01-01 00:00:01.700000+00:00\"",false],[["effect",1,"charge","e2f6f734fa6633c7","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:approval",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a8c00351a4469a0bcfb3b33', 3, 1735689601709, 2, 96, NULL, '[[1735689601708,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60acc00b838689200ce0fe3d6', 0, 1735689601715, 2, 152, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60acc00b838689200ce0fe3d6', 1, 1735689601717, 2, 398, NULL, '[[1735689601716,["begin",false],[["step",0,"reserve","45a52239d77cf2aa","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"9d1f27ea-7b74-4c69-941f-b562682a0c8d 0.6560640476387181 2025-01-01 00:00:01.716000+00:00\"}",null,null,"4d9bc47814b8ea4e"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60acc00b838689200ce0fe3d6', 2, 1735689601721, 2, 390, NULL, '[[1735689601720,["completed",0,"\"9d1f27ea-7b74-4c69-941f-b562682a0c8d 0.6560640476387181 2025-01-01 00:00:01.716000+00:00\"",false],[["effect",1,"charge","e558bda62aa5dc2d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:parent",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60acc00b838689200ce0fe3d6', 3, 1735689601723, 2, 165, NULL, '[[1735689601722,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60ae8006c92968613c98c96df', 0, 1735689601723, 2, 36, '[0, null, null, true, false, null]', NULL, '["typed","c1e5537c621b",null,null]
{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60ae8006c92968613c98c96df', 1, 1735689601728, 2, 55, NULL, '[[1735689601727,["begin",false],[["hook",0,"packer"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60ae8006c92968613c98c96df', 2, 1735689601729, 2, 49, NULL, '[[1735689601729,["completed",0,"null",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b0c0085003c389875fc32af', 0, 1735689601732, 2, 152, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60b0c0085003c389875fc32af', 1, 1735689601734, 2, 399, NULL, '[[1735689601733,["begin",false],[["step",0,"reserve","b38c2002e87ea8fa","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"c88dd5c8-b9d4-4eed-ac53-6d230d20531a 0.45653693940346907 2025-01-01 00:00:01.733000+00:00\"}",null,null,"a9a307eb4bb55ea9"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b0c0085003c389875fc32af', 2, 1735689601737, 2, 391, NULL, '[[1735689601737,["completed",0,"\"c88dd5c8-b9d4-4eed-ac53-6d230d20531a 0.45653693940346907 2025-01-01 00:00:01.733000+00:00\"",false],[["effect",1,"charge","1db967165f6b275c","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:queued",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b0c0085003c389875fc32af', 3, 1735689601753, 2, 165, NULL, '[[1735689601751,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b5c001e56537b4380689018', 0, 1735689601753, 2, 36, '[0, null, null, false, false, null]', NULL, '["typed","c1e5537c621b",null,null]
{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60b7c003d471df4c807bad597', 0, 1735689601760, 2, 153, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60b7c003d471df4c807bad597', 1, 1735689601762, 2, 399, NULL, '[[1735689601761,["begin",false],[["step",0,"reserve","b1804b065829d836","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"99b25cdc-c5da-48ba-b841-40d4d35a2bb3 0.6923606124026682 2025-01-01 00:00:01.761000+00:00\"}",null,null,"b5fd4934fef84d0a"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b7c003d471df4c807bad597', 2, 1735689601766, 2, 392, NULL, '[[1735689601765,["completed",0,"\"99b25cdc-c5da-48ba-b841-40d4d35a2bb3 0.6923606124026682 2025-01-01 00:00:01.761000+00:00\"",false],[["effect",1,"charge","ac7ff11a967cdab5","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:waiting",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b7c003d471df4c807bad597', 3, 1735689601767, 2, 64, NULL, '[[1735689601767,["completed",1,"\"receipt waiting\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60bbc0080505c14cc5f96fa21', 0, 1735689601775, 2, 152, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60bbc0080505c14cc5f96fa21', 1, 1735689601778, 2, 399, NULL, '[[1735689601777,["begin",false],[["step",0,"reserve","dbe53c3999c3e24b","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"89b31806-94ff-4d72-99ac-dd48f2459b2f 0.28212528723998176 2025-01-01 00:00:01.777000+00:00\"}",null,null,"7377f5c6e6486d42"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60bbc0080505c14cc5f96fa21', 2, 1735689601782, 2, 391, NULL, '[[1735689601781,["completed",0,"\"89b31806-94ff-4d72-99ac-dd48f2459b2f 0.28212528723998176 2025-01-01 00:00:01.777000+00:00\"",false],[["effect",1,"charge","b03b7d19afb99018","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:paused",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60bbc0080505c14cc5f96fa21', 3, 1735689601783, 2, 63, NULL, '[[1735689601783,["completed",1,"\"receipt paused\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60bfc0045c180b278f840f7da', 0, 1735689601791, 2, 153, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60bfc0045c180b278f840f7da', 1, 1735689601793, 2, 399, NULL, '[[1735689601792,["begin",false],[["step",0,"reserve","c8b0c0902b61557f","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"685a2d13-49ef-4837-9403-d36c6e41fc90 0.8369259007110594 2025-01-01 00:00:01.792000+00:00\"}",null,null,"92c25592a06d1a70"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60bfc0045c180b278f840f7da', 2, 1735689601798, 2, 392, NULL, '[[1735689601797,["completed",0,"\"685a2d13-49ef-4837-9403-d36c6e41fc90 0.8369259007110594 2025-01-01 00:00:01.792000+00:00\"",false],[["effect",1,"charge","c5291d6709f5631d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:blocked",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60bfc0045c180b278f840f7da', 3, 1735689601800, 2, 64, NULL, '[[1735689601799,["completed",1,"\"receipt blocked\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60c3c0075da6171b63d550657', 0, 1735689601807, 2, 155, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60c3c0075da6171b63d550657', 1, 1735689601809, 2, 400, NULL, '[[1735689601808,["begin",false],[["step",0,"reserve","c7a79c3b3e3c9994","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"dc38c58b-5d7b-4122-9511-5591deb507f1 0.188178372461704 2025-01-01 00:00:01.808000+00:00\"}",null,null,"a5c8d4aa86dcc54f"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60c3c0075da6171b63d550657', 2, 1735689601813, 2, 395, NULL, '[[1735689601812,["completed",0,"\"dc38c58b-5d7b-4122-9511-5591deb507f1 0.188178372461704 2025-01-01 00:00:01.808000+00:00\"",false],[["effect",1,"charge","985c014d4052ad37","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:cancelled",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60c3c0075da6171b63d550657', 3, 1735689601814, 2, 66, NULL, '[[1735689601814,["completed",1,"\"receipt cancelled\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b7c003d471df4c807bad597', 4, 1735689601828, 2, 267, NULL, '[[1735689601826,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689601822],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60c3c0075da6171b63d550657', 4, 1735689601840, 2, 63, NULL, '[[1735689601840,["cancel"],[["finish","cancelled",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60cf400397e31fd753b7059df', 0, 1735689601854, 2, 153, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60cf400397e31fd753b7059df', 1, 1735689601856, 2, 399, NULL, '[[1735689601856,["begin",false],[["step",0,"reserve","965959b86cc677b5","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"7044a388-d885-4628-9900-fb6c5ff06716 0.9305943967073537 2025-01-01 00:00:01.856000+00:00\"}",null,null,"7fa35ea3ffbaab38"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60cf400397e31fd753b7059df', 2, 1735689601861, 2, 392, NULL, '[[1735689601860,["completed",0,"\"7044a388-d885-4628-9900-fb6c5ff06716 0.9305943967073537 2025-01-01 00:00:01.856000+00:00\"",false],[["effect",1,"charge","31c978dec274fad1","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:unknown",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60d6c000b714c47cb733ef4a7', 0, 1735689601883, 2, 166, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60d6c000b714c47cb733ef4a7', 1, 1735689601905, 2, 412, NULL, '[[1735689601904,["begin",false],[["step",0,"reserve","fa34c1c5e6048995","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"113952de-45ab-447d-945b-8c0988ce189f 0.7746601614263978 2025-01-01 00:00:01.904000+00:00\"}",null,null,"4799a5f64ae18eba"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60d6c000b714c47cb733ef4a7', 2, 1735689601909, 2, 418, NULL, '[[1735689601908,["completed",0,"\"113952de-45ab-447d-945b-8c0988ce189f 0.7746601614263978 2025-01-01 00:00:01.904000+00:00\"",false],[["effect",1,"charge","b996766b8ae61c1a","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:needs_reconciliation",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60f4800d1f3254b36317ac085', 0, 1735689602012, 2, 153, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60f4800d1f3254b36317ac085', 1, 1735689602059, 2, 399, NULL, '[[1735689602053,["begin",false],[["step",0,"reserve","c2252453431dfeba","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"66e9fab7-7c66-4c87-8609-f5087b4839b7 0.6875081604883462 2025-01-01 00:00:02.053000+00:00\"}",null,null,"882f7a88562a40d3"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60f4800d1f3254b36317ac085', 2, 1735689602079, 2, 392, NULL, '[[1735689602079,["completed",0,"\"66e9fab7-7c66-4c87-8609-f5087b4839b7 0.6875081604883462 2025-01-01 00:00:02.053000+00:00\"",false],[["effect",1,"charge","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:running",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60f4800d1f3254b36317ac085', 3, 1735689602086, 2, 192, NULL, '[[1735689602083,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6108c007a3f65a98a9f4b3b63', 0, 1735689602086, 2, 52, '[0, null, null, true, false, null]', NULL, '["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6108c007a3f65a98a9f4b3b63', 1, 1735689602093, 2, 253, NULL, '[[1735689602091,["begin",false],[["enter",0]]],[1735689602091,["entered",0,"shop",3,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"25.00\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]', NULL, '["typed","80f098ec6337",null,null]
"37.50"');
INSERT INTO semel.turns VALUES ('06507ca60f4800d1f3254b36317ac085', 4, 1735689602098, 2, 333, NULL, '[[1735689602098,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"37.50\"",false],[["step",3,"ship","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca610d40089d13dd64d5af2aa76', 0, 1735689602101, 2, 157, '[0, null, null, true, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca610d40089d13dd64d5af2aa76', 1, 1735689602114, 2, 402, NULL, '[[1735689602113,["begin",false],[["step",0,"reserve","246232ec9bbb6a4f","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"21467ece-75d9-44c2-9004-75c9c7f34f44 0.947648485782829 2025-01-01 00:00:02.113000+00:00\"}",null,null,"f179d08b9ac85933"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca610d40089d13dd64d5af2aa76', 2, 1735689602118, 2, 399, NULL, '[[1735689602117,["completed",0,"\"21467ece-75d9-44c2-9004-75c9c7f34f44 0.947648485782829 2025-01-01 00:00:02.113000+00:00\"",false],[["effect",1,"charge","5bdf7d793d819303","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:in_progress",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca613b0008da34b179f8c997a69', 0, 1735689602311, 2, 153, '[0, null, null, false, false, null]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.workers VALUES ('06507ca60f1000b8d9ad8a6606094332', 'host:12253', '["Till.add", "pack", "process_order"]', 1735689601988, 2000, 1735689604036, true, '[]', 110243229633224);
ALTER TABLE ONLY semel.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (token);
ALTER TABLE ONLY semel.attributes
    ADD CONSTRAINT attributes_pkey PRIMARY KEY (name, value, run_id);
ALTER TABLE ONLY semel.chunks
    ADD CONSTRAINT chunks_pkey PRIMARY KEY (run_id, name, n);
ALTER TABLE ONLY semel.committers
    ADD CONSTRAINT committers_pkey PRIMARY KEY (id);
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
CREATE INDEX semel_runs_parent ON semel.runs USING btree (parent, id) WHERE (parent IS NOT NULL);
CREATE INDEX semel_runs_status ON semel.runs USING btree (status, id) WHERE (status IS NOT NULL);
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
