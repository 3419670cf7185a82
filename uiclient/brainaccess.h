#pragma once

#include "platform/tokensource.h"

#include <QUrl>

namespace mimamori {

struct BrainAccess
{
    QUrl url;
    QByteArray token;
    std::optional<TokenSource> tokenSource; ///< Nothing if the UI gave the token itself.

    /// Looks up whichever of the first three is empty. The origin names them in an error.
    [[nodiscard]] static Result<BrainAccess> find(const QString &givenUrl, const QString &givenToken,
                                                  const QString &home, const QString &origin);
    /// Keeps the old token if the source has no good one just now.
    void refreshToken();
};

} // namespace mimamori
