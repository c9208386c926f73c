#include "server/translation.hpp"

namespace pathcount::server {

std::string translated_whole(const Message& message, const Wording& wording) {
  bool is_whole = true;
  const auto translate = [&](std::string_view pattern) {
    const std::string_view translation = wording.translate(pattern);
    // A pattern of punctuation alone, such as "{}; {}", is the same in any language.
    const bool has_words = pattern.find_first_of("aeiou") != std::string_view::npos;
    is_whole = is_whole && !(has_words && translation == pattern);
    return translation;
  };
  const std::string text = message.text({wording.setting, translate});
  return is_whole ? text : message.text({wording.setting});
}

}  // namespace pathcount::server
