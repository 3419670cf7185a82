#include "platform/tokensource.h"

#include "platform/files.h"
#include "protocol/causes/settings.h"

#include <QDir>

namespace mimamori {
namespace {

constexpr int minTokenLength = 16;

Error unusable(const Cause &cause)
{
    return Error::of(ErrorCode::InvalidSettings, cause);
}

} // namespace

TokenSource::TokenSource(Role role, const QProcessEnvironment &environment, const HomePaths &paths)
    : m_role(role)
    , m_value(environment.value(variableName(role)))
{
    if (!m_value.isEmpty())
        return;
    const QString named = environment.value(variableName(role) + "_FILE"_L1);
    m_file = named.isEmpty() ? paths.tokens() + u'/' + wireName(role) : QFileInfo(named).absoluteFilePath();
}

TokenSource::TokenSource(Role role, const QByteArray &typed)
    : m_role(role)
    , m_value(QString::fromUtf8(typed))
    , m_wasTyped(true)
{ }

Result<QByteArray> TokenSource::read() const
{
    if (m_wasTyped && m_value.isEmpty())
        return unusable(causes::tokenNotEntered());
    if (m_file.isEmpty())
        return parse(m_value, origin());
    const auto text = Files::readText(m_file);
    if (!text)
        return unusable(text.error().why());
    if (!*text) {
        return unusable(causes::tokenMissing(wireName(m_role), origin(), variableName(m_role)));
    }
    return parse(**text, origin());
}

QString TokenSource::origin() const
{
    if (m_wasTyped)
        return tr("this connection");
    return m_file.isEmpty() ? variableName(m_role) : QDir::toNativeSeparators(m_file);
}

QString TokenSource::variableName(Role role)
{
    switch (role) {
    case Role::Conversation:
        return u"BRAIN_AUTH_TOKEN"_s;
    case Role::View:
        return u"BRAIN_VIEW_TOKEN"_s;
    case Role::Admin:
        return u"BRAIN_ADMIN_TOKEN"_s;
    }
    Q_UNREACHABLE();
}

Result<QByteArray> TokenSource::parse(QString text, const QString &origin)
{
    text = text.remove(QChar::ByteOrderMark).trimmed();
    if (text.size() < minTokenLength) {
        return unusable(causes::tokenTooShort(origin, minTokenLength));
    }
    if (std::ranges::any_of(text, [](QChar character) { return character < u' ' || character > u'~'; })) {
        return unusable(causes::tokenNotAscii(origin));
    }
    return text.toLatin1();
}

} // namespace mimamori
