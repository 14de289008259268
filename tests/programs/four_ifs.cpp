// A right solution to the checkers exercise, with one `if` for each direction.
#include <iostream>
using namespace std;
class Board {
public:
    Board() { reset(); }
    void reset() { for (int r = 0; r < 8; r++) for (int c = 0; c < 8; c++) board[r][c] = '.'; }
    void addChecker(char who, int row, int col) { board[row][col] = who; }
    void print() { for (int r = 7; r >= 0; r--) { for (char at : board[r]) cout << '[' << at << ']'; cout << '\n'; } }
    int numJumps(int row, int col);
private:
    char board[8][8];
};
int Board::numJumps(int row, int col) {
    int best = 0;
    if (row < 6 && col < 6 && board[row + 1][col + 1] == 'x' && board[row + 2][col + 2] == '.') {
        board[row][col] = '.';
        board[row + 1][col + 1] = '.';
        board[row + 2][col + 2] = 'o';
        best = max(best, 1 + numJumps(row + 2, col + 2));
        board[row + 2][col + 2] = '.';
        board[row + 1][col + 1] = 'x';
        board[row][col] = 'o';
    }
    if (row < 6 && col > 1 && board[row + 1][col - 1] == 'x' && board[row + 2][col - 2] == '.') {
        board[row][col] = '.';
        board[row + 1][col - 1] = '.';
        board[row + 2][col - 2] = 'o';
        best = max(best, 1 + numJumps(row + 2, col - 2));
        board[row + 2][col - 2] = '.';
        board[row + 1][col - 1] = 'x';
        board[row][col] = 'o';
    }
    if (row > 1 && col < 6 && board[row - 1][col + 1] == 'x' && board[row - 2][col + 2] == '.') {
        board[row][col] = '.';
        board[row - 1][col + 1] = '.';
        board[row - 2][col + 2] = 'o';
        best = max(best, 1 + numJumps(row - 2, col + 2));
        board[row - 2][col + 2] = '.';
        board[row - 1][col + 1] = 'x';
        board[row][col] = 'o';
    }
    if (row > 1 && col > 1 && board[row - 1][col - 1] == 'x' && board[row - 2][col - 2] == '.') {
        board[row][col] = '.';
        board[row - 1][col - 1] = '.';
        board[row - 2][col - 2] = 'o';
        best = max(best, 1 + numJumps(row - 2, col - 2));
        board[row - 2][col - 2] = '.';
        board[row - 1][col - 1] = 'x';
        board[row][col] = 'o';
    }
    return best;
}
int main() {
    int cases, m, n, r, c, row = 0, col = 0;
    Board b;
    cin >> cases;
    while (cases--) {
        b.reset();
        cin >> m >> n;
        for (int i = 0; i < m; i++) { cin >> r >> c; b.addChecker('o', r, c); if (i == 0) row = r, col = c; }
        for (int i = 0; i < n; i++) { cin >> r >> c; b.addChecker('x', r, c); }
        int most = b.numJumps(row, col);
        cout << "the number of jumps is " << most << '\n';
    }
    return 0;
}
