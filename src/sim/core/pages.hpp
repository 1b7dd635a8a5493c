// Memory straight from the system, which costs nothing until it is touched.
#pragma once

#include <cstddef>
#include <utility>

#include "sim/core/region.hpp"

namespace pitfalls_sim {

inline constexpr std::size_t large_page = std::size_t{2} << 20U;

constexpr std::size_t rounded_up(std::size_t size, std::size_t unit) {
  return (size + unit - 1) / unit * unit;
}

/// Zeros that may be read and written. Gives up if the system refuses.
Address map_pages(std::size_t size);
void unmap_pages(Address begin, std::size_t size);

/// Asks for large pages where the range is worth it: most of the cost of fresh memory is faults.
void prefer_large_pages(Address begin, std::size_t size);

/// Gives the memory back, and leaves zeros.
void discard_pages(Address begin, std::size_t size);

/// An array of numbers that start as zero.
template <typename T>
class ZeroedArray {
 public:
  ZeroedArray() = default;
  explicit ZeroedArray(std::size_t size)
      : bytes_(size * sizeof(T)), elements_(reinterpret_cast<T*>(bytes_at(map_pages(bytes_)))) {
    prefer_large_pages(address_of(elements_), bytes_);
  }
  ~ZeroedArray() {
    if (elements_ != nullptr) {
      unmap_pages(address_of(elements_), bytes_);
    }
  }
  ZeroedArray(const ZeroedArray&) = delete;
  ZeroedArray& operator=(const ZeroedArray&) = delete;

  void swap(ZeroedArray& other) noexcept {
    std::swap(bytes_, other.bytes_);
    std::swap(elements_, other.elements_);
  }

  T& operator[](std::size_t index) const { return elements_[index]; }

 private:
  std::size_t bytes_ = 0;
  T* elements_ = nullptr;
};

}  // namespace pitfalls_sim
