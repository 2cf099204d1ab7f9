-- Made by tests/upgrades/features/make.py on e670874, with Python 3.12.
-- call ["0650680c8420007f6e63486d8ae6d96b", "pack", "0650680c8420007f6e63486d8ae6d96b:0", 1, null]
-- call ["06507ca5f80800d0e8f9ccda00a2cd3c", "before", "06507ca5f80800d0e8f9ccda00a2cd3c:0", 1, null]
-- call ["06507ca5f9880034c06196b4fce616d8", "report", "06507ca5f9880034c06196b4fce616d8:0", 1, null]
-- call ["06507ca5f80800d0e8f9ccda00a2cd3c", "flaky", "06507ca5f80800d0e8f9ccda00a2cd3c:1", 1, null]
-- call ["06507ca5fa3800be66cb38109b2ba8a7", "before", "06507ca5fa3800be66cb38109b2ba8a7:0", 1, null]
-- call ["06507ca5fa3800be66cb38109b2ba8a7", "flaky", "06507ca5fa3800be66cb38109b2ba8a7:1", 1, null]
-- call ["06507ca5fae8009de20dd84e49720e6d", "1c1fe6ba-d3d5-4d9d-8677-30ca4bb2a399 0.15278296038270256 2025-01-01T00:00:00.704000+00:00", "06507ca5fae8009de20dd84e49720e6d:0", 1, null]
-- call ["06507ca5fb50009d490dab6a6f400c91", "screen", "06507ca5fb50009d490dab6a6f400c91:0", 1, null]
-- call ["06507ca5fb50009d490dab6a6f400c91", "pack", "06507ca5fb50009d490dab6a6f400c91:1", 1, null]
-- call ["06507ca5fbac00f3b4dd7107106d54f2", "before", "06507ca5fbac00f3b4dd7107106d54f2:0", 1, null]
-- call ["06507ca5fbf400f77f1bcd87cdaa633e", "quick", "06507ca5fbf400f77f1bcd87cdaa633e:0", 1, null]
-- call ["06507ca5fc70000aaeba69fff48b2536", "before", "06507ca5fc70000aaeba69fff48b2536:0", 1, null]
-- call ["06507ca5fc70000aaeba69fff48b2536", "slow", "06507ca5fc70000aaeba69fff48b2536:1", 1, null]
-- call ["06507ca5fcbc00fa4b20806fd3ef0647", "before", "06507ca5fcbc00fa4b20806fd3ef0647:0", 1, null]
-- call ["06507ca5fcbc00fa4b20806fd3ef0647", "slow", "06507ca5fcbc00fa4b20806fd3ef0647:1", 1, "06507ca5fcbc00fa4b20806fd3ef0647:1"]
-- call ["06507ca5fd0c003e7d3d19ef246ac2c0", "fails", "06507ca5fd0c003e7d3d19ef246ac2c0:0", 1, null]
-- call ["06507ca5fd740081435372784015a9a2", "fails", "06507ca5fd740081435372784015a9a2:0", 1, null]
-- call ["06507ca5fde0004b01661abb7c4e99c7", "fails", "06507ca5fde0004b01661abb7c4e99c7:0", 1, null]
-- call ["06507ca5fd740081435372784015a9a2", "fails", "06507ca5fd740081435372784015a9a2:0", 2, null]
-- call ["06507ca5ff5000dab11c3019c4fc1391", "shared", "06507ca5ff5000dab11c3019c4fc1391:0", 1, "charge: shared; é"]
-- call ["06507ca5ffc800a69ecae2b69d88effb", "reserve", "06507ca5ffc800a69ecae2b69d88effb:0", 1, null]
-- call ["06507ca600dc006ab559e67a47fa22ab", "declined", "06507ca600dc006ab559e67a47fa22ab:0", 1, "06507ca600dc006ab559e67a47fa22ab:0"]
-- call ["06507ca601f000b6af7841a9db5d9fd9", "before", "06507ca601f000b6af7841a9db5d9fd9:0", 1, null]
-- call ["06507ca601f000b6af7841a9db5d9fd9", "busy", "06507ca601f000b6af7841a9db5d9fd9:1", 1, "06507ca601f000b6af7841a9db5d9fd9:1"]
-- call ["06507ca602f40009ea47dd61ed1cbaae", "before", "06507ca602f40009ea47dd61ed1cbaae:0", 1, null]
-- call ["06507ca602f40009ea47dd61ed1cbaae", "flaky unsent", "06507ca602f40009ea47dd61ed1cbaae:1", 1, "06507ca602f40009ea47dd61ed1cbaae:1"]
-- call ["06507ca604ec006157a658cf718b7762", "flaky", "06507ca604ec006157a658cf718b7762:0", 1, "06507ca604ec006157a658cf718b7762:0"]
-- call ["06507ca605e0001365021abdb924e8ed", "before", "06507ca605e0001365021abdb924e8ed:0", 1, null]
-- call ["06507ca605e0001365021abdb924e8ed", "flaky", "06507ca605e0001365021abdb924e8ed:1", 1, "06507ca605e0001365021abdb924e8ed:1"]
-- call ["06507ca606d40007fbc09a5483938194", "before", "06507ca606d40007fbc09a5483938194:0", 1, null]
-- call ["06507ca606d40007fbc09a5483938194", "flaky", "06507ca606d40007fbc09a5483938194:1", 1, "06507ca606d40007fbc09a5483938194:1"]
-- call ["06507ca60794009cd8637fffe482d360", "before", "06507ca60794009cd8637fffe482d360:0", 1, null]
-- call ["06507ca60794009cd8637fffe482d360", "flaky", "06507ca60794009cd8637fffe482d360:1", 1, "06507ca60794009cd8637fffe482d360:1"]
-- call ["06507ca60884008debe098acca08a231", "flaky", "06507ca60884008debe098acca08a231:0", 1, "06507ca60884008debe098acca08a231:0"]
-- call ["06507ca60a7c003dec388c5bffb55a7f", "flaky", "06507ca60a7c003dec388c5bffb55a7f:0", 1, "06507ca60a7c003dec388c5bffb55a7f:0"]
-- call ["06507ca60bb800bb4d4010d825f81990", "before", "06507ca60bb800bb4d4010d825f81990:1", 1, null]
-- call ["06507ca60cb400aee7dee737627261ae", "before", "06507ca60cb400aee7dee737627261ae:1", 1, null]
-- call ["06507ca60d2c000406d39e0caa825d3c", "before", "06507ca60d2c000406d39e0caa825d3c:1", 1, null]
-- call ["06507ca60dc000c3094e8dce8fc65c6d", "before", "06507ca60dc000c3094e8dce8fc65c6d:1", 1, null]
-- call ["06507ca60dc000c3094e8dce8fc65c6d", "timed out", "06507ca60dc000c3094e8dce8fc65c6d:2", 1, null]
-- call ["06507ca61640001752cbe488b963ba2d", "step 0", "06507ca61640001752cbe488b963ba2d:1", 1, null]
-- call ["06507ca61640001752cbe488b963ba2d", "step 1", "06507ca61640001752cbe488b963ba2d:3", 1, null]
-- call ["06507ca61640001752cbe488b963ba2d", "step 2", "06507ca61640001752cbe488b963ba2d:5", 1, null]
-- call ["06507ca61788000a4ee872c9c6b65f7a", "hangs", "06507ca61788000a4ee872c9c6b65f7a:1", 1, null]
-- call ["06507ca61788000a4ee872c9c6b65f7a", "quick", "06507ca61788000a4ee872c9c6b65f7a:3", 1, null]
-- call ["06507ca627900069c7c2b475745bdcc6", "first 0", "06507ca627900069c7c2b475745bdcc6:1", 1, null]
-- call ["06507ca627900069c7c2b475745bdcc6", "0", "06507ca627900069c7c2b475745bdcc6:2", 1, null]
-- call ["06507ca627900069c7c2b475745bdcc6", "1", "06507ca627900069c7c2b475745bdcc6:3", 1, null]
-- call ["06507ca627900069c7c2b475745bdcc6", "2", "06507ca627900069c7c2b475745bdcc6:4", 1, null]
-- call ["06507ca627900069c7c2b475745bdcc6", "3", "06507ca627900069c7c2b475745bdcc6:5", 1, null]
-- call ["06507ca627900069c7c2b475745bdcc6", "book 2", "06507ca627900069c7c2b475745bdcc6:6", 1, null]
-- call ["06507ca627900069c7c2b475745bdcc6", "book 3", "06507ca627900069c7c2b475745bdcc6:7", 1, null]
-- call ["06507ca627900069c7c2b475745bdcc6", "book 0", "06507ca627900069c7c2b475745bdcc6:8", 1, null]
-- call ["06507ca627900069c7c2b475745bdcc6", "book 1", "06507ca627900069c7c2b475745bdcc6:9", 1, null]
-- call ["06507ca6281c00a562259da5bd1a3daf", "first 0", "06507ca6281c00a562259da5bd1a3daf:1", 1, null]
-- call ["06507ca6281c00a562259da5bd1a3daf", "0", "06507ca6281c00a562259da5bd1a3daf:2", 1, null]
-- call ["06507ca6281c00a562259da5bd1a3daf", "1", "06507ca6281c00a562259da5bd1a3daf:3", 1, null]
-- call ["06507ca6281c00a562259da5bd1a3daf", "2", "06507ca6281c00a562259da5bd1a3daf:4", 1, null]
-- call ["06507ca6281c00a562259da5bd1a3daf", "3", "06507ca6281c00a562259da5bd1a3daf:5", 1, null]
-- call ["06507ca6281c00a562259da5bd1a3daf", "book 2", "06507ca6281c00a562259da5bd1a3daf:6", 1, null]
-- call ["06507ca6281c00a562259da5bd1a3daf", "book 3", "06507ca6281c00a562259da5bd1a3daf:7", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "first 0", "06507ca6286c00db32fead5b62ea16c2:1", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "first 1", "06507ca6286c00db32fead5b62ea16c2:3", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "first 2", "06507ca6286c00db32fead5b62ea16c2:5", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "first 3", "06507ca6286c00db32fead5b62ea16c2:7", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "first 4", "06507ca6286c00db32fead5b62ea16c2:9", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "first 5", "06507ca6286c00db32fead5b62ea16c2:11", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "first 6", "06507ca6286c00db32fead5b62ea16c2:13", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "0", "06507ca6286c00db32fead5b62ea16c2:14", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "1", "06507ca6286c00db32fead5b62ea16c2:15", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "2", "06507ca6286c00db32fead5b62ea16c2:16", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "3", "06507ca6286c00db32fead5b62ea16c2:17", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "4", "06507ca6286c00db32fead5b62ea16c2:18", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "5", "06507ca6286c00db32fead5b62ea16c2:19", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "6", "06507ca6286c00db32fead5b62ea16c2:20", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "7", "06507ca6286c00db32fead5b62ea16c2:21", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "8", "06507ca6286c00db32fead5b62ea16c2:22", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "9", "06507ca6286c00db32fead5b62ea16c2:23", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "10", "06507ca6286c00db32fead5b62ea16c2:24", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "11", "06507ca6286c00db32fead5b62ea16c2:25", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "book 11", "06507ca6286c00db32fead5b62ea16c2:26", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "book 0", "06507ca6286c00db32fead5b62ea16c2:27", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "book 1", "06507ca6286c00db32fead5b62ea16c2:28", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "book 2", "06507ca6286c00db32fead5b62ea16c2:29", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "book 3", "06507ca6286c00db32fead5b62ea16c2:30", 1, null]
-- call ["06507ca6286c00db32fead5b62ea16c2", "book 4", "06507ca6286c00db32fead5b62ea16c2:31", 1, null]
-- call ["06507ca629d4006359fc6eb487b3ab07", "b", "06507ca629d4006359fc6eb487b3ab07:0", 1, null]
-- call ["06507ca62ab8004363b7c247dd302bab", "fails", "06507ca62ab8004363b7c247dd302bab:0", 1, null]
-- call ["06507ca62ab8004363b7c247dd302bab", "caught", "06507ca62ab8004363b7c247dd302bab:1", 1, null]
-- call ["06507ca62ab8004363b7c247dd302bab", "quick", "06507ca62ab8004363b7c247dd302bab:2", 1, null]
-- call ["06507ca62ab8004363b7c247dd302bab", "flaky", "06507ca62ab8004363b7c247dd302bab:3", 1, null]
-- call ["06507ca62b1c00cfcabae4f9560b5193", "impatient", "06507ca62b1c00cfcabae4f9560b5193:1", 1, null]
-- call ["06507ca62c1400f90cf79eb2183f76bb", "enter 0", "06507ca62c1400f90cf79eb2183f76bb:0", 1, null]
-- call ["06507ca62c1400f90cf79eb2183f76bb", "enter 1", "06507ca62c1400f90cf79eb2183f76bb:1", 1, null]
-- call ["06507ca62c1400f90cf79eb2183f76bb", "enter 2", "06507ca62c1400f90cf79eb2183f76bb:2", 1, null]
-- call ["06507ca62d0800c54a5b4d7d73c22efd", "make 0", "06507ca62d0800c54a5b4d7d73c22efd:0", 1, null]
-- call ["06507ca62d0800c54a5b4d7d73c22efd", "make 1", "06507ca62d0800c54a5b4d7d73c22efd:1", 1, null]
-- call ["06507ca62d0800c54a5b4d7d73c22efd", "make 2", "06507ca62d0800c54a5b4d7d73c22efd:2", 1, null]
-- call ["06507ca62f380047e4226cc7e09a5a14", "hook_VzqJFaL-glc4SbCkRYHZKA", "06507ca62f380047e4226cc7e09a5a14:1", 1, null]
-- call ["06507ca6355400a3ba83499531af38c4", "too late", "06507ca6355400a3ba83499531af38c4:1", 1, null]
-- call ["06507ca63740000485390723832a890e", "waits", "06507ca63740000485390723832a890e:0", 1, null]
-- call ["06507ca63a44001c3210350ce96f7465", "round 0", "06507ca63a44001c3210350ce96f7465:1", 1, null]
-- call ["06507ca63a44001c3210350ce96f7465", "round 1", "06507ca63a44001c3210350ce96f7465:4", 1, null]
-- call ["06507ca63b7800bcdb8f7160fdf93bd0", "round 0", "06507ca63b7800bcdb8f7160fdf93bd0:1", 1, null]
-- call ["06507ca63b7800bcdb8f7160fdf93bd0", "round 1", "06507ca63b7800bcdb8f7160fdf93bd0:4", 1, null]
-- call ["06507ca6418400100d6bb8192e2b19b1", "quick", "06507ca6418400100d6bb8192e2b19b1:0", 1, null]
-- call ["06507ca64184006e13d5876d89d5578d", "fails", "06507ca64184006e13d5876d89d5578d:0", 1, null]
-- call ["06507ca6422800a8f73978e588064751", "waits", "06507ca6422800a8f73978e588064751:0", 1, null]
-- call ["06507ca643100037e78396007db981e1", "done", "06507ca643100037e78396007db981e1:1", 1, null]
-- call ["06507ca643a40089adc0f092e7f9a514", "waits", "06507ca643a40089adc0f092e7f9a514:1", 1, null]
-- call ["06507ca645ac0001e9bf9e1da5f9a102", "1", "06507ca645ac0001e9bf9e1da5f9a102:0", 1, null]
-- call ["06507ca645d8008d918c589af6a5da9b", "2", "06507ca645d8008d918c589af6a5da9b:0", 1, null]
-- call ["06507ca6466800d7cb1e3ea894bf2f47", "1", "06507ca6466800d7cb1e3ea894bf2f47:0", 1, null]
-- call ["06507ca6466800d7cb1e3ea894bf2f47", "2", "06507ca6466800d7cb1e3ea894bf2f47:1", 1, null]
-- call ["06507ca6483000bd3a807b2277397af6", "tidy", "06507ca6483000bd3a807b2277397af6:0", 1, null]
-- call ["06507ca648ec007c3d9d5cfb43629482", "tidy", "06507ca648ec007c3d9d5cfb43629482:0", 1, null]
-- call ["06507ca649d800368bc6d1b52d95d1b7", "caught", "06507ca649d800368bc6d1b52d95d1b7:0", 1, null]
-- call ["06507ca64ae0001e8fd8f554df046b33", "caught", "06507ca64ae0001e8fd8f554df046b33:0", 1, null]
-- call ["06507ca64c3800050bd36dbf7cad1d3c", "tidy", "06507ca64c3800050bd36dbf7cad1d3c:0", 1, null]
-- call ["06507ca64cd400ee78a9ee455fbe93c4", "tidy", "06507ca64cd400ee78a9ee455fbe93c4:0", 1, null]
-- call ["06507ca65d3000bbdc45aad6b7ea5c84", "caught", "06507ca65d3000bbdc45aad6b7ea5c84:0", 1, null]
-- call ["06507ca66d60001b608067d579b28ada", "reserve", "06507ca66d60001b608067d579b28ada:0", 1, null]
-- call ["06507ca66d60001b608067d579b28ada", "debit", "06507ca66d60001b608067d579b28ada:1", 1, "06507ca66d60001b608067d579b28ada:1"]
-- call ["06507ca66d60001b608067d579b28ada", "book", "06507ca66d60001b608067d579b28ada:2", 1, null]
-- call ["06507ca66e14000bc410df1ac163d19f", "reserve", "06507ca66e14000bc410df1ac163d19f:0", 1, null]
-- call ["06507ca66e14000bc410df1ac163d19f", "debit", "06507ca66e14000bc410df1ac163d19f:1", 1, "06507ca66e14000bc410df1ac163d19f:1"]
-- call ["06507ca66e14000bc410df1ac163d19f", "book", "06507ca66e14000bc410df1ac163d19f:2", 1, null]
-- call ["06507ca66e14000bc410df1ac163d19f", "fails", "06507ca66e14000bc410df1ac163d19f:3", 1, null]
-- call ["06507ca66e14000bc410df1ac163d19f", "unbook", "06507ca66e14000bc410df1ac163d19f:4", 1, null]
-- call ["06507ca66ec40076f0a667d6dd75d391", "reserve", "06507ca66ec40076f0a667d6dd75d391:0", 1, null]
-- call ["06507ca66ec40076f0a667d6dd75d391", "debit", "06507ca66ec40076f0a667d6dd75d391:1", 1, "06507ca66ec40076f0a667d6dd75d391:1"]
-- call ["06507ca66ec40076f0a667d6dd75d391", "book", "06507ca66ec40076f0a667d6dd75d391:2", 1, null]
-- call ["06507ca66ec40076f0a667d6dd75d391", "unbook", "06507ca66ec40076f0a667d6dd75d391:3", 1, null]
-- call ["06507ca66f88009c64a38a2162044317", "reserve", "06507ca66f88009c64a38a2162044317:0", 1, null]
-- call ["06507ca66f88009c64a38a2162044317", "debit", "06507ca66f88009c64a38a2162044317:1", 1, "06507ca66f88009c64a38a2162044317:1"]
-- call ["06507ca66f88009c64a38a2162044317", "book", "06507ca66f88009c64a38a2162044317:2", 1, null]
-- call ["06507ca66f88009c64a38a2162044317", "hangs", "06507ca66f88009c64a38a2162044317:3", 1, null]
-- call ["06507ca66f88009c64a38a2162044317", "unbook", "06507ca66f88009c64a38a2162044317:4", 1, null]
-- call ["06507ca6709c00bd03fcc708c4c3a983", "slow", "06507ca6709c00bd03fcc708c4c3a983:1", 1, "06507ca6709c00bd03fcc708c4c3a983:1"]
-- call ["06507ca6709c00bd03fcc708c4c3a983", "invoice", "06507ca6709c00bd03fcc708c4c3a983:0", 1, null]
-- call ["06507ca671c400de4a4051f566529a38", "slow", "06507ca671c400de4a4051f566529a38:1", 1, "06507ca671c400de4a4051f566529a38:1"]
-- call ["06507ca671c400de4a4051f566529a38", "invoice", "06507ca671c400de4a4051f566529a38:0", 1, null]
-- call ["06507ca681f000fac850021a55d0f43d", "slow", "06507ca681f000fac850021a55d0f43d:0", 1, "06507ca681f000fac850021a55d0f43d:0"]
-- call ["06507ca682d800cfafd210c54fc73952", "slow", "06507ca682d800cfafd210c54fc73952:0", 1, "06507ca682d800cfafd210c54fc73952:0"]
-- call ["06507ca6a2e000a8c85be55475f20642", "slow", "06507ca6a2e000a8c85be55475f20642:0", 1, "06507ca6a2e000a8c85be55475f20642:0"]
-- call ["06507ca6a40000e55e25a2e0f33aaafe", "reserve", "06507ca6a40000e55e25a2e0f33aaafe:0", 1, null]
-- call ["06507ca6a40000e55e25a2e0f33aaafe", "slow", "06507ca6a40000e55e25a2e0f33aaafe:1", 1, "06507ca6a40000e55e25a2e0f33aaafe:1"]
-- call ["06507ca6a4d0001679576f6793d9480d", "before", "06507ca6a4d0001679576f6793d9480d:0", 1, null]
-- call ["06507ca6a4d0001679576f6793d9480d", "slow effect", "06507ca6a4d0001679576f6793d9480d:2", 1, "06507ca6a4d0001679576f6793d9480d:2"]
-- call ["06507ca6a4d0001679576f6793d9480d", "slow step", "06507ca6a4d0001679576f6793d9480d:1", 1, null]
-- call ["06507ca6ab0400186c5ce52fca181757", "before", "06507ca6ab0400186c5ce52fca181757:0", 1, null]
-- call ["06507ca6ab0400186c5ce52fca181757", "hangs", "06507ca6ab0400186c5ce52fca181757:1", 1, null]
-- call ["06507ca6add000dd726f4bfede34d749", "before", "06507ca6add000dd726f4bfede34d749:0", 1, null]
-- call ["06507ca6add000dd726f4bfede34d749", "hangs", "06507ca6add000dd726f4bfede34d749:1", 1, null]
-- call ["06507ca6ae1c00309aa7bddc910884f1", "before", "06507ca6ae1c00309aa7bddc910884f1:0", 1, null]
-- call ["06507ca6ae1c00309aa7bddc910884f1", "hangs", "06507ca6ae1c00309aa7bddc910884f1:1", 1, null]
-- call ["06507ca6ae8800545f669e93adb8429a", "before", "06507ca6ae8800545f669e93adb8429a:0", 1, null]
-- call ["06507ca6ae8800545f669e93adb8429a", "hangs", "06507ca6ae8800545f669e93adb8429a:1", 1, null]
-- call ["06507ca6af100096a8364bc3f79d5ab1", "before", "06507ca6af100096a8364bc3f79d5ab1:0", 1, null]
-- call ["06507ca6af100096a8364bc3f79d5ab1", "hangs", "06507ca6af100096a8364bc3f79d5ab1:1", 1, "06507ca6af100096a8364bc3f79d5ab1:1"]
-- call ["06507ca6af6800e2d68dd6c0fbec3415", "before", "06507ca6af6800e2d68dd6c0fbec3415:0", 1, null]
-- call ["06507ca6af6800e2d68dd6c0fbec3415", "hangs", "06507ca6af6800e2d68dd6c0fbec3415:1", 1, "06507ca6af6800e2d68dd6c0fbec3415:1"]
-- call ["06507ca6afc00011f5248dcfba5671fb", "before", "06507ca6afc00011f5248dcfba5671fb:0", 1, null]
-- call ["06507ca6afc00011f5248dcfba5671fb", "hangs", "06507ca6afc00011f5248dcfba5671fb:1", 1, "charge: hangs; é"]
-- call ["06507ca6b01000d563228f54c5e03e30", "before", "06507ca6b01000d563228f54c5e03e30:0", 1, null]
-- call ["06507ca6b01000d563228f54c5e03e30", "hangs unsent", "06507ca6b01000d563228f54c5e03e30:1", 1, "charge: hangs unsent; é"]
-- call ["06507ca6b04c00e4454edfe4b58dff26", "before", "06507ca6b04c00e4454edfe4b58dff26:0", 1, null]
-- call ["06507ca6b04c00e4454edfe4b58dff26", "hangs", "06507ca6b04c00e4454edfe4b58dff26:1", 1, "06507ca6b04c00e4454edfe4b58dff26:1"]
-- call ["06507ca6b08c0004510ddabd18a5a992", "before", "06507ca6b08c0004510ddabd18a5a992:0", 1, null]
-- call ["06507ca6b08c0004510ddabd18a5a992", "hangs", "06507ca6b08c0004510ddabd18a5a992:1", 1, "06507ca6b08c0004510ddabd18a5a992:1"]
-- call ["06507ca6b0d00048a7d5514b1df06311", "hangs alone", "06507ca6b0d00048a7d5514b1df06311:0", 1, "charge: hangs alone; é"]
-- call ["06507ca6b10c00cfcd5c181e9af44db7", "before", "06507ca6b10c00cfcd5c181e9af44db7:0", 1, null]
-- call ["06507ca6b1b40007bf8a0ad7eab30d10", "before", "06507ca6b1b40007bf8a0ad7eab30d10:0", 1, null]
-- call ["06507ca6b29000a87379f93b34511969", "before", "06507ca6b29000a87379f93b34511969:0", 1, null]
-- call ["06507ca6b3140050fdc7d78ebc88732d", "hangs 2", "06507ca6b3140050fdc7d78ebc88732d:5", 1, "06507ca6b3140050fdc7d78ebc88732d:5"]
-- call ["06507ca6b3140050fdc7d78ebc88732d", "quick", "06507ca6b3140050fdc7d78ebc88732d:1", 1, null]
-- call ["06507ca6b3140050fdc7d78ebc88732d", "hangs 1", "06507ca6b3140050fdc7d78ebc88732d:3", 1, null]
-- call ["06507ca6b3140050fdc7d78ebc88732d", "hangs 3", "06507ca6b3140050fdc7d78ebc88732d:7", 1, null]
-- call ["06507ca6b36400b989121bc91d059506", "hangs", "06507ca6b36400b989121bc91d059506:0", 1, "06507ca6b36400b989121bc91d059506:0"]
-- call ["06507ca6b41400ec0fd9d53a36bc09c3", "hangs", "06507ca6b41400ec0fd9d53a36bc09c3:0", 1, "06507ca6b41400ec0fd9d53a36bc09c3:0"]
-- call ["06507ca6b4c8002644c2f884cc9f5286", "hangs", "06507ca6b4c8002644c2f884cc9f5286:0", 1, "06507ca6b4c8002644c2f884cc9f5286:0"]
-- call ["06507ca6b584004cb67f53cd0e0001b0", "hangs", "06507ca6b584004cb67f53cd0e0001b0:1", 1, "06507ca6b584004cb67f53cd0e0001b0:1"]
-- call ["06507ca6b620007481d09a4b3c8cd5d1", "hangs", "06507ca6b620007481d09a4b3c8cd5d1:1", 1, "06507ca6b620007481d09a4b3c8cd5d1:1"]
-- call ["06507ca6c628003ad06879418f73a5d0", "hangs", "06507ca6c628003ad06879418f73a5d0:1", 1, "06507ca6c628003ad06879418f73a5d0:1"]
-- call ["06507ca6d66c001ce61e03e8f90a698e", "reserve", "06507ca6d66c001ce61e03e8f90a698e:0", 1, null]
-- call ["06507ca6d66c001ce61e03e8f90a698e", "debit", "06507ca6d66c001ce61e03e8f90a698e:1", 1, "06507ca6d66c001ce61e03e8f90a698e:1"]
-- call ["06507ca6d66c001ce61e03e8f90a698e", "book", "06507ca6d66c001ce61e03e8f90a698e:2", 1, null]
-- call ["06507ca6d66c001ce61e03e8f90a698e", "fails", "06507ca6d66c001ce61e03e8f90a698e:3", 1, null]
-- call ["06507ca6d66c001ce61e03e8f90a698e", "unbook", "06507ca6d66c001ce61e03e8f90a698e:4", 1, null]
-- call ["06507ca6d66c001ce61e03e8f90a698e", "hangs refund", "06507ca6d66c001ce61e03e8f90a698e:5", 1, "undo:06507ca6d66c001ce61e03e8f90a698e:1"]
-- call ["06507ca6d71400e5a49e73e704021256", "reserve", "06507ca6d71400e5a49e73e704021256:0", 1, null]
-- call ["06507ca6d71400e5a49e73e704021256", "hangs", "06507ca6d71400e5a49e73e704021256:1", 1, "06507ca6d71400e5a49e73e704021256:1"]
-- call ["06507ca6d7f00033e4a3233f111565ff", "reserve", "06507ca6d7f00033e4a3233f111565ff:0", 1, null]
-- call ["06507ca6d7f00033e4a3233f111565ff", "hangs", "06507ca6d7f00033e4a3233f111565ff:1", 1, "06507ca6d7f00033e4a3233f111565ff:1"]
-- call ["06507ca6e7d800b7ae5e29a7f99195f6", "hangs 1", "06507ca6e7d800b7ae5e29a7f99195f6:0", 1, null]
-- call ["06507ca6e7d800b7ae5e29a7f99195f6", "hangs 2", "06507ca6e7d800b7ae5e29a7f99195f6:1", 1, null]
-- call ["06507ca6e8200050c7fc3be07d233a1f", "hangs", "06507ca6e8200050c7fc3be07d233a1f:0", 1, null]
-- call ["06507ca6e86000e2350f350db394de86", "before", "06507ca6e86000e2350f350db394de86:0", 1, null]
-- call ["06507ca6e86c00babe9a498d1226d65c", "credit", "06507ca6e86c00babe9a498d1226d65c:0", 1, null]
-- call ["06507ca6e86000e2350f350db394de86", "credit", "06507ca6e86000e2350f350db394de86:1", 1, null]
CREATE SCHEMA semel;
CREATE FUNCTION semel.commit_6fb8cbe3d53f(writer_id text, writer_serial bigint, written_at bigint, changes jsonb) RETURNS boolean
    LANGUAGE plpgsql
    SET lock_timeout TO '200ms'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_material TO 'off'
    AS $$
        DECLARE batch jsonb;
        BEGIN
            IF current_setting('synchronous_commit') = 'off' THEN
                PERFORM set_config('synchronous_commit', 'on', true);
            END IF;
            IF writer_id <> '' THEN
                INSERT INTO semel.writers AS w (id, serial, at) VALUES (writer_id, writer_serial, written_at) ON CONFLICT (id) DO UPDATE SET serial = excluded.serial, at = excluded.at WHERE w.serial < excluded.serial;
                IF NOT FOUND THEN RETURN true; END IF;
            END IF;
            IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates,guards tickets,absent tickets,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_results,clears step_results,inserts step_results,deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates,deletes tickets,clears tickets,updates tickets,inserts tickets,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes writers,clears writers,inserts writers}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates,guards tickets,absent tickets,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_results,clears step_results,inserts step_results}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys,guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates}' THEN
