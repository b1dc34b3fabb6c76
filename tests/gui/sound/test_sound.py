"""What is heard at the table, and when. No test opens an audio device."""

import sys
import threading

import pytest
from PySide6.QtCore import Qt

from assets.sounds import synthesise
from courtpiece_gui.dialogs.general_tab import GeneralTab
from courtpiece_gui.sound import cues, device, speaker
from courtpiece_gui.sound.mixer import Mixer
from courtpiece_gui.table import soundtrack
from courtpiece_gui.table.director import Director, TimedBeat, timed
from engine.presentation.beats import beats_of
from engine.presentation.timing import STILL, Cue
from engine.progress.settings import Settings
from engine.snapshot import Event
from tests.support.deals import deal_of, rules_of, won_by

ON_LEAD = deal_of("trump D", hands={0: "AS"})


@pytest.fixture
def heard(monkeypatch):
    played = []
    monkeypatch.setattr(speaker, "play", lambda cue, volume: played.append((cue, volume)))
    return played


@pytest.fixture
def cued(monkeypatch):
    """Every cue that a beat brings, however close together they come."""
    brought = []
    monkeypatch.setattr(soundtrack.Soundtrack, "cue", lambda _, cue, motion: brought.append(cue))
    return brought


@pytest.mark.parametrize("cue", Cue)
def test_every_sound_is_short_and_soft_and_does_not_click(cue):
    assert cues.takes(cue) and synthesise.RATE == cues.RATE
    for take in cues.takes(cue):
        assert len(take) < cues.RATE * speaker.LINGER_S / 2
        assert 3000 < max(map(abs, take)) < 20_000
        assert abs(take[0]) < 50 and abs(take[-1]) < 50


def test_sounds_that_overlap_add_up():
    mixer = Mixer()
    mixer.add([16384] * 3, 1.0)
    mixer.add([16384], 0.5)
    assert list(mixer.read(2)) == [0.75, 0.5]
    assert list(mixer.read(2)) == [0.5, 0]
    assert list(mixer.read(2)) == [0, 0]


def test_a_deal_is_shuffled_cut_and_dealt_aloud(sit_at):
    beats = timed(beats_of(sit_at(deal_of()).table.snapshot, Event.DEALT))
    sounds = [beat.cue for beat in beats if beat.cue]
    assert sounds == [Cue.SHUFFLE, Cue.CARD, *[Cue.DEAL] * 4]


@pytest.mark.parametrize(
    ("deal", "expected"),
    [
        (won_by("01200", rules_of("double-sar")), Cue.PICK_UP),
        (won_by("0" * 7, rules_of("hokm")), Cue.COURT),
    ],
    ids=["pick-up", "court"],
)
def test_the_big_moments_are_heard_even_at_instant_speed(act_out, cued, deal, expected):
    act_out(deal, last=1)
    assert cued[-1] is expected


def test_cues_that_come_together_make_one_sound(sit_at, heard, qtbot):
    player = sit_at(ON_LEAD, volume=30)
    for cue in (Cue.CARD, Cue.PICK_UP, Cue.CARD, Cue.YOUR_TURN):
        _bring(player, cue)
    qtbot.waitUntil(lambda: bool(heard))
    assert heard == [(Cue.PICK_UP, 30)]


def test_a_pause_drops_the_sound_that_was_due(sit_at, heard, qtbot):
    player = sit_at(ON_LEAD)
    _bring(player, Cue.COURT)
    player.table.overlay.menu.click()
    _bring(player, Cue.COURT)
    qtbot.wait(3 * soundtrack.GATHER_MS)
    assert not heard


def test_m_mutes_and_says_so(sit_at, heard, qtbot):
    player = sit_at(ON_LEAD)
    player.key("M")
    assert "Sound is off" in player.sees() and not player.window.settings.sound
    _bring(player, Cue.COURT)
    qtbot.wait(3 * soundtrack.GATHER_MS)
    assert not heard
    player.key("M")
    _bring(player, Cue.COURT)
    qtbot.waitUntil(lambda: heard == [(Cue.COURT, 60)])


def test_changing_the_volume_gives_a_sample(dressed_app, heard, qtbot):
    tab = GeneralTab(Settings())
    for _ in range(2):
        qtbot.keyClick(tab.controls["volume"], Qt.Key.Key_Up)
    assert [volume for _, volume in heard] == [70, 80]


def test_the_device_is_closed_once_the_table_is_quiet(monkeypatch):
    """Through the real library, on its backend that plays to nowhere."""
    counts = []
    read = Mixer.read
    monkeypatch.setattr(Mixer, "read", lambda mixer, n: counts.append(n) or read(mixer, n))
    monkeypatch.setattr(device, "BACKENDS", ("NULL",))
    monkeypatch.setattr(speaker, "LINGER_S", 0.6)
    speaker.Speaker().play(Cue.CARD, 60)
    _await_silence()
    assert counts


def test_a_missing_device_is_an_os_error(monkeypatch):
    monkeypatch.setattr(device, "BACKENDS", ("WEBAUDIO",))
    with pytest.raises(OSError), device.playing(Mixer()):
        pass


def test_without_the_library_the_game_is_silent_and_unharmed(monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    mute = speaker.Speaker()
    for _ in range(2):
        mute.play(Cue.CARD, 60)
        _await_silence()
    assert capfd.readouterr() == ("", "")


def _bring(player, cue):
    beat = TimedBeat(player.table.scene, STILL, cue)
    player.table.findChild(Director).beat_began.emit(beat)


def _await_silence():
    for thread in threading.enumerate():
        if thread.name == "sound":
            thread.join(timeout=60)  # Only stops a hang.
            assert not thread.is_alive()
