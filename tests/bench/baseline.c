/* baseline BYTES: the least that a libmicrohttpd server can do. It reads each request, answers with
 * one constant body, and prints its loopback port when it is ready. */
#include <microhttpd.h>
#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static enum MHD_Result answer(void *response, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *body,
                              size_t *body_size, void **request) {
    (void)url, (void)method, (void)version, (void)body;
    if (*request == NULL || *body_size > 0) {
        *request = response;
        *body_size = 0;
        return MHD_YES;
    }
    return MHD_queue_response(connection, MHD_HTTP_OK, response);
}

int main(int argc, char **argv) {
    static char body[1 << 20];
    size_t size = argc == 2 ? strtoul(argv[1], NULL, 10) : 0;
    if (size == 0 || size > sizeof body) {
        fputs("usage: baseline BYTES\n", stderr);
        return 2;
    }
    memset(body, 'x', size);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, body, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, "application/json");
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct MHD_Daemon *daemon = MHD_start_daemon(MHD_USE_EPOLL, 0, NULL, NULL, answer, response,
                                                 MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_END);
    if (daemon == NULL) {
        return EXIT_FAILURE;
    }
    printf("%d\n", MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    fflush(stdout);
    struct pollfd events = {.fd = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                            .events = POLLIN};
    for (;;) {
        MHD_UNSIGNED_LONG_LONG wait;
        poll(&events, 1, MHD_get_timeout(daemon, &wait) == MHD_YES ? (int)wait : -1);
        MHD_run(daemon);
    }
}
