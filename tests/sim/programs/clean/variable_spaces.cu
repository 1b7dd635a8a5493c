// __device__, __constant__ and __managed__ variables, and the loads and stores that take a hint.
#include "show.cuh"

struct Filter {
  float weights[3];
  int shift;
};

__device__ int starts_at_zero;
__device__ int primes[4] = {2, 3, 5, 7};
__device__ const int fixed_table[3] = {10, 20, 30};
__device__ float4 vectors[2];
__constant__ Filter filter;
__constant__ double halves[2] = {0.5, 1.5};
__managed__ int visits = 100;
__device__ __managed__ float samples[4];
constexpr int known_to_both = 12;

namespace settings {
static __device__ unsigned level = 3;
}

__global__ void read_all() {
  SHOW(starts_at_zero, primes[opaque(3)], fixed_table[opaque(1)], settings::level, known_to_both);
  SHOW(filter.weights[opaque(2)], filter.shift, halves[opaque(1)]);
  SHOW(visits, samples[3]);
}

__global__ void change() {
  atomicAdd(&visits, 1);
  atomicAdd(&starts_at_zero, 2);
  if (blockIdx.x == 0) {
    primes[threadIdx.x] *= filter.shift;
    samples[threadIdx.x] *= 2;
  }
}

__device__ __noinline__ void show_space(const char* what, const void* pointer) {
  printf("%s: global %u, shared %u, constant %u, local %u\n", what, __isGlobal(pointer),
         __isShared(pointer), __isConstant(pointer), __isLocal(pointer));
}

__global__ void spaces() {
  __shared__ int in_block;
  int in_thread = 0;
  show_space("__device__", primes);
  show_space("__managed__", &visits);
  show_space("__constant__", halves);
  show_space("__shared__", &in_block);
  show_space("a local", &in_thread);
}

__global__ void hinted_stores() {
  __stcg(&primes[0], 11);
  __stcs(&primes[1], 13);
  __stwb(&primes[2], 17);
  __stwt(&vectors[1], make_float4(1, 2, 3, 4));
}

__global__ void hinted_loads() {
  SHOW(__ldg(&primes[0]), __ldca(&primes[1]), __ldcg(&primes[2]), __ldcs(&primes[3]));
  SHOW(__ldcv(&vectors[1]).w, __ldlu(&vectors[0]).x);
}

int main() {
  const Filter chosen{{0.25F, 0.5F, 0.125F}, 2};
  cudaMemcpyToSymbol(filter, &chosen, sizeof(chosen));
  samples[3] = 1.25F;
  read_all<<<1, 1>>>();
  change<<<5, 4>>>();
  read_all<<<1, 1>>>();
  spaces<<<1, 1>>>();
  hinted_stores<<<1, 1>>>();
  hinted_loads<<<1, 1>>>();
  const int status = finish();

  int copied = 0;
  cudaMemcpyFromSymbol(&copied, starts_at_zero, sizeof(copied));
  printf("on the host: %d %g %d\n", visits, samples[3], copied);
  return status;
}
