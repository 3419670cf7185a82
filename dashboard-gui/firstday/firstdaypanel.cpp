#include "firstday/firstdaypanel.h"

#include "desktop/places.h"
#include "feed/source.h"
#include "look/steadybutton.h"
#include "model/actiontexts.h"
#include "model/devicesview.h"
#include "settings/configeditor.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mimamori {
namespace {

/// Each step's buttons take the place of the last one's.
QPushButton *stepButton(const QString &name, const QString &text, ButtonKind kind = ButtonKind::Plain)
{
    auto *button = new SteadyButton(name, kind);
    button->setText(text);
    return button;
}

} // namespace

FirstDayPanel::FirstDayPanel(const Feed &feed, Actions &actions, ConnectionSwitcher &switcher,
                             Preferences &preferences, HomePaths paths,
                             const QProcessEnvironment &environment)
    : m_feed(feed)
    , m_actions(actions)
    , m_switcher(switcher)
    , m_preferences(preferences)
    , m_paths(std::move(paths))
    , m_setUp(environment)
{
    m_title->setFont(scaledFont(1.4, QFont::DemiBold));
    m_command->setProperty("command", true);
    m_command->setFont(fixedFont(1));
    m_command->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_models->setObjectName(u"firstModel"_s);
    m_models->setAccessibleName(ActionTexts::of(ActionKind::UseModel).name);
    m_row->setSpacing(8);
    addButtons();
    m_row->addStretch();
    m_row->addWidget(m_skip);
    connect(m_skip, &QPushButton::clicked, this, &FirstDayPanel::finish);

    auto *card = new Card;
    card->setMaximumWidth(fontMetrics().height() * 38);
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(28, 24, 28, 24);
    column->setSpacing(14);
    for (QWidget *part : QWidgetList{m_progress, m_title, m_text, m_command, m_models, m_notices})
        column->addWidget(part);
    column->addLayout(m_row);
    auto *around = new QGridLayout(this);
    around->setContentsMargins({});
    around->addWidget(card, 1, 1);
    around->setRowMinimumHeight(0, fontMetrics().height() * 3);
    around->setRowStretch(2, 1);
    for (const auto &[place, stretch] : {std::pair(0, 1), {1, 100}, {2, 1}})
        around->setColumnStretch(place, stretch);
    connect(&feed, &Feed::changed, this, &FirstDayPanel::refresh);
}

void FirstDayPanel::addButtons()
{
    using enum FirstStep::Kind;
    constexpr ButtonKind primary = ButtonKind::Primary;
    const auto visit = [this](const QString &address) {
        return [this, address] { Q_EMIT reported(Places::open(QUrl(address))); };
    };

    if (m_setUp.isPossible()) {
        addButton(Welcome, stepButton(u"setUp"_s, tr("Set up and start it here"), primary), [this] {
            m_preferences.setFirstDay(true);
            setUp(LocalSetUp::Reach::AsItIs, [] { });
        });
    }
    addButton(Welcome, stepButton(u"addConnection"_s, tr("Join one elsewhere…")),
              [this] { m_switcher.addConnection(); });
    addButton(GetOllama, stepButton(u"getOllama"_s, tr("Get Ollama"), primary),
              visit(u"https://ollama.com/download"_s));
    addButton(GetOllama, stepButton(u"monitorOnly"_s, tr("Only watch over UIs")), [this] { monitorOnly(); });
    addButton(GetModel, stepButton(u"copyCommand"_s, DevicePhrases::copy(), primary),
              [this] { QGuiApplication::clipboard()->setText(m_command->text()); });
    addButton(GetModel, stepButton(u"browseModels"_s, tr("See other models")),
              visit(u"https://ollama.com/library"_s));
    addButton(
        ChooseModel, stepButton(u"useFirstModel"_s, ActionTexts::of(ActionKind::UseModel).label, primary),
        [this] { m_actions.perform({{.kind = ActionKind::UseModel, .model = m_models->currentText()}}); });
    addButton(Test, stepButton(u"firstTest"_s, ActionTexts::of(ActionKind::Test).label, primary), [this] {
        if (const auto offer = m_feed.offers().test())
            m_actions.take(*offer);
    });
    addButton(AddDevice, stepButton(u"addPhone"_s, tr("Add a phone"), primary), [this] { addPhone(); });
    addButton(AddDevice, stepButton(u"chatHere"_s, tr("Chat on this computer")), [this] {
        openDoor();
        Q_EMIT reported(Places::open(Places::chat(m_feed)));
    });
}

