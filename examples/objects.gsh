# Each Board is an object with pieces of its own.
Board a
a.addChecker('o', 3, 3); a.addChecker('x', 4, 4)

echo A second object starts empty:
Board b
b.print()

echo A copy starts with the same pieces. This one then gets one more:
Board c = a
c.addChecker('x', 6, 6)
c.numJumps(3, 3)

echo Nothing that happens to the copy changes the original:
c.reset()
a.numJumps(3, 3)

echo An assignment gives the pieces to an object that is already there:
b = a
b.numJumps(3, 3)
status
