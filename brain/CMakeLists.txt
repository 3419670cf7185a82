# The rules alone. That they link nothing but the protocol keeps them pure.
mimamori_add_library(Liveness
    liveness/census.cpp
    liveness/crashwindow.cpp
    liveness/deadlinequeue.cpp
    liveness/monitor.cpp
    liveness/targets.cpp
    liveness/terms.cpp
)
target_include_directories(mimamori_liveness PUBLIC .)
target_link_libraries(mimamori_liveness PUBLIC Mimamori::Protocol)

mimamori_add_library(Registry
    registry/registry.cpp
    registry/registrystore.cpp
    registry/warningsformat.cpp
    registry/warningstore.cpp
)
target_include_directories(mimamori_registry PUBLIC .)
target_link_libraries(mimamori_registry PUBLIC Mimamori::Storage)

mimamori_add_library(OrderedJson orderedjson/orderedobject.cpp)
target_include_directories(mimamori_orderedjson PUBLIC .)
target_link_libraries(mimamori_orderedjson PUBLIC Mimamori::Protocol PRIVATE nlohmann_json::nlohmann_json)

mimamori_add_library(Providers
    providers/answerreader.cpp
    providers/anthropicdialect.cpp
    providers/closedschema.cpp
    providers/concessions.cpp
    providers/configuredproviders.cpp
    providers/dialect.cpp
    providers/draft.cpp
    providers/endpoint.cpp
    providers/exchange.cpp
    providers/failurecause.cpp
    providers/httpcall.cpp
    providers/listsurveyor.cpp
    providers/ollamadialect.cpp
    providers/ollamasurveyor.cpp
    providers/openaidialect.cpp
    providers/outgoing.cpp
    providers/readinessprobe.cpp
    providers/refusals.cpp
    providers/responseframer.cpp
    providers/serverprovider.cpp
    providers/thinktags.cpp
    providers/toolarguments.cpp
)
target_link_libraries(mimamori_providers PUBLIC Mimamori::Ollama Mimamori::OrderedJson Mimamori::Runtime Qt6::Network)

mimamori_add_program(mimamori-example-embed examples/embed.cpp)
target_link_libraries(mimamori-example-embed PRIVATE Mimamori::Runtime)

mimamori_add_library(History
    history/formerdatabase.cpp
    history/history.cpp
    history/historyformat.cpp
    history/migration.cpp
    history/notefile.cpp
    history/sessionfile.cpp
    history/sessionindex.cpp
    history/sessionrecord.cpp
)
target_link_libraries(mimamori_history PUBLIC Mimamori::Runtime Mimamori::Storage PRIVATE Qt6::Sql)

# Reads and writes OpenAI's chat completions, and knows no server.
mimamori_add_library(OpenAi
    openai/chatmessages.cpp
    openai/chatreply.cpp
    openai/chatrequest.cpp
)
target_link_libraries(mimamori_openai PUBLIC Mimamori::Runtime PRIVATE Mimamori::Providers)

mimamori_add_library(Keeper
    tools/commandrun.cpp

    tools/keeper_linux.cpp
    tools/keeper_windows.cpp
)
target_link_libraries(mimamori_keeper PUBLIC Mimamori::Runtime Mimamori::Settings)

mimamori_add_library(Mcp
    mcp/httptransport.cpp
    mcp/messages.cpp
    mcp/server.cpp
    mcp/servertools.cpp
    mcp/session.cpp
    mcp/stdiotransport.cpp
    mcp/transport.cpp
)
target_link_libraries(mimamori_mcp PUBLIC Mimamori::Keeper Mimamori::Providers)

mimamori_add_library(Assistant
    assistant/assistant.cpp
    assistant/answerhealth.cpp
    assistant/gpuguard.cpp
    assistant/turnrecorder.cpp
    assistant/turnstatistics.cpp
    sessions/conversations.cpp
    sessions/inquiry.cpp
    sessions/prompts.cpp
    sessions/turngate.cpp
    tools/askuser.cpp
    tools/configuredtools.cpp
)
target_link_libraries(mimamori_assistant PUBLIC Mimamori::History Mimamori::Mcp)

mimamori_add_library(Gateway
    gateway/errorshapes.cpp
    gateway/gateway.cpp
    gateway/parcel.cpp
    gateway/passage.cpp
    gateway/replyscanner.cpp
)
target_link_libraries(mimamori_gateway PUBLIC Mimamori::Assistant Mimamori::Http)

mimamori_add_library(Recorder
    timeline/chronicle.cpp
    timeline/timelinerecorder.cpp
)
target_link_libraries(mimamori_recorder PUBLIC Mimamori::Liveness Mimamori::Timeline)

mimamori_add_library(BrainServer
    actions/controlactions.cpp
    actions/killswitch.cpp
    actions/monitoractions.cpp
    brain.cpp
    heartbeats/monitordriver.cpp
    pending/pendingwatcher.cpp
    routes/answerstream.cpp
    routes/askroutes.cpp
    routes/chatroutes.cpp
    routes/conversationroutes.cpp
    routes/gatewayroutes.cpp
    routes/metrics.cpp
    routes/openairoutes.cpp
    routes/routes.cpp
    routes/statusreport.cpp
)
target_link_libraries(mimamori_brainserver PUBLIC
    Mimamori::Gateway Mimamori::Liveness Mimamori::OpenAi Mimamori::Recorder
    Mimamori::Registry Mimamori::Server)

mimamori_add_program(mimamori-brain main.cpp)
target_link_libraries(mimamori-brain PRIVATE Mimamori::BrainServer Mimamori::BuildInfo)
mimamori_add_chat(mimamori-brain)
