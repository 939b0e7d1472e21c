# Each emulator as WebAssembly, for exported pages. No library is linked.
clang_for_wasm = [
  clang, '--target=wasm32', '-std=c11', '-O2', '-mbulk-memory', '-msign-ext', '-mnontrapping-fptoint',
  '-ffreestanding', '-fvisibility=hidden', '-nostdlibinc', '-Werror=implicit-function-declaration',
  '-I', meson.current_source_dir() / 'include', '-I', meson.project_source_root() / 'src',
]

wasm_shared = ['machine', 'load-meter', 'speaker', 'strict', 'web/stand-ins']
wasm_own = {
  'zx81': ['ay', 'expansion', 'needs', 'program', 'television', 'ula', 'watch', 'z80', 'zx81'],
  'a5200': [
    'a5200', 'antic', 'antic-plan', 'antic-playfield', 'atari', 'board', 'burst', 'cartridge',
    'controller', 'cpu6502', 'gtia', 'palette', 'pokey', 'pokey-scan', 'watch',
  ],
}

wasm_modules = []
foreach machine, own : wasm_own
  sources = wasm_shared + ['web/exports']
  foreach name : own
    sources += machine / name
  endforeach
  objects = []
  foreach source : sources
    object = machine + '-' + source.underscorify()
    objects += custom_target(input: '..' / source + '.c', output: object + '.o', depfile: object + '.d',
      command: [clang_for_wasm, f'-DPAGE_MACHINE=@machine@_machine', '-MD', '-MF', '@DEPFILE@',
                '-c', '@INPUT@', '-o', '@OUTPUT@'])
  endforeach
  wasm_modules += custom_target(input: objects, output: machine + '.wasm',
    command: [wasm_ld, '--no-entry', '--export-dynamic', '--strip-all', '--stack-first', '-z', 'stack-size=262144',
              '@INPUT@', '-o', '@OUTPUT@'])
endforeach

core_sources += gnome.compile_resources('wasm-resources', 'wasm.gresource.xml',
  c_name: 'wasm',
  dependencies: wasm_modules,
)
