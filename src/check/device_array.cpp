#include "check/device_array.hpp"

#include <string>

#include "check/expect.hpp"
#include "check/setting.hpp"

namespace check {
namespace {

// Room for a whole stray block of 1,024 threads that each write 16 bytes.
constexpr std::size_t guard_size = std::size_t{16} * 1024;

// The simulator sees a check's memcpy and memset, and no loop over these can become one.
using UnseenByte = volatile unsigned char;

}  // namespace

GuardedBytes::GuardedBytes(std::size_t bytes)
    : bytes_(bytes),
      guard_bytes_(under_sanitizer() ? 0 : guard_size),
      // An empty allocation has no address, and so nothing around it.
      allocated_guard_bytes_(on_simulator() && bytes > 0 ? 0 : guard_bytes_),
      block_(backend::allocate(bytes + 2 * allocated_guard_bytes_), backend::release) {
  if (allocated_guard_bytes_ < guard_bytes_) {
    auto* first = static_cast<UnseenByte*>(data());
    for (std::size_t i = 0; i < guard_bytes_; ++i) {
      *(first - 1 - i) = backend::poison;
      first[bytes_ + i] = backend::poison;
    }
  }
}

void* GuardedBytes::data() const {
  return static_cast<unsigned char*>(block_.get()) + allocated_guard_bytes_;
}

std::vector<unsigned char> GuardedBytes::guard_cells_at(const unsigned char* first) const {
  if (allocated_guard_bytes_ == guard_bytes_) {
    return download(first, guard_bytes_);
  }
  std::vector<unsigned char> cells(guard_bytes_);
  backend::copy(cells.data(), first, 0);  // only to wait
  const UnseenByte* unseen = first;
  for (unsigned char& cell : cells) {
    cell = *unseen++;
  }
  return cells;
}

void GuardedBytes::expect_guards_intact(std::size_t item_bytes) const {
  const auto* first = static_cast<const unsigned char*>(data());
  const std::vector<unsigned char> intact(guard_bytes_, backend::poison);
  const std::string array = "an array of " + counted(bytes_ / item_bytes, "item");

  const std::vector<unsigned char> after = guard_cells_at(first + bytes_);
  if (after != intact) {
    std::size_t offset = 0;
    while (after[offset] == backend::poison) {
      ++offset;
    }
    fail("The code wrote past the end of " + array + ", at index " +
         std::to_string((bytes_ + offset) / item_bytes) + ".");
  }
  expect(guard_cells_at(first - guard_bytes_) == intact,
         "The code wrote before the start of " + array + ".");
}

}  // namespace check
