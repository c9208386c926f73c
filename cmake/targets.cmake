# The one folder of src/platform/ that defines the system's functions in this build.
if(EMSCRIPTEN)
  set(PATHCOUNT_SYSTEM wasm)
elseif(WIN32)
  set(PATHCOUNT_SYSTEM windows)
else()
  set(PATHCOUNT_SYSTEM posix)
endif()

# pathcount_unit(TARGET NAME [LEVEL -O...] [WASM_LEVEL -O...] FOLDERS folder...)
# Gives TARGET every source file under the folders that an earlier call has not given it, so that a new
# file needs no line here. They compile as one unit, whose headers and templates are then processed
# once, at LEVEL in a release build. A vector kernel includes itself once for each instruction set, and
# so stands alone, as does a main().
function(pathcount_unit target name)
  cmake_parse_arguments(PARSE_ARGV 2 UNIT "" "LEVEL;WASM_LEVEL" FOLDERS)
  list(TRANSFORM UNIT_FOLDERS APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  get_property(taken TARGET ${target} PROPERTY PATHCOUNT_TAKEN)
  list(REMOVE_ITEM sources ${taken})
  set_property(TARGET ${target} APPEND PROPERTY PATHCOUNT_TAKEN ${sources})
  # The drivers are compiled with a solution, and the browser's checker has a CMakeLists.txt.
  list(FILTER sources EXCLUDE REGEX "/src/judge/(drivers|browser)/")
  set(other_systems posix windows wasm)
  list(REMOVE_ITEM other_systems ${PATHCOUNT_SYSTEM})
  list(JOIN other_systems "|" other_systems)
  list(FILTER sources EXCLUDE REGEX "/src/platform/(${other_systems})/")

  set(includes "")
  foreach(source IN LISTS sources)
    if(source MATCHES "(_kernel|/main)\\.cpp$")
      target_sources(${target} PRIVATE ${source})
    else()
      file(RELATIVE_PATH source ${PROJECT_SOURCE_DIR} ${source})
      string(APPEND includes "#include \"${source}\"  // NOLINT\n")
    endif()
  endforeach()
  set(unit ${PROJECT_BINARY_DIR}/units/${name}.cpp)
  file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}")
  target_sources(${target} PRIVATE ${unit})

  if(EMSCRIPTEN)
    set(UNIT_LEVEL ${UNIT_WASM_LEVEL})
  endif()
  # With less inlining, GCC raises these warnings falsely inside std::optional and std::string.
  if(UNIT_LEVEL)
    set_property(SOURCE ${unit} PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:${UNIT_LEVEL}> -Wno-array-bounds
                 $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  endif()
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
    # Looking for warnings takes over a tenth of its time.
    target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${PATHCOUNT_WARNINGS_AS_ERRORS}>>:-w>)
  endif()
endfunction()
