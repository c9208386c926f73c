#include "formats/rows/line_shape.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "text/fields.hpp"

namespace pathcount::formats {
namespace {

/// Copies every (Gap + 1)th byte, and tells whether `gap` follows each. Compilers vectorise it.
template <std::size_t Gap>
bool gather_every(const char* __restrict from, char* __restrict to, std::size_t count,
                  std::string_view gap) {
  const char first = gap.front();
  const char last = gap.back();
  std::uint8_t differs = 0;
  for (std::size_t at = 0; at < count; ++at) {
    const char* const cell = from + (at * (Gap + 1));
    to[at] = cell[0];
    differs |= static_cast<std::uint8_t>((cell[1] ^ first) | (cell[Gap] ^ last));
  }
  return differs == 0;
}

}  // namespace

std::optional<LineShape> LineShape::of(std::string_view raw, Index cols, char separator) {
  constexpr std::string_view padding = " \t,;|\r\n";
  const std::size_t first = raw.find_first_not_of(padding);
  const std::size_t end = raw.find_last_not_of(padding) + 1;
  if (first == std::string_view::npos || (raw.back() != '\n' && raw.back() != '\r')) {
    return std::nullopt;
  }
  LineShape shape;
  shape.before_ = raw.substr(0, first);
  shape.after_ = raw.substr(end);
  if (separator != text::bare && cols > 1) {
    const std::string_view rest = raw.substr(first + 1, 4);
    shape.gap_ = rest.substr(0, rest.find_first_not_of(padding));
  }
  shape.cols_ = static_cast<std::size_t>(cols);
  shape.size_ = raw.size();
  const std::size_t gap = shape.gap_.size();
  if (gap > 2 || (gap == 0 && separator != text::bare && cols > 1) ||
      end - first != shape.cols_ + ((shape.cols_ - 1) * gap)) {
    return std::nullopt;
  }
  return shape;
}

bool LineShape::gather(const char* first, char* to) const {
  if (gap_.empty()) {
    std::memcpy(to, first, cols_);
    return true;
  }
  to[cols_ - 1] = first[(cols_ - 1) * (gap_.size() + 1)];
  return gap_.size() == 1 ? gather_every<1>(first, to, cols_ - 1, gap_)
                          : gather_every<2>(first, to, cols_ - 1, gap_);
}

std::string_view LineShape::symbols_of_lines(std::string_view bytes, Index most,
                                             std::string& storage) const {
  const std::size_t room = static_cast<std::size_t>(most) * cols_;
  storage.resize(std::max(storage.size(), room));
  char* const to = storage.data();
  std::size_t size = 0;
  while (size < room && frames(bytes) && gather(bytes.data() + before_.size(), to + size)) {
    size += cols_;
    bytes.remove_prefix(size_);
  }
  return {to, size};
}

}  // namespace pathcount::formats
