#pragma once

// The symbolic engine, for plugins. A plugin weaves choices into the program, and the engine makes
// one formula of all the variants that they select.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <aprkit/context.hpp>
#include <aprkit/export.hpp>

namespace aprkit {

/// C text that goes around some bytes of a file. Weaves may nest. They add no line, and may use
/// Clang's extensions, since nothing else compiles them. One that does not compile is left out.
///
///     `a + b`, with the `+` as `inner`:  `({ int l = ` a `, r = ` b `; CHOICE ? l - r : l + r; })`
struct Weave {
  SourceFile file;
  ByteRange range;
  std::string before;
  std::string after;
  /// Bytes within `range` to replace, unless it is empty.
  ByteRange inner = {};
  std::string inner_text = {};
};

struct Variants {
  /// With every choice 0, they must leave the program's meaning as it is.
  std::vector<Weave> weaves;
  std::size_t choices = 0;

  /// A C expression of type `long long` for the value of a choice, which is fixed for a whole run.
  static std::string choice(std::size_t number) {
    return "__aprkit_choice(" + std::to_string(number) + ")";
  }
};

/// The variants of a program, held to the run's specification. A variant is right if it meets the
/// specification, and finishes wherever the reference does, or without one the program as written.
/// It gets one round more than the bound for that. Use it during the call that passed the context.
class APRKIT_API Encoding {
public:
  struct Check {
    enum class Outcome : std::uint8_t { right, wrong, undecided };

    Outcome outcome = Outcome::undecided;
    /// If it is right: all choices, with those that were solved for.
    std::vector<std::int64_t> choices = {};
    /// If it is wrong: every variant that agrees with it on these choices is wrong too.
    std::vector<std::size_t> slice = {};
  };

  /// Throws `Error` if the run has no specification.
  Encoding(const Context& context, const Variants& variants);
  Encoding(Encoding&& other) noexcept;
  Encoding& operator=(Encoding&& other) noexcept;
  ~Encoding();

  /// Why it may call a right variant wrong, or cannot decide any: a construct with its line, or a
  /// limit. Empty if there is no such reason.
  [[nodiscard]] const std::string& obstacle() const;
  /// A choice that is unset is solved for. Earlier counterexamples are tried before the solver.
  Check check(std::span<const std::optional<std::int64_t>> choices);
  /// Asserts that the variant is wrong. Choice `n` is the symbol `s` + `n`; the rest are inputs.
  [[nodiscard]] std::string to_smtlib();

private:
  class Implementation;
  std::unique_ptr<Implementation> implementation_;
};

/// The dynamic slice of a failing test: it fails in every variant that leaves these choices at 0.
/// Variants whose loops would go on are followed for one more round only. Throws `Error`, which
/// names the cause, if the engine cannot follow the run, as for any test of a project.
APRKIT_API std::vector<std::size_t> slice(const Context& context, const Variants& variants,
                                          Test test);

}  // namespace aprkit
