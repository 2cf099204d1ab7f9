-- Made by `python -m tests.upgrades`.
BEGIN TRANSACTION;
CREATE TABLE semel_approvals (
            token TEXT PRIMARY KEY, run_id TEXT NOT NULL, ref BIGINT NOT NULL,
            subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
            open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
        );
INSERT INTO "semel_approvals" VALUES('manager','06507ca5f19c00603952ed6b345d79d5',2,'1',1735689600110,NULL,1,NULL,104403401158089,'{"amount":"12.50"}');
CREATE TABLE semel_attributes (
            name TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL,
            PRIMARY KEY (name, value, run_id)
        );
INSERT INTO "semel_attributes" VALUES('case','completed','06507ca5f07800eacd43d0d2aa94f5f6');
INSERT INTO "semel_attributes" VALUES('case','failed','06507ca5f0e80017e25edfb84f8e2f26');
INSERT INTO "semel_attributes" VALUES('case','declined','06507ca5f124009dba09fbc1995f6522');
INSERT INTO "semel_attributes" VALUES('case','sleeping','06507ca5f16800ddce48c64d155033ab');
INSERT INTO "semel_attributes" VALUES('case','approval','06507ca5f19c00603952ed6b345d79d5');
INSERT INTO "semel_attributes" VALUES('case','parent','06507ca5f1d4008e4a9a61414d638561');
INSERT INTO "semel_attributes" VALUES('case','queued','06507ca5f208007e01e8fc8826de8b5a');
INSERT INTO "semel_attributes" VALUES('case','waiting','06507ca5f23c00c5458186bdb09db3b2');
INSERT INTO "semel_attributes" VALUES('case','paused','06507ca5f270007c3cbdba2fbb104a22');
INSERT INTO "semel_attributes" VALUES('case','blocked','06507ca5f2a80030b58664188c5db71e');
INSERT INTO "semel_attributes" VALUES('case','cancelled','06507ca5f2dc00fe9707a2adcf7ab9e8');
INSERT INTO "semel_attributes" VALUES('case','unknown','06507ca5f35400379da05baf785b3020');
INSERT INTO "semel_attributes" VALUES('case','needs_reconciliation','06507ca5f38c0065cf211b3247a202b6');
INSERT INTO "semel_attributes" VALUES('case','running','06507ca5f4800072364a27a571a8ac1c');
INSERT INTO "semel_attributes" VALUES('case','in_progress','06507ca5f4f400cba740686b2fff0afc');
INSERT INTO "semel_attributes" VALUES('case','pending','06507ca5f63c00f40c99efd2474976fb');
CREATE TABLE semel_chunks (
            run_id TEXT NOT NULL, name TEXT NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
            attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
        );
