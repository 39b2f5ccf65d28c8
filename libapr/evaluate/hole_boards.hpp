#pragma once

#include <deque>
#include <map>
#include <span>
#include <vector>

#include <aprkit/hole.hpp>

#include "evaluate/switchboard.hpp"
#include "support/digest.hpp"

namespace aprkit::detail {

/// Woven builds for holes, one for each worker so that they are made side by side. A hole stays in
/// its build for as long as there is room.
class HoleBoards {
public:
  explicit HoleBoards(const Subject& subject);

  struct Placed {
    const Hole* hole;
    /// Empty if the hole cannot be woven.
    std::vector<Switchboard::SwitchId> switches;
  };

  /// The holes of each board, in the order given.
  std::vector<std::vector<Placed>> place(std::span<const Hole* const> holes);
  /// Weaves one board's holes. Those without choices cause no build, but join one that is made
  /// anyway. Several boards may be woven at once.
  void weave(Worker& builder, std::size_t board, std::span<Placed> holes);

  [[nodiscard]] std::size_t size() const { return boards_.size(); }
  [[nodiscard]] const Switchboard& at(std::size_t index) const { return boards_[index]; }

private:
  std::deque<Switchboard> boards_;
  /// For each board, the latest first.
  std::vector<std::vector<Switchboard::SwitchId>> kept_;
  /// By the digest of a hole's switches.
  std::map<Digest, std::size_t> homes_;
};

}  // namespace aprkit::detail
