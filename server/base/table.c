#include "server/base/table.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BITS = 8 };

static TableEntry **new_buckets(unsigned bits) {
    return calloc((size_t)1 << bits, sizeof(TableEntry *));
}

bool table_init(Table *table, size_t key_size) {
    *table = (Table){.buckets = new_buckets(FIRST_BITS), .bits = FIRST_BITS, .key_size = key_size};
    return table->buckets != NULL;
}

void table_free(Table *table) {
    free(table->buckets);
    *table = (Table){0};
}

static TableEntry **bucket_of(const Table *table, const void *key) {
    uint64_t head;
    memcpy(&head, key, sizeof head);
    head ^= head >> 29;
    return &table->buckets[(head * UINT64_C(0x9E3779B97F4A7C15)) >> (64 - table->bits)];
}

TableEntry *table_find(const Table *table, const void *key) {
    TableEntry *entry = *bucket_of(table, key);
    while (entry != NULL && memcmp(entry->key, key, table->key_size) != 0) {
        entry = entry->next;
    }
    return entry;
}

static void link_entry(Table *table, TableEntry *entry) {
    TableEntry **bucket = bucket_of(table, entry->key);
    entry->next = *bucket;
    *bucket = entry;
}

static void grow(Table *table) {
    TableEntry **buckets = new_buckets(table->bits + 1);
    if (buckets == NULL) {
        return;
    }
    Table old = *table;
    table->buckets = buckets;
    table->bits++;
    for (size_t i = 0; i < (size_t)1 << old.bits; i++) {
        for (TableEntry *entry = old.buckets[i], *next; entry != NULL; entry = next) {
            next = entry->next;
            link_entry(table, entry);
        }
    }
    free(old.buckets);
}

void table_add(Table *table, TableEntry *entry, const void *key) {
    if (++table->count > (size_t)1 << table->bits) {
        grow(table);
    }
    entry->key = key;
    link_entry(table, entry);
}

void table_remove(Table *table, TableEntry *entry) {
    TableEntry **place = bucket_of(table, entry->key);
    while (*place != entry) {
        place = &(*place)->next;
    }
    *place = entry->next;
    table->count--;
}
