"""Chronicles of Valoria, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.records import Codec, Json
from engines.core.refereed import Refereed, Rules, openly
from engines.core.seats import Role
from engines.valoria import (
    events,
    legality,
    narration,
    notation,
    play,
    prospects,
    random_play,
    scenes,
    tactics,
    views,
)
from engines.valoria.clerk import ValoriaClerk
from engines.valoria.departures import EVERY
from engines.valoria.director import ValoriaDirector
from engines.valoria.encounter import GM, Encounter, ready_encounters
from engines.valoria.events import Event
from engines.valoria.exchange import TABLES
from engines.valoria.gavel import ValoriaGavel
from engines.valoria.moves import Move
from engines.valoria.novice import novice
from engines.valoria.sheets import Foe, Hero, Roster
from engines.valoria.spells import Spellbook
from engines.valoria.state import CarryOver, State, View
from engines.valoria.terms import Side
from engines.valoria.tutor import ValoriaTutor


class Valoria(Refereed[Encounter, CarryOver, State, View, Move, Event]):
    id = "valoria"
    name = "Chronicles of Valoria"
    rules = Rules(
        start=scenes.start,
        carry_over=scenes.carry_over,
        is_forced=play.is_forced,
        check=legality.check,
        apply=play.apply,
        parse_move=notation.parse_move,
        preview=prospects.preview,
        random_move=random_play.random_move,
        candidates=tactics.candidates,
        view=views.view,
        glance=views.glance,
        witness=openly,
        discloses=events.discloses,
        sample=views.sample,
        narrate=lambda view, event: narration.narrate(view.board.with_departed(), event),
        report=views.report,
    )

    def __init__(self) -> None:
        self.encounter_type = Encounter
        self.content = {"hero": Hero, "foe": Foe, "roster": Roster, "spells": Spellbook}
        self.tables = TABLES
        self.carries, self.states, self.events = Codec(CarryOver), Codec(State), Codec(Event)
        self.tactics = {"novice": novice, "adept": tactics.adept}
        self.tutor = ValoriaTutor()
        self.director = ValoriaDirector()
        self.gavel: ValoriaGavel = ValoriaGavel(self)
        self.clerk = ValoriaClerk(self, self.gavel)

    def migrate(self, version: int, kind: str, content: Json) -> Json:
        """A scene that was begun in format 1 had every departure, and goes on as it began."""
        match version, kind, content:
            case 1, "state", {"board": {"setting": dict(setting)} as board}:
                setting = {"departures": EVERY.model_dump()} | setting
                return content | {"board": board | {"setting": setting}}
        return content

    def encounters(self) -> Sequence[Encounter]:
        return ready_encounters()

    def sides(self, encounter: Encounter) -> Sequence[str]:
        return ("Party", "GM")

    def roles(self, encounter: Encounter) -> Sequence[Role]:
        heroes = list(encounter.cast().items())[: len(encounter.party)]
        return [*(Role(*hero, Side.PARTY) for hero in heroes), Role(GM, "The GM", Side.FOES)]


VALORIA = Valoria()
