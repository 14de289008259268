/* Visual Studio's own input and output functions, for the systems that lack them. */

#if !defined(_WIN32) && !defined(GRIDSH_VISUAL_STUDIO_H)
#define GRIDSH_VISUAL_STUDIO_H

#include <stdarg.h>
#include <stdio.h>

/* Reads from the text, or else from the file. In scanf_s, a size follows the address for each %c,
   %s and %[, so those are left out here. */
static inline int gridsh_scanf_s(FILE *file, const char *text, const char *format, ...) {
    void *to[12] = {0};
    int count = 0;
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = format; *at && count < 12; at++) {
        if (*at != '%' || !*++at || *at == '%' || *at == '*') {
            if (!*at) break;
            continue;
        }
        while ((*at >= '0' && *at <= '9') || *at == 'l' || *at == 'h') at++;
        to[count++] = va_arg(arguments, void *);
        if (*at == 'c' || *at == 's' || *at == '[') (void)va_arg(arguments, unsigned);
        if (!*at) break;
    }
    va_end(arguments);
#define GRIDSH_ALL to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
    return text ? sscanf(text, format, GRIDSH_ALL) : fscanf(file, format, GRIDSH_ALL);
}

#define scanf_s(...) gridsh_scanf_s(stdin, 0, __VA_ARGS__)
#define fscanf_s(file, ...) gridsh_scanf_s(file, 0, __VA_ARGS__)
#define sscanf_s(text, ...) gridsh_scanf_s(0, text, __VA_ARGS__)
#define printf_s printf

static inline int fopen_s(FILE **file, const char *name, const char *mode) {
    return (*file = fopen(name, mode)) == 0;
}

#endif
