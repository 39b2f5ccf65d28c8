#include "listing.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

#include <aprkit/analysis.hpp>

namespace aprkit::perturb {
namespace {

namespace json = llvm::json;

double ratio_of(const Tally& tally) {
  return static_cast<double>(tally.successes) / static_cast<double>(std::max(tally.runs(), 1UL));
}

/// Wilson's, at 95%.
std::pair<double, double> interval_of(const Tally& tally) {
  const double ratio = ratio_of(tally);
  if (tally.is_exhaustive()) return {ratio, ratio};
  if (tally.runs() == 0) return {0, 1};
  const double weight = 1.96 * 1.96 / static_cast<double>(tally.runs());
  const double centre = (ratio + (weight / 2)) / (1 + weight);
  const double reach =
      std::sqrt((weight * ratio * (1 - ratio)) + (weight * weight / 4)) / (1 + weight);
  return {std::max(centre - reach, 0.0), std::min(centre + reach, 1.0)};
}

/// A sample cannot show that no run at all would fail.
std::string_view class_of(const Tally& tally) {
  if (tally.runs() == 0) return tally.space == 0 ? "unreached" : "unexplored";
  if (tally.successes == tally.space) return "antifragile";
  if (ratio_of(tally) >= 0.7) return "robust";
  return ratio_of(tally) < 0.25 ? "fragile" : "unclassified";
}

std::string figure_of(const Tally& tally) {
  if (tally.runs() == 0) return std::string(class_of(tally));
  std::string text = fmt::format("{:.0f}% of {}", std::floor(100 * ratio_of(tally)), tally.runs());
  if (const auto [low, high] = interval_of(tally); !tally.is_exhaustive())
    text += fmt::format(" ({:.0f} to {:.0f}%)", std::floor(100 * low), std::ceil(100 * high));
  return class_of(tally) == "unclassified" ? text : fmt::format("{}, {}", text, class_of(tally));
}

std::size_t line_start(Node node) { return node.file().text().rfind('\n', node.range().begin) + 1; }

Tally total_of(const Exploration& exploration) {
  Tally total;
  for (const Tally& tally : exploration.tallies) {
    total.space += tally.space;
    total.successes += tally.successes;
    total.wrong += tally.wrong;
    total.exceptions += tally.exceptions;
  }
  return total;
}

std::string summary_of(const Exploration& exploration) {
  std::map<std::string_view, std::size_t> classes;
  for (const Tally& tally : exploration.tallies) ++classes[class_of(tally)];
  const Tally total = total_of(exploration);
  std::string text = fmt::format(
      "{} points: {} fragile, {} robust, {} antifragile, {} unreached.\n"
      "{} runs: {} pass ({:.2f}%), {} fail, {} crash or do not end.\n",
      exploration.tallies.size(), classes["fragile"], classes["robust"], classes["antifragile"],
      classes["unreached"], total.runs(), total.successes, 100 * ratio_of(total), total.wrong,
      total.exceptions);
  if (!total.is_exhaustive())
    text += fmt::format("That is a sample of {} runs, with 95% intervals. --budget allows more.\n",
                        total.space);
  return text;
}

}  // namespace

std::string annotate(std::span<const Point> points, const Exploration& exploration) {
  std::map<std::pair<std::string, std::size_t>, std::vector<std::size_t>> lines;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (exploration.tallies[i].space > 0)
      lines[{points[i].node.file().path(), points[i].node.line()}].push_back(i);
  }
  std::string text;
  for (const auto& [place, own] : lines) {
    const Node first = points[own.front()].node;
    std::string_view line = first.file().text().substr(line_start(first));
    line = line.substr(0, line.find_first_of("\r\n"));
    const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
    std::string shown(line.substr(indent));
    std::ranges::replace(shown, '\t', ' ');
    text += fmt::format("{}:{}\n    {}\n", place.first, place.second, shown);
    for (const std::size_t index : own) {
      const Node node = points[index].node;
      const std::size_t column =
          std::min(node.range().begin - line_start(node) - indent, shown.size());
      std::string mark = std::string(column, ' ') + "^";
      mark.resize(std::max(std::min(column + node.range().size(), shown.size()), mark.size()), '~');
      text += fmt::format("    {:<{}}  {}\n", mark, shown.size(),
                          figure_of(exploration.tallies[index]));
    }
  }
  return text + summary_of(exploration);
}

std::string to_json(std::span<const Point> points, const Exploration& exploration) {
  json::Array all;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Node node = points[i].node;
    const Tally& tally = exploration.tallies[i];
    const auto [low, high] = interval_of(tally);
    all.push_back(json::Object{{"file", as_utf8(node.file().path())},
                               {"function", as_utf8(node.function().name())},
                               {"line", node.line()},
                               {"column", node.range().begin - line_start(node) + 1},
                               {"expr", as_utf8(node.text())},
                               {"space", tally.space},
                               {"runs", tally.runs()},
                               {"successes", tally.successes},
                               {"wrong", tally.wrong},
                               {"exceptions", tally.exceptions},
                               {"interval", json::Array{low, high}},
                               {"class", as_utf8(class_of(tally))}});
  }
  const Tally total = total_of(exploration);
  json::Object stats{{"tests", exploration.tests},
                     {"traps", exploration.traps},
                     {"runs", total.runs()},
                     {"successes", total.successes},
                     {"exhaustive", total.is_exhaustive()},
                     {"executions", exploration.executions},
                     {"exploration_seconds", exploration.time.count()}};
  return llvm::formatv(
      "{0}", json::Value(json::Object{{"points", std::move(all)}, {"stats", std::move(stats)}}));
}

}  // namespace aprkit::perturb
