# The Board class: an object, its methods, and their promises

# A class bundles data with the functions that may touch it. The exercise's
# Board keeps an 8 by 8 array to itself, and offers a few methods instead.
# Each command here calls one, and can show you the call as C++ or Rust.
#
# An object begins with its constructor, which must leave it ready for use.
# How many pieces does a new Board hold?
# Answer: 0, none, zero, empty, nothing
print checkers

# None: the constructor empties all 64 squares. The method addChecker takes a
# side, 'o' for you or 'x' for the opponent, then a row, then a column.
# Will `add o 2 5` put a piece nearer the top, or the bottom?
# Answer: bottom, lower, low, down
add o 2 5

# Row 0 is the lowest. Your first piece is the king, drawn as a capital.
# Task: put an opponent on row 5, column 2.
add x 5 2
expect 0 jumps 5 2

# A method's pre-condition is what its caller must see to first. Its
# post-condition is what it then promises. `help add` gives both.
# Is another piece allowed on the king's square, yes or no?
# Answer: no, n, nope, not, refused, error
expect error add x 2 5

# That broke the pre-condition. Your own method must check for itself, or it
# will write over the king without a word.
# The board has 8 rows. What is the number of the last?
# Answer: 7, seven
expect error add x 8 0

# They run from 0 to 7. In C++, board[8][0] is outside the array, and nothing
# warns you. A private array means that there is just one place to check.
#
# Your program will use one Board for many cases, so it needs a way to start
# afresh. The post-condition of reset is that the board equals a new one.
# Task: clear the board with `reset`, and put a king alone on row 6, column 1.
reset checkers; add o 6 1
expect 0 jumps 6 1; expect 0 jumps; expect error jumps 2 5

# That is a class: private data, and methods that keep their promises.
#     Board()                    every square becomes empty
#     addChecker(who, r, c)      board[r][c] becomes who
#     print()                    rows from 7 down to 0, and changes nothing
#     reset()                    every square becomes empty again
# One method is still to come: `learn jump`.
