-- Made by `python -m tests.upgrades`.
BEGIN TRANSACTION;
CREATE TABLE semel_approvals (
            token TEXT PRIMARY KEY, run_id TEXT NOT NULL, ref BIGINT NOT NULL,
            subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
            open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
        );
INSERT INTO "semel_approvals" VALUES('manager','06507ca5f1e8003e973700487b4dff57',2,'1',1735689600130,NULL,1,NULL,166540597061685,'{"amount":"12.50"}');
CREATE TABLE semel_attributes (
            name TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL,
            PRIMARY KEY (name, value, run_id)
        );
INSERT INTO "semel_attributes" VALUES('case','completed','06507ca5f0e0002c8c0a35d320a23a12');
INSERT INTO "semel_attributes" VALUES('case','failed','06507ca5f14c00373cacdce7e6a3f852');
INSERT INTO "semel_attributes" VALUES('case','declined','06507ca5f180007bf500ba418241e6aa');
INSERT INTO "semel_attributes" VALUES('case','sleeping','06507ca5f1b40007c539a58aae2593bf');
INSERT INTO "semel_attributes" VALUES('case','approval','06507ca5f1e8003e973700487b4dff57');
INSERT INTO "semel_attributes" VALUES('case','parent','06507ca5f22000850ff6862b35aebbd6');
INSERT INTO "semel_attributes" VALUES('case','queued','06507ca5f25800f3b564481f1c0e4126');
INSERT INTO "semel_attributes" VALUES('case','waiting','06507ca5f28c005514d537ca8cb13fbe');
INSERT INTO "semel_attributes" VALUES('case','paused','06507ca5f2c4006b09f3764f2e7809c0');
INSERT INTO "semel_attributes" VALUES('case','blocked','06507ca5f2fc000c77651d602b986d30');
INSERT INTO "semel_attributes" VALUES('case','cancelled','06507ca5f33400636a3f7e56ff3e161d');
INSERT INTO "semel_attributes" VALUES('case','unknown','06507ca5f3a8001d7852c3ff4d4e3291');
INSERT INTO "semel_attributes" VALUES('case','needs_reconciliation','06507ca5f3dc00b5819523164282fbba');
INSERT INTO "semel_attributes" VALUES('case','running','06507ca5f4a8001aca8814f925d7db0c');
INSERT INTO "semel_attributes" VALUES('case','in_progress','06507ca5f518002207a944c728cf4d0d');
INSERT INTO "semel_attributes" VALUES('case','pending','06507ca5f62c00c82c7184c4fd64bf07');
CREATE TABLE semel_chunks (
            run_id TEXT NOT NULL, name TEXT NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
            attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
        );
INSERT INTO "semel_chunks" VALUES('06507ca5f0e0002c8c0a35d320a23a12','progress',0,'06507ca5f0e0002c8c0a35d320a23a12:48fec3f590c833ee',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f14c00373cacdce7e6a3f852','progress',0,'06507ca5f14c00373cacdce7e6a3f852:c9c6f5d4ab0ae218',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f180007bf500ba418241e6aa','progress',0,'06507ca5f180007bf500ba418241e6aa:8f199251f8fb77fc',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f1b40007c539a58aae2593bf','progress',0,'06507ca5f1b40007c539a58aae2593bf:d1eafa7515909b7a',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f1e8003e973700487b4dff57','progress',0,'06507ca5f1e8003e973700487b4dff57:8a902ed2e85f7977',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f22000850ff6862b35aebbd6','progress',0,'06507ca5f22000850ff6862b35aebbd6:c06cece10cfd1294',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f25800f3b564481f1c0e4126','progress',0,'06507ca5f25800f3b564481f1c0e4126:ec792f70b031b5be',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f28c005514d537ca8cb13fbe','progress',0,'06507ca5f28c005514d537ca8cb13fbe:6d799e8e5deb04c8',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2c4006b09f3764f2e7809c0','progress',0,'06507ca5f2c4006b09f3764f2e7809c0:e63dbfca34e12544',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2fc000c77651d602b986d30','progress',0,'06507ca5f2fc000c77651d602b986d30:8f556d52a03694dc',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f33400636a3f7e56ff3e161d','progress',0,'06507ca5f33400636a3f7e56ff3e161d:d6023a36a52e0175',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f3a8001d7852c3ff4d4e3291','progress',0,'06507ca5f3a8001d7852c3ff4d4e3291:858091d15aab4a82',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f3dc00b5819523164282fbba','progress',0,'06507ca5f3dc00b5819523164282fbba:4540cbeaf72824ca',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f4a8001aca8814f925d7db0c','progress',0,'06507ca5f4a8001aca8814f925d7db0c:11e3cd7f52eb0173',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f518002207a944c728cf4d0d','progress',0,'06507ca5f518002207a944c728cf4d0d:30cb1e88edb6c789',1,'"reserved"');
CREATE TABLE semel_committers (
            id TEXT PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL
        );
INSERT INTO "semel_committers" VALUES('64c30640639c0ca0eb6983d0',108,1735689600285);
INSERT INTO "semel_committers" VALUES('5268ffa774e21d07cdbd5e45',1,1735689600069);
INSERT INTO "semel_committers" VALUES('b1155a8e701b18f029a9f66d',12,1735689600330);
INSERT INTO "semel_committers" VALUES('a99e15f2d7a182b36bcc703d',1,1735689600309);
INSERT INTO "semel_committers" VALUES('301e68b61ebfac3ad96dbf51',4,1735689600391);
INSERT INTO "semel_committers" VALUES('467d0ed62ec24e0cc7284770',1,1735689600373);
INSERT INTO "semel_committers" VALUES('4206464faa467ce5fd83c603',2,1735689600397);
CREATE TABLE semel_dedupe_keys (
            address TEXT NOT NULL, key TEXT NOT NULL, run_id TEXT, expires_at BIGINT,
            version BIGINT NOT NULL, PRIMARY KEY (address, key)
        );
