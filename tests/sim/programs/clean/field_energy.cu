// The fix of uninitialized/field_energy.cu.
#include <cstdio>
#include <vector>

struct FieldArgs {
  const double2* sites;
  double* energy;
  int volume;
};

template <int blockSize>
__global__ void fieldEnergy(FieldArgs args) {
  __shared__ double cache[blockSize];
  const int site = blockIdx.x * blockSize + threadIdx.x;
  cache[threadIdx.x] = 0.0;
  if (site < args.volume) {
    const double2 z = args.sites[site];
    cache[threadIdx.x] = z.x * z.x + z.y * z.y;
  }
  __syncthreads();

  for (int span = blockSize / 2; span > 0; span >>= 1) {
    if (threadIdx.x < span) {
      cache[threadIdx.x] += cache[threadIdx.x + span];
    }
    __syncthreads();
  }
  if (threadIdx.x == 0) {
    atomicAdd(args.energy, cache[0]);
  }
}

int main() {
  const int volume = 6 * 6 * 6 * 6;
  std::vector<double2> sites(volume);
  for (int i = 0; i < volume; i++) {
    sites[i] = make_double2(i % 4, 0.5 * (i % 3));
  }

  double2* sites_d;
  double* energy_d;
  double energy = 0.0;
  cudaMalloc(&sites_d, volume * sizeof(double2));
  cudaMalloc(&energy_d, sizeof(double));
  cudaMemcpy(sites_d, sites.data(), volume * sizeof(double2), cudaMemcpyHostToDevice);
  cudaMemcpy(energy_d, &energy, sizeof(double), cudaMemcpyHostToDevice);

  fieldEnergy<128><<<(volume + 127) / 128, 128>>>(FieldArgs{sites_d, energy_d, volume});
  cudaMemcpy(&energy, energy_d, sizeof(double), cudaMemcpyDeviceToHost);
  cudaFree(sites_d);
  cudaFree(energy_d);

  printf("energy per site = %f\n", energy / volume);
  double want = 0.0;
  for (const double2& z : sites) {
    want += z.x * z.x + z.y * z.y;
  }
  printf("%s\n", energy == want ? "OK" : "WRONG");
  return 0;
}
