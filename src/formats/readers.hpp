// The reader of each format, among which detect.cpp chooses.
#pragma once

#include <optional>

#include "formats/legend.hpp"
#include "formats/table/shape.hpp"
#include "formats/text_reader.hpp"
#include "grid/row_source.hpp"

namespace pathcount::formats {

class ListScanner;
struct Layout;

/// Reads the rest of the text. A small input gives a Grid, and a large one a RowSource.
grid::GridOrRows read_rows(TextReader reader, Layout layout);

bool is_moving_ai(Lines lines);
grid::GridOrRows read_moving_ai(TextReader reader, const ReadOptions& options);

bool is_esri(Lines lines);
Grid read_esri(TextReader reader, const Legend& legend, const ReadOptions& options);

/// The line on which a list of rows in brackets begins, if nothing but titles is above it.
std::optional<Index> find_brackets(Lines lines, const Legend& legend);
Grid read_brackets(const text::Text& source, const Legend& legend, const Control& control);
/// Takes one list of rows, each a list of cells or a string. Takes memory only for the packed grid.
Grid read_nested_table(ListScanner& scanner, const Legend& legend, const Control& control);

/// The line on which a JSON object begins, if nothing but titles and comments is above it.
std::optional<Index> find_json(Lines lines);
Grid read_json(const text::Text& source, const Legend& legend, const Control& control);

Grid read_npy(ByteStream& bytes, const Legend& legend);

}  // namespace pathcount::formats
