#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "evaluate/confirmer.hpp"
#include "instrument/drive/call_table.hpp"
#include "instrument/drive/marks.hpp"
#include "subject/build/observed_build.hpp"

namespace aprkit::detail::exploration {

/// The name of a driven build's table, in its top folder.
inline constexpr const char* call_table_name = ".aprkit-calls";

struct DrivenVersion {
  Snapshot build;
  std::shared_ptr<const CallTable> table;
  /// What `table` points into, beside the program and the patch's own version.
  std::vector<std::shared_ptr<const ProgramRecord>> records = {};
};

/// The program without a patch and with it, both with the patch's tests if they build so.
struct DrivenPair {
  DrivenVersion before;
  DrivenVersion after;
  /// Of `after`.
  Marks marks;
  /// How many sites the two have between them.
  std::size_t sites = 0;
};

/// Makes the builds in which the driver can record and vary what the tests do. All of the program
/// is built once, when that is first needed, and then each patch on top of that.
class DrivenBuilds {
public:
  explicit DrivenBuilds(const PreparedSubject& prepared) : prepared_(prepared) {}

  /// Empty if the program or the patch does not build so.
  std::optional<DrivenPair> for_patch(std::span<const FileChange> changes,
                                      const PatchedVersion& version);

  /// Follows `for_patch`. The earlier version is `rest`, which is the patch without some parts, and
  /// only those parts are marked.
  std::optional<DrivenPair> for_parts(std::span<const FileChange> changes,
                                      const PatchedVersion& version,
                                      std::span<const FileChange> rest);

  /// Builds the program anew without them. Later pairs are made from that.
  void drop_sanitizers(const std::string& reason);

  /// These follow a call of `for_patch`.
  [[nodiscard]] BuildKind kind() const { return kind_; }
  /// The first error of the latest build that failed.
  [[nodiscard]] const std::string& problem() const { return problem_; }
  /// The commands that have linked a program.
  [[nodiscard]] std::span<const ObservedProcess> links() const { return links_; }

private:
  bool build(const Snapshot& base, const Overlay& texts, std::span<const FileChange> others,
             Snapshot& result);
  bool build_base();
  /// Beside the unpatched program. `marked` are the changes that `probes` counts as such.
  std::optional<DrivenPair> build_patched(std::span<const FileChange> changes,
                                          const PatchedProbes& probes,
                                          std::span<const FileChange> marked);
  void announce_build() const;
  [[nodiscard]] std::string woven(const FileRecord& file, const Marks* marks = nullptr) const;

  const PreparedSubject& prepared_;
  BuildKind kind_ = BuildKind::driven;
  bool is_tried_ = false;
  std::optional<DrivenVersion> base_;
  /// Of the files that build with hooks.
  std::set<std::string> paths_;
  std::string log_;
  std::string problem_;
  std::vector<ObservedProcess> links_;
};

}  // namespace aprkit::detail::exploration
