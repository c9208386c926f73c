// The options that say which grid is meant, which of its paths, and in what numbers.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "cli/shared_options.hpp"
#include "pathcount/conditions.hpp"
#include "pathcount/grid.hpp"
#include "pathcount/problems.hpp"

namespace pathcount::cli {

/// Some options for each row of all_conditions().
class ConditionOptions : OptionGroup {
 public:
  explicit ConditionOptions(OptionGroup& whole);

  /// Sets or lifts those that were given.
  void lay_on(Overrides& overrides) const;

 private:
  /// An option, and if it takes no value, the word that it stands for.
  using Spelling = std::pair<const Option*, std::string>;
  /// For each condition, its own option first.
  std::vector<std::vector<Spelling>> spellings_;
};

struct GridOptions : OptionGroup {
  /// The job's options may be declared later, so that the help lists them last.
  GridOptions(OptionGroup& command, JobOptions& its_job)
      : OptionGroup(command, "Grid"), job(its_job) {}

  const JobOptions& job;
  const Option& file = add_value("GRID", "FILE", "A file, or - for standard input");
  const Option& size =
      add_value("--size", "ROWSxCOLS", "An open grid of this size, instead of a file");
  const Option& problem = add_value(
      "--problem", "P", "Read a judge problem's input, and use its modulus", problem_names);
  const Option& case_number =
      add_value("--case", "N", "Which of the cases in a problem's input, from 1");
  const Option& legend =
      add_value("--legend", "L",
                "What numbers mean: obstacles, maze, city, jump, weights, or 'o=open,w=blocked'",
                legend_names);
  const Option& format =
      add_value("--input-format", "F", "Name the format instead of detecting it", format_names);
  const Option& threshold =
      add_value("--threshold", "T", "In an image, pixels darker than T are blocked");
  const Option& weights = add_value("--weights", "FILE", "Lay a table of numbers over the grid");
  const Option& starts = add_list("--start", "R,C|SIDE",
                                  "Where paths start, from 0, or top, bottom, left, right or any; "
                                  "may be repeated (default: 0,0)",
                                  {"top", "bottom", "left", "right", "any"});
  const Option& goals =
      add_list("--goal", "R,C|SIDE", "Where paths end, likewise (default: the last cell)",
               starts.suggestions);
  const Option& steps =
      add_value("--steps", "'R,C R,C ...'", "The step set, or four or eight (default: '0,1 1,0')",
                {"four", "eight"});
  const Option& blocks = add_list("--block", "R,C", "Block a cell; may be repeated");
  const Option& straights =
      add_list("--straight", "R,C", "Forbid turning on a cell; may be repeated");
  const Option& jumps = add_list("--jump", "R,C,K", "Make a cell jump K; may be repeated");
  const Option& via =
      add_list("--via", "R,C", "Keep the paths that stop on a cell; may be repeated");
  const Option& within =
      add_list("--within", "INEQUALITY",
               "Keep to a region, such as 'c <= r/2' or '|r - c| <= 3'; may be repeated");
  ReadingOptions reading{*this};
  ConditionOptions conditions{*this};

  /// The problem's modulus, or exact.
  [[nodiscard]] Numbers default_numbers() const;
  /// Call it once, since it reads the weights, which may come from a pipe.
  [[nodiscard]] ReadOptions read_options() const;
  /// The grid, from --size, the file or standard input, with the options applied.
  [[nodiscard]] Grid read(const ReadOptions& options) const;
  [[nodiscard]] Grid read() const { return read(read_options()); }
  /// For a command that streams. Not for use with --size.
  [[nodiscard]] Input input() const;
  /// Parses a position, and under --problem echoes it in that problem's convention.
  [[nodiscard]] Position position(const Option& option, const std::string& value) const;
};

struct NumberOptions : OptionGroup {
  explicit NumberOptions(OptionGroup& command) : OptionGroup(command, "Numbers") {}

  const Option& exact = add_flag("--exact", "The whole integer (the default without --problem)");
  const Option& mod = add_value("--mod", "M", "Modulo M, for 1 <= M < 2^63, such as 1e9+7");
  const Option& approx =
      add_flag("--approx", "Scientific notation, with relative error under 1e-9");

  [[nodiscard]] Numbers chosen_for(const GridOptions& grid) const;
};

}  // namespace pathcount::cli
