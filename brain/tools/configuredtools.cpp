#include "tools/configuredtools.h"

#include "tools/askuser.h"

#include <QJsonArray>

namespace mimamori {
namespace {

constexpr qsizetype longestNote = 2000;

QJsonObject schemaOfOneString(const QString &name, const QString &description)
{
    const QJsonObject property{{u"type"_s, u"string"_s}, {u"description"_s, description}};
    return {{u"type"_s, u"object"_s},
            {u"properties"_s, QJsonObject{{name, property}}},
            {u"required"_s, QJsonArray{name}}};
}

Tool memorySave(const std::shared_ptr<Memory> &memory)
{
    const auto run = [memory](const QJsonObject &input, const Cancellation &, const Callback<QString> &done) {
        const QString note = input["text"_L1].toString().trimmed();
        if (note.isEmpty() || note.size() > longestNote)
            return done(invalidField(u"text"_s, u"a string of 1 to %1 characters"_s.arg(longestNote)));
        memory->save(note,
                     [done](const Result<> &saved) { done(saved ? Result(u"Saved."_s) : saved.error()); });
    };
    return {{memorySaveTool, u"Keep a short note that later conversations can find with memory_search."_s,
             schemaOfOneString(u"text"_s, u"One fact, as a sentence that stands alone"_s)},
            run,
            Tool::Reach::Remembers};
}

Tool memorySearch(const std::shared_ptr<Memory> &memory)
{
    const auto run = [memory](const QJsonObject &input, const Cancellation &, const Callback<QString> &done) {
        if (!input["query"_L1].isString())
            return done(invalidField(u"query"_s, u"a string"_s));
        memory->search(input["query"_L1].toString(), [done](const Result<QStringList> &notes) {
            if (!notes)
                return done(notes.error());
            done(notes->isEmpty() ? u"No note matches."_s : QString("- "_L1 + notes->join("\n- "_L1)));
        });
    };
    return {{memorySearchTool, u"Find notes that were kept in earlier conversations."_s,
             schemaOfOneString(u"query"_s, u"Words that the note may contain"_s)},
            run,
            Tool::Reach::Reads};
}

} // namespace

ConfiguredTools::ConfiguredTools(const QMap<QString, ToolSettings> &settings,
                                 const ToolSurroundings &surroundings, FindPrompts findPrompts,
                                 QObject *owner)
    : m_findPrompts(settings.contains(askUserTool) ? nullptr : std::move(findPrompts))
{
    for (const QStringList names = settings.keys(); const QString &name : names) {
        const ToolSettings tool = settings.value(name);
        const auto run = [=](const QJsonObject &input, const Cancellation &cancellation,
                             const Callback<QString> &done) {
            (new CommandRun(tool, surroundings, owner))->start(input, cancellation, done);
        };
        m_commands.append({{name, tool.description, tool.schema, tool.schemaText},
                           run,
                           Tool::Reach::Acts,
                           tool.interruptible});
    }
}

QList<Tool> ConfiguredTools::toolsFor(const Agent &, const Caller &caller,
                                      const std::shared_ptr<Memory> &memory)
{
    QList<Tool> builtIn;
    if (memory)
        builtIn << memorySave(memory) << memorySearch(memory);
    if (m_findPrompts)
        builtIn << askUser(std::bind_front(m_findPrompts, caller));
    return builtIn + m_commands;
}

QList<ToolList::Entry> ConfiguredTools::listed(const QMap<QString, ToolSettings> &settings)
{
    QList<Tool> builtIn{memorySave({}), memorySearch({})};
    if (!settings.contains(askUserTool))
        builtIn << askUser({});
    QList<ToolList::Entry> entries;
    for (const Tool &tool : std::as_const(builtIn))
        entries.append({tool.spec.name, tool.spec.description});
    for (const auto &[name, tool] : settings.asKeyValueRange())
        entries.append({name, tool.description});
    return entries;
}

} // namespace mimamori