INSERT INTO "semel_chunks" VALUES('06507ca5f07800eacd43d0d2aa94f5f6','progress',0,'06507ca5f07800eacd43d0d2aa94f5f6:0d4c126985139475',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f0e80017e25edfb84f8e2f26','progress',0,'06507ca5f0e80017e25edfb84f8e2f26:27faeb76db3d4796',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f124009dba09fbc1995f6522','progress',0,'06507ca5f124009dba09fbc1995f6522:0007722442f36bfd',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f16800ddce48c64d155033ab','progress',0,'06507ca5f16800ddce48c64d155033ab:0cfcafd25a389d22',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f19c00603952ed6b345d79d5','progress',0,'06507ca5f19c00603952ed6b345d79d5:408516b943a6d2bc',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f1d4008e4a9a61414d638561','progress',0,'06507ca5f1d4008e4a9a61414d638561:a704878eed97cbab',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f208007e01e8fc8826de8b5a','progress',0,'06507ca5f208007e01e8fc8826de8b5a:a23854d5db38aaf0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f23c00c5458186bdb09db3b2','progress',0,'06507ca5f23c00c5458186bdb09db3b2:22584f685b016a26',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f270007c3cbdba2fbb104a22','progress',0,'06507ca5f270007c3cbdba2fbb104a22:6c47534f679fffad',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2a80030b58664188c5db71e','progress',0,'06507ca5f2a80030b58664188c5db71e:f159dddc6534be25',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f2dc00fe9707a2adcf7ab9e8','progress',0,'06507ca5f2dc00fe9707a2adcf7ab9e8:34b41458802b196e',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f35400379da05baf785b3020','progress',0,'06507ca5f35400379da05baf785b3020:95be90fc1d83e61c',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f38c0065cf211b3247a202b6','progress',0,'06507ca5f38c0065cf211b3247a202b6:4fe862fe45029198',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f4800072364a27a571a8ac1c','progress',0,'06507ca5f4800072364a27a571a8ac1c:88357c7d7f9fd97b',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f4f400cba740686b2fff0afc','progress',0,'06507ca5f4f400cba740686b2fff0afc:543a5d7cd3cea215',1,'"reserved"');
CREATE TABLE semel_committers (
            id TEXT PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL
        );
INSERT INTO "semel_committers" VALUES('25b3d59950296ebcc00f31c5',109,1735689600263);
INSERT INTO "semel_committers" VALUES('6e4cb629ceb3fad627e7fde7',1,1735689600048);
INSERT INTO "semel_committers" VALUES('c1320bc30bf23fa6b386846f',12,1735689600321);
INSERT INTO "semel_committers" VALUES('1d92dc8f4bba4ff32f8133b2',1,1735689600299);
INSERT INTO "semel_committers" VALUES('a1f3321e108554e70b8850e5',4,1735689600392);
INSERT INTO "semel_committers" VALUES('e434671a42a7ed5bbff13404',1,1735689600381);
INSERT INTO "semel_committers" VALUES('770e525f4f271499245af605',2,1735689600402);
CREATE TABLE semel_databases (
            id TEXT PRIMARY KEY, identity TEXT, restored_at BIGINT NOT NULL,
            done_at BIGINT NOT NULL, reason TEXT NOT NULL, version BIGINT NOT NULL
        );
CREATE TABLE semel_deaths (
            id TEXT PRIMARY KEY, label TEXT NOT NULL, last_seen_at BIGINT NOT NULL,
            expires_at BIGINT NOT NULL, version BIGINT NOT NULL
        );
CREATE TABLE semel_dedupe_keys (
            address TEXT NOT NULL, key TEXT NOT NULL, run_id TEXT, expires_at BIGINT,
            version BIGINT NOT NULL, PRIMARY KEY (address, key)
        );
INSERT INTO "semel_dedupe_keys" VALUES('hook:waiting','first','06507ca5f23c00c5458186bdb09db3b2',NULL,247690273791008);
CREATE TABLE semel_effects (
            key TEXT PRIMARY KEY, effect TEXT NOT NULL, fingerprint TEXT NOT NULL,
            created_at BIGINT NOT NULL, run_id TEXT NOT NULL, step_id TEXT NOT NULL,
            state TEXT NOT NULL, revision BIGINT NOT NULL, attempt BIGINT NOT NULL, worker TEXT,
            ended_at BIGINT NOT NULL, next_at BIGINT, doubted BOOLEAN NOT NULL,
            claimed_attempt BIGINT NOT NULL, receipt_unverified BOOLEAN NOT NULL,
            claims BIGINT NOT NULL, resends BIGINT NOT NULL, lookups BIGINT NOT NULL,
            reason TEXT NOT NULL, abandoned BOOLEAN NOT NULL, undone BOOLEAN NOT NULL,
            flagged BOOLEAN NOT NULL, callers TEXT, history TEXT, version BIGINT NOT NULL,
            ref BIGINT, rate TEXT, doubted_at BIGINT NOT NULL, chased BOOLEAN NOT NULL,
            may_resend BOOLEAN NOT NULL, keyed_from BIGINT NOT NULL,
            orphaned_attempt BIGINT NOT NULL, reviewed_at BIGINT NOT NULL,
            receipt TEXT, payload TEXT NOT NULL
        );
INSERT INTO "semel_effects" VALUES('charge:completed','charge','7297122f5ef4177d82f08adb3404fe35',1735689600045,'06507ca5f07800eacd43d0d2aa94f5f6','06507ca5f07800eacd43d0d2aa94f5f6:1','succeeded',2,1,NULL,1735689600049,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600045,"claimed","in_progress","host:21148","",null],[1735689600049,"applied","succeeded","host:21148","",null]]',40919739424292,1,NULL,1735689600045,0,1,1,0,0,'"receipt completed"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:failed','charge','cc57792e57b9f53b412cda94f6eb7ae7',1735689600063,'06507ca5f0e80017e25edfb84f8e2f26','06507ca5f0e80017e25edfb84f8e2f26:1','succeeded',2,1,NULL,1735689600065,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600063,"claimed","in_progress","host:21148","",null],[1735689600065,"applied","succeeded","host:21148","",null]]',280804729523424,1,NULL,1735689600063,0,1,1,0,0,'"receipt failed"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:declined','charge','7ba4e303612e07186327ca1c88f5b63f',1735689600080,'06507ca5f124009dba09fbc1995f6522','06507ca5f124009dba09fbc1995f6522:1','failed',2,1,NULL,1735689600081,NULL,0,1,0,1,0,0,'The card was declined.',0,0,0,NULL,'[[1735689600080,"claimed","in_progress","host:21148","",null],[1735689600081,"not_applied","failed","host:21148","The card was declined.",null]]',152636130392375,1,NULL,1735689600080,0,1,1,0,0,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:sleeping','charge','85bdbcdbbe705d0f56b023a32a1c6234',1735689600094,'06507ca5f16800ddce48c64d155033ab','06507ca5f16800ddce48c64d155033ab:1','succeeded',2,1,NULL,1735689600095,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600094,"claimed","in_progress","host:21148","",null],[1735689600095,"applied","succeeded","host:21148","",null]]',125044571921411,1,NULL,1735689600094,0,1,1,0,0,'"receipt sleeping"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:approval','charge','e8e7343e6ce48d3eeabd0c89a4ed81b5',1735689600107,'06507ca5f19c00603952ed6b345d79d5','06507ca5f19c00603952ed6b345d79d5:1','succeeded',2,1,NULL,1735689600110,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600107,"claimed","in_progress","host:21148","",null],[1735689600110,"applied","succeeded","host:21148","",null]]',35238789970306,1,NULL,1735689600107,0,1,1,0,0,'"receipt approval"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:parent','charge','9e64b317cd6b30e347ce8f0b43cb2fdc',1735689600120,'06507ca5f1d4008e4a9a61414d638561','06507ca5f1d4008e4a9a61414d638561:1','succeeded',2,1,NULL,1735689600122,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600120,"claimed","in_progress","host:21148","",null],[1735689600122,"applied","succeeded","host:21148","",null]]',4315674281280,1,NULL,1735689600120,0,1,1,0,0,'"receipt parent"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:queued','charge','4161dde59f266eae81cb364bd7fe4b47',1735689600134,'06507ca5f208007e01e8fc8826de8b5a','06507ca5f208007e01e8fc8826de8b5a:1','succeeded',2,1,NULL,1735689600135,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600134,"claimed","in_progress","host:21148","",null],[1735689600135,"applied","succeeded","host:21148","",null]]',14965234363203,1,NULL,1735689600134,0,1,1,0,0,'"receipt queued"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:waiting','charge','1d7ee156b591ae7d3153de0f9c6d87c7',1735689600147,'06507ca5f23c00c5458186bdb09db3b2','06507ca5f23c00c5458186bdb09db3b2:1','succeeded',2,1,NULL,1735689600149,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600147,"claimed","in_progress","host:21148","",null],[1735689600149,"applied","succeeded","host:21148","",null]]',92912321091480,1,NULL,1735689600147,0,1,1,0,0,'"receipt waiting"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:paused','charge','278bc104413353166c9ecd037e8acbef',1735689600160,'06507ca5f270007c3cbdba2fbb104a22','06507ca5f270007c3cbdba2fbb104a22:1','succeeded',2,1,NULL,1735689600161,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600160,"claimed","in_progress","host:21148","",null],[1735689600161,"applied","succeeded","host:21148","",null]]',192312549066429,1,NULL,1735689600160,0,1,1,0,0,'"receipt paused"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:blocked','charge','e2f63be6b7e407aa582abd3d457503b0',1735689600174,'06507ca5f2a80030b58664188c5db71e','06507ca5f2a80030b58664188c5db71e:1','succeeded',2,1,NULL,1735689600178,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600174,"claimed","in_progress","host:21148","",null],[1735689600178,"applied","succeeded","host:21148","",null]]',125146563021145,1,NULL,1735689600174,0,1,1,0,0,'"receipt blocked"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:cancelled','charge','c7b6878dbb468bf1839cff22ce642049',1735689600187,'06507ca5f2dc00fe9707a2adcf7ab9e8','06507ca5f2dc00fe9707a2adcf7ab9e8:1','succeeded',2,1,NULL,1735689600188,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600187,"claimed","in_progress","host:21148","",null],[1735689600188,"applied","succeeded","host:21148","",null]]',78304489501712,1,NULL,1735689600187,0,1,1,0,0,'"receipt cancelled"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:unknown','charge','cd31891cfcde510facce39002dd465d0',1735689600217,'06507ca5f35400379da05baf785b3020','06507ca5f35400379da05baf785b3020:1','unknown',3,1,NULL,1735689600218,1735693200218,0,1,0,1,0,0,'ConnectionError: The answer was lost.',0,0,0,'[["06507ca5f35400379da05baf785b3020",1]]','[[1735689600217,"claimed","in_progress","host:21148","",null],[1735689600218,"doubted","unknown","host:21148","ConnectionError: The answer was lost.",null],[1735689600221,"noted","unknown","host:21148","the reconciler found no record, but it is too early to be sure",null]]',26913829529598,1,NULL,1735689600217,0,1,1,0,0,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:needs_reconciliation','charge','a3c31cf0f7bbb5618964c61bc27fc782',1735689600230,'06507ca5f38c0065cf211b3247a202b6','06507ca5f38c0065cf211b3247a202b6:1','needs_reconciliation',4,1,NULL,1735689600231,1735689600248,0,1,0,1,0,2,'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.',0,0,0,'[["06507ca5f38c0065cf211b3247a202b6",1]]','[[1735689600230,"claimed","in_progress","host:21148","",null],[1735689600231,"doubted","unknown","host:21148","ConnectionError: The answer was lost.",null],[1735689600234,"noted","unknown","host:21148","the reconciler could not tell: ConnectionError: The provider cannot tell.",null],[1735689600250,"escalated","needs_reconciliation","host:21148","nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.",null]]',16372042411249,1,NULL,1735689600230,0,1,1,0,0,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:running','charge','3f9308bb229f74fd7da320250d9ab9b6',1735689600300,'06507ca5f4800072364a27a571a8ac1c','06507ca5f4800072364a27a571a8ac1c:1','succeeded',2,1,NULL,1735689600303,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600300,"claimed","in_progress","host:21148","",null],[1735689600303,"applied","succeeded","host:21148","",null]]',73826007591515,1,NULL,1735689600300,0,1,1,0,0,'"receipt running"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:in_progress','charge','e30f6d06deb31ef6c32a27ef9b0962d0',1735689600321,'06507ca5f4f400cba740686b2fff0afc','06507ca5f4f400cba740686b2fff0afc:1','in_progress',1,1,'06507ca5f4780066a9fe37ec4a7152f7',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600321,"claimed","in_progress","host:21148","",null]]',157157714074159,1,NULL,1735689600321,0,1,1,0,0,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
CREATE TABLE semel_entities (
            kind TEXT NOT NULL, key TEXT NOT NULL, revision BIGINT NOT NULL, calls TEXT,
            module TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, PRIMARY KEY (kind, key)
        );
