"""Checks a proof, in the format knightweave-proof, that a board has no tour of some kind.

Run it as: python3 check_proof.py proof.json

A closed tour is a loop through every square. An open tour is made into one by a step off the
board at each end. So a tour is a choice of *passages* between *spots*, where a spot is a square or
a place off the board, and each spot has a known *demand* for passages. A proof supposes a tour,
deduces that it uses some passages and not others, and ends in a contradiction.
"""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import Any

Square = tuple[int, int]  # Row and column, from 0 here and from 1 in the file.
Spot = Square | str  # "ends-0" and "ends-1" are off the board, for the ends of each parity.
Passage = frozenset[Spot]
Facts = dict[Passage, bool]  # Whether the tour uses each passage that has been decided.
Data = dict[str, Any]

PARITIES = {"colours": (1, 1), "rows": (1, 0), "columns": (0, 1), "none": (0, 0)}
SURFACES = ["flat", "cylinder", "torus", "moebius", "klein"]


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)


def spot(data: Any) -> Spot:
    return data if isinstance(data, str) else (data[0] - 1, data[1] - 1)


def passage(data: Any) -> Passage:
    return frozenset(map(spot, data))


class Board:
    """The squares and their moves, from the definitions alone."""

    def __init__(self, file: Data) -> None:
        drawing, self.surface = file["squares"], file["surface"]
        require(self.surface in SURFACES, "the surface is unknown")
        self.rows, self.columns = len(drawing), len(drawing[0])
        require(all(len(row) == self.columns for row in drawing), "the rows differ in length")
        frame = product(range(self.rows), range(self.columns))
        self.squares = {(r, c) for r, c in frame if drawing[r][c] == "#"}
        require(len(self.squares) > 1 or file["closed"], "a lone square is an open tour")
        lengths = [pair for a, b in file["leaps"] for pair in [(a, b), (b, a)]]
        leaps = {(a * i, b * j) for a, b in lengths for i in (1, -1) for j in (1, -1)}
        self.reach = {
            (r, c): ({self.wrap((r + i, c + j)) for i, j in leaps} & self.squares) - {(r, c)}
            for r, c in self.squares
        }
        self.weights = PARITIES[file["parity"]]
        self.alternates = file["parity"] != "none"
        moves = ((a, b) for a in self.squares for b in self.reach[a])
        changes = all(self.parity(a) != self.parity(b) for a, b in moves)
        require(changes or not self.alternates, "some move does not change the parity")

    def wrap(self, square: Square) -> Square:
        """The square that one past a seam stands for."""
        row, column = square
        if self.surface == "flat":
            return square
        if self.surface in ("moebius", "klein") and column // self.columns % 2:
            row = self.rows - 1 - row
        if self.surface in ("torus", "klein"):
            row %= self.rows
        return row, column % self.columns

    def parity(self, square: Square) -> int:
        return (self.weights[0] * square[0] + self.weights[1] * square[1]) % 2


