"""Drives the real editor on a private X display, as a person would.

Widgets are found by accessible name. Keys and the pointer go through xdotool. Nothing here
sleeps for a fixed time and hopes: use `wait` for whatever the editor does in its own time.
"""
import os
import re
import subprocess
import time
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from pathlib import Path

from gi.repository import GLib
from PIL import Image, ImageChops, ImageGrab

from projects import read_project

FOCUS_EVENT = "object:state-changed:focused"
PATIENCE_SECONDS = int(os.environ.get("TILESPOOL_PATIENCE", 60))
FRAME = 5  # what GTK draws around a window when there is no compositor
FRAME_COLOUR = (255, 133, 0)
SCREEN_CELLS = (7, 19 / 3)  # of a scroller
TOAST_ROUTE = (0, 0, 1)
ROUTES = {}


def wait(condition, what="the condition"):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return value


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def run_xdotool(arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], text=True, capture_output=True)


def xdotool(*arguments):
    result = run_xdotool(arguments)
    assert result.returncode == 0, f"xdotool {arguments}: {result.stderr}"
    return result.stdout.strip()


def ask_x(*arguments):
    """For a question about windows that may not be there, to which the answer is then empty."""
    return run_xdotool(arguments).stdout.strip()


def approach(x, y):
    """After a popover closes under the pointer, GTK 4.8 ignores clicks until it has seen the
    pointer move inside the window, which a single jump does not do."""
    xdotool("mousemove", x - 1, y, "sleep", 0.02, "mousemove", x, y)


def centre_of(cell, bounds, grid):
    left, top, right, bottom = bounds
    return (round(left + (cell[0] + 0.5) * (right - left) / grid[0]),
            round(top + (cell[1] + 0.5) * (bottom - top) / grid[1]))


def centre_in_frame(column, rows_up, frame):
    """A scroller's cell, counted from the bottom left of the frame."""
    return centre_of((column, SCREEN_CELLS[1] - 1 - rows_up), frame, SCREEN_CELLS)


def where_coloured(picture, colour):
    """A mask of the pixels that are almost exactly this colour."""
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    return difference.convert("L").point(lambda value: 255 * (value < 3))


def rows(project, level=0, width=None):
    """A saved level's rows, or their first `width` cells, without trailing spaces."""
    return [row[:width].rstrip() for row in project["levels"][level]["tiles"]]


def name_of(widget):
    """GTK 4.8 says the label of a button with a mnemonic twice: "_Save Save"."""
    return re.sub(r"^(.+) \1$", r"\1", widget.name.replace("_", ""))


@contextmanager
def desktop(home, size="1280x800"):
    """An X server, window manager and session bus. A process can have only one, ever, because
    the accessibility library never reconnects."""
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with ExitStack() as stack:
        for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                     "XDG_STATE_HOME", "XDG_CACHE_HOME"):
            os.environ.pop(name, None)
        server = stack.enter_context(running(
            "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24", **quiet))
        os.environ.update(
            DISPLAY=":" + server.stdout.readline().strip(), HOME=str(home),
            XDG_RUNTIME_DIR=str(home), GSETTINGS_BACKEND="keyfile", GIO_USE_VFS="local",
            XDG_CONFIG_DIRS=f"{home}/.config:/etc/xdg",
            GSK_RENDERER="cairo", GDK_DEBUG="gl-disable", SDL_AUDIODRIVER="dummy",
            ATSPI_NO_CACHE="1")
        settings = home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Settings]\ngtk-enable-animations=false\ngtk-font-name=Cantarell 11\n")
        bus = stack.enter_context(running("dbus-daemon", "--session", "--print-address", **quiet))
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        # To focus on a click, Openbox holds the pointer's events back, and keys can overtake them.
        bindings = home / ".config/openbox/rc.xml"
        bindings.parent.mkdir()
        bindings.write_text(re.sub(r'(?s)<context name="Client">.*?</context>', "",
                                   Path("/etc/xdg/openbox/rc.xml").read_text()))
        # Openbox reads memory that it has freed, and so dies of the settings that expose this.
        manager = stack.enter_context(running(
            "env", "-u", "G_SLICE", "-u", "MALLOC_PERTURB_", "openbox", "--startup", "echo ready",
            **quiet))
        manager.stdout.readline()
        yield


