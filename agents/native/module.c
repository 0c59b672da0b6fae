/* `twelvedeep._native`: the engine, inside Python. */
#include "agents/native/bridge.h"
#include "agents/native/game_type.h"
#include "agents/native/sampling.h"
#include "agents/native/stepper_type.h"
#include "api/manual/manual.h"

static PyObject *manual(PyObject *module, PyObject *number) {
    (void)module;
    int rules = 0;
    if (!PyArg_Parse(number, "i", &rules)) {
        return NULL;
    }
    if (ruleset_find(rules) == NULL) {
        return PyErr_Format(PyExc_ValueError, "rules takes 1 to %d.", RULES_NEWEST);
    }
    Buffer text = {0};
    manual_write_json(&text, rules);
    return bridge_take_text(&text);
}

static PyMethodDef functions[] = {
    {.ml_name = "manual", .ml_meth = manual, .ml_flags = METH_O},
    {.ml_name = "sample", .ml_meth = sampling_choose, .ml_flags = METH_VARARGS},
    {0},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "twelvedeep._native",
    .m_size = -1,
    .m_methods = functions,
};

PyMODINIT_FUNC PyInit__native(void) { /* NOLINT: Python chooses the name */
    PyObject *module = bridge_open() ? PyModule_Create(&definition) : NULL;
    if (module != NULL && (PyModule_AddType(module, &GAME_TYPE) != 0 ||
                           PyModule_AddType(module, &STEPPER_TYPE) != 0)) {
        Py_CLEAR(module);
    }
    return module;
}
