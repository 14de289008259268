# The arguments are the top of a program's copy, its first file, and the others that it imports.
# This checks the first file without running it, and prints where Python is. A wrapper such as
# pyenv's would take longer than the program in every run.
import importlib.util, os, sys
top, *files = sys.argv[1:]

# A stray module, such as a classmate's random.py, must not hide one of the library.
library = {name.split('.')[0] for folder in filter(os.path.isdir, sys.path) for name in os.listdir(folder)}
library -= {part.split('.')[0] for file in files for part in file[len(top):].split(os.sep)}
folder = files[0]
while len(folder) > len(top):
    folder = os.path.dirname(folder)
    for name in library & {name.split('.')[0] for name in os.listdir(folder)}:
        for module in os.path.join(folder, name + '.py'), os.path.join(folder, name, '__init__.py'):
            if os.path.isfile(module):
                os.remove(module)

# Python can read a file in an older encoding only if it has a true `# coding:` line.
for file in files:
    source = open(file, 'rb').read()
    try:
        importlib.util.decode_source(source)
    except (SyntaxError, ValueError):
        open(file, 'wb').write(source.decode(errors='replace').encode())

try:
    compile(open(files[0], 'rb').read(), files[0], 'exec')
except (SyntaxError, ValueError) as error:
    line, text = getattr(error, 'lineno', None) or 1, getattr(error, 'text', None) or ''
    words = getattr(error, 'msg', error)
    sys.exit('%s:%d: error: %s: %s\n%s' % (files[0], line, type(error).__name__, words, text))
print(sys.executable)
