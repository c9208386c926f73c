#include "formats/legend.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "formats/characters.hpp"
#include "grid/rules.hpp"
#include "pathcount/error.hpp"
#include "pathcount/read.hpp"

namespace pathcount {
namespace formats {
namespace {

struct NamedLegend {
  std::string_view name;
  std::string_view entries;
  std::string_view summary;
};

constexpr auto named_legends = std::to_array<NamedLegend>(
    {{"obstacles", "0=open,1=blocked", "0 open, 1 blocked"},
     {"maze", "1=open,0=blocked", "1 open, 0 blocked"},
     {"city", "0=open,1=blocked,2=straight", "0 open, 1 blocked, 2 straight"},
     {"jump", "", "the number is the jump"}});

constexpr auto rule_words = std::to_array<std::pair<std::string_view, char>>({{"open", '.'},
                                                                              {"blocked", '#'},
                                                                              {"straight", '+'},
                                                                              {"deadend", '0'},
                                                                              {"right", '>'},
                                                                              {"rightonly", '>'},
                                                                              {"down", 'v'},
                                                                              {"downonly", 'v'},
                                                                              {"start", 'S'},
                                                                              {"goal", 'G'}});

/// These separate or enclose cells, so none of them can be part of a symbol.
constexpr std::string_view reserved = " \t,;|\"'`[]{}";

std::string choices() {
  std::string list;
  for (const NamedLegend& legend : named_legends) {
    list += fmt::format("{} ({}), ", legend.name, legend.summary);
  }
  return list + "or a list such as 'o=open,w=blocked'";
}

const NamedLegend* find_named(std::string_view name) {
  const auto* found = std::find_if(named_legends.begin(), named_legends.end(),
                                   [&](const NamedLegend& each) { return each.name == name; });
  return found != named_legends.end() ? found : nullptr;
}

/// The one glyph that stands for the same cell; 0 if `symbol` is not a glyph.
char plain_glyph(char symbol) {
  const std::optional<Cell> cell = grid::cell_of_glyph(symbol);
  if (!cell) {
    return 0;
  }
  return cell->rule == Rule::blocked ? '#' : symbol;
}

Meaning meaning_of(std::string_view text) {
  if (text.size() == 1 && plain_glyph(text.front()) != 0) {
    return {plain_glyph(text.front())};
  }
  std::string word = lower_case(text);
  std::erase_if(word, [](char byte) { return byte == ' ' || byte == '_' || byte == ':'; });
  if (word.starts_with("jump")) {
    if (const auto length = whole_number(word.substr(4)); length && *length >= 0) {
      return Meaning::jump_of(Cell::jump_of(*length).jump);
    }
  }
  std::erase(word, '-');
  for (const auto& [name, glyph] : rule_words) {
    if (word == name) {
      return {glyph};
    }
  }
  throw InputError(
      fmt::format("{} in the legend is not a rule; write open, blocked, straight, jump K, "
                  "dead end, right, down, start or goal",
                  quote(text)));
}

}  // namespace

Meaning Meaning::jump_of(Index length) {
  return length <= 9 ? Meaning{static_cast<char>('0' + length)} : Meaning{'9', length};
}

Cell Meaning::cell() const {
  return long_jump != 0 ? Cell{Rule::jump, long_jump} : *grid::cell_of_glyph(glyph);
}

Legend::Legend() {
  for (char symbol = ' '; symbol <= '~'; ++symbol) {
    glyphs_[static_cast<unsigned char>(symbol)] = plain_glyph(symbol);
  }
}

Legend Legend::exactly(std::string_view text) {
  std::string storage;
  Legend legend;
  legend.text_ = trim(clean_line(text, storage));
  legend.exact_ = true;
  legend.has_glyphs_ = false;
  const NamedLegend* named = find_named(legend.text_);
  legend.numbers_jump_ = named != nullptr && named->entries.empty();
  if (named == nullptr && text.find('=') == std::string_view::npos) {
    throw InputError(fmt::format("{} is not a legend; choose {}", quote(text), choices()));
  }
  for (std::string_view rest = named != nullptr ? named->entries : legend.text_; !rest.empty();) {
    const std::string_view entry = rest.substr(0, rest.find(','));
    legend.define(entry);
    rest.remove_prefix(std::min(entry.size() + 1, rest.size()));
  }
  legend.glyphs_ = {};
  for (char symbol = ' '; symbol <= '~'; ++symbol) {
    const auto meaning = legend.find(std::string_view(&symbol, 1));
    if (meaning && meaning->long_jump == 0) {
      legend.glyphs_[static_cast<unsigned char>(symbol)] = meaning->glyph;
    }
  }
  legend.choose_commonest();
  return legend;
}

Legend Legend::parse(std::string_view text) {
  if (text.empty()) {
    return {};
  }
  Legend legend = exactly(text);
  legend.exact_ = false;
  for (const char marker : {'S', 'G'}) {
    if (!legend.find(std::string_view(&marker, 1))) {
      legend.glyphs_[static_cast<unsigned char>(marker)] = marker;
    }
  }
  return legend.is_numeric() ? legend : legend.with_glyphs();
}

Legend Legend::with_glyphs() const {
  Legend legend = *this;
  legend.has_glyphs_ = true;
  for (char symbol = ' '; symbol <= '~'; ++symbol) {
    if (!is_digit(symbol) && !find(std::string_view(&symbol, 1))) {
      legend.glyphs_[static_cast<unsigned char>(symbol)] = plain_glyph(symbol);
    }
  }
  legend.choose_commonest();
  return legend;
}

void Legend::define(std::string_view entry) {
  const std::size_t equals = entry.rfind('=');
  const std::string_view symbol = trim(entry.substr(0, equals));
  if (equals == std::string_view::npos || symbol.empty() ||
      symbol.find_first_of(reserved) != std::string_view::npos) {
    throw InputError(fmt::format(
        "{} in the legend is not SYMBOL=RULE; write it like w=blocked, with a symbol that has no "
        "space, separator, quote or bracket",
        quote(entry)));
  }
  const Meaning meaning = meaning_of(trim(entry.substr(equals + 1)));
  const std::optional<Index> number = whole_number(symbol);
  const Meaning first = number ? numbers_.emplace(*number, meaning).first->second
                               : symbols_.emplace(symbol, meaning).first->second;
  if (first != meaning) {
    throw InputError(fmt::format("the legend gives {} two rules; keep one", quote(symbol)));
  }
}

void Legend::choose_commonest() {
  std::string known = ".#@T";
  for (const auto& [symbol, meaning] : symbols_) {
    known += symbol.front();
  }
  known += "0123456789";
  std::erase_if(known, [this](char symbol) { return glyph_of(symbol) == 0; });
  for (auto at = known.begin(); at != known.end();) {
    at = std::find(known.begin(), at, *at) != at ? known.erase(at) : at + 1;
  }
  known.copy(commonest_.data(), commonest_.size());
}

std::optional<Meaning> Legend::find(Index number) const {
  if (numbers_jump_) {
    return number >= 0 && number <= max_side ? std::optional(Meaning::jump_of(number))
                                             : std::nullopt;
  }
  const auto found = numbers_.find(number);
  return found != numbers_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<Meaning> Legend::find(std::string_view field, bool decimal_comma) const {
  if (field.size() == 1 && glyph_of(field.front()) != 0) {
    return Meaning{glyph_of(field.front())};
  }
  if (const auto found = symbols_.find(field); found != symbols_.end()) {
    return found->second;
  }
  const std::optional<Index> number = whole_number(field, decimal_comma);
  return number ? find(*number) : std::nullopt;
}

std::string_view Legend::translate(std::string_view symbols, std::string& storage) const {
  // Glyphs mean themselves here, and whoever stores them checks them.
  if (numbers_jump_ && (has_glyphs_ || all_digits(symbols))) {
    return symbols;
  }
  storage.resize(symbols.size());
  // Local copies, which the compiler can tell that the stores do not change.
  char* const glyphs = storage.data();
  const std::array<char, 4> from = commonest_;
  const std::array to{glyph_of(from[0]), glyph_of(from[1]), glyph_of(from[2]), glyph_of(from[3])};
  std::uint8_t lowest = 1;
  for (std::size_t at = 0; at < symbols.size(); ++at) {
    const char symbol = symbols[at];
    const auto pick = [&](std::size_t which) { return -int{symbol == from[which]} & to[which]; };
    const auto glyph = static_cast<std::uint8_t>(pick(0) | pick(1) | pick(2) | pick(3));
    glyphs[at] = static_cast<char>(glyph);
    lowest = std::min(lowest, glyph);
  }
  if (lowest == 0) {
    std::transform(symbols.begin(), symbols.end(), glyphs,
                   [this](char symbol) { return glyph_of(symbol); });
  }
  return storage;
}

bool Legend::has_open() const {
  const auto is_open = [](const auto& entry) { return entry.second.glyph == '.'; };
  return has_glyphs_ || std::any_of(numbers_.begin(), numbers_.end(), is_open) ||
         std::any_of(symbols_.begin(), symbols_.end(), is_open);
}

std::string Legend::complaint(std::string_view field) const {
  if (field == "..." || field == "..") {
    return fmt::format(
        "{} shows that the table was abbreviated when it was printed; save all of it, for example "
        "with numpy.savetxt or numpy.save",
        quote(field));
  }
  if (!is_given()) {
    return fmt::format(
        "{} is not a glyph; use . # + 0-9 > v S G, or say what it means with --legend",
        quote(field));
  }
  if (numbers_jump_) {
    return fmt::format("{} is not a jump; write a whole number from 0 to {}", quote(field),
                       max_side);
  }
  const NamedLegend* named = find_named(text_);
  const std::string legend =
      named != nullptr ? fmt::format("{} ({})", named->name, named->summary) : quote(text_);
  return exact_ ? fmt::format("{} is not a cell here; keep to {}", quote(field), legend)
                : fmt::format("{} is not in the legend {}; correct it, or give another --legend",
                              quote(field), legend);
}

std::string Legend::missing() {
  return fmt::format(
      "a grid of numbers has no single meaning; add --problem, or --legend with one of {}",
      choices());
}

}  // namespace formats

std::vector<std::string> legend_names() {
  std::vector<std::string> names;
  names.reserve(formats::named_legends.size());
  for (const auto& legend : formats::named_legends) {
    names.emplace_back(legend.name);
  }
  return names;
}

}  // namespace pathcount
