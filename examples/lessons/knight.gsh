# The knight's board: columns first, and how wide a cell is

# This exercise asks for a board's dimensions and a square, and draws them.
# Will `dims 5 2` make a board that is wide, or tall?
# Answer: wide, wider
dims 5 2

# X, the columns, comes first. Squares count from 1, and row 1 is the lowest,
# so a program prints its rows from the highest number down.
# Task: put the knight in the middle column, with `knight X Y`.
knight 3 1
expect 2 moves; expect 9 hint

# Is `knight 2 4` on this board, yes or no?
# Answer: no, n, nope, not, invalid
expect error knight 2 4

# A square board would have hidden that mix-up, so test with one that is not.
#
# The board is meant for a tour, which numbers every square. So a cell has as
# many underscores as the number of squares has digits: two, for these ten.
# Task: with `dims`, make a board with the fewest squares that need three, and
# put the knight anywhere on it.
dims 10 10; knight 1 1
expect 99 hint

# Each cell has a space before it, and the border is columns * (width + 1) + 3
# dashes long.
# How many dashes does the border of a 3 by 3 board have?
# Answer: 9, nine
dims 3 3

# That is 3 * (1 + 1) + 3. Now a board with ten rows. To line the bars up, does
# the label of row 9 need a space on its left, or its right?
# Answer: left, before
dims 2 10; knight 2 9

# Everything is aligned to the right, as C++'s setw does. The whole drawing is:
#     width = digits in columns * rows; margin = digits in rows
#     margin spaces, then the border
#     for y from rows down to 1
#         y, in margin characters, then "|"
#         for each x: a space, then X or underscores, in width characters
#         " |"
#     margin spaces, then the border
#     margin + 1 spaces, then for each x: a space, and x in width characters
# `learn input` has the questions, and `learn tours` what the cells are for.
