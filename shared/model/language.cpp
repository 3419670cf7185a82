#include "model/language.h"

#include "protocol/literals.h"

#include <QCoreApplication>
#include <QLocale>

namespace mimamori {
namespace {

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

void Translation::choose(Language language)
{
    QCoreApplication::removeTranslator(&m_japanese);
    const Language chosen = language == Language::Auto ? systemLanguage() : language;
    if (chosen == Language::Japanese && m_japanese.load(u":/i18n/mimamori_ja.qm"_s))
        QCoreApplication::installTranslator(&m_japanese);
}

} // namespace mimamori
