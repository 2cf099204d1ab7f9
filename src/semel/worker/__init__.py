"""The engine's I/O: leases, claiming runs, and running their steps and effects.

A `Worker` holds one `Lease`, and under it the runs in its `RunTable`. A run gets there in the
commit that starts or wakes it, if that is made in this process, and otherwise through the `Poller`.
Each has a `Driver`, which goes round this until the run ends or has nothing to do:

    load the journal --> feed inputs --> commit the turn --> start the steps and effects
                              ^                                          |
                              `------ results, messages, timers <--------'

The commit comes before the calls, so a crash never leaves a call whose cause is not on disk.
`run_machine` decides each move, `TurnBuilder` orders the inputs, and `Activities` keeps the calls.
A run with nothing to do is *parked*: any worker may take it, and its code stays in a bounded cache.

A worker that must stop driving a run loses nothing. It drops the code, which may be ahead of the
journal, leaves finished results in the run's inbox, and releases the run. If the worker dies
instead, its lease runs out, and another's `Sweeper` takes back all that it held, and
`suspects` decides which run may have killed it. The `Watchdog` is for one that lives but is stuck.
"""
