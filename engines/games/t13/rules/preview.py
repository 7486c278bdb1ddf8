"""The arithmetic of a move, step by step, for the table and for `facedown explain wounds`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engines.core.errors import FacedownError, unknown
from engines.core.pack import parse_card
from engines.core.phrases import capitalised, counted, figured, listed, signed
from engines.core.preview import Calculation, Preview, Step
from engines.games.t13.content.attack_types import multiplier
from engines.games.t13.content.encounter import Stakes
from engines.games.t13.content.rule_links import Rule
from engines.games.t13.rules import plans
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.defence import attack_pips, soak_cards
from engines.games.t13.rules.legality import obstacle_to
from engines.games.t13.rules.moves import Move, Play, Purpose, Soak
from engines.games.t13.rules.names import card_name, card_names, level_name, lowered_card, tally
from engines.games.t13.rules.state import View, pool_of
from engines.games.t13.rules.strikes import (
    STAKES_SHIFT,
    Blow,
    Spread,
    Strike,
    StrikeContext,
    spread_of,
    strike,
    wounding,
)
from engines.games.t13.rules.wounds import wounds_from
from engines.party.foes import FoeAbility

_MOST_CARD_LINES = 4
_UNBROKEN = "\N{NO-BREAK SPACE}"
_ABILITY_STEPS = {
    FoeAbility.GRABS: Step("Any wound also", "grabs", Rule.FOES),
    FoeAbility.POISON: Step("Any wound also", "poisons", Rule.FOES),
    FoeAbility.SECOND_ATTACK: Step("Attacks twice", "a card from the deck", Rule.FOES),
}


class Explanation(NamedTuple):
    wounds: tuple[str, ...]
    """Their levels, in the order of the cards."""
    extra_cards: int
    title: str
    steps: tuple[Step, ...]


def explain_wounds(cards: Sequence[str], stakes: str = "high", levels: int = 0) -> Explanation:
    """The wounds of a Full Action with a Power or the like, before defence, and their working."""
    if (word := stakes.strip().lower()) not in tuple(Stakes):
        raise FacedownError(unknown("level of Stakes", stakes, Stakes))
    if not cards:
        raise FacedownError("Give at least one card.")
    terms = StrikeContext(Stakes(word), combines=True, levels=levels)
    made = strike(spread_of(tuple(parse_card(text).face for text in cards)), terms)
    wounds = tuple(level_name(blow.level).lower() for blow in made.blows if blow.level >= 0)
    steps = (*working(made, terms), *_card_lines(made))
    return Explanation(wounds, made.extra_cards, capitalised(tally(made.blows)), steps)


def working(made: Strike, terms: StrikeContext) -> list[Step]:
    """What has changed the cards from their printed Class."""
    count = len(made.blows)
    own, theirs = min(count, terms.own_distracts), min(count, terms.target_distracts)
    shift = STAKES_SHIFT[terms.stakes]
    steps = [
        (made.straight, Step("Straight", f"as {made.straight}s", Rule.STRAIGHTS)),
        (made.is_flush, Step("Flush", "+ 1", Rule.FLUSHES)),
        (terms.levels, Step("Success Levels", signed(terms.levels), Rule.LEVELS)),
        (own, Step("Distracted", f"− 1{_on_top(own, count)}", Rule.WOUNDS)),
        (theirs, Step("Target Distracted", f"+ 1{_on_top(theirs, count)}", Rule.WOUNDS)),
        (shift, Step(f"{terms.stakes.title()} Stakes", signed(shift), Rule.STAKES)),
        (
            made.extra_cards,
            Step("Above Carnage", f"+ {counted(made.extra_cards, 'card')}", Rule.LEVELS),
        ),
    ]
    types = listed([each.title() for each in dict.fromkeys(terms.types)] or [""])
    steps.append((len(terms.types), Step("Type", types, Rule.TYPES)))
    return [step for applies, step in steps if applies]


def modified(pips: int, penetration: int) -> list[Step]:
    amounts = {"Total Pips": pips, "Penetration": penetration}
    return [Step(name, signed(n), Rule.MODIFIERS) for name, n in amounts.items() if n]


def in_a_line(steps: Sequence[Step]) -> str:
    """No amount is broken across two lines, or parted from its label."""
    return " · ".join(_UNBROKEN.join([step.label, *step.amount.split()]) for step in steps)


def _on_top(affected: int, count: int) -> str:
    return "" if affected == count else f" on {counted(affected, 'card')}"


def _card_lines(made: Strike) -> list[Step]:
    return [
        Step(
            f"{card_name(blow.face)}, {figured(blow.pips, 'Pip')}",
            level_name(blow.level),
            Rule.ATTACKING,
        )
        for blow in made.blows
    ]


def preview(view: View, draft: Move) -> Preview:
    obstacle = obstacle_to(view, draft)
    if not isinstance(draft, Play | Soak) or view.board.decision is None:
        return Preview({}, {}, obstacle)
    calculations = {} if obstacle else {"play": calculate(view, draft)}
    if isinstance(draft, Soak):
        return Preview({}, calculations, obstacle)
    pool = view.pile(pool_of(view.board.decider.id))
    spare, additions = list(draft.faces), []
    for handle, face in zip(pool.handles, pool.faces, strict=False):
        if face in spare:
            spare.remove(face)
        elif not obstacle_to(view, replace(draft, faces=(*draft.faces, face))):
            additions.append(handle)
    return Preview({"play": tuple(additions)}, calculations, obstacle)


def calculate(view: View, move: Play | Soak) -> Calculation:
    """Of a legal move. The title says what it would do, and the formula why."""
    board = view.board
    if isinstance(move, Soak):
        return _soak(board, move)
    if move.purpose is Purpose.PREPARE:
        joins = "For your next attack, defence, heal or stunt"
        return Calculation(None, f"Prepare {card_names(move.faces)}", formula=joins)
    spread = plans.spread(view, move)
    found = _CALCULATORS[move.purpose](board, spread, move)
    if move.purpose is not Purpose.ATTACK and (changes := _changes(board, spread)):
        formula = " · ".join(filter(None, [found.formula, *{step.label: 0 for step in changes}]))
        found = replace(found, steps=(*changes, *found.steps), formula=formula)
    if not spread.paid:
        return found
    paid = card_names(card.face for card in spread.paid)
    cost = Step(f"Cost of {plans.cost(board, move)}, paid with", paid, Rule.COSTS)
    return replace(found, steps=(cost, *found.steps))


def _changes(board: Board, spread: Spread) -> list[Step]:
    straight, lowered = plans.changes(board.decider, spread.cards, board.annex_in_use)
    steps = [Step("Straight", f"as {straight}s", Rule.STRAIGHTS)] if straight else []
    return steps + [Step("Distracted", lowered_card(*each), Rule.WOUNDS) for each in lowered]


def _attack(board: Board, spread: Spread, play: Play) -> Calculation:
    target, own = board[play.targets[0]], plans.terms_of(board, spread, play)
    terms = plans.against(own, target)
    made, edge = strike(spread, terms), board.decider.edge(board.annex_in_use)
    wounds, steps = wounds_from(made.blows, target.tags), working(made, terms)
    steps += multiplied(made.blows, target)
    if blast := plans.caught_in_blast(board, spread, own, play.targets):
        steps.append(Step("Explode", f"+ {counted(len(blast), 'target')}", Rule.TYPES))
    formula = in_a_line(steps) or "before defence"
    steps += modified(edge.pips, edge.penetration)
    if len(made.blows) <= _MOST_CARD_LINES:
        steps = _card_lines(made) + steps
    pips = attack_pips(made.blows, edge.penetration, edge.pips)
    steps.append(Step("Pips for a defence to beat", str(pips), Rule.ACTIVE))
    steps += ability_steps(board.decider)
    return Calculation(pips, capitalised(tally(wounds)), tuple(steps), formula)


def ability_steps(attacker: Combatant) -> list[Step]:
    """What a foe's abilities add to any attack of its."""
    return [_ABILITY_STEPS[each] for each in attacker.abilities if each in _ABILITY_STEPS]


