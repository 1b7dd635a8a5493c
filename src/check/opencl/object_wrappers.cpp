// The functions that the linker puts in place of those in driver.hpp that make, retain, release and
// describe objects.
#include <mutex>
#include <set>
#include <utility>

#include "check/opencl/buffers.hpp"
#include "check/opencl/driver.hpp"
#include "check/opencl/journal.hpp"
#include "check/opencl/objects.hpp"
#include "check/opencl/stand_ins.hpp"
#include "check/opencl/watch.hpp"

namespace {

using namespace check;
using namespace check::opencl;
using objects::Kind;

using ContextCallback = void(CL_CALLBACK*)(const char*, const void*, size_t, void*);
using ProgramCallback = void(CL_CALLBACK*)(cl_program, void*);

// Some drivers' stamps count from 1970, and are too large for a double to hold exactly. In a check
// every driver's are, so that a verdict is the same on all of them.
constexpr cl_ulong late_stamp = cl_ulong{1} << 60;

// The journal needs every queue to be profiled. Code that did not ask for that must not get it.
class UnprofiledQueues {
 public:
  void set(cl_command_queue queue, bool unprofiled) {
    const std::scoped_lock lock(mutex_);
    if (unprofiled) {
      queues_.insert(queue);
    } else {
      queues_.erase(queue);
    }
  }

  bool own(cl_event event) {
    cl_command_queue queue = nullptr;
    __real_clGetEventInfo(event, CL_EVENT_COMMAND_QUEUE, sizeof(cl_command_queue),
                          static_cast<void*>(&queue), nullptr);
    const std::scoped_lock lock(mutex_);
    return queues_.count(queue) != 0;
  }

