# Recursion and backtracking: jump, ask again, put it back

# A king that has jumped may jump again. Here is one with a choice to make.
add o 1 2; add x 2 1; add x 2 3; add x 4 5

# What is the most jumps that it can make in one turn?
expect 2 jumps

# Two. Up-left gives 1 and up-right gives 2. The answer is the best of them:
# not the first that is found, and not their sum.
#
# After one jump, what is left is the same question on a board with one piece
# fewer. So the method can ask itself, and that is recursion:
#     C++   int jumps = 1 + numJumps(landingRow, landingCol);
#     Rust  let jumps = 1 + num_jumps(landing_row, landing_col);
# Let us watch it, one call at a time.
step

# The first call tries up-left, makes that jump on the board, and calls itself.
step

# Two calls are open now: the first is waiting for the second. Each has its
# own row, column and best so far. What will the second call return?
step

# 0, for it has no jump. That is the base case, and every branch reaches it,
# since each jump leaves one opponent fewer.
#
# The first call now knows that up-left is worth 1 + 0. Up-right is next.
# But the board has changed. What must the call do before it goes on?
step

# It must undo the jump: the king goes back, and so does the x on (2, 1). That
# is backtracking. Without it, a later branch would see a board with pieces
# missing. Here is the whole search at once; each indent is one more call.
trace

# Now a position that catches many programs.
reset checkers; add o 2 3; add x 3 2; add x 5 2; add x 5 4; add x 3 4

# How many jumps?
expect 4 jumps

# Four: the last one lands where the king began.
path

# That works only if a jump empties the square that it leaves. Here is all of
# numJumps, for you to turn into C++:
#     best = 0
#     for each of the four directions
#         if there is a jump that way
#             empty this square and the one jumped; put the king on the landing
#             best = max(best, 1 + numJumps(landing))
#             put all three squares back as they were
#     return best
#
# When your program is written, test it from your system's shell:
#     gridsh check checkers -- ./your-program
