#include "control/gpucards.h"
#include "model/modelsview.h"
#include "support/installation.h"
#include "support/testing.h"

#include <QSignalSpy>

using namespace mimamori;
using namespace mimamori::test;

/// nvidia-smi is a stand-in here, written from its manual page.
class GpuCardsTest : public QObject
{
    Q_OBJECT

    std::optional<Installation> home;

    void install(const QByteArray &script)
    {
        const QString program = home->path(u"bin/nvidia-smi"_s);
        writeFile(program, "#!/bin/sh\necho >>\"$0.calls\"\n"
                           "[ \"$*\" = '--query-gpu=memory.used,memory.total,name "
                           "--format=csv,noheader,nounits' ] || exit 2\n"
                               + script + '\n');
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        home->environment.insert(u"PATH"_s, home->path(u"bin:"_s) + home->environment.value(u"PATH"_s));
    }
    qsizetype calls() const { return readFile(home->path(u"bin/nvidia-smi.calls"_s)).size(); }
    Answer overview(const QString &query = {}) const
    {
        QUrl url = home->webUrl(overviewPath);
        url.setQuery(query);
        return get(url, home->token(Role::View));
    }

private Q_SLOTS:
    void init() { home.emplace(); }

    void eachFigureStandsAlone_data()
    {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QStringList>("lines");
        QTest::newRow("one card") << u"4096, 12288, NVIDIA GeForce RTX 3060\n"_s
                                  << QStringList{u"NVIDIA GeForce RTX 3060: 4.3 GB of 12.9 GB in use"_s};
        QTest::newRow("two, on Windows")
            << u"1, 2048, A, B\r\n1024, 2048, C\r\n"_s
            << QStringList{u"A, B: 1 MB of 2.1 GB in use"_s, u"C: 1.1 GB of 2.1 GB in use"_s};
        QTest::newRow("the use is not known") << u"[N/A], 8192, A\n"_s << QStringList{u"A: 8.6 GB in all"_s};
        QTest::newRow("nothing is") << u"[N/A], [N/A], NVIDIA GB10\n"_s << QStringList();
        QTest::newRow("no driver") << u"NVIDIA-SMI has failed because it couldn't communicate\n"_s
                                   << QStringList();
    }
    void eachFigureStandsAlone()
    {
        QFETCH(QString, output);
        const Overview read{.gpuCards = GpuCards::parse(output)};
        QTEST(ModelsView::of(Scene::of(read)).cards, "lines");
    }

    void itRunsOnlyForThoseWhoLook()
    {
        install("echo 1024, 2048, Card");
        QVERIFY(home->startWeb());
        QCOMPARE(overview()["gpu_cards"].toArray().size(), 0);
        QCOMPARE(home->cli({u"status"_s}).exitCode, 0);
        QCOMPARE(calls(), 0);
        EVENTUALLY_EQUAL(overview(u"gpu_cards=true"_s)["gpu_cards"][0]["used"_L1].toInteger(),
                         1024 * 1024 * 1024);
    }

    void oneThatHangsIsNotWaitedForNorRunTwice()
    {
        install("exec sleep 600");
        Now now = systemNow();
        GpuCards cards([&now] { return now; });
        cards.refresh(home->environment);
        EVENTUALLY_EQUAL(calls(), 1);
        now.monotonic += 1min;
        cards.refresh(home->environment);
        QVERIFY(cards.current().isEmpty() && home->startWeb());
        QCOMPARE(calls(), 1);
        QCOMPARE(overview(u"gpu_cards=true"_s).status, 200);
    }

    void anOldReadingDoesNotPassForCurrent()
    {
        install("echo 1024, 2048, Card");
        Now now = systemNow();
        GpuCards cards([&now] { return now; });
        cards.refresh(home->environment);
        EVENTUALLY_EQUAL(cards.current().size(), 1);
        now.monotonic += 1min;
        QVERIFY(cards.current().isEmpty());
    }
};

QTEST_GUILESS_MAIN(GpuCardsTest)
#include "tst_gpucards.moc"
