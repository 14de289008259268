# Knight's tours: onward counts, dead ends, and colours

# A knight moves two squares one way and one across. A tour visits every square
# of the board exactly once. We start in a corner.
dims 4 3; knight 1 1

# To how many squares can the knight move?
expect 2 moves

# Each of those squares shows its onward count. That is the number of moves that
# the knight would have from there.
# Task: play on with `move X Y` until the knight is stuck, or has finished.
quiet move 2 3; quiet move 4 2; quiet move 2 1; quiet move 1 3
move 3 2
expect 0 moves

# A square with few ways in can soon become impossible to reach.
# So which onward count should the knight choose?
# Choices: the largest | the smallest | it makes no difference
# Answer: the smallest

# Choosing the smallest is called Warnsdorff's rule. Start again, and follow it.
knight 1 1; move 3 2

# Task: finish the tour. `undo` takes a move back, and `hint` helps.
quiet move 1 3; quiet move 2 1; quiet move 4 2
quiet move 2 3; quiet move 3 1; quiet move 1 2
quiet move 3 3; quiet move 4 1; quiet move 2 2
move 4 3
expect 0 hint

# The rule often works, but some starts have no tour at all. Call a square dark
# if X + Y is even. From a dark square, which colour does a knight move to?
# Choices: dark | light | it can be either
# Answer: light
quiet dims 5 5

# A move changes X + Y by 1 or by 3, so it always changes colour. A 5 by 5 board
# has 13 dark squares and 12 light ones.
# Can a tour of it start on (1, 2), which is light?
# Choices: yes | no | only a search can tell
# Answer: no
tour 1 2

# We know that without trying a single path. From a dark square there is a
# tour. On which colour must it end?
# Choices: dark | light | it can be either
# Answer: dark
tour 1 3

# Every odd step is on a dark square, so step 25 is too. A closed tour ends one
# move away from its start, and so on the other colour. This board has none.
# To see a closed tour, try `dims 6 6; tour 1 1 closed`.
