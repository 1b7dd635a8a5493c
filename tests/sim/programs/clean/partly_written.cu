// No finding: a struct or a vector is copied whole, though only a part of it was written.
#include "show.cuh"

struct Padded {
  char tag;
  double weight;
};

struct List {
  int count;
  int items[7];
};

struct Records {
  float4 points[32];
  Padded padded[32];
  List lists[32];
};

__global__ void write_parts(Records* records) {
  const int i = threadIdx.x;
  records->points[i].x = i;
  records->points[i].y = 2 * i;
  records->padded[i].tag = 'a';
  records->padded[i].weight = 0.5 * i;
  records->lists[i].count = 1;
  records->lists[i].items[0] = -i;
}

__global__ void reverse(const Records* from, Records* to) {
  __shared__ float4 staged[32];
  const int i = threadIdx.x;
  staged[i] = from->points[i];
  __syncthreads();
  to->points[i] = staged[31 - i];
  to->padded[i] = from->padded[31 - i];
  to->lists[i] = from->lists[31 - i];
}

__global__ void report(const Records* records) {
  const float4 point = records->points[0];
  const Padded padded = records->padded[0];
  const List list = records->lists[0];
  SHOW(point.x, point.y, padded.tag, padded.weight, list.items[list.count - 1]);
}

int main() {
  Records* records = nullptr;
  cudaMalloc(&records, 2 * sizeof(Records));
  write_parts<<<1, 32>>>(records);
  reverse<<<1, 32>>>(records, records + 1);
  report<<<1, 1>>>(records + 1);
  cudaFree(records);
  return finish();
}
