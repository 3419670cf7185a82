#pragma once

#include "protocol/action.h"
#include "protocol/overview.h"

#include <QCoreApplication>

namespace mimamori {

/// The words that every dashboard uses for the protocol's values, in the installed language.
/// A pattern is the same sentence before its values are filled in, which the page does for itself.
class Texts
{
    Q_DECLARE_TR_FUNCTIONS(Texts)

public:
    [[nodiscard]] static QString of(DisplayState state);
    [[nodiscard]] static QString of(ServiceState state);
    [[nodiscard]] static QString crashed();
    [[nodiscard]] static QString of(const ServiceStatus &service);

    /// %1 is the error's subject, and %2 its message.
    [[nodiscard]] static QString pattern(ErrorCode code);
    [[nodiscard]] static QString of(const Error &error);
    /// Only those who ask questions meet it, and no dashboard does.
    [[nodiscard]] static bool isOfConversations(ErrorCode code);

    /// What will happen; %1 is the effect's subject.
    [[nodiscard]] static QString pattern(EffectKind kind);
    [[nodiscard]] static QString planned(const Effect &effect);
    /// A sentence for each effect, and for what a stop would cut short.
    [[nodiscard]] static QStringList planned(const ActionOutcome &outcome);
    [[nodiscard]] static QString accomplished(const Effect &effect);

    /// %1 is the file.
    [[nodiscard]] static QString pattern(WarningKind kind);
    /// With what was restored and what was set aside.
    [[nodiscard]] static QStringList of(const Warning &warning);

    /// In its largest unit: "3 min".
    [[nodiscard]] static QString span(Duration duration);
    [[nodiscard]] static QString ago(Duration duration);

private:
    /// Unlike QString::arg(), a pattern need not use both.
    [[nodiscard]] static QString fill(const QString &pattern, const QString &first,
                                      const QString &second = {});
};

} // namespace mimamori
