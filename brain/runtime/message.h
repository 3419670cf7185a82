#pragma once

#include "protocol/conversation.h"

#include <QList>

namespace mimamori {

/// The model asks for a tool.
struct ToolUse
{
    QString id; ///< Never empty: a provider makes one up if its server gives none.
    QString name;
    QJsonValue input; ///< An object, unless the model erred. Arguments that are not JSON stand as a string.

    bool operator==(const ToolUse &) const = default;
};

struct ToolResult
{
    QString toolUseId;
    QString name;
    QString text;
    bool isError = false;

    bool operator==(const ToolResult &) const = default;
};

using Block = std::variant<QString, Image, ToolUse, ToolResult>;

/// A user's message holds text and images, an assistant's text and tool uses, and a tool's the results of
/// all the uses in the message before it.
enum class Speaker { User, Assistant, Tool };
constexpr auto wireNames(Speaker)
{
    return std::array{"user", "assistant", "tool"};
}

/// What a provider needs back with a message of its own, such as signed thinking. Nobody else reads or gets
/// it.
struct ProviderState
{
    QString origin; ///< By which the provider knows it for its own. Empty if there is no state.
    QJsonObject data;

    bool operator==(const ProviderState &) const = default;
};

struct Message
{
    Speaker speaker = Speaker::User;
    QList<Block> blocks;
    ProviderState state{};
    // What the model is told with a user's message. They stay with it, so earlier turns always read the same.
    QString context{};
    QString localTime{};
    QString recap{}; ///< Of the turn before, if that was too long to go with it.

    bool operator==(const Message &) const = default;

    template <typename Kind>
    [[nodiscard]] QList<Kind> all() const
    {
        QList<Kind> found;
        for (const Block &block : blocks) {
            if (const auto *wanted = std::get_if<Kind>(&block))
                found.append(*wanted);
        }
        return found;
    }
    [[nodiscard]] QString text() const { return all<QString>().join(u'\n'); }
};

} // namespace mimamori
