# Counting: grids, their files and their pictures.
add_library(pathcount_count)
pathcount_sources(
  pathcount_count platform ${PATHCOUNT_SYSTEM_FOLDERS} message text job arith arith/* grid grid/*
  sweep engine engine/* ks explain paths formats formats/* render api)
pathcount_embed(pathcount_count korean_files ${CMAKE_CURRENT_SOURCE_DIR}/message/korean)
configure_file(api/version.hpp.in ${PROJECT_BINARY_DIR}/include/pathcount/version.hpp)
target_include_directories(
  pathcount_count
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(pathcount_count SYSTEM PRIVATE ${HWY_INCLUDE_DIR})
target_compile_features(pathcount_count PUBLIC cxx_std_20)
target_link_libraries(
  pathcount_count
  PUBLIC PkgConfig::GMPXX
  PRIVATE PkgConfig::MPFR PNG::PNG Threads::Threads)
set_target_properties(pathcount_count PROPERTIES OUTPUT_NAME pathcount EXPORT_NAME count)
if(WIN32)
  include(platform/windows/windows.cmake)
elseif(APPLE)
  target_link_libraries(pathcount_count PRIVATE iconv)
  # Before Xcode 26, libc++ counts stop_token as experimental.
  target_compile_options(pathcount_count PUBLIC $<$<CXX_COMPILER_ID:AppleClang>:-fexperimental-library>)
endif()

# Judge problems: their files, inputs and tests.
add_library(pathcount_problems)
pathcount_sources(pathcount_problems problems problems/* cases cases/*)
pathcount_embed(pathcount_problems problem_files ${PROJECT_SOURCE_DIR}/problems)
target_include_directories(pathcount_problems SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
target_link_libraries(pathcount_problems PUBLIC pathcount_count)
set_target_properties(pathcount_problems PROPERTIES EXPORT_NAME problems)

foreach(library pathcount_count pathcount_problems)
  pathcount_configure(${library})
  target_compile_options(${library} PRIVATE $<$<NOT:$<PLATFORM_ID:Darwin>>:-fno-semantic-interposition>)
  if(NOT EMSCRIPTEN)
    set_target_properties(${library} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  pathcount_precompile(${library})
endforeach()

# The whole public API.
add_library(pathcount INTERFACE)
target_link_libraries(pathcount INTERFACE pathcount_problems)
add_library(pathcount::pathcount ALIAS pathcount)
add_library(pathcount::count ALIAS pathcount_count)

if(PATHCOUNT_BUILD_COMMAND)
  # The drivers are compiled with a solution, and the browser's checker has a CMakeLists.txt.
  add_library(pathcount_judge STATIC)
  pathcount_sources(pathcount_judge judge judge/languages judge/mistakes judge/reference judge/repair judge/report judge/run
                    judge/trace judge/trace/*)
  # Only the checker starts programs, so the library needs no libseccomp.
  list(TRANSFORM PATHCOUNT_SYSTEM_FOLDERS APPEND /process OUTPUT_VARIABLE process_folders)
  pathcount_sources(pathcount_judge ${process_folders})
  if(SECCOMP_FOUND)
    target_link_libraries(pathcount_judge PRIVATE PkgConfig::SECCOMP)
  endif()
  pathcount_configure(pathcount_judge)
  pathcount_precompile(pathcount_judge)
  pathcount_embed(pathcount_judge driver_files ${CMAKE_CURRENT_SOURCE_DIR}/judge/drivers)
  pathcount_embed(pathcount_judge probe_files ${CMAKE_CURRENT_SOURCE_DIR}/judge/trace/probes)
  target_link_libraries(pathcount_judge PUBLIC pathcount)

  add_executable(pathcount_command)
  pathcount_sources(pathcount_command server cli cli/*)
  pathcount_configure(pathcount_command)
  pathcount_embed(pathcount_command page_files ${PROJECT_SOURCE_DIR}/web)
  target_include_directories(pathcount_command SYSTEM PRIVATE ${HTTP_PARSER_INCLUDE_DIR})
  target_compile_definitions(pathcount_command PRIVATE ${HTTP_PARSER_DEFINITIONS})
  target_link_libraries(pathcount_command PRIVATE pathcount_judge CLI11::CLI11 ${HTTP_PARSER_LIBRARY} Threads::Threads)
  set_target_properties(pathcount_command PROPERTIES OUTPUT_NAME pathcount
                                                     RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(PATHCOUNT_STATIC_COMMAND AND NOT BUILD_SHARED_LIBS)
    pathcount_link_statically(pathcount_command)
  endif()

  if(MPI_CXX_FOUND)
    pathcount_add_sibling(pathcount_mpi mpi)
    target_link_libraries(pathcount_mpi PRIVATE MPI::MPI_CXX)
    set_target_properties(pathcount_mpi PROPERTIES OUTPUT_NAME pathcount-mpi
                                                   RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endif()
endif()

if(EMSCRIPTEN)
  add_subdirectory(site)
  add_subdirectory(judge/browser)
endif()