INSERT INTO "semel_dedupe_keys" VALUES('hook:waiting','first','06507ca5f28c005514d537ca8cb13fbe',NULL,222995599303478);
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
INSERT INTO "semel_effects" VALUES('charge:completed','charge','7297122f5ef4177d82f08adb3404fe35',1735689600073,'06507ca5f0e0002c8c0a35d320a23a12','06507ca5f0e0002c8c0a35d320a23a12:1','succeeded',2,1,NULL,1735689600076,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600073,"claimed","in_progress","host:14457","",null],[1735689600076,"applied","succeeded","host:14457","",null]]',257490542216595,'"receipt completed"','["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:failed','charge','cc57792e57b9f53b412cda94f6eb7ae7',1735689600087,'06507ca5f14c00373cacdce7e6a3f852','06507ca5f14c00373cacdce7e6a3f852:1','succeeded',2,1,NULL,1735689600089,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600087,"claimed","in_progress","host:14457","",null],[1735689600089,"applied","succeeded","host:14457","",null]]',200821450772371,'"receipt failed"','["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:declined','charge','7ba4e303612e07186327ca1c88f5b63f',1735689600100,'06507ca5f180007bf500ba418241e6aa','06507ca5f180007bf500ba418241e6aa:1','failed',2,1,NULL,1735689600101,NULL,0,1,0,1,0,0,'The card was declined.',0,0,0,NULL,'[[1735689600100,"claimed","in_progress","host:14457","",null],[1735689600101,"not_applied","failed","host:14457","The card was declined.",null]]',67663981131047,NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:sleeping','charge','85bdbcdbbe705d0f56b023a32a1c6234',1735689600113,'06507ca5f1b40007c539a58aae2593bf','06507ca5f1b40007c539a58aae2593bf:1','succeeded',2,1,NULL,1735689600114,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600113,"claimed","in_progress","host:14457","",null],[1735689600114,"applied","succeeded","host:14457","",null]]',211519617947693,'"receipt sleeping"','["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:approval','charge','e8e7343e6ce48d3eeabd0c89a4ed81b5',1735689600127,'06507ca5f1e8003e973700487b4dff57','06507ca5f1e8003e973700487b4dff57:1','succeeded',2,1,NULL,1735689600130,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600127,"claimed","in_progress","host:14457","",null],[1735689600130,"applied","succeeded","host:14457","",null]]',62175297742564,'"receipt approval"','["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:parent','charge','9e64b317cd6b30e347ce8f0b43cb2fdc',1735689600141,'06507ca5f22000850ff6862b35aebbd6','06507ca5f22000850ff6862b35aebbd6:1','succeeded',2,1,NULL,1735689600142,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600141,"claimed","in_progress","host:14457","",null],[1735689600142,"applied","succeeded","host:14457","",null]]',5713431635148,'"receipt parent"','["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:queued','charge','4161dde59f266eae81cb364bd7fe4b47',1735689600154,'06507ca5f25800f3b564481f1c0e4126','06507ca5f25800f3b564481f1c0e4126:1','succeeded',2,1,NULL,1735689600155,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600154,"claimed","in_progress","host:14457","",null],[1735689600155,"applied","succeeded","host:14457","",null]]',174251455319872,'"receipt queued"','["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:waiting','charge','1d7ee156b591ae7d3153de0f9c6d87c7',1735689600167,'06507ca5f28c005514d537ca8cb13fbe','06507ca5f28c005514d537ca8cb13fbe:1','succeeded',2,1,NULL,1735689600169,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600167,"claimed","in_progress","host:14457","",null],[1735689600169,"applied","succeeded","host:14457","",null]]',67062811409923,'"receipt waiting"','["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:paused','charge','278bc104413353166c9ecd037e8acbef',1735689600181,'06507ca5f2c4006b09f3764f2e7809c0','06507ca5f2c4006b09f3764f2e7809c0:1','succeeded',2,1,NULL,1735689600182,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600181,"claimed","in_progress","host:14457","",null],[1735689600182,"applied","succeeded","host:14457","",null]]',4070665675692,'"receipt paused"','["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:blocked','charge','e2f63be6b7e407aa582abd3d457503b0',1735689600195,'06507ca5f2fc000c77651d602b986d30','06507ca5f2fc000c77651d602b986d30:1','succeeded',2,1,NULL,1735689600196,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600195,"claimed","in_progress","host:14457","",null],[1735689600196,"applied","succeeded","host:14457","",null]]',145547350818350,'"receipt blocked"','["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:cancelled','charge','c7b6878dbb468bf1839cff22ce642049',1735689600208,'06507ca5f33400636a3f7e56ff3e161d','06507ca5f33400636a3f7e56ff3e161d:1','succeeded',2,1,NULL,1735689600209,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600208,"claimed","in_progress","host:14457","",null],[1735689600209,"applied","succeeded","host:14457","",null]]',271129066537808,'"receipt cancelled"','["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:unknown','charge','cd31891cfcde510facce39002dd465d0',1735689600237,'06507ca5f3a8001d7852c3ff4d4e3291','06507ca5f3a8001d7852c3ff4d4e3291:1','unknown',3,1,NULL,1735689600238,1735693200238,0,1,0,1,0,0,'ConnectionError: The answer was lost.',0,0,0,'[["06507ca5f3a8001d7852c3ff4d4e3291",1]]','[[1735689600237,"claimed","in_progress","host:14457","",null],[1735689600238,"doubted","unknown","host:14457","ConnectionError: The answer was lost.",null],[1735689600240,"noted","unknown","host:14457","the reconciler found no record, but it is too early to be sure",null]]',157616286449567,NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:needs_reconciliation','charge','a3c31cf0f7bbb5618964c61bc27fc782',1735689600250,'06507ca5f3dc00b5819523164282fbba','06507ca5f3dc00b5819523164282fbba:1','needs_reconciliation',5,1,NULL,1735689600252,1735689600268,0,1,0,1,0,2,'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.',0,0,0,'[["06507ca5f3dc00b5819523164282fbba",1]]','[[1735689600250,"claimed","in_progress","host:14457","",null],[1735689600252,"doubted","unknown","host:14457","ConnectionError: The answer was lost.",null],[1735689600254,"noted","unknown","host:14457","the reconciler could not tell: ConnectionError: The provider cannot tell.",null],[1735689600268,"noted","unknown","host:14457","the reconciler could not tell: ConnectionError: The provider cannot tell.",null],[1735689600269,"escalated","needs_reconciliation","host:14457","nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.",null]]',260984930503460,NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:running','charge','3f9308bb229f74fd7da320250d9ab9b6',1735689600310,'06507ca5f4a8001aca8814f925d7db0c','06507ca5f4a8001aca8814f925d7db0c:1','succeeded',2,1,NULL,1735689600314,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600310,"claimed","in_progress","host:14457","",null],[1735689600314,"applied","succeeded","host:14457","",null]]',222193432752090,'"receipt running"','["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:in_progress','charge','e30f6d06deb31ef6c32a27ef9b0962d0',1735689600330,'06507ca5f518002207a944c728cf4d0d','06507ca5f518002207a944c728cf4d0d:1','in_progress',1,1,'06507ca5f4a400088af32923bda9c2c1',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600330,"claimed","in_progress","host:14457","",null]]',202488851082670,NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
CREATE TABLE semel_entities (
            kind TEXT NOT NULL, key TEXT NOT NULL, revision BIGINT NOT NULL, calls TEXT,
            module TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, PRIMARY KEY (kind, key)
        );
