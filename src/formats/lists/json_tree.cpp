#include "formats/lists/json_tree.hpp"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "text/characters.hpp"

namespace pathcount::formats {
namespace {

using Json = nlohmann::json;

/// The source in strict JSON. Bytes keep their places, but for the quotes that are added.
class StrictJson {
 public:
  explicit StrictJson(std::string_view source) {
    json_.reserve(source.size());
    while (!source.empty()) {
      source.remove_prefix(take_token(source));
    }
  }

  [[nodiscard]] const std::string& json() const { return json_; }
  [[nodiscard]] std::size_t source_offset(std::size_t offset) const {
    return offset - static_cast<std::size_t>(
                        std::lower_bound(added_.begin(), added_.end(), offset) - added_.begin());
  }

 private:
  std::size_t take_token(std::string_view rest) {
    const char first = rest.front();
    const bool is_word = text::is_letter(first) || text::is_digit(first) || first == '-';
    if (is_word || text::contains("\"'[(", rest.substr(0, 1))) {
      // Where only spaces part two items, as NumPy prints them, the last becomes a comma.
      const std::size_t last = json_.find_last_not_of(" \t\n");
      if (last < json_.size() - 1 && !json_.empty() &&
          !text::contains_any("{[,:", {&json_[last], 1})) {
        json_.back() = ',';
      }
    }
    if (first == '"' || first == '\'') {
      return take_string(rest);
    }
    if (is_word) {
      return take_word(rest);
    }
    if (rest.starts_with("//") || rest.starts_with("/*")) {
      const std::string_view close = rest[1] == '/' ? "\n" : "*/";
      const std::size_t end = rest.find(close, 2);
      if (end == std::string_view::npos) {
        json_ += rest;
        return rest.size();
      }
      json_.append(end + close.size(), ' ');
      return end + close.size();
    }
    if (first == ']' || first == ')' || first == '}') {
      const std::size_t last = json_.find_last_not_of(" \t\n");
      if (last != std::string::npos && json_[last] == ',') {
        json_[last] = ' ';
      }
    }
    json_ += first == '(' ? '[' : (first == ')' ? ']' : first);
    return 1;
  }

  std::size_t take_string(std::string_view rest) {
    const std::size_t end = end_of_string(rest);
    json_.append(1, '"').append(rest.substr(1, end - 1));
    if (end < rest.size()) {
      json_ += rest[end] == '\n' ? '\n' : '"';
    }
    return std::min(end + 1, rest.size());
  }

  /// Every word becomes a string, unless it is a plain integer: a number is never rounded.
  std::size_t take_word(std::string_view rest) {
    const auto is_in_word = [](char byte) {
      return text::is_letter(byte) || text::is_digit(byte) || byte == '-' || byte == '+' ||
             byte == '.' || byte == '_';
    };
    const std::string_view word(rest.begin(),
                                std::find_if_not(rest.begin(), rest.end(), is_in_word));
    const std::string_view size = word.substr(word.front() == '-' ? 1 : 0);
    if (!size.empty() && size.size() <= 18 &&
        std::all_of(size.begin(), size.end(), text::is_digit) &&
        (size.size() == 1 || size.front() != '0')) {
      json_ += word;
    } else {
      added_.push_back(json_.size());
      json_.append(1, '"').append(word);
      added_.push_back(json_.size());
      json_ += '"';
    }
    return word.size();
  }

  std::string json_;
  std::vector<std::size_t> added_;
};

/// Shows how far the parser has read, which its events do not say.
struct WatchedIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** furthest;

  reference operator*() const { return *at; }
  WatchedIterator& operator++() {
    *furthest = ++at;
    return *this;
  }
  bool operator==(const WatchedIterator& other) const { return at == other.at; }
};

/// The member functions are the events of nlohmann's SAX interface.
class JsonEvents {
 public:
  JsonEvents(const text::Text& source, const JsonVisitor& visitor, const job::Budget& budget)
      : source_(&source), visitor_(&visitor), budget_(&budget), strict_(source.content) {}

