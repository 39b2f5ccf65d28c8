#include <algorithm>

#include <fmt/format.h>

#include <aprkit/aprkit.hpp>
#include <aprkit/error.hpp>
#include <aprkit/testing.hpp>

#include "process/scratch.hpp"
#include "search/fault_localization.hpp"
#include "search/patch_ranker.hpp"
#include "search/search.hpp"
#include "source/edit/render.hpp"

namespace aprkit {
namespace detail {
namespace {

class RecordingSink : public PatchSink {
public:
  explicit RecordingSink(std::size_t most) : most_(most) {}

  bool submit(std::span<const Offer> offers, const std::string& /*repairer*/) override {
    for (const Offer& offer : offers) {
      if (!has_enough()) submitted.push_back(offer.edits);
    }
    return !offers.empty();
  }
  bool reserve(const Offer& /*offer*/, const std::string& /*repairer*/) override { return false; }
  [[nodiscard]] bool wants_rivals() const override { return false; }
  [[nodiscard]] bool wants(std::size_t /*edits*/) const override { return !has_enough(); }
  [[nodiscard]] bool has_enough() const override { return submitted.size() >= most_; }

  std::vector<Candidate> submitted;

private:
  std::size_t most_;
};

Ranking sites_of_failing_tests(const PreparedSubject& prepared) {
  Ranking suspects;
  for (const Node site : Program(prepared.runner.program()).sites()) {
    if (std::ranges::any_of(prepared.baseline.tests, [&](const TestRecord& test) {
          return !test.passes() && Test(test).executes(site);
        }))
      suspects.push_back({site, 1});
  }
  return suspects;
}

}  // namespace
}  // namespace detail

class Fixture::Implementation {
public:
  Implementation(const Registry& registry, Request request, std::unique_ptr<detail::Scratch> folder)
      : folder_(std::move(folder)),
        request_(std::move(request)),
        selection_(registry, request_.options),
        session_(request_, false, {.plugins = selection_.subject_plugins(request_)}) {}

  [[nodiscard]] std::vector<detail::Chosen> named(ComponentKind kind, const std::string& id) const {
    return selection_.named(kind, {id});
  }

  template <class Work>
  auto with_session(Work work) {
    session_.run_control().restart();
    try {
      return work(session_);
    } catch (const detail::Interrupted&) {
      throw Error("the fixture's budget ran out.\nGive it a request with a longer one.");
    }
  }

private:
  /// Null unless the fixture wrote the source.
  std::unique_ptr<detail::Scratch> folder_;
  Request request_;
  detail::Selection selection_;
  detail::Session session_;
};

Fixture::Fixture(const Registry& registry, std::string_view source,
                 const std::vector<Example>& tests, std::map<std::string, std::string> options) {
  auto folder = std::make_unique<detail::Scratch>();
  detail::write_file(folder->path() / "main.c", source);
  save_tests({}, tests, folder->path() / "tests");
  Request request{
      .input = LooseFiles{.files = {"main.c"}, .tests = "tests", .working_folder = folder->path()},
      .options = std::move(options)};
  implementation_ =
      std::make_unique<Implementation>(registry, std::move(request), std::move(folder));
}

Fixture::Fixture(const Registry& registry, Request request)
    : implementation_(std::make_unique<Implementation>(registry, std::move(request), nullptr)) {}

Fixture::Fixture(Fixture&& other) noexcept = default;
Fixture& Fixture::operator=(Fixture&& other) noexcept = default;
Fixture::~Fixture() = default;

Program Fixture::program() {
  return implementation_->with_session(
      [](detail::Session& session) { return Program(session.runner().program()); });
}

Ranking Fixture::rank(const std::string& localizer) {
  const auto chosen = implementation_->named(ComponentKind::localizer, localizer);
  return implementation_->with_session(
      [&](detail::Session& session) { return detail::rank_suspects(session, chosen.front()); });
}

std::vector<Candidate> Fixture::search(const std::string& repairer, std::size_t most) {
  const auto chosen = implementation_->named(ComponentKind::repairer, repairer);
  return implementation_->with_session([&](detail::Session& session) {
    detail::RecordingSink sink(most);
    std::vector<std::string> started;
    detail::search(session, chosen, detail::sites_of_failing_tests(session.prepared()), sink,
                   started);
    return std::move(sink.submitted);
  });
}

Judgement Fixture::judge(const std::string& oracle, const Candidate& edits) {
  const auto chosen = implementation_->named(ComponentKind::oracle, oracle);
  auto changes = detail::render(edits);
  if (!changes) throw Error("the edits overlap.\nJoin those that touch the same bytes.");
  return implementation_->with_session([&](detail::Session& session) {
    detail::PatchRanker ranker(session, chosen);
    detail::PlausiblePatch& plausible = ranker.enter(edits, std::move(*changes), "", 0);
    if (!ranker.confirm(plausible)) {
      throw Error(fmt::format("the patch is not plausible. {}\nGive one that passes the tests.",
                              plausible.patch.evidence.back().judgement.reason));
    }
    ranker.compare();
    ranker.judge(plausible);
    return plausible.patch.evidence.back().judgement;
  });
}

}  // namespace aprkit
