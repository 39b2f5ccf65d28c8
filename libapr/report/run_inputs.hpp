#pragma once

#include <map>
#include <optional>
#include <string>

#include <aprkit/request.hpp>

#include "support/files.hpp"

namespace aprkit::detail {

/// What a run's outcomes depend on. Digests are in hexadecimal.
struct RunInputs {
  /// Absolute; the other paths start here.
  fs::path root;
  /// Every file that the compiler reads there, with its digest.
  std::map<std::string, std::string> sources;
  /// The digest of how the program is built and tested, and of the tests themselves.
  std::string tests;
  /// Runs of aprkit 0.1 never did.
  bool splits_tests = false;
  /// Files that may matter too, each with its `stamp_of`: a project's scripts and data, and the
  /// user's headers elsewhere. Runs of aprkit 0.1 have none.
  std::map<std::string, std::string> others = {};

  /// Leaves out what a build makes, since the user may well build between two parts of a run, and
  /// what the run itself writes.
  void add_others_in(const fs::path& folder, const Request& request);
  /// The first of the sources that is there and has another text now.
  [[nodiscard]] std::optional<std::string> changed_source() const;
  /// The first of the others that is changed or gone.
  [[nodiscard]] std::optional<std::string> changed_other() const;
};

/// Its size and time; empty if it is missing.
std::string stamp_of(const fs::path& file);

/// The record in the folder of a saved run; empty if it has none. Throws `Error` for a record that
/// this version cannot read.
std::optional<RunInputs> read_run_inputs(const fs::path& folder);

inline constexpr const char* run_inputs_name = "run.json";

/// The text of that record.
std::string record_of(const RunInputs& inputs);

}  // namespace aprkit::detail
