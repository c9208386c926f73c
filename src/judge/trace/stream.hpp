// What a traced copy printed, as the writes that it made and what each had read. It is the same for
// every language. A recursive function is a table too: a return writes an entry, and a call reads
// it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/trace/copy/traced_copy.hpp"
#include "judge/trace/trace.hpp"

namespace pathcount::judge::tracing {

struct Indexed {
  std::string name{};
  std::size_t rank = 0;
  bool is_function = false;
  auto operator<=>(const Indexed&) const = default;
};

/// An entry of a variable, with its value at one moment.
struct Entry {
  int site = 0;
  int line = 0;
  Indexed variable{};
  /// Counted from the front. A word is given a number of its own.
  std::vector<Index> index{};
  /// As the program wrote it, if that differs: Python counts a negative index from the end.
  std::vector<Index> written_index{};
  std::string text{};
  /// NaN unless it is a number.
  double value = 0;

  /// Such as `dp[1][2]` or `paths(1, 2)`.
  [[nodiscard]] std::string label() const;
};

struct Read : Entry {
  /// The write that gave it this value, if one was seen.
  std::optional<std::size_t> origin{};
  /// It is part of the statement that writes, and was not just read before.
  bool is_operand = false;
  /// It has changed since it was last seen, by means that no probe reports.
  bool is_tampered = false;
};

struct Write : Entry {
  /// Those since the last write of the same call.
  std::vector<Read> reads{};
  /// It builds on the entry's own value.
  bool accumulates = false;
};

/// A recursive function was entered, or a cell was pushed.
struct Visit {
  Entry entry{};
  /// It was not answered at once, as by a memo.
  bool is_work = true;
};

struct Stream {
  std::vector<Write> writes{};
  std::vector<Read> last_reads{};
  std::vector<Visit> visits{};
  /// The line on which the function that the judge calls returned, or 0.
  int answer_line = 0;
  std::vector<BadIndex> bad_indexes{};
  /// A variable whose rows are one list, and whose entries are written; or empty.
  std::string shared_rows{};
};

/// NaN unless the whole text is a number.
double number_in(const std::string& item);

/// Passes over whatever is not a probe's line.
Stream read_stream(std::string_view printed, std::span<const Site> sites);

}  // namespace pathcount::judge::tracing