IF changes ?| '{guards runs,absent runs,guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys}' THEN
IF changes ?| '{guards runs,absent runs}' THEN
IF changes ? 'guards runs' THEN batch := changes -> 'guards runs'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.runs t WHERE t.id = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent runs' THEN batch := changes -> 'absent runs'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.runs t WHERE t.id = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards tokens,absent tokens,guards dedupe_keys,absent dedupe_keys}' THEN
IF changes ?| '{guards tokens,absent tokens}' THEN
IF changes ? 'guards tokens' THEN batch := changes -> 'guards tokens'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.tokens t WHERE t.token = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent tokens' THEN batch := changes -> 'absent tokens'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.tokens t WHERE t.token = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards dedupe_keys,absent dedupe_keys}' THEN
IF changes ? 'guards dedupe_keys' THEN batch := changes -> 'guards dedupe_keys'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.dedupe_keys t WHERE t.address = (r ->> 0) AND t.key = (r ->> 1) AND t.version = (r ->> 2)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent dedupe_keys' THEN batch := changes -> 'absent dedupe_keys'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.dedupe_keys t WHERE t.address = (r ->> 0) AND t.key = (r ->> 1) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
END IF;
IF changes ?| '{guards effects,absent effects,guards approvals,absent approvals,guards limits,absent limits,guards rates,absent rates}' THEN
IF changes ?| '{guards effects,absent effects,guards approvals,absent approvals}' THEN
IF changes ?| '{guards effects,absent effects}' THEN
IF changes ? 'guards effects' THEN batch := changes -> 'guards effects'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.effects t WHERE t.key = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent effects' THEN batch := changes -> 'absent effects'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.effects t WHERE t.key = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards approvals,absent approvals}' THEN
IF changes ? 'guards approvals' THEN batch := changes -> 'guards approvals'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.approvals t WHERE t.token = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent approvals' THEN batch := changes -> 'absent approvals'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.approvals t WHERE t.token = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
IF changes ?| '{guards limits,absent limits,guards rates,absent rates}' THEN
IF changes ?| '{guards limits,absent limits}' THEN
IF changes ? 'guards limits' THEN batch := changes -> 'guards limits'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.limits t WHERE t.name = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent limits' THEN batch := changes -> 'absent limits'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.limits t WHERE t.name = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards rates,absent rates}' THEN
IF changes ? 'guards rates' THEN batch := changes -> 'guards rates'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.rates t WHERE t.name = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent rates' THEN batch := changes -> 'absent rates'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.rates t WHERE t.name = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{guards tickets,absent tickets,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams,guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_results,clears step_results,inserts step_results}' THEN
IF changes ?| '{guards tickets,absent tickets,guards entities,absent entities,guards schedules,absent schedules,guards streams,absent streams}' THEN
IF changes ?| '{guards tickets,absent tickets,guards entities,absent entities}' THEN
IF changes ?| '{guards tickets,absent tickets}' THEN
IF changes ? 'guards tickets' THEN batch := changes -> 'guards tickets'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.tickets t WHERE t.gate = (r ->> 0) AND t.holder = (r ->> 1) AND t.version = (r ->> 2)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent tickets' THEN batch := changes -> 'absent tickets'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.tickets t WHERE t.gate = (r ->> 0) AND t.holder = (r ->> 1) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards entities,absent entities}' THEN
IF changes ? 'guards entities' THEN batch := changes -> 'guards entities'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.entities t WHERE t.address = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent entities' THEN batch := changes -> 'absent entities'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.entities t WHERE t.address = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
IF changes ?| '{guards schedules,absent schedules,guards streams,absent streams}' THEN
IF changes ?| '{guards schedules,absent schedules}' THEN
IF changes ? 'guards schedules' THEN batch := changes -> 'guards schedules'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.schedules t WHERE t.name = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent schedules' THEN batch := changes -> 'absent schedules'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.schedules t WHERE t.name = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{guards streams,absent streams}' THEN
IF changes ? 'guards streams' THEN batch := changes -> 'guards streams'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.streams t WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1) AND t.step_id = (r ->> 2) AND t.version = (r ->> 3)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent streams' THEN batch := changes -> 'absent streams'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.streams t WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1) AND t.step_id = (r ->> 2) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
END IF;
END IF;
IF changes ?| '{guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs,deletes turns,clears turns,inserts turns,deletes step_results,clears step_results,inserts step_results}' THEN
IF changes ?| '{guards workers,absent workers,deletes runs,clears runs,updates runs,touches runs,inserts runs}' THEN
IF changes ?| '{guards workers,absent workers}' THEN
IF changes ? 'guards workers' THEN batch := changes -> 'guards workers'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.workers t WHERE t.id = (r ->> 0) AND t.version = (r ->> 1)::bigint LIMIT 1) t FOR UPDATE OF t) n) <> jsonb_array_length(batch) THEN RAISE unique_violation; END IF; END IF;
IF changes ? 'absent workers' THEN batch := changes -> 'absent workers'; IF (SELECT count(*) FROM (SELECT 1 FROM jsonb_array_elements(batch::jsonb) r CROSS JOIN LATERAL (SELECT * FROM semel.workers t WHERE t.id = (r ->> 0) LIMIT 1) t FOR UPDATE OF t) n) <> 0 THEN RAISE unique_violation; END IF; END IF;
END IF;
IF changes ?| '{deletes runs,clears runs,updates runs,touches runs,inserts runs}' THEN
IF changes ? 'deletes runs' THEN batch := changes -> 'deletes runs'; DELETE FROM semel.runs WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears runs' THEN batch := changes -> 'clears runs'; DELETE FROM semel.runs WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates runs' THEN batch := changes -> 'updates runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, parent_ref = (r ->> 2)::bigint, lineage = nullif(r -> 3, 'null'), status = (r ->> 4), worker = (r ->> 5), due_at = (r ->> 6)::bigint, queued_until = (r ->> 7)::bigint, ended_at = (r ->> 8)::bigint, blocked_at = (r ->> 9)::bigint, refused_by = nullif(r -> 10, 'null'), turns = (r ->> 11)::bigint, opening = (r ->> 12)::bigint, inbox_count = (r ->> 13)::bigint, inbox_read = (r ->> 14)::bigint, carried = (r ->> 15)::bigint, unread = (r ->> 16)::bigint, cancel_message = (r ->> 17)::bigint, crashes = (r ->> 18)::bigint, largest = (r ->> 19)::bigint, claimed = (r ->> 20)::boolean, has_children = (r ->> 21)::boolean, has_tickets = (r ->> 22)::boolean, waiting_on = (r ->> 23), error = nullif(r -> 24, 'null'), version = (r ->> 25)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'touches runs' THEN batch := changes -> 'touches runs'; UPDATE semel.runs AS t SET updated_at = (r ->> 1)::bigint, turns = (r ->> 2)::bigint, inbox_count = (r ->> 3)::bigint, inbox_read = (r ->> 4)::bigint, unread = (r ->> 5)::bigint, largest = (r ->> 6)::bigint, version = (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts runs' THEN batch := changes -> 'inserts runs'; INSERT INTO semel.runs (id, workflow, token, fingerprint, seed, created_at, updated_at, priority, attributes, parent, parent_ref, gates, lineage, status, worker, due_at, queued_until, ended_at, blocked_at, refused_by, turns, opening, inbox_count, inbox_read, carried, unread, cancel_message, crashes, largest, claimed, has_children, has_tickets, waiting_on, error, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::bigint, nullif(r -> 8, 'null'), (r ->> 9), (r ->> 10)::bigint, nullif(r -> 11, 'null'), nullif(r -> 12, 'null'), (r ->> 13), (r ->> 14), (r ->> 15)::bigint, (r ->> 16)::bigint, (r ->> 17)::bigint, (r ->> 18)::bigint, nullif(r -> 19, 'null'), (r ->> 20)::bigint, (r ->> 21)::bigint, (r ->> 22)::bigint, (r ->> 23)::bigint, (r ->> 24)::bigint, (r ->> 25)::bigint, (r ->> 26)::bigint, (r ->> 27)::bigint, (r ->> 28)::bigint, (r ->> 29)::boolean, (r ->> 30)::boolean, (r ->> 31)::boolean, (r ->> 32), nullif(r -> 33, 'null'), (r ->> 34)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes turns,clears turns,inserts turns,deletes step_results,clears step_results,inserts step_results}' THEN
IF changes ?| '{deletes turns,clears turns,inserts turns}' THEN
IF changes ? 'deletes turns' THEN batch := changes -> 'deletes turns'; DELETE FROM semel.turns WHERE (run_id, n) IN (SELECT (r ->> 0), (r ->> 1)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears turns' THEN batch := changes -> 'clears turns'; DELETE FROM semel.turns WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts turns' THEN batch := changes -> 'inserts turns'; INSERT INTO semel.turns (run_id, n, at, body, input, result) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3), (r ->> 4), (r ->> 5) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes step_results,clears step_results,inserts step_results}' THEN
IF changes ? 'deletes step_results' THEN batch := changes -> 'deletes step_results'; DELETE FROM semel.step_results WHERE (run_id, call) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears step_results' THEN batch := changes -> 'clears step_results'; DELETE FROM semel.step_results WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts step_results' THEN batch := changes -> 'inserts step_results'; INSERT INTO semel.step_results (run_id, call, body) SELECT (r ->> 0), (r ->> 1), (r ->> 2) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits,deletes rates,clears rates,updates rates,inserts rates,deletes tickets,clears tickets,updates tickets,inserts tickets,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes writers,clears writers,inserts writers}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys,deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens,deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages,deletes tokens,clears tokens,updates tokens,inserts tokens}' THEN
IF changes ?| '{deletes messages,clears messages,inserts messages}' THEN
IF changes ? 'deletes messages' THEN batch := changes -> 'deletes messages'; DELETE FROM semel.messages WHERE (run_id, n) IN (SELECT (r ->> 0), (r ->> 1)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears messages' THEN batch := changes -> 'clears messages'; DELETE FROM semel.messages WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts messages' THEN batch := changes -> 'inserts messages'; INSERT INTO semel.messages (run_id, n, at, kind, ref, body, channel) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3), (r ->> 4)::bigint, (r ->> 5), (r ->> 6) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes tokens,clears tokens,updates tokens,inserts tokens}' THEN
IF changes ? 'deletes tokens' THEN batch := changes -> 'deletes tokens'; DELETE FROM semel.tokens WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears tokens' THEN batch := changes -> 'clears tokens'; DELETE FROM semel.tokens WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates tokens' THEN batch := changes -> 'updates tokens'; UPDATE semel.tokens AS t SET run_id = (r ->> 1), opened_by = (r ->> 2), retained_until = (r ->> 3)::bigint, heard = (r ->> 4)::boolean, holds = (r ->> 5)::bigint, held = (r ->> 6)::bigint, version = (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.token = (r ->> 0); END IF;
IF changes ? 'inserts tokens' THEN batch := changes -> 'inserts tokens'; INSERT INTO semel.tokens (token, run_id, opened_by, retained_until, heard, holds, held, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4)::boolean, (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes held,clears held,inserts held,deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys}' THEN
IF changes ?| '{deletes held,clears held,inserts held}' THEN
IF changes ? 'deletes held' THEN batch := changes -> 'deletes held'; DELETE FROM semel.held WHERE (token, n) IN (SELECT (r ->> 0), (r ->> 1)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears held' THEN batch := changes -> 'clears held'; DELETE FROM semel.held WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts held' THEN batch := changes -> 'inserts held'; INSERT INTO semel.held (token, n, at, expires_at, body, dedupe_key) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3)::bigint, (r ->> 4), (r ->> 5) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes dedupe_keys,clears dedupe_keys,updates dedupe_keys,inserts dedupe_keys}' THEN
IF changes ? 'deletes dedupe_keys' THEN batch := changes -> 'deletes dedupe_keys'; DELETE FROM semel.dedupe_keys WHERE (address, key) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears dedupe_keys' THEN batch := changes -> 'clears dedupe_keys'; DELETE FROM semel.dedupe_keys WHERE (address) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates dedupe_keys' THEN batch := changes -> 'updates dedupe_keys'; UPDATE semel.dedupe_keys AS t SET run_id = (r ->> 2), expires_at = (r ->> 3)::bigint, version = (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.address = (r ->> 0) AND t.key = (r ->> 1); END IF;
IF changes ? 'inserts dedupe_keys' THEN batch := changes -> 'inserts dedupe_keys'; INSERT INTO semel.dedupe_keys (address, key, run_id, expires_at, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects,deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits}' THEN
IF changes ?| '{deletes attributes,clears attributes,inserts attributes,deletes effects,clears effects,updates effects,inserts effects}' THEN
IF changes ?| '{deletes attributes,clears attributes,inserts attributes}' THEN
IF changes ? 'deletes attributes' THEN batch := changes -> 'deletes attributes'; DELETE FROM semel.attributes WHERE (name, value, run_id) IN (SELECT (r ->> 0), (r ->> 1), (r ->> 2) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears attributes' THEN batch := changes -> 'clears attributes'; DELETE FROM semel.attributes WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts attributes' THEN batch := changes -> 'inserts attributes'; INSERT INTO semel.attributes (name, value, run_id) SELECT (r ->> 0), (r ->> 1), (r ->> 2) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes effects,clears effects,updates effects,inserts effects}' THEN
IF changes ? 'deletes effects' THEN batch := changes -> 'deletes effects'; DELETE FROM semel.effects WHERE (key) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears effects' THEN batch := changes -> 'clears effects'; DELETE FROM semel.effects WHERE (key) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates effects' THEN batch := changes -> 'updates effects'; UPDATE semel.effects AS t SET run_id = (r ->> 1), step_id = (r ->> 2), state = (r ->> 3), revision = (r ->> 4)::bigint, attempt = (r ->> 5)::bigint, worker = (r ->> 6), ended_at = (r ->> 7)::bigint, next_at = (r ->> 8)::bigint, doubted = (r ->> 9)::boolean, claimed_attempt = (r ->> 10)::bigint, claims = (r ->> 11)::bigint, resends = (r ->> 12)::bigint, lookups = (r ->> 13)::bigint, receipt = (r ->> 14), vouched = (r ->> 15)::boolean, reason = (r ->> 16), abandoned = (r ->> 17)::boolean, undone = (r ->> 18)::boolean, flagged = (r ->> 19)::boolean, callers = nullif(r -> 20, 'null'), history = nullif(r -> 21, 'null'), version = (r ->> 22)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.key = (r ->> 0); END IF;
IF changes ? 'inserts effects' THEN batch := changes -> 'inserts effects'; INSERT INTO semel.effects (key, effect, fingerprint, payload, created_at, run_id, step_id, state, revision, attempt, worker, ended_at, next_at, doubted, claimed_attempt, claims, resends, lookups, receipt, vouched, reason, abandoned, undone, flagged, callers, history, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3), (r ->> 4)::bigint, (r ->> 5), (r ->> 6), (r ->> 7), (r ->> 8)::bigint, (r ->> 9)::bigint, (r ->> 10), (r ->> 11)::bigint, (r ->> 12)::bigint, (r ->> 13)::boolean, (r ->> 14)::bigint, (r ->> 15)::bigint, (r ->> 16)::bigint, (r ->> 17)::bigint, (r ->> 18), (r ->> 19)::boolean, (r ->> 20), (r ->> 21)::boolean, (r ->> 22)::boolean, (r ->> 23)::boolean, nullif(r -> 24, 'null'), nullif(r -> 25, 'null'), (r ->> 26)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes approvals,clears approvals,updates approvals,inserts approvals,deletes limits,clears limits,updates limits,inserts limits}' THEN
IF changes ?| '{deletes approvals,clears approvals,updates approvals,inserts approvals}' THEN
IF changes ? 'deletes approvals' THEN batch := changes -> 'deletes approvals'; DELETE FROM semel.approvals WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears approvals' THEN batch := changes -> 'clears approvals'; DELETE FROM semel.approvals WHERE (token) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates approvals' THEN batch := changes -> 'updates approvals'; UPDATE semel.approvals AS t SET run_id = (r ->> 1), ref = (r ->> 2)::bigint, subject_version = (r ->> 3), request = (r ->> 4), asked_at = (r ->> 5)::bigint, deadline = (r ->> 6)::bigint, open = (r ->> 7)::boolean, decision = (r ->> 8), version = (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.token = (r ->> 0); END IF;
IF changes ? 'inserts approvals' THEN batch := changes -> 'inserts approvals'; INSERT INTO semel.approvals (token, run_id, ref, subject_version, request, asked_at, deadline, open, decision, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3), (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7)::boolean, (r ->> 8), (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes limits,clears limits,updates limits,inserts limits}' THEN
IF changes ? 'deletes limits' THEN batch := changes -> 'deletes limits'; DELETE FROM semel.limits WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears limits' THEN batch := changes -> 'clears limits'; DELETE FROM semel.limits WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates limits' THEN batch := changes -> 'updates limits'; UPDATE semel.limits AS t SET slots = (r ->> 1)::bigint, taken = (r ->> 2)::bigint, queued = (r ->> 3)::bigint, arrivals = (r ->> 4)::bigint, version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts limits' THEN batch := changes -> 'inserts limits'; INSERT INTO semel.limits (name, slots, taken, queued, arrivals, version) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint, (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes rates,clears rates,updates rates,inserts rates,deletes tickets,clears tickets,updates tickets,inserts tickets,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules,deletes streams,clears streams,updates streams,inserts streams,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes writers,clears writers,inserts writers}' THEN
IF changes ?| '{deletes rates,clears rates,updates rates,inserts rates,deletes tickets,clears tickets,updates tickets,inserts tickets,deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules}' THEN
IF changes ?| '{deletes rates,clears rates,updates rates,inserts rates,deletes tickets,clears tickets,updates tickets,inserts tickets}' THEN
IF changes ?| '{deletes rates,clears rates,updates rates,inserts rates}' THEN
IF changes ? 'deletes rates' THEN batch := changes -> 'deletes rates'; DELETE FROM semel.rates WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears rates' THEN batch := changes -> 'clears rates'; DELETE FROM semel.rates WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates rates' THEN batch := changes -> 'updates rates'; UPDATE semel.rates AS t SET booked = nullif(r -> 1, 'null'), made = nullif(r -> 2, 'null'), expires_at = (r ->> 3)::bigint, bookings = (r ->> 4)::bigint, version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts rates' THEN batch := changes -> 'inserts rates'; INSERT INTO semel.rates (name, booked, made, expires_at, bookings, version) SELECT (r ->> 0), nullif(r -> 1, 'null'), nullif(r -> 2, 'null'), (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes tickets,clears tickets,updates tickets,inserts tickets}' THEN
IF changes ? 'deletes tickets' THEN batch := changes -> 'deletes tickets'; DELETE FROM semel.tickets WHERE (gate, holder) IN (SELECT (r ->> 0), (r ->> 1) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears tickets' THEN batch := changes -> 'clears tickets'; DELETE FROM semel.tickets WHERE (gate) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates tickets' THEN batch := changes -> 'updates tickets'; UPDATE semel.tickets AS t SET run_id = (r ->> 2), ref = (r ->> 3)::bigint, queue = (r ->> 4), rank = (r ->> 5)::bigint, due_at = (r ->> 6)::bigint, worker = (r ->> 7), awaited = (r ->> 8)::boolean, version = (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.gate = (r ->> 0) AND t.holder = (r ->> 1); END IF;
IF changes ? 'inserts tickets' THEN batch := changes -> 'inserts tickets'; INSERT INTO semel.tickets (gate, holder, run_id, ref, queue, rank, due_at, worker, awaited, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4), (r ->> 5)::bigint, (r ->> 6)::bigint, (r ->> 7), (r ->> 8)::boolean, (r ->> 9)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes entities,clears entities,updates entities,inserts entities,deletes schedules,clears schedules,updates schedules,inserts schedules}' THEN
IF changes ?| '{deletes entities,clears entities,updates entities,inserts entities}' THEN
IF changes ? 'deletes entities' THEN batch := changes -> 'deletes entities'; DELETE FROM semel.entities WHERE (address) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears entities' THEN batch := changes -> 'clears entities'; DELETE FROM semel.entities WHERE (address) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates entities' THEN batch := changes -> 'updates entities'; UPDATE semel.entities AS t SET revision = (r ->> 1)::bigint, state = (r ->> 2), calls = nullif(r -> 3, 'null'), version = (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.address = (r ->> 0); END IF;
IF changes ? 'inserts entities' THEN batch := changes -> 'inserts entities'; INSERT INTO semel.entities (address, revision, state, calls, version) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2), nullif(r -> 3, 'null'), (r ->> 4)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes schedules,clears schedules,updates schedules,inserts schedules}' THEN
IF changes ? 'deletes schedules' THEN batch := changes -> 'deletes schedules'; DELETE FROM semel.schedules WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears schedules' THEN batch := changes -> 'clears schedules'; DELETE FROM semel.schedules WHERE (name) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates schedules' THEN batch := changes -> 'updates schedules'; UPDATE semel.schedules AS t SET last_tick = (r ->> 1)::bigint, version = (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.name = (r ->> 0); END IF;
IF changes ? 'inserts schedules' THEN batch := changes -> 'inserts schedules'; INSERT INTO semel.schedules (name, last_tick, version) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
IF changes ?| '{deletes streams,clears streams,updates streams,inserts streams,deletes chunks,clears chunks,inserts chunks,deletes workers,clears workers,updates workers,inserts workers,deletes writers,clears writers,inserts writers}' THEN
IF changes ?| '{deletes streams,clears streams,updates streams,inserts streams,deletes chunks,clears chunks,inserts chunks}' THEN
IF changes ?| '{deletes streams,clears streams,updates streams,inserts streams}' THEN
IF changes ? 'deletes streams' THEN batch := changes -> 'deletes streams'; DELETE FROM semel.streams WHERE (run_id, name, step_id) IN (SELECT (r ->> 0), (r ->> 1), (r ->> 2) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears streams' THEN batch := changes -> 'clears streams'; DELETE FROM semel.streams WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates streams' THEN batch := changes -> 'updates streams'; UPDATE semel.streams AS t SET length = (r ->> 3)::bigint, author = (r ->> 4), version = (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.run_id = (r ->> 0) AND t.name = (r ->> 1) AND t.step_id = (r ->> 2); END IF;
IF changes ? 'inserts streams' THEN batch := changes -> 'inserts streams'; INSERT INTO semel.streams (run_id, name, step_id, length, author, version) SELECT (r ->> 0), (r ->> 1), (r ->> 2), (r ->> 3)::bigint, (r ->> 4), (r ->> 5)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes chunks,clears chunks,inserts chunks}' THEN
IF changes ? 'deletes chunks' THEN batch := changes -> 'deletes chunks'; DELETE FROM semel.chunks WHERE (run_id, name, n) IN (SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears chunks' THEN batch := changes -> 'clears chunks'; DELETE FROM semel.chunks WHERE (run_id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts chunks' THEN batch := changes -> 'inserts chunks'; INSERT INTO semel.chunks (run_id, name, n, step_id, attempt, body) SELECT (r ->> 0), (r ->> 1), (r ->> 2)::bigint, (r ->> 3), (r ->> 4)::bigint, (r ->> 5) FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
IF changes ?| '{deletes workers,clears workers,updates workers,inserts workers,deletes writers,clears writers,inserts writers}' THEN
IF changes ?| '{deletes workers,clears workers,updates workers,inserts workers}' THEN
IF changes ? 'deletes workers' THEN batch := changes -> 'deletes workers'; DELETE FROM semel.workers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears workers' THEN batch := changes -> 'clears workers'; DELETE FROM semel.workers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'updates workers' THEN batch := changes -> 'updates workers'; UPDATE semel.workers AS t SET label = (r ->> 1), workflows = nullif(r -> 2, 'null'), started_at = (r ->> 3)::bigint, lease = (r ->> 4)::bigint, expires_at = (r ->> 5)::bigint, version = (r ->> 6)::bigint FROM jsonb_array_elements(batch::jsonb) r WHERE t.id = (r ->> 0); END IF;
IF changes ? 'inserts workers' THEN batch := changes -> 'inserts workers'; INSERT INTO semel.workers (id, label, workflows, started_at, lease, expires_at, version) SELECT (r ->> 0), (r ->> 1), nullif(r -> 2, 'null'), (r ->> 3)::bigint, (r ->> 4)::bigint, (r ->> 5)::bigint, (r ->> 6)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
IF changes ?| '{deletes writers,clears writers,inserts writers}' THEN
IF changes ? 'deletes writers' THEN batch := changes -> 'deletes writers'; DELETE FROM semel.writers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'clears writers' THEN batch := changes -> 'clears writers'; DELETE FROM semel.writers WHERE (id) IN (SELECT (r ->> 0) FROM jsonb_array_elements(batch::jsonb) r); END IF;
IF changes ? 'inserts writers' THEN batch := changes -> 'inserts writers'; INSERT INTO semel.writers (id, serial, at) SELECT (r ->> 0), (r ->> 1)::bigint, (r ->> 2)::bigint FROM jsonb_array_elements(batch::jsonb) r; END IF;
END IF;
END IF;
END IF;
END IF;
END IF;
END IF;
            RETURN true;
        EXCEPTION
            WHEN unique_violation THEN RETURN false;
            WHEN lock_not_available OR deadlock_detected THEN RETURN NULL;
        END $$;
CREATE TABLE public.credits (
    run_id text
);
CREATE TABLE semel.approvals (
    token text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C",
    ref bigint NOT NULL,
    subject_version text NOT NULL,
    asked_at bigint NOT NULL,
    deadline bigint,
    open boolean NOT NULL,
    decision text,
    version bigint NOT NULL,
    request text NOT NULL
);
CREATE TABLE semel.attributes (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE semel.chunks (
    run_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    n bigint NOT NULL,
    step_id text NOT NULL,
    attempt bigint NOT NULL,
    body text
);
CREATE TABLE semel.dedupe_keys (
    address text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    run_id text COLLATE pg_catalog."C",
    expires_at bigint,
    version bigint NOT NULL
);
CREATE TABLE semel.effects (
    key text NOT NULL COLLATE pg_catalog."C",
    effect text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL,
    created_at bigint NOT NULL,
    run_id text NOT NULL COLLATE pg_catalog."C",
    step_id text NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    attempt bigint NOT NULL,
    worker text COLLATE pg_catalog."C",
    ended_at bigint NOT NULL,
    next_at bigint,
    doubted boolean NOT NULL,
    claimed_attempt bigint NOT NULL,
    vouched boolean NOT NULL,
    claims bigint NOT NULL,
    resends bigint NOT NULL,
    lookups bigint NOT NULL,
    reason text NOT NULL,
    abandoned boolean NOT NULL,
    undone boolean NOT NULL,
    flagged boolean NOT NULL,
    callers jsonb,
    history jsonb,
    version bigint NOT NULL,
    receipt text,
    payload text NOT NULL
);
CREATE TABLE semel.entities (
    address text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    calls jsonb,
    version bigint NOT NULL,
    state text NOT NULL
);
CREATE TABLE semel.held (
    token text NOT NULL COLLATE pg_catalog."C",
    n bigint NOT NULL,
    at bigint NOT NULL,
    expires_at bigint NOT NULL,
    dedupe_key text,
    body text NOT NULL
);
CREATE TABLE semel.limits (
    name text NOT NULL COLLATE pg_catalog."C",
    slots bigint NOT NULL,
    taken bigint NOT NULL,
    queued bigint NOT NULL,
    arrivals bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.messages (
    run_id text NOT NULL COLLATE pg_catalog."C",
    n bigint NOT NULL,
    at bigint NOT NULL,
    kind text NOT NULL,
    ref bigint NOT NULL,
    channel text NOT NULL,
    body text NOT NULL
);
CREATE TABLE semel.migrations (
    version bigint NOT NULL
);
CREATE TABLE semel.rates (
    name text NOT NULL COLLATE pg_catalog."C",
    booked jsonb NOT NULL,
    made jsonb NOT NULL,
    expires_at bigint NOT NULL,
    bookings bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.runs (
    id text NOT NULL COLLATE pg_catalog."C",
    workflow text NOT NULL COLLATE pg_catalog."C",
    token text COLLATE pg_catalog."C",
    fingerprint text NOT NULL,
    seed text NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    priority bigint NOT NULL,
    attributes jsonb,
    parent text COLLATE pg_catalog."C",
    parent_ref bigint,
    gates jsonb,
    lineage jsonb,
    status text NOT NULL COLLATE pg_catalog."C",
    worker text COLLATE pg_catalog."C",
    due_at bigint,
    queued_until bigint,
    ended_at bigint,
    blocked_at bigint,
    refused_by jsonb,
    turns bigint NOT NULL,
    opening bigint NOT NULL,
    inbox_count bigint NOT NULL,
    inbox_read bigint NOT NULL,
    carried bigint,
    unread bigint NOT NULL,
    cancel_message bigint NOT NULL,
    crashes bigint NOT NULL,
    largest bigint NOT NULL,
    claimed boolean NOT NULL,
    has_children boolean NOT NULL,
    has_tickets boolean NOT NULL,
    waiting_on text,
    error jsonb,
    version bigint NOT NULL
);
CREATE TABLE semel.schedules (
    name text NOT NULL COLLATE pg_catalog."C",
    last_tick bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.step_results (
    run_id text NOT NULL COLLATE pg_catalog."C",
    call text NOT NULL COLLATE pg_catalog."C",
    body text
);
CREATE TABLE semel.streams (
    run_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    step_id text NOT NULL COLLATE pg_catalog."C",
    length bigint NOT NULL,
    author text,
    version bigint NOT NULL
);
CREATE TABLE semel.tickets (
    gate text NOT NULL COLLATE pg_catalog."C",
    holder text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C",
    ref bigint,
    queue text COLLATE pg_catalog."C",
    rank bigint NOT NULL,
    due_at bigint,
    worker text COLLATE pg_catalog."C",
    awaited boolean NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.tokens (
    token text NOT NULL COLLATE pg_catalog."C",
    run_id text COLLATE pg_catalog."C",
    opened_by text COLLATE pg_catalog."C",
    retained_until bigint NOT NULL,
    heard boolean NOT NULL,
    holds bigint NOT NULL,
    held bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.turns (
    run_id text NOT NULL COLLATE pg_catalog."C",
    n bigint NOT NULL,
    at bigint NOT NULL,
    body text NOT NULL,
    input text,
    result text
);
CREATE TABLE semel.workers (
    id text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL,
    workflows jsonb NOT NULL,
    started_at bigint NOT NULL,
    lease bigint NOT NULL,
    expires_at bigint NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE semel.writers (
    id text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    at bigint NOT NULL
);
INSERT INTO public.credits VALUES
	('06507ca6e86c00babe9a498d1226d65c'),
	('06507ca6e86000e2350f350db394de86');
INSERT INTO semel.approvals VALUES
	('approval open; é: 1', '06507ca63ca400111ead7c6baa0cfa68', 0, '1', 1735689604913, 3312489604909, true, NULL, 28285015746916, '{"cents":500}'),
	('approval due; é: 1', '06507ca63d5400c8d7e98aa34a0b5865', 0, '1', 1735689604957, 1735693204953, true, NULL, 83930684514731, '{"cents":500}'),
	('approval timed out; é: 1', '06507ca63db400641ac2986331ae0c39', 0, '1', 1735689604977, 1735689605025, false, NULL, 123069981781501, '{"cents":500}'),
	('payout; é', '06507ca640b400dac888d1607c39da8d', 1, '2', 1735689605196, NULL, true, NULL, 8097578828553, '{"cents":900}'),
	('approval unread; é: 1', '06507ca63d0c0023add5583d01c21212', 0, '1', 1735689604936, 1735693204933, false, '{"id":"06507ca6ef00001944f219726c2da46d","approved":false,"by":"ada","version":1,"comment":"Too much."}', 37453635523231, '{"cents":500}');
INSERT INTO semel.attributes VALUES
	('schedule', 'yearly; é', '06507ca5f9880034c06196b4fce616d8'),
	('é; a', 'b: c', '06507ca6476000fd39fdc1e3ec3c12d9');
INSERT INTO semel.chunks VALUES
	('06507ca5fa3800be66cb38109b2ba8a7', 'answer; é', 0, '06507ca5fa3800be66cb38109b2ba8a7:1', 1, '"begun"'),
	('06507ca5fa3800be66cb38109b2ba8a7', 'answer; é', 1, '06507ca5fa3800be66cb38109b2ba8a7:1', 1, NULL),
	('06507ca6ae1c00309aa7bddc910884f1', 'answer; é', 0, '06507ca6ae1c00309aa7bddc910884f1:1', 1, '"begun"');
INSERT INTO semel.dedupe_keys VALUES
	('hook:start token; order: é 日本', 'evt: 2; é', '06507ca62da00096a7d8fb9707fc6e5b', NULL, 137030765405657),
	('hook:held; é: 1', 'evt: 1', NULL, 3312489604221, 127742066747003),
	('06507ca63210009a4688936093078f1e:add; remove', 'evt: 0', '06507ca63210009a4688936093078f1e', NULL, 168064468972028),
	('06507ca63210009a4688936093078f1e:add; remove', 'evt: 1', '06507ca63210009a4688936093078f1e', NULL, 25993330483879),
	('06507ca63210009a4688936093078f1e:event: é', 'evt: 2', '06507ca63210009a4688936093078f1e', NULL, 120805739809250),
	('06507ca63210009a4688936093078f1e:hook 日本; a timer at 9', 'evt: 3', '06507ca63210009a4688936093078f1e', NULL, 70743894880027),
	('06507ca63210009a4688936093078f1e:event: é', 'evt: 4', '06507ca63210009a4688936093078f1e', NULL, 190276385268816),
	('hook:detached; é', 'once', '06507ca642c8007f1f807dace974bcaa', NULL, 269903337109565);
INSERT INTO semel.effects VALUES
	('06507ca5fcbc00fa4b20806fd3ef0647:1', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689600821, '06507ca5fcbc00fa4b20806fd3ef0647', '06507ca5fcbc00fa4b20806fd3ef0647:1', 'succeeded', 2, 1, NULL, 1735689600835, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689600821, "claimed", "in_progress", "host:17335", ""], [1735689600835, "applied", "succeeded", "host:17335", ""]]', 73752392670795, '"slow"', '{"label":"slow"}'),
	('charge: shared; é', 'charge', 'f733d0313cacfe206c4f4bc0986a9c3e', 1735689600986, '06507ca5ff5000dab11c3019c4fc1391', '06507ca5ff5000dab11c3019c4fc1391:0', 'succeeded', 2, 1, NULL, 1735689600993, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689600986, "claimed", "in_progress", "host:17335", ""], [1735689600993, "applied", "succeeded", "host:17335", ""]]', 31328117652019, '"shared"', '{"label":"shared"}'),
	('06507ca600dc006ab559e67a47fa22ab:0', 'pay', '1c4b841b08d33522f24402fa71228ca3', 1735689601093, '06507ca600dc006ab559e67a47fa22ab', '06507ca600dc006ab559e67a47fa22ab:0', 'failed', 2, 1, NULL, 1735689601100, NULL, false, 1, false, 1, 0, 0, 'The card was declined.', false, false, false, NULL, '[[1735689601093, "claimed", "in_progress", "host:17335", ""], [1735689601100, "not_applied", "failed", "host:17335", "The card was declined."]]', 80191580346532, NULL, '{"label":"declined"}'),
	('06507ca601f000b6af7841a9db5d9fd9:1', 'pay', '8d475a9279c4e4becc986046e4cdb1f2', 1735689601161, '06507ca601f000b6af7841a9db5d9fd9', '06507ca601f000b6af7841a9db5d9fd9:1', 'failed', 2, 1, NULL, 1735689601165, 1735693201165, false, 1, false, 1, 0, 0, 'Too many requests.', false, false, false, '[["06507ca601f000b6af7841a9db5d9fd9", 1]]', '[[1735689601161, "claimed", "in_progress", "host:17335", ""], [1735689601165, "not_applied", "failed", "host:17335", "Too many requests."]]', 126813844299617, NULL, '{"label":"busy"}'),
	('06507ca602f40009ea47dd61ed1cbaae:1', 'pay', 'ded388c7fa8519a6d8083d42aeb15daf', 1735689601218, '06507ca602f40009ea47dd61ed1cbaae', '06507ca602f40009ea47dd61ed1cbaae:1', 'unknown', 3, 1, NULL, 1735689601230, 1735693201230, false, 1, false, 1, 0, 0, 'ConnectionError: The answer was lost.', false, false, false, '[["06507ca602f40009ea47dd61ed1cbaae", 1]]', '[[1735689601218, "claimed", "in_progress", "host:17335", ""], [1735689601230, "doubted", "unknown", "host:17335", "ConnectionError: The answer was lost."], [1735689601272, "noted", "unknown", "host:17335", "the reconciler found no record, but it is too early to be sure"]]', 239280092275424, NULL, '{"label":"flaky unsent"}'),
	('06507ca604ec006157a658cf718b7762:0', 'pay', '116353a3a5318c9d6b40b8e8a2bbcc5d', 1735689601346, '06507ca604ec006157a658cf718b7762', '06507ca604ec006157a658cf718b7762:0', 'succeeded', 3, 1, NULL, 1735689601351, 1735689601351, false, 1, false, 1, 0, 0, 'the reconciler found it', false, false, false, NULL, '[[1735689601346, "claimed", "in_progress", "host:17335", ""], [1735689601351, "doubted", "unknown", "host:17335", "ConnectionError: The answer was lost."], [1735689601367, "applied", "succeeded", "host:17335", "the reconciler found it"]]', 250199791547277, '"found flaky"', '{"label":"flaky"}'),
	('06507ca605e0001365021abdb924e8ed:1', 'wire', '116353a3a5318c9d6b40b8e8a2bbcc5d', 1735689601409, '06507ca605e0001365021abdb924e8ed', '06507ca605e0001365021abdb924e8ed:1', 'needs_reconciliation', 3, 1, NULL, 1735689601413, 1735689601413, false, 1, false, 1, 0, 0, 'nothing automatic can settle it; last: ConnectionError: The answer was lost.', false, false, false, '[["06507ca605e0001365021abdb924e8ed", 1]]', '[[1735689601409, "claimed", "in_progress", "host:17335", ""], [1735689601413, "doubted", "unknown", "host:17335", "ConnectionError: The answer was lost."], [1735689601432, "escalated", "needs_reconciliation", "host:17335", "nothing automatic can settle it; last: ConnectionError: The answer was lost."]]', 90807806290512, NULL, '{"label":"flaky"}'),
	('06507ca606d40007fbc09a5483938194:1', 'wire', '116353a3a5318c9d6b40b8e8a2bbcc5d', 1735689601473, '06507ca606d40007fbc09a5483938194', '06507ca606d40007fbc09a5483938194:1', 'succeeded', 4, 1, NULL, 1735689601477, 1735689601477, false, 1, true, 1, 0, 0, 'I looked.', false, false, false, NULL, '[[1735689601473, "claimed", "in_progress", "host:17335", ""], [1735689601477, "doubted", "unknown", "host:17335", "ConnectionError: The answer was lost."], [1735689601489, "escalated", "needs_reconciliation", "host:17335", "nothing automatic can settle it; last: ConnectionError: The answer was lost."], [1735689616280, "applied", "succeeded", "ada", "I looked."]]', 64635862214616, '"by hand"', '{"label":"flaky"}'),
	('06507ca60884008debe098acca08a231:0', 'wire', '116353a3a5318c9d6b40b8e8a2bbcc5d', 1735689601585, '06507ca60884008debe098acca08a231', '06507ca60884008debe098acca08a231:0', 'failed', 4, 1, NULL, 1735689601597, NULL, false, 1, false, 1, 0, 0, 'I looked.', true, false, false, NULL, '[[1735689601585, "claimed", "in_progress", "host:17335", ""], [1735689601597, "doubted", "unknown", "host:17335", "ConnectionError: The answer was lost."], [1735689601612, "escalated", "needs_reconciliation", "host:17335", "nothing automatic can settle it; last: ConnectionError: The answer was lost."], [1735689601638, "abandoned", "failed", "ada", "I looked."]]', 194535207164828, NULL, '{"label":"flaky"}'),
	('06507ca66ec40076f0a667d6dd75d391:1', 'pay', '044c622fbdd4b5ab4a853a1dc482b8c2', 1735689608117, '06507ca66ec40076f0a667d6dd75d391', '06507ca66ec40076f0a667d6dd75d391:1', 'succeeded', 2, 1, NULL, 1735689608124, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608117, "claimed", "in_progress", "host:17335", ""], [1735689608124, "applied", "succeeded", "host:17335", ""]]', 66451268770067, '"debit"', '{"label":"debit"}'),
	('06507ca60a7c003dec388c5bffb55a7f:0', 'wire', '116353a3a5318c9d6b40b8e8a2bbcc5d', 1735689601701, '06507ca60a7c003dec388c5bffb55a7f', '06507ca60a7c003dec388c5bffb55a7f:0', 'succeeded', 5, 1, NULL, 1735689601771, 1735689601709, false, 1, false, 1, 0, 0, 'contradicts the ledger: "late"', false, false, true, NULL, '[[1735689601701, "claimed", "in_progress", "host:17335", ""], [1735689601709, "doubted", "unknown", "host:17335", "ConnectionError: The answer was lost."], [1735689601720, "escalated", "needs_reconciliation", "host:17335", "nothing automatic can settle it; last: ConnectionError: The answer was lost."], [1735689601747, "applied", "succeeded", "ada", "I looked."], [1735689601771, "applied", "succeeded", "host:1", "contradicts the ledger: \"late\""]]', 100326643577174, '"by hand"', '{"label":"flaky"}'),
	('06507ca66d60001b608067d579b28ada:1', 'pay', '044c622fbdd4b5ab4a853a1dc482b8c2', 1735689608031, '06507ca66d60001b608067d579b28ada', '06507ca66d60001b608067d579b28ada:1', 'succeeded', 2, 1, NULL, 1735689608038, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608031, "claimed", "in_progress", "host:17335", ""], [1735689608038, "applied", "succeeded", "host:17335", ""]]', 188237529105907, '"debit"', '{"label":"debit"}'),
	('06507ca66e14000bc410df1ac163d19f:1', 'pay', '044c622fbdd4b5ab4a853a1dc482b8c2', 1735689608073, '06507ca66e14000bc410df1ac163d19f', '06507ca66e14000bc410df1ac163d19f:1', 'succeeded', 2, 1, NULL, 1735689608078, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608073, "claimed", "in_progress", "host:17335", ""], [1735689608078, "applied", "succeeded", "host:17335", ""]]', 64987864801587, '"debit"', '{"label":"debit"}'),
	('06507ca66f88009c64a38a2162044317:1', 'pay', '044c622fbdd4b5ab4a853a1dc482b8c2', 1735689608165, '06507ca66f88009c64a38a2162044317', '06507ca66f88009c64a38a2162044317:1', 'succeeded', 2, 1, NULL, 1735689608177, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608165, "claimed", "in_progress", "host:17335", ""], [1735689608177, "applied", "succeeded", "host:17335", ""]]', 118843043192400, '"debit"', '{"label":"debit"}'),
	('06507ca6709c00bd03fcc708c4c3a983:1', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689608241, '06507ca6709c00bd03fcc708c4c3a983', '06507ca6709c00bd03fcc708c4c3a983:1', 'succeeded', 2, 1, NULL, 1735689608281, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608241, "claimed", "in_progress", "host:17335", ""], [1735689608281, "applied", "succeeded", "host:17335", ""]]', 155301872863442, '"slow"', '{"label":"slow"}'),
	('06507ca671c400de4a4051f566529a38:1', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689608313, '06507ca671c400de4a4051f566529a38', '06507ca671c400de4a4051f566529a38:1', 'succeeded', 2, 1, NULL, 1735689609324, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608313, "claimed", "in_progress", "host:17335", ""], [1735689609324, "applied", "succeeded", "host:17335", ""]]', 85541752765538, '"slow"', '{"label":"slow"}'),
	('06507ca681f000fac850021a55d0f43d:0', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689609343, '06507ca681f000fac850021a55d0f43d', '06507ca681f000fac850021a55d0f43d:0', 'succeeded', 2, 1, NULL, 1735689609376, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689609343, "claimed", "in_progress", "host:17335", ""], [1735689609376, "applied", "succeeded", "host:17335", ""]]', 32098219332171, '"slow"', '{"label":"slow"}'),
	('06507ca60794009cd8637fffe482d360:1', 'wire', '116353a3a5318c9d6b40b8e8a2bbcc5d', 1735689601515, '06507ca60794009cd8637fffe482d360', '06507ca60794009cd8637fffe482d360:1', 'succeeded', 4, 1, NULL, 1735689601523, 1735689601523, false, 1, true, 1, 0, 0, 'I looked.', false, false, false, NULL, '[[1735689601515, "claimed", "in_progress", "host:17335", ""], [1735689601523, "doubted", "unknown", "host:17335", "ConnectionError: The answer was lost."], [1735689601536, "escalated", "needs_reconciliation", "host:17335", "nothing automatic can settle it; last: ConnectionError: The answer was lost."], [1735689616306, "applied", "succeeded", "ada", "I looked."]]', 70600148292838, '{"not":"text"}', '{"label":"flaky"}'),
	('06507ca682d800cfafd210c54fc73952:0', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689609401, '06507ca682d800cfafd210c54fc73952', '06507ca682d800cfafd210c54fc73952:0', 'succeeded', 2, 1, NULL, 1735689609437, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689609401, "claimed", "in_progress", "host:17335", ""], [1735689609437, "applied", "succeeded", "host:17335", ""]]', 94756065744950, '"slow"', '{"label":"slow"}'),
	('06507ca6a2e000a8c85be55475f20642:0', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689611453, '06507ca6a2e000a8c85be55475f20642', '06507ca6a2e000a8c85be55475f20642:0', 'succeeded', 2, 1, NULL, 1735689611501, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689611453, "claimed", "in_progress", "host:17335", ""], [1735689611501, "applied", "succeeded", "host:17335", ""]]', 127855530549306, '"slow"', '{"label":"slow"}'),
	('06507ca6a40000e55e25a2e0f33aaafe:1', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689611529, '06507ca6a40000e55e25a2e0f33aaafe', '06507ca6a40000e55e25a2e0f33aaafe:1', 'succeeded', 2, 1, NULL, 1735689611549, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689611529, "claimed", "in_progress", "host:17335", ""], [1735689611549, "applied", "succeeded", "host:17335", ""]]', 225322990759867, '"slow"', '{"label":"slow"}'),
	('06507ca6a4d0001679576f6793d9480d:2', 'pay', 'dc47203b1bcf7d3b2cf8f9428d46bf7b', 1735689611576, '06507ca6a4d0001679576f6793d9480d', '06507ca6a4d0001679576f6793d9480d:2', 'succeeded', 2, 1, NULL, 1735689611587, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689611576, "claimed", "in_progress", "host:17335", ""], [1735689611587, "applied", "succeeded", "host:17335", ""]]', 259260700806036, '"slow effect"', '{"label":"slow effect"}'),
	('06507ca6af100096a8364bc3f79d5ab1:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612234, '06507ca6af100096a8364bc3f79d5ab1', '06507ca6af100096a8364bc3f79d5ab1:1', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612234, "claimed", "in_progress", "host:17335", ""]]', 87183529498755, NULL, '{"label":"hangs"}'),
	('06507ca6af6800e2d68dd6c0fbec3415:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612258, '06507ca6af6800e2d68dd6c0fbec3415', '06507ca6af6800e2d68dd6c0fbec3415:1', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612258, "claimed", "in_progress", "host:17335", ""]]', 197168222751840, NULL, '{"label":"hangs"}'),
	('charge: hangs unsent; é', 'charge', '8f413b3353210243557de9a98f73f2a0', 1735689612297, '06507ca6b01000d563228f54c5e03e30', '06507ca6b01000d563228f54c5e03e30:1', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612297, "claimed", "in_progress", "host:17335", ""]]', 271525755760998, NULL, '{"label":"hangs unsent"}'),
	('06507ca6b04c00e4454edfe4b58dff26:1', 'post', '2b665629a93f2b7b7332f675c591a116', 1735689612313, '06507ca6b04c00e4454edfe4b58dff26', '06507ca6b04c00e4454edfe4b58dff26:1', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612313, "claimed", "in_progress", "host:17335", ""]]', 173799315208653, NULL, '{"label":"hangs"}'),
	('06507ca6b08c0004510ddabd18a5a992:1', 'wire', '2b665629a93f2b7b7332f675c591a116', 1735689612329, '06507ca6b08c0004510ddabd18a5a992', '06507ca6b08c0004510ddabd18a5a992:1', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612329, "claimed", "in_progress", "host:17335", ""]]', 29674429081526, NULL, '{"label":"hangs"}'),
	('charge: hangs alone; é', 'charge', 'cd3d4b796850e35ba334e1a8b1b00d75', 1735689612344, '06507ca6b0d00048a7d5514b1df06311', '06507ca6b0d00048a7d5514b1df06311:0', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612344, "claimed", "in_progress", "host:17335", ""]]', 104274427761258, NULL, '{"label":"hangs alone"}'),
	('charge: hangs; é', 'charge', '2b665629a93f2b7b7332f675c591a116', 1735689612281, '06507ca6afc00011f5248dcfba5671fb', '06507ca6afc00011f5248dcfba5671fb:1', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, '[["06507ca6b10c00cfcd5c181e9af44db7", 1]]', '[[1735689612281, "claimed", "in_progress", "host:17335", ""]]', 204322507186683, NULL, '{"label":"hangs"}'),
	('06507ca6b3140050fdc7d78ebc88732d:5', 'pay', 'da6c16a4ed0e0b8180c55a170ff0a980', 1735689612492, '06507ca6b3140050fdc7d78ebc88732d', '06507ca6b3140050fdc7d78ebc88732d:5', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612492, "claimed", "in_progress", "host:17335", ""]]', 270409171824135, NULL, '{"label":"hangs 2"}'),
	('06507ca6b36400b989121bc91d059506:0', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612511, '06507ca6b36400b989121bc91d059506', '06507ca6b36400b989121bc91d059506:0', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612511, "claimed", "in_progress", "host:17335", ""]]', 117008739387069, NULL, '{"label":"hangs"}'),
	('06507ca6b41400ec0fd9d53a36bc09c3:0', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612557, '06507ca6b41400ec0fd9d53a36bc09c3', '06507ca6b41400ec0fd9d53a36bc09c3:0', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612557, "claimed", "in_progress", "host:17335", ""]]', 27388345536152, NULL, '{"label":"hangs"}'),
	('06507ca6b4c8002644c2f884cc9f5286:0', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612601, '06507ca6b4c8002644c2f884cc9f5286', '06507ca6b4c8002644c2f884cc9f5286:0', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612601, "claimed", "in_progress", "host:17335", ""]]', 43336064957921, NULL, '{"label":"hangs"}'),
	('06507ca6b584004cb67f53cd0e0001b0:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612649, '06507ca6b584004cb67f53cd0e0001b0', '06507ca6b584004cb67f53cd0e0001b0:1', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612649, "claimed", "in_progress", "host:17335", ""]]', 215332948256074, NULL, '{"label":"hangs"}'),
	('06507ca6b620007481d09a4b3c8cd5d1:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612689, '06507ca6b620007481d09a4b3c8cd5d1', '06507ca6b620007481d09a4b3c8cd5d1:1', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612689, "claimed", "in_progress", "host:17335", ""]]', 85715901580527, NULL, '{"label":"hangs"}'),
	('06507ca6c628003ad06879418f73a5d0:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689613709, '06507ca6c628003ad06879418f73a5d0', '06507ca6c628003ad06879418f73a5d0:1', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689613709, "claimed", "in_progress", "host:17335", ""]]', 206905567823578, NULL, '{"label":"hangs"}'),
	('06507ca6d66c001ce61e03e8f90a698e:1', 'pay', '044c622fbdd4b5ab4a853a1dc482b8c2', 1735689614754, '06507ca6d66c001ce61e03e8f90a698e', '06507ca6d66c001ce61e03e8f90a698e:1', 'succeeded', 2, 1, NULL, 1735689614761, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689614754, "claimed", "in_progress", "host:17335", ""], [1735689614761, "applied", "succeeded", "host:17335", ""]]', 207398411786725, '"debit"', '{"label":"debit"}'),
	('undo:06507ca6d66c001ce61e03e8f90a698e:1', 'pay', 'dc9fec7acba52a45c30f90515dc2d5f3', 1735689614781, '06507ca6d66c001ce61e03e8f90a698e', '06507ca6d66c001ce61e03e8f90a698e:5', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689614781, "claimed", "in_progress", "host:17335", ""]]', 96136300469859, NULL, '{"label":"hangs refund"}'),
	('06507ca6d71400e5a49e73e704021256:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689614796, '06507ca6d71400e5a49e73e704021256', '06507ca6d71400e5a49e73e704021256:1', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689614796, "claimed", "in_progress", "host:17335", ""]]', 89587197432378, NULL, '{"label":"hangs"}'),
	('06507ca6d7f00033e4a3233f111565ff:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689614868, '06507ca6d7f00033e4a3233f111565ff', '06507ca6d7f00033e4a3233f111565ff:1', 'in_progress', 1, 1, '06507ca6aac0007e9a148efe1a3d0a81', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689614868, "claimed", "in_progress", "host:17335", ""]]', 210674733125679, NULL, '{"label":"hangs"}');
