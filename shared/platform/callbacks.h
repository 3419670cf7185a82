#pragma once

#include <QPointer>

#include <functional>
#include <memory>
#include <utility>

namespace mimamori {

/// A callback that does nothing once its context is gone, as a connection does.
template <typename Function>
[[nodiscard]] auto guarded(QObject *context, Function function)
{
    return [context = QPointer(context), function = std::move(function)](const auto &...arguments) {
        if (context)
            function(arguments...);
    };
}

/// Makes a call that may destroy the context, such as emitting a signal. False if it did.
template <typename Call>
[[nodiscard]] bool outlives(QObject *context, const Call &call)
{
    const QPointer watched(context);
    call();
    return !watched.isNull();
}

/// Gathers answers that are awaited side by side into one value.
template <typename Whole>
class Join
{
public:
    explicit Join(Whole start = {})
        : m_state(std::make_shared<State>(State{std::move(start)}))
    { }

    /// The callback for one more answer, which calls store(whole, answer). Only its first call counts.
    template <typename Store>
    [[nodiscard]] auto part(const Store &store)
    {
        ++m_state->awaited;
        return [state = m_state, store, hasCome = std::make_shared<bool>()](const auto &answer) {
            if (std::exchange(*hasCome, true))
                return;
            store(state->whole, answer);
            state->arrive();
        };
    }

    template <typename Member>
    [[nodiscard]] auto partFor(Member Whole::*member)
    {
        return part([member](Whole &whole, const auto &answer) { whole.*member = answer; });
    }

    /// Ends the list of parts. If they have all come already, done is called at once.
    void then(const std::function<void(Whole &)> &done)
    {
        m_state->done = done;
        m_state->arrive();
    }

private:
    struct State
    {
        Whole whole;
        int awaited = 1;
        std::function<void(Whole &)> done;

        void arrive()
        {
            if (--awaited == 0)
                std::exchange(done, nullptr)(whole);
        }
    };

    std::shared_ptr<State> m_state;
};

/// As Join, for work that has no answer.
class Barrier
{
public:
    [[nodiscard]] std::function<void()> part()
    {
        return std::bind_front(m_join.part([](Nothing &, bool) { }), true);
    }
    void then(const std::function<void()> &done)
    {
        m_join.then([done](Nothing &) { done(); });
    }

private:
    struct Nothing
    {
    };

    Join<Nothing> m_join;
};

} // namespace mimamori
