// Comes before a C++ solution, and is used by the few generated lines that call it. It includes
// nothing and prefixes every name, so that it neither helps nor hinders the solution.
#pragma once

/// These are in driver.cpp.
bool pathcount_next_call();
/// Gives the number on the line that begins an argument.
long pathcount_header();
bool pathcount_row_goes_on();
long pathcount_number();
char pathcount_letter();
void pathcount_write(const char* pathcount_text);
/// A long double holds every 64-bit integer, so the solution may return any arithmetic type.
void pathcount_write_value(long double pathcount_value, int);

template <class Rows, class Item>
void pathcount_read(Rows& pathcount_rows, Item (*pathcount_item)()) {
  pathcount_rows.resize(pathcount_header());
  for (auto& pathcount_row : pathcount_rows) {
    while (pathcount_row_goes_on()) {
      pathcount_row.push_back(pathcount_item());
    }
  }
}

/// A string is a list too. The second argument is always 0, which makes this the better match.
template <class Text>
auto pathcount_write_value(const Text& pathcount_text, int)
    -> decltype(void(pathcount_text.c_str())) {
  pathcount_write("'");
  pathcount_write(pathcount_text.c_str());
  pathcount_write("'");
}

template <class List>
auto pathcount_write_value(const List& pathcount_list, long)
    -> decltype(void(pathcount_list.begin())) {
  const char* pathcount_gap = "";
  pathcount_write("[");
  for (const auto& pathcount_item : pathcount_list) {
    pathcount_write(pathcount_gap);
    pathcount_write_value(pathcount_item, 0);
    pathcount_gap = ",";
  }
  pathcount_write("]");
}

template <class Result>
void pathcount_answer(const Result& pathcount_result) {
  pathcount_write("answer ");
  pathcount_write_value(pathcount_result, 0);
  pathcount_write("\n");
}
