# The knight's board: columns first, and how wide a cell is

# This exercise asks for a board's dimensions and a square, and draws them.
# What shape is the board that `dims 5 2` makes?
# Choices: tall | wide
# Answer: wide
dims 5 2

# The number of columns, X, comes first. Squares are counted from 1, and row 1
# is at the bottom, so a program prints its rows from the highest number down.
# Task: put the knight in the middle column, with `knight X Y`.
knight 3 1
expect 2 moves; expect 9 hint

# Where does `knight 2 4` put the knight on this board?
# Choices: in the top row | nowhere, as it is refused | in the bottom row
# Answer: nowhere, as it is refused
expect error knight 2 4

# There is no row 4. If you mix up rows and columns, a square board can hide the
# mistake. So test your program with a board that is not square.
#
# The board is meant for a tour, which numbers every square. So a cell has as
# many underscores as the number of squares has digits. Ten squares need two.
# Task: with `dims`, make a board with the fewest squares that need three
# underscores, and put the knight anywhere on it.
dims 10 10; knight 1 1
expect 99 hint

# Each cell has a space before it, and the border is columns * (width + 1) + 3
# dashes long.
# How many dashes does the border of a 3 by 3 board have?
# Answer: 9, nine
dims 3 3

# That is 3 * (1 + 1) + 3. The next board has ten rows, and its bars must be in
# a straight line. Where does the label of row 9 need a space?
# Choices: on its left | on its right | it needs none
# Answer: on its left
dims 2 10; knight 2 9

# Everything is aligned to the right, as C++'s setw does. To draw the board:
#     width = digits in columns * rows; margin = digits in rows
#     margin spaces, then the border
#     for y from rows down to 1
#         y, in margin characters, then "|"
#         for each x: a space, then X or underscores, in width characters
#         " |"
#     margin spaces, then the border
#     margin + 1 spaces, then for each x: a space, and x in width characters
# `learn input` shows how to ask the questions. `learn tours` uses the cells.
