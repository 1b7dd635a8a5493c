// A wide spread of Thrust's algorithms on device memory, none of which is the host's access to it.
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/equal.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/find.h>
#include <thrust/gather.h>
#include <thrust/host_vector.h>
#include <thrust/inner_product.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/logical.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/reduce.h>
#include <thrust/remove.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>
#include <thrust/unique.h>

#include <cstdio>
#include <vector>

using Numbers = thrust::device_vector<int>;

struct IsOdd {
  __host__ __device__ bool operator()(int value) const { return value % 2 != 0; }
};

struct Square {
  __host__ __device__ int operator()(int value) const { return value * value; }
};

void print(const char* name, const Numbers& numbers, Numbers::const_iterator end) {
  std::printf("%s:", name);
  for (const int value : thrust::host_vector<int>(numbers.begin(), end)) {
    std::printf(" %d", value);
  }
  std::printf("\n");
}

void print_summaries(const Numbers& in) {
  std::printf("sum %d, squares %d and %d\n", thrust::reduce(in.begin(), in.end()),
              thrust::inner_product(in.begin(), in.end(), in.begin(), 0),
              thrust::transform_reduce(in.begin(), in.end(), Square{}, 0, cuda::std::plus<int>{}));
  std::printf("odd %d, all odd %d, largest %d, 9 at %d, equal %d\n",
              static_cast<int>(thrust::count_if(in.begin(), in.end(), IsOdd{})),
              thrust::all_of(in.begin(), in.end(), IsOdd{}),
              static_cast<int>(*thrust::max_element(in.begin(), in.end())),
              static_cast<int>(thrust::find(in.begin(), in.end(), 9) - in.begin()),
              thrust::equal(in.begin(), in.end(), in.begin()));
}

void print_mappings(const Numbers& in) {
  Numbers out(in.size());
  print("transform", out, thrust::transform(in.begin(), in.end(), out.begin(), Square{}));
  print("inclusive_scan", out, thrust::inclusive_scan(in.begin(), in.end(), out.begin()));
  print("exclusive_scan", out, thrust::exclusive_scan(in.begin(), in.end(), out.begin()));
  print("adjacent_difference", out, thrust::adjacent_difference(in.begin(), in.end(), out.begin()));
  print("copy_if", out, thrust::copy_if(in.begin(), in.end(), out.begin(), IsOdd{}));
  print("gather", out, thrust::gather(in.begin(), in.begin() + 3, in.begin(), out.begin()));

  out = in;
  thrust::reverse(out.begin(), out.end());
  thrust::replace(out.begin(), out.end(), 1, 0);
  thrust::stable_partition(out.begin(), out.end(), IsOdd{});
  print("reverse, replace and stable_partition", out, out.end());
  print("remove", out, thrust::remove(out.begin(), out.end(), 0));
}

void print_sorted(Numbers keys) {
  Numbers places(keys.size());
  thrust::sequence(places.begin(), places.end());
  int* raw_keys = thrust::raw_pointer_cast(keys.data());
  thrust::stable_sort_by_key(thrust::device, raw_keys, raw_keys + keys.size(), places.begin());
  print("stable_sort_by_key", places, places.end());

  Numbers out(2 * keys.size());
  Numbers sums(keys.size());
  const thrust::counting_iterator<int> zero(0);
  print("reduce_by_key", sums,
        thrust::reduce_by_key(keys.begin(), keys.end(), places.begin(), out.begin(), sums.begin())
            .second);
  print("lower_bound", out,
        thrust::lower_bound(keys.begin(), keys.end(), zero, zero + 4, out.begin()));
  print("merge", out, thrust::merge(keys.begin(), keys.end(), zero, zero + 3, out.begin()));
  print("set_intersection", out,
        thrust::set_intersection(keys.begin(), keys.end(), zero, zero + 4, out.begin()));
  print("unique", keys, thrust::unique(keys.begin(), keys.end()));
}

int main() {
  const Numbers digits(std::vector<int>{3, 1, 4, 1, 5, 9, 2, 6});
  print_summaries(digits);
  print_mappings(digits);
  print_sorted(digits);
}
