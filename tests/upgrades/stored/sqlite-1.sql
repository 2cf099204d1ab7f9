-- Made by `python -m tests.upgrades`.
BEGIN TRANSACTION;
CREATE TABLE semel_approvals (
        token TEXT PRIMARY KEY, run_id TEXT NOT NULL, ref BIGINT NOT NULL,
        subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
        open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
    );
INSERT INTO "semel_approvals" VALUES('manager','06507ca6104c002f7b61b97c0bbdb189',2,'1',1735689602200,NULL,1,NULL,36723751412179,'{"amount":"12.50"}');
CREATE TABLE semel_attributes (
        name TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL,
        PRIMARY KEY (name, value, run_id)
    );
INSERT INTO "semel_attributes" VALUES('case','completed','06507ca600d000e25a4c0989200f1926');
INSERT INTO "semel_attributes" VALUES('case','failed','06507ca605d400966f514c83452de3a5');
INSERT INTO "semel_attributes" VALUES('case','declined','06507ca60a840010d0a3b694a6772ef5');
INSERT INTO "semel_attributes" VALUES('case','sleeping','06507ca60e0c00aaa656a078be1c3c0d');
INSERT INTO "semel_attributes" VALUES('case','approval','06507ca6104c002f7b61b97c0bbdb189');
INSERT INTO "semel_attributes" VALUES('case','parent','06507ca613200029d69f755c15f61ae6');
INSERT INTO "semel_attributes" VALUES('case','queued','06507ca616fc0068cb440f344ef0be93');
INSERT INTO "semel_attributes" VALUES('case','waiting','06507ca61a7c00e4dea7c4c66c135901');
INSERT INTO "semel_attributes" VALUES('case','paused','06507ca61cf80085d7d422d2e67ece71');
INSERT INTO "semel_attributes" VALUES('case','blocked','06507ca61ef000f22febdafd980ee38d');
INSERT INTO "semel_attributes" VALUES('case','cancelled','06507ca6220800ff4c78c5d3526065db');
INSERT INTO "semel_attributes" VALUES('case','unknown','06507ca6290000c7fab44a4283b8ab30');
INSERT INTO "semel_attributes" VALUES('case','needs_reconciliation','06507ca62e6000de569c99cc029ae523');
INSERT INTO "semel_attributes" VALUES('case','running','06507ca637b000ea5c8a1e55de8bcb96');
INSERT INTO "semel_attributes" VALUES('case','in_progress','06507ca640ac00d6e4d293bf1060c327');
INSERT INTO "semel_attributes" VALUES('case','pending','06507ca649ec0027130a1d734021b6d0');
CREATE TABLE semel_chunks (
        run_id TEXT NOT NULL, name TEXT NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
        attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
    );
INSERT INTO "semel_chunks" VALUES('06507ca600d000e25a4c0989200f1926','progress',0,'06507ca600d000e25a4c0989200f1926:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca605d400966f514c83452de3a5','progress',0,'06507ca605d400966f514c83452de3a5:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60a840010d0a3b694a6772ef5','progress',0,'06507ca60a840010d0a3b694a6772ef5:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60e0c00aaa656a078be1c3c0d','progress',0,'06507ca60e0c00aaa656a078be1c3c0d:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca6104c002f7b61b97c0bbdb189','progress',0,'06507ca6104c002f7b61b97c0bbdb189:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca613200029d69f755c15f61ae6','progress',0,'06507ca613200029d69f755c15f61ae6:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca616fc0068cb440f344ef0be93','progress',0,'06507ca616fc0068cb440f344ef0be93:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca61a7c00e4dea7c4c66c135901','progress',0,'06507ca61a7c00e4dea7c4c66c135901:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca61cf80085d7d422d2e67ece71','progress',0,'06507ca61cf80085d7d422d2e67ece71:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca61ef000f22febdafd980ee38d','progress',0,'06507ca61ef000f22febdafd980ee38d:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca6220800ff4c78c5d3526065db','progress',0,'06507ca6220800ff4c78c5d3526065db:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca6290000c7fab44a4283b8ab30','progress',0,'06507ca6290000c7fab44a4283b8ab30:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca62e6000de569c99cc029ae523','progress',0,'06507ca62e6000de569c99cc029ae523:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca637b000ea5c8a1e55de8bcb96','progress',0,'06507ca637b000ea5c8a1e55de8bcb96:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca640ac00d6e4d293bf1060c327','progress',0,'06507ca640ac00d6e4d293bf1060c327:0',1,'"reserved"');
CREATE TABLE semel_dedupe_keys (
        address TEXT NOT NULL, key TEXT NOT NULL, run_id TEXT, expires_at BIGINT,
        version BIGINT NOT NULL, PRIMARY KEY (address, key)
    );
