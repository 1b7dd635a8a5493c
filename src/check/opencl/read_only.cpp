#include "check/opencl/read_only.hpp"

#include <algorithm>
#include <utility>

#include "check/opencl/buffers.hpp"
#include "check/opencl/driver.hpp"
#include "check/show.hpp"

namespace check::opencl {
namespace {

constexpr std::size_t most_copies = 8;
constexpr std::size_t most_copied_bytes = std::size_t{64} << 10;

}  // namespace

ReadOnlyWatch::~ReadOnlyWatch() {
  for (const Copy& copy : copies_) {
    __real_clReleaseEvent(copy.done);
    __real_clReleaseMemObject(copy.both);
  }
}

std::optional<std::string> ReadOnlyWatch::find_change(const Journal& journal) const {
  // A write on another queue may rightly land between the two copies.
  const bool has_one_queue = std::all_of(journal.steps.begin(), journal.steps.end(),
                                         [](const Step& step) { return step.event.lane <= 0; });
  for (const Copy& copy : copies_) {
    if (__real_clWaitForEvents(1, &copy.done) != CL_SUCCESS || !has_one_queue) {
      continue;
    }
    const std::string both = buffers::read(copy.both, 0, 2 * copy.bytes);
    if (!both.empty() && both.substr(0, copy.bytes) != both.substr(copy.bytes)) {
      return "A kernel wrote to a buffer of " + counted(copy.bytes, "byte") +
             " that was made with CL_MEM_READ_ONLY. What that does is undefined.";
    }
  }
  return std::nullopt;
}

void ReadOnlyWatch::before(cl_command_queue queue, cl_kernel kernel, cl_uint count,
                           const cl_event* list) {
  if (copies_.size() >= most_copies) {
    return;
  }
  cl_command_queue_properties properties = 0;
  cl_context context = nullptr;
  clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, nullptr);
  clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), static_cast<void*>(&context),
                        nullptr);
  if ((properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0) {
    return;
  }
  for (cl_mem source : buffers::arguments_of(kernel)) {
    const std::size_t bytes = buffers::size_of(source).value_or(0);
    if (!buffers::is_only_read(source) || bytes > most_copied_bytes) {
      continue;
    }
    cl_mem both = __real_clCreateBuffer(context, CL_MEM_READ_WRITE, 2 * bytes, nullptr, nullptr);
    if (__real_clEnqueueCopyBuffer(queue, source, both, 0, 0, bytes, count, list, nullptr) ==
        CL_SUCCESS) {
      begun_.push_back({source, bytes, both, nullptr});
    } else {
      __real_clReleaseMemObject(both);
    }
  }
}

void ReadOnlyWatch::after(cl_command_queue queue) {
  for (Copy& copy : std::exchange(begun_, {})) {
    if (__real_clEnqueueCopyBuffer(queue, copy.source, copy.both, 0, copy.bytes, copy.bytes, 0,
                                   nullptr, &copy.done) == CL_SUCCESS) {
      copies_.push_back(copy);
    } else {
      __real_clReleaseMemObject(copy.both);
    }
  }
}

}  // namespace check::opencl
