"""The tab of the settings for language and sound."""

from courtpiece_gui.controls import Dropdown, Stepper, Toggle
from courtpiece_gui.dialogs.preferences import Preferences
from courtpiece_gui.language import tr
from courtpiece_gui.storage.settings import Settings

_OWN_NAMES = {"en": "English", "ur": "اردو", "hi": "हिन्दी", "fa": "فارسی"}


class GeneralTab(Preferences):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.add_heading(tr("Language"))
        self.add(
            "language",
            Dropdown({"system": tr("As the system"), **_OWN_NAMES}),
            tr("Language"),
            tr("Urdu, Hindi and Persian are model-translated, and may hold mistakes."),
        )
        self.add_heading(tr("Sound"))
        self.add(
            "sound",
            Toggle(),
            tr("Sounds"),
            tr("For the shuffle, cards, pick-ups, your turn and courts."),
        )
        volume = Stepper(0, 100)
        volume.setSingleStep(10)
        self.add("volume", volume, tr("Volume"), tr("From 0 to 100."))
