// What the files of this folder share in calling Windows.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>
// These must follow it.
#include <psapi.h>
#include <winsock2.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

namespace pathcount::platform {

struct CloseWindowsHandle {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseWindowsHandle>;

/// Empty for either of the two values by which Windows reports a failure.
inline Handle owned(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Between UTF-8 and UTF-16. What is not valid becomes U+FFFD.
std::wstring widened(std::string_view text);
std::string narrowed(std::wstring_view text);

/// In the words that other systems use, where they have the same error.
std::error_code windows_error(DWORD code = GetLastError());

std::error_code write_to(HANDLE file, std::string_view content);

/// Six hexadecimal digits.
std::string random_name();

}  // namespace pathcount::platform
