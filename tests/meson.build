# Each folder mirrors one in src/, and lists its GLib test programs and its pytest files.
c_tests = {}
slow_c_tests = {}  # which take more than a few seconds of CPU time
python_tests = []
c_test_flags = {}  # for the few programs that need any
judges = {}  # outside libraries, by the program that needs them

subdir('support')
subdir('base')
subdir('machines')
subdir('games')
subdir('link')
subdir('play')
subdir('app')
subdir('cli')
subdir('formats')
subdir('project')
subdir('codecs')
subdir('fuzz')
subdir('release')

test_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'TILESPOOL_BUILD': meson.project_build_root(),
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'PYTHONDONTWRITEBYTECODE': '1',

  # The sanitizers would otherwise exit with 1, as a refusal of bad input does.
  # ASan's strstr reads the whole text at every call, which takes hours on the hostile files.
  'ASAN_OPTIONS': 'abort_on_error=1:intercept_strstr=0',
  'UBSAN_OPTIONS': 'abort_on_error=1:halt_on_error=1:print_stacktrace=1',
}
is_sanitized = get_option('b_sanitize') != 'none'
if is_sanitized
  test_environment += {'TILESPOOL_SANITIZED': '1', 'G_SLICE': 'always-malloc'}
endif
ignore_leaks = {'LSAN_OPTIONS': 'detect_leaks=0'}

# Minutes of emulated play or thousands of files, which take four times as long under the sanitizers.
longest = [
  'map-viewer',
  'runner-lockstep', 'scroller-lockstep', 'scroller-sample', 'scroller-zx81-engine',
  'dungeon-a5200-picture', 'dungeon-lockstep', 'dungeon-sample', 'dungeon-zx81-engine',
  'characters', 'dungeon-barrow', 'many-levels', 'merging', 'runner-sizes', 'own-program',
]
# The same for the window, whose time there goes on the emulators and the solvers.
longest_in_window = ['clear-check', 'playing', 'shooter']
# The cases of those that the sanitizers still run, on one engine for each machine.
sanitized_cases = {
  'runner-lockstep': 'sample', 'scroller-lockstep': 'random-stages', 'dungeon-lockstep': 'open-edges',
  'runner-sizes': 'new-games',
}
foreach suite, programs : {'quick': c_tests, 'slow': slow_c_tests}
  foreach name, sources : programs
    program = executable('test-' + name, sources, dependencies: [test_support, devices, judges.get(name, [])],
      c_args: c_test_flags.get(name, []))
    # GLib leaks on purpose in tests that use G_TEST_OPTION_ISOLATE_DIRS.
    leaks = name in ['clear-check', 'files', 'own-program', 'safety'] ? ignore_leaks : {}
    test(name, program, protocol: 'tap', env: test_environment + leaks, timeout: 900,
      suite: name in longest ? [suite, 'longest'] : suite, priority: suite == 'slow' ? 1 : 0)
    foreach rig : name in sanitized_cases and is_sanitized ? ['zx81-60hz', '5200'] : []
      test(name + '-' + rig, program, args: ['-p', '/lockstep' / rig / sanitized_cases[name]],
        protocol: 'tap', env: test_environment, timeout: 900, suite: suite, priority: 1)
    endforeach
  endforeach
endforeach

python = import('python').find_installation(get_option('test_python'), modules: 'pytest', required: false)
if python.found()
  foreach script : python_tests
    name = import('fs').stem(script).substring(5).replace('_', '-')
    folder = import('fs').name(import('fs').parent(script))
    kind = name.endswith('-in-mame') ? 'mame' : {'app': 'window', 'release': 'release'}.get(folder, 'command')
    test(name, python,
      args: ['-m', 'pytest', '-p', 'no:cacheprovider', '-p', 'no:terminal', script],
      protocol: 'tap',
      env: test_environment + (kind == 'window' ? ignore_leaks : {}),
      timeout: 1800,
      suite: ['outside', kind] + (kind == 'window' and name in longest_in_window ? ['longest'] : []),
      priority: kind == 'command' ? 0 : 2,  # the longest first, so that no core idles at the end
    )
  endforeach
endif
