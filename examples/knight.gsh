# The knight counts column, then row, from 1.
dims 5 5
knight 1 3

echo Each number is how many moves would be left from that square:
move 2 5

hint

echo A whole tour that begins with those moves:
tour rest

echo There is none that returns to its start:
tour a3 closed
