#include "optionmaps.h"

#include "protocol/text.h"

#include <QMetaEnum>

namespace mimamori {
namespace {

class OptionMap
{
public:
    explicit OptionMap(QVariantMap map)
        : m_unread(std::move(map))
    { }

    /// Leaves the field as it is unless the map has a value for it.
    template <typename T>
    void read(const QString &name, T &field)
    {
        const QVariant value = m_unread.value(name);
        if (value.isNull() || assign(value, field))
            m_unread.remove(name);
    }

    template <typename T>
    [[nodiscard]] Result<T> ifAllIsRead(const T &options) const
    {
        if (m_unread.isEmpty())
            return options;
        return Error{ErrorCode::Usage, UiClient::tr("The option \"%1\" is unknown, or has a bad value.")
                                           .arg(escapeControls(m_unread.firstKey()))};
    }

private:
    template <typename T>
    static bool assign(QVariant value, T &field)
    {
        const bool isConverted = value.convert(QMetaType::fromType<T>());
        field = value.value<T>();
        return isConverted;
    }

    template <typename T>
    static bool assign(const QVariant &value, std::optional<T> &field)
    {
        return assign(value, field.emplace());
    }

    template <typename Count, typename Unit>
    static bool assign(const QVariant &value, std::chrono::duration<Count, Unit> &field)
    {
        bool isNumber = false;
        const std::chrono::milliseconds length(value.toInt(&isNumber));
        field = std::chrono::ceil<std::chrono::duration<Count, Unit>>(length);
        return isNumber;
    }

    static bool assign(const QVariant &value, Conversation::Think &field)
    {
        bool isNumber = false;
        const int number = value.toInt(&isNumber);
        if (!isNumber || !QMetaEnum::fromType<Conversation::Think>().valueToKey(number))
            return false;
        field = static_cast<Conversation::Think>(number);
        return true;
    }

    static bool assign(const QVariant &value, QList<Conversation::Image> &field)
    {
        for (const QVariantList images = value.toList(); const QVariant &each : images) {
            const QVariantMap image = each.toMap();
            field.append({image[u"mimeType"_s].toString(), image[u"data"_s].toByteArray()});
        }
        return value.typeId() == QMetaType::QVariantList;
    }

    QVariantMap m_unread;
};

} // namespace

Result<UiClient::Options> clientOptionsFrom(const QVariantMap &map)
{
    UiClient::Options options;
    OptionMap given(map);
    given.read(u"kind"_s, options.kind);
    given.read(u"target"_s, options.target);
    given.read(u"policy"_s, options.policy);
    given.read(u"interval"_s, options.interval);
    given.read(u"expiry"_s, options.expiry);
    given.read(u"retention"_s, options.retention);
    given.read(u"shutdownWait"_s, options.shutdownWait);
    given.read(u"commit"_s, options.commit);
    given.read(u"version"_s, options.version);
    given.read(u"brainUrl"_s, options.brainUrl);
    given.read(u"token"_s, options.token);
    given.read(u"home"_s, options.home);
    given.read(u"acceptsExitRequests"_s, options.acceptsExitRequests);
    given.read(u"quitsOnTermination"_s, options.quitsOnTermination);
    return given.ifAllIsRead(options);
}

Result<Conversation::Question> questionFrom(const QString &message, const QVariantMap &map)
{
    Conversation::Question question{.message = message};
    OptionMap given(map);
    given.read(u"agent"_s, question.agent);
    given.read(u"images"_s, question.images);
    given.read(u"maxOutputTokens"_s, question.maxOutputTokens);
    given.read(u"dryRun"_s, question.dryRun);
    given.read(u"interrupts"_s, question.interrupts);
    given.read(u"requestId"_s, question.requestId);
    given.read(u"think"_s, question.think);
    given.read(u"context"_s, question.context);
    given.read(u"reportsProgress"_s, question.reportsProgress);
    given.read(u"responseSchemaJson"_s, question.responseSchemaJson);
    given.read(u"linger"_s, question.linger);
    return given.ifAllIsRead(question);
}

} // namespace mimamori
