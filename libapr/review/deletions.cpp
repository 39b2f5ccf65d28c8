#include "review/deletions.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include <aprkit/nodes.hpp>
#include "review/behaviours.hpp"
#include "symbolic/reach/fixed_values.hpp"
#include "symbolic/reach/reachability.hpp"

namespace aprkit::detail {
namespace {

using Behaviours = std::vector<Behaviour>;

/// More new code than this may well do the work of a call that is gone.
constexpr std::size_t few_statements = 3;

/// A function that the patch changes, adds or removes.
struct FunctionVersions {
  const ChangedFile* file;
  const FunctionRecord* before = nullptr;
  const FunctionRecord* after = nullptr;
  Behaviours old_behaviours = {};
  Behaviours new_behaviours = {};
};

const Behaviour* first_of(const Behaviours& all, std::initializer_list<Behaviour::Kind> kinds) {
  for (const Behaviour::Kind kind : kinds) {
    if (const auto found = std::ranges::find(all, kind, &Behaviour::kind); found != all.end())
      return &*found;
  }
  return nullptr;
}

std::string code_of(const Behaviour& behaviour) {
  return quoted_code(
      Node(behaviour.expression != nullptr ? *behaviour.expression : *behaviour.node).text());
}

bool reports_error(const Behaviour& jump) {
  static const llvm::Regex error("err|fail|invalid|^return - 1 ;", llvm::Regex::IgnoreCase);
  return jump.kind == Behaviour::Kind::jump && error.match(jump.text);
}

bool raises_error(const Behaviour& call) {
  static const llvm::Regex error(R"(^[a-z_0-9]*(raise|throw|panic|fatal|error)[a-z_0-9]* \()",
                                 llvm::Regex::IgnoreCase);
  return call.kind == Behaviour::Kind::effect && error.match(call.text);
}

/// Whether two literals are likely one answer, spelled in two ways.
bool are_alike(llvm::StringRef left, llvm::StringRef right) {
  const auto core = [](llvm::StringRef text) { return text.trim("\" ").split('\\').first.rtrim(); };
  return 3UL * core(left).edit_distance_insensitive(core(right)) <= core(left).size();
}

class DeletionFinder {
public:
  DeletionFinder(std::span<const ChangedFile> files, const ProgramRecord& original,
                 const ProgramRecord& patched, const RunControl& run_control)
      : files_(files), solver_(run_control) {
    Effects old_effects(std::array{&original});
    Effects new_effects(std::array{&original, &patched});
    for (const ChangedFile& file : files) {
      if (file.kind == FileKind::source && file.code) pair_functions(file, original, patched);
    }
    Behaviours before;
    Behaviours after;
    for (FunctionVersions& each : functions_) {
      if (each.before != nullptr) each.old_behaviours = behaviours_of(*each.before, old_effects);
      if (each.after != nullptr) each.new_behaviours = behaviours_of(*each.after, new_effects);
      before.insert(before.end(), each.old_behaviours.begin(), each.old_behaviours.end());
      after.insert(after.end(), each.new_behaviours.begin(), each.new_behaviours.end());
    }
    lost_ = without(before, after);
    gained_ = without(after, before);
    const std::set<std::string> were_called = callees_of(lost_);
    for (const Function callee : Program(original).functions()) {
      if (were_called.contains(callee.name()) && old_effects.is_own_and_acts(callee.name()) &&
          !without(behaviours_of(callee.record(), old_effects), gained_).empty())
        acting_.insert(callee.name());
    }
  }

