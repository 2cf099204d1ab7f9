"""No sequence of events makes the ledger permit a send that was not justified.

Random histories drive the real rules. The judge never reads the entry: it keeps its own account of
each send, from the events alone. Beside it a model provider counts what was really charged.
"""

from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random

import pytest

from semel import Abandoned, Absent, Applied, EffectStateError, Retry, StaleRevisionError, Unknown
from semel.core.ledger import rules
from semel.core.ledger.entries import LedgerEntry
from semel.core.ledger.rules import Move, Protection, Situation, next_move
from semel.core.rows import EffectRow
from semel.values.value import Value

RECEIPT = Value('"receipt"')
HISTORIES, EVENTS = 1500, 120
SETTLE, WINDOW = 100, 1000


@dataclass
class Send:
    number: int
    at: int
    key: str
    """Its idempotency key."""
    running: bool = True
    """Its function has not returned, though its worker may have been given up for dead."""
    ended_at: int | None = None
    cleared: bool = False
    """There is evidence that it was not applied."""


@dataclass
class Judge:
    protection: Protection
    sends: list[Send] = field(default_factory=list)
    applied: bool = False
    abandoned: bool = False

    def permits(self, now, cancelled, key):
        if cancelled or self.applied or self.abandoned:
            return False
        doubtful = [send for send in self.sends if not send.cleared]
        window = self.protection.dedupes
        return not doubtful or (
            window is not None
            and now < self.sends[0].at + window
            and all(send.ended_at is not None and send.key == key for send in doubtful)
        )

    def absent(self, begun_at, settle):
        for send in self.sends:
            if send.ended_at is not None and send.ended_at + settle <= begun_at:
                send.cleared = True


