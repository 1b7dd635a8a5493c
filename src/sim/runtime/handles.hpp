// The objects that a program holds by handle. A handle is a number that is never used again, so
// one that was destroyed, or never set, is refused and not followed.
#pragma once

#include "sim/runtime/call.hpp"

namespace pitfalls_sim::runtime {

struct Object {
  virtual ~Object() = default;
};

/// Takes ownership, and returns the new handle.
void* add_object(Object* object);

/// Null unless the handle is that of a live object.
Object* find_object(const void* handle);

void destroy_object(const void* handle);
void destroy_all_objects();

template <typename Kind>
Kind& object_of(const void* handle, cudaError_t otherwise) {
  Kind* object = dynamic_cast<Kind*>(find_object(handle));
  require(object != nullptr, otherwise);
  return *object;
}

}  // namespace pitfalls_sim::runtime
