# shellcheck shell=bash disable=SC2034
# What aprkit needs, as Debian 12 packages. After the colon is how to recognise the same thing on
# another system: a program, a <header>, or a path below LLVM's prefix.

build_packages=(
  gcc:gcc g++:g++ make:make cmake:cmake ninja-build:ninja pkgconf:pkg-config
  llvm-19-dev:/include/llvm/Support/JSON.h
  libclang-19-dev:/include/clang/AST/Stmt.h
  libclang-cpp19-dev:/lib/libclang-cpp.so
  libclang-common-19-dev:/lib/clang/19/include/stddef.h
  'libboost-program-options-dev:<boost/program_options.hpp>'
  'libboost-dev:<boost/graph/breadth_first_search.hpp>'
  'libboost-graph-dev:<boost/graph/graphviz.hpp>'
  'libz3-dev:<z3++.h>'
  'libeigen3-dev:<eigen3/Eigen/Core>'
  'libfmt-dev:<fmt/core.h>'
  'libspdlog-dev:<spdlog/logger.h>'
  'libgmp-dev:<gmpxx.h>'
  'libpcre2-dev:<pcre2posix.h>'
  'libtomlplusplus-dev:<toml++/toml.h>'
  bubblewrap:bwrap ccache:ccache
)
packaging_packages=(dpkg-dev:dpkg-shlibdeps file:file)
docs_packages=(doxygen:doxygen)
test_packages=(
  "${packaging_packages[@]}" chromium:chromium jq:jq man-db:man
  slurmctld:slurmctld slurmd:slurmd slurm-client:sbatch munge:munged iproute2:ip
  'catch2:<catch2/catch.hpp>' clang-19:clang-19 git:git valgrind:valgrind
  patch:patch bsdutils:script autoconf:autoreconf automake:automake libtool:libtoolize meson:meson
  'libgtest-dev:<gtest/gtest.h>' 'libcriterion-dev:<criterion/criterion.h>' 'libcmocka-dev:<cmocka.h>'
  'check:<check.h>'
)
csmith_packages=(csmith:csmith 'libcsmith-dev:<csmith/csmith.h>')
lint_packages=(clang-format-19:clang-format-19 clang-tidy-19:clang-tidy-19 shellcheck:shellcheck
  abigail-tools:abidiff)

is_debian_12() {
  grep -qx 'ID=debian' /etc/os-release 2>/dev/null && grep -qx 'VERSION_ID="12"' /etc/os-release
}

is_present() {
  local package=${1%%:*} sign=${1#*:} prefix
  if is_debian_12; then
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -x installed >/dev/null
  elif [[ $sign == '<'* ]]; then
    echo "#include $sign" | "${CXX:-c++}" -E -x c++ - >/dev/null 2>&1
  elif [[ $sign == /* ]]; then
    prefix=$(llvm-config-19 --prefix 2>/dev/null || llvm-config --prefix 2>/dev/null) &&
      [[ -e $prefix$sign || -e $prefix${sign/#\/lib/\/lib64} ]]
  else
    command -v "$sign" >/dev/null
  fi
}

# Installs those of the entries that are missing or, on another system, names them and fails.
need() {
  local entry missing=() as_root=()
  for entry in "$@"; do
    is_present "$entry" || missing+=("${entry%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0

  if ! is_debian_12; then
    echo "error: these are missing, by their Debian names: ${missing[*]}" >&2
    echo "       Install your system's equivalents, then run this again." >&2
    return 2
  fi
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "error: these packages are missing, and there is no sudo: ${missing[*]}" >&2
      echo "       Install them as root with apt-get, then run this again." >&2
      return 2
    fi
    as_root=(sudo)
  fi
  echo "Installing missing packages: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 || echo "warning: some package lists are out of date" >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
