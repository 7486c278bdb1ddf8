"""What can be ruled on. A card in play is named by its handle, and a player by their role."""

from engines.core.cards import Pile
from engines.core.phrases import possessive
from engines.games.locus.content.cards import Kind
from engines.games.locus.content.encounter import role_id
from engines.games.locus.content.vocabulary import Duration, Stat
from engines.games.locus.rules.board import Permanent, Phase, Player
from engines.games.locus.rules.state import (
    HAND,
    View,
    discards_of,
    hand_of,
    reserve_of,
    support_of,
    table_of,
)
from engines.rulings.moves import SCENE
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

_LARGEST_HAND = HAND + 5
_AMOUNT = Blank("amount", {str(n): f"{n:+}".replace("-", "−") for n in (3, 2, 1, -1, -2, -3)}, "1")
_DURATION = Blank(
    "duration",
    {
        Duration.ROLL: "for this roll",
        Duration.TURN: "for this turn",
        Duration.ROUND: "for a round",
        Duration.LIFE: "for good",
    },
    Duration.TURN,
)
_STATS = {
    Kind.CHARACTER: titled(stat for stat in Stat if stat is not Stat.SUPPORT),
    Kind.ALLY: titled([Stat.SUPPORT]),
}
_LIFT = Form("lift", "Lift every modifier", "lifts every modifier from {who}")


def ruling_options(view: View) -> RulingOptions:
    board = view.board
    players = [each for each in board.players if not each.is_out]
    dealt = [] if board.phase is Phase.SETTING_UP else players
    subjects = []
    for player in dealt:
        kinds = hand_of, table_of, support_of, reserve_of, discards_of
        zones = tuple(kind(player.index) for kind in kinds)
        subjects.append(Subject(role_id(player.index), player.name, zones=zones))
        subjects += [_permanent(view, each) for each in player.permanents]
    results = {str(each.index + 1): f"{each.name} wins" for each in board.players}
    return RulingOptions(
        Subject(SCENE, "The match"),
        tuple(subjects),
        tuple(zone for player in dealt for zone in _zones(view, player)),
        results | {"draw": "A draw"},
        no_entry="A character or an ally comes from its owner’s cards: move it into play.",
    )


def _permanent(view: View, permanent: Permanent) -> Subject:
    board = view.board
    card, who, kind = board.card(permanent), str(permanent.handle), permanent.kind
    player = board.players[permanent.owner]
    trackers: tuple[Tracker, ...] = ()
    statuses, forms, dice = [], [], None
    if kind is Kind.CHARACTER:
        full = card.profile.health
        trackers = (
            Tracker("health", "health", permanent.health, range(full + 1), full, "left"),
            Tracker("fixity", "Fixity", permanent.fixity, range(max(9, permanent.fixity) + 1)),
        )
        fighters = board.active_combat.fighters if board.active_combat else ()
        lying = next((each.dice for each in fighters if each.character == permanent.handle), ())
        dice = Dice(6, lying, board.loaded.get(who, ()))
    elif kind is Kind.ALLY:
        statuses.append(Status.switch("retired", "retired", permanent.is_retired, "Statuses"))
    elif kind is Kind.EQUIPMENT:
        holders = {str(e.handle): board.card(e).name for e in player.characters + player.allies}
        statuses.append(Status("holder", "holder", str(permanent.holder), holders))
    if permanent.used:
        statuses.append(Status.switch("used", "abilities used", True, "Statuses"))
    if kind in _STATS:
        blanks = Blank("stat", _STATS[kind]), _AMOUNT, _DURATION
        forms.append(Form("modify", "Add a modifier", "gives {who} {1} {0} {2}", blanks))
    if permanent.modifiers:
        forms.append(_LIFT)
    is_last = player.characters == [permanent] and not view.deck_size(reserve_of(player.index))
    return Subject(
        who, card.name, trackers, tuple(statuses), tuple(forms), dice=dice, may_leave=not is_last,
        owner=role_id(player.index),
    )  # fmt: skip


def _zones(view: View, player: Player) -> list[Zone]:
    """Deck lists are public, so no card leaves its owner."""
    at, whose = player.index, possessive(player.name)
    hand, table, discards = hand_of(at), table_of(at), discards_of(at)
    support, reserve = support_of(at), reserve_of(at)
    encounter = view.board.matchup
    names = {face: encounter.cards[face].name for deck in encounter.faces[at] for face in deck}
    in_play = Pile(
        tuple(each.handle for each in player.permanents),
        tuple(each.face for each in player.permanents),
    )
    return [
        Zone(
            hand, f"{whose} hand", Lie.HELD, view.pile(hand), names, (table, support, discards),
            discards, support, _LARGEST_HAND,
        ),
        Zone(
            table, f"{whose} cards in play", Lie.OPEN, in_play, names,
            (hand, support, reserve, discards), discards,
        ),
        Zone(
            support, f"{whose} Support deck", Lie.STACKED, stack_of(view.deck_size(support)),
            names, (hand, table, discards), discards,
        ),
        Zone(
            reserve, f"{whose} Character deck", Lie.STACKED, stack_of(view.deck_size(reserve)),
            names, (table, discards), discards,
        ),
        Zone(
            discards, f"{whose} discards", Lie.OPEN, view.pile(discards), names,
            (hand, table, support, reserve),
        ),
    ]  # fmt: skip
