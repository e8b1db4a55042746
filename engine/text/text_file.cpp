#include "text/text_file.h"

#include "text/pending_file.h"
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

[[noreturn]] void failToWrite(const QSaveFile& file) {
    throw FileError{
        Files::tr("cannot write %1: %2").arg(QDir::toNativeSeparators(file.fileName()), file.errorString())};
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

PendingFile::PendingFile(const QString& path, std::string_view text, MarkedEncoding encoding)
    : m_file(std::make_unique<QSaveFile>(path)) {
    const bool isWide = encoding && encoding != QStringConverter::Utf8;
    const QByteArray wide =
        isWide ? QStringEncoder(*encoding, QStringConverter::Flag::WriteBom)(toQString(text)) : QByteArray();
    // On a full disk Qt takes a short write for success, and so does its commit if the last flush fails.
    const auto write = [this](QByteArrayView rest) {
        for (qint64 count = 0; !rest.isEmpty(); rest = rest.sliced(count)) {
            if (count = m_file->write(rest.data(), rest.size()); count <= 0) {
                return false;
            }
        }
        return m_file->flush();
    };
    const bool isWritten =
        m_file->open(QIODevice::WriteOnly) &&
        (isWide ? write(wide) : write(utf8Mark.substr(0, encoding ? utf8Mark.size() : 0)) && write(text));
    if (!isWritten) {
        failToWrite(*m_file);
    }
}

PendingFile::~PendingFile() = default;

void PendingFile::commit() {
    if (!m_file->commit()) {
        failToWrite(*m_file);
    }
}

void writeTextFile(const QString& path, std::string_view text, MarkedEncoding encoding) {
    PendingFile(path, text, encoding).commit();
}

} // namespace pw
