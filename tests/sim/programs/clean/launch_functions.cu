// Launching by a function of the runtime, and asking how to fill a multiprocessor.
#include "tell.cuh"

struct Line {
  char slope;
  double offset;
};

__global__ void plot(int* points, Line line, short step) {
  const int i = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  points[i] = static_cast<int>(line.slope * i * step + line.offset);
}

__global__ void nothing() {}

void launch_by_function(int* points, cudaStream_t stream) {
  Line line{2, 1.5};
  short step = 10;
  void* arguments[] = {static_cast<void*>(&points), &line, &step};
  TRY(cudaLaunchKernel(plot, 2, 2, arguments));
  step = 100;
  tell_on_device("arguments are copied at once", points, 4);
  const void* address = (const void*)plot;
  TRY(cudaLaunchKernel(address, dim3(1), dim3(3), arguments, 0, stream));
  tell_on_device("by address", points, 4);
  TRY(cudaLaunchKernel(nothing, 1, 1, nullptr));
  TRY(cudaLaunchKernel(plot, 1, 2000, arguments));
  TRY(cudaLaunchKernel(static_cast<const void*>(nullptr), 1, 1, arguments, 0, stream));

  cudaLaunchAttribute priority{};
  priority.id = cudaLaunchAttributePriority;
  priority.val.priority = -1;
  cudaLaunchConfig_t config{};
  config.gridDim = 4;
  config.blockDim = 1;
  config.stream = stream;
  config.attrs = &priority;
  config.numAttrs = 1;
  TRY(cudaLaunchKernelEx(&config, plot, points, Line{-1, 0}, 3L));
  tell_on_device("arguments are converted", points, 4);
}

int blocks_that_fit(int block_size, size_t shared_bytes) {
  int blocks = -1;
  DO(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, nothing, block_size, shared_bytes));
  return blocks;
}

void ask_about_occupancy() {
  cudaDeviceProp card{};
  DO(cudaGetDeviceProperties(&card, 0));
  TELL(blocks_that_fit(256, 0) == card.maxThreadsPerMultiProcessor / 256);
  TELL(blocks_that_fit(225, 0) == blocks_that_fit(256, 0));
  TELL(blocks_that_fit(1, 0) == card.maxBlocksPerMultiProcessor);
  const size_t share = 32768 + card.reservedSharedMemPerBlock;
  TELL(blocks_that_fit(32, 32768) == static_cast<int>(card.sharedMemPerMultiprocessor / share));
  TELL(blocks_that_fit(2048, 0));
  TELL(blocks_that_fit(32, 60000));

  int grid = 0;
  int block = 0;
  TRY(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&grid, nothing, 0, 0));
  TRY(cudaOccupancyMaxPotentialBlockSize(&grid, &block, nothing));
  TELL(grid * block == card.maxThreadsPerMultiProcessor * card.multiProcessorCount);
  TRY(cudaOccupancyMaxPotentialBlockSize(&grid, &block, nothing, 0, 128));
  TELL(block);
}

void set_attributes() {
  constexpr cudaFuncAttribute carveout = cudaFuncAttributePreferredSharedMemoryCarveout;
  cudaFuncAttributes attributes{};
  TRY(cudaFuncGetAttributes(&attributes, plot));
  TELL(attributes.maxThreadsPerBlock);
  TELL(attributes.sharedSizeBytes);
  TELL(attributes.maxDynamicSharedSizeBytes);
  TELL(attributes.preferredShmemCarveout);
  TRY(cudaFuncSetAttribute(plot, carveout, 101));
  TRY(cudaFuncSetAttribute(plot, carveout, 50));
  DO(cudaFuncGetAttributes(&attributes, plot));
  TELL(attributes.preferredShmemCarveout);
  TRY(cudaFuncSetCacheConfig(plot, cudaFuncCachePreferL1));
}

int main() {
  int* points = nullptr;
  cudaStream_t stream = nullptr;
  DO(cudaMalloc(&points, 4 * sizeof(int)));
  DO(cudaStreamCreate(&stream));
  launch_by_function(points, stream);
  ask_about_occupancy();
  set_attributes();
  DO(cudaStreamDestroy(stream));
  DO(cudaFree(points));
}
