#pragma once

#include "control/controller.h"
#include "http/responder.h"

namespace mimamori {

/// Answers requests for the overview. Beyond a few at once they share one reading, begun after they came, so
/// that no number of them can swamp this server or the Brain.
class OverviewReaders
{
public:
    /// Readers that share a reading and have the same key share the response too.
    struct Reader
    {
        http::Responder responder;
        bool canOperate;
        QByteArray key;
        std::function<http::Response(const Overview &)> write;
    };

    explicit OverviewReaders(Controller &controller);

    void add(const Reader &reader);

private:
    void readForWaiting();
    static void answer(const std::vector<Reader> &readers, Result<Overview> overview);

    Controller &m_controller;
    std::vector<Reader> m_waiting;
    int m_readings = 0;
};

} // namespace mimamori
