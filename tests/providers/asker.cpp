#include "asker.h"

#include "providers/readinessprobe.h"
#include "support/testing.h"

namespace mimamori::test {
namespace {

Error noReport()
{
    return {ErrorCode::Failed, u"The provider never reported."_s};
}

} // namespace

Result<Completion> Asked::wait() const
{
    return waitUntil([this] { return result.has_value(); }) ? *result : noReport();
}

Asker::Asker(const ProviderSettings &server, const QString &model, const Result<QByteArray> &key)
{
    settings.providers.insert(u"local"_s, server);
    settings.agents.insert(defaultAgentName, {.model = model});
    providers = std::make_shared<ConfiguredProviders>(settings, ProviderKeys{{u"local"_s, key}});
}

std::shared_ptr<Provider> Asker::provider() const
{
    return *providers->providerFor({.name = defaultAgentName}, {});
}

Result<ProviderCapabilities> Asker::describe() const
{
    const auto found = std::make_shared<std::optional<Result<ProviderCapabilities>>>();
    provider()->describe({}, [found](const Result<ProviderCapabilities> &result) { *found = result; });
    return waitUntil([&] { return found->has_value(); }) ? **found : noReport();
}

std::shared_ptr<Asked> Asker::begin(const CompletionRequest &request) const
{
    const auto asked = std::make_shared<Asked>();
    provider()->completeAloud(
        request, asked->cancellation, [asked](const QString &piece) { asked->pieces.append(piece); },
        [asked](const QString &piece) { asked->thinking += piece; },
        [asked](const Result<Completion> &result) {
            QVERIFY2(!asked->result, "The provider reported twice");
            asked->result = result;
        });
    return asked;
}

QString Asker::readiness() const
{
    ReadinessProbe probe(settings);
    probe.watch(providers);
    const auto before = probe.obstacle();
    if (!waitUntil([&] { return probe.obstacle() != before; }))
        return u"no verdict"_s;
    return probe.obstacle() ? QString(wireName(probe.obstacle()->code)) : u"ready"_s;
}

CompletionRequest question(const QString &text, std::optional<int> maxOutputTokens)
{
    return {.messages = {{Speaker::User, {text}}}, .maxOutputTokens = maxOutputTokens};
}

ToolSpec lightsTool()
{
    return {u"lights"_s, u"Switch the lights"_s,
            *parseJsonObject(R"({"type": "object", "properties": {"room": {"type": "string"}}})")};
}

void addKinds()
{
    QTest::addColumn<ProviderKind>("kind");
    for (const ProviderKind kind : allValues<ProviderKind>())
        QTest::newRow(wireName(kind).data()) << kind;
}

} // namespace mimamori::test
