subdir('zx81')
subdir('a5200')
