-- Made by tests/upgrades/features/make.py on e670874, with Python 3.11.
-- call ["0650680c852c0053fb2816ceb73348ca", "pack", "0650680c852c0053fb2816ceb73348ca:0", 1, null]
-- call ["06507ca5f9c4000d43c16d60f422edd9", "before", "06507ca5f9c4000d43c16d60f422edd9:0", 1, null]
-- call ["06507ca5fb6400b1dd124bc6b47eb103", "report", "06507ca5fb6400b1dd124bc6b47eb103:0", 1, null]
-- call ["06507ca5f9c4000d43c16d60f422edd9", "flaky", "06507ca5f9c4000d43c16d60f422edd9:1", 1, null]
-- call ["06507ca5fc5800d6cda4a505ba940b0a", "before", "06507ca5fc5800d6cda4a505ba940b0a:0", 1, null]
-- call ["06507ca5fc5800d6cda4a505ba940b0a", "flaky", "06507ca5fc5800d6cda4a505ba940b0a:1", 1, null]
-- call ["06507ca5fd5000f576c29f49535ec336", "052a17ef-0577-4e21-92c0-9a169b4b2453 0.793781607876006 2025-01-01T00:00:00.854000+00:00", "06507ca5fd5000f576c29f49535ec336:0", 1, null]
-- call ["06507ca5fdd8004a24f064b4c6b1a953", "screen", "06507ca5fdd8004a24f064b4c6b1a953:0", 1, null]
-- call ["06507ca5fdd8004a24f064b4c6b1a953", "pack", "06507ca5fdd8004a24f064b4c6b1a953:1", 1, null]
-- call ["06507ca5fe2c001a758c83030d0cec4b", "before", "06507ca5fe2c001a758c83030d0cec4b:0", 1, null]
-- call ["06507ca5fe7c00b1dea1ca15436be88d", "quick", "06507ca5fe7c00b1dea1ca15436be88d:0", 1, null]
-- call ["06507ca5fecc004da2ec190983a82328", "before", "06507ca5fecc004da2ec190983a82328:0", 1, null]
-- call ["06507ca5fecc004da2ec190983a82328", "slow", "06507ca5fecc004da2ec190983a82328:1", 1, null]
-- call ["06507ca5ff0c005d9d01fbfb27a038ab", "before", "06507ca5ff0c005d9d01fbfb27a038ab:0", 1, null]
-- call ["06507ca5ff0c005d9d01fbfb27a038ab", "slow", "06507ca5ff0c005d9d01fbfb27a038ab:1", 1, "06507ca5ff0c005d9d01fbfb27a038ab:1"]
-- call ["06507ca5ff6000dea38372d224e95ecc", "fails", "06507ca5ff6000dea38372d224e95ecc:0", 1, null]
-- call ["06507ca5ffcc007f30ae863511e3f2a1", "fails", "06507ca5ffcc007f30ae863511e3f2a1:0", 1, null]
-- call ["06507ca60038007c16363b8281e9d9aa", "fails", "06507ca60038007c16363b8281e9d9aa:0", 1, null]
-- call ["06507ca5ffcc007f30ae863511e3f2a1", "fails", "06507ca5ffcc007f30ae863511e3f2a1:0", 2, null]
-- call ["06507ca601bc008b46b21b9c591a73df", "shared", "06507ca601bc008b46b21b9c591a73df:0", 1, "charge: shared; é"]
-- call ["06507ca60238004ecc5e1daf06766df2", "reserve", "06507ca60238004ecc5e1daf06766df2:0", 1, null]
-- call ["06507ca603580074517b541376cfd848", "declined", "06507ca603580074517b541376cfd848:0", 1, "06507ca603580074517b541376cfd848:0"]
-- call ["06507ca6046c00fe63974c1a52625669", "before", "06507ca6046c00fe63974c1a52625669:0", 1, null]
-- call ["06507ca6046c00fe63974c1a52625669", "busy", "06507ca6046c00fe63974c1a52625669:1", 1, "06507ca6046c00fe63974c1a52625669:1"]
-- call ["06507ca60594008b68675561caece0d7", "before", "06507ca60594008b68675561caece0d7:0", 1, null]
-- call ["06507ca60594008b68675561caece0d7", "flaky unsent", "06507ca60594008b68675561caece0d7:1", 1, "06507ca60594008b68675561caece0d7:1"]
-- call ["06507ca606a400f0c60d0d7d10a22145", "flaky", "06507ca606a400f0c60d0d7d10a22145:0", 1, "06507ca606a400f0c60d0d7d10a22145:0"]
-- call ["06507ca6076800cc386e71e7c2009351", "before", "06507ca6076800cc386e71e7c2009351:0", 1, null]
-- call ["06507ca6076800cc386e71e7c2009351", "flaky", "06507ca6076800cc386e71e7c2009351:1", 1, "06507ca6076800cc386e71e7c2009351:1"]
-- call ["06507ca6081c00578f011dcbccdfcbfd", "before", "06507ca6081c00578f011dcbccdfcbfd:0", 1, null]
-- call ["06507ca6081c00578f011dcbccdfcbfd", "flaky", "06507ca6081c00578f011dcbccdfcbfd:1", 1, "06507ca6081c00578f011dcbccdfcbfd:1"]
-- call ["06507ca608d000f4bb5504b653c6cc1d", "before", "06507ca608d000f4bb5504b653c6cc1d:0", 1, null]
-- call ["06507ca608d000f4bb5504b653c6cc1d", "flaky", "06507ca608d000f4bb5504b653c6cc1d:1", 1, "06507ca608d000f4bb5504b653c6cc1d:1"]
-- call ["06507ca609c400040f79dedc10b8e63e", "flaky", "06507ca609c400040f79dedc10b8e63e:0", 1, "06507ca609c400040f79dedc10b8e63e:0"]
-- call ["06507ca60b800007fa1e13433d8787c5", "flaky", "06507ca60b800007fa1e13433d8787c5:0", 1, "06507ca60b800007fa1e13433d8787c5:0"]
-- call ["06507ca60dc40049799736b325bd801c", "before", "06507ca60dc40049799736b325bd801c:1", 1, null]
-- call ["06507ca60eb800959b0982c4229343fc", "before", "06507ca60eb800959b0982c4229343fc:1", 1, null]
-- call ["06507ca60f580027484142845fe834cc", "before", "06507ca60f580027484142845fe834cc:1", 1, null]
-- call ["06507ca60fd40049e7379d7ff5a33ac6", "before", "06507ca60fd40049e7379d7ff5a33ac6:1", 1, null]
-- call ["06507ca60fd40049e7379d7ff5a33ac6", "timed out", "06507ca60fd40049e7379d7ff5a33ac6:2", 1, null]
-- call ["06507ca6182000c85c0f576d25d1df71", "step 0", "06507ca6182000c85c0f576d25d1df71:3", 1, null]
-- call ["06507ca6182000c85c0f576d25d1df71", "step 1", "06507ca6182000c85c0f576d25d1df71:4", 1, null]
-- call ["06507ca6182000c85c0f576d25d1df71", "step 2", "06507ca6182000c85c0f576d25d1df71:5", 1, null]
-- call ["06507ca6192800df3488e7f913f1b548", "hangs", "06507ca6192800df3488e7f913f1b548:3", 1, null]
-- call ["06507ca6192800df3488e7f913f1b548", "quick", "06507ca6192800df3488e7f913f1b548:4", 1, null]
-- call ["06507ca62944009cc7d33ada5d625245", "first 0", "06507ca62944009cc7d33ada5d625245:1", 1, null]
-- call ["06507ca62944009cc7d33ada5d625245", "0", "06507ca62944009cc7d33ada5d625245:2", 1, null]
-- call ["06507ca62944009cc7d33ada5d625245", "1", "06507ca62944009cc7d33ada5d625245:3", 1, null]
-- call ["06507ca62944009cc7d33ada5d625245", "2", "06507ca62944009cc7d33ada5d625245:4", 1, null]
-- call ["06507ca62944009cc7d33ada5d625245", "3", "06507ca62944009cc7d33ada5d625245:5", 1, null]
-- call ["06507ca62944009cc7d33ada5d625245", "book 1", "06507ca62944009cc7d33ada5d625245:6", 1, null]
-- call ["06507ca62944009cc7d33ada5d625245", "book 2", "06507ca62944009cc7d33ada5d625245:7", 1, null]
-- call ["06507ca62944009cc7d33ada5d625245", "book 3", "06507ca62944009cc7d33ada5d625245:8", 1, null]
-- call ["06507ca62944009cc7d33ada5d625245", "book 0", "06507ca62944009cc7d33ada5d625245:9", 1, null]
-- call ["06507ca629c000866a0b96e48ae129e8", "first 0", "06507ca629c000866a0b96e48ae129e8:1", 1, null]
-- call ["06507ca629c000866a0b96e48ae129e8", "0", "06507ca629c000866a0b96e48ae129e8:2", 1, null]
-- call ["06507ca629c000866a0b96e48ae129e8", "1", "06507ca629c000866a0b96e48ae129e8:3", 1, null]
-- call ["06507ca629c000866a0b96e48ae129e8", "2", "06507ca629c000866a0b96e48ae129e8:4", 1, null]
-- call ["06507ca629c000866a0b96e48ae129e8", "3", "06507ca629c000866a0b96e48ae129e8:5", 1, null]
-- call ["06507ca629c000866a0b96e48ae129e8", "book 1", "06507ca629c000866a0b96e48ae129e8:6", 1, null]
-- call ["06507ca629c000866a0b96e48ae129e8", "book 2", "06507ca629c000866a0b96e48ae129e8:7", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "first 0", "06507ca62a54004c99660a0e0cda1f82:1", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "first 1", "06507ca62a54004c99660a0e0cda1f82:3", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "first 2", "06507ca62a54004c99660a0e0cda1f82:5", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "first 3", "06507ca62a54004c99660a0e0cda1f82:7", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "first 4", "06507ca62a54004c99660a0e0cda1f82:9", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "first 5", "06507ca62a54004c99660a0e0cda1f82:11", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "first 6", "06507ca62a54004c99660a0e0cda1f82:13", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "0", "06507ca62a54004c99660a0e0cda1f82:14", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "1", "06507ca62a54004c99660a0e0cda1f82:15", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "2", "06507ca62a54004c99660a0e0cda1f82:16", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "3", "06507ca62a54004c99660a0e0cda1f82:17", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "4", "06507ca62a54004c99660a0e0cda1f82:18", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "5", "06507ca62a54004c99660a0e0cda1f82:19", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "6", "06507ca62a54004c99660a0e0cda1f82:20", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "7", "06507ca62a54004c99660a0e0cda1f82:21", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "8", "06507ca62a54004c99660a0e0cda1f82:22", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "9", "06507ca62a54004c99660a0e0cda1f82:23", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "10", "06507ca62a54004c99660a0e0cda1f82:24", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "11", "06507ca62a54004c99660a0e0cda1f82:25", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "book 4", "06507ca62a54004c99660a0e0cda1f82:26", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "book 5", "06507ca62a54004c99660a0e0cda1f82:27", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "book 6", "06507ca62a54004c99660a0e0cda1f82:28", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "book 7", "06507ca62a54004c99660a0e0cda1f82:29", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "book 8", "06507ca62a54004c99660a0e0cda1f82:30", 1, null]
-- call ["06507ca62a54004c99660a0e0cda1f82", "book 9", "06507ca62a54004c99660a0e0cda1f82:31", 1, null]
-- call ["06507ca62b140073faee6bc3e1111686", "b", "06507ca62b140073faee6bc3e1111686:0", 1, null]
-- call ["06507ca62ba800105b4201d5f8b5d631", "fails", "06507ca62ba800105b4201d5f8b5d631:0", 1, null]
-- call ["06507ca62ba800105b4201d5f8b5d631", "caught", "06507ca62ba800105b4201d5f8b5d631:1", 1, null]
-- call ["06507ca62ba800105b4201d5f8b5d631", "quick", "06507ca62ba800105b4201d5f8b5d631:2", 1, null]
-- call ["06507ca62ba800105b4201d5f8b5d631", "flaky", "06507ca62ba800105b4201d5f8b5d631:3", 1, null]
-- call ["06507ca62bfc00c1b2462bb19fbf3092", "impatient", "06507ca62bfc00c1b2462bb19fbf3092:1", 1, null]
-- call ["06507ca62cac002642e815c9895eec1f", "enter 0", "06507ca62cac002642e815c9895eec1f:0", 1, null]
-- call ["06507ca62cac002642e815c9895eec1f", "enter 1", "06507ca62cac002642e815c9895eec1f:1", 1, null]
-- call ["06507ca62cac002642e815c9895eec1f", "enter 2", "06507ca62cac002642e815c9895eec1f:2", 1, null]
-- call ["06507ca62db4002b009b2498d67bf52f", "make 0", "06507ca62db4002b009b2498d67bf52f:0", 1, null]
-- call ["06507ca62db4002b009b2498d67bf52f", "make 1", "06507ca62db4002b009b2498d67bf52f:1", 1, null]
-- call ["06507ca62db4002b009b2498d67bf52f", "make 2", "06507ca62db4002b009b2498d67bf52f:2", 1, null]
-- call ["06507ca62fa4000f9c8fcd9afb11a81d", "hook_lJHQh1PaiiwtAofcv-CYVg", "06507ca62fa4000f9c8fcd9afb11a81d:1", 1, null]
-- call ["06507ca636180003ab3ba7124ae52778", "too late", "06507ca636180003ab3ba7124ae52778:1", 1, null]
-- call ["06507ca638600047421cd2e0cbe2b4b0", "waits", "06507ca638600047421cd2e0cbe2b4b0:0", 1, null]
-- call ["06507ca63c7400f61884a63fa49e9ef1", "round 0", "06507ca63c7400f61884a63fa49e9ef1:1", 1, null]
-- call ["06507ca63c7400f61884a63fa49e9ef1", "round 1", "06507ca63c7400f61884a63fa49e9ef1:4", 1, null]
-- call ["06507ca63dbc0087bebb229ca7914fb2", "round 0", "06507ca63dbc0087bebb229ca7914fb2:1", 1, null]
-- call ["06507ca63dbc0087bebb229ca7914fb2", "round 1", "06507ca63dbc0087bebb229ca7914fb2:4", 1, null]
-- call ["06507ca642e800e1664ca80fa629a8ce", "quick", "06507ca642e800e1664ca80fa629a8ce:0", 1, null]
-- call ["06507ca642e800f4e89b9082caeb858e", "fails", "06507ca642e800f4e89b9082caeb858e:0", 1, null]
-- call ["06507ca6434400c26d59d0256dd16e90", "waits", "06507ca6434400c26d59d0256dd16e90:0", 1, null]
-- call ["06507ca644380013cdc20828065f9c3b", "done", "06507ca644380013cdc20828065f9c3b:1", 1, null]
-- call ["06507ca644a000b06edaf5666ebc9e0f", "waits", "06507ca644a000b06edaf5666ebc9e0f:1", 1, null]
-- call ["06507ca646b8004ef05f102dc535d45b", "1", "06507ca646b8004ef05f102dc535d45b:0", 1, null]
-- call ["06507ca646e40088cbe1b5dd04d674fc", "2", "06507ca646e40088cbe1b5dd04d674fc:0", 1, null]
-- call ["06507ca647440076bcfcd41b997f31c4", "1", "06507ca647440076bcfcd41b997f31c4:0", 1, null]
-- call ["06507ca647440076bcfcd41b997f31c4", "2", "06507ca647440076bcfcd41b997f31c4:1", 1, null]
-- call ["06507ca648c40001f52f22f84695c61f", "tidy", "06507ca648c40001f52f22f84695c61f:0", 1, null]
-- call ["06507ca6496000e871b7e3a88f931eb3", "tidy", "06507ca6496000e871b7e3a88f931eb3:0", 1, null]
-- call ["06507ca64c0800cfc8f25a0321cd731b", "caught", "06507ca64c0800cfc8f25a0321cd731b:0", 1, null]
-- call ["06507ca64ca0002965e75be51499e2f5", "caught", "06507ca64ca0002965e75be51499e2f5:0", 1, null]
-- call ["06507ca64e3400c8e9746448590491c2", "tidy", "06507ca64e3400c8e9746448590491c2:0", 1, null]
-- call ["06507ca64f1c009e9228b31c51a79d23", "tidy", "06507ca64f1c009e9228b31c51a79d23:0", 1, null]
-- call ["06507ca65f4c00702fc665180f0d7a30", "caught", "06507ca65f4c00702fc665180f0d7a30:0", 1, null]
-- call ["06507ca66f7800fe69de23fe506cb8af", "reserve", "06507ca66f7800fe69de23fe506cb8af:0", 1, null]
-- call ["06507ca66f7800fe69de23fe506cb8af", "debit", "06507ca66f7800fe69de23fe506cb8af:1", 1, "06507ca66f7800fe69de23fe506cb8af:1"]
-- call ["06507ca66f7800fe69de23fe506cb8af", "book", "06507ca66f7800fe69de23fe506cb8af:2", 1, null]
-- call ["06507ca66ff4002c43cd56613606d4c0", "reserve", "06507ca66ff4002c43cd56613606d4c0:0", 1, null]
-- call ["06507ca66ff4002c43cd56613606d4c0", "debit", "06507ca66ff4002c43cd56613606d4c0:1", 1, "06507ca66ff4002c43cd56613606d4c0:1"]
-- call ["06507ca66ff4002c43cd56613606d4c0", "book", "06507ca66ff4002c43cd56613606d4c0:2", 1, null]
-- call ["06507ca66ff4002c43cd56613606d4c0", "fails", "06507ca66ff4002c43cd56613606d4c0:3", 1, null]
-- call ["06507ca66ff4002c43cd56613606d4c0", "unbook", "06507ca66ff4002c43cd56613606d4c0:4", 1, null]
-- call ["06507ca6709000b7fdb8516a61c919a8", "reserve", "06507ca6709000b7fdb8516a61c919a8:0", 1, null]
-- call ["06507ca6709000b7fdb8516a61c919a8", "debit", "06507ca6709000b7fdb8516a61c919a8:1", 1, "06507ca6709000b7fdb8516a61c919a8:1"]
-- call ["06507ca6709000b7fdb8516a61c919a8", "book", "06507ca6709000b7fdb8516a61c919a8:2", 1, null]
-- call ["06507ca6709000b7fdb8516a61c919a8", "unbook", "06507ca6709000b7fdb8516a61c919a8:3", 1, null]
-- call ["06507ca67150004f52d4b2593a1f209f", "reserve", "06507ca67150004f52d4b2593a1f209f:0", 1, null]
-- call ["06507ca67150004f52d4b2593a1f209f", "debit", "06507ca67150004f52d4b2593a1f209f:1", 1, "06507ca67150004f52d4b2593a1f209f:1"]
-- call ["06507ca67150004f52d4b2593a1f209f", "book", "06507ca67150004f52d4b2593a1f209f:2", 1, null]
-- call ["06507ca67150004f52d4b2593a1f209f", "hangs", "06507ca67150004f52d4b2593a1f209f:3", 1, null]
-- call ["06507ca67150004f52d4b2593a1f209f", "unbook", "06507ca67150004f52d4b2593a1f209f:4", 1, null]
-- call ["06507ca67240002b787f72c47a1c2230", "slow", "06507ca67240002b787f72c47a1c2230:1", 1, "06507ca67240002b787f72c47a1c2230:1"]
-- call ["06507ca67240002b787f72c47a1c2230", "invoice", "06507ca67240002b787f72c47a1c2230:0", 1, null]
-- call ["06507ca6733c00e8c088219fdd8c7208", "slow", "06507ca6733c00e8c088219fdd8c7208:1", 1, "06507ca6733c00e8c088219fdd8c7208:1"]
-- call ["06507ca6733c00e8c088219fdd8c7208", "invoice", "06507ca6733c00e8c088219fdd8c7208:0", 1, null]
-- call ["06507ca6838000883cb7ca55cc9274e9", "slow", "06507ca6838000883cb7ca55cc9274e9:0", 1, "06507ca6838000883cb7ca55cc9274e9:0"]
-- call ["06507ca6846c00c149b257fab35392d2", "slow", "06507ca6846c00c149b257fab35392d2:0", 1, "06507ca6846c00c149b257fab35392d2:0"]
-- call ["06507ca6a45800f84feaa8c3d9b9b8e7", "slow", "06507ca6a45800f84feaa8c3d9b9b8e7:0", 1, "06507ca6a45800f84feaa8c3d9b9b8e7:0"]
-- call ["06507ca6a59800c6719b22294d0d95e9", "reserve", "06507ca6a59800c6719b22294d0d95e9:0", 1, null]
-- call ["06507ca6a59800c6719b22294d0d95e9", "slow", "06507ca6a59800c6719b22294d0d95e9:1", 1, "06507ca6a59800c6719b22294d0d95e9:1"]
-- call ["06507ca6a724007b0431bfc458524027", "before", "06507ca6a724007b0431bfc458524027:0", 1, null]
-- call ["06507ca6a724007b0431bfc458524027", "slow effect", "06507ca6a724007b0431bfc458524027:2", 1, "06507ca6a724007b0431bfc458524027:2"]
-- call ["06507ca6a724007b0431bfc458524027", "slow step", "06507ca6a724007b0431bfc458524027:1", 1, null]
-- call ["06507ca6acdc0045787b804e84d7c4c2", "before", "06507ca6acdc0045787b804e84d7c4c2:0", 1, null]
-- call ["06507ca6acdc0045787b804e84d7c4c2", "hangs", "06507ca6acdc0045787b804e84d7c4c2:1", 1, null]
-- call ["06507ca6aeac00873b0ba7cecae1a0d7", "before", "06507ca6aeac00873b0ba7cecae1a0d7:0", 1, null]
-- call ["06507ca6aeac00873b0ba7cecae1a0d7", "hangs", "06507ca6aeac00873b0ba7cecae1a0d7:1", 1, null]
-- call ["06507ca6aee4003f8aa7e918981e8c3b", "before", "06507ca6aee4003f8aa7e918981e8c3b:0", 1, null]
-- call ["06507ca6aee4003f8aa7e918981e8c3b", "hangs", "06507ca6aee4003f8aa7e918981e8c3b:1", 1, null]
-- call ["06507ca6af6400253cb8209ff4ad6bdd", "before", "06507ca6af6400253cb8209ff4ad6bdd:0", 1, null]
-- call ["06507ca6af6400253cb8209ff4ad6bdd", "hangs", "06507ca6af6400253cb8209ff4ad6bdd:1", 1, null]
-- call ["06507ca6afe0004e6dd98f93e5479f08", "before", "06507ca6afe0004e6dd98f93e5479f08:0", 1, null]
-- call ["06507ca6afe0004e6dd98f93e5479f08", "hangs", "06507ca6afe0004e6dd98f93e5479f08:1", 1, "06507ca6afe0004e6dd98f93e5479f08:1"]
-- call ["06507ca6b06400e3e0b2291a56b072ba", "before", "06507ca6b06400e3e0b2291a56b072ba:0", 1, null]
-- call ["06507ca6b06400e3e0b2291a56b072ba", "hangs", "06507ca6b06400e3e0b2291a56b072ba:1", 1, "06507ca6b06400e3e0b2291a56b072ba:1"]
-- call ["06507ca6b0ac006bf65d9966a8317ac2", "before", "06507ca6b0ac006bf65d9966a8317ac2:0", 1, null]
-- call ["06507ca6b0ac006bf65d9966a8317ac2", "hangs", "06507ca6b0ac006bf65d9966a8317ac2:1", 1, "charge: hangs; é"]
-- call ["06507ca6b0f400590f87f58605c422ad", "before", "06507ca6b0f400590f87f58605c422ad:0", 1, null]
-- call ["06507ca6b0f400590f87f58605c422ad", "hangs unsent", "06507ca6b0f400590f87f58605c422ad:1", 1, "charge: hangs unsent; é"]
-- call ["06507ca6b1700010fb43f60d43dbec47", "before", "06507ca6b1700010fb43f60d43dbec47:0", 1, null]
-- call ["06507ca6b1700010fb43f60d43dbec47", "hangs", "06507ca6b1700010fb43f60d43dbec47:1", 1, "06507ca6b1700010fb43f60d43dbec47:1"]
-- call ["06507ca6b1e4007fe209d94411ed681f", "before", "06507ca6b1e4007fe209d94411ed681f:0", 1, null]
-- call ["06507ca6b1e4007fe209d94411ed681f", "hangs", "06507ca6b1e4007fe209d94411ed681f:1", 1, "06507ca6b1e4007fe209d94411ed681f:1"]
-- call ["06507ca6b26800a174ce745fd4a23454", "hangs alone", "06507ca6b26800a174ce745fd4a23454:0", 1, "charge: hangs alone; é"]
-- call ["06507ca6b2b4004be045806fbe67848c", "before", "06507ca6b2b4004be045806fbe67848c:0", 1, null]
-- call ["06507ca6b3e800bf80911923679ec911", "before", "06507ca6b3e800bf80911923679ec911:0", 1, null]
-- call ["06507ca6b548004421c278f29b9477e7", "before", "06507ca6b548004421c278f29b9477e7:0", 1, null]
-- call ["06507ca6b5e4004acc87dfb437420194", "hangs 2", "06507ca6b5e4004acc87dfb437420194:6", 1, "06507ca6b5e4004acc87dfb437420194:6"]
-- call ["06507ca6b5e4004acc87dfb437420194", "quick", "06507ca6b5e4004acc87dfb437420194:4", 1, null]
-- call ["06507ca6b5e4004acc87dfb437420194", "hangs 1", "06507ca6b5e4004acc87dfb437420194:5", 1, null]
-- call ["06507ca6b5e4004acc87dfb437420194", "hangs 3", "06507ca6b5e4004acc87dfb437420194:7", 1, null]
-- call ["06507ca6b6d000b230cdfc0b90bad3bc", "hangs", "06507ca6b6d000b230cdfc0b90bad3bc:0", 1, "06507ca6b6d000b230cdfc0b90bad3bc:0"]
-- call ["06507ca6b7e800fcc44784c3552d5af0", "hangs", "06507ca6b7e800fcc44784c3552d5af0:0", 1, "06507ca6b7e800fcc44784c3552d5af0:0"]
-- call ["06507ca6b8f4000a0183cdd5f6cf0e54", "hangs", "06507ca6b8f4000a0183cdd5f6cf0e54:0", 1, "06507ca6b8f4000a0183cdd5f6cf0e54:0"]
-- call ["06507ca6b9c8005e36c0d71522f59af7", "hangs", "06507ca6b9c8005e36c0d71522f59af7:1", 1, "06507ca6b9c8005e36c0d71522f59af7:1"]
-- call ["06507ca6ba6c00ba1e44c619538efda9", "hangs", "06507ca6ba6c00ba1e44c619538efda9:1", 1, "06507ca6ba6c00ba1e44c619538efda9:1"]
-- call ["06507ca6ca6800c7497704e394b441b9", "hangs", "06507ca6ca6800c7497704e394b441b9:1", 1, "06507ca6ca6800c7497704e394b441b9:1"]
-- call ["06507ca6dae000c24d3c02702171eac3", "reserve", "06507ca6dae000c24d3c02702171eac3:0", 1, null]
-- call ["06507ca6dae000c24d3c02702171eac3", "debit", "06507ca6dae000c24d3c02702171eac3:1", 1, "06507ca6dae000c24d3c02702171eac3:1"]
-- call ["06507ca6dae000c24d3c02702171eac3", "book", "06507ca6dae000c24d3c02702171eac3:2", 1, null]
-- call ["06507ca6dae000c24d3c02702171eac3", "fails", "06507ca6dae000c24d3c02702171eac3:3", 1, null]
-- call ["06507ca6dae000c24d3c02702171eac3", "unbook", "06507ca6dae000c24d3c02702171eac3:4", 1, null]
-- call ["06507ca6dae000c24d3c02702171eac3", "hangs refund", "06507ca6dae000c24d3c02702171eac3:5", 1, "undo:06507ca6dae000c24d3c02702171eac3:1"]
-- call ["06507ca6db4c0066dfa21d7e564bb974", "reserve", "06507ca6db4c0066dfa21d7e564bb974:0", 1, null]
-- call ["06507ca6db4c0066dfa21d7e564bb974", "hangs", "06507ca6db4c0066dfa21d7e564bb974:1", 1, "06507ca6db4c0066dfa21d7e564bb974:1"]
-- call ["06507ca6dbd4003d94993fed14271318", "reserve", "06507ca6dbd4003d94993fed14271318:0", 1, null]
-- call ["06507ca6dbd4003d94993fed14271318", "hangs", "06507ca6dbd4003d94993fed14271318:1", 1, "06507ca6dbd4003d94993fed14271318:1"]
-- call ["06507ca6ebd4009003f5bb59f3c26946", "hangs 1", "06507ca6ebd4009003f5bb59f3c26946:0", 1, null]
-- call ["06507ca6ebd4009003f5bb59f3c26946", "hangs 2", "06507ca6ebd4009003f5bb59f3c26946:1", 1, null]
-- call ["06507ca6ec2800f55545711c01c8aace", "hangs", "06507ca6ec2800f55545711c01c8aace:0", 1, null]
-- call ["06507ca6ec7400b0352ea8f1d36afe34", "before", "06507ca6ec7400b0352ea8f1d36afe34:0", 1, null]
-- call ["06507ca6ec8800c37fbc9b1156a6227b", "credit", "06507ca6ec8800c37fbc9b1156a6227b:0", 1, null]
-- call ["06507ca6ec7400b0352ea8f1d36afe34", "credit", "06507ca6ec7400b0352ea8f1d36afe34:1", 1, null]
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
	('06507ca6ec8800c37fbc9b1156a6227b'),
	('06507ca6ec7400b0352ea8f1d36afe34');
