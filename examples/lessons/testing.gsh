# A test plan: positions that a wrong program gets wrong

# A test plan is a list of cases. Each has a purpose, an input, and the answer
# that you worked out by hand, before you ran anything. This is the exercise's
# first sample.
add o 3 3 x 4 4

# A program that never recurses makes one jump at most.
# What does it answer here?
# Answer: 1, one
coverage --bug no-recursion

# It is right by luck, so this case says nothing about that bug. A case is
# worth having only if some likely mistake would change its answer.
# Task: add to this position until it exposes a program that never recurses.
add x 6 6
expect 1 coverage --bug no-recursion
quiet reset checkers; quiet add o 3 3

# Work from the bug to the position. The king is alone again, on (3, 3).
# Task: expose a program that never looks at the landing square.
add x 4 4 5 5
expect 1 coverage --bug lands-on-pieces
quiet reset checkers; quiet add o 3 3

# So a good case can have the answer 0.
#
# The king is alone once more.
# Task: expose a program that adds up its branches.
add x 4 4 4 2
expect 1 coverage --bug adds-branches

# The hardest bug to expose is never putting captured pieces back. It needs two
# branches that want the same piece, as in this circle with a tail.
quiet reset checkers
add o 2 3 x 3 2 3 4 3 6 1 6 1 4

# How many jumps can the king make?
expect 5 jumps

# It goes round the circle, and then takes (3, 2). A program that tried (3, 2)
# first, and kept it off the board, says 4. But you cannot know which direction
# a program tries first, so a plan needs this position turned all four ways.
# gridsh knows ten common bugs. Does this one position catch them all?
# Answer: no, n, nope, not
coverage

# One position is not enough. Write yours in a file, a case to a line:
#     reset; add o 3 3 x 4 4 6 6; expect 2 jumps
# Then `coverage FILE` says what is missing, and `export plan.in source FILE`
# turns it into input for your program, with the answers in plan.out.
# Should you work out each answer before you run your program, or after?
# Answer: before, first

# Before, or you will believe whatever it prints. Next: `learn input`.
