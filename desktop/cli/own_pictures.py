"""The pictures that a sheet of one's own cards names, for the commands that read such a sheet."""

from pathlib import Path

from desktop.cli.display import require_display
from engines.files.documents import Document
from engines.files.journal import Journal
from engines.open_table.packs import OwnDeck


def with_pictures(found: Document | Journal, path: Path) -> Document | Journal:
    """Qt is loaded only if there are any."""
    if isinstance(found, Journal) or not isinstance(found.content, OwnDeck):
        return found
    if not any(card.picture or card.back for card in found.content.finished_cards):
        return found
    require_display(offscreen=True)
    from desktop.library.sheet_pictures import finding_pictures, names_pictures

    if not names_pictures(found):
        return found
    return next(filter(None, finding_pictures(found, path.parent)))
