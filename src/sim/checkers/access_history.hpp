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

  enum Flag : std::uint64_t {
    atomic = 1U << 4U,
    write = 1U << 5U,
    /// Of a read: there is a second reader. Of a write: several threads stored this same value.
    company = 1U << 6U,
    after_write = 1U << 7U,  ///< of a read: the cell also has a write
  };

  Stamp() = default;
  Stamp(Moment moment, const Site& site, Action action, unsigned bytes)
      : bits_(moment.interval << 32U | moment.thread << 22U | site.number << 8U | bytes) {
    *this = with(atomic, is_atomic(action)).with(write, writes(action));
  }

  Interval interval() const { return bits_ >> 32U; }
  Moment moment() const { return {interval(), static_cast<std::uint32_t>(bits_) >> 22U}; }
  Site& site() const { return site_numbered((bits_ >> 8U) % most_sites); }

  /// Which bytes of a cell of four. A cell of any other size is only ever touched whole.
  unsigned bytes() const { return bits_ & all_bytes; }

  bool has(Flag flag) const { return (bits_ & flag) != 0; }
  Stamp with(Flag flag, bool is_set = true) const { return Stamp(is_set ? bits_ | flag : bits_); }

  bool is_lone_read_at(Stamp other) const {
    return (bits_ ^ other.bits_) >> 22U == 0 && (bits_ & (write | company | after_write)) == 0;
  }

  /// The same, with the bytes of `earlier` too if that is by the same thread in the same interval.
  Stamp after(Stamp earlier) const {
    const bool is_beside = bytes() != all_bytes && (bits_ ^ earlier.bits_) >> 22U == 0;
    return Stamp(is_beside ? bits_ | earlier.bytes() : bits_);
  }

 private:
  explicit Stamp(std::uint64_t bits) : bits_(bits) {}

  std::uint64_t bits_ = 0;
};

/// What a cell remembers: the last write and two reads, the first that nothing has come after and
/// the latest. Whichever thread writes next, one of the two is another's.
struct Accesses {
  Stamp write;
  Stamp read;
  Stamp second_read;
};

/// The Accesses of each cell of a region. Cells are as large as the accesses so far allow.
///
/// Most cells need one stamp. The other two are in arrays of their own, whose pages cost nothing
/// until a cell on them does need more.
class AccessHistory : public Shadow {
 public:
  explicit AccessHistory(const Region& region);

  /// What came before `start` is left out.
  Accesses at(std::size_t cell, Interval start) const {
    const Stamp front = fronts_[cell];
    if (front.interval() < start) {
      return {};
    }
    if (front.has(Stamp::write)) {
      return {front, {}, {}};
    }
    return {front.has(Stamp::after_write) ? writes_[cell] : Stamp(), front,
            front.has(Stamp::company) ? second_reads_[cell] : Stamp()};
  }

  bool is_untouched(std::size_t cell, Interval start) const {
    // Later threads mostly go on from here, and too slowly for the processor to see it coming.
    constexpr std::size_t cells_ahead = 64;
    __builtin_prefetch(&fronts_[cell] + cells_ahead, 1);
    return fronts_[cell].interval() < start;
  }

  /// Whether all that the cell remembers is a read at the moment of `stamp`.
  bool has_only_read_at(std::size_t cell, Stamp stamp) const {
    return fronts_[cell].is_lone_read_at(stamp);
  }

  /// Forgets all else.
  void set_only(std::size_t cell, Stamp stamp) { fronts_[cell] = stamp; }

  void set(std::size_t cell, const Accesses& accesses) {
    if (accesses.read.interval() == 0) {
      set_only(cell, accesses.write);
      return;
    }
    const bool has_write = accesses.write.interval() != 0;
    const bool has_second_read = accesses.second_read.interval() != 0;
    fronts_[cell] =
        accesses.read.with(Stamp::after_write, has_write).with(Stamp::company, has_second_read);
    if (has_write) {
      writes_[cell] = accesses.write;
    }
    if (has_second_read) {
      second_reads_[cell] = accesses.second_read;
    }
  }

  /// Notes that the last write stored what another thread had.
  void mark_write_as_agreed(std::size_t cell) {
    Stamp& write = fronts_[cell].has(Stamp::write) ? fronts_[cell] : writes_[cell];
    write = write.with(Stamp::company);
  }

  /// The base-2 logarithm of the size of a cell.
  unsigned shift() const { return shift_; }

  std::size_t cell_size() const { return std::size_t{1} << shift_; }

  bool is_too_coarse_for(std::size_t offset, std::size_t size) const {
    return shift_for(offset, size) < shift_;
  }

  /// Makes the cells small enough for this access, as far as memory allows.
  void refine_for(std::size_t offset, std::size_t size, Interval kernel_start);

 private:
  unsigned shift_for(std::size_t offset, std::size_t size) const;

  std::size_t size_;
  unsigned shift_;
  ZeroedArray<Stamp> fronts_;  ///< the read if there is one, else the write
  ZeroedArray<Stamp> writes_;
  ZeroedArray<Stamp> second_reads_;
};

}  // namespace pitfalls_sim
