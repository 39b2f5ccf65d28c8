# The runtime's headers are pasted into woven files, so the library carries their text.
function(aprkit_read_headers variable)
  set(text "")
  foreach(header ${ARGN})
    file(READ runtime/${header} header_text)
    string(REGEX REPLACE "#include \"runtime/[a-z_]+.h\"" "" header_text "${header_text}")
    string(APPEND text "${header_text}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS runtime/${header})
  endforeach()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()
aprkit_read_headers(APRKIT_PROBES_TEXT probes.h)
aprkit_read_headers(APRKIT_CALLS_TEXT slice_events.h calls.h)
aprkit_read_headers(APRKIT_DRIVEN_TEXT driven.h)
aprkit_read_headers(APRKIT_INTERPRETER_TEXT step.h arithmetic.h hole.h interpreter.h)
aprkit_read_headers(APRKIT_OPENING_TEXT concolic.h shadow.h opening.h)
aprkit_read_headers(APRKIT_TRACING_TEXT trace.h objects.h visits.h)
aprkit_read_headers(APRKIT_CONTROL_TEXT control.h system_call.h)
configure_file(instrument/weave/runtime_text.hpp.in
  generated/instrument/weave/runtime_text.hpp @ONLY)

file(READ report/page.css APRKIT_PAGE_STYLE)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report/page.css)
configure_file(report/page_style.hpp.in generated/report/page_style.hpp @ONLY)

# The library's code as objects, so that unit tests can reach what the shared library hides.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
# Each folder named `agent` is a program of its own.
list(FILTER sources EXCLUDE REGEX "/agent/")
add_library(aprkit_core OBJECT ${sources})
aprkit_compile_in_chunks(aprkit_core)
target_include_directories(aprkit_core PUBLIC
  ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_compile_definitions(aprkit_core PRIVATE APRKIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(aprkit_core PUBLIC
  aprkit_clang Boost::headers fmt::fmt PkgConfig::PCRE2 Threads::Threads ${CMAKE_DL_LIBS}
  PRIVATE spdlog::spdlog tomlplusplus::tomlplusplus)

add_library(aprkit SHARED)
add_library(aprkit::aprkit ALIAS aprkit)
target_link_libraries(aprkit PRIVATE aprkit_core)
target_link_options(aprkit PRIVATE
  LINKER:--no-undefined LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_compile_features(aprkit PUBLIC cxx_std_20)
target_include_directories(aprkit PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
file(STRINGS ${PROJECT_SOURCE_DIR}/include/aprkit/version.hpp abi REGEX "plugin_abi = ")
string(REGEX REPLACE ".* = ([0-9]+).*" "\\1" abi "${abi}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../include/aprkit/version.hpp)
set_target_properties(aprkit PROPERTIES VERSION ${abi}.${PROJECT_VERSION} SOVERSION ${abi}
  INSTALL_RPATH_USE_LINK_PATH ON LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)

# It forks for every command, which is quicker with few libraries mapped.
add_executable(aprkit_agent
  process/agent/descendants.cpp process/agent/landlock.cpp process/agent/main.cpp)
target_include_directories(aprkit_agent PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_options(aprkit_agent PRIVATE -static-libstdc++ -static-libgcc)
set_target_properties(aprkit_agent PROPERTIES
  OUTPUT_NAME aprkit-agent RUNTIME_OUTPUT_DIRECTORY ${APRKIT_SUPPORT_BUILD_DIR})

add_executable(aprkit_solver symbolic/smt/agent/main.cpp symbolic/smt/agent/translation.cpp)
target_include_directories(aprkit_solver PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(aprkit_solver PRIVATE PkgConfig::Z3)
set_target_properties(aprkit_solver PROPERTIES
  OUTPUT_NAME aprkit-solver RUNTIME_OUTPUT_DIRECTORY ${APRKIT_SUPPORT_BUILD_DIR})

# The symbolic engine reads its model of the C library as source.
file(GLOB_RECURSE model CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/symbolic symbolic/model/*)
foreach(file ${model})
  configure_file(symbolic/${file} ${APRKIT_SUPPORT_BUILD_DIR}/${file} COPYONLY)
endforeach()

# These join users' programs, so they must not depend on how aprkit itself is built.
add_library(aprkit_server STATIC runtime/image.c runtime/in_process.c runtime/interpreter.c
  runtime/opening.c runtime/server.c)
target_include_directories(aprkit_server PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(aprkit_server PRIVATE -O2 -fno-lto -fno-sanitize=all)
set_target_properties(aprkit_server PROPERTIES
  OUTPUT_NAME server ARCHIVE_OUTPUT_DIRECTORY ${APRKIT_SUPPORT_BUILD_DIR})

foreach(module cases driver fallback observer slicer)
  file(GLOB sources CONFIGURE_DEPENDS runtime/${module}.c runtime/${module}/*.c)
  add_library(aprkit_runtime_${module} MODULE ${sources})
  target_include_directories(aprkit_runtime_${module} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(aprkit_runtime_${module} PRIVATE _GNU_SOURCE)
  target_compile_options(aprkit_runtime_${module} PRIVATE -O2 -fno-sanitize=all)
  target_link_options(aprkit_runtime_${module} PRIVATE -fno-sanitize=all -static-libgcc)
  target_link_libraries(aprkit_runtime_${module} PRIVATE ${CMAKE_DL_LIBS})
  set_target_properties(aprkit_runtime_${module} PROPERTIES
    PREFIX "" OUTPUT_NAME ${module} LIBRARY_OUTPUT_DIRECTORY ${APRKIT_SUPPORT_BUILD_DIR})
  add_dependencies(aprkit aprkit_runtime_${module})
endforeach()

# Its loops must not become calls of the C library, which the sanitizers check.
target_compile_options(aprkit_runtime_driver PRIVATE -fno-builtin -fvisibility=hidden)
target_link_options(aprkit_runtime_fallback PRIVATE LINKER:-z,initfirst)

add_dependencies(aprkit aprkit_agent aprkit_server aprkit_solver)
