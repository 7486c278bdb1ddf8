"""What the Referee can rule on."""

from engines.core.pack import CARDS, Suit
from engines.core.phrases import possessive, slug
from engines.games.t13.content.attack_types import CONDITIONS, FACETS, Level
from engines.games.t13.content.characters import (
    AMOUNTS,
    Modifier,
    ready_characters,
    ready_modifiers,
)
from engines.games.t13.content.encounter import FARTHEST, HARDEST, MOST_A_SIDE, Kind
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.defence import NO_WOUND
from engines.games.t13.rules.events import Fate
from engines.games.t13.rules.foe_abilities import POISON_PHASES
from engines.games.t13.rules.moves import FOES, PARTY
from engines.games.t13.rules.names import card_name, wound_name
from engines.games.t13.rules.state import DECK, DISCARDS, View, pool_of, prepared_by
from engines.games.t13.rules.wounds import EFFECTS_OF
from engines.games.t13.text.wording import AMOUNT_NAMES, EFFECT_NAMES, modifier_note
from engines.party.rulings import party_options
from engines.rulings.moves import ALL, SCENE
from engines.rulings.options import (
    Blank,
    Dice,
    Form,
    Lie,
    RulingOptions,
    Status,
    Subject,
    Tracker,
    Zone,
    stack_of,
    titled,
)

LEVELS = {level.name.lower(): int(level) for level in Level}
DAMAGE = {"whole": NO_WOUND} | LEVELS
_NAMES = {face: card_name(face) for face in CARDS}
LARGEST_POOL = 16
_LONGEST_WAIT = 12
_MOST_LEVELS = 12
_MOST_SIDES = 10
_WOUND = Form(
    "wound",
    "Give a wound",
    "gives {who} a {0} of {1}",
    (Blank("level", titled(LEVELS)), Blank("suit", titled(Suit), Suit.SPADES)),
)
_MODIFY = Form(
    "lay",
    "Lay a modifier of your own",
    "lays a modifier on {who}: {0} {1}",
    (
        Blank("amount", {str(n): f"{n:+}".replace("-", "−") for n in reversed(AMOUNTS) if n}, "1"),
        Blank("figure", AMOUNT_NAMES, "pips"),
    ),
)


def ruling_options(view: View) -> RulingOptions:
    board, fighters = view.board, view.board.fighters.values()
    trackers = (
        Tracker("tone", "Tone", board.tone, range(-1, 2)),
        Tracker("range", "cost of range", board.range, range(FARTHEST + 1)),
    )
    foes = [each.sheet for each in fighters if each.side == FOES]
    return party_options(
        board,
        Subject(SCENE, "The Ordeal", trackers, zones=(DECK, DISCARDS)),
        (_fighter(board, each) for each in fighters),
        _zones(view),
        foes_word="foes",
        foes=(*foes, *ready_characters()),
        no_entry=no_room(board, FOES),
    )


def no_room(board: Board, side: int) -> str:
    if side == FOES and board.setting.kind is Kind.INTERLUDE:
        return "An interlude has no foes."
    is_full = len(board.on_side(side)) >= MOST_A_SIDE
    return f"The table has room for {MOST_A_SIDE} a side: remove one." if is_full else ""


def modifiers_for(fighter: Combatant) -> dict[str, Modifier]:
    return {slug(each.name): each for each in (*ready_modifiers(), *fighter.modifiers)}


def _fighter(board: Board, fighter: Combatant) -> Subject:
    is_last = fighter.side == PARTY and len(board.on_side(PARTY)) == 1
    return Subject(
        fighter.id,
        fighter.name,
        tuple(_trackers(board, fighter)) if fighter.is_in else (),
        tuple(_statuses(board, fighter)),
        tuple(_forms(fighter)),
        (pool_of(fighter.id), prepared_by(fighter.id)) if fighter.is_in else (),
        Dice(_MOST_SIDES, loaded=board.loaded.get(fighter.id, ())),
        may_leave=not is_last,
    )


