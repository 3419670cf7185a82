#pragma once

#include "platform/httpclient.h"
#include "providers/httpcall.h"
#include "settings/assistantsettings.h"

namespace mimamori {

/// One provider of the settings: where its server is, how to be let in, and how to speak of its faults.
///
/// The errors have the codes of readiness, or ProviderFailed, ProviderTimeout or ContextExceeded. A server's
/// own words may quote the prompt or the key, so they only choose among sentences of ours.
struct Endpoint
{
    QString name;
    ProviderSettings settings;
    Result<QByteArray> key; ///< Empty if it needs none.

    bool operator==(const Endpoint &) const = default;

    /// For ProviderState. Under the same name, a later setting may mean another server.
    [[nodiscard]] QString origin() const { return name + u' ' + settings.url.toString(QUrl::RemoveUserInfo); }
    /// Beside the versioned routes, whether or not the settings' url ends in "/v1".
    [[nodiscard]] QUrl rootUrl(const QString &path = {}) const;
    /// Among them. "/v1" is added unless the url names a version, as Gemini's "/v1beta/openai" does.
    [[nodiscard]] QUrl versionedUrl(const QString &path) const;
    [[nodiscard]] HttpCall::Request request(const QUrl &url, const std::optional<QByteArray> &body) const;
    /// For a short answer, of any status. No callback follows once the context is gone.
    void fetch(const HttpRequest &request, QObject *context, const Callback<HttpReply> &done) const;

    /// The predicate goes on from 'The provider "NAME" at URL'. Only Ollama's URL is also the subject, for
    /// dashboards to say "Ollama does not answer at URL".
    [[nodiscard]] Error error(ErrorCode code, const Cause &predicate) const;
    [[nodiscard]] Error keyError(const Cause &predicate) const;
    [[nodiscard]] Error silence(Duration waited) const;
    /// For a call that ended with less than a whole answer, and not by its timeout.
    [[nodiscard]] Error breakdown(const HttpCall &call, HttpCall::Ending ending) const;
    /// The status is 200 for an error within a stream.
    [[nodiscard]] Error refusal(const HttpReply &reply, const QByteArray &retryAfter = {}) const;
};

} // namespace mimamori
