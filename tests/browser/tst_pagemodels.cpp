#include "browser/pagefixture.h"
#include "support/fakeollama.h"
#include "support/ollama.h"

using namespace mimamori;
using namespace mimamori::test;

class PageModelsTest : public PageFixture
{
    Q_OBJECT

    bool use(const QUrl &ollama)
    {
        m_installation->environment.insert(u"OLLAMA_HOST"_s, ollama.authority());
        return m_installation->startWeb();
    }

private Q_SLOTS:
    void aRealModelIsUnloadedWithTheBrainDown();
    void theGpuIsKeptFreeAndAModelChosen();
    void sharesExpiriesAndMarkupFitAPhone();
    void anUnloadThatStaysListedIsNeverDone();
    void anotherOllamaIsShownWhileTheMainOneIsDown();
    void aViewerCannotUnloadAndOldRowsAreNotCurrent();
};

void PageModelsTest::aRealModelIsUnloadedWithTheBrainDown()
{
    REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
    Ollama ollama;
    m_installation->brain.reset();
    QVERIFY(use(ollama.url()) && signIn());
    EVENTUALLY_MENTIONS("#models", "Ollama does not answer");
    QVERIFY(ollama.start());
    EVENTUALLY_MENTIONS("#models", "No model is loaded");
    QVERIFY(ollama.createModel(u"tiny"_s) && ollama.load(u"tiny"_s, 3000));
    EVENTUALLY_READS("#models .share", "CPU only");
    EVENTUALLY_MENTIONS("#models .countdown", "Unloads in 4");

    QVERIFY(clickButton("#models", u"Unload"_s));
    EVENTUALLY_READS("#models .pill", "Not loaded");
    QCOMPARE(ollama.loadedModelCount(), 0);
    QCOMPARE(m_tab->count("#models .row button"), 0);
}

void PageModelsTest::theGpuIsKeptFreeAndAModelChosen()
{
    REQUIRE(Ollama::isInstalled(), "Ollama is not installed");
    Ollama ollama;
    m_installation->brain.reset();
    QVERIFY(ollama.start() && ollama.createModel(u"one"_s) && ollama.createModel(u"two"_s)
            && ollama.load(u"one"_s));
    QVERIFY(use(ollama.url()) && m_installation->startBrain() && signIn());
    QVERIFY(clickButton("#models", u"Choose the model"_s) && clickButton("dialog", u"Use this model"_s));
    EVENTUALLY_MENTIONS("#brain", "Ready to answer");

    QVERIFY(clickButton("#models", u"Keep the GPU free"_s) && clickButton("dialog", u"Keep the GPU free"_s));
    EVENTUALLY_MENTIONS("#models", "The GPU is kept free for another 59 min.");
    EVENTUALLY_MENTIONS("h1", "The GPU is kept free until");
    EVENTUALLY_EQUAL(ollama.loadedModelCount(), 0);
    QVERIFY(clickButton("#models", u"Use the GPU again"_s));
    EVENTUALLY_MENTIONS("#brain", "Ready to answer");
}

void PageModelsTest::sharesExpiriesAndMarkupFitAPhone()
{
    FakeOllama fake;
    fake.loaded = QJsonArray{
        FakeOllama::model(u"<img src=x onerror=alert(1)>"_s, 5'000'000'000, 3.1e9, u"2319-04-06T19:03:13Z"_s),
        FakeOllama::model(QString(200, u'b'), 2'000'000, 1'999'999, u"2020-01-01T00:00:00Z"_s),
        FakeOllama::model(u"c"_s, 1000, 2000, u"0001-01-01T00:00:00Z"_s),
    };
    m_tab->setSize(360, 740);
    QVERIFY(use(fake.url()) && signIn());
    EVENTUALLY_READS("#models .share", "62% GPU 99% GPU GPU share unknown");
    QCOMPARE(m_tab->count("#models progress[value='62']"), 1);
    QCOMPARE(m_tab->text("#models .size"), u"GPU 3.1 GB + CPU 1.9 GB 2 MB 1 kB"_s);
    QCOMPARE(m_tab->text("#models .countdown"),
             u"Never unloads by itself Unloads when idle Time of unload unknown"_s);
    VERIFY_CONTAINS(m_tab->text("#models .kind"), "<img src=x onerror=alert(1)>"_L1);
    QCOMPARE(m_tab->count("#models img"), 0);
    QVERIFY(m_tab->evaluate("document.documentElement.scrollWidth <= innerWidth").toBool());
}

void PageModelsTest::anUnloadThatStaysListedIsNeverDone()
{
    FakeOllama fake;
    fake.loaded = QJsonArray{FakeOllama::model(u"stuck"_s, 1000, 1000, u"2100-01-01T00:00:00Z"_s)};
    QVERIFY(use(fake.url()) && signIn());
    QVERIFY(clickButton("#models", u"Unload"_s));
    EVENTUALLY_READS("#models .pill", "Unloading");
    EVENTUALLY_READS("#models .pill", "Still loaded");
    EVENTUALLY_MENTIONS("#models .notice", "still holds the model");
    QVERIFY(clickButton("#models", u"Unload"_s));
    EVENTUALLY_EQUAL(fake.unloadRequests.size(), 2);
}

void PageModelsTest::anotherOllamaIsShownWhileTheMainOneIsDown()
{
    FakeOllama fake;
    fake.loaded = QJsonArray{FakeOllama::model(u"big"_s, 1000, 1000, {})};
    m_installation->set("providers.gpu.url", '"' + fake.url().toEncoded() + '"');
    QVERIFY(use(QUrl(u"http://127.0.0.1:%1"_s.arg(reservePort()))) && signIn());
    EVENTUALLY_READS("#models .kind", "big (gpu)");
    EVENTUALLY_MENTIONS("#models .notice", "Ollama does not answer");
    QVERIFY(clickButton("#models", u"Unload"_s));
    EVENTUALLY_EQUAL(fake.unloadRequests, QStringList{u"big"_s});
}

void PageModelsTest::aViewerCannotUnloadAndOldRowsAreNotCurrent()
{
    FakeOllama fake;
    fake.loaded = QJsonArray{FakeOllama::model(u"tiny"_s, 1000, 1000, u"2100-01-01T00:00:00Z"_s)};
    QVERIFY(use(fake.url()) && signIn(Role::View));
    QVERIFY(m_tab->click("#models button[aria-disabled]"));
    EVENTUALLY_MENTIONS("#toast", "needs the admin token");
    QCOMPARE(fake.unloadRequests, QStringList());

    m_installation->web.reset();
    EVENTUALLY_READS("#models .pill", "Unknown");
    QCOMPARE(m_tab->count("#models :is(.share, .countdown)"), 0);
}

QTEST_GUILESS_MAIN(PageModelsTest)
#include "tst_pagemodels.moc"
