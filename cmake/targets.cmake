# The one folder of src/platform/ that defines the system's functions in this build.
if(EMSCRIPTEN)
  set(PATHCOUNT_SYSTEM wasm)
elseif(WIN32)
  set(PATHCOUNT_SYSTEM windows)
else()
  set(PATHCOUNT_SYSTEM posix)
endif()

# Sets VARIABLE to the units that compile every source file under the given folders, so that a new
# file needs no line here. A folder is one unit, whose headers are then parsed once. A vector kernel
# includes itself once for each instruction set, and so stands alone, as does a main().
function(pathcount_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/judge/(.*/)?drivers/") # They are compiled with a solution.
  list(FILTER sources EXCLUDE REGEX "/judge/browser/") # It has a CMakeLists.txt of its own.
  set(other_systems posix windows wasm)
  list(REMOVE_ITEM other_systems ${PATHCOUNT_SYSTEM})
  list(JOIN other_systems "|" other_systems)
  list(FILTER sources EXCLUDE REGEX "/src/platform/(${other_systems})/")
  set(units "")
  foreach(source IN LISTS sources)
    if(source MATCHES "(_kernel|/main)\\.cpp$")
      list(APPEND units ${source})
    else()
      file(RELATIVE_PATH source ${PROJECT_SOURCE_DIR} ${source})
      get_filename_component(folder ${source} DIRECTORY)
      list(APPEND folders ${folder})
      string(APPEND includes_${folder} "#include \"${source}\"  // NOLINT\n")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES folders)
  foreach(folder IN LISTS folders)
    set(unit ${PROJECT_BINARY_DIR}/units/${folder}.cpp)
    file(CONFIGURE OUTPUT ${unit} CONTENT "${includes_${folder}}")
    list(APPEND units ${unit})
  endforeach()
  set(${variable} ${units} PARENT_SCOPE)
endfunction()

# Compiles the units of these folders, and of those below them, at LEVEL in a release build. The last
# call that covers a unit wins.
function(pathcount_optimise target level)
  get_target_property(units ${target} SOURCES)
  list(JOIN ARGN "|" folders)
  list(FILTER units INCLUDE REGEX "/units/(src/)?(${folders})[./]")
  set_property(SOURCE ${units} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:${level}>)
  # With less inlining, GCC raises these falsely inside std::optional and std::string.
  set_property(SOURCE ${units} APPEND PROPERTY COMPILE_OPTIONS -Wno-array-bounds
               $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endfunction()

# The warnings and the private include paths that all of our own targets share.
function(pathcount_configure target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
  # The JSON library is only headers, so users of the installed library do not need it.
  target_link_libraries(${target} PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  # GCC 12 reports false overlaps and overflows inside std::string at -O3.
  set(gcc_warnings -Wshadow=local -Wno-restrict -Wno-stringop-overflow -Wno-subobject-linkage)
  target_compile_options(
    ${target}
    PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
            "$<$<CXX_COMPILER_ID:GNU>:${gcc_warnings}>"
            $<$<BOOL:${PATHCOUNT_WARNINGS_AS_ERRORS}>:-Werror>)
  if(PATHCOUNT_QUICK_BUILD)
    # GCC collects its garbage only above this many KiB.
    target_compile_options(${target} PRIVATE -pipe $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
  endif()
endfunction()
