#include "sim/runtime/pool.hpp"

#include <algorithm>
#include <cstdint>
#include <set>

#include "sim/checkers/checkers.hpp"
#include "sim/core/device.hpp"
#include "sim/runtime/allocations.hpp"
#include "sim/runtime/properties.hpp"
#include "sim/runtime/streams.hpp"
#include "sim/streams/events.hpp"
#include "sim/streams/queue.hpp"

namespace pitfalls_sim::runtime {
namespace {

struct Pool {
  int reuses[cudaMemPoolReuseAllowInternalDependencies + 1] = {0, 1, 1, 1};  // by attribute
  std::uint64_t release_threshold = 0;
  std::uint64_t used = 0;
  std::uint64_t most_used = 0;
  std::uint64_t reserved = 0;
  std::uint64_t most_reserved = 0;

  std::set<Address> being_freed;
  streams::Clock end_of_frees;
};

Pool& default_pool() {
  return lasting<Pool>();
}

cudaMemPool_t handle_of_pool() {
  return reinterpret_cast<cudaMemPool_t>(&default_pool());
}

std::uint64_t in_whole_chunks(std::uint64_t bytes) {
  constexpr std::uint64_t chunk = std::uint64_t{32} << 20U;
  return (bytes + chunk - 1) / chunk * chunk;
}

void take_from_pool(std::uint64_t bytes) {
  Pool& pool = default_pool();
  pool.used += bytes;
  pool.most_used = std::max(pool.most_used, pool.used);
  pool.reserved = std::max(pool.reserved, in_whole_chunks(pool.used));
  pool.most_reserved = std::max(pool.most_reserved, pool.reserved);
}

void trim_pool_to(std::uint64_t bytes) {
  Pool& pool = default_pool();
  pool.reserved = in_whole_chunks(std::max(pool.used, std::min(pool.reserved, bytes)));
}

/// The moment, in stream order, at which a region comes into being or goes.
class Claim : public streams::Operation {
 public:
  Claim(Kind kind, const Region& region)
      : Operation(kind, current_call(), Trail::here()), begin_(region.begin) {}

  cudaError_t perform(const streams::Circumstances& /*circumstances*/) const override {
    if (Region* region = live_region_at(bytes_at(begin_))) {
      announce(RegionClaimed{*region});
      if (kind == Kind::release) {
        default_pool().being_freed.erase(begin_);
        release(*region, queued_at);
      }
    }
    return cudaSuccess;
  }

 private:
  Address begin_;
};

Stream& stream_for_allocation(cudaStream_t handle) {
  Stream& stream = usable_stream(handle);
  if (stream.is_capturing()) {
    give_up(std::string("a graph that allocates or frees memory, with ") + current_call());
  }
  return stream;
}

void allocate_in_order(void** pointer, size_t bytes, cudaStream_t handle) {
  pointee(pointer) = nullptr;
  Stream& stream = stream_for_allocation(handle);
  if (bytes != 0) {
    const Region& region = allocate(Space::device, Origin::pooled, bytes);
    *pointer = bytes_at(region.begin);
    take_from_pool(bytes);
    stream.submit(new Claim(Claim::Kind::allocation, region));
  }
}

void free_in_order(const void* pointer, cudaStream_t handle) {
  Stream& stream = stream_for_allocation(handle);
  if (pointer == nullptr) {
    return;
  }
  Region& region = allocation_at(pointer);
  require(region.space == Space::device);
  return_to_pool(region);
  region.freed_at = Trail::here();
  default_pool().being_freed.insert(region.begin);
  stream.submit(new Claim(Claim::Kind::release, region));
  default_pool().end_of_frees.include(stream.end());
}

bool is_about_reuse(cudaMemPoolAttr attribute) {
  return attribute >= cudaMemPoolReuseFollowEventDependencies &&
         attribute <= cudaMemPoolReuseAllowInternalDependencies;
}

std::uint64_t& bytes_named(cudaMemPoolAttr attribute) {
  switch (attribute) {
    case cudaMemPoolAttrReleaseThreshold:
      return default_pool().release_threshold;
    case cudaMemPoolAttrReservedMemCurrent:
      return default_pool().reserved;
    case cudaMemPoolAttrReservedMemHigh:
      return default_pool().most_reserved;
    case cudaMemPoolAttrUsedMemCurrent:
      return default_pool().used;
    case cudaMemPoolAttrUsedMemHigh:
      return default_pool().most_used;
    default:
      refuse(cudaErrorInvalidValue);
  }
}

void set_pool_bytes(cudaMemPoolAttr attribute, std::uint64_t bytes) {
  const bool is_high_mark =
      attribute == cudaMemPoolAttrReservedMemHigh || attribute == cudaMemPoolAttrUsedMemHigh;
  require(attribute == cudaMemPoolAttrReleaseThreshold || (is_high_mark && bytes == 0));
  bytes_named(attribute) = bytes;
  take_from_pool(0);  // a high mark starts again from what there is now
}

}  // namespace

void return_to_pool(const Region& region) {
  if (default_pool().being_freed.count(region.begin) != 0) {
    refuse_second_free(region);
  }
  default_pool().used -= region.origin == Origin::pooled ? region.size : 0;
}

bool run_queued_frees() {
  const bool are_any_queued = !default_pool().being_freed.empty();
  streams::run_unawaited(default_pool().end_of_frees);
  return are_any_queued;
}

void trim_pool() {
  trim_pool_to(default_pool().release_threshold);
}

void reset_pool() {
  default_pool() = {};
}

}  // namespace pitfalls_sim::runtime

using namespace pitfalls_sim::runtime;

cudaError_t cudaMallocAsync(void** pointer, size_t bytes, cudaStream_t stream) {
  return serve(__func__, [&] { allocate_in_order(pointer, bytes, stream); });
}

cudaError_t cudaMallocFromPoolAsync(void** pointer, size_t bytes, cudaMemPool_t pool,
                                    cudaStream_t stream) {
  return serve(__func__, [&] {
    require(pool == handle_of_pool());
    allocate_in_order(pointer, bytes, stream);
  });
}

cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream) {
  return serve(__func__, [&] { free_in_order(pointer, stream); });
}

cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device) {
  return serve(__func__, [&] {
    require_device(device);
    pointee(pool) = handle_of_pool();
  });
}

cudaError_t cudaDeviceGetMemPool(cudaMemPool_t* pool, int device) {
  return cudaDeviceGetDefaultMemPool(pool, device);
}

cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) {
  return serve(__func__, [&] {
    require(pool == handle_of_pool() && value != nullptr);
    if (is_about_reuse(attribute)) {
      *static_cast<int*>(value) = default_pool().reuses[attribute];
    } else {
      *static_cast<std::uint64_t*>(value) = bytes_named(attribute);
    }
  });
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) {
  return serve(__func__, [&] {
    require(pool == handle_of_pool() && value != nullptr);
    if (is_about_reuse(attribute)) {
      default_pool().reuses[attribute] = *static_cast<int*>(value) != 0 ? 1 : 0;
    } else {
      set_pool_bytes(attribute, *static_cast<std::uint64_t*>(value));
    }
  });
}

cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t bytes_to_keep) {
  return serve(__func__, [&] {
    require(pool == handle_of_pool());
    trim_pool_to(bytes_to_keep);
  });
}
