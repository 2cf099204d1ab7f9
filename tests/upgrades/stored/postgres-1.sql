-- Made by `python -m tests.upgrades`.
CREATE SCHEMA semel;
CREATE FUNCTION semel.commit_e4c5e4b4a211(writer_id text, writer_serial bigint, written_at bigint, changes jsonb) RETURNS boolean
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
            IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards gates,absent gates,guards paces,absent paces,guards tickets,absent tickets,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_results,clears step_results,inserts step_results,deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes gates,clears gates,updates gates,inserts gates,deletes paces,clears paces,updates paces,inserts paces,deletes tickets,clears tickets,updates tickets,inserts tickets,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes writers,clears writers,inserts writers}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards gates,absent gates,guards paces,absent paces,guards tickets,absent tickets,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_results,clears step_results,inserts step_results}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards gates,absent gates,guards paces,absent paces}' THEN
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
IF changes ?| '{guards effects,absent effects,guards approvals,absent approvals,guards gates,absent gates,guards paces,absent paces}' THEN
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
IF changes ?| '{guards gates,absent gates,guards paces,absent paces}' THEN
IF changes ?| '{guards gates,absent gates}' THEN
IF changes ? 'guards gates' THEN batch := changes -> 'guards gates'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.gates t WHERE t.name = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent gates' THEN batch := changes -> 'absent gates'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.gates t WHERE t.name = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards paces,absent paces}' THEN
IF changes ? 'guards paces' THEN batch := changes -> 'guards paces'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.paces t WHERE t.name = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent paces' THEN batch := changes -> 'absent paces'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.paces t WHERE t.name = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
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
IF changes ? 'updates runs' THEN batch := changes -> 'updates runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, parent_ref = (r ->> 2)::bigint, lineage = nullif(r -> 3, 'null'), status = (r ->> 4), worker = (r ->> 5), due_at = (r ->> 6)::bigint, queued_until = (r ->> 7)::bigint, ended_at = (r ->> 8)::bigint, blocked_at = (r ->> 9)::bigint, refused_by = nullif(r -> 10, 'null'), turns = (r ->> 11)::bigint, opening = (r ->> 12)::bigint, inbox_count = (r ->> 13)::bigint, inbox_read = (r ->> 14)::bigint, unread = (r ->> 15)::bigint, cancel_message = (r ->> 16)::bigint, crashes = (r ->> 17)::bigint, largest = (r ->> 18)::bigint, claimed = (r ->> 19)::boolean, has_children = (r ->> 20)::boolean, has_tickets = (r ->> 21)::boolean, waiting_on = (r ->> 22), error = nullif(r -> 23, 'null'), version = (r ->> 24)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'touches runs' THEN batch := changes -> 'touches runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, turns = (r ->> 2)::bigint, inbox_count = (r ->> 3)::bigint, inbox_read = (r ->> 4)::bigint, unread = (r ->> 5)::bigint, largest = (r ->> 6)::bigint, version = (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts runs' THEN batch := changes -> 'inserts runs'; INSERT INTO semel.runs (id, workflow, token, fingerprint, seed, created_at, updated_at, priority, attributes, parent, parent_ref, gates, lineage, status, worker, due_at, queued_until, ended_at, blocked_at, refused_by, turns, opening, inbox_count, inbox_read, unread, cancel_message, crashes, largest, claimed, has_children, has_tickets, waiting_on, error, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::bigint, nullif(r -> 8, 'null'), (r ->> 9), (r ->> 10)::bigint, nullif(r -> 11, 'null'), nullif(r -> 12, 'null'), (r ->> 13), (r ->> 14), (r ->> 15)::bigint, (r ->> 16)::bigint, (r ->> 17)::bigint, (r ->> 18)::bigint, nullif(r -> 19, 'null'), (r ->> 20)::bigint, (r ->> 21)::bigint, (r ->> 22)::bigint, (r ->> 23)::bigint, (r ->> 24)::bigint, (r ->> 25)::bigint, (r ->> 26)::bigint, (r ->> 27)::bigint, (r ->> 28)::boolean, (r ->> 29)::boolean, (r ->> 30)::boolean, (r ->> 31), nullif(r -> 32, 'null'), (r ->> 33)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes gates,clears gates,updates gates,inserts gates,deletes paces,clears paces,updates paces,inserts paces,deletes tickets,clears tickets,updates tickets,inserts tickets,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes writers,clears writers,inserts writers}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes gates,clears gates,updates gates,inserts gates}' THEN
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
IF changes ?| '{deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes gates,clears gates,updates gates,inserts gates}' THEN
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
IF changes ?| '{deletes approvals,clears approvals,updates approvals,inserts approvals,deletes gates,clears gates,updates gates,inserts gates}' THEN
IF changes ?| '{deletes approvals,clears approvals,updates approvals,inserts approvals}' THEN
IF changes ? 'deletes approvals' THEN batch := changes -> 'deletes approvals'; DELETE FROM semel.approvals WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears approvals' THEN batch := changes -> 'clears approvals'; DELETE FROM semel.approvals WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates approvals' THEN batch := changes -> 'updates approvals'; UPDATE semel.approvals AS t SET run_id = (r ->> 1), ref = (r ->> 2)::bigint, subject_version = (r ->> 3), request = (r ->> 4), asked_at = (r ->> 5)::bigint, deadline = (r ->> 6)::bigint, open = (r ->> 7)::boolean, decision = (r ->> 8), version = (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.token = (r ->> 0); END IF;
IF changes ? 'inserts approvals' THEN batch := changes -> 'inserts approvals'; INSERT INTO semel.approvals (token, run_id, ref, subject_version, request, asked_at, deadline, open, decision, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::boolean, (r ->> 8), (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes gates,clears gates,updates gates,inserts gates}' THEN
IF changes ? 'deletes gates' THEN batch := changes -> 'deletes gates'; DELETE FROM semel.gates WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears gates' THEN batch := changes -> 'clears gates'; DELETE FROM semel.gates WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates gates' THEN batch := changes -> 'updates gates'; UPDATE semel.gates AS t SET slots = (r ->> 1)::bigint, held = (r ->> 2)::bigint, queued = (r ->> 3)::bigint, arrivals = (r ->> 4)::bigint, version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts gates' THEN batch := changes -> 'inserts gates'; INSERT INTO semel.gates (name, slots, held, queued, arrivals, version) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes paces,clears paces,updates paces,inserts paces,deletes tickets,clears tickets,updates tickets,inserts tickets,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes writers,clears writers,inserts writers}' THEN
IF changes ?| '{deletes paces,clears paces,updates paces,inserts paces,deletes tickets,clears tickets,updates tickets,inserts tickets,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules}' THEN
IF changes ?| '{deletes paces,clears paces,updates paces,inserts paces,deletes tickets,clears tickets,updates tickets,inserts tickets}' THEN
IF changes ?| '{deletes paces,clears paces,updates paces,inserts paces}' THEN
IF changes ? 'deletes paces' THEN batch := changes -> 'deletes paces'; DELETE FROM semel.paces WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears paces' THEN batch := changes -> 'clears paces'; DELETE FROM semel.paces WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates paces' THEN batch := changes -> 'updates paces'; UPDATE semel.paces AS t SET booked = nullif(r -> 1, 'null'), made = nullif(r -> 2, 'null'), expires_at = (r ->> 3)::bigint, bookings = (r ->> 4)::bigint, version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts paces' THEN batch := changes -> 'inserts paces'; INSERT INTO semel.paces (name, booked, made, expires_at, bookings, version) SELECT (r ->> 0), nullif(r -> 1, 'null'), nullif(r -> 2, 'null'), (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
CREATE TABLE semel.gates (
    name text NOT NULL COLLATE pg_catalog."C",
    slots bigint NOT NULL,
    held bigint NOT NULL,
    queued bigint NOT NULL,
    arrivals bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.held (
    token text NOT NULL COLLATE pg_catalog."C",
    n bigint NOT NULL,
    at bigint NOT NULL,
    expires_at bigint NOT NULL,
    dedupe_key text,
    body text NOT NULL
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
CREATE TABLE semel.paces (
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
INSERT INTO semel.approvals VALUES ('manager', '06507ca678a800912996bcdd8f6b379c', 2, '1', 1735689608797, NULL, true, NULL, 196070556469787, '{"amount":"12.50"}');
INSERT INTO semel.attributes VALUES ('case', 'completed', '06507ca66ee800bc19a660f2292db6f2');
INSERT INTO semel.attributes VALUES ('case', 'failed', '06507ca67354003670409bf0a9f593e8');
INSERT INTO semel.attributes VALUES ('case', 'declined', '06507ca675600012e91c466f6a9bb81d');
INSERT INTO semel.attributes VALUES ('case', 'sleeping', '06507ca6775c004708fd6c0a2a46a688');
INSERT INTO semel.attributes VALUES ('case', 'approval', '06507ca678a800912996bcdd8f6b379c');
INSERT INTO semel.attributes VALUES ('case', 'parent', '06507ca67a1400e76b8e5ec69b00547d');
INSERT INTO semel.attributes VALUES ('case', 'queued', '06507ca67b9000d431f09160b9694ddf');
INSERT INTO semel.attributes VALUES ('case', 'waiting', '06507ca67cd000e7b8b9e1388dc9f409');
INSERT INTO semel.attributes VALUES ('case', 'paused', '06507ca67e580098d1c9225de0284434');
INSERT INTO semel.attributes VALUES ('case', 'blocked', '06507ca67fdc00ada83d6dcd48ef494b');
INSERT INTO semel.attributes VALUES ('case', 'cancelled', '06507ca681b40058c393e968f8eae0cb');
INSERT INTO semel.attributes VALUES ('case', 'unknown', '06507ca684880089a3f89608ce64e147');
INSERT INTO semel.attributes VALUES ('case', 'needs_reconciliation', '06507ca688880081c364b6de84bed4b8');
INSERT INTO semel.attributes VALUES ('case', 'running', '06507ca68f4c0086b83d7efde92f5eac');
INSERT INTO semel.attributes VALUES ('case', 'in_progress', '06507ca6939400dadb99c009c9c7d33d');
INSERT INTO semel.attributes VALUES ('case', 'pending', '06507ca69bdc00033b146d1169b3345a');
INSERT INTO semel.chunks VALUES ('06507ca66ee800bc19a660f2292db6f2', 'progress', 0, '06507ca66ee800bc19a660f2292db6f2:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca67354003670409bf0a9f593e8', 'progress', 0, '06507ca67354003670409bf0a9f593e8:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca675600012e91c466f6a9bb81d', 'progress', 0, '06507ca675600012e91c466f6a9bb81d:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6775c004708fd6c0a2a46a688', 'progress', 0, '06507ca6775c004708fd6c0a2a46a688:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca678a800912996bcdd8f6b379c', 'progress', 0, '06507ca678a800912996bcdd8f6b379c:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca67a1400e76b8e5ec69b00547d', 'progress', 0, '06507ca67a1400e76b8e5ec69b00547d:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca67b9000d431f09160b9694ddf', 'progress', 0, '06507ca67b9000d431f09160b9694ddf:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca67cd000e7b8b9e1388dc9f409', 'progress', 0, '06507ca67cd000e7b8b9e1388dc9f409:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca67e580098d1c9225de0284434', 'progress', 0, '06507ca67e580098d1c9225de0284434:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca67fdc00ada83d6dcd48ef494b', 'progress', 0, '06507ca67fdc00ada83d6dcd48ef494b:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca681b40058c393e968f8eae0cb', 'progress', 0, '06507ca681b40058c393e968f8eae0cb:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca684880089a3f89608ce64e147', 'progress', 0, '06507ca684880089a3f89608ce64e147:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca688880081c364b6de84bed4b8', 'progress', 0, '06507ca688880081c364b6de84bed4b8:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca68f4c0086b83d7efde92f5eac', 'progress', 0, '06507ca68f4c0086b83d7efde92f5eac:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6939400dadb99c009c9c7d33d', 'progress', 0, '06507ca6939400dadb99c009c9c7d33d:0', 1, '"reserved"');
INSERT INTO semel.dedupe_keys VALUES ('hook:waiting', 'first', '06507ca67cd000e7b8b9e1388dc9f409', NULL, 19151185391537);
INSERT INTO semel.effects VALUES ('charge:completed', 'charge', '9ab281e455d4f275376472bd3c65b85f', 1735689608293, '06507ca66ee800bc19a660f2292db6f2', '06507ca66ee800bc19a660f2292db6f2:1', 'succeeded', 2, 1, NULL, 1735689608312, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608293, "claimed", "in_progress", "06507ca66ea800d78ce9835ffdf937a6", ""], [1735689608312, "applied", "succeeded", "06507ca66ea800d78ce9835ffdf937a6", ""]]', 224003804270704, '"receipt completed"', '{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:failed', 'charge', '5f65e4f2f2c60145c9c8910240afbc37', 1735689608447, '06507ca67354003670409bf0a9f593e8', '06507ca67354003670409bf0a9f593e8:1', 'succeeded', 2, 1, NULL, 1735689608477, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608447, "claimed", "in_progress", "06507ca66ea800d78ce9835ffdf937a6", ""], [1735689608477, "applied", "succeeded", "06507ca66ea800d78ce9835ffdf937a6", ""]]', 224092499096774, '"receipt failed"', '{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:declined', 'charge', 'b4566317727549c69191fb1922c6580f', 1735689608587, '06507ca675600012e91c466f6a9bb81d', '06507ca675600012e91c466f6a9bb81d:1', 'failed', 2, 1, NULL, 1735689608601, NULL, false, 1, false, 1, 0, 0, 'The card was declined.', false, false, false, NULL, '[[1735689608587, "claimed", "in_progress", "06507ca66ea800d78ce9835ffdf937a6", ""], [1735689608601, "not_applied", "failed", "06507ca66ea800d78ce9835ffdf937a6", "The card was declined."]]', 11012853057268, NULL, '{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:sleeping', 'charge', '382bf2c5155545247ca7efde3a4196d3', 1735689608695, '06507ca6775c004708fd6c0a2a46a688', '06507ca6775c004708fd6c0a2a46a688:1', 'succeeded', 2, 1, NULL, 1735689608705, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608695, "claimed", "in_progress", "06507ca66ea800d78ce9835ffdf937a6", ""], [1735689608705, "applied", "succeeded", "06507ca66ea800d78ce9835ffdf937a6", ""]]', 258818685286570, '"receipt sleeping"', '{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:approval', 'charge', '4036af21f8cb1d08c8cae826e6b5098a', 1735689608787, '06507ca678a800912996bcdd8f6b379c', '06507ca678a800912996bcdd8f6b379c:1', 'succeeded', 2, 1, NULL, 1735689608797, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608787, "claimed", "in_progress", "06507ca66ea800d78ce9835ffdf937a6", ""], [1735689608797, "applied", "succeeded", "06507ca66ea800d78ce9835ffdf937a6", ""]]', 155509029781819, '"receipt approval"', '{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:parent', 'charge', 'eccdae198199d2769203917da6d1f81a', 1735689608876, '06507ca67a1400e76b8e5ec69b00547d', '06507ca67a1400e76b8e5ec69b00547d:1', 'succeeded', 2, 1, NULL, 1735689608896, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608876, "claimed", "in_progress", "06507ca66ea800d78ce9835ffdf937a6", ""], [1735689608896, "applied", "succeeded", "06507ca66ea800d78ce9835ffdf937a6", ""]]', 120786361045738, '"receipt parent"', '{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:queued', 'charge', '10cb78e49c3c21f1557d05d8751de432', 1735689608961, '06507ca67b9000d431f09160b9694ddf', '06507ca67b9000d431f09160b9694ddf:1', 'succeeded', 2, 1, NULL, 1735689608975, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608961, "claimed", "in_progress", "06507ca66ea800d78ce9835ffdf937a6", ""], [1735689608975, "applied", "succeeded", "06507ca66ea800d78ce9835ffdf937a6", ""]]', 36258758666497, '"receipt queued"', '{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:waiting', 'charge', '4ace934813cb7977abc02d29d70b3af5', 1735689609063, '06507ca67cd000e7b8b9e1388dc9f409', '06507ca67cd000e7b8b9e1388dc9f409:1', 'succeeded', 2, 1, NULL, 1735689609084, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689609063, "claimed", "in_progress", "06507ca66ea800d78ce9835ffdf937a6", ""], [1735689609084, "applied", "succeeded", "06507ca66ea800d78ce9835ffdf937a6", ""]]', 70574804388379, '"receipt waiting"', '{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:paused', 'charge', '45365cdda3302e5dac9950c7fcf87803', 1735689609151, '06507ca67e580098d1c9225de0284434', '06507ca67e580098d1c9225de0284434:1', 'succeeded', 2, 1, NULL, 1735689609157, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689609151, "claimed", "in_progress", "06507ca66ea800d78ce9835ffdf937a6", ""], [1735689609157, "applied", "succeeded", "06507ca66ea800d78ce9835ffdf937a6", ""]]', 74252791500872, '"receipt paused"', '{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:blocked', 'charge', '1b69584adc5c0d718e86abd3d7b81cb9', 1735689609259, '06507ca67fdc00ada83d6dcd48ef494b', '06507ca67fdc00ada83d6dcd48ef494b:1', 'succeeded', 2, 1, NULL, 1735689609283, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689609259, "claimed", "in_progress", "06507ca66ea800d78ce9835ffdf937a6", ""], [1735689609283, "applied", "succeeded", "06507ca66ea800d78ce9835ffdf937a6", ""]]', 90616591750024, '"receipt blocked"', '{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:cancelled', 'charge', 'd379ca10ccfe7c3d0bcbff2090b5ced1', 1735689609348, '06507ca681b40058c393e968f8eae0cb', '06507ca681b40058c393e968f8eae0cb:1', 'succeeded', 2, 1, NULL, 1735689609364, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689609348, "claimed", "in_progress", "06507ca66ea800d78ce9835ffdf937a6", ""], [1735689609364, "applied", "succeeded", "06507ca66ea800d78ce9835ffdf937a6", ""]]', 47532113969319, '"receipt cancelled"', '{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:unknown', 'charge', '7016cf148d2180fdb7e4c3ffd2730779', 1735689609553, '06507ca684880089a3f89608ce64e147', '06507ca684880089a3f89608ce64e147:1', 'unknown', 3, 1, NULL, 1735689609556, 1735693209556, false, 1, false, 1, 0, 0, 'ConnectionError: The answer was lost.', false, false, false, '[["06507ca684880089a3f89608ce64e147", 1]]', '[[1735689609553, "claimed", "in_progress", "06507ca66ea800d78ce9835ffdf937a6", ""], [1735689609556, "doubted", "unknown", "06507ca66ea800d78ce9835ffdf937a6", "ConnectionError: The answer was lost."], [1735689609619, "noted", "unknown", "06507ca66ea800d78ce9835ffdf937a6", "the reconciler found no record, but it is too early to be sure"]]', 3941654624948, NULL, '{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:running', 'charge', 'acf0325f5b7dcc0b1db0da0712113e76', 1735689610362, '06507ca68f4c0086b83d7efde92f5eac', '06507ca68f4c0086b83d7efde92f5eac:1', 'succeeded', 2, 1, NULL, 1735689610395, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689610362, "claimed", "in_progress", "06507ca68f1800de0df164677b17f765", ""], [1735689610395, "applied", "succeeded", "06507ca68f1800de0df164677b17f765", ""]]', 262895931478800, '"receipt running"', '{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:needs_reconciliation', 'charge', 'aa5c381d23e7aa52a05a05d419902f9a', 1735689609794, '06507ca688880081c364b6de84bed4b8', '06507ca688880081c364b6de84bed4b8:1', 'needs_reconciliation', 5, 1, NULL, 1735689609799, 1735689609907, false, 1, false, 1, 0, 2, 'nothing automatic can settle it; last: ConnectionError: The answer was lost.', false, false, false, '[["06507ca688880081c364b6de84bed4b8", 1]]', '[[1735689609794, "claimed", "in_progress", "06507ca66ea800d78ce9835ffdf937a6", ""], [1735689609799, "doubted", "unknown", "06507ca66ea800d78ce9835ffdf937a6", "ConnectionError: The answer was lost."], [1735689609842, "noted", "unknown", "06507ca66ea800d78ce9835ffdf937a6", "the reconciler could not tell: ConnectionError: The provider cannot tell."], [1735689609907, "noted", "unknown", "06507ca66ea800d78ce9835ffdf937a6", "the reconciler could not tell: ConnectionError: The provider cannot tell."], [1735689609942, "escalated", "needs_reconciliation", "06507ca66ea800d78ce9835ffdf937a6", "nothing automatic can settle it; last: ConnectionError: The answer was lost."]]', 199686331431943, NULL, '{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:in_progress', 'charge', '259f111f001b1b82612d10dcb1442411', 1735689610499, '06507ca6939400dadb99c009c9c7d33d', '06507ca6939400dadb99c009c9c7d33d:1', 'in_progress', 1, 1, '06507ca68f1800de0df164677b17f765', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689610499, "claimed", "in_progress", "06507ca68f1800de0df164677b17f765", ""]]', 101767481758563, NULL, '{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.entities VALUES ('entity:Till/shop', 3, NULL, 125431352009544, '{"total":"37.50"}');
INSERT INTO semel.gates VALUES ('limit:workflow pack', 1, 1, 1, 1, 36139080763642);
INSERT INTO semel.messages VALUES ('06507ca67cd000e7b8b9e1388dc9f409', 1, 1735689609386, 'payload', 0, 'hook:waiting', '"set aside, as it is no int"');
INSERT INTO semel.messages VALUES ('06507ca67e580098d1c9225de0284434', 1, 1735689609420, 'nudge', -1, '', '');
INSERT INTO semel.messages VALUES ('06507ca67fdc00ada83d6dcd48ef494b', 1, 1735689610818, 'payload', 0, 'hook:blocked', '1');
INSERT INTO semel.messages VALUES ('06507ca69bdc00033b146d1169b3345a', 1, 1735689611075, 'payload', 0, 'hook:pending', '"held"');
INSERT INTO semel.migrations VALUES (1);
INSERT INTO semel.runs VALUES ('06507ca67b9000d431f09160b9694ddf', 'process_order', 'queued', '10cb78e49c3c21f1557d05d8751de432', '9b20a6a0f1a0e9a68c68b57b36463545', 1735689608934, 1735689608975, 0, '{"case": "queued"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, 0, 0, 0, 184, true, true, false, 'child pack', NULL, 217909430982744);
INSERT INTO semel.runs VALUES ('06507ca67c2800a92098c8f17e550a34', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', 'c40deb8063ac0f8ca48a11b60bd7c9f5', 1735689608975, 1735689608975, 0, NULL, '06507ca67b9000d431f09160b9694ddf', 2, '["limit:workflow pack", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689608975, NULL, NULL, NULL, 1, 0, 0, 0, 0, 0, 0, 2, false, false, false, 'a slot of limit:workflow pack', NULL, 14906903227831);
INSERT INTO semel.runs VALUES ('06507ca671bc00d97984c7d5fa53ddd6', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '74c53ad555c931ff38bc896a736175f9', 1735689608312, 1735689608362, 0, NULL, '06507ca66ee800bc19a660f2292db6f2', 2, '["entity:Till/shop", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689608362, NULL, NULL, 2, 0, 1, 1, 0, 0, 0, 147, true, false, false, NULL, NULL, 125431352009540);
INSERT INTO semel.runs VALUES ('06507ca675600012e91c466f6a9bb81d', 'process_order', 'declined', 'b4566317727549c69191fb1922c6580f', '0499bf42b71249b372eafd1b1d6dee6b', 1735689608536, 1735689608638, 0, '{"case": "declined"}', NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689608638, NULL, NULL, 4, 0, 0, 0, 0, 0, 0, 406, true, false, false, NULL, '{"type": "EffectFailedError", "message": "Effect ''charge:declined'' was not applied: The card was declined.", "traceback": "Traceback (most recent call last):\n  File \"src/semel/authoring/workflows.py\", line 61, in execute\n    result = await signature.apply(self.function, decode_input(signature, input))\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\n  File \"src/semel/replay/waits.py\", line 63, in outlast\n    return future.result()\n           ^^^^^^^^^^^^^^^\nsemel.model.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}', 150147570632059);
INSERT INTO semel.runs VALUES ('06507ca66ee800bc19a660f2292db6f2', 'process_order', 'completed', '9ab281e455d4f275376472bd3c65b85f', 'e458f030d64f2a6b504162529f460e84', 1735689608135, 1735689608393, 0, '{"case": "completed"}', NULL, NULL, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689608393, NULL, NULL, 6, 0, 1, 1, 0, 0, 0, 188, true, true, false, NULL, NULL, 154558863901097);
INSERT INTO semel.runs VALUES ('06507ca67a1400e76b8e5ec69b00547d', 'process_order', 'parent', 'eccdae198199d2769203917da6d1f81a', '71465969ce1c783bfb356cb92d1094ec', 1735689608837, 1735689608896, 0, '{"case": "parent"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, 0, 0, 0, 184, true, true, false, 'child pack', NULL, 70094388859634);
INSERT INTO semel.runs VALUES ('06507ca6742400baa7b27b1dab3d8d54', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', 'a77df2f4241fd40fb89365a9cf151a63', 1735689608477, 1735689608492, 0, NULL, '06507ca67354003670409bf0a9f593e8', 2, '["entity:Till/shop", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689608492, NULL, NULL, 2, 0, 1, 1, 0, 0, 0, 174, true, false, false, NULL, NULL, 274838906926369);
INSERT INTO semel.runs VALUES ('06507ca67354003670409bf0a9f593e8', 'process_order', 'failed', '5f65e4f2f2c60145c9c8910240afbc37', '0c21f6855b47980c6cc85abbeb98f638', 1735689608405, 1735689608515, 0, '{"case": "failed"}', NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689608515, NULL, NULL, 6, 0, 1, 1, 0, 0, 0, 645, true, true, false, NULL, '{"type": "StepError", "message": "Step ship failed with FatalError: The warehouse is closed.", "traceback": "Traceback (most recent call last):\n  File \"src/semel/authoring/workflows.py\", line 61, in execute\n    result = await signature.apply(self.function, decode_input(signature, input))\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"src/semel/worker/steps.py\", line 62, in _run\n    result = await attempt.call(\n             ^^^^^^^^^^^^^^^^^^^\n  File \"src/semel/worker/attempt.py\", line 58, in call\n    return await body()\n           ^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}', 186574710051359);
INSERT INTO semel.runs VALUES ('06507ca6775c004708fd6c0a2a46a688', 'process_order', 'sleeping', '382bf2c5155545247ca7efde3a4196d3', '57d6deb7645aa82aa980fb826cca5092', 1735689608663, 1735689608705, 0, '{"case": "sleeping"}', NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776008704, NULL, NULL, NULL, NULL, 4, 0, 0, 0, 0, 0, 0, 186, true, false, false, 'a timer at 2025-01-02T00:00:08+00:00', NULL, 26763511399567);
INSERT INTO semel.runs VALUES ('06507ca67acc0097da28540420367d8f', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', '2acc494907971daebcca0b5c8f4db793', 1735689608896, 1735689608928, 0, NULL, '06507ca67a1400e76b8e5ec69b00547d', 2, '["limit:workflow pack", 1, null, 0, 0]', NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, 0, 0, 0, 60, true, false, false, 'hook packer', NULL, 36139080763643);
INSERT INTO semel.runs VALUES ('06507ca678a800912996bcdd8f6b379c', 'process_order', 'approval', '4036af21f8cb1d08c8cae826e6b5098a', 'd437bdbcc454404f63058a9d9885c492', 1735689608746, 1735689608797, 0, '{"case": "approval"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, 0, 0, 0, 186, true, false, false, 'approval manager', NULL, 25969418050994);
INSERT INTO semel.runs VALUES ('06507ca67cd000e7b8b9e1388dc9f409', 'process_order', 'waiting', '4ace934813cb7977abc02d29d70b3af5', '630e1a19471cec4570f2a1deb107c936', 1735689609021, 1735689609407, 0, '{"case": "waiting"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, 1, 0, 0, 185, true, false, false, 'hook waiting', NULL, 151075256315854);
INSERT INTO semel.runs VALUES ('06507ca67e580098d1c9225de0284434', 'process_order', 'paused', '45365cdda3302e5dac9950c7fcf87803', 'f0ad72206bd98a1607794cd48d067976', 1735689609110, 1735689609420, 0, '{"case": "paused"}', NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 0, 0, 0, 0, 184, true, false, false, NULL, NULL, 200824101057040);
INSERT INTO semel.runs VALUES ('06507ca681b40058c393e968f8eae0cb', 'process_order', 'cancelled', 'd379ca10ccfe7c3d0bcbff2090b5ced1', '93cef73d2f76c88050d264d6e3df5a25', 1735689609325, 1735689609454, 0, '{"case": "cancelled"}', NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689609454, NULL, NULL, 5, 0, 1, 1, 0, 1, 0, 186, true, false, false, NULL, NULL, 174175636766722);
INSERT INTO semel.runs VALUES ('06507ca684880089a3f89608ce64e147', 'process_order', 'unknown', '7016cf148d2180fdb7e4c3ffd2730779', 'd5c2e62f16631f89af3dc8ef502e308b', 1735689609506, 1735689609723, 0, '{"case": "unknown"}', NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693209556, NULL, NULL, NULL, NULL, 3, 0, 1, 1, 0, 0, 0, 186, true, false, false, 'the reconciliation of effect ''charge:unknown''', NULL, 68634175572284);
INSERT INTO semel.runs VALUES ('06507ca688880081c364b6de84bed4b8', 'process_order', 'needs_reconciliation', 'aa5c381d23e7aa52a05a05d419902f9a', '6de753e22a049bd53b788ee0773ca5c4', 1735689609762, 1735689610019, 0, '{"case": "needs_reconciliation"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 3, 3, 0, 0, 0, 197, true, false, false, 'an operator to resolve effect ''charge:needs_reconciliation''', NULL, 186679832335719);
INSERT INTO semel.runs VALUES ('06507ca6923c00c39bea7eec7423329f', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', 'c908a9e4a6b2b938af8dce7d3e46df95', 1735689610395, 1735689610431, 0, NULL, '06507ca68f4c0086b83d7efde92f5eac', 2, '["entity:Till/shop", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689610431, NULL, NULL, 2, 0, 1, 1, 0, 0, 0, 174, true, false, false, NULL, NULL, 154271385157322);
INSERT INTO semel.runs VALUES ('06507ca68f4c0086b83d7efde92f5eac', 'process_order', 'running', 'acf0325f5b7dcc0b1db0da0712113e76', 'dbb51cb83e2e8f41558da296e83e1d3e', 1735689610200, 1735689610452, 0, '{"case": "running"}', NULL, NULL, NULL, NULL, 'running', '06507ca68f1800de0df164677b17f765', NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, 0, 0, 0, 186, true, true, false, NULL, NULL, 40053170267462);
INSERT INTO semel.runs VALUES ('06507ca6939400dadb99c009c9c7d33d', 'process_order', 'in_progress', '259f111f001b1b82612d10dcb1442411', 'b7e995396c1f2a5513a7eae55299fb2a', 1735689610469, 1735689610499, 0, '{"case": "in_progress"}', NULL, NULL, NULL, NULL, 'running', '06507ca68f1800de0df164677b17f765', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, 0, 0, 0, 189, true, false, false, NULL, NULL, 37015122293490);
INSERT INTO semel.runs VALUES ('06507ca67fdc00ada83d6dcd48ef494b', 'process_order', 'blocked', '1b69584adc5c0d718e86abd3d7b81cb9', 'b317feff1a92dcda7f28119ab14f5e8a', 1735689609208, 1735689610871, 0, '{"case": "blocked"}', NULL, NULL, NULL, NULL, 'blocked', NULL, NULL, NULL, NULL, 1735689610871, '["06507ca695f000f9e24813408112b001"]', 4, 0, 1, 0, 1, 0, 0, 185, true, false, false, NULL, '{"type": "ReplayError", "message": "The journal recorded step reserve (arguments 9df1283e771b5886), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().", "traceback": ""}', 112759082603937);
INSERT INTO semel.runs VALUES ('06507ca69bdc00033b146d1169b3345a', 'process_order', 'pending', 'e445d9107f8a9208507900625e2478bf', '4c5b9df74def6b5c8e0bbcd763a95d73', 1735689611075, 1735689611075, 0, '{"case": "pending"}', NULL, NULL, NULL, NULL, 'pending', NULL, 1735689611075, NULL, NULL, NULL, NULL, 1, 0, 1, 0, 1, 0, 0, 66, false, false, false, NULL, NULL, 271172875188032);
INSERT INTO semel.streams VALUES ('06507ca66ee800bc19a660f2292db6f2', 'progress', '', 1, NULL, 237958800584328);
INSERT INTO semel.streams VALUES ('06507ca66ee800bc19a660f2292db6f2', 'progress', '06507ca66ee800bc19a660f2292db6f2:0', 0, '9cc6f4079171', 237958800584328);
INSERT INTO semel.streams VALUES ('06507ca67354003670409bf0a9f593e8', 'progress', '', 1, NULL, 261672668797603);
INSERT INTO semel.streams VALUES ('06507ca67354003670409bf0a9f593e8', 'progress', '06507ca67354003670409bf0a9f593e8:0', 0, '230b83897d29', 261672668797603);
INSERT INTO semel.streams VALUES ('06507ca675600012e91c466f6a9bb81d', 'progress', '', 1, NULL, 146813274488280);
INSERT INTO semel.streams VALUES ('06507ca675600012e91c466f6a9bb81d', 'progress', '06507ca675600012e91c466f6a9bb81d:0', 0, '93d23c5def6c', 146813274488280);
INSERT INTO semel.streams VALUES ('06507ca6775c004708fd6c0a2a46a688', 'progress', '', 1, NULL, 138242501347582);
INSERT INTO semel.streams VALUES ('06507ca6775c004708fd6c0a2a46a688', 'progress', '06507ca6775c004708fd6c0a2a46a688:0', 0, '5a47cbd41779', 138242501347582);
INSERT INTO semel.streams VALUES ('06507ca678a800912996bcdd8f6b379c', 'progress', '', 1, NULL, 148757831537954);
INSERT INTO semel.streams VALUES ('06507ca678a800912996bcdd8f6b379c', 'progress', '06507ca678a800912996bcdd8f6b379c:0', 0, '66050dbb8091', 148757831537954);
INSERT INTO semel.streams VALUES ('06507ca67a1400e76b8e5ec69b00547d', 'progress', '', 1, NULL, 245001480776489);
INSERT INTO semel.streams VALUES ('06507ca67a1400e76b8e5ec69b00547d', 'progress', '06507ca67a1400e76b8e5ec69b00547d:0', 0, '19f8162f42fb', 245001480776489);
INSERT INTO semel.streams VALUES ('06507ca67b9000d431f09160b9694ddf', 'progress', '', 1, NULL, 150184234572260);
INSERT INTO semel.streams VALUES ('06507ca67b9000d431f09160b9694ddf', 'progress', '06507ca67b9000d431f09160b9694ddf:0', 0, '0d02561df321', 150184234572260);
INSERT INTO semel.streams VALUES ('06507ca67cd000e7b8b9e1388dc9f409', 'progress', '', 1, NULL, 53981591144346);
INSERT INTO semel.streams VALUES ('06507ca67cd000e7b8b9e1388dc9f409', 'progress', '06507ca67cd000e7b8b9e1388dc9f409:0', 0, '5dcba3e81fb2', 53981591144346);
INSERT INTO semel.streams VALUES ('06507ca67e580098d1c9225de0284434', 'progress', '', 1, NULL, 242936411386372);
INSERT INTO semel.streams VALUES ('06507ca67e580098d1c9225de0284434', 'progress', '06507ca67e580098d1c9225de0284434:0', 0, '99ffc56a1969', 242936411386372);
INSERT INTO semel.streams VALUES ('06507ca67fdc00ada83d6dcd48ef494b', 'progress', '', 1, NULL, 18582347718073);
INSERT INTO semel.streams VALUES ('06507ca67fdc00ada83d6dcd48ef494b', 'progress', '06507ca67fdc00ada83d6dcd48ef494b:0', 0, '9f41000f8132', 18582347718073);
INSERT INTO semel.streams VALUES ('06507ca681b40058c393e968f8eae0cb', 'progress', '', 1, NULL, 103768751852003);
INSERT INTO semel.streams VALUES ('06507ca681b40058c393e968f8eae0cb', 'progress', '06507ca681b40058c393e968f8eae0cb:0', 0, '17db963f276b', 103768751852003);
INSERT INTO semel.streams VALUES ('06507ca684880089a3f89608ce64e147', 'progress', '', 1, NULL, 19209866118903);
INSERT INTO semel.streams VALUES ('06507ca684880089a3f89608ce64e147', 'progress', '06507ca684880089a3f89608ce64e147:0', 0, 'cb5815659e59', 19209866118903);
INSERT INTO semel.streams VALUES ('06507ca688880081c364b6de84bed4b8', 'progress', '', 1, NULL, 19898991515754);
INSERT INTO semel.streams VALUES ('06507ca688880081c364b6de84bed4b8', 'progress', '06507ca688880081c364b6de84bed4b8:0', 0, 'c24d5c7a41be', 19898991515754);
INSERT INTO semel.streams VALUES ('06507ca68f4c0086b83d7efde92f5eac', 'progress', '', 1, NULL, 183831544950269);
INSERT INTO semel.streams VALUES ('06507ca68f4c0086b83d7efde92f5eac', 'progress', '06507ca68f4c0086b83d7efde92f5eac:0', 0, 'ad22b825acec', 183831544950269);
INSERT INTO semel.streams VALUES ('06507ca6939400dadb99c009c9c7d33d', 'progress', '', 1, NULL, 270472638217621);
INSERT INTO semel.streams VALUES ('06507ca6939400dadb99c009c9c7d33d', 'progress', '06507ca6939400dadb99c009c9c7d33d:0', 0, 'ebc7d08dced6', 270472638217621);
INSERT INTO semel.tickets VALUES ('limit:workflow pack', '06507ca67acc0097da28540420367d8f', '06507ca67acc0097da28540420367d8f', NULL, NULL, 0, NULL, NULL, false, 36139080763641);
INSERT INTO semel.tickets VALUES ('limit:workflow pack', '06507ca67c2800a92098c8f17e550a34', '06507ca67c2800a92098c8f17e550a34', NULL, 'limit:workflow pack', 1759218604441601, NULL, NULL, false, 14906903227831);
INSERT INTO semel.tokens VALUES ('completed', '06507ca66ee800bc19a660f2292db6f2', NULL, 1738281608135, true, 0, 0, 154558863901091);
INSERT INTO semel.tokens VALUES ('failed', '06507ca67354003670409bf0a9f593e8', NULL, 1738281608405, true, 0, 0, 186574710051353);
INSERT INTO semel.tokens VALUES ('declined', '06507ca675600012e91c466f6a9bb81d', NULL, 1738281608536, true, 0, 0, 150147570632056);
INSERT INTO semel.tokens VALUES ('sleeping', '06507ca6775c004708fd6c0a2a46a688', NULL, 1738281608663, true, 0, 0, 26763511399564);
INSERT INTO semel.tokens VALUES ('approval', '06507ca678a800912996bcdd8f6b379c', NULL, 1738281608746, true, 0, 0, 25969418050991);
INSERT INTO semel.tokens VALUES ('parent', '06507ca67a1400e76b8e5ec69b00547d', NULL, 1738281608837, true, 0, 0, 70094388859631);
INSERT INTO semel.tokens VALUES ('packer', '06507ca67acc0097da28540420367d8f', '06507ca67acc0097da28540420367d8f', 0, true, 0, 0, 211607637199004);
INSERT INTO semel.tokens VALUES ('queued', '06507ca67b9000d431f09160b9694ddf', NULL, 1738281608934, true, 0, 0, 217909430982741);
INSERT INTO semel.tokens VALUES ('waiting', '06507ca67cd000e7b8b9e1388dc9f409', NULL, 1738281609021, true, 0, 0, 151075256315849);
INSERT INTO semel.tokens VALUES ('paused', '06507ca67e580098d1c9225de0284434', NULL, 1738281609110, true, 0, 0, 200824101057036);
INSERT INTO semel.tokens VALUES ('blocked', '06507ca67fdc00ada83d6dcd48ef494b', NULL, 1738281609208, true, 0, 0, 112759082603932);
INSERT INTO semel.tokens VALUES ('cancelled', '06507ca681b40058c393e968f8eae0cb', NULL, 1738281609325, true, 0, 0, 174175636766717);
INSERT INTO semel.tokens VALUES ('unknown', '06507ca684880089a3f89608ce64e147', NULL, 1738281609506, true, 0, 0, 68634175572279);
INSERT INTO semel.tokens VALUES ('needs_reconciliation', '06507ca688880081c364b6de84bed4b8', NULL, 1738281609762, true, 0, 0, 186679832335711);
INSERT INTO semel.tokens VALUES ('running', '06507ca68f4c0086b83d7efde92f5eac', NULL, 1738281610200, true, 0, 0, 40053170267457);
INSERT INTO semel.tokens VALUES ('in_progress', '06507ca6939400dadb99c009c9c7d33d', NULL, 1738281610469, true, 0, 0, 37015122293488);
INSERT INTO semel.tokens VALUES ('pending', '06507ca69bdc00033b146d1169b3345a', NULL, 1738281611075, true, 1, 0, 127670867034715);
INSERT INTO semel.turns VALUES ('06507ca66ee800bc19a660f2292db6f2', 0, 1735689608135, '[0,null,null]', '{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca66ee800bc19a660f2292db6f2', 1, 1735689608213, '[[1735689608173,["begin",0,"",""],[["step",0,"reserve","3e824a2a14b5c010"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66ee800bc19a660f2292db6f2', 2, 1735689608293, '[[1735689608293,["value",0,"\"f0e6abbe-13ad-45c3-bc3c-63fedbacca41 0.20643426742648985 2025-01-01 00:00:08.173000+00:00\"",""],[["effect",1,"charge","5d9f14f301295133 charge:completed"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66ee800bc19a660f2292db6f2', 3, 1735689608312, '[[1735689608303,["value",1,"\"receipt completed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca671bc00d97984c7d5fa53ddd6', 0, 1735689608312, '[0,null,null]', '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca671bc00d97984c7d5fa53ddd6', 1, 1735689608362, '[[1735689608351,["begin",0,"",""],[["enter",0,"",""]]],[1735689608351,["value",0,"[\"entity:Till/shop\",1,\"{}\"]",""],[["end",0,"completed",""]]]]', NULL, '"12.50"');
INSERT INTO semel.turns VALUES ('06507ca66ee800bc19a660f2292db6f2', 4, 1735689608382, '[[1735689608381,["value",2,"\"12.50\"",""],[["step",3,"ship","5d9f14f301295133"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66ee800bc19a660f2292db6f2', 5, 1735689608393, '[[1735689608393,["value",3,"\"shipped completed for 12.50\"",""],[["end",0,"completed",""]]]]', NULL, '"shipped completed for 12.50"');
INSERT INTO semel.turns VALUES ('06507ca67354003670409bf0a9f593e8', 0, 1735689608405, '[0,null,null]', '{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca67354003670409bf0a9f593e8', 1, 1735689608426, '[[1735689608418,["begin",0,"",""],[["step",0,"reserve","fe1c48c81dd8b2fd"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67354003670409bf0a9f593e8', 2, 1735689608447, '[[1735689608447,["value",0,"\"a0a54f3b-a0c1-40ef-bd76-0416a67f4d47 0.011250779993249083 2025-01-01 00:00:08.418000+00:00\"",""],[["effect",1,"charge","bfe81ac4b96d2eb6 charge:failed"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67354003670409bf0a9f593e8', 3, 1735689608477, '[[1735689608457,["value",1,"\"receipt failed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6742400baa7b27b1dab3d8d54', 0, 1735689608477, '[0,null,null]', '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6742400baa7b27b1dab3d8d54', 1, 1735689608492, '[[1735689608482,["begin",0,"",""],[["enter",0,"",""]]],[1735689608482,["value",0,"[\"entity:Till/shop\",2,\"{\\\"total\\\":\\\"12.50\\\"}\"]",""],[["end",0,"completed",""]]]]', NULL, '"25.00"');
INSERT INTO semel.turns VALUES ('06507ca67354003670409bf0a9f593e8', 4, 1735689608506, '[[1735689608506,["value",2,"\"25.00\"",""],[["step",3,"ship","bfe81ac4b96d2eb6"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67354003670409bf0a9f593e8', 5, 1735689608515, '[[1735689608514,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"src/semel/worker/steps.py\\\", line 62, in _run\\n    result = await attempt.call(\\n             ^^^^^^^^^^^^^^^^^^^\\n  File \\\"src/semel/worker/attempt.py\\\", line 58, in call\\n    return await body()\\n           ^^^^^^^^^^^^\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}",""],[["end",0,"failed","3"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca675600012e91c466f6a9bb81d', 0, 1735689608536, '[0,null,null]', '{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca675600012e91c466f6a9bb81d', 1, 1735689608552, '[[1735689608549,["begin",0,"",""],[["step",0,"reserve","c901e40cc66df84f"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca675600012e91c466f6a9bb81d', 2, 1735689608587, '[[1735689608586,["value",0,"\"f65aa470-81c9-498d-97f7-d6dc3c1bb50e 0.6732001446024054 2025-01-01 00:00:08.549000+00:00\"",""],[["effect",1,"charge","4324702352b14142 charge:declined"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca675600012e91c466f6a9bb81d', 3, 1735689608638, '[[1735689608638,["error",1,"{\"type\":\"EffectFailedError\",\"message\":\"Effect ''charge:declined'' was not applied: The card was declined.\",\"traceback\":\"\",\"kind\":\"EffectFailedError\",\"args\":\"[\\\"Effect ''charge:declined'' was not applied: The card was declined.\\\"]\",\"fields\":{\"key\":\"\\\"charge:declined\\\"\",\"reason\":\"\\\"The card was declined.\\\"\"}}",""],[["end",0,"failed","1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6775c004708fd6c0a2a46a688', 0, 1735689608663, '[0,null,null]', '{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6775c004708fd6c0a2a46a688', 1, 1735689608671, '[[1735689608670,["begin",0,"",""],[["step",0,"reserve","38f817850a66b766"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6775c004708fd6c0a2a46a688', 2, 1735689608695, '[[1735689608694,["value",0,"\"adbb1184-2011-45dd-befa-abb39c976fe6 0.9008784162531063 2025-01-01 00:00:08.670000+00:00\"",""],[["effect",1,"charge","326b026a1f0838a9 charge:sleeping"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6775c004708fd6c0a2a46a688', 3, 1735689608705, '[[1735689608704,["value",1,"\"receipt sleeping\"",""],[["timer",2,"","1735776008704"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca678a800912996bcdd8f6b379c', 0, 1735689608746, '[0,null,null]', '{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca678a800912996bcdd8f6b379c', 1, 1735689608759, '[[1735689608755,["begin",0,"",""],[["step",0,"reserve","0e971450296f3c0c"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca678a800912996bcdd8f6b379c', 2, 1735689608787, '[[1735689608787,["value",0,"\"343831ff-8d05-485b-9208-6425d916cb22 0.6550423406298892 2025-01-01 00:00:08.755000+00:00\"",""],[["effect",1,"charge","baaa4204686a9827 charge:approval"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca678a800912996bcdd8f6b379c', 3, 1735689608797, '[[1735689608796,["value",1,"\"receipt approval\"",""],[["approval",2,"manager","1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67a1400e76b8e5ec69b00547d', 0, 1735689608837, '[0,null,null]', '{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca67a1400e76b8e5ec69b00547d', 1, 1735689608850, '[[1735689608849,["begin",0,"",""],[["step",0,"reserve","a63cbf1e8bccb692"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67a1400e76b8e5ec69b00547d', 2, 1735689608876, '[[1735689608870,["value",0,"\"343cb971-b9c9-4602-89db-dbef9b85e81a 0.5732899095222213 2025-01-01 00:00:08.849000+00:00\"",""],[["effect",1,"charge","bfeab3a0734a292b charge:parent"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67a1400e76b8e5ec69b00547d', 3, 1735689608896, '[[1735689608883,["value",1,"\"receipt parent\"",""],[["child",2,"pack","71857576257465c7"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67acc0097da28540420367d8f', 0, 1735689608896, '[0,null,null]', '{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca67acc0097da28540420367d8f', 1, 1735689608913, '[[1735689608913,["begin",0,"",""],[["hook",0,"packer",""]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67acc0097da28540420367d8f', 2, 1735689608928, '[[1735689608928,["value",0,"null",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67b9000d431f09160b9694ddf', 0, 1735689608934, '[0,null,null]', '{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca67b9000d431f09160b9694ddf', 1, 1735689608946, '[[1735689608946,["begin",0,"",""],[["step",0,"reserve","f77b0435f350cc11"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67b9000d431f09160b9694ddf', 2, 1735689608961, '[[1735689608961,["value",0,"\"292d0395-22a1-4d60-88db-81f787acb32a 0.6918458708372017 2025-01-01 00:00:08.946000+00:00\"",""],[["effect",1,"charge","a51c776123284357 charge:queued"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67b9000d431f09160b9694ddf', 3, 1735689608975, '[[1735689608970,["value",1,"\"receipt queued\"",""],[["child",2,"pack","71857576257465c7"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67c2800a92098c8f17e550a34', 0, 1735689608975, '[0,null,null]', '{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca67cd000e7b8b9e1388dc9f409', 0, 1735689609021, '[0,null,null]', '{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca67cd000e7b8b9e1388dc9f409', 1, 1735689609043, '[[1735689609035,["begin",0,"",""],[["step",0,"reserve","c465cf53016dfe6f"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67cd000e7b8b9e1388dc9f409', 2, 1735689609063, '[[1735689609063,["value",0,"\"6f10ddf7-aa9b-4e19-83b3-fb57ef2f1a44 0.5150112025549903 2025-01-01 00:00:09.035000+00:00\"",""],[["effect",1,"charge","45358f8a25e21736 charge:waiting"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67cd000e7b8b9e1388dc9f409', 3, 1735689609084, '[[1735689609084,["value",1,"\"receipt waiting\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67e580098d1c9225de0284434', 0, 1735689609110, '[0,null,null]', '{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca67e580098d1c9225de0284434', 1, 1735689609128, '[[1735689609122,["begin",0,"",""],[["step",0,"reserve","ccc1a80b5fcb5d42"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67e580098d1c9225de0284434', 2, 1735689609151, '[[1735689609151,["value",0,"\"aced61dc-4019-4047-b09e-8d091c970104 0.1039356347274677 2025-01-01 00:00:09.122000+00:00\"",""],[["effect",1,"charge","33dda197156de462 charge:paused"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67e580098d1c9225de0284434', 3, 1735689609157, '[[1735689609156,["value",1,"\"receipt paused\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67fdc00ada83d6dcd48ef494b', 0, 1735689609208, '[0,null,null]', '{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca67fdc00ada83d6dcd48ef494b', 1, 1735689609221, '[[1735689609215,["begin",0,"",""],[["step",0,"reserve","9df1283e771b5886"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67fdc00ada83d6dcd48ef494b', 2, 1735689609259, '[[1735689609258,["value",0,"\"76b515a3-92c7-45b1-8359-d74d1107de1d 0.6560142605169527 2025-01-01 00:00:09.215000+00:00\"",""],[["effect",1,"charge","c0a15cca372b54bf charge:blocked"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67fdc00ada83d6dcd48ef494b', 3, 1735689609283, '[[1735689609282,["value",1,"\"receipt blocked\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca681b40058c393e968f8eae0cb', 0, 1735689609325, '[0,null,null]', '{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca681b40058c393e968f8eae0cb', 1, 1735689609334, '[[1735689609330,["begin",0,"",""],[["step",0,"reserve","e8a67fd07ed264c7"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca681b40058c393e968f8eae0cb', 2, 1735689609348, '[[1735689609347,["value",0,"\"a7c7d189-6053-484d-8b23-a28a3b17973a 0.888150170116417 2025-01-01 00:00:09.330000+00:00\"",""],[["effect",1,"charge","15bb92955d2112a5 charge:cancelled"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca681b40058c393e968f8eae0cb', 3, 1735689609364, '[[1735689609364,["value",1,"\"receipt cancelled\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca67cd000e7b8b9e1388dc9f409', 4, 1735689609407, '[[1735689609402,["payload",1,"\"set aside, as it is no int\"","hook:waiting"],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca681b40058c393e968f8eae0cb', 4, 1735689609454, '[[1735689609454,["cancel",0,"",""],[["end",0,"cancelled",""]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca684880089a3f89608ce64e147', 0, 1735689609506, '[0,null,null]', '{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca684880089a3f89608ce64e147', 1, 1735689609528, '[[1735689609521,["begin",0,"",""],[["step",0,"reserve","c3722e81e27cad18"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca684880089a3f89608ce64e147', 2, 1735689609553, '[[1735689609553,["value",0,"\"c48ce6ea-a851-48f1-81cf-dcfe8ee2b995 0.38741332571778997 2025-01-01 00:00:09.521000+00:00\"",""],[["effect",1,"charge","9657aa2a16d5488d charge:unknown"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca688880081c364b6de84bed4b8', 0, 1735689609762, '[0,null,null]', '{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca688880081c364b6de84bed4b8', 1, 1735689609775, '[[1735689609773,["begin",0,"",""],[["step",0,"reserve","4449dfb90da9df1e"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca688880081c364b6de84bed4b8', 2, 1735689609794, '[[1735689609794,["value",0,"\"157bf743-3d9f-48b4-ab26-2a08c3cc85ae 0.555768512049101 2025-01-01 00:00:09.773000+00:00\"",""],[["effect",1,"charge","1d7275de20fa021b charge:needs_reconciliation"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca68f4c0086b83d7efde92f5eac', 0, 1735689610200, '[0,null,null]', '{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca68f4c0086b83d7efde92f5eac', 1, 1735689610258, '[[1735689610244,["begin",0,"",""],[["step",0,"reserve","fab9b31d5da985cc"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca68f4c0086b83d7efde92f5eac', 2, 1735689610362, '[[1735689610362,["value",0,"\"1189af68-687a-4a1f-b90b-d6fe6b081b8f 0.42908150646628307 2025-01-01 00:00:10.244000+00:00\"",""],[["effect",1,"charge","38e84dfc40aa63da charge:running"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca68f4c0086b83d7efde92f5eac', 3, 1735689610395, '[[1735689610383,["value",1,"\"receipt running\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6923c00c39bea7eec7423329f', 0, 1735689610395, '[0,null,null]', '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6923c00c39bea7eec7423329f', 1, 1735689610431, '[[1735689610420,["begin",0,"",""],[["enter",0,"",""]]],[1735689610420,["value",0,"[\"entity:Till/shop\",3,\"{\\\"total\\\":\\\"25.00\\\"}\"]",""],[["end",0,"completed",""]]]]', NULL, '"37.50"');
INSERT INTO semel.turns VALUES ('06507ca68f4c0086b83d7efde92f5eac', 4, 1735689610452, '[[1735689610451,["value",2,"\"37.50\"",""],[["step",3,"ship","38e84dfc40aa63da"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6939400dadb99c009c9c7d33d', 0, 1735689610469, '[0,null,null]', '{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6939400dadb99c009c9c7d33d', 1, 1735689610479, '[[1735689610478,["begin",0,"",""],[["step",0,"reserve","e1f46ca5041a4db1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6939400dadb99c009c9c7d33d', 2, 1735689610499, '[[1735689610498,["value",0,"\"03c06179-2fa5-4c2b-97b1-0ef87be406a7 0.4155758244809271 2025-01-01 00:00:10.478000+00:00\"",""],[["effect",1,"charge","64038436e3a66abd charge:in_progress"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca69bdc00033b146d1169b3345a', 0, 1735689611075, '[0,null,null]', '{"order":{"id":"pending","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.workers VALUES ('06507ca68f1800de0df164677b17f765', 'host:3369', '["Till.add", "pack", "process_order"]', 1735689610182, 2000, 1735689612323, 62002540318935);
INSERT INTO semel.writers VALUES ('833d896517a0c07181e00a3e', 103, 1735689610066);
INSERT INTO semel.writers VALUES ('a7ae7164a3afa54642dfb0b2', 1, 1735689610323);
INSERT INTO semel.writers VALUES ('b76d8838c69d17202454585f', 12, 1735689610499);
INSERT INTO semel.writers VALUES ('5899bbebe4585fb55f8927d4', 1, 1735689610823);
INSERT INTO semel.writers VALUES ('ce564675c67db56d4284fa15', 4, 1735689610918);
INSERT INTO semel.writers VALUES ('6fd63a592159767323000e9c', 2, 1735689611075);
INSERT INTO semel.writers VALUES ('0e9ceef7df0d9641ba006f6a', 2, 1735689609207);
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
ALTER TABLE ONLY semel.gates
    ADD CONSTRAINT gates_pkey PRIMARY KEY (name);
ALTER TABLE ONLY semel.held
    ADD CONSTRAINT held_pkey PRIMARY KEY (token, n);
ALTER TABLE ONLY semel.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (run_id, n);
ALTER TABLE ONLY semel.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY semel.paces
    ADD CONSTRAINT paces_pkey PRIMARY KEY (name);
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
