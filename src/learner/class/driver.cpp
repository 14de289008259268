// If GRIDSH_CALLS is set, this calls the learner's methods, and otherwise it runs their main.
// It makes one call for each line of input, which is a method's number and three arguments.
// After whatever a method prints, it writes a marker and one of these:
//
//     returned N      the method returned, with N if it is numJumps
//     unwritten N     it is method N, or called method N, which has no body
//     uncallable N    the class has no such public method

// A learner's global variable takes the place of a library function with the same name. So this
// file calls no function with a name that a learner might choose, such as `dup`.

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern bool (*gridsh_call)(void *object, int method, const int *arguments, long long &result);
extern unsigned long gridsh_size;
void gridsh_run_main(int count, char **words);

static FILE *requests;
static int unwritten;

// gridsh adds a body at the end of this file for each of these that the learner has declared and
// not written. That body sets `unwritten`.
struct Board {
    Board();
    void print();
    void print() const;
    void addChecker(char, int, int);
    void reset();
    int numJumps(int, int);
    int numJumps(int, int) const;
};

// This runs before any of the learner's code, which then finds its own input empty.
__attribute__((constructor(101))) static void take_the_input() {
    if (!getenv("GRIDSH_CALLS")) return;
#ifdef _WIN32
    requests = _fdopen(_dup(0), "r");
    const char *nothing = "NUL";
#else
    requests = fdopen(fcntl(0, F_DUPFD, 3), "r");
    const char *nothing = "/dev/null";
#endif
    if (!requests || !freopen(nothing, "r", stdin)) _exit(1);
}

int main(int count, char **words) {
    if (!requests) return gridsh_run_main(count, words), 0;
    // The room on each side lets an index that is a little out of range be reported, not crash.
    const unsigned long margin = 4096, size = gridsh_size + 2 * margin;
    char *memory = static_cast<char *>(calloc(size, 1));
    int method, arguments[3];
    while (memory && fscanf(requests, "%d %d %d %d", &method, arguments, arguments + 1, arguments + 2) == 4) {
        // A new object starts in memory that holds junk, as one on the stack does.
        if (method == 0) {
            memset(memory, arguments[1], size);
            memset(memory + margin, arguments[0], gridsh_size);
        }
        long long result = 0;
        unwritten = -1;
        const char *word = "returned";
        if (!gridsh_call(memory + margin, method, arguments, result)) {
            word = "uncallable", result = method;
        } else if (unwritten >= 0) {
            word = "unwritten", result = unwritten;
        }
        printf("\001gridsh\002%s %lld\n", word, result);
        fflush(stdout);
    }
    _exit(0);
}
