-- Made by `python -m tests.upgrades`.
BEGIN TRANSACTION;
CREATE TABLE semel_approvals (
        token TEXT PRIMARY KEY, run_id TEXT NOT NULL, ref BIGINT NOT NULL,
        subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
        open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
    );
INSERT INTO "semel_approvals" VALUES('manager','06507ca60484003e5d47695a3c3e11f6',2,'1',1735689601387,NULL,1,NULL,119116091723517,'{"amount":"12.50"}');
CREATE TABLE semel_attributes (
        name TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL,
        PRIMARY KEY (name, value, run_id)
    );
INSERT INTO "semel_attributes" VALUES('case','completed','06507ca5facc00a92ccaf0d5ee80658e');
INSERT INTO "semel_attributes" VALUES('case','failed','06507ca5ff2400c27c06e57bb9dac76e');
INSERT INTO "semel_attributes" VALUES('case','declined','06507ca601c80089a1d010e261b7c8a1');
INSERT INTO "semel_attributes" VALUES('case','sleeping','06507ca6038800f1122ffe91d525956e');
INSERT INTO "semel_attributes" VALUES('case','approval','06507ca60484003e5d47695a3c3e11f6');
INSERT INTO "semel_attributes" VALUES('case','parent','06507ca605f800308a6e715b48a140a7');
INSERT INTO "semel_attributes" VALUES('case','queued','06507ca606cc00af00f438664e736eaf');
INSERT INTO "semel_attributes" VALUES('case','waiting','06507ca608b00098895bf462e8555e4a');
INSERT INTO "semel_attributes" VALUES('case','paused','06507ca609ec00a490d5590fcc2dbd19');
INSERT INTO "semel_attributes" VALUES('case','blocked','06507ca60ac4000a96be7e12cb952d32');
INSERT INTO "semel_attributes" VALUES('case','cancelled','06507ca60bc000e9e6b75edadfac4ea9');
INSERT INTO "semel_attributes" VALUES('case','unknown','06507ca60d8c000515bc81e3fc5632a6');
INSERT INTO "semel_attributes" VALUES('case','needs_reconciliation','06507ca60f34005f606beddb418c46c9');
INSERT INTO "semel_attributes" VALUES('case','running','06507ca6138400f2dbf4aeb108d5f896');
INSERT INTO "semel_attributes" VALUES('case','in_progress','06507ca615fc004965afdde298712cb7');
INSERT INTO "semel_attributes" VALUES('case','pending','06507ca619d4007da0338a58611ad1a4');
CREATE TABLE semel_chunks (
        run_id TEXT NOT NULL, name TEXT NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
        attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
    );
