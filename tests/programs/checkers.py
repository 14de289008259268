"""A right solution to the checkers exercise."""


def num_jumps(row, col, mine, theirs):
    best = 0
    for dr in (-1, 1):
        for dc in (-1, 1):
            over, to = (row + dr, col + dc), (row + 2 * dr, col + 2 * dc)
            if over in theirs and to not in mine | theirs and 0 <= min(to) and max(to) <= 7:
                best = max(best, 1 + num_jumps(*to, mine, theirs - {over}))
    return best


def pair():
    return tuple(map(int, input().split()))


for _ in range(int(input())):
    m, n = pair()
    king, *mine = [pair() for _ in range(m)]
    theirs = {pair() for _ in range(n)}
    print("the number of jumps is", num_jumps(*king, set(mine), theirs))