INSERT INTO semel.entities VALUES
	('entity:Account/eu/west/é; 1', 2, NULL, 189393672110622, '{"entries":["done"]}'),
	('entity:Account/eu/west', 1, '{"entity:Account/eu/west/é; 1": 1}', 1225283167082, '{}');
INSERT INTO semel.held VALUES
	('held; é: 1', 1, 1735689604215, 1735693204215, NULL, '0'),
	('held; é: 1', 2, 1735689604221, 3312489604221, 'evt: 1', '1'),
	('held; é: 1', 3, 1735689604225, 3312489604225, NULL, '2');
INSERT INTO semel.limits VALUES
	('entity:Account/eu/west/é; 1', 1, 1, 3, 3, 49670927837756),
	('entity:Account/eu/west', 1, 1, 1, 1, 1225283167082),
	('limit:workflow limited_run/tenant/é; 1', 1, 1, 4, 4, 69044096339564),
	('limit:step limited/tenant/é; 1', 1, 1, 2, 2, 270208906982668);
INSERT INTO semel.messages VALUES
	('06507ca5fbf400f77f1bcd87cdaa633e', 1, 1735689600793, 'nudge', -1, '', ''),
	('06507ca5fc70000aaeba69fff48b2536', 1, 1735689600811, 'nudge', -1, '', ''),
	('06507ca5fc70000aaeba69fff48b2536', 2, 1735689600815, 'value', 1, 'step work 4256735b28480528', '"slow"'),
	('06507ca5fcbc00fa4b20806fd3ef0647', 1, 1735689600831, 'nudge', -1, '', ''),
	('06507ca5fcbc00fa4b20806fd3ef0647', 2, 1735689600835, 'value', 1, 'effect pay 4256735b28480528 06507ca5fcbc00fa4b20806fd3ef0647:1', '"slow"'),
	('06507ca63210009a4688936093078f1e', 2, 1735689604267, 'payload', 0, 'event:add; remove', '1'),
	('06507ca63210009a4688936093078f1e', 3, 1735689604294, 'payload', 0, 'event:event: é', '2'),
	('06507ca63210009a4688936093078f1e', 4, 1735689604318, 'payload', 0, 'event:hook 日本; a timer at 9', '3'),
	('06507ca63210009a4688936093078f1e', 5, 1735689604360, 'payload', 0, 'event:event: é', '4'),
	('06507ca6349400b9ba2de7eb502a6d14', 1, 1735689604416, 'payload', 0, 'event:add; remove', '"no number"'),
	('06507ca6355400a3ba83499531af38c4', 1, 1735689604465, 'payload', 0, 'event:add; remove', '"late"'),
	('06507ca63740000485390723832a890e', 1, 1735689604591, 'payload', 0, 'hook:unread when completed', '1'),
	('06507ca63740000485390723832a890e', 2, 1735689604595, 'payload', 0, 'event:add; remove', '2'),
	('06507ca6382400279474d9eec537f5a4', 1, 1735689604646, 'payload', 0, 'hook:unread when cancelled', '1'),
	('06507ca6382400279474d9eec537f5a4', 2, 1735689604650, 'payload', 0, 'event:add; remove', '2'),
	('06507ca639100032c5380989bddb07f2', 1, 1735689604701, 'payload', 0, 'hook:unread when terminated', '1'),
	('06507ca639100032c5380989bddb07f2', 2, 1735689604710, 'payload', 0, 'event:add; remove', '2'),
	('06507ca63a44001c3210350ce96f7465', 2, 1735689604775, 'payload', 0, 'hook:carried and fed; hook', '4'),
	('06507ca63a44001c3210350ce96f7465', 4, 1735689604779, 'payload', 0, 'event:add; remove', '2'),
	('06507ca63a44001c3210350ce96f7465', 5, 1735689604785, 'payload', 0, 'event:add; remove', '3'),
	('06507ca63b7800bcdb8f7160fdf93bd0', 2, 1735689604855, 'payload', 0, 'hook:carried; hook', '4'),
	('06507ca63b7800bcdb8f7160fdf93bd0', 4, 1735689604861, 'payload', 0, 'event:add; remove', '2'),
	('06507ca63b7800bcdb8f7160fdf93bd0', 5, 1735689604864, 'payload', 0, 'event:add; remove', '3'),
	('06507ca6421400259a140f7b66536554', 1, 1735689605275, 'nudge', -1, '', ''),
	('06507ca6421400259a140f7b66536554', 2, 1735689605290, 'value', 0, '', '"waits"'),
	('06507ca6476000fd39fdc1e3ec3c12d9', 1, 1735689605600, 'payload', 0, 'hook:delayed', '1'),
	('06507ca6a4d0001679576f6793d9480d', 1, 1735689611587, 'value', 2, 'effect pay 006e0a65ee7727e1 06507ca6a4d0001679576f6793d9480d:2', '"slow effect"'),
	('06507ca6a4d0001679576f6793d9480d', 2, 1735689611587, 'value', 1, 'step work f3d7f6d1c137beec', '"slow step"'),
	('06507ca5fbac00f3b4dd7107106d54f2', 1, 1735689611774, 'payload', 0, 'event:go', 'null'),
	('06507ca647bc00d0a056b6aeee2b68d5', 1, 1735689616154, 'cancel', 0, '', ''),
	('06507ca6add000dd726f4bfede34d749', 1, 1735689616203, 'cancel', 0, '', ''),
	('06507ca6af6800e2d68dd6c0fbec3415', 1, 1735689616210, 'cancel', 0, '', ''),
	('06507ca606d40007fbc09a5483938194', 1, 1735689616280, 'nudge', 1, '', ''),
	('06507ca60794009cd8637fffe482d360', 1, 1735689616306, 'nudge', 1, '', ''),
	('06507ca63210009a4688936093078f1e', 6, 1735689616313, 'payload', 0, 'event:hook 日本; a timer at 9', '5'),
	('06507ca6366000c0d025d0b27d1ed9fb', 1, 1735689616318, 'payload', 0, 'event:add; remove', '"in time"'),
	('06507ca63d0c0023add5583d01c21212', 1, 1735689616325, 'value', 0, '', '{"id":"06507ca6ef00001944f219726c2da46d","approved":false,"by":"ada","version":1,"comment":"Too much."}'),
	('06507ca6ef5000dbf6943e8988b98eb7', 1, 1735689616340, 'payload', 0, 'hook:pending with a payload', '1'),
	('06507ca636b40082a8992c3de9a2d1ee', 1, 1735776016427, 'payload', 0, 'event:add; remove', '"late"');
INSERT INTO semel.migrations VALUES
	(1);
INSERT INTO semel.rates VALUES
	('rate:workflow rated_run', '[[1735693236000, 2]]', '[[1735689636000, 2]]', 1735700436000, 2, 240838256711249),
	('rate:step rated', '[[1735693236000, 2]]', '[[1735689636000, 2]]', 1735700436000, 2, 129751403217540);
