-- Made by `python -m tests.upgrades`.
BEGIN TRANSACTION;
CREATE TABLE semel_approvals (
        token TEXT PRIMARY KEY, run_id TEXT NOT NULL, ref BIGINT NOT NULL,
        subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
        open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
    );
INSERT INTO "semel_approvals" VALUES('manager','06507ca60854003cbf00e281897f016b',2,'1',1735689601594,NULL,1,NULL,92071532282791,'{"amount":"12.50"}');
CREATE TABLE semel_attributes (
        name TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL,
        PRIMARY KEY (name, value, run_id)
    );
INSERT INTO "semel_attributes" VALUES('case','completed','06507ca60300004e0fe46a9de4c172c8');
INSERT INTO "semel_attributes" VALUES('case','failed','06507ca6063400a8ca9a91535c865832');
INSERT INTO "semel_attributes" VALUES('case','declined','06507ca606f800c5b8e896ad8aee7bc0');
INSERT INTO "semel_attributes" VALUES('case','sleeping','06507ca607b40004fb4fbca30c1ce7e8');
INSERT INTO "semel_attributes" VALUES('case','approval','06507ca60854003cbf00e281897f016b');
INSERT INTO "semel_attributes" VALUES('case','parent','06507ca609080097b953f3c95dff9729');
INSERT INTO "semel_attributes" VALUES('case','queued','06507ca60998008b2e95fdef38c3aeef');
INSERT INTO "semel_attributes" VALUES('case','waiting','06507ca60a2c007df7b8a1f108056869');
INSERT INTO "semel_attributes" VALUES('case','paused','06507ca60b2c00e858f045734c38b4f8');
INSERT INTO "semel_attributes" VALUES('case','blocked','06507ca60bfc001098c585a4db4de8b4');
INSERT INTO "semel_attributes" VALUES('case','cancelled','06507ca60cf4002099d50d69469aede9');
INSERT INTO "semel_attributes" VALUES('case','unknown','06507ca60e780074ee1b73f855604f2d');
INSERT INTO "semel_attributes" VALUES('case','needs_reconciliation','06507ca610b400ecd2c38b35bd13a339');
INSERT INTO "semel_attributes" VALUES('case','running','06507ca6172c00027457106d173542fb');
INSERT INTO "semel_attributes" VALUES('case','in_progress','06507ca619d8000aaa697540f30a918d');
INSERT INTO "semel_attributes" VALUES('case','pending','06507ca61edc0016309623367bd61c90');
CREATE TABLE semel_chunks (
        run_id TEXT NOT NULL, name TEXT NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
        attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
    );
INSERT INTO "semel_chunks" VALUES('06507ca60300004e0fe46a9de4c172c8','progress',0,'06507ca60300004e0fe46a9de4c172c8:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca6063400a8ca9a91535c865832','progress',0,'06507ca6063400a8ca9a91535c865832:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca606f800c5b8e896ad8aee7bc0','progress',0,'06507ca606f800c5b8e896ad8aee7bc0:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca607b40004fb4fbca30c1ce7e8','progress',0,'06507ca607b40004fb4fbca30c1ce7e8:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60854003cbf00e281897f016b','progress',0,'06507ca60854003cbf00e281897f016b:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca609080097b953f3c95dff9729','progress',0,'06507ca609080097b953f3c95dff9729:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60998008b2e95fdef38c3aeef','progress',0,'06507ca60998008b2e95fdef38c3aeef:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60a2c007df7b8a1f108056869','progress',0,'06507ca60a2c007df7b8a1f108056869:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60b2c00e858f045734c38b4f8','progress',0,'06507ca60b2c00e858f045734c38b4f8:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60bfc001098c585a4db4de8b4','progress',0,'06507ca60bfc001098c585a4db4de8b4:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60cf4002099d50d69469aede9','progress',0,'06507ca60cf4002099d50d69469aede9:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60e780074ee1b73f855604f2d','progress',0,'06507ca60e780074ee1b73f855604f2d:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca610b400ecd2c38b35bd13a339','progress',0,'06507ca610b400ecd2c38b35bd13a339:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca6172c00027457106d173542fb','progress',0,'06507ca6172c00027457106d173542fb:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca619d8000aaa697540f30a918d','progress',0,'06507ca619d8000aaa697540f30a918d:0',1,'"reserved"');
CREATE TABLE semel_dedupe_keys (
        address TEXT NOT NULL, key TEXT NOT NULL, run_id TEXT, expires_at BIGINT,
        version BIGINT NOT NULL, PRIMARY KEY (address, key)
    );
INSERT INTO "semel_dedupe_keys" VALUES('hook:waiting','first','06507ca60a2c007df7b8a1f108056869',NULL,183657813149086);
CREATE TABLE semel_effects (
        key TEXT PRIMARY KEY, effect TEXT NOT NULL, fingerprint TEXT NOT NULL,
        created_at BIGINT NOT NULL, run_id TEXT NOT NULL, step_id TEXT NOT NULL,
        state TEXT NOT NULL, revision BIGINT NOT NULL, attempt BIGINT NOT NULL, worker TEXT,
        ended_at BIGINT NOT NULL, next_at BIGINT, doubted BOOLEAN NOT NULL,
        claimed_attempt BIGINT NOT NULL, vouched BOOLEAN NOT NULL,
        claims BIGINT NOT NULL, resends BIGINT NOT NULL, lookups BIGINT NOT NULL,
        reason TEXT NOT NULL, abandoned BOOLEAN NOT NULL, undone BOOLEAN NOT NULL,
        flagged BOOLEAN NOT NULL, callers TEXT, history TEXT, version BIGINT NOT NULL,
        receipt TEXT, payload TEXT NOT NULL
    );
