#pragma once

#include "output/terminal.h"

#include <QEventLoop>

#include <functional>
#include <memory>

namespace mimamori {

/// Lets a person at a terminal write a line, with editing and a history. A paste is part of one line,
/// whatever line breaks it has. The terminal is the editor's for as long as that exists.
class LineEditor
{
public:
    enum class Purpose {
        Message,
        Response, ///< To the prompt, so what was typed before that does not count.
    };

    /// It waits in that loop, as heartbeats and Ctrl+C need it to.
    LineEditor(const Terminal &terminal, QEventLoop &loop);
    ~LineEditor();
    Q_DISABLE_COPY_MOVE(LineEditor)

    /// Nothing at the end of the input, or once the line is no longer wanted, which is asked whenever the
    /// loop is told to quit. The terminal's line is then still open.
    [[nodiscard]] std::optional<QString> read(const QString &prompt, Purpose purpose,
                                              const std::function<bool()> &isWanted);

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace mimamori
