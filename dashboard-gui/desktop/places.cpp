#include "desktop/places.h"

#include "feed/source.h"
#include "protocol/address.h"
#include "server/servicerecord.h"

#include <QDesktopServices>
#include <QDir>

namespace mimamori {

Result<QUrl> Places::page(const Feed &feed)
{
    const Source *source = feed.source();
    if (source && source->basis.webUrl)
        return withPath(*source->basis.webUrl, u"/"_s);
    const auto listen =
        source && source->home ? ServiceRecord::listenOf(ServerKind::Web, *source->home) : std::nullopt;
    return listen ? Result(reachableUrl(*listen))
                  : Error{ErrorCode::Failed, tr("The web view is not running.")};
}

Result<QUrl> Places::chat(const Feed &feed)
{
    const Source *source = feed.source();
    const auto listen =
        source && source->home ? ServiceRecord::listenOf(ServerKind::Brain, *source->home) : std::nullopt;
    return listen ? Result(withPath(reachableUrl(*listen), chatPath)) : elsewhere();
}

Result<QUrl> Places::settings(const HomePaths &paths)
{
    return existing(paths.config());
}

Result<QUrl> Places::log(const Feed &feed)
{
    const Source *source = feed.source();
    return source && source->home && !source->basis.isConnectedHost
               ? existing(ServerFiles(ServerKind::Brain, *source->home).log)
               : elsewhere();
}

Look Places::open(const Result<QUrl> &place)
{
    if (!place)
        return {Tone::Bad, Symbol::Cross, place.error().message};
    const QString where =
        place->isLocalFile() ? QDir::toNativeSeparators(place->toLocalFile()) : place->toString();
    if (QDesktopServices::openUrl(*place))
        return {Tone::Quiet, Symbol::Info, tr("Opening %1").arg(where)};
    return {Tone::Late, Symbol::Triangle, tr("No program here opens it. It is at %1").arg(where)};
}

Result<QUrl> Places::existing(const QString &path)
{
    if (QFile::exists(path))
        return QUrl::fromLocalFile(path);
    return Error{ErrorCode::Failed, tr("%1 does not exist yet.").arg(QDir::toNativeSeparators(path))};
}

Error Places::elsewhere()
{
    return {ErrorCode::Failed, tr("That is on the Brain's own host.")};
}

} // namespace mimamori
