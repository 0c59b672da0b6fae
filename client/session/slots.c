#include "client/session/slots.h"

#include <stdio.h>

#include "api/command/command.h"

/* The file has a line for each slot: a command, or nothing. */
static FILE *open_slots(const Home *home, const char *id, const char *mode) {
    char name[HOME_NAME_ROOM];
    snprintf(name, sizeof name, "%s.slots", id);
    return home->folder[0] != '\0' ? fopen(home_path(home, name).text, mode) : NULL;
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
        }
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
    fclose(file);
}
