# One jump: three squares in a line, and three tests

# The main method of the exercise is numJumps(row, col), which counts a king's
# jumps. We begin with one jump. Here is a king, with an opponent above it.
quiet Board board
add o 2 3 x 3 3

# How many jumps can the king make?
expect 0 jumps

# It can make none, because a jump is always diagonal.
# Task: add an opponent that the king can jump, with `add x ROW COL`.
add x 3 4
expect 1 jumps
quiet reset checkers; quiet add o 2 3 x 3 4

# A jump uses three squares. The king starts on one, jumps over the next, and
# lands on the third. If it jumps from (2, 3) over (3, 4), where does it land?
# Choices: (3, 4) | (5, 4) | (4, 5) | (5, 7)
# Answer: (4, 5)
path

# A direction is a pair (dr, dc), where each number is -1 or +1. So:
#     over    = (row + dr,     col + dc)
#     landing = (row + 2 * dr, col + 2 * dc)
# Task: stop that jump by adding one piece, and removing none.
add x 4 5
expect 0 jumps; expect 0 jumps 2 3; expect error add x 3 4; expect 0 jumps 4 5

# The landing square must be empty. Here is a new position.
quiet reset checkers; quiet add o 2 3
add o 3 2 x 1 2

# How many jumps can the king make?
expect 1 jumps

# It can make one. A king never jumps its own side, but it can jump backwards,
# and it can land on row 0. The last position is at the edge of the board.
quiet reset checkers
add o 3 6 x 4 7

# How many jumps can the king make?
expect 0 jumps

# It can make none, because it would land on column 8. So a jump needs three
# tests: the landing square is on the board, it is empty, and the square that is
# jumped over holds an opponent. Which test must your code make first?
# Choices: there is an opponent | the landing is empty | it is on the board
# Answer: it is on the board

# The other two tests read the array, and in C++ even reading board[5][8] is a
# mistake. To try all four directions, put a loop over dc inside a loop over dr.
#
# After one jump the king may jump again: `learn recursion`.
