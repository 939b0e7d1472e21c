core_sources += files('engine.c', 'glyphs.c', 'sheets.c')
core_sources += gnome.compile_resources('scroller-a5200-resources', 'a5200.gresource.xml',
  c_name: 'scroller_a5200',
)
