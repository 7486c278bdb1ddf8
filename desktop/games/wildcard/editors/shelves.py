"""The shelf of decks. The shelf of actions is in `action_form`, since the deck builder opens it."""

from desktop.games.wildcard.art.captions import caption_of
from desktop.games.wildcard.editors.deck_form import DeckForm
from desktop.games.wildcard.printing.print_builder import PRINT_BUILDER
from desktop.library.shelf import Shelf
from engines.games.wildcard.content.decks import Deck, ready_foes, ready_heroes
from engines.games.wildcard.game import WILDCARD

DECKS = Shelf(
    game=WILDCARD,
    title="Decks",
    noun="deck",
    blank=Deck.model_validate(
        {
            "name": "New deck",
            "cards": [
                "2, Club, Rage, Athletics",
                "2, Club, Joy, Menace",
                "3, Slash, Fear, Insight",
                "3, Slash, Rage, Craft",
                "2, Throw, Curiosity, Perception",
                "2, Throw, Fear, Stealth",
                "2, Barb, Attraction, Charm",
                "1, Dash, Joy, Survival",
                "1, Block, Sadness, Lore",
                "3, Mend, Sadness, Medicine",
            ],
        }
    ),
    ready=lambda: {"Ready heroes": ready_heroes(), "Ready foes": ready_foes()},
    caption_of=caption_of,
    form=DeckForm,
    print_builder=PRINT_BUILDER,
)
