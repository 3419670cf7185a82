mimamori_add_test(runtime LIBRARIES Mimamori::Runtime)
mimamori_add_test(history LIBRARIES Mimamori::History Qt6::Sql)

# These run the built Brain.
mimamori_add_library(BrainFixture asking.cpp brainfixture.cpp)
target_link_libraries(mimamori_brainfixture PUBLIC Mimamori::TestSupport)
foreach(name age answerhealth ask askfaults tools backup killswitch chaos linger nothinglost thinking)
    mimamori_add_test(${name} LIBRARIES Mimamori::BrainFixture)
endforeach()
target_link_libraries(tst_chaos PRIVATE Mimamori::Access Mimamori::History)
target_link_libraries(tst_answerhealth PRIVATE Mimamori::Assistant)
