// A set of offsets into a region, exact to the byte.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>

namespace pitfalls_sim {

/// One unbroken run, which is all that a copy or a plain loop needs, and bitmaps for the rest.
class ByteSet {
 public:
  struct Run {
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  ByteSet() = default;
  ByteSet(const ByteSet&) = delete;
  ByteSet& operator=(const ByteSet&) = delete;

  /// Takes the memory that it needs from `room`, and leaves out bytes for which there is none.
  void add(Run run, std::size_t& room);

  bool holds(std::size_t offset) const;

  /// From its lowest byte to its highest.
  Run bounds() const { return bounds_; }

  /// Some bytes that both sets hold, if there are any.
  std::optional<Run> run_shared_with(const ByteSet& other) const;

 private:
  static constexpr std::size_t word_size = 64;  // in bytes of the region, one for each bit
  static constexpr std::size_t page_size = 64 * word_size;
  using Page = std::array<std::uint64_t, page_size / word_size>;

  static std::uint64_t bits_of(Run run, std::size_t word_begin);

  const Page* find_page(std::size_t number) const;
  Page* page_to_fill(std::size_t number, std::size_t& room);
  std::optional<Run> run_in_pages_shared_with(const ByteSet& other) const;

  Run run_;
  Run bounds_;
  std::map<std::size_t, Page> pages_;
  std::size_t last_number_ = ~std::size_t{0};
  Page* last_page_ = nullptr;
};

}  // namespace pitfalls_sim
