/* This comes before the system's <conio.h>, whose getch reads the keyboard and not a pipe. */

#ifdef _WIN32
#include_next <conio.h>
#endif
#include <stdio.h>

#define getch getchar
#define _getch getchar
#define getche getchar
#define _getche getchar
