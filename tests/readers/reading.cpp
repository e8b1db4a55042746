#include "readers/reading.h"

#include "pipeline/compilation.h"
#include "run/parser.h"
#include "text/qt_strings.h"

#include <QDebug>
#include <QProcess>

#include <array>
#include <ranges>

namespace pw::test {
namespace {

template <class Items, class Print>
QString printAll(const Items& items, const char* separator, Print print) {
    QStringList texts;
    for (const auto& item : items) {
        texts.append(print(item));
    }
    return texts.join(QLatin1String(separator));
}

QString printShape(const Shape& shape) {
    const QString parts = printAll(shape.parts, ", ", printShape);
    switch (shape.kind) {
    case Shape::Kind::Label:
        return toQString(shape.text);
    case Shape::Kind::Node:
        return toQString(shape.text) + u'(' + parts + u')';
    case Shape::Kind::List:
        return u'[' + parts + u']';
    case Shape::Kind::Splice:
        return QStringLiteral("...") + parts;
    case Shape::Kind::Text:
        return u'"' + toQString(shape.text) + u'"';
    default:
        break;
    }
    return QStringLiteral("null");
}

QString printChoice(const Grammar& grammar, const std::vector<Alternative>& alternatives);

QString printElements(const Grammar& grammar, const std::vector<Element>& elements) {
    return printAll(elements, " ", [&](const Element& element) {
        QString text = toQString(element.label.empty() ? "" : element.label + "=");
        if (element.kind == Element::Kind::Token) {
            text += toQString(grammar.tokens[element.token].name);
        } else if (element.kind == Element::Kind::Rule) {
            text += toQString(grammar.rules[element.rule].name);
        } else {
            text += element.kind == Element::Kind::Action
                        ? QStringLiteral("{}")
                        : u'(' + printChoice(grammar, element.alternatives) + u')';
        }
        text += toQString(std::array{"", "?", "*", "+"}[static_cast<size_t>(element.repeat)]);
        return element.separator.empty() ? text
                                         : text + u'[' + printElements(grammar, element.separator) + u']';
    });
}

QString printChoice(const Grammar& grammar, const std::vector<Alternative>& alternatives) {
    return printAll(alternatives, " | ", [&](const Alternative& alternative) {
        QString text = alternative.elements.empty() ? QStringLiteral("%empty")
                                                    : printElements(grammar, alternative.elements);
        if (alternative.precedenceToken) {
            text += toQString(" %prec " + grammar.tokens[*alternative.precedenceToken].name);
        }
        return alternative.shape ? text + QStringLiteral(" -> ") + printShape(*alternative.shape) : text;
    });
}

} // namespace

Reading::Reading(Format format, std::string text, std::optional<std::string> lexer) {
    sources.add({"grammar", std::move(text)});
    if (lexer) {
        sources.add({"lexer", std::move(*lexer)});
    }
    grammar = readGrammar(format, sources, diagnostics);
}

QString Reading::rules() const {
    return printAll(grammar.rules, "; ", [&](const Rule& rule) {
        return (toQString(rule.name + ": ") + printChoice(grammar, rule.alternatives)).trimmed();
    });
}

QString Reading::tokens() const {
    return printAll(grammar.tokens, " ", [](const Token& token) { return toQString(token.name); });
}

QString Reading::problems() const {
    return printAll(diagnostics, ", ", [&](const Diagnostic& diagnostic) {
        const Location place = sources.locate(diagnostic.span.begin);
        return QStringLiteral("%1:%2 %3")
            .arg(place.line)
            .arg(place.column)
            .arg(toQString(diagnostic.problem->code));
    });
}

std::string Reading::fixed() const {
    std::string text(sources.text(sources.fileSpan(0)));
    for (const Diagnostic& each : std::views::reverse(diagnostics)) {
        if (each.fix) {
            text.replace(each.fix->span.begin, each.fix->span.size(), each.fix->text);
        }
    }
    return text;
}

QString tokensOf(Format format, std::string grammar, std::optional<std::string> lexer, std::string_view input,
                 std::optional<std::string> answers) {
    Request request{format, {"grammar", std::move(grammar)}};
    if (answers) {
        request.answers = {"answers", std::move(*answers)};
    }
    if (lexer) {
        request.lexer = {"lexer", std::move(*lexer)};
    }
    const auto compilation = compile(std::move(request));
    if (compilation->analysis() == nullptr) {
        return toQString(compilation->diagnostics.front().problem->code);
    }
    const Run run = Parser(compilation).tokenize(input);
    QString text = printAll(run.tokens, " ", [&](const Lexeme& each) {
        return toQString(compilation->grammar.tokens[each.token].name) + u':' +
               toQString(input.substr(each.span.begin, each.span.size()));
    });
    return run.error ? (text + QStringLiteral(" !%1").arg(run.error->span.begin)).trimmed() : text;
}

std::optional<QByteArray> outputOf(const QString& program, const QStringList& arguments,
                                   const QString& directory) {
    QProcess process;
    process.setWorkingDirectory(directory);
    process.start(program, arguments);
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0) {
        qWarning().noquote() << program << process.readAllStandardError().left(2000);
        return std::nullopt;
    }
    return process.readAllStandardOutput();
}

std::string Chooser::regex(int depth, std::initializer_list<std::string_view> atoms,
                           std::initializer_list<std::string_view> openers) {
    std::string text;
    for (size_t count = 1 + below(3); count > 0; --count) {
        if (depth > 0 && below(3) == 0) {
            text += oneOf(openers);
            text += regex(depth - 1, atoms, openers);
            text += ')';
        } else {
            text += oneOf(atoms);
        }
        text += oneOf({"", "", "", "", "", "?", "*", "+", "{2}", "{1,2}", "{0,2}", "{2,}"});
        text += count > 1 && below(4) == 0 ? "|" : "";
    }
    return text;
}

} // namespace pw::test
