#include "routes/statusreport.h"

#include "brain.h"

namespace mimamori {
namespace {

/// These take a fraction of a millisecond, which is not worth a thread.
constexpr qsizetype fewRows = 50;

} // namespace

StatusReport::StatusReport(Brain &brain, Format format)
    : m_brain(brain)
    , m_format(format)
{ }

void StatusReport::sendTo(const http::Responder &responder)
{
    responder.keepOpen([] { }); // So that rotating its token ends it.
    m_waiting.push_back(responder);
    serveWaiting();
}

void StatusReport::serveWaiting()
{
    if (m_isWriting || m_waiting.empty())
        return;
    const auto send = [readers = std::exchange(m_waiting, {})](const http::Response &response) {
        for (const http::Responder &reader : readers)
            reader.send(response);
    };
    Status status = m_brain.status();
    const Counters counters{m_brain.driver().heartbeatCount(), m_brain.assistant().turnCounters()};
    if (status.targets.size() + status.unregistered.size() <= fewRows)
        return send(m_format(status, counters));

    m_isWriting = true;
    // The copy is freed over there too, before the response is sent.
    const auto copy = std::make_shared<Status>(std::move(status));
    m_thread.post([format = m_format, copy, counters] { return format(std::exchange(*copy, {}), counters); },
                  [this, send](const http::Response &response) {
                      send(response);
                      m_isWriting = false;
                      serveWaiting();
                  });
}

} // namespace mimamori
