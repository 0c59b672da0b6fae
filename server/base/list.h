/* Intrusive, circular, doubly linked lists. A list's head is a Link that belongs to no item. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A zeroed Link is in no list. */
typedef struct Link {
    struct Link *previous, *next;
} Link;

/* The struct of type `type` whose `member` is at `pointer`. */
#define CONTAINER_OF(pointer, type, member) \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

static inline void list_init(Link *list) {
    list->previous = list->next = list;
}

static inline bool list_is_empty(const Link *list) {
    return list->next == list;
}

static inline bool link_is_listed(const Link *link) {
    return link->next != NULL;
}

/* Does nothing to a link that is in no list. */
static inline void link_remove(Link *link) {
    if (link_is_listed(link)) {
        link->previous->next = link->next;
        link->next->previous = link->previous;
        link->previous = link->next = NULL;
    }
}

/* Moves the link to the end of `list`, from wherever it is. */
static inline void list_append(Link *list, Link *link) {
    link_remove(link);
    link->previous = list->previous;
    link->next = list;
    list->previous->next = link;
    list->previous = link;
}

/* Removes and returns the first link, or NULL. */
static inline Link *list_pop(Link *list) {
    Link *first = list->next;
    if (first == list) {
        return NULL;
    }
    list->next = first->next;
    list->next->previous = list;
    first->previous = first->next = NULL;
    return first;
}

/* Moves every link of `source` to the end of `list`. */
static inline void list_splice(Link *list, Link *source) {
    for (Link *link; (link = list_pop(source)) != NULL;) {
        list_append(list, link);
    }
}
