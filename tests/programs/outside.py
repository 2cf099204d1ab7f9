"""What programs reach in virtual time. It writes down what it is told, for the rules to judge."""

import asyncio
import contextvars
import itertools
from collections import defaultdict
from contextlib import suppress

import semel
from tests.programs import engine
from tests.programs.record import Span


class Outside:
    def __init__(self, records, client, now):
        self._records, self._client, self._now = records, client, now
        self._loop = asyncio.get_running_loop()
        self._notes = defaultdict(list)
        self.runs = {}
        """For each run's id, its record and the number of its program."""

    def watch(self, name, program, run_id):
        """Where one execution of a run's code sends its notes. A replay must repeat them."""
        record, notes, positions = self._records[name], self._notes[run_id], itertools.count()
        self.runs[run_id] = record, program["n"]
        receives = {node["n"]: node for node, _ in record.nodes if node["do"] == "receive"}

        def note(n, what):
            if engine.is_a_check_looking_ahead():
                return
            position = next(positions)
            if notes[position : position + 1] != [(n, what)] and record.is_overtaken(program):
                for taken_back in reversed(notes[position:]):
                    record.forget(*taken_back)
                del notes[position:]
            if position == len(notes):
                notes.append((n, what))
                record.note(n, what, self._now())
                if what == "began" and n in receives:
                    sending = self._send(run_id, receives[n])
                    self._loop.create_task(sending, context=contextvars.Context())
            elif notes[position] != (n, what):
                record.refusals.append(f"A replay saw {n, what} in place of {notes[position]}.")

        return note

    async def work(self, name, label, seconds, error):
        self._records[name].calls[label].append(span := Span(self._now()))
        try:
            await asyncio.sleep(seconds)
            if error:
                raise error
            span.outcome = "ok"
        except (Exception, asyncio.CancelledError) as raised:
            span.outcome = type(raised).__name__
            raise
        finally:
            span.ended = self._now()

    block = work  # A virtual thread runs a coroutine, which nothing can cancel.

    async def _send(self, run_id, node):
        await asyncio.sleep(node["seconds"])
        with suppress(semel.SemelError):  # The run has ended.
            await self._client.run(run_id).send(str(node["n"]))