INSERT INTO semel.runs VALUES
	('0650680c8420007f6e63486d8ae6d96b', 'patching', 'patched false', '2930e667f5f98360100ff602ed91b689', '45290379d4c4629e54a0008174063bd4', 1735603200379, 1735603200390, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 123, true, false, false, 'event go', NULL, 22567749296068),
	('06507ca5f9880034c06196b4fce616d8', 'report', NULL, 'cf569bee1b7685923dda9894e480cc18', '2c95d8ec555b228e912bb8bd42bdb805', 1735689600618, 1735689600628, 0, '{"schedule": "yearly; é"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 125, true, false, false, 'event go', NULL, 147998288492420),
	('06507ca5f80800d0e8f9ccda00a2cd3c', 'one_call', 'back-off', 'c18b8e4e53465368e822fa918f56da3d', '7e254f4fccc82e0c63cf59d1ee257524', 1735689600597, 1735689600628, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693200628, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 640, true, false, false, 'attempt 2 of step work at 2025-01-01T01:00:00+00:00', NULL, 155883611294856),
	('06507ca5fc70000aaeba69fff48b2536', 'one_call', 'paused in a step', 'c688107798fdb4f0e5e2d3a0e30951e6', '45b1686a73f2623d77c5be5375208db6', 1735689600796, 1735689600815, 0, NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 2, 0, NULL, 0, 0, 0, 161, true, false, false, NULL, NULL, 168755546607478),
	('06507ca5fa3800be66cb38109b2ba8a7', 'one_call', 'stream in back-off', '722da2eb68a23e9b5966df5c7c0d7fd8', '07775277dd4c09694bcbf876f2c2f494', 1735689600654, 1735689600681, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693200674, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 596, true, false, false, 'attempt 2 of step narrate at 2025-01-01T01:00:00+00:00', NULL, 57352241306534),
	('06507ca5fae8009de20dd84e49720e6d', 'derives', 'derived values', '2afb9b83f9314e5d029766197f539792', '035bb057723039716f8236c177ccd366', 1735689600699, 1735689600711, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 133, true, false, false, 'event go', NULL, 174633949747577),
	('06507ca5fb50009d490dab6a6f400c91', 'patching', 'patched true', '2930e667f5f98360100ff602ed91b689', 'd76c8e8071b2daed604e185f98dace5d', 1735689600724, 1735689600736, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 106, true, false, false, 'event go', NULL, 29791217414538),
	('06507ca5fbf400f77f1bcd87cdaa633e', 'call_and_wait', 'paused', 'a3c6e79bcfa1f9fd033733032bc2d252', '7e16dae840c0dae60763a787cfca7b69', 1735689600765, 1735689600793, 0, NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 0, 0, 124, true, false, false, NULL, NULL, 213784252087931),
	('06507ca5fcbc00fa4b20806fd3ef0647', 'one_call', 'paused in an effect', 'b15272d2a84f08d89f9e3cf6f06bcc35', '73dc5460aa836f17aecef3b6bb084a5e', 1735689600815, 1735689600835, 0, NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 2, 0, NULL, 0, 0, 0, 197, true, false, false, NULL, NULL, 230094996260740),
	('06507ca5fd0c003e7d3d19ef246ac2c0', 'call_and_wait', 'failed', 'ce5cef0bd5b642e1ad5c9777b291f7a0', '1ae7df5e11e8846c1cd035481bbf4a39', 1735689600835, 1735689600843, 0, NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689600843, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 733, true, false, false, NULL, '{"type": "StepError", "message": "Step work failed with FatalError: The warehouse is closed.", "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 159, in call_and_wait\n    result = await CALLS[kind](label)\n             ^^^^^^^^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 61, in work\n    return await outside.reach(label)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/features/workflows.py\", line 42, in reach\n    await self.trouble(call)\n  File \"tests/upgrades/features/make.py\", line 85, in trouble\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}', 178302494901622),
	('06507ca600dc006ab559e67a47fa22ab', 'call_and_wait', 'effect failed', 'db6c1853d76c219c690a09e2f7cb9612', '16ef90df6ac892ef85fb494f71618da6', 1735689601083, 1735689601138, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 443, true, false, false, 'event go', NULL, 240593850403103),
	('06507ca5fd740081435372784015a9a2', 'call_and_wait', 'retried', 'ce5cef0bd5b642e1ad5c9777b291f7a0', 'f0793f1835b3e947642e51389f412467', 1735689600862, 1735689600962, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 0, 0, NULL, 0, 0, 0, 733, true, false, false, 'event go', NULL, 50541174553250),
	('06507ca5ffc800a69ecae2b69d88effb', 'finds_a_receipt', 'effect found', 'f733d0313cacfe206c4f4bc0986a9c3e', '811cdc177b2941a7b120692263958166', 1735689601010, 1735689601046, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 184, true, false, false, 'event go', NULL, 20172385667046),
	('06507ca5ff5000dab11c3019c4fc1391', 'call_and_wait', 'effect succeeded', 'd8e796968985fb295abc33f03fb77161', 'd6ef523ae1aa1e40c84ee9900f08bf19', 1735689600980, 1735689600993, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 98, true, false, false, 'event go', NULL, 151935889549387),
	('06507ca601f000b6af7841a9db5d9fd9', 'one_call', 'effect to try again', '82183a73eb7058232959d3a2210f4105', '03435cd687c8189c959ce853de59d175', 1735689601148, 1735689601185, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693201165, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 197, true, false, false, 'the next attempt of effect ''06507ca601f000b6af7841a9db5d9fd9:1''', NULL, 157312093301726),
	('06507ca602f40009ea47dd61ed1cbaae', 'one_call', 'effect unknown', '01d22e805a447bc89799f317773d05e8', '8c5d9e2ea831a524e11bd4bc638e4713', 1735689601214, 1735689601322, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693201230, NULL, NULL, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 197, true, false, false, 'the reconciliation of effect ''06507ca602f40009ea47dd61ed1cbaae:1''', NULL, 27622209874512),
	('06507ca604ec006157a658cf718b7762', 'call_and_wait', 'effect reconciled', 'ceebedb52d4e0b9818392cb4b3d25a32', 'f943c288f494a52cade12a255575a283', 1735689601340, 1735689601377, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 112, true, false, false, 'event go', NULL, 40033785834114),
	('06507ca605e0001365021abdb924e8ed', 'one_call', 'effect for an operator', '7031ce8af812a829d6e610d9aaeac603', 'e037bcd5538e07c73c917430ab9106c0', 1735689601400, 1735689601440, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 198, true, false, false, 'an operator to resolve effect ''06507ca605e0001365021abdb924e8ed:1''', NULL, 156520235320851),
	('06507ca5fde0004b01661abb7c4e99c7', 'call_and_wait', 'retried with no worker', 'ce5cef0bd5b642e1ad5c9777b291f7a0', '78c0d57a04ebaeff9f7fc701a1ea7b0f', 1735689600888, 1735689616227, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616227, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 733, true, false, false, NULL, NULL, 36911269014678),
	('06507ca60cb400aee7dee737627261ae', 'under_timeout', 'timeout open', '815e564e9057f24230156ac5581a4c76', 'ecd871e01aac86e63eb15aab1497f57e', 1735689601837, 1735689601854, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 3312489601844, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 107, true, false, false, 'event answer; a timer at 2074-12-20T00:00:01+00:00', NULL, 151709839505923),
	('06507ca60884008debe098acca08a231', 'call_and_wait', 'effect abandoned', '7031ce8af812a829d6e610d9aaeac603', '069460df6c6ebeead8ece11b4ce25316', 1735689601570, 1735689601673, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 452, true, false, false, 'event go', NULL, 249001077756863),
	('06507ca60d2c000406d39e0caa825d3c', 'under_timeout', 'timeout due', '7edac2b504e27f153de7edc6161ea729', 'ded38ff4a5df773ea753a27bdaf09679', 1735689601867, 1735689601884, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693201874, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 107, true, false, false, 'event answer; a timer at 2025-01-01T01:00:01+00:00', NULL, 47394476886362),
	('06507ca60a7c003dec388c5bffb55a7f', 'call_and_wait', 'effect flagged', '7031ce8af812a829d6e610d9aaeac603', '8f2d4ab970e8e60ee8de41701f271961', 1735689601695, 1735689601760, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 113, true, false, false, 'event go', NULL, 161486590813457),
	('06507ca60bb800bb4d4010d825f81990', 'sleeps', 'timers', '2afb9b83f9314e5d029766197f539792', 'dba4c6863f4f420a6ce0549e80c60a42', 1735689601774, 1735689601799, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693201799, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 142, true, false, false, 'a timer at 2025-01-01T01:00:01+00:00', NULL, 217388682477877),
	('06507ca60dc000c3094e8dce8fc65c6d', 'under_timeout', 'timeout fired', 'cec0c165fba8f4660171d182e98515b9', '4e5f8e742fd531a4643ba692566b6397', 1735689601904, 1735689602437, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 0, 0, NULL, 0, 0, 0, 107, true, false, false, 'event go', NULL, 100133130214461),
	('06507ca61788000a4ee872c9c6b65f7a', 'waited_in_vain', 'wait_for timed out', '2afb9b83f9314e5d029766197f539792', '754dacbf9e6459065f0be414036a9201', 1735689602530, 1735689603550, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693202539, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 206, true, false, false, 'event never; a timer at 2025-01-01T01:00:02+00:00', NULL, 112097851524588),
	('06507ca61640001752cbe488b963ba2d', 'waits_for_events', 'wait_for events', '2afb9b83f9314e5d029766197f539792', 'b00f36923dc48befa066dc664a46856a', 1735689602448, 1735689602501, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 3312489602465, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 0, 0, 289, true, false, false, 'event add; remove; event hook 日本; a timer at 9; a timer at 2074-12-20T00:00:02+00:00', NULL, 207957948108797),
	('06507ca6281c00a562259da5bd1a3daf', 'loops_over_done', 'done set half way', '46db7bee34a0c17d6dd8fe26bb02b0c7', '494eb7af66853a66f69dd3bec704bd20', 1735689603592, 1735689603601, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 6, 0, 0, 0, NULL, 0, 0, 0, 215, true, false, false, 'event go', NULL, 148337893973181),
	('06507ca629d4006359fc6eb487b3ab07', 'takes_as_completed', 'as_completed', '2afb9b83f9314e5d029766197f539792', '3d657d104b77878ae6c88b323322a508', 1735689603701, 1735689603737, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 0, 0, 140, true, false, false, 'event add; remove; event hook 日本; a timer at 9', NULL, 40353967867911),
	('06507ca627900069c7c2b475745bdcc6', 'loops_over_done', 'done set', '49663b47c758313cfeb692dfd172539d', 'a930384fe81c0b133cabeda2810bdb44', 1735689603557, 1735689603581, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 8, 0, 0, 0, NULL, 0, 0, 0, 215, true, false, false, 'event go', NULL, 124057490293514),
	('06507ca62ab8004363b7c247dd302bab', 'task_groups', 'task group', '2afb9b83f9314e5d029766197f539792', 'ba0b3ccf584ede01a75d382023b1e543', 1735689603758, 1735689603777, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693203777, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 747, true, false, false, 'attempt 2 of step work at 2025-01-01T01:00:03+00:00; event go', NULL, 180253589094461),
	('06507ca62c1400f90cf79eb2183f76bb', 'shares_a_semaphore', 'semaphore', '2afb9b83f9314e5d029766197f539792', '5d0bbf7268435b61f88c999ba313b87a', 1735689603846, 1735689603889, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 0, 0, 213, true, false, false, 'event leave 0; event leave 2', NULL, 122586435443325),
	('06507ca6286c00db32fead5b62ea16c2', 'loops_over_done', 'larger done set half way', '513d626c11d2d0e3c2cec0c4bc071234', '27d888efc750b9f29aea9982691d0e9c', 1735689603611, 1735689603684, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 16, 0, 0, 0, NULL, 0, 0, 0, 580, true, false, false, 'event go', NULL, 242109862323709),
	('06507ca62b1c00cfcabae4f9560b5193', 'shields', 'shield', '2afb9b83f9314e5d029766197f539792', '305a815b7e87b88fa6b93c05d303114c', 1735689603783, 1735689603828, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 76, true, false, false, 'event go', NULL, 176510551425257),
	('06507ca62da00096a7d8fb9707fc6e5b', 'listens', 'start token; order: é 日本', '70083bad7d4fed1a3d3a6f7d7164aae0', 'af0813b88cd26a9eb99c901cbfbaac92', 1735689603944, 1735689603987, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 2, 2, NULL, 0, 0, 0, 168, true, false, false, 'hook start token; order: é 日本', NULL, 133043104652766),
	('06507ca62d0800c54a5b4d7d73c22efd', 'fills_a_queue', 'queue', '2afb9b83f9314e5d029766197f539792', '2b00731dbb4e6476f123940eb9572ce1', 1735689603909, 1735689603928, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 161, true, false, false, 'event go', NULL, 137018896652979),
	('06507ca62e94009b946bcf5e7a2c2b18', 'conflicts', 'hook conflict', '53bcbe914d796689da20259135115e6b', 'f36cb9e6d1981fa1ab7ce889e01a9939', 1735689604006, 1735689604025, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 80, true, false, false, 'event go', NULL, 150183911307030),
	('06507ca62f380047e4226cc7e09a5a14', 'makes_a_token', 'made token', '2afb9b83f9314e5d029766197f539792', '6c091439c7b60ab733f367c8929f1bda', 1735689604046, 1735689604063, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 3312489604063, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 0, 0, 133, true, false, false, 'hook hook_VzqJFaL-glc4SbCkRYHZKA; a timer at 2074-12-20T00:00:04+00:00', NULL, 142149973783175),
	('06507ca62fe000dc6478b6a80d440a6a', 'disposes', 'hook disposed', 'e1620736c13bf631b3f1c38c30a61045', '5c07b028c039293d33313517d7f3d345', 1735689604089, 1735689604120, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 2, 2, NULL, 0, 0, 0, 122, true, false, false, 'event go', NULL, 34446758229909),
	('06507ca630b0004fc0e03c274f2aa844', 'disposes', 'start token disposed', 'b8526fc8445dfeed0a38fc2c23d816db', 'ad71f7de0b5393560011c1766c0b6ab8', 1735689604140, 1735689604170, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 161, true, false, false, 'event go', NULL, 205139844770977),
	('06507ca63178005cf9255ba5b3b08119', 'claims_later', 'held payloads', '54fa49677c0d8fa974c4c285c61d8ff4', 'b3ea85d6b4ac1e7bf8b1793fcfd16120', 1735689604190, 1735689604193, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 40, true, false, false, 'event go', NULL, 275298568925028),
	('06507ca606d40007fbc09a5483938194', 'one_call', 'receipt unchecked', '7031ce8af812a829d6e610d9aaeac603', 'df164dda9db060af0c724111f2ddf15e', 1735689601461, 1735689616280, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616280, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 0, 0, 198, true, false, false, NULL, NULL, 83791183095621),
	('06507ca60794009cd8637fffe482d360', 'one_call', 'receipt unfit', '7031ce8af812a829d6e610d9aaeac603', 'd2e056493734bfd2ec10d7e7568a7406', 1735689601510, 1735689616306, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616306, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 0, 0, 198, true, false, false, NULL, NULL, 225201185508369),
	('06507ca6349400b9ba2de7eb502a6d14', 'sets_aside', 'set aside', '2afb9b83f9314e5d029766197f539792', '32314174fb926bcfa284d06bf114a30c', 1735689604389, 1735689604420, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 1, 0, 0, 252, true, false, false, 'event add; remove', NULL, 226477451931845),
	('06507ca6355400a3ba83499531af38c4', 'finds_it_late', 'late payload', '2afb9b83f9314e5d029766197f539792', '5ce60c6743d8f4e9acd0e8d15a2e8815', 1735689604438, 1735689604489, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 6, 0, 2, 2, NULL, 1, 0, 0, 178, true, false, false, 'event go', NULL, 236226037120084),
	('06507ca6382400279474d9eec537f5a4', 'child', 'unread when cancelled', 'eed241ee31546847ad677a75cde34f52', 'e90b0cc9ca8b9a727cd10da3fb5c0545', 1735689604618, 1735689604735, 0, NULL, NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689604735, NULL, NULL, 5, 0, 3, 3, NULL, 2, 3, 0, 81, true, false, false, NULL, NULL, 188605067778572),
	('06507ca639100032c5380989bddb07f2', 'child', 'unread when terminated', 'eed241ee31546847ad677a75cde34f52', 'd9f7f920dcdf91424e2513958124beff', 1735689604676, 1735689604735, 0, NULL, NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689604735, NULL, NULL, 4, 0, 2, 2, NULL, 2, 0, 0, 82, true, false, false, NULL, '{"type": "Terminated", "message": "The run was terminated.", "traceback": ""}', 23679098569429),
	('06507ca63740000485390723832a890e', 'child', 'unread when completed', 'eed241ee31546847ad677a75cde34f52', 'c553869b2958571f5bec228e360c8ca0', 1735689604560, 1735689604737, 0, NULL, NULL, NULL, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689604737, NULL, NULL, 6, 0, 3, 3, NULL, 2, 0, 0, 127, true, false, false, NULL, NULL, 63010706252963),
	('06507ca63a44001c3210350ce96f7465', 'meter', 'carried and fed', '881c778ffa00461e98feaef47eae7403', 'eee47955228030ae3f43fd6454d6a953', 1735689604753, 1735689604822, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 13, 9, 7, 7, NULL, 3, 0, 0, 273, true, false, false, 'event go', NULL, 220545753996600),
	('06507ca63ca400111ead7c6baa0cfa68', 'asks', 'approval open', 'af13a28dfe258c1694641a4fdce7862c', 'd727d1a5ac1a2e91fecc8187f8cc4827', 1735689604906, 1735689604913, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 3312489604909, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 139, true, false, false, 'approval approval open; é: 1; a timer at 2074-12-20T00:00:04+00:00', NULL, 43413482865148),
	('06507ca63d5400c8d7e98aa34a0b5865', 'asks', 'approval due', 'fc8f30c6572fda6aaafb7942befd6a73', 'ad8ae22936e425daeab66a14ecbfd936', 1735689604950, 1735689604957, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693204953, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 137, true, false, false, 'approval approval due; é: 1; a timer at 2025-01-01T01:00:04+00:00', NULL, 167298225876001),
	('06507ca63db400641ac2986331ae0c39', 'asks', 'approval timed out', '97f41f931c37869a6d85b824114d3b2c', 'fbdf358568068e8dfda7dead06d28670', 1735689604973, 1735689605155, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 0, 0, 149, true, false, false, 'event go', NULL, 30249317410939),
	('06507ca63b7800bcdb8f7160fdf93bd0', 'meter', 'carried', 'af1b98facae1345d2a5b4780183720ff', '392d79c786be890d37ac9156686b7da5', 1735689604830, 1735689604897, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776004896, NULL, NULL, NULL, NULL, 13, 9, 7, 7, 0, 3, 0, 0, 151, true, false, false, 'a timer at 2025-01-02T00:00:04+00:00', NULL, 182549995922976),
	('06507ca6418400cd4aa0a405e401a226', 'child', NULL, 'eed241ee31546847ad677a75cde34f52', '56ad644ae7853e87320701a0e0cce274', 1735689605220, 1735689605229, 0, NULL, '06507ca6416c009075ce27b3a5051d15', 2, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 40, true, false, false, 'event go', NULL, 242309908932221),
	('06507ca640b400dac888d1607c39da8d', 'asks_again', 'approval superseded', '2afb9b83f9314e5d029766197f539792', '11e8b97138817a7d00d8876a89c209bb', 1735689605165, 1735689605205, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 2, 2, NULL, 0, 0, 0, 400, true, false, false, 'approval payout; é', NULL, 188390130624368),
	('06507ca6418400100d6bb8192e2b19b1', 'child', NULL, '7c5088b8124879ce514a1bc07619ce31', '10cf6a44df5c018a4681e1d397fede51', 1735689605220, 1735689605229, 0, NULL, '06507ca6416c009075ce27b3a5051d15', 0, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689605229, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 148, true, false, false, NULL, NULL, 242309908932221),
	('06507ca6416c009075ce27b3a5051d15', 'parent', 'children', '35c3c3ab4d80a2f4a0e5bd99a5cd2970', '141adca6217fc393bd5bef4017d532a0', 1735689605211, 1735689605233, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 2, 2, NULL, 0, 0, 0, 2397, true, true, false, 'child child', NULL, 219864059702495),
	('06507ca645d8008d918c589af6a5da9b', 'rated_run', 'rate 2', 'eabe67f4441ffbc28a5257b752e83ab1', '57a25931a5837229a4c833fc22b36523', 1735689605497, 1735689605502, 0, NULL, NULL, NULL, '[null, 0, "rate:workflow rated_run", 2, 3600000]', NULL, 'completed', NULL, NULL, NULL, 1735689605502, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 144, true, false, false, NULL, NULL, 140929147243344),
	('06507ca64614008a69c0ed5be1fa11f7', 'rated_run', 'rate 3', '3c1ced830f1359e4ace0f324f19c202a', '56679330433921f96abd10f7e290bd68', 1735689605513, 1735689605513, 0, NULL, NULL, NULL, '[null, 0, "rate:workflow rated_run", 2, 3600000]', NULL, 'pending', NULL, 1735693236000, 1735689605513, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 13, false, false, false, 'rate:workflow rated_run, until 2025-01-01T01:00:36+00:00', NULL, 236481370856527),
	('06507ca646480058afc5a9b06b3ffd00', 'rated_run', 'rate 4', '8016829e88258e3ddf573779cc95e11e', '14b25cdb5f562adc824d2696394286b7', 1735689605523, 1735689605523, 0, NULL, NULL, NULL, '[null, 0, "rate:workflow rated_run", 2, 3600000]', NULL, 'pending', NULL, 1735693236000, 1735689605523, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 13, false, false, false, 'rate:workflow rated_run, until 2025-01-01T01:00:36+00:00', NULL, 767145989287),
	('06507ca6466800d7cb1e3ea894bf2f47', 'rated_steps', 'step rate', '2afb9b83f9314e5d029766197f539792', '4a2adb2a220c4d0cece074a413697f87', 1735689605530, 1735689605576, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693236000, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 120, true, false, true, 'rate:step rated, until 2025-01-01T01:00:36+00:00; rate:step rated, until 2025-01-01T01:00:36+00:00', NULL, 15174131111330),
	('06507ca6476000fd39fdc1e3ec3c12d9', 'listens', 'delayed', '1473291786097ac56f9532a565a539a0', '8756cd6bdbe271b516705faa508d4976', 1735689605592, 1735689605600, 0, '{"é; a": "b: c"}', NULL, NULL, NULL, NULL, 'pending', NULL, 1735776005592, 1735776005592, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 11, false, false, false, 'its start at 2025-01-02T00:00:05+00:00', NULL, 88354355809922),
	('06507ca63210009a4688936093078f1e', 'reads_a_backlog', 'backlog', '2afb9b83f9314e5d029766197f539792', '59a4996a25a310e7cc00c21454c9f400', 1735689604228, 1735689616313, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616313, NULL, NULL, NULL, NULL, 7, 0, 6, 5, NULL, 5, 0, 0, 105, true, false, false, NULL, NULL, 235563055310734),
	('06507ca6366000c0d025d0b27d1ed9fb', 'has_a_deadline', 'payload before its deadline', '2afb9b83f9314e5d029766197f539792', 'a5d987d104a1a6c19ca56d5ec6323fca', 1735689604504, 1735689616318, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616318, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 1, 0, 0, 87, true, false, false, NULL, NULL, 269318969565404),
	('06507ca63d0c0023add5583d01c21212', 'asks', 'approval unread', 'fc8f30c6572fda6aaafb7942befd6a73', 'f6e023b051b369b25596f888f2967c50', 1735689604931, 1735689616325, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616325, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 0, 0, 143, true, false, false, NULL, NULL, 269585053950006),
	('06507ca636b40082a8992c3de9a2d1ee', 'has_a_deadline', 'payload after its deadline', '2afb9b83f9314e5d029766197f539792', 'e5c4ce102997a6f3cf157104e0958753', 1735689604525, 1735776016427, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735693204532, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 1, 0, 0, 87, true, false, false, NULL, NULL, 45277586461424),
	('06507ca64184006e13d5876d89d5578d', 'child', NULL, '0a9d4506994c53f9c2eb7917865ac3f4', '59f52f36b492cb6c854ce72aec072df7', 1735689605220, 1735689605229, 0, NULL, '06507ca6416c009075ce27b3a5051d15', 1, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689605229, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 733, true, false, false, NULL, '{"type": "StepError", "message": "Step work failed with FatalError: The warehouse is closed.", "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 461, in child\n    return await work(label)\n           ^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 61, in work\n    return await outside.reach(label)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/features/workflows.py\", line 42, in reach\n    await self.trouble(call)\n  File \"tests/upgrades/features/make.py\", line 85, in trouble\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}', 242309908932221),
	('06507ca645700019edbfb2986ad18db7', 'limited_run', 'limit first', 'b4a1509624c76fdef584981081a3827c', '16a3cdba6fd13a52c504ddd9af996f12', 1735689605470, 1735689605470, 0, NULL, NULL, NULL, '["limit:workflow limited_run/tenant/é; 1", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605470, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 17, false, false, false, 'a slot of limit:workflow limited_run/tenant/é; 1', NULL, 254550240926311),
	('06507ca6422800a8f73978e588064751', 'child', NULL, 'eed241ee31546847ad677a75cde34f52', '5430344676de2a810e45f960dbeb7869', 1735689605260, 1735689605290, 0, NULL, '06507ca6421400259a140f7b66536554', 0, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689605290, NULL, NULL, 4, 0, 1, 1, NULL, 0, 0, 0, 127, true, false, false, NULL, NULL, 31153599159796),
	('06507ca6421400259a140f7b66536554', 'parent', 'paused parent', '32eb567e75d3969dc5f06ef2e9a14fb2', 'eb98468bdffce3306961f300d36dd9a2', 1735689605253, 1735689605290, 0, NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 2, 0, NULL, 0, 0, 0, 78, true, true, false, NULL, NULL, 234931497929549),
	('06507ca643a40089adc0f092e7f9a514', 'Account.enter', 'operation running', 'eed241ee31546847ad677a75cde34f52', '457d5a97cb64ed328298c96ce09fcf15', 1735689605362, 1735689605368, 0, NULL, NULL, NULL, '["entity:Account/eu/west/é; 1", 1, null, 0, 0]', NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 204, true, false, false, 'event go', NULL, 49670927837755),
	('06507ca6441c00c0fe584b3503b251fb', 'Account.enter', 'operation queued 1', '6c5cadd68aec0acff2e7e954e89a11ae', '8a963fbaf99e93acf31a8d69cda907e5', 1735689605385, 1735689605385, 0, NULL, NULL, NULL, '["entity:Account/eu/west/é; 1", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605385, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 20, false, false, false, 'a slot of entity:Account/eu/west/é; 1', NULL, 5540027996336),
	('06507ca642c8007f1f807dace974bcaa', 'listens', 'detached; é', 'c3da03e055cf88d1ea73e3ca6357de6f', '7003afe3dfa900c81cf5695b182586d1', 1735689605299, 1735689605307, 0, NULL, '06507ca642c0007f78f3b80065f53236', NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 103, true, false, false, 'hook detached; é', NULL, 75002769896180),
	('06507ca642c0007f78f3b80065f53236', 'starts_and_sends', 'detached start', '082880d6b27bb1e1283733a2afadbf4d', 'c9da832744fad59b5608bdec44f0e106', 1735689605296, 1735689605307, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 2, 2, NULL, 0, 0, 0, 148, true, true, false, 'event go', NULL, 205235865998770),
	('06507ca644400054d9c7b63411c310d8', 'Account.forward', 'operation calling', '04c0e7a5a2c635e6643ff2ed769c965b', '2de6947dea28e68a736048d0f058bb8f', 1735689605394, 1735689605404, 0, NULL, NULL, NULL, '["entity:Account/eu/west", 1, null, 0, 0]', NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 192, true, true, false, 'child Account.enter', NULL, 1225283167082),
	('06507ca643100037e78396007db981e1', 'Account.enter', 'operation done', 'd139c91fb089baee0ccb9b125033b262', '548b6eedea5e3e352b6c9984d059a199', 1735689605326, 1735689605343, 0, NULL, NULL, NULL, '["entity:Account/eu/west/é; 1", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689605343, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 174, true, false, false, NULL, NULL, 189393672110622),
	('06507ca6445400eb3f99c418908ee40d', 'Account.enter', NULL, 'd0233c5a7134b787b2a4a934a7aae865', '07f31905e659b7568c053e87fd55c9c2', 1735689605404, 1735689605404, 0, NULL, '06507ca644400054d9c7b63411c310d8', 1, '["entity:Account/eu/west/é; 1", 1, null, 0, 0]', '["entity:Account/eu/west"]', 'pending', NULL, NULL, 1735689605404, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 21, false, false, false, 'a slot of entity:Account/eu/west/é; 1', NULL, 42969036470443),
	('06507ca644940098b22ceb33c79d6e50', 'Account.enter', 'operation queued 2', 'd9d4b32cd78d50893f6f7eec210de171', '79e9021242e5554e26ee3adff17913a5', 1735689605414, 1735689605414, 0, NULL, NULL, NULL, '["entity:Account/eu/west/é; 1", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605414, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 20, false, false, false, 'a slot of entity:Account/eu/west/é; 1', NULL, 81627314412848),
	('06507ca644a8000602182d22e3b39143', 'Account.enter', 'operation behind a call', '25974729e2d44cd844ff994153c34bc4', 'a7b13b2775f2b367f3e217a55a4422f1', 1735689605421, 1735689605421, 0, NULL, NULL, NULL, '["entity:Account/eu/west", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605421, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 18, false, false, false, 'a slot of entity:Account/eu/west', NULL, 108554642020146),
	('06507ca644d000780da8f5a176d2cd59', 'limited_run', 'limit holder', 'c5e0679094c87c7e91a7c19d15cad669', '2341a65c0d776872f44ac85772b3a4de', 1735689605429, 1735689605437, 0, NULL, NULL, NULL, '["limit:workflow limited_run/tenant/é; 1", 1, null, 0, 0]', NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 40, true, false, false, 'event go', NULL, 69044096339561),
	('06507ca6453800cef0e2b28eb2914f3e', 'limited_run', 'limit low', 'e1648bf48e2e67866f641b02dcaa4222', 'c97c8e1e88c18c7f10ccd9c7f59f5a3a', 1735689605457, 1735689605457, -5, NULL, NULL, NULL, '["limit:workflow limited_run/tenant/é; 1", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605457, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 15, false, false, false, 'a slot of limit:workflow limited_run/tenant/é; 1', NULL, 126149381748159),
	('06507ca6458c004ae46ca1ddaea47fcc', 'limited_run', 'limit second', '2d510f29b10d5b522830a4760cc0f407', 'de01c150e69820d48d18b327759ae71c', 1735689605476, 1735689605476, 0, NULL, NULL, NULL, '["limit:workflow limited_run/tenant/é; 1", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605476, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 18, false, false, false, 'a slot of limit:workflow limited_run/tenant/é; 1', NULL, 140589556243471),
	('06507ca6459c00e7eed4d99a21c83d5f', 'limited_run', 'limit urgent', '18c5332dccdd249c37cc114ea83d3ec4', '8586cfe9943da95df361aef2a3428938', 1735689605480, 1735689605480, 10, NULL, NULL, NULL, '["limit:workflow limited_run/tenant/é; 1", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605480, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 18, false, false, false, 'a slot of limit:workflow limited_run/tenant/é; 1', NULL, 103997616170477),
	('06507ca645ac0001e9bf9e1da5f9a102', 'rated_run', 'rate 1', '40d612917bee4595f13107cbbf7464e9', '83242d47082e4bd4e65a420613088d30', 1735689605484, 1735689605491, 0, NULL, NULL, NULL, '[null, 0, "rate:workflow rated_run", 2, 3600000]', NULL, 'completed', NULL, NULL, NULL, 1735689605491, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 144, true, false, false, NULL, NULL, 240838256711247),
	('06507ca6483000bd3a807b2277397af6', 'cleans_up', 'cleaning up', '2afb9b83f9314e5d029766197f539792', '6f9ab7e748456805a0fa1d9e3b1fc59a', 1735689605644, 1735689605681, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 77, true, false, false, 'event go', NULL, 177277633471365),
	('06507ca64ba000aa033cbb905261c707', 'shields_from_a_cancel', 'cancel and shield', '2afb9b83f9314e5d029766197f539792', 'e92f867dfdfb1d35be22ca4d528c3287', 1735689605865, 1735689605884, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 41, true, false, false, 'event go', NULL, 231383855430575),
	('06507ca648ec007c3d9d5cfb43629482', 'cleans_up', 'cleaning up, to cancel again', '2afb9b83f9314e5d029766197f539792', 'ea7dfdd01634554a54291d3d176ffccf', 1735689605692, 1735689605733, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 77, true, false, false, 'event go', NULL, 138591597719567),
	('06507ca649d800368bc6d1b52d95d1b7', 'catches', 'cancel caught', '2afb9b83f9314e5d029766197f539792', '6421eb16ef7c04b26c13a94aee0c9210', 1735689605751, 1735689605793, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 77, true, false, false, 'event go', NULL, 102985658413412),
	('06507ca64ae0001e8fd8f554df046b33', 'catches', 'cancel caught, to cancel again', '2afb9b83f9314e5d029766197f539792', '258d25397afceedf36dfa1303833aee8', 1735689605816, 1735689605853, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 77, true, false, false, 'event go', NULL, 180240063089312),
	('06507ca64c3000d7088fba4594638fb5', 'awaits_a_clean_up', 'cancelled parent', '2afb9b83f9314e5d029766197f539792', '787cf7f0c0271249a650ddc8dc700052', 1735689605900, 1735689605925, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 82, true, true, false, 'child cleans_up', NULL, 23179471559048),
	('06507ca64c3800050bd36dbf7cad1d3c', 'cleans_up', NULL, '2afb9b83f9314e5d029766197f539792', '30aa49474e352640abbcc700ca9aa260', 1735689605903, 1735689605930, 0, NULL, '06507ca64c3000d7088fba4594638fb5', 0, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 77, true, false, false, 'event go', NULL, 264360525548932),
	('06507ca66f88009c64a38a2162044317', 'books', 'saga cancelled in a step', '97fa530eebed11dcc9a47cad60e322a6', '52a8a88dd53efa11668a0c3e425afdaf', 1735689608162, 1735689608212, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 6, 0, 1, 1, NULL, 0, 1, 0, 198, true, false, false, 'event go', NULL, 69889422193453),
	('06507ca64cd400ee78a9ee455fbe93c4', 'cleans_up_in_time', 'timed out, cleaning up', '2afb9b83f9314e5d029766197f539792', '79c39ef0ead85514a35ba1378c6cfaea', 1735689605941, 1735689606971, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 78, true, false, false, 'event go', NULL, 37918747000221),
	('06507ca65d3000bbdc45aad6b7ea5c84', 'catches_its_timeout', 'timeout caught', '2afb9b83f9314e5d029766197f539792', 'd211de93c6a5cd9b2e343ce50a24a648', 1735689606988, 1735689608009, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 78, true, false, false, 'event go', NULL, 84200420613113),
	('06507ca66d60001b608067d579b28ada', 'books', 'saga open', '9e81b7499c16cd542f87b0e2f5c2c4ed', '0913a11ae9dabb963073223410e0d902', 1735689608025, 1735689608049, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 198, true, false, false, 'event never', NULL, 87129400796702),
	('06507ca66ec40076f0a667d6dd75d391', 'books', 'saga cancelled', '9e81b7499c16cd542f87b0e2f5c2c4ed', '82ca3445fa9da5e8c68518a0b757deaa', 1735689608114, 1735689608152, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 6, 0, 1, 1, NULL, 0, 1, 0, 198, true, false, false, 'event go', NULL, 1358934590135),
	('06507ca66e14000bc410df1ac163d19f', 'books', 'saga failed', 'b7443b9771a4d068f997c7996250f47b', 'a8b094412e4fd76cc8b1be1d9117da21', 1735689608069, 1735689608101, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 6, 0, 0, 0, NULL, 0, 0, 0, 672, true, false, false, 'event go', NULL, 16595066748974),
	('06507ca671c400de4a4051f566529a38', 'loses_its_timeout', 'timeout lost', '2afb9b83f9314e5d029766197f539792', '2ba0ee5432e439b060151712f3cde749', 1735689608305, 1735689609324, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 0, 0, NULL, 0, 0, 0, 149, true, false, false, 'event go', NULL, 187847808562901),
	('06507ca6709c00bd03fcc708c4c3a983', 'loses_a_cancel', 'cancel lost', '2afb9b83f9314e5d029766197f539792', '4f6dd5568c7521f2876096df723e3fe5', 1735689608232, 1735689608281, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 149, true, false, false, 'event go', NULL, 25584206547686),
	('06507ca682d800cfafd210c54fc73952', 'swallows_and_times_out', 'cancel swallowed, timeout ignored', '2afb9b83f9314e5d029766197f539792', '48a7ce687a4142189118248c0e284df0', 1735689609398, 1735689611413, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 143, true, false, false, 'event go', NULL, 269981281927250),
	('06507ca681f000fac850021a55d0f43d', 'swallows', 'cancel swallowed', '2afb9b83f9314e5d029766197f539792', '8337cc7bccab837b1a254905c3ff8f24', 1735689609340, 1735689609376, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 143, true, false, false, 'event go', NULL, 47331833942593),
	('06507ca6a4d0001679576f6793d9480d', 'closed_on', 'closing worker', '2afb9b83f9314e5d029766197f539792', '5193abad7821f0653e1afed7acd08645', 1735689611572, 1735689611587, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689611587, NULL, NULL, NULL, NULL, 2, 0, 2, 0, NULL, 0, 0, 0, 234, true, false, false, NULL, NULL, 84295583115678),
	('06507ca6a2e000a8c85be55475f20642', 'swallows_within_a_day', 'cancel swallowed, timeout due', '2afb9b83f9314e5d029766197f539792', '513c0658a396cf308bd0a325e7416e45', 1735689611449, 1735689611501, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776011452, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 143, true, false, false, 'event go; a timer at 2025-01-02T00:00:11+00:00', NULL, 30147216054746),
	('06507ca5fbac00f3b4dd7107106d54f2', 'redeployed', 'blocked', '2afb9b83f9314e5d029766197f539792', '6dd44bd95afaf0ffb7f2e7c96140c4ae', 1735689600747, 1735689611796, 0, NULL, NULL, NULL, NULL, NULL, 'blocked', NULL, NULL, NULL, NULL, 1735689611796, '["06507ca6a6200079d0461a272681489e"]', 2, 0, 1, 0, NULL, 1, 0, 0, 125, true, false, false, NULL, '{"type": "ReplayError", "message": "The journal recorded step work (arguments 718f918ab3662aa3), but the code now gives step work (arguments a923faf7dc5d90cf) at tests/upgrades/features/make.py:54. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().", "traceback": ""}', 191736488386208),
	('06507ca6a40000e55e25a2e0f33aaafe', 'checks_out', 'saga not undone', '83deafa474f98ce759c0b142dd539136', '7f7e685b30e6e2ece554847669269cb6', 1735689611521, 1735689611549, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 198, true, false, false, 'event go', NULL, 276093156589877),
	('06507ca6ab0400186c5ce52fca181757', 'one_call', 'step in flight', 'e8e5125417442c7df5584813ec00ed08', '8e580a83351be08df06f907cf9ce3bfd', 1735689612080, 1735689612115, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 161, true, false, false, NULL, NULL, 80769467588215),
	('06507ca647bc00d0a056b6aeee2b68d5', 'cleans_up', 'cancel unread', '2afb9b83f9314e5d029766197f539792', '7de50349220deddb2a36df4bec758ce0', 1735689605615, 1735689616154, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616154, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 1, 0, 40, true, false, false, NULL, NULL, 58275072830486),
	('06507ca6add000dd726f4bfede34d749', 'one_call', 'step in flight, cancel unread', 'e8e5125417442c7df5584813ec00ed08', '4b13cd27781a8d1d55de6be3107718b8', 1735689612149, 1735689616203, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 1, 0, 161, true, false, false, NULL, NULL, 525077186929),
	('06507ca6ae1c00309aa7bddc910884f1', 'one_call', 'stream in flight', '493015c30e86419a286717fbccca6d54', '4b79219170862141290c935cd6b14ce4', 1735689612168, 1735689612173, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 164, true, false, false, NULL, NULL, 254024002771573),
	('06507ca6b4c8002644c2f884cc9f5286', 'holds_back', 'cancel held back: gather', '03628a1a7dd29fdda5c9c43d3ffc6dd4', '2a0fe6a6ecd0b20c1cea12e4b4b08c50', 1735689612594, 1735689612620, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 112, true, false, false, NULL, NULL, 181104849676186),
	('06507ca6ae8800545f669e93adb8429a', 'one_call', 'step limit holder', '88e7d9d0f74dec50aa87b42e3dfeb07b', '6d4467595fe70cf7236510e597ca6ea5', 1735689612199, 1735689612210, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 164, true, false, true, NULL, NULL, 235469764282110),
	('06507ca6af100096a8364bc3f79d5ab1', 'one_call', 'effect in flight', '2c3465e00aeea64d594e519f50787079', '2192bf26fe51c5b9576211588f17d7c3', 1735689612228, 1735689612234, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 197, true, false, false, NULL, NULL, 87850507963946),
	('06507ca6afc00011f5248dcfba5671fb', 'one_call', 'effect in flight, keyed', '4c7e8c1444f37ea85d2c1ff19dbeba2c', '1fddea5edac579df5559130584f86d31', 1735689612272, 1735689612281, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 182, true, false, false, NULL, NULL, 134774370954874),
	('06507ca6b01000d563228f54c5e03e30', 'one_call', 'effect in flight, unsent', '220694b7282697cd56610e7044668604', 'b66f7e5502ae0df2e6fe21521b2e3f5a', 1735689612292, 1735689612297, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 189, true, false, false, NULL, NULL, 213060802598131),
	('06507ca6b04c00e4454edfe4b58dff26', 'one_call', 'effect in flight, deduplicated', '582549545bbaf3fe16569c75d6c219b1', 'f82691700dbc49775add559198f949f2', 1735689612308, 1735689612313, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 198, true, false, false, NULL, NULL, 223277294623412),
	('06507ca6b08c0004510ddabd18a5a992', 'one_call', 'effect in flight, unprotected', '2ef6d10f837cc16be4510f4f7e381a2e', '6c9925fb9039ad99f646a79989f4d435', 1735689612323, 1735689612329, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 198, true, false, false, NULL, NULL, 72709278481154),
	('06507ca6b0d00048a7d5514b1df06311', 'effect:charge', 'effect alone', 'cd3d4b796850e35ba334e1a8b1b00d75', '0e109a2e1ebdc4ed60cf5e501f8b5f45', 1735689612340, 1735689612344, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 103, true, false, false, NULL, NULL, 104001644177228),
	('06507ca6b36400b989121bc91d059506', 'holds_back', 'cancel held back: directly', 'dc689e5bb06eb0e0eca9d72cccddaf6a', '2b4f0d72097da63c0d86a195f4c4c222', 1735689612508, 1735689612528, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 112, true, false, false, NULL, NULL, 269613600020452),
	('06507ca6b10c00cfcd5c181e9af44db7', 'one_call', 'effect awaited by another', '4c7e8c1444f37ea85d2c1ff19dbeba2c', '4735130d69f81887ba1cb00587198190', 1735689612355, 1735689612373, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 182, true, false, false, 'the attempt of effect ''charge: hangs; é'' that is under way', NULL, 275397998769368),
	('06507ca6b1b40007bf8a0ad7eab30d10', 'one_call', 'step limit queued 1', '0c7b77deb2c52ca42c58b777896444cc', '714d9f08d2b3d81aaeb07b040907e070', 1735689612397, 1735689612427, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 164, true, false, true, 'a slot of limit:step limited/tenant/é; 1', NULL, 40155637820536),
	('06507ca6b29000a87379f93b34511969', 'one_call', 'step limit queued 2', 'af63d68ce23055cdd85c2bde81e204a3', 'fce12f11a9f6c2a135edb998e3ad3ce7', 1735689612453, 1735689612476, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 164, true, false, true, 'a slot of limit:step limited/tenant/é; 1', NULL, 256361283768155),
	('06507ca6d71400e5a49e73e704021256', 'checks_out', 'saga cancelled in its last effect', '2b665629a93f2b7b7332f675c591a116', '8a3315b8c7d6c38c3e71325e7c60f13f', 1735689614790, 1735689614826, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 198, true, false, false, NULL, NULL, 273350017772774),
	('06507ca6b3140050fdc7d78ebc88732d', 'waits_for_calls', 'wait_for calls', '2afb9b83f9314e5d029766197f539792', 'b04e25758ba7aa371c3a6096eebe5db4', 1735689612485, 1735689612496, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 347, true, false, false, NULL, NULL, 24108920214869),
	('06507ca6b620007481d09a4b3c8cd5d1', 'holds_back', 'timeout held back', '66a10fe8b569638bda882a63d2976fbf', '738650dedbe2954d1a3c2b4b2551ab71', 1735689612681, 1735689613693, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 143, true, false, false, NULL, NULL, 119676608494873),
	('06507ca6b41400ec0fd9d53a36bc09c3', 'holds_back', 'cancel held back: task', 'e5da6fe9834d9102dd564a482cb6a34e', '7e1e29e746deb7dfe8e9c9695d5adfc6', 1735689612549, 1735689612572, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 112, true, false, false, NULL, NULL, 2723615013531),
	('06507ca6b584004cb67f53cd0e0001b0', 'holds_back', 'cancel held back: timeout', '08d718f3a84e4a725596890ec26f7638', '90f1551b3d884a122a2bf4ea9272040d', 1735689612642, 1735689612664, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 143, true, false, false, NULL, NULL, 579356307466),
	('06507ca6d66c001ce61e03e8f90a698e', 'books', 'saga undo in flight', '832d3084ba7811c6fc88bc841814d9b2', 'a32596fd654099b1ef622e9414774d8a', 1735689614747, 1735689614781, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 6, 0, 0, 0, NULL, 0, 0, 0, 672, true, false, false, NULL, NULL, 70895428166642),
	('06507ca6c628003ad06879418f73a5d0', 'holds_back', 'cancel held back: expired timeout', '66a10fe8b569638bda882a63d2976fbf', '86b001e9f31eb2ff46bf9b341cea9cc5', 1735689613706, 1735689614731, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 143, true, false, false, NULL, NULL, 217290480120557),
	('06507ca6e7d800b7ae5e29a7f99195f6', 'first_turn', 'first turn', '2afb9b83f9314e5d029766197f539792', 'dde79295fdf833035bf5b89ab0aa535a', 1735689615862, 1735689615862, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 2, true, false, false, NULL, NULL, 165053668586505),
	('06507ca6d7f00033e4a3233f111565ff', 'checks_out_in_time', 'saga timed out in its last effect', '2b665629a93f2b7b7332f675c591a116', '860b23a6a35beea430e03368b3e50759', 1735689614845, 1735689615856, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 123, true, false, false, NULL, NULL, 122760340144405),
	('06507ca6e8200050c7fc3be07d233a1f', 'patching', 'first turn, then a patch', '2b665629a93f2b7b7332f675c591a116', '623629e0572a9c4d8f2880edb29b9a89', 1735689615880, 1735689615880, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 17, true, false, false, NULL, NULL, 126617123243820),
	('06507ca6e86000e2350f350db394de86', 'transacts', 'transaction', '0ac23f566dfaecfcfccae961580e3c9d', '83cb58e967a4b23932de0d57e173a142', 1735689615896, 1735689615904, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 163, true, false, false, NULL, NULL, 3907041119469),
	('06507ca6e86c00babe9a498d1226d65c', 'transacts', 'transaction in a first turn', 'eab670e13aad9f777af529dcbf5e1d2f', '1833d28053232a79d36f8bfebafde1dc', 1735689615904, 1735689615904, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 14, true, false, false, NULL, NULL, 17361007295717),
	('06507ca6af6800e2d68dd6c0fbec3415', 'one_call', 'effect in flight, cancel unread', '2c3465e00aeea64d594e519f50787079', '4f9fbf6146c9a12540cc7f8b04ead041', 1735689612250, 1735689616210, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6aac0007e9a148efe1a3d0a81', NULL, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 1, 0, 197, true, false, false, NULL, NULL, 109006001844939),
	('06507ca6ef3c00189f4a3f13e35a32dd', 'patching', 'pending', '2930e667f5f98360100ff602ed91b689', '8978249b3496cafb7f01da370c807d27', 1735689616336, 1735689616336, 5, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616336, NULL, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 16, false, false, false, NULL, NULL, 152905770535693),
	('06507ca6ef5000dbf6943e8988b98eb7', 'listens', 'pending with a payload', '1473291786097ac56f9532a565a539a0', 'cfdb92b4839d28e7f062f730297c4abb', 1735689616340, 1735689616340, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616340, NULL, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 11, false, false, false, NULL, NULL, 222219198541987);
INSERT INTO semel.schedules VALUES
	('yearly; é', 1735689600000, 22567749296068);
INSERT INTO semel.step_results VALUES
	('06507ca6e86c00babe9a498d1226d65c', '0 step credit 83e91f7f042904c4', '"credit"'),
	('06507ca6e86000e2350f350db394de86', '1 step credit 83e91f7f042904c4', '"credit"');
INSERT INTO semel.streams VALUES
	('06507ca5fa3800be66cb38109b2ba8a7', 'answer; é', '', 2, NULL, 146838779684508),
	('06507ca5fa3800be66cb38109b2ba8a7', 'answer; é', '06507ca5fa3800be66cb38109b2ba8a7:1', 0, NULL, 146838779684508),
	('06507ca6ae1c00309aa7bddc910884f1', 'answer; é', '', 1, NULL, 61294920546830),
	('06507ca6ae1c00309aa7bddc910884f1', 'answer; é', '06507ca6ae1c00309aa7bddc910884f1:1', 0, '5e9af3235704', 61294920546830);
INSERT INTO semel.tickets VALUES
	('entity:Account/eu/west/é; 1', '06507ca643a40089adc0f092e7f9a514', '06507ca643a40089adc0f092e7f9a514', NULL, NULL, 0, NULL, NULL, false, 49670927837753),
	('entity:Account/eu/west/é; 1', '06507ca6441c00c0fe584b3503b251fb', '06507ca6441c00c0fe584b3503b251fb', NULL, 'entity:Account/eu/west/é; 1', 1759218604441601, NULL, NULL, false, 5540027996336),
	('entity:Account/eu/west', '06507ca644400054d9c7b63411c310d8', '06507ca644400054d9c7b63411c310d8', NULL, NULL, 0, NULL, NULL, false, 1225283167081),
	('entity:Account/eu/west/é; 1', '06507ca6445400eb3f99c418908ee40d', '06507ca6445400eb3f99c418908ee40d', NULL, 'entity:Account/eu/west/é; 1', 1759218604441602, NULL, NULL, false, 42969036470443),
	('entity:Account/eu/west/é; 1', '06507ca644940098b22ceb33c79d6e50', '06507ca644940098b22ceb33c79d6e50', NULL, 'entity:Account/eu/west/é; 1', 1759218604441603, NULL, NULL, false, 81627314412848),
	('entity:Account/eu/west', '06507ca644a8000602182d22e3b39143', '06507ca644a8000602182d22e3b39143', NULL, 'entity:Account/eu/west', 1759218604441601, NULL, NULL, false, 108554642020146),
	('limit:workflow limited_run/tenant/é; 1', '06507ca644d000780da8f5a176d2cd59', '06507ca644d000780da8f5a176d2cd59', NULL, NULL, 0, NULL, NULL, false, 69044096339560),
	('limit:workflow limited_run/tenant/é; 1', '06507ca6453800cef0e2b28eb2914f3e', '06507ca6453800cef0e2b28eb2914f3e', NULL, 'limit:workflow limited_run/tenant/é; 1', 1847179534663681, NULL, NULL, false, 126149381748159),
	('limit:workflow limited_run/tenant/é; 1', '06507ca645700019edbfb2986ad18db7', '06507ca645700019edbfb2986ad18db7', NULL, 'limit:workflow limited_run/tenant/é; 1', 1759218604441602, NULL, NULL, false, 254550240926311),
	('limit:workflow limited_run/tenant/é; 1', '06507ca6458c004ae46ca1ddaea47fcc', '06507ca6458c004ae46ca1ddaea47fcc', NULL, 'limit:workflow limited_run/tenant/é; 1', 1759218604441603, NULL, NULL, false, 140589556243471),
	('limit:workflow limited_run/tenant/é; 1', '06507ca6459c00e7eed4d99a21c83d5f', '06507ca6459c00e7eed4d99a21c83d5f', NULL, 'limit:workflow limited_run/tenant/é; 1', 1583296743997444, NULL, NULL, false, 103997616170477),
	('rate:workflow rated_run', '06507ca64614008a69c0ed5be1fa11f7', '06507ca64614008a69c0ed5be1fa11f7', NULL, NULL, 0, 1735693236000, NULL, false, 236481370856527),
	('rate:workflow rated_run', '06507ca646480058afc5a9b06b3ffd00', '06507ca646480058afc5a9b06b3ffd00', NULL, NULL, 0, 1735693236000, NULL, false, 767145989287),
	('rate:step rated', '06507ca6466800d7cb1e3ea894bf2f47:2', '06507ca6466800d7cb1e3ea894bf2f47', 2, NULL, 0, 1735693236000, NULL, false, 109752700656526),
	('rate:step rated', '06507ca6466800d7cb1e3ea894bf2f47:3', '06507ca6466800d7cb1e3ea894bf2f47', 3, NULL, 0, 1735693236000, NULL, false, 109752700656526),
	('limit:step limited/tenant/é; 1', '06507ca6ae8800545f669e93adb8429a:1', '06507ca6ae8800545f669e93adb8429a', 1, NULL, 0, NULL, '06507ca6aac0007e9a148efe1a3d0a81', false, 270208906982666),
	('limit:step limited/tenant/é; 1', '06507ca6b1b40007bf8a0ad7eab30d10:1', '06507ca6b1b40007bf8a0ad7eab30d10', 1, 'limit:step limited/tenant/é; 1', 1759218604441601, NULL, NULL, false, 31268243980757),
	('limit:step limited/tenant/é; 1', '06507ca6b29000a87379f93b34511969:1', '06507ca6b29000a87379f93b34511969', 1, 'limit:step limited/tenant/é; 1', 1759218604441602, NULL, NULL, false, 64589175660255);
INSERT INTO semel.tokens VALUES
	('patched false', '0650680c8420007f6e63486d8ae6d96b', NULL, 1738195200379, true, 0, 0, 22567749296067),
	('back-off', '06507ca5f80800d0e8f9ccda00a2cd3c', NULL, 1738281600597, true, 0, 0, 155883611294854),
	('stream in back-off', '06507ca5fa3800be66cb38109b2ba8a7', NULL, 1738281600654, true, 0, 0, 57352241306532),
	('derived values', '06507ca5fae8009de20dd84e49720e6d', NULL, 1738281600699, true, 0, 0, 174633949747575),
	('patched true', '06507ca5fb50009d490dab6a6f400c91', NULL, 1738281600724, true, 0, 0, 29791217414535),
	('blocked', '06507ca5fbac00f3b4dd7107106d54f2', NULL, 1738281600747, true, 0, 0, 191736488386205),
	('paused', '06507ca5fbf400f77f1bcd87cdaa633e', NULL, 1738281600765, true, 0, 0, 213784252087929),
	('paused in a step', '06507ca5fc70000aaeba69fff48b2536', NULL, 1738281600796, true, 0, 0, 168755546607475),
	('paused in an effect', '06507ca5fcbc00fa4b20806fd3ef0647', NULL, 1738281600815, true, 0, 0, 230094996260737),
	('failed', '06507ca5fd0c003e7d3d19ef246ac2c0', NULL, 1738281600835, true, 0, 0, 178302494901621),
	('retried', '06507ca5fd740081435372784015a9a2', NULL, 1738281600862, true, 0, 0, 50541174553247),
	('effect succeeded', '06507ca5ff5000dab11c3019c4fc1391', NULL, 1738281600980, true, 0, 0, 151935889549385),
	('effect found', '06507ca5ffc800a69ecae2b69d88effb', NULL, 1738281601010, true, 0, 0, 20172385667044),
	('effect failed', '06507ca600dc006ab559e67a47fa22ab', NULL, 1738281601083, true, 0, 0, 240593850403101),
	('effect to try again', '06507ca601f000b6af7841a9db5d9fd9', NULL, 1738281601148, true, 0, 0, 157312093301724),
	('effect unknown', '06507ca602f40009ea47dd61ed1cbaae', NULL, 1738281601214, true, 0, 0, 27622209874508),
	('effect reconciled', '06507ca604ec006157a658cf718b7762', NULL, 1738281601340, true, 0, 0, 40033785834110),
	('effect for an operator', '06507ca605e0001365021abdb924e8ed', NULL, 1738281601400, true, 0, 0, 156520235320849),
	('receipt unchecked', '06507ca606d40007fbc09a5483938194', NULL, 1738281601461, true, 0, 0, 83791183095618),
	('receipt unfit', '06507ca60794009cd8637fffe482d360', NULL, 1738281601510, true, 0, 0, 225201185508366),
	('effect abandoned', '06507ca60884008debe098acca08a231', NULL, 1738281601570, true, 0, 0, 249001077756858),
	('effect flagged', '06507ca60a7c003dec388c5bffb55a7f', NULL, 1738281601695, true, 0, 0, 161486590813452),
	('timers', '06507ca60bb800bb4d4010d825f81990', NULL, 1738281601774, true, 0, 0, 217388682477874),
	('timeout open', '06507ca60cb400aee7dee737627261ae', NULL, 1738281601837, true, 0, 0, 151709839505921),
	('timeout due', '06507ca60d2c000406d39e0caa825d3c', NULL, 1738281601867, true, 0, 0, 47394476886360),
	('timeout fired', '06507ca60dc000c3094e8dce8fc65c6d', NULL, 1738281601904, true, 0, 0, 100133130214456),
	('wait_for events', '06507ca61640001752cbe488b963ba2d', NULL, 1738281602448, true, 0, 0, 207957948108793),
	('wait_for timed out', '06507ca61788000a4ee872c9c6b65f7a', NULL, 1738281602530, true, 0, 0, 112097851524583),
	('done set', '06507ca627900069c7c2b475745bdcc6', NULL, 1738281603557, true, 0, 0, 124057490293507),
	('done set half way', '06507ca6281c00a562259da5bd1a3daf', NULL, 1738281603592, true, 0, 0, 148337893973176),
	('larger done set half way', '06507ca6286c00db32fead5b62ea16c2', NULL, 1738281603611, true, 0, 0, 242109862323694),
	('as_completed', '06507ca629d4006359fc6eb487b3ab07', NULL, 1738281603701, true, 0, 0, 40353967867907),
	('task group', '06507ca62ab8004363b7c247dd302bab', NULL, 1738281603758, true, 0, 0, 180253589094458),
	('shield', '06507ca62b1c00cfcabae4f9560b5193', NULL, 1738281603783, true, 0, 0, 176510551425253),
	('semaphore', '06507ca62c1400f90cf79eb2183f76bb', NULL, 1738281603846, true, 0, 0, 122586435443321),
	('queue', '06507ca62d0800c54a5b4d7d73c22efd', NULL, 1738281603909, true, 0, 0, 137018896652976),
	('start token; order: é 日本', '06507ca62da00096a7d8fb9707fc6e5b', NULL, 1738281603944, true, 0, 0, 133043104652763),
	('hook conflict', '06507ca62e94009b946bcf5e7a2c2b18', NULL, 1738281604006, true, 0, 0, 150183911307028),
	('made token', '06507ca62f380047e4226cc7e09a5a14', NULL, 1738281604046, true, 0, 0, 142149973783172),
	('hook_VzqJFaL-glc4SbCkRYHZKA', '06507ca62f380047e4226cc7e09a5a14', '06507ca62f380047e4226cc7e09a5a14', 0, true, 0, 0, 184253764171903),
	('hook disposed', '06507ca62fe000dc6478b6a80d440a6a', NULL, 1738281604089, true, 0, 0, 34446758229905),
	('start token disposed', '06507ca630b0004fc0e03c274f2aa844', NULL, 1738281604140, false, 0, 0, 205139844770975),
	('held payloads', '06507ca63178005cf9255ba5b3b08119', NULL, 1738281604190, true, 0, 0, 275298568925027),
	('approval open', '06507ca63ca400111ead7c6baa0cfa68', NULL, 1738281604906, true, 0, 0, 43413482865147),
	('held; é: 1', NULL, NULL, 0, true, 3, 3, 265814707472133),
	('backlog', '06507ca63210009a4688936093078f1e', NULL, 1738281604228, true, 0, 0, 235563055310722),
	('set aside', '06507ca6349400b9ba2de7eb502a6d14', NULL, 1738281604389, true, 0, 0, 226477451931842),
	('late payload', '06507ca6355400a3ba83499531af38c4', NULL, 1738281604438, true, 0, 0, 236226037120078),
	('payload before its deadline', '06507ca6366000c0d025d0b27d1ed9fb', NULL, 1738281604504, true, 0, 0, 269318969565402),
	('payload after its deadline', '06507ca636b40082a8992c3de9a2d1ee', NULL, 1738281604525, true, 0, 0, 45277586461422),
	('unread when completed', '06507ca63740000485390723832a890e', NULL, 1738281604560, true, 0, 0, 63010706252956),
	('unread when cancelled', '06507ca6382400279474d9eec537f5a4', NULL, 1738281604618, true, 0, 0, 188605067778566),
	('unread when terminated', '06507ca639100032c5380989bddb07f2', NULL, 1738281604676, true, 0, 0, 23679098569424),
	('carried and fed', '06507ca63a44001c3210350ce96f7465', NULL, 1738281604753, true, 0, 0, 220545753996587),
	('carried and fed; hook', '06507ca63a44001c3210350ce96f7465', '06507ca63a44001c3210350ce96f7465', 0, true, 0, 0, 96933152426250),
	('carried', '06507ca63b7800bcdb8f7160fdf93bd0', NULL, 1738281604830, true, 0, 0, 182549995922964),
	('carried; hook', '06507ca63b7800bcdb8f7160fdf93bd0', '06507ca63b7800bcdb8f7160fdf93bd0', 0, true, 0, 0, 34693014830690),
	('approval unread', '06507ca63d0c0023add5583d01c21212', NULL, 1738281604931, true, 0, 0, 269585053950004),
	('approval due', '06507ca63d5400c8d7e98aa34a0b5865', NULL, 1738281604950, true, 0, 0, 167298225876000),
	('approval timed out', '06507ca63db400641ac2986331ae0c39', NULL, 1738281604973, true, 0, 0, 30249317410935),
	('approval superseded', '06507ca640b400dac888d1607c39da8d', NULL, 1738281605165, true, 0, 0, 188390130624364),
	('children', '06507ca6416c009075ce27b3a5051d15', NULL, 1738281605211, true, 0, 0, 219864059702492),
	('paused parent', '06507ca6421400259a140f7b66536554', NULL, 1738281605253, true, 0, 0, 234931497929546),
	('detached start', '06507ca642c0007f78f3b80065f53236', NULL, 1738281605296, true, 0, 0, 205235865998767),
	('detached; é', '06507ca642c8007f1f807dace974bcaa', NULL, 1738281605299, true, 0, 0, 75002769896178),
	('operation done', '06507ca643100037e78396007db981e1', NULL, 1738281605326, true, 0, 0, 189393672110620),
	('operation running', '06507ca643a40089adc0f092e7f9a514', NULL, 1738281605362, true, 0, 0, 49670927837753),
	('operation queued 1', '06507ca6441c00c0fe584b3503b251fb', NULL, 1738281605385, true, 0, 0, 5540027996336),
	('operation calling', '06507ca644400054d9c7b63411c310d8', NULL, 1738281605394, true, 0, 0, 1225283167081),
	('operation queued 2', '06507ca644940098b22ceb33c79d6e50', NULL, 1738281605414, true, 0, 0, 81627314412848),
	('operation behind a call', '06507ca644a8000602182d22e3b39143', NULL, 1738281605421, true, 0, 0, 108554642020146),
	('limit holder', '06507ca644d000780da8f5a176d2cd59', NULL, 1738281605429, true, 0, 0, 69044096339560),
	('limit low', '06507ca6453800cef0e2b28eb2914f3e', NULL, 1738281605457, true, 0, 0, 126149381748159),
	('limit first', '06507ca645700019edbfb2986ad18db7', NULL, 1738281605470, true, 0, 0, 254550240926311),
	('limit second', '06507ca6458c004ae46ca1ddaea47fcc', NULL, 1738281605476, true, 0, 0, 140589556243471),
	('limit urgent', '06507ca6459c00e7eed4d99a21c83d5f', NULL, 1738281605480, true, 0, 0, 103997616170477),
	('rate 1', '06507ca645ac0001e9bf9e1da5f9a102', NULL, 1738281605484, true, 0, 0, 240838256711246),
	('rate 2', '06507ca645d8008d918c589af6a5da9b', NULL, 1738281605497, true, 0, 0, 140929147243343),
	('rate 3', '06507ca64614008a69c0ed5be1fa11f7', NULL, 1738281605513, true, 0, 0, 236481370856527),
	('rate 4', '06507ca646480058afc5a9b06b3ffd00', NULL, 1738281605523, true, 0, 0, 767145989287),
	('step rate', '06507ca6466800d7cb1e3ea894bf2f47', NULL, 1738281605530, true, 0, 0, 15174131111323),
	('delayed', '06507ca6476000fd39fdc1e3ec3c12d9', NULL, 1738281605592, true, 0, 0, 88354355809921),
	('cancel unread', '06507ca647bc00d0a056b6aeee2b68d5', NULL, 1738281605615, true, 0, 0, 58275072830484),
	('cleaning up', '06507ca6483000bd3a807b2277397af6', NULL, 1738281605644, true, 0, 0, 177277633471361),
	('cleaning up, to cancel again', '06507ca648ec007c3d9d5cfb43629482', NULL, 1738281605692, true, 0, 0, 138591597719563),
	('cancel caught', '06507ca649d800368bc6d1b52d95d1b7', NULL, 1738281605751, true, 0, 0, 102985658413408),
	('cancel caught, to cancel again', '06507ca64ae0001e8fd8f554df046b33', NULL, 1738281605816, true, 0, 0, 180240063089308),
	('cancel and shield', '06507ca64ba000aa033cbb905261c707', NULL, 1738281605865, true, 0, 0, 231383855430572),
	('cancelled parent', '06507ca64c3000d7088fba4594638fb5', NULL, 1738281605900, true, 0, 0, 23179471559045),
	('timed out, cleaning up', '06507ca64cd400ee78a9ee455fbe93c4', NULL, 1738281605941, true, 0, 0, 37918747000217),
	('timeout caught', '06507ca65d3000bbdc45aad6b7ea5c84', NULL, 1738281606988, true, 0, 0, 84200420613109),
	('saga open', '06507ca66d60001b608067d579b28ada', NULL, 1738281608025, true, 0, 0, 87129400796699),
	('saga failed', '06507ca66e14000bc410df1ac163d19f', NULL, 1738281608069, true, 0, 0, 16595066748969),
	('saga cancelled', '06507ca66ec40076f0a667d6dd75d391', NULL, 1738281608114, true, 0, 0, 1358934590129),
	('saga cancelled in a step', '06507ca66f88009c64a38a2162044317', NULL, 1738281608162, true, 0, 0, 69889422193447),
	('cancel lost', '06507ca6709c00bd03fcc708c4c3a983', NULL, 1738281608232, true, 0, 0, 25584206547681),
	('timeout lost', '06507ca671c400de4a4051f566529a38', NULL, 1738281608305, true, 0, 0, 187847808562896),
	('cancel swallowed', '06507ca681f000fac850021a55d0f43d', NULL, 1738281609340, true, 0, 0, 47331833942589),
	('cancel swallowed, timeout ignored', '06507ca682d800cfafd210c54fc73952', NULL, 1738281609398, true, 0, 0, 269981281927244),
	('cancel swallowed, timeout due', '06507ca6a2e000a8c85be55475f20642', NULL, 1738281611449, true, 0, 0, 30147216054742),
	('saga not undone', '06507ca6a40000e55e25a2e0f33aaafe', NULL, 1738281611521, true, 0, 0, 276093156589873),
	('closing worker', '06507ca6a4d0001679576f6793d9480d', NULL, 1738281611572, true, 0, 0, 84295583115676),
	('step in flight', '06507ca6ab0400186c5ce52fca181757', NULL, 1738281612080, true, 0, 0, 80769467588214),
	('step in flight, cancel unread', '06507ca6add000dd726f4bfede34d749', NULL, 1738281612149, true, 0, 0, 525077186927),
	('stream in flight', '06507ca6ae1c00309aa7bddc910884f1', NULL, 1738281612168, true, 0, 0, 254024002771572),
	('step limit holder', '06507ca6ae8800545f669e93adb8429a', NULL, 1738281612199, true, 0, 0, 235469764282108),
	('effect in flight', '06507ca6af100096a8364bc3f79d5ab1', NULL, 1738281612228, true, 0, 0, 87850507963945),
	('effect in flight, cancel unread', '06507ca6af6800e2d68dd6c0fbec3415', NULL, 1738281612250, true, 0, 0, 109006001844937),
	('effect in flight, keyed', '06507ca6afc00011f5248dcfba5671fb', NULL, 1738281612272, true, 0, 0, 134774370954873),
	('effect in flight, unsent', '06507ca6b01000d563228f54c5e03e30', NULL, 1738281612292, true, 0, 0, 213060802598130),
	('effect in flight, deduplicated', '06507ca6b04c00e4454edfe4b58dff26', NULL, 1738281612308, true, 0, 0, 223277294623411),
	('effect in flight, unprotected', '06507ca6b08c0004510ddabd18a5a992', NULL, 1738281612323, true, 0, 0, 72709278481153),
	('effect alone', '06507ca6b0d00048a7d5514b1df06311', NULL, 1738281612340, true, 0, 0, 104001644177227),
	('effect awaited by another', '06507ca6b10c00cfcd5c181e9af44db7', NULL, 1738281612355, true, 0, 0, 275397998769366),
	('step limit queued 1', '06507ca6b1b40007bf8a0ad7eab30d10', NULL, 1738281612397, true, 0, 0, 40155637820533),
	('step limit queued 2', '06507ca6b29000a87379f93b34511969', NULL, 1738281612453, true, 0, 0, 256361283768152),
	('wait_for calls', '06507ca6b3140050fdc7d78ebc88732d', NULL, 1738281612485, true, 0, 0, 24108920214867),
	('cancel held back: directly', '06507ca6b36400b989121bc91d059506', NULL, 1738281612508, true, 0, 0, 269613600020449),
	('cancel held back: task', '06507ca6b41400ec0fd9d53a36bc09c3', NULL, 1738281612549, true, 0, 0, 2723615013528),
	('cancel held back: gather', '06507ca6b4c8002644c2f884cc9f5286', NULL, 1738281612594, true, 0, 0, 181104849676183),
	('cancel held back: timeout', '06507ca6b584004cb67f53cd0e0001b0', NULL, 1738281612642, true, 0, 0, 579356307463),
	('timeout held back', '06507ca6b620007481d09a4b3c8cd5d1', NULL, 1738281612681, true, 0, 0, 119676608494870),
	('cancel held back: expired timeout', '06507ca6c628003ad06879418f73a5d0', NULL, 1738281613706, true, 0, 0, 217290480120552),
	('saga undo in flight', '06507ca6d66c001ce61e03e8f90a698e', NULL, 1738281614747, true, 0, 0, 70895428166637),
	('saga cancelled in its last effect', '06507ca6d71400e5a49e73e704021256', NULL, 1738281614790, true, 0, 0, 273350017772771),
	('saga timed out in its last effect', '06507ca6d7f00033e4a3233f111565ff', NULL, 1738281614845, true, 0, 0, 122760340144401),
	('first turn', '06507ca6e7d800b7ae5e29a7f99195f6', NULL, 1738281615862, true, 0, 0, 165053668586505),
	('first turn, then a patch', '06507ca6e8200050c7fc3be07d233a1f', NULL, 1738281615880, true, 0, 0, 126617123243820),
	('transaction', '06507ca6e86000e2350f350db394de86', NULL, 1738281615896, true, 0, 0, 3907041119468),
	('transaction in a first turn', '06507ca6e86c00babe9a498d1226d65c', NULL, 1738281615904, true, 0, 0, 17361007295717),
	('retried with no worker', '06507ca5fde0004b01661abb7c4e99c7', NULL, 1738281600888, true, 0, 0, 36911269014677),
	('pending', '06507ca6ef3c00189f4a3f13e35a32dd', NULL, 1738281616336, true, 0, 0, 152905770535693),
	('pending with a payload', '06507ca6ef5000dbf6943e8988b98eb7', NULL, 1738281616340, true, 0, 0, 222219198541987);
INSERT INTO semel.turns VALUES
	('0650680c8420007f6e63486d8ae6d96b', 0, 1735603200379, '[0,null,null,true]', '{"label":"pack"}', NULL),
	('0650680c8420007f6e63486d8ae6d96b', 1, 1735603200390, '[[1735603200386,["begin",0,"","",0],[["step",0,"work","c803e6608212cd72"]]],[1735603200389,["value",0,"\"pack\"","",0],[]]]', NULL, NULL),
	('06507ca5f80800d0e8f9ccda00a2cd3c', 0, 1735689600597, '[0,null,null,true]', '{"kind":"work","label":"flaky"}', NULL),
	('06507ca5f80800d0e8f9ccda00a2cd3c', 1, 1735689600618, '[[1735689600608,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600610,["value",0,"\"before\"","",0],[["step",1,"work","d022d719f3b297a5"]]]]', NULL, NULL),
	('06507ca5f9880034c06196b4fce616d8', 0, 1735689600618, '[0,null,null,true]', '{"tick":"2025-01-01T00:00:00Z"}', NULL),
	('06507ca5f80800d0e8f9ccda00a2cd3c', 2, 1735689600628, '[[1735689600628,["retry",1,"{\"type\":\"ConnectionError\",\"message\":\"The answer was lost.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 83, in trouble\\n    raise ConnectionError(\\\"The answer was lost.\\\")\\nConnectionError: The answer was lost.\\n\",\"next_at\":1735693200628}","",0],[]]]', NULL, NULL),
	('06507ca5f9880034c06196b4fce616d8', 1, 1735689600628, '[[1735689600624,["begin",0,"","",0],[["step",0,"work","de213b5f94b96a6d"]]],[1735689600628,["value",0,"\"report\"","",0],[]]]', NULL, NULL),
	('06507ca5fa3800be66cb38109b2ba8a7', 0, 1735689600654, '[0,null,null,true]', '{"kind":"narrate","label":"flaky"}', NULL),
	('06507ca5fa3800be66cb38109b2ba8a7', 1, 1735689600657, '[[1735689600656,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600657,["value",0,"\"before\"","",0],[["step",1,"narrate","d022d719f3b297a5"]]]]', NULL, NULL),
	('06507ca5fa3800be66cb38109b2ba8a7', 2, 1735689600681, '[[1735689600681,["retry",1,"{\"type\":\"ConnectionError\",\"message\":\"The answer was lost.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 77, in narrate\\n    await outside.reach(label)\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 83, in trouble\\n    raise ConnectionError(\\\"The answer was lost.\\\")\\nConnectionError: The answer was lost.\\n\",\"next_at\":1735693200674}","",0],[]]]', NULL, NULL),
	('06507ca5fae8009de20dd84e49720e6d', 0, 1735689600699, '[0,null,null,true]', '{}', NULL),
	('06507ca5fae8009de20dd84e49720e6d', 1, 1735689600707, '[[1735689600704,["begin",0,"","",0],[["step",0,"work","287dbd85f13a6c8e"]]]]', NULL, NULL),
	('06507ca5fae8009de20dd84e49720e6d', 2, 1735689600711, '[[1735689600711,["value",0,"\"1c1fe6ba-d3d5-4d9d-8677-30ca4bb2a399 0.15278296038270256 2025-01-01T00:00:00.704000+00:00\"","",0],[]]]', NULL, NULL),
	('06507ca5fb50009d490dab6a6f400c91', 0, 1735689600724, '[0,null,null,true]', '{"label":"pack"}', NULL),
	('06507ca5fb50009d490dab6a6f400c91', 1, 1735689600729, '[[1735689600728,["begin",0,"","",0],[["patch",0,"screening; é",""],["step",0,"work","e35de4835918a294"]]]]', NULL, NULL),
	('06507ca5fb50009d490dab6a6f400c91', 2, 1735689600733, '[[1735689600732,["value",0,"\"screen\"","",0],[["step",1,"work","c803e6608212cd72"]]]]', NULL, NULL),
	('06507ca5fb50009d490dab6a6f400c91', 3, 1735689600736, '[[1735689600735,["value",1,"\"pack\"","",0],[]]]', NULL, NULL),
	('06507ca5fbac00f3b4dd7107106d54f2', 0, 1735689600747, '[0,null,null,true]', '{}', NULL),
	('06507ca5fbac00f3b4dd7107106d54f2', 1, 1735689600750, '[[1735689600749,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600750,["value",0,"\"before\"","",0],[]]]', NULL, NULL),
	('06507ca5fbf400f77f1bcd87cdaa633e', 0, 1735689600765, '[0,null,null,true]', '{"kind":"work","label":"quick"}', NULL),
	('06507ca5fbf400f77f1bcd87cdaa633e', 1, 1735689600774, '[[1735689600771,["begin",0,"","",0],[["step",0,"work","08fe0f406d88bc47"]]],[1735689600774,["value",0,"\"quick\"","",0],[]]]', NULL, NULL),
	('06507ca5fc70000aaeba69fff48b2536', 0, 1735689600796, '[0,null,null,true]', '{"kind":"work","label":"slow"}', NULL),
	('06507ca5fc70000aaeba69fff48b2536', 1, 1735689600799, '[[1735689600798,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600799,["value",0,"\"before\"","",0],[["step",1,"work","4256735b28480528"]]]]', NULL, NULL),
	('06507ca5fcbc00fa4b20806fd3ef0647', 0, 1735689600815, '[0,null,null,true]', '{"kind":"pay","label":"slow"}', NULL),
	('06507ca5fcbc00fa4b20806fd3ef0647', 1, 1735689600821, '[[1735689600819,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600821,["value",0,"\"before\"","",0],[["effect",1,"pay","4256735b28480528 06507ca5fcbc00fa4b20806fd3ef0647:1"]]]]', NULL, NULL),
	('06507ca5fd0c003e7d3d19ef246ac2c0', 0, 1735689600835, '[0,null,null,true]', '{"kind":"work","label":"fails"}', NULL),
	('06507ca5fd0c003e7d3d19ef246ac2c0', 1, 1735689600843, '[[1735689600841,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689600842,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]', NULL, NULL),
	('06507ca5fd740081435372784015a9a2', 0, 1735689600862, '[0,null,null,true]', '{"kind":"work","label":"fails"}', NULL),
	('06507ca5fd740081435372784015a9a2', 1, 1735689600872, '[[1735689600869,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689600871,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]', NULL, NULL),
	('06507ca5fde0004b01661abb7c4e99c7', 0, 1735689600888, '[0,null,null,true]', '{"kind":"work","label":"fails"}', NULL),
	('06507ca60cb400aee7dee737627261ae', 0, 1735689601837, '[0,null,null,true]', '{"seconds":1576800000.0}', NULL),
	('06507ca60cb400aee7dee737627261ae', 1, 1735689601845, '[[1735689601844,["begin",0,"","",0],[["timer",0,"","3312489601844"],["step",1,"work","718f918ab3662aa3"]]]]', NULL, NULL),
	('06507ca60cb400aee7dee737627261ae', 2, 1735689601854, '[[1735689601853,["value",1,"\"before\"","",0],[]]]', NULL, NULL),
	('06507ca5fde0004b01661abb7c4e99c7', 1, 1735689600897, '[[1735689600892,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689600897,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]', NULL, NULL),
	('06507ca5fd740081435372784015a9a2', 2, 1735689600929, '[[1735689600929,["rewind",1,"[[\"reopen\",0,\"\",\"\",0]]","",0],[]]]', NULL, NULL),
	('06507ca5fd740081435372784015a9a2', 3, 1735689600943, '[[1735689600943,["reopen",0,"","",0],[]]]', NULL, NULL),
	('06507ca5fd740081435372784015a9a2', 4, 1735689600962, '[[1735689600961,["value",0,"\"fails\"","",0],[]]]', NULL, NULL),
	('06507ca5ff5000dab11c3019c4fc1391', 0, 1735689600980, '[0,null,null,true]', '{"kind":"charge","label":"shared"}', NULL),
	('06507ca5ff5000dab11c3019c4fc1391', 1, 1735689600986, '[[1735689600985,["begin",0,"","",0],[["effect",0,"charge","5505f3677fee93d3 charge: shared; é"]]]]', NULL, NULL),
	('06507ca5ff5000dab11c3019c4fc1391', 2, 1735689600993, '[[1735689600993,["value",0,"\"shared\"","",0],[]]]', NULL, NULL),
	('06507ca5ffc800a69ecae2b69d88effb', 0, 1735689601010, '[0,null,null,true]', '{"label":"shared"}', NULL),
	('06507ca5ffc800a69ecae2b69d88effb', 1, 1735689601029, '[[1735689601016,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689601016,["value",0,"\"reserve\"","",0],[["effect",1,"charge","5505f3677fee93d3 charge: shared; é"]]]]', NULL, NULL),
	('06507ca5ffc800a69ecae2b69d88effb', 2, 1735689601046, '[[1735689601039,["found",1,"\"shared\"","",0],[]]]', NULL, NULL),
	('06507ca600dc006ab559e67a47fa22ab', 0, 1735689601083, '[0,null,null,true]', '{"kind":"pay","label":"declined"}', NULL),
	('06507ca600dc006ab559e67a47fa22ab', 1, 1735689601093, '[[1735689601092,["begin",0,"","",0],[["effect",0,"pay","0566f7b5a70180a8 06507ca600dc006ab559e67a47fa22ab:0"]]]]', NULL, NULL),
	('06507ca600dc006ab559e67a47fa22ab', 2, 1735689601138, '[[1735689601135,["error",0,"{\"type\":\"EffectFailedError\",\"message\":\"Effect ''06507ca600dc006ab559e67a47fa22ab:0'' was not applied: The card was declined.\",\"traceback\":\"\",\"kind\":\"EffectFailedError\",\"args\":\"[\\\"Effect ''06507ca600dc006ab559e67a47fa22ab:0'' was not applied: The card was declined.\\\"]\",\"fields\":{\"key\":\"\\\"06507ca600dc006ab559e67a47fa22ab:0\\\"\",\"reason\":\"\\\"The card was declined.\\\"\"}}","",0],[]]]', NULL, NULL),
	('06507ca601f000b6af7841a9db5d9fd9', 0, 1735689601148, '[0,null,null,true]', '{"kind":"pay","label":"busy"}', NULL),
	('06507ca601f000b6af7841a9db5d9fd9', 1, 1735689601161, '[[1735689601155,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689601160,["value",0,"\"before\"","",0],[["effect",1,"pay","93fffb6e62ea43cb 06507ca601f000b6af7841a9db5d9fd9:1"]]]]', NULL, NULL),
	('06507ca602f40009ea47dd61ed1cbaae', 0, 1735689601214, '[0,null,null,true]', '{"kind":"pay","label":"flaky unsent"}', NULL),
	('06507ca602f40009ea47dd61ed1cbaae', 1, 1735689601218, '[[1735689601217,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689601218,["value",0,"\"before\"","",0],[["effect",1,"pay","f29214936436d4d2 06507ca602f40009ea47dd61ed1cbaae:1"]]]]', NULL, NULL),
	('06507ca604ec006157a658cf718b7762', 0, 1735689601340, '[0,null,null,true]', '{"kind":"pay","label":"flaky"}', NULL),
	('06507ca604ec006157a658cf718b7762', 1, 1735689601346, '[[1735689601344,["begin",0,"","",0],[["effect",0,"pay","d022d719f3b297a5 06507ca604ec006157a658cf718b7762:0"]]]]', NULL, NULL),
	('06507ca604ec006157a658cf718b7762', 2, 1735689601377, '[[1735689601377,["value",0,"\"found flaky\"","",0],[]]]', NULL, NULL),
	('06507ca605e0001365021abdb924e8ed', 0, 1735689601400, '[0,null,null,true]', '{"kind":"wire","label":"flaky"}', NULL),
	('06507ca605e0001365021abdb924e8ed', 1, 1735689601409, '[[1735689601408,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689601409,["value",0,"\"before\"","",0],[["effect",1,"wire","d022d719f3b297a5 06507ca605e0001365021abdb924e8ed:1"]]]]', NULL, NULL),
	('06507ca606d40007fbc09a5483938194', 0, 1735689601461, '[0,null,null,true]', '{"kind":"wire","label":"flaky"}', NULL),
	('06507ca606d40007fbc09a5483938194', 1, 1735689601473, '[[1735689601467,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689601472,["value",0,"\"before\"","",0],[["effect",1,"wire","d022d719f3b297a5 06507ca606d40007fbc09a5483938194:1"]]]]', NULL, NULL),
	('06507ca60794009cd8637fffe482d360', 0, 1735689601510, '[0,null,null,true]', '{"kind":"wire","label":"flaky"}', NULL),
	('06507ca60794009cd8637fffe482d360', 1, 1735689601515, '[[1735689601513,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689601514,["value",0,"\"before\"","",0],[["effect",1,"wire","d022d719f3b297a5 06507ca60794009cd8637fffe482d360:1"]]]]', NULL, NULL),
	('06507ca60884008debe098acca08a231', 0, 1735689601570, '[0,null,null,true]', '{"kind":"wire","label":"flaky"}', NULL),
	('06507ca60884008debe098acca08a231', 1, 1735689601585, '[[1735689601581,["begin",0,"","",0],[["effect",0,"wire","d022d719f3b297a5 06507ca60884008debe098acca08a231:0"]]]]', NULL, NULL),
	('06507ca60884008debe098acca08a231', 2, 1735689601673, '[[1735689601673,["error",0,"{\"type\":\"EffectAbandonedError\",\"message\":\"Effect ''06507ca60884008debe098acca08a231:0'' was abandoned, and may have happened: I looked.\",\"traceback\":\"\",\"kind\":\"EffectAbandonedError\",\"args\":\"[\\\"Effect ''06507ca60884008debe098acca08a231:0'' was abandoned, and may have happened: I looked.\\\"]\",\"fields\":{\"key\":\"\\\"06507ca60884008debe098acca08a231:0\\\"\",\"reason\":\"\\\"I looked.\\\"\"}}","",0],[]]]', NULL, NULL),
	('06507ca60a7c003dec388c5bffb55a7f', 0, 1735689601695, '[0,null,null,true]', '{"kind":"wire","label":"flaky"}', NULL),
	('06507ca60a7c003dec388c5bffb55a7f', 1, 1735689601701, '[[1735689601700,["begin",0,"","",0],[["effect",0,"wire","d022d719f3b297a5 06507ca60a7c003dec388c5bffb55a7f:0"]]]]', NULL, NULL),
	('06507ca60a7c003dec388c5bffb55a7f', 2, 1735689601760, '[[1735689601760,["value",0,"\"by hand\"","",0],[]]]', NULL, NULL),
	('06507ca60bb800bb4d4010d825f81990', 0, 1735689601774, '[0,null,null,true]', '{}', NULL),
	('06507ca60bb800bb4d4010d825f81990', 1, 1735689601783, '[[1735689601782,["begin",0,"","",0],[["timer",0,"","1735689601783"]]]]', NULL, NULL),
	('06507ca60bb800bb4d4010d825f81990', 2, 1735689601796, '[[1735689601796,["timer",0,"","",0],[["step",1,"work","718f918ab3662aa3"]]]]', NULL, NULL),
	('06507ca60bb800bb4d4010d825f81990', 3, 1735689601799, '[[1735689601799,["value",1,"\"before\"","",0],[["timer",2,"","1735776001799"],["timer",3,"","1735693201799"],["timer",4,"","1748736000000"]]]]', NULL, NULL),
	('06507ca60d2c000406d39e0caa825d3c', 0, 1735689601867, '[0,null,null,true]', '{"seconds":3600.0}', NULL),
	('06507ca60d2c000406d39e0caa825d3c', 1, 1735689601875, '[[1735689601874,["begin",0,"","",0],[["timer",0,"","1735693201874"],["step",1,"work","718f918ab3662aa3"]]]]', NULL, NULL),
	('06507ca60d2c000406d39e0caa825d3c', 2, 1735689601884, '[[1735689601884,["value",1,"\"before\"","",0],[]]]', NULL, NULL),
	('06507ca60dc000c3094e8dce8fc65c6d', 0, 1735689601904, '[0,null,null,true]', '{"seconds":0.5}', NULL),
	('06507ca60dc000c3094e8dce8fc65c6d', 1, 1735689601913, '[[1735689601913,["begin",0,"","",0],[["timer",0,"","1735689602413"],["step",1,"work","718f918ab3662aa3"]]]]', NULL, NULL),
	('06507ca60dc000c3094e8dce8fc65c6d', 2, 1735689601920, '[[1735689601920,["value",1,"\"before\"","",0],[]]]', NULL, NULL),
	('06507ca60dc000c3094e8dce8fc65c6d', 3, 1735689602429, '[[1735689602428,["timer",0,"","",0],[["step",2,"work","40a3e7546eefab06"]]]]', NULL, NULL),
	('06507ca60dc000c3094e8dce8fc65c6d', 4, 1735689602437, '[[1735689602436,["value",2,"\"timed out\"","",0],[]]]', NULL, NULL),
	('06507ca61640001752cbe488b963ba2d', 0, 1735689602448, '[0,null,null,true]', '{}', NULL),
	('06507ca61640001752cbe488b963ba2d', 1, 1735689602456, '[[1735689602451,["begin",0,"","",0],[["timer",0,"","3312489602451"],["step",1,"work","ec978c35066f4d49"],["timer",2,"","3312489602451"],["step",3,"work","1b3028cf6d50be94"],["timer",4,"","3312489602451"],["step",5,"work","3d23382a25d70b5d"]]]]', NULL, NULL),
	('06507ca61640001752cbe488b963ba2d', 2, 1735689602465, '[[1735689602465,["value",1,"\"step 0\"","",0],[["drop",0,"",""]]],[1735689602465,["value",3,"\"step 1\"","",0],[["drop",2,"",""]]],[1735689602465,["value",5,"\"step 2\"","",0],[["drop",4,"",""],["timer",6,"","3312489602465"],["timer",7,"","3312489602465"],["timer",8,"","3312489602465"]]]]', NULL, NULL),
	('06507ca61640001752cbe488b963ba2d', 3, 1735689602501, '[[1735689602500,["payload",1,"\"b\"","event:event: é",1735689602493],[["take",1,"event:event: é",""],["drop",7,"",""]]]]', NULL, NULL),
	('06507ca61788000a4ee872c9c6b65f7a', 0, 1735689602530, '[0,null,null,true]', '{}', NULL),
	('06507ca61788000a4ee872c9c6b65f7a', 1, 1735689602546, '[[1735689602539,["begin",0,"","",0],[["timer",0,"","1735689603539"],["step",1,"work","c7165f1106a1a7ff"],["timer",2,"","1735693202539"],["step",3,"work","08fe0f406d88bc47"],["timer",4,"","1735693202539"]]]]', NULL, NULL),
	('06507ca61788000a4ee872c9c6b65f7a', 2, 1735689602551, '[[1735689602548,["value",3,"\"quick\"","",0],[["drop",2,"",""]]]]', NULL, NULL),
	('06507ca61788000a4ee872c9c6b65f7a', 3, 1735689603548, '[[1735689603547,["timer",0,"","",0],[["cancel",1,"step",""]]]]', NULL, NULL),
	('06507ca627900069c7c2b475745bdcc6', 0, 1735689603557, '[0,null,null,true]', '{"wait_fors":1,"tasks":4,"stop_after":4}', NULL),
	('06507ca627900069c7c2b475745bdcc6', 1, 1735689603562, '[[1735689603561,["begin",0,"","",0],[["timer",0,"","1735689663561"],["step",1,"work","1dd6c9075949ae7f"]]]]', NULL, NULL),
	('06507ca627900069c7c2b475745bdcc6', 2, 1735689603564, '[[1735689603564,["value",1,"\"first 0\"","",0],[["drop",0,"",""],["step",2,"work","f0bf9f1bcb0dd0a2"],["step",3,"work","479e076eec01881c"],["step",4,"work","e293e171b66b6dde"],["step",5,"work","eeb3051e02bfb8c7"]]]]', NULL, NULL),
	('06507ca627900069c7c2b475745bdcc6', 3, 1735689603569, '[[1735689603569,["value",2,"\"0\"","",0],[]],[1735689603569,["value",3,"\"1\"","",0],[]],[1735689603569,["value",4,"\"2\"","",0],[]],[1735689603569,["value",5,"\"3\"","",0],[["step",6,"work","4318f86f77f8eb18"]]]]', NULL, NULL),
	('06507ca627900069c7c2b475745bdcc6', 4, 1735689603573, '[[1735689603571,["value",6,"\"book 2\"","",0],[["step",7,"work","586fbdaa8777a313"]]]]', NULL, NULL),
	('06507ca627900069c7c2b475745bdcc6', 5, 1735689603577, '[[1735689603577,["value",7,"\"book 3\"","",0],[["step",8,"work","7ae6e952ffea80ac"]]]]', NULL, NULL),
	('06507ca627900069c7c2b475745bdcc6', 6, 1735689603579, '[[1735689603579,["value",8,"\"book 0\"","",0],[["step",9,"work","cf35e089381550f4"]]]]', NULL, NULL),
	('06507ca627900069c7c2b475745bdcc6', 7, 1735689603581, '[[1735689603581,["value",9,"\"book 1\"","",0],[]]]', NULL, NULL),
	('06507ca6281c00a562259da5bd1a3daf', 0, 1735689603592, '[0,null,null,true]', '{"wait_fors":1,"tasks":4,"stop_after":2}', NULL),
	('06507ca6281c00a562259da5bd1a3daf', 1, 1735689603594, '[[1735689603593,["begin",0,"","",0],[["timer",0,"","1735689663593"],["step",1,"work","1dd6c9075949ae7f"]]]]', NULL, NULL),
	('06507ca6281c00a562259da5bd1a3daf', 2, 1735689603596, '[[1735689603596,["value",1,"\"first 0\"","",0],[["drop",0,"",""],["step",2,"work","f0bf9f1bcb0dd0a2"],["step",3,"work","479e076eec01881c"],["step",4,"work","e293e171b66b6dde"],["step",5,"work","eeb3051e02bfb8c7"]]]]', NULL, NULL),
	('06507ca6281c00a562259da5bd1a3daf', 3, 1735689603598, '[[1735689603598,["value",2,"\"0\"","",0],[]],[1735689603598,["value",3,"\"1\"","",0],[]],[1735689603598,["value",4,"\"2\"","",0],[]],[1735689603598,["value",5,"\"3\"","",0],[["step",6,"work","4318f86f77f8eb18"]]]]', NULL, NULL),
	('06507ca6281c00a562259da5bd1a3daf', 4, 1735689603600, '[[1735689603599,["value",6,"\"book 2\"","",0],[["step",7,"work","586fbdaa8777a313"]]]]', NULL, NULL),
	('06507ca6281c00a562259da5bd1a3daf', 5, 1735689603601, '[[1735689603601,["value",7,"\"book 3\"","",0],[]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 0, 1735689603611, '[0,null,null,true]', '{"wait_fors":7,"tasks":12,"stop_after":6}', NULL),
	('06507ca6286c00db32fead5b62ea16c2', 1, 1735689603613, '[[1735689603613,["begin",0,"","",0],[["timer",0,"","1735689663613"],["step",1,"work","1dd6c9075949ae7f"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 2, 1735689603615, '[[1735689603615,["value",1,"\"first 0\"","",0],[["drop",0,"",""],["timer",2,"","1735689663615"],["step",3,"work","e06f5fe17c3dd8c9"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 3, 1735689603617, '[[1735689603617,["value",3,"\"first 1\"","",0],[["drop",2,"",""],["timer",4,"","1735689663617"],["step",5,"work","d1c009302f705605"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 4, 1735689603619, '[[1735689603618,["value",5,"\"first 2\"","",0],[["drop",4,"",""],["timer",6,"","1735689663618"],["step",7,"work","c39d1fc389cd1605"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 5, 1735689603620, '[[1735689603620,["value",7,"\"first 3\"","",0],[["drop",6,"",""],["timer",8,"","1735689663620"],["step",9,"work","b4ef7e5eb7ff0f39"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 6, 1735689603624, '[[1735689603624,["value",9,"\"first 4\"","",0],[["drop",8,"",""],["timer",10,"","1735689663624"],["step",11,"work","548c6e7c48b291a7"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 7, 1735689603632, '[[1735689603631,["value",11,"\"first 5\"","",0],[["drop",10,"",""],["timer",12,"","1735689663631"],["step",13,"work","4e104264da245137"]]]]', NULL, NULL),
	('06507ca62f380047e4226cc7e09a5a14', 1, 1735689604053, '[[1735689604052,["begin",0,"","",0],[["hook",0,"hook_VzqJFaL-glc4SbCkRYHZKA",""],["step",1,"work","632d9cd37905a876"]]]]', NULL, NULL),
	('06507ca62f380047e4226cc7e09a5a14', 2, 1735689604061, '[[1735689604061,["value",0,"null","",0],[]]]', NULL, NULL),
	('06507ca62f380047e4226cc7e09a5a14', 3, 1735689604063, '[[1735689604063,["value",1,"\"hook_VzqJFaL-glc4SbCkRYHZKA\"","",0],[["timer",2,"hook:hook_VzqJFaL-glc4SbCkRYHZKA","3312489604063"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 8, 1735689603638, '[[1735689603638,["value",13,"\"first 6\"","",0],[["drop",12,"",""],["step",14,"work","f0bf9f1bcb0dd0a2"],["step",15,"work","479e076eec01881c"],["step",16,"work","e293e171b66b6dde"],["step",17,"work","eeb3051e02bfb8c7"],["step",18,"work","8bececa7278f24ca"],["step",19,"work","3e061ca04e9f633c"],["step",20,"work","2fb172a6a44a649f"],["step",21,"work","ff330b5a40bda3da"],["step",22,"work","e613f1bf01d9a4db"],["step",23,"work","aa219b4acfe79b79"],["step",24,"work","d9cc88471c4165e2"],["step",25,"work","93b71446ee176579"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 9, 1735689603669, '[[1735689603668,["value",14,"\"0\"","",0],[]],[1735689603668,["value",15,"\"1\"","",0],[]],[1735689603668,["value",16,"\"2\"","",0],[]],[1735689603668,["value",17,"\"3\"","",0],[]],[1735689603668,["value",18,"\"4\"","",0],[]],[1735689603668,["value",19,"\"5\"","",0],[]],[1735689603668,["value",20,"\"6\"","",0],[]],[1735689603668,["value",21,"\"7\"","",0],[]],[1735689603668,["value",22,"\"8\"","",0],[]],[1735689603668,["value",23,"\"9\"","",0],[]],[1735689603668,["value",24,"\"10\"","",0],[]],[1735689603668,["value",25,"\"11\"","",0],[["step",26,"work","ac8fd8bfa9953fce"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 10, 1735689603675, '[[1735689603675,["value",26,"\"book 11\"","",0],[["step",27,"work","7ae6e952ffea80ac"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 11, 1735689603678, '[[1735689603677,["value",27,"\"book 0\"","",0],[["step",28,"work","cf35e089381550f4"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 12, 1735689603680, '[[1735689603679,["value",28,"\"book 1\"","",0],[["step",29,"work","4318f86f77f8eb18"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 13, 1735689603681, '[[1735689603681,["value",29,"\"book 2\"","",0],[["step",30,"work","586fbdaa8777a313"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 14, 1735689603683, '[[1735689603683,["value",30,"\"book 3\"","",0],[["step",31,"work","50469b7bcb5659d6"]]]]', NULL, NULL),
	('06507ca6286c00db32fead5b62ea16c2', 15, 1735689603684, '[[1735689603684,["value",31,"\"book 4\"","",0],[]]]', NULL, NULL),
	('06507ca629d4006359fc6eb487b3ab07', 0, 1735689603701, '[0,null,null,true]', '{}', NULL),
	('06507ca629d4006359fc6eb487b3ab07', 1, 1735689603705, '[[1735689603703,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca629d4006359fc6eb487b3ab07', 2, 1735689603733, '[[1735689603732,["payload",1,"\"b\"","event:event: é",1735689603720],[["take",1,"event:event: é",""],["step",0,"work","06ac3e60b2c671ea"]]]]', NULL, NULL),
	('06507ca629d4006359fc6eb487b3ab07', 3, 1735689603737, '[[1735689603736,["value",0,"\"b\"","",0],[]]]', NULL, NULL),
	('06507ca62ab8004363b7c247dd302bab', 0, 1735689603758, '[0,null,null,true]', '{}', NULL),
	('06507ca62ab8004363b7c247dd302bab', 1, 1735689603766, '[[1735689603764,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689603766,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["step",1,"work","f94c68588c6ed49f"]]]]', NULL, NULL),
	('06507ca62ab8004363b7c247dd302bab', 2, 1735689603768, '[[1735689603768,["value",1,"\"caught\"","",0],[["step",2,"work","08fe0f406d88bc47"],["step",3,"work","d022d719f3b297a5"]]]]', NULL, NULL),
	('06507ca62ab8004363b7c247dd302bab', 3, 1735689603777, '[[1735689603777,["value",2,"\"quick\"","",0],[]],[1735689603777,["retry",3,"{\"type\":\"ConnectionError\",\"message\":\"The answer was lost.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 83, in trouble\\n    raise ConnectionError(\\\"The answer was lost.\\\")\\nConnectionError: The answer was lost.\\n\",\"next_at\":1735693203777}","",0],[]]]', NULL, NULL),
	('06507ca62b1c00cfcabae4f9560b5193', 0, 1735689603783, '[0,null,null,true]', '{}', NULL),
	('06507ca62b1c00cfcabae4f9560b5193', 1, 1735689603792, '[[1735689603792,["begin",0,"","",0],[["timer",0,"","1735689603802"]]]]', NULL, NULL),
	('06507ca62b1c00cfcabae4f9560b5193', 2, 1735689603822, '[[1735689603815,["timer",0,"","",0],[["step",1,"work","60321c07b295fa8a"]]]]', NULL, NULL),
	('06507ca62b1c00cfcabae4f9560b5193', 3, 1735689603828, '[[1735689603828,["value",1,"\"impatient\"","",0],[]]]', NULL, NULL),
	('06507ca62c1400f90cf79eb2183f76bb', 0, 1735689603846, '[0,null,null,true]', '{}', NULL),
	('06507ca62c1400f90cf79eb2183f76bb', 1, 1735689603858, '[[1735689603852,["begin",0,"","",0],[["step",0,"work","f8e691fc20491566"],["step",1,"work","9049734da6255b45"]]],[1735689603858,["value",0,"\"enter 0\"","",0],[]],[1735689603858,["value",1,"\"enter 1\"","",0],[]]]', NULL, NULL),
	('06507ca62c1400f90cf79eb2183f76bb', 2, 1735689603883, '[[1735689603882,["payload",1,"null","event:leave 1",1735689603878],[["take",1,"event:leave 1",""],["step",2,"work","9201ec109a39cb3a"]]]]', NULL, NULL),
	('06507ca62c1400f90cf79eb2183f76bb', 3, 1735689603889, '[[1735689603888,["value",2,"\"enter 2\"","",0],[]]]', NULL, NULL),
	('06507ca62d0800c54a5b4d7d73c22efd', 0, 1735689603909, '[0,null,null,true]', '{}', NULL),
	('06507ca62d0800c54a5b4d7d73c22efd', 1, 1735689603917, '[[1735689603914,["begin",0,"","",0],[["step",0,"work","e59ec65569deff03"]]],[1735689603915,["value",0,"\"make 0\"","",0],[["step",1,"work","e10da25580089842"]]]]', NULL, NULL),
	('06507ca62d0800c54a5b4d7d73c22efd', 2, 1735689603924, '[[1735689603923,["value",1,"\"make 1\"","",0],[["step",2,"work","29b3352a8c0eb05e"]]]]', NULL, NULL),
	('06507ca62d0800c54a5b4d7d73c22efd', 3, 1735689603928, '[[1735689603928,["value",2,"\"make 2\"","",0],[]]]', NULL, NULL),
	('06507ca62da00096a7d8fb9707fc6e5b', 0, 1735689603944, '[0,null,null,true]', '{"count":3}', NULL),
	('06507ca62da00096a7d8fb9707fc6e5b', 1, 1735689603953, '[[1735689603952,["begin",0,"","",0],[]],[1735689603952,["payload",1,"1","hook:start token; order: é 日本",1735689603944],[["take",1,"hook:start token; order: é 日本",""]]]]', NULL, NULL),
	('06507ca62da00096a7d8fb9707fc6e5b', 2, 1735689603987, '[[1735689603982,["payload",2,"2","hook:start token; order: é 日本",1735689603976],[["take",2,"hook:start token; order: é 日本",""]]]]', NULL, NULL),
	('06507ca62e94009b946bcf5e7a2c2b18', 0, 1735689604006, '[0,null,null,true]', '{"token":"start token; order: é 日本"}', NULL),
	('06507ca62e94009b946bcf5e7a2c2b18', 1, 1735689604019, '[[1735689604018,["begin",0,"","",0],[["hook",0,"start token; order: é 日本",""]]]]', NULL, NULL),
	('06507ca62e94009b946bcf5e7a2c2b18', 2, 1735689604025, '[[1735689604024,["value",0,"\"06507ca62da00096a7d8fb9707fc6e5b\"","",0],[]]]', NULL, NULL),
	('06507ca62f380047e4226cc7e09a5a14', 0, 1735689604046, '[0,null,null,true]', '{}', NULL),
	('06507ca62fe000dc6478b6a80d440a6a', 0, 1735689604089, '[0,null,null,true]', '{"token":"once; é"}', NULL),
	('06507ca62fe000dc6478b6a80d440a6a', 1, 1735689604094, '[[1735689604093,["begin",0,"","",0],[["hook",0,"once; é",""]]]]', NULL, NULL),
	('06507ca62fe000dc6478b6a80d440a6a', 2, 1735689604097, '[[1735689604096,["value",0,"null","",0],[]]]', NULL, NULL),
	('06507ca62fe000dc6478b6a80d440a6a', 3, 1735689604120, '[[1735689604119,["payload",2,"1","hook:once; é",1735689604113],[["take",2,"hook:once; é",""],["dispose",0,"once; é",""]]]]', NULL, NULL),
	('06507ca630b0004fc0e03c274f2aa844', 0, 1735689604140, '[0,null,null,true]', '{"token":"start token disposed"}', NULL),
	('06507ca630b0004fc0e03c274f2aa844', 1, 1735689604145, '[[1735689604143,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca630b0004fc0e03c274f2aa844', 2, 1735689604170, '[[1735689604170,["payload",1,"1","hook:start token disposed",1735689604163],[["take",1,"hook:start token disposed",""],["dispose",0,"start token disposed",""]]]]', NULL, NULL),
	('06507ca63178005cf9255ba5b3b08119', 0, 1735689604190, '[0,null,null,true]', '{"token":"held; é: 1"}', NULL),
	('06507ca63178005cf9255ba5b3b08119', 1, 1735689604193, '[[1735689604193,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca63210009a4688936093078f1e', 0, 1735689604228, '[0,null,null,true]', '{}', NULL),
	('06507ca63210009a4688936093078f1e', 1, 1735689604231, '[[1735689604230,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca63210009a4688936093078f1e', 2, 1735689604252, '[[1735689604251,["payload",1,"0","event:add; remove",1735689604248],[["take",1,"event:add; remove",""]]]]', NULL, NULL),
	('06507ca63210009a4688936093078f1e', 3, 1735689604276, '[[1735689604273,["payload",2,"1","event:add; remove",1735689604267],[]]]', NULL, NULL),
	('06507ca63210009a4688936093078f1e', 4, 1735689604302, '[[1735689604299,["payload",3,"2","event:event: é",1735689604294],[]]]', NULL, NULL),
	('06507ca63210009a4688936093078f1e', 5, 1735689604335, '[[1735689604334,["payload",4,"3","event:hook 日本; a timer at 9",1735689604318],[]]]', NULL, NULL),
	('06507ca63210009a4688936093078f1e', 6, 1735689604372, '[[1735689604366,["payload",5,"4","event:event: é",1735689604360],[]]]', NULL, NULL),
	('06507ca6349400b9ba2de7eb502a6d14', 0, 1735689604389, '[0,null,null,true]', '{}', NULL),
	('06507ca6349400b9ba2de7eb502a6d14', 1, 1735689604396, '[[1735689604394,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6349400b9ba2de7eb502a6d14', 2, 1735689604420, '[[1735689604420,["payload",1,"\"no number\"","event:add; remove",1735689604416],[["set_aside",1,"event:add; remove","The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]', NULL, NULL),
	('06507ca6355400a3ba83499531af38c4', 0, 1735689604438, '[0,null,null,true]', '{}', NULL),
	('06507ca6355400a3ba83499531af38c4', 1, 1735689604443, '[[1735689604443,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6355400a3ba83499531af38c4', 2, 1735689604469, '[[1735689604469,["payload",1,"\"late\"","event:add; remove",1735689604465],[]]]', NULL, NULL),
	('06507ca6355400a3ba83499531af38c4', 3, 1735689604475, '[[1735689604474,["payload",2,"null","event:begin",1735689604469],[["take",2,"event:begin",""],["late",1,"event:add; remove",""],["timer",0,"event:add; remove","1735689604474"]]]]', NULL, NULL),
	('06507ca6355400a3ba83499531af38c4', 4, 1735689604482, '[[1735689604482,["timer",0,"","",0],[["late",1,"event:add; remove",""],["step",1,"work","a1225d7841a14817"]]]]', NULL, NULL),
	('06507ca6355400a3ba83499531af38c4', 5, 1735689604489, '[[1735689604488,["value",1,"\"too late\"","",0],[]]]', NULL, NULL),
	('06507ca6366000c0d025d0b27d1ed9fb', 0, 1735689604504, '[0,null,null,true]', '{}', NULL),
	('06507ca6366000c0d025d0b27d1ed9fb', 1, 1735689604508, '[[1735689604507,["begin",0,"","",0],[["timer",0,"event:add; remove","1735693204507"]]]]', NULL, NULL),
	('06507ca636b40082a8992c3de9a2d1ee', 0, 1735689604525, '[0,null,null,true]', '{}', NULL),
	('06507ca636b40082a8992c3de9a2d1ee', 1, 1735689604540, '[[1735689604532,["begin",0,"","",0],[["timer",0,"event:add; remove","1735693204532"]]]]', NULL, NULL),
	('06507ca63740000485390723832a890e', 0, 1735689604560, '[0,null,null,true]', '{"label":"waits"}', NULL),
	('06507ca63740000485390723832a890e', 1, 1735689604566, '[[1735689604564,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca63740000485390723832a890e', 2, 1735689604595, '[[1735689604595,["payload",1,"1","hook:unread when completed",1735689604591],[]]]', NULL, NULL),
	('06507ca63740000485390723832a890e', 3, 1735689604598, '[[1735689604598,["payload",2,"2","event:add; remove",1735689604595],[]]]', NULL, NULL),
	('06507ca6382400279474d9eec537f5a4', 0, 1735689604618, '[0,null,null,true]', '{"label":"waits"}', NULL),
	('06507ca6382400279474d9eec537f5a4', 1, 1735689604628, '[[1735689604628,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6382400279474d9eec537f5a4', 2, 1735689604650, '[[1735689604650,["payload",1,"1","hook:unread when cancelled",1735689604646],[]]]', NULL, NULL),
	('06507ca6382400279474d9eec537f5a4', 3, 1735689604660, '[[1735689604657,["payload",2,"2","event:add; remove",1735689604650],[]]]', NULL, NULL),
	('06507ca639100032c5380989bddb07f2', 0, 1735689604676, '[0,null,null,true]', '{"label":"waits"}', NULL),
	('06507ca639100032c5380989bddb07f2', 1, 1735689604685, '[[1735689604681,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca639100032c5380989bddb07f2', 2, 1735689604710, '[[1735689604710,["payload",1,"1","hook:unread when terminated",1735689604701],[]]]', NULL, NULL),
	('06507ca639100032c5380989bddb07f2', 3, 1735689604714, '[[1735689604713,["payload",2,"2","event:add; remove",1735689604710],[]]]', NULL, NULL),
	('06507ca63740000485390723832a890e', 4, 1735689604733, '[[1735689604733,["payload",3,"null","event:go",1735689604731],[["take",3,"event:go",""],["step",0,"work","d6d448cdd46458a0"]]]]', NULL, NULL),
	('06507ca6382400279474d9eec537f5a4', 4, 1735689604735, '[[1735689604735,["cancel",0,"","",0],[["end",0,"cancelled",""]]]]', NULL, NULL),
	('06507ca63740000485390723832a890e', 5, 1735689604737, '[[1735689604735,["value",0,"\"waits\"","",0],[["end",0,"completed",""]]]]', NULL, '"waits"'),
	('06507ca63a44001c3210350ce96f7465', 0, 1735689604753, '[0,null,null,true]', '{"readings":[],"listening":true}', NULL),
	('06507ca63a44001c3210350ce96f7465', 1, 1735689604760, '[[1735689604759,["begin",0,"","",0],[["hook",0,"carried and fed; hook",""],["step",1,"work","46d15dd7f72651f2"]]]]', NULL, NULL),
	('06507ca63a44001c3210350ce96f7465', 2, 1735689604762, '[[1735689604762,["value",0,"null","",0],[]]]', NULL, NULL),
	('06507ca63a44001c3210350ce96f7465', 3, 1735689604765, '[[1735689604765,["value",1,"\"round 0\"","",0],[]]]', NULL, NULL),
	('06507ca63a44001c3210350ce96f7465', 4, 1735689604777, '[[1735689604777,["payload",2,"4","hook:carried and fed; hook",1735689604775],[]]]', NULL, NULL),
	('06507ca63a44001c3210350ce96f7465', 5, 1735689604779, '[[1735689604778,["payload",3,"1","event:add; remove",1735689604777],[]]]', NULL, NULL),
	('06507ca63a44001c3210350ce96f7465', 6, 1735689604785, '[[1735689604784,["payload",4,"2","event:add; remove",1735689604779],[]]]', NULL, NULL),
	('06507ca63a44001c3210350ce96f7465', 7, 1735689604789, '[[1735689604789,["payload",5,"3","event:add; remove",1735689604785],[]]]', NULL, NULL),
	('06507ca63a44001c3210350ce96f7465', 8, 1735689604796, '[[1735689604795,["payload",6,"null","event:begin",1735689604789],[["take",6,"event:begin",""],["take",3,"event:add; remove",""],["continue",0,"",""]]]]', NULL, NULL),
	('06507ca63a44001c3210350ce96f7465', 9, 1735689604796, '[3,null,null,false]', '{"readings":[1],"listening":true}', NULL),
	('06507ca63a44001c3210350ce96f7465', 10, 1735689604808, '[[1735689604808,["begin",0,"","",0],[["hook",3,"carried and fed; hook",""],["step",4,"work","48505edac8dc6fd1"]]]]', NULL, NULL),
	('06507ca63a44001c3210350ce96f7465', 11, 1735689604813, '[[1735689604812,["value",3,"null","",0],[]]]', NULL, NULL),
	('06507ca63a44001c3210350ce96f7465', 12, 1735689604818, '[[1735689604818,["value",4,"\"round 1\"","",0],[]],[1735689604818,["payload",2,"4","hook:carried and fed; hook",1735689604775],[]],[1735689604818,["payload",4,"2","event:add; remove",1735689604779],[]],[1735689604818,["payload",5,"3","event:add; remove",1735689604785],[]]]', NULL, NULL),
	('06507ca63b7800bcdb8f7160fdf93bd0', 0, 1735689604830, '[0,null,null,true]', '{"readings":[],"listening":false}', NULL),
	('06507ca63b7800bcdb8f7160fdf93bd0', 1, 1735689604836, '[[1735689604832,["begin",0,"","",0],[["hook",0,"carried; hook",""],["step",1,"work","46d15dd7f72651f2"]]]]', NULL, NULL),
	('06507ca63b7800bcdb8f7160fdf93bd0', 2, 1735689604841, '[[1735689604840,["value",0,"null","",0],[]]]', NULL, NULL),
	('06507ca63b7800bcdb8f7160fdf93bd0', 3, 1735689604847, '[[1735689604846,["value",1,"\"round 0\"","",0],[]]]', NULL, NULL),
	('06507ca63b7800bcdb8f7160fdf93bd0', 4, 1735689604858, '[[1735689604858,["payload",2,"4","hook:carried; hook",1735689604855],[]]]', NULL, NULL),
	('06507ca63b7800bcdb8f7160fdf93bd0', 5, 1735689604861, '[[1735689604861,["payload",3,"1","event:add; remove",1735689604858],[]]]', NULL, NULL),
	('06507ca63b7800bcdb8f7160fdf93bd0', 6, 1735689604864, '[[1735689604863,["payload",4,"2","event:add; remove",1735689604861],[]]]', NULL, NULL),
	('06507ca63b7800bcdb8f7160fdf93bd0', 7, 1735689604867, '[[1735689604867,["payload",5,"3","event:add; remove",1735689604864],[]]]', NULL, NULL),
	('06507ca63b7800bcdb8f7160fdf93bd0', 8, 1735689604871, '[[1735689604870,["payload",6,"null","event:begin",1735689604867],[["take",6,"event:begin",""],["take",3,"event:add; remove",""],["continue",0,"",""]]]]', NULL, NULL),
	('06507ca63b7800bcdb8f7160fdf93bd0', 9, 1735689604871, '[3,null,null,false]', '{"readings":[1],"listening":false}', NULL),
	('06507ca63b7800bcdb8f7160fdf93bd0', 10, 1735689604881, '[[1735689604881,["begin",0,"","",0],[["hook",3,"carried; hook",""],["step",4,"work","48505edac8dc6fd1"]]]]', NULL, NULL),
	('06507ca63b7800bcdb8f7160fdf93bd0', 11, 1735689604890, '[[1735689604890,["value",3,"null","",0],[]]]', NULL, NULL),
	('06507ca63b7800bcdb8f7160fdf93bd0', 12, 1735689604897, '[[1735689604896,["value",4,"\"round 1\"","",0],[["timer",5,"","1735776004896"]]]]', NULL, NULL),
	('06507ca63ca400111ead7c6baa0cfa68', 0, 1735689604906, '[0,null,null,true]', '{"seconds":1576800000.0,"wait":false}', NULL),
	('06507ca63ca400111ead7c6baa0cfa68', 1, 1735689604913, '[[1735689604909,["begin",0,"","",0],[["approval",0,"approval open; é: 1","1"],["timer",1,"approval:approval open; é: 1","3312489604909"]]]]', NULL, NULL),
	('06507ca63d0c0023add5583d01c21212', 0, 1735689604931, '[0,null,null,true]', '{"seconds":3600.0,"wait":false}', NULL),
	('06507ca63d0c0023add5583d01c21212', 1, 1735689604936, '[[1735689604933,["begin",0,"","",0],[["approval",0,"approval unread; é: 1","1"],["timer",1,"approval:approval unread; é: 1","1735693204933"]]]]', NULL, NULL),
	('06507ca63d5400c8d7e98aa34a0b5865', 0, 1735689604950, '[0,null,null,true]', '{"seconds":3600.0,"wait":false}', NULL),
	('06507ca63d5400c8d7e98aa34a0b5865', 1, 1735689604957, '[[1735689604953,["begin",0,"","",0],[["approval",0,"approval due; é: 1","1"],["timer",1,"approval:approval due; é: 1","1735693204953"]]]]', NULL, NULL),
	('06507ca63db400641ac2986331ae0c39', 0, 1735689604973, '[0,null,null,true]', '{"seconds":0.05,"wait":true}', NULL),
	('06507ca63db400641ac2986331ae0c39', 1, 1735689604977, '[[1735689604975,["begin",0,"","",0],[["approval",0,"approval timed out; é: 1","1"],["timer",1,"approval:approval timed out; é: 1","1735689605025"]]]]', NULL, NULL),
	('06507ca63db400641ac2986331ae0c39', 2, 1735689605146, '[[1735689605139,["timer",1,"","",0],[["cancel",0,"approval",""]]]]', NULL, NULL),
	('06507ca63db400641ac2986331ae0c39', 3, 1735689605155, '[[1735689605154,["withdrawn",0,"","",0],[]]]', NULL, NULL),
	('06507ca640b400dac888d1607c39da8d', 0, 1735689605165, '[0,null,null,true]', '{}', NULL),
	('06507ca640b400dac888d1607c39da8d', 1, 1735689605174, '[[1735689605172,["begin",0,"","",0],[["approval",0,"payout; é","1"]]]]', NULL, NULL),
	('06507ca640b400dac888d1607c39da8d', 2, 1735689605196, '[[1735689605192,["payload",1,"900","event:amend",1735689605190],[["take",1,"event:amend",""],["approval",1,"payout; é","2"],["cancel",0,"approval",""]]]]', NULL, NULL),
	('06507ca640b400dac888d1607c39da8d', 3, 1735689605205, '[[1735689605204,["error",0,"{\"type\":\"StaleApprovalError\",\"message\":\"The approval ''payout; é'' is now asked for version 2, not 1. Look at the request again.\",\"traceback\":\"\",\"kind\":\"StaleApprovalError\",\"args\":\"[\\\"The approval ''payout; é'' is now asked for version 2, not 1. Look at the request again.\\\"]\",\"fields\":{\"token\":\"\\\"payout; é\\\"\",\"version\":\"2\"}}","",0],[]]]', NULL, NULL),
	('06507ca6416c009075ce27b3a5051d15', 0, 1735689605211, '[0,null,null,true]', '{"labels":["quick","fails","waits"]}', NULL),
	('06507ca6416c009075ce27b3a5051d15', 1, 1735689605220, '[[1735689605217,["begin",0,"","",0],[["child",0,"child","08fe0f406d88bc47"],["child",1,"child","e6fcdcffe2aed30e"],["child",2,"child","d6d448cdd46458a0"]]]]', NULL, NULL),
	('06507ca6418400100d6bb8192e2b19b1', 0, 1735689605220, '[0,null,null,true]', '{"label":"quick"}', NULL),
	('06507ca64184006e13d5876d89d5578d', 0, 1735689605220, '[0,null,null,true]', '{"label":"fails"}', NULL),
	('06507ca6418400cd4aa0a405e401a226', 0, 1735689605220, '[0,null,null,true]', '{"label":"waits"}', NULL),
	('06507ca6418400100d6bb8192e2b19b1', 1, 1735689605229, '[[1735689605225,["begin",0,"","",0],[["step",0,"work","08fe0f406d88bc47"]]],[1735689605228,["value",0,"\"quick\"","",0],[["end",0,"completed",""]]]]', NULL, '"quick"'),
	('06507ca64184006e13d5876d89d5578d', 1, 1735689605229, '[[1735689605226,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689605228,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]', NULL, NULL),
	('06507ca6418400cd4aa0a405e401a226', 1, 1735689605229, '[[1735689605226,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6416c009075ce27b3a5051d15', 2, 1735689605233, '[[1735689605232,["value",0,"\"quick\"","",0],[]],[1735689605232,["error",1,"{\"type\":\"RunFailedError\",\"message\":\"Run 06507ca64184006e13d5876d89d5578d of child failed with StepError: Step work failed with FatalError: The warehouse is closed.\",\"traceback\":\"\",\"kind\":\"RunFailedError\",\"args\":\"[\\\"Run 06507ca64184006e13d5876d89d5578d of child failed with StepError: Step work failed with FatalError: The warehouse is closed.\\\"]\",\"fields\":{\"run_id\":\"\\\"06507ca64184006e13d5876d89d5578d\\\"\",\"type\":\"\\\"StepError\\\"\",\"message\":\"\\\"Step work failed with FatalError: The warehouse is closed.\\\"\",\"traceback\":\"\\\"Traceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 461, in child\\\\n    return await work(label)\\\\n           ^^^^^^^^^^^^^^^^^\\\\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\\\\nTraceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 61, in work\\\\n    return await outside.reach(label)\\\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 42, in reach\\\\n    await self.trouble(call)\\\\n  File \\\\\\\"tests/upgrades/features/make.py\\\\\\\", line 85, in trouble\\\\n    raise semel.FatalError(\\\\\\\"The warehouse is closed.\\\\\\\")\\\\nsemel.model.errors.FatalError: The warehouse is closed.\\\\n\\\"\",\"__notes__\":\"[\\\"Traceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 461, in child\\\\n    return await work(label)\\\\n           ^^^^^^^^^^^^^^^^^\\\\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\\\\nTraceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 61, in work\\\\n    return await outside.reach(label)\\\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 42, in reach\\\\n    await self.trouble(call)\\\\n  File \\\\\\\"tests/upgrades/features/make.py\\\\\\\", line 85, in trouble\\\\n    raise semel.FatalError(\\\\\\\"The warehouse is closed.\\\\\\\")\\\\nsemel.model.errors.FatalError: The warehouse is closed.\\\"]\"}}","",0],[]]]', NULL, NULL),
	('06507ca6421400259a140f7b66536554', 0, 1735689605253, '[0,null,null,true]', '{"labels":["waits"]}', NULL),
	('06507ca6421400259a140f7b66536554', 1, 1735689605260, '[[1735689605258,["begin",0,"","",0],[["child",0,"child","d6d448cdd46458a0"]]]]', NULL, NULL),
	('06507ca6422800a8f73978e588064751', 0, 1735689605260, '[0,null,null,true]', '{"label":"waits"}', NULL),
	('06507ca6422800a8f73978e588064751', 1, 1735689605267, '[[1735689605266,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6422800a8f73978e588064751', 2, 1735689605284, '[[1735689605283,["payload",1,"null","event:go",1735689605281],[["take",1,"event:go",""],["step",0,"work","d6d448cdd46458a0"]]]]', NULL, NULL),
	('06507ca6422800a8f73978e588064751', 3, 1735689605290, '[[1735689605288,["value",0,"\"waits\"","",0],[["end",0,"completed",""]]]]', NULL, '"waits"'),
	('06507ca642c0007f78f3b80065f53236', 0, 1735689605296, '[0,null,null,true]', '{"token":"detached; é"}', NULL),
	('06507ca642c0007f78f3b80065f53236', 1, 1735689605299, '[[1735689605298,["begin",0,"","",0],[["start",0,"listens","9f5edd62b35bbcea detached; é"]]]]', NULL, NULL),
	('06507ca642c8007f1f807dace974bcaa', 0, 1735689605299, '[0,null,null,true]', '{"count":2}', NULL),
	('06507ca642c0007f78f3b80065f53236', 2, 1735689605304, '[[1735689605303,["value",0,"{\"id\":\"06507ca642c8007f1f807dace974bcaa\",\"duplicate\":false}","",0],[["send",1,"detached; é","f6fc42039fba3776"]]]]', NULL, NULL),
	('06507ca642c8007f1f807dace974bcaa', 1, 1735689605304, '[[1735689605303,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca642c0007f78f3b80065f53236', 3, 1735689605307, '[[1735689605307,["value",1,"{\"run_id\":\"06507ca642c8007f1f807dace974bcaa\",\"duplicate\":false}","",0],[]]]', NULL, NULL),
	('06507ca642c8007f1f807dace974bcaa', 2, 1735689605307, '[[1735689605306,["payload",1,"1","hook:detached; é",1735689605304],[["take",1,"hook:detached; é",""]]]]', NULL, NULL),
	('06507ca643100037e78396007db981e1', 0, 1735689605326, '[0,null,null,true]', '{"label":"done"}', NULL),
	('06507ca643100037e78396007db981e1', 1, 1735689605335, '[[1735689605334,["begin",0,"","",0],[["enter",0,"",""]]],[1735689605334,["value",0,"[\"entity:Account/eu/west/é; 1\",1,\"{}\"]","",0],[["step",1,"work","1e3ab70f7a7ebc20"]]]]', NULL, NULL),
	('06507ca643100037e78396007db981e1', 2, 1735689605343, '[[1735689605340,["value",1,"\"done\"","",0],[["end",0,"completed",""]]]]', NULL, '["done"]'),
	('06507ca643a40089adc0f092e7f9a514', 0, 1735689605362, '[0,null,null,true]', '{"label":"waits"}', NULL),
	('06507ca643a40089adc0f092e7f9a514', 1, 1735689605366, '[[1735689605365,["begin",0,"","",0],[["enter",0,"",""]]],[1735689605365,["value",0,"[\"entity:Account/eu/west/é; 1\",2,\"{\\\"entries\\\":[\\\"done\\\"]}\"]","",0],[["step",1,"work","d6d448cdd46458a0"]]]]', NULL, NULL),
	('06507ca643a40089adc0f092e7f9a514', 2, 1735689605368, '[[1735689605368,["value",1,"\"waits\"","",0],[]]]', NULL, NULL),
	('06507ca6441c00c0fe584b3503b251fb', 0, 1735689605385, '[0,null,null,false]', '{"label":"queued 1"}', NULL),
	('06507ca644400054d9c7b63411c310d8', 0, 1735689605394, '[0,null,null,true]', '{"to":"eu/west/é; 1","label":"forwarded"}', NULL),
	('06507ca644400054d9c7b63411c310d8', 1, 1735689605404, '[[1735689605397,["begin",0,"","",0],[["enter",0,"",""]]],[1735689605397,["value",0,"[\"entity:Account/eu/west\",1,\"{}\"]","",0],[["child",1,"Account.enter","109e60ba2700f624 eu/west/é; 1"]]]]', NULL, NULL),
	('06507ca6445400eb3f99c418908ee40d', 0, 1735689605404, '[0,null,null,false]', '{"label":"forwarded"}', NULL),
	('06507ca644940098b22ceb33c79d6e50', 0, 1735689605414, '[0,null,null,false]', '{"label":"queued 2"}', NULL),
	('06507ca644a8000602182d22e3b39143', 0, 1735689605421, '[0,null,null,false]', '{"label":"behind"}', NULL),
	('06507ca644d000780da8f5a176d2cd59', 0, 1735689605429, '[0,null,null,true]', '{"label":"holder"}', NULL),
	('06507ca644d000780da8f5a176d2cd59', 1, 1735689605437, '[[1735689605436,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6453800cef0e2b28eb2914f3e', 0, 1735689605457, '[0,null,null,false]', '{"label":"low"}', NULL),
	('06507ca645700019edbfb2986ad18db7', 0, 1735689605470, '[0,null,null,false]', '{"label":"first"}', NULL),
	('06507ca6458c004ae46ca1ddaea47fcc', 0, 1735689605476, '[0,null,null,false]', '{"label":"second"}', NULL),
	('06507ca6459c00e7eed4d99a21c83d5f', 0, 1735689605480, '[0,null,null,false]', '{"label":"urgent"}', NULL),
	('06507ca645ac0001e9bf9e1da5f9a102', 0, 1735689605484, '[0,null,null,true]', '{"label":"1"}', NULL),
	('06507ca645ac0001e9bf9e1da5f9a102', 1, 1735689605491, '[[1735689605489,["begin",0,"","",0],[["step",0,"work","479e076eec01881c"]]],[1735689605490,["value",0,"\"1\"","",0],[["end",0,"completed",""]]]]', NULL, '"1"'),
	('06507ca645d8008d918c589af6a5da9b', 0, 1735689605497, '[0,null,null,true]', '{"label":"2"}', NULL),
	('06507ca645d8008d918c589af6a5da9b', 1, 1735689605502, '[[1735689605500,["begin",0,"","",0],[["step",0,"work","e293e171b66b6dde"]]],[1735689605501,["value",0,"\"2\"","",0],[["end",0,"completed",""]]]]', NULL, '"2"'),
	('06507ca64614008a69c0ed5be1fa11f7', 0, 1735689605513, '[0,null,null,false]', '{"label":"3"}', NULL),
	('06507ca646480058afc5a9b06b3ffd00', 0, 1735689605523, '[0,null,null,false]', '{"label":"4"}', NULL),
	('06507ca6466800d7cb1e3ea894bf2f47', 0, 1735689605530, '[0,null,null,true]', '{}', NULL),
	('06507ca6466800d7cb1e3ea894bf2f47', 1, 1735689605541, '[[1735689605534,["begin",0,"","",0],[["step",0,"rated","479e076eec01881c"]]]]', NULL, NULL),
	('06507ca6466800d7cb1e3ea894bf2f47', 2, 1735689605544, '[[1735689605544,["value",0,"\"1\"","",0],[["step",1,"rated","e293e171b66b6dde"]]]]', NULL, NULL),
	('06507ca6466800d7cb1e3ea894bf2f47', 3, 1735689605566, '[[1735689605564,["value",1,"\"2\"","",0],[["step",2,"rated","eeb3051e02bfb8c7"],["step",3,"rated","8bececa7278f24ca"]]]]', NULL, NULL),
	('06507ca6476000fd39fdc1e3ec3c12d9', 0, 1735689605592, '[0,null,null,false]', '{"count":1}', NULL),
	('06507ca647bc00d0a056b6aeee2b68d5', 0, 1735689605615, '[0,null,null,true]', '{}', NULL),
	('06507ca647bc00d0a056b6aeee2b68d5', 1, 1735689605620, '[[1735689605619,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6483000bd3a807b2277397af6', 0, 1735689605644, '[0,null,null,true]', '{}', NULL),
	('06507ca6483000bd3a807b2277397af6', 1, 1735689605648, '[[1735689605648,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6483000bd3a807b2277397af6', 2, 1735689605673, '[[1735689605672,["cancel",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]', NULL, NULL),
	('06507ca6483000bd3a807b2277397af6', 3, 1735689605681, '[[1735689605680,["value",0,"\"tidy\"","",0],[]]]', NULL, NULL),
	('06507ca648ec007c3d9d5cfb43629482', 0, 1735689605692, '[0,null,null,true]', '{}', NULL),
	('06507ca648ec007c3d9d5cfb43629482', 1, 1735689605696, '[[1735689605695,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca648ec007c3d9d5cfb43629482', 2, 1735689605726, '[[1735689605725,["cancel",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]', NULL, NULL),
	('06507ca648ec007c3d9d5cfb43629482', 3, 1735689605733, '[[1735689605733,["value",0,"\"tidy\"","",0],[]]]', NULL, NULL),
	('06507ca649d800368bc6d1b52d95d1b7', 0, 1735689605751, '[0,null,null,true]', '{}', NULL),
	('06507ca649d800368bc6d1b52d95d1b7', 1, 1735689605758, '[[1735689605756,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca649d800368bc6d1b52d95d1b7', 2, 1735689605789, '[[1735689605788,["cancel",0,"","",0],[["step",0,"work","f94c68588c6ed49f"]]]]', NULL, NULL),
	('06507ca649d800368bc6d1b52d95d1b7', 3, 1735689605793, '[[1735689605792,["value",0,"\"caught\"","",0],[]]]', NULL, NULL),
	('06507ca64ae0001e8fd8f554df046b33', 0, 1735689605816, '[0,null,null,true]', '{}', NULL),
	('06507ca64ae0001e8fd8f554df046b33', 1, 1735689605828, '[[1735689605827,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca64ae0001e8fd8f554df046b33', 2, 1735689605847, '[[1735689605846,["cancel",0,"","",0],[["step",0,"work","f94c68588c6ed49f"]]]]', NULL, NULL),
	('06507ca64ae0001e8fd8f554df046b33', 3, 1735689605853, '[[1735689605852,["value",0,"\"caught\"","",0],[]]]', NULL, NULL),
	('06507ca64ba000aa033cbb905261c707', 0, 1735689605865, '[0,null,null,true]', '{}', NULL),
	('06507ca64ba000aa033cbb905261c707', 1, 1735689605867, '[[1735689605866,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca64ba000aa033cbb905261c707', 2, 1735689605884, '[[1735689605883,["cancel",0,"","",0],[]]]', NULL, NULL),
	('06507ca64c3000d7088fba4594638fb5', 0, 1735689605900, '[0,null,null,true]', '{}', NULL),
	('06507ca64c3000d7088fba4594638fb5', 1, 1735689605903, '[[1735689605902,["begin",0,"","",0],[["child",0,"cleans_up","71857576257465c7"]]]]', NULL, NULL),
	('06507ca64c3800050bd36dbf7cad1d3c', 0, 1735689605903, '[0,null,null,true]', '{}', NULL),
	('06507ca64c3800050bd36dbf7cad1d3c', 1, 1735689605905, '[[1735689605905,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca64c3000d7088fba4594638fb5', 2, 1735689605925, '[[1735689605924,["cancel",0,"","",0],[["cancel",0,"child",""]]]]', NULL, NULL),
	('06507ca64c3800050bd36dbf7cad1d3c', 2, 1735689605928, '[[1735689605928,["cancel",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]', NULL, NULL),
	('06507ca64c3800050bd36dbf7cad1d3c', 3, 1735689605930, '[[1735689605930,["value",0,"\"tidy\"","",0],[]]]', NULL, NULL),
	('06507ca64cd400ee78a9ee455fbe93c4', 0, 1735689605941, '[0,1000,null,true]', '{}', NULL),
	('06507ca64cd400ee78a9ee455fbe93c4', 1, 1735689605944, '[[1735689605943,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca64cd400ee78a9ee455fbe93c4', 2, 1735689606961, '[[1735689606959,["timeout",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]', NULL, NULL),
	('06507ca64cd400ee78a9ee455fbe93c4', 3, 1735689606971, '[[1735689606971,["value",0,"\"tidy\"","",0],[]]]', NULL, NULL),
	('06507ca65d3000bbdc45aad6b7ea5c84', 0, 1735689606988, '[0,1000,null,true]', '{}', NULL),
	('06507ca65d3000bbdc45aad6b7ea5c84', 1, 1735689606993, '[[1735689606992,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca65d3000bbdc45aad6b7ea5c84', 2, 1735689608001, '[[1735689608000,["timeout",0,"","",0],[["step",0,"work","f94c68588c6ed49f"]]]]', NULL, NULL),
	('06507ca65d3000bbdc45aad6b7ea5c84', 3, 1735689608009, '[[1735689608008,["value",0,"\"caught\"","",0],[]]]', NULL, NULL),
	('06507ca66d60001b608067d579b28ada', 0, 1735689608025, '[0,null,null,true]', '{"end":"waits","refund":"refund"}', NULL),
	('06507ca66d60001b608067d579b28ada', 1, 1735689608031, '[[1735689608030,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608031,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca66d60001b608067d579b28ada:1"]]]]', NULL, NULL),
	('06507ca66d60001b608067d579b28ada', 2, 1735689608038, '[[1735689608038,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]', NULL, NULL),
	('06507ca66d60001b608067d579b28ada', 3, 1735689608049, '[[1735689608049,["value",2,"\"book\"","",0],[]]]', NULL, NULL),
	('06507ca66e14000bc410df1ac163d19f', 0, 1735689608069, '[0,null,null,true]', '{"end":"fails","refund":"refund"}', NULL),
	('06507ca66e14000bc410df1ac163d19f', 1, 1735689608073, '[[1735689608072,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608073,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca66e14000bc410df1ac163d19f:1"]]]]', NULL, NULL),
	('06507ca66e14000bc410df1ac163d19f', 2, 1735689608078, '[[1735689608078,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]', NULL, NULL),
	('06507ca66e14000bc410df1ac163d19f', 3, 1735689608089, '[[1735689608089,["value",2,"\"book\"","",0],[["step",3,"work","e6fcdcffe2aed30e"]]]]', NULL, NULL),
	('06507ca66e14000bc410df1ac163d19f', 4, 1735689608093, '[[1735689608093,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["step",4,"work","f761467bfac8c25a"]]]]', NULL, NULL),
	('06507ca66e14000bc410df1ac163d19f', 5, 1735689608101, '[[1735689608100,["value",4,"\"unbook\"","",0],[]]]', NULL, NULL),
	('06507ca66ec40076f0a667d6dd75d391', 0, 1735689608114, '[0,null,null,true]', '{"end":"waits","refund":"refund"}', NULL),
	('06507ca66ec40076f0a667d6dd75d391', 1, 1735689608117, '[[1735689608116,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608117,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca66ec40076f0a667d6dd75d391:1"]]]]', NULL, NULL),
	('06507ca66ec40076f0a667d6dd75d391', 2, 1735689608124, '[[1735689608124,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]', NULL, NULL),
	('06507ca66ec40076f0a667d6dd75d391', 3, 1735689608128, '[[1735689608128,["value",2,"\"book\"","",0],[]]]', NULL, NULL),
	('06507ca66ec40076f0a667d6dd75d391', 4, 1735689608148, '[[1735689608144,["cancel",0,"","",0],[["step",3,"work","f761467bfac8c25a"]]]]', NULL, NULL),
	('06507ca66ec40076f0a667d6dd75d391', 5, 1735689608152, '[[1735689608151,["value",3,"\"unbook\"","",0],[]]]', NULL, NULL),
	('06507ca66f88009c64a38a2162044317', 0, 1735689608162, '[0,null,null,true]', '{"end":"hangs","refund":"refund"}', NULL),
	('06507ca66f88009c64a38a2162044317', 1, 1735689608165, '[[1735689608164,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608164,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca66f88009c64a38a2162044317:1"]]]]', NULL, NULL),
	('06507ca66f88009c64a38a2162044317', 2, 1735689608177, '[[1735689608176,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]', NULL, NULL),
	('06507ca66f88009c64a38a2162044317', 3, 1735689608180, '[[1735689608180,["value",2,"\"book\"","",0],[["step",3,"work","c7165f1106a1a7ff"]]]]', NULL, NULL),
	('06507ca66f88009c64a38a2162044317', 4, 1735689608205, '[[1735689608204,["cancel",0,"","",0],[["cancel",3,"step",""],["step",4,"work","f761467bfac8c25a"]]]]', NULL, NULL),
	('06507ca66f88009c64a38a2162044317', 5, 1735689608212, '[[1735689608209,["value",4,"\"unbook\"","",0],[]]]', NULL, NULL),
	('06507ca6709c00bd03fcc708c4c3a983', 0, 1735689608232, '[0,null,null,true]', '{}', NULL),
	('06507ca6709c00bd03fcc708c4c3a983', 1, 1735689608241, '[[1735689608240,["begin",0,"","",0],[["step",0,"work","420e4eccc008541f"],["effect",1,"pay","4256735b28480528 06507ca6709c00bd03fcc708c4c3a983:1"]]]]', NULL, NULL),
	('06507ca6709c00bd03fcc708c4c3a983', 2, 1735689608245, '[[1735689608244,["value",0,"\"invoice\"","",0],[]]]', NULL, NULL),
	('06507ca6709c00bd03fcc708c4c3a983', 3, 1735689608264, '[[1735689608259,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6709c00bd03fcc708c4c3a983', 4, 1735689608281, '[[1735689608281,["value",1,"\"slow\"","",0],[]]]', NULL, NULL),
	('06507ca671c400de4a4051f566529a38', 0, 1735689608305, '[0,1000,null,true]', '{}', NULL),
	('06507ca671c400de4a4051f566529a38', 1, 1735689608313, '[[1735689608313,["begin",0,"","",0],[["step",0,"work","420e4eccc008541f"],["effect",1,"pay","4256735b28480528 06507ca671c400de4a4051f566529a38:1"]]]]', NULL, NULL),
	('06507ca671c400de4a4051f566529a38', 2, 1735689608319, '[[1735689608318,["value",0,"\"invoice\"","",0],[]]]', NULL, NULL),
	('06507ca671c400de4a4051f566529a38', 3, 1735689609317, '[[1735689609316,["timeout",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca671c400de4a4051f566529a38', 4, 1735689609324, '[[1735689609323,["value",1,"\"slow\"","",0],[]]]', NULL, NULL),
	('06507ca681f000fac850021a55d0f43d', 0, 1735689609340, '[0,null,null,true]', '{}', NULL),
	('06507ca681f000fac850021a55d0f43d', 1, 1735689609343, '[[1735689609342,["begin",0,"","",0],[["effect",0,"pay","4256735b28480528 06507ca681f000fac850021a55d0f43d:0"],["timer",1,"","3312489609342"]]]]', NULL, NULL),
	('06507ca681f000fac850021a55d0f43d', 2, 1735689609357, '[[1735689609356,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]', NULL, NULL),
	('06507ca681f000fac850021a55d0f43d', 3, 1735689609376, '[[1735689609375,["value",0,"\"slow\"","",0],[["drop",1,"",""]]]]', NULL, NULL),
	('06507ca682d800cfafd210c54fc73952', 0, 1735689609398, '[0,2000,null,true]', '{}', NULL),
	('06507ca682d800cfafd210c54fc73952', 1, 1735689609401, '[[1735689609401,["begin",0,"","",0],[["effect",0,"pay","4256735b28480528 06507ca682d800cfafd210c54fc73952:0"],["timer",1,"","3312489609401"]]]]', NULL, NULL),
	('06507ca682d800cfafd210c54fc73952', 2, 1735689609419, '[[1735689609417,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]', NULL, NULL),
	('06507ca682d800cfafd210c54fc73952', 3, 1735689609437, '[[1735689609436,["value",0,"\"slow\"","",0],[["drop",1,"",""]]]]', NULL, NULL),
	('06507ca682d800cfafd210c54fc73952', 4, 1735689611413, '[[1735689611412,["timeout",0,"","",0],[]]]', NULL, NULL),
	('06507ca6a2e000a8c85be55475f20642', 0, 1735689611449, '[0,86400000,null,true]', '{}', NULL),
	('06507ca6a2e000a8c85be55475f20642', 1, 1735689611453, '[[1735689611452,["begin",0,"","",0],[["effect",0,"pay","4256735b28480528 06507ca6a2e000a8c85be55475f20642:0"],["timer",1,"","3312489611452"]]]]', NULL, NULL),
	('06507ca6a2e000a8c85be55475f20642', 2, 1735689611477, '[[1735689611477,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]', NULL, NULL),
	('06507ca6a2e000a8c85be55475f20642', 3, 1735689611501, '[[1735689611501,["value",0,"\"slow\"","",0],[["drop",1,"",""]]]]', NULL, NULL),
	('06507ca6a40000e55e25a2e0f33aaafe', 0, 1735689611521, '[0,null,null,true]', '{"label":"slow"}', NULL),
	('06507ca6a40000e55e25a2e0f33aaafe', 1, 1735689611529, '[[1735689611528,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689611529,["value",0,"\"reserve\"","",0],[["effect",1,"pay","4256735b28480528 06507ca6a40000e55e25a2e0f33aaafe:1"]]]]', NULL, NULL),
	('06507ca6a40000e55e25a2e0f33aaafe', 2, 1735689611544, '[[1735689611544,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6a40000e55e25a2e0f33aaafe', 3, 1735689611549, '[[1735689611549,["value",1,"\"slow\"","",0],[["timer",2,"","1735689611550"],["drop",2,"",""]]]]', NULL, NULL),
	('06507ca6a4d0001679576f6793d9480d', 0, 1735689611572, '[0,null,null,true]', '{}', NULL),
	('06507ca6a4d0001679576f6793d9480d', 1, 1735689611576, '[[1735689611575,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611576,["value",0,"\"before\"","",0],[["step",1,"work","f3d7f6d1c137beec"],["effect",2,"pay","006e0a65ee7727e1 06507ca6a4d0001679576f6793d9480d:2"]]]]', NULL, NULL),
	('06507ca6ab0400186c5ce52fca181757', 0, 1735689612080, '[0,null,null,true]', '{"kind":"work","label":"hangs"}', NULL),
	('06507ca6ab0400186c5ce52fca181757', 1, 1735689612115, '[[1735689612111,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612114,["value",0,"\"before\"","",0],[["step",1,"work","c7165f1106a1a7ff"]]]]', NULL, NULL),
	('06507ca6add000dd726f4bfede34d749', 0, 1735689612149, '[0,null,null,true]', '{"kind":"work","label":"hangs"}', NULL),
	('06507ca6add000dd726f4bfede34d749', 1, 1735689612157, '[[1735689612156,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612156,["value",0,"\"before\"","",0],[["step",1,"work","c7165f1106a1a7ff"]]]]', NULL, NULL),
	('06507ca6ae1c00309aa7bddc910884f1', 0, 1735689612168, '[0,null,null,true]', '{"kind":"narrate","label":"hangs"}', NULL),
	('06507ca6ae1c00309aa7bddc910884f1', 1, 1735689612173, '[[1735689612172,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612173,["value",0,"\"before\"","",0],[["step",1,"narrate","c7165f1106a1a7ff"]]]]', NULL, NULL),
	('06507ca6ae8800545f669e93adb8429a', 0, 1735689612199, '[0,null,null,true]', '{"kind":"limited","label":"hangs"}', NULL),
	('06507ca6ae8800545f669e93adb8429a', 1, 1735689612204, '[[1735689612203,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612203,["value",0,"\"before\"","",0],[["step",1,"limited","c7165f1106a1a7ff"]]]]', NULL, NULL),
	('06507ca6af100096a8364bc3f79d5ab1', 0, 1735689612228, '[0,null,null,true]', '{"kind":"pay","label":"hangs"}', NULL),
	('06507ca6af100096a8364bc3f79d5ab1', 1, 1735689612234, '[[1735689612234,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612234,["value",0,"\"before\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6af100096a8364bc3f79d5ab1:1"]]]]', NULL, NULL),
	('06507ca6af6800e2d68dd6c0fbec3415', 0, 1735689612250, '[0,null,null,true]', '{"kind":"pay","label":"hangs"}', NULL),
	('06507ca6af6800e2d68dd6c0fbec3415', 1, 1735689612258, '[[1735689612257,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612257,["value",0,"\"before\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6af6800e2d68dd6c0fbec3415:1"]]]]', NULL, NULL),
	('06507ca6afc00011f5248dcfba5671fb', 0, 1735689612272, '[0,null,null,true]', '{"kind":"charge","label":"hangs"}', NULL),
	('06507ca6afc00011f5248dcfba5671fb', 1, 1735689612281, '[[1735689612280,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612281,["value",0,"\"before\"","",0],[["effect",1,"charge","c7165f1106a1a7ff charge: hangs; é"]]]]', NULL, NULL),
	('06507ca6b01000d563228f54c5e03e30', 0, 1735689612292, '[0,null,null,true]', '{"kind":"charge","label":"hangs unsent"}', NULL),
	('06507ca6b01000d563228f54c5e03e30', 1, 1735689612297, '[[1735689612296,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612297,["value",0,"\"before\"","",0],[["effect",1,"charge","bf8b9d497a549e21 charge: hangs unsent; é"]]]]', NULL, NULL),
	('06507ca6b04c00e4454edfe4b58dff26', 0, 1735689612308, '[0,null,null,true]', '{"kind":"post","label":"hangs"}', NULL),
	('06507ca6b04c00e4454edfe4b58dff26', 1, 1735689612313, '[[1735689612312,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612312,["value",0,"\"before\"","",0],[["effect",1,"post","c7165f1106a1a7ff 06507ca6b04c00e4454edfe4b58dff26:1"]]]]', NULL, NULL),
	('06507ca6b08c0004510ddabd18a5a992', 0, 1735689612323, '[0,null,null,true]', '{"kind":"wire","label":"hangs"}', NULL),
	('06507ca6b08c0004510ddabd18a5a992', 1, 1735689612329, '[[1735689612328,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612328,["value",0,"\"before\"","",0],[["effect",1,"wire","c7165f1106a1a7ff 06507ca6b08c0004510ddabd18a5a992:1"]]]]', NULL, NULL),
	('06507ca6b0d00048a7d5514b1df06311', 0, 1735689612340, '[0,null,null,true]', '{"label":"hangs alone"}', NULL),
	('06507ca6b0d00048a7d5514b1df06311', 1, 1735689612344, '[[1735689612344,["begin",0,"","",0],[["effect",0,"charge","9b412dc8cb0d85a4 charge: hangs alone; é"]]]]', NULL, NULL),
	('06507ca6b10c00cfcd5c181e9af44db7', 0, 1735689612355, '[0,null,null,true]', '{"kind":"charge","label":"hangs"}', NULL),
	('06507ca6b10c00cfcd5c181e9af44db7', 1, 1735689612361, '[[1735689612360,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612360,["value",0,"\"before\"","",0],[["effect",1,"charge","c7165f1106a1a7ff charge: hangs; é"]]]]', NULL, NULL),
	('06507ca6b1b40007bf8a0ad7eab30d10', 0, 1735689612397, '[0,null,null,true]', '{"kind":"limited","label":"1"}', NULL),
	('06507ca6b1b40007bf8a0ad7eab30d10', 1, 1735689612410, '[[1735689612408,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612410,["value",0,"\"before\"","",0],[["step",1,"limited","479e076eec01881c"]]]]', NULL, NULL),
	('06507ca6b29000a87379f93b34511969', 0, 1735689612453, '[0,null,null,true]', '{"kind":"limited","label":"2"}', NULL),
	('06507ca6b29000a87379f93b34511969', 1, 1735689612460, '[[1735689612459,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612460,["value",0,"\"before\"","",0],[["step",1,"limited","e293e171b66b6dde"]]]]', NULL, NULL),
	('06507ca6b3140050fdc7d78ebc88732d', 0, 1735689612485, '[0,null,null,true]', '{}', NULL),
	('06507ca6b3140050fdc7d78ebc88732d', 1, 1735689612492, '[[1735689612488,["begin",0,"","",0],[["timer",0,"","3312489612488"],["step",1,"work","08fe0f406d88bc47"],["timer",2,"","3312489612488"],["step",3,"work","e21eb5a06d11f3ca"],["timer",4,"","3312489612488"],["effect",5,"pay","caa3acfa2f8cc947 06507ca6b3140050fdc7d78ebc88732d:5"],["timer",6,"","3312489612488"],["step",7,"work","82516f2ac0fa7e97"]]]]', NULL, NULL),
	('06507ca6b3140050fdc7d78ebc88732d', 2, 1735689612496, '[[1735689612496,["value",1,"\"quick\"","",0],[["drop",0,"",""]]]]', NULL, NULL),
	('06507ca6b36400b989121bc91d059506', 0, 1735689612508, '[0,null,null,true]', '{"how":"directly"}', NULL),
	('06507ca6b36400b989121bc91d059506', 1, 1735689612511, '[[1735689612510,["begin",0,"","",0],[["effect",0,"pay","c7165f1106a1a7ff 06507ca6b36400b989121bc91d059506:0"]]]]', NULL, NULL),
	('06507ca6b36400b989121bc91d059506', 2, 1735689612528, '[[1735689612528,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]', NULL, NULL),
	('06507ca6b41400ec0fd9d53a36bc09c3', 0, 1735689612549, '[0,null,null,true]', '{"how":"task"}', NULL),
	('06507ca6b41400ec0fd9d53a36bc09c3', 1, 1735689612557, '[[1735689612556,["begin",0,"","",0],[["effect",0,"pay","c7165f1106a1a7ff 06507ca6b41400ec0fd9d53a36bc09c3:0"]]]]', NULL, NULL),
	('06507ca6b41400ec0fd9d53a36bc09c3', 2, 1735689612572, '[[1735689612572,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]', NULL, NULL),
	('06507ca6b4c8002644c2f884cc9f5286', 0, 1735689612594, '[0,null,null,true]', '{"how":"gather"}', NULL),
	('06507ca6b4c8002644c2f884cc9f5286', 1, 1735689612601, '[[1735689612600,["begin",0,"","",0],[["effect",0,"pay","c7165f1106a1a7ff 06507ca6b4c8002644c2f884cc9f5286:0"]]]]', NULL, NULL),
	('06507ca6b4c8002644c2f884cc9f5286', 2, 1735689612620, '[[1735689612620,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]', NULL, NULL),
	('06507ca6b584004cb67f53cd0e0001b0', 0, 1735689612642, '[0,null,null,true]', '{"how":"timeout"}', NULL),
	('06507ca6b584004cb67f53cd0e0001b0', 1, 1735689612649, '[[1735689612648,["begin",0,"","",0],[["timer",0,"","3312489612648"],["effect",1,"pay","c7165f1106a1a7ff 06507ca6b584004cb67f53cd0e0001b0:1"]]]]', NULL, NULL),
	('06507ca6b584004cb67f53cd0e0001b0', 2, 1735689612664, '[[1735689612663,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6b620007481d09a4b3c8cd5d1', 0, 1735689612681, '[0,null,null,true]', '{"how":"expired timeout"}', NULL),
	('06507ca6b620007481d09a4b3c8cd5d1', 1, 1735689612689, '[[1735689612688,["begin",0,"","",0],[["timer",0,"","1735689613688"],["effect",1,"pay","c7165f1106a1a7ff 06507ca6b620007481d09a4b3c8cd5d1:1"]]]]', NULL, NULL),
	('06507ca6b620007481d09a4b3c8cd5d1', 2, 1735689613693, '[[1735689613693,["timer",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6c628003ad06879418f73a5d0', 0, 1735689613706, '[0,null,null,true]', '{"how":"expired timeout"}', NULL),
	('06507ca6c628003ad06879418f73a5d0', 1, 1735689613709, '[[1735689613708,["begin",0,"","",0],[["timer",0,"","1735689614708"],["effect",1,"pay","c7165f1106a1a7ff 06507ca6c628003ad06879418f73a5d0:1"]]]]', NULL, NULL),
	('06507ca6c628003ad06879418f73a5d0', 2, 1735689614715, '[[1735689614714,["timer",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6c628003ad06879418f73a5d0', 3, 1735689614731, '[[1735689614730,["cancel",0,"","",0],[]]]', NULL, NULL),
	('06507ca6d66c001ce61e03e8f90a698e', 0, 1735689614747, '[0,null,null,true]', '{"end":"fails","refund":"hangs refund"}', NULL),
	('06507ca6d66c001ce61e03e8f90a698e', 1, 1735689614754, '[[1735689614754,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689614754,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca6d66c001ce61e03e8f90a698e:1"]]]]', NULL, NULL),
	('06507ca6d66c001ce61e03e8f90a698e', 2, 1735689614761, '[[1735689614759,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]', NULL, NULL),
	('06507ca6d66c001ce61e03e8f90a698e', 3, 1735689614770, '[[1735689614770,["value",2,"\"book\"","",0],[["step",3,"work","e6fcdcffe2aed30e"]]]]', NULL, NULL),
	('06507ca6d66c001ce61e03e8f90a698e', 4, 1735689614775, '[[1735689614775,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["step",4,"work","f761467bfac8c25a"]]]]', NULL, NULL),
	('06507ca6d66c001ce61e03e8f90a698e', 5, 1735689614781, '[[1735689614780,["value",4,"\"unbook\"","",0],[["effect",5,"pay","9087f4dcd1af0df7 undo:06507ca6d66c001ce61e03e8f90a698e:1"]]]]', NULL, NULL),
	('06507ca6d71400e5a49e73e704021256', 0, 1735689614790, '[0,null,null,true]', '{"label":"hangs"}', NULL),
	('06507ca6d71400e5a49e73e704021256', 1, 1735689614796, '[[1735689614793,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689614796,["value",0,"\"reserve\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6d71400e5a49e73e704021256:1"]]]]', NULL, NULL),
	('06507ca6d71400e5a49e73e704021256', 2, 1735689614826, '[[1735689614825,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6d7f00033e4a3233f111565ff', 0, 1735689614845, '[0,1000,null,true]', '{"label":"hangs"}', NULL),
	('06507ca6d7f00033e4a3233f111565ff', 1, 1735689614852, '[[1735689614850,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]]]', NULL, NULL),
	('06507ca6d7f00033e4a3233f111565ff', 2, 1735689614868, '[[1735689614865,["value",0,"\"reserve\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6d7f00033e4a3233f111565ff:1"]]]]', NULL, NULL),
	('06507ca6d7f00033e4a3233f111565ff', 3, 1735689615856, '[[1735689615856,["timeout",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6e7d800b7ae5e29a7f99195f6', 0, 1735689615862, '[0,null,null,true]', '{}', NULL),
	('06507ca6e8200050c7fc3be07d233a1f', 0, 1735689615880, '[0,null,null,true]', '{"label":"hangs"}', NULL),
	('06507ca6e86000e2350f350db394de86', 0, 1735689615896, '[0,null,null,true]', '{"first":false}', NULL),
	('06507ca6e86000e2350f350db394de86', 1, 1735689615904, '[[1735689615899,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689615903,["value",0,"\"before\"","",0],[["step",1,"credit","83e91f7f042904c4"]]]]', NULL, NULL),
	('06507ca6e86c00babe9a498d1226d65c', 0, 1735689615904, '[0,null,null,true]', '{"first":true}', NULL),
	('06507ca5fde0004b01661abb7c4e99c7', 2, 1735689616227, '[[1735689616227,["rewind",1,"[[\"reopen\",0,\"\",\"\",0]]","",0],[]]]', NULL, NULL),
	('06507ca6ef3c00189f4a3f13e35a32dd', 0, 1735689616336, '[0,null,null,false]', '{"label":"pack"}', NULL),
	('06507ca6ef5000dbf6943e8988b98eb7', 0, 1735689616340, '[0,null,null,false]', '{"count":1}', NULL);
INSERT INTO semel.workers VALUES
	('06507ca6aac0007e9a148efe1a3d0a81', 'host:17335', '["Account.enter", "Account.forward", "asks", "asks_again", "awaits_a_clean_up", "books", "call_and_wait", "catches", "catches_its_timeout", "checks_out", "checks_out_in_time", "child", "claims_later", "cleans_up", "cleans_up_in_time", "conflicts", "derives", "disposes", "effect:charge", "fills_a_queue", "finds_a_receipt", "finds_it_late", "first_turn", "has_a_deadline", "holds_back", "limited_run", "listens", "loops_over_done", "loses_a_cancel", "loses_its_timeout", "makes_a_token", "meter", "one_call", "parent", "patching", "rated_run", "rated_steps", "reads_a_backlog", "report", "sets_aside", "shares_a_semaphore", "shields", "shields_from_a_cancel", "sleeps", "starts_and_sends", "swallows", "swallows_and_times_out", "swallows_within_a_day", "takes_as_completed", "task_groups", "transacts", "under_timeout", "waited_in_vain", "waits_for_calls", "waits_for_events"]', 1735689611952, 1000, 1735689616891, 250282286717114);
INSERT INTO semel.writers VALUES
	('af3e6f814ef1f9585ec4154c', 1, 1735603200361),
	('49daccdf2a450eefc3f958aa', 12, 1735689611585),
	('973ef78a3584f22c8c5d644a', 4, 1735603200424),
	('4d0b4772673676f9bc248b55', 456, 1735689611605),
	('5fea03f0b109d7473ad4e1aa', 1, 1735689611791),
	('0d89bc4cadc453ac7f9c1fad', 4, 1735689611824),
	('8a7edf22055ab24762a50d6b', 20, 1735689615891),
	('a8b226c82cb51a5c52ea8263', 84, 1735689615904),
	('d870768bc89513739e5739aa', 11, 1735689616340),
	('62c31b8bd3ca5d5528179f0c', 1, 1735776016427);
ALTER TABLE ONLY semel.approvals
    ADD CONSTRAINT approvals_pkey PRIMARY KEY (token);
ALTER TABLE ONLY semel.attributes
    ADD CONSTRAINT attributes_pkey PRIMARY KEY (name, value, run_id);
ALTER TABLE ONLY semel.chunks
    ADD CONSTRAINT chunks_pkey PRIMARY KEY (run_id, name, n);
ALTER TABLE ONLY semel.dedupe_keys
    ADD CONSTRAINT dedupe_keys_pkey PRIMARY KEY (address, key);
ALTER TABLE ONLY semel.effects
    ADD CONSTRAINT effects_pkey PRIMARY KEY (key);
ALTER TABLE ONLY semel.entities
    ADD CONSTRAINT entities_pkey PRIMARY KEY (address);
ALTER TABLE ONLY semel.held
    ADD CONSTRAINT held_pkey PRIMARY KEY (token, n);
ALTER TABLE ONLY semel.limits
    ADD CONSTRAINT limits_pkey PRIMARY KEY (name);
ALTER TABLE ONLY semel.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (run_id, n);
ALTER TABLE ONLY semel.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY semel.rates
    ADD CONSTRAINT rates_pkey PRIMARY KEY (name);
ALTER TABLE ONLY semel.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY semel.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (name);
ALTER TABLE ONLY semel.step_results
    ADD CONSTRAINT step_results_pkey PRIMARY KEY (run_id, call);
ALTER TABLE ONLY semel.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (run_id, name, step_id);
ALTER TABLE ONLY semel.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (gate, holder);
ALTER TABLE ONLY semel.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (token);
ALTER TABLE ONLY semel.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (run_id, n);
ALTER TABLE ONLY semel.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY semel.writers
    ADD CONSTRAINT writers_pkey PRIMARY KEY (id);
CREATE INDEX semel_approvals_open ON semel.approvals USING btree (token) WHERE (open = true);
CREATE INDEX semel_approvals_run ON semel.approvals USING btree (run_id);
CREATE INDEX semel_dedupe_keys_expiry ON semel.dedupe_keys USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX semel_dedupe_keys_run ON semel.dedupe_keys USING btree (run_id) WHERE (run_id IS NOT NULL);
CREATE INDEX semel_effects_flagged ON semel.effects USING btree (key) WHERE (flagged = true);
CREATE INDEX semel_effects_state ON semel.effects USING btree (state, key) WHERE (state IS NOT NULL);
CREATE INDEX semel_effects_worker ON semel.effects USING btree (worker) WHERE (worker IS NOT NULL);
CREATE INDEX semel_held_expiry ON semel.held USING btree (expires_at);
CREATE INDEX semel_runs_blocked ON semel.runs USING btree (blocked_at, id) WHERE (blocked_at IS NOT NULL);
CREATE INDEX semel_runs_due ON semel.runs USING btree (priority, workflow, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX semel_runs_parent ON semel.runs USING btree (parent, id) WHERE (parent IS NOT NULL);
CREATE INDEX semel_runs_status ON semel.runs USING btree (status, id) WHERE (status IS NOT NULL);
CREATE INDEX semel_runs_token ON semel.runs USING btree (token) WHERE (token IS NOT NULL);
CREATE INDEX semel_runs_worker ON semel.runs USING btree (worker) WHERE (worker IS NOT NULL);
CREATE INDEX semel_runs_workflow ON semel.runs USING btree (workflow, id) WHERE (workflow IS NOT NULL);
CREATE INDEX semel_tickets_queue ON semel.tickets USING btree (queue, rank) WHERE (queue IS NOT NULL);
CREATE INDEX semel_tickets_run ON semel.tickets USING btree (run_id);
CREATE INDEX semel_tickets_worker ON semel.tickets USING btree (worker) WHERE (worker IS NOT NULL);
CREATE INDEX semel_tokens_opened_by ON semel.tokens USING btree (opened_by) WHERE (opened_by IS NOT NULL);
