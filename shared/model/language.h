#pragma once

#include "protocol/language.h"

#include <QTranslator>

#include <optional>

namespace mimamori {

/// While it exists, tr() speaks the chosen language. Auto follows the system.
class Translation : private QTranslator
{
public:
    explicit Translation(Language language);
    void choose(Language language);
    /// Of the one that was chosen last, and never Auto.
    [[nodiscard]] static Language spoken();

private:
    QString translate(const char *context, const char *source, const char *disambiguation,
                      int count) const override;

    Language m_language = Language::English;
};

/// While it exists, a Translation speaks this language on this thread: for a server that words an answer.
class ReaderLanguage
{
public:
    explicit ReaderLanguage(Language language);
    ~ReaderLanguage();
    Q_DISABLE_COPY_MOVE(ReaderLanguage)

private:
    std::optional<Language> m_former;
};

} // namespace mimamori
