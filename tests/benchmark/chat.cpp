// What the chat weighs, and how smoothly it draws a long answer.

#include "benchmark/measuring.h"
#include "benchmark/parts.h"
#include "browser/phone.h"
#include "uiclient/assistants.h"

namespace mimamori::test {
namespace {

constexpr int words = 10'000;

/// Headings, paragraphs, lists, code and tables, a word to a piece.
QStringList longAnswer()
{
    const QString sentence = u"The **quick** brown fox jumps over the `lazy` dog, again. "_s;
    const QString section = "## A heading\n\n"_L1 + sentence.repeated(8) + "\n\n"_L1
                            + u"- %1\n"_s.arg(sentence).repeated(4)
                            + "\n```\nlet a = 1;\n```\n\n| a | b |\n|---|---|\n| one | two |\n\n"_L1;
    QStringList pieces;
    while (pieces.size() < words) {
        for (const QStringList parts = section.split(u' '); const QString &word : parts)
            pieces << (word.endsWith(u'\n') ? word : word + u' ');
    }
    return pieces << u"\n\nFinis"_s;
}

} // namespace

void measureChat()
{
    ScriptedAssistant assistant;
    Browser browser;
    require(assistant.start() && browser.start(), "the Brain or Chromium did not start");
    Phone phone(browser, browser.openProfile());
    require(phone.join(assistant.home), "the phone did not join");
    const QByteArray loadedBytes = "performance.getEntries().filter(each => each.name.includes('/chat/'))"
                                   ".reduce((sum, each) => sum + each.transferSize, 0)";
    report(u"Loaded for the chat, with the headers"_s, phone.evaluate(loadedBytes).toDouble() / 1000, "kB");

    for (const int slowdown : {1, 4}) {
        phone.call(u"Emulation.setCPUThrottlingRate"_s, {{u"rate"_s, slowdown}});
        require(phone.tap("#compose") && phone.send(u"A long story"_s) && assistant.nextChat(),
                "nothing was asked");
        phone.evaluate(R"(longest = 0;
            (function watch(before) { frame = requestAnimationFrame(now => {
                longest = Math.max(longest, now - (before ?? now));
                watch(now);
            }); })())");
        for (const QStringList pieces = longAnswer(); const QString &piece : pieces) {
            assistant.lastChat().say(piece);
            QTest::qWait(1);
        }
        assistant.lastChat().finish();
        require(phone.awaitEnd(), "the answer did not end");
        report(u"The longest pause between frames in 10,000 words, at 1/%1 of the speed"_s.arg(slowdown),
               phone.evaluate("cancelAnimationFrame(frame); longest").toDouble(), "ms");
        require(waitUntil([&] { return phone.text(".answer > :last-child") == "Finis"_L1; }),
                "it was not drawn");
    }
}

} // namespace mimamori::test
