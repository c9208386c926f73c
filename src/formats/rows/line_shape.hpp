// The fast path of the text reader. Once one row has been read tolerantly, the next is expected to
// have the same bytes around and between its cells, so that no byte is searched for or copied.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "pathcount/grid.hpp"

namespace pathcount::formats {

class LineShape {
 public:
  /// The shape of `raw`, a row of `cols` cells with its line end. Empty unless each cell is one
  /// byte and all the gaps are alike.
  static std::optional<LineShape> of(std::string_view raw, Index cols, char separator);

  /// With the line end.
  [[nodiscard]] std::size_t size() const { return size_; }

  /// The cells' bytes, unchecked, if the rest of the line that begins `bytes` has this shape, and
  /// otherwise nothing. They lie in `bytes` or in `storage`.
  std::string_view symbols(std::string_view bytes, std::string& storage) const {
    if (!frames(bytes)) {
      return {};
    }
    const char* const first = bytes.data() + before_.size();
    if (gap_.empty()) {
      return {first, cols_};
    }
    storage.resize(cols_);
    return gather(first, storage.data()) ? storage : std::string_view();
  }

  /// The same for as many lines as have this shape, up to `most`, joined in `storage`.
  std::string_view symbols_of_lines(std::string_view bytes, Index most, std::string& storage) const;

 private:
  [[nodiscard]] bool frames(std::string_view bytes) const {
    // The byte after the line tells a lone CR from a CRLF.
    return bytes.size() > size_ && matches(bytes, 0, before_) &&
           matches(bytes, size_ - after_.size(), after_) &&
           (after_.back() != '\r' || bytes[size_] != '\n');
  }
  /// Not memcmp, whose call would cost a narrow row more than its cells do.
  static bool matches(std::string_view bytes, std::size_t at, const std::string& expected) {
    for (const char byte : expected) {
      if (bytes[at++] != byte) {
        return false;
      }
    }
    return true;
  }
  /// Copies a line's cells, and tells whether the gaps between them are alike.
  bool gather(const char* first, char* to) const;

  std::string before_;
  std::string gap_;
  std::string after_;
  std::size_t cols_ = 0;
  std::size_t size_ = 0;
};

}  // namespace pathcount::formats
