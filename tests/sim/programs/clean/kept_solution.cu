// The fix of use_after_free/kept_solution.cu.
#include <iostream>
#include <vector>

__global__ void axpb(double* v, double a, double b, unsigned int n) {
  const unsigned int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    v[i] = a * v[i] + b;
  }
}

class GpuVector {
 public:
  GpuVector() = default;
  explicit GpuVector(const std::vector<double>& from) : n(from.size()) {
    cudaMalloc(&data, n * sizeof(double));
    cudaMemcpy(data, from.data(), n * sizeof(double), cudaMemcpyHostToDevice);
  }
  ~GpuVector() { cudaFree(data); }
  GpuVector(const GpuVector&) = delete;
  GpuVector& operator=(const GpuVector& other) {
    if (this == &other) {
      return *this;
    }
    cudaFree(data);
    n = other.n;
    cudaMalloc(&data, n * sizeof(double));
    cudaMemcpy(data, other.data, n * sizeof(double), cudaMemcpyDeviceToDevice);
    return *this;
  }

  void scale_and_shift(double a, double b) { axpb<<<(n + 127) / 128, 128>>>(data, a, b, n); }

  std::vector<double> to_host() const {
    std::vector<double> out(n);
    cudaMemcpy(out.data(), data, n * sizeof(double), cudaMemcpyDeviceToHost);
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
    solution = trial;
  }
  solution.scale_and_shift(0.5, 3.);

  const std::vector<double> result = solution.to_host();
  std::cout << "solution: " << result.front() << " ... " << result.back() << '\n';
  bool ok = true;
  for (unsigned int i = 0; i < start.size(); ++i) {
    ok = ok && result[i] == 0.5 * (2. * start[i] + 1.) + 3.;
  }
  std::cout << (ok ? "OK" : "WRONG") << '\n';
  return 0;
}
