#pragma once

#include <memory>
#include <optional>

#include "symbolic/verify/outputs.hpp"
#include "symbolic/verify/specimen.hpp"

namespace aprkit::detail::symbolic {

/// A specification with the programs that it is about.
struct Study {
  /// Throws `Error` for a specification that cannot be used.
  explicit Study(const LooseFiles& files);

  Specification specification;
  Spacing spacing;
  Specimen program;
  std::optional<Specimen> reference;
};

/// That a version of the program meets its specification, as conditions on the input.
class Claim {
public:
  /// `changed` is null for the program as written. It must outlive the claim. Throws
  /// `smt::TooLarge`.
  Claim(Study& study, const Code* changed, unsigned unwind, std::size_t choices,
        const Monitor& monitor);
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() = default;

  /// False if a higher bound would change nothing.
  [[nodiscard]] bool is_bounded() const;

  smt::TermGraph graph;
  Symbols symbols;
  std::unique_ptr<Runs> reference;
  /// Beside a changed version, where it decides which inputs count.
  std::unique_ptr<Runs> original;
  std::unique_ptr<Runs> subject;
  Difference difference;

  /// The inputs on which the subject has to finish: those on which the reference does, without
  /// fault, or else the original.
  Term domain = smt::always;
  Term is_violated = smt::never;
  /// As in `Runs`, for the reference too.
  Term is_tidy = smt::always;
};

}  // namespace aprkit::detail::symbolic
