#include "judge/languages/source.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include "pathcount/error.hpp"
#include "platform/reason.hpp"
#include "text/decode.hpp"

namespace pathcount::judge {
namespace {

/// The text is UTF-8 now, so Python must not obey a comment that declares anything else.
void disarm_declared_encoding(std::string& source) {
  const std::vector<std::string_view> lines = split(source, '\n');
  for (std::size_t at = 0; at < 2 && at < lines.size(); ++at) {
    const std::string_view line = trimmed(lines[at]);
    const std::size_t declaration = std::min(line.find("coding:"), line.find("coding="));
    if (line.starts_with('#') && declaration != std::string_view::npos &&
        !contains(lower_case(line), "utf-8")) {
      source[static_cast<std::size_t>(line.data() - source.data()) + declaration] = '_';
    }
  }
}

}  // namespace

std::string_view Source::line(int number) const {
  const std::vector<std::string_view> lines = split(text, '\n');
  return number >= 1 && number <= std::ssize(lines)
             ? trimmed(lines[static_cast<std::size_t>(number - 1)])
             : "";
}

bool Source::is_module() const {
  const Tokens all = tokens();
  return all.has("import export") && (!all.has("require") || all.has("createRequire"));
}

Source decode_source(const Language* language, std::string_view bytes, std::string_view encoding) {
  text::Decoded decoded = text::decode(bytes, encoding, text::BadByte::name);
  Source source{language, std::move(decoded.text), decoded.had_bad_byte};
  if (language != nullptr && language->id == Language::python) {
    disarm_declared_encoding(source.text);
  }
  return source;
}

Source read_source(const std::filesystem::path& path, std::string_view encoding) {
  constexpr std::size_t largest = 4U << 20U;
  std::ifstream file(path, std::ios::binary);
  std::string bytes(largest, '\0');
  file.read(bytes.data(), largest);
  if (!file.is_open() || file.bad()) {
    throw InputError(platform::cannot_read(path.string(), {errno, std::generic_category()}));
  }
  if (!file.eof()) {
    throw InputError("source-too-large", {"{} is over 4 MiB", path.string()}, "give a source file");
  }
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  return decode_source(language_of(path), bytes, encoding);
}

}  // namespace pathcount::judge
