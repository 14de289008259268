# A saved gridsh session. Open it with `source FILE` or `gridsh -i FILE`.
dims 8 8
quiet boxes 21 39 8 4
Board first
add o 3 3
add x 4 4
Board copy
add o 3 3
add x 4 4
add x 6 6
quiet first.print()
quiet print checkers
