// How a map or table is laid out, as decided from its first lines.
#pragma once

#include <cstddef>
#include <optional>

#include "formats/fields.hpp"
#include "formats/legend.hpp"
#include "formats/text.hpp"

namespace pathcount::formats {

inline constexpr std::string_view title_advice = "; if this line is a title, add --header yes";

struct DeclaredSize {
  Index rows = 0;
  Index cols = 0;
  /// The line that declares it.
  Index line = 0;
};

struct Layout {
  Legend legend;
  char separator = bare;
  /// Lines above this one are titles and headers.
  Index first_line = 1;
  /// Fields at the start of each line that are empty, and are no cells.
  std::size_t margin = 0;
  /// The field after the margin names the row.
  bool has_index = false;
  /// The name of the first row, if the rows are numbered.
  std::optional<Index> first_index;
  /// Only the cells that are not open are written.
  bool empty_is_open = false;
  std::optional<DeclaredSize> size;
  /// The first row read as a size. It is an error if that turns out to fit too.
  std::optional<DeclaredSize> possible_size;
};

/// Tells `options.note` of all that it skips.
Layout survey_layout(const Sample& sample, const Legend& legend, const ReadOptions& options,
                     std::string_view name);

/// For rows that follow a size which has been read already.
Layout layout_of_rows(const Sample& sample, const Legend& legend, DeclaredSize size);

}  // namespace pathcount::formats
