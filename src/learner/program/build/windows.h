/* This comes before the system's <windows.h>. Nobody watches a check, so Sleep need not wait. */

#ifndef GRIDSH_WINDOWS_H
#define GRIDSH_WINDOWS_H

#ifdef _WIN32
#include_next <windows.h>
#define Sleep gridsh_sleep
#else
/* The real header brings these with it. On Windows they leave these three names to the program. */
#define index gridsh_index
#define rindex gridsh_rindex
#define random gridsh_random
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#undef index
#undef rindex
#undef random

#define TRUE 1
#define FALSE 0
#endif

/* In C++ these two would break the library's headers, so they are added only if they are missed. */
#if !defined(NOMINMAX) && !defined(max) && (!defined(__cplusplus) || defined(GRIDSH_MIN_MAX))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif

static inline void Sleep(unsigned long milliseconds) { (void)milliseconds; }

#endif
