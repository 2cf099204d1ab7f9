-- Made by `python -m tests.upgrades`.
BEGIN TRANSACTION;
CREATE TABLE semel_approvals (
        token TEXT PRIMARY KEY, run_id TEXT NOT NULL, ref BIGINT NOT NULL,
        subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
        open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
    );
INSERT INTO "semel_approvals" VALUES('manager','06507ca5f1cc0097abec8a9786596741',2,'1',1735689600123,NULL,1,NULL,200435491564690,'{"amount":"12.50"}');
CREATE TABLE semel_attributes (
        name TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL,
        PRIMARY KEY (name, value, run_id)
    );
INSERT INTO "semel_attributes" VALUES('case','completed','06507ca5f0c000fd3aa4b0681c4a8c2c');
INSERT INTO "semel_attributes" VALUES('case','failed','06507ca5f12800a1f34a66cf4327895f');
INSERT INTO "semel_attributes" VALUES('case','declined','06507ca5f16000ab2971c89a9e058eec');
INSERT INTO "semel_attributes" VALUES('case','sleeping','06507ca5f19400a696f43b35fc90fee1');
INSERT INTO "semel_attributes" VALUES('case','approval','06507ca5f1cc0097abec8a9786596741');
INSERT INTO "semel_attributes" VALUES('case','parent','06507ca5f204003774a3e00180d0b5ca');
INSERT INTO "semel_attributes" VALUES('case','queued','06507ca5f23c00d630e4930262d510b4');
INSERT INTO "semel_attributes" VALUES('case','waiting','06507ca5f278004ea46e9edf902bd231');
INSERT INTO "semel_attributes" VALUES('case','paused','06507ca5f2b4002e3b2ac7c617ed7518');
INSERT INTO "semel_attributes" VALUES('case','blocked','06507ca5f2ec00ef2e2ec61466bbd413');
INSERT INTO "semel_attributes" VALUES('case','cancelled','06507ca5f324000c0e1580cf5bb3c066');
INSERT INTO "semel_attributes" VALUES('case','unknown','06507ca5f3a400319a24bb366fea7202');
INSERT INTO "semel_attributes" VALUES('case','needs_reconciliation','06507ca5f41000c38b307bc11a5f5999');
INSERT INTO "semel_attributes" VALUES('case','running','06507ca5f4e000703b9c5da064108b3c');
INSERT INTO "semel_attributes" VALUES('case','in_progress','06507ca5f54c00a0889535ce98a257ab');
INSERT INTO "semel_attributes" VALUES('case','pending','06507ca5f690004be841b2c8215e6404');
CREATE TABLE semel_chunks (
        run_id TEXT NOT NULL, name TEXT NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
        attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
    );
INSERT INTO "semel_chunks" VALUES('06507ca5f0c000fd3aa4b0681c4a8c2c','progress',0,'06507ca5f0c000fd3aa4b0681c4a8c2c:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f12800a1f34a66cf4327895f','progress',0,'06507ca5f12800a1f34a66cf4327895f:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f16000ab2971c89a9e058eec','progress',0,'06507ca5f16000ab2971c89a9e058eec:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f19400a696f43b35fc90fee1','progress',0,'06507ca5f19400a696f43b35fc90fee1:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f1cc0097abec8a9786596741','progress',0,'06507ca5f1cc0097abec8a9786596741:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f204003774a3e00180d0b5ca','progress',0,'06507ca5f204003774a3e00180d0b5ca:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f23c00d630e4930262d510b4','progress',0,'06507ca5f23c00d630e4930262d510b4:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f278004ea46e9edf902bd231','progress',0,'06507ca5f278004ea46e9edf902bd231:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2b4002e3b2ac7c617ed7518','progress',0,'06507ca5f2b4002e3b2ac7c617ed7518:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2ec00ef2e2ec61466bbd413','progress',0,'06507ca5f2ec00ef2e2ec61466bbd413:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f324000c0e1580cf5bb3c066','progress',0,'06507ca5f324000c0e1580cf5bb3c066:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f3a400319a24bb366fea7202','progress',0,'06507ca5f3a400319a24bb366fea7202:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f41000c38b307bc11a5f5999','progress',0,'06507ca5f41000c38b307bc11a5f5999:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f4e000703b9c5da064108b3c','progress',0,'06507ca5f4e000703b9c5da064108b3c:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f54c00a0889535ce98a257ab','progress',0,'06507ca5f54c00a0889535ce98a257ab:0',1,'"reserved"');
CREATE TABLE semel_dedupe_keys (
        address TEXT NOT NULL, key TEXT NOT NULL, run_id TEXT, expires_at BIGINT,
        version BIGINT NOT NULL, PRIMARY KEY (address, key)
    );
