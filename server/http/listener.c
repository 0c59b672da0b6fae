#include "server/http/listener.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "server/base/complaint.h"

static struct addrinfo *resolve(const char *host, unsigned port) {
    char service[16];
    snprintf(service, sizeof service, "%u", port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses = NULL;
    int failure = getaddrinfo(host, service, &hints, &addresses);
    if (failure != 0) {
        complain("--host %s: %s.", host, gai_strerror(failure));
        return NULL;
    }
    return addresses;
}

static bool address_is_loopback(const struct addrinfo *address) {
    if (address->ai_family == AF_INET6) {
        return IN6_IS_ADDR_LOOPBACK(&((const struct sockaddr_in6 *)address->ai_addr)->sin6_addr);
    }
    uint32_t number = ntohl(((const struct sockaddr_in *)address->ai_addr)->sin_addr.s_addr);
    return number >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
}

bool listener_check_host(const char *host, bool *is_loopback) {
    struct addrinfo *addresses = resolve(host, 0);
    if (addresses == NULL) {
        return false;
    }
    *is_loopback = true;
    for (const struct addrinfo *address = addresses; address != NULL; address = address->ai_next) {
        *is_loopback = *is_loopback && address_is_loopback(address);
    }
    freeaddrinfo(addresses);
    return true;
}

/* -1, with errno set, if it fails. */
static int listen_at(const struct sockaddr *address, socklen_t size) {
    int descriptor = socket(address->sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0) {
        return -1;
    }
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(descriptor, address, size) != 0 || listen(descriptor, SOMAXCONN) != 0) {
        int cause = errno;
        close(descriptor);
        errno = cause;
        return -1;
    }
    return descriptor;
}

static void name_tcp_listener(Listener *listener, const char *host) {
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char port[16] = "";
    getsockname(listener->socket, (struct sockaddr *)&address, &size);
    getnameinfo((struct sockaddr *)&address, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    snprintf(listener->url, sizeof listener->url,
             strchr(host, ':') != NULL ? "http://[%s]:%s" : "http://%s:%s", host, port);
}

bool listener_open_tcp(Listener *listener, const char *host, unsigned port) {
    *listener = (Listener){.socket = -1};
    struct addrinfo *addresses = resolve(host, port);
    if (addresses == NULL) {
        return false;
    }
    int cause = 0;
    for (const struct addrinfo *address = addresses;
         address != NULL && listener->socket < 0 && cause != EADDRINUSE;
         address = address->ai_next) {
        listener->socket = listen_at(address->ai_addr, address->ai_addrlen);
        cause = errno;
    }
    freeaddrinfo(addresses);
    if (listener->socket < 0) {
        return complain("cannot listen on %s port %u: %s. Choose another --port or --host.", host,
                        port, strerror(cause));
    }
    name_tcp_listener(listener, host);
    return true;
}

/* A server that was killed leaves its socket's file behind. Nothing else is ever removed. */
static void remove_if_abandoned(const struct sockaddr_un *address) {
    struct stat facts;
    if (lstat(address->sun_path, &facts) != 0 || !S_ISSOCK(facts.st_mode)) {
        return;
    }
    int probe = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (probe < 0) {
        return;
    }
    if (connect(probe, (const struct sockaddr *)address, sizeof *address) != 0 &&
        errno == ECONNREFUSED) {
        unlink(address->sun_path);
    }
    close(probe);
}

bool listener_open_unix(Listener *listener, const char *path) {
    *listener = (Listener){.socket = -1};
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (memccpy(address.sun_path, path, '\0', sizeof address.sun_path) == NULL) {
        return complain("--socket takes a path of at most %zu bytes.", sizeof address.sun_path - 1);
    }
    remove_if_abandoned(&address);
    mode_t mask = umask(0177);
    listener->socket = listen_at((const struct sockaddr *)&address, sizeof address);
    umask(mask);
    if (listener->socket < 0) {
        return complain("cannot listen on %s: %s. Choose another --socket.", path, strerror(errno));
    }
    listener->path = path;
    snprintf(listener->url, sizeof listener->url, "unix:%s", path);
    return true;
}

void listener_close(Listener *listener) {
    if (listener->path != NULL) {
        unlink(listener->path);
    }
    if (listener->socket >= 0) {
        close(listener->socket);
    }
    *listener = (Listener){.socket = -1};
}
