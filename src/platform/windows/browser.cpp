#include "platform/browser.hpp"

#include "platform/windows/api.hpp"

namespace pathcount::platform {

bool open_in_browser(std::string address) {
  // Linking this library would load all of the desktop's at every start.
  const HMODULE shell = LoadLibraryExW(L"shell32.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
  using Open = INT_PTR WINAPI(HWND, LPCWSTR, LPCWSTR, LPCWSTR, LPCWSTR, int);
  auto* const open =
      reinterpret_cast<Open*>(reinterpret_cast<void (*)()>(GetProcAddress(shell, "ShellExecuteW")));
  constexpr INT_PTR last_failure = 32;
  return open != nullptr && open(nullptr, L"open", widened(address).c_str(), nullptr, nullptr,
                                 SW_SHOWNORMAL) > last_failure;
}

}  // namespace pathcount::platform
