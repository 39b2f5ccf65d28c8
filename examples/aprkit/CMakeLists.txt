add_executable(aprkit_driver commands.cpp config.cpp console.cpp help.cpp init.cpp interview.cpp main.cpp
  makefile.cpp options.cpp signals.cpp survey.cpp values.cpp)
aprkit_compile_in_chunks(aprkit_driver ALONE config.cpp makefile.cpp)
target_link_libraries(aprkit_driver PRIVATE
  aprkit::aprkit Boost::program_options fmt::fmt Threads::Threads tomlplusplus::tomlplusplus)
file(RELATIVE_PATH to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(aprkit_driver PROPERTIES OUTPUT_NAME aprkit INSTALL_RPATH "$ORIGIN/${to_library}")

get_property(plugins GLOBAL PROPERTY APRKIT_PLUGINS)
add_dependencies(aprkit_driver ${plugins})
