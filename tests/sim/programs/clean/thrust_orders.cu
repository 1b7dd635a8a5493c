// Sorts of every kind of key, long sums and scans, fancy iterators, and algorithms in a kernel.
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>

#include <cstdio>
#include <iterator>
#include <vector>

using Numbers = thrust::device_vector<int>;

void print(const char* name, const Numbers& numbers) {
  std::vector<long> wide;
  thrust::copy(numbers.begin(), numbers.end(), std::back_inserter(wide));
  std::printf("%s:", name);
  for (const long value : wide) {
    std::printf(" %ld", value);
  }
  std::printf("\n");
}

__global__ void sort_rows(int* rows, int width) {
  int* row = rows + std::size_t{threadIdx.x} * width;
  thrust::sort(thrust::seq, row, row + width);
  thrust::inclusive_scan(thrust::device, row, row + width, row);
}

void sort_keys(const Numbers& mixed) {
  Numbers keys = mixed;
  thrust::sort(keys.begin(), keys.end());
  print("sort", keys);

  keys = mixed;
  Numbers places(keys.size());
  thrust::sequence(places.begin(), places.end());
  thrust::stable_sort_by_key(keys.begin(), keys.end(), places.begin(), cuda::std::greater<int>{});
  print("stable_sort_by_key", places);

  const auto rows = thrust::make_zip_iterator(keys.begin(), places.begin());
  thrust::sort(rows, rows + 6);
  print("sort of pairs", places);

  Numbers sums(5);
  thrust::reduce_by_key(keys.begin(), keys.end(),
                        thrust::make_permutation_iterator(mixed.begin(), places.begin()),
                        thrust::make_discard_iterator(), sums.begin());
  print("reduce_by_key", sums);
}

void fold_many() {
  Numbers numbers(thrust::counting_iterator<int>(-500), thrust::counting_iterator<int>(1001));
  thrust::sort(numbers.begin(), numbers.end(), cuda::std::greater<int>{});
  const auto ends = thrust::minmax_element(numbers.begin(), numbers.end());
  std::printf("from %d to %d, sum %d\n", int{*ends.first}, int{*ends.second},
              thrust::reduce(numbers.begin(), numbers.end(), 7));
  thrust::exclusive_scan(numbers.begin(), numbers.end(), numbers.begin(), 7);
  numbers.erase(numbers.begin() + 2, numbers.end() - 2);
  auto back = numbers.back();
  numbers.front().swap(back);
  print("exclusive_scan", numbers);
}

int main() {
  Numbers mixed(std::vector<int>{3, -1, 2'000'000'000, -2'000'000'000, 0, -1});
  sort_keys(mixed);
  fold_many();
  sort_rows<<<1, 2>>>(thrust::raw_pointer_cast(mixed.data()), 3);
  print("in a kernel", mixed);
}
