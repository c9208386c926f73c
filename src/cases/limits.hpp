// A problem's limits and guarantees, checked in one place for the validator and the generator.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "cases/generate.hpp"

namespace pathcount::cases {

/// The part of a case that breaks a limit: one of the problem's fields, one of the case's marks, or
/// else its table or list.
struct Culprit {
  const Field* field = nullptr;
  std::optional<std::size_t> mark{};
};

using BreachReport = std::function<void(Culprit, Message)>;

/// Whether the mark lies inside the grid and has a value that the problem allows.
bool fits(const Spec& spec, const Case& test, Mark mark);

/// Whether the problem promises that the cell has the value 0.
bool must_be_plain(const Spec& spec, const Case& test, Position at);

/// The only values that the cell may hold, as an end or a part of the border, or else none.
std::span<const int> values_allowed_at(const Spec& spec, const Case& test, Position at);

Message out_of_range(const Phrase& name, Index value, Range range);

/// Reports every breach of the first case but those of the cells' values, and that of the bound on
/// the answer. `items` is the length of the list, which includes any items that did not fit.
void check_limits(const Spec& spec, const Case& test, Index items, const BreachReport& report);

/// The breach of the bound on the answer, if any. It takes a count.
std::optional<Message> check_answer(const Spec& spec, const Case& test, const Control& control);

/// Whether the first case keeps every limit but the bound on the answer.
bool keeps_limits(const Spec& spec, const Case& test);

}  // namespace pathcount::cases
