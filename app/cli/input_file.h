#pragma once

#include "command.h"
#include "run/inclusion.h"
#include "run/token_list.h"
#include "text/sources.h"

namespace pw::cli {

/// The INPUT of a command: text for the lexer, or a list of tokens.
class InputFile {
public:
    explicit InputFile(SourceFile file) : m_file(std::move(file)) {}

    /// From now on the input is the list that the file holds. Returns false if that is at fault, and says
    /// why.
    bool readAsTokens(const Grammar& grammar);
    /// Puts the files that the input includes in place, if the lexer includes any. Returns as above.
    bool includeFiles(const Parser& parser);

    Input view() const;
    std::string_view text() const { return view().text; }
    Run tokenize(const Parser& parser) const;
    /// Made when first asked for.
    const Landmarks& landmarks();

    void explain(Run& run, const Grammar& grammar) const;
    /// Prints what a run has to say about the input.
    void report(Diagnostics diagnostics) const;

private:
    std::string baseName() const;

    SourceFile m_file;
    std::optional<TokenList> m_list;
    std::optional<SplicedInput> m_spliced;
    std::optional<Landmarks> m_landmarks;
};

/// Reads the arguments, the last of which is the input, and hands the grammar's parser and the input to
/// `job`.
ExitStatus runOnInput(Command& command, const std::function<Run(const Parser&, InputFile&)>& job);

} // namespace pw::cli
