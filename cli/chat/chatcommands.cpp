#include "buildinfo.h"
#include "chat/dialogue.h"
#include "commands/commands.h"
#include "commands/monitoredui.h"
#include "model/texts.h"
#include "platform/files.h"
#include "protocol/identity.h"
#include "protocol/json.h"
#include "protocol/text.h"

#include <QDir>
#include <QFile>
#include <QMimeDatabase>

namespace mimamori {
namespace {

/// The sessions that have names. Changing it would lose them.
constexpr QUuid sessionNames(0x6d696d61, 0x6d6f, 0x4269, 0x8a, 0x73, 0x65, 0x73, 0x73, 0x69, 0x6f, 0x6e);

Result<Conversation::Options> readConversationOptions(Invocation &invocation)
{
    Conversation::Options options{.home = invocation.environment.value(homeVariable)};
    if (!invocation.isSet(u"session"_s))
        return options;
    const QString name = invocation.value(u"session"_s);
    if (!isValidKeyPart(name))
        return usageError(Cli::tr("--session must be a UUID, or a name of 1 to 128 characters."));
    // A device can reach no session but its own, so a name must not stand for anyone else's.
    const auto token = invocation.tokens().token(Role::Conversation);
    const bool isDevice = token && token->startsWith(deviceTokenPrefix);
    const QUuid names = isDevice ? QUuid::createUuidV5(sessionNames, *token) : sessionNames;
    options.sessionId = parseUuid(name).value_or(QUuid::createUuidV5(names, name));
    return options;
}

std::optional<Conversation::Think> thinkIn(const QString &word)
{
    using enum Conversation::Think;
    static const QMap<QString, Conversation::Think> words{
        {u"off"_s, Off}, {u"false"_s, Off},     {u"on"_s, On},    {u"true"_s, On},
        {u"low"_s, Low}, {u"medium"_s, Medium}, {u"high"_s, High}};
    const auto found = words.constFind(word.toLower());
    return found == words.cend() ? std::nullopt : std::optional(*found);
}

/// All of a question but its message.
Result<Conversation::Question> readTerms(const Invocation &invocation)
{
    Conversation::Question question{.agent = invocation.value(u"agent"_s),
                                    .dryRun = invocation.isDryRun(),
                                    .context = invocation.value(u"context"_s)};
    if (invocation.isSet(u"think"_s)) {
        question.think = thinkIn(invocation.value(u"think"_s));
        if (!question.think)
            return usageError(Cli::tr("--think must be on, off, low, medium or high."));
    }
    if (invocation.isSet(u"max-tokens"_s)) {
        question.maxOutputTokens = invocation.value(u"max-tokens"_s).toInt();
        if (question.maxOutputTokens < 1)
            return usageError(Cli::tr("--max-tokens must be a whole number, 1 or more."));
    }
    return question;
}

Result<QByteArray> readNamedFile(const QString &path)
{
    const auto content = Files::read(path, Terminal::longestInput);
    if (!content)
        return usageError(content.error().message);
    if (!*content)
        return usageError(Cli::tr("There is no file \"%1\".").arg(QDir::toNativeSeparators(path)));
    return **content;
}

Result<Conversation::Image> readImage(const QString &path)
{
    const auto data = readNamedFile(path);
    if (!data)
        return data.error();
    const QString type = QMimeDatabase().mimeTypeForData(*data).name();
    if (!type.startsWith("image/"_L1)) {
        return usageError(Cli::tr("\"%1\" is not an image. Give a PNG, JPEG, GIF or WebP file.")
                              .arg(QDir::toNativeSeparators(path)));
    }
    return Conversation::Image{type, *data};
}

Result<QByteArray> readSchema(const QString &value)
{
    const auto bytes = value.trimmed().startsWith(u'{') ? value.toUtf8() : readNamedFile(value);
    if (!bytes)
        return bytes.error();
    const auto text = decodeText(*bytes);
    const QByteArray json = text ? text->toUtf8() : *bytes;
    if (const auto schema = parseJsonObject(json); !schema)
        return usageError(Cli::tr("--schema must be a JSON object, or a file that holds one.") + u'\n'
                          + schema.error().text());
    return json;
}

bool readsInput(const Invocation &invocation)
{
    return invocation.isSet(u"stdin"_s) || (invocation.operands().isEmpty() && !Terminal::isInteractive());
}

Result<QString> readQuestionText(const Invocation &invocation)
{
    const QString question = invocation.operands().join(u' ').trimmed();
    if (!readsInput(invocation))
        return question;
    const auto text = Terminal::readInput(Terminal::longestInput);
    return text ? Result(QString(question + "\n\n"_L1 + *text).trimmed()) : text;
}

Result<Conversation::Question> readQuestion(const Invocation &invocation)
{
    auto question = readTerms(invocation);
    if (!question)
        return question;
    for (const QStringList paths = invocation.values(u"image"_s); const QString &path : paths) {
        const auto image = readImage(path);
        if (!image)
            return image.error();
        question->images.append(*image);
    }
    if (invocation.isSet(u"schema"_s)) {
        const auto schema = readSchema(invocation.value(u"schema"_s));
        if (!schema)
            return schema.error();
        question->responseSchemaJson = *schema;
    }
    const auto message = readQuestionText(invocation);
    if (!message)
        return message.error();
    if (message->isEmpty() && question->images.isEmpty())
        return usageError(Cli::tr("Give a message, as arguments or on the standard input."));
    question->message = *message;
    return question;
}

Result<int> ask(Invocation &invocation)
{
    const auto options = readConversationOptions(invocation);
    const auto question = options ? readQuestion(invocation) : options.error();
    if (!question)
        return question.error();
    Dialogue dialogue(invocation.terminal, *options,
                      {.printsJson = invocation.isSet(u"json"_s),
                       .readsApprovals = Terminal::isInteractive(),
                       .showsThinking = invocation.isSet(u"show-thinking"_s)});
    const auto answered = dialogue.ask(*question);
    // Only now, since the writer of a pipe may be slower to start than this program.
    if (!readsInput(invocation) && Terminal::isPipedTextWaiting())
        report(
            invocation,
            Cli::tr("The text on the standard input was not read. Use --stdin to add it to the question."));
    return answered ? Result<int>(ExitDone) : answered.error();
}

Result<int> chat(Invocation &invocation)
{
    const auto options = readConversationOptions(invocation);
    auto question = options ? readTerms(invocation) : options.error();
    if (!question)
        return question.error();
    UiClient client;
    const UiClient::Options identity{.kind = u"terminal-chat"_s,
                                     .target = invocation.value(u"target"_s),
                                     .policy = u"multi"_s,
                                     .commit = buildCommit(),
                                     .version = buildVersion(),
                                     .home = options->home};
    if (const auto started = startClient(client, identity, invocation); !started)
        return started.error();

    Dialogue dialogue(invocation.terminal, *options, {.showsThinking = invocation.isSet(u"show-thinking"_s)});
    QObject::connect(&client, &UiClient::exitRequested, &dialogue, [&] {
        report(invocation, Cli::tr("The operator asked this UI to exit."));
        dialogue.end();
    });
    if (Terminal::isInteractive()) {
        const QString session =
            invocation.isSet(u"session"_s) ? invocation.value(u"session"_s) : toString(dialogue.sessionId());
        invocation.terminal.warn(
            Cli::tr("Session %1. Ctrl+C cancels an answer; at the prompt, it ends the chat.").arg(session));
    }

    int exitCode = ExitDone;
    while (const auto message = dialogue.readMessage()) {
        question->message = *message;
        const auto answered = dialogue.ask(*question);
        if (!answered)
            report(invocation, Texts::of(answered.error()));
        // A person has seen the failure, but a script has only the exit code.
        if (!answered && !dialogue.hasEnded() && !Terminal::isInteractive())
            exitCode = ExitFailed;
    }
    if (dialogue.hasInputOverflowed()) {
        report(invocation,
               Cli::tr("A line of the input is over the limit of %1 bytes.").arg(Terminal::longestLine));
        exitCode = ExitFailed;
    }
    if (dialogue.wasAskedToStop())
        client.noteAskedToStop();
    client.stop(exitCode);
    return exitCode;
}

QList<QCommandLineOption> conversationOptions()
{
    return {
        {u"session"_s, Cli::tr("Carry on this session, or begin it. By default, a new one."), u"NAME|UUID"_s},
        {u"agent"_s, Cli::tr("The agent that answers (default: default)."), u"NAME"_s},
        {u"max-tokens"_s, Cli::tr("The longest answer, in tokens."), u"N"_s},
        {u"think"_s, Cli::tr("Whether the model thinks first, or how hard: on, off, low, medium or high."),
         u"HOW"_s},
        {u"show-thinking"_s, Cli::tr("Print the model's thinking on the standard error.")},
        {u"context"_s, Cli::tr("Tell the model this about the situation, beside the message."), u"TEXT"_s},
        {u"dry-run"_s, Cli::tr("Tools only report what they would have done.")},
    };
}

} // namespace

Command askCommand()
{
    return {
        .name = u"ask"_s,
        .operands = u"[MESSAGE...]"_s,
        .maxOperands = std::numeric_limits<int>::max(),
        .summary = Cli::tr("Ask one question, given as arguments or on the standard input."),
        .example = u"mimamori ask \"Why is the sky blue?\"\n"
                   "mimamori ask --session trip --image map.png \"Where is the station?\"\n"
                   "git diff | mimamori ask --stdin \"What does this change?\"\n"
                   "mimamori ask --schema invoice.json --json < mail.txt"_s,
        .options = conversationOptions()
                   + QList<QCommandLineOption>{
                       {u"stdin"_s, Cli::tr("Add the text on the standard input to the message.")},
                       {u"image"_s, Cli::tr("Show the model this image. May be repeated."), u"FILE"_s},
                       {u"schema"_s, Cli::tr("Answer in JSON that follows this JSON Schema."), u"FILE|JSON"_s},
                       {u"json"_s, Cli::tr("Print the Brain's whole reply as JSON, at the end.")},
                   },
        .run = ask,
    };
}

Command chatCommand()
{
    return {
        .name = u"chat"_s,
        .summary = Cli::tr("Talk with the Brain, a message on each line, as a monitored UI."),
        .example = u"mimamori chat\nmimamori chat --session trip --dry-run"_s,
        .options = conversationOptions() << QCommandLineOption(
                       u"target"_s, Cli::tr("Which one of its kind on this host."), u"TARGET"_s),
        .run = chat,
    };
}

} // namespace mimamori
