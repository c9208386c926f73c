# Loading shared libraries takes longer than counting a judge's largest input, so the command takes
# each from its archive. A shared one that the library names too is then unused, and is not loaded.
function(pathcount_link_statically target)
  foreach(name mpfr gmpxx gmp png z)
    find_library(PATHCOUNT_ARCHIVE_${name} NAMES lib${name}.a ${name} REQUIRED)
    target_link_libraries(${target} PRIVATE ${PATHCOUNT_ARCHIVE_${name}})
  endforeach()
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)

  target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/fmt_code.cpp)
  set_property(SOURCE ${PROJECT_SOURCE_DIR}/cmake/fmt_code.cpp PROPERTY COMPILE_OPTIONS -O2)
endfunction()
