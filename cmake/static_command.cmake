# Loading shared libraries takes longer than counting a judge's largest input, so the command takes
# each from its archive. A shared one that the library names too is then unused, and is not loaded.
function(pathcount_link_statically target)
  foreach(name mpfr gmpxx gmp png z)
    find_library(PATHCOUNT_ARCHIVE_${name} NAMES lib${name}.a ${name} REQUIRED)
    target_link_libraries(${target} PRIVATE ${PATHCOUNT_ARCHIVE_${name}})
  endforeach()
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)

  # Distributions have no archive of fmt. Its headers hold the same code, which this compiles once.
  set(unit ${PROJECT_BINARY_DIR}/units/fmt.cpp)
  file(CONFIGURE OUTPUT ${unit} CONTENT [[
#define FMT_HEADER_ONLY
#include <fmt/format.h>
auto* pathcount_keeps_vformat = static_cast<std::string (*)(fmt::string_view, fmt::format_args)>(fmt::vformat);
]])
  target_sources(${target} PRIVATE ${unit})
  pathcount_optimise(${target} -O2 fmt)
endfunction()
