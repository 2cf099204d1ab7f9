"""Writes the scripts that workflows play. Each seed dwells on a few features, so that they meet."""

import itertools

from tests.programs.grammar import draw_program
from tests.simulation.calls import EFFECTS, KEYED_EFFECTS

FEATURES = (
    *("steps", "streams", "limits", "rates", "timers", "asyncio", "hooks", "events", "effects"),
    *("keys", "sagas", "approvals", "children", "entities", "continue", "schedules", "control"),
    *("purge", "programs"),
)
TOKENS = ("token-a", "token-b")
_DEEPEST = 2


class Author:
    def __init__(self, random, *, patches, always):
        self._random, self._numbers = random, itertools.count()
        self.features = set(random.sample(FEATURES, random.randint(2, 5))) | always
        self.features |= {"control"} if "programs" in self.features else set()
        self.features |= {
            each for each in ("asyncio", "control", "effects") if random.random() < 0.3
        }
        writers = {
            "steps": [self._failing_step, self._failing_step],
            "streams": [lambda _: self._failing_step(_, "chatty")],
            "limits": [self._limited, self._limited],
            "rates": [lambda _: self._step("paced")] * 2,
            "timers": [self._sleep, lambda _: self._move("chance")],
            "asyncio": [self._branches, self._timeout],
            "hooks": [self._hook, lambda _: self._beside_a_step(self._hook(_)), self._send],
            "events": [self._event, lambda _: self._beside_a_step(self._event(_))],
            "effects": [self._effect, self._effect],
            "keys": [self._keyed_effect],
            "sagas": [self._saga],
            "approvals": [self._approval],
            "children": [self._child, self._child, self._detach],
            "entities": [self._operation],
        }
        self._writers = [lambda _: self._step(random.choice(["plain", "threaded"]))]
        self._writers += [w for name in writers if name in self.features for w in writers[name]]
        if patches:
            self._writers += [lambda _: self._move("patch")] * (1 + len(self._writers) // 4)

    def run(self, depth=0):
        """A workflow or an entity's key, with its script."""
        if not depth and self._sometimes("entities", 0.5):
            return self._operation(depth)
        names = ["free", "free"]
        for feature, name in (("limits", "limited"), ("rates", "paced"), ("timers", "hurried")):
            names += [name] * (feature in self.features)
        script = self._script(depth, 2 if depth else 3)
        if not depth and self._sometimes("programs", 0.8):
            script = [self._move("program", program=draw_program(self._random.choice))]
        elif self._sometimes("continue", 0.6):
            script.append(self._move("continue", script=self._script(depth + 1, 2)))
        elif self._random.random() < 0.05:
            script.append(self._move("fail"))
        return self._move("child", workflow=self._random.choice(names), script=script)

    def keyed_effect(self):
        return self._keyed_effect(0)

    def _script(self, depth, longest):
        writers = self._writers
        if depth >= _DEEPEST:
            nesting = (self._branches, self._timeout, self._child, self._detach, self._operation)
            writers = [writer for writer in writers if writer not in nesting]
        length = self._random.randint(1, longest)
        return [self._random.choice(writers)(depth + 1) for _ in range(length)]

    def _move(self, do, **details):
        return {"do": do, "n": next(self._numbers), **details}

    def _sometimes(self, feature, chance):
        return feature in self.features and self._random.random() < chance

    def _seconds(self):
        return self._random.choice([0.01, 0.05, 0.2, 0.5, 1.0])

    def _timeouts(self, endless=0.0):
        random = self._random
        waits = range(random.randint(1, 2))
        return [None if random.random() < endless else self._seconds() for _ in waits]

    def _step(self, name, failures=0, how=""):
        caught = self._random.random() < 0.6
        return self._move("step", name=name, failures=failures, how=how, caught=caught)

    def _failing_step(self, depth, name=None):
        choose = self._random.choice
        how = choose(["error", "error", "later", "hang", "fatal", "listed"])
        return self._step(name or choose(["plain", "threaded"]), choose([0, 1, 1, 2, 3]), how)

    def _limited(self, depth):
        if self._sometimes("effects", 0.3):
            return self._effect(depth) | {"name": "limited_effect"}
        name = self._random.choice(["limited", "limited_thread", "limited_and_paced"])
        return self._failing_step(depth, name) if self._random.random() < 0.3 else self._step(name)

    def _effect(self, depth):
        name, caught = self._random.choice(list(EFFECTS)), self._random.random() < 0.6
        return self._move("effect", name=name, amount=1, caught=caught)

    def _keyed_effect(self, depth):
        name = self._random.choice(list(KEYED_EFFECTS))
        key = f"order:{self._random.choice([name] * 9 + list(KEYED_EFFECTS))}"
        amount = self._random.choice([1] * 6 + [2])
        return self._effect(depth) | {"name": name, "key": key, "amount": amount}

    def _saga(self, depth):
        effects = [self._effect(depth) for _ in range(self._random.randint(1, 2))]
        if self._sometimes("keys", 0.5):
            effects.append(self._keyed_effect(depth))
        then = self._random.choice([self._move("fail"), self._move("fail"), self._sleep(depth)])
        together = self._random.random() < 0.3
        return self._move("saga", effects=effects, together=together, then=[then])

    def _sleep(self, depth):
        return self._move("sleep", seconds=self._seconds())

    def _branches(self, depth):
        do = self._random.choice(["gather", "group", "race", "as_completed"])
        return self._move(do, branches=[self._script(depth, 2) for _ in range(2)])

    def _beside_a_step(self, wait):
        """The run stays with its worker, which hears of a payload later than the database."""
        return self._move("gather", branches=[[wait], [self._step("plain", 1, "hang")]])

    def _timeout(self, depth):
        return self._move("timeout", seconds=self._seconds() / 2, then=self._script(depth, 2))

    def _hook(self, depth):
        token, dispose = self._random.choice([None, *TOKENS]), self._random.random() < 0.5
        return self._move("hook", token=token, timeouts=self._timeouts(), dispose=dispose)

    def _event(self, depth):
        return self._move("event", timeouts=self._timeouts(endless=0.1))

    def _send(self, depth):
        choose = self._random.choice
        return self._move("send", token=choose(TOKENS), hold=choose([None, 0.5]))

    def _approval(self, depth):
        return self._move("approval", timeouts=self._timeouts(endless=0.15))

    def _child(self, depth):
        return self.run(depth)

    def _detach(self, depth):
        return self.run(depth) | {"do": "detach", "token": self._random.choice([None, *TOKENS])}

    def _operation(self, depth):
        """It awaits no workflow: one with a limit could deadlock with it, by the script's fault."""
        script = [
            self._failing_step(depth) if self._sometimes("steps", 0.5) else self._step("plain")
        ]
        if self._sometimes("effects", 0.5):
            script.append(self._effect(depth))
        if depth < _DEEPEST and self._random.random() < 0.25:
            script.append(self._operation(depth + 1))
        if self._random.random() < 0.15:
            script.append(self._move("fail"))
        return self._move("child", workflow=self._random.choice(["x", "x", "y"]), script=script)
