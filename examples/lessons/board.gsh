# The Board class: an object, its methods, and their promises

# A class bundles some data with the functions that may touch it. A checkers
# Board keeps an 8 by 8 array to itself, and offers a few methods instead.
# Each command here calls one, and shows the call on a line that starts rust>.
#
# An object begins with its constructor:
#     C++   Board board;            calls Board()
#     Rust  let mut board = Board::new();
# A constructor has one duty: to leave the object ready for use.
# How many pieces do you think a new Board holds?
print checkers

# None. The exercise wants an empty board, to set up any position on.
#
# A method is called on an object, with a dot between them:
#     C++   board.addChecker('o', 2, 5);
#     Rust  board.add_checker('o', 2, 5)?;
# 'o' is your side and 'x' the opponent's. Then come the row and the column.
# Will that piece be nearer the top of the drawing, or the bottom?
add o 2 5

# The bottom: row 0 is the lowest. Your first piece is the king, so it is
# drawn as a capital. Now an opponent, with the same two numbers swapped.
add x 5 2

# Order matters: (2, 5) and (5, 2) are different squares.
#
# Every method makes a deal. Its pre-condition is what the caller must see to
# first. Its post-condition is what the method then promises. Here is the deal
# that add_checker offers.
help add

# The king is on (2, 5). What will happen if we add an x there too?
expect error add x 2 5

# The call broke the pre-condition, so it was refused. In Rust a method hands
# back such an error, and the ? after the call passes it on. Your C++ method
# must check for itself, or it will write over the king without a word.
# The board has 8 rows. Is there a row 8?
expect error add x 8 0

# No: they run from 0 to 7. In C++, board[8][0] is outside the array, and
# nothing warns you. Keeping the array private means that there is just one
# place to check.
#
#     C++   board.print();
#     Rust  board.print()?;
# After those two refused calls, how many pieces will print show?
print

# Still two. A refused call changes nothing, and nor does print: that is its
# post-condition. C++ marks such a method const, and Rust writes &self.
#
#     C++   board.reset();
#     Rust  board.reset();
# The post-condition of reset is that the board equals a new one.
reset checkers

# Will an x on (2, 5) be refused now?
add x 2 5

# No, the square is free again. Your program will use one Board for many test
# cases, so it must call reset before each of them.
#
# That is a class: private data, a constructor that sets it up, and methods
# that keep their promises. One method is still to come: `learn jump`.
