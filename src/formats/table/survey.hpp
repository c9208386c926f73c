// The one survey of a table: its separator, titles, header, index and footer. It serves grids,
// weights, samples and problems' inputs. A line is skipped only if it cannot be a row; where it
// could be either and the options do not say, the survey throws a doubt.
#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "formats/table/doubts.hpp"
#include "formats/table/shape.hpp"
#include "text/reals.hpp"

namespace pathcount::formats {

struct DeclaredSize {
  Index rows = 0;
  Index cols = 0;
  /// The line that declares it.
  Index line = 0;
};

/// Where the cells of a table are.
struct TableFrame {
  static constexpr Index no_end = std::numeric_limits<Index>::max();

  char separator = text::bare;
  /// The rows lie from this line on, and before `end_line`.
  Index first_line = 1;
  Index end_line = no_end;
  /// That of the rule under a Markdown header, or 0.
  Index rule_line = 0;
  bool has_header = false;
  /// The first field after the margin names the row.
  bool has_index = false;
  /// The name of the first row, if the rows are numbered.
  std::optional<Index> first_index{};
  /// Given, or shown by the first rows.
  std::optional<DecimalMark> decimal{};
  std::optional<DeclaredSize> size{};
  /// The first row read as a size. It is in doubt if that turns out to fit too.
  std::optional<DeclaredSize> possible_size{};
};

struct SurveyedTable : TableFrame {
  std::vector<Line> rows{};
  /// The fields of the header, each at the place of its column.
  FieldList names{};
  /// One for each thing that is skipped.
  std::vector<Message> notes{};
};

struct SurveyOptions {
  std::string input{};
  /// Nothing follows the lines. Only then is a footer looked for.
  bool is_whole = true;
  /// Set if the format declares it.
  std::optional<char> separator{};
  /// Whether a first row, and a first column, that count by one may be in doubt.
  bool doubts_row = true;
  bool doubts_column = true;
  /// The user expects several columns.
  bool wants_columns = false;
  /// Called once the separator is known, for cells whose kind depends on the rows.
  std::function<void(Lines, char)> fit = [](Lines /*rows*/, char /*separator*/) {};
};

/// `lines` has no blank ones. Of `told`, the header, index, footer and decimal mark apply.
SurveyedTable survey_table(std::vector<Line> lines, const CellKind& kind, const ReadOptions& told,
                           const SurveyOptions& options);

/// That of the rows under these titles. Throws a doubt if it may be part of their numbers.
char find_separator(Lines rows, Lines titles, const CellKind& kind, const ReadOptions& told,
                    const SurveyOptions& options);

}  // namespace pathcount::formats
