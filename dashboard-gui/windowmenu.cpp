#include "windowmenu.h"

#include "desktop/places.h"
#include "desktop/tray.h"
#include "model/phrases.h"

#include <QActionGroup>
#include <QDialog>
#include <QDir>

namespace mimamori {

WindowMenu::WindowMenu(const Feed &feed, ConnectionSwitcher &switcher, Preferences &preferences,
                       const HomePaths &paths, const QProcessEnvironment &environment, QWidget *window)
    : QMenu(window)
    , m_autostart(environment)
{
    setToolTipsVisible(true);
    addPlace(tr("Open the page"), [&feed] { return Places::page(feed); });
    addPlace(tr("Open the settings"), [paths] { return Places::settings(paths); });
    addPlace(tr("Open the log"), [&feed] { return Places::log(feed); });
    addSeparator();
    addAction(ConnectionSwitcher::tr("Add a connection…"), QKeySequence::New, &switcher,
              &ConnectionSwitcher::addConnection);
    QAction *edit = addAction(ConnectionSwitcher::tr("Edit the connection…"), &switcher,
                              &ConnectionSwitcher::editConnection);
    connect(this, &QMenu::aboutToShow, edit,
            [edit, &switcher] { edit->setEnabled(switcher.current().has_value()); });
    addAction(tr("Reconnect"), Qt::Key_F5, &switcher, &ConnectionSwitcher::reconnect);
    addSeparator();
    addChoice<Language>(tr("Language"),
                        {{Language::Auto, tr("Automatic")},
                         {Language::English, u"English"_s},
                         {Language::Japanese, u"日本語"_s}},
                        preferences.language(), [this, &preferences](Language language) {
                            preferences.setLanguage(language);
                            Q_EMIT languageChanged();
                        });
    addChoice<Appearance>(tr("Appearance"),
                          {{Appearance::System, tr("As the system")},
                           {Appearance::Light, tr("Light")},
                           {Appearance::Dark, tr("Dark")}},
                          preferences.appearance(), [this, &preferences](Appearance appearance) {
                              preferences.setAppearance(appearance);
                              Q_EMIT appearanceChanged();
                          });
    addAutostart();
    addSeparator();
    addAction(tr("About Mimamori"), this, [this, paths] { showAbout(paths); });
    addAction(tr("Close the window"), Qt::CTRL | Qt::Key_W, window, &QWidget::close);
    addAction(Tray::tr("Quit"), Qt::CTRL | Qt::Key_Q, this, [] { QCoreApplication::exit(); });
    window->addActions(actions());
}

void WindowMenu::addPlace(const QString &text, const std::function<Result<QUrl>()> &find)
{
    QAction *action = addAction(text, this, [this, find] { Q_EMIT reported(Places::open(find())); });
    connect(this, &QMenu::aboutToShow, action, [action, find] {
        const auto place = find();
        setBlocked(action, place ? QString() : place.error().message);
    });
}

void WindowMenu::addAutostart()
{
    QAction *action = addAction(tr("Start at login"), this, [this](bool isWanted) {
        if (const auto done = m_autostart.setEnabled(isWanted); !done)
            Q_EMIT failed(done.error());
    });
    action->setCheckable(true);
    connect(this, &QMenu::aboutToShow, action,
            [this, action] { action->setChecked(m_autostart.isEnabled()); });
}

template <typename Value, typename Choose>
void WindowMenu::addChoice(const QString &title, const QList<std::pair<Value, QString>> &options,
                           Value current, const Choose &choose)
{
    QMenu *menu = addMenu(title);
    auto *group = new QActionGroup(menu);
    for (const auto &[value, label] : options) {
        QAction *option = menu->addAction(label, this, [choose, chosen = value] { choose(chosen); });
        option->setCheckable(true);
        option->setChecked(value == current);
        group->addAction(option);
    }
}

void WindowMenu::showAbout(const HomePaths &paths)
{
    auto *dialog = new QDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("About Mimamori"));
    QLabel *facts = makeParagraph(
        TextStyle::Muted,
        tr("Version %1, with Qt %2\nSettings: %3\nStored files: %4")
            .arg(QCoreApplication::applicationVersion(), QLatin1StringView(qVersion()),
                 QDir::toNativeSeparators(paths.configFolder), QDir::toNativeSeparators(paths.stateFolder)));
    facts->setMinimumWidth(fontMetrics().height() * 24);
    QPushButton *close = makeButton(u"closeAbout"_s, Phrases::close());
    connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    auto *column = new QVBoxLayout(dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(12);
    column->addWidget(makeLabel(TextStyle::Title, u"Mimamori"_s));
    column->addWidget(
        makeParagraph(TextStyle::Body, tr("Runs your own AI assistant, and shows you the truth about it.")));
    column->addWidget(facts);
    column->addWidget(close, 0, Qt::AlignRight);
    dialog->open();
}

} // namespace mimamori
