#include "judge/trace/stream.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include "judge/languages/language.hpp"

namespace pathcount::judge::tracing {
namespace {

/// Words are numbered from here, far above any index of a small grid.
constexpr Index first_word = 1'000'000;

class StreamReader {
 public:
  explicit StreamReader(std::span<const Site> sites) : sites_(sites) {}

  void add(std::string_view line) {
    const std::vector<std::string_view> fields = split(line, ';');
    const double number = std::abs(number_in(std::string(fields.front())));
    const bool is_site = number >= 1 && number < static_cast<double>(sites_.size());
    if (fields.size() != 3 || !is_site) {
      return;
    }
    const Site& site = sites_[static_cast<std::size_t>(number)];
    Entry entry{static_cast<int>(number), site.line, {site.name}, indexes_in(fields[2])};
    entry.variable.is_function = site.kind >= Site::call;
    const bool is_list = fields[1].starts_with('[');
    const Words items = words_of(fields[1].substr(is_list ? 1 : 0));
    if (site.kind == Site::bounds) {
      add_bounds(site, entry, items);
    } else if (site.kind == Site::answer) {
      stream_.answer_line = site.line;
    } else if (site.kind == Site::enter) {
      enter(site, std::move(entry));
    } else {
      count_from_front(entry);
      if (site.kind == Site::push) {
        stream_.visits.push_back({entry});
        stream_.visits.back().entry.index = is_list ? indexes_in(fields[1].substr(1)) : entry.index;
      }
      if (site.kind == Site::call) {
        end_calls_of(entry);
      }
      add_values(site, entry, items, is_list);
    }
  }

  Stream finish() && {
    if (!frames_.front().is_spent) {
      stream_.last_reads = std::move(frames_.front().reads);
    }
    return std::move(stream_);
  }

 private:
  struct Frame {
    std::size_t visit = 0;
    std::vector<Read> reads{};
    /// Whether `reads` have been given to a write.
    bool is_spent = false;
  };
  using Key = std::pair<Indexed, std::vector<Index>>;
  struct Seen {
    std::string text;
    std::optional<std::size_t> write;
  };

  std::vector<Index> indexes_in(std::string_view field) {
    std::vector<Index> indexes;
    for (const std::string& item : words_of(field)) {
      if (const double number = number_in(item); std::abs(number) < 1e15) {
        indexes.push_back(static_cast<Index>(number));
      } else if (item != "_") {
        indexes.push_back(words_.emplace(item, first_word + std::ssize(words_)).first->second);
      }
    }
    return indexes;
  }

  void add_bounds(const Site& site, const Entry& entry, const Words& items) {
    if (items == Words{"shared"}) {
      shared_.insert(site.name.substr(site.name.rfind('.') + 1));
    } else if (const std::vector<Index> length = indexes_in(joined(items, " "));
               length.size() == 1 && entry.index.size() == 1) {
      stream_.bad_indexes.push_back({site.name, entry.index.front(), length.front(), site.line});
      lengths_[{site.access, site.level}] = length.front();
    }
  }

  void count_from_front(Entry& entry) {
    for (std::size_t level = 0; level < entry.index.size(); ++level) {
      const auto length = lengths_.find({entry.site, static_cast<int>(level)});
      if (entry.index[level] < 0 && length != lengths_.end() &&
          sites_[static_cast<std::size_t>(entry.site)].counts_from_end) {
        entry.written_index = entry.written_index.empty() ? entry.index : entry.written_index;
        entry.index[level] += length->second;
      }
    }
  }

  void enter(const Site& site, Entry entry) {
    if (frames_.size() > 1) {
      stream_.visits[frames_.back().visit].is_work = true;
    }
    stream_.visits.push_back({std::move(entry), !site.will_leave});
    if (site.will_leave) {
      frames_.push_back({stream_.visits.size() - 1});
    }
  }

