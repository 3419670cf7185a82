#pragma once

#include "protocol/language.h"

#include <QTranslator>

namespace mimamori {

/// While it exists, tr() speaks the chosen language. Auto follows the system.
class Translation
{
public:
    explicit Translation(Language language) { choose(language); }
    void choose(Language language);

private:
    QTranslator m_japanese;
};

} // namespace mimamori
