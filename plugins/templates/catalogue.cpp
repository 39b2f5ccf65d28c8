#include "catalogue.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <aprkit/nodes.hpp>

#include "templates.hpp"

namespace aprkit::templates {
namespace {

/// Statements are taken in this many at a time, and at most so many are held.
constexpr std::size_t places_at_once = 80;
constexpr std::size_t most_places = 1200;
constexpr std::size_t most_bytes_at_once = 2'000'000;
/// A statement with more expressions is a table, and is not edited.
constexpr std::size_t most_expressions = 400;
/// A long list of terms takes about a megabyte.
constexpr std::size_t most_deep_places = 120;
/// About what the best edits of a most suspicious statement promise, among so many statements.
constexpr double promise_of_new_place = 0.001;
/// Coverage says nothing of what is outside functions.
constexpr double file_scope_weight = 0.3;
/// Beyond this many suspects, most of that has nothing to do with the failure.
constexpr double few_suspects = 50;

/// What its best edits promise, up to a common factor. A condition has a few that are likelier than
/// any other, such as `<=` for `<`.
double promise_of(const Suspect& suspect) {
  const bool has_condition = suspect.node.kind() == NodeKind::if_statement || is_loop(suspect.node);
  return suspect.score * (has_condition ? 3 : 1);
}

bool uses_macro(const Place& place, std::string_view macro) {
  const auto is_use = [&](Node node) {
    return node.text().substr(0, node.text().find_first_of(" (;")) == macro;
  };
  return is_use(place.statement) || std::ranges::any_of(place.expressions, is_use);
}

/// Each lexeme has the weight of the innermost statement around it. A macro's body has a part of
/// that of its most suspicious use.
std::vector<double> weigh_lexemes(const Source& source, std::span<const Place* const> places,
                                  double outside) {
  std::map<std::size_t, double> by_start;
  for (const Place* place : places) {
    if (&place->source == &source) by_start[place->statement.range().begin] = place->weight;
  }
  std::vector<double> weights(source.lexemes.size(), outside);
  for (std::size_t i = 0; i < weights.size() && outside > 0; ++i) {
    const std::string_view macro = source.lexemes[i].macro;
    for (const Place* place : macro.empty() ? std::span<const Place* const>() : places) {
      if (uses_macro(*place, macro))
        weights[i] = std::max(weights[i], file_scope_weight * place->weight);
    }
  }
  const auto index_at = [&](std::size_t offset) {
    return std::ranges::lower_bound(source.lexemes, offset, {},
                                    [](const Lexeme& lexeme) { return lexeme.range.begin; }) -
           source.lexemes.begin();
  };
  for (const Function function : source.functions) {
    for (const Node node : function.body().subtree()) {
      if (!node.is_site() || (node.kind() == NodeKind::block && node != function.body())) continue;
      const auto own = by_start.find(node.range().begin);
      std::fill(weights.begin() + index_at(node.range().begin),
                weights.begin() + index_at(node.range().end),
                own != by_start.end() ? own->second : 0);
    }
  }
  return weights;
}

}  // namespace

std::vector<Suspect> weigh_sites(const Ranking& ranking, std::span<const Test> failing) {
  std::vector<Suspect> sites;
  std::set<std::pair<std::string_view, std::size_t>> seen;
  // In a large program, many middling scores would otherwise drown a few high ones.
  const double sharpness =
      1 + std::log10(std::max(1.0, static_cast<double>(ranking.size()) / few_suspects));
  for (const auto& [node, score] : ranking) {
    std::optional<Node> site = node;
    while (site && !site->is_site()) site = site->parent();
    if (!site || site->kind() == NodeKind::block ||
        !seen.emplace(site->file().path(), site->range().begin).second)
      continue;
    // A place that some failing test never runs cannot fix all of them.
    const bool fails_all =
        std::ranges::all_of(failing, [node = *site](Test test) { return test.executes(node); });
    const double relative = std::pow(score / ranking.front().score, sharpness);
    sites.push_back({*site, relative * (fails_all ? 1 : 0.15)});
  }
  std::ranges::stable_sort(sites, std::greater(), &Suspect::score);
  return sites;
}

Catalogue::Catalogue(Program program, std::vector<Suspect> suspects, std::vector<Test> failing,
                     Observer observer, Costs costs)
    : program_(program),
      ingredients_(program),
      suspects_(std::move(suspects)),
      failing_(std::move(failing)),
      observer_(std::move(observer)),
      costs_(costs),
      queue_(new_agenda()) {
  // The most suspicious statements are taken in first, whatever their kind.
  const auto rest =
      suspects_.begin() + static_cast<std::ptrdiff_t>(std::min(suspects_.size(), places_at_once));
  std::ranges::stable_sort(rest, suspects_.end(), std::greater(), promise_of);
  add_places(true);
}

CandidateQueue Catalogue::new_agenda() const {
  return {costs_, project_share(), [this](const Edit& edit) {
            return edit.site() || sources_.at(edit.file().path()).is_in_function(edit.range());
          }};
}

bool Catalogue::widen(double promise) {
  if (next_suspect_ == suspects_.size()) return false;
  if (promise == 0) {
    queue_ = new_agenda();
    places_.clear();
    observed_places_ = 0;
    held_score_ = 0;
  }
  const double expected =
      promise_of_new_place * promise_of(suspects_[next_suspect_]) / suspects_.front().score;
  if (places_.size() >= most_places || expected < promise) return false;
  add_places(false);
  return true;
}

void Catalogue::add_places(bool includes_file_scope) {
  const auto source_of = [&](SourceFile file) {
    return &sources_.try_emplace(file.path(), program_, ingredients_, file, failing_).first->second;
  };
  std::vector<const Place*> added;
  std::map<std::string_view, const Source*> files;
  // A place costs as much as its function is long.
  std::size_t bytes = 0;
  for (; next_suspect_ < suspects_.size() && added.size() < places_at_once &&
         bytes < most_bytes_at_once;
       ++next_suspect_) {
    const auto& [site, score] = suspects_[next_suspect_];
    if (own_expressions(site).size() > most_expressions) continue;
    held_score_ += score;
    bytes += site.function().body().range().size();
    const Source* source = files[site.file().path()] = source_of(site.file());
    added.push_back(&places_.emplace_back(*source, site, score,
                                          places_.size() < most_deep_places
                                              ? [this] { observe_places(); }
                                              : std::function<void()>()));
    for (const auto propose :
         {propose_expressions, propose_conditions, propose_calls, propose_names, propose_statements,
          propose_guarded_copies, propose_moves, propose_initializers}) {
      propose(*added.back(), queue_);
    }
  }
  // A small program's headers count too; in a large one, nothing points at those with no suspect.
  constexpr std::size_t few_files = 8;
  constexpr std::size_t small_file = 100'000;
  if (includes_file_scope && program_.files().size() <= few_files) {
    for (const SourceFile file : program_.files()) {
      if (file.text().size() <= small_file) files[file.path()] = source_of(file);
    }
  }
  const double outside =
      file_scope_weight * std::min(1.0, few_suspects / static_cast<double>(suspects_.size()));
  for (const auto& [path, source] : files) {
    const std::vector<double> weights =
        weigh_lexemes(*source, added, includes_file_scope ? outside : 0);
    propose_constants(*source, weights, queue_);
    propose_types(*source, weights, queue_);
    propose_strings(*source, weights, failing_, queue_);
  }
  // Each kind's share is spread over ever more places. That must not make an edit at a later place
  // less likely than the same edit at an earlier one that is no more suspicious.
  if (includes_file_scope) first_score_ = held_score_;
  queue_.close(held_score_ > first_score_ && first_score_ > 0 ? held_score_ / first_score_ : 1);
}

/// All at once, since it takes a build.
void Catalogue::observe_places() {
  std::vector<Vocabulary*> watchers;
  std::vector<Hole> holes;
  for (; observed_places_ < std::min(places_.size(), most_deep_places); ++observed_places_) {
    const Place& place = places_[observed_places_];
    std::vector<Term> watched = place.vocabulary->watched();
    // In a project, a value that only a failing test has is no part of a fix, and it costs a build.
    if (watched.empty() || project_share() == 1) continue;
    watchers.push_back(place.vocabulary.get());
    // The first choice is the one that runs, and a constant is never undefined.
    watched.insert(watched.begin(), place.vocabulary->zero());
    holes.push_back({&place.vocabulary->terms(), std::move(watched), Scalar::int32,
                     [site = place.statement](const Phrase& phrase) {
                       return Candidate{Edit::insert_before(site, "(void)" + phrase.text + ";")};
                     }});
  }
  if (holes.empty()) return;
  const std::vector<Observation> seen = observer_(holes);
  for (std::size_t i = 0; i < seen.size(); ++i) watchers[i]->learn(std::span(seen[i]).subspan(1));
}

}  // namespace aprkit::templates
