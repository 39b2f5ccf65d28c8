// aprkit-solver: answers the library's queries with Z3 until its socket closes.

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <memory>
#include <string>

#include "smt/agent/translation.hpp"
#include "smt/protocol.hpp"

namespace aprkit::detail::smt {
namespace {

/// Z3's own choice of steps spends long on rewriting what the library has already simplified.
z3::solver one_shot_solver(z3::context& context, bool has_reals) {
  const auto step = [&](const char* name) { return z3::tactic(context, name); };
  if (const char* e = std::getenv("APRKIT_TACTIC"))
    return step(has_reals ? "qffpbv" : e).mk_solver();
  const z3::tactic lower = has_reals ? step("simplify") & step("fpa2bv") : step("skip");
  return (lower & step("simplify") & step("bit-blast") & step("aig") & step("sat")).mk_solver();
}

Bits value_of(const z3::model& model, const z3::expr& symbol) {
  const unsigned width = symbol.get_sort().bv_size();
  if (width <= 64) return model.eval(symbol, true).get_numeral_uint64();
  return (value_of(model, symbol.extract(width - 1, 64)) << 64U) |
         value_of(model, symbol.extract(63, 0));
}

bool answer(z3::check_result result, const z3::solver& solver, const Translation& translation) {
  Reply reply{result == z3::unsat ? Status::unsatisfiable : Status::unknown, 0};
  std::vector<Pin> pins;
  if (result == z3::sat) {
    const z3::model model = solver.get_model();
    for (const auto& [number, symbol] : translation.symbols())
      pins.push_back({value_of(model, symbol), number});
    reply = {Status::satisfiable, static_cast<std::uint32_t>(pins.size())};
  }
  return send_all(STDIN_FILENO, std::span(&reply, 1)) && send_all(STDIN_FILENO, std::span(pins));
}

/// A formula that stays in an incremental solver. Each pin is an assumption.
class KeptFormula {
public:
  KeptFormula(z3::context& context, const Formula& formula)
      : translation_(context, formula),
        solver_(context, translation_.has_reals() ? "QF_FPBV" : "QF_BV") {
    solver_.add(translation_.goal());
  }

  bool solve(std::span<const Pin> pins) {
    z3::context& context = solver_.ctx();
    z3::expr_vector assumptions(context);
    for (const auto& [value, number] : pins) {
      const auto symbol = translation_.symbols().find(number);
      if (symbol == translation_.symbols().end()) continue;
      const std::string name = "pin" + std::to_string(literals_.size());
      const auto [literal, is_new] =
          literals_.try_emplace({number, value}, context.bool_const(name.c_str()));
      if (is_new) {
        const z3::expr pinned =
            context.bv_val(static_cast<std::uint64_t>(value), symbol->second.get_sort().bv_size());
        solver_.add(z3::implies(literal->second, symbol->second == pinned));
      }
      assumptions.push_back(literal->second);
    }
    return answer(solver_.check(assumptions), solver_, translation_);
  }

private:
  Translation translation_;
  z3::solver solver_;
  std::map<std::pair<std::size_t, Bits>, z3::expr> literals_;
};

bool answer_once(z3::context& context, Query::Kind kind, const Formula& formula) {
  const Translation translation(context, formula);
  z3::solver solver = one_shot_solver(context, translation.has_reals());
  solver.add(translation.goal());
  if (kind == Query::Kind::solve) return answer(solver.check(), solver, translation);
  const std::string text = solver.to_smt2();
  const Reply reply{Status::unknown, static_cast<std::uint32_t>(text.size())};
  return send_all(STDIN_FILENO, std::span(&reply, 1)) &&
         send_all(STDIN_FILENO, std::span(text.data(), text.size()));
}

void serve() {
  // Without these, Z3 leaves functions in the formula that bit-blasting cannot take.
  z3::set_param("rewriter.hi_fp_unspecified", true);
  z3::set_param("rewriter.hi_div0", true);
  z3::set_param("memory_max_size", 4096);
  // Flattening copies a shared chain into each of its users.
  z3::set_param("rewriter.flat", false);
  z3::context context;
  std::unique_ptr<KeptFormula> kept;
  for (Query query{}; receive_all(STDIN_FILENO, std::span(&query, 1)); ::alarm(0)) {
    Formula formula(query.nodes);
    std::vector<Pin> pins(query.pins);
    if (!receive_all(STDIN_FILENO, std::span(formula)) ||
        !receive_all(STDIN_FILENO, std::span(pins)))
      return;
    ::alarm(query.seconds);
    const bool is_kept = query.kind == Query::Kind::solve_kept;
    if (is_kept && !formula.empty()) kept = std::make_unique<KeptFormula>(context, formula);
    if (!(is_kept ? kept->solve(pins) : answer_once(context, query.kind, formula))) return;
  }
}

}  // namespace
}  // namespace aprkit::detail::smt

int main() {
  // The program that links the library may have blocked or ignored the alarm.
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  std::signal(SIGALRM, SIG_DFL);
  const rlimit no_core{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core);
  try {
    aprkit::detail::smt::serve();
    return 0;
  } catch (...) {
    return 1;
  }
}
