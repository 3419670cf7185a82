#pragma once

#include "model/look.h"

#include <QCoreApplication>

namespace mimamori {

/// One step of the first day. Which one is due follows from the Brain's status alone.
struct FirstStep
{
    Q_DECLARE_TR_FUNCTIONS(FirstStep)

public:
    enum Kind { Welcome, Waiting, GetOllama, GetModel, ChooseModel, Test, AddDevice };
    static constexpr int count = 4;

    Kind kind = Welcome;
    int number = 0; ///< From 1 to count; zero before the first.
    QString title{};
    QString text{};
    QString command{};
    QList<Look> notices{};

    [[nodiscard]] static FirstStep welcome(bool hasBrain);
    [[nodiscard]] static FirstStep starting();
    [[nodiscard]] static FirstStep dueAt(const Status &status, Timestamp now);
};

} // namespace mimamori
