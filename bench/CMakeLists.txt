add_subdirectory(measure)

add_executable(fit_prior prior/census.cpp prior/fit.cpp prior/labels.cpp prior/main.cpp
  $<FILTER:$<TARGET_OBJECTS:aprkit_templates>,EXCLUDE,/plugin[.]cpp>)
aprkit_compile_in_chunks(fit_prior ALONE labels.cpp)
target_include_directories(fit_prior PRIVATE . ../plugins)
target_link_libraries(fit_prior PRIVATE aprkit::aprkit fmt::fmt)
add_dependencies(fit_prior aprkit_driver)

add_executable(fit_verdict prior/labels.cpp verdict/field_notes.cpp verdict/main.cpp verdict/model.cpp
  $<FILTER:$<TARGET_OBJECTS:aprkit_witness>,EXCLUDE,/plugin[.]cpp>)
aprkit_compile_in_chunks(fit_verdict ALONE labels.cpp)
target_include_directories(fit_verdict PRIVATE . ../libapr ../plugins)
target_link_libraries(fit_verdict PRIVATE aprkit::aprkit fmt::fmt)
add_dependencies(fit_verdict aprkit_driver)
