#include <cstdlib>
#include <pitfalls/opencl.hpp>

#include "peers.hpp"

namespace {

constexpr const char* source = R"(
  kernel void saxpy(global const float* x, global float* y, unsigned count) {
    const size_t i = get_global_id(0);
    if (i < count) {
      y[i] = 2 * x[i] + y[i];
    }
  }

  kernel void transpose(global const float* in, global float* out, unsigned side) {
    local float tile[32][33];
    const size_t first_row = get_group_id(1) * 32;
    const size_t first_column = get_group_id(0) * 32;
    const size_t x = get_local_id(0);
    for (size_t y = get_local_id(1); y < 32; y += 8) {
      tile[y][x] = in[(first_row + y) * side + first_column + x];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (size_t y = get_local_id(1); y < 32; y += 8) {
      out[(first_column + y) * side + first_row + x] = tile[x][y];
    }
  })";

double time_kernel(const char* name, std::size_t elements, unsigned size, const cl::NDRange& all,
                   const cl::NDRange& group) {
  const cl::CommandQueue queue(pitfalls::opencl::context());
  const std::size_t bytes = elements * sizeof(float);
  const cl::Buffer in(pitfalls::opencl::context(), CL_MEM_READ_WRITE, bytes);
  const cl::Buffer out(pitfalls::opencl::context(), CL_MEM_READ_WRITE, bytes);
  queue.enqueueFillBuffer(in, 1.0F, 0, bytes);
  queue.enqueueFillBuffer(out, 1.0F, 0, bytes);
  cl::Kernel kernel = pitfalls::opencl::build_kernel(source, name);
  kernel.setArg(0, in);
  kernel.setArg(1, out);
  kernel.setArg(2, size);
  return best_seconds_for([&] {
    queue.enqueueNDRangeKernel(kernel, cl::NullRange, all, group);
    queue.finish();
  });
}

}  // namespace

std::string opencl_cpu_name() {
  setenv("PITFALLS_OPENCL_DEVICE", "cpu", 1);
  setenv("POCL_MAX_PTHREAD_COUNT", "1", 1);
  return cl::Platform(pitfalls::opencl::device().getInfo<CL_DEVICE_PLATFORM>())
      .getInfo<CL_PLATFORM_NAME>();
}

double opencl_saxpy(unsigned count) {
  return time_kernel("saxpy", count, count, {count}, {256});
}

double opencl_transpose(unsigned side) {
  return time_kernel("transpose", std::size_t{side} * side, side, {side, side / 4}, {32, 8});
}
