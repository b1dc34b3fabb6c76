"""The tab of the settings for language and sound."""

from courtpiece_gui.dialogs.preferences import Preferences
from courtpiece_gui.sound import speaker
from courtpiece_gui.widgets.controls import Stepper, Toggle
from engine.language.speech import tr
from engine.presentation.timing import Cue
from engine.progress.settings import Settings


class GeneralTab(Preferences):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.add_heading(tr("Language"))
        self.add("language")
        self.add_heading(tr("Sound"))
        self._sound, self._volume = Toggle(), Stepper(0, 100)
        self.add("sound", self._sound)
        self._volume.setSingleStep(10)
        self.add("volume", self._volume)
        self._sound.edited.connect(self._give_sample)
        self._volume.edited.connect(self._give_sample)

    def _give_sample(self) -> None:
        speaker.hush()
        if self._sound.value():
            speaker.play(Cue.YOUR_TURN, self._volume.value())
