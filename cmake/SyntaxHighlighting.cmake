# Defines Parsewright::SyntaxHighlighting: KSyntaxHighlighting for Qt 6, with its definitions and themes.
if(TARGET Parsewright::SyntaxHighlighting)
    return()
endif()
add_library(Parsewright::SyntaxHighlighting INTERFACE IMPORTED)

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    target_link_libraries(Parsewright::SyntaxHighlighting INTERFACE KF6::SyntaxHighlighting)
    return()
endif()

# What packaging/tools/build-syntax-highlighting installs. The system's KF5 package is for Qt 5, and is
# never found under this name.
find_package(Qt6 REQUIRED COMPONENTS Gui Network)
find_package(KF5SyntaxHighlightingQt6 QUIET
    CONFIGS KF5SyntaxHighlightingConfig.cmake
    PATHS "$ENV{XDG_CACHE_HOME}/parsewright/syntax-highlighting"
          "$ENV{HOME}/.cache/parsewright/syntax-highlighting")
if(NOT KF5SyntaxHighlightingQt6_FOUND)
    message(FATAL_ERROR
        "KSyntaxHighlighting for Qt 6 was not found. Install KF6SyntaxHighlighting, or on Debian 12 run "
        "`packaging/dev build`, which builds it. See docs/building.md.")
endif()
target_link_libraries(Parsewright::SyntaxHighlighting INTERFACE KF5::SyntaxHighlighting)