  Findings run(bool mends) {
    for (const FunctionVersions& each : functions_) {
      if (each.before == nullptr || each.after == nullptr) continue;
      if (!find_switched_off(each)) find_idle_replacement(each);
    }
    for (const ChangedFile& file : files_) {
      if (file.kind == FileKind::source && file.code && mends) find_lost_output(file);
    }
    if (findings_.empty() && mends) find_plain_deletion();
    if (findings_.empty() && mends) find_deleted_function();
    if (findings_.empty() && mends) find_dropped_error();
    if (findings_.empty() && mends) find_dropped_call();
    return std::move(findings_);
  }

private:
  void pair_functions(const ChangedFile& file, const ProgramRecord& original,
                      const ProgramRecord& patched) {
    std::map<std::string, FunctionVersions> by_name;
    bool is_read = false;
    for (const ProgramRecord* program : {&original, &patched}) {
      for (const auto& own : program->files) {
        if (own->path != file.path()) continue;
        is_read = program == &patched;
        for (const auto& function : own->functions) {
          FunctionVersions& versions =
              by_name.try_emplace(function->name, FunctionVersions{&file}).first->second;
          (program == &original ? versions.before : versions.after) = function.get();
        }
      }
    }
    adds_unread_code_ = adds_unread_code_ || (!is_read && file.code && !file.code->after.empty()) ||
                        adds_outside_functions(file, by_name);
    if (!is_read) return;
    for (auto& [name, versions] : by_name) {
      if (versions.before == nullptr || versions.after == nullptr || is_affected(versions))
        functions_.push_back(std::move(versions));
    }
  }

  static bool adds_outside_functions(const ChangedFile& file,
                                     const std::map<std::string, FunctionVersions>& functions) {
    return file.code &&
           std::ranges::any_of(file.code->changes, [&](const LexemeDiff::Change& change) {
             return std::ranges::any_of(file.code->added(change), [&](const Lexeme& lexeme) {
               return lexeme.text != "{" && std::ranges::none_of(functions, [&](const auto& each) {
                        return each.second.after != nullptr &&
                               each.second.after->body().range.contains(lexeme.range);
                      });
             });
           });
  }

  /// Also by a macro, or by a variable whose first value has changed.
  static bool is_affected(const FunctionVersions& versions) {
    const auto outline = [](const FunctionRecord& function) {
      std::vector<std::tuple<NodeKind, std::optional<long double>, std::string>> nodes;
      for (const NodeRecord& node : function.nodes) {
        const SymbolRecord* symbol = node.kind == NodeKind::reference && !node.symbols.empty()
                                         ? node.symbols.front()
                                         : nullptr;
        const auto fixed = symbol != nullptr && symbol->kind == SymbolKind::global
                               ? symbolic::fixed_value_of(*symbol, *function.file)
                               : std::nullopt;
        nodes.emplace_back(node.kind,
                           node.spelling == Spelling::direct && !fixed ? node.constant : fixed,
                           node.name);
      }
      return nodes;
    };
    return Node(versions.before->body()).text() != Node(versions.after->body()).text() ||
           outline(*versions.before) != outline(*versions.after);
  }

  void doubt(const Place& place, std::string reason, double weight = 0) {
    findings_.push_back(finding_at(place, "deletion", Finding::doubts, std::move(reason),
                                   "Check that this behaviour is meant to go. If it is not, "
                                   "restore it and add a test for it."));
    findings_.back().judgement.log_odds = weight;
  }

  symbolic::Reachability reachability(const FunctionRecord& function) {
    const Clock::time_point start = Clock::now();
    symbolic::Reachability result =
        symbolic::reachability_of(function, solver_, std::min(solver_time_, Seconds(1)));
    solver_time_ -= Clock::now() - start;
    return result;
  }

  static Behaviours reachable(Behaviours all, const symbolic::Reachability& proved) {
    std::erase_if(all,
                  [&](const Behaviour& each) { return proved.unreachable.contains(each.node); });
    return all;
  }

