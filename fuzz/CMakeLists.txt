# Each NAME.cpp is the libFuzzer program fuzz_NAME. scripts/fuzz builds and runs them.
file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(TRANSFORM targets REPLACE "\\.cpp$" "")
foreach(name IN LISTS targets)
  add_executable(fuzz_${name} ${name}.cpp)
  pathcount_configure(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE pathcount)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
