#include "mainwindow.h"

#include "devices/devicespanel.h"
#include "look/readingorder.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "panels/banners.h"
#include "timeline/timelinepanel.h"
#include "windowmenu.h"

#include <QDialog>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>
#include <QTabBar>

namespace mimamori {
namespace {

constexpr QLatin1StringView geometryKey = "geometry"_L1;

enum Tab { OverviewTab, TimelineTab, DevicesTab };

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
    : m_preferences(paths)
    , m_switcher(new ConnectionSwitcher(m_feed, paths, environment))
    , m_firstDay(new FirstDayPanel(m_feed, m_actions, *m_switcher, m_preferences, paths, environment))
{
    applyTheme();
    setWindowTitle(u"Mimamori"_s);
    setWindowIcon(applicationIcon());
    m_menuButton->setAccessibleName(tr("Menu"));
    auto *menu = new WindowMenu(m_feed, *m_switcher, m_preferences, paths, environment, this);
    m_menuButton->setMenu(menu);
    connect(menu, &WindowMenu::failed, this, &MainWindow::reportFailure);
    connect(menu, &WindowMenu::reported, this, &MainWindow::report);
    connect(menu, &WindowMenu::appearanceChanged, this, &MainWindow::applyTheme);
    connect(menu, &WindowMenu::languageChanged, this, &MainWindow::languageChanged);
    new QShortcut(Qt::Key_F10, this, m_menuButton, &QPushButton::showMenu);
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
    connect(m_firstDay, &FirstDayPanel::failed, this, &MainWindow::reportFailure);
    connect(m_firstDay, &FirstDayPanel::reported, this, &MainWindow::report);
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

bool MainWindow::focusNextPrevChild(bool isForward)
{
    return moveFocusInReadingOrder(this, isForward);
}

QWidget *MainWindow::makeContent()
{
    auto *content = new QWidget;
    content->setObjectName(u"content"_s);
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(10);

    auto *top = new QHBoxLayout;
    column->addLayout(top);
    top->setSpacing(8);
    top->addWidget(m_verdict, 1);
    top->addWidget(m_switcher);
    top->addWidget(m_menuButton);
    column->addWidget(new Banners(m_feed, m_actions, *m_switcher));
    addViews(column);

    QPushButton *dismiss = makeButton(u"dismiss"_s, Phrases::close());
    connect(dismiss, &QPushButton::clicked, this, [this] { m_report->setLook({}); });
    m_report->addButton(dismiss);
    column->addWidget(m_report);
    return content;
}

void MainWindow::addViews(QVBoxLayout *column)
{
    auto *overview = new OverviewPanel(m_feed, m_actions, m_preferences);
    auto *devices = new DevicesPanel(m_feed, m_actions);
    column->addWidget(m_tabs);
    column->addWidget(m_firstDay, 1);
    for (const auto &[title, view] : {std::pair<QString, QWidget *>(Phrases::overview(), overview),
                                      {Phrases::timeline(), new TimelinePanel(m_feed)},
                                      {DevicePhrases::devices(), devices}}) {
        const int place = m_tabs->addTab(title);
        column->addWidget(view, 1);
        m_views << view;
        new QShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + place), this, m_tabs,
                      [this, place] { m_tabs->setCurrentIndex(place); });
    }
    new QShortcut(QKeySequence::Find, this, overview, [this, overview] {
        m_tabs->setCurrentIndex(OverviewTab);
        overview->focusFilter();
    });
    connect(devices, &DevicesPanel::waitingCountChanged, m_tabs,
            std::bind_front(setTabBadge, m_tabs, DevicesTab));
    connect(devices, &DevicesPanel::networkWanted, m_firstDay, &FirstDayPanel::addPhone);
    connect(m_firstDay, &FirstDayPanel::devicesWanted, m_tabs,
            [this] { m_tabs->setCurrentIndex(DevicesTab); });
    connect(m_firstDay, &FirstDayPanel::dueChanged, this, &MainWindow::showCurrentView);
    connect(m_tabs, &QTabBar::currentChanged, this, &MainWindow::showCurrentView);
    showCurrentView();
}

void MainWindow::showCurrentView()
{
    const bool isGuided = m_firstDay->isDue();
    for (int place = 0; place < m_views.size(); ++place)
        m_views[place]->setVisible(!isGuided && place == m_tabs->currentIndex());
    m_tabs->setVisible(!isGuided);
    m_firstDay->setVisible(isGuided);
    m_verdict->setWelcoming(isGuided);
}

void MainWindow::applyTheme()
{
    Theme::apply(m_preferences.appearance());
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

void MainWindow::reportFailure(const Error &error)
{
    report({Tone::Bad, Symbol::Cross, Texts::of(error)});
}

} // namespace mimamori
