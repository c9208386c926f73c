# The checker as WebAssembly. A worker cannot block until another answers, so the checker is suspended
# while a solution runs: scripts/build-site-check applies Binaryen's Asyncify to the functions of
# pathcount_waiting. Asyncify cannot pass through a try block, so those are compiled with none. An
# exception still passes through them, but skips their destructors; it ends the check and its worker.

# Every file with a function that is on the stack while a solution runs. tests/site/test_link.py
# compares this list with the calls in the linked checker.
set(waiting
    cases/shrink.cpp
    judge/browser/host.cpp
    judge/browser/session.cpp
    judge/check.cpp
    judge/mistakes/crash.cpp
    judge/mistakes/diagnosis.cpp
    judge/mistakes/examination.cpp
    judge/mistakes/growth.cpp
    judge/mistakes/reduction.cpp
    judge/mistakes/screening.cpp
    judge/reference/draft.cpp
    judge/reference/oracle.cpp
    judge/repair/search.cpp
    judge/run/runner.cpp
    judge/run/trials.cpp
    judge/test_set.cpp
    judge/trace/tracer.cpp)

# All of cases/ is compiled again, so that the linker takes no second copy of a file from the library.
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB_RECURSE others CONFIGURE_DEPENDS RELATIVE ${src} ${src}/judge/*.cpp ${src}/cases/*.cpp)
list(FILTER others EXCLUDE REGEX "^judge/((drivers|run|trace/probes)/|class_run|kattis|kill)")
list(REMOVE_ITEM others ${waiting})

foreach(part waiting others)
  add_library(pathcount_${part} OBJECT)
  pathcount_configure(pathcount_${part})
  target_link_libraries(pathcount_${part} PUBLIC pathcount)
  set_target_properties(pathcount_${part} PROPERTIES UNITY_BUILD ${PATHCOUNT_QUICK_BUILD} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ${part})
    get_filename_component(folder ${source} DIRECTORY)
    string(REPLACE "/" "-" folder ${folder})
    target_sources(pathcount_${part} PRIVATE ${src}/${source})
    set_property(SOURCE ${src}/${source} PROPERTY UNITY_GROUP ${folder})
  endforeach()
endforeach()
target_compile_options(pathcount_waiting PRIVATE -Oz -fignore-exceptions)
target_compile_options(pathcount_others PRIVATE -Oz)
pathcount_precompile(pathcount_others)
pathcount_embed(pathcount_others probe_files ${src}/judge/trace/probes)
file(GENERATE OUTPUT waiting-objects.txt CONTENT "$<JOIN:$<TARGET_OBJECTS:pathcount_waiting>,\n>\n")

# Of a template's copies the linker keeps the first, so the waiting objects come first.
add_executable(pathcount_checker $<TARGET_OBJECTS:pathcount_waiting> $<TARGET_OBJECTS:pathcount_others>)
target_link_libraries(pathcount_checker PRIVATE pathcount)
set(library ${CMAKE_CURRENT_SOURCE_DIR}/library.js)
target_link_options(
  pathcount_checker PRIVATE --profiling-funcs -Wl,--no-demangle --js-library=${library}
  -sEXPORTED_FUNCTIONS=_pathcount_check,_pathcount_describe -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8)
set_target_properties(pathcount_checker PROPERTIES OUTPUT_NAME checker LINK_DEPENDS ${library})
