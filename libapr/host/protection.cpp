#include "host/protection.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <functional>
#include <set>
#include <span>
#include <utility>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "source/syntax/records.hpp"
#include "subject/abilities.hpp"
#include "support/text.hpp"
#include "symbolic/engine/names.hpp"

namespace aprkit::detail {
namespace {

using Names = std::set<std::string_view>;

bool states_specification(std::string_view name) {
  return symbolic::is_assertion_function(name) || symbolic::is_assumption_function(name);
}

bool touches(const std::vector<ByteRange>& ranges, ByteRange range) {
  return std::ranges::any_of(
      ranges, [&](ByteRange each) { return range.begin < each.end && each.begin < range.end; });
}

std::vector<Lexeme> macro_lexemes(Program program) {
  std::vector<Lexeme> lexemes;
  for (const SourceFile file : program.files())
    std::ranges::copy_if(file.lexemes(), std::back_inserter(lexemes),
                         [](const Lexeme& each) { return !each.macro.empty(); });
  return lexemes;
}

/// Calls `step` on the macros' lexemes for as long as that adds to `names`.
void close_over_macros(Program program, const Names& names,
                       const std::function<void(const Lexeme&)>& step) {
  const std::vector<Lexeme> lexemes = macro_lexemes(program);
  for (std::size_t known = SIZE_MAX; std::exchange(known, names.size()) != names.size();)
    std::ranges::for_each(lexemes, step);
}

/// Adds the bodies of the macros that are used within the ranges.
void protect_macros(Program program, std::map<std::string, std::vector<ByteRange>>& ranges) {
  if (ranges.empty()) return;
  Names used;
  for (const SourceFile file : program.files()) {
    for (const Lexeme& lexeme : file.lexemes()) {
      if (lexeme.kind == Lexeme::Kind::word && touches(ranges[file.path()], lexeme.range))
        used.insert(lexeme.text);
    }
  }
  close_over_macros(program, used, [&](const Lexeme& each) {
    if (used.contains(each.macro)) used.insert(each.text);
  });
  for (const SourceFile file : program.files()) {
    for (const Lexeme& lexeme : file.lexemes()) {
      // A byte more on each side also keeps text from being added to the body.
      if (!lexeme.macro.empty() && used.contains(lexeme.macro))
        ranges[file.path()].push_back({lexeme.range.begin - 1, lexeme.range.end + 1});
    }
  }
}

/// With its result type and parameters.
ByteRange whole_range(Function function) {
  const std::vector<Lexeme> lexemes = function.body().file().lexemes();
  ByteRange range = function.body().range();
  auto first = std::ranges::lower_bound(lexemes, range.begin, {},
                                        [](const Lexeme& each) { return each.range.begin; });
  for (; first != lexemes.begin() && first[-1].text != ";" && first[-1].text != "}" &&
         first[-1].macro.empty();
       --first)
    range.begin = first[-1].range.begin;
  return range;
}

/// From the name to the closing parenthesis.
ByteRange call_at(std::span<const Lexeme> lexemes) {
  ByteRange range = lexemes.front().range;
  int depth = 0;
  for (const Lexeme& lexeme : lexemes.subspan(1)) {
    if (lexeme.text == "(") ++depth;
    if (depth == 0) break;
    range.end = lexeme.range.end;
    if (lexeme.text == ")" && --depth == 0) break;
  }
  return range;
}

SourceFile file_named(Program program, const fs::path& given) {
  const std::string wanted = "/" + given.lexically_normal().relative_path().string();
  std::vector<std::string> paths;
  std::vector<SourceFile> files;
  for (const SourceFile file : program.files()) {
    const std::string own = "/" + file.path();
    if (own == wanted) return file;
    if (!own.ends_with(wanted) && !(given.is_absolute() && wanted.ends_with(own))) continue;
    files.push_back(file);
    paths.push_back(file.path());
  }
  if (files.size() == 1) return files.front();
  throw Error(files.empty()
                  ? fmt::format("--at names {}, which is no source that may be patched.\nCheck its "
                                "path, and --only.",
                                given.string())
                  : fmt::format("--at names {}, which could be {}.\nGive more of its path.",
                                given.string(), list_of(paths)));
}

/// It takes in the rest of a statement that begins or ends in those lines, short of those inside
/// it.
ByteRange range_of_lines(SourceFile file, const SourceLines& lines) {
  const std::vector<std::size_t>& starts = file.record().line_starts;
  if (lines.first == 0 || lines.first > lines.last || lines.first > starts.size()) {
    throw Error(fmt::format("{} has no line {}.\nGive --at a line from 1 to {}.", file.path(),
                            lines.first, split_lines(file.text()).size()));
  }
  const ByteRange named{starts[lines.first - 1],
                        lines.last < starts.size() ? starts[lines.last] : file.text().size()};
  ByteRange range = named;
  for (const auto& function : file.record().functions) {
    for (const NodeRecord& node : function->nodes) {
      if (node.site == no_site || node.kind == NodeKind::block) continue;
      ByteRange own = node.range;
      for (const NodeRecord* child : node.children) {
        if (child->site != no_site && child->range.begin > own.begin)
          own.end = std::min(own.end, child->range.begin);
      }
      own.end = own.begin + trim_end(file.text().substr(own.begin, own.size())).size();
      if (own.begin < named.end && named.begin < own.end)
        range = {std::min(range.begin, own.begin), std::max(range.end, own.end)};
    }
  }
  return range;
}

}  // namespace

Protection::Protection(Program program, const Request& request, RunControl& run_control) {
  protect_functions(program, request, run_control);
  if (const Specification* specification = specification_of(request)) {
    has_only_assertions_ = specification->reference.empty();
    protect_statements(program);
  }
  protect_macros(program, always_);
  confine(program, request);
}

void Protection::confine(Program program, const Request& request) {
  for (const std::string& glob : request.functions) {
    std::vector<Function> functions = program.functions();
    std::erase_if(functions, [&](Function each) {
      return ::fnmatch(glob.c_str(), each.name().c_str(), 0) != 0;
    });
    if (functions.empty()) {
      throw Error(fmt::format(
          "--function {} matches no function that may be patched.\nCheck its name, and --only.",
          glob));
    }
    for (const Function function : functions)
      chosen_[function.body().file().path()].push_back(whole_range(function));
  }
  for (const SourceLines& lines : request.lines) {
    const SourceFile file = file_named(program, lines.file);
    chosen_[file.path()].push_back(range_of_lines(file, lines));
  }
}

void Protection::protect_functions(Program program, const Request& request,
                                   RunControl& run_control) {
  for (const std::string& glob : request.exclude) {
    bool matches_any = false;
    for (const Function function : program.functions()) {
      if (::fnmatch(glob.c_str(), function.name().c_str(), 0) != 0) continue;
      matches_any = true;
      always_[function.body().file().path()].push_back(whole_range(function));
    }
    if (!matches_any)
      run_control.log(LogLevel::warning, "--exclude " + glob + " matches no function");
  }
}

void Protection::protect_statements(Program program) {
  Names wrappers;
  const auto is_statement = [&](std::string_view name) {
    return states_specification(name) || wrappers.contains(name);
  };
  close_over_macros(program, wrappers, [&](const Lexeme& each) {
    if (is_statement(each.text)) wrappers.insert(each.macro);
  });
  Ranges calls;
  for (const SourceFile file : program.files()) {
    const std::vector<Lexeme> lexemes = file.lexemes();
    for (std::span<const Lexeme> rest = lexemes; !rest.empty(); rest = rest.subspan(1)) {
      if (!is_statement(rest.front().text)) continue;
      calls[file.path()].push_back(call_at(rest));
      always_[file.path()].push_back(call_at(rest));
    }
  }
  for (const Function function : program.functions()) {
    const std::string& path = function.body().file().path();
    if (states_specification(function.name())) always_[path].push_back(whole_range(function));
    if (has_only_assertions_ && touches(calls[path], function.body().range()))
      from_free_writers_[path].push_back(whole_range(function));
  }
}

bool Protection::allows(SourceFile file, ByteRange range, bool writes_freely) const {
  const auto is_in = [&](const Ranges& ranges) {
    const auto own = ranges.find(file.path());
    return own != ranges.end() && touches(own->second, range);
  };
  const auto own = chosen_.find(file.path());
  const bool is_chosen =
      chosen_.empty() ||
      (own != chosen_.end() &&
       std::ranges::any_of(own->second, [&](ByteRange each) { return each.contains(range); }));
  return is_chosen && !is_in(always_) && !(writes_freely && is_in(from_free_writers_));
}

bool Protection::allows(Node statement, bool writes_freely) const {
  const std::size_t inside = statement.range().begin + 1;
  return allows(statement.file(), {inside, inside}, writes_freely);
}

bool Protection::allows(const Edit& edit, bool writes_freely) const {
  ByteRange range = edit.range();
  if (edit.kind() == Edit::Kind::insert_before) range.end = range.begin;
  if (edit.kind() == Edit::Kind::insert_after) range.begin = range.end;
  const std::string& text = edit.text();
  const bool adds_exit =
      has_only_assertions_ && writes_freely && text.find("exit") != std::string::npos;
  // A new assumption would rule the failing inputs out.
  return !adds_exit && (always_.empty() || text.find("_assume") == std::string::npos) &&
         allows(edit.file(), range, writes_freely);
}

}  // namespace aprkit::detail
