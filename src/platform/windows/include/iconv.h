// Windows has no iconv. This is the part of it that converts to UTF-8.
#pragma once

#include <cstddef>

using iconv_t = void*;

iconv_t iconv_open(const char* target, const char* source);
std::size_t iconv(iconv_t converter, char** from, std::size_t* unread, char** to,
                  std::size_t* room);
int iconv_close(iconv_t converter);
