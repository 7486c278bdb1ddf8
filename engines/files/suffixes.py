"""The endings of files. The installers associate the first two, our own, with the app."""

SAVE = ".facedown"
SHARE = ".fdshare"

DOCUMENT = ".json"
DECK_LIST = ".txt"
SPREADSHEET = ".csv"
SPREADSHEETS = (SPREADSHEET, ".tsv", ".xlsx", ".ods")

IMPORTED = (SHARE, DOCUMENT, DECK_LIST, *SPREADSHEETS)
OPENED = (SAVE, *IMPORTED)