INSERT INTO "semel_entities" VALUES('Till','shop',3,NULL,'tests.upgrades.workflows',182439641492798,'["typed","b7c555e6be7c",null]
{"total":"37.50"}');
CREATE TABLE semel_held (
            token TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
        );
CREATE TABLE semel_limits (
            name TEXT PRIMARY KEY, slots BIGINT NOT NULL, taken BIGINT NOT NULL,
            queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
        );
INSERT INTO "semel_limits" VALUES('limit:workflow pack',1,1,1,1,179247992808925);
CREATE TABLE semel_messages (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL,
            is_payload BOOLEAN NOT NULL, stamp TEXT, dedupe_key TEXT, sender TEXT,
            input TEXT NOT NULL, PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_messages" VALUES('06507ca5f28c005514d537ca8cb13fbe',1,1735689600218,1,NULL,'first',NULL,'["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600218]');
INSERT INTO "semel_messages" VALUES('06507ca5f2c4006b09f3764f2e7809c0',1,1735689600220,0,NULL,NULL,NULL,'["wake",null]');
INSERT INTO "semel_messages" VALUES('06507ca5f2fc000c77651d602b986d30',1,1735689600374,1,NULL,NULL,NULL,'["payload",1,["hook","blocked"],"1",1735689600374]');
INSERT INTO "semel_messages" VALUES('06507ca5f62c00c82c7184c4fd64bf07',1,1735689600397,1,NULL,NULL,NULL,'["payload",1,["hook","pending"],"\"held\"",1735689600219]');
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
            route TEXT NOT NULL, workflow_version BIGINT NOT NULL, module TEXT,
            priority BIGINT NOT NULL, attributes TEXT, parent TEXT, parent_ref BIGINT,
            flow TEXT, lineage TEXT, calling_entity TEXT, status TEXT NOT NULL, worker TEXT,
            due_at BIGINT, queued_until BIGINT, ended_at BIGINT, blocked_at BIGINT,
            refused_by TEXT, turns BIGINT NOT NULL, opening BIGINT NOT NULL,
            inbox_count BIGINT NOT NULL, inbox_read BIGINT NOT NULL, carryover_cursor BIGINT,
            unread BIGINT NOT NULL, cancel_message BIGINT NOT NULL, crashes BIGINT NOT NULL,
            largest BIGINT NOT NULL, claimed BOOLEAN NOT NULL, has_children BOOLEAN NOT NULL,
            has_slots BOOLEAN NOT NULL, steps_unsettled BOOLEAN NOT NULL,
            inherits BOOLEAN NOT NULL, undelivered_at BIGINT, waits TEXT, error TEXT,
            version BIGINT NOT NULL
        );
