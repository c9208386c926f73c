#include "cli/shared_options.hpp"

#include "cli/terminal.hpp"
#include "cli/wording.hpp"
#include "pathcount/parse.hpp"
#include "pathcount/problems.hpp"

namespace pathcount::cli {

Control JobOptions::control(std::string activity) const {
  Control control{.max_memory = max_memory.parse(parse_bytes), .force = bool(force)};
  if (const auto wanted = threads.parse(parse_number)) {
    if (*wanted < 1 || *wanted > 4096) {
      throw InputError("bad-threads", "--threads: the number must be from 1 to 4096");
    }
    control.threads = static_cast<int>(*wanted);
  }
  if (!quiet) {
    control.progress = progress_bar(std::move(activity));
    control.notice = [](const Message& note) { print_note(note.text(flag_wording())); };
  }
  return control;
}

void JobOptions::note(std::string_view text) const {
  if (!quiet) {
    print_note(text);
  }
}

ReadOptions ReadingOptions::options() const {
  ReadOptions read;
  for (const Option* option : {&header, &index, &footer, &decimal, &encoding}) {
    if (*option) {
      set_option(read, {option->name().substr(2), **option});
    }
  }
  return read;
}

Numbers parse_modulus(std::string_view text) { return Numbers::modulo(parse_number(text)); }

Texts problem_names() {
  Texts names;
  for (const Problem& known : all_problems()) {
    names.push_back(known.name);
    names.insert(names.end(), known.aliases.begin(), known.aliases.end());
  }
  return names;
}

}  // namespace pathcount::cli
