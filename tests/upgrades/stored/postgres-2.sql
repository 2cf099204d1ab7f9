-- Made by `python -m tests.upgrades`.
CREATE SCHEMA semel;
CREATE FUNCTION semel.commit_bceccbd3fbf2(writer_id text, writer_serial bigint, written_at bigint, changes jsonb) RETURNS boolean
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
            IF writer_id <> '' THEN
                INSERT INTO semel.committers AS w (id, serial, at) VALUES (writer_id, writer_serial, written_at) ON CONFLICT (id) DO UPDATE SET serial = excluded.serial, at = excluded.at WHERE w.serial < excluded.serial;
                IF NOT FOUND THEN RETURN true; END IF;
            END IF;
            IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates,guards slots,absent slots,guards reservations,absent reservations,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards stream_authors,absent stream_authors,guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits,deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates,deletes slots,clears slots,updates slots,inserts slots,deletes reservations,clears reservations,updates reservations,inserts reservations,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes committers,clears committers,inserts committers}' THEN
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
IF changes ? 'updates runs' THEN batch := changes -> 'updates runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, route = (r ->> 2), workflow_version = (r ->> 3)::bigint, module = (r ->> 4), parent_ref = (r ->> 5)::bigint, lineage = nullif(r -> 6, 'null'), calling_entity = nullif(r -> 7, 'null'), status = (r ->> 8), worker = (r ->> 9), due_at = (r ->> 10)::bigint, queued_until = (r ->> 11)::bigint, ended_at = (r ->> 12)::bigint, blocked_at = (r ->> 13)::bigint, refused_by = nullif(r -> 14, 'null'), turns = (r ->> 15)::bigint, opening = (r ->> 16)::bigint, inbox_count = (r ->> 17)::bigint, inbox_read = (r ->> 18)::bigint, carryover_cursor = (r ->> 19)::bigint, unread = (r ->> 20)::bigint, cancel_message = (r ->> 21)::bigint, crashes = (r ->> 22)::bigint, largest = (r ->> 23)::bigint, claimed = (r ->> 24)::boolean, has_children = (r ->> 25)::boolean, has_slots = (r ->> 26)::boolean, steps_unsettled = (r ->> 27)::boolean, inherits = (r ->> 28)::boolean, undelivered_at = (r ->> 29)::bigint, waits = nullif(r -> 30, 'null'), error = nullif(r -> 31, 'null'), version = (r ->> 32)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'touches runs' THEN batch := changes -> 'touches runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, turns = (r ->> 2)::bigint, inbox_count = (r ->> 3)::bigint, inbox_read = (r ->> 4)::bigint, unread = (r ->> 5)::bigint, largest = (r ->> 6)::bigint, version = (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts runs' THEN batch := changes -> 'inserts runs'; INSERT INTO semel.runs (id, workflow, token, fingerprint, seed, created_at, updated_at, route, workflow_version, module, priority, attributes, parent, parent_ref, flow, lineage, calling_entity, status, worker, due_at, queued_until, ended_at, blocked_at, refused_by, turns, opening, inbox_count, inbox_read, carryover_cursor, unread, cancel_message, crashes, largest, claimed, has_children, has_slots, steps_unsettled, inherits, undelivered_at, waits, error, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7), (r ->> 8)::bigint, (r ->> 9), (r ->> 10)::bigint, nullif(r -> 11, 'null'), (r ->> 12), (r ->> 13)::bigint, nullif(r -> 14, 'null'), nullif(r -> 15, 'null'), nullif(r -> 16, 'null'), (r ->> 17), (r ->> 18), (r ->> 19)::bigint, (r ->> 20)::bigint, (r ->> 21)::bigint, (r ->> 22)::bigint, nullif(r -> 23, 'null'), (r ->> 24)::bigint, (r ->> 25)::bigint, (r ->> 26)::bigint, (r ->> 27)::bigint, (r ->> 28)::bigint, (r ->> 29)::bigint, (r ->> 30)::bigint, (r ->> 31)::bigint, (r ->> 32)::bigint, (r ->> 33)::boolean, (r ->> 34)::boolean, (r ->> 35)::boolean, (r ->> 36)::boolean, (r ->> 37)::boolean, (r ->> 38)::bigint, nullif(r -> 39, 'null'), nullif(r -> 40, 'null'), (r ->> 41)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes turns,clears turns,inserts turns,deletes step_commits,clears step_commits,inserts step_commits}' THEN
IF changes ?| '{deletes turns,clears turns,inserts turns}' THEN
IF changes ? 'deletes turns' THEN batch := changes -> 'deletes turns'; DELETE FROM semel.turns WHERE (run_id, n) IN (SELECT (r ->> 0), (r ->> 1)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears turns' THEN batch := changes -> 'clears turns'; DELETE FROM semel.turns WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts turns' THEN batch := changes -> 'inserts turns'; INSERT INTO semel.turns (run_id, n, at, entries, header, input, result, format) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3), nullif(r -> 4, 'null'), (r ->> 5), (r ->> 6), (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates,deletes slots,clears slots,updates slots,inserts slots,deletes reservations,clears reservations,updates reservations,inserts reservations,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes committers,clears committers,inserts committers}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages}' THEN
IF changes ? 'deletes messages' THEN batch := changes -> 'deletes messages'; DELETE FROM semel.messages WHERE (run_id, n) IN (SELECT (r ->> 0), (r ->> 1)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears messages' THEN batch := changes -> 'clears messages'; DELETE FROM semel.messages WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts messages' THEN batch := changes -> 'inserts messages'; INSERT INTO semel.messages (run_id, n, at, input, is_payload, stamp, dedupe_key, sender) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, nullif(r -> 3, 'null'), (r ->> 4)::boolean, nullif(r -> 5, 'null'), (r ->> 6), nullif(r -> 7, 'null') FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes tokens,clears tokens,updates tokens,inserts tokens}' THEN
IF changes ? 'deletes tokens' THEN batch := changes -> 'deletes tokens'; DELETE FROM semel.tokens WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears tokens' THEN batch := changes -> 'clears tokens'; DELETE FROM semel.tokens WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates tokens' THEN batch := changes -> 'updates tokens'; UPDATE semel.tokens AS t SET run_id = (r ->> 1), opened_by = (r ->> 2), retained_until = (r ->> 3)::bigint, listening = (r ->> 4)::boolean, holds = (r ->> 5)::bigint, held = (r ->> 6)::bigint, version = (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.token = (r ->> 0); END IF;
IF changes ? 'inserts tokens' THEN batch := changes -> 'inserts tokens'; INSERT INTO semel.tokens (token, run_id, opened_by, retained_until, listening, holds, held, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4)::boolean, (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
IF changes ?| '{deletes slots,clears slots,updates slots,inserts slots,deletes reservations,clears reservations,updates reservations,inserts reservations,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes stream_authors,clears stream_authors,updates stream_authors,inserts stream_authors,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes committers,clears committers,inserts committers}' THEN
IF changes ?| '{deletes slots,clears slots,updates slots,inserts slots,deletes reservations,clears reservations,updates reservations,inserts reservations,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules}' THEN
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
IF changes ?| '{deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules}' THEN
IF changes ?| '{deletes entities,clears entities,updates entities,inserts entities}' THEN
IF changes ? 'deletes entities' THEN batch := changes -> 'deletes entities'; DELETE FROM semel.entities WHERE (kind, key) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears entities' THEN batch := changes -> 'clears entities'; DELETE FROM semel.entities WHERE (kind) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates entities' THEN batch := changes -> 'updates entities'; UPDATE semel.entities AS t SET revision = (r ->> 2)::bigint, state = (r ->> 3), calls = nullif(r -> 4, 'null'), version = (r ->> 5)::bigint, module = (r ->> 6) FROM jsonb_array_elements(batch::jsonb) r WHERE t.kind = (r ->> 0) AND t.key = (r ->> 1); END IF;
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
IF changes ? 'updates workers' THEN batch := changes -> 'updates workers'; UPDATE semel.workers AS t SET label = (r ->> 1), workflows = nullif(r -> 2, 'null'), started_at = (r ->> 3)::bigint, lease = (r ->> 4)::bigint, expires_at = (r ->> 5)::bigint, version = (r ->> 6)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts workers' THEN batch := changes -> 'inserts workers'; INSERT INTO semel.workers (id, label, workflows, started_at, lease, expires_at, version) SELECT (r ->> 0), (r ->> 1), nullif(r -> 2, 'null'), (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint, (r ->> 6)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
    version bigint NOT NULL
);
CREATE TABLE semel.turns (
    run_id text NOT NULL COLLATE pg_catalog."C",
    n bigint NOT NULL,
    at bigint NOT NULL,
    format bigint NOT NULL,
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
    version bigint NOT NULL
);
INSERT INTO semel.approvals VALUES ('manager', '06507ca60500006fe03e655354f1c951', 2, '1', 1735689601350, NULL, true, NULL, 8438969416336, '{"amount":"12.50"}');
INSERT INTO semel.attributes VALUES ('case', 'completed', '06507ca60368006ff6ce8f2d1854cf32');
INSERT INTO semel.attributes VALUES ('case', 'failed', '06507ca60458008b10c6cb77da395f6f');
INSERT INTO semel.attributes VALUES ('case', 'declined', '06507ca6049000cc1cd1601ce1c89050');
INSERT INTO semel.attributes VALUES ('case', 'sleeping', '06507ca604cc0017aa5c907b241201ac');
INSERT INTO semel.attributes VALUES ('case', 'approval', '06507ca60500006fe03e655354f1c951');
INSERT INTO semel.attributes VALUES ('case', 'parent', '06507ca60538000921561fd34df336d9');
INSERT INTO semel.attributes VALUES ('case', 'queued', '06507ca6057000fd1460a6c8d0294154');
INSERT INTO semel.attributes VALUES ('case', 'waiting', '06507ca605a4005c12584461321b2b16');
INSERT INTO semel.attributes VALUES ('case', 'paused', '06507ca605d8002a63419fc51baecc84');
INSERT INTO semel.attributes VALUES ('case', 'blocked', '06507ca60610000a3d2e8c0190c3ce73');
INSERT INTO semel.attributes VALUES ('case', 'cancelled', '06507ca6064400127d7af861cf16735d');
INSERT INTO semel.attributes VALUES ('case', 'unknown', '06507ca606bc00b39c79b938ec60d204');
INSERT INTO semel.attributes VALUES ('case', 'needs_reconciliation', '06507ca607240001b7adc815520dfdaf');
INSERT INTO semel.attributes VALUES ('case', 'running', '06507ca6082000a75329ea70aee7fcb5');
INSERT INTO semel.attributes VALUES ('case', 'in_progress', '06507ca6091400c8dc7973ecd3284768');
INSERT INTO semel.attributes VALUES ('case', 'pending', '06507ca60b280084bb6c062b55479307');
INSERT INTO semel.chunks VALUES ('06507ca60368006ff6ce8f2d1854cf32', 'progress', 0, '06507ca60368006ff6ce8f2d1854cf32:4c7b6285f61c65de', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60458008b10c6cb77da395f6f', 'progress', 0, '06507ca60458008b10c6cb77da395f6f:6904c17781d9bcc2', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6049000cc1cd1601ce1c89050', 'progress', 0, '06507ca6049000cc1cd1601ce1c89050:fe6a58bb60d36357', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca604cc0017aa5c907b241201ac', 'progress', 0, '06507ca604cc0017aa5c907b241201ac:5482099f24d02255', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60500006fe03e655354f1c951', 'progress', 0, '06507ca60500006fe03e655354f1c951:40c9b93341edccc0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60538000921561fd34df336d9', 'progress', 0, '06507ca60538000921561fd34df336d9:b2e13c9a3424a8ae', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6057000fd1460a6c8d0294154', 'progress', 0, '06507ca6057000fd1460a6c8d0294154:dca9c24cdcfcfa92', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca605a4005c12584461321b2b16', 'progress', 0, '06507ca605a4005c12584461321b2b16:72bb7e07af291334', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca605d8002a63419fc51baecc84', 'progress', 0, '06507ca605d8002a63419fc51baecc84:d237561315f4c936', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60610000a3d2e8c0190c3ce73', 'progress', 0, '06507ca60610000a3d2e8c0190c3ce73:e54dad4782980f38', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6064400127d7af861cf16735d', 'progress', 0, '06507ca6064400127d7af861cf16735d:95b2508a31b09423', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca606bc00b39c79b938ec60d204', 'progress', 0, '06507ca606bc00b39c79b938ec60d204:50df52dfb86b2ef8', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca607240001b7adc815520dfdaf', 'progress', 0, '06507ca607240001b7adc815520dfdaf:323b8de950a99b10', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6082000a75329ea70aee7fcb5', 'progress', 0, '06507ca6082000a75329ea70aee7fcb5:16c1bdc29e161c37', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6091400c8dc7973ecd3284768', 'progress', 0, '06507ca6091400c8dc7973ecd3284768:a6dcaa64242ef9fa', 1, '"reserved"');
INSERT INTO semel.committers VALUES ('6e26b140758c79fe5d776a69', 1, 1735689601267);
INSERT INTO semel.committers VALUES ('3aa13bb3414115cfd59d647c', 108, 1735689601520);
INSERT INTO semel.committers VALUES ('195666d146a3341813caa083', 1, 1735689601572);
INSERT INTO semel.committers VALUES ('c4851c357cb4f16cfb4e7802', 12, 1735689601608);
INSERT INTO semel.committers VALUES ('185aab7336486cc21f731221', 1, 1735689601694);
INSERT INTO semel.committers VALUES ('a7f768c18368094137b87aba', 4, 1735689601720);
INSERT INTO semel.committers VALUES ('816b99c1943aafd7f8042310', 2, 1735689601751);
INSERT INTO semel.dedupe_keys VALUES ('hook:waiting', 'first', '06507ca605a4005c12584461321b2b16', NULL, 118387041483374);
INSERT INTO semel.effects VALUES ('charge:completed', 'charge', '7297122f5ef4177d82f08adb3404fe35', 1735689601285, '06507ca60368006ff6ce8f2d1854cf32', '06507ca60368006ff6ce8f2d1854cf32:1', 'succeeded', 2, 1, NULL, 1735689601290, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601285, "claimed", "in_progress", "host:14457", "", null], [1735689601290, "applied", "succeeded", "host:14457", "", null]]', 204447184122762, '"receipt completed"', '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:failed', 'charge', 'cc57792e57b9f53b412cda94f6eb7ae7', 1735689601306, '06507ca60458008b10c6cb77da395f6f', '06507ca60458008b10c6cb77da395f6f:1', 'succeeded', 2, 1, NULL, 1735689601309, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601306, "claimed", "in_progress", "host:14457", "", null], [1735689601309, "applied", "succeeded", "host:14457", "", null]]', 51329582092270, '"receipt failed"', '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:declined', 'charge', '7ba4e303612e07186327ca1c88f5b63f', 1735689601320, '06507ca6049000cc1cd1601ce1c89050', '06507ca6049000cc1cd1601ce1c89050:1', 'failed', 2, 1, NULL, 1735689601321, NULL, false, 1, false, 1, 0, 0, 'The card was declined.', false, false, false, NULL, '[[1735689601320, "claimed", "in_progress", "host:14457", "", null], [1735689601321, "not_applied", "failed", "host:14457", "The card was declined.", null]]', 86229514421184, NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:sleeping', 'charge', '85bdbcdbbe705d0f56b023a32a1c6234', 1735689601335, '06507ca604cc0017aa5c907b241201ac', '06507ca604cc0017aa5c907b241201ac:1', 'succeeded', 2, 1, NULL, 1735689601336, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601335, "claimed", "in_progress", "host:14457", "", null], [1735689601336, "applied", "succeeded", "host:14457", "", null]]', 227674505369961, '"receipt sleeping"', '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:approval', 'charge', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', 1735689601348, '06507ca60500006fe03e655354f1c951', '06507ca60500006fe03e655354f1c951:1', 'succeeded', 2, 1, NULL, 1735689601350, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601348, "claimed", "in_progress", "host:14457", "", null], [1735689601350, "applied", "succeeded", "host:14457", "", null]]', 56885901598976, '"receipt approval"', '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:parent', 'charge', '9e64b317cd6b30e347ce8f0b43cb2fdc', 1735689601362, '06507ca60538000921561fd34df336d9', '06507ca60538000921561fd34df336d9:1', 'succeeded', 2, 1, NULL, 1735689601364, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601362, "claimed", "in_progress", "host:14457", "", null], [1735689601364, "applied", "succeeded", "host:14457", "", null]]', 48701379516743, '"receipt parent"', '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:queued', 'charge', '4161dde59f266eae81cb364bd7fe4b47', 1735689601376, '06507ca6057000fd1460a6c8d0294154', '06507ca6057000fd1460a6c8d0294154:1', 'succeeded', 2, 1, NULL, 1735689601377, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601376, "claimed", "in_progress", "host:14457", "", null], [1735689601377, "applied", "succeeded", "host:14457", "", null]]', 143715364068462, '"receipt queued"', '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:waiting', 'charge', '1d7ee156b591ae7d3153de0f9c6d87c7', 1735689601389, '06507ca605a4005c12584461321b2b16', '06507ca605a4005c12584461321b2b16:1', 'succeeded', 2, 1, NULL, 1735689601390, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601389, "claimed", "in_progress", "host:14457", "", null], [1735689601390, "applied", "succeeded", "host:14457", "", null]]', 78406329344425, '"receipt waiting"', '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:paused', 'charge', '278bc104413353166c9ecd037e8acbef', 1735689601402, '06507ca605d8002a63419fc51baecc84', '06507ca605d8002a63419fc51baecc84:1', 'succeeded', 2, 1, NULL, 1735689601403, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601402, "claimed", "in_progress", "host:14457", "", null], [1735689601403, "applied", "succeeded", "host:14457", "", null]]', 35781384869993, '"receipt paused"', '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:blocked', 'charge', 'e2f63be6b7e407aa582abd3d457503b0', 1735689601415, '06507ca60610000a3d2e8c0190c3ce73', '06507ca60610000a3d2e8c0190c3ce73:1', 'succeeded', 2, 1, NULL, 1735689601416, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601415, "claimed", "in_progress", "host:14457", "", null], [1735689601416, "applied", "succeeded", "host:14457", "", null]]', 30897940310426, '"receipt blocked"', '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:cancelled', 'charge', 'c7b6878dbb468bf1839cff22ce642049', 1735689601428, '06507ca6064400127d7af861cf16735d', '06507ca6064400127d7af861cf16735d:1', 'succeeded', 2, 1, NULL, 1735689601429, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601428, "claimed", "in_progress", "host:14457", "", null], [1735689601429, "applied", "succeeded", "host:14457", "", null]]', 246631769048304, '"receipt cancelled"', '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:unknown', 'charge', 'cd31891cfcde510facce39002dd465d0', 1735689601458, '06507ca606bc00b39c79b938ec60d204', '06507ca606bc00b39c79b938ec60d204:1', 'unknown', 3, 1, NULL, 1735689601459, 1735693201459, false, 1, false, 1, 0, 0, 'ConnectionError: The answer was lost.', false, false, false, '[["06507ca606bc00b39c79b938ec60d204", 1]]', '[[1735689601458, "claimed", "in_progress", "host:14457", "", null], [1735689601459, "doubted", "unknown", "host:14457", "ConnectionError: The answer was lost.", null], [1735689601463, "noted", "unknown", "host:14457", "the reconciler found no record, but it is too early to be sure", null]]', 49265533484255, NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:needs_reconciliation', 'charge', 'a3c31cf0f7bbb5618964c61bc27fc782', 1735689601484, '06507ca607240001b7adc815520dfdaf', '06507ca607240001b7adc815520dfdaf:1', 'needs_reconciliation', 5, 1, NULL, 1735689601485, 1735689601505, false, 1, false, 1, 0, 2, 'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.', false, false, false, '[["06507ca607240001b7adc815520dfdaf", 1]]', '[[1735689601484, "claimed", "in_progress", "host:14457", "", null], [1735689601485, "doubted", "unknown", "host:14457", "ConnectionError: The answer was lost.", null], [1735689601489, "noted", "unknown", "host:14457", "the reconciler could not tell: ConnectionError: The provider cannot tell.", null], [1735689601505, "noted", "unknown", "host:14457", "the reconciler could not tell: ConnectionError: The provider cannot tell.", null], [1735689601507, "escalated", "needs_reconciliation", "host:14457", "nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.", null]]', 75562824818056, NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:running', 'charge', '3f9308bb229f74fd7da320250d9ab9b6', 1735689601586, '06507ca6082000a75329ea70aee7fcb5', '06507ca6082000a75329ea70aee7fcb5:1', 'succeeded', 2, 1, NULL, 1735689601593, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601586, "claimed", "in_progress", "host:14457", "", null], [1735689601593, "applied", "succeeded", "host:14457", "", null]]', 79184172074912, '"receipt running"', '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:in_progress', 'charge', 'e30f6d06deb31ef6c32a27ef9b0962d0', 1735689601608, '06507ca6091400c8dc7973ecd3284768', '06507ca6091400c8dc7973ecd3284768:1', 'in_progress', 1, 1, '06507ca608100060c80b272a62b914d3', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601608, "claimed", "in_progress", "host:14457", "", null]]', 99799893740431, NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.entities VALUES ('Till', 'shop', 3, NULL, 'tests.upgrades.workflows', 176888961521691, '["typed","b7c555e6be7c",null]
{"total":"37.50"}');
INSERT INTO semel.limits VALUES ('limit:workflow pack', 1, 1, 1, 1, 247175736365951);
INSERT INTO semel.messages VALUES ('06507ca605a4005c12584461321b2b16', 1, 1735689601438, true, NULL, 'first', NULL, '["payload", 1, ["hook", "waiting"], "\"set aside, as it is no int\"", 1735689601438]');
INSERT INTO semel.messages VALUES ('06507ca605d8002a63419fc51baecc84', 1, 1735689601441, false, NULL, NULL, NULL, '["wake", null]');
INSERT INTO semel.messages VALUES ('06507ca60610000a3d2e8c0190c3ce73', 1, 1735689601694, true, NULL, NULL, NULL, '["payload", 1, ["hook", "blocked"], "1", 1735689601694]');
INSERT INTO semel.messages VALUES ('06507ca60b280084bb6c062b55479307', 1, 1735689601751, true, NULL, NULL, NULL, '["payload", 1, ["hook", "pending"], "\"held\"", 1735689601440]');
INSERT INTO semel.migrations VALUES (2);
INSERT INTO semel.runs VALUES ('06507ca60418003bf635fe3e24dc26ac', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '86195ea1537978f5f57cc792e7af4ec2', 1735689601290, 1735689601296, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca60368006ff6ce8f2d1854cf32', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601296, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 131, true, false, false, false, false, NULL, NULL, NULL, 176888961521687);
INSERT INTO semel.runs VALUES ('06507ca60368006ff6ce8f2d1854cf32', 'process_order', 'completed', '7297122f5ef4177d82f08adb3404fe35', '51f834326ee294815804e244656677b8', 1735689601246, 1735689601301, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "completed"}', NULL, NULL, NULL, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601301, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 396, true, true, false, false, false, NULL, NULL, NULL, 107896574820946);
INSERT INTO semel.runs VALUES ('06507ca6049000cc1cd1601ce1c89050', 'process_order', 'declined', '7ba4e303612e07186327ca1c88f5b63f', '25c5e5e97aa7e15f2e177edd8260ff3b', 1735689601316, 1735689601325, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "declined"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601325, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 423, true, false, false, false, false, NULL, NULL, '{"args": "[\"typed\",\"536fd5a56c58\",null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]", "kind": "EffectFailedError", "type": "EffectFailedError", "fields": {"key": "\"charge:declined\"", "reason": "\"The card was declined.\""}, "module": "semel.errors", "message": "Effect ''charge:declined'' was not applied: The card was declined.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}', 174860227835523);
INSERT INTO semel.runs VALUES ('06507ca6046c00bc59b525ecef7ad356', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '1448c953356e5b030ed22fed3ee887bb', 1735689601309, 1735689601311, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca60458008b10c6cb77da395f6f', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601311, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 207, true, false, false, false, false, NULL, NULL, NULL, 2578248040945);
INSERT INTO semel.runs VALUES ('06507ca60458008b10c6cb77da395f6f', 'process_order', 'failed', 'cc57792e57b9f53b412cda94f6eb7ae7', 'd23c9d862443202b7460cb57d0d57683', 1735689601302, 1735689601314, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "failed"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601314, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 490, true, true, false, false, false, NULL, NULL, '{"args": "[\"typed\",\"536fd5a56c58\",null]\n[\"Step ship failed with FatalError: The warehouse is closed.\"]", "kind": "StepError", "type": "StepError", "cause": {"args": "[\"typed\",\"536fd5a56c58\",null]\n[\"The warehouse is closed.\"]", "kind": "FatalError", "type": "FatalError", "fields": {}, "module": "semel.errors", "message": "The warehouse is closed.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}, "fields": {"step": "\"ship\"", "type": "\"FatalError\"", "message": "\"The warehouse is closed.\"", "__notes__": "[\"typed\",\"536fd5a56c58\",null]\n[\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\"]", "traceback": "\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\\n\""}, "module": "semel.errors", "message": "Step ship failed with FatalError: The warehouse is closed.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}', 91681957494296);
INSERT INTO semel.runs VALUES ('06507ca60538000921561fd34df336d9', 'process_order', 'parent', '9e64b317cd6b30e347ce8f0b43cb2fdc', 'b9c80bc030583a54f77a1248a4cb3111', 1735689601358, 1735689601364, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "parent"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 393, true, true, false, false, false, NULL, '[["child", "pack", null, null]]', NULL, 279240840001650);
INSERT INTO semel.runs VALUES ('06507ca604cc0017aa5c907b241201ac', 'process_order', 'sleeping', '85bdbcdbbe705d0f56b023a32a1c6234', '906560d3610bb81ca7fc56979796a4b2', 1735689601331, 1735689601336, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "sleeping"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776001336, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 396, true, false, false, false, false, NULL, '[["timer", "", 1735776001336, null]]', NULL, 45181297161674);
INSERT INTO semel.runs VALUES ('06507ca6057000fd1460a6c8d0294154', 'process_order', 'queued', '4161dde59f266eae81cb364bd7fe4b47', '5189750f02c3c69ed269fb49d77c548a', 1735689601372, 1735689601377, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "queued"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 394, true, true, false, false, false, NULL, '[["child", "pack", null, null]]', NULL, 106651186037154);
INSERT INTO semel.runs VALUES ('06507ca60500006fe03e655354f1c951', 'process_order', 'approval', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', '7823ff001237e12a2c12ef0ef4dff8d5', 1735689601344, 1735689601350, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "approval"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 395, true, false, false, false, false, NULL, '[["approval", "manager", null, null]]', NULL, 50178161975343);
INSERT INTO semel.runs VALUES ('06507ca6054c008d979d6bbdcf83eef4', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', 'f616a402a7b397cede4f8135a71ab28a', 1735689601364, 1735689601366, 'pack', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca60538000921561fd34df336d9', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 55, true, false, false, false, false, NULL, '[["hook", "packer", null, null]]', NULL, 247175736365952);
INSERT INTO semel.runs VALUES ('06507ca6058000e67c3516cf4a5f19b5', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', '3716ef9d101f1451298d24b5cab300d5', 1735689601377, 1735689601377, 'pack', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca6057000fd1460a6c8d0294154', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'pending', NULL, NULL, 1735689601377, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 31, false, false, false, false, false, NULL, '[["slot", "limit:workflow pack", null, null]]', NULL, 214910648570749);
INSERT INTO semel.runs VALUES ('06507ca605a4005c12584461321b2b16', 'process_order', 'waiting', '1d7ee156b591ae7d3153de0f9c6d87c7', 'fb46a33a02664076ad58d7993f481410', 1735689601385, 1735689601440, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "waiting"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 1, 0, 0, 395, true, false, false, false, false, NULL, '[["hook", "waiting", null, null]]', NULL, 178412917093878);
INSERT INTO semel.runs VALUES ('06507ca605d8002a63419fc51baecc84', 'process_order', 'paused', '278bc104413353166c9ecd037e8acbef', '4fd3f52079ea6155f429fa1471602b08', 1735689601399, 1735689601441, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "paused"}', NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 0, NULL, 0, 0, 0, 393, true, false, false, false, false, NULL, NULL, NULL, 183817287846051);
INSERT INTO semel.runs VALUES ('06507ca6064400127d7af861cf16735d', 'process_order', 'cancelled', 'c7b6878dbb468bf1839cff22ce642049', '21edc2055136028fadac1fd4343079b6', 1735689601425, 1735689601443, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "cancelled"}', NULL, NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689601443, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 397, true, false, false, false, false, NULL, NULL, NULL, 204594080892553);
INSERT INTO semel.runs VALUES ('06507ca607240001b7adc815520dfdaf', 'process_order', 'needs_reconciliation', 'a3c31cf0f7bbb5618964c61bc27fc782', '8c149e54019df102cfc899ca854ad906', 1735689601481, 1735689601511, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "needs_reconciliation"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 3, 3, NULL, 0, 0, 0, 413, true, false, false, false, false, NULL, '[["operator", "charge:needs_reconciliation", null, null]]', NULL, 213453699664428);
INSERT INTO semel.runs VALUES ('06507ca606bc00b39c79b938ec60d204', 'process_order', 'unknown', 'cd31891cfcde510facce39002dd465d0', '5f3db1d4cfc27ef1e5cd25cfc3d0206b', 1735689601455, 1735689601469, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "unknown"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693201459, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 394, true, false, false, false, false, NULL, '[["reconciler", "charge:unknown", 1735693201459, null]]', NULL, 231118432361031);
INSERT INTO semel.runs VALUES ('06507ca608d00031d56034bf2ae39d65', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '23aa4163ddfa9f3ee6e64af0d8854b09', 1735689601593, 1735689601600, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca6082000a75329ea70aee7fcb5', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601600, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 207, true, false, false, false, false, NULL, NULL, NULL, 152993432150891);
INSERT INTO semel.runs VALUES ('06507ca6082000a75329ea70aee7fcb5', 'process_order', 'running', '3f9308bb229f74fd7da320250d9ab9b6', 'e976bc5d4225d45a39fd77877e3d7126', 1735689601546, 1735689601603, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "running"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca608100060c80b272a62b914d3', NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 0, 0, 394, true, true, false, false, false, NULL, NULL, NULL, 69559326510363);
INSERT INTO semel.runs VALUES ('06507ca6091400c8dc7973ecd3284768', 'process_order', 'in_progress', 'e30f6d06deb31ef6c32a27ef9b0962d0', '60922b363d284aa6c5dbbb3f5fc208fd', 1735689601605, 1735689601608, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "in_progress"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca608100060c80b272a62b914d3', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 399, true, false, false, false, false, NULL, NULL, NULL, 274216445550806);
INSERT INTO semel.runs VALUES ('06507ca60610000a3d2e8c0190c3ce73', 'process_order', 'blocked', 'e2f63be6b7e407aa582abd3d457503b0', '17f960e3b6686aa1797be1ab7fe87474', 1735689601412, 1735689601705, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "blocked"}', NULL, NULL, NULL, NULL, NULL, 'blocked', NULL, NULL, NULL, NULL, 1735689601705, '["06507ca609e400ebefcf6a70b1d66a04"]', 4, 0, 1, 0, NULL, 1, 0, 0, 393, true, false, false, false, false, NULL, NULL, '{"bug": false, "args": "[\"typed\",\"536fd5a56c58\",null]\n[\"The journal recorded step reserve (arguments 0f9d71305c4db149), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().\"]", "kind": "ReplayError", "type": "ReplayError", "fields": {"line": "\"tests/upgrades/__main__.py:40\"", "actual": "\"timer\"", "fields": "null", "expected": "\"step reserve (arguments 0f9d71305c4db149)\""}, "module": "semel.errors", "message": "The journal recorded step reserve (arguments 0f9d71305c4db149), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().", "unlisted": true, "traceback": ""}', 258191111631500);
INSERT INTO semel.runs VALUES ('06507ca60b280084bb6c062b55479307', 'process_order', 'pending', '62fb2eb3def4206e31818826755ef09d', '32653888b648f7c789b2e8d47ec1063d', 1735689601751, 1735689601751, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "pending"}', NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689601751, NULL, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 148, false, false, false, false, false, NULL, NULL, NULL, 138013958612872);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca6054c008d979d6bbdcf83eef4', '06507ca6054c008d979d6bbdcf83eef4', NULL, NULL, 0, NULL, false, 247175736365950);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca6058000e67c3516cf4a5f19b5', '06507ca6058000e67c3516cf4a5f19b5', NULL, 'limit:workflow pack', 1759218604441601, NULL, false, 214910648570749);
INSERT INTO semel.stream_authors VALUES ('06507ca60368006ff6ce8f2d1854cf32', 'progress', '06507ca60368006ff6ce8f2d1854cf32:4c7b6285f61c65de', '14e7ebe4a7f7', 51447726629242);
INSERT INTO semel.stream_authors VALUES ('06507ca60458008b10c6cb77da395f6f', 'progress', '06507ca60458008b10c6cb77da395f6f:6904c17781d9bcc2', '730ca45fbab5', 242673490558411);
INSERT INTO semel.stream_authors VALUES ('06507ca6049000cc1cd1601ce1c89050', 'progress', '06507ca6049000cc1cd1601ce1c89050:fe6a58bb60d36357', '2683d2234e54', 85494391434189);
INSERT INTO semel.stream_authors VALUES ('06507ca604cc0017aa5c907b241201ac', 'progress', '06507ca604cc0017aa5c907b241201ac:5482099f24d02255', '12133388051d', 231881358689519);
INSERT INTO semel.stream_authors VALUES ('06507ca60500006fe03e655354f1c951', 'progress', '06507ca60500006fe03e655354f1c951:40c9b93341edccc0', '7392a2c85ad1', 124215857139918);
INSERT INTO semel.stream_authors VALUES ('06507ca60538000921561fd34df336d9', 'progress', '06507ca60538000921561fd34df336d9:b2e13c9a3424a8ae', 'cfacc0832d4f', 149767295581013);
INSERT INTO semel.stream_authors VALUES ('06507ca6057000fd1460a6c8d0294154', 'progress', '06507ca6057000fd1460a6c8d0294154:dca9c24cdcfcfa92', 'a56ea26d50d8', 104649916854937);
INSERT INTO semel.stream_authors VALUES ('06507ca605a4005c12584461321b2b16', 'progress', '06507ca605a4005c12584461321b2b16:72bb7e07af291334', '05b02fc9df20', 66956833429366);
INSERT INTO semel.stream_authors VALUES ('06507ca605d8002a63419fc51baecc84', 'progress', '06507ca605d8002a63419fc51baecc84:d237561315f4c936', '7547c75de00f', 151998540546375);
INSERT INTO semel.stream_authors VALUES ('06507ca60610000a3d2e8c0190c3ce73', 'progress', '06507ca60610000a3d2e8c0190c3ce73:e54dad4782980f38', '3277776d69cc', 58244422269265);
INSERT INTO semel.stream_authors VALUES ('06507ca6064400127d7af861cf16735d', 'progress', '06507ca6064400127d7af861cf16735d:95b2508a31b09423', 'b0644ddfa943', 45321188356859);
INSERT INTO semel.stream_authors VALUES ('06507ca606bc00b39c79b938ec60d204', 'progress', '06507ca606bc00b39c79b938ec60d204:50df52dfb86b2ef8', '7b344b83fc0f', 218475380740125);
INSERT INTO semel.stream_authors VALUES ('06507ca607240001b7adc815520dfdaf', 'progress', '06507ca607240001b7adc815520dfdaf:323b8de950a99b10', '5a93cab18031', 72348163380766);
INSERT INTO semel.stream_authors VALUES ('06507ca6082000a75329ea70aee7fcb5', 'progress', '06507ca6082000a75329ea70aee7fcb5:16c1bdc29e161c37', '654858346768', 175488734235940);
INSERT INTO semel.stream_authors VALUES ('06507ca6091400c8dc7973ecd3284768', 'progress', '06507ca6091400c8dc7973ecd3284768:a6dcaa64242ef9fa', '5c4e616ef9e6', 110775667811128);
INSERT INTO semel.streams VALUES ('06507ca60368006ff6ce8f2d1854cf32', 'progress', 1, 51447726629242);
INSERT INTO semel.streams VALUES ('06507ca60458008b10c6cb77da395f6f', 'progress', 1, 242673490558411);
INSERT INTO semel.streams VALUES ('06507ca6049000cc1cd1601ce1c89050', 'progress', 1, 85494391434189);
INSERT INTO semel.streams VALUES ('06507ca604cc0017aa5c907b241201ac', 'progress', 1, 231881358689519);
INSERT INTO semel.streams VALUES ('06507ca60500006fe03e655354f1c951', 'progress', 1, 124215857139918);
INSERT INTO semel.streams VALUES ('06507ca60538000921561fd34df336d9', 'progress', 1, 149767295581013);
INSERT INTO semel.streams VALUES ('06507ca6057000fd1460a6c8d0294154', 'progress', 1, 104649916854937);
INSERT INTO semel.streams VALUES ('06507ca605a4005c12584461321b2b16', 'progress', 1, 66956833429366);
INSERT INTO semel.streams VALUES ('06507ca605d8002a63419fc51baecc84', 'progress', 1, 151998540546375);
INSERT INTO semel.streams VALUES ('06507ca60610000a3d2e8c0190c3ce73', 'progress', 1, 58244422269265);
INSERT INTO semel.streams VALUES ('06507ca6064400127d7af861cf16735d', 'progress', 1, 45321188356859);
INSERT INTO semel.streams VALUES ('06507ca606bc00b39c79b938ec60d204', 'progress', 1, 218475380740125);
INSERT INTO semel.streams VALUES ('06507ca607240001b7adc815520dfdaf', 'progress', 1, 72348163380766);
INSERT INTO semel.streams VALUES ('06507ca6082000a75329ea70aee7fcb5', 'progress', 1, 175488734235940);
INSERT INTO semel.streams VALUES ('06507ca6091400c8dc7973ecd3284768', 'progress', 1, 110775667811128);
INSERT INTO semel.tokens VALUES ('completed', '06507ca60368006ff6ce8f2d1854cf32', NULL, 1738281601246, true, 0, 0, 107896574820940);
INSERT INTO semel.tokens VALUES ('failed', '06507ca60458008b10c6cb77da395f6f', NULL, 1738281601302, true, 0, 0, 91681957494290);
INSERT INTO semel.tokens VALUES ('declined', '06507ca6049000cc1cd1601ce1c89050', NULL, 1738281601316, true, 0, 0, 174860227835520);
INSERT INTO semel.tokens VALUES ('sleeping', '06507ca604cc0017aa5c907b241201ac', NULL, 1738281601331, true, 0, 0, 45181297161671);
INSERT INTO semel.tokens VALUES ('approval', '06507ca60500006fe03e655354f1c951', NULL, 1738281601344, true, 0, 0, 50178161975340);
INSERT INTO semel.tokens VALUES ('parent', '06507ca60538000921561fd34df336d9', NULL, 1738281601358, true, 0, 0, 279240840001647);
INSERT INTO semel.tokens VALUES ('packer', '06507ca6054c008d979d6bbdcf83eef4', '06507ca6054c008d979d6bbdcf83eef4', 0, true, 0, 0, 61875825783160);
INSERT INTO semel.tokens VALUES ('queued', '06507ca6057000fd1460a6c8d0294154', NULL, 1738281601372, true, 0, 0, 106651186037151);
INSERT INTO semel.tokens VALUES ('waiting', '06507ca605a4005c12584461321b2b16', NULL, 1738281601385, true, 0, 0, 178412917093873);
INSERT INTO semel.tokens VALUES ('paused', '06507ca605d8002a63419fc51baecc84', NULL, 1738281601399, true, 0, 0, 183817287846047);
INSERT INTO semel.tokens VALUES ('blocked', '06507ca60610000a3d2e8c0190c3ce73', NULL, 1738281601412, true, 0, 0, 258191111631495);
INSERT INTO semel.tokens VALUES ('cancelled', '06507ca6064400127d7af861cf16735d', NULL, 1738281601425, true, 0, 0, 204594080892548);
INSERT INTO semel.tokens VALUES ('unknown', '06507ca606bc00b39c79b938ec60d204', NULL, 1738281601455, true, 0, 0, 231118432361026);
INSERT INTO semel.tokens VALUES ('needs_reconciliation', '06507ca607240001b7adc815520dfdaf', NULL, 1738281601481, true, 0, 0, 213453699664418);
INSERT INTO semel.tokens VALUES ('running', '06507ca6082000a75329ea70aee7fcb5', NULL, 1738281601546, true, 0, 0, 69559326510358);
INSERT INTO semel.tokens VALUES ('in_progress', '06507ca6091400c8dc7973ecd3284768', NULL, 1738281601605, true, 0, 0, 274216445550804);
INSERT INTO semel.tokens VALUES ('pending', '06507ca60b280084bb6c062b55479307', NULL, 1738281601751, true, 1, 0, 190757734039646);
INSERT INTO semel.turns VALUES ('06507ca60368006ff6ce8f2d1854cf32', 0, 1735689601246, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60368006ff6ce8f2d1854cf32', 1, 1735689601265, 2, NULL, '[[1735689601258,["begin",false],[["step",0,"reserve","91ddcf5970aaf110","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"9eb63c21-5607-4a53-8934-9659f6ee391d 0.2846751647196063 2025-01-01 00:00:01.258000+00:00\"}",null,null,"4c7b6285f61c65de"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60368006ff6ce8f2d1854cf32', 2, 1735689601285, 2, NULL, '[[1735689601284,["completed",0,"\"9eb63c21-5607-4a53-8934-9659f6ee391d 0.2846751647196063 2025-01-01 00:00:01.258000+00:00\"",false],[["effect",1,"charge","68fb44f1139fb7f9","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:completed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60368006ff6ce8f2d1854cf32', 3, 1735689601290, 2, NULL, '[[1735689601286,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"c474aef0e557\",null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60418003bf635fe3e24dc26ac', 0, 1735689601290, 2, '[0, null, null, true, false]', NULL, '["typed","c474aef0e557",null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60418003bf635fe3e24dc26ac', 1, 1735689601296, 2, NULL, '[[1735689601294,["begin",false],[["enter",0]]],[1735689601294,["entered",0,"shop",1,"{}",null],[["finish","completed",null,null]]]]', NULL, '["typed","14c41fe64450",null]
"12.50"');
INSERT INTO semel.turns VALUES ('06507ca60368006ff6ce8f2d1854cf32', 4, 1735689601300, 2, NULL, '[[1735689601300,["completed",2,"[\"typed\",\"14c41fe64450\",null]\n\"12.50\"",false],[["step",3,"ship","68fb44f1139fb7f9","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60368006ff6ce8f2d1854cf32', 5, 1735689601301, 2, NULL, '[[1735689601301,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]', NULL, '"shipped completed for 12.50"');
INSERT INTO semel.turns VALUES ('06507ca60458008b10c6cb77da395f6f', 0, 1735689601302, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60458008b10c6cb77da395f6f', 1, 1735689601304, 2, NULL, '[[1735689601303,["begin",false],[["step",0,"reserve","d0226b16f2be11d1","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"0e7cb8b6-a067-4d84-814d-5b1ed0800c63 0.5939443290744341 2025-01-01 00:00:01.303000+00:00\"}",null,null,"6904c17781d9bcc2"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60458008b10c6cb77da395f6f', 2, 1735689601306, 2, NULL, '[[1735689601306,["completed",0,"\"0e7cb8b6-a067-4d84-814d-5b1ed0800c63 0.5939443290744341 2025-01-01 00:00:01.303000+00:00\"",false],[["effect",1,"charge","9f14535ad241d325","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:failed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60458008b10c6cb77da395f6f', 3, 1735689601309, 2, NULL, '[[1735689601307,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"c474aef0e557\",null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6046c00bc59b525ecef7ad356', 0, 1735689601309, 2, '[0, null, null, true, false]', NULL, '["typed","c474aef0e557",null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6046c00bc59b525ecef7ad356', 1, 1735689601311, 2, NULL, '[[1735689601310,["begin",false],[["enter",0]]],[1735689601310,["entered",0,"shop",2,"[\"typed\",\"b7c555e6be7c\",null]\n{\"total\":\"12.50\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]', NULL, '["typed","14c41fe64450",null]
"25.00"');
INSERT INTO semel.turns VALUES ('06507ca60458008b10c6cb77da395f6f', 4, 1735689601313, 2, NULL, '[[1735689601313,["completed",2,"[\"typed\",\"14c41fe64450\",null]\n\"25.00\"",false],[["step",3,"ship","9f14535ad241d325","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60458008b10c6cb77da395f6f', 5, 1735689601314, 2, NULL, '[[1735689601314,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null]\n[\"The warehouse is closed.\"]","unlisted":true}],[["finish","failed",3,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6049000cc1cd1601ce1c89050', 0, 1735689601316, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6049000cc1cd1601ce1c89050', 1, 1735689601317, 2, NULL, '[[1735689601317,["begin",false],[["step",0,"reserve","b2d143819f27f6d2","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"ce34455b-5fa2-4fd7-829d-e057a29e4fe3 0.02494525432123884 2025-01-01 00:00:01.317000+00:00\"}",null,null,"fe6a58bb60d36357"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6049000cc1cd1601ce1c89050', 2, 1735689601320, 2, NULL, '[[1735689601320,["completed",0,"\"ce34455b-5fa2-4fd7-829d-e057a29e4fe3 0.02494525432123884 2025-01-01 00:00:01.317000+00:00\"",false],[["effect",1,"charge","7375f53244b28b04","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:declined",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6049000cc1cd1601ce1c89050', 3, 1735689601325, 2, NULL, '[[1735689601324,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]"}],[["finish","failed",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604cc0017aa5c907b241201ac', 0, 1735689601331, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca604cc0017aa5c907b241201ac', 1, 1735689601332, 2, NULL, '[[1735689601331,["begin",false],[["step",0,"reserve","837a8f54c4131ccf","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"b9c2a878-a6d3-4d8e-8c57-2323fde81d76 0.15788946939757698 2025-01-01 00:00:01.331000+00:00\"}",null,null,"5482099f24d02255"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604cc0017aa5c907b241201ac', 2, 1735689601335, 2, NULL, '[[1735689601335,["completed",0,"\"b9c2a878-a6d3-4d8e-8c57-2323fde81d76 0.15788946939757698 2025-01-01 00:00:01.331000+00:00\"",false],[["effect",1,"charge","51cbf7e5354ac9c6","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:sleeping",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604cc0017aa5c907b241201ac', 3, 1735689601336, 2, NULL, '[[1735689601336,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776001336,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60500006fe03e655354f1c951', 0, 1735689601344, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60500006fe03e655354f1c951', 1, 1735689601346, 2, NULL, '[[1735689601345,["begin",false],[["step",0,"reserve","96409659ed27a37b","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"73a3c2c2-ae5a-4736-be70-3b6b0f1f8fa4 0.9270814141329013 2025-01-01 00:00:01.345000+00:00\"}",null,null,"40c9b93341edccc0"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60500006fe03e655354f1c951', 2, 1735689601348, 2, NULL, '[[1735689601348,["completed",0,"\"73a3c2c2-ae5a-4736-be70-3b6b0f1f8fa4 0.9270814141329013 2025-01-01 00:00:01.345000+00:00\"",false],[["effect",1,"charge","e2f6f734fa6633c7","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:approval",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60500006fe03e655354f1c951', 3, 1735689601350, 2, NULL, '[[1735689601349,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60538000921561fd34df336d9', 0, 1735689601358, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60538000921561fd34df336d9', 1, 1735689601360, 2, NULL, '[[1735689601359,["begin",false],[["step",0,"reserve","f76bc139013db13f","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"239e2352-bec4-4d90-b7ad-215a4d9c04ba 0.6754863577872147 2025-01-01 00:00:01.359000+00:00\"}",null,null,"b2e13c9a3424a8ae"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60538000921561fd34df336d9', 2, 1735689601362, 2, NULL, '[[1735689601361,["completed",0,"\"239e2352-bec4-4d90-b7ad-215a4d9c04ba 0.6754863577872147 2025-01-01 00:00:01.359000+00:00\"",false],[["effect",1,"charge","e558bda62aa5dc2d","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:parent",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60538000921561fd34df336d9', 3, 1735689601364, 2, NULL, '[[1735689601363,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"9720eabe9702\",null]\n{}",null,null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6054c008d979d6bbdcf83eef4', 0, 1735689601364, 2, '[0, null, null, true, false]', NULL, '["typed","9720eabe9702",null]
{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6054c008d979d6bbdcf83eef4', 1, 1735689601365, 2, NULL, '[[1735689601365,["begin",false],[["hook",0,"packer"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6054c008d979d6bbdcf83eef4', 2, 1735689601366, 2, NULL, '[[1735689601365,["completed",0,"null",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6057000fd1460a6c8d0294154', 0, 1735689601372, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6057000fd1460a6c8d0294154', 1, 1735689601373, 2, NULL, '[[1735689601373,["begin",false],[["step",0,"reserve","8f3aaf7f7f3fc2ff","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"127f645c-43c9-4c24-9d9f-e54df3550f9a 0.31740164851544683 2025-01-01 00:00:01.373000+00:00\"}",null,null,"dca9c24cdcfcfa92"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6057000fd1460a6c8d0294154', 2, 1735689601376, 2, NULL, '[[1735689601375,["completed",0,"\"127f645c-43c9-4c24-9d9f-e54df3550f9a 0.31740164851544683 2025-01-01 00:00:01.373000+00:00\"",false],[["effect",1,"charge","1db967165f6b275c","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:queued",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6057000fd1460a6c8d0294154', 3, 1735689601377, 2, NULL, '[[1735689601376,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"9720eabe9702\",null]\n{}",null,null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6058000e67c3516cf4a5f19b5', 0, 1735689601377, 2, '[0, null, null, false, false]', NULL, '["typed","9720eabe9702",null]
{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca605a4005c12584461321b2b16', 0, 1735689601385, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca605a4005c12584461321b2b16', 1, 1735689601386, 2, NULL, '[[1735689601386,["begin",false],[["step",0,"reserve","20ac7ea9dc41fc5d","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"c5dae6a2-00ae-4a86-aedb-803b574f7870 0.18849138971496326 2025-01-01 00:00:01.386000+00:00\"}",null,null,"72bb7e07af291334"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605a4005c12584461321b2b16', 2, 1735689601389, 2, NULL, '[[1735689601388,["completed",0,"\"c5dae6a2-00ae-4a86-aedb-803b574f7870 0.18849138971496326 2025-01-01 00:00:01.386000+00:00\"",false],[["effect",1,"charge","ac7ff11a967cdab5","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:waiting",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605a4005c12584461321b2b16', 3, 1735689601390, 2, NULL, '[[1735689601389,["completed",1,"\"receipt waiting\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605d8002a63419fc51baecc84', 0, 1735689601399, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca605d8002a63419fc51baecc84', 1, 1735689601400, 2, NULL, '[[1735689601399,["begin",false],[["step",0,"reserve","564a75c8af0c8c5c","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"262029b1-5d9b-4662-beaf-3d3bb2a9fc63 0.9487976283676882 2025-01-01 00:00:01.399000+00:00\"}",null,null,"d237561315f4c936"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605d8002a63419fc51baecc84', 2, 1735689601402, 2, NULL, '[[1735689601402,["completed",0,"\"262029b1-5d9b-4662-beaf-3d3bb2a9fc63 0.9487976283676882 2025-01-01 00:00:01.399000+00:00\"",false],[["effect",1,"charge","b03b7d19afb99018","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:paused",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605d8002a63419fc51baecc84', 3, 1735689601403, 2, NULL, '[[1735689601403,["completed",1,"\"receipt paused\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60610000a3d2e8c0190c3ce73', 0, 1735689601412, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60610000a3d2e8c0190c3ce73', 1, 1735689601413, 2, NULL, '[[1735689601412,["begin",false],[["step",0,"reserve","0f9d71305c4db149","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"c12a9cce-139d-4bbf-a8c8-6e5c57a9681d 0.665531400291238 2025-01-01 00:00:01.412000+00:00\"}",null,null,"e54dad4782980f38"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60610000a3d2e8c0190c3ce73', 2, 1735689601415, 2, NULL, '[[1735689601415,["completed",0,"\"c12a9cce-139d-4bbf-a8c8-6e5c57a9681d 0.665531400291238 2025-01-01 00:00:01.412000+00:00\"",false],[["effect",1,"charge","c5291d6709f5631d","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:blocked",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60610000a3d2e8c0190c3ce73', 3, 1735689601416, 2, NULL, '[[1735689601416,["completed",1,"\"receipt blocked\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6064400127d7af861cf16735d', 0, 1735689601425, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6064400127d7af861cf16735d', 1, 1735689601426, 2, NULL, '[[1735689601426,["begin",false],[["step",0,"reserve","10e423fe91b72a46","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"d6a89ecc-ba58-461e-96f8-0f50577d05f2 0.14642966130223944 2025-01-01 00:00:01.426000+00:00\"}",null,null,"95b2508a31b09423"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6064400127d7af861cf16735d', 2, 1735689601428, 2, NULL, '[[1735689601428,["completed",0,"\"d6a89ecc-ba58-461e-96f8-0f50577d05f2 0.14642966130223944 2025-01-01 00:00:01.426000+00:00\"",false],[["effect",1,"charge","985c014d4052ad37","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:cancelled",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6064400127d7af861cf16735d', 3, 1735689601429, 2, NULL, '[[1735689601429,["completed",1,"\"receipt cancelled\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605a4005c12584461321b2b16', 4, 1735689601440, 2, NULL, '[[1735689601439,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689601438],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6064400127d7af861cf16735d', 4, 1735689601443, 2, NULL, '[[1735689601442,["cancel"],[["finish","cancelled",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606bc00b39c79b938ec60d204', 0, 1735689601455, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca606bc00b39c79b938ec60d204', 1, 1735689601456, 2, NULL, '[[1735689601455,["begin",false],[["step",0,"reserve","4c3256860c515e89","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"00a19261-fbcb-4a77-833c-6e7e76ef1c26 0.7263202462216952 2025-01-01 00:00:01.455000+00:00\"}",null,null,"50df52dfb86b2ef8"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606bc00b39c79b938ec60d204', 2, 1735689601458, 2, NULL, '[[1735689601458,["completed",0,"\"00a19261-fbcb-4a77-833c-6e7e76ef1c26 0.7263202462216952 2025-01-01 00:00:01.455000+00:00\"",false],[["effect",1,"charge","31c978dec274fad1","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:unknown",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607240001b7adc815520dfdaf', 0, 1735689601481, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca607240001b7adc815520dfdaf', 1, 1735689601482, 2, NULL, '[[1735689601482,["begin",false],[["step",0,"reserve","321091ed52c8e8f1","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"9535de16-f8e4-4d02-af8a-bb165f028121 0.5385999499174354 2025-01-01 00:00:01.482000+00:00\"}",null,null,"323b8de950a99b10"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607240001b7adc815520dfdaf', 2, 1735689601484, 2, NULL, '[[1735689601484,["completed",0,"\"9535de16-f8e4-4d02-af8a-bb165f028121 0.5385999499174354 2025-01-01 00:00:01.482000+00:00\"",false],[["effect",1,"charge","b996766b8ae61c1a","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:needs_reconciliation",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6082000a75329ea70aee7fcb5', 0, 1735689601546, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6082000a75329ea70aee7fcb5', 1, 1735689601567, 2, NULL, '[[1735689601566,["begin",false],[["step",0,"reserve","09164cb5873670a7","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"f8569bb3-9570-44c3-a8b7-af974d655c15 0.8874090927049908 2025-01-01 00:00:01.566000+00:00\"}",null,null,"16c1bdc29e161c37"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6082000a75329ea70aee7fcb5', 2, 1735689601586, 2, NULL, '[[1735689601586,["completed",0,"\"f8569bb3-9570-44c3-a8b7-af974d655c15 0.8874090927049908 2025-01-01 00:00:01.566000+00:00\"",false],[["effect",1,"charge","e3d15cfca97e7b69","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:running",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6082000a75329ea70aee7fcb5', 3, 1735689601593, 2, NULL, '[[1735689601588,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"c474aef0e557\",null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca608d00031d56034bf2ae39d65', 0, 1735689601593, 2, '[0, null, null, true, false]', NULL, '["typed","c474aef0e557",null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca608d00031d56034bf2ae39d65', 1, 1735689601600, 2, NULL, '[[1735689601597,["begin",false],[["enter",0]]],[1735689601597,["entered",0,"shop",3,"[\"typed\",\"b7c555e6be7c\",null]\n{\"total\":\"25.00\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]', NULL, '["typed","14c41fe64450",null]
"37.50"');
INSERT INTO semel.turns VALUES ('06507ca6082000a75329ea70aee7fcb5', 4, 1735689601603, 2, NULL, '[[1735689601602,["completed",2,"[\"typed\",\"14c41fe64450\",null]\n\"37.50\"",false],[["step",3,"ship","e3d15cfca97e7b69","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6091400c8dc7973ecd3284768', 0, 1735689601605, 2, '[0, null, null, true, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6091400c8dc7973ecd3284768', 1, 1735689601606, 2, NULL, '[[1735689601605,["begin",false],[["step",0,"reserve","eff7a116a46b2af3","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"b36e09e1-6abb-4208-97b6-16ac63d12c3d 0.38523614080872715 2025-01-01 00:00:01.605000+00:00\"}",null,null,"a6dcaa64242ef9fa"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6091400c8dc7973ecd3284768', 2, 1735689601608, 2, NULL, '[[1735689601608,["completed",0,"\"b36e09e1-6abb-4208-97b6-16ac63d12c3d 0.38523614080872715 2025-01-01 00:00:01.605000+00:00\"",false],[["effect",1,"charge","5bdf7d793d819303","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:in_progress",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b280084bb6c062b55479307', 0, 1735689601751, 2, '[0, null, null, false, false]', NULL, '["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.workers VALUES ('06507ca608100060c80b272a62b914d3', 'host:14457', '["Till.add", "pack", "process_order"]', 1735689601540, 2000, 1735689603572, 225642732866393);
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
CREATE INDEX semel_runs_token ON semel.runs USING btree (token) WHERE (token IS NOT NULL);
CREATE INDEX semel_runs_undelivered ON semel.runs USING btree (undelivered_at) WHERE (undelivered_at IS NOT NULL);
CREATE INDEX semel_runs_worker ON semel.runs USING btree (worker) WHERE (worker IS NOT NULL);
CREATE INDEX semel_runs_workflow ON semel.runs USING btree (workflow, id) WHERE (workflow IS NOT NULL);
CREATE INDEX semel_slots_queue ON semel.slots USING btree (queue, rank) WHERE (queue IS NOT NULL);
CREATE INDEX semel_slots_run ON semel.slots USING btree (run_id);
CREATE INDEX semel_slots_worker ON semel.slots USING btree (worker) WHERE (worker IS NOT NULL);
CREATE INDEX semel_tokens_opened_by ON semel.tokens USING btree (opened_by) WHERE (opened_by IS NOT NULL);
