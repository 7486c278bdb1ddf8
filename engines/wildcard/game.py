"""WildCard, fitted to the game contract."""

from collections.abc import Sequence

from engines.core.records import Codec, Json
from engines.core.refereed import Refereed, Rules, openly
from engines.core.seats import Role
from engines.wildcard import (
    forecast,
    legality,
    migration,
    narration,
    notation,
    play,
    random_play,
    report,
    scenes,
    tactics,
    views,
)
from engines.wildcard.actions import Action, ActionSet
from engines.wildcard.clerk import WildCardClerk
from engines.wildcard.decks import Deck, Roster
from engines.wildcard.director import WildCardDirector
from engines.wildcard.encounter import DEALER, Encounter, ready_encounters
from engines.wildcard.events import Event
from engines.wildcard.exchange import TABLES, WildCardListing
from engines.wildcard.gavel import WildCardGavel
from engines.wildcard.moves import Move
from engines.wildcard.novice import novice
from engines.wildcard.state import CarryOver, State, View
from engines.wildcard.tutor import WildCardTutor
from engines.wildcard.vocabulary import Side


class WildCard(Refereed[Encounter, CarryOver, State, View, Move, Event]):
    id = "wildcard"
    name = "WildCard"
    rules = Rules(
        start=scenes.start,
        carry_over=scenes.carry_over,
        is_forced=play.is_forced,
        check=legality.require_legal,
        apply=play.apply,
        parse_move=notation.parse_move,
        preview=forecast.preview,
        random_move=random_play.random_move,
        candidates=tactics.candidates,
        view=views.view,
        glance=views.glance,
        witness=openly,
        discloses=views.discloses,
        sample=views.sample,
        narrate=lambda view, event: narration.narrate(view.board.with_departed(), event),
        report=report.report,
    )

    def __init__(self) -> None:
        self.encounter_type = Encounter
        self.content = {"deck": Deck, "action": Action, "actions": ActionSet, "roster": Roster}
        self.listing, self.tables = WildCardListing(), TABLES
        self.carries = Codec(CarryOver)
        self.states = Codec(State)
        self.events = Codec(Event)
        self.tactics = {"novice": novice, "adept": tactics.adept}
        self.tutor = WildCardTutor()
        self.director = WildCardDirector()
        self.gavel: WildCardGavel = WildCardGavel(self)
        self.clerk = WildCardClerk(self, self.gavel)

    def migrate(self, version: int, kind: str, content: Json) -> Json:
        return migration.migrate(version, kind, content)

    def encounters(self) -> Sequence[Encounter]:
        return ready_encounters()

    def sides(self, encounter: Encounter) -> Sequence[str]:
        return ("Party", "Dealer")

    def roles(self, encounter: Encounter) -> Sequence[Role]:
        heroes = encounter.cast()[: len(encounter.party)]
        party = [Role(who, name, side) for who, name, _, side in heroes]
        return [*party, Role(DEALER, "The Dealer", Side.DEALER)]


WILDCARD = WildCard()
