#pragma once

#include "look/theme.h"
#include "platform/homepaths.h"
#include "protocol/language.h"

#include <QSettings>

namespace mimamori {

/// dashboard.ini: what the operator has chosen in the window.
class Preferences : public QSettings
{
public:
    explicit Preferences(const HomePaths &paths)
        : QSettings(paths.stateFolder + "/dashboard.ini"_L1, QSettings::IniFormat)
    { }

    [[nodiscard]] Appearance appearance() const { return choice("appearance"_L1, Appearance::System); }
    void setAppearance(Appearance appearance) { setValue("appearance"_L1, QString(wireName(appearance))); }
    /// Auto leaves it to config.toml, and then to the system.
    [[nodiscard]] Language language() const { return choice("language"_L1, Language::Auto); }
    void setLanguage(Language language) { setValue("language"_L1, QString(wireName(language))); }
    /// From the set-up in the window until its last step.
    [[nodiscard]] bool isFirstDay() const { return value("first_day"_L1).toBool(); }
    void setFirstDay(bool isFirstDay) { setValue("first_day"_L1, isFirstDay); }

private:
    template <typename Enum>
    [[nodiscard]] Enum choice(QLatin1StringView key, Enum fallback) const
    {
        return fromWireName<Enum>(value(key).toString()).value_or(fallback);
    }
};

} // namespace mimamori
