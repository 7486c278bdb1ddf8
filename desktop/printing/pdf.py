"""Writing pages as a vector PDF, with its fonts embedded."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from desktop.printing.booklet import Booklet
from desktop.printing.options import PrintOptions
from desktop.printing.pages import PAGE_SIZES, lay_out
from engines.core.errors import FacedownError
from engines.files import disk
from engines.version import __version__

_DPI = 300
"""It bears only on the user's pictures."""


def write_pdf(path: Path, booklet: Booklet, order: PrintOptions) -> int:
    """Returns how many pages there are."""
    pages, buffer = lay_out(booklet, order), QBuffer()
    if not pages:
        held = f"It has only: {', '.join(booklet.parts)}." if booklet.parts else ""
        raise FacedownError(f"{booklet.name} has nothing of that kind to print. {held}".strip())
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(booklet.name)
    writer.setCreator(f"Facedown {__version__}")
    writer.setResolution(_DPI)
    writer.setPageSize(QPageSize(PAGE_SIZES[order.paper]))
    writer.setPageMargins(QMarginsF())
    with QPainter(writer) as painter:
        for index, page in enumerate(pages):
            if index:
                writer.newPage()
            painter.save()
            painter.scale(_DPI / 72, _DPI / 72)
            page(painter)
            painter.restore()
    disk.write_whole(path, bytes(buffer.data().data()))
    return len(pages)
