/* The words that C23 has made keywords, for compilers whose C23 does not have them yet. */

#if __STDC_VERSION__ < 202311L
#include <assert.h>
#include <stdbool.h>
#define constexpr const
#define nullptr ((void *)0)
#endif