def _trackers(board: Board, fighter: Combatant) -> list[Tracker]:
    waits = [("grt", "GRT", fighter.grt)]
    for at, annex in enumerate(fighter.sheet.annexes):
        waits.append((f"rt-{at + 1}", f"RT on {annex.name}", fighter.rts[at]))
    found = [Tracker(*wait, range(max(_LONGEST_WAIT, wait[2]) + 1)) for wait in waits]
    if fighter.poison:
        found.append(
            Tracker("poison", "Phases of poison", fighter.poison, range(POISON_PHASES + 1))
        )
    if board.stage_of(fighter):
        stages = range(1, len(board.setting.stages) + 1)
        found.insert(0, Tracker("stage", "Stage", fighter.progress.stage + 1, stages))
        held = fighter.progress.levels
        allowed = range(max(_MOST_LEVELS, held) + 1)
        found.append(Tracker("levels", "held Success Levels", held, allowed))
    return found


def _statuses(board: Board, fighter: Combatant) -> list[Status]:
    found = [Status("incarna", "Incarna", fighter.tags[0], titled(FACETS))]
    if board.setting.kind is not Kind.INTERLUDE:
        found.insert(0, Status("state", "state", slug(fighter.fate), titled(Fate)))
    if fighter.grabbed_by:
        found.append(Status.switch("grabbed", "grabbed", True, "Tags"))
    words = {level: word for word, level in DAMAGE.items()}
    for at, layer in enumerate(fighter.sheet.layers):
        if layer.descendant:
            damage = words[fighter.damage[at]]
            found.append(Status(f"layer-{at + 1}", layer.name, damage, titled(DAMAGE)))
    for at, wound in enumerate(fighter.wounds):
        if effects := EFFECTS_OF.get(wound.level):
            options = {each.value: f"“{EFFECT_NAMES[each]}”" for each in effects}
            found.append(Status(f"effect-{at + 1}", wound_name(wound), wound.effect, options))
    found += [Status.switch(tag, tag, tag in fighter.tags, "Tags") for tag in CONDITIONS]
    return found + [
        Status.switch(key, each.name, each in fighter.modifiers, "Modifiers", modifier_note(each))
        for key, each in modifiers_for(fighter).items()
    ]


def _forms(fighter: Combatant) -> list[Form]:
    wounds = {str(at): wound_name(each) for at, each in enumerate(fighter.wounds, 1)}
    which = Blank("wound", wounds | {ALL: "every hurt"})
    mend = Form("mend", "Mend", "rids {who} of {0}", (which,))
    annexes = {str(at): each.name for at, each in enumerate(fighter.sheet.annexes, 1)}
    blanks = Blank("annex", annexes), Blank("difficulty", titled(range(1, HARDEST + 1)), "6")
    check = Form("check", "Call for a roll", "calls on {who} to roll {0} against {1}", blanks)
    return [_WOUND, mend, check, _MODIFY] if fighter.is_in else [_WOUND, mend]


def _zones(view: View) -> list[Zone]:
    holders = view.board.standing()
    pools = [pool_of(each.id) for each in holders]
    deck = stack_of(view.deck_size)
    zones = [
        Zone(DECK, "the deck", Lie.STACKED, deck, _NAMES, (*pools, DISCARDS), DISCARDS),
        Zone(DISCARDS, "the discards", Lie.OPEN, view.pile(DISCARDS), _NAMES, (*pools, DECK)),
    ]
    for each in holders:
        pool, prepared, whose = pool_of(each.id), prepared_by(each.id), possessive(each.name)
        others = (*(key for key in pools if key != pool), DECK, DISCARDS)
        zones += [
            Zone(
                pool, f"{whose} pool", Lie.HELD, view.pile(pool), _NAMES, (prepared, *others),
                DISCARDS, DECK, LARGEST_POOL,
            ),
            Zone(
                prepared, f"{whose} prepared cards", Lie.OPEN, view.pile(prepared), _NAMES,
                (pool, *others), DISCARDS,
            ),
        ]  # fmt: skip
    return zones
