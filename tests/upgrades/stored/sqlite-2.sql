-- Made by `python -m tests.upgrades`.
BEGIN TRANSACTION;
CREATE TABLE semel_approvals (
            token TEXT PRIMARY KEY, run_id TEXT NOT NULL, ref BIGINT NOT NULL,
            subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
            open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
        );
INSERT INTO "semel_approvals" VALUES('manager','06507ca5f16c00962085ffd45c7a93c4',2,'1',1735689600100,NULL,1,NULL,186464320009657,'{"amount":"12.50"}');
CREATE TABLE semel_attributes (
            name TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL,
            PRIMARY KEY (name, value, run_id)
        );
INSERT INTO "semel_attributes" VALUES('case','completed','06507ca5f0540055cabdd8786be5e42b');
INSERT INTO "semel_attributes" VALUES('case','failed','06507ca5f0c400d18a7da953544ebc06');
INSERT INTO "semel_attributes" VALUES('case','declined','06507ca5f0fc006ca4f501f6f15adebc');
INSERT INTO "semel_attributes" VALUES('case','sleeping','06507ca5f1340028500908226bc56f30');
INSERT INTO "semel_attributes" VALUES('case','approval','06507ca5f16c00962085ffd45c7a93c4');
INSERT INTO "semel_attributes" VALUES('case','parent','06507ca5f1a4009c51bd92fd17373e21');
INSERT INTO "semel_attributes" VALUES('case','queued','06507ca5f1dc003b819ac036fe468cde');
INSERT INTO "semel_attributes" VALUES('case','waiting','06507ca5f2140072de996cda2a4b3db7');
INSERT INTO "semel_attributes" VALUES('case','paused','06507ca5f24c001b7609fa4249e6a323');
INSERT INTO "semel_attributes" VALUES('case','blocked','06507ca5f28400461a045d82e120f903');
INSERT INTO "semel_attributes" VALUES('case','cancelled','06507ca5f2b800b60c59a8d8ffa687db');
INSERT INTO "semel_attributes" VALUES('case','unknown','06507ca5f334007785a16ca4def1ef9d');
INSERT INTO "semel_attributes" VALUES('case','needs_reconciliation','06507ca5f39c00824ea222b6218b6bd7');
INSERT INTO "semel_attributes" VALUES('case','running','06507ca5f46c000fb0bf20e3ea3ea11a');
INSERT INTO "semel_attributes" VALUES('case','in_progress','06507ca5f4d00043afe4d225736be208');
INSERT INTO "semel_attributes" VALUES('case','pending','06507ca5f5dc007f10a1ee3fce78c888');
CREATE TABLE semel_chunks (
            run_id TEXT NOT NULL, name TEXT NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
            attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
        );
INSERT INTO "semel_chunks" VALUES('06507ca5f0540055cabdd8786be5e42b','progress',0,'06507ca5f0540055cabdd8786be5e42b:10225a114b680e4e',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f0c400d18a7da953544ebc06','progress',0,'06507ca5f0c400d18a7da953544ebc06:e83f6acf058150cc',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f0fc006ca4f501f6f15adebc','progress',0,'06507ca5f0fc006ca4f501f6f15adebc:a940157a724b3433',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f1340028500908226bc56f30','progress',0,'06507ca5f1340028500908226bc56f30:01b8aa08de24d0fd',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f16c00962085ffd45c7a93c4','progress',0,'06507ca5f16c00962085ffd45c7a93c4:68c68021cde286e4',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f1a4009c51bd92fd17373e21','progress',0,'06507ca5f1a4009c51bd92fd17373e21:b6e2ed6194b7a35c',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f1dc003b819ac036fe468cde','progress',0,'06507ca5f1dc003b819ac036fe468cde:0fbd49bf9c13bc07',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2140072de996cda2a4b3db7','progress',0,'06507ca5f2140072de996cda2a4b3db7:2afc8ce39941a6d5',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f24c001b7609fa4249e6a323','progress',0,'06507ca5f24c001b7609fa4249e6a323:fd93f540f7dd0427',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f28400461a045d82e120f903','progress',0,'06507ca5f28400461a045d82e120f903:722bae008c24b15b',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2b800b60c59a8d8ffa687db','progress',0,'06507ca5f2b800b60c59a8d8ffa687db:915bdcea339745be',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f334007785a16ca4def1ef9d','progress',0,'06507ca5f334007785a16ca4def1ef9d:c64abf1c26f61ead',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f39c00824ea222b6218b6bd7','progress',0,'06507ca5f39c00824ea222b6218b6bd7:4ded743b0eb1a5c5',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f46c000fb0bf20e3ea3ea11a','progress',0,'06507ca5f46c000fb0bf20e3ea3ea11a:471706c138fe76a3',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f4d00043afe4d225736be208','progress',0,'06507ca5f4d00043afe4d225736be208:09d53062dc7e1383',1,'"reserved"');
CREATE TABLE semel_committers (
            id TEXT PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL
        );
INSERT INTO "semel_committers" VALUES('e6fe61dcc3c5690eb3d96471',108,1735689600269);
INSERT INTO "semel_committers" VALUES('70d0f96b4acbddd465d6bd45',1,1735689600036);
INSERT INTO "semel_committers" VALUES('092249a2cf51c0f58877b711',12,1735689600312);
INSERT INTO "semel_committers" VALUES('34ea5dedf5f2c1c7211a9e0b',1,1735689600291);
INSERT INTO "semel_committers" VALUES('1aed896757a153524654f868',4,1735689600371);
INSERT INTO "semel_committers" VALUES('5a51cdcaf886d06001987900',1,1735689600355);
INSERT INTO "semel_committers" VALUES('b12430c7b52519ec29f32d61',2,1735689600377);
CREATE TABLE semel_dedupe_keys (
            address TEXT NOT NULL, key TEXT NOT NULL, run_id TEXT, expires_at BIGINT,
            version BIGINT NOT NULL, PRIMARY KEY (address, key)
        );
