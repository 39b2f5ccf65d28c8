#include "comparison.hpp"

#include <algorithm>

#include <aprkit/nodes.hpp>

#include "proofs.hpp"

namespace aprkit::invariants {
namespace {

/// A loop's text up to its body.
std::string_view header_of(const Point& point) {
  const auto body = point.node ? child_with(*point.node, Role::body) : std::nullopt;
  return body ? point.node->text().substr(0, body->range().begin - point.node->range().begin) : "";
}

std::vector<const Point*> points_like(const Point& point, std::span<const Point> all) {
  std::vector<const Point*> alike;
  for (const Point& each : all) {
    if (each.kind == point.kind && each.function == point.function && each.file == point.file)
      alike.push_back(&each);
  }
  return alike;
}

/// Loops are matched in order; where their number has changed, by a header that only one has.
std::optional<std::size_t> counterpart_of(const Point& point, std::span<const Point> before,
                                          std::span<const Point> after) {
  std::vector<const Point*> own = points_like(point, before);
  std::vector<const Point*> others = points_like(point, after);
  if (own.size() != others.size()) {
    const auto differs = [&](const Point* each) { return header_of(*each) != header_of(point); };
    std::erase_if(own, differs);
    std::erase_if(others, differs);
    if (own.size() != 1 || others.size() != 1) return std::nullopt;
  }
  return others[std::ranges::find(own, &point) - own.begin()] - after.data();
}

std::vector<std::size_t> runs_against(const Invariant& invariant, const Table& table) {
  std::vector<std::size_t> runs;
  for (std::size_t row = 0; row < table.rows(); ++row) {
    if ((runs.empty() || runs.back() != table.runs[row]) && !invariant.holds(table, row))
      runs.push_back(table.runs[row]);
  }
  return runs;
}

/// An input can be replayed anywhere, so it comes before a test.
auto complexity_of(const Study::Origin& origin) {
  std::string text = origin.input ? origin.input->text : "";
  for (const std::string& argument : origin.input.value_or(Input()).arguments) text += argument;
  return std::tuple(!origin.input, text.size(), text);
}

void note_before(Fate& fate, const Table& table, const Study& old) {
  for (const std::size_t run : runs_against(*fate.invariant, table)) {
    const Study::Origin& origin = old.origins()[run];
    const std::optional<Test> test = origin.is_generated ? std::nullopt : origin.test;
    if (test && !fate.broken_by_failing_test) fate.broken_by_failing_test = test;
    fate.is_broken_by_input = fate.is_broken_by_input || !test;
  }
}

void note_after(Fate& fate, const Table& table, const Study& patched) {
  for (std::size_t row = 0; row < table.rows() && !fate.is_checked; ++row)
    fate.is_checked = table.has_all(fate.invariant->variables, row);
  for (const std::size_t run : runs_against(*fate.invariant, table)) {
    const Study::Origin& origin = patched.origins()[run];
    fate.is_broken_by_fix = fate.is_broken_by_fix || origin.shows_bug;
    if (!fate.broken_after || complexity_of(origin) < complexity_of(*fate.broken_after))
      fate.broken_after = origin;
  }
}

/// The old invariants that the patched program's runs keep, at its own points.
struct Survivors {
  Knowledge knowledge;
  /// By point, and then by invariant, their fates' positions.
  std::vector<std::vector<std::size_t>> fates;
};

Survivors check_runs(const Knowledge& before, const Study& old, const Study& patched,
                     std::vector<Fate>& fates) {
  Survivors kept{{patched.recording(), {}}, {}};
  const std::vector<Point>& points = kept.knowledge.recording.points;
  kept.knowledge.findings.resize(points.size());
  kept.fates.resize(points.size());
  // An input on which the unpatched program did not finish may be one that it need not take.
  const std::vector<Table> tables = tabulate(kept.knowledge.recording, [&](std::size_t run) {
    return run < old.origins().size() ? old.has_finished(run) : patched.has_finished(run);
  });
  std::size_t next = 0;
  for (std::size_t i = 0; i < before.findings.size(); ++i) {
    const Findings& findings = before.findings[i];
    const std::size_t first = std::exchange(next, next + findings.invariants.size());
    const auto own = counterpart_of(before.recording.points[i], before.recording.points, points);
    if (!own) continue;
    const Table table = tables[*own].with_variables(findings.variables);
    kept.knowledge.findings[*own].variables = table.variables;
    for (std::size_t position = first; position < next; ++position) {
      note_after(fates[position], table, patched);
      if (!fates[position].is_checked || fates[position].broken_after) continue;
      kept.knowledge.findings[*own].invariants.push_back(*fates[position].invariant);
      kept.knowledge.findings[*own].invariants.back().is_proved = false;
      kept.fates[*own].push_back(position);
    }
  }
  return kept;
}

}  // namespace

std::vector<Fate> compare(const Knowledge& before, const Study& old, Study& patched,
                          Generator* generator, const Context& context, Solver& solver) {
  std::vector<Fate> fates;
  const std::vector<Table> unlearned =
      tabulate(before.recording, [&](std::size_t run) { return old.has_finished(run); });
  for (std::size_t i = 0; i < before.findings.size(); ++i) {
    const Table table = unlearned[i].with_variables(before.findings[i].variables);
    for (const Invariant& invariant : before.findings[i].invariants)
      note_before(fates.emplace_back(Fate{&before.recording.points[i], &invariant}), table, old);
  }

  Survivors kept = check_runs(before, old, patched, fates);
  const std::vector<Arguments> doubts =
      prove_all(kept.knowledge, patched.program(), context, solver);
  for (std::size_t point = 0; point < kept.fates.size(); ++point) {
    for (std::size_t i = 0; i < kept.fates[point].size(); ++i)
      fates[kept.fates[point][i]].is_proved =
          kept.knowledge.findings[point].invariants[i].is_proved;
  }
  if (generator == nullptr || doubts.empty()) return fates;

  // The unpatched program is not run on these, so they only count against what is proved of it.
  std::vector<Fate> retried = fates;
  patched.run_inputs(generator->complete(doubts));
  check_runs(before, old, patched, retried);
  for (std::size_t i = 0; i < fates.size(); ++i) {
    if (fates[i].invariant->is_proved) fates[i].broken_after = retried[i].broken_after;
  }
  return fates;
}

}  // namespace aprkit::invariants
