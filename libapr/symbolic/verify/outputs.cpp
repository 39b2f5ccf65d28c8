#include "symbolic/verify/outputs.hpp"

#include <algorithm>
#include <cctype>

#include "symbolic/engine/describe.hpp"

namespace aprkit::detail::symbolic {
namespace {

constexpr unsigned format_bits = 48;
constexpr unsigned count_bits = 24;

/// Joins digits that are printed as known characters into a number, so that `puts("-1")` is like
/// `printf("%d\n", -1)`. Returns how many of the items that took.
std::size_t read_literal_number(std::span<const Printed> items, smt::TermGraph& graph,
                                Printed& number) {
  const auto letter = [&](std::size_t i) {
    const bool is_known = i < items.size() && items[i].format == Printed::character &&
                          items[i].guard == items.front().guard &&
                          items[i].events == items.front().events &&
                          graph.is_constant(items[i].value);
    return is_known ? static_cast<int>(graph.usual(items[i].value)) : 0;
  };
  const std::size_t start = letter(0) == '-' ? 1 : 0;
  std::size_t end = start;
  std::int64_t value = 0;
  if (letter(start) == '0') return 0;
  for (; end < 18 && std::isdigit(letter(end)) != 0; ++end)
    value = (10 * value) + letter(end) - '0';
  if (end == start) return 0;
  number.format = Printed::decimal;
  number.value = graph.constant(start == 1 ? -value : value, 64);
  return end;
}

/// An output as a list of what is not white space, each with the white space before it.
class Listing {
public:
  Listing(const Runs& runs, Spacing spacing, Term probe, smt::TermGraph& graph)
      : graph_(graph),
        spacing_(spacing),
        probe_(probe),
        count_(graph.constant(0, count_bits)),
        line_ends_(count_),
        blanks_(count_),
        probed_{graph.constant(0, format_bits), graph.constant(0, 64), count_, count_} {
    for (std::span<const Printed> rest = runs.execution().output; !rest.empty();) {
      Printed item = rest.front();
      rest = rest.subspan(std::max<std::size_t>(1, read_literal_number(rest, graph, item)));
      add(runs.is_printed(item), item);
    }
  }

  /// The length, and the parts of the entry at the probe.
  [[nodiscard]] std::vector<Term> summary() const {
    return {count_, probed_[0], probed_[1], probed_[2], probed_[3]};
  }

private:
  Term is_between(Term letter, char first, char last) {
    return graph_.unless(graph_.apply_to(Op::less, letter, last + 1),
                         graph_.apply_to(Op::less, letter, first));
  }

  /// Notes white space, and returns when the character is something else.
  Term skip_space(Term guard, Term letter) {
    if (spacing_ == Spacing::exact) return guard;
    const Term is_space = graph_.equals(letter, ' ');
    const Term zero = graph_.constant(0, count_bits);
    if (spacing_ == Spacing::tokens) {
      const Term is_white = graph_.either(is_space, is_between(letter, '\t', '\r'));
      const Term separates = graph_.unless(graph_.both(guard, is_white), graph_.equals(count_, 0));
      blanks_ = graph_.ite(separates, graph_.constant(1, count_bits), blanks_);
      return graph_.unless(guard, is_white);
    }
    const Term is_line_end = graph_.equals(letter, '\n');
    blanks_ = graph_.ite(graph_.both(guard, is_line_end), zero,
                         counting(blanks_, graph_.both(guard, is_space)));
    line_ends_ = counting(line_ends_, graph_.both(guard, is_line_end));
    return graph_.unless(guard, graph_.either(is_space, is_line_end));
  }

  Term counting(Term count, Term happens) {
    return graph_.ite(happens, graph_.apply_to(Op::add, count, 1), count);
  }

  void add(Term guard, const Printed& item) {
    Term value = item.value;
    Term is_decimal = smt::never;
    if (item.format == Printed::character) {
      guard = skip_space(guard, value);
      is_decimal = is_between(value, '0', '9');
      value = graph_.ite(is_decimal, graph_.apply_to(Op::subtract, value, '0'), value);
    } else if (item.format == Printed::unsigned_decimal) {
      is_decimal = graph_.negation(graph_.apply_to(Op::signed_less, value, 0));
    }
    const Term format = graph_.ite(is_decimal, graph_.constant(Printed::decimal, format_bits),
                                   graph_.constant(item.format, format_bits));
    const Term is_probed = graph_.both(guard, graph_.apply(Op::equal, count_, probe_));
    const std::array parts{format, value, line_ends_, blanks_};
    for (std::size_t i = 0; i < parts.size(); ++i)
      probed_.at(i) = graph_.ite(is_probed, parts.at(i), probed_.at(i));
    count_ = counting(count_, guard);
    for (Term* pending : {&line_ends_, &blanks_})
      *pending = graph_.ite(guard, graph_.constant(0, count_bits), *pending);
  }

  smt::TermGraph& graph_;
  Spacing spacing_;
  Term probe_;
  Term count_;
  /// Since the last entry. Blanks count from the last line end.
  Term line_ends_;
  Term blanks_;
  std::array<Term, 4> probed_;
};

}  // namespace

Spacing spacing_for(std::string_view compare) {
  if (compare == "tokens" || compare.starts_with("float:")) return Spacing::tokens;
  return compare == "trim" ? Spacing::trim : Spacing::exact;
}

Difference difference_between(const Runs& left, const Runs& right, Spacing spacing,
                              smt::TermGraph& graph, Symbols& symbols) {
  const Term probe = symbols.fresh(Symbols::Role::probe, count_bits);
  const auto summary_of = [&](const Runs& runs) {
    std::vector<Term> parts = Listing(runs, spacing, probe, graph).summary();
    parts.push_back(runs.exit_status());
    return parts;
  };
  Difference difference{smt::never, summary_of(left)};
  const std::vector<Term> others = summary_of(right);
  for (std::size_t i = 0; i < others.size(); ++i)
    difference.exists =
        graph.either(difference.exists, graph.differ(difference.witnesses[i], others[i]));
  difference.witnesses.insert(difference.witnesses.end(), others.begin(), others.end());
  return difference;
}

Term repeats_wrong_output(const Runs& runs, std::string_view expected, smt::TermGraph& graph) {
  const auto is_usual = [&](Term term) { return graph.equals(term, graph.usual(term)); };
  const auto is_white = [](unsigned char letter) { return std::isspace(letter) != 0; };
  std::string wanted(expected);
  std::erase_if(wanted, is_white);
  std::string printed;
  bool is_legible = !expected.empty();
  Term repeats = smt::always;
  for (const Printed& item : runs.execution().output) {
    const Term guard = runs.is_printed(item);
    repeats = graph.both(repeats, is_usual(guard));
    if (graph.usual(guard) == 0) continue;
    repeats = graph.both(repeats, is_usual(item.value));
    const Bits value = graph.usual(item.value);
    is_legible = is_legible && item.format <= Printed::decimal;
    if (item.format == Printed::decimal)
      printed += print_number(value, 64, DataType::Kind::signed_integer);
    if (item.format == Printed::character && !is_white(value)) printed += static_cast<char>(value);
    if (is_legible && !wanted.starts_with(printed)) return repeats;
  }
  return graph.both(repeats, is_usual(runs.exit_status()));
}

}  // namespace aprkit::detail::symbolic
