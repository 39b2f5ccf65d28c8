#pragma once

// Components for tests that need a repair's context.

#include "helpers.hpp"

namespace aprkit::test {

using Search = std::function<SearchEnd(const RepairContext&)>;

class Scripted : public Repairer {
public:
  explicit Scripted(Search search) : search_(std::move(search)) {}
  SearchEnd search(const RepairContext& context) override { return search_(context); }

private:
  Search search_;
};

class Everywhere : public FaultLocalizer {
public:
  Ranking rank(const LocalizeContext& context) override {
    Ranking ranking;
    for (const Node site : context.program().sites())
      ranking.push_back({site, static_cast<double>(site.line()) - 2});
    return ranking;
  }
};

/// Calls `work` as the only repairer of a run.
inline void during_repair(const Request& request,
                          const std::function<void(const RepairContext&)>& work) {
  bool was_called = false;
  Registry registry;
  registry.add_localizer<Everywhere>("everywhere", "").by_default();
  const Search search = [&](const RepairContext& context) {
    work(context);
    was_called = true;
    return SearchEnd::exhausted;
  };
  registry.add_repairer("scripted", "", [&] { return std::make_unique<Scripted>(search); })
      .by_default();
  repair(registry, request);
  REQUIRE(was_called);
}

inline void during_any_repair(const std::function<void(const RepairContext&)>& work) {
  const Folder folder({{"main.c", "int main(void) {\n\n  return 0;\n}\n"}, {"tests/one.out", "1"}});
  during_repair(folder.request(), work);
}

}  // namespace aprkit::test
