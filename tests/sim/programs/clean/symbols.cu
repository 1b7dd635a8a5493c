// Reaching the device's variables from the host.
#include "tell.cuh"

__constant__ int weights[4];
__device__ int products[4];
__device__ int calls = 7;

__global__ void weigh(int value) {
  products[threadIdx.x] = weights[threadIdx.x] * value;
  atomicAdd(&calls, 1);
}

int main() {
  const int given[4] = {1, 2, 3, 4};
  int taken[4] = {};
  int count = 0;
  TRY(cudaMemcpyFromSymbol(&count, calls, sizeof(count)));
  TELL(count);
  TRY(cudaMemcpyToSymbol(weights, given, sizeof(given)));
  TRY(cudaMemcpyToSymbol(weights, given, sizeof(int), 3 * sizeof(int)));
  weigh<<<1, 4>>>(10);
  TRY(cudaMemcpyFromSymbol(taken, products, sizeof(taken)));
  tell_all("products", taken, 4);

  cudaStream_t stream = nullptr;
  DO(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  TRY(cudaMemcpyToSymbolAsync(weights, given + 2, 8, 0, cudaMemcpyHostToDevice, stream));
  weigh<<<1, 4, 0, stream>>>(5);
  TRY(cudaMemcpyFromSymbolAsync(taken, products, 12, 4, cudaMemcpyDeviceToHost, stream));
  DO(cudaStreamSynchronize(stream));
  DO(cudaStreamDestroy(stream));
  tell_all("the last three", taken, 3);

  size_t size = 0;
  void* address = nullptr;
  TRY(cudaGetSymbolSize(&size, products));
  TELL(size);
  TRY(cudaGetSymbolAddress(&address, products));
  TRY(cudaMemset(address, 0, sizeof(int)));
  TRY(cudaMemcpyToSymbol(weights, address, size, 0, cudaMemcpyDeviceToDevice));
  DO(cudaMemcpyFromSymbol(taken, weights, size));
  tell_all("weights", taken, 4);

  TRY(cudaMemcpyToSymbol(count, given, sizeof(int)));
  TRY(cudaMemcpyToSymbol(&calls, given, sizeof(int)));
  TRY(cudaMemcpyToSymbol(weights, given, sizeof(given), 0, cudaMemcpyDeviceToHost));
  TRY(cudaMemcpyFromSymbol(taken, weights, sizeof(taken), 0, cudaMemcpyHostToDevice));
  TRY(cudaGetSymbolAddress(&address, count));
  DO(cudaMemcpyFromSymbol(&count, calls, sizeof(count)));
  TELL(count);
}
