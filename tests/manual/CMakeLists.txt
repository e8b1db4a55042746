add_suite(manual ../support/console_main.cpp examples_test.cpp page.cpp)
add_dependencies(manual-tests parsewright parsewright-library manual-page)
target_compile_definitions(manual-tests PRIVATE PARSEWRIGHT_BUILD_DIR="${PROJECT_BINARY_DIR}")
