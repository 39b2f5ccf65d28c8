#pragma once

// Each function adds one group of templates' candidates to the queue. What it is given must
// outlive the queue.

#include <span>
#include <string_view>

#include <aprkit/tests.hpp>

#include "candidate_queue.hpp"
#include "place.hpp"
#include "source.hpp"

namespace aprkit::templates {

void propose_expressions(const Place& place, CandidateQueue& queue);
void propose_conditions(const Place& place, CandidateQueue& queue);
void propose_calls(const Place& place, CandidateQueue& queue);
void propose_names(const Place& place, CandidateQueue& queue);
void propose_statements(const Place& place, CandidateQueue& queue);
void propose_guarded_copies(const Place& place, CandidateQueue& queue);
void propose_moves(const Place& place, CandidateQueue& queue);
void propose_initializers(const Place& place, CandidateQueue& queue);

/// These work on tokens, and so also reach macros' bodies and file-scope declarations. `weights`
/// has the suspicion of each of the source's lexemes.
void propose_constants(const Source& source, std::span<const double> weights,
                       CandidateQueue& queue);
void propose_types(const Source& source, std::span<const double> weights, CandidateQueue& queue);
void propose_strings(const Source& source, std::span<const double> weights,
                     std::span<const Test> failing, CandidateQueue& queue);

/// Offers `fill` with each condition of the place that `keeps` accepts, if it is given.
void add_conditions(const Place& place, CandidateQueue& queue, const HoleKinds& kinds,
                    double weight, const std::function<Candidate(const Phrase&)>& fill,
                    const std::function<bool(const TermList::Entry&)>& keeps = {});
/// The same with each of the conditions that it borrows.
void add_borrowed_conditions(const Place& place, CandidateQueue& queue, const Kind& kind,
                             double weight, const std::function<Candidate(const Phrase&)>& fill);
/// Offers `fill` with each arithmetic expression of the place that has `type`, once promoted.
/// If it stands for `replaced`, what a simple edit makes of that is left out.
void add_arithmetic(const Place& place, CandidateQueue& queue, const Kind& kind, double weight,
                    Type type, const std::function<Candidate(const Phrase&)>& fill,
                    std::optional<Node> replaced = {});

/// Offers each operator that could have been meant for the one at `bytes`.
void propose_operators(SourceFile file, ByteRange bytes, std::string_view likeness, double weight,
                       CandidateQueue& queue);

}  // namespace aprkit::templates
