#include "sim/checkers/uninitialized.hpp"

#include <algorithm>

#include "sim/core/site.hpp"
#include "sim/report/findings.hpp"
#include "sim/report/words.hpp"

namespace pitfalls_sim {
namespace {

// Calls `visit(offset, size)` for each part of the range that lies in one word of bits.
template <typename Visit>
void for_each_word(std::size_t offset, std::size_t size, const Visit& visit) {
  for (const std::size_t end = offset + size; offset < end; offset += 64 - offset % 64) {
    visit(offset, std::min(64 - offset % 64, end - offset));
  }
}

// Code that is not watched, such as fread(), may have filled it. One byte could equal the poison
// by chance, so its neighbours are asked too.
bool was_written_unseen(const Region& region, const WrittenBytes& written, std::size_t offset,
                        std::size_t size) {
  constexpr std::size_t neighbours = 16;
  const std::size_t end = std::min(offset + size + neighbours, region.size);
  for (std::size_t at = offset - std::min(offset, neighbours); at < end; ++at) {
    if (!written.any_of(at, 1) && *bytes_at(region.begin + at) != region.fill) {
      return true;
    }
  }
  return false;
}

}  // namespace

WrittenBytes::WrittenBytes(const Region& region)
    : size_(region.size),
      are_all_(region.space == Space::pinned ||
               (region.origin == Origin::variable && region.space != Space::shared)),
      words_(region.size / 64 + 1) {}

bool WrittenBytes::any_of_many(std::size_t offset, std::size_t size) const {
  bool any = false;
  for_each_word(offset, size, [&](std::size_t part, std::size_t bytes) {
    any = any || (words_[part / 64] & bits_of(part, bytes)) != 0;
  });
  return any;
}

void WrittenBytes::add_many(std::size_t offset, std::size_t size) {
  if (offset <= written_from_start_) {
    written_from_start_ = std::max(written_from_start_, offset + size);
  }
  are_all_ = are_all_ || written_from_start_ == size_;
  if (!are_all_) {
    for_each_word(offset, size, [&](std::size_t part, std::size_t bytes) {
      words_[part / 64] |= bits_of(part, bytes);
    });
  }
}

void WrittenBytes::clear() {
  are_all_ = false;
  written_from_start_ = 0;
  std::fill_n(&words_[0], size_ / 64 + 1, 0);
}

void WrittenBytes::copy(const WrittenBytes& source, std::size_t source_offset, std::size_t offset,
                        std::size_t size) {
  if (source.are_all_) {
    add(offset, size);
    return;
  }
  written_from_start_ = std::min(written_from_start_, offset);
  if (are_all_) {
    std::fill_n(&words_[0], size_ / 64 + 1, ~std::uint64_t{0});
    are_all_ = false;
  }
  for_each_word(offset, size, [&](std::size_t part, std::size_t bytes) {
    const std::size_t from = source_offset + part - offset;
    std::uint64_t bits = source.words_[from / 64] >> from % 64;
    if (!is_in_one_word(from, bytes)) {
      bits |= source.words_[from / 64 + 1] << (64 - from % 64);
    }
    const std::uint64_t mask = bits_of(part, bytes);
    words_[part / 64] = (words_[part / 64] & ~mask) | (bits << part % 64 & mask);
  });
}

void UninitializedChecker::on(const ThreadAccessed& access) {
  auto& written = access.region.shadow<WrittenBytes>();
  if (written.are_all()) {
    return;
  }
  const bool reads = !writes(access.action) || access.action == Action::atomic_update;
  if (reads && !written.any_of(access.offset, access.size)) {
    report_unless_written_unseen(access);
  }
  if (writes(access.action)) {
    written.add(access.offset, access.size);
  }
}

void UninitializedChecker::on(const HostAccessed& access) {
  if (writes(access.action)) {
    access.region.shadow<WrittenBytes>().add(access.offset, access.size);
  }
}

void UninitializedChecker::on(const RangeAccessed& access) {
  if (access.is_write && !access.is_copy && access.size > 0) {
    access.region.shadow<WrittenBytes>().add(access.offset, access.size);
  }
}

void UninitializedChecker::on(const RangeCopied& copy) {
  if (copy.size == 0) {
    return;
  }
  auto& written = copy.destination.shadow<WrittenBytes>();
  if (copy.source == nullptr || copy.destination.space == Space::pinned) {
    written.add(copy.destination_offset, copy.size);
  } else {
    written.copy(copy.source->shadow<WrittenBytes>(), copy.source_offset, copy.destination_offset,
                 copy.size);
  }
}

void UninitializedChecker::on(const RegionUnwatched& event) {
  event.region.shadow<WrittenBytes>().add(0, event.region.size);
}

void UninitializedChecker::on(const SharedMemoryReused& reuse) {
  reuse.region.shadow<WrittenBytes>().clear();
}

void UninitializedChecker::report_unless_written_unseen(const ThreadAccessed& access) {
  Region& region = access.region;
  if (region.space != Space::shared &&
      was_written_unseen(region, region.shadow<WrittenBytes>(), access.offset, access.size)) {
    return;
  }
  report(FindingKind::uninitialized, key_of(access.site.code), [&] {
    return Draft{
        words::in_kernel_of(access.thread, "read of uninitialized " + words::space(region.space)),
        {{Trail::here(), words::thread(access.thread) + " " + words::verb(access.action) + " " +
                             words::place(region, region.begin + access.offset, access.size)},
         {region.allocated_at, "it was allocated here"}},
        region.space == Space::shared
            ? "No thread of this block has written it. Shared memory does not start as zero."
            : "Nothing has written it. A new allocation does not start as zero."};
  });
}

}  // namespace pitfalls_sim
