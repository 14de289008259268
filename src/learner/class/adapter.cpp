// Gives driver.cpp a way to call the learner's class Board, whichever of its methods exist.
// All that could be harmed by the learner's macros comes before their file is included.
// After it come only names that start with gridsh_, which no learner would define.
// No header is included, since the names in one could clash with the learner's.

namespace gridsh {
struct Place {
    void *address;
};
} // namespace gridsh

inline void *operator new(decltype(sizeof 0), gridsh::Place place) { return place.address; }

namespace gridsh {

// This has a Type only if T is a char, for a letter, or another integer, for a row or a column.
template <bool IsLetter, class T> struct Plain {};
template <bool IsLetter, class T> struct Plain<IsLetter, const T> : Plain<IsLetter, T> {};
template <> struct Plain<true, char> { typedef char Type; };
#define GRIDSH_INTEGER(T)                                                                         \
    template <> struct Plain<false, signed T> { typedef signed T Type; };                         \
    template <> struct Plain<false, unsigned T> { typedef unsigned T Type; };
GRIDSH_INTEGER(char)
GRIDSH_INTEGER(short)
GRIDSH_INTEGER(int)
GRIDSH_INTEGER(long)
GRIDSH_INTEGER(long long)

// An argument that suits a letter or an index, but never both. So a method whose parameters are in
// another order is not called by mistake.
template <bool IsLetter> struct Argument {
    int value;

    template <class T, class Type = typename Plain<IsLetter, T>::Type> operator T &() const {
        return *new (Place{const_cast<long long *>(&room)}) Type(value);
    }

    long long room;
};

typedef Argument<true> Letter;
typedef Argument<false> Index;

// Defines a function that makes the call and returns true, or returns false if the call would
// not compile. Given a 0, C++ prefers the `int` form wherever it can. With no board, the function
// only says whether the call would compile.
#define GRIDSH_TRY(name, ...)                                                                     \
    template <class B>                                                                            \
    auto name(B *board, B *other, Letter who, Index row, Index col, long long &result, int)       \
        -> decltype(void(__VA_ARGS__), true) {                                                    \
        (void)other, (void)who, (void)row, (void)col, (void)result;                               \
        return !board || (void(__VA_ARGS__), true);                                               \
    }                                                                                             \
    template <class B> bool name(B *, B *, Letter, Index, Index, long long &, long) { return false; }

GRIDSH_TRY(try_new, ::new (Place{board}) B)
GRIDSH_TRY(try_new_zeroed, ::new (Place{board}) B())
GRIDSH_TRY(try_print, board->print())
GRIDSH_TRY(try_add, board->addChecker(who, row, col))
GRIDSH_TRY(try_reset, board->reset())
GRIDSH_TRY(try_jumps, result = board->numJumps(row, col))
GRIDSH_TRY(try_copy, ::new (Place{board}) B(*other))
GRIDSH_TRY(try_assign, *board = *other)
GRIDSH_TRY(try_assign_new, *board = B())

template <class B>
bool call(void *memory, void *other_memory, int method, const int *numbers, long long &result) {
    B *board = static_cast<B *>(memory), *other = static_cast<B *>(other_memory);
    Letter who = {numbers[0], 0};
    Index row = {numbers[1], 0}, col = {numbers[2], 0};
    switch (method) {
    case 0:
        if (numbers[2]) return try_new_zeroed(board, other, who, row, col, result, 0);
        return try_new(board, other, who, row, col, result, 0);
    case 1: return try_print(board, other, who, row, col, result, 0);
    case 2: return try_add(board, other, who, row, col, result, 0);
    case 3: return try_reset(board, other, who, row, col, result, 0);
    case 4: return try_jumps(board, other, who, row, col, result, 0);
#ifdef GRIDSH_COPIES
    case 5: return try_copy(board, other, who, row, col, result, 0);
    case 6: return try_assign(board, other, who, row, col, result, 0);
    case 7: return try_assign_new(board, other, who, row, col, result, 0);
#endif
    default: return false;
    }
}

} // namespace gridsh

template <class B>
bool gridsh_call_on(void *memory, void *other, int method, const int *numbers, long long &result) {
    return gridsh::call<B>(memory, other, method, numbers, result);
}

typedef bool (*gridsh_call_type)(void *, void *, int, const int *, long long &);
typedef unsigned long gridsh_size_type;
typedef char **gridsh_words_type;

// The second argument of main, with or without const.
struct gridsh_any_words {
    char **words;
    operator char **() const { return words; }
    operator const char **() const { return const_cast<const char **>(words); }
};

struct gridsh_int {
    typedef int gridsh_type;
};

// A call of main in their code comes here. C++ allows no such template outside a namespace.
void gridsh_run_main(int, char **);
namespace gridsh_again {
template <class... Arguments> int main(Arguments...) { return gridsh_run_main(0, 0), 0; }
} // namespace gridsh_again
using namespace gridsh_again;

// Their main becomes a template, which only a traced build uses. So it needs no return statement,
// and may call functions that have no body yet.
#if __cplusplus >= 201402L
#define main(...) gridsh_unused(); template <class> auto gridsh_main(__VA_ARGS__)
#else
#define main(...) gridsh_unused(); template <class gridsh_T> typename gridsh_T::gridsh_type gridsh_main(__VA_ARGS__)
#endif

#include "gridsh_class.h"
// Contest programs often have `#define int long long`.
#undef int

gridsh_call_type gridsh_call = gridsh_call_on<Board>;
gridsh_size_type gridsh_size = sizeof(Board);

// Calls their main, whichever parameters it has. The first line is there in case they have none.
template <class> void gridsh_main(void *, void *, void *, void *);
#ifdef GRIDSH_TRACED
template <class gridsh_T> auto gridsh_start(int, gridsh_words_type, int) -> decltype(void(gridsh_main<gridsh_T>())) {
    gridsh_main<gridsh_T>();
}
template <class gridsh_T> auto gridsh_start(int gridsh_count, gridsh_words_type gridsh_words, int)
    -> decltype(void(gridsh_main<gridsh_T>(gridsh_count, (gridsh_any_words{gridsh_words})))) {
    gridsh_main<gridsh_T>(gridsh_count, (gridsh_any_words{gridsh_words}));
}
#endif
template <class> void gridsh_start(int, gridsh_words_type, ...) {}

void gridsh_run_main(int gridsh_count, gridsh_words_type gridsh_words) {
    gridsh_start<gridsh_int>(gridsh_count, gridsh_words, 0);
}
