#pragma once

#include "platform/homepaths.h"
#include "protocol/result.h"

#include <QCoreApplication>
#include <QProcess>

namespace mimamori {

/// Sets this computer up by running "mimamori up", so that the window and the terminal do exactly the same.
class LocalSetUp : public QObject
{
    Q_OBJECT

public:
    enum class Reach { AsItIs, Network };

    explicit LocalSetUp(const QProcessEnvironment &environment);
    ~LocalSetUp() override;

    /// A Windows installation may have no Brain.
    [[nodiscard]] bool isPossible() const;
    [[nodiscard]] bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    void run(Reach reach, const Callback<> &done);

private:
    [[nodiscard]] QString find(const QString &program) const;

    QProcess m_process;
};

} // namespace mimamori
