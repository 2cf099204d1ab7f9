"""All that is known of one trial of a program. Times are seconds since it began."""

import math
from collections import defaultdict
from dataclasses import dataclass

from tests.programs.tree import TICK, outline, walk

SLACK = TICK / 4
"""Times that are closer than this count as the same: the engine rounds, and takes time."""

CANCELLED = "CancelledError"


@dataclass
class Span:
    began: float
    ended: float = math.inf
    outcome: str | None = None
    """`ok`, or the name of an error."""

    @property
    def failed(self):
        return self.outcome not in ("ok", CANCELLED, None)


@dataclass
class Ending:
    """What a client is told of a run."""

    status: str
    error: str | None
    at: float


class Record:
    def __init__(self, program, disturbance="nothing"):
        self.program, self.disturbance = program, disturbance
        self.nodes = list(walk(program))
        self.spans = {}
        """What the program's own code saw of each node, by number."""
        self.calls = defaultdict(list)
        """What steps and effects saw of themselves, by label."""
        self.endings = {}
        """By the number of the node that is the run's whole program."""
        self.cancels = []
        """When each cancel was acknowledged, and when the workflow's timeout passed."""
        self.deadline = math.inf
        self.stuck = math.inf
        """When the run was found to be waiting still, though all its time had passed."""
        self.punctual = True
        """Whether timers fired on time. Those of a paused run do not."""
        self.refusals = []
        """Replays that went another way, and errors of the worker itself."""
        self.overtaken = False
        """A cancel took the place of an ending, for which steps had already been stopped."""

    def note(self, n, what, at):
        if what == "began":
            self.spans[n] = Span(at)
        else:
            self.spans[n].ended, self.spans[n].outcome = at, what

    def forget(self, n, what):
        self.overtaken = True
        if what == "began":
            del self.spans[n]
        else:
            self.spans[n] = Span(self.spans[n].began)

    def is_overtaken(self, program):
        """Whether a cancel came after this function had ended, and before its run did.

        The end waits for a cancelled step to stop. A cancel that is on disk first comes first.
        """
        return any(self.span(program).ended < at for at in self.cancels)

    def span(self, node):
        """A node that was never reached, or that is bare, has neither begun nor ended."""
        return self.spans.get(node["n"]) or Span(math.inf)

    def reached(self, *kinds):
        """The span, node and path of each node of these kinds that began."""
        found = ((n, path) for n, path in self.nodes if n["do"] in kinds and n["n"] in self.spans)
        return [(self.spans[node["n"]], node, path) for node, path in found]

    def events(self):
        """The time, number and word of each note."""
        for n, span in self.spans.items():
            yield span.began, n, "began"
            if span.outcome:
                yield span.ended, n, span.outcome

    def story(self):
        names = {node["n"]: f"{node['do']} #{node['n']}" for node, _ in self.nodes}
        lines = [(at, "TIMEOUT" if at == self.deadline else "CANCEL") for at in self.cancels]
        # At one instant, what ends does so from the inside out, and before anything begins.
        notes = sorted(self.events(), key=lambda e: e[1] if e[2] == "began" else -1 - e[1])
        lines += [(at, f"{names[n]} {what}") for at, n, what in notes]
        for label, spans in self.calls.items():
            lines += [
                (s.began, f"  provider: {label} until {s.ended:.3f}, {s.outcome}") for s in spans
            ]
        for n, ending in self.endings.items():
            lines.append((ending.at, f"RUN of #{n} is {ending.status} {ending.error or ''}"))
        lines.sort(key=lambda line: line[0])
        told = (f"{at:7.3f} {text:.200}" for at, text in lines)
        return "\n".join([f"Under {self.disturbance}:", outline(self.program), *told])
