-- Made by `python -m tests.upgrades`.
BEGIN TRANSACTION;
CREATE TABLE semel_approvals (
            token TEXT PRIMARY KEY, run_id TEXT NOT NULL, ref BIGINT NOT NULL,
            subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
            open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
        );
INSERT INTO "semel_approvals" VALUES('manager','06507ca5f69c0062e324dab568d21c64',2,'1',1735689600443,NULL,1,NULL,278584885676173,'{"amount":"12.50"}');
CREATE TABLE semel_attributes (
            name TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL,
            PRIMARY KEY (name, value, run_id)
        );
INSERT INTO "semel_attributes" VALUES('case','completed','06507ca5f27c002aef6855882131aad1');
INSERT INTO "semel_attributes" VALUES('case','failed','06507ca5f3cc00d6ede19a9f7cd29d72');
INSERT INTO "semel_attributes" VALUES('case','declined','06507ca5f4f4009a1b498d317e3bbbbf');
INSERT INTO "semel_attributes" VALUES('case','sleeping','06507ca5f5fc00da8c8e85088d43bdee');
INSERT INTO "semel_attributes" VALUES('case','approval','06507ca5f69c0062e324dab568d21c64');
INSERT INTO "semel_attributes" VALUES('case','parent','06507ca5f7400087aca86cf7af5175e5');
INSERT INTO "semel_attributes" VALUES('case','queued','06507ca5f85c00849fe4f5e011f1f0fa');
INSERT INTO "semel_attributes" VALUES('case','waiting','06507ca5f8ec00d977eff5a8da22913f');
INSERT INTO "semel_attributes" VALUES('case','paused','06507ca5f984000984e4335941e69850');
INSERT INTO "semel_attributes" VALUES('case','blocked','06507ca5fa2c003b101bc6da16c8660a');
INSERT INTO "semel_attributes" VALUES('case','cancelled','06507ca5fa7c00b5bcd0fc89644dc85e');
INSERT INTO "semel_attributes" VALUES('case','unknown','06507ca5fbdc001aa91f4dac0686d80a');
INSERT INTO "semel_attributes" VALUES('case','needs_reconciliation','06507ca5fcd4007aa9503ceb6b4d535d');
INSERT INTO "semel_attributes" VALUES('case','running','06507ca5ff6c00507e43fbf8c7c0dc7f');
INSERT INTO "semel_attributes" VALUES('case','in_progress','06507ca6011c00275dc9f68b9f09b779');
INSERT INTO "semel_attributes" VALUES('case','pending','06507ca603dc001e213e659b8bfca254');
CREATE TABLE semel_chunks (
            run_id TEXT NOT NULL, name TEXT NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
            attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
        );
