#include "invariants/dtrace.hpp"

#include "helpers.hpp"
#include "invariants/table.hpp"
#include "support/text.hpp"

namespace aprkit::test {
namespace {

using invariants::DtraceReader;
using invariants::Recording;
using invariants::write_dtrace;

Recording read_back(std::string_view text, bool is_whole = true) {
  DtraceReader reader;
  CHECK(reader.read(text, "t.dtrace") == is_whole);
  return reader.finish();
}

Recording random_recording(Dice& dice) {
  using invariants::Sort;
  Recording recording;
  std::vector<invariants::Variable> variables;
  for (const char* name : {"n", "a b\\c", "p->x[..].y"}) {
    variables.push_back({.name = name,
                         .sort = dice.pick(std::array{Sort::integer, Sort::real, Sort::pointer}),
                         .is_sequence = contains(name, "["),
                         .group = static_cast<int>(dice.below(4)) - 1});
  }
  for (const auto kind : {TracePoint::Kind::entry, TracePoint::Kind::loop, TracePoint::Kind::exit})
    recording.points.push_back(
        {kind, "f", "", kind == TracePoint::Kind::entry ? 0 : dice.below(99), {}, variables});
  for (std::size_t i = 0; i < 12; ++i) {
    Recording::Sample& sample =
        recording.samples.emplace_back(Recording::Sample{i % 3, 0, i / 3, {}});
    for (const invariants::Variable& variable : variables) {
      const auto draw = [&] {
        return variable.sort == Sort::real
                   ? dice.pick(std::array<long double, 3>{0.1, -2, 1e300})
                   : dice.pick(std::array<long double, 3>{0, 7, 0x1p64L - 1});
      };
      TracedValue value{draw()};
      if (variable.is_sequence)
        value = {.elements = std::make_shared<std::vector<long double>>(dice.below(3), draw())};
      sample.values.push_back({dice.below(5) == 0 ? TracedValue() : value, dice.below(2) == 0});
    }
  }
  return recording;
}

TEST_CASE("a trace is written, read and written again unchanged", "[invariants]") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    const Recording recording = random_recording(dice);
    const std::string text = write_dtrace(recording);
    const Recording again = read_back(text);
    REQUIRE(write_dtrace(again) == text);
    CHECK(text.find("variable p->x\n") < text.find("var-kind array\n    enclosing-var p->x\n"));
    const long double number = recording.samples[0].values[0].value.number;
    CHECK((std::isnan(number) || again.samples[0].values[0].value.number == number));
  }
}

TEST_CASE("a trace that is cut or damaged anywhere is read or refused", "[invariants]") {
  Dice dice(7);
  const std::string text = write_dtrace(random_recording(dice));
  std::size_t earlier = 0;
  for (std::size_t size = 0; size <= text.size(); ++size) {
    DtraceReader reader;
    reader.read(text.substr(0, size), "t.dtrace");
    const std::size_t samples = reader.finish().samples.size();
    REQUIRE(std::exchange(earlier, samples) <= samples);
  }
  CHECK(earlier == 12);
  for (int round = 0; round < 500; ++round) {
    std::string damaged = text;
    damaged.replace(dice.below(text.size()), dice.below(4),
                    dice.text({"\n", "[", " ", "\\", "x", "\""}, 3));
    const std::string error = error_from([&] {
      DtraceReader reader;
      reader.read(damaged, "t.dtrace");
      tabulate(reader.finish(), [](std::size_t) { return true; });
    });
    REQUIRE((error.empty() || error.starts_with("t.dtrace:")));
  }
}

/// With the liberties that Kvasir takes.
const std::string declarations = R"(input-language C/C++
decl-version 2.0
var-comparability none

# A comment.
ppt ..fact():::ENTER
  ppt-type enter
  variable n
    var-kind variable
    rep-type int
  variable name
    rep-type java.lang.String
  variable ::limit
    rep-type int
    constant 9

ppt ..fact():::EXIT0
  ppt-type subexit
  variable a[..]
    rep-type int[]
    array 1

)";

TEST_CASE("recursive calls are paired by their nonces", "[invariants]") {
  const auto entry = [](const std::string& nonce, const std::string& n) {
    return "..fact():::ENTER\nthis_invocation_nonce\n" + nonce + "\nn\n" + n +
           "\n1\nname\n\"a\\n\"\n1\n\n";
  };
  const auto exit = [](const std::string& nonce) {
    return "..fact():::EXIT0\nthis_invocation_nonce\n" + nonce +
           "\na[..]\n[ 1 2 nonsensical ]\n1\n\n";
  };
  const std::string text = declarations + declarations + entry("7", "3") + entry("8", "2") +
                           entry("9", "1") + exit("8") + exit("7");
  const Recording recording =
      read_back(replace_all(text, "java.lang.String", GENERATE("java.lang.String", "string")));
  const invariants::Table table = tabulate(recording, [](std::size_t) { return true; }).at(1);
  REQUIRE(table.variables.at(1).name == "orig(n)");
  CHECK(table.columns[1].at(0).number == 2);
  CHECK(table.columns[1].at(1).number == 3);
  CHECK(table.columns[0][0].size == 2);
  CHECK(table.columns[2][0].elements().back() == '\n');
  CHECK(table.columns[3][0].number == 9);
  CHECK(read_back(text.substr(0, text.size() - 12), false).samples.size() == 4);
}

TEST_CASE("a faulty trace is refused with its line", "[invariants]") {
  const auto error_for = [](const std::string& text) {
    return error_from([&] { DtraceReader().read(text, "t.dtrace"); });
  };
  CHECK_THAT(error_for(declarations + "..fact():::ENTER\nname\n\"a\"\n1\nn\n1\n1\n\n"),
             Catch::Matchers::StartsWith(R"(t.dtrace:24: the variable "n" should come here)"));
  CHECK_THAT(error_for(declarations + "..fact():::ENTER\nn\n1.5\n1\n\n"),
             Catch::Matchers::StartsWith("t.dtrace:25: this is no value"));
  CHECK_THAT(error_for(declarations + "..other():::ENTER\n\n"),
             Catch::Matchers::ContainsSubstring("is not declared"));
  CHECK_THAT(error_for(declarations + replace_all(declarations, "variable n\n", "variable m\n")),
             Catch::Matchers::ContainsSubstring("declared before"));
  CHECK_THAT(error_for("decl-version 1.0\n"),
             Catch::Matchers::ContainsSubstring("another version"));
}

}  // namespace
}  // namespace aprkit::test
