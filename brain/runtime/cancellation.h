#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace mimamori {

/// A handle by which work is called off. Its copies are the same handle.
class Cancellation
{
public:
    Cancellation();

    /// A new handle that is cancelled with this one, but can also be cancelled alone.
    [[nodiscard]] Cancellation child() const;
    void cancel() const;
    [[nodiscard]] bool isCancelled() const;
    /// Calls react() once, unless the context is destroyed first: from within cancel(), or from the event
    /// loop if that has already happened.
    void onCancel(QObject *context, std::function<void()> react) const;

private:
    class State;
    std::shared_ptr<State> m_state;
};

} // namespace mimamori
