#include "remote/transport.h"

#include <stdlib.h>

#include <curl/curl.h>
#include <limits.h>

#include <twelvedeep/game.h>

enum { CONNECT_TIMEOUT_MS = 5000, LARGEST_BODY = 64 << 20 };

struct Transport {
    CURLM *multi;
    CURL *easy;
    struct curl_slist *headers;
    struct curl_slist *last_fixed_header; /* those of transport_set_headers() come after it */
    Buffer base, body;
    Echo address;
    bool is_attached, was_connected;
    Transfer state;
    CURLcode result;
};

static size_t receive(char *bytes, size_t size, size_t count, void *context) {
    Buffer *body = context;
    buffer_add(body, bytes, size * count);
    return body->failed || body->length > LARGEST_BODY ? 0 : size * count;
}

static bool is_loopback(const char *host) {
    return strcmp(host, "localhost") == 0 || strcmp(host, "[::1]") == 0 ||
           strncmp(host, "127.", strlen("127.")) == 0;
}

static bool aim_at_url(Transport *transport, const char *address) {
    CURLU *url = curl_url();
    char *scheme = NULL;
    char *host = NULL;
    bool valid = url != NULL && strpbrk(address, "?#") == NULL &&
                 curl_url_set(url, CURLUPART_URL, address, CURLU_GUESS_SCHEME) == CURLUE_OK &&
                 curl_url_get(url, CURLUPART_SCHEME, &scheme, 0) == CURLUE_OK &&
                 curl_url_get(url, CURLUPART_HOST, &host, 0) == CURLUE_OK &&
                 (strcmp(scheme, "http") == 0 || strcmp(scheme, "https") == 0);
    if (valid && is_loopback(host)) {
        curl_easy_setopt(transport->easy, CURLOPT_PROXY, "");
    }
    curl_free(scheme);
    curl_free(host);
    curl_url_cleanup(url);

    size_t length = strlen(address);
    while (length > 0 && address[length - 1] == '/') {
        length--;
    }
    buffer_add(&transport->base, address, length);
    return valid;
}

static bool aim(Transport *transport, const char *address) {
    if (strncmp(address, "unix:", strlen("unix:")) != 0) {
        return aim_at_url(transport, address);
    }
    const char *path = address + strlen("unix:");
    buffer_add_text(&transport->base, "http://localhost");
    curl_easy_setopt(transport->easy, CURLOPT_PROXY, "");
    return path[0] != '\0' &&
           curl_easy_setopt(transport->easy, CURLOPT_UNIX_SOCKET_PATH, path) == CURLE_OK;
}

static bool key_fits_a_header(const char *key) {
    for (const char *at = key; *at != '\0'; at++) {
        if (*at <= ' ' || *at > '~') {
            return false;
        }
    }
    return key[0] != '\0';
}

static bool add_header(Transport *transport, const char *name, const char *value) {
    Buffer line = {0};
    buffer_format(&line, "%s%s", name, value);
    struct curl_slist *longer = curl_slist_append(transport->headers, buffer_text(&line));
    bool added = longer != NULL && !line.failed;
    transport->headers = longer != NULL ? longer : transport->headers;
    buffer_free(&line);
    return added;
}

static bool configure(Transport *transport, const char *address, const char *key, ApiError *error) {
    if (transport->multi == NULL || transport->easy == NULL) {
        return error_set_out_of_memory(error);
    }
    if (!aim(transport, address)) {
        return error_set(error, ERROR_INVALID_VALUE,
                         "A server is http://HOST:PORT, https://HOST or unix:PATH, not '%s'.",
                         transport->address.text);
    }
    if (key != NULL && !key_fits_a_header(key)) {
        return error_set(error, ERROR_INVALID_VALUE, "A key is printable ASCII with no spaces.");
    }
    if (transport->base.failed || !add_header(transport, "Content-Type: ", "application/json") ||
        (key != NULL && !add_header(transport, "Authorization: Bearer ", key))) {
        return error_set_out_of_memory(error);
    }
    transport->last_fixed_header = key != NULL ? transport->headers->next : transport->headers;
    CURL *easy = transport->easy;
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, transport->headers);
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "twelvedeep/" TWELVEDEEP_VERSION);
    curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_TIMEOUT_MS);
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, &transport->body);
    return true;
}