INSERT INTO "semel_chunks" VALUES('06507ca5f27c002aef6855882131aad1','progress',0,'06507ca5f27c002aef6855882131aad1:a775bb404f36d984',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f3cc00d6ede19a9f7cd29d72','progress',0,'06507ca5f3cc00d6ede19a9f7cd29d72:d62c911c260cf2f8',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f4f4009a1b498d317e3bbbbf','progress',0,'06507ca5f4f4009a1b498d317e3bbbbf:5ca010216a1d2155',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f5fc00da8c8e85088d43bdee','progress',0,'06507ca5f5fc00da8c8e85088d43bdee:dd8212382089c815',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f69c0062e324dab568d21c64','progress',0,'06507ca5f69c0062e324dab568d21c64:af183ce60ece4740',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f7400087aca86cf7af5175e5','progress',0,'06507ca5f7400087aca86cf7af5175e5:5933cc7196214642',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f85c00849fe4f5e011f1f0fa','progress',0,'06507ca5f85c00849fe4f5e011f1f0fa:996660fdc5216297',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f8ec00d977eff5a8da22913f','progress',0,'06507ca5f8ec00d977eff5a8da22913f:eb4485619137c07d',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5f984000984e4335941e69850','progress',0,'06507ca5f984000984e4335941e69850:d8f043d1e239d3bd',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5fa2c003b101bc6da16c8660a','progress',0,'06507ca5fa2c003b101bc6da16c8660a:520eaf66dfc70d68',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5fa7c00b5bcd0fc89644dc85e','progress',0,'06507ca5fa7c00b5bcd0fc89644dc85e:3604387725d81330',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5fbdc001aa91f4dac0686d80a','progress',0,'06507ca5fbdc001aa91f4dac0686d80a:143c049fc1bca744',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5fcd4007aa9503ceb6b4d535d','progress',0,'06507ca5fcd4007aa9503ceb6b4d535d:dae155f74a161569',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca5ff6c00507e43fbf8c7c0dc7f','progress',0,'06507ca5ff6c00507e43fbf8c7c0dc7f:5dea06393c17a27f',1,'"reserved"');
INSERT INTO "semel_chunks" VALUES('06507ca6011c00275dc9f68b9f09b779','progress',0,'06507ca6011c00275dc9f68b9f09b779:227ae36ed7081888',1,'"reserved"');
CREATE TABLE semel_committers (
            id TEXT PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL
        );
INSERT INTO "semel_committers" VALUES('30683135840371c1d7c262cd',109,1735689600927);
INSERT INTO "semel_committers" VALUES('98b811d9c5d967fdec06dc69',1,1735689600192);
INSERT INTO "semel_committers" VALUES('845ca34980419ef0ef1b11c1',12,1735689601111);
INSERT INTO "semel_committers" VALUES('1e3777c3fdab6f3493e308f2',1,1735689601017);
INSERT INTO "semel_committers" VALUES('7bf867cbde31fed71f8d8a7d',4,1735689601242);
INSERT INTO "semel_committers" VALUES('56622d8284c7bf0004c3a4ec',1,1735689601208);
INSERT INTO "semel_committers" VALUES('07eb8a08d35d749128884e80',2,1735689601281);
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
INSERT INTO "semel_dedupe_keys" VALUES('hook:waiting','first','06507ca5f8ec00d977eff5a8da22913f',NULL,280844363934882);
CREATE TABLE semel_effects (
            key TEXT PRIMARY KEY, effect TEXT NOT NULL, fingerprint TEXT NOT NULL,
            created_at BIGINT NOT NULL, run_id TEXT NOT NULL, step_id TEXT NOT NULL,
            state TEXT NOT NULL, revision BIGINT NOT NULL, attempt BIGINT NOT NULL, worker TEXT,
            ended_at BIGINT NOT NULL, next_at BIGINT, doubted BOOLEAN NOT NULL,
            claimed_attempt BIGINT NOT NULL, receipt_unverified BOOLEAN NOT NULL,
            claims BIGINT NOT NULL, resends BIGINT NOT NULL, lookups BIGINT NOT NULL,
            reason TEXT NOT NULL, abandoned BOOLEAN NOT NULL, undone BOOLEAN NOT NULL,
            flagged BOOLEAN NOT NULL, callers TEXT, history TEXT, version BIGINT NOT NULL,
            ref BIGINT, rate TEXT, doubted_at BIGINT NOT NULL, chaser TEXT NOT NULL,
            may_resend BOOLEAN NOT NULL, keyed_from BIGINT NOT NULL,
            orphaned_attempt BIGINT NOT NULL, reviewed_at BIGINT NOT NULL,
            receipt TEXT, payload TEXT NOT NULL
        );
INSERT INTO "semel_effects" VALUES('charge:completed','charge','7297122f5ef4177d82f08adb3404fe35',1735689600209,'06507ca5f27c002aef6855882131aad1','06507ca5f27c002aef6855882131aad1:1','succeeded',2,1,NULL,1735689600216,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600209,"claimed","in_progress","host:28238","",null],[1735689600216,"applied","succeeded","host:28238","",null]]',26168496103403,1,NULL,1735689600209,'',1,1,0,0,'"receipt completed"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:failed','charge','cc57792e57b9f53b412cda94f6eb7ae7',1735689600261,'06507ca5f3cc00d6ede19a9f7cd29d72','06507ca5f3cc00d6ede19a9f7cd29d72:1','succeeded',2,1,NULL,1735689600265,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600261,"claimed","in_progress","host:28238","",null],[1735689600265,"applied","succeeded","host:28238","",null]]',225709113158572,1,NULL,1735689600261,'',1,1,0,0,'"receipt failed"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:declined','charge','7ba4e303612e07186327ca1c88f5b63f',1735689600341,'06507ca5f4f4009a1b498d317e3bbbbf','06507ca5f4f4009a1b498d317e3bbbbf:1','failed',2,1,NULL,1735689600351,NULL,0,1,0,1,0,0,'The card was declined.',0,0,0,NULL,'[[1735689600341,"claimed","in_progress","host:28238","",null],[1735689600351,"not_applied","failed","host:28238","The card was declined.",null]]',199005068260315,1,NULL,1735689600341,'',1,1,0,0,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:sleeping','charge','85bdbcdbbe705d0f56b023a32a1c6234',1735689600396,'06507ca5f5fc00da8c8e85088d43bdee','06507ca5f5fc00da8c8e85088d43bdee:1','succeeded',2,1,NULL,1735689600412,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600396,"claimed","in_progress","host:28238","",null],[1735689600412,"applied","succeeded","host:28238","",null]]',158562808548838,1,NULL,1735689600396,'',1,1,0,0,'"receipt sleeping"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:approval','charge','e8e7343e6ce48d3eeabd0c89a4ed81b5',1735689600433,'06507ca5f69c0062e324dab568d21c64','06507ca5f69c0062e324dab568d21c64:1','succeeded',2,1,NULL,1735689600443,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600433,"claimed","in_progress","host:28238","",null],[1735689600443,"applied","succeeded","host:28238","",null]]',48174131400625,1,NULL,1735689600433,'',1,1,0,0,'"receipt approval"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:parent','charge','9e64b317cd6b30e347ce8f0b43cb2fdc',1735689600506,'06507ca5f7400087aca86cf7af5175e5','06507ca5f7400087aca86cf7af5175e5:1','succeeded',2,1,NULL,1735689600515,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600506,"claimed","in_progress","host:28238","",null],[1735689600515,"applied","succeeded","host:28238","",null]]',130370044056089,1,NULL,1735689600506,'',1,1,0,0,'"receipt parent"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:queued','charge','4161dde59f266eae81cb364bd7fe4b47',1735689600550,'06507ca5f85c00849fe4f5e011f1f0fa','06507ca5f85c00849fe4f5e011f1f0fa:1','succeeded',2,1,NULL,1735689600559,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600550,"claimed","in_progress","host:28238","",null],[1735689600559,"applied","succeeded","host:28238","",null]]',63785288619639,1,NULL,1735689600550,'',1,1,0,0,'"receipt queued"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:waiting','charge','1d7ee156b591ae7d3153de0f9c6d87c7',1735689600580,'06507ca5f8ec00d977eff5a8da22913f','06507ca5f8ec00d977eff5a8da22913f:1','succeeded',2,1,NULL,1735689600592,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600580,"claimed","in_progress","host:28238","",null],[1735689600592,"applied","succeeded","host:28238","",null]]',203012448625868,1,NULL,1735689600580,'',1,1,0,0,'"receipt waiting"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:paused','charge','278bc104413353166c9ecd037e8acbef',1735689600635,'06507ca5f984000984e4335941e69850','06507ca5f984000984e4335941e69850:1','succeeded',2,1,NULL,1735689600638,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600635,"claimed","in_progress","host:28238","",null],[1735689600638,"applied","succeeded","host:28238","",null]]',220243991653321,1,NULL,1735689600635,'',1,1,0,0,'"receipt paused"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:blocked','charge','e2f63be6b7e407aa582abd3d457503b0',1735689600662,'06507ca5fa2c003b101bc6da16c8660a','06507ca5fa2c003b101bc6da16c8660a:1','succeeded',2,1,NULL,1735689600665,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600662,"claimed","in_progress","host:28238","",null],[1735689600665,"applied","succeeded","host:28238","",null]]',208527567565019,1,NULL,1735689600662,'',1,1,0,0,'"receipt blocked"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:cancelled','charge','c7b6878dbb468bf1839cff22ce642049',1735689600702,'06507ca5fa7c00b5bcd0fc89644dc85e','06507ca5fa7c00b5bcd0fc89644dc85e:1','succeeded',2,1,NULL,1735689600710,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600702,"claimed","in_progress","host:28238","",null],[1735689600710,"applied","succeeded","host:28238","",null]]',124279059485512,1,NULL,1735689600702,'',1,1,0,0,'"receipt cancelled"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:unknown','charge','cd31891cfcde510facce39002dd465d0',1735689600771,'06507ca5fbdc001aa91f4dac0686d80a','06507ca5fbdc001aa91f4dac0686d80a:1','unknown',3,1,NULL,1735689600776,1735693200776,0,1,0,1,0,0,'ConnectionError: The answer was lost.',0,0,0,'[["06507ca5fbdc001aa91f4dac0686d80a",1]]','[[1735689600771,"claimed","in_progress","host:28238","",null],[1735689600776,"doubted","unknown","host:28238","ConnectionError: The answer was lost.",null],[1735689600783,"noted","unknown","host:28238","the reconciler found no record, but it is too early to be sure",null]]',244510993198054,1,NULL,1735689600771,'',1,1,0,0,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:needs_reconciliation','charge','a3c31cf0f7bbb5618964c61bc27fc782',1735689600838,'06507ca5fcd4007aa9503ceb6b4d535d','06507ca5fcd4007aa9503ceb6b4d535d:1','needs_reconciliation',4,1,NULL,1735689600840,1735689600876,0,1,0,1,0,2,'nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.',0,0,0,'[["06507ca5fcd4007aa9503ceb6b4d535d",1]]','[[1735689600838,"claimed","in_progress","host:28238","",null],[1735689600840,"doubted","unknown","host:28238","ConnectionError: The answer was lost.",null],[1735689600844,"noted","unknown","host:28238","the reconciler could not tell: ConnectionError: The provider cannot tell.",null],[1735689600883,"escalated","needs_reconciliation","host:28238","nothing automatic can settle it; last: the reconciler could not tell: ConnectionError: The provider cannot tell.",null]]',215363558206528,1,NULL,1735689600838,'',1,1,0,0,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:running','charge','3f9308bb229f74fd7da320250d9ab9b6',1735689601031,'06507ca5ff6c00507e43fbf8c7c0dc7f','06507ca5ff6c00507e43fbf8c7c0dc7f:1','succeeded',2,1,NULL,1735689601056,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601031,"claimed","in_progress","host:28238","",null],[1735689601056,"applied","succeeded","host:28238","",null]]',134954245971619,1,NULL,1735689601031,'',1,1,0,0,'"receipt running"','["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}');
INSERT INTO "semel_effects" VALUES('charge:in_progress','charge','e30f6d06deb31ef6c32a27ef9b0962d0',1735689601111,'06507ca6011c00275dc9f68b9f09b779','06507ca6011c00275dc9f68b9f09b779:1','in_progress',1,1,'06507ca5ff5800b81704c9a90e555c4a',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689601111,"claimed","in_progress","host:28238","",null]]',262349070631790,1,NULL,1735689601111,'',1,1,0,0,NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}');
CREATE TABLE semel_entities (
            kind TEXT NOT NULL, key TEXT NOT NULL, revision BIGINT NOT NULL, calls TEXT,
            module TEXT, version BIGINT NOT NULL, state TEXT NOT NULL, PRIMARY KEY (kind, key)
        );
