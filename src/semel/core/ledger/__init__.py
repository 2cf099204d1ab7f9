"""The ledger has one entry for each effect's key, and says whether the provider may be called.

An entry is claimed on disk before the call, so a crash can only leave it *in doubt*, never
forgotten. Doubt is settled by sending again under the provider's own deduplication, by asking a
reconciler, or by an operator, and by nothing else.

`rules` holds two tables: what a caller does with an entry in each state, and where each event takes
the entry. `entries` applies the `reports` of what has happened.
"""
