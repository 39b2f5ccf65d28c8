#include "patched_code.hpp"

#include <algorithm>

namespace aprkit::witness {

std::vector<std::size_t> patched_sites(const OracleContext& context) {
  const std::vector<Node> sites = context.program().sites();
  std::vector<std::size_t> found;
  for (const TokenChange& change : context.token_changes()) {
    // Sites come parents first.
    std::size_t innermost = sites.size();
    for (std::size_t i = 0; i < sites.size(); ++i) {
      if (sites[i].file() == change.file && sites[i].range().contains(change.range)) innermost = i;
    }
    if (innermost == sites.size()) return {};
    found.push_back(innermost);
  }
  return found;
}

bool reaches(const Run& run, std::span<const std::size_t> sites) {
  return sites.empty() || std::ranges::any_of(sites, [&](std::size_t site) {
           return site < run.reached.size() && run.reached[site];
         });
}

bool runs_added_code(std::span<const Run> runs, std::size_t sites) {
  for (std::size_t added = sites; !runs.empty() && added < runs.front().reached.size(); ++added) {
    if (std::ranges::none_of(runs, [&](const Run& run) { return reaches(run, {&added, 1}); }))
      return false;
  }
  return true;
}

}  // namespace aprkit::witness
