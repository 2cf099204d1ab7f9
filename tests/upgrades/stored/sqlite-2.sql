-- Made by `python -m tests.upgrades`.
BEGIN TRANSACTION;
CREATE TABLE semel_approvals (
            token TEXT PRIMARY KEY, run_id TEXT NOT NULL, ref BIGINT NOT NULL,
            subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
            open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
        );
INSERT INTO "semel_approvals" VALUES('manager','06507ca5f3ac0022b9fd0ce53eb0e634',2,'1',1735689600241,NULL,1,NULL,100822915133222,'{"amount":"12.50"}');
CREATE TABLE semel_attributes (
            name TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL,
            PRIMARY KEY (name, value, run_id)
        );
INSERT INTO "semel_attributes" VALUES('case','completed','06507ca5f18000eeff2ebe03cc5ef55b');
INSERT INTO "semel_attributes" VALUES('case','failed','06507ca5f30c000431f6f7f74a62b3ff');
INSERT INTO "semel_attributes" VALUES('case','declined','06507ca5f34400afb9c454def6f5fda4');
INSERT INTO "semel_attributes" VALUES('case','sleeping','06507ca5f37400d88d81b7c187f5a505');
INSERT INTO "semel_attributes" VALUES('case','approval','06507ca5f3ac0022b9fd0ce53eb0e634');
INSERT INTO "semel_attributes" VALUES('case','parent','06507ca5f3e0008ae59bd4d12de29905');
INSERT INTO "semel_attributes" VALUES('case','queued','06507ca5f41400bc27165c2921dfbfdc');
INSERT INTO "semel_attributes" VALUES('case','waiting','06507ca5f44800511947c5be5ee47ae7');
INSERT INTO "semel_attributes" VALUES('case','paused','06507ca5f47800c3c74990a94087d8dc');
INSERT INTO "semel_attributes" VALUES('case','blocked','06507ca5f4b000cd5be400135f7af532');
INSERT INTO "semel_attributes" VALUES('case','cancelled','06507ca5f4e40075a91728bd61fa992c');
INSERT INTO "semel_attributes" VALUES('case','unknown','06507ca5f554001d10f110a83259a84f');
INSERT INTO "semel_attributes" VALUES('case','needs_reconciliation','06507ca5f58800f8e5a009c7392a73e6');
INSERT INTO "semel_attributes" VALUES('case','running','06507ca5f664008e28aaed6fc7f0d034');
INSERT INTO "semel_attributes" VALUES('case','in_progress','06507ca5f6d000bbebf3081da15342ad');
INSERT INTO "semel_attributes" VALUES('case','pending','06507ca5f7d8005de583d8d8caba27b9');
CREATE TABLE semel_chunks (
            run_id TEXT NOT NULL, name TEXT NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
            attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
        );
INSERT INTO "semel_chunks" VALUES('06507ca5f18000eeff2ebe03cc5ef55b','progress',0,'06507ca5f18000eeff2ebe03cc5ef55b:d1938e1c6eebe76c',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f30c000431f6f7f74a62b3ff','progress',0,'06507ca5f30c000431f6f7f74a62b3ff:ce88222684d469d2',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f34400afb9c454def6f5fda4','progress',0,'06507ca5f34400afb9c454def6f5fda4:6c03f6163cfab4cb',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f37400d88d81b7c187f5a505','progress',0,'06507ca5f37400d88d81b7c187f5a505:3f55684fb9326b8b',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f3ac0022b9fd0ce53eb0e634','progress',0,'06507ca5f3ac0022b9fd0ce53eb0e634:1323b0d7efc69c2d',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f3e0008ae59bd4d12de29905','progress',0,'06507ca5f3e0008ae59bd4d12de29905:b3edd23d53f9101c',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f41400bc27165c2921dfbfdc','progress',0,'06507ca5f41400bc27165c2921dfbfdc:16a31e576b3b4a25',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f44800511947c5be5ee47ae7','progress',0,'06507ca5f44800511947c5be5ee47ae7:43ae348e3fe6a1cd',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f47800c3c74990a94087d8dc','progress',0,'06507ca5f47800c3c74990a94087d8dc:3da61b953fd2b542',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f4b000cd5be400135f7af532','progress',0,'06507ca5f4b000cd5be400135f7af532:3246a923c1947c06',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f4e40075a91728bd61fa992c','progress',0,'06507ca5f4e40075a91728bd61fa992c:5bd081be68405f0c',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f554001d10f110a83259a84f','progress',0,'06507ca5f554001d10f110a83259a84f:083845a95dece29f',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f58800f8e5a009c7392a73e6','progress',0,'06507ca5f58800f8e5a009c7392a73e6:3da64fd3b25c28ed',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f664008e28aaed6fc7f0d034','progress',0,'06507ca5f664008e28aaed6fc7f0d034:57ac8f0e028f660d',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f6d000bbebf3081da15342ad','progress',0,'06507ca5f6d000bbebf3081da15342ad:11204f59c3368225',1,'"reserved"');
CREATE TABLE semel_committers (
            id TEXT PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL
        );
INSERT INTO "semel_committers" VALUES('9ac09f689d819059dde1ef25',108,1735689600395);
INSERT INTO "semel_committers" VALUES('8b704384ca91819b1cd5cdaf',1,1735689600134);
INSERT INTO "semel_committers" VALUES('321ae1cc854bb6b7f8d8aa27',12,1735689600439);
INSERT INTO "semel_committers" VALUES('0ad2080d472632578165862a',1,1735689600411);
INSERT INTO "semel_committers" VALUES('5ca22cb039e0350689ea5793',4,1735689600498);
INSERT INTO "semel_committers" VALUES('eb146d414e1a0b77b374e4e1',1,1735689600480);
INSERT INTO "semel_committers" VALUES('95878b97cdc396c41e4ca535',2,1735689600504);
CREATE TABLE semel_dedupe_keys (
            address TEXT NOT NULL, key TEXT NOT NULL, run_id TEXT, expires_at BIGINT,
            version BIGINT NOT NULL, PRIMARY KEY (address, key)
        );
