# One jump: three squares in a line, and three tests

# The method that the exercise is really about counts a king's jumps:
#     C++   int numJumps(int row, int col)
#     Rust  let jumps = board.num_jumps(row, col)?;
# We begin with a single jump. Here is a king, with an opponent above it.
add o 2 3; add x 3 3

# How many jumps can the king make?
expect 0 jumps

# None: a jump is always diagonal. Move the opponent one square to the right.
remove 3 3; add x 3 4

# A jump involves three squares: from, over, and the landing beyond.
# On which row and column will the king land?
path

# On (4, 5). If one step adds (dr, dc) to the row and column, then
#     over    = (row + dr,     col + dc)
#     landing = (row + 2 * dr, col + 2 * dc)
# and dr and dc are each -1 or +1. Now put a piece on the landing square.
add x 4 5

# How many jumps now?
expect 0 jumps

# None: the landing square must be empty. Next, one of your own pieces.
add o 3 2

# The square beyond it, (4, 1), is empty. How many jumps?
expect 0 jumps

# Still none: only an opponent can be jumped. Now an opponent behind the king.
add x 1 2

# How many jumps?
expect 1 jumps

# One. A king jumps backwards too, and row 0 is a row like any other.
# One last position, by the edge.
reset checkers; add o 3 6; add x 4 7

# How many jumps?
expect 0 jumps

# None: it would land on column 8. Test that first, because in C++ even
# looking at board[5][8] is a mistake. `trace` shows each direction tried.
trace

# So there is a jump in direction (dr, dc) when all three of these hold:
#     1. the landing square is on the board
#     2. the square jumped over holds an opponent
#     3. the landing square is empty
# Two loops, over dr and over dc, try all four directions.
#
# After one jump the king may jump again: `learn recursion`.
