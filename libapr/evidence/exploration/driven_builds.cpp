#include "evidence/exploration/driven_builds.hpp"

#include <algorithm>

#include "evaluate/unneeded_parts.hpp"
#include "source/edit/render.hpp"
#include "subject/build/build_log.hpp"

namespace aprkit::detail::exploration {
namespace {

using FileRecords = std::vector<const FileRecord*>;

bool is_link(const ObservedProcess& process) {
  const auto has = [&](const char* word) { return std::ranges::count(process.words, word) > 0; };
  return is_compiler_name(process.words.front(), true) && has("-o") && !has("-c") && !has("-E") &&
         !has("-S") && !has("-shared");
}

/// The program's files, with those that `patched` has in their place.
FileRecords files_of(const ProgramRecord& program, const ProgramRecord* patched,
                     const std::set<std::string>& paths) {
  std::map<std::string, const FileRecord*> by_path;
  for (const ProgramRecord* version : {&program, patched}) {
    if (version == nullptr) continue;
    for (const auto& file : version->files) by_path[file->path] = file.get();
  }
  FileRecords files;
  for (const auto& [path, file] : by_path) {
    if (paths.contains(path)) files.push_back(file);
  }
  return files;
}

/// If nothing tells where a change acts, it may do so in any function of its files.
std::vector<const NodeRecord*> sites_to_mark(const PatchedProbes& probes,
                                             std::span<const FileChange> changes,
                                             const FileRecords& files) {
  std::vector<const NodeRecord*> sites = probes.changed_sites;
  if (probes.changes_file_scope)
    std::ranges::copy(users_of_changed_names(changes, files), std::back_inserter(sites));
  const bool is_unknown = sites.empty();
  for (const FileRecord* file : files) {
    if (!is_unknown || std::ranges::count(changes, file->path, &FileChange::path) == 0) continue;
    for (const auto& function : file->functions) sites.push_back(&function->body());
  }
  std::erase_if(sites, [&](const NodeRecord* site) {
    return site->site == no_site || std::ranges::count(files, site->function->file) == 0;
  });
  return sites;
}

}  // namespace

std::string DrivenBuilds::woven(const FileRecord& file, const Marks* marks) const {
  MoreProbes more{.has_hooks = true};
  if (marks != nullptr && marks->insertions.contains(&file))
    more.insertions = marks->insertions.at(&file);
  return prepared_.runner.weave_file(file, {}, more).text;
}

bool DrivenBuilds::build(const Snapshot& base, const Overlay& texts,
                         std::span<const FileChange> others, Snapshot& result) {
  Worker& worker = prepared_.runner.pool().lead();
  if (!prepared_.runner.build(worker, base, texts, kind_, result, &log_, others)) {
    problem_ = first_error(log_);
    return false;
  }
  for (ObservedProcess& process : parse_process_records(observer_records(worker))) {
    if (is_link(process)) links_.push_back(std::move(process));
  }
  return true;
}

void DrivenBuilds::announce_build() const {
  prepared_.runner.run_control().set_activity(
      kind_ == BuildKind::hooked ? "building for generated inputs" : "building with sanitizers");
}

void DrivenBuilds::drop_sanitizers(const std::string& reason) {
  prepared_.bases.give_up_sanitizers(reason);
  kind_ = BuildKind::hooked;
  base_.reset();
  build_base();
}

bool DrivenBuilds::build_base() {
  const BuildRunner& runner = prepared_.runner;
  announce_build();
  const ProbedBuild& probed = prepared_.probed;
  for (const auto& file : runner.program().files) {
    const bool is_program = runner.subject().kind_of(file->path) != FileKind::test;
    if (is_program && (probed.is_for_review || !probed.unwoven.contains(file.get())))
      paths_.insert(file->path);
  }
  if (kind_ == BuildKind::driven && prepared_.baseline.suite_time > runner.first_build_time())
    kind_ = BuildKind::optimized_driven;
  constexpr int most_tries = 5;
  DrivenVersion base{runner.pool().new_snapshot(), {}};
  for (int tries = 0; tries < most_tries; ++tries) {
    const FileRecords files = files_of(runner.program(), nullptr, paths_);
    base.table = std::make_shared<CallTable>(files);
    Overlay texts{{call_table_name, base.table->bytes}};
    for (const FileRecord* file : files) {
      if (!file->functions.empty()) texts[file->path] = woven(*file);
    }
    if (build(runner.plain(), texts, {}, base.build)) {
      base_ = std::move(base);
      return true;
    }
    const std::set<std::string> blamed = files_with_errors(log_);
    const auto is_blamed = [&](const fs::path& path) { return blamed.contains(path.filename()); };
    if (std::erase_if(paths_, is_blamed) > 0) continue;
    if (kind_ == BuildKind::hooked) break;
    // Some programs link only if the compiler inlines or drops code.
    kind_ = kind_ == BuildKind::driven ? BuildKind::optimized_driven : BuildKind::hooked;
    if (kind_ == BuildKind::hooked)
      prepared_.bases.give_up_sanitizers("the build then fails (" + problem_ + ")");
  }
  return false;
}

std::optional<DrivenPair> DrivenBuilds::build_patched(std::span<const FileChange> changes,
                                                      const PatchedProbes& probes,
                                                      std::span<const FileChange> marked) {
  if (!base_) return std::nullopt;
  const BuildRunner& runner = prepared_.runner;
  const PatchFiles patch(runner.program(), changes);
  const FileRecords files = files_of(runner.program(), probes.program.get(), paths_);
  DrivenPair pair{*base_,
                  {runner.pool().new_snapshot(), {}, {probes.program}},
                  Marks(sites_to_mark(probes, PatchFiles(runner.program(), marked).own, files)),
                  probes.sites};

  Overlay texts = overlay_of(patch.own);
  if (std::ranges::any_of(changes,
                          [](const FileChange& each) { return each.path.ends_with(".h"); })) {
    // The layout of a structure may have changed for every function.
    Overlay all = texts;
    for (const FileRecord* file : files) all.emplace(file->path, file->text);
    pair.after.records.push_back(read_changed(runner, all, patch.others));
  }
  pair.after.table = std::make_shared<CallTable>(
      files_of(runner.program(), pair.after.records.back().get(), paths_));
  for (const FileRecord* file : files) {
    if (!file->functions.empty() &&
        (texts.contains(file->path) || pair.marks.insertions.contains(file)))
      texts[file->path] = woven(*file, &pair.marks);
  }
  texts[call_table_name] = pair.after.table->bytes;
  announce_build();
  if (!build(base_->build, texts, patch.others, pair.after.build)) return std::nullopt;
  return pair;
}

std::optional<DrivenPair> DrivenBuilds::for_patch(std::span<const FileChange> changes,
                                                  const PatchedVersion& version) {
  if (!std::exchange(is_tried_, true)) build_base();
  std::optional<DrivenPair> pair = build_patched(changes, version.probes, changes);
  if (!pair) return std::nullopt;
  const BuildRunner& runner = prepared_.runner;
  std::vector<FileChange> tests = PatchFiles(runner.program(), changes).others;
  std::erase_if(tests, [&](const FileChange& change) {
    const FileKind kind = runner.subject().kind_of(change.path);
    return kind == FileKind::source || kind == FileKind::document;
  });
  if (Snapshot with_tests = runner.pool().new_snapshot();
      !tests.empty() && build(pair->before.build, {}, tests, with_tests))
    pair->before.build = with_tests;
  return pair;
}

std::optional<DrivenPair> DrivenBuilds::for_parts(std::span<const FileChange> changes,
                                                  const PatchedVersion& version,
                                                  std::span<const FileChange> rest) {
  const PatchedProbes probes =
      with_probes(prepared_, PatchFiles(prepared_.runner.program(), rest).own);
  std::optional<DrivenPair> earlier = build_patched(rest, probes, {});
  if (!earlier) return std::nullopt;
  const std::vector<FileChange> parts = changes_between(rest, changes);
  std::optional<DrivenPair> pair =
      build_patched(changes, narrowed_to(version.probes, parts), parts);
  if (!pair) return std::nullopt;
  pair->before = std::move(earlier->after);
  pair->sites = std::max(pair->sites, earlier->sites);
  return pair;
}

}  // namespace aprkit::detail::exploration
