#include "symbolic/verify/variants.hpp"

#include <algorithm>
#include <map>

#include "source/edit/splice.hpp"

namespace aprkit::detail::symbolic {
namespace {

/// Empty if two of them overlap without nesting. Of those with one range, the first is outermost.
std::optional<Overlay> woven_files(std::vector<const Weave*> weaves) {
  std::ranges::stable_sort(weaves, std::greater(),
                           [](const Weave* each) { return each->range.size(); });
  std::map<const FileRecord*, std::vector<Splice>> splices;
  int depth = 0;
  for (const Weave* weave : weaves) {
    std::vector<Splice>& own = splices[&weave->file.record()];
    const auto [begin, end] = weave->range;
    ++depth;
    own.push_back({{begin, begin}, weave->before, depth});
    own.push_back({{end, end}, weave->after, -depth});
    if (weave->inner.size() > 0) own.push_back({weave->inner, weave->inner_text});
  }
  Overlay files;
  for (auto& [file, own] : splices) {
    if (!sort_splices(own) || own.back().range.end > file->text.size()) return std::nullopt;
    files[file->path] = apply_splices(file->text, {0, file->text.size()}, own);
  }
  return files;
}

}  // namespace

WovenCode lower_variants(const HarnessedProgram& program, std::span<const Weave> weaves,
                         const RunControl& run_control) {
  std::vector<const Weave*> kept;
  std::optional<Code> code;
  const std::function<void(std::span<const Weave>)> add = [&](std::span<const Weave> more) {
    run_control.check();
    std::vector<const Weave*> trial = kept;
    for (const Weave& each : more) trial.push_back(&each);
    const auto files = woven_files(trial);
    if (Lowered lowered = files ? program.lower(*files) : Lowered();
        files && lowered.errors.empty()) {
      code = std::move(lowered.code);
      kept = std::move(trial);
    } else if (more.size() > 1) {
      add(more.first(more.size() / 2));
      add(more.subspan(more.size() / 2));
    }
  };
  add(weaves);
  return {code ? std::move(*code) : program.lower({}).code, weaves.size() - kept.size()};
}

}  // namespace aprkit::detail::symbolic
