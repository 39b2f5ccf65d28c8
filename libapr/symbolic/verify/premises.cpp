#include "symbolic/verify/premises.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "symbolic/verify/effects.hpp"

namespace aprkit::detail::symbolic {
namespace {

std::vector<const FunctionOutline*> reached_from(const std::string& entry, const Outline& outline) {
  std::vector<const FunctionOutline*> reached;
  for (const std::string& name : functions_reached(entry, outline))
    reached.push_back(&outline.at(name));
  return reached;
}

/// Files that the entry does not reach may write a variable too.
bool names_variable(const std::string& entry, const Code& code) {
  const std::map<std::string, ObjectId> variables = variables_of(code);
  return std::ranges::any_of(
      reached_from(entry, code.outline), [&](const FunctionOutline* function) {
        return std::ranges::any_of(function->globals_named, [&](const std::string& name) {
          return variables.contains(name);
        });
      });
}

void add_heap_assumptions(const VerificationCondition& condition, std::vector<std::string>& list) {
  const HeapShape& shape = condition.heap->shape();
  if (condition.heap->objects().size() > 1) {
    list.emplace_back(
        shape.is_for_comparison
            ? "no two pointers in the input share a heap block, except that a parameter without a "
              "length or restrict, or a member that points to an array, may point into that of the "
              "last one of its type"
            : "each pointer parameter points to a heap block of its own, and so does each pointer "
              "in such a block unless it is null");
    list.push_back(
        fmt::format("an input array has {} numbers or {} other elements, and no block is more than "
                    "{} pointers away",
                    shape.length, shape.compound_length(), shape.depth));
    for (ObjectId block = shape.first; condition.heap->has(block); ++block) {
      if (condition.heap->objects()[block - shape.first].is_whole != smt::never)
        list.push_back(condition.heap->block(block).name +
                       " has as many bytes as the parameter after it says");
    }
  }
  if (condition.reference && condition.heap->objects().size() > 1)
    list.emplace_back("the padding of a struct is no result");
  if (condition.effects.has_new_blocks)
    list.push_back(
        fmt::format("new blocks differ, if at all, in their sizes or their first {} elements or {} "
                    "bytes, whichever is less, within {} pointers",
                    most_compared_elements, most_compared_bytes, deepest_compared_block));
}

bool reads_changing_global(const std::string& entry, const Outline& outline) {
  std::set<std::string> written;
  for (const auto& [name, function] : outline)
    written.insert(function.globals_written.begin(), function.globals_written.end());
  return std::ranges::any_of(reached_from(entry, outline), [&](const FunctionOutline* function) {
    return std::ranges::any_of(function->globals_named,
                               [&](const std::string& name) { return written.contains(name); });
  });
}

bool writes_errors(const std::string& entry, const Outline& outline) {
  return std::ranges::any_of(reached_from(entry, outline), [](const FunctionOutline* function) {
    return function->globals_named.contains("stderr") || function->callees.contains("perror");
  });
}

}  // namespace

std::vector<std::string> functions_reached(const std::string& entry, const Outline& outline) {
  std::vector<std::string> reached;
  std::set<std::string> seen{entry};
  if (outline.contains(entry)) reached.push_back(entry);
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const std::string& callee : outline.at(reached[i]).callees) {
      if (outline.contains(callee) && seen.insert(callee).second) reached.push_back(callee);
    }
  }
  return reached;
}

std::vector<std::string> assumptions_of(const VerificationProblem& problem,
                                        const VerificationCondition& condition) {
  std::vector<std::string> list;
  if (condition.heap) add_heap_assumptions(condition, list);
  const Runs& runs = *condition.subject;
  const Execution& execution = runs.execution();
  const Specification& specification = problem.specification;
  const std::vector<Argument>& arguments = problem.program.signature().arguments;
  if (std::ranges::count(execution.draws, Symbols::Role::cell, &Draw::row) > 0)
    list.emplace_back(
        "standard input has the tokens that are asked for, with one blank between them; its "
        "numbers are finite and fit in 64 bits, and its lines have line ends");
  if (std::ranges::any_of(arguments, &Argument::is_word_list)) {
    list.emplace_back("the program's name is \"a\"");
  } else if (std::ranges::any_of(arguments,
                                 [](const Argument& each) { return each.type.ends_with(']'); })) {
    list.emplace_back("each pointer parameter points to an array of its own");
  }
  for (const Argument& each : arguments) {
    if (each.is_string && !each.ends_at_terminator)
      list.push_back(fmt::format("{} has room for {} characters and a terminator", each.name,
                                 each.leaves.size()));
  }
  const bool uses_globals =
      !condition.effects.globals.empty() ||
      (condition.heap &&
       (names_variable(specification.entry, runs.code()) ||
        (condition.reference && names_variable(specification.entry, condition.reference->code()))));
  if (uses_globals || (specification.entry != "main" &&
                       reads_changing_global(specification.entry, runs.code().outline)))
    list.emplace_back("global variables start with their first values");
  if (condition.reference) {
    const std::optional<Argument>& result = problem.program.signature().result;
    if (result && result->is_string) list.emplace_back("the result ends at its first zero byte");
    if (writes_errors(specification.entry, runs.code().outline) ||
        writes_errors(specification.entry, condition.reference->code().outline))
      list.emplace_back("what goes to standard error is no result");
  }
  if (execution.allocates) list.emplace_back("allocation succeeds");
  if (runs.code().relies_on_aliasing)
    list.emplace_back("no object is read as another type, which the optimizer relies on");
  return list;
}

std::string gap_in_harness(const VerificationProblem& problem,
                           const VerificationCondition& condition) {
  if (condition.heap) {
    if (condition.heap->objects().size() > 1) return "Inputs of other shapes are not covered.";
    return condition.effects.has_new_blocks ? "Only a part of new memory is compared." : "";
  }
  if (std::ranges::any_of(problem.program.signature().arguments, &Argument::is_string))
    return "Longer strings are not covered.";
  if (!problem.is_against_base || problem.specification.entry == "main") return "";
  for (const Runs* runs : {condition.subject.get(), condition.reference.get()}) {
    for (const auto* function : reached_from(problem.specification.entry, runs->code().outline)) {
      for (const std::string& global : function->globals_written) {
        if (!problem.program.shows_global(global))
          return fmt::format("What it writes to {} is not compared.", global);
      }
    }
  }
  return "Since the entry's types have changed, errno, what it frees, and the variables of other "
         "files are not compared.";
}

}  // namespace aprkit::detail::symbolic