INSERT INTO "semel_entities" VALUES('Till','shop',3,NULL,'tests.upgrades.workflows',134004279134918,'["typed","e9000fade712",null,null]
{"total":"37.50"}');
CREATE TABLE semel_held (
            token TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
        );
CREATE TABLE semel_limits (
            name TEXT PRIMARY KEY, slots BIGINT NOT NULL, taken BIGINT NOT NULL,
            queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
        );
INSERT INTO "semel_limits" VALUES('limit:workflow pack',1,1,1,1,250246753152785);
CREATE TABLE semel_messages (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL,
            is_payload BOOLEAN NOT NULL, stamp TEXT, dedupe_key TEXT, sender TEXT,
            size BIGINT NOT NULL, input TEXT NOT NULL, PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_messages" VALUES('06507ca5f23c00c5458186bdb09db3b2',1,1735689600197,1,NULL,'first',NULL,28,'["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600197]');
INSERT INTO "semel_messages" VALUES('06507ca5f270007c3cbdba2fbb104a22',1,1735689600200,0,NULL,NULL,NULL,0,'["wake",null]');
INSERT INTO "semel_messages" VALUES('06507ca5f2a80030b58664188c5db71e',1,1735689600373,1,NULL,NULL,NULL,1,'["payload",1,["hook","blocked"],"1",1735689600373]');
INSERT INTO "semel_messages" VALUES('06507ca5f63c00f40c99efd2474976fb',1,1735689600402,1,NULL,NULL,NULL,6,'["payload",1,["hook","pending"],"\"held\"",1735689600198]');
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
            quarantined BOOLEAN NOT NULL, stuck_at BIGINT, message TEXT, cause TEXT,
            controls TEXT, version BIGINT NOT NULL
        );
