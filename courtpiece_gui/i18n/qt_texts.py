"""Qt's own words that a player meets, since Qt has no Urdu or Hindi. Each is spelt as Qt has it."""

from engine.language.speech import phrase

_FIELD_MENU = (
    *(phrase("&Undo"), phrase("&Redo"), phrase("Cu&t"), phrase("&Copy"), phrase("&Paste")),
    *(phrase("Delete"), phrase("Select All")),
)
QT_TEXTS = {
    "QLineEdit": _FIELD_MENU,
    "QWidgetTextControl": _FIELD_MENU,
    "QAbstractSpinBox": (phrase("&Select All"), phrase("&Step up"), phrase("Step &down")),
    "QFileDialog": (
        *(phrase("&Look in:"), phrase("File &name:"), phrase("Files of &type:")),
        *(phrase("Back"), phrase("Forward"), phrase("Parent Directory")),
        *(phrase("List View"), phrase("Detail View"), phrase("Show &hidden files")),
        *(phrase("&Rename"), phrase("&Delete"), phrase("Delete"), phrase("&Open"), phrase("&Save")),
        *(phrase("&New Folder"), phrase("Create New Folder")),
        phrase("%1 already exists.\nDo you want to replace it?"),
        phrase("%1\nFile not found.\nPlease verify the correct file name was given."),
    ),
    "QFileSystemModel": (
        *(phrase("Computer"), phrase("Name"), phrase("Size"), phrase("Type")),
        phrase("Date Modified"),
    ),
    "QPlatformTheme": (phrase("Cancel"), phrase("OK"), phrase("&Yes"), phrase("&No")),
    "QGnomeTheme": (phrase("&Save"),),
}
"""By the context in which Qt looks them up."""
