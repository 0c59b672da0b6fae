/* An intrusive hash table, for keys of one size whose first 8 bytes are well spread. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct TableEntry {
    struct TableEntry *next;
    const void *key; /* in the item, and unchanged while the item is in the table */
} TableEntry;

typedef struct Table {
    TableEntry **buckets;
    unsigned bits; /* there are 2^bits buckets */
    size_t key_size, count;
} Table;

/* False if memory runs out. `key_size` is at least 8. */
bool table_init(Table *table, size_t key_size);

/* Leaves the items alone. */
void table_free(Table *table);

TableEntry *table_find(const Table *table, const void *key);

/* Cannot fail: with no memory to grow, the table only gets slower. */
void table_add(Table *table, TableEntry *entry, const void *key);

/* The entry must be in the table. */
void table_remove(Table *table, TableEntry *entry);
