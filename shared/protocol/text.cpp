#include "protocol/text.h"

#include <QStringDecoder>

namespace mimamori {
namespace {

QStringConverter::Encoding guessEncoding(QByteArrayView bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        return bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringConverter::Utf8;
}

bool needsEscape(QChar character)
{
    const char16_t code = character.unicode();
    const bool breaksOrReorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return breaksOrReorders || character.category() == QChar::Other_Control;
}

} // namespace

std::optional<QString> decodeText(QByteArrayView bytes)
{
    const auto encoding = guessEncoding(bytes);
    if (encoding == QStringConverter::Utf8 ? !bytes.isValidUtf8() : bytes.size() % 2 != 0)
        return std::nullopt;
    QStringDecoder decoder(encoding);
    QString text = decoder(bytes);
    // A tool that converts a file may put its own BOM before the one that was there.
    while (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    if (decoder.hasError() || !text.isValidUtf16() || text.contains(QChar::Null))
        return std::nullopt;
    return text;
}

QString escapeControls(QStringView text)
{
    QString escaped;
    escaped.reserve(text.size());
    for (const QChar character : text) {
        if (character == u'\n')
            escaped += "\\n"_L1;
        else if (needsEscape(character))
            escaped += u"\\u%1"_s.arg(static_cast<uint>(character.unicode()), 4, 16, QChar(u'0'));
        else
            escaped += character;
    }
    return escaped;
}

QString fillIn(QStringView pattern, const QStringList &values)
{
    QString text;
    for (qsizetype index = 0; index < pattern.size(); ++index) {
        const bool isPlaceholder = pattern[index] == u'%' && index + 1 < pattern.size()
                                   && pattern[index + 1] >= u'1' && pattern[index + 1] <= u'9';
        if (isPlaceholder)
            text += values.value(pattern[++index].digitValue() - 1);
        else
            text += pattern[index];
    }
    return text;
}

} // namespace mimamori
