"""Every change to stored state, written once for all Worlds.

An *operation* (`ops`) is a plain function of a `Transaction` and of data. It gets rows, decides,
and edits rows, with no I/O and none of a user's code. The `Committer` runs the operations of
everyone who is ready on one transaction, and commits that on condition that no row which was read
has changed:

    operations --> Transaction --> World.commit --> events, and each operation's outcome
                     ^     |            |
                     |     `-- a row has not been read: read all that are missing, and run again
                     `-------- a row has changed: read afresh, and run again

So an operation may run several times, and must do nothing but edit its transaction. Whoever else
cares about a commit subscribes to its `events`, and never sees the transaction. Reads that need no
transaction are in `queries` and `listing`.
"""
