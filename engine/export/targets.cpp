#include "export/c_targets.h"
#include "export/python_target.h"
#include "export/target.h"

#include <algorithm>

namespace pw {

std::span<const Target> exportTargets() {
    static const std::vector<Target> targets{
        {"cpp", "C++17", "C++", {"cpp", "c"}, true, true, generateCpp, cppRecipe, "g++"},
        {"python", "Python", "Python", {"python"}, false, false, generatePython, pythonRecipe, "python3"},
    };
    return targets;
}

const Target* findTarget(std::string_view option) {
    const auto found = std::ranges::find(exportTargets(), option, &Target::option);
    return found == exportTargets().end() ? nullptr : &*found;
}

} // namespace pw
