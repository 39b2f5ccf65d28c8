#!/usr/bin/env bash
# A project can fetch aprkit from a git URL. It then builds the plugins, and none of aprkit's tests.
# With APRKIT_FULL_FETCH=1 it really builds, which takes minutes, and repairs a file and a project.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

mkdir origin client
cp -r "$source_dir"/{CMakeLists.txt,LICENSE,README.md,cmake,docs,examples,include,libapr,plugins,scripts} origin
git -C origin init --quiet --initial-branch=main
git -C origin add .
git -C origin -c user.name=test -c user.email=test commit --quiet --message=all
cp "$source_dir/examples/embed/fix_file.cpp" client
cat >client/fix_project.cpp <<'END'
#include <iostream>

#include <aprkit/aprkit.hpp>

int main() {
  aprkit::Request request;
  request.input = std::get<aprkit::Project>(aprkit::discover(".").input);
  const auto report = aprkit::repair(aprkit::Registry::with_installed_plugins(), request);
  std::cout << report.patches.at(0).diff;
}
END
cat >client/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(client LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
include(FetchContent)
FetchContent_Declare(aprkit GIT_REPOSITORY file://$PWD/origin GIT_TAG main)
FetchContent_MakeAvailable(aprkit)
add_executable(fix-file fix_file.cpp)
target_link_libraries(fix-file PRIVATE aprkit::aprkit)
add_executable(fix-project fix_project.cpp)
target_link_libraries(fix-project PRIVATE aprkit::aprkit)
# Its own names must stay free.
add_custom_target(templates)
add_custom_target(unit_tests)
END
expect 0 cmake -S client -B client/build -G Ninja
expect 0 ninja -C client/build -t commands
has "$out" 'plugins/templates.so'
has "$out" 'aprkit-agent'
grep 'fix_file.cpp$' "$out" >"$scratch/own"
# A newer compiler needs no flag for C++20.
lacks "$scratch/own" '++17'
lacks "$scratch/own" '-Wextra'

[[ ${APRKIT_FULL_FETCH:-} ]] || exit 0
expect 0 cmake --build client/build --parallel "$(nproc)"
use_subject word-count
expect 0 client/build/fix-file buggy.c tests
has "$out" "+            in_word = 0;"
cp -r "$source_dir/examples/subjects/ledger" .
cd ledger
expect 0 ../client/build/fix-project
has "$out" "entry.amount < -account->overdraft"
