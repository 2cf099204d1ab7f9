-- Made by `python -m tests.upgrades`.
BEGIN TRANSACTION;
CREATE TABLE semel_approvals (
            token TEXT PRIMARY KEY, run_id TEXT NOT NULL, ref BIGINT NOT NULL,
            subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
            open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
        );
INSERT INTO "semel_approvals" VALUES('manager','06507ca5f1c000b5cc047b2fd4e79541',2,'1',1735689600117,NULL,1,NULL,262982493818806,'{"amount":"12.50"}');
CREATE TABLE semel_attributes (
            name TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL,
            PRIMARY KEY (name, value, run_id)
        );
INSERT INTO "semel_attributes" VALUES('case','completed','06507ca5f0ac009624f8a5797277031a');
INSERT INTO "semel_attributes" VALUES('case','failed','06507ca5f1240072d4819952073ad594');
INSERT INTO "semel_attributes" VALUES('case','declined','06507ca5f15800398ebc2a8ecedb865f');
INSERT INTO "semel_attributes" VALUES('case','sleeping','06507ca5f18c00a23dfdb9617a75f1bd');
INSERT INTO "semel_attributes" VALUES('case','approval','06507ca5f1c000b5cc047b2fd4e79541');
INSERT INTO "semel_attributes" VALUES('case','parent','06507ca5f1f0000516b2fe3480af779d');
INSERT INTO "semel_attributes" VALUES('case','queued','06507ca5f2240088b248a3ff8bb4c95e');
INSERT INTO "semel_attributes" VALUES('case','waiting','06507ca5f2580058180cc25bf8b4953e');
INSERT INTO "semel_attributes" VALUES('case','paused','06507ca5f28c00f26d20a6149f757650');
INSERT INTO "semel_attributes" VALUES('case','blocked','06507ca5f2c000238583a9cbca15c36d');
INSERT INTO "semel_attributes" VALUES('case','cancelled','06507ca5f2f0009418faf0576618ae32');
INSERT INTO "semel_attributes" VALUES('case','unknown','06507ca5f364000d1bfb34d34f7b93fe');
INSERT INTO "semel_attributes" VALUES('case','needs_reconciliation','06507ca5f394006832dede4c21770c48');
INSERT INTO "semel_attributes" VALUES('case','running','06507ca5f45000151b709963445ec258');
INSERT INTO "semel_attributes" VALUES('case','in_progress','06507ca5f4b800b7d386a82239a42073');
INSERT INTO "semel_attributes" VALUES('case','pending','06507ca5f5b800d8beabd1bd7165ba9e');
CREATE TABLE semel_chunks (
            run_id TEXT NOT NULL, name TEXT NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
            attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
        );
