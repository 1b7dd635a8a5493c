#include "check/opencl/objects.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <unordered_map>
#include <utility>
#include <vector>

#include "check/opencl/driver.hpp"
#include "check/opencl/watch.hpp"

namespace check::opencl::objects {
namespace {

template <typename Handle, cl_int (*function)(Handle)>
void call(void* handle) {
  function(static_cast<Handle>(handle));
}

struct Type {
  const char* name;
  void (*retain)(void*);
  void (*release)(void*);
};

const Type& type_of(Kind kind) {
  static constexpr std::array<Type, 6> in_order_of_kind = {{
      {"buffer", call<cl_mem, __real_clRetainMemObject>, call<cl_mem, __real_clReleaseMemObject>},
      {"event", call<cl_event, __real_clRetainEvent>, call<cl_event, __real_clReleaseEvent>},
      {"kernel", call<cl_kernel, __real_clRetainKernel>, call<cl_kernel, __real_clReleaseKernel>},
      {"program", call<cl_program, __real_clRetainProgram>,
       call<cl_program, __real_clReleaseProgram>},
      {"command queue", call<cl_command_queue, __real_clRetainCommandQueue>,
       call<cl_command_queue, __real_clReleaseCommandQueue>},
      {"context", call<cl_context, __real_clRetainContext>,
       call<cl_context, __real_clReleaseContext>},
  }};
  return in_order_of_kind.at(static_cast<std::size_t>(kind));
}

struct Object {
  Kind kind;
  std::size_t references;
  bool is_lent;
  bool is_spared = false;

  bool is_released() const { return references == 0 && !is_lent; }
};

// The driver is never called with this locked, as its callbacks may call the wrappers.
std::mutex mutex;

// Never destroyed: the code's static objects are released while the process exits.
std::unordered_map<void*, Object>& known() {
  static auto* objects = new std::unordered_map<void*, Object>;
  return *objects;
}

Object* find(void* handle) {
  const auto found = known().find(handle);
  return found == known().end() ? nullptr : &found->second;
}

}  // namespace

std::string name_of(Kind kind) {
  return type_of(kind).name;
}

void made(void* handle, Kind kind) {
  if (handle != nullptr && is_watching()) {
    type_of(kind).retain(handle);
    const std::scoped_lock lock(mutex);
    known().insert({handle, {kind, 1, false}});
  }
}

void lend(void* handle, Kind kind) {
  const std::scoped_lock lock(mutex);
  known().insert({handle, {kind, 0, true}});
}

void retain(void* handle) {
  const std::scoped_lock lock(mutex);
  if (Object* object = find(handle)) {
    ++object->references;
  }
}

bool release(void* handle) {
  const std::scoped_lock lock(mutex);
  Object* object = find(handle);
  if (object == nullptr) {
    return true;
  }
  if (object->references > 0) {
    --object->references;
    return true;
  }
  if (is_watching()) {
    note_fault("The code released an OpenCL " + name_of(object->kind) +
               " to which it held no reference.");
  }
  return false;
}

bool is_released(void* handle) {
  const std::scoped_lock lock(mutex);
  const Object* object = find(handle);
  return object != nullptr && object->is_released();
}

void expect_alive(void* handle, const char* function) {
  const std::scoped_lock lock(mutex);
  if (const Object* object = find(handle);
      object != nullptr && object->is_released() && !object->is_spared) {
    note_fault(std::string(function) + " was given an OpenCL " + name_of(object->kind) +
               " that the code had already released.");
  }
}

void spare(void* handle) {
  const std::scoped_lock lock(mutex);
  if (Object* object = find(handle)) {
    object->is_spared = true;
  }
}

void forget(void* handle) {
  std::unique_lock lock(mutex);
  const auto entry = known().extract(handle);
  lock.unlock();
  if (entry) {
    type_of(entry.mapped().kind).release(handle);
  }
}

void forget_released() {
  std::map<Kind, std::vector<void*>> released;
  {
    const std::scoped_lock lock(mutex);
    for (auto entry = known().begin(); entry != known().end();) {
      if (entry->second.is_released()) {
        released[entry->second.kind].push_back(entry->first);
        entry = known().erase(entry);
      } else {
        ++entry;
      }
    }
  }
  for (const auto& [kind, handles] : released) {
    std::for_each(handles.begin(), handles.end(), type_of(kind).release);
  }
}

std::size_t references_to(void* handle) {
  const std::scoped_lock lock(mutex);
  const Object* object = find(handle);
  return object == nullptr ? 0 : object->references;
}

std::map<Kind, std::size_t> references() {
  const std::scoped_lock lock(mutex);
  std::map<Kind, std::size_t> counts;
  for (const auto& entry : known()) {
    counts[entry.second.kind] += entry.second.references;
  }
  return counts;
}

}  // namespace check::opencl::objects
