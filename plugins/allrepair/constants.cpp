#include <algorithm>
#include <climits>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>

#include "points.hpp"

namespace aprkit::allrepair {
namespace {

/// Of a literal or an enumerator, with any signs and parentheses.
std::optional<long double> value_of(Node node) {
  if (node.kind() == NodeKind::literal || node.kind() == NodeKind::reference)
    return node.constant();
  const bool negates = node.kind() == NodeKind::unary && node.name() == "-";
  if (!negates && node.kind() != NodeKind::parentheses) return std::nullopt;
  const Node inner = node.children().front();
  // What is written in the file around a name, or in parentheses, stays as it is.
  if (inner.spelling() != Spelling::macro_body &&
      (!negates || inner.kind() != NodeKind::literal ||
       std::isdigit(static_cast<unsigned char>(inner.text().front())) == 0))
    return std::nullopt;
  const auto value = value_of(inner);
  return value && negates ? -*value : value;
}

/// A 0 beside a pointer is a null pointer.
bool is_null_pointer(Node node) {
  const auto parent = node.parent();
  if (!parent || (parent->name() != "=" && parent->name() != "==" && parent->name() != "!="))
    return false;
  return std::ranges::any_of(parent->children(),
                             [](Node each) { return each.type().kind() == TypeKind::pointer; });
}

/// Those that keep the constant's type.
std::vector<std::int64_t> neighbours_of(const Constant& constant) {
  const __int128_t own = constant.value;
  const __int128_t most =
      constant.is_long ? INT64_MAX : (__int128_t{1} << (constant.is_unsigned ? 32U : 31U)) - 1;
  std::vector<std::int64_t> values;
  for (const __int128_t each : {own + 1, own - 1, -own, __int128_t{0}}) {
    if (each != own && each <= most && each >= (constant.is_unsigned ? 0 : -most) &&
        std::ranges::count(values, each) == 0)
      values.push_back(static_cast<std::int64_t>(each));
  }
  return values;
}

std::string type_of(const Constant& constant) {
  return fmt::format("{}{}", constant.is_unsigned ? "unsigned " : "",
                     constant.is_long ? "long" : "int");
}

/// A constant's text goes between this and a closing parenthesis.
std::string choosing(const Point& point, const std::string& choice) {
  const std::string type = type_of(point.constant);
  if (point.is_solved_for())
    return fmt::format("({0} ? ({1})({2}ULL + {0}) : ", choice, type, point.constant.value);
  std::string text = "(";
  for (std::size_t i = 0; i < point.values.size(); ++i)
    text += fmt::format("{} == {} ? ({}){} : ", choice, i + 1, type, point.values[i]);
  return text;
}

std::optional<Point> definition_at(SourceFile file, const Lexeme& lexeme,
                                   const Permission& may_edit) {
  if (lexeme.kind != Lexeme::Kind::number || !may_edit(file, lexeme.range)) return std::nullopt;
  const std::string text(lexeme.text);
  char* end = nullptr;
  const unsigned long long value = std::strtoull(text.c_str(), &end, 0);
  const std::string_view suffix = end;
  const bool is_unsigned = suffix.find_first_of("uU") != std::string::npos;
  const bool is_long = suffix.find_first_of("lL") != std::string::npos;
  // The type of a larger one depends on its base.
  if (suffix.find_first_not_of("uUlL") != std::string::npos ||
      value > (is_long ? INT64_MAX : INT32_MAX))
    return std::nullopt;
  return Point{.kind = Point::Kind::definition,
               .file = file,
               .range = lexeme.range,
               .constant = {static_cast<std::int64_t>(value), is_unsigned, is_long}};
}

int nesting_of(const Lexeme& lexeme) {
  if (lexeme.text == "(" || lexeme.text == "[" || lexeme.text == "{") return 1;
  return lexeme.text == ")" || lexeme.text == "]" || lexeme.text == "}" ? -1 : 0;
}

/// An initialiser at file scope cannot ask for a choice, so a constructor sets the variable again.
/// `declaration` ends with its `;`.
void add_initialisers(SourceFile file, std::span<const Lexeme> declaration,
                      const Permission& may_edit, Space& space) {
  std::string statements;
  std::string_view name;
  std::optional<std::string> initialiser;
  int depth = 0;
  const std::size_t first_point = space.points.size();
  for (const Lexeme& lexeme : declaration) {
    depth += nesting_of(lexeme);
    if (depth == 0 && initialiser && (lexeme.text == "," || lexeme.text == ";")) {
      statements += fmt::format(
          "{{ __typeof__({0}) __value = {1}; __builtin_memcpy((void*)&{0}, &__value, sizeof {0}); "
          "}} ",
          name, *initialiser);
      initialiser.reset();
    } else if (!initialiser) {
      if (depth == 0 && lexeme.kind == Lexeme::Kind::word) name = lexeme.text;
      if (depth == 0 && lexeme.text == "=") initialiser = "";
    } else if (auto point = definition_at(file, lexeme, may_edit)) {
      *initialiser += fmt::format("{}{}) ", choosing(*point, space.next_choice()), lexeme.text);
      space.points.push_back(std::move(*point));
    } else {
      *initialiser += fmt::format("{} ", lexeme.text);
    }
  }
  if (space.points.size() == first_point) return;
  Weave weave{file,
              {declaration.front().range.begin, declaration.back().range.end},
              "",
              fmt::format(" __attribute__((constructor)) static void __aprkit_set_{}(void) {{ {}}}",
                          first_point, statements)};
  // Clang would put the value of a constant wherever it is used.
  if (const auto qualifier = std::ranges::find(declaration, "const", &Lexeme::text);
      qualifier != declaration.end())
    weave.inner = qualifier->range;
  space.variants.weaves.push_back(std::move(weave));
}

}  // namespace

bool add_constant(Node node, int level, Space& space) {
  const auto value = value_of(node);
  if (!value) return false;
  const Scalar type = node.type().scalar().value_or(Scalar::pointer);
  if (level < 2 || type < Scalar::int32 || type > Scalar::uint64 || *value > INT64_MAX ||
      is_null_pointer(node))
    return true;
  const char first = node.text().front();
  Point point{.kind = Point::Kind::constant,
              .file = node.file(),
              .range = node.range(),
              .node = node,
              .constant = {static_cast<std::int64_t>(*value),
                           type == Scalar::uint32 || type == Scalar::uint64, type >= Scalar::int64,
                           std::isalpha(static_cast<unsigned char>(first)) != 0 || first == '_'}};
  if (level == 2) point.values = neighbours_of(point.constant);
  space.variants.weaves.push_back(
      {point.file, point.range, choosing(point, space.next_choice()), ")"});
  space.points.push_back(std::move(point));
  return true;
}

void add_definitions(Program program, SourceFile file, const Permission& may_edit, Space& space) {
  std::vector<ByteRange> bodies;
  for (const Function function : program.functions()) {
    if (function.body().file() == file) bodies.push_back(function.body().range());
  }
  std::vector<Lexeme> declaration;
  int depth = 0;
  for (const Lexeme& lexeme : file.lexemes()) {
    if (!lexeme.macro.empty()) {
      auto point = definition_at(file, lexeme, may_edit);
      if (!point) continue;
      space.variants.weaves.push_back(
          {file, lexeme.range, choosing(*point, space.next_choice()), ")"});
      space.points.push_back(std::move(*point));
    } else if (std::ranges::any_of(bodies,
                                   [&](ByteRange body) { return body.contains(lexeme.range); })) {
      declaration.clear();
    } else {
      declaration.push_back(lexeme);
      depth += nesting_of(lexeme);
      if (depth == 0 && lexeme.text == ";")
        add_initialisers(file, std::exchange(declaration, {}), may_edit, space);
    }
  }
}

}  // namespace aprkit::allrepair
