-- Made by tests/upgrades/features/make.py on e670874, with Python 3.11.
-- call ["0650680c81180024dac3b6b18b512db9", "pack", "0650680c81180024dac3b6b18b512db9:0", 1, null]
-- call ["06507ca5f41400a3cb3da297f49f2ea0", "before", "06507ca5f41400a3cb3da297f49f2ea0:0", 1, null]
-- call ["06507ca5f480006381e1806fcdbbf3be", "report", "06507ca5f480006381e1806fcdbbf3be:0", 1, null]
-- call ["06507ca5f41400a3cb3da297f49f2ea0", "flaky", "06507ca5f41400a3cb3da297f49f2ea0:1", 1, null]
-- call ["06507ca5f4dc0018781a0c6ba7a4c767", "before", "06507ca5f4dc0018781a0c6ba7a4c767:0", 1, null]
-- call ["06507ca5f4dc0018781a0c6ba7a4c767", "flaky", "06507ca5f4dc0018781a0c6ba7a4c767:1", 1, null]
-- call ["06507ca5f55800d400ae88f4bd29527d", "29c19216-8f6b-446e-ad66-7af7a3cae54d 0.34434569741050114 2025-01-01T00:00:00.354000+00:00", "06507ca5f55800d400ae88f4bd29527d:0", 1, null]
-- call ["06507ca5f62000597a40b2f88cd0afa6", "screen", "06507ca5f62000597a40b2f88cd0afa6:0", 1, null]
-- call ["06507ca5f62000597a40b2f88cd0afa6", "pack", "06507ca5f62000597a40b2f88cd0afa6:1", 1, null]
-- call ["06507ca5f6900052216aa586dc772839", "before", "06507ca5f6900052216aa586dc772839:0", 1, null]
-- call ["06507ca5f7000070cc7a9027a713b70a", "quick", "06507ca5f7000070cc7a9027a713b70a:0", 1, null]
-- call ["06507ca5f7800020813b28f86a981c62", "before", "06507ca5f7800020813b28f86a981c62:0", 1, null]
-- call ["06507ca5f7800020813b28f86a981c62", "slow", "06507ca5f7800020813b28f86a981c62:1", 1, null]
-- call ["06507ca5f950003be4e9e95e86f35629", "before", "06507ca5f950003be4e9e95e86f35629:0", 1, null]
-- call ["06507ca5f950003be4e9e95e86f35629", "slow", "06507ca5f950003be4e9e95e86f35629:1", 1, "06507ca5f950003be4e9e95e86f35629:1"]
-- call ["06507ca5f9980008ad516f103af1189a", "fails", "06507ca5f9980008ad516f103af1189a:0", 1, null]
-- call ["06507ca5fa38006592335b4b77d312f8", "fails", "06507ca5fa38006592335b4b77d312f8:0", 1, null]
-- call ["06507ca5fb40002bd8a06db7dda5c794", "fails", "06507ca5fb40002bd8a06db7dda5c794:0", 1, null]
-- call ["06507ca5fa38006592335b4b77d312f8", "fails", "06507ca5fa38006592335b4b77d312f8:0", 2, null]
-- call ["06507ca5fc6000bd024a61ad649153f2", "shared", "06507ca5fc6000bd024a61ad649153f2:0", 1, "charge: shared; é"]
-- call ["06507ca5fcd800d2522736f29d1d454a", "reserve", "06507ca5fcd800d2522736f29d1d454a:0", 1, null]
-- call ["06507ca5fd64003ed79f61791dd48155", "declined", "06507ca5fd64003ed79f61791dd48155:0", 1, "06507ca5fd64003ed79f61791dd48155:0"]
-- call ["06507ca5fe7c006099a48ac16ab476de", "before", "06507ca5fe7c006099a48ac16ab476de:0", 1, null]
-- call ["06507ca5fe7c006099a48ac16ab476de", "busy", "06507ca5fe7c006099a48ac16ab476de:1", 1, "06507ca5fe7c006099a48ac16ab476de:1"]
-- call ["06507ca5ff64009cf1084c6cd708c0e2", "before", "06507ca5ff64009cf1084c6cd708c0e2:0", 1, null]
-- call ["06507ca5ff64009cf1084c6cd708c0e2", "flaky unsent", "06507ca5ff64009cf1084c6cd708c0e2:1", 1, "06507ca5ff64009cf1084c6cd708c0e2:1"]
-- call ["06507ca60170002c9217a4b938a8725a", "flaky", "06507ca60170002c9217a4b938a8725a:0", 1, "06507ca60170002c9217a4b938a8725a:0"]
-- call ["06507ca6037c000094774f86321b6020", "before", "06507ca6037c000094774f86321b6020:0", 1, null]
-- call ["06507ca6037c000094774f86321b6020", "flaky", "06507ca6037c000094774f86321b6020:1", 1, "06507ca6037c000094774f86321b6020:1"]
-- call ["06507ca6045800c305b8768ac0bf5259", "before", "06507ca6045800c305b8768ac0bf5259:0", 1, null]
-- call ["06507ca6045800c305b8768ac0bf5259", "flaky", "06507ca6045800c305b8768ac0bf5259:1", 1, "06507ca6045800c305b8768ac0bf5259:1"]
-- call ["06507ca604ac00e8a413c3801f5c4b0b", "before", "06507ca604ac00e8a413c3801f5c4b0b:0", 1, null]
-- call ["06507ca604ac00e8a413c3801f5c4b0b", "flaky", "06507ca604ac00e8a413c3801f5c4b0b:1", 1, "06507ca604ac00e8a413c3801f5c4b0b:1"]
-- call ["06507ca605180018cf470a3410cbf94b", "flaky", "06507ca605180018cf470a3410cbf94b:0", 1, "06507ca605180018cf470a3410cbf94b:0"]
-- call ["06507ca605a800ab8d689fad813a58a5", "flaky", "06507ca605a800ab8d689fad813a58a5:0", 1, "06507ca605a800ab8d689fad813a58a5:0"]
-- call ["06507ca6067000cde370d4ff59c3ef75", "before", "06507ca6067000cde370d4ff59c3ef75:1", 1, null]
-- call ["06507ca606d00048e7d0bf25179b77e5", "before", "06507ca606d00048e7d0bf25179b77e5:1", 1, null]
-- call ["06507ca607300062e38f01c797b417fe", "before", "06507ca607300062e38f01c797b417fe:1", 1, null]
-- call ["06507ca607dc00b86a507b79c784a5fb", "before", "06507ca607dc00b86a507b79c784a5fb:1", 1, null]
-- call ["06507ca607dc00b86a507b79c784a5fb", "timed out", "06507ca607dc00b86a507b79c784a5fb:2", 1, null]
-- call ["06507ca6103c00a25341a5c9fc5bab4e", "step 0", "06507ca6103c00a25341a5c9fc5bab4e:3", 1, null]
-- call ["06507ca6103c00a25341a5c9fc5bab4e", "step 1", "06507ca6103c00a25341a5c9fc5bab4e:4", 1, null]
-- call ["06507ca6103c00a25341a5c9fc5bab4e", "step 2", "06507ca6103c00a25341a5c9fc5bab4e:5", 1, null]
-- call ["06507ca610f8000f31b5114f749e5e73", "hangs", "06507ca610f8000f31b5114f749e5e73:3", 1, null]
-- call ["06507ca610f8000f31b5114f749e5e73", "quick", "06507ca610f8000f31b5114f749e5e73:4", 1, null]
-- call ["06507ca6214000540f0437a15e05161f", "first 0", "06507ca6214000540f0437a15e05161f:1", 1, null]
-- call ["06507ca6214000540f0437a15e05161f", "0", "06507ca6214000540f0437a15e05161f:2", 1, null]
-- call ["06507ca6214000540f0437a15e05161f", "1", "06507ca6214000540f0437a15e05161f:3", 1, null]
-- call ["06507ca6214000540f0437a15e05161f", "2", "06507ca6214000540f0437a15e05161f:4", 1, null]
-- call ["06507ca6214000540f0437a15e05161f", "3", "06507ca6214000540f0437a15e05161f:5", 1, null]
-- call ["06507ca6214000540f0437a15e05161f", "book 1", "06507ca6214000540f0437a15e05161f:6", 1, null]
-- call ["06507ca6214000540f0437a15e05161f", "book 2", "06507ca6214000540f0437a15e05161f:7", 1, null]
-- call ["06507ca6214000540f0437a15e05161f", "book 3", "06507ca6214000540f0437a15e05161f:8", 1, null]
-- call ["06507ca6214000540f0437a15e05161f", "book 0", "06507ca6214000540f0437a15e05161f:9", 1, null]
-- call ["06507ca62204006e32f0cc51c71cd4e9", "first 0", "06507ca62204006e32f0cc51c71cd4e9:1", 1, null]
-- call ["06507ca62204006e32f0cc51c71cd4e9", "0", "06507ca62204006e32f0cc51c71cd4e9:2", 1, null]
-- call ["06507ca62204006e32f0cc51c71cd4e9", "1", "06507ca62204006e32f0cc51c71cd4e9:3", 1, null]
-- call ["06507ca62204006e32f0cc51c71cd4e9", "2", "06507ca62204006e32f0cc51c71cd4e9:4", 1, null]
-- call ["06507ca62204006e32f0cc51c71cd4e9", "3", "06507ca62204006e32f0cc51c71cd4e9:5", 1, null]
-- call ["06507ca62204006e32f0cc51c71cd4e9", "book 1", "06507ca62204006e32f0cc51c71cd4e9:6", 1, null]
-- call ["06507ca62204006e32f0cc51c71cd4e9", "book 2", "06507ca62204006e32f0cc51c71cd4e9:7", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "first 0", "06507ca6228400a529590cced9f994c3:1", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "first 1", "06507ca6228400a529590cced9f994c3:3", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "first 2", "06507ca6228400a529590cced9f994c3:5", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "first 3", "06507ca6228400a529590cced9f994c3:7", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "first 4", "06507ca6228400a529590cced9f994c3:9", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "first 5", "06507ca6228400a529590cced9f994c3:11", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "first 6", "06507ca6228400a529590cced9f994c3:13", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "0", "06507ca6228400a529590cced9f994c3:14", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "1", "06507ca6228400a529590cced9f994c3:15", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "2", "06507ca6228400a529590cced9f994c3:16", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "3", "06507ca6228400a529590cced9f994c3:17", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "4", "06507ca6228400a529590cced9f994c3:18", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "5", "06507ca6228400a529590cced9f994c3:19", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "6", "06507ca6228400a529590cced9f994c3:20", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "7", "06507ca6228400a529590cced9f994c3:21", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "8", "06507ca6228400a529590cced9f994c3:22", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "9", "06507ca6228400a529590cced9f994c3:23", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "10", "06507ca6228400a529590cced9f994c3:24", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "11", "06507ca6228400a529590cced9f994c3:25", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "book 4", "06507ca6228400a529590cced9f994c3:26", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "book 5", "06507ca6228400a529590cced9f994c3:27", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "book 6", "06507ca6228400a529590cced9f994c3:28", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "book 7", "06507ca6228400a529590cced9f994c3:29", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "book 8", "06507ca6228400a529590cced9f994c3:30", 1, null]
-- call ["06507ca6228400a529590cced9f994c3", "book 9", "06507ca6228400a529590cced9f994c3:31", 1, null]
-- call ["06507ca6247c000a69b0add38070bdc8", "b", "06507ca6247c000a69b0add38070bdc8:0", 1, null]
-- call ["06507ca6257800b18e166f3c0d12f95b", "fails", "06507ca6257800b18e166f3c0d12f95b:0", 1, null]
-- call ["06507ca6257800b18e166f3c0d12f95b", "caught", "06507ca6257800b18e166f3c0d12f95b:1", 1, null]
-- call ["06507ca6257800b18e166f3c0d12f95b", "quick", "06507ca6257800b18e166f3c0d12f95b:2", 1, null]
-- call ["06507ca6257800b18e166f3c0d12f95b", "flaky", "06507ca6257800b18e166f3c0d12f95b:3", 1, null]
-- call ["06507ca625f8006ef31eb3d053864038", "impatient", "06507ca625f8006ef31eb3d053864038:1", 1, null]
-- call ["06507ca6274000e959c05a6cdbb6396a", "enter 0", "06507ca6274000e959c05a6cdbb6396a:0", 1, null]
-- call ["06507ca6274000e959c05a6cdbb6396a", "enter 1", "06507ca6274000e959c05a6cdbb6396a:1", 1, null]
-- call ["06507ca6274000e959c05a6cdbb6396a", "enter 2", "06507ca6274000e959c05a6cdbb6396a:2", 1, null]
-- call ["06507ca628c4001a1f110291ca4c0dd6", "make 0", "06507ca628c4001a1f110291ca4c0dd6:0", 1, null]
-- call ["06507ca628c4001a1f110291ca4c0dd6", "make 1", "06507ca628c4001a1f110291ca4c0dd6:1", 1, null]
-- call ["06507ca628c4001a1f110291ca4c0dd6", "make 2", "06507ca628c4001a1f110291ca4c0dd6:2", 1, null]
-- call ["06507ca62a5400724848433f3d48dd7f", "hook_zC7XrSd5IhbLGfXARitXvA", "06507ca62a5400724848433f3d48dd7f:1", 1, null]
-- call ["06507ca63074001f35086f6651a39d20", "too late", "06507ca63074001f35086f6651a39d20:1", 1, null]
-- call ["06507ca63224003ea53c6d82a8828ba8", "waits", "06507ca63224003ea53c6d82a8828ba8:0", 1, null]
-- call ["06507ca634c400da241e19afa8701398", "round 0", "06507ca634c400da241e19afa8701398:1", 1, null]
-- call ["06507ca634c400da241e19afa8701398", "round 1", "06507ca634c400da241e19afa8701398:4", 1, null]
-- call ["06507ca635f400beb6bfd3d1202b5078", "round 0", "06507ca635f400beb6bfd3d1202b5078:1", 1, null]
-- call ["06507ca635f400beb6bfd3d1202b5078", "round 1", "06507ca635f400beb6bfd3d1202b5078:4", 1, null]
-- call ["06507ca63c380064c52819f566b51506", "quick", "06507ca63c380064c52819f566b51506:0", 1, null]
-- call ["06507ca63c38003856cf996df09166bf", "fails", "06507ca63c38003856cf996df09166bf:0", 1, null]
-- call ["06507ca63c8000c38bc127f7202eea28", "waits", "06507ca63c8000c38bc127f7202eea28:0", 1, null]
-- call ["06507ca63d3c003a3d68fa5a394e6765", "done", "06507ca63d3c003a3d68fa5a394e6765:1", 1, null]
-- call ["06507ca63d78005e4119cf97b7f172fc", "waits", "06507ca63d78005e4119cf97b7f172fc:1", 1, null]
-- call ["06507ca640cc007493925eed0b6ce2ed", "1", "06507ca640cc007493925eed0b6ce2ed:0", 1, null]
-- call ["06507ca6414000fb4d83faf92c9d0740", "2", "06507ca6414000fb4d83faf92c9d0740:0", 1, null]
-- call ["06507ca642ac00c7752d6b01cd251169", "1", "06507ca642ac00c7752d6b01cd251169:0", 1, null]
-- call ["06507ca642ac00c7752d6b01cd251169", "2", "06507ca642ac00c7752d6b01cd251169:1", 1, null]
-- call ["06507ca6464c008f67f85affa0c86f86", "tidy", "06507ca6464c008f67f85affa0c86f86:0", 1, null]
-- call ["06507ca647180099fb900efc9d45ca38", "tidy", "06507ca647180099fb900efc9d45ca38:0", 1, null]
-- call ["06507ca6488c001d3436493476b79917", "caught", "06507ca6488c001d3436493476b79917:0", 1, null]
-- call ["06507ca64aa0004a05b659b098b8e40e", "caught", "06507ca64aa0004a05b659b098b8e40e:0", 1, null]
-- call ["06507ca64d54005404c9dff6a65e2698", "tidy", "06507ca64d54005404c9dff6a65e2698:0", 1, null]
-- call ["06507ca64e2c00dea2d4e027c793d546", "tidy", "06507ca64e2c00dea2d4e027c793d546:0", 1, null]
-- call ["06507ca65e68007912e8484d10b3fc4c", "caught", "06507ca65e68007912e8484d10b3fc4c:0", 1, null]
-- call ["06507ca66e9400e5dc188402e32bf2e4", "reserve", "06507ca66e9400e5dc188402e32bf2e4:0", 1, null]
-- call ["06507ca66e9400e5dc188402e32bf2e4", "debit", "06507ca66e9400e5dc188402e32bf2e4:1", 1, "06507ca66e9400e5dc188402e32bf2e4:1"]
-- call ["06507ca66e9400e5dc188402e32bf2e4", "book", "06507ca66e9400e5dc188402e32bf2e4:2", 1, null]
-- call ["06507ca66ed400344bd77217d95f64f1", "reserve", "06507ca66ed400344bd77217d95f64f1:0", 1, null]
-- call ["06507ca66ed400344bd77217d95f64f1", "debit", "06507ca66ed400344bd77217d95f64f1:1", 1, "06507ca66ed400344bd77217d95f64f1:1"]
-- call ["06507ca66ed400344bd77217d95f64f1", "book", "06507ca66ed400344bd77217d95f64f1:2", 1, null]
-- call ["06507ca66ed400344bd77217d95f64f1", "fails", "06507ca66ed400344bd77217d95f64f1:3", 1, null]
-- call ["06507ca66ed400344bd77217d95f64f1", "unbook", "06507ca66ed400344bd77217d95f64f1:4", 1, null]
-- call ["06507ca66f78008793424e90d1ad2716", "reserve", "06507ca66f78008793424e90d1ad2716:0", 1, null]
-- call ["06507ca66f78008793424e90d1ad2716", "debit", "06507ca66f78008793424e90d1ad2716:1", 1, "06507ca66f78008793424e90d1ad2716:1"]
-- call ["06507ca66f78008793424e90d1ad2716", "book", "06507ca66f78008793424e90d1ad2716:2", 1, null]
-- call ["06507ca66f78008793424e90d1ad2716", "unbook", "06507ca66f78008793424e90d1ad2716:3", 1, null]
-- call ["06507ca6701c001c963f8bfd0ee72ffa", "reserve", "06507ca6701c001c963f8bfd0ee72ffa:0", 1, null]
-- call ["06507ca6701c001c963f8bfd0ee72ffa", "debit", "06507ca6701c001c963f8bfd0ee72ffa:1", 1, "06507ca6701c001c963f8bfd0ee72ffa:1"]
-- call ["06507ca6701c001c963f8bfd0ee72ffa", "book", "06507ca6701c001c963f8bfd0ee72ffa:2", 1, null]
-- call ["06507ca6701c001c963f8bfd0ee72ffa", "hangs", "06507ca6701c001c963f8bfd0ee72ffa:3", 1, null]
-- call ["06507ca6701c001c963f8bfd0ee72ffa", "unbook", "06507ca6701c001c963f8bfd0ee72ffa:4", 1, null]
-- call ["06507ca670d400da56d422fbdab6097f", "slow", "06507ca670d400da56d422fbdab6097f:1", 1, "06507ca670d400da56d422fbdab6097f:1"]
-- call ["06507ca670d400da56d422fbdab6097f", "invoice", "06507ca670d400da56d422fbdab6097f:0", 1, null]
-- call ["06507ca671a400b95b6ba5b6f908d009", "slow", "06507ca671a400b95b6ba5b6f908d009:1", 1, "06507ca671a400b95b6ba5b6f908d009:1"]
-- call ["06507ca671a400b95b6ba5b6f908d009", "invoice", "06507ca671a400b95b6ba5b6f908d009:0", 1, null]
-- call ["06507ca681d000664611ad25342bc149", "slow", "06507ca681d000664611ad25342bc149:0", 1, "06507ca681d000664611ad25342bc149:0"]
-- call ["06507ca682a40049eadb3b4cfb179a49", "slow", "06507ca682a40049eadb3b4cfb179a49:0", 1, "06507ca682a40049eadb3b4cfb179a49:0"]
-- call ["06507ca6a25800528a03aa9c73b8b0a6", "slow", "06507ca6a25800528a03aa9c73b8b0a6:0", 1, "06507ca6a25800528a03aa9c73b8b0a6:0"]
-- call ["06507ca6a32400eb9f53ddb58abd7671", "reserve", "06507ca6a32400eb9f53ddb58abd7671:0", 1, null]
-- call ["06507ca6a32400eb9f53ddb58abd7671", "slow", "06507ca6a32400eb9f53ddb58abd7671:1", 1, "06507ca6a32400eb9f53ddb58abd7671:1"]
-- call ["06507ca6a3e4006abfd8cfd02738bd78", "before", "06507ca6a3e4006abfd8cfd02738bd78:0", 1, null]
-- call ["06507ca6a3e4006abfd8cfd02738bd78", "slow effect", "06507ca6a3e4006abfd8cfd02738bd78:2", 1, "06507ca6a3e4006abfd8cfd02738bd78:2"]
-- call ["06507ca6a3e4006abfd8cfd02738bd78", "slow step", "06507ca6a3e4006abfd8cfd02738bd78:1", 1, null]
-- call ["06507ca6a6380047c921fe8f42aa9b9d", "before", "06507ca6a6380047c921fe8f42aa9b9d:0", 1, null]
-- call ["06507ca6a6380047c921fe8f42aa9b9d", "hangs", "06507ca6a6380047c921fe8f42aa9b9d:1", 1, null]
-- call ["06507ca6a6900016cf0c574efa9bfb28", "before", "06507ca6a6900016cf0c574efa9bfb28:0", 1, null]
-- call ["06507ca6a6900016cf0c574efa9bfb28", "hangs", "06507ca6a6900016cf0c574efa9bfb28:1", 1, null]
-- call ["06507ca6a6c4001cb91652e8c4ef5768", "before", "06507ca6a6c4001cb91652e8c4ef5768:0", 1, null]
-- call ["06507ca6a6c4001cb91652e8c4ef5768", "hangs", "06507ca6a6c4001cb91652e8c4ef5768:1", 1, null]
-- call ["06507ca6a6fc00962bf062bea95f37d0", "before", "06507ca6a6fc00962bf062bea95f37d0:0", 1, null]
-- call ["06507ca6a6fc00962bf062bea95f37d0", "hangs", "06507ca6a6fc00962bf062bea95f37d0:1", 1, null]
-- call ["06507ca6a730000b36cbee27d30d9428", "before", "06507ca6a730000b36cbee27d30d9428:0", 1, null]
-- call ["06507ca6a730000b36cbee27d30d9428", "hangs", "06507ca6a730000b36cbee27d30d9428:1", 1, "06507ca6a730000b36cbee27d30d9428:1"]
-- call ["06507ca6a76400f692e126ef98b1c8d9", "before", "06507ca6a76400f692e126ef98b1c8d9:0", 1, null]
-- call ["06507ca6a76400f692e126ef98b1c8d9", "hangs", "06507ca6a76400f692e126ef98b1c8d9:1", 1, "06507ca6a76400f692e126ef98b1c8d9:1"]
-- call ["06507ca6a7b0008ed0b0b6b6217f0c29", "before", "06507ca6a7b0008ed0b0b6b6217f0c29:0", 1, null]
-- call ["06507ca6a7b0008ed0b0b6b6217f0c29", "hangs", "06507ca6a7b0008ed0b0b6b6217f0c29:1", 1, "charge: hangs; é"]
-- call ["06507ca6a7f0004c7d0842e65f2ea731", "before", "06507ca6a7f0004c7d0842e65f2ea731:0", 1, null]
-- call ["06507ca6a7f0004c7d0842e65f2ea731", "hangs unsent", "06507ca6a7f0004c7d0842e65f2ea731:1", 1, "charge: hangs unsent; é"]
-- call ["06507ca6a83c0066a99a6131079b8561", "before", "06507ca6a83c0066a99a6131079b8561:0", 1, null]
-- call ["06507ca6a83c0066a99a6131079b8561", "hangs", "06507ca6a83c0066a99a6131079b8561:1", 1, "06507ca6a83c0066a99a6131079b8561:1"]
-- call ["06507ca6a87c00df6ae4a56b94492989", "before", "06507ca6a87c00df6ae4a56b94492989:0", 1, null]
-- call ["06507ca6a87c00df6ae4a56b94492989", "hangs", "06507ca6a87c00df6ae4a56b94492989:1", 1, "06507ca6a87c00df6ae4a56b94492989:1"]
-- call ["06507ca6a8c00080699e470c65666883", "hangs alone", "06507ca6a8c00080699e470c65666883:0", 1, "charge: hangs alone; é"]
-- call ["06507ca6a8f800f62cdb97c41e6b369c", "before", "06507ca6a8f800f62cdb97c41e6b369c:0", 1, null]
-- call ["06507ca6a9440046a9136405603719b6", "before", "06507ca6a9440046a9136405603719b6:0", 1, null]
-- call ["06507ca6a9b800dcb167a50798a55032", "before", "06507ca6a9b800dcb167a50798a55032:0", 1, null]
-- call ["06507ca6aa04002ba242b0c5a1bb52c8", "hangs 2", "06507ca6aa04002ba242b0c5a1bb52c8:6", 1, "06507ca6aa04002ba242b0c5a1bb52c8:6"]
-- call ["06507ca6aa04002ba242b0c5a1bb52c8", "quick", "06507ca6aa04002ba242b0c5a1bb52c8:4", 1, null]
-- call ["06507ca6aa04002ba242b0c5a1bb52c8", "hangs 1", "06507ca6aa04002ba242b0c5a1bb52c8:5", 1, null]
-- call ["06507ca6aa04002ba242b0c5a1bb52c8", "hangs 3", "06507ca6aa04002ba242b0c5a1bb52c8:7", 1, null]
-- call ["06507ca6aa5800b353e3aea38fb4b329", "hangs", "06507ca6aa5800b353e3aea38fb4b329:0", 1, "06507ca6aa5800b353e3aea38fb4b329:0"]
-- call ["06507ca6aafc00b77e3c9ac449db62cc", "hangs", "06507ca6aafc00b77e3c9ac449db62cc:0", 1, "06507ca6aafc00b77e3c9ac449db62cc:0"]
-- call ["06507ca6ab84003c197c8d58800715e1", "hangs", "06507ca6ab84003c197c8d58800715e1:0", 1, "06507ca6ab84003c197c8d58800715e1:0"]
-- call ["06507ca6ac5c00013c655c0f397f812e", "hangs", "06507ca6ac5c00013c655c0f397f812e:1", 1, "06507ca6ac5c00013c655c0f397f812e:1"]
-- call ["06507ca6ad2000e930f8a07a855ddb5c", "hangs", "06507ca6ad2000e930f8a07a855ddb5c:1", 1, "06507ca6ad2000e930f8a07a855ddb5c:1"]
-- call ["06507ca6bd1800cad9ede9c8d2f211ee", "hangs", "06507ca6bd1800cad9ede9c8d2f211ee:1", 1, "06507ca6bd1800cad9ede9c8d2f211ee:1"]
-- call ["06507ca6cd8c0001a5c4a5c6beefe59f", "reserve", "06507ca6cd8c0001a5c4a5c6beefe59f:0", 1, null]
-- call ["06507ca6cd8c0001a5c4a5c6beefe59f", "debit", "06507ca6cd8c0001a5c4a5c6beefe59f:1", 1, "06507ca6cd8c0001a5c4a5c6beefe59f:1"]
-- call ["06507ca6cd8c0001a5c4a5c6beefe59f", "book", "06507ca6cd8c0001a5c4a5c6beefe59f:2", 1, null]
-- call ["06507ca6cd8c0001a5c4a5c6beefe59f", "fails", "06507ca6cd8c0001a5c4a5c6beefe59f:3", 1, null]
-- call ["06507ca6cd8c0001a5c4a5c6beefe59f", "unbook", "06507ca6cd8c0001a5c4a5c6beefe59f:4", 1, null]
-- call ["06507ca6cd8c0001a5c4a5c6beefe59f", "hangs refund", "06507ca6cd8c0001a5c4a5c6beefe59f:5", 1, "undo:06507ca6cd8c0001a5c4a5c6beefe59f:1"]
-- call ["06507ca6cdf40091bfe367619d25c6f9", "reserve", "06507ca6cdf40091bfe367619d25c6f9:0", 1, null]
-- call ["06507ca6cdf40091bfe367619d25c6f9", "hangs", "06507ca6cdf40091bfe367619d25c6f9:1", 1, "06507ca6cdf40091bfe367619d25c6f9:1"]
-- call ["06507ca6ce9c007f0f795a274ef785ea", "reserve", "06507ca6ce9c007f0f795a274ef785ea:0", 1, null]
-- call ["06507ca6ce9c007f0f795a274ef785ea", "hangs", "06507ca6ce9c007f0f795a274ef785ea:1", 1, "06507ca6ce9c007f0f795a274ef785ea:1"]
-- call ["06507ca6de7000815b01d68f90ffa907", "hangs 1", "06507ca6de7000815b01d68f90ffa907:0", 1, null]
-- call ["06507ca6de7000815b01d68f90ffa907", "hangs 2", "06507ca6de7000815b01d68f90ffa907:1", 1, null]
-- call ["06507ca6deb400f69ba72e420a71e9fe", "hangs", "06507ca6deb400f69ba72e420a71e9fe:0", 1, null]
BEGIN TRANSACTION;
CREATE TABLE semel_approvals (
        token TEXT PRIMARY KEY, run_id TEXT NOT NULL, ref BIGINT NOT NULL,
        subject_version TEXT NOT NULL, asked_at BIGINT NOT NULL, deadline BIGINT,
        open BOOLEAN NOT NULL, decision TEXT, version BIGINT NOT NULL, request TEXT NOT NULL
    );
