-- Made by tests/upgrades/features/make.py on e670874, with Python 3.12.
-- call ["0650680c814400ca770483e8271a75f5", "pack", "0650680c814400ca770483e8271a75f5:0", 1, null]
-- call ["06507ca5f328009c179faab9f6a62fb4", "before", "06507ca5f328009c179faab9f6a62fb4:0", 1, null]
-- call ["06507ca5f35000cf51309232fd24d42e", "report", "06507ca5f35000cf51309232fd24d42e:0", 1, null]
-- call ["06507ca5f328009c179faab9f6a62fb4", "flaky", "06507ca5f328009c179faab9f6a62fb4:1", 1, null]
-- call ["06507ca5f42800e0f414eae263fb1527", "before", "06507ca5f42800e0f414eae263fb1527:0", 1, null]
-- call ["06507ca5f42800e0f414eae263fb1527", "flaky", "06507ca5f42800e0f414eae263fb1527:1", 1, null]
-- call ["06507ca5f524000e63eb5b5dab54ebcf", "669159f0-397f-42e4-8742-b572d2889d7e 0.7293928424275793 2025-01-01T00:00:00.332000+00:00", "06507ca5f524000e63eb5b5dab54ebcf:0", 1, null]
-- call ["06507ca5f5840007cb249719d8f83ca4", "screen", "06507ca5f5840007cb249719d8f83ca4:0", 1, null]
-- call ["06507ca5f5840007cb249719d8f83ca4", "pack", "06507ca5f5840007cb249719d8f83ca4:1", 1, null]
-- call ["06507ca5f5d000076f102698d3c877d5", "before", "06507ca5f5d000076f102698d3c877d5:0", 1, null]
-- call ["06507ca5f65800220434c122301a5637", "quick", "06507ca5f65800220434c122301a5637:0", 1, null]
-- call ["06507ca5f6e000d40ea6be9aed988472", "before", "06507ca5f6e000d40ea6be9aed988472:0", 1, null]
-- call ["06507ca5f6e000d40ea6be9aed988472", "slow", "06507ca5f6e000d40ea6be9aed988472:1", 1, null]
-- call ["06507ca5f77000da2f9b8cee4806f8c1", "before", "06507ca5f77000da2f9b8cee4806f8c1:0", 1, null]
-- call ["06507ca5f77000da2f9b8cee4806f8c1", "slow", "06507ca5f77000da2f9b8cee4806f8c1:1", 1, "06507ca5f77000da2f9b8cee4806f8c1:1"]
-- call ["06507ca5f7c800c235282fa2d8dc7b74", "fails", "06507ca5f7c800c235282fa2d8dc7b74:0", 1, null]
-- call ["06507ca5f86000e38b2ab0eb26e63c55", "fails", "06507ca5f86000e38b2ab0eb26e63c55:0", 1, null]
-- call ["06507ca5f8e4001177a213d8be3ef433", "fails", "06507ca5f8e4001177a213d8be3ef433:0", 1, null]
-- call ["06507ca5f86000e38b2ab0eb26e63c55", "fails", "06507ca5f86000e38b2ab0eb26e63c55:0", 2, null]
-- call ["06507ca5fa40007d7ee87fc017d07658", "shared", "06507ca5fa40007d7ee87fc017d07658:0", 1, "charge: shared; é"]
-- call ["06507ca5faf0001153334073e72c27fe", "reserve", "06507ca5faf0001153334073e72c27fe:0", 1, null]
-- call ["06507ca5fb800072477381b7ff0cf992", "declined", "06507ca5fb800072477381b7ff0cf992:0", 1, "06507ca5fb800072477381b7ff0cf992:0"]
-- call ["06507ca5fc3800b06f59abaeec6d4009", "before", "06507ca5fc3800b06f59abaeec6d4009:0", 1, null]
-- call ["06507ca5fc3800b06f59abaeec6d4009", "busy", "06507ca5fc3800b06f59abaeec6d4009:1", 1, "06507ca5fc3800b06f59abaeec6d4009:1"]
-- call ["06507ca5fd0400a4b9362d684fda9507", "before", "06507ca5fd0400a4b9362d684fda9507:0", 1, null]
-- call ["06507ca5fd0400a4b9362d684fda9507", "flaky unsent", "06507ca5fd0400a4b9362d684fda9507:1", 1, "06507ca5fd0400a4b9362d684fda9507:1"]
-- call ["06507ca5fda8002816800da0ee8c5225", "flaky", "06507ca5fda8002816800da0ee8c5225:0", 1, "06507ca5fda8002816800da0ee8c5225:0"]
-- call ["06507ca5fe20000f5a961480ba40a895", "before", "06507ca5fe20000f5a961480ba40a895:0", 1, null]
-- call ["06507ca5fe20000f5a961480ba40a895", "flaky", "06507ca5fe20000f5a961480ba40a895:1", 1, "06507ca5fe20000f5a961480ba40a895:1"]
-- call ["06507ca5fe8800327e7f2790389e8cc4", "before", "06507ca5fe8800327e7f2790389e8cc4:0", 1, null]
-- call ["06507ca5fe8800327e7f2790389e8cc4", "flaky", "06507ca5fe8800327e7f2790389e8cc4:1", 1, "06507ca5fe8800327e7f2790389e8cc4:1"]
-- call ["06507ca5fed4005252e572763b99e606", "before", "06507ca5fed4005252e572763b99e606:0", 1, null]
-- call ["06507ca5fed4005252e572763b99e606", "flaky", "06507ca5fed4005252e572763b99e606:1", 1, "06507ca5fed4005252e572763b99e606:1"]
-- call ["06507ca5ff280087a2e65e2ec431170a", "flaky", "06507ca5ff280087a2e65e2ec431170a:0", 1, "06507ca5ff280087a2e65e2ec431170a:0"]
-- call ["06507ca5ffdc0080d890cb589913b495", "flaky", "06507ca5ffdc0080d890cb589913b495:0", 1, "06507ca5ffdc0080d890cb589913b495:0"]
-- call ["06507ca601640026f1e8fa308328e44b", "before", "06507ca601640026f1e8fa308328e44b:1", 1, null]
-- call ["06507ca601b40043bfd23560fed83a50", "before", "06507ca601b40043bfd23560fed83a50:1", 1, null]
-- call ["06507ca6022c001612eddd7ffefa93b6", "before", "06507ca6022c001612eddd7ffefa93b6:1", 1, null]
-- call ["06507ca6029c000a0827639e29febc50", "before", "06507ca6029c000a0827639e29febc50:1", 1, null]
-- call ["06507ca6029c000a0827639e29febc50", "timed out", "06507ca6029c000a0827639e29febc50:2", 1, null]
-- call ["06507ca60b44009747d5b3721a1c335c", "step 0", "06507ca60b44009747d5b3721a1c335c:1", 1, null]
-- call ["06507ca60b44009747d5b3721a1c335c", "step 1", "06507ca60b44009747d5b3721a1c335c:3", 1, null]
-- call ["06507ca60b44009747d5b3721a1c335c", "step 2", "06507ca60b44009747d5b3721a1c335c:5", 1, null]
-- call ["06507ca60c80009ed974b2d5008c9982", "hangs", "06507ca60c80009ed974b2d5008c9982:1", 1, null]
-- call ["06507ca60c80009ed974b2d5008c9982", "quick", "06507ca60c80009ed974b2d5008c9982:3", 1, null]
-- call ["06507ca61d1c00a71add1874cd4bc694", "first 0", "06507ca61d1c00a71add1874cd4bc694:1", 1, null]
-- call ["06507ca61d1c00a71add1874cd4bc694", "0", "06507ca61d1c00a71add1874cd4bc694:2", 1, null]
-- call ["06507ca61d1c00a71add1874cd4bc694", "1", "06507ca61d1c00a71add1874cd4bc694:3", 1, null]
-- call ["06507ca61d1c00a71add1874cd4bc694", "2", "06507ca61d1c00a71add1874cd4bc694:4", 1, null]
-- call ["06507ca61d1c00a71add1874cd4bc694", "3", "06507ca61d1c00a71add1874cd4bc694:5", 1, null]
-- call ["06507ca61d1c00a71add1874cd4bc694", "book 2", "06507ca61d1c00a71add1874cd4bc694:6", 1, null]
-- call ["06507ca61d1c00a71add1874cd4bc694", "book 3", "06507ca61d1c00a71add1874cd4bc694:7", 1, null]
-- call ["06507ca61d1c00a71add1874cd4bc694", "book 0", "06507ca61d1c00a71add1874cd4bc694:8", 1, null]
-- call ["06507ca61d1c00a71add1874cd4bc694", "book 1", "06507ca61d1c00a71add1874cd4bc694:9", 1, null]
-- call ["06507ca61ea000396bf1132e676d7f7c", "first 0", "06507ca61ea000396bf1132e676d7f7c:1", 1, null]
-- call ["06507ca61ea000396bf1132e676d7f7c", "0", "06507ca61ea000396bf1132e676d7f7c:2", 1, null]
-- call ["06507ca61ea000396bf1132e676d7f7c", "1", "06507ca61ea000396bf1132e676d7f7c:3", 1, null]
-- call ["06507ca61ea000396bf1132e676d7f7c", "2", "06507ca61ea000396bf1132e676d7f7c:4", 1, null]
-- call ["06507ca61ea000396bf1132e676d7f7c", "3", "06507ca61ea000396bf1132e676d7f7c:5", 1, null]
-- call ["06507ca61ea000396bf1132e676d7f7c", "book 2", "06507ca61ea000396bf1132e676d7f7c:6", 1, null]
-- call ["06507ca61ea000396bf1132e676d7f7c", "book 3", "06507ca61ea000396bf1132e676d7f7c:7", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "first 0", "06507ca61f380030c2d683ef28a4708d:1", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "first 1", "06507ca61f380030c2d683ef28a4708d:3", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "first 2", "06507ca61f380030c2d683ef28a4708d:5", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "first 3", "06507ca61f380030c2d683ef28a4708d:7", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "first 4", "06507ca61f380030c2d683ef28a4708d:9", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "first 5", "06507ca61f380030c2d683ef28a4708d:11", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "first 6", "06507ca61f380030c2d683ef28a4708d:13", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "0", "06507ca61f380030c2d683ef28a4708d:14", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "1", "06507ca61f380030c2d683ef28a4708d:15", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "2", "06507ca61f380030c2d683ef28a4708d:16", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "3", "06507ca61f380030c2d683ef28a4708d:17", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "4", "06507ca61f380030c2d683ef28a4708d:18", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "5", "06507ca61f380030c2d683ef28a4708d:19", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "6", "06507ca61f380030c2d683ef28a4708d:20", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "7", "06507ca61f380030c2d683ef28a4708d:21", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "8", "06507ca61f380030c2d683ef28a4708d:22", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "9", "06507ca61f380030c2d683ef28a4708d:23", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "10", "06507ca61f380030c2d683ef28a4708d:24", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "11", "06507ca61f380030c2d683ef28a4708d:25", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "book 11", "06507ca61f380030c2d683ef28a4708d:26", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "book 0", "06507ca61f380030c2d683ef28a4708d:27", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "book 1", "06507ca61f380030c2d683ef28a4708d:28", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "book 2", "06507ca61f380030c2d683ef28a4708d:29", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "book 3", "06507ca61f380030c2d683ef28a4708d:30", 1, null]
-- call ["06507ca61f380030c2d683ef28a4708d", "book 4", "06507ca61f380030c2d683ef28a4708d:31", 1, null]
-- call ["06507ca6228000ab1d92204c73239e94", "b", "06507ca6228000ab1d92204c73239e94:0", 1, null]
-- call ["06507ca623600009135cf651546f5156", "fails", "06507ca623600009135cf651546f5156:0", 1, null]
-- call ["06507ca623600009135cf651546f5156", "caught", "06507ca623600009135cf651546f5156:1", 1, null]
-- call ["06507ca623600009135cf651546f5156", "quick", "06507ca623600009135cf651546f5156:2", 1, null]
-- call ["06507ca623600009135cf651546f5156", "flaky", "06507ca623600009135cf651546f5156:3", 1, null]
-- call ["06507ca623d400f1cb75b44bb5cc6761", "impatient", "06507ca623d400f1cb75b44bb5cc6761:1", 1, null]
-- call ["06507ca624c00009282edc14cff5f801", "enter 0", "06507ca624c00009282edc14cff5f801:0", 1, null]
-- call ["06507ca624c00009282edc14cff5f801", "enter 1", "06507ca624c00009282edc14cff5f801:1", 1, null]
-- call ["06507ca624c00009282edc14cff5f801", "enter 2", "06507ca624c00009282edc14cff5f801:2", 1, null]
-- call ["06507ca625b40070fa9ba764d80c2d8d", "make 0", "06507ca625b40070fa9ba764d80c2d8d:0", 1, null]
-- call ["06507ca625b40070fa9ba764d80c2d8d", "make 1", "06507ca625b40070fa9ba764d80c2d8d:1", 1, null]
-- call ["06507ca625b40070fa9ba764d80c2d8d", "make 2", "06507ca625b40070fa9ba764d80c2d8d:2", 1, null]
-- call ["06507ca627c00010abbf1861b395f17d", "hook_IUarjCyR826kHpyXRwo3gA", "06507ca627c00010abbf1861b395f17d:1", 1, null]
-- call ["06507ca62cd00013dcfb7071940ed12f", "too late", "06507ca62cd00013dcfb7071940ed12f:1", 1, null]
-- call ["06507ca62e1800eea34651592a912b59", "waits", "06507ca62e1800eea34651592a912b59:0", 1, null]
-- call ["06507ca63114005afbb69863450b2f82", "round 0", "06507ca63114005afbb69863450b2f82:1", 1, null]
-- call ["06507ca63114005afbb69863450b2f82", "round 1", "06507ca63114005afbb69863450b2f82:4", 1, null]
-- call ["06507ca6335c00e36b4d1cdc408aebc4", "round 0", "06507ca6335c00e36b4d1cdc408aebc4:1", 1, null]
-- call ["06507ca6335c00e36b4d1cdc408aebc4", "round 1", "06507ca6335c00e36b4d1cdc408aebc4:4", 1, null]
-- call ["06507ca6383c008e52c0ec7d78d40bf8", "quick", "06507ca6383c008e52c0ec7d78d40bf8:0", 1, null]
-- call ["06507ca6383c006d6e178653215f76ab", "fails", "06507ca6383c006d6e178653215f76ab:0", 1, null]
-- call ["06507ca638980059ac1f4420ec4f7231", "waits", "06507ca638980059ac1f4420ec4f7231:0", 1, null]
-- call ["06507ca63a2400c408870cc34eccad9f", "done", "06507ca63a2400c408870cc34eccad9f:1", 1, null]
-- call ["06507ca63ab0000157f2abe32bdb77f3", "waits", "06507ca63ab0000157f2abe32bdb77f3:1", 1, null]
-- call ["06507ca6403400cad55a4112d3be1061", "1", "06507ca6403400cad55a4112d3be1061:0", 1, null]
-- call ["06507ca6407c006c40c4278663422d49", "2", "06507ca6407c006c40c4278663422d49:0", 1, null]
-- call ["06507ca6411400a8ded8e89cdd6045cc", "1", "06507ca6411400a8ded8e89cdd6045cc:0", 1, null]
-- call ["06507ca6411400a8ded8e89cdd6045cc", "2", "06507ca6411400a8ded8e89cdd6045cc:1", 1, null]
-- call ["06507ca645b400395207829f0c6685d6", "tidy", "06507ca645b400395207829f0c6685d6:0", 1, null]
-- call ["06507ca646dc005aafa8efabf58bedfa", "tidy", "06507ca646dc005aafa8efabf58bedfa:0", 1, null]
-- call ["06507ca64810008d8b2d04a6ef979a77", "caught", "06507ca64810008d8b2d04a6ef979a77:0", 1, null]
-- call ["06507ca6490000e5ca92d76a0f224f94", "caught", "06507ca6490000e5ca92d76a0f224f94:0", 1, null]
-- call ["06507ca64bc00012fc5962cd7290311d", "tidy", "06507ca64bc00012fc5962cd7290311d:0", 1, null]
-- call ["06507ca64cd400aef1dfcaa4b160b3ed", "tidy", "06507ca64cd400aef1dfcaa4b160b3ed:0", 1, null]
-- call ["06507ca65d1c00b1e2800a62b8ec93d3", "caught", "06507ca65d1c00b1e2800a62b8ec93d3:0", 1, null]
-- call ["06507ca66d50006ea92a14d33fd33b0c", "reserve", "06507ca66d50006ea92a14d33fd33b0c:0", 1, null]
-- call ["06507ca66d50006ea92a14d33fd33b0c", "debit", "06507ca66d50006ea92a14d33fd33b0c:1", 1, "06507ca66d50006ea92a14d33fd33b0c:1"]
-- call ["06507ca66d50006ea92a14d33fd33b0c", "book", "06507ca66d50006ea92a14d33fd33b0c:2", 1, null]
-- call ["06507ca66dc400823c22f30d4f665f96", "reserve", "06507ca66dc400823c22f30d4f665f96:0", 1, null]
-- call ["06507ca66dc400823c22f30d4f665f96", "debit", "06507ca66dc400823c22f30d4f665f96:1", 1, "06507ca66dc400823c22f30d4f665f96:1"]
-- call ["06507ca66dc400823c22f30d4f665f96", "book", "06507ca66dc400823c22f30d4f665f96:2", 1, null]
-- call ["06507ca66dc400823c22f30d4f665f96", "fails", "06507ca66dc400823c22f30d4f665f96:3", 1, null]
-- call ["06507ca66dc400823c22f30d4f665f96", "unbook", "06507ca66dc400823c22f30d4f665f96:4", 1, null]
-- call ["06507ca66e100056f6cb50f2d545bbfe", "reserve", "06507ca66e100056f6cb50f2d545bbfe:0", 1, null]
-- call ["06507ca66e100056f6cb50f2d545bbfe", "debit", "06507ca66e100056f6cb50f2d545bbfe:1", 1, "06507ca66e100056f6cb50f2d545bbfe:1"]
-- call ["06507ca66e100056f6cb50f2d545bbfe", "book", "06507ca66e100056f6cb50f2d545bbfe:2", 1, null]
-- call ["06507ca66e100056f6cb50f2d545bbfe", "unbook", "06507ca66e100056f6cb50f2d545bbfe:3", 1, null]
-- call ["06507ca66ec0004f620a2be24bf4f814", "reserve", "06507ca66ec0004f620a2be24bf4f814:0", 1, null]
-- call ["06507ca66ec0004f620a2be24bf4f814", "debit", "06507ca66ec0004f620a2be24bf4f814:1", 1, "06507ca66ec0004f620a2be24bf4f814:1"]
-- call ["06507ca66ec0004f620a2be24bf4f814", "book", "06507ca66ec0004f620a2be24bf4f814:2", 1, null]
-- call ["06507ca66ec0004f620a2be24bf4f814", "hangs", "06507ca66ec0004f620a2be24bf4f814:3", 1, null]
-- call ["06507ca66ec0004f620a2be24bf4f814", "unbook", "06507ca66ec0004f620a2be24bf4f814:4", 1, null]
-- call ["06507ca66f2c00d4b0b80aab2f99f37c", "slow", "06507ca66f2c00d4b0b80aab2f99f37c:1", 1, "06507ca66f2c00d4b0b80aab2f99f37c:1"]
-- call ["06507ca66f2c00d4b0b80aab2f99f37c", "invoice", "06507ca66f2c00d4b0b80aab2f99f37c:0", 1, null]
-- call ["06507ca66ff80096f7dfda98ca549604", "slow", "06507ca66ff80096f7dfda98ca549604:1", 1, "06507ca66ff80096f7dfda98ca549604:1"]
-- call ["06507ca66ff80096f7dfda98ca549604", "invoice", "06507ca66ff80096f7dfda98ca549604:0", 1, null]
-- call ["06507ca6800400a3aba5af8d4c1fcdec", "slow", "06507ca6800400a3aba5af8d4c1fcdec:0", 1, "06507ca6800400a3aba5af8d4c1fcdec:0"]
-- call ["06507ca680c000f12c3dcd167603d1a0", "slow", "06507ca680c000f12c3dcd167603d1a0:0", 1, "06507ca680c000f12c3dcd167603d1a0:0"]
-- call ["06507ca6a040009fc7e9328b88e99ff0", "slow", "06507ca6a040009fc7e9328b88e99ff0:0", 1, "06507ca6a040009fc7e9328b88e99ff0:0"]
-- call ["06507ca6a1100010fba0026fb2ac581f", "reserve", "06507ca6a1100010fba0026fb2ac581f:0", 1, null]
-- call ["06507ca6a1100010fba0026fb2ac581f", "slow", "06507ca6a1100010fba0026fb2ac581f:1", 1, "06507ca6a1100010fba0026fb2ac581f:1"]
-- call ["06507ca6a1ec00afaa6b59468de00ea6", "before", "06507ca6a1ec00afaa6b59468de00ea6:0", 1, null]
-- call ["06507ca6a1ec00afaa6b59468de00ea6", "slow effect", "06507ca6a1ec00afaa6b59468de00ea6:2", 1, "06507ca6a1ec00afaa6b59468de00ea6:2"]
-- call ["06507ca6a1ec00afaa6b59468de00ea6", "slow step", "06507ca6a1ec00afaa6b59468de00ea6:1", 1, null]
-- call ["06507ca6a4d40049a1007e41fd301b7d", "before", "06507ca6a4d40049a1007e41fd301b7d:0", 1, null]
-- call ["06507ca6a4d40049a1007e41fd301b7d", "hangs", "06507ca6a4d40049a1007e41fd301b7d:1", 1, null]
-- call ["06507ca6a5500074987abe691b5908d7", "before", "06507ca6a5500074987abe691b5908d7:0", 1, null]
-- call ["06507ca6a5500074987abe691b5908d7", "hangs", "06507ca6a5500074987abe691b5908d7:1", 1, null]
-- call ["06507ca6a58c00651859c150ed9536a0", "before", "06507ca6a58c00651859c150ed9536a0:0", 1, null]
-- call ["06507ca6a58c00651859c150ed9536a0", "hangs", "06507ca6a58c00651859c150ed9536a0:1", 1, null]
-- call ["06507ca6a5f400a612a623275d2ef6b6", "before", "06507ca6a5f400a612a623275d2ef6b6:0", 1, null]
-- call ["06507ca6a5f400a612a623275d2ef6b6", "hangs", "06507ca6a5f400a612a623275d2ef6b6:1", 1, null]
-- call ["06507ca6a6700062b99c47590fd57910", "before", "06507ca6a6700062b99c47590fd57910:0", 1, null]
-- call ["06507ca6a6700062b99c47590fd57910", "hangs", "06507ca6a6700062b99c47590fd57910:1", 1, "06507ca6a6700062b99c47590fd57910:1"]
-- call ["06507ca6a6a800be6c90acc41f8010fd", "before", "06507ca6a6a800be6c90acc41f8010fd:0", 1, null]
-- call ["06507ca6a6a800be6c90acc41f8010fd", "hangs", "06507ca6a6a800be6c90acc41f8010fd:1", 1, "06507ca6a6a800be6c90acc41f8010fd:1"]
-- call ["06507ca6a6e800a7eff1ef19c25047ad", "before", "06507ca6a6e800a7eff1ef19c25047ad:0", 1, null]
-- call ["06507ca6a6e800a7eff1ef19c25047ad", "hangs", "06507ca6a6e800a7eff1ef19c25047ad:1", 1, "charge: hangs; é"]
-- call ["06507ca6a72000c2f11994fd829c8bf3", "before", "06507ca6a72000c2f11994fd829c8bf3:0", 1, null]
-- call ["06507ca6a72000c2f11994fd829c8bf3", "hangs unsent", "06507ca6a72000c2f11994fd829c8bf3:1", 1, "charge: hangs unsent; é"]
-- call ["06507ca6a75c00a523164ba900330302", "before", "06507ca6a75c00a523164ba900330302:0", 1, null]
-- call ["06507ca6a75c00a523164ba900330302", "hangs", "06507ca6a75c00a523164ba900330302:1", 1, "06507ca6a75c00a523164ba900330302:1"]
-- call ["06507ca6a79800041f0fccbc58151575", "before", "06507ca6a79800041f0fccbc58151575:0", 1, null]
-- call ["06507ca6a79800041f0fccbc58151575", "hangs", "06507ca6a79800041f0fccbc58151575:1", 1, "06507ca6a79800041f0fccbc58151575:1"]
-- call ["06507ca6a7e800bffe2e0630171c59c6", "hangs alone", "06507ca6a7e800bffe2e0630171c59c6:0", 1, "charge: hangs alone; é"]
-- call ["06507ca6a83c00d038b35c9fd343151a", "before", "06507ca6a83c00d038b35c9fd343151a:0", 1, null]
-- call ["06507ca6a8b000001a0769c23e571259", "before", "06507ca6a8b000001a0769c23e571259:0", 1, null]
-- call ["06507ca6a910008a368895c1b28e4564", "before", "06507ca6a910008a368895c1b28e4564:0", 1, null]
-- call ["06507ca6a980001df317ac138e4b822c", "hangs 2", "06507ca6a980001df317ac138e4b822c:5", 1, "06507ca6a980001df317ac138e4b822c:5"]
-- call ["06507ca6a980001df317ac138e4b822c", "quick", "06507ca6a980001df317ac138e4b822c:1", 1, null]
-- call ["06507ca6a980001df317ac138e4b822c", "hangs 1", "06507ca6a980001df317ac138e4b822c:3", 1, null]
-- call ["06507ca6a980001df317ac138e4b822c", "hangs 3", "06507ca6a980001df317ac138e4b822c:7", 1, null]
-- call ["06507ca6aaf8007f1c05c19af8f60655", "hangs", "06507ca6aaf8007f1c05c19af8f60655:0", 1, "06507ca6aaf8007f1c05c19af8f60655:0"]
-- call ["06507ca6abbc00820a082b596ca107ca", "hangs", "06507ca6abbc00820a082b596ca107ca:0", 1, "06507ca6abbc00820a082b596ca107ca:0"]
-- call ["06507ca6ac78003cce4b20de33b24063", "hangs", "06507ca6ac78003cce4b20de33b24063:0", 1, "06507ca6ac78003cce4b20de33b24063:0"]
-- call ["06507ca6acf0006bb872b95c6e8374fd", "hangs", "06507ca6acf0006bb872b95c6e8374fd:1", 1, "06507ca6acf0006bb872b95c6e8374fd:1"]
-- call ["06507ca6ad68008da402756c695bd4da", "hangs", "06507ca6ad68008da402756c695bd4da:1", 1, "06507ca6ad68008da402756c695bd4da:1"]
-- call ["06507ca6bd7800fba6f10306f60e7533", "hangs", "06507ca6bd7800fba6f10306f60e7533:1", 1, "06507ca6bd7800fba6f10306f60e7533:1"]
-- call ["06507ca6ce6c009e9ddfc61c1d61fd25", "reserve", "06507ca6ce6c009e9ddfc61c1d61fd25:0", 1, null]
-- call ["06507ca6ce6c009e9ddfc61c1d61fd25", "debit", "06507ca6ce6c009e9ddfc61c1d61fd25:1", 1, "06507ca6ce6c009e9ddfc61c1d61fd25:1"]
-- call ["06507ca6ce6c009e9ddfc61c1d61fd25", "book", "06507ca6ce6c009e9ddfc61c1d61fd25:2", 1, null]
-- call ["06507ca6ce6c009e9ddfc61c1d61fd25", "fails", "06507ca6ce6c009e9ddfc61c1d61fd25:3", 1, null]
-- call ["06507ca6ce6c009e9ddfc61c1d61fd25", "unbook", "06507ca6ce6c009e9ddfc61c1d61fd25:4", 1, null]
-- call ["06507ca6ce6c009e9ddfc61c1d61fd25", "hangs refund", "06507ca6ce6c009e9ddfc61c1d61fd25:5", 1, "undo:06507ca6ce6c009e9ddfc61c1d61fd25:1"]
-- call ["06507ca6ced800bd42381b30418d9e86", "reserve", "06507ca6ced800bd42381b30418d9e86:0", 1, null]
-- call ["06507ca6ced800bd42381b30418d9e86", "hangs", "06507ca6ced800bd42381b30418d9e86:1", 1, "06507ca6ced800bd42381b30418d9e86:1"]
-- call ["06507ca6cfb000c07fe48f13df34756e", "reserve", "06507ca6cfb000c07fe48f13df34756e:0", 1, null]
-- call ["06507ca6cfb000c07fe48f13df34756e", "hangs", "06507ca6cfb000c07fe48f13df34756e:1", 1, "06507ca6cfb000c07fe48f13df34756e:1"]
-- call ["06507ca6dfd400a59ea7ea381653467c", "hangs 1", "06507ca6dfd400a59ea7ea381653467c:0", 1, null]
-- call ["06507ca6dfd400a59ea7ea381653467c", "hangs 2", "06507ca6dfd400a59ea7ea381653467c:1", 1, null]
-- call ["06507ca6e038001ef51659d497a719ef", "hangs", "06507ca6e038001ef51659d497a719ef:0", 1, null]
BEGIN TRANSACTION;
CREATE TABLE semel_approvals (
        token TEXT PRIMARY KEY, run_id TEXT NOT NULL, ref BIGINT NOT NULL,
        subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
        open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
    );
