#include "formats/text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/characters.hpp"
#include "pathcount/error.hpp"

namespace pathcount::formats {
namespace {

using namespace std::string_view_literals;

/// Two searches of a short stretch at a time, since a file may lack either kind of line end.
std::size_t find_line_end(std::string_view bytes, std::size_t from) {
  constexpr std::size_t stretch = 512;
  for (; from < bytes.size(); from += stretch) {
    const std::string_view part = bytes.substr(from, stretch);
    const std::size_t feed = part.find('\n');
    if (const std::size_t end = std::min(feed, part.substr(0, feed).find('\r'));
        end != std::string_view::npos) {
      return from + end;
    }
  }
  return std::string_view::npos;
}

}  // namespace

std::string to_string(Place place) {
  return place.column == 0 ? fmt::format("line {}", place.line)
                           : fmt::format("line {}, column {}", place.line, place.column);
}

void fail_at(std::string_view name, Place place, std::string_view cause) {
  throw InputError(fmt::format("{}: {}: {}", name, to_string(place), cause));
}

Place Text::place_of(std::size_t offset) const {
  // The end of the text is on its last line, not after it.
  const std::string_view before =
      std::string_view(content).substr(0, std::min(offset, content.find_last_not_of('\n') + 1));
  return {first_line + std::count(before.begin(), before.end(), '\n'),
          count_characters(before.substr(before.rfind('\n') + 1)) + 1};
}

void Text::fail(std::size_t offset, std::string_view cause) const {
  fail_at(name, place_of(offset), cause);
}

Place Line::place_of(std::string_view part) const {
  const auto offset = static_cast<std::size_t>(part.data() - text.data());
  return {number, count_characters(text.substr(0, offset)) + 1};
}

bool Line::is_fence() const {
  const std::string_view mark = trim(text);
  if (!mark.starts_with("```")) {
    return false;
  }
  // Only the name of a language may follow: anything else might be cells.
  const std::string_view language = trim(mark, "` ");
  return language.empty() || (is_letter(language.front()) && mark.ends_with(language) &&
                              language.find_first_of(".[{,") == std::string_view::npos);
}

TextReader::TextReader(ByteStream bytes) : bytes_(std::move(bytes)) {
  const std::string_view head = bytes_.peek(4).substr(0, 4);
  if (head == "\xFF\xFE\0\0"sv || head == "\0\0\xFE\xFF"sv) {
    bytes_.fail("the text is in UTF-32; save it as UTF-8");
  }
  const auto zeros_from = [&](std::size_t at) {
    return head.size() == 4 && head[at] == 0 && head[at + 2] == 0 && head[1 - at] != 0;
  };
  if (head.starts_with("\xEF\xBB\xBF")) {
    bytes_.skip(3);
  } else if (head.starts_with("\xFF\xFE") || zeros_from(1)) {
    bytes_.decode_utf16(false);
  } else if (head.starts_with("\xFE\xFF") || zeros_from(0)) {
    bytes_.decode_utf16(true);
  }
}

TextReader::RawLine TextReader::line_at(std::size_t offset) {
  std::size_t searched = offset;
  for (;;) {
    const std::string_view bytes = bytes_.peek(searched + 1);
    const std::size_t end = find_line_end(bytes, searched);
    if (end != std::string_view::npos) {
      const std::string_view more = bytes_.peek(end + (bytes[end] == '\r' ? 2 : 1));
      return {more.substr(offset, end - offset),
              end - offset + (more.substr(end, 2) == "\r\n" ? 2 : 1)};
    }
    if (bytes_.ended()) {
      return {bytes.substr(offset), bytes.size() - offset};
    }
    searched = bytes.size();
  }
}

std::optional<Line> TextReader::peek_line() {
  const RawLine raw = line_at(0);
  peeked_size_ = raw.size;
  if (raw.size == 0) {
    return std::nullopt;
  }
  return Line{clean_line(raw.text, cleaned_), line_number_};
}

std::string_view TextReader::take_line() {
  const std::string_view raw = bytes_.peek(0).substr(0, peeked_size_);
  skip_lines(1, std::exchange(peeked_size_, 0));
  return raw;
}

std::optional<Line> TextReader::next_filled_line() {
  while (const std::optional<Line> line = peek_line()) {
    take_line();
    if (!trim(line->text).empty() && !line->is_fence()) {
      return line;
    }
  }
  return std::nullopt;
}

Sample TextReader::sample() {
  constexpr std::size_t most_lines = 4096;
  bytes_.peek(ByteStream::window);
  for (auto line = peek_line(); line && line->text.find_first_not_of(' ') == std::string_view::npos;
       line = peek_line()) {
    take_line();
  }
  Sample sample{.first_line = line_number_};
  std::size_t filled = 0;
  for (std::size_t offset = 0;
       (offset < ByteStream::window || filled < 3) && sample.lines.size() < most_lines;) {
    const RawLine raw = line_at(offset);
    if (raw.size == 0) {
      sample.is_whole = true;
      break;
    }
    const Line line{clean_line(raw.text, cleaned_)};
    filled += trim(sample.lines.emplace_back(line.is_fence() ? "" : line.text)).empty() ? 0 : 1;
    offset += raw.size;
  }
  return sample;
}

Text TextReader::rest() {
  Text text{.name = name(), .first_line = line_number_};
  const job::Budget budget(bytes_.control());
  while (const std::optional<Line> line = peek_line()) {
    if (const std::size_t size = text.content.size() + line->text.size() + 1;
        size > text.content.capacity()) {
      budget.require({.bytes = 2 * static_cast<double>(size)}, {"reading {}", name()});
      text.content.reserve(size);
    }
    text.content.append(line->is_fence() ? "" : line->text) += '\n';
    take_line();
  }
  return text;
}

void TextReader::fail(Place place, std::string_view cause) const { fail_at(name(), place, cause); }

}  // namespace pathcount::formats
