// `aprkit verify` on generated programs, against what real runs show of them.

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <llvm/Support/FormatVariadic.h>

#include "json_lines.hpp"
#include "modes.hpp"
#include "proof_trial.hpp"

namespace bench {
namespace {

/// For a draft of which no program with a known truth could be made.
constexpr std::string_view unusable = "unusable";

struct ProofRecord {
  std::string fault;
  std::string outcome;
};

const char* generator_of(const Options& options) { return options.uses_csmith ? "csmith" : "own"; }

std::map<unsigned, ProofRecord> earlier_proofs(const JsonLines& log, const Options& options) {
  std::map<unsigned, ProofRecord> records;
  std::size_t number = 0;
  for (const llvm::json::Object& line : log.read()) {
    ++number;
    const auto seed = line.getInteger("seed");
    const auto fault = line.getString("fault");
    const auto outcome = line.getString("outcome");
    if (!seed || !fault || !outcome || line.getString("generator") != generator_of(options))
      log.refuse(number, "is not about a program of this generator");
    else
      records[*seed] = {fault->str(), outcome->str()};
  }
  return records;
}

/// An odd seed has a planted fault.
ProofRecord try_seed(unsigned seed, GroundTruth& truth, const JsonLines& log,
                     const Options& options) {
  const ProgramDraft draft = options.uses_csmith ? csmith_program(seed) : random_program(seed);
  const auto program = truth.complete(draft, seed % 2 == 1, seed);
  const ProofTrial trial =
      program ? try_to_prove(*program, truth, options)
              : ProofTrial{{unusable}, "It does not build, does not end, or fails by itself."};
  ProofRecord record{
      program && program->fault != nullptr ? std::string(program->fault->name) : "none",
      std::string(trial.outcome.name)};
  if (!trial.outcome.is_decided) {
    fmt::print("seed {}, fault {}: {}: {}\n", seed, record.fault, record.outcome, trial.reason);
    std::fflush(stdout);
    if (!options.keep.empty()) {
      fs::create_directories(options.keep);
      write_file(options.keep / fmt::format("{}.c", seed), program ? program->text : draft.text);
    }
  }
  log.append(fmt::format(
      R"({{"format":{},"generator":"{}","seed":{},"fault":"{}","is_fault_seen":{},"outcome":"{}","seconds":{:.2f},"reason":{}}})",
      JsonLines::format, generator_of(options), seed, record.fault,
      program && program->is_fault_seen, record.outcome, trial.seconds,
      llvm::formatv("{0}", llvm::json::Value(llvm::json::fixUTF8(trial.reason))).str()));
  return record;
}

/// Returns whether there was no defect.
bool summarise_proofs(const std::vector<ProofRecord>& records, const Options& options) {
  std::map<std::string, std::pair<int, int>> decided_and_all;
  bool is_clean = true;
  fmt::print("\n");
  for (const ProofOutcome& outcome : proof_outcomes::all) {
    int count = 0;
    for (const ProofRecord& record : records) {
      if (record.outcome != outcome.name) continue;
      ++count;
      for (const std::string& group : {"with fault " + record.fault, std::string("in all")}) {
        decided_and_all[group].first += outcome.is_decided ? 1 : 0;
        ++decided_and_all[group].second;
      }
    }
    fmt::print("{}: {}\n", outcome.name, count);
    is_clean = is_clean && (count == 0 || !outcome.is_defect);
  }
  const auto lost = std::ranges::count(records, unusable, &ProofRecord::outcome);
  fmt::print("{}: {}\n\n", unusable, lost);
  for (const auto& [group, counts] : decided_and_all)
    fmt::print("decided {}: {} of {}\n", group, counts.first, counts.second);
  // Csmith does not promise that its programs end.
  return is_clean && (lost == 0 || options.uses_csmith);
}

}  // namespace

bool measure_proofs(const Options& options) {
  const JsonLines log(options.log, fmt::format(R"({{"format":{},"generator":)", JsonLines::format));
  const std::map<unsigned, ProofRecord> earlier = earlier_proofs(log, options);
  GroundTruth truth;
  std::vector<ProofRecord> records;
  for (unsigned seed = options.first_seed; records.size() < options.programs; ++seed) {
    const auto known = earlier.find(seed);
    records.push_back(known != earlier.end() ? known->second : try_seed(seed, truth, log, options));
  }
  return summarise_proofs(records, options);
}

}  // namespace bench