INSERT INTO semel.approvals VALUES
	('approval open; é: 1', '06507ca63eb800300678659a4766e4ff', 0, '1', 1735689605045, 3312489605042, true, NULL, 93947986715602, '{"cents":500}'),
	('approval due; é: 1', '06507ca63ff000f442447fab99010cd8', 0, '1', 1735689605130, 1735693205122, true, NULL, 133493460035167, '{"cents":500}'),
	('approval timed out; é: 1', '06507ca640680040cc18e192322c41e0', 0, '1', 1735689605152, 1735689605199, false, NULL, 76166633023453, '{"cents":500}'),
	('payout; é', '06507ca641c000aab2c674da3d4134de', 1, '2', 1735689605264, NULL, true, NULL, 41567529500499, '{"cents":900}'),
	('approval unread; é: 1', '06507ca63f3800623ded0fc647676639', 0, '1', 1735689605092, 1735693205082, false, '{"id":"06507ca6f390001cb48fa4843b42e604","approved":false,"by":"ada","version":1,"comment":"Too much."}', 24987156522961, '{"cents":500}');
INSERT INTO semel.attributes VALUES
	('schedule', 'yearly; é', '06507ca5fb6400b1dd124bc6b47eb103'),
	('é; a', 'b: c', '06507ca6481c00c85d0df4a864c7bed7');
INSERT INTO semel.chunks VALUES
	('06507ca5fc5800d6cda4a505ba940b0a', 'answer; é', 0, '06507ca5fc5800d6cda4a505ba940b0a:1', 1, '"begun"'),
	('06507ca5fc5800d6cda4a505ba940b0a', 'answer; é', 1, '06507ca5fc5800d6cda4a505ba940b0a:1', 1, NULL),
	('06507ca6aee4003f8aa7e918981e8c3b', 'answer; é', 0, '06507ca6aee4003f8aa7e918981e8c3b:1', 1, '"begun"');
INSERT INTO semel.dedupe_keys VALUES
	('hook:start token; order: é 日本', 'evt: 2; é', '06507ca62e6c00ce7ed14ca8cc713b0f', NULL, 177647978074917),
	('hook:held; é: 1', 'evt: 1', NULL, 3312489604255, 249716694646487),
	('06507ca63288004506a098194dd2a651:add; remove', 'evt: 0', '06507ca63288004506a098194dd2a651', NULL, 49642358477640),
	('06507ca63288004506a098194dd2a651:add; remove', 'evt: 1', '06507ca63288004506a098194dd2a651', NULL, 122385990666766),
	('06507ca63288004506a098194dd2a651:event: é', 'evt: 2', '06507ca63288004506a098194dd2a651', NULL, 132746508668677),
	('06507ca63288004506a098194dd2a651:hook 日本; a timer at 9', 'evt: 3', '06507ca63288004506a098194dd2a651', NULL, 155837149266109),
	('06507ca63288004506a098194dd2a651:event: é', 'evt: 4', '06507ca63288004506a098194dd2a651', NULL, 127090485009951),
	('hook:detached; é', 'once', '06507ca643f400365973a41312db76ce', NULL, 256043884406728);
INSERT INTO semel.effects VALUES
	('06507ca5ff0c005d9d01fbfb27a038ab:1', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689600966, '06507ca5ff0c005d9d01fbfb27a038ab', '06507ca5ff0c005d9d01fbfb27a038ab:1', 'succeeded', 2, 1, NULL, 1735689600984, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689600966, "claimed", "in_progress", "host:17334", ""], [1735689600984, "applied", "succeeded", "host:17334", ""]]', 8287170215383, '"slow"', '{"label":"slow"}'),
	('charge: shared; é', 'charge', 'f733d0313cacfe206c4f4bc0986a9c3e', 1735689601139, '06507ca601bc008b46b21b9c591a73df', '06507ca601bc008b46b21b9c591a73df:0', 'succeeded', 2, 1, NULL, 1735689601142, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689601139, "claimed", "in_progress", "host:17334", ""], [1735689601142, "applied", "succeeded", "host:17334", ""]]', 278726935148851, '"shared"', '{"label":"shared"}'),
	('06507ca603580074517b541376cfd848:0', 'pay', '1c4b841b08d33522f24402fa71228ca3', 1735689601244, '06507ca603580074517b541376cfd848', '06507ca603580074517b541376cfd848:0', 'failed', 2, 1, NULL, 1735689601256, NULL, false, 1, false, 1, 0, 0, 'The card was declined.', false, false, false, NULL, '[[1735689601244, "claimed", "in_progress", "host:17334", ""], [1735689601256, "not_applied", "failed", "host:17334", "The card was declined."]]', 87320096067118, NULL, '{"label":"declined"}'),
	('06507ca6046c00fe63974c1a52625669:1', 'pay', '8d475a9279c4e4becc986046e4cdb1f2', 1735689601316, '06507ca6046c00fe63974c1a52625669', '06507ca6046c00fe63974c1a52625669:1', 'failed', 2, 1, NULL, 1735689601330, 1735693201330, false, 1, false, 1, 0, 0, 'Too many requests.', false, false, false, '[["06507ca6046c00fe63974c1a52625669", 1]]', '[[1735689601316, "claimed", "in_progress", "host:17334", ""], [1735689601330, "not_applied", "failed", "host:17334", "Too many requests."]]', 40434320120044, NULL, '{"label":"busy"}'),
	('06507ca60594008b68675561caece0d7:1', 'pay', 'ded388c7fa8519a6d8083d42aeb15daf', 1735689601388, '06507ca60594008b68675561caece0d7', '06507ca60594008b68675561caece0d7:1', 'unknown', 3, 1, NULL, 1735689601394, 1735693201394, false, 1, false, 1, 0, 0, 'ConnectionError: The answer was lost.', false, false, false, '[["06507ca60594008b68675561caece0d7", 1]]', '[[1735689601388, "claimed", "in_progress", "host:17334", ""], [1735689601394, "doubted", "unknown", "host:17334", "ConnectionError: The answer was lost."], [1735689601415, "noted", "unknown", "host:17334", "the reconciler found no record, but it is too early to be sure"]]', 226559141428310, NULL, '{"label":"flaky unsent"}'),
	('06507ca606a400f0c60d0d7d10a22145:0', 'pay', '116353a3a5318c9d6b40b8e8a2bbcc5d', 1735689601455, '06507ca606a400f0c60d0d7d10a22145', '06507ca606a400f0c60d0d7d10a22145:0', 'succeeded', 3, 1, NULL, 1735689601458, 1735689601458, false, 1, false, 1, 0, 0, 'the reconciler found it', false, false, false, NULL, '[[1735689601455, "claimed", "in_progress", "host:17334", ""], [1735689601458, "doubted", "unknown", "host:17334", "ConnectionError: The answer was lost."], [1735689601474, "applied", "succeeded", "host:17334", "the reconciler found it"]]', 119778841051738, '"found flaky"', '{"label":"flaky"}'),
	('06507ca6076800cc386e71e7c2009351:1', 'wire', '116353a3a5318c9d6b40b8e8a2bbcc5d', 1735689601503, '06507ca6076800cc386e71e7c2009351', '06507ca6076800cc386e71e7c2009351:1', 'needs_reconciliation', 3, 1, NULL, 1735689601510, 1735689601510, false, 1, false, 1, 0, 0, 'nothing automatic can settle it; last: ConnectionError: The answer was lost.', false, false, false, '[["06507ca6076800cc386e71e7c2009351", 1]]', '[[1735689601503, "claimed", "in_progress", "host:17334", ""], [1735689601510, "doubted", "unknown", "host:17334", "ConnectionError: The answer was lost."], [1735689601519, "escalated", "needs_reconciliation", "host:17334", "nothing automatic can settle it; last: ConnectionError: The answer was lost."]]', 262702770427488, NULL, '{"label":"flaky"}'),
	('06507ca6081c00578f011dcbccdfcbfd:1', 'wire', '116353a3a5318c9d6b40b8e8a2bbcc5d', 1735689601546, '06507ca6081c00578f011dcbccdfcbfd', '06507ca6081c00578f011dcbccdfcbfd:1', 'succeeded', 4, 1, NULL, 1735689601551, 1735689601551, false, 1, true, 1, 0, 0, 'I looked.', false, false, false, NULL, '[[1735689601546, "claimed", "in_progress", "host:17334", ""], [1735689601551, "doubted", "unknown", "host:17334", "ConnectionError: The answer was lost."], [1735689601564, "escalated", "needs_reconciliation", "host:17334", "nothing automatic can settle it; last: ConnectionError: The answer was lost."], [1735689616574, "applied", "succeeded", "ada", "I looked."]]', 88461225594090, '"by hand"', '{"label":"flaky"}'),
	('06507ca609c400040f79dedc10b8e63e:0', 'wire', '116353a3a5318c9d6b40b8e8a2bbcc5d', 1735689601656, '06507ca609c400040f79dedc10b8e63e', '06507ca609c400040f79dedc10b8e63e:0', 'failed', 4, 1, NULL, 1735689601660, NULL, false, 1, false, 1, 0, 0, 'I looked.', true, false, false, NULL, '[[1735689601656, "claimed", "in_progress", "host:17334", ""], [1735689601660, "doubted", "unknown", "host:17334", "ConnectionError: The answer was lost."], [1735689601683, "escalated", "needs_reconciliation", "host:17334", "nothing automatic can settle it; last: ConnectionError: The answer was lost."], [1735689601727, "abandoned", "failed", "ada", "I looked."]]', 229519659474867, NULL, '{"label":"flaky"}'),
	('06507ca6709000b7fdb8516a61c919a8:1', 'pay', '044c622fbdd4b5ab4a853a1dc482b8c2', 1735689608235, '06507ca6709000b7fdb8516a61c919a8', '06507ca6709000b7fdb8516a61c919a8:1', 'succeeded', 2, 1, NULL, 1735689608237, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608235, "claimed", "in_progress", "host:17334", ""], [1735689608237, "applied", "succeeded", "host:17334", ""]]', 44493187394550, '"debit"', '{"label":"debit"}'),
	('06507ca60b800007fa1e13433d8787c5:0', 'wire', '116353a3a5318c9d6b40b8e8a2bbcc5d', 1735689601784, '06507ca60b800007fa1e13433d8787c5', '06507ca60b800007fa1e13433d8787c5:0', 'succeeded', 5, 1, NULL, 1735689601899, 1735689601791, false, 1, false, 1, 0, 0, 'contradicts the ledger: "late"', false, false, true, NULL, '[[1735689601784, "claimed", "in_progress", "host:17334", ""], [1735689601791, "doubted", "unknown", "host:17334", "ConnectionError: The answer was lost."], [1735689601805, "escalated", "needs_reconciliation", "host:17334", "nothing automatic can settle it; last: ConnectionError: The answer was lost."], [1735689601831, "applied", "succeeded", "ada", "I looked."], [1735689601899, "applied", "succeeded", "host:1", "contradicts the ledger: \"late\""]]', 228511883856341, '"by hand"', '{"label":"flaky"}'),
	('06507ca66f7800fe69de23fe506cb8af:1', 'pay', '044c622fbdd4b5ab4a853a1dc482b8c2', 1735689608166, '06507ca66f7800fe69de23fe506cb8af', '06507ca66f7800fe69de23fe506cb8af:1', 'succeeded', 2, 1, NULL, 1735689608175, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608166, "claimed", "in_progress", "host:17334", ""], [1735689608175, "applied", "succeeded", "host:17334", ""]]', 164364946228613, '"debit"', '{"label":"debit"}'),
	('06507ca66ff4002c43cd56613606d4c0:1', 'pay', '044c622fbdd4b5ab4a853a1dc482b8c2', 1735689608193, '06507ca66ff4002c43cd56613606d4c0', '06507ca66ff4002c43cd56613606d4c0:1', 'succeeded', 2, 1, NULL, 1735689608201, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608193, "claimed", "in_progress", "host:17334", ""], [1735689608201, "applied", "succeeded", "host:17334", ""]]', 120123628438287, '"debit"', '{"label":"debit"}'),
	('06507ca67150004f52d4b2593a1f209f:1', 'pay', '044c622fbdd4b5ab4a853a1dc482b8c2', 1735689608283, '06507ca67150004f52d4b2593a1f209f', '06507ca67150004f52d4b2593a1f209f:1', 'succeeded', 2, 1, NULL, 1735689608288, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608283, "claimed", "in_progress", "host:17334", ""], [1735689608288, "applied", "succeeded", "host:17334", ""]]', 229924108830509, '"debit"', '{"label":"debit"}'),
	('06507ca67240002b787f72c47a1c2230:1', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689608339, '06507ca67240002b787f72c47a1c2230', '06507ca67240002b787f72c47a1c2230:1', 'succeeded', 2, 1, NULL, 1735689608376, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608339, "claimed", "in_progress", "host:17334", ""], [1735689608376, "applied", "succeeded", "host:17334", ""]]', 35883687764267, '"slow"', '{"label":"slow"}'),
	('06507ca6733c00e8c088219fdd8c7208:1', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689608403, '06507ca6733c00e8c088219fdd8c7208', '06507ca6733c00e8c088219fdd8c7208:1', 'succeeded', 2, 1, NULL, 1735689609422, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689608403, "claimed", "in_progress", "host:17334", ""], [1735689609422, "applied", "succeeded", "host:17334", ""]]', 81183085140227, '"slow"', '{"label":"slow"}'),
	('06507ca6838000883cb7ca55cc9274e9:0', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689609448, '06507ca6838000883cb7ca55cc9274e9', '06507ca6838000883cb7ca55cc9274e9:0', 'succeeded', 2, 1, NULL, 1735689609483, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689609448, "claimed", "in_progress", "host:17334", ""], [1735689609483, "applied", "succeeded", "host:17334", ""]]', 246720439925704, '"slow"', '{"label":"slow"}'),
	('06507ca608d000f4bb5504b653c6cc1d:1', 'wire', '116353a3a5318c9d6b40b8e8a2bbcc5d', 1735689601592, '06507ca608d000f4bb5504b653c6cc1d', '06507ca608d000f4bb5504b653c6cc1d:1', 'succeeded', 4, 1, NULL, 1735689601603, 1735689601603, false, 1, true, 1, 0, 0, 'I looked.', false, false, false, NULL, '[[1735689601592, "claimed", "in_progress", "host:17334", ""], [1735689601603, "doubted", "unknown", "host:17334", "ConnectionError: The answer was lost."], [1735689601619, "escalated", "needs_reconciliation", "host:17334", "nothing automatic can settle it; last: ConnectionError: The answer was lost."], [1735689616595, "applied", "succeeded", "ada", "I looked."]]', 279206771473621, '{"not":"text"}', '{"label":"flaky"}'),
	('06507ca6846c00c149b257fab35392d2:0', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689609504, '06507ca6846c00c149b257fab35392d2', '06507ca6846c00c149b257fab35392d2:0', 'succeeded', 2, 1, NULL, 1735689609537, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689609504, "claimed", "in_progress", "host:17334", ""], [1735689609537, "applied", "succeeded", "host:17334", ""]]', 228917846533797, '"slow"', '{"label":"slow"}'),
	('06507ca6a45800f84feaa8c3d9b9b8e7:0', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689611555, '06507ca6a45800f84feaa8c3d9b9b8e7', '06507ca6a45800f84feaa8c3d9b9b8e7:0', 'succeeded', 2, 1, NULL, 1735689611595, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689611555, "claimed", "in_progress", "host:17334", ""], [1735689611595, "applied", "succeeded", "host:17334", ""]]', 92345223681476, '"slow"', '{"label":"slow"}'),
	('06507ca6a59800c6719b22294d0d95e9:1', 'pay', '83deafa474f98ce759c0b142dd539136', 1735689611635, '06507ca6a59800c6719b22294d0d95e9', '06507ca6a59800c6719b22294d0d95e9:1', 'succeeded', 2, 1, NULL, 1735689611696, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689611635, "claimed", "in_progress", "host:17334", ""], [1735689611696, "applied", "succeeded", "host:17334", ""]]', 267342821362623, '"slow"', '{"label":"slow"}'),
	('06507ca6a724007b0431bfc458524027:2', 'pay', 'dc47203b1bcf7d3b2cf8f9428d46bf7b', 1735689611730, '06507ca6a724007b0431bfc458524027', '06507ca6a724007b0431bfc458524027:2', 'succeeded', 2, 1, NULL, 1735689611753, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689611730, "claimed", "in_progress", "host:17334", ""], [1735689611753, "applied", "succeeded", "host:17334", ""]]', 232945196347738, '"slow effect"', '{"label":"slow effect"}'),
	('06507ca6afe0004e6dd98f93e5479f08:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612295, '06507ca6afe0004e6dd98f93e5479f08', '06507ca6afe0004e6dd98f93e5479f08:1', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612295, "claimed", "in_progress", "host:17334", ""]]', 149427791604965, NULL, '{"label":"hangs"}'),
	('06507ca6b06400e3e0b2291a56b072ba:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612321, '06507ca6b06400e3e0b2291a56b072ba', '06507ca6b06400e3e0b2291a56b072ba:1', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612321, "claimed", "in_progress", "host:17334", ""]]', 272865817832060, NULL, '{"label":"hangs"}'),
	('charge: hangs unsent; é', 'charge', '8f413b3353210243557de9a98f73f2a0', 1735689612361, '06507ca6b0f400590f87f58605c422ad', '06507ca6b0f400590f87f58605c422ad:1', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612361, "claimed", "in_progress", "host:17334", ""]]', 127990680977270, NULL, '{"label":"hangs unsent"}'),
	('06507ca6b1700010fb43f60d43dbec47:1', 'post', '2b665629a93f2b7b7332f675c591a116', 1735689612393, '06507ca6b1700010fb43f60d43dbec47', '06507ca6b1700010fb43f60d43dbec47:1', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612393, "claimed", "in_progress", "host:17334", ""]]', 90769605085792, NULL, '{"label":"hangs"}'),
	('06507ca6b1e4007fe209d94411ed681f:1', 'wire', '2b665629a93f2b7b7332f675c591a116', 1735689612416, '06507ca6b1e4007fe209d94411ed681f', '06507ca6b1e4007fe209d94411ed681f:1', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612416, "claimed", "in_progress", "host:17334", ""]]', 129949964521660, NULL, '{"label":"hangs"}'),
	('charge: hangs alone; é', 'charge', 'cd3d4b796850e35ba334e1a8b1b00d75', 1735689612449, '06507ca6b26800a174ce745fd4a23454', '06507ca6b26800a174ce745fd4a23454:0', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612449, "claimed", "in_progress", "host:17334", ""]]', 198924353184431, NULL, '{"label":"hangs alone"}'),
	('charge: hangs; é', 'charge', '2b665629a93f2b7b7332f675c591a116', 1735689612338, '06507ca6b0ac006bf65d9966a8317ac2', '06507ca6b0ac006bf65d9966a8317ac2:1', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, '[["06507ca6b2b4004be045806fbe67848c", 1]]', '[[1735689612338, "claimed", "in_progress", "host:17334", ""]]', 129729806291611, NULL, '{"label":"hangs"}'),
	('06507ca6b5e4004acc87dfb437420194:6', 'pay', 'da6c16a4ed0e0b8180c55a170ff0a980', 1735689612676, '06507ca6b5e4004acc87dfb437420194', '06507ca6b5e4004acc87dfb437420194:6', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612676, "claimed", "in_progress", "host:17334", ""]]', 273985902166591, NULL, '{"label":"hangs 2"}'),
	('06507ca6b6d000b230cdfc0b90bad3bc:0', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612749, '06507ca6b6d000b230cdfc0b90bad3bc', '06507ca6b6d000b230cdfc0b90bad3bc:0', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612749, "claimed", "in_progress", "host:17334", ""]]', 165336432592126, NULL, '{"label":"hangs"}'),
	('06507ca6b7e800fcc44784c3552d5af0:0', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612813, '06507ca6b7e800fcc44784c3552d5af0', '06507ca6b7e800fcc44784c3552d5af0:0', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612813, "claimed", "in_progress", "host:17334", ""]]', 127673993872, NULL, '{"label":"hangs"}'),
	('06507ca6b8f4000a0183cdd5f6cf0e54:0', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612873, '06507ca6b8f4000a0183cdd5f6cf0e54', '06507ca6b8f4000a0183cdd5f6cf0e54:0', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612873, "claimed", "in_progress", "host:17334", ""]]', 270652046644962, NULL, '{"label":"hangs"}'),
	('06507ca6b9c8005e36c0d71522f59af7:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612919, '06507ca6b9c8005e36c0d71522f59af7', '06507ca6b9c8005e36c0d71522f59af7:1', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612919, "claimed", "in_progress", "host:17334", ""]]', 186116858361828, NULL, '{"label":"hangs"}'),
	('06507ca6ba6c00ba1e44c619538efda9:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689612959, '06507ca6ba6c00ba1e44c619538efda9', '06507ca6ba6c00ba1e44c619538efda9:1', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689612959, "claimed", "in_progress", "host:17334", ""]]', 264672979766178, NULL, '{"label":"hangs"}'),
	('06507ca6ca6800c7497704e394b441b9:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689613990, '06507ca6ca6800c7497704e394b441b9', '06507ca6ca6800c7497704e394b441b9:1', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689613990, "claimed", "in_progress", "host:17334", ""]]', 124982248323542, NULL, '{"label":"hangs"}'),
	('06507ca6dae000c24d3c02702171eac3:1', 'pay', '044c622fbdd4b5ab4a853a1dc482b8c2', 1735689615036, '06507ca6dae000c24d3c02702171eac3', '06507ca6dae000c24d3c02702171eac3:1', 'succeeded', 2, 1, NULL, 1735689615041, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689615036, "claimed", "in_progress", "host:17334", ""], [1735689615041, "applied", "succeeded", "host:17334", ""]]', 109228756302177, '"debit"', '{"label":"debit"}'),
	('undo:06507ca6dae000c24d3c02702171eac3:1', 'pay', 'dc9fec7acba52a45c30f90515dc2d5f3', 1735689615051, '06507ca6dae000c24d3c02702171eac3', '06507ca6dae000c24d3c02702171eac3:5', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689615051, "claimed", "in_progress", "host:17334", ""]]', 127761569163975, NULL, '{"label":"hangs refund"}'),
	('06507ca6db4c0066dfa21d7e564bb974:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689615063, '06507ca6db4c0066dfa21d7e564bb974', '06507ca6db4c0066dfa21d7e564bb974:1', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689615063, "claimed", "in_progress", "host:17334", ""]]', 234588669942683, NULL, '{"label":"hangs"}'),
	('06507ca6dbd4003d94993fed14271318:1', 'pay', '2b665629a93f2b7b7332f675c591a116', 1735689615102, '06507ca6dbd4003d94993fed14271318', '06507ca6dbd4003d94993fed14271318:1', 'in_progress', 1, 1, '06507ca6ac9c00b3688137008eb9775a', 0, NULL, false, 1, false, 1, 0, 0, '', false, false, false, NULL, '[[1735689615102, "claimed", "in_progress", "host:17334", ""]]', 133206845460363, NULL, '{"label":"hangs"}');
INSERT INTO semel.entities VALUES
	('entity:Account/eu/west/é; 1', 2, NULL, 35868476155113, '{"entries":["done"]}'),
	('entity:Account/eu/west', 1, '{"entity:Account/eu/west/é; 1": 1}', 80580848355631, '{}');
INSERT INTO semel.held VALUES
	('held; é: 1', 1, 1735689604252, 1735693204252, NULL, '0'),
	('held; é: 1', 2, 1735689604255, 3312489604255, 'evt: 1', '1'),
	('held; é: 1', 3, 1735689604257, 3312489604257, NULL, '2');
INSERT INTO semel.limits VALUES
	('entity:Account/eu/west/é; 1', 1, 1, 3, 3, 43677392706889),
	('entity:Account/eu/west', 1, 1, 1, 1, 80580848355631),
	('limit:workflow limited_run/tenant/é; 1', 1, 1, 4, 4, 38731125537427),
	('limit:step limited/tenant/é; 1', 1, 1, 2, 2, 5140417096525);