INSERT INTO "semel_chunks" VALUES('06507ca5facc00a92ccaf0d5ee80658e','progress',0,'06507ca5facc00a92ccaf0d5ee80658e:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5ff2400c27c06e57bb9dac76e','progress',0,'06507ca5ff2400c27c06e57bb9dac76e:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca601c80089a1d010e261b7c8a1','progress',0,'06507ca601c80089a1d010e261b7c8a1:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca6038800f1122ffe91d525956e','progress',0,'06507ca6038800f1122ffe91d525956e:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60484003e5d47695a3c3e11f6','progress',0,'06507ca60484003e5d47695a3c3e11f6:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca605f800308a6e715b48a140a7','progress',0,'06507ca605f800308a6e715b48a140a7:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca606cc00af00f438664e736eaf','progress',0,'06507ca606cc00af00f438664e736eaf:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca608b00098895bf462e8555e4a','progress',0,'06507ca608b00098895bf462e8555e4a:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca609ec00a490d5590fcc2dbd19','progress',0,'06507ca609ec00a490d5590fcc2dbd19:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60ac4000a96be7e12cb952d32','progress',0,'06507ca60ac4000a96be7e12cb952d32:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60bc000e9e6b75edadfac4ea9','progress',0,'06507ca60bc000e9e6b75edadfac4ea9:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60d8c000515bc81e3fc5632a6','progress',0,'06507ca60d8c000515bc81e3fc5632a6:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca60f34005f606beddb418c46c9','progress',0,'06507ca60f34005f606beddb418c46c9:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca6138400f2dbf4aeb108d5f896','progress',0,'06507ca6138400f2dbf4aeb108d5f896:0',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca615fc004965afdde298712cb7','progress',0,'06507ca615fc004965afdde298712cb7:0',1,'"reserved"');
CREATE TABLE semel_dedupe_keys (
        address TEXT NOT NULL, key TEXT NOT NULL, run_id TEXT, expires_at BIGINT,
        version BIGINT NOT NULL, PRIMARY KEY (address, key)
    );
INSERT INTO "semel_dedupe_keys" VALUES('hook:waiting','first','06507ca608b00098895bf462e8555e4a',NULL,120394261987313);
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
INSERT INTO "semel_effects" VALUES('charge:completed','charge','9ab281e455d4f275376472bd3c65b85f',1735689600863,'06507ca5facc00a92ccaf0d5ee80658e','06507ca5facc00a92ccaf0d5ee80658e:1','succeeded',2,1,NULL,1735689600880,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600863,"claimed","in_progress","06507ca5fa980002ec5a516d669085e6",""],[1735689600880,"applied","succeeded","06507ca5fa980002ec5a516d669085e6",""]]',279087905762460,'"receipt completed"','{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:failed','charge','5f65e4f2f2c60145c9c8910240afbc37',1735689601040,'06507ca5ff2400c27c06e57bb9dac76e','06507ca5ff2400c27c06e57bb9dac76e:1','succeeded',2,1,NULL,1735689601070,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601040,"claimed","in_progress","06507ca5fa980002ec5a516d669085e6",""],[1735689601070,"applied","succeeded","06507ca5fa980002ec5a516d669085e6",""]]',236445463222706,'"receipt failed"','{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:declined','charge','b4566317727549c69191fb1922c6580f',1735689601190,'06507ca601c80089a1d010e261b7c8a1','06507ca601c80089a1d010e261b7c8a1:1','failed',2,1,NULL,1735689601207,NULL,0,1,0,1,0,0,'The card was declined.',0,0,0,NULL,'[[1735689601190,"claimed","in_progress","06507ca5fa980002ec5a516d669085e6",""],[1735689601207,"not_applied","failed","06507ca5fa980002ec5a516d669085e6","The card was declined."]]',4350953033588,NULL,'{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:sleeping','charge','382bf2c5155545247ca7efde3a4196d3',1735689601288,'06507ca6038800f1122ffe91d525956e','06507ca6038800f1122ffe91d525956e:1','succeeded',2,1,NULL,1735689601296,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601288,"claimed","in_progress","06507ca5fa980002ec5a516d669085e6",""],[1735689601296,"applied","succeeded","06507ca5fa980002ec5a516d669085e6",""]]',183698912816606,'"receipt sleeping"','{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:approval','charge','4036af21f8cb1d08c8cae826e6b5098a',1735689601363,'06507ca60484003e5d47695a3c3e11f6','06507ca60484003e5d47695a3c3e11f6:1','succeeded',2,1,NULL,1735689601387,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601363,"claimed","in_progress","06507ca5fa980002ec5a516d669085e6",""],[1735689601387,"applied","succeeded","06507ca5fa980002ec5a516d669085e6",""]]',277409928584486,'"receipt approval"','{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:parent','charge','eccdae198199d2769203917da6d1f81a',1735689601432,'06507ca605f800308a6e715b48a140a7','06507ca605f800308a6e715b48a140a7:1','succeeded',2,1,NULL,1735689601440,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601432,"claimed","in_progress","06507ca5fa980002ec5a516d669085e6",""],[1735689601440,"applied","succeeded","06507ca5fa980002ec5a516d669085e6",""]]',262597610424714,'"receipt parent"','{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:queued','charge','10cb78e49c3c21f1557d05d8751de432',1735689601541,'06507ca606cc00af00f438664e736eaf','06507ca606cc00af00f438664e736eaf:1','succeeded',2,1,NULL,1735689601563,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601541,"claimed","in_progress","06507ca5fa980002ec5a516d669085e6",""],[1735689601563,"applied","succeeded","06507ca5fa980002ec5a516d669085e6",""]]',223778537731070,'"receipt queued"','{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:waiting','charge','4ace934813cb7977abc02d29d70b3af5',1735689601628,'06507ca608b00098895bf462e8555e4a','06507ca608b00098895bf462e8555e4a:1','succeeded',2,1,NULL,1735689601634,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601628,"claimed","in_progress","06507ca5fa980002ec5a516d669085e6",""],[1735689601634,"applied","succeeded","06507ca5fa980002ec5a516d669085e6",""]]',254617951890784,'"receipt waiting"','{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:paused','charge','45365cdda3302e5dac9950c7fcf87803',1735689601698,'06507ca609ec00a490d5590fcc2dbd19','06507ca609ec00a490d5590fcc2dbd19:1','succeeded',2,1,NULL,1735689601702,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601698,"claimed","in_progress","06507ca5fa980002ec5a516d669085e6",""],[1735689601702,"applied","succeeded","06507ca5fa980002ec5a516d669085e6",""]]',243775944676966,'"receipt paused"','{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:blocked','charge','1b69584adc5c0d718e86abd3d7b81cb9',1735689601750,'06507ca60ac4000a96be7e12cb952d32','06507ca60ac4000a96be7e12cb952d32:1','succeeded',2,1,NULL,1735689601770,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601750,"claimed","in_progress","06507ca5fa980002ec5a516d669085e6",""],[1735689601770,"applied","succeeded","06507ca5fa980002ec5a516d669085e6",""]]',241007173493138,'"receipt blocked"','{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:cancelled','charge','d379ca10ccfe7c3d0bcbff2090b5ced1',1735689601826,'06507ca60bc000e9e6b75edadfac4ea9','06507ca60bc000e9e6b75edadfac4ea9:1','succeeded',2,1,NULL,1735689601836,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601826,"claimed","in_progress","06507ca5fa980002ec5a516d669085e6",""],[1735689601836,"applied","succeeded","06507ca5fa980002ec5a516d669085e6",""]]',263823238363458,'"receipt cancelled"','{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:unknown','charge','7016cf148d2180fdb7e4c3ffd2730779',1735689601918,'06507ca60d8c000515bc81e3fc5632a6','06507ca60d8c000515bc81e3fc5632a6:1','unknown',3,1,NULL,1735689601930,1735693201930,0,1,0,1,0,0,'ConnectionError: The answer was lost.',0,0,0,'[["06507ca60d8c000515bc81e3fc5632a6",1]]','[[1735689601918,"claimed","in_progress","06507ca5fa980002ec5a516d669085e6",""],[1735689601930,"doubted","unknown","06507ca5fa980002ec5a516d669085e6","ConnectionError: The answer was lost."],[1735689601955,"noted","unknown","06507ca5fa980002ec5a516d669085e6","the reconciler found no record, but it is too early to be sure"]]',67474567187161,NULL,'{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:needs_reconciliation','charge','aa5c381d23e7aa52a05a05d419902f9a',1735689602018,'06507ca60f34005f606beddb418c46c9','06507ca60f34005f606beddb418c46c9:1','needs_reconciliation',5,1,NULL,1735689602026,1735689602083,0,1,0,1,0,2,'nothing automatic can settle it; last: ConnectionError: The answer was lost.',0,0,0,'[["06507ca60f34005f606beddb418c46c9",1]]','[[1735689602018,"claimed","in_progress","06507ca5fa980002ec5a516d669085e6",""],[1735689602026,"doubted","unknown","06507ca5fa980002ec5a516d669085e6","ConnectionError: The answer was lost."],[1735689602053,"noted","unknown","06507ca5fa980002ec5a516d669085e6","the reconciler could not tell: ConnectionError: The provider cannot tell."],[1735689602083,"noted","unknown","06507ca5fa980002ec5a516d669085e6","the reconciler could not tell: ConnectionError: The provider cannot tell."],[1735689602103,"escalated","needs_reconciliation","06507ca5fa980002ec5a516d669085e6","nothing automatic can settle it; last: ConnectionError: The answer was lost."]]',232690257314249,NULL,'{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:running','charge','acf0325f5b7dcc0b1db0da0712113e76',1735689602354,'06507ca6138400f2dbf4aeb108d5f896','06507ca6138400f2dbf4aeb108d5f896:1','succeeded',2,1,NULL,1735689602393,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689602354,"claimed","in_progress","06507ca6134c0049a31c2e0683fba1ae",""],[1735689602393,"applied","succeeded","06507ca6134c0049a31c2e0683fba1ae",""]]',191781358415352,'"receipt running"','{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}');
INSERT INTO "semel_effects" VALUES('charge:in_progress','charge','259f111f001b1b82612d10dcb1442411',1735689602459,'06507ca615fc004965afdde298712cb7','06507ca615fc004965afdde298712cb7:1','in_progress',1,1,'06507ca6134c0049a31c2e0683fba1ae',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689602459,"claimed","in_progress","06507ca6134c0049a31c2e0683fba1ae",""]]',32480389748059,NULL,'{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}');
CREATE TABLE semel_entities (
        address TEXT PRIMARY KEY, revision BIGINT NOT NULL, calls TEXT,
        version BIGINT NOT NULL, state TEXT NOT NULL
    );
