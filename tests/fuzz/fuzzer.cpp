// libFuzzer's entry points. The variable FUZZ_TARGET names the target.

#include "fuzz/targets.h"

#include <QCoreApplication>
#include <QLoggingCategory>

#include <algorithm>

namespace {

const mimamori::fuzz::Target *chosen = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    using namespace mimamori::fuzz;
    new QCoreApplication(*argc, *argv);
    QLoggingCategory::setFilterRules(QStringLiteral("*=false"));
    const QByteArray name = qgetenv("FUZZ_TARGET");
    chosen = std::ranges::find_if(targets, [&](const Target &target) { return name == target.name; });
    if (chosen == targets.end())
        qFatal("Set FUZZ_TARGET to the name of a folder in tests/fuzz/corpus.");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    chosen->check(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