INSERT INTO "semel_dedupe_keys" VALUES('hook:waiting','first','06507ca5f44800511947c5be5ee47ae7',NULL,210393660316753);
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
INSERT INTO "semel_effects" VALUES('charge:completed','charge','9ab281e455d4f275376472bd3c65b85f',1735689600176,'06507ca5f18000eeff2ebe03cc5ef55b','06507ca5f18000eeff2ebe03cc5ef55b:1','succeeded',2,1,NULL,1735689600180,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600176,"claimed","in_progress","host:21754","",null],[1735689600180,"applied","succeeded","host:21754","",null]]',117554560060613,'"receipt completed"','{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:failed','charge','5f65e4f2f2c60145c9c8910240afbc37',1735689600199,'06507ca5f30c000431f6f7f74a62b3ff','06507ca5f30c000431f6f7f74a62b3ff:1','succeeded',2,1,NULL,1735689600201,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600199,"claimed","in_progress","host:21754","",null],[1735689600201,"applied","succeeded","host:21754","",null]]',186176516656797,'"receipt failed"','{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:declined','charge','b4566317727549c69191fb1922c6580f',1735689600212,'06507ca5f34400afb9c454def6f5fda4','06507ca5f34400afb9c454def6f5fda4:1','failed',2,1,NULL,1735689600213,NULL,0,1,0,1,0,0,'The card was declined.',0,0,0,NULL,'[[1735689600212,"claimed","in_progress","host:21754","",null],[1735689600213,"not_applied","failed","host:21754","The card was declined.",null]]',32727407811023,NULL,'{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:sleeping','charge','382bf2c5155545247ca7efde3a4196d3',1735689600225,'06507ca5f37400d88d81b7c187f5a505','06507ca5f37400d88d81b7c187f5a505:1','succeeded',2,1,NULL,1735689600226,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600225,"claimed","in_progress","host:21754","",null],[1735689600226,"applied","succeeded","host:21754","",null]]',72392762116154,'"receipt sleeping"','{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:approval','charge','4036af21f8cb1d08c8cae826e6b5098a',1735689600239,'06507ca5f3ac0022b9fd0ce53eb0e634','06507ca5f3ac0022b9fd0ce53eb0e634:1','succeeded',2,1,NULL,1735689600241,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600239,"claimed","in_progress","host:21754","",null],[1735689600241,"applied","succeeded","host:21754","",null]]',41995843397413,'"receipt approval"','{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:parent','charge','eccdae198199d2769203917da6d1f81a',1735689600251,'06507ca5f3e0008ae59bd4d12de29905','06507ca5f3e0008ae59bd4d12de29905:1','succeeded',2,1,NULL,1735689600253,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600251,"claimed","in_progress","host:21754","",null],[1735689600253,"applied","succeeded","host:21754","",null]]',114494571159816,'"receipt parent"','{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:queued','charge','10cb78e49c3c21f1557d05d8751de432',1735689600265,'06507ca5f41400bc27165c2921dfbfdc','06507ca5f41400bc27165c2921dfbfdc:1','succeeded',2,1,NULL,1735689600266,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600265,"claimed","in_progress","host:21754","",null],[1735689600266,"applied","succeeded","host:21754","",null]]',242366951848510,'"receipt queued"','{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:waiting','charge','4ace934813cb7977abc02d29d70b3af5',1735689600277,'06507ca5f44800511947c5be5ee47ae7','06507ca5f44800511947c5be5ee47ae7:1','succeeded',2,1,NULL,1735689600278,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600277,"claimed","in_progress","host:21754","",null],[1735689600278,"applied","succeeded","host:21754","",null]]',92801580294122,'"receipt waiting"','{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:paused','charge','45365cdda3302e5dac9950c7fcf87803',1735689600289,'06507ca5f47800c3c74990a94087d8dc','06507ca5f47800c3c74990a94087d8dc:1','succeeded',2,1,NULL,1735689600290,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600289,"claimed","in_progress","host:21754","",null],[1735689600290,"applied","succeeded","host:21754","",null]]',191435859614404,'"receipt paused"','{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:blocked','charge','1b69584adc5c0d718e86abd3d7b81cb9',1735689600303,'06507ca5f4b000cd5be400135f7af532','06507ca5f4b000cd5be400135f7af532:1','succeeded',2,1,NULL,1735689600303,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600303,"claimed","in_progress","host:21754","",null],[1735689600303,"applied","succeeded","host:21754","",null]]',164536206347917,'"receipt blocked"','{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:cancelled','charge','d379ca10ccfe7c3d0bcbff2090b5ced1',1735689600316,'06507ca5f4e40075a91728bd61fa992c','06507ca5f4e40075a91728bd61fa992c:1','succeeded',2,1,NULL,1735689600317,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600316,"claimed","in_progress","host:21754","",null],[1735689600317,"applied","succeeded","host:21754","",null]]',11706537914438,'"receipt cancelled"','{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:unknown','charge','7016cf148d2180fdb7e4c3ffd2730779',1735689600344,'06507ca5f554001d10f110a83259a84f','06507ca5f554001d10f110a83259a84f:1','unknown',3,1,NULL,1735689600345,1735693200345,0,1,0,1,0,0,'ConnectionError: The answer was lost.',0,0,0,'[["06507ca5f554001d10f110a83259a84f",1]]','[[1735689600344,"claimed","in_progress","host:21754","",null],[1735689600345,"doubted","unknown","host:21754","ConnectionError: The answer was lost.",null],[1735689600347,"noted","unknown","host:21754","the reconciler found no record, but it is too early to be sure",null]]',145133931560707,NULL,'{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:needs_reconciliation','charge','aa5c381d23e7aa52a05a05d419902f9a',1735689600357,'06507ca5f58800f8e5a009c7392a73e6','06507ca5f58800f8e5a009c7392a73e6:1','needs_reconciliation',5,1,NULL,1735689600358,1735689600373,0,1,0,1,0,2,'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.',0,0,0,'[["06507ca5f58800f8e5a009c7392a73e6",1]]','[[1735689600357,"claimed","in_progress","host:21754","",null],[1735689600358,"doubted","unknown","host:21754","ConnectionError: The answer was lost.",null],[1735689600360,"noted","unknown","host:21754","the reconciler could not tell: ConnectionError: The provider cannot tell.",null],[1735689600373,"noted","unknown","host:21754","the reconciler could not tell: ConnectionError: The provider cannot tell.",null],[1735689600375,"escalated","needs_reconciliation","host:21754","nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.",null]]',3573274771774,NULL,'{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:running','charge','acf0325f5b7dcc0b1db0da0712113e76',1735689600419,'06507ca5f664008e28aaed6fc7f0d034','06507ca5f664008e28aaed6fc7f0d034:1','succeeded',2,1,NULL,1735689600421,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600419,"claimed","in_progress","host:21754","",null],[1735689600421,"applied","succeeded","host:21754","",null]]',32112734393960,'"receipt running"','{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:in_progress','charge','259f111f001b1b82612d10dcb1442411',1735689600439,'06507ca5f6d000bbebf3081da15342ad','06507ca5f6d000bbebf3081da15342ad:1','in_progress',1,1,'06507ca5f6600088e1be78ad26670105',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600439,"claimed","in_progress","host:21754","",null]]',119717715002141,NULL,'{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}');
CREATE TABLE semel_entities (
            kind TEXT NOT NULL, key TEXT NOT NULL, revision BIGINT NOT NULL, calls TEXT,
            version BIGINT NOT NULL, state TEXT NOT NULL, PRIMARY KEY (kind, key)
        );
