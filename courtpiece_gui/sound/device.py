"""The system's audio output, through miniaudio. Nothing else knows that library."""

import ctypes
import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from types import ModuleType

from courtpiece_gui.sound.cues import RATE
from courtpiece_gui.sound.mixer import Mixer

_BUFFER_MS = 25
_BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA")
"""Not JACK, which may start a server, nor the one that plays to nowhere."""

_IGNORE_COMPLAINT = ctypes.CFUNCTYPE(None)(lambda: None)


@contextmanager
def playing(mixer: Mixer) -> Iterator[None]:
    """Play what the mixer holds. Raises `OSError` if there is no device, or no library."""
    miniaudio = _library()
    _hush_alsa()
    try:
        with miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MS,
            backends=[miniaudio.Backend[name] for name in _BACKENDS],
            app_name="Court Piece",
        ) as device:
            stream = _stream(mixer)
            next(stream)
            device.start(stream)
            yield
    except miniaudio.MiniaudioError as error:
        raise OSError(error) from error


def _stream(mixer: Mixer) -> Generator[bytes, int, None]:
    count = yield b""
    while True:
        count = yield mixer.read(count).tobytes()


def _library() -> ModuleType:
    """miniaudio imports NumPy wherever it is installed, which would cost more than all the rest."""
    hides_numpy = "numpy" not in sys.modules
    if hides_numpy:
        sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        import miniaudio  # type: ignore[import-untyped]
    except ImportError as error:
        raise OSError(error) from error
    finally:
        if hides_numpy:
            del sys.modules["numpy"]
    library: ModuleType = miniaudio
    return library


def _hush_alsa() -> None:
    """Left alone, it prints a dozen lines on a machine with no sound card."""
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE_COMPLAINT)
