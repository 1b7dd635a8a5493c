/// @file
/// Device memory for a check to hand to the code under test, on the cpu and cuda back ends.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "check/backend.hpp"

namespace check {

/// Whether the range lies in a live device allocation. On the simulator too, device memory is only
/// what cudaMalloc and its like, or Thrust, gave out.
inline bool is_device_memory(const void* memory, std::size_t bytes) {
  return backend::owns(memory, bytes);
}

/// Waits for the device and reads `count` items from it.
template <typename T>
std::vector<T> download(const T* device_items, std::size_t count) {
  std::vector<T> items(count);
  backend::copy(items.data(), device_items, count * sizeof(T));
  return items;
}

/// Waits for the device and writes the items to it.
template <typename T>
void upload(T* device_items, const std::vector<T>& items) {
  backend::copy(device_items, items.data(), items.size() * sizeof(T));
}

/// Poisoned device bytes between two runs of guard cells.
/// Under the sanitizer it has neither, as they would hide from it what it is looking for. On the
/// simulator the guard cells lie in the spare memory around the allocation, so that a kernel which
/// touches one also gets a finding.
class GuardedBytes {
 public:
  explicit GuardedBytes(std::size_t bytes);

  /// The first byte after the leading guard cells.
  void* data() const;

  /// Fails if a guard cell has changed, naming its place in items of `item_bytes`.
  void expect_guards_intact(std::size_t item_bytes) const;

 private:
  std::vector<unsigned char> guard_cells_at(const unsigned char* first) const;

  std::size_t bytes_;
  std::size_t guard_bytes_;
  std::size_t allocated_guard_bytes_;
  std::unique_ptr<void, void (*)(void*)> block_;
};

/// An array in device memory that notices writes just outside it.
template <typename T>
class DeviceArray {
 public:
  /// `size` poisoned items, for an output.
  explicit DeviceArray(std::size_t size) : size_(size), bytes_(size * sizeof(T)) {}

  /// A copy of `items`.
  explicit DeviceArray(const std::vector<T>& items) : DeviceArray(items.size()) {
    upload(data(), items);
  }

  T* data() const { return static_cast<T*>(bytes_.data()); }
  std::size_t size() const { return size_; }

  /// Waits for the device, fails if the code wrote outside the array, and returns its items.
  std::vector<T> read() const {
    bytes_.expect_guards_intact(sizeof(T));
    return download(data(), size_);
  }

 private:
  std::size_t size_;
  GuardedBytes bytes_;
};

/// Whether an item is still all poison: nothing has written it.
template <typename T>
bool is_poison(const T& item) {
  const auto* bytes = reinterpret_cast<const unsigned char*>(&item);
  for (std::size_t i = 0; i < sizeof(T); ++i) {
    if (bytes[i] != backend::poison) {
      return false;
    }
  }
  return true;
}

/// Whether any item is_poison().
template <typename T>
bool has_poison(const std::vector<T>& items) {
  for (const T& item : items) {
    if (is_poison(item)) {
      return true;
    }
  }
  return false;
}

}  // namespace check
