#include "shell/examples.h"

#include <QCoreApplication>

namespace pw {
namespace {

class Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)
};

} // namespace

std::vector<Example> examples() {
    return {
        {Examples::tr("&Calculator"), u"calc.pwg"_qs, u"calc.txt"_qs},
        {Examples::tr("&JSON"), u"json.pwg"_qs, u"planets.json"_qs},
        {Examples::tr("&Textbook Expressions"), u"expressions.bnf"_qs, u"expressions.txt"_qs},
        {Examples::tr("&Dangling Else"), u"dangling-else.pwg"_qs, u"dangling-else.txt"_qs},
        {Examples::tr("JSON in T&Meta"), u"json.tmeta"_qs, u"planets.json"_qs},
        {Examples::tr("JSON in &Lean Parser Generator"), u"json.lig"_qs, u"planets.json"_qs},
        {Examples::tr("&Queries in REx"), u"query.ebnf"_qs, u"query.txt"_qs},
        {Examples::tr("Formulas in &Hermes"), u"formulas.hgr"_qs, u"formulas.txt"_qs},
        {Examples::tr("Settings File in &Yacc and Flex"), u"settings.y"_qs, u"settings.txt"_qs,
         u"settings.l"_qs},
        {Examples::tr("A Compiler in &FOLD"), u"tiny.pwg"_qs, u"tiny.txt"_qs, {}, u"tiny.fold"_qs},
        {Examples::tr("&Words: Functions in FOLD"), u"calc.pwg"_qs, u"calc.txt"_qs, {}, u"words.fold"_qs}};
}

std::vector<Example> newGrammars() {
    return {
        {u"&Parsewright"_qs, u"new.pwg"_qs}, {Examples::tr("Te&xtbook"), u"new.bnf"_qs},
        {u"&Yacc"_qs, u"new.y"_qs},          {u"&REx"_qs, u"new.ebnf"_qs},
        {u"&TMeta"_qs, u"new.tmeta"_qs},     {u"&Lean Parser Generator"_qs, u"new.lig"_qs},
        {u"&Hermes"_qs, u"new.hgr"_qs},
    };
}

} // namespace pw
