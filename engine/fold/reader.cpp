#include "fold/reader.h"

#include "diagnostics/fold_problems.h"
#include "fold/expression_reader.h"
#include "readers/common/stray_text.h"

namespace pw::fold {
namespace {

class FileReader : ExpressionReader {
public:
    FileReader(Cursor file, Reporter& reporter) : ExpressionReader(file, reporter), m_reporter(reporter) {}

    FileSyntax readAll() {
        while (!input().at(Word::End)) {
            try {
                declaration();
            } catch (const Unreadable&) {
                while (!input().at(Word::End) && !atDeclaration()) {
                    input().take();
                }
            }
        }
        return std::move(m_file);
    }

private:
    bool atDeclaration() {
        return (at("pass") || at("fn") || at("type") || at("keys") ||
                (at("var") && input().atFirstColumn())) &&
               input().at(Word::Name, 1) && !at("if", 1);
    }

    void declaration() {
        if (accept("pass")) {
            pass(m_file.passes.emplace_back(PassSyntax{name()}));
            return;
        }
        if (accept("fn")) {
            function(m_file.functions.emplace_back(FunctionSyntax{name()}));
        } else if (accept("var")) {
            variable(m_file.variables);
        } else if (accept("type")) {
            choices(m_file.types.emplace_back(TypeSyntax{name()}).constructors, &FileReader::type);
        } else if (accept("keys")) {
            choices(m_file.keySets.emplace_back(KeysSyntax{name()}).keys, &FileReader::key);
        } else {
            input().reportUnexpected(folding::expectedDeclaration);
            throw Unreadable{};
        }
        expect(";");
    }

    void choices(std::vector<Syntax>& found, Syntax (ExpressionReader::*read)()) {
        expect("=");
        accept("|");
        do {
            found.push_back((this->*read)());
        } while (accept("|"));
    }

    void function(FunctionSyntax& function) {
        expect("(");
        items(")", [&] {
            ParameterSyntax& parameter = function.parameters.emplace_back(ParameterSyntax{name()});
            expect(":");
            parameter.type = type();
        });
        if (accept(":")) {
            function.result = type();
        }
        expect("=");
        function.body = expression();
    }

    void variable(std::vector<VariableSyntax>& variables) {
        VariableSyntax& variable = variables.emplace_back(VariableSyntax{name()});
        if (accept(":")) {
            variable.type = type();
        }
        if (!variable.type || at("=")) {
            expect("=");
            variable.value = expression();
        }
    }

    void pass(PassSyntax& pass) {
        if (!at("up") && !at("down") && !at("both")) {
            refuse(folding::expectedDirection);
        }
        pass.direction = at("up") ? Direction::Up : at("down") ? Direction::Down : Direction::Both;
        input().take();
        pass.repeats = accept("repeat");
        expect("{");
        while (!at("}") && !input().at(Word::End) && !atDeclarationAfterPass()) {
            try {
                member(pass);
                expect(";");
            } catch (const Unreadable&) {
                skipRule();
            }
        }
        expect("}");
    }

    void member(PassSyntax& pass) {
        if (input().at(Word::Name, 1) && !at("if", 1) && accept("var")) {
            variable(pass.variables);
        } else if (at("->", 1) && accept("end")) {
            if (pass.ending) {
                m_reporter.report(reading::repeatedDirective, input().previous().span, {"end"});
            }
            expect("->");
            pass.ending = expression();
        } else {
            pass.rules.push_back(rule(pass));
        }
    }

    RuleSyntax rule(const PassSyntax& pass) {
        RuleSyntax rule;
        const uint32_t begin = input().peek().span.begin;
        if (at(":", 1)) {
            rule.name = name().name;
            accept(":");
        }
        rule.direction = pass.direction == Direction::Down ? Direction::Down : Direction::Up;
        const bool isPattern =
            at("->", 1) || at("@", 1) || at("if", 1) || (at("(", 1) && input().touchesPrevious(1));
        if ((at("up") || at("down")) && !isPattern) {
            rule.direction = at("up") ? Direction::Up : Direction::Down;
            if (pass.direction != Direction::Both && pass.direction != rule.direction) {
                input().reportUnexpected(folding::wrongDirection);
            }
            input().take();
        }
        rule.arm = arm();
        rule.span = input().spanFrom(begin);
        if (rule.name.empty()) {
            rule.name = excerpt(input().cursorIn(rule.arm.parts[0].span).rest());
        }
        return rule;
    }

    bool atDeclarationAfterPass() { return atDeclaration() && !at("var"); }

    /// To the next semicolon outside any braces that open on the way, or to what ends the pass.
    void skipRule() {
        for (int depth = 0; !input().at(Word::End) && !atDeclarationAfterPass(); input().take()) {
            if (at("}") && (input().atFirstColumn() || input().at(Word::End, 1))) {
                return;
            }
            depth += at("{") ? 1 : at("}") ? -1 : 0;
            if (depth <= 0 && accept(";")) {
                return;
            }
        }
    }

    Reporter& m_reporter;
    FileSyntax m_file;
};

} // namespace

FileSyntax readRules(Cursor file, Reporter& reporter) {
    return checkUtf8(file, reporter) ? FileReader(file, reporter).readAll() : FileSyntax();
}

Syntax readExpression(Cursor line, Reporter& reporter) {
    ExpressionReader reader(line, reporter);
    try {
        if (reader.input().at(Word::End)) {
            reporter.report(folding::noExpression, reader.input().peek().span);
            return {};
        }
        Syntax expression = reader.expression();
        reader.accept(";");
        if (!reader.input().at(Word::End)) {
            reader.input().reportUnexpected(folding::textAfterExpression);
        }
        return expression;
    } catch (const Unreadable&) {
        return {};
    }
}

} // namespace pw::fold
