#include "mainwindow.h"

#include "devices/devicespanel.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "panels/banners.h"
#include "panels/brainpanel.h"
#include "panels/modelspanel.h"
#include "panels/verdictview.h"
#include "table/uisection.h"
#include "timeline/targetpanel.h"
#include "timeline/timelinepanel.h"

#include <QActionGroup>
#include <QDialog>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>
#include <QTabBar>

namespace mimamori {
namespace {

constexpr QLatin1StringView geometryKey = "geometry"_L1;
constexpr QLatin1StringView spanKey = "span"_L1;
constexpr QLatin1StringView appearanceKey = "appearance"_L1;

/// An empty text takes it away.
void setTabBadge(QTabBar *tabs, int place, const QString &text)
{
    QLabel *badge = text.isEmpty() ? nullptr : makeBadge(text);
    if (badge) {
        badge->setObjectName(u"waitingCount"_s);
        badge->setFixedHeight(tabs->fontMetrics().height()); // A taller one would move the whole view.
    }
    const std::unique_ptr<QWidget> former(tabs->tabButton(place, QTabBar::RightSide));
    tabs->setTabButton(place, QTabBar::RightSide, badge);
    tabs->setAccessibleTabName(place, (tabs->tabText(place) + u' ' + text).trimmed());
}

} // namespace

MainWindow::MainWindow(const HomePaths &paths, const QProcessEnvironment &environment)
    : m_preferences(paths.stateFolder + "/dashboard.ini"_L1, QSettings::IniFormat)
    , m_autostart(environment)
    , m_switcher(new ConnectionSwitcher(m_feed, paths, environment))
{
    applyTheme();
    setWindowTitle(u"Mimamori"_s);
    setWindowIcon(applicationIcon());
    m_menuButton->setAccessibleName(tr("Menu"));
    m_menuButton->setMenu(makeMenu());
    auto *scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(makeContent());
    setCentralWidget(scroller);
    scroller->setFocus();
    if (!restoreGeometry(m_preferences.value(geometryKey).toByteArray()))
        resize(QSize(1240, 720).boundedTo(screen()->availableSize()));

    m_reportExpiry.setSingleShot(true);
    connect(&m_reportExpiry, &QTimer::timeout, this, [this] { m_report->setLook({}); });
    connect(&m_actions, &Actions::reported, this, &MainWindow::report);
    connect(m_switcher, &ConnectionSwitcher::reported, this, &MainWindow::report);
    connect(m_switcher, &ConnectionSwitcher::withdrawn, this, [this](const Look &outcome) {
        if (m_report->look() == outcome)
            m_report->setLook({});
    });
    connect(&m_tray, &Tray::openRequested, this, &MainWindow::bringToFront);
    m_switcher->start();
    m_tray.show();
}

MainWindow::~MainWindow()
{
    if (windowHandle())
        m_preferences.setValue(geometryKey, saveGeometry());
    // They refer to members, which go before the base class would delete them.
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
}

void MainWindow::bringToFront()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

bool MainWindow::event(QEvent *event)
{
    const bool isHandled = QMainWindow::event(event);
    switch (event->type()) {
    case QEvent::Show:
    case QEvent::Hide:
        m_feed.setOnScreen(event->type() == QEvent::Show);
        break;
    case QEvent::Close:
        // Without a tray, as under WSLg, a hidden window could not be brought back.
        if (!QSystemTrayIcon::isSystemTrayAvailable())
            QCoreApplication::exit();
        break;
    case QEvent::ApplicationPaletteChange:
    case QEvent::ThemeChange:
        QTimer::singleShot(0, this, &MainWindow::applyTheme);
        break;
    default:
        break;
    }
    return isHandled;
}

QWidget *MainWindow::makeContent()
{
    auto *content = new QWidget;
    content->setObjectName(u"content"_s);
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(20, 18, 20, 18);
    column->setSpacing(14);

    auto *top = new QHBoxLayout;
    column->addLayout(top);
    top->setSpacing(8);
    top->addWidget(new VerdictView(m_feed), 1);
    top->addWidget(m_switcher);
    top->addWidget(m_menuButton);
    column->addWidget(new Banners(m_feed, m_actions, *m_switcher));

    QTabBar *tabs = makeTabs(u"views"_s);
    auto *devices = new DevicesPanel(m_feed, m_actions);
    column->addWidget(tabs);
    for (const auto &[title, view] : {std::pair<QString, QWidget *>(Phrases::overview(), makeOverview()),
                                      {Phrases::timeline(), new TimelinePanel(m_feed)},
                                      {DevicePhrases::devices(), devices}}) {
        const int place = tabs->addTab(title);
        column->addWidget(view, 1);
        view->setHidden(place > 0);
        connect(tabs, &QTabBar::currentChanged, view,
                [place, shown = view](int current) { shown->setVisible(current == place); });
        new QShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + place), this, tabs,
                      [tabs, place] { tabs->setCurrentIndex(place); });
    }
    connect(devices, &DevicesPanel::waitingCountChanged, tabs,
            std::bind_front(setTabBadge, tabs, tabs->count() - 1));

    QPushButton *dismiss = makeButton(u"dismiss"_s, Phrases::close());
    connect(dismiss, &QPushButton::clicked, this, [this] { m_report->setLook({}); });
    m_report->addButton(dismiss);
    column->addWidget(m_report);
    return content;
}

