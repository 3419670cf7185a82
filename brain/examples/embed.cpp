// Embeds Mimamori::Runtime with a provider of its own, and no server:
//     mimamori-example-embed "step on no pets"

#include "runtime/runtime.h"

#include <QCoreApplication>
#include <QTextStream>

#include <algorithm>

using namespace mimamori;

namespace {

/// Stands where a model would: it says the question backwards, word by word.
class Backwards : public Provider
{
public:
    void describe(const Cancellation &, const Callback<ProviderCapabilities> &done) override
    {
        done(ProviderCapabilities{.streaming = true});
    }

    void complete(const CompletionRequest &request, const Cancellation &cancellation, const TextSink &sink,
                  const Callback<Completion> &done) override
    {
        QStringList words = request.messages.constLast().text().split(u' ');
        std::reverse(words.begin(), words.end());
        Completion completion;
        for (const QString &word : std::as_const(words)) {
            const QString piece = completion.text.isEmpty() ? word : u' ' + word;
            completion.text += piece;
            sink(piece);
            if (cancellation.isCancelled())
                return;
        }
        done(completion);
    }
};

class OneProvider : public ProviderSource
{
public:
    Result<std::shared_ptr<Provider>> providerFor(const Agent &, const Caller &) override
    {
        return m_provider;
    }

private:
    std::shared_ptr<Provider> m_provider = std::make_shared<Backwards>();
};

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);

    Runtime runtime({.agents = {{.name = u"mirror"_s}}, .providers = std::make_shared<OneProvider>()});
    const Turn *turn = runtime.runTurn(u"mirror"_s, QCoreApplication::arguments().mid(1).join(u' '));
    QObject::connect(turn, &Turn::textArrived, [&](const QString &piece) { out << piece << Qt::flush; });
    QObject::connect(turn, &Turn::finished, [&](const Result<TurnResult> &result) {
        out << (result ? QString() : result.error().message) << Qt::endl;
        QCoreApplication::exit(result ? ExitDone : ExitFailed);
    });
    return QCoreApplication::exec();
}
