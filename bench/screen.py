"""Acts on the X display and watches its pixels, quickly enough to time what a program does."""
import time
from collections.abc import Callable

from Xlib import X
from Xlib.display import Display
from Xlib.ext import xtest

POLL_SECONDS = 0.001
PATIENCE_SECONDS = 60

Box = tuple[int, int, int, int]  # left, top, right, bottom


def seconds_until(condition: Callable[[], bool], start: float) -> float:
    while not condition():
        if time.monotonic() - start > PATIENCE_SECONDS:
            raise TimeoutError("the screen did not change as expected")
        time.sleep(POLL_SECONDS)
    return time.monotonic() - start


class Screen:
    def __init__(self) -> None:
        self.display = Display()

    def pixels(self, box: Box) -> bytes:
        left, top, right, bottom = box
        return bytes(self.display.screen().root.get_image(
            left, top, right - left, bottom - top, X.ZPixmap, 0xFFFFFF).data)

    def settled_pixels(self, box: Box, seconds: float) -> bytes:
        """Waits until the box has looked the same for this long."""
        while True:
            before = self.pixels(box)
            time.sleep(seconds)
            if self.pixels(box) == before:
                return before

    def move(self, x: int, y: int) -> None:
        xtest.fake_input(self.display, X.MotionNotify, x=x, y=y)
        self.display.sync()

    def set_button(self, down: bool) -> None:
        xtest.fake_input(self.display, X.ButtonPress if down else X.ButtonRelease, 1)
        self.display.sync()
