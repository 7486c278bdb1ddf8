"""An app in a disk image, beside a link to the Applications folder."""

import platform
import subprocess
from pathlib import Path

from installers.product import BUILD, DIST, FILE_TYPES, NAME, VERSION, fresh_folder
from run import OLDEST_MACOS

APP = f"{NAME}.app"
IDENTIFIER = "facedown.Facedown"


def package() -> list[Path]:
    folder = fresh_folder("dmg")
    path = DIST / f"{NAME}-{VERSION}-macos-{platform.machine()}.dmg"
    subprocess.run(["ditto", BUILD / APP, folder / APP], check=True)  # It keeps the signature.
    (folder / "Applications").symlink_to("/Applications")
    options = ["-volname", NAME, "-fs", "HFS+", "-format", "ULMO", "-ov"]
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", folder, path], check=True)
    return [path]


def info_plist() -> dict[str, object]:
    return {
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": f"{OLDEST_MACOS}.0",
        "NSHighResolutionCapable": True,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": each.description,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [f"{IDENTIFIER}.{each.key}"],
            }
            for each in FILE_TYPES
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": f"{IDENTIFIER}.{each.key}",
                "UTTypeDescription": each.description,
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [each.suffix.removeprefix(".")],
                    "public.mime-type": each.mime,
                },
            }
            for each in FILE_TYPES
        ],
    }