INSERT INTO "semel_entities" VALUES('Till','shop',3,NULL,212809315590193,'{"total":"37.50"}');
CREATE TABLE semel_held (
            token TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
        );
CREATE TABLE semel_limits (
            name TEXT PRIMARY KEY, slots BIGINT NOT NULL, taken BIGINT NOT NULL,
            queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
        );
INSERT INTO "semel_limits" VALUES('limit:workflow pack',1,1,1,1,12349385763802);
CREATE TABLE semel_messages (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL,
            is_payload BOOLEAN NOT NULL, stamp TEXT, dedupe_key TEXT, sender TEXT,
            input TEXT NOT NULL, PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_messages" VALUES('06507ca5f44800511947c5be5ee47ae7',1,1735689600326,1,NULL,'first',NULL,'["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600326]');
INSERT INTO "semel_messages" VALUES('06507ca5f47800c3c74990a94087d8dc',1,1735689600328,0,NULL,NULL,NULL,'["wake",null]');
INSERT INTO "semel_messages" VALUES('06507ca5f4b000cd5be400135f7af532',1,1735689600483,1,NULL,NULL,NULL,'["payload",1,["hook","blocked"],"1",1735689600483]');
INSERT INTO "semel_messages" VALUES('06507ca5f7d8005de583d8d8caba27b9',1,1735689600504,1,NULL,NULL,NULL,'["payload",1,["hook","pending"],"\"held\"",1735689600327]');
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
            has_slots BOOLEAN NOT NULL, steps_unsettled BOOLEAN NOT NULL,
            inherits BOOLEAN NOT NULL, undelivered_at BIGINT, waits TEXT, error TEXT,
            version BIGINT NOT NULL
        );
