#include "sim/checkers/access_history.hpp"

#include <algorithm>

namespace pitfalls_sim {
namespace {

// No access is of this size, so the first goes to refine_for().
constexpr unsigned unset_shift = 63;
constexpr unsigned largest_shift = 4;

// In a larger region, cells stay at four bytes and remember only their latest thread. A stamp for
// each byte would take 24 times the memory.
constexpr std::size_t largest_region_in_bytes = std::size_t{256} * 1024;

}  // namespace

AccessHistory::AccessHistory(const Region& region) : size_(region.size), shift_(unset_shift) {}

unsigned AccessHistory::shift_for(std::size_t offset, std::size_t size) const {
  const unsigned fitting = __builtin_ctzll(offset | size | 1U << largest_shift);
  return std::max(fitting, size_ <= largest_region_in_bytes ? 0U : 2U);
}

void AccessHistory::refine_for(std::size_t offset, std::size_t size, Interval kernel_start) {
  const unsigned shift = shift_for(offset, size);
  const std::size_t cells = (size_ >> shift) + 1;
  for (ZeroedArray<Stamp>* stamps : {&fronts_, &writes_, &second_reads_}) {
    ZeroedArray<Stamp> finer(cells);
    for (std::size_t cell = 0; shift_ != unset_shift && cell < cells; ++cell) {
      if (const Stamp stamp = (*stamps)[cell >> (shift_ - shift)];
          stamp.interval() >= kernel_start) {
        finer[cell] = stamp;
      }
    }
    stamps->swap(finer);
  }
  shift_ = shift;
}

}  // namespace pitfalls_sim