  bool find_switched_off(const FunctionVersions& function) {
    const symbolic::Reachability now = reachability(*function.after);
    if (now.unreachable.empty() && now.constant_conditions.empty()) return false;
    const symbolic::Reachability earlier = reachability(*function.before);
    const Behaviours lost = without(reachable(function.old_behaviours, earlier),
                                    reachable(function.new_behaviours, now));
    Behaviours cut_off = function.new_behaviours;
    std::erase_if(cut_off, [&](const Behaviour& each) {
      return !now.unreachable.contains(each.node) ||
             std::ranges::count(lost, each.text, &Behaviour::text) == 0;
    });
    if (const Behaviour* first =
            first_of(cut_off, {Behaviour::Kind::effect, Behaviour::Kind::jump});
        first != nullptr && now.unreachable.size() > earlier.unreachable.size()) {
      doubt(function.file->place_of(first->node->range.begin),
            fmt::format("With the patch, no run can reach {} any more, whatever the input.",
                        code_of(*first)));
      return true;
    }
    if (now.constant_conditions.size() <= earlier.constant_conditions.size()) return false;
    const Behaviours gained = without(function.new_behaviours, function.old_behaviours);
    const bool loses_condition = first_of(without(function.old_behaviours, function.new_behaviours),
                                          {Behaviour::Kind::condition}) != nullptr;
    for (const Behaviour& each : gained) {
      const auto constant = now.constant_conditions.find(each.node);
      // A whole new check that is not needed takes nothing away, even around older code.
      const bool is_new = std::ranges::all_of(function.new_behaviours, [&](const Behaviour& other) {
        const bool is_own = loses_condition ? Node(*each.node).contains(Node(*other.node))
                                            : each.node == other.node;
        return !is_own || std::ranges::count(gained, other.text, &Behaviour::text) > 0;
      });
      if (constant == now.constant_conditions.end() || is_new) continue;
      doubt(function.file->place_of(each.node->range.begin),
            fmt::format("It makes a condition constant: that of {} is now always {}.",
                        quoted_code(Node(*each.node).text()), constant->second));
      return true;
    }
    return false;
  }

  void find_idle_replacement(const FunctionVersions& function) {
    const Behaviours lost = without(function.old_behaviours, function.new_behaviours);
    const Behaviours gained = without(function.new_behaviours, function.old_behaviours);
    const Behaviour* effect = first_of(lost, {Behaviour::Kind::effect});
    const auto idle = std::ranges::find_if(gained, [](const Behaviour& each) {
      return each.kind == Behaviour::Kind::idle && makes_call(Node(*each.node));
    });
    if (effect == nullptr || idle == gained.end() ||
        first_of(gained, {Behaviour::Kind::effect}) != nullptr)
      return;
    doubt(function.file->place_of(idle->node->range.begin),
          fmt::format("In the place of {} it has {}, which has no effect.", code_of(*effect),
                      code_of(*idle)));
  }

  /// One of two answers is changed into the other.
  void find_lost_output(const ChangedFile& file) {
    if (!file.code) return;
    const LexemeDiff& diff = *file.code;
    const auto has = [](std::span<const Lexeme> lexemes, const Lexeme& wanted) {
      return std::ranges::count(lexemes, wanted.text, &Lexeme::text) > 0;
    };
    for (const LexemeDiff::Change& change : diff.changes) {
      if (diff.removed(change).size() != diff.added(change).size()) continue;
      for (std::size_t i = 0; i < diff.removed(change).size(); ++i) {
        const Lexeme& gone = diff.removed(change)[i];
        const Lexeme& come = diff.added(change)[i];
        if (gone.kind != Lexeme::Kind::string || come.kind != Lexeme::Kind::string ||
            has(diff.after, gone) || !has(diff.before, come) ||
            gone.text.find('%') != std::string_view::npos || gone.text.size() < 4 ||
            are_alike(gone.text, come.text))
          continue;
        doubt(file.place_of(come.range.begin),
              fmt::format("It changes {} into {}, which the code has already, so the first "
                          "can no longer be given.",
                          quoted_code(gone.text), quoted_code(come.text)));
        return;
      }
    }
  }

  [[nodiscard]] Place place_of_lost(const Behaviour& lost) const {
    const std::string& path = lost.node->function->file->path;
    return std::ranges::find(files_, path, &ChangedFile::path)
        ->place_of_old(lost.node->range.begin);
  }

