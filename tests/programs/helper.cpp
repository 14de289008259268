// A right solution to the checkers exercise, whose recursion is in a helper.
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
    int search(int row, int col, int made);
    char board[8][8];
};
int Board::numJumps(int row, int col) {
    return search(row, col, 0);
}
int Board::search(int row, int col, int made) {
    int best = made;
    for (int dr = -1; dr <= 1; dr += 2)
        for (int dc = -1; dc <= 1; dc += 2) {
            int r = row + 2 * dr, c = col + 2 * dc;
            if (r < 0 || r > 7 || c < 0 || c > 7) continue;
            if (board[row + dr][col + dc] != 'x' || board[r][c] != '.') continue;
            board[row][col] = board[row + dr][col + dc] = '.';
            board[r][c] = 'o';
            int run = search(r, c, made + 1);
            if (run > best) best = run;
            board[r][c] = '.';
            board[row + dr][col + dc] = 'x';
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
