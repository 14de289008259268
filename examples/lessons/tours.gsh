# Knight's tours: onward counts, dead ends, and colours

# A knight moves two squares one way and one across. A tour visits every
# square of the board exactly once. We start in a corner.
dims 4 3; knight 1 1

# To how many squares can the knight move?
expect 2 moves

# Two. The number on each is its onward count: how many moves the knight would
# have from there. chess.moves() finds them, and chess.move_to(x, y) makes one.
# It is tempting to take the larger count, and keep our options open.
move 2 3

# Visited squares are *, and are never counted. Here are the next three moves.
move 4 2; move 2 1; move 1 3

# The only square on offer has a 0. What will happen if the knight goes there?
move 3 2

# A dead end. (3, 2) has only two neighbours, and we used one of them up at the
# very start. So squares with few ways in should be visited early: take the
# smallest onward count. That is Warnsdorff's rule. Start again, and obey it.
knight 1 1; move 3 2

# The next two moves are forced.
move 1 3; move 2 1

# Which square does the rule choose here?
move 4 2

# (4, 2), with its 1. The rule leads on like this.
move 2 3; move 3 1

# A tie, so either will do. From there every move is forced.
quiet move 1 2; quiet move 3 3; quiet move 4 1; quiet move 2 2; move 4 3

# The rule often works, but not always, and some starts have no tour at all.
# Colour a board like a chessboard, with the corner (1, 1) dark.
dims 5 5; knight 1 1

# A dark square is one where X + Y is even. What colour are the squares that
# the knight can move to?
moves

# Light, both of them. A move changes X + Y by 1 or 3, so it always changes
# colour. This board has 13 dark squares and 12 light ones.
# Can a tour start on (1, 2), which is light?
tour 1 2

# No. Its 25 squares would go light, dark, light, and so on, and would need 13
# light ones. That settles it without trying a single path.
# From a dark square there is a tour. On which colour must it end?
tour 1 3

# Dark, like every odd step. So its end is never a move from its start, and
# this board has no closed tour. Try `dims 6 6; tour 1 1 closed` for one.
