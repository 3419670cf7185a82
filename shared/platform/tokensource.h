#pragma once

#include "platform/homepaths.h"
#include "protocol/result.h"
#include "protocol/role.h"

#include <QCoreApplication>

namespace mimamori {

/// Where one role's token comes from: its variable, else the file that <VARIABLE>_FILE names, else tokens/.
class TokenSource
{
    Q_DECLARE_TR_FUNCTIONS(TokenSource)

public:
    TokenSource(Role role, const QProcessEnvironment &environment, const HomePaths &paths);
    /// One that was typed in; it may be empty.
    TokenSource(Role role, const QByteArray &typed);

    /// Reads a file afresh, so it follows a rotation. Fails with InvalidSettings.
    [[nodiscard]] Result<QByteArray> read() const;
    /// Empty if the token is in the environment.
    [[nodiscard]] QString file() const { return m_file; }
    /// The file or the variable, for messages.
    [[nodiscard]] QString origin() const;

    [[nodiscard]] static QString variableName(Role role);
    /// Strips what editors and shells put around a token, and checks what remains.
    [[nodiscard]] static Result<QByteArray> parse(QString text, const QString &origin);

private:
    Role m_role;
    QString m_value;
    QString m_file;
    bool m_wasTyped = false;
};

} // namespace mimamori
