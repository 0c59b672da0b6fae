/* The files under web/, which the build turns into C. */
#pragma once

#include <stddef.h>

typedef struct PageFile {
    const char *name; /* from web/ */
    const char *etag; /* with its quotes */
    const unsigned char *bytes;
    size_t size;
} PageFile;

/* Its last row has no name. */
extern const PageFile PAGE_FILES[];
