#pragma once

#include "diagnostics/diagnostic.h"
#include "grammar/grammar.h"

// Each writes a grammar that was read without errors, and warns of what the notation cannot express.
// With an error among those, nothing is written.
namespace pw {

std::string writePwg(const Grammar& grammar, Diagnostics& losses);
std::string writeYacc(const Grammar& grammar, Diagnostics& losses);
std::string writeBnf(const Grammar& grammar, Diagnostics& losses);
std::string writeMarkdown(const Grammar& grammar, Diagnostics& losses);

struct Conversion {
    /// As the command line spells it.
    std::string_view option;
    std::string (*write)(const Grammar&, Diagnostics&);
};

inline constexpr std::array conversions{Conversion{"pwg", writePwg}, Conversion{"yacc", writeYacc},
                                        Conversion{"bnf", writeBnf}, Conversion{"markdown", writeMarkdown}};

} // namespace pw
