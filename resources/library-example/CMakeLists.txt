cmake_minimum_required(VERSION 3.25)
project(sums CXX)
find_package(Parsewright REQUIRED COMPONENTS Engine)

# A grammar put together at run time.
add_executable(sums sums.cpp)
target_link_libraries(sums PRIVATE Parsewright::Engine)

# A parser exported at build time, which needs no library.
add_executable(calc)
parsewright_export(calc ../examples/calc.pwg OPTIONS --main)
