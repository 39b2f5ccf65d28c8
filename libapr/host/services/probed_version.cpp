#include "host/services/probed_version.hpp"

#include <aprkit/error.hpp>

#include "evaluate/patched_probes.hpp"
#include "evidence/exploration/exploration.hpp"
#include "source/edit/render.hpp"
#include "support/text.hpp"

namespace aprkit::detail {

ProbedVersion::ProbedVersion(Session& session, const Candidate& edits)
    : session_(session),
      runner_(session.runner()),
      changes_(overlay_of(render(edits).value_or(std::vector<FileChange>()))) {
  if (changes_.empty()) return;
  if (session.has_tests())
    other_files_ =
        session.prepared().other_files.beside(render(edits).value_or(std::vector<FileChange>()));
  patched_ = read_changed(runner_, changes_, other_files_);
}

std::vector<const FileRecord*> ProbedVersion::files() const {
  std::vector<const FileRecord*> files;
  const std::vector<SourceFile> own = program().files();
  for (const auto& original : runner_.program().files) {
    if (session_.has_tests() && session_.prepared().probed.unwoven.contains(original.get()))
      continue;
    if (!changes_.contains(original->path)) {
      files.push_back(original.get());
    } else if (const auto patched = std::ranges::find(own, original->path, &SourceFile::path);
               patched != own.end()) {
      files.push_back(&patched->record());
    }
  }
  return files;
}

Snapshot ProbedVersion::build(const Insertions& insertions, std::string_view runtime,
                              BuildKind kind) const {
  const exploration::Exploration* explored = session_.explored();
  const bool is_driven = has_hooks(kind) && explored != nullptr;
  Overlay texts = changes_;
  if (is_driven && !changes_.empty())
    texts[exploration::call_table_name] = explored->base().patched_table;
  for (const FileRecord* file : files()) {
    if (const auto own = insertions.find(file); own != insertions.end()) {
      texts[file->path] =
          runner_.weave_file(*file, {}, {own->second, runtime, Following::nothing, is_driven}).text;
    } else if (changes_.contains(file->path) && !file->functions.empty()) {
      texts[file->path] = runner_.weave_file(*file, {}, {.has_hooks = is_driven}).text;
    }
  }
  const WorkerPool& pool = runner_.pool();
  Snapshot result = pool.new_snapshot();
  // A build may run what it has compiled, and all probes are idle while this word is 0.
  pool.lead().control().words().front() = 0;
  BaseBuild base{&runner_.plain(), kind, false};
  if (is_driven) {
    base = {&explored->base().build, explored->base().kind};
  } else if (session_.has_tests()) {
    base = session_.prepared().bases.base_for(pool.lead(), kind);
  }
  std::string log;
  if (!runner_.build(pool.lead(), *base.snapshot, texts, base.kind, result, &log, other_files_)) {
    throw Error("the program does not build with probes:\n" + tail(log, 6, "  ") +
                "\nLeave that code out with --exclude or --only.");
  }
  return result;
}

}  // namespace aprkit::detail
