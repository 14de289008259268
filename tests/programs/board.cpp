// The class that the checkers exercise asks for, and nothing more. The tests compile the lines of
// `api cpp` after it.

#include <algorithm>
#include <cassert>
#include <iostream>

class Board {
public:
    Board() { reset(); }

    void reset() {
        for (auto& row : board) std::fill(row, row + 8, '.');
    }

    void addChecker(char who, int row, int col) {
        assert(board[row][col] == '.');
        board[row][col] = who;
    }

    int numJumps(int row, int col) {
        char me = board[row][col], them = me == 'o' ? 'x' : 'o';
        int best = 0;
        for (int dr : {-1, 1}) {
            for (int dc : {-1, 1}) {
                int r = row + 2 * dr, c = col + 2 * dc;
                if (r < 0 || r > 7 || c < 0 || c > 7) continue;
                char& over = board[row + dr][col + dc];
                if (over != them || board[r][c] != '.') continue;
                board[row][col] = over = '.';
                board[r][c] = me;
                best = std::max(best, 1 + numJumps(r, c));
                board[r][c] = '.';
                over = them;
                board[row][col] = me;
            }
        }
        return best;
    }

    void print() {
        for (int row = 7; row >= 0; row--) {
            std::cout << row << '|';
            for (char square : board[row]) std::cout << ' ' << square;
            std::cout << " |\n";
        }
    }

private:
    char board[8][8];
};
