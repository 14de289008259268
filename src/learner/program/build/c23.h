/* The words that C23 has made keywords, for a compiler whose own C23 has refused the program. */

#include <assert.h>
#include <stdbool.h>
#define constexpr const
#define nullptr ((void *)0)
