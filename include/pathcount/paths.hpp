// The paths themselves: in order, by rank, or at random.
//
// A path is a string with one letter for each move: D, R, U and L for one cell down, right, up and
// left, and A, B, C, E, ... for any other steps, in the order of Grid::steps(). A jump is one move.
// Where the grid has several starts, the letters follow the start and a space, as in "0,2 DD".
// Paths are ordered by start and then alphabetically, and ranks count from 0.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pathcount/control.hpp"
#include "pathcount/grid.hpp"

namespace pathcount {

/// The letter of each of Grid::steps().
std::string step_letters(const Grid& grid);

/// The cells on which a path stops, from the start to the goal. Letters may be in either case.
/// Throws InputError, naming the first bad move, unless it is one of the grid's paths. It does not
/// ask whether the path is among the best.
std::vector<Position> path_stops(const Grid& grid, std::string_view path);

/// Walks through the paths in order, without counting them. It may outlive its Paths.
class PathCursor {
 public:
  PathCursor(PathCursor&&) noexcept;
  PathCursor& operator=(PathCursor&&) noexcept;
  ~PathCursor();

  /// Empty after the last path.
  std::optional<std::string> next();

 private:
  friend class Paths;
  struct State;
  explicit PathCursor(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

/// The first call that needs counts makes an exact table, and may throw LimitError. A large table
/// is kept as checkpoints, and then each call costs one more pass over the grid. One object serves
/// one thread at a time.
class Paths {
 public:
  /// Keeps copies of both, and does no work yet.
  explicit Paths(Grid grid, Control control = {});
  Paths(Paths&&) noexcept;
  Paths& operator=(Paths&&) noexcept;
  ~Paths();

  [[nodiscard]] const Grid& grid() const;
  [[nodiscard]] mpz_class total();
  [[nodiscard]] PathCursor list() const;
  /// Throws InputError unless 0 <= rank < total().
  [[nodiscard]] std::string nth(const mpz_class& rank);
  /// Throws InputError as path_stops does, or if the grid keeps the best paths and this is not one.
  [[nodiscard]] mpz_class rank(std::string_view path);

  /// Independent and exactly uniform. A seed gives the same paths on every platform, and a longer
  /// sample begins with the shorter one. Throws InputError if count > 0 and there is no path.
  [[nodiscard]] std::vector<std::string> sample(std::uint64_t count, std::uint64_t seed);
  /// The same paths, in memory that does not grow with `count`.
  void sample(std::uint64_t count, std::uint64_t seed,
              const std::function<void(std::string_view)>& visit);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pathcount
