#include "platform/newfile.h"

#include "platform/fileaccess.h"
#include "platform/files.h"
#include "platform/leftovers.h"

#include <QFileInfo>
#include <QUuid>

namespace mimamori {

NewFile::NewFile(QString path)
    : m_path(std::move(path))
{
    const QString folder = QFileInfo(m_path).absolutePath();
    m_temporary.setFileName(folder + u'/' + temporaryPrefix + QUuid::createUuid().toString(QUuid::Id128));
    m_outcome = Files::makeFolder(folder);
    if (m_outcome && !openPrivately(m_temporary, QIODevice::ReadWrite))
        m_outcome = Files::writeError(m_path, m_temporary.errorString());
}

NewFile::~NewFile()
{
    m_temporary.remove();
}

void NewFile::write(QByteArrayView bytes)
{
    if (m_outcome && m_temporary.write(bytes.data(), bytes.size()) != bytes.size())
        m_outcome = Files::writeError(m_path, m_temporary.errorString());
}

Result<> NewFile::commit()
{
    if (m_outcome)
        m_outcome = Files::sync(m_temporary);
    m_temporary.close();
    return m_outcome ? Files::moveOver(m_temporary.fileName(), m_path) : m_outcome;
}

} // namespace mimamori
