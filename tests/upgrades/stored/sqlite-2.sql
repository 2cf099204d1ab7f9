-- Made by `python -m tests.upgrades`.
BEGIN TRANSACTION;
CREATE TABLE semel_approvals (
            token TEXT PRIMARY KEY, run_id TEXT NOT NULL, ref BIGINT NOT NULL,
            subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
            open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
        );
INSERT INTO "semel_approvals" VALUES('manager','06507ca5f1c800dab20cf77e9e745d21',2,'1',1735689600123,NULL,1,NULL,20988427524175,'{"amount":"12.50"}');
CREATE TABLE semel_attributes (
            name TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL,
            PRIMARY KEY (name, value, run_id)
        );
INSERT INTO "semel_attributes" VALUES('case','completed','06507ca5f06c00189271566a1a9ccbc6');
INSERT INTO "semel_attributes" VALUES('case','failed','06507ca5f0ec00a039c2ec7bfb0eaee3');
INSERT INTO "semel_attributes" VALUES('case','declined','06507ca5f15400efd775cbb5f717109e');
INSERT INTO "semel_attributes" VALUES('case','sleeping','06507ca5f1900048ddc26428eacef7c4');
INSERT INTO "semel_attributes" VALUES('case','approval','06507ca5f1c800dab20cf77e9e745d21');
INSERT INTO "semel_attributes" VALUES('case','parent','06507ca5f20000cc79ea34b17e4f0c3e');
INSERT INTO "semel_attributes" VALUES('case','queued','06507ca5f23800bd02e9acaf830b17f4');
INSERT INTO "semel_attributes" VALUES('case','waiting','06507ca5f274008d39b677b95520ceef');
INSERT INTO "semel_attributes" VALUES('case','paused','06507ca5f2ac00bc7c3bcc873a81121f');
INSERT INTO "semel_attributes" VALUES('case','blocked','06507ca5f2e40044ccfca7aa13dfcc13');
INSERT INTO "semel_attributes" VALUES('case','cancelled','06507ca5f32000042fdfac0b02e81383');
INSERT INTO "semel_attributes" VALUES('case','unknown','06507ca5f39c00afbb73de5463bc3072');
INSERT INTO "semel_attributes" VALUES('case','needs_reconciliation','06507ca5f3d800158291720f78f4f757');
INSERT INTO "semel_attributes" VALUES('case','running','06507ca5f4a000af4e79f718ba4dde70');
INSERT INTO "semel_attributes" VALUES('case','in_progress','06507ca5f51000a6699f90b3bc1efea0');
INSERT INTO "semel_attributes" VALUES('case','pending','06507ca5f6a400fe4283ab1e7b709c19');
CREATE TABLE semel_chunks (
            run_id TEXT NOT NULL, name TEXT NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
            attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
        );
INSERT INTO "semel_chunks" VALUES('06507ca5f06c00189271566a1a9ccbc6','progress',0,'06507ca5f06c00189271566a1a9ccbc6:845e2ee08e14980d',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f0ec00a039c2ec7bfb0eaee3','progress',0,'06507ca5f0ec00a039c2ec7bfb0eaee3:21c076ebdb37ada8',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f15400efd775cbb5f717109e','progress',0,'06507ca5f15400efd775cbb5f717109e:eaf20a5d43c98bf6',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f1900048ddc26428eacef7c4','progress',0,'06507ca5f1900048ddc26428eacef7c4:9b0d11a35ee26730',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f1c800dab20cf77e9e745d21','progress',0,'06507ca5f1c800dab20cf77e9e745d21:703adaeeefa46137',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f20000cc79ea34b17e4f0c3e','progress',0,'06507ca5f20000cc79ea34b17e4f0c3e:531c7c057584e529',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f23800bd02e9acaf830b17f4','progress',0,'06507ca5f23800bd02e9acaf830b17f4:9c5756dfc16fc6c6',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f274008d39b677b95520ceef','progress',0,'06507ca5f274008d39b677b95520ceef:a4d56273c7871b42',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2ac00bc7c3bcc873a81121f','progress',0,'06507ca5f2ac00bc7c3bcc873a81121f:297e96390b778fdc',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2e40044ccfca7aa13dfcc13','progress',0,'06507ca5f2e40044ccfca7aa13dfcc13:016e85b80be91945',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f32000042fdfac0b02e81383','progress',0,'06507ca5f32000042fdfac0b02e81383:9792dc4ffd4be26e',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f39c00afbb73de5463bc3072','progress',0,'06507ca5f39c00afbb73de5463bc3072:2dc5acb176253792',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f3d800158291720f78f4f757','progress',0,'06507ca5f3d800158291720f78f4f757:f843d05a7d945b69',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f4a000af4e79f718ba4dde70','progress',0,'06507ca5f4a000af4e79f718ba4dde70:51236025e01a18cf',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f51000a6699f90b3bc1efea0','progress',0,'06507ca5f51000a6699f90b3bc1efea0:49c5b65398fefc34',1,'"reserved"');
CREATE TABLE semel_committers (
            id TEXT PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL
        );
INSERT INTO "semel_committers" VALUES('c41f55c58eb06b64df0ca4a2',108,1735689600283);
INSERT INTO "semel_committers" VALUES('c712f84cac5e7ee87a930abd',1,1735689600031);
INSERT INTO "semel_committers" VALUES('1ea2074476b2df9f4f4010c7',12,1735689600328);
INSERT INTO "semel_committers" VALUES('426df7d0bfcb4965ce7a7e24',1,1735689600307);
INSERT INTO "semel_committers" VALUES('c5f1fc6c83532c755f8a9fe5',4,1735689600420);
INSERT INTO "semel_committers" VALUES('77e928ae60ae0551d408b6b0',1,1735689600407);
INSERT INTO "semel_committers" VALUES('ff14c958d106f4bf9f9b3c9d',2,1735689600428);
CREATE TABLE semel_dedupe_keys (
            address TEXT NOT NULL, key TEXT NOT NULL, run_id TEXT, expires_at BIGINT,
            version BIGINT NOT NULL, PRIMARY KEY (address, key)
        );
