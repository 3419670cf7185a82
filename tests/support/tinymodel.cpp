#include "support/tinymodel.h"

#include "support/childprocess.h"
#include "support/testing.h"

namespace mimamori::test {

bool writeTinyModel(const QString &path, const QStringList &options)
{
    const QStringList script{sourcePath(u"tests/tools/make_tiny_gguf.py"_s), path};
    return runToEnd(findTool(u"python3"_s), script + options, QProcessEnvironment::systemEnvironment())
               .exitCode
           == 0;
}

QStringList toolCallingOptions(const QString &tool, const QString &argumentsJson)
{
    return {u"--stop"_s,
            u"--say"_s,
            u"<tool_call>"_s,
            u"\n{\"name\": \"%1\", \"arguments\": "_s.arg(tool),
            argumentsJson + "}\n"_L1,
            u"</tool_call>"_s};
}

QStringList thinkingOptions()
{
    return {u"--stop"_s,         u"--say"_s,    u"<think>"_s,
            u"Let me ponder."_s, u"</think>"_s, u"The answer is 42."_s};
}

} // namespace mimamori::test
