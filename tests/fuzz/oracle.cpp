#include "fuzz/oracle.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace mimamori::fuzz {

void expect(bool holds, const char *promise)
{
    if (!holds)
        throw Violation(promise);
}

void expectExplained(const Error &error, std::initializer_list<ErrorCode> codes, const QString &subject)
{
    const bool isExplained = std::ranges::count(codes, error.code) > 0 && error.message.endsWith(u'.')
                             && error.message.contains(subject);
    expect(isExplained, qUtf8Printable("an error names its cause: "_L1 + error.message));
    expect(error.code != ErrorCode::InvalidField || !error.field.isEmpty(), "a bad field is named");
}

QList<QByteArrayList> splitsOf(const QByteArray &bytes)
{
    QRandomGenerator random(qChecksum(bytes));
    QList<QByteArrayList> splits;
    for (const int longest : {1, 40}) {
        QByteArrayList &pieces = splits.emplace_back();
        for (qsizetype position = 0; position < bytes.size(); position += pieces.last().size())
            pieces.append(bytes.mid(position, 1 + random.bounded(longest)));
    }
    return splits;
}

QTemporaryDir scratchFolder()
{
    return QFileInfo(u"/dev/shm"_s).isWritable() ? QTemporaryDir(u"/dev/shm/mimamori-fuzz"_s)
                                                 : QTemporaryDir();
}

} // namespace mimamori::fuzz