INSERT INTO "semel_effects" VALUES('charge:completed','charge','9ab281e455d4f275376472bd3c65b85f',1735689601323,'06507ca60300004e0fe46a9de4c172c8','06507ca60300004e0fe46a9de4c172c8:1','succeeded',2,1,NULL,1735689601377,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601323,"claimed","in_progress","06507ca602c00018bdacea7ee39631d2",""],[1735689601377,"applied","succeeded","06507ca602c00018bdacea7ee39631d2",""]]',82885558386195,'"receipt completed"','{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:failed','charge','5f65e4f2f2c60145c9c8910240afbc37',1735689601435,'06507ca6063400a8ca9a91535c865832','06507ca6063400a8ca9a91535c865832:1','succeeded',2,1,NULL,1735689601445,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601435,"claimed","in_progress","06507ca602c00018bdacea7ee39631d2",""],[1735689601445,"applied","succeeded","06507ca602c00018bdacea7ee39631d2",""]]',275006385705992,'"receipt failed"','{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:declined','charge','b4566317727549c69191fb1922c6580f',1735689601494,'06507ca606f800c5b8e896ad8aee7bc0','06507ca606f800c5b8e896ad8aee7bc0:1','failed',2,1,NULL,1735689601497,NULL,0,1,0,1,0,0,'The card was declined.',0,0,0,NULL,'[[1735689601494,"claimed","in_progress","06507ca602c00018bdacea7ee39631d2",""],[1735689601497,"not_applied","failed","06507ca602c00018bdacea7ee39631d2","The card was declined."]]',262927068907073,NULL,'{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:sleeping','charge','382bf2c5155545247ca7efde3a4196d3',1735689601528,'06507ca607b40004fb4fbca30c1ce7e8','06507ca607b40004fb4fbca30c1ce7e8:1','succeeded',2,1,NULL,1735689601533,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601528,"claimed","in_progress","06507ca602c00018bdacea7ee39631d2",""],[1735689601533,"applied","succeeded","06507ca602c00018bdacea7ee39631d2",""]]',175141875639958,'"receipt sleeping"','{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:approval','charge','4036af21f8cb1d08c8cae826e6b5098a',1735689601583,'06507ca60854003cbf00e281897f016b','06507ca60854003cbf00e281897f016b:1','succeeded',2,1,NULL,1735689601594,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601583,"claimed","in_progress","06507ca602c00018bdacea7ee39631d2",""],[1735689601594,"applied","succeeded","06507ca602c00018bdacea7ee39631d2",""]]',145969672500424,'"receipt approval"','{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:parent','charge','eccdae198199d2769203917da6d1f81a',1735689601623,'06507ca609080097b953f3c95dff9729','06507ca609080097b953f3c95dff9729:1','succeeded',2,1,NULL,1735689601630,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601623,"claimed","in_progress","06507ca602c00018bdacea7ee39631d2",""],[1735689601630,"applied","succeeded","06507ca602c00018bdacea7ee39631d2",""]]',268055541131477,'"receipt parent"','{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:queued','charge','10cb78e49c3c21f1557d05d8751de432',1735689601659,'06507ca60998008b2e95fdef38c3aeef','06507ca60998008b2e95fdef38c3aeef:1','succeeded',2,1,NULL,1735689601665,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601659,"claimed","in_progress","06507ca602c00018bdacea7ee39631d2",""],[1735689601665,"applied","succeeded","06507ca602c00018bdacea7ee39631d2",""]]',37230155782681,'"receipt queued"','{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:waiting','charge','4ace934813cb7977abc02d29d70b3af5',1735689601697,'06507ca60a2c007df7b8a1f108056869','06507ca60a2c007df7b8a1f108056869:1','succeeded',2,1,NULL,1735689601707,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601697,"claimed","in_progress","06507ca602c00018bdacea7ee39631d2",""],[1735689601707,"applied","succeeded","06507ca602c00018bdacea7ee39631d2",""]]',162847676704624,'"receipt waiting"','{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:paused','charge','45365cdda3302e5dac9950c7fcf87803',1735689601768,'06507ca60b2c00e858f045734c38b4f8','06507ca60b2c00e858f045734c38b4f8:1','succeeded',2,1,NULL,1735689601781,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601768,"claimed","in_progress","06507ca602c00018bdacea7ee39631d2",""],[1735689601781,"applied","succeeded","06507ca602c00018bdacea7ee39631d2",""]]',130748664511599,'"receipt paused"','{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:blocked','charge','1b69584adc5c0d718e86abd3d7b81cb9',1735689601823,'06507ca60bfc001098c585a4db4de8b4','06507ca60bfc001098c585a4db4de8b4:1','succeeded',2,1,NULL,1735689601836,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601823,"claimed","in_progress","06507ca602c00018bdacea7ee39631d2",""],[1735689601836,"applied","succeeded","06507ca602c00018bdacea7ee39631d2",""]]',242952654077880,'"receipt blocked"','{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:cancelled','charge','d379ca10ccfe7c3d0bcbff2090b5ced1',1735689601874,'06507ca60cf4002099d50d69469aede9','06507ca60cf4002099d50d69469aede9:1','succeeded',2,1,NULL,1735689601879,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601874,"claimed","in_progress","06507ca602c00018bdacea7ee39631d2",""],[1735689601879,"applied","succeeded","06507ca602c00018bdacea7ee39631d2",""]]',237234030025284,'"receipt cancelled"','{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:unknown','charge','7016cf148d2180fdb7e4c3ffd2730779',1735689601995,'06507ca60e780074ee1b73f855604f2d','06507ca60e780074ee1b73f855604f2d:1','unknown',3,1,NULL,1735689602005,1735693202005,0,1,0,1,0,0,'ConnectionError: The answer was lost.',0,0,0,'[["06507ca60e780074ee1b73f855604f2d",1]]','[[1735689601995,"claimed","in_progress","06507ca602c00018bdacea7ee39631d2",""],[1735689602005,"doubted","unknown","06507ca602c00018bdacea7ee39631d2","ConnectionError: The answer was lost."],[1735689602024,"noted","unknown","06507ca602c00018bdacea7ee39631d2","the reconciler found no record, but it is too early to be sure"]]',162728864826738,NULL,'{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:needs_reconciliation','charge','aa5c381d23e7aa52a05a05d419902f9a',1735689602128,'06507ca610b400ecd2c38b35bd13a339','06507ca610b400ecd2c38b35bd13a339:1','needs_reconciliation',5,1,NULL,1735689602146,1735689602248,0,1,0,1,0,2,'nothing automatic can settle it; last: ConnectionError: The answer was lost.',0,0,0,'[["06507ca610b400ecd2c38b35bd13a339",1]]','[[1735689602128,"claimed","in_progress","06507ca602c00018bdacea7ee39631d2",""],[1735689602146,"doubted","unknown","06507ca602c00018bdacea7ee39631d2","ConnectionError: The answer was lost."],[1735689602196,"noted","unknown","06507ca602c00018bdacea7ee39631d2","the reconciler could not tell: ConnectionError: The provider cannot tell."],[1735689602248,"noted","unknown","06507ca602c00018bdacea7ee39631d2","the reconciler could not tell: ConnectionError: The provider cannot tell."],[1735689602308,"escalated","needs_reconciliation","06507ca602c00018bdacea7ee39631d2","nothing automatic can settle it; last: ConnectionError: The answer was lost."]]',116181123656556,NULL,'{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:running','charge','acf0325f5b7dcc0b1db0da0712113e76',1735689602586,'06507ca6172c00027457106d173542fb','06507ca6172c00027457106d173542fb:1','succeeded',2,1,NULL,1735689602597,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689602586,"claimed","in_progress","06507ca6161c00531253713c7c1dcb57",""],[1735689602597,"applied","succeeded","06507ca6161c00531253713c7c1dcb57",""]]',241438731684501,'"receipt running"','{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:in_progress','charge','259f111f001b1b82612d10dcb1442411',1735689602745,'06507ca619d8000aaa697540f30a918d','06507ca619d8000aaa697540f30a918d:1','in_progress',1,1,'06507ca6161c00531253713c7c1dcb57',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689602745,"claimed","in_progress","06507ca6161c00531253713c7c1dcb57",""]]',23433394353450,NULL,'{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}');
CREATE TABLE semel_entities (
        address TEXT PRIMARY KEY, revision BIGINT NOT NULL, calls TEXT,
        version BIGINT NOT NULL, state TEXT NOT NULL
    );
