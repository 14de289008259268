# One jump: three squares in a line, and three tests

# The method that the exercise is really about, numJumps(row, col), counts a
# king's jumps. We begin with one. Here is a king, with an opponent above it.
add o 2 3 x 3 3

# How many jumps can the king make?
expect 0 jumps

# None: a jump is always diagonal.
# Task: add an opponent that the king can jump, with `add x ROW COL`.
add x 3 4
expect 1 jumps
quiet reset checkers; quiet add o 2 3 x 3 4

# A jump uses three squares: from, over, and the landing beyond.
# From (2, 3) over (3, 4), on which row and column does the king land?
# Answer: 4 5, 4 column 5, 4 col 5, 4 and 5, 4 and column 5
path

# If one step adds (dr, dc), where each is -1 or +1, then
#     over    = (row + dr,     col + dc)
#     landing = (row + 2 * dr, col + 2 * dc)
# Task: stop that jump by adding one piece, and removing none.
add x 4 5
expect 0 jumps; expect error add x 3 4

# The landing square must be empty. Now a new position, with two more pieces.
quiet reset checkers; quiet add o 2 3
add o 3 2 x 1 2

# How many jumps can the king make?
expect 1 jumps

# One. Your own piece is never jumped, but a king jumps backwards too, and row
# 0 is a row like any other. Last, a position by the edge.
quiet reset checkers
add o 3 6 x 4 7

# How many jumps?
expect 0 jumps

# None: it would land on column 8. So there is a jump in direction (dr, dc)
# when all three of these hold:
#     1. the landing square is on the board
#     2. the square jumped over holds an opponent
#     3. the landing square is empty
# Which test must come first, so that the others stay inside the array?
# Answer: 1, one, first, on the board, bounds, edge

# The first: in C++, even looking at board[5][8] is a mistake. Two loops, over
# dr and over dc, then try all four directions.
#
# After one jump the king may jump again: `learn recursion`.
