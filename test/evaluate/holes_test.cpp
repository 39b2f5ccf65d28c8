#include <set>

#include <fmt/format.h>

#include "helpers.hpp"
#include "host/session.hpp"

namespace aprkit::test {
namespace {

/// A program with a hole in the place of its text `HOLE`, which is a macro.
class Holed {
public:
  /// The tests expect what the program prints with `right` in the hole.
  Holed(const std::string& body, const std::string& right, const std::vector<std::string>& inputs,
        const std::string& cflags = "")
      : request_(folder_.request(cflags)) {
    folder_.write("main.c",
                  "#include <stdio.h>\n#ifndef HOLE\n#define HOLE 0\n#endif\n" + body + "\n");
    for (std::size_t i = 0; i < inputs.size(); ++i)
      folder_.write(fmt::format("tests/{}.in", i), inputs[i]);
    CHECK(folder_
              .shell("gcc -w main.c '-DHOLE=(" + right +
                     ")' && for t in tests/*.in; do ./a.out <$t >${t%in}out; done")
              .empty());
  }

  /// Each test then starts the program twice, and has its own input and a fixed one.
  void make_project(const std::string& compiler) {
    folder_.write("run",
                  "for input in tests/0.in tests/$1.in; do ./a.out <$input | cmp - ${input%in}out "
                  "|| exit; done");
    request_.input = Project{folder_.path(), compiler + " main.c", "sh run {}", {"1", "2", "3"}};
  }

  const PreparedSubject& prepared() { return session_.prepared(); }
  Node hole_node() {
    const Program program(prepared().runner.program());
    const auto nodes = program.functions().back().body().subtree();
    return *std::ranges::find(nodes, "HOLE", &Node::text);
  }
  Terms& terms() { return terms_ ? *terms_ : terms_.emplace(hole_node()); }
  Term operator[](const std::string& text) {
    if (const auto symbol = hole_node().lookup(text)) return terms().variable(*symbol).value();
    const auto nodes = hole_node().function().body().subtree();
    const auto node = std::ranges::find(nodes, text, &Node::text);
    return node != nodes.end() ? terms().copy(*node).value() : terms().integer(std::stoi(text));
  }
  Term operator()(const std::string& left, std::string_view name, const std::string& right) {
    return terms().binary((*this)[left], name, (*this)[right]).value();
  }

  Hole hole(std::vector<Term> choices, Scalar type) {
    return {
        &terms(), std::move(choices), type, [node = hole_node()](const Phrase& phrase) {
          return Candidate{Edit::splice(node.file(), node.range(), phrase.at_least(Phrase::unary))};
        }};
  }
  Sifting sift(const Hole& hole, Engine engine = Engine::automatic) {
    return Evaluator(evaluators_.emplace_back(prepared(), engine)).sift({&hole, 1}).front();
  }

private:
  Folder folder_;
  Request request_;
  Session session_{request_, false};
  std::optional<Terms> terms_;
  std::deque<CachingEvaluator> evaluators_;
};

std::set<std::size_t> passing(const Sifting& sifting) {
  REQUIRE(sifting.is_decided);
  std::set<std::size_t> all;
  for (const auto& group : sifting.passing) all.insert(group.begin(), group.end());
  return all;
}

/// Unsigned, so that no choice is undefined.
constexpr const char* counting = R"(int main(void) {
  unsigned n, k, i, sum = 0;
  if (scanf("%u %u", &n, &k) != 2) return 1;
  for (i = 0; i < n; i++) sum += (HOLE) % 3 == 1;
  printf("%u\n", sum);
  return 0;
})";

std::vector<Term> random_choices(Holed& program, Dice& dice, std::size_t count) {
  const std::vector<std::string> atoms{"n", "k", "i", "sum", "i", "k"};
  const std::vector<std::string> names{"+", "-", "*", "&", "|", "^"};
  std::vector<Term> choices{program("i", "+", "k")};
  while (choices.size() < count) {
    const Term small = program(dice.pick(atoms), dice.pick(names), dice.pick(atoms));
    choices.push_back(
        program.terms().binary(small, dice.pick(names), program[dice.pick(atoms)]).value());
  }
  return choices;
}

}  // namespace

TEST_CASE("sifting decides each choice as the rebuild engine does", "[evaluate]") {
  Holed program(counting, "i + k", {"0 1", "3 1", "4 2", "5 0"});
  const std::string way =
      GENERATE("loose", "gcc -O2 -std=c89 -pedantic -Wall -Werror", APRKIT_CLANG);
  if (way != "loose") program.make_project(way);
  Dice dice(static_cast<unsigned>(way.size()));
  const Hole hole =
      program.hole(random_choices(program, dice, way == "loose" ? 120 : 30), Scalar::uint32);
  const std::size_t builds = program.prepared().runner.run_control().compilations;
  const Sifting fast = program.sift(hole);
  CHECK(program.prepared().runner.run_control().compilations == builds + 1);
  CHECK(passing(fast) == passing(program.sift(hole, Engine::rebuild)));
  CHECK(passing(fast).contains(0));
  CHECK(passing(fast).size() < hole.choices.size());
}

