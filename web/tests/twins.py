"""Compares a page that is reloaded and revisited at random with one that never is."""

import random
from typing import Protocol

STEPS = 40
KEYS = ["l", "ll", "lll", "h", "u", "u", "uu", "U", "U", "UU", "r", ":2R\n"]
FILES = ["60R", "9L", "D R"]


class Visitor(Protocol):
    def open(self) -> None:
        """Opens the page in a new tab, after another page."""

    def type(self, keys: str) -> None: ...

    def open_run(self, moves: str) -> None: ...

    def travel(self, way: str) -> None:
        """Reloads, goes Back and Forward, or goes away and Back."""

    def screen(self) -> str: ...


def screens(visitor: Visitor, seed: int, *, travels: bool) -> list[str]:
    acts, trips = random.Random(seed), random.Random(-seed - 1)
    visitor.open()
    seen = []
    for _ in range(STEPS):
        if acts.random() < 0.2:
            visitor.open_run(acts.choice(FILES))
        else:
            visitor.type(acts.choice(KEYS))
        if travels and trips.random() < 0.4:
            visitor.travel(trips.choice(["reload", "back", "away"]))
        seen.append(visitor.screen())
    return seen


def compare(visitor: Visitor, seed: int) -> None:
    steady = screens(visitor, seed, travels=False)
    assert len(set(steady)) > STEPS / 3 and any("That closed a run" in screen for screen in steady)
    assert screens(visitor, seed, travels=True) == steady
