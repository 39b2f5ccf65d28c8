#include "symbolic/verify/harnessed_program.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "support/text.hpp"
#include "symbolic/engine/names.hpp"
#include "symbolic/lower/compiler_flags.hpp"
#include "symbolic/verify/harness.hpp"
#include "symbolic/verify/heap_harness.hpp"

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

HarnessedProgram::HarnessedProgram(LooseFiles files, const Request& request,
                                   RunControl& run_control, std::vector<FileChange> undo,
                                   bool reads_types)
    : files_(std::move(files)),
      sources_(files_),
      commands_(commands_with_dialects(sources_, request, run_control)),
      undo_(std::move(undo)) {
  const Specification specification = files_.specification.value_or(Specification());
  std::set<std::string> functions;
  for (const CompileCommand& command : commands_) {
    run_control.check();
    const SourceInterface& found = interfaces_.emplace_back(
        read_interface(command, view_with({}), specification.entry, specification.unwind,
                       reads_types ? &types_ : nullptr));
    if (!found.errors.empty()) refuse_source(found.errors.front(), sources_);
    imported_.insert(found.imported.begin(), found.imported.end());
    functions.insert(found.exported.begin(), found.exported.end());
    if (!found.entry || !entry_file_.empty()) continue;
    entry_file_ = sources_.path_of(command.file);
    labels_ = signature_ = *found.entry;
  }
  std::erase_if(imported_, [&](const auto& each) { return functions.contains(each.first); });
  check_input_functions();
  // The arguments of a test are then the program's own, and no values for a harness.
  if (takes_words() && !files_.tests.empty()) {
    labels_.arguments = signature_.arguments = {{"", "int"}, {"", "void*"}};
    signature_.obstacle = "main's use of its arguments, beside tests";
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

void HarnessedProgram::check_input_functions() {
  for (const auto& [name, result] : imported_) {
    if (is_input_function(name) && !result) signature_.obstacle = name + ", which gives no number";
  }
}

void HarnessedProgram::take_heap(const ObjectTypes& types) {
  types_ = types;
  takes_heap_ = true;
  labels_ = signature_ = {};
  check_input_functions();
}

std::string HarnessedProgram::epilogue() const {
  const std::string entry = files_.specification.value_or(Specification()).entry;
  return takes_heap_ ? write_heap_epilogue(entry, types_)
                     : write_epilogue(entry, signature_, labels_);
}

LooseFiles HarnessedProgram::files_of_reference() const {
  LooseFiles files = files_;
  const Specification specification = files.specification.value_or(Specification());
  files.files = {specification.reference};
  files.tests.clear();
  files.more_tests.clear();
  const LooseSources alone(files);
  const SourceInterface own = read_interface(alone.real_commands().front(),
                                             {alone.root, alone.root}, specification.entry, 1);
  for (std::size_t i = 0; i < interfaces_.size(); ++i) {
    const SourceInterface& other = interfaces_[i];
    if (!(own.entry && other.entry) &&
        std::ranges::none_of(other.exported,
                             [&](const std::string& name) { return own.exported.contains(name); }))
      files.files.push_back(sources_.files[i]);
  }
  if (!own.errors.empty()) refuse_source(own.errors.front(), alone);
  if (files.files.size() > interfaces_.size()) {
    throw Error(
        fmt::format("{} defines none of the program's functions.\n"
                    "Give --reference a file with a right version of {}.",
                    specification.reference.string(), specification.entry));
  }
  return files;
}

void HarnessedProgram::pair_with(HarnessedProgram& reference, const std::string& name,
                                 bool compares_globals) {
  const std::string entry = files_.specification.value_or(Specification()).entry;
  const EntrySignature& theirs = reference.signature_;
  if (entry == "main") {
    signature_.has_any_status = !signature_.result && theirs.result;
    return;
  }
  const Argument none;
  if (!std::ranges::equal(labels_.arguments, theirs.arguments, have_one_shape) ||
      !have_one_shape(labels_.result.value_or(none), theirs.result.value_or(none))) {
    throw Error(
        fmt::format("{} has other parameters or another result in {}.\nDeclare it alike in both.",
                    entry, name));
  }
  for (std::size_t i = 0; i < labels_.arguments.size(); ++i) {
    Argument& label = labels_.arguments[i];
    label.is_result = label.is_result || theirs.arguments[i].is_result;
    label.ends_at_terminator = label.ends_at_terminator && theirs.arguments[i].ends_at_terminator;
  }
  for (Argument& global : labels_.globals) {
    const auto other = std::ranges::find(theirs.globals, global.name, &Argument::name);
    global.is_result =
        compares_globals && other != theirs.globals.end() &&
        std::ranges::equal(global.leaves, other->leaves, {}, &Leaf::path, &Leaf::path);
  }
  reference.labels_ = labels_;
  if (signature_.obstacle.empty()) signature_.obstacle = labels_.result_obstacle;
}

bool HarnessedProgram::is_optimized() const {
  return std::ranges::any_of(
      commands_, [](const CompileCommand& each) { return effects_of_flags(each).is_optimized; });
}

bool HarnessedProgram::shows_global(const std::string& name) const {
  const auto global = std::ranges::find(labels_.globals, name, &Argument::name);
  return global != labels_.globals.end() && global->is_result;
}

SourceView HarnessedProgram::view_with(const Overlay& changes) const {
  SourceView view{sources_.root, sources_.root, changes};
  for (const FileChange& change : undo_) view.overlay.try_emplace(change.path, change.after);
  return view;
}

std::string HarnessedProgram::text_of(const std::string& path, const Overlay& changes) const {
  const Overlay texts = view_with(changes).overlay;
  return texts.contains(path) ? texts.at(path) : read_file(sources_.root / path);
}

bool HarnessedProgram::takes_words() const {
  return std::ranges::any_of(signature_.arguments, &Argument::is_word_list);
}

bool HarnessedProgram::has_assumptions() const {
  return std::ranges::any_of(imported_ | std::views::keys, is_assumption_function);
}

bool HarnessedProgram::takes_values() const {
  return files_.specification.value_or(Specification()).entry != "main" || takes_words() ||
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
  harness.epilogue = epilogue();
  if (takes_heap_) {
    harness.support += write_heap_support();
    harness.flags = heap_flags;
  }
  for (const SourceInterface& each : interfaces_)
    harness.prelude += write_prelude(each.type_of_main);
  return harness;
}

Lowered HarnessedProgram::lower(const Overlay& changes) const {
  const Specification specification = files_.specification.value_or(Specification());
  SourceView view = view_with(changes);
  view.overlay[entry_file_] = text_of(entry_file_, changes) + epilogue();
  Lowered lowered = symbolic::lower(commands_, view, specification.checks.overflow);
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
