#include "sim/runtime/box.hpp"

#include <cstdint>

#include "sim/checkers/checkers.hpp"
#include "sim/core/memory.hpp"
#include "sim/runtime/allocations.hpp"
#include "sim/runtime/call.hpp"
#include "sim/runtime/symbols.hpp"

namespace pitfalls_sim::runtime {
namespace {

/// count * pitch + rest, or SIZE_MAX if that is more.
size_t saturated(size_t count, size_t pitch, size_t rest) {
  size_t sum = 0;
  const bool overflows =
      __builtin_mul_overflow(count, pitch, &sum) || __builtin_add_overflow(sum, rest, &sum);
  return overflows ? SIZE_MAX : sum;
}

bool is_there(const Operand& operand) {
  constexpr Address first_page_end = 4096;
  const Address begin = operand.box.begin;
  if (const Region* region = operand.region()) {
    return region->holds(begin, operand.box.span());
  }
  if (operand.must_be_on_device) {
    return may_be_in_unwatched_symbol(begin);
  }
  return begin >= first_page_end && !memory::is_in_arena(begin);
}

}  // namespace

Box Box::line(const void* begin, size_t bytes) {
  return {address_of(begin), {bytes, 1, 1}, bytes, bytes};
}

Box Box::rectangle(const void* begin, size_t pitch, size_t width, size_t height,
                   cudaError_t too_narrow) {
  return cuboid({const_cast<void*>(begin), pitch, width, height}, {}, {width, height, 1},
                too_narrow);
}

Box Box::cuboid(cudaPitchedPtr memory, cudaPos corner, cudaExtent extent, cudaError_t too_narrow) {
  Box box{address_of(memory.ptr), extent, memory.pitch, saturated(memory.ysize, memory.pitch, 0)};
  if (!box.is_empty()) {
    require(box.rows() == 1 || extent.width <= memory.pitch, too_narrow);
    require(extent.depth == 1 || extent.height <= memory.ysize);
  }
  box.begin += corner.z * box.slice_pitch + corner.y * box.row_pitch + corner.x;
  return box;
}

Address Box::row(size_t number) const {
  return begin + number / extent.height * slice_pitch + number % extent.height * row_pitch;
}

size_t Box::span() const {
  return saturated(extent.depth - 1, slice_pitch,
                   saturated(extent.height - 1, row_pitch, extent.width));
}

Region* Operand::region() const {
  return live_region_at(bytes_at(box.begin));
}

bool Operand::is_within_reach_of(const streams::Operation& operation) const {
  if (is_there(*this)) {
    return true;
  }
  const Region* nearest = memory::region_near(box.begin);
  const Side side = must_be_on_device || nearest != nullptr ? Side::device : Side::host;
  announce(Strayed{box.begin, box.span(), is_written, side, nearest, nullptr, operation.call,
                   operation.queued_at.key(), &operation.queued_at});
  return false;
}

}  // namespace pitfalls_sim::runtime
