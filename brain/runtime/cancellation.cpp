#include "runtime/cancellation.h"

namespace mimamori {

class Cancellation::State : public QObject
{
    Q_OBJECT

public:
    bool isCancelled = false;
    std::shared_ptr<State> parent;

Q_SIGNALS:
    void cancelled();
};

Cancellation::Cancellation()
    : m_state(std::make_shared<State>())
{ }

Cancellation Cancellation::child() const
{
    Cancellation child;
    child.m_state->isCancelled = isCancelled();
    child.m_state->parent = m_state;
    QObject::connect(m_state.get(), &State::cancelled, child.m_state.get(),
                     [weak = std::weak_ptr(child.m_state)] {
                         const auto state = weak.lock();
                         if (state && !std::exchange(state->isCancelled, true))
                             Q_EMIT state->cancelled();
                     });
    return child;
}

void Cancellation::cancel() const
{
    // A reaction may destroy this handle.
    const auto state = m_state;
    if (!std::exchange(state->isCancelled, true))
        Q_EMIT state->cancelled();
}

bool Cancellation::isCancelled() const
{
    return m_state->isCancelled;
}

void Cancellation::onCancel(QObject *context, std::function<void()> react) const
{
    if (isCancelled())
        QMetaObject::invokeMethod(context, std::move(react), Qt::QueuedConnection);
    else
        QObject::connect(m_state.get(), &State::cancelled, context, std::move(react));
}

} // namespace mimamori

#include "cancellation.moc"
