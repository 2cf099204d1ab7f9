"""What goes wrong with processes, connections and the database. Each seed draws a few kinds."""

LEASE = 2.0
TROUBLED_FOR = 3.0
"""No fault begins later than this, and from then on every run must get to its end."""

_BLOWS = ("crash", "freeze", "stall", "cut", "outage", "deploy")
KINDS = (*_BLOWS, "commits", "hints", "skew", "provider", "upgrade")


class Faults:
    def __init__(self, simulation, *, drawn):
        self._simulation, self._scheduler = simulation, simulation.scheduler
        self._random = random = simulation.random
        self.kinds = set(
            random.sample(simulation.fault_kinds, random.randint(0, 5) if drawn else 0)
        )
        if drawn and random.random() < 0.4:
            self.kinds.add("provider")
        if "upgrade" in self.kinds:
            self.kinds.add("deploy")
        self._blows = [kind for kind in _BLOWS if kind in self.kinds]
        self._blows_left = random.randint(1, 4) if self._blows else 0
        self._call_rate = random.choice([0.03, 0.15]) if "commits" in self.kinds else 0
        self._hint_rate = random.choice([0.5, 1]) if "hints" in self.kinds else 0
        self.dealt = []
        """The time, kind and victim of each blow."""
        if self._blows:
            self._scheduler.after(random.uniform(0.2, TROUBLED_FOR / 2), self._strike, None)

    @property
    def calm(self):
        return self._scheduler.now > TROUBLED_FOR

    def of_a_call(self, *, writes):
        """How a call to the database goes wrong, if it does."""
        if not self._call_rate or self.calm or self._random.random() > self._call_rate:
            return None
        fates = ["refused", "unanswered", "unanswered", "late", "late", "slow", "busy"]
        return self._random.choice(fates) if writes else "refused"

    def loses_hint(self):
        return self._random.random() < self._hint_rate

    def tempt(self, process, within, chance=0.02):
        """A process is at a delicate point, where a blow is likelier to tell than at most."""
        if self._blows_left and self._random.random() < chance:
            self._scheduler.after(self._random.uniform(0, within), self._strike, process)

    def _strike(self, process):
        workers = [worker for worker in self._simulation.workers if worker.client]
        if self.calm or not self._blows_left or not workers:
            return
        process = process if process in workers else self._random.choice(workers)
        self._blows_left -= 1
        leases = self._random.choices([0.3, 1, 2, 20], weights=[25, 25, 40, 1])[0]
        lasting = LEASE * leases * self._random.uniform(0.6, 1.3)
        self.deal(self._random.choice(self._blows), process, lasting)

    def deal(self, kind, process, lasting=0.0):
        simulation, until = self._simulation, self._scheduler.now + lasting
        self.dealt.append((self._scheduler.now, kind, process))
        match kind:
            case "crash":
                process.kill()
                simulation.replace(process)
            case "deploy":
                process.loop.call_soon(process.stopping.set)
                simulation.replace(process)
            case "freeze":
                process.frozen_until = until
            case "stall":  # A step blocks the event loop, while the heartbeat's thread goes on.
                process.loop.blocked_until = until
            case "cut":  # From the database: all of its connections, or only the main one.
                for world in process.worlds[: self._random.choice([1, None])]:
                    world.cut_until = until
            case "outage":
                simulation.database.down_until = until
