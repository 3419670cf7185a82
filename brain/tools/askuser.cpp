#include "tools/askuser.h"

#include "protocol/json.h"
#include "settings/assistantsettings.h"

namespace mimamori {
namespace {

constexpr qsizetype longestQuestion = 2000;
constexpr qsizetype longestChoice = 200;
constexpr qsizetype mostChoices = 12;

constexpr char schemaOfQuestion[] =
    R"({"type":"object","properties":{"question":{"type":"string","description":"One short question"},)"
    R"("choices":{"type":"array","items":{"type":"string"},"description":"Answers to pick from, if there are few"}},)"
    R"("required":["question"]})";

std::optional<QStringList> choicesIn(const QJsonValue &value)
{
    QStringList choices;
    for (const QJsonArray all = value.toArray(); const QJsonValue choice : all) {
        choices << choice.toVariant().toString().trimmed();
        if (choices.last().isEmpty() || choices.last().size() > longestChoice)
            return std::nullopt;
    }
    const bool isUsable =
        (value.isArray() || value.isNull() || value.isUndefined()) && choices.size() <= mostChoices;
    return isUsable ? std::optional(choices) : std::nullopt;
}

} // namespace

Tool askUser(const std::function<std::shared_ptr<Prompts>()> &findPrompts)
{
    const auto run = [findPrompts](const QJsonObject &input, const Cancellation &cancellation,
                                   const Callback<QString> &done) {
        const QString question = input["question"_L1].toString().trimmed();
        if (question.isEmpty() || question.size() > longestQuestion)
            return done(
                invalidField(u"question"_s, u"a string of 1 to %1 characters"_s.arg(longestQuestion)));
        const auto choices = choicesIn(input["choices"_L1]);
        if (!choices)
            return done(invalidField(u"choices"_s, u"a list of up to %1 short strings"_s.arg(mostChoices)));
        const auto prompts = findPrompts();
        if (!prompts)
            return done(Error{ErrorCode::Failed, u"There is nobody to ask here. Go on without an answer."_s});
        prompts->askQuestion(question, *choices, cancellation, [done](const std::optional<QString> &answer) {
            if (answer && !answer->isEmpty())
                return done(QString("The user answered: "_L1 + *answer));
            done(Error{ErrorCode::Failed,
                       answer ? u"The user gave no answer. Go on without one."_s
                              : u"The user did not answer in time. Go on without an answer."_s});
        });
    };
    return {
        {askUserTool,
         u"Ask the user a question, and wait for the answer. Use it only if you cannot go on without one."_s,
         *parseJsonObject(schemaOfQuestion), schemaOfQuestion},
        run,
        Tool::Reach::Reads};
}

} // namespace mimamori
