#include "prior/labels.hpp"

#include <unistd.h>

#include <algorithm>

namespace aprkit::prior {
namespace {

namespace fs = std::filesystem;

Edit restored(const SavedEdit& edit, Program program) {
  const auto& [kind, range, text] = edit;
  if (kind == Edit::Kind::splice) return Edit::splice(program.files().front(), range, text);
  const std::vector<Node> sites = program.sites();
  const Node site = *std::ranges::find(sites, range, &Node::range);
  if (kind == Edit::Kind::remove) return Edit::remove(site);
  if (kind == Edit::Kind::replace) return Edit::replace(site, text);
  return kind == Edit::Kind::insert_before ? Edit::insert_before(site, text)
                                           : Edit::insert_after(site, text);
}

class Step : public Repairer {
public:
  explicit Step(std::function<void(const RepairContext&)> work) : work_(std::move(work)) {}
  SearchEnd search(const RepairContext& context) override {
    work_(context);
    return SearchEnd::exhausted;
  }

private:
  std::function<void(const RepairContext&)> work_;
};

}  // namespace

SavedCandidate saved(const Candidate& edits) {
  SavedCandidate result;
  for (const Edit& edit : edits) result.push_back({edit.kind(), edit.range(), edit.text()});
  return result;
}

LooseFiles visible_part(const fs::path& subject, const std::string& compare) {
  return {.files = {"buggy.c"}, .tests = "tests", .compare = compare, .working_folder = subject};
}

bool run_step(Request request, const std::function<void(const RepairContext&)>& step) {
  Registry registry = Registry::with_installed_plugins();
  registry.add_repairer("step", "", [&] { return std::make_unique<Step>(step); });
  request.repairers = {"step"};
  request.oracles.emplace();
  return !repair(registry, request).repairers.empty();
}

std::vector<std::optional<bool>> label_candidates(Request request,
                                                  std::span<const SavedCandidate> candidates) {
  std::vector<std::optional<bool>> labels(candidates.size());
  if (candidates.empty()) return labels;
  // A repair needs a failing test, which the held-out ones may lack.
  auto& input = std::get<LooseFiles>(request.input);
  const fs::path both = fs::temp_directory_path() / ("aprkit-labels-" + std::to_string(::getpid()));
  fs::remove_all(both);
  fs::create_directory(both);
  for (const std::string part : {"tests", "heldout"}) {
    for (const fs::path& file :
         std::vector<fs::path>(fs::directory_iterator(input.working_folder / part), {}))
      fs::copy(file, both / (part + "-" + file.filename().string()));
  }
  input.tests = both;
  run_step(request, [&](const RepairContext& context) {
    std::vector<Candidate> all;
    for (const SavedCandidate& candidate : candidates) {
      Candidate& edits = all.emplace_back();
      for (const SavedEdit& edit : candidate) edits.push_back(restored(edit, context.program()));
    }
    const std::vector<Evaluation> evaluations = context.evaluator().screen(all);
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (evaluations[i].status == Evaluation::Status::ran) labels[i] = evaluations[i].passes_all();
    }
  });
  fs::remove_all(both);
  return labels;
}

}  // namespace aprkit::prior
