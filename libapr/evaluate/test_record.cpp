#include "evaluate/test_record.hpp"

#include "source/syntax/records.hpp"

namespace aprkit {

std::size_t Test::index() const { return record().index; }
const std::string& Test::name() const { return record().name(); }
std::string_view Test::input() const { return record().source->input; }
std::optional<std::string_view> Test::expected_output() const {
  return record().source->expected_output;
}
std::string_view Test::output() const { return record().output; }
std::chrono::duration<double> Test::duration() const { return record().time; }
TestOutcome Test::outcome() const { return record().outcome; }

bool Test::executes(Node node) const {
  const detail::NodeRecord* site = detail::enclosing_site(&node.record());
  return site != nullptr && record().reached_sites[site->site];
}

}  // namespace aprkit
