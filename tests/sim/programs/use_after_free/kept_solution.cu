// Default copy assignment shares a buffer that its first owner frees.
// Sanitizer: memcheck
#include <iostream>
#include <vector>

__global__ void axpb(double* v, double a, double b, unsigned int n) {
  const unsigned int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    v[i] = a * v[i] + b;  // HERE
  }
}

class GpuVector {
 public:
  GpuVector() = default;
  explicit GpuVector(const std::vector<double>& from) : n(from.size()) {
    cudaMalloc(&data, n * sizeof(double));
    cudaMemcpy(data, from.data(), n * sizeof(double), cudaMemcpyHostToDevice);
  }
  ~GpuVector() { cudaFree(data); }  // HERE

  void scale_and_shift(double a, double b) {
    axpb<<<(n + 127) / 128, 128>>>(data, a, b, n);  // HERE
  }

  std::vector<double> to_host() const {
    std::vector<double> out(n);
    cudaMemcpy(out.data(), data, n * sizeof(double), cudaMemcpyDeviceToHost);  // HERE
    return out;
  }

 private:
  double* data = nullptr;
  unsigned int n = 0;
};

int main() {
  std::vector<double> start(700);
  for (unsigned int i = 0; i < start.size(); ++i) {
    start[i] = i % 10;
  }

  GpuVector solution;
  {
    GpuVector trial(start);
    trial.scale_and_shift(2., 1.);
    solution = trial;  // The cause, though it touches no device memory.
  }
  solution.scale_and_shift(0.5, 3.);

  const std::vector<double> result = solution.to_host();
  std::cout << "solution: " << result.front() << " ... " << result.back() << '\n';
  return 0;
}
