#include "paths/ranking.hpp"

#include <algorithm>

#include "arith/semirings.hpp"
#include "pathcount/error.hpp"
#include "paths/listing.hpp"
#include "paths/path_text.hpp"

namespace pathcount::paths {

/// A path so far, and its rank among those that begin so.
struct Ranking::Walk {
  mpz_class rank;
  grid::Node at{};
  std::string text{};
  bool has_ended = false;
};

Ranking::Ranking(const grid::Moves& moves, const Control& control)
    : scope_(sweep::whole_scope(moves, control)) {
  if (!scope_) {
    return;
  }
  constexpr double seconds_a_choice = 5e-8;
  const sweep::ValueCost value = sweep::value_cost(*scope_, Numbers::exact());
  const double length = usual_moves(*scope_);
  path_cost_ = {length * (seconds_a_choice + value.seconds),
                value.bytes + (2 * length) + sizeof(Walk)};
  const sweep::Bands bands = choices_.emplace(*scope_).make_table(
      true, path_cost_.bytes, "the exact table for ranking paths",
      {"use {}, which needs no counts", Setting{"list"}});
  table_cost_ = {bands.reading_seconds, bands.cost.bytes};
  total_ = *choices_->table()->total().count;
}

job::Cost Ranking::unranking_cost(double ranks) const {
  return {table_cost_.seconds + (ranks * path_cost_.seconds),
          table_cost_.bytes + (ranks * path_cost_.bytes)};
}

void Ranking::go_on(Walk& walk, Index last_row) {
  while (!walk.has_ended && walk.at.at.row <= last_row) {
    if (choices_->may_end(walk.at) && walk.rank-- == 0) {
      walk.has_ended = true;
      return;
    }
    const auto holds_rank = [&](const Choice& choice) {
      if (walk.rank < *choice.ways.count) {
        return true;
      }
      walk.rank -= *choice.ways.count;
      return false;
    };
    const Choice taken = choices_->find_move(walk.at, holds_rank).value();
    walk.at = taken.to;
    walk.text += taken.letter;
  }
}

std::vector<std::string> Ranking::unrank(std::vector<mpz_class> ranks, job::Monitor& monitor) {
  std::vector<Walk> walks(ranks.size());
  std::vector<Walk*> by_rank;
  for (std::size_t index = 0; index < ranks.size(); ++index) {
    walks[index].rank = std::move(ranks[index]);
    by_rank.push_back(&walks[index]);
  }
  std::sort(by_rank.begin(), by_rank.end(),
            [](const Walk* one, const Walk* other) { return one->rank < other->rank; });
  auto waiting = by_rank.begin();
  mpz_class earlier;
  const Window area = scope_->area;
  for (Index row = area.first.row; row <= area.last.row;) {
    const double share =
        static_cast<double>(row - area.first.row) / static_cast<double>(area.rows());
    const Index last_row = choices_->table()->load(row, monitor);
    for (; row <= last_row; ++row) {
      for (const Choice& start : choices_->starts(row)) {
        for (; waiting != by_rank.end() && (*waiting)->rank - earlier < *start.ways.count;
             ++waiting) {
          **waiting = {(*waiting)->rank - earlier, start.to,
                       write_start(scope_->grid(), start.to.at)};
        }
        earlier += *start.ways.count;
      }
    }
    std::for_each(by_rank.begin(), waiting, [&](Walk* walk) {
      monitor.report(share);
      go_on(*walk, last_row);
    });
  }
  std::vector<std::string> paths(walks.size());
  std::transform(walks.begin(), walks.end(), paths.begin(),
                 [](Walk& walk) { return std::move(walk.text); });
  return paths;
}

mpz_class Ranking::rank(const std::vector<grid::Move>& path, job::Monitor& monitor) {
  mpz_class earlier;
  // Adds the choices before the one that leads to `taken`.
  const auto leads_to = [&](Position taken) {
    return [&earlier, taken](const Choice& choice) {
      earlier += choice.to.at == taken ? 0 : *choice.ways.count;
      return choice.to.at == taken;
    };
  };
  const Position start = path.front().to.at;
  bool is_best = false;
  for (Index row = scope_->area.first.row; row <= start.row; ++row) {
    choices_->table()->load(row, monitor);
    is_best = std::ranges::any_of(choices_->starts(row), leads_to(start));
  }
  for (auto stop = path.begin(); is_best && stop != path.end(); ++stop) {
    choices_->table()->load(stop->to.at.row, monitor);
    const bool may_end = choices_->may_end(stop->to);
    if (stop + 1 == path.end()) {
      is_best = may_end;
    } else {
      earlier += may_end ? 1 : 0;
      is_best = choices_->find_move(stop->to, leads_to((stop + 1)->to.at)).has_value();
    }
  }
  if (!is_best) {
    const auto written = [&](arith::SignedWide cost) {
      return scope_->moves->amount_of(cost).to_string();
    };
    throw InputError("not-best", {"the path's sum is {}, but the best paths have {}",
                                  written(cost_of(*scope_->moves, path)),
                                  written(choices_->table()->total().sum)});
  }
  return earlier;
}

}  // namespace pathcount::paths
