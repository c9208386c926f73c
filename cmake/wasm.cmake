# Stands in for dependencies.cmake under Emscripten: the libraries that scripts/wasm-toolchain built,
# by the names that they have elsewhere, and the options of every module.
set(built ${PROJECT_SOURCE_DIR}/build/cross/wasm)
set(HWY_INCLUDE_DIR ${built}/include)
set(TOML_INCLUDE_DIR ${built}/include)
include_directories(SYSTEM ${built}/include)

# libc++ counts stop_token as experimental. Clang rejects the checks of fmt 9's own patterns.
add_compile_options(-msimd128 -fwasm-exceptions -Wno-unused-command-line-argument)
add_compile_definitions(_LIBCPP_ENABLE_EXPERIMENTAL FMT_CONSTEVAL=)
# Linking at a higher level runs wasm-opt, which takes long and gains little.
add_link_options(-O1 -fwasm-exceptions -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0
                 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sAUTO_NATIVE_LIBRARIES=0)

function(pathcount_import name)
  add_library(${name} INTERFACE IMPORTED)
  list(TRANSFORM ARGN REPLACE ".+" "${built}/lib/lib\\0.a")
  target_link_libraries(${name} INTERFACE ${ARGN})
endfunction()
pathcount_import(PkgConfig::GMPXX gmp)
pathcount_import(PkgConfig::MPFR mpfr gmp)
pathcount_import(PNG::PNG png)
pathcount_import(fmt::fmt fmt)
pathcount_import(nlohmann_json::nlohmann_json)
pathcount_import(Threads::Threads)