void FirstDayPanel::addButton(FirstStep::Kind step, QPushButton *button, const std::function<void()> &run)
{
    m_row->addWidget(button);
    m_buttons.append({step, button});
    connect(button, &QPushButton::clicked, this, run);
}

std::optional<FirstStep> FirstDayPanel::dueStep() const
{
    if (m_setUp.isRunning())
        return FirstStep::starting();
    if (m_feed.needsSetUp() || (m_hasSetUpFailed && !m_switcher.current() && !m_feed.status()))
        return FirstStep::welcome(m_setUp.isPossible());
    const Source *source = m_feed.source();
    if (!m_preferences.isFirstDay() || !source || !source->home || m_feed.failure())
        return std::nullopt;
    if (!m_feed.overview())
        return FirstStep::starting();
    // The overview says why a Brain is down, and has the button that starts it.
    const Status *status = m_feed.status();
    return status && !status->brain.monitorOnly ? std::optional(FirstStep::dueAt(*status, m_feed.now()))
                                                : std::nullopt;
}

void FirstDayPanel::refresh()
{
    const bool wasDue = isDue();
    m_step = dueStep();
    if (m_step) {
        m_progress->setText(tr("Step %1 of %2").arg(m_step->number).arg(FirstStep::count));
        m_progress->setVisible(m_step->number > 0);
        m_title->setText(m_step->title);
        m_text->setText(m_step->text);
        m_command->setText(m_step->command);
        m_command->setVisible(!m_step->command.isEmpty());
        m_notices->setLooks(m_step->notices);
        m_models->offer(m_feed.overview() ? m_feed.overview()->installedModels : QStringList());
        m_models->setVisible(m_step->kind == FirstStep::ChooseModel);
        for (const auto &[step, button] : std::as_const(m_buttons))
            button->setVisible(step == m_step->kind);
        m_skip->setText(m_step->kind == FirstStep::AddDevice ? tr("Later") : tr("Skip these steps"));
        m_skip->setVisible(m_step->number > 0 || (m_hasSetUpFailed && !m_setUp.isRunning()));
    }
    if (wasDue != isDue())
        Q_EMIT dueChanged();
}

void FirstDayPanel::setUp(LocalSetUp::Reach reach, const std::function<void()> &then)
{
    m_setUp.run(reach, [this, then](const Result<> &outcome) {
        m_hasSetUpFailed = !outcome;
        m_switcher.reconnect();
        if (check(outcome))
            then();
    });
    refresh();
}

void FirstDayPanel::addPhone()
{
    setUp(LocalSetUp::Reach::Network, [this] { openDoor(); });
}

void FirstDayPanel::monitorOnly()
{
    const ConfigEditor::Change change{
        .table = {u"brain"_s}, .key = u"monitor_only"_s, .value = u"true"_s, .isFlag = true};
    if (!check(ConfigEditor::apply(m_paths.config(), {change})))
        return;
    m_actions.perform({{ActionKind::Reload}});
    finish();
}

void FirstDayPanel::openDoor()
{
    m_actions.perform({{ActionKind::OpenPairing}});
    finish();
    Q_EMIT devicesWanted();
}

void FirstDayPanel::finish()
{
    m_hasSetUpFailed = false;
    m_preferences.setFirstDay(false);
    refresh();
}

bool FirstDayPanel::check(const Result<> &result)
{
    if (!result)
        Q_EMIT failed(result.error());
    return bool(result);
}

} // namespace mimamori
