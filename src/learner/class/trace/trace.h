// In a traced build, a function begins by making a gridsh::Traced. That prints these lines, each
// after a marker, among the function's own output:
//
//     call THIS NAME A B ...    the function was called on this object, and got these numbers
//     return N                  the latest call has returned, with N if its result is a number
//     stop                      there are too many calls, so the program is ended
//
// No header is included, since the names in one could clash with the learner's.

#ifndef GRIDSH_TRACE_H
#define GRIDSH_TRACE_H

namespace gridsh {

struct Tracing {
    int depth, calls;
    bool has_result;
    long long result;
};

inline Tracing &tracing() {
    static Tracing state;
    return state;
}

// Each of these says whether the value is a whole number, and if so gives it.
template <class T> bool as_number(const T &, long long &) { return false; }
#define GRIDSH_NUMBER(T)                                                                          \
    inline bool as_number(T value, long long &number) { return number = value, true; }            \
    inline bool as_number(unsigned T value, long long &number) { return number = value, true; }
GRIDSH_NUMBER(short) GRIDSH_NUMBER(int) GRIDSH_NUMBER(long) GRIDSH_NUMBER(long long)

// `return X;` becomes `return gridsh_result(), X;`, which notes the value and passes it on.
struct Result {
    // A `static const int` member may have no address, so no reference can be made to it.
    int operator,(int value) const {
        tracing().has_result = true;
        return tracing().result = value;
    }
    template <class T> T &&operator,(T &&value) const {
        tracing().has_result = as_number(value, tracing().result);
        return static_cast<T &&>(value);
    }
};

class Traced {
    bool is_shown;

    void print() {}
    template <class T, class... Rest> void print(const T &first, const Rest &...rest) {
        long long number;
        if (as_number(first, number)) __builtin_printf(" %lld", number);
        print(rest...);
    }

public:
    // A call that is no part of the search, such as `reset`, is shown only if it is the outermost.
    template <class... Arguments>
    Traced(bool is_search, const void *object, const char *name, const Arguments &...arguments) {
        Tracing &state = tracing();
        if (state.depth == 0) state.calls = 0;
        is_shown = state.depth++ == 0 || is_search;
        if (!is_shown) return;
        if (state.depth > 100 || ++state.calls > 2000) {
            __builtin_printf("\001trace\002stop\n");
            __builtin_abort();
        }
        __builtin_printf("\001trace\002call %llu %s", (unsigned long long)object, name);
        print(arguments...);
        __builtin_printf("\n");
    }

    ~Traced() {
        Tracing &state = tracing();
        if (is_shown && state.has_result) __builtin_printf("\001trace\002return %lld\n", state.result);
        if (is_shown && !state.has_result) __builtin_printf("\001trace\002return\n");
        state.has_result = false;
        state.depth--;
    }
};

} // namespace gridsh

// These names are used after the learner's macros, which might be called Result or Traced.
typedef gridsh::Result gridsh_result;
typedef gridsh::Traced gridsh_tracer;

#endif
