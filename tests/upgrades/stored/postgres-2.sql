-- Made by `python -m tests.upgrades`.
CREATE SCHEMA semel;
CREATE FUNCTION semel.commit_fd12bc4431b4(writer_id text, writer_serial bigint, written_at bigint, changes jsonb) RETURNS boolean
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
IF changes ? 'updates runs' THEN batch := changes -> 'updates runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, parent_ref = (r ->> 2)::bigint, lineage = nullif(r -> 3, 'null'), calling_entity = nullif(r -> 4, 'null'), status = (r ->> 5), worker = (r ->> 6), due_at = (r ->> 7)::bigint, queued_until = (r ->> 8)::bigint, ended_at = (r ->> 9)::bigint, blocked_at = (r ->> 10)::bigint, refused_by = nullif(r -> 11, 'null'), turns = (r ->> 12)::bigint, opening = (r ->> 13)::bigint, inbox_count = (r ->> 14)::bigint, inbox_read = (r ->> 15)::bigint, carryover_cursor = (r ->> 16)::bigint, unread = (r ->> 17)::bigint, cancel_message = (r ->> 18)::bigint, crashes = (r ->> 19)::bigint, largest = (r ->> 20)::bigint, claimed = (r ->> 21)::boolean, has_children = (r ->> 22)::boolean, has_slots = (r ->> 23)::boolean, inherits = (r ->> 24)::boolean, undelivered_at = (r ->> 25)::bigint, waits = nullif(r -> 26, 'null'), error = nullif(r -> 27, 'null'), version = (r ->> 28)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'touches runs' THEN batch := changes -> 'touches runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, turns = (r ->> 2)::bigint, inbox_count = (r ->> 3)::bigint, inbox_read = (r ->> 4)::bigint, unread = (r ->> 5)::bigint, largest = (r ->> 6)::bigint, version = (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts runs' THEN batch := changes -> 'inserts runs'; INSERT INTO semel.runs (id, workflow, token, fingerprint, seed, created_at, updated_at, priority, attributes, parent, parent_ref, flow, lineage, calling_entity, status, worker, due_at, queued_until, ended_at, blocked_at, refused_by, turns, opening, inbox_count, inbox_read, carryover_cursor, unread, cancel_message, crashes, largest, claimed, has_children, has_slots, inherits, undelivered_at, waits, error, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::bigint, nullif(r -> 8, 'null'), (r ->> 9), (r ->> 10)::bigint, nullif(r -> 11, 'null'), nullif(r -> 12, 'null'), nullif(r -> 13, 'null'), (r ->> 14), (r ->> 15), (r ->> 16)::bigint, (r ->> 17)::bigint, (r ->> 18)::bigint, (r ->> 19)::bigint, nullif(r -> 20, 'null'), (r ->> 21)::bigint, (r ->> 22)::bigint, (r ->> 23)::bigint, (r ->> 24)::bigint, (r ->> 25)::bigint, (r ->> 26)::bigint, (r ->> 27)::bigint, (r ->> 28)::bigint, (r ->> 29)::bigint, (r ->> 30)::boolean, (r ->> 31)::boolean, (r ->> 32)::boolean, (r ->> 33)::boolean, (r ->> 34)::bigint, nullif(r -> 35, 'null'), nullif(r -> 36, 'null'), (r ->> 37)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
IF changes ? 'updates entities' THEN batch := changes -> 'updates entities'; UPDATE semel.entities AS t SET revision = (r ->> 2)::bigint, state = (r ->> 3), calls = nullif(r -> 4, 'null'), version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.kind = (r ->> 0) AND t.key = (r ->> 1); END IF;
IF changes ? 'inserts entities' THEN batch := changes -> 'inserts entities'; INSERT INTO semel.entities (kind, key, revision, state, calls, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3), nullif(r -> 4, 'null'), (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
INSERT INTO semel.approvals VALUES ('manager', '06507ca604080092b784f5386ef1ec5f', 2, '1', 1735689601288, NULL, true, NULL, 6763029496330, '{"amount":"12.50"}');
INSERT INTO semel.attributes VALUES ('case', 'completed', '06507ca60280004ba99ffdcf529d5511');
INSERT INTO semel.attributes VALUES ('case', 'failed', '06507ca603640019f44a622316b262dd');
INSERT INTO semel.attributes VALUES ('case', 'declined', '06507ca60398006beebf04ada61e1efa');
INSERT INTO semel.attributes VALUES ('case', 'sleeping', '06507ca603d000dccb5d4a816cc0d9e7');
INSERT INTO semel.attributes VALUES ('case', 'approval', '06507ca604080092b784f5386ef1ec5f');
INSERT INTO semel.attributes VALUES ('case', 'parent', '06507ca6043c00e3207672f40e25d634');
INSERT INTO semel.attributes VALUES ('case', 'queued', '06507ca604700055fc99c4d1b06fc7e5');
INSERT INTO semel.attributes VALUES ('case', 'waiting', '06507ca604a4002ffc7a0c590dbe376c');
INSERT INTO semel.attributes VALUES ('case', 'paused', '06507ca604dc006af44effbda4be021a');
INSERT INTO semel.attributes VALUES ('case', 'blocked', '06507ca6051000b17cb27744538279e1');
INSERT INTO semel.attributes VALUES ('case', 'cancelled', '06507ca60540007c483df63deb7b91d6');
INSERT INTO semel.attributes VALUES ('case', 'unknown', '06507ca605b800835885c2183bbe9781');
INSERT INTO semel.attributes VALUES ('case', 'needs_reconciliation', '06507ca605f000b5764df963f002121e');
INSERT INTO semel.attributes VALUES ('case', 'running', '06507ca606ec0041bf2111959d641592');
INSERT INTO semel.attributes VALUES ('case', 'in_progress', '06507ca607f00095668b5e10a43636b8');
INSERT INTO semel.attributes VALUES ('case', 'pending', '06507ca60a440043fa9566cec5332c48');
INSERT INTO semel.chunks VALUES ('06507ca60280004ba99ffdcf529d5511', 'progress', 0, '06507ca60280004ba99ffdcf529d5511:a7f925b386ed0a42', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca603640019f44a622316b262dd', 'progress', 0, '06507ca603640019f44a622316b262dd:860825779909f61b', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60398006beebf04ada61e1efa', 'progress', 0, '06507ca60398006beebf04ada61e1efa:39c228175718065a', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca603d000dccb5d4a816cc0d9e7', 'progress', 0, '06507ca603d000dccb5d4a816cc0d9e7:8c8f32029de00dca', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca604080092b784f5386ef1ec5f', 'progress', 0, '06507ca604080092b784f5386ef1ec5f:fcfef96a85dc8a45', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6043c00e3207672f40e25d634', 'progress', 0, '06507ca6043c00e3207672f40e25d634:c338982ba29264cc', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca604700055fc99c4d1b06fc7e5', 'progress', 0, '06507ca604700055fc99c4d1b06fc7e5:6cbee0d8d6793dad', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca604a4002ffc7a0c590dbe376c', 'progress', 0, '06507ca604a4002ffc7a0c590dbe376c:3e0620723c14ef6d', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca604dc006af44effbda4be021a', 'progress', 0, '06507ca604dc006af44effbda4be021a:8a91a3f06392fc7b', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6051000b17cb27744538279e1', 'progress', 0, '06507ca6051000b17cb27744538279e1:43e8157372741c67', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60540007c483df63deb7b91d6', 'progress', 0, '06507ca60540007c483df63deb7b91d6:d9e109ee97e163c4', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca605b800835885c2183bbe9781', 'progress', 0, '06507ca605b800835885c2183bbe9781:99deb2387ca0c785', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca605f000b5764df963f002121e', 'progress', 0, '06507ca605f000b5764df963f002121e:2e263567b59b13e3', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca606ec0041bf2111959d641592', 'progress', 0, '06507ca606ec0041bf2111959d641592:6bebbb95f19b77da', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca607f00095668b5e10a43636b8', 'progress', 0, '06507ca607f00095668b5e10a43636b8:50a74252b229b3b1', 1, '"reserved"');
INSERT INTO semel.committers VALUES ('a9f131ea456216768c88aaba', 1, 1735689601209);
INSERT INTO semel.committers VALUES ('b0ff73f575073dac61a46a48', 108, 1735689601444);
INSERT INTO semel.committers VALUES ('6fb59c04c954f871e9bd0a15', 1, 1735689601496);
INSERT INTO semel.committers VALUES ('717d5397a1d8ffb803ede5d8', 12, 1735689601536);
INSERT INTO semel.committers VALUES ('1de85dcaefe43d79b8f42c65', 1, 1735689601643);
INSERT INTO semel.committers VALUES ('1f426f59530683e98b657b03', 4, 1735689601665);
INSERT INTO semel.committers VALUES ('d334cc59a2133ca33acabc44', 2, 1735689601694);
INSERT INTO semel.dedupe_keys VALUES ('hook:waiting', 'first', '06507ca604a4002ffc7a0c590dbe376c', NULL, 199194955713019);
INSERT INTO semel.effects VALUES ('charge:completed', 'charge', '9ab281e455d4f275376472bd3c65b85f', 1735689601226, '06507ca60280004ba99ffdcf529d5511', '06507ca60280004ba99ffdcf529d5511:1', 'succeeded', 2, 1, NULL, 1735689601230, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601226, "claimed", "in_progress", "host:28038", "", null], [1735689601230, "applied", "succeeded", "host:28038", "", null]]', 154972648013380, '"receipt completed"', '{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:failed', 'charge', '5f65e4f2f2c60145c9c8910240afbc37', 1735689601244, '06507ca603640019f44a622316b262dd', '06507ca603640019f44a622316b262dd:1', 'succeeded', 2, 1, NULL, 1735689601247, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601244, "claimed", "in_progress", "host:28038", "", null], [1735689601247, "applied", "succeeded", "host:28038", "", null]]', 201723346525554, '"receipt failed"', '{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:declined', 'charge', 'b4566317727549c69191fb1922c6580f', 1735689601258, '06507ca60398006beebf04ada61e1efa', '06507ca60398006beebf04ada61e1efa:1', 'failed', 2, 1, NULL, 1735689601258, NULL, false, 1, false, 1, 0, 0, 'The card was declined.', false, false, false, NULL, '[[1735689601258, "claimed", "in_progress", "host:28038", "", null], [1735689601258, "not_applied", "failed", "host:28038", "The card was declined.", null]]', 232038141130505, NULL, '{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:sleeping', 'charge', '382bf2c5155545247ca7efde3a4196d3', 1735689601272, '06507ca603d000dccb5d4a816cc0d9e7', '06507ca603d000dccb5d4a816cc0d9e7:1', 'succeeded', 2, 1, NULL, 1735689601273, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601272, "claimed", "in_progress", "host:28038", "", null], [1735689601273, "applied", "succeeded", "host:28038", "", null]]', 238348490047199, '"receipt sleeping"', '{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:approval', 'charge', '4036af21f8cb1d08c8cae826e6b5098a', 1735689601287, '06507ca604080092b784f5386ef1ec5f', '06507ca604080092b784f5386ef1ec5f:1', 'succeeded', 2, 1, NULL, 1735689601288, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601287, "claimed", "in_progress", "host:28038", "", null], [1735689601288, "applied", "succeeded", "host:28038", "", null]]', 6454088130103, '"receipt approval"', '{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:parent', 'charge', 'eccdae198199d2769203917da6d1f81a', 1735689601298, '06507ca6043c00e3207672f40e25d634', '06507ca6043c00e3207672f40e25d634:1', 'succeeded', 2, 1, NULL, 1735689601300, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601298, "claimed", "in_progress", "host:28038", "", null], [1735689601300, "applied", "succeeded", "host:28038", "", null]]', 279312501619853, '"receipt parent"', '{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:queued', 'charge', '10cb78e49c3c21f1557d05d8751de432', 1735689601312, '06507ca604700055fc99c4d1b06fc7e5', '06507ca604700055fc99c4d1b06fc7e5:1', 'succeeded', 2, 1, NULL, 1735689601313, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601312, "claimed", "in_progress", "host:28038", "", null], [1735689601313, "applied", "succeeded", "host:28038", "", null]]', 161504579844378, '"receipt queued"', '{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:waiting', 'charge', '4ace934813cb7977abc02d29d70b3af5', 1735689601324, '06507ca604a4002ffc7a0c590dbe376c', '06507ca604a4002ffc7a0c590dbe376c:1', 'succeeded', 2, 1, NULL, 1735689601325, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601324, "claimed", "in_progress", "host:28038", "", null], [1735689601325, "applied", "succeeded", "host:28038", "", null]]', 182044837770992, '"receipt waiting"', '{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:paused', 'charge', '45365cdda3302e5dac9950c7fcf87803', 1735689601338, '06507ca604dc006af44effbda4be021a', '06507ca604dc006af44effbda4be021a:1', 'succeeded', 2, 1, NULL, 1735689601339, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601338, "claimed", "in_progress", "host:28038", "", null], [1735689601339, "applied", "succeeded", "host:28038", "", null]]', 95036776220720, '"receipt paused"', '{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:blocked', 'charge', '1b69584adc5c0d718e86abd3d7b81cb9', 1735689601351, '06507ca6051000b17cb27744538279e1', '06507ca6051000b17cb27744538279e1:1', 'succeeded', 2, 1, NULL, 1735689601352, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601351, "claimed", "in_progress", "host:28038", "", null], [1735689601352, "applied", "succeeded", "host:28038", "", null]]', 157531303535578, '"receipt blocked"', '{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:cancelled', 'charge', 'd379ca10ccfe7c3d0bcbff2090b5ced1', 1735689601364, '06507ca60540007c483df63deb7b91d6', '06507ca60540007c483df63deb7b91d6:1', 'succeeded', 2, 1, NULL, 1735689601364, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601364, "claimed", "in_progress", "host:28038", "", null], [1735689601364, "applied", "succeeded", "host:28038", "", null]]', 177549169059422, '"receipt cancelled"', '{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:unknown', 'charge', '7016cf148d2180fdb7e4c3ffd2730779', 1735689601393, '06507ca605b800835885c2183bbe9781', '06507ca605b800835885c2183bbe9781:1', 'unknown', 3, 1, NULL, 1735689601394, 1735693201394, false, 1, false, 1, 0, 0, 'ConnectionError: The answer was lost.', false, false, false, '[["06507ca605b800835885c2183bbe9781", 1]]', '[[1735689601393, "claimed", "in_progress", "host:28038", "", null], [1735689601394, "doubted", "unknown", "host:28038", "ConnectionError: The answer was lost.", null], [1735689601398, "noted", "unknown", "host:28038", "the reconciler found no record, but it is too early to be sure", null]]', 223096464581426, NULL, '{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:running', 'charge', 'acf0325f5b7dcc0b1db0da0712113e76', 1735689601514, '06507ca606ec0041bf2111959d641592', '06507ca606ec0041bf2111959d641592:1', 'succeeded', 2, 1, NULL, 1735689601518, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601514, "claimed", "in_progress", "host:28038", "", null], [1735689601518, "applied", "succeeded", "host:28038", "", null]]', 210899034700103, '"receipt running"', '{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:in_progress', 'charge', '259f111f001b1b82612d10dcb1442411', 1735689601536, '06507ca607f00095668b5e10a43636b8', '06507ca607f00095668b5e10a43636b8:1', 'in_progress', 1, 1, '06507ca606dc00da5bfcc5ae7ebb838f', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601536, "claimed", "in_progress", "host:28038", "", null]]', 269714538117248, NULL, '{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:needs_reconciliation', 'charge', 'aa5c381d23e7aa52a05a05d419902f9a', 1735689601407, '06507ca605f000b5764df963f002121e', '06507ca605f000b5764df963f002121e:1', 'needs_reconciliation', 5, 1, NULL, 1735689601408, 1735689601427, false, 1, false, 1, 0, 2, 'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.', false, false, false, '[["06507ca605f000b5764df963f002121e", 1]]', '[[1735689601407, "claimed", "in_progress", "host:28038", "", null], [1735689601408, "doubted", "unknown", "host:28038", "ConnectionError: The answer was lost.", null], [1735689601411, "noted", "unknown", "host:28038", "the reconciler could not tell: ConnectionError: The provider cannot tell.", null], [1735689601427, "noted", "unknown", "host:28038", "the reconciler could not tell: ConnectionError: The provider cannot tell.", null], [1735689601430, "escalated", "needs_reconciliation", "host:28038", "nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.", null]]', 88795101215146, NULL, '{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.entities VALUES ('Till', 'shop', 3, NULL, 164504893455210, '{"total":"37.50"}');
INSERT INTO semel.limits VALUES ('limit:workflow pack', 1, 1, 1, 1, 280281170025732);
INSERT INTO semel.messages VALUES ('06507ca604a4002ffc7a0c590dbe376c', 1, 1735689601373, true, NULL, 'first', NULL, '["payload", 1, ["hook", "waiting"], "\"set aside, as it is no int\"", 1735689601373]');
INSERT INTO semel.messages VALUES ('06507ca604dc006af44effbda4be021a', 1, 1735689601377, false, NULL, NULL, NULL, '["wake", null]');
INSERT INTO semel.messages VALUES ('06507ca6051000b17cb27744538279e1', 1, 1735689601643, true, NULL, NULL, NULL, '["payload", 1, ["hook", "blocked"], "1", 1735689601643]');
INSERT INTO semel.messages VALUES ('06507ca60a440043fa9566cec5332c48', 1, 1735689601694, true, NULL, NULL, NULL, '["payload", 1, ["hook", "pending"], "\"held\"", 1735689601376]');
INSERT INTO semel.migrations VALUES (2);
INSERT INTO semel.runs VALUES ('06507ca604a4002ffc7a0c590dbe376c', 'process_order', 'waiting', '4ace934813cb7977abc02d29d70b3af5', 'ceaa018caa0242ac2a84ec066f163cd1', 1735689601321, 1735689601376, 0, '{"case": "waiting"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 1, 0, 0, 267, true, false, false, false, NULL, '[["hook", "waiting", null, null]]', NULL, 8629976023397);
INSERT INTO semel.runs VALUES ('06507ca60398006beebf04ada61e1efa', 'process_order', 'declined', 'b4566317727549c69191fb1922c6580f', '514d4a9ee836892499f2e126dea66066', 1735689601254, 1735689601262, 0, '{"case": "declined"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601262, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 364, true, false, false, false, NULL, NULL, '{"type": "EffectFailedError", "message": "Effect ''charge:declined'' was not applied: The card was declined.", "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}', 100901979357417);
INSERT INTO semel.runs VALUES ('06507ca6033000cb11cd8e9bcac27a71', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '4bec37e01dde0b29fd80522f31a43a85', 1735689601230, 1735689601236, 0, NULL, '06507ca60280004ba99ffdcf529d5511', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601236, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 126, true, false, false, false, NULL, NULL, NULL, 164504893455206);
INSERT INTO semel.runs VALUES ('06507ca60280004ba99ffdcf529d5511', 'process_order', 'completed', '9ab281e455d4f275376472bd3c65b85f', '82f4dba89e71fcba94716c3d5c30c178', 1735689601187, 1735689601240, 0, '{"case": "completed"}', NULL, NULL, NULL, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601240, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 202, true, true, false, false, NULL, NULL, NULL, 205916299940760);
INSERT INTO semel.runs VALUES ('06507ca6044c00f590101d12d53c4d85', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', 'd6a6c29c91183a4fcf8e9962ea21abf6', 1735689601300, 1735689601302, 0, NULL, '06507ca6043c00e3207672f40e25d634', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 55, true, false, false, false, NULL, '[["hook", "packer", null, null]]', NULL, 280281170025733);
INSERT INTO semel.runs VALUES ('06507ca6037400eec5279ab5469492d5', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '396647baa5c4f44138421f2f61215095', 1735689601247, 1735689601249, 0, NULL, '06507ca603640019f44a622316b262dd', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601249, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 145, true, false, false, false, NULL, NULL, NULL, 223728484338910);
INSERT INTO semel.runs VALUES ('06507ca603d000dccb5d4a816cc0d9e7', 'process_order', 'sleeping', '382bf2c5155545247ca7efde3a4196d3', 'ea4495872a7b97d19ad28ec18c96e4d4', 1735689601268, 1735689601273, 0, '{"case": "sleeping"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776001272, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 200, true, false, false, false, NULL, '[["timer", "", 1735776001272, null]]', NULL, 20444342278206);
INSERT INTO semel.runs VALUES ('06507ca603640019f44a622316b262dd', 'process_order', 'failed', '5f65e4f2f2c60145c9c8910240afbc37', '9b130348fffa4a8c9ef3b8d5cc916d85', 1735689601241, 1735689601251, 0, '{"case": "failed"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601251, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 347, true, true, false, false, NULL, NULL, '{"type": "StepError", "message": "Step ship failed with FatalError: The warehouse is closed.", "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}', 224776354065982);
INSERT INTO semel.runs VALUES ('06507ca604700055fc99c4d1b06fc7e5', 'process_order', 'queued', '10cb78e49c3c21f1557d05d8751de432', '85102d15ab75beccfb68576a72fad7fd', 1735689601308, 1735689601313, 0, '{"case": "queued"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 200, true, true, false, false, NULL, '[["child", "pack", null, null]]', NULL, 43349103050195);
INSERT INTO semel.runs VALUES ('06507ca604080092b784f5386ef1ec5f', 'process_order', 'approval', '4036af21f8cb1d08c8cae826e6b5098a', '3dc20278da6fdfa14b66260c239a2c9c', 1735689601282, 1735689601288, 0, '{"case": "approval"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 200, true, false, false, false, NULL, '[["approval", "manager", null, null]]', NULL, 224096300136568);
INSERT INTO semel.runs VALUES ('06507ca6048000b7ca7ffe1bb9f203e6', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', '43cb2ad77c0f0da686ecb3a562e28527', 1735689601313, 1735689601313, 0, NULL, '06507ca604700055fc99c4d1b06fc7e5', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'pending', NULL, NULL, 1735689601313, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 2, false, false, false, false, NULL, '[["slot", "limit:workflow pack", null, null]]', NULL, 92676090476694);
INSERT INTO semel.runs VALUES ('06507ca6043c00e3207672f40e25d634', 'process_order', 'parent', 'eccdae198199d2769203917da6d1f81a', '5402bf272f645f1122f415890f7cc7f4', 1735689601295, 1735689601300, 0, '{"case": "parent"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 200, true, true, false, false, NULL, '[["child", "pack", null, null]]', NULL, 216038123597385);
INSERT INTO semel.runs VALUES ('06507ca604dc006af44effbda4be021a', 'process_order', 'paused', '45365cdda3302e5dac9950c7fcf87803', '747b15344c5188d8e2cd069b4d75cab9', 1735689601335, 1735689601377, 0, '{"case": "paused"}', NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 0, NULL, 0, 0, 0, 198, true, false, false, false, NULL, NULL, NULL, 280552084955720);
INSERT INTO semel.runs VALUES ('06507ca60540007c483df63deb7b91d6', 'process_order', 'cancelled', 'd379ca10ccfe7c3d0bcbff2090b5ced1', '9157932fb2c2982cca5b542a7bfb4891', 1735689601360, 1735689601378, 0, '{"case": "cancelled"}', NULL, NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689601378, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 201, true, false, false, false, NULL, NULL, NULL, 22339168630248);
INSERT INTO semel.runs VALUES ('06507ca605b800835885c2183bbe9781', 'process_order', 'unknown', '7016cf148d2180fdb7e4c3ffd2730779', 'ae72e227b4cfba564bef278dd9bbf9d6', 1735689601390, 1735689601402, 0, '{"case": "unknown"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693201394, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 200, true, false, false, false, NULL, '[["reconciler", "charge:unknown", 1735693201394, null]]', NULL, 29186433504180);
INSERT INTO semel.runs VALUES ('06507ca605f000b5764df963f002121e', 'process_order', 'needs_reconciliation', 'aa5c381d23e7aa52a05a05d419902f9a', '82498a0373c0345ba1706279bcc94410', 1735689601404, 1735689601433, 0, '{"case": "needs_reconciliation"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 3, 3, NULL, 0, 0, 0, 214, true, false, false, false, NULL, '[["operator", "charge:needs_reconciliation", null, null]]', NULL, 15222862365722);
INSERT INTO semel.runs VALUES ('06507ca606ec0041bf2111959d641592', 'process_order', 'running', 'acf0325f5b7dcc0b1db0da0712113e76', '681a5eccd8211b2eb91ad2b54eff997a', 1735689601469, 1735689601526, 0, '{"case": "running"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca606dc00da5bfcc5ae7ebb838f', NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 0, 0, 200, true, true, false, false, NULL, NULL, NULL, 35121113460989);
INSERT INTO semel.runs VALUES ('06507ca6051000b17cb27744538279e1', 'process_order', 'blocked', '1b69584adc5c0d718e86abd3d7b81cb9', '5f97929af4e19cf9f270a70d39cc56d1', 1735689601348, 1735689601649, 0, '{"case": "blocked"}', NULL, NULL, NULL, NULL, NULL, 'blocked', NULL, NULL, NULL, NULL, 1735689601649, '["06507ca6090c00bc8d0c440de66fa875"]', 4, 0, 1, 0, NULL, 1, 0, 0, 199, true, false, false, false, NULL, NULL, '{"type": "ReplayError", "message": "The journal recorded step reserve (arguments efb192ad431e8bf8), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().", "traceback": ""}', 113695805316527);
INSERT INTO semel.runs VALUES ('06507ca607b0009021afaaa423532271', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '1808fab717e2940d945e00d5e000d91c', 1735689601518, 1735689601523, 0, NULL, '06507ca606ec0041bf2111959d641592', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601523, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 145, true, false, false, false, NULL, NULL, NULL, 106863725123237);
INSERT INTO semel.runs VALUES ('06507ca607f00095668b5e10a43636b8', 'process_order', 'in_progress', '259f111f001b1b82612d10dcb1442411', '9ba6851d47c5e44e75d02f92b6ab498e', 1735689601532, 1735689601536, 0, '{"case": "in_progress"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca606dc00da5bfcc5ae7ebb838f', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 203, true, false, false, false, NULL, NULL, NULL, 240651118484423);
INSERT INTO semel.runs VALUES ('06507ca60a440043fa9566cec5332c48', 'process_order', 'pending', 'e445d9107f8a9208507900625e2478bf', 'cbb81721163f65fe673e41ea2990b964', 1735689601694, 1735689601694, 0, '{"case": "pending"}', NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689601694, NULL, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 66, false, false, false, false, NULL, NULL, NULL, 101538085023485);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca6044c00f590101d12d53c4d85', '06507ca6044c00f590101d12d53c4d85', NULL, NULL, 0, NULL, false, 280281170025731);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca6048000b7ca7ffe1bb9f203e6', '06507ca6048000b7ca7ffe1bb9f203e6', NULL, 'limit:workflow pack', 1759218604441601, NULL, false, 92676090476694);
INSERT INTO semel.stream_authors VALUES ('06507ca60280004ba99ffdcf529d5511', 'progress', '06507ca60280004ba99ffdcf529d5511:a7f925b386ed0a42', '5670f1d013c1', 195178546182749);
INSERT INTO semel.stream_authors VALUES ('06507ca603640019f44a622316b262dd', 'progress', '06507ca603640019f44a622316b262dd:860825779909f61b', '77e5db27b127', 173238216083559);
INSERT INTO semel.stream_authors VALUES ('06507ca60398006beebf04ada61e1efa', 'progress', '06507ca60398006beebf04ada61e1efa:39c228175718065a', '581627720c21', 48070501452657);
INSERT INTO semel.stream_authors VALUES ('06507ca603d000dccb5d4a816cc0d9e7', 'progress', '06507ca603d000dccb5d4a816cc0d9e7:8c8f32029de00dca', 'fb6192809f05', 69662452447094);
INSERT INTO semel.stream_authors VALUES ('06507ca604080092b784f5386ef1ec5f', 'progress', '06507ca604080092b784f5386ef1ec5f:fcfef96a85dc8a45', '41e4b8a6dfed', 267461086060222);
INSERT INTO semel.stream_authors VALUES ('06507ca6043c00e3207672f40e25d634', 'progress', '06507ca6043c00e3207672f40e25d634:c338982ba29264cc', '09eed7ddbe9e', 93309498143989);
INSERT INTO semel.stream_authors VALUES ('06507ca604700055fc99c4d1b06fc7e5', 'progress', '06507ca604700055fc99c4d1b06fc7e5:6cbee0d8d6793dad', '38941303ef17', 31779695615639);
INSERT INTO semel.stream_authors VALUES ('06507ca604a4002ffc7a0c590dbe376c', 'progress', '06507ca604a4002ffc7a0c590dbe376c:3e0620723c14ef6d', '24f16e19c751', 118959834204260);
INSERT INTO semel.stream_authors VALUES ('06507ca604dc006af44effbda4be021a', 'progress', '06507ca604dc006af44effbda4be021a:8a91a3f06392fc7b', '5e056544186f', 27034207403031);
INSERT INTO semel.stream_authors VALUES ('06507ca6051000b17cb27744538279e1', 'progress', '06507ca6051000b17cb27744538279e1:43e8157372741c67', '08f47e1c8b02', 92483581890566);
INSERT INTO semel.stream_authors VALUES ('06507ca60540007c483df63deb7b91d6', 'progress', '06507ca60540007c483df63deb7b91d6:d9e109ee97e163c4', '8ab61797c705', 80288497987641);
INSERT INTO semel.stream_authors VALUES ('06507ca605b800835885c2183bbe9781', 'progress', '06507ca605b800835885c2183bbe9781:99deb2387ca0c785', '36037da19fcb', 157078129120682);
INSERT INTO semel.stream_authors VALUES ('06507ca605f000b5764df963f002121e', 'progress', '06507ca605f000b5764df963f002121e:2e263567b59b13e3', '85902e6cbfe4', 186796774870740);
INSERT INTO semel.stream_authors VALUES ('06507ca606ec0041bf2111959d641592', 'progress', '06507ca606ec0041bf2111959d641592:6bebbb95f19b77da', '7c46f7b4175b', 56412583942900);
INSERT INTO semel.stream_authors VALUES ('06507ca607f00095668b5e10a43636b8', 'progress', '06507ca607f00095668b5e10a43636b8:50a74252b229b3b1', '007c2d885355', 218139981587159);
INSERT INTO semel.streams VALUES ('06507ca60280004ba99ffdcf529d5511', 'progress', 1, 195178546182749);
INSERT INTO semel.streams VALUES ('06507ca603640019f44a622316b262dd', 'progress', 1, 173238216083559);
INSERT INTO semel.streams VALUES ('06507ca60398006beebf04ada61e1efa', 'progress', 1, 48070501452657);
INSERT INTO semel.streams VALUES ('06507ca603d000dccb5d4a816cc0d9e7', 'progress', 1, 69662452447094);
INSERT INTO semel.streams VALUES ('06507ca604080092b784f5386ef1ec5f', 'progress', 1, 267461086060222);
INSERT INTO semel.streams VALUES ('06507ca6043c00e3207672f40e25d634', 'progress', 1, 93309498143989);
INSERT INTO semel.streams VALUES ('06507ca604700055fc99c4d1b06fc7e5', 'progress', 1, 31779695615639);
INSERT INTO semel.streams VALUES ('06507ca604a4002ffc7a0c590dbe376c', 'progress', 1, 118959834204260);
INSERT INTO semel.streams VALUES ('06507ca604dc006af44effbda4be021a', 'progress', 1, 27034207403031);
INSERT INTO semel.streams VALUES ('06507ca6051000b17cb27744538279e1', 'progress', 1, 92483581890566);
INSERT INTO semel.streams VALUES ('06507ca60540007c483df63deb7b91d6', 'progress', 1, 80288497987641);
INSERT INTO semel.streams VALUES ('06507ca605b800835885c2183bbe9781', 'progress', 1, 157078129120682);
INSERT INTO semel.streams VALUES ('06507ca605f000b5764df963f002121e', 'progress', 1, 186796774870740);
INSERT INTO semel.streams VALUES ('06507ca606ec0041bf2111959d641592', 'progress', 1, 56412583942900);
INSERT INTO semel.streams VALUES ('06507ca607f00095668b5e10a43636b8', 'progress', 1, 218139981587159);
INSERT INTO semel.tokens VALUES ('completed', '06507ca60280004ba99ffdcf529d5511', NULL, 1738281601187, true, 0, 0, 205916299940754);
INSERT INTO semel.tokens VALUES ('failed', '06507ca603640019f44a622316b262dd', NULL, 1738281601241, true, 0, 0, 224776354065976);
INSERT INTO semel.tokens VALUES ('declined', '06507ca60398006beebf04ada61e1efa', NULL, 1738281601254, true, 0, 0, 100901979357414);
INSERT INTO semel.tokens VALUES ('sleeping', '06507ca603d000dccb5d4a816cc0d9e7', NULL, 1738281601268, true, 0, 0, 20444342278203);
INSERT INTO semel.tokens VALUES ('approval', '06507ca604080092b784f5386ef1ec5f', NULL, 1738281601282, true, 0, 0, 224096300136565);
INSERT INTO semel.tokens VALUES ('parent', '06507ca6043c00e3207672f40e25d634', NULL, 1738281601295, true, 0, 0, 216038123597382);
INSERT INTO semel.tokens VALUES ('packer', '06507ca6044c00f590101d12d53c4d85', '06507ca6044c00f590101d12d53c4d85', 0, true, 0, 0, 21652849748970);
INSERT INTO semel.tokens VALUES ('queued', '06507ca604700055fc99c4d1b06fc7e5', NULL, 1738281601308, true, 0, 0, 43349103050192);
INSERT INTO semel.tokens VALUES ('waiting', '06507ca604a4002ffc7a0c590dbe376c', NULL, 1738281601321, true, 0, 0, 8629976023392);
INSERT INTO semel.tokens VALUES ('paused', '06507ca604dc006af44effbda4be021a', NULL, 1738281601335, true, 0, 0, 280552084955716);
INSERT INTO semel.tokens VALUES ('blocked', '06507ca6051000b17cb27744538279e1', NULL, 1738281601348, true, 0, 0, 113695805316522);
INSERT INTO semel.tokens VALUES ('cancelled', '06507ca60540007c483df63deb7b91d6', NULL, 1738281601360, true, 0, 0, 22339168630243);
INSERT INTO semel.tokens VALUES ('unknown', '06507ca605b800835885c2183bbe9781', NULL, 1738281601390, true, 0, 0, 29186433504175);
INSERT INTO semel.tokens VALUES ('needs_reconciliation', '06507ca605f000b5764df963f002121e', NULL, 1738281601404, true, 0, 0, 15222862365712);
INSERT INTO semel.tokens VALUES ('running', '06507ca606ec0041bf2111959d641592', NULL, 1738281601469, true, 0, 0, 35121113460984);
INSERT INTO semel.tokens VALUES ('in_progress', '06507ca607f00095668b5e10a43636b8', NULL, 1738281601532, true, 0, 0, 240651118484421);
INSERT INTO semel.tokens VALUES ('pending', '06507ca60a440043fa9566cec5332c48', NULL, 1738281601694, true, 1, 0, 133029385196572);
INSERT INTO semel.turns VALUES ('06507ca60280004ba99ffdcf529d5511', 0, 1735689601187, 2, '[0, null, null, true]', NULL, '{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60280004ba99ffdcf529d5511', 1, 1735689601213, 2, NULL, '[[1735689601211,["begin",false],[["step",0,"reserve","d361503c9f2bb967",null,"a7f925b386ed0a42"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60280004ba99ffdcf529d5511', 2, 1735689601226, 2, NULL, '[[1735689601225,["completed",0,"\"a002e5ad-b274-4d66-bccc-88a36643e7af 0.28194269832796526 2025-01-01 00:00:01.211000+00:00\"",false],[["effect",1,"charge","5d9f14f301295133","charge:completed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60280004ba99ffdcf529d5511', 3, 1735689601230, 2, NULL, '[[1735689601228,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","ad2dc9f6861e9bca","shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6033000cb11cd8e9bcac27a71', 0, 1735689601230, 2, '[0, null, null, true]', NULL, '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6033000cb11cd8e9bcac27a71', 1, 1735689601236, 2, NULL, '[[1735689601234,["begin",false],[["enter",0]]],[1735689601234,["entered",0,"shop",1,"{}"],[["finish","completed",null,null]]]]', NULL, '"12.50"');
INSERT INTO semel.turns VALUES ('06507ca60280004ba99ffdcf529d5511', 4, 1735689601239, 2, NULL, '[[1735689601239,["completed",2,"\"12.50\"",false],[["step",3,"ship","5d9f14f301295133",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60280004ba99ffdcf529d5511', 5, 1735689601240, 2, NULL, '[[1735689601240,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]', NULL, '"shipped completed for 12.50"');
INSERT INTO semel.turns VALUES ('06507ca603640019f44a622316b262dd', 0, 1735689601241, 2, '[0, null, null, true]', NULL, '{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca603640019f44a622316b262dd', 1, 1735689601242, 2, NULL, '[[1735689601241,["begin",false],[["step",0,"reserve","b7fd3bcdbe98ef85",null,"860825779909f61b"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca603640019f44a622316b262dd', 2, 1735689601244, 2, NULL, '[[1735689601244,["completed",0,"\"1352f564-4752-4472-babf-aed14639a3f4 0.32186805043183164 2025-01-01 00:00:01.241000+00:00\"",false],[["effect",1,"charge","bfe81ac4b96d2eb6","charge:failed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca603640019f44a622316b262dd', 3, 1735689601247, 2, NULL, '[[1735689601245,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","ad2dc9f6861e9bca","shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6037400eec5279ab5469492d5', 0, 1735689601247, 2, '[0, null, null, true]', NULL, '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6037400eec5279ab5469492d5', 1, 1735689601249, 2, NULL, '[[1735689601248,["begin",false],[["enter",0]]],[1735689601248,["entered",0,"shop",2,"{\"total\":\"12.50\"}"],[["finish","completed",null,null]]]]', NULL, '"25.00"');
INSERT INTO semel.turns VALUES ('06507ca603640019f44a622316b262dd', 4, 1735689601250, 2, NULL, '[[1735689601250,["completed",2,"\"25.00\"",false],[["step",3,"ship","bfe81ac4b96d2eb6",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca603640019f44a622316b262dd', 5, 1735689601251, 2, NULL, '[[1735689601251,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}],[["finish","failed",3,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60398006beebf04ada61e1efa', 0, 1735689601254, 2, '[0, null, null, true]', NULL, '{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60398006beebf04ada61e1efa', 1, 1735689601255, 2, NULL, '[[1735689601255,["begin",false],[["step",0,"reserve","9f4caedf116eac12",null,"39c228175718065a"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60398006beebf04ada61e1efa', 2, 1735689601258, 2, NULL, '[[1735689601257,["completed",0,"\"5b7cbb91-f9aa-4bc4-8b42-efdacd14bd00 0.9852921440638498 2025-01-01 00:00:01.255000+00:00\"",false],[["effect",1,"charge","4324702352b14142","charge:declined",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60398006beebf04ada61e1efa', 3, 1735689601262, 2, NULL, '[[1735689601262,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","args":"[\"Effect ''charge:declined'' was not applied: The card was declined.\"]","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""}}],[["finish","failed",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca603d000dccb5d4a816cc0d9e7', 0, 1735689601268, 2, '[0, null, null, true]', NULL, '{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca603d000dccb5d4a816cc0d9e7', 1, 1735689601269, 2, NULL, '[[1735689601268,["begin",false],[["step",0,"reserve","54fba935bfc13de7",null,"8c8f32029de00dca"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca603d000dccb5d4a816cc0d9e7', 2, 1735689601272, 2, NULL, '[[1735689601271,["completed",0,"\"19157c09-f59a-4b2e-b2f6-71684699b28c 0.7112580035131042 2025-01-01 00:00:01.268000+00:00\"",false],[["effect",1,"charge","326b026a1f0838a9","charge:sleeping",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca603d000dccb5d4a816cc0d9e7', 3, 1735689601273, 2, NULL, '[[1735689601272,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776001272,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604080092b784f5386ef1ec5f', 0, 1735689601282, 2, '[0, null, null, true]', NULL, '{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca604080092b784f5386ef1ec5f', 1, 1735689601283, 2, NULL, '[[1735689601283,["begin",false],[["step",0,"reserve","7e50c113bccb0ab3",null,"fcfef96a85dc8a45"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604080092b784f5386ef1ec5f', 2, 1735689601287, 2, NULL, '[[1735689601286,["completed",0,"\"af635dcf-c9f5-48e7-9312-4ad0695e0f43 0.6050292869444177 2025-01-01 00:00:01.283000+00:00\"",false],[["effect",1,"charge","baaa4204686a9827","charge:approval",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604080092b784f5386ef1ec5f', 3, 1735689601288, 2, NULL, '[[1735689601287,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6043c00e3207672f40e25d634', 0, 1735689601295, 2, '[0, null, null, true]', NULL, '{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6043c00e3207672f40e25d634', 1, 1735689601296, 2, NULL, '[[1735689601296,["begin",false],[["step",0,"reserve","5d7bc7ea461f3c1f",null,"c338982ba29264cc"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6043c00e3207672f40e25d634', 2, 1735689601298, 2, NULL, '[[1735689601298,["completed",0,"\"e1fb8ad9-d915-4579-ba19-447769792254 0.029009825764686137 2025-01-01 00:00:01.296000+00:00\"",false],[["effect",1,"charge","bfeab3a0734a292b","charge:parent",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6043c00e3207672f40e25d634', 3, 1735689601300, 2, NULL, '[[1735689601299,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7",null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6044c00f590101d12d53c4d85', 0, 1735689601300, 2, '[0, null, null, true]', NULL, '{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6044c00f590101d12d53c4d85', 1, 1735689601301, 2, NULL, '[[1735689601301,["begin",false],[["hook",0,"packer"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6044c00f590101d12d53c4d85', 2, 1735689601302, 2, NULL, '[[1735689601302,["completed",0,"null",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604700055fc99c4d1b06fc7e5', 0, 1735689601308, 2, '[0, null, null, true]', NULL, '{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca604700055fc99c4d1b06fc7e5', 1, 1735689601309, 2, NULL, '[[1735689601309,["begin",false],[["step",0,"reserve","50bad7e6e0d86435",null,"6cbee0d8d6793dad"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604700055fc99c4d1b06fc7e5', 2, 1735689601312, 2, NULL, '[[1735689601312,["completed",0,"\"55a9568c-52ae-46b6-9357-bbb3b4104fc5 0.006047246830392594 2025-01-01 00:00:01.309000+00:00\"",false],[["effect",1,"charge","a51c776123284357","charge:queued",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604700055fc99c4d1b06fc7e5', 3, 1735689601313, 2, NULL, '[[1735689601312,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7",null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6048000b7ca7ffe1bb9f203e6', 0, 1735689601313, 2, '[0, null, null, false]', NULL, '{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca604a4002ffc7a0c590dbe376c', 0, 1735689601321, 2, '[0, null, null, true]', NULL, '{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca604a4002ffc7a0c590dbe376c', 1, 1735689601322, 2, NULL, '[[1735689601322,["begin",false],[["step",0,"reserve","3df2c7f7c61a696d",null,"3e0620723c14ef6d"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604a4002ffc7a0c590dbe376c', 2, 1735689601324, 2, NULL, '[[1735689601324,["completed",0,"\"6f51ab2b-0e0e-456b-bd55-66055c65ea10 0.3765566923816731 2025-01-01 00:00:01.322000+00:00\"",false],[["effect",1,"charge","45358f8a25e21736","charge:waiting",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604a4002ffc7a0c590dbe376c', 3, 1735689601325, 2, NULL, '[[1735689601325,["completed",1,"\"receipt waiting\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604dc006af44effbda4be021a', 0, 1735689601335, 2, '[0, null, null, true]', NULL, '{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca604dc006af44effbda4be021a', 1, 1735689601336, 2, NULL, '[[1735689601336,["begin",false],[["step",0,"reserve","fe00cc94d3bbfea3",null,"8a91a3f06392fc7b"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604dc006af44effbda4be021a', 2, 1735689601338, 2, NULL, '[[1735689601338,["completed",0,"\"b22d4c0f-47b0-44d5-ac09-9ca4f719101b 0.8751819085689101 2025-01-01 00:00:01.336000+00:00\"",false],[["effect",1,"charge","33dda197156de462","charge:paused",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604dc006af44effbda4be021a', 3, 1735689601339, 2, NULL, '[[1735689601339,["completed",1,"\"receipt paused\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6051000b17cb27744538279e1', 0, 1735689601348, 2, '[0, null, null, true]', NULL, '{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6051000b17cb27744538279e1', 1, 1735689601349, 2, NULL, '[[1735689601348,["begin",false],[["step",0,"reserve","efb192ad431e8bf8",null,"43e8157372741c67"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6051000b17cb27744538279e1', 2, 1735689601351, 2, NULL, '[[1735689601350,["completed",0,"\"debd25ea-6fc4-4ae3-9aa5-0d1abb818936 0.5254517781255228 2025-01-01 00:00:01.348000+00:00\"",false],[["effect",1,"charge","c0a15cca372b54bf","charge:blocked",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6051000b17cb27744538279e1', 3, 1735689601352, 2, NULL, '[[1735689601351,["completed",1,"\"receipt blocked\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60540007c483df63deb7b91d6', 0, 1735689601360, 2, '[0, null, null, true]', NULL, '{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60540007c483df63deb7b91d6', 1, 1735689601361, 2, NULL, '[[1735689601361,["begin",false],[["step",0,"reserve","199fd7a7bffba634",null,"d9e109ee97e163c4"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60540007c483df63deb7b91d6', 2, 1735689601364, 2, NULL, '[[1735689601363,["completed",0,"\"e6fd0bbb-104d-46a0-b857-000033b5749c 0.4496003753786282 2025-01-01 00:00:01.361000+00:00\"",false],[["effect",1,"charge","15bb92955d2112a5","charge:cancelled",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60540007c483df63deb7b91d6', 3, 1735689601364, 2, NULL, '[[1735689601364,["completed",1,"\"receipt cancelled\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604a4002ffc7a0c590dbe376c', 4, 1735689601376, 2, NULL, '[[1735689601375,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689601373],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60540007c483df63deb7b91d6', 4, 1735689601378, 2, NULL, '[[1735689601378,["cancel"],[["finish","cancelled",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605b800835885c2183bbe9781', 0, 1735689601390, 2, '[0, null, null, true]', NULL, '{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca605b800835885c2183bbe9781', 1, 1735689601391, 2, NULL, '[[1735689601391,["begin",false],[["step",0,"reserve","b788b1b2e7ed3e60",null,"99deb2387ca0c785"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605b800835885c2183bbe9781', 2, 1735689601393, 2, NULL, '[[1735689601393,["completed",0,"\"1461eccd-7f13-45a7-96c5-0bcfb74891a3 0.02271542946418892 2025-01-01 00:00:01.391000+00:00\"",false],[["effect",1,"charge","9657aa2a16d5488d","charge:unknown",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605f000b5764df963f002121e', 0, 1735689601404, 2, '[0, null, null, true]', NULL, '{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca605f000b5764df963f002121e', 1, 1735689601405, 2, NULL, '[[1735689601405,["begin",false],[["step",0,"reserve","842aed533c0a9a26",null,"2e263567b59b13e3"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca605f000b5764df963f002121e', 2, 1735689601407, 2, NULL, '[[1735689601407,["completed",0,"\"acfcf0ea-860f-4cd9-ba52-0453fc9e91a6 0.009778922608838836 2025-01-01 00:00:01.405000+00:00\"",false],[["effect",1,"charge","1d7275de20fa021b","charge:needs_reconciliation",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606ec0041bf2111959d641592', 0, 1735689601469, 2, '[0, null, null, true]', NULL, '{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca606ec0041bf2111959d641592', 1, 1735689601484, 2, NULL, '[[1735689601481,["begin",false],[["step",0,"reserve","87d1518ffaf165db",null,"6bebbb95f19b77da"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606ec0041bf2111959d641592', 2, 1735689601514, 2, NULL, '[[1735689601514,["completed",0,"\"60bf8c5b-041c-4d45-bcbc-a2eb37626643 0.07975260339171375 2025-01-01 00:00:01.481000+00:00\"",false],[["effect",1,"charge","38e84dfc40aa63da","charge:running",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606ec0041bf2111959d641592', 3, 1735689601518, 2, NULL, '[[1735689601516,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","ad2dc9f6861e9bca","shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607b0009021afaaa423532271', 0, 1735689601518, 2, '[0, null, null, true]', NULL, '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca607b0009021afaaa423532271', 1, 1735689601523, 2, NULL, '[[1735689601522,["begin",false],[["enter",0]]],[1735689601522,["entered",0,"shop",3,"{\"total\":\"25.00\"}"],[["finish","completed",null,null]]]]', NULL, '"37.50"');
INSERT INTO semel.turns VALUES ('06507ca606ec0041bf2111959d641592', 4, 1735689601526, 2, NULL, '[[1735689601526,["completed",2,"\"37.50\"",false],[["step",3,"ship","38e84dfc40aa63da",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607f00095668b5e10a43636b8', 0, 1735689601532, 2, '[0, null, null, true]', NULL, '{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca607f00095668b5e10a43636b8', 1, 1735689601533, 2, NULL, '[[1735689601533,["begin",false],[["step",0,"reserve","4ae56531bd223c8e",null,"50a74252b229b3b1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607f00095668b5e10a43636b8', 2, 1735689601536, 2, NULL, '[[1735689601536,["completed",0,"\"d9d53817-6557-4456-b9eb-4ace2d21a9be 0.2944182291241083 2025-01-01 00:00:01.533000+00:00\"",false],[["effect",1,"charge","64038436e3a66abd","charge:in_progress",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a440043fa9566cec5332c48', 0, 1735689601694, 2, '[0, null, null, false]', NULL, '{"order":{"id":"pending","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.workers VALUES ('06507ca606dc00da5bfcc5ae7ebb838f', 'host:28038', '["Till.add", "pack", "process_order"]', 1735689601463, 2000, 1735689603496, 183850609895952);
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
CREATE INDEX semel_runs_due ON semel.runs USING btree (priority, workflow, due_at) WHERE (due_at IS NOT NULL);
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
