#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "files.hpp"

namespace bench {

inline constexpr std::string_view usage_text =
    R"(Usage: aprkit_bench MODE [OPTION]... [SUBJECT]... [-- REPAIR-OPTION...]
       aprkit_bench history [OPTION]... REPOSITORY COMMIT... [-- REPAIR-OPTION...]
       aprkit_bench proofs [OPTION]... [-- VERIFY-OPTION...]

Modes:
  agr        the three methods of repair, on generated components of up to 1,000 states
  engines    candidates a second under each engine, against the cost of a plain gcc build
  history    undo each fix of a git repository in a copy, run aprkit, and compare with the fix
  oracles    what each oracle adds to the verdict, on the patches in a score run's --log
  perturb    perturbed runs a second, against starting a process for each
  proofs     verify on random programs, half with a planted fault, against real runs on all inputs
  pruning    AllRepair's whole search, with must pruning and without
  relevance  invariants and the time to infer them, without each of Daikon's methods
  scaling    two workers against one; ten times the tests, code or files; a project against a file
  score      repair each subject, and judge its first patch on held-out tests

A SUBJECT is a folder with buggy.c, tests/ and, for score, heldout/. A test is NAME.in and
NAME.out, with an optional NAME.args and NAME.exit. The default is every bundled subject.
For pruning it is a C file whose main holds assertions, and is not mutated.

Options:
  --seconds N     the budget of each repair (default 10, for history 180); comparing workers takes
                  20 times that
  --compare MODE  as for aprkit; score knows trim (default), exact, tokens and regex:PATTERN
  --jobs N        workers (default: aprkit's own); 1 also pins each run to one core
  --sample N      take N subjects, evenly spaced in the order of their names
  --unwind N      for pruning: a bound; may be repeated (default 2, 5, 8 and 10)
  --log FILE      for score, history and proofs: append one JSON line each, and skip those already
                  there; for oracles: that file, with the options that it was written under

Options of history:
  --localize           only localize; the options after -- then go to `aprkit localize`
  --configure-arg ARG  as for `aprkit init`; may be repeated
  --keep DIR           keep each commit's copy, reports and logs in a folder there

Options of proofs:
  --programs N  how many (default 200)
  --seed N      that of the first; the others follow it (default 1)
  --csmith      take Csmith's programs
  --keep DIR    keep each program that is not rightly decided there

aprkit runs in a temporary folder, so paths after -- must be absolute.
Exits 1 if a patch is invalid, a repair ends in an error or verify errs, and 2 on unusable input.
)";

struct Options {
  std::string mode;
  double seconds = 10;
  std::string compare = "trim";
  /// 0 leaves the choice to aprkit.
  int jobs = 0;
  fs::path log;
  std::vector<int> bounds;
  /// Absolute, checked, sorted by name and sampled. No two have the same name.
  std::vector<fs::path> subjects;
  std::vector<std::string> repair_options;

  /// For `history`. The paths are absolute.
  fs::path repository;
  std::vector<std::string> commits;
  bool only_localizes = false;
  std::vector<std::string> configure_arguments;
  /// Also for `proofs`.
  fs::path keep;

  /// For `proofs`.
  std::size_t programs = 200;
  unsigned first_seed = 1;
  bool uses_csmith = false;
};

/// `words` begins with the mode. Throws on unusable input.
Options parse_options(const std::vector<std::string>& words);

}  // namespace bench