INSERT INTO "semel_dedupe_keys" VALUES('hook:waiting','first','06507ca5f274008d39b677b95520ceef',NULL,246205821306977);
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
INSERT INTO "semel_effects" VALUES('charge:completed','charge','7297122f5ef4177d82f08adb3404fe35',1735689600048,'06507ca5f06c00189271566a1a9ccbc6','06507ca5f06c00189271566a1a9ccbc6:1','succeeded',2,1,NULL,1735689600051,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600048,"claimed","in_progress","host:12253","",null],[1735689600051,"applied","succeeded","host:12253","",null]]',99601192672463,'"receipt completed"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:failed','charge','cc57792e57b9f53b412cda94f6eb7ae7',1735689600064,'06507ca5f0ec00a039c2ec7bfb0eaee3','06507ca5f0ec00a039c2ec7bfb0eaee3:1','succeeded',2,1,NULL,1735689600066,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600064,"claimed","in_progress","host:12253","",null],[1735689600066,"applied","succeeded","host:12253","",null]]',238360362896935,'"receipt failed"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:declined','charge','7ba4e303612e07186327ca1c88f5b63f',1735689600090,'06507ca5f15400efd775cbb5f717109e','06507ca5f15400efd775cbb5f717109e:1','failed',2,1,NULL,1735689600091,NULL,0,1,0,1,0,0,'The card was declined.',0,0,0,NULL,'[[1735689600090,"claimed","in_progress","host:12253","",null],[1735689600091,"not_applied","failed","host:12253","The card was declined.",null]]',102395487064506,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:sleeping','charge','85bdbcdbbe705d0f56b023a32a1c6234',1735689600104,'06507ca5f1900048ddc26428eacef7c4','06507ca5f1900048ddc26428eacef7c4:1','succeeded',2,1,NULL,1735689600105,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600104,"claimed","in_progress","host:12253","",null],[1735689600105,"applied","succeeded","host:12253","",null]]',49062565582955,'"receipt sleeping"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:approval','charge','e8e7343e6ce48d3eeabd0c89a4ed81b5',1735689600118,'06507ca5f1c800dab20cf77e9e745d21','06507ca5f1c800dab20cf77e9e745d21:1','succeeded',2,1,NULL,1735689600123,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600118,"claimed","in_progress","host:12253","",null],[1735689600123,"applied","succeeded","host:12253","",null]]',234013982655654,'"receipt approval"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:parent','charge','9e64b317cd6b30e347ce8f0b43cb2fdc',1735689600132,'06507ca5f20000cc79ea34b17e4f0c3e','06507ca5f20000cc79ea34b17e4f0c3e:1','succeeded',2,1,NULL,1735689600134,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600132,"claimed","in_progress","host:12253","",null],[1735689600134,"applied","succeeded","host:12253","",null]]',181131463800338,'"receipt parent"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:queued','charge','4161dde59f266eae81cb364bd7fe4b47',1735689600147,'06507ca5f23800bd02e9acaf830b17f4','06507ca5f23800bd02e9acaf830b17f4:1','succeeded',2,1,NULL,1735689600148,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600147,"claimed","in_progress","host:12253","",null],[1735689600148,"applied","succeeded","host:12253","",null]]',226869516215298,'"receipt queued"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:waiting','charge','1d7ee156b591ae7d3153de0f9c6d87c7',1735689600162,'06507ca5f274008d39b677b95520ceef','06507ca5f274008d39b677b95520ceef:1','succeeded',2,1,NULL,1735689600164,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600162,"claimed","in_progress","host:12253","",null],[1735689600164,"applied","succeeded","host:12253","",null]]',95760535435030,'"receipt waiting"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:paused','charge','278bc104413353166c9ecd037e8acbef',1735689600175,'06507ca5f2ac00bc7c3bcc873a81121f','06507ca5f2ac00bc7c3bcc873a81121f:1','succeeded',2,1,NULL,1735689600176,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600175,"claimed","in_progress","host:12253","",null],[1735689600176,"applied","succeeded","host:12253","",null]]',60426513684466,'"receipt paused"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:blocked','charge','e2f63be6b7e407aa582abd3d457503b0',1735689600190,'06507ca5f2e40044ccfca7aa13dfcc13','06507ca5f2e40044ccfca7aa13dfcc13:1','succeeded',2,1,NULL,1735689600191,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600190,"claimed","in_progress","host:12253","",null],[1735689600191,"applied","succeeded","host:12253","",null]]',98424234039061,'"receipt blocked"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:cancelled','charge','c7b6878dbb468bf1839cff22ce642049',1735689600205,'06507ca5f32000042fdfac0b02e81383','06507ca5f32000042fdfac0b02e81383:1','succeeded',2,1,NULL,1735689600206,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600205,"claimed","in_progress","host:12253","",null],[1735689600206,"applied","succeeded","host:12253","",null]]',270417084406097,'"receipt cancelled"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:unknown','charge','cd31891cfcde510facce39002dd465d0',1735689600236,'06507ca5f39c00afbb73de5463bc3072','06507ca5f39c00afbb73de5463bc3072:1','unknown',3,1,NULL,1735689600237,1735693200237,0,1,0,1,0,0,'ConnectionError: The answer was lost.',0,0,0,'[["06507ca5f39c00afbb73de5463bc3072",1]]','[[1735689600236,"claimed","in_progress","host:12253","",null],[1735689600237,"doubted","unknown","host:12253","ConnectionError: The answer was lost.",null],[1735689600239,"noted","unknown","host:12253","the reconciler found no record, but it is too early to be sure",null]]',27162777689138,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:needs_reconciliation','charge','a3c31cf0f7bbb5618964c61bc27fc782',1735689600250,'06507ca5f3d800158291720f78f4f757','06507ca5f3d800158291720f78f4f757:1','needs_reconciliation',5,1,NULL,1735689600251,1735689600270,0,1,0,1,0,2,'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.',0,0,0,'[["06507ca5f3d800158291720f78f4f757",1]]','[[1735689600250,"claimed","in_progress","host:12253","",null],[1735689600251,"doubted","unknown","host:12253","ConnectionError: The answer was lost.",null],[1735689600254,"noted","unknown","host:12253","the reconciler could not tell: ConnectionError: The provider cannot tell.",null],[1735689600270,"noted","unknown","host:12253","the reconciler could not tell: ConnectionError: The provider cannot tell.",null],[1735689600271,"escalated","needs_reconciliation","host:12253","nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.",null]]',37994536463318,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:running','charge','3f9308bb229f74fd7da320250d9ab9b6',1735689600311,'06507ca5f4a000af4e79f718ba4dde70','06507ca5f4a000af4e79f718ba4dde70:1','succeeded',2,1,NULL,1735689600314,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600311,"claimed","in_progress","host:12253","",null],[1735689600314,"applied","succeeded","host:12253","",null]]',67550766367707,'"receipt running"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:in_progress','charge','e30f6d06deb31ef6c32a27ef9b0962d0',1735689600328,'06507ca5f51000a6699f90b3bc1efea0','06507ca5f51000a6699f90b3bc1efea0:1','in_progress',1,1,'06507ca5f49800ef88ba96c1488bd5d7',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600328,"claimed","in_progress","host:12253","",null]]',205062658789620,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
CREATE TABLE semel_entities (
            kind TEXT NOT NULL, key TEXT NOT NULL, revision BIGINT NOT NULL, calls TEXT,
            module TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, PRIMARY KEY (kind, key)
        );