INSERT INTO "semel_dedupe_keys" VALUES('hook:waiting','first','06507ca5f2140072de996cda2a4b3db7',NULL,55551196471338);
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
INSERT INTO "semel_effects" VALUES('charge:completed','charge','7297122f5ef4177d82f08adb3404fe35',1735689600038,'06507ca5f0540055cabdd8786be5e42b','06507ca5f0540055cabdd8786be5e42b:1','succeeded',2,1,NULL,1735689600041,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600038,"claimed","in_progress","host:16856","",null],[1735689600041,"applied","succeeded","host:16856","",null]]',142170351577735,'"receipt completed"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:failed','charge','cc57792e57b9f53b412cda94f6eb7ae7',1735689600054,'06507ca5f0c400d18a7da953544ebc06','06507ca5f0c400d18a7da953544ebc06:1','succeeded',2,1,NULL,1735689600056,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600054,"claimed","in_progress","host:16856","",null],[1735689600056,"applied","succeeded","host:16856","",null]]',97263447136566,'"receipt failed"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:declined','charge','7ba4e303612e07186327ca1c88f5b63f',1735689600067,'06507ca5f0fc006ca4f501f6f15adebc','06507ca5f0fc006ca4f501f6f15adebc:1','failed',2,1,NULL,1735689600068,NULL,0,1,0,1,0,0,'The card was declined.',0,0,0,NULL,'[[1735689600067,"claimed","in_progress","host:16856","",null],[1735689600068,"not_applied","failed","host:16856","The card was declined.",null]]',13585968382172,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:sleeping','charge','85bdbcdbbe705d0f56b023a32a1c6234',1735689600081,'06507ca5f1340028500908226bc56f30','06507ca5f1340028500908226bc56f30:1','succeeded',2,1,NULL,1735689600083,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600081,"claimed","in_progress","host:16856","",null],[1735689600083,"applied","succeeded","host:16856","",null]]',105261769683453,'"receipt sleeping"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:approval','charge','e8e7343e6ce48d3eeabd0c89a4ed81b5',1735689600095,'06507ca5f16c00962085ffd45c7a93c4','06507ca5f16c00962085ffd45c7a93c4:1','succeeded',2,1,NULL,1735689600100,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600095,"claimed","in_progress","host:16856","",null],[1735689600100,"applied","succeeded","host:16856","",null]]',274048247265910,'"receipt approval"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:parent','charge','9e64b317cd6b30e347ce8f0b43cb2fdc',1735689600110,'06507ca5f1a4009c51bd92fd17373e21','06507ca5f1a4009c51bd92fd17373e21:1','succeeded',2,1,NULL,1735689600112,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600110,"claimed","in_progress","host:16856","",null],[1735689600112,"applied","succeeded","host:16856","",null]]',187704609673680,'"receipt parent"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:queued','charge','4161dde59f266eae81cb364bd7fe4b47',1735689600123,'06507ca5f1dc003b819ac036fe468cde','06507ca5f1dc003b819ac036fe468cde:1','succeeded',2,1,NULL,1735689600124,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600123,"claimed","in_progress","host:16856","",null],[1735689600124,"applied","succeeded","host:16856","",null]]',75992000379712,'"receipt queued"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:waiting','charge','1d7ee156b591ae7d3153de0f9c6d87c7',1735689600137,'06507ca5f2140072de996cda2a4b3db7','06507ca5f2140072de996cda2a4b3db7:1','succeeded',2,1,NULL,1735689600139,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600137,"claimed","in_progress","host:16856","",null],[1735689600139,"applied","succeeded","host:16856","",null]]',193050298668084,'"receipt waiting"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:paused','charge','278bc104413353166c9ecd037e8acbef',1735689600152,'06507ca5f24c001b7609fa4249e6a323','06507ca5f24c001b7609fa4249e6a323:1','succeeded',2,1,NULL,1735689600153,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600152,"claimed","in_progress","host:16856","",null],[1735689600153,"applied","succeeded","host:16856","",null]]',251454885889871,'"receipt paused"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:blocked','charge','e2f63be6b7e407aa582abd3d457503b0',1735689600165,'06507ca5f28400461a045d82e120f903','06507ca5f28400461a045d82e120f903:1','succeeded',2,1,NULL,1735689600166,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600165,"claimed","in_progress","host:16856","",null],[1735689600166,"applied","succeeded","host:16856","",null]]',150238667686327,'"receipt blocked"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:cancelled','charge','c7b6878dbb468bf1839cff22ce642049',1735689600178,'06507ca5f2b800b60c59a8d8ffa687db','06507ca5f2b800b60c59a8d8ffa687db:1','succeeded',2,1,NULL,1735689600179,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600178,"claimed","in_progress","host:16856","",null],[1735689600179,"applied","succeeded","host:16856","",null]]',87228652656758,'"receipt cancelled"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:unknown','charge','cd31891cfcde510facce39002dd465d0',1735689600210,'06507ca5f334007785a16ca4def1ef9d','06507ca5f334007785a16ca4def1ef9d:1','unknown',3,1,NULL,1735689600211,1735693200211,0,1,0,1,0,0,'ConnectionError: The answer was lost.',0,0,0,'[["06507ca5f334007785a16ca4def1ef9d",1]]','[[1735689600210,"claimed","in_progress","host:16856","",null],[1735689600211,"doubted","unknown","host:16856","ConnectionError: The answer was lost.",null],[1735689600214,"noted","unknown","host:16856","the reconciler found no record, but it is too early to be sure",null]]',140354587174042,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:needs_reconciliation','charge','a3c31cf0f7bbb5618964c61bc27fc782',1735689600235,'06507ca5f39c00824ea222b6218b6bd7','06507ca5f39c00824ea222b6218b6bd7:1','needs_reconciliation',5,1,NULL,1735689600236,1735689600252,0,1,0,1,0,2,'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.',0,0,0,'[["06507ca5f39c00824ea222b6218b6bd7",1]]','[[1735689600235,"claimed","in_progress","host:16856","",null],[1735689600236,"doubted","unknown","host:16856","ConnectionError: The answer was lost.",null],[1735689600239,"noted","unknown","host:16856","the reconciler could not tell: ConnectionError: The provider cannot tell.",null],[1735689600252,"noted","unknown","host:16856","the reconciler could not tell: ConnectionError: The provider cannot tell.",null],[1735689600254,"escalated","needs_reconciliation","host:16856","nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.",null]]',202091143583849,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:running','charge','3f9308bb229f74fd7da320250d9ab9b6',1735689600292,'06507ca5f46c000fb0bf20e3ea3ea11a','06507ca5f46c000fb0bf20e3ea3ea11a:1','succeeded',2,1,NULL,1735689600296,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600292,"claimed","in_progress","host:16856","",null],[1735689600296,"applied","succeeded","host:16856","",null]]',268922534607840,'"receipt running"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:in_progress','charge','e30f6d06deb31ef6c32a27ef9b0962d0',1735689600312,'06507ca5f4d00043afe4d225736be208','06507ca5f4d00043afe4d225736be208:1','in_progress',1,1,'06507ca5f46400719c1e6c0e4839ad09',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600312,"claimed","in_progress","host:16856","",null]]',183689356038312,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
CREATE TABLE semel_entities (
            kind TEXT NOT NULL, key TEXT NOT NULL, revision BIGINT NOT NULL, calls TEXT,
            module TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, PRIMARY KEY (kind, key)
        );
