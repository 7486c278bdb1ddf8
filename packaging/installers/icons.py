"""The app's icon, in the form that each platform wants."""

from pathlib import Path

from PIL import Image, ImageQt

from desktop.theme.app_icon import icon_image


def write(path: Path, size: int = 1024) -> Path:
    """As PNG, or with every smaller size as ICO or ICNS, by its ending."""
    path.parent.mkdir(parents=True, exist_ok=True)
    image: Image.Image = ImageQt.fromqimage(icon_image(size))
    image.save(path)
    return path
