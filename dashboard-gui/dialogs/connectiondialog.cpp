#include "dialogs/connectiondialog.h"

#include "model/phrases.h"
#include "platform/tokensource.h"
#include "protocol/address.h"

namespace mimamori {

ConnectionDialog::ConnectionDialog(std::optional<Connection> edited, QWidget *parent)
    : QDialog(parent)
    , m_edited(std::move(edited))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_edited ? tr("Edit the connection") : tr("Connect to another computer"));
    auto *column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(4);
    column->addWidget(makeLabel(TextStyle::Heading, windowTitle()));

    const auto addField = [&](QLineEdit *field, const QString &name, const QString &title,
                              const QString &help) {
        QLabel *label = makeLabel(TextStyle::Body, title);
        label->setBuddy(field);
        field->setObjectName(name);
        field->setAccessibleName(title);
        field->setAccessibleDescription(help);
        field->setMinimumWidth(fontMetrics().height() * 26);
        column->addSpacing(8);
        column->addWidget(label);
        column->addWidget(field);
        column->addWidget(makeParagraph(TextStyle::Caption, help));
    };
    addField(m_address, u"address"_s, tr("Address"), tr("That of the mimamori-web on the Brain's host."));
    addField(m_token, u"token"_s, Phrases::token(),
             tr("The admin token lets you operate; the view token lets you watch. On the Brain's host, "
                "\"mimamori token admin\" prints it. It is kept in the system's keychain."));
    addField(m_name, u"name"_s, tr("Name"), tr("Optional. It is shown in the list of connections."));
    m_address->setPlaceholderText(u"192.168.1.5:8421"_s);
    m_token->setEchoMode(QLineEdit::Password);
    m_name->setMaxLength(64);
    column->addSpacing(8);
    column->addWidget(m_problem);

    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    column->addSpacing(8);
    column->addLayout(buttons);
    if (m_edited) {
        m_address->setText(m_edited->url.toString());
        m_name->setText(m_edited->name);
        m_token->setPlaceholderText(tr("Leave it empty to keep the stored one"));
        QPushButton *remove = makeButton(u"remove"_s, tr("Remove"));
        buttons->addWidget(remove);
        connect(remove, &QPushButton::clicked, this, [this, id = m_edited->id] {
            Q_EMIT removed(id);
            reject();
        });
    }
    QPushButton *cancel = makeButton(u"cancel"_s, Phrases::cancel());
    QPushButton *save = makeButton(u"save"_s, tr("Connect"), ButtonKind::Primary);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(save);
    save->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, &QDialog::accept);
}

void ConnectionDialog::accept()
{
    const auto url = parseServerUrl(m_address->text().trimmed(), defaultWebPort);
    if (!url)
        return refuse(m_address,
                      tr("Enter an address such as 192.168.1.5:8421 or https://example.org/mimamori."));

    // A stored token goes only to the address that it was typed in for.
    const bool keepsToken = m_edited && m_edited->url == *url && m_token->text().isEmpty();
    const auto token = keepsToken ? Result(QByteArray()) : TokenSource::parse(m_token->text(), {});
    if (!token)
        return refuse(m_token, tr("Paste the whole token for this address. It has 16 characters or more."));

    const QString name = m_name->text().trimmed().isEmpty() ? url->authority() : m_name->text().trimmed();
    Q_EMIT saved(m_edited ? Connection{m_edited->id, name, *url} : ConnectionStore::create(name, *url),
                 *token);
    QDialog::accept();
}

void ConnectionDialog::refuse(QLineEdit *field, const QString &reason)
{
    m_problem->setLook({Tone::Bad, Symbol::Cross, reason});
    field->setFocus();
}

} // namespace mimamori
