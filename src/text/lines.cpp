#include "text/lines.hpp"

#include <algorithm>
#include <utility>

#include "pathcount/error.hpp"
#include "text/characters.hpp"

namespace pathcount::text {

void fail_at(Place place, Message message) {
  message.place = std::move(place);
  throw InputError(std::move(message));
}

std::size_t find_line_end(std::string_view bytes, std::size_t from) {
  // Two searches of a short stretch at a time, since a file may lack either kind of line end.
  constexpr std::size_t stretch = 512;
  for (; from < bytes.size(); from += stretch) {
    const std::string_view part = bytes.substr(from, stretch);
    const std::size_t feed = part.find('\n');
    if (const auto end = std::min(feed, part.substr(0, feed).find('\r')); end < part.size()) {
      return from + end;
    }
  }
  return std::string_view::npos;
}

Place Text::place_of(std::size_t offset) const {
  // The end of the text is on its last line, not after it.
  const std::string_view before =
      std::string_view(content).substr(0, std::min(offset, content.find_last_not_of('\n') + 1));
  return {name, first_line + std::count(before.begin(), before.end(), '\n'),
          count_characters(before.substr(before.rfind('\n') + 1)) + 1};
}

void Text::fail(std::size_t offset, Message message) const {
  fail_at(place_of(offset), std::move(message));
}

void Text::fail_expecting(std::size_t offset, const Phrase& what) const {
  const std::string_view rest = std::string_view(content).substr(offset);
  fail(offset, {"syntax", rest.empty() ? Phrase("expected {}, but found the end of the input", what)
                                       : Phrase("expected {}, but found {}", what,
                                                quote(rest.substr(0, rest.find('\n'))))});
}

std::int64_t Line::column_of(std::string_view part) const {
  return count_characters(text.substr(0, static_cast<std::size_t>(part.data() - text.data()))) + 1;
}

bool Line::is_fence() const {
  const std::string_view mark = trim(text);
  if (!mark.starts_with("```")) {
    return false;
  }
  // Only the name of a language may follow: anything else might be cells.
  const std::string_view language = trim(mark, "` ");
  return language.empty() || (is_letter(language.front()) && mark.ends_with(language) &&
                              !contains_any(language, ".[{,"));
}

}  // namespace pathcount::text
