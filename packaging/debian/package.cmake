set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME parsewright)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The Parsewright authors <parsewright@example.org>"
    CACHE STRING "The maintainer that the Debian package names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for writing, debugging and exporting grammars")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Parsewright shows a grammar's automaton, explains its conflicts, and steps
forward and back through a parse. It opens Bison, REx, Hermes, TMeta and
textbook grammars, and exports parsers in C++, C, Python, Java, JavaScript,
WebAssembly and Lean. This package has the window, the command line and the
C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, so that no library names it. Graphviz's layout comes with libgvc.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang, lld, wasi-libc, libclang-rt-dev-wasm32")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, qt6-base-dev")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/follow_policy.cmake)
include(CPack)
