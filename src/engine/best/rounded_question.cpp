#include "engine/best/rounded_question.hpp"

#include <algorithm>

#include "arith/integers.hpp"

namespace pathcount::engine {

RoundedQuestion::RoundedQuestion(const Question& question)
    : moves(question.grid, {.counts_paths = false}),
      rates(moves.sums().rounded()),
      reach(question.reach()) {
  const double sign = grid().conditions().keep == Keep::max ? -1 : 1;
  rates.cell *= sign;
  for (const auto& [letter, index] : grid::steps_by_letter(grid())) {
    const Step step = grid().steps()[index];
    const auto [own, of_ends] = rates.steps[index];
    by_letter.push_back({step, {own * sign, of_ends * sign}, question.has_corners(step)});
  }
}

bool RoundedQuestion::has_no_negative_term() const {
  using Of = grid::Sums::Of;
  const auto holds_for = [&](Of cells) {
    return moves.sums().cells(cells).least >= 0 && moves.sums().moves(cells).least >= 0;
  };
  return holds_for(Of::all) || holds_for(Of::unblocked);
}

Answer RoundedQuestion::answer_along(std::vector<Position> stops) const {
  const std::vector<Step>& steps = grid().steps();
  grid::Totals totals{.sum = moves.sums().cell(stops.front())};
  for (std::size_t stop = 1; stop < stops.size(); ++stop) {
    const auto [from, to] = std::pair(stops[stop - 1], stops[stop]);
    const auto step = std::ranges::find(steps, Step{to.row - from.row, to.col - from.col});
    totals =
        moves.totals_after(totals, from, {{to}, static_cast<std::size_t>(step - steps.begin())});
  }
  const mpz_class units = arith::to_integer(totals.sum);
  return {.best_sum = units, .best_amount = moves.sums().amount(units), .stops = std::move(stops)};
}

}  // namespace pathcount::engine