INSERT INTO "semel_runs" VALUES('06507ca5f07800eacd43d0d2aa94f5f6','process_order','completed','7297122f5ef4177d82f08adb3404fe35','6f6fee9068b1b63f5b6e695fc281522e',1735689600031,1735689600057,'process_order',1,'tests.upgrades.workflows',0,'{"case":"completed"}',NULL,NULL,NULL,NULL,NULL,'completed',NULL,NULL,NULL,1735689600057,NULL,NULL,6,0,1,1,NULL,0,0,0,407,1,1,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,267815496746206);
INSERT INTO "semel_runs" VALUES('06507ca5f0bc0099416421700dbc73ff','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','08ee40dea6ae8b9e0eadad7c9211d641',1735689600049,1735689600054,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f07800eacd43d0d2aa94f5f6',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600054,NULL,NULL,2,0,1,1,NULL,0,0,0,131,1,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,134004279134914);
INSERT INTO "semel_runs" VALUES('06507ca5f0e80017e25edfb84f8e2f26','process_order','failed','cc57792e57b9f53b412cda94f6eb7ae7','dabb9df8fb183ea19ec8b5eec328f655',1735689600058,1735689600070,'process_order',1,'tests.upgrades.workflows',0,'{"case":"failed"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600070,NULL,NULL,6,0,1,1,NULL,0,0,0,495,1,1,0,0,0,NULL,NULL,'{"type":"StepError","message":"Step ship failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","cause":{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]","unlisted":true},"kind":"StepError","module":"semel.errors","fields":{"step":"\"ship\"","type":"\"FatalError\"","message":"\"The warehouse is closed.\"","traceback":"\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\\n\"","__notes__":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\"]"},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Step ship failed with FatalError: The warehouse is closed.\"]","unlisted":true}',0,NULL,'StepError: Step ship failed with FatalError: The warehouse is closed.','StepError: Step ship failed with FatalError: The warehouse is closed.',NULL,95874971096029);
INSERT INTO "semel_runs" VALUES('06507ca5f100001c3328ab4b759a2193','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','af1fae47d8d17fac2e4856cf54913328',1735689600065,1735689600067,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f0e80017e25edfb84f8e2f26',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600067,NULL,NULL,2,0,1,1,NULL,0,0,0,212,1,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,133471371478717);
INSERT INTO "semel_runs" VALUES('06507ca5f124009dba09fbc1995f6522','process_order','declined','7ba4e303612e07186327ca1c88f5b63f','ab794c5a9257d3027f8bfca889c4f7a9',1735689600073,1735689600083,'process_order',1,'tests.upgrades.workflows',0,'{"case":"declined"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600083,NULL,NULL,4,0,0,0,NULL,0,0,0,428,1,0,0,0,0,NULL,NULL,'{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]","unlisted":true}',0,NULL,'EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.','EffectFailedError: Effect … was not applied: The card was declined.',NULL,274486693009465);
INSERT INTO "semel_runs" VALUES('06507ca5f16800ddce48c64d155033ab','process_order','sleeping','85bdbcdbbe705d0f56b023a32a1c6234','74e9d1aae6ec046eec60e37ac2a0a408',1735689600090,1735689600095,'process_order',1,'tests.upgrades.workflows',0,'{"case":"sleeping"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735776000095,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,405,1,0,0,0,0,NULL,'[["timer","",1735776000095,null]]',NULL,0,NULL,NULL,NULL,NULL,42806042185824);
INSERT INTO "semel_runs" VALUES('06507ca5f19c00603952ed6b345d79d5','process_order','approval','e8e7343e6ce48d3eeabd0c89a4ed81b5','f529f67e66b62f2fc61da674a684c606',1735689600103,1735689600110,'process_order',1,'tests.upgrades.workflows',0,'{"case":"approval"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,406,1,0,0,0,0,NULL,'[["approval","manager",null,null]]',NULL,0,NULL,NULL,NULL,NULL,261362593224184);
INSERT INTO "semel_runs" VALUES('06507ca5f1d4008e4a9a61414d638561','process_order','parent','9e64b317cd6b30e347ce8f0b43cb2fdc','c864c639d9ffbebabbdc6ad67e9f4696',1735689600117,1735689600122,'process_order',1,'tests.upgrades.workflows',0,'{"case":"parent"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,405,1,1,0,0,0,NULL,'[["child","pack",null,null]]',NULL,0,NULL,NULL,NULL,NULL,48411999423560);
INSERT INTO "semel_runs" VALUES('06507ca5f1e400085dbbb93bf8836b79','pack',NULL,'2afb9b83f9314e5d029766197f539792','a736aa21bf44c430a986d64ac567aadd',1735689600122,1735689600124,'pack',1,'tests.upgrades.workflows',0,NULL,'06507ca5f1d4008e4a9a61414d638561',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,77,1,0,0,0,0,NULL,'[["hook","packer",null,null]]',NULL,0,NULL,NULL,NULL,NULL,250246753152786);
INSERT INTO "semel_runs" VALUES('06507ca5f208007e01e8fc8826de8b5a','process_order','queued','4161dde59f266eae81cb364bd7fe4b47','780c8da4ee2d0a5ceef42964da87f9d9',1735689600130,1735689600135,'process_order',1,'tests.upgrades.workflows',0,'{"case":"queued"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,404,1,1,0,0,0,NULL,'[["child","pack",null,null]]',NULL,0,NULL,NULL,NULL,NULL,10467922970895);
INSERT INTO "semel_runs" VALUES('06507ca5f21c00a47beb8f0a1f518386','pack',NULL,'2afb9b83f9314e5d029766197f539792','370f73eb67b5f10c5e5168d86e744e9e',1735689600135,1735689600135,'pack',1,'tests.upgrades.workflows',0,NULL,'06507ca5f208007e01e8fc8826de8b5a',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'pending',NULL,NULL,1735689600135,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,36,0,0,0,0,0,NULL,'[["slot","limit:workflow pack",null,null]]',NULL,0,NULL,NULL,NULL,NULL,223580301164387);
INSERT INTO "semel_runs" VALUES('06507ca5f23c00c5458186bdb09db3b2','process_order','waiting','1d7ee156b591ae7d3153de0f9c6d87c7','08666a221e857595fba271491bab8d85',1735689600143,1735689600198,'process_order',1,'tests.upgrades.workflows',0,'{"case":"waiting"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,1,0,0,405,1,0,0,0,0,NULL,'[["hook","waiting",null,null]]',NULL,0,NULL,NULL,NULL,NULL,230463875398571);
INSERT INTO "semel_runs" VALUES('06507ca5f270007c3cbdba2fbb104a22','process_order','paused','278bc104413353166c9ecd037e8acbef','12ccf86faadd0d591d2541916da5ec0e',1735689600157,1735689600200,'process_order',1,'tests.upgrades.workflows',0,'{"case":"paused"}',NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,0,NULL,0,0,0,404,1,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,'[[1735689600200,"pause","host:21148",""]]',257167300123907);
INSERT INTO "semel_runs" VALUES('06507ca5f2a80030b58664188c5db71e','process_order','blocked','e2f63be6b7e407aa582abd3d457503b0','2ba06fab7275d1308c328108569b4dc1',1735689600170,1735689600379,'process_order',1,'tests.upgrades.workflows',0,'{"case":"blocked"}',NULL,NULL,NULL,NULL,NULL,'blocked',NULL,NULL,NULL,NULL,1735689600379,'["06507ca5f5b800808f288f56d1fec93e"]',4,0,1,0,NULL,1,0,0,405,1,0,0,0,0,NULL,NULL,'{"type":"ReplayError","message":"The journal recorded step reserve (arguments 8e46738fd86d2efe), but the code now gives timer at tests/upgrades/__main__.py:41. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().","traceback":"","kind":"ReplayError","module":"semel.errors","fields":{"fields":"null","expected":"\"step reserve (arguments 8e46738fd86d2efe)\"","actual":"\"timer\"","line":"\"tests/upgrades/__main__.py:41\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The journal recorded step reserve (arguments 8e46738fd86d2efe), but the code now gives timer at tests/upgrades/__main__.py:41. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().\"]","unlisted":true,"bug":false}',0,NULL,'ReplayError: The journal recorded step reserve (arguments 8e46738fd86d2efe), but the code now gives timer at tests/upgrades/__main__.py:41. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().','ReplayError: The journal recorded step reserve (arguments …), but the code now gives timer at …. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll ',NULL,49278026184550);
INSERT INTO "semel_runs" VALUES('06507ca5f2dc00fe9707a2adcf7ab9e8','process_order','cancelled','c7b6878dbb468bf1839cff22ce642049','b6ca1744a957fe091cbf146400e2d9ff',1735689600183,1735689600201,'process_order',1,'tests.upgrades.workflows',0,'{"case":"cancelled"}',NULL,NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689600201,NULL,NULL,5,0,1,1,NULL,0,1,0,408,1,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,'[[1735689600200,"cancel","host:21148",""]]',50926940849237);
INSERT INTO "semel_runs" VALUES('06507ca5f35400379da05baf785b3020','process_order','unknown','cd31891cfcde510facce39002dd465d0','eb836b164a9a8d1d6af6f964bce4ae12',1735689600213,1735689600224,'process_order',1,'tests.upgrades.workflows',0,'{"case":"unknown"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200218,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,405,1,0,0,0,0,NULL,'[["reconciler","charge:unknown",1735693200218,null]]',NULL,0,NULL,NULL,NULL,NULL,119281942107317);
INSERT INTO "semel_runs" VALUES('06507ca5f38c0065cf211b3247a202b6','process_order','needs_reconciliation','a3c31cf0f7bbb5618964c61bc27fc782','97f4f78c01303f6964946af5f1e347a1',1735689600227,1735689600252,'process_order',1,'tests.upgrades.workflows',0,'{"case":"needs_reconciliation"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,3,3,NULL,0,0,0,418,1,0,0,0,0,NULL,'[["operator","charge:needs_reconciliation",null,null]]',NULL,0,NULL,NULL,NULL,NULL,89757837025095);
INSERT INTO "semel_runs" VALUES('06507ca5f4800072364a27a571a8ac1c','process_order','running','3f9308bb229f74fd7da320250d9ab9b6','7c33a5593c5476412c35409e292c9043',1735689600289,1735689600310,'process_order',1,'tests.upgrades.workflows',0,'{"case":"running"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5f4780066a9fe37ec4a7152f7',NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,0,0,406,1,1,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,111074889771592);
INSERT INTO "semel_runs" VALUES('06507ca5f4b800c64517979249d92e07','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','92272a974c2707368a9ceba17fc313e8',1735689600303,1735689600306,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f4800072364a27a571a8ac1c',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600306,NULL,NULL,2,0,1,1,NULL,0,0,0,212,1,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,162848435628570);
INSERT INTO "semel_runs" VALUES('06507ca5f4f400cba740686b2fff0afc','process_order','in_progress','e30f6d06deb31ef6c32a27ef9b0962d0','ba12546d96de573e578147911dbf0540',1735689600317,1735689600321,'process_order',1,'tests.upgrades.workflows',0,'{"case":"in_progress"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5f4780066a9fe37ec4a7152f7',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,409,1,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,214604170590207);
INSERT INTO "semel_runs" VALUES('06507ca5f63c00f40c99efd2474976fb','process_order','pending','62fb2eb3def4206e31818826755ef09d','5feacda12f0b067794166bd6fe8218d0',1735689600402,1735689600402,'process_order',1,'tests.upgrades.workflows',0,'{"case":"pending"}',NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689600402,NULL,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,153,0,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,87504012883479);
CREATE TABLE semel_schedules (
            name TEXT PRIMARY KEY, last_tick BIGINT NOT NULL, version BIGINT NOT NULL
        );
CREATE TABLE semel_slots (
            limit_name TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
            queue TEXT, rank BIGINT NOT NULL, worker TEXT, awaited BOOLEAN NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (limit_name, holder)
        );
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f1e400085dbbb93bf8836b79','06507ca5f1e400085dbbb93bf8836b79',NULL,NULL,0,NULL,0,250246753152784);
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f21c00a47beb8f0a1f518386','06507ca5f21c00a47beb8f0a1f518386',NULL,'limit:workflow pack',1759218604441601,NULL,0,223580301164387);
CREATE TABLE semel_step_commits (
            run_id TEXT NOT NULL, step_id TEXT NOT NULL, name TEXT NOT NULL,
            digest TEXT NOT NULL, result TEXT, PRIMARY KEY (run_id, step_id, name, digest)
        );
CREATE TABLE semel_stream_authors (
            run_id TEXT NOT NULL, name TEXT NOT NULL, step_id TEXT NOT NULL, author TEXT,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name, step_id)
        );
INSERT INTO "semel_stream_authors" VALUES('06507ca5f07800eacd43d0d2aa94f5f6','progress','06507ca5f07800eacd43d0d2aa94f5f6:0d4c126985139475','2918afea9623',141063097711182);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f0e80017e25edfb84f8e2f26','progress','06507ca5f0e80017e25edfb84f8e2f26:27faeb76db3d4796','e74ebd6d8876',139868413823886);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f124009dba09fbc1995f6522','progress','06507ca5f124009dba09fbc1995f6522:0007722442f36bfd','8a090ceebfbd',22105639421572);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f16800ddce48c64d155033ab','progress','06507ca5f16800ddce48c64d155033ab:0cfcafd25a389d22','74a630b9e4bc',249409910009236);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f19c00603952ed6b345d79d5','progress','06507ca5f19c00603952ed6b345d79d5:408516b943a6d2bc','6c068c84be21',144329081618973);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f1d4008e4a9a61414d638561','progress','06507ca5f1d4008e4a9a61414d638561:a704878eed97cbab','af810234827a',31706512645212);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f208007e01e8fc8826de8b5a','progress','06507ca5f208007e01e8fc8826de8b5a:a23854d5db38aaf0','99be00ea88a1',102495604445014);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f23c00c5458186bdb09db3b2','progress','06507ca5f23c00c5458186bdb09db3b2:22584f685b016a26','4e76b2630d92',12799424701390);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f270007c3cbdba2fbb104a22','progress','06507ca5f270007c3cbdba2fbb104a22:6c47534f679fffad','0114b8947125',213054588417287);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f2a80030b58664188c5db71e','progress','06507ca5f2a80030b58664188c5db71e:f159dddc6534be25','fee34ce3c8a1',35010891770141);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f2dc00fe9707a2adcf7ab9e8','progress','06507ca5f2dc00fe9707a2adcf7ab9e8:34b41458802b196e','fd2b9e66ab96',172294275439880);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f35400379da05baf785b3020','progress','06507ca5f35400379da05baf785b3020:95be90fc1d83e61c','356230f14a8a',169937071515784);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f38c0065cf211b3247a202b6','progress','06507ca5f38c0065cf211b3247a202b6:4fe862fe45029198','d4284ad9cafd',279058571364079);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f4800072364a27a571a8ac1c','progress','06507ca5f4800072364a27a571a8ac1c:88357c7d7f9fd97b','3aa5d6067451',58143672863143);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f4f400cba740686b2fff0afc','progress','06507ca5f4f400cba740686b2fff0afc:543a5d7cd3cea215','5c497e5c7e0c',82407160757595);
CREATE TABLE semel_streams (
            run_id TEXT NOT NULL, name TEXT NOT NULL, length BIGINT NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name)
        );
INSERT INTO "semel_streams" VALUES('06507ca5f07800eacd43d0d2aa94f5f6','progress',1,141063097711182);
INSERT INTO "semel_streams" VALUES('06507ca5f0e80017e25edfb84f8e2f26','progress',1,139868413823886);
INSERT INTO "semel_streams" VALUES('06507ca5f124009dba09fbc1995f6522','progress',1,22105639421572);
INSERT INTO "semel_streams" VALUES('06507ca5f16800ddce48c64d155033ab','progress',1,249409910009236);
INSERT INTO "semel_streams" VALUES('06507ca5f19c00603952ed6b345d79d5','progress',1,144329081618973);
INSERT INTO "semel_streams" VALUES('06507ca5f1d4008e4a9a61414d638561','progress',1,31706512645212);
INSERT INTO "semel_streams" VALUES('06507ca5f208007e01e8fc8826de8b5a','progress',1,102495604445014);
INSERT INTO "semel_streams" VALUES('06507ca5f23c00c5458186bdb09db3b2','progress',1,12799424701390);
INSERT INTO "semel_streams" VALUES('06507ca5f270007c3cbdba2fbb104a22','progress',1,213054588417287);
INSERT INTO "semel_streams" VALUES('06507ca5f2a80030b58664188c5db71e','progress',1,35010891770141);
INSERT INTO "semel_streams" VALUES('06507ca5f2dc00fe9707a2adcf7ab9e8','progress',1,172294275439880);
INSERT INTO "semel_streams" VALUES('06507ca5f35400379da05baf785b3020','progress',1,169937071515784);
INSERT INTO "semel_streams" VALUES('06507ca5f38c0065cf211b3247a202b6','progress',1,279058571364079);
INSERT INTO "semel_streams" VALUES('06507ca5f4800072364a27a571a8ac1c','progress',1,58143672863143);
INSERT INTO "semel_streams" VALUES('06507ca5f4f400cba740686b2fff0afc','progress',1,82407160757595);
CREATE TABLE semel_tokens (
            token TEXT PRIMARY KEY, run_id TEXT, opened_by TEXT, retained_until BIGINT NOT NULL,
            listening BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
            largest BIGINT NOT NULL, claimed_at BIGINT, version BIGINT NOT NULL
        );
INSERT INTO "semel_tokens" VALUES('completed','06507ca5f07800eacd43d0d2aa94f5f6',NULL,1738281600031,1,0,0,0,NULL,267815496746200);
INSERT INTO "semel_tokens" VALUES('failed','06507ca5f0e80017e25edfb84f8e2f26',NULL,1738281600058,1,0,0,0,NULL,95874971096023);
INSERT INTO "semel_tokens" VALUES('declined','06507ca5f124009dba09fbc1995f6522',NULL,1738281600073,1,0,0,0,NULL,274486693009462);
INSERT INTO "semel_tokens" VALUES('sleeping','06507ca5f16800ddce48c64d155033ab',NULL,1738281600090,1,0,0,0,NULL,42806042185821);
INSERT INTO "semel_tokens" VALUES('approval','06507ca5f19c00603952ed6b345d79d5',NULL,1738281600103,1,0,0,0,NULL,261362593224181);
INSERT INTO "semel_tokens" VALUES('parent','06507ca5f1d4008e4a9a61414d638561',NULL,1738281600117,1,0,0,0,NULL,48411999423557);
INSERT INTO "semel_tokens" VALUES('packer','06507ca5f1e400085dbbb93bf8836b79','06507ca5f1e400085dbbb93bf8836b79',0,1,0,0,0,NULL,269242535063310);
INSERT INTO "semel_tokens" VALUES('queued','06507ca5f208007e01e8fc8826de8b5a',NULL,1738281600130,1,0,0,0,NULL,10467922970892);
INSERT INTO "semel_tokens" VALUES('waiting','06507ca5f23c00c5458186bdb09db3b2',NULL,1738281600143,1,0,0,0,NULL,230463875398566);
INSERT INTO "semel_tokens" VALUES('paused','06507ca5f270007c3cbdba2fbb104a22',NULL,1738281600157,1,0,0,0,NULL,257167300123903);
INSERT INTO "semel_tokens" VALUES('blocked','06507ca5f2a80030b58664188c5db71e',NULL,1738281600170,1,0,0,0,NULL,49278026184545);
INSERT INTO "semel_tokens" VALUES('cancelled','06507ca5f2dc00fe9707a2adcf7ab9e8',NULL,1738281600183,1,0,0,0,NULL,50926940849232);
INSERT INTO "semel_tokens" VALUES('pending','06507ca5f63c00f40c99efd2474976fb',NULL,1738281600402,1,1,0,6,NULL,25994086872389);
INSERT INTO "semel_tokens" VALUES('unknown','06507ca5f35400379da05baf785b3020',NULL,1738281600213,1,0,0,0,NULL,119281942107312);
INSERT INTO "semel_tokens" VALUES('needs_reconciliation','06507ca5f38c0065cf211b3247a202b6',NULL,1738281600227,1,0,0,0,NULL,89757837025085);
INSERT INTO "semel_tokens" VALUES('running','06507ca5f4800072364a27a571a8ac1c',NULL,1738281600289,1,0,0,0,NULL,111074889771587);
INSERT INTO "semel_tokens" VALUES('in_progress','06507ca5f4f400cba740686b2fff0afc',NULL,1738281600317,1,0,0,0,NULL,214604170590205);
CREATE TABLE semel_turns (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, format BIGINT NOT NULL,
            size BIGINT NOT NULL, worker TEXT, header TEXT, entries TEXT, input TEXT, result TEXT,
            PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_turns" VALUES('06507ca5f07800eacd43d0d2aa94f5f6',0,1735689600031,2,155,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f07800eacd43d0d2aa94f5f6',1,1735689600041,2,407,NULL,NULL,'[[1735689600038,["begin",false],[["step",0,"reserve","3fe894a5d2ee3451","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"a8189080-d182-4f9d-9cf4-cb48caa2f2a0 0.9900624203462774 2025-01-01 00:00:00.038000+00:00\"}",null,null,"0d4c126985139475",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f07800eacd43d0d2aa94f5f6',2,1735689600045,2,396,'host:21148',NULL,'[[1735689600044,["completed",0,"\"a8189080-d182-4f9d-9cf4-cb48caa2f2a0 0.9900624203462774 2025-01-01 00:00:00.038000+00:00\"",false],[["effect",1,"charge","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:completed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f07800eacd43d0d2aa94f5f6',3,1735689600049,2,229,'host:21148',NULL,'[[1735689600047,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null,"06507ca5f0bc0099416421700dbc73ff"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0bc0099416421700dbc73ff',0,1735689600049,2,52,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0bc0099416421700dbc73ff',1,1735689600054,2,172,NULL,NULL,'[[1735689600052,["begin",false],[["enter",0]]],[1735689600052,["entered",0,"shop",1,"{}",null],[["finish","completed",null,null]]]]',NULL,'["typed","80f098ec6337",null,null]
"12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f07800eacd43d0d2aa94f5f6',4,1735689600056,2,341,NULL,NULL,'[[1735689600056,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"12.50\"",false],[["step",3,"ship","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null,false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f07800eacd43d0d2aa94f5f6',5,1735689600057,2,137,'host:21148',NULL,'[[1735689600057,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]',NULL,'"shipped completed for 12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f0e80017e25edfb84f8e2f26',0,1735689600058,2,152,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0e80017e25edfb84f8e2f26',1,1735689600060,2,404,NULL,NULL,'[[1735689600060,["begin",false],[["step",0,"reserve","a1a28bfa19c7a650","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"5146d24f-8903-491e-8d30-f87c8ee77a56 0.7264797595430379 2025-01-01 00:00:00.060000+00:00\"}",null,null,"27faeb76db3d4796",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0e80017e25edfb84f8e2f26',2,1735689600063,2,390,'host:21148',NULL,'[[1735689600062,["completed",0,"\"5146d24f-8903-491e-8d30-f87c8ee77a56 0.7264797595430379 2025-01-01 00:00:00.060000+00:00\"",false],[["effect",1,"charge","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:failed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0e80017e25edfb84f8e2f26',3,1735689600065,2,226,'host:21148',NULL,'[[1735689600064,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null,"06507ca5f100001c3328ab4b759a2193"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f100001c3328ab4b759a2193',0,1735689600065,2,52,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f100001c3328ab4b759a2193',1,1735689600067,2,253,NULL,NULL,'[[1735689600066,["begin",false],[["enter",0]]],[1735689600066,["entered",0,"shop",2,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"12.50\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]',NULL,'["typed","80f098ec6337",null,null]
"25.00"');
INSERT INTO "semel_turns" VALUES('06507ca5f0e80017e25edfb84f8e2f26',4,1735689600068,2,338,NULL,NULL,'[[1735689600068,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"25.00\"",false],[["step",3,"ship","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null,false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f0e80017e25edfb84f8e2f26',5,1735689600070,2,495,'host:21148',NULL,'[[1735689600070,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]","unlisted":true}],[["finish","failed",3,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f124009dba09fbc1995f6522',0,1735689600073,2,154,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f124009dba09fbc1995f6522',1,1735689600077,2,407,NULL,NULL,'[[1735689600074,["begin",false],[["step",0,"reserve","84005f5079fc2bf9","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"bf82ae94-4355-41ee-95ee-2b040ecccd51 0.21488928062194523 2025-01-01 00:00:00.074000+00:00\"}",null,null,"0007722442f36bfd",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f124009dba09fbc1995f6522',2,1735689600080,2,395,'host:21148',NULL,'[[1735689600079,["completed",0,"\"bf82ae94-4355-41ee-95ee-2b040ecccd51 0.21488928062194523 2025-01-01 00:00:00.074000+00:00\"",false],[["effect",1,"charge","7375f53244b28b04","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:declined",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f124009dba09fbc1995f6522',3,1735689600083,2,428,'host:21148',NULL,'[[1735689600083,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]"}],[["finish","failed",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16800ddce48c64d155033ab',0,1735689600090,2,154,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16800ddce48c64d155033ab',1,1735689600091,2,405,NULL,NULL,'[[1735689600091,["begin",false],[["step",0,"reserve","8fb5887de0ca4dd8","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"be78cbf8-770d-4a17-8a19-9605b2de6284 0.566682485073534 2025-01-01 00:00:00.091000+00:00\"}",null,null,"0cfcafd25a389d22",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16800ddce48c64d155033ab',2,1735689600094,2,393,'host:21148',NULL,'[[1735689600093,["completed",0,"\"be78cbf8-770d-4a17-8a19-9605b2de6284 0.566682485073534 2025-01-01 00:00:00.091000+00:00\"",false],[["effect",1,"charge","51cbf7e5354ac9c6","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:sleeping",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f16800ddce48c64d155033ab',3,1735689600095,2,95,'host:21148',NULL,'[[1735689600095,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776000095,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f19c00603952ed6b345d79d5',0,1735689600103,2,154,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f19c00603952ed6b345d79d5',1,1735689600104,2,406,NULL,NULL,'[[1735689600104,["begin",false],[["step",0,"reserve","6d6a77ddbce504a5","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"0c1460e6-6eb8-4a14-91db-5feed2781601 0.3240020569430898 2025-01-01 00:00:00.104000+00:00\"}",null,null,"408516b943a6d2bc",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f19c00603952ed6b345d79d5',2,1735689600107,2,394,'host:21148',NULL,'[[1735689600106,["completed",0,"\"0c1460e6-6eb8-4a14-91db-5feed2781601 0.3240020569430898 2025-01-01 00:00:00.104000+00:00\"",false],[["effect",1,"charge","e2f6f734fa6633c7","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:approval",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f19c00603952ed6b345d79d5',3,1735689600110,2,96,'host:21148',NULL,'[[1735689600108,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1d4008e4a9a61414d638561',0,1735689600117,2,152,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1d4008e4a9a61414d638561',1,1735689600118,2,405,NULL,NULL,'[[1735689600118,["begin",false],[["step",0,"reserve","46bab94340053687","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"d2621896-4c1d-488b-927d-77919d3867eb 0.15109271521174683 2025-01-01 00:00:00.118000+00:00\"}",null,null,"a704878eed97cbab",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1d4008e4a9a61414d638561',2,1735689600120,2,391,'host:21148',NULL,'[[1735689600120,["completed",0,"\"d2621896-4c1d-488b-927d-77919d3867eb 0.15109271521174683 2025-01-01 00:00:00.118000+00:00\"",false],[["effect",1,"charge","e558bda62aa5dc2d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:parent",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1d4008e4a9a61414d638561',3,1735689600122,2,200,'host:21148',NULL,'[[1735689600121,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null,"06507ca5f1e400085dbbb93bf8836b79"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1e400085dbbb93bf8836b79',0,1735689600122,2,36,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","c1e5537c621b",null,null]
{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1e400085dbbb93bf8836b79',1,1735689600123,2,55,NULL,NULL,'[[1735689600123,["begin",false],[["hook",0,"packer"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f1e400085dbbb93bf8836b79',2,1735689600124,2,77,NULL,NULL,'[[1735689600124,["completed",0,"null",false],[["wait",[["hook","packer"]]]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f208007e01e8fc8826de8b5a',0,1735689600130,2,152,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f208007e01e8fc8826de8b5a',1,1735689600131,2,404,NULL,NULL,'[[1735689600131,["begin",false],[["step",0,"reserve","aa5c8d0b338efe1f","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"74901423-84d9-4390-a7b2-2140c9a42a7e 0.3534509719137471 2025-01-01 00:00:00.131000+00:00\"}",null,null,"a23854d5db38aaf0",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f208007e01e8fc8826de8b5a',2,1735689600134,2,390,'host:21148',NULL,'[[1735689600133,["completed",0,"\"74901423-84d9-4390-a7b2-2140c9a42a7e 0.3534509719137471 2025-01-01 00:00:00.131000+00:00\"",false],[["effect",1,"charge","1db967165f6b275c","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:queued",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f208007e01e8fc8826de8b5a',3,1735689600135,2,200,'host:21148',NULL,'[[1735689600135,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null,"06507ca5f21c00a47beb8f0a1f518386"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f21c00a47beb8f0a1f518386',0,1735689600135,2,36,NULL,'[0,null,null,false,false,null,null]',NULL,'["typed","c1e5537c621b",null,null]
{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f23c00c5458186bdb09db3b2',0,1735689600143,2,153,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f23c00c5458186bdb09db3b2',1,1735689600145,2,405,NULL,NULL,'[[1735689600144,["begin",false],[["step",0,"reserve","81f56b49956ce3ce","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"2f0f1ab0-ad07-44c8-8756-193ac0b48330 0.5683776525687659 2025-01-01 00:00:00.144000+00:00\"}",null,null,"22584f685b016a26",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f23c00c5458186bdb09db3b2',2,1735689600147,2,392,'host:21148',NULL,'[[1735689600147,["completed",0,"\"2f0f1ab0-ad07-44c8-8756-193ac0b48330 0.5683776525687659 2025-01-01 00:00:00.144000+00:00\"",false],[["effect",1,"charge","ac7ff11a967cdab5","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:waiting",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f23c00c5458186bdb09db3b2',3,1735689600149,2,93,'host:21148',NULL,'[[1735689600148,["completed",1,"\"receipt waiting\"",false],[["wait",[["hook","waiting"]]]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f270007c3cbdba2fbb104a22',0,1735689600157,2,152,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f270007c3cbdba2fbb104a22',1,1735689600158,2,404,NULL,NULL,'[[1735689600157,["begin",false],[["step",0,"reserve","9d0d581c9dc63ce8","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"1fe4e940-4dcc-424d-9f82-4c97be637d30 0.4651946400557526 2025-01-01 00:00:00.157000+00:00\"}",null,null,"6c47534f679fffad",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f270007c3cbdba2fbb104a22',2,1735689600160,2,390,'host:21148',NULL,'[[1735689600160,["completed",0,"\"1fe4e940-4dcc-424d-9f82-4c97be637d30 0.4651946400557526 2025-01-01 00:00:00.157000+00:00\"",false],[["effect",1,"charge","b03b7d19afb99018","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:paused",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f270007c3cbdba2fbb104a22',3,1735689600161,2,91,'host:21148',NULL,'[[1735689600161,["completed",1,"\"receipt paused\"",false],[["wait",[["hook","paused"]]]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2a80030b58664188c5db71e',0,1735689600170,2,153,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2a80030b58664188c5db71e',1,1735689600171,2,405,NULL,NULL,'[[1735689600171,["begin",false],[["step",0,"reserve","8e46738fd86d2efe","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"45a71e1e-b860-4158-91d9-41048dc8878e 0.8589412860287056 2025-01-01 00:00:00.171000+00:00\"}",null,null,"f159dddc6534be25",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2a80030b58664188c5db71e',2,1735689600174,2,392,'host:21148',NULL,'[[1735689600173,["completed",0,"\"45a71e1e-b860-4158-91d9-41048dc8878e 0.8589412860287056 2025-01-01 00:00:00.171000+00:00\"",false],[["effect",1,"charge","c5291d6709f5631d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:blocked",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2a80030b58664188c5db71e',3,1735689600178,2,93,'host:21148',NULL,'[[1735689600177,["completed",1,"\"receipt blocked\"",false],[["wait",[["hook","blocked"]]]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2dc00fe9707a2adcf7ab9e8',0,1735689600183,2,155,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2dc00fe9707a2adcf7ab9e8',1,1735689600185,2,408,NULL,NULL,'[[1735689600184,["begin",false],[["step",0,"reserve","a801eee3588d9ad5","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"65c96794-4c25-4262-b125-1c7aef5da10b 0.18626698021889343 2025-01-01 00:00:00.184000+00:00\"}",null,null,"34b41458802b196e",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2dc00fe9707a2adcf7ab9e8',2,1735689600187,2,397,'host:21148',NULL,'[[1735689600187,["completed",0,"\"65c96794-4c25-4262-b125-1c7aef5da10b 0.18626698021889343 2025-01-01 00:00:00.184000+00:00\"",false],[["effect",1,"charge","985c014d4052ad37","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:cancelled",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2dc00fe9707a2adcf7ab9e8',3,1735689600188,2,97,'host:21148',NULL,'[[1735689600188,["completed",1,"\"receipt cancelled\"",false],[["wait",[["hook","cancelled"]]]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f23c00c5458186bdb09db3b2',4,1735689600198,2,267,NULL,NULL,'[[1735689600198,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600197],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2dc00fe9707a2adcf7ab9e8',4,1735689600201,2,102,NULL,NULL,'[[1735689600201,["cancel"],[["waited",[["hook","cancelled"]],null],["finish","cancelled",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f35400379da05baf785b3020',0,1735689600213,2,153,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f35400379da05baf785b3020',1,1735689600215,2,405,NULL,NULL,'[[1735689600214,["begin",false],[["step",0,"reserve","b56db994faeed990","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"a6f29d21-3932-4350-a31a-72226aedda5f 0.5504023384013303 2025-01-01 00:00:00.214000+00:00\"}",null,null,"95be90fc1d83e61c",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f35400379da05baf785b3020',2,1735689600217,2,392,'host:21148',NULL,'[[1735689600217,["completed",0,"\"a6f29d21-3932-4350-a31a-72226aedda5f 0.5504023384013303 2025-01-01 00:00:00.214000+00:00\"",false],[["effect",1,"charge","31c978dec274fad1","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:unknown",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f38c0065cf211b3247a202b6',0,1735689600227,2,166,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f38c0065cf211b3247a202b6',1,1735689600228,2,418,NULL,NULL,'[[1735689600228,["begin",false],[["step",0,"reserve","3d691459c06dca49","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"156a900b-7255-4787-8fa0-717dd4fa335e 0.2908272534258215 2025-01-01 00:00:00.228000+00:00\"}",null,null,"4fe862fe45029198",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f38c0065cf211b3247a202b6',2,1735689600230,2,418,'host:21148',NULL,'[[1735689600230,["completed",0,"\"156a900b-7255-4787-8fa0-717dd4fa335e 0.2908272534258215 2025-01-01 00:00:00.228000+00:00\"",false],[["effect",1,"charge","b996766b8ae61c1a","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:needs_reconciliation",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4800072364a27a571a8ac1c',0,1735689600289,2,153,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4800072364a27a571a8ac1c',1,1735689600295,2,406,NULL,NULL,'[[1735689600295,["begin",false],[["step",0,"reserve","35b67d8d5a5def2f","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"5075b478-efc3-4ad1-9bd4-0cb5459c1315 0.19999139699572355 2025-01-01 00:00:00.295000+00:00\"}",null,null,"88357c7d7f9fd97b",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4800072364a27a571a8ac1c',2,1735689600300,2,393,'host:21148',NULL,'[[1735689600299,["completed",0,"\"5075b478-efc3-4ad1-9bd4-0cb5459c1315 0.19999139699572355 2025-01-01 00:00:00.295000+00:00\"",false],[["effect",1,"charge","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:running",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4800072364a27a571a8ac1c',3,1735689600303,2,227,'host:21148',NULL,'[[1735689600302,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null,"06507ca5f4b800c64517979249d92e07"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4b800c64517979249d92e07',0,1735689600303,2,52,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4b800c64517979249d92e07',1,1735689600306,2,253,NULL,NULL,'[[1735689600306,["begin",false],[["enter",0]]],[1735689600306,["entered",0,"shop",3,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"25.00\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]',NULL,'["typed","80f098ec6337",null,null]
"37.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f4800072364a27a571a8ac1c',4,1735689600310,2,339,NULL,NULL,'[[1735689600309,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"37.50\"",false],[["step",3,"ship","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null,false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4f400cba740686b2fff0afc',0,1735689600317,2,157,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4f400cba740686b2fff0afc',1,1735689600319,2,409,NULL,NULL,'[[1735689600318,["begin",false],[["step",0,"reserve","314b4ad9640bb96c","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"aa11c393-452c-4387-94c9-ffe52053d3bf 0.5993115046822526 2025-01-01 00:00:00.318000+00:00\"}",null,null,"543a5d7cd3cea215",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4f400cba740686b2fff0afc',2,1735689600321,2,400,'host:21148',NULL,'[[1735689600321,["completed",0,"\"aa11c393-452c-4387-94c9-ffe52053d3bf 0.5993115046822526 2025-01-01 00:00:00.318000+00:00\"",false],[["effect",1,"charge","5bdf7d793d819303","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:in_progress",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f63c00f40c99efd2474976fb',0,1735689600402,2,153,NULL,'[0,null,null,false,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}',NULL);
CREATE TABLE semel_workers (
            id TEXT PRIMARY KEY, label TEXT NOT NULL, workflows TEXT NOT NULL,
            started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            accepting BOOLEAN NOT NULL, symptoms TEXT, version BIGINT NOT NULL
        );
INSERT INTO "semel_workers" VALUES('06507ca5f4780066a9fe37ec4a7152f7','host:21148','["Till.add","pack","process_order"]',1735689600286,2000,1735689602299,1,'[]',108909550402223);
CREATE INDEX semel_runs_due ON semel_runs (priority, route, due_at)
            WHERE due_at IS NOT NULL;
CREATE INDEX semel_runs_worker ON semel_runs (worker) WHERE worker IS NOT NULL;
CREATE INDEX semel_runs_blocked ON semel_runs (blocked_at, id) WHERE blocked_at IS NOT NULL;
CREATE INDEX semel_runs_parent ON semel_runs (parent, id) WHERE parent IS NOT NULL;
CREATE INDEX semel_runs_token ON semel_runs (token) WHERE token IS NOT NULL;
CREATE INDEX semel_runs_status ON semel_runs (status, id, workflow) ;
CREATE INDEX semel_runs_ended ON semel_runs (status, ended_at) WHERE ended_at IS NOT NULL;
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
