#include "mcp/server.h"

#include "protocol/causes/mcp.h"
#include "protocol/requestlimits.h"
#include "storage/logging.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

namespace mimamori::mcp {
namespace {

Q_LOGGING_CATEGORY(lcMcp, "mimamori.mcp", QtInfoMsg)

/// The newest first. For tools they differ in nothing that the Brain uses.
constexpr std::array knownVersions{"2025-11-25"_L1, "2025-06-18"_L1, "2025-03-26"_L1, "2024-11-05"_L1};

} // namespace

Server::Server(QString name, McpSettings settings, ToolSurroundings surroundings, QObject *owner)
    : m_name(std::move(name))
    , m_settings(std::move(settings))
    , m_surroundings(std::move(surroundings))
    , m_owner(owner)
{ }

McpServerStatus Server::status() const
{
    if (m_session)
        return {m_name, m_hasListed ? McpState::Running : McpState::Starting, m_fault};
    return {m_name, m_fault.isEmpty() ? McpState::Idle : McpState::Failed, m_fault};
}

void Server::succeed(const Server &former)
{
    if (former.m_settings == m_settings)
        m_fault = former.m_fault;
}

void Server::ensureReady(const Callback<> &done)
{
    // Over HTTP nothing tells of a changed list, or of a restart that has ended the session.
    if (m_hasListed && !m_isListStale && m_awaitingReady.isEmpty() && m_session->transport()->isChild())
        return done({});
    m_awaitingReady << done;
    if (m_awaitingReady.size() == 1)
        m_session ? list({}, {}) : start();
}

void Server::start()
{
    const auto transport = Transport::open(m_settings, m_surroundings, m_owner);
    if (!transport)
        return noteEnd(transport.error().why(), {});
    m_session = new Session(*transport, this);
    connect(m_session, &Session::toolsChanged, this, [this] { m_isListStale = true; });
    connect(m_session, &Session::ended, this, &Server::noteEnd);
    const QJsonObject client{{u"name"_s, u"mimamori"_s},
                             {u"version"_s, QCoreApplication::applicationVersion()}};
    ask(u"initialize"_s,
        {{u"protocolVersion"_s, knownVersions.front()},
         {u"capabilities"_s, QJsonObject()},
         {u"clientInfo"_s, client}},
        std::bind_front(&Server::greet, this));
    Q_EMIT changed();
}

void Server::greet(const Incoming &reply)
{
    const QString version = reply.result["protocolVersion"_L1].toString();
    if (std::ranges::none_of(knownVersions, [&](QLatin1StringView known) { return known == version; }))
        return m_session->end(causes::mcpVersion());
    m_session->transport()->setProtocolVersion(version);
    m_session->notify(u"notifications/initialized"_s);
    list({}, {});
}

void Server::list(const QJsonValue &cursor, const QList<OfferedTool> &soFar)
{
    m_isListStale = false;
    ask(u"tools/list"_s, cursor.isString() ? QJsonObject{{u"cursor"_s, cursor}} : QJsonObject(),
        [this, soFar](const Incoming &reply) {
            const QList<OfferedTool> all = soFar + toolsIn(reply);
            if (const QJsonValue next = reply.result["nextCursor"_L1];
                !next.toString().isEmpty() && all.size() > soFar.size() && all.size() < mostTools)
                return list(next, all);
            const bool isNews =
                !m_hasListed || m_session->transport()->isChild() || m_tools->size() != all.size();
            m_tools = all.mid(0, mostTools);
            m_fault = {};
            if (!std::exchange(m_hasListed, true))
                m_lastWords = m_session->transport()->lastWords();
            if (isNews)
                Q_EMIT changed();
            report({});
        });
}

void Server::ask(const QString &method, const QJsonObject &parameters,
                 const std::function<void(const Incoming &)> &next)
{
    const Duration timeout = m_hasListed ? m_settings.timeout : m_settings.startTimeout;
    m_session->request(method, parameters, timeout, [this, method, next](const Result<Incoming> &reply) {
        if (reply && reply->error)
            m_session->end(causes::mcpRefused(method, reply->error->value("code"_L1).toInt()));
        else if (reply)
            next(*reply);
    });
}

void Server::noteEnd(const Cause &cause, const QString &lastWords)
{
    if (Session *ended = std::exchange(m_session, nullptr))
        ended->deleteLater();
    const bool hadRun = std::exchange(m_hasListed, false);
    const bool hasForgottenUs =
        hadRun && !m_awaitingReady.isEmpty() && cause.involvesAnyOf({&causes::mcpHttpStatus});
    if (hasForgottenUs)
        return start();
    if (!m_isAborting) {
        m_fault = cause;
        m_lastWords = hadRun ? QString() : lastWords;
        qCWarning(lcMcp) << LogLine("mcp_failed").with("server", m_name).with("cause", cause.english());
    }
    Q_EMIT changed();
    report(Error::of(ErrorCode::Failed, cause));
}

void Server::report(const Result<> &outcome)
{
    for (const QList<Callback<>> awaiting = std::exchange(m_awaitingReady, {});
         const Callback<> &done : awaiting)
        done(outcome);
}

void Server::call(const QString &tool, const QJsonObject &input, const Cancellation &cancellation,
                  const Callback<QString> &done)
{
    if (m_hasListed && !m_isListStale)
        return send(tool, input, cancellation, done);
    ensureReady([=, this](const Result<> &ready) {
        ready ? send(tool, input, cancellation, done) : done(named(ready.error()));
    });
}

void Server::send(const QString &tool, const QJsonObject &input, const Cancellation &cancellation,
                  const Callback<QString> &done)
{
    if (cancellation.isCancelled())
        return;
    if (!m_session
        || std::ranges::none_of(*m_tools, [&](const OfferedTool &each) { return each.spec.name == tool; }))
        return done(Error{ErrorCode::Failed, u"Not run: the server does not offer this tool now."_s});
    m_session->request(
        u"tools/call"_s, {{u"name"_s, tool}, {u"arguments"_s, input}}, m_settings.timeout,
        [this, done](const Result<Incoming> &reply) {
            if (reply)
                return done(outputOf(*reply, m_settings.maxOutputBytes));
            Error lost = named(reply.error());
            lost.message += " The call may have had its effect."_L1;
            done(lost);
        },
        cancellation);
}

void Server::abort()
{
    if (!m_session || !m_session->mayBeWorking() || !m_session->transport()->isChild())
        return;
    const QScopedValueRollback aborting(m_isAborting, true);
    m_session->end(causes::mcpCut());
}

Error Server::named(const Error &error) const
{
    return {ErrorCode::Failed, u"The server \"%1\" of this tool has failed. %2"_s.arg(m_name, error.message)};
}

} // namespace mimamori::mcp
