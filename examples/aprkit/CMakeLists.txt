add_executable(aprkit_driver
  annotations.cpp
  commands.cpp
  config.cpp
  console.cpp
  files.cpp
  flags.cpp
  help.cpp
  init.cpp
  interview.cpp
  main.cpp
  options.cpp
  reports.cpp
  signals.cpp
  values.cpp)
aprkit_compile_in_chunks(aprkit_driver ALONE config.cpp files.cpp)
target_link_libraries(aprkit_driver PRIVATE
  aprkit::aprkit aprkit_llvm Boost::program_options fmt::fmt Threads::Threads
  tomlplusplus::tomlplusplus)
file(RELATIVE_PATH to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(aprkit_driver PROPERTIES OUTPUT_NAME aprkit INSTALL_RPATH "$ORIGIN/${to_library}")
get_property(plugins GLOBAL PROPERTY APRKIT_PLUGINS)
add_dependencies(aprkit_driver ${plugins})

# The library runs each task of a batch with this command, and finds it by a link among its parts.
file(MAKE_DIRECTORY ${APRKIT_SUPPORT_BUILD_DIR})
file(CREATE_LINK ../../bin/aprkit ${APRKIT_SUPPORT_BUILD_DIR}/aprkit SYMBOLIC)
file(RELATIVE_PATH to_command ${CMAKE_INSTALL_FULL_LIBDIR}/aprkit ${CMAKE_INSTALL_FULL_BINDIR}/aprkit)
file(CREATE_LINK ${to_command} ${CMAKE_CURRENT_BINARY_DIR}/installed-link SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/installed-link RENAME aprkit
  DESTINATION ${APRKIT_SUPPORT_INSTALL_DIR})
