// A right solution in another style than draft.cpp: stdio, its own letters, tables of directions,
// and a copy of the board for each jump. The tests put slips into it.
#include <cstdio>

const int SIZE = 8;

class Board {
public:
    Board();
    void reset();
    void addChecker(char who, int row, int col);
    void print() const;
    int numJumps(int row, int col) const;

private:
    char board[SIZE][SIZE];
};

Board::Board() {
    for (int row = 0; row < SIZE; row++)
        for (int col = 0; col < SIZE; col++) board[row][col] = ' ';
}

void Board::reset() {
    for (int i = 0; i < SIZE * SIZE; i++) board[i / SIZE][i % SIZE] = ' ';
}

void Board::addChecker(char who, int row, int col) {
    if (row < 0 || row >= SIZE || col < 0 || col >= SIZE) return;
    board[row][col] = who;
}

void Board::print() const {
    for (int row = 0; row < SIZE; row++) {
        for (int col = 0; col < SIZE; col++) printf("|%c", board[row][col]);
        puts("|");
    }
}

int Board::numJumps(int row, int col) const {
    const int up[] = {1, 1, -1, -1}, right[] = {1, -1, 1, -1};
    int most = 0;
    for (int i = 0; i < 4; i++) {
        int overRow = row + up[i], overCol = col + right[i];
        int r = overRow + up[i], c = overCol + right[i];
        if (r >= 0 && r < SIZE && c >= 0 && c < SIZE && board[overRow][overCol] == 'B' && board[r][c] == ' ') {
            Board next = *this;
            next.board[row][col] = ' ';
            next.board[overRow][overCol] = ' ';
            next.board[r][c] = 'W';
            int jumps = next.numJumps(r, c) + 1;
            most = jumps > most ? jumps : most;
        }
    }
    return most;
}

int main() {
    int cases = 0;
    scanf("%d", &cases);
    for (int n = 0; n < cases; n++) {
        Board game;
        int mine, theirs, row, col, r, c;
        scanf("%d %d %d %d", &mine, &theirs, &row, &col);
        game.addChecker('W', row, col);
        for (int i = 1; i < mine + theirs; i++) {
            scanf("%d %d", &r, &c);
            game.addChecker(i < mine ? 'W' : 'B', r, c);
        }
        printf("the number of jumps is %d\n", game.numJumps(row, col));
    }
}
