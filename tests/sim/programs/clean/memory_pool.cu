// Allocating and freeing in stream order, and the default pool's figures.
#include <cstdint>

#include "tell.cuh"

constexpr size_t megabyte = 1 << 20;

__global__ void count_up(int* numbers) {
  numbers[threadIdx.x] = static_cast<int>(threadIdx.x);
}

cudaMemPool_t pool;

std::uint64_t figure(cudaMemPoolAttr attribute) {
  std::uint64_t value = 1;
  DO(cudaMemPoolGetAttribute(pool, attribute, &value));
  return value;
}

void hand_over_between(cudaStream_t maker, cudaStream_t user) {
  cudaEvent_t made = nullptr;
  int* numbers = nullptr;
  int result[4] = {};
  DO(cudaEventCreate(&made));
  TRY(cudaMallocAsync(&numbers, megabyte, maker));
  TELL(figure(cudaMemPoolAttrUsedMemCurrent));
  TELL(figure(cudaMemPoolAttrReservedMemCurrent) >= megabyte);
  count_up<<<1, 4, 0, maker>>>(numbers);
  DO(cudaEventRecord(made, maker));
  DO(cudaStreamWaitEvent(user, made));
  DO(cudaMemcpyAsync(result, numbers, sizeof(result), cudaMemcpyDeviceToHost, user));
  TRY(cudaFreeAsync(numbers, user));
  DO(cudaStreamSynchronize(user));
  tell_all("result", result, 4);
  TELL(figure(cudaMemPoolAttrUsedMemCurrent));
  TELL(figure(cudaMemPoolAttrUsedMemHigh));
  TELL(figure(cudaMemPoolAttrReservedMemCurrent));
  DO(cudaEventDestroy(made));
}

void keep_memory(cudaStream_t stream) {
  std::uint64_t all = UINT64_MAX;
  std::uint64_t zero = 0;
  void* memory = nullptr;
  TELL(figure(cudaMemPoolAttrReleaseThreshold));
  TRY(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &all));
  TRY(cudaMallocFromPoolAsync(&memory, megabyte, pool, stream));
  DO(cudaFreeAsync(memory, stream));
  DO(cudaStreamSynchronize(stream));
  TELL(figure(cudaMemPoolAttrReservedMemCurrent) >= megabyte);
  TRY(cudaMemPoolTrimTo(pool, 0));
  TELL(figure(cudaMemPoolAttrReservedMemCurrent));
  TRY(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrUsedMemHigh, &all));
  TRY(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &zero));
  TRY(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrUsedMemHigh, &zero));
  TELL(figure(cudaMemPoolAttrUsedMemHigh));
  int reuses = -1;
  DO(cudaMemPoolGetAttribute(pool, cudaMemPoolReuseAllowOpportunistic, &reuses));
  TELL(reuses);
}

void mix_with_plain_calls(cudaStream_t stream) {
  void* memory = nullptr;
  DO(cudaMallocAsync(&memory, 100, stream));
  DO(cudaStreamSynchronize(stream));
  TRY(cudaFree(memory));
  DO(cudaMalloc(&memory, 100));
  TRY(cudaFreeAsync(memory, stream));
  TRY(cudaMallocAsync(&memory, 0, stream));
  TELL(memory == nullptr);
  TRY(cudaFreeAsync(nullptr, stream));
}

int main() {
  cudaStream_t streams[2] = {};
  for (cudaStream_t& stream : streams) {
    DO(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  }
  cudaMemPool_t current = nullptr;
  TRY(cudaDeviceGetDefaultMemPool(&pool, 0));
  TRY(cudaDeviceGetMemPool(&current, 0));
  TELL(current == pool);
  hand_over_between(streams[0], streams[1]);
  keep_memory(streams[0]);
  mix_with_plain_calls(streams[0]);
  for (cudaStream_t stream : streams) {
    DO(cudaStreamDestroy(stream));
  }
}
