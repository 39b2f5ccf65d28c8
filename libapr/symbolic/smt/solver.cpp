#include "symbolic/smt/solver.hpp"

#include <algorithm>
#include <csignal>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "process/sandbox.hpp"
#include "support/files.hpp"

namespace aprkit::detail::smt {

void Solver::start() {
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
  Descriptor ours(ends[0]);
  const Descriptor theirs(ends[1]);
  const std::string path = support_folder() / "aprkit-solver";
  try {
    process_.emplace(ChildPlan{.arguments = {path},
                               .descriptors = {{STDIN_FILENO, theirs.get()}},
                               .last_signal = SIGKILL});
  } catch (const std::system_error& error) {
    throw Error(
        fmt::format("cannot run {}: {}.\nInstall aprkit again.", path, error.code().message()));
  }
  socket_ = std::move(ours);
}

void Solver::stop() {
  socket_ = Descriptor();
  process_.reset();
}

template <class Item>
std::optional<Reply> Solver::ask(Query::Kind kind, std::span<const Item> items, Seconds limit) {
  run_control_.check();
  if (!socket_) start();
  const Query query{kind, static_cast<std::uint32_t>(items.size()),
                    2 + static_cast<std::uint32_t>(std::clamp(limit.count(), 0.0, 1e6))};
  const int socket = socket_.get();
  try {
    Reply reply{};
    if (send_all(socket, std::span(&query, 1)) && send_all(socket, items) &&
        wait_for_input(socket, limit, run_control_) && receive_all(socket, std::span(&reply, 1)))
      return reply;
  } catch (const Interrupted&) {
    stop();
    throw;
  }
  stop();
  return std::nullopt;
}

Solution Solver::solution_of(const std::optional<Reply>& reply) {
  if (!reply) return {};
  std::vector<Pin> pins(reply->size);
  if (!receive_all(socket_.get(), std::span(pins))) {
    stop();
    return {};
  }
  Solution solution{reply->status};
  for (const auto& [value, symbol] : pins) {
    solution.model.resize(std::max(solution.model.size(), symbol + 1));
    solution.model[symbol] = value;
  }
  return solution;
}

Solution Solver::solve(const Formula& formula, Seconds limit) {
  if (formula.back().op == Op::constant)
    return {formula.back().value != 0 ? Status::satisfiable : Status::unsatisfiable};
  return solution_of(ask(Query::Kind::solve, std::span(formula), limit));
}

std::optional<std::string> Solver::text_of(const std::optional<Reply>& reply) {
  std::string text(reply ? reply->size : 0, '\0');
  if (reply && receive_all(socket_.get(), std::span(text.data(), text.size()))) return text;
  stop();
  return std::nullopt;
}

std::string Solver::to_smtlib(const Formula& formula) {
  if (auto text = text_of(ask(Query::Kind::print, std::span(formula), run_control_.time_left())))
    return *text;
  run_control_.check();
  throw std::runtime_error("the solver could not print a formula");
}

std::optional<std::string> Solver::converse(std::string_view commands, Seconds limit) {
  return text_of(ask(Query::Kind::converse, std::span(commands.data(), commands.size()), limit));
}

std::optional<std::pair<Status, std::string>> Solver::run(std::string_view script, Seconds limit) {
  const auto reply = ask(Query::Kind::run, std::span(script.data(), script.size()), limit);
  auto text = text_of(reply);
  if (!reply || !text) return std::nullopt;
  return std::pair(reply->status, std::move(*text));
}

}  // namespace aprkit::detail::smt
