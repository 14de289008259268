# A saved gridsh session. Open it with `source FILE` or `gridsh -i FILE`.
dims 6 5
quiet knight 4 2
quiet move 6 1
quiet boxes 21 39 3 4
reset checkers
add o 3 3
add o 0 1
add x 4 4
quiet print knight
