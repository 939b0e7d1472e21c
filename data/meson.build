# What is installed beside the programs. They look for the manual and the schema in this folder
# when they are run from the build.
id = 'app.tilespool.Tilespool'
datadir = get_option('datadir')
own_folder = datadir / 'tilespool'

# Compiled into our own folder too, so that an installed tree works wherever it is moved.
schema = custom_target('schema',
  input: id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir', '@OUTDIR@',
    meson.current_source_dir()],
  install: true,
  install_dir: own_folder,
)
install_data(id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

manual = custom_target('manual',
  input: ['../tools/make_manual.py', '../README.md'],
  output: 'manual.html',
  depfile: 'manual.d',
  command: [import('python').find_installation(modules: 'markdown'), '@INPUT@', '@OUTPUT@', '@DEPFILE@'],
  install: true,
  install_dir: own_folder,
)
app_data = declare_dependency(sources: [schema, manual])

install_subdir('samples', install_dir: own_folder)
install_subdir('starters', install_dir: own_folder)
install_subdir('../docs/screenshots', install_dir: own_folder)
install_data('icons' / id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_man('tilespool.1', 'tilespool-cli.1')
foreach program : ['tilespool', 'tilespool-cli']
  install_data('tilespool.bash', rename: program, install_dir: datadir / 'bash-completion/completions')
endforeach

# AppStream takes only web addresses for them.
screenshots = get_option('screenshots_url')
metainfo = configure_file(
  input: id + '.metainfo.xml.in',
  output: '@PLAINNAME@',
  configuration: {
    'VERSION': meson.project_version(),
    'SCREENSHOTS': screenshots,
    'HIDE': screenshots == '' ? '<!--' : '',
    'END_HIDE': screenshots == '' ? '-->' : '',
  },
)
foreach file : [
  [id + '.desktop.in', id + '.desktop', 'desktop', 'applications'],
  [metainfo, id + '.metainfo.xml', 'xml', 'metainfo'],
  [id + '.mime.xml.in', id + '.xml', 'xml', 'mime/packages'],
]
  i18n.merge_file(input: file[0], output: file[1], type: file[2], po_dir: '../po',
    install: true, install_dir: datadir / file[3])
endforeach
