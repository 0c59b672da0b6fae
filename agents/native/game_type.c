#include "agents/native/game_type.h"

#include "agents/native/options.h"
#include "api/arrays/observation.h"
#include "api/command/refusal.h"
#include "api/input/input.h"
#include "api/reply/reply.h"

/* The GIL guards it. */
static Chronicle chronicle;

bool game_object_is_free(const GameObject *game) {
    if (game->is_lent) {
        PyErr_SetString(PyExc_RuntimeError, "The game is being stepped already.");
    }
    return !game->is_lent;
}

/* Takes over the run. */
static PyObject *wrap(Run *run, Standing told) {
    GameObject *game = PyObject_New(GameObject, &GAME_TYPE);
    if (game == NULL) {
        run_free(run);
        return NULL;
    }
    game->is_lent = false;
    game->rules = game_view(run->game)->rules;
    game->told = told;
    game->run = *run;
    return (PyObject *)game;
}

static void destroy(PyObject *self) {
    run_free(&((GameObject *)self)->run);
    PyObject_Free(self);
}

static PyObject *create(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    (void)type;
    PyObject *dict = NULL;
    GameOptions options;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "O!:Game", (char *[]){"", NULL},
                                     &PyDict_Type, &dict) ||
        !options_read(dict, &options)) {
        return NULL;
    }
    Run run;
    ApiError error;
    return run_start(&run, &options, &error) ? wrap(&run, (Standing){0}) : bridge_raise(&error);
}

static PyObject *clone_game(PyObject *self, PyObject *unused) {
    (void)unused;
    GameObject *game = (GameObject *)self;
    Run copy;
    if (!game_object_is_free(game)) {
        return NULL;
    }
    return run_clone(&copy, &game->run) ? wrap(&copy, game->told) : PyErr_NoMemory();
}

static PyObject *reseed(PyObject *self, PyObject *text) {
    GameObject *game = (GameObject *)self;
    const char *digits = options_text(text);
    uint64_t dice_seed = 0;
    ApiError error;
    if (digits == NULL || !game_object_is_free(game)) {
        return NULL;
    }
    if (!input_whole(digits, "dice_seed", 0, UINT64_MAX, &dice_seed, &error)) {
        return bridge_raise(&error);
    }
    return run_reseed(&game->run, dice_seed) ? Py_NewRef(Py_None) : PyErr_NoMemory();
}

/* With no line, or None, it plays nothing. False with an exception set. */
static bool play_line(GameObject *game, const char *line, bool must_be_plain, Reply *reply) {
    Command command;
    Refusal refusal = ACCEPTED;
    ApiError error;
    if (!game_object_is_free(game)) {
        return false;
    }
    if (line == NULL) {
        *reply = run_reply(&game->run);
        return true;
    }
    if (!command_read_line(line, &command, &error)) {
        return bridge_raise(&error) != NULL;
    }
    if (must_be_plain && (command.is_journey || command.item != ITEM_NONE)) {
        error_set(&error, ERROR_INVALID_REPLAY, "'%s' is not a plain action.",
                  error_echo(line).text);
    } else if (!run_play(&game->run, command, &chronicle, reply, &refusal)) {
        error_set_out_of_memory(&error);
    } else if (refusal != ACCEPTED) {
        command_explain_refusal(reply->view, command, refusal, &error);
    } else {
        return true;
    }
    return bridge_raise(&error) != NULL;
}

static PyObject *answer(PyObject *self, PyObject *arguments) {
    const char *line = NULL;
    int is_text = false;
    Reply reply = {0};
    if (!PyArg_ParseTuple(arguments, "zp:answer", &line, &is_text) ||
        !play_line((GameObject *)self, line, false, &reply)) {
        return NULL;
    }
    Buffer text = {0};
    reply_write(&text, bridge_encoder(), &reply,
                &(ReplyOptions){.format = is_text ? FORMAT_TEXT : FORMAT_JSON});
    return bridge_take_text(&text);
}

static PyObject *observe(PyObject *self, PyObject *arguments) {
    GameObject *game = (GameObject *)self;
    const char *line = NULL;
    PyObject *array = NULL;
    Py_buffer room;
    if (!PyArg_ParseTuple(arguments, "zO:observe", &line, &array) ||
        !bridge_borrow(array, observation_size(ruleset_find(game->rules)), sizeof(int32_t),
                       &room)) {
        return NULL;
    }
    Reply reply = {0};
    bool is_played = play_line(game, line, true, &reply);
    if (is_played) {
        observation_fill(room.buf, bridge_encoder(), ERROR_NONE, &reply);
        game->told = (Standing){.turn = reply.view->turn, .score = reply.view->score};
    }
    PyBuffer_Release(&room);
    return is_played ? Py_NewRef(Py_None) : NULL;
}

static PyObject *replay(PyObject *self, PyObject *unused) {
    (void)unused;
    const GameObject *game = (GameObject *)self;
    if (!game_object_is_free(game)) {
        return NULL;
    }
    Buffer text = {0};
    replay_write(&text, &game->run.setup, &game->run.history, game_view(game->run.game));
    return bridge_take_text(&text);
}

static PyObject *advise(PyObject *self, PyObject *unused) {
    (void)unused;
    GameObject *game = (GameObject *)self;
    Action action;
    ApiError error;
    if (!game_object_is_free(game)) {
        return NULL;
    }
    if (!run_advise(&game->run, &action, &error)) {
        return bridge_raise(&error);
    }
    char line[COMMAND_LINE_SIZE];
    command_write_line(command_of_action(action), line);
    return PyUnicode_FromString(line);
}

static PyMethodDef methods[] = {
    {.ml_name = "clone", .ml_meth = clone_game, .ml_flags = METH_NOARGS},
    {.ml_name = "reseed", .ml_meth = reseed, .ml_flags = METH_O},
    {.ml_name = "answer", .ml_meth = answer, .ml_flags = METH_VARARGS},
    {.ml_name = "observe", .ml_meth = observe, .ml_flags = METH_VARARGS},
    {.ml_name = "replay", .ml_meth = replay, .ml_flags = METH_NOARGS},
    {.ml_name = "advise", .ml_meth = advise, .ml_flags = METH_NOARGS},
    {0},
};

PyTypeObject GAME_TYPE = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "twelvedeep._native.Game",
    .tp_basicsize = sizeof(GameObject),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = create,
    .tp_dealloc = destroy,
    .tp_methods = methods,
};
