# A test plan: positions that a wrong program gets wrong

# A test plan is a list of cases. Each has a purpose, an input, and the answer
# that you worked out by hand, before you ran anything. This is the exercise's
# first sample.
quiet Board board
add o 3 3 x 4 4

# A program that never recurses makes one jump at most.
# What does it answer here?
# Answer: 1, one
coverage --bug no-recursion

# It is right by luck, so this case says nothing about that bug. A case is
# useful only if some likely mistake would change its answer. We then say that
# the case catches that mistake.
# Task: add to this position until it catches a program that never recurses.
add x 6 6
expect 1 coverage --bug no-recursion
quiet reset checkers; quiet add o 3 3

# Think of the bug first, and then of the position. The king is alone on (3, 3).
# Task: catch a program that never looks at the landing square.
add x 4 4 5 5
expect 1 coverage --bug lands-on-pieces
quiet reset checkers; quiet add o 3 3

# So a good case can have the answer 0.
#
# The king is alone once more.
# Task: catch a program that adds up its branches, and does not take the best.
add x 4 4 4 2
expect 1 coverage --bug adds-branches

# The hardest bug to catch is never putting captured pieces back. It needs two
# branches that want the same piece, as in this circle with a tail.
quiet reset checkers
add o 2 3 x 3 2 3 4 3 6 1 6 1 4

# How many jumps can the king make?
expect 5 jumps

# It goes round the circle, and then takes (3, 2). A program that tried (3, 2)
# first, and kept it off the board, says 4. But you cannot know which direction
# a program tries first, so a plan needs this position turned all four ways.
# gridsh knows ten common bugs. How many does this one position catch?
# Choices: all of them | only some of them
# Answer: only some of them
coverage

# One position is not enough. Write your cases in a file, one on each line:
#     reset; add o 3 3 x 4 4 6 6; expect 2 jumps
# Then `coverage FILE` says what is missing, and `export plan.in source FILE`
# turns it into input for your program, with the answers in plan.out.
# When should you work out the answer to each case?
# Choices: after running my program | before running it | only if it crashes
# Answer: before running it

# If you run it first, you will believe whatever it prints.
# The next lesson is `learn input`.
