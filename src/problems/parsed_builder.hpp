// Turns the numbers of an input into sizes and marks, whichever syntax they came in.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "job/budget.hpp"
#include "job/monitor.hpp"
#include "problems/parse.hpp"

namespace pathcount::problems {

struct PlacedNumber {
  Index value = 0;
  std::size_t offset = 0;
};

class ParsedBuilder {
 public:
  /// Every argument must outlive the builder.
  ParsedBuilder(const Spec& spec, const formats::Text& text, Findings& findings,
                const Control& control);

  /// One number for a square, and otherwise two in the input's order. Throws InputError unless a
  /// grid can have these sizes.
  void set_sizes(std::span<const PlacedNumber> sizes);
  /// The two numbers of a listed cell, or the four of a road.
  void add_item(std::span<const Index> numbers, std::size_t offset);
  void add_cell(Position at, PlacedNumber value);
  /// Reports a row that does not have as many cells as the sizes say.
  void check_width(Index cells, std::size_t offset);

  void report(Severity severity, std::size_t offset, std::string message);
  /// Checks the memory limit and the stop token. Call it for each thing that is stored.
  void account(std::size_t offset);

  Parsed& parsed() { return parsed_; }

 private:
  bool check_inside(Position at, std::string_view what, std::size_t offset);
  void add_mark(Mark mark, std::size_t offset);

  const Spec* spec_;
  const formats::Text* text_;
  Findings* findings_;
  job::Budget budget_;
  job::Monitor monitor_;
  std::size_t stored_ = 0;
  Parsed parsed_;
};

}  // namespace pathcount::problems
