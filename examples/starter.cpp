// The checkers exercise: how many jumps can a king make in one turn?
//
// Rows and columns run from 0 to 7. Your pieces are 'o', and the opponent's
// are 'x'. Write one method at a time, and type `check` in gridsh after each.
//
// A line such as `(void)row;` only tells the compiler that you have not used
// `row` yet. Delete the line when you write its method.

#include <iostream>

class Board {
public:
    Board();
    void print();
    void addChecker(char who, int row, int col);
    void reset();
    int numJumps(int row, int col);

private:
    char board[8][8];
};

// Pre:  none.
// Post: all 64 squares are empty.
Board::Board() {
    (void)board;
}

// Pre:  none.
// Post: every square has been printed, and the board is unchanged.
void Board::print() {
}

// Pre:  who is 'o' or 'x', and the square is on the board and empty.
// Post: that square holds the piece, and no other square has changed.
void Board::addChecker(char who, int row, int col) {
    (void)who, (void)row, (void)col;
}

// Pre:  none.
// Post: all 64 squares are empty, as on a new board.
void Board::reset() {
}

// Pre:  one of your pieces is on that square.
// Post: it returns the most jumps that the piece can make in one turn,
//       and the board is unchanged.
int Board::numJumps(int row, int col) {
    (void)row, (void)col;
    return 0;
}

// Pre:  the input is the number of cases, and then each case. A case is how
//       many pieces you have and how many the opponent has, and then a row
//       and a column for each piece, yours first. Your first is the king.
// Post: for each case, it has printed "the number of jumps is " and the answer.
int main() {
    return 0;
}
