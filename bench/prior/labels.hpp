#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/aprkit.hpp>

namespace aprkit::prior {

/// An edit that outlives its run.
struct SavedEdit {
  Edit::Kind kind;
  ByteRange range;
  std::string text;
};

using SavedCandidate = std::vector<SavedEdit>;

SavedCandidate saved(const Candidate& edits);

/// For a folder with `buggy.c`, `tests` and `heldout`: all that a search may see.
LooseFiles visible_part(const std::filesystem::path& subject, const std::string& compare);

/// Runs `step` as the only repairer. Returns whether it got to run.
bool run_step(Request request, const std::function<void(const RepairContext&)>& step);

/// Whether each candidate passes the held-out tests too; empty for one that was not decided.
std::vector<std::optional<bool>> label_candidates(Request request,
                                                  std::span<const SavedCandidate> candidates);

}  // namespace aprkit::prior
