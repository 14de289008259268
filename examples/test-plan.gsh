# A test plan for the checkers exercise: gridsh examples/test-plan.gsh
#
# `coverage examples/test-plan.gsh` shows that it catches all ten known bugs.
#
# Each case gives its purpose as a comment, its input as `add` commands, and
# its expected result as an `expect`. Most kings stand where row and column
# differ, because a king on row = column hides swapped coordinates.

# --- The exercise's sample ---

# A single jump.
reset; add o 3 3; add x 4 4
expect 1 jumps

# A triple jump.
reset; add o 3 3; add x 4 4; add x 6 6; add x 6 2; add x 6 4
expect 3 jumps

# --- Nothing to jump ---

# A king alone.
reset; add o 2 5
expect 0 jumps

# An opponent two squares away is out of reach.
reset; add o 2 5; add x 4 3
expect 0 jumps

# Neighbours in the same row or column are not jumped.
reset; add o 2 5; add x 3 5; add x 2 4
expect 0 jumps

# --- Each direction ---

# Up and left.
reset; add o 3 4; add x 4 3
expect 1 jumps

# Up and right.
reset; add o 3 4; add x 4 5
expect 1 jumps

# Down and left: a king also jumps backwards.
reset; add o 3 4; add x 2 3
expect 1 jumps

# Down and right.
reset; add o 3 4; add x 2 5
expect 1 jumps

# --- Each edge ---

# The king may land on row 7.
reset; add o 5 2; add x 6 3
expect 1 jumps

# It may not land above it.
reset; add o 6 1; add x 7 2
expect 0 jumps

# The king may land on row 0.
reset; add o 2 3; add x 1 4
expect 1 jumps

# It may not land below it.
reset; add o 1 4; add x 0 3
expect 0 jumps

# The king may land on column 0.
reset; add o 3 2; add x 4 1
expect 1 jumps

# It may not land to the left of it.
reset; add o 4 1; add x 3 0
expect 0 jumps

# The king may land on column 7.
reset; add o 2 5; add x 3 6
expect 1 jumps

# It may not land to the right of it, or wrap round to the next row.
reset; add o 3 6; add x 4 7
expect 0 jumps

# A king in a corner has three directions that leave the board at once.
reset; add o 0 7; add x 1 6
expect 1 jumps

# --- Blocked landings ---

# An opponent stands on the landing square.
reset; add o 2 3; add x 3 4; add x 4 5
expect 0 jumps

# One of your own pieces stands on the landing square.
reset; add o 2 3; add x 3 4; add o 4 5
expect 0 jumps

# The first jump is open and the second is blocked.
reset; add o 0 1; add x 1 2; add x 3 4; add x 4 5
expect 1 jumps

# --- Your own pieces ---

# Your own piece is never captured.
reset; add o 2 3; add o 3 4
expect 0 jumps

# Only your first piece is the king, though another has a jump.
reset; add o 0 1; add o 4 3; add x 5 4
expect 0 jumps
expect 1 jumps 4 3

# --- The recursion ---

# A circle: the square that the king started on is empty once it has left.
reset; add o 2 3; add x 3 4; add x 5 4; add x 5 2; add x 3 2
expect 4 jumps

# Asking leaves the board as it was, so the answer is the same again.
expect 4 jumps

# The longest branch, not the first: up-left gives 1, up-right gives 2.
reset; add o 1 2; add x 2 1; add x 2 3; add x 4 5
expect 2 jumps

# The longest branch, not the last, and not the sum: up-left gives 2 here.
reset; add o 1 4; add x 2 3; add x 4 1; add x 2 5
expect 2 jumps

# Captured pieces are put back. The best route goes round the circle and then
# takes (3, 2), which an earlier branch has already captured once.
reset; add o 2 3; add x 3 2; add x 3 4; add x 3 6; add x 1 6; add x 1 4
expect 5 jumps

# The same, turned three ways, since a program may try any direction first.
reset; add o 3 5; add x 2 4; add x 4 4; add x 6 4; add x 6 6; add x 4 6
expect 5 jumps
reset; add o 5 4; add x 4 5; add x 4 3; add x 4 1; add x 6 1; add x 6 3
expect 5 jumps
reset; add o 4 2; add x 5 3; add x 3 3; add x 1 3; add x 1 1; add x 3 1
expect 5 jumps

# Nine jumps, the most that any position allows.
reset; add o 0 6
add x 1 1; add x 1 3; add x 1 5
add x 3 1; add x 3 3; add x 3 5
add x 5 1; add x 5 3; add x 5 5
expect 9 jumps

# --- Refused input ---

# With no piece of your own there is no king to ask about.
reset; add x 4 3
expect error jumps

# An empty square has no jumps to count.
expect error jumps 3 4

# A square holds one piece.
expect error add o 4 3

# Rows and columns run from 0 to 7.
expect error add o 8 3
expect error add o 3 8
expect error add o -1 3
expect error add o 3 -1

# A piece is o or x, and a square is two whole numbers.
expect error add k 2 5
expect error add o two 5

# The refusals left the board whole.
add o 3 4
expect 1 jumps
