#include "dialogs/connectiondialog.h"

#include "model/devicesview.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "platform/tokensource.h"
#include "protocol/address.h"

#include <QStackedLayout>

namespace mimamori {
namespace {

void addField(QBoxLayout *column, QLineEdit *field, const QString &name, const QString &title,
              const QString &help)
{
    QLabel *label = makeLabel(TextStyle::Body, title);
    label->setBuddy(field);
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setAccessibleDescription(help);
    column->addSpacing(8);
    column->addWidget(label);
    column->addWidget(field);
    column->addWidget(makeParagraph(TextStyle::Caption, help));
}

QVBoxLayout *makeFieldColumn()
{
    auto *column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(4);
    return column;
}

} // namespace

ConnectionDialog::ConnectionDialog(std::optional<Connection> edited, QWidget *parent)
    : QDialog(parent)
    , m_edited(std::move(edited))
    , m_wantsAdmin(new Tick(u"wantsAdmin"_s, DevicePhrases::alsoOperate()))
    , m_cancel(makeButton(u"cancel"_s, Phrases::cancel()))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_edited ? tr("Edit the connection") : tr("Connect to another computer"));
    QLabel *heading = makeLabel(TextStyle::Heading, windowTitle());
    heading->setMinimumWidth(fontMetrics().height() * 30);
    m_form = makeForm();
    m_digits->setObjectName(u"ownDigits"_s);
    m_digits->setFont(scaledFont(3, QFont::DemiBold));
    m_digits->setAlignment(Qt::AlignCenter);
    m_digits->setMargin(12);

    auto *column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(10);
    for (QWidget *part : std::initializer_list<QWidget *>{heading, m_form, m_digits, m_progress, m_problem})
        column->addWidget(part);
    column->addLayout(makeButtons());

    if (m_edited) {
        m_address->setText(m_edited->url.toString());
        m_name->setText(m_edited->name);
        m_token->setPlaceholderText(tr("Leave it empty to keep the stored one"));
        m_ways->setCurrentIndex(1);
    }
    endTrial();
}

QWidget *ConnectionDialog::makeForm()
{
    QVBoxLayout *form = makeFieldColumn();
    addField(form, m_address, u"address"_s, tr("Address"),
             tr("That of the mimamori-web on the Brain's host."));
    addField(form, m_name, u"name"_s, tr("Name"), tr("Optional. It is shown in the list of connections."));
    m_address->setPlaceholderText(u"192.168.1.5:8421"_s);
    m_name->setMaxLength(64);
    form->addSpacing(8);
    form->addWidget(m_ways, 0, Qt::AlignLeft);

    QVBoxLayout *joining = makeFieldColumn();
    joining->addSpacing(8);
    joining->addWidget(makeParagraph(TextStyle::Body, DevicePhrases::joinIntro()));
    joining->addSpacing(4);
    joining->addWidget(m_wantsAdmin);
    joining->addStretch();

    QVBoxLayout *typing = makeFieldColumn();
    addField(typing, m_token, u"token"_s, Phrases::token(),
             tr("The admin token lets you operate; the view token lets you watch. On the Brain's host, "
                "\"mimamori token admin\" prints it. It is kept in the system's keychain."));
    m_token->setEchoMode(QLineEdit::Password);

    auto *pages = new QStackedLayout;
    form->addLayout(pages);
    pages->addWidget(joining->parentWidget());
    pages->addWidget(typing->parentWidget());
    m_ways->addTab(DevicePhrases::askToJoin());
    m_ways->addTab(DevicePhrases::useToken());
    connect(m_ways, &QTabBar::currentChanged, pages, &QStackedLayout::setCurrentIndex);
    connect(m_ways, &QTabBar::currentChanged, this, [this] { m_problem->setLook({}); });
    return form->parentWidget();
}

QLayout *ConnectionDialog::makeButtons()
{
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(m_remove);
    buttons->addStretch();
    buttons->addWidget(m_cancel);
    buttons->addWidget(m_save);
    m_save->setDefault(true);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        Q_EMIT removed(m_edited->id);
        reject();
    });
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_trial ? endTrial() : reject(); });
    connect(m_save, &QPushButton::clicked, this, &QDialog::accept);
    return buttons;
}

void ConnectionDialog::accept()
{
    const auto url = parseServerUrl(m_address->text().trimmed(), defaultWebPort);
    if (!url)
        return refuse(m_address,
                      tr("Enter an address such as 192.168.1.5:8421 or https://example.org/mimamori."));
    if (joins()) {
        beginTrial(*url);
        return m_trial->join(m_wantsAdmin->isChecked() ? QList{Role::View, Role::Admin} : QList{Role::View});
    }

    // A stored token goes only to the address that it was typed in for.
    if (m_edited && m_edited->url == *url && m_token->text().isEmpty())
        return save(*url, {});
    const auto token = TokenSource::parse(m_token->text(), {});
    if (!token)
        return refuse(m_token, tr("Paste the whole token for this address. It has 16 characters or more."));
    beginTrial(*url);
    m_trial->tryToken(*token);
}

// Also on closing, so that an attempt that succeeds a moment later saves nothing.
void ConnectionDialog::reject()
{
    m_trial.reset();
    QDialog::reject();
}

void ConnectionDialog::beginTrial(const QUrl &url)
{
    m_trial = std::make_unique<ConnectionTrial>(url);
    connect(m_trial.get(), &ConnectionTrial::progressed, this, &ConnectionDialog::showProgress);
    connect(m_trial.get(), &ConnectionTrial::failed, this, &ConnectionDialog::explain);
    connect(m_trial.get(), &ConnectionTrial::succeeded, this,
            [this, url](const QByteArray &token) { save(url, token); });
    m_problem->setLook({});
    m_remove->hide();
    // Else the focus would pass to Cancel, where a second Enter would call it off.
    setFocus();
    m_save->setText(DevicePhrases::asking());
    m_save->setEnabled(false);
    m_form->setEnabled(false);
}

void ConnectionDialog::showProgress(const QString &text, const QString &digits)
{
    m_form->hide();
    m_save->hide();
    m_digits->setText(digits);
    m_digits->setVisible(!digits.isEmpty());
    m_progress->setLook({Tone::Quiet, Symbol::Wait, text});
}

void ConnectionDialog::endTrial()
{
    m_trial.reset();
    m_digits->hide();
    m_progress->setLook({});
    m_remove->setVisible(m_edited.has_value());
    for (QWidget *part : std::initializer_list<QWidget *>{m_form, m_save}) {
        part->setEnabled(true);
        part->show();
    }
    m_save->setText(tr("Connect"));
    m_address->setFocus();
}

void ConnectionDialog::explain(const Error &error)
{
    endTrial();
    const bool isTokens = error.code == ErrorCode::Unauthorized || error.code == ErrorCode::Forbidden;
    refuse(isTokens && !joins() ? m_token : m_address,
           error.code == ErrorCode::Forbidden ? Phrases::isConversationToken() : Texts::of(error));
}

void ConnectionDialog::refuse(QLineEdit *field, const QString &reason)
{
    m_problem->setLook({Tone::Bad, Symbol::Cross, reason});
    field->setFocus();
}

void ConnectionDialog::save(const QUrl &url, const QByteArray &token)
{
    const QString name = m_name->text().trimmed().isEmpty() ? url.authority() : m_name->text().trimmed();
    Q_EMIT saved(m_edited ? Connection{m_edited->id, name, url} : ConnectionStore::create(name, url), token);
    QDialog::accept();
}

} // namespace mimamori