INSERT INTO "semel_approvals" VALUES('approval open; é: 1','06507ca634ac00003706442eb2bec8a7',0,'1',1735689604406,3312489604398,1,NULL,230217645598835,'{"cents":500}');
INSERT INTO "semel_approvals" VALUES('approval unread; é: 1','06507ca6351c006e438a324d0360b0a6',0,'1',1735689604437,1735693204430,0,'{"id":"06507ca6e33400a46199c38a669e1c7d","approved":false,"by":"ada","version":1,"comment":"Too much."}',41477770155173,'{"cents":500}');
INSERT INTO "semel_approvals" VALUES('approval due; é: 1','06507ca6358c001b403cfbb026567077',0,'1',1735689604458,1735693204456,1,NULL,149387112912183,'{"cents":500}');
INSERT INTO "semel_approvals" VALUES('approval timed out; é: 1','06507ca635e000b77f1f23d17f528eb3',0,'1',1735689604476,1735689604524,0,NULL,1181861919614,'{"cents":500}');
INSERT INTO "semel_approvals" VALUES('payout; é','06507ca6377400a74b2d7a157370af40',1,'2',1735689604597,NULL,1,NULL,121605007224395,'{"cents":900}');
CREATE TABLE semel_attributes (
        name TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL,
        PRIMARY KEY (name, value, run_id)
    );
INSERT INTO "semel_attributes" VALUES('schedule','yearly; é','06507ca5f35000cf51309232fd24d42e');
INSERT INTO "semel_attributes" VALUES('é; a','b: c','06507ca643dc00e306fff48696bfcf4c');
CREATE TABLE semel_chunks (
        run_id TEXT NOT NULL, name TEXT NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
        attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
    );
INSERT INTO "semel_chunks" VALUES('06507ca5f42800e0f414eae263fb1527','answer; é',0,'06507ca5f42800e0f414eae263fb1527:1',1,'"begun"');
INSERT INTO "semel_chunks" VALUES('06507ca5f42800e0f414eae263fb1527','answer; é',1,'06507ca5f42800e0f414eae263fb1527:1',1,NULL);
INSERT INTO "semel_chunks" VALUES('06507ca6a58c00651859c150ed9536a0','answer; é',0,'06507ca6a58c00651859c150ed9536a0:1',1,'"begun"');
CREATE TABLE semel_dedupe_keys (
        address TEXT NOT NULL, key TEXT NOT NULL, run_id TEXT, expires_at BIGINT,
        version BIGINT NOT NULL, PRIMARY KEY (address, key)
    );
INSERT INTO "semel_dedupe_keys" VALUES('hook:start token; order: é 日本','evt: 2; é','06507ca6269000d614a519169217d866',NULL,46975918871825);
INSERT INTO "semel_dedupe_keys" VALUES('hook:held; é: 1','evt: 1',NULL,3312489603732,68930403627078);
INSERT INTO "semel_dedupe_keys" VALUES('06507ca62a60009f5d5387ee84cc502c:add; remove','evt: 0','06507ca62a60009f5d5387ee84cc502c',NULL,109322507967119);
INSERT INTO "semel_dedupe_keys" VALUES('06507ca62a60009f5d5387ee84cc502c:add; remove','evt: 1','06507ca62a60009f5d5387ee84cc502c',NULL,239628579709643);
INSERT INTO "semel_dedupe_keys" VALUES('06507ca62a60009f5d5387ee84cc502c:event: é','evt: 2','06507ca62a60009f5d5387ee84cc502c',NULL,221262218737875);
INSERT INTO "semel_dedupe_keys" VALUES('06507ca62a60009f5d5387ee84cc502c:hook 日本; a timer at 9','evt: 3','06507ca62a60009f5d5387ee84cc502c',NULL,153568600961274);
INSERT INTO "semel_dedupe_keys" VALUES('06507ca62a60009f5d5387ee84cc502c:event: é','evt: 4','06507ca62a60009f5d5387ee84cc502c',NULL,129818219911646);
INSERT INTO "semel_dedupe_keys" VALUES('hook:detached; é','once','06507ca63970000acc78301a7ebb0bbd',NULL,155587714143578);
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
INSERT INTO "semel_effects" VALUES('06507ca5f77000da2f9b8cee4806f8c1:1','pay','83deafa474f98ce759c0b142dd539136',1735689600481,'06507ca5f77000da2f9b8cee4806f8c1','06507ca5f77000da2f9b8cee4806f8c1:1','succeeded',2,1,NULL,1735689600499,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600481,"claimed","in_progress","host:17335",""],[1735689600499,"applied","succeeded","host:17335",""]]',165941185624268,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('charge: shared; é','charge','f733d0313cacfe206c4f4bc0986a9c3e',1735689600675,'06507ca5fa40007d7ee87fc017d07658','06507ca5fa40007d7ee87fc017d07658:0','succeeded',2,1,NULL,1735689600677,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600675,"claimed","in_progress","host:17335",""],[1735689600677,"applied","succeeded","host:17335",""]]',62267868527642,'"shared"','{"label":"shared"}');
INSERT INTO "semel_effects" VALUES('06507ca5fb800072477381b7ff0cf992:0','pay','1c4b841b08d33522f24402fa71228ca3',1735689600742,'06507ca5fb800072477381b7ff0cf992','06507ca5fb800072477381b7ff0cf992:0','failed',2,1,NULL,1735689600744,NULL,0,1,0,1,0,0,'The card was declined.',0,0,0,NULL,'[[1735689600742,"claimed","in_progress","host:17335",""],[1735689600744,"not_applied","failed","host:17335","The card was declined."]]',98051517825528,NULL,'{"label":"declined"}');
INSERT INTO "semel_effects" VALUES('06507ca5fc3800b06f59abaeec6d4009:1','pay','8d475a9279c4e4becc986046e4cdb1f2',1735689600801,'06507ca5fc3800b06f59abaeec6d4009','06507ca5fc3800b06f59abaeec6d4009:1','failed',2,1,NULL,1735689600809,1735693200809,0,1,0,1,0,0,'Too many requests.',0,0,0,'[["06507ca5fc3800b06f59abaeec6d4009",1]]','[[1735689600801,"claimed","in_progress","host:17335",""],[1735689600809,"not_applied","failed","host:17335","Too many requests."]]',128973177946205,NULL,'{"label":"busy"}');
INSERT INTO "semel_effects" VALUES('06507ca5fd0400a4b9362d684fda9507:1','pay','ded388c7fa8519a6d8083d42aeb15daf',1735689600846,'06507ca5fd0400a4b9362d684fda9507','06507ca5fd0400a4b9362d684fda9507:1','unknown',3,1,NULL,1735689600850,1735693200850,0,1,0,1,0,0,'ConnectionError: The answer was lost.',0,0,0,'[["06507ca5fd0400a4b9362d684fda9507",1]]','[[1735689600846,"claimed","in_progress","host:17335",""],[1735689600850,"doubted","unknown","host:17335","ConnectionError: The answer was lost."],[1735689600856,"noted","unknown","host:17335","the reconciler found no record, but it is too early to be sure"]]',184239543176694,NULL,'{"label":"flaky unsent"}');
INSERT INTO "semel_effects" VALUES('06507ca5fda8002816800da0ee8c5225:0','pay','116353a3a5318c9d6b40b8e8a2bbcc5d',1735689600876,'06507ca5fda8002816800da0ee8c5225','06507ca5fda8002816800da0ee8c5225:0','succeeded',3,1,NULL,1735689600878,1735689600878,0,1,0,1,0,0,'the reconciler found it',0,0,0,NULL,'[[1735689600876,"claimed","in_progress","host:17335",""],[1735689600878,"doubted","unknown","host:17335","ConnectionError: The answer was lost."],[1735689600886,"applied","succeeded","host:17335","the reconciler found it"]]',246250304320498,'"found flaky"','{"label":"flaky"}');
INSERT INTO "semel_effects" VALUES('06507ca5fe20000f5a961480ba40a895:1','wire','116353a3a5318c9d6b40b8e8a2bbcc5d',1735689600909,'06507ca5fe20000f5a961480ba40a895','06507ca5fe20000f5a961480ba40a895:1','needs_reconciliation',3,1,NULL,1735689600914,1735689600914,0,1,0,1,0,0,'nothing automatic can settle it; last: ConnectionError: The answer was lost.',0,0,0,'[["06507ca5fe20000f5a961480ba40a895",1]]','[[1735689600909,"claimed","in_progress","host:17335",""],[1735689600914,"doubted","unknown","host:17335","ConnectionError: The answer was lost."],[1735689600919,"escalated","needs_reconciliation","host:17335","nothing automatic can settle it; last: ConnectionError: The answer was lost."]]',60050439202072,NULL,'{"label":"flaky"}');
INSERT INTO "semel_effects" VALUES('06507ca5fe8800327e7f2790389e8cc4:1','wire','116353a3a5318c9d6b40b8e8a2bbcc5d',1735689600935,'06507ca5fe8800327e7f2790389e8cc4','06507ca5fe8800327e7f2790389e8cc4:1','succeeded',4,1,NULL,1735689600940,1735689600940,0,1,1,1,0,0,'I looked.',0,0,0,NULL,'[[1735689600935,"claimed","in_progress","host:17335",""],[1735689600940,"doubted","unknown","host:17335","ConnectionError: The answer was lost."],[1735689600943,"escalated","needs_reconciliation","host:17335","nothing automatic can settle it; last: ConnectionError: The answer was lost."],[1735689615534,"applied","succeeded","ada","I looked."]]',212671887622624,'"by hand"','{"label":"flaky"}');
INSERT INTO "semel_effects" VALUES('06507ca5fed4005252e572763b99e606:1','wire','116353a3a5318c9d6b40b8e8a2bbcc5d',1735689600954,'06507ca5fed4005252e572763b99e606','06507ca5fed4005252e572763b99e606:1','succeeded',4,1,NULL,1735689600958,1735689600958,0,1,1,1,0,0,'I looked.',0,0,0,NULL,'[[1735689600954,"claimed","in_progress","host:17335",""],[1735689600958,"doubted","unknown","host:17335","ConnectionError: The answer was lost."],[1735689600963,"escalated","needs_reconciliation","host:17335","nothing automatic can settle it; last: ConnectionError: The answer was lost."],[1735689615554,"applied","succeeded","ada","I looked."]]',165745961636904,'{"not":"text"}','{"label":"flaky"}');
INSERT INTO "semel_effects" VALUES('06507ca5ff280087a2e65e2ec431170a:0','wire','116353a3a5318c9d6b40b8e8a2bbcc5d',1735689600974,'06507ca5ff280087a2e65e2ec431170a','06507ca5ff280087a2e65e2ec431170a:0','failed',4,1,NULL,1735689600979,NULL,0,1,0,1,0,0,'I looked.',1,0,0,NULL,'[[1735689600974,"claimed","in_progress","host:17335",""],[1735689600979,"doubted","unknown","host:17335","ConnectionError: The answer was lost."],[1735689600983,"escalated","needs_reconciliation","host:17335","nothing automatic can settle it; last: ConnectionError: The answer was lost."],[1735689600991,"abandoned","failed","ada","I looked."]]',132820352497930,NULL,'{"label":"flaky"}');
INSERT INTO "semel_effects" VALUES('06507ca5ffdc0080d890cb589913b495:0','wire','116353a3a5318c9d6b40b8e8a2bbcc5d',1735689601023,'06507ca5ffdc0080d890cb589913b495','06507ca5ffdc0080d890cb589913b495:0','succeeded',5,1,NULL,1735689601112,1735689601030,0,1,0,1,0,0,'contradicts the ledger: "late"',0,0,1,NULL,'[[1735689601023,"claimed","in_progress","host:17335",""],[1735689601030,"doubted","unknown","host:17335","ConnectionError: The answer was lost."],[1735689601038,"escalated","needs_reconciliation","host:17335","nothing automatic can settle it; last: ConnectionError: The answer was lost."],[1735689601091,"applied","succeeded","ada","I looked."],[1735689601112,"applied","succeeded","host:1","contradicts the ledger: \"late\""]]',178831576379287,'"by hand"','{"label":"flaky"}');
INSERT INTO "semel_effects" VALUES('06507ca66d50006ea92a14d33fd33b0c:1','pay','044c622fbdd4b5ab4a853a1dc482b8c2',1735689608026,'06507ca66d50006ea92a14d33fd33b0c','06507ca66d50006ea92a14d33fd33b0c:1','succeeded',2,1,NULL,1735689608032,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689608026,"claimed","in_progress","host:17335",""],[1735689608032,"applied","succeeded","host:17335",""]]',137818785092869,'"debit"','{"label":"debit"}');
INSERT INTO "semel_effects" VALUES('06507ca66dc400823c22f30d4f665f96:1','pay','044c622fbdd4b5ab4a853a1dc482b8c2',1735689608053,'06507ca66dc400823c22f30d4f665f96','06507ca66dc400823c22f30d4f665f96:1','succeeded',2,1,NULL,1735689608057,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689608053,"claimed","in_progress","host:17335",""],[1735689608057,"applied","succeeded","host:17335",""]]',166266634177643,'"debit"','{"label":"debit"}');
INSERT INTO "semel_effects" VALUES('06507ca66e100056f6cb50f2d545bbfe:1','pay','044c622fbdd4b5ab4a853a1dc482b8c2',1735689608071,'06507ca66e100056f6cb50f2d545bbfe','06507ca66e100056f6cb50f2d545bbfe:1','succeeded',2,1,NULL,1735689608073,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689608071,"claimed","in_progress","host:17335",""],[1735689608073,"applied","succeeded","host:17335",""]]',182183574239853,'"debit"','{"label":"debit"}');
INSERT INTO "semel_effects" VALUES('06507ca66ec0004f620a2be24bf4f814:1','pay','044c622fbdd4b5ab4a853a1dc482b8c2',1735689608121,'06507ca66ec0004f620a2be24bf4f814','06507ca66ec0004f620a2be24bf4f814:1','succeeded',2,1,NULL,1735689608125,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689608121,"claimed","in_progress","host:17335",""],[1735689608125,"applied","succeeded","host:17335",""]]',245331912725293,'"debit"','{"label":"debit"}');
INSERT INTO "semel_effects" VALUES('06507ca66f2c00d4b0b80aab2f99f37c:1','pay','83deafa474f98ce759c0b142dd539136',1735689608143,'06507ca66f2c00d4b0b80aab2f99f37c','06507ca66f2c00d4b0b80aab2f99f37c:1','succeeded',2,1,NULL,1735689608174,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689608143,"claimed","in_progress","host:17335",""],[1735689608174,"applied","succeeded","host:17335",""]]',129787135759103,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('06507ca66ff80096f7dfda98ca549604:1','pay','83deafa474f98ce759c0b142dd539136',1735689608193,'06507ca66ff80096f7dfda98ca549604','06507ca66ff80096f7dfda98ca549604:1','succeeded',2,1,NULL,1735689609201,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689608193,"claimed","in_progress","host:17335",""],[1735689609201,"applied","succeeded","host:17335",""]]',123169572535112,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('06507ca6800400a3aba5af8d4c1fcdec:0','pay','83deafa474f98ce759c0b142dd539136',1735689609220,'06507ca6800400a3aba5af8d4c1fcdec','06507ca6800400a3aba5af8d4c1fcdec:0','succeeded',2,1,NULL,1735689609250,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689609220,"claimed","in_progress","host:17335",""],[1735689609250,"applied","succeeded","host:17335",""]]',50266517358954,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('06507ca680c000f12c3dcd167603d1a0:0','pay','83deafa474f98ce759c0b142dd539136',1735689609267,'06507ca680c000f12c3dcd167603d1a0','06507ca680c000f12c3dcd167603d1a0:0','succeeded',2,1,NULL,1735689609295,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689609267,"claimed","in_progress","host:17335",""],[1735689609295,"applied","succeeded","host:17335",""]]',205472421373850,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('06507ca6a040009fc7e9328b88e99ff0:0','pay','83deafa474f98ce759c0b142dd539136',1735689611284,'06507ca6a040009fc7e9328b88e99ff0','06507ca6a040009fc7e9328b88e99ff0:0','succeeded',2,1,NULL,1735689611316,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611284,"claimed","in_progress","host:17335",""],[1735689611316,"applied","succeeded","host:17335",""]]',55677411489221,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('06507ca6a1100010fba0026fb2ac581f:1','pay','83deafa474f98ce759c0b142dd539136',1735689611339,'06507ca6a1100010fba0026fb2ac581f','06507ca6a1100010fba0026fb2ac581f:1','succeeded',2,1,NULL,1735689611367,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611339,"claimed","in_progress","host:17335",""],[1735689611367,"applied","succeeded","host:17335",""]]',135894368313283,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('06507ca6a1ec00afaa6b59468de00ea6:2','pay','dc47203b1bcf7d3b2cf8f9428d46bf7b',1735689611394,'06507ca6a1ec00afaa6b59468de00ea6','06507ca6a1ec00afaa6b59468de00ea6:2','succeeded',2,1,NULL,1735689611407,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611394,"claimed","in_progress","host:17335",""],[1735689611407,"applied","succeeded","host:17335",""]]',114758284813897,'"slow effect"','{"label":"slow effect"}');
INSERT INTO "semel_effects" VALUES('06507ca6a6700062b99c47590fd57910:1','pay','2b665629a93f2b7b7332f675c591a116',1735689611679,'06507ca6a6700062b99c47590fd57910','06507ca6a6700062b99c47590fd57910:1','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611679,"claimed","in_progress","host:17335",""]]',18083664298173,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6a6a800be6c90acc41f8010fd:1','pay','2b665629a93f2b7b7332f675c591a116',1735689611695,'06507ca6a6a800be6c90acc41f8010fd','06507ca6a6a800be6c90acc41f8010fd:1','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611695,"claimed","in_progress","host:17335",""]]',259909732763960,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('charge: hangs; é','charge','2b665629a93f2b7b7332f675c591a116',1735689611709,'06507ca6a6e800a7eff1ef19c25047ad','06507ca6a6e800a7eff1ef19c25047ad:1','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,'[["06507ca6a83c00d038b35c9fd343151a",1]]','[[1735689611709,"claimed","in_progress","host:17335",""]]',84402692801132,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('charge: hangs unsent; é','charge','8f413b3353210243557de9a98f73f2a0',1735689611724,'06507ca6a72000c2f11994fd829c8bf3','06507ca6a72000c2f11994fd829c8bf3:1','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611724,"claimed","in_progress","host:17335",""]]',245995119752740,NULL,'{"label":"hangs unsent"}');
INSERT INTO "semel_effects" VALUES('06507ca6a75c00a523164ba900330302:1','post','2b665629a93f2b7b7332f675c591a116',1735689611740,'06507ca6a75c00a523164ba900330302','06507ca6a75c00a523164ba900330302:1','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611740,"claimed","in_progress","host:17335",""]]',167934797969345,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6a79800041f0fccbc58151575:1','wire','2b665629a93f2b7b7332f675c591a116',1735689611759,'06507ca6a79800041f0fccbc58151575','06507ca6a79800041f0fccbc58151575:1','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611759,"claimed","in_progress","host:17335",""]]',118275506788184,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('charge: hangs alone; é','charge','cd3d4b796850e35ba334e1a8b1b00d75',1735689611780,'06507ca6a7e800bffe2e0630171c59c6','06507ca6a7e800bffe2e0630171c59c6:0','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611780,"claimed","in_progress","host:17335",""]]',44052001398374,NULL,'{"label":"hangs alone"}');
INSERT INTO "semel_effects" VALUES('06507ca6a980001df317ac138e4b822c:5','pay','da6c16a4ed0e0b8180c55a170ff0a980',1735689611950,'06507ca6a980001df317ac138e4b822c','06507ca6a980001df317ac138e4b822c:5','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611950,"claimed","in_progress","host:17335",""]]',189036725036128,NULL,'{"label":"hangs 2"}');
INSERT INTO "semel_effects" VALUES('06507ca6aaf8007f1c05c19af8f60655:0','pay','2b665629a93f2b7b7332f675c591a116',1735689611969,'06507ca6aaf8007f1c05c19af8f60655','06507ca6aaf8007f1c05c19af8f60655:0','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611969,"claimed","in_progress","host:17335",""]]',228020235128415,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6abbc00820a082b596ca107ca:0','pay','2b665629a93f2b7b7332f675c591a116',1735689612020,'06507ca6abbc00820a082b596ca107ca','06507ca6abbc00820a082b596ca107ca:0','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689612020,"claimed","in_progress","host:17335",""]]',185337186214930,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6ac78003cce4b20de33b24063:0','pay','2b665629a93f2b7b7332f675c591a116',1735689612065,'06507ca6ac78003cce4b20de33b24063','06507ca6ac78003cce4b20de33b24063:0','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689612065,"claimed","in_progress","host:17335",""]]',239268663765912,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6acf0006bb872b95c6e8374fd:1','pay','2b665629a93f2b7b7332f675c591a116',1735689612095,'06507ca6acf0006bb872b95c6e8374fd','06507ca6acf0006bb872b95c6e8374fd:1','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689612095,"claimed","in_progress","host:17335",""]]',117070882203023,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6ad68008da402756c695bd4da:1','pay','2b665629a93f2b7b7332f675c591a116',1735689612126,'06507ca6ad68008da402756c695bd4da','06507ca6ad68008da402756c695bd4da:1','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689612126,"claimed","in_progress","host:17335",""]]',215375849487061,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6bd7800fba6f10306f60e7533:1','pay','2b665629a93f2b7b7332f675c591a116',1735689613165,'06507ca6bd7800fba6f10306f60e7533','06507ca6bd7800fba6f10306f60e7533:1','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689613165,"claimed","in_progress","host:17335",""]]',167334271850629,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6ce6c009e9ddfc61c1d61fd25:1','pay','044c622fbdd4b5ab4a853a1dc482b8c2',1735689614241,'06507ca6ce6c009e9ddfc61c1d61fd25','06507ca6ce6c009e9ddfc61c1d61fd25:1','succeeded',2,1,NULL,1735689614245,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689614241,"claimed","in_progress","host:17335",""],[1735689614245,"applied","succeeded","host:17335",""]]',71970162771056,'"debit"','{"label":"debit"}');
INSERT INTO "semel_effects" VALUES('undo:06507ca6ce6c009e9ddfc61c1d61fd25:1','pay','dc9fec7acba52a45c30f90515dc2d5f3',1735689614259,'06507ca6ce6c009e9ddfc61c1d61fd25','06507ca6ce6c009e9ddfc61c1d61fd25:5','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689614259,"claimed","in_progress","host:17335",""]]',1840996229444,NULL,'{"label":"hangs refund"}');
INSERT INTO "semel_effects" VALUES('06507ca6ced800bd42381b30418d9e86:1','pay','2b665629a93f2b7b7332f675c591a116',1735689614269,'06507ca6ced800bd42381b30418d9e86','06507ca6ced800bd42381b30418d9e86:1','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689614269,"claimed","in_progress","host:17335",""]]',76018493572266,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6cfb000c07fe48f13df34756e:1','pay','2b665629a93f2b7b7332f675c591a116',1735689614333,'06507ca6cfb000c07fe48f13df34756e','06507ca6cfb000c07fe48f13df34756e:1','in_progress',1,1,'06507ca6a4b4006e32a5fe89b1fcf883',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689614333,"claimed","in_progress","host:17335",""]]',182516092347000,NULL,'{"label":"hangs"}');
CREATE TABLE semel_entities (
        address TEXT PRIMARY KEY, revision BIGINT NOT NULL, calls TEXT,
        version BIGINT NOT NULL, state TEXT NOT NULL
    );
INSERT INTO "semel_entities" VALUES('entity:Account/eu/west/é; 1',2,NULL,50525491445472,'{"entries":["done"]}');
INSERT INTO "semel_entities" VALUES('entity:Account/eu/west',1,'{"entity:Account/eu/west/é; 1":1}',201139661334465,'{}');
CREATE TABLE semel_held (
        token TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
    );
