// The programs that a good contestant would submit, timed as whole processes from file to answer.
// `bench_file_textbook KIND FILE` prints the answer, modulo 1e9+7 unless it is exact or a sum.
#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

constexpr int prime = 1'000'000'007;
constexpr int unreached = 1 << 30;

std::vector<std::string> read_lines(std::istream& input) {
  std::vector<std::string> lines;
  for (std::string line; std::getline(input, line);) {
    lines.push_back(line);
  }
  return lines;
}

void jumps(std::istream& input) {
  const std::vector<std::string> board = read_lines(input);
  const std::size_t side = board.size();
  std::vector<std::vector<int>> table(side, std::vector<int>(side));
  table[0][0] = 1;
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t col = 0; col < side; ++col) {
      const auto length = static_cast<std::size_t>(board[row][col] - '0');
      if (length == 0 || table[row][col] == 0) {
        continue;
      }
      if (row + length < side) {
        table[row + length][col] = (table[row + length][col] + table[row][col]) % prime;
      }
      if (col + length < side) {
        table[row][col + length] = (table[row][col + length] + table[row][col]) % prime;
      }
    }
  }
  std::cout << table.back().back() << '\n';
}

/// Backwards, in a ring of ten rows.
void exact_jumps(std::istream& input) {
  const std::vector<std::string> board = read_lines(input);
  const std::size_t side = board.size();
  std::vector<std::vector<mpz_class>> ring(10, std::vector<mpz_class>(side + 9));
  for (std::size_t row = side; row-- > 0;) {
    std::vector<mpz_class>& paths = ring[row % 10];
    for (std::size_t col = side; col-- > 0;) {
      const auto length = static_cast<std::size_t>(board[row][col] - '0');
      if (row == side - 1 && col == side - 1) {
        paths[col] = 1;
      } else {
        mpz_add(paths[col].get_mpz_t(), paths[col + length].get_mpz_t(),
                ring[(row + length) % 10][col].get_mpz_t());
      }
    }
  }
  std::cout << ring[0][0] << '\n';
}

void diagonal(std::istream& input) {
  std::vector<unsigned> row;
  for (std::string cells; std::getline(input, cells);) {
    unsigned corner = row.empty() ? 1 : 0;
    unsigned left = 0;
    row.resize(cells.size());
    for (std::size_t col = 0; col < row.size(); ++col) {
      left = cells[col] == '#' ? 0 : (row[col] + corner + left) % prime;
      corner = row[col];
      row[col] = left;
    }
  }
  std::cout << row.back() << '\n';
}

void least_digits(std::istream& input) {
  std::vector<int> row;
  for (std::string cells; std::getline(input, cells);) {
    int left = row.empty() ? 0 : unreached;
    row.resize(cells.size(), unreached);
    for (std::size_t col = 0; col < row.size(); ++col) {
      left = row[col] = std::min(left, row[col]) + (cells[col] - '0');
    }
  }
  std::cout << row.back() << '\n';
}

/// The file begins with its numbers of rows and columns.
void least_numbers(std::istream& input) {
  std::size_t rows = 0;
  std::size_t cols = 0;
  input >> rows >> cols;
  std::vector<int> row(cols, unreached);
  for (std::size_t line = 0; line < rows; ++line) {
    int left = line == 0 ? 0 : unreached;
    for (int& least : row) {
      int weight = 0;
      input >> weight;
      left = least = std::min(left, least) + weight;
    }
  }
  std::cout << row.back() << '\n';
}

void routes(std::istream& input) {
  const std::vector<std::string> map = read_lines(input);
  const auto side = static_cast<int>(map.size());
  std::vector<int> distance(map.size() * map.size(), -1);
  std::vector<int> paths(distance.size());
  std::vector<std::pair<int, int>> queue{{0, 0}};
  distance[0] = 0;
  paths[0] = 1;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const auto [row, col] = queue[head];
    const int from = (row * side) + col;
    for (const auto& [down, right] :
         std::to_array<std::pair<int, int>>({{1, 0}, {0, 1}, {-1, 0}, {0, -1}})) {
      const int to_row = row + down;
      const int to_col = col + right;
      if (to_row < 0 || to_row >= side || to_col < 0 || to_col >= side ||
          map[to_row][to_col] == '#') {
        continue;
      }
      const int to = (to_row * side) + to_col;
      if (distance[to] < 0) {
        distance[to] = distance[from] + 1;
        queue.emplace_back(to_row, to_col);
      }
      if (distance[to] == distance[from] + 1) {
        paths[to] = (paths[to] + paths[from]) % prime;
      }
    }
  }
  std::cout << paths.back() << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const std::map<std::string, void (*)(std::istream&)> programs{{"jumps", jumps},
                                                                  {"exact-jumps", exact_jumps},
                                                                  {"diagonal", diagonal},
                                                                  {"least-digits", least_digits},
                                                                  {"least-numbers", least_numbers},
                                                                  {"routes", routes}};
    if (argc != 3) {
      return 2;
    }
    std::ifstream input(argv[2]);
    programs.at(argv[1])(input);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
