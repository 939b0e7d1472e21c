# Everything but the window. Each folder adds its sources and its embedded resources.
core_sources = []
core_headers = []  # generated
core_parts = []  # libraries of sources that need flags of their own
core_dependencies = [gio, cairo, json_c, libxml, zstd, sndfile, libm]

subdir('base')
subdir('machines')
subdir('codecs')
subdir('project')
subdir('games')
subdir('link')
subdir('formats')
subdir('play')

core_library = static_library('tilespool-core', core_sources, core_headers, dependencies: core_dependencies,
  link_whole: core_parts)

# Linked whole, since nothing refers by name to the objects that register the resources.
core = declare_dependency(
  link_whole: core_library,
  include_directories: '.',
  sources: core_headers,
  dependencies: core_dependencies,
)

devices = declare_dependency(
  link_with: static_library('tilespool-devices', device_sources, dependencies: [gio, sdl]),
  dependencies: sdl,
)

subdir('cli')
subdir('app')