INSERT INTO "semel_approvals" VALUES('approval open; é: 1','06507ca6381c0072fc5f378bdb282865',0,'1',1735689604636,3312489604624,1,NULL,69503571802202,'{"cents":500}');
INSERT INTO "semel_approvals" VALUES('approval unread; é: 1','06507ca638a8008cc87b33eea130d87d',0,'1',1735689604665,1735693204659,0,'{"id":"06507ca6e09c009e5d6bcc20a09ef56c","approved":false,"by":"ada","version":1,"comment":"Too much."}',4279561744864,'{"cents":500}');
INSERT INTO "semel_approvals" VALUES('approval due; é: 1','06507ca639400034cc526b58bb75b23d',0,'1',1735689604719,1735693204711,1,NULL,178815875082488,'{"cents":500}');
INSERT INTO "semel_approvals" VALUES('approval timed out; é: 1','06507ca639fc00c86000c2072c02ee6c',0,'1',1735689604770,1735689604811,0,NULL,220528124654796,'{"cents":500}');
INSERT INTO "semel_approvals" VALUES('payout; é','06507ca63b7000cc846da9f71e4f3762',1,'2',1735689604856,NULL,1,NULL,111207313741363,'{"cents":900}');
CREATE TABLE semel_attributes (
        name TEXT NOT NULL, value TEXT NOT NULL, run_id TEXT NOT NULL,
        PRIMARY KEY (name, value, run_id)
    );
INSERT INTO "semel_attributes" VALUES('schedule','yearly; é','06507ca5f480006381e1806fcdbbf3be');
INSERT INTO "semel_attributes" VALUES('é; a','b: c','06507ca6452000ff38b61bacc8b02cde');
CREATE TABLE semel_chunks (
        run_id TEXT NOT NULL, name TEXT NOT NULL, n BIGINT NOT NULL, step_id TEXT NOT NULL,
        attempt BIGINT NOT NULL, body TEXT, PRIMARY KEY (run_id, name, n)
    );
INSERT INTO "semel_chunks" VALUES('06507ca5f4dc0018781a0c6ba7a4c767','answer; é',0,'06507ca5f4dc0018781a0c6ba7a4c767:1',1,'"begun"');
INSERT INTO "semel_chunks" VALUES('06507ca5f4dc0018781a0c6ba7a4c767','answer; é',1,'06507ca5f4dc0018781a0c6ba7a4c767:1',1,NULL);
INSERT INTO "semel_chunks" VALUES('06507ca6a6c4001cb91652e8c4ef5768','answer; é',0,'06507ca6a6c4001cb91652e8c4ef5768:1',1,'"begun"');
CREATE TABLE semel_dedupe_keys (
        address TEXT NOT NULL, key TEXT NOT NULL, run_id TEXT, expires_at BIGINT,
        version BIGINT NOT NULL, PRIMARY KEY (address, key)
    );
INSERT INTO "semel_dedupe_keys" VALUES('hook:start token; order: é 日本','evt: 2; é','06507ca6296400d547d59b727b5e8740',NULL,83984584035445);
INSERT INTO "semel_dedupe_keys" VALUES('hook:held; é: 1','evt: 1',NULL,3312489603877,206514825058117);
INSERT INTO "semel_dedupe_keys" VALUES('06507ca62ccc009ef5e2b63773edbe2c:add; remove','evt: 0','06507ca62ccc009ef5e2b63773edbe2c',NULL,239471634324661);
INSERT INTO "semel_dedupe_keys" VALUES('06507ca62ccc009ef5e2b63773edbe2c:add; remove','evt: 1','06507ca62ccc009ef5e2b63773edbe2c',NULL,178947779320984);
INSERT INTO "semel_dedupe_keys" VALUES('06507ca62ccc009ef5e2b63773edbe2c:event: é','evt: 2','06507ca62ccc009ef5e2b63773edbe2c',NULL,6070813257187);
INSERT INTO "semel_dedupe_keys" VALUES('06507ca62ccc009ef5e2b63773edbe2c:hook 日本; a timer at 9','evt: 3','06507ca62ccc009ef5e2b63773edbe2c',NULL,66838362983873);
INSERT INTO "semel_dedupe_keys" VALUES('06507ca62ccc009ef5e2b63773edbe2c:event: é','evt: 4','06507ca62ccc009ef5e2b63773edbe2c',NULL,207263664963304);
INSERT INTO "semel_dedupe_keys" VALUES('hook:detached; é','once','06507ca63cfc00ade5920abdb1ab4cd1',NULL,208656620664243);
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
INSERT INTO "semel_effects" VALUES('06507ca5f950003be4e9e95e86f35629:1','pay','83deafa474f98ce759c0b142dd539136',1735689600601,'06507ca5f950003be4e9e95e86f35629','06507ca5f950003be4e9e95e86f35629:1','succeeded',2,1,NULL,1735689600619,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600601,"claimed","in_progress","host:17334",""],[1735689600619,"applied","succeeded","host:17334",""]]',81245444326308,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('charge: shared; é','charge','f733d0313cacfe206c4f4bc0986a9c3e',1735689600798,'06507ca5fc6000bd024a61ad649153f2','06507ca5fc6000bd024a61ad649153f2:0','succeeded',2,1,NULL,1735689600802,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689600798,"claimed","in_progress","host:17334",""],[1735689600802,"applied","succeeded","host:17334",""]]',273381379848125,'"shared"','{"label":"shared"}');
INSERT INTO "semel_effects" VALUES('06507ca5fd64003ed79f61791dd48155:0','pay','1c4b841b08d33522f24402fa71228ca3',1735689600862,'06507ca5fd64003ed79f61791dd48155','06507ca5fd64003ed79f61791dd48155:0','failed',2,1,NULL,1735689600871,NULL,0,1,0,1,0,0,'The card was declined.',0,0,0,NULL,'[[1735689600862,"claimed","in_progress","host:17334",""],[1735689600871,"not_applied","failed","host:17334","The card was declined."]]',239338366062021,NULL,'{"label":"declined"}');
INSERT INTO "semel_effects" VALUES('06507ca5fe7c006099a48ac16ab476de:1','pay','8d475a9279c4e4becc986046e4cdb1f2',1735689600936,'06507ca5fe7c006099a48ac16ab476de','06507ca5fe7c006099a48ac16ab476de:1','failed',2,1,NULL,1735689600952,1735693200952,0,1,0,1,0,0,'Too many requests.',0,0,0,'[["06507ca5fe7c006099a48ac16ab476de",1]]','[[1735689600936,"claimed","in_progress","host:17334",""],[1735689600952,"not_applied","failed","host:17334","Too many requests."]]',120789258267423,NULL,'{"label":"busy"}');
INSERT INTO "semel_effects" VALUES('06507ca5ff64009cf1084c6cd708c0e2:1','pay','ded388c7fa8519a6d8083d42aeb15daf',1735689600993,'06507ca5ff64009cf1084c6cd708c0e2','06507ca5ff64009cf1084c6cd708c0e2:1','unknown',3,1,NULL,1735689601001,1735693201001,0,1,0,1,0,0,'ConnectionError: The answer was lost.',0,0,0,'[["06507ca5ff64009cf1084c6cd708c0e2",1]]','[[1735689600993,"claimed","in_progress","host:17334",""],[1735689601001,"doubted","unknown","host:17334","ConnectionError: The answer was lost."],[1735689601024,"noted","unknown","host:17334","the reconciler found no record, but it is too early to be sure"]]',64219960901361,NULL,'{"label":"flaky unsent"}');
INSERT INTO "semel_effects" VALUES('06507ca60170002c9217a4b938a8725a:0','pay','116353a3a5318c9d6b40b8e8a2bbcc5d',1735689601122,'06507ca60170002c9217a4b938a8725a','06507ca60170002c9217a4b938a8725a:0','succeeded',3,1,NULL,1735689601132,1735689601132,0,1,0,1,0,0,'the reconciler found it',0,0,0,NULL,'[[1735689601122,"claimed","in_progress","host:17334",""],[1735689601132,"doubted","unknown","host:17334","ConnectionError: The answer was lost."],[1735689601176,"applied","succeeded","host:17334","the reconciler found it"]]',102935308135653,'"found flaky"','{"label":"flaky"}');
INSERT INTO "semel_effects" VALUES('06507ca6037c000094774f86321b6020:1','wire','116353a3a5318c9d6b40b8e8a2bbcc5d',1735689601267,'06507ca6037c000094774f86321b6020','06507ca6037c000094774f86321b6020:1','needs_reconciliation',3,1,NULL,1735689601282,1735689601282,0,1,0,1,0,0,'nothing automatic can settle it; last: ConnectionError: The answer was lost.',0,0,0,'[["06507ca6037c000094774f86321b6020",1]]','[[1735689601267,"claimed","in_progress","host:17334",""],[1735689601282,"doubted","unknown","host:17334","ConnectionError: The answer was lost."],[1735689601290,"escalated","needs_reconciliation","host:17334","nothing automatic can settle it; last: ConnectionError: The answer was lost."]]',146873747185784,NULL,'{"label":"flaky"}');
INSERT INTO "semel_effects" VALUES('06507ca6045800c305b8768ac0bf5259:1','wire','116353a3a5318c9d6b40b8e8a2bbcc5d',1735689601306,'06507ca6045800c305b8768ac0bf5259','06507ca6045800c305b8768ac0bf5259:1','succeeded',4,1,NULL,1735689601308,1735689601308,0,1,1,1,0,0,'I looked.',0,0,0,NULL,'[[1735689601306,"claimed","in_progress","host:17334",""],[1735689601308,"doubted","unknown","host:17334","ConnectionError: The answer was lost."],[1735689601310,"escalated","needs_reconciliation","host:17334","nothing automatic can settle it; last: ConnectionError: The answer was lost."],[1735689615389,"applied","succeeded","ada","I looked."]]',14985211900805,'"by hand"','{"label":"flaky"}');
INSERT INTO "semel_effects" VALUES('06507ca604ac00e8a413c3801f5c4b0b:1','wire','116353a3a5318c9d6b40b8e8a2bbcc5d',1735689601328,'06507ca604ac00e8a413c3801f5c4b0b','06507ca604ac00e8a413c3801f5c4b0b:1','succeeded',4,1,NULL,1735689601335,1735689601335,0,1,1,1,0,0,'I looked.',0,0,0,NULL,'[[1735689601328,"claimed","in_progress","host:17334",""],[1735689601335,"doubted","unknown","host:17334","ConnectionError: The answer was lost."],[1735689601339,"escalated","needs_reconciliation","host:17334","nothing automatic can settle it; last: ConnectionError: The answer was lost."],[1735689615392,"applied","succeeded","ada","I looked."]]',39343266137230,'{"not":"text"}','{"label":"flaky"}');
INSERT INTO "semel_effects" VALUES('06507ca605180018cf470a3410cbf94b:0','wire','116353a3a5318c9d6b40b8e8a2bbcc5d',1735689601352,'06507ca605180018cf470a3410cbf94b','06507ca605180018cf470a3410cbf94b:0','failed',4,1,NULL,1735689601357,NULL,0,1,0,1,0,0,'I looked.',1,0,0,NULL,'[[1735689601352,"claimed","in_progress","host:17334",""],[1735689601357,"doubted","unknown","host:17334","ConnectionError: The answer was lost."],[1735689601361,"escalated","needs_reconciliation","host:17334","nothing automatic can settle it; last: ConnectionError: The answer was lost."],[1735689601369,"abandoned","failed","ada","I looked."]]',256252610618578,NULL,'{"label":"flaky"}');
INSERT INTO "semel_effects" VALUES('06507ca605a800ab8d689fad813a58a5:0','wire','116353a3a5318c9d6b40b8e8a2bbcc5d',1735689601389,'06507ca605a800ab8d689fad813a58a5','06507ca605a800ab8d689fad813a58a5:0','succeeded',5,1,NULL,1735689601434,1735689601394,0,1,0,1,0,0,'contradicts the ledger: "late"',0,0,1,NULL,'[[1735689601389,"claimed","in_progress","host:17334",""],[1735689601394,"doubted","unknown","host:17334","ConnectionError: The answer was lost."],[1735689601398,"escalated","needs_reconciliation","host:17334","nothing automatic can settle it; last: ConnectionError: The answer was lost."],[1735689601412,"applied","succeeded","ada","I looked."],[1735689601434,"applied","succeeded","host:1","contradicts the ledger: \"late\""]]',27861408710357,'"by hand"','{"label":"flaky"}');
INSERT INTO "semel_effects" VALUES('06507ca66e9400e5dc188402e32bf2e4:1','pay','044c622fbdd4b5ab4a853a1dc482b8c2',1735689608104,'06507ca66e9400e5dc188402e32bf2e4','06507ca66e9400e5dc188402e32bf2e4:1','succeeded',2,1,NULL,1735689608107,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689608104,"claimed","in_progress","host:17334",""],[1735689608107,"applied","succeeded","host:17334",""]]',176247783556963,'"debit"','{"label":"debit"}');
INSERT INTO "semel_effects" VALUES('06507ca66ed400344bd77217d95f64f1:1','pay','044c622fbdd4b5ab4a853a1dc482b8c2',1735689608130,'06507ca66ed400344bd77217d95f64f1','06507ca66ed400344bd77217d95f64f1:1','succeeded',2,1,NULL,1735689608134,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689608130,"claimed","in_progress","host:17334",""],[1735689608134,"applied","succeeded","host:17334",""]]',194461369972859,'"debit"','{"label":"debit"}');
INSERT INTO "semel_effects" VALUES('06507ca66f78008793424e90d1ad2716:1','pay','044c622fbdd4b5ab4a853a1dc482b8c2',1735689608161,'06507ca66f78008793424e90d1ad2716','06507ca66f78008793424e90d1ad2716:1','succeeded',2,1,NULL,1735689608165,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689608161,"claimed","in_progress","host:17334",""],[1735689608165,"applied","succeeded","host:17334",""]]',274609664313898,'"debit"','{"label":"debit"}');
INSERT INTO "semel_effects" VALUES('06507ca6701c001c963f8bfd0ee72ffa:1','pay','044c622fbdd4b5ab4a853a1dc482b8c2',1735689608206,'06507ca6701c001c963f8bfd0ee72ffa','06507ca6701c001c963f8bfd0ee72ffa:1','succeeded',2,1,NULL,1735689608209,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689608206,"claimed","in_progress","host:17334",""],[1735689608209,"applied","succeeded","host:17334",""]]',206237217391607,'"debit"','{"label":"debit"}');
INSERT INTO "semel_effects" VALUES('06507ca670d400da56d422fbdab6097f:1','pay','83deafa474f98ce759c0b142dd539136',1735689608248,'06507ca670d400da56d422fbdab6097f','06507ca670d400da56d422fbdab6097f:1','succeeded',2,1,NULL,1735689608283,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689608248,"claimed","in_progress","host:17334",""],[1735689608283,"applied","succeeded","host:17334",""]]',167237138610694,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('06507ca671a400b95b6ba5b6f908d009:1','pay','83deafa474f98ce759c0b142dd539136',1735689608301,'06507ca671a400b95b6ba5b6f908d009','06507ca671a400b95b6ba5b6f908d009:1','succeeded',2,1,NULL,1735689609317,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689608301,"claimed","in_progress","host:17334",""],[1735689609317,"applied","succeeded","host:17334",""]]',160859044312498,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('06507ca681d000664611ad25342bc149:0','pay','83deafa474f98ce759c0b142dd539136',1735689609336,'06507ca681d000664611ad25342bc149','06507ca681d000664611ad25342bc149:0','succeeded',2,1,NULL,1735689609372,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689609336,"claimed","in_progress","host:17334",""],[1735689609372,"applied","succeeded","host:17334",""]]',137808999862942,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('06507ca682a40049eadb3b4cfb179a49:0','pay','83deafa474f98ce759c0b142dd539136',1735689609395,'06507ca682a40049eadb3b4cfb179a49','06507ca682a40049eadb3b4cfb179a49:0','succeeded',2,1,NULL,1735689609425,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689609395,"claimed","in_progress","host:17334",""],[1735689609425,"applied","succeeded","host:17334",""]]',151846798859045,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('06507ca6a25800528a03aa9c73b8b0a6:0','pay','83deafa474f98ce759c0b142dd539136',1735689611419,'06507ca6a25800528a03aa9c73b8b0a6','06507ca6a25800528a03aa9c73b8b0a6:0','succeeded',2,1,NULL,1735689611447,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611419,"claimed","in_progress","host:17334",""],[1735689611447,"applied","succeeded","host:17334",""]]',119930602356229,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('06507ca6a32400eb9f53ddb58abd7671:1','pay','83deafa474f98ce759c0b142dd539136',1735689611469,'06507ca6a32400eb9f53ddb58abd7671','06507ca6a32400eb9f53ddb58abd7671:1','succeeded',2,1,NULL,1735689611497,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611469,"claimed","in_progress","host:17334",""],[1735689611497,"applied","succeeded","host:17334",""]]',229685087537772,'"slow"','{"label":"slow"}');
INSERT INTO "semel_effects" VALUES('06507ca6a3e4006abfd8cfd02738bd78:2','pay','dc47203b1bcf7d3b2cf8f9428d46bf7b',1735689611517,'06507ca6a3e4006abfd8cfd02738bd78','06507ca6a3e4006abfd8cfd02738bd78:2','succeeded',2,1,NULL,1735689611528,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611517,"claimed","in_progress","host:17334",""],[1735689611528,"applied","succeeded","host:17334",""]]',55810690095971,'"slow effect"','{"label":"slow effect"}');
INSERT INTO "semel_effects" VALUES('06507ca6a730000b36cbee27d30d9428:1','pay','2b665629a93f2b7b7332f675c591a116',1735689611727,'06507ca6a730000b36cbee27d30d9428','06507ca6a730000b36cbee27d30d9428:1','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611727,"claimed","in_progress","host:17334",""]]',130243913272613,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6a76400f692e126ef98b1c8d9:1','pay','2b665629a93f2b7b7332f675c591a116',1735689611746,'06507ca6a76400f692e126ef98b1c8d9','06507ca6a76400f692e126ef98b1c8d9:1','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611746,"claimed","in_progress","host:17334",""]]',111089210004997,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('charge: hangs; é','charge','2b665629a93f2b7b7332f675c591a116',1735689611760,'06507ca6a7b0008ed0b0b6b6217f0c29','06507ca6a7b0008ed0b0b6b6217f0c29:1','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,'[["06507ca6a8f800f62cdb97c41e6b369c",1]]','[[1735689611760,"claimed","in_progress","host:17334",""]]',183248545628194,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('charge: hangs unsent; é','charge','8f413b3353210243557de9a98f73f2a0',1735689611780,'06507ca6a7f0004c7d0842e65f2ea731','06507ca6a7f0004c7d0842e65f2ea731:1','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611780,"claimed","in_progress","host:17334",""]]',164653213808304,NULL,'{"label":"hangs unsent"}');
INSERT INTO "semel_effects" VALUES('06507ca6a83c0066a99a6131079b8561:1','post','2b665629a93f2b7b7332f675c591a116',1735689611797,'06507ca6a83c0066a99a6131079b8561','06507ca6a83c0066a99a6131079b8561:1','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611797,"claimed","in_progress","host:17334",""]]',114241535000986,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6a87c00df6ae4a56b94492989:1','wire','2b665629a93f2b7b7332f675c591a116',1735689611813,'06507ca6a87c00df6ae4a56b94492989','06507ca6a87c00df6ae4a56b94492989:1','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611813,"claimed","in_progress","host:17334",""]]',18762031760079,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('charge: hangs alone; é','charge','cd3d4b796850e35ba334e1a8b1b00d75',1735689611828,'06507ca6a8c00080699e470c65666883','06507ca6a8c00080699e470c65666883:0','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611828,"claimed","in_progress","host:17334",""]]',28413470062773,NULL,'{"label":"hangs alone"}');
INSERT INTO "semel_effects" VALUES('06507ca6aa04002ba242b0c5a1bb52c8:6','pay','da6c16a4ed0e0b8180c55a170ff0a980',1735689611910,'06507ca6aa04002ba242b0c5a1bb52c8','06507ca6aa04002ba242b0c5a1bb52c8:6','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611910,"claimed","in_progress","host:17334",""]]',137442533734945,NULL,'{"label":"hangs 2"}');
INSERT INTO "semel_effects" VALUES('06507ca6aa5800b353e3aea38fb4b329:0','pay','2b665629a93f2b7b7332f675c591a116',1735689611933,'06507ca6aa5800b353e3aea38fb4b329','06507ca6aa5800b353e3aea38fb4b329:0','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611933,"claimed","in_progress","host:17334",""]]',222962353220161,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6aafc00b77e3c9ac449db62cc:0','pay','2b665629a93f2b7b7332f675c591a116',1735689611973,'06507ca6aafc00b77e3c9ac449db62cc','06507ca6aafc00b77e3c9ac449db62cc:0','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689611973,"claimed","in_progress","host:17334",""]]',238524314303367,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6ab84003c197c8d58800715e1:0','pay','2b665629a93f2b7b7332f675c591a116',1735689612008,'06507ca6ab84003c197c8d58800715e1','06507ca6ab84003c197c8d58800715e1:0','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689612008,"claimed","in_progress","host:17334",""]]',226569338110330,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6ac5c00013c655c0f397f812e:1','pay','2b665629a93f2b7b7332f675c591a116',1735689612065,'06507ca6ac5c00013c655c0f397f812e','06507ca6ac5c00013c655c0f397f812e:1','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689612065,"claimed","in_progress","host:17334",""]]',253144203551983,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6ad2000e930f8a07a855ddb5c:1','pay','2b665629a93f2b7b7332f675c591a116',1735689612110,'06507ca6ad2000e930f8a07a855ddb5c','06507ca6ad2000e930f8a07a855ddb5c:1','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689612110,"claimed","in_progress","host:17334",""]]',176495945048006,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6bd1800cad9ede9c8d2f211ee:1','pay','2b665629a93f2b7b7332f675c591a116',1735689613148,'06507ca6bd1800cad9ede9c8d2f211ee','06507ca6bd1800cad9ede9c8d2f211ee:1','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689613148,"claimed","in_progress","host:17334",""]]',228654343529882,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6cd8c0001a5c4a5c6beefe59f:1','pay','044c622fbdd4b5ab4a853a1dc482b8c2',1735689614184,'06507ca6cd8c0001a5c4a5c6beefe59f','06507ca6cd8c0001a5c4a5c6beefe59f:1','succeeded',2,1,NULL,1735689614189,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689614184,"claimed","in_progress","host:17334",""],[1735689614189,"applied","succeeded","host:17334",""]]',235252528420871,'"debit"','{"label":"debit"}');
INSERT INTO "semel_effects" VALUES('undo:06507ca6cd8c0001a5c4a5c6beefe59f:1','pay','dc9fec7acba52a45c30f90515dc2d5f3',1735689614196,'06507ca6cd8c0001a5c4a5c6beefe59f','06507ca6cd8c0001a5c4a5c6beefe59f:5','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689614196,"claimed","in_progress","host:17334",""]]',46218800918850,NULL,'{"label":"hangs refund"}');
INSERT INTO "semel_effects" VALUES('06507ca6cdf40091bfe367619d25c6f9:1','pay','2b665629a93f2b7b7332f675c591a116',1735689614207,'06507ca6cdf40091bfe367619d25c6f9','06507ca6cdf40091bfe367619d25c6f9:1','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689614207,"claimed","in_progress","host:17334",""]]',137123065416701,NULL,'{"label":"hangs"}');
INSERT INTO "semel_effects" VALUES('06507ca6ce9c007f0f795a274ef785ea:1','pay','2b665629a93f2b7b7332f675c591a116',1735689614285,'06507ca6ce9c007f0f795a274ef785ea','06507ca6ce9c007f0f795a274ef785ea:1','in_progress',1,1,'06507ca6a63000a4321f1d92d37b1eec',0,NULL,0,1,0,1,0,0,'',0,0,0,NULL,'[[1735689614285,"claimed","in_progress","host:17334",""]]',127145976028710,NULL,'{"label":"hangs"}');
CREATE TABLE semel_entities (
        address TEXT PRIMARY KEY, revision BIGINT NOT NULL, calls TEXT,
        version BIGINT NOT NULL, state TEXT NOT NULL
    );
INSERT INTO "semel_entities" VALUES('entity:Account/eu/west/é; 1',2,NULL,198123291679857,'{"entries":["done"]}');
INSERT INTO "semel_entities" VALUES('entity:Account/eu/west',1,'{"entity:Account/eu/west/é; 1":1}',94558970510741,'{}');
CREATE TABLE semel_held (
        token TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        dedupe_key TEXT, body TEXT NOT NULL, PRIMARY KEY (token, n)
    );
INSERT INTO "semel_held" VALUES('held; é: 1',1,1735689603873,1735693203873,NULL,'0');
INSERT INTO "semel_held" VALUES('held; é: 1',2,1735689603877,3312489603877,'evt: 1','1');
INSERT INTO "semel_held" VALUES('held; é: 1',3,1735689603884,3312489603884,NULL,'2');
CREATE TABLE semel_limits (
        name TEXT PRIMARY KEY, slots BIGINT NOT NULL, taken BIGINT NOT NULL,
        queued BIGINT NOT NULL, arrivals BIGINT NOT NULL, version BIGINT NOT NULL
    );
