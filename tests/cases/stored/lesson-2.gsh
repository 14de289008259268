# Jumps, with marked questions and a task

quiet add o 3 3
# The king is on (3, 3). Is that nearer the top, or the bottom?
# Answer: bottom, lower
print

# Task: give the king one jump.
add x 4 4
expect 1 jumps

# What if a second opponent stands on (5, 5)?
quiet reset; quiet add o 3 3 x 4 4 5 5
expect 0 jumps

# A square holds only one piece.
expect error add x 3 3
# That is all.
