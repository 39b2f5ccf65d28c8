include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/aprkit)

install(TARGETS aprkit EXPORT aprkit-targets)
install(TARGETS aprkit_driver)
install(TARGETS aprkit_agent aprkit_solver RUNTIME DESTINATION ${APRKIT_SUPPORT_INSTALL_DIR})
install(DIRECTORY libapr/symbolic/model DESTINATION ${APRKIT_SUPPORT_INSTALL_DIR})
install(TARGETS aprkit_runtime_cases aprkit_runtime_driver aprkit_runtime_observer
  aprkit_runtime_slicer aprkit_runtime_fallback
  LIBRARY DESTINATION ${APRKIT_SUPPORT_INSTALL_DIR})
install(TARGETS aprkit_server ARCHIVE DESTINATION ${APRKIT_SUPPORT_INSTALL_DIR})
install(DIRECTORY include/aprkit TYPE INCLUDE)
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC FILES_MATCHING PATTERN *.md PATTERN *.png)
install(FILES examples/aprkit/completion.bash RENAME aprkit
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

add_custom_command(OUTPUT aprkit.1 VERBATIM
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/manual.sh $<TARGET_FILE:aprkit_driver> aprkit.1
  DEPENDS aprkit_driver scripts/manual.sh examples/aprkit/aprkit.1.in)
add_custom_target(aprkit_manual ALL DEPENDS aprkit.1)
install(FILES ${PROJECT_BINARY_DIR}/aprkit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# Its paths start from its own folder, so that the prefix can move.
file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/aprkit.pc.in aprkit.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/aprkit.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The public headers need no other package, so the exported targets are the whole configuration.
install(EXPORT aprkit-targets NAMESPACE aprkit:: FILE aprkit-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(aprkit-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/aprkit-config-version.cmake DESTINATION ${package_dir})