INSERT INTO "semel_entities" VALUES('entity:Till/shop',3,NULL,168287320922205,'{"total":"37.50"}');
CREATE TABLE semel_gates (
        name TEXT PRIMARY KEY, slots BIGINT NOT NULL, held BIGINT NOT NULL,
        queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
    );
INSERT INTO "semel_gates" VALUES('limit:workflow pack',1,1,1,1,215054830749938);
CREATE TABLE semel_held (
        token TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
    );
CREATE TABLE semel_messages (
        run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, kind TEXT NOT NULL,
        ref BIGINT NOT NULL, channel TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (run_id, n)
    );
INSERT INTO "semel_messages" VALUES('06507ca608b00098895bf462e8555e4a',1,1735689601844,'payload',0,'hook:waiting','"set aside, as it is no int"');
INSERT INTO "semel_messages" VALUES('06507ca609ec00a490d5590fcc2dbd19',1,1735689601862,'nudge',-1,'','');
INSERT INTO "semel_messages" VALUES('06507ca60ac4000a96be7e12cb952d32',1,1735689602578,'payload',0,'hook:blocked','1');
INSERT INTO "semel_messages" VALUES('06507ca619d4007da0338a58611ad1a4',1,1735689602691,'payload',0,'hook:pending','"held"');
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
INSERT INTO "semel_runs" VALUES('06507ca5facc00a92ccaf0d5ee80658e','process_order','completed','9ab281e455d4f275376472bd3c65b85f','88747758af80ca91291808fa2be5b6b1',1735689600713,1735689600957,0,'{"case":"completed"}',NULL,NULL,NULL,NULL,'completed',NULL,NULL,NULL,1735689600957,NULL,NULL,6,0,1,1,NULL,0,0,0,187,1,1,0,NULL,NULL,29076499640490);
INSERT INTO "semel_runs" VALUES('06507ca5fda400e157c04a3379e27394','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','076445cff3da279255a088b56289bef6',1735689600880,1735689600920,0,NULL,'06507ca5facc00a92ccaf0d5ee80658e',2,'["entity:Till/shop",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689600920,NULL,NULL,2,0,1,1,NULL,0,0,0,147,1,0,0,NULL,NULL,168287320922201);
INSERT INTO "semel_runs" VALUES('06507ca5ff2400c27c06e57bb9dac76e','process_order','failed','5f65e4f2f2c60145c9c8910240afbc37','cd6009fb11bb4c78de26fd84135e7a33',1735689600970,1735689601123,0,'{"case":"failed"}',NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689601123,NULL,NULL,6,0,1,1,NULL,0,0,0,645,1,1,0,NULL,'{"type":"StepError","message":"Step ship failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"src/semel/authoring/workflows.py\", line 69, in execute\n    result = await signature.apply(self.function, decode_input(signature, input))\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"src/semel/worker/steps.py\", line 62, in _run\n    result = await attempt.call(\n             ^^^^^^^^^^^^^^^^^^^\n  File \"src/semel/worker/attempt.py\", line 62, in call\n    return await body()\n           ^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}',81069612120730);
INSERT INTO "semel_runs" VALUES('06507ca6008c0072345cea209c8bc5b2','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','d6b04e2ae7d381b6beac55f8a4122c84',1735689601070,1735689601098,0,NULL,'06507ca5ff2400c27c06e57bb9dac76e',2,'["entity:Till/shop",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689601098,NULL,NULL,2,0,1,1,NULL,0,0,0,174,1,0,0,NULL,NULL,79731232107661);
INSERT INTO "semel_runs" VALUES('06507ca601c80089a1d010e261b7c8a1','process_order','declined','b4566317727549c69191fb1922c6580f','80314dec1ef377b768ab321676ed4735',1735689601139,1735689601236,0,'{"case":"declined"}',NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689601236,NULL,NULL,4,0,0,0,NULL,0,0,0,406,1,0,0,NULL,'{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"Traceback (most recent call last):\n  File \"src/semel/authoring/workflows.py\", line 69, in execute\n    result = await signature.apply(self.function, decode_input(signature, input))\n             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\n  File \"src/semel/replay/waits.py\", line 64, in outlast\n    return future.result()\n           ^^^^^^^^^^^^^^^\nsemel.model.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n"}',204426369603150);
INSERT INTO "semel_runs" VALUES('06507ca6038800f1122ffe91d525956e','process_order','sleeping','382bf2c5155545247ca7efde3a4196d3','9cba324c8f24c2b340f65b8fd02f864c',1735689601250,1735689601296,0,'{"case":"sleeping"}',NULL,NULL,NULL,NULL,'waiting',NULL,1735776001296,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,186,1,0,0,'a timer at 2025-01-02T00:00:01+00:00',NULL,865522172299);
INSERT INTO "semel_runs" VALUES('06507ca60484003e5d47695a3c3e11f6','process_order','approval','4036af21f8cb1d08c8cae826e6b5098a','fc843af47ace07e44eea797218450724',1735689601313,1735689601387,0,'{"case":"approval"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,186,1,0,0,'approval manager',NULL,86064655921330);
INSERT INTO "semel_runs" VALUES('06507ca605f800308a6e715b48a140a7','process_order','parent','eccdae198199d2769203917da6d1f81a','0a3b407f0e5a7cd71f833b18c655ea69',1735689601406,1735689601440,0,'{"case":"parent"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,184,1,1,0,'child pack',NULL,194434697508908);
INSERT INTO "semel_runs" VALUES('06507ca6067c00c515d74e050a0d6d4f','pack',NULL,'2afb9b83f9314e5d029766197f539792','27767f73e38fb6b976015eaf29e458ba',1735689601440,1735689601471,0,NULL,'06507ca605f800308a6e715b48a140a7',2,'["limit:workflow pack",1,null,0,0]',NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,60,1,0,0,'hook packer',NULL,215054830749939);
INSERT INTO "semel_runs" VALUES('06507ca606cc00af00f438664e736eaf','process_order','queued','10cb78e49c3c21f1557d05d8751de432','0111f6dc8527ba093f912f7570112bd4',1735689601459,1735689601563,0,'{"case":"queued"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,184,1,1,0,'child pack',NULL,79271157399296);
INSERT INTO "semel_runs" VALUES('06507ca6085000620371b7d06d73578c','pack',NULL,'2afb9b83f9314e5d029766197f539792','79b93cf6b01b9e9b872740a0199a2db6',1735689601563,1735689601563,0,NULL,'06507ca606cc00af00f438664e736eaf',2,'["limit:workflow pack",1,null,0,0]',NULL,'pending',NULL,NULL,1735689601563,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,2,0,0,0,'a slot of limit:workflow pack',NULL,144099153187611);
INSERT INTO "semel_runs" VALUES('06507ca608b00098895bf462e8555e4a','process_order','waiting','4ace934813cb7977abc02d29d70b3af5','e3c3784879e74102b9f173b0c68caec4',1735689601580,1735689601855,0,'{"case":"waiting"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,1,0,0,185,1,0,0,'hook waiting',NULL,51307655426126);
INSERT INTO "semel_runs" VALUES('06507ca609ec00a490d5590fcc2dbd19','process_order','paused','45365cdda3302e5dac9950c7fcf87803','dbc8d1409e699ecd267246961a029446',1735689601660,1735689601862,0,'{"case":"paused"}',NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,0,NULL,0,0,0,185,1,0,0,NULL,NULL,29296878696133);
INSERT INTO "semel_runs" VALUES('06507ca60ac4000a96be7e12cb952d32','process_order','blocked','1b69584adc5c0d718e86abd3d7b81cb9','f01c6037eb5ad1717148fe1590e14281',1735689601719,1735689602606,0,'{"case":"blocked"}',NULL,NULL,NULL,NULL,'blocked',NULL,NULL,NULL,NULL,1735689602606,'["06507ca61788004c1f3ab7d46c59bbec"]',4,0,1,0,NULL,1,0,0,185,1,0,0,NULL,'{"type":"ReplayError","message":"The journal recorded step reserve (arguments 661659efd21877fb), but the code now gives timer at tests/upgrades/__main__.py:40. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().","traceback":""}',216809473676571);
INSERT INTO "semel_runs" VALUES('06507ca60bc000e9e6b75edadfac4ea9','process_order','cancelled','d379ca10ccfe7c3d0bcbff2090b5ced1','df0de3fdb1dd27cc25f31520b8070cb3',1735689601776,1735689601879,0,'{"case":"cancelled"}',NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689601879,NULL,NULL,5,0,1,1,NULL,0,1,0,187,1,0,0,NULL,NULL,180448501093063);
INSERT INTO "semel_runs" VALUES('06507ca60d8c000515bc81e3fc5632a6','process_order','unknown','7016cf148d2180fdb7e4c3ffd2730779','5d8591d92348cb4f61d3321ac1ebc3d6',1735689601891,1735689601985,0,'{"case":"unknown"}',NULL,NULL,NULL,NULL,'waiting',NULL,1735693201930,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,186,1,0,0,'the reconciliation of effect ''charge:unknown''',NULL,244950748153362);
INSERT INTO "semel_runs" VALUES('06507ca60f34005f606beddb418c46c9','process_order','needs_reconciliation','aa5c381d23e7aa52a05a05d419902f9a','120db12963d527304fbd474e26204c3b',1735689601997,1735689602144,0,'{"case":"needs_reconciliation"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,3,3,NULL,0,0,0,198,1,0,0,'an operator to resolve effect ''charge:needs_reconciliation''',NULL,42089797628392);
INSERT INTO "semel_runs" VALUES('06507ca6138400f2dbf4aeb108d5f896','process_order','running','acf0325f5b7dcc0b1db0da0712113e76','c790e020807b1ddbf14d67f770ed928f',1735689602286,1735689602426,0,'{"case":"running"}',NULL,NULL,NULL,NULL,'running','06507ca6134c0049a31c2e0683fba1ae',NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,0,0,185,1,1,0,NULL,NULL,112483796259182);
INSERT INTO "semel_runs" VALUES('06507ca6150800f212a56dbff2f659a2','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','f9422547b0494b7331cd356b253c5324',1735689602393,1735689602417,0,NULL,'06507ca6138400f2dbf4aeb108d5f896',2,'["entity:Till/shop",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689602417,NULL,NULL,2,0,1,1,NULL,0,0,0,174,1,0,0,NULL,NULL,240075785899820);
INSERT INTO "semel_runs" VALUES('06507ca615fc004965afdde298712cb7','process_order','in_progress','259f111f001b1b82612d10dcb1442411','0a583da116f13d37803ab28855965add',1735689602431,1735689602459,0,'{"case":"in_progress"}',NULL,NULL,NULL,NULL,'running','06507ca6134c0049a31c2e0683fba1ae',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,189,1,0,0,NULL,NULL,11485661000062);
INSERT INTO "semel_runs" VALUES('06507ca619d4007da0338a58611ad1a4','process_order','pending','e445d9107f8a9208507900625e2478bf','32ea7e50fc05515c79f243455dc061ad',1735689602691,1735689602691,0,'{"case":"pending"}',NULL,NULL,NULL,NULL,'pending',NULL,1735689602691,NULL,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,66,0,0,0,NULL,NULL,148694035569665);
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
INSERT INTO "semel_streams" VALUES('06507ca5facc00a92ccaf0d5ee80658e','progress','',1,NULL,267855758624088);
INSERT INTO "semel_streams" VALUES('06507ca5facc00a92ccaf0d5ee80658e','progress','06507ca5facc00a92ccaf0d5ee80658e:0',0,'700c9635ae24',267855758624088);
INSERT INTO "semel_streams" VALUES('06507ca5ff2400c27c06e57bb9dac76e','progress','',1,NULL,58616905332614);
INSERT INTO "semel_streams" VALUES('06507ca5ff2400c27c06e57bb9dac76e','progress','06507ca5ff2400c27c06e57bb9dac76e:0',0,'c29e53537342',58616905332614);
INSERT INTO "semel_streams" VALUES('06507ca601c80089a1d010e261b7c8a1','progress','',1,NULL,212290776290206);
INSERT INTO "semel_streams" VALUES('06507ca601c80089a1d010e261b7c8a1','progress','06507ca601c80089a1d010e261b7c8a1:0',0,'ebeeff7fa1a5',212290776290206);
INSERT INTO "semel_streams" VALUES('06507ca6038800f1122ffe91d525956e','progress','',1,NULL,98137450549507);
INSERT INTO "semel_streams" VALUES('06507ca6038800f1122ffe91d525956e','progress','06507ca6038800f1122ffe91d525956e:0',0,'51df4fce9b56',98137450549507);
INSERT INTO "semel_streams" VALUES('06507ca60484003e5d47695a3c3e11f6','progress','',1,NULL,122890754680117);
INSERT INTO "semel_streams" VALUES('06507ca60484003e5d47695a3c3e11f6','progress','06507ca60484003e5d47695a3c3e11f6:0',0,'ff94671c8f36',122890754680117);
INSERT INTO "semel_streams" VALUES('06507ca605f800308a6e715b48a140a7','progress','',1,NULL,63719327624746);
INSERT INTO "semel_streams" VALUES('06507ca605f800308a6e715b48a140a7','progress','06507ca605f800308a6e715b48a140a7:0',0,'eea470c90b78',63719327624746);
INSERT INTO "semel_streams" VALUES('06507ca606cc00af00f438664e736eaf','progress','',1,NULL,59364713754629);
INSERT INTO "semel_streams" VALUES('06507ca606cc00af00f438664e736eaf','progress','06507ca606cc00af00f438664e736eaf:0',0,'9fe8b4e5fcfe',59364713754629);
INSERT INTO "semel_streams" VALUES('06507ca608b00098895bf462e8555e4a','progress','',1,NULL,19074927992437);
INSERT INTO "semel_streams" VALUES('06507ca608b00098895bf462e8555e4a','progress','06507ca608b00098895bf462e8555e4a:0',0,'c4d4d639a930',19074927992437);
INSERT INTO "semel_streams" VALUES('06507ca609ec00a490d5590fcc2dbd19','progress','',1,NULL,117810382566325);
INSERT INTO "semel_streams" VALUES('06507ca609ec00a490d5590fcc2dbd19','progress','06507ca609ec00a490d5590fcc2dbd19:0',0,'9710659dafb5',117810382566325);
INSERT INTO "semel_streams" VALUES('06507ca60ac4000a96be7e12cb952d32','progress','',1,NULL,179570548065529);
INSERT INTO "semel_streams" VALUES('06507ca60ac4000a96be7e12cb952d32','progress','06507ca60ac4000a96be7e12cb952d32:0',0,'bca9e414dddc',179570548065529);
INSERT INTO "semel_streams" VALUES('06507ca60bc000e9e6b75edadfac4ea9','progress','',1,NULL,179214745259772);
INSERT INTO "semel_streams" VALUES('06507ca60bc000e9e6b75edadfac4ea9','progress','06507ca60bc000e9e6b75edadfac4ea9:0',0,'8a0926481bc7',179214745259772);
INSERT INTO "semel_streams" VALUES('06507ca60d8c000515bc81e3fc5632a6','progress','',1,NULL,38347354475663);
INSERT INTO "semel_streams" VALUES('06507ca60d8c000515bc81e3fc5632a6','progress','06507ca60d8c000515bc81e3fc5632a6:0',0,'ea1a6fbf79a3',38347354475663);
INSERT INTO "semel_streams" VALUES('06507ca60f34005f606beddb418c46c9','progress','',1,NULL,237978059977481);
INSERT INTO "semel_streams" VALUES('06507ca60f34005f606beddb418c46c9','progress','06507ca60f34005f606beddb418c46c9:0',0,'ea7826a79184',237978059977481);
INSERT INTO "semel_streams" VALUES('06507ca6138400f2dbf4aeb108d5f896','progress','',1,NULL,126518742784083);
INSERT INTO "semel_streams" VALUES('06507ca6138400f2dbf4aeb108d5f896','progress','06507ca6138400f2dbf4aeb108d5f896:0',0,'881e80d0bbe8',126518742784083);
INSERT INTO "semel_streams" VALUES('06507ca615fc004965afdde298712cb7','progress','',1,NULL,174139984768406);
INSERT INTO "semel_streams" VALUES('06507ca615fc004965afdde298712cb7','progress','06507ca615fc004965afdde298712cb7:0',0,'f12c0dab8637',174139984768406);
CREATE TABLE semel_tickets (
        gate TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
        queue TEXT, rank BIGINT NOT NULL, due_at BIGINT, worker TEXT,
        awaited BOOLEAN NOT NULL, version BIGINT NOT NULL, PRIMARY KEY (gate, holder)
    );
INSERT INTO "semel_tickets" VALUES('limit:workflow pack','06507ca6067c00c515d74e050a0d6d4f','06507ca6067c00c515d74e050a0d6d4f',NULL,NULL,0,NULL,NULL,0,215054830749937);
INSERT INTO "semel_tickets" VALUES('limit:workflow pack','06507ca6085000620371b7d06d73578c','06507ca6085000620371b7d06d73578c',NULL,'limit:workflow pack',1759218604441601,NULL,NULL,0,144099153187611);
CREATE TABLE semel_tokens (
        token TEXT PRIMARY KEY, run_id TEXT, opened_by TEXT, retained_until BIGINT NOT NULL,
        heard BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
INSERT INTO "semel_tokens" VALUES('completed','06507ca5facc00a92ccaf0d5ee80658e',NULL,1738281600713,1,0,0,29076499640484);
INSERT INTO "semel_tokens" VALUES('failed','06507ca5ff2400c27c06e57bb9dac76e',NULL,1738281600970,1,0,0,81069612120724);
INSERT INTO "semel_tokens" VALUES('declined','06507ca601c80089a1d010e261b7c8a1',NULL,1738281601139,1,0,0,204426369603147);
INSERT INTO "semel_tokens" VALUES('sleeping','06507ca6038800f1122ffe91d525956e',NULL,1738281601250,1,0,0,865522172296);
INSERT INTO "semel_tokens" VALUES('approval','06507ca60484003e5d47695a3c3e11f6',NULL,1738281601313,1,0,0,86064655921327);
INSERT INTO "semel_tokens" VALUES('parent','06507ca605f800308a6e715b48a140a7',NULL,1738281601406,1,0,0,194434697508905);
INSERT INTO "semel_tokens" VALUES('packer','06507ca6067c00c515d74e050a0d6d4f','06507ca6067c00c515d74e050a0d6d4f',0,1,0,0,207358532044941);
INSERT INTO "semel_tokens" VALUES('queued','06507ca606cc00af00f438664e736eaf',NULL,1738281601459,1,0,0,79271157399293);
INSERT INTO "semel_tokens" VALUES('waiting','06507ca608b00098895bf462e8555e4a',NULL,1738281601580,1,0,0,51307655426121);
INSERT INTO "semel_tokens" VALUES('paused','06507ca609ec00a490d5590fcc2dbd19',NULL,1738281601660,1,0,0,29296878696129);
INSERT INTO "semel_tokens" VALUES('blocked','06507ca60ac4000a96be7e12cb952d32',NULL,1738281601719,1,0,0,216809473676566);
INSERT INTO "semel_tokens" VALUES('cancelled','06507ca60bc000e9e6b75edadfac4ea9',NULL,1738281601776,1,0,0,180448501093058);
INSERT INTO "semel_tokens" VALUES('pending','06507ca619d4007da0338a58611ad1a4',NULL,1738281602691,1,1,0,224633919202410);
INSERT INTO "semel_tokens" VALUES('unknown','06507ca60d8c000515bc81e3fc5632a6',NULL,1738281601891,1,0,0,244950748153357);
INSERT INTO "semel_tokens" VALUES('needs_reconciliation','06507ca60f34005f606beddb418c46c9',NULL,1738281601997,1,0,0,42089797628384);
INSERT INTO "semel_tokens" VALUES('running','06507ca6138400f2dbf4aeb108d5f896',NULL,1738281602286,1,0,0,112483796259177);
INSERT INTO "semel_tokens" VALUES('in_progress','06507ca615fc004965afdde298712cb7',NULL,1738281602431,1,0,0,11485661000060);
CREATE TABLE semel_turns (
        run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, body TEXT NOT NULL,
        input TEXT, result TEXT, PRIMARY KEY (run_id, n)
    );
INSERT INTO "semel_turns" VALUES('06507ca5facc00a92ccaf0d5ee80658e',0,1735689600713,'[0,null,null,true]','{"order":{"id":"completed","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5facc00a92ccaf0d5ee80658e',1,1735689600797,'[[1735689600750,["begin",0,"",""],[["step",0,"reserve","b97d56b9b513ab96"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5facc00a92ccaf0d5ee80658e',2,1735689600863,'[[1735689600862,["value",0,"\"debc636c-933f-4501-b524-2f3ee402e641 0.2628079320542749 2025-01-01 00:00:00.750000+00:00\"",""],[["effect",1,"charge","5d9f14f301295133 charge:completed"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5facc00a92ccaf0d5ee80658e',3,1735689600880,'[[1735689600873,["value",1,"\"receipt completed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fda400e157c04a3379e27394',0,1735689600880,'[0,null,null,true]','{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fda400e157c04a3379e27394',1,1735689600920,'[[1735689600896,["begin",0,"",""],[["enter",0,"",""]]],[1735689600896,["value",0,"[\"entity:Till/shop\",1,\"{}\"]",""],[["end",0,"completed",""]]]]',NULL,'"12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5facc00a92ccaf0d5ee80658e',4,1735689600938,'[[1735689600937,["value",2,"\"12.50\"",""],[["step",3,"ship","5d9f14f301295133"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5facc00a92ccaf0d5ee80658e',5,1735689600957,'[[1735689600955,["value",3,"\"shipped completed for 12.50\"",""],[["end",0,"completed",""]]]]',NULL,'"shipped completed for 12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5ff2400c27c06e57bb9dac76e',0,1735689600970,'[0,null,null,true]','{"order":{"id":"failed","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ff2400c27c06e57bb9dac76e',1,1735689600998,'[[1735689600988,["begin",0,"",""],[["step",0,"reserve","1024193b6b70de9f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ff2400c27c06e57bb9dac76e',2,1735689601040,'[[1735689601036,["value",0,"\"242cb26d-f8f0-411a-bd50-dc099cd064b3 0.5365215402455408 2025-01-01 00:00:00.988000+00:00\"",""],[["effect",1,"charge","bfe81ac4b96d2eb6 charge:failed"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ff2400c27c06e57bb9dac76e',3,1735689601070,'[[1735689601059,["value",1,"\"receipt failed\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6008c0072345cea209c8bc5b2',0,1735689601070,'[0,null,null,true]','{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6008c0072345cea209c8bc5b2',1,1735689601098,'[[1735689601090,["begin",0,"",""],[["enter",0,"",""]]],[1735689601090,["value",0,"[\"entity:Till/shop\",2,\"{\\\"total\\\":\\\"12.50\\\"}\"]",""],[["end",0,"completed",""]]]]',NULL,'"25.00"');
INSERT INTO "semel_turns" VALUES('06507ca5ff2400c27c06e57bb9dac76e',4,1735689601118,'[[1735689601117,["value",2,"\"25.00\"",""],[["step",3,"ship","bfe81ac4b96d2eb6"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ff2400c27c06e57bb9dac76e',5,1735689601123,'[[1735689601122,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"src/semel/worker/steps.py\\\", line 62, in _run\\n    result = await attempt.call(\\n             ^^^^^^^^^^^^^^^^^^^\\n  File \\\"src/semel/worker/attempt.py\\\", line 62, in call\\n    return await body()\\n           ^^^^^^^^^^^^\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}",""],[["end",0,"failed","3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca601c80089a1d010e261b7c8a1',0,1735689601139,'[0,null,null,true]','{"order":{"id":"declined","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca601c80089a1d010e261b7c8a1',1,1735689601162,'[[1735689601162,["begin",0,"",""],[["step",0,"reserve","e7fa095a9675f041"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca601c80089a1d010e261b7c8a1',2,1735689601190,'[[1735689601189,["value",0,"\"57fec5fc-2dbd-48ea-8a72-135baa060dba 0.9513218776911454 2025-01-01 00:00:01.162000+00:00\"",""],[["effect",1,"charge","4324702352b14142 charge:declined"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca601c80089a1d010e261b7c8a1',3,1735689601236,'[[1735689601235,["error",1,"{\"type\":\"EffectFailedError\",\"message\":\"Effect ''charge:declined'' was not applied: The card was declined.\",\"traceback\":\"\",\"kind\":\"EffectFailedError\",\"args\":\"[\\\"Effect ''charge:declined'' was not applied: The card was declined.\\\"]\",\"fields\":{\"key\":\"\\\"charge:declined\\\"\",\"reason\":\"\\\"The card was declined.\\\"\"}}",""],[["end",0,"failed","1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6038800f1122ffe91d525956e',0,1735689601250,'[0,null,null,true]','{"order":{"id":"sleeping","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6038800f1122ffe91d525956e',1,1735689601270,'[[1735689601265,["begin",0,"",""],[["step",0,"reserve","ce458d2f1453e489"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6038800f1122ffe91d525956e',2,1735689601288,'[[1735689601287,["value",0,"\"11ff4b0c-74f8-4671-90b2-27daebe3152c 0.8117338101139536 2025-01-01 00:00:01.265000+00:00\"",""],[["effect",1,"charge","326b026a1f0838a9 charge:sleeping"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6038800f1122ffe91d525956e',3,1735689601296,'[[1735689601296,["value",1,"\"receipt sleeping\"",""],[["timer",2,"","1735776001296"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60484003e5d47695a3c3e11f6',0,1735689601313,'[0,null,null,true]','{"order":{"id":"approval","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60484003e5d47695a3c3e11f6',1,1735689601342,'[[1735689601342,["begin",0,"",""],[["step",0,"reserve","225478b002f88f9e"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60484003e5d47695a3c3e11f6',2,1735689601363,'[[1735689601363,["value",0,"\"4475f575-79d9-41b7-821b-91ce33463f3f 0.8809261881297673 2025-01-01 00:00:01.342000+00:00\"",""],[["effect",1,"charge","baaa4204686a9827 charge:approval"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60484003e5d47695a3c3e11f6',3,1735689601387,'[[1735689601379,["value",1,"\"receipt approval\"",""],[["approval",2,"manager","1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca605f800308a6e715b48a140a7',0,1735689601406,'[0,null,null,true]','{"order":{"id":"parent","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca605f800308a6e715b48a140a7',1,1735689601413,'[[1735689601409,["begin",0,"",""],[["step",0,"reserve","40243d8cfacb9020"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca605f800308a6e715b48a140a7',2,1735689601432,'[[1735689601431,["value",0,"\"b829ec67-8b0e-4bfb-9f2f-498378806135 0.5363716644125167 2025-01-01 00:00:01.409000+00:00\"",""],[["effect",1,"charge","bfeab3a0734a292b charge:parent"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca605f800308a6e715b48a140a7',3,1735689601440,'[[1735689601439,["value",1,"\"receipt parent\"",""],[["child",2,"pack","71857576257465c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6067c00c515d74e050a0d6d4f',0,1735689601440,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6067c00c515d74e050a0d6d4f',1,1735689601452,'[[1735689601451,["begin",0,"",""],[["hook",0,"packer",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca606cc00af00f438664e736eaf',0,1735689601459,'[0,null,null,true]','{"order":{"id":"queued","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6067c00c515d74e050a0d6d4f',2,1735689601471,'[[1735689601463,["value",0,"null",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca606cc00af00f438664e736eaf',1,1735689601488,'[[1735689601471,["begin",0,"",""],[["step",0,"reserve","ef792fbacd4535d9"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca606cc00af00f438664e736eaf',2,1735689601541,'[[1735689601541,["value",0,"\"c03d5a50-a92a-4235-a27b-005179bdd1c4 0.7942563131747565 2025-01-01 00:00:01.471000+00:00\"",""],[["effect",1,"charge","a51c776123284357 charge:queued"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca606cc00af00f438664e736eaf',3,1735689601563,'[[1735689601556,["value",1,"\"receipt queued\"",""],[["child",2,"pack","71857576257465c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6085000620371b7d06d73578c',0,1735689601563,'[0,null,null,false]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca608b00098895bf462e8555e4a',0,1735689601580,'[0,null,null,true]','{"order":{"id":"waiting","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca608b00098895bf462e8555e4a',1,1735689601592,'[[1735689601586,["begin",0,"",""],[["step",0,"reserve","0b853697d79dbb32"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca608b00098895bf462e8555e4a',2,1735689601628,'[[1735689601628,["value",0,"\"a9cb06af-3396-4d42-82a6-8af54b707974 0.7687094891265913 2025-01-01 00:00:01.586000+00:00\"",""],[["effect",1,"charge","45358f8a25e21736 charge:waiting"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca608b00098895bf462e8555e4a',3,1735689601634,'[[1735689601634,["value",1,"\"receipt waiting\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca609ec00a490d5590fcc2dbd19',0,1735689601660,'[0,null,null,true]','{"order":{"id":"paused","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca609ec00a490d5590fcc2dbd19',1,1735689601681,'[[1735689601670,["begin",0,"",""],[["step",0,"reserve","cff76830d07c2bc0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca609ec00a490d5590fcc2dbd19',2,1735689601698,'[[1735689601697,["value",0,"\"c631fd1b-a40c-43fc-b136-e632b4921697 0.34333724213091366 2025-01-01 00:00:01.670000+00:00\"",""],[["effect",1,"charge","33dda197156de462 charge:paused"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca609ec00a490d5590fcc2dbd19',3,1735689601702,'[[1735689601701,["value",1,"\"receipt paused\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60ac4000a96be7e12cb952d32',0,1735689601719,'[0,null,null,true]','{"order":{"id":"blocked","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60ac4000a96be7e12cb952d32',1,1735689601734,'[[1735689601733,["begin",0,"",""],[["step",0,"reserve","661659efd21877fb"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60ac4000a96be7e12cb952d32',2,1735689601750,'[[1735689601750,["value",0,"\"e75a23eb-60d0-4567-985f-ca33bf9ed31c 0.9765525171810898 2025-01-01 00:00:01.733000+00:00\"",""],[["effect",1,"charge","c0a15cca372b54bf charge:blocked"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60ac4000a96be7e12cb952d32',3,1735689601770,'[[1735689601769,["value",1,"\"receipt blocked\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60bc000e9e6b75edadfac4ea9',0,1735689601776,'[0,null,null,true]','{"order":{"id":"cancelled","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60bc000e9e6b75edadfac4ea9',1,1735689601801,'[[1735689601800,["begin",0,"",""],[["step",0,"reserve","cebf410115409c61"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60bc000e9e6b75edadfac4ea9',2,1735689601826,'[[1735689601825,["value",0,"\"519ca16f-7c3b-4c18-bcd3-624d301773c9 0.5185843404912939 2025-01-01 00:00:01.800000+00:00\"",""],[["effect",1,"charge","15bb92955d2112a5 charge:cancelled"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60bc000e9e6b75edadfac4ea9',3,1735689601836,'[[1735689601836,["value",1,"\"receipt cancelled\"",""],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca608b00098895bf462e8555e4a',4,1735689601855,'[[1735689601854,["payload",1,"\"set aside, as it is no int\"","hook:waiting"],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60bc000e9e6b75edadfac4ea9',4,1735689601879,'[[1735689601879,["cancel",0,"",""],[["end",0,"cancelled",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60d8c000515bc81e3fc5632a6',0,1735689601891,'[0,null,null,true]','{"order":{"id":"unknown","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60d8c000515bc81e3fc5632a6',1,1735689601904,'[[1735689601903,["begin",0,"",""],[["step",0,"reserve","793d27bf2e54a8d7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60d8c000515bc81e3fc5632a6',2,1735689601918,'[[1735689601917,["value",0,"\"74d5b17d-cea0-4119-bee0-4164212f1675 0.29264882184079555 2025-01-01 00:00:01.903000+00:00\"",""],[["effect",1,"charge","9657aa2a16d5488d charge:unknown"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60f34005f606beddb418c46c9',0,1735689601997,'[0,null,null,true]','{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60f34005f606beddb418c46c9',1,1735689602006,'[[1735689602005,["begin",0,"",""],[["step",0,"reserve","b8e9a0f58acc5bb5"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60f34005f606beddb418c46c9',2,1735689602018,'[[1735689602017,["value",0,"\"2a615e09-76d2-40c0-a38d-81c6b110686f 0.3626873049579379 2025-01-01 00:00:02.005000+00:00\"",""],[["effect",1,"charge","1d7275de20fa021b charge:needs_reconciliation"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6138400f2dbf4aeb108d5f896',0,1735689602286,'[0,null,null,true]','{"order":{"id":"running","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6138400f2dbf4aeb108d5f896',1,1735689602302,'[[1735689602301,["begin",0,"",""],[["step",0,"reserve","b5a8f9489ae03eab"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6138400f2dbf4aeb108d5f896',2,1735689602354,'[[1735689602353,["value",0,"\"1ed7bf99-514e-46c0-b929-a6fa9dc3acb9 0.2033989147514189 2025-01-01 00:00:02.301000+00:00\"",""],[["effect",1,"charge","38e84dfc40aa63da charge:running"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6138400f2dbf4aeb108d5f896',3,1735689602393,'[[1735689602370,["value",1,"\"receipt running\"",""],[["child",2,"Till.add","ad2dc9f6861e9bca shop"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6150800f212a56dbff2f659a2',0,1735689602393,'[0,null,null,true]','{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6150800f212a56dbff2f659a2',1,1735689602417,'[[1735689602407,["begin",0,"",""],[["enter",0,"",""]]],[1735689602407,["value",0,"[\"entity:Till/shop\",3,\"{\\\"total\\\":\\\"25.00\\\"}\"]",""],[["end",0,"completed",""]]]]',NULL,'"37.50"');
INSERT INTO "semel_turns" VALUES('06507ca6138400f2dbf4aeb108d5f896',4,1735689602426,'[[1735689602426,["value",2,"\"37.50\"",""],[["step",3,"ship","38e84dfc40aa63da"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca615fc004965afdde298712cb7',0,1735689602431,'[0,null,null,true]','{"order":{"id":"in_progress","amount":"12.50","tags":["gift","café"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca615fc004965afdde298712cb7',1,1735689602443,'[[1735689602442,["begin",0,"",""],[["step",0,"reserve","a195b6b97cb1bfe0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca615fc004965afdde298712cb7',2,1735689602459,'[[1735689602459,["value",0,"\"02bf9afa-2833-4680-95e7-31c89f75ad7a 0.9820803591756575 2025-01-01 00:00:02.442000+00:00\"",""],[["effect",1,"charge","64038436e3a66abd charge:in_progress"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca619d4007da0338a58611ad1a4',0,1735689602691,'[0,null,null,false]','{"order":{"id":"pending","amount":"12.50","tags":["gift","café"]}}',NULL);
CREATE TABLE semel_workers (
        id TEXT PRIMARY KEY, label TEXT NOT NULL, workflows TEXT NOT NULL,
        started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
INSERT INTO "semel_workers" VALUES('06507ca6134c0049a31c2e0683fba1ae','host:5110','["Till.add","pack","process_order"]',1735689602259,2000,1735689604323,49144571275242);
CREATE TABLE semel_writers (id TEXT PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL);
INSERT INTO "semel_writers" VALUES('9b60c4f4dbd043d95001fa58',104,1735689602170);
INSERT INTO "semel_writers" VALUES('51c93ae264c8aa610cee91b6',2,1735689601794);
INSERT INTO "semel_writers" VALUES('f1da382833e7a469da729cfd',12,1735689602459);
INSERT INTO "semel_writers" VALUES('d4d45b28e6d1b9a5a7f76cba',1,1735689602323);
INSERT INTO "semel_writers" VALUES('e58d97f78b698f5088155f56',4,1735689602623);
INSERT INTO "semel_writers" VALUES('534ed142bf8d26cb807129d0',1,1735689602571);
INSERT INTO "semel_writers" VALUES('24b95bc12275a72912123496',2,1735689602691);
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
