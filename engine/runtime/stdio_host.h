/* An exported program's files and streams, from the C library. */
#ifndef PW_STDIO_HOST_H
#define PW_STDIO_HOST_H

#include "console.h"

#include <errno.h>
#include <stdio.h>

static inline void pw_host_out(void* context, const char* bytes, size_t size) {
    (void)context;
    fwrite(bytes, 1, size, stdout);
}

static inline void pw_host_error(void* context, const char* bytes, size_t size) {
    (void)context;
    if (size > 0) {
        fflush(stdout);
        fwrite(bytes, 1, size, stderr);
    }
}

static inline pw_access pw_host_read(const char* path, uint32_t limit, pw_bytes* text, const char** cause) {
    const bool is_standard_input = strcmp(path, "-") == 0;
    FILE* file = is_standard_input ? stdin : fopen(path, "rb");
    if (!file) {
        *cause = strerror(errno);
        return errno == ENOENT || errno == ENOTDIR ? PW_IS_MISSING : PW_IS_UNREADABLE;
    }
    size_t room = 65536;
    if (!is_standard_input && fseek(file, 0, SEEK_END) == 0) {
        const long size = ftell(file);
        room = size > 0 && (unsigned long)size <= limit ? (size_t)size + 1 : room;
        fseek(file, 0, SEEK_SET);
    }
    for (size_t count = room; count == room && text->count <= limit && pw_reserve_bytes(text, room);) {
        count = fread(text->items + text->count, 1, room, file);
        text->count += (uint32_t)count;
    }
    const int error = ferror(file) ? errno : 0;
    if (!is_standard_input) {
        fclose(file);
    }
    *cause = strerror(error);
    return error == 0 ? PW_IS_READ : error == EISDIR ? PW_IS_NO_FILE : PW_IS_UNREADABLE;
}

/* Returns the status to exit with. */
static inline int pw_finish_output(pw_exit status) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "error: cannot write the output: %s\n", strerror(errno));
        return PW_WRONG_USE;
    }
    return (int)status;
}

#endif
