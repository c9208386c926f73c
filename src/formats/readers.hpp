// One reader for each format. detect.cpp chooses among them.
#pragma once

#include <optional>
#include <string_view>

#include "formats/legend.hpp"
#include "formats/text.hpp"
#include "grid/row_source.hpp"
#include "pathcount/read.hpp"

namespace pathcount::formats {

/// Any input but a judge problem's. All three arguments must outlive a RowSource in the result.
grid::GridOrRows open_format(Input& input, const ReadOptions& options, const Control& control);

/// Where a JSON object begins in the sample, if nothing but titles and comments is above it.
std::optional<Index> find_json(const Sample& sample);
Grid read_json(const Text& text, const Legend& legend, const ReadOptions& options,
               const Control& control);

/// Where a list of rows in brackets begins, if nothing but titles is above it.
std::optional<Index> find_brackets(const Sample& sample, const Legend& legend);
Grid read_brackets(const Text& text, const Legend& legend, const ReadOptions& options,
                   const Control& control);

bool is_moving_ai(const Sample& sample);
grid::GridOrRows read_moving_ai(TextReader text, const ReadOptions& options);

/// A pixel is blocked when its share of full brightness is below `threshold`.
Grid read_netpbm(ByteStream& bytes, double threshold);
Grid read_png(ByteStream& bytes, double threshold);

Grid read_npy(ByteStream& bytes, const Legend& legend);

/// Tells `options.note`, if there is one.
void tell(const ReadOptions& options, std::string_view name, std::string_view text);

}  // namespace pathcount::formats
