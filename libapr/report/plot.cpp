#include "report/plot.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace aprkit::detail {
namespace {

constexpr double plot_left = 80;
constexpr double plot_top = 24;
constexpr double plot_width = 780;
constexpr double plot_height = 200;

std::string coordinate(double value) { return fmt::format("{:.1f}", value); }

Markup plot_label(double x, double y, const char* anchor, const std::string& text) {
  return element("text", {{"x", coordinate(x)}, {"y", coordinate(y)}, {"text-anchor", anchor}},
                 text);
}

/// 1, 2 or 5 times a power of ten, so that three to eight fit below `most`.
double tick_for(double most) {
  const double power = std::pow(10, std::floor(std::log10(most / 3)));
  for (const double factor : {5, 2}) {
    if (3 * factor * power <= most) return factor * power;
  }
  return power;
}

class Plot {
public:
  explicit Plot(Fields report) : report_(report), moments_(report["timeline"].items()) {
    for (const Fields moment : moments_) {
      seconds_ = std::clamp(moment["seconds"].number(), seconds_, 1e9);
      candidates_ = std::clamp(moment["candidates"].number(), candidates_, 1e15);
    }
  }

  [[nodiscard]] Markup draw() const {
    if (moments_.size() < 2) return {};
    Markup bands;
    std::vector<std::string> phases;
    std::string points;
    for (std::size_t i = 0; i < moments_.size(); ++i) {
      const double from = x_of(moments_[i]["seconds"].number());
      points += fmt::format("{:.1f},{:.1f} ", from, y_of(moments_[i]["candidates"].number()));
      if (i + 1 == moments_.size()) break;
      const std::string phase = phase_of(moments_[i]);
      if (std::ranges::count(phases, phase) == 0) phases.push_back(phase);
      bands +=
          element("rect",
                  {{"x", coordinate(from)},
                   {"y", coordinate(plot_top)},
                   {"width", coordinate(x_of(moments_[i + 1]["seconds"].number()) - from + 0.3)},
                   {"height", coordinate(plot_height)},
                   {"fill", colour(std::ranges::find(phases, phase) - phases.begin())}},
                  element("title", moments_[i]["phase"].text()));
    }
    Markup legend;
    for (std::ptrdiff_t i = 0; i < std::ssize(phases); ++i)
      legend += element("i", {{"style", "background:" + colour(i)}}, {}) + phases[i];
    return element("svg",
                   {{"viewBox", "0 0 900 270"},
                    {"role", "img"},
                    {"aria-label", "Candidates decided, over time"}},
                   element("g", {{"class", "bands"}}, bands) + axes() +
                       element("polyline", {{"points", points}}, {}) + first_patch()) +
           element("p", {{"class", "legend"}}, legend);
  }

private:
  static std::string colour(std::ptrdiff_t index) {
    return fmt::format("hsl({},65%,55%)", (210 + (index * 137)) % 360);
  }

  /// All but the repairers' own are lumped together.
  [[nodiscard]] std::string phase_of(Fields moment) const {
    std::string phase = moment["phase"].text();
    if (std::ranges::count(report_["repairers"].items(), phase, &Fields::text) > 0) return phase;
    return moment["seconds"].number() < report_["stats"]["setup_seconds"].number()
               ? "building and testing"
               : "judging patches";
  }

  [[nodiscard]] double x_of(double seconds) const {
    return plot_left + (plot_width * seconds / seconds_);
  }
  [[nodiscard]] double y_of(double candidates) const {
    return plot_top + (plot_height * (1 - (candidates / candidates_)));
  }

  [[nodiscard]] Markup axes() const {
    Markup labels = plot_label(plot_left - 6, plot_top - 12, "end", "candidates") +
                    plot_label(x_of(seconds_ / 2), y_of(0) + 38, "middle", "seconds");
    for (int i = 0; i * tick_for(seconds_) <= seconds_; ++i) {
      const double at = i * tick_for(seconds_);
      labels += plot_label(x_of(at), y_of(0) + 18, "middle", fmt::format("{:g}", at));
    }
    for (int i = 0; i * tick_for(candidates_) <= candidates_; ++i) {
      const double at = i * tick_for(candidates_);
      labels += plot_label(plot_left - 6, y_of(at) + 4, "end", fmt::format("{:.0f}", at));
    }
    return labels;
  }

  [[nodiscard]] Markup first_patch() const {
    const Fields seconds = report_["stats"]["first_patch_seconds"];
    if (!seconds) return {};
    const double x = x_of(seconds.number());
    return element("path", {{"d", fmt::format("M{:.1f} {}v{}", x, plot_top, plot_height)}}, {}) +
           plot_label(x, plot_top - 6, "middle", "first patch");
  }

  Fields report_;
  std::vector<Fields> moments_;
  /// The ends of the axes.
  double seconds_ = 0.01;
  double candidates_ = 3;
};

}  // namespace

Markup search_plot(Fields report) { return Plot(report).draw(); }

}  // namespace aprkit::detail
