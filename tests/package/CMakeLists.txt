add_suite(package ../support/console_main.cpp install_test.cpp library_test.cpp)
target_link_libraries(package-tests PRIVATE Parsewright::Engine)
add_dependencies(package-tests parsewright manual-page)
target_compile_definitions(package-tests PRIVATE PARSEWRIGHT_BUILD_DIR="${PROJECT_BINARY_DIR}")

# So that the linter sees it. The test builds it against what is installed.
add_library(library-example OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/resources/library-example/sums.cpp)
target_link_libraries(library-example PRIVATE Parsewright::Engine)