INSERT INTO "semel_dedupe_keys" VALUES('hook:waiting','first','06507ca61a7c00e4dea7c4c66c135901',NULL,218883757933883);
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
INSERT INTO "semel_effects" VALUES('charge:completed','charge','7297122f5ef4177d82f08adb3404fe35',1735689601174,'06507ca600d000e25a4c0989200f1926','06507ca600d000e25a4c0989200f1926:1','succeeded',2,1,NULL,1735689601264,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601174,"claimed","in_progress","06507ca600b800800a7acbd74c768195",""],[1735689601264,"applied","succeeded","06507ca600b800800a7acbd74c768195",""]]',149269743492764,'"receipt completed"','{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:failed','charge','cc57792e57b9f53b412cda94f6eb7ae7',1735689601442,'06507ca605d400966f514c83452de3a5','06507ca605d400966f514c83452de3a5:1','succeeded',2,1,NULL,1735689601474,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601442,"claimed","in_progress","06507ca600b800800a7acbd74c768195",""],[1735689601474,"applied","succeeded","06507ca600b800800a7acbd74c768195",""]]',150931480079170,'"receipt failed"','{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:declined','charge','7ba4e303612e07186327ca1c88f5b63f',1735689601785,'06507ca60a840010d0a3b694a6772ef5','06507ca60a840010d0a3b694a6772ef5:1','failed',2,1,NULL,1735689601824,NULL,0,1,0,1,0,0,'The card was declined.',0,0,0,NULL,'[[1735689601785,"claimed","in_progress","06507ca600b800800a7acbd74c768195",""],[1735689601824,"not_applied","failed","06507ca600b800800a7acbd74c768195","The card was declined."]]',252594166321964,NULL,'{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:sleeping','charge','85bdbcdbbe705d0f56b023a32a1c6234',1735689601998,'06507ca60e0c00aaa656a078be1c3c0d','06507ca60e0c00aaa656a078be1c3c0d:1','succeeded',2,1,NULL,1735689602033,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601998,"claimed","in_progress","06507ca600b800800a7acbd74c768195",""],[1735689602033,"applied","succeeded","06507ca600b800800a7acbd74c768195",""]]',220631664436956,'"receipt sleeping"','{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:approval','charge','e8e7343e6ce48d3eeabd0c89a4ed81b5',1735689602144,'06507ca6104c002f7b61b97c0bbdb189','06507ca6104c002f7b61b97c0bbdb189:1','succeeded',2,1,NULL,1735689602200,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689602144,"claimed","in_progress","06507ca600b800800a7acbd74c768195",""],[1735689602200,"applied","succeeded","06507ca600b800800a7acbd74c768195",""]]',81021608352239,'"receipt approval"','{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:parent','charge','9e64b317cd6b30e347ce8f0b43cb2fdc',1735689602333,'06507ca613200029d69f755c15f61ae6','06507ca613200029d69f755c15f61ae6:1','succeeded',2,1,NULL,1735689602362,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689602333,"claimed","in_progress","06507ca600b800800a7acbd74c768195",""],[1735689602362,"applied","succeeded","06507ca600b800800a7acbd74c768195",""]]',143061803650432,'"receipt parent"','{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:queued','charge','4161dde59f266eae81cb364bd7fe4b47',1735689602580,'06507ca616fc0068cb440f344ef0be93','06507ca616fc0068cb440f344ef0be93:1','succeeded',2,1,NULL,1735689602636,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689602580,"claimed","in_progress","06507ca600b800800a7acbd74c768195",""],[1735689602636,"applied","succeeded","06507ca600b800800a7acbd74c768195",""]]',242438299475951,'"receipt queued"','{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:waiting','charge','1d7ee156b591ae7d3153de0f9c6d87c7',1735689602848,'06507ca61a7c00e4dea7c4c66c135901','06507ca61a7c00e4dea7c4c66c135901:1','succeeded',2,1,NULL,1735689602860,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689602848,"claimed","in_progress","06507ca600b800800a7acbd74c768195",""],[1735689602860,"applied","succeeded","06507ca600b800800a7acbd74c768195",""]]',250248197834900,'"receipt waiting"','{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:paused','charge','278bc104413353166c9ecd037e8acbef',1735689602973,'06507ca61cf80085d7d422d2e67ece71','06507ca61cf80085d7d422d2e67ece71:1','succeeded',2,1,NULL,1735689602984,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689602973,"claimed","in_progress","06507ca600b800800a7acbd74c768195",""],[1735689602984,"applied","succeeded","06507ca600b800800a7acbd74c768195",""]]',131174437500371,'"receipt paused"','{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:blocked','charge','e2f63be6b7e407aa582abd3d457503b0',1735689603141,'06507ca61ef000f22febdafd980ee38d','06507ca61ef000f22febdafd980ee38d:1','succeeded',2,1,NULL,1735689603158,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689603141,"claimed","in_progress","06507ca600b800800a7acbd74c768195",""],[1735689603158,"applied","succeeded","06507ca600b800800a7acbd74c768195",""]]',260160298273178,'"receipt blocked"','{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:cancelled','charge','c7b6878dbb468bf1839cff22ce642049',1735689603379,'06507ca6220800ff4c78c5d3526065db','06507ca6220800ff4c78c5d3526065db:1','succeeded',2,1,NULL,1735689603408,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689603379,"claimed","in_progress","06507ca600b800800a7acbd74c768195",""],[1735689603408,"applied","succeeded","06507ca600b800800a7acbd74c768195",""]]',222028240509444,'"receipt cancelled"','{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:unknown','charge','cd31891cfcde510facce39002dd465d0',1735689603780,'06507ca6290000c7fab44a4283b8ab30','06507ca6290000c7fab44a4283b8ab30:1','unknown',3,1,NULL,1735689603816,1735693203816,0,1,0,1,0,0,'ConnectionError: The answer was lost.',0,0,0,'[["06507ca6290000c7fab44a4283b8ab30",1]]','[[1735689603780,"claimed","in_progress","06507ca600b800800a7acbd74c768195",""],[1735689603816,"doubted","unknown","06507ca600b800800a7acbd74c768195","ConnectionError: The answer was lost."],[1735689603885,"noted","unknown","06507ca600b800800a7acbd74c768195","the reconciler found no record, but it is too early to be sure"]]',117933785139522,NULL,'{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:needs_reconciliation','charge','a3c31cf0f7bbb5618964c61bc27fc782',1735689604073,'06507ca62e6000de569c99cc029ae523','06507ca62e6000de569c99cc029ae523:1','needs_reconciliation',5,1,NULL,1735689604133,1735689604232,0,1,0,1,0,2,'nothing automatic can settle it; last: ConnectionError: The answer was lost.',0,0,0,'[["06507ca62e6000de569c99cc029ae523",1]]','[[1735689604073,"claimed","in_progress","06507ca600b800800a7acbd74c768195",""],[1735689604133,"doubted","unknown","06507ca600b800800a7acbd74c768195","ConnectionError: The answer was lost."],[1735689604189,"noted","unknown","06507ca600b800800a7acbd74c768195","the reconciler could not tell: ConnectionError: The provider cannot tell."],[1735689604232,"noted","unknown","06507ca600b800800a7acbd74c768195","the reconciler could not tell: ConnectionError: The provider cannot tell."],[1735689604268,"escalated","needs_reconciliation","06507ca600b800800a7acbd74c768195","nothing automatic can settle it; last: ConnectionError: The answer was lost."]]',105993121218662,NULL,'{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:running','charge','3f9308bb229f74fd7da320250d9ab9b6',1735689604904,'06507ca637b000ea5c8a1e55de8bcb96','06507ca637b000ea5c8a1e55de8bcb96:1','succeeded',2,1,NULL,1735689604940,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689604904,"claimed","in_progress","06507ca63650000dd3717c741debf616",""],[1735689604940,"applied","succeeded","06507ca63650000dd3717c741debf616",""]]',121841041090449,'"receipt running"','{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:in_progress','charge','e30f6d06deb31ef6c32a27ef9b0962d0',1735689605244,'06507ca640ac00d6e4d293bf1060c327','06507ca640ac00d6e4d293bf1060c327:1','in_progress',1,1,'06507ca63650000dd3717c741debf616',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689605244,"claimed","in_progress","06507ca63650000dd3717c741debf616",""]]',82063122509998,NULL,'{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
CREATE TABLE semel_entities (
        address TEXT PRIMARY KEY, revision BIGINT NOT NULL, calls TEXT,
        version BIGINT NOT NULL, state TEXT NOT NULL
    );
INSERT INTO "semel_entities" VALUES('entity:Till/shop',3,NULL,114896997622406,'{"total":"37.50"}');
CREATE TABLE semel_gates (
        name TEXT PRIMARY KEY, slots BIGINT NOT NULL, held BIGINT NOT NULL,
        queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
    );
INSERT INTO "semel_gates" VALUES('limit:workflow pack',1,1,1,1,29048515124691);
CREATE TABLE semel_held (
        token TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
    );
CREATE TABLE semel_messages (
        run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, kind TEXT NOT NULL,
        ref BIGINT NOT NULL, channel TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (run_id, n)
    );
INSERT INTO "semel_messages" VALUES('06507ca61a7c00e4dea7c4c66c135901',1,1735689603476,'payload',0,'hook:waiting','"set aside, as it is no int"');
INSERT INTO "semel_messages" VALUES('06507ca61cf80085d7d422d2e67ece71',1,1735689603535,'nudge',-1,'','');
INSERT INTO "semel_messages" VALUES('06507ca61ef000f22febdafd980ee38d',1,1735689605613,'payload',0,'hook:blocked','1');
INSERT INTO "semel_messages" VALUES('06507ca649ec0027130a1d734021b6d0',1,1735689605761,'payload',0,'hook:pending','"held"');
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
        inbox_read BIGINT NOT NULL, backlog BIGINT,
        unread BIGINT NOT NULL, cancel_message BIGINT NOT NULL,
        crashes BIGINT NOT NULL, largest BIGINT NOT NULL, claimed BOOLEAN NOT NULL,
        has_children BOOLEAN NOT NULL, has_tickets BOOLEAN NOT NULL,
        waiting_on TEXT, error TEXT, version BIGINT NOT NULL
    );
