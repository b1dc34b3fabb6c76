"""Qt's own words that a player meets, since Qt has no Urdu or Hindi. Each is spelt as Qt has it."""

from engine.wording import phrase

_FIELD_MENU = (
    *(phrase("&Undo"), phrase("&Redo"), phrase("Cu&t"), phrase("&Copy"), phrase("&Paste")),
    *(phrase("Delete"), phrase("Select All"), phrase("&Select All")),
    *(phrase("&Step up"), phrase("Step &down")),
)
_FILE_DIALOG = (
    *(phrase("&Look in:"), phrase("File &name:"), phrase("Files of &type:"), phrase("Computer")),
    *(phrase("Name"), phrase("Size"), phrase("Type"), phrase("Date Modified")),
    *(phrase("Back"), phrase("Forward"), phrase("Parent Directory"), phrase("Create New Folder")),
    *(phrase("List View"), phrase("Detail View"), phrase("Show &hidden files")),
    *(phrase("&Rename"), phrase("&Delete"), phrase("&New Folder")),
    *(phrase("&Open"), phrase("&Save"), phrase("Cancel"), phrase("OK")),
    *(phrase("&Yes"), phrase("&No")),
    phrase("%1 already exists.\nDo you want to replace it?"),
    phrase("%1\nFile not found.\nPlease verify the correct file name was given."),
)
QT_TEXTS = frozenset((*_FIELD_MENU, *_FILE_DIALOG))
