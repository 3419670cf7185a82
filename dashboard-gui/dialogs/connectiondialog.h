#pragma once

#include "connections/connectionstore.h"
#include "look/parts.h"

#include <QDialog>
#include <QLineEdit>

namespace mimamori {

/// Adds or edits a saved connection. It deletes itself.
class ConnectionDialog : public QDialog
{
    Q_OBJECT

public:
    ConnectionDialog(std::optional<Connection> edited, QWidget *parent);

    void accept() override;

Q_SIGNALS:
    /// An empty token: keep the stored one.
    void saved(const mimamori::Connection &connection, const QByteArray &token);
    void removed(const QString &connectionId);

private:
    void refuse(QLineEdit *field, const QString &reason);

    std::optional<Connection> m_edited;
    QLineEdit *m_address = new QLineEdit;
    QLineEdit *m_token = new QLineEdit;
    QLineEdit *m_name = new QLineEdit;
    Notice *m_problem = new Notice(u"problem"_s);
};

} // namespace mimamori
