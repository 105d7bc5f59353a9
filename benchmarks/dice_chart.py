"""Times “Are the dice fair?” on a long log: `.venv/bin/python -m benchmarks.dice_chart`."""

import random
from functools import partial
from statistics import median
from timeit import timeit

from benchmarks import rig

ENTRIES = 100_000
RUNS = 5


def measure() -> None:
    from campaigns.models import Account, Entry
    from campaigns.serialization import dump
    from campaigns.viewers import GM, PLAYER, Viewer
    from journal.presenters.fairness import reports
    from rolls.events.rolls import Choice, Member, Participant, Roll, RollPlan, Team
    from rolls.queries.verdicts import judged
    from rulebook.dice import Die, throw
    from rulebook.pools import Hand
    from rulebook.sides import Side

    campaign = Account.objects.create_user("gm").campaigns.create(name="Long", last_seq=ENTRIES)
    heroes = [campaign.characters.create(kind="hero", name=f"Hero {n}").pk for n in range(5)]
    chance = random.Random(1)
    face = partial(chance.randint, 1)

    def exchange(seq: int) -> Entry:
        pair = chance.sample(heroes, 2)
        plan = RollPlan(tuple(Team((Participant(pk),)) for pk in pair))
        members = tuple((Member(pk, pk, Choice(1), Hand(4)),) for pk in pair)
        sides = tuple(Side(throw([Die()] * 4, face)) for _ in pair)
        payload = dump(judged(Roll(plan, "darkworm", members, sides), face))
        entry = Entry(campaign=campaign, seq=seq, kind="exchange", payload=payload, changes=[])
        entry.secret = seq % 50 == 0
        return entry

    for start in range(1, ENTRIES, 5000):
        Entry.objects.bulk_create(map(exchange, range(start, start + 5000)))
    for role in (GM, PLAYER):
        work = partial(reports, campaign, Viewer(role, campaign.pk))
        first, *later = (timeit(work, number=1) * 1000 for _ in range(1 + RUNS))
        dice = work()[0].count
        print(f"{role.name}: {dice:,} dice, first {first:.0f} ms, then {median(later):.0f} ms")


if __name__ == "__main__":
    with rig.scratch_folder() as folder, rig.database(folder):
        measure()
