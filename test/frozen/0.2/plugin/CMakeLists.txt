cmake_minimum_required(VERSION 3.25)
project(calendar LANGUAGES CXX)

find_package(aprkit 0.2 REQUIRED)

add_library(calendar MODULE calendar.cpp)
target_link_libraries(calendar PRIVATE aprkit::aprkit)
set_target_properties(calendar PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden)
