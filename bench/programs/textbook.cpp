// The programs that a good contestant would submit, as baselines, and the library timed beside
// them. `bench_textbook KIND ARGUMENT` prints "SECONDS ANSWER" for the loop alone, without reading.
//   blocked, straight, exact, long-double         take a map file
//   engine                                        the library, on a map file
//   staircase, catalan                            take a side, and n
//   factorials                                    takes a file of "N K" and K cells, counted from 1
#include <gmpxx.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "pathcount/count.hpp"

namespace {

constexpr int prime = 1'000'000'007;
using Map = std::vector<std::string>;

std::string blocked(const Map& map) {
  std::vector<int> row(map[0].size() + 1);
  row[1] = 1;
  for (const std::string& cells : map) {
    for (std::size_t col = 1; col < row.size(); ++col) {
      row[col] = cells[col - 1] == '#' ? 0 : (row[col] + row[col - 1]) % prime;
    }
  }
  return std::to_string(row.back());
}

std::string straight(const Map& map) {
  std::vector<int> down(map[0].size());
  down[0] = 1;
  for (const std::string& cells : map) {
    int right = 0;
    for (std::size_t col = 0; col < down.size(); ++col) {
      if (cells[col] == '#') {
        right = down[col] = 0;
      } else if (cells[col] == '.') {
        right = down[col] = (right + down[col]) % prime;
      }
    }
  }
  return std::to_string(down.back());
}

template <class Value>
Value add_along_rows(const Map& map) {
  std::vector<Value> row(map[0].size() + 1);
  row[1] = 1;
  for (const std::string& cells : map) {
    for (std::size_t col = 1; col < row.size(); ++col) {
      if (cells[col - 1] == '#') {
        row[col] = 0;
      } else {
        row[col] += row[col - 1];
      }
    }
  }
  return row.back();
}

std::string exact(const Map& map) { return add_along_rows<mpz_class>(map).get_str(); }

std::string long_double(const Map& map) {
  std::string text(40, '\0');
  text.resize(static_cast<std::size_t>(
      std::snprintf(text.data(), text.size(), "%.12Le", add_along_rows<long double>(map))));
  return text;
}

/// The cells with col <= row.
std::string staircase(std::size_t side) {
  constexpr int modulus = 998'244'353;
  std::vector<int> row(side);
  row[0] = 1;
  for (std::size_t last = 1; last < side; ++last) {
    for (std::size_t col = 1; col <= last; ++col) {
      row[col] = (row[col] + row[col - 1]) % modulus;
    }
  }
  return std::to_string(row.back());
}

/// (2n)! / (n! (n + 1)!), by one loop that passes all three factorials.
std::string catalan(long long n) {
  long long factorial = 1;
  long long below = 1;
  for (long long factor = 1; factor <= 2 * n; ++factor) {
    factorial = factorial * factor % prime;
    if (factor == n || factor == n + 1) {
      below = below * factorial % prime;
    }
  }
  for (int power = prime - 2; power > 0; power /= 2, below = below * below % prime) {
    factorial = power % 2 != 0 ? factorial * below % prime : factorial;
  }
  return std::to_string(factorial);
}

std::string factorials(int side, std::vector<std::pair<int, int>> cells) {
  const auto times = [](long long left, long long right) {
    return static_cast<int>(left * right % prime);
  };
  const int size = 2 * side;
  std::vector<int> factorial(size + 1, 1);
  std::vector<int> inverse(size + 1, 1);
  for (int n = 1; n <= size; ++n) {
    factorial[n] = times(factorial[n - 1], n);
  }
  for (int power = prime - 2, base = factorial[size]; power > 0; power /= 2) {
    inverse[size] = power % 2 != 0 ? times(inverse[size], base) : inverse[size];
    base = times(base, base);
  }
  for (int n = size; n > 0; --n) {
    inverse[n - 1] = times(inverse[n], n);
  }
  const auto paths = [&](int rows, int cols) {
    return times(times(factorial[rows + cols], inverse[rows]), inverse[cols]);
  };
  cells.emplace_back(side, side);
  std::sort(cells.begin(), cells.end());
  std::vector<int> first_hits(cells.size());
  for (std::size_t to = 0; to < cells.size(); ++to) {
    const auto [row, col] = cells[to];
    int sum = paths(row - 1, col - 1);
    for (std::size_t from = 0; from < to; ++from) {
      if (cells[from].second <= col) {
        const int through = paths(row - cells[from].first, col - cells[from].second);
        sum = (sum - times(first_hits[from], through) + prime) % prime;
      }
    }
    first_hits[to] = sum;
  }
  return std::to_string(first_hits.back());
}

int report(const std::function<std::string()>& work, int repeats = 1) {
  std::string answer;
  std::vector<double> seconds;
  for (; repeats > 0; --repeats) {
    const auto began = std::chrono::steady_clock::now();
    answer = work();
    seconds.push_back(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
  }
  std::sort(seconds.begin(), seconds.end());
  std::printf("%.6f %s\n", seconds[seconds.size() / 2], answer.c_str());
  return 0;
}

int run(const std::string& kind, const std::string& argument) {
  if (kind == "staircase") {
    return report([&] { return staircase(std::stoul(argument)); });
  }
  if (kind == "catalan") {
    return report([&] { return catalan(std::stoll(argument)); });
  }
  if (kind == "engine") {
    const pathcount::Grid grid = pathcount::read_grid(pathcount::Input::file(argument));
    const pathcount::CountOptions options{.numbers = pathcount::Numbers::modulo(prime),
                                          .control = {.threads = 1}};
    return report([&] { return pathcount::count(grid, options).value.to_string(); }, 3);
  }
  std::ifstream input(argument);
  if (kind == "factorials") {
    int side = 0;
    std::size_t count = 0;
    input >> side >> count;
    std::vector<std::pair<int, int>> cells(count);
    for (auto& [row, col] : cells) {
      input >> row >> col;
    }
    return report([&] { return factorials(side, cells); });
  }
  Map map;
  for (std::string line; input >> line;) {
    map.push_back(line);
  }
  const std::map<std::string, std::string (*)(const Map&)> loops{{"blocked", blocked},
                                                                 {"straight", straight},

                                                                 {"exact", exact},
                                                                 {"long-double", long_double}};
  return report([&] { return loops.at(kind)(map); }, 3);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return argc == 3 ? run(argv[1], argv[2]) : 2;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
