# `meson compile -C build tilespool-pot` writes the template.
i18n.gettext('tilespool', preset: 'glib')
