#include "pathcount/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <variant>

#include "explain/no_path.hpp"
#include "pathcount/error.hpp"
#include "paths/listing.hpp"
#include "paths/path_text.hpp"
#include "paths/ranking.hpp"
#include "paths/simple_paths.hpp"

namespace pathcount {
namespace {

/// Uniform on [0, bound), by rejection. The standard fixes the output of mt19937_64, though not
/// that of its distributions, so the draw is the same everywhere.
mpz_class draw_below(const mpz_class& bound, std::mt19937_64& random) {
  const std::size_t bits = mpz_sizeinbase(bound.get_mpz_t(), 2);
  std::vector<std::uint64_t> words((bits + 63) / 64);
  mpz_class drawn;
  do {
    std::generate(words.begin(), words.end(), std::ref(random));
    words.back() >>= (words.size() * 64) - bits;
    mpz_import(drawn.get_mpz_t(), words.size(), -1, sizeof(std::uint64_t), 0, 0, words.data());
  } while (drawn >= bound);
  return drawn;
}

std::string brief(const mpz_class& number) {
  const std::string digits = number.get_str();
  return digits.size() <= 40 ? digits
                             : fmt::format("{}...{} ({} digits)", digits.substr(0, 10),
                                           digits.substr(digits.size() - 10), digits.size());
}

}  // namespace

std::string step_letters(const Grid& grid) { return grid::letters_of(grid); }

std::vector<Position> path_stops(const Grid& grid, std::string_view path) {
  std::vector<Position> stops;
  for (const grid::Move& move :
       paths::trace_path(grid::Moves(grid, {.counts_paths = false}), path)) {
    stops.push_back(move.to.at);
  }
  return stops;
}

struct PathCursor::State {
  State(Grid given_grid, Control given_control)
      : grid(std::move(given_grid)), control(std::move(given_control)) {}

  Grid grid;
  Control control;
  job::Monitor monitor{control};
  grid::Moves moves{grid};
  using Listings = std::variant<paths::Listing, paths::SimpleListing>;
  Listings listing = grid::avoids_itself(grid) ? Listings(std::in_place_index<1>, moves, control)
                                               : Listings(std::in_place_index<0>, moves, control);
};

PathCursor::PathCursor(std::unique_ptr<State> state) : state_(std::move(state)) {}
PathCursor::PathCursor(PathCursor&&) noexcept = default;
PathCursor& PathCursor::operator=(PathCursor&&) noexcept = default;
PathCursor::~PathCursor() = default;

std::optional<std::string> PathCursor::next() {
  return std::visit([&](auto& listing) { return listing.next(state_->monitor); }, state_->listing);
}

struct Paths::State {
  Grid grid;
  Control control;
  std::optional<grid::Moves> known_moves{};
  std::optional<paths::Ranking> made{};
  std::unique_ptr<paths::SimpleNumbering> simple{};

  /// For all that numbers the paths, which a listing does not.
  const grid::Moves& moves() {
    if (!grid.conditions().factor.empty()) {
      throw InputError("ranks-with-factors",
                       {"paths have no ranks where {} weighs them", Setting{"factor"}},
                       {"leave out {}", Setting{"factor"}});
    }
    return known_moves ? *known_moves : known_moves.emplace(grid);
  }
  paths::Ranking& ranking() { return made ? *made : made.emplace(moves(), control); }

  /// Null unless the paths avoid themselves, and so have no ranking.
  const engine::Answer* numbered() {
    if (!simple && grid::avoids_itself(moves().grid())) {
      simple = std::make_unique<paths::SimpleNumbering>(grid, control);
    }
    return simple ? &simple->answer() : nullptr;
  }
  const mpz_class& total() {
    return numbered() != nullptr ? numbered()->value.integer() : ranking().total();
  }

  std::vector<std::string> paths_at(std::vector<mpz_class> numbers, job::Monitor& monitor) {
    if (numbered() == nullptr) {
      return ranking().unrank(std::move(numbers), monitor);
    }
    std::vector<std::string> texts;
    for (const std::vector<Position>& stops : numbered()->paths_at(numbers, monitor)) {
      texts.push_back(paths::write_start(grid, stops.front()) + paths::letters_along(grid, stops));
    }
    return texts;
  }

