"""A right solution to the knight's exercise."""

def ask(prompt, error, most_x=10**9, most_y=10**9):
    while True:
        try:
            x, y = map(int, input(prompt).split())
            if 0 < x <= most_x and 0 < y <= most_y:
                return x, y
        except ValueError:
            pass
        print(error)
cols, rows = ask("Enter your board dimensions: ", "Invalid dimensions!")
at = ask("Enter the knight's starting position: ", "Invalid position!", cols, rows)
cell, margin = len(str(cols * rows)), len(str(rows))
border = " " * margin + "-" * (cols * (cell + 1) + 3)
print(border)
for y in range(rows, 0, -1):
    print(str(y).rjust(margin) + "|", *("X".rjust(cell) if (x, y) == at else "_" * cell for x in range(1, cols + 1)), "|")
print(border)
print(" " * (margin + 1), *(str(x).rjust(cell) for x in range(1, cols + 1)))
