#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "subject/build/loose_sources.hpp"
#include "subject/subject.hpp"
#include "symbolic/lower/lower.hpp"
#include "symbolic/verify/entry_signature.hpp"

namespace aprkit::detail::symbolic {

/// A program with a harness around its entry: the one being verified, or its reference.
class HarnessedProgram {
public:
  /// `files` has a specification. Throws `Error` if they do not compile, or lack the entry.
  explicit HarnessedProgram(LooseFiles files);
  /// The reference of `program`, which also learns from it which arguments are results.
  static HarnessedProgram reference_of(HarnessedProgram& program);

  [[nodiscard]] const LooseFiles& files() const { return files_; }
  [[nodiscard]] const LooseSources& sources() const { return sources_; }
  [[nodiscard]] const EntrySignature& signature() const { return signature_; }
  [[nodiscard]] bool has_assumptions() const;
  /// Whether a native run takes input values as its arguments.
  [[nodiscard]] bool takes_values() const;
  /// What an input function returns.
  [[nodiscard]] Leaf result_of(const std::string& function) const;
  /// That of any one; empty if the program calls none.
  [[nodiscard]] std::optional<Leaf> result_of_inputs() const;

  [[nodiscard]] Harness harness() const;
  /// With `changes` to its files. The text that they add may use `Variants::choice`.
  [[nodiscard]] Lowered lower(const Overlay& changes) const;
  /// Throws `Error` if it cannot be lowered.
  const Code& code();

private:
  LooseFiles files_;
  LooseSources sources_;
  std::vector<SourceInterface> interfaces_;
  std::map<std::string, std::optional<Leaf>> imported_;
  std::string entry_file_;
  EntrySignature signature_;
  /// That of the program being verified.
  EntrySignature labels_;
  std::optional<Code> code_;
};

}  // namespace aprkit::detail::symbolic
