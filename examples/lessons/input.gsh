# Input: asking until an answer is valid, and reading the cases

# The knight's program asks `Enter your board dimensions: `, and must refuse
# anything but two positive integers.
# Is `6 5 4` a valid answer, yes or no?
# Answer: no, n, nope, not, invalid
expect error dims 6 5 4

# It has one number too many. Suppose that your program reads two numbers, one
# at a time, and accepts them. Which number is left for the next question?
# Answer: 4, four, last, third

# The 4, which would become the knight's column. So read a whole line, and only
# then split it into words. Every question is the same loop:
#     repeat
#         print the prompt, and read a line; stop if the input has ended
#         if its words are the right number of integers, all in range
#             return them
#         print the error message
# A word is an integer only if all of it is. Is `2.5` one?
# Answer: no, n, nope, not
expect error size 2.5

# No, though C++'s stoi("2.5") gives 2 without complaint. The messages are
#     Invalid dimensions!                  the knight's first question
#     Invalid position!                    its second: 1 to X, and 1 to Y
#     Error: please type in an integer.    each of the boxes' four
# Write that loop once, as a function. In Java, make only one Scanner.
#
# The checkers program asks nothing. It reads the number of cases, and for each
# how many pieces are yours, how many the opponent's, and then their squares:
#     1
#     2 1
#     2 2
#     5 1
#     3 3
# How many of the pieces in this case are yours?
# Answer: 2, two

# Two, and the first is the king.
# Task: put that case on the board, with `add o ROW COL` and `add x ROW COL`.
add o 2 2 5 1 x 3 3
expect 1 jumps; expect 1 jumps 2 2; expect 0 jumps 5 1

# Suppose that the next case is a king on (1, 1) and an opponent on (2, 2).
# Task: set that case up. Something must be done first.
reset checkers; add o 1 1 x 2 2
expect 1 jumps; expect 1 jumps 1 1; expect error jumps 5 1

# Without a reset, old pieces spoil the new case. So main is:
#     read the number of cases, and for each
#         reset the board, and read m and n
#         read m squares and add an 'o' on each; remember the first
#         read n squares and add an 'x' on each
#         print "the number of jumps is ", then numJumps(the first)
# `help check` says how gridsh can test your program. Next: `learn knight`.