INSERT INTO "semel_entities" VALUES('Till','shop',3,NULL,'tests.upgrades.workflows',63337201533901,'["typed","e9000fade712",null,null]
{"total":"37.50"}');
CREATE TABLE semel_held (
            token TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
        );
CREATE TABLE semel_limits (
            name TEXT PRIMARY KEY, slots BIGINT NOT NULL, taken BIGINT NOT NULL,
            queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
        );
INSERT INTO "semel_limits" VALUES('limit:workflow pack',1,1,1,1,28717885993481);
CREATE TABLE semel_messages (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL,
            is_payload BOOLEAN NOT NULL, stamp TEXT, dedupe_key TEXT, sender TEXT,
            size BIGINT NOT NULL, input TEXT NOT NULL, PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_messages" VALUES('06507ca5f274008d39b677b95520ceef',1,1735689600215,1,NULL,'first',NULL,28,'["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600215]');
INSERT INTO "semel_messages" VALUES('06507ca5f2ac00bc7c3bcc873a81121f',1,1735689600218,0,NULL,NULL,NULL,0,'["wake",null]');
INSERT INTO "semel_messages" VALUES('06507ca5f2e40044ccfca7aa13dfcc13',1,1735689600399,1,NULL,NULL,NULL,1,'["payload",1,["hook","blocked"],"1",1735689600399]');
INSERT INTO "semel_messages" VALUES('06507ca5f6a400fe4283ab1e7b709c19',1,1735689600428,1,NULL,NULL,NULL,6,'["payload",1,["hook","pending"],"\"held\"",1735689600217]');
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
            quarantined BOOLEAN NOT NULL, stuck_at BIGINT, version BIGINT NOT NULL
        );
