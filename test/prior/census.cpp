#include "prior/census.hpp"

#include <unistd.h>

#include <algorithm>
#include <map>

#include "templates/catalogue.hpp"

namespace aprkit::prior {
namespace {

namespace fs = std::filesystem;
using templates::Proposal;

constexpr std::size_t most_labelled = 300;
/// Terms that the tests cannot tell apart may still differ on held-out ones.
constexpr std::size_t most_alike = 4;

/// An edit that outlives its run.
struct SavedEdit {
  Edit::Kind kind;
  ByteRange range;
  std::string text;

  [[nodiscard]] Edit in(Program program, SourceFile file) const {
    if (kind == Edit::Kind::splice) return Edit::splice(file, range, text);
    const std::vector<Node> sites = program.sites();
    const Node site = *std::ranges::find(sites, range, &Node::range);
    if (kind == Edit::Kind::remove) return Edit::remove(site);
    if (kind == Edit::Kind::replace) return Edit::replace(site, text);
    return kind == Edit::Kind::insert_before ? Edit::insert_before(site, text)
                                             : Edit::insert_after(site, text);
  }
};

struct Found {
  Plausible plausible;
  std::vector<SavedEdit> edits;
};
using Findings = std::multimap<double, Found, std::greater<>>;

void note(const Proposal& proposal, Findings& findings) {
  Found found{{std::string(proposal.kind->name), proposal.likelihood / proposal.kind->share}, {}};
  for (const Edit& edit : proposal.edits)
    found.edits.push_back({edit.kind(), edit.range(), edit.text()});
  findings.emplace(proposal.likelihood, std::move(found));
  if (findings.size() > most_labelled) findings.erase(std::prev(findings.end()));
}

void try_batch(const templates::Batch& batch, Evaluator evaluator, Findings& findings) {
  std::vector<Candidate> candidates;
  std::vector<Hole> holes;
  std::ranges::transform(batch.edits, std::back_inserter(candidates), &Proposal::edits);
  std::ranges::transform(batch.slices, std::back_inserter(holes), &templates::Slice::hole);
  const std::vector<Evaluation> evaluations = evaluator.screen(candidates);
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (evaluations[i].passes_all()) note(batch.edits[i], findings);
  }
  const std::vector<Sifting> siftings = evaluator.sift(holes);
  for (std::size_t i = 0; i < holes.size(); ++i) {
    const auto& [family, positions] = batch.slices[i];
    for (const std::vector<std::size_t>& group : siftings[i].passing) {
      for (const std::size_t member : std::span(group).first(std::min(group.size(), most_alike)))
        note(family->proposal(positions[member]), findings);
    }
  }
}

void collect(const RepairContext& context, Findings& findings) {
  std::vector<Test> failing = context.tests();
  std::erase_if(failing, [](Test test) { return test.passes(); });
  const Evaluator evaluator = context.evaluator();
  templates::Catalogue catalogue(
      context.program(), templates::weigh_sites(context.suspects(), failing), failing,
      [&](std::span<const Hole> holes) { return evaluator.observe(holes, failing); });
  templates::Batch batch{catalogue.agenda().take_likeliest(400), {}};
  for (; !batch.empty() && !context.should_stop(); batch = catalogue.agenda().take(1500, 0))
    try_batch(batch, evaluator, findings);
}

void label(const RepairContext& context, Findings& findings) {
  std::vector<Candidate> candidates;
  for (const auto& [likelihood, found] : findings) {
    Candidate& candidate = candidates.emplace_back();
    for (const SavedEdit& edit : found.edits)
      candidate.push_back(edit.in(context.program(), context.program().files().front()));
  }
  const std::vector<Evaluation> evaluations = context.evaluator().screen(candidates);
  auto entry = findings.begin();
  for (const Evaluation& evaluation : evaluations) {
    entry->second.plausible.is_correct = evaluation.passes_all();
    entry = evaluation.status == Evaluation::Status::ran ? std::next(entry) : findings.erase(entry);
  }
}

/// Runs `step` as the only repairer. Returns whether it got to run.
bool run_step(const LooseFiles& input, Seconds time,
              const std::function<void(const RepairContext&)>& step) {
  struct Step : Repairer {
    explicit Step(std::function<void(const RepairContext&)> own) : work(std::move(own)) {}
    SearchEnd search(const RepairContext& context) override {
      work(context);
      return SearchEnd::exhausted;
    }
    std::function<void(const RepairContext&)> work;
  };
  Registry registry = Registry::with_installed_plugins();
  registry.add_repairer("census", "", [&] { return std::make_unique<Step>(step); });
  Request request;
  request.input = input;
  request.repairers = {"census"};
  request.budget = time;
  return !repair(registry, request).repairers.empty();
}

}  // namespace

std::vector<Plausible> take_census(const fs::path& subject, const std::string& compare,
                                   Seconds time) {
  LooseFiles input{
      .files = {"buggy.c"}, .tests = "tests", .compare = compare, .working_folder = subject};
  Findings findings;
  run_step(input, time, [&](const RepairContext& context) { collect(context, findings); });
  if (findings.empty()) return {};

  // A repair needs a failing test, which the held-out ones may lack.
  const fs::path both = fs::temp_directory_path() / ("aprkit-census-" + std::to_string(::getpid()));
  fs::remove_all(both);
  fs::create_directory(both);
  for (const std::string part : {"tests", "heldout"}) {
    for (const fs::path& file : std::vector<fs::path>(fs::directory_iterator(subject / part), {}))
      fs::copy(file, both / (part + "-" + file.filename().string()));
  }
  input.tests = both;
  const bool is_labelled =
      run_step(input, 2 * time, [&](const RepairContext& context) { label(context, findings); });
  fs::remove_all(both);

  std::vector<Plausible> census;
  for (const auto& [likelihood, found] : findings) {
    if (is_labelled) census.push_back(found.plausible);
  }
  return census;
}

}  // namespace aprkit::prior
