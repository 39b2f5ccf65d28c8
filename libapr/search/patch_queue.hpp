#pragma once

#include <map>
#include <span>
#include <vector>

#include "evidence/verdict/plausible_patch.hpp"
#include "host/session.hpp"

namespace aprkit::detail {

/// The order in which a project's plausible patches are confirmed. Generated inputs take a minute
/// for each patch there, so patches are weighed by their likelihood and by what they do to the
/// tests' coverage, which takes a fraction of a second.
class PatchQueue {
public:
  explicit PatchQueue(Session& session) : session_(session) {}

  /// Throws `Interrupted` when time is up. They are then in the queue all the same.
  void add(std::vector<PlausiblePatch*> patches);
  /// The heaviest that has not been confirmed. Null if there is none.
  [[nodiscard]] PlausiblePatch* best() const;
  /// Its likelihood, if it is not in the queue.
  [[nodiscard]] double weight_of(const PlausiblePatch& plausible) const;
  /// A doubt, if it may well have passed by chance: it is far-fetched, or patches elsewhere weigh
  /// about as much.
  [[nodiscard]] std::optional<Evidence> doubt_from_rivals(const PlausiblePatch& plausible) const;

private:
  struct Entry {
    PlausiblePatch* plausible;
    double weight;
  };

  Session& session_;
  std::vector<Entry> entries_;
};

}  // namespace aprkit::detail
