#include "cli/problems/solutions.hpp"

#include <algorithm>
#include <span>
#include <system_error>
#include <utility>

#include "judge/reference/draft.hpp"
#include "platform/interruptions.hpp"
#include "platform/reason.hpp"

namespace pathcount::cli {
namespace {

Phrase advice_on_extensions() {
  judge::Words known;
  for (const judge::Language& language : judge::all_languages()) {
    known.push_back(judge::words_of(language.extensions).front());
  }
  return {
      "the name must end in one of {}; any other program that reads standard input can be "
      "given as a command after --",
      judge::joined(known, ", ")};
}

Phrase advice_on_calling(const problems::Spec& spec) {
  return {
      "give it a main that reads the arguments from standard input, as in {}, and prints the "
      "answer; then build it, and give the program as a command after --",
      spec.about.samples.empty() ? "4, 3, [[2,2]]"
                                 : judge::trimmed(spec.about.samples.front().input)};
}

/// Adds what is under `folder`, which is within the folder that was given, whose real path is
/// `top`.
void find_submissions(const std::filesystem::path& folder, const std::filesystem::path& top,
                      const Texts& left_out, std::vector<Submission>& found) {
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder, failure), end; entry != end;
       entry.increment(failure)) {
    const std::filesystem::path& path = entry->path();
    std::error_code ignored;
    const auto is_this = [&](const std::string& other) { return equivalent(path, other, ignored); };
    if (path.filename().string().starts_with('.') || std::ranges::any_of(left_out, is_this)) {
      continue;
    }
    if (entry->is_directory(ignored) && !entry->is_symlink(ignored)) {
      find_submissions(path, top, left_out, found);
      continue;
    }
    Submission& file = found.emplace_back(Submission{path, judge::language_of(path) != nullptr});
    const std::filesystem::path real = canonical(path, ignored);
    if (!entry->is_regular_file(ignored)) {
      file.refusal = Message{"not-a-file", {"{} is not an ordinary file", path.string()}};
    } else if (entry->is_symlink(ignored) && std::ranges::mismatch(top, real).in1 != top.end()) {
      // A compiler's message would show the student whatever file of the teacher's it names.
      file.refusal = Message{"link-leads-out",
                             {"{} is a link to a file outside the folder", path.string()},
                             "to check it all the same, give its own name"};
    }
  }
  if (failure) {
    found.push_back({folder, true, platform::cannot_read(folder.string(), failure)});
  }
}

}  // namespace

std::vector<Submission> submissions_in(const Texts& paths, const Texts& left_out) {
  std::vector<Submission> found;
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored)) {
      found.push_back({path});
      continue;
    }
    const std::ptrdiff_t before = std::ssize(found);
    find_submissions(path, std::filesystem::canonical(path, ignored), left_out, found);
    const std::span added(found.begin() + before, found.end());
    if (std::ranges::none_of(added, &Submission::is_expected)) {
      throw InputError("no-solution",
                       {"{} holds no source file in a language that can be checked", path});
    }
    std::ranges::sort(added, {}, &Submission::path);
  }
  return found;
}

judge::Solution read_solution(const std::filesystem::path& file, const problems::Spec& spec,
                              const std::string& encoding) {
  if (std::error_code ignored; judge::language_of(file) == nullptr && exists(file, ignored)) {
    throw InputError("unknown-extension", {"cannot build {}", file.string()},
                     advice_on_extensions());
  }
  judge::Source source = judge::read_source(file, encoding);
  if (spec.call && !source.language->is_callable()) {
    throw InputError("cannot-call",
                     {"cannot call a function that is written in {}", source.language->name},
                     advice_on_calling(spec));
  }
  return {file.filename().string(), std::move(source)};
}

std::optional<judge::Solution> read_reference(const Option& reference, const problems::Spec& spec) {
  return reference ? std::optional(read_solution(*reference, spec)) : std::nullopt;
}

std::string draft_from(const std::string& sample, const Option& reference,
                       const judge::CheckOptions& options) {
  const std::string text = judge::read_source(sample, "").text;
  const std::optional<judge::Solution> right = read_reference(reference);
  const platform::DeferredInterruptions deferred;
  return judge::draft_problem(text, right ? &*right : nullptr, options);
}

}  // namespace pathcount::cli
