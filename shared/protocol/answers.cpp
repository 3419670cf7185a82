#include "protocol/answers.h"
#include "protocol/causes/answers.h"
#include "protocol/causes/providers.h"
#include "protocol/json.h"
#include "protocol/jsonwriter.h"

namespace mimamori {
namespace {

std::optional<Duration> readSeconds(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(fromSeconds(value.toDouble())) : std::nullopt;
}

AgentHealth readAgent(const QJsonObject &object)
{
    AgentHealth agent{.name = object["name"_L1].toString(),
                      .provider = object["provider"_L1].toString(),
                      .model = object["model"_L1].toString(),
                      .failuresInARow = object["failures_in_a_row"_L1].toInt(),
                      .lastSuccessAt = readTimestamp(object["last_success_at"_L1]),
                      .waitingForModel = object["waiting_for_model"_L1].toInt()};
    if (const QJsonValue failure = object["last_failure"_L1]; failure.isObject()) {
        agent.lastFailure = {readTimestamp(failure["at"_L1]).value_or(Timestamp()),
                             readEnum(failure["cause"_L1], FailureCause::Other),
                             Cause::fromJson(failure["why"_L1])};
    }
    if (const QJsonValue test = object["test"_L1]; test.isObject()) {
        agent.test = {test["number"_L1].toInt(), readTimestamp(test["ended_at"_L1]),
                      Cause::fromJson(test["why"_L1], test["failure"_L1].toString()),
                      readSeconds(test["first_token_s"_L1]), readSeconds(test["total_s"_L1])};
    }
    return agent;
}

void writeAgent(JsonWriter &json, const AgentHealth &agent)
{
    json.field("name", agent.name);
    json.field("provider", agent.provider);
    json.field("model", agent.model);
    json.field("failures_in_a_row", agent.failuresInARow);
    json.field("last_success_at", agent.lastSuccessAt);
    json.optionalObject("last_failure", agent.lastFailure, [&](const AnswerFailure &failure) {
        json.field("at", failure.at);
        json.field("cause", failure.cause);
        json.field("why", failure.why);
    });
    json.field("waiting_for_model", agent.waitingForModel);
    json.optionalObject("test", agent.test, [&](const AgentTest &test) {
        json.field("number", test.number);
        json.field("ended_at", test.endedAt);
        json.field("failure", test.failure.english());
        json.field("why", test.failure);
        json.field("first_token_s", test.firstToken);
        json.field("total_s", test.total);
    });
}

} // namespace

Cause AnswerFailure::explanation() const
{
    using namespace causes;
    switch (cause) {
    case FailureCause::OutOfMemory:
        return failedForMemory().followedBy(remedyMemory());
    case FailureCause::LoadFailed:
        return failedToLoad().followedBy(remedyLoad());
    case FailureCause::ModelCrashed:
        return failedByCrash().followedBy(remedyCrash());
    case FailureCause::Timeout:
        return failedInTime().followedBy(remedyTime());
    case FailureCause::Unreachable:
        return failedToReach().followedBy(startServer());
    case FailureCause::KeyRefused:
        return failedForKey().followedBy(remedyKey());
    case FailureCause::RateLimited:
        return failedForRate().followedBy(remedyRate());
    case FailureCause::Other:
        break;
    }
    return why.isEmpty() ? failedOtherwise().followedBy(remedyOtherwise()) : why;
}

std::optional<Error> AgentHealth::obstacle() const
{
    if (!isFailing())
        return std::nullopt;
    const AnswerFailure failure = lastFailure.value_or(AnswerFailure());
    return Error::of(ErrorCode::AnswersFailing,
                     causes::answersFailing(failuresInARow).followedBy(failure.explanation()),
                     wireName(failure.cause));
}

const AgentHealth *Answers::agent(const QString &name) const
{
    const auto found = std::ranges::find(agents, name, &AgentHealth::name);
    return found == agents.end() ? nullptr : &*found;
}

Answers answersFromJson(const QJsonObject &object)
{
    const QJsonValue hour = object["last_hour"_L1];
    const QJsonValue speed = hour["tokens_per_s"_L1];
    return {object["queued"_L1].toInt(),
            object["waiting_for_model"_L1].toInt(),
            readList(object["agents"_L1], readAgent),
            {hour["answered"_L1].toInt(), hour["failed"_L1].toInt(), readSeconds(hour["first_token_s"_L1]),
             speed.isDouble() ? std::optional(speed.toDouble()) : std::nullopt,
             readSeconds(hour["load_s"_L1])}};
}

void writeFields(JsonWriter &json, const Answers &answers)
{
    json.field("queued", answers.queued);
    json.field("waiting_for_model", answers.waitingForModel);
    json.list("agents", answers.agents, [&](const AgentHealth &agent) { writeAgent(json, agent); });
    json.field("last_hour", [&] {
        json.field("answered", answers.lastHour.answered);
        json.field("failed", answers.lastHour.failed);
        json.field("first_token_s", answers.lastHour.firstToken);
        json.field("tokens_per_s", answers.lastHour.tokensPerSecond);
        json.field("load_s", answers.lastHour.load);
    });
}

} // namespace mimamori