INSERT INTO "semel_runs" VALUES('06507ca5f0e0002c8c0a35d320a23a12','process_order','completed','7297122f5ef4177d82f08adb3404fe35','ce77c982841b5a85292130cd93d5ee38',1735689600057,1735689600082,'process_order',1,'tests.upgrades.workflows',0,'{"case":"completed"}',NULL,NULL,NULL,NULL,NULL,'completed',NULL,NULL,NULL,1735689600082,NULL,NULL,6,0,1,1,NULL,0,0,0,396,1,1,0,0,0,NULL,NULL,NULL,268474473876946);
INSERT INTO "semel_runs" VALUES('06507ca5f12800be5090a003db3faf05','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','f20f481b85209452901898e651210a59',1735689600076,1735689600079,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f0e0002c8c0a35d320a23a12',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600079,NULL,NULL,2,0,1,1,NULL,0,0,0,131,1,0,0,0,0,NULL,NULL,NULL,182439641492794);
INSERT INTO "semel_runs" VALUES('06507ca5f14c00373cacdce7e6a3f852','process_order','failed','cc57792e57b9f53b412cda94f6eb7ae7','03c005f83d7981876960d57d96f157bf',1735689600083,1735689600094,'process_order',1,'tests.upgrades.workflows',0,'{"case":"failed"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600094,NULL,NULL,6,0,1,1,NULL,0,0,0,490,1,1,0,0,0,NULL,NULL,'{"type":"StepError","message":"Step ship failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","cause":{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null]\n[\"The warehouse is closed.\"]","unlisted":true},"kind":"StepError","module":"semel.errors","fields":{"step":"\"ship\"","type":"\"FatalError\"","message":"\"The warehouse is closed.\"","traceback":"\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\\n\"","__notes__":"[\"typed\",\"536fd5a56c58\",null]\n[\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\"]"},"args":"[\"typed\",\"536fd5a56c58\",null]\n[\"Step ship failed with FatalError: The warehouse is closed.\"]","unlisted":true}',233002173690062);
INSERT INTO "semel_runs" VALUES('06507ca5f16000e4dd2d4daa2600cd26','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','a3f5d9b8bf2eea478e038ecf55785179',1735689600089,1735689600090,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f14c00373cacdce7e6a3f852',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600090,NULL,NULL,2,0,1,1,NULL,0,0,0,207,1,0,0,0,0,NULL,NULL,NULL,87394055661921);
INSERT INTO "semel_runs" VALUES('06507ca5f180007bf500ba418241e6aa','process_order','declined','7ba4e303612e07186327ca1c88f5b63f','f1e487f45ce0ccd802245b2a0b3a15f8',1735689600096,1735689600104,'process_order',1,'tests.upgrades.workflows',0,'{"case":"declined"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600104,NULL,NULL,4,0,0,0,NULL,0,0,0,423,1,0,0,0,0,NULL,NULL,'{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]","unlisted":true}',210283064016204);
INSERT INTO "semel_runs" VALUES('06507ca5f1b40007c539a58aae2593bf','process_order','sleeping','85bdbcdbbe705d0f56b023a32a1c6234','99ca211e9532d71e9b751874625d9e10',1735689600109,1735689600114,'process_order',1,'tests.upgrades.workflows',0,'{"case":"sleeping"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735776000114,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,395,1,0,0,0,0,NULL,'[["timer","",1735776000114,null]]',NULL,277628288437114);
INSERT INTO "semel_runs" VALUES('06507ca5f1e8003e973700487b4dff57','process_order','approval','e8e7343e6ce48d3eeabd0c89a4ed81b5','49272ddc67d8b6257e362319523fdded',1735689600122,1735689600130,'process_order',1,'tests.upgrades.workflows',0,'{"case":"approval"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,395,1,0,0,0,0,NULL,'[["approval","manager",null,null]]',NULL,240686634009208);
INSERT INTO "semel_runs" VALUES('06507ca5f22000850ff6862b35aebbd6','process_order','parent','9e64b317cd6b30e347ce8f0b43cb2fdc','dc01cfd4edbfc0cefe3b94bbb86ff7b7',1735689600136,1735689600142,'process_order',1,'tests.upgrades.workflows',0,'{"case":"parent"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,394,1,1,0,0,0,NULL,'[["child","pack",null,null]]',NULL,168235879814024);
INSERT INTO "semel_runs" VALUES('06507ca5f2340080cd4a3b5517fcde28','pack',NULL,'2afb9b83f9314e5d029766197f539792','2bfa8abee3f639b52d561314b5d6775e',1735689600142,1735689600145,'pack',1,'tests.upgrades.workflows',0,NULL,'06507ca5f22000850ff6862b35aebbd6',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,55,1,0,0,0,0,NULL,'[["hook","packer",null,null]]',NULL,179247992808926);
INSERT INTO "semel_runs" VALUES('06507ca5f25800f3b564481f1c0e4126','process_order','queued','4161dde59f266eae81cb364bd7fe4b47','239e857f8d366c4878820fc80d2dec59',1735689600150,1735689600155,'process_order',1,'tests.upgrades.workflows',0,'{"case":"queued"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,394,1,1,0,0,0,NULL,'[["child","pack",null,null]]',NULL,80457338480288);
INSERT INTO "semel_runs" VALUES('06507ca5f26c003dd86867d298e3ae05','pack',NULL,'2afb9b83f9314e5d029766197f539792','d8363c79a7b5bc2df37aaa027b825429',1735689600155,1735689600155,'pack',1,'tests.upgrades.workflows',0,NULL,'06507ca5f25800f3b564481f1c0e4126',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'pending',NULL,NULL,1735689600155,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,31,0,0,0,0,0,NULL,'[["slot","limit:workflow pack",null,null]]',NULL,156486976442158);
INSERT INTO "semel_runs" VALUES('06507ca5f28c005514d537ca8cb13fbe','process_order','waiting','1d7ee156b591ae7d3153de0f9c6d87c7','fc06925944c39ebfc0e3756261034b3e',1735689600163,1735689600219,'process_order',1,'tests.upgrades.workflows',0,'{"case":"waiting"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,1,0,0,394,1,0,0,0,0,NULL,'[["hook","waiting",null,null]]',NULL,33308272003765);
INSERT INTO "semel_runs" VALUES('06507ca5f2c4006b09f3764f2e7809c0','process_order','paused','278bc104413353166c9ecd037e8acbef','b0efb9167f0e737db4ad93e13718e0c5',1735689600177,1735689600220,'process_order',1,'tests.upgrades.workflows',0,'{"case":"paused"}',NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,0,NULL,0,0,0,395,1,0,0,0,0,NULL,NULL,NULL,269809808008757);
INSERT INTO "semel_runs" VALUES('06507ca5f2fc000c77651d602b986d30','process_order','blocked','e2f63be6b7e407aa582abd3d457503b0','3227bc8bfddeb98b378cb61158072a4d',1735689600191,1735689600378,'process_order',1,'tests.upgrades.workflows',0,'{"case":"blocked"}',NULL,NULL,NULL,NULL,NULL,'blocked',NULL,NULL,NULL,NULL,1735689600378,'["06507ca5f5bc0036a5f7c53846e084b2"]',4,0,1,0,NULL,1,0,0,394,1,0,0,0,0,NULL,NULL,'{"type":"ReplayError","message":"The journal recorded step reserve (arguments 7b85f007c2a55499), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().","traceback":"","kind":"ReplayError","module":"semel.errors","fields":{"fields":"null","expected":"\"step reserve (arguments 7b85f007c2a55499)\"","actual":"\"timer\"","line":"\"tests/upgrades/__main__.py:40\""},"args":"[\"typed\",\"536fd5a56c58\",null]\n[\"The journal recorded step reserve (arguments 7b85f007c2a55499), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().\"]","unlisted":true,"bug":false}',155488672527984);
INSERT INTO "semel_runs" VALUES('06507ca5f33400636a3f7e56ff3e161d','process_order','cancelled','c7b6878dbb468bf1839cff22ce642049','32cea3bcb2cabe496fe385efb51b5460',1735689600205,1735689600222,'process_order',1,'tests.upgrades.workflows',0,'{"case":"cancelled"}',NULL,NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689600222,NULL,NULL,5,0,1,1,NULL,0,1,0,396,1,0,0,0,0,NULL,NULL,NULL,19605840682885);
INSERT INTO "semel_runs" VALUES('06507ca5f3a8001d7852c3ff4d4e3291','process_order','unknown','cd31891cfcde510facce39002dd465d0','0033557b319afb98861548783500ffb8',1735689600234,1735689600243,'process_order',1,'tests.upgrades.workflows',0,'{"case":"unknown"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200238,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,395,1,0,0,0,0,NULL,'[["reconciler","charge:unknown",1735693200238,null]]',NULL,7733288586709);
INSERT INTO "semel_runs" VALUES('06507ca5f3dc00b5819523164282fbba','process_order','needs_reconciliation','a3c31cf0f7bbb5618964c61bc27fc782','668f56e69415aa3eecc054e08a31973f',1735689600247,1735689600272,'process_order',1,'tests.upgrades.workflows',0,'{"case":"needs_reconciliation"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,3,3,NULL,0,0,0,414,1,0,0,0,0,NULL,'[["operator","charge:needs_reconciliation",null,null]]',NULL,90808299981647);
INSERT INTO "semel_runs" VALUES('06507ca5f4a8001aca8814f925d7db0c','process_order','running','3f9308bb229f74fd7da320250d9ab9b6','0ccff0ad968c4b1ee1ff824a007040fd',1735689600301,1735689600319,'process_order',1,'tests.upgrades.workflows',0,'{"case":"running"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5f4a400088af32923bda9c2c1',NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,0,0,395,1,1,0,0,0,NULL,NULL,NULL,133436713072433);
INSERT INTO "semel_runs" VALUES('06507ca5f4e40046e8285254f35c5733','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','f5c1634dea09b34f16dbda93cecea22b',1735689600314,1735689600317,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f4a8001aca8814f925d7db0c',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600317,NULL,NULL,2,0,1,1,NULL,0,0,0,207,1,0,0,0,0,NULL,NULL,NULL,17370260310304);
INSERT INTO "semel_runs" VALUES('06507ca5f518002207a944c728cf4d0d','process_order','in_progress','e30f6d06deb31ef6c32a27ef9b0962d0','53cded84dd9420ef267ab3a61bbbdf4f',1735689600326,1735689600330,'process_order',1,'tests.upgrades.workflows',0,'{"case":"in_progress"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5f4a400088af32923bda9c2c1',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,399,1,0,0,0,0,NULL,NULL,NULL,81401264547075);
INSERT INTO "semel_runs" VALUES('06507ca5f62c00c82c7184c4fd64bf07','process_order','pending','62fb2eb3def4206e31818826755ef09d','b64718bd62d60182a08bfd749548b15a',1735689600397,1735689600397,'process_order',1,'tests.upgrades.workflows',0,'{"case":"pending"}',NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689600397,NULL,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,148,0,0,0,0,0,NULL,NULL,NULL,171706554108289);
CREATE TABLE semel_schedules (
            name TEXT PRIMARY KEY, last_tick BIGINT NOT NULL, version BIGINT NOT NULL
        );
CREATE TABLE semel_slots (
            limit_name TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
            queue TEXT, rank BIGINT NOT NULL, worker TEXT, awaited BOOLEAN NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (limit_name, holder)
        );
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f2340080cd4a3b5517fcde28','06507ca5f2340080cd4a3b5517fcde28',NULL,NULL,0,NULL,0,179247992808924);
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f26c003dd86867d298e3ae05','06507ca5f26c003dd86867d298e3ae05',NULL,'limit:workflow pack',1759218604441601,NULL,0,156486976442158);
CREATE TABLE semel_step_commits (
            run_id TEXT NOT NULL, step_id TEXT NOT NULL, name TEXT NOT NULL,
            digest TEXT NOT NULL, result TEXT, PRIMARY KEY (run_id, step_id, name, digest)
        );
CREATE TABLE semel_stream_authors (
            run_id TEXT NOT NULL, name TEXT NOT NULL, step_id TEXT NOT NULL, author TEXT,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name, step_id)
        );
INSERT INTO "semel_stream_authors" VALUES('06507ca5f0e0002c8c0a35d320a23a12','progress','06507ca5f0e0002c8c0a35d320a23a12:48fec3f590c833ee','1f49df28d269',33053736161428);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f14c00373cacdce7e6a3f852','progress','06507ca5f14c00373cacdce7e6a3f852:c9c6f5d4ab0ae218','b5ce2287118f',50286569176378);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f180007bf500ba418241e6aa','progress','06507ca5f180007bf500ba418241e6aa:8f199251f8fb77fc','7103b2b6d183',53175739150658);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f1b40007c539a58aae2593bf','progress','06507ca5f1b40007c539a58aae2593bf:d1eafa7515909b7a','6d11b52b606c',56255514890424);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f1e8003e973700487b4dff57','progress','06507ca5f1e8003e973700487b4dff57:8a902ed2e85f7977','d9e4ed890bbe',170005457834612);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f22000850ff6862b35aebbd6','progress','06507ca5f22000850ff6862b35aebbd6:c06cece10cfd1294','67febd5bbbb8',98634569114993);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f25800f3b564481f1c0e4126','progress','06507ca5f25800f3b564481f1c0e4126:ec792f70b031b5be','0cbae29a2c9d',170956698080343);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f28c005514d537ca8cb13fbe','progress','06507ca5f28c005514d537ca8cb13fbe:6d799e8e5deb04c8','1efa4472380e',160035342045978);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f2c4006b09f3764f2e7809c0','progress','06507ca5f2c4006b09f3764f2e7809c0:e63dbfca34e12544','200646da4109',221658067800841);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f2fc000c77651d602b986d30','progress','06507ca5f2fc000c77651d602b986d30:8f556d52a03694dc','e078261b014d',41052152330609);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f33400636a3f7e56ff3e161d','progress','06507ca5f33400636a3f7e56ff3e161d:d6023a36a52e0175','4bee672cc384',216989639512687);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f3a8001d7852c3ff4d4e3291','progress','06507ca5f3a8001d7852c3ff4d4e3291:858091d15aab4a82','0c38aa860e1c',68666875131453);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f3dc00b5819523164282fbba','progress','06507ca5f3dc00b5819523164282fbba:4540cbeaf72824ca','ef23d3d56f03',80077511381534);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f4a8001aca8814f925d7db0c','progress','06507ca5f4a8001aca8814f925d7db0c:11e3cd7f52eb0173','705d865d84b6',230519904132237);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f518002207a944c728cf4d0d','progress','06507ca5f518002207a944c728cf4d0d:30cb1e88edb6c789','422b23457db4',214406608579028);
CREATE TABLE semel_streams (
            run_id TEXT NOT NULL, name TEXT NOT NULL, length BIGINT NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name)
        );
INSERT INTO "semel_streams" VALUES('06507ca5f0e0002c8c0a35d320a23a12','progress',1,33053736161428);
INSERT INTO "semel_streams" VALUES('06507ca5f14c00373cacdce7e6a3f852','progress',1,50286569176378);
INSERT INTO "semel_streams" VALUES('06507ca5f180007bf500ba418241e6aa','progress',1,53175739150658);
INSERT INTO "semel_streams" VALUES('06507ca5f1b40007c539a58aae2593bf','progress',1,56255514890424);
INSERT INTO "semel_streams" VALUES('06507ca5f1e8003e973700487b4dff57','progress',1,170005457834612);
INSERT INTO "semel_streams" VALUES('06507ca5f22000850ff6862b35aebbd6','progress',1,98634569114993);
INSERT INTO "semel_streams" VALUES('06507ca5f25800f3b564481f1c0e4126','progress',1,170956698080343);
INSERT INTO "semel_streams" VALUES('06507ca5f28c005514d537ca8cb13fbe','progress',1,160035342045978);
INSERT INTO "semel_streams" VALUES('06507ca5f2c4006b09f3764f2e7809c0','progress',1,221658067800841);
INSERT INTO "semel_streams" VALUES('06507ca5f2fc000c77651d602b986d30','progress',1,41052152330609);
INSERT INTO "semel_streams" VALUES('06507ca5f33400636a3f7e56ff3e161d','progress',1,216989639512687);
INSERT INTO "semel_streams" VALUES('06507ca5f3a8001d7852c3ff4d4e3291','progress',1,68666875131453);
INSERT INTO "semel_streams" VALUES('06507ca5f3dc00b5819523164282fbba','progress',1,80077511381534);
INSERT INTO "semel_streams" VALUES('06507ca5f4a8001aca8814f925d7db0c','progress',1,230519904132237);
INSERT INTO "semel_streams" VALUES('06507ca5f518002207a944c728cf4d0d','progress',1,214406608579028);
CREATE TABLE semel_tokens (
            token TEXT PRIMARY KEY, run_id TEXT, opened_by TEXT, retained_until BIGINT NOT NULL,
            listening BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
            version BIGINT NOT NULL
        );
INSERT INTO "semel_tokens" VALUES('completed','06507ca5f0e0002c8c0a35d320a23a12',NULL,1738281600057,1,0,0,268474473876940);
INSERT INTO "semel_tokens" VALUES('failed','06507ca5f14c00373cacdce7e6a3f852',NULL,1738281600083,1,0,0,233002173690056);
INSERT INTO "semel_tokens" VALUES('declined','06507ca5f180007bf500ba418241e6aa',NULL,1738281600096,1,0,0,210283064016201);
INSERT INTO "semel_tokens" VALUES('sleeping','06507ca5f1b40007c539a58aae2593bf',NULL,1738281600109,1,0,0,277628288437111);
INSERT INTO "semel_tokens" VALUES('approval','06507ca5f1e8003e973700487b4dff57',NULL,1738281600122,1,0,0,240686634009205);
INSERT INTO "semel_tokens" VALUES('parent','06507ca5f22000850ff6862b35aebbd6',NULL,1738281600136,1,0,0,168235879814021);
INSERT INTO "semel_tokens" VALUES('packer','06507ca5f2340080cd4a3b5517fcde28','06507ca5f2340080cd4a3b5517fcde28',0,1,0,0,176318255603717);
INSERT INTO "semel_tokens" VALUES('queued','06507ca5f25800f3b564481f1c0e4126',NULL,1738281600150,1,0,0,80457338480285);
INSERT INTO "semel_tokens" VALUES('waiting','06507ca5f28c005514d537ca8cb13fbe',NULL,1738281600163,1,0,0,33308272003760);
INSERT INTO "semel_tokens" VALUES('paused','06507ca5f2c4006b09f3764f2e7809c0',NULL,1738281600177,1,0,0,269809808008753);
INSERT INTO "semel_tokens" VALUES('blocked','06507ca5f2fc000c77651d602b986d30',NULL,1738281600191,1,0,0,155488672527979);
INSERT INTO "semel_tokens" VALUES('cancelled','06507ca5f33400636a3f7e56ff3e161d',NULL,1738281600205,1,0,0,19605840682880);
INSERT INTO "semel_tokens" VALUES('pending','06507ca5f62c00c82c7184c4fd64bf07',NULL,1738281600397,1,1,0,190492941915803);
INSERT INTO "semel_tokens" VALUES('unknown','06507ca5f3a8001d7852c3ff4d4e3291',NULL,1738281600234,1,0,0,7733288586704);
INSERT INTO "semel_tokens" VALUES('needs_reconciliation','06507ca5f3dc00b5819523164282fbba',NULL,1738281600247,1,0,0,90808299981637);
INSERT INTO "semel_tokens" VALUES('running','06507ca5f4a8001aca8814f925d7db0c',NULL,1738281600301,1,0,0,133436713072428);
INSERT INTO "semel_tokens" VALUES('in_progress','06507ca5f518002207a944c728cf4d0d',NULL,1738281600326,1,0,0,81401264547073);
CREATE TABLE semel_turns (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, format BIGINT NOT NULL,
            header TEXT, entries TEXT, input TEXT, result TEXT, PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_turns" VALUES('06507ca5f0e0002c8c0a35d320a23a12',0,1735689600057,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0e0002c8c0a35d320a23a12',1,1735689600064,2,NULL,'[[1735689600062,["begin",false],[["step",0,"reserve","a6745e12c0779444","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"5c5f2f26-0534-466a-8f47-d8958e712dd1 0.9500666859987302 2025-01-01 00:00:00.062000+00:00\"}",null,null,"48fec3f590c833ee"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0e0002c8c0a35d320a23a12',2,1735689600073,2,NULL,'[[1735689600072,["completed",0,"\"5c5f2f26-0534-466a-8f47-d8958e712dd1 0.9500666859987302 2025-01-01 00:00:00.062000+00:00\"",false],[["effect",1,"charge","68fb44f1139fb7f9","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:completed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0e0002c8c0a35d320a23a12',3,1735689600076,2,NULL,'[[1735689600074,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"c474aef0e557\",null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f12800be5090a003db3faf05',0,1735689600076,2,'[0,null,null,true,false]',NULL,'["typed","c474aef0e557",null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f12800be5090a003db3faf05',1,1735689600079,2,NULL,'[[1735689600077,["begin",false],[["enter",0]]],[1735689600077,["entered",0,"shop",1,"{}",null],[["finish","completed",null,null]]]]',NULL,'["typed","14c41fe64450",null]
"12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f0e0002c8c0a35d320a23a12',4,1735689600081,2,NULL,'[[1735689600080,["completed",2,"[\"typed\",\"14c41fe64450\",null]\n\"12.50\"",false],[["step",3,"ship","68fb44f1139fb7f9","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0e0002c8c0a35d320a23a12',5,1735689600082,2,NULL,'[[1735689600082,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]',NULL,'"shipped completed for 12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f14c00373cacdce7e6a3f852',0,1735689600083,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f14c00373cacdce7e6a3f852',1,1735689600084,2,NULL,'[[1735689600084,["begin",false],[["step",0,"reserve","f55ee167d4d3a82e","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"ea4cdd67-7788-457e-8f57-6619af94304a 0.30885794584735493 2025-01-01 00:00:00.084000+00:00\"}",null,null,"c9c6f5d4ab0ae218"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f14c00373cacdce7e6a3f852',2,1735689600087,2,NULL,'[[1735689600086,["completed",0,"\"ea4cdd67-7788-457e-8f57-6619af94304a 0.30885794584735493 2025-01-01 00:00:00.084000+00:00\"",false],[["effect",1,"charge","9f14535ad241d325","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:failed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f14c00373cacdce7e6a3f852',3,1735689600089,2,NULL,'[[1735689600088,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"c474aef0e557\",null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16000e4dd2d4daa2600cd26',0,1735689600089,2,'[0,null,null,true,false]',NULL,'["typed","c474aef0e557",null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16000e4dd2d4daa2600cd26',1,1735689600090,2,NULL,'[[1735689600090,["begin",false],[["enter",0]]],[1735689600090,["entered",0,"shop",2,"[\"typed\",\"b7c555e6be7c\",null]\n{\"total\":\"12.50\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]',NULL,'["typed","14c41fe64450",null]
"25.00"');
INSERT INTO "semel_turns" VALUES('06507ca5f14c00373cacdce7e6a3f852',4,1735689600092,2,NULL,'[[1735689600091,["completed",2,"[\"typed\",\"14c41fe64450\",null]\n\"25.00\"",false],[["step",3,"ship","9f14535ad241d325","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f14c00373cacdce7e6a3f852',5,1735689600094,2,NULL,'[[1735689600093,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null]\n[\"The warehouse is closed.\"]","unlisted":true}],[["finish","failed",3,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f180007bf500ba418241e6aa',0,1735689600096,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f180007bf500ba418241e6aa',1,1735689600098,2,NULL,'[[1735689600097,["begin",false],[["step",0,"reserve","cc80c8cd6c7905da","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"62dee094-4383-4cc5-84f9-02993901a3c2 0.6947545623770836 2025-01-01 00:00:00.097000+00:00\"}",null,null,"8f199251f8fb77fc"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f180007bf500ba418241e6aa',2,1735689600100,2,NULL,'[[1735689600100,["completed",0,"\"62dee094-4383-4cc5-84f9-02993901a3c2 0.6947545623770836 2025-01-01 00:00:00.097000+00:00\"",false],[["effect",1,"charge","7375f53244b28b04","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:declined",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f180007bf500ba418241e6aa',3,1735689600104,2,NULL,'[[1735689600103,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]"}],[["finish","failed",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1b40007c539a58aae2593bf',0,1735689600109,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1b40007c539a58aae2593bf',1,1735689600111,2,NULL,'[[1735689600110,["begin",false],[["step",0,"reserve","10e2710d9079aedd","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"f829be32-bf5d-4ec4-85ff-e7d812e809f0 0.8506234767695049 2025-01-01 00:00:00.110000+00:00\"}",null,null,"d1eafa7515909b7a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1b40007c539a58aae2593bf',2,1735689600113,2,NULL,'[[1735689600113,["completed",0,"\"f829be32-bf5d-4ec4-85ff-e7d812e809f0 0.8506234767695049 2025-01-01 00:00:00.110000+00:00\"",false],[["effect",1,"charge","51cbf7e5354ac9c6","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:sleeping",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1b40007c539a58aae2593bf',3,1735689600114,2,NULL,'[[1735689600114,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776000114,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1e8003e973700487b4dff57',0,1735689600122,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1e8003e973700487b4dff57',1,1735689600124,2,NULL,'[[1735689600123,["begin",false],[["step",0,"reserve","0ea16f439cc69e97","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"218d0557-34c1-4e5d-9318-3fd7fad6e04f 0.3407308433627234 2025-01-01 00:00:00.123000+00:00\"}",null,null,"8a902ed2e85f7977"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1e8003e973700487b4dff57',2,1735689600127,2,NULL,'[[1735689600126,["completed",0,"\"218d0557-34c1-4e5d-9318-3fd7fad6e04f 0.3407308433627234 2025-01-01 00:00:00.123000+00:00\"",false],[["effect",1,"charge","e2f6f734fa6633c7","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:approval",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1e8003e973700487b4dff57',3,1735689600130,2,NULL,'[[1735689600128,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f22000850ff6862b35aebbd6',0,1735689600136,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f22000850ff6862b35aebbd6',1,1735689600138,2,NULL,'[[1735689600137,["begin",false],[["step",0,"reserve","87b19a160d418f3f","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"b71dac9f-87c9-4fbb-9da5-8df55cf77f72 0.28701745065659157 2025-01-01 00:00:00.137000+00:00\"}",null,null,"c06cece10cfd1294"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f22000850ff6862b35aebbd6',2,1735689600141,2,NULL,'[[1735689600140,["completed",0,"\"b71dac9f-87c9-4fbb-9da5-8df55cf77f72 0.28701745065659157 2025-01-01 00:00:00.137000+00:00\"",false],[["effect",1,"charge","e558bda62aa5dc2d","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:parent",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f22000850ff6862b35aebbd6',3,1735689600142,2,NULL,'[[1735689600141,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"9720eabe9702\",null]\n{}",null,null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2340080cd4a3b5517fcde28',0,1735689600142,2,'[0,null,null,true,false]',NULL,'["typed","9720eabe9702",null]
{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2340080cd4a3b5517fcde28',1,1735689600144,2,NULL,'[[1735689600143,["begin",false],[["hook",0,"packer"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2340080cd4a3b5517fcde28',2,1735689600145,2,NULL,'[[1735689600145,["completed",0,"null",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f25800f3b564481f1c0e4126',0,1735689600150,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f25800f3b564481f1c0e4126',1,1735689600152,2,NULL,'[[1735689600151,["begin",false],[["step",0,"reserve","1f5deeebb0c6759c","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"d10b5704-5030-4b51-8d26-a83ae7240046 0.12139523519058859 2025-01-01 00:00:00.151000+00:00\"}",null,null,"ec792f70b031b5be"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f25800f3b564481f1c0e4126',2,1735689600154,2,NULL,'[[1735689600153,["completed",0,"\"d10b5704-5030-4b51-8d26-a83ae7240046 0.12139523519058859 2025-01-01 00:00:00.151000+00:00\"",false],[["effect",1,"charge","1db967165f6b275c","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:queued",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f25800f3b564481f1c0e4126',3,1735689600155,2,NULL,'[[1735689600155,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"9720eabe9702\",null]\n{}",null,null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f26c003dd86867d298e3ae05',0,1735689600155,2,'[0,null,null,false,false]',NULL,'["typed","9720eabe9702",null]
{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f28c005514d537ca8cb13fbe',0,1735689600163,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f28c005514d537ca8cb13fbe',1,1735689600165,2,NULL,'[[1735689600165,["begin",false],[["step",0,"reserve","31e7cbb778a706fe","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"a304d155-7a2a-45ee-b311-1c2b2d55d519 0.7975198892857294 2025-01-01 00:00:00.165000+00:00\"}",null,null,"6d799e8e5deb04c8"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f28c005514d537ca8cb13fbe',2,1735689600167,2,NULL,'[[1735689600167,["completed",0,"\"a304d155-7a2a-45ee-b311-1c2b2d55d519 0.7975198892857294 2025-01-01 00:00:00.165000+00:00\"",false],[["effect",1,"charge","ac7ff11a967cdab5","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:waiting",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f28c005514d537ca8cb13fbe',3,1735689600169,2,NULL,'[[1735689600168,["completed",1,"\"receipt waiting\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2c4006b09f3764f2e7809c0',0,1735689600177,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2c4006b09f3764f2e7809c0',1,1735689600179,2,NULL,'[[1735689600178,["begin",false],[["step",0,"reserve","28af2dbeb39cc819","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"95491ccb-33d4-4335-a301-3c190ed7b51e 0.027460577683523946 2025-01-01 00:00:00.178000+00:00\"}",null,null,"e63dbfca34e12544"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2c4006b09f3764f2e7809c0',2,1735689600181,2,NULL,'[[1735689600181,["completed",0,"\"95491ccb-33d4-4335-a301-3c190ed7b51e 0.027460577683523946 2025-01-01 00:00:00.178000+00:00\"",false],[["effect",1,"charge","b03b7d19afb99018","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:paused",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2c4006b09f3764f2e7809c0',3,1735689600182,2,NULL,'[[1735689600182,["completed",1,"\"receipt paused\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2fc000c77651d602b986d30',0,1735689600191,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2fc000c77651d602b986d30',1,1735689600192,2,NULL,'[[1735689600192,["begin",false],[["step",0,"reserve","7b85f007c2a55499","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"09f41e1e-ee25-4c73-803d-cfab92ddd908 0.7868911055640652 2025-01-01 00:00:00.192000+00:00\"}",null,null,"8f556d52a03694dc"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2fc000c77651d602b986d30',2,1735689600195,2,NULL,'[[1735689600194,["completed",0,"\"09f41e1e-ee25-4c73-803d-cfab92ddd908 0.7868911055640652 2025-01-01 00:00:00.192000+00:00\"",false],[["effect",1,"charge","c5291d6709f5631d","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:blocked",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2fc000c77651d602b986d30',3,1735689600196,2,NULL,'[[1735689600196,["completed",1,"\"receipt blocked\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f33400636a3f7e56ff3e161d',0,1735689600205,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f33400636a3f7e56ff3e161d',1,1735689600206,2,NULL,'[[1735689600206,["begin",false],[["step",0,"reserve","7bc8fbd759c19bf5","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"8a29a55b-315b-4afb-b7ac-cc0347d6fa07 0.8866585607000119 2025-01-01 00:00:00.206000+00:00\"}",null,null,"d6023a36a52e0175"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f33400636a3f7e56ff3e161d',2,1735689600208,2,NULL,'[[1735689600208,["completed",0,"\"8a29a55b-315b-4afb-b7ac-cc0347d6fa07 0.8866585607000119 2025-01-01 00:00:00.206000+00:00\"",false],[["effect",1,"charge","985c014d4052ad37","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:cancelled",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f33400636a3f7e56ff3e161d',3,1735689600209,2,NULL,'[[1735689600209,["completed",1,"\"receipt cancelled\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f28c005514d537ca8cb13fbe',4,1735689600219,2,NULL,'[[1735689600219,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600218],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f33400636a3f7e56ff3e161d',4,1735689600222,2,NULL,'[[1735689600221,["cancel"],[["finish","cancelled",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3a8001d7852c3ff4d4e3291',0,1735689600234,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3a8001d7852c3ff4d4e3291',1,1735689600235,2,NULL,'[[1735689600235,["begin",false],[["step",0,"reserve","fd7b2e9b356d9432","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"5ea253bd-55be-4cd2-af05-7f2b6508c50f 0.22930441453181216 2025-01-01 00:00:00.235000+00:00\"}",null,null,"858091d15aab4a82"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3a8001d7852c3ff4d4e3291',2,1735689600237,2,NULL,'[[1735689600237,["completed",0,"\"5ea253bd-55be-4cd2-af05-7f2b6508c50f 0.22930441453181216 2025-01-01 00:00:00.235000+00:00\"",false],[["effect",1,"charge","31c978dec274fad1","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:unknown",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3dc00b5819523164282fbba',0,1735689600247,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3dc00b5819523164282fbba',1,1735689600248,2,NULL,'[[1735689600248,["begin",false],[["step",0,"reserve","85aebfb814d62c4a","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"9c811c0c-778b-4d76-b7d5-b6b967827a6f 0.07951551197587436 2025-01-01 00:00:00.248000+00:00\"}",null,null,"4540cbeaf72824ca"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3dc00b5819523164282fbba',2,1735689600250,2,NULL,'[[1735689600250,["completed",0,"\"9c811c0c-778b-4d76-b7d5-b6b967827a6f 0.07951551197587436 2025-01-01 00:00:00.248000+00:00\"",false],[["effect",1,"charge","b996766b8ae61c1a","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:needs_reconciliation",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4a8001aca8814f925d7db0c',0,1735689600301,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4a8001aca8814f925d7db0c',1,1735689600305,2,NULL,'[[1735689600304,["begin",false],[["step",0,"reserve","449dba850d319029","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"68a79f43-ec18-4f2a-80a0-c09f780a1626 0.23732432274944226 2025-01-01 00:00:00.304000+00:00\"}",null,null,"11e3cd7f52eb0173"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4a8001aca8814f925d7db0c',2,1735689600310,2,NULL,'[[1735689600310,["completed",0,"\"68a79f43-ec18-4f2a-80a0-c09f780a1626 0.23732432274944226 2025-01-01 00:00:00.304000+00:00\"",false],[["effect",1,"charge","e3d15cfca97e7b69","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:running",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4a8001aca8814f925d7db0c',3,1735689600314,2,NULL,'[[1735689600313,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"c474aef0e557\",null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4e40046e8285254f35c5733',0,1735689600314,2,'[0,null,null,true,false]',NULL,'["typed","c474aef0e557",null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4e40046e8285254f35c5733',1,1735689600317,2,NULL,'[[1735689600316,["begin",false],[["enter",0]]],[1735689600316,["entered",0,"shop",3,"[\"typed\",\"b7c555e6be7c\",null]\n{\"total\":\"25.00\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]',NULL,'["typed","14c41fe64450",null]
"37.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f4a8001aca8814f925d7db0c',4,1735689600319,2,NULL,'[[1735689600319,["completed",2,"[\"typed\",\"14c41fe64450\",null]\n\"37.50\"",false],[["step",3,"ship","e3d15cfca97e7b69","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f518002207a944c728cf4d0d',0,1735689600326,2,'[0,null,null,true,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f518002207a944c728cf4d0d',1,1735689600328,2,NULL,'[[1735689600328,["begin",false],[["step",0,"reserve","9e52626439f96bbb","[\"typed\",\"91e071f3f514\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"f8fcca86-a869-4f25-8081-8bb061255ca4 0.21125935437675258 2025-01-01 00:00:00.328000+00:00\"}",null,null,"30cb1e88edb6c789"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f518002207a944c728cf4d0d',2,1735689600330,2,NULL,'[[1735689600330,["completed",0,"\"f8fcca86-a869-4f25-8081-8bb061255ca4 0.21125935437675258 2025-01-01 00:00:00.328000+00:00\"",false],[["effect",1,"charge","5bdf7d793d819303","[\"typed\",\"2e035e25b368\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}}]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:in_progress",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f62c00c82c7184c4fd64bf07',0,1735689600397,2,'[0,null,null,false,false]',NULL,'["typed","2e035e25b368",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}}]
{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}',NULL);
CREATE TABLE semel_workers (
            id TEXT PRIMARY KEY, label TEXT NOT NULL, workflows TEXT NOT NULL,
            started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            version BIGINT NOT NULL
        );
INSERT INTO "semel_workers" VALUES('06507ca5f4a400088af32923bda9c2c1','host:14457','["Till.add","pack","process_order"]',1735689600297,2000,1735689602309,178902293879873);
CREATE INDEX semel_runs_due ON semel_runs (priority, route, due_at)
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
