cmake_minimum_required(VERSION 3.25)
project(boundaries LANGUAGES CXX)

find_package(aprkit 0.1 REQUIRED)

add_library(boundaries MODULE boundaries.cpp)
target_link_libraries(boundaries PRIVATE aprkit::aprkit)
set_target_properties(boundaries PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden)
