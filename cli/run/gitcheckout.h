#pragma once

#include "protocol/result.h"

#include <QCoreApplication>

namespace mimamori {

class GitCheckout
{
    Q_DECLARE_TR_FUNCTIONS(GitCheckout)

public:
    /// The short id of the commit in this folder, with "-dirty" if tracked files differ from it.
    [[nodiscard]] static Result<QString> commit(const QString &folder);
};

} // namespace mimamori
