// Tables and sums for people to read.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "pathcount/table.hpp"

namespace pathcount::render {

using TextSink = std::function<void(std::string_view)>;

void write_table_text(const Table& table, const TableStyle& style, const TextSink& write);
std::string explanation_text(const Explanation& explanation, const TableStyle& style);

}  // namespace pathcount::render
