#include "export/verify.h"
#include "support/grammars.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QTest>

namespace pw::test {
namespace {

constexpr const char* lists =
    "%token N /[0-9]+/\n%skip / +/\n"
    "list : '[' items=item* ']' -> List(items) ;\nitem : n=N -> Num(n) | l=list -> l ;\n";

QString summaryOf(const std::vector<NamedCheck>& checks) {
    QStringList lines;
    for (const NamedCheck& check : checks) {
        lines
            << (check.hasPassed ? "+" : "-") +
                   toQString(check.name).section(": ", -1).left(check.name.starts_with("Generated") ? 0 : -1);
    }
    return lines.join(u' ');
}

std::vector<NamedCheck> verifyWith(Recipe (*recipe)(const Export&), const std::vector<VerifyInput>& inputs) {
    Target target = *findTarget("c");
    target.recipe = recipe;
    return verifyExport(compileText(Format::Pwg, lists), {.target = "c"}, target, inputs);
}

} // namespace

class VerifyTest : public QObject {
    Q_OBJECT

private slots:
    static void runsTestsFromTheirOwnStartRules() {
        std::vector<VerifyInput> inputs = inputsOfTests(
            {"lists.pwtest",
             "=== nested\n| [1 [2]]\n=== open\n| [\n--- error\n=== number\nstart: item\n| 1\n"});
        inputs.push_back({.title = "tokens", .text = "[{\"terminal\": \"[\"}]", .isTokenList = true});
        QCOMPARE(summaryOf(verifyWith(findTarget("c")->recipe, inputs)),
                 "+It builds +nested +open +tokens + +It builds from item +number");
    }

    static void showsTheInputsThatDiffer() {
        const auto spoiled = [](const Export& exported) {
            Recipe recipe = findTarget("c")->recipe(exported);
            recipe.build.insert(recipe.build.begin(), {"sed", "-i", "s/Num/Mun/", exported.stem + ".c"});
            return recipe;
        };
        const std::vector<NamedCheck> checks =
            verifyWith(spoiled, {{"empty", "[]"}, {"one", "[1]"}, {"wrong", "]"}});
        QCOMPARE(summaryOf(checks), "+It builds +empty -one +wrong -");
        QCOMPARE(toQString(checks[2].detail), "Preview, with status 0:\nList([Num(\"1\")])\n\n"
                                              "Export, with status 0:\nList([Mun(\"1\")])");
    }

    static void saysWhatToInstall() {
        const auto missing = [](const Export&) { return Recipe{{{"./no-compiler"}}, {"./program"}}; };
        const std::vector<NamedCheck> checks = verifyWith(missing, {{"empty", "[]"}});
        QCOMPARE(summaryOf(checks), "-It builds");
        QVERIFY(toQString(checks[0].detail).endsWith("apt install gcc"));
    }

    static void compilesActionsButNeverRunsThem() {
        const auto verify = [](const std::string& action) {
            return verifyExport(compileText(Format::Pwg, "s : 'a'\n  @c {{ " + action + " }} ;"),
                                {.target = "c"}, *findTarget("c"), {});
        };
        QCOMPARE(summaryOf(verify("abort();")), "+It builds + +It builds with the actions of c");
        const NamedCheck broken = verify("undeclared = 1;").back();
        QVERIFY(!broken.hasPassed);
        QVERIFY2(toQString(broken.detail).contains(":2:9: error"), broken.detail.c_str());
    }

    static void compilesActionsOnlyWhereThereIsACompiler() {
        const auto summaryFor = [](const std::string& target) {
            const Compiled compiled = compileText(Format::Pwg, "s : 'a' @" + target + " {{ $$ = 1; }} ;");
            return summaryOf(verifyExport(compiled, {.target = target}, *findTarget(target), {}));
        };
        QCOMPARE(summaryFor("java"), "+It builds + +It builds with the actions of java");
        QCOMPARE(summaryFor("python"), "+It builds +");
    }
};

PW_TEST(VerifyTest)

} // namespace pw::test

#include "verify_test.moc"
