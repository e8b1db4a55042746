add_library(fuzz-subjects STATIC subjects.cpp)
target_link_libraries(fuzz-subjects PUBLIC test-support)

add_suite(fuzz findings_test.cpp ../support/console_main.cpp)
target_link_libraries(fuzz-tests PRIVATE fuzz-subjects)

# Only Clang can link it: see `packaging/dev fuzz`.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE fuzz-subjects)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
