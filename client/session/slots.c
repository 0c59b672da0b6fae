#include "client/session/slots.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/command/command.h"

static const char OPEN[] = "open ";
static const char LEVEL[] = " at level ";

/* The file has a line for each slot: a command, or nothing. Then "open 246 at level 5" names the
 * keys that are not kept. With no such line, all are. */
static FILE *open_slots(const Home *home, const char *id, const char *mode) {
    char name[HOME_NAME_ROOM];
    snprintf(name, sizeof name, "%s.slots", id);
    return home->folder[0] != '\0' ? fopen(home_path(home, name).text, mode) : NULL;
}

static void read_open_keys(const char *line, QuickSlots *slots) {
    const char *level = strncmp(line, OPEN, strlen(OPEN)) == 0 ? strstr(line, LEVEL) : NULL;
    if (level == NULL) {
        return;
    }
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        slots->is_kept[slot] = memchr(line, '1' + slot, (size_t)(level - line)) == NULL;
    }
    slots->level = (uint8_t)strtol(level + strlen(LEVEL), NULL, 10);
}

static void write_open_keys(FILE *file, const QuickSlots *slots) {
    fputs(OPEN, file);
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        if (!slots->is_kept[slot]) {
            fputc('1' + slot, file);
        }
    }
    fprintf(file, "%s%d\n", LEVEL, slots->level);
}

QuickSlots slots_load(const Home *home, const char *id) {
    QuickSlots slots = {0};
    FILE *file = open_slots(home, id, "re");
    if (file == NULL) {
        return slots;
    }
    char line[COMMAND_LINE_SIZE];
    for (int slot = 0; slot < QUICK_SLOT_COUNT && fgets(line, sizeof line, file) != NULL; slot++) {
        Command command;
        ApiError ignored;
        if (command_read_line(line, &command, &ignored) && !command.is_journey &&
            action_is_power(command.action)) {
            slots.powers[slot] =
                (Action){.type = command.action.type, .argument = command.action.argument};
            slots.is_kept[slot] = true;
        }
    }
    if (fgets(line, sizeof line, file) != NULL) {
        read_open_keys(line, &slots);
    }
    fclose(file);
    return slots;
}

void slots_save(const Home *home, const char *id, const QuickSlots *slots) {
    FILE *file = open_slots(home, id, "we");
    if (file == NULL) {
        return;
    }
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        char line[COMMAND_LINE_SIZE] = "";
        if (action_is_power(slots->powers[slot])) {
            command_write_line(command_of_action(slots->powers[slot]), line);
        }
        fprintf(file, "%s\n", line);
    }
    write_open_keys(file, slots);
    fclose(file);
}

void slots_save_changes(const Home *home, const char *id, const QuickSlots *before,
                        const QuickSlots *after) {
    for (int slot = 0; slot < QUICK_SLOT_COUNT; slot++) {
        if (before->is_kept[slot] != after->is_kept[slot] ||
            quick_slot_gave_way(before, after, slot)) {
            slots_save(home, id, after);
            return;
        }
    }
}
