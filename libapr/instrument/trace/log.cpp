#include "instrument/trace/log.hpp"

#include <algorithm>

#include "runtime/control.h"
#include "runtime/trace.h"

namespace aprkit::detail::trace {

static_assert(sizeof(aprkit_control) + sizeof(aprkit_trace) <= APRKIT_SHARED_BYTES);

const Copy* RawVisit::copy_at(std::uint64_t address) const {
  const auto found = std::ranges::find_if(
      copies, [&](const Copy& copy) { return address - copy.address < copy.bytes.size(); });
  return found != copies.end() ? &*found : nullptr;
}

void RawLog::clear(aprkit_trace& shared, std::size_t points, const Tracer::Options& options) {
  shared.aprkit_dense =
      static_cast<unsigned>(std::min<std::size_t>(options.dense, aprkit_most_visits));
  shared.aprkit_calls = shared.aprkit_visit_count = 0;
  shared.aprkit_word_count = 1;
  shared.aprkit_choice = options.choice;
  for (std::size_t point = 0; point < points; ++point)
    shared.aprkit_is_muted[point] =
        !options.points.empty() && std::ranges::count(options.points, point) == 0 ? 1 : 0;
  std::fill_n(std::begin(shared.aprkit_arrivals), points, 0);
}

RawLog::RawLog(const aprkit_trace& shared) {
  const auto* visits = std::begin(shared.aprkit_visits);
  const auto* words = std::begin(shared.aprkit_words);
  visits_.assign(visits,
                 visits + std::min<unsigned>(shared.aprkit_visit_count, aprkit_most_visits));
  words_.assign(words, words + std::min<unsigned>(shared.aprkit_word_count, aprkit_most_words));
}

std::optional<Copy> RawLog::copy_from(std::uint64_t position) const {
  if (position > words_.size() || words_.size() - position < aprkit_copy_bytes) return std::nullopt;
  const auto words = std::span(words_).subspan(position);
  const Bytes bytes = std::as_bytes(words.subspan(aprkit_copy_bytes));
  const auto copied = std::min<std::uint64_t>(words[aprkit_copy_size], aprkit_most_bytes_copied);
  if (bytes.size() < copied) return std::nullopt;
  return Copy{words[aprkit_copy_address], bytes.first(copied), words[aprkit_copy_size],
              words[aprkit_copy_tag]};
}

std::optional<RawVisit> RawLog::at(std::size_t index) const {
  if (std::size_t{visits_[index]} + aprkit_visit_values > words_.size()) return std::nullopt;
  const auto header = std::span(words_).subspan(visits_[index]);
  auto rest = header.subspan(aprkit_visit_values);
  const std::uint64_t roots = header[aprkit_visit_roots];
  const std::uint64_t copies = header[aprkit_visit_copies];
  if (roots > aprkit_most_roots || copies > aprkit_most_copies ||
      rest.size() < (roots * aprkit_root_words) + copies)
    return std::nullopt;
  RawVisit visit{header[aprkit_visit_point], header[aprkit_visit_call]};
  visit.roots.reserve(roots);
  for (std::size_t i = 0; i < roots; ++i, rest = rest.subspan(aprkit_root_words))
    visit.roots.push_back(rest[0] != 0 ? Bytes(std::as_bytes(rest.subspan(1, 2))) : Bytes());
  for (const std::uint64_t position : rest.first(copies)) {
    if (const auto copy = copy_from(position)) visit.copies.push_back(*copy);
  }
  return visit;
}

}  // namespace aprkit::detail::trace
