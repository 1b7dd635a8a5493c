// Runs one kernel once, and prints its seconds, the bytes of device memory that it touched, and
// the most bytes that the process held.
//
//   bench_simulated saxpy ELEMENTS
//   bench_simulated transpose SIDE      (a multiple of 32)
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <pitfalls/device_buffer.hpp>
#include <string>
#include <vector>

namespace {

constexpr unsigned block_size = 256;
constexpr unsigned tile_side = 32;
constexpr unsigned tile_rows_at_once = 8;

// The host's share of the memory stays small, as data goes to and fro in chunks.
constexpr std::size_t chunk_size = 1 << 16;

__global__ void saxpy(float a, const float* x, float* y, unsigned count) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    y[i] = a * x[i] + y[i];
  }
}

__global__ void transpose(const float* in, float* out, unsigned side) {
  __shared__ float tile[tile_side][tile_side + 1];
  const unsigned first_row = blockIdx.y * tile_side;
  const unsigned first_column = blockIdx.x * tile_side;
  for (unsigned y = threadIdx.y; y < tile_side; y += tile_rows_at_once) {
    tile[y][threadIdx.x] = in[(first_row + y) * side + first_column + threadIdx.x];
  }
  __syncthreads();
  for (unsigned y = threadIdx.y; y < tile_side; y += tile_rows_at_once) {
    out[(first_column + y) * side + first_row + threadIdx.x] = tile[threadIdx.x][y];
  }
}

float input_at(std::size_t i) {
  return static_cast<float>(i % 1009);
}

void fill(const DeviceBuffer<float>& buffer) {
  std::vector<float> chunk(chunk_size);
  for (std::size_t first = 0; first < buffer.size(); first += chunk_size) {
    const std::size_t count = std::min(chunk_size, buffer.size() - first);
    for (std::size_t i = 0; i < count; ++i) {
      chunk[i] = input_at(first + i);
    }
    cuda_check(cudaMemcpy(buffer.data() + first, chunk.data(), count * sizeof(float),
                          cudaMemcpyHostToDevice));
  }
}

template <typename Expected>
bool holds(const DeviceBuffer<float>& buffer, const Expected& expected_at) {
  std::vector<float> chunk(chunk_size);
  for (std::size_t first = 0; first < buffer.size(); first += chunk_size) {
    const std::size_t count = std::min(chunk_size, buffer.size() - first);
    cuda_check(cudaMemcpy(chunk.data(), buffer.data() + first, count * sizeof(float),
                          cudaMemcpyDeviceToHost));
    for (std::size_t i = 0; i < count; ++i) {
      if (chunk[i] != expected_at(first + i)) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv, argv + argc);
  const bool is_saxpy = words.at(1) == "saxpy";
  const unsigned size = std::stoul(words.at(2));
  const DeviceBuffer<float> in(is_saxpy ? size : std::size_t{size} * size);
  const DeviceBuffer<float> out(in.size());
  fill(in);
  fill(out);

  const auto start = std::chrono::steady_clock::now();
  if (is_saxpy) {
    saxpy<<<(size + block_size - 1) / block_size, block_size>>>(2, in.data(), out.data(), size);
  } else {
    transpose<<<dim3(size / tile_side, size / tile_side), dim3(tile_side, tile_rows_at_once)>>>(
        in.data(), out.data(), size);
  }
  cuda_check(cudaDeviceSynchronize());
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;

  const bool is_right = holds(out, [&](std::size_t i) {
    return is_saxpy ? 3 * input_at(i) : input_at(i % size * size + i / size);
  });
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  std::cout << time.count() << ' ' << 2 * in.size() * sizeof(float) << ' ' << usage.ru_maxrss * 1024
            << '\n';
  return is_right ? 0 : 1;
}
