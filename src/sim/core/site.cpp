#include "sim/core/site.hpp"

#include <map>
#include <vector>

#include "sim/core/block.hpp"
#include "sim/core/device.hpp"

namespace pitfalls_sim {
namespace {

struct Sites {
  std::map<const void*, Site> by_code;
  std::vector<Site*> by_number;
};

}  // namespace

Site& site_at(const void* code, Action action) {
  Sites& sites = lasting<Sites>();
  Site& site = sites.by_code[code];
  if (site.code == nullptr) {
    if (sites.by_number.size() == most_sites) {
      give_up("its kernels touch memory at more places than the simulator can tell apart");
    }
    site = {code, Trail::here(), action, static_cast<unsigned>(sites.by_number.size())};
    sites.by_number.push_back(&site);
  }
  // Calls of an algorithm from several lines share its code.
  if (const Trail* call = call_of_running_algorithm();
      call != nullptr && call->key() != site.call_key) {
    site.trail = Trail::here();
    site.call_key = call->key();
  }
  return site;
}

Site& site_numbered(unsigned number) {
  return *lasting<Sites>().by_number[number];
}

}  // namespace pitfalls_sim
