#include "http/requestframer.h"
#include "support/testing.h"

#include <QRandomGenerator>

using namespace mimamori;
using http::RequestFramer;

namespace {

constexpr qsizetype maxHead = 128;
constexpr qsizetype maxBody = 16;

/// Each whole request as "METHOD target body;", and then any error's status.
QByteArray frame(const QByteArray &input, const std::function<qsizetype()> &pieceSize)
{
    RequestFramer framer(maxHead, maxBody);
    QByteArray story;
    for (QByteArray rest = input;;) {
        const auto step = framer.advance();
        if (!step)
            return story + QByteArray::number(httpStatus(step.error().code));
        if (*step == RequestFramer::Step::Complete)
            story += framer.head().method + ' ' + framer.head().target + ' ' + framer.takeBody() + ';';
        if (*step != RequestFramer::Step::NeedMore)
            continue;
        if (rest.isEmpty())
            return story;
        const qsizetype size = pieceSize();
        framer.append(rest.left(size));
        rest.remove(0, size);
    }
}

} // namespace

class RequestFramerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void framesTheSameHoweverTheBytesArrive_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char *name, const QByteArray &input, const QByteArray &expected) {
            QTest::newRow(name) << input << expected;
        };
        const QByteArray post = "POST /p HTTP/1.1\r\n";
        const QByteArray chunked = post + "Transfer-Encoding: Chunked\r\n\r\n";
        const QByteArray get = "GET /g HTTP/1.1\r\n\r\n";
        const auto headOfSize = [&](qsizetype size) {
            return post + "X: " + QByteArray(size - post.size() - 7, 'x') + "\r\n\r\n";
        };

        row("pipelined", post + "content-length: 2\r\n\r\nab" + get + "\r\n" + get,
            "POST /p ab;GET /g ;GET /g ;");
        row("bare line feeds", "POST /p HTTP/1.0\nContent-Length:1\n\na", "POST /p a;");
        row("chunks, an extension and a trailer",
            chunked + "2;x=y\r\nab\r\nA\r\n0123456789\r\n0\r\nT: v\r\n\r\n" + get,
            "POST /p ab0123456789;GET /g ;");
        row("body at the limit", post + "Content-Length: 16\r\n\r\n0123456789abcdef",
            "POST /p 0123456789abcdef;");
        row("body over it, not yet sent", get + post + "Content-Length: 17\r\n\r\n", "GET /g ;413");
        row("length beyond 64 bits", post + "Content-Length: 99999999999999999999999\r\n\r\n", "413");
        row("chunks that add up to too much", chunked + "10\r\n0123456789abcdef\r\n1\r\n", "413");
        row("huge chunk", chunked + "ffffffffffffffffff\r\n", "413");
        row("head at the limit", headOfSize(maxHead), "POST /p ;");
        row("head over it", headOfSize(maxHead + 1), "431");
        row("endless head", post + QByteArray(maxHead, 'x'), "431");
        row("endless chunk extension", chunked + "1;" + QByteArray(maxHead, 'x'), "431");
        row("endless trailers", chunked + "0\r\n" + "T: v\r\n"_ba.repeated(maxHead), "431");
        row("negative length", post + "Content-Length: -1\r\n\r\n", "400");
        row("two lengths", post + "Content-Length: 1\r\nContent-Length: 2\r\n\r\n", "400");
        row("length and chunks", post + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n", "400");
        row("other encoding", post + "Transfer-Encoding: gzip, chunked\r\n\r\n", "400");
        row("space before the colon", post + "Content-Length : 1\r\n\r\n", "400");
        row("folded header", post + "A: b\r\n c\r\n\r\n", "400");
        row("carriage return in a value", post + "Origin: a\rb\r\n\r\n", "400");
        row("chunk longer than it says", chunked + "1\r\nab\r\n", "400");
        row("not HTTP", "hello\r\n\r\n", "400");
        row("TLS", "\x16\x03\x01", "400");
    }
    void framesTheSameHoweverTheBytesArrive()
    {
        QFETCH(QByteArray, input);
        QTEST(frame(input, [&] { return input.size(); }), "expected");
        QTEST(frame(input, [] { return 1; }), "expected");
        QRandomGenerator random(7);
        for (int round = 0; round < 20; ++round)
            QTEST(frame(input, [&] { return random.bounded(1, 30); }), "expected");
    }

    void aDiscardedBodyIsFollowedButNotKept()
    {
        RequestFramer framer(maxHead, maxBody);
        framer.append("POST / HTTP/1.1\r\nContent-Length: 3\r\n\r\nabc");
        QCOMPARE(*framer.advance(), RequestFramer::Step::HeadRead);
        framer.discardBody();
        QCOMPARE(*framer.advance(), RequestFramer::Step::Complete);
        QCOMPARE(framer.takeBody(), QByteArray());
        QVERIFY(framer.isBetweenRequests());
    }
};

QTEST_GUILESS_MAIN(RequestFramerTest)
#include "tst_requestframer.moc"
