#include "search/fault_localization.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>

#include "host/context_state.hpp"
#include "support/text.hpp"

namespace aprkit::detail {

Chosen choose_localizer(const Selection& selection, const Request& request) {
  std::vector<std::string> ids;
  if (!request.localizer.empty()) ids.push_back(request.localizer);
  return selection.required(ComponentKind::localizer, ids).front();
}

namespace {

/// The lines of a statement, up to the first statement inside it.
LineRange own_lines(Node node) {
  std::size_t end = node.range().end;
  for (const Node child : node.children()) {
    if (child.is_site()) end = std::min(end, child.range().begin + 1);
  }
  return {node.line(), node.file().line_at(end - 1)};
}

/// A new bug is seldom in old code, though a change can bring out an old one.
void favour_changes(const History& history, const BuildRunner& runner, Ranking& ranking) {
  constexpr double weight_of_unchanged = 0.05;
  std::map<std::string, std::vector<LineRange>> changes;
  bool any = false;
  for (auto& [node, score] : ranking) {
    const auto [file, is_new] = changes.try_emplace(node.file().path());
    if (is_new) file->second = history.changed_lines(runner.plain(), file->first);
    const LineRange own = own_lines(node);
    const bool is_changed = std::ranges::any_of(file->second, [&](LineRange lines) {
      return lines.first <= own.last && own.first <= lines.last;
    });
    if (!is_changed) score *= weight_of_unchanged;
    any = any || is_changed;
  }
  if (!any)
    runner.run_control().log(
        LogLevel::warning,
        "no suspicious statement has changed since that revision, so --since favours none");
}

/// The order of lines with one score is only that of the files, which a reader must not take for
/// a finding.
void warn_of_ties(const Ranking& ranking, const PreparedSubject& prepared) {
  constexpr std::size_t many = 10;
  const std::vector<Location> lines = by_line(ranking);
  if (lines.size() < 2) return;
  const auto tied =
      static_cast<std::size_t>(std::ranges::count(lines, lines.front().score, &Location::score));
  if (tied == lines.size() || tied > many) {
    // It is usual in a small program, all of which a search soon covers.
    prepared.runner.run_control().log(
        prepared.runner.subject().has_test_commands() ? LogLevel::warning : LogLevel::info,
        fmt::format(
            "the tests cannot tell the first {} lines apart: they have the same score. A passing "
            "test that runs some of them would help, and so would --function or --at",
            tied));
  }
}

}  // namespace

Ranking rank_suspects(Session& session, const Chosen& localizer) {
  session.prepared();
  session.protection();
  ContextState state{session, localizer};
  Ranking ranking = call_component(localizer, [&] {
    return localizer.component->create<FaultLocalizer>()->rank(LocalizeContext(state));
  });
  std::erase_if(ranking, [&](const Suspect& each) {
    return !std::isfinite(each.score) || each.score <= 0 ||
           !session.protection().allows(each.node, false);
  });
  const BuildRunner& runner = session.prepared().runner;
  if (const auto& history = runner.history()) favour_changes(*history, runner, ranking);
  std::ranges::stable_sort(ranking, {}, [](const Suspect& each) {
    return std::tuple(-each.score, std::string_view(each.node.file().path()),
                      each.node.range().begin);
  });
  const Request& request = session.request();
  if (request.functions.empty() && request.lines.empty()) {
    warn_of_ties(ranking, session.prepared());
  } else if (ranking.empty()) {
    throw Error(
        "no failing test runs a statement that --function or --at names.\n`aprkit localize` "
        "without them shows what the failing tests run.");
  }
  return ranking;
}

std::vector<Location> by_line(const Ranking& ranking) {
  std::vector<Location> locations;
  std::set<std::pair<const FileRecord*, std::size_t>> seen;
  for (const auto& [node, score] : ranking) {
    const FileRecord& file = node.file().record();
    if (!seen.emplace(&file, node.line()).second) continue;
    const std::string_view rest = node.file().text().substr(file.line_starts[node.line() - 1]);
    locations.push_back({file.path, node.line(), score, node.function().name(),
                         std::string(trim(rest.substr(0, rest.find('\n'))))});
  }
  return locations;
}

void keep_shard(Ranking& ranking, Shard shard) {
  std::map<std::pair<const FileRecord*, std::size_t>, std::size_t> turns;
  const auto turn_of = [&](Node node) {
    return turns.try_emplace({&node.file().record(), node.line()}, turns.size()).first->second;
  };
  for (const Suspect& each : ranking) turn_of(each.node);
  std::erase_if(ranking, [&](const Suspect& each) {
    return turn_of(each.node) % shard.count != shard.index;
  });
}

}  // namespace aprkit::detail
