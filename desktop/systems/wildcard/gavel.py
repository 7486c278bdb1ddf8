"""The GM's rulings, as menus."""

from collections.abc import Mapping
from functools import partial

from desktop.table.intents import Action, Overrule
from engines.wildcard import moves
from engines.wildcard.legality import obstacle_to
from engines.wildcard.moves import Adjust, Figure, Ruling
from engines.wildcard.rulings import reinforcements
from engines.wildcard.state import View
from engines.wildcard.vocabulary import Emotion, Side

RESULTS = {Side.PARTY: "The party wins", Side.DEALER: "The party loses", None: "Nobody wins"}
_MOST_REINFORCEMENTS = 5
_ADJUSTMENTS = {
    "takes a Wound": (Figure.WOUNDS, 1),
    "is rid of a Wound": (Figure.WOUNDS, -1),
    "gains 1 IP": (Figure.IP, 1),
    "loses 1 IP": (Figure.IP, -1),
    "goes a zone left": (Figure.ZONE, -1),
    "goes a zone right": (Figure.ZONE, 1),
}


def on_the_scene(view: View) -> list[Action]:
    board = view.board
    if board.decision is None:
        return []
    rulings = _drives(view, board.asked.id)
    rulings["End initiative" if board.in_initiative else "Call initiative"] = moves.SetInitiative(
        not board.in_initiative
    )
    rulings[f"{'Forbid' if board.multitasking else 'Allow'} multitasking"] = moves.SetMultitasking(
        not board.multitasking
    )
    rulings["The party rests"] = moves.Rest()
    for deck in list(reinforcements(board).values())[:_MOST_REINFORCEMENTS]:
        rulings[f"Add a foe: {deck.name}"] = moves.AddFoe(deck.name)
    for winner, result in RESULTS.items():
        rulings[f"End the scene: {result.lower()}"] = moves.EndScene(winner)
    return _menu(view, rulings, "")


def on_a_creature(view: View, who: str) -> list[Action]:
    name = view.board[who].name
    rulings = _drives(view, who)
    rulings |= {f"{name} {words}": Adjust(who, *change) for words, change in _ADJUSTMENTS.items()}
    return _menu(view, rulings, "Ruling: ")


def _drives(view: View, who: str) -> dict[str, Ruling]:
    creature = view.board[who]
    return {
        f"{creature.name} is {f'Driven by {each.title()}' if each else 'not Driven'}": moves.Drive(
            who, each
        )
        for each in (*Emotion, None)
        if each is not creature.driven
    }


def _menu(view: View, rulings: Mapping[str, Ruling], prefix: str) -> list[Action]:
    return [
        Action(prefix + label, partial(Overrule, ruling))
        for label, ruling in rulings.items()
        if obstacle_to(view, ruling) is None
    ]
