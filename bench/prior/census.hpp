#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <aprkit/aprkit.hpp>

namespace aprkit::prior {

/// A candidate of `templates` that passes a subject's tests.
struct Plausible {
  std::string kind;
  /// Its likelihood over its kind's share, and so independent of the shares.
  double weight = 0;
  /// Whether it passes the held-out tests too.
  bool is_correct = false;
};

/// The likeliest plausible candidates that a short search finds for a folder with `buggy.c`,
/// `tests` and `heldout`. The search sees only `tests`.
std::vector<Plausible> take_census(const std::filesystem::path& subject, const std::string& compare,
                                   Seconds time);

}  // namespace aprkit::prior