  void find_plain_deletion() {
    using Kind = Behaviour::Kind;
    if (adds_unread_code_ || first_of(gained_, {Kind::effect, Kind::loop}) != nullptr) return;
    const auto report = [&](const Behaviour& lost, std::string_view how) {
      doubt(place_of_lost(lost), fmt::format(fmt::runtime(how), code_of(lost)), weighed_elsewhere);
    };
    const auto error = std::ranges::find_if(lost_, reports_error);
    if (const Behaviour* loop = first_of(lost_, {Kind::loop})) {
      report(
          *loop,
          "With the patch, the loop {} is gone or runs at most once, and nothing takes its place.");
      return;
    }
    if (first_of(gained_, {Kind::condition, Kind::declaration}) != nullptr) return;
    if (first_of(gained_, {Kind::jump}) == nullptr) {
      if (const Behaviour* lost = first_of(lost_, {Kind::effect, Kind::jump, Kind::condition}))
        report(*lost, "It makes a test pass only by deleting code, such as {}.");
    } else if (error != lost_.end() && std::ranges::none_of(gained_, reports_error)) {
      report(*error,
             "It no longer reports the error in {}, though the condition for it is the same.");
    }
  }

  void find_deleted_function() {
    if (adds_unread_code_ ||
        std::ranges::count(functions_, nullptr, &FunctionVersions::before) > 0 ||
        first_of(gained_, {Behaviour::Kind::effect, Behaviour::Kind::loop}) != nullptr)
      return;
    for (const FunctionVersions& each : functions_) {
      if (each.after != nullptr || each.old_behaviours.empty() ||
          !without(each.old_behaviours, lost_).empty())
        continue;
      doubt(each.file->place_of_old(each.before->body().range.begin),
            fmt::format(
                "It makes a test pass, and deletes the function `{}` with nothing in its place.",
                each.before->name),
            weighed_elsewhere);
      return;
    }
  }

  void find_dropped_error() {
    const auto error = std::ranges::find_if(lost_, raises_error);
    if (error == lost_.end() || adds_unread_code_ || gained_.size() > few_statements ||
        std::ranges::any_of(gained_, raises_error) || std::ranges::any_of(gained_, reports_error))
      return;
    doubt(
        place_of_lost(*error),
        fmt::format("It makes a test pass, and no longer raises the error in {}.", code_of(*error)),
        weighed_elsewhere);
  }

  void find_dropped_call() {
    if (adds_unread_code_ || gained_.size() > few_statements ||
        !std::ranges::includes(callees_of(lost_), callees_of(gained_)))
      return;
    for (const FunctionVersions& each : functions_) {
      if (each.after == nullptr) continue;
      const std::set<std::string> are_called = callees_of(each.new_behaviours);
      for (const Behaviour& lost : without(each.old_behaviours, each.new_behaviours)) {
        for (const std::string& name : callees_of({&lost, 1})) {
          if (are_called.contains(name) || !acting_.contains(name)) continue;
          doubt(place_of_lost(lost),
                fmt::format("It makes a test pass, and `{}` no longer calls `{}`, nor any "
                            "function in its place.",
                            each.after->name, name),
                weighed_elsewhere);
          return;
        }
      }
    }
  }

  std::span<const ChangedFile> files_;
  smt::Solver solver_;
  Seconds solver_time_{3};
  std::vector<FunctionVersions> functions_;
  /// It adds code that is not among the behaviours, and that may replace what is lost.
  bool adds_unread_code_ = false;
  /// Over all functions, so that code which has only moved is in neither.
  Behaviours lost_;
  Behaviours gained_;
  /// The program's own functions that lost code calls, that have an effect, and that the patch
  /// does not merely write out in place.
  std::set<std::string> acting_;
  Findings findings_;
};

}  // namespace

Findings find_deletions(std::span<const ChangedFile> files, const ProgramRecord& original,
                        const ProgramRecord& patched, bool mends, const RunControl& run_control) {
  return DeletionFinder(files, original, patched, run_control).run(mends);
}

}  // namespace aprkit::detail
