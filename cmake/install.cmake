include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/aprkit)

install(TARGETS aprkit EXPORT aprkit-targets)
install(TARGETS aprkit_driver)
install(TARGETS aprkit_agent aprkit_solver RUNTIME DESTINATION ${APRKIT_SUPPORT_INSTALL_DIR})
install(DIRECTORY libapr/symbolic/model DESTINATION ${APRKIT_SUPPORT_INSTALL_DIR})
install(TARGETS aprkit_observer LIBRARY DESTINATION ${APRKIT_SUPPORT_INSTALL_DIR})
install(TARGETS aprkit_server ARCHIVE DESTINATION ${APRKIT_SUPPORT_INSTALL_DIR})
install(DIRECTORY include/aprkit TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

# The public headers need no other package, so the exported targets are the whole configuration.
install(EXPORT aprkit-targets NAMESPACE aprkit:: FILE aprkit-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(aprkit-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/aprkit-config-version.cmake DESTINATION ${package_dir})
