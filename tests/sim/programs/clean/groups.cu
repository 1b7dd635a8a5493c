// Cooperative groups: ranks, partitions, shuffles, votes, reductions and scans.
// Architecture: 70
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "show.cuh"

namespace cg = cooperative_groups;

struct Best {
  float score;
  short index;
  double weight;
};

__global__ void ranks() {
  const cg::grid_group grid = cg::this_grid();
  const cg::thread_block block = cg::this_thread_block();
  if (grid.thread_rank() == 200) {
    SHOW(grid.size(), grid.num_blocks(), grid.block_rank(), grid.dim_blocks().y,
         grid.block_index().y);
    SHOW(block.size(), block.thread_rank(), block.group_index().x, block.dim_threads().z);
    SHOW(block.thread_index().x, block.thread_index().y, block.thread_index().z);
    SHOW(cg::thread_rank(block), cg::group_size(grid), cg::this_thread().size());
  }
}

// For a group of any kind. Its first thread gets the sum.
__device__ int sum_in_memory(cg::thread_group group, int* cells, int value) {
  const auto rank = group.thread_rank();
  for (auto half = group.size() / 2; half > 0; half /= 2) {
    cells[rank] = value;
    group.sync();
    value += rank < half ? cells[rank + half] : 0;
    cg::sync(group);
  }
  return rank == 0 ? value : 0;
}

__global__ void any_group() {
  __shared__ int cells[64];
  const cg::thread_block block = cg::this_thread_block();
  const int thread = block.thread_rank();
  SHOW_THREADS(sum_in_memory(block, cells, thread));
  SHOW_THREADS(sum_in_memory(cg::tiled_partition(block, 16), cells + thread / 16 * 16, thread));
  SHOW_THREADS(sum_in_memory(cg::tiled_partition<32>(block), cells + thread / 32 * 32, thread));
}

__global__ void tiles() {
  const int thread = threadIdx.x;
  const cg::thread_block_tile<8> tile = cg::tiled_partition<8>(cg::this_thread_block());
  const auto pair = cg::tiled_partition<2>(tile);
  SHOW_THREADS(tile.thread_rank());
  SHOW_THREADS(10 * tile.meta_group_size() + tile.meta_group_rank());
  SHOW_THREADS(10 * pair.meta_group_size() + pair.meta_group_rank());
  SHOW_THREADS(tile.shfl(thread, 3));
  SHOW_THREADS(tile.shfl_up(thread, 2));
  SHOW_THREADS(tile.shfl_down(0.5 * thread, 2));
  SHOW_THREADS(pair.shfl_xor(thread, 1));
  SHOW_THREADS(tile.shfl(Best{0, static_cast<short>(thread), 0}, 7).index);
  SHOW_THREADS(tile.any(thread == 9) != 0);
  SHOW_THREADS(tile.all(thread != 9) != 0);
  SHOW_MASKS(tile.ballot(thread % 3 == 0));
  SHOW_MASKS(tile.match_any(thread / 5));
  int all_equal = 0;
  SHOW_MASKS(tile.match_all(thread / 12, all_equal));
}

__global__ void partitions() {
  const int thread = threadIdx.x;
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const cg::coalesced_group third = cg::labeled_partition(warp, 2 - thread % 3);
  SHOW_THREADS(third.thread_rank());
  SHOW_THREADS(100 * third.size() + 10 * third.meta_group_size() + third.meta_group_rank());
  SHOW_THREADS(third.shfl(thread, 1));
  SHOW_THREADS(third.shfl_up(thread, 1));
  SHOW_THREADS(third.shfl_down(thread, 2));
  SHOW_MASKS(third.ballot(thread > 15));
  SHOW_THREADS(cg::reduce(third, thread, cg::plus<int>()));
  SHOW_THREADS(cg::reduce(third, 1.0F / (thread + 1), cg::plus<float>()));
  SHOW_THREADS(cg::exclusive_scan(third, thread));

  const cg::coalesced_group four = cg::tiled_partition(third, 4);
  SHOW_THREADS(100 * four.size() + 10 * four.meta_group_size() + four.meta_group_rank());
  const cg::coalesced_group side = cg::binary_partition(warp, thread < 5);
  SHOW_THREADS(100 * side.size() + 10 * side.meta_group_size() + side.meta_group_rank());
}

__global__ void combining() {
  const int thread = threadIdx.x;
  const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
  SHOW_THREADS(cg::reduce(tile, thread, cg::plus<int>()));
  SHOW_THREADS(cg::reduce(tile, 5 - thread, cg::less<int>()));
  SHOW_THREADS(cg::reduce(tile, 0.5 * thread, cg::greater<double>()));
  SHOW_THREADS(cg::reduce(tile, 1.0F / (thread + 1), cg::plus<float>()));
  SHOW_THREADS(cg::reduce(tile, 1LL << thread, cg::bit_or<long long>()));
  SHOW_MASKS(cg::reduce(tile, threadIdx.x, cg::bit_and<unsigned>()));
  SHOW_MASKS(cg::reduce(tile, threadIdx.x * threadIdx.x, cg::bit_xor<unsigned>()));
  const auto better = [](Best a, Best b) { return a.score > b.score ? a : b; };
  const Best own{static_cast<float>(thread * 7 % 32), static_cast<short>(thread), 0};
  SHOW_THREADS(cg::reduce(tile, own, better).index);
  SHOW_THREADS(cg::inclusive_scan(tile, thread));
  SHOW_THREADS(cg::inclusive_scan(tile, 1.0F / (thread + 1)));
  SHOW_THREADS(cg::exclusive_scan(tile, thread * 7 % 10 + 1, cg::greater<int>()));
}

__device__ unsigned slots_taken, slot_sum, calls;

// Which threads are coalesced is up to the device, but not what they get between them.
__global__ void take_slots() {
  if (threadIdx.x % 3 == 0) {
    const cg::coalesced_group active = cg::coalesced_threads();
    const unsigned first =
        cg::invoke_one_broadcast(active, [&] { return atomicAdd(&slots_taken, active.size()); });
    atomicAdd(&slot_sum, first + active.thread_rank());
  }
  cg::invoke_one(cg::this_thread_block(), [] { atomicAdd(&calls, 1); });
}

__global__ void report() {
  SHOW(slots_taken, slot_sum, calls);
}

int main() {
  ranks<<<dim3(2, 3), dim3(4, 3, 5)>>>();
  any_group<<<1, 64>>>();
  tiles<<<1, 40>>>();
  partitions<<<1, 32>>>();
  combining<<<1, 32>>>();
  take_slots<<<2, 100>>>();
  report<<<1, 1>>>();
  return finish();
}