INSERT INTO "semel_limits" VALUES('entity:Account/eu/west/é; 1',1,1,3,3,229363722391724);
INSERT INTO "semel_limits" VALUES('entity:Account/eu/west',1,1,1,1,94558970510741);
INSERT INTO "semel_limits" VALUES('limit:workflow limited_run/tenant/é; 1',1,1,4,4,122373100764076);
INSERT INTO "semel_limits" VALUES('limit:step limited/tenant/é; 1',1,1,2,2,106852100651327);
CREATE TABLE semel_messages (
        run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, kind TEXT NOT NULL,
        ref BIGINT NOT NULL, channel TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (run_id, n)
    );
INSERT INTO "semel_messages" VALUES('06507ca5f7000070cc7a9027a713b70a',1,1735689600476,'nudge',-1,'','');
INSERT INTO "semel_messages" VALUES('06507ca5f7800020813b28f86a981c62',1,1735689600593,'nudge',-1,'','');
INSERT INTO "semel_messages" VALUES('06507ca5f7800020813b28f86a981c62',2,1735689600596,'value',1,'step work 4256735b28480528','"slow"');
INSERT INTO "semel_messages" VALUES('06507ca5f950003be4e9e95e86f35629',1,1735689600612,'nudge',-1,'','');
INSERT INTO "semel_messages" VALUES('06507ca5f950003be4e9e95e86f35629',2,1735689600619,'value',1,'effect pay 4256735b28480528 06507ca5f950003be4e9e95e86f35629:1','"slow"');
INSERT INTO "semel_messages" VALUES('06507ca62ccc009ef5e2b63773edbe2c',2,1735689603938,'payload',0,'event:add; remove','1');
INSERT INTO "semel_messages" VALUES('06507ca62ccc009ef5e2b63773edbe2c',3,1735689603963,'payload',0,'event:event: é','2');
INSERT INTO "semel_messages" VALUES('06507ca62ccc009ef5e2b63773edbe2c',4,1735689603991,'payload',0,'event:hook 日本; a timer at 9','3');
INSERT INTO "semel_messages" VALUES('06507ca62ccc009ef5e2b63773edbe2c',5,1735689604029,'payload',0,'event:event: é','4');
INSERT INTO "semel_messages" VALUES('06507ca62f6c0014b2e5d6a7eb613d04',1,1735689604097,'payload',0,'event:add; remove','"no number"');
INSERT INTO "semel_messages" VALUES('06507ca63074001f35086f6651a39d20',1,1735689604163,'payload',0,'event:add; remove','"late"');
INSERT INTO "semel_messages" VALUES('06507ca63224003ea53c6d82a8828ba8',1,1735689604253,'payload',0,'hook:unread when completed','1');
INSERT INTO "semel_messages" VALUES('06507ca63224003ea53c6d82a8828ba8',2,1735689604256,'payload',0,'event:add; remove','2');
INSERT INTO "semel_messages" VALUES('06507ca632bc0010a04f13d7a649e494',1,1735689604291,'payload',0,'hook:unread when cancelled','1');
INSERT INTO "semel_messages" VALUES('06507ca632bc0010a04f13d7a649e494',2,1735689604293,'payload',0,'event:add; remove','2');
INSERT INTO "semel_messages" VALUES('06507ca6335800ff2df75b352f9fed9c',1,1735689604333,'payload',0,'hook:unread when terminated','1');
INSERT INTO "semel_messages" VALUES('06507ca6335800ff2df75b352f9fed9c',2,1735689604339,'payload',0,'event:add; remove','2');
INSERT INTO "semel_messages" VALUES('06507ca634c400da241e19afa8701398',2,1735689604425,'payload',0,'hook:carried and fed; hook','4');
INSERT INTO "semel_messages" VALUES('06507ca634c400da241e19afa8701398',4,1735689604432,'payload',0,'event:add; remove','2');
INSERT INTO "semel_messages" VALUES('06507ca634c400da241e19afa8701398',5,1735689604435,'payload',0,'event:add; remove','3');
INSERT INTO "semel_messages" VALUES('06507ca635f400beb6bfd3d1202b5078',2,1735689604551,'payload',0,'hook:carried; hook','4');
INSERT INTO "semel_messages" VALUES('06507ca635f400beb6bfd3d1202b5078',4,1735689604561,'payload',0,'event:add; remove','2');
INSERT INTO "semel_messages" VALUES('06507ca635f400beb6bfd3d1202b5078',5,1735689604571,'payload',0,'event:add; remove','3');
INSERT INTO "semel_messages" VALUES('06507ca63c78006fc4a48d0a9fd9b6aa',1,1735689604912,'nudge',-1,'','');
INSERT INTO "semel_messages" VALUES('06507ca63c78006fc4a48d0a9fd9b6aa',2,1735689604921,'value',0,'','"waits"');
INSERT INTO "semel_messages" VALUES('06507ca6452000ff38b61bacc8b02cde',1,1735689605475,'payload',0,'hook:delayed','1');
INSERT INTO "semel_messages" VALUES('06507ca6a3e4006abfd8cfd02738bd78',1,1735689611528,'value',2,'effect pay 006e0a65ee7727e1 06507ca6a3e4006abfd8cfd02738bd78:2','"slow effect"');
INSERT INTO "semel_messages" VALUES('06507ca6a3e4006abfd8cfd02738bd78',2,1735689611528,'value',1,'step work f3d7f6d1c137beec','"slow step"');
INSERT INTO "semel_messages" VALUES('06507ca5f6900052216aa586dc772839',1,1735689611604,'payload',0,'event:go','null');
INSERT INTO "semel_messages" VALUES('06507ca645dc002b49c25dff999f2104',1,1735689615367,'cancel',0,'','');
INSERT INTO "semel_messages" VALUES('06507ca6a6900016cf0c574efa9bfb28',1,1735689615373,'cancel',0,'','');
INSERT INTO "semel_messages" VALUES('06507ca6a76400f692e126ef98b1c8d9',1,1735689615376,'cancel',0,'','');
INSERT INTO "semel_messages" VALUES('06507ca6045800c305b8768ac0bf5259',1,1735689615389,'nudge',1,'','');
INSERT INTO "semel_messages" VALUES('06507ca604ac00e8a413c3801f5c4b0b',1,1735689615392,'nudge',1,'','');
INSERT INTO "semel_messages" VALUES('06507ca62ccc009ef5e2b63773edbe2c',6,1735689615393,'payload',0,'event:hook 日本; a timer at 9','5');
INSERT INTO "semel_messages" VALUES('06507ca63180008b4151e289be05562e',1,1735689615395,'payload',0,'event:add; remove','"in time"');
INSERT INTO "semel_messages" VALUES('06507ca638a8008cc87b33eea130d87d',1,1735689615400,'value',0,'','{"id":"06507ca6e09c009e5d6bcc20a09ef56c","approved":false,"by":"ada","version":1,"comment":"Too much."}');
INSERT INTO "semel_messages" VALUES('06507ca6e0d0002a51853c5492fde7a8',1,1735689615412,'payload',0,'hook:pending with a payload','1');
INSERT INTO "semel_messages" VALUES('06507ca631d800cd24dddaa1be491327',1,1735776015448,'payload',0,'event:add; remove','"late"');
CREATE TABLE semel_migrations (version BIGINT PRIMARY KEY);
INSERT INTO "semel_migrations" VALUES(1);
CREATE TABLE semel_rates (
        name TEXT PRIMARY KEY, booked TEXT NOT NULL, made TEXT NOT NULL,
        expires_at BIGINT NOT NULL, bookings BIGINT NOT NULL, version BIGINT NOT NULL
    );
