// The JSON in which the page and the server speak: checked fields, and the page's form of a grid.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "pathcount/error.hpp"
#include "pathcount/grid.hpp"
#include "server/routes.hpp"

namespace pathcount::server {

using Json = nlohmann::json;

/// Bad input in one field of a request, so that the page can show it beside its control.
class FieldError : public InputError {
 public:
  /// The name must outlive the error.
  FieldError(std::string_view field, Message message)
      : InputError(std::move(message)), field_(field) {}
  [[nodiscard]] std::string_view field() const { return field_; }

 private:
  std::string_view field_;
};

/// The body as a JSON object. Throws InputError.
Json parse_request(const std::string& body);
Reply json_reply(const Json& json);

/// Null if the object has no such member, or it is null.
const Json* member(const Json& object, std::string_view name);

/// These throw InputError on any other kind of value.
const std::string& text_of(const Json& json);
Index integer_of(const Json& json);
bool flag_of(const Json& json);
Position position_of(const Json& json);

Json json_of(Position at);

/// Unlike either form of the JSON format, this one holds every grid in a byte a cell. Both throw
/// LimitError for a grid that is too large for the page.
Json json_of(const Grid& grid);
Grid grid_of(const Json& json);

}  // namespace pathcount::server
