# The folders of src/platform/ that define the system's functions in this build.
if(EMSCRIPTEN)
  set(PATHCOUNT_SYSTEM_FOLDERS platform/wasm)
elseif(WIN32)
  set(PATHCOUNT_SYSTEM_FOLDERS platform/windows)
elseif(APPLE)
  set(PATHCOUNT_SYSTEM_FOLDERS platform/posix platform/macos)
else()
  set(PATHCOUNT_SYSTEM_FOLDERS platform/posix platform/linux)
endif()

# Their loops over cells need the vector code that GCC makes only at -O3. The browser's levels are set in
# src/site/.
set(PATHCOUNT_HOT_FOLDERS "/src/(arith(/modular)?|engine/(best|jump|region|route|row|strip|tile)|formats(/binary|/rows)?|grid(/state|/weights)?|text)$")
if(EMSCRIPTEN)
  set(PATHCOUNT_HOT_FOLDERS "^$")
endif()

# pathcount_sources(TARGET folder...)
# Gives TARGET every source file directly in the folders, so that a new file needs no line here. A folder
# may be a pattern. In a quick build each folder compiles as one unit, whose headers are then read once.
# A vector kernel includes itself once for each instruction set, and so stands alone, as does a main().
function(pathcount_sources target)
  file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS ${ARGN})
  foreach(folder IN LISTS folders)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    set(units "")
    set(includes "")
    foreach(source IN LISTS sources)
      if(PATHCOUNT_QUICK_BUILD AND NOT source MATCHES "(_kernel|/main)\\.cpp$")
        file(RELATIVE_PATH source ${PROJECT_SOURCE_DIR} ${source})
        string(APPEND includes "#include \"${source}\"  // NOLINT\n")
      else()
        list(APPEND units ${source})
      endif()
    endforeach()
    if(includes)
      file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${folder})
      string(REPLACE "/" "-" name ${name})
      file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/units/${name}.cpp CONTENT "${includes}")
      list(APPEND units ${PROJECT_BINARY_DIR}/units/${name}.cpp)
    endif()
    foreach(unit IN LISTS units)
      target_sources(${target} PRIVATE ${unit})
      if(unit MATCHES "_kernel\\.cpp$" OR folder MATCHES "${PATHCOUNT_HOT_FOLDERS}")
        set_property(SOURCE ${unit} PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
      endif()
      # Where GCC changes the instruction set, it goes back to the level of the precompiled header.
      if(unit MATCHES "_kernel\\.cpp$" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        set_property(SOURCE ${unit} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
      endif()
    endforeach()
  endforeach()
endfunction()

# The warnings and the private include paths that all of our own targets share.
function(pathcount_configure target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR})
  # The JSON library is only headers, so users of the installed library do not need it.
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  # Debian has no archive of fmt.
  if(PATHCOUNT_STATIC_COMMAND)
    target_link_libraries(${target} PRIVATE fmt::fmt-header-only)
  else()
    target_link_libraries(${target} PRIVATE fmt::fmt)
  endif()
  # GCC 12 reports false overlaps and overflows inside std::string at -O3.
  set(gcc_warnings -Wshadow=local -Wno-restrict -Wno-stringop-overflow -Wno-subobject-linkage)
  target_compile_options(
    ${target}
    PRIVATE $<$<CONFIG:Release>:-O2> -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
            "$<$<CXX_COMPILER_ID:GNU>:${gcc_warnings}>"
            $<$<BOOL:${PATHCOUNT_WARNINGS_AS_ERRORS}>:-Werror>)
  if(PATHCOUNT_QUICK_BUILD)
    # GCC collects its garbage only above this many KiB.
    target_compile_options(${target} PRIVATE -pipe $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
  endif()
endfunction()

# In a quick build, reads once the headers that nearly every unit of TARGET includes.
function(pathcount_precompile target)
  if(PATHCOUNT_QUICK_BUILD)
    target_precompile_headers(
      ${target} PRIVATE <algorithm> <array> <atomic> <charconv> <chrono> <cmath> <filesystem> <functional>
      <map> <memory> <mutex> <numeric> <optional> <random> <set> <span> <stop_token> <string> <thread>
      <variant> <vector> <fmt/format.h> <gmpxx.h> <pathcount/pathcount.hpp>)
    # Clang would refuse it for a kernel, which has another level.
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang,AppleClang>:SHELL:-Xclang -fno-validate-pch>")
  endif()
endfunction()

# A program that is the command with the main() of another folder of src/.
function(pathcount_add_sibling target folder)
  add_executable(${target} "$<FILTER:$<TARGET_OBJECTS:pathcount_command>,EXCLUDE,/cli/main\\.cpp>")
  pathcount_sources(${target} ${PROJECT_SOURCE_DIR}/src/${folder})
  add_dependencies(${target} pathcount_command)
  pathcount_configure(${target})
  get_target_property(libraries pathcount_command LINK_LIBRARIES)
  target_link_libraries(${target} PRIVATE ${libraries})
endfunction()
