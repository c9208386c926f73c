// Tables and sums for people to read.
#pragma once

#include <string>

#include "pathcount/table.hpp"
#include "render/table_data.hpp"

namespace pathcount::render {

void write_table_text(const Table& table, const TableStyle& style, const TextSink& write);
std::string explanation_text(const Explanation& explanation, const TableStyle& style);

}  // namespace pathcount::render
