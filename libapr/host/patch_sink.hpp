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
  [[nodiscard]] virtual bool wants_rivals() const = 0;
  [[nodiscard]] virtual bool wants(std::size_t edits) const = 0;
  [[nodiscard]] virtual bool has_enough() const = 0;
};

}  // namespace aprkit::detail