class Checker:
    """What a tour must be, and the rules by which more can be deduced of it."""

    def __init__(self, file: Data) -> None:
        board = self.board = Board(file)
        self.closed: bool = file["closed"]
        self.ends = [s for s in board.squares if s in map(spot, file["ends"])]
        require(len(self.ends) == len(file["ends"]) <= 2 * (not self.closed), "the ends are wrong")

        # Parities alternate along a tour, so their numbers settle which parities its ends have.
        excess = sum(1 - 2 * board.parity(s) for s in board.squares) if board.alternates else 0
        ends = [0, 0] if self.closed else [1 + excess, 1 - excess] if board.alternates else [2, 0]
        fixed = [[s for s in self.ends if board.parity(s) == parity] for parity in (0, 1)]
        self.parities_fit = all(len(fixed[p]) <= ends[p] for p in (0, 1))
        self.parities_fit &= excess == 0 or not self.closed

        self.demand: dict[Spot, int] = {"ends-0": ends[0], "ends-1": ends[1]}
        self.passages: dict[Spot, set[Passage]] = {"ends-0": set(), "ends-1": set()}
        self.given: Facts = {passage(move): True for move in file["moves"]}
        for s in board.squares:
            self.demand[s] = 2
            self.passages[s] = {frozenset([s, other]) for other in board.reach[s]}
            parity = board.parity(s)
            if s in fixed[parity] or len(fixed[parity]) < ends[parity]:
                end: Passage = frozenset([s, f"ends-{parity}"])
                self.passages[s].add(end)
                self.passages[f"ends-{parity}"].add(end)
                self.given |= {end: True} if s in fixed[parity] else {}

    def possible(self, at: Spot, facts: Facts) -> set[Passage]:
        return {p for p in self.passages[at] if facts.get(p) is not False}

    def used(self, at: Spot, facts: Facts) -> set[Passage]:
        return {p for p in self.passages[at] if facts.get(p)}

    def refute(self, proof: Data, facts: Facts) -> None:
        """Raises an error unless the proof shows that no tour agrees with the facts."""
        facts = dict(facts)
        for step in proof["deductions"]:
            claimed = [(passage(p), True) for p in step["used"]]
            claimed += [(passage(p), False) for p in step["unused"]]
            implied = set(self.implied(step["rule"], set(map(spot, step["spots"])), claimed, facts))
            for p, used in claimed:
                require(
                    (p, used) in implied or facts.get(p) == used, f"this does not follow: {step}"
                )
            facts.update(claimed)
        ending = proof["ending"]
        if ending["rule"] == "cases":
            about = passage(ending["about"])
            require(all(about in self.passages[at] for at in about), "a case is about no passage")
            self.refute(ending["ifUsed"], facts | {about: True})
            self.refute(ending["ifUnused"], facts | {about: False})
        else:
            require(self.contradicts(ending, facts), f"this is no contradiction: {ending}")

    def implied(
        self, rule: str, spots: set[Spot], claimed: list[tuple[Passage, bool]], facts: Facts
    ) -> Iterator[tuple[Passage, bool]]:
        if rule == "forced":  # A spot with no passage to spare uses them all.
            (at,) = spots
            if len(self.possible(at, facts)) <= self.demand[at]:
                yield from ((p, True) for p in self.possible(at, facts))
        elif rule == "full":  # A spot that has all it needs uses no other.
            (at,) = spots
            if len(self.used(at, facts)) >= self.demand[at]:
                yield from ((p, False) for p in self.passages[at] - self.used(at, facts))
        elif rule == "short-loop":  # No passage may close a loop too soon.
            for p, _ in claimed:
                if self.has_short_loop(next(iter(p)), facts | {p: True}):
                    yield p, False
        elif rule == "count":  # If some spots need all that can be given, it must all be given.
            surplus, within, givers = self.balance(spots, facts)
            if surplus <= 0:
                yield from ((p, True) for p in within)
                for giver, offered, room in givers:
                    if len(offered) <= room:
                        yield from ((p, True) for p in offered)
                    if len(offered) >= room:
                        others = self.passages[giver] - offered - self.used(giver, facts)
                        yield from ((p, False) for p in others)

    def balance(
        self, spots: set[Spot], facts: Facts
    ) -> tuple[int, set[Passage], list[tuple[Spot, set[Passage], int]]]:
        """What some spots can be given, less what they need; the passages among them; and for each
        neighbour, its passages to them and how many of those it has room for."""
        touching = {p for at in spots for p in self.possible(at, facts)}
        within = {p for p in touching if p <= spots}
        givers = []
        for giver in {at for p in touching for at in p} - spots:
            offered = self.passages[giver] & touching
            room = max(self.demand[giver] - len(self.used(giver, facts) - offered), 0)
            givers.append((giver, offered, room))
        supply = 2 * len(within) + sum(min(len(offered), room) for _, offered, room in givers)
        return supply - sum(self.demand[at] for at in spots), within, givers

    def contradicts(self, ending: Data, facts: Facts) -> bool:
        rule, spots = ending["rule"], set(map(spot, ending.get("spots", [])))
        if rule == "starved":
            return any(len(self.possible(at, facts)) < self.demand[at] for at in spots)
        if rule == "overloaded":
            return any(len(self.used(at, facts)) > self.demand[at] for at in spots)
        if rule == "short-loop":
            return any(self.has_short_loop(at, facts) for at in spots)
        if rule == "shortage":
            return self.balance(spots, facts)[0] < 0
        if rule == "cut":  # A loop less k squares is at most k pieces, and a path k + 1.
            as_loop = ending["throughEnds"] and not self.closed
            left = (self.board.squares | ({"ends-0"} if as_loop else set())) - spots
            most = max(len(spots), 1) if self.closed or as_loop else len(spots) + 1
            return spots <= self.board.squares and self.parts(left, facts) > most
        if rule == "bridges":
            return self.has_too_few_ends(set(map(passage, ending["bridges"])), facts)
        return False

    def joined(self, at: Spot, passages: Callable[[Spot], set[Passage]]) -> list[Spot]:
        """The far end of each of some passages at a spot. All that is off the board is one spot."""
        sources = ["ends-0", "ends-1"] if isinstance(at, str) else [at]
        others = [other for s in sources for p in passages(s) for other in p - {s}]
        return ["ends-0" if isinstance(other, str) else other for other in others]

    def has_short_loop(self, start: Spot, facts: Facts) -> bool:
        """Whether the used passages round a spot hold a loop, and are not simply the whole tour."""

        def onward(at: Spot) -> list[Spot]:
            return self.joined(at, lambda own: self.used(own, facts))

        part = reached("ends-0" if isinstance(start, str) else start, onward)
        degrees = [len(onward(at)) for at in part]
        is_whole = len(part) == len(self.board.squares) + (not self.closed) and max(degrees) == 2
        return sum(degrees) >= 2 * len(part) and not is_whole

    def parts(self, spots: Iterable[Spot], facts: Facts) -> int:
        """How many parts some spots fall into, by the passages that are still possible."""
        left, count = set(spots), 0

        def onward(at: Spot) -> list[Spot]:
            return [s for s in self.joined(at, lambda own: self.possible(own, facts)) if s in left]

        while left:
            left -= reached(next(iter(left)), onward)
            count += 1
        return count

    def has_too_few_ends(self, bridges: set[Passage], facts: Facts) -> bool:
        """A bridge starts on a square with two other neighbours that have only two moves each. To
        use it leaves one of those with one move, which makes it an end. So a tour uses no more
        bridges than it has ends, and they join at most one part more than that."""

        def neighbours(at: Spot, known: Facts) -> list[Spot]:
            others = self.joined(at, lambda own: self.possible(own, known))
            return [s for s in others if not isinstance(s, str)]

        def is_hub(at: Spot) -> bool:
            return sum(len(neighbours(s, facts)) <= 2 for s in neighbours(at, without)) >= 2

        without = facts | dict.fromkeys(bridges, False)
        are_bridges = all(b <= self.board.squares and any(map(is_hub, b)) for b in bridges)
        return are_bridges and self.parts(self.board.squares, without) > (1 if self.closed else 3)

    def symmetries(self, name: str) -> Iterator[dict[Square, Square]]:
        """Each turn or mirror of this name, about any centre or axis, that keeps the board."""
        board = self.board
        side = max(board.rows, board.columns)
        shifts = range(-side, 2 * side)
        # Each is four numbers a, b, c, d for (ar + bc, cr + dc), and then a shift down and across.
        maps = {
            "half-turn": product([(-1, 0, 0, -1)], shifts, shifts),
            "quarter-turn": product([(0, 1, -1, 0)], shifts, shifts),
            "mirror": [
                *product([(1, 0, 0, -1)], [0], shifts),
                *product([(-1, 0, 0, 1)], shifts, [0]),
            ],
        }
        for (a, b, c, d), down, across in maps[name]:

            def image(s: Square, m: tuple[int, ...] = (a, b, c, d, down, across)) -> Square:
                return board.wrap(
                    (m[0] * s[0] + m[1] * s[1] + m[4], m[2] * s[0] + m[3] * s[1] + m[5])
                )

            laps = [(board.rows, 0), (0, board.columns)]
            keeps_seams = all(image(past) == image(board.wrap(past)) for past in laps)
            if keeps_seams and all(image(s) in board.squares for s in board.squares):
                yield {s: image(s) for s in board.squares}

    def rules_out(self, image: dict[Square, Square], is_quarter_turn: bool) -> bool:
        """A symmetry slides a loop along itself, and fixes nothing; or it reverses the loop, and
        fixes two squares or moves. It reverses a path, swaps its ends, and fixes its middle."""
        board, size = self.board, len(self.board.squares)
        fixed = [s for s in image if (image[image[s]] if is_quarter_turn else image[s]) == s]
        places = len(fixed) + sum(image[s] in board.reach[s] for s in image) // 2
        if len(fixed) == size:  # It moves too little to count as this symmetry.
            return True
        if not self.closed:
            swaps_ends = all(image[s] != s for s in self.ends)
            swaps_ends &= len(self.ends) < 2 or image[self.ends[0]] == self.ends[1]
            return is_quarter_turn or not swaps_ends or len(fixed) > 1 or places < 1
        if not is_quarter_turn and places >= 2:
            return len(fixed) > 2
        slide, rest = divmod(size, 4 if is_quarter_turn else 2)
        wrong = (board.parity(s) ^ board.parity(image[s]) != slide % 2 for s in image)
        return bool(fixed) or rest != 0 or (board.alternates and any(wrong))


