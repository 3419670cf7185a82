#pragma once

#include "connections/connectionstore.h"
#include "dialogs/connectiontrial.h"
#include "look/parts.h"

#include <QDialog>
#include <QLineEdit>

namespace mimamori {

/// Adds or edits a saved connection, by joining or with a token. Only one that works is saved. It deletes
/// itself.
class ConnectionDialog : public QDialog
{
    Q_OBJECT

public:
    ConnectionDialog(std::optional<Connection> edited, QWidget *parent);

    void accept() override;
    void reject() override;

Q_SIGNALS:
    /// An empty token: keep the stored one.
    void saved(const mimamori::Connection &connection, const QByteArray &token);
    void removed(const QString &connectionId);

private:
    [[nodiscard]] QWidget *makeForm();
    [[nodiscard]] QLayout *makeButtons();
    [[nodiscard]] bool joins() const { return m_ways->currentIndex() == 0; }
    void beginTrial(const QUrl &url);
    void showProgress(const QString &text, const QString &digits);
    void endTrial();
    void explain(const Error &error);
    void refuse(QLineEdit *field, const QString &reason);
    void save(const QUrl &url, const QByteArray &token);

    std::optional<Connection> m_edited;
    std::unique_ptr<ConnectionTrial> m_trial;
    QWidget *m_form = nullptr;
    QLineEdit *m_address = new QLineEdit;
    QLineEdit *m_name = new QLineEdit;
    QTabBar *m_ways = makeTabs(u"ways"_s);
    Tick *m_wantsAdmin;
    QLineEdit *m_token = new QLineEdit;
    QLabel *m_digits = makeLabel(TextStyle::Title);
    Notice *m_progress = new Notice(u"progress"_s);
    Notice *m_problem = new Notice(u"problem"_s);
    QPushButton *m_remove = makeButton(u"remove"_s, tr("Remove"));
    QPushButton *m_cancel;
    QPushButton *m_save = makeButton(u"save"_s, tr("Connect"), ButtonKind::Primary);
};

} // namespace mimamori
