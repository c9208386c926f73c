#include "formats/byte_stream.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "formats/characters.hpp"
#include "pathcount/error.hpp"

namespace pathcount::formats {
namespace {

/// Room for any one character, so that every read can make progress.
constexpr std::size_t least_room = 8;

}  // namespace

ByteStream::ByteStream(Input& input, const Control& control)
    : input_(&input), control_(&control), budget_(control), monitor_(control) {}

std::optional<double> ByteStream::share_done() const {
  const std::uint64_t size = input_->size().value_or(0);
  if (size == 0) {
    return std::nullopt;
  }
  return std::min(1.0, static_cast<double>(bytes_read_) / static_cast<double>(size));
}

void ByteStream::fail(std::string_view cause) const {
  throw InputError(fmt::format("{}: {}", name(), cause));
}

void ByteStream::make_room(std::size_t capacity) {
  if (capacity > 2 * window) {
    // The old buffer and a reader's copy of the bytes live beside the new one.
    budget_.require({.bytes = 2 * static_cast<double>(capacity)}, {"reading {}", name()});
  }
  auto larger = std::make_unique_for_overwrite<char[]>(capacity);
  std::copy(buffer_.get(), buffer_.get() + end_, larger.get());
  buffer_ = std::move(larger);
  capacity_ = capacity;
}

void ByteStream::fill(std::size_t count) {
  if (begin_ > 0) {
    std::memmove(buffer_.get(), buffer_.get() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
  }
  while (end_ < count && !ended_) {
    if (capacity_ - end_ < least_room) {
      make_room(std::max(window + least_room, 2 * capacity_));
    }
    char* const into = buffer_.get() + end_;
    // No more than is asked for or fits the cache, so that little is left to move next time.
    const std::size_t room = std::min(capacity_ - end_, window);
    const std::size_t got = big_endian_utf16_ ? read_utf16(into, room) : read(into, room);
    end_ += got;
    ended_ = got == 0;
  }
}

std::size_t ByteStream::read(char* into, std::size_t capacity) {
  const auto report = [this] { monitor_.report(share_done()); };
  report();
  // A terminal gives its end of input only once.
  const std::size_t got = input_ended_ ? 0 : input_->read(into, capacity, report);
  input_ended_ = got == 0;
  bytes_read_ += got;
  return got;
}

void ByteStream::decode_utf16(bool big_endian) {
  big_endian_utf16_ = big_endian;
  undecoded_ = peek(0);
  begin_ = end_ = 0;
  ended_ = false;
}

std::size_t ByteStream::read_utf16(char* into, std::size_t capacity) {
  while (undecoded_.size() < 4 && !input_ended_) {
    undecoded_.append(into, read(into, capacity));
  }
  const std::size_t high = *big_endian_utf16_ ? 0 : 1;
  const auto unit = [&](std::size_t at) -> char32_t {
    return (static_cast<unsigned char>(undecoded_[at + high]) * 256U) +
           static_cast<unsigned char>(undecoded_[at + 1 - high]);
  };
  if (undecoded_.size() == 1) {
    fail("the UTF-16 text ends in the middle of a character; save the file again as UTF-8");
  }
  std::string text;
  std::size_t at = 0;
  for (; at + (input_ended_ ? 2 : 4) <= undecoded_.size() && text.size() + 4 <= capacity; at += 2) {
    char32_t code = unit(at);
    if (code >> 10U == 0x36 && at + 4 <= undecoded_.size() && unit(at + 2) >> 10U == 0x37) {
      at += 2;
      code = 0x10000 + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
    }
    append_utf8(text, code);
  }
  undecoded_.erase(0, at);
  return text.copy(into, capacity);
}

}  // namespace pathcount::formats
