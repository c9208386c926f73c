#include "judge/reference/sample.hpp"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <utility>

#include "judge/languages/definitions.hpp"
#include "text/numbers.hpp"

namespace pathcount::judge {
namespace {

using Arguments = nlohmann::json;
using problems::Type;

/// What stands before and after a label, such as "Output:" or the line "Sample Output 1".
struct Labelled {
  std::string before;
  std::optional<std::string> after{};
};

/// At the first of the labels that the text has.
Labelled parted_at(const std::string& text, std::string_view labels) {
  const std::string lower = lower_case(text);
  std::size_t at = std::string::npos;
  for (const std::string& label : words_of(labels)) {
    at = std::min(at, lower.find(label));
  }
  if (at == std::string::npos) {
    return {text};
  }
  return {text.substr(0, at),
          text.substr(std::min(text.find_first_of(":\n", at), text.size() - 1) + 1)};
}

/// Without a last line that only begins the next label, as "Sample " does.
std::string_view whole_lines(std::string_view text) {
  return trimmed(text.substr(0, text.rfind('\n')));
}

/// Of several examples, the first.
Sample without_labels(std::string_view pasted) {
  std::string clean;
  std::string storage;
  for (const std::string_view line : split(pasted, '\n')) {
    clean.append(trimmed(text::clean_line(line, storage))).append("\n");
  }
  const auto [question, answer] = parted_at(clean, "output 출력");
  const std::string input = parted_at(question, "input 입력").after.value_or(question);
  const std::string rest =
      parted_at(answer.value_or(""), "explanation 설명 example 예제 input 입력").before;
  Sample sample;
  for (const std::string& line : words_of(whole_lines(input), "\n")) {
    sample.input += line + "\n";
  }
  sample.output = whole_lines(rest).substr(0, whole_lines(rest).find("\n\n"));
  return sample;
}

/// The values of `m = 2, grid = [[1, 2]]`, however they are separated, and any names that they
/// have.
Arguments arguments_in(const std::string& input, Words& names) {
  const Source source{language_of("a.js"), input};
  const Tokens tokens = source.tokens();
  Arguments arguments = Arguments::array();
  for (int at = 0; at < tokens.size(); ++at) {
    if (tokens[at].kind == Token::word && tokens[at + 1].is("=")) {
      names.emplace_back(tokens[at++].text);
    } else if (!tokens[at].is(",")) {
      const int last = tokens[at].is("-") ? at + 1 : std::max(at, tokens[at].partner);
      arguments.push_back(Arguments::parse(replaced(std::string(tokens.text(at, last)), "'", "\""),
                                           nullptr, false));
      at = last;
    }
  }
  return arguments;
}

/// `solution` if it is there, and otherwise a function that nothing else calls.
std::optional<Definition> entry_of(const Tokens& tokens, std::size_t arguments) {
  std::vector<Definition> found = definitions_in(tokens);
  // A row of Programmers' table of examples ends with the answer.
  std::erase_if(found, [&](const Definition& each) {
    return each.name->is("main __init__ Solution") ||
           (each.parameters != arguments &&
            (each.parameters + 1 != arguments || !each.name->is("solution")));
  });
  const auto rank = [&](const Definition& each) {
    return std::pair(!each.name->is("solution"),
                     std::ranges::count(tokens, each.name->text, &Token::text) > 1);
  };
  return found.empty() ? std::nullopt : std::optional(std::ranges::min(found, {}, rank));
}

/// False unless it is a list of strings or of lists of whole numbers.
bool add_table(const Arguments& table, SampleCase& only) {
  for (const Arguments& row : table) {
    Words& words = only.rows.emplace_back();
    if (row.is_string()) {
      words.push_back(row.get<std::string>());
    } else if (row.is_array() && std::ranges::all_of(row, &Arguments::is_number_integer)) {
      std::ranges::transform(row, std::back_inserter(words),
                             [](const Arguments& cell) { return cell.dump(); });
    } else {
      return false;
    }
  }
  std::erase(only.rows, Words{});
  return true;
}

void split_call(Sample& sample, const Source* reference) {
  constexpr std::string_view letters = "nmkabcdefghij";
  Words names;
  Arguments arguments = arguments_in(sample.input, names);
  problems::Call& call = sample.call.emplace(problems::Call{.function = "solution"});
  if (reference != nullptr) {
    const Tokens tokens = reference->tokens();
    if (const auto entry = entry_of(tokens, arguments.size())) {
      call.function = entry->name->text;
      if (entry->parameters < arguments.size()) {
        sample.output = arguments.back().dump();
        arguments.erase(entry->parameters);
      }
    }
  }
  call.in_class = call.function != "solution";
  Split split{.cases = {{}}, .leading = arguments.size()};
  Words written;
  for (const Arguments& argument : arguments) {
    const std::size_t index = written.size();
    const std::string name =
        names.size() == arguments.size() ? names[index]
        : argument.is_array()
            ? "grid"
            : std::string(letters.substr(std::min(split.fields.size(), letters.size()), 1));
    if (argument.is_number_integer()) {
      call.parameters.push_back({name});
      split.fields.push_back({name});
      split.cases[0].numbers.push_back(argument.get<Index>());
    } else if (argument.is_array() && split.leading == arguments.size() &&
               add_table(argument, split.cases[0])) {
      call.parameters.push_back(
          {name, !argument.empty() && argument[0].is_string() ? Type::strings : Type::table});
      split.leading = index;
    } else {
      return;
    }
    written.push_back(argument.dump());
  }
  sample.input = joined(written, ", ") + "\n";
  sample.splits.push_back(std::move(split));
}

/// How the lines of each case are taken.
struct Cut {
  bool counts_cases;
  std::size_t header_lines;
  std::size_t footer_lines;
  /// The index of the number that counts the rows, or else minus a fixed count, less one.
  int rows;
};

class LineSplitter {
 public:
  LineSplitter(std::span<const Words> lines, const Cut& cut) : lines_(lines), cut_(cut) {}

