// Workspace is cleared on the default stream, the kernel runs on another.
#include <iostream>
#include <vector>

__global__ void sum_slices(int const* table, int* sums, int rows_per_slice) {
  int const column = threadIdx.x;
  int partial = 0;
  for (int r = 0; r < rows_per_slice; ++r) {
    partial += table[(blockIdx.x * rows_per_slice + r) * blockDim.x + column];
  }
  atomicAdd(sums + column, partial);  // HERE
}

struct ColumnSums {
  int rows, columns, slices;

  void prepare(int* sums, cudaStream_t /*stream*/) const {
    cudaMemsetAsync(sums, 0, columns * sizeof(int));  // HERE
  }

  void run(int const* table, int* sums, cudaStream_t stream) const {
    sum_slices<<<slices, columns, 0, stream>>>(table, sums, rows / slices);  // HERE
  }
};

int main() {
  ColumnSums const op{64, 96, 8};
  std::vector<int> table(op.rows * op.columns), sums(op.columns);
  for (size_t i = 0; i < table.size(); ++i) {
    table[i] = int(i % 29);
  }

  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  int *d_table, *d_sums;
  cudaMalloc(&d_table, table.size() * sizeof(int));
  cudaMalloc(&d_sums, sums.size() * sizeof(int));

  cudaMemcpyAsync(d_table, table.data(), table.size() * sizeof(int), cudaMemcpyHostToDevice,
                  stream);
  op.prepare(d_sums, stream);
  op.run(d_table, d_sums, stream);
  cudaDeviceSynchronize();
  cudaMemcpy(sums.data(), d_sums, sums.size() * sizeof(int), cudaMemcpyDeviceToHost);

  cudaFree(d_table);
  cudaFree(d_sums);
  cudaStreamDestroy(stream);
  std::cout << "column 0: " << sums.front() << ", last column: " << sums.back() << "\n";
  return 0;
}
