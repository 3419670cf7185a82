#include "panels/modelspanel.h"

#include "model/modeltexts.h"
#include "model/phrases.h"
#include "model/texts.h"
#include "protocol/text.h"

#include <QProgressBar>

namespace mimamori {

class ModelLine : public QWidget
{
public:
    ModelLine(const ModelStatus &model, Actions &actions)
    {
        const QString shownName = escapeControls(ModelTexts::label(model));
        QLabel *title = makeParagraph(TextStyle::Body, shownName);
        title->setFont(scaledFont(1, QFont::DemiBold));
        m_unload->setAccessibleName(Phrases::unloadModel().arg(shownName));
        m_bar->setAccessibleName(ModelsPanel::tr("Share on the GPU"));
        m_bar->setTextVisible(false);
        m_bar->setFixedSize(72, 6);

        auto *grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(1);
        grid->setHorizontalSpacing(10);
        grid->addWidget(title, 0, 0);
        grid->addWidget(m_details, 1, 0);
        grid->addWidget(m_share, 0, 1);
        grid->addWidget(m_bar, 1, 1);
        grid->addWidget(m_state, 0, 2, 2, 1);
        grid->addWidget(m_unload, 0, 3, 2, 1);
        grid->setColumnStretch(0, 1);
        connect(m_unload, &QPushButton::clicked, &actions,
                [&actions, model] { actions.unload(model.name, model.provider); });
    }

    void present(const ModelStatus &model, const Feed &feed)
    {
        constexpr std::array symbols{Symbol::Square, Symbol::Check, Symbol::Clock, Symbol::Triangle};
        m_state->setLook({ModelTexts::tone(model.state()),
                          symbols.at(static_cast<std::size_t>(model.state())), ModelTexts::state(model)});
        QStringList details{ModelTexts::size(model),
                            model.usedByBrain ? ModelTexts::usedByBrain() : QString()};
        if (model.state() == ModelState::Loaded) {
            //: %1 is like "in 4 min" or "never".
            details << ModelsPanel::tr("unloads: %1").arg(ModelTexts::countdown(model, feed.now()));
        }
        details.removeAll(QString());
        m_details->setText(details.join(u" · "_s));

        const auto percent = ModelTexts::gpuPercent(model);
        m_share->setText(ModelTexts::gpuShare(model));
        m_bar->setVisible(percent.has_value());
        m_bar->setValue(percent.value_or(0));
        m_unload->setVisible(model.loaded);
        setBlocked(m_unload, model.unloading ? ModelTexts::state(model) : feed.blockedReason());
    }

private:
    QLabel *m_details = makeParagraph(TextStyle::Caption);
    QLabel *m_share = makeLabel(TextStyle::Caption);
    QProgressBar *m_bar = new QProgressBar;
    Pill *m_state = new Pill;
    QPushButton *m_unload = makeButton(u"unload"_s, ModelsPanel::tr("Unload"));
};

ModelsPanel::ModelsPanel(const Feed &feed, Actions &actions)
    : m_feed(feed)
    , m_actions(actions)
{
    setObjectName(u"models"_s);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 17, 16, 14);
    column->setSpacing(14);
    column->addWidget(makeLabel(TextStyle::Heading, tr("Models")));
    column->addLayout(m_list);
    column->addWidget(m_notice);
    column->addStretch();
    m_list->setSpacing(8);
    connect(&feed, &Feed::changed, this, &ModelsPanel::refresh);
    connect(&feed, &Feed::aged, this, &ModelsPanel::refresh);
}

void ModelsPanel::refresh()
{
    const auto &overview = m_feed.overview();
    setVisible(overview.has_value());
    QMap<QString, ModelLine *> former = std::exchange(m_lines, {});
    if (overview && m_feed.isCurrent()) {
        for (const auto models = overview->allModels(); const ModelStatus &model : models) {
            const QString label = ModelTexts::label(model);
            if (m_lines.contains(label))
                continue;
            ModelLine *line = former.take(label);
            if (!line) {
                line = new ModelLine(model, m_actions);
                m_list->insertWidget(static_cast<int>(m_lines.size()), line);
            }
            line->present(model, m_feed);
            m_lines.insert(label, line);
        }
    }
    for (ModelLine *line : std::as_const(former)) {
        line->hide();
        line->deleteLater();
    }
    if (overview)
        m_notice->setLook(noticeLook(*overview));
}

Look ModelsPanel::noticeLook(const Overview &overview) const
{
    if (m_feed.isStale())
        return {Tone::Quiet, Symbol::Clock, tr("What is loaded is unknown until the connection is back.")};
    QStringList faults;
    for (const auto errors = overview.modelErrors(); const Error &error : errors)
        faults << Texts::of(error);
    if (!faults.isEmpty())
        return {Tone::Late, Symbol::Triangle, faults.join(u' ')};
    const QList<ModelStatus> models = overview.allModels();
    if (models.isEmpty())
        return {Tone::Quiet, Symbol::Info, ModelTexts::noModels()};
    if (std::ranges::any_of(models, &ModelStatus::stillLoaded))
        return {Tone::Late, Symbol::Triangle, ModelTexts::advice(ModelState::StillLoaded)};
    return {};
}

} // namespace mimamori
