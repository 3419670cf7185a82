#include "protocol/lasting.h"

#include "protocol/causes/providers.h"

namespace mimamori {

bool isLasting(const Error &error)
{
    if (error.code == ErrorCode::Halted || error.code == ErrorCode::GpuReserved
        || error.field == "tool_calls"_L1)
        return true;
    if (error.refusal) {
        const int status = error.refusal->status;
        if (status >= 300 && status < 500 && status != 408 && status != 409 && status != 429)
            return true;
    }
    using namespace causes;
    return error.cause.involvesAnyOf({&quotaUsedUp, &outOfMemory, &loadFailed, &modelNotThere, &schemaRefused,
                                      &badOption, &keyUnusable, &notHttp, &lacksRoute, &noModelListed,
                                      &severalModels, &ollamaLacksModel, &ollamaHasNoModel,
                                      &ollamaHasSeveral});
}

} // namespace mimamori
