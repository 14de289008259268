#!/usr/bin/env gridsh
# All three exercises in one session.

echo A knight at column 4, row 2:
dims 6 5
knight 4 2

echo Boxes of 3, joined by edges of 2:
boxes 8 18 3 2

echo A king with one jump:
reset checkers
add o 3 3
add x 4 4
print
jumps
