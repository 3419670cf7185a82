#pragma once

#include "feed/actions.h"
#include "firstday/localsetup.h"
#include "firstday/steps.h"
#include "panels/connectionswitcher.h"
#include "preferences.h"

namespace mimamori {

/// Leads from a new computer to a tested answer and a first device, in place of the overview.
class FirstDayPanel : public QWidget
{
    Q_OBJECT

public:
    FirstDayPanel(const Feed &feed, Actions &actions, ConnectionSwitcher &switcher, Preferences &preferences,
                  HomePaths paths, const QProcessEnvironment &environment);

    [[nodiscard]] bool isDue() const { return m_step.has_value(); }
    /// Makes the servers listen on the network, and then opens the door.
    void addPhone();

Q_SIGNALS:
    void dueChanged();
    void failed(const mimamori::Error &error);
    void reported(const mimamori::Look &outcome);
    /// The door is open, and the Devices view has the rest.
    void devicesWanted();

private:
    void addButtons();
    void addButton(FirstStep::Kind step, QPushButton *button, const std::function<void()> &run);
    [[nodiscard]] std::optional<FirstStep> dueStep() const;
    void refresh();
    void setUp(LocalSetUp::Reach reach, const std::function<void()> &then);
    void monitorOnly();
    void openDoor();
    void finish();
    bool check(const Result<> &result);

    const Feed &m_feed;
    Actions &m_actions;
    ConnectionSwitcher &m_switcher;
    Preferences &m_preferences;
    HomePaths m_paths;
    LocalSetUp m_setUp;
    std::optional<FirstStep> m_step;
    bool m_hasSetUpFailed = false;

    QLabel *m_progress = makeLabel(TextStyle::Caption);
    QLabel *m_title = makeParagraph(TextStyle::Heading);
    QLabel *m_text = makeParagraph(TextStyle::Body);
    QLabel *m_command = makeLabel(TextStyle::Body);
    Chooser *m_models = new Chooser;
    Notices *m_notices = new Notices(u"stepNotices"_s);
    QHBoxLayout *m_row = new QHBoxLayout;
    QList<std::pair<FirstStep::Kind, QPushButton *>> m_buttons;
    QPushButton *m_skip = makeButton(u"skipGuide"_s, {});
};

} // namespace mimamori