INSERT INTO "semel_held" VALUES('held; é: 1',1,1735689603730,1735693203730,NULL,'0');
INSERT INTO "semel_held" VALUES('held; é: 1',2,1735689603732,3312489603732,'evt: 1','1');
INSERT INTO "semel_held" VALUES('held; é: 1',3,1735689603735,3312489603735,NULL,'2');
CREATE TABLE semel_limits (
        name TEXT PRIMARY KEY, slots BIGINT NOT NULL, taken BIGINT NOT NULL,
        queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
    );
INSERT INTO "semel_limits" VALUES('entity:Account/eu/west/é; 1',1,1,3,3,55086992828743);
INSERT INTO "semel_limits" VALUES('entity:Account/eu/west',1,1,1,1,201139661334465);
INSERT INTO "semel_limits" VALUES('limit:workflow limited_run/tenant/é; 1',1,1,4,4,7013603923678);
INSERT INTO "semel_limits" VALUES('limit:step limited/tenant/é; 1',1,1,2,2,187597140010589);
CREATE TABLE semel_messages (
        run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, kind TEXT NOT NULL,
        ref BIGINT NOT NULL, channel TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (run_id, n)
    );
INSERT INTO "semel_messages" VALUES('06507ca5f65800220434c122301a5637',1,1735689600435,'nudge',-1,'','');
INSERT INTO "semel_messages" VALUES('06507ca5f6e000d40ea6be9aed988472',1,1735689600472,'nudge',-1,'','');
INSERT INTO "semel_messages" VALUES('06507ca5f6e000d40ea6be9aed988472',2,1735689600477,'value',1,'step work 4256735b28480528','"slow"');
INSERT INTO "semel_messages" VALUES('06507ca5f77000da2f9b8cee4806f8c1',1,1735689600492,'nudge',-1,'','');
INSERT INTO "semel_messages" VALUES('06507ca5f77000da2f9b8cee4806f8c1',2,1735689600499,'value',1,'effect pay 4256735b28480528 06507ca5f77000da2f9b8cee4806f8c1:1','"slow"');
INSERT INTO "semel_messages" VALUES('06507ca62a60009f5d5387ee84cc502c',2,1735689603782,'payload',0,'event:add; remove','1');
INSERT INTO "semel_messages" VALUES('06507ca62a60009f5d5387ee84cc502c',3,1735689603800,'payload',0,'event:event: é','2');
INSERT INTO "semel_messages" VALUES('06507ca62a60009f5d5387ee84cc502c',4,1735689603817,'payload',0,'event:hook 日本; a timer at 9','3');
INSERT INTO "semel_messages" VALUES('06507ca62a60009f5d5387ee84cc502c',5,1735689603837,'payload',0,'event:event: é','4');
INSERT INTO "semel_messages" VALUES('06507ca62c3c00f5b039daa41b8718ac',1,1735689603874,'payload',0,'event:add; remove','"no number"');
INSERT INTO "semel_messages" VALUES('06507ca62cd00013dcfb7071940ed12f',1,1735689603919,'payload',0,'event:add; remove','"late"');
INSERT INTO "semel_messages" VALUES('06507ca62e1800eea34651592a912b59',1,1735689603999,'payload',0,'hook:unread when completed','1');
INSERT INTO "semel_messages" VALUES('06507ca62e1800eea34651592a912b59',2,1735689604003,'payload',0,'event:add; remove','2');
INSERT INTO "semel_messages" VALUES('06507ca62edc00acb1a3050ce14e481f',1,1735689604057,'payload',0,'hook:unread when cancelled','1');
INSERT INTO "semel_messages" VALUES('06507ca62edc00acb1a3050ce14e481f',2,1735689604067,'payload',0,'event:add; remove','2');
INSERT INTO "semel_messages" VALUES('06507ca62fd4005923c0b861f0272327',1,1735689604103,'payload',0,'hook:unread when terminated','1');
INSERT INTO "semel_messages" VALUES('06507ca62fd4005923c0b861f0272327',2,1735689604113,'payload',0,'event:add; remove','2');
INSERT INTO "semel_messages" VALUES('06507ca63114005afbb69863450b2f82',2,1735689604189,'payload',0,'hook:carried and fed; hook','4');
INSERT INTO "semel_messages" VALUES('06507ca63114005afbb69863450b2f82',4,1735689604196,'payload',0,'event:add; remove','2');
INSERT INTO "semel_messages" VALUES('06507ca63114005afbb69863450b2f82',5,1735689604204,'payload',0,'event:add; remove','3');
INSERT INTO "semel_messages" VALUES('06507ca6335c00e36b4d1cdc408aebc4',2,1735689604357,'payload',0,'hook:carried; hook','4');
INSERT INTO "semel_messages" VALUES('06507ca6335c00e36b4d1cdc408aebc4',4,1735689604364,'payload',0,'event:add; remove','2');
INSERT INTO "semel_messages" VALUES('06507ca6335c00e36b4d1cdc408aebc4',5,1735689604371,'payload',0,'event:add; remove','3');
INSERT INTO "semel_messages" VALUES('06507ca6388c00d20dfccb5a15dc6bed',1,1735689604665,'nudge',-1,'','');
INSERT INTO "semel_messages" VALUES('06507ca6388c00d20dfccb5a15dc6bed',2,1735689604678,'value',0,'','"waits"');
INSERT INTO "semel_messages" VALUES('06507ca643dc00e306fff48696bfcf4c',1,1735689605404,'payload',0,'hook:delayed','1');
INSERT INTO "semel_messages" VALUES('06507ca6a1ec00afaa6b59468de00ea6',1,1735689611407,'value',2,'effect pay 006e0a65ee7727e1 06507ca6a1ec00afaa6b59468de00ea6:2','"slow effect"');
INSERT INTO "semel_messages" VALUES('06507ca6a1ec00afaa6b59468de00ea6',2,1735689611407,'value',1,'step work f3d7f6d1c137beec','"slow step"');
INSERT INTO "semel_messages" VALUES('06507ca5f5d000076f102698d3c877d5',1,1735689611485,'payload',0,'event:go','null');
INSERT INTO "semel_messages" VALUES('06507ca644e4000bd64653e1d0c6f786',1,1735689615517,'cancel',0,'','');
INSERT INTO "semel_messages" VALUES('06507ca6a5500074987abe691b5908d7',1,1735689615520,'cancel',0,'','');
INSERT INTO "semel_messages" VALUES('06507ca6a6a800be6c90acc41f8010fd',1,1735689615522,'cancel',0,'','');
INSERT INTO "semel_messages" VALUES('06507ca5fe8800327e7f2790389e8cc4',1,1735689615534,'nudge',1,'','');
INSERT INTO "semel_messages" VALUES('06507ca5fed4005252e572763b99e606',1,1735689615554,'nudge',1,'','');
INSERT INTO "semel_messages" VALUES('06507ca62a60009f5d5387ee84cc502c',6,1735689615556,'payload',0,'event:hook 日本; a timer at 9','5');
INSERT INTO "semel_messages" VALUES('06507ca62d8c003692a9933f08cf9966',1,1735689615564,'payload',0,'event:add; remove','"in time"');
INSERT INTO "semel_messages" VALUES('06507ca6351c006e438a324d0360b0a6',1,1735689615568,'value',0,'','{"id":"06507ca6e33400a46199c38a669e1c7d","approved":false,"by":"ada","version":1,"comment":"Too much."}');
INSERT INTO "semel_messages" VALUES('06507ca6e36000e79f3f8647ad21132e',1,1735689615576,'payload',0,'hook:pending with a payload','1');
INSERT INTO "semel_messages" VALUES('06507ca62dcc00ef40d619fdae1d48cb',1,1735776015614,'payload',0,'event:add; remove','"late"');
CREATE TABLE semel_migrations (version BIGINT PRIMARY KEY);
INSERT INTO "semel_migrations" VALUES(1);
CREATE TABLE semel_rates (
        name TEXT PRIMARY KEY, booked TEXT NOT NULL, made TEXT NOT NULL,
        expires_at BIGINT NOT NULL, bookings BIGINT NOT NULL, version BIGINT NOT NULL
    );
