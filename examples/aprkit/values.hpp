#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <aprkit/request.hpp>

#include "config.hpp"

namespace aprkit::driver {

using Words = std::vector<std::string>;

/// What the flags and the configuration say together, read as the types that they stand for.
/// A bad value throws `Error`, which says where it was given.
class Values {
public:
  explicit Values(Settings flags) : settings_(std::move(flags)) {}

  /// Adds what the flags leave open. Flags that name one kind of input, or one way to find the
  /// tests, also overrule the keys of the other.
  void fall_back_on(Settings config);

  [[nodiscard]] bool has(const std::string& flag) const { return settings_.contains(flag); }
  [[nodiscard]] bool is_list(const std::string& flag) const {
    return has(flag) && settings_.at(flag).is_list;
  }
  [[nodiscard]] std::string text(const std::string& flag, const char* otherwise = "") const;
  [[nodiscard]] Words list(const std::string& flag) const;
  [[nodiscard]] std::uint64_t number(const std::string& flag, std::uint64_t otherwise,
                                     std::uint64_t least = 0) const;
  [[nodiscard]] std::optional<Seconds> time(const std::string& flag) const;

  [[noreturn]] void refuse(const std::string& flag, std::string_view wanted) const;
  /// Throws if one of `flags` is given; `reason` follows its name.
  void forbid(const Words& flags, std::string_view reason) const;

private:
  [[nodiscard]] std::string name(const std::string& flag) const;

  Settings settings_;
};

}  // namespace aprkit::driver