INSERT INTO "semel_entities" VALUES('entity:Till/shop',3,NULL,255543354730226,'{"total":"37.50"}');
CREATE TABLE semel_gates (
        name TEXT PRIMARY KEY, slots BIGINT NOT NULL, held BIGINT NOT NULL,
        queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
    );
INSERT INTO "semel_gates" VALUES('limit:workflow pack',1,1,1,1,63772377380545);
CREATE TABLE semel_held (
        token TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
    );
CREATE TABLE semel_messages (
        run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, kind TEXT NOT NULL,
        ref BIGINT NOT NULL, channel TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (run_id, n)
    );
INSERT INTO "semel_messages" VALUES('06507ca60a2c007df7b8a1f108056869',1,1735689601890,'payload',0,'hook:waiting','"set aside, as it is no int"');
INSERT INTO "semel_messages" VALUES('06507ca60b2c00e858f045734c38b4f8',1,1735689601906,'nudge',-1,'','');
INSERT INTO "semel_messages" VALUES('06507ca60bfc001098c585a4db4de8b4',1,1735689602946,'payload',0,'hook:blocked','1');
INSERT INTO "semel_messages" VALUES('06507ca61edc0016309623367bd61c90',1,1735689603006,'payload',0,'hook:pending','"held"');
CREATE TABLE semel_migrations (version BIGINT PRIMARY KEY);
INSERT INTO "semel_migrations" VALUES(1);
CREATE TABLE semel_paces (
        name TEXT PRIMARY KEY, booked TEXT NOT NULL, made TEXT NOT NULL,
        expires_at BIGINT NOT NULL, bookings BIGINT NOT NULL, version BIGINT NOT NULL
    );
CREATE TABLE semel_runs (
        id TEXT PRIMARY KEY, workflow TEXT NOT NULL, token TEXT, fingerprint TEXT NOT NULL,
        seed TEXT NOT NULL, created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL,
        priority BIGINT NOT NULL, attributes TEXT, parent TEXT, parent_ref BIGINT,
        gates TEXT, lineage TEXT, status TEXT NOT NULL, worker TEXT, due_at BIGINT,
        queued_until BIGINT, ended_at BIGINT, blocked_at BIGINT, refused_by TEXT,
        turns BIGINT NOT NULL, opening BIGINT NOT NULL, inbox_count BIGINT NOT NULL,
        inbox_read BIGINT NOT NULL, unread BIGINT NOT NULL, cancel_message BIGINT NOT NULL,
        crashes BIGINT NOT NULL, largest BIGINT NOT NULL, claimed BOOLEAN NOT NULL,
        has_children BOOLEAN NOT NULL, has_tickets BOOLEAN NOT NULL,
        waiting_on TEXT, error TEXT, version BIGINT NOT NULL
    );
