#include "cli/job_arguments.hpp"

#include "cli/terminal.hpp"
#include "cli/wording.hpp"
#include "pathcount/parse.hpp"

namespace pathcount::cli {

void JobArguments::add_to(std::vector<Option>& options) {
  for (Option option : std::vector<Option>{
           {"--threads", "N", "Use at most N threads (default: every core)", &threads},
           {"--max-memory", "SIZE", "Refuse jobs above SIZE (default: half of memory)",
            &max_memory},
           {"--force", "", "Run a job that is estimated above the limits", &force},
           {"-v,--verbose", "", "Say how the job was done, on standard error", &verbose},
           {"-q,--quiet", "", "Print no notes and no progress", &quiet}}) {
    option.group = "Running";
    options.push_back(std::move(option));
  }
}

Control JobArguments::control(std::string activity) const {
  Control control{.force = force};
  if (threads) {
    const std::uint64_t wanted = parse_option("--threads", *threads, parse_number);
    if (wanted < 1 || wanted > 4096) {
      throw InputError("bad-threads", "--threads: the number must be from 1 to 4096");
    }
    control.threads = static_cast<int>(wanted);
  }
  if (max_memory) {
    control.max_memory = parse_option("--max-memory", *max_memory, parse_bytes);
  }
  if (!quiet) {
    control.progress = progress_bar(std::move(activity));
    control.notice = [](const Message& note) { print_note(note.text(flag_wording())); };
  }
  return control;
}

void JobArguments::note(std::string_view text) const {
  if (!quiet) {
    print_note(text);
  }
}

}  // namespace pathcount::cli
