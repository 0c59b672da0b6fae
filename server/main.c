#include <stdlib.h>

#include "server/server.h"

int main(int count, char **arguments) {
    Options options;
    switch (options_read(&options, count > 0 ? arguments + 1 : arguments)) {
    case OPTIONS_SERVE:
        return server_run(&options);
    case OPTIONS_ANSWERED:
        return EXIT_SUCCESS;
    default:
        return EXIT_BAD_FLAG;
    }
}
