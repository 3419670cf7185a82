#include "protocol/gpu.h"

#include "protocol/causes/answers.h"

namespace mimamori {

Error GpuReservation::refusal() const
{
    const QString end = until ? toRfc3339(*until) : QString();
    return Error::of(ErrorCode::GpuReserved, until ? causes::gpuReservedUntil(end) : causes::gpuReserved(),
                     end);
}

std::optional<GpuReservation> GpuReservation::behind(const std::optional<Error> &error)
{
    if (!error || error->code != ErrorCode::GpuReserved)
        return std::nullopt;
    return GpuReservation{parseRfc3339(error->subject)};
}

} // namespace mimamori