  void require_a_path() {
    if (total() == 0) {
      const std::optional<Message> reason = explaining::explain_no_path(grid, 1, control);
      throw reason
          ? InputError("no-path", {"the grid has no path: {}", reason->cause}, reason->advice)
          : InputError("no-path", "the grid has no path");
    }
  }

  /// How many paths to draw in each pass over the table. `kept` of them are held to the end.
  std::uint64_t plan_sample(std::uint64_t count, std::uint64_t kept) {
    require_a_path();
    const job::Budget budget(control);
    if (numbered() != nullptr) {
      const double cells = grid::cell_count(grid::all_cells(grid));
      budget.require({static_cast<double>(count) * cells * 3e-7, static_cast<double>(kept) * cells},
                     "this sample", "ask for fewer paths");
      return static_cast<std::uint64_t>(std::ceil(0x1p20 / cells));
    }
    const job::Cost table = ranking().unranking_cost(0);
    const job::Cost one = ranking().unranking_cost(1);
    const double path_bytes = one.bytes - table.bytes;
    // Where a pass is free, small batches keep the output and the progress flowing.
    double batch = std::ceil((table.seconds > 0 ? 0x1p26 : 0x1p18) / path_bytes);
    batch = std::min(batch, static_cast<double>(count));
    while (batch > 1 && !budget.allows({.bytes = ranking().unranking_cost(batch).bytes})) {
      batch = std::ceil(batch / 2);
    }
    job::Cost cost = ranking().unranking_cost(batch);
    cost.seconds *= std::ceil(static_cast<double>(count) / batch);
    cost.bytes += static_cast<double>(kept) * path_bytes;
    budget.require(cost, "this sample", "ask for fewer paths");
    return static_cast<std::uint64_t>(batch);
  }

  void sample(std::uint64_t count, std::uint64_t seed, std::uint64_t kept,
              const std::function<void(std::string_view)>& visit) {
    const std::uint64_t batch = count == 0 ? 0 : plan_sample(count, kept);
    std::mt19937_64 random(seed);
    job::Monitor monitor(control);
    for (std::uint64_t done = 0; done < count;) {
      std::vector<mpz_class> ranks(std::min(batch, count - done));
      for (mpz_class& rank : ranks) {
        rank = draw_below(total(), random);
      }
      monitor.begin_part(static_cast<double>(done) / static_cast<double>(count),
                         static_cast<double>(ranks.size()) / static_cast<double>(count));
      done += ranks.size();
      for (const std::string& path : paths_at(std::move(ranks), monitor)) {
        visit(path);
      }
    }
  }
};

Paths::Paths(Grid grid, Control control)
    : state_(std::make_unique<State>(State{std::move(grid), std::move(control)})) {}
Paths::Paths(Paths&&) noexcept = default;
Paths& Paths::operator=(Paths&&) noexcept = default;
Paths::~Paths() = default;

const Grid& Paths::grid() const { return state_->grid; }

mpz_class Paths::total() { return state_->total(); }

PathCursor Paths::list() const {
  return PathCursor(std::make_unique<PathCursor::State>(state_->grid, state_->control));
}

std::string Paths::nth(const mpz_class& rank) {
  state_->ranking();  // Refuses paths that have no rank, before they are counted.
  state_->require_a_path();
  if (rank < 0 || rank >= total()) {
    throw InputError("bad-rank", {"no path has the rank {}", brief(rank)},
                     {"ranks run from 0 to {}", brief(total() - 1)});
  }
  job::Monitor monitor(state_->control);
  return state_->ranking().unrank({rank}, monitor).front();
}

mpz_class Paths::rank(std::string_view path) {
  const std::vector<grid::Move> stops = paths::trace_path(state_->moves(), path);
  job::Monitor monitor(state_->control);
  return state_->ranking().rank(stops, monitor);
}

std::vector<std::string> Paths::sample(std::uint64_t count, std::uint64_t seed) {
  std::vector<std::string> paths;
  state_->sample(count, seed, count, [&](std::string_view path) { paths.emplace_back(path); });
  return paths;
}

void Paths::sample(std::uint64_t count, std::uint64_t seed,
                   const std::function<void(std::string_view)>& visit) {
  state_->sample(count, seed, 0, visit);
}

}  // namespace pathcount
