// The JSON form of a grid, versions 1 and 2.
#pragma once

#include <optional>

#include "formats/legend.hpp"
#include "formats/text_reader.hpp"

namespace pathcount::formats {

/// The line on which a JSON object begins, if nothing but titles and comments is above it.
std::optional<Index> find_json(const Sample& sample);
Grid read_json(const text::Text& source, const Legend& legend, const ReadOptions& options,
               const Control& control);

}  // namespace pathcount::formats
