# Checkers counts row, then column, from 0.
echo Both cases of the exercise's sample:
batch sample.in

echo The second one, and its best route:
case sample.in 2
path

echo Your own piece on a landing square cuts the run short:
add o 7 3
jumps
undo
jumps
