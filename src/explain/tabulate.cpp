#include "explain/tabulate.hpp"

#include <algorithm>
#include <type_traits>

#include "explain/cell_counts.hpp"
#include "pathcount/error.hpp"

namespace pathcount::explaining {
namespace {

/// A backward table up to this size is held whole, which saves sweeping it twice.
constexpr double ample_table_bytes = 0x1p24;

/// How a table holds each kind of count.
mpz_class stored(mpz_class& count) { return std::move(count); }
mpq_class stored(const arith::FractionArithmetic::Value& count) {
  return arith::FractionArithmetic::number(count).fraction();
}
std::uint64_t stored(std::uint64_t count) { return count; }
Approximation stored(const arith::Scaled<long double>& count) { return count.approximation(); }

/// Sets each of the table's cells and parts to store(value).
template <class Semiring, class Stored, class Store>
void fill(const Semiring& semiring, const Survey& survey, const Table& table,
          std::vector<Stored>& totals, std::vector<Stored>& parts, const Store& store) {
  const Window window = table.window;
  totals.resize(static_cast<std::size_t>(window.rows() * (table.diagonal ? 1 : window.cols())));
  parts.resize(totals.size() * table.headings);
  if (!survey.seen()) {
    return;
  }
  job::Monitor monitor(survey.options().control);
  SurveyRows(semiring, survey, monitor).run([&](Index row, auto row_totals, auto row_parts) {
    const Index own_row = row - window.first.row;
    const Index skipped = survey.seen()->first.col - window.first.col;
    Index first = (own_row * window.cols()) + skipped;
    if (table.diagonal) {
      const Index place = own_row - skipped;
      if (place < 0 || place >= std::ssize(row_totals)) {
        return;
      }
      first = own_row;
      row_totals = row_totals.subspan(static_cast<std::size_t>(place), 1);
      row_parts =
          row_parts.subspan(static_cast<std::size_t>(place) * table.headings, table.headings);
    }
    std::transform(row_totals.begin(), row_totals.end(), totals.begin() + first, store);
    std::transform(row_parts.begin(), row_parts.end(),
                   parts.begin() + (first * static_cast<Index>(table.headings)), store);
  });
}

template <class Semiring>
void fill_counts(const Semiring& semiring, const Survey& survey, Table& table) {
  const auto store = [](typename Semiring::Value& value) { return stored(arith::count_in(value)); };
  using List = std::vector<std::invoke_result_t<decltype(store), typename Semiring::Value&>>;
  fill(semiring, survey, table, table.totals.emplace<List>(), table.parts.emplace<List>(), store);
}

void fill_numbers(const std::vector<Number>& counts, Table& table) {
  const auto fill_with = [&](const auto& convert) {
    using List = std::vector<decltype(convert(counts.front()))>;
    table.parts = List();
    std::transform(counts.begin(), counts.end(), table.totals.emplace<List>(counts.size()).begin(),
                   convert);
  };
  if (std::ranges::any_of(counts, &Number::is_fraction)) {
    fill_with([](const Number& count) { return count.fraction(); });
  } else if (table.numbers == Numbers::exact()) {
    fill_with([](const Number& count) { return count.integer(); });
  } else if (table.numbers == Numbers::approximate()) {
    fill_with([](const Number& count) { return count.approximation(); });
  } else {
    fill_with([](const Number& count) { return arith::to_uint64(count.integer()); });
  }
}

void fill_sums(const Survey& survey, Table& table) {
  using Semiring = arith::LeastSum<arith::Existence>;
  fill(Semiring{}, survey, table, table.best_sums, table.best_parts,
       [&](const Semiring::Value& value) {
         return Semiring::is_zero(value) ? std::nullopt
                                         : std::optional(survey.moves().amount_of(value.sum));
       });
}

/// `through` sweeps from the start to the goal whatever the window.
Phrase how_to_shrink(Counts counts, bool has_window, bool sweep_is_allowed) {
  const Setting window{"window"};
  if (counts == Counts::through) {
    return has_window && sweep_is_allowed ? Phrase("choose a smaller {}", window)
                                          : Phrase("bring the start and the goal closer");
  }
  const Phrase end = counts == Counts::to ? "the start" : "the goal";
  return has_window ? Phrase("choose a smaller {} near {}", window, end)
                    : Phrase("choose a cell nearer {}", end);
}

}  // namespace

void plan_table(Survey& survey, Window window) {
  const TableOptions& options = survey.options();
  const Grid& grid = survey.moves().grid();
  if (options.sums && !grid.conditions().keep) {
    throw InputError("sums-without-keep", "a table of sums must know which sum is best",
                     {"add {} or {}", Setting{"keep", "min"}, Setting{"keep", "max"}});
  }
  const sweep::ValueCost value =
      survey.value_cost(options.sums ? std::nullopt : std::optional(options.numbers));
  const double cells =
      options.diagonal ? static_cast<double>(window.rows()) : grid::cell_count(window);
  const double values =
      cells * static_cast<double>(1 + (options.by_heading ? grid.steps().size() : 0));
  // A sum is held as a long number, and shades are made from a second table of approximations.
  const double table_bytes =
      (values * (options.sums ? 80 : value.bytes)) + (options.shaded ? cells * 48 : 0);

  const job::Budget budget(options.control);
  const Phrase advice =
      how_to_shrink(options.counts, cells > 1, budget.allows(survey.plan(value, 0, 0)));
  job::Cost cost = survey.plan(value, ample_table_bytes, table_bytes);
  // Storing and printing a value takes about as long as ten additions.
  cost.seconds += values * value.seconds * 10;
  const bool is_long = options.numbers == Numbers::exact() && !options.sums;
  budget.require(
      cost, "this table",
      is_long ? Phrase("{}, or use {} or {}", advice, Setting{"approx"}, Setting{"mod"}) : advice);
  survey.require_error_bound();
}

Table tabulate(const Grid& grid, const TableOptions& options, Window window) {
  Survey survey(grid, options, window);
  Table table{.grid = grid,
              .counts = options.counts,
              .numbers = options.sums ? Numbers::exact() : options.numbers,
              .window = window,
              .headings = options.by_heading ? grid.steps().size() : 0,
              .sums = options.sums,
              .diagonal = options.diagonal};
  const double sweep_seconds = survey.plan(survey.value_cost(options.numbers), 0, 0).seconds;
  if (const auto counts = count_each_cell(grid, options, window, sweep_seconds)) {
    fill_numbers(*counts, table);
    return table;
  }
  plan_table(survey, window);
  if (options.sums) {
    fill_sums(survey, table);
  } else {
    sweep::with_semiring(survey.moves(), options.numbers,
                         [&](const auto& semiring) { fill_counts(semiring, survey, table); });
  }
  return table;
}

}  // namespace pathcount::explaining
