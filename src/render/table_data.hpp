// Tables for other programs to read.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "pathcount/table.hpp"

namespace pathcount::render {

using TextSink = std::function<void(std::string_view)>;

/// The bare matrix. By heading, one matrix for each, with an empty line between them.
void write_table_csv(const Table& table, const TextSink& write);
void write_table_json(const Table& table, const TextSink& write);
std::string explanation_json(const Explanation& explanation);

}  // namespace pathcount::render
