// A request to one of the routes, and the fields that several of them take.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "pathcount/control.hpp"
#include "pathcount/table.hpp"
#include "server/routes.hpp"
#include "server/wire.hpp"

namespace pathcount::server {

struct Request {
  const Query& query;
  const std::string& body;
  Control control;
  const Wording& wording;
  /// The one that the server was started with, if this visitor may know of it.
  const Problem* own_problem = nullptr;

  /// Empty if the query lacks it.
  [[nodiscard]] std::string parameter(const std::string& name) const;
  /// In the language that the query names.
  [[nodiscard]] Wording chosen_wording() const;
  [[nodiscard]] std::string worded(const Message& message) const;
  /// That problem or a built-in one. No name opens a file.
  [[nodiscard]] const Problem& problem(std::string_view name) const;
};

/// What `work` gives. An InputError from it becomes a FieldError of that name.
template <class Work>
auto in_field(std::string_view name, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw FieldError(name, error.message());
  }
}

/// `read` applied to a member, if it is there.
template <class Read>
auto field(const Json& request, std::string_view name, const Read& read) {
  return in_field(name, [&] {
    const Json* value = member(request, name);
    return value == nullptr ? std::nullopt : std::optional(read(*value));
  });
}

template <class Read>
auto required_field(const Json& request, std::string_view name, const Read& read) {
  auto value = field(request, name, read);
  if (!value) {
    throw FieldError(name, {"bad-request", {"the request needs '{}'", name}});
  }
  return std::move(*value);
}

Numbers numbers_of(const Json& request);
Counts counts_of(const Json& request);
/// Null unless the numbers are modular.
Json modulus_of(Numbers numbers);

}  // namespace pathcount::server
