// The doubts that the survey shares with the readers, which raise them if only a later row tells.
#pragma once

#include <string_view>
#include <utility>

#include "message/doubt.hpp"
#include "pathcount/grid.hpp"
#include "text/characters.hpp"

namespace pathcount::formats {

inline PossibleReading as_index() {
  return {"the first column labels the rows", {{"index", "yes"}}};
}

inline Message header_doubt(Phrase cause) {
  return doubt("header-or-row", std::move(cause),
               {{"it is a header", {{"header", "yes"}}}, {"it is a row", {{"header", "no"}}}});
}

inline Message index_doubt(Phrase cause) {
  return doubt("index-or-cells", std::move(cause),
               {as_index(), {"it holds data", {{"index", "no"}}}});
}

inline Message size_doubt(Index line) {
  return doubt("size-or-row", {"line {} may be a size or a row", line},
               {{"it is a size", {{"header", "yes"}}}, {"it is a row", {{"header", "no"}}}});
}

inline Message thousand_doubt(std::string_view field) {
  const bool comma = text::contains(field, ",");
  return doubt("decimal-mark",
               {comma ? "the comma in {} may mark decimals or thousands"
                      : "the point in {} may mark decimals or thousands",
                text::quote(field)},
               {{"it marks decimals", {{"decimal", comma ? "comma" : "point"}}},
                {"it marks thousands", {{"decimal", comma ? "point" : "comma"}}}});
}

}  // namespace pathcount::formats
