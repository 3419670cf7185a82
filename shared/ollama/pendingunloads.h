#pragma once

#include "platform/homepaths.h"
#include "protocol/modelstatus.h"
#include "protocol/result.h"

namespace mimamori {

/// The unloads that Ollama has taken but not carried out, of which its list says nothing.
/// Each is a file, so that all dashboards on this host know of it, and none needs a lock.
class PendingUnloads
{
public:
    /// Each of several Ollamas has a label, and its own notes.
    explicit PendingUnloads(const HomePaths &paths, const QString &label = {});

    /// With the model as Ollama lists it after the request.
    Result<> note(const ModelStatus &model, Timestamp now) const;
    /// Marks the models whose unload is pending, and forgets the unloads that are over.
    /// `listedAt` is when Ollama was asked for the list.
    void reconcile(QList<ModelStatus> &models, Timestamp listedAt) const;

private:
    QString m_folder;
};

} // namespace mimamori
