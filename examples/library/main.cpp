// Counts the paths of the grid in a file, or of two grids of its own.
#include <exception>
#include <iostream>
#include <pathcount/pathcount.hpp>

int main(int argc, char** argv) {
  try {
    if (argc > 1) {
      const pathcount::Grid grid = pathcount::read_grid(pathcount::Input::file(argv[1]));
      std::cout << pathcount::count(grid).value.to_string() << '\n';
      return 0;
    }
    const pathcount::Grid town = pathcount::make_grid({"....", ".#..", "...."});
    std::cout << pathcount::count(town).value.integer() << '\n';

    const pathcount::Grid open(100, 100);
    const auto modulo_prime = pathcount::Numbers::modulo(1'000'000'007);
    std::cout << pathcount::count(open, {.numbers = modulo_prime}).value.integer() << '\n';
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
