#include "loading.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include <fmt/format.h>

#include <aprkit/error.hpp>

#include "agr/header_text.hpp"
#include "control_flow.hpp"
#include "dot.hpp"

namespace aprkit::agr {
namespace {

using Names = std::set<std::string>;

Draft load_dot(const std::string& path, bool is_property) {
  constexpr std::uintmax_t largest = 4UL << 20U;
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error)
    throw Error(fmt::format("cannot read {}: {}.\nCheck its path.", path, error.message()));
  if (size > largest) throw Error(path + " is larger than 4 MiB.\nMake the automaton smaller.");
  std::string text(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(text.data(), std::ssize(text)))
    throw Error("cannot read " + path + ".\nCheck its mode.");
  return read_dot(text, path, is_property);
}

Draft load_component(const std::string& given, Integers integers, const Context& context,
                     std::optional<Source>& source) {
  const std::size_t colon = given.rfind(".c:");
  if (colon == std::string::npos && !given.ends_with(".c")) return load_dot(given, false);
  const std::string path = colon == std::string::npos ? given : given.substr(0, colon + 2);
  const std::string header(header_text);
  source.emplace(context, path, std::map<std::string, std::string>{{"aprkit/agr.h", header}});
  std::vector<Function> functions = source->program().functions();
  if (colon != std::string::npos)
    std::erase_if(functions, [&](Function each) { return each.name() != given.substr(colon + 3); });
  if (functions.size() != 1)
    throw Error(fmt::format("{} names {} functions.\nGive one as {}:FUNCTION.", given,
                            functions.size(), path));
  return draft_of(functions.front(), integers);
}

void require_known(const Draft& draft, const Names& known, std::string_view owner) {
  for (const Draft::Edge& edge : draft.edges) {
    Names read;
    if (edge.letter) edge.letter->value.collect_variables(read);
    for (const std::string& name : read) {
      if (known.contains(name)) continue;
      throw Error(fmt::format(
          "{}: the variable {} is unknown.\nIt must be one that {} receives or assigns.",
          edge.place, name, owner));
    }
  }
}

[[noreturn]] void refuse_property(const Draft::Edge& edge, const std::string& cause) {
  throw Error(fmt::format(
      "{}: {}.\nA property's edges have channels' names, or constraints that exclude each "
      "other, and one state has each at most once.",
      edge.place, cause));
}

bool can_both_be_taken(const Letter& one, const Letter& other, Checker& checker) {
  if (one.kind != other.kind) return false;
  if (one.kind == Letter::Kind::signal) return one.channel == other.channel;
  PathFormula path;
  path.add(std::array{Step{"", one.value}, Step{"", other.value}});
  return checker.is_possible(path.names(), path.formula());
}

void check_property(const Draft& draft, const System& system, Checker& checker) {
  std::map<std::size_t, std::vector<const Draft::Edge*>> leaving;
  for (const Draft::Edge& edge : draft.edges) {
    const Letter letter = edge.letter.value_or(Letter());
    if (letter.kind != Letter::Kind::signal && letter.kind != Letter::Kind::constraint)
      refuse_property(edge, "a property cannot send, receive or assign");
    if (!letter.channel.empty() && !system.first.uses(letter.channel) &&
        !system.second.uses(letter.channel))
      refuse_property(edge, "no component uses the channel " + letter.channel);
    for (const Draft::Edge* other : leaving[edge.from]) {
      if (other->to != edge.to &&
          can_both_be_taken(letter, other->letter.value_or(Letter()), checker))
        refuse_property(
            edge, "the property is not deterministic, since " + other->place + " can be taken too");
    }
    leaving[edge.from].push_back(&edge);
  }
}

}  // namespace

Loaded load_system(const std::string& first, const std::string& second, const std::string& property,
                   Integers integers, const Context& context, Checker& checker) {
  Loaded loaded;
  const auto load = [&](const std::string& path) {
    loaded.source.reset();
    const Draft draft = load_component(path, integers, context, loaded.source);
    if (loaded.source) loaded.integers = integers;
    Automaton component = determinize(draft, path);
    require_known(draft, component.variables(), "this component");
    return component;
  };
  System& system = loaded.system;
  system.first = load(first);
  system.second = load(second);
  const Draft draft = load_dot(property, true);
  Names visible;
  std::ranges::set_symmetric_difference(system.first.variables(), system.second.variables(),
                                        std::inserter(visible, visible.end()));
  require_known(draft, visible, "just one of the components");
  try {
    check_property(draft, system, checker);
  } catch (const Undecided& undecided) {
    throw Error(
        fmt::format("{} could not be shown to be deterministic: {}.\nSimplify its constraints.",
                    property, undecided.reason));
  }
  system.property = determinize(draft, property);
  return loaded;
}

}  // namespace aprkit::agr
