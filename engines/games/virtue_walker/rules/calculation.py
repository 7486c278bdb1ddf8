"""An offering's value in words, step by step: for the table and for `facedown explain`."""

from collections.abc import Iterator, Sequence

from engines.core.errors import FacedownError
from engines.core.phrases import counted, listed, signed
from engines.core.preview import Calculation, Step
from engines.games.virtue_walker.content.characters import TRAITS
from engines.games.virtue_walker.content.faces import BRANCH, FACES, parse_face
from engines.games.virtue_walker.content.rule_links import Rule
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.offerings import (
    MOST_CARDS,
    OPPOSED_PENALTY,
    Form,
    OfferingValue,
    card_values,
    evaluate_offering,
)


def calculate(
    faces: Sequence[str], archetype: Archetype, traits: Sequence[str] = (), bonus: int = 0
) -> Calculation:
    evaluation = evaluate_offering(faces, archetype, len(traits))
    if evaluation is None:
        return Calculation(None, "No offering yet", reason=why_no_offering(faces, archetype))
    steps = (
        _base_step(faces, archetype, evaluation),
        *_modifier_steps(evaluation),
        *(Step(f"Trait: {name}", signed(1), Rule.TRAITS) for name in traits),
        *([Step("The Dealer’s ruling", signed(bonus), Rule.RULINGS)] if bonus else []),
    )
    formula = " ".join(step.amount for step in steps)
    return Calculation(evaluation.value + bonus, evaluation.form.capitalize(), steps, formula)


def explain(cards: Sequence[str], archetype: str, traits: int) -> Calculation:
    """`calculate`, from what a user typed."""
    if not 0 <= traits <= TRAITS:
        raise FacedownError(f"A character has three traits, so 0 to 3 can apply, not {traits}.")
    names = ("first", "second", "third")[:traits]
    return calculate([parse_face(card) for card in cards], Archetype.parse(archetype), names)


def why_no_offering(faces: Sequence[str], archetype: Archetype) -> str:
    own = f"{listed(archetype.suits, 'or')} card"
    own = f"an {own}" if own[0] in "aeiou" else f"a {own}"
    if not 0 < len(faces) <= MOST_CARDS:
        return "An offering is one, two or three cards."
    if BRANCH in faces:
        return f"A branch needs {own} to grow from: the {archetype.title()}’s own suit."
    if len(faces) == 1:
        return f"Only {own} can stand alone for the {archetype.title()}."
    return "Two cards must share a value or a suit. Any third valued card would do."


def _base_step(faces: Sequence[str], archetype: Archetype, evaluation: OfferingValue) -> Step:
    table = card_values(archetype)
    is_hybrid = evaluation.form is Form.HYBRID
    lead = max(faces, key=lambda f: table[f].adopted_value if is_hybrid else table[f].value)
    if table[lead].is_own:
        note = "own suit"
    else:
        note = (
            "counts as own" if is_hybrid else "pair" if evaluation.form is Form.PAIR else "highest"
        )
    rule = Rule.DOMAINS if FACES[lead].is_domain else Rule.OFFERINGS
    return Step(f"{FACES[lead].name} ({note})", str(evaluation.base), rule)


def _modifier_steps(evaluation: OfferingValue) -> Iterator[Step]:
    if evaluation.multiplier > 1:
        branches = counted(evaluation.multiplier - 1, "branch", "branches")
        yield Step(branches.capitalize(), f"× {evaluation.multiplier}", Rule.OFFERINGS)
    if evaluation.bonus:
        yield Step("Single-suit archetype", signed(evaluation.bonus), Rule.BONUSES)
    if opposed := evaluation.opposed_cards:
        label = counted(opposed, "opposed card").capitalize()
        yield Step(label, signed(-OPPOSED_PENALTY * opposed), Rule.BONUSES)
