#include "routes/answerstream.h"

#include "protocol/time.h"

namespace mimamori {
namespace {

/// A model may load for longer than a proxy bears silence.
constexpr Duration keepAliveInterval = 15s;
/// Pieces that come faster than anyone can see share a write, which leaves the CPU to the model.
constexpr Duration pauseBetweenWrites = 10ms;

} // namespace

AnswerStream::AnswerStream(http::Responder responder, FormatText formatText, FormatText formatThinking,
                           QObject *parent)
    : QObject(parent)
    , m_responder(std::move(responder))
    , m_formatText(std::move(formatText))
    , m_formatThinking(std::move(formatThinking))
{
    connect(&m_keepAlive, &QTimer::timeout, this, [this] {
        if (!m_responder.isCongested())
            send(": alive\n\n"_ba);
    });
    m_keepAlive.start(keepAliveInterval);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (!m_unsent.isEmpty())
            flush();
    });
}

void AnswerStream::sendText(const QString &piece)
{
    m_heldText += piece;
    if (!m_heldText.isEmpty())
        offerHeld();
}

void AnswerStream::sendThinking(const QString &piece)
{
    m_heldThinking += piece;
    offerHeld();
}

void AnswerStream::offerHeld()
{
    if (m_responder.isCongested())
        return;
    formatHeld();
    if (!m_pause.isActive())
        flush();
}

void AnswerStream::formatHeld()
{
    if (!m_heldThinking.isEmpty())
        m_unsent += m_formatThinking(std::exchange(m_heldThinking, {}));
    if (!m_heldText.isEmpty())
        m_unsent += m_formatText(std::exchange(m_heldText, {}));
}

void AnswerStream::send(const QByteArray &events)
{
    formatHeld();
    m_unsent += events;
    flush();
}

void AnswerStream::end(const QByteArray &lastEvents)
{
    send(lastEvents);
    m_responder.endStream();
}

void AnswerStream::fail(const Error &error, const QByteArray &lastEvents)
{
    if (m_hasBegun)
        end(lastEvents);
    else
        m_responder.fail(error);
}

void AnswerStream::flush()
{
    m_pause.start(pauseBetweenWrites);
    const QByteArray events = std::exchange(m_unsent, {});
    if (std::exchange(m_hasBegun, true))
        m_responder.stream(events);
    else
        m_responder.beginStream(http::Response::eventStream(events));
}

} // namespace mimamori
