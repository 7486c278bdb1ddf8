"""Taking in a picture: from a file, a drop or the clipboard."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, QMimeData, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QColorSpace, QDropEvent, QImage, QImageReader, QImageWriter, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from desktop.widgets.dialogs import tell
from desktop.widgets.faults import survives_faults
from engines.core.errors import FacedownError
from engines.files import limits, pictures

LONGEST_SIDE = limits.PICTURE_SIDE
MOST_MEGAPIXELS = 60
MOST_MEGABYTES = 100
FILE_KINDS = "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.tif *.tiff *.svg)"

_MOST_BYTES_A_PIXEL = 16
"""Of a TIFF in floating point. Qt's own limit allows for four, and a 16-bit PNG takes eight."""
_SRGB = QColorSpace(QColorSpace.NamedColorSpace.SRgb)
_ADVICE = "Use a PNG, JPEG, WebP, GIF, BMP, TIFF or SVG file."


def import_file(path: Path) -> str:
    """Store it, and give its glyph."""
    return pictures.keep(read_png(path))


def format_of(path: Path) -> str:
    """Such as "png", by its first bytes. Empty if it is no picture."""
    return bytes(_reader(path).format().data()).decode() if path.is_file() else ""


def _reader(path: Path) -> QImageReader:
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    return reader


def read_png(path: Path) -> bytes:
    """As it would be stored. What is too large is refused before it is decoded."""
    if not path.is_file():
        raise FacedownError(f"{path.name} is not a file. {_ADVICE}")
    if path.stat().st_size > MOST_MEGABYTES * 10**6:
        raise FacedownError(f"{path.name} is larger than {MOST_MEGABYTES} MB, the most allowed.")
    reader = _reader(path)
    if not reader.canRead():
        raise FacedownError(f"{path.name} cannot be read as a picture. {_ADVICE}")
    size = reader.size()
    if reader.format().startsWith(b"svg"):
        reader.setScaledSize(_fitted(size))
    elif size.width() * size.height() > MOST_MEGAPIXELS * 10**6:
        raise FacedownError(
            f"{path.name} is {size.width():,} by {size.height():,} pixels. "
            f"A picture may have {MOST_MEGAPIXELS} million at most."
        )
    usual_limit = QImageReader.allocationLimit()
    QImageReader.setAllocationLimit(MOST_MEGAPIXELS * _MOST_BYTES_A_PIXEL)
    image = reader.read()
    QImageReader.setAllocationLimit(usual_limit)
    if image.isNull():
        raise FacedownError(f"{path.name} cannot be read: {reader.errorString().lower()}.")
    return _png_of(image)


def import_image(image: QImage) -> str:
    return pictures.keep(_png_of(image))


def _png_of(image: QImage) -> bytes:
    """Only the pixels are kept: a photograph's place and date are left behind."""
    if max(image.width(), image.height()) > LONGEST_SIDE:
        image = image.scaled(_fitted(image.size()), mode=Qt.TransformationMode.SmoothTransformation)
    if image.colorSpace().isValid():
        image = image.convertedToColorSpace(_SRGB, QImage.Format.Format_ARGB32)
    bare = QImage(image.size(), QImage.Format.Format_ARGB32)
    bare.fill(Qt.GlobalColor.transparent)
    with QPainter(bare) as painter:
        painter.drawImage(bare.rect(), image)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(bare)
    return bytes(buffer.data().data())


def can_paste_picture() -> bool:
    return _source(QApplication.clipboard().mimeData()) is not None


def paste_picture(over: QWidget, on_picture: Callable[[str], object]) -> None:
    _take(over, _source(QApplication.clipboard().mimeData()), on_picture)


@survives_faults
class PictureDrop(QObject):
    """Lets a picture be dropped on a widget. `on_picture` is given its glyph."""

    def __init__(self, widget: QWidget, on_picture: Callable[[str], object]) -> None:
        super().__init__(widget)
        self._on_picture = on_picture
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not isinstance(watched, QWidget):
            return False
        if not (event.mimeData().hasUrls() or event.mimeData().hasImage()):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            source = _source(event.mimeData())  # The program that it came from is kept waiting.
            QTimer.singleShot(0, watched, lambda: _take(watched, source, self._on_picture))
        return True


def _source(data: QMimeData | None) -> Path | QImage | None:
    if data is None:
        return None
    if files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
        return Path(files[0])
    image = data.imageData()
    return image if isinstance(image, QImage) and not image.isNull() else None


def _take(over: QWidget, source: Path | QImage | None, on_picture: Callable[[str], object]) -> None:
    try:
        if source is None:
            raise FacedownError(
                "There is no picture in it. Copy the picture itself rather than its address, "
                "or save it as a file first."
            )
        glyph = import_file(source) if isinstance(source, Path) else import_image(source)
    except FacedownError as error:
        tell(over, "That cannot be used as a picture", str(error))
    else:
        on_picture(glyph)


def _fitted(size: QSize) -> QSize:
    fitted = size.scaled(LONGEST_SIDE, LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
    return fitted.expandedTo(QSize(1, 1))