INSERT INTO "semel_chunks" VALUES('06507ca5f0ac009624f8a5797277031a','progress',0,'06507ca5f0ac009624f8a5797277031a:200487cfe4ff8ee0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f1240072d4819952073ad594','progress',0,'06507ca5f1240072d4819952073ad594:3eec11c239b3c688',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f15800398ebc2a8ecedb865f','progress',0,'06507ca5f15800398ebc2a8ecedb865f:77bec3350b5cc3ac',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f18c00a23dfdb9617a75f1bd','progress',0,'06507ca5f18c00a23dfdb9617a75f1bd:686da9dc79bf166a',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f1c000b5cc047b2fd4e79541','progress',0,'06507ca5f1c000b5cc047b2fd4e79541:24cd1cdeb0d34ad6',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f1f0000516b2fe3480af779d','progress',0,'06507ca5f1f0000516b2fe3480af779d:ebbb68908dcdff2d',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2240088b248a3ff8bb4c95e','progress',0,'06507ca5f2240088b248a3ff8bb4c95e:09dda1bcc3f2a428',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2580058180cc25bf8b4953e','progress',0,'06507ca5f2580058180cc25bf8b4953e:c6212d691c45c5db',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f28c00f26d20a6149f757650','progress',0,'06507ca5f28c00f26d20a6149f757650:48faa6222b1fa4e8',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2c000238583a9cbca15c36d','progress',0,'06507ca5f2c000238583a9cbca15c36d:3754373834f1421d',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2f0009418faf0576618ae32','progress',0,'06507ca5f2f0009418faf0576618ae32:676216e5180bfb69',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f364000d1bfb34d34f7b93fe','progress',0,'06507ca5f364000d1bfb34d34f7b93fe:25d5ae89b8d6c60b',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f394006832dede4c21770c48','progress',0,'06507ca5f394006832dede4c21770c48:58f0b06eda4a0aa6',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f45000151b709963445ec258','progress',0,'06507ca5f45000151b709963445ec258:f1b214b123a99b25',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f4b800b7d386a82239a42073','progress',0,'06507ca5f4b800b7d386a82239a42073:d1934b7dd22d2eaf',1,'"reserved"');
CREATE TABLE semel_committers (
            id TEXT PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL
        );
INSERT INTO "semel_committers" VALUES('56f267a61b3d90a5e4992cfc',108,1735689600265);
INSERT INTO "semel_committers" VALUES('e2f64ce4fc812d31bd25ef86',1,1735689600061);
INSERT INTO "semel_committers" VALUES('a77281740cbf500666459504',12,1735689600305);
INSERT INTO "semel_committers" VALUES('829df75879b9338e4eb0147f',1,1735689600283);
INSERT INTO "semel_committers" VALUES('90801356fbc50bc8aa967f49',4,1735689600363);
INSERT INTO "semel_committers" VALUES('035f75c3ea301fa89ddf2470',1,1735689600347);
INSERT INTO "semel_committers" VALUES('79d18e44bf5b9739d53df533',2,1735689600368);
CREATE TABLE semel_dedupe_keys (
            address TEXT NOT NULL, key TEXT NOT NULL, run_id TEXT, expires_at BIGINT,
            version BIGINT NOT NULL, PRIMARY KEY (address, key)
        );
INSERT INTO "semel_dedupe_keys" VALUES('hook:waiting','first','06507ca5f2580058180cc25bf8b4953e',NULL,246799196143646);
CREATE TABLE semel_effects (
            key TEXT PRIMARY KEY, effect TEXT NOT NULL, fingerprint TEXT NOT NULL,
            created_at BIGINT NOT NULL, run_id TEXT NOT NULL, step_id TEXT NOT NULL,
            state TEXT NOT NULL, revision BIGINT NOT NULL, attempt BIGINT NOT NULL, worker TEXT,
            ended_at BIGINT NOT NULL, next_at BIGINT, doubted BOOLEAN NOT NULL,
            claimed_attempt BIGINT NOT NULL, receipt_unverified BOOLEAN NOT NULL,
            claims BIGINT NOT NULL, resends BIGINT NOT NULL, lookups BIGINT NOT NULL,
            reason TEXT NOT NULL, abandoned BOOLEAN NOT NULL, undone BOOLEAN NOT NULL,
            flagged BOOLEAN NOT NULL, callers TEXT, history TEXT, version BIGINT NOT NULL,
            receipt TEXT, payload TEXT NOT NULL
        );
INSERT INTO "semel_effects" VALUES('charge:completed','charge','9ab281e455d4f275376472bd3c65b85f',1735689600065,'06507ca5f0ac009624f8a5797277031a','06507ca5f0ac009624f8a5797277031a:1','succeeded',2,1,NULL,1735689600067,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600065,"claimed","in_progress","host:28038","",null],[1735689600067,"applied","succeeded","host:28038","",null]]',276320104836909,'"receipt completed"','{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:failed','charge','5f65e4f2f2c60145c9c8910240afbc37',1735689600077,'06507ca5f1240072d4819952073ad594','06507ca5f1240072d4819952073ad594:1','succeeded',2,1,NULL,1735689600078,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600077,"claimed","in_progress","host:28038","",null],[1735689600078,"applied","succeeded","host:28038","",null]]',108612099672835,'"receipt failed"','{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:declined','charge','b4566317727549c69191fb1922c6580f',1735689600089,'06507ca5f15800398ebc2a8ecedb865f','06507ca5f15800398ebc2a8ecedb865f:1','failed',2,1,NULL,1735689600090,NULL,0,1,0,1,0,0,'The card was declined.',0,0,0,NULL,'[[1735689600089,"claimed","in_progress","host:28038","",null],[1735689600090,"not_applied","failed","host:28038","The card was declined.",null]]',243926058359916,NULL,'{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:sleeping','charge','382bf2c5155545247ca7efde3a4196d3',1735689600102,'06507ca5f18c00a23dfdb9617a75f1bd','06507ca5f18c00a23dfdb9617a75f1bd:1','succeeded',2,1,NULL,1735689600103,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600102,"claimed","in_progress","host:28038","",null],[1735689600103,"applied","succeeded","host:28038","",null]]',9551738065243,'"receipt sleeping"','{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:approval','charge','4036af21f8cb1d08c8cae826e6b5098a',1735689600115,'06507ca5f1c000b5cc047b2fd4e79541','06507ca5f1c000b5cc047b2fd4e79541:1','succeeded',2,1,NULL,1735689600117,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600115,"claimed","in_progress","host:28038","",null],[1735689600117,"applied","succeeded","host:28038","",null]]',208595772536873,'"receipt approval"','{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:parent','charge','eccdae198199d2769203917da6d1f81a',1735689600128,'06507ca5f1f0000516b2fe3480af779d','06507ca5f1f0000516b2fe3480af779d:1','succeeded',2,1,NULL,1735689600129,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600128,"claimed","in_progress","host:28038","",null],[1735689600129,"applied","succeeded","host:28038","",null]]',245751233185196,'"receipt parent"','{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:queued','charge','10cb78e49c3c21f1557d05d8751de432',1735689600140,'06507ca5f2240088b248a3ff8bb4c95e','06507ca5f2240088b248a3ff8bb4c95e:1','succeeded',2,1,NULL,1735689600142,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600140,"claimed","in_progress","host:28038","",null],[1735689600142,"applied","succeeded","host:28038","",null]]',130791228084965,'"receipt queued"','{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:waiting','charge','4ace934813cb7977abc02d29d70b3af5',1735689600154,'06507ca5f2580058180cc25bf8b4953e','06507ca5f2580058180cc25bf8b4953e:1','succeeded',2,1,NULL,1735689600155,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600154,"claimed","in_progress","host:28038","",null],[1735689600155,"applied","succeeded","host:28038","",null]]',249896267355279,'"receipt waiting"','{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:paused','charge','45365cdda3302e5dac9950c7fcf87803',1735689600167,'06507ca5f28c00f26d20a6149f757650','06507ca5f28c00f26d20a6149f757650:1','succeeded',2,1,NULL,1735689600168,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600167,"claimed","in_progress","host:28038","",null],[1735689600168,"applied","succeeded","host:28038","",null]]',53415405517953,'"receipt paused"','{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:blocked','charge','1b69584adc5c0d718e86abd3d7b81cb9',1735689600179,'06507ca5f2c000238583a9cbca15c36d','06507ca5f2c000238583a9cbca15c36d:1','succeeded',2,1,NULL,1735689600180,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600179,"claimed","in_progress","host:28038","",null],[1735689600180,"applied","succeeded","host:28038","",null]]',5565552285216,'"receipt blocked"','{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:cancelled','charge','d379ca10ccfe7c3d0bcbff2090b5ced1',1735689600191,'06507ca5f2f0009418faf0576618ae32','06507ca5f2f0009418faf0576618ae32:1','succeeded',2,1,NULL,1735689600192,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600191,"claimed","in_progress","host:28038","",null],[1735689600192,"applied","succeeded","host:28038","",null]]',126887023206979,'"receipt cancelled"','{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:unknown','charge','7016cf148d2180fdb7e4c3ffd2730779',1735689600220,'06507ca5f364000d1bfb34d34f7b93fe','06507ca5f364000d1bfb34d34f7b93fe:1','unknown',3,1,NULL,1735689600221,1735693200221,0,1,0,1,0,0,'ConnectionError: The answer was lost.',0,0,0,'[["06507ca5f364000d1bfb34d34f7b93fe",1]]','[[1735689600220,"claimed","in_progress","host:28038","",null],[1735689600221,"doubted","unknown","host:28038","ConnectionError: The answer was lost.",null],[1735689600223,"noted","unknown","host:28038","the reconciler found no record, but it is too early to be sure",null]]',201607824083319,NULL,'{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:needs_reconciliation','charge','aa5c381d23e7aa52a05a05d419902f9a',1735689600232,'06507ca5f394006832dede4c21770c48','06507ca5f394006832dede4c21770c48:1','needs_reconciliation',5,1,NULL,1735689600233,1735689600249,0,1,0,1,0,2,'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.',0,0,0,'[["06507ca5f394006832dede4c21770c48",1]]','[[1735689600232,"claimed","in_progress","host:28038","",null],[1735689600233,"doubted","unknown","host:28038","ConnectionError: The answer was lost.",null],[1735689600235,"noted","unknown","host:28038","the reconciler could not tell: ConnectionError: The provider cannot tell.",null],[1735689600249,"noted","unknown","host:28038","the reconciler could not tell: ConnectionError: The provider cannot tell.",null],[1735689600250,"escalated","needs_reconciliation","host:28038","nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.",null]]',210219902905775,NULL,'{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:running','charge','acf0325f5b7dcc0b1db0da0712113e76',1735689600284,'06507ca5f45000151b709963445ec258','06507ca5f45000151b709963445ec258:1','succeeded',2,1,NULL,1735689600287,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600284,"claimed","in_progress","host:28038","",null],[1735689600287,"applied","succeeded","host:28038","",null]]',212903656544699,'"receipt running"','{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:in_progress','charge','259f111f001b1b82612d10dcb1442411',1735689600305,'06507ca5f4b800b7d386a82239a42073','06507ca5f4b800b7d386a82239a42073:1','in_progress',1,1,'06507ca5f44c005145157643ad0fe7d6',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600305,"claimed","in_progress","host:28038","",null]]',172923948825465,NULL,'{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}');
CREATE TABLE semel_entities (
            kind TEXT NOT NULL, key TEXT NOT NULL, revision BIGINT NOT NULL, calls TEXT,
            version BIGINT NOT NULL, state TEXT NOT NULL, PRIMARY KEY (kind, key)
        );
