#include "cli/options.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "text/words.hpp"

namespace pathcount::cli {

bool Option::names_same_file(const Texts& paths) const {
  std::error_code absent;
  return *this && std::ranges::any_of(paths, [&](const std::string& path) {
    return std::filesystem::equivalent(**this, path, absent);
  });
}

const Option& OptionGroup::add_flag(std::string names, std::string help) {
  return all_->emplace_back(Option{Option::flag, heading_, std::move(names), "", std::move(help)});
}

const Option& OptionGroup::add_value(std::string names, std::string value_name, std::string help,
                                     Texts suggestions) {
  return all_->emplace_back(Option{Option::value, heading_, std::move(names), std::move(value_name),
                                   std::move(help), std::move(suggestions)});
}

const Option& OptionGroup::add_value(std::string names, std::string value_name, std::string help,
                                     Texts (*suggest)()) {
  add_value(std::move(names), std::move(value_name), std::move(help));
  all_->back().suggest = suggest;
  return all_->back();
}

const Option& OptionGroup::add_choice(std::string names, const std::string& choices,
                                      std::string help) {
  add_value(std::move(names), choices, std::move(help), text::words_of(choices, "|"));
  all_->back().kind = Option::choice;
  return all_->back();
}

const Option& OptionGroup::add_list(std::string names, std::string value_name, std::string help,
                                    Texts suggestions) {
  add_value(std::move(names), std::move(value_name), std::move(help), std::move(suggestions));
  all_->back().kind = Option::list;
  return all_->back();
}

void require_at_most_one(const std::vector<Rival>& rivals) {
  std::string first;
  for (const auto& [name, is_given] : rivals) {
    if (is_given && !first.empty()) {
      throw InputError("options-conflict", {"{} and {} cannot be used together", first, name},
                       "keep one");
    }
    first = is_given ? name : first;
  }
}

}  // namespace pathcount::cli
