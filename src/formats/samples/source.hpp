// The lines of a sample's file. Its fields are views into them, which is all that a message needs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pathcount/ks.hpp"

namespace pathcount::formats {

using Views = std::vector<std::string_view>;

class SampleSource {
 public:
  /// Leaves out empty rows, comments and the rules of a drawn table. The control must outlive it.
  SampleSource(Input& input, std::string_view encoding, const Control& control);
  SampleSource(const SampleSource&) = delete;
  SampleSource& operator=(const SampleSource&) = delete;

  [[nodiscard]] const Views& lines() const { return lines_; }

  /// `part` is a view into a line, or an empty view for the whole input.
  [[noreturn]] void fail(std::string_view part, Message message) const;
  void tell(std::string_view part, Message note) const;

 private:
  [[nodiscard]] Place place_of(std::string_view part) const;

  const Control* control_;
  std::string name_;
  std::string content_;
  Views lines_;
  std::vector<std::int64_t> line_numbers_;
};

}  // namespace pathcount::formats
