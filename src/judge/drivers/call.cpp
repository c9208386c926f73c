// Calls a C++ solution, which is put before this file with -include. The solution's macros and
// globals are in force here, so this includes nothing and prefixes every name. What needs headers
// is in driver.cpp.
#ifndef PATHCOUNT_FUNCTION
// A stand-in for the solution, so that this file can be compiled and linted alone.
#include <vector>
int solution(int m, int n, const std::vector<std::vector<int>>& table);
#define PATHCOUNT_FUNCTION solution
#define PATHCOUNT_SIZES 2
#endif

// `signed`, because a solution may define `int` as a macro. Its own table then follows suit.
bool pathcount_next_call();
signed pathcount_rows();
signed pathcount_length(signed pathcount_line);
const signed* pathcount_numbers(signed pathcount_line);
void pathcount_answer(long double pathcount_value);

static bool pathcount_serve() {
  while (pathcount_next_call()) {
    std::vector<std::vector<int>> pathcount_table(pathcount_rows());
    for (signed pathcount_row = 0; pathcount_row < pathcount_rows(); ++pathcount_row) {
      const signed* pathcount_first = pathcount_numbers(pathcount_row + 1);
      pathcount_table[pathcount_row] =
          std::vector<int>(pathcount_first, pathcount_first + pathcount_length(pathcount_row + 1));
    }
#if PATHCOUNT_SIZES == 0
    pathcount_answer(PATHCOUNT_FUNCTION(pathcount_table));
#else
    pathcount_answer(
        PATHCOUNT_FUNCTION(pathcount_numbers(0)[0], pathcount_numbers(0)[1], pathcount_table));
#endif
  }
  return true;
}

// This runs after the solution's globals are made and before any main of its own, and never ends.
static const bool pathcount_served = pathcount_serve();
