#include "cli/run.hpp"

#include <gmp.h>

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <new>
#include <stdexcept>

#include "cli/parser.hpp"
#include "cli/terminal.hpp"
#include "message/translation.hpp"
#include "pathcount/error.hpp"
#include "text/words.hpp"

namespace pathcount::cli {
namespace {

constexpr int bad_input = 2;
constexpr int over_a_limit = 3;
/// What a shell reports for a program that Ctrl-C ended.
constexpr int interrupted = 130;
constexpr std::string_view out_of_memory = "out of memory; try --mod, --approx or a smaller job";

int report(std::string_view message, int status) {
  print_error(message);
  return status;
}

/// GMP cannot recover from a failed allocation, and would abort. Only --force gets that far.
void replace_gmp_allocation() {
  static constexpr auto reallocate = [](void* old, std::size_t /*old_size*/, std::size_t size) {
    void* const memory = std::realloc(old, size);
    if (memory == nullptr) {
      std::_Exit(report(out_of_memory, over_a_limit));
    }
    return memory;
  };
  mp_set_memory_functions([](std::size_t size) { return reallocate(nullptr, 0, size); }, reallocate,
                          nullptr);
}

bool locale_is_korean() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const char* value = std::getenv(name); value != nullptr && *value != '\0') {
      const std::string_view locale = value;
      return locale.substr(0, locale.find_first_of("_.@")) == "ko";
    }
  }
  return platform::system_is_korean();
}

Wording wording_for(const Command& command) {
  Wording wording = flag_wording();
  const auto lang = std::ranges::find(command.all_options(), "--lang", &Option::names);
  if (lang != command.all_options().end() && (*lang ? **lang == "ko" : locale_is_korean())) {
    wording.translate = to_korean;
  }
  return wording;
}

void require_valid_choices(const Command& command) {
  for (const Option& option : command.all_options()) {
    if (option.kind == Option::choice && option &&
        std::ranges::count(option.suggestions, *option) == 0) {
      throw InputError("bad-value", {"{}: {}", option.name(), Phrase("'{}' is not valid", *option)},
                       {"write one of {}", text::joined(option.suggestions, ", ")});
    }
  }
}

}  // namespace

int status_of(const std::function<int()>& work, const Wording& wording) {
  try {
    return work();
  } catch (const Cancelled&) {
    return report("interrupted", interrupted);
  } catch (const LimitError& error) {
    return report(translated_whole(error.message(), wording), over_a_limit);
  } catch (const Error& error) {
    return report(translated_whole(error.message(), wording), bad_input);
  } catch (const std::bad_alloc&) {
    return report(out_of_memory, over_a_limit);
  } catch (const std::length_error&) {
    return report(out_of_memory, over_a_limit);
  } catch (const std::exception& error) {
    return report(error.what(), bad_input);
  }
}

int run_commands(const Commands& commands, int argc, const char* const* argv) {
  replace_gmp_allocation();
  prepare_terminal();
  const Command* command = nullptr;
  const int status = status_of([&] {
    command = parse_command_line(commands, argc, argv);
    flush();
    return 0;
  });
  if (command == nullptr) {
    return status;
  }
  const Wording wording = wording_for(*command);
  const auto run = [&] {
    require_valid_choices(*command);
    const int result = command->run(wording);
    flush();
    return result;
  };
  return status_of(run, wording);
}

}  // namespace pathcount::cli
