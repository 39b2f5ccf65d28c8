#include <charconv>
#include <cmath>
#include <map>

#include <aprkit/request.hpp>

namespace aprkit {

std::optional<Seconds> parse_duration(std::string_view text) {
  const std::map<std::string_view, double> units{{"ms", 0.001}, {"", 1},     {"s", 1},
                                                 {"m", 60},     {"min", 60}, {"h", 3600}};
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  const auto unit = units.find({end, text.end()});
  if (error != std::errc() || unit == units.end() || !std::isfinite(value) || value <= 0)
    return std::nullopt;
  return Seconds(value * unit->second);
}

}  // namespace aprkit
