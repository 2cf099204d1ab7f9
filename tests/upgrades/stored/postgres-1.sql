-- Made by `python -m tests.upgrades`.
CREATE SCHEMA semel;
CREATE FUNCTION semel.commit_6fb8cbe3d53f(writer_id text, writer_serial bigint, written_at bigint, changes jsonb) RETURNS boolean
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
                INSERT INTO semel.writers AS w (id, serial, at) VALUES (writer_id, writer_serial, written_at) ON CONFLICT (id) DO UPDATE SET serial = excluded.serial, at = excluded.at WHERE w.serial < excluded.serial;
                IF NOT FOUND THEN RETURN true; END IF;
            END IF;
            IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates,guards tickets,absent tickets,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_results,clears step_results,inserts step_results,deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates,deletes tickets,clears tickets,updates tickets,inserts tickets,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes writers,clears writers,inserts writers}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates,guards tickets,absent tickets,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_results,clears step_results,inserts step_results}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys}' THEN
IF changes ?| '{guards runs,absent runs}' THEN
IF changes ? 'guards runs' THEN batch := changes -> 'guards runs'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.runs t WHERE t.id = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent runs' THEN batch := changes -> 'absent runs'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.runs t WHERE t.id = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys}' THEN
IF changes ?| '{guards tokens,absent tokens}' THEN
IF changes ? 'guards tokens' THEN batch := changes -> 'guards tokens'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.tokens t WHERE t.token = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent tokens' THEN batch := changes -> 'absent tokens'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.tokens t WHERE t.token = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards dedupe_keys,absent dedupe_keys}' THEN
IF changes ? 'guards dedupe_keys' THEN batch := changes -> 'guards dedupe_keys'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.dedupe_keys t WHERE t.address = (r ->> 0) AND t.key = (r ->> 1) AND t.version = (r ->> 2)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent dedupe_keys' THEN batch := changes -> 'absent dedupe_keys'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.dedupe_keys t WHERE t.address = (r ->> 0) AND t.key = (r ->> 1) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
END IF;
IF changes ?| '{guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates}' THEN
IF changes ?| '{guards effects,absent effects,guards approvals,absent approvals}' THEN
IF changes ?| '{guards effects,absent effects}' THEN
IF changes ? 'guards effects' THEN batch := changes -> 'guards effects'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.effects t WHERE t.key = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent effects' THEN batch := changes -> 'absent effects'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.effects t WHERE t.key = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards approvals,absent approvals}' THEN
IF changes ? 'guards approvals' THEN batch := changes -> 'guards approvals'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.approvals t WHERE t.token = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent approvals' THEN batch := changes -> 'absent approvals'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.approvals t WHERE t.token = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
IF changes ?| '{guards limits,absent limits,guards rates,absent rates}' THEN
IF changes ?| '{guards limits,absent limits}' THEN
IF changes ? 'guards limits' THEN batch := changes -> 'guards limits'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.limits t WHERE t.name = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent limits' THEN batch := changes -> 'absent limits'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.limits t WHERE t.name = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards rates,absent rates}' THEN
IF changes ? 'guards rates' THEN batch := changes -> 'guards rates'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.rates t WHERE t.name = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent rates' THEN batch := changes -> 'absent rates'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.rates t WHERE t.name = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{guards tickets,absent tickets,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_results,clears step_results,inserts step_results}' THEN
IF changes ?| '{guards tickets,absent tickets,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams}' THEN
IF changes ?| '{guards tickets,absent tickets,guards entities,absent entities}' THEN
IF changes ?| '{guards tickets,absent tickets}' THEN
IF changes ? 'guards tickets' THEN batch := changes -> 'guards tickets'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.tickets t WHERE t.gate = (r ->> 0) AND t.holder = (r ->> 1) AND t.version = (r ->> 2)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent tickets' THEN batch := changes -> 'absent tickets'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.tickets t WHERE t.gate = (r ->> 0) AND t.holder = (r ->> 1) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards entities,absent entities}' THEN
IF changes ? 'guards entities' THEN batch := changes -> 'guards entities'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.entities t WHERE t.address = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent entities' THEN batch := changes -> 'absent entities'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.entities t WHERE t.address = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
IF changes ?| '{guards schedules,absent schedules,guards streams,absent streams}' THEN
IF changes ?| '{guards schedules,absent schedules}' THEN
IF changes ? 'guards schedules' THEN batch := changes -> 'guards schedules'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.schedules t WHERE t.name = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent schedules' THEN batch := changes -> 'absent schedules'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.schedules t WHERE t.name = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards streams,absent streams}' THEN
IF changes ? 'guards streams' THEN batch := changes -> 'guards streams'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.streams t WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1) AND t.step_id = (r ->> 2) AND t.version = (r ->> 3)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent streams' THEN batch := changes -> 'absent streams'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.streams t WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1) AND t.step_id = (r ->> 2) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
END IF;
IF changes ?| '{guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_results,clears step_results,inserts step_results}' THEN
IF changes ?| '{guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs}' THEN
IF changes ?| '{guards workers,absent workers}' THEN
IF changes ? 'guards workers' THEN batch := changes -> 'guards workers'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.workers t WHERE t.id = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent workers' THEN batch := changes -> 'absent workers'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.workers t WHERE t.id = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{deletes runs,clears runs,updates runs,touches runs,inserts runs}' THEN
IF changes ? 'deletes runs' THEN batch := changes -> 'deletes runs'; DELETE FROM semel.runs WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears runs' THEN batch := changes -> 'clears runs'; DELETE FROM semel.runs WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates runs' THEN batch := changes -> 'updates runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, parent_ref = (r ->> 2)::bigint, lineage = nullif(r -> 3, 'null'), status = (r ->> 4), worker = (r ->> 5), due_at = (r ->> 6)::bigint, queued_until = (r ->> 7)::bigint, ended_at = (r ->> 8)::bigint, blocked_at = (r ->> 9)::bigint, refused_by = nullif(r -> 10, 'null'), turns = (r ->> 11)::bigint, opening = (r ->> 12)::bigint, inbox_count = (r ->> 13)::bigint, inbox_read = (r ->> 14)::bigint, carried = (r ->> 15)::bigint, unread = (r ->> 16)::bigint, cancel_message = (r ->> 17)::bigint, crashes = (r ->> 18)::bigint, largest = (r ->> 19)::bigint, claimed = (r ->> 20)::boolean, has_children = (r ->> 21)::boolean, has_tickets = (r ->> 22)::boolean, waiting_on = (r ->> 23), error = nullif(r -> 24, 'null'), version = (r ->> 25)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'touches runs' THEN batch := changes -> 'touches runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, turns = (r ->> 2)::bigint, inbox_count = (r ->> 3)::bigint, inbox_read = (r ->> 4)::bigint, unread = (r ->> 5)::bigint, largest = (r ->> 6)::bigint, version = (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts runs' THEN batch := changes -> 'inserts runs'; INSERT INTO semel.runs (id, workflow, token, fingerprint, seed, created_at, updated_at, priority, attributes, parent, parent_ref, gates, lineage, status, worker, due_at, queued_until, ended_at, blocked_at, refused_by, turns, opening, inbox_count, inbox_read, carried, unread, cancel_message, crashes, largest, claimed, has_children, has_tickets, waiting_on, error, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::bigint, nullif(r -> 8, 'null'), (r ->> 9), (r ->> 10)::bigint, nullif(r -> 11, 'null'), nullif(r -> 12, 'null'), (r ->> 13), (r ->> 14), (r ->> 15)::bigint, (r ->> 16)::bigint, (r ->> 17)::bigint, (r ->> 18)::bigint, nullif(r -> 19, 'null'), (r ->> 20)::bigint, (r ->> 21)::bigint, (r ->> 22)::bigint, (r ->> 23)::bigint, (r ->> 24)::bigint, (r ->> 25)::bigint, (r ->> 26)::bigint, (r ->> 27)::bigint, (r ->> 28)::bigint, (r ->> 29)::boolean, (r ->> 30)::boolean, (r ->> 31)::boolean, (r ->> 32), nullif(r -> 33, 'null'), (r ->> 34)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes turns,clears turns,inserts turns,deletes step_results,clears step_results,inserts step_results}' THEN
IF changes ?| '{deletes turns,clears turns,inserts turns}' THEN
IF changes ? 'deletes turns' THEN batch := changes -> 'deletes turns'; DELETE FROM semel.turns WHERE (run_id, n) IN (SELECT (r ->> 0), (r ->> 1)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears turns' THEN batch := changes -> 'clears turns'; DELETE FROM semel.turns WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts turns' THEN batch := changes -> 'inserts turns'; INSERT INTO semel.turns (run_id, n, at, body, input, result) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3), (r ->> 4), (r ->> 5) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes step_results,clears step_results,inserts step_results}' THEN
IF changes ? 'deletes step_results' THEN batch := changes -> 'deletes step_results'; DELETE FROM semel.step_results WHERE (run_id, call) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears step_results' THEN batch := changes -> 'clears step_results'; DELETE FROM semel.step_results WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts step_results' THEN batch := changes -> 'inserts step_results'; INSERT INTO semel.step_results (run_id, call, body) SELECT (r ->> 0), (r ->> 1), (r ->> 2) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates,deletes tickets,clears tickets,updates tickets,inserts tickets,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes writers,clears writers,inserts writers}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages}' THEN
IF changes ? 'deletes messages' THEN batch := changes -> 'deletes messages'; DELETE FROM semel.messages WHERE (run_id, n) IN (SELECT (r ->> 0), (r ->> 1)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears messages' THEN batch := changes -> 'clears messages'; DELETE FROM semel.messages WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts messages' THEN batch := changes -> 'inserts messages'; INSERT INTO semel.messages (run_id, n, at, kind, ref, body, channel) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3), (r ->> 4)::bigint, (r ->> 5), (r ->> 6) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes tokens,clears tokens,updates tokens,inserts tokens}' THEN
IF changes ? 'deletes tokens' THEN batch := changes -> 'deletes tokens'; DELETE FROM semel.tokens WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears tokens' THEN batch := changes -> 'clears tokens'; DELETE FROM semel.tokens WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates tokens' THEN batch := changes -> 'updates tokens'; UPDATE semel.tokens AS t SET run_id = (r ->> 1), opened_by = (r ->> 2), retained_until = (r ->> 3)::bigint, heard = (r ->> 4)::boolean, holds = (r ->> 5)::bigint, held = (r ->> 6)::bigint, version = (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.token = (r ->> 0); END IF;
IF changes ? 'inserts tokens' THEN batch := changes -> 'inserts tokens'; INSERT INTO semel.tokens (token, run_id, opened_by, retained_until, heard, holds, held, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4)::boolean, (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
IF changes ?| '{deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits}' THEN
IF changes ?| '{deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects}' THEN
IF changes ?| '{deletes attributes,clears attributes,inserts attributes}' THEN
IF changes ? 'deletes attributes' THEN batch := changes -> 'deletes attributes'; DELETE FROM semel.attributes WHERE (name, value, run_id) IN (SELECT (r ->> 0), (r ->> 1), (r ->> 2) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears attributes' THEN batch := changes -> 'clears attributes'; DELETE FROM semel.attributes WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts attributes' THEN batch := changes -> 'inserts attributes'; INSERT INTO semel.attributes (name, value, run_id) SELECT (r ->> 0), (r ->> 1), (r ->> 2) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes effects,clears effects,updates effects,inserts effects}' THEN
IF changes ? 'deletes effects' THEN batch := changes -> 'deletes effects'; DELETE FROM semel.effects WHERE (key) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears effects' THEN batch := changes -> 'clears effects'; DELETE FROM semel.effects WHERE (key) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates effects' THEN batch := changes -> 'updates effects'; UPDATE semel.effects AS t SET run_id = (r ->> 1), step_id = (r ->> 2), state = (r ->> 3), revision = (r ->> 4)::bigint, attempt = (r ->> 5)::bigint, worker = (r ->> 6), ended_at = (r ->> 7)::bigint, next_at = (r ->> 8)::bigint, doubted = (r ->> 9)::boolean, claimed_attempt = (r ->> 10)::bigint, claims = (r ->> 11)::bigint, resends = (r ->> 12)::bigint, lookups = (r ->> 13)::bigint, receipt = (r ->> 14), vouched = (r ->> 15)::boolean, reason = (r ->> 16), abandoned = (r ->> 17)::boolean, undone = (r ->> 18)::boolean, flagged = (r ->> 19)::boolean, callers = nullif(r -> 20, 'null'), history = nullif(r -> 21, 'null'), version = (r ->> 22)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.key = (r ->> 0); END IF;
IF changes ? 'inserts effects' THEN batch := changes -> 'inserts effects'; INSERT INTO semel.effects (key, effect, fingerprint, payload, created_at, run_id, step_id, state, revision, attempt, worker, ended_at, next_at, doubted, claimed_attempt, claims, resends, lookups, receipt, vouched, reason, abandoned, undone, flagged, callers, history, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4)::bigint, (r ->> 5), (r ->> 6), (r ->> 7), (r ->> 8)::bigint, (r ->> 9)::bigint, (r ->> 10), (r ->> 11)::bigint, (r ->> 12)::bigint, (r ->> 13)::boolean, (r ->> 14)::bigint, (r ->> 15)::bigint, (r ->> 16)::bigint, (r ->> 17)::bigint, (r ->> 18), (r ->> 19)::boolean, (r ->> 20), (r ->> 21)::boolean, (r ->> 22)::boolean, (r ->> 23)::boolean, nullif(r -> 24, 'null'), nullif(r -> 25, 'null'), (r ->> 26)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits}' THEN
IF changes ?| '{deletes approvals,clears approvals,updates approvals,inserts approvals}' THEN
IF changes ? 'deletes approvals' THEN batch := changes -> 'deletes approvals'; DELETE FROM semel.approvals WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears approvals' THEN batch := changes -> 'clears approvals'; DELETE FROM semel.approvals WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates approvals' THEN batch := changes -> 'updates approvals'; UPDATE semel.approvals AS t SET run_id = (r ->> 1), ref = (r ->> 2)::bigint, subject_version = (r ->> 3), request = (r ->> 4), asked_at = (r ->> 5)::bigint, deadline = (r ->> 6)::bigint, open = (r ->> 7)::boolean, decision = (r ->> 8), version = (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.token = (r ->> 0); END IF;
IF changes ? 'inserts approvals' THEN batch := changes -> 'inserts approvals'; INSERT INTO semel.approvals (token, run_id, ref, subject_version, request, asked_at, deadline, open, decision, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::boolean, (r ->> 8), (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes limits,clears limits,updates limits,inserts limits}' THEN
IF changes ? 'deletes limits' THEN batch := changes -> 'deletes limits'; DELETE FROM semel.limits WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears limits' THEN batch := changes -> 'clears limits'; DELETE FROM semel.limits WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates limits' THEN batch := changes -> 'updates limits'; UPDATE semel.limits AS t SET slots = (r ->> 1)::bigint, taken = (r ->> 2)::bigint, queued = (r ->> 3)::bigint, arrivals = (r ->> 4)::bigint, version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts limits' THEN batch := changes -> 'inserts limits'; INSERT INTO semel.limits (name, slots, taken, queued, arrivals, version) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes rates,clears rates,updates rates,inserts rates,deletes tickets,clears tickets,updates tickets,inserts tickets,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes writers,clears writers,inserts writers}' THEN
IF changes ?| '{deletes rates,clears rates,updates rates,inserts rates,deletes tickets,clears tickets,updates tickets,inserts tickets,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules}' THEN
IF changes ?| '{deletes rates,clears rates,updates rates,inserts rates,deletes tickets,clears tickets,updates tickets,inserts tickets}' THEN
IF changes ?| '{deletes rates,clears rates,updates rates,inserts rates}' THEN
IF changes ? 'deletes rates' THEN batch := changes -> 'deletes rates'; DELETE FROM semel.rates WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears rates' THEN batch := changes -> 'clears rates'; DELETE FROM semel.rates WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates rates' THEN batch := changes -> 'updates rates'; UPDATE semel.rates AS t SET booked = nullif(r -> 1, 'null'), made = nullif(r -> 2, 'null'), expires_at = (r ->> 3)::bigint, bookings = (r ->> 4)::bigint, version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts rates' THEN batch := changes -> 'inserts rates'; INSERT INTO semel.rates (name, booked, made, expires_at, bookings, version) SELECT (r ->> 0), nullif(r -> 1, 'null'), nullif(r -> 2, 'null'), (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes tickets,clears tickets,updates tickets,inserts tickets}' THEN
IF changes ? 'deletes tickets' THEN batch := changes -> 'deletes tickets'; DELETE FROM semel.tickets WHERE (gate, holder) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears tickets' THEN batch := changes -> 'clears tickets'; DELETE FROM semel.tickets WHERE (gate) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates tickets' THEN batch := changes -> 'updates tickets'; UPDATE semel.tickets AS t SET run_id = (r ->> 2), ref = (r ->> 3)::bigint, queue = (r ->> 4), rank = (r ->> 5)::bigint, due_at = (r ->> 6)::bigint, worker = (r ->> 7), awaited = (r ->> 8)::boolean, version = (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.gate = (r ->> 0) AND t.holder = (r ->> 1); END IF;
IF changes ? 'inserts tickets' THEN batch := changes -> 'inserts tickets'; INSERT INTO semel.tickets (gate, holder, run_id, ref, queue, rank, due_at, worker, awaited, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7), (r ->> 8)::boolean, (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules}' THEN
IF changes ?| '{deletes entities,clears entities,updates entities,inserts entities}' THEN
IF changes ? 'deletes entities' THEN batch := changes -> 'deletes entities'; DELETE FROM semel.entities WHERE (address) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears entities' THEN batch := changes -> 'clears entities'; DELETE FROM semel.entities WHERE (address) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates entities' THEN batch := changes -> 'updates entities'; UPDATE semel.entities AS t SET revision = (r ->> 1)::bigint, state = (r ->> 2), calls = nullif(r -> 3, 'null'), version = (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.address = (r ->> 0); END IF;
IF changes ? 'inserts entities' THEN batch := changes -> 'inserts entities'; INSERT INTO semel.entities (address, revision, state, calls, version) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2), nullif(r -> 3, 'null'), (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes schedules,clears schedules,updates schedules,inserts schedules}' THEN
IF changes ? 'deletes schedules' THEN batch := changes -> 'deletes schedules'; DELETE FROM semel.schedules WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears schedules' THEN batch := changes -> 'clears schedules'; DELETE FROM semel.schedules WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates schedules' THEN batch := changes -> 'updates schedules'; UPDATE semel.schedules AS t SET last_tick = (r ->> 1)::bigint, version = (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts schedules' THEN batch := changes -> 'inserts schedules'; INSERT INTO semel.schedules (name, last_tick, version) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes streams,clears streams,updates streams,inserts streams,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes writers,clears writers,inserts writers}' THEN
IF changes ?| '{deletes streams,clears streams,updates streams,inserts streams,deletes chunks,clears chunks,inserts chunks}' THEN
IF changes ?| '{deletes streams,clears streams,updates streams,inserts streams}' THEN
IF changes ? 'deletes streams' THEN batch := changes -> 'deletes streams'; DELETE FROM semel.streams WHERE (run_id, name, step_id) IN (SELECT (r ->> 0), (r ->> 1), (r ->> 2) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears streams' THEN batch := changes -> 'clears streams'; DELETE FROM semel.streams WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates streams' THEN batch := changes -> 'updates streams'; UPDATE semel.streams AS t SET length = (r ->> 3)::bigint, author = (r ->> 4), version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1) AND t.step_id = (r ->> 2); END IF;
IF changes ? 'inserts streams' THEN batch := changes -> 'inserts streams'; INSERT INTO semel.streams (run_id, name, step_id, length, author, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4), (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes chunks,clears chunks,inserts chunks}' THEN
IF changes ? 'deletes chunks' THEN batch := changes -> 'deletes chunks'; DELETE FROM semel.chunks WHERE (run_id, name, n) IN (SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears chunks' THEN batch := changes -> 'clears chunks'; DELETE FROM semel.chunks WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts chunks' THEN batch := changes -> 'inserts chunks'; INSERT INTO semel.chunks (run_id, name, n, step_id, attempt, body) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3), (r ->> 4)::bigint, (r ->> 5) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes workers,clears workers,updates workers,inserts workers,deletes writers,clears writers,inserts writers}' THEN
IF changes ?| '{deletes workers,clears workers,updates workers,inserts workers}' THEN
IF changes ? 'deletes workers' THEN batch := changes -> 'deletes workers'; DELETE FROM semel.workers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears workers' THEN batch := changes -> 'clears workers'; DELETE FROM semel.workers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates workers' THEN batch := changes -> 'updates workers'; UPDATE semel.workers AS t SET label = (r ->> 1), workflows = nullif(r -> 2, 'null'), started_at = (r ->> 3)::bigint, lease = (r ->> 4)::bigint, expires_at = (r ->> 5)::bigint, version = (r ->> 6)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts workers' THEN batch := changes -> 'inserts workers'; INSERT INTO semel.workers (id, label, workflows, started_at, lease, expires_at, version) SELECT (r ->> 0), (r ->> 1), nullif(r -> 2, 'null'), (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint, (r ->> 6)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes writers,clears writers,inserts writers}' THEN
IF changes ? 'deletes writers' THEN batch := changes -> 'deletes writers'; DELETE FROM semel.writers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears writers' THEN batch := changes -> 'clears writers'; DELETE FROM semel.writers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts writers' THEN batch := changes -> 'inserts writers'; INSERT INTO semel.writers (id, serial, at) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
    vouched boolean NOT NULL,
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
    address text NOT NULL COLLATE pg_catalog."C",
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
    kind text NOT NULL,
    ref bigint NOT NULL,
    channel text NOT NULL,
    body text NOT NULL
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
    gates jsonb,
    lineage jsonb,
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
    carried bigint,
    unread bigint NOT NULL,
    cancel_message bigint NOT NULL,
    crashes bigint NOT NULL,
    largest bigint NOT NULL,
    claimed boolean NOT NULL,
    has_children boolean NOT NULL,
    has_tickets boolean NOT NULL,
    waiting_on text,
    error jsonb,
    version bigint NOT NULL
);
CREATE TABLE semel.schedules (
    name text NOT NULL COLLATE pg_catalog."C",
    last_tick bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.step_results (
    run_id text NOT NULL COLLATE pg_catalog."C",
    call text NOT NULL COLLATE pg_catalog."C",
    body text
);
CREATE TABLE semel.streams (
    run_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    step_id text NOT NULL COLLATE pg_catalog."C",
    length bigint NOT NULL,
    author text,
    version bigint NOT NULL
);
CREATE TABLE semel.tickets (
    gate text NOT NULL COLLATE pg_catalog."C",
    holder text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C",
    ref bigint,
    queue text COLLATE pg_catalog."C",
    rank bigint NOT NULL,
    due_at bigint,
    worker text COLLATE pg_catalog."C",
    awaited boolean NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.tokens (
    token text NOT NULL COLLATE pg_catalog."C",
    run_id text COLLATE pg_catalog."C",
    opened_by text COLLATE pg_catalog."C",
    retained_until bigint NOT NULL,
    heard boolean NOT NULL,
    holds bigint NOT NULL,
    held bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.turns (
    run_id text NOT NULL COLLATE pg_catalog."C",
    n bigint NOT NULL,
    at bigint NOT NULL,
    body text NOT NULL,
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
CREATE TABLE semel.writers (
    id text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    at bigint NOT NULL
);
INSERT INTO semel.approvals VALUES ('manager', '06507ca607680074e8b3329406b312dc', 2, '1', 1735689601506, NULL, true, NULL, 266671170689444, '{"amount":"12.50"}');
INSERT INTO semel.attributes VALUES ('case', 'completed', '06507ca604d000e8b00bd7fc2c8a8ca1');
INSERT INTO semel.attributes VALUES ('case', 'failed', '06507ca6067400756e93f6b7a8782001');
INSERT INTO semel.attributes VALUES ('case', 'declined', '06507ca606ec003b0d64370de9b9f917');
INSERT INTO semel.attributes VALUES ('case', 'sleeping', '06507ca6072800afcb8c8a7a0b8caf74');
INSERT INTO semel.attributes VALUES ('case', 'approval', '06507ca607680074e8b3329406b312dc');
INSERT INTO semel.attributes VALUES ('case', 'parent', '06507ca607a80005925be52cec4392e4');
INSERT INTO semel.attributes VALUES ('case', 'queued', '06507ca607e4003754c836c506a6d72c');
INSERT INTO semel.attributes VALUES ('case', 'waiting', '06507ca6082000ded9b6a2d16f3690c9');
INSERT INTO semel.attributes VALUES ('case', 'paused', '06507ca6085c0062dacfc2cb47d4b304');
INSERT INTO semel.attributes VALUES ('case', 'blocked', '06507ca608980021832be5bc2e461a53');
INSERT INTO semel.attributes VALUES ('case', 'cancelled', '06507ca608d000389b84f6925d015253');
INSERT INTO semel.attributes VALUES ('case', 'unknown', '06507ca6094c0013900dc12d68a456ac');
INSERT INTO semel.attributes VALUES ('case', 'needs_reconciliation', '06507ca609b400f39a84f38582586cf4');
INSERT INTO semel.attributes VALUES ('case', 'running', '06507ca60aa0007642992f9f84b27ed1');
INSERT INTO semel.attributes VALUES ('case', 'in_progress', '06507ca60ba000e61bc6e5faad18711e');
INSERT INTO semel.attributes VALUES ('case', 'pending', '06507ca60dc4006d070ba0219a3b96bc');
INSERT INTO semel.chunks VALUES ('06507ca604d000e8b00bd7fc2c8a8ca1', 'progress', 0, '06507ca604d000e8b00bd7fc2c8a8ca1:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6067400756e93f6b7a8782001', 'progress', 0, '06507ca6067400756e93f6b7a8782001:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca606ec003b0d64370de9b9f917', 'progress', 0, '06507ca606ec003b0d64370de9b9f917:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6072800afcb8c8a7a0b8caf74', 'progress', 0, '06507ca6072800afcb8c8a7a0b8caf74:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca607680074e8b3329406b312dc', 'progress', 0, '06507ca607680074e8b3329406b312dc:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca607a80005925be52cec4392e4', 'progress', 0, '06507ca607a80005925be52cec4392e4:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca607e4003754c836c506a6d72c', 'progress', 0, '06507ca607e4003754c836c506a6d72c:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6082000ded9b6a2d16f3690c9', 'progress', 0, '06507ca6082000ded9b6a2d16f3690c9:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6085c0062dacfc2cb47d4b304', 'progress', 0, '06507ca6085c0062dacfc2cb47d4b304:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca608980021832be5bc2e461a53', 'progress', 0, '06507ca608980021832be5bc2e461a53:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca608d000389b84f6925d015253', 'progress', 0, '06507ca608d000389b84f6925d015253:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6094c0013900dc12d68a456ac', 'progress', 0, '06507ca6094c0013900dc12d68a456ac:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca609b400f39a84f38582586cf4', 'progress', 0, '06507ca609b400f39a84f38582586cf4:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60aa0007642992f9f84b27ed1', 'progress', 0, '06507ca60aa0007642992f9f84b27ed1:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca60ba000e61bc6e5faad18711e', 'progress', 0, '06507ca60ba000e61bc6e5faad18711e:0', 1, '"reserved"');
INSERT INTO semel.dedupe_keys VALUES ('hook:waiting', 'first', '06507ca6082000ded9b6a2d16f3690c9', NULL, 66889253781828);
INSERT INTO semel.effects VALUES ('charge:completed', 'charge', '7297122f5ef4177d82f08adb3404fe35', 1735689601419, '06507ca604d000e8b00bd7fc2c8a8ca1', '06507ca604d000e8b00bd7fc2c8a8ca1:1', 'succeeded', 2, 1, NULL, 1735689601424, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601419, "claimed", "in_progress", "06507ca604c00079d0017a47eb8a93ec", ""], [1735689601424, "applied", "succeeded", "06507ca604c00079d0017a47eb8a93ec", ""]]', 110908441119131, '"receipt completed"', '{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:failed', 'charge', 'cc57792e57b9f53b412cda94f6eb7ae7', 1735689601443, '06507ca6067400756e93f6b7a8782001', '06507ca6067400756e93f6b7a8782001:1', 'succeeded', 2, 1, NULL, 1735689601447, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601443, "claimed", "in_progress", "06507ca604c00079d0017a47eb8a93ec", ""], [1735689601447, "applied", "succeeded", "06507ca604c00079d0017a47eb8a93ec", ""]]', 228235750475090, '"receipt failed"', '{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:declined', 'charge', '7ba4e303612e07186327ca1c88f5b63f', 1735689601474, '06507ca606ec003b0d64370de9b9f917', '06507ca606ec003b0d64370de9b9f917:1', 'failed', 2, 1, NULL, 1735689601475, NULL, false, 1, false, 1, 0, 0, 'The card was declined.', false, false, false, NULL, '[[1735689601474, "claimed", "in_progress", "06507ca604c00079d0017a47eb8a93ec", ""], [1735689601475, "not_applied", "failed", "06507ca604c00079d0017a47eb8a93ec", "The card was declined."]]', 116652725716520, NULL, '{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:sleeping', 'charge', '85bdbcdbbe705d0f56b023a32a1c6234', 1735689601487, '06507ca6072800afcb8c8a7a0b8caf74', '06507ca6072800afcb8c8a7a0b8caf74:1', 'succeeded', 2, 1, NULL, 1735689601488, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601487, "claimed", "in_progress", "06507ca604c00079d0017a47eb8a93ec", ""], [1735689601488, "applied", "succeeded", "06507ca604c00079d0017a47eb8a93ec", ""]]', 205502001561862, '"receipt sleeping"', '{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:approval', 'charge', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', 1735689601504, '06507ca607680074e8b3329406b312dc', '06507ca607680074e8b3329406b312dc:1', 'succeeded', 2, 1, NULL, 1735689601506, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601504, "claimed", "in_progress", "06507ca604c00079d0017a47eb8a93ec", ""], [1735689601506, "applied", "succeeded", "06507ca604c00079d0017a47eb8a93ec", ""]]', 126337151318941, '"receipt approval"', '{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:parent', 'charge', '9e64b317cd6b30e347ce8f0b43cb2fdc', 1735689601519, '06507ca607a80005925be52cec4392e4', '06507ca607a80005925be52cec4392e4:1', 'succeeded', 2, 1, NULL, 1735689601521, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601519, "claimed", "in_progress", "06507ca604c00079d0017a47eb8a93ec", ""], [1735689601521, "applied", "succeeded", "06507ca604c00079d0017a47eb8a93ec", ""]]', 127499194218760, '"receipt parent"', '{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:queued', 'charge', '4161dde59f266eae81cb364bd7fe4b47', 1735689601534, '06507ca607e4003754c836c506a6d72c', '06507ca607e4003754c836c506a6d72c:1', 'succeeded', 2, 1, NULL, 1735689601536, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601534, "claimed", "in_progress", "06507ca604c00079d0017a47eb8a93ec", ""], [1735689601536, "applied", "succeeded", "06507ca604c00079d0017a47eb8a93ec", ""]]', 109620813694291, '"receipt queued"', '{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:waiting', 'charge', '1d7ee156b591ae7d3153de0f9c6d87c7', 1735689601550, '06507ca6082000ded9b6a2d16f3690c9', '06507ca6082000ded9b6a2d16f3690c9:1', 'succeeded', 2, 1, NULL, 1735689601551, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601550, "claimed", "in_progress", "06507ca604c00079d0017a47eb8a93ec", ""], [1735689601551, "applied", "succeeded", "06507ca604c00079d0017a47eb8a93ec", ""]]', 223141606591886, '"receipt waiting"', '{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:paused', 'charge', '278bc104413353166c9ecd037e8acbef', 1735689601565, '06507ca6085c0062dacfc2cb47d4b304', '06507ca6085c0062dacfc2cb47d4b304:1', 'succeeded', 2, 1, NULL, 1735689601566, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601565, "claimed", "in_progress", "06507ca604c00079d0017a47eb8a93ec", ""], [1735689601566, "applied", "succeeded", "06507ca604c00079d0017a47eb8a93ec", ""]]', 262428075533765, '"receipt paused"', '{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:blocked', 'charge', 'e2f63be6b7e407aa582abd3d457503b0', 1735689601578, '06507ca608980021832be5bc2e461a53', '06507ca608980021832be5bc2e461a53:1', 'succeeded', 2, 1, NULL, 1735689601579, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601578, "claimed", "in_progress", "06507ca604c00079d0017a47eb8a93ec", ""], [1735689601579, "applied", "succeeded", "06507ca604c00079d0017a47eb8a93ec", ""]]', 126154587058899, '"receipt blocked"', '{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:cancelled', 'charge', 'c7b6878dbb468bf1839cff22ce642049', 1735689601592, '06507ca608d000389b84f6925d015253', '06507ca608d000389b84f6925d015253:1', 'succeeded', 2, 1, NULL, 1735689601593, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601592, "claimed", "in_progress", "06507ca604c00079d0017a47eb8a93ec", ""], [1735689601593, "applied", "succeeded", "06507ca604c00079d0017a47eb8a93ec", ""]]', 40859721779479, '"receipt cancelled"', '{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:unknown', 'charge', 'cd31891cfcde510facce39002dd465d0', 1735689601623, '06507ca6094c0013900dc12d68a456ac', '06507ca6094c0013900dc12d68a456ac:1', 'unknown', 3, 1, NULL, 1735689601624, 1735693201624, false, 1, false, 1, 0, 0, 'ConnectionError: The answer was lost.', false, false, false, '[["06507ca6094c0013900dc12d68a456ac", 1]]', '[[1735689601623, "claimed", "in_progress", "06507ca604c00079d0017a47eb8a93ec", ""], [1735689601624, "doubted", "unknown", "06507ca604c00079d0017a47eb8a93ec", "ConnectionError: The answer was lost."], [1735689601628, "noted", "unknown", "06507ca604c00079d0017a47eb8a93ec", "the reconciler found no record, but it is too early to be sure"]]', 40679101455274, NULL, '{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:needs_reconciliation', 'charge', 'a3c31cf0f7bbb5618964c61bc27fc782', 1735689601649, '06507ca609b400f39a84f38582586cf4', '06507ca609b400f39a84f38582586cf4:1', 'needs_reconciliation', 5, 1, NULL, 1735689601650, 1735689601670, false, 1, false, 1, 0, 2, 'nothing automatic can settle it; last: ConnectionError: The answer was lost.', false, false, false, '[["06507ca609b400f39a84f38582586cf4", 1]]', '[[1735689601649, "claimed", "in_progress", "06507ca604c00079d0017a47eb8a93ec", ""], [1735689601650, "doubted", "unknown", "06507ca604c00079d0017a47eb8a93ec", "ConnectionError: The answer was lost."], [1735689601654, "noted", "unknown", "06507ca604c00079d0017a47eb8a93ec", "the reconciler could not tell: ConnectionError: The provider cannot tell."], [1735689601670, "noted", "unknown", "06507ca604c00079d0017a47eb8a93ec", "the reconciler could not tell: ConnectionError: The provider cannot tell."], [1735689601672, "escalated", "needs_reconciliation", "06507ca604c00079d0017a47eb8a93ec", "nothing automatic can settle it; last: ConnectionError: The answer was lost."]]', 168312583285589, NULL, '{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:running', 'charge', '3f9308bb229f74fd7da320250d9ab9b6', 1735689601752, '06507ca60aa0007642992f9f84b27ed1', '06507ca60aa0007642992f9f84b27ed1:1', 'succeeded', 2, 1, NULL, 1735689601756, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601752, "claimed", "in_progress", "06507ca60a900061b6e49e86014378b3", ""], [1735689601756, "applied", "succeeded", "06507ca60a900061b6e49e86014378b3", ""]]', 189256895767131, '"receipt running"', '{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:in_progress', 'charge', 'e30f6d06deb31ef6c32a27ef9b0962d0', 1735689601772, '06507ca60ba000e61bc6e5faad18711e', '06507ca60ba000e61bc6e5faad18711e:1', 'in_progress', 1, 1, '06507ca60a900061b6e49e86014378b3', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601772, "claimed", "in_progress", "06507ca60a900061b6e49e86014378b3", ""]]', 77901449683290, NULL, '{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.entities VALUES ('entity:Till/shop', 3, NULL, 238254538983336, '{"total":"37.50"}');
INSERT INTO semel.limits VALUES ('limit:workflow pack', 1, 1, 1, 1, 35914467473746);
INSERT INTO semel.messages VALUES ('06507ca6082000ded9b6a2d16f3690c9', 1, 1735689601602, 'payload', 0, 'hook:waiting', '"set aside, as it is no int"');
INSERT INTO semel.messages VALUES ('06507ca6085c0062dacfc2cb47d4b304', 1, 1735689601606, 'nudge', -1, '', '');
INSERT INTO semel.messages VALUES ('06507ca608980021832be5bc2e461a53', 1, 1735689601862, 'payload', 0, 'hook:blocked', '1');
INSERT INTO semel.messages VALUES ('06507ca60dc4006d070ba0219a3b96bc', 1, 1735689601920, 'payload', 0, 'hook:pending', '"held"');
INSERT INTO semel.migrations VALUES (1);
INSERT INTO semel.runs VALUES ('06507ca606ec003b0d64370de9b9f917', 'process_order', 'declined', '7ba4e303612e07186327ca1c88f5b63f', '9bda8e9837c1d920756e259c6c1262d5', 1735689601467, 1735689601480, 0, '{"case": "declined"}', NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601480, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 406, true, false, false, NULL, '{"type": "EffectFailedError", "message": "Effect ''charge:declined'' was not applied: The card was declined.", "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\n  File \"src/semel/replay/waits.py\", line 64, in outlast\n    return future.result()\n           ^^^^^^^^^^^^^^^\nsemel.model.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}', 176508074957253);
INSERT INTO semel.runs VALUES ('06507ca6063400c7fb4e0d839bde1037', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '99404a7fa4d7deb15fa8546a0a2512a5', 1735689601424, 1735689601431, 0, NULL, '06507ca604d000e8b00bd7fc2c8a8ca1', 2, '["entity:Till/shop", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689601431, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 147, true, false, false, NULL, NULL, 238254538983332);
INSERT INTO semel.runs VALUES ('06507ca604d000e8b00bd7fc2c8a8ca1', 'process_order', 'completed', '7297122f5ef4177d82f08adb3404fe35', '8d5b1f96a942ff5d927940c9f62b57f7', 1735689601377, 1735689601436, 0, '{"case": "completed"}', NULL, NULL, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689601436, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 187, true, true, false, NULL, NULL, 154537665867907);
INSERT INTO semel.runs VALUES ('06507ca607c0006b4f1d78048d087604', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', 'a9a98fc747e59c1762c3442faf87ff3d', 1735689601521, 1735689601524, 0, NULL, '06507ca607a80005925be52cec4392e4', 2, '["limit:workflow pack", 1, null, 0, 0]', NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 60, true, false, false, 'hook packer', NULL, 35914467473747);
INSERT INTO semel.runs VALUES ('06507ca6069000db8ca0499d95e6de21', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', 'be82c0e055d741ee27b4ec5a271cc405', 1735689601447, 1735689601450, 0, NULL, '06507ca6067400756e93f6b7a8782001', 2, '["entity:Till/shop", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689601450, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 174, true, false, false, NULL, NULL, 239115599384509);
INSERT INTO semel.runs VALUES ('06507ca6072800afcb8c8a7a0b8caf74', 'process_order', 'sleeping', '85bdbcdbbe705d0f56b023a32a1c6234', 'f810e5622cbcd0e9bb84429879f87045', 1735689601482, 1735689601488, 0, '{"case": "sleeping"}', NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776001488, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 187, true, false, false, 'a timer at 2025-01-02T00:00:01+00:00', NULL, 240470812238301);
INSERT INTO semel.runs VALUES ('06507ca6067400756e93f6b7a8782001', 'process_order', 'failed', 'cc57792e57b9f53b412cda94f6eb7ae7', '056bd77d73ac6beeff27396df7bea437', 1735689601438, 1735689601455, 0, '{"case": "failed"}', NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689601455, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 377, true, true, false, NULL, '{"type": "StepError", "message": "Step ship failed with FatalError: The warehouse is closed.", "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}', 187866436111012);
INSERT INTO semel.runs VALUES ('06507ca607e4003754c836c506a6d72c', 'process_order', 'queued', '4161dde59f266eae81cb364bd7fe4b47', 'c7342b4fb6db0663d65afd8dee5747a2', 1735689601529, 1735689601536, 0, '{"case": "queued"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 185, true, true, false, 'child pack', NULL, 172013455248755);
INSERT INTO semel.runs VALUES ('06507ca607680074e8b3329406b312dc', 'process_order', 'approval', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', '565d53489a13133b6b076934b69007c6', 1735689601499, 1735689601506, 0, '{"case": "approval"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 186, true, false, false, 'approval manager', NULL, 5865021091181);
INSERT INTO semel.runs VALUES ('06507ca607fc003a1d45f3a66ee198ac', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', '5de9afab37e7c77ef1e731c37ef95515', 1735689601536, 1735689601536, 0, NULL, '06507ca607e4003754c836c506a6d72c', 2, '["limit:workflow pack", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689601536, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 2, false, false, false, 'a slot of limit:workflow pack', NULL, 261118997660510);
INSERT INTO semel.runs VALUES ('06507ca607a80005925be52cec4392e4', 'process_order', 'parent', '9e64b317cd6b30e347ce8f0b43cb2fdc', '8884d13cb046ffa892626468b2ee4cd0', 1735689601514, 1735689601521, 0, '{"case": "parent"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 184, true, true, false, 'child pack', NULL, 219113346346020);
INSERT INTO semel.runs VALUES ('06507ca6082000ded9b6a2d16f3690c9', 'process_order', 'waiting', '1d7ee156b591ae7d3153de0f9c6d87c7', '308bf341a67045a6e39d3497227c8e0f', 1735689601544, 1735689601605, 0, '{"case": "waiting"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 1, 0, 0, 185, true, false, false, 'hook waiting', NULL, 28058795354768);
INSERT INTO semel.runs VALUES ('06507ca6085c0062dacfc2cb47d4b304', 'process_order', 'paused', '278bc104413353166c9ecd037e8acbef', '312e03d9828e0d8034119cb827fef647', 1735689601560, 1735689601606, 0, '{"case": "paused"}', NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 0, NULL, 0, 0, 0, 185, true, false, false, NULL, NULL, 174631007584236);
INSERT INTO semel.runs VALUES ('06507ca608d000389b84f6925d015253', 'process_order', 'cancelled', 'c7b6878dbb468bf1839cff22ce642049', '29229b55feb02655e2e06e417b45abda', 1735689601588, 1735689601608, 0, '{"case": "cancelled"}', NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689601608, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 187, true, false, false, NULL, NULL, 78677972373746);
INSERT INTO semel.runs VALUES ('06507ca6094c0013900dc12d68a456ac', 'process_order', 'unknown', 'cd31891cfcde510facce39002dd465d0', '6e7772bfccaf84ba68f632dcb148f2d7', 1735689601620, 1735689601634, 0, '{"case": "unknown"}', NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693201624, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 186, true, false, false, 'the reconciliation of effect ''charge:unknown''', NULL, 262872203033625);
INSERT INTO semel.runs VALUES ('06507ca609b400f39a84f38582586cf4', 'process_order', 'needs_reconciliation', 'a3c31cf0f7bbb5618964c61bc27fc782', '23723f2a2d3dee30141cbe45cf87df47', 1735689601646, 1735689601677, 0, '{"case": "needs_reconciliation"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 3, 3, NULL, 0, 0, 0, 198, true, false, false, 'an operator to resolve effect ''charge:needs_reconciliation''', NULL, 13463218785745);
INSERT INTO semel.runs VALUES ('06507ca60b68008554b2add8357c99f2', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '0c1c65c33e98babe8afa8537cdc299b7', 1735689601756, 1735689601762, 0, NULL, '06507ca60aa0007642992f9f84b27ed1', 2, '["entity:Till/shop", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689601762, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 174, true, false, false, NULL, NULL, 237057214269554);
INSERT INTO semel.runs VALUES ('06507ca608980021832be5bc2e461a53', 'process_order', 'blocked', 'e2f63be6b7e407aa582abd3d457503b0', '375096207d6e96b256585af3f8e6d728', 1735689601574, 1735689601869, 0, '{"case": "blocked"}', NULL, NULL, NULL, NULL, 'blocked', NULL, NULL, NULL, NULL, 1735689601869, '["06507ca60c7c0066486dfc3da787a249"]', 4, 0, 1, 0, NULL, 1, 0, 0, 185, true, false, false, NULL, '{"type": "ReplayError", "message": "The journal recorded step reserve (arguments 70e4ad7a09bd7954), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().", "traceback": ""}', 240513153000178);
INSERT INTO semel.runs VALUES ('06507ca60aa0007642992f9f84b27ed1', 'process_order', 'running', '3f9308bb229f74fd7da320250d9ab9b6', '74477b7333adb10ec87987963542217e', 1735689601706, 1735689601765, 0, '{"case": "running"}', NULL, NULL, NULL, NULL, 'running', '06507ca60a900061b6e49e86014378b3', NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 0, 0, 185, true, true, false, NULL, NULL, 87394315674080);
INSERT INTO semel.runs VALUES ('06507ca60ba000e61bc6e5faad18711e', 'process_order', 'in_progress', 'e30f6d06deb31ef6c32a27ef9b0962d0', '215b3107aa4181f76e7050a81bcdf848', 1735689601768, 1735689601772, 0, '{"case": "in_progress"}', NULL, NULL, NULL, NULL, 'running', '06507ca60a900061b6e49e86014378b3', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 190, true, false, false, NULL, NULL, 159479080992148);
INSERT INTO semel.runs VALUES ('06507ca60dc4006d070ba0219a3b96bc', 'process_order', 'pending', '62fb2eb3def4206e31818826755ef09d', 'dce5207d480684e29e064523a41d3a90', 1735689601920, 1735689601920, 0, '{"case": "pending"}', NULL, NULL, NULL, NULL, 'pending', NULL, 1735689601920, NULL, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 66, false, false, false, NULL, NULL, 69839974388285);
INSERT INTO semel.streams VALUES ('06507ca604d000e8b00bd7fc2c8a8ca1', 'progress', '', 1, NULL, 98773021128063);
INSERT INTO semel.streams VALUES ('06507ca604d000e8b00bd7fc2c8a8ca1', 'progress', '06507ca604d000e8b00bd7fc2c8a8ca1:0', 0, '8ac888708826', 98773021128063);
INSERT INTO semel.streams VALUES ('06507ca6067400756e93f6b7a8782001', 'progress', '', 1, NULL, 56574127002257);
INSERT INTO semel.streams VALUES ('06507ca6067400756e93f6b7a8782001', 'progress', '06507ca6067400756e93f6b7a8782001:0', 0, 'ac4406c918d7', 56574127002257);
INSERT INTO semel.streams VALUES ('06507ca606ec003b0d64370de9b9f917', 'progress', '', 1, NULL, 142188088052237);
INSERT INTO semel.streams VALUES ('06507ca606ec003b0d64370de9b9f917', 'progress', '06507ca606ec003b0d64370de9b9f917:0', 0, 'bec42422b6f6', 142188088052237);
INSERT INTO semel.streams VALUES ('06507ca6072800afcb8c8a7a0b8caf74', 'progress', '', 1, NULL, 7411646465842);
INSERT INTO semel.streams VALUES ('06507ca6072800afcb8c8a7a0b8caf74', 'progress', '06507ca6072800afcb8c8a7a0b8caf74:0', 0, '17efa4351f34', 7411646465842);
INSERT INTO semel.streams VALUES ('06507ca607680074e8b3329406b312dc', 'progress', '', 1, NULL, 128076611408568);
INSERT INTO semel.streams VALUES ('06507ca607680074e8b3329406b312dc', 'progress', '06507ca607680074e8b3329406b312dc:0', 0, '49856842d1cc', 128076611408568);
INSERT INTO semel.streams VALUES ('06507ca607a80005925be52cec4392e4', 'progress', '', 1, NULL, 265815093694948);
INSERT INTO semel.streams VALUES ('06507ca607a80005925be52cec4392e4', 'progress', '06507ca607a80005925be52cec4392e4:0', 0, '7e490f2e49e0', 265815093694948);
INSERT INTO semel.streams VALUES ('06507ca607e4003754c836c506a6d72c', 'progress', '', 1, NULL, 107153261891690);
INSERT INTO semel.streams VALUES ('06507ca607e4003754c836c506a6d72c', 'progress', '06507ca607e4003754c836c506a6d72c:0', 0, '86f679cafeff', 107153261891690);
INSERT INTO semel.streams VALUES ('06507ca6082000ded9b6a2d16f3690c9', 'progress', '', 1, NULL, 272743365402259);
INSERT INTO semel.streams VALUES ('06507ca6082000ded9b6a2d16f3690c9', 'progress', '06507ca6082000ded9b6a2d16f3690c9:0', 0, '1f124901f9f4', 272743365402259);
INSERT INTO semel.streams VALUES ('06507ca6085c0062dacfc2cb47d4b304', 'progress', '', 1, NULL, 47232403828646);
INSERT INTO semel.streams VALUES ('06507ca6085c0062dacfc2cb47d4b304', 'progress', '06507ca6085c0062dacfc2cb47d4b304:0', 0, '3a3936aefefd', 47232403828646);
INSERT INTO semel.streams VALUES ('06507ca608980021832be5bc2e461a53', 'progress', '', 1, NULL, 271202087330180);
INSERT INTO semel.streams VALUES ('06507ca608980021832be5bc2e461a53', 'progress', '06507ca608980021832be5bc2e461a53:0', 0, 'c247bd29a6ec', 271202087330180);
INSERT INTO semel.streams VALUES ('06507ca608d000389b84f6925d015253', 'progress', '', 1, NULL, 177885794568554);
INSERT INTO semel.streams VALUES ('06507ca608d000389b84f6925d015253', 'progress', '06507ca608d000389b84f6925d015253:0', 0, 'f967367dc1fc', 177885794568554);
INSERT INTO semel.streams VALUES ('06507ca6094c0013900dc12d68a456ac', 'progress', '', 1, NULL, 140966856234877);
INSERT INTO semel.streams VALUES ('06507ca6094c0013900dc12d68a456ac', 'progress', '06507ca6094c0013900dc12d68a456ac:0', 0, 'c793b46bc9b9', 140966856234877);
INSERT INTO semel.streams VALUES ('06507ca609b400f39a84f38582586cf4', 'progress', '', 1, NULL, 126848415837946);
INSERT INTO semel.streams VALUES ('06507ca609b400f39a84f38582586cf4', 'progress', '06507ca609b400f39a84f38582586cf4:0', 0, 'b37cd70d6ddc', 126848415837946);
INSERT INTO semel.streams VALUES ('06507ca60aa0007642992f9f84b27ed1', 'progress', '', 1, NULL, 184874959294605);
INSERT INTO semel.streams VALUES ('06507ca60aa0007642992f9f84b27ed1', 'progress', '06507ca60aa0007642992f9f84b27ed1:0', 0, 'badfb2a4c436', 184874959294605);
INSERT INTO semel.streams VALUES ('06507ca60ba000e61bc6e5faad18711e', 'progress', '', 1, NULL, 127101532290140);
INSERT INTO semel.streams VALUES ('06507ca60ba000e61bc6e5faad18711e', 'progress', '06507ca60ba000e61bc6e5faad18711e:0', 0, '8b9b180de586', 127101532290140);
INSERT INTO semel.tickets VALUES ('limit:workflow pack', '06507ca607c0006b4f1d78048d087604', '06507ca607c0006b4f1d78048d087604', NULL, NULL, 0, NULL, NULL, false, 35914467473745);
INSERT INTO semel.tickets VALUES ('limit:workflow pack', '06507ca607fc003a1d45f3a66ee198ac', '06507ca607fc003a1d45f3a66ee198ac', NULL, 'limit:workflow pack', 1759218604441601, NULL, NULL, false, 261118997660510);
INSERT INTO semel.tokens VALUES ('completed', '06507ca604d000e8b00bd7fc2c8a8ca1', NULL, 1738281601377, true, 0, 0, 154537665867901);
INSERT INTO semel.tokens VALUES ('failed', '06507ca6067400756e93f6b7a8782001', NULL, 1738281601438, true, 0, 0, 187866436111006);
INSERT INTO semel.tokens VALUES ('declined', '06507ca606ec003b0d64370de9b9f917', NULL, 1738281601467, true, 0, 0, 176508074957250);
INSERT INTO semel.tokens VALUES ('sleeping', '06507ca6072800afcb8c8a7a0b8caf74', NULL, 1738281601482, true, 0, 0, 240470812238298);
INSERT INTO semel.tokens VALUES ('approval', '06507ca607680074e8b3329406b312dc', NULL, 1738281601499, true, 0, 0, 5865021091178);
INSERT INTO semel.tokens VALUES ('parent', '06507ca607a80005925be52cec4392e4', NULL, 1738281601514, true, 0, 0, 219113346346017);
INSERT INTO semel.tokens VALUES ('packer', '06507ca607c0006b4f1d78048d087604', '06507ca607c0006b4f1d78048d087604', 0, true, 0, 0, 54570401896401);
INSERT INTO semel.tokens VALUES ('queued', '06507ca607e4003754c836c506a6d72c', NULL, 1738281601529, true, 0, 0, 172013455248752);
INSERT INTO semel.tokens VALUES ('waiting', '06507ca6082000ded9b6a2d16f3690c9', NULL, 1738281601544, true, 0, 0, 28058795354763);
INSERT INTO semel.tokens VALUES ('paused', '06507ca6085c0062dacfc2cb47d4b304', NULL, 1738281601560, true, 0, 0, 174631007584232);
INSERT INTO semel.tokens VALUES ('blocked', '06507ca608980021832be5bc2e461a53', NULL, 1738281601574, true, 0, 0, 240513153000173);
INSERT INTO semel.tokens VALUES ('cancelled', '06507ca608d000389b84f6925d015253', NULL, 1738281601588, true, 0, 0, 78677972373741);
INSERT INTO semel.tokens VALUES ('unknown', '06507ca6094c0013900dc12d68a456ac', NULL, 1738281601620, true, 0, 0, 262872203033620);
INSERT INTO semel.tokens VALUES ('needs_reconciliation', '06507ca609b400f39a84f38582586cf4', NULL, 1738281601646, true, 0, 0, 13463218785735);
INSERT INTO semel.tokens VALUES ('running', '06507ca60aa0007642992f9f84b27ed1', NULL, 1738281601706, true, 0, 0, 87394315674075);
INSERT INTO semel.tokens VALUES ('in_progress', '06507ca60ba000e61bc6e5faad18711e', NULL, 1738281601768, true, 0, 0, 159479080992146);
INSERT INTO semel.tokens VALUES ('pending', '06507ca60dc4006d070ba0219a3b96bc', NULL, 1738281601920, true, 1, 0, 32991250541751);
INSERT INTO semel.turns VALUES ('06507ca604d000e8b00bd7fc2c8a8ca1', 0, 1735689601377, '[0,null,null,true]', '{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca604d000e8b00bd7fc2c8a8ca1', 1, 1735689601403, '[[1735689601400,["begin",0,"",""],[["step",0,"reserve","6b5447dfde6770c1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604d000e8b00bd7fc2c8a8ca1', 2, 1735689601419, '[[1735689601419,["value",0,"\"c6e47102-79e4-43a9-84cb-d20fc51b4043 0.6601307342724265 2025-01-01 00:00:01.400000+00:00\"",""],[["effect",1,"charge","5d9f14f301295133 charge:completed"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604d000e8b00bd7fc2c8a8ca1', 3, 1735689601424, '[[1735689601421,["value",1,"\"receipt completed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6063400c7fb4e0d839bde1037', 0, 1735689601424, '[0,null,null,true]', '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6063400c7fb4e0d839bde1037', 1, 1735689601431, '[[1735689601429,["begin",0,"",""],[["enter",0,"",""]]],[1735689601429,["value",0,"[\"entity:Till/shop\",1,\"{}\"]",""],[["end",0,"completed",""]]]]', NULL, '"12.50"');
INSERT INTO semel.turns VALUES ('06507ca604d000e8b00bd7fc2c8a8ca1', 4, 1735689601435, '[[1735689601435,["value",2,"\"12.50\"",""],[["step",3,"ship","5d9f14f301295133"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca604d000e8b00bd7fc2c8a8ca1', 5, 1735689601436, '[[1735689601436,["value",3,"\"shipped completed for 12.50\"",""],[["end",0,"completed",""]]]]', NULL, '"shipped completed for 12.50"');
INSERT INTO semel.turns VALUES ('06507ca6067400756e93f6b7a8782001', 0, 1735689601438, '[0,null,null,true]', '{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6067400756e93f6b7a8782001', 1, 1735689601439, '[[1735689601439,["begin",0,"",""],[["step",0,"reserve","d6607305aa78b954"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6067400756e93f6b7a8782001', 2, 1735689601443, '[[1735689601443,["value",0,"\"a988ddad-917d-44dd-8914-55d01dd0eeae 0.9733185460661787 2025-01-01 00:00:01.439000+00:00\"",""],[["effect",1,"charge","bfe81ac4b96d2eb6 charge:failed"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6067400756e93f6b7a8782001', 3, 1735689601447, '[[1735689601444,["value",1,"\"receipt failed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6069000db8ca0499d95e6de21', 0, 1735689601447, '[0,null,null,true]', '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6069000db8ca0499d95e6de21', 1, 1735689601450, '[[1735689601449,["begin",0,"",""],[["enter",0,"",""]]],[1735689601449,["value",0,"[\"entity:Till/shop\",2,\"{\\\"total\\\":\\\"12.50\\\"}\"]",""],[["end",0,"completed",""]]]]', NULL, '"25.00"');
INSERT INTO semel.turns VALUES ('06507ca6067400756e93f6b7a8782001', 4, 1735689601453, '[[1735689601452,["value",2,"\"25.00\"",""],[["step",3,"ship","bfe81ac4b96d2eb6"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6067400756e93f6b7a8782001', 5, 1735689601455, '[[1735689601454,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}",""],[["end",0,"failed","3"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606ec003b0d64370de9b9f917', 0, 1735689601467, '[0,null,null,true]', '{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca606ec003b0d64370de9b9f917', 1, 1735689601469, '[[1735689601469,["begin",0,"",""],[["step",0,"reserve","a50d70596c7d73ea"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606ec003b0d64370de9b9f917', 2, 1735689601474, '[[1735689601473,["value",0,"\"2fb6b667-ed26-4325-9735-d6d2366f8d9b 0.7145172596218142 2025-01-01 00:00:01.469000+00:00\"",""],[["effect",1,"charge","4324702352b14142 charge:declined"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca606ec003b0d64370de9b9f917', 3, 1735689601480, '[[1735689601479,["error",1,"{\"type\":\"EffectFailedError\",\"message\":\"Effect ''charge:declined'' was not applied: The card was declined.\",\"traceback\":\"\",\"kind\":\"EffectFailedError\",\"args\":\"[\\\"Effect ''charge:declined'' was not applied: The card was declined.\\\"]\",\"fields\":{\"key\":\"\\\"charge:declined\\\"\",\"reason\":\"\\\"The card was declined.\\\"\"}}",""],[["end",0,"failed","1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6072800afcb8c8a7a0b8caf74', 0, 1735689601482, '[0,null,null,true]', '{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6072800afcb8c8a7a0b8caf74', 1, 1735689601483, '[[1735689601483,["begin",0,"",""],[["step",0,"reserve","b5a63a210ca340bb"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6072800afcb8c8a7a0b8caf74', 2, 1735689601487, '[[1735689601486,["value",0,"\"9b3fa90a-d570-4731-a3cb-dbecbb8efebe 0.27242748124846816 2025-01-01 00:00:01.483000+00:00\"",""],[["effect",1,"charge","326b026a1f0838a9 charge:sleeping"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6072800afcb8c8a7a0b8caf74', 3, 1735689601488, '[[1735689601488,["value",1,"\"receipt sleeping\"",""],[["timer",2,"","1735776001488"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607680074e8b3329406b312dc', 0, 1735689601499, '[0,null,null,true]', '{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca607680074e8b3329406b312dc', 1, 1735689601500, '[[1735689601500,["begin",0,"",""],[["step",0,"reserve","9a11182b5b6147f1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607680074e8b3329406b312dc', 2, 1735689601504, '[[1735689601503,["value",0,"\"cd40c875-c67e-49a1-b698-4f131d7b6f4e 0.6671041894822586 2025-01-01 00:00:01.500000+00:00\"",""],[["effect",1,"charge","baaa4204686a9827 charge:approval"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607680074e8b3329406b312dc', 3, 1735689601506, '[[1735689601505,["value",1,"\"receipt approval\"",""],[["approval",2,"manager","1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607a80005925be52cec4392e4', 0, 1735689601514, '[0,null,null,true]', '{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca607a80005925be52cec4392e4', 1, 1735689601516, '[[1735689601515,["begin",0,"",""],[["step",0,"reserve","7bdec18c8de322c4"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607a80005925be52cec4392e4', 2, 1735689601519, '[[1735689601518,["value",0,"\"7f37e217-c8d8-4ec5-9246-7f123d817b21 0.7190705144276296 2025-01-01 00:00:01.515000+00:00\"",""],[["effect",1,"charge","bfeab3a0734a292b charge:parent"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607a80005925be52cec4392e4', 3, 1735689601521, '[[1735689601520,["value",1,"\"receipt parent\"",""],[["child",2,"pack","71857576257465c7"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607c0006b4f1d78048d087604', 0, 1735689601521, '[0,null,null,true]', '{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca607c0006b4f1d78048d087604', 1, 1735689601523, '[[1735689601522,["begin",0,"",""],[["hook",0,"packer",""]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607c0006b4f1d78048d087604', 2, 1735689601524, '[[1735689601523,["value",0,"null",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607e4003754c836c506a6d72c', 0, 1735689601529, '[0,null,null,true]', '{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca607e4003754c836c506a6d72c', 1, 1735689601531, '[[1735689601531,["begin",0,"",""],[["step",0,"reserve","6c475cde3484863e"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607e4003754c836c506a6d72c', 2, 1735689601534, '[[1735689601534,["value",0,"\"887fbbc3-f8e1-4715-8ea1-a236266a31b8 0.38402348155657373 2025-01-01 00:00:01.531000+00:00\"",""],[["effect",1,"charge","a51c776123284357 charge:queued"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607e4003754c836c506a6d72c', 3, 1735689601536, '[[1735689601535,["value",1,"\"receipt queued\"",""],[["child",2,"pack","71857576257465c7"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca607fc003a1d45f3a66ee198ac', 0, 1735689601536, '[0,null,null,false]', '{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6082000ded9b6a2d16f3690c9', 0, 1735689601544, '[0,null,null,true]', '{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6082000ded9b6a2d16f3690c9', 1, 1735689601546, '[[1735689601546,["begin",0,"",""],[["step",0,"reserve","4699ca2f5df07cf0"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6082000ded9b6a2d16f3690c9', 2, 1735689601550, '[[1735689601549,["value",0,"\"f1ea9500-34c4-4135-ae57-445b62d85c7d 0.8253462380588114 2025-01-01 00:00:01.546000+00:00\"",""],[["effect",1,"charge","45358f8a25e21736 charge:waiting"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6082000ded9b6a2d16f3690c9', 3, 1735689601551, '[[1735689601551,["value",1,"\"receipt waiting\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6085c0062dacfc2cb47d4b304', 0, 1735689601560, '[0,null,null,true]', '{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6085c0062dacfc2cb47d4b304', 1, 1735689601562, '[[1735689601561,["begin",0,"",""],[["step",0,"reserve","e8d34976bb97e08e"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6085c0062dacfc2cb47d4b304', 2, 1735689601565, '[[1735689601565,["value",0,"\"f0ecd811-2c04-427b-af4f-74dad2ae8501 0.05603414923297134 2025-01-01 00:00:01.561000+00:00\"",""],[["effect",1,"charge","33dda197156de462 charge:paused"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6085c0062dacfc2cb47d4b304', 3, 1735689601566, '[[1735689601566,["value",1,"\"receipt paused\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca608980021832be5bc2e461a53', 0, 1735689601574, '[0,null,null,true]', '{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca608980021832be5bc2e461a53', 1, 1735689601575, '[[1735689601575,["begin",0,"",""],[["step",0,"reserve","70e4ad7a09bd7954"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca608980021832be5bc2e461a53', 2, 1735689601578, '[[1735689601578,["value",0,"\"fac1ca6e-e789-46be-8e92-07861cffa26d 0.6967262583788881 2025-01-01 00:00:01.575000+00:00\"",""],[["effect",1,"charge","c0a15cca372b54bf charge:blocked"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca608980021832be5bc2e461a53', 3, 1735689601579, '[[1735689601579,["value",1,"\"receipt blocked\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca608d000389b84f6925d015253', 0, 1735689601588, '[0,null,null,true]', '{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca608d000389b84f6925d015253', 1, 1735689601589, '[[1735689601589,["begin",0,"",""],[["step",0,"reserve","4d5651e63c346301"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca608d000389b84f6925d015253', 2, 1735689601592, '[[1735689601592,["value",0,"\"aa6fb824-a304-4a63-b684-dedbfe6715db 0.7411354402267576 2025-01-01 00:00:01.589000+00:00\"",""],[["effect",1,"charge","15bb92955d2112a5 charge:cancelled"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca608d000389b84f6925d015253', 3, 1735689601593, '[[1735689601593,["value",1,"\"receipt cancelled\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6082000ded9b6a2d16f3690c9', 4, 1735689601605, '[[1735689601604,["payload",1,"\"set aside, as it is no int\"","hook:waiting"],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca608d000389b84f6925d015253', 4, 1735689601608, '[[1735689601608,["cancel",0,"",""],[["end",0,"cancelled",""]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6094c0013900dc12d68a456ac', 0, 1735689601620, '[0,null,null,true]', '{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6094c0013900dc12d68a456ac', 1, 1735689601621, '[[1735689601620,["begin",0,"",""],[["step",0,"reserve","333ab0d8f2a6b9ee"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6094c0013900dc12d68a456ac', 2, 1735689601623, '[[1735689601623,["value",0,"\"ae97dc14-8a29-413f-9774-b8389301d3da 0.41306738830403156 2025-01-01 00:00:01.620000+00:00\"",""],[["effect",1,"charge","9657aa2a16d5488d charge:unknown"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca609b400f39a84f38582586cf4', 0, 1735689601646, '[0,null,null,true]', '{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca609b400f39a84f38582586cf4', 1, 1735689601647, '[[1735689601647,["begin",0,"",""],[["step",0,"reserve","b7292cceea3f8d36"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca609b400f39a84f38582586cf4', 2, 1735689601649, '[[1735689601649,["value",0,"\"fc34c8b3-6af0-4aa0-aa89-c8ddeeec9df6 0.6994803469582147 2025-01-01 00:00:01.647000+00:00\"",""],[["effect",1,"charge","1d7275de20fa021b charge:needs_reconciliation"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60aa0007642992f9f84b27ed1', 0, 1735689601706, '[0,null,null,true]', '{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60aa0007642992f9f84b27ed1', 1, 1735689601728, '[[1735689601724,["begin",0,"",""],[["step",0,"reserve","e2cf2be80c1f8a51"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60aa0007642992f9f84b27ed1', 2, 1735689601752, '[[1735689601752,["value",0,"\"509a84f3-165d-4a42-bce0-b42dc755999c 0.4153743862094377 2025-01-01 00:00:01.724000+00:00\"",""],[["effect",1,"charge","38e84dfc40aa63da charge:running"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60aa0007642992f9f84b27ed1', 3, 1735689601756, '[[1735689601754,["value",1,"\"receipt running\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60b68008554b2add8357c99f2', 0, 1735689601756, '[0,null,null,true]', '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60b68008554b2add8357c99f2', 1, 1735689601762, '[[1735689601761,["begin",0,"",""],[["enter",0,"",""]]],[1735689601761,["value",0,"[\"entity:Till/shop\",3,\"{\\\"total\\\":\\\"25.00\\\"}\"]",""],[["end",0,"completed",""]]]]', NULL, '"37.50"');
INSERT INTO semel.turns VALUES ('06507ca60aa0007642992f9f84b27ed1', 4, 1735689601765, '[[1735689601765,["value",2,"\"37.50\"",""],[["step",3,"ship","38e84dfc40aa63da"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60ba000e61bc6e5faad18711e', 0, 1735689601768, '[0,null,null,true]', '{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca60ba000e61bc6e5faad18711e', 1, 1735689601770, '[[1735689601769,["begin",0,"",""],[["step",0,"reserve","897445a97dbaf4fd"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60ba000e61bc6e5faad18711e', 2, 1735689601772, '[[1735689601772,["value",0,"\"1ce8b368-be2a-4b4d-a756-e70d1a1fea84 0.49210045474907327 2025-01-01 00:00:01.769000+00:00\"",""],[["effect",1,"charge","64038436e3a66abd charge:in_progress"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca60dc4006d070ba0219a3b96bc', 0, 1735689601920, '[0,null,null,false]', '{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.workers VALUES ('06507ca60a900061b6e49e86014378b3', 'host:24554', '["Till.add", "pack", "process_order"]', 1735689601700, 2000, 1735689603738, 56397277200833);
INSERT INTO semel.writers VALUES ('187ce424399ee2b9ec11016e', 1, 1735689601397);
INSERT INTO semel.writers VALUES ('9ba4572968efb34061515235', 108, 1735689601685);
INSERT INTO semel.writers VALUES ('dbafda18ee3ceb07a68a8fd9', 1, 1735689601738);
INSERT INTO semel.writers VALUES ('7d89c9a8a61de549003d4b97', 12, 1735689601772);
INSERT INTO semel.writers VALUES ('2548c7dc8798a9151b636b53', 1, 1735689601859);
INSERT INTO semel.writers VALUES ('b9e26f75677861a20904ca28', 4, 1735689601885);
INSERT INTO semel.writers VALUES ('0f830198554627515dba2e7d', 2, 1735689601920);
ALTER TABLE ONLY semel.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (token);
ALTER TABLE ONLY semel.attributes
    ADD CONSTRAINT attributes_pkey PRIMARY KEY (name, value, run_id);
ALTER TABLE ONLY semel.chunks
    ADD CONSTRAINT chunks_pkey PRIMARY KEY (run_id, name, n);
ALTER TABLE ONLY semel.dedupe_keys
    ADD CONSTRAINT dedupe_keys_pkey PRIMARY KEY (address, key);
ALTER TABLE ONLY semel.effects
    ADD CONSTRAINT effects_pkey PRIMARY KEY (key);
ALTER TABLE ONLY semel.entities
    ADD CONSTRAINT entities_pkey PRIMARY KEY (address);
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
ALTER TABLE ONLY semel.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY semel.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (name);
ALTER TABLE ONLY semel.step_results
    ADD CONSTRAINT step_results_pkey PRIMARY KEY (run_id, call);
ALTER TABLE ONLY semel.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (run_id, name, step_id);
ALTER TABLE ONLY semel.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (gate, holder);
ALTER TABLE ONLY semel.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (token);
ALTER TABLE ONLY semel.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (run_id, n);
ALTER TABLE ONLY semel.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY semel.writers
    ADD CONSTRAINT writers_pkey PRIMARY KEY (id);
CREATE INDEX semel_approvals_open ON semel.approvals USING btree (token) WHERE (open = true);
CREATE INDEX semel_approvals_run ON semel.approvals USING btree (run_id);
CREATE INDEX semel_dedupe_keys_expiry ON semel.dedupe_keys USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX semel_dedupe_keys_run ON semel.dedupe_keys USING btree (run_id) WHERE (run_id IS NOT NULL);
CREATE INDEX semel_effects_flagged ON semel.effects USING btree (key) WHERE (flagged = true);
CREATE INDEX semel_effects_state ON semel.effects USING btree (state, key) WHERE (state IS NOT NULL);
CREATE INDEX semel_effects_worker ON semel.effects USING btree (worker) WHERE (worker IS NOT NULL);
CREATE INDEX semel_held_expiry ON semel.held USING btree (expires_at);
CREATE INDEX semel_runs_blocked ON semel.runs USING btree (blocked_at, id) WHERE (blocked_at IS NOT NULL);
CREATE INDEX semel_runs_due ON semel.runs USING btree (priority, workflow, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX semel_runs_parent ON semel.runs USING btree (parent, id) WHERE (parent IS NOT NULL);
CREATE INDEX semel_runs_status ON semel.runs USING btree (status, id) WHERE (status IS NOT NULL);
CREATE INDEX semel_runs_token ON semel.runs USING btree (token) WHERE (token IS NOT NULL);
CREATE INDEX semel_runs_worker ON semel.runs USING btree (worker) WHERE (worker IS NOT NULL);
CREATE INDEX semel_runs_workflow ON semel.runs USING btree (workflow, id) WHERE (workflow IS NOT NULL);
CREATE INDEX semel_tickets_queue ON semel.tickets USING btree (queue, rank) WHERE (queue IS NOT NULL);
CREATE INDEX semel_tickets_run ON semel.tickets USING btree (run_id);
CREATE INDEX semel_tickets_worker ON semel.tickets USING btree (worker) WHERE (worker IS NOT NULL);
CREATE INDEX semel_tokens_opened_by ON semel.tokens USING btree (opened_by) WHERE (opened_by IS NOT NULL);
