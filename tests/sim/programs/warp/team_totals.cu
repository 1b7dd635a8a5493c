// A sub-warp mask is shifted wrongly and leaves out its caller.
#include <iostream>
#include <vector>

template <int Width, typename Scalar>
__device__ Scalar team_sum(Scalar value) {
  const unsigned lane = threadIdx.x % 32;
  const unsigned members = ((1u << Width) - 1u) << (lane / Width * Width);
  for (int delta = Width / 2; delta > 0; delta /= 2) {
    value += __shfl_xor_sync(members, value, delta, Width);  // HERE
  }
  return value;
}

template <int Width>
__global__ void team_totals(const long long* points, long long* totals) {
  const int team = blockIdx.x * blockDim.y + threadIdx.y;
  const long long sum = team_sum<Width>(points[team * Width + threadIdx.x]);
  if (threadIdx.x == 0) {
    totals[team] = sum;
  }
}

int main() {
  constexpr int width = 8, teams = 64, teams_per_block = 16;
  std::vector<long long> points(teams * width), totals(teams);
  for (size_t i = 0; i < points.size(); ++i) {
    points[i] = 1000 + i * i % 77;
  }

  long long *dev_points = nullptr, *dev_totals = nullptr;
  cudaMalloc(&dev_points, points.size() * sizeof(long long));
  cudaMalloc(&dev_totals, totals.size() * sizeof(long long));
  cudaMemcpy(dev_points, points.data(), points.size() * sizeof(long long), cudaMemcpyDefault);

  const dim3 block(width, teams_per_block);
  team_totals<width><<<teams / teams_per_block, block>>>(dev_points, dev_totals);
  cudaMemcpy(totals.data(), dev_totals, totals.size() * sizeof(long long), cudaMemcpyDefault);
  cudaFree(dev_points);
  cudaFree(dev_totals);

  std::cout << "teams 0, 1 and 63: " << totals[0] << ' ' << totals[1] << ' ' << totals[63] << '\n';
  return 0;
}
