#include "sim/runtime/handles.hpp"

#include <map>
#include <memory>

#include "sim/core/device.hpp"
#include "sim/core/region.hpp"

namespace pitfalls_sim::runtime {
namespace {

struct Objects {
  std::map<Address, std::unique_ptr<Object>> by_handle;
  Address last_handle = 0x10000;  // well above the handles of the default streams
};

}  // namespace

void* add_object(Object* object) {
  Objects& objects = lasting<Objects>();
  objects.last_handle += alignof(std::max_align_t);
  objects.by_handle[objects.last_handle].reset(object);
  return bytes_at(objects.last_handle);
}

Object* find_object(const void* handle) {
  const auto& by_handle = lasting<Objects>().by_handle;
  const auto found = by_handle.find(address_of(handle));
  return found == by_handle.end() ? nullptr : found->second.get();
}

void destroy_object(const void* handle) {
  lasting<Objects>().by_handle.erase(address_of(handle));
}

void destroy_all_objects() {
  lasting<Objects>().by_handle.clear();
}

}  // namespace pitfalls_sim::runtime
