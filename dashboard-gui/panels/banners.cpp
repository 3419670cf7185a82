#include "panels/banners.h"

#include "model/phrases.h"
#include "model/texts.h"
#include "model/warningview.h"

namespace mimamori {

Banners::Banners(const Feed &feed, Actions &actions, ConnectionSwitcher &switcher)
    : m_feed(feed)
    , m_actions(actions)
    , m_switcher(switcher)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_connection);
    m_connection->addButton(m_edit);
    connect(m_edit, &QPushButton::clicked, &switcher, &ConnectionSwitcher::editConnection);
    connect(&feed, &Feed::changed, this, &Banners::refresh);
}

void Banners::refresh()
{
    const Look connection = connectionLook();
    m_connection->setLook(connection);
    m_edit->setVisible(m_switcher.current().has_value());

    showWarnings(m_feed.status() ? m_feed.status()->warnings : QList<Warning>());
    for (const Notice *notice : std::as_const(m_warningNotices))
        setBlocked(notice->findChild<QPushButton *>(), m_feed.offers().blockedReason());
    setVisible(!connection.text.isEmpty() || !m_warnings.isEmpty());
}

Look Banners::connectionLook() const
{
    if (const auto &failure = m_feed.failure()) {
        QString text = Texts::of(*failure);
        if (failure->code == ErrorCode::Forbidden) {
            text = Phrases::isConversationToken();
        } else if (failure->code == ErrorCode::Unreachable) {
            text += u'\n' + Phrases::reconnecting();
        }
        return {Tone::Late, Symbol::Triangle, text};
    }
    if (const auto &overview = m_feed.overview(); overview && !overview->canOperate)
        return {Tone::Quiet, Symbol::Info, Phrases::viewOnly()};
    return {};
}

void Banners::showWarnings(const QList<Warning> &warnings)
{
    if (std::exchange(m_warnings, warnings) == warnings)
        return;
    for (Notice *notice : std::exchange(m_warningNotices, {})) {
        notice->hide();
        notice->deleteLater();
    }
    for (const Warning &warning : warnings) {
        auto *notice = new Notice(u"warning"_s);
        QPushButton *acknowledge = makeButton(u"acknowledge"_s, m_feed.offers().acknowledge(warning).label);
        connect(acknowledge, &QPushButton::clicked, this,
                [this, warning] { m_actions.take(m_feed.offers().acknowledge(warning)); });
        notice->addButton(acknowledge);
        layout()->addWidget(notice);
        Look look = WarningView::of(warning);
        look.text += u'\n' + WarningView::date(warning).at(m_feed.now());
        notice->setLook(look);
        m_warningNotices << notice;
    }
}

} // namespace mimamori
