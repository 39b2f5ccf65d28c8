#include "source/edit/render.hpp"

#include <stdexcept>

#include "helpers.hpp"

namespace aprkit::test {
namespace {

/// Statements inside a function, for edits to be rendered on.
class Body {
public:
  explicit Body(const std::string& statements) : parsed_(head + statements + "}") {}

  [[nodiscard]] Node at(std::string_view start) const { return parsed_.site(start); }
  [[nodiscard]] Edit splice(std::string_view from, std::string to) const {
    return parsed_.splice(from, std::move(to));
  }
  [[nodiscard]] static std::string with(const Candidate& edits) {
    const std::string text = render(edits).value().at(0).after;
    return text.substr(std::string_view(head).size(),
                       text.size() - std::string_view(head).size() - 1);
  }

private:
  static constexpr const char* head = "int a, b, x, y; void f(void) {\n";
  Parsed parsed_;
};

}  // namespace

TEST_CASE("statements take the indentation of their place, and comments stay", "[edit]") {
  const Body body("\ta++; // why\n\tb++;\n\tx++; y++;\n");
  CHECK(Body::with({Edit::insert_after(body.at("a++"), "if (x)\n\ty = 0;")}) ==
        "\ta++; // why\n\tif (x)\n\t\ty = 0;\n\tb++;\n\tx++; y++;\n");
  CHECK(Body::with({Edit::insert_before(body.at("b++"), "x = 1;"),
                    Edit::insert_before(body.at("b++"), "x = 2;")}) ==
        "\ta++; // why\n\tx = 1;\n\tx = 2;\n\tb++;\n\tx++; y++;\n");
  CHECK(Body::with({Edit::remove(body.at("b++"))}) == "\ta++; // why\n\tx++; y++;\n");
  CHECK(Body::with({Edit::remove(body.at("a++")), Edit::remove(body.at("y++"))}) ==
        "\t// why\n\tb++;\n\tx++;\n");
  CHECK(Body::with({Edit::insert_after(body.at("x++"), "a = 0;")}) ==
        "\ta++; // why\n\tb++;\n\tx++; a = 0; y++;\n");
}

TEST_CASE("a copied statement is indented anew, but not inside a string", "[edit]") {
  const Body body("  a++;\n      if (b)\n        x = \"one \\\n      two\"[y];\n");
  CHECK(Body::with({Edit::replace(body.at("a++"), body.at("if").unindented_text())})
            .starts_with("  if (b)\n    x = \"one \\\n      two\"[y];\n"));
}

TEST_CASE("braces are added where needed, in the file's style", "[edit]") {
  const Body attached("  if (a) // why\n    x++;\n  else\n    y++;\n");
  CHECK(Body::with({Edit::insert_after(attached.at("x++"), "b++;")}) ==
        "  if (a) { // why\n    x++;\n    b++;\n  } else\n    y++;\n");
  const Body own_line("  while (b)\n    {\n    }\n  if (a)\n    x++;\n");
  CHECK(Body::with({Edit::insert_before(own_line.at("x++"), "y++;")}) ==
        "  while (b)\n    {\n    }\n  if (a)\n    {\n    y++;\n    x++;\n    }\n");
  const Body one_line("  if (a) x++;\n");
  CHECK(Body::with({Edit::insert_after(one_line.at("x++"), "y++;")}) == "  if (a) { x++; y++; }\n");
  CHECK(Body::with({Edit::replace(one_line.at("x++"), "y++;")}) == "  if (a) y++;\n");
  CHECK(Body::with({Edit::insert_after(one_line.at("if"), "b++;"),
                    Edit::insert_after(one_line.at("x++"), "y++;")}) ==
        "  if (a) { x++; y++; }\n  b++;\n");
}

TEST_CASE("no edit captures or orphans an else", "[edit]") {
  const Body body("if (a) if (b) x++; else y++; else a++;\n");
  CHECK(Body::with({Edit::replace(body.at("x++"), "if (y) x--;")}) ==
        "if (a) if (b) { if (y) x--; } else y++; else a++;\n");
  CHECK(Body::with({Edit::remove(body.at("y++"))}) == "if (a) if (b) x++; else {} else a++;\n");
  CHECK(Body::with({Edit::remove(body.at("a++"))}) == "if (a) if (b) x++; else y++;\n");
}

TEST_CASE("a label keeps a statement", "[edit]") {
  const Body body("switch (a) {\ncase 1:\n  x++;\n  break;\ncase 2:\n  y++;\n}\n");
  CHECK(Body::with({Edit::remove(body.at("x++")), Edit::remove(body.at("y++"))}) ==
        "switch (a) {\ncase 1:\n  break;\ncase 2:\n  ;\n}\n");
}

TEST_CASE("a splice changes its bytes alone, and new lines end as the file's do", "[edit]") {
  const Body body("\tif (a > 9 /* inclusive \xE9 */ && a < 0x40)\r\n\t\tx++;\r\n");
  CHECK(Body::with({body.splice(">", ">=")}) ==
        "\tif (a >= 9 /* inclusive \xE9 */ && a < 0x40)\r\n\t\tx++;\r\n");
  CHECK(Body::with({Edit::insert_after(body.at("x++"), "y++;")}) ==
        "\tif (a > 9 /* inclusive \xE9 */ && a < 0x40) {\r\n\t\tx++;\r\n\t\ty++;\r\n\t}\r\n");
}

TEST_CASE("edits that undo each other are refused", "[edit]") {
  const Body body("if (a) x++;\ny++;\n");
  CHECK_FALSE(
      render(Candidate{Edit::remove(body.at("if")), Edit::insert_after(body.at("x++"), "y++;")}));
  CHECK_FALSE(
      render(Candidate{Edit::remove(body.at("y++")), Edit::replace(body.at("y++"), "a++;")}));
  CHECK_FALSE(render(Candidate{Edit::remove(body.at("if")), body.splice("x++", "x--")}));
  CHECK(
      render(Candidate{Edit::remove(body.at("y++")), Edit::insert_after(body.at("y++"), "a++;")}));
  CHECK_THROWS_AS(Edit::remove(body.at("if").children().front()), std::invalid_argument);
  CHECK_THROWS_AS(Edit::splice(body.at("if").file(), {5, 5000}, ""), std::invalid_argument);
}

}  // namespace aprkit::test
