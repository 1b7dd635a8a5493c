// Says: its output overlaps its input
// The calls that are not marked write right beside their inputs, or may work in place.
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/reduce.h>
#include <thrust/remove.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/unique.h>

struct IsOdd {
  __host__ __device__ bool operator()(int number) const { return number % 2 != 0; }
};

int main() {
  thrust::device_vector<int> numbers(50);
  const auto a = numbers.begin();
  const auto b = a + 10;
  const auto c = b + 10;
  const auto d = c + 10;
  thrust::sequence(numbers.begin(), numbers.end());
  thrust::merge(a, b, b, c, c);
  thrust::set_union(a, b, b, c, b + 9);  // HERE
  thrust::copy_if(b, c, a, IsOdd{});
  thrust::copy_if(b, c, b, IsOdd{});     // HERE
  thrust::copy_if(a, b, c, c, IsOdd{});  // HERE
  thrust::reduce_by_key(a, b, b, c, d);
  thrust::reduce_by_key(a, b, b, c, b);  // HERE
  thrust::partition_copy(a, b, b, c, IsOdd{});
  thrust::partition_copy(a, b, a, c, IsOdd{});  // HERE
  thrust::remove_copy(a, b, b, 3);
  thrust::unique_copy(a, b, b);
  thrust::remove_if(a, b, IsOdd{});
  thrust::partition(a, b, b, IsOdd{});
  const auto rows = thrust::make_zip_iterator(a, b);
  thrust::partition(rows, rows + 10, c, IsOdd{});
  thrust::partition_copy(a, b, c, thrust::make_discard_iterator(), IsOdd{});
}
