cmake_minimum_required(VERSION 3.25)
project(fix_project LANGUAGES CXX)

find_package(aprkit 0.2 REQUIRED)

add_executable(fix-project fix_project.cpp)
target_link_libraries(fix-project PRIVATE aprkit::aprkit)
