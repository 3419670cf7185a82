#pragma once

#include "providers/configuredproviders.h"

namespace mimamori::test {

/// A call for a completion, as far as it has come.
struct Asked
{
    Cancellation cancellation;
    QStringList pieces;
    QString thinking;
    std::optional<Result<Completion>> result;

    /// Runs the event loop until there is a result.
    Result<Completion> wait() const;
};

/// The default agent's provider, built as the Brain builds it.
class Asker
{
public:
    explicit Asker(const ProviderSettings &server, const QString &model = {},
                   const Result<QByteArray> &key = {});

    [[nodiscard]] Result<ProviderCapabilities> describe() const;
    [[nodiscard]] std::shared_ptr<Asked> begin(const CompletionRequest &request) const;
    [[nodiscard]] Result<Completion> ask(const CompletionRequest &request) const
    {
        return begin(request)->wait();
    }
    /// The first verdict of a readiness probe: the obstacle's code, or "ready".
    [[nodiscard]] QString readiness() const;

    Settings settings;
    std::shared_ptr<ConfiguredProviders> providers;

private:
    [[nodiscard]] std::shared_ptr<Provider> provider() const;
};

[[nodiscard]] CompletionRequest question(const QString &text, std::optional<int> maxOutputTokens = {});
[[nodiscard]] ToolSpec lightsTool();
/// Adds the column "kind", and a row for each.
void addKinds();

} // namespace mimamori::test