class Window:
    """One run of the editor. A GTK warning kills it, which fails the test. Runs in the same
    folder share their recovery drafts, recent files and layout."""

    def __init__(self, program, *arguments, folder, environment=None):
        import pyatspi  # only now, since importing it connects to the desktop
        self.atspi = pyatspi
        # GTK 4.8 can name the application as its own removed child. A library that has cached its
        # children then takes it for gone.
        pyatspi.Registry.getDesktop(0).set_cache_mask(pyatspi.Atspi.Cache.NONE)
        self.crashed = False
        self.log = folder / "editor.log"
        # Not where the last test left it. GTK 4.8 can warn if keys scroll a list under the pointer.
        xdotool("mousemove", 0, 0)
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [program, *arguments], cwd=folder, stderr=log,
                env={**os.environ, "G_DEBUG": "fatal-warnings",
                     "XDG_DATA_HOME": str(folder / ".data"),
                     "XDG_CONFIG_HOME": str(folder / ".config"), **(environment or {})})

    def __enter__(self):
        try:
            self.wait(self.title, "a window")
        except BaseException:
            self.process.kill()
            raise
        return self

    def __exit__(self, *exception):
        status = self.process.poll()
        self.process.kill()
        self.process.wait()
        assert not status or self.crashed, self.log.read_text()

    def crash(self):
        self.crashed = True
        self.process.kill()
        self.process.wait()

    def wait(self, condition, what="the condition"):
        def attempt():
            assert not self.process.poll(), self.log.read_text()
            try:
                return condition()
            except GLib.Error:  # a widget went away while it was being read
                return None
        return wait(attempt, what)

    # Reading

    def title(self):
        """Of the editor's window that has the keyboard."""
        pid, _, name = ask_x("getactivewindow", "getwindowpid", "getactivewindow",
                             "getwindowname").partition("\n")
        return name if pid == str(self.process.pid) else ""

    def wait_for_title(self, text):
        self.wait(lambda: text in self.title(), f"a window called {text!r}")

    def walk(self, route=()):
        """The widgets of the newest window, breadth first, each with its route: a child's index
        for each step down. With `route` it starts from the widget that is there."""
        context = GLib.MainContext.default()
        while context.iteration(False):
            pass
        # A window can close between any two calls, and its child is then None.
        queue = [((), application.get_child_at_index(count - 1))
                 for application in self.atspi.Registry.getDesktop(0)
                 if application is not None and application.get_process_id() == self.process.pid
                 and (count := application.childCount) > 0]
        for at, widget in queue:
            if widget is None:
                continue
            if len(at) >= len(route):
                yield at, widget
            wanted = route[len(at):len(at) + 1]
            queue += [(at + (index,), widget.get_child_at_index(index))
                      for index in range(widget.childCount) if not wanted or index in wanted]

    def walk_watching_toasts(self):
        """A toast can come and go during one slow walk, so keep looking where toasts appear."""
        for index, step in enumerate(self.walk(), 1):
            yield step
            if index % 50 == 0:
                yield from self.walk(TOAST_ROUTE)

    def at_usual_place(self, key):
        """Every step of a walk is a call to the editor, so first try where a thing last was."""
        return islice(self.walk(ROUTES[key]), 1) if key in ROUTES else []

    def widgets(self):
        return (widget for _, widget in self.walk())

    def find(self, name):
        """Waits for the widget with this accessible name. Fillers only bear their class's.
        Where several share a name, give a pair: that of a widget around it, and its own."""
        around, own = name if isinstance(name, tuple) else (None, name)

        def first():
            if around:
                self.find(around)
            everywhere = self.walk(ROUTES.get(around, ()))
            for route, widget in chain(self.at_usual_place(name), everywhere):
                if name_of(widget) == own and widget.getRoleName() != "filler":
                    ROUTES[name] = route
                    return [widget]
        return self.wait(first, repr(name))[0]

    def wait_for_text(self, text):
        """Waits for a label that contains `text`, and returns all that it says."""
        seen, kind = [], ("text", re.sub(r"\d+", "", text))

        def label():
            seen.clear()
            for route, widget in chain(self.at_usual_place(kind), self.walk_watching_toasts()):
                seen.append(widget.name)
                if text in seen[-1]:
                    ROUTES[kind] = route
                    return seen[-1]
        try:
            return self.wait(label, repr(text))
        except AssertionError as failure:
            raise AssertionError(f"{failure} among {sorted(set(seen))}") from None

    def says(self, text):
        return self.wait(lambda: [any(text in widget.name for widget in self.widgets())])[0]

    def wait_for_state(self, name, state):
        """`state` is as in "pressed", "sensitive" or "focused"."""
        wanted = getattr(self.atspi, "STATE_" + state.upper())
        self.wait(lambda: self.find(name).getState().contains(wanted), f"{name} to be {state}")

    @contextmanager
    def expecting_focus(self, name):
        """Waits for the news that `name` took the focus, which it may since have lost again."""
        focused = []

        def note(event):
            if event.detail1:
                focused.append(event.source)

        self.atspi.Registry.registerEventListener(note, FOCUS_EVENT)
        try:
            yield
            self.wait(lambda: next(self.walk(), None) and name in map(name_of, focused),
                      f"{name} to take the focus")
        finally:
            self.atspi.Registry.deregisterEventListener(note, FOCUS_EVENT)

    def bounds(self, name):
        """Left, top, right and bottom on the screen."""
        def extents(widget):
            return widget.queryComponent().getExtents(self.atspi.WINDOW_COORDS)
        box = self.wait(lambda: (box := extents(self.find(name))).width > 0 and box,
                        f"{name} to be shown")
        active = self.wait(lambda: ask_x("getactivewindow"), "a window to be active")
        report = subprocess.check_output(["xwininfo", "-id", active], text=True)
        left, top = (int(at) + FRAME for at in re.findall(r"Absolute.*: +(-?\d+)", report))
        return left + box.x, top + box.y, left + box.x + box.width, top + box.y + box.height

    def level_bounds(self, name="Canvas"):
        """The part of the canvas that is not background."""
        left, top, right, bottom = self.bounds(name)

        def drawn():
            canvas = self.picture().crop((left + 2, top + 2, right - 2, bottom - 2))
            background = Image.new("RGB", canvas.size, canvas.getpixel((0, 0)))
            return ImageChops.difference(canvas, background).getbbox()
        box = self.wait(lambda: (box := drawn()) == drawn() and box, "the canvas to be drawn")
        return left + 2 + box[0], top + 2 + box[1], left + 2 + box[2], top + 2 + box[3]

    def frame_bounds(self):
        """The orange frame on a tall level's canvas."""
        left, top, right, bottom = self.bounds("Canvas")

        def drawn():
            canvas = self.picture().crop((left, top, right, bottom))
            return where_coloured(canvas, FRAME_COLOUR).getbbox()
        box = self.wait(lambda: (box := drawn()) == drawn() and box, "the frame to be drawn")
        return left + box[0] + 2, top + box[1] + 1, left + box[2] - 2, top + box[3] - 1

    def cell_centre(self, cell, grid=(28, 16)):
        """On the screen, while the whole level is in view."""
        return centre_of(cell, self.level_bounds(), grid)

    def picture(self, name=None):
        """Of one widget, or of the whole screen."""
        return ImageGrab.grab(name and self.bounds(name), xdisplay=os.environ["DISPLAY"])

    # Acting

    def press(self, *keys):
        xdotool("key", *keys)

    def type(self, text):
        xdotool("type", "--delay", 2, "--", text)

    @contextmanager
    def holding(self, key):
        xdotool("keydown", key)
        try:
            yield
        finally:
            xdotool("keyup", key)

    def centre(self, name):
        left, top, right, bottom = self.bounds(name)
        return (left + right) // 2, (top + bottom) // 2

    def click(self, name, button=1):
        approach(*self.centre(name))
        xdotool("click", "--delay", 0, button)

    @contextmanager
    def carrying(self, start, end, button=1):
        """Drag and drop between two points on the screen. It drops when the block ends."""
        xdotool("mousemove", *start, "mousedown", button)
        try:
            # GTK starts a drag only after a while, and its target must then answer a movement.
            for step in range(1, 13):
                part = min(step / 9, 1)
                xdotool("sleep", 0.05, "mousemove",
                        *(round(a + (b - a) * part) + step % 2 for a, b in zip(start, end)))
            yield
        finally:
            xdotool("mouseup", button)

    def point_at(self, cell):
        xdotool("mousemove", *self.cell_centre(cell))

    def drag(self, *cells, button=1, grid=(28, 16), canvas="Canvas"):
        """Presses on the first (x, y) cell and jumps to each of the others. One cell is a click."""
        bounds = self.level_bounds(canvas)
        for index, cell in enumerate(cells):
            xdotool("mousemove", *centre_of(cell, bounds, grid))
            if index == 0:
                xdotool("mousedown", button)
        xdotool("mouseup", button)

    def choose(self, *keys):
        """Moves through the open drop-down list with `keys`, and chooses what they reach. GTK
        drops keys until the focus is on an item that has been laid out, which takes a frame."""
        def focused_items():
            return [widget for widget in self.widgets()
                    if widget.getState().contains(self.atspi.STATE_FOCUSED)
                    and widget.getRoleName() == "list item"]

        def is_laid_out(item):
            return item.queryComponent().getExtents(self.atspi.WINDOW_COORDS).width > 0
        xdotool("mousemove", 0, 0)  # or the item under it would take the selection from the keys
        self.wait(lambda: any(map(is_laid_out, focused_items())), "the list to open")
        self.press(*keys, "Return")
        self.wait(lambda: not focused_items(), "the list to close")

    def answer(self, title, button):
        """Clicks a button in the dialog with this title, and waits for the dialog to go."""
        self.wait_for_title(title)
        self.click(button)
        self.wait(lambda: title not in self.title(), f"{title} to close")

    def choose_file(self, title, path):
        """Answers the file chooser with this title."""
        self.wait_for_title(title)
        self.press("ctrl+l", "ctrl+a")
        self.type(str(path))
        pressed = 0

        def closed():
            # It ignores Return until it has read the folder, but one too many would reach the
            # next window.
            nonlocal pressed
            if title not in self.title():
                return True
            if time.monotonic() > pressed + 4:
                self.press("Return")
                pressed = time.monotonic()
        self.wait(closed, "the file chooser to close")

    def save(self, path):
        """Saves changes to the open project, which is at `path`, and returns its JSON."""
        self.wait_for_title("•")
        self.press("ctrl+s")
        self.wait(lambda: self.title().startswith(path.name), "the project to be saved")
        return read_project(path)
