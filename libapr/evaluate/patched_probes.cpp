#include "evaluate/patched_probes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "source/edit/changes.hpp"
#include "source/edit/render.hpp"

namespace aprkit::detail {
namespace {

/// Where the byte at `offset` stands after the changes; empty if they replace it.
std::optional<std::size_t> moved(std::size_t offset, std::span<const Replacement> changes) {
  const auto later = std::ranges::upper_bound(
      changes, offset, {}, [](const Replacement& change) { return change.before.begin; });
  if (later == changes.begin()) return offset;
  const auto& [before, after] = *std::prev(later);
  return offset < before.end ? std::nullopt : std::optional(offset - before.end + after.end);
}

/// Gives each site of `patched` the number that it had in `original`, or else a new one.
void renumber(const FileRecord& original, FileRecord& patched, PatchedProbes& result) {
  std::vector<bool>& is_gone = result.is_gone;
  const std::vector<Replacement> changes = changed_bytes(original.text, patched.text);
  std::map<std::pair<std::size_t, NodeKind>, SiteId> numbers;
  for (const auto& function : original.functions) {
    for (const NodeRecord& node : function->nodes) {
      if (node.site == no_site) continue;
      is_gone[node.site] = true;
      if (const auto begin = moved(node.range.begin, changes))
        numbers[{*begin, node.kind}] = node.site;
    }
  }
  for (const auto& function : patched.functions) {
    for (NodeRecord& node : function->nodes) {
      if (node.site == no_site) continue;
      const auto known = numbers.find({node.range.begin, node.kind});
      node.site = known != numbers.end() ? known->second : static_cast<SiteId>(result.sites++);
      if (known != numbers.end()) is_gone[node.site] = false;
    }
  }
}

void find_changed_sites(std::string_view old_text, const FileRecord& patched,
                        PatchedProbes& result) {
  const LexemeDiff diff(old_text, patched.text);
  std::set<const NodeRecord*> seen;
  const auto add = [&](std::size_t offset) {
    const NodeRecord* site = innermost_site(patched, offset);
    result.changes_file_scope = result.changes_file_scope || site == nullptr;
    if (site != nullptr && seen.insert(site).second) result.changed_sites.push_back(site);
  };
  for (const LexemeDiff::Change& change : diff.changes) {
    if (diff.added(change).empty()) add(change.bytes.after.begin);
    for (const Lexeme& lexeme : diff.added(change)) add(lexeme.range.begin);
  }
}

}  // namespace

std::unique_ptr<ProgramRecord> read_changed(const BuildRunner& runner, const Overlay& changes,
                                            std::span<const FileChange> other_files) {
  std::set<std::string> paths;
  std::set<const CompileCommand*> units;
  for (const auto& file : runner.program().files) {
    if (!changes.contains(file->path)) continue;
    paths.insert(file->path);
    units.insert(file->configurations.begin(), file->configurations.end());
  }
  std::vector<CompileCommand> commands;
  commands.reserve(units.size());
  for (const CompileCommand* unit : units) commands.push_back(*unit);

  SourceView view = runner.subject().build().sources();
  for (const auto& [path, text] : changes) view.overlay[path] = text;
  for (const FileChange& change : other_files) {
    if (is_c_or_cplusplus(change.path)) view.overlay[change.path] = change.after;
  }
  const auto is_changed = [&](const std::string& path, std::string_view /*text*/) {
    return paths.contains(path);
  };
  return read_program(std::move(commands), view, is_changed, 1, runner.run_control()).program;
}

PatchedProbes with_probes(const PreparedSubject& prepared, std::span<const FileChange> changes) {
  const BuildRunner& runner = prepared.runner;
  const std::size_t sites = runner.program().sites.size();
  PatchedProbes result{overlay_of(changes), std::vector<bool>(sites), sites};
  std::unique_ptr<ProgramRecord> patched =
      read_changed(runner, result.files, prepared.other_files.beside(changes));
  for (const auto& file : patched->files) {
    const FileRecord& original = **std::ranges::find_if(
        runner.program().files, [&](const auto& each) { return each->path == file->path; });
    if (prepared.probed.unwoven.contains(&original)) continue;
    renumber(original, *file, result);
    find_changed_sites(original.text, *file, result);
    if (!file->functions.empty()) result.files[file->path] = runner.weave_file(*file).text;
  }
  result.program = std::move(patched);
  return result;
}

PatchedProbes narrowed_to(PatchedProbes probes, std::span<const FileChange> changes) {
  probes.changed_sites.clear();
  probes.changes_file_scope = false;
  for (const auto& file : probes.program->files) {
    const auto change = std::ranges::find(changes, file->path, &FileChange::path);
    if (change != changes.end()) find_changed_sites(change->before, *file, probes);
  }
  return probes;
}

}  // namespace aprkit::detail
