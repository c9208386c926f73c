#include "problems/findings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace pathcount::problems {

bool Findings::keeps(Severity severity) const {
  return purpose_ == Purpose::validate ||
         (purpose_ == Purpose::validate_leniently && severity != Severity::untidy);
}

void Findings::add(Severity severity, const formats::Text& text, std::size_t offset,
                   std::string message) {
  if (purpose_ == Purpose::count && severity == Severity::unreadable) {
    text.fail(offset, formats::bad_input(message));
  }
  // Finding a place takes a pass over the text, so it is done only for what will be shown.
  const bool shown = keeps(severity) && breaches_.size() < most_breaches;
  add(severity, shown ? text.place_of(offset) : Place{}, std::move(message));
}

void Findings::add(Severity severity, Place place, std::string message) {
  readable_ = readable_ && severity != Severity::unreadable;
  if (!keeps(severity)) {
    return;
  }
  if (breaches_.size() == most_breaches) {
    ++left_out_;
    return;
  }
  const auto order = [](const Breach& breach) {
    return std::tuple(breach.line == 0, breach.line, breach.column);
  };
  Breach breach{place.line, place.column, std::move(message)};
  const auto after = std::ranges::upper_bound(breaches_, order(breach), {}, order);
  breaches_.insert(after, std::move(breach));
}

std::vector<Breach> Findings::finish() && {
  if (left_out_ > 0) {
    breaches_.push_back({.message = fmt::format("and {} more", left_out_)});
  }
  return std::move(breaches_);
}

}  // namespace pathcount::problems
