// A library to load into gridsh with LD_PRELOAD. It delays the threads that read a program's
// output, as a very busy machine does.

#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

// Only output that has the word "late" in it is delayed, which keeps the test quick.
extern "C" ssize_t read(int file, void *buffer, size_t size) {
    ssize_t length = syscall(SYS_read, file, buffer, size);
    bool is_main_thread = syscall(SYS_gettid) == getpid();
    if (length > 0 && !is_main_thread && memmem(buffer, length, "late", 4)) usleep(700000);
    return length;
}

// The programs that gridsh starts keep their usual speed.
__attribute__((constructor)) static void stay_in_this_process() { unsetenv("LD_PRELOAD"); }
