-- Made by `python -m tests.upgrades`.
CREATE SCHEMA semel;
CREATE FUNCTION semel.commit_6856e1aa2c8d(writer_id text, writer_serial bigint, written_at bigint, changes jsonb) RETURNS boolean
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
IF changes ? 'updates runs' THEN batch := changes -> 'updates runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, parent_ref = (r ->> 2)::bigint, lineage = nullif(r -> 3, 'null'), status = (r ->> 4), worker = (r ->> 5), due_at = (r ->> 6)::bigint, queued_until = (r ->> 7)::bigint, ended_at = (r ->> 8)::bigint, blocked_at = (r ->> 9)::bigint, refused_by = nullif(r -> 10, 'null'), turns = (r ->> 11)::bigint, opening = (r ->> 12)::bigint, inbox_count = (r ->> 13)::bigint, inbox_read = (r ->> 14)::bigint, backlog = (r ->> 15)::bigint, unread = (r ->> 16)::bigint, cancel_message = (r ->> 17)::bigint, crashes = (r ->> 18)::bigint, largest = (r ->> 19)::bigint, claimed = (r ->> 20)::boolean, has_children = (r ->> 21)::boolean, has_tickets = (r ->> 22)::boolean, waiting_on = (r ->> 23), error = nullif(r -> 24, 'null'), version = (r ->> 25)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'touches runs' THEN batch := changes -> 'touches runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, turns = (r ->> 2)::bigint, inbox_count = (r ->> 3)::bigint, inbox_read = (r ->> 4)::bigint, unread = (r ->> 5)::bigint, largest = (r ->> 6)::bigint, version = (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts runs' THEN batch := changes -> 'inserts runs'; INSERT INTO semel.runs (id, workflow, token, fingerprint, seed, created_at, updated_at, priority, attributes, parent, parent_ref, gates, lineage, status, worker, due_at, queued_until, ended_at, blocked_at, refused_by, turns, opening, inbox_count, inbox_read, backlog, unread, cancel_message, crashes, largest, claimed, has_children, has_tickets, waiting_on, error, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::bigint, nullif(r -> 8, 'null'), (r ->> 9), (r ->> 10)::bigint, nullif(r -> 11, 'null'), nullif(r -> 12, 'null'), (r ->> 13), (r ->> 14), (r ->> 15)::bigint, (r ->> 16)::bigint, (r ->> 17)::bigint, (r ->> 18)::bigint, nullif(r -> 19, 'null'), (r ->> 20)::bigint, (r ->> 21)::bigint, (r ->> 22)::bigint, (r ->> 23)::bigint, (r ->> 24)::bigint, (r ->> 25)::bigint, (r ->> 26)::bigint, (r ->> 27)::bigint, (r ->> 28)::bigint, (r ->> 29)::boolean, (r ->> 30)::boolean, (r ->> 31)::boolean, (r ->> 32), nullif(r -> 33, 'null'), (r ->> 34)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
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
    backlog bigint,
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
INSERT INTO semel.approvals VALUES ('manager', '06507ca66444006c1bdc0f486c65d602', 2, '1', 1735689607467, NULL, true, NULL, 219116425490895, '{"amount":"12.50"}');
INSERT INTO semel.attributes VALUES ('case', 'completed', '06507ca65c4c00b52067452f22916b99');
INSERT INTO semel.attributes VALUES ('case', 'failed', '06507ca661440020cf2579773051896a');
INSERT INTO semel.attributes VALUES ('case', 'declined', '06507ca6626c004dd802c4ec56dd2c46');
INSERT INTO semel.attributes VALUES ('case', 'sleeping', '06507ca6639400d7c24576bcf69a8070');
INSERT INTO semel.attributes VALUES ('case', 'approval', '06507ca66444006c1bdc0f486c65d602');
INSERT INTO semel.attributes VALUES ('case', 'parent', '06507ca664e40099b4c68839620e4d83');
INSERT INTO semel.attributes VALUES ('case', 'queued', '06507ca665fc00c66f55c41a145d16f2');
INSERT INTO semel.attributes VALUES ('case', 'waiting', '06507ca6687400bee82f5f5cf9c6d192');
INSERT INTO semel.attributes VALUES ('case', 'paused', '06507ca6691400492fbfa82ff0c3ef89');
INSERT INTO semel.attributes VALUES ('case', 'blocked', '06507ca669d400424bee45498ae280c4');
INSERT INTO semel.attributes VALUES ('case', 'cancelled', '06507ca66a98004bc7124e2cd338020e');
INSERT INTO semel.attributes VALUES ('case', 'unknown', '06507ca66c000078fe7c9789a21a9ad6');
INSERT INTO semel.attributes VALUES ('case', 'needs_reconciliation', '06507ca66d8000505fd4cf786d3b71b0');
INSERT INTO semel.attributes VALUES ('case', 'running', '06507ca673dc0005a4d415ed04804b3a');
INSERT INTO semel.attributes VALUES ('case', 'in_progress', '06507ca6796c00223d4601124f0836c1');
INSERT INTO semel.attributes VALUES ('case', 'pending', '06507ca6827c000dcd1ec1096e44e1a5');
INSERT INTO semel.chunks VALUES ('06507ca65c4c00b52067452f22916b99', 'progress', 0, '06507ca65c4c00b52067452f22916b99:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca661440020cf2579773051896a', 'progress', 0, '06507ca661440020cf2579773051896a:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6626c004dd802c4ec56dd2c46', 'progress', 0, '06507ca6626c004dd802c4ec56dd2c46:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6639400d7c24576bcf69a8070', 'progress', 0, '06507ca6639400d7c24576bcf69a8070:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca66444006c1bdc0f486c65d602', 'progress', 0, '06507ca66444006c1bdc0f486c65d602:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca664e40099b4c68839620e4d83', 'progress', 0, '06507ca664e40099b4c68839620e4d83:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca665fc00c66f55c41a145d16f2', 'progress', 0, '06507ca665fc00c66f55c41a145d16f2:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6687400bee82f5f5cf9c6d192', 'progress', 0, '06507ca6687400bee82f5f5cf9c6d192:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6691400492fbfa82ff0c3ef89', 'progress', 0, '06507ca6691400492fbfa82ff0c3ef89:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca669d400424bee45498ae280c4', 'progress', 0, '06507ca669d400424bee45498ae280c4:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca66a98004bc7124e2cd338020e', 'progress', 0, '06507ca66a98004bc7124e2cd338020e:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca66c000078fe7c9789a21a9ad6', 'progress', 0, '06507ca66c000078fe7c9789a21a9ad6:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca66d8000505fd4cf786d3b71b0', 'progress', 0, '06507ca66d8000505fd4cf786d3b71b0:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca673dc0005a4d415ed04804b3a', 'progress', 0, '06507ca673dc0005a4d415ed04804b3a:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6796c00223d4601124f0836c1', 'progress', 0, '06507ca6796c00223d4601124f0836c1:0', 1, '"reserved"');
INSERT INTO semel.dedupe_keys VALUES ('hook:waiting', 'first', '06507ca6687400bee82f5f5cf9c6d192', NULL, 76427763091448);
INSERT INTO semel.effects VALUES ('charge:completed', 'charge', '9ab281e455d4f275376472bd3c65b85f', 1735689607154, '06507ca65c4c00b52067452f22916b99', '06507ca65c4c00b52067452f22916b99:1', 'succeeded', 2, 1, NULL, 1735689607190, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689607154, "claimed", "in_progress", "06507ca65c0000e33c5f18d113f3de3f", ""], [1735689607190, "applied", "succeeded", "06507ca65c0000e33c5f18d113f3de3f", ""]]', 80455700465740, '"receipt completed"', '{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:failed', 'charge', '5f65e4f2f2c60145c9c8910240afbc37', 1735689607273, '06507ca661440020cf2579773051896a', '06507ca661440020cf2579773051896a:1', 'succeeded', 2, 1, NULL, 1735689607282, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689607273, "claimed", "in_progress", "06507ca65c0000e33c5f18d113f3de3f", ""], [1735689607282, "applied", "succeeded", "06507ca65c0000e33c5f18d113f3de3f", ""]]', 262837772729112, '"receipt failed"', '{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:declined', 'charge', 'b4566317727549c69191fb1922c6580f', 1735689607338, '06507ca6626c004dd802c4ec56dd2c46', '06507ca6626c004dd802c4ec56dd2c46:1', 'failed', 2, 1, NULL, 1735689607348, NULL, false, 1, false, 1, 0, 0, 'The card was declined.', false, false, false, NULL, '[[1735689607338, "claimed", "in_progress", "06507ca65c0000e33c5f18d113f3de3f", ""], [1735689607348, "not_applied", "failed", "06507ca65c0000e33c5f18d113f3de3f", "The card was declined."]]', 219201914237947, NULL, '{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:sleeping', 'charge', '382bf2c5155545247ca7efde3a4196d3', 1735689607412, '06507ca6639400d7c24576bcf69a8070', '06507ca6639400d7c24576bcf69a8070:1', 'succeeded', 2, 1, NULL, 1735689607419, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689607412, "claimed", "in_progress", "06507ca65c0000e33c5f18d113f3de3f", ""], [1735689607419, "applied", "succeeded", "06507ca65c0000e33c5f18d113f3de3f", ""]]', 76906705812066, '"receipt sleeping"', '{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:approval', 'charge', '4036af21f8cb1d08c8cae826e6b5098a', 1735689607458, '06507ca66444006c1bdc0f486c65d602', '06507ca66444006c1bdc0f486c65d602:1', 'succeeded', 2, 1, NULL, 1735689607467, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689607458, "claimed", "in_progress", "06507ca65c0000e33c5f18d113f3de3f", ""], [1735689607467, "applied", "succeeded", "06507ca65c0000e33c5f18d113f3de3f", ""]]', 175704793368247, '"receipt approval"', '{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:parent', 'charge', 'eccdae198199d2769203917da6d1f81a', 1735689607502, '06507ca664e40099b4c68839620e4d83', '06507ca664e40099b4c68839620e4d83:1', 'succeeded', 2, 1, NULL, 1735689607536, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689607502, "claimed", "in_progress", "06507ca65c0000e33c5f18d113f3de3f", ""], [1735689607536, "applied", "succeeded", "06507ca65c0000e33c5f18d113f3de3f", ""]]', 4862716961632, '"receipt parent"', '{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:queued', 'charge', '10cb78e49c3c21f1557d05d8751de432', 1735689607681, '06507ca665fc00c66f55c41a145d16f2', '06507ca665fc00c66f55c41a145d16f2:1', 'succeeded', 2, 1, NULL, 1735689607688, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689607681, "claimed", "in_progress", "06507ca65c0000e33c5f18d113f3de3f", ""], [1735689607688, "applied", "succeeded", "06507ca65c0000e33c5f18d113f3de3f", ""]]', 78257051478787, '"receipt queued"', '{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:waiting', 'charge', '4ace934813cb7977abc02d29d70b3af5', 1735689607732, '06507ca6687400bee82f5f5cf9c6d192', '06507ca6687400bee82f5f5cf9c6d192:1', 'succeeded', 2, 1, NULL, 1735689607743, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689607732, "claimed", "in_progress", "06507ca65c0000e33c5f18d113f3de3f", ""], [1735689607743, "applied", "succeeded", "06507ca65c0000e33c5f18d113f3de3f", ""]]', 60904842571598, '"receipt waiting"', '{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:paused', 'charge', '45365cdda3302e5dac9950c7fcf87803', 1735689607769, '06507ca6691400492fbfa82ff0c3ef89', '06507ca6691400492fbfa82ff0c3ef89:1', 'succeeded', 2, 1, NULL, 1735689607775, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689607769, "claimed", "in_progress", "06507ca65c0000e33c5f18d113f3de3f", ""], [1735689607775, "applied", "succeeded", "06507ca65c0000e33c5f18d113f3de3f", ""]]', 40363454005512, '"receipt paused"', '{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:blocked', 'charge', '1b69584adc5c0d718e86abd3d7b81cb9', 1735689607816, '06507ca669d400424bee45498ae280c4', '06507ca669d400424bee45498ae280c4:1', 'succeeded', 2, 1, NULL, 1735689607824, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689607816, "claimed", "in_progress", "06507ca65c0000e33c5f18d113f3de3f", ""], [1735689607824, "applied", "succeeded", "06507ca65c0000e33c5f18d113f3de3f", ""]]', 199270775131570, '"receipt blocked"', '{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:cancelled', 'charge', 'd379ca10ccfe7c3d0bcbff2090b5ced1', 1735689607868, '06507ca66a98004bc7124e2cd338020e', '06507ca66a98004bc7124e2cd338020e:1', 'succeeded', 2, 1, NULL, 1735689607874, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689607868, "claimed", "in_progress", "06507ca65c0000e33c5f18d113f3de3f", ""], [1735689607874, "applied", "succeeded", "06507ca65c0000e33c5f18d113f3de3f", ""]]', 130462471657944, '"receipt cancelled"', '{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:unknown', 'charge', '7016cf148d2180fdb7e4c3ffd2730779', 1735689607957, '06507ca66c000078fe7c9789a21a9ad6', '06507ca66c000078fe7c9789a21a9ad6:1', 'unknown', 3, 1, NULL, 1735689607960, 1735693207960, false, 1, false, 1, 0, 0, 'ConnectionError: The answer was lost.', false, false, false, '[["06507ca66c000078fe7c9789a21a9ad6", 1]]', '[[1735689607957, "claimed", "in_progress", "06507ca65c0000e33c5f18d113f3de3f", ""], [1735689607960, "doubted", "unknown", "06507ca65c0000e33c5f18d113f3de3f", "ConnectionError: The answer was lost."], [1735689607979, "noted", "unknown", "06507ca65c0000e33c5f18d113f3de3f", "the reconciler found no record, but it is too early to be sure"]]', 33929163519869, NULL, '{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:running', 'charge', 'acf0325f5b7dcc0b1db0da0712113e76', 1735689608692, '06507ca673dc0005a4d415ed04804b3a', '06507ca673dc0005a4d415ed04804b3a:1', 'succeeded', 2, 1, NULL, 1735689608714, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608692, "claimed", "in_progress", "06507ca6735800a50c471c37013ea5d4", ""], [1735689608714, "applied", "succeeded", "06507ca6735800a50c471c37013ea5d4", ""]]', 166265518054820, '"receipt running"', '{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:needs_reconciliation', 'charge', 'aa5c381d23e7aa52a05a05d419902f9a', 1735689608062, '06507ca66d8000505fd4cf786d3b71b0', '06507ca66d8000505fd4cf786d3b71b0:1', 'needs_reconciliation', 5, 1, NULL, 1735689608067, 1735689608165, false, 1, false, 1, 0, 2, 'nothing automatic can settle it; last: ConnectionError: The answer was lost.', false, false, false, '[["06507ca66d8000505fd4cf786d3b71b0", 1]]', '[[1735689608062, "claimed", "in_progress", "06507ca65c0000e33c5f18d113f3de3f", ""], [1735689608067, "doubted", "unknown", "06507ca65c0000e33c5f18d113f3de3f", "ConnectionError: The answer was lost."], [1735689608113, "noted", "unknown", "06507ca65c0000e33c5f18d113f3de3f", "the reconciler could not tell: ConnectionError: The provider cannot tell."], [1735689608165, "noted", "unknown", "06507ca65c0000e33c5f18d113f3de3f", "the reconciler could not tell: ConnectionError: The provider cannot tell."], [1735689608188, "escalated", "needs_reconciliation", "06507ca65c0000e33c5f18d113f3de3f", "nothing automatic can settle it; last: ConnectionError: The answer was lost."]]', 219162469095084, NULL, '{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.effects VALUES ('charge:in_progress', 'charge', '259f111f001b1b82612d10dcb1442411', 1735689608850, '06507ca6796c00223d4601124f0836c1', '06507ca6796c00223d4601124f0836c1:1', 'in_progress', 1, 1, '06507ca6735800a50c471c37013ea5d4', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608850, "claimed", "in_progress", "06507ca6735800a50c471c37013ea5d4", ""]]', 9456248587740, NULL, '{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO semel.entities VALUES ('entity:Till/shop', 3, NULL, 149652133088301, '{"total":"37.50"}');
INSERT INTO semel.gates VALUES ('limit:workflow pack', 1, 1, 1, 1, 40499024603468);
INSERT INTO semel.messages VALUES ('06507ca6687400bee82f5f5cf9c6d192', 1, 1735689607892, 'payload', 0, 'hook:waiting', '"set aside, as it is no int"');
INSERT INTO semel.messages VALUES ('06507ca6691400492fbfa82ff0c3ef89', 1, 1735689607920, 'nudge', -1, '', '');
INSERT INTO semel.messages VALUES ('06507ca669d400424bee45498ae280c4', 1, 1735689609166, 'payload', 0, 'hook:blocked', '1');
INSERT INTO semel.messages VALUES ('06507ca6827c000dcd1ec1096e44e1a5', 1, 1735689609500, 'payload', 0, 'hook:pending', '"held"');
INSERT INTO semel.migrations VALUES (1);
INSERT INTO semel.runs VALUES ('06507ca665fc00c66f55c41a145d16f2', 'process_order', 'queued', '10cb78e49c3c21f1557d05d8751de432', 'b2989f901e38bc961c338353018ea5ed', 1735689607551, 1735689607688, 0, '{"case": "queued"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 184, true, true, false, 'child pack', NULL, 47128898404090);
INSERT INTO semel.runs VALUES ('06507ca6681c0038db46a948d53dfb47', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', 'fdaa0d373d3c99b2913a9cd40fade256', 1735689607688, 1735689607688, 0, NULL, '06507ca665fc00c66f55c41a145d16f2', 2, '["limit:workflow pack", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689607688, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 2, false, false, false, 'a slot of limit:workflow pack', NULL, 133775081876500);
INSERT INTO semel.runs VALUES ('06507ca6602400f014e145f2d12f3c9c', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', 'a94e11d882f06de6593547384a5e179c', 1735689607190, 1735689607211, 0, NULL, '06507ca65c4c00b52067452f22916b99', 2, '["entity:Till/shop", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689607211, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 147, true, false, false, NULL, NULL, 149652133088297);
INSERT INTO semel.runs VALUES ('06507ca6626c004dd802c4ec56dd2c46', 'process_order', 'declined', 'b4566317727549c69191fb1922c6580f', 'f5f875ec4d6c7b78e2ddc3744feecb3e', 1735689607324, 1735689607381, 0, '{"case": "declined"}', NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689607381, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 406, true, false, false, NULL, '{"type": "EffectFailedError", "message": "Effect ''charge:declined'' was not applied: The card was declined.", "traceback": "Traceback (most recent call last):\n  File \"src/semel/authoring/workflows.py\", line 69, in execute\n    result = await signature.apply(self.function, decode_input(signature, input))\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\n  File \"src/semel/replay/waits.py\", line 64, in outlast\n    return future.result()\n           ^^^^^^^^^^^^^^^\nsemel.model.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}', 251016213825264);
INSERT INTO semel.runs VALUES ('06507ca65c4c00b52067452f22916b99', 'process_order', 'completed', '9ab281e455d4f275376472bd3c65b85f', '48c3df71a6a0389e6041fe673118e436', 1735689606966, 1735689607247, 0, '{"case": "completed"}', NULL, NULL, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689607247, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 187, true, true, false, NULL, NULL, 247211745175312);
INSERT INTO semel.runs VALUES ('06507ca664e40099b4c68839620e4d83', 'process_order', 'parent', 'eccdae198199d2769203917da6d1f81a', '8710621db3960202ff63d6093ce81c82', 1735689607482, 1735689607536, 0, '{"case": "parent"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 184, true, true, false, 'child pack', NULL, 111088211587373);
INSERT INTO semel.runs VALUES ('06507ca661b000d851eaf1fbd437324b', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '81cdaa5cb984fe6c0e22a50347496937', 1735689607282, 1735689607288, 0, NULL, '06507ca661440020cf2579773051896a', 2, '["entity:Till/shop", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689607288, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 174, true, false, false, NULL, NULL, 280371788181034);
INSERT INTO semel.runs VALUES ('06507ca661440020cf2579773051896a', 'process_order', 'failed', '5f65e4f2f2c60145c9c8910240afbc37', '2841436a161453f265516dfa28617442', 1735689607249, 1735689607309, 0, '{"case": "failed"}', NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689607309, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 645, true, true, false, NULL, '{"type": "StepError", "message": "Step ship failed with FatalError: The warehouse is closed.", "traceback": "Traceback (most recent call last):\n  File \"src/semel/authoring/workflows.py\", line 69, in execute\n    result = await signature.apply(self.function, decode_input(signature, input))\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"src/semel/worker/steps.py\", line 62, in _run\n    result = await attempt.call(\n             ^^^^^^^^^^^^^^^^^^^\n  File \"src/semel/worker/attempt.py\", line 62, in call\n    return await body()\n           ^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}', 147973124356603);
INSERT INTO semel.runs VALUES ('06507ca6639400d7c24576bcf69a8070', 'process_order', 'sleeping', '382bf2c5155545247ca7efde3a4196d3', '4415aad058ffe0130383673e24b1979a', 1735689607397, 1735689607419, 0, '{"case": "sleeping"}', NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776007418, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 186, true, false, false, 'a timer at 2025-01-02T00:00:07+00:00', NULL, 118637936962961);
INSERT INTO semel.runs VALUES ('06507ca66444006c1bdc0f486c65d602', 'process_order', 'approval', '4036af21f8cb1d08c8cae826e6b5098a', '68a97295a248daea9981b9c7607a8f50', 1735689607441, 1735689607467, 0, '{"case": "approval"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 186, true, false, false, 'approval manager', NULL, 214650100954530);
INSERT INTO semel.runs VALUES ('06507ca665a000a3f8dd0498389f20f9', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', '0b0eb65feb5eab38574c58ab9eb5c5a9', 1735689607536, 1735689607556, 0, NULL, '06507ca664e40099b4c68839620e4d83', 2, '["limit:workflow pack", 1, null, 0, 0]', NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 60, true, false, false, 'hook packer', NULL, 40499024603469);
INSERT INTO semel.runs VALUES ('06507ca6687400bee82f5f5cf9c6d192', 'process_order', 'waiting', '4ace934813cb7977abc02d29d70b3af5', 'e29350d03314d7d23857c8aff68c15a9', 1735689607710, 1735689607909, 0, '{"case": "waiting"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 1, 0, 0, 185, true, false, false, 'hook waiting', NULL, 81774235711542);
INSERT INTO semel.runs VALUES ('06507ca6691400492fbfa82ff0c3ef89', 'process_order', 'paused', '45365cdda3302e5dac9950c7fcf87803', '814ae52438907aa1de85edd7a1c72019', 1735689607749, 1735689607920, 0, '{"case": "paused"}', NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 0, NULL, 0, 0, 0, 184, true, false, false, NULL, NULL, 46689921584101);
INSERT INTO semel.runs VALUES ('06507ca66a98004bc7124e2cd338020e', 'process_order', 'cancelled', 'd379ca10ccfe7c3d0bcbff2090b5ced1', '26db3699b0748cdb6e105bcf29b8d9cb', 1735689607846, 1735689607932, 0, '{"case": "cancelled"}', NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689607932, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 188, true, false, false, NULL, NULL, 117070962172961);
INSERT INTO semel.runs VALUES ('06507ca66c000078fe7c9789a21a9ad6', 'process_order', 'unknown', '7016cf148d2180fdb7e4c3ffd2730779', '5b1a19f5ac9f1238f163f1b06042ac73', 1735689607937, 1735689608016, 0, '{"case": "unknown"}', NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693207960, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 185, true, false, false, 'the reconciliation of effect ''charge:unknown''', NULL, 135279200539444);
INSERT INTO semel.runs VALUES ('06507ca66d8000505fd4cf786d3b71b0', 'process_order', 'needs_reconciliation', 'aa5c381d23e7aa52a05a05d419902f9a', '7d280cbde0558a9992763f849fe8bad7', 1735689608032, 1735689608240, 0, '{"case": "needs_reconciliation"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 3, 3, NULL, 0, 0, 0, 198, true, false, false, 'an operator to resolve effect ''charge:needs_reconciliation''', NULL, 71550323791222);
INSERT INTO semel.runs VALUES ('06507ca678140085bfb70e444ead4752', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', 'df1168787f906c8f73c2b54add74f10d', 1735689608714, 1735689608739, 0, NULL, '06507ca673dc0005a4d415ed04804b3a', 2, '["entity:Till/shop", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689608739, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 174, true, false, false, NULL, NULL, 15207646855159);
INSERT INTO semel.runs VALUES ('06507ca673dc0005a4d415ed04804b3a', 'process_order', 'running', 'acf0325f5b7dcc0b1db0da0712113e76', 'ae41b7b9846d714273ebc339c62d2847', 1735689608450, 1735689608768, 0, '{"case": "running"}', NULL, NULL, NULL, NULL, 'running', '06507ca6735800a50c471c37013ea5d4', NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 0, 0, 185, true, true, false, NULL, NULL, 63239660874481);
INSERT INTO semel.runs VALUES ('06507ca6796c00223d4601124f0836c1', 'process_order', 'in_progress', '259f111f001b1b82612d10dcb1442411', '087b11d819a7498776dc0672bc949efe', 1735689608796, 1735689608850, 0, '{"case": "in_progress"}', NULL, NULL, NULL, NULL, 'running', '06507ca6735800a50c471c37013ea5d4', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 189, true, false, false, NULL, NULL, 215211375324488);
INSERT INTO semel.runs VALUES ('06507ca669d400424bee45498ae280c4', 'process_order', 'blocked', '1b69584adc5c0d718e86abd3d7b81cb9', '73129a03d33d317f28cfee21cbd51d36', 1735689607797, 1735689609190, 0, '{"case": "blocked"}', NULL, NULL, NULL, NULL, 'blocked', NULL, NULL, NULL, NULL, 1735689609190, '["06507ca67c6400b4d52576669f18cb90"]', 4, 0, 1, 0, NULL, 1, 0, 0, 185, true, false, false, NULL, '{"type": "ReplayError", "message": "The journal recorded step reserve (arguments 0feea0089a9e559b), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().", "traceback": ""}', 211939947158252);
INSERT INTO semel.runs VALUES ('06507ca6827c000dcd1ec1096e44e1a5', 'process_order', 'pending', 'e445d9107f8a9208507900625e2478bf', '98f5edf1bc8290795d49f166e4ca287c', 1735689609500, 1735689609500, 0, '{"case": "pending"}', NULL, NULL, NULL, NULL, 'pending', NULL, 1735689609500, NULL, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 66, false, false, false, NULL, NULL, 249737749891910);
INSERT INTO semel.streams VALUES ('06507ca65c4c00b52067452f22916b99', 'progress', '', 1, NULL, 98928790308324);
INSERT INTO semel.streams VALUES ('06507ca65c4c00b52067452f22916b99', 'progress', '06507ca65c4c00b52067452f22916b99:0', 0, '21046848142e', 98928790308324);
INSERT INTO semel.streams VALUES ('06507ca661440020cf2579773051896a', 'progress', '', 1, NULL, 244073041898784);
INSERT INTO semel.streams VALUES ('06507ca661440020cf2579773051896a', 'progress', '06507ca661440020cf2579773051896a:0', 0, '65553009a348', 244073041898784);
INSERT INTO semel.streams VALUES ('06507ca6626c004dd802c4ec56dd2c46', 'progress', '', 1, NULL, 220284895229570);
INSERT INTO semel.streams VALUES ('06507ca6626c004dd802c4ec56dd2c46', 'progress', '06507ca6626c004dd802c4ec56dd2c46:0', 0, '8436ff707a37', 220284895229570);
INSERT INTO semel.streams VALUES ('06507ca6639400d7c24576bcf69a8070', 'progress', '', 1, NULL, 250382520617080);
INSERT INTO semel.streams VALUES ('06507ca6639400d7c24576bcf69a8070', 'progress', '06507ca6639400d7c24576bcf69a8070:0', 0, '03d43e3e6f7e', 250382520617080);
INSERT INTO semel.streams VALUES ('06507ca66444006c1bdc0f486c65d602', 'progress', '', 1, NULL, 138295294826335);
INSERT INTO semel.streams VALUES ('06507ca66444006c1bdc0f486c65d602', 'progress', '06507ca66444006c1bdc0f486c65d602:0', 0, '7a20be53a828', 138295294826335);
INSERT INTO semel.streams VALUES ('06507ca664e40099b4c68839620e4d83', 'progress', '', 1, NULL, 9796842515996);
INSERT INTO semel.streams VALUES ('06507ca664e40099b4c68839620e4d83', 'progress', '06507ca664e40099b4c68839620e4d83:0', 0, '0b8a764b859a', 9796842515996);
INSERT INTO semel.streams VALUES ('06507ca665fc00c66f55c41a145d16f2', 'progress', '', 1, NULL, 123543469823841);
INSERT INTO semel.streams VALUES ('06507ca665fc00c66f55c41a145d16f2', 'progress', '06507ca665fc00c66f55c41a145d16f2:0', 0, 'ad64bcd0ed36', 123543469823841);
INSERT INTO semel.streams VALUES ('06507ca6687400bee82f5f5cf9c6d192', 'progress', '', 1, NULL, 229106756770919);
INSERT INTO semel.streams VALUES ('06507ca6687400bee82f5f5cf9c6d192', 'progress', '06507ca6687400bee82f5f5cf9c6d192:0', 0, '8272ccca317e', 229106756770919);
INSERT INTO semel.streams VALUES ('06507ca6691400492fbfa82ff0c3ef89', 'progress', '', 1, NULL, 128343474075122);
INSERT INTO semel.streams VALUES ('06507ca6691400492fbfa82ff0c3ef89', 'progress', '06507ca6691400492fbfa82ff0c3ef89:0', 0, 'c7a88acbd18d', 128343474075122);
INSERT INTO semel.streams VALUES ('06507ca669d400424bee45498ae280c4', 'progress', '', 1, NULL, 197642934694037);
INSERT INTO semel.streams VALUES ('06507ca669d400424bee45498ae280c4', 'progress', '06507ca669d400424bee45498ae280c4:0', 0, 'ae6a685a1cc8', 197642934694037);
INSERT INTO semel.streams VALUES ('06507ca66a98004bc7124e2cd338020e', 'progress', '', 1, NULL, 132070909528954);
INSERT INTO semel.streams VALUES ('06507ca66a98004bc7124e2cd338020e', 'progress', '06507ca66a98004bc7124e2cd338020e:0', 0, 'ab8011e2be81', 132070909528954);
INSERT INTO semel.streams VALUES ('06507ca66c000078fe7c9789a21a9ad6', 'progress', '', 1, NULL, 121128010862664);
INSERT INTO semel.streams VALUES ('06507ca66c000078fe7c9789a21a9ad6', 'progress', '06507ca66c000078fe7c9789a21a9ad6:0', 0, '8cffc3d461a4', 121128010862664);
INSERT INTO semel.streams VALUES ('06507ca66d8000505fd4cf786d3b71b0', 'progress', '', 1, NULL, 98002187874415);
INSERT INTO semel.streams VALUES ('06507ca66d8000505fd4cf786d3b71b0', 'progress', '06507ca66d8000505fd4cf786d3b71b0:0', 0, '635916464f4d', 98002187874415);
INSERT INTO semel.streams VALUES ('06507ca673dc0005a4d415ed04804b3a', 'progress', '', 1, NULL, 107849099106118);
INSERT INTO semel.streams VALUES ('06507ca673dc0005a4d415ed04804b3a', 'progress', '06507ca673dc0005a4d415ed04804b3a:0', 0, 'bdc1d2d131ea', 107849099106118);
INSERT INTO semel.streams VALUES ('06507ca6796c00223d4601124f0836c1', 'progress', '', 1, NULL, 67896668539317);
INSERT INTO semel.streams VALUES ('06507ca6796c00223d4601124f0836c1', 'progress', '06507ca6796c00223d4601124f0836c1:0', 0, '5bc5c6d3c1f6', 67896668539317);
INSERT INTO semel.tickets VALUES ('limit:workflow pack', '06507ca665a000a3f8dd0498389f20f9', '06507ca665a000a3f8dd0498389f20f9', NULL, NULL, 0, NULL, NULL, false, 40499024603467);
INSERT INTO semel.tickets VALUES ('limit:workflow pack', '06507ca6681c0038db46a948d53dfb47', '06507ca6681c0038db46a948d53dfb47', NULL, 'limit:workflow pack', 1759218604441601, NULL, NULL, false, 133775081876500);
INSERT INTO semel.tokens VALUES ('completed', '06507ca65c4c00b52067452f22916b99', NULL, 1738281606966, true, 0, 0, 247211745175306);
INSERT INTO semel.tokens VALUES ('failed', '06507ca661440020cf2579773051896a', NULL, 1738281607249, true, 0, 0, 147973124356597);
INSERT INTO semel.tokens VALUES ('declined', '06507ca6626c004dd802c4ec56dd2c46', NULL, 1738281607324, true, 0, 0, 251016213825261);
INSERT INTO semel.tokens VALUES ('sleeping', '06507ca6639400d7c24576bcf69a8070', NULL, 1738281607397, true, 0, 0, 118637936962958);
INSERT INTO semel.tokens VALUES ('approval', '06507ca66444006c1bdc0f486c65d602', NULL, 1738281607441, true, 0, 0, 214650100954527);
INSERT INTO semel.tokens VALUES ('parent', '06507ca664e40099b4c68839620e4d83', NULL, 1738281607482, true, 0, 0, 111088211587370);
INSERT INTO semel.tokens VALUES ('packer', '06507ca665a000a3f8dd0498389f20f9', '06507ca665a000a3f8dd0498389f20f9', 0, true, 0, 0, 131118377597391);
INSERT INTO semel.tokens VALUES ('queued', '06507ca665fc00c66f55c41a145d16f2', NULL, 1738281607551, true, 0, 0, 47128898404087);
INSERT INTO semel.tokens VALUES ('waiting', '06507ca6687400bee82f5f5cf9c6d192', NULL, 1738281607710, true, 0, 0, 81774235711537);
INSERT INTO semel.tokens VALUES ('paused', '06507ca6691400492fbfa82ff0c3ef89', NULL, 1738281607749, true, 0, 0, 46689921584097);
INSERT INTO semel.tokens VALUES ('blocked', '06507ca669d400424bee45498ae280c4', NULL, 1738281607797, true, 0, 0, 211939947158247);
INSERT INTO semel.tokens VALUES ('cancelled', '06507ca66a98004bc7124e2cd338020e', NULL, 1738281607846, true, 0, 0, 117070962172956);
INSERT INTO semel.tokens VALUES ('unknown', '06507ca66c000078fe7c9789a21a9ad6', NULL, 1738281607937, true, 0, 0, 135279200539439);
INSERT INTO semel.tokens VALUES ('needs_reconciliation', '06507ca66d8000505fd4cf786d3b71b0', NULL, 1738281608032, true, 0, 0, 71550323791214);
INSERT INTO semel.tokens VALUES ('running', '06507ca673dc0005a4d415ed04804b3a', NULL, 1738281608450, true, 0, 0, 63239660874476);
INSERT INTO semel.tokens VALUES ('in_progress', '06507ca6796c00223d4601124f0836c1', NULL, 1738281608796, true, 0, 0, 215211375324486);
INSERT INTO semel.tokens VALUES ('pending', '06507ca6827c000dcd1ec1096e44e1a5', NULL, 1738281609500, true, 1, 0, 8603387584666);
INSERT INTO semel.turns VALUES ('06507ca65c4c00b52067452f22916b99', 0, 1735689606966, '[0,null,null,true]', '{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca65c4c00b52067452f22916b99', 1, 1735689606982, '[[1735689606981,["begin",0,"",""],[["step",0,"reserve","c0b5ec4e11ac2bc2"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca65c4c00b52067452f22916b99', 2, 1735689607154, '[[1735689607154,["value",0,"\"d143ec6a-40f9-4e08-a732-e27405974737 0.7756219312211291 2025-01-01 00:00:06.981000+00:00\"",""],[["effect",1,"charge","5d9f14f301295133 charge:completed"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca65c4c00b52067452f22916b99', 3, 1735689607190, '[[1735689607177,["value",1,"\"receipt completed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6602400f014e145f2d12f3c9c', 0, 1735689607190, '[0,null,null,true]', '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6602400f014e145f2d12f3c9c', 1, 1735689607211, '[[1735689607208,["begin",0,"",""],[["enter",0,"",""]]],[1735689607208,["value",0,"[\"entity:Till/shop\",1,\"{}\"]",""],[["end",0,"completed",""]]]]', NULL, '"12.50"');
INSERT INTO semel.turns VALUES ('06507ca65c4c00b52067452f22916b99', 4, 1735689607224, '[[1735689607223,["value",2,"\"12.50\"",""],[["step",3,"ship","5d9f14f301295133"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca65c4c00b52067452f22916b99', 5, 1735689607247, '[[1735689607247,["value",3,"\"shipped completed for 12.50\"",""],[["end",0,"completed",""]]]]', NULL, '"shipped completed for 12.50"');
INSERT INTO semel.turns VALUES ('06507ca661440020cf2579773051896a', 0, 1735689607249, '[0,null,null,true]', '{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca661440020cf2579773051896a', 1, 1735689607258, '[[1735689607257,["begin",0,"",""],[["step",0,"reserve","51b81feb2ab0fe7e"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca661440020cf2579773051896a', 2, 1735689607273, '[[1735689607272,["value",0,"\"d81f4ba1-6cec-47f9-b347-25929d0b46e8 0.7323648329059121 2025-01-01 00:00:07.257000+00:00\"",""],[["effect",1,"charge","bfe81ac4b96d2eb6 charge:failed"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca661440020cf2579773051896a', 3, 1735689607282, '[[1735689607276,["value",1,"\"receipt failed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca661b000d851eaf1fbd437324b', 0, 1735689607282, '[0,null,null,true]', '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca661b000d851eaf1fbd437324b', 1, 1735689607288, '[[1735689607286,["begin",0,"",""],[["enter",0,"",""]]],[1735689607286,["value",0,"[\"entity:Till/shop\",2,\"{\\\"total\\\":\\\"12.50\\\"}\"]",""],[["end",0,"completed",""]]]]', NULL, '"25.00"');
INSERT INTO semel.turns VALUES ('06507ca661440020cf2579773051896a', 4, 1735689607298, '[[1735689607297,["value",2,"\"25.00\"",""],[["step",3,"ship","bfe81ac4b96d2eb6"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca661440020cf2579773051896a', 5, 1735689607309, '[[1735689607309,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"src/semel/worker/steps.py\\\", line 62, in _run\\n    result = await attempt.call(\\n             ^^^^^^^^^^^^^^^^^^^\\n  File \\\"src/semel/worker/attempt.py\\\", line 62, in call\\n    return await body()\\n           ^^^^^^^^^^^^\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}",""],[["end",0,"failed","3"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6626c004dd802c4ec56dd2c46', 0, 1735689607324, '[0,null,null,true]', '{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6626c004dd802c4ec56dd2c46', 1, 1735689607330, '[[1735689607329,["begin",0,"",""],[["step",0,"reserve","988e492548da7593"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6626c004dd802c4ec56dd2c46', 2, 1735689607338, '[[1735689607337,["value",0,"\"08480071-0bd8-4546-8dac-79cedaf39370 0.891853434349766 2025-01-01 00:00:07.329000+00:00\"",""],[["effect",1,"charge","4324702352b14142 charge:declined"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6626c004dd802c4ec56dd2c46', 3, 1735689607381, '[[1735689607378,["error",1,"{\"type\":\"EffectFailedError\",\"message\":\"Effect ''charge:declined'' was not applied: The card was declined.\",\"traceback\":\"\",\"kind\":\"EffectFailedError\",\"args\":\"[\\\"Effect ''charge:declined'' was not applied: The card was declined.\\\"]\",\"fields\":{\"key\":\"\\\"charge:declined\\\"\",\"reason\":\"\\\"The card was declined.\\\"\"}}",""],[["end",0,"failed","1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6639400d7c24576bcf69a8070', 0, 1735689607397, '[0,null,null,true]', '{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6639400d7c24576bcf69a8070', 1, 1735689607401, '[[1735689607399,["begin",0,"",""],[["step",0,"reserve","48f9e79062bc2a12"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6639400d7c24576bcf69a8070', 2, 1735689607412, '[[1735689607412,["value",0,"\"4af824cb-e9ce-4fe6-b555-58534b6110c3 0.4631459803830916 2025-01-01 00:00:07.399000+00:00\"",""],[["effect",1,"charge","326b026a1f0838a9 charge:sleeping"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6639400d7c24576bcf69a8070', 3, 1735689607419, '[[1735689607418,["value",1,"\"receipt sleeping\"",""],[["timer",2,"","1735776007418"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66444006c1bdc0f486c65d602', 0, 1735689607441, '[0,null,null,true]', '{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca66444006c1bdc0f486c65d602', 1, 1735689607446, '[[1735689607445,["begin",0,"",""],[["step",0,"reserve","6e662b79846fad8d"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66444006c1bdc0f486c65d602', 2, 1735689607458, '[[1735689607457,["value",0,"\"5f01f376-51ec-4f15-a1ed-215c2444acf0 0.6728154288891037 2025-01-01 00:00:07.445000+00:00\"",""],[["effect",1,"charge","baaa4204686a9827 charge:approval"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66444006c1bdc0f486c65d602', 3, 1735689607467, '[[1735689607463,["value",1,"\"receipt approval\"",""],[["approval",2,"manager","1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca664e40099b4c68839620e4d83', 0, 1735689607482, '[0,null,null,true]', '{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca664e40099b4c68839620e4d83', 1, 1735689607486, '[[1735689607485,["begin",0,"",""],[["step",0,"reserve","7359e097b16412a2"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca664e40099b4c68839620e4d83', 2, 1735689607502, '[[1735689607502,["value",0,"\"60a7b926-c215-4948-ae58-d33499f7340d 0.6253570197376477 2025-01-01 00:00:07.485000+00:00\"",""],[["effect",1,"charge","bfeab3a0734a292b charge:parent"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca664e40099b4c68839620e4d83', 3, 1735689607536, '[[1735689607528,["value",1,"\"receipt parent\"",""],[["child",2,"pack","71857576257465c7"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca665a000a3f8dd0498389f20f9', 0, 1735689607536, '[0,null,null,true]', '{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca665a000a3f8dd0498389f20f9', 1, 1735689607542, '[[1735689607542,["begin",0,"",""],[["hook",0,"packer",""]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca665fc00c66f55c41a145d16f2', 0, 1735689607551, '[0,null,null,true]', '{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca665a000a3f8dd0498389f20f9', 2, 1735689607556, '[[1735689607553,["value",0,"null",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca665fc00c66f55c41a145d16f2', 1, 1735689607565, '[[1735689607557,["begin",0,"",""],[["step",0,"reserve","c5f20fa8dba4b517"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca665fc00c66f55c41a145d16f2', 2, 1735689607681, '[[1735689607680,["value",0,"\"e69361a6-97a5-4b59-a6aa-3cce5bce8efb 0.9915076321952577 2025-01-01 00:00:07.557000+00:00\"",""],[["effect",1,"charge","a51c776123284357 charge:queued"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca665fc00c66f55c41a145d16f2', 3, 1735689607688, '[[1735689607687,["value",1,"\"receipt queued\"",""],[["child",2,"pack","71857576257465c7"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6681c0038db46a948d53dfb47', 0, 1735689607688, '[0,null,null,false]', '{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6687400bee82f5f5cf9c6d192', 0, 1735689607710, '[0,null,null,true]', '{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6687400bee82f5f5cf9c6d192', 1, 1735689607718, '[[1735689607717,["begin",0,"",""],[["step",0,"reserve","2fb91161283f9d50"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6687400bee82f5f5cf9c6d192', 2, 1735689607732, '[[1735689607731,["value",0,"\"391c291b-adf1-4ece-b053-100e6744366c 0.9334155790986026 2025-01-01 00:00:07.717000+00:00\"",""],[["effect",1,"charge","45358f8a25e21736 charge:waiting"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6687400bee82f5f5cf9c6d192', 3, 1735689607743, '[[1735689607742,["value",1,"\"receipt waiting\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6691400492fbfa82ff0c3ef89', 0, 1735689607749, '[0,null,null,true]', '{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6691400492fbfa82ff0c3ef89', 1, 1735689607757, '[[1735689607756,["begin",0,"",""],[["step",0,"reserve","24cfdd69b53a7bbf"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6691400492fbfa82ff0c3ef89', 2, 1735689607769, '[[1735689607769,["value",0,"\"93f21e9b-b8be-4f0d-8b9a-23fc799c376c 0.8525531611761827 2025-01-01 00:00:07.756000+00:00\"",""],[["effect",1,"charge","33dda197156de462 charge:paused"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6691400492fbfa82ff0c3ef89', 3, 1735689607775, '[[1735689607775,["value",1,"\"receipt paused\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca669d400424bee45498ae280c4', 0, 1735689607797, '[0,null,null,true]', '{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca669d400424bee45498ae280c4', 1, 1735689607803, '[[1735689607803,["begin",0,"",""],[["step",0,"reserve","0feea0089a9e559b"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca669d400424bee45498ae280c4', 2, 1735689607816, '[[1735689607816,["value",0,"\"aff5152b-127b-4d27-930d-c6c3ba64af27 0.2394932748996923 2025-01-01 00:00:07.803000+00:00\"",""],[["effect",1,"charge","c0a15cca372b54bf charge:blocked"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca669d400424bee45498ae280c4', 3, 1735689607824, '[[1735689607823,["value",1,"\"receipt blocked\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66a98004bc7124e2cd338020e', 0, 1735689607846, '[0,null,null,true]', '{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca66a98004bc7124e2cd338020e', 1, 1735689607857, '[[1735689607851,["begin",0,"",""],[["step",0,"reserve","2c16b73f6727bfff"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66a98004bc7124e2cd338020e', 2, 1735689607868, '[[1735689607867,["value",0,"\"1a9dde8a-fc64-496b-960f-c6d4ebbc24c6 0.22602157241061316 2025-01-01 00:00:07.851000+00:00\"",""],[["effect",1,"charge","15bb92955d2112a5 charge:cancelled"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66a98004bc7124e2cd338020e', 3, 1735689607874, '[[1735689607873,["value",1,"\"receipt cancelled\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6687400bee82f5f5cf9c6d192', 4, 1735689607909, '[[1735689607907,["payload",1,"\"set aside, as it is no int\"","hook:waiting"],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66a98004bc7124e2cd338020e', 4, 1735689607932, '[[1735689607932,["cancel",0,"",""],[["end",0,"cancelled",""]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66c000078fe7c9789a21a9ad6', 0, 1735689607937, '[0,null,null,true]', '{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca66c000078fe7c9789a21a9ad6', 1, 1735689607945, '[[1735689607944,["begin",0,"",""],[["step",0,"reserve","37c314a67f1232cc"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66c000078fe7c9789a21a9ad6', 2, 1735689607957, '[[1735689607957,["value",0,"\"d3642d8a-64d4-45b7-86fc-e3f05cf82deb 0.7225609144099304 2025-01-01 00:00:07.944000+00:00\"",""],[["effect",1,"charge","9657aa2a16d5488d charge:unknown"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66d8000505fd4cf786d3b71b0', 0, 1735689608032, '[0,null,null,true]', '{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca66d8000505fd4cf786d3b71b0', 1, 1735689608037, '[[1735689608036,["begin",0,"",""],[["step",0,"reserve","3bc03fe0eeaa8403"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca66d8000505fd4cf786d3b71b0', 2, 1735689608062, '[[1735689608062,["value",0,"\"2c8445ae-a593-4046-adeb-78c9268982e3 0.9598209231350486 2025-01-01 00:00:08.036000+00:00\"",""],[["effect",1,"charge","1d7275de20fa021b charge:needs_reconciliation"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca673dc0005a4d415ed04804b3a', 0, 1735689608450, '[0,null,null,true]', '{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca673dc0005a4d415ed04804b3a', 1, 1735689608646, '[[1735689608536,["begin",0,"",""],[["step",0,"reserve","92aefa5d29e4e016"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca673dc0005a4d415ed04804b3a', 2, 1735689608692, '[[1735689608692,["value",0,"\"ef4cee89-0c1b-4453-9212-91705d5b0a70 0.7111416918922868 2025-01-01 00:00:08.536000+00:00\"",""],[["effect",1,"charge","38e84dfc40aa63da charge:running"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca673dc0005a4d415ed04804b3a', 3, 1735689608714, '[[1735689608709,["value",1,"\"receipt running\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca678140085bfb70e444ead4752', 0, 1735689608714, '[0,null,null,true]', '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca678140085bfb70e444ead4752', 1, 1735689608739, '[[1735689608737,["begin",0,"",""],[["enter",0,"",""]]],[1735689608737,["value",0,"[\"entity:Till/shop\",3,\"{\\\"total\\\":\\\"25.00\\\"}\"]",""],[["end",0,"completed",""]]]]', NULL, '"37.50"');
INSERT INTO semel.turns VALUES ('06507ca673dc0005a4d415ed04804b3a', 4, 1735689608768, '[[1735689608767,["value",2,"\"37.50\"",""],[["step",3,"ship","38e84dfc40aa63da"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6796c00223d4601124f0836c1', 0, 1735689608796, '[0,null,null,true]', '{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6796c00223d4601124f0836c1', 1, 1735689608814, '[[1735689608813,["begin",0,"",""],[["step",0,"reserve","8f9aa078a19d234e"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6796c00223d4601124f0836c1', 2, 1735689608850, '[[1735689608849,["value",0,"\"9b8e11b3-aa48-4e9f-827f-1d8ece507295 0.5985044791470906 2025-01-01 00:00:08.813000+00:00\"",""],[["effect",1,"charge","64038436e3a66abd charge:in_progress"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6827c000dcd1ec1096e44e1a5', 0, 1735689609500, '[0,null,null,false]', '{"order":{"id":"pending","amount":"12.50","tags":["gift","café"]}}', NULL);
INSERT INTO semel.workers VALUES ('06507ca6735800a50c471c37013ea5d4', 'host:5110', '["Till.add", "pack", "process_order"]', 1735689608406, 2000, 1735689610681, 5490646992432);
INSERT INTO semel.writers VALUES ('c105b70d79c415a874a0114d', 103, 1735689608281);
INSERT INTO semel.writers VALUES ('d420c1a897bc4f520e85ebfa', 1, 1735689608681);
INSERT INTO semel.writers VALUES ('db5f524d26d72d2c3ffc1d3c', 12, 1735689608850);
INSERT INTO semel.writers VALUES ('571c17b1b16691b8df70af98', 1, 1735689609210);
INSERT INTO semel.writers VALUES ('0e9f1ec56ffefebcbaab8d99', 5, 1735689609280);
INSERT INTO semel.writers VALUES ('c8049c015851001182b88016', 2, 1735689609500);
INSERT INTO semel.writers VALUES ('a4fc161dd83244669f887344', 2, 1735689608129);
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
