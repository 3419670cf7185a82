#include "look/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>

namespace mimamori {
namespace {

constexpr const char *darkProperty = "isThemeDark";

const Theme &darkTheme()
{
    static const Theme theme{.page = 0x101318,
                             .card = 0x191d25,
                             .inset = 0x14181f,
                             .line = 0x2a303b,
                             .edge = 0x4a5363,
                             .text = 0xe7eaf0,
                             .muted = 0x9ca6b6,
                             .accent = 0x9db9f2,
                             .onAccent = 0x101318,
                             .selection = 0x232e45,
                             .bad = {0xff8f87, 0x3b1e1e, 0xf2706a},
                             .late = {0xf0b955, 0x352a14, 0xf0b955},
                             .quiet = {0x9ca6b6, 0x252b36, 0x4a5363},
                             .good = {0x6fcf97, 0x173025, 0x3f9e6c}};
    return theme;
}

// Qt 6.4 has no colorScheme(). The application's palette is never set here, so it stays the system's.
bool isSystemDark()
{
    const QPalette palette = QGuiApplication::palette();
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QString styleSheetOf(const Theme &theme)
{
    QFile file(u":/dashboard/window.qss"_s);
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<QLatin1StringView, QColor>> colors{
        {"@page"_L1, theme.page},           {"@card"_L1, theme.card},     {"@inset"_L1, theme.inset},
        {"@line"_L1, theme.line},           {"@edge"_L1, theme.edge},     {"@text"_L1, theme.text},
        {"@muted"_L1, theme.muted},         {"@accent"_L1, theme.accent}, {"@onAccent"_L1, theme.onAccent},
        {"@selection"_L1, theme.selection}, {"@bad"_L1, theme.bad.text},  {"@quiet"_L1, theme.quiet.tint},
        {"@good"_L1, theme.good.text},      {"@late"_L1, theme.late.text}};
    for (const auto &[name, color] : colors)
        sheet.replace(name, color.name());
    return sheet;
}

} // namespace

const ToneColors &Theme::of(Tone tone) const
{
    return *std::array{&bad, &late, &quiet, &good}.at(static_cast<std::size_t>(tone));
}

const Theme &Theme::light()
{
    static const Theme theme{.page = 0xf5f6f8,
                             .card = 0xffffff,
                             .inset = 0xf7f8fa,
                             .line = 0xe1e4ea,
                             .edge = 0xb9c0cc,
                             .text = 0x1b2029,
                             .muted = 0x5b6473,
                             .accent = 0x2f4f8f,
                             .onAccent = 0xffffff,
                             .selection = 0xe6edfa,
                             .bad = {0xb3261e, 0xfdeceb, 0xd9453c},
                             .late = {0x8a5a00, 0xfdf3dc, 0xe0a020},
                             .quiet = {0x5b6473, 0xeceef2, 0xb9c0cc},
                             .good = {0x1f7a4d, 0xe7f5ed, 0x46b27b}};
    return theme;
}

const Theme &Theme::current()
{
    return qApp->property(darkProperty).toBool() ? darkTheme() : light();
}

void Theme::apply(Appearance appearance)
{
    qApp->setProperty(darkProperty,
                      appearance == Appearance::System ? isSystemDark() : appearance == Appearance::Dark);
    if (const QString sheet = styleSheetOf(current()); sheet != qApp->styleSheet())
        qApp->setStyleSheet(sheet);
}

QFont scaledFont(double scale, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QFont fixedFont(double scale)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF() * scale);
    return font;
}

} // namespace mimamori