INSERT INTO semel.messages VALUES
	('06507ca5fe7c00b1dea1ca15436be88d', 1, 1735689600945, 'nudge', -1, '', ''),
	('06507ca5fecc004da2ec190983a82328', 1, 1735689600960, 'nudge', -1, '', ''),
	('06507ca5fecc004da2ec190983a82328', 2, 1735689600964, 'value', 1, 'step work 4256735b28480528', '"slow"'),
	('06507ca5ff0c005d9d01fbfb27a038ab', 1, 1735689600976, 'nudge', -1, '', ''),
	('06507ca5ff0c005d9d01fbfb27a038ab', 2, 1735689600984, 'value', 1, 'effect pay 4256735b28480528 06507ca5ff0c005d9d01fbfb27a038ab:1', '"slow"'),
	('06507ca63288004506a098194dd2a651', 2, 1735689604297, 'payload', 0, 'event:add; remove', '1'),
	('06507ca63288004506a098194dd2a651', 3, 1735689604323, 'payload', 0, 'event:event: é', '2'),
	('06507ca63288004506a098194dd2a651', 4, 1735689604343, 'payload', 0, 'event:hook 日本; a timer at 9', '3'),
	('06507ca63288004506a098194dd2a651', 5, 1735689604361, 'payload', 0, 'event:event: é', '4'),
	('06507ca6348c009498779ec80c116075', 1, 1735689604446, 'payload', 0, 'event:add; remove', '"no number"'),
	('06507ca636180003ab3ba7124ae52778', 1, 1735689604519, 'payload', 0, 'event:add; remove', '"late"'),
	('06507ca638600047421cd2e0cbe2b4b0', 1, 1735689604663, 'payload', 0, 'hook:unread when completed', '1'),
	('06507ca638600047421cd2e0cbe2b4b0', 2, 1735689604670, 'payload', 0, 'event:add; remove', '2'),
	('06507ca6397400bd1b3c7182967804d7', 1, 1735689604730, 'payload', 0, 'hook:unread when cancelled', '1'),
	('06507ca6397400bd1b3c7182967804d7', 2, 1735689604735, 'payload', 0, 'event:add; remove', '2'),
	('06507ca63a78004b9a68357709d97e9b', 1, 1735689604808, 'payload', 0, 'hook:unread when terminated', '1'),
	('06507ca63a78004b9a68357709d97e9b', 2, 1735689604815, 'payload', 0, 'event:add; remove', '2'),
	('06507ca63c7400f61884a63fa49e9ef1', 2, 1735689604925, 'payload', 0, 'hook:carried and fed; hook', '4'),
	('06507ca63c7400f61884a63fa49e9ef1', 4, 1735689604935, 'payload', 0, 'event:add; remove', '2'),
	('06507ca63c7400f61884a63fa49e9ef1', 5, 1735689604938, 'payload', 0, 'event:add; remove', '3'),
	('06507ca63dbc0087bebb229ca7914fb2', 2, 1735689604993, 'payload', 0, 'hook:carried; hook', '4'),
	('06507ca63dbc0087bebb229ca7914fb2', 4, 1735689604997, 'payload', 0, 'event:add; remove', '2'),
	('06507ca63dbc0087bebb229ca7914fb2', 5, 1735689604998, 'payload', 0, 'event:add; remove', '3'),
	('06507ca64338000bbc517f52461f7060', 1, 1735689605345, 'nudge', -1, '', ''),
	('06507ca64338000bbc517f52461f7060', 2, 1735689605361, 'value', 0, '', '"waits"'),
	('06507ca6481c00c85d0df4a864c7bed7', 1, 1735689605651, 'payload', 0, 'hook:delayed', '1'),
	('06507ca6a724007b0431bfc458524027', 1, 1735689611753, 'value', 2, 'effect pay 006e0a65ee7727e1 06507ca6a724007b0431bfc458524027:2', '"slow effect"'),
	('06507ca6a724007b0431bfc458524027', 2, 1735689611753, 'value', 1, 'step work f3d7f6d1c137beec', '"slow step"'),
	('06507ca5fe2c001a758c83030d0cec4b', 1, 1735689611921, 'payload', 0, 'event:go', 'null'),
	('06507ca6487c00227c7a251793f55e4b', 1, 1735689616437, 'cancel', 0, '', ''),
	('06507ca6aeac00873b0ba7cecae1a0d7', 1, 1735689616490, 'cancel', 0, '', ''),
	('06507ca6b06400e3e0b2291a56b072ba', 1, 1735689616499, 'cancel', 0, '', ''),
	('06507ca6081c00578f011dcbccdfcbfd', 1, 1735689616574, 'nudge', 1, '', ''),
	('06507ca608d000f4bb5504b653c6cc1d', 1, 1735689616595, 'nudge', 1, '', ''),
	('06507ca63288004506a098194dd2a651', 6, 1735689616603, 'payload', 0, 'event:hook 日本; a timer at 9', '5'),
	('06507ca6375c0031da8c91a7addda8f6', 1, 1735689616606, 'payload', 0, 'event:add; remove', '"in time"'),
	('06507ca63f3800623ded0fc647676639', 1, 1735689616615, 'value', 0, '', '{"id":"06507ca6f390001cb48fa4843b42e604","approved":false,"by":"ada","version":1,"comment":"Too much."}'),
	('06507ca6f3dc00cc957c4b5682d72a83', 1, 1735689616631, 'payload', 0, 'hook:pending with a payload', '1'),
	('06507ca637e4004e19ef143c4183c7d0', 1, 1735776016721, 'payload', 0, 'event:add; remove', '"late"');
INSERT INTO semel.migrations VALUES
	(1);
INSERT INTO semel.rates VALUES
	('rate:workflow rated_run', '[[1735693236000, 2]]', '[[1735689636000, 2]]', 1735700436000, 2, 107734761284863),
	('rate:step rated', '[[1735693236000, 2]]', '[[1735689636000, 2]]', 1735700436000, 2, 140507567779113);
