# shellcheck shell=bash disable=SC2034
# What aprkit needs. An entry has four parts, with colons between them: the package of Debian and
# Ubuntu, how to recognise the thing (a program, a <header>, or a path below LLVM's prefix), and the
# packages of Fedora and of Arch. A name that is left empty is the same as Debian's.

# apt, dnf or pacman; empty on another system.
package_manager() {
  case " $(sed -nE 's/^ID(_LIKE)?=//p' "${APRKIT_OS_RELEASE:-/etc/os-release}" 2>/dev/null | tr '"\n' '  ')" in
  *' debian '* | *' ubuntu '*) echo apt ;;
  *' fedora '* | *' rhel '*) echo dnf ;;
  *' arch '*) echo pacman ;;
  esac
}

is_installed() {
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -x installed >/dev/null
}

# The version of LLVM whose packages are wanted. That is the newest whose Clang headers are there,
# which is the one that cmake/dependencies.cmake takes. Otherwise it is 19, on which aprkit is
# tested most, or else the newest that apt knows.
llvm_version() {
  local oldest versions
  oldest=$(sed -n 's/^set(APRKIT_OLDEST_LLVM \([0-9]*\))/\1/p' "${BASH_SOURCE[0]%/*}/../cmake/dependencies.cmake")
  newest() { tr -dc '0-9\n' | awk -v oldest="$oldest" '$1 >= oldest' | sort -n | tail -n 1; }
  versions=$(printf '%s\n' /usr/lib/llvm-*/include/clang/AST/Stmt.h | newest)
  [[ $versions ]] || versions=$(apt-cache pkgnames libclang-common- 2>/dev/null || true)
  if [[ -z $versions || $versions == *-19-* ]]; then echo 19; else newest <<<"$versions"; fi
}
llvm=$(llvm_version)

# llvm_tool NAME: the program as this system calls it.
llvm_tool() { command -v "$1-$llvm" || echo "$1"; }

build_packages=(
  gcc:gcc:: g++:g++:gcc-c++:gcc make:make:: cmake:cmake:: ninja-build:ninja::ninja
  pkgconf:pkg-config:pkgconf-pkg-config:
  "llvm-$llvm-dev:/include/llvm/Support/JSON.h:llvm-devel:llvm"
  "libclang-$llvm-dev:/include/clang/AST/Stmt.h:clang-devel:clang"
  "libclang-cpp$llvm-dev:/lib/libclang-cpp.so:clang-devel:clang"
  "libclang-common-$llvm-dev:/lib/clang:clang-resource-filesystem:clang"
  'libboost-program-options-dev:<boost/program_options.hpp>:boost-devel:boost'
  'libboost-dev:<boost/graph/breadth_first_search.hpp>:boost-devel:boost'
  'libboost-graph-dev:<boost/graph/graphviz.hpp>:boost-devel:boost'
  'libz3-dev:<z3++.h>:z3-devel:z3'
  'libeigen3-dev:<eigen3/Eigen/Core>:eigen3-devel:eigen'
  'libfmt-dev:<fmt/format.h>:fmt-devel:fmt'
  'libspdlog-dev:<spdlog/logger.h>:spdlog-devel:spdlog'
  'libgmp-dev:<gmpxx.h>:gmp-devel:gmp'
  'libpcre2-dev:<pcre2posix.h>:pcre2-devel:pcre2'
  'libtomlplusplus-dev:<toml++/toml.h>:tomlplusplus-devel:tomlplusplus'
  bubblewrap:bwrap:: ccache:ccache::
)
# aprkit links its agent statically, and users' programs with the sanitizers.
[[ $(package_manager) != dnf ]] || build_packages+=(libstdc++-static:rpm:: libasan:rpm:: libubsan:rpm::)
packaging_packages=(file:file:: patchelf:patchelf::)
[[ $(package_manager) != apt ]] || packaging_packages+=(dpkg-dev:dpkg-shlibdeps::)
docs_packages=(doxygen:doxygen::)
test_packages=(
  "${packaging_packages[@]}" chromium:chromium:: jq:jq:: man-db:man::
  slurmctld:slurmctld:slurm-slurmctld:slurm-llnl slurmd:slurmd:slurm-slurmd:slurm-llnl
  slurm-client:sbatch:slurm:slurm-llnl munge:munged:: iproute2:ip:iproute:
  'catch2:<catch2/catch_all.hpp>:catch-devel:' "clang-$llvm:clang:clang:clang" git:git:: valgrind:valgrind::
  patch:patch:: bsdutils:script:util-linux-script:util-linux autoconf:autoreconf:: automake:automake::
  libtool:libtoolize:: meson:meson:: 'libgtest-dev:<gtest/gtest.h>:gtest-devel:gtest'
  'libcriterion-dev:<criterion/criterion.h>:criterion-devel:criterion'
  'libcmocka-dev:<cmocka.h>:libcmocka-devel:cmocka' 'check:<check.h>:check-devel:'
)
csmith_packages=(csmith:csmith:: 'libcsmith-dev:<csmith/csmith.h>:csmith-devel:csmith')
fuzzing_packages=("clang-$llvm:clang:clang:clang" "libclang-rt-$llvm-dev:/lib/clang:compiler-rt:compiler-rt")
# Other versions format and warn differently.
lint_packages=(clang-19:clang-19:clang19:clang19 clang-format-19:clang-format-19:clang19-tools-extra:clang19
  clang-tidy-19:clang-tidy-19:clang19-tools-extra:clang19 shellcheck:shellcheck:ShellCheck:
  abigail-tools:abidiff:libabigail:libabigail)

# is_present DEBIAN-PACKAGE SIGN
is_present() {
  local prefix
  if [[ $manager == apt ]]; then
    is_installed "$1"
  elif [[ $2 == rpm ]]; then
    rpm --query "$1" >/dev/null 2>&1
  elif [[ $2 == '<'* ]]; then
    # Fedora keeps Z3's headers in a folder of their own.
    echo "#include $2" | "${CXX:-c++}" -std=c++20 -I/usr/include/z3 -E -x c++ - >/dev/null 2>&1
  elif [[ $2 == /* ]]; then
    prefix=$("$(llvm_tool llvm-config)" --prefix 2>/dev/null) &&
      [[ -e $prefix$2 || -e $prefix${2/#\/lib/\/lib64} || -e /usr$2 ]]
  else
    command -v "$2" "$2-$llvm" >/dev/null
  fi
}

# Installs those of the entries that are missing. Without apt, it names them and fails.
need() {
  local entry debian sign fedora arch missing=() as_root=() manager
  manager=$(package_manager)
  for entry in "$@"; do
    IFS=: read -r debian sign fedora arch <<<"$entry"
    is_present "$debian" "$sign" && continue
    case $manager in
    dnf) missing+=("${fedora:-$debian}") ;;
    pacman) missing+=("${arch:-$debian}") ;;
    *) missing+=("$debian") ;;
    esac
  done
  ((${#missing[@]} > 0)) || return 0
  mapfile -t missing < <(printf '%s\n' "${missing[@]}" | sort -u)

  if [[ $manager != apt ]]; then
    case $manager in
    dnf) echo "error: packages are missing. Install them with: sudo dnf install ${missing[*]}" ;;
    pacman) echo "error: packages are missing. Install them with: sudo pacman -S --needed ${missing[*]}" ;;
    *) echo "error: packages are missing. Install your system's equivalents of Debian's ${missing[*]}" ;;
    esac >&2
    echo "       Then run this again." >&2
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
