#include "text/text_file.h"

#include "text/qt_strings.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QSaveFile>

namespace pw {
namespace {

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

[[noreturn]] void failToRead(const QString& path, const QString& cause) {
    throw FileError{Files::tr("cannot read %1: %2").arg(QDir::toNativeSeparators(path), cause)};
}

std::string readBytes(const QString& path, uint32_t maximumBytes) {
    QFile file(path);
    const auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(path == u"-" ? file.open(stdin, mode) : file.open(mode))) {
        failToRead(path, file.errorString());
    }
    // Pipes have no size, so read until the end. One spare byte finds the end of a plain file at once.
    std::string bytes;
    qint64 filled = 0;
    for (qint64 room = file.size(); room <= maximumBytes; room = std::max(room, filled)) {
        if (filled == static_cast<qint64>(bytes.size())) {
            bytes.resize(std::min<qint64>(filled + room, maximumBytes) + 1);
        }
        const qint64 count = file.read(bytes.data() + filled, static_cast<qint64>(bytes.size()) - filled);
        if (count < 0) {
            failToRead(path, file.errorString());
        }
        if (count == 0) {
            bytes.resize(filled);
            return bytes;
        }
        filled += count;
    }
    failToRead(path, Files::tr("it is larger than the limit of %1 MiB").arg(maximumBytes >> 20));
}

} // namespace

TextFile readTextFile(const QString& path, uint32_t maximumBytes) {
    TextFile file{readBytes(path, maximumBytes), {}};
    file.encoding = QStringConverter::encodingForData(file.text);
    if (file.encoding == QStringConverter::Utf8) {
        file.text.erase(0, utf8Mark.size());
    } else if (file.encoding) {
        QStringDecoder decoder(*file.encoding, QStringConverter::Flag::Stateless);
        file.text = QString(decoder(QByteArrayView(file.text))).toStdString();
        if (decoder.hasError()) {
            failToRead(path, Files::tr("it is not valid %1").arg(QLatin1String(decoder.name())));
        }
    }
    return file;
}

void writeTextFile(const QString& path, std::string_view text, MarkedEncoding encoding) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        if (encoding && encoding != QStringConverter::Utf8) {
            file.write(QStringEncoder(*encoding, QStringConverter::Flag::WriteBom)(toQString(text)));
        } else {
            file.write(utf8Mark.data(), encoding ? static_cast<qint64>(utf8Mark.size()) : 0);
            file.write(text.data(), static_cast<qint64>(text.size()));
        }
        if (file.commit()) {
            return;
        }
    }
    throw FileError{Files::tr("cannot write %1: %2").arg(QDir::toNativeSeparators(path), file.errorString())};
}

} // namespace pw