INSERT INTO "semel_rates" VALUES('rate:workflow rated_run','[[1735693236000,2]]','[[1735689636000,2]]',1735700436000,2,226291679053250);
INSERT INTO "semel_rates" VALUES('rate:step rated','[[1735693236000,2]]','[[1735689636000,2]]',1735700436000,2,40113465305795);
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
INSERT INTO "semel_runs" VALUES('0650680c814400ca770483e8271a75f5','patching','patched false','2930e667f5f98360100ff602ed91b689','11a6e9ef8f43e844bd5feff7d03535cf',1735603200093,1735603200107,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,123,1,0,0,'event go',NULL,188355486271672);
INSERT INTO "semel_runs" VALUES('06507ca5f328009c179faab9f6a62fb4','one_call','back-off','c18b8e4e53465368e822fa918f56da3d','49ae680de0909488b9fceadf7fad6acc',1735689600209,1735689600238,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200228,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,640,1,0,0,'attempt 2 of step work at 2025-01-01T01:00:00+00:00',NULL,211963231267991);
INSERT INTO "semel_runs" VALUES('06507ca5f35000cf51309232fd24d42e','report',NULL,'cf569bee1b7685923dda9894e480cc18','f7aa544abde057b78a0cbd7b7d4fbc4d',1735689600213,1735689600238,0,'{"schedule":"yearly; é"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,125,1,0,0,'event go',NULL,118277685784541);
INSERT INTO "semel_runs" VALUES('06507ca5f42800e0f414eae263fb1527','one_call','stream in back-off','722da2eb68a23e9b5966df5c7c0d7fd8','8211696e682a5b7a23822c07940d0cd4',1735689600267,1735689600300,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200284,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,596,1,0,0,'attempt 2 of step narrate at 2025-01-01T01:00:00+00:00',NULL,76554230109793);
INSERT INTO "semel_runs" VALUES('06507ca5f524000e63eb5b5dab54ebcf','derives','derived values','2afb9b83f9314e5d029766197f539792','d5c58a9cd52548bec17b46eb993e05a3',1735689600329,1735689600337,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,132,1,0,0,'event go',NULL,61293852251239);
INSERT INTO "semel_runs" VALUES('06507ca5f5840007cb249719d8f83ca4','patching','patched true','2930e667f5f98360100ff602ed91b689','bf084ea9966722a3aeae76e617db39ba',1735689600354,1735689600364,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,106,1,0,0,'event go',NULL,109354202590241);
INSERT INTO "semel_runs" VALUES('06507ca5f5d000076f102698d3c877d5','redeployed','blocked','2afb9b83f9314e5d029766197f539792','811d58450a8abd24159162ab99a88605',1735689600372,1735689611491,0,NULL,NULL,NULL,NULL,NULL,'blocked',NULL,NULL,NULL,NULL,1735689611491,'["06507ca6a34c0079ec8e16f5fe549b10"]',2,0,1,0,NULL,1,0,0,125,1,0,0,NULL,'{"type":"ReplayError","message":"The journal recorded step work (arguments 718f918ab3662aa3), but the code now gives step work (arguments a923faf7dc5d90cf) at tests/upgrades/features/make.py:54. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().","traceback":""}',100470247053021);
INSERT INTO "semel_runs" VALUES('06507ca5f65800220434c122301a5637','call_and_wait','paused','a3c6e79bcfa1f9fd033733032bc2d252','9a361fc716d9796d438563614173a22d',1735689600406,1735689600435,0,NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,0,0,124,1,0,0,NULL,NULL,188889712147039);
INSERT INTO "semel_runs" VALUES('06507ca5f6e000d40ea6be9aed988472','one_call','paused in a step','c688107798fdb4f0e5e2d3a0e30951e6','ba54cb5d5fe34eb3f26075c325dec93a',1735689600441,1735689600477,0,NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,2,0,2,0,NULL,0,0,0,161,1,0,0,NULL,NULL,16263673241847);
INSERT INTO "semel_runs" VALUES('06507ca5f77000da2f9b8cee4806f8c1','one_call','paused in an effect','b15272d2a84f08d89f9e3cf6f06bcc35','a5dae8ceba40d97394393dcf2fde267c',1735689600477,1735689600499,0,NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,2,0,2,0,NULL,0,0,0,197,1,0,0,NULL,NULL,256144255649905);
INSERT INTO "semel_runs" VALUES('06507ca5f7c800c235282fa2d8dc7b74','call_and_wait','failed','ce5cef0bd5b642e1ad5c9777b291f7a0','b1963e70a8e1ff25bb6902a32bae2150',1735689600499,1735689600517,0,NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600517,NULL,NULL,2,0,0,0,NULL,0,0,0,733,1,0,0,NULL,'{"type":"StepError","message":"Step work failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 159, in call_and_wait\n    result = await CALLS[kind](label)\n             ^^^^^^^^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 61, in work\n    return await outside.reach(label)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/features/workflows.py\", line 42, in reach\n    await self.trouble(call)\n  File \"tests/upgrades/features/make.py\", line 85, in trouble\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}',33101361994609);
INSERT INTO "semel_runs" VALUES('06507ca5f86000e38b2ab0eb26e63c55','call_and_wait','retried','ce5cef0bd5b642e1ad5c9777b291f7a0','0a74dee5ad351688b9721ac4945b2e13',1735689600537,1735689600630,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,0,0,NULL,0,0,0,733,1,0,0,'event go',NULL,20084035642715);
INSERT INTO "semel_runs" VALUES('06507ca5f8e4001177a213d8be3ef433','call_and_wait','retried with no worker','ce5cef0bd5b642e1ad5c9777b291f7a0','8488ba509566376950203bc10a72d083',1735689600570,1735689615527,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615527,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,733,1,0,0,NULL,NULL,225650932079066);
INSERT INTO "semel_runs" VALUES('06507ca5fa40007d7ee87fc017d07658','call_and_wait','effect succeeded','d8e796968985fb295abc33f03fb77161','a514c00d7f3c9eedf1a4b8783370c04c',1735689600656,1735689600677,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,98,1,0,0,'event go',NULL,272148154879290);
INSERT INTO "semel_runs" VALUES('06507ca5faf0001153334073e72c27fe','finds_a_receipt','effect found','f733d0313cacfe206c4f4bc0986a9c3e','e27fe9e6e4abd18b444078b71c7b92d4',1735689600701,1735689600730,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,184,1,0,0,'event go',NULL,73929572797200);
INSERT INTO "semel_runs" VALUES('06507ca5fb800072477381b7ff0cf992','call_and_wait','effect failed','db6c1853d76c219c690a09e2f7cb9612','5c9149a184051a5365b7e4c30f71b22f',1735689600736,1735689600761,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,443,1,0,0,'event go',NULL,232475347966892);
INSERT INTO "semel_runs" VALUES('06507ca5fc3800b06f59abaeec6d4009','one_call','effect to try again','82183a73eb7058232959d3a2210f4105','14d61839140c5424bec0cbe599738d7c',1735689600782,1735689600818,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200809,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,197,1,0,0,'the next attempt of effect ''06507ca5fc3800b06f59abaeec6d4009:1''',NULL,77985668914539);
INSERT INTO "semel_runs" VALUES('06507ca5fd0400a4b9362d684fda9507','one_call','effect unknown','01d22e805a447bc89799f317773d05e8','a9f9148489441627ca8a910a365e6a36',1735689600833,1735689600865,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200850,NULL,NULL,NULL,NULL,2,0,1,1,NULL,0,0,0,197,1,0,0,'the reconciliation of effect ''06507ca5fd0400a4b9362d684fda9507:1''',NULL,176346251591560);
INSERT INTO "semel_runs" VALUES('06507ca5fda8002816800da0ee8c5225','call_and_wait','effect reconciled','ceebedb52d4e0b9818392cb4b3d25a32','ce9ad0fd5df203fea3e38b162e4215fe',1735689600874,1735689600897,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,112,1,0,0,'event go',NULL,81177951729407);
INSERT INTO "semel_runs" VALUES('06507ca5fe20000f5a961480ba40a895','one_call','effect for an operator','7031ce8af812a829d6e610d9aaeac603','4ab6abf921d744a6e03c0a0fcb2b5bd7',1735689600904,1735689600920,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,198,1,0,0,'an operator to resolve effect ''06507ca5fe20000f5a961480ba40a895:1''',NULL,250047987976312);
INSERT INTO "semel_runs" VALUES('06507ca5fe8800327e7f2790389e8cc4','one_call','receipt unchecked','7031ce8af812a829d6e610d9aaeac603','8d935366ecf2ff5ba7c0d527007963fa',1735689600930,1735689615534,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615534,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,0,0,198,1,0,0,NULL,NULL,236480511863233);
INSERT INTO "semel_runs" VALUES('06507ca5fed4005252e572763b99e606','one_call','receipt unfit','7031ce8af812a829d6e610d9aaeac603','6a105891023ba17a8a7aaf273248c5df',1735689600950,1735689615554,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615554,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,0,0,198,1,0,0,NULL,NULL,149715414921564);
INSERT INTO "semel_runs" VALUES('06507ca5ff280087a2e65e2ec431170a','call_and_wait','effect abandoned','7031ce8af812a829d6e610d9aaeac603','4f363e455596e59022946f48ca2b101a',1735689600970,1735689601004,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,452,1,0,0,'event go',NULL,263776550952921);
INSERT INTO "semel_runs" VALUES('06507ca5ffdc0080d890cb589913b495','call_and_wait','effect flagged','7031ce8af812a829d6e610d9aaeac603','e61c82b667dc54d63a33aed7f937358f',1735689601015,1735689601102,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,113,1,0,0,'event go',NULL,249089280736104);
INSERT INTO "semel_runs" VALUES('06507ca601640026f1e8fa308328e44b','sleeps','timers','2afb9b83f9314e5d029766197f539792','7ff81254e874039732c889723ea5028d',1735689601114,1735689601126,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693201126,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,142,1,0,0,'a timer at 2025-01-01T01:00:01+00:00',NULL,102094851160821);
INSERT INTO "semel_runs" VALUES('06507ca601b40043bfd23560fed83a50','under_timeout','timeout open','815e564e9057f24230156ac5581a4c76','90ea5d35c406a807b891efb6b78314c0',1735689601133,1735689601146,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,3312489601136,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,107,1,0,0,'event answer; a timer at 2074-12-20T00:00:01+00:00',NULL,6511947399879);
INSERT INTO "semel_runs" VALUES('06507ca6022c001612eddd7ffefa93b6','under_timeout','timeout due','7edac2b504e27f153de7edc6161ea729','a7234ad35581cb1a07785dbcd54054d1',1735689601163,1735689601174,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693201167,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,107,1,0,0,'event answer; a timer at 2025-01-01T01:00:01+00:00',NULL,153634222762609);
INSERT INTO "semel_runs" VALUES('06507ca6029c000a0827639e29febc50','under_timeout','timeout fired','cec0c165fba8f4660171d182e98515b9','ea17317104ac4c8c958e707c7b2f5c45',1735689601192,1735689601731,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,0,0,NULL,0,0,0,107,1,0,0,'event go',NULL,34881388837233);
INSERT INTO "semel_runs" VALUES('06507ca60b44009747d5b3721a1c335c','waits_for_events','wait_for events','2afb9b83f9314e5d029766197f539792','f366d192ccfea0d459262870daa89672',1735689601746,1735689601802,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,3312489601776,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,0,0,289,1,0,0,'event add; remove; event hook 日本; a timer at 9; a timer at 2074-12-20T00:00:01+00:00',NULL,115986951986284);
INSERT INTO "semel_runs" VALUES('06507ca60c80009ed974b2d5008c9982','waited_in_vain','wait_for timed out','2afb9b83f9314e5d029766197f539792','d42685c684ee7864dea453d7b46de982',1735689601825,1735689602861,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693201832,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,206,1,0,0,'event never; a timer at 2025-01-01T01:00:01+00:00',NULL,235730384293734);
INSERT INTO "semel_runs" VALUES('06507ca61d1c00a71add1874cd4bc694','loops_over_done','done set','49663b47c758313cfeb692dfd172539d','77c7dcf9a1208c9a69982f0f849ad615',1735689602887,1735689602967,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,8,0,0,0,NULL,0,0,0,215,1,0,0,'event go',NULL,258299474798324);
INSERT INTO "semel_runs" VALUES('06507ca61ea000396bf1132e676d7f7c','loops_over_done','done set half way','46db7bee34a0c17d6dd8fe26bb02b0c7','afcabc2204c7cd11d15a87bfb666ab42',1735689602984,1735689603010,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,6,0,0,0,NULL,0,0,0,215,1,0,0,'event go',NULL,144743964729898);
INSERT INTO "semel_runs" VALUES('06507ca61f380030c2d683ef28a4708d','loops_over_done','larger done set half way','513d626c11d2d0e3c2cec0c4bc071234','24497982b88134d3b31a3f3f6d6a7d36',1735689603022,1735689603209,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,16,0,0,0,NULL,0,0,0,580,1,0,0,'event go',NULL,198394806200180);
INSERT INTO "semel_runs" VALUES('06507ca6228000ab1d92204c73239e94','takes_as_completed','as_completed','2afb9b83f9314e5d029766197f539792','794d7f5b0e4a5fe74531f826096de72a',1735689603233,1735689603275,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,0,0,140,1,0,0,'event add; remove; event hook 日本; a timer at 9',NULL,72417968535914);
INSERT INTO "semel_runs" VALUES('06507ca623600009135cf651546f5156','task_groups','task group','2afb9b83f9314e5d029766197f539792','edf09fdc5a789c5e705e541f104bb682',1735689603288,1735689603312,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693203312,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,747,1,0,0,'attempt 2 of step work at 2025-01-01T01:00:03+00:00; event go',NULL,17468104102141);
INSERT INTO "semel_runs" VALUES('06507ca623d400f1cb75b44bb5cc6761','shields','shield','2afb9b83f9314e5d029766197f539792','9564a7e7f621f73ce61192a37ab640f3',1735689603318,1735689603357,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,76,1,0,0,'event go',NULL,142973240998143);
INSERT INTO "semel_runs" VALUES('06507ca624c00009282edc14cff5f801','shares_a_semaphore','semaphore','2afb9b83f9314e5d029766197f539792','1baf5ad956ac39a1f31f9a03f5bac094',1735689603376,1735689603429,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,0,0,213,1,0,0,'event leave 0; event leave 2',NULL,124864002793494);
INSERT INTO "semel_runs" VALUES('06507ca625b40070fa9ba764d80c2d8d','fills_a_queue','queue','2afb9b83f9314e5d029766197f539792','1e374fd338e143811a55ab4947c447f4',1735689603437,1735689603467,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,161,1,0,0,'event go',NULL,145682397898075);
INSERT INTO "semel_runs" VALUES('06507ca6269000d614a519169217d866','listens','start token; order: é 日本','70083bad7d4fed1a3d3a6f7d7164aae0','fcd8201c5967825f992600523cf5e011',1735689603493,1735689603523,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,2,2,NULL,0,0,0,168,1,0,0,'hook start token; order: é 日本',NULL,280990891917273);
INSERT INTO "semel_runs" VALUES('06507ca6275c00bc0e3344b56176d537','conflicts','hook conflict','53bcbe914d796689da20259135115e6b','7b1618a960784e2375278f24c4fba188',1735689603544,1735689603563,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,80,1,0,0,'event go',NULL,241899440962857);
INSERT INTO "semel_runs" VALUES('06507ca627c00010abbf1861b395f17d','makes_a_token','made token','2afb9b83f9314e5d029766197f539792','f9cb352bd5dd9dc0f52d15c9cfc5fe30',1735689603568,1735689603586,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,3312489603586,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,0,0,133,1,0,0,'hook hook_IUarjCyR826kHpyXRwo3gA; a timer at 2074-12-20T00:00:03+00:00',NULL,273701920027222);
INSERT INTO "semel_runs" VALUES('06507ca6281400abdca71a413629a9c4','disposes','hook disposed','e1620736c13bf631b3f1c38c30a61045','390567119f68268c37c0fd6e04235999',1735689603589,1735689603616,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,2,2,NULL,0,0,0,122,1,0,0,'event go',NULL,140114157090108);
INSERT INTO "semel_runs" VALUES('06507ca628ec00691418254a9b3dab70','disposes','start token disposed','b8526fc8445dfeed0a38fc2c23d816db','41811b25f8a1d8da1e1d50e6a51c00e1',1735689603643,1735689603690,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,161,1,0,0,'event go',NULL,134368264396532);
INSERT INTO "semel_runs" VALUES('06507ca629f40037b5ff179b02ee24b8','claims_later','held payloads','54fa49677c0d8fa974c4c285c61d8ff4','4e905e3a50db52ef9cec34fff40c29af',1735689603709,1735689603713,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,40,1,0,0,'event go',NULL,4840865367140);
INSERT INTO "semel_runs" VALUES('06507ca62a60009f5d5387ee84cc502c','reads_a_backlog','backlog','2afb9b83f9314e5d029766197f539792','d57499c20a2ce58b40b7504513635baa',1735689603736,1735689615556,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615556,NULL,NULL,NULL,NULL,7,0,6,5,NULL,5,0,0,105,1,0,0,NULL,NULL,111351250129755);
INSERT INTO "semel_runs" VALUES('06507ca62c3c00f5b039daa41b8718ac','sets_aside','set aside','2afb9b83f9314e5d029766197f539792','c24e62e2df646281b0a8e9f321d237cc',1735689603856,1735689603877,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,1,0,0,252,1,0,0,'event add; remove',NULL,172137975739016);
INSERT INTO "semel_runs" VALUES('06507ca62cd00013dcfb7071940ed12f','finds_it_late','late payload','2afb9b83f9314e5d029766197f539792','4e25c3501fd6f8f27a6a84b154dfa897',1735689603893,1735689603928,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,6,0,2,2,NULL,1,0,0,178,1,0,0,'event go',NULL,45476965830363);
INSERT INTO "semel_runs" VALUES('06507ca62d8c003692a9933f08cf9966','has_a_deadline','payload before its deadline','2afb9b83f9314e5d029766197f539792','99c1df4aca74ee8c6a01e1a0c2d68134',1735689603939,1735689615564,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615564,NULL,NULL,NULL,NULL,2,0,1,0,NULL,1,0,0,87,1,0,0,NULL,NULL,25802366792916);
INSERT INTO "semel_runs" VALUES('06507ca62dcc00ef40d619fdae1d48cb','has_a_deadline','payload after its deadline','2afb9b83f9314e5d029766197f539792','8f88af5063496490a9d6ddf98b03aec0',1735689603955,1735776015614,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735693203957,NULL,NULL,NULL,NULL,2,0,1,0,NULL,1,0,0,87,1,0,0,NULL,NULL,86057784573934);
INSERT INTO "semel_runs" VALUES('06507ca62e1800eea34651592a912b59','child','unread when completed','eed241ee31546847ad677a75cde34f52','ec4fe9099ff35944c257d0ec558db955',1735689603975,1735689604159,0,NULL,NULL,NULL,NULL,NULL,'completed',NULL,NULL,NULL,1735689604159,NULL,NULL,6,0,3,3,NULL,2,0,0,127,1,0,0,NULL,NULL,182692252872231);
INSERT INTO "semel_runs" VALUES('06507ca62edc00acb1a3050ce14e481f','child','unread when cancelled','eed241ee31546847ad677a75cde34f52','483811e374dd3980765eeb97fcd192a9',1735689604024,1735689604152,0,NULL,NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689604152,NULL,NULL,5,0,3,3,NULL,2,3,0,81,1,0,0,NULL,NULL,219170474418928);
INSERT INTO "semel_runs" VALUES('06507ca62fd4005923c0b861f0272327','child','unread when terminated','eed241ee31546847ad677a75cde34f52','5a45809e1477aa15b8e5114cf1635885',1735689604085,1735689604152,0,NULL,NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689604152,NULL,NULL,4,0,2,2,NULL,2,0,0,82,1,0,0,NULL,'{"type":"Terminated","message":"The run was terminated.","traceback":""}',34072952414281);
INSERT INTO "semel_runs" VALUES('06507ca63114005afbb69863450b2f82','meter','carried and fed','881c778ffa00461e98feaef47eae7403','9b7172e83d3f97725a99a9a78fed5661',1735689604166,1735689604296,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,13,9,7,7,NULL,3,0,0,273,1,0,0,'event go',NULL,15122168191227);
INSERT INTO "semel_runs" VALUES('06507ca6335c00e36b4d1cdc408aebc4','meter','carried','af1b98facae1345d2a5b4780183720ff','6f40e7a8cc826e7bac86baefe8d6ca02',1735689604313,1735689604391,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735776004390,NULL,NULL,NULL,NULL,13,9,7,7,0,3,0,0,151,1,0,0,'a timer at 2025-01-02T00:00:04+00:00',NULL,41299312151862);
INSERT INTO "semel_runs" VALUES('06507ca634ac00003706442eb2bec8a7','asks','approval open','af13a28dfe258c1694641a4fdce7862c','6f59e48b7987694cdfee6b27a98a5fbe',1735689604396,1735689604406,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,3312489604398,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,139,1,0,0,'approval approval open; é: 1; a timer at 2074-12-20T00:00:04+00:00',NULL,261556510802583);
INSERT INTO "semel_runs" VALUES('06507ca6351c006e438a324d0360b0a6','asks','approval unread','fc8f30c6572fda6aaafb7942befd6a73','f6c23628b500e7fe7d3c79ba06e1f960',1735689604423,1735689615568,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615568,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,0,0,143,1,0,0,NULL,NULL,81696819370616);
INSERT INTO "semel_runs" VALUES('06507ca6358c001b403cfbb026567077','asks','approval due','fc8f30c6572fda6aaafb7942befd6a73','94bca6a4cd6846bbf986a8dbe3e27b76',1735689604452,1735689604458,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693204456,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,137,1,0,0,'approval approval due; é: 1; a timer at 2025-01-01T01:00:04+00:00',NULL,113285933913632);
INSERT INTO "semel_runs" VALUES('06507ca635e000b77f1f23d17f528eb3','asks','approval timed out','97f41f931c37869a6d85b824114d3b2c','bc5510d941481996a387aac36514f8f0',1735689604472,1735689604548,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,0,0,149,1,0,0,'event go',NULL,118938471343303);
INSERT INTO "semel_runs" VALUES('06507ca6377400a74b2d7a157370af40','asks_again','approval superseded','2afb9b83f9314e5d029766197f539792','388ed615fba8df5c0899953e3f80d3f2',1735689604573,1735689604606,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,2,2,NULL,0,0,0,400,1,0,0,'approval payout; é',NULL,231140105188768);
INSERT INTO "semel_runs" VALUES('06507ca638280086e7dc762f81aac73b','parent','children','35c3c3ab4d80a2f4a0e5bd99a5cd2970','99fbf7fdb2aed59bc02ca236a164a286',1735689604619,1735689604635,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,2,2,NULL,0,0,0,2397,1,1,0,'child child',NULL,279905130487616);
INSERT INTO "semel_runs" VALUES('06507ca6383c006d6e178653215f76ab','child',NULL,'0a9d4506994c53f9c2eb7917865ac3f4','7c110115bdf86a2523e67fc545c35b13',1735689604624,1735689604631,0,NULL,'06507ca638280086e7dc762f81aac73b',1,NULL,NULL,'failed',NULL,NULL,NULL,1735689604631,NULL,NULL,2,0,0,0,NULL,0,0,0,733,1,0,0,NULL,'{"type":"StepError","message":"Step work failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 461, in child\n    return await work(label)\n           ^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 61, in work\n    return await outside.reach(label)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/features/workflows.py\", line 42, in reach\n    await self.trouble(call)\n  File \"tests/upgrades/features/make.py\", line 85, in trouble\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}',146942670124693);
INSERT INTO "semel_runs" VALUES('06507ca6383c008e52c0ec7d78d40bf8','child',NULL,'7c5088b8124879ce514a1bc07619ce31','a597716feea854e3296dbbcef245215b',1735689604624,1735689604631,0,NULL,'06507ca638280086e7dc762f81aac73b',0,NULL,NULL,'completed',NULL,NULL,NULL,1735689604631,NULL,NULL,2,0,0,0,NULL,0,0,0,148,1,0,0,NULL,NULL,146942670124693);
INSERT INTO "semel_runs" VALUES('06507ca6383c00f0666317667288bbc4','child',NULL,'eed241ee31546847ad677a75cde34f52','74dff94ca91aa8f56360dea3297589da',1735689604624,1735689604631,0,NULL,'06507ca638280086e7dc762f81aac73b',2,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,40,1,0,0,'event go',NULL,146942670124693);
INSERT INTO "semel_runs" VALUES('06507ca6388c00d20dfccb5a15dc6bed','parent','paused parent','32eb567e75d3969dc5f06ef2e9a14fb2','e5765b460750dbd0a0c2e0ebf5eca51b',1735689604644,1735689604678,0,NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,2,0,2,0,NULL,0,0,0,78,1,1,0,NULL,NULL,174831593464369);
INSERT INTO "semel_runs" VALUES('06507ca638980059ac1f4420ec4f7231','child',NULL,'eed241ee31546847ad677a75cde34f52','05158313fe2eab18651af10eefc8ed5b',1735689604647,1735689604678,0,NULL,'06507ca6388c00d20dfccb5a15dc6bed',0,NULL,NULL,'completed',NULL,NULL,NULL,1735689604678,NULL,NULL,4,0,1,1,NULL,0,0,0,127,1,0,0,NULL,NULL,94836032309919);
INSERT INTO "semel_runs" VALUES('06507ca6395400f01abde4f1b9cbdb70','starts_and_sends','detached start','082880d6b27bb1e1283733a2afadbf4d','ec79347e2857c78f2b85162059274a3a',1735689604693,1735689604729,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,2,2,NULL,0,0,0,148,1,1,0,'event go',NULL,230073837221878);
INSERT INTO "semel_runs" VALUES('06507ca63970000acc78301a7ebb0bbd','listens','detached; é','c3da03e055cf88d1ea73e3ca6357de6f','48274357eb7f2d3ac0e1b73bc3fedd59',1735689604702,1735689604729,0,NULL,'06507ca6395400f01abde4f1b9cbdb70',NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,103,1,0,0,'hook detached; é',NULL,51674107021428);
INSERT INTO "semel_runs" VALUES('06507ca63a2400c408870cc34eccad9f','Account.enter','operation done','d139c91fb089baee0ccb9b125033b262','8071750f8cb4539fea19c117de566124',1735689604748,1735689604773,0,NULL,NULL,NULL,'["entity:Account/eu/west/é; 1",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689604773,NULL,NULL,3,0,1,1,NULL,0,0,0,174,1,0,0,NULL,NULL,50525491445472);
INSERT INTO "semel_runs" VALUES('06507ca63ab0000157f2abe32bdb77f3','Account.enter','operation running','eed241ee31546847ad677a75cde34f52','64ce15019d722548ce05ccdd3ee5323e',1735689604789,1735689604825,0,NULL,NULL,NULL,'["entity:Account/eu/west/é; 1",1,null,0,0]',NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,204,1,0,0,'event go',NULL,55086992828742);
INSERT INTO "semel_runs" VALUES('06507ca63bd400344269ed0034ccf39d','Account.enter','operation queued 1','6c5cadd68aec0acff2e7e954e89a11ae','1920c7a40da543c913a2813ae1f41aec',1735689604863,1735689604863,0,NULL,NULL,NULL,'["entity:Account/eu/west/é; 1",1,null,0,0]',NULL,'pending',NULL,NULL,1735689604863,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,20,0,0,0,'a slot of entity:Account/eu/west/é; 1',NULL,230408433774106);
INSERT INTO "semel_runs" VALUES('06507ca63c6c002a2c868a8504446c5a','Account.forward','operation calling','04c0e7a5a2c635e6643ff2ed769c965b','b1ba87059653dd0199cd4381e4114f52',1735689604902,1735689604956,0,NULL,NULL,NULL,'["entity:Account/eu/west",1,null,0,0]',NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,1,1,NULL,0,0,0,192,1,1,0,'child Account.enter',NULL,201139661334465);
INSERT INTO "semel_runs" VALUES('06507ca63cf800d233166efe6c530b8b','Account.enter',NULL,'d0233c5a7134b787b2a4a934a7aae865','1c1ba55e67dfa91f9124eebdeaea1cf1',1735689604956,1735689604956,0,NULL,'06507ca63c6c002a2c868a8504446c5a',1,'["entity:Account/eu/west/é; 1",1,null,0,0]','["entity:Account/eu/west"]','pending',NULL,NULL,1735689604956,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,21,0,0,0,'a slot of entity:Account/eu/west/é; 1',NULL,171310567418712);
INSERT INTO "semel_runs" VALUES('06507ca63e64002512c95c6979ce66ba','Account.enter','operation queued 2','d9d4b32cd78d50893f6f7eec210de171','9bd10f9e3c0121d9a3c362c286720cf0',1735689605021,1735689605021,0,NULL,NULL,NULL,'["entity:Account/eu/west/é; 1",1,null,0,0]',NULL,'pending',NULL,NULL,1735689605021,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,20,0,0,0,'a slot of entity:Account/eu/west/é; 1',NULL,265192183633570);
INSERT INTO "semel_runs" VALUES('06507ca63ec400d810777e7f0a1bb6e9','Account.enter','operation behind a call','25974729e2d44cd844ff994153c34bc4','28bd8c20201f37d3ba33a3019377ee9d',1735689605044,1735689605044,0,NULL,NULL,NULL,'["entity:Account/eu/west",1,null,0,0]',NULL,'pending',NULL,NULL,1735689605044,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,18,0,0,0,'a slot of entity:Account/eu/west',NULL,197787003685386);
INSERT INTO "semel_runs" VALUES('06507ca63f0400618014534c3f6db0d7','limited_run','limit holder','c5e0679094c87c7e91a7c19d15cad669','16d085fd5dc9832d86fc4b88bf18ee9a',1735689605063,1735689605073,0,NULL,NULL,NULL,'["limit:workflow limited_run/tenant/é; 1",1,null,0,0]',NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,40,1,0,0,'event go',NULL,7013603923675);
INSERT INTO "semel_runs" VALUES('06507ca63f9c008c4aee4107688f1caa','limited_run','limit low','e1648bf48e2e67866f641b02dcaa4222','69238443276ccfde74a10f3fd2accef0',1735689605100,1735689605100,-5,NULL,NULL,NULL,'["limit:workflow limited_run/tenant/é; 1",1,null,0,0]',NULL,'pending',NULL,NULL,1735689605100,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,15,0,0,0,'a slot of limit:workflow limited_run/tenant/é; 1',NULL,63848176592365);
INSERT INTO "semel_runs" VALUES('06507ca63fc40090f2f3769d2b80bc4f','limited_run','limit first','b4a1509624c76fdef584981081a3827c','ec0dbb2c3bf03a95b37566dd66e16b47',1735689605105,1735689605105,0,NULL,NULL,NULL,'["limit:workflow limited_run/tenant/é; 1",1,null,0,0]',NULL,'pending',NULL,NULL,1735689605105,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,17,0,0,0,'a slot of limit:workflow limited_run/tenant/é; 1',NULL,169522858515317);
INSERT INTO "semel_runs" VALUES('06507ca63fd800fc16c6433b65129b5c','limited_run','limit second','2d510f29b10d5b522830a4760cc0f407','01c21b1f20e122a16c56a4e567549909',1735689605113,1735689605113,0,NULL,NULL,NULL,'["limit:workflow limited_run/tenant/é; 1",1,null,0,0]',NULL,'pending',NULL,NULL,1735689605113,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,18,0,0,0,'a slot of limit:workflow limited_run/tenant/é; 1',NULL,15102179003002);
INSERT INTO "semel_runs" VALUES('06507ca64004005a9e4098856c5e3878','limited_run','limit urgent','18c5332dccdd249c37cc114ea83d3ec4','cc5335286ad72c51dca61545cc7fd84d',1735689605122,1735689605122,10,NULL,NULL,NULL,'["limit:workflow limited_run/tenant/é; 1",1,null,0,0]',NULL,'pending',NULL,NULL,1735689605122,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,18,0,0,0,'a slot of limit:workflow limited_run/tenant/é; 1',NULL,9283387300934);
INSERT INTO "semel_runs" VALUES('06507ca6403400cad55a4112d3be1061','rated_run','rate 1','40d612917bee4595f13107cbbf7464e9','79ae1289fa1740b259d6471c17038bb1',1735689605135,1735689605149,0,NULL,NULL,NULL,'[null,0,"rate:workflow rated_run",2,3600000]',NULL,'completed',NULL,NULL,NULL,1735689605149,NULL,NULL,2,0,0,0,NULL,0,0,0,144,1,0,0,NULL,NULL,226291679053248);
INSERT INTO "semel_runs" VALUES('06507ca6407c006c40c4278663422d49','rated_run','rate 2','eabe67f4441ffbc28a5257b752e83ab1','aeb136eb4acb127a14895ce595a1a314',1735689605156,1735689605169,0,NULL,NULL,NULL,'[null,0,"rate:workflow rated_run",2,3600000]',NULL,'completed',NULL,NULL,NULL,1735689605169,NULL,NULL,2,0,0,0,NULL,0,0,0,144,1,0,0,NULL,NULL,146522741658522);
INSERT INTO "semel_runs" VALUES('06507ca640d00024cde3d0e1522cbbcd','rated_run','rate 3','3c1ced830f1359e4ace0f324f19c202a','4b70b8f56e79d61e36d3360e0bef3028',1735689605175,1735689605175,0,NULL,NULL,NULL,'[null,0,"rate:workflow rated_run",2,3600000]',NULL,'pending',NULL,1735693236000,1735689605175,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,13,0,0,0,'rate:workflow rated_run, until 2025-01-01T01:00:36+00:00',NULL,64606859235019);
INSERT INTO "semel_runs" VALUES('06507ca640f800b32a7325bbc5a6266c','rated_run','rate 4','8016829e88258e3ddf573779cc95e11e','fc0d9995dc2eead4de0195706f437a71',1735689605183,1735689605183,0,NULL,NULL,NULL,'[null,0,"rate:workflow rated_run",2,3600000]',NULL,'pending',NULL,1735693236000,1735689605183,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,13,0,0,0,'rate:workflow rated_run, until 2025-01-01T01:00:36+00:00',NULL,220097491176272);
INSERT INTO "semel_runs" VALUES('06507ca6411400a8ded8e89cdd6045cc','rated_steps','step rate','2afb9b83f9314e5d029766197f539792','d85cdc13adcfb0ef37138fc69415676d',1735689605189,1735689605342,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693236000,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,120,1,0,1,'rate:step rated, until 2025-01-01T01:00:36+00:00; rate:step rated, until 2025-01-01T01:00:36+00:00',NULL,265127863822381);
INSERT INTO "semel_runs" VALUES('06507ca643dc00e306fff48696bfcf4c','listens','delayed','1473291786097ac56f9532a565a539a0','2be9e6514ecffa315014a151379499e9',1735689605367,1735689605404,0,'{"é; a":"b: c"}',NULL,NULL,NULL,NULL,'pending',NULL,1735776005367,1735776005367,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,11,0,0,0,'its start at 2025-01-02T00:00:05+00:00',NULL,95416235068791);
INSERT INTO "semel_runs" VALUES('06507ca644e4000bd64653e1d0c6f786','cleans_up','cancel unread','2afb9b83f9314e5d029766197f539792','c26f7bdc8a582ef2c3821649baf7e43f',1735689605434,1735689615517,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615517,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,1,0,40,1,0,0,NULL,NULL,82715920341829);
INSERT INTO "semel_runs" VALUES('06507ca645b400395207829f0c6685d6','cleans_up','cleaning up','2afb9b83f9314e5d029766197f539792','e581ebef6cd73128e049d479465bc99b',1735689605485,1735689605549,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,77,1,0,0,'event go',NULL,219382681406275);
INSERT INTO "semel_runs" VALUES('06507ca646dc005aafa8efabf58bedfa','cleans_up','cleaning up, to cancel again','2afb9b83f9314e5d029766197f539792','08fd5aad525b1bd84ff7bd4107f4b219',1735689605564,1735689605621,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,77,1,0,0,'event go',NULL,146615472974731);
INSERT INTO "semel_runs" VALUES('06507ca64810008d8b2d04a6ef979a77','catches','cancel caught','2afb9b83f9314e5d029766197f539792','d3ffc940472d3d083c00617d6ef78294',1735689605637,1735689605681,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,77,1,0,0,'event go',NULL,45186271705809);
INSERT INTO "semel_runs" VALUES('06507ca6490000e5ca92d76a0f224f94','catches','cancel caught, to cancel again','2afb9b83f9314e5d029766197f539792','12f61e41803c1a73500629b81d99e2a8',1735689605696,1735689605742,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,77,1,0,0,'event go',NULL,223666357785970);
INSERT INTO "semel_runs" VALUES('06507ca64a180058c713a991636cef1d','shields_from_a_cancel','cancel and shield','2afb9b83f9314e5d029766197f539792','c0c0a8f87a8dc9b29d28b2b457a23848',1735689605766,1735689605814,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,41,1,0,0,'event go',NULL,238702886808886);
INSERT INTO "semel_runs" VALUES('06507ca64ba00009a367c1e6adb3fb7d','awaits_a_clean_up','cancelled parent','2afb9b83f9314e5d029766197f539792','94a27934f407d4c389078ca419152362',1735689605865,1735689605916,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,82,1,1,0,'child cleans_up',NULL,194181760715504);
INSERT INTO "semel_runs" VALUES('06507ca64bc00012fc5962cd7290311d','cleans_up',NULL,'2afb9b83f9314e5d029766197f539792','13f99a8cf85634ea0d3aff658c25c00c',1735689605873,1735689605926,0,NULL,'06507ca64ba00009a367c1e6adb3fb7d',0,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,77,1,0,0,'event go',NULL,118942166038120);
INSERT INTO "semel_runs" VALUES('06507ca64cd400aef1dfcaa4b160b3ed','cleans_up_in_time','timed out, cleaning up','2afb9b83f9314e5d029766197f539792','b7a7da5787a2fc19df7dc357c7c896f4',1735689605942,1735689606969,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,78,1,0,0,'event go',NULL,114022324542385);
INSERT INTO "semel_runs" VALUES('06507ca65d1c00b1e2800a62b8ec93d3','catches_its_timeout','timeout caught','2afb9b83f9314e5d029766197f539792','95ca5c1842c846d22dc1362ed922cd9a',1735689606984,1735689608009,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,78,1,0,0,'event go',NULL,179453220812602);
INSERT INTO "semel_runs" VALUES('06507ca66d50006ea92a14d33fd33b0c','books','saga open','9e81b7499c16cd542f87b0e2f5c2c4ed','96b916a12bea3db6384009e91cc42afa',1735689608020,1735689608034,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,198,1,0,0,'event never',NULL,105476396792610);
INSERT INTO "semel_runs" VALUES('06507ca66dc400823c22f30d4f665f96','books','saga failed','b7443b9771a4d068f997c7996250f47b','03aeba9bf9a4120efaad7c2df817a06e',1735689608049,1735689608063,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,6,0,0,0,NULL,0,0,0,672,1,0,0,'event go',NULL,122216221289617);
INSERT INTO "semel_runs" VALUES('06507ca66e100056f6cb50f2d545bbfe','books','saga cancelled','9e81b7499c16cd542f87b0e2f5c2c4ed','db537c1c340aeee736881ed90a1f36cf',1735689608068,1735689608097,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,6,0,1,1,NULL,0,1,0,198,1,0,0,'event go',NULL,140485269902366);
INSERT INTO "semel_runs" VALUES('06507ca66ec0004f620a2be24bf4f814','books','saga cancelled in a step','97fa530eebed11dcc9a47cad60e322a6','29968e96d3475d6852a7d6e6e0b82c5f',1735689608113,1735689608135,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,6,0,1,1,NULL,0,1,0,198,1,0,0,'event go',NULL,30556002973816);
INSERT INTO "semel_runs" VALUES('06507ca66f2c00d4b0b80aab2f99f37c','loses_a_cancel','cancel lost','2afb9b83f9314e5d029766197f539792','29d0daacce5cef92b5237b2edf6b1cab',1735689608139,1735689608174,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,1,0,149,1,0,0,'event go',NULL,119169837513856);
INSERT INTO "semel_runs" VALUES('06507ca66ff80096f7dfda98ca549604','loses_its_timeout','timeout lost','2afb9b83f9314e5d029766197f539792','d12c707405c047fe4eee3da32e3a29a4',1735689608190,1735689609201,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,0,0,NULL,0,0,0,149,1,0,0,'event go',NULL,193588048606403);
INSERT INTO "semel_runs" VALUES('06507ca6800400a3aba5af8d4c1fcdec','swallows','cancel swallowed','2afb9b83f9314e5d029766197f539792','8df789709bb21a044b3f6f59e9939cfa',1735689609217,1735689609250,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,143,1,0,0,'event go',NULL,84597000293195);
INSERT INTO "semel_runs" VALUES('06507ca680c000f12c3dcd167603d1a0','swallows_and_times_out','cancel swallowed, timeout ignored','2afb9b83f9314e5d029766197f539792','a96551cfa9d6c4060d5a58c4a7e436b3',1735689609265,1735689611269,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,1,0,143,1,0,0,'event go',NULL,83285247246785);
INSERT INTO "semel_runs" VALUES('06507ca6a040009fc7e9328b88e99ff0','swallows_within_a_day','cancel swallowed, timeout due','2afb9b83f9314e5d029766197f539792','1bb2eb48c4fcdda7d7fdaa98c39e1e2d',1735689611281,1735689611316,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735776011283,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,143,1,0,0,'event go; a timer at 2025-01-02T00:00:11+00:00',NULL,94931420160505);
INSERT INTO "semel_runs" VALUES('06507ca6a1100010fba0026fb2ac581f','checks_out','saga not undone','83deafa474f98ce759c0b142dd539136','947426535d9f415580ec99e462569210',1735689611332,1735689611367,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,198,1,0,0,'event go',NULL,206778935952170);
INSERT INTO "semel_runs" VALUES('06507ca6a1ec00afaa6b59468de00ea6','closed_on','closing worker','2afb9b83f9314e5d029766197f539792','fd6836ae993ad68017f647149b0b9565',1735689611387,1735689611407,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689611406,NULL,NULL,NULL,NULL,2,0,2,0,NULL,0,0,0,234,1,0,0,NULL,NULL,270509076133688);
INSERT INTO "semel_runs" VALUES('06507ca6a4d40049a1007e41fd301b7d','one_call','step in flight','e8e5125417442c7df5584813ec00ed08','8a9f733c1db0c949fd9ec853ba55ce33',1735689611581,1735689611597,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,161,1,0,0,NULL,NULL,128783017469659);
INSERT INTO "semel_runs" VALUES('06507ca6a5500074987abe691b5908d7','one_call','step in flight, cancel unread','e8e5125417442c7df5584813ec00ed08','52b59ceeb6a2833e2c88e5a957680338',1735689611605,1735689615520,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,1,0,161,1,0,0,NULL,NULL,971078222128);
INSERT INTO "semel_runs" VALUES('06507ca6a58c00651859c150ed9536a0','one_call','stream in flight','493015c30e86419a286717fbccca6d54','b1a0bcd956a4b2c7792585d01d8d63d5',1735689611620,1735689611624,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,164,1,0,0,NULL,NULL,180868833219292);
INSERT INTO "semel_runs" VALUES('06507ca6a5f400a612a623275d2ef6b6','one_call','step limit holder','88e7d9d0f74dec50aa87b42e3dfeb07b','096aafa135a63b9b029a75965e5b8614',1735689611646,1735689611657,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,164,1,0,1,NULL,NULL,158178807005738);
INSERT INTO "semel_runs" VALUES('06507ca6a6700062b99c47590fd57910','one_call','effect in flight','2c3465e00aeea64d594e519f50787079','084df2eec0a4958d418f43cfe9452ed6',1735689611676,1735689611679,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,197,1,0,0,NULL,NULL,160875447264023);
INSERT INTO "semel_runs" VALUES('06507ca6a6a800be6c90acc41f8010fd','one_call','effect in flight, cancel unread','2c3465e00aeea64d594e519f50787079','2afe683faeb30c0962977cb2b8efe05c',1735689611690,1735689615522,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,1,0,197,1,0,0,NULL,NULL,178098751938598);
INSERT INTO "semel_runs" VALUES('06507ca6a6e800a7eff1ef19c25047ad','one_call','effect in flight, keyed','4c7e8c1444f37ea85d2c1ff19dbeba2c','c4163520aa8bdf175a708d7f1f871523',1735689611706,1735689611709,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,182,1,0,0,NULL,NULL,242326254509565);
INSERT INTO "semel_runs" VALUES('06507ca6a72000c2f11994fd829c8bf3','one_call','effect in flight, unsent','220694b7282697cd56610e7044668604','94ca846405a358babeceb2c17f6fde8c',1735689611720,1735689611724,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,189,1,0,0,NULL,NULL,109224977834530);
INSERT INTO "semel_runs" VALUES('06507ca6a75c00a523164ba900330302','one_call','effect in flight, deduplicated','582549545bbaf3fe16569c75d6c219b1','5e0a4350bce2fed290c566b44b078a99',1735689611735,1735689611740,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,198,1,0,0,NULL,NULL,135420817403597);
INSERT INTO "semel_runs" VALUES('06507ca6a79800041f0fccbc58151575','one_call','effect in flight, unprotected','2ef6d10f837cc16be4510f4f7e381a2e','e810de9049aa9f9937ee50726905ad3a',1735689611750,1735689611759,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,198,1,0,0,NULL,NULL,135251892778346);
INSERT INTO "semel_runs" VALUES('06507ca6a7e800bffe2e0630171c59c6','effect:charge','effect alone','cd3d4b796850e35ba334e1a8b1b00d75','004c2a0abac9a6821344a48c16b2b5a8',1735689611770,1735689611780,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,103,1,0,0,NULL,NULL,253749208561706);
INSERT INTO "semel_runs" VALUES('06507ca6a83c00d038b35c9fd343151a','one_call','effect awaited by another','4c7e8c1444f37ea85d2c1ff19dbeba2c','a89dc71abe05f026a7d7cf417ced043a',1735689611791,1735689611808,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,182,1,0,0,'the attempt of effect ''charge: hangs; é'' that is under way',NULL,198199007043223);
INSERT INTO "semel_runs" VALUES('06507ca6a8b000001a0769c23e571259','one_call','step limit queued 1','0c7b77deb2c52ca42c58b777896444cc','cc3f4a973ef3fd31254c0fe0526117be',1735689611820,1735689611835,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,164,1,0,1,'a slot of limit:step limited/tenant/é; 1',NULL,198568330744438);
INSERT INTO "semel_runs" VALUES('06507ca6a910008a368895c1b28e4564','one_call','step limit queued 2','af63d68ce23055cdd85c2bde81e204a3','f7213acaca2533d77d3ecc4f08db00c8',1735689611844,1735689611865,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,164,1,0,1,'a slot of limit:step limited/tenant/é; 1',NULL,29480914975775);
INSERT INTO "semel_runs" VALUES('06507ca6a980001df317ac138e4b822c','waits_for_calls','wait_for calls','2afb9b83f9314e5d029766197f539792','e60a916e5f1f36bbe76f8843a0278908',1735689611873,1735689611954,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,347,1,0,0,NULL,NULL,44882469092527);
INSERT INTO "semel_runs" VALUES('06507ca6aaf8007f1c05c19af8f60655','holds_back','cancel held back: directly','dc689e5bb06eb0e0eca9d72cccddaf6a','9ab645d5175cbb53643dc84f8e65cb48',1735689611967,1735689611985,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,112,1,0,0,NULL,NULL,254496241035646);
INSERT INTO "semel_runs" VALUES('06507ca6abbc00820a082b596ca107ca','holds_back','cancel held back: task','e5da6fe9834d9102dd564a482cb6a34e','b676747b27cac52eeabf6726385e796f',1735689612016,1735689612040,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,112,1,0,0,NULL,NULL,61599098959846);
INSERT INTO "semel_runs" VALUES('06507ca6ac78003cce4b20de33b24063','holds_back','cancel held back: gather','03628a1a7dd29fdda5c9c43d3ffc6dd4','c8499f437e82b90d189f7547640afd56',1735689612062,1735689612079,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,112,1,0,0,NULL,NULL,258735141855724);
INSERT INTO "semel_runs" VALUES('06507ca6acf0006bb872b95c6e8374fd','holds_back','cancel held back: timeout','08d718f3a84e4a725596890ec26f7638','6b103e35e79e8eccccfa2112db00abd5',1735689612093,1735689612108,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,143,1,0,0,NULL,NULL,240728891070564);
INSERT INTO "semel_runs" VALUES('06507ca6ad68008da402756c695bd4da','holds_back','timeout held back','66a10fe8b569638bda882a63d2976fbf','5e203e9d9f7ac644b3afaf904b5d9e8d',1735689612122,1735689613130,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,143,1,0,0,NULL,NULL,4659085736857);
INSERT INTO "semel_runs" VALUES('06507ca6bd7800fba6f10306f60e7533','holds_back','cancel held back: expired timeout','66a10fe8b569638bda882a63d2976fbf','77e70b8fe6785dc677379c0e4f9c8f3b',1735689613150,1735689614215,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,143,1,0,0,NULL,NULL,259349655530955);
INSERT INTO "semel_runs" VALUES('06507ca6ce6c009e9ddfc61c1d61fd25','books','saga undo in flight','832d3084ba7811c6fc88bc841814d9b2','99b4b1b785dbe10b20404b5a4a893f07',1735689614236,1735689614259,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,6,0,0,0,NULL,0,0,0,672,1,0,0,NULL,NULL,234539437445593);
INSERT INTO "semel_runs" VALUES('06507ca6ced800bd42381b30418d9e86','checks_out','saga cancelled in its last effect','2b665629a93f2b7b7332f675c591a116','ef7dda08712295011745afdfe57c726d',1735689614263,1735689614300,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,198,1,0,0,NULL,NULL,130162829890646);
INSERT INTO "semel_runs" VALUES('06507ca6cfb000c07fe48f13df34756e','checks_out_in_time','saga timed out in its last effect','2b665629a93f2b7b7332f675c591a116','5c4586abe512a99e738578f8f40e795b',1735689614317,1735689615333,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,123,1,0,0,NULL,NULL,188670828502047);
INSERT INTO "semel_runs" VALUES('06507ca6dfd400a59ea7ea381653467c','first_turn','first turn','2afb9b83f9314e5d029766197f539792','9ec19a74d45d5ad8e7e55e96cd621712',1735689615349,1735689615349,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,2,1,0,0,NULL,NULL,217898278987110);
INSERT INTO "semel_runs" VALUES('06507ca6e038001ef51659d497a719ef','patching','first turn, then a patch','2b665629a93f2b7b7332f675c591a116','0668986a97b906bf564366be9c3d9490',1735689615374,1735689615374,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a4b4006e32a5fe89b1fcf883',NULL,NULL,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,17,1,0,0,NULL,NULL,93731483366186);
INSERT INTO "semel_runs" VALUES('06507ca6e34c00ddb2bec2c077df4db2','patching','pending','2930e667f5f98360100ff602ed91b689','83c4b69ffed1a842cb4f7e3dfe6681cb',1735689615571,1735689615571,5,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615571,NULL,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,16,0,0,0,NULL,NULL,158081826241293);
INSERT INTO "semel_runs" VALUES('06507ca6e36000e79f3f8647ad21132e','listens','pending with a payload','1473291786097ac56f9532a565a539a0','fc3c312d15ecf2395042d8fe7f79e7ba',1735689615576,1735689615576,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615576,NULL,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,11,0,0,0,NULL,NULL,255589200901483);
CREATE TABLE semel_schedules (
        name TEXT PRIMARY KEY, last_tick BIGINT NOT NULL, version BIGINT NOT NULL
    );
INSERT INTO "semel_schedules" VALUES('yearly; é',1735689600000,188355486271672);
CREATE TABLE semel_step_results (
        run_id TEXT NOT NULL, call TEXT NOT NULL, body TEXT, PRIMARY KEY (run_id, call)
    );
CREATE TABLE semel_streams (
        run_id TEXT NOT NULL, name TEXT NOT NULL, step_id TEXT NOT NULL,
        length BIGINT NOT NULL, author TEXT, version BIGINT NOT NULL,
        PRIMARY KEY (run_id, name, step_id)
    );
INSERT INTO "semel_streams" VALUES('06507ca5f42800e0f414eae263fb1527','answer; é','',2,NULL,102313337114493);
INSERT INTO "semel_streams" VALUES('06507ca5f42800e0f414eae263fb1527','answer; é','06507ca5f42800e0f414eae263fb1527:1',0,NULL,102313337114493);
INSERT INTO "semel_streams" VALUES('06507ca6a58c00651859c150ed9536a0','answer; é','',1,NULL,107601691534966);
INSERT INTO "semel_streams" VALUES('06507ca6a58c00651859c150ed9536a0','answer; é','06507ca6a58c00651859c150ed9536a0:1',0,'80c8da218070',107601691534966);
CREATE TABLE semel_tickets (
        gate TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
        queue TEXT, rank BIGINT NOT NULL, due_at BIGINT, worker TEXT,
        awaited BOOLEAN NOT NULL, version BIGINT NOT NULL, PRIMARY KEY (gate, holder)
    );
INSERT INTO "semel_tickets" VALUES('entity:Account/eu/west/é; 1','06507ca63ab0000157f2abe32bdb77f3','06507ca63ab0000157f2abe32bdb77f3',NULL,NULL,0,NULL,NULL,0,55086992828740);
INSERT INTO "semel_tickets" VALUES('entity:Account/eu/west/é; 1','06507ca63bd400344269ed0034ccf39d','06507ca63bd400344269ed0034ccf39d',NULL,'entity:Account/eu/west/é; 1',1759218604441601,NULL,NULL,0,230408433774106);
INSERT INTO "semel_tickets" VALUES('entity:Account/eu/west','06507ca63c6c002a2c868a8504446c5a','06507ca63c6c002a2c868a8504446c5a',NULL,NULL,0,NULL,NULL,0,201139661334464);
INSERT INTO "semel_tickets" VALUES('entity:Account/eu/west/é; 1','06507ca63cf800d233166efe6c530b8b','06507ca63cf800d233166efe6c530b8b',NULL,'entity:Account/eu/west/é; 1',1759218604441602,NULL,NULL,0,171310567418712);
INSERT INTO "semel_tickets" VALUES('entity:Account/eu/west/é; 1','06507ca63e64002512c95c6979ce66ba','06507ca63e64002512c95c6979ce66ba',NULL,'entity:Account/eu/west/é; 1',1759218604441603,NULL,NULL,0,265192183633570);
INSERT INTO "semel_tickets" VALUES('entity:Account/eu/west','06507ca63ec400d810777e7f0a1bb6e9','06507ca63ec400d810777e7f0a1bb6e9',NULL,'entity:Account/eu/west',1759218604441601,NULL,NULL,0,197787003685386);
INSERT INTO "semel_tickets" VALUES('limit:workflow limited_run/tenant/é; 1','06507ca63f0400618014534c3f6db0d7','06507ca63f0400618014534c3f6db0d7',NULL,NULL,0,NULL,NULL,0,7013603923674);
INSERT INTO "semel_tickets" VALUES('limit:workflow limited_run/tenant/é; 1','06507ca63f9c008c4aee4107688f1caa','06507ca63f9c008c4aee4107688f1caa',NULL,'limit:workflow limited_run/tenant/é; 1',1847179534663681,NULL,NULL,0,63848176592365);
INSERT INTO "semel_tickets" VALUES('limit:workflow limited_run/tenant/é; 1','06507ca63fc40090f2f3769d2b80bc4f','06507ca63fc40090f2f3769d2b80bc4f',NULL,'limit:workflow limited_run/tenant/é; 1',1759218604441602,NULL,NULL,0,169522858515317);
INSERT INTO "semel_tickets" VALUES('limit:workflow limited_run/tenant/é; 1','06507ca63fd800fc16c6433b65129b5c','06507ca63fd800fc16c6433b65129b5c',NULL,'limit:workflow limited_run/tenant/é; 1',1759218604441603,NULL,NULL,0,15102179003002);
INSERT INTO "semel_tickets" VALUES('limit:workflow limited_run/tenant/é; 1','06507ca64004005a9e4098856c5e3878','06507ca64004005a9e4098856c5e3878',NULL,'limit:workflow limited_run/tenant/é; 1',1583296743997444,NULL,NULL,0,9283387300934);
INSERT INTO "semel_tickets" VALUES('rate:workflow rated_run','06507ca640d00024cde3d0e1522cbbcd','06507ca640d00024cde3d0e1522cbbcd',NULL,NULL,0,1735693236000,NULL,0,64606859235019);
INSERT INTO "semel_tickets" VALUES('rate:workflow rated_run','06507ca640f800b32a7325bbc5a6266c','06507ca640f800b32a7325bbc5a6266c',NULL,NULL,0,1735693236000,NULL,0,220097491176272);
INSERT INTO "semel_tickets" VALUES('rate:step rated','06507ca6411400a8ded8e89cdd6045cc:2','06507ca6411400a8ded8e89cdd6045cc',2,NULL,0,1735693236000,NULL,0,51458436373504);
INSERT INTO "semel_tickets" VALUES('rate:step rated','06507ca6411400a8ded8e89cdd6045cc:3','06507ca6411400a8ded8e89cdd6045cc',3,NULL,0,1735693236000,NULL,0,51458436373504);
INSERT INTO "semel_tickets" VALUES('limit:step limited/tenant/é; 1','06507ca6a5f400a612a623275d2ef6b6:1','06507ca6a5f400a612a623275d2ef6b6',1,NULL,0,NULL,'06507ca6a4b4006e32a5fe89b1fcf883',0,187597140010587);
INSERT INTO "semel_tickets" VALUES('limit:step limited/tenant/é; 1','06507ca6a8b000001a0769c23e571259:1','06507ca6a8b000001a0769c23e571259',1,'limit:step limited/tenant/é; 1',1759218604441601,NULL,NULL,0,26220451457039);
INSERT INTO "semel_tickets" VALUES('limit:step limited/tenant/é; 1','06507ca6a910008a368895c1b28e4564:1','06507ca6a910008a368895c1b28e4564',1,'limit:step limited/tenant/é; 1',1759218604441602,NULL,NULL,0,193445007864363);
CREATE TABLE semel_tokens (
        token TEXT PRIMARY KEY, run_id TEXT, opened_by TEXT, retained_until BIGINT NOT NULL,
        heard BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
INSERT INTO "semel_tokens" VALUES('patched false','0650680c814400ca770483e8271a75f5',NULL,1738195200093,1,0,0,188355486271671);
INSERT INTO "semel_tokens" VALUES('back-off','06507ca5f328009c179faab9f6a62fb4',NULL,1738281600209,1,0,0,211963231267989);
INSERT INTO "semel_tokens" VALUES('stream in back-off','06507ca5f42800e0f414eae263fb1527',NULL,1738281600267,1,0,0,76554230109791);
INSERT INTO "semel_tokens" VALUES('derived values','06507ca5f524000e63eb5b5dab54ebcf',NULL,1738281600329,1,0,0,61293852251237);
INSERT INTO "semel_tokens" VALUES('patched true','06507ca5f5840007cb249719d8f83ca4',NULL,1738281600354,1,0,0,109354202590238);
INSERT INTO "semel_tokens" VALUES('blocked','06507ca5f5d000076f102698d3c877d5',NULL,1738281600372,1,0,0,100470247053018);
INSERT INTO "semel_tokens" VALUES('paused','06507ca5f65800220434c122301a5637',NULL,1738281600406,1,0,0,188889712147037);
INSERT INTO "semel_tokens" VALUES('paused in a step','06507ca5f6e000d40ea6be9aed988472',NULL,1738281600441,1,0,0,16263673241844);
INSERT INTO "semel_tokens" VALUES('paused in an effect','06507ca5f77000da2f9b8cee4806f8c1',NULL,1738281600477,1,0,0,256144255649902);
INSERT INTO "semel_tokens" VALUES('failed','06507ca5f7c800c235282fa2d8dc7b74',NULL,1738281600499,1,0,0,33101361994608);
INSERT INTO "semel_tokens" VALUES('retried','06507ca5f86000e38b2ab0eb26e63c55',NULL,1738281600537,1,0,0,20084035642712);
INSERT INTO "semel_tokens" VALUES('retried with no worker','06507ca5f8e4001177a213d8be3ef433',NULL,1738281600570,1,0,0,225650932079065);
INSERT INTO "semel_tokens" VALUES('effect succeeded','06507ca5fa40007d7ee87fc017d07658',NULL,1738281600656,1,0,0,272148154879288);
INSERT INTO "semel_tokens" VALUES('effect found','06507ca5faf0001153334073e72c27fe',NULL,1738281600701,1,0,0,73929572797198);
INSERT INTO "semel_tokens" VALUES('effect failed','06507ca5fb800072477381b7ff0cf992',NULL,1738281600736,1,0,0,232475347966890);
INSERT INTO "semel_tokens" VALUES('effect to try again','06507ca5fc3800b06f59abaeec6d4009',NULL,1738281600782,1,0,0,77985668914537);
INSERT INTO "semel_tokens" VALUES('effect unknown','06507ca5fd0400a4b9362d684fda9507',NULL,1738281600833,1,0,0,176346251591556);
INSERT INTO "semel_tokens" VALUES('effect reconciled','06507ca5fda8002816800da0ee8c5225',NULL,1738281600874,1,0,0,81177951729403);
INSERT INTO "semel_tokens" VALUES('effect for an operator','06507ca5fe20000f5a961480ba40a895',NULL,1738281600904,1,0,0,250047987976310);
INSERT INTO "semel_tokens" VALUES('receipt unchecked','06507ca5fe8800327e7f2790389e8cc4',NULL,1738281600930,1,0,0,236480511863230);
INSERT INTO "semel_tokens" VALUES('receipt unfit','06507ca5fed4005252e572763b99e606',NULL,1738281600950,1,0,0,149715414921561);
INSERT INTO "semel_tokens" VALUES('effect abandoned','06507ca5ff280087a2e65e2ec431170a',NULL,1738281600970,1,0,0,263776550952916);
INSERT INTO "semel_tokens" VALUES('effect flagged','06507ca5ffdc0080d890cb589913b495',NULL,1738281601015,1,0,0,249089280736099);
INSERT INTO "semel_tokens" VALUES('timers','06507ca601640026f1e8fa308328e44b',NULL,1738281601114,1,0,0,102094851160817);
INSERT INTO "semel_tokens" VALUES('timeout open','06507ca601b40043bfd23560fed83a50',NULL,1738281601133,1,0,0,6511947399877);
INSERT INTO "semel_tokens" VALUES('timeout due','06507ca6022c001612eddd7ffefa93b6',NULL,1738281601163,1,0,0,153634222762607);
INSERT INTO "semel_tokens" VALUES('timeout fired','06507ca6029c000a0827639e29febc50',NULL,1738281601192,1,0,0,34881388837228);
INSERT INTO "semel_tokens" VALUES('wait_for events','06507ca60b44009747d5b3721a1c335c',NULL,1738281601746,1,0,0,115986951986280);
INSERT INTO "semel_tokens" VALUES('wait_for timed out','06507ca60c80009ed974b2d5008c9982',NULL,1738281601825,1,0,0,235730384293729);
INSERT INTO "semel_tokens" VALUES('done set','06507ca61d1c00a71add1874cd4bc694',NULL,1738281602887,1,0,0,258299474798317);
INSERT INTO "semel_tokens" VALUES('done set half way','06507ca61ea000396bf1132e676d7f7c',NULL,1738281602984,1,0,0,144743964729893);
INSERT INTO "semel_tokens" VALUES('larger done set half way','06507ca61f380030c2d683ef28a4708d',NULL,1738281603022,1,0,0,198394806200165);
INSERT INTO "semel_tokens" VALUES('as_completed','06507ca6228000ab1d92204c73239e94',NULL,1738281603233,1,0,0,72417968535910);
INSERT INTO "semel_tokens" VALUES('task group','06507ca623600009135cf651546f5156',NULL,1738281603288,1,0,0,17468104102138);
INSERT INTO "semel_tokens" VALUES('shield','06507ca623d400f1cb75b44bb5cc6761',NULL,1738281603318,1,0,0,142973240998139);
INSERT INTO "semel_tokens" VALUES('semaphore','06507ca624c00009282edc14cff5f801',NULL,1738281603376,1,0,0,124864002793490);
INSERT INTO "semel_tokens" VALUES('queue','06507ca625b40070fa9ba764d80c2d8d',NULL,1738281603437,1,0,0,145682397898072);
INSERT INTO "semel_tokens" VALUES('start token; order: é 日本','06507ca6269000d614a519169217d866',NULL,1738281603493,1,0,0,280990891917270);
INSERT INTO "semel_tokens" VALUES('hook conflict','06507ca6275c00bc0e3344b56176d537',NULL,1738281603544,1,0,0,241899440962855);
INSERT INTO "semel_tokens" VALUES('made token','06507ca627c00010abbf1861b395f17d',NULL,1738281603568,1,0,0,273701920027219);
INSERT INTO "semel_tokens" VALUES('hook_IUarjCyR826kHpyXRwo3gA','06507ca627c00010abbf1861b395f17d','06507ca627c00010abbf1861b395f17d',0,1,0,0,14558047989037);
INSERT INTO "semel_tokens" VALUES('hook disposed','06507ca6281400abdca71a413629a9c4',NULL,1738281603589,1,0,0,140114157090104);
INSERT INTO "semel_tokens" VALUES('start token disposed','06507ca628ec00691418254a9b3dab70',NULL,1738281603643,0,0,0,134368264396530);
INSERT INTO "semel_tokens" VALUES('held payloads','06507ca629f40037b5ff179b02ee24b8',NULL,1738281603709,1,0,0,4840865367139);
INSERT INTO "semel_tokens" VALUES('held; é: 1',NULL,NULL,0,1,3,3,233704448246919);
INSERT INTO "semel_tokens" VALUES('backlog','06507ca62a60009f5d5387ee84cc502c',NULL,1738281603736,1,0,0,111351250129743);
INSERT INTO "semel_tokens" VALUES('set aside','06507ca62c3c00f5b039daa41b8718ac',NULL,1738281603856,1,0,0,172137975739013);
INSERT INTO "semel_tokens" VALUES('late payload','06507ca62cd00013dcfb7071940ed12f',NULL,1738281603893,1,0,0,45476965830357);
INSERT INTO "semel_tokens" VALUES('payload before its deadline','06507ca62d8c003692a9933f08cf9966',NULL,1738281603939,1,0,0,25802366792914);
INSERT INTO "semel_tokens" VALUES('payload after its deadline','06507ca62dcc00ef40d619fdae1d48cb',NULL,1738281603955,1,0,0,86057784573932);
INSERT INTO "semel_tokens" VALUES('unread when completed','06507ca62e1800eea34651592a912b59',NULL,1738281603975,1,0,0,182692252872224);
INSERT INTO "semel_tokens" VALUES('unread when cancelled','06507ca62edc00acb1a3050ce14e481f',NULL,1738281604024,1,0,0,219170474418922);
INSERT INTO "semel_tokens" VALUES('unread when terminated','06507ca62fd4005923c0b861f0272327',NULL,1738281604085,1,0,0,34072952414276);
INSERT INTO "semel_tokens" VALUES('carried and fed','06507ca63114005afbb69863450b2f82',NULL,1738281604166,1,0,0,15122168191214);
INSERT INTO "semel_tokens" VALUES('carried and fed; hook','06507ca63114005afbb69863450b2f82','06507ca63114005afbb69863450b2f82',0,1,0,0,163997331706351);
INSERT INTO "semel_tokens" VALUES('carried','06507ca6335c00e36b4d1cdc408aebc4',NULL,1738281604313,1,0,0,41299312151850);
INSERT INTO "semel_tokens" VALUES('carried; hook','06507ca6335c00e36b4d1cdc408aebc4','06507ca6335c00e36b4d1cdc408aebc4',0,1,0,0,147324798068104);
INSERT INTO "semel_tokens" VALUES('approval open','06507ca634ac00003706442eb2bec8a7',NULL,1738281604396,1,0,0,261556510802582);
INSERT INTO "semel_tokens" VALUES('approval unread','06507ca6351c006e438a324d0360b0a6',NULL,1738281604423,1,0,0,81696819370614);
INSERT INTO "semel_tokens" VALUES('approval due','06507ca6358c001b403cfbb026567077',NULL,1738281604452,1,0,0,113285933913631);
INSERT INTO "semel_tokens" VALUES('approval timed out','06507ca635e000b77f1f23d17f528eb3',NULL,1738281604472,1,0,0,118938471343299);
INSERT INTO "semel_tokens" VALUES('approval superseded','06507ca6377400a74b2d7a157370af40',NULL,1738281604573,1,0,0,231140105188764);
INSERT INTO "semel_tokens" VALUES('children','06507ca638280086e7dc762f81aac73b',NULL,1738281604619,1,0,0,279905130487613);
INSERT INTO "semel_tokens" VALUES('paused parent','06507ca6388c00d20dfccb5a15dc6bed',NULL,1738281604644,1,0,0,174831593464366);
INSERT INTO "semel_tokens" VALUES('detached start','06507ca6395400f01abde4f1b9cbdb70',NULL,1738281604693,1,0,0,230073837221875);
INSERT INTO "semel_tokens" VALUES('detached; é','06507ca63970000acc78301a7ebb0bbd',NULL,1738281604702,1,0,0,51674107021426);
INSERT INTO "semel_tokens" VALUES('operation done','06507ca63a2400c408870cc34eccad9f',NULL,1738281604748,1,0,0,50525491445470);
INSERT INTO "semel_tokens" VALUES('operation running','06507ca63ab0000157f2abe32bdb77f3',NULL,1738281604789,1,0,0,55086992828740);
INSERT INTO "semel_tokens" VALUES('operation queued 1','06507ca63bd400344269ed0034ccf39d',NULL,1738281604863,1,0,0,230408433774106);
INSERT INTO "semel_tokens" VALUES('operation calling','06507ca63c6c002a2c868a8504446c5a',NULL,1738281604902,1,0,0,201139661334464);
INSERT INTO "semel_tokens" VALUES('operation queued 2','06507ca63e64002512c95c6979ce66ba',NULL,1738281605021,1,0,0,265192183633570);
INSERT INTO "semel_tokens" VALUES('operation behind a call','06507ca63ec400d810777e7f0a1bb6e9',NULL,1738281605044,1,0,0,197787003685386);
INSERT INTO "semel_tokens" VALUES('limit holder','06507ca63f0400618014534c3f6db0d7',NULL,1738281605063,1,0,0,7013603923674);
INSERT INTO "semel_tokens" VALUES('limit low','06507ca63f9c008c4aee4107688f1caa',NULL,1738281605100,1,0,0,63848176592365);
INSERT INTO "semel_tokens" VALUES('limit first','06507ca63fc40090f2f3769d2b80bc4f',NULL,1738281605105,1,0,0,169522858515317);
INSERT INTO "semel_tokens" VALUES('limit second','06507ca63fd800fc16c6433b65129b5c',NULL,1738281605113,1,0,0,15102179003002);
INSERT INTO "semel_tokens" VALUES('limit urgent','06507ca64004005a9e4098856c5e3878',NULL,1738281605122,1,0,0,9283387300934);
INSERT INTO "semel_tokens" VALUES('rate 1','06507ca6403400cad55a4112d3be1061',NULL,1738281605135,1,0,0,226291679053247);
INSERT INTO "semel_tokens" VALUES('rate 2','06507ca6407c006c40c4278663422d49',NULL,1738281605156,1,0,0,146522741658521);
INSERT INTO "semel_tokens" VALUES('rate 3','06507ca640d00024cde3d0e1522cbbcd',NULL,1738281605175,1,0,0,64606859235019);
INSERT INTO "semel_tokens" VALUES('rate 4','06507ca640f800b32a7325bbc5a6266c',NULL,1738281605183,1,0,0,220097491176272);
INSERT INTO "semel_tokens" VALUES('step rate','06507ca6411400a8ded8e89cdd6045cc',NULL,1738281605189,1,0,0,265127863822374);
INSERT INTO "semel_tokens" VALUES('delayed','06507ca643dc00e306fff48696bfcf4c',NULL,1738281605367,1,0,0,95416235068790);
INSERT INTO "semel_tokens" VALUES('cancel unread','06507ca644e4000bd64653e1d0c6f786',NULL,1738281605434,1,0,0,82715920341827);
INSERT INTO "semel_tokens" VALUES('cleaning up','06507ca645b400395207829f0c6685d6',NULL,1738281605485,1,0,0,219382681406271);
INSERT INTO "semel_tokens" VALUES('cleaning up, to cancel again','06507ca646dc005aafa8efabf58bedfa',NULL,1738281605564,1,0,0,146615472974727);
INSERT INTO "semel_tokens" VALUES('cancel caught','06507ca64810008d8b2d04a6ef979a77',NULL,1738281605637,1,0,0,45186271705805);
INSERT INTO "semel_tokens" VALUES('cancel caught, to cancel again','06507ca6490000e5ca92d76a0f224f94',NULL,1738281605696,1,0,0,223666357785966);
INSERT INTO "semel_tokens" VALUES('cancel and shield','06507ca64a180058c713a991636cef1d',NULL,1738281605766,1,0,0,238702886808883);
INSERT INTO "semel_tokens" VALUES('cancelled parent','06507ca64ba00009a367c1e6adb3fb7d',NULL,1738281605865,1,0,0,194181760715501);
INSERT INTO "semel_tokens" VALUES('timed out, cleaning up','06507ca64cd400aef1dfcaa4b160b3ed',NULL,1738281605942,1,0,0,114022324542381);
INSERT INTO "semel_tokens" VALUES('timeout caught','06507ca65d1c00b1e2800a62b8ec93d3',NULL,1738281606984,1,0,0,179453220812598);
INSERT INTO "semel_tokens" VALUES('saga open','06507ca66d50006ea92a14d33fd33b0c',NULL,1738281608020,1,0,0,105476396792607);
INSERT INTO "semel_tokens" VALUES('saga failed','06507ca66dc400823c22f30d4f665f96',NULL,1738281608049,1,0,0,122216221289612);
INSERT INTO "semel_tokens" VALUES('saga cancelled','06507ca66e100056f6cb50f2d545bbfe',NULL,1738281608068,1,0,0,140485269902360);
INSERT INTO "semel_tokens" VALUES('saga cancelled in a step','06507ca66ec0004f620a2be24bf4f814',NULL,1738281608113,1,0,0,30556002973810);
INSERT INTO "semel_tokens" VALUES('cancel lost','06507ca66f2c00d4b0b80aab2f99f37c',NULL,1738281608139,1,0,0,119169837513851);
INSERT INTO "semel_tokens" VALUES('timeout lost','06507ca66ff80096f7dfda98ca549604',NULL,1738281608190,1,0,0,193588048606398);
INSERT INTO "semel_tokens" VALUES('cancel swallowed','06507ca6800400a3aba5af8d4c1fcdec',NULL,1738281609217,1,0,0,84597000293191);
INSERT INTO "semel_tokens" VALUES('cancel swallowed, timeout ignored','06507ca680c000f12c3dcd167603d1a0',NULL,1738281609265,1,0,0,83285247246779);
INSERT INTO "semel_tokens" VALUES('cancel swallowed, timeout due','06507ca6a040009fc7e9328b88e99ff0',NULL,1738281611281,1,0,0,94931420160501);
INSERT INTO "semel_tokens" VALUES('saga not undone','06507ca6a1100010fba0026fb2ac581f',NULL,1738281611332,1,0,0,206778935952166);
INSERT INTO "semel_tokens" VALUES('closing worker','06507ca6a1ec00afaa6b59468de00ea6',NULL,1738281611387,1,0,0,270509076133686);
INSERT INTO "semel_tokens" VALUES('step in flight','06507ca6a4d40049a1007e41fd301b7d',NULL,1738281611581,1,0,0,128783017469658);
INSERT INTO "semel_tokens" VALUES('step in flight, cancel unread','06507ca6a5500074987abe691b5908d7',NULL,1738281611605,1,0,0,971078222126);
INSERT INTO "semel_tokens" VALUES('stream in flight','06507ca6a58c00651859c150ed9536a0',NULL,1738281611620,1,0,0,180868833219291);
INSERT INTO "semel_tokens" VALUES('step limit holder','06507ca6a5f400a612a623275d2ef6b6',NULL,1738281611646,1,0,0,158178807005736);
INSERT INTO "semel_tokens" VALUES('effect in flight','06507ca6a6700062b99c47590fd57910',NULL,1738281611676,1,0,0,160875447264022);
INSERT INTO "semel_tokens" VALUES('effect in flight, cancel unread','06507ca6a6a800be6c90acc41f8010fd',NULL,1738281611690,1,0,0,178098751938596);
INSERT INTO "semel_tokens" VALUES('effect in flight, keyed','06507ca6a6e800a7eff1ef19c25047ad',NULL,1738281611706,1,0,0,242326254509564);
INSERT INTO "semel_tokens" VALUES('effect in flight, unsent','06507ca6a72000c2f11994fd829c8bf3',NULL,1738281611720,1,0,0,109224977834529);
INSERT INTO "semel_tokens" VALUES('effect in flight, deduplicated','06507ca6a75c00a523164ba900330302',NULL,1738281611735,1,0,0,135420817403596);
INSERT INTO "semel_tokens" VALUES('effect in flight, unprotected','06507ca6a79800041f0fccbc58151575',NULL,1738281611750,1,0,0,135251892778345);
INSERT INTO "semel_tokens" VALUES('effect alone','06507ca6a7e800bffe2e0630171c59c6',NULL,1738281611770,1,0,0,253749208561705);
INSERT INTO "semel_tokens" VALUES('effect awaited by another','06507ca6a83c00d038b35c9fd343151a',NULL,1738281611791,1,0,0,198199007043221);
INSERT INTO "semel_tokens" VALUES('step limit queued 1','06507ca6a8b000001a0769c23e571259',NULL,1738281611820,1,0,0,198568330744435);
INSERT INTO "semel_tokens" VALUES('step limit queued 2','06507ca6a910008a368895c1b28e4564',NULL,1738281611844,1,0,0,29480914975772);
INSERT INTO "semel_tokens" VALUES('wait_for calls','06507ca6a980001df317ac138e4b822c',NULL,1738281611873,1,0,0,44882469092525);
INSERT INTO "semel_tokens" VALUES('cancel held back: directly','06507ca6aaf8007f1c05c19af8f60655',NULL,1738281611967,1,0,0,254496241035643);
INSERT INTO "semel_tokens" VALUES('cancel held back: task','06507ca6abbc00820a082b596ca107ca',NULL,1738281612016,1,0,0,61599098959843);
INSERT INTO "semel_tokens" VALUES('cancel held back: gather','06507ca6ac78003cce4b20de33b24063',NULL,1738281612062,1,0,0,258735141855721);
INSERT INTO "semel_tokens" VALUES('cancel held back: timeout','06507ca6acf0006bb872b95c6e8374fd',NULL,1738281612093,1,0,0,240728891070561);
INSERT INTO "semel_tokens" VALUES('timeout held back','06507ca6ad68008da402756c695bd4da',NULL,1738281612122,1,0,0,4659085736854);
INSERT INTO "semel_tokens" VALUES('cancel held back: expired timeout','06507ca6bd7800fba6f10306f60e7533',NULL,1738281613150,1,0,0,259349655530950);
INSERT INTO "semel_tokens" VALUES('saga undo in flight','06507ca6ce6c009e9ddfc61c1d61fd25',NULL,1738281614236,1,0,0,234539437445588);
INSERT INTO "semel_tokens" VALUES('saga cancelled in its last effect','06507ca6ced800bd42381b30418d9e86',NULL,1738281614263,1,0,0,130162829890643);
INSERT INTO "semel_tokens" VALUES('saga timed out in its last effect','06507ca6cfb000c07fe48f13df34756e',NULL,1738281614317,1,0,0,188670828502043);
INSERT INTO "semel_tokens" VALUES('first turn','06507ca6dfd400a59ea7ea381653467c',NULL,1738281615349,1,0,0,217898278987110);
INSERT INTO "semel_tokens" VALUES('first turn, then a patch','06507ca6e038001ef51659d497a719ef',NULL,1738281615374,1,0,0,93731483366186);
INSERT INTO "semel_tokens" VALUES('pending','06507ca6e34c00ddb2bec2c077df4db2',NULL,1738281615571,1,0,0,158081826241293);
INSERT INTO "semel_tokens" VALUES('pending with a payload','06507ca6e36000e79f3f8647ad21132e',NULL,1738281615576,1,0,0,255589200901483);
CREATE TABLE semel_turns (
        run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, body TEXT NOT NULL,
        input TEXT, result TEXT, PRIMARY KEY (run_id, n)
    );
INSERT INTO "semel_turns" VALUES('0650680c814400ca770483e8271a75f5',0,1735603200093,'[0,null,null,true]','{"label":"pack"}',NULL);
INSERT INTO "semel_turns" VALUES('0650680c814400ca770483e8271a75f5',1,1735603200107,'[[1735603200100,["begin",0,"","",0],[["step",0,"work","c803e6608212cd72"]]],[1735603200103,["value",0,"\"pack\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f328009c179faab9f6a62fb4',0,1735689600209,'[0,null,null,true]','{"kind":"work","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f328009c179faab9f6a62fb4',1,1735689600213,'[[1735689600211,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600212,["value",0,"\"before\"","",0],[["step",1,"work","d022d719f3b297a5"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f35000cf51309232fd24d42e',0,1735689600213,'[0,null,null,true]','{"tick":"2025-01-01T00:00:00Z"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f328009c179faab9f6a62fb4',2,1735689600238,'[[1735689600235,["retry",1,"{\"type\":\"ConnectionError\",\"message\":\"The answer was lost.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 83, in trouble\\n    raise ConnectionError(\\\"The answer was lost.\\\")\\nConnectionError: The answer was lost.\\n\",\"next_at\":1735693200228}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f35000cf51309232fd24d42e',1,1735689600238,'[[1735689600224,["begin",0,"","",0],[["step",0,"work","de213b5f94b96a6d"]]],[1735689600233,["value",0,"\"report\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f42800e0f414eae263fb1527',0,1735689600267,'[0,null,null,true]','{"kind":"narrate","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f42800e0f414eae263fb1527',1,1735689600272,'[[1735689600271,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600272,["value",0,"\"before\"","",0],[["step",1,"narrate","d022d719f3b297a5"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f42800e0f414eae263fb1527',2,1735689600300,'[[1735689600300,["retry",1,"{\"type\":\"ConnectionError\",\"message\":\"The answer was lost.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 77, in narrate\\n    await outside.reach(label)\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 83, in trouble\\n    raise ConnectionError(\\\"The answer was lost.\\\")\\nConnectionError: The answer was lost.\\n\",\"next_at\":1735693200284}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f524000e63eb5b5dab54ebcf',0,1735689600329,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f524000e63eb5b5dab54ebcf',1,1735689600333,'[[1735689600332,["begin",0,"","",0],[["step",0,"work","37171a608bbfdac4"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f524000e63eb5b5dab54ebcf',2,1735689600337,'[[1735689600337,["value",0,"\"669159f0-397f-42e4-8742-b572d2889d7e 0.7293928424275793 2025-01-01T00:00:00.332000+00:00\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f5840007cb249719d8f83ca4',0,1735689600354,'[0,null,null,true]','{"label":"pack"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f5840007cb249719d8f83ca4',1,1735689600357,'[[1735689600356,["begin",0,"","",0],[["patch",0,"screening; é",""],["step",0,"work","e35de4835918a294"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f5840007cb249719d8f83ca4',2,1735689600361,'[[1735689600361,["value",0,"\"screen\"","",0],[["step",1,"work","c803e6608212cd72"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f5840007cb249719d8f83ca4',3,1735689600364,'[[1735689600364,["value",1,"\"pack\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f5d000076f102698d3c877d5',0,1735689600372,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f5d000076f102698d3c877d5',1,1735689600385,'[[1735689600381,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600384,["value",0,"\"before\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f65800220434c122301a5637',0,1735689600406,'[0,null,null,true]','{"kind":"work","label":"quick"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f65800220434c122301a5637',1,1735689600416,'[[1735689600410,["begin",0,"","",0],[["step",0,"work","08fe0f406d88bc47"]]],[1735689600411,["value",0,"\"quick\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f6e000d40ea6be9aed988472',0,1735689600441,'[0,null,null,true]','{"kind":"work","label":"slow"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f6e000d40ea6be9aed988472',1,1735689600456,'[[1735689600455,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600456,["value",0,"\"before\"","",0],[["step",1,"work","4256735b28480528"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f77000da2f9b8cee4806f8c1',0,1735689600477,'[0,null,null,true]','{"kind":"pay","label":"slow"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f77000da2f9b8cee4806f8c1',1,1735689600481,'[[1735689600480,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600481,["value",0,"\"before\"","",0],[["effect",1,"pay","4256735b28480528 06507ca5f77000da2f9b8cee4806f8c1:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7c800c235282fa2d8dc7b74',0,1735689600499,'[0,null,null,true]','{"kind":"work","label":"fails"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7c800c235282fa2d8dc7b74',1,1735689600517,'[[1735689600509,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689600517,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f86000e38b2ab0eb26e63c55',0,1735689600537,'[0,null,null,true]','{"kind":"work","label":"fails"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f86000e38b2ab0eb26e63c55',1,1735689600549,'[[1735689600544,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689600548,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f8e4001177a213d8be3ef433',0,1735689600570,'[0,null,null,true]','{"kind":"work","label":"fails"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f8e4001177a213d8be3ef433',1,1735689600585,'[[1735689600581,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689600585,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f86000e38b2ab0eb26e63c55',2,1735689600611,'[[1735689600611,["rewind",1,"[[\"reopen\",0,\"\",\"\",0]]","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f86000e38b2ab0eb26e63c55',3,1735689600622,'[[1735689600622,["reopen",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f86000e38b2ab0eb26e63c55',4,1735689600630,'[[1735689600630,["value",0,"\"fails\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa40007d7ee87fc017d07658',0,1735689600656,'[0,null,null,true]','{"kind":"charge","label":"shared"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa40007d7ee87fc017d07658',1,1735689600675,'[[1735689600672,["begin",0,"","",0],[["effect",0,"charge","5505f3677fee93d3 charge: shared; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa40007d7ee87fc017d07658',2,1735689600677,'[[1735689600677,["value",0,"\"shared\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5faf0001153334073e72c27fe',0,1735689600701,'[0,null,null,true]','{"label":"shared"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5faf0001153334073e72c27fe',1,1735689600723,'[[1735689600707,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689600710,["value",0,"\"reserve\"","",0],[["effect",1,"charge","5505f3677fee93d3 charge: shared; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5faf0001153334073e72c27fe',2,1735689600730,'[[1735689600729,["found",1,"\"shared\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fb800072477381b7ff0cf992',0,1735689600736,'[0,null,null,true]','{"kind":"pay","label":"declined"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fb800072477381b7ff0cf992',1,1735689600742,'[[1735689600741,["begin",0,"","",0],[["effect",0,"pay","0566f7b5a70180a8 06507ca5fb800072477381b7ff0cf992:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fb800072477381b7ff0cf992',2,1735689600761,'[[1735689600757,["error",0,"{\"type\":\"EffectFailedError\",\"message\":\"Effect ''06507ca5fb800072477381b7ff0cf992:0'' was not applied: The card was declined.\",\"traceback\":\"\",\"kind\":\"EffectFailedError\",\"args\":\"[\\\"Effect ''06507ca5fb800072477381b7ff0cf992:0'' was not applied: The card was declined.\\\"]\",\"fields\":{\"key\":\"\\\"06507ca5fb800072477381b7ff0cf992:0\\\"\",\"reason\":\"\\\"The card was declined.\\\"\"}}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fc3800b06f59abaeec6d4009',0,1735689600782,'[0,null,null,true]','{"kind":"pay","label":"busy"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fc3800b06f59abaeec6d4009',1,1735689600801,'[[1735689600800,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600801,["value",0,"\"before\"","",0],[["effect",1,"pay","93fffb6e62ea43cb 06507ca5fc3800b06f59abaeec6d4009:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fd0400a4b9362d684fda9507',0,1735689600833,'[0,null,null,true]','{"kind":"pay","label":"flaky unsent"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fd0400a4b9362d684fda9507',1,1735689600846,'[[1735689600839,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600839,["value",0,"\"before\"","",0],[["effect",1,"pay","f29214936436d4d2 06507ca5fd0400a4b9362d684fda9507:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fda8002816800da0ee8c5225',0,1735689600874,'[0,null,null,true]','{"kind":"pay","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fda8002816800da0ee8c5225',1,1735689600876,'[[1735689600876,["begin",0,"","",0],[["effect",0,"pay","d022d719f3b297a5 06507ca5fda8002816800da0ee8c5225:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fda8002816800da0ee8c5225',2,1735689600897,'[[1735689600897,["value",0,"\"found flaky\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fe20000f5a961480ba40a895',0,1735689600904,'[0,null,null,true]','{"kind":"wire","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fe20000f5a961480ba40a895',1,1735689600909,'[[1735689600905,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600908,["value",0,"\"before\"","",0],[["effect",1,"wire","d022d719f3b297a5 06507ca5fe20000f5a961480ba40a895:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fe8800327e7f2790389e8cc4',0,1735689600930,'[0,null,null,true]','{"kind":"wire","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fe8800327e7f2790389e8cc4',1,1735689600935,'[[1735689600933,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600934,["value",0,"\"before\"","",0],[["effect",1,"wire","d022d719f3b297a5 06507ca5fe8800327e7f2790389e8cc4:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fed4005252e572763b99e606',0,1735689600950,'[0,null,null,true]','{"kind":"wire","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fed4005252e572763b99e606',1,1735689600954,'[[1735689600953,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600953,["value",0,"\"before\"","",0],[["effect",1,"wire","d022d719f3b297a5 06507ca5fed4005252e572763b99e606:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ff280087a2e65e2ec431170a',0,1735689600970,'[0,null,null,true]','{"kind":"wire","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ff280087a2e65e2ec431170a',1,1735689600974,'[[1735689600973,["begin",0,"","",0],[["effect",0,"wire","d022d719f3b297a5 06507ca5ff280087a2e65e2ec431170a:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ff280087a2e65e2ec431170a',2,1735689601004,'[[1735689601003,["error",0,"{\"type\":\"EffectAbandonedError\",\"message\":\"Effect ''06507ca5ff280087a2e65e2ec431170a:0'' was abandoned, and may have happened: I looked.\",\"traceback\":\"\",\"kind\":\"EffectAbandonedError\",\"args\":\"[\\\"Effect ''06507ca5ff280087a2e65e2ec431170a:0'' was abandoned, and may have happened: I looked.\\\"]\",\"fields\":{\"key\":\"\\\"06507ca5ff280087a2e65e2ec431170a:0\\\"\",\"reason\":\"\\\"I looked.\\\"\"}}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ffdc0080d890cb589913b495',0,1735689601015,'[0,null,null,true]','{"kind":"wire","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ffdc0080d890cb589913b495',1,1735689601023,'[[1735689601022,["begin",0,"","",0],[["effect",0,"wire","d022d719f3b297a5 06507ca5ffdc0080d890cb589913b495:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ffdc0080d890cb589913b495',2,1735689601102,'[[1735689601102,["value",0,"\"by hand\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca601640026f1e8fa308328e44b',0,1735689601114,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca601640026f1e8fa308328e44b',1,1735689601117,'[[1735689601117,["begin",0,"","",0],[["timer",0,"","1735689601118"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca601640026f1e8fa308328e44b',2,1735689601124,'[[1735689601123,["timer",0,"","",0],[["step",1,"work","718f918ab3662aa3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca601640026f1e8fa308328e44b',3,1735689601126,'[[1735689601126,["value",1,"\"before\"","",0],[["timer",2,"","1735776001126"],["timer",3,"","1735693201126"],["timer",4,"","1748736000000"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca601b40043bfd23560fed83a50',0,1735689601133,'[0,null,null,true]','{"seconds":1576800000.0}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca601b40043bfd23560fed83a50',1,1735689601137,'[[1735689601136,["begin",0,"","",0],[["timer",0,"","3312489601136"],["step",1,"work","718f918ab3662aa3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca601b40043bfd23560fed83a50',2,1735689601146,'[[1735689601146,["value",1,"\"before\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6022c001612eddd7ffefa93b6',0,1735689601163,'[0,null,null,true]','{"seconds":3600.0}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6022c001612eddd7ffefa93b6',1,1735689601168,'[[1735689601167,["begin",0,"","",0],[["timer",0,"","1735693201167"],["step",1,"work","718f918ab3662aa3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6022c001612eddd7ffefa93b6',2,1735689601174,'[[1735689601174,["value",1,"\"before\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6029c000a0827639e29febc50',0,1735689601192,'[0,null,null,true]','{"seconds":0.5}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6029c000a0827639e29febc50',1,1735689601199,'[[1735689601197,["begin",0,"","",0],[["timer",0,"","1735689601697"],["step",1,"work","718f918ab3662aa3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6029c000a0827639e29febc50',2,1735689601209,'[[1735689601209,["value",1,"\"before\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6029c000a0827639e29febc50',3,1735689601720,'[[1735689601720,["timer",0,"","",0],[["step",2,"work","40a3e7546eefab06"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6029c000a0827639e29febc50',4,1735689601731,'[[1735689601731,["value",2,"\"timed out\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60b44009747d5b3721a1c335c',0,1735689601746,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60b44009747d5b3721a1c335c',1,1735689601766,'[[1735689601758,["begin",0,"","",0],[["timer",0,"","3312489601758"],["step",1,"work","ec978c35066f4d49"],["timer",2,"","3312489601758"],["step",3,"work","1b3028cf6d50be94"],["timer",4,"","3312489601758"],["step",5,"work","3d23382a25d70b5d"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60b44009747d5b3721a1c335c',2,1735689601779,'[[1735689601776,["value",1,"\"step 0\"","",0],[["drop",0,"",""]]],[1735689601776,["value",3,"\"step 1\"","",0],[["drop",2,"",""]]],[1735689601776,["value",5,"\"step 2\"","",0],[["drop",4,"",""],["timer",6,"","3312489601776"],["timer",7,"","3312489601776"],["timer",8,"","3312489601776"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60b44009747d5b3721a1c335c',3,1735689601802,'[[1735689601800,["payload",1,"\"b\"","event:event: é",1735689601796],[["take",1,"event:event: é",""],["drop",7,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60c80009ed974b2d5008c9982',0,1735689601825,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60c80009ed974b2d5008c9982',1,1735689601833,'[[1735689601832,["begin",0,"","",0],[["timer",0,"","1735689602832"],["step",1,"work","c7165f1106a1a7ff"],["timer",2,"","1735693201832"],["step",3,"work","08fe0f406d88bc47"],["timer",4,"","1735693201832"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60c80009ed974b2d5008c9982',2,1735689601836,'[[1735689601836,["value",3,"\"quick\"","",0],[["drop",2,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60c80009ed974b2d5008c9982',3,1735689602855,'[[1735689602855,["timer",0,"","",0],[["cancel",1,"step",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61d1c00a71add1874cd4bc694',0,1735689602887,'[0,null,null,true]','{"wait_fors":1,"tasks":4,"stop_after":4}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca61d1c00a71add1874cd4bc694',1,1735689602903,'[[1735689602896,["begin",0,"","",0],[["timer",0,"","1735689662896"],["step",1,"work","1dd6c9075949ae7f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61d1c00a71add1874cd4bc694',2,1735689602911,'[[1735689602910,["value",1,"\"first 0\"","",0],[["drop",0,"",""],["step",2,"work","f0bf9f1bcb0dd0a2"],["step",3,"work","479e076eec01881c"],["step",4,"work","e293e171b66b6dde"],["step",5,"work","eeb3051e02bfb8c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61d1c00a71add1874cd4bc694',3,1735689602922,'[[1735689602916,["value",2,"\"0\"","",0],[]],[1735689602916,["value",3,"\"1\"","",0],[]],[1735689602916,["value",4,"\"2\"","",0],[]],[1735689602916,["value",5,"\"3\"","",0],[["step",6,"work","4318f86f77f8eb18"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61d1c00a71add1874cd4bc694',4,1735689602938,'[[1735689602938,["value",6,"\"book 2\"","",0],[["step",7,"work","586fbdaa8777a313"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61d1c00a71add1874cd4bc694',5,1735689602952,'[[1735689602952,["value",7,"\"book 3\"","",0],[["step",8,"work","7ae6e952ffea80ac"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61d1c00a71add1874cd4bc694',6,1735689602962,'[[1735689602962,["value",8,"\"book 0\"","",0],[["step",9,"work","cf35e089381550f4"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61d1c00a71add1874cd4bc694',7,1735689602967,'[[1735689602966,["value",9,"\"book 1\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61ea000396bf1132e676d7f7c',0,1735689602984,'[0,null,null,true]','{"wait_fors":1,"tasks":4,"stop_after":2}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca61ea000396bf1132e676d7f7c',1,1735689602987,'[[1735689602987,["begin",0,"","",0],[["timer",0,"","1735689662987"],["step",1,"work","1dd6c9075949ae7f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61ea000396bf1132e676d7f7c',2,1735689602996,'[[1735689602996,["value",1,"\"first 0\"","",0],[["drop",0,"",""],["step",2,"work","f0bf9f1bcb0dd0a2"],["step",3,"work","479e076eec01881c"],["step",4,"work","e293e171b66b6dde"],["step",5,"work","eeb3051e02bfb8c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61ea000396bf1132e676d7f7c',3,1735689603000,'[[1735689603000,["value",2,"\"0\"","",0],[]],[1735689603000,["value",3,"\"1\"","",0],[]],[1735689603000,["value",4,"\"2\"","",0],[]],[1735689603000,["value",5,"\"3\"","",0],[["step",6,"work","4318f86f77f8eb18"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61ea000396bf1132e676d7f7c',4,1735689603005,'[[1735689603005,["value",6,"\"book 2\"","",0],[["step",7,"work","586fbdaa8777a313"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61ea000396bf1132e676d7f7c',5,1735689603010,'[[1735689603009,["value",7,"\"book 3\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',0,1735689603022,'[0,null,null,true]','{"wait_fors":7,"tasks":12,"stop_after":6}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',1,1735689603042,'[[1735689603035,["begin",0,"","",0],[["timer",0,"","1735689663035"],["step",1,"work","1dd6c9075949ae7f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',2,1735689603053,'[[1735689603052,["value",1,"\"first 0\"","",0],[["drop",0,"",""],["timer",2,"","1735689663052"],["step",3,"work","e06f5fe17c3dd8c9"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',3,1735689603073,'[[1735689603072,["value",3,"\"first 1\"","",0],[["drop",2,"",""],["timer",4,"","1735689663072"],["step",5,"work","d1c009302f705605"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',4,1735689603078,'[[1735689603078,["value",5,"\"first 2\"","",0],[["drop",4,"",""],["timer",6,"","1735689663078"],["step",7,"work","c39d1fc389cd1605"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',5,1735689603093,'[[1735689603093,["value",7,"\"first 3\"","",0],[["drop",6,"",""],["timer",8,"","1735689663093"],["step",9,"work","b4ef7e5eb7ff0f39"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',6,1735689603104,'[[1735689603104,["value",9,"\"first 4\"","",0],[["drop",8,"",""],["timer",10,"","1735689663104"],["step",11,"work","548c6e7c48b291a7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',7,1735689603114,'[[1735689603113,["value",11,"\"first 5\"","",0],[["drop",10,"",""],["timer",12,"","1735689663113"],["step",13,"work","4e104264da245137"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',8,1735689603119,'[[1735689603118,["value",13,"\"first 6\"","",0],[["drop",12,"",""],["step",14,"work","f0bf9f1bcb0dd0a2"],["step",15,"work","479e076eec01881c"],["step",16,"work","e293e171b66b6dde"],["step",17,"work","eeb3051e02bfb8c7"],["step",18,"work","8bececa7278f24ca"],["step",19,"work","3e061ca04e9f633c"],["step",20,"work","2fb172a6a44a649f"],["step",21,"work","ff330b5a40bda3da"],["step",22,"work","e613f1bf01d9a4db"],["step",23,"work","aa219b4acfe79b79"],["step",24,"work","d9cc88471c4165e2"],["step",25,"work","93b71446ee176579"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',9,1735689603129,'[[1735689603129,["value",14,"\"0\"","",0],[]],[1735689603129,["value",15,"\"1\"","",0],[]],[1735689603129,["value",16,"\"2\"","",0],[]],[1735689603129,["value",17,"\"3\"","",0],[]],[1735689603129,["value",18,"\"4\"","",0],[]],[1735689603129,["value",19,"\"5\"","",0],[]],[1735689603129,["value",20,"\"6\"","",0],[]],[1735689603129,["value",21,"\"7\"","",0],[]],[1735689603129,["value",22,"\"8\"","",0],[]],[1735689603129,["value",23,"\"9\"","",0],[]],[1735689603129,["value",24,"\"10\"","",0],[]],[1735689603129,["value",25,"\"11\"","",0],[["step",26,"work","ac8fd8bfa9953fce"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',10,1735689603145,'[[1735689603144,["value",26,"\"book 11\"","",0],[["step",27,"work","7ae6e952ffea80ac"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',11,1735689603177,'[[1735689603177,["value",27,"\"book 0\"","",0],[["step",28,"work","cf35e089381550f4"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',12,1735689603191,'[[1735689603190,["value",28,"\"book 1\"","",0],[["step",29,"work","4318f86f77f8eb18"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',13,1735689603195,'[[1735689603194,["value",29,"\"book 2\"","",0],[["step",30,"work","586fbdaa8777a313"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',14,1735689603201,'[[1735689603201,["value",30,"\"book 3\"","",0],[["step",31,"work","50469b7bcb5659d6"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca61f380030c2d683ef28a4708d',15,1735689603209,'[[1735689603209,["value",31,"\"book 4\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228000ab1d92204c73239e94',0,1735689603233,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228000ab1d92204c73239e94',1,1735689603249,'[[1735689603248,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228000ab1d92204c73239e94',2,1735689603270,'[[1735689603270,["payload",1,"\"b\"","event:event: é",1735689603267],[["take",1,"event:event: é",""],["step",0,"work","06ac3e60b2c671ea"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228000ab1d92204c73239e94',3,1735689603275,'[[1735689603275,["value",0,"\"b\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca623600009135cf651546f5156',0,1735689603288,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca623600009135cf651546f5156',1,1735689603301,'[[1735689603291,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689603300,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["step",1,"work","f94c68588c6ed49f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca623600009135cf651546f5156',2,1735689603309,'[[1735689603308,["value",1,"\"caught\"","",0],[["step",2,"work","08fe0f406d88bc47"],["step",3,"work","d022d719f3b297a5"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca623600009135cf651546f5156',3,1735689603312,'[[1735689603312,["value",2,"\"quick\"","",0],[]],[1735689603312,["retry",3,"{\"type\":\"ConnectionError\",\"message\":\"The answer was lost.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 83, in trouble\\n    raise ConnectionError(\\\"The answer was lost.\\\")\\nConnectionError: The answer was lost.\\n\",\"next_at\":1735693203312}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca623d400f1cb75b44bb5cc6761',0,1735689603318,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca623d400f1cb75b44bb5cc6761',1,1735689603325,'[[1735689603324,["begin",0,"","",0],[["timer",0,"","1735689603334"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca623d400f1cb75b44bb5cc6761',2,1735689603347,'[[1735689603342,["timer",0,"","",0],[["step",1,"work","60321c07b295fa8a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca623d400f1cb75b44bb5cc6761',3,1735689603357,'[[1735689603357,["value",1,"\"impatient\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca624c00009282edc14cff5f801',0,1735689603376,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca624c00009282edc14cff5f801',1,1735689603392,'[[1735689603383,["begin",0,"","",0],[["step",0,"work","f8e691fc20491566"],["step",1,"work","9049734da6255b45"]]],[1735689603392,["value",0,"\"enter 0\"","",0],[]],[1735689603392,["value",1,"\"enter 1\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca624c00009282edc14cff5f801',2,1735689603424,'[[1735689603423,["payload",1,"null","event:leave 1",1735689603414],[["take",1,"event:leave 1",""],["step",2,"work","9201ec109a39cb3a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca624c00009282edc14cff5f801',3,1735689603429,'[[1735689603429,["value",2,"\"enter 2\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca625b40070fa9ba764d80c2d8d',0,1735689603437,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca625b40070fa9ba764d80c2d8d',1,1735689603452,'[[1735689603444,["begin",0,"","",0],[["step",0,"work","e59ec65569deff03"]]],[1735689603446,["value",0,"\"make 0\"","",0],[["step",1,"work","e10da25580089842"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca625b40070fa9ba764d80c2d8d',2,1735689603458,'[[1735689603458,["value",1,"\"make 1\"","",0],[["step",2,"work","29b3352a8c0eb05e"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca625b40070fa9ba764d80c2d8d',3,1735689603467,'[[1735689603467,["value",2,"\"make 2\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6269000d614a519169217d866',0,1735689603493,'[0,null,null,true]','{"count":3}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6269000d614a519169217d866',1,1735689603500,'[[1735689603497,["begin",0,"","",0],[]],[1735689603497,["payload",1,"1","hook:start token; order: é 日本",1735689603493],[["take",1,"hook:start token; order: é 日本",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6269000d614a519169217d866',2,1735689603523,'[[1735689603523,["payload",2,"2","hook:start token; order: é 日本",1735689603520],[["take",2,"hook:start token; order: é 日本",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6275c00bc0e3344b56176d537',0,1735689603544,'[0,null,null,true]','{"token":"start token; order: é 日本"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6275c00bc0e3344b56176d537',1,1735689603553,'[[1735689603552,["begin",0,"","",0],[["hook",0,"start token; order: é 日本",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6275c00bc0e3344b56176d537',2,1735689603563,'[[1735689603563,["value",0,"\"06507ca6269000d614a519169217d866\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca627c00010abbf1861b395f17d',0,1735689603568,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca627c00010abbf1861b395f17d',1,1735689603574,'[[1735689603574,["begin",0,"","",0],[["hook",0,"hook_IUarjCyR826kHpyXRwo3gA",""],["step",1,"work","0ffcf0d72bca0e2e"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca627c00010abbf1861b395f17d',2,1735689603578,'[[1735689603577,["value",0,"null","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca627c00010abbf1861b395f17d',3,1735689603586,'[[1735689603586,["value",1,"\"hook_IUarjCyR826kHpyXRwo3gA\"","",0],[["timer",2,"hook:hook_IUarjCyR826kHpyXRwo3gA","3312489603586"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6281400abdca71a413629a9c4',0,1735689603589,'[0,null,null,true]','{"token":"once; é"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6281400abdca71a413629a9c4',1,1735689603592,'[[1735689603592,["begin",0,"","",0],[["hook",0,"once; é",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6281400abdca71a413629a9c4',2,1735689603597,'[[1735689603596,["value",0,"null","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6281400abdca71a413629a9c4',3,1735689603616,'[[1735689603611,["payload",2,"1","hook:once; é",1735689603607],[["take",2,"hook:once; é",""],["dispose",0,"once; é",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca628ec00691418254a9b3dab70',0,1735689603643,'[0,null,null,true]','{"token":"start token disposed"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca628ec00691418254a9b3dab70',1,1735689603648,'[[1735689603646,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca628ec00691418254a9b3dab70',2,1735689603690,'[[1735689603689,["payload",1,"1","hook:start token disposed",1735689603679],[["take",1,"hook:start token disposed",""],["dispose",0,"start token disposed",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca629f40037b5ff179b02ee24b8',0,1735689603709,'[0,null,null,true]','{"token":"held; é: 1"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca629f40037b5ff179b02ee24b8',1,1735689603713,'[[1735689603713,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a60009f5d5387ee84cc502c',0,1735689603736,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a60009f5d5387ee84cc502c',1,1735689603740,'[[1735689603739,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a60009f5d5387ee84cc502c',2,1735689603763,'[[1735689603763,["payload",1,"0","event:add; remove",1735689603758],[["take",1,"event:add; remove",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a60009f5d5387ee84cc502c',3,1735689603785,'[[1735689603784,["payload",2,"1","event:add; remove",1735689603782],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a60009f5d5387ee84cc502c',4,1735689603803,'[[1735689603803,["payload",3,"2","event:event: é",1735689603800],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a60009f5d5387ee84cc502c',5,1735689603819,'[[1735689603819,["payload",4,"3","event:hook 日本; a timer at 9",1735689603817],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a60009f5d5387ee84cc502c',6,1735689603841,'[[1735689603841,["payload",5,"4","event:event: é",1735689603837],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62c3c00f5b039daa41b8718ac',0,1735689603856,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62c3c00f5b039daa41b8718ac',1,1735689603860,'[[1735689603859,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62c3c00f5b039daa41b8718ac',2,1735689603877,'[[1735689603876,["payload",1,"\"no number\"","event:add; remove",1735689603874],[["set_aside",1,"event:add; remove","The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62cd00013dcfb7071940ed12f',0,1735689603893,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62cd00013dcfb7071940ed12f',1,1735689603906,'[[1735689603905,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62cd00013dcfb7071940ed12f',2,1735689603921,'[[1735689603921,["payload",1,"\"late\"","event:add; remove",1735689603919],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62cd00013dcfb7071940ed12f',3,1735689603923,'[[1735689603923,["payload",2,"null","event:begin",1735689603921],[["take",2,"event:begin",""],["late",1,"event:add; remove",""],["timer",0,"event:add; remove","1735689603923"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62cd00013dcfb7071940ed12f',4,1735689603925,'[[1735689603925,["timer",0,"","",0],[["late",1,"event:add; remove",""],["step",1,"work","a1225d7841a14817"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62cd00013dcfb7071940ed12f',5,1735689603928,'[[1735689603927,["value",1,"\"too late\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62d8c003692a9933f08cf9966',0,1735689603939,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62d8c003692a9933f08cf9966',1,1735689603942,'[[1735689603941,["begin",0,"","",0],[["timer",0,"event:add; remove","1735693203941"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62dcc00ef40d619fdae1d48cb',0,1735689603955,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62dcc00ef40d619fdae1d48cb',1,1735689603958,'[[1735689603957,["begin",0,"","",0],[["timer",0,"event:add; remove","1735693203957"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62e1800eea34651592a912b59',0,1735689603975,'[0,null,null,true]','{"label":"waits"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62e1800eea34651592a912b59',1,1735689603979,'[[1735689603979,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62e1800eea34651592a912b59',2,1735689604003,'[[1735689604003,["payload",1,"1","hook:unread when completed",1735689603999],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62e1800eea34651592a912b59',3,1735689604009,'[[1735689604007,["payload",2,"2","event:add; remove",1735689604003],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62edc00acb1a3050ce14e481f',0,1735689604024,'[0,null,null,true]','{"label":"waits"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62edc00acb1a3050ce14e481f',1,1735689604030,'[[1735689604029,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62edc00acb1a3050ce14e481f',2,1735689604067,'[[1735689604067,["payload",1,"1","hook:unread when cancelled",1735689604057],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62edc00acb1a3050ce14e481f',3,1735689604079,'[[1735689604075,["payload",2,"2","event:add; remove",1735689604067],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62fd4005923c0b861f0272327',0,1735689604085,'[0,null,null,true]','{"label":"waits"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62fd4005923c0b861f0272327',1,1735689604087,'[[1735689604087,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62fd4005923c0b861f0272327',2,1735689604113,'[[1735689604112,["payload",1,"1","hook:unread when terminated",1735689604103],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62fd4005923c0b861f0272327',3,1735689604121,'[[1735689604116,["payload",2,"2","event:add; remove",1735689604113],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62e1800eea34651592a912b59',4,1735689604145,'[[1735689604144,["payload",3,"null","event:go",1735689604137],[["take",3,"event:go",""],["step",0,"work","d6d448cdd46458a0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62edc00acb1a3050ce14e481f',4,1735689604152,'[[1735689604152,["cancel",0,"","",0],[["end",0,"cancelled",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62e1800eea34651592a912b59',5,1735689604159,'[[1735689604154,["value",0,"\"waits\"","",0],[["end",0,"completed",""]]]]',NULL,'"waits"');
INSERT INTO "semel_turns" VALUES('06507ca63114005afbb69863450b2f82',0,1735689604166,'[0,null,null,true]','{"readings":[],"listening":true}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63114005afbb69863450b2f82',1,1735689604174,'[[1735689604170,["begin",0,"","",0],[["hook",0,"carried and fed; hook",""],["step",1,"work","46d15dd7f72651f2"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63114005afbb69863450b2f82',2,1735689604178,'[[1735689604177,["value",0,"null","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63114005afbb69863450b2f82',3,1735689604182,'[[1735689604182,["value",1,"\"round 0\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63114005afbb69863450b2f82',4,1735689604194,'[[1735689604193,["payload",2,"4","hook:carried and fed; hook",1735689604189],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63114005afbb69863450b2f82',5,1735689604196,'[[1735689604196,["payload",3,"1","event:add; remove",1735689604194],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63114005afbb69863450b2f82',6,1735689604204,'[[1735689604204,["payload",4,"2","event:add; remove",1735689604196],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63114005afbb69863450b2f82',7,1735689604213,'[[1735689604212,["payload",5,"3","event:add; remove",1735689604204],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63114005afbb69863450b2f82',8,1735689604227,'[[1735689604222,["payload",6,"null","event:begin",1735689604213],[["take",6,"event:begin",""],["take",3,"event:add; remove",""],["continue",0,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63114005afbb69863450b2f82',9,1735689604227,'[3,null,null,false]','{"readings":[1],"listening":true}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63114005afbb69863450b2f82',10,1735689604251,'[[1735689604247,["begin",0,"","",0],[["hook",3,"carried and fed; hook",""],["step",4,"work","48505edac8dc6fd1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63114005afbb69863450b2f82',11,1735689604267,'[[1735689604266,["value",3,"null","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63114005afbb69863450b2f82',12,1735689604277,'[[1735689604276,["value",4,"\"round 1\"","",0],[]],[1735689604276,["payload",2,"4","hook:carried and fed; hook",1735689604189],[]],[1735689604276,["payload",4,"2","event:add; remove",1735689604196],[]],[1735689604276,["payload",5,"3","event:add; remove",1735689604204],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335c00e36b4d1cdc408aebc4',0,1735689604313,'[0,null,null,true]','{"readings":[],"listening":false}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335c00e36b4d1cdc408aebc4',1,1735689604332,'[[1735689604330,["begin",0,"","",0],[["hook",0,"carried; hook",""],["step",1,"work","46d15dd7f72651f2"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335c00e36b4d1cdc408aebc4',2,1735689604341,'[[1735689604341,["value",0,"null","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335c00e36b4d1cdc408aebc4',3,1735689604345,'[[1735689604343,["value",1,"\"round 0\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335c00e36b4d1cdc408aebc4',4,1735689604361,'[[1735689604360,["payload",2,"4","hook:carried; hook",1735689604357],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335c00e36b4d1cdc408aebc4',5,1735689604364,'[[1735689604363,["payload",3,"1","event:add; remove",1735689604361],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335c00e36b4d1cdc408aebc4',6,1735689604371,'[[1735689604370,["payload",4,"2","event:add; remove",1735689604364],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335c00e36b4d1cdc408aebc4',7,1735689604375,'[[1735689604374,["payload",5,"3","event:add; remove",1735689604371],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335c00e36b4d1cdc408aebc4',8,1735689604380,'[[1735689604377,["payload",6,"null","event:begin",1735689604375],[["take",6,"event:begin",""],["take",3,"event:add; remove",""],["continue",0,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335c00e36b4d1cdc408aebc4',9,1735689604380,'[3,null,null,false]','{"readings":[1],"listening":false}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335c00e36b4d1cdc408aebc4',10,1735689604385,'[[1735689604385,["begin",0,"","",0],[["hook",3,"carried; hook",""],["step",4,"work","48505edac8dc6fd1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335c00e36b4d1cdc408aebc4',11,1735689604387,'[[1735689604387,["value",3,"null","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335c00e36b4d1cdc408aebc4',12,1735689604391,'[[1735689604390,["value",4,"\"round 1\"","",0],[["timer",5,"","1735776004390"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca634ac00003706442eb2bec8a7',0,1735689604396,'[0,null,null,true]','{"seconds":1576800000.0,"wait":false}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca634ac00003706442eb2bec8a7',1,1735689604406,'[[1735689604398,["begin",0,"","",0],[["approval",0,"approval open; é: 1","1"],["timer",1,"approval:approval open; é: 1","3312489604398"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6351c006e438a324d0360b0a6',0,1735689604423,'[0,null,null,true]','{"seconds":3600.0,"wait":false}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6351c006e438a324d0360b0a6',1,1735689604437,'[[1735689604430,["begin",0,"","",0],[["approval",0,"approval unread; é: 1","1"],["timer",1,"approval:approval unread; é: 1","1735693204430"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6358c001b403cfbb026567077',0,1735689604452,'[0,null,null,true]','{"seconds":3600.0,"wait":false}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6358c001b403cfbb026567077',1,1735689604458,'[[1735689604456,["begin",0,"","",0],[["approval",0,"approval due; é: 1","1"],["timer",1,"approval:approval due; é: 1","1735693204456"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635e000b77f1f23d17f528eb3',0,1735689604472,'[0,null,null,true]','{"seconds":0.05,"wait":true}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca635e000b77f1f23d17f528eb3',1,1735689604476,'[[1735689604474,["begin",0,"","",0],[["approval",0,"approval timed out; é: 1","1"],["timer",1,"approval:approval timed out; é: 1","1735689604524"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635e000b77f1f23d17f528eb3',2,1735689604544,'[[1735689604539,["timer",1,"","",0],[["cancel",0,"approval",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635e000b77f1f23d17f528eb3',3,1735689604548,'[[1735689604547,["withdrawn",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6377400a74b2d7a157370af40',0,1735689604573,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6377400a74b2d7a157370af40',1,1735689604580,'[[1735689604579,["begin",0,"","",0],[["approval",0,"payout; é","1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6377400a74b2d7a157370af40',2,1735689604597,'[[1735689604595,["payload",1,"900","event:amend",1735689604593],[["take",1,"event:amend",""],["approval",1,"payout; é","2"],["cancel",0,"approval",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6377400a74b2d7a157370af40',3,1735689604606,'[[1735689604605,["error",0,"{\"type\":\"StaleApprovalError\",\"message\":\"The approval ''payout; é'' is now asked for version 2, not 1. Look at the request again.\",\"traceback\":\"\",\"kind\":\"StaleApprovalError\",\"args\":\"[\\\"The approval ''payout; é'' is now asked for version 2, not 1. Look at the request again.\\\"]\",\"fields\":{\"token\":\"\\\"payout; é\\\"\",\"version\":\"2\"}}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca638280086e7dc762f81aac73b',0,1735689604619,'[0,null,null,true]','{"labels":["quick","fails","waits"]}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca638280086e7dc762f81aac73b',1,1735689604624,'[[1735689604623,["begin",0,"","",0],[["child",0,"child","08fe0f406d88bc47"],["child",1,"child","e6fcdcffe2aed30e"],["child",2,"child","d6d448cdd46458a0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6383c006d6e178653215f76ab',0,1735689604624,'[0,null,null,true]','{"label":"fails"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6383c008e52c0ec7d78d40bf8',0,1735689604624,'[0,null,null,true]','{"label":"quick"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6383c00f0666317667288bbc4',0,1735689604624,'[0,null,null,true]','{"label":"waits"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6383c006d6e178653215f76ab',1,1735689604631,'[[1735689604627,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689604630,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6383c008e52c0ec7d78d40bf8',1,1735689604631,'[[1735689604627,["begin",0,"","",0],[["step",0,"work","08fe0f406d88bc47"]]],[1735689604630,["value",0,"\"quick\"","",0],[["end",0,"completed",""]]]]',NULL,'"quick"');
INSERT INTO "semel_turns" VALUES('06507ca6383c00f0666317667288bbc4',1,1735689604631,'[[1735689604627,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca638280086e7dc762f81aac73b',2,1735689604635,'[[1735689604634,["value",0,"\"quick\"","",0],[]],[1735689604634,["error",1,"{\"type\":\"RunFailedError\",\"message\":\"Run 06507ca6383c006d6e178653215f76ab of child failed with StepError: Step work failed with FatalError: The warehouse is closed.\",\"traceback\":\"\",\"kind\":\"RunFailedError\",\"args\":\"[\\\"Run 06507ca6383c006d6e178653215f76ab of child failed with StepError: Step work failed with FatalError: The warehouse is closed.\\\"]\",\"fields\":{\"run_id\":\"\\\"06507ca6383c006d6e178653215f76ab\\\"\",\"type\":\"\\\"StepError\\\"\",\"message\":\"\\\"Step work failed with FatalError: The warehouse is closed.\\\"\",\"traceback\":\"\\\"Traceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 461, in child\\\\n    return await work(label)\\\\n           ^^^^^^^^^^^^^^^^^\\\\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\\\\nTraceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 61, in work\\\\n    return await outside.reach(label)\\\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 42, in reach\\\\n    await self.trouble(call)\\\\n  File \\\\\\\"tests/upgrades/features/make.py\\\\\\\", line 85, in trouble\\\\n    raise semel.FatalError(\\\\\\\"The warehouse is closed.\\\\\\\")\\\\nsemel.model.errors.FatalError: The warehouse is closed.\\\\n\\\"\",\"__notes__\":\"[\\\"Traceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 461, in child\\\\n    return await work(label)\\\\n           ^^^^^^^^^^^^^^^^^\\\\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\\\\nTraceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 61, in work\\\\n    return await outside.reach(label)\\\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 42, in reach\\\\n    await self.trouble(call)\\\\n  File \\\\\\\"tests/upgrades/features/make.py\\\\\\\", line 85, in trouble\\\\n    raise semel.FatalError(\\\\\\\"The warehouse is closed.\\\\\\\")\\\\nsemel.model.errors.FatalError: The warehouse is closed.\\\"]\"}}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6388c00d20dfccb5a15dc6bed',0,1735689604644,'[0,null,null,true]','{"labels":["waits"]}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6388c00d20dfccb5a15dc6bed',1,1735689604647,'[[1735689604646,["begin",0,"","",0],[["child",0,"child","d6d448cdd46458a0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca638980059ac1f4420ec4f7231',0,1735689604647,'[0,null,null,true]','{"label":"waits"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca638980059ac1f4420ec4f7231',1,1735689604655,'[[1735689604654,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca638980059ac1f4420ec4f7231',2,1735689604671,'[[1735689604671,["payload",1,"null","event:go",1735689604669],[["take",1,"event:go",""],["step",0,"work","d6d448cdd46458a0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca638980059ac1f4420ec4f7231',3,1735689604678,'[[1735689604675,["value",0,"\"waits\"","",0],[["end",0,"completed",""]]]]',NULL,'"waits"');
INSERT INTO "semel_turns" VALUES('06507ca6395400f01abde4f1b9cbdb70',0,1735689604693,'[0,null,null,true]','{"token":"detached; é"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6395400f01abde4f1b9cbdb70',1,1735689604702,'[[1735689604700,["begin",0,"","",0],[["start",0,"listens","9f5edd62b35bbcea detached; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63970000acc78301a7ebb0bbd',0,1735689604702,'[0,null,null,true]','{"count":2}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6395400f01abde4f1b9cbdb70',2,1735689604718,'[[1735689604717,["value",0,"{\"id\":\"06507ca63970000acc78301a7ebb0bbd\",\"duplicate\":false}","",0],[["send",1,"detached; é","f6fc42039fba3776"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63970000acc78301a7ebb0bbd',1,1735689604718,'[[1735689604716,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6395400f01abde4f1b9cbdb70',3,1735689604729,'[[1735689604729,["value",1,"{\"run_id\":\"06507ca63970000acc78301a7ebb0bbd\",\"duplicate\":false}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63970000acc78301a7ebb0bbd',2,1735689604729,'[[1735689604729,["payload",1,"1","hook:detached; é",1735689604718],[["take",1,"hook:detached; é",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63a2400c408870cc34eccad9f',0,1735689604748,'[0,null,null,true]','{"label":"done"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63a2400c408870cc34eccad9f',1,1735689604757,'[[1735689604756,["begin",0,"","",0],[["enter",0,"",""]]],[1735689604756,["value",0,"[\"entity:Account/eu/west/é; 1\",1,\"{}\"]","",0],[["step",1,"work","1e3ab70f7a7ebc20"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63a2400c408870cc34eccad9f',2,1735689604773,'[[1735689604765,["value",1,"\"done\"","",0],[["end",0,"completed",""]]]]',NULL,'["done"]');
INSERT INTO "semel_turns" VALUES('06507ca63ab0000157f2abe32bdb77f3',0,1735689604789,'[0,null,null,true]','{"label":"waits"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63ab0000157f2abe32bdb77f3',1,1735689604815,'[[1735689604809,["begin",0,"","",0],[["enter",0,"",""]]],[1735689604809,["value",0,"[\"entity:Account/eu/west/é; 1\",2,\"{\\\"entries\\\":[\\\"done\\\"]}\"]","",0],[["step",1,"work","d6d448cdd46458a0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63ab0000157f2abe32bdb77f3',2,1735689604825,'[[1735689604824,["value",1,"\"waits\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63bd400344269ed0034ccf39d',0,1735689604863,'[0,null,null,false]','{"label":"queued 1"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c6c002a2c868a8504446c5a',0,1735689604902,'[0,null,null,true]','{"to":"eu/west/é; 1","label":"forwarded"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c6c002a2c868a8504446c5a',1,1735689604956,'[[1735689604926,["begin",0,"","",0],[["enter",0,"",""]]],[1735689604926,["value",0,"[\"entity:Account/eu/west\",1,\"{}\"]","",0],[["child",1,"Account.enter","109e60ba2700f624 eu/west/é; 1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63cf800d233166efe6c530b8b',0,1735689604956,'[0,null,null,false]','{"label":"forwarded"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63e64002512c95c6979ce66ba',0,1735689605021,'[0,null,null,false]','{"label":"queued 2"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63ec400d810777e7f0a1bb6e9',0,1735689605044,'[0,null,null,false]','{"label":"behind"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63f0400618014534c3f6db0d7',0,1735689605063,'[0,null,null,true]','{"label":"holder"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63f0400618014534c3f6db0d7',1,1735689605073,'[[1735689605070,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63f9c008c4aee4107688f1caa',0,1735689605100,'[0,null,null,false]','{"label":"low"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63fc40090f2f3769d2b80bc4f',0,1735689605105,'[0,null,null,false]','{"label":"first"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63fd800fc16c6433b65129b5c',0,1735689605113,'[0,null,null,false]','{"label":"second"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca64004005a9e4098856c5e3878',0,1735689605122,'[0,null,null,false]','{"label":"urgent"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6403400cad55a4112d3be1061',0,1735689605135,'[0,null,null,true]','{"label":"1"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6403400cad55a4112d3be1061',1,1735689605149,'[[1735689605142,["begin",0,"","",0],[["step",0,"work","479e076eec01881c"]]],[1735689605142,["value",0,"\"1\"","",0],[["end",0,"completed",""]]]]',NULL,'"1"');
INSERT INTO "semel_turns" VALUES('06507ca6407c006c40c4278663422d49',0,1735689605156,'[0,null,null,true]','{"label":"2"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6407c006c40c4278663422d49',1,1735689605169,'[[1735689605163,["begin",0,"","",0],[["step",0,"work","e293e171b66b6dde"]]],[1735689605164,["value",0,"\"2\"","",0],[["end",0,"completed",""]]]]',NULL,'"2"');
INSERT INTO "semel_turns" VALUES('06507ca640d00024cde3d0e1522cbbcd',0,1735689605175,'[0,null,null,false]','{"label":"3"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca640f800b32a7325bbc5a6266c',0,1735689605183,'[0,null,null,false]','{"label":"4"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6411400a8ded8e89cdd6045cc',0,1735689605189,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6411400a8ded8e89cdd6045cc',1,1735689605213,'[[1735689605194,["begin",0,"","",0],[["step",0,"rated","479e076eec01881c"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6411400a8ded8e89cdd6045cc',2,1735689605222,'[[1735689605222,["value",0,"\"1\"","",0],[["step",1,"rated","e293e171b66b6dde"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6411400a8ded8e89cdd6045cc',3,1735689605266,'[[1735689605254,["value",1,"\"2\"","",0],[["step",2,"rated","eeb3051e02bfb8c7"],["step",3,"rated","8bececa7278f24ca"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca643dc00e306fff48696bfcf4c',0,1735689605367,'[0,null,null,false]','{"count":1}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca644e4000bd64653e1d0c6f786',0,1735689605434,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca644e4000bd64653e1d0c6f786',1,1735689605453,'[[1735689605452,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca645b400395207829f0c6685d6',0,1735689605485,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca645b400395207829f0c6685d6',1,1735689605504,'[[1735689605496,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca645b400395207829f0c6685d6',2,1735689605536,'[[1735689605528,["cancel",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca645b400395207829f0c6685d6',3,1735689605549,'[[1735689605549,["value",0,"\"tidy\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca646dc005aafa8efabf58bedfa',0,1735689605564,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca646dc005aafa8efabf58bedfa',1,1735689605569,'[[1735689605569,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca646dc005aafa8efabf58bedfa',2,1735689605614,'[[1735689605613,["cancel",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca646dc005aafa8efabf58bedfa',3,1735689605621,'[[1735689605620,["value",0,"\"tidy\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64810008d8b2d04a6ef979a77',0,1735689605637,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca64810008d8b2d04a6ef979a77',1,1735689605645,'[[1735689605644,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64810008d8b2d04a6ef979a77',2,1735689605675,'[[1735689605674,["cancel",0,"","",0],[["step",0,"work","f94c68588c6ed49f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64810008d8b2d04a6ef979a77',3,1735689605681,'[[1735689605681,["value",0,"\"caught\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6490000e5ca92d76a0f224f94',0,1735689605696,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6490000e5ca92d76a0f224f94',1,1735689605701,'[[1735689605700,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6490000e5ca92d76a0f224f94',2,1735689605736,'[[1735689605733,["cancel",0,"","",0],[["step",0,"work","f94c68588c6ed49f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6490000e5ca92d76a0f224f94',3,1735689605742,'[[1735689605741,["value",0,"\"caught\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64a180058c713a991636cef1d',0,1735689605766,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca64a180058c713a991636cef1d',1,1735689605777,'[[1735689605776,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64a180058c713a991636cef1d',2,1735689605814,'[[1735689605813,["cancel",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64ba00009a367c1e6adb3fb7d',0,1735689605865,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca64ba00009a367c1e6adb3fb7d',1,1735689605873,'[[1735689605872,["begin",0,"","",0],[["child",0,"cleans_up","71857576257465c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64bc00012fc5962cd7290311d',0,1735689605873,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca64bc00012fc5962cd7290311d',1,1735689605881,'[[1735689605881,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64ba00009a367c1e6adb3fb7d',2,1735689605916,'[[1735689605916,["cancel",0,"","",0],[["cancel",0,"child",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64bc00012fc5962cd7290311d',2,1735689605924,'[[1735689605924,["cancel",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64bc00012fc5962cd7290311d',3,1735689605926,'[[1735689605926,["value",0,"\"tidy\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64cd400aef1dfcaa4b160b3ed',0,1735689605942,'[0,1000,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca64cd400aef1dfcaa4b160b3ed',1,1735689605951,'[[1735689605950,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64cd400aef1dfcaa4b160b3ed',2,1735689606957,'[[1735689606957,["timeout",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64cd400aef1dfcaa4b160b3ed',3,1735689606969,'[[1735689606969,["value",0,"\"tidy\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca65d1c00b1e2800a62b8ec93d3',0,1735689606984,'[0,1000,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca65d1c00b1e2800a62b8ec93d3',1,1735689606996,'[[1735689606993,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca65d1c00b1e2800a62b8ec93d3',2,1735689608000,'[[1735689607999,["timeout",0,"","",0],[["step",0,"work","f94c68588c6ed49f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca65d1c00b1e2800a62b8ec93d3',3,1735689608009,'[[1735689608009,["value",0,"\"caught\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66d50006ea92a14d33fd33b0c',0,1735689608020,'[0,null,null,true]','{"end":"waits","refund":"refund"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca66d50006ea92a14d33fd33b0c',1,1735689608026,'[[1735689608024,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608025,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca66d50006ea92a14d33fd33b0c:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66d50006ea92a14d33fd33b0c',2,1735689608032,'[[1735689608031,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66d50006ea92a14d33fd33b0c',3,1735689608034,'[[1735689608034,["value",2,"\"book\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66dc400823c22f30d4f665f96',0,1735689608049,'[0,null,null,true]','{"end":"fails","refund":"refund"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca66dc400823c22f30d4f665f96',1,1735689608053,'[[1735689608051,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608053,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca66dc400823c22f30d4f665f96:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66dc400823c22f30d4f665f96',2,1735689608057,'[[1735689608057,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66dc400823c22f30d4f665f96',3,1735689608059,'[[1735689608059,["value",2,"\"book\"","",0],[["step",3,"work","e6fcdcffe2aed30e"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66dc400823c22f30d4f665f96',4,1735689608061,'[[1735689608061,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["step",4,"work","f761467bfac8c25a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66dc400823c22f30d4f665f96',5,1735689608063,'[[1735689608062,["value",4,"\"unbook\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66e100056f6cb50f2d545bbfe',0,1735689608068,'[0,null,null,true]','{"end":"waits","refund":"refund"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca66e100056f6cb50f2d545bbfe',1,1735689608071,'[[1735689608070,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608071,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca66e100056f6cb50f2d545bbfe:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66e100056f6cb50f2d545bbfe',2,1735689608073,'[[1735689608073,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66e100056f6cb50f2d545bbfe',3,1735689608074,'[[1735689608074,["value",2,"\"book\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66e100056f6cb50f2d545bbfe',4,1735689608093,'[[1735689608093,["cancel",0,"","",0],[["step",3,"work","f761467bfac8c25a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66e100056f6cb50f2d545bbfe',5,1735689608097,'[[1735689608097,["value",3,"\"unbook\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ec0004f620a2be24bf4f814',0,1735689608113,'[0,null,null,true]','{"end":"hangs","refund":"refund"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ec0004f620a2be24bf4f814',1,1735689608121,'[[1735689608120,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608121,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca66ec0004f620a2be24bf4f814:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ec0004f620a2be24bf4f814',2,1735689608125,'[[1735689608125,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ec0004f620a2be24bf4f814',3,1735689608129,'[[1735689608128,["value",2,"\"book\"","",0],[["step",3,"work","c7165f1106a1a7ff"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ec0004f620a2be24bf4f814',4,1735689608133,'[[1735689608133,["cancel",0,"","",0],[["cancel",3,"step",""],["step",4,"work","f761467bfac8c25a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ec0004f620a2be24bf4f814',5,1735689608135,'[[1735689608135,["value",4,"\"unbook\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66f2c00d4b0b80aab2f99f37c',0,1735689608139,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca66f2c00d4b0b80aab2f99f37c',1,1735689608143,'[[1735689608143,["begin",0,"","",0],[["step",0,"work","420e4eccc008541f"],["effect",1,"pay","4256735b28480528 06507ca66f2c00d4b0b80aab2f99f37c:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66f2c00d4b0b80aab2f99f37c',2,1735689608145,'[[1735689608145,["value",0,"\"invoice\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66f2c00d4b0b80aab2f99f37c',3,1735689608159,'[[1735689608159,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66f2c00d4b0b80aab2f99f37c',4,1735689608174,'[[1735689608173,["value",1,"\"slow\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ff80096f7dfda98ca549604',0,1735689608190,'[0,1000,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ff80096f7dfda98ca549604',1,1735689608193,'[[1735689608192,["begin",0,"","",0],[["step",0,"work","420e4eccc008541f"],["effect",1,"pay","4256735b28480528 06507ca66ff80096f7dfda98ca549604:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ff80096f7dfda98ca549604',2,1735689608195,'[[1735689608195,["value",0,"\"invoice\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ff80096f7dfda98ca549604',3,1735689609197,'[[1735689609196,["timeout",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ff80096f7dfda98ca549604',4,1735689609201,'[[1735689609201,["value",1,"\"slow\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6800400a3aba5af8d4c1fcdec',0,1735689609217,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6800400a3aba5af8d4c1fcdec',1,1735689609220,'[[1735689609219,["begin",0,"","",0],[["effect",0,"pay","4256735b28480528 06507ca6800400a3aba5af8d4c1fcdec:0"],["timer",1,"","3312489609219"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6800400a3aba5af8d4c1fcdec',2,1735689609233,'[[1735689609233,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6800400a3aba5af8d4c1fcdec',3,1735689609250,'[[1735689609250,["value",0,"\"slow\"","",0],[["drop",1,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca680c000f12c3dcd167603d1a0',0,1735689609265,'[0,2000,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca680c000f12c3dcd167603d1a0',1,1735689609267,'[[1735689609266,["begin",0,"","",0],[["effect",0,"pay","4256735b28480528 06507ca680c000f12c3dcd167603d1a0:0"],["timer",1,"","3312489609266"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca680c000f12c3dcd167603d1a0',2,1735689609281,'[[1735689609281,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca680c000f12c3dcd167603d1a0',3,1735689609295,'[[1735689609295,["value",0,"\"slow\"","",0],[["drop",1,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca680c000f12c3dcd167603d1a0',4,1735689611269,'[[1735689611269,["timeout",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a040009fc7e9328b88e99ff0',0,1735689611281,'[0,86400000,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a040009fc7e9328b88e99ff0',1,1735689611284,'[[1735689611283,["begin",0,"","",0],[["effect",0,"pay","4256735b28480528 06507ca6a040009fc7e9328b88e99ff0:0"],["timer",1,"","3312489611283"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a040009fc7e9328b88e99ff0',2,1735689611299,'[[1735689611297,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a040009fc7e9328b88e99ff0',3,1735689611316,'[[1735689611316,["value",0,"\"slow\"","",0],[["drop",1,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a1100010fba0026fb2ac581f',0,1735689611332,'[0,null,null,true]','{"label":"slow"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a1100010fba0026fb2ac581f',1,1735689611339,'[[1735689611337,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689611338,["value",0,"\"reserve\"","",0],[["effect",1,"pay","4256735b28480528 06507ca6a1100010fba0026fb2ac581f:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a1100010fba0026fb2ac581f',2,1735689611351,'[[1735689611350,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a1100010fba0026fb2ac581f',3,1735689611367,'[[1735689611367,["value",1,"\"slow\"","",0],[["timer",2,"","1735689611368"],["drop",2,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a1ec00afaa6b59468de00ea6',0,1735689611387,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a1ec00afaa6b59468de00ea6',1,1735689611394,'[[1735689611393,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611394,["value",0,"\"before\"","",0],[["step",1,"work","f3d7f6d1c137beec"],["effect",2,"pay","006e0a65ee7727e1 06507ca6a1ec00afaa6b59468de00ea6:2"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a4d40049a1007e41fd301b7d',0,1735689611581,'[0,null,null,true]','{"kind":"work","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a4d40049a1007e41fd301b7d',1,1735689611597,'[[1735689611592,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611596,["value",0,"\"before\"","",0],[["step",1,"work","c7165f1106a1a7ff"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a5500074987abe691b5908d7',0,1735689611605,'[0,null,null,true]','{"kind":"work","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a5500074987abe691b5908d7',1,1735689611609,'[[1735689611608,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611609,["value",0,"\"before\"","",0],[["step",1,"work","c7165f1106a1a7ff"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a58c00651859c150ed9536a0',0,1735689611620,'[0,null,null,true]','{"kind":"narrate","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a58c00651859c150ed9536a0',1,1735689611624,'[[1735689611623,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611623,["value",0,"\"before\"","",0],[["step",1,"narrate","c7165f1106a1a7ff"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a5f400a612a623275d2ef6b6',0,1735689611646,'[0,null,null,true]','{"kind":"limited","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a5f400a612a623275d2ef6b6',1,1735689611654,'[[1735689611653,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611654,["value",0,"\"before\"","",0],[["step",1,"limited","c7165f1106a1a7ff"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6700062b99c47590fd57910',0,1735689611676,'[0,null,null,true]','{"kind":"pay","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6700062b99c47590fd57910',1,1735689611679,'[[1735689611678,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611679,["value",0,"\"before\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6a6700062b99c47590fd57910:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6a800be6c90acc41f8010fd',0,1735689611690,'[0,null,null,true]','{"kind":"pay","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6a800be6c90acc41f8010fd',1,1735689611695,'[[1735689611694,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611694,["value",0,"\"before\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6a6a800be6c90acc41f8010fd:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6e800a7eff1ef19c25047ad',0,1735689611706,'[0,null,null,true]','{"kind":"charge","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6e800a7eff1ef19c25047ad',1,1735689611709,'[[1735689611708,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611709,["value",0,"\"before\"","",0],[["effect",1,"charge","c7165f1106a1a7ff charge: hangs; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a72000c2f11994fd829c8bf3',0,1735689611720,'[0,null,null,true]','{"kind":"charge","label":"hangs unsent"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a72000c2f11994fd829c8bf3',1,1735689611724,'[[1735689611722,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611724,["value",0,"\"before\"","",0],[["effect",1,"charge","bf8b9d497a549e21 charge: hangs unsent; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a75c00a523164ba900330302',0,1735689611735,'[0,null,null,true]','{"kind":"post","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a75c00a523164ba900330302',1,1735689611740,'[[1735689611739,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611740,["value",0,"\"before\"","",0],[["effect",1,"post","c7165f1106a1a7ff 06507ca6a75c00a523164ba900330302:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a79800041f0fccbc58151575',0,1735689611750,'[0,null,null,true]','{"kind":"wire","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a79800041f0fccbc58151575',1,1735689611759,'[[1735689611758,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611758,["value",0,"\"before\"","",0],[["effect",1,"wire","c7165f1106a1a7ff 06507ca6a79800041f0fccbc58151575:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a7e800bffe2e0630171c59c6',0,1735689611770,'[0,null,null,true]','{"label":"hangs alone"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a7e800bffe2e0630171c59c6',1,1735689611780,'[[1735689611780,["begin",0,"","",0],[["effect",0,"charge","9b412dc8cb0d85a4 charge: hangs alone; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a83c00d038b35c9fd343151a',0,1735689611791,'[0,null,null,true]','{"kind":"charge","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a83c00d038b35c9fd343151a',1,1735689611804,'[[1735689611802,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611803,["value",0,"\"before\"","",0],[["effect",1,"charge","c7165f1106a1a7ff charge: hangs; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a8b000001a0769c23e571259',0,1735689611820,'[0,null,null,true]','{"kind":"limited","label":"1"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a8b000001a0769c23e571259',1,1735689611827,'[[1735689611825,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611827,["value",0,"\"before\"","",0],[["step",1,"limited","479e076eec01881c"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a910008a368895c1b28e4564',0,1735689611844,'[0,null,null,true]','{"kind":"limited","label":"2"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a910008a368895c1b28e4564',1,1735689611854,'[[1735689611851,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611853,["value",0,"\"before\"","",0],[["step",1,"limited","e293e171b66b6dde"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a980001df317ac138e4b822c',0,1735689611873,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a980001df317ac138e4b822c',1,1735689611950,'[[1735689611878,["begin",0,"","",0],[["timer",0,"","3312489611878"],["step",1,"work","08fe0f406d88bc47"],["timer",2,"","3312489611878"],["step",3,"work","e21eb5a06d11f3ca"],["timer",4,"","3312489611878"],["effect",5,"pay","caa3acfa2f8cc947 06507ca6a980001df317ac138e4b822c:5"],["timer",6,"","3312489611878"],["step",7,"work","82516f2ac0fa7e97"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a980001df317ac138e4b822c',2,1735689611954,'[[1735689611953,["value",1,"\"quick\"","",0],[["drop",0,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6aaf8007f1c05c19af8f60655',0,1735689611967,'[0,null,null,true]','{"how":"directly"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6aaf8007f1c05c19af8f60655',1,1735689611969,'[[1735689611969,["begin",0,"","",0],[["effect",0,"pay","c7165f1106a1a7ff 06507ca6aaf8007f1c05c19af8f60655:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6aaf8007f1c05c19af8f60655',2,1735689611985,'[[1735689611984,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6abbc00820a082b596ca107ca',0,1735689612016,'[0,null,null,true]','{"how":"task"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6abbc00820a082b596ca107ca',1,1735689612020,'[[1735689612019,["begin",0,"","",0],[["effect",0,"pay","c7165f1106a1a7ff 06507ca6abbc00820a082b596ca107ca:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6abbc00820a082b596ca107ca',2,1735689612040,'[[1735689612040,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ac78003cce4b20de33b24063',0,1735689612062,'[0,null,null,true]','{"how":"gather"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ac78003cce4b20de33b24063',1,1735689612065,'[[1735689612064,["begin",0,"","",0],[["effect",0,"pay","c7165f1106a1a7ff 06507ca6ac78003cce4b20de33b24063:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ac78003cce4b20de33b24063',2,1735689612079,'[[1735689612078,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6acf0006bb872b95c6e8374fd',0,1735689612093,'[0,null,null,true]','{"how":"timeout"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6acf0006bb872b95c6e8374fd',1,1735689612095,'[[1735689612095,["begin",0,"","",0],[["timer",0,"","3312489612095"],["effect",1,"pay","c7165f1106a1a7ff 06507ca6acf0006bb872b95c6e8374fd:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6acf0006bb872b95c6e8374fd',2,1735689612108,'[[1735689612108,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ad68008da402756c695bd4da',0,1735689612122,'[0,null,null,true]','{"how":"expired timeout"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ad68008da402756c695bd4da',1,1735689612126,'[[1735689612125,["begin",0,"","",0],[["timer",0,"","1735689613125"],["effect",1,"pay","c7165f1106a1a7ff 06507ca6ad68008da402756c695bd4da:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ad68008da402756c695bd4da',2,1735689613130,'[[1735689613129,["timer",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6bd7800fba6f10306f60e7533',0,1735689613150,'[0,null,null,true]','{"how":"expired timeout"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6bd7800fba6f10306f60e7533',1,1735689613165,'[[1735689613165,["begin",0,"","",0],[["timer",0,"","1735689614165"],["effect",1,"pay","c7165f1106a1a7ff 06507ca6bd7800fba6f10306f60e7533:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6bd7800fba6f10306f60e7533',2,1735689614177,'[[1735689614177,["timer",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6bd7800fba6f10306f60e7533',3,1735689614215,'[[1735689614214,["cancel",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ce6c009e9ddfc61c1d61fd25',0,1735689614236,'[0,null,null,true]','{"end":"fails","refund":"hangs refund"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ce6c009e9ddfc61c1d61fd25',1,1735689614241,'[[1735689614240,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689614241,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca6ce6c009e9ddfc61c1d61fd25:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ce6c009e9ddfc61c1d61fd25',2,1735689614245,'[[1735689614245,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ce6c009e9ddfc61c1d61fd25',3,1735689614251,'[[1735689614250,["value",2,"\"book\"","",0],[["step",3,"work","e6fcdcffe2aed30e"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ce6c009e9ddfc61c1d61fd25',4,1735689614254,'[[1735689614254,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["step",4,"work","f761467bfac8c25a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ce6c009e9ddfc61c1d61fd25',5,1735689614259,'[[1735689614257,["value",4,"\"unbook\"","",0],[["effect",5,"pay","9087f4dcd1af0df7 undo:06507ca6ce6c009e9ddfc61c1d61fd25:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ced800bd42381b30418d9e86',0,1735689614263,'[0,null,null,true]','{"label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ced800bd42381b30418d9e86',1,1735689614269,'[[1735689614268,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689614269,["value",0,"\"reserve\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6ced800bd42381b30418d9e86:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ced800bd42381b30418d9e86',2,1735689614300,'[[1735689614296,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6cfb000c07fe48f13df34756e',0,1735689614317,'[0,1000,null,true]','{"label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6cfb000c07fe48f13df34756e',1,1735689614323,'[[1735689614323,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6cfb000c07fe48f13df34756e',2,1735689614333,'[[1735689614332,["value",0,"\"reserve\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6cfb000c07fe48f13df34756e:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6cfb000c07fe48f13df34756e',3,1735689615333,'[[1735689615333,["timeout",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6dfd400a59ea7ea381653467c',0,1735689615349,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6e038001ef51659d497a719ef',0,1735689615374,'[0,null,null,true]','{"label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f8e4001177a213d8be3ef433',2,1735689615527,'[[1735689615527,["rewind",1,"[[\"reopen\",0,\"\",\"\",0]]","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6e34c00ddb2bec2c077df4db2',0,1735689615571,'[0,null,null,false]','{"label":"pack"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6e36000e79f3f8647ad21132e',0,1735689615576,'[0,null,null,false]','{"count":1}',NULL);
CREATE TABLE semel_workers (
        id TEXT PRIMARY KEY, label TEXT NOT NULL, workflows TEXT NOT NULL,
        started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
INSERT INTO "semel_workers" VALUES('06507ca6a4b4006e32a5fe89b1fcf883','host:17335','["Account.enter","Account.forward","asks","asks_again","awaits_a_clean_up","books","call_and_wait","catches","catches_its_timeout","checks_out","checks_out_in_time","child","claims_later","cleans_up","cleans_up_in_time","conflicts","derives","disposes","effect:charge","fills_a_queue","finds_a_receipt","finds_it_late","first_turn","has_a_deadline","holds_back","limited_run","listens","loops_over_done","loses_a_cancel","loses_its_timeout","makes_a_token","meter","one_call","parent","patching","rated_run","rated_steps","reads_a_backlog","report","sets_aside","shares_a_semaphore","shields","shields_from_a_cancel","sleeps","starts_and_sends","swallows","swallows_and_times_out","swallows_within_a_day","takes_as_completed","task_groups","transacts","under_timeout","waited_in_vain","waits_for_calls","waits_for_events"]',1735689611565,1000,1735689616414,148660858930234);
CREATE TABLE semel_writers (id TEXT PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL);
INSERT INTO "semel_writers" VALUES('415c64c13717fe2e9dd23975',4,1735603200132);
INSERT INTO "semel_writers" VALUES('dd0d907fa5cefe5b4936b02d',1,1735603200106);
INSERT INTO "semel_writers" VALUES('f5098b4d3a81b6b55ab80a4d',456,1735689611426);
INSERT INTO "semel_writers" VALUES('8db16ed785caa637d9918acd',12,1735689611253);
INSERT INTO "semel_writers" VALUES('553aa4f179a3f3e422a22f2c',4,1735689611513);
INSERT INTO "semel_writers" VALUES('eb9e535c731ccb18ff11d375',1,1735689611483);
INSERT INTO "semel_writers" VALUES('a3a3444938b0e598e9dbbb8a',82,1735689615374);
INSERT INTO "semel_writers" VALUES('6e5161bfdd26bb2b6d3b14ec',20,1735689615414);
INSERT INTO "semel_writers" VALUES('27681a2d7c1207e31149351f',11,1735689615576);
INSERT INTO "semel_writers" VALUES('d5be318a35f4e96bba6db00c',1,1735776015614);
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
