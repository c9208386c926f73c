// One cell as a column of addition, or of rival sums, with the reason beside each line.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "grid/rules.hpp"
#include "render/labels.hpp"
#include "render/table_text.hpp"

namespace pathcount::render {
namespace {

struct Line {
  std::string amount;
  Phrase reason;
  bool is_best = false;
};

class Reasons {
 public:
  Reasons(const Explanation& explanation, const Axes& axes)
      : whole_(&explanation), grid_(&explanation.grid), axes_(&axes) {}

  /// A sum that no path has is left blank.
  [[nodiscard]] std::string amount(const Number& paths, const std::optional<Amount>& sum) const {
    return whole_->sums ? (sum ? sum->to_string() : "") : paths.to_string();
  }

  [[nodiscard]] std::vector<Line> lines() const {
    if (grid_->cell(whole_->cell).rule == Rule::blocked) {
      return {nothing("because the cell is blocked")};
    }
    std::vector<Line> lines;
    if (const auto& own = whole_->own) {
      lines.push_back(line_of(*own, own_reason()));
    }
    for (const Term& term : whole_->terms) {
      lines.push_back(line_of(term, move_reason(term)));
    }
    if (!whole_->empty_path) {
      add_silent_neighbours(lines);
    }
    if (lines.empty()) {
      lines.push_back(nothing(whole_->outgoing ? "because no move leads from here towards the goal"
                                               : "because no move brings such a path here"));
    }
    return lines;
  }

 private:
  [[nodiscard]] Line nothing(Phrase reason) const {
    return {amount({}, std::nullopt), std::move(reason)};
  }

  [[nodiscard]] Line line_of(const Term& term, Phrase reason) const {
    if (whole_->sums && !term.sum) {
      reason = {"{}: no path", reason};
    } else if (!whole_->sums && term.sum) {
      reason = {term.is_best ? "{}, with the sum {}" : "{}, where the sum {} is not the best",
                reason, term.sum->to_string()};
    }
    return {amount(term.paths, term.sum), std::move(reason), term.is_best};
  }

  [[nodiscard]] Phrase own_reason() const {
    if (whole_->counts == Counts::through && !whole_->outgoing) {
      return "the paths that start here";
    }
    const bool is_goal = whole_->counts == Counts::from;
    const bool is_lone = !(is_goal ? grid_->has_several_goals() : grid_->has_several_starts());
    return {
        "the path of no moves, because this is {}",
        Phrase(is_goal ? (is_lone ? "the goal" : "a goal") : (is_lone ? "the start" : "a start"))};
  }

  [[nodiscard]] Phrase other_end(Position cell) const {
    return {whole_->outgoing ? "on to {}" : "from {}", axes_->position(cell)};
  }

  [[nodiscard]] Phrase move_reason(const Term& term) const {
    const Cell mover = grid_->cell(whole_->outgoing ? whole_->cell : term.cell);
    const Phrase step = name_step(grid_->steps()[term.heading]);
    Phrase reason = mover.rule == Rule::jump
                        ? Phrase("{}, jumping {} {}", other_end(term.cell), mover.jump, step)
                        : Phrase("{}, moving {}", other_end(term.cell), step);
    if (term.before && term.after) {
      reason = {"{}: {} so far x {} from here on", reason, term.before->to_string(),
                term.after->to_string()};
    }
    if (whole_->sums && term.there_and_here && whole_->counts != Counts::through) {
      reason = {"{}: {} there, and {} here", reason, term.there_and_here->first.to_string(),
                term.there_and_here->second.to_string()};
    }
    const bool is_free = whole_->outgoing
                             ? grid_->is_goal(term.cell)
                             : grid_->is_start(term.cell) && !grid_->conditions().heading;
    if (grid_->cell(term.cell).rule == Rule::straight && !is_free) {
      reason = {whole_->outgoing ? "{} (it is straight: only its paths that go on {})"
                                 : "{} (it is straight: only its paths that came {})",
                reason, step};
    }
    return reason;
  }

  /// The neighbours that an open grid would have in the sum, and why this one does not.
  void add_silent_neighbours(std::vector<Line>& lines) const {
    for (const Step step : grid_->steps()) {
      const Index length =
          whole_->outgoing ? grid::move_length(grid_->cell(whole_->cell), step) : -1;
      const Position other = grid::advance(whole_->cell, step, length);
      if (length == 0 || !grid_->contains(other)) {
        continue;
      }
      const Cell cell = grid_->cell(other);
      if (whole_->outgoing ? cell.rule == Rule::blocked : grid::move_length(cell, step) != 1) {
        lines.push_back(nothing({"{}, which {}", other_end(other), describe_rule(cell)}));
      }
    }
  }

  static Phrase describe_rule(Cell cell) {
    if (cell.rule == Rule::jump) {
      return {"jumps {}", cell.jump};
    }
    return cell.rule == Rule::dead_end ? Phrase("is a dead end")
                                       : Phrase("is {}", grid::name_rule(cell.rule));
  }

  const Explanation* whole_;
  const Grid* grid_;
  const Axes* axes_;
};

}  // namespace

std::string explanation_text(const Explanation& explanation, const TableStyle& style) {
  const Axes axes(style.problem);
  const Reasons reasons(explanation, axes);
  const std::vector<Line> lines = reasons.lines();
  std::string total = reasons.amount(explanation.total, explanation.sum);
  total = total.empty() ? Phrase("none").text(style.wording) : total;
  std::size_t width = total.size();
  for (const Line& line : lines) {
    width = std::max(width, line.amount.size());
  }
  const std::string_view strong = style.colour ? "\033[1m" : "";
  const std::string_view normal = style.colour ? "\033[0m" : "";
  const Phrase title =
      with_modulus(name_table(explanation.grid, explanation.counts, explanation.sums,
                              {"{}", axes.position(explanation.cell)}),
                   explanation.numbers);
  std::string text = fmt::format("{}{}{}\n\n", strong, title.text(style.wording), normal);
  for (const Line& line : lines) {
    const char sign =
        explanation.sums ? (line.is_best ? '*' : ' ') : (&line == lines.data() ? ' ' : '+');
    text +=
        fmt::format("{} {:>{}}  {}\n", sign, line.amount, width, line.reason.text(style.wording));
  }
  text += fmt::format("{}= {:>{}}{}\n", strong, total, width, normal);
  return explanation.sums && explanation.sum
             ? text + "\n" + Phrase("* best").text(style.wording) + "\n"
             : text;
}

}  // namespace pathcount::render
