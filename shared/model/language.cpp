#include "model/language.h"

#include "protocol/literals.h"

#include <QCoreApplication>
#include <QLocale>

namespace mimamori {
namespace {

thread_local std::optional<Language> readerLanguage;
Language spokenLanguage = Language::English;

Language systemLanguage()
{
    for (const QStringList preferred = QLocale::system().uiLanguages(); const QString &name : preferred) {
        if (QLocale(name).language() == QLocale::Japanese)
            return Language::Japanese;
        if (QLocale(name).language() == QLocale::English)
            break;
    }
    return Language::English;
}

} // namespace

Translation::Translation(Language language)
{
    choose(language);
    if (load(u":/i18n/mimamori_ja.qm"_s))
        QCoreApplication::installTranslator(this);
}

void Translation::choose(Language language)
{
    m_language = language == Language::Auto ? systemLanguage() : language;
    spokenLanguage = m_language;
}

Language Translation::spoken()
{
    return spokenLanguage;
}

QString Translation::translate(const char *context, const char *source, const char *disambiguation,
                               int count) const
{
    return readerLanguage.value_or(m_language) == Language::Japanese
               ? QTranslator::translate(context, source, disambiguation, count)
               : QString();
}

ReaderLanguage::ReaderLanguage(Language language)
    : m_former(std::exchange(readerLanguage, language))
{ }

ReaderLanguage::~ReaderLanguage()
{
    readerLanguage = m_former;
}

} // namespace mimamori
