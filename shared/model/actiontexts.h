#pragma once

#include "model/look.h"
#include "protocol/action.h"

#include <QCoreApplication>

namespace mimamori {

/// All that is said about one kind of action. %1 is what it acts on.
struct ActionTexts
{
    Q_DECLARE_TR_FUNCTIONS(ActionTexts)

public:
    QString planned;
    QString done;
    QString label;    ///< On a button.
    QString name;     ///< Where the label alone would not tell: in a menu, or to a screen reader.
    QString question; ///< If there is one, a dashboard asks first.
    QString advice;
    QString recorded; ///< In the timeline.

    [[nodiscard]] static ActionTexts of(ActionKind kind);

    /// For a dry run: a sentence for each effect, and for what a stop would cut short.
    [[nodiscard]] static QStringList preview(const ActionOutcome &outcome);
    /// What became of an action. A dry run that met no refusal reads as "nothing to do" or as nothing.
    [[nodiscard]] static Look report(const Result<ActionOutcome> &outcome);
    /// As report(), for a dashboard that shows the Brain's state. That state, and no message, tells what
    /// becomes of a start, a stop or a test.
    [[nodiscard]] static Look announcement(const Result<ActionOutcome> &outcome);

private:
    [[nodiscard]] static QStringList sentencesOn(const QList<Effect> &effects, QString ActionTexts::*pattern);
};

} // namespace mimamori
