#pragma once

#include <QWidget>

class QLineEdit;
class QTextBrowser;
class QUrl;

namespace pw {

/// Shows the pages of docs/, which are built into the program.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

private:
    void finishPage(const QUrl& page);
    void findNext();

    QTextBrowser* m_browser;
    QLineEdit* m_search;
};

} // namespace pw
