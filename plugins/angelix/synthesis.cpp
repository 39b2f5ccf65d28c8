#include "synthesis.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace aprkit::angelix {
namespace {

using Status = Solver::Solution::Status;

/// A third change to one expression is far more often a way round the tests than a repair.
constexpr unsigned most_changes = 2;
/// Costly operations in a path whose later states depend on its earlier values.
constexpr std::size_t most_circuits = 32;

z3::expr gives(const Value& value, const Value& wanted) {
  return value.is_defined && converted(value, wanted.type) == wanted.bits;
}

z3::expr holds_at(const Meaning& meaning, Scalar type, const Trace::Evaluation& evaluation,
                  z3::context& context) {
  return gives(meaning.in([&](std::size_t entry, Scalar own) {
    return known_value(context, evaluation.state[entry], own);
  }),
               known_value(context, evaluation.value, type));
}

}  // namespace

Synthesis::Synthesis(z3::context& context, const std::vector<Sketch>& sketches, Solve solve)
    : context_(context), sketches_(sketches), solve_(std::move(solve)), problem_(context) {
  meanings_.reserve(sketches.size());
  for (std::size_t i = 0; i < sketches.size(); ++i) {
    meanings_.emplace_back(context, sketches[i], fmt::format("pick{}", i));
  }
  // Objectives rank in the order in which they first appear.
  Z3_optimize_assert_soft(context, problem_, context.bool_val(true), "1",
                          context.str_symbol("size"));
  for (std::size_t i = 0; i < sketches.size(); ++i) add_prices(i);
}

void Synthesis::add_prices(std::size_t place) {
  const auto prefer = [&](const z3::expr& wish, int weight, const char* objective) {
    Z3_optimize_assert_soft(context_, problem_, wish, std::to_string(weight).c_str(),
                            context_.str_symbol(objective));
  };
  const Parts& parts = sketches_[place].parts;
  z3::expr_vector changes(context_);
  std::vector<int> sizes;
  for (PartId id = 0; id < parts.size(); ++id) {
    const std::vector<z3::expr>& symbols = meanings_[place].symbols(id);
    if (parts[id].kind == Part::Kind::unknown) {
      const z3::expr near = context_.bv_val(parts[id].number, width_of(parts[id].type));
      if (parts[id].is_positive) problem_.add(symbols[0] > 0);
      for (const int reach : {1, 4, 64, 1 << 20})
        prefer(z3::ule(symbols[0] - near + reach, 2 * reach), 1, "style");
      continue;
    }
    for (std::size_t i = 0; i < symbols.size(); ++i) {
      const auto [size, is_odd] = parts[id].prices[i + 1];
      if (is_odd) prefer(!symbols[i], 1, "style");
      if (size == 0) continue;
      prefer(!symbols[i], size, "size");
      changes.push_back(symbols[i]);
      sizes.push_back(size);
    }
  }
  if (sizes.empty()) return;
  problem_.add(z3::pble(changes, sizes.data(), sketches_[place].largest_change));
  problem_.add(z3::atmost(changes, most_changes));
}

bool Synthesis::is_taken_whole(const AngelicPath& path) const {
  std::size_t circuits = 0;
  for (const Trace::Evaluation& each : path.evaluations)
    circuits += std::ranges::count_if(sketches_[each.opening].parts, is_costly);
  return path.constraint &&
         (path.evaluations.size() <= sketches_.size() || circuits <= most_circuits);
}

z3::expr Synthesis::is_followed(std::size_t tree, std::size_t path) {
  return context_.bool_const(fmt::format("path{}_{}", tree, path).c_str());
}

z3::expr Synthesis::constraint_of(const AngelicPath& path, const std::string& prefix) {
  const std::string text = path.constraint.value_or("");
  z3::expr_vector shared_names(context_);
  z3::expr_vector own_names(context_);
  const auto value_of = [&](const std::string& name, std::optional<std::int64_t> number,
                            Scalar type) -> std::optional<Value> {
    if (!number || text.find("(declare-fun " + name + " ") == std::string::npos)
      return std::nullopt;
    shared_names.push_back(context_.bv_const(name.c_str(), width_of(type)));
    own_names.push_back(context_.bv_const((prefix + name).c_str(), width_of(type)));
    return Value{own_names.back(), type, context_.bool_val(true)};
  };
  z3::expr_vector all(context_);
  for (std::size_t n = 0; n < path.evaluations.size(); ++n) {
    const Trace::Evaluation& evaluation = path.evaluations[n];
    const Scalar type = sketches_[evaluation.opening].place->opening.type;
    const Value value = meanings_[evaluation.opening].in([&](std::size_t entry, Scalar own) {
      const auto& number = evaluation.state[entry];
      return value_of(Trace::state_symbol(n, entry), number, own)
          .value_or(known_value(context_, number, own));
    });
    if (type == Scalar::boolean || type == Scalar::pointer) {
      all.push_back(gives(value, known_value(context_, evaluation.value, type)));
    } else {
      const auto wanted = value_of(Trace::value_symbol(n), evaluation.value, type);
      all.push_back(wanted ? gives(value, *wanted) : value.is_defined);
    }
  }
  all.push_back(
      z3::mk_and(context_.parse_string(text.c_str())).substitute(shared_names, own_names));
  return z3::mk_and(all);
}