  /// Each item of a list is an entry, with one more index.
  void add_values(const Site& site, const Entry& whole, const Words& items, bool is_list) {
    for (std::size_t at = 0; at < items.size() && (is_list || at == 0); ++at) {
      Entry entry = whole;
      if (is_list) {
        entry.index.push_back(static_cast<Index>(at));
        entry.written_index.clear();
      }
      entry.variable.rank = entry.index.size();
      entry.value = number_in(items[at]);
      entry.text = std::abs(entry.value) < 1e15 ? fmt::format("{}", entry.value) : items[at];
      if (site.kind == Site::read || site.kind == Site::call) {
        add_read(std::move(entry));
      } else if (site.first <= site.last) {
        add_write(site, std::move(entry));
      }
    }
    if (site.kind == Site::leave && frames_.size() > 1) {
      frames_.pop_back();
    }
  }

  /// A call that ran off its function's end has left a frame behind.
  void end_calls_of(const Entry& call) {
    if (frames_.size() > 1 && stream_.visits[frames_.back().visit].entry.index == call.index &&
        stream_.visits[frames_.back().visit].entry.variable.name == call.variable.name) {
      frames_.pop_back();
    }
  }

  void add_read(Entry entry) {
    Read read{std::move(entry)};
    const Key key{read.variable, read.index};
    const auto [seen, is_new] = seen_.emplace(key, Seen{read.text, {}});
    if (!is_new && seen->second.text == read.text) {
      read.origin = seen->second.write;
    } else {
      // Rows that take turns, as after `above = row`, are written under another name.
      const auto alike = by_value_.find({read.index, read.text});
      read.origin = alike != by_value_.end() && read.index.size() == 1
                        ? std::optional(alike->second)
                        : std::nullopt;
      read.is_tampered = !is_new && read.index.size() > 1 && !read.variable.is_function;
    }
    Frame& frame = frames_.back();
    if (std::exchange(frame.is_spent, false)) {
      frame.reads.clear();
    }
    frame.reads.push_back(std::move(read));
  }

  void add_write(const Site& site, Entry entry) {
    Write write{std::move(entry), {}, site.accumulates};
    Frame& frame = frames_.back();
    for (Read& read : frame.reads) {
      const bool was_operand = read.is_operand;
      const int place = sites_[static_cast<std::size_t>(read.site)].first;
      read.is_operand = site.first <= place && place <= site.last;
      write.accumulates |=
          read.is_operand && read.variable == write.variable && read.index == write.index;
      // One statement may write several entries, and so may a value that was kept in a variable.
      if (!frame.is_spent || read.is_operand || !(was_operand || site.is_literal)) {
        write.reads.push_back(read);
      }
      read.is_operand |= was_operand;
    }
    frame.is_spent = true;
    if (write.index.size() > 1 && shared_.contains(write.variable.name)) {
      stream_.shared_rows = write.variable.name;
    }
    seen_[{write.variable, write.index}] = {write.text, stream_.writes.size()};
    by_value_[{write.index, write.text}] = stream_.writes.size();
    stream_.writes.push_back(std::move(write));
  }

  std::span<const Site> sites_;
  Stream stream_;
  /// The first is outside every recursive function.
  std::vector<Frame> frames_{Frame{}};
  std::map<std::string, Index> words_;
  /// The length that each index of a site was last found to be outside of.
  std::map<std::pair<int, int>, Index> lengths_;
  std::set<std::string> shared_;
  std::map<Key, Seen> seen_;
  std::map<std::pair<std::vector<Index>, std::string>, std::size_t> by_value_;
};

}  // namespace

double number_in(const std::string& item) {
  char* end = nullptr;
  const double number = std::strtod(item.c_str(), &end);
  return item.empty() || *end != '\0' ? std::numeric_limits<double>::quiet_NaN() : number;
}

std::string Entry::label() const {
  Words items;
  for (const Index at : written_index.empty() ? index : written_index) {
    items.push_back(at >= first_word ? "..." : std::to_string(at));
  }
  if (variable.is_function) {
    return fmt::format("{}({})", variable.name, fmt::join(items, ", "));
  }
  return fmt::format("{}[{}]", variable.name, fmt::join(items, "]["));
}

Stream read_stream(std::string_view printed, std::span<const Site> sites) {
  StreamReader reader(sites);
  for (const std::string_view line : split(printed.substr(0, printed.rfind('\n')), '\n')) {
    if (const std::size_t mark = line.rfind("@@"); mark != std::string_view::npos) {
      reader.add(trimmed(line.substr(mark + 2)));
    }
  }
  return std::move(reader).finish();
}

}  // namespace pathcount::judge::tracing
