"""The system's audio output, through miniaudio. Nothing else knows that library.

Only its compiled half is imported. The Python half brings in urllib and NumPy, which take
several times the memory of all the rest.
"""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from courtpiece_gui.sound.cues import RATE
from courtpiece_gui.sound.mixer import Mixer

BACKENDS = ("wasapi", "dsound", "winmm", "coreaudio", "pulseaudio", "alsa")
"""Not JACK, which may start a server, nor the one that plays to nowhere."""
_BUFFER_MS = 25

_IGNORE_COMPLAINT = ctypes.CFUNCTYPE(None)(lambda: None)


@contextmanager
def playing(mixer: Mixer) -> Iterator[None]:
    """Play what the mixer holds. Raises `OSError` if there is no device, or no library."""
    try:
        from _miniaudio import ffi, lib  # type: ignore[import-not-found]
    except ImportError as error:
        raise OSError(error) from error
    lib.init_miniaudio()
    _hush_alsa()

    def fill(_device: Any, output: Any, _input: Any, count: int) -> None:
        samples = mixer.read(count).tobytes()
        ffi.memmove(output, samples, len(samples))

    ffi.def_extern("_internal_data_callback")(fill)
    config = lib.ma_device_config_init(lib.ma_device_type_playback)
    config.sampleRate, config.periodSizeInMilliseconds = RATE, _BUFFER_MS
    config.playback.format, config.playback.channels = lib.ma_format_f32, 1
    config.dataCallback = lib._internal_data_callback

    backends = [getattr(lib, f"ma_backend_{name}") for name in BACKENDS]
    context, device = ffi.new("ma_context *"), ffi.new("ma_device *")
    with ExitStack() as opened:
        _check(lib.ma_context_init(backends, len(backends), ffi.NULL, context))
        opened.callback(lib.ma_context_uninit, context)
        _check(lib.ma_device_init(context, ffi.addressof(config), device))
        opened.callback(lib.ma_device_uninit, device)
        _check(lib.ma_device_start(device))
        yield


def _check(result: int) -> None:
    if result != 0:
        raise OSError(f"miniaudio failed with {result}")


def _hush_alsa() -> None:
    """Left alone, it prints a dozen lines on a machine with no sound card."""
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE_COMPLAINT)
