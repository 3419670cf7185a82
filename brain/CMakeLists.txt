# The rules alone. That they link nothing but the protocol keeps them pure.
mimamori_add_library(Liveness
    liveness/census.cpp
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
target_link_libraries(mimamori_registry PUBLIC Mimamori::Home)

mimamori_add_library(Providers
    providers/answerreader.cpp
    providers/anthropicdialect.cpp
    providers/configuredproviders.cpp
    providers/dialect.cpp
    providers/draft.cpp
    providers/endpoint.cpp
    providers/exchange.cpp
    providers/httpcall.cpp
    providers/listsurveyor.cpp
    providers/ollamadescription.cpp
    providers/ollamadialect.cpp
    providers/ollamasurveyor.cpp
    providers/openaidialect.cpp
    providers/readinessprobe.cpp
    providers/responseframer.cpp
    providers/serverprovider.cpp
    providers/toolarguments.cpp
)
target_link_libraries(mimamori_providers PUBLIC Mimamori::Home Mimamori::Runtime Qt6::Network)

mimamori_add_program(mimamori-example-embed examples/embed.cpp)
target_link_libraries(mimamori-example-embed PRIVATE Mimamori::Runtime)

mimamori_add_library(History
    history/database.cpp
    history/history.cpp
    history/historyformat.cpp
    history/notetable.cpp
    history/sessiontables.cpp
)
target_link_libraries(mimamori_history PUBLIC Mimamori::Home Mimamori::Runtime Qt6::Sql)

mimamori_add_program(mimamori-brain
    actionplan.cpp
    actionqueue.cpp
    assistant.cpp
    brain.cpp
    controlactions.cpp
    killswitch.cpp
    main.cpp
    monitordriver.cpp
    openai/chatmessages.cpp
    openai/chatreply.cpp
    openai/chatrequest.cpp
    openai/openairoutes.cpp
    routes/answerstream.cpp
    routes/conversationroutes.cpp
    routes/metrics.cpp
    routes/routes.cpp
    routes/statusreport.cpp
    sessions/approvals.cpp
    sessions/conversations.cpp
    sessions/inquiry.cpp
    sessions/turngate.cpp
    tools/commandrun.cpp
    tools/configuredtools.cpp
    turnrecorder.cpp

    tools/keeper_linux.cpp
    tools/keeper_windows.cpp
)
target_link_libraries(mimamori-brain PRIVATE
    Mimamori::BuildInfo Mimamori::History Mimamori::Http Mimamori::Liveness Mimamori::Providers Mimamori::Registry)
