#pragma once

#include "model/uirow.h"

namespace mimamori {

/// Keeps the rows that show every word, in any width or case. Times are not searched, since they keep
/// changing. A word that begins the name of a state finds no other state: "running" is not "Not running".
class UiFilter
{
public:
    explicit UiFilter(const QString &words = {});

    [[nodiscard]] bool isEmpty() const { return m_terms.isEmpty(); }
    [[nodiscard]] bool accepts(const UiRow &row, Timestamp now) const;

private:
    struct Term
    {
        QString text;
        bool beginsState = false;
    };

    QList<Term> m_terms;
};

} // namespace mimamori
