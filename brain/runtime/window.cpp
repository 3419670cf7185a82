#include "runtime/window.h"

#include "protocol/json.h"

#include <algorithm>

namespace mimamori {
namespace {

constexpr qint64 tokensAroundMessage = 4;
constexpr qint64 tokensInImage = 256;
/// A cut makes the provider read the whole prompt anew, so it goes deep enough to last for some turns.
constexpr double shareKeptByCut = 0.75;
constexpr double tokensOfShortResult = 64;
constexpr int tellingTokens = 128;

qint64 countAscii(QStringView text)
{
    // A loop of a fixed length is vectorised. Otherwise megabytes of text would hold up the heartbeats.
    constexpr qsizetype stride = 64;
    qint64 count = 0;
    for (; text.size() >= stride; text = text.sliced(stride)) {
        quint16 inStride = 0;
        for (qsizetype index = 0; index < stride; ++index)
            inStride += text.utf16()[index] < 0x80 ? 1 : 0;
        count += inStride;
    }
    return count + std::ranges::count_if(text, [](QChar unit) { return unit.unicode() < 0x80; });
}

qint64 guessTokens(QStringView text)
{
    const qint64 ascii = countAscii(text);
    return (ascii + 3 * (text.size() - ascii) + 3) / 4;
}

enum class Part { Start, End };

QString excerptOf(const QString &text, double mostTokens, Part part)
{
    const auto tokens = double(guessTokens(QStringView(text)));
    if (tokens <= mostTokens)
        return text;
    const auto length = std::max<qsizetype>(qsizetype(double(text.size()) * mostTokens / tokens), 1);
    if (part == Part::End)
        return text.last(text[text.size() - length].isLowSurrogate() ? length - 1 : length);
    return text.first(text[length - 1].isHighSurrogate() ? length - 1 : length);
}

QString describe(const ToolUse &use)
{
    return u"[Called the tool %1: %2]"_s.arg(use.name,
                                             QString::fromUtf8(toCompactJson({{u"input"_s, use.input}})));
}

QString describe(const ToolResult &result)
{
    return u"[The tool %1 answered: %2]"_s.arg(result.name, result.text);
}

QString notesOf(const Message &message)
{
    QStringList notes;
    if (!message.recap.isEmpty())
        notes << message.recap;
    if (!message.localTime.isEmpty())
        notes << u"[Local time: %1]"_s.arg(message.localTime);
    if (!message.context.isEmpty())
        notes << u"[Context: %1]"_s.arg(message.context);
    return notes.join(u'\n');
}

qint64 guessTokens(const Block &block)
{
    if (const auto *text = std::get_if<QString>(&block))
        return guessTokens(QStringView(*text));
    if (const auto *use = std::get_if<ToolUse>(&block))
        return guessTokens(QStringView(describe(*use)));
    if (const auto *result = std::get_if<ToolResult>(&block))
        return guessTokens(QStringView(result->text));
    return tokensInImage;
}

qint64 guessTokens(const QList<Message> &messages)
{
    qint64 tokens = 0;
    for (const Message &message : messages)
        tokens += mimamori::guessTokens(message);
    return tokens;
}

qint64 guessPreamble(const CompletionRequest &request)
{
    qint64 tokens = guessTokens(QStringView(request.system));
    for (const ToolSpec &tool : request.tools)
        tokens += guessTokens(
            QStringView(tool.name + tool.description + QString::fromUtf8(toCompactJson(tool.schema))));
    return tokens;
}

} // namespace

qint64 guessTokens(const Message &message)
{
    qint64 tokens = tokensAroundMessage + guessTokens(QStringView(notesOf(message)));
    for (const Block &block : message.blocks)
        tokens += guessTokens(block);
    return tokens;
}

qint64 guessTokens(const CompletionRequest &request)
{
    return guessPreamble(request) + guessTokens(request.messages);
}

qsizetype countImages(const QList<Message> &messages)
{
    qsizetype count = 0;
    for (const Message &message : messages)
        count += message.all<Image>().size();
    return count;
}

Message presentable(const Message &message, bool showsImages, bool hasTools)
{
    Message shown{message.speaker == Speaker::Tool && !hasTools ? Speaker::User : message.speaker};
    if (hasTools)
        shown.state = message.state;
    if (const QString notes = notesOf(message); !notes.isEmpty())
        shown.blocks.append(notes);
    for (const Block &block : message.blocks) {
        if (std::holds_alternative<Image>(block) && !showsImages)
            shown.blocks.append(u"[An image, which this model cannot see]"_s);
        else if (const auto *use = std::get_if<ToolUse>(&block); use && !hasTools)
            shown.blocks.append(describe(*use));
        else if (const auto *result = std::get_if<ToolResult>(&block); result && !hasTools)
            shown.blocks.append(describe(*result));
        else
            shown.blocks.append(block);
    }
    return shown;
}

Window::Window(Transcript::Recollection earlier, const ProviderCapabilities &provider)
    : m_earlier(std::move(earlier.messages))
    , m_fit{provider.contextTokens, provider.vision, earlier.tokenScale, earlier.imageTokens}
    , m_canThink(provider.thinking)
{ }

QList<ToolUse> Window::unansweredUses() const
{
    return m_earlier.isEmpty() ? QList<ToolUse>() : m_earlier.constLast().all<ToolUse>();
}

Result<CompletionRequest> Window::fill(CompletionRequest request)
{
    const int context = m_fit.contextTokens;
    const qint64 preamble = guessPreamble(request);
    if (const qint64 least = preamble + guessTokens(m_current); least > context) {
        return Error{
            ErrorCode::ContextExceeded,
            u"This turn alone takes about %1 tokens, and the model's context holds %2. Send less, or raise the provider's context_tokens."_s
                .arg(least)
                .arg(context)};
    }
    m_fixedTokens = preamble + weigh(m_current);
    const double room = roomFor(request);
    cutTo(double(m_fixedTokens + weigh(m_earlier)) > room ? room * shareKeptByCut : room);

    QList<Message> messages = m_earlier + m_current;
    // Results without the calls that they answer are refused by providers.
    if (messages.constFirst().speaker == Speaker::Tool)
        messages.removeFirst();
    for (const Message &message : std::as_const(messages))
        request.messages.append(presentable(message, m_fit.showsImages, !request.tools.isEmpty()));
    return request;
}

QString Window::recapFor(const Message &question, const CompletionRequest &request) const
{
    Window trial = *this;
    trial.append(question);
    if (m_earlier.isEmpty() || m_earlier.constLast().speaker != Speaker::Assistant || !trial.fill(request)
        || !trial.m_earlier.isEmpty())
        return {};
    const double share = (roomFor(request) - double(trial.m_fixedTokens)) / 2;
    if (share < tokensOfShortResult)
        return {};
    const auto asked =
        std::ranges::find(m_earlier.crbegin(), m_earlier.crend(), Speaker::User, &Message::speaker);
    const QString start =
        asked == m_earlier.crend() ? QString() : excerptOf(asked->text(), share / 3, Part::Start);
    return u"[The last turn is too long to repeat. The user began: %1\nYour answer ended: %2]"_s.arg(
        start, excerptOf(m_earlier.constLast().text(), share * 2 / 3, Part::End));
}

QString Window::fitResult(const QString &text, const CompletionRequest &request,
                          const QList<Block> &earlierResults) const
{
    const qint64 taken =
        guessPreamble(request) + weigh(m_current + QList<Message>{{Speaker::Tool, earlierResults}});
    // Half of what is left, since more calls may follow and the guess errs low.
    const double share = std::max((roomFor(request) - double(taken)) / 2, tokensOfShortResult);
    const QString start = excerptOf(text, share, Part::Start);
    return start.size() == text.size() ? text : start + "\n[Cut to fit the model's context]"_L1;
}

double Window::roomFor(const CompletionRequest &request) const
{
    const int context = m_fit.contextTokens;
    const bool thinks = request.think ? request.think != Think::Off : m_canThink;
    const int forAnswer = std::min(request.maxOutputTokens.value_or(context / (thinks ? 2 : 4)), context / 2);
    return (context - forAnswer) / m_fit.tokenScale;
}

qint64 Window::weigh(const QList<Message> &messages) const
{
    if (m_fit.imageTokens == 0 || !m_fit.showsImages)
        return guessTokens(messages);
    const auto image = qint64(m_fit.imageTokens / m_fit.tokenScale);
    return guessTokens(messages) + countImages(messages) * (image - tokensInImage);
}

void Window::cutTo(double tokens)
{
    m_guess = m_fixedTokens + weigh(m_earlier);
    while (!m_earlier.isEmpty()
           && (double(m_guess) > tokens || m_earlier.constFirst().speaker != Speaker::User))
        m_guess -= weigh({m_earlier.takeFirst()});
}

void Window::learnCount(int inputTokens)
{
    // What an image costs says nothing of the text, and differs fivefold between models.
    if (const qsizetype images = m_fit.showsImages ? countImages(m_earlier + m_current) : 0; images > 0) {
        const double assumed = m_fit.imageTokens > 0 ? m_fit.imageTokens : tokensInImage * m_fit.tokenScale;
        const double missed = (inputTokens - double(m_guess) * m_fit.tokenScale) / double(images);
        m_fit.imageTokens = int(std::clamp<double>(assumed + missed, 1, std::max(m_fit.contextTokens, 1)));
        return;
    }
    // In a short request the model's own template is most of the count, which is then only an upper bound.
    const double measured = std::max(1.0, inputTokens / double(m_guess));
    if (m_guess >= std::min(m_fit.contextTokens / 16, tellingTokens) || measured < m_fit.tokenScale)
        m_fit.tokenScale = measured;
}

bool Window::learnOverflow()
{
    // The scale stays, since it may be the size of the context that is wrong.
    if (m_earlier.isEmpty())
        return false;
    cutTo(double(m_guess) / 2);
    return true;
}

} // namespace mimamori
