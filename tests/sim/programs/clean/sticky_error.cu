// After a kernel has failed, so does every call that needs the device. What cannot be released then
// is no leak, and a launch that is refused then is no ignored error.
#include "tell.cuh"

__global__ void give_in() {
  __trap();
}

__global__ void store(int* place) {
  *place = 1;
}

int main() {
  int* pinned = nullptr;
  int* memory = nullptr;
  cudaStream_t stream = nullptr;
  cudaEvent_t event = nullptr;
  DO(cudaMallocHost(&pinned, sizeof(int)));
  DO(cudaMalloc(&memory, sizeof(int)));
  DO(cudaStreamCreate(&stream));
  DO(cudaEventCreate(&event));
  *pinned = 0;

  give_in<<<1, 1>>>();
  store<<<1, 1>>>(pinned);
  TELL(cudaDeviceSynchronize());
  TELL(*pinned);
  TELL(cudaPeekAtLastError());
  TELL(cudaGetLastError());
  TELL(cudaGetLastError());
  TELL(cudaDeviceSynchronize());
  TELL(cudaStreamSynchronize(stream));
  TELL(cudaStreamQuery(stream));
  TELL(cudaEventRecord(event));
  TELL(cudaMemset(memory, 0, sizeof(int)));
  void* more = nullptr;
  TELL(cudaMalloc(&more, 4));
  TELL(cudaFree(memory));
  store<<<1, 1>>>(pinned);
  TELL(cudaGetLastError());

  int number = 0;
  TELL(cudaGetDeviceCount(&number));
  TELL(cudaGetDevice(&number));
  TELL(cudaDeviceGetAttribute(&number, cudaDevAttrWarpSize, 0));
}