Transport *transport_new(const char *address, const char *key, ApiError *error) {
    Transport *transport = calloc(1, sizeof *transport);
    if (transport == NULL || curl_global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK) {
        free(transport);
        error_set_out_of_memory(error);
        return NULL;
    }
    transport->multi = curl_multi_init();
    transport->easy = curl_easy_init();
    transport->address = error_echo(address);
    transport->state = TRANSFER_UNSENT;
    if (!configure(transport, address, key, error)) {
        transport_free(transport);
        return NULL;
    }
    return transport;
}

static void detach(Transport *transport) {
    if (transport->is_attached) {
        curl_multi_remove_handle(transport->multi, transport->easy);
        transport->is_attached = false;
    }
}

void transport_free(Transport *transport) {
    if (transport == NULL) {
        return;
    }
    detach(transport);
    curl_easy_cleanup(transport->easy);
    curl_multi_cleanup(transport->multi);
    curl_slist_free_all(transport->headers);
    buffer_free(&transport->base);
    buffer_free(&transport->body);
    free(transport);
    curl_global_cleanup();
}

void transport_forbid_reuse(Transport *transport) {
    curl_easy_setopt(transport->easy, CURLOPT_FRESH_CONNECT, 1L);
    curl_multi_setopt(transport->multi, CURLMOPT_MAXCONNECTS, 1L);
}

bool transport_set_headers(Transport *transport, const char *const *lines) {
    detach(transport);
    curl_slist_free_all(transport->last_fixed_header->next);
    transport->last_fixed_header->next = NULL;
    while (*lines != NULL && add_header(transport, *lines, "")) {
        lines++;
    }
    return *lines == NULL;
}

void transport_begin(Transport *transport, const char *method, const char *path, const char *body,
                     int timeout_ms) {
    detach(transport);
    buffer_clear(&transport->body);
    transport->was_connected = transport->state == TRANSFER_DONE;

    CURL *easy = transport->easy;
    Buffer url = {0};
    buffer_format(&url, "%s%s", buffer_text(&transport->base), path);
    curl_easy_setopt(easy, CURLOPT_URL, buffer_text(&url));
    buffer_free(&url);
    if (body != NULL) {
        curl_easy_setopt(easy, CURLOPT_POSTFIELDS, body);
    } else {
        curl_easy_setopt(easy, CURLOPT_HTTPGET, 1L);
    }
    curl_easy_setopt(easy, CURLOPT_CUSTOMREQUEST, method);
    curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, (long)timeout_ms);

    transport->is_attached = curl_multi_add_handle(transport->multi, easy) == CURLM_OK;
    transport->state = transport->is_attached ? TRANSFER_RUNNING : TRANSFER_UNSENT;
    transport->result = CURLE_OUT_OF_MEMORY;
}

static long fact(const Transport *transport, CURLINFO which) {
    long value = 0;
    curl_easy_getinfo(transport->easy, which, &value);
    return value;
}

static void perform(Transport *transport) {
    int count = 0;
    if (curl_multi_perform(transport->multi, &count) != CURLM_OK) {
        transport->state = TRANSFER_BROKEN;
        return;
    }
    const CURLMsg *message = curl_multi_info_read(transport->multi, &count);
    if (message != NULL && message->msg == CURLMSG_DONE) {
        transport->result = message->data.result;
        transport->state = transport->result == CURLE_OK                ? TRANSFER_DONE
                           : fact(transport, CURLINFO_REQUEST_SIZE) > 0 ? TRANSFER_BROKEN
                                                                        : TRANSFER_UNSENT;
    }
}

Transfer transport_advance(Transport *transport, int wait_ms) {
    if (transport->state == TRANSFER_RUNNING) {
        curl_multi_poll(transport->multi, NULL, 0, wait_ms, NULL);
        perform(transport);
    }
    return transport->state;
}

Buffer *transport_body(Transport *transport) {
    return &transport->body;
}

int transport_status(const Transport *transport) {
    return (int)fact(transport, CURLINFO_RESPONSE_CODE);
}

bool transport_may_have_resent(const Transport *transport) {
    return transport->was_connected && fact(transport, CURLINFO_NUM_CONNECTS) > 0;
}

void transport_explain(const Transport *transport, ApiError *error) {
    error_set(error, ERROR_UNKNOWN, "No answer from %s: %s.", transport->address.text,
              transport->state == TRANSFER_DONE      ? "The connection was closed"
              : transport->state == TRANSFER_RUNNING ? "The wait was given up"
                                                     : curl_easy_strerror(transport->result));
}

int transport_retry_after(const Transport *transport) {
    curl_off_t seconds = 0;
    curl_easy_getinfo(transport->easy, CURLINFO_RETRY_AFTER, &seconds);
    return seconds < INT_MAX ? (int)seconds : INT_MAX;
}
