// A class Board with one mistake, for `help objects`. Its array is behind a pointer, and it has no
// copy constructor. So a copy of an object shares the array with the original.
#include <iostream>
using namespace std;

class Board {
public:
    Board() : board(new char[8][8]) { reset(); }

    void reset() {
        for (int row = 0; row < 8; row++)
            for (int col = 0; col < 8; col++) board[row][col] = '.';
    }

    void addChecker(char who, int row, int col) { board[row][col] = who; }

    void print() const {
        for (int row = 7; row >= 0; row--) {
            for (int col = 0; col < 8; col++) cout << board[row][col] << ' ';
            cout << '\n';
        }
    }

    int numJumps(int row, int col);

private:
    char (*board)[8];
};

int Board::numJumps(int row, int col) {
    int best = 0;
    for (int up = -1; up <= 1; up += 2) {
        for (int right = -1; right <= 1; right += 2) {
            int toRow = row + 2 * up, toCol = col + 2 * right;
            if (toRow < 0 || toRow > 7 || toCol < 0 || toCol > 7) continue;
            if (board[row + up][col + right] != 'x' || board[toRow][toCol] != '.') continue;

            board[row][col] = '.';
            board[row + up][col + right] = '.';
            board[toRow][toCol] = 'o';
            int run = 1 + numJumps(toRow, toCol);
            if (run > best) best = run;
            board[toRow][toCol] = '.';
            board[row + up][col + right] = 'x';
            board[row][col] = 'o';
        }
    }
    return best;
}
