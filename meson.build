project('tilespool', 'c',
  version: '2.0.0',
  license: ['GPL-2.0-or-later', 'MIT-0'],
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

prefix_from_programs = '.'
foreach part : get_option('bindir').split('/')
  prefix_from_programs = prefix_from_programs / '..'
endforeach

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DGETTEXT_PACKAGE="tilespool"',
  '-DTILESPOOL_VERSION="@0@"'.format(meson.project_version()),
  '-DDATA_FOLDER="@0@"'.format(prefix_from_programs / get_option('datadir') / 'tilespool'),
  '-DLOCALE_FOLDER="@0@"'.format(prefix_from_programs / get_option('localedir')),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wno-unused-parameter', '-Wno-missing-field-initializers', '-Wshadow',
    '-Wmissing-prototypes', '-Wformat=2', '-Wno-format-nonliteral', '-Wvla',
    # At -O2, GCC 12 can drop stores to a large struct that is then copied (tests/base/test-compiler.c).
    '-fno-dse',
  ),
  language: 'c',
)

gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
cairo = dependency('cairo', include_type: 'system')
json_c = dependency('json-c', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
zstd = dependency('libzstd', include_type: 'system')
sndfile = dependency('sndfile', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
sdl = dependency('sdl2', include_type: 'system')
libm = cc.find_library('m', required: false)

pasmo = find_program('pasmo')
cc65 = find_program('cc65')
ca65 = find_program('ca65')
ld65 = find_program('ld65')
clang = find_program('clang')
wasm_ld = find_program('wasm-ld')

translate_decoder = find_program('tools/translate_decoder.py')
rules_to_assembly = find_program('tools/rules_to_assembly.py')
choose_lines = find_program('tools/choose_lines.py')
symbols_to_header = find_program('tools/symbols_to_header.py')

subdir('src')
subdir('ui')
subdir('data')

# Declared here so that the programs land at the top of the build directory.
cli = executable('tilespool-cli', cli_sources, dependencies: core, install: true)
app = executable('tilespool', app_sources, dependencies: [core, devices, adwaita, app_data],
  c_pch: 'src/app/pch/toolkit.h', install: true)

subdir('po')
if get_option('tests')
  subdir('tests')
  subdir('bench')
endif