INSERT INTO "semel_entities" VALUES('Till','shop',3,NULL,'tests.upgrades.workflows',261901268273551,'["typed","e9000fade712",null,null]
{"total":"37.50"}');
CREATE TABLE semel_held (
            token TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
        );
CREATE TABLE semel_limits (
            name TEXT PRIMARY KEY, slots BIGINT NOT NULL, taken BIGINT NOT NULL,
            queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
        );
INSERT INTO "semel_limits" VALUES('limit:workflow pack',1,1,1,1,18806273951582);
CREATE TABLE semel_messages (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL,
            is_payload BOOLEAN NOT NULL, stamp TEXT, dedupe_key TEXT, sender TEXT,
            input TEXT NOT NULL, PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_messages" VALUES('06507ca5f2140072de996cda2a4b3db7',1,1735689600188,1,NULL,'first',NULL,'["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600188]');
INSERT INTO "semel_messages" VALUES('06507ca5f24c001b7609fa4249e6a323',1,1735689600191,0,NULL,NULL,NULL,'["wake",null]');
INSERT INTO "semel_messages" VALUES('06507ca5f28400461a045d82e120f903',1,1735689600355,1,NULL,NULL,NULL,'["payload",1,["hook","blocked"],"1",1735689600355]');
INSERT INTO "semel_messages" VALUES('06507ca5f5dc007f10a1ee3fce78c888',1,1735689600377,1,NULL,NULL,NULL,'["payload",1,["hook","pending"],"\"held\"",1735689600190]');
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
INSERT INTO "semel_runs" VALUES('06507ca5f0540055cabdd8786be5e42b','process_order','completed','7297122f5ef4177d82f08adb3404fe35','5553f7e05a47c9aac637da34a19454d6',1735689600023,1735689600048,'process_order',1,'tests.upgrades.workflows',0,'{"case":"completed"}',NULL,NULL,NULL,NULL,NULL,'completed',NULL,NULL,NULL,1735689600048,NULL,NULL,6,0,1,1,NULL,0,0,0,401,1,1,0,0,0,NULL,NULL,NULL,27274815411259);
INSERT INTO "semel_runs" VALUES('06507ca5f09c0054edc355fe71d0b345','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','aaa41cdff0003d4ee27ba63da1bbf323',1735689600041,1735689600045,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f0540055cabdd8786be5e42b',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600045,NULL,NULL,2,0,1,1,NULL,0,0,0,131,1,0,0,0,0,NULL,NULL,NULL,261901268273547);
INSERT INTO "semel_runs" VALUES('06507ca5f0c400d18a7da953544ebc06','process_order','failed','cc57792e57b9f53b412cda94f6eb7ae7','98323534a7d3fa5225407870fc9250f7',1735689600049,1735689600062,'process_order',1,'tests.upgrades.workflows',0,'{"case":"failed"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600062,NULL,NULL,6,0,1,1,NULL,0,0,0,499,1,1,0,0,0,NULL,NULL,'{"type":"StepError","message":"Step ship failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","cause":{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]","unlisted":true},"kind":"StepError","module":"semel.errors","fields":{"step":"\"ship\"","type":"\"FatalError\"","message":"\"The warehouse is closed.\"","traceback":"\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\\n\"","__notes__":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\"]"},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Step ship failed with FatalError: The warehouse is closed.\"]","unlisted":true}',190182433491951);
INSERT INTO "semel_runs" VALUES('06507ca5f0dc008e662dab7272504216','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','2c338a7b830a4e33ac9e8c95335f402e',1735689600056,1735689600058,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f0c400d18a7da953544ebc06',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600058,NULL,NULL,2,0,1,1,NULL,0,0,0,212,1,0,0,0,0,NULL,NULL,NULL,222585271691691);
INSERT INTO "semel_runs" VALUES('06507ca5f0fc006ca4f501f6f15adebc','process_order','declined','7ba4e303612e07186327ca1c88f5b63f','74c0adc1f0492afd04b79e93708bb1f0',1735689600063,1735689600071,'process_order',1,'tests.upgrades.workflows',0,'{"case":"declined"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600071,NULL,NULL,4,0,0,0,NULL,0,0,0,428,1,0,0,0,0,NULL,NULL,'{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]","unlisted":true}',281085626655256);
INSERT INTO "semel_runs" VALUES('06507ca5f1340028500908226bc56f30','process_order','sleeping','85bdbcdbbe705d0f56b023a32a1c6234','e189f7631625e3f67fbded1216c65b46',1735689600077,1735689600083,'process_order',1,'tests.upgrades.workflows',0,'{"case":"sleeping"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735776000082,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,400,1,0,0,0,0,NULL,'[["timer","",1735776000082,null]]',NULL,249797437652974);
INSERT INTO "semel_runs" VALUES('06507ca5f16c00962085ffd45c7a93c4','process_order','approval','e8e7343e6ce48d3eeabd0c89a4ed81b5','0f4ccdf2a03ae9a4b7f38e18c4907614',1735689600091,1735689600100,'process_order',1,'tests.upgrades.workflows',0,'{"case":"approval"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,400,1,0,0,0,0,NULL,'[["approval","manager",null,null]]',NULL,113674194796919);
INSERT INTO "semel_runs" VALUES('06507ca5f1a4009c51bd92fd17373e21','process_order','parent','9e64b317cd6b30e347ce8f0b43cb2fdc','0f26f7d6a0d0aa0241bad3278963d4e9',1735689600105,1735689600112,'process_order',1,'tests.upgrades.workflows',0,'{"case":"parent"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,399,1,1,0,0,0,NULL,'[["child","pack",null,null]]',NULL,63109692230387);
INSERT INTO "semel_runs" VALUES('06507ca5f1bc001bbf05e523631f328b','pack',NULL,'2afb9b83f9314e5d029766197f539792','11d77f158013bf3aaf90e811d25ecd51',1735689600112,1735689600115,'pack',1,'tests.upgrades.workflows',0,NULL,'06507ca5f1a4009c51bd92fd17373e21',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,55,1,0,0,0,0,NULL,'[["hook","packer",null,null]]',NULL,18806273951583);
INSERT INTO "semel_runs" VALUES('06507ca5f1dc003b819ac036fe468cde','process_order','queued','4161dde59f266eae81cb364bd7fe4b47','643dd88afbb076b48c4b03d21a7f4ae3',1735689600119,1735689600124,'process_order',1,'tests.upgrades.workflows',0,'{"case":"queued"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,399,1,1,0,0,0,NULL,'[["child","pack",null,null]]',NULL,111331474801342);
INSERT INTO "semel_runs" VALUES('06507ca5f1f00052cce5e98d46fffbaa','pack',NULL,'2afb9b83f9314e5d029766197f539792','76f477cd63a343e3b193bb35c1b7d148',1735689600124,1735689600124,'pack',1,'tests.upgrades.workflows',0,NULL,'06507ca5f1dc003b819ac036fe468cde',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'pending',NULL,NULL,1735689600124,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,36,0,0,0,0,0,NULL,'[["slot","limit:workflow pack",null,null]]',NULL,171319471650929);
INSERT INTO "semel_runs" VALUES('06507ca5f2140072de996cda2a4b3db7','process_order','waiting','1d7ee156b591ae7d3153de0f9c6d87c7','f8e993f202fa41c05a61eb2141cfd8ba',1735689600133,1735689600190,'process_order',1,'tests.upgrades.workflows',0,'{"case":"waiting"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,1,0,0,399,1,0,0,0,0,NULL,'[["hook","waiting",null,null]]',NULL,157139534003339);
INSERT INTO "semel_runs" VALUES('06507ca5f24c001b7609fa4249e6a323','process_order','paused','278bc104413353166c9ecd037e8acbef','eeeef6d21ef527bf3ba8eac81256b0dc',1735689600147,1735689600191,'process_order',1,'tests.upgrades.workflows',0,'{"case":"paused"}',NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,0,NULL,0,0,0,398,1,0,0,0,0,NULL,NULL,NULL,150445594071961);
INSERT INTO "semel_runs" VALUES('06507ca5f28400461a045d82e120f903','process_order','blocked','e2f63be6b7e407aa582abd3d457503b0','096a4b1ac38944e32a44a9c4487f7e95',1735689600161,1735689600359,'process_order',1,'tests.upgrades.workflows',0,'{"case":"blocked"}',NULL,NULL,NULL,NULL,NULL,'blocked',NULL,NULL,NULL,NULL,1735689600359,'["06507ca5f5740043d49a2438844daf6d"]',4,0,1,0,NULL,1,0,0,398,1,0,0,0,0,NULL,NULL,'{"type":"ReplayError","message":"The journal recorded step reserve (arguments 0dae0a7e6723d555), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().","traceback":"","kind":"ReplayError","module":"semel.errors","fields":{"fields":"null","expected":"\"step reserve (arguments 0dae0a7e6723d555)\"","actual":"\"timer\"","line":"\"tests/upgrades/__main__.py:40\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The journal recorded step reserve (arguments 0dae0a7e6723d555), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().\"]","unlisted":true,"bug":false}',95385455990221);
INSERT INTO "semel_runs" VALUES('06507ca5f2b800b60c59a8d8ffa687db','process_order','cancelled','c7b6878dbb468bf1839cff22ce642049','71c41b3499eaef645a6cab0936880497',1735689600174,1735689600193,'process_order',1,'tests.upgrades.workflows',0,'{"case":"cancelled"}',NULL,NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689600193,NULL,NULL,5,0,1,1,NULL,0,1,0,402,1,0,0,0,0,NULL,NULL,NULL,191730533608654);
INSERT INTO "semel_runs" VALUES('06507ca5f334007785a16ca4def1ef9d','process_order','unknown','cd31891cfcde510facce39002dd465d0','fabc27f4e2c4453cbcb5f51505973aab',1735689600206,1735689600218,'process_order',1,'tests.upgrades.workflows',0,'{"case":"unknown"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200211,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,399,1,0,0,0,0,NULL,'[["reconciler","charge:unknown",1735693200211,null]]',NULL,121706579183512);
INSERT INTO "semel_runs" VALUES('06507ca5f39c00824ea222b6218b6bd7','process_order','needs_reconciliation','a3c31cf0f7bbb5618964c61bc27fc782','75ba468ec83f5e8c323a8652933a6b89',1735689600231,1735689600258,'process_order',1,'tests.upgrades.workflows',0,'{"case":"needs_reconciliation"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,3,3,NULL,0,0,0,418,1,0,0,0,0,NULL,'[["operator","charge:needs_reconciliation",null,null]]',NULL,107121262180402);
INSERT INTO "semel_runs" VALUES('06507ca5f46c000fb0bf20e3ea3ea11a','process_order','running','3f9308bb229f74fd7da320250d9ab9b6','fe885a8980c4caa39674058a41ed813b',1735689600283,1735689600301,'process_order',1,'tests.upgrades.workflows',0,'{"case":"running"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5f46400719c1e6c0e4839ad09',NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,0,0,400,1,1,0,0,0,NULL,NULL,NULL,106350566177804);
INSERT INTO "semel_runs" VALUES('06507ca5f49c00c1739d1506e2e1a8a9','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','63a1093afad2e0b3bd27515b19b3494d',1735689600296,1735689600299,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f46c000fb0bf20e3ea3ea11a',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600299,NULL,NULL,2,0,1,1,NULL,0,0,0,212,1,0,0,0,0,NULL,NULL,NULL,100941219711518);
INSERT INTO "semel_runs" VALUES('06507ca5f4d00043afe4d225736be208','process_order','in_progress','e30f6d06deb31ef6c32a27ef9b0962d0','6608fe3f3f2e48955f2cba693729e560',1735689600308,1735689600312,'process_order',1,'tests.upgrades.workflows',0,'{"case":"in_progress"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5f46400719c1e6c0e4839ad09',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,403,1,0,0,0,0,NULL,NULL,NULL,199443918616161);
INSERT INTO "semel_runs" VALUES('06507ca5f5dc007f10a1ee3fce78c888','process_order','pending','62fb2eb3def4206e31818826755ef09d','bf1b0b3063b4c67a0dbda606718b3e2e',1735689600377,1735689600377,'process_order',1,'tests.upgrades.workflows',0,'{"case":"pending"}',NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689600377,NULL,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,153,0,0,0,0,0,NULL,NULL,NULL,76870877425811);
CREATE TABLE semel_schedules (
            name TEXT PRIMARY KEY, last_tick BIGINT NOT NULL, version BIGINT NOT NULL
        );
CREATE TABLE semel_slots (
            limit_name TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
            queue TEXT, rank BIGINT NOT NULL, worker TEXT, awaited BOOLEAN NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (limit_name, holder)
        );
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f1bc001bbf05e523631f328b','06507ca5f1bc001bbf05e523631f328b',NULL,NULL,0,NULL,0,18806273951581);
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f1f00052cce5e98d46fffbaa','06507ca5f1f00052cce5e98d46fffbaa',NULL,'limit:workflow pack',1759218604441601,NULL,0,171319471650929);
CREATE TABLE semel_step_commits (
            run_id TEXT NOT NULL, step_id TEXT NOT NULL, name TEXT NOT NULL,
            digest TEXT NOT NULL, result TEXT, PRIMARY KEY (run_id, step_id, name, digest)
        );
CREATE TABLE semel_stream_authors (
            run_id TEXT NOT NULL, name TEXT NOT NULL, step_id TEXT NOT NULL, author TEXT,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name, step_id)
        );
INSERT INTO "semel_stream_authors" VALUES('06507ca5f0540055cabdd8786be5e42b','progress','06507ca5f0540055cabdd8786be5e42b:10225a114b680e4e','619deacbde90',165829902666441);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f0c400d18a7da953544ebc06','progress','06507ca5f0c400d18a7da953544ebc06:e83f6acf058150cc','6728fbd6d527',258258849771069);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f0fc006ca4f501f6f15adebc','progress','06507ca5f0fc006ca4f501f6f15adebc:a940157a724b3433','45ed876d375d',28680279147339);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f1340028500908226bc56f30','progress','06507ca5f1340028500908226bc56f30:01b8aa08de24d0fd','5f9df6ca1e5b',75349566957200);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f16c00962085ffd45c7a93c4','progress','06507ca5f16c00962085ffd45c7a93c4:68c68021cde286e4','0f44acc35285',236546333496534);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f1a4009c51bd92fd17373e21','progress','06507ca5f1a4009c51bd92fd17373e21:b6e2ed6194b7a35c','179a3505299e',98066787403977);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f1dc003b819ac036fe468cde','progress','06507ca5f1dc003b819ac036fe468cde:0fbd49bf9c13bc07','18315c41f081',206861532420849);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f2140072de996cda2a4b3db7','progress','06507ca5f2140072de996cda2a4b3db7:2afc8ce39941a6d5','49ff186c9f28',236916397374257);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f24c001b7609fa4249e6a323','progress','06507ca5f24c001b7609fa4249e6a323:fd93f540f7dd0427','348ed3bf7bfa',254993425823481);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f28400461a045d82e120f903','progress','06507ca5f28400461a045d82e120f903:722bae008c24b15b','da244463601e',12660733091468);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f2b800b60c59a8d8ffa687db','progress','06507ca5f2b800b60c59a8d8ffa687db:915bdcea339745be','126b8f74a8f1',273061462045120);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f334007785a16ca4def1ef9d','progress','06507ca5f334007785a16ca4def1ef9d:c64abf1c26f61ead','0e6907a9ba7e',128054698935699);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f39c00824ea222b6218b6bd7','progress','06507ca5f39c00824ea222b6218b6bd7:4ded743b0eb1a5c5','68b9bb97e3f4',18407927811462);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f46c000fb0bf20e3ea3ea11a','progress','06507ca5f46c000fb0bf20e3ea3ea11a:471706c138fe76a3','0e8926b0b32c',83494021143103);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f4d00043afe4d225736be208','progress','06507ca5f4d00043afe4d225736be208:09d53062dc7e1383','9a34c66c99ed',256992230740744);
CREATE TABLE semel_streams (
            run_id TEXT NOT NULL, name TEXT NOT NULL, length BIGINT NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name)
        );
INSERT INTO "semel_streams" VALUES('06507ca5f0540055cabdd8786be5e42b','progress',1,165829902666441);
INSERT INTO "semel_streams" VALUES('06507ca5f0c400d18a7da953544ebc06','progress',1,258258849771069);
INSERT INTO "semel_streams" VALUES('06507ca5f0fc006ca4f501f6f15adebc','progress',1,28680279147339);
INSERT INTO "semel_streams" VALUES('06507ca5f1340028500908226bc56f30','progress',1,75349566957200);
INSERT INTO "semel_streams" VALUES('06507ca5f16c00962085ffd45c7a93c4','progress',1,236546333496534);
INSERT INTO "semel_streams" VALUES('06507ca5f1a4009c51bd92fd17373e21','progress',1,98066787403977);
INSERT INTO "semel_streams" VALUES('06507ca5f1dc003b819ac036fe468cde','progress',1,206861532420849);
INSERT INTO "semel_streams" VALUES('06507ca5f2140072de996cda2a4b3db7','progress',1,236916397374257);
INSERT INTO "semel_streams" VALUES('06507ca5f24c001b7609fa4249e6a323','progress',1,254993425823481);
INSERT INTO "semel_streams" VALUES('06507ca5f28400461a045d82e120f903','progress',1,12660733091468);
INSERT INTO "semel_streams" VALUES('06507ca5f2b800b60c59a8d8ffa687db','progress',1,273061462045120);
INSERT INTO "semel_streams" VALUES('06507ca5f334007785a16ca4def1ef9d','progress',1,128054698935699);
INSERT INTO "semel_streams" VALUES('06507ca5f39c00824ea222b6218b6bd7','progress',1,18407927811462);
INSERT INTO "semel_streams" VALUES('06507ca5f46c000fb0bf20e3ea3ea11a','progress',1,83494021143103);
INSERT INTO "semel_streams" VALUES('06507ca5f4d00043afe4d225736be208','progress',1,256992230740744);
CREATE TABLE semel_tokens (
            token TEXT PRIMARY KEY, run_id TEXT, opened_by TEXT, retained_until BIGINT NOT NULL,
            listening BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
            version BIGINT NOT NULL
        );
INSERT INTO "semel_tokens" VALUES('completed','06507ca5f0540055cabdd8786be5e42b',NULL,1738281600023,1,0,0,27274815411253);
INSERT INTO "semel_tokens" VALUES('failed','06507ca5f0c400d18a7da953544ebc06',NULL,1738281600049,1,0,0,190182433491945);
INSERT INTO "semel_tokens" VALUES('declined','06507ca5f0fc006ca4f501f6f15adebc',NULL,1738281600063,1,0,0,281085626655253);
INSERT INTO "semel_tokens" VALUES('sleeping','06507ca5f1340028500908226bc56f30',NULL,1738281600077,1,0,0,249797437652971);
INSERT INTO "semel_tokens" VALUES('approval','06507ca5f16c00962085ffd45c7a93c4',NULL,1738281600091,1,0,0,113674194796916);
INSERT INTO "semel_tokens" VALUES('parent','06507ca5f1a4009c51bd92fd17373e21',NULL,1738281600105,1,0,0,63109692230384);
INSERT INTO "semel_tokens" VALUES('packer','06507ca5f1bc001bbf05e523631f328b','06507ca5f1bc001bbf05e523631f328b',0,1,0,0,60836593756147);
INSERT INTO "semel_tokens" VALUES('queued','06507ca5f1dc003b819ac036fe468cde',NULL,1738281600119,1,0,0,111331474801339);
INSERT INTO "semel_tokens" VALUES('waiting','06507ca5f2140072de996cda2a4b3db7',NULL,1738281600133,1,0,0,157139534003334);
INSERT INTO "semel_tokens" VALUES('paused','06507ca5f24c001b7609fa4249e6a323',NULL,1738281600147,1,0,0,150445594071957);
INSERT INTO "semel_tokens" VALUES('blocked','06507ca5f28400461a045d82e120f903',NULL,1738281600161,1,0,0,95385455990216);
INSERT INTO "semel_tokens" VALUES('cancelled','06507ca5f2b800b60c59a8d8ffa687db',NULL,1738281600174,1,0,0,191730533608649);
INSERT INTO "semel_tokens" VALUES('pending','06507ca5f5dc007f10a1ee3fce78c888',NULL,1738281600377,1,1,0,65686909453646);
INSERT INTO "semel_tokens" VALUES('unknown','06507ca5f334007785a16ca4def1ef9d',NULL,1738281600206,1,0,0,121706579183507);
INSERT INTO "semel_tokens" VALUES('needs_reconciliation','06507ca5f39c00824ea222b6218b6bd7',NULL,1738281600231,1,0,0,107121262180392);
INSERT INTO "semel_tokens" VALUES('running','06507ca5f46c000fb0bf20e3ea3ea11a',NULL,1738281600283,1,0,0,106350566177799);
INSERT INTO "semel_tokens" VALUES('in_progress','06507ca5f4d00043afe4d225736be208',NULL,1738281600308,1,0,0,199443918616159);
CREATE TABLE semel_turns (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, format BIGINT NOT NULL,
            header TEXT, entries TEXT, input TEXT, result TEXT, PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_turns" VALUES('06507ca5f0540055cabdd8786be5e42b',0,1735689600023,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0540055cabdd8786be5e42b',1,1735689600033,2,NULL,'[[1735689600028,["begin",false],[["step",0,"reserve","15c4385cd0f079ce","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"31690cbe-1b6f-4863-a01d-34014d2c3e01 0.4266309892961291 2025-01-01 00:00:00.028000+00:00\"}",null,null,"10225a114b680e4e"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0540055cabdd8786be5e42b',2,1735689600038,2,NULL,'[[1735689600037,["completed",0,"\"31690cbe-1b6f-4863-a01d-34014d2c3e01 0.4266309892961291 2025-01-01 00:00:00.028000+00:00\"",false],[["effect",1,"charge","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:completed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0540055cabdd8786be5e42b',3,1735689600041,2,NULL,'[[1735689600039,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f09c0054edc355fe71d0b345',0,1735689600041,2,'[0,null,null,true,false]',NULL,'["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f09c0054edc355fe71d0b345',1,1735689600045,2,NULL,'[[1735689600044,["begin",false],[["enter",0]]],[1735689600044,["entered",0,"shop",1,"{}",null],[["finish","completed",null,null]]]]',NULL,'["typed","80f098ec6337",null,null]
"12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f0540055cabdd8786be5e42b',4,1735689600047,2,NULL,'[[1735689600047,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"12.50\"",false],[["step",3,"ship","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0540055cabdd8786be5e42b',5,1735689600048,2,NULL,'[[1735689600048,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]',NULL,'"shipped completed for 12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f0c400d18a7da953544ebc06',0,1735689600049,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0c400d18a7da953544ebc06',1,1735689600051,2,NULL,'[[1735689600050,["begin",false],[["step",0,"reserve","ad8a78e8b2ea163d","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"369e62fd-5fec-41d4-b629-578f4d2024ae 0.475133990833044 2025-01-01 00:00:00.050000+00:00\"}",null,null,"e83f6acf058150cc"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0c400d18a7da953544ebc06',2,1735689600054,2,NULL,'[[1735689600053,["completed",0,"\"369e62fd-5fec-41d4-b629-578f4d2024ae 0.475133990833044 2025-01-01 00:00:00.050000+00:00\"",false],[["effect",1,"charge","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:failed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0c400d18a7da953544ebc06',3,1735689600056,2,NULL,'[[1735689600055,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0dc008e662dab7272504216',0,1735689600056,2,'[0,null,null,true,false]',NULL,'["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0dc008e662dab7272504216',1,1735689600058,2,NULL,'[[1735689600057,["begin",false],[["enter",0]]],[1735689600057,["entered",0,"shop",2,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"12.50\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]',NULL,'["typed","80f098ec6337",null,null]
"25.00"');
INSERT INTO "semel_turns" VALUES('06507ca5f0c400d18a7da953544ebc06',4,1735689600060,2,NULL,'[[1735689600059,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"25.00\"",false],[["step",3,"ship","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0c400d18a7da953544ebc06',5,1735689600062,2,NULL,'[[1735689600061,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]","unlisted":true}],[["finish","failed",3,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0fc006ca4f501f6f15adebc',0,1735689600063,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0fc006ca4f501f6f15adebc',1,1735689600065,2,NULL,'[[1735689600064,["begin",false],[["step",0,"reserve","821484dd1789514e","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"e00b4160-80d6-49c0-908a-5dad6aac3e39 0.08662679616945113 2025-01-01 00:00:00.064000+00:00\"}",null,null,"a940157a724b3433"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0fc006ca4f501f6f15adebc',2,1735689600067,2,NULL,'[[1735689600067,["completed",0,"\"e00b4160-80d6-49c0-908a-5dad6aac3e39 0.08662679616945113 2025-01-01 00:00:00.064000+00:00\"",false],[["effect",1,"charge","7375f53244b28b04","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:declined",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0fc006ca4f501f6f15adebc',3,1735689600071,2,NULL,'[[1735689600071,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]"}],[["finish","failed",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1340028500908226bc56f30',0,1735689600077,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1340028500908226bc56f30',1,1735689600079,2,NULL,'[[1735689600078,["begin",false],[["step",0,"reserve","91425529a11dec75","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"a3b63c81-f356-42cb-b20f-6f873180121e 0.7183073905118479 2025-01-01 00:00:00.078000+00:00\"}",null,null,"01b8aa08de24d0fd"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1340028500908226bc56f30',2,1735689600081,2,NULL,'[[1735689600081,["completed",0,"\"a3b63c81-f356-42cb-b20f-6f873180121e 0.7183073905118479 2025-01-01 00:00:00.078000+00:00\"",false],[["effect",1,"charge","51cbf7e5354ac9c6","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:sleeping",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1340028500908226bc56f30',3,1735689600083,2,NULL,'[[1735689600082,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776000082,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16c00962085ffd45c7a93c4',0,1735689600091,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16c00962085ffd45c7a93c4',1,1735689600093,2,NULL,'[[1735689600092,["begin",false],[["step",0,"reserve","d814c9c676294724","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"07b02b45-e424-498a-b62b-c12fd1d217b4 0.9089789139502283 2025-01-01 00:00:00.092000+00:00\"}",null,null,"68c68021cde286e4"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16c00962085ffd45c7a93c4',2,1735689600095,2,NULL,'[[1735689600095,["completed",0,"\"07b02b45-e424-498a-b62b-c12fd1d217b4 0.9089789139502283 2025-01-01 00:00:00.092000+00:00\"",false],[["effect",1,"charge","e2f6f734fa6633c7","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:approval",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16c00962085ffd45c7a93c4',3,1735689600100,2,NULL,'[[1735689600097,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1a4009c51bd92fd17373e21',0,1735689600105,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1a4009c51bd92fd17373e21',1,1735689600107,2,NULL,'[[1735689600107,["begin",false],[["step",0,"reserve","ddc51a3d2fe32702","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"f8312274-9a1f-45e4-9244-771580c5f574 0.26027809687354464 2025-01-01 00:00:00.107000+00:00\"}",null,null,"b6e2ed6194b7a35c"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1a4009c51bd92fd17373e21',2,1735689600110,2,NULL,'[[1735689600110,["completed",0,"\"f8312274-9a1f-45e4-9244-771580c5f574 0.26027809687354464 2025-01-01 00:00:00.107000+00:00\"",false],[["effect",1,"charge","e558bda62aa5dc2d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:parent",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1a4009c51bd92fd17373e21',3,1735689600112,2,NULL,'[[1735689600111,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1bc001bbf05e523631f328b',0,1735689600112,2,'[0,null,null,true,false]',NULL,'["typed","c1e5537c621b",null,null]
{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1bc001bbf05e523631f328b',1,1735689600114,2,NULL,'[[1735689600113,["begin",false],[["hook",0,"packer"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1bc001bbf05e523631f328b',2,1735689600115,2,NULL,'[[1735689600115,["completed",0,"null",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1dc003b819ac036fe468cde',0,1735689600119,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1dc003b819ac036fe468cde',1,1735689600120,2,NULL,'[[1735689600120,["begin",false],[["step",0,"reserve","5d64d6d60307e7c4","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"97a7e06e-77d4-4183-8f13-27d385bd3fea 0.24940332817740873 2025-01-01 00:00:00.120000+00:00\"}",null,null,"0fbd49bf9c13bc07"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1dc003b819ac036fe468cde',2,1735689600123,2,NULL,'[[1735689600123,["completed",0,"\"97a7e06e-77d4-4183-8f13-27d385bd3fea 0.24940332817740873 2025-01-01 00:00:00.120000+00:00\"",false],[["effect",1,"charge","1db967165f6b275c","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:queued",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1dc003b819ac036fe468cde',3,1735689600124,2,NULL,'[[1735689600124,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1f00052cce5e98d46fffbaa',0,1735689600124,2,'[0,null,null,false,false]',NULL,'["typed","c1e5537c621b",null,null]
{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2140072de996cda2a4b3db7',0,1735689600133,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2140072de996cda2a4b3db7',1,1735689600134,2,NULL,'[[1735689600134,["begin",false],[["step",0,"reserve","712ac57033e5340e","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"414471b1-bffd-40d5-a141-e9998ee30469 0.9758764380740913 2025-01-01 00:00:00.134000+00:00\"}",null,null,"2afc8ce39941a6d5"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2140072de996cda2a4b3db7',2,1735689600137,2,NULL,'[[1735689600137,["completed",0,"\"414471b1-bffd-40d5-a141-e9998ee30469 0.9758764380740913 2025-01-01 00:00:00.134000+00:00\"",false],[["effect",1,"charge","ac7ff11a967cdab5","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:waiting",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2140072de996cda2a4b3db7',3,1735689600139,2,NULL,'[[1735689600138,["completed",1,"\"receipt waiting\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f24c001b7609fa4249e6a323',0,1735689600147,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f24c001b7609fa4249e6a323',1,1735689600149,2,NULL,'[[1735689600148,["begin",false],[["step",0,"reserve","be98436eb53fc9ab","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"37103fe8-93c9-40b8-82d6-00224dfc8128 0.3395347550275646 2025-01-01 00:00:00.148000+00:00\"}",null,null,"fd93f540f7dd0427"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f24c001b7609fa4249e6a323',2,1735689600152,2,NULL,'[[1735689600151,["completed",0,"\"37103fe8-93c9-40b8-82d6-00224dfc8128 0.3395347550275646 2025-01-01 00:00:00.148000+00:00\"",false],[["effect",1,"charge","b03b7d19afb99018","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:paused",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f24c001b7609fa4249e6a323',3,1735689600153,2,NULL,'[[1735689600153,["completed",1,"\"receipt paused\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f28400461a045d82e120f903',0,1735689600161,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f28400461a045d82e120f903',1,1735689600162,2,NULL,'[[1735689600162,["begin",false],[["step",0,"reserve","0dae0a7e6723d555","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"0d1d550d-79c1-43b2-9c5b-05f557aad1f4 0.279552867713982 2025-01-01 00:00:00.162000+00:00\"}",null,null,"722bae008c24b15b"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f28400461a045d82e120f903',2,1735689600165,2,NULL,'[[1735689600165,["completed",0,"\"0d1d550d-79c1-43b2-9c5b-05f557aad1f4 0.279552867713982 2025-01-01 00:00:00.162000+00:00\"",false],[["effect",1,"charge","c5291d6709f5631d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:blocked",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f28400461a045d82e120f903',3,1735689600166,2,NULL,'[[1735689600166,["completed",1,"\"receipt blocked\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2b800b60c59a8d8ffa687db',0,1735689600174,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2b800b60c59a8d8ffa687db',1,1735689600176,2,NULL,'[[1735689600176,["begin",false],[["step",0,"reserve","11dfb85442c3f723","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"ba9e8e98-3c50-472d-94df-b424ada685f3 0.27681086262953025 2025-01-01 00:00:00.176000+00:00\"}",null,null,"915bdcea339745be"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2b800b60c59a8d8ffa687db',2,1735689600178,2,NULL,'[[1735689600178,["completed",0,"\"ba9e8e98-3c50-472d-94df-b424ada685f3 0.27681086262953025 2025-01-01 00:00:00.176000+00:00\"",false],[["effect",1,"charge","985c014d4052ad37","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:cancelled",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2b800b60c59a8d8ffa687db',3,1735689600179,2,NULL,'[[1735689600179,["completed",1,"\"receipt cancelled\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2140072de996cda2a4b3db7',4,1735689600190,2,NULL,'[[1735689600189,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600188],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2b800b60c59a8d8ffa687db',4,1735689600193,2,NULL,'[[1735689600193,["cancel"],[["finish","cancelled",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f334007785a16ca4def1ef9d',0,1735689600206,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f334007785a16ca4def1ef9d',1,1735689600207,2,NULL,'[[1735689600207,["begin",false],[["step",0,"reserve","7bc61ddc1e767b7c","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"4c5c81e9-af18-4d4b-b15b-e9d26aa7ba87 0.3131893614403872 2025-01-01 00:00:00.207000+00:00\"}",null,null,"c64abf1c26f61ead"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f334007785a16ca4def1ef9d',2,1735689600210,2,NULL,'[[1735689600210,["completed",0,"\"4c5c81e9-af18-4d4b-b15b-e9d26aa7ba87 0.3131893614403872 2025-01-01 00:00:00.207000+00:00\"",false],[["effect",1,"charge","31c978dec274fad1","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:unknown",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f39c00824ea222b6218b6bd7',0,1735689600231,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f39c00824ea222b6218b6bd7',1,1735689600233,2,NULL,'[[1735689600232,["begin",false],[["step",0,"reserve","bc9873c3ebbf95c2","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"b88ccc81-d1bf-4269-b2de-dc407cd49f23 0.8848319281115097 2025-01-01 00:00:00.232000+00:00\"}",null,null,"4ded743b0eb1a5c5"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f39c00824ea222b6218b6bd7',2,1735689600235,2,NULL,'[[1735689600234,["completed",0,"\"b88ccc81-d1bf-4269-b2de-dc407cd49f23 0.8848319281115097 2025-01-01 00:00:00.232000+00:00\"",false],[["effect",1,"charge","b996766b8ae61c1a","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:needs_reconciliation",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f46c000fb0bf20e3ea3ea11a',0,1735689600283,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f46c000fb0bf20e3ea3ea11a',1,1735689600287,2,NULL,'[[1735689600286,["begin",false],[["step",0,"reserve","1cbdb61e6c068631","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"51cc07de-e73b-4549-8c8b-cca509b74376 0.03122596210511641 2025-01-01 00:00:00.286000+00:00\"}",null,null,"471706c138fe76a3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f46c000fb0bf20e3ea3ea11a',2,1735689600292,2,NULL,'[[1735689600292,["completed",0,"\"51cc07de-e73b-4549-8c8b-cca509b74376 0.03122596210511641 2025-01-01 00:00:00.286000+00:00\"",false],[["effect",1,"charge","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:running",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f46c000fb0bf20e3ea3ea11a',3,1735689600296,2,NULL,'[[1735689600295,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f49c00c1739d1506e2e1a8a9',0,1735689600296,2,'[0,null,null,true,false]',NULL,'["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f49c00c1739d1506e2e1a8a9',1,1735689600299,2,NULL,'[[1735689600298,["begin",false],[["enter",0]]],[1735689600298,["entered",0,"shop",3,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"25.00\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]',NULL,'["typed","80f098ec6337",null,null]
"37.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f46c000fb0bf20e3ea3ea11a',4,1735689600301,2,NULL,'[[1735689600301,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"37.50\"",false],[["step",3,"ship","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4d00043afe4d225736be208',0,1735689600308,2,'[0,null,null,true,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4d00043afe4d225736be208',1,1735689600309,2,NULL,'[[1735689600309,["begin",false],[["step",0,"reserve","49ad431e6c1be889","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"37dee13b-7074-4bfd-9cb0-1f3060b5bccb 0.6599851210082518 2025-01-01 00:00:00.309000+00:00\"}",null,null,"09d53062dc7e1383"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4d00043afe4d225736be208',2,1735689600312,2,NULL,'[[1735689600311,["completed",0,"\"37dee13b-7074-4bfd-9cb0-1f3060b5bccb 0.6599851210082518 2025-01-01 00:00:00.309000+00:00\"",false],[["effect",1,"charge","5bdf7d793d819303","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:in_progress",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f5dc007f10a1ee3fce78c888',0,1735689600377,2,'[0,null,null,false,false]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}',NULL);
CREATE TABLE semel_workers (
            id TEXT PRIMARY KEY, label TEXT NOT NULL, workflows TEXT NOT NULL,
            started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            version BIGINT NOT NULL
        );
INSERT INTO "semel_workers" VALUES('06507ca5f46400719c1e6c0e4839ad09','host:16856','["Till.add","pack","process_order"]',1735689600281,2000,1735689602291,147563913072936);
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