INSERT INTO "semel_rates" VALUES('rate:workflow rated_run','[[1735693236000,2]]','[[1735689636000,2]]',1735700436000,2,64617382082386);
INSERT INTO "semel_rates" VALUES('rate:step rated','[[1735693236000,2]]','[[1735689636000,2]]',1735700436000,2,245140049939454);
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
INSERT INTO "semel_runs" VALUES('0650680c81180024dac3b6b18b512db9','patching','patched false','2930e667f5f98360100ff602ed91b689','06857c4bc151b1754246cf44a5bdfedc',1735603200077,1735603200109,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,123,1,0,0,'event go',NULL,71147123537188);
INSERT INTO "semel_runs" VALUES('06507ca5f41400a3cb3da297f49f2ea0','one_call','back-off','c18b8e4e53465368e822fa918f56da3d','9e732718eea0f8923eeb1237f7f6a3fc',1735689600274,1735689600297,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200297,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,640,1,0,0,'attempt 2 of step work at 2025-01-01T01:00:00+00:00',NULL,2735192127121);
INSERT INTO "semel_runs" VALUES('06507ca5f480006381e1806fcdbbf3be','report',NULL,'cf569bee1b7685923dda9894e480cc18','efc02161dd9f818422be6518ad3f0df2',1735689600291,1735689600297,0,'{"schedule":"yearly; é"}',NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,125,1,0,0,'event go',NULL,74355490393467);
INSERT INTO "semel_runs" VALUES('06507ca5f4dc0018781a0c6ba7a4c767','one_call','stream in back-off','722da2eb68a23e9b5966df5c7c0d7fd8','f9dd57efe7bb94c54e4fc1b52203b9a8',1735689600312,1735689600331,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200327,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,596,1,0,0,'attempt 2 of step narrate at 2025-01-01T01:00:00+00:00',NULL,246683780720217);
INSERT INTO "semel_runs" VALUES('06507ca5f55800d400ae88f4bd29527d','derives','derived values','2afb9b83f9314e5d029766197f539792','15515708fc6dae079866fe9551c18c06',1735689600342,1735689600368,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,133,1,0,0,'event go',NULL,260111773768294);
INSERT INTO "semel_runs" VALUES('06507ca5f62000597a40b2f88cd0afa6','patching','patched true','2930e667f5f98360100ff602ed91b689','bd656d52b4af110a653573c784bc9a6d',1735689600392,1735689600412,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,106,1,0,0,'event go',NULL,129803968951713);
INSERT INTO "semel_runs" VALUES('06507ca5f6900052216aa586dc772839','redeployed','blocked','2afb9b83f9314e5d029766197f539792','dc368b1ad4f5b7d4b06ae0ba04fef0ea',1735689600420,1735689611611,0,NULL,NULL,NULL,NULL,NULL,'blocked',NULL,NULL,NULL,NULL,1735689611611,'["06507ca6a4c0006c6e4f549eb65371f9"]',2,0,1,0,NULL,1,0,0,125,1,0,0,NULL,'{"type":"ReplayError","message":"The journal recorded step work (arguments 718f918ab3662aa3), but the code now gives step work (arguments a923faf7dc5d90cf) at tests/upgrades/features/make.py:54. Either the workflow changed while the run was waiting, or it depends on something outside a step. Roll back, or guard the change with semel.patched().","traceback":""}',22889232952822);
INSERT INTO "semel_runs" VALUES('06507ca5f7000070cc7a9027a713b70a','call_and_wait','paused','a3c6e79bcfa1f9fd033733032bc2d252','bb55e3cb7de7c865884362e8d70bdae4',1735689600448,1735689600476,0,NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,0,0,124,1,0,0,NULL,NULL,116362131476358);
INSERT INTO "semel_runs" VALUES('06507ca5f7800020813b28f86a981c62','one_call','paused in a step','c688107798fdb4f0e5e2d3a0e30951e6','ee61358697eac210aa569d7083b725f3',1735689600480,1735689600596,0,NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,2,0,2,0,NULL,0,0,0,161,1,0,0,NULL,NULL,225853352275273);
INSERT INTO "semel_runs" VALUES('06507ca5f950003be4e9e95e86f35629','one_call','paused in an effect','b15272d2a84f08d89f9e3cf6f06bcc35','7b469bb01bb87766152fefe8c9ee65cb',1735689600596,1735689600619,0,NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,2,0,2,0,NULL,0,0,0,197,1,0,0,NULL,NULL,238634840175720);
INSERT INTO "semel_runs" VALUES('06507ca5f9980008ad516f103af1189a','call_and_wait','failed','ce5cef0bd5b642e1ad5c9777b291f7a0','1df4bcc3925c1c98d19a39643beab1db',1735689600619,1735689600633,0,NULL,NULL,NULL,NULL,NULL,'failed',NULL,NULL,NULL,1735689600633,NULL,NULL,2,0,0,0,NULL,0,0,0,733,1,0,0,NULL,'{"type":"StepError","message":"Step work failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 159, in call_and_wait\n    result = await CALLS[kind](label)\n             ^^^^^^^^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 61, in work\n    return await outside.reach(label)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/features/workflows.py\", line 42, in reach\n    await self.trouble(call)\n  File \"tests/upgrades/features/make.py\", line 85, in trouble\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}',95784895902264);
INSERT INTO "semel_runs" VALUES('06507ca5fa38006592335b4b77d312f8','call_and_wait','retried','ce5cef0bd5b642e1ad5c9777b291f7a0','e9088fd62ff0eae869aedc7bd714a128',1735689600655,1735689600781,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,0,0,NULL,0,0,0,733,1,0,0,'event go',NULL,17144358524297);
INSERT INTO "semel_runs" VALUES('06507ca5fb40002bd8a06db7dda5c794','call_and_wait','retried with no worker','ce5cef0bd5b642e1ad5c9777b291f7a0','48ca684d6245e6262a6a3a070f0197a0',1735689600720,1735689615378,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615378,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,733,1,0,0,NULL,NULL,29620362586877);
INSERT INTO "semel_runs" VALUES('06507ca5fc6000bd024a61ad649153f2','call_and_wait','effect succeeded','d8e796968985fb295abc33f03fb77161','4405df5bad275dab6a2f8bb50d808638',1735689600792,1735689600802,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,98,1,0,0,'event go',NULL,262289728741142);
INSERT INTO "semel_runs" VALUES('06507ca5fcd800d2522736f29d1d454a','finds_a_receipt','effect found','f733d0313cacfe206c4f4bc0986a9c3e','947b68d47fe090c1e25780ad06d7ee8d',1735689600822,1735689600847,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,184,1,0,0,'event go',NULL,239640617846972);
INSERT INTO "semel_runs" VALUES('06507ca5fd64003ed79f61791dd48155','call_and_wait','effect failed','db6c1853d76c219c690a09e2f7cb9612','ca44fab56740ff0928ab74b2186a3d2f',1735689600857,1735689600900,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,443,1,0,0,'event go',NULL,190542553970468);
INSERT INTO "semel_runs" VALUES('06507ca5fe7c006099a48ac16ab476de','one_call','effect to try again','82183a73eb7058232959d3a2210f4105','73d494f08ddc2823ccf479bf31116b61',1735689600928,1735689600979,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693200952,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,197,1,0,0,'the next attempt of effect ''06507ca5fe7c006099a48ac16ab476de:1''',NULL,110623093718004);
INSERT INTO "semel_runs" VALUES('06507ca5ff64009cf1084c6cd708c0e2','one_call','effect unknown','01d22e805a447bc89799f317773d05e8','53e34f3f241dae32465c6957f8566747',1735689600985,1735689601087,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693201001,NULL,NULL,NULL,NULL,2,0,1,1,NULL,0,0,0,197,1,0,0,'the reconciliation of effect ''06507ca5ff64009cf1084c6cd708c0e2:1''',NULL,74986925006868);
INSERT INTO "semel_runs" VALUES('06507ca60170002c9217a4b938a8725a','call_and_wait','effect reconciled','ceebedb52d4e0b9818392cb4b3d25a32','1c8dc9b0354345cd93a2b0eb65a8b14c',1735689601116,1735689601204,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,112,1,0,0,'event go',NULL,131117888108128);
INSERT INTO "semel_runs" VALUES('06507ca6037c000094774f86321b6020','one_call','effect for an operator','7031ce8af812a829d6e610d9aaeac603','89b6cdaf56551e07df506358bf1a47d0',1735689601248,1735689601291,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,198,1,0,0,'an operator to resolve effect ''06507ca6037c000094774f86321b6020:1''',NULL,116062224397998);
INSERT INTO "semel_runs" VALUES('06507ca6045800c305b8768ac0bf5259','one_call','receipt unchecked','7031ce8af812a829d6e610d9aaeac603','68f9254fa36dfb323ed858f0a5e74369',1735689601302,1735689615389,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615389,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,0,0,198,1,0,0,NULL,NULL,267870120072681);
INSERT INTO "semel_runs" VALUES('06507ca604ac00e8a413c3801f5c4b0b','one_call','receipt unfit','7031ce8af812a829d6e610d9aaeac603','8fc4e3c6bcc01501d8b6090f44d3d47b',1735689601323,1735689615392,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615392,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,0,0,198,1,0,0,NULL,NULL,69281255173035);
INSERT INTO "semel_runs" VALUES('06507ca605180018cf470a3410cbf94b','call_and_wait','effect abandoned','7031ce8af812a829d6e610d9aaeac603','8724ba80ee9294641964d24509192b77',1735689601350,1735689601378,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,452,1,0,0,'event go',NULL,96516701481160);
INSERT INTO "semel_runs" VALUES('06507ca605a800ab8d689fad813a58a5','call_and_wait','effect flagged','7031ce8af812a829d6e610d9aaeac603','01194ca474467e81014e6d61a7de9789',1735689601387,1735689601420,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,113,1,0,0,'event go',NULL,100736497179554);
INSERT INTO "semel_runs" VALUES('06507ca6067000cde370d4ff59c3ef75','sleeps','timers','2afb9b83f9314e5d029766197f539792','739decbca9ce0df53355d20cfccd6dee',1735689601437,1735689601454,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693201453,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,142,1,0,0,'a timer at 2025-01-01T01:00:01+00:00',NULL,250754135060552);
INSERT INTO "semel_runs" VALUES('06507ca606d00048e7d0bf25179b77e5','under_timeout','timeout open','815e564e9057f24230156ac5581a4c76','75cade5b654205b243a8993a25be9ad7',1735689601461,1735689601470,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,3312489601465,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,107,1,0,0,'event answer; a timer at 2074-12-20T00:00:01+00:00',NULL,256633492988005);
INSERT INTO "semel_runs" VALUES('06507ca607300062e38f01c797b417fe','under_timeout','timeout due','7edac2b504e27f153de7edc6161ea729','b2de3a98d24b2e5823aee4ffc0c3fb1b',1735689601484,1735689601514,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693201498,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,107,1,0,0,'event answer; a timer at 2025-01-01T01:00:01+00:00',NULL,161630612682286);
INSERT INTO "semel_runs" VALUES('06507ca607dc00b86a507b79c784a5fb','under_timeout','timeout fired','cec0c165fba8f4660171d182e98515b9','624d184f6080e28a95f6af373e52d3ff',1735689601528,1735689602056,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,0,0,NULL,0,0,0,107,1,0,0,'event go',NULL,93725627753118);
INSERT INTO "semel_runs" VALUES('06507ca6103c00a25341a5c9fc5bab4e','waits_for_events','wait_for events','2afb9b83f9314e5d029766197f539792','ad619d3e3af2185e115998e1a5c44c40',1735689602063,1735689602086,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,3312489602071,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,0,0,289,1,0,0,'event add; remove; event hook 日本; a timer at 9; a timer at 2074-12-20T00:00:02+00:00',NULL,267941394753086);
INSERT INTO "semel_runs" VALUES('06507ca610f8000f31b5114f749e5e73','waited_in_vain','wait_for timed out','2afb9b83f9314e5d029766197f539792','88973b2bbe734f77610c210441c1834d',1735689602110,1735689603134,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693202114,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,206,1,0,0,'event never; a timer at 2025-01-01T01:00:02+00:00',NULL,192161998422041);
INSERT INTO "semel_runs" VALUES('06507ca6214000540f0437a15e05161f','loops_over_done','done set','49663b47c758313cfeb692dfd172539d','9339ed0b4cb8ac4a70f9a0ab9f34af80',1735689603153,1735689603183,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,8,0,0,0,NULL,0,0,0,215,1,0,0,'event go',NULL,72373628144019);
INSERT INTO "semel_runs" VALUES('06507ca62204006e32f0cc51c71cd4e9','loops_over_done','done set half way','46db7bee34a0c17d6dd8fe26bb02b0c7','2ee6e052feca165d332ec4fe9e5bd0c3',1735689603202,1735689603217,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,6,0,0,0,NULL,0,0,0,215,1,0,0,'event go',NULL,250810054201946);
INSERT INTO "semel_runs" VALUES('06507ca6228400a529590cced9f994c3','loops_over_done','larger done set half way','513d626c11d2d0e3c2cec0c4bc071234','bbe2711d802a326afeada3aca93d04bb',1735689603233,1735689603343,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,16,0,0,0,NULL,0,0,0,580,1,0,0,'event go',NULL,114396428389673);
INSERT INTO "semel_runs" VALUES('06507ca6247c000a69b0add38070bdc8','takes_as_completed','as_completed','2afb9b83f9314e5d029766197f539792','2435b4877f8e3ed17c1634c4a00dc603',1735689603359,1735689603412,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,0,0,140,1,0,0,'event add; remove; event hook 日本; a timer at 9',NULL,17511466010688);
INSERT INTO "semel_runs" VALUES('06507ca6257800b18e166f3c0d12f95b','task_groups','task group','2afb9b83f9314e5d029766197f539792','7ba3f2747c8ec8d55039883480da6417',1735689603422,1735689603446,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693203445,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,747,1,0,0,'attempt 2 of step work at 2025-01-01T01:00:03+00:00; event go',NULL,226572803188675);
INSERT INTO "semel_runs" VALUES('06507ca625f8006ef31eb3d053864038','shields','shield','2afb9b83f9314e5d029766197f539792','9bef4ebee7c72fadb03b65be492046a9',1735689603458,1735689603510,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,76,1,0,0,'event go',NULL,238644624061714);
INSERT INTO "semel_runs" VALUES('06507ca6274000e959c05a6cdbb6396a','shares_a_semaphore','semaphore','2afb9b83f9314e5d029766197f539792','3e14ae6b55e2b236981f350147145180',1735689603536,1735689603620,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,0,0,213,1,0,0,'event leave 0; event leave 2',NULL,196913382995816);
INSERT INTO "semel_runs" VALUES('06507ca628c4001a1f110291ca4c0dd6','fills_a_queue','queue','2afb9b83f9314e5d029766197f539792','d567d5ecb13de7641a424feb6abcd9e6',1735689603633,1735689603661,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,161,1,0,0,'event go',NULL,196034529016497);
INSERT INTO "semel_runs" VALUES('06507ca6296400d547d59b727b5e8740','listens','start token; order: é 日本','70083bad7d4fed1a3d3a6f7d7164aae0','1348ce1bea2d7cc5a6feae27ac44100e',1735689603674,1735689603704,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,2,2,NULL,0,0,0,168,1,0,0,'hook start token; order: é 日本',NULL,1828240906698);
INSERT INTO "semel_runs" VALUES('06507ca62a10000805b84beff631bc1b','conflicts','hook conflict','53bcbe914d796689da20259135115e6b','0bf1a12e04aeca50d042167a879aef2f',1735689603717,1735689603723,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,80,1,0,0,'event go',NULL,139213582318806);
INSERT INTO "semel_runs" VALUES('06507ca62a5400724848433f3d48dd7f','makes_a_token','made token','2afb9b83f9314e5d029766197f539792','c45ff32144dab13eb293586bc04e12ba',1735689603733,1735689603746,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,3312489603745,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,0,0,133,1,0,0,'hook hook_zC7XrSd5IhbLGfXARitXvA; a timer at 2074-12-20T00:00:03+00:00',NULL,53149284901690);
INSERT INTO "semel_runs" VALUES('06507ca62aa000dcfdb4ea8be739ae1d','disposes','hook disposed','e1620736c13bf631b3f1c38c30a61045','bc7f2fe012783dccb8fe0a44bb4597e3',1735689603752,1735689603773,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,2,2,NULL,0,0,0,122,1,0,0,'event go',NULL,248305305390148);
INSERT INTO "semel_runs" VALUES('06507ca62b3000f556c0843fd4df727e','disposes','start token disposed','b8526fc8445dfeed0a38fc2c23d816db','039e9f468e37638624810bf00aba4f24',1735689603788,1735689603836,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,161,1,0,0,'event go',NULL,117949623126820);
INSERT INTO "semel_runs" VALUES('06507ca62c1400312466e139ac8fe1d0','claims_later','held payloads','54fa49677c0d8fa974c4c285c61d8ff4','e1e3b1cb3dc3e88d1e41729e3a0379e1',1735689603846,1735689603852,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,40,1,0,0,'event go',NULL,7188247174998);
INSERT INTO "semel_runs" VALUES('06507ca62ccc009ef5e2b63773edbe2c','reads_a_backlog','backlog','2afb9b83f9314e5d029766197f539792','b81ad0879586dbded7e71ccadcff9b9c',1735689603891,1735689615393,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615393,NULL,NULL,NULL,NULL,7,0,6,5,NULL,5,0,0,105,1,0,0,NULL,NULL,48735662479477);
INSERT INTO "semel_runs" VALUES('06507ca62f6c0014b2e5d6a7eb613d04','sets_aside','set aside','2afb9b83f9314e5d029766197f539792','48f8cd10600013531e70a23b49cb59db',1735689604059,1735689604107,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,1,0,0,252,1,0,0,'event add; remove',NULL,78025976827920);
INSERT INTO "semel_runs" VALUES('06507ca63074001f35086f6651a39d20','finds_it_late','late payload','2afb9b83f9314e5d029766197f539792','d595db480798c7e3450cb7d3acd3392a',1735689604125,1735689604180,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,6,0,2,2,NULL,1,0,0,178,1,0,0,'event go',NULL,19311236514240);
INSERT INTO "semel_runs" VALUES('06507ca63180008b4151e289be05562e','has_a_deadline','payload before its deadline','2afb9b83f9314e5d029766197f539792','179927eaac2dac8aba3b1e77ba6b4b01',1735689604192,1735689615395,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615395,NULL,NULL,NULL,NULL,2,0,1,0,NULL,1,0,0,87,1,0,0,NULL,NULL,221341226223735);
INSERT INTO "semel_runs" VALUES('06507ca631d800cd24dddaa1be491327','has_a_deadline','payload after its deadline','2afb9b83f9314e5d029766197f539792','c824d48950fe8ea3c56bf2294ee05cb4',1735689604214,1735776015448,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735693204216,NULL,NULL,NULL,NULL,2,0,1,0,NULL,1,0,0,87,1,0,0,NULL,NULL,76199613593158);
INSERT INTO "semel_runs" VALUES('06507ca63224003ea53c6d82a8828ba8','child','unread when completed','eed241ee31546847ad677a75cde34f52','05780001ca1890d062dfce01af4a3454',1735689604233,1735689604383,0,NULL,NULL,NULL,NULL,NULL,'completed',NULL,NULL,NULL,1735689604383,NULL,NULL,6,0,3,3,NULL,2,0,0,127,1,0,0,NULL,NULL,192555521878377);
INSERT INTO "semel_runs" VALUES('06507ca632bc0010a04f13d7a649e494','child','unread when cancelled','eed241ee31546847ad677a75cde34f52','40f2f90081e74e6e90200e586e1ecdbc',1735689604272,1735689604378,0,NULL,NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689604378,NULL,NULL,5,0,3,3,NULL,2,3,0,81,1,0,0,NULL,NULL,41597788922150);
INSERT INTO "semel_runs" VALUES('06507ca6335800ff2df75b352f9fed9c','child','unread when terminated','eed241ee31546847ad677a75cde34f52','00fa2688918cd5f8cb87c86b3faa940d',1735689604310,1735689604378,0,NULL,NULL,NULL,NULL,NULL,'cancelled',NULL,NULL,NULL,1735689604378,NULL,NULL,4,0,2,2,NULL,2,0,0,82,1,0,0,NULL,'{"type":"Terminated","message":"The run was terminated.","traceback":""}',125142815371137);
INSERT INTO "semel_runs" VALUES('06507ca634c400da241e19afa8701398','meter','carried and fed','881c778ffa00461e98feaef47eae7403','f9f680ade253b67a333528bb063ff20c',1735689604401,1735689604455,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,13,9,7,7,NULL,3,0,0,273,1,0,0,'event go',NULL,139554082058808);
INSERT INTO "semel_runs" VALUES('06507ca635f400beb6bfd3d1202b5078','meter','carried','af1b98facae1345d2a5b4780183720ff','d6a0435e4d0ff8f2c902b73a3c6bb67b',1735689604478,1735689604609,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735776004608,NULL,NULL,NULL,NULL,13,9,7,7,0,3,0,0,151,1,0,0,'a timer at 2025-01-02T00:00:04+00:00',NULL,142897955661094);
INSERT INTO "semel_runs" VALUES('06507ca6381c0072fc5f378bdb282865','asks','approval open','af13a28dfe258c1694641a4fdce7862c','c24ee052e37c231e3bdde13e183f0b64',1735689604615,1735689604636,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,3312489604624,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,139,1,0,0,'approval approval open; é: 1; a timer at 2074-12-20T00:00:04+00:00',NULL,236086381054484);
INSERT INTO "semel_runs" VALUES('06507ca638a8008cc87b33eea130d87d','asks','approval unread','fc8f30c6572fda6aaafb7942befd6a73','6ef3fa81b59310c80ae89e8233c33ca4',1735689604653,1735689615400,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615400,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,0,0,143,1,0,0,NULL,NULL,148314193038538);
INSERT INTO "semel_runs" VALUES('06507ca639400034cc526b58bb75b23d','asks','approval due','fc8f30c6572fda6aaafb7942befd6a73','87271fc3916d42551536b859198df3bd',1735689604688,1735689604719,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693204711,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,137,1,0,0,'approval approval due; é: 1; a timer at 2025-01-01T01:00:04+00:00',NULL,2699069913735);
INSERT INTO "semel_runs" VALUES('06507ca639fc00c86000c2072c02ee6c','asks','approval timed out','97f41f931c37869a6d85b824114d3b2c','370801368b36df13a1bea297543adc3a',1735689604736,1735689604820,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,0,0,149,1,0,0,'event go',NULL,98767037954955);
INSERT INTO "semel_runs" VALUES('06507ca63b7000cc846da9f71e4f3762','asks_again','approval superseded','2afb9b83f9314e5d029766197f539792','c21c809d4469ea8d6a74ac558d5379cd',1735689604828,1735689604863,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,2,2,NULL,0,0,0,400,1,0,0,'approval payout; é',NULL,256734682477521);
INSERT INTO "semel_runs" VALUES('06507ca63c28000732c7e26290f290da','parent','children','35c3c3ab4d80a2f4a0e5bd99a5cd2970','3a57728c426ca8eef66b2717ceaf1412',1735689604874,1735689604889,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,2,2,NULL,0,0,0,2397,1,1,0,'child child',NULL,172433607952497);
INSERT INTO "semel_runs" VALUES('06507ca63c38003856cf996df09166bf','child',NULL,'0a9d4506994c53f9c2eb7917865ac3f4','8ca9e5a27b8df76a567c2b4f3b484141',1735689604879,1735689604885,0,NULL,'06507ca63c28000732c7e26290f290da',1,NULL,NULL,'failed',NULL,NULL,NULL,1735689604885,NULL,NULL,2,0,0,0,NULL,0,0,0,733,1,0,0,NULL,'{"type":"StepError","message":"Step work failed with FatalError: The warehouse is closed.","traceback":"Traceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 461, in child\n    return await work(label)\n           ^^^^^^^^^^^^^^^^^\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\nTraceback (most recent call last):\n  File \"tests/upgrades/features/workflows.py\", line 61, in work\n    return await outside.reach(label)\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\n  File \"tests/upgrades/features/workflows.py\", line 42, in reach\n    await self.trouble(call)\n  File \"tests/upgrades/features/make.py\", line 85, in trouble\n    raise semel.FatalError(\"The warehouse is closed.\")\nsemel.model.errors.FatalError: The warehouse is closed.\n"}',257444628706271);
INSERT INTO "semel_runs" VALUES('06507ca63c380064c52819f566b51506','child',NULL,'7c5088b8124879ce514a1bc07619ce31','1b6d58554c7baeb5a8a3dd718362a02d',1735689604879,1735689604885,0,NULL,'06507ca63c28000732c7e26290f290da',0,NULL,NULL,'completed',NULL,NULL,NULL,1735689604885,NULL,NULL,2,0,0,0,NULL,0,0,0,148,1,0,0,NULL,NULL,257444628706271);
INSERT INTO "semel_runs" VALUES('06507ca63c38007401b7758e4f71cd2b','child',NULL,'eed241ee31546847ad677a75cde34f52','35b6c57ca3a8475759803d45311523dd',1735689604879,1735689604885,0,NULL,'06507ca63c28000732c7e26290f290da',2,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,40,1,0,0,'event go',NULL,257444628706271);
INSERT INTO "semel_runs" VALUES('06507ca63c78006fc4a48d0a9fd9b6aa','parent','paused parent','32eb567e75d3969dc5f06ef2e9a14fb2','e727ca2af56806bbe46ba8eab99f1d9b',1735689604894,1735689604921,0,NULL,NULL,NULL,NULL,NULL,'paused',NULL,NULL,NULL,NULL,NULL,NULL,2,0,2,0,NULL,0,0,0,78,1,1,0,NULL,NULL,277537481985406);
INSERT INTO "semel_runs" VALUES('06507ca63c8000c38bc127f7202eea28','child',NULL,'eed241ee31546847ad677a75cde34f52','20da1af0e76b48955537f74464cd5668',1735689604897,1735689604921,0,NULL,'06507ca63c78006fc4a48d0a9fd9b6aa',0,NULL,NULL,'completed',NULL,NULL,NULL,1735689604921,NULL,NULL,4,0,1,1,NULL,0,0,0,127,1,0,0,NULL,NULL,184350759396687);
INSERT INTO "semel_runs" VALUES('06507ca63cf400ef4d6a12aa936c7aa5','starts_and_sends','detached start','082880d6b27bb1e1283733a2afadbf4d','78273acc79583f9ae2b589f379afdb6f',1735689604925,1735689604937,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,2,2,NULL,0,0,0,148,1,1,0,'event go',NULL,169222239224227);
INSERT INTO "semel_runs" VALUES('06507ca63cfc00ade5920abdb1ab4cd1','listens','detached; é','c3da03e055cf88d1ea73e3ca6357de6f','75c0c6b6d48a7cc23bb400fbaa4e9a2b',1735689604930,1735689604937,0,NULL,'06507ca63cf400ef4d6a12aa936c7aa5',NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,103,1,0,0,'hook detached; é',NULL,209841376597409);
INSERT INTO "semel_runs" VALUES('06507ca63d3c003a3d68fa5a394e6765','Account.enter','operation done','d139c91fb089baee0ccb9b125033b262','9f267457547841f3c630465df5b1020a',1735689604948,1735689604956,0,NULL,NULL,NULL,'["entity:Account/eu/west/é; 1",1,null,0,0]',NULL,'completed',NULL,NULL,NULL,1735689604956,NULL,NULL,3,0,1,1,NULL,0,0,0,174,1,0,0,NULL,NULL,198123291679857);
INSERT INTO "semel_runs" VALUES('06507ca63d78005e4119cf97b7f172fc','Account.enter','operation running','eed241ee31546847ad677a75cde34f52','503cc14666190d8ea24c665a10bfb13b',1735689604958,1735689604975,0,NULL,NULL,NULL,'["entity:Account/eu/west/é; 1",1,null,0,0]',NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,0,0,204,1,0,0,'event go',NULL,229363722391723);
INSERT INTO "semel_runs" VALUES('06507ca63e0800a7a42fd81f56ca9b3c','Account.enter','operation queued 1','6c5cadd68aec0acff2e7e954e89a11ae','6c5047b2d68375f01585824fa8020baf',1735689604995,1735689604995,0,NULL,NULL,NULL,'["entity:Account/eu/west/é; 1",1,null,0,0]',NULL,'pending',NULL,NULL,1735689604995,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,20,0,0,0,'a slot of entity:Account/eu/west/é; 1',NULL,57518256221572);
INSERT INTO "semel_runs" VALUES('06507ca63e4000532a4a9b64776757b8','Account.forward','operation calling','04c0e7a5a2c635e6643ff2ed769c965b','89a20ed3c0bdde4f1d69f75e306abd2b',1735689605009,1735689605019,0,NULL,NULL,NULL,'["entity:Account/eu/west",1,null,0,0]',NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,1,1,NULL,0,0,0,192,1,1,0,'child Account.enter',NULL,94558970510741);
INSERT INTO "semel_runs" VALUES('06507ca63e500044c96dfd7cf9c07c93','Account.enter',NULL,'d0233c5a7134b787b2a4a934a7aae865','a182c0eb3ff3b10032d95b142d00c18a',1735689605019,1735689605019,0,NULL,'06507ca63e4000532a4a9b64776757b8',1,'["entity:Account/eu/west/é; 1",1,null,0,0]','["entity:Account/eu/west"]','pending',NULL,NULL,1735689605019,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,21,0,0,0,'a slot of entity:Account/eu/west/é; 1',NULL,183628045455895);
INSERT INTO "semel_runs" VALUES('06507ca63e9c00757aece110fa5d8233','Account.enter','operation queued 2','d9d4b32cd78d50893f6f7eec210de171','b8cc809e2e2a30885d39effb4687e45c',1735689605035,1735689605035,0,NULL,NULL,NULL,'["entity:Account/eu/west/é; 1",1,null,0,0]',NULL,'pending',NULL,NULL,1735689605035,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,20,0,0,0,'a slot of entity:Account/eu/west/é; 1',NULL,247734323307574);
INSERT INTO "semel_runs" VALUES('06507ca63ebc004fc6088af89906eb9e','Account.enter','operation behind a call','25974729e2d44cd844ff994153c34bc4','ef8983b2c0e61b3ed1dc00ed8cc16cb8',1735689605040,1735689605040,0,NULL,NULL,NULL,'["entity:Account/eu/west",1,null,0,0]',NULL,'pending',NULL,NULL,1735689605040,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,18,0,0,0,'a slot of entity:Account/eu/west',NULL,177846811617869);
INSERT INTO "semel_runs" VALUES('06507ca63ee400be74389f68a22908a3','limited_run','limit holder','c5e0679094c87c7e91a7c19d15cad669','17417399777ecdc180d280f5cc757d06',1735689605051,1735689605062,0,NULL,NULL,NULL,'["limit:workflow limited_run/tenant/é; 1",1,null,0,0]',NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,40,1,0,0,'event go',NULL,122373100764073);
INSERT INTO "semel_runs" VALUES('06507ca63f6c009d1310b1882161935d','limited_run','limit low','e1648bf48e2e67866f641b02dcaa4222','a37f08f52a9501d00f1edf692e8bea72',1735689605085,1735689605085,-5,NULL,NULL,NULL,'["limit:workflow limited_run/tenant/é; 1",1,null,0,0]',NULL,'pending',NULL,NULL,1735689605085,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,15,0,0,0,'a slot of limit:workflow limited_run/tenant/é; 1',NULL,117193929400547);
INSERT INTO "semel_runs" VALUES('06507ca63fac00ab3187c185a92a32be','limited_run','limit first','b4a1509624c76fdef584981081a3827c','f1b407c556a01e1f9131485c29c0fe63',1735689605100,1735689605100,0,NULL,NULL,NULL,'["limit:workflow limited_run/tenant/é; 1",1,null,0,0]',NULL,'pending',NULL,NULL,1735689605100,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,17,0,0,0,'a slot of limit:workflow limited_run/tenant/é; 1',NULL,137186789119806);
INSERT INTO "semel_runs" VALUES('06507ca6400c00c345720d1dcefb7cf5','limited_run','limit second','2d510f29b10d5b522830a4760cc0f407','782cd40ef1c2bd4926580776b01481b7',1735689605131,1735689605131,0,NULL,NULL,NULL,'["limit:workflow limited_run/tenant/é; 1",1,null,0,0]',NULL,'pending',NULL,NULL,1735689605131,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,18,0,0,0,'a slot of limit:workflow limited_run/tenant/é; 1',NULL,236696016707097);
INSERT INTO "semel_runs" VALUES('06507ca640700053b1fe1006b1ba530a','limited_run','limit urgent','18c5332dccdd249c37cc114ea83d3ec4','98f23c8fa4633d65c78930473ea2928b',1735689605151,1735689605151,10,NULL,NULL,NULL,'["limit:workflow limited_run/tenant/é; 1",1,null,0,0]',NULL,'pending',NULL,NULL,1735689605151,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,18,0,0,0,'a slot of limit:workflow limited_run/tenant/é; 1',NULL,234685579241623);
INSERT INTO "semel_runs" VALUES('06507ca640cc007493925eed0b6ce2ed','rated_run','rate 1','40d612917bee4595f13107cbbf7464e9','234b1c5c53182a3853c02f3eccc83078',1735689605175,1735689605190,0,NULL,NULL,NULL,'[null,0,"rate:workflow rated_run",2,3600000]',NULL,'completed',NULL,NULL,NULL,1735689605190,NULL,NULL,2,0,0,0,NULL,0,0,0,144,1,0,0,NULL,NULL,64617382082384);
INSERT INTO "semel_runs" VALUES('06507ca6414000fb4d83faf92c9d0740','rated_run','rate 2','eabe67f4441ffbc28a5257b752e83ab1','818e1333b3a675735a6a395c7cd86034',1735689605205,1735689605229,0,NULL,NULL,NULL,'[null,0,"rate:workflow rated_run",2,3600000]',NULL,'completed',NULL,NULL,NULL,1735689605229,NULL,NULL,2,0,0,0,NULL,0,0,0,144,1,0,0,NULL,NULL,131916559285754);
INSERT INTO "semel_runs" VALUES('06507ca641c800b20580600153255e8a','rated_run','rate 3','3c1ced830f1359e4ace0f324f19c202a','0c8f320dd2567c76800c884f7e405e34',1735689605249,1735689605249,0,NULL,NULL,NULL,'[null,0,"rate:workflow rated_run",2,3600000]',NULL,'pending',NULL,1735693236000,1735689605249,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,13,0,0,0,'rate:workflow rated_run, until 2025-01-01T01:00:36+00:00',NULL,93936297100620);
INSERT INTO "semel_runs" VALUES('06507ca6425c002fdcc74b5d32128a2b','rated_run','rate 4','8016829e88258e3ddf573779cc95e11e','c81b2561f019061f4183d42b38b7b41e',1735689605276,1735689605276,0,NULL,NULL,NULL,'[null,0,"rate:workflow rated_run",2,3600000]',NULL,'pending',NULL,1735693236000,1735689605276,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,13,0,0,0,'rate:workflow rated_run, until 2025-01-01T01:00:36+00:00',NULL,264221823389644);
INSERT INTO "semel_runs" VALUES('06507ca642ac00c7752d6b01cd251169','rated_steps','step rate','2afb9b83f9314e5d029766197f539792','fa864c3696b7612660024f925605fde1',1735689605292,1735689605388,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735693236000,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,120,1,0,1,'rate:step rated, until 2025-01-01T01:00:36+00:00; rate:step rated, until 2025-01-01T01:00:36+00:00',NULL,133678390382673);
INSERT INTO "semel_runs" VALUES('06507ca6452000ff38b61bacc8b02cde','listens','delayed','1473291786097ac56f9532a565a539a0','5a5f8847c801221a108dcb30a6de81f8',1735689605448,1735689605475,0,'{"é; a":"b: c"}',NULL,NULL,NULL,NULL,'pending',NULL,1735776005448,1735776005448,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,11,0,0,0,'its start at 2025-01-02T00:00:05+00:00',NULL,224335323954607);
INSERT INTO "semel_runs" VALUES('06507ca645dc002b49c25dff999f2104','cleans_up','cancel unread','2afb9b83f9314e5d029766197f539792','c6adea49003898afd60c56ac58abdd10',1735689605495,1735689615367,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615367,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,1,0,40,1,0,0,NULL,NULL,77487340969726);
INSERT INTO "semel_runs" VALUES('06507ca6464c008f67f85affa0c86f86','cleans_up','cleaning up','2afb9b83f9314e5d029766197f539792','56a8130be4415b60a08e1e6e9a96299c',1735689605523,1735689605565,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,77,1,0,0,'event go',NULL,270568013517230);
INSERT INTO "semel_runs" VALUES('06507ca647180099fb900efc9d45ca38','cleans_up','cleaning up, to cancel again','2afb9b83f9314e5d029766197f539792','0d578705b03614782bb40f22dd3f62c9',1735689605574,1735689605640,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,77,1,0,0,'event go',NULL,171601819858554);
INSERT INTO "semel_runs" VALUES('06507ca6488c001d3436493476b79917','catches','cancel caught','2afb9b83f9314e5d029766197f539792','f0e53019bb86e21433f8b056a5c1d93b',1735689605671,1735689605758,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,77,1,0,0,'event go',NULL,255219832822523);
INSERT INTO "semel_runs" VALUES('06507ca64aa0004a05b659b098b8e40e','catches','cancel caught, to cancel again','2afb9b83f9314e5d029766197f539792','94e3ca321238a27673affc5f54d55c50',1735689605800,1735689605878,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,77,1,0,0,'event go',NULL,210395558091557);
INSERT INTO "semel_runs" VALUES('06507ca64c40007950d4b086a9b4529e','shields_from_a_cancel','cancel and shield','2afb9b83f9314e5d029766197f539792','ef40fac55a0ddc9a8e54cd3dbc62fc6b',1735689605905,1735689605945,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,41,1,0,0,'event go',NULL,145939173324005);
INSERT INTO "semel_runs" VALUES('06507ca64d400039dd884cda5b5e044f','awaits_a_clean_up','cancelled parent','2afb9b83f9314e5d029766197f539792','6d8eee6bc79d7bdafc4058e3c18308d2',1735689605968,1735689606005,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,82,1,1,0,'child cleans_up',NULL,75946703766212);
INSERT INTO "semel_runs" VALUES('06507ca64d54005404c9dff6a65e2698','cleans_up',NULL,'2afb9b83f9314e5d029766197f539792','5c8a01a880a07eae9423b120e5fdee6d',1735689605973,1735689606018,0,NULL,'06507ca64d400039dd884cda5b5e044f',0,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,77,1,0,0,'event go',NULL,145612967503934);
INSERT INTO "semel_runs" VALUES('06507ca64e2c00dea2d4e027c793d546','cleans_up_in_time','timed out, cleaning up','2afb9b83f9314e5d029766197f539792','23574574747491e99c22a287c2db4ad4',1735689606027,1735689607044,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,78,1,0,0,'event go',NULL,82412992081631);
INSERT INTO "semel_runs" VALUES('06507ca65e68007912e8484d10b3fc4c','catches_its_timeout','timeout caught','2afb9b83f9314e5d029766197f539792','bdf8f1a54ab478c1f0b6305f52f6a280',1735689607066,1735689608082,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,78,1,0,0,'event go',NULL,143175411114235);
INSERT INTO "semel_runs" VALUES('06507ca66e9400e5dc188402e32bf2e4','books','saga open','9e81b7499c16cd542f87b0e2f5c2c4ed','6ac0b0c333f87ff447cabe9cbd839fb1',1735689608101,1735689608110,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,198,1,0,0,'event never',NULL,222485943561815);
INSERT INTO "semel_runs" VALUES('06507ca66ed400344bd77217d95f64f1','books','saga failed','b7443b9771a4d068f997c7996250f47b','5ecfa83827ab11bd8dda047d46d61bf8',1735689608118,1735689608145,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,6,0,0,0,NULL,0,0,0,672,1,0,0,'event go',NULL,139227041277885);
INSERT INTO "semel_runs" VALUES('06507ca66f78008793424e90d1ad2716','books','saga cancelled','9e81b7499c16cd542f87b0e2f5c2c4ed','6fcf789c88f3400763fb03ce443c256d',1735689608158,1735689608185,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,6,0,1,1,NULL,0,1,0,198,1,0,0,'event go',NULL,122646915510000);
INSERT INTO "semel_runs" VALUES('06507ca6701c001c963f8bfd0ee72ffa','books','saga cancelled in a step','97fa530eebed11dcc9a47cad60e322a6','8a5590a0ca376cf3ecf3d85193d8a749',1735689608200,1735689608229,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,6,0,1,1,NULL,0,1,0,198,1,0,0,'event go',NULL,241247421910680);
INSERT INTO "semel_runs" VALUES('06507ca670d400da56d422fbdab6097f','loses_a_cancel','cancel lost','2afb9b83f9314e5d029766197f539792','056c3e42f5c7a69cd705bf9e1b984caf',1735689608245,1735689608283,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,1,0,149,1,0,0,'event go',NULL,231137697375707);
INSERT INTO "semel_runs" VALUES('06507ca671a400b95b6ba5b6f908d009','loses_its_timeout','timeout lost','2afb9b83f9314e5d029766197f539792','723b06f48730d3232fdf1723c62183e4',1735689608298,1735689609317,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,0,0,NULL,0,0,0,149,1,0,0,'event go',NULL,208136833223034);
INSERT INTO "semel_runs" VALUES('06507ca681d000664611ad25342bc149','swallows','cancel swallowed','2afb9b83f9314e5d029766197f539792','18fff0da9b49eb2a8a0205644f632bca',1735689609332,1735689609372,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,143,1,0,0,'event go',NULL,97273788197930);
INSERT INTO "semel_runs" VALUES('06507ca682a40049eadb3b4cfb179a49','swallows_and_times_out','cancel swallowed, timeout ignored','2afb9b83f9314e5d029766197f539792','7523f1c2a6b834f318e12f68f9c93c35',1735689609385,1735689611400,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,5,0,1,1,NULL,0,1,0,143,1,0,0,'event go',NULL,226690715325004);
INSERT INTO "semel_runs" VALUES('06507ca6a25800528a03aa9c73b8b0a6','swallows_within_a_day','cancel swallowed, timeout due','2afb9b83f9314e5d029766197f539792','ea30964725479e51e11d048088e9f7dd',1735689611414,1735689611447,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,1735776011417,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,143,1,0,0,'event go; a timer at 2025-01-02T00:00:11+00:00',NULL,172858439343925);
INSERT INTO "semel_runs" VALUES('06507ca6a32400eb9f53ddb58abd7671','checks_out','saga not undone','83deafa474f98ce759c0b142dd539136','fd3003936bbb89806d7e6afba54a3ecc',1735689611466,1735689611497,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,198,1,0,0,'event go',NULL,128628743443188);
INSERT INTO "semel_runs" VALUES('06507ca6a3e4006abfd8cfd02738bd78','closed_on','closing worker','2afb9b83f9314e5d029766197f539792','2570537408b2c9df44371d29466f753a',1735689611514,1735689611528,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689611527,NULL,NULL,NULL,NULL,2,0,2,0,NULL,0,0,0,234,1,0,0,NULL,NULL,28368356674925);
INSERT INTO "semel_runs" VALUES('06507ca6a6380047c921fe8f42aa9b9d','one_call','step in flight','e8e5125417442c7df5584813ec00ed08','7e811361f5dd8d09612702ef791d767a',1735689611667,1735689611673,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,161,1,0,0,NULL,NULL,16626152320064);
INSERT INTO "semel_runs" VALUES('06507ca6a6900016cf0c574efa9bfb28','one_call','step in flight, cancel unread','e8e5125417442c7df5584813ec00ed08','9549c4a90f1ef4ee02a6405cdbb9ff43',1735689611684,1735689615373,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,1,0,161,1,0,0,NULL,NULL,39127445232206);
INSERT INTO "semel_runs" VALUES('06507ca6a6c4001cb91652e8c4ef5768','one_call','stream in flight','493015c30e86419a286717fbccca6d54','49a17d61bff29ededa9d04017c9e255b',1735689611697,1735689611700,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,164,1,0,0,NULL,NULL,68263134326677);
INSERT INTO "semel_runs" VALUES('06507ca6a6fc00962bf062bea95f37d0','one_call','step limit holder','88e7d9d0f74dec50aa87b42e3dfeb07b','997bdf59353962018c7f0254b4ae2d37',1735689611711,1735689611717,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,164,1,0,1,NULL,NULL,190867471655006);
INSERT INTO "semel_runs" VALUES('06507ca6a730000b36cbee27d30d9428','one_call','effect in flight','2c3465e00aeea64d594e519f50787079','c79c4542ec2c25d7b9609eb31a521cbd',1735689611724,1735689611727,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,197,1,0,0,NULL,NULL,62262273527966);
INSERT INTO "semel_runs" VALUES('06507ca6a76400f692e126ef98b1c8d9','one_call','effect in flight, cancel unread','2c3465e00aeea64d594e519f50787079','cb5bea6feac1a9bb00bf468ba5eaba1e',1735689611737,1735689615376,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,2,0,1,0,NULL,0,1,0,197,1,0,0,NULL,NULL,255115333523413);
INSERT INTO "semel_runs" VALUES('06507ca6a7b0008ed0b0b6b6217f0c29','one_call','effect in flight, keyed','4c7e8c1444f37ea85d2c1ff19dbeba2c','ea7110915e2c9f634a247be85e900d45',1735689611757,1735689611760,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,182,1,0,0,NULL,NULL,148657018103209);
INSERT INTO "semel_runs" VALUES('06507ca6a7f0004c7d0842e65f2ea731','one_call','effect in flight, unsent','220694b7282697cd56610e7044668604','aa95915988964c53d731acbd72af3ce6',1735689611772,1735689611780,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,189,1,0,0,NULL,NULL,190324339718177);
INSERT INTO "semel_runs" VALUES('06507ca6a83c0066a99a6131079b8561','one_call','effect in flight, deduplicated','582549545bbaf3fe16569c75d6c219b1','9378b32057340e56695db50ba20c4379',1735689611792,1735689611797,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,198,1,0,0,NULL,NULL,14392590059241);
INSERT INTO "semel_runs" VALUES('06507ca6a87c00df6ae4a56b94492989','one_call','effect in flight, unprotected','2ef6d10f837cc16be4510f4f7e381a2e','a35a10070ad6177296b7fbbc044e2f14',1735689611808,1735689611813,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,198,1,0,0,NULL,NULL,32292701003655);
INSERT INTO "semel_runs" VALUES('06507ca6a8c00080699e470c65666883','effect:charge','effect alone','cd3d4b796850e35ba334e1a8b1b00d75','ea17734bd5d4402decd092fd97d776d9',1735689611824,1735689611828,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,103,1,0,0,NULL,NULL,221071400563133);
INSERT INTO "semel_runs" VALUES('06507ca6a8f800f62cdb97c41e6b369c','one_call','effect awaited by another','4c7e8c1444f37ea85d2c1ff19dbeba2c','01fc193665a40815c4eec9e1d00d94a0',1735689611839,1735689611850,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,182,1,0,0,'the attempt of effect ''charge: hangs; é'' that is under way',NULL,135257308860572);
INSERT INTO "semel_runs" VALUES('06507ca6a9440046a9136405603719b6','one_call','step limit queued 1','0c7b77deb2c52ca42c58b777896444cc','5f03ed531694eb15bfe40b3362bab3a1',1735689611858,1735689611872,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,164,1,0,1,'a slot of limit:step limited/tenant/é; 1',NULL,67193241522262);
INSERT INTO "semel_runs" VALUES('06507ca6a9b800dcb167a50798a55032','one_call','step limit queued 2','af63d68ce23055cdd85c2bde81e204a3','807b2ba8d9673dd1a49402bb46c9534f',1735689611887,1735689611895,0,NULL,NULL,NULL,NULL,NULL,'waiting',NULL,NULL,NULL,NULL,NULL,NULL,2,0,0,0,NULL,0,0,0,164,1,0,1,'a slot of limit:step limited/tenant/é; 1',NULL,107416218790414);
INSERT INTO "semel_runs" VALUES('06507ca6aa04002ba242b0c5a1bb52c8','waits_for_calls','wait_for calls','2afb9b83f9314e5d029766197f539792','0aa1a5d67131be5cc558467843c7a384',1735689611906,1735689611914,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,347,1,0,0,NULL,NULL,219257166553182);
INSERT INTO "semel_runs" VALUES('06507ca6aa5800b353e3aea38fb4b329','holds_back','cancel held back: directly','dc689e5bb06eb0e0eca9d72cccddaf6a','f87b5dd7366448d801a1972388324782',1735689611926,1735689611948,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,112,1,0,0,NULL,NULL,180945022496016);
INSERT INTO "semel_runs" VALUES('06507ca6aafc00b77e3c9ac449db62cc','holds_back','cancel held back: task','e5da6fe9834d9102dd564a482cb6a34e','b007d25b8f0bcaa6c475e2433fdf3e25',1735689611968,1735689611989,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,112,1,0,0,NULL,NULL,267299707701271);
INSERT INTO "semel_runs" VALUES('06507ca6ab84003c197c8d58800715e1','holds_back','cancel held back: gather','03628a1a7dd29fdda5c9c43d3ffc6dd4','0a98bc36705aedb3c54f07ad07d3f1c3',1735689612002,1735689612028,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,112,1,0,0,NULL,NULL,213858837402854);
INSERT INTO "semel_runs" VALUES('06507ca6ac5c00013c655c0f397f812e','holds_back','cancel held back: timeout','08d718f3a84e4a725596890ec26f7638','b9f919fd5f0c2e91487dd02a07b1c9da',1735689612056,1735689612079,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,143,1,0,0,NULL,NULL,35525576888950);
INSERT INTO "semel_runs" VALUES('06507ca6ad2000e930f8a07a855ddb5c','holds_back','timeout held back','66a10fe8b569638bda882a63d2976fbf','bb6bd79f443a75d5f048396682dcb41f',1735689612105,1735689613116,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,3,0,0,0,NULL,0,0,0,143,1,0,0,NULL,NULL,216581203623520);
INSERT INTO "semel_runs" VALUES('06507ca6bd1800cad9ede9c8d2f211ee','holds_back','cancel held back: expired timeout','66a10fe8b569638bda882a63d2976fbf','c49f6a2182c41f2d56648b6d77b5bb56',1735689613126,1735689614161,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,4,0,1,1,NULL,0,1,0,143,1,0,0,NULL,NULL,4906162996784);
INSERT INTO "semel_runs" VALUES('06507ca6cd8c0001a5c4a5c6beefe59f','books','saga undo in flight','832d3084ba7811c6fc88bc841814d9b2','15a1fb0bf4cba6736a777a9986998eeb',1735689614180,1735689614196,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,6,0,0,0,NULL,0,0,0,672,1,0,0,NULL,NULL,186843357349456);
INSERT INTO "semel_runs" VALUES('06507ca6cdf40091bfe367619d25c6f9','checks_out','saga cancelled in its last effect','2b665629a93f2b7b7332f675c591a116','8403caadc69cce6aa8a814a0a41e4802',1735689614205,1735689614227,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,3,0,1,1,NULL,0,1,0,198,1,0,0,NULL,NULL,114641018053762);
INSERT INTO "semel_runs" VALUES('06507ca6ce9c007f0f795a274ef785ea','checks_out_in_time','saga timed out in its last effect','2b665629a93f2b7b7332f675c591a116','abf2e349df8ccf9b4d0da1705e6acff6',1735689614247,1735689615255,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,4,0,0,0,NULL,0,0,0,123,1,0,0,NULL,NULL,48729037126215);
INSERT INTO "semel_runs" VALUES('06507ca6de7000815b01d68f90ffa907','first_turn','first turn','2afb9b83f9314e5d029766197f539792','e13a840cb56b2755f9fd7953c0e02322',1735689615260,1735689615260,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,2,1,0,0,NULL,NULL,139884788993047);
INSERT INTO "semel_runs" VALUES('06507ca6deb400f69ba72e420a71e9fe','patching','first turn, then a patch','2b665629a93f2b7b7332f675c591a116','cec0a899f3b1921d8819af003b681704',1735689615278,1735689615278,0,NULL,NULL,NULL,NULL,NULL,'running','06507ca6a63000a4321f1d92d37b1eec',NULL,NULL,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,17,1,0,0,NULL,NULL,273682495321975);
INSERT INTO "semel_runs" VALUES('06507ca6e0b400d3f91e539fa9980014','patching','pending','2930e667f5f98360100ff602ed91b689','65e89d26435d321c21f75c30fec57806',1735689615405,1735689615405,5,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615405,NULL,NULL,NULL,NULL,1,0,0,0,NULL,0,0,0,16,0,0,0,NULL,NULL,37129084855897);
INSERT INTO "semel_runs" VALUES('06507ca6e0d0002a51853c5492fde7a8','listens','pending with a payload','1473291786097ac56f9532a565a539a0','6481e9f5d411cab5280aed2cceddfd62',1735689615412,1735689615412,0,NULL,NULL,NULL,NULL,NULL,'pending',NULL,1735689615412,NULL,NULL,NULL,NULL,1,0,1,0,NULL,1,0,0,11,0,0,0,NULL,NULL,158238185483159);
CREATE TABLE semel_schedules (
        name TEXT PRIMARY KEY, last_tick BIGINT NOT NULL, version BIGINT NOT NULL
    );
