# The boxes, and the remainder that draws them

# This exercise asks for a height, a width, a box's size and an edge's length,
# and draws that window onto an endless network.
boxes 8 18 3 2

# These boxes have size 3, and the edges between them have length 2.
# Along the top row, after how many characters does the pattern repeat?
# Answer: 5, five
boxes 1 30 3 2

# After size + edge. Call that the period. Column x looks just like column
# x % period, the remainder after dividing.
# Counting from 0, is column 12 a corner, a dash, or a gap?
# Answer: corner, #
width 13

# It is the last character here: 12 % 5 is 2. Places 0, 1 and 2 are the box,
# and 3 and 4 the gap after it. Rows repeat in the same way.
# Counting from 0, which earlier row will row 6 be a copy of?
# Answer: 1, one
height 7

# 6 % 5 is 1: the middle of a box, where the edges leave.
# A box of size 4 has no single middle. How many edges will join two of them?
# Answer: 2, two, double
boxes 10 16 4 2

# They are at places (size - 1) / 2 and size / 2. For an odd size those are the
# same place, so one rule serves both.
# Which character is left of a box when its size is 1?
# Answer: #, corner, hash
boxes 3 13 1 3

# No size needs special code, and nor does a window smaller than a box. Loop
# over the window, not over the boxes, and choose each character by itself:
#     down = y % period, across = x % period
#     a place is in a box if it is below size, and a side if 0 or size - 1
#     both in a box      # if both are sides; else - if down is,
#                        | if across is, and otherwise a space
#     only down is       - if down is a middle, otherwise a space
#     only across is     | if across is a middle, otherwise a space
#     neither            a space
# `learn input` has the questions, and `help check` how to test your program.
