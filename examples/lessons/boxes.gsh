# The boxes, and the remainder that draws them

# This exercise draws a window onto an endless network. It names no methods,
# so the C++ here is what you might write yourself:
#     C++   void draw(int height, int width, int size, int edge)
#     Rust  boxes::Window::new(height, width, size, edge)?.print()?;
boxes 8 18 3 2

# These boxes have size 3, and the edges between them have length 2.
# Along the top row, after how many characters does the pattern repeat?
boxes 1 30 3 2

# After 5, which is size + edge. Call that the period.
#
# So column x looks just like column x % period, the remainder after dividing.
# Counting from 0, is column 12 a corner, the middle of a lid, or a gap?
width 13

# A corner: it is the last character here. 12 % 5 is 2, and places 0, 1 and 2
# are the box, while 3 and 4 are the gap after it.
#     C++   int across = x % (size + edge), down = y % (size + edge);
#     Rust  let (across, down) = (x % (size + edge), y % (size + edge));
# Rows repeat in the same way. Counting from 0, which earlier row will row 6
# be a copy of?
height 7

# Row 1, since 6 % 5 is 1. It is the middle of a box, where the edges leave.
# A box of size 4 has no single middle. How many edges will join two of them?
boxes 10 16 4 2

# Two, at places (size - 1) / 2 and size / 2. For an odd size those are the
# same place, so one rule serves both.
# What is left of a box when its size is 1?
boxes 3 13 1 3

# Only a corner. Now a window that is smaller than one box, 4 rows by 9.
# Does drawing it need any special code?
boxes 4 9 20 5

# None. Loop over the window, not over the boxes, and choose each character
# from `across` and `down` alone. A place is in a box if it is below size:
#     both in a box      # if both are 0 or size - 1; else - if down is,
#                        | if across is, and otherwise a space
#     only down is       - if down is a middle, otherwise a space
#     only across is     | if across is a middle, otherwise a space
#     neither            a space
#
# To test a program of your own:  gridsh check boxes -- ./your-program