INSERT INTO "semel_schedules" VALUES('yearly; é',1735689600000,71147123537188);
CREATE TABLE semel_step_results (
        run_id TEXT NOT NULL, call TEXT NOT NULL, body TEXT, PRIMARY KEY (run_id, call)
    );
CREATE TABLE semel_streams (
        run_id TEXT NOT NULL, name TEXT NOT NULL, step_id TEXT NOT NULL,
        length BIGINT NOT NULL, author TEXT, version BIGINT NOT NULL,
        PRIMARY KEY (run_id, name, step_id)
    );
INSERT INTO "semel_streams" VALUES('06507ca5f4dc0018781a0c6ba7a4c767','answer; é','',2,NULL,26404826017472);
INSERT INTO "semel_streams" VALUES('06507ca5f4dc0018781a0c6ba7a4c767','answer; é','06507ca5f4dc0018781a0c6ba7a4c767:1',0,NULL,26404826017472);
INSERT INTO "semel_streams" VALUES('06507ca6a6c4001cb91652e8c4ef5768','answer; é','',1,NULL,26727591494560);
INSERT INTO "semel_streams" VALUES('06507ca6a6c4001cb91652e8c4ef5768','answer; é','06507ca6a6c4001cb91652e8c4ef5768:1',0,'b7df34f557f3',26727591494560);
CREATE TABLE semel_tickets (
        gate TEXT NOT NULL, holder TEXT NOT NULL, run_id TEXT NOT NULL, ref BIGINT,
        queue TEXT, rank BIGINT NOT NULL, due_at BIGINT, worker TEXT,
        awaited BOOLEAN NOT NULL, version BIGINT NOT NULL, PRIMARY KEY (gate, holder)
    );
