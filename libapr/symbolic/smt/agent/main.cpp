// aprkit-solver: answers the library's queries with Z3 until its socket closes.

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <string>

#include "symbolic/smt/agent/translation.hpp"
#include "symbolic/smt/protocol.hpp"

namespace aprkit::detail::smt {
namespace {

Bits value_of(const z3::model& model, const z3::expr& symbol) {
  const unsigned width = symbol.get_sort().bv_size();
  if (width <= 64) return model.eval(symbol, true).get_numeral_uint64();
  return (value_of(model, symbol.extract(width - 1, 64)) << 64U) |
         value_of(model, symbol.extract(63, 0));
}

bool send_solution(z3::solver& solver, const Translation& translation) {
  const z3::check_result result = solver.check();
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

bool send_text(std::string_view text, Status status = Status::unknown) {
  const Reply reply{status, static_cast<std::uint32_t>(text.size())};
  return send_all(STDIN_FILENO, std::span(&reply, 1)) &&
         send_all(STDIN_FILENO, std::span(text.data(), text.size()));
}

bool answer_formula(z3::context& context, const Query& query) {
  Formula formula(query.size);
  if (!receive_all(STDIN_FILENO, std::span(formula))) return false;
  const Translation translation(context, formula);
  if (query.kind == Query::Kind::print)
    return send_text(Z3_benchmark_to_smtlib_string(context, "", "", "unknown", "", 0, nullptr,
                                                   translation.goal()));
  z3::solver solver = z3::tactic(context, translation.has_reals() ? "qffpbv" : "qfbv").mk_solver();
  solver.add(translation.goal());
  return send_solution(solver, translation);
}

template <class Engine>
bool send_answer(Engine engine, const std::string& script) {
  try {
    engine.from_string(script.c_str());
  } catch (const z3::exception& error) {
    return send_text(error.msg());
  }
  const z3::check_result result = engine.check();
  if (result != z3::sat)
    return send_text("", result == z3::unsat ? Status::unsatisfiable : Status::unknown);
  const z3::model model = engine.get_model();
  std::string text;
  for (unsigned i = 0; i < model.num_consts(); ++i) {
    const z3::func_decl constant = model.get_const_decl(i);
    text += constant.name().str() + '\0' + model.get_const_interp(constant).to_string() + '\0';
  }
  return send_text(text, Status::satisfiable);
}

bool answer_script(z3::context& context, const Query& query) {
  std::string script(query.size, '\0');
  if (!receive_all(STDIN_FILENO, std::span(script.data(), script.size()))) return false;
  if (query.kind == Query::Kind::converse)
    return send_text(Z3_eval_smtlib2_string(context, script.c_str()));
  return script.find("(assert-soft") != std::string::npos
             ? send_answer(z3::optimize(context), script)
             : send_answer(z3::solver(context), script);
}

void serve() {
  // Without these, Z3 leaves functions in the formula that bit-blasting cannot take.
  z3::set_param("rewriter.hi_fp_unspecified", true);
  z3::set_param("rewriter.hi_div0", true);
  z3::set_param("memory_max_size", 4096);
  // Flattening copies a shared chain into each of its users.
  z3::set_param("rewriter.flat", false);
  z3::context context;
  for (Query query{}; receive_all(STDIN_FILENO, std::span(&query, 1)); ::alarm(0)) {
    ::alarm(query.seconds);
    const bool is_script = query.kind >= Query::Kind::run;
    if (!(is_script ? answer_script(context, query) : answer_formula(context, query))) return;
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
