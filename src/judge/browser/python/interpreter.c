// CPython as a WebAssembly module that returns to its worker between requests. Its modules are
// built in, so it needs no files. browser.py does the rest.
#include <Python.h>

#include "modules.h"  // Written by freeze.py.

#define EXPORT(name) __attribute__((export_name(name)))

void _Py_DumpTraceback(int descriptor, PyThreadState* thread);

static PyObject* browser;

EXPORT("boot") void boot(void) {
  PyPreConfig first;
  PyPreConfig_InitIsolatedConfig(&first);
  first.utf8_mode = 1;
  Py_PreInitialize(&first);
  PyImport_FrozenModules = modules;

  PyConfig config;
  PyConfig_InitIsolatedConfig(&config);
  config.use_hash_seed = 1;
  config.site_import = 0;
  config.module_search_paths_set = 1;
  PyConfig_SetString(&config, &config.home, L"/");
  const PyStatus status = Py_InitializeFromConfig(&config);
  if (PyStatus_Exception(status)) {
    Py_ExitStatusException(status);
  }
  browser = PyImport_ImportModule("browser");
  if (browser == NULL) {
    PyErr_Print();
    exit(1);
  }
}

// Returns when a driver waits for a request. A program that has ended exits instead.
EXPORT("resume") void resume(void) {
  if (PyObject_CallMethod(browser, "resume", NULL) == NULL) {
    PyErr_Print();
    exit(1);
  }
}

// Prints the lines that were running when the browser's stack overflowed.
EXPORT("print_stack") void print_stack(void) {
  PyThreadState* thread = PyThreadState_Get();
  _Py_DumpTraceback(2, thread);
}
