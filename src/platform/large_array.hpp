// An uninitialised array for tables that are read at random. Huge pages make it several times
// cheaper both to fill and to read.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>

namespace pathcount::platform {

template <class Trivial>
class LargeArray {
 public:
  LargeArray() = default;
  explicit LargeArray(std::size_t size) {
    constexpr std::size_t huge_page = std::size_t{1} << 21U;
    const std::size_t alignment = size * sizeof(Trivial) >= huge_page ? huge_page : 64;
    const std::size_t bytes = ((size * sizeof(Trivial) / alignment) + 1) * alignment;
    values_.reset(static_cast<Trivial*>(std::aligned_alloc(alignment, bytes)));
    if (!values_) {
      throw std::bad_alloc();
    }
#ifdef MADV_HUGEPAGE
    if (alignment == huge_page) {
      madvise(values_.get(), bytes, MADV_HUGEPAGE);
    }
#endif
  }

  [[nodiscard]] Trivial* data() const { return values_.get(); }

 private:
  struct Free {
    void operator()(Trivial* values) const { std::free(values); }
  };
  std::unique_ptr<Trivial, Free> values_;
};

}  // namespace pathcount::platform