def _defend(board: Board, spread: Spread, play: Play) -> Calculation:
    parry = plans.parried(board, spread.cards, board.annex_in_use)
    is_higher = parry.defence > parry.attack
    totals = f"{figured(parry.defence, 'Pip')} against {parry.attack}"
    steps = (
        Step("Coming in", threatened(board, board.incoming.blows), Rule.ATTACKING),
        Step(totals, "− 1 level" if is_higher else "not higher", Rule.ACTIVE),
        Step("Cards cancelled", str(parry.cancelled), Rule.ACTIVE),
    )
    formula = totals + (f", cancels {parry.cancelled}" if parry.cancelled else "")
    return Calculation(parry.defence, _going_on(board, parry.blows), steps, formula)


def threatened(board: Board, blows: Sequence[Blow]) -> str:
    """The wounds that these blows would give the decider."""
    return tally(wounds_from(blows, board.decider.tags))


def multiplied(blows: Sequence[Blow], target: Combatant) -> list[Step]:
    """The line for an attack's type, if it multiplies any of these."""
    factors = {
        b.type: n for b in wounding(blows) if (n := multiplier(b.type, b.level, target.tags)) > 1
    }
    return [Step(kind.title(), f"× {n}", Rule.TYPES) for kind, n in factors.items() if kind]


