#include "agents/native/stepper_type.h"

#include <stdatomic.h>

#include "agents/native/crew.h"
#include "agents/native/game_type.h"
#include "api/arrays/observation.h"

typedef struct StepperObject {
    PyObject ob_base;
    bool is_busy;
    bool was_backwards;
    Crew *crew;
    Chronicle *chronicles; /* one for each member */
} StepperObject;

/* One step of a vector. It holds all that it points to, so no other thread can change that. */
typedef struct Step {
    PyObject *games; /* a tuple */
    size_t count, lent;
    uint16_t *actions;
    const Phrasebook *book;
    size_t record_size;
    Py_buffer records, block;
    Outcomes outcomes; /* in `block` */
    Chronicle *chronicles;
    bool is_backwards; /* as every other is, to begin with the games that are still in the cache */
    atomic_bool lacks_memory;
} Step;

static GameObject *game_at(const Step *step, size_t index) {
    return (GameObject *)((PyTupleObject *)step->games)->ob_item[index];
}

/* A record's memory is new at each step. It arrives while the turn is played. */
static void prefetch_for_writing(char *bytes, size_t size) {
    enum { CACHE_LINE = 64 };
    for (size_t offset = 0; offset < size; offset += CACHE_LINE) {
        __builtin_prefetch(bytes + offset, 1);
    }
}

/* `next` is the run that this thread will play next, or NULL. */
static void play_one(Step *step, Chronicle *chronicle, size_t index, const Run *next) {
    GameObject *game = game_at(step, index);
    char *record = (char *)step->records.buf + index * step->record_size;
    Command command =
        observation_command(step->book, game_view(game->run.game), step->actions[index]);
    prefetch_for_writing(record, step->record_size);
    Reply reply = {0};
    Refusal refusal = ACCEPTED;
    if (!run_play(&game->run, command, chronicle, &reply, &refusal)) {
        step->lacks_memory = true;
    }
    if (next != NULL) {
        run_prefetch(next);
    }
    observation_fill(record, bridge_encoder(),
                     refusal == ACCEPTED ? ERROR_NONE : error_find(refusal_code(refusal)), &reply);
    outcomes_put(&step->outcomes, index, reply.view, refusal, record, &game->told);
}

static size_t index_of(const Step *step, size_t place) {
    return step->is_backwards ? step->count - 1 - place : place;
}

/* Each link of the way to a later game's memory is fetched while this one is played. */
static void look_ahead(const Step *step, size_t place) {
    if (place + 3 < step->count) {
        const GameObject *third = game_at(step, index_of(step, place + 3));
        __builtin_prefetch(third);
        __builtin_prefetch(&third->run.adviser);
    }
    if (place + 2 < step->count) {
        game_prefetch(game_at(step, index_of(step, place + 2))->run.game);
    }
}

static void play_some(void *context, int member, size_t first, size_t end) {
    Step *step = context;
    for (size_t place = first; place < end; place++) {
        const Run *next = place + 1 < end ? &game_at(step, index_of(step, place + 1))->run : NULL;
        look_ahead(step, place);
        play_one(step, &step->chronicles[member], index_of(step, place), next);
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
        if (step->lent > 0 && game->rules != game_at(step, 0)->rules) {
            return fail(PyExc_ValueError, "The games of one step have the same rules.");
        }
        game->is_lent = true;
    }
    if (step->count == 0) {
        return fail(PyExc_ValueError, "There is no game to step.");
    }
    step->book = encoder_phrasebook(bridge_encoder(), game_at(step, 0)->rules);
    return true;
}

static bool copy_actions(Step *step, const Py_buffer *given) {
    int limit = observation_action_count(step->book);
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

static bool borrow_room(Step *step, PyObject *records, PyObject *block) {
    step->record_size = observation_size(step->book->rules);
    if (!bridge_borrow(records, step->count * step->record_size, sizeof(int32_t), &step->records) ||
        !bridge_borrow(block, outcomes_size(step->book, step->count), sizeof(double),
                       &step->block)) {
        return false;
    }
    step->outcomes = outcomes_in(step->block.buf, step->book, step->count);
    return true;
}

static void give_back(Step *step) {
    for (size_t i = 0; i < step->lent; i++) {
        game_at(step, i)->is_lent = false;
    }
    PyBuffer_Release(&step->records);
    PyBuffer_Release(&step->block);
    Py_XDECREF(step->games);
    PyMem_Free(step->actions);
}

static PyObject *list_ended(const Step *step) {
    PyObject *ended = PyList_New(0);
    for (size_t i = 0; i < step->count && ended != NULL; i++) {
        if (step->outcomes.terminated[i] || step->outcomes.truncated[i]) {
            PyObject *index = PyLong_FromSize_t(i);
            if (index == NULL || PyList_Append(ended, index) != 0) {
                Py_CLEAR(ended);
            }
            Py_XDECREF(index);
        }
    }
    return ended;
}

static PyObject *step_all(PyObject *self, PyObject *arguments) {
    StepperObject *stepper = (StepperObject *)self;
    PyObject *games = NULL;
    PyObject *actions = NULL;
    PyObject *records = NULL;
    PyObject *block = NULL;
    if (!PyArg_ParseTuple(arguments, "OOOO:step", &games, &actions, &records, &block)) {
        return NULL;
    }
    if (stepper->is_busy) {
        return PyErr_Format(PyExc_RuntimeError, "Another thread is taking this step.");
    }
    stepper->is_busy = true;
    stepper->was_backwards = !stepper->was_backwards;
    Step step = {.chronicles = stepper->chronicles, .is_backwards = stepper->was_backwards};
    PyObject *ended = NULL;
    if (borrow_games(&step, games) && read_actions(&step, actions) &&
        borrow_room(&step, records, block)) {
        PyThreadState *state = PyEval_SaveThread();
        crew_run(stepper->crew, play_some, &step, step.count);
        PyEval_RestoreThread(state);
        ended = step.lacks_memory ? PyErr_NoMemory() : list_ended(&step);
    }
    give_back(&step);
    stepper->is_busy = false;
    return ended;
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
    stepper->is_busy = stepper->was_backwards = false;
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
