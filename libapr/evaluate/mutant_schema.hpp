#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

#include "evaluate/prepared_subject.hpp"
#include "instrument/weave/switches.hpp"

namespace aprkit::detail {

/// Keeps one woven build, and weaves it anew when a switch is needed that it lacks.
class MutantSchema {
public:
  using SwitchId = std::uint32_t;

  enum class State : std::uint8_t {
    absent,
    woven,
    does_not_compile,
    /// It cannot be woven, though the real edit may well compile.
    needs_rebuild,
  };

  explicit MutantSchema(const PreparedSubject& prepared)
      : MutantSchema(prepared,
                     {&prepared.probed.snapshot,
                      prepared.probed.is_less_optimized ? BuildKind::probing : BuildKind::woven}) {}
  MutantSchema(const PreparedSubject& prepared, BaseBuild base);

  /// Ids for one candidate's switches. Insertions at one place run in the order of their ids, so
  /// those that are wanted in another order are joined into one switch.
  std::vector<SwitchId> identify(std::vector<Switch> switches);

  /// Leaves none of `needed` absent. If that takes a build, `expected` come along.
  void provide(Worker& builder, const std::set<SwitchId>& needed,
               std::span<const SwitchId> expected);
  /// Edits and holes may share a schema. What each user last announced joins the other's builds.
  enum class User : std::uint8_t { edits, holes };
  void announce(User user, std::vector<SwitchId> expected) {
    announced_.at(static_cast<std::size_t>(user)) = std::move(expected);
  }

  [[nodiscard]] State state(SwitchId id) const { return entries_[id].state; }
  [[nodiscard]] const Switch& at(SwitchId id) const { return entries_[id].what; }
  /// What to arm to turn these woven switches on.
  [[nodiscard]] std::vector<Flag> flags(std::span<const SwitchId> ids) const;
  /// It follows those of the sites, and belongs to no switch.
  [[nodiscard]] Flag spare_flag() const { return first_flag_ - 1; }
  /// The sites that a run must reach to be changed by them.
  [[nodiscard]] std::vector<SiteId> gates(std::span<const SwitchId> ids) const;
  [[nodiscard]] const Snapshot& build() const { return *current_; }
  /// The files of that build that have switches.
  [[nodiscard]] Overlay sources() const;

private:
  struct Entry {
    Switch what;
    State state;
    Flag group_flag = 0;
  };
  using ByFile = std::map<const FileRecord*, std::vector<SwitchId>>;

  [[nodiscard]] Flag flag(SwitchId id) const { return first_flag_ + (2 * id); }
  SwitchId identify(Switch what);
  void reject(SwitchId id, bool may_be_label);
  [[nodiscard]] WovenFile weave_file(const FileRecord& file, std::span<const SwitchId> ids) const;
  void reject_users_of(const std::set<std::string>& undeclared, std::span<const SwitchId> ids);
  void drop_what_clang_rejects(const FileRecord& file, std::vector<SwitchId>& ids);
  bool drop_what_the_build_rejects(Worker& builder, const ByFile& files,
                                   std::vector<SwitchId>& ids);
  bool drop_what_the_linker_rejects(std::string_view log, std::vector<SwitchId>& ids);
  bool try_build(Worker& builder, const ByFile& files, std::vector<SwitchId> ids,
                 std::string* log = nullptr);

  const PreparedSubject& prepared_;

  BuildKind kind_;
  Flag first_flag_;
  std::deque<Entry> entries_;
  std::map<std::tuple<SiteId, Switch::Place, std::string_view>, SwitchId> ids_;
  std::array<std::vector<SwitchId>, 2> announced_;
  ByFile woven_;
  Snapshot switched_;
  const Snapshot* current_;
};

/// One for each worker, so that they are built side by side. Where builds are slow there is only
/// one, which is cheaper, and may be parallel itself.
std::deque<MutantSchema> make_schemata(const PreparedSubject& prepared);

}  // namespace aprkit::detail
