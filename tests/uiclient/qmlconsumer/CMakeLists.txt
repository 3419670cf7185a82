# An outside project in QML, which tst_package.cpp builds with the checkout's sources.
cmake_minimum_required(VERSION 3.25)
project(QmlConsumer LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(Mimamori SOURCE_DIR ${CHECKOUT})
FetchContent_MakeAvailable(Mimamori)

find_package(Qt6 REQUIRED COMPONENTS Qml)
add_executable(qmlconsumer main.cpp)
target_link_libraries(qmlconsumer PRIVATE Mimamori::UiClient Qt6::Qml)
install(TARGETS qmlconsumer)
