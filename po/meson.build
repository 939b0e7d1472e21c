# `./dev format` writes the template.
i18n.gettext('tilespool', preset: 'glib')
