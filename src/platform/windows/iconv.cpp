// iconv, from Windows's code pages. It converts a character at a time, to stop where iconv would.
#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <charconv>
#include <cstdint>
#include <utility>

#include "platform/windows/api.hpp"

namespace pathcount::platform {
namespace {

// Windows numbers these, but does not convert them. One more is the big-endian form of each.
constexpr UINT utf16 = 1200;
constexpr UINT utf32 = 12000;

/// 0 if there is none.
UINT code_page_of(std::string_view given) {
  std::string name;
  for (const char letter : given) {
    if (letter != '-' && letter != '_') {
      name += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
  }
  constexpr auto named = std::to_array<std::pair<std::string_view, UINT>>(
      {{"utf8", CP_UTF8},  {"utf16", utf16},    {"utf16le", utf16},     {"utf16be", utf16 + 1},
       {"utf32", utf32},   {"utf32le", utf32},  {"utf32be", utf32 + 1}, {"ascii", 20127},
       {"usascii", 20127}, {"latin1", 28591},   {"latin2", 28592},      {"latin9", 28605},
       {"euckr", 949},     {"uhc", 949},        {"johab", 1361},        {"shiftjis", 932},
       {"sjis", 932},      {"gbk", 936},        {"gb2312", 936},        {"big5", 950},
       {"koi8r", 20866},   {"macintosh", 10000}});
  for (const auto& [known, page] : named) {
    if (name == known) {
      return page;
    }
  }
  for (const auto& [prefix, base] : {std::pair<std::string_view, UINT>{"cp", 0},
                                     {"ms", 0},
                                     {"windows", 0},
                                     {"iso8859", 28590}}) {
    UINT number = 0;
    CPINFO about{};
    const char* const end = name.data() + name.size();
    if (name.starts_with(prefix) &&
        std::from_chars(name.data() + prefix.size(), end, number).ptr == end && number != 0 &&
        GetCPInfo(base + number, &about) != 0 && about.MaxCharSize <= 2) {
      return base + number;
    }
  }
  return 0;
}

/// Decodes the first character. Its size may pass that of `bytes`, and `text` is empty if it is
/// bad.
struct Character {
  std::size_t size;
  std::wstring text{};
};

Character first_wide_character(UINT page, std::string_view bytes) {
  const std::size_t width = page < utf32 ? 2 : 4;
  const auto unit = [&](std::size_t first) {
    std::uint32_t value = 0;
    for (std::size_t at = 0; at < width && first + width <= bytes.size(); ++at) {
      value = (value << 8U) |
              static_cast<unsigned char>(bytes[first + (page % 2 == 1 ? at : width - 1 - at)]);
    }
    return value;
  };
  const std::uint32_t code = unit(0);
  if (width == 2 && IS_HIGH_SURROGATE(code)) {
    return IS_LOW_SURROGATE(unit(2)) ? Character{4, {wchar_t(code), wchar_t(unit(2))}}
                                     : Character{4};
  }
  if (code > 0x10FFFF || IS_HIGH_SURROGATE(code) || IS_LOW_SURROGATE(code)) {
    return {width};
  }
  return code < 0x10000
             ? Character{width, {wchar_t(code)}}
             : Character{width,
                         {wchar_t(0xD7C0 + (code >> 10U)), wchar_t(0xDC00 + (code & 0x3FFU))}};
}

Character first_character(UINT page, std::string_view bytes) {
  if (page / 2 == utf16 / 2 || page / 2 == utf32 / 2) {
    return first_wide_character(page, bytes);
  }
  const auto lead = static_cast<unsigned char>(bytes.front());
  const int size = page == CP_UTF8                     ? std::clamp(std::countl_one(lead), 1, 4)
                   : IsDBCSLeadByteEx(page, lead) != 0 ? 2
                                                       : 1;
  std::array<wchar_t, 4> units{};
  const int count =
      MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(),
                          std::min(size, static_cast<int>(std::min<std::size_t>(bytes.size(), 4))),
                          units.data(), units.size());
  // Windows maps the bytes that a code page leaves out to private characters.
  const bool is_made_up = page != CP_UTF8 && units[0] >= 0xE000 && units[0] < 0xF900;
  return {static_cast<std::size_t>(size),
          {units.data(), static_cast<std::size_t>(is_made_up ? 0 : count)}};
}

}  // namespace
}  // namespace pathcount::platform

iconv_t iconv_open(const char* /*target*/, const char* source) {
  const UINT page = pathcount::platform::code_page_of(source);
  return reinterpret_cast<iconv_t>(page != 0 ? std::intptr_t{page} : -1);
}

std::size_t iconv(iconv_t converter, char** from, std::size_t* unread, char** to,
                  std::size_t* room) {
  namespace platform = pathcount::platform;
  const auto page = static_cast<UINT>(reinterpret_cast<std::intptr_t>(converter));
  while (*unread > 0) {
    const auto [size, wide] = platform::first_character(page, {*from, *unread});
    const std::string text = platform::narrowed(wide);
    if (const int fault = size > *unread        ? EINVAL
                          : text.empty()        ? EILSEQ
                          : text.size() > *room ? E2BIG
                                                : 0) {
      errno = fault;
      return static_cast<std::size_t>(-1);
    }
    *to += text.copy(*to, text.size());
    *room -= text.size();
    *from += size;
    *unread -= size;
  }
  return 0;
}

int iconv_close(iconv_t /*converter*/) { return 0; }
