#include <algorithm>
#include <set>

#include <aprkit/nodes.hpp>
#include "formats.hpp"
#include "templates.hpp"

namespace aprkit::templates {
namespace {

using Names = std::set<std::string_view>;

struct Widening {
  std::string_view type;
  /// For printf and for scanf.
  std::string_view printed;
  std::string_view scanned;
};

constexpr Widening to_long_long{"long long", "lld", "lld"};
constexpr Widening to_double{"double", "f", "lf"};

bool is_type_word(std::string_view word) {
  return word == "int" || word == "long" || word == "short" || word == "float" || word == "char" ||
         word == "double" || word == "unsigned" || word == "signed";
}

/// A run of type keywords, and the names that it declares.
struct Declaration {
  ByteRange type;
  std::string_view type_text;
  Names names;
  double weight;
};

Names declared_names(std::span<const Lexeme> rest) {
  Names names;
  int depth = 0;
  bool expects_name = true;
  for (const Lexeme& lexeme : rest) {
    const std::string_view text = lexeme.text;
    if (text == "(" || text == "[" || text == "{") ++depth;
    if (text == ")" || text == "]" || text == "}") --depth;
    // What follows a function's name, or the next parameter's type, is another declaration.
    if (depth < 0 || text == ";" || is_type_word(text) ||
        (text == "{" && depth == 1 && expects_name))
      break;
    if (expects_name && lexeme.kind == Lexeme::Kind::word) names.insert(text);
    expects_name = depth == 0 && (text == "," || text == ")" || (expects_name && text == "*"));
  }
  return names;
}

std::vector<Declaration> find_declarations(const Source& source, std::span<const double> weights) {
  const std::span<const Lexeme> lexemes = source.lexemes;
  std::vector<Declaration> found;
  for (std::size_t first = 0; first < lexemes.size(); ++first) {
    std::size_t end = first;
    while (end < lexemes.size() && is_type_word(lexemes[end].text)) ++end;
    if (end == first) continue;
    const ByteRange type{lexemes[first].range.begin, lexemes[end - 1].range.end};
    Names names = declared_names(lexemes.subspan(end));
    if (weights[first] > 0 && !names.empty() && !names.contains("main") &&
        !names.contains("argc")) {
      found.push_back({type, source.file.text().substr(type.begin, type.size()), std::move(names),
                       weights[first]});
    }
    first = end;
  }
  return found;
}

/// Whether the expression's type follows that of one of `names`.
bool takes_type_from(Node node, const Names& names) {
  const std::vector<Node> children = node.children();
  if (node.kind() == NodeKind::reference) return names.contains(node.text());
  if (children.empty() || node.kind() == NodeKind::cast || is_comparison(node) || is_logical(node))
    return false;
  if (node.kind() == NodeKind::member)
    return names.contains(node.text().substr(node.text().find_last_of(".>") + 1));
  if (node.kind() == NodeKind::subscript || node.kind() == NodeKind::call)
    return takes_type_from(children.front(), names);
  return std::ranges::any_of(children, [&](Node child) {
    return child.role() != Role::condition && takes_type_from(child, names);
  });
}

/// Changes the declarations' types, and the conversions that read or print what they declare.
Candidate widen(const Source& source, std::span<const Declaration> declarations,
                const Widening& widening, std::span<const Conversion> conversions) {
  Candidate edits;
  Names names;
  for (const Declaration& declaration : declarations) {
    edits.push_back(Edit::splice(source.file, declaration.type, std::string(widening.type)));
    names.insert(declaration.names.begin(), declaration.names.end());
  }
  for (const auto& [letters, argument, scans] : conversions) {
    const std::string_view now = source.file.text().substr(letters.begin, letters.size());
    const std::string_view wanted = scans ? widening.scanned : widening.printed;
    const bool is_real = now.ends_with('f') || now.ends_with('g') || now.ends_with('e');
    const bool must_change =
        is_real ? scans && &widening == &to_double : now.ends_with('d') || now.ends_with('i');
    if (must_change && now != wanted && takes_type_from(argument, names))
      edits.push_back(Edit::splice(source.file, letters, std::string(wanted)));
  }
  return edits;
}

}  // namespace

void propose_types(const Source& source, std::span<const double> weights, CandidateQueue& queue) {
  const std::vector<Conversion> conversions = find_conversions(source);
  std::vector<Declaration> narrow_integers;
  for (const Declaration& declaration : find_declarations(source, weights)) {
    const auto offer = [&](const Widening& widening, double weight) {
      queue.add(kinds::type, declaration.weight * weight,
                widen(source, {&declaration, 1}, widening, conversions));
    };
    const std::string_view type = declaration.type_text;
    if (type == "float") offer(to_double, 2);
    if (type != "int" && type != "short" && type != "short int" && type != "unsigned" &&
        type != "unsigned int")
      continue;
    offer(to_long_long, 1);
    offer(to_double, 0.1);
    narrow_integers.push_back(declaration);
  }
  // One overflow often passes through several declarations.
  constexpr std::size_t most_together = 8;
  if (narrow_integers.size() > 1 && narrow_integers.size() <= most_together) {
    queue.add(kinds::type, 0.05, widen(source, narrow_integers, to_long_long, conversions));
  }
}

void propose_initializers(const Place& place, CandidateQueue& queue) {
  for (const Symbol symbol : place.statement.declared_symbols()) {
    const auto offset = symbol.missing_initializer_at();
    if (!offset) continue;
    std::vector<Choice> values{
        {is_number(symbol.type()) || symbol.type().kind() == TypeKind::pointer ? "0" : "{0}", 1}};
    if (is_number(symbol.type())) values.insert(values.end(), {{"1", 0.3}, {"-1", 0.15}});
    for (const Choice& value : values) {
      queue.add(kinds::initializer, place.weight * value.weight,
                {Edit::splice(place.source.file, {*offset, *offset},
                              place.source.style.spaced("=") + value.text)});
    }
  }
}

}  // namespace aprkit::templates
