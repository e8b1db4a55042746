#include "export/c_targets.h"
#include "export/java_family.h"
#include "export/lean/lean_target.h"
#include "export/lean/verification.h"
#include "export/python_target.h"
#include "export/target.h"

#include <algorithm>

namespace pw {

std::span<const Target> exportTargets() {
    static const std::vector<Target> targets{
        {"cpp", "C++17", "C++", {"cpp"}, true, true, generateCpp, cppRecipe, "g++"},
        {"c", "C99", "C", {"c"}, true, true, generateC, cRecipe, "gcc"},
        {"python", "Python", "Python", {"python"}, false, false, generatePython, pythonRecipe, "python3"},
        {"java", "Java", "Java", {"java"}, false, false, generateJava, javaRecipe, "default-jdk-headless"},
        {"javascript",
         "JavaScript",
         "JavaScript",
         {"javascript"},
         false,
         false,
         generateJavaScript,
         javaScriptRecipe,
         "nodejs"},
        {"wasm", "WebAssembly", "JavaScript", {}, false, true, generateWasm, wasmRecipe, "nodejs"},
        {"lean", "Lean 4", "Lean", {}, false, false, generateLean, nullptr, {}, proveInLean, "Parsewright/"},
    };
    return targets;
}

const Target* findTarget(std::string_view option) {
    const auto found = std::ranges::find(exportTargets(), option, &Target::option);
    return found == exportTargets().end() ? nullptr : &*found;
}

} // namespace pw
