"""Keeping the game and its progress safe: flight mode, the Home Screen, updates and backups."""

from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.errors import InputError
from engine.language.speech import tr
from engine.presentation import family
from engine.progress.backup import backup_name, make_backup
from engine.progress.restore import restore
from engine.web.game.parts import (
    Part,
    Parts,
    bullets,
    button,
    card,
    file_picker,
    heading,
    item,
    line,
    title,
    when,
)
from engine.web.game.phone import Phone

_MOST_MEGABYTES = 50
"""Of a backup. A phone holds all its files in memory."""
_OFFER_EVERY_DAYS, _IN_SAFARI_EVERY_DAYS = 60, 5
"""Safari erases a site's data after seven days without a visit."""


def offer(phone: Phone) -> Part | None:
    """For Home: an update, or once there is something to lose, the ways to keep it."""
    browser = phone.browser
    if browser.get("has_update"):
        return item(tr("A new version is ready"), aside=tr("Update"), does="update", look="chosen")
    if not browser or browser["is_installed"] or not _has_progress(phone):
        return None
    days, due = browser["days_since_offer"], _OFFER_EVERY_DAYS
    if days is not None and days < (_IN_SAFARI_EVERY_DAYS if browser["is_safari"] else due):
        return None
    return item(tr("Keep your progress safe"), then=partial(_open, phone), look="chosen")


def panel(phone: Phone) -> Part:
    """For the settings."""
    return item(tr("Keep your progress safe"), _flight_mode(phone), then=partial(_open, phone))


def _has_progress(phone: Phone) -> bool:
    game, latest = phone.game, phone.match.latest
    has_finished_a_deal = latest and latest.snapshot.results
    return bool(has_finished_a_deal or game.ratings.deals or game.history.folder.exists())


def _flight_mode(phone: Phone) -> str:
    if phone.browser.get("is_offline_ready"):
        return tr("The whole game is on this phone, and plays with no connection.")
    return tr("The game is not kept on this phone yet, so it needs a connection to start.")


def _open(phone: Phone) -> None:
    def draw() -> Parts:
        browser = phone.browser
        yield title(tr("Keep your progress safe"))
        yield line(_flight_mode(phone))
        if not browser.get("is_installed"):
            yield card(heading(tr("On the Home Screen")), *_installing(phone))
        yield card(
            heading(tr("Backup")),
            bullets(family.about_backups()),
            button(tr("Save a backup…"), partial(_save_backup, phone), "primary"),
            file_picker(tr("Restore a backup…"), partial(_restore, phone), _MOST_MEGABYTES * 10**6),
        )

    phone.send("offered")
    phone.open(draw)


def _installing(phone: Phone) -> Parts:
    if phone.browser.get("is_safari"):
        yield line(tr("Safari erases your progress after seven days without a visit."), "alert")
        yield line(
            tr(
                "To keep it, save a backup, tap Share and then Add to Home Screen, and restore "
                "the backup there."
            )
        )
        return
    can_install = phone.browser.get("can_install")
    yield line(
        tr(
            "A browser may erase your progress when it is short of room, and a private window "
            "always does. Add the game to your Home Screen from the browser’s menu."
        )
    )
    yield when(can_install, button(tr("Add to Home Screen"), lambda: None, does="install"))


def _save_backup(phone: Phone) -> None:
    backup = make_backup(phone.game.household)
    phone.give_file(backup_name(date.today()), backup, "application/zip")


def _restore(phone: Phone, name: str, content: bytes) -> None:
    if len(content) > _MOST_MEGABYTES * 10**6:
        sentence = tr("A phone cannot restore a backup of more than {number} MB.")
        phone.tell(sentence.format(number=_MOST_MEGABYTES))
        return
    with TemporaryDirectory() as folder:
        (file := Path(folder, "backup.zip")).write_bytes(content)
        try:
            restored = restore(phone.game.household, file)
        except InputError as error:
            phone.tell(error.describe(tr).replace(str(file), name))
        else:
            phone.change_player(phone.game.player)
            phone.tell(family.restored_note(restored))
