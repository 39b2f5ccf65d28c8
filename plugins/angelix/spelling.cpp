#include "spelling.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace aprkit::angelix {
namespace {

class Speller {
public:
  Speller(const Sketch& sketch, const Picks& picks)
      : parts_(sketch.parts),
        picks_(picks),
        terms_(sketch.place->terms),
        style_(sketch.place->style) {}

  Spelled spell(PartId id) {
    const Part& part = parts_[id];
    if (part.kind == Part::Kind::choice) {
      Spelled picked = spell(part.operands[picks_[id]]);
      picked.is_changed = picked.is_changed || picks_[id] != 0;
      return picked;
    }
    if (part.kind == Part::Kind::unknown) return constant(part, picks_[id]);
    if (part.kind == Part::Kind::number && !part.term) return constant(part, part.number);
    std::vector<Spelled> operands;
    operands.reserve(part.operands.size());
    for (const PartId operand : part.operands) operands.push_back(spell(operand));
    if (operands.empty() || (part.term && std::ranges::none_of(operands, &Spelled::is_changed)))
      return {as_written(part), part.term, false};
    return {phrase(part, operands), term(part.name, operands), true};
  }

private:
  [[nodiscard]] Phrase as_written(const Part& part) const {
    if (part.origin) return phrase_of(*part.origin);
    return part.term ? terms_.phrase(*part.term) : Phrase();
  }

  /// In the notation of the one that it replaces.
  Spelled constant(const Part& part, std::int64_t value) {
    const Term term = terms_.integer(value);
    const std::string_view old = part.origin ? part.origin->text() : "";
    Phrase text = terms_.phrase(term);
    if (old.starts_with('\'') && value >= ' ' && value <= '~' && value != '\'' && value != '\\') {
      text.text = fmt::format("'{:c}'", value);
    } else if (old.starts_with("0x") && value > 0) {
      text.text = fmt::format("{:#x}", value);
    }
    if (!old.empty() && old.front() >= '0' && old.front() <= '9')
      text.text += old.substr(old.find_last_not_of("uUlL") + 1);
    return {text, term, true};
  }

  /// The bytes around its operands stay, apart from the operator.
  static std::optional<Phrase> in_place(const Part& part, const std::vector<Spelled>& operands) {
    if (!part.origin) return std::nullopt;
    const Node node = *part.origin;
    const std::vector<Node> children = node.children();
    const bool is_binary = children.size() == 2;
    if (is_binary && (connects(part.name) ? part.name != node.name()
                                          : precedence_of(part.name) != precedence_of(node.name())))
      return std::nullopt;
    Phrase result = phrase_of(node);
    const auto replace = [&](ByteRange range, const std::string& text) {
      result.text.replace(range.begin - node.range().begin, range.size(), text);
    };
    const int needed = part.name == "()" ? 0 : result.precedence + (is_binary ? 1 : 0);
    const Phrase& last = operands.back().phrase;
    const bool would_fuse = last.text.starts_with('-') && part.name == "-";
    replace(children.back().range(), last.at_least(would_fuse ? Phrase::primary : needed));
    if (const auto range = node.operator_range(); range && is_binary) {
      replace(*range, part.name);
      replace(children.front().range(), operands.front().phrase.at_least(result.precedence));
    }
    return result;
  }

  [[nodiscard]] Phrase phrase(const Part& part, const std::vector<Spelled>& operands) const {
    if (auto kept = in_place(part, operands)) return *kept;
    if (operands.size() == 1)
      return {part.name + operands[0].phrase.at_least(Phrase::unary), Phrase::unary};
    if (operands.size() == 2)
      return style_.binary(operands[0].phrase, part.name, operands[1].phrase);
    const auto side = [&](std::size_t i) {
      return operands[i].phrase.at_least(Phrase::conditional + 1);
    };
    return {side(0) + style_.spaced("?") + side(1) + style_.spaced(":") + side(2),
            Phrase::conditional};
  }

  std::optional<Term> term(const std::string& name, const std::vector<Spelled>& operands) {
    std::vector<Term> own;
    for (const Spelled& operand : operands) {
      if (!operand.term || name == "cast") return std::nullopt;
      own.push_back(*operand.term);
    }
    if (name == "()" || (name == "+" && own.size() == 1)) return own[0];
    if (own.size() == 1) return terms_.unary(name, own[0]);
    return own.size() == 2 ? terms_.binary(own[0], name, own[1])
                           : terms_.conditional(own[0], own[1], own[2]);
  }

  const Parts& parts_;
  const Picks& picks_;
  Terms& terms_;
  const Style& style_;
};

}  // namespace

Spelled spell(const Sketch& sketch, const Picks& picks) {
  return Speller(sketch, picks).spell(sketch.parts.size() - 1);
}

}  // namespace aprkit::angelix
