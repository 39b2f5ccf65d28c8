#!/usr/bin/env bash
# The check of the layers accepts the library, and notices each rule being broken.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

cp -r "$source_dir/libapr" .
expect 0 "$source_dir/scripts/layering.sh" libapr

# breaks FILE LINE MESSAGE
breaks() {
  mkdir -p "libapr/${1%/*}" && echo "$2" >"libapr/$1"
  expect 1 "$source_dir/scripts/layering.sh" libapr
  has "$err" "$3"
  rm "libapr/$1"
}
breaks subject/tests/new.cpp '#include "evaluate/baseline.hpp"' 'subject includes a later layer'
breaks report/new.hpp '#include "../host/session.hpp"' 'climbs out of its folder'
breaks search/new.cpp 'std::get_if<Project>(&request.input);' 'the kind of a subject'
breaks host/new.cpp '::fork();' 'starts a process'
breaks host/new.cpp '#include <spdlog/spdlog.h>' 'uses spdlog'
breaks other/new.cpp '' 'other/ is no layer'
