// What the runtime says about the device, as far as that is the same for every card.
#include <cuda.h>
#include <cuda_profiler_api.h>

#include "tell.cuh"

int attribute(cudaDeviceAttr name) {
  int value = -1;
  DO(cudaDeviceGetAttribute(&value, name, 0));
  return value;
}

void choose_device() {
  int count = 0;
  int device = -1;
  TRY(cudaGetDeviceCount(&count));
  TELL(count >= 1);
  TRY(cudaSetDevice(0));
  TRY(cudaSetDevice(count));
  TRY(cudaSetDevice(-1));
  TRY(cudaGetDevice(&device));
  TELL(device);
  TRY(cudaGetDevice(nullptr));
  int is_own_peer = -1;
  TRY(cudaDeviceCanAccessPeer(&is_own_peer, 0, 0));
  TELL(is_own_peer);

  int runtime = 0;
  int driver = 0;
  DO(cudaRuntimeGetVersion(&runtime));
  DO(cudaDriverGetVersion(&driver));
  TELL(runtime == CUDART_VERSION && runtime == CUDA_VERSION);
  TELL(driver / 1000 >= runtime / 1000);
}

void describe_device() {
  cudaDeviceProp card{};
  TRY(cudaGetDeviceProperties(&card, 99));
  TRY(cudaGetDeviceProperties(&card, 0));
  TELL(card.warpSize);
  TELL(card.maxThreadsPerBlock);
  tell_all("maxThreadsDim", card.maxThreadsDim, 3);
  tell_all("maxGridSize", card.maxGridSize, 3);
  TELL(card.sharedMemPerBlock);
  TELL(card.totalConstMem);
  TELL(card.regsPerBlock);
  TELL(card.memPitch);
  TELL(card.textureAlignment);
  TELL(card.unifiedAddressing && card.managedMemory && card.canMapHostMemory);
  TELL(card.concurrentKernels && card.streamPrioritiesSupported && card.memoryPoolsSupported);
  TELL(card.sharedMemPerBlockOptin + card.reservedSharedMemPerBlock ==
       card.sharedMemPerMultiprocessor);
  TELL(attribute(cudaDevAttrMultiProcessorCount) == card.multiProcessorCount);
  TELL(attribute(cudaDevAttrComputeCapabilityMajor) == card.major);
  TELL(attribute(cudaDevAttrL2CacheSize) == card.l2CacheSize);
  TELL(attribute(cudaDevAttrMaxGridDimY));
  TELL(attribute(cudaDevAttrMaxBlockDimZ));
  TELL(attribute(cudaDevAttrClockRate) > 0);
  int value = 0;
  TRY(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 99));

  size_t free_bytes = 0;
  size_t total_bytes = 0;
  TRY(cudaMemGetInfo(&free_bytes, &total_bytes));
  TELL(0 < free_bytes && free_bytes <= total_bytes && total_bytes == card.totalGlobalMem);
}

void tune_device() {
  unsigned flags = 0;
  TRY(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
  TRY(cudaSetDeviceFlags(cudaDeviceScheduleSpin | cudaDeviceScheduleYield));
  DO(cudaGetDeviceFlags(&flags));
  TELL(flags);

  size_t limit = 0;
  DO(cudaDeviceGetLimit(&limit, cudaLimitStackSize));
  TELL(limit);
  TRY(cudaDeviceSetLimit(cudaLimitStackSize, 2048));
  DO(cudaDeviceGetLimit(&limit, cudaLimitStackSize));
  TELL(limit);
  DO(cudaDeviceGetLimit(&limit, cudaLimitMallocHeapSize));
  TELL(limit);

  cudaFuncCache preference = cudaFuncCachePreferNone;
  TRY(cudaDeviceSetCacheConfig(cudaFuncCachePreferShared));
  DO(cudaDeviceGetCacheConfig(&preference));
  TELL(preference == cudaFuncCachePreferShared);
  TRY(cudaProfilerStart());
  TRY(cudaProfilerStop());
}

int main() {
  choose_device();
  describe_device();
  tune_device();

  // None of these is a leak.
  void* memory = nullptr;
  cudaStream_t stream = nullptr;
  cudaEvent_t event = nullptr;
  DO(cudaMalloc(&memory, 100));
  DO(cudaStreamCreate(&stream));
  DO(cudaEventCreate(&event));
  TRY(cudaDeviceReset());
  TRY(cudaMalloc(&memory, 100));
  TRY(cudaFree(memory));
}
