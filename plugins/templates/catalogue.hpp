#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>

#include <aprkit/localizer.hpp>
#include <aprkit/tests.hpp>

#include "agenda.hpp"
#include "place.hpp"
#include "source.hpp"

namespace aprkit::templates {

/// Every template's candidates for some suspicious statements.
class Catalogue {
public:
  /// `suspects` are distinct sites, with scores up to 1. With `includes_file_scope`, their files'
  /// macros and file-scope declarations are covered too.
  Catalogue(Program program, std::span<const Suspect> suspects, std::span<const Test> failing,
            bool includes_file_scope);

  Agenda& agenda() { return agenda_; }

private:
  std::map<std::string, Source> sources_;
  std::deque<Place> places_;
  Agenda agenda_;
};

}  // namespace aprkit::templates
