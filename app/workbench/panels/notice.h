#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace pw {

/// A strip with an icon, a plain-text message and perhaps a button.
class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(const QString& name);

    QString message() const;
    /// Also shows the strip.
    void setMessage(const QIcon& icon, const QString& message);
    QPushButton* addButton(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
    QLabel* m_label;
};

} // namespace pw