  std::optional<Split> split() && {
    Index count = 1;
    if (cut_.counts_cases) {
      count = lines_.front().size() == 1 ? text::whole_number(lines_.front()[0]).value_or(0) : 0;
      lines_ = lines_.subspan(1);
    }
    split_.counts_cases = cut_.counts_cases;
    while (std::ssize(split_.cases) < count) {
      if (!take_case()) {
        return std::nullopt;
      }
    }
    return count > 0 && lines_.empty() ? std::optional(std::move(split_)) : std::nullopt;
  }

 private:
  bool take_numbers(std::size_t count, bool in_footer) {
    for (; count > 0 && !lines_.empty(); --count, lines_ = lines_.subspan(1)) {
      for (const std::string& word : lines_.front()) {
        const auto number = text::whole_number(word);
        if (!number) {
          return false;
        }
        split_.cases.back().numbers.push_back(*number);
        if (split_.cases.size() == 1) {
          split_.fields.push_back(
              {.begins_line = &word == lines_.front().data(), .in_footer = in_footer});
        }
      }
    }
    return count == 0;
  }

  bool take_case() {
    SampleCase& taken = split_.cases.emplace_back();
    if (!take_numbers(cut_.header_lines, false) || cut_.rows >= std::ssize(taken.numbers)) {
      return false;
    }
    split_.leading = taken.numbers.size();
    const Index rows =
        cut_.rows < 0 ? -cut_.rows - 1 : taken.numbers[static_cast<std::size_t>(cut_.rows)];
    if (rows < 0 || rows > std::ssize(lines_)) {
      return false;
    }
    taken.rows.assign(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(rows));
    lines_ = lines_.subspan(taken.rows.size());
    return take_numbers(cut_.footer_lines, true) && taken.numbers.size() == split_.fields.size();
  }

  std::span<const Words> lines_;
  Cut cut_;
  Split split_;
};

void split_lines(Sample& sample) {
  constexpr std::size_t most_lines_of_numbers = 4;
  constexpr std::string_view letters = "NMKABCDEFGHIJ";
  std::vector<Words> lines;
  for (const std::string& line : words_of(sample.input, "\n")) {
    lines.push_back(words_of(line));
  }
  for (const bool counts_cases : {false, true}) {
    for (const int rows : {0, 1, 2, 3, 4, -1, -3, -4}) {
      for (std::size_t total = 1; total <= most_lines_of_numbers; ++total) {
        for (std::size_t header = total; header > 0; --header) {
          auto split = LineSplitter(lines, {counts_cases, header, total - header, rows}).split();
          if (split && split->fields.size() <= letters.size()) {
            for (std::size_t at = 0; at < split->fields.size(); ++at) {
              split->fields[at].name = letters.substr(at, 1);
            }
            sample.splits.push_back(std::move(*split));
          }
        }
      }
    }
  }
}

bool is_for_a_function(const std::string& input, const Source* reference) {
  return text::contains_any(input.substr(0, input.find('\n')), "[=,") || contains(input, "\n[[") ||
         (reference != nullptr && reference->tokens().has("Solution solution function") &&
          !reference->tokens().has("main input stdin open readFileSync readline"));
}

}  // namespace

Sample split_sample(std::string_view text, const Source* reference) {
  Sample sample = without_labels(text);
  if (is_for_a_function(sample.input, reference)) {
    split_call(sample, reference);
  } else if (!sample.input.empty()) {
    split_lines(sample);
  }
  return sample;
}

}  // namespace pathcount::judge
