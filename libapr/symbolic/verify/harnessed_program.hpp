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
  /// With `undo`, it is the files with those changes. Only with `reads_types` has it `types`.
  HarnessedProgram(LooseFiles files, const Request& request, RunControl& run_control,
                   std::vector<FileChange> undo = {}, bool reads_types = false);
  /// The files of the reference that its specification names.
  [[nodiscard]] LooseFiles files_of_reference() const;
  /// Has both programs show the same results, which include the globals if `compares_globals`.
  /// Throws `Error`, with the `name` of the reference, if their entries do not agree.
  void pair_with(HarnessedProgram& reference, const std::string& name, bool compares_globals);
  /// In the place of that: gives it the harness for an `InputHeap` of these types.
  void take_heap(const ObjectTypes& types);

  [[nodiscard]] const ObjectTypes& types() const { return types_; }
  [[nodiscard]] const LooseFiles& files() const { return files_; }
  [[nodiscard]] const LooseSources& sources() const { return sources_; }
  [[nodiscard]] const EntrySignature& signature() const { return signature_; }
  [[nodiscard]] const std::vector<FileChange>& undo() const { return undo_; }
  [[nodiscard]] bool is_optimized() const;
  /// Whether the harness shows this global among the results.
  [[nodiscard]] bool shows_global(const std::string& name) const;
  /// Of one of its files, with `changes`.
  [[nodiscard]] std::string text_of(const std::string& path, const Overlay& changes) const;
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
  [[nodiscard]] SourceView view_with(const Overlay& changes) const;
  [[nodiscard]] bool takes_words() const;
  [[nodiscard]] std::string epilogue() const;
  void check_input_functions();

  LooseFiles files_;
  LooseSources sources_;
  std::vector<CompileCommand> commands_;
  std::vector<FileChange> undo_;
  std::vector<SourceInterface> interfaces_;
  std::map<std::string, std::optional<Leaf>> imported_;
  std::string entry_file_;
  EntrySignature signature_;
  /// That of the program being verified.
  EntrySignature labels_;
  ObjectTypes types_;
  bool takes_heap_ = false;
  std::optional<Code> code_;
};

}  // namespace aprkit::detail::symbolic
