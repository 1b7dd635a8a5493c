// <simulator/thread.hpp>, less its atomics.
#include <simulator/algorithm.hpp>
#include <simulator/thread.hpp>

#include <algorithm>

#include "sim/core/device.hpp"
#include "sim/hooks/access.hpp"

namespace pitfalls_sim {
namespace {

Thread& calling_thread() {
  if (running_thread == nullptr) {
    give_up("it calls a function that only the threads of a kernel have, outside a kernel");
  }
  return *running_thread;
}

// `arrive` tells the block what the thread waits for.
template <typename Arrive>
Thread& wait(const void* code, const Arrive& arrive) {
  Thread& thread = calling_thread();
  apart_from_state_of(thread, [&] {
    thread.waits_at = code;
    announce(ThreadPaused{thread});
    arrive(thread);
    Grid::running().pause(thread);
  });
  return thread;
}

Thread& meet(const void* code, Meeting meeting) {
  return wait(code, [&](Thread& thread) {
    thread.meeting = meeting;
    thread.block->meet(thread);
  });
}

void poll_nothing(const void* code, bool is_fence) {
  Thread& thread = calling_thread();
  apart_from_state_of(thread, [&] {
    if (is_fence) {
      announce(Fenced{thread});
    }
    Grid::running().poll(thread, code, nullptr, 0);
  });
}

}  // namespace

bool is_in_kernel() {
  return running_thread != nullptr;
}

unsigned own_lane() {
  return calling_thread().lane();
}

Votes wait_for_block(int barrier, bool predicate) {
  const auto arrive = [=](Thread& thread) {
    thread.wait_id = barrier;
    thread.block->arrive_at_barrier(thread, predicate);
  };
  return wait(PITFALLS_SIM_CALLER, arrive).block->votes();
}

void wait_for_lanes(unsigned mask) {
  meet(PITFALLS_SIM_CALLER, {Meeting::Purpose::synchronize, mask});
}

std::uint64_t shuffle_bits(unsigned mask, std::uint64_t bits, unsigned source_lane,
                           StandIns stand_ins) {
  source_lane %= warp_size;
  const Thread& thread =
      meet(PITFALLS_SIM_CALLER, {Meeting::Purpose::shuffle, mask, bits, source_lane});
  Rehearsal& rehearsal = Grid::running().rehearsal();
  rehearsal.note_shuffle();
  // A caller that its own mask leaves out has been reported already.
  if ((thread.meeting.arrived >> source_lane & 1U) != 0 || (mask & thread.lane_bit()) == 0) {
    return thread.meeting.received;
  }
  return rehearsal.value_from_absent_lane(thread, stand_ins);
}

Match match_bits(unsigned mask, std::uint64_t bits) {
  const Meeting& meeting = meet(PITFALLS_SIM_CALLER, {Meeting::Purpose::match, mask, bits}).meeting;
  return {meeting.arrived, static_cast<unsigned>(meeting.received)};
}

std::uint64_t reduce_bits(unsigned mask, std::uint64_t bits, Combine combine) {
  return meet(PITFALLS_SIM_CALLER, {Meeting::Purpose::reduce, mask, bits, 0, combine})
      .meeting.received;
}

unsigned converged_lanes(int line) {
  const auto arrive = [=](Thread& thread) {
    thread.wait_id = line;
    thread.block->converge(thread);
  };
  return wait(PITFALLS_SIM_CALLER, arrive).meeting.arrived;
}

// A loop with a fence in it reads its flag anew each time, also where that is not volatile.
void fence() {
  poll_nothing(PITFALLS_SIM_CALLER, true);
}

void give_way() {
  poll_nothing(PITFALLS_SIM_CALLER, false);
}

// It runs faster for a thread that keeps asking, which is one that waits for time to pass.
std::uint64_t clock_ticks() {
  constexpr std::uint64_t longest_step = std::uint64_t{1} << 24U;
  static std::uint64_t ticks = 0;
  static std::uint64_t step = 1;
  static const Thread* last_asker = nullptr;
  const Thread& thread = calling_thread();
  step = last_asker == &thread ? std::min(2 * step, longest_step) : 1024;
  last_asker = &thread;
  Grid::running().note_progress();
  Grid::running().rehearsal().give_up_on_block();
  return ticks += step;
}

void trap() {
  calling_thread();
  Grid::running().stop(Fault::trap);
}

AddressSpace address_space_of(const void* address) {
  const InSimulator inside;
  if (address_of(address) - Fiber::stacks_begin() < Fiber::stacks_size()) {
    return AddressSpace::local;
  }
  if (calling_thread().block->shared_memory().region_near(address_of(address)) != nullptr) {
    return AddressSpace::shared;
  }
  const Region* region = memory::region_at(address_of(address));
  return region != nullptr && region->space == Space::constant ? AddressSpace::constant
                                                               : AddressSpace::global;
}

void lacks_feature(const char* what) {
  const InSimulator inside;
  give_up(std::string("the simulator does not have ") + what);
}

}  // namespace pitfalls_sim
