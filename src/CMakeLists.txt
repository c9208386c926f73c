add_library(pathcount)
# Code that runs once a job, not once a cell, compiles twice as fast at a low level. Every visitor of the
# site downloads the WebAssembly, so there all but the counting loops are made small.
pathcount_unit(pathcount shortcuts LEVEL -O3 WASM_LEVEL -O2
               FOLDERS arith engine/jump engine/region engine/route engine/row engine/strip engine/tile)
pathcount_unit(pathcount sweeps LEVEL -O2 WASM_LEVEL -Os FOLDERS explain sweep)
pathcount_unit(pathcount methods LEVEL -O2 WASM_LEVEL -O2 FOLDERS engine/sparse engine/staircase ks)
pathcount_unit(pathcount lists LEVEL -O2 WASM_LEVEL -Oz FOLDERS formats/lists problems/input)
pathcount_unit(pathcount questions LEVEL -Og WASM_LEVEL -Oz FOLDERS api cases formats/notation message problems)
pathcount_unit(pathcount jobs LEVEL -O1 WASM_LEVEL -Os FOLDERS engine formats/samples job paths render)
pathcount_unit(pathcount grids LEVEL -O3 WASM_LEVEL -Os FOLDERS formats grid text)
# The system's headers define macros that no other code should see.
pathcount_unit(pathcount platform LEVEL -Og WASM_LEVEL -Oz FOLDERS platform)
add_library(pathcount::pathcount ALIAS pathcount)
pathcount_configure(pathcount)
configure_file(api/version.hpp.in ${PROJECT_BINARY_DIR}/include/pathcount/version.hpp)
target_include_directories(
  pathcount
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(pathcount PUBLIC cxx_std_20)
set_target_properties(pathcount PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(
  pathcount
  PUBLIC PkgConfig::GMPXX
  PRIVATE PkgConfig::MPFR PNG::PNG Threads::Threads)
target_include_directories(pathcount SYSTEM PRIVATE ${HWY_INCLUDE_DIR} ${TOML_INCLUDE_DIR})
target_compile_options(pathcount PRIVATE -fno-semantic-interposition)
if(WIN32)
  include(platform/windows/windows.cmake)
endif()
pathcount_embed(pathcount problem_files ${PROJECT_SOURCE_DIR}/problems)
if(PATHCOUNT_QUICK_BUILD)
  target_precompile_headers(
    pathcount PRIVATE <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <functional> <map>
    <memory> <mutex> <optional> <span> <stop_token> <string> <thread> <variant> <vector> <fmt/core.h>
    <gmpxx.h> <charconv> <numeric> <random> <set> <pathcount/pathcount.hpp> <grid/moves.hpp>
    <grid/storage.hpp> <job/budget.hpp> <job/monitor.hpp>)
  # Clang would refuse a header that was precompiled at another level.
  target_compile_options(pathcount PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-validate-pch>")
endif()

if(PATHCOUNT_BUILD_COMMAND)
  # These take no precompiled header, and so can compile while it does.
  add_executable(pathcount_command)
  pathcount_unit(pathcount_command mistakes LEVEL -O1 FOLDERS judge/mistakes)
  pathcount_unit(pathcount_command command LEVEL -Og FOLDERS judge server cli)
  pathcount_configure(pathcount_command)
  pathcount_embed(pathcount_command driver_files ${CMAKE_CURRENT_SOURCE_DIR}/judge/drivers)
  pathcount_embed(pathcount_command catalogue_files ${CMAKE_CURRENT_SOURCE_DIR}/judge/report/catalogue)
  pathcount_embed(pathcount_command page_files ${PROJECT_SOURCE_DIR}/web)
  target_include_directories(pathcount_command SYSTEM PRIVATE ${HTTP_PARSER_INCLUDE_DIR})
  target_link_libraries(pathcount_command PRIVATE pathcount CLI11::CLI11 ${HTTP_PARSER_LIBRARY} Threads::Threads)
  set_target_properties(pathcount_command PROPERTIES OUTPUT_NAME pathcount
                                                     RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(PATHCOUNT_STATIC_COMMAND AND NOT BUILD_SHARED_LIBS)
    pathcount_link_statically(pathcount_command)
  endif()
endif()

if(EMSCRIPTEN)
  set_target_properties(pathcount PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  add_subdirectory(site)
  add_subdirectory(judge/browser)
endif()
