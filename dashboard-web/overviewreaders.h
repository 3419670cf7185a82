#pragma once

#include "control/controller.h"
#include "http/responder.h"

namespace mimamori {

/// Answers requests for the overview. Beyond a few at once they share one reading, begun after they came, so
/// that no number of them can swamp this server or the Brain.
class OverviewReaders
{
public:
    explicit OverviewReaders(Controller &controller);

    void add(const http::Responder &responder, bool canOperate);

private:
    struct Reader
    {
        http::Responder responder;
        bool canOperate;
    };

    void readForWaiting();
    static void answer(const std::vector<Reader> &readers, Result<Overview> overview);

    Controller &m_controller;
    std::vector<Reader> m_waiting;
    int m_readings = 0;
};

} // namespace mimamori
