/// @file
/// Whether kernels change a `CL_MEM_READ_ONLY` buffer. That is undefined, though it often works.
#pragma once

#include <cstddef>
#include <optional>
#include <pitfalls/opencl.hpp>
#include <string>
#include <vector>

#include "check/opencl/journal.hpp"
#include "check/opencl/stand_ins.hpp"

namespace check::opencl {

/// Copies the small read-only buffers of the first few kernels, just before and just after each.
class ReadOnlyWatch : public Active<ReadOnlyWatch> {
 public:
  ReadOnlyWatch() = default;
  ~ReadOnlyWatch();

  /// Describes a change, if there was one and the journal shows that only a kernel can have made
  /// it.
  std::optional<std::string> find_change(const Journal& journal) const;

  /// For the wrappers: a kernel is about to be enqueued, with this wait list.
  void before(cl_command_queue queue, cl_kernel kernel, cl_uint count, const cl_event* list);
  /// For the wrappers: that has been done.
  void after(cl_command_queue queue);

 private:
  struct Copy {
    cl_mem source;
    std::size_t bytes;
    cl_mem both;  // its bytes before the kernel, and then those after
    cl_event done;
  };

  std::vector<Copy> begun_;
  std::vector<Copy> copies_;
};

}  // namespace check::opencl