class History:
    """Workers, a reconciler and an operator, in any order. Only `zombies` outlive a lease."""

    def __init__(self, seed, zombies):
        self.chance = chance = Random(seed)
        self.protection = Protection(
            Retry(chance.randint(1, 5), delay="20ms"),
            chance.choice([None, WINDOW]),
            chance.choice([None, SETTLE]),
            chases=chance.random() < 0.5,
        )
        self.zombies, self.now = zombies, 1
        self.entry = EffectRow("key", "charge", "", "{}", self.now, "run", "step")
        self.judge = Judge(self.protection)
        self.lookups, self.moves, self.unjustified = [], Counter(), []
        self.charges = []
        """When each real charge was made, when look-ups begin to show it, and under which key."""
        self.backup, self.restored_at = deepcopy(self.entry), 0
        self.consult(cancelled=False)
        events = [self.consult] * 4 + [self.tick, self.end, self.end, self.answer, self.answer]
        events += [self.overrun, self.expire, self.operate, self.reopen, self.desert, self.mistype]
        events += [self.back_up, self.restore] * (chance.random() < 0.3)
        for _ in range(EVENTS):
            chance.choice(events)()

    @property
    def books(self):
        return LedgerEntry(self.entry, self.now, "worker")

    def tick(self):
        self.now += self.chance.choice([1, 20, SETTLE - 1, SETTLE, WINDOW // 3])

    def consult(self, cancelled=None):
        cancelled = self.chance.random() < 0.15 if cancelled is None else cancelled
        situation = Situation(self.entry, self.protection, cancelled, self.now, self.restored_at)
        self.moves[move := next_move(situation)] += 1
        if move in (Move.CLAIM, Move.RESEND):
            key = rules.idempotency_key(self.entry)
            if not self.judge.permits(self.now, cancelled, key):
                self.unjustified.append(list(self.entry.history or ()))
            self.books.claim("w1", "run", "step") if move is Move.CLAIM else self.books.resend("w1")
            self.judge.sends.append(Send(self.entry.attempt, self.now, key))
        elif move is Move.DOUBT:
            self.books.restored(self.restored_at)
        elif move is Move.LOOK_UP:
            self.books.look_up()
            shown = any(shows_at <= self.now for _, shows_at, _ in self.charges)
            self.lookups.append((self.entry.revision, self.now, shown))
        elif move is Move.ESCALATE:
            self.books.escalate("")
        elif move is Move.RETURN:
            assert self.charges, "A receipt was invented."

    def reach_provider(self, send):
        window, alike = self.protection.dedupes, [c for c in self.charges if c[2] == send.key]
        if not (window and alike and send.at < alike[0][0] + window):
            self.charges.append((self.now, self.now + self.chance.choice([0, SETTLE]), send.key))

    def back_up(self):
        self.backup = deepcopy(self.entry)

    def restore(self):
        """Every worker is stopped for it. Whether an operator gave up is lost with the rest."""
        self.expire()
        for send in self.judge.sends:
            send.running = False
        self.now += 1
        self.entry, self.restored_at, self.lookups = deepcopy(self.backup), self.now, []
        self.judge.abandoned = self.entry.abandoned
        if self.entry.worker:
            self.books.orphaned()

    def end(self):
        if not (running := [send for send in self.judge.sends if send.running]):
            return
        send = self.chance.choice(running)
        how = self.chance.choices(
            ["receipt", "lost response", "lost request", "refused", "unsent"], [1, 1, 6, 4, 1]
        )[0]
        send.running, send.ended_at, send.cleared = False, self.now, how in ("refused", "unsent")
        if how in ("receipt", "lost response"):
            self.reach_provider(send)
        if how == "receipt":
            self.judge.applied = True
            self.books.returned(send.number, RECEIPT)
        elif how == "refused":
            self.books.refused(send.number, "", self.chance.choice([None, 0, 20]), self.protection)
        elif how == "unsent":
            self.books.unsent(send.number)
        else:
            self.books.raised(send.number, "", self.protection)

    def overrun(self):
        for send in self.judge.sends:
            if send.running:
                self.books.overran(send.number)

    def expire(self):
        for send in self.judge.sends:
            if send.ended_at is None:
                send.ended_at, send.running = self.now, self.zombies
                if self.chance.random() < 0.1:
                    self.reach_provider(send)
                self.books.orphaned()

    def answer(self):
        if not self.lookups:
            return
        revision, begun_at, shown = self.lookups.pop(self.chance.randrange(len(self.lookups)))
        if self.chance.random() < 0.2:
            self.books.lookup_failed(revision, "", self.protection)
        elif shown:
            self.judge.applied = True
            self.books.found(RECEIPT)
        else:
            self.judge.absent(begun_at, SETTLE)
            self.books.not_found(revision, begun_at, self.protection)

    def operate(self):
        """The operator tells the truth, but may have looked before the latest change."""
        truth = Applied(RECEIPT) if self.charges else Absent()
        outcome = self.chance.choice([truth, truth, Abandoned(), Unknown()])
        stale = self.chance.random() < 0.3
        with suppress(EffectStateError, StaleRevisionError):
            self.books.resolve(outcome, self.entry.revision - stale, str(self.chance.random()))
            assert not stale
            self.judge.abandoned = isinstance(outcome, Abandoned)
            self.judge.applied |= isinstance(outcome, Applied)
            if isinstance(outcome, Absent):
                self.judge.absent(self.now, 0)

    def mistype(self):
        """The operator amends a receipt that a run has read, and a worker finds it unfit."""
        if self.entry.state == "succeeded":
            self.entry.receipt_unverified = False
            self.books.resolve(Applied(Value('"misfit"')), self.entry.revision, "")
            self.books.reject_receipt("", fitting=())
            assert (self.entry.state, self.entry.receipt) == ("succeeded", RECEIPT)

    def reopen(self):
        if not self.judge.abandoned:
            self.books.reopen("")

    def desert(self):
        if self.chance.random() < 0.2:
            self.books.escalate("")


def histories(*, zombies):
    return (History(seed, zombies) for seed in range(HISTORIES))


@pytest.mark.parametrize("zombies", [False, True], ids=["dead workers", "frozen workers"])
def test_every_send_that_the_ledger_permits_is_justified(zombies):
    moves = Counter()
    for seed, history in enumerate(histories(zombies=zombies)):
        assert history.unjustified == [], f"seed {seed}"
        assert zombies or len(history.charges) <= 1, f"seed {seed}"
        moves += history.moves
    assert all(moves[move] > 100 for move in Move if move is not Move.REFUSE), moves


def ignore_settle(patch):
    real = LedgerEntry.not_found
    patch.setattr(
        LedgerEntry, "not_found", lambda self, seen, at, p: real(self, seen, at + SETTLE, p)
    )


def forget_doubt(patch):
    real = LedgerEntry.resend

    def resend(self, worker):
        real(self, worker)
        self.entry.doubted = False

    patch.setattr(LedgerEntry, "resend", resend)


def end_attempts_at_their_timeout(patch):
    patch.setattr(LedgerEntry, "overran", lambda self, attempt: self.orphaned())


def overstay_the_window(patch):
    patch.setattr(rules, "USABLE_SHARE_OF_WINDOW", 2)


def trust_a_backup(patch):
    patch.setattr(LedgerEntry, "restored", lambda self, at: setattr(self.entry, "reviewed_at", at))


def renew_the_key_in_doubt(patch):
    real = LedgerEntry.raised

    def raised(self, *args):
        real(self, *args)
        self.entry.keyed_from = self.entry.attempt + 1

    patch.setattr(LedgerEntry, "raised", raised)


@pytest.mark.parametrize(
    "break_a_rule",
    [
        *(ignore_settle, forget_doubt, end_attempts_at_their_timeout, overstay_the_window),
        *(trust_a_backup, renew_the_key_in_doubt),
    ],
)
def test_the_judge_notices_a_broken_rule(break_a_rule, monkeypatch):
    break_a_rule(monkeypatch)
    assert any(history.unjustified for history in histories(zombies=False))
