# The knight's board: columns first, and how wide a cell is

# This exercise draws a board of any size. It names no methods, so the C++
# here is what you might write in main:
#     C++   cin >> columns >> rows;
#     Rust  let mut chess = knight::Board::new(columns, rows)?;
# Will `dims 4 2` be wider than it is tall, or taller than it is wide?
dims 4 2

# Wider: X, the columns, comes first. Squares count from 1, not 0.
#     C++   cin >> x >> y;
#     Rust  chess.place(x, y)?;
# In which corner will `knight 4 1` stand?
knight 4 1

# Bottom right. Row 1 is the lowest, so a program prints its rows from the
# highest number down. Is `knight 2 4` on this board?
expect error knight 2 4

# No, there are only 2 rows. A square board would have hidden that mix-up, so
# always test with one that is not square.
#
# Each cell so far is one underscore. The board is meant for a tour, which
# numbers every square, so a cell must be as wide as the last number.
# How many underscores will a cell have on a 5 by 2 board?
dims 5 2

# Two, although both sides have one digit: the last square is number 10.
#     C++   int width = to_string(columns * rows).size();
#     Rust  let width = (columns * rows).to_string().len();
# The border is columns * (width + 1) + 3 dashes: each cell has a space before
# it, and the row ends in one more space and has a bar at each end.
# How many dashes will the border of a 3 by 3 board have?
dims 3 3

# Nine: 3 * (1 + 1) + 3. Now a tall board, 2 by 10.
# What must happen to the label of row 9, so that the bars line up?
dims 2 10; knight 2 9

# It is padded on the left, and so is the border. Everything is aligned to the
# right: the row labels, the column labels and the knight.
#     C++   cout << setw(width) << 'X';
#     Rust  print!("{:>width$}", 'X');
#
# To test a program of your own:  gridsh check knight -- ./your-program
# To see what the wide cells are for: `learn tours`.
