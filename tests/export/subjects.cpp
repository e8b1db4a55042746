#include "subjects.h"

#include "support/grammars.h"
#include "support/random_grammar.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>

namespace pw::test {
namespace {

constexpr size_t depth = 20'000;

std::string repeated(std::string_view text, size_t count) {
    std::string all;
    while (count-- > 0) {
        all += text;
    }
    return all;
}

std::string nested(size_t levels, std::string_view middle) {
    return repeated("(", levels).append(middle) + repeated(")", levels);
}

Subject written(const QString& name, const std::string& file, std::string text,
                std::vector<std::string> inputs) {
    // A rule of a .pwg file begins in the first column.
    text = QByteArray::fromStdString(text).replace("\n            ", "\n").toStdString();
    return {name, {.format = *formatOfFile(file), .grammar = {file, std::move(text)}}, std::move(inputs)};
}

QStringList filesBelow(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    for (QDirIterator files(folder, patterns, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        paths << files.next();
    }
    paths.sort();
    return paths;
}

Subject ofFile(const QString& name, const QString& path, const QStringList& inputs) {
    const std::string file = QFileInfo(path).fileName().toStdString();
    Subject subject{name, {.format = *formatOfFile(file), .grammar = {file, fileText(path)}}, {}};
    for (const QString& input : inputs) {
        subject.inputs.push_back(fileText(input));
    }
    return subject;
}

void addExamples(std::vector<Subject>& subjects) {
    const QString folder = PARSEWRIGHT_SOURCE_DIR "/resources/examples";
    for (const QString& path : filesBelow(folder, {"*"})) {
        const QFileInfo file(path);
        if (!formatOfFile(path.toStdString()) || file.baseName() == "new") {
            continue;
        }
        Subject& subject = subjects.emplace_back(
            ofFile(file.fileName(), path, filesBelow(folder, {file.baseName() + ".txt", "*.json"})));
        if (const QString lexer = file.dir().filePath(file.baseName() + ".l"); QFileInfo::exists(lexer)) {
            subject.request.lexer = {lexer.toStdString(), fileText(lexer)};
        }
    }
}

void addRandomGrammars(std::vector<Subject>& subjects) {
    using enum Algorithm;
    uint32_t seed = 0;
    for (uint32_t round = 0; round < rounds(1); ++round) {
        for (const Algorithm algorithm : {Lr0, Slr, Lalr, Pager, Ielr, CanonicalLr, Glr, Ll, Peg}) {
            Subject subject;
            do {
                const RandomGrammar grammar = RandomGrammar::make(++seed, algorithm == Ielr);
                subject = written(QStringLiteral("random/%1").arg(seed), "random.y", grammar.yaccText(),
                                  allStrings(grammar.tokens, 4));
                subject.request.algorithm = algorithm;
            } while (compile(subject.request)->diagnostics.hasErrors());
            subjects.push_back(std::move(subject));
        }
    }
}

void applyRexSettings(const QString& path, Request& request) {
    const QJsonObject settings = QJsonDocument::fromJson(QByteArray::fromStdString(fileText(path))).object();
    const QString algorithm = settings["algorithm"].toString();
    request.algorithm = algorithm == "ll"      ? Algorithm::Ll
                        : algorithm == "glalr" ? Algorithm::Glr
                                               : Algorithm::Lalr;
    request.lookahead = settings["k"].toInt();
    request.backtracks = settings["backtrack"].toBool();
    request.startRule = settings["start"].toString().toStdString();
}

void addCorpus(std::vector<Subject>& subjects) {
    const QString corpus = corpusPath(".");
    if (corpus.isEmpty()) {
        return;
    }
    for (const QString& path : filesBelow(corpus, {"*.ebnf", "*.gr", "*.hgr", "*.lig", "*.tmeta", "*.y"})) {
        const QDir folder = QFileInfo(path).dir();
        if (path.contains("/rejected/")) {
            continue;
        }
        subjects.push_back(ofFile(QDir(corpus).relativeFilePath(path), path,
                                  filesBelow(folder.path(), {"*.txt", "*.input", "source"})));
        if (folder.exists("case.json")) {
            applyRexSettings(folder.filePath("case.json"), subjects.back().request);
        }
    }
}

} // namespace

std::vector<Subject> machineSubjects() {
    return {
        written("shapes", "shapes.pwg", R"pwg(
            %token NUM /[0-9]+(\.[0-9]+)?/ NAME /\pL+/ RUN /#*!/
            %token OPEN '"' -> push(text)
            %skip /\s+/
            %mode text { %token TEXT /[^"]+/ %token CLOSE '"' -> pop }
            %left '+'
            %right '^'
            e : l=e '+' r=e -> Add(left=l, right=r) | l=e '^' r=e -> Power(l, r, l)
              | f=NAME '[' a=list(e, ',') ']' -> Call(f, ...a, "constant") | '(' e ')' | n=NUM -> n
              | OPEN TEXT? CLOSE | '{' all=rest '}' -> Block(all) | RUN | '#'
              | '<' a=e? ':' b=NUM* '>' -> %appended(%named(Some, %present(a, %sole(b))), %otherwise(a, [x="none", ...b]))
              | '@' a=twice '@' -> Twice(a, [...a, a]) ;
            twice : n=NUM -> [n] | a=twice ',' n=NUM -> [...a, n] | a=twice ';' -> [last=a, ...a] ;
            rest : -> [] | n=NUM more=rest -> [n, ...more] ;)pwg",
                {nested(depth, "1"), "1" + repeated("+2", depth), "{" + repeated("1 ", depth) + "}",
                 "é[\"文\n\"]", repeated("#", 200), "1. 2", "1 +\t\x01 é",
                 repeated("é[1]+", 80) + "?" + repeated("é", 300)}),
        written("names and recovery", "2 naïve {{class}}.y", R"y(
            %token class None int NULL END PLUS plus a.b a_b a-b
            %%
            self: %empty | self new ;
            new: Token ';' | error ';' | "??/" "*/" "é" | '"' '\\' | '+' PLUS plus | "'''" "${x}" "\\u000a" ;
            Token: class Node | None int | NULL END { } a.b ;
            Node: a_b | a-b | '(' Node ')' ;)y",
                {"class a_b; class; ?; None int;", "class a-b; class", ";;;class",
                 repeated("?; None int;\n", 1002), "class " + nested(depth, "a_b") + ";"}),
        written("contextual LALR(2)", "words.ebnf", R"ebnf(
            S ::= (X 'b' 'c' | Y 'b' Word)+ '.'?
            X ::= 'a'
            Y ::= 'a'
            Blank ::= Space | Comment /* ws: definition */
            Comment ::= '(:' (Comment | Letter)* ':)' /* ws: explicit */
            <?TOKENS?>
            Word ::= [d-z<&#xE9] [a-z]*
            Letter ::= [a-z ]
            Space ::= [ #xA]+)ebnf",
                {"a b c a (: x (: y :) :) b é.", "a b c ?", "a (: x", "a b <z a", "a b c . a"}),
        written("LL(3) with operators", "operators.pwg", R"pwg(
            %algorithm ll(3)
            %left '+'
            %right '^'
            s : 'a' 'b' 'c' | 'a' 'b' e (',' e)* ;
            e : l=e '+' r=e -> Add(l, r) | e '^' e | '(' e ')' | 'n' | p=pair '!' -> Second(%inner("1"), p) ;
            pair : '[' e ']' -> null ;)pwg",
                {"ab" + nested(depth, "n"), "abn" + repeated("^n", depth), "a b", "ab(n"}),
        written("PEG with patterns", "tags.pwg", R"pwg(
            %algorithm peg
            %token CALL /\w+(?=\s*\()/ NAME /\w+/ TAG /<(\pL+)>.*?<\/\1>/i
            %token KEY /(\w+)=(\w+)/ -> emit(KEY, 1), emit(NAME, 2)
            %skip /\s+/
            s : (e '+' e | CALL ! e ';' | KEY NAME | e)* ;
            e : '(' e ')' '*' | '(' e ^')' | NAME | TAG ;)pwg",
                {"f (g); k=v <É>x</é>", "<a>x</b>", "<a>\xFF</a>", "f (g)", nested(2000, "n"),
                 repeated("(", 300) + "n"}),
        written("GLR", "forks.y", R"y(
            %glr-parser
            %%
            s: %empty | s l; l: a 'y' 'y' | b 'y' 'z' | e l 'w' %dprec 1;
            a: 'x'; b: 'x'; e: 'e' | 'e' 'e' 'e' 'v';)y",
                {"exyzw", "xy", "xyx", repeated("xyz", depth)}),
    };
}

std::vector<Subject> otherSubjects() {
    std::vector<Subject> subjects;
    addExamples(subjects);
    addRandomGrammars(subjects);
    addCorpus(subjects);
    return subjects;
}

} // namespace pw::test
