#include "overviewreaders.h"

#include <map>

namespace mimamori {
namespace {

constexpr int maxReadings = 3;

} // namespace

OverviewReaders::OverviewReaders(Controller &controller)
    : m_controller(controller)
{ }

void OverviewReaders::add(const Reader &reader)
{
    m_waiting.push_back(reader);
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
    std::map<std::pair<bool, QByteArray>, http::Response> written;
    for (const Reader &reader : readers) {
        const auto [place, isNew] = written.try_emplace({reader.canOperate, reader.key});
        if (isNew && overview)
            overview->canOperate = reader.canOperate;
        if (isNew)
            place->second = overview ? reader.write(*overview) : http::Response::of(overview.error());
        reader.responder.send(place->second);
    }
}

} // namespace mimamori