QWidget *MainWindow::makeOverview()
{
    auto *overview = new QWidget;
    auto *column = new QVBoxLayout(overview);
    column->setContentsMargins({});
    column->setSpacing(14);

    auto *cards = new QHBoxLayout;
    column->addLayout(cards);
    cards->addWidget(new BrainPanel(m_feed, m_actions), 1);
    cards->addWidget(new ModelsPanel(m_feed, m_actions), 1);

    auto *targets = new UiSection(UiTableModel::Content::Targets, m_feed, m_actions);
    auto *unregistered = new UiSection(UiTableModel::Content::Unregistered, m_feed, m_actions);
    auto *filter = new QLineEdit;
    filter->setObjectName(u"filter"_s);
    filter->setPlaceholderText(Phrases::filter());
    filter->setAccessibleName(tr("Filter the UIs"));
    filter->setClearButtonEnabled(true);
    filter->setMaximumWidth(fontMetrics().height() * 14);
    targets->addTool(makeSpanChooser(targets->table()));
    targets->addTool(filter);

    auto *panel = new TargetPanel(m_feed, m_actions);

    connect(
        targets->table()->selectionModel(), &QItemSelectionModel::selectionChanged, panel,
        [panel, table = targets->table()] { panel->setTarget(table->selectedTarget()); },
        Qt::QueuedConnection);
    connect(panel, &TargetPanel::closeRequested, targets->table(), &QTreeView::clearSelection);

    auto *tables = new QVBoxLayout;
    tables->addWidget(targets, 1);
    tables->addWidget(unregistered);
    column->addWidget(new SideBySide(tables, panel), 1);
    connect(filter, &QLineEdit::textChanged, targets, &UiSection::setFilter);
    connect(filter, &QLineEdit::textChanged, unregistered, &UiSection::setFilter);
    new QShortcut(QKeySequence::Find, this, filter, [filter] { filter->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(Qt::Key_Escape, filter, filter, &QLineEdit::clear, Qt::WidgetShortcut);

    return overview;
}

QWidget *MainWindow::makeSpanChooser(UiTable *table)
{
    auto *chooser = new Chooser;
    chooser->setObjectName(u"span"_s);
    chooser->setAccessibleName(Phrases::historySpan());
    for (const HistorySpan span : allValues<HistorySpan>())
        chooser->addItem(HistoryStrip::title(span));
    const HistorySpan saved =
        fromWireName<HistorySpan>(m_preferences.value(spanKey).toString()).value_or(HistoryStrip::usualSpan);
    chooser->setCurrentIndex(static_cast<int>(saved));
    table->setSpan(saved);
    connect(chooser, &QComboBox::currentIndexChanged, table, [this, table](int index) {
        const auto span = static_cast<HistorySpan>(index);
        m_preferences.setValue(spanKey, QString(wireName(span)));
        table->setSpan(span);
    });
    return chooser;
}

QMenu *MainWindow::makeMenu()
{
    auto *menu = new QMenu(this);
    menu->addAction(ConnectionSwitcher::tr("Add a connection…"), QKeySequence::New, m_switcher,
                    &ConnectionSwitcher::addConnection);
    QAction *edit = menu->addAction(ConnectionSwitcher::tr("Edit the connection…"), m_switcher,
                                    &ConnectionSwitcher::editConnection);
    menu->addAction(tr("Reconnect"), Qt::Key_F5, m_switcher, &ConnectionSwitcher::reconnect);
    menu->addSeparator();
    addAppearanceMenu(*menu);
    QAction *autostart = menu->addAction(tr("Start at login"), this, [this](bool isWanted) {
        if (const auto done = m_autostart.setEnabled(isWanted); !done)
            report({Tone::Bad, Symbol::Cross, Texts::of(done.error())});
    });
    autostart->setCheckable(true);
    menu->addSeparator();
    menu->addAction(tr("Close the window"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
    menu->addAction(Tray::tr("Quit"), Qt::CTRL | Qt::Key_Q, this, [] { QCoreApplication::exit(); });
    connect(menu, &QMenu::aboutToShow, this, [this, edit, autostart] {
        edit->setEnabled(m_switcher->current().has_value());
        autostart->setChecked(m_autostart.isEnabled());
    });
    addActions(menu->actions());
    return menu;
}

void MainWindow::addAppearanceMenu(QMenu &menu)
{
    QMenu *choices = menu.addMenu(tr("Appearance"));
    auto *group = new QActionGroup(choices);
    for (const auto &[each, label] : {std::pair(Appearance::System, tr("As the system")),
                                      {Appearance::Light, tr("Light")},
                                      {Appearance::Dark, tr("Dark")}}) {
        QAction *choice = choices->addAction(label, this, [this, chosen = each] {
            m_preferences.setValue(appearanceKey, QString(wireName(chosen)));
            applyTheme();
        });
        choice->setCheckable(true);
        choice->setChecked(each == appearance());
        group->addAction(choice);
    }
}

Appearance MainWindow::appearance() const
{
    return fromWireName<Appearance>(m_preferences.value(appearanceKey).toString())
        .value_or(Appearance::System);
}

void MainWindow::applyTheme()
{
    Theme::apply(appearance());
    m_menuButton->setIcon(symbolIcon(Symbol::Menu, Theme::current().text));
}

void MainWindow::report(const Look &outcome)
{
    m_report->setLook(outcome);
    // What went wrong stays until it has been read, also after an action from the tray.
    if (outcome.tone == Tone::Bad || outcome.tone == Tone::Late)
        m_reportExpiry.stop();
    else
        m_reportExpiry.start(6s);
    if (outcome.tone == Tone::Bad && !isVisible())
        bringToFront();
}

} // namespace mimamori