void Synthesis::add_tree(const Tree& tree, std::size_t number) {
  z3::expr_vector any(context_);
  std::vector<z3::expr>& whole = whole_paths_.emplace_back();
  for (std::size_t i = 0; i < tree.paths.size(); ++i) {
    any.push_back(is_followed(number, i));
    if (!is_taken_whole(tree.paths[i])) continue;
    problem_.add(
        z3::implies(any.back(), constraint_of(tree.paths[i], fmt::format("path{}_{}", number, i))));
    whole.push_back(any.back());
  }
  problem_.add(z3::mk_or(any));
}

bool Synthesis::refine(const Forest& forest, const Result& result) {
  std::vector<Meaning> picked;
  picked.reserve(sketches_.size());
  for (std::size_t i = 0; i < sketches_.size(); ++i)
    picked.emplace_back(context_, sketches_[i], result.picks[i]);
  const auto type_at = [&](const Trace::Evaluation& each) {
    return sketches_[each.opening].place->opening.type;
  };
  std::map<std::tuple<std::size_t, std::int64_t, std::vector<std::optional<std::int64_t>>>, bool>
      known;
  const auto is_wrong = [&](const Trace::Evaluation& each) {
    const auto [found, is_new] = known.try_emplace({each.opening, each.value, each.state});
    if (is_new)
      found->second =
          !holds_at(picked[each.opening], type_at(each), each, context_).simplify().is_true();
    return found->second;
  };
  for (std::size_t number = 0; number < forest.size(); ++number) {
    const std::vector<AngelicPath>& paths = forest[number].paths;
    const auto is_right = [&](const AngelicPath& path) {
      return std::ranges::none_of(path.evaluations, is_wrong);
    };
    if (follows_whole_path_[number] || std::ranges::any_of(paths, is_right)) continue;
    for (std::size_t i = 0; i < paths.size(); ++i) {
      if (is_taken_whole(paths[i])) continue;
      const Trace::Evaluation& wrong = *std::ranges::find_if(paths[i].evaluations, is_wrong);
      problem_.add(z3::implies(is_followed(number, i), holds_at(meanings_[wrong.opening],
                                                                type_at(wrong), wrong, context_)));
    }
    return true;
  }
  return false;
}

Synthesis::Result Synthesis::read(const Solver::Solution& solution) {
  const auto text_of = [&](const z3::expr& symbol) {
    const auto found = solution.values.find(symbol.decl().name().str());
    return found == solution.values.end() ? "" : found->second;
  };
  const auto is_true = [&](const z3::expr& symbol) { return text_of(symbol) == "true"; };
  Result result{solution.status};
  for (std::size_t place = 0; place < sketches_.size(); ++place) {
    Picks& picks = result.picks.emplace_back(sketches_[place].unchanged());
    for (PartId id = 0; id < picks.size(); ++id) {
      const std::vector<z3::expr>& symbols = meanings_[place].symbols(id);
      for (std::int64_t i = 0; i < std::ssize(symbols); ++i) {
        const std::string text = text_of(symbols[i]);
        if (text == "true") picks[id] = i + 1;
        if (!text.starts_with("#x")) continue;
        picks[id] = static_cast<std::int64_t>(std::stoull(text.substr(2), nullptr, 16));
        if (sketches_[place].parts[id].type == Scalar::int32)
          picks[id] = static_cast<std::int32_t>(picks[id]);
      }
    }
  }
  for (std::size_t tree = 0; tree < whole_paths_.size(); ++tree)
    follows_whole_path_[tree] = std::ranges::any_of(whole_paths_[tree], is_true);
  return result;
}

Synthesis::Result Synthesis::next(const Forest& forest) {
  while (whole_paths_.size() < forest.size())
    add_tree(forest[whole_paths_.size()], whole_paths_.size());
  // With no evaluation yet, the first answer would be the original.
  Result result{Status::satisfiable};
  for (const Sketch& sketch : sketches_) result.picks.push_back(sketch.unchanged());
  follows_whole_path_.assign(forest.size(), false);
  refine(forest, result);
  do {
    result = read(solve_(Z3_optimize_to_string(context_, problem_)));
  } while (result.status == Status::satisfiable && refine(forest, result));
  return result;
}

void Synthesis::exclude(const std::vector<Picks>& picks) {
  z3::expr_vector same(context_);
  for (std::size_t place = 0; place < sketches_.size(); ++place) {
    const Meaning fixed(context_, sketches_[place], picks[place]);
    for (const PartId id : sketches_[place].in_use(picks[place])) {
      const std::vector<z3::expr>& symbols = meanings_[place].symbols(id);
      // Whether operands before the picked one are wanted makes no difference.
      const bool is_choice = sketches_[place].parts[id].kind == Part::Kind::choice;
      for (std::size_t i = is_choice ? std::max<std::int64_t>(picks[place][id] - 1, 0) : 0;
           i < symbols.size(); ++i)
        same.push_back(symbols[i] == fixed.symbols(id)[i]);
    }
  }
  problem_.add(!z3::mk_and(same));
}

}  // namespace aprkit::angelix