INSERT INTO "semel_dedupe_keys" VALUES('hook:waiting','first','06507ca5f278004ea46e9edf902bd231',NULL,144116679918763);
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
INSERT INTO "semel_effects" VALUES('charge:completed','charge','7297122f5ef4177d82f08adb3404fe35',1735689600062,'06507ca5f0c000fd3aa4b0681c4a8c2c','06507ca5f0c000fd3aa4b0681c4a8c2c:1','succeeded',2,1,NULL,1735689600066,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600062,"claimed","in_progress","06507ca5f0bc007043bd7400466939ab",""],[1735689600066,"applied","succeeded","06507ca5f0bc007043bd7400466939ab",""]]',7433171423803,'"receipt completed"','{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:failed','charge','cc57792e57b9f53b412cda94f6eb7ae7',1735689600079,'06507ca5f12800a1f34a66cf4327895f','06507ca5f12800a1f34a66cf4327895f:1','succeeded',2,1,NULL,1735689600081,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600079,"claimed","in_progress","06507ca5f0bc007043bd7400466939ab",""],[1735689600081,"applied","succeeded","06507ca5f0bc007043bd7400466939ab",""]]',12447511689502,'"receipt failed"','{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:declined','charge','7ba4e303612e07186327ca1c88f5b63f',1735689600092,'06507ca5f16000ab2971c89a9e058eec','06507ca5f16000ab2971c89a9e058eec:1','failed',2,1,NULL,1735689600093,NULL,0,1,0,1,0,0,'The card was declined.',0,0,0,NULL,'[[1735689600092,"claimed","in_progress","06507ca5f0bc007043bd7400466939ab",""],[1735689600093,"not_applied","failed","06507ca5f0bc007043bd7400466939ab","The card was declined."]]',188284179458046,NULL,'{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:sleeping','charge','85bdbcdbbe705d0f56b023a32a1c6234',1735689600105,'06507ca5f19400a696f43b35fc90fee1','06507ca5f19400a696f43b35fc90fee1:1','succeeded',2,1,NULL,1735689600106,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600105,"claimed","in_progress","06507ca5f0bc007043bd7400466939ab",""],[1735689600106,"applied","succeeded","06507ca5f0bc007043bd7400466939ab",""]]',276361841565943,'"receipt sleeping"','{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:approval','charge','e8e7343e6ce48d3eeabd0c89a4ed81b5',1735689600120,'06507ca5f1cc0097abec8a9786596741','06507ca5f1cc0097abec8a9786596741:1','succeeded',2,1,NULL,1735689600123,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600120,"claimed","in_progress","06507ca5f0bc007043bd7400466939ab",""],[1735689600123,"applied","succeeded","06507ca5f0bc007043bd7400466939ab",""]]',168435648993660,'"receipt approval"','{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:parent','charge','9e64b317cd6b30e347ce8f0b43cb2fdc',1735689600134,'06507ca5f204003774a3e00180d0b5ca','06507ca5f204003774a3e00180d0b5ca:1','succeeded',2,1,NULL,1735689600136,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600134,"claimed","in_progress","06507ca5f0bc007043bd7400466939ab",""],[1735689600136,"applied","succeeded","06507ca5f0bc007043bd7400466939ab",""]]',86402434394701,'"receipt parent"','{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:queued','charge','4161dde59f266eae81cb364bd7fe4b47',1735689600148,'06507ca5f23c00d630e4930262d510b4','06507ca5f23c00d630e4930262d510b4:1','succeeded',2,1,NULL,1735689600150,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600148,"claimed","in_progress","06507ca5f0bc007043bd7400466939ab",""],[1735689600150,"applied","succeeded","06507ca5f0bc007043bd7400466939ab",""]]',241297921996070,'"receipt queued"','{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:waiting','charge','1d7ee156b591ae7d3153de0f9c6d87c7',1735689600163,'06507ca5f278004ea46e9edf902bd231','06507ca5f278004ea46e9edf902bd231:1','succeeded',2,1,NULL,1735689600165,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600163,"claimed","in_progress","06507ca5f0bc007043bd7400466939ab",""],[1735689600165,"applied","succeeded","06507ca5f0bc007043bd7400466939ab",""]]',140969808328471,'"receipt waiting"','{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:paused','charge','278bc104413353166c9ecd037e8acbef',1735689600178,'06507ca5f2b4002e3b2ac7c617ed7518','06507ca5f2b4002e3b2ac7c617ed7518:1','succeeded',2,1,NULL,1735689600179,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600178,"claimed","in_progress","06507ca5f0bc007043bd7400466939ab",""],[1735689600179,"applied","succeeded","06507ca5f0bc007043bd7400466939ab",""]]',234783662726617,'"receipt paused"','{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:blocked','charge','e2f63be6b7e407aa582abd3d457503b0',1735689600192,'06507ca5f2ec00ef2e2ec61466bbd413','06507ca5f2ec00ef2e2ec61466bbd413:1','succeeded',2,1,NULL,1735689600193,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600192,"claimed","in_progress","06507ca5f0bc007043bd7400466939ab",""],[1735689600193,"applied","succeeded","06507ca5f0bc007043bd7400466939ab",""]]',201374757328042,'"receipt blocked"','{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:cancelled','charge','c7b6878dbb468bf1839cff22ce642049',1735689600206,'06507ca5f324000c0e1580cf5bb3c066','06507ca5f324000c0e1580cf5bb3c066:1','succeeded',2,1,NULL,1735689600208,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600206,"claimed","in_progress","06507ca5f0bc007043bd7400466939ab",""],[1735689600208,"applied","succeeded","06507ca5f0bc007043bd7400466939ab",""]]',194176854601340,'"receipt cancelled"','{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:unknown','charge','cd31891cfcde510facce39002dd465d0',1735689600239,'06507ca5f3a400319a24bb366fea7202','06507ca5f3a400319a24bb366fea7202:1','unknown',3,1,NULL,1735689600241,1735693200241,0,1,0,1,0,0,'ConnectionError: The answer was lost.',0,0,0,'[["06507ca5f3a400319a24bb366fea7202",1]]','[[1735689600239,"claimed","in_progress","06507ca5f0bc007043bd7400466939ab",""],[1735689600241,"doubted","unknown","06507ca5f0bc007043bd7400466939ab","ConnectionError: The answer was lost."],[1735689600244,"noted","unknown","06507ca5f0bc007043bd7400466939ab","the reconciler found no record, but it is too early to be sure"]]',256201312779630,NULL,'{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:needs_reconciliation','charge','a3c31cf0f7bbb5618964c61bc27fc782',1735689600266,'06507ca5f41000c38b307bc11a5f5999','06507ca5f41000c38b307bc11a5f5999:1','needs_reconciliation',5,1,NULL,1735689600267,1735689600285,0,1,0,1,0,2,'nothing automatic can settle it; last: ConnectionError: The answer was lost.',0,0,0,'[["06507ca5f41000c38b307bc11a5f5999",1]]','[[1735689600266,"claimed","in_progress","06507ca5f0bc007043bd7400466939ab",""],[1735689600267,"doubted","unknown","06507ca5f0bc007043bd7400466939ab","ConnectionError: The answer was lost."],[1735689600270,"noted","unknown","06507ca5f0bc007043bd7400466939ab","the reconciler could not tell: ConnectionError: The provider cannot tell."],[1735689600285,"noted","unknown","06507ca5f0bc007043bd7400466939ab","the reconciler could not tell: ConnectionError: The provider cannot tell."],[1735689600287,"escalated","needs_reconciliation","06507ca5f0bc007043bd7400466939ab","nothing automatic can settle it; last: ConnectionError: The answer was lost."]]',13046625127337,NULL,'{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:running','charge','3f9308bb229f74fd7da320250d9ab9b6',1735689600325,'06507ca5f4e000703b9c5da064108b3c','06507ca5f4e000703b9c5da064108b3c:1','succeeded',2,1,NULL,1735689600329,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600325,"claimed","in_progress","06507ca5f4dc00e2b9566a515b193cf7",""],[1735689600329,"applied","succeeded","06507ca5f4dc00e2b9566a515b193cf7",""]]',93018467987418,'"receipt running"','{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:in_progress','charge','e30f6d06deb31ef6c32a27ef9b0962d0',1735689600344,'06507ca5f54c00a0889535ce98a257ab','06507ca5f54c00a0889535ce98a257ab:1','in_progress',1,1,'06507ca5f4dc00e2b9566a515b193cf7',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600344,"claimed","in_progress","06507ca5f4dc00e2b9566a515b193cf7",""]]',66728767650522,NULL,'{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
CREATE TABLE semel_entities (
        address TEXT PRIMARY KEY, revision BIGINT NOT NULL, calls TEXT,
        version BIGINT NOT NULL, state TEXT NOT NULL
    );
INSERT INTO "semel_entities" VALUES('entity:Till/shop',3,NULL,207102197285633,'{"total":"37.50"}');
CREATE TABLE semel_held (
        token TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
    );
CREATE TABLE semel_limits (
        name TEXT PRIMARY KEY, slots BIGINT NOT NULL, taken BIGINT NOT NULL,
        queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
    );
INSERT INTO "semel_limits" VALUES('limit:workflow pack',1,1,1,1,180096044496883);
CREATE TABLE semel_messages (
        run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, kind TEXT NOT NULL,
        ref BIGINT NOT NULL, channel TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (run_id, n)
    );
INSERT INTO "semel_messages" VALUES('06507ca5f278004ea46e9edf902bd231',1,1735689600216,'payload',0,'hook:waiting','"set aside, as it is no int"');
INSERT INTO "semel_messages" VALUES('06507ca5f2b4002e3b2ac7c617ed7518',1,1735689600219,'nudge',-1,'','');
INSERT INTO "semel_messages" VALUES('06507ca5f2ec00ef2e2ec61466bbd413',1,1735689600394,'payload',0,'hook:blocked','1');
INSERT INTO "semel_messages" VALUES('06507ca5f690004be841b2c8215e6404',1,1735689600422,'payload',0,'hook:pending','"held"');
CREATE TABLE semel_migrations (version BIGINT PRIMARY KEY);
INSERT INTO "semel_migrations" VALUES(1);
CREATE TABLE semel_rates (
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
        inbox_read BIGINT NOT NULL, carried BIGINT,
        unread BIGINT NOT NULL, cancel_message BIGINT NOT NULL,
        crashes BIGINT NOT NULL, largest BIGINT NOT NULL, claimed BOOLEAN NOT NULL,
        has_children BOOLEAN NOT NULL, has_tickets BOOLEAN NOT NULL,
        waiting_on TEXT, error TEXT, version BIGINT NOT NULL
    );
INSERT INTO "semel_runs" VALUES('06507ca5f0c000fd3aa4b0681c4a8c2c','process_order','completed','7297122f5ef4177d82f08adb3404fe35','f475d1623f4516fe87b84b1c1f765a2d',1735689600051,1735689600073,0,'{"case":"completed"}',NULL,NULL,NULL,NULL,'completed',NULL,NULL,NULL,1735689600073,NULL,NULL,6,0,1,1,NULL,0,0,0,187,1,1,0,NULL,NULL,14904814469667);
INSERT INTO "semel_runs" VALUES('06507ca5f10400d5806dab43787ae97f','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','eaf364eef7eb479b87b4e733caf670ff',1735689600066,1735689600070,0,NULL,'06507ca5f0c000fd3aa4b0681c4a8c2c',2,'["entity:Till/shop",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689600070,NULL,NULL,2,0,1,1,NULL,0,0,0,147,1,0,0,NULL,NULL,207102197285629);
INSERT INTO "semel_runs" VALUES('06507ca5f12800a1f34a66cf4327895f','process_order','failed','cc57792e57b9f53b412cda94f6eb7ae7','e8d453a0e8ab735abed56c0aa13b4916',1735689600075,1735689600087,0,'{"case":"failed"}',NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600087,NULL,NULL,6,0,1,1,NULL,0,0,0,377,1,1,0,NULL,'{"type":"StepError","message":"Step ship failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}',24463098479582);
INSERT INTO "semel_runs" VALUES('06507ca5f14000dc4c7d35675636991e','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','04db8cbf2f5643d2046fcdc4adfb25fa',1735689600081,1735689600083,0,NULL,'06507ca5f12800a1f34a66cf4327895f',2,'["entity:Till/shop",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689600083,NULL,NULL,2,0,1,1,NULL,0,0,0,174,1,0,0,NULL,NULL,239329089224766);
INSERT INTO "semel_runs" VALUES('06507ca5f16000ab2971c89a9e058eec','process_order','declined','7ba4e303612e07186327ca1c88f5b63f','2fd1557b7bf775b218bc981cc5d28f86',1735689600088,1735689600097,0,'{"case":"declined"}',NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600097,NULL,NULL,4,0,0,0,NULL,0,0,0,406,1,0,0,NULL,'{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\n  File \"src/semel/replay/waits.py\", line 64, in outlast\n    return future.result()\n           ^^^^^^^^^^^^^^^\nsemel.model.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}',132134429593845);
INSERT INTO "semel_runs" VALUES('06507ca5f19400a696f43b35fc90fee1','process_order','sleeping','85bdbcdbbe705d0f56b023a32a1c6234','891bd8a1758ca75ba678d6dd03c0392b',1735689600101,1735689600106,0,'{"case":"sleeping"}',NULL,NULL,NULL,NULL,'waiting',NULL,1735776000106,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,188,1,0,0,'a timer at 2025-01-02T00:00:00+00:00',NULL,197184357310922);
INSERT INTO "semel_runs" VALUES('06507ca5f1cc0097abec8a9786596741','process_order','approval','e8e7343e6ce48d3eeabd0c89a4ed81b5','943fec1c80fccb9610eb1869e4236a2c',1735689600115,1735689600123,0,'{"case":"approval"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,186,1,0,0,'approval manager',NULL,35002287649226);
INSERT INTO "semel_runs" VALUES('06507ca5f204003774a3e00180d0b5ca','process_order','parent','9e64b317cd6b30e347ce8f0b43cb2fdc','aeca13e16f7844c2e80ae5aec26f675e',1735689600129,1735689600136,0,'{"case":"parent"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,184,1,1,0,'child pack',NULL,181170863468587);
INSERT INTO "semel_runs" VALUES('06507ca5f21c00f291d7bd138c2d088a','pack',NULL,'2afb9b83f9314e5d029766197f539792','9943ca7c1a6716f3edb9f77721bb001a',1735689600136,1735689600139,0,NULL,'06507ca5f204003774a3e00180d0b5ca',2,'["limit:workflow pack",1,null,0,0]',NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,60,1,0,0,'hook packer',NULL,180096044496884);
INSERT INTO "semel_runs" VALUES('06507ca5f23c00d630e4930262d510b4','process_order','queued','4161dde59f266eae81cb364bd7fe4b47','94651c2e28956afc14037ecddc7d2988',1735689600144,1735689600150,0,'{"case":"queued"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,185,1,1,0,'child pack',NULL,265525188442351);
INSERT INTO "semel_runs" VALUES('06507ca5f254006a9b6098a8adb6320e','pack',NULL,'2afb9b83f9314e5d029766197f539792','b54097d7be0889f1b10f6f1bfc592cc9',1735689600150,1735689600150,0,NULL,'06507ca5f23c00d630e4930262d510b4',2,'["limit:workflow pack",1,null,0,0]',NULL,'pending',NULL,NULL,1735689600150,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,2,0,0,0,'a slot of limit:workflow pack',NULL,264250543265543);
INSERT INTO "semel_runs" VALUES('06507ca5f278004ea46e9edf902bd231','process_order','waiting','1d7ee156b591ae7d3153de0f9c6d87c7','55dcea7a329c5f504a36e51038807267',1735689600159,1735689600218,0,'{"case":"waiting"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,1,0,0,186,1,0,0,'hook waiting',NULL,35932320118330);
INSERT INTO "semel_runs" VALUES('06507ca5f2b4002e3b2ac7c617ed7518','process_order','paused','278bc104413353166c9ecd037e8acbef','bee12b5f749bcff9648b9bbbe1f780ae',1735689600173,1735689600219,0,'{"case":"paused"}',NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,0,NULL,0,0,0,185,1,0,0,NULL,NULL,251202778173896);
INSERT INTO "semel_runs" VALUES('06507ca5f2ec00ef2e2ec61466bbd413','process_order','blocked','e2f63be6b7e407aa582abd3d457503b0','407512d4f6ab28a3a789f0e83c31db25',1735689600188,1735689600398,0,'{"case":"blocked"}',NULL,NULL,NULL,NULL,'blocked',NULL,NULL,NULL,NULL,1735689600398,'["06507ca5f60800e41c339ae7e0b82cd7"]',4,0,1,0,NULL,1,0,0,186,1,0,0,NULL,'{"type":"ReplayError","message":"The journal recorded step reserve (arguments e06e191b62ec9b73), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().","traceback":""}',234772908989678);
INSERT INTO "semel_runs" VALUES('06507ca5f324000c0e1580cf5bb3c066','process_order','cancelled','c7b6878dbb468bf1839cff22ce642049','d9d1a66f136be33a1fb8f7800570b0ea',1735689600202,1735689600221,0,'{"case":"cancelled"}',NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689600221,NULL,NULL,5,0,1,1,NULL,0,1,0,187,1,0,0,NULL,NULL,271687836255389);
INSERT INTO "semel_runs" VALUES('06507ca5f3a400319a24bb366fea7202','process_order','unknown','cd31891cfcde510facce39002dd465d0','ccad2782031f52d180d155e50d0ff6d6',1735689600234,1735689600248,0,'{"case":"unknown"}',NULL,NULL,NULL,NULL,'waiting',NULL,1735693200241,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,186,1,0,0,'the reconciliation of effect ''charge:unknown''',NULL,146667246856774);
INSERT INTO "semel_runs" VALUES('06507ca5f41000c38b307bc11a5f5999','process_order','needs_reconciliation','a3c31cf0f7bbb5618964c61bc27fc782','a668b5221e2428afed8bf98035e0c854',1735689600261,1735689600290,0,'{"case":"needs_reconciliation"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,3,3,NULL,0,0,0,198,1,0,0,'an operator to resolve effect ''charge:needs_reconciliation''',NULL,33311357251913);
INSERT INTO "semel_runs" VALUES('06507ca5f4e000703b9c5da064108b3c','process_order','running','3f9308bb229f74fd7da320250d9ab9b6','5d0fc7151a11aae00c63c02c425ad272',1735689600314,1735689600335,0,'{"case":"running"}',NULL,NULL,NULL,NULL,'running','06507ca5f4dc00e2b9566a515b193cf7',NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,0,0,185,1,1,0,NULL,NULL,99850108510845);
INSERT INTO "semel_runs" VALUES('06507ca5f51c0039aefdac903b7f2bf8','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','6eb09ac200c2743214edd6aebd28479b',1735689600329,1735689600333,0,NULL,'06507ca5f4e000703b9c5da064108b3c',2,'["entity:Till/shop",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689600333,NULL,NULL,2,0,1,1,NULL,0,0,0,174,1,0,0,NULL,NULL,251406792598852);
INSERT INTO "semel_runs" VALUES('06507ca5f54c00a0889535ce98a257ab','process_order','in_progress','e30f6d06deb31ef6c32a27ef9b0962d0','2db09328a42b96cec54705a4abe71bc8',1735689600339,1735689600344,0,'{"case":"in_progress"}',NULL,NULL,NULL,NULL,'running','06507ca5f4dc00e2b9566a515b193cf7',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,189,1,0,0,NULL,NULL,147014499828898);
INSERT INTO "semel_runs" VALUES('06507ca5f690004be841b2c8215e6404','process_order','pending','62fb2eb3def4206e31818826755ef09d','4f8aaa62c1009c99acfb652064b056ec',1735689600422,1735689600422,0,'{"case":"pending"}',NULL,NULL,NULL,NULL,'pending',NULL,1735689600422,NULL,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,66,0,0,0,NULL,NULL,30161758719818);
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
INSERT INTO "semel_streams" VALUES('06507ca5f0c000fd3aa4b0681c4a8c2c','progress','',1,NULL,166639842851139);
INSERT INTO "semel_streams" VALUES('06507ca5f0c000fd3aa4b0681c4a8c2c','progress','06507ca5f0c000fd3aa4b0681c4a8c2c:0',0,'e0b9d6aae242',166639842851139);
INSERT INTO "semel_streams" VALUES('06507ca5f12800a1f34a66cf4327895f','progress','',1,NULL,195650709978137);
INSERT INTO "semel_streams" VALUES('06507ca5f12800a1f34a66cf4327895f','progress','06507ca5f12800a1f34a66cf4327895f:0',0,'fb066526195d',195650709978137);
INSERT INTO "semel_streams" VALUES('06507ca5f16000ab2971c89a9e058eec','progress','',1,NULL,106550195619639);
INSERT INTO "semel_streams" VALUES('06507ca5f16000ab2971c89a9e058eec','progress','06507ca5f16000ab2971c89a9e058eec:0',0,'52779cd78d25',106550195619639);
INSERT INTO "semel_streams" VALUES('06507ca5f19400a696f43b35fc90fee1','progress','',1,NULL,185121303463150);
INSERT INTO "semel_streams" VALUES('06507ca5f19400a696f43b35fc90fee1','progress','06507ca5f19400a696f43b35fc90fee1:0',0,'46d210652bfe',185121303463150);
INSERT INTO "semel_streams" VALUES('06507ca5f1cc0097abec8a9786596741','progress','',1,NULL,53143443760916);
INSERT INTO "semel_streams" VALUES('06507ca5f1cc0097abec8a9786596741','progress','06507ca5f1cc0097abec8a9786596741:0',0,'981d8141bdcd',53143443760916);
INSERT INTO "semel_streams" VALUES('06507ca5f204003774a3e00180d0b5ca','progress','',1,NULL,205208295945233);
INSERT INTO "semel_streams" VALUES('06507ca5f204003774a3e00180d0b5ca','progress','06507ca5f204003774a3e00180d0b5ca:0',0,'88a5b64f3d26',205208295945233);
INSERT INTO "semel_streams" VALUES('06507ca5f23c00d630e4930262d510b4','progress','',1,NULL,135527414297848);
INSERT INTO "semel_streams" VALUES('06507ca5f23c00d630e4930262d510b4','progress','06507ca5f23c00d630e4930262d510b4:0',0,'b688e60c0152',135527414297848);
INSERT INTO "semel_streams" VALUES('06507ca5f278004ea46e9edf902bd231','progress','',1,NULL,148949565346884);
INSERT INTO "semel_streams" VALUES('06507ca5f278004ea46e9edf902bd231','progress','06507ca5f278004ea46e9edf902bd231:0',0,'d766affc03ae',148949565346884);
INSERT INTO "semel_streams" VALUES('06507ca5f2b4002e3b2ac7c617ed7518','progress','',1,NULL,244633304093869);
INSERT INTO "semel_streams" VALUES('06507ca5f2b4002e3b2ac7c617ed7518','progress','06507ca5f2b4002e3b2ac7c617ed7518:0',0,'e7fa0b5df608',244633304093869);
INSERT INTO "semel_streams" VALUES('06507ca5f2ec00ef2e2ec61466bbd413','progress','',1,NULL,134168922603047);
INSERT INTO "semel_streams" VALUES('06507ca5f2ec00ef2e2ec61466bbd413','progress','06507ca5f2ec00ef2e2ec61466bbd413:0',0,'07a571294ea3',134168922603047);
INSERT INTO "semel_streams" VALUES('06507ca5f324000c0e1580cf5bb3c066','progress','',1,NULL,140462812914579);
INSERT INTO "semel_streams" VALUES('06507ca5f324000c0e1580cf5bb3c066','progress','06507ca5f324000c0e1580cf5bb3c066:0',0,'1a22f6059966',140462812914579);
INSERT INTO "semel_streams" VALUES('06507ca5f3a400319a24bb366fea7202','progress','',1,NULL,181108687743926);
INSERT INTO "semel_streams" VALUES('06507ca5f3a400319a24bb366fea7202','progress','06507ca5f3a400319a24bb366fea7202:0',0,'78f2bfc6133e',181108687743926);
INSERT INTO "semel_streams" VALUES('06507ca5f41000c38b307bc11a5f5999','progress','',1,NULL,7520486890788);
INSERT INTO "semel_streams" VALUES('06507ca5f41000c38b307bc11a5f5999','progress','06507ca5f41000c38b307bc11a5f5999:0',0,'7eee7b35a9e9',7520486890788);
INSERT INTO "semel_streams" VALUES('06507ca5f4e000703b9c5da064108b3c','progress','',1,NULL,233951221333524);
INSERT INTO "semel_streams" VALUES('06507ca5f4e000703b9c5da064108b3c','progress','06507ca5f4e000703b9c5da064108b3c:0',0,'0cdf9d059b5d',233951221333524);
INSERT INTO "semel_streams" VALUES('06507ca5f54c00a0889535ce98a257ab','progress','',1,NULL,163193493832431);
INSERT INTO "semel_streams" VALUES('06507ca5f54c00a0889535ce98a257ab','progress','06507ca5f54c00a0889535ce98a257ab:0',0,'d8cb4a75898a',163193493832431);
CREATE TABLE semel_tickets (
        gate TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
        queue TEXT, rank BIGINT NOT NULL, due_at BIGINT, worker TEXT,
        awaited BOOLEAN NOT NULL, version BIGINT NOT NULL, PRIMARY KEY (gate, holder)
    );
INSERT INTO "semel_tickets" VALUES('limit:workflow pack','06507ca5f21c00f291d7bd138c2d088a','06507ca5f21c00f291d7bd138c2d088a',NULL,NULL,0,NULL,NULL,0,180096044496882);
INSERT INTO "semel_tickets" VALUES('limit:workflow pack','06507ca5f254006a9b6098a8adb6320e','06507ca5f254006a9b6098a8adb6320e',NULL,'limit:workflow pack',1759218604441601,NULL,NULL,0,264250543265543);
CREATE TABLE semel_tokens (
        token TEXT PRIMARY KEY, run_id TEXT, opened_by TEXT, retained_until BIGINT NOT NULL,
        heard BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
INSERT INTO "semel_tokens" VALUES('completed','06507ca5f0c000fd3aa4b0681c4a8c2c',NULL,1738281600051,1,0,0,14904814469661);
INSERT INTO "semel_tokens" VALUES('failed','06507ca5f12800a1f34a66cf4327895f',NULL,1738281600075,1,0,0,24463098479576);
INSERT INTO "semel_tokens" VALUES('declined','06507ca5f16000ab2971c89a9e058eec',NULL,1738281600088,1,0,0,132134429593842);
INSERT INTO "semel_tokens" VALUES('sleeping','06507ca5f19400a696f43b35fc90fee1',NULL,1738281600101,1,0,0,197184357310919);
INSERT INTO "semel_tokens" VALUES('approval','06507ca5f1cc0097abec8a9786596741',NULL,1738281600115,1,0,0,35002287649223);
INSERT INTO "semel_tokens" VALUES('parent','06507ca5f204003774a3e00180d0b5ca',NULL,1738281600129,1,0,0,181170863468584);
INSERT INTO "semel_tokens" VALUES('packer','06507ca5f21c00f291d7bd138c2d088a','06507ca5f21c00f291d7bd138c2d088a',0,1,0,0,211321289943651);
INSERT INTO "semel_tokens" VALUES('queued','06507ca5f23c00d630e4930262d510b4',NULL,1738281600144,1,0,0,265525188442348);
INSERT INTO "semel_tokens" VALUES('waiting','06507ca5f278004ea46e9edf902bd231',NULL,1738281600159,1,0,0,35932320118325);
INSERT INTO "semel_tokens" VALUES('paused','06507ca5f2b4002e3b2ac7c617ed7518',NULL,1738281600173,1,0,0,251202778173892);
INSERT INTO "semel_tokens" VALUES('blocked','06507ca5f2ec00ef2e2ec61466bbd413',NULL,1738281600188,1,0,0,234772908989673);
INSERT INTO "semel_tokens" VALUES('cancelled','06507ca5f324000c0e1580cf5bb3c066',NULL,1738281600202,1,0,0,271687836255384);
INSERT INTO "semel_tokens" VALUES('pending','06507ca5f690004be841b2c8215e6404',NULL,1738281600422,1,1,0,81350793958153);
INSERT INTO "semel_tokens" VALUES('unknown','06507ca5f3a400319a24bb366fea7202',NULL,1738281600234,1,0,0,146667246856769);
INSERT INTO "semel_tokens" VALUES('needs_reconciliation','06507ca5f41000c38b307bc11a5f5999',NULL,1738281600261,1,0,0,33311357251903);
INSERT INTO "semel_tokens" VALUES('running','06507ca5f4e000703b9c5da064108b3c',NULL,1738281600314,1,0,0,99850108510840);
INSERT INTO "semel_tokens" VALUES('in_progress','06507ca5f54c00a0889535ce98a257ab',NULL,1738281600339,1,0,0,147014499828896);
CREATE TABLE semel_turns (
        run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, body TEXT NOT NULL,
        input TEXT, result TEXT, PRIMARY KEY (run_id, n)
    );
INSERT INTO "semel_turns" VALUES('06507ca5f0c000fd3aa4b0681c4a8c2c',0,1735689600051,'[0,null,null,true]','{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0c000fd3aa4b0681c4a8c2c',1,1735689600056,'[[1735689600053,["begin",0,"",""],[["step",0,"reserve","09a5cccd114971e3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0c000fd3aa4b0681c4a8c2c',2,1735689600062,'[[1735689600061,["value",0,"\"9c7c14d8-b566-43eb-84a6-53183512b2f1 0.7299295569368734 2025-01-01 00:00:00.053000+00:00\"",""],[["effect",1,"charge","5d9f14f301295133 charge:completed"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0c000fd3aa4b0681c4a8c2c',3,1735689600066,'[[1735689600065,["value",1,"\"receipt completed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f10400d5806dab43787ae97f',0,1735689600066,'[0,null,null,true]','{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f10400d5806dab43787ae97f',1,1735689600070,'[[1735689600068,["begin",0,"",""],[["enter",0,"",""]]],[1735689600068,["value",0,"[\"entity:Till/shop\",1,\"{}\"]",""],[["end",0,"completed",""]]]]',NULL,'"12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f0c000fd3aa4b0681c4a8c2c',4,1735689600072,'[[1735689600072,["value",2,"\"12.50\"",""],[["step",3,"ship","5d9f14f301295133"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0c000fd3aa4b0681c4a8c2c',5,1735689600073,'[[1735689600073,["value",3,"\"shipped completed for 12.50\"",""],[["end",0,"completed",""]]]]',NULL,'"shipped completed for 12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f12800a1f34a66cf4327895f',0,1735689600075,'[0,null,null,true]','{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f12800a1f34a66cf4327895f',1,1735689600076,'[[1735689600076,["begin",0,"",""],[["step",0,"reserve","8d70607421222c26"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f12800a1f34a66cf4327895f',2,1735689600079,'[[1735689600079,["value",0,"\"08a05fd0-0562-4749-9ddc-3ed4140aeddb 0.4895982031493691 2025-01-01 00:00:00.076000+00:00\"",""],[["effect",1,"charge","bfe81ac4b96d2eb6 charge:failed"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f12800a1f34a66cf4327895f',3,1735689600081,'[[1735689600080,["value",1,"\"receipt failed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f14000dc4c7d35675636991e',0,1735689600081,'[0,null,null,true]','{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f14000dc4c7d35675636991e',1,1735689600083,'[[1735689600082,["begin",0,"",""],[["enter",0,"",""]]],[1735689600082,["value",0,"[\"entity:Till/shop\",2,\"{\\\"total\\\":\\\"12.50\\\"}\"]",""],[["end",0,"completed",""]]]]',NULL,'"25.00"');
INSERT INTO "semel_turns" VALUES('06507ca5f12800a1f34a66cf4327895f',4,1735689600085,'[[1735689600084,["value",2,"\"25.00\"",""],[["step",3,"ship","bfe81ac4b96d2eb6"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f12800a1f34a66cf4327895f',5,1735689600087,'[[1735689600086,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}",""],[["end",0,"failed","3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16000ab2971c89a9e058eec',0,1735689600088,'[0,null,null,true]','{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16000ab2971c89a9e058eec',1,1735689600090,'[[1735689600089,["begin",0,"",""],[["step",0,"reserve","153b125850e8e772"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16000ab2971c89a9e058eec',2,1735689600092,'[[1735689600092,["value",0,"\"874e7e17-fb75-4425-9aed-1be7309ec561 0.32409415223434346 2025-01-01 00:00:00.089000+00:00\"",""],[["effect",1,"charge","4324702352b14142 charge:declined"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16000ab2971c89a9e058eec',3,1735689600097,'[[1735689600096,["error",1,"{\"type\":\"EffectFailedError\",\"message\":\"Effect ''charge:declined'' was not applied: The card was declined.\",\"traceback\":\"\",\"kind\":\"EffectFailedError\",\"args\":\"[\\\"Effect ''charge:declined'' was not applied: The card was declined.\\\"]\",\"fields\":{\"key\":\"\\\"charge:declined\\\"\",\"reason\":\"\\\"The card was declined.\\\"\"}}",""],[["end",0,"failed","1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f19400a696f43b35fc90fee1',0,1735689600101,'[0,null,null,true]','{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f19400a696f43b35fc90fee1',1,1735689600102,'[[1735689600102,["begin",0,"",""],[["step",0,"reserve","4e36aed88d7f320c"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f19400a696f43b35fc90fee1',2,1735689600105,'[[1735689600105,["value",0,"\"0f7408ab-81ae-4744-ab78-b7c9b5e29c86 0.004351989418336033 2025-01-01 00:00:00.102000+00:00\"",""],[["effect",1,"charge","326b026a1f0838a9 charge:sleeping"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f19400a696f43b35fc90fee1',3,1735689600106,'[[1735689600106,["value",1,"\"receipt sleeping\"",""],[["timer",2,"","1735776000106"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1cc0097abec8a9786596741',0,1735689600115,'[0,null,null,true]','{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1cc0097abec8a9786596741',1,1735689600117,'[[1735689600116,["begin",0,"",""],[["step",0,"reserve","d29e384dfc288f63"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1cc0097abec8a9786596741',2,1735689600120,'[[1735689600119,["value",0,"\"805f2905-c52b-4f98-bd1b-8cc62ada4156 0.3797455726624789 2025-01-01 00:00:00.116000+00:00\"",""],[["effect",1,"charge","baaa4204686a9827 charge:approval"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1cc0097abec8a9786596741',3,1735689600123,'[[1735689600121,["value",1,"\"receipt approval\"",""],[["approval",2,"manager","1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f204003774a3e00180d0b5ca',0,1735689600129,'[0,null,null,true]','{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f204003774a3e00180d0b5ca',1,1735689600131,'[[1735689600130,["begin",0,"",""],[["step",0,"reserve","0ff9e2c511cf406f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f204003774a3e00180d0b5ca',2,1735689600134,'[[1735689600134,["value",0,"\"cd8a75de-54e2-442b-a277-0b00e4b1ca3e 0.4620136860035414 2025-01-01 00:00:00.130000+00:00\"",""],[["effect",1,"charge","bfeab3a0734a292b charge:parent"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f204003774a3e00180d0b5ca',3,1735689600136,'[[1735689600135,["value",1,"\"receipt parent\"",""],[["child",2,"pack","71857576257465c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f21c00f291d7bd138c2d088a',0,1735689600136,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f21c00f291d7bd138c2d088a',1,1735689600138,'[[1735689600137,["begin",0,"",""],[["hook",0,"packer",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f21c00f291d7bd138c2d088a',2,1735689600139,'[[1735689600139,["value",0,"null",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f23c00d630e4930262d510b4',0,1735689600144,'[0,null,null,true]','{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f23c00d630e4930262d510b4',1,1735689600145,'[[1735689600145,["begin",0,"",""],[["step",0,"reserve","1dddf01d1de007e5"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f23c00d630e4930262d510b4',2,1735689600148,'[[1735689600148,["value",0,"\"1272f25d-ee78-463f-a02d-2993ba3164df 0.34870577828813476 2025-01-01 00:00:00.145000+00:00\"",""],[["effect",1,"charge","a51c776123284357 charge:queued"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f23c00d630e4930262d510b4',3,1735689600150,'[[1735689600149,["value",1,"\"receipt queued\"",""],[["child",2,"pack","71857576257465c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f254006a9b6098a8adb6320e',0,1735689600150,'[0,null,null,false]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f278004ea46e9edf902bd231',0,1735689600159,'[0,null,null,true]','{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f278004ea46e9edf902bd231',1,1735689600160,'[[1735689600160,["begin",0,"",""],[["step",0,"reserve","6979205ae343ba67"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f278004ea46e9edf902bd231',2,1735689600163,'[[1735689600163,["value",0,"\"dfb382cd-111b-4627-bf1d-dddcb7ba1b12 0.08042270047597277 2025-01-01 00:00:00.160000+00:00\"",""],[["effect",1,"charge","45358f8a25e21736 charge:waiting"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f278004ea46e9edf902bd231',3,1735689600165,'[[1735689600165,["value",1,"\"receipt waiting\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2b4002e3b2ac7c617ed7518',0,1735689600173,'[0,null,null,true]','{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2b4002e3b2ac7c617ed7518',1,1735689600175,'[[1735689600175,["begin",0,"",""],[["step",0,"reserve","a2cdff4427c33ddc"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2b4002e3b2ac7c617ed7518',2,1735689600178,'[[1735689600178,["value",0,"\"3cc56acb-d5aa-4060-8333-5823f8922ba0 0.39481274411110645 2025-01-01 00:00:00.175000+00:00\"",""],[["effect",1,"charge","33dda197156de462 charge:paused"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2b4002e3b2ac7c617ed7518',3,1735689600179,'[[1735689600179,["value",1,"\"receipt paused\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2ec00ef2e2ec61466bbd413',0,1735689600188,'[0,null,null,true]','{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2ec00ef2e2ec61466bbd413',1,1735689600189,'[[1735689600189,["begin",0,"",""],[["step",0,"reserve","e06e191b62ec9b73"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2ec00ef2e2ec61466bbd413',2,1735689600192,'[[1735689600192,["value",0,"\"95c07305-b287-4549-865b-5cd8137da82c 0.08946247954553843 2025-01-01 00:00:00.189000+00:00\"",""],[["effect",1,"charge","c0a15cca372b54bf charge:blocked"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2ec00ef2e2ec61466bbd413',3,1735689600193,'[[1735689600193,["value",1,"\"receipt blocked\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f324000c0e1580cf5bb3c066',0,1735689600202,'[0,null,null,true]','{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f324000c0e1580cf5bb3c066',1,1735689600204,'[[1735689600203,["begin",0,"",""],[["step",0,"reserve","1348a28f988bfa99"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f324000c0e1580cf5bb3c066',2,1735689600206,'[[1735689600206,["value",0,"\"bc313840-46cc-40cf-9a18-a951555e96ef 0.3271012718220372 2025-01-01 00:00:00.203000+00:00\"",""],[["effect",1,"charge","15bb92955d2112a5 charge:cancelled"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f324000c0e1580cf5bb3c066',3,1735689600208,'[[1735689600207,["value",1,"\"receipt cancelled\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f278004ea46e9edf902bd231',4,1735689600218,'[[1735689600217,["payload",1,"\"set aside, as it is no int\"","hook:waiting"],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f324000c0e1580cf5bb3c066',4,1735689600221,'[[1735689600221,["cancel",0,"",""],[["end",0,"cancelled",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3a400319a24bb366fea7202',0,1735689600234,'[0,null,null,true]','{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3a400319a24bb366fea7202',1,1735689600236,'[[1735689600235,["begin",0,"",""],[["step",0,"reserve","01f53e244923ec02"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3a400319a24bb366fea7202',2,1735689600239,'[[1735689600239,["value",0,"\"7a4eb3fa-7935-4c23-83c5-3d51d1d45905 0.32866043699289604 2025-01-01 00:00:00.235000+00:00\"",""],[["effect",1,"charge","9657aa2a16d5488d charge:unknown"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f41000c38b307bc11a5f5999',0,1735689600261,'[0,null,null,true]','{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f41000c38b307bc11a5f5999',1,1735689600263,'[[1735689600262,["begin",0,"",""],[["step",0,"reserve","8802f0b971664757"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f41000c38b307bc11a5f5999',2,1735689600266,'[[1735689600265,["value",0,"\"90e38c01-0353-4f7a-9684-1808bd3144d8 0.3314123931230569 2025-01-01 00:00:00.262000+00:00\"",""],[["effect",1,"charge","1d7275de20fa021b charge:needs_reconciliation"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4e000703b9c5da064108b3c',0,1735689600314,'[0,null,null,true]','{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4e000703b9c5da064108b3c',1,1735689600318,'[[1735689600317,["begin",0,"",""],[["step",0,"reserve","5c61bfa600937d86"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4e000703b9c5da064108b3c',2,1735689600325,'[[1735689600324,["value",0,"\"6fdc5a4f-3f0c-4cdd-a1cf-1bdc03129372 0.5660749231863501 2025-01-01 00:00:00.317000+00:00\"",""],[["effect",1,"charge","38e84dfc40aa63da charge:running"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4e000703b9c5da064108b3c',3,1735689600329,'[[1735689600327,["value",1,"\"receipt running\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f51c0039aefdac903b7f2bf8',0,1735689600329,'[0,null,null,true]','{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f51c0039aefdac903b7f2bf8',1,1735689600333,'[[1735689600332,["begin",0,"",""],[["enter",0,"",""]]],[1735689600332,["value",0,"[\"entity:Till/shop\",3,\"{\\\"total\\\":\\\"25.00\\\"}\"]",""],[["end",0,"completed",""]]]]',NULL,'"37.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f4e000703b9c5da064108b3c',4,1735689600335,'[[1735689600335,["value",2,"\"37.50\"",""],[["step",3,"ship","38e84dfc40aa63da"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f54c00a0889535ce98a257ab',0,1735689600339,'[0,null,null,true]','{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f54c00a0889535ce98a257ab',1,1735689600341,'[[1735689600341,["begin",0,"",""],[["step",0,"reserve","8ca8457daf81180f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f54c00a0889535ce98a257ab',2,1735689600344,'[[1735689600343,["value",0,"\"97a38dfe-7e7c-4f4e-a364-218289888066 0.6954561693805197 2025-01-01 00:00:00.341000+00:00\"",""],[["effect",1,"charge","64038436e3a66abd charge:in_progress"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f690004be841b2c8215e6404',0,1735689600422,'[0,null,null,false]','{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}',NULL);
CREATE TABLE semel_workers (
        id TEXT PRIMARY KEY, label TEXT NOT NULL, workflows TEXT NOT NULL,
        started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
INSERT INTO "semel_workers" VALUES('06507ca5f4dc00e2b9566a515b193cf7','host:24554','["Till.add","pack","process_order"]',1735689600311,2000,1735689602321,264905358266312);
CREATE TABLE semel_writers (id TEXT PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL);
INSERT INTO "semel_writers" VALUES('1de3228cc068994b85fc58ea',108,1735689600299);
INSERT INTO "semel_writers" VALUES('19f8ad22840735590b597898',1,1735689600061);
INSERT INTO "semel_writers" VALUES('8276a18c50028ef8b80ec571',12,1735689600344);
INSERT INTO "semel_writers" VALUES('ba50a0a26a78f2abe384f169',1,1735689600321);
INSERT INTO "semel_writers" VALUES('568fb8e090e33478c8f72099',4,1735689600414);
INSERT INTO "semel_writers" VALUES('645d64f23d1c40a14ffdaf64',1,1735689600391);
INSERT INTO "semel_writers" VALUES('130f6a3b5badb62f70f9fd38',2,1735689600422);
CREATE INDEX semel_runs_due ON semel_runs (priority, workflow, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX semel_runs_worker ON semel_runs (worker) WHERE worker IS NOT NULL;
CREATE INDEX semel_runs_blocked ON semel_runs (blocked_at, id) WHERE blocked_at IS NOT NULL;
CREATE INDEX semel_runs_parent ON semel_runs (parent, id) WHERE parent IS NOT NULL;
CREATE INDEX semel_runs_token ON semel_runs (token) WHERE token IS NOT NULL;
CREATE INDEX semel_runs_status ON semel_runs (status, id) ;
CREATE INDEX semel_runs_workflow ON semel_runs (workflow, id) ;
CREATE INDEX semel_tokens_opened_by ON semel_tokens (opened_by) WHERE opened_by IS NOT NULL;
CREATE INDEX semel_held_expiry ON semel_held (expires_at);
CREATE INDEX semel_dedupe_keys_run ON semel_dedupe_keys (run_id) WHERE run_id IS NOT NULL;
CREATE INDEX semel_dedupe_keys_expiry ON semel_dedupe_keys (expires_at)
        WHERE expires_at IS NOT NULL;
CREATE INDEX semel_effects_state ON semel_effects (state, key) ;
CREATE INDEX semel_effects_worker ON semel_effects (worker) WHERE worker IS NOT NULL;
CREATE INDEX semel_effects_flagged ON semel_effects (key) WHERE flagged = TRUE;
CREATE INDEX semel_approvals_run ON semel_approvals (run_id);
CREATE INDEX semel_approvals_open ON semel_approvals (token) WHERE open = TRUE;
CREATE INDEX semel_tickets_queue ON semel_tickets (queue, rank) WHERE queue IS NOT NULL;
CREATE INDEX semel_tickets_run ON semel_tickets (run_id);
CREATE INDEX semel_tickets_worker ON semel_tickets (worker) WHERE worker IS NOT NULL;
COMMIT;
