# The knight counts column, then row, from 1.
dims 5 5
knight 1 3

echo Each number is how many moves would be left from that square:
move 2 5

echo A whole tour from where the knight started:
tour

echo There is none that returns to its start:
tour closed
