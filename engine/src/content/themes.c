#include "content/tables.h"

/* Adjectives and moods must be true of any room of their theme, so they name nothing that the map
 * can show. */
const ThemeRule theme_table[THEME_COUNT] = {
    [THEME_CELLARS] =
        {
            .term = {.title = "The Cellars",
                     .description =
                         "Brick storerooms under a ruined keep, long given over to vermin."},
            .shapes = {ROOM_PLAIN, ROOM_PLAIN, ROOM_PLAIN, ROOM_PILLARED},
            .door_percent = 60,
            .loop_percent = 35,
            .adjectives = {"damp", "musty", "low-roofed", "dusty", "ill-smelling"},
            .moods = {"Moss clings to the crumbling walls.", "Barrel staves rot in a heap.",
                      "Water beads on the old brick.", "The air is sour with spilled wine.",
                      "Small droppings crunch underfoot.", "Cobwebs sag from the beams.",
                      "Someone has scratched a tally into the plaster.",
                      "Torn grain sacks lie trodden flat.", "Rusted hooks hang from the ceiling.",
                      "Roots have pushed through the mortar.",
                      "A tide line of old floods stains the walls.",
                      "Shards of crockery glint in the dirt."},
        },
    [THEME_CAVERNS] =
        {
            .term =
                {.title = "The Caverns",
                 .description =
                     "Water-cut hollows with few doors and many ways round, where war bands camp."},
            .shapes = {ROOM_CAVE, ROOM_CAVE, ROOM_CAVE, ROOM_ROUND},
            .door_percent = 12,
            .loop_percent = 65,
            .adjectives = {"dripping", "echoing", "slick", "chilly", "earthy"},
            .moods = {"Pale fungus sheds a sickly light.", "Stone icicles crowd the roof.",
                      "Gnawed bones ring a dead campfire.", "Veins of quartz wink in the rock.",
                      "Far below, a river mutters.", "Crude handprints cover the walls.",
                      "The mud holds the tracks of many feet.",
                      "Blind crickets scatter from your light.",
                      "The rock has set in ripples, like poured wax.",
                      "A broken pick is wedged in a crack.",
                      "Shells of ancient seas are pressed into the stone.",
                      "The air tastes of iron and smoke."},
        },
    [THEME_CRYPTS] =
        {
            .term = {.title = "The Crypts",
                     .description =
                         "Chapels and tombs of a forgotten line, each shut behind its door."},
            .shapes = {ROOM_CROSS, ROOM_CROSS, ROOM_PILLARED, ROOM_PLAIN},
            .door_percent = 90,
            .loop_percent = 25,
            .adjectives = {"silent", "airless", "solemn", "bone-dry", "shadowed"},
            .moods = {"Skulls fill the niches, row upon row.",
                      "The names on the slabs have been chiselled away.",
                      "A ghost of incense hangs in the air.",
                      "Faded saints look down from the vault.",
                      "Candle stubs have fused to the ledges.", "Scraps of shroud lie in the dust.",
                      "The burial shelves have been emptied from within.",
                      "Your footsteps come back a moment late.", "Wreaths crumble as you pass.",
                      "Carved mourners hide their faces.", "Frost furs the inscriptions.",
                      "The flagstones are worn hollow by knees."},
        },
    [THEME_SANCTUM] =
        {
            .term = {.title = "The Sanctum",
                     .description =
                         "Great halls of black glass, built by the Lich for itself alone."},
            .shapes = {ROOM_ROUND, ROOM_ROUND, ROOM_PILLARED, ROOM_PILLARED},
            .door_percent = 50,
            .loop_percent = 45,
            .adjectives = {"gleaming", "icy", "lofty", "humming", "obsidian"},
            .moods = {"Green flames burn in the sconces, and give no heat.",
                      "Your reflection in the walls lags behind you.",
                      "Silver script crawls across the ceiling.",
                      "Chains hang from the dark, swaying in no wind.",
                      "The stone throbs like a slow pulse.",
                      "Banners of a dead empire hang unfaded.", "Ash falls upward here.",
                      "A star chart overhead shows no sky you know.",
                      "Whispers stop as you listen.", "Every shadow leans the same way.",
                      "Jars line a high shelf, each with a name on it.",
                      "Not one speck of dust has dared to settle."},
        },
};
