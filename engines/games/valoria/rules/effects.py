"""What befalls a character: wounds, healing, spells, and the coming of a new day or session."""

from engines.core.pack import PACK
from engines.games.valoria.content.abilities import Period, Power
from engines.games.valoria.content.characters import Sheet
from engines.games.valoria.content.gear import Item
from engines.games.valoria.content.spells import Spell, Spellbook
from engines.games.valoria.content.vocabulary import Harm, Skill
from engines.games.valoria.rules.board import Board, Combatant
from engines.games.valoria.rules.damage import resisted, wounds_of
from engines.games.valoria.rules.dice_pools import Terms
from engines.games.valoria.rules.events import Change, Changed, Event, Refreshed
from engines.games.valoria.rules.state import State, deck_of, discards_of, hand_of
from engines.party.foes import FoeAbility


def hand_size(sheet: Sheet, book: Spellbook) -> int:
    if not sheet.is_caster:
        return 0
    return book.hand + sheet.skills.get(Skill.MAGIC, 0) + sheet.count(Power.ARCANE_INSIGHT)


def wound(who: Combatant, terms: Terms, log: list[Event], harm: Harm | None = None) -> None:
    amount = wounds_of(terms)
    if absorbed := min(who.ward, amount):
        who.ward -= absorbed
        log.append(Changed(who.id, Change.ABSORBED, absorbed))
        terms = [*terms, ("Ward", -absorbed)]
    who.wounds = min(who.limit, who.wounds + amount - absorbed)
    log.append(Changed(who.id, Change.WOUNDED, amount - absorbed, tuple(terms)))
    if not who.is_up:
        log.append(Changed(who.id, Change.DOWNED))
    elif harm == Harm.FIRE and amount > absorbed:
        who.is_burnt = FoeAbility.REGENERATES in who.sheet.foe_abilities


def heal(who: Combatant, amount: int, log: list[Event]) -> None:
    if amount := min(amount, who.wounds):
        who.wounds -= amount
        log.append(Changed(who.id, Change.HEALED, amount))
        if who.poison:
            who.poison = 0
            log.append(Changed(who.id, Change.CURED))


def reached_by(board: Board, spell: Spell, target: Combatant) -> list[Combatant]:
    if spell.radius is None:
        return [target]
    side = board.standing(target.side) if board.is_fight else board.on_side(target.side)
    return [each for each in side if each.distance_to(target) <= spell.radius]


def spell_damage(spell: Spell, target: Combatant) -> Terms:
    return resisted([(spell.name, spell.damage)], target.sheet, spell.type)


def item_damage(item: Item, target: Combatant) -> Terms:
    return resisted([(item.name, item.fire)], target.sheet, Harm.FIRE)


def enchant(
    board: Board, spell: Spell, target: Combatant, to: int | None, log: list[Event]
) -> None:
    shift = 0 if to is None else to - target.space
    for each in reached_by(board, spell, target):
        if spell.damage:
            wound(each, spell_damage(spell, each), log, spell.type)
            if not each.is_up:
                continue
        heal(each, spell.heal, log)
        if spell.ward:
            each.ward += spell.ward
            log.append(Changed(each.id, Change.WARDED, spell.ward))
        if spell.dice:
            each.boon += spell.dice
            log.append(Changed(each.id, Change.DICE, spell.dice))
        if spell.stun:
            each.is_stunned = True
            log.append(Changed(each.id, Change.STUNNED))
        if shift:
            each.space = min(max(1, each.space + shift), board.setting.length)
            log.append(Changed(each.id, Change.MOVED, each.space))


def refresh(who: Combatant, period: Period) -> None:
    back = [each.name for each in who.sheet.powers if each.per is period]
    who.used = tuple(name for name in who.used if name not in back)


def new_session(board: Board, log: list[Event]) -> None:
    log.append(Refreshed(is_day=False))
    for each in board.fighters.values():
        refresh(each, Period.SESSION)


def new_day(state: State, log: list[Event]) -> None:
    log.append(Refreshed(is_day=True))
    for each in state.board.fighters.values():
        refresh(each, Period.DAY)
        each.is_tended = False
        if each.sheet.is_caster:
            deal(state, each, log)


def deal(state: State, who: Combatant, log: list[Event]) -> None:
    """A dawn's hand, from all 52."""
    cards, deck = state.cards, deck_of(who.id)
    cards.move_all(hand_of(who.id), deck)
    cards.move_all(discards_of(who.id), deck)
    if not cards[deck]:
        cards.create(deck, PACK)
    cards.shuffle(deck, state.chance)
    count = cards.draw(hand_size(who.sheet, state.board.setting.spells), deck, hand_of(who.id))
    log.append(Changed(who.id, Change.DREW, count))
