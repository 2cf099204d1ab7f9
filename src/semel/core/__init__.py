"""The rules of a run, as functions of data. Nothing here does I/O, or has a clock or a thread.

A workflow is a function from *inputs* to *commands* (`protocol`). An input is something that
happened: the run began, a step completed, a timer fired. A command is something that the workflow
wants: call this step, start this child, finish.

    input --> Execution.feed --> the workflow runs on a private loop until it waits --> commands

An input with its commands is an *entry*, and a run's *journal* is its entries in order. To bring a
run back, an `Execution` is fed the recorded inputs, and the same commands must come out
(`matching`). That holds because the workflow can learn nothing except through `feed`:

- `loop` is an asyncio loop whose clock is the time of the input, and whose timers are commands;
- `tasks` says where a cancellation lands when it meets a wait that must not be interrupted;
- `calls` and `channels` are what a workflow waits on: answers to its commands, and payloads;
- `_asyncio_compat` is the only place that knows how asyncio and anyio work inside.

`rows` is everything that is stored, and `ledger` the rules for effects.
"""
