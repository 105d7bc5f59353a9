"""What bringing in a file of careers would do, for the preview and the save alike."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import count

from campaigns.models import Campaign
from characters.models import Career, class_choices
from characters.queries.careers import all_careers, check_career_count, shipped_careers
from formats.careers.columns import CareerFields
from formats.names import folded


@dataclass(frozen=True, slots=True)
class CareerImport:
    """Careers as they would be after the import, none of them saved."""

    brought: list[tuple[Career, str]]  # each is `new`, `replaces` one, or is the `same`
    hidden: list[Career]
    everything: list[Career]
    unclassed: list[str]


def _namesakes(careers: list[Career], found: list[CareerFields]) -> list[Career | None]:
    """Each is replaced at most once. A book may have a career in two classes, so those go first."""
    waiting = defaultdict(list)
    for career in reversed(careers):
        waiting[folded(career.name), career.calling].append(career)

    def take(name: str, callings: list[str]) -> Career | None:
        lists = (waiting[folded(name), calling] for calling in callings)
        return next((namesakes.pop() for namesakes in lists if namesakes), None)

    alike = [take(fields["name"], [fields["calling"]]) for fields in found]
    callings = [key for key, _name in class_choices()]
    return [c or take(fields["name"], callings) for c, fields in zip(alike, found, strict=True)]


def plan_careers(
    campaign: Campaign, found: list[CareerFields], usual_class: str, hide_shipped: bool
) -> CareerImport:
    everything = all_careers(campaign)
    made = sum(career.key.startswith("own-") for career in everything)
    keys = (f"own-{n}" for n in count(made + 1))
    brought, unclassed = [], []
    for fields, old in zip(found, _namesakes(everything, found), strict=True):
        career = old or Career(campaign=campaign, key=next(keys))
        calling = fields["calling"] or career.calling
        if not calling:
            unclassed.append(fields["name"])
            calling = usual_class or class_choices()[0][0]
        values = fields | {"calling": calling}
        same = all(getattr(career, name) == value for name, value in values.items())
        for name, value in values.items():
            setattr(career, name, value)
        brought.append((career, "same" if same else "replaces" if old else "new"))
    new = [career for career, fate in brought if fate == "new"]
    check_career_count(made + len(new))
    named = {career.key for career, _fate in brought}
    hiding = shipped_careers().keys() - named if hide_shipped else set()
    hidden = [career for career in everything if career.key in hiding and not career.hidden]
    for career in hidden:
        career.hidden = True
    return CareerImport(brought, hidden, everything + new, unclassed)