def reached(start: Spot, onward: Callable[[Spot], list[Spot]]) -> set[Spot]:
    seen, pending = {start}, [start]
    while pending:
        new = set(onward(pending.pop())) - seen
        seen |= new
        pending += new
    return seen


def check(file: Data) -> str:
    """Gives what has been proved, or raises an error."""
    require((file["format"], file["version"]) == ("knightweave-proof", 1), "the format is unknown")
    checker, symmetry = Checker(file), file.get("symmetry")
    if checker.parities_fit and symmetry:
        ruled_out = (
            checker.rules_out(i, symmetry == "quarter-turn") for i in checker.symmetries(symmetry)
        )
        require(all(ruled_out), "nothing rules out one of the centres or axes")
    elif checker.parities_fit:
        checker.refute(file["proof"], checker.given)
    board = checker.board
    claim = f"no {'closed' if checker.closed else 'open'} tour by the leaps {file['leaps']}"
    claim += "".join(
        f", with the {key} {file[key]}" for key in ("ends", "moves", "symmetry") if file.get(key)
    )
    claim += (
        f" on these {len(board.squares)} squares ({board.rows}x{board.columns}, {board.surface})"
    )
    longer = (
        " That the same holds for a longer board is not checked." if "standsFor" in file else ""
    )
    return f"Proved: there is {claim}.{longer}"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: python3 check_proof.py proof.json")
    try:
        with open(sys.argv[1], "rb") as source:
            print(check(json.load(source)))
    except (OSError, ValueError, LookupError, TypeError, AttributeError, StopIteration) as error:
        sys.exit(f"Not proved: {error!r}")
