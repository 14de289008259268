quiet add o 3 3
# Task: put an opponent on row 5, column 2.
add x 5 2
expect 0 jumps  # exactly

# Task: give the king a jump.
add x 4 4
expect 1 jumps