 private:
  std::mutex mutex_;
  std::set<cl_command_queue> queues_;
};

UnprofiledQueues& unprofiled_queues() {
  static auto* queues = new UnprofiledQueues;
  return *queues;
}

void record_creation(Event::Kind kind, std::size_t bytes) {
  Event event;
  event.kind = kind;
  event.name = "clCreateBuffer";
  event.bytes = bytes;
  add_event(std::move(event));
}

template <typename Handle>
Handle made(Handle handle, Kind kind) {
  objects::made(handle, kind);
  return handle;
}

cl_kernel made_kernel(cl_kernel kernel) {
  buffers::clear_arguments(kernel);
  return made(kernel, Kind::kernel);
}

template <typename Handle>
cl_int retain(Handle handle, cl_int (*in_driver)(Handle)) {
  if (Ledger::get() != nullptr) {
    Ledger::get()->retain(handle);
  }
  objects::retain(handle);
  return in_driver(handle);
}

template <typename Handle>
cl_int release(Handle handle, cl_int (*in_driver)(Handle)) {
  const bool is_held =
      (Ledger::get() == nullptr || Ledger::get()->release(handle)) && objects::release(handle);
  return is_held ? in_driver(handle) : CL_SUCCESS;
}

cl_int release_buffer(cl_mem buffer) {
  if (objects::is_released(buffer)) {
    buffers::released(buffer);
  }
  return __real_clReleaseMemObject(buffer);
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
extern "C" {

cl_context __wrap_clCreateContext(const cl_context_properties* properties, cl_uint count,
                                  const cl_device_id* devices, ContextCallback callback, void* data,
                                  cl_int* code) {
  return made(__real_clCreateContext(properties, count, devices, callback, data, code),
              Kind::context);
}

cl_context __wrap_clCreateContextFromType(const cl_context_properties* properties,
                                          cl_device_type type, ContextCallback callback, void* data,
                                          cl_int* code) {
  return made(__real_clCreateContextFromType(properties, type, callback, data, code),
              Kind::context);
}

cl_command_queue __wrap_clCreateCommandQueue(cl_context context, cl_device_id device,
                                             cl_command_queue_properties properties, cl_int* code) {
  cl_command_queue queue =
      __real_clCreateCommandQueue(context, device, properties | CL_QUEUE_PROFILING_ENABLE, code);
  unprofiled_queues().set(queue, (properties & CL_QUEUE_PROFILING_ENABLE) == 0);
  return made(queue, Kind::queue);
}

cl_mem __wrap_clCreateBuffer(cl_context context, cl_mem_flags flags, size_t bytes, void* host,
                             cl_int* code) {
  cl_mem buffer = buffers::create(context, flags, bytes, host, code);
  if (buffer == nullptr) {
    return buffer;
  }
  record_creation(Event::Kind::allocation, bytes);
  if ((flags & CL_MEM_COPY_HOST_PTR) != 0) {
    record_creation(Event::Kind::upload, bytes);
  }
  if (Ledger::get() != nullptr) {
    Ledger::get()->open(buffer, "a buffer that the code made", 1);
  }
  return made(buffer, Kind::buffer);
}

cl_mem __wrap_clCreateSubBuffer(cl_mem parent, cl_mem_flags flags, cl_buffer_create_type type,
                                const void* info, cl_int* code) {
  const auto* region = static_cast<const cl_buffer_region*>(info);
  if (region != nullptr && !buffers::has_room(parent, region->origin, region->size)) {
    region = nullptr;  // which the driver also answers with CL_INVALID_VALUE
  }
  cl_mem part = __real_clCreateSubBuffer(parent, flags, type, region, code);
  if (part != nullptr && region != nullptr) {
    buffers::made_part(part, parent, flags, region->size);
  }
  return made(part, Kind::buffer);
}

cl_mem __wrap_clCreateImage(cl_context context, cl_mem_flags flags, const cl_image_format* format,
                            const cl_image_desc* shape, void* host, cl_int* code) {
  return made(__real_clCreateImage(context, flags, format, shape, host, code), Kind::buffer);
}

cl_program __wrap_clCreateProgramWithSource(cl_context context, cl_uint count, const char** texts,
                                            const size_t* lengths, cl_int* code) {
  return made(__real_clCreateProgramWithSource(context, count, texts, lengths, code),
              Kind::program);
}

cl_program __wrap_clCreateProgramWithBinary(cl_context context, cl_uint count,
                                            const cl_device_id* devices, const size_t* lengths,
                                            const unsigned char** binaries, cl_int* statuses,
                                            cl_int* code) {
  return made(
      __real_clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, code),
      Kind::program);
}

cl_program __wrap_clLinkProgram(cl_context context, cl_uint device_count,
                                const cl_device_id* devices, const char* options, cl_uint count,
                                const cl_program* parts, ProgramCallback callback, void* data,
                                cl_int* code) {
  return made(__real_clLinkProgram(context, device_count, devices, options, count, parts, callback,
                                   data, code),
              Kind::program);
}

cl_kernel __wrap_clCreateKernel(cl_program program, const char* name, cl_int* code) {
  objects::expect_alive(program, "clCreateKernel");
  return made_kernel(__real_clCreateKernel(program, name, code));
}

cl_int __wrap_clCreateKernelsInProgram(cl_program program, cl_uint room, cl_kernel* kernels,
                                       cl_uint* count) {
  cl_uint own_count = 0;
  count = count == nullptr ? &own_count : count;
  const cl_int code = __real_clCreateKernelsInProgram(program, room, kernels, count);
  for (cl_uint i = 0; code == CL_SUCCESS && kernels != nullptr && i < *count; ++i) {
    made_kernel(kernels[i]);
  }
  return code;
}

cl_event __wrap_clCreateUserEvent(cl_context context, cl_int* code) {
  return made(__real_clCreateUserEvent(context, code), Kind::event);
}

cl_int __wrap_clSetKernelArg(cl_kernel kernel, cl_uint index, size_t bytes, const void* value) {
  const cl_int code = __real_clSetKernelArg(kernel, index, bytes, value);
  if (code == CL_SUCCESS) {
    buffers::set_argument(kernel, index, bytes, value);
  }
  return code;
}

cl_int __wrap_clGetMemObjectInfo(cl_mem buffer, cl_mem_info which, size_t bytes, void* value,
                                 size_t* needed) {
  const cl_int code = __real_clGetMemObjectInfo(buffer, which, bytes, value, needed);
  if (code == CL_SUCCESS && which == CL_MEM_SIZE && value != nullptr) {
    size_t& size = *static_cast<size_t*>(value);
    size = buffers::size_of(buffer).value_or(size);
  }
  // The check's own references would keep the code from ever seeing that it holds the last.
  if (code == CL_SUCCESS && which == CL_MEM_REFERENCE_COUNT && value != nullptr) {
    if (const std::size_t held = objects::references_to(buffer); held > 0) {
      *static_cast<cl_uint*>(value) = static_cast<cl_uint>(held);
    }
  }
  return code;
}

cl_int __wrap_clGetEventProfilingInfo(cl_event event, cl_profiling_info which, size_t bytes,
                                      void* value, size_t* needed) {
  objects::expect_alive(event, "clGetEventProfilingInfo");
  if (unprofiled_queues().own(event) || StagedStatus::poll(event)) {
    return CL_PROFILING_INFO_NOT_AVAILABLE;
  }
  const cl_int code = __real_clGetEventProfilingInfo(event, which, bytes, value, needed);
  if (code == CL_SUCCESS && value != nullptr && is_watching()) {
    *static_cast<cl_ulong*>(value) += late_stamp + LongTimes::delay_of(which);
  }
  return code;
}

cl_int __wrap_clRetainContext(cl_context context) {
  return retain(context, __real_clRetainContext);
}

cl_int __wrap_clReleaseContext(cl_context context) {
  return release(context, __real_clReleaseContext);
}

cl_int __wrap_clRetainCommandQueue(cl_command_queue queue) {
  return retain(queue, __real_clRetainCommandQueue);
}

cl_int __wrap_clReleaseCommandQueue(cl_command_queue queue) {
  // OpenCL promises a flush. A driver may save it for the last release, which is now the check's.
  if (is_watching()) {
    clFlush(queue);
  }
  return release(queue, __real_clReleaseCommandQueue);
}

cl_int __wrap_clRetainMemObject(cl_mem buffer) {
  return retain(buffer, __real_clRetainMemObject);
}

cl_int __wrap_clReleaseMemObject(cl_mem buffer) {
  return release(buffer, release_buffer);
}

cl_int __wrap_clRetainProgram(cl_program program) {
  return retain(program, __real_clRetainProgram);
}

cl_int __wrap_clReleaseProgram(cl_program program) {
  return release(program, __real_clReleaseProgram);
}

cl_int __wrap_clRetainKernel(cl_kernel kernel) {
  return retain(kernel, __real_clRetainKernel);
}

cl_int __wrap_clReleaseKernel(cl_kernel kernel) {
  return release(kernel, __real_clReleaseKernel);
}

cl_int __wrap_clRetainEvent(cl_event event) {
  return retain(event, __real_clRetainEvent);
}

cl_int __wrap_clReleaseEvent(cl_event event) {
  return release(event, __real_clReleaseEvent);
}

}  // extern "C"
// NOLINTEND(bugprone-reserved-identifier)
