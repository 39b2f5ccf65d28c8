#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <aprkit/behaviour.hpp>
#include <aprkit/context.hpp>
#include <aprkit/differential.hpp>
#include <aprkit/edit.hpp>
#include <aprkit/export.hpp>

namespace aprkit {

enum class Finding : std::uint8_t { supports, doubts, refutes, abstains };

struct Judgement {
  Finding finding = Finding::abstains;
  /// A sentence or two for the user.
  std::string reason;
  /// Something the user can replay. Without one, `refutes` counts as `doubts`.
  std::string witness = {};
  /// If the witness is an input. The host then writes `witness`, if it is empty, and saves an input
  /// that refutes as a test.
  std::optional<Input> input = {};
  /// With `supports`: a solver has proved the patch right for every input, which makes it
  /// `trusted`.
  bool is_proof = false;
  /// What the finding adds to the natural logarithm of the odds that the patch is correct, beyond
  /// all estimates. Give it only if it is calibrated. A patch whose odds are low is `suspect` only
  /// if some finding has a negative one.
  double log_odds = 0;
  /// Where it applies, with the line counted in the patched file, and a sentence on what to do
  /// about it. The host fills in what is left empty.
  std::string file = {};
  std::size_t line = 0;
  std::string next_step = {};
};

class APRKIT_API OracleContext : public Context {
public:
  using Context::Context;

  /// The patch to judge. It passes every test. Someone else's diff comes as splices.
  [[nodiscard]] const Candidate& edits() const;
  [[nodiscard]] const std::string& diff() const;
  [[nodiscard]] std::string patched_text(SourceFile file) const;
  /// As in `Offer`. The host allows for it, so an estimate should not.
  [[nodiscard]] double likelihood() const;
  /// What it does to the code, however the edits were written.
  [[nodiscard]] std::vector<TokenChange> token_changes() const;
  /// The sites that it leaves standing, that tests ran before, and that none runs now. Only `judge`
  /// is told of them.
  [[nodiscard]] std::vector<Node> dead_sites() const;
  /// The tests that pass with the patch and run code that it changes, as the patch leaves them.
  /// They can be run on an `InstrumentedBuild` of `edits()`. Only `judge` is told of them.
  [[nodiscard]] std::vector<Test> covering_tests() const;
  /// What it changes on generated inputs. It is found once, for all oracles, and only for `judge`.
  [[nodiscard]] const BehaviourChange& behaviour_change() const;
  /// The user has not named this oracle, and it has little time. It should keep to what is cheap.
  [[nodiscard]] bool is_brief() const;
  /// Empty where there is no input to learn from, as for a project without a driver.
  [[nodiscard]] std::optional<DifferentialTester> tester() const;
  /// Its earlier name.
  [[nodiscard]] std::optional<DifferentialTester> lab() const { return tester(); }
};

/// Gives evidence for or against a plausible patch. One object judges all patches of a run, so it
/// may keep what it learns about the program.
class APRKIT_API Oracle {
public:
  virtual ~Oracle();

  /// For each patch that may be reported. A doubt makes it `suspect`.
  virtual Judgement judge(const OracleContext& context) = 0;

  /// What the evidence adds to the natural logarithm of the odds that the patch is correct. It
  /// ranks dozens of rivals, and so must be quick: `DifferentialTester::behaviour` is ready for
  /// each. It is only asked where there is a differential tester and a failing test. Give one only
  /// if it is calibrated, since no patch is `trusted` without.
  virtual std::optional<double> estimate(const OracleContext& /*context*/) { return std::nullopt; }
};

}  // namespace aprkit
