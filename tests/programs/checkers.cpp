// A right solution to the checkers exercise.

#include "board.cpp"

int main() {
    Board board;
    int cases;
    std::cin >> cases;
    while (cases-- > 0) {
        int mine, theirs, kingRow = 0, kingCol = 0;
        std::cin >> mine >> theirs;
        board.reset();
        for (int i = 0; i < mine + theirs; i++) {
            int row, col;
            std::cin >> row >> col;
            board.addChecker(i < mine ? 'o' : 'x', row, col);
            if (i == 0) kingRow = row, kingCol = col;
        }
        std::cout << "the number of jumps is " << board.numJumps(kingRow, kingCol) << '\n';
    }
}
