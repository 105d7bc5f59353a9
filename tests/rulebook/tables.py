"""Someone at a table who reads real dice out truthfully."""

from collections import Counter
from dataclasses import replace

from rulebook import combat
from rulebook.sides import Ask, Side, Unanswered


def truth(reader, question, thrown):
    faces = list(reader.faces(thrown))
    theirs = [die for die in thrown.dice if die.owner == question.place]
    match question.ask:
        case Ask.FACE:
            return [*faces, 0][question.place]
        case Ask.GORE:
            return next(die.face for die in thrown.dice if die.gore)
        case Ask.MARKED:
            return next(die.face for die in theirs if die.marked)
        case Ask.SET:
            return max((face * count, face) for face, count in Counter(faces).items())[1]
        case Ask.COUNT:
            return sum(die.value == question.face for die in thrown.dice)
        case Ask.SIXES:
            return sum(die.value == 6 for die in theirs)
        case Ask.MORE:
            return sum(die.chain.count(6) for die in theirs)
        case Ask.TOTAL:
            return reader.score(thrown)


def results(rules, sides):
    """All that an exchange takes from the dice."""
    casters = [sorted({die.owner for die in one.dice if die.explodes}) for one in sides]
    chaos = [[rules.reader.sixes(sides[n], caster) for caster in casters[n]] for n in (0, 1)]
    outcome = combat.settle(rules, *sides, lambda sides: 5)
    marked = [sorted((d for d in one.dice if d.marked), key=lambda d: d.owner) for one in sides]
    faces = [[combat.face_of(rules, sides[n], die) for die in marked[n]] for n in (0, 1)]
    return outcome, chaos, faces


def picked_up(thrown):
    """The same dice, in an order that gives nothing away."""
    dice = (replace(die, face=0, chain=()) for die in thrown.dice)
    return Side(tuple(sorted(dice, key=repr)), real=True)


def read_out(rules, thrown, real=(1, 0)):
    """The results, each question with its answer, and the sides as they were then known."""
    sides = [picked_up(thrown[n]) if real[n] else thrown[n] for n in (0, 1)]
    asked = []
    for _ in range(60):
        try:
            return results(rules, sides), asked, sides
        except Unanswered as need:
            n, question = int(need.side is not sides[0]), need.question
            answer = truth(rules.reader, question, thrown[n])
            assert answer in question.options, question
            asked.append((question, answer))
            sides[n] = replace(sides[n], answers={**sides[n].answers, question.key: answer})
    raise AssertionError("the questions never end")


def questions_for(rules, ours, theirs):
    return [question.key for question, _ in read_out(rules, [ours, theirs])[1]]
