# Knight's tours: onward counts, dead ends, and colours

# A knight moves two squares one way and one across. A tour visits every square
# of the board exactly once. We start in a corner.
dims 4 3; knight 1 1

# To how many squares can the knight move?
expect 2 moves

# The number on each is its onward count: how many moves would be left there.
# Task: play on with `move X Y` until the knight is stuck, or has finished.
quiet move 2 3; quiet move 4 2; quiet move 2 1; quiet move 1 3
move 3 2
expect 0 moves

# A square with few ways in is easily cut off. So is it wiser to take the
# smallest onward count, or the largest?
# Answer: smallest, small, smaller, fewest, least, lowest

# The smallest, and that is Warnsdorff's rule. Start again, and obey it.
knight 1 1; move 3 2

# Task: finish the tour. `undo` takes a move back, and `hint` helps.
quiet move 1 3; quiet move 2 1; quiet move 4 2
quiet move 2 3; quiet move 3 1; quiet move 1 2
quiet move 3 3; quiet move 4 1; quiet move 2 2
move 4 3
expect 0 hint

# The rule often works, but some starts have no tour at all. Call a square dark
# if X + Y is even. From a dark square, does a knight go to dark or light?
# Answer: light
quiet dims 5 5

# A move changes X + Y by 1 or 3, so it always changes colour. A 5 by 5 board
# has 13 dark squares and 12 light ones.
# Can a tour of it start on (1, 2), which is light?
# Answer: no, n, nope, not, cannot
tour 1 2

# That settles it without trying a single path. From a dark square there is a
# tour. On which colour must it end?
# Answer: dark
tour 1 3

# Dark, like every odd step. So its end is never a move from its start, and
# this board has no closed tour. Try `dims 6 6; tour 1 1 closed` for one.
