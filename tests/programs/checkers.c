/* A right solution to the checkers exercise, in C. */
#include <stdio.h>
#include <string.h>

static char board[8][8];

static int num_jumps(int row, int col) {
    int best = 0;
    for (int way = 0; way < 4; way++) {
        int up = way / 2 * 2 - 1, right = way % 2 * 2 - 1;
        int r = row + 2 * up, c = col + 2 * right;
        if (r < 0 || r > 7 || c < 0 || c > 7) continue;
        if (board[row + up][col + right] != 'x' || board[r][c]) continue;
        board[row + up][col + right] = 0;
        int run = 1 + num_jumps(r, c);
        board[row + up][col + right] = 'x';
        if (run > best) best = run;
    }
    return best;
}

int main(void) {
    int cases, own, others, row, col, r, c;
    scanf("%d", &cases);
    while (cases--) {
        memset(board, 0, sizeof board);
        scanf("%d %d %d %d", &own, &others, &row, &col);
        for (int piece = 1; piece < own + others; piece++) {
            scanf("%d %d", &r, &c);
            board[r][c] = piece < own ? 'o' : 'x';
        }
        printf("the number of jumps is %d\n", num_jumps(row, col));
    }
    return 0;
}
