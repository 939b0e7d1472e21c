"""Acts on the X display and watches its pixels, quickly enough to time what a program does."""
import select
import time
from collections.abc import Callable

from Xlib import X
from Xlib.display import Display
from Xlib.ext import damage, xtest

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

    def seconds_to_change(self, box: Box, act: Callable[[], None]) -> float:
        """Reads the box only after the server reports drawing, as polling it would take a core."""
        before = self.pixels(box)
        self.display.damage_query_version()
        watch = self.display.screen().root.damage_create(damage.DamageReportRawRectangles)
        self.display.sync()
        start = time.monotonic()
        act()
        while self.pixels(box) == before:
            while not self.was_drawn_on(box):
                if not select.select([self.display], [], [], PATIENCE_SECONDS)[0]:
                    raise TimeoutError("nothing was drawn")
        seconds = time.monotonic() - start
        self.display.damage_destroy(watch)
        return seconds

    def was_drawn_on(self, box: Box) -> bool:
        """Since the last call."""
        left, top, right, bottom = box
        events = [self.display.next_event() for _ in range(self.display.pending_events())]
        areas = [event.area for event in events if hasattr(event, "area")]
        return any(left - area.width < area.x < right and top - area.height < area.y < bottom
                   for area in areas)

    def move(self, x: int, y: int) -> None:
        xtest.fake_input(self.display, X.MotionNotify, x=x, y=y)
        self.display.sync()

    def set_button(self, down: bool) -> None:
        xtest.fake_input(self.display, X.ButtonPress if down else X.ButtonRelease, 1)
        self.display.sync()