def _going_on(board: Board, blows: Sequence[Blow]) -> str:
    return f"Leaves {threatened(board, blows)}" if blows else "Stops it all"


def _soak(board: Board, move: Soak) -> Calculation:
    blows, layer, stakes = board.incoming.blows, plans.layer_met(board), board.setting.stakes
    soaking = soak_cards(blows, {index: face for face, index in move.pairs}, stakes)
    steps = [
        Step(f"{card_name(face)} for the {level_name(blows[at].level)}",
             tally(soak_cards([blows[at]], {0: face}, stakes).blows), Rule.CARD_SOAK)
        for face, at in move.pairs
    ]  # fmt: skip
    price = ""
    if soaking.soaked:
        takes = Step(f"{layer.name} takes", level_name(soaking.worst), Rule.PASSIVE)
        grt = Step("Turns lost", signed(plans.grt_for(board, soaking.soaked)), Rule.RECOVERY)
        steps.append(takes if layer.descendant else grt)
        price = f"{steps[-1].label} {steps[-1].amount}"
    return Calculation(None, _going_on(board, soaking.blows), tuple(steps), price)


def _heal(board: Board, spread: Spread, play: Play) -> Calculation:
    healer, annex, steps, notes = board.decider, board.annex_in_use, [], []
    for target in map(board.__getitem__, play.targets):
        after = plans.after_healing(healer, target, spread.cards, annex)
        if raised := plans.raised_by(target, healer, spread.cards, annex):
            amount = f"+ 1{_on_top(raised, len(spread.cards))}"
            notes.append(Step(f"{target.name} Distracted", amount, Rule.WOUNDS))
        steps.append(Step(target.name, tally(target.wounds), Rule.WOUNDS))
        steps.append(Step("Healed to", tally(after), Rule.HEALING))
    title, formula = f"Heals to {steps[1].amount}", f"from {steps[0].amount}"
    return Calculation(None, title, (*notes, *steps), formula)


def _free(board: Board, spread: Spread, play: Play) -> Calculation:
    target = board[play.targets[0]]
    left = plans.after_freeing(board.decider, target, spread.cards, board.annex_in_use)
    if len(left) < len(target.snares):
        return Calculation(None, "Breaks a Snare")
    return Calculation(None, "Loosens a Snare", formula="a Diamond will then break it")


def _stunt(board: Board, spread: Spread, play: Play) -> Calculation:
    attempt = plans.attempted(board, spread.cards, board.annex_in_use)
    own = sum(c.pips for c in plans.as_played(board.decider, spread.cards, board.annex_in_use))
    steps = [Step(card_names(card.face for card in spread.cards), str(own), Rule.STAGES)]
    if bonus := attempt.pips - own:
        steps.append(Step("Trumps, modifiers and surplus", signed(bonus), Rule.STAGES))
    steps.append(Step("Difficulty", str(attempt.difficulty), Rule.STAGES))
    spares = {"Pips": attempt.spare_pips, "Success Levels": attempt.spare_levels}
    steps += [Step(f"{what} carried on", str(n), Rule.STAGES) for what, n in spares.items() if n]
    title = "Passes the Stage" if attempt.is_passed else "Falls short"
    formula = f"{figured(attempt.pips, 'Pip')} against {attempt.difficulty}"
    return Calculation(attempt.pips, title, tuple(steps), formula)


_CALCULATORS = {
    Purpose.ATTACK: _attack,
    Purpose.DEFEND: _defend,
    Purpose.HEAL: _heal,
    Purpose.FREE: _free,
    Purpose.STUNT: _stunt,
}
