"""Stands in for a file manager: a small window from which the files in argv can be dragged."""
import sys

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uris = "".join(Gio.File.new_for_path(path).get_uri() + "\r\n" for path in sys.argv[1:])
window = Gtk.Window(title="Files", default_width=120, default_height=120, decorated=False)
window.add_controller(Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes(
    "text/uri-list", GLib.Bytes(uris.encode()))))
window.present()
GLib.MainLoop().run()
