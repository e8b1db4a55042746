#pragma once

#include "text/qt_strings.h"

#include <QTest>

// Data-driven tests whose columns are all text.
namespace pw::test {

inline void addColumns(std::initializer_list<const char*> names) {
    for (const char* name : names) {
        QTest::addColumn<QByteArray>(name);
    }
}

inline void addRow(const char* name, std::initializer_list<const char*> cells) {
    QTestData& row = QTest::newRow(name);
    for (const char* text : cells) {
        row << QByteArray(text);
    }
}

inline std::string cell(const char* column) {
    return static_cast<const QByteArray*>(QTest::qData(column, QMetaType::QByteArray))->toStdString();
}

} // namespace pw::test

#define PW_COMPARE_TEXT(actual, expected) QCOMPARE(actual, pw::toQString(expected))
