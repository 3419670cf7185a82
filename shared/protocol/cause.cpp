#include "protocol/cause.h"

// All of them, so that a program can read the causes that it never raises.
#include "protocol/causes/answers.h"
#include "protocol/causes/devices.h"
#include "protocol/causes/files.h"
#include "protocol/causes/gateway.h"
#include "protocol/causes/mcp.h"
#include "protocol/causes/providers.h"
#include "protocol/causes/requests.h"
#include "protocol/causes/services.h"
#include "protocol/causes/settings.h"
#include "protocol/text.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace mimamori {

namespace {

constinit const CauseKind *newestKind = nullptr;

const CauseKind twoSentences{"both", QT_TRANSLATE_NOOP("Cause", "%1 %2")};

std::optional<Cause> readCause(const QJsonValue &value)
{
    if (value.isString())
        return value.toString();
    const auto kinds = CauseKind::all();
    const auto kind = std::ranges::find(kinds, value["code"_L1].toString(), &CauseKind::code);
    if (kind == kinds.end())
        return std::nullopt;
    std::vector<Cause> arguments;
    for (const QJsonArray array = value["arguments"_L1].toArray(); const QJsonValue each : array) {
        const auto argument = readCause(each);
        if (!argument)
            return std::nullopt;
        arguments.push_back(*argument);
    }
    return Cause(**kind, std::move(arguments));
}

} // namespace

struct Cause::Content
{
    const CauseKind *kind = nullptr;
    std::vector<Cause> arguments;
    QString plain;

    bool operator==(const Content &) const = default;
};

Cause::Cause(const QString &plain)
    : m_content(plain.isEmpty() ? nullptr : std::make_shared<Content>(Content{.plain = plain}))
{ }

Cause::Cause(QLatin1StringView plain)
    : Cause(QString(plain))
{ }

Cause::Cause(const CauseKind &kind, std::vector<Cause> arguments)
    : m_content(std::make_shared<Content>(Content{&kind, std::move(arguments)}))
{ }

QLatin1StringView Cause::code() const
{
    return m_content && m_content->kind ? m_content->kind->code() : QLatin1StringView();
}

std::vector<Cause> Cause::parts() const
{
    std::vector<Cause> all{*this};
    for (const Cause &argument : m_content ? m_content->arguments : std::vector<Cause>())
        std::ranges::copy(argument.parts(), std::back_inserter(all));
    return all;
}

bool Cause::involvesAnyOf(std::initializer_list<const CauseKind *> kinds) const
{
    return std::ranges::any_of(parts(), [&](const Cause &part) {
        return std::ranges::count(kinds, part.code(), &CauseKind::code) > 0;
    });
}

QString Cause::text() const
{
    return inWords(true);
}

QString Cause::english() const
{
    return inWords(false);
}

Cause Cause::followedBy(const Cause &next) const
{
    if (isEmpty() || next.isEmpty())
        return isEmpty() ? next : *this;
    return twoSentences(*this, next);
}

bool Cause::operator==(const Cause &other) const
{
    return m_content && other.m_content ? *m_content == *other.m_content : m_content == other.m_content;
}

QJsonValue Cause::toJson() const
{
    if (code().isEmpty())
        return {};
    QJsonArray arguments;
    for (const Cause &argument : m_content->arguments)
        arguments.append(argument.code().isEmpty() ? argument.english() : argument.toJson());
    return QJsonObject{{u"code"_s, code()}, {u"arguments"_s, arguments}};
}

Cause Cause::fromJson(const QJsonValue &value, const QString &fallback)
{
    return value.isObject() ? readCause(value).value_or(fallback) : fallback;
}

QString Cause::inWords(bool translates) const
{
    if (code().isEmpty())
        return m_content ? m_content->plain : QString();
    QStringList arguments;
    for (const Cause &argument : m_content->arguments)
        arguments << argument.inWords(translates);
    const char *sentence = m_content->kind->sentence();
    return fillIn(translates ? QCoreApplication::translate("Cause", sentence) : QString::fromUtf8(sentence),
                  arguments);
}

CauseKind::CauseKind(const char *code, const char *sentence) noexcept
    : m_code(code)
    , m_sentence(sentence)
    , m_previous(std::exchange(newestKind, this))
{ }

std::vector<const CauseKind *> CauseKind::all()
{
    std::vector<const CauseKind *> kinds;
    for (const CauseKind *kind = newestKind; kind; kind = kind->m_previous)
        kinds.push_back(kind);
    return kinds;
}

} // namespace mimamori
