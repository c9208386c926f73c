// A contestant's whole program, as the baseline for start-up. It links nothing of pathcount's.
// `bench_plain map|jump FILE` prints the number of paths modulo 1e9+7.
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr int prime = 1'000'000'007;

/// Rows of '.', '#' and '+'.
int count_map(std::istream& input) {
  std::vector<int> down{1};
  for (std::string cells; input >> cells;) {
    down.resize(cells.size());
    int right = 0;
    for (std::size_t col = 0; col < cells.size(); ++col) {
      if (cells[col] == '#') {
        right = down[col] = 0;
      } else if (cells[col] == '.') {
        right = down[col] = (right + down[col]) % prime;
      }
    }
  }
  return down.back();
}

/// The side, and then the length of each cell's jump.
int count_jumps(std::istream& input) {
  std::size_t side = 0;
  input >> side;
  std::vector<std::vector<int>> table(side + 9, std::vector<int>(side + 9));
  table[0][0] = 1;
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t col = 0; col < side; ++col) {
      std::size_t length = 0;
      input >> length;
      if (length > 0) {
        table[row + length][col] = (table[row + length][col] + table[row][col]) % prime;
        table[row][col + length] = (table[row][col + length] + table[row][col]) % prime;
      }
    }
  }
  return table[side - 1][side - 1];
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    return 2;
  }
  std::ifstream input(argv[2]);
  std::cout << (std::string(argv[1]) == "map" ? count_map(input) : count_jumps(input)) << '\n';
}
