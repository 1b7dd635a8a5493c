// Memory that both sides touch, and hints about where it should be.
#include "tell.cuh"

constexpr int count = 6;
constexpr size_t bytes = count * sizeof(int);

__managed__ int total = 100;

__global__ void square(int* numbers) {
  numbers[threadIdx.x] *= numbers[threadIdx.x];
  atomicAdd(&total, numbers[threadIdx.x]);
}

// The simulator takes the signatures of both CUDA 12 and CUDA 13.
#if CUDART_VERSION < 13000 || defined(PITFALLS_SIMULATOR)
void bring_to_host(int* numbers, cudaStream_t stream) {
  DO(cudaMemAdvise(numbers, bytes, cudaMemAdviseSetAccessedBy, cudaCpuDeviceId));
  DO(cudaMemPrefetchAsync(numbers, bytes, cudaCpuDeviceId, stream));
}
#else
void bring_to_host(int* numbers, cudaStream_t stream) {
  DO(cudaMemPrefetchAsync(numbers, bytes, {cudaMemLocationTypeHost, 0}, 0, stream));
}
#endif

int main() {
  const cudaMemLocation device{cudaMemLocationTypeDevice, 0};
  const cudaMemLocation no_device{cudaMemLocationTypeDevice, 99};
  cudaStream_t stream = nullptr;
  int* numbers = nullptr;
  int* on_device = nullptr;
  DO(cudaStreamCreate(&stream));
  DO(cudaMallocManaged(&numbers, bytes));
  DO(cudaMalloc(&on_device, bytes));
  for (int i = 0; i < count; ++i) {
    numbers[i] = i;
  }

  TRY(cudaMemAdvise(numbers, bytes, cudaMemAdviseSetPreferredLocation, device));
  TRY(cudaMemAdvise(numbers, bytes, cudaMemAdviseSetReadMostly, device));
  TRY(cudaMemAdvise(on_device, bytes, cudaMemAdviseSetReadMostly, device));
  TRY(cudaMemPrefetchAsync(on_device, bytes, device, 0, stream));
  TRY(cudaMemPrefetchAsync(numbers, bytes, no_device, 0, stream));
  TRY(cudaStreamAttachMemAsync(stream, on_device));
  TRY(cudaStreamAttachMemAsync(stream, numbers));
  TRY(cudaMemPrefetchAsync(numbers, bytes, device, 0, stream));
  square<<<1, count, 0, stream>>>(numbers);
  bring_to_host(numbers, stream);
  DO(cudaStreamSynchronize(stream));
  tell_all("squares", numbers, count);
  TELL(total);

  TRY(cudaMemcpy(on_device, numbers, bytes, cudaMemcpyDefault));
  TRY(cudaMemset(numbers, 0, bytes));
  TRY(cudaMemcpy(numbers, on_device + 3, 2 * sizeof(int), cudaMemcpyDeviceToHost));
  tell_all("set and copied", numbers, count);
  DO(cudaFree(numbers));
  DO(cudaFree(on_device));
  DO(cudaStreamDestroy(stream));
}