INSERT INTO "semel_entities" VALUES('Till','shop',3,NULL,161282082125847,'{"total":"37.50"}');
CREATE TABLE semel_held (
            token TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
        );
CREATE TABLE semel_limits (
            name TEXT PRIMARY KEY, slots BIGINT NOT NULL, taken BIGINT NOT NULL,
            queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
        );
INSERT INTO "semel_limits" VALUES('limit:workflow pack',1,1,1,1,25814115956095);
CREATE TABLE semel_messages (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL,
            is_payload BOOLEAN NOT NULL, stamp TEXT, dedupe_key TEXT, sender TEXT,
            input TEXT NOT NULL, PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_messages" VALUES('06507ca5f2580058180cc25bf8b4953e',1,1735689600202,1,NULL,'first',NULL,'["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600202]');
INSERT INTO "semel_messages" VALUES('06507ca5f28c00f26d20a6149f757650',1,1735689600204,0,NULL,NULL,NULL,'["wake",null]');
INSERT INTO "semel_messages" VALUES('06507ca5f2c000238583a9cbca15c36d',1,1735689600348,1,NULL,NULL,NULL,'["payload",1,["hook","blocked"],"1",1735689600348]');
INSERT INTO "semel_messages" VALUES('06507ca5f5b800d8beabd1bd7165ba9e',1,1735689600368,1,NULL,NULL,NULL,'["payload",1,["hook","pending"],"\"held\"",1735689600203]');
CREATE TABLE semel_migrations (version BIGINT PRIMARY KEY);
INSERT INTO "semel_migrations" VALUES(2);
CREATE TABLE semel_rates (
            name TEXT PRIMARY KEY, booked TEXT NOT NULL, made TEXT NOT NULL,
            expires_at BIGINT NOT NULL, bookings BIGINT NOT NULL, version BIGINT NOT NULL
        );
CREATE TABLE semel_reservations (
            rate_name TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
            due_at BIGINT NOT NULL, version BIGINT NOT NULL, PRIMARY KEY (rate_name, holder)
        );
CREATE TABLE semel_runs (
            id TEXT PRIMARY KEY, workflow TEXT NOT NULL, token TEXT, fingerprint TEXT NOT NULL,
            seed TEXT NOT NULL, created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL,
            priority BIGINT NOT NULL, attributes TEXT, parent TEXT, parent_ref BIGINT,
            flow TEXT, lineage TEXT, calling_entity TEXT, status TEXT NOT NULL, worker TEXT,
            due_at BIGINT, queued_until BIGINT, ended_at BIGINT, blocked_at BIGINT,
            refused_by TEXT, turns BIGINT NOT NULL, opening BIGINT NOT NULL,
            inbox_count BIGINT NOT NULL, inbox_read BIGINT NOT NULL, carryover_cursor BIGINT,
            unread BIGINT NOT NULL, cancel_message BIGINT NOT NULL, crashes BIGINT NOT NULL,
            largest BIGINT NOT NULL, claimed BOOLEAN NOT NULL, has_children BOOLEAN NOT NULL,
            has_slots BOOLEAN NOT NULL, inherits BOOLEAN NOT NULL, undelivered_at BIGINT,
            waits TEXT, error TEXT, version BIGINT NOT NULL
        );
