#pragma once

#include "feed/feed.h"

namespace mimamori {

struct Question;

/// The operator's actions, for the window and the tray. Those that are hard to undo ask first.
/// Their outcome is never drawn from here: it arrives with the next overview.
class Actions : public QObject
{
    Q_OBJECT

public:
    Actions(Feed &feed, QWidget *window);

    void switchBrain();
    void registerUi(const TargetKey &key);
    /// With a choice between the dead targets of its kind.
    void replaceWith(const ProcessStatus &successor);
    void unregister(const TargetKey &key);
    void requestExit(const QUuid &processId);
    void acknowledge(const QString &warningId);
    void unload(const QString &model, const QString &provider = {});

    [[nodiscard]] static bool isReplaceable(const TargetStatus &target);

Q_SIGNALS:
    void reported(const mimamori::Look &outcome);

private:
    void ask(const Question &question);
    void perform(Action action);

    Feed &m_feed;
    QWidget *m_window;
};

} // namespace mimamori
