-- Made by `python -m tests.upgrades`.
CREATE SCHEMA semel;
CREATE FUNCTION semel.commit_d25ec651fd35(writer_id text, writer_serial bigint, written_at bigint, changes jsonb) RETURNS boolean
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
IF changes ? 'updates runs' THEN batch := changes -> 'updates runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, parent_ref = (r ->> 2)::bigint, lineage = nullif(r -> 3, 'null'), calling_entity = nullif(r -> 4, 'null'), status = (r ->> 5), worker = (r ->> 6), due_at = (r ->> 7)::bigint, queued_until = (r ->> 8)::bigint, ended_at = (r ->> 9)::bigint, blocked_at = (r ->> 10)::bigint, refused_by = nullif(r -> 11, 'null'), turns = (r ->> 12)::bigint, opening = (r ->> 13)::bigint, inbox_count = (r ->> 14)::bigint, inbox_read = (r ->> 15)::bigint, carryover_cursor = (r ->> 16)::bigint, unread = (r ->> 17)::bigint, cancel_message = (r ->> 18)::bigint, crashes = (r ->> 19)::bigint, largest = (r ->> 20)::bigint, claimed = (r ->> 21)::boolean, has_children = (r ->> 22)::boolean, has_slots = (r ->> 23)::boolean, steps_unsettled = (r ->> 24)::boolean, inherits = (r ->> 25)::boolean, undelivered_at = (r ->> 26)::bigint, waits = nullif(r -> 27, 'null'), error = nullif(r -> 28, 'null'), version = (r ->> 29)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'touches runs' THEN batch := changes -> 'touches runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, turns = (r ->> 2)::bigint, inbox_count = (r ->> 3)::bigint, inbox_read = (r ->> 4)::bigint, unread = (r ->> 5)::bigint, largest = (r ->> 6)::bigint, version = (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts runs' THEN batch := changes -> 'inserts runs'; INSERT INTO semel.runs (id, workflow, token, fingerprint, seed, created_at, updated_at, priority, attributes, parent, parent_ref, flow, lineage, calling_entity, status, worker, due_at, queued_until, ended_at, blocked_at, refused_by, turns, opening, inbox_count, inbox_read, carryover_cursor, unread, cancel_message, crashes, largest, claimed, has_children, has_slots, steps_unsettled, inherits, undelivered_at, waits, error, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::bigint, nullif(r -> 8, 'null'), (r ->> 9), (r ->> 10)::bigint, nullif(r -> 11, 'null'), nullif(r -> 12, 'null'), nullif(r -> 13, 'null'), (r ->> 14), (r ->> 15), (r ->> 16)::bigint, (r ->> 17)::bigint, (r ->> 18)::bigint, (r ->> 19)::bigint, nullif(r -> 20, 'null'), (r ->> 21)::bigint, (r ->> 22)::bigint, (r ->> 23)::bigint, (r ->> 24)::bigint, (r ->> 25)::bigint, (r ->> 26)::bigint, (r ->> 27)::bigint, (r ->> 28)::bigint, (r ->> 29)::bigint, (r ->> 30)::boolean, (r ->> 31)::boolean, (r ->> 32)::boolean, (r ->> 33)::boolean, (r ->> 34)::boolean, (r ->> 35)::bigint, nullif(r -> 36, 'null'), nullif(r -> 37, 'null'), (r ->> 38)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
INSERT INTO semel.approvals VALUES ('manager', '06507ca609dc002920b090d77be43674', 2, '1', 1735689601661, NULL, true, NULL, 205311255562690, '{"amount":"12.50"}');
INSERT INTO semel.attributes VALUES ('case', 'completed', '06507ca607f40063179efc19237c83db');
INSERT INTO semel.attributes VALUES ('case', 'failed', '06507ca6093400ef3218ac9d27cdf32d');
INSERT INTO semel.attributes VALUES ('case', 'declined', '06507ca6097000dc6ab6e56bdfbd4e03');
INSERT INTO semel.attributes VALUES ('case', 'sleeping', '06507ca609a800fd2ee575eb29f7265f');
INSERT INTO semel.attributes VALUES ('case', 'approval', '06507ca609dc002920b090d77be43674');
INSERT INTO semel.attributes VALUES ('case', 'parent', '06507ca60a140069fe04a2cb8c5d8c38');
INSERT INTO semel.attributes VALUES ('case', 'queued', '06507ca60a4c00f40d6cd224ba446c01');
INSERT INTO semel.attributes VALUES ('case', 'waiting', '06507ca60a840008d386cd587cd5870d');
INSERT INTO semel.attributes VALUES ('case', 'paused', '06507ca60ab80063cd3b981a5c24969b');
INSERT INTO semel.attributes VALUES ('case', 'blocked', '06507ca60aec00445558669711625c28');
INSERT INTO semel.attributes VALUES ('case', 'cancelled', '06507ca60b200077c575ea547da5c511');
INSERT INTO semel.attributes VALUES ('case', 'unknown', '06507ca60b9800f05fe39f7de98a97eb');
INSERT INTO semel.attributes VALUES ('case', 'needs_reconciliation', '06507ca60c0c0006a9c2971c14c374b8');
INSERT INTO semel.attributes VALUES ('case', 'running', '06507ca60d100037676bf4df9876a140');
INSERT INTO semel.attributes VALUES ('case', 'in_progress', '06507ca60e98003d7a7a52c3a521473c');
INSERT INTO semel.attributes VALUES ('case', 'pending', '06507ca612b000556ef9c2b3c91bf73d');
INSERT INTO semel.chunks VALUES ('06507ca607f40063179efc19237c83db', 'progress', 0, '06507ca607f40063179efc19237c83db:6c3f1ecf49023233', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6093400ef3218ac9d27cdf32d', 'progress', 0, '06507ca6093400ef3218ac9d27cdf32d:090800728fc30e47', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6097000dc6ab6e56bdfbd4e03', 'progress', 0, '06507ca6097000dc6ab6e56bdfbd4e03:26b55dff14d8b411', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca609a800fd2ee575eb29f7265f', 'progress', 0, '06507ca609a800fd2ee575eb29f7265f:34a32cca380b83fa', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca609dc002920b090d77be43674', 'progress', 0, '06507ca609dc002920b090d77be43674:3d6363c42c5d83f1', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60a140069fe04a2cb8c5d8c38', 'progress', 0, '06507ca60a140069fe04a2cb8c5d8c38:4bc46a3dcf067d33', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60a4c00f40d6cd224ba446c01', 'progress', 0, '06507ca60a4c00f40d6cd224ba446c01:8bf2555dfafd83b4', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60a840008d386cd587cd5870d', 'progress', 0, '06507ca60a840008d386cd587cd5870d:60117f6c5a422838', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60ab80063cd3b981a5c24969b', 'progress', 0, '06507ca60ab80063cd3b981a5c24969b:fb0536b6903d76b7', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60aec00445558669711625c28', 'progress', 0, '06507ca60aec00445558669711625c28:663fa13150f63df8', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60b200077c575ea547da5c511', 'progress', 0, '06507ca60b200077c575ea547da5c511:864e0db8b10d4e43', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60b9800f05fe39f7de98a97eb', 'progress', 0, '06507ca60b9800f05fe39f7de98a97eb:a3f6d1891a9fb41a', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60c0c0006a9c2971c14c374b8', 'progress', 0, '06507ca60c0c0006a9c2971c14c374b8:32519d028028b0cb', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60d100037676bf4df9876a140', 'progress', 0, '06507ca60d100037676bf4df9876a140:98b77f488714c5ed', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60e98003d7a7a52c3a521473c', 'progress', 0, '06507ca60e98003d7a7a52c3a521473c:93e6cee8450227f8', 1, '"reserved"');
INSERT INTO semel.committers VALUES ('6851f043b84e80cc1ec7e8df', 1, 1735689601582);
INSERT INTO semel.committers VALUES ('298b79b4a76d989638701fe2', 108, 1735689601835);
INSERT INTO semel.committers VALUES ('4faf4b78d7d5f7743214b511', 1, 1735689601910);
INSERT INTO semel.committers VALUES ('88aa9c0ed3e43c80f94424ea', 12, 1735689601973);
INSERT INTO semel.committers VALUES ('ca954af4502dff2613ac97b8', 1, 1735689602116);
INSERT INTO semel.committers VALUES ('1ef28eb09c92073584f99338', 4, 1735689602169);
INSERT INTO semel.committers VALUES ('4b5e87b4582a8b6d794c771c', 2, 1735689602258);
INSERT INTO semel.dedupe_keys VALUES ('hook:waiting', 'first', '06507ca60a840008d386cd587cd5870d', NULL, 106419210954517);
INSERT INTO semel.effects VALUES ('charge:completed', 'charge', '9ab281e455d4f275376472bd3c65b85f', 1735689601597, '06507ca607f40063179efc19237c83db', '06507ca607f40063179efc19237c83db:1', 'succeeded', 2, 1, NULL, 1735689601602, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601597, "claimed", "in_progress", "host:21754", "", null], [1735689601602, "applied", "succeeded", "host:21754", "", null]]', 66640355941565, '"receipt completed"', '{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:failed', 'charge', '5f65e4f2f2c60145c9c8910240afbc37', 1735689601618, '06507ca6093400ef3218ac9d27cdf32d', '06507ca6093400ef3218ac9d27cdf32d:1', 'succeeded', 2, 1, NULL, 1735689601620, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601618, "claimed", "in_progress", "host:21754", "", null], [1735689601620, "applied", "succeeded", "host:21754", "", null]]', 151697551413483, '"receipt failed"', '{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:declined', 'charge', 'b4566317727549c69191fb1922c6580f', 1735689601632, '06507ca6097000dc6ab6e56bdfbd4e03', '06507ca6097000dc6ab6e56bdfbd4e03:1', 'failed', 2, 1, NULL, 1735689601633, NULL, false, 1, false, 1, 0, 0, 'The card was declined.', false, false, false, NULL, '[[1735689601632, "claimed", "in_progress", "host:21754", "", null], [1735689601633, "not_applied", "failed", "host:21754", "The card was declined.", null]]', 149856941072497, NULL, '{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:sleeping', 'charge', '382bf2c5155545247ca7efde3a4196d3', 1735689601645, '06507ca609a800fd2ee575eb29f7265f', '06507ca609a800fd2ee575eb29f7265f:1', 'succeeded', 2, 1, NULL, 1735689601646, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601645, "claimed", "in_progress", "host:21754", "", null], [1735689601646, "applied", "succeeded", "host:21754", "", null]]', 178835600376346, '"receipt sleeping"', '{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:approval', 'charge', '4036af21f8cb1d08c8cae826e6b5098a', 1735689601659, '06507ca609dc002920b090d77be43674', '06507ca609dc002920b090d77be43674:1', 'succeeded', 2, 1, NULL, 1735689601661, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601659, "claimed", "in_progress", "host:21754", "", null], [1735689601661, "applied", "succeeded", "host:21754", "", null]]', 247887656686862, '"receipt approval"', '{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:parent', 'charge', 'eccdae198199d2769203917da6d1f81a', 1735689601673, '06507ca60a140069fe04a2cb8c5d8c38', '06507ca60a140069fe04a2cb8c5d8c38:1', 'succeeded', 2, 1, NULL, 1735689601675, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601673, "claimed", "in_progress", "host:21754", "", null], [1735689601675, "applied", "succeeded", "host:21754", "", null]]', 89128744523301, '"receipt parent"', '{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:queued', 'charge', '10cb78e49c3c21f1557d05d8751de432', 1735689601687, '06507ca60a4c00f40d6cd224ba446c01', '06507ca60a4c00f40d6cd224ba446c01:1', 'succeeded', 2, 1, NULL, 1735689601689, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601687, "claimed", "in_progress", "host:21754", "", null], [1735689601689, "applied", "succeeded", "host:21754", "", null]]', 145273583353015, '"receipt queued"', '{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:waiting', 'charge', '4ace934813cb7977abc02d29d70b3af5', 1735689601700, '06507ca60a840008d386cd587cd5870d', '06507ca60a840008d386cd587cd5870d:1', 'succeeded', 2, 1, NULL, 1735689601701, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601700, "claimed", "in_progress", "host:21754", "", null], [1735689601701, "applied", "succeeded", "host:21754", "", null]]', 156429778956031, '"receipt waiting"', '{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:paused', 'charge', '45365cdda3302e5dac9950c7fcf87803', 1735689601714, '06507ca60ab80063cd3b981a5c24969b', '06507ca60ab80063cd3b981a5c24969b:1', 'succeeded', 2, 1, NULL, 1735689601714, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601714, "claimed", "in_progress", "host:21754", "", null], [1735689601714, "applied", "succeeded", "host:21754", "", null]]', 80290811973003, '"receipt paused"', '{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:blocked', 'charge', '1b69584adc5c0d718e86abd3d7b81cb9', 1735689601727, '06507ca60aec00445558669711625c28', '06507ca60aec00445558669711625c28:1', 'succeeded', 2, 1, NULL, 1735689601728, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601727, "claimed", "in_progress", "host:21754", "", null], [1735689601728, "applied", "succeeded", "host:21754", "", null]]', 224883471139400, '"receipt blocked"', '{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:cancelled', 'charge', 'd379ca10ccfe7c3d0bcbff2090b5ced1', 1735689601740, '06507ca60b200077c575ea547da5c511', '06507ca60b200077c575ea547da5c511:1', 'succeeded', 2, 1, NULL, 1735689601741, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601740, "claimed", "in_progress", "host:21754", "", null], [1735689601741, "applied", "succeeded", "host:21754", "", null]]', 275521528850991, '"receipt cancelled"', '{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:unknown', 'charge', '7016cf148d2180fdb7e4c3ffd2730779', 1735689601770, '06507ca60b9800f05fe39f7de98a97eb', '06507ca60b9800f05fe39f7de98a97eb:1', 'unknown', 3, 1, NULL, 1735689601771, 1735693201771, false, 1, false, 1, 0, 0, 'ConnectionError: The answer was lost.', false, false, false, '[["06507ca60b9800f05fe39f7de98a97eb", 1]]', '[[1735689601770, "claimed", "in_progress", "host:21754", "", null], [1735689601771, "doubted", "unknown", "host:21754", "ConnectionError: The answer was lost.", null], [1735689601775, "noted", "unknown", "host:21754", "the reconciler found no record, but it is too early to be sure", null]]', 41602945331495, NULL, '{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:running', 'charge', 'acf0325f5b7dcc0b1db0da0712113e76', 1735689601913, '06507ca60d100037676bf4df9876a140', '06507ca60d100037676bf4df9876a140:1', 'succeeded', 2, 1, NULL, 1735689601918, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601913, "claimed", "in_progress", "host:21754", "", null], [1735689601918, "applied", "succeeded", "host:21754", "", null]]', 234826398697284, '"receipt running"', '{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:in_progress', 'charge', '259f111f001b1b82612d10dcb1442411', 1735689601973, '06507ca60e98003d7a7a52c3a521473c', '06507ca60e98003d7a7a52c3a521473c:1', 'in_progress', 1, 1, '06507ca60d000079799b37c96cb69f88', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601973, "claimed", "in_progress", "host:21754", "", null]]', 192941662630608, NULL, '{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:needs_reconciliation', 'charge', 'aa5c381d23e7aa52a05a05d419902f9a', 1735689601798, '06507ca60c0c0006a9c2971c14c374b8', '06507ca60c0c0006a9c2971c14c374b8:1', 'needs_reconciliation', 5, 1, NULL, 1735689601799, 1735689601819, false, 1, false, 1, 0, 2, 'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.', false, false, false, '[["06507ca60c0c0006a9c2971c14c374b8", 1]]', '[[1735689601798, "claimed", "in_progress", "host:21754", "", null], [1735689601799, "doubted", "unknown", "host:21754", "ConnectionError: The answer was lost.", null], [1735689601803, "noted", "unknown", "host:21754", "the reconciler could not tell: ConnectionError: The provider cannot tell.", null], [1735689601819, "noted", "unknown", "host:21754", "the reconciler could not tell: ConnectionError: The provider cannot tell.", null], [1735689601821, "escalated", "needs_reconciliation", "host:21754", "nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.", null]]', 178143114768991, NULL, '{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.entities VALUES ('Till', 'shop', 3, NULL, 43838840108897, '{"total":"37.50"}');
INSERT INTO semel.limits VALUES ('limit:workflow pack', 1, 1, 1, 1, 87122065278851);
INSERT INTO semel.messages VALUES ('06507ca60a840008d386cd587cd5870d', 1, 1735689601749, true, NULL, 'first', NULL, '["payload", 1, ["hook", "waiting"], "\"set aside, as it is no int\"", 1735689601749]');
INSERT INTO semel.messages VALUES ('06507ca60ab80063cd3b981a5c24969b', 1, 1735689601753, false, NULL, NULL, NULL, '["wake", null]');
INSERT INTO semel.messages VALUES ('06507ca60aec00445558669711625c28', 1, 1735689602117, true, NULL, NULL, NULL, '["payload", 1, ["hook", "blocked"], "1", 1735689602117]');
INSERT INTO semel.messages VALUES ('06507ca612b000556ef9c2b3c91bf73d', 1, 1735689602258, true, NULL, NULL, NULL, '["payload", 1, ["hook", "pending"], "\"held\"", 1735689601752]');
INSERT INTO semel.migrations VALUES (2);
INSERT INTO semel.runs VALUES ('06507ca60a140069fe04a2cb8c5d8c38', 'process_order', 'parent', 'eccdae198199d2769203917da6d1f81a', '60d9cbf415bf702981565785df62ffc6', 1735689601669, 1735689601675, 0, '{"case": "parent"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 198, true, true, false, false, false, NULL, '[["child", "pack", null, null]]', NULL, 199788726092036);
INSERT INTO semel.runs VALUES ('06507ca6097000dc6ab6e56bdfbd4e03', 'process_order', 'declined', 'b4566317727549c69191fb1922c6580f', '491aecaacfd55a04acd1d83c1ab21192', 1735689601628, 1735689601637, 0, '{"case": "declined"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601637, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 364, true, false, false, false, false, NULL, NULL, '{"type": "EffectFailedError", "message": "Effect ''charge:declined'' was not applied: The card was declined.", "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}', 179548610911696);
INSERT INTO semel.runs VALUES ('06507ca608fc009623725e4c6b1f2473', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '249339e0f47dca821a0ab7a4c3daa3c3', 1735689601602, 1735689601607, 0, NULL, '06507ca607f40063179efc19237c83db', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601607, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 126, true, false, false, false, false, NULL, NULL, NULL, 43838840108893);
INSERT INTO semel.runs VALUES ('06507ca607f40063179efc19237c83db', 'process_order', 'completed', '9ab281e455d4f275376472bd3c65b85f', 'a47b79b56290023c4acb5c45d00145de', 1735689601539, 1735689601612, 0, '{"case": "completed"}', NULL, NULL, NULL, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601612, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 202, true, true, false, false, false, NULL, NULL, NULL, 272866821880848);
INSERT INTO semel.runs VALUES ('06507ca6094800dc05d075c64309d8e4', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', 'd080633a282cef9283d7ef2cf3c81531', 1735689601620, 1735689601622, 0, NULL, '06507ca6093400ef3218ac9d27cdf32d', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601622, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 145, true, false, false, false, false, NULL, NULL, NULL, 4578287499311);
INSERT INTO semel.runs VALUES ('06507ca609a800fd2ee575eb29f7265f', 'process_order', 'sleeping', '382bf2c5155545247ca7efde3a4196d3', '1a982cc253dbf8090707d7b8aa593e8c', 1735689601642, 1735689601646, 0, '{"case": "sleeping"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776001646, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 200, true, false, false, false, false, NULL, '[["timer", "", 1735776001646, null]]', NULL, 72593304494115);
INSERT INTO semel.runs VALUES ('06507ca6093400ef3218ac9d27cdf32d', 'process_order', 'failed', '5f65e4f2f2c60145c9c8910240afbc37', '32453b275dee0b9abd6cde71e89e3499', 1735689601613, 1735689601625, 0, '{"case": "failed"}', NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601625, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 347, true, true, false, false, false, NULL, NULL, '{"type": "StepError", "message": "Step ship failed with FatalError: The warehouse is closed.", "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}', 226238934627705);
INSERT INTO semel.runs VALUES ('06507ca60a2800ed33ac46b0780c8221', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', 'f64a9d35471989a9575f813002c47194', 1735689601675, 1735689601677, 0, NULL, '06507ca60a140069fe04a2cb8c5d8c38', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 55, true, false, false, false, false, NULL, '[["hook", "packer", null, null]]', NULL, 87122065278852);
INSERT INTO semel.runs VALUES ('06507ca609dc002920b090d77be43674', 'process_order', 'approval', '4036af21f8cb1d08c8cae826e6b5098a', '621563d4db1bca49200d3216648b28c5', 1735689601655, 1735689601661, 0, '{"case": "approval"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 201, true, false, false, false, false, NULL, '[["approval", "manager", null, null]]', NULL, 241160439108832);
INSERT INTO semel.runs VALUES ('06507ca60a4c00f40d6cd224ba446c01', 'process_order', 'queued', '10cb78e49c3c21f1557d05d8751de432', 'b7d11d7435477ffed9d75b03d742d86a', 1735689601683, 1735689601689, 0, '{"case": "queued"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 198, true, true, false, false, false, NULL, '[["child", "pack", null, null]]', NULL, 593892704502);
INSERT INTO semel.runs VALUES ('06507ca60a6000f1140e6a39ece4c619', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', '86865f59fb4f0cd33870d5dc793511a1', 1735689601689, 1735689601689, 0, NULL, '06507ca60a4c00f40d6cd224ba446c01', 2, '["limit:workflow pack", 1, null, 0, 0, null]', NULL, NULL, 'pending', NULL, NULL, 1735689601689, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 2, false, false, false, false, false, NULL, '[["slot", "limit:workflow pack", null, null]]', NULL, 276113709641757);
INSERT INTO semel.runs VALUES ('06507ca60a840008d386cd587cd5870d', 'process_order', 'waiting', '4ace934813cb7977abc02d29d70b3af5', '4d120b97f9d2b22d1c037705e4e62eaa', 1735689601697, 1735689601752, 0, '{"case": "waiting"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 1, 0, 0, 267, true, false, false, false, false, NULL, '[["hook", "waiting", null, null]]', NULL, 169963727156888);
INSERT INTO semel.runs VALUES ('06507ca60ab80063cd3b981a5c24969b', 'process_order', 'paused', '45365cdda3302e5dac9950c7fcf87803', '363b2d846dca879c05021e9bd9c73766', 1735689601710, 1735689601753, 0, '{"case": "paused"}', NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 0, NULL, 0, 0, 0, 198, true, false, false, false, false, NULL, NULL, NULL, 78101073211054);
INSERT INTO semel.runs VALUES ('06507ca60b200077c575ea547da5c511', 'process_order', 'cancelled', 'd379ca10ccfe7c3d0bcbff2090b5ced1', '0c0334dca037b49767d4ef6c939189f8', 1735689601736, 1735689601754, 0, '{"case": "cancelled"}', NULL, NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689601754, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 201, true, false, false, false, false, NULL, NULL, NULL, 166684485388880);
INSERT INTO semel.runs VALUES ('06507ca60b9800f05fe39f7de98a97eb', 'process_order', 'unknown', '7016cf148d2180fdb7e4c3ffd2730779', '4b7aa8bf2e5f8e1c7c5991efd7444a82', 1735689601766, 1735689601787, 0, '{"case": "unknown"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693201771, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 200, true, false, false, false, false, NULL, '[["reconciler", "charge:unknown", 1735693201771, null]]', NULL, 128688544717432);
INSERT INTO semel.runs VALUES ('06507ca60c0c0006a9c2971c14c374b8', 'process_order', 'needs_reconciliation', 'aa5c381d23e7aa52a05a05d419902f9a', '661854d578c8d5ed739aec1a2909d861', 1735689601795, 1735689601823, 0, '{"case": "needs_reconciliation"}', NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 3, 3, NULL, 0, 0, 0, 212, true, false, false, false, false, NULL, '[["operator", "charge:needs_reconciliation", null, null]]', NULL, 146726809510602);
INSERT INTO semel.runs VALUES ('06507ca60d100037676bf4df9876a140', 'process_order', 'running', 'acf0325f5b7dcc0b1db0da0712113e76', '3cd53ab56e9577e59de78c9e2ba32737', 1735689601866, 1735689601943, 0, '{"case": "running"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca60d000079799b37c96cb69f88', NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 0, 0, 200, true, true, false, false, false, NULL, NULL, NULL, 48074519248299);
INSERT INTO semel.runs VALUES ('06507ca60aec00445558669711625c28', 'process_order', 'blocked', '1b69584adc5c0d718e86abd3d7b81cb9', '55dd52a305364bdbb6f6ac70f5cf5868', 1735689601723, 1735689602157, 0, '{"case": "blocked"}', NULL, NULL, NULL, NULL, NULL, 'blocked', NULL, NULL, NULL, NULL, 1735689602157, '["06507ca6103000815d3c11548e7bdc69"]', 4, 0, 1, 0, NULL, 1, 0, 0, 199, true, false, false, false, false, NULL, NULL, '{"type": "ReplayError", "message": "The journal recorded step reserve (arguments d9c4329f80472f5d), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().", "traceback": ""}', 121131829473196);
INSERT INTO semel.runs VALUES ('06507ca60dec00eca308d2f7a7fecbc3', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '3da9061c951b58d2595ebb57e0d1b257', 1735689601918, 1735689601938, 0, NULL, '06507ca60d100037676bf4df9876a140', 2, '["entity:Till/shop", 1, null, 0, 0, ["Till", "shop"]]', NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601938, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 145, true, false, false, false, false, NULL, NULL, NULL, 110933405354064);
INSERT INTO semel.runs VALUES ('06507ca60e98003d7a7a52c3a521473c', 'process_order', 'in_progress', '259f111f001b1b82612d10dcb1442411', 'cc965a608fd1a412da2036d36fa03aa6', 1735689601958, 1735689601973, 0, '{"case": "in_progress"}', NULL, NULL, NULL, NULL, NULL, 'running', '06507ca60d000079799b37c96cb69f88', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 203, true, false, false, false, false, NULL, NULL, NULL, 217285860306068);
INSERT INTO semel.runs VALUES ('06507ca612b000556ef9c2b3c91bf73d', 'process_order', 'pending', 'e445d9107f8a9208507900625e2478bf', 'd2c0bcef3d49d8fe71183757485bacba', 1735689602258, 1735689602258, 0, '{"case": "pending"}', NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689602258, NULL, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 66, false, false, false, false, false, NULL, NULL, NULL, 44783934114983);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca60a2800ed33ac46b0780c8221', '06507ca60a2800ed33ac46b0780c8221', NULL, NULL, 0, NULL, false, 87122065278850);
INSERT INTO semel.slots VALUES ('limit:workflow pack', '06507ca60a6000f1140e6a39ece4c619', '06507ca60a6000f1140e6a39ece4c619', NULL, 'limit:workflow pack', 1759218604441601, NULL, false, 276113709641757);
INSERT INTO semel.stream_authors VALUES ('06507ca607f40063179efc19237c83db', 'progress', '06507ca607f40063179efc19237c83db:6c3f1ecf49023233', 'f4a703e78898', 99191699529886);
INSERT INTO semel.stream_authors VALUES ('06507ca6093400ef3218ac9d27cdf32d', 'progress', '06507ca6093400ef3218ac9d27cdf32d:090800728fc30e47', 'aac5e4ce31c4', 153768430132244);
INSERT INTO semel.stream_authors VALUES ('06507ca6097000dc6ab6e56bdfbd4e03', 'progress', '06507ca6097000dc6ab6e56bdfbd4e03:26b55dff14d8b411', 'd7417fc01e69', 62945331445248);
INSERT INTO semel.stream_authors VALUES ('06507ca609a800fd2ee575eb29f7265f', 'progress', '06507ca609a800fd2ee575eb29f7265f:34a32cca380b83fa', 'cff118087a5b', 214638875393906);
INSERT INTO semel.stream_authors VALUES ('06507ca609dc002920b090d77be43674', 'progress', '06507ca609dc002920b090d77be43674:3d6363c42c5d83f1', '8599b209b029', 158083679022344);
INSERT INTO semel.stream_authors VALUES ('06507ca60a140069fe04a2cb8c5d8c38', 'progress', '06507ca60a140069fe04a2cb8c5d8c38:4bc46a3dcf067d33', '634a6e8b7ca5', 252936576128968);
INSERT INTO semel.stream_authors VALUES ('06507ca60a4c00f40d6cd224ba446c01', 'progress', '06507ca60a4c00f40d6cd224ba446c01:8bf2555dfafd83b4', '9b0c6284bc08', 153042365322020);
INSERT INTO semel.stream_authors VALUES ('06507ca60a840008d386cd587cd5870d', 'progress', '06507ca60a840008d386cd587cd5870d:60117f6c5a422838', '32da4eea34f3', 130660239331918);
INSERT INTO semel.stream_authors VALUES ('06507ca60ab80063cd3b981a5c24969b', 'progress', '06507ca60ab80063cd3b981a5c24969b:fb0536b6903d76b7', 'e88e99ef989c', 260864706985089);
INSERT INTO semel.stream_authors VALUES ('06507ca60aec00445558669711625c28', 'progress', '06507ca60aec00445558669711625c28:663fa13150f63df8', '995d01f62a66', 104669535648658);
INSERT INTO semel.stream_authors VALUES ('06507ca60b200077c575ea547da5c511', 'progress', '06507ca60b200077c575ea547da5c511:864e0db8b10d4e43', '0164a9a9461d', 197260867960907);
INSERT INTO semel.stream_authors VALUES ('06507ca60b9800f05fe39f7de98a97eb', 'progress', '06507ca60b9800f05fe39f7de98a97eb:a3f6d1891a9fb41a', 'd1e1dfe29a30', 184736049979507);
INSERT INTO semel.stream_authors VALUES ('06507ca60c0c0006a9c2971c14c374b8', 'progress', '06507ca60c0c0006a9c2971c14c374b8:32519d028028b0cb', '36910b6a097d', 221708598411432);
INSERT INTO semel.stream_authors VALUES ('06507ca60d100037676bf4df9876a140', 'progress', '06507ca60d100037676bf4df9876a140:98b77f488714c5ed', '6028d45e2192', 229093002438804);
INSERT INTO semel.stream_authors VALUES ('06507ca60e98003d7a7a52c3a521473c', 'progress', '06507ca60e98003d7a7a52c3a521473c:93e6cee8450227f8', 'fc7ed1c3f938', 196732324938263);
INSERT INTO semel.streams VALUES ('06507ca607f40063179efc19237c83db', 'progress', 1, 99191699529886);
INSERT INTO semel.streams VALUES ('06507ca6093400ef3218ac9d27cdf32d', 'progress', 1, 153768430132244);
INSERT INTO semel.streams VALUES ('06507ca6097000dc6ab6e56bdfbd4e03', 'progress', 1, 62945331445248);
INSERT INTO semel.streams VALUES ('06507ca609a800fd2ee575eb29f7265f', 'progress', 1, 214638875393906);
INSERT INTO semel.streams VALUES ('06507ca609dc002920b090d77be43674', 'progress', 1, 158083679022344);
INSERT INTO semel.streams VALUES ('06507ca60a140069fe04a2cb8c5d8c38', 'progress', 1, 252936576128968);
INSERT INTO semel.streams VALUES ('06507ca60a4c00f40d6cd224ba446c01', 'progress', 1, 153042365322020);
INSERT INTO semel.streams VALUES ('06507ca60a840008d386cd587cd5870d', 'progress', 1, 130660239331918);
INSERT INTO semel.streams VALUES ('06507ca60ab80063cd3b981a5c24969b', 'progress', 1, 260864706985089);
INSERT INTO semel.streams VALUES ('06507ca60aec00445558669711625c28', 'progress', 1, 104669535648658);
INSERT INTO semel.streams VALUES ('06507ca60b200077c575ea547da5c511', 'progress', 1, 197260867960907);
INSERT INTO semel.streams VALUES ('06507ca60b9800f05fe39f7de98a97eb', 'progress', 1, 184736049979507);
INSERT INTO semel.streams VALUES ('06507ca60c0c0006a9c2971c14c374b8', 'progress', 1, 221708598411432);
INSERT INTO semel.streams VALUES ('06507ca60d100037676bf4df9876a140', 'progress', 1, 229093002438804);
INSERT INTO semel.streams VALUES ('06507ca60e98003d7a7a52c3a521473c', 'progress', 1, 196732324938263);
INSERT INTO semel.tokens VALUES ('completed', '06507ca607f40063179efc19237c83db', NULL, 1738281601539, true, 0, 0, 272866821880842);
INSERT INTO semel.tokens VALUES ('failed', '06507ca6093400ef3218ac9d27cdf32d', NULL, 1738281601613, true, 0, 0, 226238934627699);
INSERT INTO semel.tokens VALUES ('declined', '06507ca6097000dc6ab6e56bdfbd4e03', NULL, 1738281601628, true, 0, 0, 179548610911693);
INSERT INTO semel.tokens VALUES ('sleeping', '06507ca609a800fd2ee575eb29f7265f', NULL, 1738281601642, true, 0, 0, 72593304494112);
INSERT INTO semel.tokens VALUES ('approval', '06507ca609dc002920b090d77be43674', NULL, 1738281601655, true, 0, 0, 241160439108829);
INSERT INTO semel.tokens VALUES ('parent', '06507ca60a140069fe04a2cb8c5d8c38', NULL, 1738281601669, true, 0, 0, 199788726092033);
INSERT INTO semel.tokens VALUES ('packer', '06507ca60a2800ed33ac46b0780c8221', '06507ca60a2800ed33ac46b0780c8221', 0, true, 0, 0, 3210758579249);
INSERT INTO semel.tokens VALUES ('queued', '06507ca60a4c00f40d6cd224ba446c01', NULL, 1738281601683, true, 0, 0, 593892704499);
INSERT INTO semel.tokens VALUES ('waiting', '06507ca60a840008d386cd587cd5870d', NULL, 1738281601697, true, 0, 0, 169963727156883);
INSERT INTO semel.tokens VALUES ('paused', '06507ca60ab80063cd3b981a5c24969b', NULL, 1738281601710, true, 0, 0, 78101073211050);
INSERT INTO semel.tokens VALUES ('blocked', '06507ca60aec00445558669711625c28', NULL, 1738281601723, true, 0, 0, 121131829473191);
INSERT INTO semel.tokens VALUES ('cancelled', '06507ca60b200077c575ea547da5c511', NULL, 1738281601736, true, 0, 0, 166684485388875);
INSERT INTO semel.tokens VALUES ('unknown', '06507ca60b9800f05fe39f7de98a97eb', NULL, 1738281601766, true, 0, 0, 128688544717427);
INSERT INTO semel.tokens VALUES ('needs_reconciliation', '06507ca60c0c0006a9c2971c14c374b8', NULL, 1738281601795, true, 0, 0, 146726809510592);
INSERT INTO semel.tokens VALUES ('running', '06507ca60d100037676bf4df9876a140', NULL, 1738281601866, true, 0, 0, 48074519248294);
INSERT INTO semel.tokens VALUES ('in_progress', '06507ca60e98003d7a7a52c3a521473c', NULL, 1738281601958, true, 0, 0, 217285860306066);
INSERT INTO semel.tokens VALUES ('pending', '06507ca612b000556ef9c2b3c91bf73d', NULL, 1738281602258, true, 1, 0, 246987048438863);
INSERT INTO semel.turns VALUES ('06507ca607f40063179efc19237c83db', 0, 1735689601539, 2, '[0, null, null, true]', NULL, '{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca607f40063179efc19237c83db', 1, 1735689601550, 2, NULL, '[[1735689601549,["begin",false],[["step",0,"reserve","e1605f6dbdb8c9dd",null,"6c3f1ecf49023233"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607f40063179efc19237c83db', 2, 1735689601597, 2, NULL, '[[1735689601597,["completed",0,"\"7b83900b-40a2-4b3c-a054-6782af27c05c 0.18007123360923383 2025-01-01 00:00:01.549000+00:00\"",false],[["effect",1,"charge","5d9f14f301295133","charge:completed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607f40063179efc19237c83db', 3, 1735689601602, 2, NULL, '[[1735689601599,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","ad2dc9f6861e9bca","shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca608fc009623725e4c6b1f2473', 0, 1735689601602, 2, '[0, null, null, true]', NULL, '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca608fc009623725e4c6b1f2473', 1, 1735689601607, 2, NULL, '[[1735689601605,["begin",false],[["enter",0]]],[1735689601605,["entered",0,"shop",1,"{}"],[["finish","completed",null,null]]]]', NULL, '"12.50"');
INSERT INTO semel.turns VALUES ('06507ca607f40063179efc19237c83db', 4, 1735689601610, 2, NULL, '[[1735689601610,["completed",2,"\"12.50\"",false],[["step",3,"ship","5d9f14f301295133",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607f40063179efc19237c83db', 5, 1735689601612, 2, NULL, '[[1735689601612,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]', NULL, '"shipped completed for 12.50"');
INSERT INTO semel.turns VALUES ('06507ca6093400ef3218ac9d27cdf32d', 0, 1735689601613, 2, '[0, null, null, true]', NULL, '{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6093400ef3218ac9d27cdf32d', 1, 1735689601615, 2, NULL, '[[1735689601614,["begin",false],[["step",0,"reserve","9e36f116196afeeb",null,"090800728fc30e47"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6093400ef3218ac9d27cdf32d', 2, 1735689601618, 2, NULL, '[[1735689601617,["completed",0,"\"6201839e-17c5-4072-ad1e-2bc39045221a 0.3948668286413982 2025-01-01 00:00:01.614000+00:00\"",false],[["effect",1,"charge","bfe81ac4b96d2eb6","charge:failed",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6093400ef3218ac9d27cdf32d', 3, 1735689601620, 2, NULL, '[[1735689601618,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","ad2dc9f6861e9bca","shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6094800dc05d075c64309d8e4', 0, 1735689601620, 2, '[0, null, null, true]', NULL, '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6094800dc05d075c64309d8e4', 1, 1735689601622, 2, NULL, '[[1735689601621,["begin",false],[["enter",0]]],[1735689601621,["entered",0,"shop",2,"{\"total\":\"12.50\"}"],[["finish","completed",null,null]]]]', NULL, '"25.00"');
INSERT INTO semel.turns VALUES ('06507ca6093400ef3218ac9d27cdf32d', 4, 1735689601623, 2, NULL, '[[1735689601623,["completed",2,"\"25.00\"",false],[["step",3,"ship","bfe81ac4b96d2eb6",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6093400ef3218ac9d27cdf32d', 5, 1735689601625, 2, NULL, '[[1735689601624,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}],[["finish","failed",3,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6097000dc6ab6e56bdfbd4e03', 0, 1735689601628, 2, '[0, null, null, true]', NULL, '{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6097000dc6ab6e56bdfbd4e03', 1, 1735689601629, 2, NULL, '[[1735689601629,["begin",false],[["step",0,"reserve","d9bc542448682df6",null,"26b55dff14d8b411"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6097000dc6ab6e56bdfbd4e03', 2, 1735689601632, 2, NULL, '[[1735689601632,["completed",0,"\"a7d1b402-a790-4c4b-bfa0-31d6d0959051 0.7518924530422599 2025-01-01 00:00:01.629000+00:00\"",false],[["effect",1,"charge","4324702352b14142","charge:declined",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6097000dc6ab6e56bdfbd4e03', 3, 1735689601637, 2, NULL, '[[1735689601636,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","args":"[\"Effect ''charge:declined'' was not applied: The card was declined.\"]","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""}}],[["finish","failed",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca609a800fd2ee575eb29f7265f', 0, 1735689601642, 2, '[0, null, null, true]', NULL, '{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca609a800fd2ee575eb29f7265f', 1, 1735689601643, 2, NULL, '[[1735689601642,["begin",false],[["step",0,"reserve","b2f92a15e49f876f",null,"34a32cca380b83fa"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca609a800fd2ee575eb29f7265f', 2, 1735689601645, 2, NULL, '[[1735689601645,["completed",0,"\"be61a1fc-ac69-4349-b75f-3b7e5e5bdd28 0.7674732453171963 2025-01-01 00:00:01.642000+00:00\"",false],[["effect",1,"charge","326b026a1f0838a9","charge:sleeping",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca609a800fd2ee575eb29f7265f', 3, 1735689601646, 2, NULL, '[[1735689601646,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776001646,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca609dc002920b090d77be43674', 0, 1735689601655, 2, '[0, null, null, true]', NULL, '{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca609dc002920b090d77be43674', 1, 1735689601657, 2, NULL, '[[1735689601656,["begin",false],[["step",0,"reserve","8adf401897d023fe",null,"3d6363c42c5d83f1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca609dc002920b090d77be43674', 2, 1735689601659, 2, NULL, '[[1735689601659,["completed",0,"\"c028275b-a580-48d5-a951-6c10d968e561 0.35462017556471637 2025-01-01 00:00:01.656000+00:00\"",false],[["effect",1,"charge","baaa4204686a9827","charge:approval",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca609dc002920b090d77be43674', 3, 1735689601661, 2, NULL, '[[1735689601660,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a140069fe04a2cb8c5d8c38', 0, 1735689601669, 2, '[0, null, null, true]', NULL, '{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60a140069fe04a2cb8c5d8c38', 1, 1735689601670, 2, NULL, '[[1735689601670,["begin",false],[["step",0,"reserve","5e286f2e62313655",null,"4bc46a3dcf067d33"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a140069fe04a2cb8c5d8c38', 2, 1735689601673, 2, NULL, '[[1735689601673,["completed",0,"\"58aaec90-4ae0-4f80-b6bf-e899b827019f 0.6904484671977337 2025-01-01 00:00:01.670000+00:00\"",false],[["effect",1,"charge","bfeab3a0734a292b","charge:parent",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a140069fe04a2cb8c5d8c38', 3, 1735689601675, 2, NULL, '[[1735689601674,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7",null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a2800ed33ac46b0780c8221', 0, 1735689601675, 2, '[0, null, null, true]', NULL, '{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60a2800ed33ac46b0780c8221', 1, 1735689601676, 2, NULL, '[[1735689601676,["begin",false],[["hook",0,"packer"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a2800ed33ac46b0780c8221', 2, 1735689601677, 2, NULL, '[[1735689601677,["completed",0,"null",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a4c00f40d6cd224ba446c01', 0, 1735689601683, 2, '[0, null, null, true]', NULL, '{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60a4c00f40d6cd224ba446c01', 1, 1735689601684, 2, NULL, '[[1735689601684,["begin",false],[["step",0,"reserve","9a32f847e0fb3ed6",null,"8bf2555dfafd83b4"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a4c00f40d6cd224ba446c01', 2, 1735689601687, 2, NULL, '[[1735689601687,["completed",0,"\"333818f9-7fce-45ab-b78e-228ff9a55f13 0.6478752191662185 2025-01-01 00:00:01.684000+00:00\"",false],[["effect",1,"charge","a51c776123284357","charge:queued",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a4c00f40d6cd224ba446c01', 3, 1735689601689, 2, NULL, '[[1735689601688,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7",null,null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a6000f1140e6a39ece4c619', 0, 1735689601689, 2, '[0, null, null, false]', NULL, '{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60a840008d386cd587cd5870d', 0, 1735689601697, 2, '[0, null, null, true]', NULL, '{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60a840008d386cd587cd5870d', 1, 1735689601698, 2, NULL, '[[1735689601697,["begin",false],[["step",0,"reserve","ff76d0e2ae675ac8",null,"60117f6c5a422838"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a840008d386cd587cd5870d', 2, 1735689601700, 2, NULL, '[[1735689601700,["completed",0,"\"094ac316-5cbc-423a-bb47-9bdc3bd548cb 0.1507570027470947 2025-01-01 00:00:01.697000+00:00\"",false],[["effect",1,"charge","45358f8a25e21736","charge:waiting",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a840008d386cd587cd5870d', 3, 1735689601701, 2, NULL, '[[1735689601701,["completed",1,"\"receipt waiting\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60ab80063cd3b981a5c24969b', 0, 1735689601710, 2, '[0, null, null, true]', NULL, '{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60ab80063cd3b981a5c24969b', 1, 1735689601711, 2, NULL, '[[1735689601711,["begin",false],[["step",0,"reserve","c6b3f4635317297c",null,"fb0536b6903d76b7"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60ab80063cd3b981a5c24969b', 2, 1735689601714, 2, NULL, '[[1735689601713,["completed",0,"\"5cbcc9bd-ea7f-41f6-aecf-b495aaa41b4a 0.6923200754946972 2025-01-01 00:00:01.711000+00:00\"",false],[["effect",1,"charge","33dda197156de462","charge:paused",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60ab80063cd3b981a5c24969b', 3, 1735689601714, 2, NULL, '[[1735689601714,["completed",1,"\"receipt paused\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60aec00445558669711625c28', 0, 1735689601723, 2, '[0, null, null, true]', NULL, '{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60aec00445558669711625c28', 1, 1735689601724, 2, NULL, '[[1735689601724,["begin",false],[["step",0,"reserve","d9c4329f80472f5d",null,"663fa13150f63df8"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60aec00445558669711625c28', 2, 1735689601727, 2, NULL, '[[1735689601726,["completed",0,"\"c87f5306-e599-47ff-ac5a-9364c2ab09c6 0.6306737730301397 2025-01-01 00:00:01.724000+00:00\"",false],[["effect",1,"charge","c0a15cca372b54bf","charge:blocked",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60aec00445558669711625c28', 3, 1735689601728, 2, NULL, '[[1735689601727,["completed",1,"\"receipt blocked\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b200077c575ea547da5c511', 0, 1735689601736, 2, '[0, null, null, true]', NULL, '{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60b200077c575ea547da5c511', 1, 1735689601737, 2, NULL, '[[1735689601737,["begin",false],[["step",0,"reserve","449c89f50de9a324",null,"864e0db8b10d4e43"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b200077c575ea547da5c511', 2, 1735689601740, 2, NULL, '[[1735689601740,["completed",0,"\"de49c726-e0ca-4e08-8993-358f2e69a23a 0.8566840536994985 2025-01-01 00:00:01.737000+00:00\"",false],[["effect",1,"charge","15bb92955d2112a5","charge:cancelled",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b200077c575ea547da5c511', 3, 1735689601741, 2, NULL, '[[1735689601741,["completed",1,"\"receipt cancelled\"",false],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60a840008d386cd587cd5870d', 4, 1735689601752, 2, NULL, '[[1735689601751,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689601749],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b200077c575ea547da5c511', 4, 1735689601754, 2, NULL, '[[1735689601754,["cancel"],[["finish","cancelled",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b9800f05fe39f7de98a97eb', 0, 1735689601766, 2, '[0, null, null, true]', NULL, '{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60b9800f05fe39f7de98a97eb', 1, 1735689601768, 2, NULL, '[[1735689601767,["begin",false],[["step",0,"reserve","b023fcdad2d52f5a",null,"a3f6d1891a9fb41a"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b9800f05fe39f7de98a97eb', 2, 1735689601770, 2, NULL, '[[1735689601770,["completed",0,"\"08ba8d57-be41-41fe-bac8-563cf50db6ae 0.35061819649664294 2025-01-01 00:00:01.767000+00:00\"",false],[["effect",1,"charge","9657aa2a16d5488d","charge:unknown",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60c0c0006a9c2971c14c374b8', 0, 1735689601795, 2, '[0, null, null, true]', NULL, '{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60c0c0006a9c2971c14c374b8', 1, 1735689601796, 2, NULL, '[[1735689601795,["begin",false],[["step",0,"reserve","0053208e814c1aa4",null,"32519d028028b0cb"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60c0c0006a9c2971c14c374b8', 2, 1735689601798, 2, NULL, '[[1735689601798,["completed",0,"\"96b5f25c-02ed-4c89-bbcb-c76d60a53178 0.6460690233458086 2025-01-01 00:00:01.795000+00:00\"",false],[["effect",1,"charge","1d7275de20fa021b","charge:needs_reconciliation",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60d100037676bf4df9876a140', 0, 1735689601866, 2, '[0, null, null, true]', NULL, '{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60d100037676bf4df9876a140', 1, 1735689601891, 2, NULL, '[[1735689601886,["begin",false],[["step",0,"reserve","4251d551ab791042",null,"98b77f488714c5ed"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60d100037676bf4df9876a140', 2, 1735689601913, 2, NULL, '[[1735689601912,["completed",0,"\"3a7a9869-a7fe-4c24-8116-80cee2a5da07 0.30966447342552217 2025-01-01 00:00:01.886000+00:00\"",false],[["effect",1,"charge","38e84dfc40aa63da","charge:running",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60d100037676bf4df9876a140', 3, 1735689601918, 2, NULL, '[[1735689601915,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","ad2dc9f6861e9bca","shop",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60dec00eca308d2f7a7fecbc3', 0, 1735689601918, 2, '[0, null, null, true]', NULL, '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60dec00eca308d2f7a7fecbc3', 1, 1735689601938, 2, NULL, '[[1735689601935,["begin",false],[["enter",0]]],[1735689601935,["entered",0,"shop",3,"{\"total\":\"25.00\"}"],[["finish","completed",null,null]]]]', NULL, '"37.50"');
INSERT INTO semel.turns VALUES ('06507ca60d100037676bf4df9876a140', 4, 1735689601943, 2, NULL, '[[1735689601943,["completed",2,"\"37.50\"",false],[["step",3,"ship","38e84dfc40aa63da",null,null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60e98003d7a7a52c3a521473c', 0, 1735689601958, 2, '[0, null, null, true]', NULL, '{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60e98003d7a7a52c3a521473c', 1, 1735689601967, 2, NULL, '[[1735689601967,["begin",false],[["step",0,"reserve","11e5d2655c8b52d6",null,"93e6cee8450227f8"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60e98003d7a7a52c3a521473c', 2, 1735689601973, 2, NULL, '[[1735689601973,["completed",0,"\"48c6be70-fbb3-49ef-aa42-73cc08fbd361 0.4271895647542425 2025-01-01 00:00:01.967000+00:00\"",false],[["effect",1,"charge","64038436e3a66abd","charge:in_progress",null]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca612b000556ef9c2b3c91bf73d', 0, 1735689602258, 2, '[0, null, null, false]', NULL, '{"order":{"id":"pending","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.workers VALUES ('06507ca60d000079799b37c96cb69f88', 'host:21754', '["Till.add", "pack", "process_order"]', 1735689601856, 2000, 1735689603910, 229178435338985);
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
