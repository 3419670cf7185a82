#pragma once

#include "http/responder.h"
#include "protocol/status.h"
#include "routes/metrics.h"
#include "storage/diskqueue.h"

namespace mimamori {

class Brain;

/// Answers requests for the Brain's status in one format. Heartbeats wait only while the status is copied: a
/// long one is written out on another thread, and all who ask meanwhile share the next copy.
class StatusReport
{
public:
    /// May run on any thread.
    using Format = http::Response (*)(const Status &status, const Counters &counters);

    StatusReport(Brain &brain, Format format);

    void sendTo(const http::Responder &responder);

private:
    void serveWaiting();

    Brain &m_brain;
    Format m_format;
    std::vector<http::Responder> m_waiting;
    bool m_isWriting = false;
    DiskQueue m_thread;
};

} // namespace mimamori
