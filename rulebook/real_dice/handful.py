"""What is known of a real handful of d6: how few and how many can show each face."""

from collections.abc import Iterator, Mapping
from copy import copy

from rulebook.dice import Die, compared
from rulebook.real_dice import questions
from rulebook.refusal import gettext_noop
from rulebook.sides import Ask, Question, Side

FACES = range(1, 7)

# By face, the fewest and the most dice that count and show it, before any is rolled again.
Limits = Mapping[int, tuple[int, int]]


class Handful:
    """Each question that it puts narrows it, so one is made afresh to go over the answers."""

    def __init__(self, side: Side) -> None:
        self.side, self.dice = side, compared(side.dice)
        self.pale = sum(die.six_only for die in self.dice)
        self.plain = len(self.dice) - self.pale
        self.limits: Limits = dict.fromkeys(FACES, (0, len(self.dice)))
        self.casters: dict[int, tuple[int, int]] = {}  # sixes as thrown, and further ones
        self.read: list[int] = []  # one by one, from the best down

    @property
    def further(self) -> int:
        return sum(more for _, more in self.casters.values())

    def _narrowed(self, limits: Limits) -> Limits:
        narrowed = dict(self.limits)
        for face, (fewest, most) in limits.items():
            narrowed[face] = max(narrowed[face][0], fewest), min(narrowed[face][1], most)
        return narrowed

    def narrow(self, limits: Limits) -> None:
        self.limits = self._narrowed(limits)

    def allows(self, limits: Limits) -> bool:
        *lows, (fewest_sixes, most_sixes) = self._narrowed(limits).values()
        if any(fewest > most for fewest, most in lows):
            return False
        # A plain die shows a low face or a 6, and a pale one can only add a 6.
        fewest, most = map(sum, zip(*lows, strict=True))
        room = min(most_sixes, self.plain + self.pale - fewest)
        return fewest <= self.plain and max(fewest_sixes, self.plain - most) <= room

    def _next_being(self, face: int) -> Limits:
        seen = self.read.count
        closed = {higher: (seen(higher), seen(higher)) for higher in FACES if higher > face}
        return closed | ({face: (seen(face) + 1, len(self.dice))} if face else {})

    def next_face(self) -> int:
        """0 when no more count."""
        highest = self.read[-1] if self.read else 6
        options = [face for face in range(highest + 1) if self.allows(self._next_being(face))]
        face = questions.face_at(self.side, len(self.read) + self.further, options)
        self.narrow(self._next_being(face))
        self.read.append(face)
        return face

    def remaining_faces(self) -> Iterator[int]:
        yield from [6] * self.further
        while self.read[-1:] != [0] and (face := self.next_face()):
            yield face

    def count(self, face: int, options: list[int] | None = None, place: int = 0) -> int:
        """How many show it, before any is rolled again."""
        fewest, most = self.limits[face]
        if fewest < most:
            every = range(fewest, most + 1)
            options = options or [n for n in every if self.allows({face: (n, n)})]
            prompt = gettext_noop("How many dice show %(face)s?")
            if self.pale and face < 6:
                prompt = gettext_noop("How many dice show %(face)s? Leave out the pale ones.")
            fewest = self.side.answer(Question(Ask.COUNT, tuple(options), prompt, place, face))
            self.narrow({face: (fewest, fewest)})
        return fewest

    def count_casters_sixes(self, place: int = 0) -> None:
        if not (casters := questions.casters(self.side)):
            return
        sixes, others = self.count(6, place=place), len(self.dice)
        prompt = gettext_noop("How many of those sixes did %(name)s roll?")
        for caster in casters:
            own = [die for die in self.dice if die.owner == caster]
            others -= len(own)
            options = range(max(sixes - others, 0), min(len(own), sixes) + 1)
            self.casters[caster] = questions.casters_sixes(self.side, caster, options, prompt)
            sixes -= (thrown := self.casters[caster][0])
            if own[0].six_only:  # so it is now known how many of them count
                self.plain, self.pale = self.plain + thrown, self.pale - len(own)

    def known_faces(self) -> list[int]:
        """From the best down, though an unread die may lie between."""
        known = [face for face in reversed(FACES) for _ in range(self.limits[face][0])]
        return [6] * self.further + known

    def _sixes_among(self, die: Die) -> tuple[int, int] | None:
        """Among its caster's dice, or all that are no caster's: how many sixes, of how many."""
        if not self.casters:
            return None
        if die.explodes:
            return self.casters[die.owner][0], sum(one.owner == die.owner for one in self.dice)
        cast = sum(thrown for thrown, _ in self.casters.values())
        return self.limits[6][0] - cast, sum(not one.explodes for one in self.dice)

    def _without(self, die: Die, face: int) -> "Handful":
        """The rest, if that die shows that face."""
        rest, value = copy(self), die.showing(face)
        if value:
            fewest, most = self.limits[value]
            rest.limits = {**self.limits, value: (max(fewest - 1, 0), most - 1)}
        if die.six_only and die.owner not in self.casters:
            rest.pale -= 1
        elif value:
            rest.plain -= 1
        return rest

    def possible_faces(self, die: Die) -> list[int]:
        """Of one that is compared."""
        rest, faces = self, list(FACES)
        for one in self.dice:
            if one != die and (shown := self.side.shown(one)):
                rest = rest._without(one, shown)
        if among := self._sixes_among(die):
            sixes, dice = among
            faces = [face for face in faces if sixes != (0 if face == 6 else dice)]
        return [face for face in faces if rest._without(die, face).allows({})]
