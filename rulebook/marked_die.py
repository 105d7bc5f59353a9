"""What the GM's own marked die means."""

from rulebook.rules import CounterRule, Rules


def is_read_on_a_hit(rules: Rules) -> bool:
    """As the Gore Die is: one a side, in fights. Otherwise each hero has one in every roll."""
    return bool(rules.marked_die and rules.marked_die.read == "on-a-hit")


def colour_of(rules: Rules) -> str:
    return rules.marked_die.colour if rules.marked_die else ""


def words_for(rules: Rules, face: int) -> str:
    table = rules.marked_die.table if rules.marked_die else ()
    return table[face - 1] if face <= len(table) else ""


def counter_raised(rules: Rules, face: int) -> CounterRule | None:
    die = rules.marked_die
    return rules.counter(die.raises) if die and face == die.on_face else None
