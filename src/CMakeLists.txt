pathcount_sources(library_sources api arith cases engine explain formats grid job ks message paths platform
                  problems render sweep text)
add_library(pathcount ${library_sources})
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
# Code that runs once a job, not once a cell, compiles twice as fast at a low level.
pathcount_optimise(pathcount -Og api cases formats/notation message platform problems)
pathcount_optimise(pathcount -O1 engine formats/samples job paths render)
pathcount_optimise(pathcount -O2 engine/sparse engine/staircase explain formats/lists ks problems/input sweep)
pathcount_optimise(pathcount -O3 engine/jump engine/region engine/route engine/row engine/strip engine/tile)
pathcount_embed(pathcount problem_files ${PROJECT_SOURCE_DIR}/problems)
if(PATHCOUNT_QUICK_BUILD)
  target_precompile_headers(
    pathcount PRIVATE <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <functional> <map>
    <memory> <mutex> <optional> <span> <stop_token> <string> <thread> <variant> <vector> <fmt/core.h>
    <gmpxx.h> <charconv> <numeric> <random> <set> <pathcount/pathcount.hpp> <grid/moves.hpp>
    <grid/storage.hpp> <job/budget.hpp> <job/monitor.hpp>)
endif()

if(PATHCOUNT_BUILD_COMMAND)
  pathcount_sources(judge_sources judge)
  add_library(pathcount_judge STATIC ${judge_sources})
  pathcount_configure(pathcount_judge)
  pathcount_optimise(pathcount_judge -Og judge)
  pathcount_optimise(pathcount_judge -O1 judge/mistakes)
  pathcount_embed(pathcount_judge driver_files ${CMAKE_CURRENT_SOURCE_DIR}/judge/drivers)
  pathcount_embed(pathcount_judge catalogue_files ${CMAKE_CURRENT_SOURCE_DIR}/judge/report/catalogue)
  target_link_libraries(pathcount_judge PUBLIC pathcount)

  pathcount_sources(server_sources server)
  add_library(pathcount_server STATIC ${server_sources})
  pathcount_configure(pathcount_server)
  pathcount_optimise(pathcount_server -Og server)
  pathcount_embed(pathcount_server page_files ${PROJECT_SOURCE_DIR}/web)
  target_include_directories(pathcount_server SYSTEM PRIVATE ${HTTP_PARSER_INCLUDE_DIR})
  target_link_libraries(pathcount_server PUBLIC pathcount PRIVATE ${HTTP_PARSER_LIBRARY} Threads::Threads)

  if(PATHCOUNT_QUICK_BUILD)
    foreach(target pathcount_judge pathcount_server)
      set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
      target_precompile_headers(${target} REUSE_FROM pathcount)
    endforeach()
  endif()

  pathcount_sources(command_sources cli)
  add_executable(pathcount_command ${command_sources})
  pathcount_configure(pathcount_command)
  pathcount_optimise(pathcount_command -Og cli)
  target_link_libraries(pathcount_command PRIVATE pathcount_judge pathcount_server pathcount CLI11::CLI11)
  set_target_properties(pathcount_command PROPERTIES OUTPUT_NAME pathcount
                                                     RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(PATHCOUNT_STATIC_COMMAND AND NOT BUILD_SHARED_LIBS)
    pathcount_link_statically(pathcount_command)
  endif()
endif()

if(EMSCRIPTEN)
  # Every visitor downloads the code, so all but the shortcuts are made small. Clang would refuse a
  # header that was precompiled at another level.
  target_compile_options(pathcount PRIVATE "SHELL:-Xclang -fno-validate-pch")
  set_target_properties(pathcount PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  pathcount_optimise(pathcount -Os engine explain formats grid paths render sweep text)
  pathcount_optimise(pathcount -Oz api cases formats/lists job message platform problems)
  pathcount_optimise(pathcount -O2 engine/jump engine/region engine/route engine/row engine/sparse engine/strip
                     engine/tile)
  add_subdirectory(site)
  add_subdirectory(judge/browser)
endif()
