#pragma once

#include "feed/feed.h"
#include "platform/homepaths.h"

#include <QUrl>

namespace mimamori {

/// What the window can open in another program. Each fails with why it cannot.
class Places
{
    Q_DECLARE_TR_FUNCTIONS(Places)

public:
    [[nodiscard]] static Result<QUrl> page(const Feed &feed);
    [[nodiscard]] static Result<QUrl> chat(const Feed &feed);
    [[nodiscard]] static Result<QUrl> settings(const HomePaths &paths);
    [[nodiscard]] static Result<QUrl> log(const Feed &feed);

    /// The outcome says where it is, since a desktop may take the request and then do nothing.
    [[nodiscard]] static Look open(const Result<QUrl> &place);

private:
    [[nodiscard]] static Result<QUrl> existing(const QString &path);
    [[nodiscard]] static Error elsewhere();
};

} // namespace mimamori
