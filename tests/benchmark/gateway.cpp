#include "browser/nginx.h"
#include "parts.h"
#include "stopwatch.h"
#include "support/installation.h"
#include "support/ollama.h"

namespace mimamori::test {
namespace {

struct Passing
{
    double firstToken;
    double tokensPerSecond;
};

Passing timeChat(Stopwatch &route, const QByteArray &token, const QByteArray &model, int tokens)
{
    const QByteArray count = QByteArray::number(tokens);
    route.post("/api/chat", token,
               json("{'model': '" + model
                    + "', 'messages': [{'role': 'user', 'content': 'Hi'}], "
                      "'options': {'num_predict': "
                    + count + "}}"));
    const double first = route.until("Hello");
    const double last = route.until("\r\n0\r\n\r\n");
    require(route.received().contains("eval_count\":" + count), "an answer was not whole");
    return {first, 1000 * tokens / (last - first)};
}

} // namespace

void measureGateway()
{
    Ollama ollama;
    require(Ollama::isInstalled() && ollama.start() && ollama.createModel(u"tiny"_s), "no Ollama");
    Nginx nginx;
    require(nginx.start(u"location / { proxy_pass %1; proxy_http_version 1.1; proxy_buffering off; }"_s.arg(
                ollama.url().toString())),
            "no nginx");
    Installation home;
    home.environment.insert(u"OLLAMA_HOST"_s, ollama.url().authority());
    require(home.startBrain(), "the Brain did not start");
    const QByteArray token = home.token(Role::Conversation);

    const std::array names{u"straight to Ollama"_s, u"through nginx"_s, u"through the gateway"_s};
    std::array routes{Stopwatch(ollama.url()), Stopwatch(nginx.url()), Stopwatch(home.brainUrl())};
    const auto measure = [&](int rounds, int tokens, double Passing::*figure) {
        std::array<QList<double>, 3> figures;
        for (int round = 0; round < rounds; ++round) {
            QCoreApplication::processEvents(); // Or else the servers' logs would fill their pipes.
            // Each takes every place in the order, since what follows a pause is slower.
            for (std::size_t place = 0; place < routes.size(); ++place) {
                const std::size_t route = (place + round) % routes.size();
                figures.at(route) << timeChat(routes.at(route), token, route == 2 ? "default" : "tiny",
                                              tokens)
                                         .*figure;
            }
        }
        return figures;
    };
    measure(1, 12, &Passing::firstToken);

    const auto firstTokens = measure(301, 12, &Passing::firstToken);
    const auto rates = measure(45, 2000, &Passing::tokensPerSecond);
    for (std::size_t route = 0; route < routes.size(); ++route) {
        QList<double> shares;
        for (qsizetype round = 0; round < rates.front().size(); ++round)
            shares << rates.at(route)[round] / rates.front()[round];
        report("To the first token, "_L1 + names.at(route), median(firstTokens.at(route)), "ms");
        report("Tokens a second, "_L1 + names.at(route), median(rates.at(route)), "");
        report(u"As a share of Ollama's own in the same round"_s, median(shares), "");
    }
}

} // namespace mimamori::test
