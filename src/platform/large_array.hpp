// An uninitialised array for tables that are read at random. Huge pages make it several times
// cheaper both to fill and to read.
#pragma once

#include <cstddef>
#include <memory>
#include <new>

namespace pathcount::platform {

inline constexpr std::size_t huge_page = std::size_t{1} << 21U;

/// Asks for these whole huge pages to be backed as such, where the system takes such advice.
void advise_huge_pages(void* first, std::size_t bytes);

template <class Trivial>
class LargeArray {
 public:
  LargeArray() = default;
  explicit LargeArray(std::size_t size) {
    const std::size_t alignment = size * sizeof(Trivial) >= huge_page ? huge_page : 64;
    const std::size_t bytes = ((size * sizeof(Trivial) / alignment) + 1) * alignment;
    const Free free{std::align_val_t{alignment}};
    values_ = {static_cast<Trivial*>(::operator new(bytes, free.alignment)), free};
    if (alignment == huge_page) {
      advise_huge_pages(values_.get(), bytes);
    }
  }

  [[nodiscard]] Trivial* data() const { return values_.get(); }

 private:
  struct Free {
    std::align_val_t alignment;
    void operator()(Trivial* values) const { ::operator delete(values, alignment); }
  };
  std::unique_ptr<Trivial, Free> values_{nullptr, Free{}};
};

}  // namespace pathcount::platform
