/* This comes before the system's <windows.h>. Nobody watches a check, so Sleep need not wait. */

#ifdef _WIN32
#include_next <windows.h>
#else
/* The real header brings these with it. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#endif

#define Sleep(milliseconds) ((void)(milliseconds))
