"""A right solution to the boxes exercise."""

def ask(prompt):
    while not ((text := input(prompt)).isdigit() and int(text) > 0):
        print("Error: please type in an integer.")
    return int(text)
height, width, size, edge = map(ask, ["Input your desired height: ", "Input your desired width: ",
                                      "Input square size: ", "Input edge length: "])
sides, middle = (0, size - 1), (size // 2, (size - 1) // 2)
def at(r, c):
    if r < size and c < size:
        return "#" if r in sides and c in sides else "-" if r in sides else "|" if c in sides else " "
    return "-" if r < size and r in middle else "|" if c < size and c in middle else " "
for r in range(height):
    print("".join(at(r % (size + edge), c % (size + edge)) for c in range(width)))
