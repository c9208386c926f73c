# Sets VARIABLE to every source file under the given folders, so that a new file needs no line here.
function(pathcount_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# The warnings and the private include path that all of our own targets share.
function(pathcount_configure target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  # The JSON library is only headers, so users of the installed library do not need it.
  target_link_libraries(${target} PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  # GCC 12 reports false overlaps and overflows inside std::string at -O3.
  target_compile_options(
    ${target}
    PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
            $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-stringop-overflow>
            $<$<BOOL:${PATHCOUNT_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()
