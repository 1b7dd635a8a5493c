// Finds out whether a value that a shuffle took from an absent lane matters. The block is undone
// and run twice more, with a very low and a very high stand-in, and the two results are compared.
#pragma once

#include <simulator/thread.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "sim/core/block.hpp"

namespace pitfalls_sim {

class Rehearsal {
 public:
  /// Call as a block starts for the first time.
  void begin_block(bool is_alone);

  /// Whether note_store() has to be called.
  bool keeps_stores() const { return keeps_stores_; }
  bool is_under_way() const { return run_ != Run::real; }

  /// Call before a store to anything but shared memory.
  void note_store(Address address, std::size_t size);
  void note_printed(const std::string& text) { result_.printed += text; }
  void note_shuffle() { kernel_shuffles_ = true; }

  /// The block does what cannot be undone, or would not happen the same way again.
  void give_up_on_block() { keeps_stores_ = is_under_way(); }

  /// The value that a thread gets from an absent lane.
  std::uint64_t value_from_absent_lane(const Thread& thread, StandIns stand_ins);

  /// Call as a block ends. Returns true if it has to be run again.
  bool wants_another_run(const Block& block);

  /// Call if a fault stops the kernel.
  void note_fault();

 private:
  enum class Run { real, low, high };

  struct Store {
    Address address;
    std::size_t size;
  };

  struct Result {
    std::map<Address, std::byte> changes;
    std::string printed;
  };

  Result undo();
  void begin_run(Run run);
  void conclude(bool mattered);

  Run run_ = Run::real;
  bool keeps_stores_ = false;
  bool kernel_shuffles_ = false;
  std::uint64_t blocks_begun_ = 0;
  unsigned rehearsals_ = 0;

  std::vector<Store> stores_;
  std::vector<std::byte> overwritten_;
  Result result_;
  Result real_result_;
  Result low_result_;

  const Thread* reader_ = nullptr;  ///< the first thread of the block to read an absent lane
  unsigned absent_lane_ = 0;
  const void* read_at_ = nullptr;
};

}  // namespace pitfalls_sim
