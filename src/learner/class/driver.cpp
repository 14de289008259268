// If GRIDSH_CALLS is set, this calls the learner's methods, and otherwise it runs their main.
// Each line of input asks for one call. It has an object's number, a method's number and three
// arguments. Only the temporary object of `a = Board()` is ever destroyed.
// After whatever a method prints, it writes a marker and one of these:
//
//     returned N      the method returned, with N if it is numJumps
//     unwritten N     it is method N, or called method N, which has no body
//     uncallable N    the class has no such public method
//
// For the object -1 no call is made. The reply is `returned 1` if it would compile, and else 0.

// A learner's global variable takes the place of a library function with the same name. So this
// file calls no function with a name that a learner might choose, such as `dup`.

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern bool (*gridsh_call)(void *object, void *other, int method, const int *arguments, long long &result);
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

enum { CONSTRUCT = 0, COPY = 5, ASSIGN = 6 };

// The room on each side lets an index that is a little out of range be reported, not crash.
static const unsigned long margin = 4096;

// The memory for the object with this number.
static char *memory_of(int object) {
    static char **table;
    static int count;
    for (; count <= object; count++) {
        table = static_cast<char **>(realloc(table, (count + 1) * sizeof *table));
        if (!table || !(table[count] = static_cast<char *>(calloc(gridsh_size + 2 * margin, 1)))) _exit(1);
    }
    return table[object] + margin;
}

// A new object starts in memory that holds junk, as one on the stack does.
static char *with_junk(char *memory, int inside, int around) {
    memset(memory - margin, around, gridsh_size + 2 * margin);
    return static_cast<char *>(memset(memory, inside, gridsh_size));
}

int main(int count, char **words) {
    if (!requests) return gridsh_run_main(count, words), 0;
    int object, method, arguments[3];
    while (fscanf(requests, "%d %d %d %d %d", &object, &method, arguments, arguments + 1, arguments + 2) == 5) {
        char *memory = object < 0 ? 0 : memory_of(object), *other = 0;
        if (memory && method == CONSTRUCT) with_junk(memory, arguments[0], arguments[1]);
        if (memory && method == COPY) with_junk(memory, '?', '?');
        if (method == COPY || method == ASSIGN) other = memory_of(arguments[0]);
        long long result = 0;
        unwritten = -1;
        const char *word = "returned";
        const bool is_callable = gridsh_call(memory, other, method, arguments, result);
        if (!memory) {
            result = is_callable;
        } else if (!is_callable) {
            word = "uncallable", result = method;
        } else if (unwritten >= 0) {
            word = "unwritten", result = unwritten;
        }
        printf("\001gridsh\002%s %lld\n", word, result);
        fflush(stdout);
    }
    _exit(0);
}
