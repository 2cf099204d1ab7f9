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
INSERT INTO semel.approvals VALUES ('manager', '06507ca6edec002d3eedbdfdee7648a2', 2, '1', 1735689616352, NULL, true, NULL, 243698522966994, '{"amount":"12.50"}');
INSERT INTO semel.attributes VALUES ('case', 'completed', '06507ca6d740001d269e4cce2da1af26');
INSERT INTO semel.attributes VALUES ('case', 'failed', '06507ca6e200005f9c5766c340a72515');
INSERT INTO semel.attributes VALUES ('case', 'declined', '06507ca6e76c0009a2858a56bb160dc8');
INSERT INTO semel.attributes VALUES ('case', 'sleeping', '06507ca6ea7c007295fd5c511b494b10');
INSERT INTO semel.attributes VALUES ('case', 'approval', '06507ca6edec002d3eedbdfdee7648a2');
INSERT INTO semel.attributes VALUES ('case', 'parent', '06507ca6f02c00a3618636558c1946f6');
INSERT INTO semel.attributes VALUES ('case', 'queued', '06507ca6f3ac0038342aaf79c45098e6');
INSERT INTO semel.attributes VALUES ('case', 'waiting', '06507ca6f62c0024943169803c128628');
INSERT INTO semel.attributes VALUES ('case', 'paused', '06507ca6f76c0029331fd5e2f030ed99');
INSERT INTO semel.attributes VALUES ('case', 'blocked', '06507ca6fbc400e5ae4bce9f6899a812');
INSERT INTO semel.attributes VALUES ('case', 'cancelled', '06507ca6fda8004969db6d7fc72bfbd8');
INSERT INTO semel.attributes VALUES ('case', 'unknown', '06507ca701ac0090f87c9092c449ce4f');
INSERT INTO semel.attributes VALUES ('case', 'needs_reconciliation', '06507ca7086c0022e1be02a07188f499');
INSERT INTO semel.attributes VALUES ('case', 'running', '06507ca719e000b6fbf6fc41516e5de8');
INSERT INTO semel.attributes VALUES ('case', 'in_progress', '06507ca7246c004b663ba2e79046c46c');
INSERT INTO semel.attributes VALUES ('case', 'pending', '06507ca7344800c706d1824160f31274');
INSERT INTO semel.chunks VALUES ('06507ca6d740001d269e4cce2da1af26', 'progress', 0, '06507ca6d740001d269e4cce2da1af26:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6e200005f9c5766c340a72515', 'progress', 0, '06507ca6e200005f9c5766c340a72515:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6e76c0009a2858a56bb160dc8', 'progress', 0, '06507ca6e76c0009a2858a56bb160dc8:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6ea7c007295fd5c511b494b10', 'progress', 0, '06507ca6ea7c007295fd5c511b494b10:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6edec002d3eedbdfdee7648a2', 'progress', 0, '06507ca6edec002d3eedbdfdee7648a2:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6f02c00a3618636558c1946f6', 'progress', 0, '06507ca6f02c00a3618636558c1946f6:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6f3ac0038342aaf79c45098e6', 'progress', 0, '06507ca6f3ac0038342aaf79c45098e6:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6f62c0024943169803c128628', 'progress', 0, '06507ca6f62c0024943169803c128628:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6f76c0029331fd5e2f030ed99', 'progress', 0, '06507ca6f76c0029331fd5e2f030ed99:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6fbc400e5ae4bce9f6899a812', 'progress', 0, '06507ca6fbc400e5ae4bce9f6899a812:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca6fda8004969db6d7fc72bfbd8', 'progress', 0, '06507ca6fda8004969db6d7fc72bfbd8:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca701ac0090f87c9092c449ce4f', 'progress', 0, '06507ca701ac0090f87c9092c449ce4f:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca7086c0022e1be02a07188f499', 'progress', 0, '06507ca7086c0022e1be02a07188f499:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca719e000b6fbf6fc41516e5de8', 'progress', 0, '06507ca719e000b6fbf6fc41516e5de8:0', 1, '"reserved"');
INSERT INTO semel.chunks VALUES ('06507ca7246c004b663ba2e79046c46c', 'progress', 0, '06507ca7246c004b663ba2e79046c46c:0', 1, '"reserved"');
INSERT INTO semel.dedupe_keys VALUES ('hook:waiting', 'first', '06507ca6f62c0024943169803c128628', NULL, 54306980730266);
INSERT INTO semel.effects VALUES ('charge:completed', 'charge', '7297122f5ef4177d82f08adb3404fe35', 1735689615224, '06507ca6d740001d269e4cce2da1af26', '06507ca6d740001d269e4cce2da1af26:1', 'succeeded', 2, 1, NULL, 1735689615306, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689615224, "claimed", "in_progress", "06507ca6d6cc008251be455854a612fa", ""], [1735689615306, "applied", "succeeded", "06507ca6d6cc008251be455854a612fa", ""]]', 253909707480950, '"receipt completed"', '{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:failed', 'charge', 'cc57792e57b9f53b412cda94f6eb7ae7', 1735689615588, '06507ca6e200005f9c5766c340a72515', '06507ca6e200005f9c5766c340a72515:1', 'succeeded', 2, 1, NULL, 1735689615646, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689615588, "claimed", "in_progress", "06507ca6d6cc008251be455854a612fa", ""], [1735689615646, "applied", "succeeded", "06507ca6d6cc008251be455854a612fa", ""]]', 72052343537667, '"receipt failed"', '{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:declined', 'charge', '7ba4e303612e07186327ca1c88f5b63f', 1735689615928, '06507ca6e76c0009a2858a56bb160dc8', '06507ca6e76c0009a2858a56bb160dc8:1', 'failed', 2, 1, NULL, 1735689615952, NULL, false, 1, false, 1, 0, 0, 'The card was declined.', false, false, false, NULL, '[[1735689615928, "claimed", "in_progress", "06507ca6d6cc008251be455854a612fa", ""], [1735689615952, "not_applied", "failed", "06507ca6d6cc008251be455854a612fa", "The card was declined."]]', 31011056375798, NULL, '{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:sleeping', 'charge', '85bdbcdbbe705d0f56b023a32a1c6234', 1735689616112, '06507ca6ea7c007295fd5c511b494b10', '06507ca6ea7c007295fd5c511b494b10:1', 'succeeded', 2, 1, NULL, 1735689616158, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689616112, "claimed", "in_progress", "06507ca6d6cc008251be455854a612fa", ""], [1735689616158, "applied", "succeeded", "06507ca6d6cc008251be455854a612fa", ""]]', 215423269353580, '"receipt sleeping"', '{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:approval', 'charge', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', 1735689616328, '06507ca6edec002d3eedbdfdee7648a2', '06507ca6edec002d3eedbdfdee7648a2:1', 'succeeded', 2, 1, NULL, 1735689616352, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689616328, "claimed", "in_progress", "06507ca6d6cc008251be455854a612fa", ""], [1735689616352, "applied", "succeeded", "06507ca6d6cc008251be455854a612fa", ""]]', 37918789890613, '"receipt approval"', '{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:parent', 'charge', '9e64b317cd6b30e347ce8f0b43cb2fdc', 1735689616511, '06507ca6f02c00a3618636558c1946f6', '06507ca6f02c00a3618636558c1946f6:1', 'succeeded', 2, 1, NULL, 1735689616544, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689616511, "claimed", "in_progress", "06507ca6d6cc008251be455854a612fa", ""], [1735689616544, "applied", "succeeded", "06507ca6d6cc008251be455854a612fa", ""]]', 186639135299113, '"receipt parent"', '{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:queued', 'charge', '4161dde59f266eae81cb364bd7fe4b47', 1735689616707, '06507ca6f3ac0038342aaf79c45098e6', '06507ca6f3ac0038342aaf79c45098e6:1', 'succeeded', 2, 1, NULL, 1735689616738, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689616707, "claimed", "in_progress", "06507ca6d6cc008251be455854a612fa", ""], [1735689616738, "applied", "succeeded", "06507ca6d6cc008251be455854a612fa", ""]]', 66968709479128, '"receipt queued"', '{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:waiting', 'charge', '1d7ee156b591ae7d3153de0f9c6d87c7', 1735689616808, '06507ca6f62c0024943169803c128628', '06507ca6f62c0024943169803c128628:1', 'succeeded', 2, 1, NULL, 1735689616815, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689616808, "claimed", "in_progress", "06507ca6d6cc008251be455854a612fa", ""], [1735689616815, "applied", "succeeded", "06507ca6d6cc008251be455854a612fa", ""]]', 162342110834528, '"receipt waiting"', '{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:paused', 'charge', '278bc104413353166c9ecd037e8acbef', 1735689617097, '06507ca6f76c0029331fd5e2f030ed99', '06507ca6f76c0029331fd5e2f030ed99:1', 'succeeded', 2, 1, NULL, 1735689617108, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689617097, "claimed", "in_progress", "06507ca6d6cc008251be455854a612fa", ""], [1735689617108, "applied", "succeeded", "06507ca6d6cc008251be455854a612fa", ""]]', 233410610890571, '"receipt paused"', '{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:blocked', 'charge', 'e2f63be6b7e407aa582abd3d457503b0', 1735689617189, '06507ca6fbc400e5ae4bce9f6899a812', '06507ca6fbc400e5ae4bce9f6899a812:1', 'succeeded', 2, 1, NULL, 1735689617212, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689617189, "claimed", "in_progress", "06507ca6d6cc008251be455854a612fa", ""], [1735689617212, "applied", "succeeded", "06507ca6d6cc008251be455854a612fa", ""]]', 257238291902844, '"receipt blocked"', '{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:cancelled', 'charge', 'c7b6878dbb468bf1839cff22ce642049', 1735689617332, '06507ca6fda8004969db6d7fc72bfbd8', '06507ca6fda8004969db6d7fc72bfbd8:1', 'succeeded', 2, 1, NULL, 1735689617344, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689617332, "claimed", "in_progress", "06507ca6d6cc008251be455854a612fa", ""], [1735689617344, "applied", "succeeded", "06507ca6d6cc008251be455854a612fa", ""]]', 242882886725551, '"receipt cancelled"', '{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:unknown', 'charge', 'cd31891cfcde510facce39002dd465d0', 1735689617568, '06507ca701ac0090f87c9092c449ce4f', '06507ca701ac0090f87c9092c449ce4f:1', 'unknown', 3, 1, NULL, 1735689617601, 1735693217601, false, 1, false, 1, 0, 0, 'ConnectionError: The answer was lost.', false, false, false, '[["06507ca701ac0090f87c9092c449ce4f", 1]]', '[[1735689617568, "claimed", "in_progress", "06507ca6d6cc008251be455854a612fa", ""], [1735689617601, "doubted", "unknown", "06507ca6d6cc008251be455854a612fa", "ConnectionError: The answer was lost."], [1735689617663, "noted", "unknown", "06507ca6d6cc008251be455854a612fa", "the reconciler found no record, but it is too early to be sure"]]', 141819217923574, NULL, '{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:running', 'charge', '3f9308bb229f74fd7da320250d9ab9b6', 1735689619504, '06507ca719e000b6fbf6fc41516e5de8', '06507ca719e000b6fbf6fc41516e5de8:1', 'succeeded', 2, 1, NULL, 1735689619559, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689619504, "claimed", "in_progress", "06507ca71814003d64f1fef091df7849", ""], [1735689619559, "applied", "succeeded", "06507ca71814003d64f1fef091df7849", ""]]', 118377131043594, '"receipt running"', '{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:needs_reconciliation', 'charge', 'a3c31cf0f7bbb5618964c61bc27fc782', 1735689618019, '06507ca7086c0022e1be02a07188f499', '06507ca7086c0022e1be02a07188f499:1', 'needs_reconciliation', 5, 1, NULL, 1735689618026, 1735689618231, false, 1, false, 1, 0, 2, 'nothing automatic can settle it; last: ConnectionError: The answer was lost.', false, false, false, '[["06507ca7086c0022e1be02a07188f499", 1]]', '[[1735689618019, "claimed", "in_progress", "06507ca6d6cc008251be455854a612fa", ""], [1735689618026, "doubted", "unknown", "06507ca6d6cc008251be455854a612fa", "ConnectionError: The answer was lost."], [1735689618085, "noted", "unknown", "06507ca6d6cc008251be455854a612fa", "the reconciler could not tell: ConnectionError: The provider cannot tell."], [1735689618231, "noted", "unknown", "06507ca6d6cc008251be455854a612fa", "the reconciler could not tell: ConnectionError: The provider cannot tell."], [1735689618298, "escalated", "needs_reconciliation", "06507ca6d6cc008251be455854a612fa", "nothing automatic can settle it; last: ConnectionError: The answer was lost."]]', 51297713061182, NULL, '{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.effects VALUES ('charge:in_progress', 'charge', 'e30f6d06deb31ef6c32a27ef9b0962d0', 1735689619871, '06507ca7246c004b663ba2e79046c46c', '06507ca7246c004b663ba2e79046c46c:1', 'in_progress', 1, 1, '06507ca71814003d64f1fef091df7849', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689619871, "claimed", "in_progress", "06507ca71814003d64f1fef091df7849", ""]]', 35803468889593, NULL, '{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO semel.entities VALUES ('entity:Till/shop', 3, NULL, 89508880931185, '{"total":"37.50"}');
INSERT INTO semel.gates VALUES ('limit:workflow pack', 1, 1, 1, 1, 22494036252155);
INSERT INTO semel.messages VALUES ('06507ca6f62c0024943169803c128628', 1, 1735689617404, 'payload', 0, 'hook:waiting', '"set aside, as it is no int"');
INSERT INTO semel.messages VALUES ('06507ca6f76c0029331fd5e2f030ed99', 1, 1735689617457, 'nudge', -1, '', '');
INSERT INTO semel.messages VALUES ('06507ca6fbc400e5ae4bce9f6899a812', 1, 1735689620516, 'payload', 0, 'hook:blocked', '1');
INSERT INTO semel.messages VALUES ('06507ca7344800c706d1824160f31274', 1, 1735689620894, 'payload', 0, 'hook:pending', '"held"');
INSERT INTO semel.migrations VALUES (1);
INSERT INTO semel.runs VALUES ('06507ca6f3ac0038342aaf79c45098e6', 'process_order', 'queued', '4161dde59f266eae81cb364bd7fe4b47', '7c32d7468ce6dd27b7cb78cb0f1b53df', 1735689616619, 1735689616738, 0, '{"case": "queued"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 184, true, true, false, 'child pack', NULL, 34824164185695);
INSERT INTO semel.runs VALUES ('06507ca6f58000f7b4caf01667df23ca', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', 'e940aa6b10da7c0bae5a090c0ef589b4', 1735689616738, 1735689616738, 0, NULL, '06507ca6f3ac0038342aaf79c45098e6', 2, '["limit:workflow pack", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689616738, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 2, false, false, false, 'a slot of limit:workflow pack', NULL, 53760826061429);
INSERT INTO semel.runs VALUES ('06507ca6de6c00bc3d5014d97c02c65c', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '873989231691fd440bd0a97736dd7c29', 1735689615306, 1735689615398, 0, NULL, '06507ca6d740001d269e4cce2da1af26', 2, '["entity:Till/shop", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689615398, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 147, true, false, false, NULL, NULL, 89508880931181);
INSERT INTO semel.runs VALUES ('06507ca6e76c0009a2858a56bb160dc8', 'process_order', 'declined', '7ba4e303612e07186327ca1c88f5b63f', '83a6b0c5dae0fffd2da652c8cffa4d5f', 1735689615835, 1735689616008, 0, '{"case": "declined"}', NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689616008, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 406, true, false, false, NULL, '{"type": "EffectFailedError", "message": "Effect ''charge:declined'' was not applied: The card was declined.", "traceback": "Traceback (most recent call last):\n  File \"src/semel/authoring/workflows.py\", line 69, in execute\n    result = await signature.apply(self.function, decode_input(signature, input))\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\n  File \"src/semel/replay/waits.py\", line 64, in outlast\n    return future.result()\n           ^^^^^^^^^^^^^^^\nsemel.model.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}', 73924799881707);
INSERT INTO semel.runs VALUES ('06507ca6d740001d269e4cce2da1af26', 'process_order', 'completed', '7297122f5ef4177d82f08adb3404fe35', 'f8c997a3b918b3e5e67fad512fb8c87b', 1735689614879, 1735689615476, 0, '{"case": "completed"}', NULL, NULL, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689615476, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 187, true, true, false, NULL, NULL, 169320742948978);
INSERT INTO semel.runs VALUES ('06507ca6f02c00a3618636558c1946f6', 'process_order', 'parent', '9e64b317cd6b30e347ce8f0b43cb2fdc', '2ddcdc16e87ad9981b98b3a5752cb5ba', 1735689616396, 1735689616544, 0, '{"case": "parent"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 184, true, true, false, 'child pack', NULL, 13283004185359);
INSERT INTO semel.runs VALUES ('06507ca6e41800086968f5ee4f1eb4e8', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', '8a095b8f52f8986806f3c66a9fffbfe2', 1735689615646, 1735689615703, 0, NULL, '06507ca6e200005f9c5766c340a72515', 2, '["entity:Till/shop", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689615703, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 174, true, false, false, NULL, NULL, 130107390846144);
INSERT INTO semel.runs VALUES ('06507ca6e200005f9c5766c340a72515', 'process_order', 'failed', 'cc57792e57b9f53b412cda94f6eb7ae7', 'e659d1acf826b54ac6c61caa983c883d', 1735689615488, 1735689615743, 0, '{"case": "failed"}', NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689615743, NULL, NULL, 6, 0, 1, 1, NULL, 0, 0, 0, 645, true, true, false, NULL, '{"type": "StepError", "message": "Step ship failed with FatalError: The warehouse is closed.", "traceback": "Traceback (most recent call last):\n  File \"src/semel/authoring/workflows.py\", line 69, in execute\n    result = await signature.apply(self.function, decode_input(signature, input))\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"src/semel/worker/steps.py\", line 62, in _run\n    result = await attempt.call(\n             ^^^^^^^^^^^^^^^^^^^\n  File \"src/semel/worker/attempt.py\", line 62, in call\n    return await body()\n           ^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}', 185589488215350);
INSERT INTO semel.runs VALUES ('06507ca6ea7c007295fd5c511b494b10', 'process_order', 'sleeping', '85bdbcdbbe705d0f56b023a32a1c6234', '32ea5fbcdfbb83cb58f2dc44ff93a830', 1735689616031, 1735689616158, 0, '{"case": "sleeping"}', NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776016158, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 187, true, false, false, 'a timer at 2025-01-02T00:00:16+00:00', NULL, 265309933017591);
INSERT INTO semel.runs VALUES ('06507ca6f250001e3f8f0069b44306a8', 'pack', NULL, '2afb9b83f9314e5d029766197f539792', 'b9ef63a9269c45e52ad809a2953a53d5', 1735689616544, 1735689616578, 0, NULL, '06507ca6f02c00a3618636558c1946f6', 2, '["limit:workflow pack", 1, null, 0, 0]', NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 60, true, false, false, 'hook packer', NULL, 22494036252156);
INSERT INTO semel.runs VALUES ('06507ca6edec002d3eedbdfdee7648a2', 'process_order', 'approval', 'e8e7343e6ce48d3eeabd0c89a4ed81b5', 'eab1ee027597c695f78d2f8131facc18', 1735689616251, 1735689616352, 0, '{"case": "approval"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 186, true, false, false, 'approval manager', NULL, 103351775439047);
INSERT INTO semel.runs VALUES ('06507ca6f62c0024943169803c128628', 'process_order', 'waiting', '1d7ee156b591ae7d3153de0f9c6d87c7', '8617b1cab9369497f554a61652630c14', 1735689616779, 1735689617442, 0, '{"case": "waiting"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 1, 0, 0, 185, true, false, false, 'hook waiting', NULL, 52059661310663);
INSERT INTO semel.runs VALUES ('06507ca6f76c0029331fd5e2f030ed99', 'process_order', 'paused', '278bc104413353166c9ecd037e8acbef', '0b07d3bcf43d71b78977b9867c141194', 1735689616860, 1735689617457, 0, '{"case": "paused"}', NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 0, NULL, 0, 0, 0, 184, true, false, false, NULL, NULL, 33488675751123);
INSERT INTO semel.runs VALUES ('06507ca6fda8004969db6d7fc72bfbd8', 'process_order', 'cancelled', 'c7b6878dbb468bf1839cff22ce642049', 'c7093dae976c6cbd9da88f58ec470091', 1735689617259, 1735689617486, 0, '{"case": "cancelled"}', NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689617486, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 187, true, false, false, NULL, NULL, 276844705546671);
INSERT INTO semel.runs VALUES ('06507ca701ac0090f87c9092c449ce4f', 'process_order', 'unknown', 'cd31891cfcde510facce39002dd465d0', '39105ac4a946cc643c38e661499a29f9', 1735689617515, 1735689617827, 0, '{"case": "unknown"}', NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693217601, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 187, true, false, false, 'the reconciliation of effect ''charge:unknown''', NULL, 221135939276373);
INSERT INTO semel.runs VALUES ('06507ca7086c0022e1be02a07188f499', 'process_order', 'needs_reconciliation', 'a3c31cf0f7bbb5618964c61bc27fc782', '25088e2a209c8c36684212373ac31c76', 1735689617947, 1735689618591, 0, '{"case": "needs_reconciliation"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 3, 3, NULL, 0, 0, 0, 198, true, false, false, 'an operator to resolve effect ''charge:needs_reconciliation''', NULL, 78984587990054);
INSERT INTO semel.runs VALUES ('06507ca72120008f99569f4db9e8ae66', 'Till.add', NULL, '5e85b7f0f9968f9dece55b29fd344779', 'fe91a9cca00176766157f076df8a612f', 1735689619559, 1735689619643, 0, NULL, '06507ca719e000b6fbf6fc41516e5de8', 2, '["entity:Till/shop", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689619643, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 174, true, false, false, NULL, NULL, 155012201225037);
INSERT INTO semel.runs VALUES ('06507ca719e000b6fbf6fc41516e5de8', 'process_order', 'running', '3f9308bb229f74fd7da320250d9ab9b6', 'fb3f3b67d7d92fd53c059e0a0beb4460', 1735689619084, 1735689619695, 0, '{"case": "running"}', NULL, NULL, NULL, NULL, 'running', '06507ca71814003d64f1fef091df7849', NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 0, 0, 186, true, true, false, NULL, NULL, 136064084125453);
INSERT INTO semel.runs VALUES ('06507ca7246c004b663ba2e79046c46c', 'process_order', 'in_progress', 'e30f6d06deb31ef6c32a27ef9b0962d0', '32468d3d35c1b7be83ad4b47a2948588', 1735689619739, 1735689619871, 0, '{"case": "in_progress"}', NULL, NULL, NULL, NULL, 'running', '06507ca71814003d64f1fef091df7849', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 189, true, false, false, NULL, NULL, 142012157706254);
INSERT INTO semel.runs VALUES ('06507ca6fbc400e5ae4bce9f6899a812', 'process_order', 'blocked', 'e2f63be6b7e407aa582abd3d457503b0', '3144414bb475b693f3f5fc74b46065aa', 1735689617137, 1735689620560, 0, '{"case": "blocked"}', NULL, NULL, NULL, NULL, 'blocked', NULL, NULL, NULL, NULL, 1735689620560, '["06507ca72a0400a2f7994d43b30a71da"]', 4, 0, 1, 0, NULL, 1, 0, 0, 185, true, false, false, NULL, '{"type": "ReplayError", "message": "The journal recorded step reserve (arguments 44f0278d582ba77e), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().", "traceback": ""}', 57397100906335);
INSERT INTO semel.runs VALUES ('06507ca7344800c706d1824160f31274', 'process_order', 'pending', '62fb2eb3def4206e31818826755ef09d', '7247a4295d3aa12dd6ea3a421e0ac24a', 1735689620894, 1735689620894, 0, '{"case": "pending"}', NULL, NULL, NULL, NULL, 'pending', NULL, 1735689620894, NULL, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 66, false, false, false, NULL, NULL, 211663011670957);
INSERT INTO semel.streams VALUES ('06507ca6d740001d269e4cce2da1af26', 'progress', '', 1, NULL, 39200594703158);
INSERT INTO semel.streams VALUES ('06507ca6d740001d269e4cce2da1af26', 'progress', '06507ca6d740001d269e4cce2da1af26:0', 0, '9e5efb257c32', 39200594703158);
INSERT INTO semel.streams VALUES ('06507ca6e200005f9c5766c340a72515', 'progress', '', 1, NULL, 165000155302483);
INSERT INTO semel.streams VALUES ('06507ca6e200005f9c5766c340a72515', 'progress', '06507ca6e200005f9c5766c340a72515:0', 0, '08c077acc2b4', 165000155302483);
INSERT INTO semel.streams VALUES ('06507ca6e76c0009a2858a56bb160dc8', 'progress', '', 1, NULL, 257545170351179);
INSERT INTO semel.streams VALUES ('06507ca6e76c0009a2858a56bb160dc8', 'progress', '06507ca6e76c0009a2858a56bb160dc8:0', 0, '61aa3cc6df56', 257545170351179);
INSERT INTO semel.streams VALUES ('06507ca6ea7c007295fd5c511b494b10', 'progress', '', 1, NULL, 111315095580990);
INSERT INTO semel.streams VALUES ('06507ca6ea7c007295fd5c511b494b10', 'progress', '06507ca6ea7c007295fd5c511b494b10:0', 0, '6d0f2424288c', 111315095580990);
INSERT INTO semel.streams VALUES ('06507ca6edec002d3eedbdfdee7648a2', 'progress', '', 1, NULL, 34587096057015);
INSERT INTO semel.streams VALUES ('06507ca6edec002d3eedbdfdee7648a2', 'progress', '06507ca6edec002d3eedbdfdee7648a2:0', 0, '60d84a7f7e44', 34587096057015);
INSERT INTO semel.streams VALUES ('06507ca6f02c00a3618636558c1946f6', 'progress', '', 1, NULL, 80988100358601);
INSERT INTO semel.streams VALUES ('06507ca6f02c00a3618636558c1946f6', 'progress', '06507ca6f02c00a3618636558c1946f6:0', 0, '6d18b732ca14', 80988100358601);
INSERT INTO semel.streams VALUES ('06507ca6f3ac0038342aaf79c45098e6', 'progress', '', 1, NULL, 25673620155658);
INSERT INTO semel.streams VALUES ('06507ca6f3ac0038342aaf79c45098e6', 'progress', '06507ca6f3ac0038342aaf79c45098e6:0', 0, 'c05ea901f530', 25673620155658);
INSERT INTO semel.streams VALUES ('06507ca6f62c0024943169803c128628', 'progress', '', 1, NULL, 19482180580449);
INSERT INTO semel.streams VALUES ('06507ca6f62c0024943169803c128628', 'progress', '06507ca6f62c0024943169803c128628:0', 0, '02e3f77bc49e', 19482180580449);
INSERT INTO semel.streams VALUES ('06507ca6f76c0029331fd5e2f030ed99', 'progress', '', 1, NULL, 234533423574814);
INSERT INTO semel.streams VALUES ('06507ca6f76c0029331fd5e2f030ed99', 'progress', '06507ca6f76c0029331fd5e2f030ed99:0', 0, 'f055391e423f', 234533423574814);
INSERT INTO semel.streams VALUES ('06507ca6fbc400e5ae4bce9f6899a812', 'progress', '', 1, NULL, 194356944710380);
INSERT INTO semel.streams VALUES ('06507ca6fbc400e5ae4bce9f6899a812', 'progress', '06507ca6fbc400e5ae4bce9f6899a812:0', 0, '6f671a7b5c1b', 194356944710380);
INSERT INTO semel.streams VALUES ('06507ca6fda8004969db6d7fc72bfbd8', 'progress', '', 1, NULL, 111166030543390);
INSERT INTO semel.streams VALUES ('06507ca6fda8004969db6d7fc72bfbd8', 'progress', '06507ca6fda8004969db6d7fc72bfbd8:0', 0, 'c319e7882182', 111166030543390);
INSERT INTO semel.streams VALUES ('06507ca701ac0090f87c9092c449ce4f', 'progress', '', 1, NULL, 2772604552979);
INSERT INTO semel.streams VALUES ('06507ca701ac0090f87c9092c449ce4f', 'progress', '06507ca701ac0090f87c9092c449ce4f:0', 0, '9e560ded7a25', 2772604552979);
INSERT INTO semel.streams VALUES ('06507ca7086c0022e1be02a07188f499', 'progress', '', 1, NULL, 266464222847763);
INSERT INTO semel.streams VALUES ('06507ca7086c0022e1be02a07188f499', 'progress', '06507ca7086c0022e1be02a07188f499:0', 0, '5a98f696b34b', 266464222847763);
INSERT INTO semel.streams VALUES ('06507ca719e000b6fbf6fc41516e5de8', 'progress', '', 1, NULL, 101392032354620);
INSERT INTO semel.streams VALUES ('06507ca719e000b6fbf6fc41516e5de8', 'progress', '06507ca719e000b6fbf6fc41516e5de8:0', 0, '9020ac1f0da1', 101392032354620);
INSERT INTO semel.streams VALUES ('06507ca7246c004b663ba2e79046c46c', 'progress', '', 1, NULL, 219037031131839);
INSERT INTO semel.streams VALUES ('06507ca7246c004b663ba2e79046c46c', 'progress', '06507ca7246c004b663ba2e79046c46c:0', 0, 'd4fcbad1d1a1', 219037031131839);
INSERT INTO semel.tickets VALUES ('limit:workflow pack', '06507ca6f250001e3f8f0069b44306a8', '06507ca6f250001e3f8f0069b44306a8', NULL, NULL, 0, NULL, NULL, false, 22494036252154);
INSERT INTO semel.tickets VALUES ('limit:workflow pack', '06507ca6f58000f7b4caf01667df23ca', '06507ca6f58000f7b4caf01667df23ca', NULL, 'limit:workflow pack', 1759218604441601, NULL, NULL, false, 53760826061429);
INSERT INTO semel.tokens VALUES ('completed', '06507ca6d740001d269e4cce2da1af26', NULL, 1738281614879, true, 0, 0, 169320742948972);
INSERT INTO semel.tokens VALUES ('failed', '06507ca6e200005f9c5766c340a72515', NULL, 1738281615488, true, 0, 0, 185589488215344);
INSERT INTO semel.tokens VALUES ('declined', '06507ca6e76c0009a2858a56bb160dc8', NULL, 1738281615835, true, 0, 0, 73924799881704);
INSERT INTO semel.tokens VALUES ('sleeping', '06507ca6ea7c007295fd5c511b494b10', NULL, 1738281616031, true, 0, 0, 265309933017588);
INSERT INTO semel.tokens VALUES ('approval', '06507ca6edec002d3eedbdfdee7648a2', NULL, 1738281616251, true, 0, 0, 103351775439044);
INSERT INTO semel.tokens VALUES ('parent', '06507ca6f02c00a3618636558c1946f6', NULL, 1738281616396, true, 0, 0, 13283004185356);
INSERT INTO semel.tokens VALUES ('packer', '06507ca6f250001e3f8f0069b44306a8', '06507ca6f250001e3f8f0069b44306a8', 0, true, 0, 0, 258231649500379);
INSERT INTO semel.tokens VALUES ('queued', '06507ca6f3ac0038342aaf79c45098e6', NULL, 1738281616619, true, 0, 0, 34824164185692);
INSERT INTO semel.tokens VALUES ('waiting', '06507ca6f62c0024943169803c128628', NULL, 1738281616779, true, 0, 0, 52059661310658);
INSERT INTO semel.tokens VALUES ('paused', '06507ca6f76c0029331fd5e2f030ed99', NULL, 1738281616860, true, 0, 0, 33488675751119);
INSERT INTO semel.tokens VALUES ('blocked', '06507ca6fbc400e5ae4bce9f6899a812', NULL, 1738281617137, true, 0, 0, 57397100906330);
INSERT INTO semel.tokens VALUES ('cancelled', '06507ca6fda8004969db6d7fc72bfbd8', NULL, 1738281617259, true, 0, 0, 276844705546666);
INSERT INTO semel.tokens VALUES ('unknown', '06507ca701ac0090f87c9092c449ce4f', NULL, 1738281617515, true, 0, 0, 221135939276368);
INSERT INTO semel.tokens VALUES ('needs_reconciliation', '06507ca7086c0022e1be02a07188f499', NULL, 1738281617947, true, 0, 0, 78984587990046);
INSERT INTO semel.tokens VALUES ('running', '06507ca719e000b6fbf6fc41516e5de8', NULL, 1738281619084, true, 0, 0, 136064084125448);
INSERT INTO semel.tokens VALUES ('in_progress', '06507ca7246c004b663ba2e79046c46c', NULL, 1738281619739, true, 0, 0, 142012157706252);
INSERT INTO semel.tokens VALUES ('pending', '06507ca7344800c706d1824160f31274', NULL, 1738281620894, true, 1, 0, 258683472332050);
INSERT INTO semel.turns VALUES ('06507ca6d740001d269e4cce2da1af26', 0, 1735689614879, '[0,null,null,true]', '{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6d740001d269e4cce2da1af26', 1, 1735689615104, '[[1735689615091,["begin",0,"",""],[["step",0,"reserve","e82b3a9cacfa5fc4"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6d740001d269e4cce2da1af26', 2, 1735689615224, '[[1735689615223,["value",0,"\"2bf5e085-0968-430f-a469-56172861939d 0.1845169526375504 2025-01-01 00:00:15.091000+00:00\"",""],[["effect",1,"charge","5d9f14f301295133 charge:completed"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6d740001d269e4cce2da1af26', 3, 1735689615306, '[[1735689615259,["value",1,"\"receipt completed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6de6c00bc3d5014d97c02c65c', 0, 1735689615306, '[0,null,null,true]', '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6de6c00bc3d5014d97c02c65c', 1, 1735689615398, '[[1735689615391,["begin",0,"",""],[["enter",0,"",""]]],[1735689615391,["value",0,"[\"entity:Till/shop\",1,\"{}\"]",""],[["end",0,"completed",""]]]]', NULL, '"12.50"');
INSERT INTO semel.turns VALUES ('06507ca6d740001d269e4cce2da1af26', 4, 1735689615456, '[[1735689615455,["value",2,"\"12.50\"",""],[["step",3,"ship","5d9f14f301295133"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6d740001d269e4cce2da1af26', 5, 1735689615476, '[[1735689615476,["value",3,"\"shipped completed for 12.50\"",""],[["end",0,"completed",""]]]]', NULL, '"shipped completed for 12.50"');
INSERT INTO semel.turns VALUES ('06507ca6e200005f9c5766c340a72515', 0, 1735689615488, '[0,null,null,true]', '{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6e200005f9c5766c340a72515', 1, 1735689615538, '[[1735689615537,["begin",0,"",""],[["step",0,"reserve","fab926268f396b9a"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6e200005f9c5766c340a72515', 2, 1735689615588, '[[1735689615587,["value",0,"\"d0814605-0e3d-41dd-aad5-98c1756513ef 0.23666423840908168 2025-01-01 00:00:15.537000+00:00\"",""],[["effect",1,"charge","bfe81ac4b96d2eb6 charge:failed"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6e200005f9c5766c340a72515', 3, 1735689615646, '[[1735689615622,["value",1,"\"receipt failed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6e41800086968f5ee4f1eb4e8', 0, 1735689615646, '[0,null,null,true]', '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6e41800086968f5ee4f1eb4e8', 1, 1735689615703, '[[1735689615664,["begin",0,"",""],[["enter",0,"",""]]],[1735689615664,["value",0,"[\"entity:Till/shop\",2,\"{\\\"total\\\":\\\"12.50\\\"}\"]",""],[["end",0,"completed",""]]]]', NULL, '"25.00"');
INSERT INTO semel.turns VALUES ('06507ca6e200005f9c5766c340a72515', 4, 1735689615715, '[[1735689615715,["value",2,"\"25.00\"",""],[["step",3,"ship","bfe81ac4b96d2eb6"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6e200005f9c5766c340a72515', 5, 1735689615743, '[[1735689615743,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"src/semel/worker/steps.py\\\", line 62, in _run\\n    result = await attempt.call(\\n             ^^^^^^^^^^^^^^^^^^^\\n  File \\\"src/semel/worker/attempt.py\\\", line 62, in call\\n    return await body()\\n           ^^^^^^^^^^^^\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}",""],[["end",0,"failed","3"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6e76c0009a2858a56bb160dc8', 0, 1735689615835, '[0,null,null,true]', '{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6e76c0009a2858a56bb160dc8', 1, 1735689615859, '[[1735689615859,["begin",0,"",""],[["step",0,"reserve","a65269847bbf7890"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6e76c0009a2858a56bb160dc8', 2, 1735689615928, '[[1735689615927,["value",0,"\"4ffe6a0c-30ed-4078-97fd-fdfad5f3f7cb 0.029274861716268585 2025-01-01 00:00:15.859000+00:00\"",""],[["effect",1,"charge","4324702352b14142 charge:declined"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6e76c0009a2858a56bb160dc8', 3, 1735689616008, '[[1735689616007,["error",1,"{\"type\":\"EffectFailedError\",\"message\":\"Effect ''charge:declined'' was not applied: The card was declined.\",\"traceback\":\"\",\"kind\":\"EffectFailedError\",\"args\":\"[\\\"Effect ''charge:declined'' was not applied: The card was declined.\\\"]\",\"fields\":{\"key\":\"\\\"charge:declined\\\"\",\"reason\":\"\\\"The card was declined.\\\"\"}}",""],[["end",0,"failed","1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6ea7c007295fd5c511b494b10', 0, 1735689616031, '[0,null,null,true]', '{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6ea7c007295fd5c511b494b10', 1, 1735689616075, '[[1735689616075,["begin",0,"",""],[["step",0,"reserve","a05008b326f8aa80"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6ea7c007295fd5c511b494b10', 2, 1735689616112, '[[1735689616112,["value",0,"\"3c523417-f53b-4aa9-98c3-480b10e353ee 0.29308833704957793 2025-01-01 00:00:16.075000+00:00\"",""],[["effect",1,"charge","326b026a1f0838a9 charge:sleeping"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6ea7c007295fd5c511b494b10', 3, 1735689616158, '[[1735689616158,["value",1,"\"receipt sleeping\"",""],[["timer",2,"","1735776016158"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6edec002d3eedbdfdee7648a2', 0, 1735689616251, '[0,null,null,true]', '{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6edec002d3eedbdfdee7648a2', 1, 1735689616272, '[[1735689616257,["begin",0,"",""],[["step",0,"reserve","435d5b01db549290"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6edec002d3eedbdfdee7648a2', 2, 1735689616328, '[[1735689616327,["value",0,"\"5a20eb93-7b95-4f04-af19-c84bde54c00a 0.4770516901238676 2025-01-01 00:00:16.257000+00:00\"",""],[["effect",1,"charge","baaa4204686a9827 charge:approval"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6edec002d3eedbdfdee7648a2', 3, 1735689616352, '[[1735689616347,["value",1,"\"receipt approval\"",""],[["approval",2,"manager","1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f02c00a3618636558c1946f6', 0, 1735689616396, '[0,null,null,true]', '{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6f02c00a3618636558c1946f6', 1, 1735689616415, '[[1735689616414,["begin",0,"",""],[["step",0,"reserve","8625a7b8cf17cd58"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f02c00a3618636558c1946f6', 2, 1735689616511, '[[1735689616499,["value",0,"\"d231fdf6-0bfe-40c5-9da5-2d63344e1339 0.9007126440235085 2025-01-01 00:00:16.414000+00:00\"",""],[["effect",1,"charge","bfeab3a0734a292b charge:parent"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f02c00a3618636558c1946f6', 3, 1735689616544, '[[1735689616532,["value",1,"\"receipt parent\"",""],[["child",2,"pack","71857576257465c7"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f250001e3f8f0069b44306a8', 0, 1735689616544, '[0,null,null,true]', '{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6f250001e3f8f0069b44306a8', 1, 1735689616560, '[[1735689616560,["begin",0,"",""],[["hook",0,"packer",""]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f250001e3f8f0069b44306a8', 2, 1735689616578, '[[1735689616578,["value",0,"null",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f3ac0038342aaf79c45098e6', 0, 1735689616619, '[0,null,null,true]', '{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6f3ac0038342aaf79c45098e6', 1, 1735689616666, '[[1735689616664,["begin",0,"",""],[["step",0,"reserve","f0ad7bacfdd9bfa0"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f3ac0038342aaf79c45098e6', 2, 1735689616707, '[[1735689616706,["value",0,"\"d52f2cb3-73b8-4437-be31-cfbc91aa7818 0.3547643080729186 2025-01-01 00:00:16.664000+00:00\"",""],[["effect",1,"charge","a51c776123284357 charge:queued"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f3ac0038342aaf79c45098e6', 3, 1735689616738, '[[1735689616736,["value",1,"\"receipt queued\"",""],[["child",2,"pack","71857576257465c7"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f58000f7b4caf01667df23ca', 0, 1735689616738, '[0,null,null,false]', '{}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6f62c0024943169803c128628', 0, 1735689616779, '[0,null,null,true]', '{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6f62c0024943169803c128628', 1, 1735689616792, '[[1735689616791,["begin",0,"",""],[["step",0,"reserve","73eaadf79ce8b4c3"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f62c0024943169803c128628', 2, 1735689616808, '[[1735689616807,["value",0,"\"02667c10-a51c-4cda-98b1-72961d85ffce 0.6655643954051894 2025-01-01 00:00:16.791000+00:00\"",""],[["effect",1,"charge","45358f8a25e21736 charge:waiting"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f62c0024943169803c128628', 3, 1735689616815, '[[1735689616815,["value",1,"\"receipt waiting\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f76c0029331fd5e2f030ed99', 0, 1735689616860, '[0,null,null,true]', '{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6f76c0029331fd5e2f030ed99', 1, 1735689616868, '[[1735689616867,["begin",0,"",""],[["step",0,"reserve","cd5c3f36e6d48715"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f76c0029331fd5e2f030ed99', 2, 1735689617097, '[[1735689617096,["value",0,"\"efa44668-f7ab-44ad-b645-7b2c5ec02218 0.8239085928338269 2025-01-01 00:00:16.867000+00:00\"",""],[["effect",1,"charge","33dda197156de462 charge:paused"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f76c0029331fd5e2f030ed99', 3, 1735689617108, '[[1735689617107,["value",1,"\"receipt paused\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6fbc400e5ae4bce9f6899a812', 0, 1735689617137, '[0,null,null,true]', '{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6fbc400e5ae4bce9f6899a812', 1, 1735689617151, '[[1735689617150,["begin",0,"",""],[["step",0,"reserve","44f0278d582ba77e"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6fbc400e5ae4bce9f6899a812', 2, 1735689617189, '[[1735689617189,["value",0,"\"dc281d35-0274-4ba7-a64c-d36aa2080b17 0.4581440846803083 2025-01-01 00:00:17.150000+00:00\"",""],[["effect",1,"charge","c0a15cca372b54bf charge:blocked"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6fbc400e5ae4bce9f6899a812', 3, 1735689617212, '[[1735689617212,["value",1,"\"receipt blocked\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6fda8004969db6d7fc72bfbd8', 0, 1735689617259, '[0,null,null,true]', '{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca6fda8004969db6d7fc72bfbd8', 1, 1735689617280, '[[1735689617279,["begin",0,"",""],[["step",0,"reserve","e1657f173a7c1c6c"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6fda8004969db6d7fc72bfbd8', 2, 1735689617332, '[[1735689617331,["value",0,"\"9a06c786-18c1-4575-842f-b98ffa8bf020 0.4141980132512171 2025-01-01 00:00:17.279000+00:00\"",""],[["effect",1,"charge","15bb92955d2112a5 charge:cancelled"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6fda8004969db6d7fc72bfbd8', 3, 1735689617344, '[[1735689617343,["value",1,"\"receipt cancelled\"",""],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6f62c0024943169803c128628', 4, 1735689617442, '[[1735689617431,["payload",1,"\"set aside, as it is no int\"","hook:waiting"],[]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca6fda8004969db6d7fc72bfbd8', 4, 1735689617486, '[[1735689617486,["cancel",0,"",""],[["end",0,"cancelled",""]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca701ac0090f87c9092c449ce4f', 0, 1735689617515, '[0,null,null,true]', '{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca701ac0090f87c9092c449ce4f', 1, 1735689617528, '[[1735689617527,["begin",0,"",""],[["step",0,"reserve","6a0e7eba9c6c2d36"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca701ac0090f87c9092c449ce4f', 2, 1735689617568, '[[1735689617568,["value",0,"\"3712b7b2-0269-45cc-819e-215701899e83 0.012776815697568278 2025-01-01 00:00:17.527000+00:00\"",""],[["effect",1,"charge","9657aa2a16d5488d charge:unknown"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca7086c0022e1be02a07188f499', 0, 1735689617947, '[0,null,null,true]', '{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca7086c0022e1be02a07188f499', 1, 1735689617970, '[[1735689617969,["begin",0,"",""],[["step",0,"reserve","5f0ac9f20a6a8ae1"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca7086c0022e1be02a07188f499', 2, 1735689618019, '[[1735689618019,["value",0,"\"8593358b-9144-4f21-8f9c-a85807e39236 0.7174041948721722 2025-01-01 00:00:17.969000+00:00\"",""],[["effect",1,"charge","1d7275de20fa021b charge:needs_reconciliation"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca719e000b6fbf6fc41516e5de8', 0, 1735689619084, '[0,null,null,true]', '{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca719e000b6fbf6fc41516e5de8', 1, 1735689619214, '[[1735689619130,["begin",0,"",""],[["step",0,"reserve","1e70af91aca52329"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca719e000b6fbf6fc41516e5de8', 2, 1735689619504, '[[1735689619504,["value",0,"\"4a0c5631-99a9-454b-b036-2774682752b2 0.37829263914330036 2025-01-01 00:00:19.130000+00:00\"",""],[["effect",1,"charge","38e84dfc40aa63da charge:running"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca719e000b6fbf6fc41516e5de8', 3, 1735689619559, '[[1735689619528,["value",1,"\"receipt running\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca72120008f99569f4db9e8ae66', 0, 1735689619559, '[0,null,null,true]', '{"amount":"12.50"}', NULL);
INSERT INTO semel.turns VALUES ('06507ca72120008f99569f4db9e8ae66', 1, 1735689619643, '[[1735689619611,["begin",0,"",""],[["enter",0,"",""]]],[1735689619611,["value",0,"[\"entity:Till/shop\",3,\"{\\\"total\\\":\\\"25.00\\\"}\"]",""],[["end",0,"completed",""]]]]', NULL, '"37.50"');
INSERT INTO semel.turns VALUES ('06507ca719e000b6fbf6fc41516e5de8', 4, 1735689619695, '[[1735689619695,["value",2,"\"37.50\"",""],[["step",3,"ship","38e84dfc40aa63da"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca7246c004b663ba2e79046c46c', 0, 1735689619739, '[0,null,null,true]', '{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.turns VALUES ('06507ca7246c004b663ba2e79046c46c', 1, 1735689619767, '[[1735689619767,["begin",0,"",""],[["step",0,"reserve","054b2705bfa7888e"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca7246c004b663ba2e79046c46c', 2, 1735689619871, '[[1735689619870,["value",0,"\"64822a00-54f0-4428-b769-940d8a91f514 0.8827414016394793 2025-01-01 00:00:19.767000+00:00\"",""],[["effect",1,"charge","64038436e3a66abd charge:in_progress"]]]]', NULL, NULL);
INSERT INTO semel.turns VALUES ('06507ca7344800c706d1824160f31274', 0, 1735689620894, '[0,null,null,false]', '{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}', NULL);
INSERT INTO semel.workers VALUES ('06507ca71814003d64f1fef091df7849', 'host:7369', '["Till.add", "pack", "process_order"]', 1735689618949, 2000, 1735689621582, 252648954549406);
INSERT INTO semel.writers VALUES ('c9ba07275dfa617d7c149d09', 4, 1735689618131);
INSERT INTO semel.writers VALUES ('d769c38fc8f918e698e33bfc', 103, 1735689618748);
INSERT INTO semel.writers VALUES ('7ce79e478a932ae4801e07de', 2, 1735689619582);
INSERT INTO semel.writers VALUES ('83ac3eceb337e1fb75b01db4', 12, 1735689619871);
INSERT INTO semel.writers VALUES ('85890aaea57f3b3834f52e72', 1, 1735689620450);
INSERT INTO semel.writers VALUES ('ab76fbb5de995f75a28158a4', 4, 1735689620624);
INSERT INTO semel.writers VALUES ('c6246d7de01b281c23110ef1', 2, 1735689620894);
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
