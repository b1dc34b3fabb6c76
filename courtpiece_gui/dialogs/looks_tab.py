"""The Looks tab of the settings."""

from courtpiece_gui.dialogs.preferences import Preferences


class LooksTab(Preferences):
    pass
