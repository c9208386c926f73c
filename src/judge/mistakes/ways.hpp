// The ways in which each modelled mistake is made. This list is closed: a new problem is served by
// the repair, the trace and evidence.hpp, none of which needs a model.
#pragma once

#include <compare>
#include <cstdint>
#include <variant>

namespace pathcount::judge {

/// Which edges are filled with 1 regardless of their blocked cells.
struct EdgeFill {
  bool row = false;
  bool col = false;
  /// The blocked cell itself is given a 1 too.
  bool overwrites = false;
  auto operator<=>(const EdgeFill&) const = default;
};

/// How the -1 of a blocked cell gets into the sums.
struct Leak {
  /// Which neighbours are tested for the marker. `either` is an if/else that copies the other
  /// neighbour, and so copies a marker when both hold one.
  enum class Guard : std::uint8_t { none, above, left, both, either };
  Guard inside = Guard::none;
  /// Whether the first row and column copy the cell before without a test.
  bool on_edges = false;
  /// As in Adding.
  bool floors = false;
  auto operator<=>(const Leak&) const = default;
};

/// What a solution that also moves up and left counts.
enum class Roaming : std::uint8_t { shortest_paths, simple_paths };

struct Doubling {
  /// Otherwise it is the start that counts once for each heading.
  bool at_goal = false;
  bool spares_single_cell = false;
  auto operator<=>(const Doubling&) const = default;
};

/// What the two jumps of length 0 from the goal do to its count.
enum class SelfJump : std::uint8_t { doubles_twice, adds_twice, never_ends };

/// The type of the counts, and when they are reduced.
struct Adding {
  enum class Type : std::uint8_t { unbounded, int32, uint32, int64, uint64, float64 };
  /// `a + b % M`, with its brackets forgotten, reduces one of the two terms.
  enum class Reduces : std::uint8_t {
    always,
    but_the_last_sum,
    the_first_term,
    the_second_term,
    at_the_end,
    never,
  };
  Type type = Type::unbounded;
  Reduces reduces = Reduces::always;
  /// Whether a remainder is never negative, as in Python, or has the dividend's sign, as in C.
  bool floors = false;
  /// From the goal to the start, which rounds differently.
  bool backward = false;
  /// The exact total becomes a double, as in Python's `total % (1e9 + 7)`.
  bool rounds_the_total = false;
  auto operator<=>(const Adding&) const = default;
};

/// The first stands for the only way of the other mistakes.
using Way = std::variant<std::monostate, EdgeFill, Leak, Roaming, Doubling, SelfJump, Adding>;

}  // namespace pathcount::judge
