#include "instrument/drive/call_table.hpp"

#include "helpers.hpp"
#include "instrument/drive/marks.hpp"
#include "support/text.hpp"

namespace aprkit::test {

TEST_CASE("a buffer is tied to the parameter that measures it", "[drive]") {
  const auto extents = [](const std::string& parameters) {
    const Parsed parsed("void f(" + parameters + ") {}");
    const FunctionRecord& function = parsed.program().functions().front().record();
    std::string found;
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
      const auto extent = extent_of_parameter(function, i);
      found += extent ? std::to_string(*extent) : "-";
    }
    return found;
  };
  CHECK(extents("const char* text, int length") == "1-");
  CHECK(extents("unsigned long size, const void* data") == "-0");
  CHECK(extents("const char* first, const char* afterLast, int max") == "1--");
  CHECK(extents("char* out, int out_size, const char* name") == "1--");
  CHECK(extents("const char* text, int flags") == "--");
  CHECK(extents("const int* values, int count") == "--");
}

TEST_CASE("the table has the functions that can pass their arguments on", "[drive]") {
  const Parsed parsed(R"(
    #include <stdarg.h>
    #define NAMED(name) lib_##name
    static int hidden(int n) { return n; }
    int NAMED(second)(const int n) { return hidden(n); }
    int first(register int n) { return n; }
    int many(const char* format, ...) { return *format; }
    int listed(va_list list) { return 0; }
    int shadowed(int shadowed) { return shadowed; }
    int main(void) { return 0; })");
  const FileRecord* file = &parsed.program().files().front().record();
  std::vector<std::string> names;
  for (const FunctionRecord* function : CallTable({&file, 1}).functions)
    names.push_back(function->name);
  CHECK(names == std::vector<std::string>{"first", "lib_second"});
}

TEST_CASE("a change outside functions is marked where it is used", "[drive]") {
  const std::string text = R"(
    #define LIMIT 4
    #define IS_LONG(n) ((n) > LIMIT)
    static const int widths[] = {1, 2};
    int f(int n) {
      if (IS_LONG(n)) n = 0;
      n += widths[1];
      return n;
    })";
  const Parsed parsed(text);
  const FileRecord* file = &parsed.program().files().front().record();
  const auto users = [&](std::string_view now, std::string_view before) {
    const FileChange change{"main.c", replace_all(text, now, before), text};
    std::vector<std::string> texts;
    for (const NodeRecord* site : users_of_changed_names({&change, 1}, {&file, 1}))
      texts.emplace_back(Node(*site).text());
    return texts;
  };
  CHECK(users("LIMIT 4", "LIMIT 3") == std::vector<std::string>{"if (IS_LONG(n)) n = 0;"});
  CHECK(users("{1, 2}", "{1, 3}") == std::vector<std::string>{"n += widths[1];"});
  CHECK(users("return n", "return 1").empty());
}

}  // namespace aprkit::test
