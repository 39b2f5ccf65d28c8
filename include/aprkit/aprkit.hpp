#pragma once

// All that a program which links the library needs to include.
//
// The calls below keep no global state, so several may run at once. They never print, exit, or
// change the user's files, apart from `apply` and the `save_` functions. Unusable input throws
// `Error`.

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/batch.hpp>
#include <aprkit/discovery.hpp>
#include <aprkit/error.hpp>
#include <aprkit/export.hpp>
#include <aprkit/registry.hpp>
#include <aprkit/report.hpp>
#include <aprkit/request.hpp>
#include <aprkit/version.hpp>

namespace aprkit {

/// Runs a whole repair. Finding nothing is a report, not an error.
APRKIT_API RepairReport repair(const Registry& registry, const Request& request);

/// Throws `Error` if `repair` would refuse the request's ids or options. It starts no work.
APRKIT_API void check_components(const Registry& registry, const Request& request);

/// A diff as git or `diff` writes it.
struct NamedDiff {
  std::string name;
  std::string text;
};

/// Gives anyone's patches a verdict. No test needs to fail. Where one does, a short search finds
/// rivals to weigh them against. A diff may be applied already. With `Request::base`, there must be
/// no diffs. Throws `Error` if it is stopped before any patch has been tested.
APRKIT_API AssessReport assess(const Registry& registry, const Request& request,
                               std::span<const NamedDiff> diffs);

/// Ranks source lines by suspicion. Throws `Error` if it is stopped before it can.
APRKIT_API LocalizeReport localize(const Registry& registry, const Request& request);

/// Checks the specification of the request's loose files, for all inputs within its bound.
APRKIT_API VerifyReport verify(const Request& request);

/// Runs the `Analysis` registered as `id`.
APRKIT_API AnalysisReport analyze(const Registry& registry, std::string_view id,
                                  const Request& request);

/// Writes a patch into the files under `root`, each by an atomic rename. Throws `Error`, with
/// nothing changed, if one of them is no longer as the patch found it.
APRKIT_API void apply(const Patch& patch, const std::filesystem::path& root);

/// Writes the answers, and the inputs that refuted patches, into a folder of tests,
/// under new names, which it returns. The latter only expect exit status 0.
APRKIT_API std::vector<std::string> save_tests(std::span<const Patch> refuted,
                                               std::span<const Example> answers,
                                               const std::filesystem::path& folder);

/// Writes the `test` of each of the patches' differences into a folder, under a new name. Returns
/// the names of the files.
APRKIT_API std::vector<std::string> save_differences(std::span<const Patch> patches,
                                                     const std::filesystem::path& folder);

/// Tries out each thing that a repair needs from this machine.
APRKIT_API std::vector<Diagnosis> diagnose(const Registry& registry);

}  // namespace aprkit
