# `meson compile -C build tilespool-pot` writes the template.
import('i18n').gettext('tilespool', preset: 'glib')
