"""Characters, scenes and pieces as the player sees them named, and their tooltips."""

from desktop.theme import colours
from desktop.theme.drawing import Portrait
from desktop.widgets.tiles import Caption
from engines.core.phrases import capitalised, counted, figured, listed
from engines.core.seats import Role
from engines.games.t13.content.attack_types import CRIPPLE
from engines.games.t13.content.characters import TIERS, Annex, Character, Layer, Rank
from engines.games.t13.content.encounter import REFEREE, Encounter, Kind, Stakes
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.moves import FOES
from engines.games.t13.rules.names import level_name, wound_name
from engines.games.t13.rules.wounds import EFFECTS_OF, OUT_AT, Wound
from engines.games.t13.text.wording import (
    EFFECT_NAMES,
    FOE_ABILITY_RULES,
    affliction_notes,
    layer_note,
    modifier_note,
    type_explained,
)
from engines.party.foes import ability_notes

_RINGS = {Rank.GRUNT: "#9aa7a4", Rank.MERCARI: colours.GOLD, Rank.SOLO: "#b77df0"}
_MOST_ABILITY_LETTERS = 19
_KIND_GLYPHS = {
    Kind.FIGHT: "sword-cross",
    Kind.DEBATE: "forum",
    Kind.CHASE: "run-fast",
    Kind.TASK: "hiking",
    Kind.INTERLUDE: "campfire",
}
WOUND_NOTES = (
    "The next card that its bearer plays is a Class lower, or the next on them a Class higher.",
    "Its bearer must discard a card, or aggravate another wound.",
    "It locks a Proficiency slot. With none left, it costs an Annex a modifier and a tier.",
    "It locks an Annex until it is healed.",
    "Two count as a Carnage.",
    "The worst wound that there is.",
)
_WOUND_GISTS = (
    "Weakens their next card",
    "Costs them a card",
    "Wears an Annex down",
    "Locks an Annex",
    "Takes one heart",
    "Takes two hearts",
)
RECOVERY_TIP = "The rules call an Annex’s rest its RT, and the turns that you lose your GRT."


def wound_gist(level: int, stakes: Stakes) -> str:
    return "Puts them out" if stakes in OUT_AT and level >= OUT_AT[stakes] else _WOUND_GISTS[level]


def portrait_of(sheet: Character) -> Portrait:
    return Portrait.of(sheet.name, sheet.glyph, (_RINGS[sheet.rank],))


def rank_of(sheet: Character) -> str:
    return f"{sheet.rank.title()} · Scale {sheet.scale}"


def caption_of(sheet: Character) -> Caption:
    kit = listed([each.name for each in sheet.annexes] + [each.name for each in sheet.defences])
    tip = "\n".join([f"{kit}.", *_ability_lines(sheet), sheet.about]).strip()
    abilities = capitalised(", ".join(sheet.foe_abilities))
    if len(abilities) > _MOST_ABILITY_LETTERS:
        abilities = figured(len(sheet.foe_abilities), "ability", "abilities")
    detail = " · ".join(filter(None, [rank_of(sheet), abilities]))
    return Caption(portrait_of(sheet), sheet.name, detail, tip)


def _ability_lines(sheet: Character) -> list[str]:
    return [" ".join(note) for note in ability_notes(sheet, FOE_ABILITY_RULES)]


def caption_of_scene(scene: Encounter) -> Caption:
    size = f"{len(scene.party)} against {len(scene.foes)}" if scene.foes else "no foes"
    detail = f"{scene.kind.title()} · {size}"
    return Caption(Portrait(_KIND_GLYPHS[scene.kind]), scene.name, detail, scene.text)


def caption_of_role(scene: Encounter, role: Role) -> Caption:
    if role.id == REFEREE:
        return Caption(Portrait("scale-balance"), role.name, "Plays the foes")
    return caption_of(scene.entry_of(role.id))


def way_out(stakes: Stakes, carnages: int) -> str:
    if stakes in OUT_AT:
        return f"A character is out at the first {level_name(OUT_AT[stakes])} wound or worse."
    return (
        f"A character is out at {counted(carnages, 'Carnage')}, two Mortals counting as one, "
        "or with every Annex Crippled."
    )


def fighter_tip(board: Board, fighter: Combatant, held: int) -> str:
    incarna, *tags = fighter.tags
    lines = [
        f"{fighter.name}: {rank_of(fighter.sheet)}",
        *(f"{title}: {text}" for title, text in affliction_notes(board, fighter).items()),
        *(_ability_lines(fighter.sheet) if fighter.side == FOES else ()),
        f"Tags: {listed([f'{incarna.title()} Incarna', *tags])}.",
        f"{capitalised(counted(held, 'card'))} in the pool, of a limit of {fighter.limit}.",
        f"GRT {fighter.grt}: loses that many turns, and cannot defend actively."
        if fighter.grt
        else "",
        f"Holds {counted(fighter.progress.levels, 'Success Level')}, for an attack or a draw."
        if fighter.progress.levels
        else "",
        way_out(board.setting.stakes, board.setting.options.carnages),
        *map(modifier_note, fighter.modifiers),
    ]
    return "\n".join(filter(None, lines))


def full_action_note(annex: Annex, tier: int) -> str:
    return (
        f"A Full Action draws {annex.draws} and plays up to {tier + 1}, "
        f"for RT {annex.rt} and GRT {tier}."
    )


def annex_tip(board: Board, fighter: Combatant, at: int) -> str:
    annex, tier = fighter.sheet.annexes[at], fighter.tier(at)
    title = f"{annex.name}: an Annex, which is a weapon or an ability. "
    title += f"A {TIERS[tier].title()} of Boon {annex.boon}."
    if fighter.is_locked(at):
        return f"{title}\nIt cannot be used until its Cripple is healed."
    use = full_action_note(annex, tier)
    if fighter.hits_an_area(at):
        use += " It is an area attack: further targets cost nothing."
    types = [type_explained(annex.attack)] if board.setting.options.types_by_annex else []
    return "\n".join(
        [title, use, RECOVERY_TIP, *types, *map(modifier_note, fighter.annex_modifiers(at))]
    )


def layer_tip(layer: Layer, damage: int = -1) -> str:
    title, is_broken = f"{layer.name}: Boon {layer.boon}", damage >= CRIPPLE
    if is_broken or not layer.dice.max_soak:
        return f"{title}\n{layer_note(layer, is_broken)}."
    price = (
        "It takes what it soaks, and breaks at Cripple."
        if layer.descendant
        else "It costs a turn (GRT)."
    )
    lines = [title, f"{layer_note(layer)} (its Max Soak). {price}"]
    if damage >= 0:
        lines.append(f"Its worst wound is a {level_name(damage)}.")
    return "\n".join([*lines, *map(modifier_note, layer.modifiers)])


def wound_tip(wound: Wound, count: int) -> str:
    title = (f"{count} × " if count > 1 else "") + wound_name(wound)
    title += f" ({wound.type.title()})" if wound.type else ""
    note = WOUND_NOTES[wound.level]
    if wound.level in EFFECTS_OF:
        grown = f", now of Boon {wound.growth}" if wound.growth and wound.is_handicap else ""
        note += f" It {EFFECT_NAMES[wound.effect]}{grown}."
    return f"{title}\n{note}"