INSERT INTO "semel_tickets" VALUES('entity:Account/eu/west/é; 1','06507ca63d78005e4119cf97b7f172fc','06507ca63d78005e4119cf97b7f172fc',NULL,NULL,0,NULL,NULL,0,229363722391721);
INSERT INTO "semel_tickets" VALUES('entity:Account/eu/west/é; 1','06507ca63e0800a7a42fd81f56ca9b3c','06507ca63e0800a7a42fd81f56ca9b3c',NULL,'entity:Account/eu/west/é; 1',1759218604441601,NULL,NULL,0,57518256221572);
INSERT INTO "semel_tickets" VALUES('entity:Account/eu/west','06507ca63e4000532a4a9b64776757b8','06507ca63e4000532a4a9b64776757b8',NULL,NULL,0,NULL,NULL,0,94558970510740);
INSERT INTO "semel_tickets" VALUES('entity:Account/eu/west/é; 1','06507ca63e500044c96dfd7cf9c07c93','06507ca63e500044c96dfd7cf9c07c93',NULL,'entity:Account/eu/west/é; 1',1759218604441602,NULL,NULL,0,183628045455895);
INSERT INTO "semel_tickets" VALUES('entity:Account/eu/west/é; 1','06507ca63e9c00757aece110fa5d8233','06507ca63e9c00757aece110fa5d8233',NULL,'entity:Account/eu/west/é; 1',1759218604441603,NULL,NULL,0,247734323307574);
INSERT INTO "semel_tickets" VALUES('entity:Account/eu/west','06507ca63ebc004fc6088af89906eb9e','06507ca63ebc004fc6088af89906eb9e',NULL,'entity:Account/eu/west',1759218604441601,NULL,NULL,0,177846811617869);
INSERT INTO "semel_tickets" VALUES('limit:workflow limited_run/tenant/é; 1','06507ca63ee400be74389f68a22908a3','06507ca63ee400be74389f68a22908a3',NULL,NULL,0,NULL,NULL,0,122373100764072);
INSERT INTO "semel_tickets" VALUES('limit:workflow limited_run/tenant/é; 1','06507ca63f6c009d1310b1882161935d','06507ca63f6c009d1310b1882161935d',NULL,'limit:workflow limited_run/tenant/é; 1',1847179534663681,NULL,NULL,0,117193929400547);
INSERT INTO "semel_tickets" VALUES('limit:workflow limited_run/tenant/é; 1','06507ca63fac00ab3187c185a92a32be','06507ca63fac00ab3187c185a92a32be',NULL,'limit:workflow limited_run/tenant/é; 1',1759218604441602,NULL,NULL,0,137186789119806);
INSERT INTO "semel_tickets" VALUES('limit:workflow limited_run/tenant/é; 1','06507ca6400c00c345720d1dcefb7cf5','06507ca6400c00c345720d1dcefb7cf5',NULL,'limit:workflow limited_run/tenant/é; 1',1759218604441603,NULL,NULL,0,236696016707097);
INSERT INTO "semel_tickets" VALUES('limit:workflow limited_run/tenant/é; 1','06507ca640700053b1fe1006b1ba530a','06507ca640700053b1fe1006b1ba530a',NULL,'limit:workflow limited_run/tenant/é; 1',1583296743997444,NULL,NULL,0,234685579241623);
INSERT INTO "semel_tickets" VALUES('rate:workflow rated_run','06507ca641c800b20580600153255e8a','06507ca641c800b20580600153255e8a',NULL,NULL,0,1735693236000,NULL,0,93936297100620);
INSERT INTO "semel_tickets" VALUES('rate:workflow rated_run','06507ca6425c002fdcc74b5d32128a2b','06507ca6425c002fdcc74b5d32128a2b',NULL,NULL,0,1735693236000,NULL,0,264221823389644);
INSERT INTO "semel_tickets" VALUES('rate:step rated','06507ca642ac00c7752d6b01cd251169:2','06507ca642ac00c7752d6b01cd251169',2,NULL,0,1735693236000,NULL,0,255023360317051);
INSERT INTO "semel_tickets" VALUES('rate:step rated','06507ca642ac00c7752d6b01cd251169:3','06507ca642ac00c7752d6b01cd251169',3,NULL,0,1735693236000,NULL,0,255023360317051);
INSERT INTO "semel_tickets" VALUES('limit:step limited/tenant/é; 1','06507ca6a6fc00962bf062bea95f37d0:1','06507ca6a6fc00962bf062bea95f37d0',1,NULL,0,NULL,'06507ca6a63000a4321f1d92d37b1eec',0,106852100651325);
INSERT INTO "semel_tickets" VALUES('limit:step limited/tenant/é; 1','06507ca6a9440046a9136405603719b6:1','06507ca6a9440046a9136405603719b6',1,'limit:step limited/tenant/é; 1',1759218604441601,NULL,NULL,0,222299396191332);
INSERT INTO "semel_tickets" VALUES('limit:step limited/tenant/é; 1','06507ca6a9b800dcb167a50798a55032:1','06507ca6a9b800dcb167a50798a55032',1,'limit:step limited/tenant/é; 1',1759218604441602,NULL,NULL,0,14892980439665);
CREATE TABLE semel_tokens (
        token TEXT PRIMARY KEY, run_id TEXT, opened_by TEXT, retained_until BIGINT NOT NULL,
        heard BOOLEAN NOT NULL, holds BIGINT NOT NULL, held BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
INSERT INTO "semel_tokens" VALUES('patched false','0650680c81180024dac3b6b18b512db9',NULL,1738195200077,1,0,0,71147123537187);
INSERT INTO "semel_tokens" VALUES('back-off','06507ca5f41400a3cb3da297f49f2ea0',NULL,1738281600274,1,0,0,2735192127119);
INSERT INTO "semel_tokens" VALUES('stream in back-off','06507ca5f4dc0018781a0c6ba7a4c767',NULL,1738281600312,1,0,0,246683780720215);
INSERT INTO "semel_tokens" VALUES('derived values','06507ca5f55800d400ae88f4bd29527d',NULL,1738281600342,1,0,0,260111773768292);
INSERT INTO "semel_tokens" VALUES('patched true','06507ca5f62000597a40b2f88cd0afa6',NULL,1738281600392,1,0,0,129803968951710);
INSERT INTO "semel_tokens" VALUES('blocked','06507ca5f6900052216aa586dc772839',NULL,1738281600420,1,0,0,22889232952819);
INSERT INTO "semel_tokens" VALUES('paused','06507ca5f7000070cc7a9027a713b70a',NULL,1738281600448,1,0,0,116362131476356);
INSERT INTO "semel_tokens" VALUES('paused in a step','06507ca5f7800020813b28f86a981c62',NULL,1738281600480,1,0,0,225853352275270);
INSERT INTO "semel_tokens" VALUES('paused in an effect','06507ca5f950003be4e9e95e86f35629',NULL,1738281600596,1,0,0,238634840175717);
INSERT INTO "semel_tokens" VALUES('failed','06507ca5f9980008ad516f103af1189a',NULL,1738281600619,1,0,0,95784895902263);
INSERT INTO "semel_tokens" VALUES('retried','06507ca5fa38006592335b4b77d312f8',NULL,1738281600655,1,0,0,17144358524294);
INSERT INTO "semel_tokens" VALUES('retried with no worker','06507ca5fb40002bd8a06db7dda5c794',NULL,1738281600720,1,0,0,29620362586876);
INSERT INTO "semel_tokens" VALUES('effect succeeded','06507ca5fc6000bd024a61ad649153f2',NULL,1738281600792,1,0,0,262289728741140);
INSERT INTO "semel_tokens" VALUES('effect found','06507ca5fcd800d2522736f29d1d454a',NULL,1738281600822,1,0,0,239640617846970);
INSERT INTO "semel_tokens" VALUES('effect failed','06507ca5fd64003ed79f61791dd48155',NULL,1738281600857,1,0,0,190542553970466);
INSERT INTO "semel_tokens" VALUES('effect to try again','06507ca5fe7c006099a48ac16ab476de',NULL,1738281600928,1,0,0,110623093718002);
INSERT INTO "semel_tokens" VALUES('effect unknown','06507ca5ff64009cf1084c6cd708c0e2',NULL,1738281600985,1,0,0,74986925006864);
INSERT INTO "semel_tokens" VALUES('effect reconciled','06507ca60170002c9217a4b938a8725a',NULL,1738281601116,1,0,0,131117888108124);
INSERT INTO "semel_tokens" VALUES('effect for an operator','06507ca6037c000094774f86321b6020',NULL,1738281601248,1,0,0,116062224397996);
INSERT INTO "semel_tokens" VALUES('receipt unchecked','06507ca6045800c305b8768ac0bf5259',NULL,1738281601302,1,0,0,267870120072678);
INSERT INTO "semel_tokens" VALUES('receipt unfit','06507ca604ac00e8a413c3801f5c4b0b',NULL,1738281601323,1,0,0,69281255173032);
INSERT INTO "semel_tokens" VALUES('effect abandoned','06507ca605180018cf470a3410cbf94b',NULL,1738281601350,1,0,0,96516701481155);
INSERT INTO "semel_tokens" VALUES('effect flagged','06507ca605a800ab8d689fad813a58a5',NULL,1738281601387,1,0,0,100736497179549);
INSERT INTO "semel_tokens" VALUES('timers','06507ca6067000cde370d4ff59c3ef75',NULL,1738281601437,1,0,0,250754135060548);
INSERT INTO "semel_tokens" VALUES('timeout open','06507ca606d00048e7d0bf25179b77e5',NULL,1738281601461,1,0,0,256633492988003);
INSERT INTO "semel_tokens" VALUES('timeout due','06507ca607300062e38f01c797b417fe',NULL,1738281601484,1,0,0,161630612682284);
INSERT INTO "semel_tokens" VALUES('timeout fired','06507ca607dc00b86a507b79c784a5fb',NULL,1738281601528,1,0,0,93725627753113);
INSERT INTO "semel_tokens" VALUES('wait_for events','06507ca6103c00a25341a5c9fc5bab4e',NULL,1738281602063,1,0,0,267941394753082);
INSERT INTO "semel_tokens" VALUES('wait_for timed out','06507ca610f8000f31b5114f749e5e73',NULL,1738281602110,1,0,0,192161998422036);
INSERT INTO "semel_tokens" VALUES('done set','06507ca6214000540f0437a15e05161f',NULL,1738281603153,1,0,0,72373628144012);
INSERT INTO "semel_tokens" VALUES('done set half way','06507ca62204006e32f0cc51c71cd4e9',NULL,1738281603202,1,0,0,250810054201941);
INSERT INTO "semel_tokens" VALUES('larger done set half way','06507ca6228400a529590cced9f994c3',NULL,1738281603233,1,0,0,114396428389658);
INSERT INTO "semel_tokens" VALUES('as_completed','06507ca6247c000a69b0add38070bdc8',NULL,1738281603359,1,0,0,17511466010684);
INSERT INTO "semel_tokens" VALUES('task group','06507ca6257800b18e166f3c0d12f95b',NULL,1738281603422,1,0,0,226572803188672);
INSERT INTO "semel_tokens" VALUES('shield','06507ca625f8006ef31eb3d053864038',NULL,1738281603458,1,0,0,238644624061710);
INSERT INTO "semel_tokens" VALUES('semaphore','06507ca6274000e959c05a6cdbb6396a',NULL,1738281603536,1,0,0,196913382995812);
INSERT INTO "semel_tokens" VALUES('queue','06507ca628c4001a1f110291ca4c0dd6',NULL,1738281603633,1,0,0,196034529016494);
INSERT INTO "semel_tokens" VALUES('start token; order: é 日本','06507ca6296400d547d59b727b5e8740',NULL,1738281603674,1,0,0,1828240906695);
INSERT INTO "semel_tokens" VALUES('hook conflict','06507ca62a10000805b84beff631bc1b',NULL,1738281603717,1,0,0,139213582318804);
INSERT INTO "semel_tokens" VALUES('made token','06507ca62a5400724848433f3d48dd7f',NULL,1738281603733,1,0,0,53149284901687);
INSERT INTO "semel_tokens" VALUES('hook_zC7XrSd5IhbLGfXARitXvA','06507ca62a5400724848433f3d48dd7f','06507ca62a5400724848433f3d48dd7f',0,1,0,0,108236820547085);
INSERT INTO "semel_tokens" VALUES('hook disposed','06507ca62aa000dcfdb4ea8be739ae1d',NULL,1738281603752,1,0,0,248305305390144);
INSERT INTO "semel_tokens" VALUES('start token disposed','06507ca62b3000f556c0843fd4df727e',NULL,1738281603788,0,0,0,117949623126818);
INSERT INTO "semel_tokens" VALUES('held payloads','06507ca62c1400312466e139ac8fe1d0',NULL,1738281603846,1,0,0,7188247174997);
INSERT INTO "semel_tokens" VALUES('held; é: 1',NULL,NULL,0,1,3,3,30585131927058);
INSERT INTO "semel_tokens" VALUES('backlog','06507ca62ccc009ef5e2b63773edbe2c',NULL,1738281603891,1,0,0,48735662479465);
INSERT INTO "semel_tokens" VALUES('set aside','06507ca62f6c0014b2e5d6a7eb613d04',NULL,1738281604059,1,0,0,78025976827917);
INSERT INTO "semel_tokens" VALUES('late payload','06507ca63074001f35086f6651a39d20',NULL,1738281604125,1,0,0,19311236514234);
INSERT INTO "semel_tokens" VALUES('payload before its deadline','06507ca63180008b4151e289be05562e',NULL,1738281604192,1,0,0,221341226223733);
INSERT INTO "semel_tokens" VALUES('payload after its deadline','06507ca631d800cd24dddaa1be491327',NULL,1738281604214,1,0,0,76199613593156);
INSERT INTO "semel_tokens" VALUES('unread when completed','06507ca63224003ea53c6d82a8828ba8',NULL,1738281604233,1,0,0,192555521878370);
INSERT INTO "semel_tokens" VALUES('unread when cancelled','06507ca632bc0010a04f13d7a649e494',NULL,1738281604272,1,0,0,41597788922144);
INSERT INTO "semel_tokens" VALUES('unread when terminated','06507ca6335800ff2df75b352f9fed9c',NULL,1738281604310,1,0,0,125142815371132);
INSERT INTO "semel_tokens" VALUES('carried and fed','06507ca634c400da241e19afa8701398',NULL,1738281604401,1,0,0,139554082058795);
INSERT INTO "semel_tokens" VALUES('carried and fed; hook','06507ca634c400da241e19afa8701398','06507ca634c400da241e19afa8701398',0,1,0,0,257413997493617);
INSERT INTO "semel_tokens" VALUES('carried','06507ca635f400beb6bfd3d1202b5078',NULL,1738281604478,1,0,0,142897955661082);
INSERT INTO "semel_tokens" VALUES('carried; hook','06507ca635f400beb6bfd3d1202b5078','06507ca635f400beb6bfd3d1202b5078',0,1,0,0,260819977349783);
INSERT INTO "semel_tokens" VALUES('approval open','06507ca6381c0072fc5f378bdb282865',NULL,1738281604615,1,0,0,236086381054483);
INSERT INTO "semel_tokens" VALUES('approval unread','06507ca638a8008cc87b33eea130d87d',NULL,1738281604653,1,0,0,148314193038536);
INSERT INTO "semel_tokens" VALUES('approval due','06507ca639400034cc526b58bb75b23d',NULL,1738281604688,1,0,0,2699069913734);
INSERT INTO "semel_tokens" VALUES('approval timed out','06507ca639fc00c86000c2072c02ee6c',NULL,1738281604736,1,0,0,98767037954951);
INSERT INTO "semel_tokens" VALUES('approval superseded','06507ca63b7000cc846da9f71e4f3762',NULL,1738281604828,1,0,0,256734682477517);
INSERT INTO "semel_tokens" VALUES('children','06507ca63c28000732c7e26290f290da',NULL,1738281604874,1,0,0,172433607952494);
INSERT INTO "semel_tokens" VALUES('paused parent','06507ca63c78006fc4a48d0a9fd9b6aa',NULL,1738281604894,1,0,0,277537481985403);
INSERT INTO "semel_tokens" VALUES('detached start','06507ca63cf400ef4d6a12aa936c7aa5',NULL,1738281604925,1,0,0,169222239224224);
INSERT INTO "semel_tokens" VALUES('detached; é','06507ca63cfc00ade5920abdb1ab4cd1',NULL,1738281604930,1,0,0,209841376597407);
INSERT INTO "semel_tokens" VALUES('operation done','06507ca63d3c003a3d68fa5a394e6765',NULL,1738281604948,1,0,0,198123291679855);
INSERT INTO "semel_tokens" VALUES('operation running','06507ca63d78005e4119cf97b7f172fc',NULL,1738281604958,1,0,0,229363722391721);
INSERT INTO "semel_tokens" VALUES('operation queued 1','06507ca63e0800a7a42fd81f56ca9b3c',NULL,1738281604995,1,0,0,57518256221572);
INSERT INTO "semel_tokens" VALUES('operation calling','06507ca63e4000532a4a9b64776757b8',NULL,1738281605009,1,0,0,94558970510740);
INSERT INTO "semel_tokens" VALUES('operation queued 2','06507ca63e9c00757aece110fa5d8233',NULL,1738281605035,1,0,0,247734323307574);
INSERT INTO "semel_tokens" VALUES('operation behind a call','06507ca63ebc004fc6088af89906eb9e',NULL,1738281605040,1,0,0,177846811617869);
INSERT INTO "semel_tokens" VALUES('limit holder','06507ca63ee400be74389f68a22908a3',NULL,1738281605051,1,0,0,122373100764072);
INSERT INTO "semel_tokens" VALUES('limit low','06507ca63f6c009d1310b1882161935d',NULL,1738281605085,1,0,0,117193929400547);
INSERT INTO "semel_tokens" VALUES('limit first','06507ca63fac00ab3187c185a92a32be',NULL,1738281605100,1,0,0,137186789119806);
INSERT INTO "semel_tokens" VALUES('limit second','06507ca6400c00c345720d1dcefb7cf5',NULL,1738281605131,1,0,0,236696016707097);
INSERT INTO "semel_tokens" VALUES('limit urgent','06507ca640700053b1fe1006b1ba530a',NULL,1738281605151,1,0,0,234685579241623);
INSERT INTO "semel_tokens" VALUES('rate 1','06507ca640cc007493925eed0b6ce2ed',NULL,1738281605175,1,0,0,64617382082383);
INSERT INTO "semel_tokens" VALUES('rate 2','06507ca6414000fb4d83faf92c9d0740',NULL,1738281605205,1,0,0,131916559285753);
INSERT INTO "semel_tokens" VALUES('rate 3','06507ca641c800b20580600153255e8a',NULL,1738281605249,1,0,0,93936297100620);
INSERT INTO "semel_tokens" VALUES('rate 4','06507ca6425c002fdcc74b5d32128a2b',NULL,1738281605276,1,0,0,264221823389644);
INSERT INTO "semel_tokens" VALUES('step rate','06507ca642ac00c7752d6b01cd251169',NULL,1738281605292,1,0,0,133678390382666);
INSERT INTO "semel_tokens" VALUES('delayed','06507ca6452000ff38b61bacc8b02cde',NULL,1738281605448,1,0,0,224335323954606);
INSERT INTO "semel_tokens" VALUES('cancel unread','06507ca645dc002b49c25dff999f2104',NULL,1738281605495,1,0,0,77487340969724);
INSERT INTO "semel_tokens" VALUES('cleaning up','06507ca6464c008f67f85affa0c86f86',NULL,1738281605523,1,0,0,270568013517226);
INSERT INTO "semel_tokens" VALUES('cleaning up, to cancel again','06507ca647180099fb900efc9d45ca38',NULL,1738281605574,1,0,0,171601819858550);
INSERT INTO "semel_tokens" VALUES('cancel caught','06507ca6488c001d3436493476b79917',NULL,1738281605671,1,0,0,255219832822519);
INSERT INTO "semel_tokens" VALUES('cancel caught, to cancel again','06507ca64aa0004a05b659b098b8e40e',NULL,1738281605800,1,0,0,210395558091553);
INSERT INTO "semel_tokens" VALUES('cancel and shield','06507ca64c40007950d4b086a9b4529e',NULL,1738281605905,1,0,0,145939173324002);
INSERT INTO "semel_tokens" VALUES('cancelled parent','06507ca64d400039dd884cda5b5e044f',NULL,1738281605968,1,0,0,75946703766209);
INSERT INTO "semel_tokens" VALUES('timed out, cleaning up','06507ca64e2c00dea2d4e027c793d546',NULL,1738281606027,1,0,0,82412992081627);
INSERT INTO "semel_tokens" VALUES('timeout caught','06507ca65e68007912e8484d10b3fc4c',NULL,1738281607066,1,0,0,143175411114231);
INSERT INTO "semel_tokens" VALUES('saga open','06507ca66e9400e5dc188402e32bf2e4',NULL,1738281608101,1,0,0,222485943561812);
INSERT INTO "semel_tokens" VALUES('saga failed','06507ca66ed400344bd77217d95f64f1',NULL,1738281608118,1,0,0,139227041277880);
INSERT INTO "semel_tokens" VALUES('saga cancelled','06507ca66f78008793424e90d1ad2716',NULL,1738281608158,1,0,0,122646915509994);
INSERT INTO "semel_tokens" VALUES('saga cancelled in a step','06507ca6701c001c963f8bfd0ee72ffa',NULL,1738281608200,1,0,0,241247421910674);
INSERT INTO "semel_tokens" VALUES('cancel lost','06507ca670d400da56d422fbdab6097f',NULL,1738281608245,1,0,0,231137697375702);
INSERT INTO "semel_tokens" VALUES('timeout lost','06507ca671a400b95b6ba5b6f908d009',NULL,1738281608298,1,0,0,208136833223029);
INSERT INTO "semel_tokens" VALUES('cancel swallowed','06507ca681d000664611ad25342bc149',NULL,1738281609332,1,0,0,97273788197926);
INSERT INTO "semel_tokens" VALUES('cancel swallowed, timeout ignored','06507ca682a40049eadb3b4cfb179a49',NULL,1738281609385,1,0,0,226690715324998);
INSERT INTO "semel_tokens" VALUES('cancel swallowed, timeout due','06507ca6a25800528a03aa9c73b8b0a6',NULL,1738281611414,1,0,0,172858439343921);
INSERT INTO "semel_tokens" VALUES('saga not undone','06507ca6a32400eb9f53ddb58abd7671',NULL,1738281611466,1,0,0,128628743443184);
INSERT INTO "semel_tokens" VALUES('closing worker','06507ca6a3e4006abfd8cfd02738bd78',NULL,1738281611514,1,0,0,28368356674923);
INSERT INTO "semel_tokens" VALUES('step in flight','06507ca6a6380047c921fe8f42aa9b9d',NULL,1738281611667,1,0,0,16626152320063);
INSERT INTO "semel_tokens" VALUES('step in flight, cancel unread','06507ca6a6900016cf0c574efa9bfb28',NULL,1738281611684,1,0,0,39127445232204);
INSERT INTO "semel_tokens" VALUES('stream in flight','06507ca6a6c4001cb91652e8c4ef5768',NULL,1738281611697,1,0,0,68263134326676);
INSERT INTO "semel_tokens" VALUES('step limit holder','06507ca6a6fc00962bf062bea95f37d0',NULL,1738281611711,1,0,0,190867471655004);
INSERT INTO "semel_tokens" VALUES('effect in flight','06507ca6a730000b36cbee27d30d9428',NULL,1738281611724,1,0,0,62262273527965);
INSERT INTO "semel_tokens" VALUES('effect in flight, cancel unread','06507ca6a76400f692e126ef98b1c8d9',NULL,1738281611737,1,0,0,255115333523411);
INSERT INTO "semel_tokens" VALUES('effect in flight, keyed','06507ca6a7b0008ed0b0b6b6217f0c29',NULL,1738281611757,1,0,0,148657018103208);
INSERT INTO "semel_tokens" VALUES('effect in flight, unsent','06507ca6a7f0004c7d0842e65f2ea731',NULL,1738281611772,1,0,0,190324339718176);
INSERT INTO "semel_tokens" VALUES('effect in flight, deduplicated','06507ca6a83c0066a99a6131079b8561',NULL,1738281611792,1,0,0,14392590059240);
INSERT INTO "semel_tokens" VALUES('effect in flight, unprotected','06507ca6a87c00df6ae4a56b94492989',NULL,1738281611808,1,0,0,32292701003654);
INSERT INTO "semel_tokens" VALUES('effect alone','06507ca6a8c00080699e470c65666883',NULL,1738281611824,1,0,0,221071400563132);
INSERT INTO "semel_tokens" VALUES('effect awaited by another','06507ca6a8f800f62cdb97c41e6b369c',NULL,1738281611839,1,0,0,135257308860570);
INSERT INTO "semel_tokens" VALUES('step limit queued 1','06507ca6a9440046a9136405603719b6',NULL,1738281611858,1,0,0,67193241522259);
INSERT INTO "semel_tokens" VALUES('step limit queued 2','06507ca6a9b800dcb167a50798a55032',NULL,1738281611887,1,0,0,107416218790411);
INSERT INTO "semel_tokens" VALUES('wait_for calls','06507ca6aa04002ba242b0c5a1bb52c8',NULL,1738281611906,1,0,0,219257166553180);
INSERT INTO "semel_tokens" VALUES('cancel held back: directly','06507ca6aa5800b353e3aea38fb4b329',NULL,1738281611926,1,0,0,180945022496013);
INSERT INTO "semel_tokens" VALUES('cancel held back: task','06507ca6aafc00b77e3c9ac449db62cc',NULL,1738281611968,1,0,0,267299707701268);
INSERT INTO "semel_tokens" VALUES('cancel held back: gather','06507ca6ab84003c197c8d58800715e1',NULL,1738281612002,1,0,0,213858837402851);
INSERT INTO "semel_tokens" VALUES('cancel held back: timeout','06507ca6ac5c00013c655c0f397f812e',NULL,1738281612056,1,0,0,35525576888947);
INSERT INTO "semel_tokens" VALUES('timeout held back','06507ca6ad2000e930f8a07a855ddb5c',NULL,1738281612105,1,0,0,216581203623517);
INSERT INTO "semel_tokens" VALUES('cancel held back: expired timeout','06507ca6bd1800cad9ede9c8d2f211ee',NULL,1738281613126,1,0,0,4906162996779);
INSERT INTO "semel_tokens" VALUES('saga undo in flight','06507ca6cd8c0001a5c4a5c6beefe59f',NULL,1738281614180,1,0,0,186843357349451);
INSERT INTO "semel_tokens" VALUES('saga cancelled in its last effect','06507ca6cdf40091bfe367619d25c6f9',NULL,1738281614205,1,0,0,114641018053759);
INSERT INTO "semel_tokens" VALUES('saga timed out in its last effect','06507ca6ce9c007f0f795a274ef785ea',NULL,1738281614247,1,0,0,48729037126211);
INSERT INTO "semel_tokens" VALUES('first turn','06507ca6de7000815b01d68f90ffa907',NULL,1738281615260,1,0,0,139884788993047);
INSERT INTO "semel_tokens" VALUES('first turn, then a patch','06507ca6deb400f69ba72e420a71e9fe',NULL,1738281615278,1,0,0,273682495321975);
INSERT INTO "semel_tokens" VALUES('pending','06507ca6e0b400d3f91e539fa9980014',NULL,1738281615405,1,0,0,37129084855897);
INSERT INTO "semel_tokens" VALUES('pending with a payload','06507ca6e0d0002a51853c5492fde7a8',NULL,1738281615412,1,0,0,158238185483159);
CREATE TABLE semel_turns (
        run_id TEXT NOT NULL, n BIGINT NOT NULL, at BIGINT NOT NULL, body TEXT NOT NULL,
        input TEXT, result TEXT, PRIMARY KEY (run_id, n)
    );
INSERT INTO "semel_turns" VALUES('0650680c81180024dac3b6b18b512db9',0,1735603200077,'[0,null,null,true]','{"label":"pack"}',NULL);
INSERT INTO "semel_turns" VALUES('0650680c81180024dac3b6b18b512db9',1,1735603200109,'[[1735603200088,["begin",0,"","",0],[["step",0,"work","c803e6608212cd72"]]],[1735603200102,["value",0,"\"pack\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f41400a3cb3da297f49f2ea0',0,1735689600274,'[0,null,null,true]','{"kind":"work","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f41400a3cb3da297f49f2ea0',1,1735689600291,'[[1735689600281,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600289,["value",0,"\"before\"","",0],[["step",1,"work","d022d719f3b297a5"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f480006381e1806fcdbbf3be',0,1735689600291,'[0,null,null,true]','{"tick":"2025-01-01T00:00:00Z"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f41400a3cb3da297f49f2ea0',2,1735689600297,'[[1735689600297,["retry",1,"{\"type\":\"ConnectionError\",\"message\":\"The answer was lost.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 83, in trouble\\n    raise ConnectionError(\\\"The answer was lost.\\\")\\nConnectionError: The answer was lost.\\n\",\"next_at\":1735693200297}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f480006381e1806fcdbbf3be',1,1735689600297,'[[1735689600295,["begin",0,"","",0],[["step",0,"work","de213b5f94b96a6d"]]],[1735689600297,["value",0,"\"report\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4dc0018781a0c6ba7a4c767',0,1735689600312,'[0,null,null,true]','{"kind":"narrate","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4dc0018781a0c6ba7a4c767',1,1735689600314,'[[1735689600313,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600314,["value",0,"\"before\"","",0],[["step",1,"narrate","d022d719f3b297a5"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f4dc0018781a0c6ba7a4c767',2,1735689600331,'[[1735689600331,["retry",1,"{\"type\":\"ConnectionError\",\"message\":\"The answer was lost.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 77, in narrate\\n    await outside.reach(label)\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 83, in trouble\\n    raise ConnectionError(\\\"The answer was lost.\\\")\\nConnectionError: The answer was lost.\\n\",\"next_at\":1735693200327}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f55800d400ae88f4bd29527d',0,1735689600342,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f55800d400ae88f4bd29527d',1,1735689600355,'[[1735689600354,["begin",0,"","",0],[["step",0,"work","d60b68c1345c3064"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f55800d400ae88f4bd29527d',2,1735689600368,'[[1735689600368,["value",0,"\"29c19216-8f6b-446e-ad66-7af7a3cae54d 0.34434569741050114 2025-01-01T00:00:00.354000+00:00\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f62000597a40b2f88cd0afa6',0,1735689600392,'[0,null,null,true]','{"label":"pack"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f62000597a40b2f88cd0afa6',1,1735689600398,'[[1735689600395,["begin",0,"","",0],[["patch",0,"screening; é",""],["step",0,"work","e35de4835918a294"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f62000597a40b2f88cd0afa6',2,1735689600406,'[[1735689600406,["value",0,"\"screen\"","",0],[["step",1,"work","c803e6608212cd72"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f62000597a40b2f88cd0afa6',3,1735689600412,'[[1735689600412,["value",1,"\"pack\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f6900052216aa586dc772839',0,1735689600420,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f6900052216aa586dc772839',1,1735689600431,'[[1735689600426,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600431,["value",0,"\"before\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7000070cc7a9027a713b70a',0,1735689600448,'[0,null,null,true]','{"kind":"work","label":"quick"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7000070cc7a9027a713b70a',1,1735689600460,'[[1735689600459,["begin",0,"","",0],[["step",0,"work","08fe0f406d88bc47"]]],[1735689600460,["value",0,"\"quick\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7800020813b28f86a981c62',0,1735689600480,'[0,null,null,true]','{"kind":"work","label":"slow"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f7800020813b28f86a981c62',1,1735689600582,'[[1735689600482,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600482,["value",0,"\"before\"","",0],[["step",1,"work","4256735b28480528"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f950003be4e9e95e86f35629',0,1735689600596,'[0,null,null,true]','{"kind":"pay","label":"slow"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f950003be4e9e95e86f35629',1,1735689600601,'[[1735689600600,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600600,["value",0,"\"before\"","",0],[["effect",1,"pay","4256735b28480528 06507ca5f950003be4e9e95e86f35629:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f9980008ad516f103af1189a',0,1735689600619,'[0,null,null,true]','{"kind":"work","label":"fails"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5f9980008ad516f103af1189a',1,1735689600633,'[[1735689600625,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689600626,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa38006592335b4b77d312f8',0,1735689600655,'[0,null,null,true]','{"kind":"work","label":"fails"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa38006592335b4b77d312f8',1,1735689600688,'[[1735689600661,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689600679,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fb40002bd8a06db7dda5c794',0,1735689600720,'[0,null,null,true]','{"kind":"work","label":"fails"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fb40002bd8a06db7dda5c794',1,1735689600755,'[[1735689600725,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689600742,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa38006592335b4b77d312f8',2,1735689600774,'[[1735689600774,["rewind",1,"[[\"reopen\",0,\"\",\"\",0]]","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa38006592335b4b77d312f8',3,1735689600779,'[[1735689600779,["reopen",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fa38006592335b4b77d312f8',4,1735689600781,'[[1735689600780,["value",0,"\"fails\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fc6000bd024a61ad649153f2',0,1735689600792,'[0,null,null,true]','{"kind":"charge","label":"shared"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fc6000bd024a61ad649153f2',1,1735689600798,'[[1735689600795,["begin",0,"","",0],[["effect",0,"charge","5505f3677fee93d3 charge: shared; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fc6000bd024a61ad649153f2',2,1735689600802,'[[1735689600802,["value",0,"\"shared\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fcd800d2522736f29d1d454a',0,1735689600822,'[0,null,null,true]','{"label":"shared"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fcd800d2522736f29d1d454a',1,1735689600843,'[[1735689600827,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689600830,["value",0,"\"reserve\"","",0],[["effect",1,"charge","5505f3677fee93d3 charge: shared; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fcd800d2522736f29d1d454a',2,1735689600847,'[[1735689600846,["found",1,"\"shared\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fd64003ed79f61791dd48155',0,1735689600857,'[0,null,null,true]','{"kind":"pay","label":"declined"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fd64003ed79f61791dd48155',1,1735689600862,'[[1735689600862,["begin",0,"","",0],[["effect",0,"pay","0566f7b5a70180a8 06507ca5fd64003ed79f61791dd48155:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fd64003ed79f61791dd48155',2,1735689600900,'[[1735689600899,["error",0,"{\"type\":\"EffectFailedError\",\"message\":\"Effect ''06507ca5fd64003ed79f61791dd48155:0'' was not applied: The card was declined.\",\"traceback\":\"\",\"kind\":\"EffectFailedError\",\"args\":\"[\\\"Effect ''06507ca5fd64003ed79f61791dd48155:0'' was not applied: The card was declined.\\\"]\",\"fields\":{\"key\":\"\\\"06507ca5fd64003ed79f61791dd48155:0\\\"\",\"reason\":\"\\\"The card was declined.\\\"\"}}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fe7c006099a48ac16ab476de',0,1735689600928,'[0,null,null,true]','{"kind":"pay","label":"busy"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fe7c006099a48ac16ab476de',1,1735689600936,'[[1735689600931,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600936,["value",0,"\"before\"","",0],[["effect",1,"pay","93fffb6e62ea43cb 06507ca5fe7c006099a48ac16ab476de:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ff64009cf1084c6cd708c0e2',0,1735689600985,'[0,null,null,true]','{"kind":"pay","label":"flaky unsent"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5ff64009cf1084c6cd708c0e2',1,1735689600993,'[[1735689600992,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689600993,["value",0,"\"before\"","",0],[["effect",1,"pay","f29214936436d4d2 06507ca5ff64009cf1084c6cd708c0e2:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60170002c9217a4b938a8725a',0,1735689601116,'[0,null,null,true]','{"kind":"pay","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca60170002c9217a4b938a8725a',1,1735689601122,'[[1735689601121,["begin",0,"","",0],[["effect",0,"pay","d022d719f3b297a5 06507ca60170002c9217a4b938a8725a:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca60170002c9217a4b938a8725a',2,1735689601204,'[[1735689601203,["value",0,"\"found flaky\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6037c000094774f86321b6020',0,1735689601248,'[0,null,null,true]','{"kind":"wire","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6037c000094774f86321b6020',1,1735689601267,'[[1735689601259,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689601265,["value",0,"\"before\"","",0],[["effect",1,"wire","d022d719f3b297a5 06507ca6037c000094774f86321b6020:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6045800c305b8768ac0bf5259',0,1735689601302,'[0,null,null,true]','{"kind":"wire","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6045800c305b8768ac0bf5259',1,1735689601306,'[[1735689601305,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689601306,["value",0,"\"before\"","",0],[["effect",1,"wire","d022d719f3b297a5 06507ca6045800c305b8768ac0bf5259:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca604ac00e8a413c3801f5c4b0b',0,1735689601323,'[0,null,null,true]','{"kind":"wire","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca604ac00e8a413c3801f5c4b0b',1,1735689601328,'[[1735689601327,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689601328,["value",0,"\"before\"","",0],[["effect",1,"wire","d022d719f3b297a5 06507ca604ac00e8a413c3801f5c4b0b:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca605180018cf470a3410cbf94b',0,1735689601350,'[0,null,null,true]','{"kind":"wire","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca605180018cf470a3410cbf94b',1,1735689601352,'[[1735689601352,["begin",0,"","",0],[["effect",0,"wire","d022d719f3b297a5 06507ca605180018cf470a3410cbf94b:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca605180018cf470a3410cbf94b',2,1735689601378,'[[1735689601378,["error",0,"{\"type\":\"EffectAbandonedError\",\"message\":\"Effect ''06507ca605180018cf470a3410cbf94b:0'' was abandoned, and may have happened: I looked.\",\"traceback\":\"\",\"kind\":\"EffectAbandonedError\",\"args\":\"[\\\"Effect ''06507ca605180018cf470a3410cbf94b:0'' was abandoned, and may have happened: I looked.\\\"]\",\"fields\":{\"key\":\"\\\"06507ca605180018cf470a3410cbf94b:0\\\"\",\"reason\":\"\\\"I looked.\\\"\"}}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca605a800ab8d689fad813a58a5',0,1735689601387,'[0,null,null,true]','{"kind":"wire","label":"flaky"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca605a800ab8d689fad813a58a5',1,1735689601389,'[[1735689601389,["begin",0,"","",0],[["effect",0,"wire","d022d719f3b297a5 06507ca605a800ab8d689fad813a58a5:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca605a800ab8d689fad813a58a5',2,1735689601420,'[[1735689601420,["value",0,"\"by hand\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6067000cde370d4ff59c3ef75',0,1735689601437,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6067000cde370d4ff59c3ef75',1,1735689601441,'[[1735689601441,["begin",0,"","",0],[["timer",0,"","1735689601442"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6067000cde370d4ff59c3ef75',2,1735689601450,'[[1735689601449,["timer",0,"","",0],[["step",1,"work","718f918ab3662aa3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6067000cde370d4ff59c3ef75',3,1735689601454,'[[1735689601453,["value",1,"\"before\"","",0],[["timer",2,"","1735776001453"],["timer",3,"","1735693201453"],["timer",4,"","1748736000000"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca606d00048e7d0bf25179b77e5',0,1735689601461,'[0,null,null,true]','{"seconds":1576800000.0}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca606d00048e7d0bf25179b77e5',1,1735689601466,'[[1735689601465,["begin",0,"","",0],[["timer",0,"","3312489601465"],["step",1,"work","718f918ab3662aa3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca606d00048e7d0bf25179b77e5',2,1735689601470,'[[1735689601470,["value",1,"\"before\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca607300062e38f01c797b417fe',0,1735689601484,'[0,null,null,true]','{"seconds":3600.0}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca607300062e38f01c797b417fe',1,1735689601501,'[[1735689601498,["begin",0,"","",0],[["timer",0,"","1735693201498"],["step",1,"work","718f918ab3662aa3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca607300062e38f01c797b417fe',2,1735689601514,'[[1735689601513,["value",1,"\"before\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca607dc00b86a507b79c784a5fb',0,1735689601528,'[0,null,null,true]','{"seconds":0.5}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca607dc00b86a507b79c784a5fb',1,1735689601531,'[[1735689601530,["begin",0,"","",0],[["timer",0,"","1735689602030"],["step",1,"work","718f918ab3662aa3"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca607dc00b86a507b79c784a5fb',2,1735689601534,'[[1735689601534,["value",1,"\"before\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca607dc00b86a507b79c784a5fb',3,1735689602043,'[[1735689602041,["timer",0,"","",0],[["step",2,"work","40a3e7546eefab06"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca607dc00b86a507b79c784a5fb',4,1735689602056,'[[1735689602056,["value",2,"\"timed out\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6103c00a25341a5c9fc5bab4e',0,1735689602063,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6103c00a25341a5c9fc5bab4e',1,1735689602068,'[[1735689602067,["begin",0,"","",0],[["timer",0,"","3312489602067"],["timer",1,"","3312489602067"],["timer",2,"","3312489602067"],["step",3,"work","ec978c35066f4d49"],["step",4,"work","1b3028cf6d50be94"],["step",5,"work","3d23382a25d70b5d"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6103c00a25341a5c9fc5bab4e',2,1735689602072,'[[1735689602071,["value",3,"\"step 0\"","",0],[["drop",0,"",""]]],[1735689602071,["value",4,"\"step 1\"","",0],[["drop",1,"",""]]],[1735689602071,["value",5,"\"step 2\"","",0],[["drop",2,"",""],["timer",6,"","3312489602071"],["timer",7,"","3312489602071"],["timer",8,"","3312489602071"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6103c00a25341a5c9fc5bab4e',3,1735689602086,'[[1735689602083,["payload",1,"\"b\"","event:event: é",1735689602079],[["take",1,"event:event: é",""],["drop",7,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca610f8000f31b5114f749e5e73',0,1735689602110,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca610f8000f31b5114f749e5e73',1,1735689602123,'[[1735689602114,["begin",0,"","",0],[["timer",0,"","1735689603114"],["timer",1,"","1735693202114"],["timer",2,"","1735693202114"],["step",3,"work","c7165f1106a1a7ff"],["step",4,"work","08fe0f406d88bc47"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca610f8000f31b5114f749e5e73',2,1735689602132,'[[1735689602132,["value",4,"\"quick\"","",0],[["drop",1,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca610f8000f31b5114f749e5e73',3,1735689603127,'[[1735689603127,["timer",0,"","",0],[["cancel",3,"step",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6214000540f0437a15e05161f',0,1735689603153,'[0,null,null,true]','{"wait_fors":1,"tasks":4,"stop_after":4}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6214000540f0437a15e05161f',1,1735689603156,'[[1735689603155,["begin",0,"","",0],[["timer",0,"","1735689663155"],["step",1,"work","1dd6c9075949ae7f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6214000540f0437a15e05161f',2,1735689603162,'[[1735689603162,["value",1,"\"first 0\"","",0],[["drop",0,"",""],["step",2,"work","f0bf9f1bcb0dd0a2"],["step",3,"work","479e076eec01881c"],["step",4,"work","e293e171b66b6dde"],["step",5,"work","eeb3051e02bfb8c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6214000540f0437a15e05161f',3,1735689603166,'[[1735689603166,["value",2,"\"0\"","",0],[]],[1735689603166,["value",3,"\"1\"","",0],[]],[1735689603166,["value",4,"\"2\"","",0],[]],[1735689603166,["value",5,"\"3\"","",0],[["step",6,"work","cf35e089381550f4"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6214000540f0437a15e05161f',4,1735689603170,'[[1735689603169,["value",6,"\"book 1\"","",0],[["step",7,"work","4318f86f77f8eb18"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6214000540f0437a15e05161f',5,1735689603173,'[[1735689603172,["value",7,"\"book 2\"","",0],[["step",8,"work","586fbdaa8777a313"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6214000540f0437a15e05161f',6,1735689603179,'[[1735689603178,["value",8,"\"book 3\"","",0],[["step",9,"work","7ae6e952ffea80ac"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6214000540f0437a15e05161f',7,1735689603183,'[[1735689603183,["value",9,"\"book 0\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62204006e32f0cc51c71cd4e9',0,1735689603202,'[0,null,null,true]','{"wait_fors":1,"tasks":4,"stop_after":2}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62204006e32f0cc51c71cd4e9',1,1735689603206,'[[1735689603205,["begin",0,"","",0],[["timer",0,"","1735689663205"],["step",1,"work","1dd6c9075949ae7f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62204006e32f0cc51c71cd4e9',2,1735689603208,'[[1735689603208,["value",1,"\"first 0\"","",0],[["drop",0,"",""],["step",2,"work","f0bf9f1bcb0dd0a2"],["step",3,"work","479e076eec01881c"],["step",4,"work","e293e171b66b6dde"],["step",5,"work","eeb3051e02bfb8c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62204006e32f0cc51c71cd4e9',3,1735689603211,'[[1735689603210,["value",2,"\"0\"","",0],[]],[1735689603210,["value",3,"\"1\"","",0],[]],[1735689603210,["value",4,"\"2\"","",0],[]],[1735689603210,["value",5,"\"3\"","",0],[["step",6,"work","cf35e089381550f4"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62204006e32f0cc51c71cd4e9',4,1735689603214,'[[1735689603214,["value",6,"\"book 1\"","",0],[["step",7,"work","4318f86f77f8eb18"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62204006e32f0cc51c71cd4e9',5,1735689603217,'[[1735689603217,["value",7,"\"book 2\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',0,1735689603233,'[0,null,null,true]','{"wait_fors":7,"tasks":12,"stop_after":6}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',1,1735689603240,'[[1735689603239,["begin",0,"","",0],[["timer",0,"","1735689663239"],["step",1,"work","1dd6c9075949ae7f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',2,1735689603252,'[[1735689603251,["value",1,"\"first 0\"","",0],[["drop",0,"",""],["timer",2,"","1735689663251"],["step",3,"work","e06f5fe17c3dd8c9"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',3,1735689603260,'[[1735689603259,["value",3,"\"first 1\"","",0],[["drop",2,"",""],["timer",4,"","1735689663259"],["step",5,"work","d1c009302f705605"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',4,1735689603264,'[[1735689603264,["value",5,"\"first 2\"","",0],[["drop",4,"",""],["timer",6,"","1735689663264"],["step",7,"work","c39d1fc389cd1605"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',5,1735689603268,'[[1735689603267,["value",7,"\"first 3\"","",0],[["drop",6,"",""],["timer",8,"","1735689663267"],["step",9,"work","b4ef7e5eb7ff0f39"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',6,1735689603280,'[[1735689603279,["value",9,"\"first 4\"","",0],[["drop",8,"",""],["timer",10,"","1735689663279"],["step",11,"work","548c6e7c48b291a7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',7,1735689603295,'[[1735689603293,["value",11,"\"first 5\"","",0],[["drop",10,"",""],["timer",12,"","1735689663293"],["step",13,"work","4e104264da245137"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',8,1735689603309,'[[1735689603308,["value",13,"\"first 6\"","",0],[["drop",12,"",""],["step",14,"work","f0bf9f1bcb0dd0a2"],["step",15,"work","479e076eec01881c"],["step",16,"work","e293e171b66b6dde"],["step",17,"work","eeb3051e02bfb8c7"],["step",18,"work","8bececa7278f24ca"],["step",19,"work","3e061ca04e9f633c"],["step",20,"work","2fb172a6a44a649f"],["step",21,"work","ff330b5a40bda3da"],["step",22,"work","e613f1bf01d9a4db"],["step",23,"work","aa219b4acfe79b79"],["step",24,"work","d9cc88471c4165e2"],["step",25,"work","93b71446ee176579"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',9,1735689603316,'[[1735689603316,["value",14,"\"0\"","",0],[]],[1735689603316,["value",15,"\"1\"","",0],[]],[1735689603316,["value",16,"\"2\"","",0],[]],[1735689603316,["value",17,"\"3\"","",0],[]],[1735689603316,["value",18,"\"4\"","",0],[]],[1735689603316,["value",19,"\"5\"","",0],[]],[1735689603316,["value",20,"\"6\"","",0],[]],[1735689603316,["value",21,"\"7\"","",0],[]],[1735689603316,["value",22,"\"8\"","",0],[]],[1735689603316,["value",23,"\"9\"","",0],[]],[1735689603316,["value",24,"\"10\"","",0],[]],[1735689603316,["value",25,"\"11\"","",0],[["step",26,"work","50469b7bcb5659d6"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',10,1735689603321,'[[1735689603321,["value",26,"\"book 4\"","",0],[["step",27,"work","13aadcd0e7f33c56"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',11,1735689603324,'[[1735689603324,["value",27,"\"book 5\"","",0],[["step",28,"work","6e05768eba7a822f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',12,1735689603328,'[[1735689603328,["value",28,"\"book 6\"","",0],[["step",29,"work","f4399a7abe845ab9"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',13,1735689603331,'[[1735689603331,["value",29,"\"book 7\"","",0],[["step",30,"work","b780542d2511bf7f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',14,1735689603340,'[[1735689603340,["value",30,"\"book 8\"","",0],[["step",31,"work","1444daa989e0337a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6228400a529590cced9f994c3',15,1735689603343,'[[1735689603343,["value",31,"\"book 9\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6247c000a69b0add38070bdc8',0,1735689603359,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6247c000a69b0add38070bdc8',1,1735689603369,'[[1735689603368,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6247c000a69b0add38070bdc8',2,1735689603402,'[[1735689603402,["payload",1,"\"b\"","event:event: é",1735689603394],[["take",1,"event:event: é",""],["step",0,"work","06ac3e60b2c671ea"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6247c000a69b0add38070bdc8',3,1735689603412,'[[1735689603411,["value",0,"\"b\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6257800b18e166f3c0d12f95b',0,1735689603422,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6257800b18e166f3c0d12f95b',1,1735689603437,'[[1735689603427,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689603436,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["step",1,"work","f94c68588c6ed49f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6257800b18e166f3c0d12f95b',2,1735689603441,'[[1735689603441,["value",1,"\"caught\"","",0],[["step",2,"work","08fe0f406d88bc47"],["step",3,"work","d022d719f3b297a5"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6257800b18e166f3c0d12f95b',3,1735689603446,'[[1735689603445,["value",2,"\"quick\"","",0],[]],[1735689603445,["retry",3,"{\"type\":\"ConnectionError\",\"message\":\"The answer was lost.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 83, in trouble\\n    raise ConnectionError(\\\"The answer was lost.\\\")\\nConnectionError: The answer was lost.\\n\",\"next_at\":1735693203445}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca625f8006ef31eb3d053864038',0,1735689603458,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca625f8006ef31eb3d053864038',1,1735689603470,'[[1735689603469,["begin",0,"","",0],[["timer",0,"","1735689603479"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca625f8006ef31eb3d053864038',2,1735689603496,'[[1735689603496,["timer",0,"","",0],[["step",1,"work","60321c07b295fa8a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca625f8006ef31eb3d053864038',3,1735689603510,'[[1735689603510,["value",1,"\"impatient\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6274000e959c05a6cdbb6396a',0,1735689603536,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6274000e959c05a6cdbb6396a',1,1735689603549,'[[1735689603547,["begin",0,"","",0],[["step",0,"work","f8e691fc20491566"],["step",1,"work","9049734da6255b45"]]],[1735689603548,["value",0,"\"enter 0\"","",0],[]],[1735689603548,["value",1,"\"enter 1\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6274000e959c05a6cdbb6396a',2,1735689603617,'[[1735689603617,["payload",1,"null","event:leave 1",1735689603601],[["take",1,"event:leave 1",""],["step",2,"work","9201ec109a39cb3a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6274000e959c05a6cdbb6396a',3,1735689603620,'[[1735689603619,["value",2,"\"enter 2\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca628c4001a1f110291ca4c0dd6',0,1735689603633,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca628c4001a1f110291ca4c0dd6',1,1735689603639,'[[1735689603638,["begin",0,"","",0],[["step",0,"work","e59ec65569deff03"]]],[1735689603639,["value",0,"\"make 0\"","",0],[["step",1,"work","e10da25580089842"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca628c4001a1f110291ca4c0dd6',2,1735689603657,'[[1735689603655,["value",1,"\"make 1\"","",0],[["step",2,"work","29b3352a8c0eb05e"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca628c4001a1f110291ca4c0dd6',3,1735689603661,'[[1735689603661,["value",2,"\"make 2\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6296400d547d59b727b5e8740',0,1735689603674,'[0,null,null,true]','{"count":3}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6296400d547d59b727b5e8740',1,1735689603680,'[[1735689603679,["begin",0,"","",0],[]],[1735689603679,["payload",1,"1","hook:start token; order: é 日本",1735689603674],[["take",1,"hook:start token; order: é 日本",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6296400d547d59b727b5e8740',2,1735689603704,'[[1735689603701,["payload",2,"2","hook:start token; order: é 日本",1735689603699],[["take",2,"hook:start token; order: é 日本",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a10000805b84beff631bc1b',0,1735689603717,'[0,null,null,true]','{"token":"start token; order: é 日本"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a10000805b84beff631bc1b',1,1735689603721,'[[1735689603720,["begin",0,"","",0],[["hook",0,"start token; order: é 日本",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a10000805b84beff631bc1b',2,1735689603723,'[[1735689603723,["value",0,"\"06507ca6296400d547d59b727b5e8740\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a5400724848433f3d48dd7f',0,1735689603733,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a5400724848433f3d48dd7f',1,1735689603737,'[[1735689603735,["begin",0,"","",0],[["hook",0,"hook_zC7XrSd5IhbLGfXARitXvA",""],["step",1,"work","ba0bb40f21c9011e"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a5400724848433f3d48dd7f',2,1735689603742,'[[1735689603741,["value",0,"null","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62a5400724848433f3d48dd7f',3,1735689603746,'[[1735689603745,["value",1,"\"hook_zC7XrSd5IhbLGfXARitXvA\"","",0],[["timer",2,"hook:hook_zC7XrSd5IhbLGfXARitXvA","3312489603745"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62aa000dcfdb4ea8be739ae1d',0,1735689603752,'[0,null,null,true]','{"token":"once; é"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62aa000dcfdb4ea8be739ae1d',1,1735689603755,'[[1735689603754,["begin",0,"","",0],[["hook",0,"once; é",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62aa000dcfdb4ea8be739ae1d',2,1735689603758,'[[1735689603758,["value",0,"null","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62aa000dcfdb4ea8be739ae1d',3,1735689603773,'[[1735689603772,["payload",2,"1","hook:once; é",1735689603768],[["take",2,"hook:once; é",""],["dispose",0,"once; é",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62b3000f556c0843fd4df727e',0,1735689603788,'[0,null,null,true]','{"token":"start token disposed"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62b3000f556c0843fd4df727e',1,1735689603808,'[[1735689603802,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62b3000f556c0843fd4df727e',2,1735689603836,'[[1735689603836,["payload",1,"1","hook:start token disposed",1735689603828],[["take",1,"hook:start token disposed",""],["dispose",0,"start token disposed",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62c1400312466e139ac8fe1d0',0,1735689603846,'[0,null,null,true]','{"token":"held; é: 1"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62c1400312466e139ac8fe1d0',1,1735689603852,'[[1735689603851,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62ccc009ef5e2b63773edbe2c',0,1735689603891,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62ccc009ef5e2b63773edbe2c',1,1735689603899,'[[1735689603896,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62ccc009ef5e2b63773edbe2c',2,1735689603919,'[[1735689603919,["payload",1,"0","event:add; remove",1735689603915],[["take",1,"event:add; remove",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62ccc009ef5e2b63773edbe2c',3,1735689603947,'[[1735689603947,["payload",2,"1","event:add; remove",1735689603938],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62ccc009ef5e2b63773edbe2c',4,1735689603971,'[[1735689603971,["payload",3,"2","event:event: é",1735689603963],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62ccc009ef5e2b63773edbe2c',5,1735689604005,'[[1735689604004,["payload",4,"3","event:hook 日本; a timer at 9",1735689603991],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62ccc009ef5e2b63773edbe2c',6,1735689604032,'[[1735689604032,["payload",5,"4","event:event: é",1735689604029],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62f6c0014b2e5d6a7eb613d04',0,1735689604059,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca62f6c0014b2e5d6a7eb613d04',1,1735689604073,'[[1735689604073,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca62f6c0014b2e5d6a7eb613d04',2,1735689604107,'[[1735689604105,["payload",1,"\"no number\"","event:add; remove",1735689604097],[["set_aside",1,"event:add; remove","The wait takes int. It does not fit its annotation (value: Input should be a valid integer, unable to parse string as an integer)."]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63074001f35086f6651a39d20',0,1735689604125,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63074001f35086f6651a39d20',1,1735689604136,'[[1735689604135,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63074001f35086f6651a39d20',2,1735689604168,'[[1735689604168,["payload",1,"\"late\"","event:add; remove",1735689604163],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63074001f35086f6651a39d20',3,1735689604172,'[[1735689604172,["payload",2,"null","event:begin",1735689604168],[["take",2,"event:begin",""],["late",1,"event:add; remove",""],["timer",0,"event:add; remove","1735689604172"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63074001f35086f6651a39d20',4,1735689604176,'[[1735689604175,["timer",0,"","",0],[["late",1,"event:add; remove",""],["step",1,"work","a1225d7841a14817"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63074001f35086f6651a39d20',5,1735689604180,'[[1735689604180,["value",1,"\"too late\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63180008b4151e289be05562e',0,1735689604192,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63180008b4151e289be05562e',1,1735689604198,'[[1735689604198,["begin",0,"","",0],[["timer",0,"event:add; remove","1735693204198"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca631d800cd24dddaa1be491327',0,1735689604214,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca631d800cd24dddaa1be491327',1,1735689604218,'[[1735689604216,["begin",0,"","",0],[["timer",0,"event:add; remove","1735693204216"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63224003ea53c6d82a8828ba8',0,1735689604233,'[0,null,null,true]','{"label":"waits"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63224003ea53c6d82a8828ba8',1,1735689604237,'[[1735689604235,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63224003ea53c6d82a8828ba8',2,1735689604256,'[[1735689604255,["payload",1,"1","hook:unread when completed",1735689604253],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63224003ea53c6d82a8828ba8',3,1735689604259,'[[1735689604259,["payload",2,"2","event:add; remove",1735689604256],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca632bc0010a04f13d7a649e494',0,1735689604272,'[0,null,null,true]','{"label":"waits"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca632bc0010a04f13d7a649e494',1,1735689604275,'[[1735689604275,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca632bc0010a04f13d7a649e494',2,1735689604293,'[[1735689604292,["payload",1,"1","hook:unread when cancelled",1735689604291],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca632bc0010a04f13d7a649e494',3,1735689604296,'[[1735689604295,["payload",2,"2","event:add; remove",1735689604293],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335800ff2df75b352f9fed9c',0,1735689604310,'[0,null,null,true]','{"label":"waits"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335800ff2df75b352f9fed9c',1,1735689604313,'[[1735689604313,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335800ff2df75b352f9fed9c',2,1735689604339,'[[1735689604339,["payload",1,"1","hook:unread when terminated",1735689604333],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6335800ff2df75b352f9fed9c',3,1735689604347,'[[1735689604347,["payload",2,"2","event:add; remove",1735689604339],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63224003ea53c6d82a8828ba8',4,1735689604375,'[[1735689604375,["payload",3,"null","event:go",1735689604369],[["take",3,"event:go",""],["step",0,"work","d6d448cdd46458a0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca632bc0010a04f13d7a649e494',4,1735689604378,'[[1735689604378,["cancel",0,"","",0],[["end",0,"cancelled",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63224003ea53c6d82a8828ba8',5,1735689604383,'[[1735689604378,["value",0,"\"waits\"","",0],[["end",0,"completed",""]]]]',NULL,'"waits"');
INSERT INTO "semel_turns" VALUES('06507ca634c400da241e19afa8701398',0,1735689604401,'[0,null,null,true]','{"readings":[],"listening":true}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca634c400da241e19afa8701398',1,1735689604405,'[[1735689604404,["begin",0,"","",0],[["hook",0,"carried and fed; hook",""],["step",1,"work","46d15dd7f72651f2"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca634c400da241e19afa8701398',2,1735689604410,'[[1735689604408,["value",0,"null","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca634c400da241e19afa8701398',3,1735689604415,'[[1735689604415,["value",1,"\"round 0\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca634c400da241e19afa8701398',4,1735689604429,'[[1735689604428,["payload",2,"4","hook:carried and fed; hook",1735689604425],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca634c400da241e19afa8701398',5,1735689604432,'[[1735689604431,["payload",3,"1","event:add; remove",1735689604429],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca634c400da241e19afa8701398',6,1735689604435,'[[1735689604435,["payload",4,"2","event:add; remove",1735689604432],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca634c400da241e19afa8701398',7,1735689604438,'[[1735689604437,["payload",5,"3","event:add; remove",1735689604435],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca634c400da241e19afa8701398',8,1735689604442,'[[1735689604441,["payload",6,"null","event:begin",1735689604438],[["take",6,"event:begin",""],["take",3,"event:add; remove",""],["continue",0,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca634c400da241e19afa8701398',9,1735689604442,'[3,null,null,false]','{"readings":[1],"listening":true}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca634c400da241e19afa8701398',10,1735689604449,'[[1735689604449,["begin",0,"","",0],[["hook",3,"carried and fed; hook",""],["step",4,"work","48505edac8dc6fd1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca634c400da241e19afa8701398',11,1735689604452,'[[1735689604452,["value",3,"null","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca634c400da241e19afa8701398',12,1735689604454,'[[1735689604453,["value",4,"\"round 1\"","",0],[]],[1735689604453,["payload",2,"4","hook:carried and fed; hook",1735689604425],[]],[1735689604453,["payload",4,"2","event:add; remove",1735689604432],[]],[1735689604453,["payload",5,"3","event:add; remove",1735689604435],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635f400beb6bfd3d1202b5078',0,1735689604478,'[0,null,null,true]','{"readings":[],"listening":false}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca635f400beb6bfd3d1202b5078',1,1735689604504,'[[1735689604497,["begin",0,"","",0],[["hook",0,"carried; hook",""],["step",1,"work","46d15dd7f72651f2"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635f400beb6bfd3d1202b5078',2,1735689604508,'[[1735689604507,["value",0,"null","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635f400beb6bfd3d1202b5078',3,1735689604518,'[[1735689604518,["value",1,"\"round 0\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635f400beb6bfd3d1202b5078',4,1735689604556,'[[1735689604556,["payload",2,"4","hook:carried; hook",1735689604551],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635f400beb6bfd3d1202b5078',5,1735689604561,'[[1735689604560,["payload",3,"1","event:add; remove",1735689604556],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635f400beb6bfd3d1202b5078',6,1735689604571,'[[1735689604571,["payload",4,"2","event:add; remove",1735689604561],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635f400beb6bfd3d1202b5078',7,1735689604573,'[[1735689604573,["payload",5,"3","event:add; remove",1735689604571],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635f400beb6bfd3d1202b5078',8,1735689604584,'[[1735689604583,["payload",6,"null","event:begin",1735689604573],[["take",6,"event:begin",""],["take",3,"event:add; remove",""],["continue",0,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635f400beb6bfd3d1202b5078',9,1735689604584,'[3,null,null,false]','{"readings":[1],"listening":false}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca635f400beb6bfd3d1202b5078',10,1735689604593,'[[1735689604592,["begin",0,"","",0],[["hook",3,"carried; hook",""],["step",4,"work","48505edac8dc6fd1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635f400beb6bfd3d1202b5078',11,1735689604603,'[[1735689604603,["value",3,"null","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca635f400beb6bfd3d1202b5078',12,1735689604609,'[[1735689604608,["value",4,"\"round 1\"","",0],[["timer",5,"","1735776004608"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6381c0072fc5f378bdb282865',0,1735689604615,'[0,null,null,true]','{"seconds":1576800000.0,"wait":false}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6381c0072fc5f378bdb282865',1,1735689604636,'[[1735689604624,["begin",0,"","",0],[["approval",0,"approval open; é: 1","1"],["timer",1,"approval:approval open; é: 1","3312489604624"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca638a8008cc87b33eea130d87d',0,1735689604653,'[0,null,null,true]','{"seconds":3600.0,"wait":false}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca638a8008cc87b33eea130d87d',1,1735689604665,'[[1735689604659,["begin",0,"","",0],[["approval",0,"approval unread; é: 1","1"],["timer",1,"approval:approval unread; é: 1","1735693204659"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca639400034cc526b58bb75b23d',0,1735689604688,'[0,null,null,true]','{"seconds":3600.0,"wait":false}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca639400034cc526b58bb75b23d',1,1735689604719,'[[1735689604711,["begin",0,"","",0],[["approval",0,"approval due; é: 1","1"],["timer",1,"approval:approval due; é: 1","1735693204711"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca639fc00c86000c2072c02ee6c',0,1735689604736,'[0,null,null,true]','{"seconds":0.05,"wait":true}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca639fc00c86000c2072c02ee6c',1,1735689604770,'[[1735689604761,["begin",0,"","",0],[["approval",0,"approval timed out; é: 1","1"],["timer",1,"approval:approval timed out; é: 1","1735689604811"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca639fc00c86000c2072c02ee6c',2,1735689604818,'[[1735689604816,["timer",1,"","",0],[["cancel",0,"approval",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca639fc00c86000c2072c02ee6c',3,1735689604820,'[[1735689604819,["withdrawn",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63b7000cc846da9f71e4f3762',0,1735689604828,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63b7000cc846da9f71e4f3762',1,1735689604833,'[[1735689604830,["begin",0,"","",0],[["approval",0,"payout; é","1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63b7000cc846da9f71e4f3762',2,1735689604856,'[[1735689604855,["payload",1,"900","event:amend",1735689604850],[["take",1,"event:amend",""],["approval",1,"payout; é","2"],["cancel",0,"approval",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63b7000cc846da9f71e4f3762',3,1735689604863,'[[1735689604859,["error",0,"{\"type\":\"StaleApprovalError\",\"message\":\"The approval ''payout; é'' is now asked for version 2, not 1. Look at the request again.\",\"traceback\":\"\",\"kind\":\"StaleApprovalError\",\"args\":\"[\\\"The approval ''payout; é'' is now asked for version 2, not 1. Look at the request again.\\\"]\",\"fields\":{\"token\":\"\\\"payout; é\\\"\",\"version\":\"2\"}}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c28000732c7e26290f290da',0,1735689604874,'[0,null,null,true]','{"labels":["quick","fails","waits"]}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c28000732c7e26290f290da',1,1735689604879,'[[1735689604878,["begin",0,"","",0],[["child",0,"child","08fe0f406d88bc47"],["child",1,"child","e6fcdcffe2aed30e"],["child",2,"child","d6d448cdd46458a0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c38003856cf996df09166bf',0,1735689604879,'[0,null,null,true]','{"label":"fails"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c380064c52819f566b51506',0,1735689604879,'[0,null,null,true]','{"label":"quick"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c38007401b7758e4f71cd2b',0,1735689604879,'[0,null,null,true]','{"label":"waits"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c38003856cf996df09166bf',1,1735689604885,'[[1735689604883,["begin",0,"","",0],[["step",0,"work","e6fcdcffe2aed30e"]]],[1735689604884,["error",0,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["end",0,"failed","0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c380064c52819f566b51506',1,1735689604885,'[[1735689604883,["begin",0,"","",0],[["step",0,"work","08fe0f406d88bc47"]]],[1735689604884,["value",0,"\"quick\"","",0],[["end",0,"completed",""]]]]',NULL,'"quick"');
INSERT INTO "semel_turns" VALUES('06507ca63c38007401b7758e4f71cd2b',1,1735689604885,'[[1735689604883,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c28000732c7e26290f290da',2,1735689604889,'[[1735689604888,["value",0,"\"quick\"","",0],[]],[1735689604888,["error",1,"{\"type\":\"RunFailedError\",\"message\":\"Run 06507ca63c38003856cf996df09166bf of child failed with StepError: Step work failed with FatalError: The warehouse is closed.\",\"traceback\":\"\",\"kind\":\"RunFailedError\",\"args\":\"[\\\"Run 06507ca63c38003856cf996df09166bf of child failed with StepError: Step work failed with FatalError: The warehouse is closed.\\\"]\",\"fields\":{\"run_id\":\"\\\"06507ca63c38003856cf996df09166bf\\\"\",\"type\":\"\\\"StepError\\\"\",\"message\":\"\\\"Step work failed with FatalError: The warehouse is closed.\\\"\",\"traceback\":\"\\\"Traceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 461, in child\\\\n    return await work(label)\\\\n           ^^^^^^^^^^^^^^^^^\\\\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\\\\nTraceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 61, in work\\\\n    return await outside.reach(label)\\\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 42, in reach\\\\n    await self.trouble(call)\\\\n  File \\\\\\\"tests/upgrades/features/make.py\\\\\\\", line 85, in trouble\\\\n    raise semel.FatalError(\\\\\\\"The warehouse is closed.\\\\\\\")\\\\nsemel.model.errors.FatalError: The warehouse is closed.\\\\n\\\"\",\"__notes__\":\"[\\\"Traceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 461, in child\\\\n    return await work(label)\\\\n           ^^^^^^^^^^^^^^^^^\\\\nsemel.model.errors.StepError: Step work failed with FatalError: The warehouse is closed.\\\\nTraceback (most recent call last):\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 61, in work\\\\n    return await outside.reach(label)\\\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\\\n  File \\\\\\\"tests/upgrades/features/workflows.py\\\\\\\", line 42, in reach\\\\n    await self.trouble(call)\\\\n  File \\\\\\\"tests/upgrades/features/make.py\\\\\\\", line 85, in trouble\\\\n    raise semel.FatalError(\\\\\\\"The warehouse is closed.\\\\\\\")\\\\nsemel.model.errors.FatalError: The warehouse is closed.\\\"]\"}}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c78006fc4a48d0a9fd9b6aa',0,1735689604894,'[0,null,null,true]','{"labels":["waits"]}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c78006fc4a48d0a9fd9b6aa',1,1735689604897,'[[1735689604896,["begin",0,"","",0],[["child",0,"child","d6d448cdd46458a0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c8000c38bc127f7202eea28',0,1735689604897,'[0,null,null,true]','{"label":"waits"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c8000c38bc127f7202eea28',1,1735689604900,'[[1735689604900,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c8000c38bc127f7202eea28',2,1735689604919,'[[1735689604918,["payload",1,"null","event:go",1735689604917],[["take",1,"event:go",""],["step",0,"work","d6d448cdd46458a0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63c8000c38bc127f7202eea28',3,1735689604921,'[[1735689604920,["value",0,"\"waits\"","",0],[["end",0,"completed",""]]]]',NULL,'"waits"');
INSERT INTO "semel_turns" VALUES('06507ca63cf400ef4d6a12aa936c7aa5',0,1735689604925,'[0,null,null,true]','{"token":"detached; é"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63cf400ef4d6a12aa936c7aa5',1,1735689604930,'[[1735689604927,["begin",0,"","",0],[["start",0,"listens","9f5edd62b35bbcea detached; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63cfc00ade5920abdb1ab4cd1',0,1735689604930,'[0,null,null,true]','{"count":2}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63cf400ef4d6a12aa936c7aa5',2,1735689604932,'[[1735689604931,["value",0,"{\"id\":\"06507ca63cfc00ade5920abdb1ab4cd1\",\"duplicate\":false}","",0],[["send",1,"detached; é","f6fc42039fba3776"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63cfc00ade5920abdb1ab4cd1',1,1735689604932,'[[1735689604931,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63cf400ef4d6a12aa936c7aa5',3,1735689604937,'[[1735689604937,["value",1,"{\"run_id\":\"06507ca63cfc00ade5920abdb1ab4cd1\",\"duplicate\":false}","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63cfc00ade5920abdb1ab4cd1',2,1735689604937,'[[1735689604937,["payload",1,"1","hook:detached; é",1735689604932],[["take",1,"hook:detached; é",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63d3c003a3d68fa5a394e6765',0,1735689604948,'[0,null,null,true]','{"label":"done"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63d3c003a3d68fa5a394e6765',1,1735689604952,'[[1735689604951,["begin",0,"","",0],[["enter",0,"",""]]],[1735689604951,["value",0,"[\"entity:Account/eu/west/é; 1\",1,\"{}\"]","",0],[["step",1,"work","1e3ab70f7a7ebc20"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63d3c003a3d68fa5a394e6765',2,1735689604956,'[[1735689604956,["value",1,"\"done\"","",0],[["end",0,"completed",""]]]]',NULL,'["done"]');
INSERT INTO "semel_turns" VALUES('06507ca63d78005e4119cf97b7f172fc',0,1735689604958,'[0,null,null,true]','{"label":"waits"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63d78005e4119cf97b7f172fc',1,1735689604972,'[[1735689604972,["begin",0,"","",0],[["enter",0,"",""]]],[1735689604972,["value",0,"[\"entity:Account/eu/west/é; 1\",2,\"{\\\"entries\\\":[\\\"done\\\"]}\"]","",0],[["step",1,"work","d6d448cdd46458a0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63d78005e4119cf97b7f172fc',2,1735689604975,'[[1735689604975,["value",1,"\"waits\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63e0800a7a42fd81f56ca9b3c',0,1735689604995,'[0,null,null,false]','{"label":"queued 1"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63e4000532a4a9b64776757b8',0,1735689605009,'[0,null,null,true]','{"to":"eu/west/é; 1","label":"forwarded"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63e4000532a4a9b64776757b8',1,1735689605019,'[[1735689605012,["begin",0,"","",0],[["enter",0,"",""]]],[1735689605012,["value",0,"[\"entity:Account/eu/west\",1,\"{}\"]","",0],[["child",1,"Account.enter","109e60ba2700f624 eu/west/é; 1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63e500044c96dfd7cf9c07c93',0,1735689605019,'[0,null,null,false]','{"label":"forwarded"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63e9c00757aece110fa5d8233',0,1735689605035,'[0,null,null,false]','{"label":"queued 2"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63ebc004fc6088af89906eb9e',0,1735689605040,'[0,null,null,false]','{"label":"behind"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63ee400be74389f68a22908a3',0,1735689605051,'[0,null,null,true]','{"label":"holder"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63ee400be74389f68a22908a3',1,1735689605062,'[[1735689605062,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca63f6c009d1310b1882161935d',0,1735689605085,'[0,null,null,false]','{"label":"low"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca63fac00ab3187c185a92a32be',0,1735689605100,'[0,null,null,false]','{"label":"first"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6400c00c345720d1dcefb7cf5',0,1735689605131,'[0,null,null,false]','{"label":"second"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca640700053b1fe1006b1ba530a',0,1735689605151,'[0,null,null,false]','{"label":"urgent"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca640cc007493925eed0b6ce2ed',0,1735689605175,'[0,null,null,true]','{"label":"1"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca640cc007493925eed0b6ce2ed',1,1735689605190,'[[1735689605184,["begin",0,"","",0],[["step",0,"work","479e076eec01881c"]]],[1735689605184,["value",0,"\"1\"","",0],[["end",0,"completed",""]]]]',NULL,'"1"');
INSERT INTO "semel_turns" VALUES('06507ca6414000fb4d83faf92c9d0740',0,1735689605205,'[0,null,null,true]','{"label":"2"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6414000fb4d83faf92c9d0740',1,1735689605229,'[[1735689605221,["begin",0,"","",0],[["step",0,"work","e293e171b66b6dde"]]],[1735689605221,["value",0,"\"2\"","",0],[["end",0,"completed",""]]]]',NULL,'"2"');
INSERT INTO "semel_turns" VALUES('06507ca641c800b20580600153255e8a',0,1735689605249,'[0,null,null,false]','{"label":"3"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6425c002fdcc74b5d32128a2b',0,1735689605276,'[0,null,null,false]','{"label":"4"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca642ac00c7752d6b01cd251169',0,1735689605292,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca642ac00c7752d6b01cd251169',1,1735689605335,'[[1735689605302,["begin",0,"","",0],[["step",0,"rated","479e076eec01881c"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca642ac00c7752d6b01cd251169',2,1735689605341,'[[1735689605341,["value",0,"\"1\"","",0],[["step",1,"rated","e293e171b66b6dde"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca642ac00c7752d6b01cd251169',3,1735689605374,'[[1735689605372,["value",1,"\"2\"","",0],[["step",2,"rated","eeb3051e02bfb8c7"],["step",3,"rated","8bececa7278f24ca"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6452000ff38b61bacc8b02cde',0,1735689605448,'[0,null,null,false]','{"count":1}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca645dc002b49c25dff999f2104',0,1735689605495,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca645dc002b49c25dff999f2104',1,1735689605501,'[[1735689605501,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6464c008f67f85affa0c86f86',0,1735689605523,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6464c008f67f85affa0c86f86',1,1735689605528,'[[1735689605527,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6464c008f67f85affa0c86f86',2,1735689605560,'[[1735689605559,["cancel",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6464c008f67f85affa0c86f86',3,1735689605565,'[[1735689605564,["value",0,"\"tidy\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca647180099fb900efc9d45ca38',0,1735689605574,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca647180099fb900efc9d45ca38',1,1735689605587,'[[1735689605583,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca647180099fb900efc9d45ca38',2,1735689605629,'[[1735689605620,["cancel",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca647180099fb900efc9d45ca38',3,1735689605640,'[[1735689605640,["value",0,"\"tidy\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6488c001d3436493476b79917',0,1735689605671,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6488c001d3436493476b79917',1,1735689605686,'[[1735689605685,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6488c001d3436493476b79917',2,1735689605731,'[[1735689605727,["cancel",0,"","",0],[["step",0,"work","f94c68588c6ed49f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6488c001d3436493476b79917',3,1735689605758,'[[1735689605757,["value",0,"\"caught\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64aa0004a05b659b098b8e40e',0,1735689605800,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca64aa0004a05b659b098b8e40e',1,1735689605818,'[[1735689605817,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64aa0004a05b659b098b8e40e',2,1735689605874,'[[1735689605871,["cancel",0,"","",0],[["step",0,"work","f94c68588c6ed49f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64aa0004a05b659b098b8e40e',3,1735689605878,'[[1735689605878,["value",0,"\"caught\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64c40007950d4b086a9b4529e',0,1735689605905,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca64c40007950d4b086a9b4529e',1,1735689605915,'[[1735689605910,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64c40007950d4b086a9b4529e',2,1735689605945,'[[1735689605943,["cancel",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64d400039dd884cda5b5e044f',0,1735689605968,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca64d400039dd884cda5b5e044f',1,1735689605973,'[[1735689605973,["begin",0,"","",0],[["child",0,"cleans_up","71857576257465c7"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64d54005404c9dff6a65e2698',0,1735689605973,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca64d54005404c9dff6a65e2698',1,1735689605984,'[[1735689605983,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64d400039dd884cda5b5e044f',2,1735689606005,'[[1735689606005,["cancel",0,"","",0],[["cancel",0,"child",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64d54005404c9dff6a65e2698',2,1735689606012,'[[1735689606012,["cancel",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64d54005404c9dff6a65e2698',3,1735689606018,'[[1735689606017,["value",0,"\"tidy\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64e2c00dea2d4e027c793d546',0,1735689606027,'[0,1000,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca64e2c00dea2d4e027c793d546',1,1735689606032,'[[1735689606031,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64e2c00dea2d4e027c793d546',2,1735689607038,'[[1735689607037,["timeout",0,"","",0],[["step",0,"work","b688c123325fad03"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca64e2c00dea2d4e027c793d546',3,1735689607044,'[[1735689607044,["value",0,"\"tidy\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca65e68007912e8484d10b3fc4c',0,1735689607066,'[0,1000,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca65e68007912e8484d10b3fc4c',1,1735689607072,'[[1735689607072,["begin",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca65e68007912e8484d10b3fc4c',2,1735689608078,'[[1735689608077,["timeout",0,"","",0],[["step",0,"work","f94c68588c6ed49f"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca65e68007912e8484d10b3fc4c',3,1735689608082,'[[1735689608082,["value",0,"\"caught\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66e9400e5dc188402e32bf2e4',0,1735689608101,'[0,null,null,true]','{"end":"waits","refund":"refund"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca66e9400e5dc188402e32bf2e4',1,1735689608104,'[[1735689608103,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608104,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca66e9400e5dc188402e32bf2e4:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66e9400e5dc188402e32bf2e4',2,1735689608107,'[[1735689608107,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66e9400e5dc188402e32bf2e4',3,1735689608110,'[[1735689608110,["value",2,"\"book\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ed400344bd77217d95f64f1',0,1735689608118,'[0,null,null,true]','{"end":"fails","refund":"refund"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ed400344bd77217d95f64f1',1,1735689608130,'[[1735689608123,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608124,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca66ed400344bd77217d95f64f1:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ed400344bd77217d95f64f1',2,1735689608134,'[[1735689608134,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ed400344bd77217d95f64f1',3,1735689608141,'[[1735689608140,["value",2,"\"book\"","",0],[["step",3,"work","e6fcdcffe2aed30e"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ed400344bd77217d95f64f1',4,1735689608143,'[[1735689608143,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["step",4,"work","f761467bfac8c25a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66ed400344bd77217d95f64f1',5,1735689608145,'[[1735689608145,["value",4,"\"unbook\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66f78008793424e90d1ad2716',0,1735689608158,'[0,null,null,true]','{"end":"waits","refund":"refund"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca66f78008793424e90d1ad2716',1,1735689608161,'[[1735689608160,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608161,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca66f78008793424e90d1ad2716:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66f78008793424e90d1ad2716',2,1735689608165,'[[1735689608165,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66f78008793424e90d1ad2716',3,1735689608167,'[[1735689608167,["value",2,"\"book\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66f78008793424e90d1ad2716',4,1735689608180,'[[1735689608179,["cancel",0,"","",0],[["step",3,"work","f761467bfac8c25a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca66f78008793424e90d1ad2716',5,1735689608185,'[[1735689608185,["value",3,"\"unbook\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6701c001c963f8bfd0ee72ffa',0,1735689608200,'[0,null,null,true]','{"end":"hangs","refund":"refund"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6701c001c963f8bfd0ee72ffa',1,1735689608206,'[[1735689608204,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689608205,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca6701c001c963f8bfd0ee72ffa:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6701c001c963f8bfd0ee72ffa',2,1735689608209,'[[1735689608209,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6701c001c963f8bfd0ee72ffa',3,1735689608211,'[[1735689608211,["value",2,"\"book\"","",0],[["step",3,"work","c7165f1106a1a7ff"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6701c001c963f8bfd0ee72ffa',4,1735689608223,'[[1735689608222,["cancel",0,"","",0],[["cancel",3,"step",""],["step",4,"work","f761467bfac8c25a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6701c001c963f8bfd0ee72ffa',5,1735689608229,'[[1735689608229,["value",4,"\"unbook\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca670d400da56d422fbdab6097f',0,1735689608245,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca670d400da56d422fbdab6097f',1,1735689608248,'[[1735689608247,["begin",0,"","",0],[["step",0,"work","420e4eccc008541f"],["effect",1,"pay","4256735b28480528 06507ca670d400da56d422fbdab6097f:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca670d400da56d422fbdab6097f',2,1735689608249,'[[1735689608249,["value",0,"\"invoice\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca670d400da56d422fbdab6097f',3,1735689608266,'[[1735689608265,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca670d400da56d422fbdab6097f',4,1735689608283,'[[1735689608282,["value",1,"\"slow\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca671a400b95b6ba5b6f908d009',0,1735689608298,'[0,1000,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca671a400b95b6ba5b6f908d009',1,1735689608301,'[[1735689608301,["begin",0,"","",0],[["step",0,"work","420e4eccc008541f"],["effect",1,"pay","4256735b28480528 06507ca671a400b95b6ba5b6f908d009:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca671a400b95b6ba5b6f908d009',2,1735689608310,'[[1735689608310,["value",0,"\"invoice\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca671a400b95b6ba5b6f908d009',3,1735689609305,'[[1735689609305,["timeout",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca671a400b95b6ba5b6f908d009',4,1735689609317,'[[1735689609317,["value",1,"\"slow\"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca681d000664611ad25342bc149',0,1735689609332,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca681d000664611ad25342bc149',1,1735689609336,'[[1735689609334,["begin",0,"","",0],[["effect",0,"pay","4256735b28480528 06507ca681d000664611ad25342bc149:0"],["timer",1,"","3312489609334"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca681d000664611ad25342bc149',2,1735689609349,'[[1735689609349,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca681d000664611ad25342bc149',3,1735689609372,'[[1735689609370,["value",0,"\"slow\"","",0],[["drop",1,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca682a40049eadb3b4cfb179a49',0,1735689609385,'[0,2000,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca682a40049eadb3b4cfb179a49',1,1735689609395,'[[1735689609394,["begin",0,"","",0],[["effect",0,"pay","4256735b28480528 06507ca682a40049eadb3b4cfb179a49:0"],["timer",1,"","3312489609394"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca682a40049eadb3b4cfb179a49',2,1735689609410,'[[1735689609409,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca682a40049eadb3b4cfb179a49',3,1735689609425,'[[1735689609424,["value",0,"\"slow\"","",0],[["drop",1,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca682a40049eadb3b4cfb179a49',4,1735689611400,'[[1735689611399,["timeout",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a25800528a03aa9c73b8b0a6',0,1735689611414,'[0,86400000,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a25800528a03aa9c73b8b0a6',1,1735689611419,'[[1735689611417,["begin",0,"","",0],[["effect",0,"pay","4256735b28480528 06507ca6a25800528a03aa9c73b8b0a6:0"],["timer",1,"","3312489611417"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a25800528a03aa9c73b8b0a6',2,1735689611432,'[[1735689611431,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a25800528a03aa9c73b8b0a6',3,1735689611447,'[[1735689611446,["value",0,"\"slow\"","",0],[["drop",1,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a32400eb9f53ddb58abd7671',0,1735689611466,'[0,null,null,true]','{"label":"slow"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a32400eb9f53ddb58abd7671',1,1735689611469,'[[1735689611468,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689611468,["value",0,"\"reserve\"","",0],[["effect",1,"pay","4256735b28480528 06507ca6a32400eb9f53ddb58abd7671:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a32400eb9f53ddb58abd7671',2,1735689611482,'[[1735689611481,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a32400eb9f53ddb58abd7671',3,1735689611497,'[[1735689611496,["value",1,"\"slow\"","",0],[["timer",2,"","1735689611497"],["drop",2,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a3e4006abfd8cfd02738bd78',0,1735689611514,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a3e4006abfd8cfd02738bd78',1,1735689611517,'[[1735689611516,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611516,["value",0,"\"before\"","",0],[["step",1,"work","f3d7f6d1c137beec"],["effect",2,"pay","006e0a65ee7727e1 06507ca6a3e4006abfd8cfd02738bd78:2"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6380047c921fe8f42aa9b9d',0,1735689611667,'[0,null,null,true]','{"kind":"work","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6380047c921fe8f42aa9b9d',1,1735689611673,'[[1735689611672,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611673,["value",0,"\"before\"","",0],[["step",1,"work","c7165f1106a1a7ff"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6900016cf0c574efa9bfb28',0,1735689611684,'[0,null,null,true]','{"kind":"work","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6900016cf0c574efa9bfb28',1,1735689611686,'[[1735689611686,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611686,["value",0,"\"before\"","",0],[["step",1,"work","c7165f1106a1a7ff"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6c4001cb91652e8c4ef5768',0,1735689611697,'[0,null,null,true]','{"kind":"narrate","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6c4001cb91652e8c4ef5768',1,1735689611700,'[[1735689611699,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611700,["value",0,"\"before\"","",0],[["step",1,"narrate","c7165f1106a1a7ff"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6fc00962bf062bea95f37d0',0,1735689611711,'[0,null,null,true]','{"kind":"limited","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a6fc00962bf062bea95f37d0',1,1735689611714,'[[1735689611713,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611714,["value",0,"\"before\"","",0],[["step",1,"limited","c7165f1106a1a7ff"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a730000b36cbee27d30d9428',0,1735689611724,'[0,null,null,true]','{"kind":"pay","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a730000b36cbee27d30d9428',1,1735689611727,'[[1735689611726,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611726,["value",0,"\"before\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6a730000b36cbee27d30d9428:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a76400f692e126ef98b1c8d9',0,1735689611737,'[0,null,null,true]','{"kind":"pay","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a76400f692e126ef98b1c8d9',1,1735689611746,'[[1735689611744,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611745,["value",0,"\"before\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6a76400f692e126ef98b1c8d9:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a7b0008ed0b0b6b6217f0c29',0,1735689611757,'[0,null,null,true]','{"kind":"charge","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a7b0008ed0b0b6b6217f0c29',1,1735689611760,'[[1735689611759,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611760,["value",0,"\"before\"","",0],[["effect",1,"charge","c7165f1106a1a7ff charge: hangs; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a7f0004c7d0842e65f2ea731',0,1735689611772,'[0,null,null,true]','{"kind":"charge","label":"hangs unsent"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a7f0004c7d0842e65f2ea731',1,1735689611780,'[[1735689611778,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611779,["value",0,"\"before\"","",0],[["effect",1,"charge","bf8b9d497a549e21 charge: hangs unsent; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a83c0066a99a6131079b8561',0,1735689611792,'[0,null,null,true]','{"kind":"post","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a83c0066a99a6131079b8561',1,1735689611797,'[[1735689611795,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611796,["value",0,"\"before\"","",0],[["effect",1,"post","c7165f1106a1a7ff 06507ca6a83c0066a99a6131079b8561:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a87c00df6ae4a56b94492989',0,1735689611808,'[0,null,null,true]','{"kind":"wire","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a87c00df6ae4a56b94492989',1,1735689611813,'[[1735689611812,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611812,["value",0,"\"before\"","",0],[["effect",1,"wire","c7165f1106a1a7ff 06507ca6a87c00df6ae4a56b94492989:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a8c00080699e470c65666883',0,1735689611824,'[0,null,null,true]','{"label":"hangs alone"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a8c00080699e470c65666883',1,1735689611828,'[[1735689611827,["begin",0,"","",0],[["effect",0,"charge","9b412dc8cb0d85a4 charge: hangs alone; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a8f800f62cdb97c41e6b369c',0,1735689611839,'[0,null,null,true]','{"kind":"charge","label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a8f800f62cdb97c41e6b369c',1,1735689611844,'[[1735689611841,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611843,["value",0,"\"before\"","",0],[["effect",1,"charge","c7165f1106a1a7ff charge: hangs; é"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a9440046a9136405603719b6',0,1735689611858,'[0,null,null,true]','{"kind":"limited","label":"1"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a9440046a9136405603719b6',1,1735689611864,'[[1735689611862,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611864,["value",0,"\"before\"","",0],[["step",1,"limited","479e076eec01881c"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a9b800dcb167a50798a55032',0,1735689611887,'[0,null,null,true]','{"kind":"limited","label":"2"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6a9b800dcb167a50798a55032',1,1735689611890,'[[1735689611889,["begin",0,"","",0],[["step",0,"work","718f918ab3662aa3"]]],[1735689611890,["value",0,"\"before\"","",0],[["step",1,"limited","e293e171b66b6dde"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6aa04002ba242b0c5a1bb52c8',0,1735689611906,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6aa04002ba242b0c5a1bb52c8',1,1735689611910,'[[1735689611909,["begin",0,"","",0],[["timer",0,"","3312489611909"],["timer",1,"","3312489611909"],["timer",2,"","3312489611909"],["timer",3,"","3312489611909"],["step",4,"work","08fe0f406d88bc47"],["step",5,"work","e21eb5a06d11f3ca"],["effect",6,"pay","caa3acfa2f8cc947 06507ca6aa04002ba242b0c5a1bb52c8:6"],["step",7,"work","82516f2ac0fa7e97"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6aa04002ba242b0c5a1bb52c8',2,1735689611914,'[[1735689611914,["value",4,"\"quick\"","",0],[["drop",0,"",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6aa5800b353e3aea38fb4b329',0,1735689611926,'[0,null,null,true]','{"how":"directly"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6aa5800b353e3aea38fb4b329',1,1735689611933,'[[1735689611932,["begin",0,"","",0],[["effect",0,"pay","c7165f1106a1a7ff 06507ca6aa5800b353e3aea38fb4b329:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6aa5800b353e3aea38fb4b329',2,1735689611948,'[[1735689611946,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6aafc00b77e3c9ac449db62cc',0,1735689611968,'[0,null,null,true]','{"how":"task"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6aafc00b77e3c9ac449db62cc',1,1735689611973,'[[1735689611973,["begin",0,"","",0],[["effect",0,"pay","c7165f1106a1a7ff 06507ca6aafc00b77e3c9ac449db62cc:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6aafc00b77e3c9ac449db62cc',2,1735689611989,'[[1735689611989,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ab84003c197c8d58800715e1',0,1735689612002,'[0,null,null,true]','{"how":"gather"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ab84003c197c8d58800715e1',1,1735689612008,'[[1735689612005,["begin",0,"","",0],[["effect",0,"pay","c7165f1106a1a7ff 06507ca6ab84003c197c8d58800715e1:0"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ab84003c197c8d58800715e1',2,1735689612028,'[[1735689612026,["cancel",0,"","",0],[["cancel",0,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ac5c00013c655c0f397f812e',0,1735689612056,'[0,null,null,true]','{"how":"timeout"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ac5c00013c655c0f397f812e',1,1735689612065,'[[1735689612064,["begin",0,"","",0],[["timer",0,"","3312489612064"],["effect",1,"pay","c7165f1106a1a7ff 06507ca6ac5c00013c655c0f397f812e:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ac5c00013c655c0f397f812e',2,1735689612079,'[[1735689612078,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ad2000e930f8a07a855ddb5c',0,1735689612105,'[0,null,null,true]','{"how":"expired timeout"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ad2000e930f8a07a855ddb5c',1,1735689612110,'[[1735689612109,["begin",0,"","",0],[["timer",0,"","1735689613109"],["effect",1,"pay","c7165f1106a1a7ff 06507ca6ad2000e930f8a07a855ddb5c:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ad2000e930f8a07a855ddb5c',2,1735689613116,'[[1735689613116,["timer",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6bd1800cad9ede9c8d2f211ee',0,1735689613126,'[0,null,null,true]','{"how":"expired timeout"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6bd1800cad9ede9c8d2f211ee',1,1735689613148,'[[1735689613142,["begin",0,"","",0],[["timer",0,"","1735689614142"],["effect",1,"pay","c7165f1106a1a7ff 06507ca6bd1800cad9ede9c8d2f211ee:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6bd1800cad9ede9c8d2f211ee',2,1735689614148,'[[1735689614147,["timer",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6bd1800cad9ede9c8d2f211ee',3,1735689614161,'[[1735689614161,["cancel",0,"","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6cd8c0001a5c4a5c6beefe59f',0,1735689614180,'[0,null,null,true]','{"end":"fails","refund":"hangs refund"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6cd8c0001a5c4a5c6beefe59f',1,1735689614184,'[[1735689614182,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689614183,["value",0,"\"reserve\"","",0],[["effect",1,"pay","a9ea45e0fc197506 06507ca6cd8c0001a5c4a5c6beefe59f:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6cd8c0001a5c4a5c6beefe59f',2,1735689614189,'[[1735689614187,["value",1,"\"debit\"","",0],[["step",2,"work","825a57dfc077b7cb"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6cd8c0001a5c4a5c6beefe59f',3,1735689614191,'[[1735689614191,["value",2,"\"book\"","",0],[["step",3,"work","e6fcdcffe2aed30e"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6cd8c0001a5c4a5c6beefe59f',4,1735689614194,'[[1735689614194,["error",3,"{\"type\":\"FatalError\",\"message\":\"The warehouse is closed.\",\"traceback\":\"Traceback (most recent call last):\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 61, in work\\n    return await outside.reach(label)\\n           ^^^^^^^^^^^^^^^^^^^^^^^^^^\\n  File \\\"tests/upgrades/features/workflows.py\\\", line 42, in reach\\n    await self.trouble(call)\\n  File \\\"tests/upgrades/features/make.py\\\", line 85, in trouble\\n    raise semel.FatalError(\\\"The warehouse is closed.\\\")\\nsemel.model.errors.FatalError: The warehouse is closed.\\n\"}","",0],[["step",4,"work","f761467bfac8c25a"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6cd8c0001a5c4a5c6beefe59f',5,1735689614196,'[[1735689614196,["value",4,"\"unbook\"","",0],[["effect",5,"pay","9087f4dcd1af0df7 undo:06507ca6cd8c0001a5c4a5c6beefe59f:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6cdf40091bfe367619d25c6f9',0,1735689614205,'[0,null,null,true]','{"label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6cdf40091bfe367619d25c6f9',1,1735689614207,'[[1735689614206,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]],[1735689614207,["value",0,"\"reserve\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6cdf40091bfe367619d25c6f9:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6cdf40091bfe367619d25c6f9',2,1735689614227,'[[1735689614225,["cancel",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ce9c007f0f795a274ef785ea',0,1735689614247,'[0,1000,null,true]','{"label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ce9c007f0f795a274ef785ea',1,1735689614253,'[[1735689614252,["begin",0,"","",0],[["step",0,"work","aee10b55b0f27949"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ce9c007f0f795a274ef785ea',2,1735689614285,'[[1735689614282,["value",0,"\"reserve\"","",0],[["effect",1,"pay","c7165f1106a1a7ff 06507ca6ce9c007f0f795a274ef785ea:1"]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6ce9c007f0f795a274ef785ea',3,1735689615255,'[[1735689615254,["timeout",0,"","",0],[["cancel",1,"effect",""]]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6de7000815b01d68f90ffa907',0,1735689615260,'[0,null,null,true]','{}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6deb400f69ba72e420a71e9fe',0,1735689615278,'[0,null,null,true]','{"label":"hangs"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca5fb40002bd8a06db7dda5c794',2,1735689615378,'[[1735689615378,["rewind",1,"[[\"reopen\",0,\"\",\"\",0]]","",0],[]]]',NULL,NULL);
INSERT INTO "semel_turns" VALUES('06507ca6e0b400d3f91e539fa9980014',0,1735689615405,'[0,null,null,false]','{"label":"pack"}',NULL);
INSERT INTO "semel_turns" VALUES('06507ca6e0d0002a51853c5492fde7a8',0,1735689615412,'[0,null,null,false]','{"count":1}',NULL);
CREATE TABLE semel_workers (
        id TEXT PRIMARY KEY, label TEXT NOT NULL, workflows TEXT NOT NULL,
        started_at BIGINT NOT NULL, lease BIGINT NOT NULL, expires_at BIGINT NOT NULL,
        version BIGINT NOT NULL
    );
INSERT INTO "semel_workers" VALUES('06507ca6a63000a4321f1d92d37b1eec','host:17334','["Account.enter","Account.forward","asks","asks_again","awaits_a_clean_up","books","call_and_wait","catches","catches_its_timeout","checks_out","checks_out_in_time","child","claims_later","cleans_up","cleans_up_in_time","conflicts","derives","disposes","effect:charge","fills_a_queue","finds_a_receipt","finds_it_late","first_turn","has_a_deadline","holds_back","limited_run","listens","loops_over_done","loses_a_cancel","loses_its_timeout","makes_a_token","meter","one_call","parent","patching","rated_run","rated_steps","reads_a_backlog","report","sets_aside","shares_a_semaphore","shields","shields_from_a_cancel","sleeps","starts_and_sends","swallows","swallows_and_times_out","swallows_within_a_day","takes_as_completed","task_groups","transacts","under_timeout","waited_in_vain","waits_for_calls","waits_for_events"]',1735689611660,1000,1735689616299,51038417301617);
CREATE TABLE semel_writers (id TEXT PRIMARY KEY, serial BIGINT NOT NULL, at BIGINT NOT NULL);
INSERT INTO "semel_writers" VALUES('96c445503e12cc8e29bccbf4',4,1735603200126);
INSERT INTO "semel_writers" VALUES('cc9473e697584a18a5eb00c3',1,1735603200099);
INSERT INTO "semel_writers" VALUES('391719c1490e5d86b2e4c873',456,1735689611536);
INSERT INTO "semel_writers" VALUES('cf9c5e1980b0a71f44bad082',12,1735689611304);
INSERT INTO "semel_writers" VALUES('27adc5514696ca7f95a684c4',4,1735689611626);
INSERT INTO "semel_writers" VALUES('389e27d253b9a86745113fe4',1,1735689611596);
INSERT INTO "semel_writers" VALUES('4e6fa093dfdba633bcd96ed0',82,1735689615278);
INSERT INTO "semel_writers" VALUES('662d2d015334a38c5d35aae5',19,1735689615299);
INSERT INTO "semel_writers" VALUES('ad706906cfb06f706b4907fb',11,1735689615412);
INSERT INTO "semel_writers" VALUES('2c0d6b5bc16a772c9ffa4df8',1,1735776015448);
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
