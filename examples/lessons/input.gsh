# Input: asking until an answer is valid, and reading the cases

# The knight's program asks `Enter your board dimensions: `, and must refuse
# anything but two positive integers.
# What should it do with the answer `6 5 4`?
# Choices: make a 6 by 5 board | refuse it and ask again | stop with an error
# Answer: refuse it and ask again
expect error dims 6 5 4

# That answer has one number too many. Suppose that your program reads two
# numbers, one at a time, and accepts them. What happens to the 4?
# Choices: it is thrown away | the next question reads it | the program crashes
# Answer: the next question reads it

# The 4 would become the knight's column. So read a whole line first, and then
# split it into words. Every question uses the same loop:
#     repeat
#         print the prompt, and read a line; stop if the input has ended
#         if its words are the right number of integers, all in range
#             return them
#         print the error message
# What should your program do with `2.5` where it wants an integer?
# Choices: read it as 2 | round it up to 3 | refuse it
# Answer: refuse it
expect error size 2.5
quiet Board board

# Be careful: C++'s stoi("2.5") gives 2 with no error. These are the messages:
#     Invalid dimensions!                  for the size of the knight's board
#     Invalid position!                    for the knight's square
#     Error: please type in an integer.    for the four questions of the boxes
# Write that loop once, as a function. In Java, make only one Scanner.
#
# The checkers program asks nothing. It reads the number of cases. A case says
# how many pieces you have and how many the opponent has, and lists the squares:
#     1
#     2 1
#     2 2
#     5 1
#     3 3
# How many of the pieces in this case are yours?
# Answer: 2, two

# Two pieces are yours, and the first of them is the king.
# Task: put that case on the board, with `add o ROW COL` and `add x ROW COL`.
add o 2 2 5 1 x 3 3
expect 1 jumps  # exactly

# Suppose that the next case is a king on (1, 1) and an opponent on (2, 2).
# Task: set that case up. Remember that the old pieces are still there.
reset checkers; add o 1 1 x 2 2
expect 1 jumps  # exactly

# Without a reset, old pieces spoil the new case. So main does this:
#     read the number of cases, and for each
#         reset the board, and read m and n
#         read m squares and add an 'o' on each; remember the first one
#         read n squares and add an 'x' on each
#         print "the number of jumps is ", then numJumps(the first square)
# `help check` says how gridsh can test your program. Next: `learn knight`.
