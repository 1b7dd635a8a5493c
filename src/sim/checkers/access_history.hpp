// Who last read and wrote each part of a region.
#pragma once

#include <cstdint>

#include "sim/checkers/thread_order.hpp"
#include "sim/core/pages.hpp"
#include "sim/core/site.hpp"

namespace pitfalls_sim {

/// One access to one cell, in 64 bits. Zero is an access long ago.
class Stamp {
 public:
  static constexpr unsigned all_bytes = 0xF;

  Stamp() = default;
  Stamp(Moment moment, const Site& site, bool is_atomic, unsigned bytes)
      : bits_(moment.interval << 30U | std::uint64_t{moment.thread} << 20U | site.number << 6U |
              (is_atomic ? atomic_bit : 0) | bytes) {}

  Moment moment() const { return {bits_ >> 30U, static_cast<unsigned>(bits_ >> 20U) % 1024}; }
  Site& site() const { return site_numbered((bits_ >> 6U) % most_sites); }
  bool is_atomic() const { return (bits_ & atomic_bit) != 0; }

  /// Which bytes of a cell of four. A cell of any other size is only ever touched whole.
  unsigned bytes() const { return bits_ & all_bytes; }

  /// Of a read: there is a second reader. Of a write: several threads stored this same value.
  bool has_company() const { return (bits_ & company_bit) != 0; }

  Stamp with_company(bool has = true) const { return Stamp(bits_ | (has ? company_bit : 0)); }
  Stamp with_bytes(unsigned more) const { return Stamp(bits_ | more); }

  /// Whether both are by one thread in one interval.
  bool is_beside(Stamp other) const { return (bits_ ^ other.bits_) >> 20U == 0; }

 private:
  static constexpr std::uint64_t atomic_bit = 0x10;
  static constexpr std::uint64_t company_bit = 0x20;

  explicit Stamp(std::uint64_t bits) : bits_(bits) {}

  std::uint64_t bits_ = 0;
};

/// For each cell, the last write and two reads: the first that nothing has come after, and the
/// latest. Whichever thread writes next, one of the two is another's.
///
/// Cells are as large as the accesses so far allow. Pages of stamps that nothing sets cost nothing.
class AccessHistory : public Shadow {
 public:
  explicit AccessHistory(const Region& region);

  /// The base-2 logarithm of the size of a cell.
  unsigned shift() const { return shift_; }

  std::size_t cell_size() const { return std::size_t{1} << shift_; }

  bool is_too_coarse_for(std::size_t offset, std::size_t size) const {
    return shift_for(offset, size) < shift_;
  }

  /// Makes the cells small enough for this access, as far as memory allows.
  void refine_for(std::size_t offset, std::size_t size, Interval kernel_start);

  ZeroedArray<Stamp> writes;
  ZeroedArray<Stamp> reads;
  ZeroedArray<Stamp> second_reads;

 private:
  unsigned shift_for(std::size_t offset, std::size_t size) const;

  std::size_t size_;
  unsigned shift_;
};

}  // namespace pitfalls_sim
