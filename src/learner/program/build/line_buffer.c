/* Linked into every C and C++ program that gridsh builds. Into a pipe, output would wait in a
   buffer, and be lost in a crash. This makes each line go out at once, as at a terminal. */

#include <stdio.h>

__attribute__((constructor)) static void print_as_at_a_terminal(void) {
#ifdef _WIN32
    setvbuf(stdout, NULL, _IONBF, 0); /* Windows has no line buffer. */
#else
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#endif
}
