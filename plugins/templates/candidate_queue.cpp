#include "candidate_queue.hpp"

#include <algorithm>
#include <queue>

namespace aprkit::templates {
namespace {

/// Runs are not shared between slices, so they grow quickly.
constexpr std::size_t first_slice = 1024;
constexpr std::size_t slice_growth = 8;
/// What the head of a list that is not yet written is taken to hold of its weight, and its first
/// term.
constexpr double unwritten_slice = 0.4;
constexpr double unwritten_term = 0.02;

/// The next part of a family: one edit, or a slice of a hole.
struct Step {
  double promise = 0;
  double cost = 0;
  std::size_t end = 0;
};

Step next_step(const Family& family, double floor, double cost_of_slice) {
  const auto cost_of = [&](std::size_t terms) {
    return cost_of_slice + (family.cost * static_cast<double>(terms));
  };
  if (!family.is_written()) {
    if (family.weight * unwritten_term <= floor) return {};
    return {family.weight * unwritten_slice / cost_of(first_slice)};
  }
  if (family.next == family.size() || family.likelihood(family.next) <= floor) return {};
  if (!family.hole)
    return {family.likelihood(family.next) / family.cost, family.cost, family.next + 1};

  const TermList& list = *family.hole->list;
  const auto likelier = std::ranges::partition_point(
      list.entries,
      [&](const TermList::Entry& entry) { return family.weight * entry.weight > floor; });
  // A costly hole starts with a shorter slice.
  const auto wanted = std::max(static_cast<std::size_t>(2 * cost_of_slice / family.cost) + 1,
                               slice_growth * family.next);
  const std::size_t end =
      std::min(static_cast<std::size_t>(likelier - list.entries.begin()), family.next + wanted);
  const double mass = std::max<double>(list.before[end] - list.before[family.next],
                                       list.entries[family.next].weight);
  const double cost = cost_of(end - family.next);
  return {family.weight * mass / cost, cost, end};
}

/// Ties go to the family that was added first.
class FamilyQueue {
public:
  void push(double rank, std::size_t index) {
    if (rank > 0) queue_.emplace(-rank, index);
  }
  [[nodiscard]] bool empty() const { return queue_.empty(); }
  [[nodiscard]] double best() const { return empty() ? 0 : -queue_.top().first; }
  std::size_t pop() {
    const std::size_t index = queue_.top().second;
    queue_.pop();
    return index;
  }

private:
  using Entry = std::pair<double, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

}  // namespace

void CandidateQueue::add(const Kind& kind, double weight, Candidate edits) {
  if (weight <= 0) return;
  const double cost = std::ranges::all_of(edits, is_woven_) ? 1 : costs_.build;
  add_family(kind, weight, single_,
             [edits = std::move(edits)](const std::string&) { return edits; });
  families_.back().cost = cost;
}

void CandidateQueue::add_family(const Kind& kind, double weight, Choices choices,
                                std::function<Candidate(const std::string&)> make) {
  if (weight > 0 && !choices->empty())
    families_.push_back({&kind, weight, std::move(choices), std::move(make)});
}

void CandidateQueue::add_hole(const Kind& kind, double weight, HoleTemplate hole) {
  if (weight <= 0) return;
  const double cost = hole.type == Scalar::boolean ? costs_.condition : costs_.value;
  families_.push_back(
      {&kind, weight, {}, {}, std::make_unique<HoleTemplate>(std::move(hole)), cost});
}

void CandidateQueue::add_repeatable(const Kind& kind, double weight, const Edit& edit,
                                    std::string_view likeness) {
  add(kind, weight, {edit});
  Alike& alike = alike_[std::string(likeness).append(1, '\0').append(edit.text())];
  alike.edits.push_back(edit);
  alike.weight = std::max(alike.weight, weight * kind.repeats);
}

void CandidateQueue::put_back(Proposal proposal, double cost) {
  families_.push_back({proposal.kind,
                       proposal.likelihood,
                       single_,
                       [edits = std::move(proposal.edits)](const std::string&) { return edits; },
                       {},
                       cost});
  closed_ = families_.size();
}

void CandidateQueue::close(double scale) {
  for (auto& [likeness, alike] : alike_) {
    // The more places look alike, the less likely that all are wrong.
    const auto count = static_cast<double>(alike.edits.size());
    if (count > 1) add(kinds::repeated, alike.weight / (count - 1), std::move(alike.edits));
  }
  alike_.clear();

  for (std::size_t i = closed_; i < families_.size(); ++i)
    totals_[families_[i].kind] += families_[i].weight * families_[i].total();
  for (; closed_ < families_.size(); ++closed_) {
    Family& family = families_[closed_];
    // The constant keeps a kind with one poor edit from giving it the whole share.
    family.weight *=
        scale * family.kind->share_at(project_share_) / 100 / (totals_[family.kind] + 1);
  }
}

std::vector<Proposal> CandidateQueue::likeliest_from(std::vector<std::size_t>& positions,
                                                     std::size_t count, bool with_holes) const {
  FamilyQueue queue;
  const auto enqueue = [&](std::size_t index) {
    const Family& family = families_[index];
    if ((with_holes || !family.hole) && family.is_written() && family.cost <= 1 &&
        positions[index] < family.size())
      queue.push(family.likelihood(positions[index]), index);
  };
  for (std::size_t index = 0; index < families_.size(); ++index) enqueue(index);
  std::vector<Proposal> proposals;
  while (proposals.size() < count && !queue.empty()) {
    const std::size_t index = queue.pop();
    const std::size_t position = positions[index]++;
    if (families_[index].has(position)) proposals.push_back(families_[index].proposal(position));
    enqueue(index);
  }
  return proposals;
}

std::vector<std::size_t> CandidateQueue::next_positions() const {
  std::vector<std::size_t> positions(families_.size());
  std::ranges::transform(families_, positions.begin(), &Family::next);
  return positions;
}

std::vector<Proposal> CandidateQueue::coming_edits(std::size_t count) const {
  std::vector<std::size_t> positions = next_positions();
  return likeliest_from(positions, count, false);
}

std::vector<Proposal> CandidateQueue::take_likeliest(std::size_t count) {
  std::vector<std::size_t> positions = next_positions();
  std::vector<Proposal> proposals = likeliest_from(positions, count, true);
  for (std::size_t i = 0; i < positions.size(); ++i) families_[i].next = positions[i];
  return proposals;
}

std::vector<Proposal> CandidateQueue::likeliest(std::size_t count) const {
  std::vector<std::size_t> positions(families_.size());
  return likeliest_from(positions, count, true);
}

std::vector<Hole> CandidateQueue::coming_holes(std::size_t count) const {
  FamilyQueue queue;
  for (std::size_t i = 0; i < families_.size(); ++i) {
    if (families_[i].hole) queue.push(next_step(families_[i], 0, costs_.slice).promise, i);
  }
  std::vector<Hole> holes;
  while (holes.size() < count && !queue.empty()) {
    const HoleTemplate& hole = *families_[queue.pop()].hole;
    holes.push_back({hole.terms, {}, hole.type, hole.fill});
  }
  return holes;
}

double CandidateQueue::promise() const {
  double best = 0;
  for (const Family& family : families_)
    best = std::max(best, next_step(family, 0, costs_.slice).promise);
  return best;
}

Batch CandidateQueue::take(double effort, double floor) {
  FamilyQueue edits;
  FamilyQueue holes;
  for (std::size_t i = 0; i < families_.size(); ++i)
    (families_[i].hole ? holes : edits)
        .push(next_step(families_[i], floor, costs_.slice).promise, i);
  const bool takes_holes = holes.best() > edits.best();
  FamilyQueue& queue = takes_holes ? holes : edits;
  // A batch goes on below the other sort's promise, to be worth its build, but not far below.
  const double least = (takes_holes ? edits : holes).best() / 3;

  Batch batch{{}, {}, queue.best()};
  std::map<std::size_t, std::size_t> slices;
  while (batch.cost < effort && !queue.empty() &&
         (queue.best() > least || batch.cost < effort * costs_.least_batch)) {
    const std::size_t index = queue.pop();
    Family& family = families_[index];
    if (!family.is_written()) {
      family.write();
    } else if (const Step step = next_step(family, floor, costs_.slice); !family.hole) {
      batch.cost += step.cost;
      batch.edits.push_back(family.proposal(family.next++));
    } else {
      batch.cost += step.cost;
      const auto [slice, is_new] = slices.try_emplace(index, batch.slices.size());
      if (is_new) batch.slices.push_back({&family, {}});
      for (; family.next < step.end; ++family.next) {
        if (family.has(family.next)) batch.slices[slice->second].positions.push_back(family.next);
      }
    }
    queue.push(next_step(family, floor, costs_.slice).promise, index);
  }
  std::erase_if(batch.slices, [](const Slice& slice) { return slice.positions.empty(); });
  // What was written or filtered may have left nothing of this sort.
  return batch.empty() && batch.promise > 0 ? take(effort, floor) : batch;
}

const std::deque<Family>& CandidateQueue::families() {
  for (const Family& family : families_) family.write();
  return families_;
}

}  // namespace aprkit::templates
