#include "evaluate/mutant_schema.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "evaluate/bisect.hpp"
#include "source/syntax/front_end.hpp"
#include "subject/build/build_log.hpp"
#include "support/parallel.hpp"

namespace aprkit::detail {
namespace {

/// Bounds the compile time that switches which may never be used can add to a build.
constexpr std::size_t most_expected_bytes = 1UL << 20U;

/// Above any real line number, and twice this is still a valid one.
constexpr std::size_t marked_lines = 1'000'000'000;

/// Whether the switch uses one of the names more often than the code that it stands for.
bool brings_in(const Switch& what, const std::set<std::string>& names) {
  if (names.empty()) return false;
  const auto uses = [&](std::string_view text) {
    return std::ranges::count_if(tokenize(text).list, [&](const Token& token) {
      return std::ranges::any_of(names, [&](const std::string& name) { return token == name; });
    });
  };
  const NodeRecord* replaced = what.place == Switch::Place::instead ? what.site : nullptr;
  if (what.place > Switch::Place::after) replaced = header_part(*what.site, what.place);
  return uses(what.text) > (replaced != nullptr ? uses(Node(*replaced).text()) : 0);
}

/// What Clang reports when `text` stands for `file`, in each of the file's configurations.
std::vector<CompileError> errors_in(const std::string& text, const FileRecord& file,
                                    const Subject& subject) {
  // In a project, an undeclared name is mostly a macro of some other header, and would cost a whole
  // build that fails to link.
  const auto check = subject.has_test_commands() ? check_unit_and_calls : check_unit;
  SourceView view = subject.build().sources();
  view.overlay[file.path] = text;
  std::vector<CompileError> errors;
  for (const CompileCommand* command : file.configurations)
    std::ranges::move(check(*command, view), std::back_inserter(errors));
  return errors;
}

/// Removes the errors about undeclared functions, and returns their names. Clang reports only the
/// first use of each.
std::set<std::string> take_undeclared(std::vector<CompileError>& errors) {
  std::set<std::string> undeclared;
  std::erase_if(errors, [&](const CompileError& error) {
    const std::string name = undeclared_function(error);
    if (!name.empty()) undeclared.insert(name);
    return !name.empty();
  });
  return undeclared;
}

/// Those of `names` that a switch in `function` cannot use. The file itself may call a function
/// that it has not declared, or have a macro that holds in only a part of it.
std::set<std::string> unknown_in(const FunctionRecord& function, std::set<std::string> names) {
  const Tokens& tokens = function.file->tokens;
  const ByteRange body = Function(function).body().range();
  std::erase_if(names, [&](const std::string& name) {
    const bool is_macro = std::ranges::any_of(tokens.list, [&](const Token& token) {
      return token.directive_name() == "define" &&
             token.text.find(name + "(") != std::string_view::npos;
    });
    return std::ranges::count(is_macro ? tokens.within(body.begin, body.end) : tokens.list, name,
                              &Token::text) > 0;
  });
  return names;
}

}  // namespace

MutantSchema::MutantSchema(const PreparedSubject& prepared, BaseBuild base)
    : prepared_(prepared),
      kind_(base.kind),
      first_flag_(static_cast<Flag>(prepared.runner.program().sites.size() + 1)),
      switched_(prepared.runner.pool().new_snapshot()),
      current_(base.snapshot) {}

MutantSchema::SwitchId MutantSchema::identify(Switch what) {
  if (const auto known = ids_.find({what.site->site, what.place, what.text}); known != ids_.end()) {
    return known->second;
  }
  const auto id = static_cast<SwitchId>(entries_.size());
  const bool can_weave = flag(id) + 1 < ControlBlock::flag_capacity &&
                         !prepared_.probed.unwoven.contains(what.site->function->file);
  entries_.push_back({std::move(what), can_weave ? State::absent : State::needs_rebuild});
  ids_[{at(id).site->site, at(id).place, at(id).text}] = id;
  return id;
}

std::vector<MutantSchema::SwitchId> MutantSchema::identify(std::vector<Switch> switches) {
  const auto place_of = [](const Switch& what) { return std::pair(what.site->site, what.place); };
  std::ranges::stable_sort(switches, {}, place_of);
  std::vector<SwitchId> result;
  for (auto first = switches.begin(); first != switches.end();) {
    const auto group = std::ranges::equal_range(switches, place_of(*first), {}, place_of);
    Switch joined{first->site, first->place, ""};
    std::vector<SwitchId> ids;
    for (const Switch& what : group) {
      joined.text += what.text + " ";
      ids.push_back(identify(what));
    }
    if (std::ranges::adjacent_find(ids, std::greater_equal()) != ids.end()) {
      ids = {identify(std::move(joined))};
    }
    result.insert(result.end(), ids.begin(), ids.end());
    first = group.end();
  }
  return result;
}

std::vector<Flag> MutantSchema::flags(std::span<const SwitchId> ids) const {
  std::vector<Flag> result;
  for (const SwitchId id : ids)
    result.insert(result.end(), {at(id).site->site, entries_[id].group_flag, flag(id)});
  return result;
}

std::vector<SiteId> MutantSchema::gates(std::span<const SwitchId> ids) const {
  std::vector<SiteId> sites;
  sites.reserve(ids.size());
  for (const SwitchId id : ids) sites.push_back(at(id).gate());
  return sites;
}

void MutantSchema::reject(SwitchId id, bool may_be_label) {
  // A whole function can fail for being a copy, as when a macro defines a label in it.
  entries_[id].state =
      may_be_label && at(id).copies_function() ? State::needs_rebuild : State::does_not_compile;
}

WovenFile MutantSchema::weave_file(const FileRecord& file, std::span<const SwitchId> ids) const {
  std::vector<WovenSwitch> switches;
  switches.reserve(ids.size());
  for (const SwitchId id : ids) switches.push_back({&at(id), flag(id)});
  return prepared_.runner.weave_file(file, switches);
}

Overlay MutantSchema::sources() const {
  Overlay result;
  for (const auto& [file, ids] : woven_) result[file->path] = weave_file(*file, ids).text;
  return result;
}

void MutantSchema::reject_users_of(const std::set<std::string>& undeclared,
                                   std::span<const SwitchId> ids) {
  std::map<const FunctionRecord*, std::set<std::string>> unknown;
  for (const SwitchId id : ids) {
    const FunctionRecord* function = at(id).site->function;
    if (!unknown.contains(function)) unknown[function] = unknown_in(*function, undeclared);
    if (brings_in(at(id), unknown[function])) reject(id, false);
  }
}

void MutantSchema::drop_what_clang_rejects(const FileRecord& file, std::vector<SwitchId>& ids) {
  // Clang reports a missing label only at its first use, so others surface in the next round.
  for (bool may_hide_more = true; may_hide_more;) {
    prepared_.runner.run_control().check();
    const WovenFile woven = weave_file(file, ids);
    std::map<std::size_t, std::size_t> by_end;
    for (std::size_t i = 0; i < ids.size(); ++i) by_end[woven.switch_ranges[i].end] = i;

    may_hide_more = false;
    std::vector<CompileError> errors = errors_in(woven.text, file, prepared_.runner.subject());
    reject_users_of(take_undeclared(errors), ids);
    for (const CompileError& error : errors) {
      for (const auto& [path, offset] : error.positions) {
        const auto found = by_end.upper_bound(offset);
        if (path != file.path || found == by_end.end() ||
            offset < woven.switch_ranges[found->second].begin) {
          continue;
        }
        const bool is_label = error.message.find("label") != std::string::npos;
        if (state(ids[found->second]) != State::needs_rebuild) reject(ids[found->second], is_label);
        may_hide_more = may_hide_more || is_label;
        break;
      }
    }
    std::erase_if(ids, [&](SwitchId id) { return state(id) > State::woven; });
  }
}

/// The project's compiler can reject what Clang accepts, as where macros test for gcc. Building
/// with each switch at line numbers of its own shows which. Returns whether any was found.
bool MutantSchema::drop_what_the_build_rejects(Worker& builder, const ByFile& files,
                                               std::vector<SwitchId>& ids) {
  const std::size_t lines_each = std::min<std::size_t>(100'000, marked_lines / ids.size());
  std::map<const FileRecord*, std::vector<WovenSwitch>> marked;
  for (const auto& [file, all] : files) marked[file];
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const Switch& what = at(ids[i]);
    marked[what.site->function->file].push_back(
        {&what, flag(ids[i]), marked_lines + (i * lines_each)});
  }
  const BuildRunner& runner = prepared_.runner;
  Overlay sources;
  for (const auto& [file, own] : marked) sources[file->path] = runner.weave_file(*file, own).text;

  std::string log;
  runner.build(builder, *current_, sources, kind_, builder.trial(), &log);
  for (const std::size_t line : lines_with_errors(log)) {
    const std::size_t index = (line - marked_lines) / lines_each;
    if (line >= marked_lines && index < ids.size()) reject(ids[index], true);
  }
  return std::erase_if(ids, [&](SwitchId id) { return state(id) > State::woven; }) > 0;
}

bool MutantSchema::drop_what_the_linker_rejects(std::string_view log, std::vector<SwitchId>& ids) {
  const std::set<std::string> undefined = undefined_names(log);
  for (const SwitchId id : ids) {
    if (brings_in(at(id), undefined)) reject(id, false);
  }
  return std::erase_if(ids, [&](SwitchId id) { return state(id) > State::woven; }) > 0;
}

bool MutantSchema::try_build(Worker& builder, const ByFile& files, std::vector<SwitchId> ids,
                             std::string* log) {
  std::ranges::sort(ids);
  ByFile chosen;
  for (const auto& [file, all] : files) chosen[file];
  for (const SwitchId id : ids) chosen[at(id).site->function->file].push_back(id);
  Overlay sources;
  std::map<const FileRecord*, std::vector<Flag>> group_flags;
  for (const auto& [file, own] : chosen) {
    WovenFile woven = weave_file(*file, own);
    sources[file->path] = std::move(woven.text);
    group_flags[file] = std::move(woven.group_flags);
  }

  const BuildRunner& runner = prepared_.runner;
  if (!runner.build(builder, *current_, sources, kind_, switched_, log)) {
    return false;
  }
  current_ = &switched_;
  for (auto& [file, own] : chosen) {
    for (const SwitchId id : woven_[file]) {
      if (state(id) == State::woven) entries_[id].state = State::absent;
    }
    for (std::size_t i = 0; i < own.size(); ++i) {
      entries_[own[i]].state = State::woven;
      entries_[own[i]].group_flag = group_flags[file][i];
    }
    woven_[file] = std::move(own);
  }
  return true;
}

void MutantSchema::provide(Worker& builder, const std::set<SwitchId>& needed,
                           std::span<const SwitchId> expected) {
  const auto is_absent = [&](SwitchId id) { return state(id) == State::absent; };
  if (std::ranges::none_of(needed, is_absent)) return;

  std::set<SwitchId> wanted = needed;
  for (const std::span<const SwitchId> list : {expected, std::span<const SwitchId>(announced_[0]),
                                               std::span<const SwitchId>(announced_[1])}) {
    std::size_t bytes = 0;
    for (const SwitchId id : list) {
      bytes += at(id).text.size();
      if (bytes <= most_expected_bytes) wanted.insert(id);
    }
  }
  ByFile files;
  for (const SwitchId id : wanted) {
    if (state(id) <= State::woven) files[at(id).site->function->file].push_back(id);
  }
  std::erase_if(files,
                [&](const auto& file) { return std::ranges::none_of(file.second, is_absent); });

  const BuildRunner& runner = prepared_.runner;
  const Seconds start = runner.run_control().elapsed();
  parallel_for(runner.pool().size(), files.size(), [&](std::size_t /*thread*/, std::size_t index) {
    auto& [file, ids] = *std::next(files.begin(), static_cast<std::ptrdiff_t>(index));
    drop_what_clang_rejects(*file, ids);
  });
  std::vector<SwitchId> ids;
  for (const auto& [file, own] : files) ids.insert(ids.end(), own.begin(), own.end());
  std::string log;
  while (std::ranges::any_of(ids, is_absent) && !try_build(builder, files, ids, &log)) {
    if (drop_what_the_linker_rejects(log, ids) || drop_what_the_build_rejects(builder, files, ids))
      continue;
    // The log points at no switch.
    for (const SwitchId id : find_culprits<SwitchId>(ids, [&](const std::vector<SwitchId>& some) {
           return try_build(builder, files, some);
         })) {
      entries_[id].state = State::needs_rebuild;
    }
    break;
  }
  runner.run_control().log(LogLevel::detail,
                           fmt::format("wove {} edits in {:.2f} s", ids.size(),
                                       (runner.run_control().elapsed() - start).count()));
}

std::deque<MutantSchema> make_schemata(const PreparedSubject& prepared) {
  std::deque<MutantSchema> schemata;
  const std::size_t count = prepared.runner.builds_quickly() ? prepared.runner.pool().size() : 1;
  for (std::size_t i = 0; i < count; ++i) schemata.emplace_back(prepared);
  return schemata;
}

}  // namespace aprkit::detail
