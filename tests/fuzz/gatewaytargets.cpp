#include "gateway/parcel.h"
#include "gateway/replyscanner.h"
#include "oracle.h"
#include "protocol/json.h"
#include "protocol/requestlimits.h"
#include "providers/closedschema.h"
#include "targets.h"

namespace mimamori::fuzz {

void checkParcel(const QByteArray &bytes)
{
    if (!checkJsonExtent(bytes))
        return;
    if (const auto ordered = OrderedObject::parse(bytes)) {
        const QByteArray written = ordered->toJson();
        expect(OrderedObject::of(written).toJson() == written, "what was written reads the same");
        if (const auto object = parseJsonObject(bytes); object && !bytes.contains("-0")) {
            expect(parseJsonObject(written) == object, "no value changes");
            expect(bool(parseJsonObject(closedSchema(written))), "a closed schema is still JSON");
        }
    }
    for (const gateway::Route &route : gateway::postRoutes) {
        auto parcel = gateway::Parcel::parse(route, bytes);
        if (!parcel)
            return expectExplained(parcel.error(),
                                   {ErrorCode::InvalidJson, ErrorCode::InvalidField, ErrorCode::Forbidden});
        parcel->readdress({u"real"_s, u"\"Own\""_s, 512});
        const auto sent = OrderedObject::parse(parcel->toJson());
        expect(sent && sent->value(u"model") == "real"_L1, "what leaves is JSON for the agent's model");
        for (const OrderedObject::Member &member : sent->members)
            expect(member.key.compare("keep_alive"_L1, Qt::CaseInsensitive) != 0, "no keep_alive leaves");
    }
}

void checkRelayedReply(const QByteArray &bytes)
{
    for (const gateway::Route &route : gateway::postRoutes) {
        for (const QByteArray &type : {"text/event-stream"_ba, "application/json"_ba}) {
            const auto [passed, isWhole] = expectSameHoweverSplit(bytes, [&](const QByteArrayList &pieces) {
                gateway::ReplyScanner scanner(route, type);
                QByteArray out;
                for (const QByteArray &piece : pieces)
                    out += scanner.read(piece);
                out += scanner.finish();
                return std::pair(out, scanner.hasEndMark() && scanner.errorRecord().isEmpty());
            });
            expect(isWhole ? passed == bytes : bytes.startsWith(passed), "what passes is untouched");
        }
    }
}

} // namespace mimamori::fuzz
