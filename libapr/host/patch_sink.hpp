#pragma once

#include <cstddef>
#include <span>
#include <string>

#include <aprkit/repairer.hpp>

namespace aprkit::detail {

/// Where repairers hand their candidates in. Its methods are those of `RepairContext`.
class PatchSink {
public:
  virtual ~PatchSink() = default;

  virtual bool submit(std::span<const Offer> offers, const std::string& repairer) = 0;
  virtual bool reserve(const Offer& offer, const std::string& repairer) = 0;
  /// Empty unless it has been turned down or doubted.
  [[nodiscard]] virtual std::optional<Judgement> refusal_of(const Candidate& /*edits*/) const {
    return std::nullopt;
  }
  /// The most that any repairer now promises, as in `RepairContext::take_turn`.
  virtual void note_outlook(double /*promise*/) {}
  [[nodiscard]] virtual bool wants_rivals() const = 0;
  [[nodiscard]] virtual bool wants(std::size_t edits) const = 0;
  [[nodiscard]] virtual bool has_enough() const = 0;
};

}  // namespace aprkit::detail
