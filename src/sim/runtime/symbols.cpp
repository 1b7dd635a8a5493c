#include "sim/runtime/symbols.hpp"

#include <algorithm>

#include "sim/checkers/checkers.hpp"
#include "sim/core/device.hpp"
#include "sim/core/memory.hpp"
#include "sim/core/static_storage.hpp"
#include "sim/runtime/call.hpp"
#include "sim/runtime/copies.hpp"

namespace pitfalls_sim::runtime {
namespace {

Address lowest_unwatched_symbol = ~Address{0};

/// Null for a symbol that is not watched. Refuses what is no symbol.
const Region* variable_named(const void* symbol) {
  const Address address = address_of(symbol);
  if (const Region* region = memory::region_at(address)) {
    require(region->origin == Origin::variable && region->begin == address, cudaErrorInvalidSymbol);
    return region;
  }
  require(static_storage::holds(address), cudaErrorInvalidSymbol);
  lowest_unwatched_symbol = std::min(lowest_unwatched_symbol, address);
  return nullptr;
}

Box part_of_symbol(const void* symbol, size_t offset, size_t bytes, bool is_written) {
  const Region* variable = variable_named(symbol);
  const Address begin = address_of(symbol) + offset;
  // Checked here, as a large offset may lead into the next variable.
  if (variable != nullptr && bytes != 0 && !variable->holds(begin, bytes)) {
    const Trail where = Trail::here();
    announce(Strayed{begin, bytes, is_written, Side::device, variable, nullptr, current_call(),
                     where.key(), &where});
    refuse(cudaErrorInvalidValue);
  }
  return Box::line(bytes_at(begin), bytes);
}

void require_direction(cudaMemcpyKind kind, cudaMemcpyKind usual) {
  require(kind == usual || kind == cudaMemcpyDeviceToDevice || kind == cudaMemcpyDefault,
          cudaErrorInvalidMemcpyDirection);
}

CopyRequest request_to_symbol(const void* symbol, const void* from, size_t bytes, size_t offset,
                              cudaMemcpyKind kind) {
  const Box to = part_of_symbol(symbol, offset, bytes, true);
  require_direction(kind, cudaMemcpyHostToDevice);
  return {to, Box::line(from, bytes), kind};
}

CopyRequest request_from_symbol(void* to, const void* symbol, size_t bytes, size_t offset,
                                cudaMemcpyKind kind) {
  const Box from = part_of_symbol(symbol, offset, bytes, false);
  require_direction(kind, cudaMemcpyDeviceToHost);
  return {Box::line(to, bytes), from, kind};
}

}  // namespace

bool may_be_in_unwatched_symbol(Address address) {
  return address >= lowest_unwatched_symbol && static_storage::holds(address);
}

}  // namespace pitfalls_sim::runtime

using namespace pitfalls_sim;
using namespace pitfalls_sim::runtime;

cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, size_t bytes, size_t offset,
                               cudaMemcpyKind kind) {
  return serve(__func__,
               [&] { copy_synchronously(request_to_symbol(symbol, from, bytes, offset, kind)); });
}

cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* from, size_t bytes,
                                    size_t offset, cudaMemcpyKind kind, cudaStream_t stream) {
  return serve(__func__, [&] {
    copy_asynchronously(request_to_symbol(symbol, from, bytes, offset, kind), stream);
  });
}

cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, size_t bytes, size_t offset,
                                 cudaMemcpyKind kind) {
  return serve(__func__,
               [&] { copy_synchronously(request_from_symbol(to, symbol, bytes, offset, kind)); });
}

cudaError_t cudaMemcpyFromSymbolAsync(void* to, const void* symbol, size_t bytes, size_t offset,
                                      cudaMemcpyKind kind, cudaStream_t stream) {
  return serve(__func__, [&] {
    copy_asynchronously(request_from_symbol(to, symbol, bytes, offset, kind), stream);
  });
}

cudaError_t cudaGetSymbolAddress(void** pointer, const void* symbol) {
  return serve(__func__, [&] {
    variable_named(symbol);
    pointee(pointer) = const_cast<void*>(symbol);
  });
}

cudaError_t cudaGetSymbolSize(size_t* bytes, const void* symbol) {
  return serve(__func__, [&] {
    const Region* variable = variable_named(symbol);
    if (variable == nullptr) {
      give_up("cudaGetSymbolSize of a variable that the simulator does not know");
    }
    pointee(bytes) = variable->size;
  });
}
