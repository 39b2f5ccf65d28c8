#pragma once

// What is true of a generated program, learnt from real runs on all its inputs, without aprkit.

#include <optional>
#include <string>
#include <vector>

#include "files.hpp"
#include "random_program.hpp"

namespace bench {

struct KnownProgram {
  std::string text;
  std::vector<std::string> flags;
  /// Null if every run is right.
  const FaultKind* fault = nullptr;
  /// A real run goes wrong. Some undefined behaviour escapes the sanitizers.
  bool is_fault_seen = false;
};

class GroundTruth {
public:
  /// Throws if `gcc` cannot build with the sanitizers.
  GroundTruth();

  /// Fills in the blanks so that one fault is set off on a few inputs, or so that all are narrowly
  /// missed. Empty if the draft does not build, does not end, or goes wrong without a planted
  /// fault.
  std::optional<KnownProgram> complete(const ProgramDraft& draft, bool plants_fault, unsigned seed);

  /// Whether the program that was completed last goes wrong on this input, in either build.
  [[nodiscard]] bool fails_on(long a, long b) const;

private:
  [[nodiscard]] bool build(const std::string& text, std::vector<std::string> flags,
                           bool is_sanitized) const;
  /// Without an input, it runs on each.
  [[nodiscard]] bool passes(bool is_sanitized, const std::vector<std::string>& input = {}) const;

  TemporaryFolder folder_;
  KnownProgram last_;
};

}  // namespace bench
