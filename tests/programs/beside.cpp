// Follows a program's source, whose main has been renamed. It prints a board for each piece on each
// square, then an empty board before and after reset, and then runs the program.
#undef main
#include <cstdio>
#include <cstring>
#include <new>

int main() {
    alignas(Board) static char memory[3 * sizeof(Board)];
    for (int i = 0; i < 130; i++) {
        memset(memory, i, sizeof memory);
        Board *board = new (memory + sizeof(Board)) Board;
        if (i == 129) {
            for (int j = 0; j < 64; j++) board->addChecker(LETTERS[0], j / 8, j % 8);
            board->reset();
        }
        if (i < 128) board->addChecker(LETTERS[i % 2], i / 16, i / 2 % 8);
        board->print();
        puts("@@");
    }
    their_main();
}
