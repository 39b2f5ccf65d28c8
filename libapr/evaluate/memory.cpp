#include "evaluate/memory.hpp"

#include <array>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "runtime/arithmetic.h"
#include "source/edit/render.hpp"
#include "source/terms/hole_channel.hpp"

namespace aprkit::detail {
namespace {

/// By `TestOutcome`.
constexpr std::string_view outcome_letters = "pfct";

/// `known` has a place for each term, which is 0 until its hash is.
std::uint64_t structure_hash(const TermsRecord& terms, Term term,
                             std::vector<std::uint64_t>& known) {
  std::uint64_t& hash = known[static_cast<std::size_t>(term)];
  if (hash != 0) return hash;
  const aprkit_step& step = terms.at(term).step;
  std::array<std::uint64_t, 6> parts{
      step.aprkit_a,         step.aprkit_b,    step.aprkit_c,
      step.aprkit_operation, step.aprkit_type, static_cast<std::uint64_t>(terms.at(term).type)};
  for (std::uint64_t& part :
       std::span(parts).first(static_cast<std::size_t>(aprkit_arity(step.aprkit_operation))))
    part = structure_hash(terms, static_cast<Term>(part), known);
  if (step.aprkit_operation == aprkit_constant) {
    parts[0] = terms.constants[step.aprkit_a].aprkit_low;
    parts[1] = terms.constants[step.aprkit_a].aprkit_high;
  }
  return hash = digest_of({reinterpret_cast<const char*>(parts.data()), sizeof parts}).first;
}

}  // namespace

OutcomeMemory::OutcomeMemory(Journal* journal, const Baseline& baseline)
    : journal_(journal), baseline_(baseline) {
  for (const TestRecord& test : baseline.tests)
    usable_tests_ += fmt::format("{} ", test.subject_index);
}

void OutcomeMemory::keep(const Digest& text, const Evaluation& evaluation) const {
  if (!is_kept()) return;
  std::string value = evaluation.status == Evaluation::Status::ran
                          ? fmt::format("ran {}", evaluation.came_closer)
                          : "broken 0";
  for (const TestRecord& test : baseline_.tests) {
    if (const TestOutcome outcome = evaluation.outcomes[test.index];
        outcome != TestOutcome::not_run)
      value += fmt::format(" {}{}", outcome_letters[static_cast<std::size_t>(outcome)],
                           test.subject_index);
  }
  journal_->add(text, value);
}

std::optional<Evaluation> OutcomeMemory::recall(const Digest& text) const {
  const auto value = is_kept() ? journal_->find(text) : std::nullopt;
  if (!value) return std::nullopt;
  Evaluation evaluation{Evaluation::Status::ran,
                        std::vector(baseline_.tests.size(), TestOutcome::not_run)};
  std::istringstream fields{std::string(*value)};
  std::string status;
  fields >> status >> evaluation.came_closer;
  if (status != "ran") evaluation.status = Evaluation::Status::does_not_compile;
  char letter = 0;
  for (std::size_t number = 0; fields >> letter >> number;) {
    const auto test =
        std::ranges::lower_bound(baseline_.tests, number, {}, &TestRecord::subject_index);
    const std::size_t outcome = outcome_letters.find(letter);
    if (test != baseline_.tests.end() && test->subject_index == number &&
        outcome != std::string_view::npos)
      evaluation.outcomes[test->index] = static_cast<TestOutcome>(outcome);
  }
  return evaluation;
}

Digest OutcomeMemory::key_of(const Hole& hole) const {
  const TermsRecord& terms = hole.terms->record();
  std::string text = usable_tests_;
  for (const FileChange& change :
       render(hole.fill(hole_call(terms, hole.type))).value_or(std::vector<FileChange>()))
    text.append(change.path).append(1, '\0').append(change.after);
  // A term's number depends on what was asked for before it, and its structure does not.
  std::vector<std::uint64_t> known(terms.terms.size());
  for (const Term term : hole.choices) {
    const std::uint64_t hash = structure_hash(terms, term, known);
    text.append(reinterpret_cast<const char*>(&hash), sizeof hash);
  }
  return digest_of(text);
}

void OutcomeMemory::keep(const Hole& hole, const Sifting& sifting) const {
  if (!is_kept() || !sifting.is_decided) return;
  std::string value = fmt::format("sifted {} {} {}", sifting.runs, sifting.postponed.size(),
                                  fmt::join(sifting.postponed, " "));
  for (const std::vector<std::size_t>& group : sifting.passing)
    value += fmt::format(" {} {}", group.size(), fmt::join(group, " "));
  journal_->add(key_of(hole), value);
}

std::optional<Sifting> OutcomeMemory::recall(const Hole& hole) const {
  const auto value =
      is_kept() && journal_->size() > 0 ? journal_->find(key_of(hole)) : std::nullopt;
  if (!value) return std::nullopt;
  Sifting sifting{true, {}, 0};
  std::istringstream fields{std::string(*value)};
  std::string word;
  const auto read_positions = [&](std::size_t size, std::vector<std::size_t>& positions) {
    positions.resize(std::min(size, hole.choices.size()));
    return size == positions.size() && std::ranges::all_of(positions, [&](std::size_t& position) {
             return fields >> position && position < hole.choices.size();
           });
  };
  std::size_t size = 0;
  if (!(fields >> word >> sifting.runs >> size) || !read_positions(size, sifting.postponed))
    return std::nullopt;
  while (fields >> size) {
    if (size == 0 || !read_positions(size, sifting.passing.emplace_back())) return std::nullopt;
  }
  return sifting;
}

}  // namespace aprkit::detail
