# A project that takes pathcount from a git URL. scripts/test-install builds it.
cmake_minimum_required(VERSION 3.22)
project(fetches_pathcount LANGUAGES CXX)
enable_testing()

include(FetchContent)
FetchContent_Declare(pathcount GIT_REPOSITORY ${URL} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(pathcount)

add_executable(count_paths ${pathcount_SOURCE_DIR}/examples/library/main.cpp)
target_link_libraries(count_paths PRIVATE pathcount::pathcount)
