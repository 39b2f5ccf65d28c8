cmake_minimum_required(VERSION 3.20)
project(ledger C)

add_library(ledger SHARED src/account.c src/date.c src/money.c)
target_include_directories(ledger PUBLIC include)

enable_testing()
foreach(part account date money)
  add_executable(test_${part} tests/test_${part}.c)
  target_link_libraries(test_${part} ledger)
  add_test(NAME ${part} COMMAND test_${part})
endforeach()
