# Gives Parsewright::cli and parsewright_export; and with the component Engine, Parsewright::Engine.
include(${CMAKE_CURRENT_LIST_DIR}/ParsewrightTools.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/ParsewrightExport.cmake)

# Exported parsers need no Qt, so only those who ask for the engine must have it.
if("Engine" IN_LIST Parsewright_FIND_COMPONENTS)
    include(CMakeFindDependencyMacro)
    find_dependency(Qt6 6.4 COMPONENTS Core)
    include(${CMAKE_CURRENT_LIST_DIR}/ParsewrightEngine.cmake)
endif()
