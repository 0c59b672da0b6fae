#include "agents/native/stepper_type.h"

#include "agents/native/crew.h"
#include "agents/native/game_type.h"
#include "api/arrays/observation.h"

typedef struct StepperObject {
    PyObject ob_base;
    bool is_busy;
    Crew *crew;
    Chronicle *chronicles; /* one for each member */
} StepperObject;

/* One step of a vector. It holds all that it points to, so no other thread can change that. */
typedef struct Step {
    PyObject *games; /* a tuple */
    size_t count, lent;
    int rules;
    uint16_t *actions;
    Py_buffer records;
    Chronicle *chronicles;
    const Encoder *encoder;
} Step;

static GameObject *game_at(const Step *step, size_t index) {
    return (GameObject *)((PyTupleObject *)step->games)->ob_item[index];
}

static void play_some(void *context, int member, size_t first, size_t end) {
    const Step *step = context;
    const Phrasebook *book = encoder_phrasebook(step->encoder, step->rules);
    size_t size = observation_size(book->rules);
    for (size_t i = first; i < end; i++) {
        Run *run = &game_at(step, i)->run;
        Command command = observation_command(book, game_view(run->game), step->actions[i]);
        Reply reply;
        Refusal refusal = ACCEPTED;
        ErrorCode error = ERROR_SERVER_FULL;
        if (run_play(run, command, &step->chronicles[member], &reply, &refusal)) {
            error = refusal == ACCEPTED ? ERROR_NONE : error_find(refusal_code(refusal));
        }
        observation_fill((char *)step->records.buf + i * size, step->encoder, error, &reply);
    }
}

static bool fail(PyObject *type, const char *message) {
    PyErr_SetString(type, message);
    return false;
}

static bool borrow_games(Step *step, PyObject *games) {
    if ((step->games = PySequence_Tuple(games)) == NULL) {
        return false;
    }
    step->count = (size_t)PyTuple_GET_SIZE(step->games);
    for (; step->lent < step->count; step->lent++) {
        GameObject *game = game_at(step, step->lent);
        if (!Py_IS_TYPE((PyObject *)game, &GAME_TYPE)) {
            return fail(PyExc_TypeError, "Only games can be stepped.");
        }
        if (!game_object_is_free(game)) {
            return false;
        }
        if (step->lent > 0 && game->rules != step->rules) {
            return fail(PyExc_ValueError, "The games of one step have the same rules.");
        }
        step->rules = game->rules;
        game->is_lent = true;
    }
    return step->count > 0 || fail(PyExc_ValueError, "There is no game to step.");
}

static bool copy_actions(Step *step, const Py_buffer *given) {
    int limit = observation_action_count(encoder_phrasebook(step->encoder, step->rules));
    bool is_int64 = given->itemsize == sizeof(int64_t) &&
                    (strcmp(given->format, "l") == 0 || strcmp(given->format, "q") == 0);
    if (!is_int64 || given->ndim != 1 || (size_t)given->shape[0] != step->count) {
        return fail(PyExc_ValueError, "Give one action for each game, as an int64.");
    }
    if ((step->actions = PyMem_Calloc(step->count, sizeof *step->actions)) == NULL) {
        return PyErr_NoMemory() != NULL;
    }
    for (size_t i = 0; i < step->count; i++) {
        int64_t action = 0;
        memcpy(&action, (const char *)given->buf + i * sizeof action, sizeof action);
        if (action < 0 || action >= limit) {
            return PyErr_Format(PyExc_ValueError, "An action is a whole number from 0 to %d.",
                                limit - 1) != NULL;
        }
        step->actions[i] = (uint16_t)action;
    }
    return true;
}

static bool read_actions(Step *step, PyObject *array) {
    Py_buffer given;
    if (PyObject_GetBuffer(array, &given, PyBUF_FORMAT | PyBUF_C_CONTIGUOUS) != 0) {
        return false;
    }
    bool is_valid = copy_actions(step, &given);
    PyBuffer_Release(&given);
    return is_valid;
}

static void give_back(Step *step) {
    for (size_t i = 0; i < step->lent; i++) {
        game_at(step, i)->is_lent = false;
    }
    Py_XDECREF(step->games);
    PyMem_Free(step->actions);
}

static PyObject *step_all(PyObject *self, PyObject *arguments) {
    StepperObject *stepper = (StepperObject *)self;
    PyObject *games = NULL;
    PyObject *actions = NULL;
    PyObject *records = NULL;
    if (!PyArg_ParseTuple(arguments, "OOO:step", &games, &actions, &records) ||
        !(!stepper->is_busy || fail(PyExc_RuntimeError, "Another thread is taking this step."))) {
        return NULL;
    }
    stepper->is_busy = true;
    Step step = {.chronicles = stepper->chronicles, .encoder = bridge_encoder()};
    bool is_ready = borrow_games(&step, games) && read_actions(&step, actions) &&
                    bridge_borrow_records(records, step.rules, step.count, &step.records);
    if (is_ready) {
        PyThreadState *state = PyEval_SaveThread();
        crew_run(stepper->crew, play_some, &step, step.count);
        PyEval_RestoreThread(state);
        PyBuffer_Release(&step.records);
    }
    give_back(&step);
    stepper->is_busy = false;
    return is_ready ? Py_NewRef(Py_None) : NULL;
}

static void destroy(PyObject *self) {
    StepperObject *stepper = (StepperObject *)self;
    crew_free(stepper->crew);
    free(stepper->chronicles);
    PyObject_Free(self);
}

static PyObject *create(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    int threads = 0;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "i:Stepper", (char *[]){"", NULL},
                                     &threads)) {
        return NULL;
    }
    if (threads < 1 || threads > CREW_MOST_THREADS) {
        return PyErr_Format(PyExc_ValueError, "threads takes 1 to %d.", CREW_MOST_THREADS);
    }
    StepperObject *stepper = PyObject_New(StepperObject, type);
    if (stepper == NULL) {
        return NULL;
    }
    stepper->is_busy = false;
    stepper->crew = crew_new(threads);
    stepper->chronicles = malloc((size_t)threads * sizeof(Chronicle));
    if (stepper->crew == NULL || stepper->chronicles == NULL) {
        Py_DECREF(stepper);
        return PyErr_NoMemory();
    }
    return (PyObject *)stepper;
}

static PyMethodDef methods[] = {
    {.ml_name = "step", .ml_meth = step_all, .ml_flags = METH_VARARGS},
    {0},
};

PyTypeObject STEPPER_TYPE = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "twelvedeep._native.Stepper",
    .tp_basicsize = sizeof(StepperObject),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = create,
    .tp_dealloc = destroy,
    .tp_methods = methods,
};
