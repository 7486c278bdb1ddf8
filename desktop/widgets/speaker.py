"""Playing the table's sounds. With no audio device, the game is silent and otherwise the same."""

from __future__ import annotations

import random
import wave
from array import array
from collections.abc import Generator, Sequence
from functools import cache
from io import BytesIO
from itertools import zip_longest
from threading import Event, Lock
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject

import assets
from desktop.widgets.job import Job
from engines.core.log import Sound

if TYPE_CHECKING:
    from miniaudio import PlaybackDevice

RATE = 22_050
VARIANTS = 3
_GAP = RATE // 9
"""The samples between sounds that are asked for together."""
_LOUDEST = 32_767
_BUFFER_MS = 60
LINGER = 1.5
"""The seconds of silence after which the device is closed, so that an idle table uses no CPU."""


class Speaker(QObject):
    """The device is opened and closed in the background, since either can take a while."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._job, self._lock, self._has_played = Job(self), Lock(), Event()
        self._waiting: list[int] = []
        self._is_running, self._has_device = False, True

    def play(self, sounds: Sequence[Sound], volume: float) -> None:
        """One after another, over whatever is still sounding. `volume` is from 0 to 1."""
        if not (sounds and volume and self._has_device):
            return
        gain = volume**2
        with self._lock:
            for index, sound in enumerate(sounds):
                samples = _samples(sound, random.randint(1, VARIANTS))
                added = [0] * index * _GAP + [int(each * gain) for each in samples]
                self._waiting = [*map(sum, zip_longest(self._waiting, added, fillvalue=0))]
            if not self._is_running:
                self._is_running = True
                self._job.start(self._run)

    def _run(self) -> tuple[()]:
        from miniaudio import MiniaudioError

        try:
            with open_device() as device:
                next(stream := self._stream())
                device.start(stream)
                while self._has_played.wait(LINGER):
                    self._has_played.clear()
        except MiniaudioError:
            self._has_device = False
        with self._lock:
            self._is_running, self._waiting = False, []
        return ()

    def _stream(self) -> Generator[array[int], int, None]:
        count = yield array("h")
        while True:
            with self._lock:
                played, self._waiting = self._waiting[:count], self._waiting[count:]
            if played:
                self._has_played.set()
            clipped = [max(-_LOUDEST, min(_LOUDEST, each)) for each in played]
            count = yield array("h", clipped + [0] * (count - len(played)))


def open_device() -> PlaybackDevice:
    import miniaudio

    return miniaudio.PlaybackDevice(
        nchannels=1, sample_rate=RATE, buffersize_msec=_BUFFER_MS, app_name="Facedown"
    )


@cache
def _samples(sound: Sound, variant: int) -> Sequence[int]:
    with wave.open(BytesIO(assets.read_bytes(f"sounds/{sound}-{variant}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


@cache
def speaker() -> Speaker:
    """The one that every table shares."""
    return Speaker(QCoreApplication.instance())
