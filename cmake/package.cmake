set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The aprkit maintainers" CACHE STRING "Who answers for the package")
set(CPACK_PACKAGE_DESCRIPTION
  "Given a program and its tests, aprkit prints a small diff that makes them pass,\nand evidence on how far to trust it. It is a library with plugins, and a command.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# Beside libraries: a compiler for users' programs, the sandbox, and the headers that Clang reads.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gcc, libc6-dev, bubblewrap, libclang-common-${LLVM_VERSION_MAJOR}-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "make, git")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, cmake, g++, slurm-client, valgrind")
include(CPack)