  void run() {
    const std::string& json = strict_.json();
    furthest_ = json.data();
    if (const std::size_t first = next_offset(); source_->content[first] != '{') {
      fail(first, R"(a JSON object such as {"map": ["..", ".#"]})");
    }
    // The parser would take a NUL for the end.
    if (const std::size_t nul = source_->content.find('\0'); nul != std::string::npos) {
      fail(nul, "valid JSON");
    }
    Json::sax_parse(WatchedIterator{json.data(), &furthest_},
                    WatchedIterator{json.data() + json.size(), &furthest_}, this);
  }

  bool number_integer(std::int64_t number) { return add(token(std::to_string(number))); }
  bool number_unsigned(std::uint64_t number) { return add(token(std::to_string(number))); }
  bool string(std::string& content) { return add(token(content)); }
  // StrictJson leaves none of these.
  static bool null() { return false; }
  static bool boolean(bool /*value*/) { return false; }
  static bool number_float(double /*value*/, const std::string& /*spelling*/) { return false; }
  static bool binary(Json::binary_t& /*bytes*/) { return false; }

  bool start_object(std::size_t /*size*/) {
    if (const std::size_t offset = token("").offset; std::exchange(in_object_, true)) {
      fail(offset, "a number, a string or a list");
    }
    return true;
  }
  bool key(std::string& name) {
    visitor_->key(token(name));
    return true;
  }
  bool end_object() {
    token("");
    in_object_ = false;
    return true;
  }
  bool start_array(std::size_t /*size*/) {
    open_.push_back({JsonValue::Kind::list, token("").offset});
    if (open_.size() > 2) {
      fail(open_.back().offset, "a number or a string");
    }
    return true;
  }
  bool end_array() {
    token("");
    JsonValue list = std::move(open_.back());
    open_.pop_back();
    return add(std::move(list));
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) {
    fail(next_offset(), in_object_ ? "valid JSON" : "nothing after the object");
  }

 private:
  /// Where in the source the token after the last event begins.
  [[nodiscard]] std::size_t next_offset() const {
    const std::string& json = strict_.json();
    return strict_.source_offset(std::min(json.find_first_not_of(" \t\n,:", taken_), json.size()));
  }

  JsonValue token(std::string_view word) {
    const std::size_t offset = next_offset();
    const char first = source_->content[offset];
    // The parser reads one byte past a number.
    taken_ = static_cast<std::size_t>(furthest_ - strict_.json().data());
    taken_ -= (text::is_digit(first) || first == '-') && furthest_[-1] != '"' ? 1 : 0;
    return {first == '"' || first == '\'' ? JsonValue::Kind::string : JsonValue::Kind::other,
            offset, std::string(text::clean_line(word, cleaned_))};
  }

  bool add(JsonValue value) {
    if (open_.size() == 2) {
      std::vector<JsonValue>& items = open_.back().items;
      if (items.size() % 1024 == 1023) {
        budget_->require({.bytes = 3.0 * sizeof(JsonValue) * static_cast<double>(items.size())},
                         "reading one row");
      }
      items.push_back(std::move(value));
    } else {
      (open_.empty() ? visitor_->value : visitor_->item)(value);
    }
    return true;
  }

  [[noreturn]] void fail(std::size_t offset, const char* expected) const {
    source_->fail_expecting(offset, expected);
  }

  const text::Text* source_;
  const JsonVisitor* visitor_;
  const job::Budget* budget_;
  StrictJson strict_;
  const char* furthest_ = nullptr;
  std::size_t taken_ = 0;
  bool in_object_ = false;
  std::vector<JsonValue> open_;
  std::string cleaned_;
};

}  // namespace

void parse_json_object(const text::Text& source, const JsonVisitor& visitor,
                       const job::Budget& budget) {
  JsonEvents(source, visitor, budget).run();
}

std::size_t end_of_string(std::string_view rest) {
  std::size_t end = 1;
  while (end < rest.size() && rest[end] != rest.front() && rest[end] != '\n') {
    end += rest[end] == '\\' ? 2 : 1;
  }
  return std::min(end, rest.size());
}

std::string unescape_json(std::string_view content) {
  const Json parsed = Json::parse('"' + std::string(content) + '"', nullptr, false);
  return parsed.is_string() ? parsed.get<std::string>() : "";
}

}  // namespace pathcount::formats