INSERT INTO "semel_runs" VALUES('06507ca60300004e0fe46a9de4c172c8','process_order','completed','9ab281e455d4f275376472bd3c65b85f','33fe72d7749b0b1bb1ac1ff74f37c17f',1735689601222,1735689601418,0,'{"case":"completed"}',NULL,NULL,NULL,NULL,'completed',NULL,NULL,NULL,1735689601418,NULL,NULL,6,0,1,1,0,0,0,187,1,1,0,NULL,NULL,203173570875566);
INSERT INTO "semel_runs" VALUES('06507ca60564009691ea7c5189cb9f2f','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','0b328f9d180f90ae2110f9886f794274',1735689601377,1735689601401,0,NULL,'06507ca60300004e0fe46a9de4c172c8',2,'["entity:Till/shop",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689601401,NULL,NULL,2,0,1,1,0,0,0,147,1,0,0,NULL,NULL,255543354730222);
INSERT INTO "semel_runs" VALUES('06507ca6063400a8ca9a91535c865832','process_order','failed','5f65e4f2f2c60145c9c8910240afbc37','a74985d4e4bdf4a5ce02cafb6a6b885c',1735689601421,1735689601460,0,'{"case":"failed"}',NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689601460,NULL,NULL,6,0,1,1,0,0,0,645,1,1,0,NULL,'{"type":"StepError","message":"Step ship failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"src/semel/authoring/workflows.py\", line 61, in execute\n    result = await signature.apply(self.function, decode_input(signature, input))\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"src/semel/worker/steps.py\", line 62, in _run\n    result = await attempt.call(\n             ^^^^^^^^^^^^^^^^^^^\n  File \"src/semel/worker/attempt.py\", line 58, in call\n    return await body()\n           ^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}',162050636745024);
INSERT INTO "semel_runs" VALUES('06507ca6067c0028f9d5b436c41b0674','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','cb377a2f595b99c045c0efca3839a256',1735689601445,1735689601450,0,NULL,'06507ca6063400a8ca9a91535c865832',2,'["entity:Till/shop",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689601450,NULL,NULL,2,0,1,1,0,0,0,174,1,0,0,NULL,NULL,12608863101163);
INSERT INTO "semel_runs" VALUES('06507ca606f800c5b8e896ad8aee7bc0','process_order','declined','b4566317727549c69191fb1922c6580f','8a3b70f4128e75ae173e5ef9e3014035',1735689601470,1735689601514,0,'{"case":"declined"}',NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689601514,NULL,NULL,4,0,0,0,0,0,0,406,1,0,0,NULL,'{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"Traceback (most recent call last):\n  File \"src/semel/authoring/workflows.py\", line 61, in execute\n    result = await signature.apply(self.function, decode_input(signature, input))\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\n  File \"src/semel/replay/waits.py\", line 63, in outlast\n    return future.result()\n           ^^^^^^^^^^^^^^^\nsemel.model.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}',83428098182308);
INSERT INTO "semel_runs" VALUES('06507ca607b40004fb4fbca30c1ce7e8','process_order','sleeping','382bf2c5155545247ca7efde3a4196d3','51a8de590208a7770d52777e9d27c456',1735689601518,1735689601533,0,'{"case":"sleeping"}',NULL,NULL,NULL,NULL,'waiting',NULL,1735776001533,NULL,NULL,NULL,NULL,4,0,0,0,0,0,0,186,1,0,0,'a timer at 2025-01-02T00:00:01+00:00',NULL,277093500262750);
INSERT INTO "semel_runs" VALUES('06507ca60854003cbf00e281897f016b','process_order','approval','4036af21f8cb1d08c8cae826e6b5098a','11d66684b9f1069ebc642ac862aa23c8',1735689601557,1735689601594,0,'{"case":"approval"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,0,0,0,188,1,0,0,'approval manager',NULL,178772661124334);
INSERT INTO "semel_runs" VALUES('06507ca609080097b953f3c95dff9729','process_order','parent','eccdae198199d2769203917da6d1f81a','ea9fb0b145dac8f89f19ab4afd67e4a7',1735689601602,1735689601630,0,'{"case":"parent"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,0,0,0,185,1,1,0,'child pack',NULL,233305979292854);
INSERT INTO "semel_runs" VALUES('06507ca6097400e94e8e7d290667adc8','pack',NULL,'2afb9b83f9314e5d029766197f539792','eaa7c22abca3e915d2b2cc5e0069b946',1735689601630,1735689601645,0,NULL,'06507ca609080097b953f3c95dff9729',2,'["limit:workflow pack",1,null,0,0]',NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,0,0,0,60,1,0,0,'hook packer',NULL,63772377380546);
INSERT INTO "semel_runs" VALUES('06507ca60998008b2e95fdef38c3aeef','process_order','queued','10cb78e49c3c21f1557d05d8751de432','ae5ecb8c7b220c33c56c31fc8b74d018',1735689601644,1735689601665,0,'{"case":"queued"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,0,0,0,184,1,1,0,'child pack',NULL,180345629183087);
INSERT INTO "semel_runs" VALUES('06507ca609f4007b050fbc7f25078a58','pack',NULL,'2afb9b83f9314e5d029766197f539792','0a438d2e4ed093751735b4b6066be92c',1735689601665,1735689601665,0,NULL,'06507ca60998008b2e95fdef38c3aeef',2,'["limit:workflow pack",1,null,0,0]',NULL,'pending',NULL,NULL,1735689601665,NULL,NULL,NULL,1,0,0,0,0,0,0,2,0,0,0,'a slot of limit:workflow pack',NULL,76450668571464);
INSERT INTO "semel_runs" VALUES('06507ca60a2c007df7b8a1f108056869','process_order','waiting','4ace934813cb7977abc02d29d70b3af5','7f8ee8f4d4918304c6a355bc65d15ee9',1735689601675,1735689601902,0,'{"case":"waiting"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,1,0,0,186,1,0,0,'hook waiting',NULL,280015938935518);
INSERT INTO "semel_runs" VALUES('06507ca60b2c00e858f045734c38b4f8','process_order','paused','45365cdda3302e5dac9950c7fcf87803','57fc0148fdf95e72f6a737c427027a66',1735689601740,1735689601906,0,'{"case":"paused"}',NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,0,0,0,0,184,1,0,0,NULL,NULL,18144261233300);
INSERT INTO "semel_runs" VALUES('06507ca60bfc001098c585a4db4de8b4','process_order','blocked','1b69584adc5c0d718e86abd3d7b81cb9','43f867b606b3fdcef0bb9cb8967700bb',1735689601791,1735689602951,0,'{"case":"blocked"}',NULL,NULL,NULL,NULL,'blocked',NULL,NULL,NULL,NULL,1735689602951,'["06507ca61d380053194fb0c4343cfcf1"]',4,0,1,0,1,0,0,185,1,0,0,NULL,'{"type":"ReplayError","message":"The journal recorded step reserve (arguments 26280980db1fbb1b), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().","traceback":""}',98617116465348);
INSERT INTO "semel_runs" VALUES('06507ca60cf4002099d50d69469aede9','process_order','cancelled','d379ca10ccfe7c3d0bcbff2090b5ced1','0a0576fb06f706187ae26456d76cbb6c',1735689601853,1735689601929,0,'{"case":"cancelled"}',NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689601929,NULL,NULL,5,0,1,1,0,1,0,187,1,0,0,NULL,NULL,176621903246192);
INSERT INTO "semel_runs" VALUES('06507ca60e780074ee1b73f855604f2d','process_order','unknown','7016cf148d2180fdb7e4c3ffd2730779','2c5ffc0da7499898343ddfc55ae41130',1735689601951,1735689602081,0,'{"case":"unknown"}',NULL,NULL,NULL,NULL,'waiting',NULL,1735693202005,NULL,NULL,NULL,NULL,3,0,1,1,0,0,0,185,1,0,0,'the reconciliation of effect ''charge:unknown''',NULL,8913063747613);
INSERT INTO "semel_runs" VALUES('06507ca610b400ecd2c38b35bd13a339','process_order','needs_reconciliation','aa5c381d23e7aa52a05a05d419902f9a','3ba8b1cd9044b878401bdd13a6e84feb',1735689602094,1735689602334,0,'{"case":"needs_reconciliation"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,3,3,0,0,0,199,1,0,0,'an operator to resolve effect ''charge:needs_reconciliation''',NULL,88645135168375);
INSERT INTO "semel_runs" VALUES('06507ca6172c00027457106d173542fb','process_order','running','acf0325f5b7dcc0b1db0da0712113e76','cbe967b0f8e677f46f99f8dcbb3fbd65',1735689602517,1735689602650,0,'{"case":"running"}',NULL,NULL,NULL,NULL,'running','06507ca6161c00531253713c7c1dcb57',NULL,NULL,NULL,NULL,NULL,5,0,1,1,0,0,0,186,1,1,0,NULL,NULL,123479155073140);
INSERT INTO "semel_runs" VALUES('06507ca6188400a0b066a6e67a75e2e1','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','6f262db85ea8ab002470a31c6d2c72a6',1735689602597,1735689602636,0,NULL,'06507ca6172c00027457106d173542fb',2,'["entity:Till/shop",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689602636,NULL,NULL,2,0,1,1,0,0,0,174,1,0,0,NULL,NULL,250790209076150);
INSERT INTO "semel_runs" VALUES('06507ca619d8000aaa697540f30a918d','process_order','in_progress','259f111f001b1b82612d10dcb1442411','c1f62a83bacd23c209f78bc497edcc19',1735689602678,1735689602745,0,'{"case":"in_progress"}',NULL,NULL,NULL,NULL,'running','06507ca6161c00531253713c7c1dcb57',NULL,NULL,NULL,NULL,NULL,3,0,0,0,0,0,0,190,1,0,0,NULL,NULL,264613048236519);
INSERT INTO "semel_runs" VALUES('06507ca61edc0016309623367bd61c90','process_order','pending','e445d9107f8a9208507900625e2478bf','48b04f069a103be8b19931c7c88bb3c1',1735689603006,1735689603006,0,'{"case":"pending"}',NULL,NULL,NULL,NULL,'pending',NULL,1735689603006,NULL,NULL,NULL,NULL,1,0,1,0,1,0,0,66,0,0,0,NULL,NULL,212391726525412);
CREATE TABLE semel_schedules (
        name TEXT PRIMARY KEY, last_tick BIGINT NOT NULL, version BIGINT NOT NULL
    );
CREATE TABLE semel_step_results (
        run_id TEXT NOT NULL, call TEXT NOT NULL, body TEXT, PRIMARY KEY (run_id, call)
    );
CREATE TABLE semel_streams (
        run_id TEXT NOT NULL, name TEXT NOT NULL, step_id TEXT NOT NULL,
        length BIGINT NOT NULL, author TEXT, version BIGINT NOT NULL,
        PRIMARY KEY (run_id, name, step_id)
    );
INSERT INTO "semel_streams" VALUES('06507ca60300004e0fe46a9de4c172c8','progress','',1,NULL,136240097506106);
INSERT INTO "semel_streams" VALUES('06507ca60300004e0fe46a9de4c172c8','progress','06507ca60300004e0fe46a9de4c172c8:0',0,'a2e41d74c5ea',136240097506106);
INSERT INTO "semel_streams" VALUES('06507ca6063400a8ca9a91535c865832','progress','',1,NULL,262431567029270);
INSERT INTO "semel_streams" VALUES('06507ca6063400a8ca9a91535c865832','progress','06507ca6063400a8ca9a91535c865832:0',0,'cc8b3bd060f3',262431567029270);
INSERT INTO "semel_streams" VALUES('06507ca606f800c5b8e896ad8aee7bc0','progress','',1,NULL,212525479039994);
INSERT INTO "semel_streams" VALUES('06507ca606f800c5b8e896ad8aee7bc0','progress','06507ca606f800c5b8e896ad8aee7bc0:0',0,'068bb8e541fc',212525479039994);
INSERT INTO "semel_streams" VALUES('06507ca607b40004fb4fbca30c1ce7e8','progress','',1,NULL,36066713194830);
INSERT INTO "semel_streams" VALUES('06507ca607b40004fb4fbca30c1ce7e8','progress','06507ca607b40004fb4fbca30c1ce7e8:0',0,'99e2eea4a3ec',36066713194830);
INSERT INTO "semel_streams" VALUES('06507ca60854003cbf00e281897f016b','progress','',1,NULL,239453626248703);
INSERT INTO "semel_streams" VALUES('06507ca60854003cbf00e281897f016b','progress','06507ca60854003cbf00e281897f016b:0',0,'0f12f0bc076b',239453626248703);
INSERT INTO "semel_streams" VALUES('06507ca609080097b953f3c95dff9729','progress','',1,NULL,42340533938118);
INSERT INTO "semel_streams" VALUES('06507ca609080097b953f3c95dff9729','progress','06507ca609080097b953f3c95dff9729:0',0,'82bd68d67b16',42340533938118);
INSERT INTO "semel_streams" VALUES('06507ca60998008b2e95fdef38c3aeef','progress','',1,NULL,111609313971768);
INSERT INTO "semel_streams" VALUES('06507ca60998008b2e95fdef38c3aeef','progress','06507ca60998008b2e95fdef38c3aeef:0',0,'afa8c50343c6',111609313971768);
INSERT INTO "semel_streams" VALUES('06507ca60a2c007df7b8a1f108056869','progress','',1,NULL,193594672185908);
INSERT INTO "semel_streams" VALUES('06507ca60a2c007df7b8a1f108056869','progress','06507ca60a2c007df7b8a1f108056869:0',0,'6a9ae7d08ffc',193594672185908);
INSERT INTO "semel_streams" VALUES('06507ca60b2c00e858f045734c38b4f8','progress','',1,NULL,200772373031537);
INSERT INTO "semel_streams" VALUES('06507ca60b2c00e858f045734c38b4f8','progress','06507ca60b2c00e858f045734c38b4f8:0',0,'35e197fc30d2',200772373031537);
INSERT INTO "semel_streams" VALUES('06507ca60bfc001098c585a4db4de8b4','progress','',1,NULL,110798122339200);
INSERT INTO "semel_streams" VALUES('06507ca60bfc001098c585a4db4de8b4','progress','06507ca60bfc001098c585a4db4de8b4:0',0,'17415709f327',110798122339200);
INSERT INTO "semel_streams" VALUES('06507ca60cf4002099d50d69469aede9','progress','',1,NULL,135071829340072);
INSERT INTO "semel_streams" VALUES('06507ca60cf4002099d50d69469aede9','progress','06507ca60cf4002099d50d69469aede9:0',0,'54262ca091e5',135071829340072);
INSERT INTO "semel_streams" VALUES('06507ca60e780074ee1b73f855604f2d','progress','',1,NULL,120858859335122);
INSERT INTO "semel_streams" VALUES('06507ca60e780074ee1b73f855604f2d','progress','06507ca60e780074ee1b73f855604f2d:0',0,'6f775def5bb3',120858859335122);
INSERT INTO "semel_streams" VALUES('06507ca610b400ecd2c38b35bd13a339','progress','',1,NULL,217410754394463);
INSERT INTO "semel_streams" VALUES('06507ca610b400ecd2c38b35bd13a339','progress','06507ca610b400ecd2c38b35bd13a339:0',0,'eb849dd34027',217410754394463);
INSERT INTO "semel_streams" VALUES('06507ca6172c00027457106d173542fb','progress','',1,NULL,7752139709465);
INSERT INTO "semel_streams" VALUES('06507ca6172c00027457106d173542fb','progress','06507ca6172c00027457106d173542fb:0',0,'379b1e89b771',7752139709465);
INSERT INTO "semel_streams" VALUES('06507ca619d8000aaa697540f30a918d','progress','',1,NULL,62297496007495);
INSERT INTO "semel_streams" VALUES('06507ca619d8000aaa697540f30a918d','progress','06507ca619d8000aaa697540f30a918d:0',0,'9a383af7c16e',62297496007495);
CREATE TABLE semel_tickets (
        gate TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
        queue TEXT, rank BIGINT NOT NULL, due_at BIGINT, worker TEXT,
        awaited BOOLEAN NOT NULL, version BIGINT NOT NULL, PRIMARY KEY (gate, holder)
    );
INSERT INTO "semel_tickets" VALUES('limit:workflow pack','06507ca6097400e94e8e7d290667adc8','06507ca6097400e94e8e7d290667adc8',NULL,NULL,0,NULL,NULL,0,63772377380544);
INSERT INTO "semel_tickets" VALUES('limit:workflow pack','06507ca609f4007b050fbc7f25078a58','06507ca609f4007b050fbc7f25078a58',NULL,'limit:workflow pack',1759218604441601,NULL,NULL,0,76450668571464);
CREATE TABLE semel_tokens (
        token TEXT PRIMARY KEY, run_id TEXT, opened_by TEXT, retained_until BIGINT NOT NULL,
        heard BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
INSERT INTO "semel_tokens" VALUES('completed','06507ca60300004e0fe46a9de4c172c8',NULL,1738281601222,1,0,0,203173570875560);
INSERT INTO "semel_tokens" VALUES('failed','06507ca6063400a8ca9a91535c865832',NULL,1738281601421,1,0,0,162050636745018);
INSERT INTO "semel_tokens" VALUES('declined','06507ca606f800c5b8e896ad8aee7bc0',NULL,1738281601470,1,0,0,83428098182305);
INSERT INTO "semel_tokens" VALUES('sleeping','06507ca607b40004fb4fbca30c1ce7e8',NULL,1738281601518,1,0,0,277093500262747);
INSERT INTO "semel_tokens" VALUES('approval','06507ca60854003cbf00e281897f016b',NULL,1738281601557,1,0,0,178772661124331);
INSERT INTO "semel_tokens" VALUES('parent','06507ca609080097b953f3c95dff9729',NULL,1738281601602,1,0,0,233305979292851);
INSERT INTO "semel_tokens" VALUES('packer','06507ca6097400e94e8e7d290667adc8','06507ca6097400e94e8e7d290667adc8',0,1,0,0,172138421432272);
INSERT INTO "semel_tokens" VALUES('queued','06507ca60998008b2e95fdef38c3aeef',NULL,1738281601644,1,0,0,180345629183084);
INSERT INTO "semel_tokens" VALUES('waiting','06507ca60a2c007df7b8a1f108056869',NULL,1738281601675,1,0,0,280015938935513);
INSERT INTO "semel_tokens" VALUES('paused','06507ca60b2c00e858f045734c38b4f8',NULL,1738281601740,1,0,0,18144261233296);
INSERT INTO "semel_tokens" VALUES('blocked','06507ca60bfc001098c585a4db4de8b4',NULL,1738281601791,1,0,0,98617116465343);
INSERT INTO "semel_tokens" VALUES('cancelled','06507ca60cf4002099d50d69469aede9',NULL,1738281601853,1,0,0,176621903246187);
INSERT INTO "semel_tokens" VALUES('pending','06507ca61edc0016309623367bd61c90',NULL,1738281603006,1,1,0,169676077308025);
INSERT INTO "semel_tokens" VALUES('unknown','06507ca60e780074ee1b73f855604f2d',NULL,1738281601951,1,0,0,8913063747608);
INSERT INTO "semel_tokens" VALUES('needs_reconciliation','06507ca610b400ecd2c38b35bd13a339',NULL,1738281602094,1,0,0,88645135168367);
INSERT INTO "semel_tokens" VALUES('running','06507ca6172c00027457106d173542fb',NULL,1738281602517,1,0,0,123479155073135);
INSERT INTO "semel_tokens" VALUES('in_progress','06507ca619d8000aaa697540f30a918d',NULL,1738281602678,1,0,0,264613048236517);
CREATE TABLE semel_turns (
        run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, body TEXT NOT NULL,
        input TEXT, result TEXT, PRIMARY KEY (run_id, n)
    );
INSERT INTO "semel_turns" VALUES('06507ca60300004e0fe46a9de4c172c8',0,1735689601222,'[0,null,null]','{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60300004e0fe46a9de4c172c8',1,1735689601247,'[[1735689601233,["begin",0,"",""],[["step",0,"reserve","99afa3c61c6cb8ed"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60300004e0fe46a9de4c172c8',2,1735689601323,'[[1735689601322,["value",0,"\"002ecebf-cc19-4880-a217-462b0e6fa1aa 0.8527975621652449 2025-01-01 00:00:01.233000+00:00\"",""],[["effect",1,"charge","5d9f14f301295133 charge:completed"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60300004e0fe46a9de4c172c8',3,1735689601377,'[[1735689601369,["value",1,"\"receipt completed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60564009691ea7c5189cb9f2f',0,1735689601377,'[0,null,null]','{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60564009691ea7c5189cb9f2f',1,1735689601401,'[[1735689601392,["begin",0,"",""],[["enter",0,"",""]]],[1735689601392,["value",0,"[\"entity:Till/shop\",1,\"{}\"]",""],[["end",0,"completed",""]]]]',NULL,'"12.50"');
INSERT INTO "semel_turns" VALUES('06507ca60300004e0fe46a9de4c172c8',4,1735689601412,'[[1735689601412,["value",2,"\"12.50\"",""],[["step",3,"ship","5d9f14f301295133"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60300004e0fe46a9de4c172c8',5,1735689601418,'[[1735689601418,["value",3,"\"shipped completed for 12.50\"",""],[["end",0,"completed",""]]]]',NULL,'"shipped completed for 12.50"');
INSERT INTO "semel_turns" VALUES('06507ca6063400a8ca9a91535c865832',0,1735689601421,'[0,null,null]','{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6063400a8ca9a91535c865832',1,1735689601430,'[[1735689601427,["begin",0,"",""],[["step",0,"reserve","3831476f41736c53"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6063400a8ca9a91535c865832',2,1735689601435,'[[1735689601435,["value",0,"\"362dd637-8956-473c-a608-d6d96514f099 0.6458057276898597 2025-01-01 00:00:01.427000+00:00\"",""],[["effect",1,"charge","bfe81ac4b96d2eb6 charge:failed"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6063400a8ca9a91535c865832',3,1735689601445,'[[1735689601439,["value",1,"\"receipt failed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6067c0028f9d5b436c41b0674',0,1735689601445,'[0,null,null]','{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6067c0028f9d5b436c41b0674',1,1735689601450,'[[1735689601446,["begin",0,"",""],[["enter",0,"",""]]],[1735689601446,["value",0,"[\"entity:Till/shop\",2,\"{\\\"total\\\":\\\"12.50\\\"}\"]",""],[["end",0,"completed",""]]]]',NULL,'"25.00"');
INSERT INTO "semel_turns" VALUES('06507ca6063400a8ca9a91535c865832',4,1735689601458,'[[1735689601458,["value",2,"\"25.00\"",""],[["step",3,"ship","bfe81ac4b96d2eb6"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6063400a8ca9a91535c865832',5,1735689601460,'[[1735689601460,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"src/semel/worker/steps.py\\\", line 62, in _run\\n    result = await attempt.call(\\n             ^^^^^^^^^^^^^^^^^^^\\n  File \\\"src/semel/worker/attempt.py\\\", line 58, in call\\n    return await body()\\n           ^^^^^^^^^^^^\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}",""],[["end",0,"failed","3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca606f800c5b8e896ad8aee7bc0',0,1735689601470,'[0,null,null]','{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca606f800c5b8e896ad8aee7bc0',1,1735689601474,'[[1735689601473,["begin",0,"",""],[["step",0,"reserve","3f2aeadceafa4b88"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca606f800c5b8e896ad8aee7bc0',2,1735689601494,'[[1735689601492,["value",0,"\"17682ae7-1907-41df-a1d5-5cd27d2c835f 0.7308108831916513 2025-01-01 00:00:01.473000+00:00\"",""],[["effect",1,"charge","4324702352b14142 charge:declined"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca606f800c5b8e896ad8aee7bc0',3,1735689601514,'[[1735689601511,["error",1,"{\"type\":\"EffectFailedError\",\"message\":\"Effect ''charge:declined'' was not applied: The card was declined.\",\"traceback\":\"\",\"kind\":\"EffectFailedError\",\"args\":\"[\\\"Effect ''charge:declined'' was not applied: The card was declined.\\\"]\",\"fields\":{\"key\":\"\\\"charge:declined\\\"\",\"reason\":\"\\\"The card was declined.\\\"\"}}",""],[["end",0,"failed","1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca607b40004fb4fbca30c1ce7e8',0,1735689601518,'[0,null,null]','{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca607b40004fb4fbca30c1ce7e8',1,1735689601521,'[[1735689601521,["begin",0,"",""],[["step",0,"reserve","96e27c01a5b66733"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca607b40004fb4fbca30c1ce7e8',2,1735689601528,'[[1735689601528,["value",0,"\"a19baec8-acd4-4e42-9178-ea8da3c0f031 0.5223879752883661 2025-01-01 00:00:01.521000+00:00\"",""],[["effect",1,"charge","326b026a1f0838a9 charge:sleeping"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca607b40004fb4fbca30c1ce7e8',3,1735689601533,'[[1735689601533,["value",1,"\"receipt sleeping\"",""],[["timer",2,"","1735776001533"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60854003cbf00e281897f016b',0,1735689601557,'[0,null,null]','{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60854003cbf00e281897f016b',1,1735689601567,'[[1735689601567,["begin",0,"",""],[["step",0,"reserve","6abf36ff23bd8ed3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60854003cbf00e281897f016b',2,1735689601583,'[[1735689601582,["value",0,"\"01eefd9e-cd16-4758-97c6-f0d6c5cd7551 0.023520236693454266 2025-01-01 00:00:01.567000+00:00\"",""],[["effect",1,"charge","baaa4204686a9827 charge:approval"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60854003cbf00e281897f016b',3,1735689601594,'[[1735689601589,["value",1,"\"receipt approval\"",""],[["approval",2,"manager","1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca609080097b953f3c95dff9729',0,1735689601602,'[0,null,null]','{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca609080097b953f3c95dff9729',1,1735689601609,'[[1735689601606,["begin",0,"",""],[["step",0,"reserve","b5e74efe41a7ba28"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca609080097b953f3c95dff9729',2,1735689601623,'[[1735689601622,["value",0,"\"8314e03f-83ae-4e07-8380-e904252bc2ff 0.32907699634465537 2025-01-01 00:00:01.606000+00:00\"",""],[["effect",1,"charge","bfeab3a0734a292b charge:parent"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca609080097b953f3c95dff9729',3,1735689601630,'[[1735689601629,["value",1,"\"receipt parent\"",""],[["child",2,"pack","71857576257465c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6097400e94e8e7d290667adc8',0,1735689601630,'[0,null,null]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6097400e94e8e7d290667adc8',1,1735689601633,'[[1735689601633,["begin",0,"",""],[["hook",0,"packer",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60998008b2e95fdef38c3aeef',0,1735689601644,'[0,null,null]','{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6097400e94e8e7d290667adc8',2,1735689601645,'[[1735689601644,["value",0,"null",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60998008b2e95fdef38c3aeef',1,1735689601649,'[[1735689601646,["begin",0,"",""],[["step",0,"reserve","0618ccac769513bc"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60998008b2e95fdef38c3aeef',2,1735689601659,'[[1735689601658,["value",0,"\"e47cc550-0875-4276-9fac-b89bb9c83773 0.6476074438291972 2025-01-01 00:00:01.646000+00:00\"",""],[["effect",1,"charge","a51c776123284357 charge:queued"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60998008b2e95fdef38c3aeef',3,1735689601665,'[[1735689601661,["value",1,"\"receipt queued\"",""],[["child",2,"pack","71857576257465c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca609f4007b050fbc7f25078a58',0,1735689601665,'[0,null,null]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60a2c007df7b8a1f108056869',0,1735689601675,'[0,null,null]','{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60a2c007df7b8a1f108056869',1,1735689601681,'[[1735689601680,["begin",0,"",""],[["step",0,"reserve","4befd0330fd748fd"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60a2c007df7b8a1f108056869',2,1735689601697,'[[1735689601692,["value",0,"\"bbe4020f-73d0-4212-9e6d-d5e6f38fcfdf 0.24963114186431035 2025-01-01 00:00:01.680000+00:00\"",""],[["effect",1,"charge","45358f8a25e21736 charge:waiting"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60a2c007df7b8a1f108056869',3,1735689601707,'[[1735689601707,["value",1,"\"receipt waiting\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60b2c00e858f045734c38b4f8',0,1735689601740,'[0,null,null]','{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60b2c00e858f045734c38b4f8',1,1735689601752,'[[1735689601752,["begin",0,"",""],[["step",0,"reserve","3b770707a31687df"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60b2c00e858f045734c38b4f8',2,1735689601768,'[[1735689601767,["value",0,"\"9f6299eb-d428-461d-9bf3-6d6891a0cc65 0.5432254953592597 2025-01-01 00:00:01.752000+00:00\"",""],[["effect",1,"charge","33dda197156de462 charge:paused"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60b2c00e858f045734c38b4f8',3,1735689601781,'[[1735689601780,["value",1,"\"receipt paused\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60bfc001098c585a4db4de8b4',0,1735689601791,'[0,null,null]','{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60bfc001098c585a4db4de8b4',1,1735689601805,'[[1735689601799,["begin",0,"",""],[["step",0,"reserve","26280980db1fbb1b"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60bfc001098c585a4db4de8b4',2,1735689601823,'[[1735689601823,["value",0,"\"7ee356ca-e1d5-421d-99dc-850eaca930d7 0.8061461284199297 2025-01-01 00:00:01.799000+00:00\"",""],[["effect",1,"charge","c0a15cca372b54bf charge:blocked"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60bfc001098c585a4db4de8b4',3,1735689601836,'[[1735689601835,["value",1,"\"receipt blocked\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60cf4002099d50d69469aede9',0,1735689601853,'[0,null,null]','{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60cf4002099d50d69469aede9',1,1735689601854,'[[1735689601854,["begin",0,"",""],[["step",0,"reserve","7dd19ccca24687c2"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60cf4002099d50d69469aede9',2,1735689601874,'[[1735689601874,["value",0,"\"040a0896-965e-4482-b833-81e42302d624 0.5607678083247003 2025-01-01 00:00:01.854000+00:00\"",""],[["effect",1,"charge","15bb92955d2112a5 charge:cancelled"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60cf4002099d50d69469aede9',3,1735689601879,'[[1735689601878,["value",1,"\"receipt cancelled\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60a2c007df7b8a1f108056869',4,1735689601902,'[[1735689601895,["payload",1,"\"set aside, as it is no int\"","hook:waiting"],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60cf4002099d50d69469aede9',4,1735689601929,'[[1735689601929,["cancel",0,"",""],[["end",0,"cancelled",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60e780074ee1b73f855604f2d',0,1735689601951,'[0,null,null]','{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60e780074ee1b73f855604f2d',1,1735689601955,'[[1735689601954,["begin",0,"",""],[["step",0,"reserve","f6c9f9ee404e7624"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60e780074ee1b73f855604f2d',2,1735689601995,'[[1735689601995,["value",0,"\"5480607e-9b8a-4662-a966-b3b3b8cf2bf8 0.1252161281184423 2025-01-01 00:00:01.954000+00:00\"",""],[["effect",1,"charge","9657aa2a16d5488d charge:unknown"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca610b400ecd2c38b35bd13a339',0,1735689602094,'[0,null,null]','{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca610b400ecd2c38b35bd13a339',1,1735689602108,'[[1735689602106,["begin",0,"",""],[["step",0,"reserve","f74f8adb622fee12"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca610b400ecd2c38b35bd13a339',2,1735689602128,'[[1735689602127,["value",0,"\"e6939e73-6994-493a-b6dc-e12930a4fcd7 0.21146281151950674 2025-01-01 00:00:02.106000+00:00\"",""],[["effect",1,"charge","1d7275de20fa021b charge:needs_reconciliation"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6172c00027457106d173542fb',0,1735689602517,'[0,null,null]','{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6172c00027457106d173542fb',1,1735689602567,'[[1735689602566,["begin",0,"",""],[["step",0,"reserve","f5ba241e28466bd0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6172c00027457106d173542fb',2,1735689602586,'[[1735689602585,["value",0,"\"c597091c-25b7-44f8-957c-3008b79d68c9 0.13895210925028734 2025-01-01 00:00:02.566000+00:00\"",""],[["effect",1,"charge","38e84dfc40aa63da charge:running"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6172c00027457106d173542fb',3,1735689602597,'[[1735689602593,["value",1,"\"receipt running\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6188400a0b066a6e67a75e2e1',0,1735689602597,'[0,null,null]','{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6188400a0b066a6e67a75e2e1',1,1735689602636,'[[1735689602632,["begin",0,"",""],[["enter",0,"",""]]],[1735689602632,["value",0,"[\"entity:Till/shop\",3,\"{\\\"total\\\":\\\"25.00\\\"}\"]",""],[["end",0,"completed",""]]]]',NULL,'"37.50"');
INSERT INTO "semel_turns" VALUES('06507ca6172c00027457106d173542fb',4,1735689602650,'[[1735689602648,["value",2,"\"37.50\"",""],[["step",3,"ship","38e84dfc40aa63da"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca619d8000aaa697540f30a918d',0,1735689602678,'[0,null,null]','{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca619d8000aaa697540f30a918d',1,1735689602684,'[[1735689602684,["begin",0,"",""],[["step",0,"reserve","5b26fa9931f62a18"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca619d8000aaa697540f30a918d',2,1735689602745,'[[1735689602744,["value",0,"\"a516de8f-70ba-45cf-916f-f5b87f3e6a97 0.17418104237764997 2025-01-01 00:00:02.684000+00:00\"",""],[["effect",1,"charge","64038436e3a66abd charge:in_progress"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61edc0016309623367bd61c90',0,1735689603006,'[0,null,null]','{"order":{"id":"pending","amount":"12.50","tags":["gift","café"]}}',NULL);
CREATE TABLE semel_workers (
        id TEXT PRIMARY KEY, label TEXT NOT NULL, workflows TEXT NOT NULL,
        started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
INSERT INTO "semel_workers" VALUES('06507ca6161c00531253713c7c1dcb57','host:3369','["Till.add","pack","process_order"]',1735689602439,2000,1735689604549,47245509519879);
CREATE TABLE semel_writers (id TEXT PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL);
INSERT INTO "semel_writers" VALUES('3a5fa10135c0341a0d642a16',103,1735689602355);
INSERT INTO "semel_writers" VALUES('055bd258ed6d3170d688995a',2,1735689602244);
INSERT INTO "semel_writers" VALUES('65766c77e2a89a4e2dd83ac8',12,1735689602745);
INSERT INTO "semel_writers" VALUES('b6334e5f15972bf479ec696e',1,1735689602549);
INSERT INTO "semel_writers" VALUES('a52279b637d2b13505ad9872',4,1735689602974);
INSERT INTO "semel_writers" VALUES('aae092a08f9bcbf0d68c430c',1,1735689602934);
INSERT INTO "semel_writers" VALUES('0202079fb68646091e980586',2,1735689603006);
CREATE INDEX semel_runs_due ON semel_runs (priority, workflow, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX semel_runs_worker ON semel_runs (worker) WHERE worker IS NOT NULL;
CREATE INDEX semel_runs_blocked ON semel_runs (blocked_at, id) WHERE blocked_at IS NOT NULL;
CREATE INDEX semel_runs_parent ON semel_runs (parent, id) WHERE parent IS NOT NULL;
CREATE INDEX semel_runs_token ON semel_runs (token) WHERE token IS NOT NULL;
CREATE INDEX semel_runs_status ON semel_runs (status, id) WHERE status IS NOT NULL;
CREATE INDEX semel_runs_workflow ON semel_runs (workflow, id) WHERE workflow IS NOT NULL;
CREATE INDEX semel_tokens_opened_by ON semel_tokens (opened_by) WHERE opened_by IS NOT NULL;
CREATE INDEX semel_held_expiry ON semel_held (expires_at);
CREATE INDEX semel_dedupe_keys_run ON semel_dedupe_keys (run_id) WHERE run_id IS NOT NULL;
CREATE INDEX semel_dedupe_keys_expiry ON semel_dedupe_keys (expires_at)
        WHERE expires_at IS NOT NULL;
CREATE INDEX semel_effects_state ON semel_effects (state, key) WHERE state IS NOT NULL;
CREATE INDEX semel_effects_worker ON semel_effects (worker) WHERE worker IS NOT NULL;
CREATE INDEX semel_effects_flagged ON semel_effects (key) WHERE flagged = TRUE;
CREATE INDEX semel_approvals_run ON semel_approvals (run_id);
CREATE INDEX semel_approvals_open ON semel_approvals (token) WHERE open = TRUE;
CREATE INDEX semel_tickets_queue ON semel_tickets (queue, rank) WHERE queue IS NOT NULL;
CREATE INDEX semel_tickets_run ON semel_tickets (run_id);
CREATE INDEX semel_tickets_worker ON semel_tickets (worker) WHERE worker IS NOT NULL;
COMMIT;