INSERT INTO semel.runs VALUES
	('0650680c852c0053fb2816ceb73348ca', 'patching', 'patched false', '2930e667f5f98360100ff602ed91b689', 'e2b5aa9c218830900d1ab562a2bd5b82', 1735603200462, 1735603200480, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 123, true, false, false, 'event go', NULL, 42674959465901),
	('06507ca5fb6400b1dd124bc6b47eb103', 'report', NULL, 'cf569bee1b7685923dda9894e480cc18', 'd4d852f1b10a96341395b629113dbd70', 1735689600735, 1735689600763, 0, '{"schedule": "yearly; é"}', NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 125, true, false, false, 'event go', NULL, 194065144335211),
	('06507ca5f9c4000d43c16d60f422edd9', 'one_call', 'back-off', 'c18b8e4e53465368e822fa918f56da3d', 'ca1be7dd0a454177afd1e1932bbad4d0', 1735689600712, 1735689600763, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693200762, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 640, true, false, false, 'attempt 2 of step work at 2025-01-01T01:00:00+00:00', NULL, 52393288359229),
	('06507ca5fecc004da2ec190983a82328', 'one_call', 'paused in a step', 'c688107798fdb4f0e5e2d3a0e30951e6', 'bc8c03399ef31128ca4c51bbf59c6fe3', 1735689600947, 1735689600964, 0, NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 2, 0, NULL, 0, 0, 0, 161, true, false, false, NULL, NULL, 87235517624249),
	('06507ca5fc5800d6cda4a505ba940b0a', 'one_call', 'stream in back-off', '722da2eb68a23e9b5966df5c7c0d7fd8', '07e13b46dd3b48b2a6ce024a8c3ed4b7', 1735689600791, 1735689600831, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693200827, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 596, true, false, false, 'attempt 2 of step narrate at 2025-01-01T01:00:00+00:00', NULL, 101128253376478),
	('06507ca5fd5000f576c29f49535ec336', 'derives', 'derived values', '2afb9b83f9314e5d029766197f539792', 'dcb00bf762c4feda1824e9c893086ba4', 1735689600852, 1735689600865, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 131, true, false, false, 'event go', NULL, 216979552120804),
	('06507ca5fdd8004a24f064b4c6b1a953', 'patching', 'patched true', '2930e667f5f98360100ff602ed91b689', 'dca7f4548f5623f51fe92d4236670176', 1735689600886, 1735689600891, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 106, true, false, false, 'event go', NULL, 46190479652220),
	('06507ca5fe7c00b1dea1ca15436be88d', 'call_and_wait', 'paused', 'a3c6e79bcfa1f9fd033733032bc2d252', '9bb34e67110438afc5d2a04775b9faf1', 1735689600927, 1735689600945, 0, NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 0, 0, 124, true, false, false, NULL, NULL, 183395552827375),
	('06507ca5ff0c005d9d01fbfb27a038ab', 'one_call', 'paused in an effect', 'b15272d2a84f08d89f9e3cf6f06bcc35', '41235a7437b38052eece2023de2476ab', 1735689600964, 1735689600984, 0, NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 2, 0, NULL, 0, 0, 0, 197, true, false, false, NULL, NULL, 143002638457398),
	('06507ca5ff6000dea38372d224e95ecc', 'call_and_wait', 'failed', 'ce5cef0bd5b642e1ad5c9777b291f7a0', '848e4e9a042598df87517c02bc531661', 1735689600984, 1735689600995, 0, NULL, NULL, NULL, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689600995, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 733, true, false, false, NULL, '{"type": "StepError", "message": "Step work failed with FatalError: The warehouse is closed.", "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 159, in call_and_wait\n    result = await CALLS[kind](label)\n             ^^^^^^^^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 61, in work\n    return await outside.reach(label)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/features/workflows.py\", line 42, in reach\n    await self.trouble(call)\n  File \"tests/upgrades/features/make.py\", line 85, in trouble\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}', 84109598226032),
	('06507ca603580074517b541376cfd848', 'call_and_wait', 'effect failed', 'db6c1853d76c219c690a09e2f7cb9612', '52c3bffbf9332a113b002f422a498bd7', 1735689601238, 1735689601295, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 443, true, false, false, 'event go', NULL, 278868273864733),
	('06507ca5ffcc007f30ae863511e3f2a1', 'call_and_wait', 'retried', 'ce5cef0bd5b642e1ad5c9777b291f7a0', '7a5b5a899353e432973d08e97c653acb', 1735689601011, 1735689601124, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 0, 0, NULL, 0, 0, 0, 733, true, false, false, 'event go', NULL, 269075986806780),
	('06507ca60238004ecc5e1daf06766df2', 'finds_a_receipt', 'effect found', 'f733d0313cacfe206c4f4bc0986a9c3e', '8fba051d56eee0ef2e3d4733f786a30f', 1735689601166, 1735689601218, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 184, true, false, false, 'event go', NULL, 73691056030985),
	('06507ca601bc008b46b21b9c591a73df', 'call_and_wait', 'effect succeeded', 'd8e796968985fb295abc33f03fb77161', '5438457bda9c5f69bbfd724a3e7e0821', 1735689601135, 1735689601142, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 98, true, false, false, 'event go', NULL, 229872323857677),
	('06507ca6046c00fe63974c1a52625669', 'one_call', 'effect to try again', '82183a73eb7058232959d3a2210f4105', '8237467b5d42f5267a72fa05da33ea95', 1735689601307, 1735689601356, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693201330, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 197, true, false, false, 'the next attempt of effect ''06507ca6046c00fe63974c1a52625669:1''', NULL, 80271521668107),
	('06507ca60594008b68675561caece0d7', 'one_call', 'effect unknown', '01d22e805a447bc89799f317773d05e8', '97d2f117511aea48ea657239f77a4631', 1735689601382, 1735689601439, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693201394, NULL, NULL, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 197, true, false, false, 'the reconciliation of effect ''06507ca60594008b68675561caece0d7:1''', NULL, 70876052577016),
	('06507ca606a400f0c60d0d7d10a22145', 'call_and_wait', 'effect reconciled', 'ceebedb52d4e0b9818392cb4b3d25a32', '3cf3ed561871d0c0620949a35847de7f', 1735689601449, 1735689601482, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 112, true, false, false, 'event go', NULL, 140299289641605),
	('06507ca6076800cc386e71e7c2009351', 'one_call', 'effect for an operator', '7031ce8af812a829d6e610d9aaeac603', 'ef5c65453cef779faeb5f3f39d122d1e', 1735689601499, 1735689601520, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 198, true, false, false, 'an operator to resolve effect ''06507ca6076800cc386e71e7c2009351:1''', NULL, 120844492276226),
	('06507ca60038007c16363b8281e9d9aa', 'call_and_wait', 'retried with no worker', 'ce5cef0bd5b642e1ad5c9777b291f7a0', '7e150fae05568c51f6066369bc9c4490', 1735689601038, 1735689616522, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616522, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 733, true, false, false, NULL, NULL, 272483491174946),
	('06507ca60eb800959b0982c4229343fc', 'under_timeout', 'timeout open', '815e564e9057f24230156ac5581a4c76', '1e382ffd0a44a39a5cf4a68e7c6dcecd', 1735689601967, 1735689601985, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 3312489601977, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 107, true, false, false, 'event answer; a timer at 2074-12-20T00:00:01+00:00', NULL, 238271663562290),
	('06507ca609c400040f79dedc10b8e63e', 'call_and_wait', 'effect abandoned', '7031ce8af812a829d6e610d9aaeac603', '4ebcf10b9d9e9852a046bd8d1b1a1e63', 1735689601649, 1735689601747, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 452, true, false, false, 'event go', NULL, 236457343517703),
	('06507ca60f580027484142845fe834cc', 'under_timeout', 'timeout due', '7edac2b504e27f153de7edc6161ea729', '0b9006a37c3ccee0489e8f477bea2b98', 1735689602007, 1735689602023, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693202014, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 107, true, false, false, 'event answer; a timer at 2025-01-01T01:00:02+00:00', NULL, 51051042405150),
	('06507ca60b800007fa1e13433d8787c5', 'call_and_wait', 'effect flagged', '7031ce8af812a829d6e610d9aaeac603', '065ba06a35b7b744662893378854058f', 1735689601761, 1735689601877, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 113, true, false, false, 'event go', NULL, 66434585898367),
	('06507ca60dc40049799736b325bd801c', 'sleeps', 'timers', '2afb9b83f9314e5d029766197f539792', '875bd97a7f9d73afb6d51473ced10ffa', 1735689601905, 1735689601945, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693201944, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 142, true, false, false, 'a timer at 2025-01-01T01:00:01+00:00', NULL, 154286419334945),
	('06507ca60fd40049e7379d7ff5a33ac6', 'under_timeout', 'timeout fired', 'cec0c165fba8f4660171d182e98515b9', 'cda6ae9a9e5a4ee82f1bd227908e5fb7', 1735689602037, 1735689602556, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 0, 0, NULL, 0, 0, 0, 107, true, false, false, 'event go', NULL, 150514639350823),
	('06507ca6192800df3488e7f913f1b548', 'waited_in_vain', 'wait_for timed out', '2afb9b83f9314e5d029766197f539792', '6bbca7b3ac4ebed77a460db0c325ffb3', 1735689602634, 1735689603651, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693202637, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 206, true, false, false, 'event never; a timer at 2025-01-01T01:00:02+00:00', NULL, 157317901518301),
	('06507ca6182000c85c0f576d25d1df71', 'waits_for_events', 'wait_for events', '2afb9b83f9314e5d029766197f539792', 'a18391b1d2a0abea9885977ca4500a1f', 1735689602568, 1735689602611, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 3312489602585, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 0, 0, 289, true, false, false, 'event add; remove; event hook 日本; a timer at 9; a timer at 2074-12-20T00:00:02+00:00', NULL, 259889275955555),
	('06507ca629c000866a0b96e48ae129e8', 'loops_over_done', 'done set half way', '46db7bee34a0c17d6dd8fe26bb02b0c7', '1b584eb8cb36f5ba94bf41c0837ebf78', 1735689603697, 1735689603715, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 6, 0, 0, 0, NULL, 0, 0, 0, 215, true, false, false, 'event go', NULL, 273332023421278),
	('06507ca62b140073faee6bc3e1111686', 'takes_as_completed', 'as_completed', '2afb9b83f9314e5d029766197f539792', '5e95a2ccbe199900f5cf578d6ed8a324', 1735689603781, 1735689603804, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 0, 0, 140, true, false, false, 'event add; remove; event hook 日本; a timer at 9', NULL, 104934030855879),
	('06507ca62944009cc7d33ada5d625245', 'loops_over_done', 'done set', '49663b47c758313cfeb692dfd172539d', '5cc8e41146565e3e96c386e36b81f3fa', 1735689603666, 1735689603687, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 8, 0, 0, 0, NULL, 0, 0, 0, 215, true, false, false, 'event go', NULL, 82972112918383),
	('06507ca62cac002642e815c9895eec1f', 'shares_a_semaphore', 'semaphore', '2afb9b83f9314e5d029766197f539792', '195318f68772ba84f11dc51143cf1c70', 1735689603883, 1735689603937, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 0, 0, 213, true, false, false, 'event leave 0; event leave 2', NULL, 259672665697310),
	('06507ca62ba800105b4201d5f8b5d631', 'task_groups', 'task group', '2afb9b83f9314e5d029766197f539792', 'fafb113b75ccaa5f536eeb218ae2b111', 1735689603818, 1735689603829, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693203828, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 747, true, false, false, 'attempt 2 of step work at 2025-01-01T01:00:03+00:00; event go', NULL, 40105835840471),
	('06507ca62a54004c99660a0e0cda1f82', 'loops_over_done', 'larger done set half way', '513d626c11d2d0e3c2cec0c4bc071234', 'd9ea421479c47f3285f7649e10dcd6c6', 1735689603733, 1735689603771, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 16, 0, 0, 0, NULL, 0, 0, 0, 580, true, false, false, 'event go', NULL, 133134730140439),
	('06507ca62bfc00c1b2462bb19fbf3092', 'shields', 'shield', '2afb9b83f9314e5d029766197f539792', '7c1477915b111d3e0ba2493e8590b34a', 1735689603839, 1735689603864, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 76, true, false, false, 'event go', NULL, 30149348197463),
	('06507ca62e6c00ce7ed14ca8cc713b0f', 'listens', 'start token; order: é 日本', '70083bad7d4fed1a3d3a6f7d7164aae0', '232797fb046907cccf083d7c4f1f70ca', 1735689603995, 1735689604030, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 2, 2, NULL, 0, 0, 0, 168, true, false, false, 'hook start token; order: é 日本', NULL, 6984378641325),
	('06507ca62db4002b009b2498d67bf52f', 'fills_a_queue', 'queue', '2afb9b83f9314e5d029766197f539792', 'a4ef8a343389220df8098955942dc2db', 1735689603949, 1735689603967, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 161, true, false, false, 'event go', NULL, 145320144795497),
	('06507ca62f4c003709de61c594480bba', 'conflicts', 'hook conflict', '53bcbe914d796689da20259135115e6b', '1c9670208619b1617e5330e5a58709ec', 1735689604051, 1735689604068, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 80, true, false, false, 'event go', NULL, 102209072728972),
	('06507ca62fa4000f9c8fcd9afb11a81d', 'makes_a_token', 'made token', '2afb9b83f9314e5d029766197f539792', 'cdd76a1a25c711804d5ca82003dc0499', 1735689604074, 1735689604090, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 3312489604090, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 0, 0, 133, true, false, false, 'hook hook_lJHQh1PaiiwtAofcv-CYVg; a timer at 2074-12-20T00:00:04+00:00', NULL, 99482177065181),
	('06507ca6300c003294bb6bbccf87f67e', 'disposes', 'hook disposed', 'e1620736c13bf631b3f1c38c30a61045', 'e743160e02a5d870137aba915e5b74dd', 1735689604099, 1735689604140, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 2, 2, NULL, 0, 0, 0, 122, true, false, false, 'event go', NULL, 267875729530789),
	('06507ca6310c00ebb909722ff620c7fa', 'disposes', 'start token disposed', 'b8526fc8445dfeed0a38fc2c23d816db', '43439a42a23c8af540549eba5d3754aa', 1735689604163, 1735689604215, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 161, true, false, false, 'event go', NULL, 201545006588722),
	('06507ca63218001a49f02fb099cdfa39', 'claims_later', 'held payloads', '54fa49677c0d8fa974c4c285c61d8ff4', '55a1252caff909cef12b3614a59e47af', 1735689604230, 1735689604233, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 40, true, false, false, 'event go', NULL, 199362045111760),
	('06507ca6081c00578f011dcbccdfcbfd', 'one_call', 'receipt unchecked', '7031ce8af812a829d6e610d9aaeac603', 'd0e8e7379f6d70e87866a799b5503a3d', 1735689601543, 1735689616574, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616574, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 0, 0, 198, true, false, false, NULL, NULL, 206520041633127),
	('06507ca608d000f4bb5504b653c6cc1d', 'one_call', 'receipt unfit', '7031ce8af812a829d6e610d9aaeac603', '03652df19d72e1c27fd09af86ce55aa6', 1735689601588, 1735689616595, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616595, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 0, 0, 198, true, false, false, NULL, NULL, 239219687521499),
	('06507ca6348c009498779ec80c116075', 'sets_aside', 'set aside', '2afb9b83f9314e5d029766197f539792', '6c14eef44c1a4d434ab2788544bf5790', 1735689604388, 1735689604459, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 1, 0, 0, 252, true, false, false, 'event add; remove', NULL, 129082339526535),
	('06507ca636180003ab3ba7124ae52778', 'finds_it_late', 'late payload', '2afb9b83f9314e5d029766197f539792', 'f64faa1b3addefc44ee9b35a50baba01', 1735689604486, 1735689604543, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 6, 0, 2, 2, NULL, 1, 0, 0, 178, true, false, false, 'event go', NULL, 234324686253890),
	('06507ca6397400bd1b3c7182967804d7', 'child', 'unread when cancelled', 'eed241ee31546847ad677a75cde34f52', 'd888cde74c4d5fb2e676574435f427af', 1735689604702, 1735689604871, 0, NULL, NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689604871, NULL, NULL, 5, 0, 3, 3, NULL, 2, 3, 0, 81, true, false, false, NULL, NULL, 82138989255625),
	('06507ca63a78004b9a68357709d97e9b', 'child', 'unread when terminated', 'eed241ee31546847ad677a75cde34f52', 'cfb9f8c652f65530ef19fac2a38d4746', 1735689604766, 1735689604871, 0, NULL, NULL, NULL, NULL, NULL, 'cancelled', NULL, NULL, NULL, 1735689604871, NULL, NULL, 4, 0, 2, 2, NULL, 2, 0, 0, 82, true, false, false, NULL, '{"type": "Terminated", "message": "The run was terminated.", "traceback": ""}', 244317997521007),
	('06507ca638600047421cd2e0cbe2b4b0', 'child', 'unread when completed', 'eed241ee31546847ad677a75cde34f52', '7e27ac87062ab0deb8a48c2034d5a3f8', 1735689604632, 1735689604876, 0, NULL, NULL, NULL, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689604876, NULL, NULL, 6, 0, 3, 3, NULL, 2, 0, 0, 127, true, false, false, NULL, NULL, 235669568131874),
	('06507ca63c7400f61884a63fa49e9ef1', 'meter', 'carried and fed', '881c778ffa00461e98feaef47eae7403', '038af2143c6107d98f2fc9cf2ccf6a02', 1735689604893, 1735689604965, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 13, 9, 7, 7, NULL, 3, 0, 0, 273, true, false, false, 'event go', NULL, 269132650899754),
	('06507ca63eb800300678659a4766e4ff', 'asks', 'approval open', 'af13a28dfe258c1694641a4fdce7862c', '89a27eefdd6b8c2569e6383a7872b262', 1735689605039, 1735689605045, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 3312489605042, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 139, true, false, false, 'approval approval open; é: 1; a timer at 2074-12-20T00:00:05+00:00', NULL, 41544260830508),
	('06507ca63ff000f442447fab99010cd8', 'asks', 'approval due', 'fc8f30c6572fda6aaafb7942befd6a73', 'd721de07142b661ff7cb67e6a7270bc0', 1735689605116, 1735689605130, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693205122, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 137, true, false, false, 'approval approval due; é: 1; a timer at 2025-01-01T01:00:05+00:00', NULL, 103345652322659),
	('06507ca640680040cc18e192322c41e0', 'asks', 'approval timed out', '97f41f931c37869a6d85b824114d3b2c', '491c9df77b71029750c09abbf14d576c', 1735689605147, 1735689605223, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 0, 0, 149, true, false, false, 'event go', NULL, 47288610140727),
	('06507ca63dbc0087bebb229ca7914fb2', 'meter', 'carried', 'af1b98facae1345d2a5b4780183720ff', '9697ddb433d0aa5b1994a417dcd88421', 1735689604975, 1735689605022, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776005022, NULL, NULL, NULL, NULL, 13, 9, 7, 7, 0, 3, 0, 0, 151, true, false, false, 'a timer at 2025-01-02T00:00:05+00:00', NULL, 222935213916054),
	('06507ca642e800742ce86cd8bbf3363a', 'child', NULL, 'eed241ee31546847ad677a75cde34f52', 'e73e66a12b00a02683c880311dddf2b5', 1735689605307, 1735689605314, 0, NULL, '06507ca642d4004204e3a55c13cb3820', 2, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 40, true, false, false, 'event go', NULL, 189498720420420),
	('06507ca641c000aab2c674da3d4134de', 'asks_again', 'approval superseded', '2afb9b83f9314e5d029766197f539792', 'd7e15871e536dc3aa401443ab7e42123', 1735689605233, 1735689605281, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 2, 2, NULL, 0, 0, 0, 400, true, false, false, 'approval payout; é', NULL, 108322278387775),
	('06507ca642e800e1664ca80fa629a8ce', 'child', NULL, '7c5088b8124879ce514a1bc07619ce31', '7e3dfe12017ee64c74f6abac2309a8dd', 1735689605307, 1735689605314, 0, NULL, '06507ca642d4004204e3a55c13cb3820', 0, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689605314, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 148, true, false, false, NULL, NULL, 189498720420420),
	('06507ca642d4004204e3a55c13cb3820', 'parent', 'children', '35c3c3ab4d80a2f4a0e5bd99a5cd2970', '9c970fdac65096127e9261e41f61525a', 1735689605301, 1735689605319, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 2, 2, NULL, 0, 0, 0, 2397, true, true, false, 'child child', NULL, 72368703069489),
	('06507ca646e40088cbe1b5dd04d674fc', 'rated_run', 'rate 2', 'eabe67f4441ffbc28a5257b752e83ab1', 'ad05522740e99f30d46242af77db4a3e', 1735689605563, 1735689605568, 0, NULL, NULL, NULL, '[null, 0, "rate:workflow rated_run", 2, 3600000]', NULL, 'completed', NULL, NULL, NULL, 1735689605568, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 144, true, false, false, NULL, NULL, 155746538415269),
	('06507ca6470800e1d714047fc975558e', 'rated_run', 'rate 3', '3c1ced830f1359e4ace0f324f19c202a', '434d13563b53a6782fb0fe05230693b5', 1735689605572, 1735689605572, 0, NULL, NULL, NULL, '[null, 0, "rate:workflow rated_run", 2, 3600000]', NULL, 'pending', NULL, 1735693236000, 1735689605572, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 13, false, false, false, 'rate:workflow rated_run, until 2025-01-01T01:00:36+00:00', NULL, 164698373421368),
	('06507ca6471800ac7eebcfede9c181cc', 'rated_run', 'rate 4', '8016829e88258e3ddf573779cc95e11e', '011f46a5abcb54a03a389f3cdf736da5', 1735689605577, 1735689605577, 0, NULL, NULL, NULL, '[null, 0, "rate:workflow rated_run", 2, 3600000]', NULL, 'pending', NULL, 1735693236000, 1735689605577, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 13, false, false, false, 'rate:workflow rated_run, until 2025-01-01T01:00:36+00:00', NULL, 204523460462675),
	('06507ca647440076bcfcd41b997f31c4', 'rated_steps', 'step rate', '2afb9b83f9314e5d029766197f539792', 'd15fccf32b28e292b8fc86b39311e5a4', 1735689605585, 1735689605618, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735693236000, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 120, true, false, true, 'rate:step rated, until 2025-01-01T01:00:36+00:00; rate:step rated, until 2025-01-01T01:00:36+00:00', NULL, 49620266378065),
	('06507ca6481c00c85d0df4a864c7bed7', 'listens', 'delayed', '1473291786097ac56f9532a565a539a0', 'a43ba185cd4cc69165bb72a757b2492a', 1735689605639, 1735689605651, 0, '{"é; a": "b: c"}', NULL, NULL, NULL, NULL, 'pending', NULL, 1735776005639, 1735776005639, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 11, false, false, false, 'its start at 2025-01-02T00:00:05+00:00', NULL, 167420081433742),
	('06507ca63288004506a098194dd2a651', 'reads_a_backlog', 'backlog', '2afb9b83f9314e5d029766197f539792', 'bd3fae9bcdd01ec08d2e095db64c07e9', 1735689604258, 1735689616603, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616603, NULL, NULL, NULL, NULL, 7, 0, 6, 5, NULL, 5, 0, 0, 105, true, false, false, NULL, NULL, 206945019224816),
	('06507ca6375c0031da8c91a7addda8f6', 'has_a_deadline', 'payload before its deadline', '2afb9b83f9314e5d029766197f539792', '27da2eb711ea1b6efb86d66caa92c1f9', 1735689604567, 1735689616606, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616606, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 1, 0, 0, 87, true, false, false, NULL, NULL, 240273511348342),
	('06507ca63f3800623ded0fc647676639', 'asks', 'approval unread', 'fc8f30c6572fda6aaafb7942befd6a73', '5b18f04fcfa300a2e929c30c82545b7a', 1735689605071, 1735689616615, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616615, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 0, 0, 143, true, false, false, NULL, NULL, 85258439640756),
	('06507ca637e4004e19ef143c4183c7d0', 'has_a_deadline', 'payload after its deadline', '2afb9b83f9314e5d029766197f539792', '47c1ff5b3ef484b7016b34cd1af9f2a1', 1735689604601, 1735776016721, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735693204606, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 1, 0, 0, 87, true, false, false, NULL, NULL, 202660788021218),
	('06507ca642e800f4e89b9082caeb858e', 'child', NULL, '0a9d4506994c53f9c2eb7917865ac3f4', '859222c6edd7160a9ab8b8f7cb584c08', 1735689605307, 1735689605314, 0, NULL, '06507ca642d4004204e3a55c13cb3820', 1, NULL, NULL, 'failed', NULL, NULL, NULL, 1735689605314, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 733, true, false, false, NULL, '{"type": "StepError", "message": "Step work failed with FatalError: The warehouse is closed.", "traceback": "Traceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 461, in child\n    return await work(label)\n           ^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 61, in work\n    return await outside.reach(label)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/features/workflows.py\", line 42, in reach\n    await self.trouble(call)\n  File \"tests/upgrades/features/make.py\", line 85, in trouble\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}', 189498720420420),
	('06507ca64664003b7b62f978e3658b55', 'limited_run', 'limit first', 'b4a1509624c76fdef584981081a3827c', '7b42dd8cdf51ab790f9c69a32591db83', 1735689605531, 1735689605531, 0, NULL, NULL, NULL, '["limit:workflow limited_run/tenant/é; 1", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605531, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 17, false, false, false, 'a slot of limit:workflow limited_run/tenant/é; 1', NULL, 183938627388273),
	('06507ca6434400c26d59d0256dd16e90', 'child', NULL, 'eed241ee31546847ad677a75cde34f52', '14a11e70491432f96c839ff0a8e68fb6', 1735689605330, 1735689605361, 0, NULL, '06507ca64338000bbc517f52461f7060', 0, NULL, NULL, 'completed', NULL, NULL, NULL, 1735689605361, NULL, NULL, 4, 0, 1, 1, NULL, 0, 0, 0, 127, true, false, false, NULL, NULL, 89443038543804),
	('06507ca64338000bbc517f52461f7060', 'parent', 'paused parent', '32eb567e75d3969dc5f06ef2e9a14fb2', '9d02cdd692177f6cafabbc88671ce8f8', 1735689605326, 1735689605361, 0, NULL, NULL, NULL, NULL, NULL, 'paused', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 2, 0, NULL, 0, 0, 0, 78, true, true, false, NULL, NULL, 265425082419351),
	('06507ca644a000b06edaf5666ebc9e0f', 'Account.enter', 'operation running', 'eed241ee31546847ad677a75cde34f52', 'a75658e0971c8e4e4a620a3158ad6d10', 1735689605422, 1735689605431, 0, NULL, NULL, NULL, '["entity:Account/eu/west/é; 1", 1, null, 0, 0]', NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 204, true, false, false, 'event go', NULL, 43677392706888),
	('06507ca6450c00862a4bf1a8bde02334', 'Account.enter', 'operation queued 1', '6c5cadd68aec0acff2e7e954e89a11ae', 'bd68386693b27cc447eb8892dadfe43b', 1735689605445, 1735689605445, 0, NULL, NULL, NULL, '["entity:Account/eu/west/é; 1", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605445, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 20, false, false, false, 'a slot of entity:Account/eu/west/é; 1', NULL, 224668660477351),
	('06507ca643f400365973a41312db76ce', 'listens', 'detached; é', 'c3da03e055cf88d1ea73e3ca6357de6f', 'a7504266e371fc1803776a7c37d017b2', 1735689605373, 1735689605378, 0, NULL, '06507ca643e800c84a44cbf25fb00dbd', NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 103, true, false, false, 'hook detached; é', NULL, 252844705305764),
	('06507ca643e800c84a44cbf25fb00dbd', 'starts_and_sends', 'detached start', '082880d6b27bb1e1283733a2afadbf4d', '334e4e860c4e4597b9af8370726f1953', 1735689605370, 1735689605378, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 2, 2, NULL, 0, 0, 0, 148, true, true, false, 'event go', NULL, 156454180951188),
	('06507ca6453400523faff5678c25d78c', 'Account.forward', 'operation calling', '04c0e7a5a2c635e6643ff2ed769c965b', '97f591825e970a511df224dc50851060', 1735689605459, 1735689605467, 0, NULL, NULL, NULL, '["entity:Account/eu/west", 1, null, 0, 0]', NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 1, 1, NULL, 0, 0, 0, 192, true, true, false, 'child Account.enter', NULL, 80580848355631),
	('06507ca644380013cdc20828065f9c3b', 'Account.enter', 'operation done', 'd139c91fb089baee0ccb9b125033b262', '14eb0fbe45e557f735082832ce7099ef', 1735689605396, 1735689605408, 0, NULL, NULL, NULL, '["entity:Account/eu/west/é; 1", 1, null, 0, 0]', NULL, 'completed', NULL, NULL, NULL, 1735689605408, NULL, NULL, 3, 0, 1, 1, NULL, 0, 0, 0, 174, true, false, false, NULL, NULL, 35868476155113),
	('06507ca6455400efb7030899912875e4', 'Account.enter', NULL, 'd0233c5a7134b787b2a4a934a7aae865', '7d8120661c7834e80055ebc2fd40264a', 1735689605467, 1735689605467, 0, NULL, '06507ca6453400523faff5678c25d78c', 1, '["entity:Account/eu/west/é; 1", 1, null, 0, 0]', '["entity:Account/eu/west"]', 'pending', NULL, NULL, 1735689605467, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 21, false, false, false, 'a slot of entity:Account/eu/west/é; 1', NULL, 200896865854776),
	('06507ca645a0009ab07fb3f061367c21', 'Account.enter', 'operation queued 2', 'd9d4b32cd78d50893f6f7eec210de171', '4a800f7449d24ac83a5cd2ff0da5d908', 1735689605481, 1735689605481, 0, NULL, NULL, NULL, '["entity:Account/eu/west/é; 1", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605481, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 20, false, false, false, 'a slot of entity:Account/eu/west/é; 1', NULL, 182070267842727),
	('06507ca645b400a9a75438a619f2e29f', 'Account.enter', 'operation behind a call', '25974729e2d44cd844ff994153c34bc4', 'ace94bae4376ebaf91edaea410d63853', 1735689605486, 1735689605486, 0, NULL, NULL, NULL, '["entity:Account/eu/west", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605486, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 18, false, false, false, 'a slot of entity:Account/eu/west', NULL, 159887248925338),
	('06507ca645d80008bba6231b875071d0', 'limited_run', 'limit holder', 'c5e0679094c87c7e91a7c19d15cad669', '2cdb12f3c1efed9e6220dee840da9e0e', 1735689605501, 1735689605505, 0, NULL, NULL, NULL, '["limit:workflow limited_run/tenant/é; 1", 1, null, 0, 0]', NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 40, true, false, false, 'event go', NULL, 38731125537424),
	('06507ca6463c0025b5a65a4118975ebf', 'limited_run', 'limit low', 'e1648bf48e2e67866f641b02dcaa4222', '266c04e9e9f9cf81454e79d80ea0d0a3', 1735689605520, 1735689605520, -5, NULL, NULL, NULL, '["limit:workflow limited_run/tenant/é; 1", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605520, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 15, false, false, false, 'a slot of limit:workflow limited_run/tenant/é; 1', NULL, 190847968896149),
	('06507ca6468c00a3f66fff2b9c627998', 'limited_run', 'limit second', '2d510f29b10d5b522830a4760cc0f407', '5a04e9e70423ef7953cf50867e8731c9', 1735689605540, 1735689605540, 0, NULL, NULL, NULL, '["limit:workflow limited_run/tenant/é; 1", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605540, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 18, false, false, false, 'a slot of limit:workflow limited_run/tenant/é; 1', NULL, 78089888424115),
	('06507ca6469800f43bc201be09d066eb', 'limited_run', 'limit urgent', '18c5332dccdd249c37cc114ea83d3ec4', '93adc257d46c5e43b32a14318d178ec2', 1735689605544, 1735689605544, 10, NULL, NULL, NULL, '["limit:workflow limited_run/tenant/é; 1", 1, null, 0, 0]', NULL, 'pending', NULL, NULL, 1735689605544, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 18, false, false, false, 'a slot of limit:workflow limited_run/tenant/é; 1', NULL, 18106596035475),
	('06507ca646b8004ef05f102dc535d45b', 'rated_run', 'rate 1', '40d612917bee4595f13107cbbf7464e9', 'c40e629f53c4ec33e9e78e13c80beb28', 1735689605552, 1735689605559, 0, NULL, NULL, NULL, '[null, 0, "rate:workflow rated_run", 2, 3600000]', NULL, 'completed', NULL, NULL, NULL, 1735689605559, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 144, true, false, false, NULL, NULL, 107734761284861),
	('06507ca648c40001f52f22f84695c61f', 'cleans_up', 'cleaning up', '2afb9b83f9314e5d029766197f539792', '5cb7f28c772898a960e49cba188151ef', 1735689605681, 1735689605703, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 77, true, false, false, 'event go', NULL, 51334454357099),
	('06507ca64d6800b0c9e5d621005d1f08', 'shields_from_a_cancel', 'cancel and shield', '2afb9b83f9314e5d029766197f539792', '16ba5125a681ef130dfdae48a2f5d623', 1735689605978, 1735689606003, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 41, true, false, false, 'event go', NULL, 174422290074607),
	('06507ca6496000e871b7e3a88f931eb3', 'cleans_up', 'cleaning up, to cancel again', '2afb9b83f9314e5d029766197f539792', 'fdc8858d7caae25f04288a72bd6a4ee4', 1735689605721, 1735689605800, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 77, true, false, false, 'event go', NULL, 70127654254531),
	('06507ca64c0800cfc8f25a0321cd731b', 'catches', 'cancel caught', '2afb9b83f9314e5d029766197f539792', '6dab9028779662cb142ed8d93578d610', 1735689605890, 1735689605922, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 77, true, false, false, 'event go', NULL, 26310998213345),
	('06507ca64ca0002965e75be51499e2f5', 'catches', 'cancel caught, to cancel again', '2afb9b83f9314e5d029766197f539792', 'dc3540a01771db73f5483c079b8ea5b9', 1735689605929, 1735689605962, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 77, true, false, false, 'event go', NULL, 98553439209483),
	('06507ca64e24000eead2339b9f6c60dd', 'awaits_a_clean_up', 'cancelled parent', '2afb9b83f9314e5d029766197f539792', '698fd12d3036beb6439b5abf58edd737', 1735689606025, 1735689606065, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 82, true, true, false, 'child cleans_up', NULL, 228335862666563),
	('06507ca64e3400c8e9746448590491c2', 'cleans_up', NULL, '2afb9b83f9314e5d029766197f539792', '0cfdf0753c1d2e4c6c8d1f86dec7be57', 1735689606029, 1735689606076, 0, NULL, '06507ca64e24000eead2339b9f6c60dd', 0, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 77, true, false, false, 'event go', NULL, 188548718530054),
	('06507ca64f1c009e9228b31c51a79d23', 'cleans_up_in_time', 'timed out, cleaning up', '2afb9b83f9314e5d029766197f539792', 'f4c7e9a0ac61e8765c3d9d072eea1d29', 1735689606088, 1735689607103, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 78, true, false, false, 'event go', NULL, 163983354767269),
	('06507ca65f4c00702fc665180f0d7a30', 'catches_its_timeout', 'timeout caught', '2afb9b83f9314e5d029766197f539792', '36513935d99e85de51329347d006b870', 1735689607124, 1735689608145, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 78, true, false, false, 'event go', NULL, 101620042995181),
	('06507ca67150004f52d4b2593a1f209f', 'books', 'saga cancelled in a step', '97fa530eebed11dcc9a47cad60e322a6', '92b3c0a7d982f1c44f1bb57b28a8a2bb', 1735689608277, 1735689608323, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 6, 0, 1, 1, NULL, 0, 1, 0, 198, true, false, false, 'event go', NULL, 47922343926170),
	('06507ca66f7800fe69de23fe506cb8af', 'books', 'saga open', '9e81b7499c16cd542f87b0e2f5c2c4ed', 'd5eb319d595f999af669991aef29fd5f', 1735689608158, 1735689608179, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 198, true, false, false, 'event never', NULL, 250639142937723),
	('06507ca6709000b7fdb8516a61c919a8', 'books', 'saga cancelled', '9e81b7499c16cd542f87b0e2f5c2c4ed', '93b1cc06058090672388b188d99bba49', 1735689608228, 1735689608258, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 6, 0, 1, 1, NULL, 0, 1, 0, 198, true, false, false, 'event go', NULL, 79068190593264),
	('06507ca66ff4002c43cd56613606d4c0', 'books', 'saga failed', 'b7443b9771a4d068f997c7996250f47b', 'bb86c6f065d2960696913f2d81499ff5', 1735689608189, 1735689608222, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 6, 0, 0, 0, NULL, 0, 0, 0, 672, true, false, false, 'event go', NULL, 137927000575147),
	('06507ca6733c00e8c088219fdd8c7208', 'loses_its_timeout', 'timeout lost', '2afb9b83f9314e5d029766197f539792', '0f98c0da67922591299d5f0510b17715', 1735689608399, 1735689609422, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 0, 0, NULL, 0, 0, 0, 149, true, false, false, 'event go', NULL, 238875258313172),
	('06507ca67240002b787f72c47a1c2230', 'loses_a_cancel', 'cancel lost', '2afb9b83f9314e5d029766197f539792', '4d77f50df515ef8da2427f1718612abe', 1735689608336, 1735689608376, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 149, true, false, false, 'event go', NULL, 118914280657213),
	('06507ca6a724007b0431bfc458524027', 'closed_on', 'closing worker', '2afb9b83f9314e5d029766197f539792', '7224ae917fd34f15265f78ed3147086d', 1735689611721, 1735689611753, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689611753, NULL, NULL, NULL, NULL, 2, 0, 2, 0, NULL, 0, 0, 0, 234, true, false, false, NULL, NULL, 31990270011449),
	('06507ca6846c00c149b257fab35392d2', 'swallows_and_times_out', 'cancel swallowed, timeout ignored', '2afb9b83f9314e5d029766197f539792', '14690722a273ebbabee5595290b00ca8', 1735689609499, 1735689611519, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 5, 0, 1, 1, NULL, 0, 1, 0, 143, true, false, false, 'event go', NULL, 168386246277962),
	('06507ca6838000883cb7ca55cc9274e9', 'swallows', 'cancel swallowed', '2afb9b83f9314e5d029766197f539792', '9dfecded932dffb151d6cc66da64b204', 1735689609440, 1735689609483, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 143, true, false, false, 'event go', NULL, 34255063654488),
	('06507ca5fe2c001a758c83030d0cec4b', 'redeployed', 'blocked', '2afb9b83f9314e5d029766197f539792', 'ea822e20c3c2db696f259402334f0173', 1735689600908, 1735689611939, 0, NULL, NULL, NULL, NULL, NULL, 'blocked', NULL, NULL, NULL, NULL, 1735689611939, '["06507ca6a8b80074f1aaf13d05423ae3"]', 2, 0, 1, 0, NULL, 1, 0, 0, 125, true, false, false, NULL, '{"type": "ReplayError", "message": "The journal recorded step work (arguments 718f918ab3662aa3), but the code now gives step work (arguments a923faf7dc5d90cf) at tests/upgrades/features/make.py:54. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().", "traceback": ""}', 122409545581579),
	('06507ca6a45800f84feaa8c3d9b9b8e7', 'swallows_within_a_day', 'cancel swallowed, timeout due', '2afb9b83f9314e5d029766197f539792', '7152a0d6b681b22d95ffe47696775f57', 1735689611546, 1735689611595, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, 1735776011554, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 143, true, false, false, 'event go; a timer at 2025-01-02T00:00:11+00:00', NULL, 1474406405635),
	('06507ca6a59800c6719b22294d0d95e9', 'checks_out', 'saga not undone', '83deafa474f98ce759c0b142dd539136', 'f3083c5ce2aef68f63cd5e01471fa516', 1735689611622, 1735689611696, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 198, true, false, false, 'event go', NULL, 182624710062115),
	('06507ca6acdc0045787b804e84d7c4c2', 'one_call', 'step in flight', 'e8e5125417442c7df5584813ec00ed08', '83b267dd1a7624c23c3a268e5eb8e300', 1735689612172, 1735689612193, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 161, true, false, false, NULL, NULL, 88998160673822),
	('06507ca6487c00227c7a251793f55e4b', 'cleans_up', 'cancel unread', '2afb9b83f9314e5d029766197f539792', '42107781b58d1558e9369decf8ef048b', 1735689605663, 1735689616437, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616437, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 1, 0, 40, true, false, false, NULL, NULL, 48603057656915),
	('06507ca6aeac00873b0ba7cecae1a0d7', 'one_call', 'step in flight, cancel unread', 'e8e5125417442c7df5584813ec00ed08', '95abb27b382accc04a24d0aa907aa06d', 1735689612203, 1735689616490, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 1, 0, 161, true, false, false, NULL, NULL, 9685320498955),
	('06507ca6aee4003f8aa7e918981e8c3b', 'one_call', 'stream in flight', '493015c30e86419a286717fbccca6d54', '4ea2ec6b4971c0d27dcdbf8fcd4325e5', 1735689612221, 1735689612226, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 164, true, false, false, NULL, NULL, 120381380230817),
	('06507ca6b8f4000a0183cdd5f6cf0e54', 'holds_back', 'cancel held back: gather', '03628a1a7dd29fdda5c9c43d3ffc6dd4', '80bb818c86aa50c1f9d21e6c62ae08e4', 1735689612861, 1735689612888, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 112, true, false, false, NULL, NULL, 145627927176970),
	('06507ca6af6400253cb8209ff4ad6bdd', 'one_call', 'step limit holder', '88e7d9d0f74dec50aa87b42e3dfeb07b', '7ae979393bd55b9e42e193b6ac9946ff', 1735689612249, 1735689612262, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 164, true, false, true, NULL, NULL, 75475777713595),
	('06507ca6afe0004e6dd98f93e5479f08', 'one_call', 'effect in flight', '2c3465e00aeea64d594e519f50787079', '937aa0ce46ea7c135383d59f9681a620', 1735689612280, 1735689612295, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 197, true, false, false, NULL, NULL, 251044156777583),
	('06507ca6b0ac006bf65d9966a8317ac2', 'one_call', 'effect in flight, keyed', '4c7e8c1444f37ea85d2c1ff19dbeba2c', '59a9002903aa747f0ae108f4de6e2ada', 1735689612331, 1735689612338, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 182, true, false, false, NULL, NULL, 105324834923037),
	('06507ca6b0f400590f87f58605c422ad', 'one_call', 'effect in flight, unsent', '220694b7282697cd56610e7044668604', 'f9096b8912fd29cb84372756ee0eeac3', 1735689612350, 1735689612361, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 189, true, false, false, NULL, NULL, 94275681981587),
	('06507ca6b1700010fb43f60d43dbec47', 'one_call', 'effect in flight, deduplicated', '582549545bbaf3fe16569c75d6c219b1', 'd57086cac16f6928d6e3408a5375d999', 1735689612381, 1735689612393, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 198, true, false, false, NULL, NULL, 227819204178251),
	('06507ca6b1e4007fe209d94411ed681f', 'one_call', 'effect in flight, unprotected', '2ef6d10f837cc16be4510f4f7e381a2e', '2eb1502afc5943085eb1f76befc5df16', 1735689612409, 1735689612416, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 198, true, false, false, NULL, NULL, 62625491523787),
	('06507ca6b26800a174ce745fd4a23454', 'effect:charge', 'effect alone', 'cd3d4b796850e35ba334e1a8b1b00d75', '2f0126b8b9aaed86dd44d167582a59a1', 1735689612442, 1735689612449, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 103, true, false, false, NULL, NULL, 109097537004962),
	('06507ca6b6d000b230cdfc0b90bad3bc', 'holds_back', 'cancel held back: directly', 'dc689e5bb06eb0e0eca9d72cccddaf6a', 'e6689e5e00a5d6fb23e1ea1a0585df0c', 1735689612724, 1735689612766, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 112, true, false, false, NULL, NULL, 209090253416553),
	('06507ca6b2b4004be045806fbe67848c', 'one_call', 'effect awaited by another', '4c7e8c1444f37ea85d2c1ff19dbeba2c', 'ab4eef99bcfdca42ac19971e8b58506f', 1735689612462, 1735689612502, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 182, true, false, false, 'the attempt of effect ''charge: hangs; é'' that is under way', NULL, 138763564107816),
	('06507ca6b3e800bf80911923679ec911', 'one_call', 'step limit queued 1', '0c7b77deb2c52ca42c58b777896444cc', '74686cc844b02e10d6efb33dd414ff2e', 1735689612538, 1735689612590, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 164, true, false, true, 'a slot of limit:step limited/tenant/é; 1', NULL, 76279327574578),
	('06507ca6b548004421c278f29b9477e7', 'one_call', 'step limit queued 2', 'af63d68ce23055cdd85c2bde81e204a3', '9c3b64c27c6b2f84b427c7f1b8e93803', 1735689612626, 1735689612658, 0, NULL, NULL, NULL, NULL, NULL, 'waiting', NULL, NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 164, true, false, true, 'a slot of limit:step limited/tenant/é; 1', NULL, 222327782961592),
	('06507ca6db4c0066dfa21d7e564bb974', 'checks_out', 'saga cancelled in its last effect', '2b665629a93f2b7b7332f675c591a116', '12ae876b3785e688014744ebbf760350', 1735689615059, 1735689615077, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 198, true, false, false, NULL, NULL, 137106677535461),
	('06507ca6b5e4004acc87dfb437420194', 'waits_for_calls', 'wait_for calls', '2afb9b83f9314e5d029766197f539792', 'd7e01d5004a840f69e56f5e8837054ef', 1735689612665, 1735689612695, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 347, true, false, false, NULL, NULL, 47924291053494),
	('06507ca6ba6c00ba1e44c619538efda9', 'holds_back', 'timeout held back', '66a10fe8b569638bda882a63d2976fbf', '2c4fac99dcf38e6f0ab2517f08490697', 1735689612955, 1735689613968, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 3, 0, 0, 0, NULL, 0, 0, 0, 143, true, false, false, NULL, NULL, 41124178310603),
	('06507ca6b7e800fcc44784c3552d5af0', 'holds_back', 'cancel held back: task', 'e5da6fe9834d9102dd564a482cb6a34e', '7b5a12700dbde6de887f76e071e94a6c', 1735689612794, 1735689612830, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 112, true, false, false, NULL, NULL, 219981568233826),
	('06507ca6b9c8005e36c0d71522f59af7', 'holds_back', 'cancel held back: timeout', '08d718f3a84e4a725596890ec26f7638', 'e42ebd102c26cdcce883d581caa16489', 1735689612914, 1735689612939, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 3, 0, 1, 1, NULL, 0, 1, 0, 143, true, false, false, NULL, NULL, 235903544451012),
	('06507ca6dae000c24d3c02702171eac3', 'books', 'saga undo in flight', '832d3084ba7811c6fc88bc841814d9b2', 'd7a8b31f1194c6fba532fc431097247c', 1735689615032, 1735689615051, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 6, 0, 0, 0, NULL, 0, 0, 0, 672, true, false, false, NULL, NULL, 214118187133298),
	('06507ca6ca6800c7497704e394b441b9', 'holds_back', 'cancel held back: expired timeout', '66a10fe8b569638bda882a63d2976fbf', 'dbe1be78b338fbcca8d6e4cf9df17632', 1735689613979, 1735689615017, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 4, 0, 1, 1, NULL, 0, 1, 0, 143, true, false, false, NULL, NULL, 213537195823923),
	('06507ca6ebd4009003f5bb59f3c26946', 'first_turn', 'first turn', '2afb9b83f9314e5d029766197f539792', '90e545c7fe744da162e75fbd83200eb8', 1735689616117, 1735689616117, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 2, true, false, false, NULL, NULL, 267278835332325),
	('06507ca6dbd4003d94993fed14271318', 'checks_out_in_time', 'saga timed out in its last effect', '2b665629a93f2b7b7332f675c591a116', '375af597d30858cff79e213841271a9d', 1735689615093, 1735689616102, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 4, 0, 0, 0, NULL, 0, 0, 0, 123, true, false, false, NULL, NULL, 148921141336787),
	('06507ca6ec2800f55545711c01c8aace', 'patching', 'first turn, then a patch', '2b665629a93f2b7b7332f675c591a116', '93501688bfb34c9391fd358f81898e4f', 1735689616138, 1735689616138, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 17, true, false, false, NULL, NULL, 38089362296054),
	('06507ca6ec7400b0352ea8f1d36afe34', 'transacts', 'transaction', '0ac23f566dfaecfcfccae961580e3c9d', '3911f3fa71e0cad96e64129885d35789', 1735689616158, 1735689616163, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 2, 0, 0, 0, NULL, 0, 0, 0, 163, true, false, false, NULL, NULL, 4534038118586),
	('06507ca6ec8800c37fbc9b1156a6227b', 'transacts', 'transaction in a first turn', 'eab670e13aad9f777af529dcbf5e1d2f', '53b6d86a5939149016e5122e4ad8b878', 1735689616163, 1735689616163, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 14, true, false, false, NULL, NULL, 74469910425625),
	('06507ca6b06400e3e0b2291a56b072ba', 'one_call', 'effect in flight, cancel unread', '2c3465e00aeea64d594e519f50787079', '4af9ff496eeccb4531b396f793bae649', 1735689612313, 1735689616499, 0, NULL, NULL, NULL, NULL, NULL, 'running', '06507ca6ac9c00b3688137008eb9775a', NULL, NULL, NULL, NULL, NULL, 2, 0, 1, 0, NULL, 0, 1, 0, 197, true, false, false, NULL, NULL, 108553726392500),
	('06507ca6f3c000511838b7ffcbfdb9e8', 'patching', 'pending', '2930e667f5f98360100ff602ed91b689', 'fa8d6e025f68a2b11f15aaac1aba563c', 1735689616624, 1735689616624, 5, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616624, NULL, NULL, NULL, NULL, 1, 0, 0, 0, NULL, 0, 0, 0, 16, false, false, false, NULL, NULL, 231729506315310),
	('06507ca6f3dc00cc957c4b5682d72a83', 'listens', 'pending with a payload', '1473291786097ac56f9532a565a539a0', '7c4f03049ff3844789492d21506cd111', 1735689616631, 1735689616631, 0, NULL, NULL, NULL, NULL, NULL, 'pending', NULL, 1735689616631, NULL, NULL, NULL, NULL, 1, 0, 1, 0, NULL, 1, 0, 0, 11, false, false, false, NULL, NULL, 217246942013189);
INSERT INTO semel.schedules VALUES
	('yearly; é', 1735689600000, 42674959465901);
INSERT INTO semel.step_results VALUES
	('06507ca6ec8800c37fbc9b1156a6227b', '0 step credit 83e91f7f042904c4', '"credit"'),
	('06507ca6ec7400b0352ea8f1d36afe34', '1 step credit 83e91f7f042904c4', '"credit"');
INSERT INTO semel.streams VALUES
	('06507ca5fc5800d6cda4a505ba940b0a', 'answer; é', '', 2, NULL, 214458918902278),
	('06507ca5fc5800d6cda4a505ba940b0a', 'answer; é', '06507ca5fc5800d6cda4a505ba940b0a:1', 0, NULL, 214458918902278),
	('06507ca6aee4003f8aa7e918981e8c3b', 'answer; é', '', 1, NULL, 237721265188777),
	('06507ca6aee4003f8aa7e918981e8c3b', 'answer; é', '06507ca6aee4003f8aa7e918981e8c3b:1', 0, 'b606498b7e0a', 237721265188777);
INSERT INTO semel.tickets VALUES
	('entity:Account/eu/west/é; 1', '06507ca644a000b06edaf5666ebc9e0f', '06507ca644a000b06edaf5666ebc9e0f', NULL, NULL, 0, NULL, NULL, false, 43677392706886),
	('entity:Account/eu/west/é; 1', '06507ca6450c00862a4bf1a8bde02334', '06507ca6450c00862a4bf1a8bde02334', NULL, 'entity:Account/eu/west/é; 1', 1759218604441601, NULL, NULL, false, 224668660477351),
	('entity:Account/eu/west', '06507ca6453400523faff5678c25d78c', '06507ca6453400523faff5678c25d78c', NULL, NULL, 0, NULL, NULL, false, 80580848355630),
	('entity:Account/eu/west/é; 1', '06507ca6455400efb7030899912875e4', '06507ca6455400efb7030899912875e4', NULL, 'entity:Account/eu/west/é; 1', 1759218604441602, NULL, NULL, false, 200896865854776),
	('entity:Account/eu/west/é; 1', '06507ca645a0009ab07fb3f061367c21', '06507ca645a0009ab07fb3f061367c21', NULL, 'entity:Account/eu/west/é; 1', 1759218604441603, NULL, NULL, false, 182070267842727),
	('entity:Account/eu/west', '06507ca645b400a9a75438a619f2e29f', '06507ca645b400a9a75438a619f2e29f', NULL, 'entity:Account/eu/west', 1759218604441601, NULL, NULL, false, 159887248925338),
	('limit:workflow limited_run/tenant/é; 1', '06507ca645d80008bba6231b875071d0', '06507ca645d80008bba6231b875071d0', NULL, NULL, 0, NULL, NULL, false, 38731125537423),
	('limit:workflow limited_run/tenant/é; 1', '06507ca6463c0025b5a65a4118975ebf', '06507ca6463c0025b5a65a4118975ebf', NULL, 'limit:workflow limited_run/tenant/é; 1', 1847179534663681, NULL, NULL, false, 190847968896149),
	('limit:workflow limited_run/tenant/é; 1', '06507ca64664003b7b62f978e3658b55', '06507ca64664003b7b62f978e3658b55', NULL, 'limit:workflow limited_run/tenant/é; 1', 1759218604441602, NULL, NULL, false, 183938627388273),
	('limit:workflow limited_run/tenant/é; 1', '06507ca6468c00a3f66fff2b9c627998', '06507ca6468c00a3f66fff2b9c627998', NULL, 'limit:workflow limited_run/tenant/é; 1', 1759218604441603, NULL, NULL, false, 78089888424115),
	('limit:workflow limited_run/tenant/é; 1', '06507ca6469800f43bc201be09d066eb', '06507ca6469800f43bc201be09d066eb', NULL, 'limit:workflow limited_run/tenant/é; 1', 1583296743997444, NULL, NULL, false, 18106596035475),
	('rate:workflow rated_run', '06507ca6470800e1d714047fc975558e', '06507ca6470800e1d714047fc975558e', NULL, NULL, 0, 1735693236000, NULL, false, 164698373421368),
	('rate:workflow rated_run', '06507ca6471800ac7eebcfede9c181cc', '06507ca6471800ac7eebcfede9c181cc', NULL, NULL, 0, 1735693236000, NULL, false, 204523460462675),
	('rate:step rated', '06507ca647440076bcfcd41b997f31c4:2', '06507ca647440076bcfcd41b997f31c4', 2, NULL, 0, 1735693236000, NULL, false, 261426934248094),
	('rate:step rated', '06507ca647440076bcfcd41b997f31c4:3', '06507ca647440076bcfcd41b997f31c4', 3, NULL, 0, 1735693236000, NULL, false, 261426934248094),
	('limit:step limited/tenant/é; 1', '06507ca6af6400253cb8209ff4ad6bdd:1', '06507ca6af6400253cb8209ff4ad6bdd', 1, NULL, 0, NULL, '06507ca6ac9c00b3688137008eb9775a', false, 5140417096523),
	('limit:step limited/tenant/é; 1', '06507ca6b3e800bf80911923679ec911:1', '06507ca6b3e800bf80911923679ec911', 1, 'limit:step limited/tenant/é; 1', 1759218604441601, NULL, NULL, false, 89297510334624),
	('limit:step limited/tenant/é; 1', '06507ca6b548004421c278f29b9477e7:1', '06507ca6b548004421c278f29b9477e7', 1, 'limit:step limited/tenant/é; 1', 1759218604441602, NULL, NULL, false, 76968780819142);
INSERT INTO semel.tokens VALUES
	('patched false', '0650680c852c0053fb2816ceb73348ca', NULL, 1738195200462, true, 0, 0, 42674959465900),
	('back-off', '06507ca5f9c4000d43c16d60f422edd9', NULL, 1738281600712, true, 0, 0, 52393288359227),
	('stream in back-off', '06507ca5fc5800d6cda4a505ba940b0a', NULL, 1738281600791, true, 0, 0, 101128253376476),
	('derived values', '06507ca5fd5000f576c29f49535ec336', NULL, 1738281600852, true, 0, 0, 216979552120802),
	('patched true', '06507ca5fdd8004a24f064b4c6b1a953', NULL, 1738281600886, true, 0, 0, 46190479652217),
	('blocked', '06507ca5fe2c001a758c83030d0cec4b', NULL, 1738281600908, true, 0, 0, 122409545581576),
	('paused', '06507ca5fe7c00b1dea1ca15436be88d', NULL, 1738281600927, true, 0, 0, 183395552827373),
	('paused in a step', '06507ca5fecc004da2ec190983a82328', NULL, 1738281600947, true, 0, 0, 87235517624246),
	('paused in an effect', '06507ca5ff0c005d9d01fbfb27a038ab', NULL, 1738281600964, true, 0, 0, 143002638457395),
	('failed', '06507ca5ff6000dea38372d224e95ecc', NULL, 1738281600984, true, 0, 0, 84109598226031),
	('retried', '06507ca5ffcc007f30ae863511e3f2a1', NULL, 1738281601011, true, 0, 0, 269075986806777),
	('effect succeeded', '06507ca601bc008b46b21b9c591a73df', NULL, 1738281601135, true, 0, 0, 229872323857675),
	('effect found', '06507ca60238004ecc5e1daf06766df2', NULL, 1738281601166, true, 0, 0, 73691056030983),
	('effect failed', '06507ca603580074517b541376cfd848', NULL, 1738281601238, true, 0, 0, 278868273864731),
	('effect to try again', '06507ca6046c00fe63974c1a52625669', NULL, 1738281601307, true, 0, 0, 80271521668105),
	('effect unknown', '06507ca60594008b68675561caece0d7', NULL, 1738281601382, true, 0, 0, 70876052577012),
	('effect reconciled', '06507ca606a400f0c60d0d7d10a22145', NULL, 1738281601449, true, 0, 0, 140299289641601),
	('effect for an operator', '06507ca6076800cc386e71e7c2009351', NULL, 1738281601499, true, 0, 0, 120844492276224),
	('receipt unchecked', '06507ca6081c00578f011dcbccdfcbfd', NULL, 1738281601543, true, 0, 0, 206520041633124),
	('receipt unfit', '06507ca608d000f4bb5504b653c6cc1d', NULL, 1738281601588, true, 0, 0, 239219687521496),
	('effect abandoned', '06507ca609c400040f79dedc10b8e63e', NULL, 1738281601649, true, 0, 0, 236457343517698),
	('effect flagged', '06507ca60b800007fa1e13433d8787c5', NULL, 1738281601761, true, 0, 0, 66434585898362),
	('timers', '06507ca60dc40049799736b325bd801c', NULL, 1738281601905, true, 0, 0, 154286419334942),
	('timeout open', '06507ca60eb800959b0982c4229343fc', NULL, 1738281601967, true, 0, 0, 238271663562288),
	('timeout due', '06507ca60f580027484142845fe834cc', NULL, 1738281602007, true, 0, 0, 51051042405148),
	('timeout fired', '06507ca60fd40049e7379d7ff5a33ac6', NULL, 1738281602037, true, 0, 0, 150514639350818),
	('wait_for events', '06507ca6182000c85c0f576d25d1df71', NULL, 1738281602568, true, 0, 0, 259889275955551),
	('wait_for timed out', '06507ca6192800df3488e7f913f1b548', NULL, 1738281602634, true, 0, 0, 157317901518296),
	('done set', '06507ca62944009cc7d33ada5d625245', NULL, 1738281603666, true, 0, 0, 82972112918376),
	('done set half way', '06507ca629c000866a0b96e48ae129e8', NULL, 1738281603697, true, 0, 0, 273332023421273),
	('larger done set half way', '06507ca62a54004c99660a0e0cda1f82', NULL, 1738281603733, true, 0, 0, 133134730140424),
	('as_completed', '06507ca62b140073faee6bc3e1111686', NULL, 1738281603781, true, 0, 0, 104934030855875),
	('task group', '06507ca62ba800105b4201d5f8b5d631', NULL, 1738281603818, true, 0, 0, 40105835840468),
	('shield', '06507ca62bfc00c1b2462bb19fbf3092', NULL, 1738281603839, true, 0, 0, 30149348197459),
	('semaphore', '06507ca62cac002642e815c9895eec1f', NULL, 1738281603883, true, 0, 0, 259672665697306),
	('queue', '06507ca62db4002b009b2498d67bf52f', NULL, 1738281603949, true, 0, 0, 145320144795494),
	('start token; order: é 日本', '06507ca62e6c00ce7ed14ca8cc713b0f', NULL, 1738281603995, true, 0, 0, 6984378641322),
	('hook conflict', '06507ca62f4c003709de61c594480bba', NULL, 1738281604051, true, 0, 0, 102209072728970),
	('made token', '06507ca62fa4000f9c8fcd9afb11a81d', NULL, 1738281604074, true, 0, 0, 99482177065178),
	('hook_lJHQh1PaiiwtAofcv-CYVg', '06507ca62fa4000f9c8fcd9afb11a81d', '06507ca62fa4000f9c8fcd9afb11a81d', 0, true, 0, 0, 84301277720377),
	('hook disposed', '06507ca6300c003294bb6bbccf87f67e', NULL, 1738281604099, true, 0, 0, 267875729530785),
	('start token disposed', '06507ca6310c00ebb909722ff620c7fa', NULL, 1738281604163, false, 0, 0, 201545006588720),
	('held payloads', '06507ca63218001a49f02fb099cdfa39', NULL, 1738281604230, true, 0, 0, 199362045111759),
	('approval open', '06507ca63eb800300678659a4766e4ff', NULL, 1738281605039, true, 0, 0, 41544260830507),
	('held; é: 1', NULL, NULL, 0, true, 3, 3, 82559206391169),
	('backlog', '06507ca63288004506a098194dd2a651', NULL, 1738281604258, true, 0, 0, 206945019224804),
	('set aside', '06507ca6348c009498779ec80c116075', NULL, 1738281604388, true, 0, 0, 129082339526532),
	('late payload', '06507ca636180003ab3ba7124ae52778', NULL, 1738281604486, true, 0, 0, 234324686253884),
	('payload before its deadline', '06507ca6375c0031da8c91a7addda8f6', NULL, 1738281604567, true, 0, 0, 240273511348340),
	('payload after its deadline', '06507ca637e4004e19ef143c4183c7d0', NULL, 1738281604601, true, 0, 0, 202660788021216),
	('unread when completed', '06507ca638600047421cd2e0cbe2b4b0', NULL, 1738281604632, true, 0, 0, 235669568131867),
	('unread when cancelled', '06507ca6397400bd1b3c7182967804d7', NULL, 1738281604702, true, 0, 0, 82138989255619),
	('unread when terminated', '06507ca63a78004b9a68357709d97e9b', NULL, 1738281604766, true, 0, 0, 244317997521002),
	('carried and fed', '06507ca63c7400f61884a63fa49e9ef1', NULL, 1738281604893, true, 0, 0, 269132650899741),
	('carried and fed; hook', '06507ca63c7400f61884a63fa49e9ef1', '06507ca63c7400f61884a63fa49e9ef1', 0, true, 0, 0, 262728997785678),
	('carried', '06507ca63dbc0087bebb229ca7914fb2', NULL, 1738281604975, true, 0, 0, 222935213916042),
	('carried; hook', '06507ca63dbc0087bebb229ca7914fb2', '06507ca63dbc0087bebb229ca7914fb2', 0, true, 0, 0, 33712785578170),
	('approval unread', '06507ca63f3800623ded0fc647676639', NULL, 1738281605071, true, 0, 0, 85258439640754),
	('approval due', '06507ca63ff000f442447fab99010cd8', NULL, 1738281605116, true, 0, 0, 103345652322658),
	('approval timed out', '06507ca640680040cc18e192322c41e0', NULL, 1738281605147, true, 0, 0, 47288610140723),
	('approval superseded', '06507ca641c000aab2c674da3d4134de', NULL, 1738281605233, true, 0, 0, 108322278387771),
	('children', '06507ca642d4004204e3a55c13cb3820', NULL, 1738281605301, true, 0, 0, 72368703069486),
	('paused parent', '06507ca64338000bbc517f52461f7060', NULL, 1738281605326, true, 0, 0, 265425082419348),
	('detached start', '06507ca643e800c84a44cbf25fb00dbd', NULL, 1738281605370, true, 0, 0, 156454180951185),
	('detached; é', '06507ca643f400365973a41312db76ce', NULL, 1738281605373, true, 0, 0, 252844705305762),
	('operation done', '06507ca644380013cdc20828065f9c3b', NULL, 1738281605396, true, 0, 0, 35868476155111),
	('operation running', '06507ca644a000b06edaf5666ebc9e0f', NULL, 1738281605422, true, 0, 0, 43677392706886),
	('operation queued 1', '06507ca6450c00862a4bf1a8bde02334', NULL, 1738281605445, true, 0, 0, 224668660477351),
	('operation calling', '06507ca6453400523faff5678c25d78c', NULL, 1738281605459, true, 0, 0, 80580848355630),
	('operation queued 2', '06507ca645a0009ab07fb3f061367c21', NULL, 1738281605481, true, 0, 0, 182070267842727),
	('operation behind a call', '06507ca645b400a9a75438a619f2e29f', NULL, 1738281605486, true, 0, 0, 159887248925338),
	('limit holder', '06507ca645d80008bba6231b875071d0', NULL, 1738281605501, true, 0, 0, 38731125537423),
	('limit low', '06507ca6463c0025b5a65a4118975ebf', NULL, 1738281605520, true, 0, 0, 190847968896149),
	('limit first', '06507ca64664003b7b62f978e3658b55', NULL, 1738281605531, true, 0, 0, 183938627388273),
	('limit second', '06507ca6468c00a3f66fff2b9c627998', NULL, 1738281605540, true, 0, 0, 78089888424115),
	('limit urgent', '06507ca6469800f43bc201be09d066eb', NULL, 1738281605544, true, 0, 0, 18106596035475),
	('rate 1', '06507ca646b8004ef05f102dc535d45b', NULL, 1738281605552, true, 0, 0, 107734761284860),
	('rate 2', '06507ca646e40088cbe1b5dd04d674fc', NULL, 1738281605563, true, 0, 0, 155746538415268),
	('rate 3', '06507ca6470800e1d714047fc975558e', NULL, 1738281605572, true, 0, 0, 164698373421368),
	('rate 4', '06507ca6471800ac7eebcfede9c181cc', NULL, 1738281605577, true, 0, 0, 204523460462675),
	('step rate', '06507ca647440076bcfcd41b997f31c4', NULL, 1738281605585, true, 0, 0, 49620266378058),
	('delayed', '06507ca6481c00c85d0df4a864c7bed7', NULL, 1738281605639, true, 0, 0, 167420081433741),
	('cancel unread', '06507ca6487c00227c7a251793f55e4b', NULL, 1738281605663, true, 0, 0, 48603057656913),
	('cleaning up', '06507ca648c40001f52f22f84695c61f', NULL, 1738281605681, true, 0, 0, 51334454357095),
	('cleaning up, to cancel again', '06507ca6496000e871b7e3a88f931eb3', NULL, 1738281605721, true, 0, 0, 70127654254527),
	('cancel caught', '06507ca64c0800cfc8f25a0321cd731b', NULL, 1738281605890, true, 0, 0, 26310998213341),
	('cancel caught, to cancel again', '06507ca64ca0002965e75be51499e2f5', NULL, 1738281605929, true, 0, 0, 98553439209479),
	('cancel and shield', '06507ca64d6800b0c9e5d621005d1f08', NULL, 1738281605978, true, 0, 0, 174422290074604),
	('cancelled parent', '06507ca64e24000eead2339b9f6c60dd', NULL, 1738281606025, true, 0, 0, 228335862666560),
	('timed out, cleaning up', '06507ca64f1c009e9228b31c51a79d23', NULL, 1738281606088, true, 0, 0, 163983354767265),
	('timeout caught', '06507ca65f4c00702fc665180f0d7a30', NULL, 1738281607124, true, 0, 0, 101620042995177),
	('saga open', '06507ca66f7800fe69de23fe506cb8af', NULL, 1738281608158, true, 0, 0, 250639142937720),
	('saga failed', '06507ca66ff4002c43cd56613606d4c0', NULL, 1738281608189, true, 0, 0, 137927000575142),
	('saga cancelled', '06507ca6709000b7fdb8516a61c919a8', NULL, 1738281608228, true, 0, 0, 79068190593258),
	('saga cancelled in a step', '06507ca67150004f52d4b2593a1f209f', NULL, 1738281608277, true, 0, 0, 47922343926164),
	('cancel lost', '06507ca67240002b787f72c47a1c2230', NULL, 1738281608336, true, 0, 0, 118914280657208),
	('timeout lost', '06507ca6733c00e8c088219fdd8c7208', NULL, 1738281608399, true, 0, 0, 238875258313167),
	('cancel swallowed', '06507ca6838000883cb7ca55cc9274e9', NULL, 1738281609440, true, 0, 0, 34255063654484),
	('cancel swallowed, timeout ignored', '06507ca6846c00c149b257fab35392d2', NULL, 1738281609499, true, 0, 0, 168386246277956),
	('cancel swallowed, timeout due', '06507ca6a45800f84feaa8c3d9b9b8e7', NULL, 1738281611546, true, 0, 0, 1474406405631),
	('saga not undone', '06507ca6a59800c6719b22294d0d95e9', NULL, 1738281611622, true, 0, 0, 182624710062111),
	('closing worker', '06507ca6a724007b0431bfc458524027', NULL, 1738281611721, true, 0, 0, 31990270011447),
	('step in flight', '06507ca6acdc0045787b804e84d7c4c2', NULL, 1738281612172, true, 0, 0, 88998160673821),
	('step in flight, cancel unread', '06507ca6aeac00873b0ba7cecae1a0d7', NULL, 1738281612203, true, 0, 0, 9685320498953),
	('stream in flight', '06507ca6aee4003f8aa7e918981e8c3b', NULL, 1738281612221, true, 0, 0, 120381380230816),
	('step limit holder', '06507ca6af6400253cb8209ff4ad6bdd', NULL, 1738281612249, true, 0, 0, 75475777713593),
	('effect in flight', '06507ca6afe0004e6dd98f93e5479f08', NULL, 1738281612280, true, 0, 0, 251044156777582),
	('effect in flight, cancel unread', '06507ca6b06400e3e0b2291a56b072ba', NULL, 1738281612313, true, 0, 0, 108553726392498),
	('effect in flight, keyed', '06507ca6b0ac006bf65d9966a8317ac2', NULL, 1738281612331, true, 0, 0, 105324834923036),
	('effect in flight, unsent', '06507ca6b0f400590f87f58605c422ad', NULL, 1738281612350, true, 0, 0, 94275681981586),
	('effect in flight, deduplicated', '06507ca6b1700010fb43f60d43dbec47', NULL, 1738281612381, true, 0, 0, 227819204178250),
	('effect in flight, unprotected', '06507ca6b1e4007fe209d94411ed681f', NULL, 1738281612409, true, 0, 0, 62625491523786),
	('effect alone', '06507ca6b26800a174ce745fd4a23454', NULL, 1738281612442, true, 0, 0, 109097537004961),
	('effect awaited by another', '06507ca6b2b4004be045806fbe67848c', NULL, 1738281612462, true, 0, 0, 138763564107814),
	('step limit queued 1', '06507ca6b3e800bf80911923679ec911', NULL, 1738281612538, true, 0, 0, 76279327574575),
	('step limit queued 2', '06507ca6b548004421c278f29b9477e7', NULL, 1738281612626, true, 0, 0, 222327782961589),
	('wait_for calls', '06507ca6b5e4004acc87dfb437420194', NULL, 1738281612665, true, 0, 0, 47924291053492),
	('cancel held back: directly', '06507ca6b6d000b230cdfc0b90bad3bc', NULL, 1738281612724, true, 0, 0, 209090253416550),
	('cancel held back: task', '06507ca6b7e800fcc44784c3552d5af0', NULL, 1738281612794, true, 0, 0, 219981568233823),
	('cancel held back: gather', '06507ca6b8f4000a0183cdd5f6cf0e54', NULL, 1738281612861, true, 0, 0, 145627927176967),
	('cancel held back: timeout', '06507ca6b9c8005e36c0d71522f59af7', NULL, 1738281612914, true, 0, 0, 235903544451009),
	('timeout held back', '06507ca6ba6c00ba1e44c619538efda9', NULL, 1738281612955, true, 0, 0, 41124178310600),
	('cancel held back: expired timeout', '06507ca6ca6800c7497704e394b441b9', NULL, 1738281613979, true, 0, 0, 213537195823918),
	('saga undo in flight', '06507ca6dae000c24d3c02702171eac3', NULL, 1738281615032, true, 0, 0, 214118187133293),
	('saga cancelled in its last effect', '06507ca6db4c0066dfa21d7e564bb974', NULL, 1738281615059, true, 0, 0, 137106677535458),
	('saga timed out in its last effect', '06507ca6dbd4003d94993fed14271318', NULL, 1738281615093, true, 0, 0, 148921141336783),
	('first turn', '06507ca6ebd4009003f5bb59f3c26946', NULL, 1738281616117, true, 0, 0, 267278835332325),
	('first turn, then a patch', '06507ca6ec2800f55545711c01c8aace', NULL, 1738281616138, true, 0, 0, 38089362296054),
	('transaction', '06507ca6ec7400b0352ea8f1d36afe34', NULL, 1738281616158, true, 0, 0, 4534038118585),
	('transaction in a first turn', '06507ca6ec8800c37fbc9b1156a6227b', NULL, 1738281616163, true, 0, 0, 74469910425625),
	('retried with no worker', '06507ca60038007c16363b8281e9d9aa', NULL, 1738281601038, true, 0, 0, 272483491174945),
	('pending', '06507ca6f3c000511838b7ffcbfdb9e8', NULL, 1738281616624, true, 0, 0, 231729506315310),
	('pending with a payload', '06507ca6f3dc00cc957c4b5682d72a83', NULL, 1738281616631, true, 0, 0, 217246942013189);
INSERT INTO semel.turns VALUES
	('0650680c852c0053fb2816ceb73348ca', 0, 1735603200462, '[0,null,null,true]', '{"label":"pack"}', NULL),
	('0650680c852c0053fb2816ceb73348ca', 1, 1735603200480, '[[1735603200474,["begin",0,"","",0],[["step",0,"work","c803e6608212cd72"]]],[1735603200477,["value",0,"\"pack\"","",0],[]]]', NULL, NULL),
	('06507ca5f9c4000d43c16d60f422edd9', 0, 1735689600712, '[0,null,null,true]', '{"kind":"work","label":"flaky"}', NULL),
	('06507ca5f9c4000d43c16d60f422edd9', 1, 1735689600735, '[[1735689600728,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600732,["value",0,"\"before\"","",0],[["step",1,"work","d022d719f3b297a5"]]]]', NULL, NULL),
	('06507ca5fb6400b1dd124bc6b47eb103', 0, 1735689600735, '[0,null,null,true]', '{"tick":"2025-01-01T00:00:00Z"}', NULL),
	('06507ca5f9c4000d43c16d60f422edd9', 2, 1735689600763, '[[1735689600763,["retry",1,"{\"type\":\"ConnectionError\",\"message\":\"The answer was lost.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 83, in trouble\\n    raise ConnectionError(\\\"The answer was lost.\\\")\\nConnectionError: The answer was lost.\\n\",\"next_at\":1735693200762}","",0],[]]]', NULL, NULL),
	('06507ca5fb6400b1dd124bc6b47eb103', 1, 1735689600763, '[[1735689600758,["begin",0,"","",0],[["step",0,"work","de213b5f94b96a6d"]]],[1735689600762,["value",0,"\"report\"","",0],[]]]', NULL, NULL),
	('06507ca5fc5800d6cda4a505ba940b0a', 0, 1735689600791, '[0,null,null,true]', '{"kind":"narrate","label":"flaky"}', NULL),
	('06507ca5fc5800d6cda4a505ba940b0a', 1, 1735689600815, '[[1735689600810,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600815,["value",0,"\"before\"","",0],[["step",1,"narrate","d022d719f3b297a5"]]]]', NULL, NULL),
	('06507ca5fc5800d6cda4a505ba940b0a', 2, 1735689600831, '[[1735689600830,["retry",1,"{\"type\":\"ConnectionError\",\"message\":\"The answer was lost.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 77, in narrate\\n    await outside.reach(label)\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 83, in trouble\\n    raise ConnectionError(\\\"The answer was lost.\\\")\\nConnectionError: The answer was lost.\\n\",\"next_at\":1735693200827}","",0],[]]]', NULL, NULL),
	('06507ca5fd5000f576c29f49535ec336', 0, 1735689600852, '[0,null,null,true]', '{}', NULL),
	('06507ca5fd5000f576c29f49535ec336', 1, 1735689600855, '[[1735689600854,["begin",0,"","",0],[["step",0,"work","fbbead75424235b6"]]]]', NULL, NULL),
	('06507ca5fd5000f576c29f49535ec336', 2, 1735689600865, '[[1735689600865,["value",0,"\"052a17ef-0577-4e21-92c0-9a169b4b2453 0.793781607876006 2025-01-01T00:00:00.854000+00:00\"","",0],[]]]', NULL, NULL),
	('06507ca5fdd8004a24f064b4c6b1a953', 0, 1735689600886, '[0,null,null,true]', '{"label":"pack"}', NULL),
	('06507ca5fdd8004a24f064b4c6b1a953', 1, 1735689600888, '[[1735689600888,["begin",0,"","",0],[["patch",0,"screening; é",""],["step",0,"work","e35de4835918a294"]]]]', NULL, NULL),
	('06507ca5fdd8004a24f064b4c6b1a953', 2, 1735689600890, '[[1735689600890,["value",0,"\"screen\"","",0],[["step",1,"work","c803e6608212cd72"]]]]', NULL, NULL),
	('06507ca5fdd8004a24f064b4c6b1a953', 3, 1735689600891, '[[1735689600891,["value",1,"\"pack\"","",0],[]]]', NULL, NULL),
	('06507ca5fe2c001a758c83030d0cec4b', 0, 1735689600908, '[0,null,null,true]', '{}', NULL),
	('06507ca5fe2c001a758c83030d0cec4b', 1, 1735689600911, '[[1735689600910,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600911,["value",0,"\"before\"","",0],[]]]', NULL, NULL),
	('06507ca5fe7c00b1dea1ca15436be88d', 0, 1735689600927, '[0,null,null,true]', '{"kind":"work","label":"quick"}', NULL),
	('06507ca5fe7c00b1dea1ca15436be88d', 1, 1735689600931, '[[1735689600930,["begin",0,"","",0],[["step",0,"work","08fe0f406d88bc47"]]],[1735689600931,["value",0,"\"quick\"","",0],[]]]', NULL, NULL),
	('06507ca5fecc004da2ec190983a82328', 0, 1735689600947, '[0,null,null,true]', '{"kind":"work","label":"slow"}', NULL),
	('06507ca5fecc004da2ec190983a82328', 1, 1735689600950, '[[1735689600949,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600950,["value",0,"\"before\"","",0],[["step",1,"work","4256735b28480528"]]]]', NULL, NULL),
	('06507ca5ff0c005d9d01fbfb27a038ab', 0, 1735689600964, '[0,null,null,true]', '{"kind":"pay","label":"slow"}', NULL),
	('06507ca5ff0c005d9d01fbfb27a038ab', 1, 1735689600966, '[[1735689600965,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600966,["value",0,"\"before\"","",0],[["effect",1,"pay","4256735b28480528 06507ca5ff0c005d9d01fbfb27a038ab:1"]]]]', NULL, NULL),
	('06507ca5ff6000dea38372d224e95ecc', 0, 1735689600984, '[0,null,null,true]', '{"kind":"work","label":"fails"}', NULL),
	('06507ca5ff6000dea38372d224e95ecc', 1, 1735689600995, '[[1735689600990,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689600993,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]', NULL, NULL),
	('06507ca5ffcc007f30ae863511e3f2a1', 0, 1735689601011, '[0,null,null,true]', '{"kind":"work","label":"fails"}', NULL),
	('06507ca5ffcc007f30ae863511e3f2a1', 1, 1735689601016, '[[1735689601014,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689601015,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]', NULL, NULL),
	('06507ca60038007c16363b8281e9d9aa', 0, 1735689601038, '[0,null,null,true]', '{"kind":"work","label":"fails"}', NULL),
	('06507ca60eb800959b0982c4229343fc', 0, 1735689601967, '[0,null,null,true]', '{"seconds":1576800000.0}', NULL),
	('06507ca60eb800959b0982c4229343fc', 1, 1735689601981, '[[1735689601977,["begin",0,"","",0],[["timer",0,"","3312489601977"],["step",1,"work","718f918ab3662aa3"]]]]', NULL, NULL),
	('06507ca60eb800959b0982c4229343fc', 2, 1735689601985, '[[1735689601985,["value",1,"\"before\"","",0],[]]]', NULL, NULL),
	('06507ca60038007c16363b8281e9d9aa', 1, 1735689601059, '[[1735689601048,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689601049,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]', NULL, NULL),
	('06507ca5ffcc007f30ae863511e3f2a1', 2, 1735689601086, '[[1735689601086,["rewind",1,"[[\"reopen\",0,\"\",\"\",0]]","",0],[]]]', NULL, NULL),
	('06507ca5ffcc007f30ae863511e3f2a1', 3, 1735689601115, '[[1735689601115,["reopen",0,"","",0],[]]]', NULL, NULL),
	('06507ca5ffcc007f30ae863511e3f2a1', 4, 1735689601124, '[[1735689601124,["value",0,"\"fails\"","",0],[]]]', NULL, NULL),
	('06507ca601bc008b46b21b9c591a73df', 0, 1735689601135, '[0,null,null,true]', '{"kind":"charge","label":"shared"}', NULL),
	('06507ca601bc008b46b21b9c591a73df', 1, 1735689601139, '[[1735689601138,["begin",0,"","",0],[["effect",0,"charge","5505f3677fee93d3 charge: shared; é"]]]]', NULL, NULL),
	('06507ca601bc008b46b21b9c591a73df', 2, 1735689601142, '[[1735689601141,["value",0,"\"shared\"","",0],[]]]', NULL, NULL),
	('06507ca60238004ecc5e1daf06766df2', 0, 1735689601166, '[0,null,null,true]', '{"label":"shared"}', NULL),
	('06507ca60238004ecc5e1daf06766df2', 1, 1735689601201, '[[1735689601169,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689601171,["value",0,"\"reserve\"","",0],[["effect",1,"charge","5505f3677fee93d3 charge: shared; é"]]]]', NULL, NULL),
	('06507ca60238004ecc5e1daf06766df2', 2, 1735689601218, '[[1735689601213,["found",1,"\"shared\"","",0],[]]]', NULL, NULL),
	('06507ca603580074517b541376cfd848', 0, 1735689601238, '[0,null,null,true]', '{"kind":"pay","label":"declined"}', NULL),
	('06507ca603580074517b541376cfd848', 1, 1735689601244, '[[1735689601243,["begin",0,"","",0],[["effect",0,"pay","0566f7b5a70180a8 06507ca603580074517b541376cfd848:0"]]]]', NULL, NULL),
	('06507ca603580074517b541376cfd848', 2, 1735689601295, '[[1735689601295,["error",0,"{\"type\":\"EffectFailedError\",\"message\":\"Effect ''06507ca603580074517b541376cfd848:0'' was not applied: The card was declined.\",\"traceback\":\"\",\"kind\":\"EffectFailedError\",\"args\":\"[\\\"Effect ''06507ca603580074517b541376cfd848:0'' was not applied: The card was declined.\\\"]\",\"fields\":{\"key\":\"\\\"06507ca603580074517b541376cfd848:0\\\"\",\"reason\":\"\\\"The card was declined.\\\"\"}}","",0],[]]]', NULL, NULL),
	('06507ca6046c00fe63974c1a52625669', 0, 1735689601307, '[0,null,null,true]', '{"kind":"pay","label":"busy"}', NULL),
	('06507ca6046c00fe63974c1a52625669', 1, 1735689601316, '[[1735689601315,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689601316,["value",0,"\"before\"","",0],[["effect",1,"pay","93fffb6e62ea43cb 06507ca6046c00fe63974c1a52625669:1"]]]]', NULL, NULL),
	('06507ca60594008b68675561caece0d7', 0, 1735689601382, '[0,null,null,true]', '{"kind":"pay","label":"flaky unsent"}', NULL),
	('06507ca60594008b68675561caece0d7', 1, 1735689601388, '[[1735689601386,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689601388,["value",0,"\"before\"","",0],[["effect",1,"pay","f29214936436d4d2 06507ca60594008b68675561caece0d7:1"]]]]', NULL, NULL),
	('06507ca606a400f0c60d0d7d10a22145', 0, 1735689601449, '[0,null,null,true]', '{"kind":"pay","label":"flaky"}', NULL),
	('06507ca606a400f0c60d0d7d10a22145', 1, 1735689601455, '[[1735689601452,["begin",0,"","",0],[["effect",0,"pay","d022d719f3b297a5 06507ca606a400f0c60d0d7d10a22145:0"]]]]', NULL, NULL),
	('06507ca606a400f0c60d0d7d10a22145', 2, 1735689601482, '[[1735689601482,["value",0,"\"found flaky\"","",0],[]]]', NULL, NULL),
	('06507ca6076800cc386e71e7c2009351', 0, 1735689601499, '[0,null,null,true]', '{"kind":"wire","label":"flaky"}', NULL),
	('06507ca6076800cc386e71e7c2009351', 1, 1735689601503, '[[1735689601500,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689601501,["value",0,"\"before\"","",0],[["effect",1,"wire","d022d719f3b297a5 06507ca6076800cc386e71e7c2009351:1"]]]]', NULL, NULL),
	('06507ca6081c00578f011dcbccdfcbfd', 0, 1735689601543, '[0,null,null,true]', '{"kind":"wire","label":"flaky"}', NULL),
	('06507ca6081c00578f011dcbccdfcbfd', 1, 1735689601546, '[[1735689601545,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689601546,["value",0,"\"before\"","",0],[["effect",1,"wire","d022d719f3b297a5 06507ca6081c00578f011dcbccdfcbfd:1"]]]]', NULL, NULL),
	('06507ca608d000f4bb5504b653c6cc1d', 0, 1735689601588, '[0,null,null,true]', '{"kind":"wire","label":"flaky"}', NULL),
	('06507ca608d000f4bb5504b653c6cc1d', 1, 1735689601592, '[[1735689601591,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689601592,["value",0,"\"before\"","",0],[["effect",1,"wire","d022d719f3b297a5 06507ca608d000f4bb5504b653c6cc1d:1"]]]]', NULL, NULL),
	('06507ca609c400040f79dedc10b8e63e', 0, 1735689601649, '[0,null,null,true]', '{"kind":"wire","label":"flaky"}', NULL),
	('06507ca609c400040f79dedc10b8e63e', 1, 1735689601656, '[[1735689601655,["begin",0,"","",0],[["effect",0,"wire","d022d719f3b297a5 06507ca609c400040f79dedc10b8e63e:0"]]]]', NULL, NULL),
	('06507ca609c400040f79dedc10b8e63e', 2, 1735689601747, '[[1735689601746,["error",0,"{\"type\":\"EffectAbandonedError\",\"message\":\"Effect ''06507ca609c400040f79dedc10b8e63e:0'' was abandoned, and may have happened: I looked.\",\"traceback\":\"\",\"kind\":\"EffectAbandonedError\",\"args\":\"[\\\"Effect ''06507ca609c400040f79dedc10b8e63e:0'' was abandoned, and may have happened: I looked.\\\"]\",\"fields\":{\"key\":\"\\\"06507ca609c400040f79dedc10b8e63e:0\\\"\",\"reason\":\"\\\"I looked.\\\"\"}}","",0],[]]]', NULL, NULL),
	('06507ca60b800007fa1e13433d8787c5', 0, 1735689601761, '[0,null,null,true]', '{"kind":"wire","label":"flaky"}', NULL),
	('06507ca60b800007fa1e13433d8787c5', 1, 1735689601784, '[[1735689601772,["begin",0,"","",0],[["effect",0,"wire","d022d719f3b297a5 06507ca60b800007fa1e13433d8787c5:0"]]]]', NULL, NULL),
	('06507ca60b800007fa1e13433d8787c5', 2, 1735689601877, '[[1735689601875,["value",0,"\"by hand\"","",0],[]]]', NULL, NULL),
	('06507ca60dc40049799736b325bd801c', 0, 1735689601905, '[0,null,null,true]', '{}', NULL),
	('06507ca60dc40049799736b325bd801c', 1, 1735689601921, '[[1735689601914,["begin",0,"","",0],[["timer",0,"","1735689601915"]]]]', NULL, NULL),
	('06507ca60dc40049799736b325bd801c', 2, 1735689601928, '[[1735689601927,["timer",0,"","",0],[["step",1,"work","718f918ab3662aa3"]]]]', NULL, NULL),
	('06507ca60dc40049799736b325bd801c', 3, 1735689601945, '[[1735689601944,["value",1,"\"before\"","",0],[["timer",2,"","1735776001944"],["timer",3,"","1735693201944"],["timer",4,"","1748736000000"]]]]', NULL, NULL),
	('06507ca60f580027484142845fe834cc', 0, 1735689602007, '[0,null,null,true]', '{"seconds":3600.0}', NULL),
	('06507ca60f580027484142845fe834cc', 1, 1735689602016, '[[1735689602014,["begin",0,"","",0],[["timer",0,"","1735693202014"],["step",1,"work","718f918ab3662aa3"]]]]', NULL, NULL),
	('06507ca60f580027484142845fe834cc', 2, 1735689602023, '[[1735689602022,["value",1,"\"before\"","",0],[]]]', NULL, NULL),
	('06507ca60fd40049e7379d7ff5a33ac6', 0, 1735689602037, '[0,null,null,true]', '{"seconds":0.5}', NULL),
	('06507ca60fd40049e7379d7ff5a33ac6', 1, 1735689602044, '[[1735689602043,["begin",0,"","",0],[["timer",0,"","1735689602543"],["step",1,"work","718f918ab3662aa3"]]]]', NULL, NULL),
	('06507ca60fd40049e7379d7ff5a33ac6', 2, 1735689602055, '[[1735689602054,["value",1,"\"before\"","",0],[]]]', NULL, NULL),
	('06507ca60fd40049e7379d7ff5a33ac6', 3, 1735689602552, '[[1735689602551,["timer",0,"","",0],[["step",2,"work","40a3e7546eefab06"]]]]', NULL, NULL),
	('06507ca60fd40049e7379d7ff5a33ac6', 4, 1735689602556, '[[1735689602555,["value",2,"\"timed out\"","",0],[]]]', NULL, NULL),
	('06507ca6182000c85c0f576d25d1df71', 0, 1735689602568, '[0,null,null,true]', '{}', NULL),
	('06507ca6182000c85c0f576d25d1df71', 1, 1735689602578, '[[1735689602577,["begin",0,"","",0],[["timer",0,"","3312489602577"],["timer",1,"","3312489602577"],["timer",2,"","3312489602577"],["step",3,"work","ec978c35066f4d49"],["step",4,"work","1b3028cf6d50be94"],["step",5,"work","3d23382a25d70b5d"]]]]', NULL, NULL),
	('06507ca6182000c85c0f576d25d1df71', 2, 1735689602585, '[[1735689602585,["value",3,"\"step 0\"","",0],[["drop",0,"",""]]],[1735689602585,["value",4,"\"step 1\"","",0],[["drop",1,"",""]]],[1735689602585,["value",5,"\"step 2\"","",0],[["drop",2,"",""],["timer",6,"","3312489602585"],["timer",7,"","3312489602585"],["timer",8,"","3312489602585"]]]]', NULL, NULL),
	('06507ca6182000c85c0f576d25d1df71', 3, 1735689602611, '[[1735689602610,["payload",1,"\"b\"","event:event: é",1735689602602],[["take",1,"event:event: é",""],["drop",7,"",""]]]]', NULL, NULL),
	('06507ca6192800df3488e7f913f1b548', 0, 1735689602634, '[0,null,null,true]', '{}', NULL),
	('06507ca6192800df3488e7f913f1b548', 1, 1735689602637, '[[1735689602637,["begin",0,"","",0],[["timer",0,"","1735689603637"],["timer",1,"","1735693202637"],["timer",2,"","1735693202637"],["step",3,"work","c7165f1106a1a7ff"],["step",4,"work","08fe0f406d88bc47"]]]]', NULL, NULL),
	('06507ca6192800df3488e7f913f1b548', 2, 1735689602647, '[[1735689602647,["value",4,"\"quick\"","",0],[["drop",1,"",""]]]]', NULL, NULL),
	('06507ca6192800df3488e7f913f1b548', 3, 1735689603643, '[[1735689603643,["timer",0,"","",0],[["cancel",3,"step",""]]]]', NULL, NULL),
	('06507ca62944009cc7d33ada5d625245', 0, 1735689603666, '[0,null,null,true]', '{"wait_fors":1,"tasks":4,"stop_after":4}', NULL),
	('06507ca62944009cc7d33ada5d625245', 1, 1735689603668, '[[1735689603668,["begin",0,"","",0],[["timer",0,"","1735689663668"],["step",1,"work","1dd6c9075949ae7f"]]]]', NULL, NULL),
	('06507ca62944009cc7d33ada5d625245', 2, 1735689603671, '[[1735689603671,["value",1,"\"first 0\"","",0],[["drop",0,"",""],["step",2,"work","f0bf9f1bcb0dd0a2"],["step",3,"work","479e076eec01881c"],["step",4,"work","e293e171b66b6dde"],["step",5,"work","eeb3051e02bfb8c7"]]]]', NULL, NULL),
	('06507ca62944009cc7d33ada5d625245', 3, 1735689603677, '[[1735689603676,["value",2,"\"0\"","",0],[]],[1735689603676,["value",3,"\"1\"","",0],[]],[1735689603676,["value",4,"\"2\"","",0],[]],[1735689603676,["value",5,"\"3\"","",0],[["step",6,"work","cf35e089381550f4"]]]]', NULL, NULL),
	('06507ca62944009cc7d33ada5d625245', 4, 1735689603679, '[[1735689603678,["value",6,"\"book 1\"","",0],[["step",7,"work","4318f86f77f8eb18"]]]]', NULL, NULL),
	('06507ca62944009cc7d33ada5d625245', 5, 1735689603680, '[[1735689603680,["value",7,"\"book 2\"","",0],[["step",8,"work","586fbdaa8777a313"]]]]', NULL, NULL),
	('06507ca62944009cc7d33ada5d625245', 6, 1735689603684, '[[1735689603684,["value",8,"\"book 3\"","",0],[["step",9,"work","7ae6e952ffea80ac"]]]]', NULL, NULL),
	('06507ca62944009cc7d33ada5d625245', 7, 1735689603687, '[[1735689603687,["value",9,"\"book 0\"","",0],[]]]', NULL, NULL),
	('06507ca629c000866a0b96e48ae129e8', 0, 1735689603697, '[0,null,null,true]', '{"wait_fors":1,"tasks":4,"stop_after":2}', NULL),
	('06507ca629c000866a0b96e48ae129e8', 1, 1735689603700, '[[1735689603699,["begin",0,"","",0],[["timer",0,"","1735689663699"],["step",1,"work","1dd6c9075949ae7f"]]]]', NULL, NULL),
	('06507ca629c000866a0b96e48ae129e8', 2, 1735689603706, '[[1735689603705,["value",1,"\"first 0\"","",0],[["drop",0,"",""],["step",2,"work","f0bf9f1bcb0dd0a2"],["step",3,"work","479e076eec01881c"],["step",4,"work","e293e171b66b6dde"],["step",5,"work","eeb3051e02bfb8c7"]]]]', NULL, NULL),
	('06507ca629c000866a0b96e48ae129e8', 3, 1735689603709, '[[1735689603709,["value",2,"\"0\"","",0],[]],[1735689603709,["value",3,"\"1\"","",0],[]],[1735689603709,["value",4,"\"2\"","",0],[]],[1735689603709,["value",5,"\"3\"","",0],[["step",6,"work","cf35e089381550f4"]]]]', NULL, NULL),
	('06507ca629c000866a0b96e48ae129e8', 4, 1735689603712, '[[1735689603712,["value",6,"\"book 1\"","",0],[["step",7,"work","4318f86f77f8eb18"]]]]', NULL, NULL),
	('06507ca629c000866a0b96e48ae129e8', 5, 1735689603715, '[[1735689603715,["value",7,"\"book 2\"","",0],[]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 0, 1735689603733, '[0,null,null,true]', '{"wait_fors":7,"tasks":12,"stop_after":6}', NULL),
	('06507ca62a54004c99660a0e0cda1f82', 1, 1735689603736, '[[1735689603735,["begin",0,"","",0],[["timer",0,"","1735689663735"],["step",1,"work","1dd6c9075949ae7f"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 2, 1735689603739, '[[1735689603738,["value",1,"\"first 0\"","",0],[["drop",0,"",""],["timer",2,"","1735689663738"],["step",3,"work","e06f5fe17c3dd8c9"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 3, 1735689603740, '[[1735689603740,["value",3,"\"first 1\"","",0],[["drop",2,"",""],["timer",4,"","1735689663740"],["step",5,"work","d1c009302f705605"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 4, 1735689603742, '[[1735689603741,["value",5,"\"first 2\"","",0],[["drop",4,"",""],["timer",6,"","1735689663741"],["step",7,"work","c39d1fc389cd1605"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 5, 1735689603743, '[[1735689603743,["value",7,"\"first 3\"","",0],[["drop",6,"",""],["timer",8,"","1735689663743"],["step",9,"work","b4ef7e5eb7ff0f39"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 6, 1735689603746, '[[1735689603745,["value",9,"\"first 4\"","",0],[["drop",8,"",""],["timer",10,"","1735689663745"],["step",11,"work","548c6e7c48b291a7"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 7, 1735689603752, '[[1735689603752,["value",11,"\"first 5\"","",0],[["drop",10,"",""],["timer",12,"","1735689663752"],["step",13,"work","4e104264da245137"]]]]', NULL, NULL),
	('06507ca62fa4000f9c8fcd9afb11a81d', 1, 1735689604082, '[[1735689604079,["begin",0,"","",0],[["hook",0,"hook_lJHQh1PaiiwtAofcv-CYVg",""],["step",1,"work","abfffca2f9c0a388"]]]]', NULL, NULL),
	('06507ca62fa4000f9c8fcd9afb11a81d', 2, 1735689604087, '[[1735689604086,["value",0,"null","",0],[]]]', NULL, NULL),
	('06507ca62fa4000f9c8fcd9afb11a81d', 3, 1735689604090, '[[1735689604090,["value",1,"\"hook_lJHQh1PaiiwtAofcv-CYVg\"","",0],[["timer",2,"hook:hook_lJHQh1PaiiwtAofcv-CYVg","3312489604090"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 8, 1735689603756, '[[1735689603755,["value",13,"\"first 6\"","",0],[["drop",12,"",""],["step",14,"work","f0bf9f1bcb0dd0a2"],["step",15,"work","479e076eec01881c"],["step",16,"work","e293e171b66b6dde"],["step",17,"work","eeb3051e02bfb8c7"],["step",18,"work","8bececa7278f24ca"],["step",19,"work","3e061ca04e9f633c"],["step",20,"work","2fb172a6a44a649f"],["step",21,"work","ff330b5a40bda3da"],["step",22,"work","e613f1bf01d9a4db"],["step",23,"work","aa219b4acfe79b79"],["step",24,"work","d9cc88471c4165e2"],["step",25,"work","93b71446ee176579"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 9, 1735689603758, '[[1735689603758,["value",14,"\"0\"","",0],[]],[1735689603758,["value",15,"\"1\"","",0],[]],[1735689603758,["value",16,"\"2\"","",0],[]],[1735689603758,["value",17,"\"3\"","",0],[]],[1735689603758,["value",18,"\"4\"","",0],[]],[1735689603758,["value",19,"\"5\"","",0],[]],[1735689603758,["value",20,"\"6\"","",0],[]],[1735689603758,["value",21,"\"7\"","",0],[]],[1735689603758,["value",22,"\"8\"","",0],[]],[1735689603758,["value",23,"\"9\"","",0],[]],[1735689603758,["value",24,"\"10\"","",0],[]],[1735689603758,["value",25,"\"11\"","",0],[["step",26,"work","50469b7bcb5659d6"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 10, 1735689603760, '[[1735689603760,["value",26,"\"book 4\"","",0],[["step",27,"work","13aadcd0e7f33c56"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 11, 1735689603762, '[[1735689603762,["value",27,"\"book 5\"","",0],[["step",28,"work","6e05768eba7a822f"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 12, 1735689603765, '[[1735689603765,["value",28,"\"book 6\"","",0],[["step",29,"work","f4399a7abe845ab9"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 13, 1735689603768, '[[1735689603768,["value",29,"\"book 7\"","",0],[["step",30,"work","b780542d2511bf7f"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 14, 1735689603770, '[[1735689603770,["value",30,"\"book 8\"","",0],[["step",31,"work","1444daa989e0337a"]]]]', NULL, NULL),
	('06507ca62a54004c99660a0e0cda1f82', 15, 1735689603771, '[[1735689603771,["value",31,"\"book 9\"","",0],[]]]', NULL, NULL),
	('06507ca62b140073faee6bc3e1111686', 0, 1735689603781, '[0,null,null,true]', '{}', NULL),
	('06507ca62b140073faee6bc3e1111686', 1, 1735689603783, '[[1735689603783,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca62b140073faee6bc3e1111686', 2, 1735689603800, '[[1735689603800,["payload",1,"\"b\"","event:event: é",1735689603798],[["take",1,"event:event: é",""],["step",0,"work","06ac3e60b2c671ea"]]]]', NULL, NULL),
	('06507ca62b140073faee6bc3e1111686', 3, 1735689603804, '[[1735689603804,["value",0,"\"b\"","",0],[]]]', NULL, NULL),
	('06507ca62ba800105b4201d5f8b5d631', 0, 1735689603818, '[0,null,null,true]', '{}', NULL),
	('06507ca62ba800105b4201d5f8b5d631', 1, 1735689603823, '[[1735689603820,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689603823,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["step",1,"work","f94c68588c6ed49f"]]]]', NULL, NULL),
	('06507ca62ba800105b4201d5f8b5d631', 2, 1735689603826, '[[1735689603826,["value",1,"\"caught\"","",0],[["step",2,"work","08fe0f406d88bc47"],["step",3,"work","d022d719f3b297a5"]]]]', NULL, NULL),
	('06507ca62ba800105b4201d5f8b5d631', 3, 1735689603829, '[[1735689603828,["value",2,"\"quick\"","",0],[]],[1735689603828,["retry",3,"{\"type\":\"ConnectionError\",\"message\":\"The answer was lost.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 83, in trouble\\n    raise ConnectionError(\\\"The answer was lost.\\\")\\nConnectionError: The answer was lost.\\n\",\"next_at\":1735693203828}","",0],[]]]', NULL, NULL),
	('06507ca62bfc00c1b2462bb19fbf3092', 0, 1735689603839, '[0,null,null,true]', '{}', NULL),
	('06507ca62bfc00c1b2462bb19fbf3092', 1, 1735689603841, '[[1735689603841,["begin",0,"","",0],[["timer",0,"","1735689603851"]]]]', NULL, NULL),
	('06507ca62bfc00c1b2462bb19fbf3092', 2, 1735689603859, '[[1735689603858,["timer",0,"","",0],[["step",1,"work","60321c07b295fa8a"]]]]', NULL, NULL),
	('06507ca62bfc00c1b2462bb19fbf3092', 3, 1735689603864, '[[1735689603864,["value",1,"\"impatient\"","",0],[]]]', NULL, NULL),
	('06507ca62cac002642e815c9895eec1f', 0, 1735689603883, '[0,null,null,true]', '{}', NULL),
	('06507ca62cac002642e815c9895eec1f', 1, 1735689603895, '[[1735689603893,["begin",0,"","",0],[["step",0,"work","f8e691fc20491566"],["step",1,"work","9049734da6255b45"]]],[1735689603895,["value",0,"\"enter 0\"","",0],[]],[1735689603895,["value",1,"\"enter 1\"","",0],[]]]', NULL, NULL),
	('06507ca62cac002642e815c9895eec1f', 2, 1735689603928, '[[1735689603927,["payload",1,"null","event:leave 1",1735689603918],[["take",1,"event:leave 1",""],["step",2,"work","9201ec109a39cb3a"]]]]', NULL, NULL),
	('06507ca62cac002642e815c9895eec1f', 3, 1735689603937, '[[1735689603937,["value",2,"\"enter 2\"","",0],[]]]', NULL, NULL),
	('06507ca62db4002b009b2498d67bf52f', 0, 1735689603949, '[0,null,null,true]', '{}', NULL),
	('06507ca62db4002b009b2498d67bf52f', 1, 1735689603956, '[[1735689603953,["begin",0,"","",0],[["step",0,"work","e59ec65569deff03"]]],[1735689603955,["value",0,"\"make 0\"","",0],[["step",1,"work","e10da25580089842"]]]]', NULL, NULL),
	('06507ca62db4002b009b2498d67bf52f', 2, 1735689603962, '[[1735689603961,["value",1,"\"make 1\"","",0],[["step",2,"work","29b3352a8c0eb05e"]]]]', NULL, NULL),
	('06507ca62db4002b009b2498d67bf52f', 3, 1735689603967, '[[1735689603967,["value",2,"\"make 2\"","",0],[]]]', NULL, NULL),
	('06507ca62e6c00ce7ed14ca8cc713b0f', 0, 1735689603995, '[0,null,null,true]', '{"count":3}', NULL),
	('06507ca62e6c00ce7ed14ca8cc713b0f', 1, 1735689604004, '[[1735689604002,["begin",0,"","",0],[]],[1735689604002,["payload",1,"1","hook:start token; order: é 日本",1735689603995],[["take",1,"hook:start token; order: é 日本",""]]]]', NULL, NULL),
	('06507ca62e6c00ce7ed14ca8cc713b0f', 2, 1735689604030, '[[1735689604030,["payload",2,"2","hook:start token; order: é 日本",1735689604023],[["take",2,"hook:start token; order: é 日本",""]]]]', NULL, NULL),
	('06507ca62f4c003709de61c594480bba', 0, 1735689604051, '[0,null,null,true]', '{"token":"start token; order: é 日本"}', NULL),
	('06507ca62f4c003709de61c594480bba', 1, 1735689604054, '[[1735689604053,["begin",0,"","",0],[["hook",0,"start token; order: é 日本",""]]]]', NULL, NULL),
	('06507ca62f4c003709de61c594480bba', 2, 1735689604068, '[[1735689604067,["value",0,"\"06507ca62e6c00ce7ed14ca8cc713b0f\"","",0],[]]]', NULL, NULL),
	('06507ca62fa4000f9c8fcd9afb11a81d', 0, 1735689604074, '[0,null,null,true]', '{}', NULL),
	('06507ca6300c003294bb6bbccf87f67e', 0, 1735689604099, '[0,null,null,true]', '{"token":"once; é"}', NULL),
	('06507ca6300c003294bb6bbccf87f67e', 1, 1735689604105, '[[1735689604102,["begin",0,"","",0],[["hook",0,"once; é",""]]]]', NULL, NULL),
	('06507ca6300c003294bb6bbccf87f67e', 2, 1735689604109, '[[1735689604109,["value",0,"null","",0],[]]]', NULL, NULL),
	('06507ca6300c003294bb6bbccf87f67e', 3, 1735689604140, '[[1735689604138,["payload",2,"1","hook:once; é",1735689604123],[["take",2,"hook:once; é",""],["dispose",0,"once; é",""]]]]', NULL, NULL),
	('06507ca6310c00ebb909722ff620c7fa', 0, 1735689604163, '[0,null,null,true]', '{"token":"start token disposed"}', NULL),
	('06507ca6310c00ebb909722ff620c7fa', 1, 1735689604189, '[[1735689604183,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6310c00ebb909722ff620c7fa', 2, 1735689604215, '[[1735689604214,["payload",1,"1","hook:start token disposed",1735689604210],[["take",1,"hook:start token disposed",""],["dispose",0,"start token disposed",""]]]]', NULL, NULL),
	('06507ca63218001a49f02fb099cdfa39', 0, 1735689604230, '[0,null,null,true]', '{"token":"held; é: 1"}', NULL),
	('06507ca63218001a49f02fb099cdfa39', 1, 1735689604233, '[[1735689604233,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca63288004506a098194dd2a651', 0, 1735689604258, '[0,null,null,true]', '{}', NULL),
	('06507ca63288004506a098194dd2a651', 1, 1735689604261, '[[1735689604260,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca63288004506a098194dd2a651', 2, 1735689604282, '[[1735689604281,["payload",1,"0","event:add; remove",1735689604277],[["take",1,"event:add; remove",""]]]]', NULL, NULL),
	('06507ca63288004506a098194dd2a651', 3, 1735689604304, '[[1735689604303,["payload",2,"1","event:add; remove",1735689604297],[]]]', NULL, NULL),
	('06507ca63288004506a098194dd2a651', 4, 1735689604325, '[[1735689604325,["payload",3,"2","event:event: é",1735689604323],[]]]', NULL, NULL),
	('06507ca63288004506a098194dd2a651', 5, 1735689604346, '[[1735689604345,["payload",4,"3","event:hook 日本; a timer at 9",1735689604343],[]]]', NULL, NULL),
	('06507ca63288004506a098194dd2a651', 6, 1735689604366, '[[1735689604363,["payload",5,"4","event:event: é",1735689604361],[]]]', NULL, NULL),
	('06507ca6348c009498779ec80c116075', 0, 1735689604388, '[0,null,null,true]', '{}', NULL),
	('06507ca6348c009498779ec80c116075', 1, 1735689604399, '[[1735689604398,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6348c009498779ec80c116075', 2, 1735689604459, '[[1735689604458,["payload",1,"\"no number\"","event:add; remove",1735689604446],[["set_aside",1,"event:add; remove","The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]', NULL, NULL),
	('06507ca636180003ab3ba7124ae52778', 0, 1735689604486, '[0,null,null,true]', '{}', NULL),
	('06507ca636180003ab3ba7124ae52778', 1, 1735689604495, '[[1735689604494,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca636180003ab3ba7124ae52778', 2, 1735689604531, '[[1735689604531,["payload",1,"\"late\"","event:add; remove",1735689604519],[]]]', NULL, NULL),
	('06507ca636180003ab3ba7124ae52778', 3, 1735689604535, '[[1735689604533,["payload",2,"null","event:begin",1735689604531],[["take",2,"event:begin",""],["late",1,"event:add; remove",""],["timer",0,"event:add; remove","1735689604533"]]]]', NULL, NULL),
	('06507ca636180003ab3ba7124ae52778', 4, 1735689604539, '[[1735689604538,["timer",0,"","",0],[["late",1,"event:add; remove",""],["step",1,"work","a1225d7841a14817"]]]]', NULL, NULL),
	('06507ca636180003ab3ba7124ae52778', 5, 1735689604543, '[[1735689604543,["value",1,"\"too late\"","",0],[]]]', NULL, NULL),
	('06507ca6375c0031da8c91a7addda8f6', 0, 1735689604567, '[0,null,null,true]', '{}', NULL),
	('06507ca6375c0031da8c91a7addda8f6', 1, 1735689604575, '[[1735689604574,["begin",0,"","",0],[["timer",0,"event:add; remove","1735693204574"]]]]', NULL, NULL),
	('06507ca637e4004e19ef143c4183c7d0', 0, 1735689604601, '[0,null,null,true]', '{}', NULL),
	('06507ca637e4004e19ef143c4183c7d0', 1, 1735689604607, '[[1735689604606,["begin",0,"","",0],[["timer",0,"event:add; remove","1735693204606"]]]]', NULL, NULL),
	('06507ca638600047421cd2e0cbe2b4b0', 0, 1735689604632, '[0,null,null,true]', '{"label":"waits"}', NULL),
	('06507ca638600047421cd2e0cbe2b4b0', 1, 1735689604640, '[[1735689604640,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca638600047421cd2e0cbe2b4b0', 2, 1735689604670, '[[1735689604670,["payload",1,"1","hook:unread when completed",1735689604663],[]]]', NULL, NULL),
	('06507ca638600047421cd2e0cbe2b4b0', 3, 1735689604674, '[[1735689604674,["payload",2,"2","event:add; remove",1735689604670],[]]]', NULL, NULL),
	('06507ca6397400bd1b3c7182967804d7', 0, 1735689604702, '[0,null,null,true]', '{"label":"waits"}', NULL),
	('06507ca6397400bd1b3c7182967804d7', 1, 1735689604709, '[[1735689604709,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6397400bd1b3c7182967804d7', 2, 1735689604735, '[[1735689604734,["payload",1,"1","hook:unread when cancelled",1735689604730],[]]]', NULL, NULL),
	('06507ca6397400bd1b3c7182967804d7', 3, 1735689604740, '[[1735689604739,["payload",2,"2","event:add; remove",1735689604735],[]]]', NULL, NULL),
	('06507ca63a78004b9a68357709d97e9b', 0, 1735689604766, '[0,null,null,true]', '{"label":"waits"}', NULL),
	('06507ca63a78004b9a68357709d97e9b', 1, 1735689604773, '[[1735689604773,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca63a78004b9a68357709d97e9b', 2, 1735689604815, '[[1735689604814,["payload",1,"1","hook:unread when terminated",1735689604808],[]]]', NULL, NULL),
	('06507ca63a78004b9a68357709d97e9b', 3, 1735689604827, '[[1735689604826,["payload",2,"2","event:add; remove",1735689604815],[]]]', NULL, NULL),
	('06507ca638600047421cd2e0cbe2b4b0', 4, 1735689604861, '[[1735689604860,["payload",3,"null","event:go",1735689604856],[["take",3,"event:go",""],["step",0,"work","d6d448cdd46458a0"]]]]', NULL, NULL),
	('06507ca6397400bd1b3c7182967804d7', 4, 1735689604871, '[[1735689604870,["cancel",0,"","",0],[["end",0,"cancelled",""]]]]', NULL, NULL),
	('06507ca638600047421cd2e0cbe2b4b0', 5, 1735689604876, '[[1735689604871,["value",0,"\"waits\"","",0],[["end",0,"completed",""]]]]', NULL, '"waits"'),
	('06507ca63c7400f61884a63fa49e9ef1', 0, 1735689604893, '[0,null,null,true]', '{"readings":[],"listening":true}', NULL),
	('06507ca63c7400f61884a63fa49e9ef1', 1, 1735689604903, '[[1735689604899,["begin",0,"","",0],[["hook",0,"carried and fed; hook",""],["step",1,"work","46d15dd7f72651f2"]]]]', NULL, NULL),
	('06507ca63c7400f61884a63fa49e9ef1', 2, 1735689604906, '[[1735689604906,["value",0,"null","",0],[]]]', NULL, NULL),
	('06507ca63c7400f61884a63fa49e9ef1', 3, 1735689604910, '[[1735689604910,["value",1,"\"round 0\"","",0],[]]]', NULL, NULL),
	('06507ca63c7400f61884a63fa49e9ef1', 4, 1735689604929, '[[1735689604929,["payload",2,"4","hook:carried and fed; hook",1735689604925],[]]]', NULL, NULL),
	('06507ca63c7400f61884a63fa49e9ef1', 5, 1735689604935, '[[1735689604934,["payload",3,"1","event:add; remove",1735689604929],[]]]', NULL, NULL),
	('06507ca63c7400f61884a63fa49e9ef1', 6, 1735689604938, '[[1735689604938,["payload",4,"2","event:add; remove",1735689604935],[]]]', NULL, NULL),
	('06507ca63c7400f61884a63fa49e9ef1', 7, 1735689604940, '[[1735689604940,["payload",5,"3","event:add; remove",1735689604938],[]]]', NULL, NULL),
	('06507ca63c7400f61884a63fa49e9ef1', 8, 1735689604943, '[[1735689604942,["payload",6,"null","event:begin",1735689604940],[["take",6,"event:begin",""],["take",3,"event:add; remove",""],["continue",0,"",""]]]]', NULL, NULL),
	('06507ca63c7400f61884a63fa49e9ef1', 9, 1735689604943, '[3,null,null,false]', '{"readings":[1],"listening":true}', NULL),
	('06507ca63c7400f61884a63fa49e9ef1', 10, 1735689604949, '[[1735689604949,["begin",0,"","",0],[["hook",3,"carried and fed; hook",""],["step",4,"work","48505edac8dc6fd1"]]]]', NULL, NULL),
	('06507ca63c7400f61884a63fa49e9ef1', 11, 1735689604957, '[[1735689604956,["value",3,"null","",0],[]]]', NULL, NULL),
	('06507ca63c7400f61884a63fa49e9ef1', 12, 1735689604961, '[[1735689604960,["value",4,"\"round 1\"","",0],[]],[1735689604960,["payload",2,"4","hook:carried and fed; hook",1735689604925],[]],[1735689604960,["payload",4,"2","event:add; remove",1735689604935],[]],[1735689604960,["payload",5,"3","event:add; remove",1735689604938],[]]]', NULL, NULL),
	('06507ca63dbc0087bebb229ca7914fb2', 0, 1735689604975, '[0,null,null,true]', '{"readings":[],"listening":false}', NULL),
	('06507ca63dbc0087bebb229ca7914fb2', 1, 1735689604978, '[[1735689604977,["begin",0,"","",0],[["hook",0,"carried; hook",""],["step",1,"work","46d15dd7f72651f2"]]]]', NULL, NULL),
	('06507ca63dbc0087bebb229ca7914fb2', 2, 1735689604981, '[[1735689604981,["value",0,"null","",0],[]]]', NULL, NULL),
	('06507ca63dbc0087bebb229ca7914fb2', 3, 1735689604985, '[[1735689604985,["value",1,"\"round 0\"","",0],[]]]', NULL, NULL),
	('06507ca63dbc0087bebb229ca7914fb2', 4, 1735689604995, '[[1735689604995,["payload",2,"4","hook:carried; hook",1735689604993],[]]]', NULL, NULL),
	('06507ca63dbc0087bebb229ca7914fb2', 5, 1735689604997, '[[1735689604997,["payload",3,"1","event:add; remove",1735689604995],[]]]', NULL, NULL),
	('06507ca63dbc0087bebb229ca7914fb2', 6, 1735689604998, '[[1735689604998,["payload",4,"2","event:add; remove",1735689604997],[]]]', NULL, NULL),
	('06507ca63dbc0087bebb229ca7914fb2', 7, 1735689605000, '[[1735689605000,["payload",5,"3","event:add; remove",1735689604998],[]]]', NULL, NULL),
	('06507ca63dbc0087bebb229ca7914fb2', 8, 1735689605008, '[[1735689605006,["payload",6,"null","event:begin",1735689605000],[["take",6,"event:begin",""],["take",3,"event:add; remove",""],["continue",0,"",""]]]]', NULL, NULL),
	('06507ca63dbc0087bebb229ca7914fb2', 9, 1735689605008, '[3,null,null,false]', '{"readings":[1],"listening":false}', NULL),
	('06507ca63dbc0087bebb229ca7914fb2', 10, 1735689605018, '[[1735689605018,["begin",0,"","",0],[["hook",3,"carried; hook",""],["step",4,"work","48505edac8dc6fd1"]]]]', NULL, NULL),
	('06507ca63dbc0087bebb229ca7914fb2', 11, 1735689605020, '[[1735689605020,["value",3,"null","",0],[]]]', NULL, NULL),
	('06507ca63dbc0087bebb229ca7914fb2', 12, 1735689605022, '[[1735689605022,["value",4,"\"round 1\"","",0],[["timer",5,"","1735776005022"]]]]', NULL, NULL),
	('06507ca63eb800300678659a4766e4ff', 0, 1735689605039, '[0,null,null,true]', '{"seconds":1576800000.0,"wait":false}', NULL),
	('06507ca63eb800300678659a4766e4ff', 1, 1735689605045, '[[1735689605042,["begin",0,"","",0],[["approval",0,"approval open; é: 1","1"],["timer",1,"approval:approval open; é: 1","3312489605042"]]]]', NULL, NULL),
	('06507ca63f3800623ded0fc647676639', 0, 1735689605071, '[0,null,null,true]', '{"seconds":3600.0,"wait":false}', NULL),
	('06507ca63f3800623ded0fc647676639', 1, 1735689605092, '[[1735689605082,["begin",0,"","",0],[["approval",0,"approval unread; é: 1","1"],["timer",1,"approval:approval unread; é: 1","1735693205082"]]]]', NULL, NULL),
	('06507ca63ff000f442447fab99010cd8', 0, 1735689605116, '[0,null,null,true]', '{"seconds":3600.0,"wait":false}', NULL),
	('06507ca63ff000f442447fab99010cd8', 1, 1735689605130, '[[1735689605122,["begin",0,"","",0],[["approval",0,"approval due; é: 1","1"],["timer",1,"approval:approval due; é: 1","1735693205122"]]]]', NULL, NULL),
	('06507ca640680040cc18e192322c41e0', 0, 1735689605147, '[0,null,null,true]', '{"seconds":0.05,"wait":true}', NULL),
	('06507ca640680040cc18e192322c41e0', 1, 1735689605152, '[[1735689605149,["begin",0,"","",0],[["approval",0,"approval timed out; é: 1","1"],["timer",1,"approval:approval timed out; é: 1","1735689605199"]]]]', NULL, NULL),
	('06507ca640680040cc18e192322c41e0', 2, 1735689605215, '[[1735689605204,["timer",1,"","",0],[["cancel",0,"approval",""]]]]', NULL, NULL),
	('06507ca640680040cc18e192322c41e0', 3, 1735689605223, '[[1735689605222,["withdrawn",0,"","",0],[]]]', NULL, NULL),
	('06507ca641c000aab2c674da3d4134de', 0, 1735689605233, '[0,null,null,true]', '{}', NULL),
	('06507ca641c000aab2c674da3d4134de', 1, 1735689605238, '[[1735689605235,["begin",0,"","",0],[["approval",0,"payout; é","1"]]]]', NULL, NULL),
	('06507ca641c000aab2c674da3d4134de', 2, 1735689605264, '[[1735689605261,["payload",1,"900","event:amend",1735689605257],[["take",1,"event:amend",""],["approval",1,"payout; é","2"],["cancel",0,"approval",""]]]]', NULL, NULL),
	('06507ca641c000aab2c674da3d4134de', 3, 1735689605281, '[[1735689605280,["error",0,"{\"type\":\"StaleApprovalError\",\"message\":\"The approval ''payout; é'' is now asked for version 2, not 1. Look at the request again.\",\"traceback\":\"\",\"kind\":\"StaleApprovalError\",\"args\":\"[\\\"The approval ''payout; é'' is now asked for version 2, not 1. Look at the request again.\\\"]\",\"fields\":{\"token\":\"\\\"payout; é\\\"\",\"version\":\"2\"}}","",0],[]]]', NULL, NULL),
	('06507ca642d4004204e3a55c13cb3820', 0, 1735689605301, '[0,null,null,true]', '{"labels":["quick","fails","waits"]}', NULL),
	('06507ca642d4004204e3a55c13cb3820', 1, 1735689605307, '[[1735689605306,["begin",0,"","",0],[["child",0,"child","08fe0f406d88bc47"],["child",1,"child","e6fcdcffe2aed30e"],["child",2,"child","d6d448cdd46458a0"]]]]', NULL, NULL),
	('06507ca642e800742ce86cd8bbf3363a', 0, 1735689605307, '[0,null,null,true]', '{"label":"waits"}', NULL),
	('06507ca642e800e1664ca80fa629a8ce', 0, 1735689605307, '[0,null,null,true]', '{"label":"quick"}', NULL),
	('06507ca642e800f4e89b9082caeb858e', 0, 1735689605307, '[0,null,null,true]', '{"label":"fails"}', NULL),
	('06507ca642e800742ce86cd8bbf3363a', 1, 1735689605314, '[[1735689605312,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca642e800e1664ca80fa629a8ce', 1, 1735689605314, '[[1735689605311,["begin",0,"","",0],[["step",0,"work","08fe0f406d88bc47"]]],[1735689605313,["value",0,"\"quick\"","",0],[["end",0,"completed",""]]]]', NULL, '"quick"'),
	('06507ca642e800f4e89b9082caeb858e', 1, 1735689605314, '[[1735689605311,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689605313,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]', NULL, NULL),
	('06507ca642d4004204e3a55c13cb3820', 2, 1735689605319, '[[1735689605319,["value",0,"\"quick\"","",0],[]],[1735689605319,["error",1,"{\"type\":\"RunFailedError\",\"message\":\"Run 06507ca642e800f4e89b9082caeb858e of child failed with StepError: Step work failed with FatalError: The warehouse is closed.\",\"traceback\":\"\",\"kind\":\"RunFailedError\",\"args\":\"[\\\"Run 06507ca642e800f4e89b9082caeb858e of child failed with StepError: Step work failed with FatalError: The warehouse is closed.\\\"]\",\"fields\":{\"run_id\":\"\\\"06507ca642e800f4e89b9082caeb858e\\\"\",\"type\":\"\\\"StepError\\\"\",\"message\":\"\\\"Step work failed with FatalError: The warehouse is closed.\\\"\",\"traceback\":\"\\\"Traceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 461, in child\\\\n    return await work(label)\\\\n           ^^^^^^^^^^^^^^^^^\\\\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\\\\nTraceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 61, in work\\\\n    return await outside.reach(label)\\\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 42, in reach\\\\n    await self.trouble(call)\\\\n  File \\\\\\\"tests/upgrades/features/make.py\\\\\\\", line 85, in trouble\\\\n    raise semel.FatalError(\\\\\\\"The warehouse is closed.\\\\\\\")\\\\nsemel.model.errors.FatalError: The warehouse is closed.\\\\n\\\"\",\"__notes__\":\"[\\\"Traceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 461, in child\\\\n    return await work(label)\\\\n           ^^^^^^^^^^^^^^^^^\\\\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\\\\nTraceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 61, in work\\\\n    return await outside.reach(label)\\\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 42, in reach\\\\n    await self.trouble(call)\\\\n  File \\\\\\\"tests/upgrades/features/make.py\\\\\\\", line 85, in trouble\\\\n    raise semel.FatalError(\\\\\\\"The warehouse is closed.\\\\\\\")\\\\nsemel.model.errors.FatalError: The warehouse is closed.\\\"]\"}}","",0],[]]]', NULL, NULL),
	('06507ca64338000bbc517f52461f7060', 0, 1735689605326, '[0,null,null,true]', '{"labels":["waits"]}', NULL),
	('06507ca64338000bbc517f52461f7060', 1, 1735689605330, '[[1735689605329,["begin",0,"","",0],[["child",0,"child","d6d448cdd46458a0"]]]]', NULL, NULL),
	('06507ca6434400c26d59d0256dd16e90', 0, 1735689605330, '[0,null,null,true]', '{"label":"waits"}', NULL),
	('06507ca6434400c26d59d0256dd16e90', 1, 1735689605333, '[[1735689605333,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6434400c26d59d0256dd16e90', 2, 1735689605353, '[[1735689605352,["payload",1,"null","event:go",1735689605349],[["take",1,"event:go",""],["step",0,"work","d6d448cdd46458a0"]]]]', NULL, NULL),
	('06507ca6434400c26d59d0256dd16e90', 3, 1735689605361, '[[1735689605357,["value",0,"\"waits\"","",0],[["end",0,"completed",""]]]]', NULL, '"waits"'),
	('06507ca643e800c84a44cbf25fb00dbd', 0, 1735689605370, '[0,null,null,true]', '{"token":"detached; é"}', NULL),
	('06507ca643e800c84a44cbf25fb00dbd', 1, 1735689605373, '[[1735689605373,["begin",0,"","",0],[["start",0,"listens","9f5edd62b35bbcea detached; é"]]]]', NULL, NULL),
	('06507ca643f400365973a41312db76ce', 0, 1735689605373, '[0,null,null,true]', '{"count":2}', NULL),
	('06507ca643e800c84a44cbf25fb00dbd', 2, 1735689605377, '[[1735689605376,["value",0,"{\"id\":\"06507ca643f400365973a41312db76ce\",\"duplicate\":false}","",0],[["send",1,"detached; é","f6fc42039fba3776"]]]]', NULL, NULL),
	('06507ca643f400365973a41312db76ce', 1, 1735689605377, '[[1735689605376,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca643e800c84a44cbf25fb00dbd', 3, 1735689605378, '[[1735689605378,["value",1,"{\"run_id\":\"06507ca643f400365973a41312db76ce\",\"duplicate\":false}","",0],[]]]', NULL, NULL),
	('06507ca643f400365973a41312db76ce', 2, 1735689605378, '[[1735689605378,["payload",1,"1","hook:detached; é",1735689605377],[["take",1,"hook:detached; é",""]]]]', NULL, NULL),
	('06507ca644380013cdc20828065f9c3b', 0, 1735689605396, '[0,null,null,true]', '{"label":"done"}', NULL),
	('06507ca644380013cdc20828065f9c3b', 1, 1735689605403, '[[1735689605402,["begin",0,"","",0],[["enter",0,"",""]]],[1735689605402,["value",0,"[\"entity:Account/eu/west/é; 1\",1,\"{}\"]","",0],[["step",1,"work","1e3ab70f7a7ebc20"]]]]', NULL, NULL),
	('06507ca644380013cdc20828065f9c3b', 2, 1735689605408, '[[1735689605405,["value",1,"\"done\"","",0],[["end",0,"completed",""]]]]', NULL, '["done"]'),
	('06507ca644a000b06edaf5666ebc9e0f', 0, 1735689605422, '[0,null,null,true]', '{"label":"waits"}', NULL),
	('06507ca644a000b06edaf5666ebc9e0f', 1, 1735689605428, '[[1735689605426,["begin",0,"","",0],[["enter",0,"",""]]],[1735689605426,["value",0,"[\"entity:Account/eu/west/é; 1\",2,\"{\\\"entries\\\":[\\\"done\\\"]}\"]","",0],[["step",1,"work","d6d448cdd46458a0"]]]]', NULL, NULL),
	('06507ca644a000b06edaf5666ebc9e0f', 2, 1735689605431, '[[1735689605431,["value",1,"\"waits\"","",0],[]]]', NULL, NULL),
	('06507ca6450c00862a4bf1a8bde02334', 0, 1735689605445, '[0,null,null,false]', '{"label":"queued 1"}', NULL),
	('06507ca6453400523faff5678c25d78c', 0, 1735689605459, '[0,null,null,true]', '{"to":"eu/west/é; 1","label":"forwarded"}', NULL),
	('06507ca6453400523faff5678c25d78c', 1, 1735689605467, '[[1735689605461,["begin",0,"","",0],[["enter",0,"",""]]],[1735689605461,["value",0,"[\"entity:Account/eu/west\",1,\"{}\"]","",0],[["child",1,"Account.enter","109e60ba2700f624 eu/west/é; 1"]]]]', NULL, NULL),
	('06507ca6455400efb7030899912875e4', 0, 1735689605467, '[0,null,null,false]', '{"label":"forwarded"}', NULL),
	('06507ca645a0009ab07fb3f061367c21', 0, 1735689605481, '[0,null,null,false]', '{"label":"queued 2"}', NULL),
	('06507ca645b400a9a75438a619f2e29f', 0, 1735689605486, '[0,null,null,false]', '{"label":"behind"}', NULL),
	('06507ca645d80008bba6231b875071d0', 0, 1735689605501, '[0,null,null,true]', '{"label":"holder"}', NULL),
	('06507ca645d80008bba6231b875071d0', 1, 1735689605505, '[[1735689605505,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6463c0025b5a65a4118975ebf', 0, 1735689605520, '[0,null,null,false]', '{"label":"low"}', NULL),
	('06507ca64664003b7b62f978e3658b55', 0, 1735689605531, '[0,null,null,false]', '{"label":"first"}', NULL),
	('06507ca6468c00a3f66fff2b9c627998', 0, 1735689605540, '[0,null,null,false]', '{"label":"second"}', NULL),
	('06507ca6469800f43bc201be09d066eb', 0, 1735689605544, '[0,null,null,false]', '{"label":"urgent"}', NULL),
	('06507ca646b8004ef05f102dc535d45b', 0, 1735689605552, '[0,null,null,true]', '{"label":"1"}', NULL),
	('06507ca646b8004ef05f102dc535d45b', 1, 1735689605559, '[[1735689605556,["begin",0,"","",0],[["step",0,"work","479e076eec01881c"]]],[1735689605557,["value",0,"\"1\"","",0],[["end",0,"completed",""]]]]', NULL, '"1"'),
	('06507ca646e40088cbe1b5dd04d674fc', 0, 1735689605563, '[0,null,null,true]', '{"label":"2"}', NULL),
	('06507ca646e40088cbe1b5dd04d674fc', 1, 1735689605568, '[[1735689605566,["begin",0,"","",0],[["step",0,"work","e293e171b66b6dde"]]],[1735689605566,["value",0,"\"2\"","",0],[["end",0,"completed",""]]]]', NULL, '"2"'),
	('06507ca6470800e1d714047fc975558e', 0, 1735689605572, '[0,null,null,false]', '{"label":"3"}', NULL),
	('06507ca6471800ac7eebcfede9c181cc', 0, 1735689605577, '[0,null,null,false]', '{"label":"4"}', NULL),
	('06507ca647440076bcfcd41b997f31c4', 0, 1735689605585, '[0,null,null,true]', '{}', NULL),
	('06507ca647440076bcfcd41b997f31c4', 1, 1735689605597, '[[1735689605588,["begin",0,"","",0],[["step",0,"rated","479e076eec01881c"]]]]', NULL, NULL),
	('06507ca647440076bcfcd41b997f31c4', 2, 1735689605599, '[[1735689605599,["value",0,"\"1\"","",0],[["step",1,"rated","e293e171b66b6dde"]]]]', NULL, NULL),
	('06507ca647440076bcfcd41b997f31c4', 3, 1735689605609, '[[1735689605607,["value",1,"\"2\"","",0],[["step",2,"rated","eeb3051e02bfb8c7"],["step",3,"rated","8bececa7278f24ca"]]]]', NULL, NULL),
	('06507ca6481c00c85d0df4a864c7bed7', 0, 1735689605639, '[0,null,null,false]', '{"count":1}', NULL),
	('06507ca6487c00227c7a251793f55e4b', 0, 1735689605663, '[0,null,null,true]', '{}', NULL),
	('06507ca6487c00227c7a251793f55e4b', 1, 1735689605666, '[[1735689605665,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca648c40001f52f22f84695c61f', 0, 1735689605681, '[0,null,null,true]', '{}', NULL),
	('06507ca648c40001f52f22f84695c61f', 1, 1735689605683, '[[1735689605682,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca648c40001f52f22f84695c61f', 2, 1735689605701, '[[1735689605700,["cancel",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]', NULL, NULL),
	('06507ca648c40001f52f22f84695c61f', 3, 1735689605703, '[[1735689605703,["value",0,"\"tidy\"","",0],[]]]', NULL, NULL),
	('06507ca6496000e871b7e3a88f931eb3', 0, 1735689605721, '[0,null,null,true]', '{}', NULL),
	('06507ca6496000e871b7e3a88f931eb3', 1, 1735689605723, '[[1735689605723,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca6496000e871b7e3a88f931eb3', 2, 1735689605739, '[[1735689605739,["cancel",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]', NULL, NULL),
	('06507ca6496000e871b7e3a88f931eb3', 3, 1735689605800, '[[1735689605800,["value",0,"\"tidy\"","",0],[]]]', NULL, NULL),
	('06507ca64c0800cfc8f25a0321cd731b', 0, 1735689605890, '[0,null,null,true]', '{}', NULL),
	('06507ca64c0800cfc8f25a0321cd731b', 1, 1735689605895, '[[1735689605894,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca64c0800cfc8f25a0321cd731b', 2, 1735689605918, '[[1735689605917,["cancel",0,"","",0],[["step",0,"work","f94c68588c6ed49f"]]]]', NULL, NULL),
	('06507ca64c0800cfc8f25a0321cd731b', 3, 1735689605922, '[[1735689605922,["value",0,"\"caught\"","",0],[]]]', NULL, NULL),
	('06507ca64ca0002965e75be51499e2f5', 0, 1735689605929, '[0,null,null,true]', '{}', NULL),
	('06507ca64ca0002965e75be51499e2f5', 1, 1735689605933, '[[1735689605932,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca64ca0002965e75be51499e2f5', 2, 1735689605954, '[[1735689605953,["cancel",0,"","",0],[["step",0,"work","f94c68588c6ed49f"]]]]', NULL, NULL),
	('06507ca64ca0002965e75be51499e2f5', 3, 1735689605962, '[[1735689605962,["value",0,"\"caught\"","",0],[]]]', NULL, NULL),
	('06507ca64d6800b0c9e5d621005d1f08', 0, 1735689605978, '[0,null,null,true]', '{}', NULL),
	('06507ca64d6800b0c9e5d621005d1f08', 1, 1735689605981, '[[1735689605980,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca64d6800b0c9e5d621005d1f08', 2, 1735689606003, '[[1735689606002,["cancel",0,"","",0],[]]]', NULL, NULL),
	('06507ca64e24000eead2339b9f6c60dd', 0, 1735689606025, '[0,null,null,true]', '{}', NULL),
	('06507ca64e24000eead2339b9f6c60dd', 1, 1735689606029, '[[1735689606029,["begin",0,"","",0],[["child",0,"cleans_up","71857576257465c7"]]]]', NULL, NULL),
	('06507ca64e3400c8e9746448590491c2', 0, 1735689606029, '[0,null,null,true]', '{}', NULL),
	('06507ca64e3400c8e9746448590491c2', 1, 1735689606033, '[[1735689606033,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca64e24000eead2339b9f6c60dd', 2, 1735689606065, '[[1735689606061,["cancel",0,"","",0],[["cancel",0,"child",""]]]]', NULL, NULL),
	('06507ca64e3400c8e9746448590491c2', 2, 1735689606070, '[[1735689606070,["cancel",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]', NULL, NULL),
	('06507ca64e3400c8e9746448590491c2', 3, 1735689606076, '[[1735689606075,["value",0,"\"tidy\"","",0],[]]]', NULL, NULL),
	('06507ca64f1c009e9228b31c51a79d23', 0, 1735689606088, '[0,1000,null,true]', '{}', NULL),
	('06507ca64f1c009e9228b31c51a79d23', 1, 1735689606095, '[[1735689606092,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca64f1c009e9228b31c51a79d23', 2, 1735689607098, '[[1735689607097,["timeout",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]', NULL, NULL),
	('06507ca64f1c009e9228b31c51a79d23', 3, 1735689607103, '[[1735689607103,["value",0,"\"tidy\"","",0],[]]]', NULL, NULL),
	('06507ca65f4c00702fc665180f0d7a30', 0, 1735689607124, '[0,1000,null,true]', '{}', NULL),
	('06507ca65f4c00702fc665180f0d7a30', 1, 1735689607127, '[[1735689607127,["begin",0,"","",0],[]]]', NULL, NULL),
	('06507ca65f4c00702fc665180f0d7a30', 2, 1735689608141, '[[1735689608140,["timeout",0,"","",0],[["step",0,"work","f94c68588c6ed49f"]]]]', NULL, NULL),
	('06507ca65f4c00702fc665180f0d7a30', 3, 1735689608145, '[[1735689608145,["value",0,"\"caught\"","",0],[]]]', NULL, NULL),
	('06507ca66f7800fe69de23fe506cb8af', 0, 1735689608158, '[0,null,null,true]', '{"end":"waits","refund":"refund"}', NULL),
	('06507ca66f7800fe69de23fe506cb8af', 1, 1735689608166, '[[1735689608165,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608166,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca66f7800fe69de23fe506cb8af:1"]]]]', NULL, NULL),
	('06507ca66f7800fe69de23fe506cb8af', 2, 1735689608175, '[[1735689608175,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]', NULL, NULL),
	('06507ca66f7800fe69de23fe506cb8af', 3, 1735689608179, '[[1735689608179,["value",2,"\"book\"","",0],[]]]', NULL, NULL),
	('06507ca66ff4002c43cd56613606d4c0', 0, 1735689608189, '[0,null,null,true]', '{"end":"fails","refund":"refund"}', NULL),
	('06507ca66ff4002c43cd56613606d4c0', 1, 1735689608193, '[[1735689608192,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608192,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca66ff4002c43cd56613606d4c0:1"]]]]', NULL, NULL),
	('06507ca66ff4002c43cd56613606d4c0', 2, 1735689608201, '[[1735689608200,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]', NULL, NULL),
	('06507ca66ff4002c43cd56613606d4c0', 3, 1735689608211, '[[1735689608210,["value",2,"\"book\"","",0],[["step",3,"work","e6fcdcffe2aed30e"]]]]', NULL, NULL),
	('06507ca66ff4002c43cd56613606d4c0', 4, 1735689608216, '[[1735689608216,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["step",4,"work","f761467bfac8c25a"]]]]', NULL, NULL),
	('06507ca66ff4002c43cd56613606d4c0', 5, 1735689608222, '[[1735689608222,["value",4,"\"unbook\"","",0],[]]]', NULL, NULL),
	('06507ca6709000b7fdb8516a61c919a8', 0, 1735689608228, '[0,null,null,true]', '{"end":"waits","refund":"refund"}', NULL),
	('06507ca6709000b7fdb8516a61c919a8', 1, 1735689608235, '[[1735689608234,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608235,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca6709000b7fdb8516a61c919a8:1"]]]]', NULL, NULL),
	('06507ca6709000b7fdb8516a61c919a8', 2, 1735689608237, '[[1735689608237,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]', NULL, NULL),
	('06507ca6709000b7fdb8516a61c919a8', 3, 1735689608242, '[[1735689608242,["value",2,"\"book\"","",0],[]]]', NULL, NULL),
	('06507ca6709000b7fdb8516a61c919a8', 4, 1735689608255, '[[1735689608252,["cancel",0,"","",0],[["step",3,"work","f761467bfac8c25a"]]]]', NULL, NULL),
	('06507ca6709000b7fdb8516a61c919a8', 5, 1735689608258, '[[1735689608258,["value",3,"\"unbook\"","",0],[]]]', NULL, NULL),
	('06507ca67150004f52d4b2593a1f209f', 0, 1735689608277, '[0,null,null,true]', '{"end":"hangs","refund":"refund"}', NULL),
	('06507ca67150004f52d4b2593a1f209f', 1, 1735689608283, '[[1735689608282,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608283,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca67150004f52d4b2593a1f209f:1"]]]]', NULL, NULL),
	('06507ca67150004f52d4b2593a1f209f', 2, 1735689608288, '[[1735689608288,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]', NULL, NULL),
	('06507ca67150004f52d4b2593a1f209f', 3, 1735689608295, '[[1735689608294,["value",2,"\"book\"","",0],[["step",3,"work","c7165f1106a1a7ff"]]]]', NULL, NULL),
	('06507ca67150004f52d4b2593a1f209f', 4, 1735689608311, '[[1735689608310,["cancel",0,"","",0],[["cancel",3,"step",""],["step",4,"work","f761467bfac8c25a"]]]]', NULL, NULL),
	('06507ca67150004f52d4b2593a1f209f', 5, 1735689608323, '[[1735689608323,["value",4,"\"unbook\"","",0],[]]]', NULL, NULL),
	('06507ca67240002b787f72c47a1c2230', 0, 1735689608336, '[0,null,null,true]', '{}', NULL),
	('06507ca67240002b787f72c47a1c2230', 1, 1735689608339, '[[1735689608338,["begin",0,"","",0],[["step",0,"work","420e4eccc008541f"],["effect",1,"pay","4256735b28480528 06507ca67240002b787f72c47a1c2230:1"]]]]', NULL, NULL),
	('06507ca67240002b787f72c47a1c2230', 2, 1735689608343, '[[1735689608343,["value",0,"\"invoice\"","",0],[]]]', NULL, NULL),
	('06507ca67240002b787f72c47a1c2230', 3, 1735689608358, '[[1735689608354,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca67240002b787f72c47a1c2230', 4, 1735689608376, '[[1735689608376,["value",1,"\"slow\"","",0],[]]]', NULL, NULL),
	('06507ca6733c00e8c088219fdd8c7208', 0, 1735689608399, '[0,1000,null,true]', '{}', NULL),
	('06507ca6733c00e8c088219fdd8c7208', 1, 1735689608403, '[[1735689608402,["begin",0,"","",0],[["step",0,"work","420e4eccc008541f"],["effect",1,"pay","4256735b28480528 06507ca6733c00e8c088219fdd8c7208:1"]]]]', NULL, NULL),
	('06507ca6733c00e8c088219fdd8c7208', 2, 1735689608409, '[[1735689608409,["value",0,"\"invoice\"","",0],[]]]', NULL, NULL),
	('06507ca6733c00e8c088219fdd8c7208', 3, 1735689609407, '[[1735689609407,["timeout",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6733c00e8c088219fdd8c7208', 4, 1735689609422, '[[1735689609422,["value",1,"\"slow\"","",0],[]]]', NULL, NULL),
	('06507ca6838000883cb7ca55cc9274e9', 0, 1735689609440, '[0,null,null,true]', '{}', NULL),
	('06507ca6838000883cb7ca55cc9274e9', 1, 1735689609448, '[[1735689609447,["begin",0,"","",0],[["effect",0,"pay","4256735b28480528 06507ca6838000883cb7ca55cc9274e9:0"],["timer",1,"","3312489609447"]]]]', NULL, NULL),
	('06507ca6838000883cb7ca55cc9274e9', 2, 1735689609466, '[[1735689609465,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]', NULL, NULL),
	('06507ca6838000883cb7ca55cc9274e9', 3, 1735689609483, '[[1735689609482,["value",0,"\"slow\"","",0],[["drop",1,"",""]]]]', NULL, NULL),
	('06507ca6846c00c149b257fab35392d2', 0, 1735689609499, '[0,2000,null,true]', '{}', NULL),
	('06507ca6846c00c149b257fab35392d2', 1, 1735689609504, '[[1735689609503,["begin",0,"","",0],[["effect",0,"pay","4256735b28480528 06507ca6846c00c149b257fab35392d2:0"],["timer",1,"","3312489609503"]]]]', NULL, NULL),
	('06507ca6846c00c149b257fab35392d2', 2, 1735689609519, '[[1735689609518,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]', NULL, NULL),
	('06507ca6846c00c149b257fab35392d2', 3, 1735689609537, '[[1735689609536,["value",0,"\"slow\"","",0],[["drop",1,"",""]]]]', NULL, NULL),
	('06507ca6846c00c149b257fab35392d2', 4, 1735689611519, '[[1735689611518,["timeout",0,"","",0],[]]]', NULL, NULL),
	('06507ca6a45800f84feaa8c3d9b9b8e7', 0, 1735689611546, '[0,86400000,null,true]', '{}', NULL),
	('06507ca6a45800f84feaa8c3d9b9b8e7', 1, 1735689611555, '[[1735689611554,["begin",0,"","",0],[["effect",0,"pay","4256735b28480528 06507ca6a45800f84feaa8c3d9b9b8e7:0"],["timer",1,"","3312489611554"]]]]', NULL, NULL),
	('06507ca6a45800f84feaa8c3d9b9b8e7', 2, 1735689611570, '[[1735689611570,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]', NULL, NULL),
	('06507ca6a45800f84feaa8c3d9b9b8e7', 3, 1735689611595, '[[1735689611594,["value",0,"\"slow\"","",0],[["drop",1,"",""]]]]', NULL, NULL),
	('06507ca6a59800c6719b22294d0d95e9', 0, 1735689611622, '[0,null,null,true]', '{"label":"slow"}', NULL),
	('06507ca6a59800c6719b22294d0d95e9', 1, 1735689611635, '[[1735689611634,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689611635,["value",0,"\"reserve\"","",0],[["effect",1,"pay","4256735b28480528 06507ca6a59800c6719b22294d0d95e9:1"]]]]', NULL, NULL),
	('06507ca6a59800c6719b22294d0d95e9', 2, 1735689611663, '[[1735689611662,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6a59800c6719b22294d0d95e9', 3, 1735689611696, '[[1735689611696,["value",1,"\"slow\"","",0],[["timer",2,"","1735689611697"],["drop",2,"",""]]]]', NULL, NULL),
	('06507ca6a724007b0431bfc458524027', 0, 1735689611721, '[0,null,null,true]', '{}', NULL),
	('06507ca6a724007b0431bfc458524027', 1, 1735689611730, '[[1735689611729,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611729,["value",0,"\"before\"","",0],[["step",1,"work","f3d7f6d1c137beec"],["effect",2,"pay","006e0a65ee7727e1 06507ca6a724007b0431bfc458524027:2"]]]]', NULL, NULL),
	('06507ca6acdc0045787b804e84d7c4c2', 0, 1735689612172, '[0,null,null,true]', '{"kind":"work","label":"hangs"}', NULL),
	('06507ca6acdc0045787b804e84d7c4c2', 1, 1735689612193, '[[1735689612192,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612193,["value",0,"\"before\"","",0],[["step",1,"work","c7165f1106a1a7ff"]]]]', NULL, NULL),
	('06507ca6aeac00873b0ba7cecae1a0d7', 0, 1735689612203, '[0,null,null,true]', '{"kind":"work","label":"hangs"}', NULL),
	('06507ca6aeac00873b0ba7cecae1a0d7', 1, 1735689612206, '[[1735689612205,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612206,["value",0,"\"before\"","",0],[["step",1,"work","c7165f1106a1a7ff"]]]]', NULL, NULL),
	('06507ca6aee4003f8aa7e918981e8c3b', 0, 1735689612221, '[0,null,null,true]', '{"kind":"narrate","label":"hangs"}', NULL),
	('06507ca6aee4003f8aa7e918981e8c3b', 1, 1735689612226, '[[1735689612225,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612226,["value",0,"\"before\"","",0],[["step",1,"narrate","c7165f1106a1a7ff"]]]]', NULL, NULL),
	('06507ca6af6400253cb8209ff4ad6bdd', 0, 1735689612249, '[0,null,null,true]', '{"kind":"limited","label":"hangs"}', NULL),
	('06507ca6af6400253cb8209ff4ad6bdd', 1, 1735689612257, '[[1735689612256,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612257,["value",0,"\"before\"","",0],[["step",1,"limited","c7165f1106a1a7ff"]]]]', NULL, NULL),
	('06507ca6afe0004e6dd98f93e5479f08', 0, 1735689612280, '[0,null,null,true]', '{"kind":"pay","label":"hangs"}', NULL),
	('06507ca6afe0004e6dd98f93e5479f08', 1, 1735689612295, '[[1735689612287,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612287,["value",0,"\"before\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6afe0004e6dd98f93e5479f08:1"]]]]', NULL, NULL),
	('06507ca6b06400e3e0b2291a56b072ba', 0, 1735689612313, '[0,null,null,true]', '{"kind":"pay","label":"hangs"}', NULL),
	('06507ca6b06400e3e0b2291a56b072ba', 1, 1735689612321, '[[1735689612320,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612321,["value",0,"\"before\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6b06400e3e0b2291a56b072ba:1"]]]]', NULL, NULL),
	('06507ca6b0ac006bf65d9966a8317ac2', 0, 1735689612331, '[0,null,null,true]', '{"kind":"charge","label":"hangs"}', NULL),
	('06507ca6b0ac006bf65d9966a8317ac2', 1, 1735689612338, '[[1735689612337,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612338,["value",0,"\"before\"","",0],[["effect",1,"charge","c7165f1106a1a7ff charge: hangs; é"]]]]', NULL, NULL),
	('06507ca6b0f400590f87f58605c422ad', 0, 1735689612350, '[0,null,null,true]', '{"kind":"charge","label":"hangs unsent"}', NULL),
	('06507ca6b0f400590f87f58605c422ad', 1, 1735689612361, '[[1735689612356,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612356,["value",0,"\"before\"","",0],[["effect",1,"charge","bf8b9d497a549e21 charge: hangs unsent; é"]]]]', NULL, NULL),
	('06507ca6b1700010fb43f60d43dbec47', 0, 1735689612381, '[0,null,null,true]', '{"kind":"post","label":"hangs"}', NULL),
	('06507ca6b1700010fb43f60d43dbec47', 1, 1735689612393, '[[1735689612387,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612387,["value",0,"\"before\"","",0],[["effect",1,"post","c7165f1106a1a7ff 06507ca6b1700010fb43f60d43dbec47:1"]]]]', NULL, NULL),
	('06507ca6b1e4007fe209d94411ed681f', 0, 1735689612409, '[0,null,null,true]', '{"kind":"wire","label":"hangs"}', NULL),
	('06507ca6b1e4007fe209d94411ed681f', 1, 1735689612416, '[[1735689612415,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612416,["value",0,"\"before\"","",0],[["effect",1,"wire","c7165f1106a1a7ff 06507ca6b1e4007fe209d94411ed681f:1"]]]]', NULL, NULL),
	('06507ca6b26800a174ce745fd4a23454', 0, 1735689612442, '[0,null,null,true]', '{"label":"hangs alone"}', NULL),
	('06507ca6b26800a174ce745fd4a23454', 1, 1735689612449, '[[1735689612448,["begin",0,"","",0],[["effect",0,"charge","9b412dc8cb0d85a4 charge: hangs alone; é"]]]]', NULL, NULL),
	('06507ca6b2b4004be045806fbe67848c', 0, 1735689612462, '[0,null,null,true]', '{"kind":"charge","label":"hangs"}', NULL),
	('06507ca6b2b4004be045806fbe67848c', 1, 1735689612493, '[[1735689612480,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612481,["value",0,"\"before\"","",0],[["effect",1,"charge","c7165f1106a1a7ff charge: hangs; é"]]]]', NULL, NULL),
	('06507ca6b3e800bf80911923679ec911', 0, 1735689612538, '[0,null,null,true]', '{"kind":"limited","label":"1"}', NULL),
	('06507ca6b3e800bf80911923679ec911', 1, 1735689612546, '[[1735689612545,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612546,["value",0,"\"before\"","",0],[["step",1,"limited","479e076eec01881c"]]]]', NULL, NULL),
	('06507ca6b548004421c278f29b9477e7', 0, 1735689612626, '[0,null,null,true]', '{"kind":"limited","label":"2"}', NULL),
	('06507ca6b548004421c278f29b9477e7', 1, 1735689612634, '[[1735689612633,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689612634,["value",0,"\"before\"","",0],[["step",1,"limited","e293e171b66b6dde"]]]]', NULL, NULL),
	('06507ca6b5e4004acc87dfb437420194', 0, 1735689612665, '[0,null,null,true]', '{}', NULL),
	('06507ca6b5e4004acc87dfb437420194', 1, 1735689612676, '[[1735689612675,["begin",0,"","",0],[["timer",0,"","3312489612675"],["timer",1,"","3312489612675"],["timer",2,"","3312489612675"],["timer",3,"","3312489612675"],["step",4,"work","08fe0f406d88bc47"],["step",5,"work","e21eb5a06d11f3ca"],["effect",6,"pay","caa3acfa2f8cc947 06507ca6b5e4004acc87dfb437420194:6"],["step",7,"work","82516f2ac0fa7e97"]]]]', NULL, NULL),
	('06507ca6b5e4004acc87dfb437420194', 2, 1735689612695, '[[1735689612694,["value",4,"\"quick\"","",0],[["drop",0,"",""]]]]', NULL, NULL),
	('06507ca6b6d000b230cdfc0b90bad3bc', 0, 1735689612724, '[0,null,null,true]', '{"how":"directly"}', NULL),
	('06507ca6b6d000b230cdfc0b90bad3bc', 1, 1735689612749, '[[1735689612732,["begin",0,"","",0],[["effect",0,"pay","c7165f1106a1a7ff 06507ca6b6d000b230cdfc0b90bad3bc:0"]]]]', NULL, NULL),
	('06507ca6b6d000b230cdfc0b90bad3bc', 2, 1735689612766, '[[1735689612766,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]', NULL, NULL),
	('06507ca6b7e800fcc44784c3552d5af0', 0, 1735689612794, '[0,null,null,true]', '{"how":"task"}', NULL),
	('06507ca6b7e800fcc44784c3552d5af0', 1, 1735689612813, '[[1735689612812,["begin",0,"","",0],[["effect",0,"pay","c7165f1106a1a7ff 06507ca6b7e800fcc44784c3552d5af0:0"]]]]', NULL, NULL),
	('06507ca6b7e800fcc44784c3552d5af0', 2, 1735689612830, '[[1735689612830,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]', NULL, NULL),
	('06507ca6b8f4000a0183cdd5f6cf0e54', 0, 1735689612861, '[0,null,null,true]', '{"how":"gather"}', NULL),
	('06507ca6b8f4000a0183cdd5f6cf0e54', 1, 1735689612873, '[[1735689612873,["begin",0,"","",0],[["effect",0,"pay","c7165f1106a1a7ff 06507ca6b8f4000a0183cdd5f6cf0e54:0"]]]]', NULL, NULL),
	('06507ca6b8f4000a0183cdd5f6cf0e54', 2, 1735689612888, '[[1735689612888,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]', NULL, NULL),
	('06507ca6b9c8005e36c0d71522f59af7', 0, 1735689612914, '[0,null,null,true]', '{"how":"timeout"}', NULL),
	('06507ca6b9c8005e36c0d71522f59af7', 1, 1735689612919, '[[1735689612919,["begin",0,"","",0],[["timer",0,"","3312489612919"],["effect",1,"pay","c7165f1106a1a7ff 06507ca6b9c8005e36c0d71522f59af7:1"]]]]', NULL, NULL),
	('06507ca6b9c8005e36c0d71522f59af7', 2, 1735689612939, '[[1735689612938,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6ba6c00ba1e44c619538efda9', 0, 1735689612955, '[0,null,null,true]', '{"how":"expired timeout"}', NULL),
	('06507ca6ba6c00ba1e44c619538efda9', 1, 1735689612959, '[[1735689612958,["begin",0,"","",0],[["timer",0,"","1735689613958"],["effect",1,"pay","c7165f1106a1a7ff 06507ca6ba6c00ba1e44c619538efda9:1"]]]]', NULL, NULL),
	('06507ca6ba6c00ba1e44c619538efda9', 2, 1735689613968, '[[1735689613967,["timer",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6ca6800c7497704e394b441b9', 0, 1735689613979, '[0,null,null,true]', '{"how":"expired timeout"}', NULL),
	('06507ca6ca6800c7497704e394b441b9', 1, 1735689613990, '[[1735689613989,["begin",0,"","",0],[["timer",0,"","1735689614989"],["effect",1,"pay","c7165f1106a1a7ff 06507ca6ca6800c7497704e394b441b9:1"]]]]', NULL, NULL),
	('06507ca6ca6800c7497704e394b441b9', 2, 1735689614996, '[[1735689614995,["timer",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6ca6800c7497704e394b441b9', 3, 1735689615017, '[[1735689615016,["cancel",0,"","",0],[]]]', NULL, NULL),
	('06507ca6dae000c24d3c02702171eac3', 0, 1735689615032, '[0,null,null,true]', '{"end":"fails","refund":"hangs refund"}', NULL),
	('06507ca6dae000c24d3c02702171eac3', 1, 1735689615036, '[[1735689615035,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689615036,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca6dae000c24d3c02702171eac3:1"]]]]', NULL, NULL),
	('06507ca6dae000c24d3c02702171eac3', 2, 1735689615041, '[[1735689615041,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]', NULL, NULL),
	('06507ca6dae000c24d3c02702171eac3', 3, 1735689615045, '[[1735689615045,["value",2,"\"book\"","",0],[["step",3,"work","e6fcdcffe2aed30e"]]]]', NULL, NULL),
	('06507ca6dae000c24d3c02702171eac3', 4, 1735689615048, '[[1735689615048,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["step",4,"work","f761467bfac8c25a"]]]]', NULL, NULL),
	('06507ca6dae000c24d3c02702171eac3', 5, 1735689615051, '[[1735689615050,["value",4,"\"unbook\"","",0],[["effect",5,"pay","9087f4dcd1af0df7 undo:06507ca6dae000c24d3c02702171eac3:1"]]]]', NULL, NULL),
	('06507ca6db4c0066dfa21d7e564bb974', 0, 1735689615059, '[0,null,null,true]', '{"label":"hangs"}', NULL),
	('06507ca6db4c0066dfa21d7e564bb974', 1, 1735689615063, '[[1735689615062,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689615063,["value",0,"\"reserve\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6db4c0066dfa21d7e564bb974:1"]]]]', NULL, NULL),
	('06507ca6db4c0066dfa21d7e564bb974', 2, 1735689615077, '[[1735689615077,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6dbd4003d94993fed14271318', 0, 1735689615093, '[0,1000,null,true]', '{"label":"hangs"}', NULL),
	('06507ca6dbd4003d94993fed14271318', 1, 1735689615098, '[[1735689615097,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]]]', NULL, NULL),
	('06507ca6dbd4003d94993fed14271318', 2, 1735689615102, '[[1735689615102,["value",0,"\"reserve\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6dbd4003d94993fed14271318:1"]]]]', NULL, NULL),
	('06507ca6dbd4003d94993fed14271318', 3, 1735689616102, '[[1735689616102,["timeout",0,"","",0],[["cancel",1,"effect",""]]]]', NULL, NULL),
	('06507ca6ebd4009003f5bb59f3c26946', 0, 1735689616117, '[0,null,null,true]', '{}', NULL),
	('06507ca6ec2800f55545711c01c8aace', 0, 1735689616138, '[0,null,null,true]', '{"label":"hangs"}', NULL),
	('06507ca6ec7400b0352ea8f1d36afe34', 0, 1735689616158, '[0,null,null,true]', '{"first":false}', NULL),
	('06507ca6ec7400b0352ea8f1d36afe34', 1, 1735689616163, '[[1735689616162,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689616163,["value",0,"\"before\"","",0],[["step",1,"credit","83e91f7f042904c4"]]]]', NULL, NULL),
	('06507ca6ec8800c37fbc9b1156a6227b', 0, 1735689616163, '[0,null,null,true]', '{"first":true}', NULL),
	('06507ca60038007c16363b8281e9d9aa', 2, 1735689616522, '[[1735689616522,["rewind",1,"[[\"reopen\",0,\"\",\"\",0]]","",0],[]]]', NULL, NULL),
	('06507ca6f3c000511838b7ffcbfdb9e8', 0, 1735689616624, '[0,null,null,false]', '{"label":"pack"}', NULL),
	('06507ca6f3dc00cc957c4b5682d72a83', 0, 1735689616631, '[0,null,null,false]', '{"count":1}', NULL);
INSERT INTO semel.workers VALUES
	('06507ca6ac9c00b3688137008eb9775a', 'host:17334', '["Account.enter", "Account.forward", "asks", "asks_again", "awaits_a_clean_up", "books", "call_and_wait", "catches", "catches_its_timeout", "checks_out", "checks_out_in_time", "child", "claims_later", "cleans_up", "cleans_up_in_time", "conflicts", "derives", "disposes", "effect:charge", "fills_a_queue", "finds_a_receipt", "finds_it_late", "first_turn", "has_a_deadline", "holds_back", "limited_run", "listens", "loops_over_done", "loses_a_cancel", "loses_its_timeout", "makes_a_token", "meter", "one_call", "parent", "patching", "rated_run", "rated_steps", "reads_a_backlog", "report", "sets_aside", "shares_a_semaphore", "shields", "shields_from_a_cancel", "sleeps", "starts_and_sends", "swallows", "swallows_and_times_out", "swallows_within_a_day", "takes_as_completed", "task_groups", "transacts", "under_timeout", "waited_in_vain", "waits_for_calls", "waits_for_events"]', 1735689612071, 1000, 1735689617202, 14094842246913);
INSERT INTO semel.writers VALUES
	('5fb982b2ee5152a75fa7c3e9', 1, 1735603200447),
	('0e21315d66969c4596ebd219', 12, 1735689611732),
	('4ad90f773b3d6d48b88c8363', 4, 1735603200514),
	('e83709b734a10127ee90f0d3', 456, 1735689611768),
	('abc65563b23aa6eab1558d9a', 1, 1735689611929),
	('b859b2e7376a530e7c1e2777', 4, 1735689611967),
	('de4d2dadd9ecdbc6ae6a9566', 84, 1735689616163),
	('0df50b197c0720f24c5fa5dc', 21, 1735689616202),
	('41bf2db643fb6d9f10962b99', 11, 1735689616631),
	('e2768d2e8df04134cdeea8c7', 1, 1735776016721);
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
