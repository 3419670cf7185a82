#include "overviewreaders.h"

#include <map>

namespace mimamori {
namespace {

constexpr int maxReadings = 3;

} // namespace

OverviewReaders::OverviewReaders(Controller &controller)
    : m_controller(controller)
{ }

void OverviewReaders::add(const http::Responder &responder, bool canOperate)
{
    m_waiting.push_back({responder, canOperate});
    readForWaiting();
}

void OverviewReaders::readForWaiting()
{
    if (m_waiting.empty() || m_readings >= maxReadings)
        return;
    ++m_readings;
    m_controller.readOverview(
        [this, readers = std::exchange(m_waiting, {})](const Result<Overview> &overview) {
            --m_readings;
            answer(readers, overview);
            readForWaiting();
        });
}

void OverviewReaders::answer(const std::vector<Reader> &readers, Result<Overview> overview)
{
    std::map<bool, http::Response> byRight;
    for (const auto &[responder, canOperate] : readers) {
        if (!byRight.contains(canOperate)) {
            if (overview)
                overview->canOperate = canOperate;
            byRight[canOperate] =
                overview ? http::Response{serialize(*overview)} : http::Response::of(overview.error());
        }
        responder.send(byRight[canOperate]);
    }
}

} // namespace mimamori
