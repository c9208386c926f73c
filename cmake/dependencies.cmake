# Every library comes from the system's packages. scripts/setup installs them.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_path(HWY_INCLUDE_DIR hwy/highway.h REQUIRED) # Only its headers: see src/platform/dispatch.hpp.
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(GMPXX REQUIRED IMPORTED_TARGET GLOBAL gmpxx)
pkg_check_modules(MPFR REQUIRED IMPORTED_TARGET GLOBAL mpfr)

if(PATHCOUNT_BUILD_COMMAND)
  find_package(CLI11 REQUIRED)
  find_path(HTTP_PARSER_INCLUDE_DIR http_parser.h REQUIRED)
  find_library(HTTP_PARSER_LIBRARY NAMES libhttp_parser.a http_parser REQUIRED)
endif()
