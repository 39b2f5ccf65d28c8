#include "evaluate/minimization.hpp"

#include <algorithm>

#include "source/edit/render.hpp"

namespace aprkit::detail {
namespace {

bool lies_in_string(const Edit& edit) {
  if (edit.site()) return false;
  const Token* token = edit.file().record().tokens.before(edit.range().begin);
  return token != nullptr && token->text.starts_with('"') && token->end() > edit.range().end;
}

bool go_together(const Edit& one, const Edit& other) {
  if (one.file() != other.file()) return false;
  const auto line_of = [](const Edit& edit) { return edit.file().line_at(edit.range().begin); };
  return (!one.site() && !other.site() && line_of(one) == line_of(other)) ||
         (count_edits({&one, 1}) == 0 && count_edits({&other, 1}) == 0);
}

/// The candidate without each of its parts in turn.
std::vector<Candidate> without_one_part(const Candidate& edits) {
  std::vector<Candidate> smaller;
  for (const Edit& dropped : edits) {
    if (lies_in_string(dropped)) continue;
    Candidate rest = edits;
    std::erase_if(rest,
                  [&](const Edit& each) { return each == dropped || go_together(each, dropped); });
    if (!rest.empty() && std::ranges::count(smaller, rest) == 0) smaller.push_back(std::move(rest));
  }
  return smaller;
}

}  // namespace

void minimize(std::span<Offer> offers, CachingEvaluator& evaluator) {
  std::vector<Offer*> open;
  for (Offer& offer : offers) open.push_back(&offer);
  while (!open.empty()) {
    std::vector<Candidate> trials;
    std::vector<Offer*> owners;
    for (Offer* offer : std::exchange(open, {})) {
      std::ranges::move(without_one_part(offer->edits), std::back_inserter(trials));
      owners.resize(trials.size(), offer);
    }
    const std::vector<Evaluation> results = evaluator.screen(trials);
    for (std::size_t i = 0; i < trials.size(); ++i) {
      if (!results[i].passes_all() || std::ranges::count(open, owners[i]) > 0) continue;
      owners[i]->edits = std::move(trials[i]);
      open.push_back(owners[i]);
    }
  }
}

}  // namespace aprkit::detail
