# Sets VARIABLE to every source file under the given folders, so that a new file needs no line here.
function(pathcount_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  # The files of one folder are compiled as one unit, so that their headers are parsed once. A vector
  # kernel includes itself once for each instruction set, and so stands alone, as does a main().
  foreach(source IN LISTS sources)
    get_filename_component(folder ${source} DIRECTORY)
    file(RELATIVE_PATH folder ${CMAKE_CURRENT_SOURCE_DIR} ${folder})
    string(MAKE_C_IDENTIFIER "${folder}" group)
    if(NOT source MATCHES "(_kernel|/main)\\.cpp$")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# The warnings and the private include path that all of our own targets share.
function(pathcount_configure target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  # The JSON library is only headers, so users of the installed library do not need it.
  target_link_libraries(${target} PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  # GCC 12 reports false overlaps and overflows inside std::string at -O3.
  target_compile_options(
    ${target}
    PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
            $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local -Wno-restrict -Wno-subobject-linkage -Wno-stringop-overflow>
            $<$<BOOL:${PATHCOUNT_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()
