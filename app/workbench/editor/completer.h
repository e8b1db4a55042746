#pragma once

#include "base/span.h"

#include <QListWidget>

namespace pw {

class CodeEditor;

/// Lists names under the word that is being typed. The focus stays in the editor: Tab takes the first, the
/// arrows choose another, and Enter takes only one that was chosen.
class Completer : public QListWidget {
    Q_OBJECT

public:
    using Source = std::function<QStringList(std::string_view typed)>;

    Completer(CodeEditor& editor, Source source);

    /// Also where nothing has been typed, with the first name chosen.
    void offer();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The word before the cursor.
    Span typedSpan() const;
    void list();
    void take(int row);
    bool handleKey(int key);

    CodeEditor& m_editor;
    Source m_source;
};

} // namespace pw
