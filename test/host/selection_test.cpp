#include "host/registry/selection.hpp"

#include "helpers.hpp"

namespace aprkit::test {

TEST_CASE("options are typed, bounded and known", "[host]") {
  Registry registry;
  registry.add_oracle("o", "", nullptr)
      .flag("on", false, "")
      .integer("count", 3, 1, 9, "")
      .real("share", 0.5, 0, 1, "")
      .text("name", "", "")
      .choice("mode", {"a", "b"}, "");
  const auto value = [&](const std::string& name, const std::string& text) {
    return Selection(registry, {{"o." + name, text}})
        .named(ComponentKind::oracle, {"o"})
        .at(0)
        .options.at(name);
  };
  CHECK(std::get<bool>(value("on", "true")));
  CHECK(std::get<std::int64_t>(value("count", "9")) == 9);
  CHECK(std::get<double>(value("share", "1e-1")) == 0.1);
  CHECK(std::get<std::string>(value("name", "x=y")) == "x=y");
  CHECK(contains(error_from([&] { value("count", "10"); }), "from 1 to 9"));
  CHECK(contains(error_from([&] { value("count", "2x"); }), "'2x' is no value"));
  CHECK(contains(error_from([&] { value("share", "nan"); }), "from 0 to 1"));
  CHECK(contains(error_from([&] { value("mode", "c"); }), "one of a, b"));
  CHECK(contains(error_from([&] { value("other", "1"); }), "o.count"));
}

TEST_CASE("ids are unique within a kind, and defaults come by priority", "[host]") {
  Registry registry;
  registry.add_repairer("low", "", nullptr).by_default(-1);
  registry.add_repairer("top", "", nullptr).by_default(5);
  registry.add_repairer("spare", "", nullptr);
  registry.add_localizer("top", "", nullptr);
  CHECK(contains(error_from([&] { registry.add_repairer("top", "", nullptr); }),
                 "already registered"));
  CHECK(contains(error_from([&] { registry.add_oracle("a.b", "", nullptr); }), "cannot be the id"));

  const Selection selection(registry, {});
  const std::vector<Chosen> defaults = selection.defaults(ComponentKind::repairer);
  REQUIRE(defaults.size() == 2);
  CHECK(defaults[0].component->id == "top");
  CHECK(contains(error_from([&] { (void)selection.required(ComponentKind::localizer, {}); }),
                 "none is a default"));
}

}  // namespace aprkit::test
