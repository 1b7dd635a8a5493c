#include "check/opencl/strict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "check/opencl/buffers.hpp"
#include "check/opencl/driver.hpp"

namespace check::opencl {
namespace {

// Puts a macro round a built-in function, which `body` calls as BUILT_IN. PoCL has renamed some.
std::string wrapped(const std::string& name, const std::string& parameters, std::string body) {
  const std::string mark = "BUILT_IN";
  const std::size_t at = body.find(mark);
  const std::string renamed = std::string(body).replace(at, mark.size(), "_cl_" + name);
  return fmt::format("#ifdef {0}\n#define _cl_{0}({1}) {2}\n#else\n#define {0}({1}) {3}\n#endif\n",
                     name, parameters, renamed, body.replace(at, mark.size(), name));
}

std::string whole_loads() {
  std::string text;
  for (const int width : {2, 3, 4, 8, 16}) {
    text += wrapped(fmt::format("vload{}", width), "i, p",
                    fmt::format("({{ size_t i__ = (i); __typeof__((p) + 0) p__ = (p); "
                                "(void)*(volatile __typeof__(*p__)*)(p__ + {} * (i__ + 1) - 1); "
                                "BUILT_IN(i__, p__); }})",
                                width));
  }
  return text;
}

std::string only_local_barriers() {
  return wrapped("barrier", "flags", "((flags) & CLK_LOCAL_MEM_FENCE ? BUILT_IN(flags) : (void)0)");
}

bool shares_only_local_memory(const cl::Kernel& kernel) {
  const std::vector<cl_mem> arguments = buffers::arguments_of(kernel());
  const auto is_one_way = [](cl_mem buffer) {
    return (buffers::flags_of(buffer) & (CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY)) != 0;
  };
  return (buffers::local_bytes_of(kernel()) > 0 ||
          kernel.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(pitfalls::opencl::device()) > 0) &&
         std::all_of(arguments.begin(), arguments.end(), is_one_way);
}

template <typename Query, typename... Subject>
std::string text_from(Query query, Subject... subject) {
  std::size_t bytes = 0;
  query(subject..., 0, nullptr, &bytes);
  std::string text(bytes, '\0');
  query(subject..., bytes, text.data(), nullptr);
  return text.substr(0, text.find('\0'));
}

// Built once, and kept until the process ends.
cl_program program_of(const std::string& source, const std::string& options) {
  static auto* programs = new std::map<std::pair<std::string, std::string>, cl_program>;
  cl_program& program = (*programs)[{source, options}];
  if (program == nullptr) {
    const char* text = source.c_str();
    program =
        __real_clCreateProgramWithSource(pitfalls::opencl::context()(), 1, &text, nullptr, nullptr);
    clBuildProgram(program, 0, nullptr, options.c_str(), nullptr, nullptr);
  }
  return program;
}

}  // namespace

StrictKernels::~StrictKernels() {
  std::for_each(twins_.begin(), twins_.end(), __real_clReleaseKernel);
}

cl_kernel StrictKernels::twin_of(cl_kernel kernel) {
  const cl::Device& device = pitfalls::opencl::device();
  if (pitfalls::opencl::is_gpu(device)) {
    return kernel;
  }
  // The code may have released its program, so the wrappers must not see this use of it.
  cl_program program = nullptr;
  cl_context context = nullptr;
  clGetKernelInfo(kernel, CL_KERNEL_PROGRAM, sizeof(cl_program), static_cast<void*>(&program),
                  nullptr);
  clGetKernelInfo(kernel, CL_KERNEL_CONTEXT, sizeof(cl_context), static_cast<void*>(&context),
                  nullptr);
  const std::string source = text_from(clGetProgramInfo, program, CL_PROGRAM_SOURCE);
  const std::string options =
      text_from(clGetProgramBuildInfo, program, device(), CL_PROGRAM_BUILD_OPTIONS);
  if (source.empty() || context != pitfalls::opencl::context()()) {
    return kernel;
  }
  const cl::Kernel original(kernel, true);
  const std::string rules =
      whole_loads() + (shares_only_local_memory(original) ? only_local_barriers() : "");
  cl_kernel twin =
      __real_clCreateKernel(program_of(rules + source, options),
                            original.getInfo<CL_KERNEL_FUNCTION_NAME>().c_str(), nullptr);
  if (twin == nullptr) {
    return kernel;
  }
  twins_.push_back(twin);
  buffers::copy_arguments(kernel, twin);
  return twin;
}

}  // namespace check::opencl
