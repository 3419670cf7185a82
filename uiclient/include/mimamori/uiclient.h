#pragma once

#include <QObject>
#include <QString>
#include <QUuid>
#include <QVariantMap>

#include <chrono>
#include <memory>
#include <optional>

namespace mimamori {

/// Makes a program a UI that the Brain watches over. It beats on the event loop of its thread, so a UI that
/// freezes is seen as not responding. Only stop() ever waits for the network.
///
/// Signals come from the event loop, and a slot may stop or delete the client.
class UiClient : public QObject
{
    Q_OBJECT
    Q_PROPERTY(State state READ state NOTIFY statusChanged)
    Q_PROPERTY(QString reason READ reason NOTIFY statusChanged)
    Q_PROPERTY(QString reasonCode READ reasonCode NOTIFY statusChanged)
    Q_PROPERTY(QString hostId READ hostId NOTIFY statusChanged)
    Q_PROPERTY(QString target READ target NOTIFY statusChanged)
    Q_PROPERTY(QUuid processId READ processId NOTIFY statusChanged)
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY pausedChanged)

public:
    /// Only the kind is required. Name the fields that you set: later releases add more at the end.
    struct Options
    {
        /// What sort of UI this is, such as "voice": 1 to 128 characters.
        QString kind{};
        /// Which one of its kind on this host. Empty: "default" or, if the policy allows several, the first
        /// free of "default", "2", "3" and so on.
        QString target{};
        /// How many may run: "host:N", "limit:N" (over all hosts) or "multi". Empty: "host:1".
        QString policy{};

        /// The Brain may clamp these four, and the client follows the interval that it applied.
        std::chrono::milliseconds interval = std::chrono::seconds(30);
        /// The silence after which the UI counts as not responding. Unset: three intervals.
        std::optional<std::chrono::milliseconds> expiry{};
        /// How long the Brain then keeps its record. Unset: the Brain's default.
        std::optional<std::chrono::milliseconds> retention{};
        /// If set, a stopping Brain waits this long for acknowledgeShutdown(). Unset: the client acknowledges
        /// as soon as the slots of brainStopping() have returned.
        std::optional<std::chrono::milliseconds> shutdownWait{};

        /// What the dashboards show. Empty: unknown.
        QString commit{};
        QString version{};

        /// Empty: BRAIN_URL, else what config.toml says, else this host's default port.
        QString brainUrl{};
        /// The conversation token. Empty: BRAIN_AUTH_TOKEN, else a file, whose rotation the client follows.
        QString token{};
        /// The folder of config.toml and tokens/. Empty: MIMAMORI_HOME, else the usual one.
        QString home{};

        /// If false, the client speaks protocol version 1, and the Brain refuses exit requests for it.
        bool acceptsExitRequests = true;
        /// Turns SIGTERM, Ctrl+C and logoff into QCoreApplication::exit(0). For one client in a process.
        bool quitsOnTermination = false;
    };

    struct StartError
    {
        /// What the program should exit with: 1 failed, 2 bad options or settings, 3 already running.
        int exitCode = 1;
        /// Names the cause and the remedy.
        QString message{};
    };

    enum class State {
        Stopped,      ///< Before start() and after stop().
        Connecting,   ///< No heartbeat has been answered or has failed yet.
        Connected,    ///< The Brain accepts the heartbeats.
        Disconnected, ///< reason() says why. The client keeps trying.
    };
    Q_ENUM(State)

    explicit UiClient(QObject *parent = nullptr);
    /// Calls stop().
    ~UiClient() override;

    /// Reads the settings and takes the instance lock. Heartbeats begin once the event loop runs.
    /// A Brain that is down is no error.
    [[nodiscard]] std::optional<StartError> start(const Options &options);
    /// start() for QML. The options have the names in Options, and durations are in milliseconds. Returns
    /// undefined, or else the StartError as an object.
    Q_INVOKABLE QVariant startWith(const QVariantMap &options);
    /// Says goodbye, waiting a second at most and running no event of the caller's, then frees the lock.
    /// The dashboards show the exit code.
    Q_INVOKABLE void stop(std::optional<int> exitCode = std::nullopt);
    /// For QML, which cannot give an optional.
    Q_INVOKABLE void stopWith(int exitCode);
    /// Has the goodbye say that this UI was told to stop, so that no exit code makes its end a crash. For a
    /// UI that handles signals itself: the client knows of exit requests and of Options::quitsOnTermination.
    Q_INVOKABLE void noteAskedToStop();

    /// While paused, no heartbeat is sent: for a UI that runs but knows that it does not work.
    void setPaused(bool paused);
    [[nodiscard]] bool isPaused() const;
    /// Lets a stopping Brain go; see Options::shutdownWait. Does nothing unless the Brain is stopping.
    Q_INVOKABLE void acknowledgeShutdown();

    [[nodiscard]] State state() const;
    /// While Disconnected, the cause for people to read, with control characters escaped. Otherwise empty.
    [[nodiscard]] QString reason() const;
    /// The same as a stable code: "unreachable", "brain_stopping", "bad_reply", or one of the Brain's
    /// refusals, such as "unauthorized".
    [[nodiscard]] QString reasonCode() const;

    /// How the Brain knows this UI. Empty while Stopped.
    [[nodiscard]] QString hostId() const;
    [[nodiscard]] QString target() const;
    [[nodiscard]] QUuid processId() const;

Q_SIGNALS:
    /// The operator asks this UI to exit. Emitted once for each request.
    void exitRequested();
    /// Emitted once for each stop of the Brain. The UI stays, and reconnects when the Brain is back.
    void brainStopping();
    /// A heartbeat's outcome changed state() or reason(). start() and stop() do not emit it.
    void stateChanged();
    /// For bindings: follows start() and stop() as well as stateChanged().
    void statusChanged();
    /// From within setPaused().
    void pausedChanged();

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace mimamori