INSERT INTO "semel_entities" VALUES('Till','shop',3,NULL,'tests.upgrades.workflows',13896570989071,'["typed","e9000fade712",null,null]
{"total":"37.50"}');
CREATE TABLE semel_held (
            token TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
        );
CREATE TABLE semel_limits (
            name TEXT PRIMARY KEY, slots BIGINT NOT NULL, taken BIGINT NOT NULL,
            queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
        );
INSERT INTO "semel_limits" VALUES('limit:workflow pack',1,1,1,1,198834288340616);
CREATE TABLE semel_messages (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL,
            is_payload BOOLEAN NOT NULL, stamp TEXT, dedupe_key TEXT, sender TEXT,
            size BIGINT NOT NULL, input TEXT NOT NULL, PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_messages" VALUES('06507ca5f8ec00d977eff5a8da22913f',1,1735689600725,1,NULL,'first',NULL,28,'["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600725]');
INSERT INTO "semel_messages" VALUES('06507ca5f984000984e4335941e69850',1,1735689600732,0,NULL,NULL,NULL,0,'["wake",null]');
INSERT INTO "semel_messages" VALUES('06507ca5fa2c003b101bc6da16c8660a',1,1735689601196,1,NULL,NULL,NULL,1,'["payload",1,["hook","blocked"],"1",1735689601196]');
INSERT INTO "semel_messages" VALUES('06507ca603dc001e213e659b8bfca254',1,1735689601281,1,NULL,NULL,NULL,6,'["payload",1,["hook","pending"],"\"held\"",1735689600730]');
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
INSERT INTO "semel_runs" VALUES('06507ca5f27c002aef6855882131aad1','process_order','completed','7297122f5ef4177d82f08adb3404fe35','d2bb516999dc65d350fe92f6856fff88',1735689600163,1735689600242,'process_order',1,'tests.upgrades.workflows',0,'{"case":"completed"}',NULL,NULL,NULL,NULL,NULL,'completed',NULL,NULL,NULL,1735689600242,NULL,NULL,6,0,1,1,NULL,0,0,0,407,1,1,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,104555763017667);
INSERT INTO "semel_runs" VALUES('06507ca5f35400ab2e2e7f76ae895743','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','ccaa848bcee17c1cd9ee57a8f24baa9d',1735689600216,1735689600224,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f27c002aef6855882131aad1',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600224,NULL,NULL,2,0,1,1,NULL,0,0,0,131,1,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,13896570989067);
INSERT INTO "semel_runs" VALUES('06507ca5f3cc00d6ede19a9f7cd29d72','process_order','failed','cc57792e57b9f53b412cda94f6eb7ae7','912b4e5e8a39400d5dedfa3f9ff03145',1735689600243,1735689600300,'process_order',1,'tests.upgrades.workflows',0,'{"case":"failed"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600300,NULL,NULL,6,0,1,1,NULL,0,0,0,495,1,1,0,0,0,NULL,NULL,'{"type":"StepError","message":"Step ship failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 94, in process_order\n    return await ship(order)\n           ^^^^^^^^^^^^^^^^^\nsemel.errors.StepError: Step ship failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","cause":{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]","unlisted":true},"kind":"StepError","module":"semel.errors","fields":{"step":"\"ship\"","type":"\"FatalError\"","message":"\"The warehouse is closed.\"","traceback":"\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\\n\"","__notes__":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/workflows.py\\\", line 42, in ship\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.errors.FatalError: The warehouse is closed.\"]"},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Step ship failed with FatalError: The warehouse is closed.\"]","unlisted":true}',0,NULL,'StepError: Step ship failed with FatalError: The warehouse is closed.','StepError: Step ship failed with FatalError: The warehouse is closed.',NULL,188996161676568);
INSERT INTO "semel_runs" VALUES('06507ca5f42000f0874ca2674595ad25','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','1dee473602110e07ee93d26d43d4be65',1735689600265,1735689600281,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5f3cc00d6ede19a9f7cd29d72',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689600281,NULL,NULL,2,0,1,1,NULL,0,0,0,212,1,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,237790282463940);
INSERT INTO "semel_runs" VALUES('06507ca5f4f4009a1b498d317e3bbbbf','process_order','declined','7ba4e303612e07186327ca1c88f5b63f','45c3db127e8cc427e60d3cf1fc4de7e0',1735689600317,1735689600369,'process_order',1,'tests.upgrades.workflows',0,'{"case":"declined"}',NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600369,NULL,NULL,4,0,0,0,NULL,0,0,0,428,1,0,0,0,0,NULL,NULL,'{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 84, in process_order\n    await charge(order)\nsemel.errors.EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.\n","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]","unlisted":true}',0,NULL,'EffectFailedError: Effect ''charge:declined'' was not applied: The card was declined.','EffectFailedError: Effect … was not applied: The card was declined.',NULL,15928992887633);
INSERT INTO "semel_runs" VALUES('06507ca5f5fc00da8c8e85088d43bdee','process_order','sleeping','85bdbcdbbe705d0f56b023a32a1c6234','b46c95673b1d8c3cbfd149b1bed14f2a',1735689600383,1735689600412,'process_order',1,'tests.upgrades.workflows',0,'{"case":"sleeping"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735776000412,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,406,1,0,0,0,0,NULL,'[["timer","",1735776000412,null]]',NULL,0,NULL,NULL,NULL,NULL,244475376463714);
INSERT INTO "semel_runs" VALUES('06507ca5f69c0062e324dab568d21c64','process_order','approval','e8e7343e6ce48d3eeabd0c89a4ed81b5','56367387ad30707651afa48f365c4be8',1735689600423,1735689600443,'process_order',1,'tests.upgrades.workflows',0,'{"case":"approval"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,406,1,0,0,0,0,NULL,'[["approval","manager",null,null]]',NULL,0,NULL,NULL,NULL,NULL,24391150627696);
INSERT INTO "semel_runs" VALUES('06507ca5f7400087aca86cf7af5175e5','process_order','parent','9e64b317cd6b30e347ce8f0b43cb2fdc','536c7ae87c9fd9b2e02d59aecd646ee4',1735689600464,1735689600515,'process_order',1,'tests.upgrades.workflows',0,'{"case":"parent"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,404,1,1,0,0,0,NULL,'[["child","pack",null,null]]',NULL,0,NULL,NULL,NULL,NULL,146631183036933);
INSERT INTO "semel_runs" VALUES('06507ca5f7ec00a9d27ab74a68d6c348','pack',NULL,'2afb9b83f9314e5d029766197f539792','5e8243a0566993bfb069430597d10466',1735689600515,1735689600535,'pack',1,'tests.upgrades.workflows',0,NULL,'06507ca5f7400087aca86cf7af5175e5',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,77,1,0,0,0,0,NULL,'[["hook","packer",null,null]]',NULL,0,NULL,NULL,NULL,NULL,198834288340617);
INSERT INTO "semel_runs" VALUES('06507ca5f85c00849fe4f5e011f1f0fa','process_order','queued','4161dde59f266eae81cb364bd7fe4b47','886b9d7a077ee9bb4141b5771a3a0d1d',1735689600538,1735689600559,'process_order',1,'tests.upgrades.workflows',0,'{"case":"queued"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,405,1,1,0,0,0,NULL,'[["child","pack",null,null]]',NULL,0,NULL,NULL,NULL,NULL,89153961443875);
INSERT INTO "semel_runs" VALUES('06507ca5f8bc005c0224dfb165b8982f','pack',NULL,'2afb9b83f9314e5d029766197f539792','d1738eb35866ed7accd36918c9bceec7',1735689600559,1735689600559,'pack',1,'tests.upgrades.workflows',0,NULL,'06507ca5f85c00849fe4f5e011f1f0fa',2,'["limit:workflow pack",1,null,0,0,null]',NULL,NULL,'pending',NULL,NULL,1735689600559,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,36,0,0,0,0,0,NULL,'[["slot","limit:workflow pack",null,null]]',NULL,0,NULL,NULL,NULL,NULL,143228931397690);
INSERT INTO "semel_runs" VALUES('06507ca5f8ec00d977eff5a8da22913f','process_order','waiting','1d7ee156b591ae7d3153de0f9c6d87c7','1ff28a40f441789eb7b3819a3a3882bd',1735689600571,1735689600730,'process_order',1,'tests.upgrades.workflows',0,'{"case":"waiting"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,1,0,0,405,1,0,0,0,0,NULL,'[["hook","waiting",null,null]]',NULL,0,NULL,NULL,NULL,NULL,147030239764476);
INSERT INTO "semel_runs" VALUES('06507ca5f984000984e4335941e69850','process_order','paused','278bc104413353166c9ecd037e8acbef','9a534195c7507ba3ba7ed017cfe32aa0',1735689600609,1735689600732,'process_order',1,'tests.upgrades.workflows',0,'{"case":"paused"}',NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,0,NULL,0,0,0,405,1,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,'[[1735689600732,"pause","host:28238",""]]',67301518486168);
INSERT INTO "semel_runs" VALUES('06507ca5fa2c003b101bc6da16c8660a','process_order','blocked','e2f63be6b7e407aa582abd3d457503b0','b89dd56055bb7be933272b39743a29b1',1735689600651,1735689601205,'process_order',1,'tests.upgrades.workflows',0,'{"case":"blocked"}',NULL,NULL,NULL,NULL,NULL,'blocked',NULL,NULL,NULL,NULL,1735689601205,'["06507ca6024400f4ac6e234b2ea071aa"]',4,0,1,0,NULL,1,0,0,405,1,0,0,0,0,NULL,NULL,'{"type":"ReplayError","message":"The journal recorded step reserve (arguments c4e974e6d5d4b97a), but the code now gives timer at tests/upgrades/__main__.py:41. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().","traceback":"","kind":"ReplayError","module":"semel.errors","fields":{"fields":"null","expected":"\"step reserve (arguments c4e974e6d5d4b97a)\"","actual":"\"timer\"","line":"\"tests/upgrades/__main__.py:41\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The journal recorded step reserve (arguments c4e974e6d5d4b97a), but the code now gives timer at tests/upgrades/__main__.py:41. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().\"]","unlisted":true,"bug":false}',0,NULL,'ReplayError: The journal recorded step reserve (arguments c4e974e6d5d4b97a), but the code now gives timer at tests/upgrades/__main__.py:41. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().','ReplayError: The journal recorded step reserve (arguments …), but the code now gives timer at …. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll ',NULL,253465639457515);
INSERT INTO "semel_runs" VALUES('06507ca5fa7c00b5bcd0fc89644dc85e','process_order','cancelled','c7b6878dbb468bf1839cff22ce642049','6f91e5998b7e64c89ed1ad1e39ac182d',1735689600672,1735689600738,'process_order',1,'tests.upgrades.workflows',0,'{"case":"cancelled"}',NULL,NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689600738,NULL,NULL,5,0,1,1,NULL,0,1,0,407,1,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,'[[1735689600734,"cancel","host:28238",""]]',130174296009189);
INSERT INTO "semel_runs" VALUES('06507ca5fbdc001aa91f4dac0686d80a','process_order','unknown','cd31891cfcde510facce39002dd465d0','4e77f8de6a5d05cbf1da810e7ae62527',1735689600759,1735689600806,'process_order',1,'tests.upgrades.workflows',0,'{"case":"unknown"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200776,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,405,1,0,0,0,0,NULL,'[["reconciler","charge:unknown",1735693200776,null]]',NULL,0,NULL,NULL,NULL,NULL,254484555736018);
INSERT INTO "semel_runs" VALUES('06507ca5fcd4007aa9503ceb6b4d535d','process_order','needs_reconciliation','a3c31cf0f7bbb5618964c61bc27fc782','87f2856c6d44961f0eb0948a1efec0a7',1735689600821,1735689600892,'process_order',1,'tests.upgrades.workflows',0,'{"case":"needs_reconciliation"}',NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,3,3,NULL,0,0,0,418,1,0,0,0,0,NULL,'[["operator","charge:needs_reconciliation",null,null]]',NULL,0,NULL,NULL,NULL,NULL,96702578607979);
INSERT INTO "semel_runs" VALUES('06507ca5ff6c00507e43fbf8c7c0dc7f','process_order','running','3f9308bb229f74fd7da320250d9ab9b6','c364f537c85d90cecfde7279529867cb',1735689600991,1735689601075,'process_order',1,'tests.upgrades.workflows',0,'{"case":"running"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5ff5800b81704c9a90e555c4a',NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,0,0,404,1,1,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,23785457466410);
INSERT INTO "semel_runs" VALUES('06507ca6007400c6bb5dd3117e53df09','Till.add',NULL,'5e85b7f0f9968f9dece55b29fd344779','cd7bed8fea1d09dbd6c3653b61024d8a',1735689601056,1735689601064,'Till.add',1,'tests.upgrades.workflows',0,NULL,'06507ca5ff6c00507e43fbf8c7c0dc7f',2,'["entity:Till/shop",1,null,0,0,["Till","shop"]]',NULL,NULL,'completed',NULL,NULL,NULL,1735689601064,NULL,NULL,2,0,1,1,NULL,0,0,0,212,1,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,240634783059549);
INSERT INTO "semel_runs" VALUES('06507ca6011c00275dc9f68b9f09b779','process_order','in_progress','e30f6d06deb31ef6c32a27ef9b0962d0','4cc11c97dfe053549f3733ae8829c278',1735689601095,1735689601111,'process_order',1,'tests.upgrades.workflows',0,'{"case":"in_progress"}',NULL,NULL,NULL,NULL,NULL,'running','06507ca5ff5800b81704c9a90e555c4a',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,409,1,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,183800204973973);
INSERT INTO "semel_runs" VALUES('06507ca603dc001e213e659b8bfca254','process_order','pending','62fb2eb3def4206e31818826755ef09d','1b8f8247a1298e8ee010943582beda06',1735689601281,1735689601281,'process_order',1,'tests.upgrades.workflows',0,'{"case":"pending"}',NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689601281,NULL,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,153,0,0,0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,19140833031370);
CREATE TABLE semel_schedules (
            name TEXT PRIMARY KEY, last_tick BIGINT NOT NULL, version BIGINT NOT NULL
        );
CREATE TABLE semel_slots (
            limit_name TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
            queue TEXT, rank BIGINT NOT NULL, worker TEXT, awaited BOOLEAN NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (limit_name, holder)
        );
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f7ec00a9d27ab74a68d6c348','06507ca5f7ec00a9d27ab74a68d6c348',NULL,NULL,0,NULL,0,198834288340615);
INSERT INTO "semel_slots" VALUES('limit:workflow pack','06507ca5f8bc005c0224dfb165b8982f','06507ca5f8bc005c0224dfb165b8982f',NULL,'limit:workflow pack',1759218604441601,NULL,0,143228931397690);
CREATE TABLE semel_step_commits (
            run_id TEXT NOT NULL, step_id TEXT NOT NULL, name TEXT NOT NULL,
            digest TEXT NOT NULL, result TEXT, PRIMARY KEY (run_id, step_id, name, digest)
        );
CREATE TABLE semel_stream_authors (
            run_id TEXT NOT NULL, name TEXT NOT NULL, step_id TEXT NOT NULL, author TEXT,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name, step_id)
        );
INSERT INTO "semel_stream_authors" VALUES('06507ca5f27c002aef6855882131aad1','progress','06507ca5f27c002aef6855882131aad1:a775bb404f36d984','0eaacbd786ed',139167675438872);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f3cc00d6ede19a9f7cd29d72','progress','06507ca5f3cc00d6ede19a9f7cd29d72:d62c911c260cf2f8','65b118f9eff0',199407500523369);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f4f4009a1b498d317e3bbbbf','progress','06507ca5f4f4009a1b498d317e3bbbbf:5ca010216a1d2155','7793a1006fd7',216454142618026);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f5fc00da8c8e85088d43bdee','progress','06507ca5f5fc00da8c8e85088d43bdee:dd8212382089c815','73f1df6636ed',151979033832212);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f69c0062e324dab568d21c64','progress','06507ca5f69c0062e324dab568d21c64:af183ce60ece4740','c9f5ba63a363',160504662672204);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f7400087aca86cf7af5175e5','progress','06507ca5f7400087aca86cf7af5175e5:5933cc7196214642','dff70961c1dd',112803223784922);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f85c00849fe4f5e011f1f0fa','progress','06507ca5f85c00849fe4f5e011f1f0fa:996660fdc5216297','f70759976b57',73567191105181);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f8ec00d977eff5a8da22913f','progress','06507ca5f8ec00d977eff5a8da22913f:eb4485619137c07d','c94a18f92f96',113051189799225);
INSERT INTO "semel_stream_authors" VALUES('06507ca5f984000984e4335941e69850','progress','06507ca5f984000984e4335941e69850:d8f043d1e239d3bd','f8ad340c0b72',247446198721235);
INSERT INTO "semel_stream_authors" VALUES('06507ca5fa2c003b101bc6da16c8660a','progress','06507ca5fa2c003b101bc6da16c8660a:520eaf66dfc70d68','4e7afaa6dc25',5666208778052);
INSERT INTO "semel_stream_authors" VALUES('06507ca5fa7c00b5bcd0fc89644dc85e','progress','06507ca5fa7c00b5bcd0fc89644dc85e:3604387725d81330','9c8b2d388289',83985856583401);
INSERT INTO "semel_stream_authors" VALUES('06507ca5fbdc001aa91f4dac0686d80a','progress','06507ca5fbdc001aa91f4dac0686d80a:143c049fc1bca744','b29e20e41629',4635054457494);
INSERT INTO "semel_stream_authors" VALUES('06507ca5fcd4007aa9503ceb6b4d535d','progress','06507ca5fcd4007aa9503ceb6b4d535d:dae155f74a161569','980169ec18c8',146997742501600);
INSERT INTO "semel_stream_authors" VALUES('06507ca5ff6c00507e43fbf8c7c0dc7f','progress','06507ca5ff6c00507e43fbf8c7c0dc7f:5dea06393c17a27f','d69a59b9efc8',183759565711127);
INSERT INTO "semel_stream_authors" VALUES('06507ca6011c00275dc9f68b9f09b779','progress','06507ca6011c00275dc9f68b9f09b779:227ae36ed7081888','e3f2081133e2',247194808217924);
CREATE TABLE semel_streams (
            run_id TEXT NOT NULL, name TEXT NOT NULL, length BIGINT NOT NULL,
            version BIGINT NOT NULL, PRIMARY KEY (run_id, name)
        );
INSERT INTO "semel_streams" VALUES('06507ca5f27c002aef6855882131aad1','progress',1,139167675438872);
INSERT INTO "semel_streams" VALUES('06507ca5f3cc00d6ede19a9f7cd29d72','progress',1,199407500523369);
INSERT INTO "semel_streams" VALUES('06507ca5f4f4009a1b498d317e3bbbbf','progress',1,216454142618026);
INSERT INTO "semel_streams" VALUES('06507ca5f5fc00da8c8e85088d43bdee','progress',1,151979033832212);
INSERT INTO "semel_streams" VALUES('06507ca5f69c0062e324dab568d21c64','progress',1,160504662672204);
INSERT INTO "semel_streams" VALUES('06507ca5f7400087aca86cf7af5175e5','progress',1,112803223784922);
INSERT INTO "semel_streams" VALUES('06507ca5f85c00849fe4f5e011f1f0fa','progress',1,73567191105181);
INSERT INTO "semel_streams" VALUES('06507ca5f8ec00d977eff5a8da22913f','progress',1,113051189799225);
INSERT INTO "semel_streams" VALUES('06507ca5f984000984e4335941e69850','progress',1,247446198721235);
INSERT INTO "semel_streams" VALUES('06507ca5fa2c003b101bc6da16c8660a','progress',1,5666208778052);
INSERT INTO "semel_streams" VALUES('06507ca5fa7c00b5bcd0fc89644dc85e','progress',1,83985856583401);
INSERT INTO "semel_streams" VALUES('06507ca5fbdc001aa91f4dac0686d80a','progress',1,4635054457494);
INSERT INTO "semel_streams" VALUES('06507ca5fcd4007aa9503ceb6b4d535d','progress',1,146997742501600);
INSERT INTO "semel_streams" VALUES('06507ca5ff6c00507e43fbf8c7c0dc7f','progress',1,183759565711127);
INSERT INTO "semel_streams" VALUES('06507ca6011c00275dc9f68b9f09b779','progress',1,247194808217924);
CREATE TABLE semel_tokens (
            token TEXT PRIMARY KEY, run_id TEXT, opened_by TEXT, retained_until BIGINT NOT NULL,
            listening BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
            largest BIGINT NOT NULL, claimed_at BIGINT, version BIGINT NOT NULL
        );
INSERT INTO "semel_tokens" VALUES('completed','06507ca5f27c002aef6855882131aad1',NULL,1738281600163,1,0,0,0,NULL,104555763017661);
INSERT INTO "semel_tokens" VALUES('failed','06507ca5f3cc00d6ede19a9f7cd29d72',NULL,1738281600243,1,0,0,0,NULL,188996161676562);
INSERT INTO "semel_tokens" VALUES('declined','06507ca5f4f4009a1b498d317e3bbbbf',NULL,1738281600317,1,0,0,0,NULL,15928992887630);
INSERT INTO "semel_tokens" VALUES('sleeping','06507ca5f5fc00da8c8e85088d43bdee',NULL,1738281600383,1,0,0,0,NULL,244475376463711);
INSERT INTO "semel_tokens" VALUES('approval','06507ca5f69c0062e324dab568d21c64',NULL,1738281600423,1,0,0,0,NULL,24391150627693);
INSERT INTO "semel_tokens" VALUES('parent','06507ca5f7400087aca86cf7af5175e5',NULL,1738281600464,1,0,0,0,NULL,146631183036930);
INSERT INTO "semel_tokens" VALUES('packer','06507ca5f7ec00a9d27ab74a68d6c348','06507ca5f7ec00a9d27ab74a68d6c348',0,1,0,0,0,NULL,81269743224487);
INSERT INTO "semel_tokens" VALUES('queued','06507ca5f85c00849fe4f5e011f1f0fa',NULL,1738281600538,1,0,0,0,NULL,89153961443872);
INSERT INTO "semel_tokens" VALUES('waiting','06507ca5f8ec00d977eff5a8da22913f',NULL,1738281600571,1,0,0,0,NULL,147030239764471);
INSERT INTO "semel_tokens" VALUES('paused','06507ca5f984000984e4335941e69850',NULL,1738281600609,1,0,0,0,NULL,67301518486164);
INSERT INTO "semel_tokens" VALUES('blocked','06507ca5fa2c003b101bc6da16c8660a',NULL,1738281600651,1,0,0,0,NULL,253465639457510);
INSERT INTO "semel_tokens" VALUES('cancelled','06507ca5fa7c00b5bcd0fc89644dc85e',NULL,1738281600672,1,0,0,0,NULL,130174296009184);
INSERT INTO "semel_tokens" VALUES('pending','06507ca603dc001e213e659b8bfca254',NULL,1738281601281,1,1,0,6,NULL,130107445820099);
INSERT INTO "semel_tokens" VALUES('unknown','06507ca5fbdc001aa91f4dac0686d80a',NULL,1738281600759,1,0,0,0,NULL,254484555736013);
INSERT INTO "semel_tokens" VALUES('needs_reconciliation','06507ca5fcd4007aa9503ceb6b4d535d',NULL,1738281600821,1,0,0,0,NULL,96702578607969);
INSERT INTO "semel_tokens" VALUES('running','06507ca5ff6c00507e43fbf8c7c0dc7f',NULL,1738281600991,1,0,0,0,NULL,23785457466405);
INSERT INTO "semel_tokens" VALUES('in_progress','06507ca6011c00275dc9f68b9f09b779',NULL,1738281601095,1,0,0,0,NULL,183800204973971);
CREATE TABLE semel_turns (
            run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, format BIGINT NOT NULL,
            size BIGINT NOT NULL, worker TEXT, header TEXT, entries TEXT, input TEXT, result TEXT,
            PRIMARY KEY (run_id, n)
        );
INSERT INTO "semel_turns" VALUES('06507ca5f27c002aef6855882131aad1',0,1735689600163,2,155,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"completed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f27c002aef6855882131aad1',1,1735689600187,2,407,NULL,NULL,'[[1735689600176,["begin",false],[["step",0,"reserve","f7972302d238bc57","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"4db172f8-7f62-48c1-931e-eb2a83a7103c 0.8058409243939869 2025-01-01 00:00:00.176000+00:00\"}",null,null,"a775bb404f36d984",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f27c002aef6855882131aad1',2,1735689600209,2,396,'host:28238',NULL,'[[1735689600208,["completed",0,"\"4db172f8-7f62-48c1-931e-eb2a83a7103c 0.8058409243939869 2025-01-01 00:00:00.176000+00:00\"",false],[["effect",1,"charge","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:completed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f27c002aef6855882131aad1',3,1735689600216,2,229,'host:28238',NULL,'[[1735689600213,["completed",1,"\"receipt completed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null,"06507ca5f35400ab2e2e7f76ae895743"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f35400ab2e2e7f76ae895743',0,1735689600216,2,52,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f35400ab2e2e7f76ae895743',1,1735689600224,2,172,NULL,NULL,'[[1735689600223,["begin",false],[["enter",0]]],[1735689600223,["entered",0,"shop",1,"{}",null],[["finish","completed",null,null]]]]',NULL,'["typed","80f098ec6337",null,null]
"12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f27c002aef6855882131aad1',4,1735689600230,2,341,NULL,NULL,'[[1735689600230,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"12.50\"",false],[["step",3,"ship","68fb44f1139fb7f9","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"completed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null,false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f27c002aef6855882131aad1',5,1735689600242,2,137,'host:28238',NULL,'[[1735689600239,["completed",3,"\"shipped completed for 12.50\"",false],[["finish","completed",null,null]]]]',NULL,'"shipped completed for 12.50"');
INSERT INTO "semel_turns" VALUES('06507ca5f3cc00d6ede19a9f7cd29d72',0,1735689600243,2,152,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"failed","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3cc00d6ede19a9f7cd29d72',1,1735689600249,2,404,NULL,NULL,'[[1735689600248,["begin",false],[["step",0,"reserve","a5f5f554fe03951b","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"af5b816b-ac06-4aea-b23d-54b72e3f30f9 0.8707651734162756 2025-01-01 00:00:00.248000+00:00\"}",null,null,"d62c911c260cf2f8",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3cc00d6ede19a9f7cd29d72',2,1735689600261,2,390,'host:28238',NULL,'[[1735689600256,["completed",0,"\"af5b816b-ac06-4aea-b23d-54b72e3f30f9 0.8707651734162756 2025-01-01 00:00:00.248000+00:00\"",false],[["effect",1,"charge","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:failed",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3cc00d6ede19a9f7cd29d72',3,1735689600265,2,226,'host:28238',NULL,'[[1735689600264,["completed",1,"\"receipt failed\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null,"06507ca5f42000f0874ca2674595ad25"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f42000f0874ca2674595ad25',0,1735689600265,2,52,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f42000f0874ca2674595ad25',1,1735689600281,2,253,NULL,NULL,'[[1735689600271,["begin",false],[["enter",0]]],[1735689600271,["entered",0,"shop",2,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"12.50\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]',NULL,'["typed","80f098ec6337",null,null]
"25.00"');
INSERT INTO "semel_turns" VALUES('06507ca5f3cc00d6ede19a9f7cd29d72',4,1735689600289,2,338,NULL,NULL,'[[1735689600288,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"25.00\"",false],[["step",3,"ship","9f14535ad241d325","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"failed\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null,false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f3cc00d6ede19a9f7cd29d72',5,1735689600300,2,495,'host:28238',NULL,'[[1735689600294,["failed",3,{"type":"FatalError","message":"The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/workflows.py\", line 42, in ship\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.errors.FatalError: The warehouse is closed.\n","kind":"FatalError","module":"semel.errors","fields":{},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"The warehouse is closed.\"]","unlisted":true}],[["finish","failed",3,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4f4009a1b498d317e3bbbbf',0,1735689600317,2,154,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"declined","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4f4009a1b498d317e3bbbbf',1,1735689600338,2,407,NULL,NULL,'[[1735689600332,["begin",false],[["step",0,"reserve","35a82683fb4074a1","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"40f67906-0cf5-46b3-b673-796ea24a2596 0.18785274361165827 2025-01-01 00:00:00.332000+00:00\"}",null,null,"5ca010216a1d2155",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4f4009a1b498d317e3bbbbf',2,1735689600341,2,395,'host:28238',NULL,'[[1735689600341,["completed",0,"\"40f67906-0cf5-46b3-b673-796ea24a2596 0.18785274361165827 2025-01-01 00:00:00.332000+00:00\"",false],[["effect",1,"charge","7375f53244b28b04","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"declined\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:declined",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4f4009a1b498d317e3bbbbf',3,1735689600369,2,428,'host:28238',NULL,'[[1735689600360,["failed",1,{"type":"EffectFailedError","message":"Effect ''charge:declined'' was not applied: The card was declined.","traceback":"","kind":"EffectFailedError","module":"semel.errors","fields":{"key":"\"charge:declined\"","reason":"\"The card was declined.\""},"args":"[\"typed\",\"536fd5a56c58\",null,null]\n[\"Effect ''charge:declined'' was not applied: The card was declined.\"]"}],[["finish","failed",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f5fc00da8c8e85088d43bdee',0,1735689600383,2,154,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"sleeping","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f5fc00da8c8e85088d43bdee',1,1735689600387,2,406,NULL,NULL,'[[1735689600387,["begin",false],[["step",0,"reserve","cfe6f97f5d160e91","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"fc119860-594b-435a-95ac-7847900234b8 0.5865217220528199 2025-01-01 00:00:00.387000+00:00\"}",null,null,"dd8212382089c815",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f5fc00da8c8e85088d43bdee',2,1735689600396,2,394,'host:28238',NULL,'[[1735689600396,["completed",0,"\"fc119860-594b-435a-95ac-7847900234b8 0.5865217220528199 2025-01-01 00:00:00.387000+00:00\"",false],[["effect",1,"charge","51cbf7e5354ac9c6","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"sleeping\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:sleeping",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f5fc00da8c8e85088d43bdee',3,1735689600412,2,95,'host:28238',NULL,'[[1735689600412,["completed",1,"\"receipt sleeping\"",false],[["timer",2,1735776000412,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f69c0062e324dab568d21c64',0,1735689600423,2,154,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"approval","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f69c0062e324dab568d21c64',1,1735689600427,2,406,NULL,NULL,'[[1735689600426,["begin",false],[["step",0,"reserve","17d4b58267dbf899","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"dd6b76c3-f5e3-4837-bd78-07da6d207bb1 0.9918671115386002 2025-01-01 00:00:00.426000+00:00\"}",null,null,"af183ce60ece4740",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f69c0062e324dab568d21c64',2,1735689600433,2,394,'host:28238',NULL,'[[1735689600433,["completed",0,"\"dd6b76c3-f5e3-4837-bd78-07da6d207bb1 0.9918671115386002 2025-01-01 00:00:00.426000+00:00\"",false],[["effect",1,"charge","e2f6f734fa6633c7","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"approval\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:approval",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f69c0062e324dab568d21c64',3,1735689600443,2,96,'host:28238',NULL,'[[1735689600435,["completed",1,"\"receipt approval\"",false],[["approval",2,"manager",1,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7400087aca86cf7af5175e5',0,1735689600464,2,152,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"parent","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7400087aca86cf7af5175e5',1,1735689600485,2,404,NULL,NULL,'[[1735689600484,["begin",false],[["step",0,"reserve","deb8338f7c2bde53","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"5c3a2f4a-71db-4e2d-9f2e-0e75fda208fa 0.8902963361590498 2025-01-01 00:00:00.484000+00:00\"}",null,null,"5933cc7196214642",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7400087aca86cf7af5175e5',2,1735689600506,2,390,'host:28238',NULL,'[[1735689600495,["completed",0,"\"5c3a2f4a-71db-4e2d-9f2e-0e75fda208fa 0.8902963361590498 2025-01-01 00:00:00.484000+00:00\"",false],[["effect",1,"charge","e558bda62aa5dc2d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"parent\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:parent",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7400087aca86cf7af5175e5',3,1735689600515,2,200,'host:28238',NULL,'[[1735689600507,["completed",1,"\"receipt parent\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null,"06507ca5f7ec00a9d27ab74a68d6c348"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7ec00a9d27ab74a68d6c348',0,1735689600515,2,36,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","c1e5537c621b",null,null]
{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7ec00a9d27ab74a68d6c348',1,1735689600523,2,55,NULL,NULL,'[[1735689600523,["begin",false],[["hook",0,"packer"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7ec00a9d27ab74a68d6c348',2,1735689600535,2,77,NULL,NULL,'[[1735689600535,["completed",0,"null",false],[["wait",[["hook","packer"]]]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f85c00849fe4f5e011f1f0fa',0,1735689600538,2,152,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"queued","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f85c00849fe4f5e011f1f0fa',1,1735689600545,2,405,NULL,NULL,'[[1735689600545,["begin",false],[["step",0,"reserve","51bbe5ba366b2c40","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"56118109-7011-4c65-9cbf-8f991b2cc9fd 0.20378440753897475 2025-01-01 00:00:00.545000+00:00\"}",null,null,"996660fdc5216297",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f85c00849fe4f5e011f1f0fa',2,1735689600550,2,391,'host:28238',NULL,'[[1735689600550,["completed",0,"\"56118109-7011-4c65-9cbf-8f991b2cc9fd 0.20378440753897475 2025-01-01 00:00:00.545000+00:00\"",false],[["effect",1,"charge","1db967165f6b275c","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"queued\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:queued",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f85c00849fe4f5e011f1f0fa',3,1735689600559,2,200,'host:28238',NULL,'[[1735689600559,["completed",1,"\"receipt queued\"",false],[["child",2,"pack","71857576257465c7","[\"typed\",\"c1e5537c621b\",null,null]\n{}",null,null,null,null,"06507ca5f8bc005c0224dfb165b8982f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f8bc005c0224dfb165b8982f',0,1735689600559,2,36,NULL,'[0,null,null,false,false,null,null]',NULL,'["typed","c1e5537c621b",null,null]
{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f8ec00d977eff5a8da22913f',0,1735689600571,2,153,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"waiting","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f8ec00d977eff5a8da22913f',1,1735689600575,2,405,NULL,NULL,'[[1735689600574,["begin",false],[["step",0,"reserve","57f4211abc3dbd0f","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"3618e9b6-4d73-4b4a-9d78-5cabd3d3cff5 0.6640122706502505 2025-01-01 00:00:00.574000+00:00\"}",null,null,"eb4485619137c07d",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f8ec00d977eff5a8da22913f',2,1735689600580,2,392,'host:28238',NULL,'[[1735689600580,["completed",0,"\"3618e9b6-4d73-4b4a-9d78-5cabd3d3cff5 0.6640122706502505 2025-01-01 00:00:00.574000+00:00\"",false],[["effect",1,"charge","ac7ff11a967cdab5","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"waiting\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:waiting",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f8ec00d977eff5a8da22913f',3,1735689600592,2,93,'host:28238',NULL,'[[1735689600590,["completed",1,"\"receipt waiting\"",false],[["wait",[["hook","waiting"]]]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f984000984e4335941e69850',0,1735689600609,2,152,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"paused","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f984000984e4335941e69850',1,1735689600613,2,405,NULL,NULL,'[[1735689600612,["begin",false],[["step",0,"reserve","f96977a707947d5c","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"a051bf56-5b62-43e5-a6c4-0c20fd29246d 0.25847719490750853 2025-01-01 00:00:00.612000+00:00\"}",null,null,"d8f043d1e239d3bd",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f984000984e4335941e69850',2,1735689600635,2,391,'host:28238',NULL,'[[1735689600634,["completed",0,"\"a051bf56-5b62-43e5-a6c4-0c20fd29246d 0.25847719490750853 2025-01-01 00:00:00.612000+00:00\"",false],[["effect",1,"charge","b03b7d19afb99018","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"paused\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:paused",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f984000984e4335941e69850',3,1735689600638,2,91,'host:28238',NULL,'[[1735689600638,["completed",1,"\"receipt paused\"",false],[["wait",[["hook","paused"]]]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa2c003b101bc6da16c8660a',0,1735689600651,2,153,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"blocked","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa2c003b101bc6da16c8660a',1,1735689600655,2,405,NULL,NULL,'[[1735689600654,["begin",false],[["step",0,"reserve","c4e974e6d5d4b97a","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"f88f6772-7c8b-4e41-b581-91b52748914a 0.5620530899486348 2025-01-01 00:00:00.654000+00:00\"}",null,null,"520eaf66dfc70d68",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa2c003b101bc6da16c8660a',2,1735689600662,2,392,'host:28238',NULL,'[[1735689600662,["completed",0,"\"f88f6772-7c8b-4e41-b581-91b52748914a 0.5620530899486348 2025-01-01 00:00:00.654000+00:00\"",false],[["effect",1,"charge","c5291d6709f5631d","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"blocked\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:blocked",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa2c003b101bc6da16c8660a',3,1735689600665,2,93,'host:28238',NULL,'[[1735689600665,["completed",1,"\"receipt blocked\"",false],[["wait",[["hook","blocked"]]]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa7c00b5bcd0fc89644dc85e',0,1735689600672,2,155,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"cancelled","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa7c00b5bcd0fc89644dc85e',1,1735689600692,2,407,NULL,NULL,'[[1735689600680,["begin",false],[["step",0,"reserve","808626ab874b05f7","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"9c5a4409-02db-4623-906d-fe8c6b862235 0.5722285671658642 2025-01-01 00:00:00.680000+00:00\"}",null,null,"3604387725d81330",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa7c00b5bcd0fc89644dc85e',2,1735689600702,2,396,'host:28238',NULL,'[[1735689600701,["completed",0,"\"9c5a4409-02db-4623-906d-fe8c6b862235 0.5722285671658642 2025-01-01 00:00:00.680000+00:00\"",false],[["effect",1,"charge","985c014d4052ad37","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"cancelled\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:cancelled",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa7c00b5bcd0fc89644dc85e',3,1735689600710,2,97,'host:28238',NULL,'[[1735689600708,["completed",1,"\"receipt cancelled\"",false],[["wait",[["hook","cancelled"]]]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f8ec00d977eff5a8da22913f',4,1735689600730,2,267,NULL,NULL,'[[1735689600728,["payload",1,["hook","waiting"],"\"set aside, as it is no int\"",1735689600725],[["set_aside",1,["hook","waiting"],"The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa7c00b5bcd0fc89644dc85e',4,1735689600738,2,102,NULL,NULL,'[[1735689600736,["cancel"],[["waited",[["hook","cancelled"]],null],["finish","cancelled",null,null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fbdc001aa91f4dac0686d80a',0,1735689600759,2,153,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"unknown","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fbdc001aa91f4dac0686d80a',1,1735689600764,2,405,NULL,NULL,'[[1735689600763,["begin",false],[["step",0,"reserve","82b4f7169b52f3a9","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"e08988e6-bda9-4da7-ad58-06c28cdfc0d5 0.9138626369989191 2025-01-01 00:00:00.763000+00:00\"}",null,null,"143c049fc1bca744",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fbdc001aa91f4dac0686d80a',2,1735689600771,2,392,'host:28238',NULL,'[[1735689600771,["completed",0,"\"e08988e6-bda9-4da7-ad58-06c28cdfc0d5 0.9138626369989191 2025-01-01 00:00:00.763000+00:00\"",false],[["effect",1,"charge","31c978dec274fad1","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"unknown\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:unknown",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fcd4007aa9503ceb6b4d535d',0,1735689600821,2,166,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"needs_reconciliation","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fcd4007aa9503ceb6b4d535d',1,1735689600830,2,418,NULL,NULL,'[[1735689600825,["begin",false],[["step",0,"reserve","e104fdca9e6134bc","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"6290469a-ccc9-45f3-8ed8-7011961698f4 0.7586952188576253 2025-01-01 00:00:00.825000+00:00\"}",null,null,"dae155f74a161569",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fcd4007aa9503ceb6b4d535d',2,1735689600838,2,418,'host:28238',NULL,'[[1735689600838,["completed",0,"\"6290469a-ccc9-45f3-8ed8-7011961698f4 0.7586952188576253 2025-01-01 00:00:00.825000+00:00\"",false],[["effect",1,"charge","b996766b8ae61c1a","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"needs_reconciliation\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:needs_reconciliation",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ff6c00507e43fbf8c7c0dc7f',0,1735689600991,2,153,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"running","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ff6c00507e43fbf8c7c0dc7f',1,1735689601005,2,404,NULL,NULL,'[[1735689601005,["begin",false],[["step",0,"reserve","6c3ca4228ec81d14","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"a6ed1451-9103-404d-8d84-7db0941abb19 0.957883298796724 2025-01-01 00:00:01.005000+00:00\"}",null,null,"5dea06393c17a27f",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ff6c00507e43fbf8c7c0dc7f',2,1735689601031,2,391,'host:28238',NULL,'[[1735689601031,["completed",0,"\"a6ed1451-9103-404d-8d84-7db0941abb19 0.957883298796724 2025-01-01 00:00:01.005000+00:00\"",false],[["effect",1,"charge","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:running",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ff6c00507e43fbf8c7c0dc7f',3,1735689601056,2,227,'host:28238',NULL,'[[1735689601053,["completed",1,"\"receipt running\"",false],[["child",2,"Till.add","0e9ed26b1a3a0f28","[\"typed\",\"1bd5bbfb5cd8\",null,null]\n{\"amount\":\"12.50\"}",null,"shop",null,null,"06507ca6007400c6bb5dd3117e53df09"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6007400c6bb5dd3117e53df09',0,1735689601056,2,52,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","1bd5bbfb5cd8",null,null]
{"amount":"12.50"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6007400c6bb5dd3117e53df09',1,1735689601064,2,253,NULL,NULL,'[[1735689601061,["begin",false],[["enter",0]]],[1735689601061,["entered",0,"shop",3,"[\"typed\",\"e9000fade712\",null,null]\n{\"total\":\"25.00\"}","tests.upgrades.workflows"],[["finish","completed",null,null]]]]',NULL,'["typed","80f098ec6337",null,null]
"37.50"');
INSERT INTO "semel_turns" VALUES('06507ca5ff6c00507e43fbf8c7c0dc7f',4,1735689601075,2,339,NULL,NULL,'[[1735689601074,["completed",2,"[\"typed\",\"80f098ec6337\",null,null]\n\"37.50\"",false],[["step",3,"ship","e3d15cfca97e7b69","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"running\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,null,null,false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6011c00275dc9f68b9f09b779',0,1735689601095,2,157,NULL,'[0,null,null,true,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"in_progress","amount":"12.50","tags":["café","gift"]}}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6011c00275dc9f68b9f09b779',1,1735689601106,2,409,NULL,NULL,'[[1735689601105,["begin",false],[["step",0,"reserve","1689bfbbc0d8f956","[\"typed\",\"ea761c303f73\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]},\"reference\":\"ce2054b5-eb54-4da9-bab9-d5738b8e5faf 0.3141341220269305 2025-01-01 00:00:01.105000+00:00\"}",null,null,"227ae36ed7081888",false]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6011c00275dc9f68b9f09b779',2,1735689601111,2,400,'host:28238',NULL,'[[1735689601111,["completed",0,"\"ce2054b5-eb54-4da9-bab9-d5738b8e5faf 0.3141341220269305 2025-01-01 00:00:01.105000+00:00\"",false],[["effect",1,"charge","5bdf7d793d819303","[\"typed\",\"3d1e3c62d4f7\",{\"parts\":{\"order\":{\"parts\":{\"tags\":{\"unordered\":true}}}}},null]\n{\"order\":{\"id\":\"in_progress\",\"amount\":\"12.50\",\"tags\":[\"café\",\"gift\"]}}",null,"charge:in_progress",null]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca603dc001e213e659b8bfca254',0,1735689601281,2,153,NULL,'[0,null,null,false,false,null,null]',NULL,'["typed","3d1e3c62d4f7",{"parts":{"order":{"parts":{"tags":{"unordered":true}}}}},null]
{"order":{"id":"pending","amount":"12.50","tags":["café","gift"]}}',NULL);
CREATE TABLE semel_workers (
            id TEXT PRIMARY KEY, label TEXT NOT NULL, workflows TEXT NOT NULL,
            started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
            accepting BOOLEAN NOT NULL, symptoms TEXT, version BIGINT NOT NULL
        );
INSERT INTO "semel_workers" VALUES('06507ca5ff5800b81704c9a90e555c4a','host:28238','["Till.add","pack","process_order"]',1735689600982,2000,1735689603017,1,'[]',268484872142382);
CREATE INDEX semel_runs_due ON semel_runs (priority, route, due_at)
            WHERE due_at IS NOT NULL;
CREATE INDEX semel_runs_worker ON semel_runs (worker) WHERE worker IS NOT NULL;
CREATE INDEX semel_runs_blocked ON semel_runs (blocked_at, id) WHERE blocked_at IS NOT NULL;
CREATE INDEX semel_runs_parent ON semel_runs (parent, id) WHERE parent IS NOT NULL;
CREATE INDEX semel_runs_token ON semel_runs (token) WHERE token IS NOT NULL;
CREATE INDEX semel_runs_status ON semel_runs (status, id, workflow) ;
CREATE INDEX semel_runs_ended ON semel_runs (status, ended_at, workflow)
            WHERE ended_at IS NOT NULL;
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
CREATE INDEX semel_effects_effect ON semel_effects (effect, key);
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
