# Recursion and backtracking: jump, ask again, put it back

# A king that has jumped may jump again. Here is one with a choice to make.
quiet Board board
add o 1 2 x 2 1 2 3 4 5

# What is the most jumps that it can make in one turn?
expect 2 jumps

# Up-left gives 1, and up-right gives 2. The answer is the best of these, and
# not the first or the sum. After a jump we have the same question again, with
# one piece fewer. So the method can call itself, which is called recursion:
#     jumps = 1 + numJumps(the landing square)
# What does a call return when it finds no jump at all?
# Answer: 0, zero

# It returns 0. That is the base case, and every branch ends with it.
# The first call has tried up-left, and up-right is next. But the board has
# changed. What must the call do before it goes on?
# Choices: return its answer | undo the jump | reset the board | jump again
# Answer: undo the jump
trace short

# It must undo the jump. That is backtracking: without it, a later branch would
# see a board with pieces missing. (`step` shows each call with its board.)
# Task: add one opponent, so that the king has three jumps. `path` may help.
add x 6 5
expect 3 jumps

# Some programs take the first jump that they find. Here is a new position.
quiet reset checkers
add o 0 2 x 1 1 1 3 3 3

# It fools one that tries up-left first, but not one that tries up-right first.
# Task: fool both. Add opponents so that, from (2, 4), up-right gives one jump
# and up-left gives two. `coverage --bug first-branch` shows what they answer.
add x 3 5 5 1
expect 1 coverage --bug first-branch

# Other programs forget to empty the square that the king has left.
quiet reset checkers
add o 2 3 x 3 2 5 2

# Task: add two opponents, so that the king's best run needs its own starting
# square to be empty.
add x 5 4 3 4
expect 1 coverage --bug king-behind

# Here is all of numJumps(row, col), for you to turn into code:
#     best = 0
#     for each of the four directions
#         if there is a jump that way
#             move the king to the landing, and remove the piece that it jumped
#             best = max(best, 1 + numJumps(landing))
#             put all three squares back as they were
#     return best
# When numJumps returns, how many squares are different from before the call?
# Answer: 0, none, zero

# None are different, and that is its post-condition. Now write your own. After
# `use checkers.cpp`, `trace` also shows the calls that your numJumps makes. If
# your answer is wrong, it says where the king can land, and marks a call:
#     numJumps(3, 4)
#     └ returns 0, but should return 1
# The next lesson is about choosing positions to try: `learn testing`.
