// Work that nothing orders, and that needs no order.
#include "tell.cuh"

constexpr int count = 16;

__global__ void fill_every_other(char* letters, char letter) {
  letters[size_t{2} * threadIdx.x] = letter;
}

__global__ void search(const int* numbers, int wanted, int* is_found, int* matches) {
  if (numbers[threadIdx.x] % wanted == 0) {
    *is_found = 1;
    atomicAdd(matches, 1);
  }
}

__global__ void twice(int* numbers) {
  numbers[threadIdx.x] *= 2;
}

cudaStream_t streams[2];

void share_words_but_no_bytes() {
  char* letters = nullptr;
  DO(cudaMallocManaged(&letters, count));
  fill_every_other<<<1, count / 2, 0, streams[0]>>>(letters, 'a');
  fill_every_other<<<1, count / 2, 0, streams[1]>>>(letters + 1, 'b');
  DO(cudaDeviceSynchronize());
  std::printf("%.*s\n", count, letters);
  DO(cudaFree(letters));
}

void read_together_and_store_one_value(const int* numbers) {
  int* results = nullptr;
  DO(cudaMallocManaged(&results, 2 * sizeof(int)));
  results[0] = results[1] = 0;
  search<<<1, count, 0, streams[0]>>>(numbers, 3, results, results + 1);
  search<<<1, count, 0, streams[1]>>>(numbers, 4, results, results + 1);
  DO(cudaDeviceSynchronize());
  tell_all("found, and how often", results, 2);
  DO(cudaFree(results));
}

// The host fills one half of the staging memory while the other is on its way.
void stream_in_chunks(int* numbers) {
  constexpr int chunk = 4;
  int* staging = nullptr;
  DO(cudaMallocHost(&staging, sizeof(int) * 2 * chunk));
  for (int first = 0; first < count; first += chunk) {
    const std::ptrdiff_t half = first / chunk % 2;
    DO(cudaStreamSynchronize(streams[half]));
    for (int i = 0; i < chunk; ++i) {
      staging[half * chunk + i] = first + i;
    }
    DO(cudaMemcpyAsync(numbers + first, staging + half * chunk, chunk * sizeof(int),
                       cudaMemcpyHostToDevice, streams[half]));
    twice<<<1, chunk, 0, streams[half]>>>(numbers + first);
  }
  DO(cudaFreeHost(staging));
  DO(cudaDeviceSynchronize());
  tell_on_device("doubled", numbers, count);
}

int main() {
  int* numbers = nullptr;
  DO(cudaMalloc(&numbers, count * sizeof(int)));
  for (cudaStream_t& stream : streams) {
    DO(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  }
  share_words_but_no_bytes();
  stream_in_chunks(numbers);
  read_together_and_store_one_value(numbers);
  for (cudaStream_t stream : streams) {
    DO(cudaStreamDestroy(stream));
  }
  DO(cudaFree(numbers));
}
