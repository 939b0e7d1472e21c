core_sources += files('emulator.c', 'image-file.c', 'input-script.c', 'picture.c')