INSERT INTO "semel_runs" VALUES('06507ca600d000e25a4c0989200f1926','process_order','completed','7297122f5ef4177d82f08adb3404fe35','1fa82594b4f1c272ef747750256dd312',1735689601084,1735689601390,0,'{"case":"completed"}',NULL,NULL,NULL,NULL,'completed',NULL,NULL,NULL,1735689601390,NULL,NULL,6,0,1,1,NULL,0,0,0,187,1,1,0,NULL,NULL,66549310228539);
INSERT INTO "semel_runs" VALUES('06507ca6031000caf346fad494fffe6f','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','4f502e5d96c6aa1dde7092d9b9dcb22a',1735689601264,1735689601354,0,NULL,'06507ca600d000e25a4c0989200f1926',2,'["entity:Till/shop",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689601354,NULL,NULL,2,0,1,1,NULL,0,0,0,147,1,0,0,NULL,NULL,114896997622402);
INSERT INTO "semel_runs" VALUES('06507ca605d400966f514c83452de3a5','process_order','failed','cc57792e57b9f53b412cda94f6eb7ae7','295db1c25cde15377fc5617d401aa7ea',1735689601397,1735689601676,0,'{"case":"failed"}',NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689601676,NULL,NULL,6,0,1,1,NULL,0,0,0,645,1,1,0,NULL,'{"type":"StepError","message":"Step ship failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"src/semel/authoring/workflows.py\", line 69, in execute\n    result = await signature.apply(self.function, decode_input(signature, input))\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"src/semel/worker/steps.py\", line 62, in _run\n    result = await attempt.call(\n             ^^^^^^^^^^^^^^^^^^^\n  File \"src/semel/worker/attempt.py\", line 62, in call\n    return await body()\n           ^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}',126657385347829);
INSERT INTO "semel_runs" VALUES('06507ca606d000d5b5dc1089f87cf600','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','659f5a0ab99ce85cc16e453cd0241c1e',1735689601474,1735689601511,0,NULL,'06507ca605d400966f514c83452de3a5',2,'["entity:Till/shop",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689601511,NULL,NULL,2,0,1,1,NULL,0,0,0,174,1,0,0,NULL,NULL,91831812407060);
INSERT INTO "semel_runs" VALUES('06507ca60a840010d0a3b694a6772ef5','process_order','declined','7ba4e303612e07186327ca1c88f5b63f','ac7091d8b945e17a33ac282476ef7c59',1735689601699,1735689601903,0,'{"case":"declined"}',NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689601903,NULL,NULL,4,0,0,0,NULL,0,0,0,406,1,0,0,NULL,'{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"Traceback (most recent call last):\n  File \"src/semel/authoring/workflows.py\", line 69, in execute\n    result = await signature.apply(self.function, decode_input(signature, input))\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\n  File \"src/semel/replay/waits.py\", line 64, in outlast\n    return future.result()\n           ^^^^^^^^^^^^^^^\nsemel.model.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}',253672474826306);
INSERT INTO "semel_runs" VALUES('06507ca60e0c00aaa656a078be1c3c0d','process_order','sleeping','85bdbcdbbe705d0f56b023a32a1c6234','c55af2c8d4ca88f4e41c950027e6a883',1735689601935,1735689602033,0,'{"case":"sleeping"}',NULL,NULL,NULL,NULL,'waiting',NULL,1735776002032,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,187,1,0,0,'a timer at 2025-01-02T00:00:02+00:00',NULL,76931496691677);
INSERT INTO "semel_runs" VALUES('06507ca6104c002f7b61b97c0bbdb189','process_order','approval','e8e7343e6ce48d3eeabd0c89a4ed81b5','9a5685502b652b4ea8a7b05743e51e80',1735689602068,1735689602200,0,'{"case":"approval"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,186,1,0,0,'approval manager',NULL,127552392107880);
INSERT INTO "semel_runs" VALUES('06507ca613200029d69f755c15f61ae6','process_order','parent','9e64b317cd6b30e347ce8f0b43cb2fdc','a8118c6f5d872845e98e35336b7818d2',1735689602248,1735689602362,0,'{"case":"parent"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,184,1,1,0,'child pack',NULL,59900508824267);
INSERT INTO "semel_runs" VALUES('06507ca614d8009137d413e6581ec897','pack',NULL,'2afb9b83f9314e5d029766197f539792','0b4062a0ee3e563004bc58a3343f21e3',1735689602362,1735689602400,0,NULL,'06507ca613200029d69f755c15f61ae6',2,'["limit:workflow pack",1,null,0,0]',NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,60,1,0,0,'hook packer',NULL,29048515124692);
INSERT INTO "semel_runs" VALUES('06507ca616fc0068cb440f344ef0be93','process_order','queued','4161dde59f266eae81cb364bd7fe4b47','1b6e03ef6c39865f5eb4e72fffb573ec',1735689602496,1735689602636,0,'{"case":"queued"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,186,1,1,0,'child pack',NULL,210570872561552);
INSERT INTO "semel_runs" VALUES('06507ca6192c00b7dd6a45294be34aa7','pack',NULL,'2afb9b83f9314e5d029766197f539792','2b3553a47f3a92f18923d155bbce370d',1735689602636,1735689602636,0,NULL,'06507ca616fc0068cb440f344ef0be93',2,'["limit:workflow pack",1,null,0,0]',NULL,'pending',NULL,NULL,1735689602636,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,2,0,0,0,'a slot of limit:workflow pack',NULL,86001085576403);
INSERT INTO "semel_runs" VALUES('06507ca61a7c00e4dea7c4c66c135901','process_order','waiting','1d7ee156b591ae7d3153de0f9c6d87c7','cde1979e9615c338f3aaa0505afc043a',1735689602719,1735689603515,0,'{"case":"waiting"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,1,0,0,186,1,0,0,'hook waiting',NULL,269381782501087);
INSERT INTO "semel_runs" VALUES('06507ca61cf80085d7d422d2e67ece71','process_order','paused','278bc104413353166c9ecd037e8acbef','651023401b9eddb2b99f6771083e25d0',1735689602879,1735689603535,0,'{"case":"paused"}',NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,0,NULL,0,0,0,184,1,0,0,NULL,NULL,111189708954320);
INSERT INTO "semel_runs" VALUES('06507ca61ef000f22febdafd980ee38d','process_order','blocked','e2f63be6b7e407aa582abd3d457503b0','ee1c418749004c74b7f0a7aea3102499',1735689603005,1735689605648,0,'{"case":"blocked"}',NULL,NULL,NULL,NULL,'blocked',NULL,NULL,NULL,NULL,1735689605648,'["06507ca64660003f16a926f134106c1a"]',4,0,1,0,NULL,1,0,0,186,1,0,0,NULL,'{"type":"ReplayError","message":"The journal recorded step reserve (arguments 997e75a57c38b895), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().","traceback":""}',153842051573951);
INSERT INTO "semel_runs" VALUES('06507ca6220800ff4c78c5d3526065db','process_order','cancelled','c7b6878dbb468bf1839cff22ce642049','7ac7f22ab1b1d7a3de03aaec57804b40',1735689603202,1735689603624,0,'{"case":"cancelled"}',NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689603624,NULL,NULL,5,0,1,1,NULL,0,1,0,187,1,0,0,NULL,NULL,70014602423686);
INSERT INTO "semel_runs" VALUES('06507ca6290000c7fab44a4283b8ab30','process_order','unknown','cd31891cfcde510facce39002dd465d0','72aa183bd9e07f21e04aedaaa6f817f5',1735689603648,1735689603963,0,'{"case":"unknown"}',NULL,NULL,NULL,NULL,'waiting',NULL,1735693203816,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,185,1,0,0,'the reconciliation of effect ''charge:unknown''',NULL,28761226446075);
INSERT INTO "semel_runs" VALUES('06507ca62e6000de569c99cc029ae523','process_order','needs_reconciliation','a3c31cf0f7bbb5618964c61bc27fc782','9123d4175b5ba1408d05a7c00fcf4930',1735689603992,1735689604324,0,'{"case":"needs_reconciliation"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,3,3,NULL,0,0,0,198,1,0,0,'an operator to resolve effect ''charge:needs_reconciliation''',NULL,169955227418160);
INSERT INTO "semel_runs" VALUES('06507ca637b000ea5c8a1e55de8bcb96','process_order','running','3f9308bb229f74fd7da320250d9ab9b6','b12a441cb38c3c611acd27a10c83c079',1735689604659,1735689605104,0,'{"case":"running"}',NULL,NULL,NULL,NULL,'running','06507ca63650000dd3717c741debf616',NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,0,0,185,1,1,0,NULL,NULL,120815954084453);
INSERT INTO "semel_runs" VALUES('06507ca63cdc005c2c68501f1793b8d4','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','8cf744e050ef1655f40bcbbaedbe7787',1735689604940,1735689605083,0,NULL,'06507ca637b000ea5c8a1e55de8bcb96',2,'["entity:Till/shop",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689605083,NULL,NULL,2,0,1,1,NULL,0,0,0,174,1,0,0,NULL,NULL,103180198550927);
INSERT INTO "semel_runs" VALUES('06507ca640ac00d6e4d293bf1060c327','process_order','in_progress','e30f6d06deb31ef6c32a27ef9b0962d0','2a7328057d542b60493f41cba93e9015',1735689605164,1735689605244,0,'{"case":"in_progress"}',NULL,NULL,NULL,NULL,'running','06507ca63650000dd3717c741debf616',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,190,1,0,0,NULL,NULL,166586821625757);
INSERT INTO "semel_runs" VALUES('06507ca649ec0027130a1d734021b6d0','process_order','pending','62fb2eb3def4206e31818826755ef09d','dc9f3f1a9e237781d402b42c8bb327c1',1735689605761,1735689605761,0,'{"case":"pending"}',NULL,NULL,NULL,NULL,'pending',NULL,1735689605761,NULL,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,66,0,0,0,NULL,NULL,74620887442918);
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
INSERT INTO "semel_streams" VALUES('06507ca600d000e25a4c0989200f1926','progress','',1,NULL,36366729977584);
INSERT INTO "semel_streams" VALUES('06507ca600d000e25a4c0989200f1926','progress','06507ca600d000e25a4c0989200f1926:0',0,'454b8be77970',36366729977584);
INSERT INTO "semel_streams" VALUES('06507ca605d400966f514c83452de3a5','progress','',1,NULL,212793713579525);
INSERT INTO "semel_streams" VALUES('06507ca605d400966f514c83452de3a5','progress','06507ca605d400966f514c83452de3a5:0',0,'7fd1e282c6d2',212793713579525);
INSERT INTO "semel_streams" VALUES('06507ca60a840010d0a3b694a6772ef5','progress','',1,NULL,111920516543969);
INSERT INTO "semel_streams" VALUES('06507ca60a840010d0a3b694a6772ef5','progress','06507ca60a840010d0a3b694a6772ef5:0',0,'30fcb9d357a3',111920516543969);
INSERT INTO "semel_streams" VALUES('06507ca60e0c00aaa656a078be1c3c0d','progress','',1,NULL,20936746244006);
INSERT INTO "semel_streams" VALUES('06507ca60e0c00aaa656a078be1c3c0d','progress','06507ca60e0c00aaa656a078be1c3c0d:0',0,'bcceb4b42933',20936746244006);
INSERT INTO "semel_streams" VALUES('06507ca6104c002f7b61b97c0bbdb189','progress','',1,NULL,50273267871927);
INSERT INTO "semel_streams" VALUES('06507ca6104c002f7b61b97c0bbdb189','progress','06507ca6104c002f7b61b97c0bbdb189:0',0,'37a0d3a8ba58',50273267871927);
INSERT INTO "semel_streams" VALUES('06507ca613200029d69f755c15f61ae6','progress','',1,NULL,203179651450225);
INSERT INTO "semel_streams" VALUES('06507ca613200029d69f755c15f61ae6','progress','06507ca613200029d69f755c15f61ae6:0',0,'d3bfe556ea11',203179651450225);
INSERT INTO "semel_streams" VALUES('06507ca616fc0068cb440f344ef0be93','progress','',1,NULL,269086954534478);
INSERT INTO "semel_streams" VALUES('06507ca616fc0068cb440f344ef0be93','progress','06507ca616fc0068cb440f344ef0be93:0',0,'6b71d0ca8ec2',269086954534478);
INSERT INTO "semel_streams" VALUES('06507ca61a7c00e4dea7c4c66c135901','progress','',1,NULL,41828022400175);
INSERT INTO "semel_streams" VALUES('06507ca61a7c00e4dea7c4c66c135901','progress','06507ca61a7c00e4dea7c4c66c135901:0',0,'643f255e35cb',41828022400175);
INSERT INTO "semel_streams" VALUES('06507ca61cf80085d7d422d2e67ece71','progress','',1,NULL,276646757563795);
INSERT INTO "semel_streams" VALUES('06507ca61cf80085d7d422d2e67ece71','progress','06507ca61cf80085d7d422d2e67ece71:0',0,'7d3c1f9271b5',276646757563795);
INSERT INTO "semel_streams" VALUES('06507ca61ef000f22febdafd980ee38d','progress','',1,NULL,51062059278833);
INSERT INTO "semel_streams" VALUES('06507ca61ef000f22febdafd980ee38d','progress','06507ca61ef000f22febdafd980ee38d:0',0,'5a13e4c3b7df',51062059278833);
INSERT INTO "semel_streams" VALUES('06507ca6220800ff4c78c5d3526065db','progress','',1,NULL,77797908079731);
INSERT INTO "semel_streams" VALUES('06507ca6220800ff4c78c5d3526065db','progress','06507ca6220800ff4c78c5d3526065db:0',0,'8173c36ee7f6',77797908079731);
INSERT INTO "semel_streams" VALUES('06507ca6290000c7fab44a4283b8ab30','progress','',1,NULL,236913991467229);
INSERT INTO "semel_streams" VALUES('06507ca6290000c7fab44a4283b8ab30','progress','06507ca6290000c7fab44a4283b8ab30:0',0,'06ae61a8279e',236913991467229);
INSERT INTO "semel_streams" VALUES('06507ca62e6000de569c99cc029ae523','progress','',1,NULL,219794804241180);
INSERT INTO "semel_streams" VALUES('06507ca62e6000de569c99cc029ae523','progress','06507ca62e6000de569c99cc029ae523:0',0,'64356ba45f31',219794804241180);
INSERT INTO "semel_streams" VALUES('06507ca637b000ea5c8a1e55de8bcb96','progress','',1,NULL,185669676709075);
INSERT INTO "semel_streams" VALUES('06507ca637b000ea5c8a1e55de8bcb96','progress','06507ca637b000ea5c8a1e55de8bcb96:0',0,'858a6f83438b',185669676709075);
INSERT INTO "semel_streams" VALUES('06507ca640ac00d6e4d293bf1060c327','progress','',1,NULL,225018915862269);
INSERT INTO "semel_streams" VALUES('06507ca640ac00d6e4d293bf1060c327','progress','06507ca640ac00d6e4d293bf1060c327:0',0,'d8ff28e7e0a0',225018915862269);
CREATE TABLE semel_tickets (
        gate TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
        queue TEXT, rank BIGINT NOT NULL, due_at BIGINT, worker TEXT,
        awaited BOOLEAN NOT NULL, version BIGINT NOT NULL, PRIMARY KEY (gate, holder)
    );
INSERT INTO "semel_tickets" VALUES('limit:workflow pack','06507ca614d8009137d413e6581ec897','06507ca614d8009137d413e6581ec897',NULL,NULL,0,NULL,NULL,0,29048515124690);
INSERT INTO "semel_tickets" VALUES('limit:workflow pack','06507ca6192c00b7dd6a45294be34aa7','06507ca6192c00b7dd6a45294be34aa7',NULL,'limit:workflow pack',1759218604441601,NULL,NULL,0,86001085576403);
CREATE TABLE semel_tokens (
        token TEXT PRIMARY KEY, run_id TEXT, opened_by TEXT, retained_until BIGINT NOT NULL,
        heard BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
INSERT INTO "semel_tokens" VALUES('completed','06507ca600d000e25a4c0989200f1926',NULL,1738281601084,1,0,0,66549310228533);
INSERT INTO "semel_tokens" VALUES('failed','06507ca605d400966f514c83452de3a5',NULL,1738281601397,1,0,0,126657385347823);
INSERT INTO "semel_tokens" VALUES('declined','06507ca60a840010d0a3b694a6772ef5',NULL,1738281601699,1,0,0,253672474826303);
INSERT INTO "semel_tokens" VALUES('sleeping','06507ca60e0c00aaa656a078be1c3c0d',NULL,1738281601935,1,0,0,76931496691674);
INSERT INTO "semel_tokens" VALUES('approval','06507ca6104c002f7b61b97c0bbdb189',NULL,1738281602068,1,0,0,127552392107877);
INSERT INTO "semel_tokens" VALUES('parent','06507ca613200029d69f755c15f61ae6',NULL,1738281602248,1,0,0,59900508824264);
INSERT INTO "semel_tokens" VALUES('packer','06507ca614d8009137d413e6581ec897','06507ca614d8009137d413e6581ec897',0,1,0,0,227946104989790);
INSERT INTO "semel_tokens" VALUES('queued','06507ca616fc0068cb440f344ef0be93',NULL,1738281602496,1,0,0,210570872561549);
INSERT INTO "semel_tokens" VALUES('waiting','06507ca61a7c00e4dea7c4c66c135901',NULL,1738281602719,1,0,0,269381782501082);
INSERT INTO "semel_tokens" VALUES('paused','06507ca61cf80085d7d422d2e67ece71',NULL,1738281602879,1,0,0,111189708954316);
INSERT INTO "semel_tokens" VALUES('blocked','06507ca61ef000f22febdafd980ee38d',NULL,1738281603005,1,0,0,153842051573946);
INSERT INTO "semel_tokens" VALUES('cancelled','06507ca6220800ff4c78c5d3526065db',NULL,1738281603202,1,0,0,70014602423681);
INSERT INTO "semel_tokens" VALUES('pending','06507ca649ec0027130a1d734021b6d0',NULL,1738281605761,1,1,0,20418189610575);
INSERT INTO "semel_tokens" VALUES('unknown','06507ca6290000c7fab44a4283b8ab30',NULL,1738281603648,1,0,0,28761226446070);
INSERT INTO "semel_tokens" VALUES('needs_reconciliation','06507ca62e6000de569c99cc029ae523',NULL,1738281603992,1,0,0,169955227418152);
INSERT INTO "semel_tokens" VALUES('running','06507ca637b000ea5c8a1e55de8bcb96',NULL,1738281604659,1,0,0,120815954084448);
INSERT INTO "semel_tokens" VALUES('in_progress','06507ca640ac00d6e4d293bf1060c327',NULL,1738281605164,1,0,0,166586821625755);
CREATE TABLE semel_turns (
        run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, body TEXT NOT NULL,
        input TEXT, result TEXT, PRIMARY KEY (run_id, n)
    );
INSERT INTO "semel_turns" VALUES('06507ca600d000e25a4c0989200f1926',0,1735689601084,'[0,null,null,true]','{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca600d000e25a4c0989200f1926',1,1735689601115,'[[1735689601090,["begin",0,"",""],[["step",0,"reserve","5c1fd80da831dd61"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca600d000e25a4c0989200f1926',2,1735689601174,'[[1735689601173,["value",0,"\"d3a2ed66-28b6-4b05-b722-dd092602d5ae 0.7327395814659801 2025-01-01 00:00:01.090000+00:00\"",""],[["effect",1,"charge","5d9f14f301295133 charge:completed"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca600d000e25a4c0989200f1926',3,1735689601264,'[[1735689601220,["value",1,"\"receipt completed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6031000caf346fad494fffe6f',0,1735689601264,'[0,null,null,true]','{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6031000caf346fad494fffe6f',1,1735689601354,'[[1735689601295,["begin",0,"",""],[["enter",0,"",""]]],[1735689601295,["value",0,"[\"entity:Till/shop\",1,\"{}\"]",""],[["end",0,"completed",""]]]]',NULL,'"12.50"');
INSERT INTO "semel_turns" VALUES('06507ca600d000e25a4c0989200f1926',4,1735689601372,'[[1735689601371,["value",2,"\"12.50\"",""],[["step",3,"ship","5d9f14f301295133"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca600d000e25a4c0989200f1926',5,1735689601390,'[[1735689601390,["value",3,"\"shipped completed for 12.50\"",""],[["end",0,"completed",""]]]]',NULL,'"shipped completed for 12.50"');
INSERT INTO "semel_turns" VALUES('06507ca605d400966f514c83452de3a5',0,1735689601397,'[0,null,null,true]','{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca605d400966f514c83452de3a5',1,1735689601405,'[[1735689601404,["begin",0,"",""],[["step",0,"reserve","9f58a288f0cf1b4d"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca605d400966f514c83452de3a5',2,1735689601442,'[[1735689601442,["value",0,"\"9fe653f4-4f18-469e-bae6-7cb3e28aee8b 0.6154000157249975 2025-01-01 00:00:01.404000+00:00\"",""],[["effect",1,"charge","bfe81ac4b96d2eb6 charge:failed"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca605d400966f514c83452de3a5',3,1735689601474,'[[1735689601460,["value",1,"\"receipt failed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca606d000d5b5dc1089f87cf600',0,1735689601474,'[0,null,null,true]','{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca606d000d5b5dc1089f87cf600',1,1735689601511,'[[1735689601503,["begin",0,"",""],[["enter",0,"",""]]],[1735689601503,["value",0,"[\"entity:Till/shop\",2,\"{\\\"total\\\":\\\"12.50\\\"}\"]",""],[["end",0,"completed",""]]]]',NULL,'"25.00"');
INSERT INTO "semel_turns" VALUES('06507ca605d400966f514c83452de3a5',4,1735689601540,'[[1735689601539,["value",2,"\"25.00\"",""],[["step",3,"ship","bfe81ac4b96d2eb6"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca605d400966f514c83452de3a5',5,1735689601676,'[[1735689601564,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"src/semel/worker/steps.py\\\", line 62, in _run\\n    result = await attempt.call(\\n             ^^^^^^^^^^^^^^^^^^^\\n  File \\\"src/semel/worker/attempt.py\\\", line 62, in call\\n    return await body()\\n           ^^^^^^^^^^^^\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}",""],[["end",0,"failed","3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60a840010d0a3b694a6772ef5',0,1735689601699,'[0,null,null,true]','{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60a840010d0a3b694a6772ef5',1,1735689601748,'[[1735689601724,["begin",0,"",""],[["step",0,"reserve","9fbe992a6ab9ecfd"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60a840010d0a3b694a6772ef5',2,1735689601785,'[[1735689601784,["value",0,"\"6d7758e6-7914-4c01-8630-947dd712b84c 0.7645739463562946 2025-01-01 00:00:01.724000+00:00\"",""],[["effect",1,"charge","4324702352b14142 charge:declined"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60a840010d0a3b694a6772ef5',3,1735689601903,'[[1735689601855,["error",1,"{\"type\":\"EffectFailedError\",\"message\":\"Effect ''charge:declined'' was not applied: The card was declined.\",\"traceback\":\"\",\"kind\":\"EffectFailedError\",\"args\":\"[\\\"Effect ''charge:declined'' was not applied: The card was declined.\\\"]\",\"fields\":{\"key\":\"\\\"charge:declined\\\"\",\"reason\":\"\\\"The card was declined.\\\"\"}}",""],[["end",0,"failed","1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60e0c00aaa656a078be1c3c0d',0,1735689601935,'[0,null,null,true]','{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60e0c00aaa656a078be1c3c0d',1,1735689601952,'[[1735689601944,["begin",0,"",""],[["step",0,"reserve","70e9432cd37b657c"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60e0c00aaa656a078be1c3c0d',2,1735689601998,'[[1735689601997,["value",0,"\"ac6f8522-fa23-467b-ac19-0830a3fc09e0 0.08499167522016415 2025-01-01 00:00:01.944000+00:00\"",""],[["effect",1,"charge","326b026a1f0838a9 charge:sleeping"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60e0c00aaa656a078be1c3c0d',3,1735689602033,'[[1735689602032,["value",1,"\"receipt sleeping\"",""],[["timer",2,"","1735776002032"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6104c002f7b61b97c0bbdb189',0,1735689602068,'[0,null,null,true]','{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6104c002f7b61b97c0bbdb189',1,1735689602088,'[[1735689602087,["begin",0,"",""],[["step",0,"reserve","394da75c5a9dca8f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6104c002f7b61b97c0bbdb189',2,1735689602144,'[[1735689602143,["value",0,"\"ac25cee5-fd9d-4ab3-b834-63d672598c05 0.7851839654183991 2025-01-01 00:00:02.087000+00:00\"",""],[["effect",1,"charge","baaa4204686a9827 charge:approval"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6104c002f7b61b97c0bbdb189',3,1735689602200,'[[1735689602188,["value",1,"\"receipt approval\"",""],[["approval",2,"manager","1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca613200029d69f755c15f61ae6',0,1735689602248,'[0,null,null,true]','{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca613200029d69f755c15f61ae6',1,1735689602289,'[[1735689602263,["begin",0,"",""],[["step",0,"reserve","4bfe0aa339b304c6"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca613200029d69f755c15f61ae6',2,1735689602333,'[[1735689602327,["value",0,"\"1450d2d2-144f-4b38-8377-e8ba3b73ff2e 0.5183505999226751 2025-01-01 00:00:02.263000+00:00\"",""],[["effect",1,"charge","bfeab3a0734a292b charge:parent"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca613200029d69f755c15f61ae6',3,1735689602362,'[[1735689602358,["value",1,"\"receipt parent\"",""],[["child",2,"pack","71857576257465c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca614d8009137d413e6581ec897',0,1735689602362,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca614d8009137d413e6581ec897',1,1735689602392,'[[1735689602391,["begin",0,"",""],[["hook",0,"packer",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca614d8009137d413e6581ec897',2,1735689602400,'[[1735689602400,["value",0,"null",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca616fc0068cb440f344ef0be93',0,1735689602496,'[0,null,null,true]','{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca616fc0068cb440f344ef0be93',1,1735689602533,'[[1735689602510,["begin",0,"",""],[["step",0,"reserve","196c9bef2903e13f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca616fc0068cb440f344ef0be93',2,1735689602580,'[[1735689602579,["value",0,"\"2f817301-3a99-4f55-8b65-56b4b3e4b42a 0.061332425952710046 2025-01-01 00:00:02.510000+00:00\"",""],[["effect",1,"charge","a51c776123284357 charge:queued"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca616fc0068cb440f344ef0be93',3,1735689602636,'[[1735689602635,["value",1,"\"receipt queued\"",""],[["child",2,"pack","71857576257465c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6192c00b7dd6a45294be34aa7',0,1735689602636,'[0,null,null,false]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca61a7c00e4dea7c4c66c135901',0,1735689602719,'[0,null,null,true]','{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca61a7c00e4dea7c4c66c135901',1,1735689602744,'[[1735689602743,["begin",0,"",""],[["step",0,"reserve","5b2f46dde4294e5a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61a7c00e4dea7c4c66c135901',2,1735689602848,'[[1735689602847,["value",0,"\"9b389c3f-4c31-46b0-b6d5-8550a2bb48b6 0.44136068799246053 2025-01-01 00:00:02.743000+00:00\"",""],[["effect",1,"charge","45358f8a25e21736 charge:waiting"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61a7c00e4dea7c4c66c135901',3,1735689602860,'[[1735689602859,["value",1,"\"receipt waiting\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61cf80085d7d422d2e67ece71',0,1735689602879,'[0,null,null,true]','{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca61cf80085d7d422d2e67ece71',1,1735689602891,'[[1735689602884,["begin",0,"",""],[["step",0,"reserve","108b5e21d99090cd"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61cf80085d7d422d2e67ece71',2,1735689602973,'[[1735689602973,["value",0,"\"efbf2913-a9ac-4814-99cf-73dc4c714f5f 0.6771905539883362 2025-01-01 00:00:02.884000+00:00\"",""],[["effect",1,"charge","33dda197156de462 charge:paused"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61cf80085d7d422d2e67ece71',3,1735689602984,'[[1735689602984,["value",1,"\"receipt paused\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61ef000f22febdafd980ee38d',0,1735689603005,'[0,null,null,true]','{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca61ef000f22febdafd980ee38d',1,1735689603091,'[[1735689603050,["begin",0,"",""],[["step",0,"reserve","997e75a57c38b895"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61ef000f22febdafd980ee38d',2,1735689603141,'[[1735689603141,["value",0,"\"8ebb0d74-d479-4aef-969d-1ccc08f49894 0.20184105830566856 2025-01-01 00:00:03.050000+00:00\"",""],[["effect",1,"charge","c0a15cca372b54bf charge:blocked"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61ef000f22febdafd980ee38d',3,1735689603158,'[[1735689603158,["value",1,"\"receipt blocked\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6220800ff4c78c5d3526065db',0,1735689603202,'[0,null,null,true]','{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6220800ff4c78c5d3526065db',1,1735689603306,'[[1735689603289,["begin",0,"",""],[["step",0,"reserve","ee765fc384807853"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6220800ff4c78c5d3526065db',2,1735689603379,'[[1735689603379,["value",0,"\"e9c80ce9-afdc-41cd-a6dc-ff305b7c8976 0.2006823168076307 2025-01-01 00:00:03.289000+00:00\"",""],[["effect",1,"charge","15bb92955d2112a5 charge:cancelled"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6220800ff4c78c5d3526065db',3,1735689603408,'[[1735689603406,["value",1,"\"receipt cancelled\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61a7c00e4dea7c4c66c135901',4,1735689603515,'[[1735689603506,["payload",1,"\"set aside, as it is no int\"","hook:waiting"],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6220800ff4c78c5d3526065db',4,1735689603624,'[[1735689603623,["cancel",0,"",""],[["end",0,"cancelled",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6290000c7fab44a4283b8ab30',0,1735689603648,'[0,null,null,true]','{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6290000c7fab44a4283b8ab30',1,1735689603723,'[[1735689603723,["begin",0,"",""],[["step",0,"reserve","160e82127b862de4"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6290000c7fab44a4283b8ab30',2,1735689603780,'[[1735689603780,["value",0,"\"7ae890ea-8c1e-4a50-b5fb-e9b07e0d2125 0.8570263231231301 2025-01-01 00:00:03.723000+00:00\"",""],[["effect",1,"charge","9657aa2a16d5488d charge:unknown"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62e6000de569c99cc029ae523',0,1735689603992,'[0,null,null,true]','{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62e6000de569c99cc029ae523',1,1735689604053,'[[1735689604048,["begin",0,"",""],[["step",0,"reserve","878cf0e89baa55f5"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62e6000de569c99cc029ae523',2,1735689604073,'[[1735689604072,["value",0,"\"4647dc78-f6b9-49a0-ad46-46f03de471fb 0.6503529155077251 2025-01-01 00:00:04.048000+00:00\"",""],[["effect",1,"charge","1d7275de20fa021b charge:needs_reconciliation"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca637b000ea5c8a1e55de8bcb96',0,1735689604659,'[0,null,null,true]','{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca637b000ea5c8a1e55de8bcb96',1,1735689604859,'[[1735689604850,["begin",0,"",""],[["step",0,"reserve","4b472527b251fa56"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca637b000ea5c8a1e55de8bcb96',2,1735689604904,'[[1735689604903,["value",0,"\"7483c2e8-ee10-4192-91a1-42fca42f2ca4 0.0194692080959874 2025-01-01 00:00:04.850000+00:00\"",""],[["effect",1,"charge","38e84dfc40aa63da charge:running"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca637b000ea5c8a1e55de8bcb96',3,1735689604940,'[[1735689604919,["value",1,"\"receipt running\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63cdc005c2c68501f1793b8d4',0,1735689604940,'[0,null,null,true]','{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63cdc005c2c68501f1793b8d4',1,1735689605083,'[[1735689605075,["begin",0,"",""],[["enter",0,"",""]]],[1735689605075,["value",0,"[\"entity:Till/shop\",3,\"{\\\"total\\\":\\\"25.00\\\"}\"]",""],[["end",0,"completed",""]]]]',NULL,'"37.50"');
INSERT INTO "semel_turns" VALUES('06507ca637b000ea5c8a1e55de8bcb96',4,1735689605104,'[[1735689605103,["value",2,"\"37.50\"",""],[["step",3,"ship","38e84dfc40aa63da"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca640ac00d6e4d293bf1060c327',0,1735689605164,'[0,null,null,true]','{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca640ac00d6e4d293bf1060c327',1,1735689605176,'[[1735689605176,["begin",0,"",""],[["step",0,"reserve","a46de74eb06a20f0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca640ac00d6e4d293bf1060c327',2,1735689605244,'[[1735689605243,["value",0,"\"3dd812ea-8244-487f-bfea-ec457e107264 0.14459476600132481 2025-01-01 00:00:05.176000+00:00\"",""],[["effect",1,"charge","64038436e3a66abd charge:in_progress"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca649ec0027130a1d734021b6d0',0,1735689605761,'[0,null,null,false]','{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}',NULL);
CREATE TABLE semel_workers (
        id TEXT PRIMARY KEY, label TEXT NOT NULL, workflows TEXT NOT NULL,
        started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
INSERT INTO "semel_workers" VALUES('06507ca63650000dd3717c741debf616','host:7369','["Till.add","pack","process_order"]',1735689604500,2000,1735689607092,81367338975694);
CREATE TABLE semel_writers (id TEXT PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL);
INSERT INTO "semel_writers" VALUES('81c268d1762df9321c0aab5a',103,1735689604363);
INSERT INTO "semel_writers" VALUES('650d5d65b521f454e83c04fe',4,1735689604141);
INSERT INTO "semel_writers" VALUES('563792c8f333bfd11270d2f4',12,1735689605244);
INSERT INTO "semel_writers" VALUES('3b2471b2177f1c71e48bad8b',2,1735689605092);
INSERT INTO "semel_writers" VALUES('4341b19b569119492ca4d46e',4,1735689605683);
INSERT INTO "semel_writers" VALUES('9c2a09702facc53eee173cf5',1,1735689605599);
INSERT INTO "semel_writers" VALUES('e593750cd6b1c673170bcc20',2,1735689605761);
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
