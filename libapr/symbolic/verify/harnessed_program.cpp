#include "symbolic/verify/harnessed_program.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"
#include "symbolic/engine/names.hpp"
#include "symbolic/verify/harness.hpp"

namespace aprkit::detail::symbolic {
namespace {

[[noreturn]] void refuse_source(const CompileError& error, const LooseSources& sources) {
  std::string place;
  if (!error.positions.empty() && !error.positions.front().path.empty()) {
    const auto& [path, offset] = error.positions.front();
    place =
        fmt::format("{}:{}: ", path,
                    1 + std::ranges::count(read_file(sources.root / path).substr(0, offset), '\n'));
  }
  throw Error(
      fmt::format("the program does not compile with Clang: {}{}\n"
                  "Fix that first, or pass the flags it needs in --cflags.",
                  place, error.message));
}

bool have_one_shape(const Argument& left, const Argument& right) {
  const auto is_real = [](const Leaf& leaf) { return leaf.kind == DataType::Kind::real; };
  return std::ranges::equal(left.leaves, right.leaves, {}, is_real, is_real);
}

}  // namespace

HarnessedProgram::HarnessedProgram(LooseFiles files) : files_(std::move(files)), sources_(files_) {
  const Specification specification = files_.specification.value_or(Specification());
  std::set<std::string> functions;
  for (const CompileCommand& command : sources_.commands()) {
    const SourceInterface& found = interfaces_.emplace_back(read_interface(
        command, {sources_.root, sources_.root}, specification.entry, specification.unwind));
    if (!found.errors.empty()) refuse_source(found.errors.front(), sources_);
    imported_.insert(found.imported.begin(), found.imported.end());
    functions.insert(found.exported.begin(), found.exported.end());
    if (!found.entry || !entry_file_.empty()) continue;
    entry_file_ = sources_.path_of(command.file);
    labels_ = signature_ = *found.entry;
  }
  std::erase_if(imported_, [&](const auto& each) { return functions.contains(each.first); });
  for (const auto& [name, result] : imported_) {
    if (is_input_function(name) && !result) signature_.obstacle = name + ", which gives no number";
  }
  if (!entry_file_.empty()) return;
  for (const SourceInterface& each : interfaces_)
    functions.insert(each.internal.begin(), each.internal.end());
  std::erase_if(functions, [](const std::string& name) { return name.starts_with("__"); });
  throw Error(
      fmt::format("there is no function {} in {}.\nGive --entry one that is defined there{}{}.",
                  specification.entry, files_.files.front().string(), functions.empty() ? "" : ": ",
                  list_of(std::vector(functions.begin(), functions.end()), 10)));
}

HarnessedProgram HarnessedProgram::reference_of(HarnessedProgram& program) {
  LooseFiles files = program.files_;
  const Specification specification = files.specification.value_or(Specification());
  files.files = {specification.reference};
  files.tests.clear();
  files.more_tests.clear();
  const LooseSources alone(files);
  const SourceInterface own =
      read_interface(alone.commands().front(), {alone.root, alone.root}, specification.entry, 1);
  for (std::size_t i = 0; i < program.interfaces_.size(); ++i) {
    const SourceInterface& other = program.interfaces_[i];
    if (!(own.entry && other.entry) &&
        std::ranges::none_of(other.exported,
                             [&](const std::string& name) { return own.exported.contains(name); }))
      files.files.push_back(program.sources_.files[i]);
  }
  if (!own.errors.empty()) refuse_source(own.errors.front(), alone);
  if (files.files.size() > program.interfaces_.size()) {
    throw Error(
        fmt::format("{} defines none of the program's functions.\n"
                    "Give --reference a file with a right version of {}.",
                    specification.reference.string(), specification.entry));
  }
  HarnessedProgram reference(std::move(files));
  if (specification.entry == "main") return reference;

  EntrySignature& ours = program.labels_;
  const EntrySignature& theirs = reference.signature_;
  const Argument none;
  if (!std::ranges::equal(ours.arguments, theirs.arguments, have_one_shape) ||
      !have_one_shape(ours.result.value_or(none), theirs.result.value_or(none))) {
    throw Error(
        fmt::format("{} has other parameters or another result in {}.\nDeclare it alike in both.",
                    specification.entry, specification.reference.string()));
  }
  for (std::size_t i = 0; i < ours.arguments.size(); ++i)
    ours.arguments[i].is_result = ours.arguments[i].is_result || theirs.arguments[i].is_result;
  reference.labels_ = ours;
  if (program.signature_.obstacle.empty()) program.signature_.obstacle = ours.result_obstacle;
  return reference;
}

bool HarnessedProgram::has_assumptions() const {
  return std::ranges::any_of(imported_ | std::views::keys, is_assumption_function);
}

bool HarnessedProgram::takes_values() const {
  return files_.specification.value_or(Specification()).entry != "main" ||
         std::ranges::any_of(imported_ | std::views::keys, is_input_function);
}

Leaf HarnessedProgram::result_of(const std::string& function) const {
  const auto found = imported_.find(function);
  return found != imported_.end() ? found->second.value_or(Leaf()) : Leaf();
}

std::optional<Leaf> HarnessedProgram::result_of_inputs() const {
  for (const auto& [name, result] : imported_) {
    if (is_input_function(name)) return result;
  }
  return std::nullopt;
}

Harness HarnessedProgram::harness() const {
  Harness harness{.entry_file = entry_file_, .support = write_support(imported_, takes_values())};
  if (!takes_values()) return harness;
  harness.epilogue =
      write_epilogue(files_.specification.value_or(Specification()).entry, signature_, labels_);
  for (const SourceInterface& each : interfaces_)
    harness.prelude += write_prelude(each.type_of_main);
  return harness;
}

Lowered HarnessedProgram::lower(const Overlay& changes) const {
  SourceView view{sources_.root, sources_.root, changes};
  const auto [text, is_new] = view.overlay.try_emplace(entry_file_);
  if (is_new) text->second = read_file(sources_.root / entry_file_);
  text->second +=
      write_epilogue(files_.specification.value_or(Specification()).entry, signature_, labels_);
  Lowered lowered = symbolic::lower(sources_.commands(), view);
  if (lowered.code.obstacle.empty()) lowered.code.obstacle = signature_.obstacle;
  return lowered;
}

const Code& HarnessedProgram::code() {
  if (code_) return *code_;
  Lowered lowered = lower({});
  if (!lowered.errors.empty()) refuse_source(lowered.errors.front(), sources_);
  return code_.emplace(std::move(lowered.code));
}

}  // namespace aprkit::detail::symbolic
