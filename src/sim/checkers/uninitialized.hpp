// uninitialized: a kernel reads a place of which no byte was written.
#pragma once

#include <simulator/thread.hpp>

#include <cstdint>

#include "sim/core/events.hpp"
#include "sim/core/pages.hpp"

namespace pitfalls_sim {

/// One bit for each byte of a region.
class WrittenBytes : public Shadow {
 public:
  explicit WrittenBytes(const Region& region);

  static bool is_in_one_word(std::size_t offset, std::size_t size) {
    return offset % 64 + size <= 64;
  }

  bool are_all() const { return are_all_; }

  bool any_of(std::size_t offset, std::size_t size) const {
    return is_in_one_word(offset, size) ? (words_[offset / 64] & bits_of(offset, size)) != 0
                                        : any_of_many(offset, size);
  }

  void add(std::size_t offset, std::size_t size) {
    if (is_in_one_word(offset, size)) {
      words_[offset / 64] |= bits_of(offset, size);
    } else {
      add_many(offset, size);
    }
  }

  void clear();
  void copy(const WrittenBytes& source, std::size_t source_offset, std::size_t offset,
            std::size_t size);

 private:
  static std::uint64_t bits_of(std::size_t offset, std::size_t size) {
    return ~std::uint64_t{0} >> (64 - size) << offset % 64;
  }

  bool any_of_many(std::size_t offset, std::size_t size) const;
  void add_many(std::size_t offset, std::size_t size);

  std::size_t size_;
  bool are_all_;                        ///< if so, the bits mean nothing
  std::size_t written_from_start_ = 0;  ///< at least, so that an upload in chunks adds up to all
  ZeroedArray<std::uint64_t> words_;
};

class UninitializedChecker {
 public:
  PITFALLS_SIM_INLINE static bool handles_quickly(const ThreadAccessed& access) {
    auto* written = access.region.existing_shadow<WrittenBytes>();
    if (written == nullptr || written->are_all()) {
      return written != nullptr;
    }
    if (!WrittenBytes::is_in_one_word(access.offset, access.size)) {
      return false;
    }
    if (writes(access.action)) {
      written->add(access.offset, access.size);
      return true;
    }
    return written->any_of(access.offset, access.size);
  }

  static void on(const ThreadAccessed& access);
  static void on(const HostAccessed& access);
  static void on(const RangeAccessed& access);
  static void on(const RangeCopied& copy);
  static void on(const RegionUnwatched& event);
  static void on(const SharedMemoryReused& reuse);

 private:
  static void report_unless_written_unseen(const ThreadAccessed& access);
};

}  // namespace pitfalls_sim