INSERT INTO "semel_runs" VALUES('06507ca5f06c00189271566a1a9ccbc6','process_order','completed','7297122f5ef4177d82f08adb3404fe35','8f47f6dd9828e06189fa985da44fe354',1735689600032,1735689600058,'process_order',1,'tests.upgrades.workflows',0,'{"case":"completed"}',NULL,NULL,NULL,NULL,NULL,'completed',NULL,NULL,NULL,1735689600058,NULL,NULL,6,0,1,1,NULL,0,0,0,401,1,1,0,0,0,NULL,NULL,NULL,0,NULL,278877386222696);
INSERT INTO "semel_runs" VALUES('06507ca5f0c800dc71d1c0bf2a58a56e','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','3aa461e4231bb4108f78a815e93ae3f1',1735689600051,1735689600055,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f06c00189271566a1a9ccbc6',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600055,NULL,NULL,2,0,1,1,NULL,0,0,0,131,1,0,0,0,0,NULL,NULL,NULL,0,NULL,63337201533897);
INSERT INTO "semel_runs" VALUES('06507ca5f0ec00a039c2ec7bfb0eaee3','process_order','failed','cc57792e57b9f53b412cda94f6eb7ae7','b30327fd705e4167d4d04a8223201200',1735689600059,1735689600072,'process_order',1,'tests.upgrades.workflows',0,'{"case":"failed"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600072,NULL,NULL,6,0,1,1,NULL,0,0,0,495,1,1,0,0,0,NULL,NULL,'{"type":"StepError","message":"Step ship failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","cause":{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]","unlisted":true},"kind":"StepError","module":"semel.errors","fields":{"step":"\"ship\"","type":"\"FatalError\"","message":"\"The warehouse is closed.\"","traceback":"\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\\n\"","__notes__":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\"]"},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Step ship failed with FatalError: The warehouse is closed.\"]","unlisted":true}',0,NULL,188438209429035);
INSERT INTO "semel_runs" VALUES('06507ca5f104000842cf69ff21c33e0d','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','ca522343297fc8a696d9006dbd9220c6',1735689600066,1735689600068,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f0ec00a039c2ec7bfb0eaee3',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600068,NULL,NULL,2,0,1,1,NULL,0,0,0,212,1,0,0,0,0,NULL,NULL,NULL,0,NULL,102898327796240);
INSERT INTO "semel_runs" VALUES('06507ca5f15400efd775cbb5f717109e','process_order','declined','7ba4e303612e07186327ca1c88f5b63f','44f74757926c5fa650a6c7b75518e7d9',1735689600085,1735689600094,'process_order',1,'tests.upgrades.workflows',0,'{"case":"declined"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600094,NULL,NULL,4,0,0,0,NULL,0,0,0,428,1,0,0,0,0,NULL,NULL,'{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]","unlisted":true}',0,NULL,3755522686036);
INSERT INTO "semel_runs" VALUES('06507ca5f1900048ddc26428eacef7c4','process_order','sleeping','85bdbcdbbe705d0f56b023a32a1c6234','5d3923feae575e2c0d03a2027edd1637',1735689600100,1735689600105,'process_order',1,'tests.upgrades.workflows',0,'{"case":"sleeping"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735776000105,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,400,1,0,0,0,0,NULL,'[["timer","",1735776000105,null]]',NULL,0,NULL,101572864576246);
INSERT INTO "semel_runs" VALUES('06507ca5f1c800dab20cf77e9e745d21','process_order','approval','e8e7343e6ce48d3eeabd0c89a4ed81b5','07a53a0060bf37d0a658af75c027b335',1735689600114,1735689600123,'process_order',1,'tests.upgrades.workflows',0,'{"case":"approval"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,400,1,0,0,0,0,NULL,'[["approval","manager",null,null]]',NULL,0,NULL,222515111909417);
INSERT INTO "semel_runs" VALUES('06507ca5f20000cc79ea34b17e4f0c3e','process_order','parent','9e64b317cd6b30e347ce8f0b43cb2fdc','490b5ac4f03a46afbd2d9581c84565f5',1735689600128,1735689600134,'process_order',1,'tests.upgrades.workflows',0,'{"case":"parent"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,397,1,1,0,0,0,NULL,'[["child","pack",null,null]]',NULL,0,NULL,72180218889925);
INSERT INTO "semel_runs" VALUES('06507ca5f21400259c3f7ff567bb7a1a','pack',NULL,'2afb9b83f9314e5d029766197f539792','e9cd6287a483c69062f0a8f0a0bfcb68',1735689600134,1735689600137,'pack',1,'tests.upgrades.workflows',0,NULL,'06507ca5f20000cc79ea34b17e4f0c3e',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,55,1,0,0,0,0,NULL,'[["hook","packer",null,null]]',NULL,0,NULL,28717885993482);
INSERT INTO "semel_runs" VALUES('06507ca5f23800bd02e9acaf830b17f4','process_order','queued','4161dde59f266eae81cb364bd7fe4b47','d1037e58c788e7776897456465eb2a37',1735689600142,1735689600148,'process_order',1,'tests.upgrades.workflows',0,'{"case":"queued"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,398,1,1,0,0,0,NULL,'[["child","pack",null,null]]',NULL,0,NULL,255512615511958);
INSERT INTO "semel_runs" VALUES('06507ca5f2500020c84b01b51eabc670','pack',NULL,'2afb9b83f9314e5d029766197f539792','b70ae496845fade752d7b88a1ac97cfc',1735689600148,1735689600148,'pack',1,'tests.upgrades.workflows',0,NULL,'06507ca5f23800bd02e9acaf830b17f4',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'pending',NULL,NULL,1735689600148,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,36,0,0,0,0,0,NULL,'[["slot","limit:workflow pack",null,null]]',NULL,0,NULL,209071914663506);
INSERT INTO "semel_runs" VALUES('06507ca5f274008d39b677b95520ceef','process_order','waiting','1d7ee156b591ae7d3153de0f9c6d87c7','d1464f5e22d4450116b74b773cde9002',1735689600157,1735689600217,'process_order',1,'tests.upgrades.workflows',0,'{"case":"waiting"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,1,0,0,399,1,0,0,0,0,NULL,'[["hook","waiting",null,null]]',NULL,0,NULL,248429994489452);
INSERT INTO "semel_runs" VALUES('06507ca5f2ac00bc7c3bcc873a81121f','process_order','paused','278bc104413353166c9ecd037e8acbef','1a526e7e337ec2a837f0359114d5d511',1735689600171,1735689600218,'process_order',1,'tests.upgrades.workflows',0,'{"case":"paused"}',NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,0,NULL,0,0,0,399,1,0,0,0,0,NULL,NULL,NULL,0,NULL,522794523350);
INSERT INTO "semel_runs" VALUES('06507ca5f2e40044ccfca7aa13dfcc13','process_order','blocked','e2f63be6b7e407aa582abd3d457503b0','c87cba015a447b779b8fc443953dd0f7',1735689600185,1735689600405,'process_order',1,'tests.upgrades.workflows',0,'{"case":"blocked"}',NULL,NULL,NULL,NULL,NULL,'blocked',NULL,NULL,NULL,NULL,1735689600405,'["06507ca5f6200030aecedc6eea79dbdd"]',4,0,1,0,NULL,1,0,0,400,1,0,0,0,0,NULL,NULL,'{"type":"ReplayError","message":"The journal recorded step reserve (arguments d7feac199f77c7f5), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().","traceback":"","kind":"ReplayError","module":"semel.errors","fields":{"fields":"null","expected":"\"step reserve (arguments d7feac199f77c7f5)\"","actual":"\"timer\"","line":"\"tests/upgrades/__main__.py:40\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The journal recorded step reserve (arguments d7feac199f77c7f5), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().\"]","unlisted":true,"bug":false}',0,NULL,21451256106982);
INSERT INTO "semel_runs" VALUES('06507ca5f32000042fdfac0b02e81383','process_order','cancelled','c7b6878dbb468bf1839cff22ce642049','6fd9fbf3ac1e43ae372ccb03c9706972',1735689600200,1735689600220,'process_order',1,'tests.upgrades.workflows',0,'{"case":"cancelled"}',NULL,NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689600220,NULL,NULL,5,0,1,1,NULL,0,1,0,401,1,0,0,0,0,NULL,NULL,NULL,0,NULL,39244731905663);
INSERT INTO "semel_runs" VALUES('06507ca5f39c00afbb73de5463bc3072','process_order','unknown','cd31891cfcde510facce39002dd465d0','1f5a56ef2b050bf937cfd7cfaf946371',1735689600232,1735689600242,'process_order',1,'tests.upgrades.workflows',0,'{"case":"unknown"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200237,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,399,1,0,0,0,0,NULL,'[["reconciler","charge:unknown",1735693200237,null]]',NULL,0,NULL,106458424388311);
INSERT INTO "semel_runs" VALUES('06507ca5f3d800158291720f78f4f757','process_order','needs_reconciliation','a3c31cf0f7bbb5618964c61bc27fc782','796f9a8ccfd8cc95f00934013c68634a',1735689600246,1735689600274,'process_order',1,'tests.upgrades.workflows',0,'{"case":"needs_reconciliation"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,3,3,NULL,0,0,0,418,1,0,0,0,0,NULL,'[["operator","charge:needs_reconciliation",null,null]]',NULL,0,NULL,254376284679135);
INSERT INTO "semel_runs" VALUES('06507ca5f4a000af4e79f718ba4dde70','process_order','running','3f9308bb229f74fd7da320250d9ab9b6','6bc53ab74cbf1496e5f9d99a8e340786',1735689600300,1735689600319,'process_order',1,'tests.upgrades.workflows',0,'{"case":"running"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5f49800ef88ba96c1488bd5d7',NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,0,0,400,1,1,0,0,0,NULL,NULL,NULL,0,NULL,99865599415228);
INSERT INTO "semel_runs" VALUES('06507ca5f4e40076b9b2ba8f91c696c7','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','5b8da2f6264dd47a2b718037e78ad377',1735689600314,1735689600317,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f4a000af4e79f718ba4dde70',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600317,NULL,NULL,2,0,1,1,NULL,0,0,0,212,1,0,0,0,0,NULL,NULL,NULL,0,NULL,17499684941817);
INSERT INTO "semel_runs" VALUES('06507ca5f51000a6699f90b3bc1efea0','process_order','in_progress','e30f6d06deb31ef6c32a27ef9b0962d0','ad30409d91fda9e1dea0cb83ba3dea7c',1735689600324,1735689600328,'process_order',1,'tests.upgrades.workflows',0,'{"case":"in_progress"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5f49800ef88ba96c1488bd5d7',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,403,1,0,0,0,0,NULL,NULL,NULL,0,NULL,10770005185870);
INSERT INTO "semel_runs" VALUES('06507ca5f6a400fe4283ab1e7b709c19','process_order','pending','62fb2eb3def4206e31818826755ef09d','0070f942091f0a3e86b4f6ead06e6421',1735689600428,1735689600428,'process_order',1,'tests.upgrades.workflows',0,'{"case":"pending"}',NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689600428,NULL,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,153,0,0,0,0,0,NULL,NULL,NULL,0,NULL,165376074577174);
CREATE TABLE semel_schedules (
            name TEXT PRIMARY KEY, last_tick BIGINT NOT NULL, version BIGINT NOT NULL
        );
CREATE TABLE semel_slots (
            limit_name TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
            queue TEXT, rank BIGINT NOT NULL, worker TEXT, awaited BOOLEAN NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (limit_name, holder)
        );
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f21400259c3f7ff567bb7a1a','06507ca5f21400259c3f7ff567bb7a1a',NULL,NULL,0,NULL,0,28717885993480);
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f2500020c84b01b51eabc670','06507ca5f2500020c84b01b51eabc670',NULL,'limit:workflow pack',1759218604441601,NULL,0,209071914663506);
CREATE TABLE semel_step_commits (
            run_id TEXT NOT NULL, step_id TEXT NOT NULL, name TEXT NOT NULL,
            digest TEXT NOT NULL, result TEXT, PRIMARY KEY (run_id, step_id, name, digest)
        );
CREATE TABLE semel_stream_authors (
            run_id TEXT NOT NULL, name TEXT NOT NULL, step_id TEXT NOT NULL, author TEXT,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name, step_id)
        );
INSERT INTO "semel_stream_authors" VALUES('06507ca5f06c00189271566a1a9ccbc6','progress','06507ca5f06c00189271566a1a9ccbc6:845e2ee08e14980d','8e96c4d06f26',193808820574302);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f0ec00a039c2ec7bfb0eaee3','progress','06507ca5f0ec00a039c2ec7bfb0eaee3:21c076ebdb37ada8','7ae8c20b16ff',22120051655132);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f15400efd775cbb5f717109e','progress','06507ca5f15400efd775cbb5f717109e:eaf20a5d43c98bf6','700ed49a4aa2',166007061640253);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f1900048ddc26428eacef7c4','progress','06507ca5f1900048ddc26428eacef7c4:9b0d11a35ee26730','73ddeddaa0b0',79858400717408);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f1c800dab20cf77e9e745d21','progress','06507ca5f1c800dab20cf77e9e745d21:703adaeeefa46137','1448d9337e16',212746431026734);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f20000cc79ea34b17e4f0c3e','progress','06507ca5f20000cc79ea34b17e4f0c3e:531c7c057584e529','3d153b632bc0',252870900341569);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f23800bd02e9acaf830b17f4','progress','06507ca5f23800bd02e9acaf830b17f4:9c5756dfc16fc6c6','f759682e6cf7',32484054796722);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f274008d39b677b95520ceef','progress','06507ca5f274008d39b677b95520ceef:a4d56273c7871b42','11299630cf8f',256975457319822);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f2ac00bc7c3bcc873a81121f','progress','06507ca5f2ac00bc7c3bcc873a81121f:297e96390b778fdc','f657c68788c5',85264463544872);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f2e40044ccfca7aa13dfcc13','progress','06507ca5f2e40044ccfca7aa13dfcc13:016e85b80be91945','46fbafdb6b8f',215833868590134);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f32000042fdfac0b02e81383','progress','06507ca5f32000042fdfac0b02e81383:9792dc4ffd4be26e','6ab01bc481ad',135304200070510);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f39c00afbb73de5463bc3072','progress','06507ca5f39c00afbb73de5463bc3072:2dc5acb176253792','5afc63f6f07c',107134744039731);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f3d800158291720f78f4f757','progress','06507ca5f3d800158291720f78f4f757:f843d05a7d945b69','ebf8f8c62062',132470068202426);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f4a000af4e79f718ba4dde70','progress','06507ca5f4a000af4e79f718ba4dde70:51236025e01a18cf','d3bfbc8b6a83',273040080978330);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f51000a6699f90b3bc1efea0','progress','06507ca5f51000a6699f90b3bc1efea0:49c5b65398fefc34','7e9f7c92faa0',127563795440941);
CREATE TABLE semel_streams (
            run_id TEXT NOT NULL, name TEXT NOT NULL, length BIGINT NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name)
        );
INSERT INTO "semel_streams" VALUES('06507ca5f06c00189271566a1a9ccbc6','progress',1,193808820574302);
INSERT INTO "semel_streams" VALUES('06507ca5f0ec00a039c2ec7bfb0eaee3','progress',1,22120051655132);
INSERT INTO "semel_streams" VALUES('06507ca5f15400efd775cbb5f717109e','progress',1,166007061640253);
INSERT INTO "semel_streams" VALUES('06507ca5f1900048ddc26428eacef7c4','progress',1,79858400717408);
INSERT INTO "semel_streams" VALUES('06507ca5f1c800dab20cf77e9e745d21','progress',1,212746431026734);
INSERT INTO "semel_streams" VALUES('06507ca5f20000cc79ea34b17e4f0c3e','progress',1,252870900341569);
INSERT INTO "semel_streams" VALUES('06507ca5f23800bd02e9acaf830b17f4','progress',1,32484054796722);
INSERT INTO "semel_streams" VALUES('06507ca5f274008d39b677b95520ceef','progress',1,256975457319822);
INSERT INTO "semel_streams" VALUES('06507ca5f2ac00bc7c3bcc873a81121f','progress',1,85264463544872);
INSERT INTO "semel_streams" VALUES('06507ca5f2e40044ccfca7aa13dfcc13','progress',1,215833868590134);
INSERT INTO "semel_streams" VALUES('06507ca5f32000042fdfac0b02e81383','progress',1,135304200070510);
INSERT INTO "semel_streams" VALUES('06507ca5f39c00afbb73de5463bc3072','progress',1,107134744039731);
INSERT INTO "semel_streams" VALUES('06507ca5f3d800158291720f78f4f757','progress',1,132470068202426);
INSERT INTO "semel_streams" VALUES('06507ca5f4a000af4e79f718ba4dde70','progress',1,273040080978330);
INSERT INTO "semel_streams" VALUES('06507ca5f51000a6699f90b3bc1efea0','progress',1,127563795440941);
CREATE TABLE semel_tokens (
            token TEXT PRIMARY KEY, run_id TEXT, opened_by TEXT, retained_until BIGINT NOT NULL,
            listening BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
            largest BIGINT NOT NULL, claimed_at BIGINT, version BIGINT NOT NULL
        );
INSERT INTO "semel_tokens" VALUES('completed','06507ca5f06c00189271566a1a9ccbc6',NULL,1738281600032,1,0,0,0,NULL,278877386222690);
INSERT INTO "semel_tokens" VALUES('failed','06507ca5f0ec00a039c2ec7bfb0eaee3',NULL,1738281600059,1,0,0,0,NULL,188438209429029);
INSERT INTO "semel_tokens" VALUES('declined','06507ca5f15400efd775cbb5f717109e',NULL,1738281600085,1,0,0,0,NULL,3755522686033);
INSERT INTO "semel_tokens" VALUES('sleeping','06507ca5f1900048ddc26428eacef7c4',NULL,1738281600100,1,0,0,0,NULL,101572864576243);
INSERT INTO "semel_tokens" VALUES('approval','06507ca5f1c800dab20cf77e9e745d21',NULL,1738281600114,1,0,0,0,NULL,222515111909414);
INSERT INTO "semel_tokens" VALUES('parent','06507ca5f20000cc79ea34b17e4f0c3e',NULL,1738281600128,1,0,0,0,NULL,72180218889922);
INSERT INTO "semel_tokens" VALUES('packer','06507ca5f21400259c3f7ff567bb7a1a','06507ca5f21400259c3f7ff567bb7a1a',0,1,0,0,0,NULL,70911315275673);
INSERT INTO "semel_tokens" VALUES('queued','06507ca5f23800bd02e9acaf830b17f4',NULL,1738281600142,1,0,0,0,NULL,255512615511955);
INSERT INTO "semel_tokens" VALUES('waiting','06507ca5f274008d39b677b95520ceef',NULL,1738281600157,1,0,0,0,NULL,248429994489447);
INSERT INTO "semel_tokens" VALUES('paused','06507ca5f2ac00bc7c3bcc873a81121f',NULL,1738281600171,1,0,0,0,NULL,522794523346);
INSERT INTO "semel_tokens" VALUES('blocked','06507ca5f2e40044ccfca7aa13dfcc13',NULL,1738281600185,1,0,0,0,NULL,21451256106977);
INSERT INTO "semel_tokens" VALUES('cancelled','06507ca5f32000042fdfac0b02e81383',NULL,1738281600200,1,0,0,0,NULL,39244731905658);
INSERT INTO "semel_tokens" VALUES('pending','06507ca5f6a400fe4283ab1e7b709c19',NULL,1738281600428,1,1,0,6,NULL,37933494173186);
INSERT INTO "semel_tokens" VALUES('unknown','06507ca5f39c00afbb73de5463bc3072',NULL,1738281600232,1,0,0,0,NULL,106458424388306);
INSERT INTO "semel_tokens" VALUES('needs_reconciliation','06507ca5f3d800158291720f78f4f757',NULL,1738281600246,1,0,0,0,NULL,254376284679125);
INSERT INTO "semel_tokens" VALUES('running','06507ca5f4a000af4e79f718ba4dde70',NULL,1738281600300,1,0,0,0,NULL,99865599415223);
INSERT INTO "semel_tokens" VALUES('in_progress','06507ca5f51000a6699f90b3bc1efea0',NULL,1738281600324,1,0,0,0,NULL,10770005185868);
CREATE TABLE semel_turns (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, format BIGINT NOT NULL,
            size BIGINT NOT NULL, header TEXT, entries TEXT, input TEXT, result TEXT,
            PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_turns" VALUES('06507ca5f06c00189271566a1a9ccbc6',0,1735689600032,2,155,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f06c00189271566a1a9ccbc6',1,1735689600044,2,401,NULL,'[[1735689600041,["begin",false],[["step",0,"reserve","0ceeab9a6bec4efe","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"c9616638-12ed-452f-82ff-a67812218ae1 0.6143852534208795 2025-01-01 00:00:00.041000+00:00\"}",null,null,"845e2ee08e14980d"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f06c00189271566a1a9ccbc6',2,1735689600048,2,396,NULL,'[[1735689600048,["completed",0,"\"c9616638-12ed-452f-82ff-a67812218ae1 0.6143852534208795 2025-01-01 00:00:00.041000+00:00\"",false],[["effect",1,"charge","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:completed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f06c00189271566a1a9ccbc6',3,1735689600051,2,194,NULL,'[[1735689600050,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0c800dc71d1c0bf2a58a56e',0,1735689600051,2,52,'[0,null,null,true,false,null]',NULL,'["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0c800dc71d1c0bf2a58a56e',1,1735689600055,2,172,NULL,'[[1735689600053,["begin",false],[["enter",0]]],[1735689600053,["entered",0,"shop",1,"{}",null],[["finish","completed",null,null]]]]',NULL,'["typed","80f098ec6337",null,null]
"12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f06c00189271566a1a9ccbc6',4,1735689600057,2,335,NULL,'[[1735689600056,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"12.50\"",false],[["step",3,"ship","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f06c00189271566a1a9ccbc6',5,1735689600058,2,137,NULL,'[[1735689600058,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]',NULL,'"shipped completed for 12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f0ec00a039c2ec7bfb0eaee3',0,1735689600059,2,152,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0ec00a039c2ec7bfb0eaee3',1,1735689600061,2,398,NULL,'[[1735689600060,["begin",false],[["step",0,"reserve","ada717c9877eb881","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"d8a2e433-5313-4035-9832-b6c95eab7a1e 0.8042941897242494 2025-01-01 00:00:00.060000+00:00\"}",null,null,"21c076ebdb37ada8"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0ec00a039c2ec7bfb0eaee3',2,1735689600064,2,390,NULL,'[[1735689600063,["completed",0,"\"d8a2e433-5313-4035-9832-b6c95eab7a1e 0.8042941897242494 2025-01-01 00:00:00.060000+00:00\"",false],[["effect",1,"charge","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:failed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0ec00a039c2ec7bfb0eaee3',3,1735689600066,2,191,NULL,'[[1735689600065,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f104000842cf69ff21c33e0d',0,1735689600066,2,52,'[0,null,null,true,false,null]',NULL,'["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f104000842cf69ff21c33e0d',1,1735689600068,2,253,NULL,'[[1735689600067,["begin",false],[["enter",0]]],[1735689600067,["entered",0,"shop",2,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"12.50\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]',NULL,'["typed","80f098ec6337",null,null]
"25.00"');
INSERT INTO "semel_turns" VALUES('06507ca5f0ec00a039c2ec7bfb0eaee3',4,1735689600070,2,332,NULL,'[[1735689600069,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"25.00\"",false],[["step",3,"ship","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0ec00a039c2ec7bfb0eaee3',5,1735689600072,2,495,NULL,'[[1735689600071,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]","unlisted":true}],[["finish","failed",3,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f15400efd775cbb5f717109e',0,1735689600085,2,154,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f15400efd775cbb5f717109e',1,1735689600087,2,400,NULL,'[[1735689600086,["begin",false],[["step",0,"reserve","d9783b8c76a6434f","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"6e38a1ec-a957-4edd-b31e-f8a481cf6019 0.4602457253385813 2025-01-01 00:00:00.086000+00:00\"}",null,null,"eaf20a5d43c98bf6"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f15400efd775cbb5f717109e',2,1735689600090,2,394,NULL,'[[1735689600089,["completed",0,"\"6e38a1ec-a957-4edd-b31e-f8a481cf6019 0.4602457253385813 2025-01-01 00:00:00.086000+00:00\"",false],[["effect",1,"charge","7375f53244b28b04","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:declined",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f15400efd775cbb5f717109e',3,1735689600094,2,428,NULL,'[[1735689600093,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]"}],[["finish","failed",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1900048ddc26428eacef7c4',0,1735689600100,2,154,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1900048ddc26428eacef7c4',1,1735689600102,2,400,NULL,'[[1735689600101,["begin",false],[["step",0,"reserve","8ae67735175b51fd","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"f4debfd3-b7e2-4d37-86d2-d9d92d10386a 0.3339152957517417 2025-01-01 00:00:00.101000+00:00\"}",null,null,"9b0d11a35ee26730"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1900048ddc26428eacef7c4',2,1735689600104,2,394,NULL,'[[1735689600104,["completed",0,"\"f4debfd3-b7e2-4d37-86d2-d9d92d10386a 0.3339152957517417 2025-01-01 00:00:00.101000+00:00\"",false],[["effect",1,"charge","51cbf7e5354ac9c6","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:sleeping",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1900048ddc26428eacef7c4',3,1735689600105,2,95,NULL,'[[1735689600105,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776000105,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1c800dab20cf77e9e745d21',0,1735689600114,2,154,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1c800dab20cf77e9e745d21',1,1735689600116,2,400,NULL,'[[1735689600115,["begin",false],[["step",0,"reserve","e3ebc6d640716e97","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"1e74f4b1-5809-41a0-a9e8-9dbb6ed42546 0.7559691157646027 2025-01-01 00:00:00.115000+00:00\"}",null,null,"703adaeeefa46137"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1c800dab20cf77e9e745d21',2,1735689600118,2,394,NULL,'[[1735689600118,["completed",0,"\"1e74f4b1-5809-41a0-a9e8-9dbb6ed42546 0.7559691157646027 2025-01-01 00:00:00.115000+00:00\"",false],[["effect",1,"charge","e2f6f734fa6633c7","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:approval",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1c800dab20cf77e9e745d21',3,1735689600123,2,96,NULL,'[[1735689600119,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f20000cc79ea34b17e4f0c3e',0,1735689600128,2,152,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f20000cc79ea34b17e4f0c3e',1,1735689600130,2,397,NULL,'[[1735689600129,["begin",false],[["step",0,"reserve","df61e34db6d7df77","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"227239e1-64e3-408c-907d-13e841dba381 0.369943174522144 2025-01-01 00:00:00.129000+00:00\"}",null,null,"531c7c057584e529"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f20000cc79ea34b17e4f0c3e',2,1735689600132,2,389,NULL,'[[1735689600132,["completed",0,"\"227239e1-64e3-408c-907d-13e841dba381 0.369943174522144 2025-01-01 00:00:00.129000+00:00\"",false],[["effect",1,"charge","e558bda62aa5dc2d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:parent",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f20000cc79ea34b17e4f0c3e',3,1735689600134,2,165,NULL,'[[1735689600133,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f21400259c3f7ff567bb7a1a',0,1735689600134,2,36,'[0,null,null,true,false,null]',NULL,'["typed","c1e5537c621b",null,null]
{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f21400259c3f7ff567bb7a1a',1,1735689600136,2,55,NULL,'[[1735689600135,["begin",false],[["hook",0,"packer"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f21400259c3f7ff567bb7a1a',2,1735689600137,2,49,NULL,'[[1735689600136,["completed",0,"null",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f23800bd02e9acaf830b17f4',0,1735689600142,2,152,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f23800bd02e9acaf830b17f4',1,1735689600145,2,398,NULL,'[[1735689600144,["begin",false],[["step",0,"reserve","d9bf3cd68dc3ecc0","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"acbff4d5-9c84-4123-974a-778ed28453b8 0.9463255411686536 2025-01-01 00:00:00.144000+00:00\"}",null,null,"9c5756dfc16fc6c6"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f23800bd02e9acaf830b17f4',2,1735689600147,2,390,NULL,'[[1735689600146,["completed",0,"\"acbff4d5-9c84-4123-974a-778ed28453b8 0.9463255411686536 2025-01-01 00:00:00.144000+00:00\"",false],[["effect",1,"charge","1db967165f6b275c","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:queued",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f23800bd02e9acaf830b17f4',3,1735689600148,2,165,NULL,'[[1735689600148,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2500020c84b01b51eabc670',0,1735689600148,2,36,'[0,null,null,false,false,null]',NULL,'["typed","c1e5537c621b",null,null]
{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f274008d39b677b95520ceef',0,1735689600157,2,153,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f274008d39b677b95520ceef',1,1735689600159,2,399,NULL,'[[1735689600158,["begin",false],[["step",0,"reserve","b056dc5eeaa54320","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"d2d56cbb-f1b2-438a-9273-16fa6cf644b6 0.7305015874892327 2025-01-01 00:00:00.158000+00:00\"}",null,null,"a4d56273c7871b42"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f274008d39b677b95520ceef',2,1735689600162,2,392,NULL,'[[1735689600162,["completed",0,"\"d2d56cbb-f1b2-438a-9273-16fa6cf644b6 0.7305015874892327 2025-01-01 00:00:00.158000+00:00\"",false],[["effect",1,"charge","ac7ff11a967cdab5","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:waiting",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f274008d39b677b95520ceef',3,1735689600164,2,64,NULL,'[[1735689600163,["completed",1,"\"receipt waiting\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2ac00bc7c3bcc873a81121f',0,1735689600171,2,152,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2ac00bc7c3bcc873a81121f',1,1735689600173,2,399,NULL,'[[1735689600172,["begin",false],[["step",0,"reserve","968ea52f2f9b0524","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"172eb98c-431c-4f1a-a531-b86bae863799 0.10416306282020449 2025-01-01 00:00:00.172000+00:00\"}",null,null,"297e96390b778fdc"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2ac00bc7c3bcc873a81121f',2,1735689600175,2,391,NULL,'[[1735689600175,["completed",0,"\"172eb98c-431c-4f1a-a531-b86bae863799 0.10416306282020449 2025-01-01 00:00:00.172000+00:00\"",false],[["effect",1,"charge","b03b7d19afb99018","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:paused",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2ac00bc7c3bcc873a81121f',3,1735689600176,2,63,NULL,'[[1735689600176,["completed",1,"\"receipt paused\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2e40044ccfca7aa13dfcc13',0,1735689600185,2,153,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2e40044ccfca7aa13dfcc13',1,1735689600187,2,400,NULL,'[[1735689600187,["begin",false],[["step",0,"reserve","d7feac199f77c7f5","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"44c0f6a9-1c83-46dd-9675-427c268c765f 0.49478282241525107 2025-01-01 00:00:00.187000+00:00\"}",null,null,"016e85b80be91945"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2e40044ccfca7aa13dfcc13',2,1735689600190,2,393,NULL,'[[1735689600189,["completed",0,"\"44c0f6a9-1c83-46dd-9675-427c268c765f 0.49478282241525107 2025-01-01 00:00:00.187000+00:00\"",false],[["effect",1,"charge","c5291d6709f5631d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:blocked",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2e40044ccfca7aa13dfcc13',3,1735689600191,2,64,NULL,'[[1735689600191,["completed",1,"\"receipt blocked\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f32000042fdfac0b02e81383',0,1735689600200,2,155,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f32000042fdfac0b02e81383',1,1735689600202,2,401,NULL,'[[1735689600201,["begin",false],[["step",0,"reserve","a8982551c4bef447","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"6e3af6e2-1355-435d-a3f5-8ebf76b48de4 0.9367189396416458 2025-01-01 00:00:00.201000+00:00\"}",null,null,"9792dc4ffd4be26e"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f32000042fdfac0b02e81383',2,1735689600205,2,396,NULL,'[[1735689600204,["completed",0,"\"6e3af6e2-1355-435d-a3f5-8ebf76b48de4 0.9367189396416458 2025-01-01 00:00:00.201000+00:00\"",false],[["effect",1,"charge","985c014d4052ad37","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:cancelled",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f32000042fdfac0b02e81383',3,1735689600206,2,66,NULL,'[[1735689600206,["completed",1,"\"receipt cancelled\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f274008d39b677b95520ceef',4,1735689600217,2,267,NULL,'[[1735689600216,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600215],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f32000042fdfac0b02e81383',4,1735689600220,2,63,NULL,'[[1735689600219,["cancel"],[["finish","cancelled",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f39c00afbb73de5463bc3072',0,1735689600232,2,153,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f39c00afbb73de5463bc3072',1,1735689600234,2,399,NULL,'[[1735689600233,["begin",false],[["step",0,"reserve","e9148afb51238fcf","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"5ded80c3-f1b6-4534-b3e4-61cedbe6ac66 0.7011278077593711 2025-01-01 00:00:00.233000+00:00\"}",null,null,"2dc5acb176253792"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f39c00afbb73de5463bc3072',2,1735689600236,2,392,NULL,'[[1735689600236,["completed",0,"\"5ded80c3-f1b6-4534-b3e4-61cedbe6ac66 0.7011278077593711 2025-01-01 00:00:00.233000+00:00\"",false],[["effect",1,"charge","31c978dec274fad1","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:unknown",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3d800158291720f78f4f757',0,1735689600246,2,166,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3d800158291720f78f4f757',1,1735689600248,2,412,NULL,'[[1735689600247,["begin",false],[["step",0,"reserve","96703e251305be74","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"6b82408f-3915-4d2c-a6e5-daea0ab3e5ae 0.6393357645816029 2025-01-01 00:00:00.247000+00:00\"}",null,null,"f843d05a7d945b69"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3d800158291720f78f4f757',2,1735689600250,2,418,NULL,'[[1735689600249,["completed",0,"\"6b82408f-3915-4d2c-a6e5-daea0ab3e5ae 0.6393357645816029 2025-01-01 00:00:00.247000+00:00\"",false],[["effect",1,"charge","b996766b8ae61c1a","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:needs_reconciliation",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4a000af4e79f718ba4dde70',0,1735689600300,2,153,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4a000af4e79f718ba4dde70',1,1735689600303,2,400,NULL,'[[1735689600302,["begin",false],[["step",0,"reserve","f3dc68191d3bab8b","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"83d1d934-ec45-4ce9-b34a-600a3feafd73 0.40000997671023153 2025-01-01 00:00:00.302000+00:00\"}",null,null,"51236025e01a18cf"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4a000af4e79f718ba4dde70',2,1735689600311,2,393,NULL,'[[1735689600311,["completed",0,"\"83d1d934-ec45-4ce9-b34a-600a3feafd73 0.40000997671023153 2025-01-01 00:00:00.302000+00:00\"",false],[["effect",1,"charge","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:running",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4a000af4e79f718ba4dde70',3,1735689600314,2,192,NULL,'[[1735689600313,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4e40076b9b2ba8f91c696c7',0,1735689600314,2,52,'[0,null,null,true,false,null]',NULL,'["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4e40076b9b2ba8f91c696c7',1,1735689600317,2,253,NULL,'[[1735689600317,["begin",false],[["enter",0]]],[1735689600317,["entered",0,"shop",3,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"25.00\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]',NULL,'["typed","80f098ec6337",null,null]
"37.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f4a000af4e79f718ba4dde70',4,1735689600319,2,333,NULL,'[[1735689600319,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"37.50\"",false],[["step",3,"ship","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f51000a6699f90b3bc1efea0',0,1735689600324,2,157,'[0,null,null,true,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f51000a6699f90b3bc1efea0',1,1735689600326,2,403,NULL,'[[1735689600325,["begin",false],[["step",0,"reserve","6d24c321a52811ef","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"953ee392-72a2-4cb8-bb47-4913e5f7f184 0.9614980553436421 2025-01-01 00:00:00.325000+00:00\"}",null,null,"49c5b65398fefc34"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f51000a6699f90b3bc1efea0',2,1735689600328,2,400,NULL,'[[1735689600328,["completed",0,"\"953ee392-72a2-4cb8-bb47-4913e5f7f184 0.9614980553436421 2025-01-01 00:00:00.325000+00:00\"",false],[["effect",1,"charge","5bdf7d793d819303","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:in_progress",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f6a400fe4283ab1e7b709c19',0,1735689600428,2,153,'[0,null,null,false,false,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}',NULL);
CREATE TABLE semel_workers (
            id TEXT PRIMARY KEY, label TEXT NOT NULL, workflows TEXT NOT NULL,
            started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            accepting BOOLEAN NOT NULL, symptoms TEXT, version BIGINT NOT NULL
        );
INSERT INTO "semel_workers" VALUES('06507ca5f49800ef88ba96c1488bd5d7','host:12253','["Till.add","pack","process_order"]',1735689600294,2000,1735689602307,1,'[]',210925556925337);
CREATE INDEX semel_runs_due ON semel_runs (priority, route, due_at)
            WHERE due_at IS NOT NULL;
CREATE INDEX semel_runs_worker ON semel_runs (worker) WHERE worker IS NOT NULL;
CREATE INDEX semel_runs_blocked ON semel_runs (blocked_at, id) WHERE blocked_at IS NOT NULL;
CREATE INDEX semel_runs_parent ON semel_runs (parent, id) WHERE parent IS NOT NULL;
CREATE INDEX semel_runs_token ON semel_runs (token) WHERE token IS NOT NULL;
CREATE INDEX semel_runs_status ON semel_runs (status, id) ;
CREATE INDEX semel_runs_workflow ON semel_runs (workflow, id) ;
CREATE INDEX semel_runs_stuck ON semel_runs (stuck_at) WHERE stuck_at IS NOT NULL;
CREATE INDEX semel_runs_undelivered ON semel_runs (undelivered_at)
            WHERE undelivered_at IS NOT NULL
    ;
CREATE INDEX semel_tokens_claimed ON semel_tokens (claimed_at) WHERE claimed_at IS NOT NULL;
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
