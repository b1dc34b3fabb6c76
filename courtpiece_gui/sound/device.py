"""The system's audio output, through miniaudio. Nothing else knows that library."""

import ctypes
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress

from courtpiece_gui.sound.cues import RATE
from courtpiece_gui.sound.mixer import Mixer

BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA")
"""Not JACK, which may start a server, nor the one that plays to nowhere."""
_BUFFER_MS = 25

_IGNORE_COMPLAINT = ctypes.CFUNCTYPE(None)(lambda: None)


@contextmanager
def playing(mixer: Mixer) -> Iterator[None]:
    """Play what the mixer holds. Raises `OSError` if there is no device, or no library."""
    try:
        import miniaudio  # type: ignore[import-untyped]
    except ImportError as error:
        raise OSError(error) from error
    _hush_alsa()
    stream = _stream(mixer)
    next(stream)
    try:
        with miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MS,
            backends=[miniaudio.Backend[name] for name in BACKENDS],
            app_name="Court Piece",
        ) as output:
            output.start(stream)
            yield
    except miniaudio.MiniaudioError as error:
        raise OSError(error) from error


def _stream(mixer: Mixer) -> Generator[bytes, int, None]:
    """The device sends the number of samples that it wants."""
    count = yield b""
    while True:
        count = yield mixer.read(count).tobytes()


def _hush_alsa() -> None:
    """Left alone, it prints a dozen lines on a machine with no sound card."""
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE_COMPLAINT)
