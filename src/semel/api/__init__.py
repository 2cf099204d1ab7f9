"""What workflow authors write: decorators, hooks, sagas, approvals and entities.

A decorator makes a `Definition`, and calling that makes a `Call`, which does nothing yet. Awaited
in a workflow, the call issues a command to the running `Execution` and waits for the answer; given
to a client, it starts a run. Everything here is a thin layer over `semel.core`, and does no I/O.
"""