INSERT INTO "semel_runs" VALUES('06507ca5f0ac009624f8a5797277031a','process_order','completed','9ab281e455d4f275376472bd3c65b85f','1438c409e5a81e6fe1cde7951aa4a3fe',1735689600055,1735689600072,0,'{"case":"completed"}',NULL,NULL,NULL,NULL,NULL,'completed',NULL,NULL,NULL,1735689600072,NULL,NULL,6,0,1,1,NULL,0,0,0,201,1,1,0,0,NULL,NULL,NULL,10330488155753);
INSERT INTO "semel_runs" VALUES('06507ca5f108005f9682ef339e01abda','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','c8e6e9451a38f59e165189c88513cc05',1735689600067,1735689600070,0,NULL,'06507ca5f0ac009624f8a5797277031a',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600070,NULL,NULL,2,0,1,1,NULL,0,0,0,126,1,0,0,0,NULL,NULL,NULL,161282082125843);
INSERT INTO "semel_runs" VALUES('06507ca5f1240072d4819952073ad594','process_order','failed','5f65e4f2f2c60145c9c8910240afbc37','f71dec44590c4defc98b8b1bcfa9402b',1735689600073,1735689600083,0,'{"case":"failed"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600083,NULL,NULL,6,0,1,1,NULL,0,0,0,347,1,1,0,0,NULL,NULL,'{"type":"StepError","message":"Step ship failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}',89279915431292);
INSERT INTO "semel_runs" VALUES('06507ca5f13800fc19d09683ff50e9f3','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','cb65f13ac6c65c8fc007e09bd678d1b3',1735689600078,1735689600080,0,NULL,'06507ca5f1240072d4819952073ad594',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600080,NULL,NULL,2,0,1,1,NULL,0,0,0,145,1,0,0,0,NULL,NULL,NULL,15429882994430);
INSERT INTO "semel_runs" VALUES('06507ca5f15800398ebc2a8ecedb865f','process_order','declined','b4566317727549c69191fb1922c6580f','cdffdfd110c679597e99fec2ea1db98a',1735689600086,1735689600092,0,'{"case":"declined"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600092,NULL,NULL,4,0,0,0,NULL,0,0,0,364,1,0,0,0,NULL,NULL,'{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}',1017740474512);
INSERT INTO "semel_runs" VALUES('06507ca5f18c00a23dfdb9617a75f1bd','process_order','sleeping','382bf2c5155545247ca7efde3a4196d3','66695dfacab51632045da18a90a1964d',1735689600099,1735689600103,0,'{"case":"sleeping"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735776000103,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,201,1,0,0,0,NULL,'[["timer","",1735776000103,null]]',NULL,104381256533392);
INSERT INTO "semel_runs" VALUES('06507ca5f1c000b5cc047b2fd4e79541','process_order','approval','4036af21f8cb1d08c8cae826e6b5098a','a12f92eef6356b9b66e7c83d41027749',1735689600112,1735689600117,0,'{"case":"approval"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,200,1,0,0,0,NULL,'[["approval","manager",null,null]]',NULL,136952448257249);
INSERT INTO "semel_runs" VALUES('06507ca5f1f0000516b2fe3480af779d','process_order','parent','eccdae198199d2769203917da6d1f81a','3a3dbf68e280f1a44c6a48d5f1833df3',1735689600124,1735689600129,0,'{"case":"parent"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,198,1,1,0,0,NULL,'[["child","pack",null,null]]',NULL,208726784936687);
INSERT INTO "semel_runs" VALUES('06507ca5f20000a5e9b58fefcb532e58','pack',NULL,'2afb9b83f9314e5d029766197f539792','fd7624cf443449a0f8f9c0b007735eac',1735689600129,1735689600131,0,NULL,'06507ca5f1f0000516b2fe3480af779d',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,55,1,0,0,0,NULL,'[["hook","packer",null,null]]',NULL,25814115956096);
INSERT INTO "semel_runs" VALUES('06507ca5f2240088b248a3ff8bb4c95e','process_order','queued','10cb78e49c3c21f1557d05d8751de432','4c4c5d5d8cbb010fc7aaccc2245b09ed',1735689600137,1735689600142,0,'{"case":"queued"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,199,1,1,0,0,NULL,'[["child","pack",null,null]]',NULL,264041142900141);
INSERT INTO "semel_runs" VALUES('06507ca5f234006bf2a398100607218e','pack',NULL,'2afb9b83f9314e5d029766197f539792','fb26866fd5d5905440eb1116c1139125',1735689600142,1735689600142,0,NULL,'06507ca5f2240088b248a3ff8bb4c95e',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'pending',NULL,NULL,1735689600142,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,2,0,0,0,0,NULL,'[["slot","limit:workflow pack",null,null]]',NULL,242162147074925);
INSERT INTO "semel_runs" VALUES('06507ca5f2580058180cc25bf8b4953e','process_order','waiting','4ace934813cb7977abc02d29d70b3af5','247940a6b89c07eb1e69c71bfe01e3f1',1735689600150,1735689600203,0,'{"case":"waiting"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,1,0,0,267,1,0,0,0,NULL,'[["hook","waiting",null,null]]',NULL,242805015144919);
INSERT INTO "semel_runs" VALUES('06507ca5f28c00f26d20a6149f757650','process_order','paused','45365cdda3302e5dac9950c7fcf87803','5f601711a7a7d4fa3bb82f47014e38fe',1735689600163,1735689600204,0,'{"case":"paused"}',NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,0,NULL,0,0,0,198,1,0,0,0,NULL,NULL,NULL,276409268183437);
INSERT INTO "semel_runs" VALUES('06507ca5f2c000238583a9cbca15c36d','process_order','blocked','1b69584adc5c0d718e86abd3d7b81cb9','89a51a34235e322e5c908e148a8cad53',1735689600176,1735689600351,0,'{"case":"blocked"}',NULL,NULL,NULL,NULL,NULL,'blocked',NULL,NULL,NULL,NULL,1735689600351,'["06507ca5f558003242e74425cca9997b"]',4,0,1,0,NULL,1,0,0,199,1,0,0,0,NULL,NULL,'{"type":"ReplayError","message":"The journal recorded step reserve (arguments 1bdf7fbf49abcfbe), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().","traceback":""}',109308626178677);
INSERT INTO "semel_runs" VALUES('06507ca5f2f0009418faf0576618ae32','process_order','cancelled','d379ca10ccfe7c3d0bcbff2090b5ced1','fffcd0b148ca630e826c40360f4fefc4',1735689600189,1735689600205,0,'{"case":"cancelled"}',NULL,NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689600205,NULL,NULL,5,0,1,1,NULL,0,1,0,201,1,0,0,0,NULL,NULL,NULL,253426957483731);
INSERT INTO "semel_runs" VALUES('06507ca5f364000d1bfb34d34f7b93fe','process_order','unknown','7016cf148d2180fdb7e4c3ffd2730779','233571edcc4bab96826ff1807daa61fe',1735689600217,1735689600225,0,'{"case":"unknown"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200221,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,198,1,0,0,0,NULL,'[["reconciler","charge:unknown",1735693200221,null]]',NULL,239781233924420);
INSERT INTO "semel_runs" VALUES('06507ca5f394006832dede4c21770c48','process_order','needs_reconciliation','aa5c381d23e7aa52a05a05d419902f9a','cadf5d1424cb8573218c851463c2ee6d',1735689600229,1735689600252,0,'{"case":"needs_reconciliation"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,3,3,NULL,0,0,0,212,1,0,0,0,NULL,'[["operator","charge:needs_reconciliation",null,null]]',NULL,115530133576594);
INSERT INTO "semel_runs" VALUES('06507ca5f45000151b709963445ec258','process_order','running','acf0325f5b7dcc0b1db0da0712113e76','723f4dfeed5583e4e76f2113433769f3',1735689600277,1735689600291,0,'{"case":"running"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5f44c005145157643ad0fe7d6',NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,0,0,199,1,1,0,0,NULL,NULL,NULL,87034399294923);
INSERT INTO "semel_runs" VALUES('06507ca5f478001f8ac49d4fb9afd231','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','89b4c1c8baadce421d7bded4b0e4575e',1735689600287,1735689600290,0,NULL,'06507ca5f45000151b709963445ec258',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600290,NULL,NULL,2,0,1,1,NULL,0,0,0,145,1,0,0,0,NULL,NULL,NULL,107485816205763);
INSERT INTO "semel_runs" VALUES('06507ca5f4b800b7d386a82239a42073','process_order','in_progress','259f111f001b1b82612d10dcb1442411','6a29818dc7f5c4b5c3ba57ea6b65526a',1735689600302,1735689600305,0,'{"case":"in_progress"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5f44c005145157643ad0fe7d6',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,203,1,0,0,0,NULL,NULL,NULL,161914291860810);
INSERT INTO "semel_runs" VALUES('06507ca5f5b800d8beabd1bd7165ba9e','process_order','pending','e445d9107f8a9208507900625e2478bf','d780ac1aebb95e76a5a2f3f470117af5',1735689600368,1735689600368,0,'{"case":"pending"}',NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689600368,NULL,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,66,0,0,0,0,NULL,NULL,NULL,41956174357110);
CREATE TABLE semel_schedules (
            name TEXT PRIMARY KEY, last_tick BIGINT NOT NULL, version BIGINT NOT NULL
        );
CREATE TABLE semel_slots (
            limit_name TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
            queue TEXT, rank BIGINT NOT NULL, worker TEXT, awaited BOOLEAN NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (limit_name, holder)
        );
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f20000a5e9b58fefcb532e58','06507ca5f20000a5e9b58fefcb532e58',NULL,NULL,0,NULL,0,25814115956094);
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f234006bf2a398100607218e','06507ca5f234006bf2a398100607218e',NULL,'limit:workflow pack',1759218604441601,NULL,0,242162147074925);
CREATE TABLE semel_step_commits (
            run_id TEXT NOT NULL, step_id TEXT NOT NULL, name TEXT NOT NULL,
            digest TEXT NOT NULL, result TEXT, PRIMARY KEY (run_id, step_id, name, digest)
        );
CREATE TABLE semel_stream_authors (
            run_id TEXT NOT NULL, name TEXT NOT NULL, step_id TEXT NOT NULL, author TEXT,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name, step_id)
        );
INSERT INTO "semel_stream_authors" VALUES('06507ca5f0ac009624f8a5797277031a','progress','06507ca5f0ac009624f8a5797277031a:200487cfe4ff8ee0','6338b0bd8ee7',154612409507571);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f1240072d4819952073ad594','progress','06507ca5f1240072d4819952073ad594:3eec11c239b3c688','a28114b743bd',137972275130030);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f15800398ebc2a8ecedb865f','progress','06507ca5f15800398ebc2a8ecedb865f:77bec3350b5cc3ac','86687481bc24',9745783550631);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f18c00a23dfdb9617a75f1bd','progress','06507ca5f18c00a23dfdb9617a75f1bd:686da9dc79bf166a','6b4496536066',97056216212136);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f1c000b5cc047b2fd4e79541','progress','06507ca5f1c000b5cc047b2fd4e79541:24cd1cdeb0d34ad6','d40e0cc0ceaf',222670384163179);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f1f0000516b2fe3480af779d','progress','06507ca5f1f0000516b2fe3480af779d:ebbb68908dcdff2d','e9818637f3ee',55989376866320);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f2240088b248a3ff8bb4c95e','progress','06507ca5f2240088b248a3ff8bb4c95e:09dda1bcc3f2a428','2fa873d1b86c',5240039026280);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f2580058180cc25bf8b4953e','progress','06507ca5f2580058180cc25bf8b4953e:c6212d691c45c5db','98d3df94cc54',92436626806128);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f28c00f26d20a6149f757650','progress','06507ca5f28c00f26d20a6149f757650:48faa6222b1fa4e8','10de085d7ab1',174883202357627);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f2c000238583a9cbca15c36d','progress','06507ca5f2c000238583a9cbca15c36d:3754373834f1421d','c372499c9064',279647230482347);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f2f0009418faf0576618ae32','progress','06507ca5f2f0009418faf0576618ae32:676216e5180bfb69','5a37c023af31',98202366367512);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f364000d1bfb34d34f7b93fe','progress','06507ca5f364000d1bfb34d34f7b93fe:25d5ae89b8d6c60b','f8ee599d618f',193718022789986);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f394006832dede4c21770c48','progress','06507ca5f394006832dede4c21770c48:58f0b06eda4a0aa6','51b84557d13a',145675394829799);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f45000151b709963445ec258','progress','06507ca5f45000151b709963445ec258:f1b214b123a99b25','9ba7ee9160c1',113356514301929);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f4b800b7d386a82239a42073','progress','06507ca5f4b800b7d386a82239a42073:d1934b7dd22d2eaf','0bb87163b55a',156168389337991);
CREATE TABLE semel_streams (
            run_id TEXT NOT NULL, name TEXT NOT NULL, length BIGINT NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name)
        );
INSERT INTO "semel_streams" VALUES('06507ca5f0ac009624f8a5797277031a','progress',1,154612409507571);
INSERT INTO "semel_streams" VALUES('06507ca5f1240072d4819952073ad594','progress',1,137972275130030);
INSERT INTO "semel_streams" VALUES('06507ca5f15800398ebc2a8ecedb865f','progress',1,9745783550631);
INSERT INTO "semel_streams" VALUES('06507ca5f18c00a23dfdb9617a75f1bd','progress',1,97056216212136);
INSERT INTO "semel_streams" VALUES('06507ca5f1c000b5cc047b2fd4e79541','progress',1,222670384163179);
INSERT INTO "semel_streams" VALUES('06507ca5f1f0000516b2fe3480af779d','progress',1,55989376866320);
INSERT INTO "semel_streams" VALUES('06507ca5f2240088b248a3ff8bb4c95e','progress',1,5240039026280);
INSERT INTO "semel_streams" VALUES('06507ca5f2580058180cc25bf8b4953e','progress',1,92436626806128);
INSERT INTO "semel_streams" VALUES('06507ca5f28c00f26d20a6149f757650','progress',1,174883202357627);
INSERT INTO "semel_streams" VALUES('06507ca5f2c000238583a9cbca15c36d','progress',1,279647230482347);
INSERT INTO "semel_streams" VALUES('06507ca5f2f0009418faf0576618ae32','progress',1,98202366367512);
INSERT INTO "semel_streams" VALUES('06507ca5f364000d1bfb34d34f7b93fe','progress',1,193718022789986);
INSERT INTO "semel_streams" VALUES('06507ca5f394006832dede4c21770c48','progress',1,145675394829799);
INSERT INTO "semel_streams" VALUES('06507ca5f45000151b709963445ec258','progress',1,113356514301929);
INSERT INTO "semel_streams" VALUES('06507ca5f4b800b7d386a82239a42073','progress',1,156168389337991);
CREATE TABLE semel_tokens (
            token TEXT PRIMARY KEY, run_id TEXT, opened_by TEXT, retained_until BIGINT NOT NULL,
            listening BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
            version BIGINT NOT NULL
        );
INSERT INTO "semel_tokens" VALUES('completed','06507ca5f0ac009624f8a5797277031a',NULL,1738281600055,1,0,0,10330488155747);
INSERT INTO "semel_tokens" VALUES('failed','06507ca5f1240072d4819952073ad594',NULL,1738281600073,1,0,0,89279915431286);
INSERT INTO "semel_tokens" VALUES('declined','06507ca5f15800398ebc2a8ecedb865f',NULL,1738281600086,1,0,0,1017740474509);
INSERT INTO "semel_tokens" VALUES('sleeping','06507ca5f18c00a23dfdb9617a75f1bd',NULL,1738281600099,1,0,0,104381256533389);
INSERT INTO "semel_tokens" VALUES('approval','06507ca5f1c000b5cc047b2fd4e79541',NULL,1738281600112,1,0,0,136952448257246);
INSERT INTO "semel_tokens" VALUES('parent','06507ca5f1f0000516b2fe3480af779d',NULL,1738281600124,1,0,0,208726784936684);
INSERT INTO "semel_tokens" VALUES('packer','06507ca5f20000a5e9b58fefcb532e58','06507ca5f20000a5e9b58fefcb532e58',0,1,0,0,218286350695235);
INSERT INTO "semel_tokens" VALUES('queued','06507ca5f2240088b248a3ff8bb4c95e',NULL,1738281600137,1,0,0,264041142900138);
INSERT INTO "semel_tokens" VALUES('waiting','06507ca5f2580058180cc25bf8b4953e',NULL,1738281600150,1,0,0,242805015144914);
INSERT INTO "semel_tokens" VALUES('paused','06507ca5f28c00f26d20a6149f757650',NULL,1738281600163,1,0,0,276409268183433);
INSERT INTO "semel_tokens" VALUES('blocked','06507ca5f2c000238583a9cbca15c36d',NULL,1738281600176,1,0,0,109308626178672);
INSERT INTO "semel_tokens" VALUES('cancelled','06507ca5f2f0009418faf0576618ae32',NULL,1738281600189,1,0,0,253426957483726);
INSERT INTO "semel_tokens" VALUES('pending','06507ca5f5b800d8beabd1bd7165ba9e',NULL,1738281600368,1,1,0,35274450361142);
INSERT INTO "semel_tokens" VALUES('unknown','06507ca5f364000d1bfb34d34f7b93fe',NULL,1738281600217,1,0,0,239781233924415);
INSERT INTO "semel_tokens" VALUES('needs_reconciliation','06507ca5f394006832dede4c21770c48',NULL,1738281600229,1,0,0,115530133576584);
INSERT INTO "semel_tokens" VALUES('running','06507ca5f45000151b709963445ec258',NULL,1738281600277,1,0,0,87034399294918);
INSERT INTO "semel_tokens" VALUES('in_progress','06507ca5f4b800b7d386a82239a42073',NULL,1738281600302,1,0,0,161914291860808);
CREATE TABLE semel_turns (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, format BIGINT NOT NULL,
            header TEXT, entries TEXT, input TEXT, result TEXT, PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_turns" VALUES('06507ca5f0ac009624f8a5797277031a',0,1735689600055,2,'[0,null,null,true]',NULL,'{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0ac009624f8a5797277031a',1,1735689600060,2,NULL,'[[1735689600059,["begin",false],[["step",0,"reserve","c3ced7fa996d5c08",null,"200487cfe4ff8ee0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0ac009624f8a5797277031a',2,1735689600065,2,NULL,'[[1735689600064,["completed",0,"\"1a697730-e724-433e-8884-c918d285820b 0.4277659733780055 2025-01-01 00:00:00.059000+00:00\"",false],[["effect",1,"charge","5d9f14f301295133","charge:completed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0ac009624f8a5797277031a',3,1735689600067,2,NULL,'[[1735689600066,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","ad2dc9f6861e9bca","shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f108005f9682ef339e01abda',0,1735689600067,2,'[0,null,null,true]',NULL,'{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f108005f9682ef339e01abda',1,1735689600070,2,NULL,'[[1735689600069,["begin",false],[["enter",0]]],[1735689600069,["entered",0,"shop",1,"{}"],[["finish","completed",null,null]]]]',NULL,'"12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f0ac009624f8a5797277031a',4,1735689600072,2,NULL,'[[1735689600071,["completed",2,"\"12.50\"",false],[["step",3,"ship","5d9f14f301295133",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0ac009624f8a5797277031a',5,1735689600072,2,NULL,'[[1735689600072,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]',NULL,'"shipped completed for 12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f1240072d4819952073ad594',0,1735689600073,2,'[0,null,null,true]',NULL,'{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1240072d4819952073ad594',1,1735689600074,2,NULL,'[[1735689600074,["begin",false],[["step",0,"reserve","6ef40ffee6d27108",null,"3eec11c239b3c688"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1240072d4819952073ad594',2,1735689600077,2,NULL,'[[1735689600077,["completed",0,"\"770d0bab-f2e8-4c6e-82c2-94e8d790eb21 0.24072358464250465 2025-01-01 00:00:00.074000+00:00\"",false],[["effect",1,"charge","bfe81ac4b96d2eb6","charge:failed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1240072d4819952073ad594',3,1735689600078,2,NULL,'[[1735689600078,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","ad2dc9f6861e9bca","shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f13800fc19d09683ff50e9f3',0,1735689600078,2,'[0,null,null,true]',NULL,'{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f13800fc19d09683ff50e9f3',1,1735689600080,2,NULL,'[[1735689600079,["begin",false],[["enter",0]]],[1735689600079,["entered",0,"shop",2,"{\"total\":\"12.50\"}"],[["finish","completed",null,null]]]]',NULL,'"25.00"');
INSERT INTO "semel_turns" VALUES('06507ca5f1240072d4819952073ad594',4,1735689600081,2,NULL,'[[1735689600081,["completed",2,"\"25.00\"",false],[["step",3,"ship","bfe81ac4b96d2eb6",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1240072d4819952073ad594',5,1735689600083,2,NULL,'[[1735689600082,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}],[["finish","failed",3,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f15800398ebc2a8ecedb865f',0,1735689600086,2,'[0,null,null,true]',NULL,'{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f15800398ebc2a8ecedb865f',1,1735689600087,2,NULL,'[[1735689600087,["begin",false],[["step",0,"reserve","6855fead049f8b2e",null,"77bec3350b5cc3ac"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f15800398ebc2a8ecedb865f',2,1735689600089,2,NULL,'[[1735689600089,["completed",0,"\"ce58e223-0cbe-44d6-a4e2-14a47898fcb8 0.7831200842712984 2025-01-01 00:00:00.087000+00:00\"",false],[["effect",1,"charge","4324702352b14142","charge:declined",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f15800398ebc2a8ecedb865f',3,1735689600092,2,NULL,'[[1735689600092,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","args":"[\"Effect ''charge:declined'' was not applied: The card was declined.\"]","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""}}],[["finish","failed",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f18c00a23dfdb9617a75f1bd',0,1735689600099,2,'[0,null,null,true]',NULL,'{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f18c00a23dfdb9617a75f1bd',1,1735689600100,2,NULL,'[[1735689600100,["begin",false],[["step",0,"reserve","312ae4378a790ec4",null,"686da9dc79bf166a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f18c00a23dfdb9617a75f1bd',2,1735689600102,2,NULL,'[[1735689600102,["completed",0,"\"e08154bd-c778-4b6d-b9cc-3ba6bc3a2e5e 0.31611682742805214 2025-01-01 00:00:00.100000+00:00\"",false],[["effect",1,"charge","326b026a1f0838a9","charge:sleeping",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f18c00a23dfdb9617a75f1bd',3,1735689600103,2,NULL,'[[1735689600103,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776000103,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1c000b5cc047b2fd4e79541',0,1735689600112,2,'[0,null,null,true]',NULL,'{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1c000b5cc047b2fd4e79541',1,1735689600113,2,NULL,'[[1735689600113,["begin",false],[["step",0,"reserve","6ba11eec11fff141",null,"24cd1cdeb0d34ad6"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1c000b5cc047b2fd4e79541',2,1735689600115,2,NULL,'[[1735689600115,["completed",0,"\"0ead7b5d-7a01-4096-82c1-f766d80d4512 0.7129413627343243 2025-01-01 00:00:00.113000+00:00\"",false],[["effect",1,"charge","baaa4204686a9827","charge:approval",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1c000b5cc047b2fd4e79541',3,1735689600117,2,NULL,'[[1735689600116,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1f0000516b2fe3480af779d',0,1735689600124,2,'[0,null,null,true]',NULL,'{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1f0000516b2fe3480af779d',1,1735689600126,2,NULL,'[[1735689600125,["begin",false],[["step",0,"reserve","f3bd9843e8559856",null,"ebbb68908dcdff2d"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1f0000516b2fe3480af779d',2,1735689600128,2,NULL,'[[1735689600127,["completed",0,"\"fe499dc3-04dc-4421-a44d-97030cc83a65 0.9170980747132059 2025-01-01 00:00:00.125000+00:00\"",false],[["effect",1,"charge","bfeab3a0734a292b","charge:parent",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1f0000516b2fe3480af779d',3,1735689600129,2,NULL,'[[1735689600128,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7",null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f20000a5e9b58fefcb532e58',0,1735689600129,2,'[0,null,null,true]',NULL,'{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f20000a5e9b58fefcb532e58',1,1735689600130,2,NULL,'[[1735689600130,["begin",false],[["hook",0,"packer"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f20000a5e9b58fefcb532e58',2,1735689600131,2,NULL,'[[1735689600131,["completed",0,"null",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2240088b248a3ff8bb4c95e',0,1735689600137,2,'[0,null,null,true]',NULL,'{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2240088b248a3ff8bb4c95e',1,1735689600138,2,NULL,'[[1735689600138,["begin",false],[["step",0,"reserve","b85e0ee3cd63de0e",null,"09dda1bcc3f2a428"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2240088b248a3ff8bb4c95e',2,1735689600140,2,NULL,'[[1735689600140,["completed",0,"\"bdd7a7c9-e94c-4850-940d-809509fd2773 0.38048227456102846 2025-01-01 00:00:00.138000+00:00\"",false],[["effect",1,"charge","a51c776123284357","charge:queued",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2240088b248a3ff8bb4c95e',3,1735689600142,2,NULL,'[[1735689600141,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7",null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f234006bf2a398100607218e',0,1735689600142,2,'[0,null,null,false]',NULL,'{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2580058180cc25bf8b4953e',0,1735689600150,2,'[0,null,null,true]',NULL,'{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2580058180cc25bf8b4953e',1,1735689600152,2,NULL,'[[1735689600151,["begin",false],[["step",0,"reserve","3fb89529a151ff39",null,"c6212d691c45c5db"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2580058180cc25bf8b4953e',2,1735689600154,2,NULL,'[[1735689600153,["completed",0,"\"ac256e3d-ebdc-48a3-a104-07e66f11a605 0.2685283272216439 2025-01-01 00:00:00.151000+00:00\"",false],[["effect",1,"charge","45358f8a25e21736","charge:waiting",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2580058180cc25bf8b4953e',3,1735689600155,2,NULL,'[[1735689600155,["completed",1,"\"receipt waiting\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f28c00f26d20a6149f757650',0,1735689600163,2,'[0,null,null,true]',NULL,'{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f28c00f26d20a6149f757650',1,1735689600165,2,NULL,'[[1735689600164,["begin",false],[["step",0,"reserve","a0ef1464da4733a2",null,"48faa6222b1fa4e8"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f28c00f26d20a6149f757650',2,1735689600167,2,NULL,'[[1735689600167,["completed",0,"\"1efe49e9-90d2-4f13-a634-428eddd77d0d 0.4993799532941977 2025-01-01 00:00:00.164000+00:00\"",false],[["effect",1,"charge","33dda197156de462","charge:paused",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f28c00f26d20a6149f757650',3,1735689600168,2,NULL,'[[1735689600168,["completed",1,"\"receipt paused\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2c000238583a9cbca15c36d',0,1735689600176,2,'[0,null,null,true]',NULL,'{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2c000238583a9cbca15c36d',1,1735689600177,2,NULL,'[[1735689600177,["begin",false],[["step",0,"reserve","1bdf7fbf49abcfbe",null,"3754373834f1421d"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2c000238583a9cbca15c36d',2,1735689600179,2,NULL,'[[1735689600179,["completed",0,"\"5cf72222-e511-4a6b-a7db-9017a161c8d3 0.6901769528038878 2025-01-01 00:00:00.177000+00:00\"",false],[["effect",1,"charge","c0a15cca372b54bf","charge:blocked",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2c000238583a9cbca15c36d',3,1735689600180,2,NULL,'[[1735689600180,["completed",1,"\"receipt blocked\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2f0009418faf0576618ae32',0,1735689600189,2,'[0,null,null,true]',NULL,'{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2f0009418faf0576618ae32',1,1735689600190,2,NULL,'[[1735689600189,["begin",false],[["step",0,"reserve","95b894dd11845c2c",null,"676216e5180bfb69"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2f0009418faf0576618ae32',2,1735689600191,2,NULL,'[[1735689600191,["completed",0,"\"c687395a-900e-4877-9c29-b6eac96ad181 0.2806409375564233 2025-01-01 00:00:00.189000+00:00\"",false],[["effect",1,"charge","15bb92955d2112a5","charge:cancelled",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2f0009418faf0576618ae32',3,1735689600192,2,NULL,'[[1735689600192,["completed",1,"\"receipt cancelled\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2580058180cc25bf8b4953e',4,1735689600203,2,NULL,'[[1735689600203,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600202],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2f0009418faf0576618ae32',4,1735689600205,2,NULL,'[[1735689600205,["cancel"],[["finish","cancelled",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f364000d1bfb34d34f7b93fe',0,1735689600217,2,'[0,null,null,true]',NULL,'{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f364000d1bfb34d34f7b93fe',1,1735689600218,2,NULL,'[[1735689600218,["begin",false],[["step",0,"reserve","58c4ed3010390cb9",null,"25d5ae89b8d6c60b"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f364000d1bfb34d34f7b93fe',2,1735689600220,2,NULL,'[[1735689600220,["completed",0,"\"2714965d-aff6-4ce8-bb34-a2da1bc58024 0.580182816228479 2025-01-01 00:00:00.218000+00:00\"",false],[["effect",1,"charge","9657aa2a16d5488d","charge:unknown",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f394006832dede4c21770c48',0,1735689600229,2,'[0,null,null,true]',NULL,'{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f394006832dede4c21770c48',1,1735689600231,2,NULL,'[[1735689600230,["begin",false],[["step",0,"reserve","1d8960d95520f784",null,"58f0b06eda4a0aa6"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f394006832dede4c21770c48',2,1735689600232,2,NULL,'[[1735689600232,["completed",0,"\"86b83fd1-aec4-4197-bd54-e3c8082924f3 0.2673740246962649 2025-01-01 00:00:00.230000+00:00\"",false],[["effect",1,"charge","1d7275de20fa021b","charge:needs_reconciliation",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f45000151b709963445ec258',0,1735689600277,2,'[0,null,null,true]',NULL,'{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f45000151b709963445ec258',1,1735689600280,2,NULL,'[[1735689600280,["begin",false],[["step",0,"reserve","0bfec9045ca378c6",null,"f1b214b123a99b25"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f45000151b709963445ec258',2,1735689600284,2,NULL,'[[1735689600284,["completed",0,"\"13764388-095c-43e0-85b2-a0004aa043cd 0.6503572574691835 2025-01-01 00:00:00.280000+00:00\"",false],[["effect",1,"charge","38e84dfc40aa63da","charge:running",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f45000151b709963445ec258',3,1735689600287,2,NULL,'[[1735689600286,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","ad2dc9f6861e9bca","shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f478001f8ac49d4fb9afd231',0,1735689600287,2,'[0,null,null,true]',NULL,'{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f478001f8ac49d4fb9afd231',1,1735689600290,2,NULL,'[[1735689600289,["begin",false],[["enter",0]]],[1735689600289,["entered",0,"shop",3,"{\"total\":\"25.00\"}"],[["finish","completed",null,null]]]]',NULL,'"37.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f45000151b709963445ec258',4,1735689600291,2,NULL,'[[1735689600291,["completed",2,"\"37.50\"",false],[["step",3,"ship","38e84dfc40aa63da",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4b800b7d386a82239a42073',0,1735689600302,2,'[0,null,null,true]',NULL,'{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4b800b7d386a82239a42073',1,1735689600303,2,NULL,'[[1735689600303,["begin",false],[["step",0,"reserve","3825574cd4372b8d",null,"d1934b7dd22d2eaf"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4b800b7d386a82239a42073',2,1735689600305,2,NULL,'[[1735689600305,["completed",0,"\"a9d68e2c-9ae0-40ad-84da-d43a9b853ceb 0.8295584804522685 2025-01-01 00:00:00.303000+00:00\"",false],[["effect",1,"charge","64038436e3a66abd","charge:in_progress",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f5b800d8beabd1bd7165ba9e',0,1735689600368,2,'[0,null,null,false]',NULL,'{"order":{"id":"pending","amount":"12.50","tags":["gift","café"]}}',NULL);
CREATE TABLE semel_workers (
            id TEXT PRIMARY KEY, label TEXT NOT NULL, workflows TEXT NOT NULL,
            started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            version BIGINT NOT NULL
        );
INSERT INTO "semel_workers" VALUES('06507ca5f44c005145157643ad0fe7d6','host:28038','["Till.add","pack","process_order"]',1735689600275,2000,1735689602283,99225116075347);
CREATE INDEX semel_runs_due ON semel_runs (priority, workflow, due_at)
            WHERE due_at IS NOT NULL;
CREATE INDEX semel_runs_worker ON semel_runs (worker) WHERE worker IS NOT NULL;
CREATE INDEX semel_runs_blocked ON semel_runs (blocked_at, id) WHERE blocked_at IS NOT NULL;
CREATE INDEX semel_runs_parent ON semel_runs (parent, id) WHERE parent IS NOT NULL;
CREATE INDEX semel_runs_token ON semel_runs (token) WHERE token IS NOT NULL;
CREATE INDEX semel_runs_status ON semel_runs (status, id) ;
CREATE INDEX semel_runs_workflow ON semel_runs (workflow, id) ;
CREATE INDEX semel_runs_undelivered ON semel_runs (undelivered_at)
            WHERE undelivered_at IS NOT NULL
    ;
CREATE INDEX semel_tokens_opened_by ON semel_tokens (opened_by) WHERE opened_by IS NOT NULL
    ;
CREATE INDEX semel_held_expiry ON semel_held (expires_at)
    ;
CREATE INDEX semel_dedupe_keys_run ON semel_dedupe_keys (run_id) WHERE run_id IS NOT NULL;
CREATE INDEX semel_dedupe_keys_expiry ON semel_dedupe_keys (expires_at)
            WHERE expires_at IS NOT NULL
    ;
CREATE INDEX semel_effects_state ON semel_effects (state, key) ;
CREATE INDEX semel_effects_worker ON semel_effects (worker) WHERE worker IS NOT NULL;
CREATE INDEX semel_effects_flagged ON semel_effects (key) WHERE flagged = TRUE
    ;
CREATE INDEX semel_approvals_run ON semel_approvals (run_id);
CREATE INDEX semel_approvals_open ON semel_approvals (token) WHERE open = TRUE
    ;
CREATE INDEX semel_slots_queue ON semel_slots (queue, rank) WHERE queue IS NOT NULL;
CREATE INDEX semel_slots_run ON semel_slots (run_id);
CREATE INDEX semel_slots_worker ON semel_slots (worker) WHERE worker IS NOT NULL
    ;
CREATE INDEX semel_reservations_run ON semel_reservations (run_id)
    ;
COMMIT;
