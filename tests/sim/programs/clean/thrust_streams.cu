// Kernels, copies and Thrust's algorithms keep their order on one stream, and in a graph.
#include <cuda_runtime.h>
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/transform.h>

#include <cstdio>

constexpr int count = 300;

struct Twice {
  __host__ __device__ int operator()(int value) const { return 2 * value; }
};

struct ScratchAllocator {
  using value_type = char;

  char* allocate(std::ptrdiff_t bytes) {
    char* memory = nullptr;
    cudaMalloc(&memory, bytes);
    ++calls;
    return memory;
  }

  void deallocate(char* memory, std::size_t /*bytes*/) { cudaFree(memory); }

  int calls = 0;
};

__global__ void negate(thrust::device_ptr<int> numbers) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    numbers[i] = -numbers[i];
  }
}

void double_three_times(thrust::device_vector<int>& numbers, cudaStream_t stream) {
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t ready = nullptr;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  thrust::transform(thrust::cuda::par_nosync.on(stream), numbers.begin(), numbers.end(),
                    numbers.begin(), Twice{});
  cudaStreamEndCapture(stream, &graph);
  cudaGraphInstantiate(&ready, graph, 0);
  for (int launch = 0; launch < 3; ++launch) {
    cudaGraphLaunch(ready, stream);
  }
  cudaStreamSynchronize(stream);
  cudaGraphExecDestroy(ready);
  cudaGraphDestroy(graph);
}

int main() {
  cudaStream_t stream = nullptr;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  int* smallest = nullptr;
  cudaMallocHost(&smallest, sizeof(int));
  thrust::device_vector<int> numbers(count);
  thrust::device_vector<int> copies(count);
  cudaDeviceSynchronize();

  const auto queued = thrust::cuda::par_nosync.on(stream);
  thrust::sequence(queued, numbers.begin(), numbers.end(), 1);
  negate<<<2, 256, 0, stream>>>(numbers.data());
  thrust::sort(queued, numbers.begin(), numbers.end());
  thrust::copy(queued, numbers.begin(), numbers.end(), copies.begin());
  cudaMemcpyAsync(smallest, copies.data().get(), sizeof(int), cudaMemcpyDeviceToHost, stream);
  // An algorithm that returns a value waits for its stream, whatever its policy.
  const int sum = thrust::reduce(queued, copies.begin(), copies.end());
  std::printf("sum %d, smallest %d\n", sum, *smallest);

  double_three_times(numbers, stream);
  ScratchAllocator scratch;
  const int doubled =
      thrust::reduce(thrust::cuda::par(scratch).on(stream), numbers.begin(), numbers.end());
  std::printf("sum %d, with the allocator %d\n", doubled, scratch.calls > 0);

  thrust::transform(thrust::device.on(stream), copies.begin(), copies.end(), copies.begin(),
                    Twice{});
  std::printf("last %d\n", static_cast<int>(copies.back()));

  cudaFreeHost(smallest);
  cudaStreamDestroy(stream);
  std::printf("%s\n", cudaGetErrorName(cudaGetLastError()));
}
