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
INSERT INTO semel.approvals VALUES ('manager', '06507ca6055800fb491b4ec9c12b361d', 2, '1', 1735689601372, NULL, true, NULL, 240435511654634, '{"amount":"12.50"}');
INSERT INTO semel.attributes VALUES ('case', 'completed', '06507ca6039c00b990e8a5449e8b0517');
INSERT INTO semel.attributes VALUES ('case', 'failed', '06507ca604ac00df807cb7c67b2d41b6');
INSERT INTO semel.attributes VALUES ('case', 'declined', '06507ca604e800a8852985c31f70b164');
INSERT INTO semel.attributes VALUES ('case', 'sleeping', '06507ca6052000f8b491c8cc2e06b984');
INSERT INTO semel.attributes VALUES ('case', 'approval', '06507ca6055800fb491b4ec9c12b361d');
INSERT INTO semel.attributes VALUES ('case', 'parent', '06507ca60594003c4d719098be301056');
INSERT INTO semel.attributes VALUES ('case', 'queued', '06507ca605c800f9c7350618cfdcadb5');
INSERT INTO semel.attributes VALUES ('case', 'waiting', '06507ca605fc001ff0dcffa772ace356');
INSERT INTO semel.attributes VALUES ('case', 'paused', '06507ca606340056fe5191488e9c0e12');
INSERT INTO semel.attributes VALUES ('case', 'blocked', '06507ca60668001e294ce8f4c24ae175');
INSERT INTO semel.attributes VALUES ('case', 'cancelled', '06507ca606a000957ea4ad4393de9ae8');
INSERT INTO semel.attributes VALUES ('case', 'unknown', '06507ca60718007cf5662a5788e702c2');
INSERT INTO semel.attributes VALUES ('case', 'needs_reconciliation', '06507ca6077c001fef3b4dbbc2d5a027');
INSERT INTO semel.attributes VALUES ('case', 'running', '06507ca6087400b9ab94040e1d2643a0');
INSERT INTO semel.attributes VALUES ('case', 'in_progress', '06507ca6096400abb6662d2ebce57d31');
INSERT INTO semel.attributes VALUES ('case', 'pending', '06507ca60b8c00d06879076da50286c0');
INSERT INTO semel.chunks VALUES ('06507ca6039c00b990e8a5449e8b0517', 'progress', 0, '06507ca6039c00b990e8a5449e8b0517:d402ce54ad470cbc', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca604ac00df807cb7c67b2d41b6', 'progress', 0, '06507ca604ac00df807cb7c67b2d41b6:062c2bb65f424c7e', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca604e800a8852985c31f70b164', 'progress', 0, '06507ca604e800a8852985c31f70b164:da8a0d265b2576ea', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6052000f8b491c8cc2e06b984', 'progress', 0, '06507ca6052000f8b491c8cc2e06b984:c7cc0356c174620c', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6055800fb491b4ec9c12b361d', 'progress', 0, '06507ca6055800fb491b4ec9c12b361d:c2045aaa94bfdd1a', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60594003c4d719098be301056', 'progress', 0, '06507ca60594003c4d719098be301056:6ee1ef72cd9ba0a2', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca605c800f9c7350618cfdcadb5', 'progress', 0, '06507ca605c800f9c7350618cfdcadb5:d06c4a84eab376d9', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca605fc001ff0dcffa772ace356', 'progress', 0, '06507ca605fc001ff0dcffa772ace356:6d5d0e6cf1681878', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca606340056fe5191488e9c0e12', 'progress', 0, '06507ca606340056fe5191488e9c0e12:f0f21e449f8cd7cd', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60668001e294ce8f4c24ae175', 'progress', 0, '06507ca60668001e294ce8f4c24ae175:f7e214fa9dd2ad88', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca606a000957ea4ad4393de9ae8', 'progress', 0, '06507ca606a000957ea4ad4393de9ae8:613789383926214d', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60718007cf5662a5788e702c2', 'progress', 0, '06507ca60718007cf5662a5788e702c2:e80c96146869d3e5', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6077c001fef3b4dbbc2d5a027', 'progress', 0, '06507ca6077c001fef3b4dbbc2d5a027:2865655da2614bc0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6087400b9ab94040e1d2643a0', 'progress', 0, '06507ca6087400b9ab94040e1d2643a0:9c9ec69da68992c9', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6096400abb6662d2ebce57d31', 'progress', 0, '06507ca6096400abb6662d2ebce57d31:82250db890ee7284', 1, '"reserved"');
INSERT INTO semel.committers VALUES ('bb26b2842db7202492cc734a', 1, 1735689601281);
INSERT INTO semel.committers VALUES ('d74947da6e845ce93b6314e6', 108, 1735689601543);
INSERT INTO semel.committers VALUES ('66caf0c8e1a10d7a9de72618', 1, 1735689601600);
INSERT INTO semel.committers VALUES ('97efa8cbe37ec8734221a0a3', 12, 1735689601629);
INSERT INTO semel.committers VALUES ('44eabbd33e118e8cd459d98e', 1, 1735689601705);
INSERT INTO semel.committers VALUES ('20d01914ee26cbc06e84d83d', 4, 1735689601742);
INSERT INTO semel.committers VALUES ('7c2aae976136438a2275287e', 2, 1735689601776);
INSERT INTO semel.dedupe_keys VALUES ('hook:waiting', 'first', '06507ca605fc001ff0dcffa772ace356', NULL, 132734189556903);
INSERT INTO semel.effects VALUES ('charge:completed', 'charge', '7297122f5ef4177d82f08adb3404fe35', 1735689601298, '06507ca6039c00b990e8a5449e8b0517', '06507ca6039c00b990e8a5449e8b0517:1', 'succeeded', 2, 1, NULL, 1735689601311, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601298, "claimed", "in_progress", "host:16856", "", null], [1735689601311, "applied", "succeeded", "host:16856", "", null]]', 105461279803326, '"receipt completed"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:failed', 'charge', 'cc57792e57b9f53b412cda94f6eb7ae7', 1735689601328, '06507ca604ac00df807cb7c67b2d41b6', '06507ca604ac00df807cb7c67b2d41b6:1', 'succeeded', 2, 1, NULL, 1735689601330, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601328, "claimed", "in_progress", "host:16856", "", null], [1735689601330, "applied", "succeeded", "host:16856", "", null]]', 56243575895607, '"receipt failed"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:declined', 'charge', '7ba4e303612e07186327ca1c88f5b63f', 1735689601342, '06507ca604e800a8852985c31f70b164', '06507ca604e800a8852985c31f70b164:1', 'failed', 2, 1, NULL, 1735689601343, NULL, false, 1, false, 1, 0, 0, 'The card was declined.', false, false, false, NULL, '[[1735689601342, "claimed", "in_progress", "host:16856", "", null], [1735689601343, "not_applied", "failed", "host:16856", "The card was declined.", null]]', 73684437450148, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:sleeping', 'charge', '85bdbcdbbe705d0f56b023a32a1c6234', 1735689601356, '06507ca6052000f8b491c8cc2e06b984', '06507ca6052000f8b491c8cc2e06b984:1', 'succeeded', 2, 1, NULL, 1735689601357, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601356, "claimed", "in_progress", "host:16856", "", null], [1735689601357, "applied", "succeeded", "host:16856", "", null]]', 171059292707656, '"receipt sleeping"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:approval', 'charge', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', 1735689601371, '06507ca6055800fb491b4ec9c12b361d', '06507ca6055800fb491b4ec9c12b361d:1', 'succeeded', 2, 1, NULL, 1735689601372, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601371, "claimed", "in_progress", "host:16856", "", null], [1735689601372, "applied", "succeeded", "host:16856", "", null]]', 196843120607346, '"receipt approval"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:parent', 'charge', '9e64b317cd6b30e347ce8f0b43cb2fdc', 1735689601384, '06507ca60594003c4d719098be301056', '06507ca60594003c4d719098be301056:1', 'succeeded', 2, 1, NULL, 1735689601386, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601384, "claimed", "in_progress", "host:16856", "", null], [1735689601386, "applied", "succeeded", "host:16856", "", null]]', 111577487284847, '"receipt parent"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:queued', 'charge', '4161dde59f266eae81cb364bd7fe4b47', 1735689601398, '06507ca605c800f9c7350618cfdcadb5', '06507ca605c800f9c7350618cfdcadb5:1', 'succeeded', 2, 1, NULL, 1735689601399, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601398, "claimed", "in_progress", "host:16856", "", null], [1735689601399, "applied", "succeeded", "host:16856", "", null]]', 184209413107672, '"receipt queued"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:waiting', 'charge', '1d7ee156b591ae7d3153de0f9c6d87c7', 1735689601411, '06507ca605fc001ff0dcffa772ace356', '06507ca605fc001ff0dcffa772ace356:1', 'succeeded', 2, 1, NULL, 1735689601412, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601411, "claimed", "in_progress", "host:16856", "", null], [1735689601412, "applied", "succeeded", "host:16856", "", null]]', 265741106887744, '"receipt waiting"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:paused', 'charge', '278bc104413353166c9ecd037e8acbef', 1735689601425, '06507ca606340056fe5191488e9c0e12', '06507ca606340056fe5191488e9c0e12:1', 'succeeded', 2, 1, NULL, 1735689601425, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601425, "claimed", "in_progress", "host:16856", "", null], [1735689601425, "applied", "succeeded", "host:16856", "", null]]', 116500220651040, '"receipt paused"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:blocked', 'charge', 'e2f63be6b7e407aa582abd3d457503b0', 1735689601438, '06507ca60668001e294ce8f4c24ae175', '06507ca60668001e294ce8f4c24ae175:1', 'succeeded', 2, 1, NULL, 1735689601439, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601438, "claimed", "in_progress", "host:16856", "", null], [1735689601439, "applied", "succeeded", "host:16856", "", null]]', 264700497626807, '"receipt blocked"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:cancelled', 'charge', 'c7b6878dbb468bf1839cff22ce642049', 1735689601451, '06507ca606a000957ea4ad4393de9ae8', '06507ca606a000957ea4ad4393de9ae8:1', 'succeeded', 2, 1, NULL, 1735689601452, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601451, "claimed", "in_progress", "host:16856", "", null], [1735689601452, "applied", "succeeded", "host:16856", "", null]]', 146233267861639, '"receipt cancelled"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:unknown', 'charge', 'cd31891cfcde510facce39002dd465d0', 1735689601482, '06507ca60718007cf5662a5788e702c2', '06507ca60718007cf5662a5788e702c2:1', 'unknown', 3, 1, NULL, 1735689601484, 1735693201484, false, 1, false, 1, 0, 0, 'ConnectionError: The answer was lost.', false, false, false, '[["06507ca60718007cf5662a5788e702c2", 1]]', '[[1735689601482, "claimed", "in_progress", "host:16856", "", null], [1735689601484, "doubted", "unknown", "host:16856", "ConnectionError: The answer was lost.", null], [1735689601487, "noted", "unknown", "host:16856", "the reconciler found no record, but it is too early to be sure", null]]', 182203932059325, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:needs_reconciliation', 'charge', 'a3c31cf0f7bbb5618964c61bc27fc782', 1735689601507, '06507ca6077c001fef3b4dbbc2d5a027', '06507ca6077c001fef3b4dbbc2d5a027:1', 'needs_reconciliation', 5, 1, NULL, 1735689601508, 1735689601528, false, 1, false, 1, 0, 2, 'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.', false, false, false, '[["06507ca6077c001fef3b4dbbc2d5a027", 1]]', '[[1735689601507, "claimed", "in_progress", "host:16856", "", null], [1735689601508, "doubted", "unknown", "host:16856", "ConnectionError: The answer was lost.", null], [1735689601511, "noted", "unknown", "host:16856", "the reconciler could not tell: ConnectionError: The provider cannot tell.", null], [1735689601528, "noted", "unknown", "host:16856", "the reconciler could not tell: ConnectionError: The provider cannot tell.", null], [1735689601531, "escalated", "needs_reconciliation", "host:16856", "nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.", null]]', 10551823747800, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:running', 'charge', '3f9308bb229f74fd7da320250d9ab9b6', 1735689601609, '06507ca6087400b9ab94040e1d2643a0', '06507ca6087400b9ab94040e1d2643a0:1', 'succeeded', 2, 1, NULL, 1735689601613, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601609, "claimed", "in_progress", "host:16856", "", null], [1735689601613, "applied", "succeeded", "host:16856", "", null]]', 50902507015138, '"receipt running"', '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:in_progress', 'charge', 'e30f6d06deb31ef6c32a27ef9b0962d0', 1735689601629, '06507ca6096400abb6662d2ebce57d31', '06507ca6096400abb6662d2ebce57d31:1', 'in_progress', 1, 1, '06507ca6086400f432928174247e5ddb', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601629, "claimed", "in_progress", "host:16856", "", null]]', 47555000678099, NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.entities VALUES ('Till', 'shop', 3, NULL, 'tests.upgrades.workflows', 243730671667694, '["typed","e9000fade712",null,null]
{"total":"37.50"}');
INSERT INTO semel.limits VALUES ('limit:workflow pack', 1, 1, 1, 1, 203603775382506);
INSERT INTO semel.messages VALUES ('06507ca605fc001ff0dcffa772ace356', 1, 1735689601461, true, NULL, 'first', NULL, '["payload", 1, ["hook", "waiting"], "\"set aside, as it is no int\"", 1735689601461]');
INSERT INTO semel.messages VALUES ('06507ca606340056fe5191488e9c0e12', 1, 1735689601465, false, NULL, NULL, NULL, '["wake", null]');
INSERT INTO semel.messages VALUES ('06507ca60668001e294ce8f4c24ae175', 1, 1735689601718, true, NULL, NULL, NULL, '["payload", 1, ["hook", "blocked"], "1", 1735689601718]');
INSERT INTO semel.messages VALUES ('06507ca60b8c00d06879076da50286c0', 1, 1735689601776, true, NULL, NULL, NULL, '["payload", 1, ["hook", "pending"], "\"held\"", 1735689601464]');
INSERT INTO semel.migrations VALUES (2);
INSERT INTO semel.runs VALUES ('06507ca604500048fc4ff00b94086203', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '48942ebcf4478493f00ce4f4c5ecb00f', 1735689601311, 1735689601318, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca6039c00b990e8a5449e8b0517', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601318, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 131, true, false, false, false, false, NULL, NULL, NULL, 243730671667690);
INSERT INTO semel.runs VALUES ('06507ca6039c00b990e8a5449e8b0517', 'process_order', 'completed', '7297122f5ef4177d82f08adb3404fe35', '2adfd41a7bc26f1581d98b51db0a24af', 1735689601259, 1735689601322, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "completed"}', NULL, NULL, NULL, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601322, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 401, true, true, false, false, false, NULL, NULL, NULL, 186948053031772);
INSERT INTO semel.runs VALUES ('06507ca604e800a8852985c31f70b164', 'process_order', 'declined', '7ba4e303612e07186327ca1c88f5b63f', 'dee0ea90700ea816744acc3a97776df5', 1735689601338, 1735689601347, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "declined"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601347, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 428, true, false, false, false, false, NULL, NULL, '{"args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]", "kind": "EffectFailedError", "type": "EffectFailedError", "fields": {"key": "\"charge:declined\"", "reason": "\"The card was declined.\""}, "module": "semel.errors", "message": "Effect ''charge:declined'' was not applied: The card was declined.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}', 149604816821185);
INSERT INTO semel.runs VALUES ('06507ca604c4004be3692b86c600d803', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '68fe884be2e45e3614b85615e99c22ea', 1735689601330, 1735689601332, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca604ac00df807cb7c67b2d41b6', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601332, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 212, true, false, false, false, false, NULL, NULL, NULL, 31709098654940);
INSERT INTO semel.runs VALUES ('06507ca604ac00df807cb7c67b2d41b6', 'process_order', 'failed', 'cc57792e57b9f53b412cda94f6eb7ae7', '60e21b8571fa49732246d5a52059214f', 1735689601323, 1735689601336, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "failed"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601336, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 499, true, true, false, false, false, NULL, NULL, '{"args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"Step ship failed with FatalError: The warehouse is closed.\"]", "kind": "StepError", "type": "StepError", "cause": {"args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]", "kind": "FatalError", "type": "FatalError", "fields": {}, "module": "semel.errors", "message": "The warehouse is closed.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}, "fields": {"step": "\"ship\"", "type": "\"FatalError\"", "message": "\"The warehouse is closed.\"", "__notes__": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\"]", "traceback": "\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\\n\""}, "module": "semel.errors", "message": "Step ship failed with FatalError: The warehouse is closed.", "unlisted": true, "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}', 124517322510413);
INSERT INTO semel.runs VALUES ('06507ca60594003c4d719098be301056', 'process_order', 'parent', '9e64b317cd6b30e347ce8f0b43cb2fdc', '6b3d6ccd0d81cdd3f37992f6d58be1c1', 1735689601381, 1735689601386, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "parent"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 398, true, true, false, false, false, NULL, '[["child", "pack", null, null]]', NULL, 78871331607115);
INSERT INTO semel.runs VALUES ('06507ca6052000f8b491c8cc2e06b984', 'process_order', 'sleeping', '85bdbcdbbe705d0f56b023a32a1c6234', '7082694afa22b158251fa30242dc1a5a', 1735689601352, 1735689601357, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "sleeping"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776001357, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 400, true, false, false, false, false, NULL, '[["timer", "", 1735776001357, null]]', NULL, 93107760793901);
INSERT INTO semel.runs VALUES ('06507ca605c800f9c7350618cfdcadb5', 'process_order', 'queued', '4161dde59f266eae81cb364bd7fe4b47', 'a39acc64d8e6996e913af3aff82878b4', 1735689601394, 1735689601399, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "queued"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 400, true, true, false, false, false, NULL, '[["child", "pack", null, null]]', NULL, 188042365101034);
INSERT INTO semel.runs VALUES ('06507ca6055800fb491b4ec9c12b361d', 'process_order', 'approval', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', '0258fdc15380e45a860f9e103437d0b0', 1735689601367, 1735689601372, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "approval"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 400, true, false, false, false, false, NULL, '[["approval", "manager", null, null]]', NULL, 188484420916408);
INSERT INTO semel.runs VALUES ('06507ca605a400de4339c9306e41b836', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', '7462d0422d2c6867162937a4b0136da7', 1735689601386, 1735689601388, 'pack', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca60594003c4d719098be301056', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 55, true, false, false, false, false, NULL, '[["hook", "packer", null, null]]', NULL, 203603775382507);
INSERT INTO semel.runs VALUES ('06507ca605d800e930a4648dbb69fde0', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', 'd783e88dea382565682f12502518ce9f', 1735689601399, 1735689601399, 'pack', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca605c800f9c7350618cfdcadb5', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'pending', NULL, NULL, 1735689601399, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 36, false, false, false, false, false, NULL, '[["slot", "limit:workflow pack", null, null]]', NULL, 153114056431229);
INSERT INTO semel.runs VALUES ('06507ca605fc001ff0dcffa772ace356', 'process_order', 'waiting', '1d7ee156b591ae7d3153de0f9c6d87c7', '4f551d0141e4cfe17977d9bdccd89fbe', 1735689601407, 1735689601464, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "waiting"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 1, 0, 0, 400, true, false, false, false, false, NULL, '[["hook", "waiting", null, null]]', NULL, 247108107736446);
INSERT INTO semel.runs VALUES ('06507ca606340056fe5191488e9c0e12', 'process_order', 'paused', '278bc104413353166c9ecd037e8acbef', '100579ceb9a83b7156f73cc3519e5f71', 1735689601421, 1735689601465, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "paused"}', NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 0, NULL, 0, 0, 0, 398, true, false, false, false, false, NULL, NULL, NULL, 79057652730258);
INSERT INTO semel.runs VALUES ('06507ca606a000957ea4ad4393de9ae8', 'process_order', 'cancelled', 'c7b6878dbb468bf1839cff22ce642049', '1fbd4685d550276ce088a8895d2019c6', 1735689601448, 1735689601466, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "cancelled"}', NULL, NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689601466, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 401, true, false, false, false, false, NULL, NULL, NULL, 143044009172891);
INSERT INTO semel.runs VALUES ('06507ca6077c001fef3b4dbbc2d5a027', 'process_order', 'needs_reconciliation', 'a3c31cf0f7bbb5618964c61bc27fc782', '0c47935287c7c1d7f811c464d51bdcb6', 1735689601503, 1735689601534, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "needs_reconciliation"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 3, 3, NULL, 0, 0, 0, 419, true, false, false, false, false, NULL, '[["operator", "charge:needs_reconciliation", null, null]]', NULL, 60170177716805);
INSERT INTO semel.runs VALUES ('06507ca60718007cf5662a5788e702c2', 'process_order', 'unknown', 'cd31891cfcde510facce39002dd465d0', 'a1557544783f123ddb519a4f415cf783', 1735689601478, 1735689601492, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "unknown"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693201484, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 398, true, false, false, false, false, NULL, '[["reconciler", "charge:unknown", 1735693201484, null]]', NULL, 27886105002576);
INSERT INTO semel.runs VALUES ('06507ca6092c0009ff180a9333077ad9', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', 'fb1faa73e2d4e5680d8e6b56fbc5543b', 1735689601613, 1735689601619, 'Till.add', 1, 'tests.upgrades.workflows', 0, NULL, '06507ca6087400b9ab94040e1d2643a0', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601619, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 212, true, false, false, false, false, NULL, NULL, NULL, 260268223796519);
INSERT INTO semel.runs VALUES ('06507ca6087400b9ab94040e1d2643a0', 'process_order', 'running', '3f9308bb229f74fd7da320250d9ab9b6', 'a7593bfbee60f202f7c80f46f5057bff', 1735689601567, 1735689601622, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "running"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6086400f432928174247e5ddb', NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 0, 0, 399, true, true, false, false, false, NULL, NULL, NULL, 110605504741974);
INSERT INTO semel.runs VALUES ('06507ca6096400abb6662d2ebce57d31', 'process_order', 'in_progress', 'e30f6d06deb31ef6c32a27ef9b0962d0', '8cabf8e2e33ce2b60a0713b1a187bcdd', 1735689601625, 1735689601629, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "in_progress"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6086400f432928174247e5ddb', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 403, true, false, false, false, false, NULL, NULL, NULL, 80119577466106);
INSERT INTO semel.runs VALUES ('06507ca60668001e294ce8f4c24ae175', 'process_order', 'blocked', 'e2f63be6b7e407aa582abd3d457503b0', '322014cb078e73098cb5ec9d5b01aa61', 1735689601434, 1735689601725, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "blocked"}', NULL, NULL, NULL, NULL, NULL, 'blocked', NULL, NULL, NULL, NULL, 1735689601725, '["06507ca60a2c00c10790d28421713966"]', 4, 0, 1, 0, NULL, 1, 0, 0, 400, true, false, false, false, false, NULL, NULL, '{"bug": false, "args": "[\"typed\",\"536fd5a56c58\",null,null]\n[\"The journal recorded step reserve (arguments d1044f8e9e4059fa), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().\"]", "kind": "ReplayError", "type": "ReplayError", "fields": {"line": "\"tests/upgrades/__main__.py:40\"", "actual": "\"timer\"", "fields": "null", "expected": "\"step reserve (arguments d1044f8e9e4059fa)\""}, "module": "semel.errors", "message": "The journal recorded step reserve (arguments d1044f8e9e4059fa), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().", "unlisted": true, "traceback": ""}', 197028533869627);
INSERT INTO semel.runs VALUES ('06507ca60b8c00d06879076da50286c0', 'process_order', 'pending', '62fb2eb3def4206e31818826755ef09d', '909962e0aeb7c187b08a51ccac5fb0c0', 1735689601776, 1735689601776, 'process_order', 1, 'tests.upgrades.workflows', 0, '{"case": "pending"}', NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689601776, NULL, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 153, false, false, false, false, false, NULL, NULL, NULL, 212980906414613);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca605a400de4339c9306e41b836', '06507ca605a400de4339c9306e41b836', NULL, NULL, 0, NULL, false, 203603775382505);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca605d800e930a4648dbb69fde0', '06507ca605d800e930a4648dbb69fde0', NULL, 'limit:workflow pack', 1759218604441601, NULL, false, 153114056431229);
INSERT INTO semel.stream_authors VALUES ('06507ca6039c00b990e8a5449e8b0517', 'progress', '06507ca6039c00b990e8a5449e8b0517:d402ce54ad470cbc', '4e262294dd9f', 51971836807572);
INSERT INTO semel.stream_authors VALUES ('06507ca604ac00df807cb7c67b2d41b6', 'progress', '06507ca604ac00df807cb7c67b2d41b6:062c2bb65f424c7e', 'e45085d327bc', 154878422821267);
INSERT INTO semel.stream_authors VALUES ('06507ca604e800a8852985c31f70b164', 'progress', '06507ca604e800a8852985c31f70b164:da8a0d265b2576ea', '72b784b57f58', 70996996446830);
INSERT INTO semel.stream_authors VALUES ('06507ca6052000f8b491c8cc2e06b984', 'progress', '06507ca6052000f8b491c8cc2e06b984:c7cc0356c174620c', '9f90cce98ea4', 192885168625736);
INSERT INTO semel.stream_authors VALUES ('06507ca6055800fb491b4ec9c12b361d', 'progress', '06507ca6055800fb491b4ec9c12b361d:c2045aaa94bfdd1a', '64834a8f6345', 167059598864385);
INSERT INTO semel.stream_authors VALUES ('06507ca60594003c4d719098be301056', 'progress', '06507ca60594003c4d719098be301056:6ee1ef72cd9ba0a2', '84435b751643', 260102250387491);
INSERT INTO semel.stream_authors VALUES ('06507ca605c800f9c7350618cfdcadb5', 'progress', '06507ca605c800f9c7350618cfdcadb5:d06c4a84eab376d9', '86a2c7d36628', 170888066294775);
INSERT INTO semel.stream_authors VALUES ('06507ca605fc001ff0dcffa772ace356', 'progress', '06507ca605fc001ff0dcffa772ace356:6d5d0e6cf1681878', '0c7bf16bd969', 14693795444816);
INSERT INTO semel.stream_authors VALUES ('06507ca606340056fe5191488e9c0e12', 'progress', '06507ca606340056fe5191488e9c0e12:f0f21e449f8cd7cd', 'f2756cd6d811', 227197804868634);
INSERT INTO semel.stream_authors VALUES ('06507ca60668001e294ce8f4c24ae175', 'progress', '06507ca60668001e294ce8f4c24ae175:f7e214fa9dd2ad88', '86bb8fcc6a71', 216660735705939);
INSERT INTO semel.stream_authors VALUES ('06507ca606a000957ea4ad4393de9ae8', 'progress', '06507ca606a000957ea4ad4393de9ae8:613789383926214d', '7a43368ea64c', 7038621547486);
INSERT INTO semel.stream_authors VALUES ('06507ca60718007cf5662a5788e702c2', 'progress', '06507ca60718007cf5662a5788e702c2:e80c96146869d3e5', 'dc34f5f6cf52', 228831793153743);
INSERT INTO semel.stream_authors VALUES ('06507ca6077c001fef3b4dbbc2d5a027', 'progress', '06507ca6077c001fef3b4dbbc2d5a027:2865655da2614bc0', 'f9e67d60f175', 133777900255712);
INSERT INTO semel.stream_authors VALUES ('06507ca6087400b9ab94040e1d2643a0', 'progress', '06507ca6087400b9ab94040e1d2643a0:9c9ec69da68992c9', '10d619950baf', 14535555542004);
INSERT INTO semel.stream_authors VALUES ('06507ca6096400abb6662d2ebce57d31', 'progress', '06507ca6096400abb6662d2ebce57d31:82250db890ee7284', '976507dde422', 152360851943476);
INSERT INTO semel.streams VALUES ('06507ca6039c00b990e8a5449e8b0517', 'progress', 1, 51971836807572);
INSERT INTO semel.streams VALUES ('06507ca604ac00df807cb7c67b2d41b6', 'progress', 1, 154878422821267);
INSERT INTO semel.streams VALUES ('06507ca604e800a8852985c31f70b164', 'progress', 1, 70996996446830);
INSERT INTO semel.streams VALUES ('06507ca6052000f8b491c8cc2e06b984', 'progress', 1, 192885168625736);
INSERT INTO semel.streams VALUES ('06507ca6055800fb491b4ec9c12b361d', 'progress', 1, 167059598864385);
INSERT INTO semel.streams VALUES ('06507ca60594003c4d719098be301056', 'progress', 1, 260102250387491);
INSERT INTO semel.streams VALUES ('06507ca605c800f9c7350618cfdcadb5', 'progress', 1, 170888066294775);
INSERT INTO semel.streams VALUES ('06507ca605fc001ff0dcffa772ace356', 'progress', 1, 14693795444816);
INSERT INTO semel.streams VALUES ('06507ca606340056fe5191488e9c0e12', 'progress', 1, 227197804868634);
INSERT INTO semel.streams VALUES ('06507ca60668001e294ce8f4c24ae175', 'progress', 1, 216660735705939);
INSERT INTO semel.streams VALUES ('06507ca606a000957ea4ad4393de9ae8', 'progress', 1, 7038621547486);
INSERT INTO semel.streams VALUES ('06507ca60718007cf5662a5788e702c2', 'progress', 1, 228831793153743);
INSERT INTO semel.streams VALUES ('06507ca6077c001fef3b4dbbc2d5a027', 'progress', 1, 133777900255712);
INSERT INTO semel.streams VALUES ('06507ca6087400b9ab94040e1d2643a0', 'progress', 1, 14535555542004);
INSERT INTO semel.streams VALUES ('06507ca6096400abb6662d2ebce57d31', 'progress', 1, 152360851943476);
INSERT INTO semel.tokens VALUES ('completed', '06507ca6039c00b990e8a5449e8b0517', NULL, 1738281601259, true, 0, 0, 186948053031766);
INSERT INTO semel.tokens VALUES ('failed', '06507ca604ac00df807cb7c67b2d41b6', NULL, 1738281601323, true, 0, 0, 124517322510407);
INSERT INTO semel.tokens VALUES ('declined', '06507ca604e800a8852985c31f70b164', NULL, 1738281601338, true, 0, 0, 149604816821182);
INSERT INTO semel.tokens VALUES ('sleeping', '06507ca6052000f8b491c8cc2e06b984', NULL, 1738281601352, true, 0, 0, 93107760793898);
INSERT INTO semel.tokens VALUES ('approval', '06507ca6055800fb491b4ec9c12b361d', NULL, 1738281601367, true, 0, 0, 188484420916405);
INSERT INTO semel.tokens VALUES ('parent', '06507ca60594003c4d719098be301056', NULL, 1738281601381, true, 0, 0, 78871331607112);
INSERT INTO semel.tokens VALUES ('packer', '06507ca605a400de4339c9306e41b836', '06507ca605a400de4339c9306e41b836', 0, true, 0, 0, 66422720828131);
INSERT INTO semel.tokens VALUES ('queued', '06507ca605c800f9c7350618cfdcadb5', NULL, 1738281601394, true, 0, 0, 188042365101031);
INSERT INTO semel.tokens VALUES ('waiting', '06507ca605fc001ff0dcffa772ace356', NULL, 1738281601407, true, 0, 0, 247108107736441);
INSERT INTO semel.tokens VALUES ('paused', '06507ca606340056fe5191488e9c0e12', NULL, 1738281601421, true, 0, 0, 79057652730254);
INSERT INTO semel.tokens VALUES ('blocked', '06507ca60668001e294ce8f4c24ae175', NULL, 1738281601434, true, 0, 0, 197028533869622);
INSERT INTO semel.tokens VALUES ('cancelled', '06507ca606a000957ea4ad4393de9ae8', NULL, 1738281601448, true, 0, 0, 143044009172886);
INSERT INTO semel.tokens VALUES ('unknown', '06507ca60718007cf5662a5788e702c2', NULL, 1738281601478, true, 0, 0, 27886105002571);
INSERT INTO semel.tokens VALUES ('needs_reconciliation', '06507ca6077c001fef3b4dbbc2d5a027', NULL, 1738281601503, true, 0, 0, 60170177716795);
INSERT INTO semel.tokens VALUES ('running', '06507ca6087400b9ab94040e1d2643a0', NULL, 1738281601567, true, 0, 0, 110605504741969);
INSERT INTO semel.tokens VALUES ('in_progress', '06507ca6096400abb6662d2ebce57d31', NULL, 1738281601625, true, 0, 0, 80119577466104);
INSERT INTO semel.tokens VALUES ('pending', '06507ca60b8c00d06879076da50286c0', NULL, 1738281601776, true, 1, 0, 128789815420108);
INSERT INTO semel.turns VALUES ('06507ca6039c00b990e8a5449e8b0517', 0, 1735689601259, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6039c00b990e8a5449e8b0517', 1, 1735689601280, 2, NULL, '[[1735689601276,["begin",false],[["step",0,"reserve","8633073eea2d945f","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"289e9437-c498-4bf7-b42d-c1fa88b0f0c4 0.3845295216022221 2025-01-01 00:00:01.276000+00:00\"}",null,null,"d402ce54ad470cbc"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6039c00b990e8a5449e8b0517', 2, 1735689601298, 2, NULL, '[[1735689601298,["completed",0,"\"289e9437-c498-4bf7-b42d-c1fa88b0f0c4 0.3845295216022221 2025-01-01 00:00:01.276000+00:00\"",false],[["effect",1,"charge","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:completed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6039c00b990e8a5449e8b0517', 3, 1735689601311, 2, NULL, '[[1735689601300,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604500048fc4ff00b94086203', 0, 1735689601311, 2, '[0, null, null, true, false]', NULL, '["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca604500048fc4ff00b94086203', 1, 1735689601318, 2, NULL, '[[1735689601316,["begin",false],[["enter",0]]],[1735689601316,["entered",0,"shop",1,"{}",null],[["finish","completed",null,null]]]]', NULL, '["typed","80f098ec6337",null,null]
"12.50"');
INSERT INTO semel.turns VALUES ('06507ca6039c00b990e8a5449e8b0517', 4, 1735689601321, 2, NULL, '[[1735689601321,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"12.50\"",false],[["step",3,"ship","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6039c00b990e8a5449e8b0517', 5, 1735689601322, 2, NULL, '[[1735689601322,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]', NULL, '"shipped completed for 12.50"');
INSERT INTO semel.turns VALUES ('06507ca604ac00df807cb7c67b2d41b6', 0, 1735689601323, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca604ac00df807cb7c67b2d41b6', 1, 1735689601324, 2, NULL, '[[1735689601324,["begin",false],[["step",0,"reserve","d406177111392788","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"73b801ac-4041-440c-881c-3b7a0508e1a0 0.16415849691995932 2025-01-01 00:00:01.324000+00:00\"}",null,null,"062c2bb65f424c7e"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604ac00df807cb7c67b2d41b6', 2, 1735689601328, 2, NULL, '[[1735689601327,["completed",0,"\"73b801ac-4041-440c-881c-3b7a0508e1a0 0.16415849691995932 2025-01-01 00:00:01.324000+00:00\"",false],[["effect",1,"charge","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:failed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604ac00df807cb7c67b2d41b6', 3, 1735689601330, 2, NULL, '[[1735689601329,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604c4004be3692b86c600d803', 0, 1735689601330, 2, '[0, null, null, true, false]', NULL, '["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca604c4004be3692b86c600d803', 1, 1735689601332, 2, NULL, '[[1735689601331,["begin",false],[["enter",0]]],[1735689601331,["entered",0,"shop",2,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"12.50\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]', NULL, '["typed","80f098ec6337",null,null]
"25.00"');
INSERT INTO semel.turns VALUES ('06507ca604ac00df807cb7c67b2d41b6', 4, 1735689601334, 2, NULL, '[[1735689601334,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"25.00\"",false],[["step",3,"ship","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604ac00df807cb7c67b2d41b6', 5, 1735689601336, 2, NULL, '[[1735689601335,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]","unlisted":true}],[["finish","failed",3,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604e800a8852985c31f70b164', 0, 1735689601338, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca604e800a8852985c31f70b164', 1, 1735689601339, 2, NULL, '[[1735689601339,["begin",false],[["step",0,"reserve","a180824778489e82","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"9aa1eec4-a13f-45b7-9016-d2134c394d75 0.019277265587372305 2025-01-01 00:00:01.339000+00:00\"}",null,null,"da8a0d265b2576ea"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604e800a8852985c31f70b164', 2, 1735689601342, 2, NULL, '[[1735689601342,["completed",0,"\"9aa1eec4-a13f-45b7-9016-d2134c394d75 0.019277265587372305 2025-01-01 00:00:01.339000+00:00\"",false],[["effect",1,"charge","7375f53244b28b04","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:declined",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604e800a8852985c31f70b164', 3, 1735689601347, 2, NULL, '[[1735689601346,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]"}],[["finish","failed",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6052000f8b491c8cc2e06b984', 0, 1735689601352, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6052000f8b491c8cc2e06b984', 1, 1735689601353, 2, NULL, '[[1735689601353,["begin",false],[["step",0,"reserve","f69e53416651233d","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"159ef200-8e7e-4519-8c63-33c1ad82e45a 0.6365136573074658 2025-01-01 00:00:01.353000+00:00\"}",null,null,"c7cc0356c174620c"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6052000f8b491c8cc2e06b984', 2, 1735689601356, 2, NULL, '[[1735689601356,["completed",0,"\"159ef200-8e7e-4519-8c63-33c1ad82e45a 0.6365136573074658 2025-01-01 00:00:01.353000+00:00\"",false],[["effect",1,"charge","51cbf7e5354ac9c6","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:sleeping",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6052000f8b491c8cc2e06b984', 3, 1735689601357, 2, NULL, '[[1735689601357,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776001357,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6055800fb491b4ec9c12b361d', 0, 1735689601367, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6055800fb491b4ec9c12b361d', 1, 1735689601368, 2, NULL, '[[1735689601367,["begin",false],[["step",0,"reserve","24fb173c7565a75c","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"f3284535-93af-4bef-8b79-6586a99601ea 0.4611524104708429 2025-01-01 00:00:01.367000+00:00\"}",null,null,"c2045aaa94bfdd1a"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6055800fb491b4ec9c12b361d', 2, 1735689601371, 2, NULL, '[[1735689601370,["completed",0,"\"f3284535-93af-4bef-8b79-6586a99601ea 0.4611524104708429 2025-01-01 00:00:01.367000+00:00\"",false],[["effect",1,"charge","e2f6f734fa6633c7","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:approval",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6055800fb491b4ec9c12b361d', 3, 1735689601372, 2, NULL, '[[1735689601371,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60594003c4d719098be301056', 0, 1735689601381, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60594003c4d719098be301056', 1, 1735689601382, 2, NULL, '[[1735689601381,["begin",false],[["step",0,"reserve","11bc766d9081cafa","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"4f8bd280-939b-4d1d-8a2c-70d9dd3dd3e5 0.9999786856153652 2025-01-01 00:00:01.381000+00:00\"}",null,null,"6ee1ef72cd9ba0a2"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60594003c4d719098be301056', 2, 1735689601384, 2, NULL, '[[1735689601384,["completed",0,"\"4f8bd280-939b-4d1d-8a2c-70d9dd3dd3e5 0.9999786856153652 2025-01-01 00:00:01.381000+00:00\"",false],[["effect",1,"charge","e558bda62aa5dc2d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:parent",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60594003c4d719098be301056', 3, 1735689601386, 2, NULL, '[[1735689601385,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605a400de4339c9306e41b836', 0, 1735689601386, 2, '[0, null, null, true, false]', NULL, '["typed","c1e5537c621b",null,null]
{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca605a400de4339c9306e41b836', 1, 1735689601387, 2, NULL, '[[1735689601387,["begin",false],[["hook",0,"packer"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605a400de4339c9306e41b836', 2, 1735689601388, 2, NULL, '[[1735689601388,["completed",0,"null",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605c800f9c7350618cfdcadb5', 0, 1735689601394, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca605c800f9c7350618cfdcadb5', 1, 1735689601395, 2, NULL, '[[1735689601395,["begin",false],[["step",0,"reserve","23b82b65f92b6a8c","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"277c39a7-e267-47fd-9e3f-3454380a6552 0.016493499337063344 2025-01-01 00:00:01.395000+00:00\"}",null,null,"d06c4a84eab376d9"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605c800f9c7350618cfdcadb5', 2, 1735689601398, 2, NULL, '[[1735689601397,["completed",0,"\"277c39a7-e267-47fd-9e3f-3454380a6552 0.016493499337063344 2025-01-01 00:00:01.395000+00:00\"",false],[["effect",1,"charge","1db967165f6b275c","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:queued",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605c800f9c7350618cfdcadb5', 3, 1735689601399, 2, NULL, '[[1735689601398,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605d800e930a4648dbb69fde0', 0, 1735689601399, 2, '[0, null, null, false, false]', NULL, '["typed","c1e5537c621b",null,null]
{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca605fc001ff0dcffa772ace356', 0, 1735689601407, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca605fc001ff0dcffa772ace356', 1, 1735689601409, 2, NULL, '[[1735689601408,["begin",false],[["step",0,"reserve","7df17955ab364c9a","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"f0429f7f-24d6-4ffd-9b68-f870a6236cfb 0.11951191786028381 2025-01-01 00:00:01.408000+00:00\"}",null,null,"6d5d0e6cf1681878"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605fc001ff0dcffa772ace356', 2, 1735689601411, 2, NULL, '[[1735689601411,["completed",0,"\"f0429f7f-24d6-4ffd-9b68-f870a6236cfb 0.11951191786028381 2025-01-01 00:00:01.408000+00:00\"",false],[["effect",1,"charge","ac7ff11a967cdab5","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:waiting",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605fc001ff0dcffa772ace356', 3, 1735689601412, 2, NULL, '[[1735689601412,["completed",1,"\"receipt waiting\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606340056fe5191488e9c0e12', 0, 1735689601421, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca606340056fe5191488e9c0e12', 1, 1735689601422, 2, NULL, '[[1735689601422,["begin",false],[["step",0,"reserve","f087482440086055","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"b3401752-9df4-42e0-b1cd-9f6065d27b74 0.9254026495902837 2025-01-01 00:00:01.422000+00:00\"}",null,null,"f0f21e449f8cd7cd"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606340056fe5191488e9c0e12', 2, 1735689601425, 2, NULL, '[[1735689601424,["completed",0,"\"b3401752-9df4-42e0-b1cd-9f6065d27b74 0.9254026495902837 2025-01-01 00:00:01.422000+00:00\"",false],[["effect",1,"charge","b03b7d19afb99018","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:paused",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606340056fe5191488e9c0e12', 3, 1735689601425, 2, NULL, '[[1735689601425,["completed",1,"\"receipt paused\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60668001e294ce8f4c24ae175', 0, 1735689601434, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60668001e294ce8f4c24ae175', 1, 1735689601436, 2, NULL, '[[1735689601435,["begin",false],[["step",0,"reserve","d1044f8e9e4059fa","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"1ade397c-9a5e-49fe-b546-88ae8153bffa 0.06080790950429371 2025-01-01 00:00:01.435000+00:00\"}",null,null,"f7e214fa9dd2ad88"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60668001e294ce8f4c24ae175', 2, 1735689601438, 2, NULL, '[[1735689601438,["completed",0,"\"1ade397c-9a5e-49fe-b546-88ae8153bffa 0.06080790950429371 2025-01-01 00:00:01.435000+00:00\"",false],[["effect",1,"charge","c5291d6709f5631d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:blocked",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60668001e294ce8f4c24ae175', 3, 1735689601439, 2, NULL, '[[1735689601439,["completed",1,"\"receipt blocked\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606a000957ea4ad4393de9ae8', 0, 1735689601448, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca606a000957ea4ad4393de9ae8', 1, 1735689601449, 2, NULL, '[[1735689601449,["begin",false],[["step",0,"reserve","85ce6b8820c90679","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"11d97448-5a20-40d4-995d-08d2970ee463 0.9991405016844536 2025-01-01 00:00:01.449000+00:00\"}",null,null,"613789383926214d"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606a000957ea4ad4393de9ae8', 2, 1735689601451, 2, NULL, '[[1735689601451,["completed",0,"\"11d97448-5a20-40d4-995d-08d2970ee463 0.9991405016844536 2025-01-01 00:00:01.449000+00:00\"",false],[["effect",1,"charge","985c014d4052ad37","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:cancelled",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606a000957ea4ad4393de9ae8', 3, 1735689601452, 2, NULL, '[[1735689601452,["completed",1,"\"receipt cancelled\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605fc001ff0dcffa772ace356', 4, 1735689601464, 2, NULL, '[[1735689601463,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689601461],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606a000957ea4ad4393de9ae8', 4, 1735689601466, 2, NULL, '[[1735689601466,["cancel"],[["finish","cancelled",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60718007cf5662a5788e702c2', 0, 1735689601478, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60718007cf5662a5788e702c2', 1, 1735689601480, 2, NULL, '[[1735689601479,["begin",false],[["step",0,"reserve","b36d00850907738a","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"bcec66f0-cd11-4d1d-ae76-06335aceb5d1 0.736349443901981 2025-01-01 00:00:01.479000+00:00\"}",null,null,"e80c96146869d3e5"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60718007cf5662a5788e702c2', 2, 1735689601482, 2, NULL, '[[1735689601482,["completed",0,"\"bcec66f0-cd11-4d1d-ae76-06335aceb5d1 0.736349443901981 2025-01-01 00:00:01.479000+00:00\"",false],[["effect",1,"charge","31c978dec274fad1","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:unknown",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6077c001fef3b4dbbc2d5a027', 0, 1735689601503, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6077c001fef3b4dbbc2d5a027', 1, 1735689601505, 2, NULL, '[[1735689601504,["begin",false],[["step",0,"reserve","566fe6b607d90be4","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"91e13572-1d7f-4d48-984a-77fadf2caf63 0.07589415253303045 2025-01-01 00:00:01.504000+00:00\"}",null,null,"2865655da2614bc0"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6077c001fef3b4dbbc2d5a027', 2, 1735689601507, 2, NULL, '[[1735689601507,["completed",0,"\"91e13572-1d7f-4d48-984a-77fadf2caf63 0.07589415253303045 2025-01-01 00:00:01.504000+00:00\"",false],[["effect",1,"charge","b996766b8ae61c1a","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:needs_reconciliation",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6087400b9ab94040e1d2643a0', 0, 1735689601567, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6087400b9ab94040e1d2643a0', 1, 1735689601584, 2, NULL, '[[1735689601579,["begin",false],[["step",0,"reserve","bbbb39837bebb129","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"562d2063-916c-4b9d-ac9e-ac39b4f1d719 0.4201979386262341 2025-01-01 00:00:01.579000+00:00\"}",null,null,"9c9ec69da68992c9"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6087400b9ab94040e1d2643a0', 2, 1735689601609, 2, NULL, '[[1735689601608,["completed",0,"\"562d2063-916c-4b9d-ac9e-ac39b4f1d719 0.4201979386262341 2025-01-01 00:00:01.579000+00:00\"",false],[["effect",1,"charge","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:running",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6087400b9ab94040e1d2643a0', 3, 1735689601613, 2, NULL, '[[1735689601611,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6092c0009ff180a9333077ad9', 0, 1735689601613, 2, '[0, null, null, true, false]', NULL, '["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6092c0009ff180a9333077ad9', 1, 1735689601619, 2, NULL, '[[1735689601617,["begin",false],[["enter",0]]],[1735689601617,["entered",0,"shop",3,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"25.00\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]', NULL, '["typed","80f098ec6337",null,null]
"37.50"');
INSERT INTO semel.turns VALUES ('06507ca6087400b9ab94040e1d2643a0', 4, 1735689601622, 2, NULL, '[[1735689601621,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"37.50\"",false],[["step",3,"ship","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6096400abb6662d2ebce57d31', 0, 1735689601625, 2, '[0, null, null, true, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6096400abb6662d2ebce57d31', 1, 1735689601626, 2, NULL, '[[1735689601626,["begin",false],[["step",0,"reserve","020c5cf56038a6d1","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"93528c90-ccd7-4303-9437-6eecf103ad52 0.9079155847168879 2025-01-01 00:00:01.626000+00:00\"}",null,null,"82250db890ee7284"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6096400abb6662d2ebce57d31', 2, 1735689601629, 2, NULL, '[[1735689601628,["completed",0,"\"93528c90-ccd7-4303-9437-6eecf103ad52 0.9079155847168879 2025-01-01 00:00:01.626000+00:00\"",false],[["effect",1,"charge","5bdf7d793d819303","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:in_progress",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b8c00d06879076da50286c0', 0, 1735689601776, 2, '[0, null, null, false, false]', NULL, '["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.workers VALUES ('06507ca6086400f432928174247e5ddb', 'host:16856', '["Till.add", "pack", "process_order"]', 1735689601561, 2000, 1735689603600, 68395495880616);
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
