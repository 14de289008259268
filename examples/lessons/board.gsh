# The Board class: an object, its methods, and their promises
quiet Board board

# A class puts data together with the functions that may change it. The
# exercise's Board has a private 8 by 8 array, and a few public methods.
# Each command here calls one method, and shows you that call as C++ or Rust.
#
# An object begins with its constructor, which must make it ready for use.
# How many pieces does a new Board hold?
# Answer: 0, none, zero, empty, nothing
print checkers

# It holds none, because the constructor empties all 64 squares. The method
# addChecker takes a side, a row and a column. You are 'o', the opponent 'x'.
# Where will `add o 2 5` put a piece?
# Choices: bottom right | top right | top left | bottom left
# Answer: bottom right
add o 2 5

# Row 0 is at the bottom. Your first piece is the king, and is drawn as O.
# Task: put an opponent on row 5, column 2.
add x 5 2
expect 0 jumps 5 2  # exactly

# A method's pre-condition says what must be true before you call it. Its
# post-condition says what is true afterwards. `help add` gives both.
# What should happen if you add another piece on the king's square?
# Choices: it replaces the king | it is refused | both pieces stand there
# Answer: it is refused
expect error add x 2 5

# That call broke the pre-condition, which says that the square must be empty.
# Your own method must test this too, or it will write over the king.
# The board has 8 rows. What is the number of the last row?
# Answer: 7, seven
expect error add x 8 0

# The rows go from 0 to 7. In C++, board[8][0] is outside the array, and you get
# no warning. Because the array is private, only the methods need to test that.
#
# Your program will use one Board for many cases, so it needs a way to start
# again. The post-condition of reset is that the board equals a new one.
# Task: clear the board with `reset`, and put a king alone on row 6, column 1.
reset checkers; add o 6 1
expect 0 jumps  # exactly

# A class is a plan, and you can make many objects from it. Each has a name.
# So far you have used the object called board. Here is a new one, called a.
Board a; a.addChecker('o', 3, 3); a.addChecker('x', 4, 4)

# The object a holds two pieces. Now we declare another object, with `Board b`.
# How many pieces does b hold?
# Answer: 0, none, zero, empty, nothing
Board b

# It holds none, because each object has an array of its own. The prompt shows
# the object that you named last. `Board c = a` makes a copy of a.
# How many pieces does c hold?
# Answer: 2, two, both
Board c = a

# The copy starts with the same two pieces. Now we call c.reset().
# How many pieces does a hold after that?
# Answer: 2, two, both
c.reset(); a.print()

# It still holds both, because a copy shares nothing with its original.
# Task: make d a copy of a, and then add an opponent on (6, 6) to d alone.
Board d = a; d.addChecker('x', 6, 6)
expect 2 d.numJumps(3, 3)  # exactly

# Now d holds three pieces, and a holds two. `d = a` is an assignment. It makes
# no new object, but replaces what d holds with a copy of what a holds.
# How many pieces does d hold after that?
# Answer: 2, two
d = a

# It holds two, the same as a. The piece that only d had is gone.
#
# So each object has private data, and methods that keep their promises:
#     Board()                    makes every square empty
#     addChecker(who, r, c)      sets board[r][c] to who
#     print()                    prints rows 7 down to 0, and changes nothing
#     reset()                    makes every square empty again
# Now write your own. `starter` writes this class in C++, with empty methods.
# After `use checkers.cpp`, the same commands call your methods too.
# The next lesson begins the last method, numJumps: `learn jump`.
