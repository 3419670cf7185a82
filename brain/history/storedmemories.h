#pragma once

#include "history/history.h"
#include "runtime/capabilities.h"

namespace mimamori {

/// Each agent's memory, kept among the history's notes under the agent's name.
class StoredMemories : public MemorySource
{
public:
    explicit StoredMemories(History &history)
        : m_history(history)
    { }

    [[nodiscard]] std::shared_ptr<Memory> memoryFor(const Agent &agent) override
    {
        return std::make_shared<Notes>(m_history, agent.name);
    }

private:
    class Notes : public Memory
    {
    public:
        Notes(History &history, QString agent)
            : m_history(history)
            , m_agent(std::move(agent))
        { }

        void save(const QString &note, const Callback<> &done) override
        {
            m_history.saveNote(m_agent, note, done);
        }
        void search(const QString &query, const Callback<QStringList> &done) override
        {
            m_history.searchNotes(m_agent, query, done);
        }

    private:
        History &m_history;
        QString m_agent;
    };

    History &m_history;
};

} // namespace mimamori
