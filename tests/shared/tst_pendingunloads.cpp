#include "ollama/pendingunloads.h"
#include "support/testing.h"

#include <QTemporaryDir>

using namespace mimamori;

class PendingUnloadsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onlyAListFromAfterTheRequestEndsAnUnload()
    {
        const QTemporaryDir folder;
        const PendingUnloads unloads(HomePaths::inFolder(folder.path()));
        constexpr Timestamp asked(500'000h);
        const ModelStatus tiny{.name = u"tiny:latest"_s, .loaded = true};
        const auto isUnloadingAfterAnEmptyListAt = [&](Timestamp listedAt) {
            QList<ModelStatus> models;
            unloads.reconcile(models, listedAt);
            models = {tiny};
            unloads.reconcile(models, asked + 2s);
            return models.first().unloading;
        };
        VERIFY_OK(unloads.note(tiny, asked));
        QVERIFY(isUnloadingAfterAnEmptyListAt(asked - 1s));
        QVERIFY(!isUnloadingAfterAnEmptyListAt(asked + 1s));
    }
};

QTEST_GUILESS_MAIN(PendingUnloadsTest)
#include "tst_pendingunloads.moc"