INSERT INTO "semel_runs" VALUES('06507ca5f18000eeff2ebe03cc5ef55b','process_order','completed','9ab281e455d4f275376472bd3c65b85f','719ae93ba958e25f5eb3e3fc0fdedc98',1735689600138,1735689600194,0,'{"case":"completed"}',NULL,NULL,NULL,NULL,NULL,'completed',NULL,NULL,NULL,1735689600194,NULL,NULL,6,0,1,1,NULL,0,0,0,201,1,1,0,0,0,NULL,NULL,NULL,5508829237986);
INSERT INTO "semel_runs" VALUES('06507ca5f2c40016af695b629c6a7126','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','11fbcbcc7ba80d4a3e2fc3ae38be1b27',1735689600180,1735689600188,0,NULL,'06507ca5f18000eeff2ebe03cc5ef55b',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600188,NULL,NULL,2,0,1,1,NULL,0,0,0,126,1,0,0,0,0,NULL,NULL,NULL,212809315590189);
INSERT INTO "semel_runs" VALUES('06507ca5f30c000431f6f7f74a62b3ff','process_order','failed','5f65e4f2f2c60145c9c8910240afbc37','e7b0dce71320fad132e37c767045a4aa',1735689600195,1735689600205,0,'{"case":"failed"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600205,NULL,NULL,6,0,1,1,NULL,0,0,0,347,1,1,0,0,0,NULL,NULL,'{"type":"StepError","message":"Step ship failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}',187913849458639);
INSERT INTO "semel_runs" VALUES('06507ca5f32000e21fab544b4f26fcea','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','f04b7606ebb633ce0e7296d27235a1d7',1735689600201,1735689600203,0,NULL,'06507ca5f30c000431f6f7f74a62b3ff',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600203,NULL,NULL,2,0,1,1,NULL,0,0,0,145,1,0,0,0,0,NULL,NULL,NULL,39216504524347);
INSERT INTO "semel_runs" VALUES('06507ca5f34400afb9c454def6f5fda4','process_order','declined','b4566317727549c69191fb1922c6580f','51ef2cbd3f735e84f5108b990346f6e4',1735689600209,1735689600215,0,'{"case":"declined"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600215,NULL,NULL,4,0,0,0,NULL,0,0,0,364,1,0,0,0,0,NULL,NULL,'{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}',216072565768322);
INSERT INTO "semel_runs" VALUES('06507ca5f37400d88d81b7c187f5a505','process_order','sleeping','382bf2c5155545247ca7efde3a4196d3','6de39b8ab970b8aba16ee5b9cca7b52c',1735689600222,1735689600226,0,'{"case":"sleeping"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735776000226,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,200,1,0,0,0,0,NULL,'[["timer","",1735776000226,null]]',NULL,175804144289848);
INSERT INTO "semel_runs" VALUES('06507ca5f3ac0022b9fd0ce53eb0e634','process_order','approval','4036af21f8cb1d08c8cae826e6b5098a','92b9629871957e07d8c27ebe0b4a7504',1735689600235,1735689600241,0,'{"case":"approval"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,203,1,0,0,0,0,NULL,'[["approval","manager",null,null]]',NULL,266119363740937);
INSERT INTO "semel_runs" VALUES('06507ca5f3e0008ae59bd4d12de29905','process_order','parent','eccdae198199d2769203917da6d1f81a','24c18af3d76a142797ff59ed5a040399',1735689600248,1735689600253,0,'{"case":"parent"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,199,1,1,0,0,0,NULL,'[["child","pack",null,null]]',NULL,104844789323470);
INSERT INTO "semel_runs" VALUES('06507ca5f3f000e44156568655a6d53c','pack',NULL,'2afb9b83f9314e5d029766197f539792','3cca2cf86b68597990ea6a9781e5958a',1735689600253,1735689600255,0,NULL,'06507ca5f3e0008ae59bd4d12de29905',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,55,1,0,0,0,0,NULL,'[["hook","packer",null,null]]',NULL,12349385763803);
INSERT INTO "semel_runs" VALUES('06507ca5f41400bc27165c2921dfbfdc','process_order','queued','10cb78e49c3c21f1557d05d8751de432','6b949cb27d4171d1859e1f93f1d84974',1735689600261,1735689600266,0,'{"case":"queued"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,197,1,1,0,0,0,NULL,'[["child","pack",null,null]]',NULL,145212428153919);
INSERT INTO "semel_runs" VALUES('06507ca5f42800482758f9a4f099eb00','pack',NULL,'2afb9b83f9314e5d029766197f539792','594b0b952fb947f30e8d60380a810777',1735689600266,1735689600266,0,NULL,'06507ca5f41400bc27165c2921dfbfdc',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'pending',NULL,NULL,1735689600266,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,2,0,0,0,0,0,NULL,'[["slot","limit:workflow pack",null,null]]',NULL,20757541815257);
INSERT INTO "semel_runs" VALUES('06507ca5f44800511947c5be5ee47ae7','process_order','waiting','4ace934813cb7977abc02d29d70b3af5','6b7bd0ead4cd032b4115c1aa0598cf55',1735689600274,1735689600327,0,'{"case":"waiting"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,1,0,0,267,1,0,0,0,0,NULL,'[["hook","waiting",null,null]]',NULL,277641117165670);
INSERT INTO "semel_runs" VALUES('06507ca5f47800c3c74990a94087d8dc','process_order','paused','45365cdda3302e5dac9950c7fcf87803','8a1276e66334576d609b9c31a8ad8e25',1735689600286,1735689600328,0,'{"case":"paused"}',NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,0,NULL,0,0,0,198,1,0,0,0,0,NULL,NULL,NULL,99348671256174);
INSERT INTO "semel_runs" VALUES('06507ca5f4b000cd5be400135f7af532','process_order','blocked','1b69584adc5c0d718e86abd3d7b81cb9','be0832fece339fd67e67b8a63a50f194',1735689600300,1735689600485,0,'{"case":"blocked"}',NULL,NULL,NULL,NULL,NULL,'blocked',NULL,NULL,NULL,NULL,1735689600485,'["06507ca5f77000110d2c1633b3857980"]',4,0,1,0,NULL,1,0,0,199,1,0,0,0,0,NULL,NULL,'{"type":"ReplayError","message":"The journal recorded step reserve (arguments 2420275b07aad7b3), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().","traceback":""}',14983698817945);
INSERT INTO "semel_runs" VALUES('06507ca5f4e40075a91728bd61fa992c','process_order','cancelled','d379ca10ccfe7c3d0bcbff2090b5ced1','2a554f6aa31625c64daa916c760a7e05',1735689600313,1735689600330,0,'{"case":"cancelled"}',NULL,NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689600330,NULL,NULL,5,0,1,1,NULL,0,1,0,202,1,0,0,0,0,NULL,NULL,NULL,196950076383183);
INSERT INTO "semel_runs" VALUES('06507ca5f554001d10f110a83259a84f','process_order','unknown','7016cf148d2180fdb7e4c3ffd2730779','d224ad7785341faecd8528e8b40b1a33',1735689600341,1735689600350,0,'{"case":"unknown"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200345,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,200,1,0,0,0,0,NULL,'[["reconciler","charge:unknown",1735693200345,null]]',NULL,262950742601727);
INSERT INTO "semel_runs" VALUES('06507ca5f58800f8e5a009c7392a73e6','process_order','needs_reconciliation','aa5c381d23e7aa52a05a05d419902f9a','67925fb283de7f7dc1064d33fd947082',1735689600354,1735689600377,0,'{"case":"needs_reconciliation"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,3,3,NULL,0,0,0,212,1,0,0,0,0,NULL,'[["operator","charge:needs_reconciliation",null,null]]',NULL,37189821385102);
INSERT INTO "semel_runs" VALUES('06507ca5f664008e28aaed6fc7f0d034','process_order','running','acf0325f5b7dcc0b1db0da0712113e76','590cd184f19fb9b249868b05d913419f',1735689600412,1735689600425,0,'{"case":"running"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5f6600088e1be78ad26670105',NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,0,0,199,1,1,0,0,0,NULL,NULL,NULL,210158524772421);
INSERT INTO "semel_runs" VALUES('06507ca5f69000755c0ab444fc120141','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','318e05c19deb69cd859407b7814f6b37',1735689600421,1735689600423,0,NULL,'06507ca5f664008e28aaed6fc7f0d034',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600423,NULL,NULL,2,0,1,1,NULL,0,0,0,145,1,0,0,0,0,NULL,NULL,NULL,264206680690937);
INSERT INTO "semel_runs" VALUES('06507ca5f6d000bbebf3081da15342ad','process_order','in_progress','259f111f001b1b82612d10dcb1442411','3c7dbe90338f1493d0f7f0b89492e500',1735689600436,1735689600439,0,'{"case":"in_progress"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5f6600088e1be78ad26670105',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,204,1,0,0,0,0,NULL,NULL,NULL,234237319747683);
INSERT INTO "semel_runs" VALUES('06507ca5f7d8005de583d8d8caba27b9','process_order','pending','e445d9107f8a9208507900625e2478bf','2b7b20b2d68dd1fe159bb23442483182',1735689600504,1735689600504,0,'{"case":"pending"}',NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689600504,NULL,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,66,0,0,0,0,0,NULL,NULL,NULL,137274212064075);
CREATE TABLE semel_schedules (
            name TEXT PRIMARY KEY, last_tick BIGINT NOT NULL, version BIGINT NOT NULL
        );
CREATE TABLE semel_slots (
            limit_name TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
            queue TEXT, rank BIGINT NOT NULL, worker TEXT, awaited BOOLEAN NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (limit_name, holder)
        );
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f3f000e44156568655a6d53c','06507ca5f3f000e44156568655a6d53c',NULL,NULL,0,NULL,0,12349385763801);
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f42800482758f9a4f099eb00','06507ca5f42800482758f9a4f099eb00',NULL,'limit:workflow pack',1759218604441601,NULL,0,20757541815257);
CREATE TABLE semel_step_commits (
            run_id TEXT NOT NULL, step_id TEXT NOT NULL, name TEXT NOT NULL,
            digest TEXT NOT NULL, result TEXT, PRIMARY KEY (run_id, step_id, name, digest)
        );
CREATE TABLE semel_stream_authors (
            run_id TEXT NOT NULL, name TEXT NOT NULL, step_id TEXT NOT NULL, author TEXT,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name, step_id)
        );
INSERT INTO "semel_stream_authors" VALUES('06507ca5f18000eeff2ebe03cc5ef55b','progress','06507ca5f18000eeff2ebe03cc5ef55b:d1938e1c6eebe76c','c182de9e8da2',223926795894173);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f30c000431f6f7f74a62b3ff','progress','06507ca5f30c000431f6f7f74a62b3ff:ce88222684d469d2','9af0609aca91',21171636820870);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f34400afb9c454def6f5fda4','progress','06507ca5f34400afb9c454def6f5fda4:6c03f6163cfab4cb','6007528d8021',163546560818663);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f37400d88d81b7c187f5a505','progress','06507ca5f37400d88d81b7c187f5a505:3f55684fb9326b8b','49224b1205d5',141016276896661);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f3ac0022b9fd0ce53eb0e634','progress','06507ca5f3ac0022b9fd0ce53eb0e634:1323b0d7efc69c2d','ab5530ba12ec',219424834705727);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f3e0008ae59bd4d12de29905','progress','06507ca5f3e0008ae59bd4d12de29905:b3edd23d53f9101c','8263f1585ab4',134193378145728);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f41400bc27165c2921dfbfdc','progress','06507ca5f41400bc27165c2921dfbfdc:16a31e576b3b4a25','1aff18ffc510',4853907737484);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f44800511947c5be5ee47ae7','progress','06507ca5f44800511947c5be5ee47ae7:43ae348e3fe6a1cd','3ffbac71e2d9',40240993609118);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f47800c3c74990a94087d8dc','progress','06507ca5f47800c3c74990a94087d8dc:3da61b953fd2b542','87dd05a1dd19',268896306573921);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f4b000cd5be400135f7af532','progress','06507ca5f4b000cd5be400135f7af532:3246a923c1947c06','a315fe373dd8',90890687690036);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f4e40075a91728bd61fa992c','progress','06507ca5f4e40075a91728bd61fa992c:5bd081be68405f0c','4d0e89745a4a',132304306733589);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f554001d10f110a83259a84f','progress','06507ca5f554001d10f110a83259a84f:083845a95dece29f','7cdabd7e2cf6',29716402802326);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f58800f8e5a009c7392a73e6','progress','06507ca5f58800f8e5a009c7392a73e6:3da64fd3b25c28ed','b23882f5c7c4',70318739138128);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f664008e28aaed6fc7f0d034','progress','06507ca5f664008e28aaed6fc7f0d034:57ac8f0e028f660d','0278941c28e7',87917237758363);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f6d000bbebf3081da15342ad','progress','06507ca5f6d000bbebf3081da15342ad:11204f59c3368225','ebc98262c32d',122855851649141);
CREATE TABLE semel_streams (
            run_id TEXT NOT NULL, name TEXT NOT NULL, length BIGINT NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name)
        );
INSERT INTO "semel_streams" VALUES('06507ca5f18000eeff2ebe03cc5ef55b','progress',1,223926795894173);
INSERT INTO "semel_streams" VALUES('06507ca5f30c000431f6f7f74a62b3ff','progress',1,21171636820870);
INSERT INTO "semel_streams" VALUES('06507ca5f34400afb9c454def6f5fda4','progress',1,163546560818663);
INSERT INTO "semel_streams" VALUES('06507ca5f37400d88d81b7c187f5a505','progress',1,141016276896661);
INSERT INTO "semel_streams" VALUES('06507ca5f3ac0022b9fd0ce53eb0e634','progress',1,219424834705727);
INSERT INTO "semel_streams" VALUES('06507ca5f3e0008ae59bd4d12de29905','progress',1,134193378145728);
INSERT INTO "semel_streams" VALUES('06507ca5f41400bc27165c2921dfbfdc','progress',1,4853907737484);
INSERT INTO "semel_streams" VALUES('06507ca5f44800511947c5be5ee47ae7','progress',1,40240993609118);
INSERT INTO "semel_streams" VALUES('06507ca5f47800c3c74990a94087d8dc','progress',1,268896306573921);
INSERT INTO "semel_streams" VALUES('06507ca5f4b000cd5be400135f7af532','progress',1,90890687690036);
INSERT INTO "semel_streams" VALUES('06507ca5f4e40075a91728bd61fa992c','progress',1,132304306733589);
INSERT INTO "semel_streams" VALUES('06507ca5f554001d10f110a83259a84f','progress',1,29716402802326);
INSERT INTO "semel_streams" VALUES('06507ca5f58800f8e5a009c7392a73e6','progress',1,70318739138128);
INSERT INTO "semel_streams" VALUES('06507ca5f664008e28aaed6fc7f0d034','progress',1,87917237758363);
INSERT INTO "semel_streams" VALUES('06507ca5f6d000bbebf3081da15342ad','progress',1,122855851649141);
CREATE TABLE semel_tokens (
            token TEXT PRIMARY KEY, run_id TEXT, opened_by TEXT, retained_until BIGINT NOT NULL,
            listening BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
            version BIGINT NOT NULL
        );
INSERT INTO "semel_tokens" VALUES('completed','06507ca5f18000eeff2ebe03cc5ef55b',NULL,1738281600138,1,0,0,5508829237980);
INSERT INTO "semel_tokens" VALUES('failed','06507ca5f30c000431f6f7f74a62b3ff',NULL,1738281600195,1,0,0,187913849458633);
INSERT INTO "semel_tokens" VALUES('declined','06507ca5f34400afb9c454def6f5fda4',NULL,1738281600209,1,0,0,216072565768319);
INSERT INTO "semel_tokens" VALUES('sleeping','06507ca5f37400d88d81b7c187f5a505',NULL,1738281600222,1,0,0,175804144289845);
INSERT INTO "semel_tokens" VALUES('approval','06507ca5f3ac0022b9fd0ce53eb0e634',NULL,1738281600235,1,0,0,266119363740934);
INSERT INTO "semel_tokens" VALUES('parent','06507ca5f3e0008ae59bd4d12de29905',NULL,1738281600248,1,0,0,104844789323467);
INSERT INTO "semel_tokens" VALUES('packer','06507ca5f3f000e44156568655a6d53c','06507ca5f3f000e44156568655a6d53c',0,1,0,0,229334763509201);
INSERT INTO "semel_tokens" VALUES('queued','06507ca5f41400bc27165c2921dfbfdc',NULL,1738281600261,1,0,0,145212428153916);
INSERT INTO "semel_tokens" VALUES('waiting','06507ca5f44800511947c5be5ee47ae7',NULL,1738281600274,1,0,0,277641117165665);
INSERT INTO "semel_tokens" VALUES('paused','06507ca5f47800c3c74990a94087d8dc',NULL,1738281600286,1,0,0,99348671256170);
INSERT INTO "semel_tokens" VALUES('blocked','06507ca5f4b000cd5be400135f7af532',NULL,1738281600300,1,0,0,14983698817940);
INSERT INTO "semel_tokens" VALUES('cancelled','06507ca5f4e40075a91728bd61fa992c',NULL,1738281600313,1,0,0,196950076383178);
INSERT INTO "semel_tokens" VALUES('pending','06507ca5f7d8005de583d8d8caba27b9',NULL,1738281600504,1,1,0,65503922522518);
INSERT INTO "semel_tokens" VALUES('unknown','06507ca5f554001d10f110a83259a84f',NULL,1738281600341,1,0,0,262950742601722);
INSERT INTO "semel_tokens" VALUES('needs_reconciliation','06507ca5f58800f8e5a009c7392a73e6',NULL,1738281600354,1,0,0,37189821385092);
INSERT INTO "semel_tokens" VALUES('running','06507ca5f664008e28aaed6fc7f0d034',NULL,1738281600412,1,0,0,210158524772416);
INSERT INTO "semel_tokens" VALUES('in_progress','06507ca5f6d000bbebf3081da15342ad',NULL,1738281600436,1,0,0,234237319747681);
CREATE TABLE semel_turns (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, format BIGINT NOT NULL,
            header TEXT, entries TEXT, input TEXT, result TEXT, PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_turns" VALUES('06507ca5f18000eeff2ebe03cc5ef55b',0,1735689600138,2,'[0,null,null,true]',NULL,'{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f18000eeff2ebe03cc5ef55b',1,1735689600149,2,NULL,'[[1735689600147,["begin",false],[["step",0,"reserve","49d21b3476255633",null,"d1938e1c6eebe76c"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f18000eeff2ebe03cc5ef55b',2,1735689600176,2,NULL,'[[1735689600175,["completed",0,"\"0301b8ab-9a24-4e89-bcbd-cc7752b5d481 0.8391286568471724 2025-01-01 00:00:00.147000+00:00\"",false],[["effect",1,"charge","5d9f14f301295133","charge:completed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f18000eeff2ebe03cc5ef55b',3,1735689600180,2,NULL,'[[1735689600177,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","ad2dc9f6861e9bca","shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2c40016af695b629c6a7126',0,1735689600180,2,'[0,null,null,true]',NULL,'{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f2c40016af695b629c6a7126',1,1735689600188,2,NULL,'[[1735689600187,["begin",false],[["enter",0]]],[1735689600187,["entered",0,"shop",1,"{}"],[["finish","completed",null,null]]]]',NULL,'"12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f18000eeff2ebe03cc5ef55b',4,1735689600191,2,NULL,'[[1735689600191,["completed",2,"\"12.50\"",false],[["step",3,"ship","5d9f14f301295133",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f18000eeff2ebe03cc5ef55b',5,1735689600194,2,NULL,'[[1735689600194,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]',NULL,'"shipped completed for 12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f30c000431f6f7f74a62b3ff',0,1735689600195,2,'[0,null,null,true]',NULL,'{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f30c000431f6f7f74a62b3ff',1,1735689600197,2,NULL,'[[1735689600196,["begin",false],[["step",0,"reserve","25e2a6969366374a",null,"ce88222684d469d2"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f30c000431f6f7f74a62b3ff',2,1735689600199,2,NULL,'[[1735689600199,["completed",0,"\"1b131211-7173-4f7a-b998-12103d895763 0.8121224340773124 2025-01-01 00:00:00.196000+00:00\"",false],[["effect",1,"charge","bfe81ac4b96d2eb6","charge:failed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f30c000431f6f7f74a62b3ff',3,1735689600201,2,NULL,'[[1735689600200,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","ad2dc9f6861e9bca","shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f32000e21fab544b4f26fcea',0,1735689600201,2,'[0,null,null,true]',NULL,'{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f32000e21fab544b4f26fcea',1,1735689600203,2,NULL,'[[1735689600202,["begin",false],[["enter",0]]],[1735689600202,["entered",0,"shop",2,"{\"total\":\"12.50\"}"],[["finish","completed",null,null]]]]',NULL,'"25.00"');
INSERT INTO "semel_turns" VALUES('06507ca5f30c000431f6f7f74a62b3ff',4,1735689600204,2,NULL,'[[1735689600204,["completed",2,"\"25.00\"",false],[["step",3,"ship","bfe81ac4b96d2eb6",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f30c000431f6f7f74a62b3ff',5,1735689600205,2,NULL,'[[1735689600205,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n"}],[["finish","failed",3,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f34400afb9c454def6f5fda4',0,1735689600209,2,'[0,null,null,true]',NULL,'{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f34400afb9c454def6f5fda4',1,1735689600210,2,NULL,'[[1735689600209,["begin",false],[["step",0,"reserve","21fede3b92c9a683",null,"6c03f6163cfab4cb"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f34400afb9c454def6f5fda4',2,1735689600212,2,NULL,'[[1735689600212,["completed",0,"\"3ab43e0a-6bd6-44c1-8aea-d55a5306075f 0.02908622248124937 2025-01-01 00:00:00.209000+00:00\"",false],[["effect",1,"charge","4324702352b14142","charge:declined",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f34400afb9c454def6f5fda4',3,1735689600215,2,NULL,'[[1735689600215,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","args":"[\"Effect ''charge:declined'' was not applied: The card was declined.\"]","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""}}],[["finish","failed",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f37400d88d81b7c187f5a505',0,1735689600222,2,'[0,null,null,true]',NULL,'{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f37400d88d81b7c187f5a505',1,1735689600223,2,NULL,'[[1735689600222,["begin",false],[["step",0,"reserve","507bf8eead5baf0b",null,"3f55684fb9326b8b"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f37400d88d81b7c187f5a505',2,1735689600225,2,NULL,'[[1735689600225,["completed",0,"\"089f4025-64ac-4b90-a49a-a3eb1a916f38 0.0324543669742412 2025-01-01 00:00:00.222000+00:00\"",false],[["effect",1,"charge","326b026a1f0838a9","charge:sleeping",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f37400d88d81b7c187f5a505',3,1735689600226,2,NULL,'[[1735689600226,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776000226,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3ac0022b9fd0ce53eb0e634',0,1735689600235,2,'[0,null,null,true]',NULL,'{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3ac0022b9fd0ce53eb0e634',1,1735689600237,2,NULL,'[[1735689600236,["begin",false],[["step",0,"reserve","b8b0e8acaae336f1",null,"1323b0d7efc69c2d"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3ac0022b9fd0ce53eb0e634',2,1735689600239,2,NULL,'[[1735689600238,["completed",0,"\"2518054b-7dd7-4a6e-8c60-d6ab896adf04 0.0015869025588751695 2025-01-01 00:00:00.236000+00:00\"",false],[["effect",1,"charge","baaa4204686a9827","charge:approval",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3ac0022b9fd0ce53eb0e634',3,1735689600241,2,NULL,'[[1735689600239,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3e0008ae59bd4d12de29905',0,1735689600248,2,'[0,null,null,true]',NULL,'{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3e0008ae59bd4d12de29905',1,1735689600250,2,NULL,'[[1735689600249,["begin",false],[["step",0,"reserve","6c88c6b008634e17",null,"b3edd23d53f9101c"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3e0008ae59bd4d12de29905',2,1735689600251,2,NULL,'[[1735689600251,["completed",0,"\"b3566986-4828-4ddc-9b59-631e6af0f9a8 0.18702396488508322 2025-01-01 00:00:00.249000+00:00\"",false],[["effect",1,"charge","bfeab3a0734a292b","charge:parent",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3e0008ae59bd4d12de29905',3,1735689600253,2,NULL,'[[1735689600252,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7",null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3f000e44156568655a6d53c',0,1735689600253,2,'[0,null,null,true]',NULL,'{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3f000e44156568655a6d53c',1,1735689600254,2,NULL,'[[1735689600254,["begin",false],[["hook",0,"packer"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3f000e44156568655a6d53c',2,1735689600255,2,NULL,'[[1735689600255,["completed",0,"null",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f41400bc27165c2921dfbfdc',0,1735689600261,2,'[0,null,null,true]',NULL,'{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f41400bc27165c2921dfbfdc',1,1735689600262,2,NULL,'[[1735689600262,["begin",false],[["step",0,"reserve","d8b830fbd4c34f81",null,"16a31e576b3b4a25"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f41400bc27165c2921dfbfdc',2,1735689600265,2,NULL,'[[1735689600265,["completed",0,"\"04a6c68f-2b44-4e16-a45d-5fc901c96214 0.624399230963934 2025-01-01 00:00:00.262000+00:00\"",false],[["effect",1,"charge","a51c776123284357","charge:queued",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f41400bc27165c2921dfbfdc',3,1735689600266,2,NULL,'[[1735689600266,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7",null,null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f42800482758f9a4f099eb00',0,1735689600266,2,'[0,null,null,false]',NULL,'{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f44800511947c5be5ee47ae7',0,1735689600274,2,'[0,null,null,true]',NULL,'{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f44800511947c5be5ee47ae7',1,1735689600275,2,NULL,'[[1735689600275,["begin",false],[["step",0,"reserve","c127aca6916838f4",null,"43ae348e3fe6a1cd"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f44800511947c5be5ee47ae7',2,1735689600277,2,NULL,'[[1735689600277,["completed",0,"\"4ddf66ba-6a2d-4c4d-9e20-e0721e3068ca 0.18875830368830648 2025-01-01 00:00:00.275000+00:00\"",false],[["effect",1,"charge","45358f8a25e21736","charge:waiting",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f44800511947c5be5ee47ae7',3,1735689600278,2,NULL,'[[1735689600278,["completed",1,"\"receipt waiting\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f47800c3c74990a94087d8dc',0,1735689600286,2,'[0,null,null,true]',NULL,'{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f47800c3c74990a94087d8dc',1,1735689600287,2,NULL,'[[1735689600287,["begin",false],[["step",0,"reserve","71ae9116ff55c87a",null,"3da61b953fd2b542"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f47800c3c74990a94087d8dc',2,1735689600289,2,NULL,'[[1735689600289,["completed",0,"\"5d9c967f-4c84-4e90-be11-121a8872ab21 0.7971175864884148 2025-01-01 00:00:00.287000+00:00\"",false],[["effect",1,"charge","33dda197156de462","charge:paused",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f47800c3c74990a94087d8dc',3,1735689600290,2,NULL,'[[1735689600290,["completed",1,"\"receipt paused\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4b000cd5be400135f7af532',0,1735689600300,2,'[0,null,null,true]',NULL,'{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4b000cd5be400135f7af532',1,1735689600301,2,NULL,'[[1735689600300,["begin",false],[["step",0,"reserve","2420275b07aad7b3",null,"3246a923c1947c06"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4b000cd5be400135f7af532',2,1735689600303,2,NULL,'[[1735689600302,["completed",0,"\"ba1241e0-b158-4c77-8bfb-724419ce303c 0.9831909195970407 2025-01-01 00:00:00.300000+00:00\"",false],[["effect",1,"charge","c0a15cca372b54bf","charge:blocked",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4b000cd5be400135f7af532',3,1735689600303,2,NULL,'[[1735689600303,["completed",1,"\"receipt blocked\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4e40075a91728bd61fa992c',0,1735689600313,2,'[0,null,null,true]',NULL,'{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4e40075a91728bd61fa992c',1,1735689600314,2,NULL,'[[1735689600314,["begin",false],[["step",0,"reserve","abf24d30ef901456",null,"5bd081be68405f0c"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4e40075a91728bd61fa992c',2,1735689600316,2,NULL,'[[1735689600315,["completed",0,"\"82a4e395-544f-489c-aff2-d6ed6f199f6c 0.48663448398450093 2025-01-01 00:00:00.314000+00:00\"",false],[["effect",1,"charge","15bb92955d2112a5","charge:cancelled",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4e40075a91728bd61fa992c',3,1735689600317,2,NULL,'[[1735689600316,["completed",1,"\"receipt cancelled\"",false],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f44800511947c5be5ee47ae7',4,1735689600327,2,NULL,'[[1735689600327,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600326],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4e40075a91728bd61fa992c',4,1735689600330,2,NULL,'[[1735689600329,["cancel"],[["finish","cancelled",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f554001d10f110a83259a84f',0,1735689600341,2,'[0,null,null,true]',NULL,'{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f554001d10f110a83259a84f',1,1735689600342,2,NULL,'[[1735689600342,["begin",false],[["step",0,"reserve","0e4c28ed67ca4497",null,"083845a95dece29f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f554001d10f110a83259a84f',2,1735689600344,2,NULL,'[[1735689600344,["completed",0,"\"511fccc6-273d-4543-9d92-11d37b3f2440 0.41856986795695916 2025-01-01 00:00:00.342000+00:00\"",false],[["effect",1,"charge","9657aa2a16d5488d","charge:unknown",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f58800f8e5a009c7392a73e6',0,1735689600354,2,'[0,null,null,true]',NULL,'{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f58800f8e5a009c7392a73e6',1,1735689600355,2,NULL,'[[1735689600355,["begin",false],[["step",0,"reserve","796e60b093af7d12",null,"3da64fd3b25c28ed"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f58800f8e5a009c7392a73e6',2,1735689600357,2,NULL,'[[1735689600357,["completed",0,"\"aa61c2d6-b4a6-43cf-8c80-0e7d73ca7c2b 0.2410601906416875 2025-01-01 00:00:00.355000+00:00\"",false],[["effect",1,"charge","1d7275de20fa021b","charge:needs_reconciliation",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f664008e28aaed6fc7f0d034',0,1735689600412,2,'[0,null,null,true]',NULL,'{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f664008e28aaed6fc7f0d034',1,1735689600415,2,NULL,'[[1735689600415,["begin",false],[["step",0,"reserve","bfd56f25be10d364",null,"57ac8f0e028f660d"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f664008e28aaed6fc7f0d034',2,1735689600419,2,NULL,'[[1735689600419,["completed",0,"\"2283efd2-9694-4352-a330-036e1658a5c3 0.9511804974179958 2025-01-01 00:00:00.415000+00:00\"",false],[["effect",1,"charge","38e84dfc40aa63da","charge:running",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f664008e28aaed6fc7f0d034',3,1735689600421,2,NULL,'[[1735689600420,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","ad2dc9f6861e9bca","shop",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f69000755c0ab444fc120141',0,1735689600421,2,'[0,null,null,true]',NULL,'{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f69000755c0ab444fc120141',1,1735689600423,2,NULL,'[[1735689600423,["begin",false],[["enter",0]]],[1735689600423,["entered",0,"shop",3,"{\"total\":\"25.00\"}"],[["finish","completed",null,null]]]]',NULL,'"37.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f664008e28aaed6fc7f0d034',4,1735689600425,2,NULL,'[[1735689600425,["completed",2,"\"37.50\"",false],[["step",3,"ship","38e84dfc40aa63da",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f6d000bbebf3081da15342ad',0,1735689600436,2,'[0,null,null,true]',NULL,'{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f6d000bbebf3081da15342ad',1,1735689600437,2,NULL,'[[1735689600436,["begin",false],[["step",0,"reserve","2548452bf4eba01d",null,"11204f59c3368225"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f6d000bbebf3081da15342ad',2,1735689600439,2,NULL,'[[1735689600439,["completed",0,"\"691ded7e-1140-4c69-9e60-a1892d13a744 0.07479150163370873 2025-01-01 00:00:00.436000+00:00\"",false],[["effect",1,"charge","64038436e3a66abd","charge:in_progress",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7d8005de583d8d8caba27b9',0,1735689600504,2,'[0,null,null,false]',NULL,'{"order":{"id":"pending","amount":"12.50","tags":["gift","café"]}}',NULL);
CREATE TABLE semel_workers (
            id TEXT PRIMARY KEY, label TEXT NOT NULL, workflows TEXT NOT NULL,
            started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            version BIGINT NOT NULL
        );
INSERT INTO "semel_workers" VALUES('06507ca5f6600088e1be78ad26670105','host:21754','["Till.add","pack","process_order"]',1735689600408,2000,1735689602411,30476593969984);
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
