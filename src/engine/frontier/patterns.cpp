#include "engine/frontier/patterns.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include "engine/frontier/board.hpp"

namespace pathcount::engine::frontier {
namespace {

/// Pieces between two slots are written as brackets.
enum Mark : std::uint8_t { opens = 1, closes = 2, path_end = 3 };

/// With no slots, the code 0 is a loop or path not yet begun, and this is one that is complete.
constexpr std::uint64_t complete_code = 1;

/// The first slot has the highest two bits.
struct Pattern {
  std::uint64_t code;
  int slots;

  [[nodiscard]] int shift(int position) const { return 2 * (slots - 1 - position); }
  [[nodiscard]] Mark at(int position) const {
    return static_cast<Mark>((code >> shift(position)) & 3U);
  }
  void set(int position, Mark mark) {
    code ^= static_cast<std::uint64_t>(at(position) ^ mark) << shift(position);
  }
  void insert(int position, Mark mark) {
    const int after = 2 * (slots++ - position);
    code = ((((code >> after) << 2U) | mark) << after) | (code & ((std::uint64_t{1} << after) - 1));
  }
  void erase(int position) {
    const int after = shift(position);
    code = ((code >> after >> 2U) << after) | (code & ((std::uint64_t{1} << after) - 1));
    --slots;
  }
  /// Empty if its piece leads to an end of the path.
  [[nodiscard]] std::optional<int> partner(int position) const {
    const Mark own = at(position);
    for (int depth = 1; own != path_end && depth > 0;) {
      position += own == opens ? 1 : -1;
      depth += at(position) == path_end ? 0 : (at(position) == own ? 1 : -1);
    }
    return own == path_end ? std::nullopt : std::optional(position);
  }
};

/// Appends, in rising order, every way to finish a pattern with `slots` more.
void enumerate(std::uint64_t code, int slots, int depth, Family left,
               std::vector<std::uint64_t>& codes) {
  if (depth < 0 || left.ends < 0 || left.inner_ends < 0 || depth + left.ends > slots) {
    return;
  }
  if (slots == 0) {
    codes.push_back(code);
    return;
  }
  enumerate((code << 2U) | opens, slots - 1, depth + 1, left, codes);
  enumerate((code << 2U) | closes, slots - 1, depth - 1, left, codes);
  enumerate((code << 2U) | path_end, slots - 1, depth,
            {left.ends - 1, left.inner_ends - (depth > 0 ? 1 : 0)}, codes);
}

std::optional<std::uint64_t> joined(Pattern pattern, int position, bool loops) {
  const std::optional<int> left = pattern.partner(position);
  const std::optional<int> right = pattern.partner(position + 1);
  if (left == position + 1 || (!left && !right)) {
    return pattern.slots == 2 && (loops || !left) ? std::optional(complete_code) : std::nullopt;
  }
  if (left && right) {
    pattern.set(std::min(*left, *right), opens);
    pattern.set(std::max(*left, *right), closes);
  } else {
    pattern.set(left ? *left : *right, path_end);
  }
  pattern.erase(position);
  pattern.erase(position);
  return pattern.code;
}

std::optional<std::uint64_t> changed(Pattern pattern, Change change, int position, bool loops) {
  if (pattern.slots == 0 && pattern.code == complete_code) {
    return std::nullopt;
  }
  if (change == Change::join) {
    return joined(pattern, position, loops);
  }
  if (change == Change::insert) {
    pattern.insert(position, closes);
    pattern.insert(position, opens);
  } else if (change == Change::begin) {
    pattern.insert(position, path_end);
  } else if (const std::optional<int> partner = pattern.partner(position)) {
    pattern.set(*partner, path_end);
    pattern.erase(position);
  } else {
    return pattern.slots == 1 ? std::optional(complete_code) : std::nullopt;
  }
  return pattern.code;
}

}  // namespace

std::vector<double> Family::sizes(int slots) const {
  // ways[depth][ends placed][those of them under a piece]
  using Ways = std::vector<std::array<std::array<double, 4>, 4>>;
  Ways ways(slots + 2);
  ways[0][0][0] = 1;
  std::vector<double> found{loops ? 2.0 : 1.0};
  for (int placed = 0; placed < slots; ++placed) {
    Ways next(slots + 2);
    for (int depth = 0; depth <= placed; ++depth) {
      for (int free = 0; free <= ends; ++free) {
        for (int inner = 0; inner <= inner_ends; ++inner) {
          const double count = ways[depth][free][inner];
          next[depth + 1][free][inner] += count;
          next[depth][free + 1][inner + std::min(depth, 1)] += count;
          next[std::max(depth - 1, 0)][free][inner] += depth > 0 ? count : 0;
        }
      }
    }
    ways = std::move(next);
    found.push_back(0);
    for (int inner = 0; inner <= inner_ends; ++inner) {
      found.back() += ways[0][ends][inner];
    }
  }
  return found;
}

Patterns::Patterns(Family family, int slots) : family_(family), codes_(slots + 1) {
  if (std::ranges::max(family.sizes(slots)) >= std::numeric_limits<std::uint32_t>::max()) {
    refuse_width();
  }
  for (int size = family.ends % 2; size <= slots; size += 2) {
    enumerate(0, size, 0, family, codes_[size]);
  }
  if (family.loops || family.ends == 2) {
    codes_[0].push_back(complete_code);
  }
  tabulate(Change::insert, *this);
  tabulate(Change::join, *this);
}

void Patterns::link_to(const Patterns& next) {
  tabulate(Change::begin, next);
  tabulate(Change::finish, next);
}

void Patterns::tabulate(Change change, const Patterns& next) {
  const int growth = std::array{2, -2, 1, -1}[static_cast<std::size_t>(change)];
  auto& tables = targets_[static_cast<std::size_t>(change)];
  tables.resize(codes_.size());
  for (int slots = std::max(0, -growth);
       slots < std::ssize(codes_) && slots + growth < std::ssize(next.codes_); ++slots) {
    const std::vector<std::uint64_t>& known = next.codes_[slots + growth];
    for (int position = 0; position <= slots + std::min(0, growth); ++position) {
      std::vector<std::uint32_t>& table = tables[slots].emplace_back();
      table.reserve(codes_[slots].size());
      std::vector<std::uint8_t> sources(known.size());
      for (const std::uint64_t code : codes_[slots]) {
        const auto result = changed({code, slots}, change, position, family_.loops);
        auto found = result ? std::ranges::lower_bound(known, *result) : known.end();
        // A result outside the family comes from a pattern that no path has.
        found = found != known.end() && *found == *result ? found : known.end();
        table.push_back(static_cast<std::uint32_t>(found - known.begin()));
        if (found != known.end()) {
          most_sources_ = std::max<double>(most_sources_, ++sources[table.back()]);
        }
      }
    }
  }
}

}  // namespace pathcount::engine::frontier
