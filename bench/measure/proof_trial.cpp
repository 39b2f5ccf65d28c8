#include "proof_trial.hpp"

#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/Support/JSON.h>

#include "process.hpp"

namespace bench {
namespace {

bool is_witness(const llvm::json::Object& report, const GroundTruth& truth) {
  const llvm::json::Object* input = report.getObject("counterexample");
  if (input == nullptr) return false;
  if (const auto text = input->getString("stdin")) {
    long a = 0;
    long b = 0;
    return std::istringstream(text->str()) >> a >> b && truth.fails_on(a, b);
  }
  const auto a = input->getInteger("a");
  const auto b = input->getInteger("b");
  return a && b && truth.fails_on(*a, *b);
}

ProofOutcome judge(const llvm::json::Object& report, const KnownProgram& program,
                   const GroundTruth& truth) {
  namespace outcomes = proof_outcomes;
  const llvm::StringRef status = report.getString("status").value_or("");
  const llvm::StringRef reason = report.getString("reason").value_or("");
  if (status == "holds") {
    if (program.fault != nullptr) return outcomes::false_proof;
    return report.getBoolean("complete") == true ? outcomes::proved : outcomes::partly_proved;
  }
  if (status == "violated") {
    if (!is_witness(report, truth)) return outcomes::false_violation;
    return reason.contains("the engine sees no fault") ? outcomes::missed : outcomes::refuted;
  }
  if (status != "unknown") return outcomes::error;
  const bool is_spurious = program.fault == nullptr && reason.contains("does not reproduce") &&
                           !reason.contains("may treat this differently");
  return is_spurious ? outcomes::imagined : outcomes::unknown;
}

}  // namespace

ProofTrial try_to_prove(const KnownProgram& program, const GroundTruth& truth,
                        const Options& options) {
  const TemporaryFolder folder;
  write_file(folder / "main.c", program.text);
  std::vector<std::string> words{fs::read_symlink("/proc/self/exe").replace_filename("aprkit"),
                                 "verify",
                                 "main.c",
                                 "--entry=check",
                                 "--unwind=3",
                                 "--json=report.json",
                                 fmt::format("--budget={:.0f}ms", options.seconds * 1000)};
  if (!program.flags.empty())
    words.push_back(fmt::format("--cflags={}", fmt::join(program.flags, " ")));
  if (program.fault != nullptr && program.fault->name == "overflow")
    words.emplace_back("--check=all");
  words.insert(words.end(), options.repair_options.begin(), options.repair_options.end());
  const double seconds = run({.words = words,
                              .folder = folder.path(),
                              .errors = folder / "errors",
                              .time_limit = options.seconds + 30})
                             .seconds;
  const auto report = llvm::expectedToOptional(llvm::json::parse(
      fs::exists(folder / "report.json") ? read_file(folder / "report.json") : ""));
  const llvm::json::Object* fields = report ? report->getAsObject() : nullptr;
  if (fields == nullptr) return {proof_outcomes::error, read_file(folder / "errors"), seconds};
  return {judge(*fields, program, truth), fields->getString("reason").value_or("").str(), seconds};
}

}  // namespace bench
