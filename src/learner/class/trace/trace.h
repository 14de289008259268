// In a traced build, each method begins by making a gridsh::Traced. That prints these lines, each
// after a marker, among the method's own output:
//
//     call M A B C    method number M was called, with these arguments
//     return N        the latest call has returned, with N if it is numJumps
//     board           what follows, up to the next marker, is the output of print()
//     stop            there are too many calls, so the program is ended
//
// No header is included, since the names in one could clash with the learner's.

#ifndef GRIDSH_TRACE_H
#define GRIDSH_TRACE_H

namespace gridsh {

typedef bool (*Call)(void *, int, const int *, long long &);

struct Tracing {
    Call call_method;   // It is null unless boards are to be printed.
    const void *object; // The object of the outermost call.
    int depth, calls;
};

inline Tracing &tracing() {
    static Tracing state;
    return state;
}

struct Traced {
    const void *object;
    int result;

    Traced(const void *self, int method, int who, int row, int col) : object(self), result(0) {
        Tracing &state = tracing();
        if (state.depth++ == 0) state.object = self, state.calls = 0;
        if (state.depth > 50 || ++state.calls > 2000) {
            __builtin_printf("\001trace\002stop\n");
            __builtin_abort();
        }
        print_board();
        __builtin_printf("\001trace\002call %d %d %d %d\n", method, who, row, col);
    }

    ~Traced() {
        print_board();
        __builtin_printf("\001trace\002return %d\n", result);
        tracing().depth--;
    }

    int returns(int value) { return result = value; }

    // A copy of the board may be changed freely, so only the first object is printed.
    void print_board() {
        if (!tracing().call_method || tracing().object != object) return;
        const int no_arguments[3] = {0, 0, 0};
        long long no_result;
        __builtin_printf("\001trace\002board\n");
        tracing().call_method(const_cast<void *>(object), 1, no_arguments, no_result);
    }
};

} // namespace gridsh

#endif
