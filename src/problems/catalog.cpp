// Finding a problem by what a user typed. The built-in ones are the files of problems/.
#include <algorithm>
#include <map>
#include <mutex>
#include <span>
#include <tuple>

#include "formats/byte_stream.hpp"
#include "pathcount/error.hpp"
#include "platform/embedded.hpp"
#include "problems/definition/definition.hpp"
#include "problems/spec.hpp"
#include "text/characters.hpp"
#include "text/decode.hpp"

namespace pathcount {

std::span<const platform::EmbeddedFile> problem_files();

namespace problems {
namespace {

constexpr std::string_view file_ending = ".toml";

std::string_view stem_of(const platform::EmbeddedFile& file) {
  return file.name.substr(0, file.name.size() - file_ending.size());
}

const Spec& built_in(const platform::EmbeddedFile& file) {
  return define_spec(file.content, stem_of(file));
}

const Spec& from_file(std::string_view path) {
  constexpr std::size_t most_kibibytes = 64;
  Input file = Input::file(path);
  const Control control;
  formats::ByteStream stream(file, control);
  const std::string_view bytes = stream.peek((most_kibibytes << 10) + 1);
  if (bytes.size() > most_kibibytes << 10) {
    stream.fail({"problem-file-size",
                 {"a problem's file may have {} KiB", most_kibibytes},
                 "keep its samples small"});
  }
  return define_spec(text::decode(bytes).text, path);
}

std::vector<std::string> names_of(const Problem& problem) {
  std::vector<std::string> names = problem.aliases;
  names.insert(names.begin(), problem.name);
  return names;
}

std::string digits_of(std::string_view text) {
  std::string digits;
  std::ranges::copy_if(text, std::back_inserter(digits), text::is_digit);
  return digits;
}

/// Titles are compared without case, spaces or punctuation.
std::string squeezed(std::string_view text) {
  std::string plain = text::lower_case(text);
  std::erase_if(plain, [](char byte) { return !text::is_letter(byte) && !text::is_digit(byte); });
  return plain;
}

/// The address, with anything before it and with more of a path or a query after it.
bool holds_address(std::string_view typed, std::string_view address) {
  const std::size_t at = typed.find(text::lower_case(address));
  if (at == std::string_view::npos) {
    return false;
  }
  const std::string_view after = typed.substr(at + address.size());
  return after.empty() || after.find_first_of("/?#&") == 0;
}

bool is_called(const Problem& problem, std::string_view typed) {
  const std::string plain = squeezed(typed);
  const auto is_number = [&](std::string_view name) {
    const std::size_t dash = name.find('-');
    return dash != std::string_view::npos && !digits_of(name).empty() &&
           (plain == squeezed(name.substr(dash)) || plain == digits_of(name));
  };
  return !plain.empty() &&
         (plain == squeezed(problem.title) || plain == squeezed(problem.korean_title) ||
          std::ranges::any_of(names_of(problem), is_number) ||
          std::ranges::any_of(problem.addresses, [&](const std::string& address) {
            return holds_address(typed, address);
          }));
}

/// A slip of the finger, or a part of the name. Another number is another problem, however close.
bool is_near(std::string_view typed, std::string_view known) {
  const std::string digits = digits_of(typed);
  if (known.empty() || (!digits.empty() && digits != digits_of(known))) {
    return false;
  }
  const auto slips =
      static_cast<std::size_t>(std::min<Index>(2, text::count_characters(known) / 3));
  return text::edit_distance(typed.substr(0, 64), known) <= slips ||
         (typed.size() >= 4 && known.find(typed) != std::string_view::npos);
}

[[noreturn]] void fail_unknown(std::string_view name, std::string_view typed) {
  std::string near;
  std::string all;
  for (const Spec* spec : all_specs()) {
    std::vector<std::string> names = names_of(spec->about);
    names.insert(names.end(), {spec->about.korean_title, spec->about.title});
    const auto found = std::ranges::find_if(
        names, [&](const std::string& known) { return is_near(typed, text::lower_case(known)); });
    if (found != names.end() && near.find("'" + *found + "'") == std::string::npos) {
      near += (near.empty() ? "'" : ", '") + *found + "'";
    }
    all += (all.empty() ? "" : ", ") + spec->about.name;
  }
  throw InputError("unknown-problem", {"there is no problem {}", text::quote(name)},
                   near.empty() ? Phrase("choose from {}", all) : Phrase("did you mean {}?", near));
}

}  // namespace

// Callers keep references, so nothing is ever dropped. A file that has changed is parsed anew.
const Spec& define_spec(std::string_view definition, std::string_view name) {
  static std::mutex mutex;
  static std::multimap<std::string, Spec, std::less<>> parsed;
  const std::lock_guard lock(mutex);
  for (auto [at, end] = parsed.equal_range(name); at != end; ++at) {
    if (at->second.about.definition == definition) {
      return at->second;
    }
  }
  Spec& spec = parsed.emplace(name, parse_definition(definition, std::string(name)))->second;
  spec.about.spec = &spec;
  return spec;
}

const std::vector<const Spec*>& all_specs() {
  static const std::vector<const Spec*> specs = [] {
    std::vector<const Spec*> found;
    for (const platform::EmbeddedFile& file : problem_files()) {
      found.push_back(&built_in(file));
    }
    std::ranges::sort(found, {}, [](const Spec* spec) {
      const Problem& about = spec->about;
      const bool by_alias = digits_of(about.name).empty() && !about.aliases.empty();
      const std::string number = digits_of(by_alias ? about.aliases.front() : about.name);
      return std::tuple(about.judge, number.size(), number, about.name);
    });
    return found;
  }();
  return specs;
}

const Spec& find_built_in_spec(std::string_view name) {
  const std::string typed = text::lower_case(text::trim(name));
  if (const auto file = std::ranges::find(problem_files(), typed, stem_of);
      file != problem_files().end()) {
    return built_in(*file);
  }
  // Only a file that holds an alias in quotes needs parsing to tell whether it is one.
  for (const platform::EmbeddedFile& file : problem_files()) {
    if (file.content.find('"' + typed + '"') != std::string_view::npos &&
        std::ranges::count(built_in(file).about.aliases, typed) > 0) {
      return built_in(file);
    }
  }
  std::vector<const Spec*> matches = all_specs();
  std::erase_if(matches, [&](const Spec* spec) { return !is_called(spec->about, typed); });
  if (matches.empty()) {
    fail_unknown(name, typed);
  }
  if (matches.size() > 1) {
    std::string listed;
    for (const Spec* match : matches) {
      listed += (listed.empty() ? "" : ", ") + match->about.name;
    }
    throw InputError("ambiguous-problem", {"several problems are called {}", text::quote(name)},
                     {"choose from {}", listed});
  }
  return *matches.front();
}

const Spec& find_spec(std::string_view name) {
  return text::lower_case(name).ends_with(file_ending) ? from_file(name) : find_built_in_spec(name);
}

}  // namespace problems

const std::vector<Problem>& all_problems() {
  static const std::vector<Problem> known = [] {
    std::vector<Problem> list;
    for (const problems::Spec* spec : problems::all_specs()) {
      list.push_back(spec->about);
    }
    return list;
  }();
  return known;
}

const Problem& find_problem(std::string_view name) { return problems::find_spec(name).about; }

const Problem& find_built_in_problem(std::string_view name) {
  return problems::find_built_in_spec(name).about;
}

const Problem& define_problem(std::string_view definition, std::string_view name) {
  return problems::define_spec(definition, name).about;
}

}  // namespace pathcount