TEST_CASE("one run decides all the siblings that behave alike, endless ones too", "[evaluate]") {
  Holed program(R"(int main(void) {
    unsigned n, k, i = 0, sum = 0;
    if (scanf("%u %u", &n, &k) != 2) return 1;
    while (HOLE) sum += ++i;
    printf("%u\n", sum);
    return 0; })",
                "i < n", {"2 9", "3 1", "4 4"});
  Dice dice(22);
  const std::vector<Term> values = random_choices(program, dice, 60);
  std::vector<Term> choices;
  for (const Term value : values) {
    for (const char* name : {"<", ">", "!=", "=="}) {
      for (const char* atom : {"i", "n", "k", "sum"})
        choices.push_back(program.terms().binary(value, name, program[atom]).value());
    }
  }
  choices.insert(choices.end(), {program("i", "<", "n"), program("n", "!=", "i")});
  const Hole hole = program.hole(choices, Scalar::boolean);
  const Sifting sifting = program.sift(hole);

  std::vector<Candidate> edits;
  edits.reserve(choices.size());
  for (const Term term : choices) edits.push_back(hole.fill(program.terms().phrase(term)));
  const auto one_by_one = CachingEvaluator(program.prepared(), Engine::automatic).screen(edits);
  const std::set<std::size_t> passed = passing(sifting);
  for (std::size_t i = 0; i < choices.size(); ++i) {
    INFO(program.terms().phrase(choices[i]).text);
    REQUIRE(passed.contains(i) == one_by_one[i].passes_all());
  }
  CHECK(sifting.passing.size() == 1);
  CHECK(passed.size() >= 2);
  CHECK(sifting.runs < choices.size() / 5);
}

TEST_CASE("a choice that would trap fails, and its siblings do not", "[evaluate]") {
  Holed program(R"(struct box { int size; };
  int main(void) {
    struct box one = {1}, *good = &one, *null = 0, *wild = (struct box*)0x7000beef000;
    int n, zero = 0, most = 2147483647, v[2] = {1, 1};
    if (scanf("%d", &n) != 1) return good->size + null->size + wild->size + v[n];
    printf("%d\n", HOLE ? n : -n);
    return zero * most; })",
                "1", {"1", "2"}, GENERATE("", "-fsanitize=address,undefined"));
  Terms& terms = program.terms();
  std::vector<Term> choices{program("n", "/", "zero"),
                            program["null->size"],
                            program["wild->size"],
                            program["v[n]"],
                            program("most", "+", "n"),
                            program("n", "<<", "most"),
                            program["good->size"],
                            program["n"],
                            terms.binary(program["n"], "||", program["null->size"]).value()};
  CHECK(passing(program.sift(program.hole(choices, Scalar::boolean))) ==
        std::set<std::size_t>{6, 7, 8});
  std::ranges::reverse(choices);
  CHECK(passing(program.sift(program.hole(choices, Scalar::boolean))) ==
        std::set<std::size_t>{0, 1, 2});
}

TEST_CASE("a read of memory that has gone away disturbs no sibling", "[evaluate]") {
  Holed program(R"(#include <sys/mman.h>
  int main(void) {
    int *page = mmap(0, 4096, 3, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), i, sum = 0;
    *page = 1;
    for (i = 0; i < 2; i++) { sum += HOLE; munmap(page, 4096); }
    printf("%d\n", sum);
    return 0; })",
                "1", {""});
  CHECK(passing(program.sift(program.hole({program["1"], program["*page"], program("i", "<", "2")},
                                          Scalar::int32))) == std::set<std::size_t>{0, 2});
}

TEST_CASE("siblings that part only after the log is full are told apart", "[evaluate]") {
  Holed program(R"(int main(void) {
    int i, n, count = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (i = 0; i < n; i++) count += HOLE;
    printf("%d\n", count);
    return 0; })",
                "1", {"40000"});
  const Hole hole =
      program.hole({program("i", "<", "n"), program("i", "!=", "39000"), program("i", ">=", "0")},
                   Scalar::int32);
  CHECK(passing(program.sift(hole)) == std::set<std::size_t>{0, 2});

  Hole limited = hole;
  limited.most_runs = 2;
  const Sifting sifting = program.sift(limited);
  CHECK(passing(sifting) == std::set<std::size_t>{0});
  CHECK(sifting.postponed == std::vector<std::size_t>{2});
}

TEST_CASE("a hole that must be a constant is decided by its edits", "[evaluate]") {
  Holed program(
      R"(int main(void) { switch (getchar() - '0') { case HOLE: puts("yes"); } return 0; })", "4",
      {"4", "5"});
  CHECK(passing(program.sift(program.hole({program["5"], program["4"], program["3"]},
                                          Scalar::int32))) == std::set<std::size_t>{1});
}

}  // namespace aprkit::test
