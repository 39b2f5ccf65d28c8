add_executable(aprkit_driver
  commands.cpp
  config.cpp
  console.cpp
  files.cpp
  flags.cpp
  help.cpp
  init.cpp
  interview.cpp
  main.cpp
  makefile.cpp
  options.cpp
  reports.cpp
  signals.cpp
  survey.cpp
  values.cpp
  tasks/batch.cpp
  tasks/child.cpp
  tasks/executors.cpp
  tasks/shards.cpp
  tasks/slurm.cpp
  tasks/subjects.cpp
  tasks/task.cpp)
aprkit_compile_in_chunks(aprkit_driver ALONE config.cpp files.cpp makefile.cpp)
target_link_libraries(aprkit_driver PRIVATE
  aprkit::aprkit aprkit_llvm Boost::program_options fmt::fmt Threads::Threads
  tomlplusplus::tomlplusplus)
file(RELATIVE_PATH to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(aprkit_driver PROPERTIES OUTPUT_NAME aprkit INSTALL_RPATH "$ORIGIN/${to_library}")

get_property(plugins GLOBAL PROPERTY APRKIT_PLUGINS)
add_dependencies(aprkit_driver ${plugins})
