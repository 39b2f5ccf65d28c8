#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/differential.hpp>

#include "evaluate/mutant_schema.hpp"
#include "evaluate/prepared_subject.hpp"
#include "support/digest.hpp"

namespace aprkit::detail {

/// One version of the program, as text and as edits.
struct Version {
  static Version of(Candidate edits);

  Candidate edits;
  std::vector<FileChange> changes;
  Digest digest;
};

/// Builds of one kind for any number of versions: woven into one where they can be.
class VariantBuilds {
public:
  VariantBuilds(const PreparedSubject& prepared, BuildKind kind)
      : prepared_(prepared), kind_(kind) {}

  /// Builds what the versions lack. With `shares`, in one build as far as can be.
  void prepare(Worker& builder, std::span<const Version> versions, bool shares);
  /// Empty if the version does not build so. It must be prepared. Several workers may call it.
  /// What the version hides from the probes is taken to be reached as in `usual`.
  [[nodiscard]] std::optional<Run> run(Worker& worker, const Digest& version, const Input& input,
                                       std::int64_t steps, Seconds time,
                                       const Run& usual = {}) const;

private:
  struct Entry {
    std::vector<MutantSchema::SwitchId> switches = {};
    /// Null for a version that is woven, or does not build.
    const Snapshot* own = nullptr;
    /// By site: it reports nothing in this version.
    std::vector<bool> is_hidden = {};
    bool builds = true;
  };

  void build_alone(Worker& builder, const Version& version, Entry& entry);
  void weave(Worker& builder);
  [[nodiscard]] bool is_woven(const Entry& entry) const;
  [[nodiscard]] std::vector<bool> hidden_by(std::span<const MutantSchema::SwitchId> switches) const;

  const PreparedSubject& prepared_;
  BuildKind kind_;
  /// Both are set by the first call of `prepare`.
  BaseBuild base_{};
  std::unique_ptr<MutantSchema> schema_;
  std::deque<Snapshot> builds_;
  std::map<Digest, Entry> entries_;
};

}  // namespace aprkit::detail
