# The boxes, and the remainder that draws them

# Imagine a network of boxes that goes on for ever. This exercise asks for a
# height, a width, a box's size and an edge's length, and draws that much of it.
boxes 8 18 3 2

# These boxes have size 3, and the edges between them have length 2.
# Along the top row, after how many characters does the pattern repeat?
# Answer: 5, five
boxes 1 30 3 2

# It repeats after size + edge characters. We call that number the period.
# Column x looks the same as column x % period, the remainder after dividing.
# The columns are counted from 0. What is in column 12 of the top row?
# Choices: a dash | a space | a corner
# Answer: a corner
width 13

# It is the last character here, and 12 % 5 is 2. Places 0, 1 and 2 are the box,
# and places 3 and 4 are the gap after it. Rows repeat in the same way.
# The top row is row 0. Which earlier row will look the same as row 6?
# Answer: 1, one
height 7

# 6 % 5 is 1. That is the middle of a box, where the edges begin.
# A box of size 4 has no single middle. How many edges will join two of them?
# Answer: 2, two, double
boxes 10 16 4 2

# The middles are at places (size - 1) / 2 and size / 2. For an odd size those
# are the same place, so one rule works for odd and even sizes.
# How is a box of size 1 drawn?
# Choices: as one corner | as a hollow square | as one dash | not at all
# Answer: as one corner
boxes 3 13 1 3

# No size needs special code. Do not loop over the boxes. Loop over the rows y
# and the columns x of the picture, and choose each character by itself.
# A place is "inside" if it is below size, and a "side" if it is 0 or size - 1.
#     down = y % period, across = x % period
#     if down and across are both inside
#         print # if both are sides, or - if only down is a side,
#         or | if only across is a side, or else a space
#     if only down is inside, print - if it is a middle, or else a space
#     if only across is inside, print | if it is a middle, or else a space
#     if neither is inside, print a space
# `learn input` shows how to ask the questions, and `help check` how to test.
