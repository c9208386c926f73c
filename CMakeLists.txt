cmake_minimum_required(VERSION 3.22)
project(
  pathcount
  VERSION 0.1.0
  DESCRIPTION "Count the paths through a grid, exactly and fast"
  LANGUAGES CXX)

option(PATHCOUNT_BUILD_COMMAND "Build the pathcount command" ${PROJECT_IS_TOP_LEVEL})
option(PATHCOUNT_BUILD_TESTS "Build the tests" OFF)
option(PATHCOUNT_BUILD_BENCHMARKS "Build the benchmark programs" OFF)
option(PATHCOUNT_BUILD_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(PATHCOUNT_BUILD_PYTHON "Build the Python module" OFF)
option(PATHCOUNT_INSTALL "Define what cmake --install and cpack deliver" ${PROJECT_IS_TOP_LEVEL})
option(PATHCOUNT_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)
include(cmake/embed.cmake)

add_subdirectory(src)
if(PATHCOUNT_INSTALL)
  add_subdirectory(packaging)
endif()
if(PATHCOUNT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PATHCOUNT_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(PATHCOUNT_BUILD_FUZZERS)
  add_subdirectory(fuzz)
endif()
