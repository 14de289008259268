# A saved gridsh session. Open it with `source FILE` or `gridsh -i FILE`.
dims 8 8
quiet boxes 21 39 8 4
board.reset()
add o 3 3
add x 4 4
quiet board.print()
quiet print checkers
