"""Rulings at random, drawn from whatever a game's ruling options offer."""

from contextlib import suppress

from engines.core.errors import IllegalMove
from engines.rulings import moves
from engines.rulings.moves import ALL, PERSON, RANDOM, TOP


def any_ruling(game, view, chance):
    """One that is spelt right, though it may not stand."""
    ruling_options = game.rulings.ruling_options(view)
    while not (options := chance.choice(_KINDS)(game, view, ruling_options, chance)):
        pass
    return chance.choice(options)


def legal_ruling(game, view, chance):
    while True:
        with suppress(IllegalMove):
            game.check(view, ruling := any_ruling(game, view, chance))
            return ruling


def _settings(game, view, ruling_options, chance):
    subject = chance.choice((ruling_options.scene, *ruling_options.creatures))
    return [
        *(moves.Set(subject.id, t.key, str(chance.choice(t.allowed))) for t in subject.trackers),
        *(moves.Adjust(subject.id, t.key, chance.choice((-2, 1))) for t in subject.trackers),
        *(moves.Set(subject.id, s.key, chance.choice([*s.options])) for s in subject.statuses),
    ]


def _orders(game, view, ruling_options, chance):
    subject = chance.choice((ruling_options.scene, *ruling_options.creatures))
    who = (subject.id,) if subject.id else ()
    return [
        moves.Order(form.verb, (*who, *(chance.choice([*b.options]) for b in form.blanks)))
        for form in subject.forms
    ]


def _cards(game, view, ruling_options, chance):
    if not ruling_options.zones:
        return []
    zone = chance.choice(ruling_options.zones)
    named = [TOP, RANDOM, ALL, chance.choice([*zone.names]).lower()]
    card = chance.choice([*named, *(f"#{handle}" for handle in zone.pile.handles[-4:])])
    return [
        *(moves.MoveCard(card, zone.key, chance.choice(zone.targets)) for _ in range(4)),
        moves.Draw(zone.key, chance.roll(3)),
        moves.Discard(card, zone.key),
        chance.choice(
            [moves.Reveal(card, zone.key), moves.Inspect(zone.key), moves.Shuffle(zone.key)]
        ),
    ]


def _dice(game, view, ruling_options, chance):
    rollers = [each for each in ruling_options.creatures if each.dice]
    turned = [
        moves.SetDie(each.id, index, chance.roll(each.dice.sides))
        for each in rollers
        for index in range(len(each.dice.lying))
    ]
    return turned or [
        moves.LoadDice(each.id, tuple(chance.roll(each.dice.sides) for _ in range(chance.below(4))))
        for each in rollers
    ]


def _comings_and_goings(game, view, ruling_options, chance):
    found = [moves.Recall(who) for who in ruling_options.departed]
    found += [moves.Remove(each.id) for each in chance.sample(ruling_options.creatures, 2)]
    for foe in chance.sample([*ruling_options.foes.values()], 2):
        found.append(moves.BringIn(chance.choice([foe.name, foe.model_dump_json()])))
    return found


def _the_table(game, view, ruling_options, chance):
    seat = chance.choice(game.rulings.seating(view).ids)
    found = [moves.HandOver(seat, "adept"), moves.HandOver(seat, PERSON, f"Guest {seat}")] * 4
    return [
        *found,
        moves.Proclaim("It rains."),
        moves.EndScene(chance.choice([*ruling_options.results])),
    ]


_KINDS = (*[_settings, _cards] * 2, _orders, _dice, _comings_and_goings, _the_table)
