cmake_minimum_required(VERSION 3.25)
project(fix_file LANGUAGES CXX)

find_package(aprkit 0.1 REQUIRED)

add_executable(fix-file fix_file.cpp)
target_link_libraries(fix-file PRIVATE aprkit::aprkit)
