# Each file in programs/ is one program, such as bench_textbook. The baselines among them get every
# advantage that a contestant's compiler flags could give; the library itself never does.
file(GLOB sources CONFIGURE_DEPENDS programs/*.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  pathcount_configure(bench_${name})
  target_compile_options(bench_${name} PRIVATE -O3 -march=native)
  target_link_libraries(bench_${name} PRIVATE pathcount PNG::PNG)
endforeach()
